// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

use crate::support::prelude::*;

/// `llvm.ppc.mma.assemble.acc`, which becomes no instruction of its own.
///
/// - The CPU must also have: `mma`
/// - Stable from Rust: 1.95
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.mma.assemble.acc"))]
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

/// `llvm.ppc.mma.build.dmr`, which becomes `ld`.
///
/// - The CPU must also have: `isa-future-instructions`, `mma`, `power9-vector`
/// - Stable from Rust: 1.95
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.mma.build.dmr", "ld"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn mma_build_dmr(a0: i8x16, a1: i8x16, a2: i8x16, a3: i8x16, a4: i8x16, a5: i8x16, a6: i8x16, a7: i8x16) -> i1x1024 {
    #[cfg(all(target_arch = "powerpc64", target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x1024>>::uninit();
        asm!("lxv %vs32, 0({4})\nlxv %vs38, 0({6})\nlxv %vs33, 0({5})\nlxv %vs39, 0({7})\nlxv %vs34, 0({0})\ndmxxinstdmr512 0, 32, 38, 1\nlxv %vs36, 0({2})\nlxv %vs35, 0({1})\nlxv %vs37, 0({3})\ndmxxextfdmr512 32, 38, 0, 1\ndmxxinstdmr512 0, 34, 36, 0\nstxvp 38, 96({8})\nstxvp 32, 64({8})\ndmxxextfdmr512 34, 36, 0, 0\nstxvp 36, 32({8})\nstxvp 34, 0({8})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) &support::Aligned(a3), in(reg_nonzero) &support::Aligned(a4), in(reg_nonzero) &support::Aligned(a5), in(reg_nonzero) &support::Aligned(a6), in(reg_nonzero) &support::Aligned(a7), in(reg_nonzero) r0.as_mut_ptr(), out("v0") _, out("v1") _, out("v2") _, out("v3") _, out("v4") _, out("v5") _, out("v6") _, out("v7") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(target_arch = "powerpc64", target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x1024>>::uninit();
        asm!("lxv %vs34, 0({0})\nlxv %vs35, 0({1})\nlxv %vs36, 0({2})\nlxv %vs37, 0({3})\nlxv %vs32, 0({4})\nlxv %vs33, 0({5})\nlxv %vs38, 0({6})\nlxv %vs39, 0({7})\ndmxxinstdmr512 0, 34, 36, 0\ndmxxinstdmr512 0, 32, 38, 1\ndmxxextfdmr512 34, 36, 0, 0\nstxvp 34, 96({8})\nstxvp 36, 64({8})\ndmxxextfdmr512 34, 36, 0, 1\nstxvp 34, 32({8})\nstxvp 36, 0({8})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) &support::Aligned(a3), in(reg_nonzero) &support::Aligned(a4), in(reg_nonzero) &support::Aligned(a5), in(reg_nonzero) &support::Aligned(a6), in(reg_nonzero) &support::Aligned(a7), in(reg_nonzero) r0.as_mut_ptr(), out("v0") _, out("v1") _, out("v2") _, out("v3") _, out("v4") _, out("v5") _, out("v6") _, out("v7") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(target_arch = "powerpc")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x1024>>::uninit();
        asm!("lxv %vs32, 0({4})\nlxv %vs38, 0({6})\nlxv %vs33, 0({5})\nlxv %vs39, 0({7})\nlxv %vs34, 0({0})\nlxv %vs36, 0({2})\ndmxxinstdmr512 0, 32, 38, 1\nlxv %vs35, 0({1})\nlxv %vs37, 0({3})\ndmxxextfdmr512 32, 38, 0, 1\nstxvp 38, 96({8})\ndmxxinstdmr512 0, 34, 36, 0\nstxvp 32, 64({8})\ndmxxextfdmr512 34, 36, 0, 0\nstxvp 36, 32({8})\nstxvp 34, 0({8})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) &support::Aligned(a3), in(reg_nonzero) &support::Aligned(a4), in(reg_nonzero) &support::Aligned(a5), in(reg_nonzero) &support::Aligned(a6), in(reg_nonzero) &support::Aligned(a7), in(reg_nonzero) r0.as_mut_ptr(), out("v0") _, out("v1") _, out("v2") _, out("v3") _, out("v4") _, out("v5") _, out("v6") _, out("v7") _, options(nostack));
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

/// `llvm.ppc.mma.disassemble.dmr`, which becomes `dmxxinstdmr512`.
///
/// - The CPU must also have: `isa-future-instructions`, `mma`, `power9-vector`
/// - Stable from Rust: 1.95
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.mma.disassemble.dmr", "dmxxinstdmr512"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn mma_disassemble_dmr(a0: *mut u8, a1: i1x1024) {
    #[cfg(all(target_arch = "powerpc64", target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("lxvp 34, 96({1})\nlxvp 36, 64({1})\nlxvp 32, 32({1})\ndmxxinstdmr512 0, 36, 34, 1\nlxvp 38, 0({1})\ndmxxextfdmr512 34, 36, 0, 1\ndmxxinstdmr512 0, 38, 32, 0\nstxvp 36, 96({0})\nstxvp 34, 64({0})\ndmxxextfdmr512 34, 36, 0, 0\nstxvp 36, 32({0})\nstxvp 34, 0({0})", in(reg_nonzero) a0, in(reg_nonzero) &support::Aligned(a1), out("v0") _, out("v1") _, out("v2") _, out("v3") _, out("v4") _, out("v5") _, out("v6") _, out("v7") _, options(nostack)); }
    #[cfg(all(target_arch = "powerpc64", target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("lxvp 34, 0({1})\nlxvp 36, 32({1})\ndmxxinstdmr512 0, 36, 34, 1\nlxvp 34, 64({1})\nlxvp 36, 96({1})\ndmxxinstdmr512 0, 36, 34, 0\ndmxxextfdmr512 34, 36, 0, 0\nstxvp 34, 96({0})\nstxvp 36, 64({0})\ndmxxextfdmr512 34, 36, 0, 1\nstxvp 34, 32({0})\nstxvp 36, 0({0})", in(reg_nonzero) a0, in(reg_nonzero) &support::Aligned(a1), out("v2") _, out("v3") _, out("v4") _, out("v5") _, options(nostack)); }
    #[cfg(target_arch = "powerpc")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("lxvp 34, 96({1})\nlxvp 36, 64({1})\nlxvp 32, 32({1})\nlxvp 38, 0({1})\ndmxxinstdmr512 0, 36, 34, 1\ndmxxextfdmr512 34, 36, 0, 1\nstxvp 36, 96({0})\ndmxxinstdmr512 0, 38, 32, 0\nstxvp 34, 64({0})\ndmxxextfdmr512 34, 36, 0, 0\nstxvp 36, 32({0})\nstxvp 34, 0({0})", in(reg_nonzero) a0, in(reg_nonzero) &support::Aligned(a1), out("v0") _, out("v1") _, out("v2") _, out("v3") _, out("v4") _, out("v5") _, out("v6") _, out("v7") _, options(nostack)); }
}

/// `llvm.ppc.mma.dmmr`, which becomes `dmmr`.
///
/// - The CPU must also have: `isa-future-instructions`, `mma`, `power9-vector`
/// - Stable from Rust: 1.95
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.mma.dmmr", "dmmr"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn mma_dmmr(a0: i1x1024) -> i1x1024 {
    #[cfg(all(target_arch = "powerpc64", target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x1024>>::uninit();
        asm!("lxvp 34, 96({0})\nlxvp 36, 64({0})\nlxvp 32, 32({0})\ndmxxinstdmr512 0, 36, 34, 1\nlxvp 38, 0({0})\ndmxxinstdmr512 0, 38, 32, 0\ndmmr 0, 0\ndmxxextfdmr512 34, 36, 0, 1\nstxvp 36, 96({1})\nstxvp 34, 64({1})\ndmxxextfdmr512 34, 36, 0, 0\nstxvp 36, 32({1})\nstxvp 34, 0({1})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) r0.as_mut_ptr(), out("v0") _, out("v1") _, out("v2") _, out("v3") _, out("v4") _, out("v5") _, out("v6") _, out("v7") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(target_arch = "powerpc64", target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x1024>>::uninit();
        asm!("lxvp 34, 0({0})\nlxvp 36, 32({0})\ndmxxinstdmr512 0, 36, 34, 1\nlxvp 34, 64({0})\nlxvp 36, 96({0})\ndmxxinstdmr512 0, 36, 34, 0\ndmmr 0, 0\ndmxxextfdmr512 34, 36, 0, 0\nstxvp 34, 96({1})\nstxvp 36, 64({1})\ndmxxextfdmr512 34, 36, 0, 1\nstxvp 34, 32({1})\nstxvp 36, 0({1})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, out("v4") _, out("v5") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(target_arch = "powerpc")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x1024>>::uninit();
        asm!("lxvp 34, 96({0})\nlxvp 36, 64({0})\nlxvp 32, 32({0})\nlxvp 38, 0({0})\ndmxxinstdmr512 0, 36, 34, 1\ndmxxinstdmr512 0, 38, 32, 0\ndmmr 0, 0\ndmxxextfdmr512 34, 36, 0, 1\nstxvp 36, 96({1})\nstxvp 34, 64({1})\ndmxxextfdmr512 34, 36, 0, 0\nstxvp 36, 32({1})\nstxvp 34, 0({1})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) r0.as_mut_ptr(), out("v0") _, out("v1") _, out("v2") _, out("v3") _, out("v4") _, out("v5") _, out("v6") _, out("v7") _, options(nostack));
        r0.assume_init().0
    }
}

/// `llvm.ppc.mma.dmsetdmrz`, which becomes `dmsetdmrz`.
///
/// - The CPU must also have: `isa-future-instructions`, `mma`, `power9-vector`
/// - Stable from Rust: 1.95
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.mma.dmsetdmrz", "dmsetdmrz"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn mma_dmsetdmrz() -> i1x1024 {
    #[cfg(any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x1024>>::uninit();
        asm!("dmsetdmrz 0\ndmxxextfdmr512 34, 36, 0, 1\nstxvp 36, 96({0})\nstxvp 34, 64({0})\ndmxxextfdmr512 34, 36, 0, 0\nstxvp 36, 32({0})\nstxvp 34, 0({0})", in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, out("v4") _, out("v5") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(target_arch = "powerpc64", target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x1024>>::uninit();
        asm!("dmsetdmrz 0\ndmxxextfdmr512 34, 36, 0, 0\nstxvp 34, 96({0})\nstxvp 36, 64({0})\ndmxxextfdmr512 34, 36, 0, 1\nstxvp 34, 32({0})\nstxvp 36, 0({0})", in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, out("v4") _, out("v5") _, options(nostack));
        r0.assume_init().0
    }
}

/// `llvm.ppc.mma.dmsha2hash`, which becomes `dmsha512hash`.
///
/// - `IMM2`: 0 to 1
/// - The CPU must also have: `isa-future-instructions`, `mma`, `power9-vector`
/// - Stable from Rust: 1.95
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.mma.dmsha2hash", "dmsha512hash"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn mma_dmsha2hash<const IMM2: i32>(a0: i1x1024, a1: i1x1024) -> i1x1024 {
    const { check(IMM2 >= 0 && IMM2 <= 1, "ppc::mma_dmsha2hash: IMM2 must be 0 to 1") };
    #[cfg(all(target_arch = "powerpc64", target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x1024>>::uninit();
        asm!("lxvp 34, 96({0})\nlxvp 36, 64({0})\nlxvp 32, 32({0})\ndmxxinstdmr512 0, 36, 34, 1\nlxvp 38, 0({0})\nlxvp 40, 96({1})\ndmxxinstdmr512 0, 38, 32, 0\nlxvp 42, 64({1})\nlxvp 44, 32({1})\ndmxxinstdmr512 1, 42, 40, 1\nlxvp 46, 0({1})\ndmxxinstdmr512 1, 46, 44, 0\n.if {I2} == 0\ndmsha256hash 0, 1\n.elseif {I2} == 1\ndmsha512hash 0, 1\n.endif\ndmxxextfdmr512 34, 36, 0, 1\nstxvp 36, 96({2})\nstxvp 34, 64({2})\ndmxxextfdmr512 34, 36, 0, 0\nstxvp 36, 32({2})\nstxvp 34, 0({2})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), I2 = const IMM2, out("v0") _, out("v1") _, out("v2") _, out("v3") _, out("v4") _, out("v5") _, out("v6") _, out("v7") _, out("v8") _, out("v9") _, out("v10") _, out("v11") _, out("v12") _, out("v13") _, out("v14") _, out("v15") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(target_arch = "powerpc64", target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x1024>>::uninit();
        asm!("lxvp 34, 0({0})\nlxvp 36, 32({0})\ndmxxinstdmr512 0, 36, 34, 1\nlxvp 34, 64({0})\nlxvp 36, 96({0})\ndmxxinstdmr512 0, 36, 34, 0\nlxvp 34, 0({1})\nlxvp 36, 32({1})\ndmxxinstdmr512 1, 36, 34, 1\nlxvp 34, 64({1})\nlxvp 36, 96({1})\ndmxxinstdmr512 1, 36, 34, 0\n.if {I2} == 0\ndmsha256hash 0, 1\n.elseif {I2} == 1\ndmsha512hash 0, 1\n.endif\ndmxxextfdmr512 34, 36, 0, 0\nstxvp 34, 96({2})\nstxvp 36, 64({2})\ndmxxextfdmr512 34, 36, 0, 1\nstxvp 34, 32({2})\nstxvp 36, 0({2})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), I2 = const IMM2, out("v2") _, out("v3") _, out("v4") _, out("v5") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(target_arch = "powerpc")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x1024>>::uninit();
        asm!("lxvp 34, 96({0})\nlxvp 36, 64({0})\nlxvp 32, 32({0})\nlxvp 38, 0({0})\ndmxxinstdmr512 0, 36, 34, 1\nlxvp 40, 96({1})\nlxvp 42, 64({1})\ndmxxinstdmr512 0, 38, 32, 0\nlxvp 44, 32({1})\nlxvp 46, 0({1})\ndmxxinstdmr512 1, 42, 40, 1\ndmxxinstdmr512 1, 46, 44, 0\n.if {I2} == 0\ndmsha256hash 0, 1\n.elseif {I2} == 1\ndmsha512hash 0, 1\n.endif\ndmxxextfdmr512 34, 36, 0, 1\nstxvp 36, 96({2})\nstxvp 34, 64({2})\ndmxxextfdmr512 34, 36, 0, 0\nstxvp 36, 32({2})\nstxvp 34, 0({2})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), I2 = const IMM2, out("v0") _, out("v1") _, out("v2") _, out("v3") _, out("v4") _, out("v5") _, out("v6") _, out("v7") _, out("v8") _, out("v9") _, out("v10") _, out("v11") _, out("v12") _, out("v13") _, out("v14") _, out("v15") _, options(nostack));
        r0.assume_init().0
    }
}

/// `llvm.ppc.mma.dmxor`, which becomes `dmxor`.
///
/// - The CPU must also have: `isa-future-instructions`, `mma`, `power9-vector`
/// - Stable from Rust: 1.95
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.mma.dmxor", "dmxor"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn mma_dmxor(a0: i1x1024, a1: i1x1024) -> i1x1024 {
    #[cfg(all(target_arch = "powerpc64", target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x1024>>::uninit();
        asm!("lxvp 34, 96({0})\nlxvp 36, 64({0})\nlxvp 32, 32({0})\ndmxxinstdmr512 0, 36, 34, 1\nlxvp 38, 0({0})\nlxvp 40, 96({1})\ndmxxinstdmr512 0, 38, 32, 0\nlxvp 42, 64({1})\nlxvp 44, 32({1})\ndmxxinstdmr512 1, 42, 40, 1\nlxvp 46, 0({1})\ndmxxinstdmr512 1, 46, 44, 0\ndmxor 0, 1\ndmxxextfdmr512 34, 36, 0, 1\nstxvp 36, 96({2})\nstxvp 34, 64({2})\ndmxxextfdmr512 34, 36, 0, 0\nstxvp 36, 32({2})\nstxvp 34, 0({2})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v0") _, out("v1") _, out("v2") _, out("v3") _, out("v4") _, out("v5") _, out("v6") _, out("v7") _, out("v8") _, out("v9") _, out("v10") _, out("v11") _, out("v12") _, out("v13") _, out("v14") _, out("v15") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(target_arch = "powerpc64", target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x1024>>::uninit();
        asm!("lxvp 34, 0({0})\nlxvp 36, 32({0})\ndmxxinstdmr512 0, 36, 34, 1\nlxvp 34, 64({0})\nlxvp 36, 96({0})\ndmxxinstdmr512 0, 36, 34, 0\nlxvp 34, 0({1})\nlxvp 36, 32({1})\ndmxxinstdmr512 1, 36, 34, 1\nlxvp 34, 64({1})\nlxvp 36, 96({1})\ndmxxinstdmr512 1, 36, 34, 0\ndmxor 0, 1\ndmxxextfdmr512 34, 36, 0, 0\nstxvp 34, 96({2})\nstxvp 36, 64({2})\ndmxxextfdmr512 34, 36, 0, 1\nstxvp 34, 32({2})\nstxvp 36, 0({2})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, out("v4") _, out("v5") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(target_arch = "powerpc")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x1024>>::uninit();
        asm!("lxvp 34, 96({0})\nlxvp 36, 64({0})\nlxvp 32, 32({0})\nlxvp 38, 0({0})\ndmxxinstdmr512 0, 36, 34, 1\nlxvp 40, 96({1})\nlxvp 42, 64({1})\ndmxxinstdmr512 0, 38, 32, 0\nlxvp 44, 32({1})\nlxvp 46, 0({1})\ndmxxinstdmr512 1, 42, 40, 1\ndmxxinstdmr512 1, 46, 44, 0\ndmxor 0, 1\ndmxxextfdmr512 34, 36, 0, 1\nstxvp 36, 96({2})\nstxvp 34, 64({2})\ndmxxextfdmr512 34, 36, 0, 0\nstxvp 36, 32({2})\nstxvp 34, 0({2})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v0") _, out("v1") _, out("v2") _, out("v3") _, out("v4") _, out("v5") _, out("v6") _, out("v7") _, out("v8") _, out("v9") _, out("v10") _, out("v11") _, out("v12") _, out("v13") _, out("v14") _, out("v15") _, options(nostack));
        r0.assume_init().0
    }
}

/// `llvm.ppc.mma.dmxvbf16gerx2`, which becomes `dmxvbf16gerx2`.
///
/// - The CPU must also have: `isa-future-instructions`, `mma`, `power9-vector`
/// - Stable from Rust: 1.95
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.mma.dmxvbf16gerx2", "dmxvbf16gerx2"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn mma_dmxvbf16gerx2(a0: i1x256, a1: i8x16) -> i1x1024 {
    #[cfg(any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x1024>>::uninit();
        asm!("lxv %vs34, 0({0})\nlxv %vs0, 0({1})\nlxv %vs35, 16({0})\ndmxvbf16gerx2 0, 34, %vs0\ndmxxextfdmr512 34, 36, 0, 1\nstxvp 36, 96({2})\nstxvp 34, 64({2})\ndmxxextfdmr512 34, 36, 0, 0\nstxvp 36, 32({2})\nstxvp 34, 0({2})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, out("v3") _, out("v4") _, out("v5") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(target_arch = "powerpc64", target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x1024>>::uninit();
        asm!("lxv %vs34, 16({0})\nlxv %vs35, 0({0})\nlxv %vs0, 0({1})\ndmxvbf16gerx2 0, 34, %vs0\ndmxxextfdmr512 34, 36, 0, 0\nstxvp 34, 96({2})\nstxvp 36, 64({2})\ndmxxextfdmr512 34, 36, 0, 1\nstxvp 34, 32({2})\nstxvp 36, 0({2})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, out("v3") _, out("v4") _, out("v5") _, options(nostack));
        r0.assume_init().0
    }
}

/// `llvm.ppc.mma.dmxvbf16gerx2nn`, which becomes `dmxvbf16gerx2nn`.
///
/// - The CPU must also have: `isa-future-instructions`, `mma`, `power9-vector`
/// - Stable from Rust: 1.95
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.mma.dmxvbf16gerx2nn", "dmxvbf16gerx2nn"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn mma_dmxvbf16gerx2nn(a0: i1x1024, a1: i1x256, a2: i8x16) -> i1x1024 {
    #[cfg(all(target_arch = "powerpc64", target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x1024>>::uninit();
        asm!("lxvp 34, 96({0})\nlxvp 36, 64({0})\nlxvp 32, 32({0})\ndmxxinstdmr512 0, 36, 34, 1\nlxvp 38, 0({0})\nlxv %vs40, 0({1})\ndmxxinstdmr512 0, 38, 32, 0\nlxv %vs0, 0({2})\nlxv %vs41, 16({1})\ndmxvbf16gerx2nn 0, 40, %vs0\ndmxxextfdmr512 34, 36, 0, 1\nstxvp 36, 96({3})\nstxvp 34, 64({3})\ndmxxextfdmr512 34, 36, 0, 0\nstxvp 36, 32({3})\nstxvp 34, 0({3})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v0") _, out("v1") _, out("v2") _, out("v3") _, out("v4") _, out("v5") _, out("v6") _, out("v7") _, out("v8") _, out("v9") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(target_arch = "powerpc64", target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x1024>>::uninit();
        asm!("lxvp 34, 0({0})\nlxvp 36, 32({0})\ndmxxinstdmr512 0, 36, 34, 1\nlxvp 34, 64({0})\nlxvp 36, 96({0})\nlxv %vs0, 0({2})\ndmxxinstdmr512 0, 36, 34, 0\nlxv %vs34, 16({1})\nlxv %vs35, 0({1})\ndmxvbf16gerx2nn 0, 34, %vs0\ndmxxextfdmr512 34, 36, 0, 0\nstxvp 34, 96({3})\nstxvp 36, 64({3})\ndmxxextfdmr512 34, 36, 0, 1\nstxvp 34, 32({3})\nstxvp 36, 0({3})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, out("v3") _, out("v4") _, out("v5") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(target_arch = "powerpc")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x1024>>::uninit();
        asm!("lxvp 34, 96({0})\nlxvp 36, 64({0})\nlxvp 32, 32({0})\nlxvp 38, 0({0})\ndmxxinstdmr512 0, 36, 34, 1\nlxv %vs40, 0({1})\nlxv %vs0, 0({2})\ndmxxinstdmr512 0, 38, 32, 0\nlxv %vs41, 16({1})\ndmxvbf16gerx2nn 0, 40, %vs0\ndmxxextfdmr512 34, 36, 0, 1\nstxvp 36, 96({3})\nstxvp 34, 64({3})\ndmxxextfdmr512 34, 36, 0, 0\nstxvp 36, 32({3})\nstxvp 34, 0({3})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v0") _, out("v1") _, out("v2") _, out("v3") _, out("v4") _, out("v5") _, out("v6") _, out("v7") _, out("v8") _, out("v9") _, options(nostack));
        r0.assume_init().0
    }
}

/// `llvm.ppc.mma.dmxvbf16gerx2np`, which becomes `dmxvbf16gerx2np`.
///
/// - The CPU must also have: `isa-future-instructions`, `mma`, `power9-vector`
/// - Stable from Rust: 1.95
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.mma.dmxvbf16gerx2np", "dmxvbf16gerx2np"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn mma_dmxvbf16gerx2np(a0: i1x1024, a1: i1x256, a2: i8x16) -> i1x1024 {
    #[cfg(all(target_arch = "powerpc64", target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x1024>>::uninit();
        asm!("lxvp 34, 96({0})\nlxvp 36, 64({0})\nlxvp 32, 32({0})\ndmxxinstdmr512 0, 36, 34, 1\nlxvp 38, 0({0})\nlxv %vs40, 0({1})\ndmxxinstdmr512 0, 38, 32, 0\nlxv %vs0, 0({2})\nlxv %vs41, 16({1})\ndmxvbf16gerx2np 0, 40, %vs0\ndmxxextfdmr512 34, 36, 0, 1\nstxvp 36, 96({3})\nstxvp 34, 64({3})\ndmxxextfdmr512 34, 36, 0, 0\nstxvp 36, 32({3})\nstxvp 34, 0({3})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v0") _, out("v1") _, out("v2") _, out("v3") _, out("v4") _, out("v5") _, out("v6") _, out("v7") _, out("v8") _, out("v9") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(target_arch = "powerpc64", target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x1024>>::uninit();
        asm!("lxvp 34, 0({0})\nlxvp 36, 32({0})\ndmxxinstdmr512 0, 36, 34, 1\nlxvp 34, 64({0})\nlxvp 36, 96({0})\nlxv %vs0, 0({2})\ndmxxinstdmr512 0, 36, 34, 0\nlxv %vs34, 16({1})\nlxv %vs35, 0({1})\ndmxvbf16gerx2np 0, 34, %vs0\ndmxxextfdmr512 34, 36, 0, 0\nstxvp 34, 96({3})\nstxvp 36, 64({3})\ndmxxextfdmr512 34, 36, 0, 1\nstxvp 34, 32({3})\nstxvp 36, 0({3})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, out("v3") _, out("v4") _, out("v5") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(target_arch = "powerpc")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x1024>>::uninit();
        asm!("lxvp 34, 96({0})\nlxvp 36, 64({0})\nlxvp 32, 32({0})\nlxvp 38, 0({0})\ndmxxinstdmr512 0, 36, 34, 1\nlxv %vs40, 0({1})\nlxv %vs0, 0({2})\ndmxxinstdmr512 0, 38, 32, 0\nlxv %vs41, 16({1})\ndmxvbf16gerx2np 0, 40, %vs0\ndmxxextfdmr512 34, 36, 0, 1\nstxvp 36, 96({3})\nstxvp 34, 64({3})\ndmxxextfdmr512 34, 36, 0, 0\nstxvp 36, 32({3})\nstxvp 34, 0({3})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v0") _, out("v1") _, out("v2") _, out("v3") _, out("v4") _, out("v5") _, out("v6") _, out("v7") _, out("v8") _, out("v9") _, options(nostack));
        r0.assume_init().0
    }
}

/// `llvm.ppc.mma.dmxvbf16gerx2pn`, which becomes `dmxvbf16gerx2pn`.
///
/// - The CPU must also have: `isa-future-instructions`, `mma`, `power9-vector`
/// - Stable from Rust: 1.95
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.mma.dmxvbf16gerx2pn", "dmxvbf16gerx2pn"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn mma_dmxvbf16gerx2pn(a0: i1x1024, a1: i1x256, a2: i8x16) -> i1x1024 {
    #[cfg(all(target_arch = "powerpc64", target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x1024>>::uninit();
        asm!("lxvp 34, 96({0})\nlxvp 36, 64({0})\nlxvp 32, 32({0})\ndmxxinstdmr512 0, 36, 34, 1\nlxvp 38, 0({0})\nlxv %vs40, 0({1})\ndmxxinstdmr512 0, 38, 32, 0\nlxv %vs0, 0({2})\nlxv %vs41, 16({1})\ndmxvbf16gerx2pn 0, 40, %vs0\ndmxxextfdmr512 34, 36, 0, 1\nstxvp 36, 96({3})\nstxvp 34, 64({3})\ndmxxextfdmr512 34, 36, 0, 0\nstxvp 36, 32({3})\nstxvp 34, 0({3})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v0") _, out("v1") _, out("v2") _, out("v3") _, out("v4") _, out("v5") _, out("v6") _, out("v7") _, out("v8") _, out("v9") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(target_arch = "powerpc64", target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x1024>>::uninit();
        asm!("lxvp 34, 0({0})\nlxvp 36, 32({0})\ndmxxinstdmr512 0, 36, 34, 1\nlxvp 34, 64({0})\nlxvp 36, 96({0})\nlxv %vs0, 0({2})\ndmxxinstdmr512 0, 36, 34, 0\nlxv %vs34, 16({1})\nlxv %vs35, 0({1})\ndmxvbf16gerx2pn 0, 34, %vs0\ndmxxextfdmr512 34, 36, 0, 0\nstxvp 34, 96({3})\nstxvp 36, 64({3})\ndmxxextfdmr512 34, 36, 0, 1\nstxvp 34, 32({3})\nstxvp 36, 0({3})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, out("v3") _, out("v4") _, out("v5") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(target_arch = "powerpc")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x1024>>::uninit();
        asm!("lxvp 34, 96({0})\nlxvp 36, 64({0})\nlxvp 32, 32({0})\nlxvp 38, 0({0})\ndmxxinstdmr512 0, 36, 34, 1\nlxv %vs40, 0({1})\nlxv %vs0, 0({2})\ndmxxinstdmr512 0, 38, 32, 0\nlxv %vs41, 16({1})\ndmxvbf16gerx2pn 0, 40, %vs0\ndmxxextfdmr512 34, 36, 0, 1\nstxvp 36, 96({3})\nstxvp 34, 64({3})\ndmxxextfdmr512 34, 36, 0, 0\nstxvp 36, 32({3})\nstxvp 34, 0({3})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v0") _, out("v1") _, out("v2") _, out("v3") _, out("v4") _, out("v5") _, out("v6") _, out("v7") _, out("v8") _, out("v9") _, options(nostack));
        r0.assume_init().0
    }
}

/// `llvm.ppc.mma.dmxvbf16gerx2pp`, which becomes `dmxvbf16gerx2pp`.
///
/// - The CPU must also have: `isa-future-instructions`, `mma`, `power9-vector`
/// - Stable from Rust: 1.95
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.mma.dmxvbf16gerx2pp", "dmxvbf16gerx2pp"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn mma_dmxvbf16gerx2pp(a0: i1x1024, a1: i1x256, a2: i8x16) -> i1x1024 {
    #[cfg(all(target_arch = "powerpc64", target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x1024>>::uninit();
        asm!("lxvp 34, 96({0})\nlxvp 36, 64({0})\nlxvp 32, 32({0})\ndmxxinstdmr512 0, 36, 34, 1\nlxvp 38, 0({0})\nlxv %vs40, 0({1})\ndmxxinstdmr512 0, 38, 32, 0\nlxv %vs0, 0({2})\nlxv %vs41, 16({1})\ndmxvbf16gerx2pp 0, 40, %vs0\ndmxxextfdmr512 34, 36, 0, 1\nstxvp 36, 96({3})\nstxvp 34, 64({3})\ndmxxextfdmr512 34, 36, 0, 0\nstxvp 36, 32({3})\nstxvp 34, 0({3})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v0") _, out("v1") _, out("v2") _, out("v3") _, out("v4") _, out("v5") _, out("v6") _, out("v7") _, out("v8") _, out("v9") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(target_arch = "powerpc64", target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x1024>>::uninit();
        asm!("lxvp 34, 0({0})\nlxvp 36, 32({0})\ndmxxinstdmr512 0, 36, 34, 1\nlxvp 34, 64({0})\nlxvp 36, 96({0})\nlxv %vs0, 0({2})\ndmxxinstdmr512 0, 36, 34, 0\nlxv %vs34, 16({1})\nlxv %vs35, 0({1})\ndmxvbf16gerx2pp 0, 34, %vs0\ndmxxextfdmr512 34, 36, 0, 0\nstxvp 34, 96({3})\nstxvp 36, 64({3})\ndmxxextfdmr512 34, 36, 0, 1\nstxvp 34, 32({3})\nstxvp 36, 0({3})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, out("v3") _, out("v4") _, out("v5") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(target_arch = "powerpc")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x1024>>::uninit();
        asm!("lxvp 34, 96({0})\nlxvp 36, 64({0})\nlxvp 32, 32({0})\nlxvp 38, 0({0})\ndmxxinstdmr512 0, 36, 34, 1\nlxv %vs40, 0({1})\nlxv %vs0, 0({2})\ndmxxinstdmr512 0, 38, 32, 0\nlxv %vs41, 16({1})\ndmxvbf16gerx2pp 0, 40, %vs0\ndmxxextfdmr512 34, 36, 0, 1\nstxvp 36, 96({3})\nstxvp 34, 64({3})\ndmxxextfdmr512 34, 36, 0, 0\nstxvp 36, 32({3})\nstxvp 34, 0({3})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v0") _, out("v1") _, out("v2") _, out("v3") _, out("v4") _, out("v5") _, out("v6") _, out("v7") _, out("v8") _, out("v9") _, options(nostack));
        r0.assume_init().0
    }
}

/// `llvm.ppc.mma.dmxvf16gerx2`, which becomes `dmxvf16gerx2`.
///
/// - The CPU must also have: `isa-future-instructions`, `mma`, `power9-vector`
/// - Stable from Rust: 1.95
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.mma.dmxvf16gerx2", "dmxvf16gerx2"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn mma_dmxvf16gerx2(a0: i1x256, a1: i8x16) -> i1x1024 {
    #[cfg(any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x1024>>::uninit();
        asm!("lxv %vs34, 0({0})\nlxv %vs0, 0({1})\nlxv %vs35, 16({0})\ndmxvf16gerx2 0, 34, %vs0\ndmxxextfdmr512 34, 36, 0, 1\nstxvp 36, 96({2})\nstxvp 34, 64({2})\ndmxxextfdmr512 34, 36, 0, 0\nstxvp 36, 32({2})\nstxvp 34, 0({2})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, out("v3") _, out("v4") _, out("v5") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(target_arch = "powerpc64", target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x1024>>::uninit();
        asm!("lxv %vs34, 16({0})\nlxv %vs35, 0({0})\nlxv %vs0, 0({1})\ndmxvf16gerx2 0, 34, %vs0\ndmxxextfdmr512 34, 36, 0, 0\nstxvp 34, 96({2})\nstxvp 36, 64({2})\ndmxxextfdmr512 34, 36, 0, 1\nstxvp 34, 32({2})\nstxvp 36, 0({2})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, out("v3") _, out("v4") _, out("v5") _, options(nostack));
        r0.assume_init().0
    }
}

/// `llvm.ppc.mma.dmxvf16gerx2nn`, which becomes `dmxvf16gerx2nn`.
///
/// - The CPU must also have: `isa-future-instructions`, `mma`, `power9-vector`
/// - Stable from Rust: 1.95
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.mma.dmxvf16gerx2nn", "dmxvf16gerx2nn"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn mma_dmxvf16gerx2nn(a0: i1x1024, a1: i1x256, a2: i8x16) -> i1x1024 {
    #[cfg(all(target_arch = "powerpc64", target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x1024>>::uninit();
        asm!("lxvp 34, 96({0})\nlxvp 36, 64({0})\nlxvp 32, 32({0})\ndmxxinstdmr512 0, 36, 34, 1\nlxvp 38, 0({0})\nlxv %vs40, 0({1})\ndmxxinstdmr512 0, 38, 32, 0\nlxv %vs0, 0({2})\nlxv %vs41, 16({1})\ndmxvf16gerx2nn 0, 40, %vs0\ndmxxextfdmr512 34, 36, 0, 1\nstxvp 36, 96({3})\nstxvp 34, 64({3})\ndmxxextfdmr512 34, 36, 0, 0\nstxvp 36, 32({3})\nstxvp 34, 0({3})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v0") _, out("v1") _, out("v2") _, out("v3") _, out("v4") _, out("v5") _, out("v6") _, out("v7") _, out("v8") _, out("v9") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(target_arch = "powerpc64", target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x1024>>::uninit();
        asm!("lxvp 34, 0({0})\nlxvp 36, 32({0})\ndmxxinstdmr512 0, 36, 34, 1\nlxvp 34, 64({0})\nlxvp 36, 96({0})\nlxv %vs0, 0({2})\ndmxxinstdmr512 0, 36, 34, 0\nlxv %vs34, 16({1})\nlxv %vs35, 0({1})\ndmxvf16gerx2nn 0, 34, %vs0\ndmxxextfdmr512 34, 36, 0, 0\nstxvp 34, 96({3})\nstxvp 36, 64({3})\ndmxxextfdmr512 34, 36, 0, 1\nstxvp 34, 32({3})\nstxvp 36, 0({3})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, out("v3") _, out("v4") _, out("v5") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(target_arch = "powerpc")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x1024>>::uninit();
        asm!("lxvp 34, 96({0})\nlxvp 36, 64({0})\nlxvp 32, 32({0})\nlxvp 38, 0({0})\ndmxxinstdmr512 0, 36, 34, 1\nlxv %vs40, 0({1})\nlxv %vs0, 0({2})\ndmxxinstdmr512 0, 38, 32, 0\nlxv %vs41, 16({1})\ndmxvf16gerx2nn 0, 40, %vs0\ndmxxextfdmr512 34, 36, 0, 1\nstxvp 36, 96({3})\nstxvp 34, 64({3})\ndmxxextfdmr512 34, 36, 0, 0\nstxvp 36, 32({3})\nstxvp 34, 0({3})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v0") _, out("v1") _, out("v2") _, out("v3") _, out("v4") _, out("v5") _, out("v6") _, out("v7") _, out("v8") _, out("v9") _, options(nostack));
        r0.assume_init().0
    }
}

/// `llvm.ppc.mma.dmxvf16gerx2np`, which becomes `dmxvf16gerx2np`.
///
/// - The CPU must also have: `isa-future-instructions`, `mma`, `power9-vector`
/// - Stable from Rust: 1.95
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.mma.dmxvf16gerx2np", "dmxvf16gerx2np"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn mma_dmxvf16gerx2np(a0: i1x1024, a1: i1x256, a2: i8x16) -> i1x1024 {
    #[cfg(all(target_arch = "powerpc64", target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x1024>>::uninit();
        asm!("lxvp 34, 96({0})\nlxvp 36, 64({0})\nlxvp 32, 32({0})\ndmxxinstdmr512 0, 36, 34, 1\nlxvp 38, 0({0})\nlxv %vs40, 0({1})\ndmxxinstdmr512 0, 38, 32, 0\nlxv %vs0, 0({2})\nlxv %vs41, 16({1})\ndmxvf16gerx2np 0, 40, %vs0\ndmxxextfdmr512 34, 36, 0, 1\nstxvp 36, 96({3})\nstxvp 34, 64({3})\ndmxxextfdmr512 34, 36, 0, 0\nstxvp 36, 32({3})\nstxvp 34, 0({3})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v0") _, out("v1") _, out("v2") _, out("v3") _, out("v4") _, out("v5") _, out("v6") _, out("v7") _, out("v8") _, out("v9") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(target_arch = "powerpc64", target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x1024>>::uninit();
        asm!("lxvp 34, 0({0})\nlxvp 36, 32({0})\ndmxxinstdmr512 0, 36, 34, 1\nlxvp 34, 64({0})\nlxvp 36, 96({0})\nlxv %vs0, 0({2})\ndmxxinstdmr512 0, 36, 34, 0\nlxv %vs34, 16({1})\nlxv %vs35, 0({1})\ndmxvf16gerx2np 0, 34, %vs0\ndmxxextfdmr512 34, 36, 0, 0\nstxvp 34, 96({3})\nstxvp 36, 64({3})\ndmxxextfdmr512 34, 36, 0, 1\nstxvp 34, 32({3})\nstxvp 36, 0({3})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, out("v3") _, out("v4") _, out("v5") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(target_arch = "powerpc")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x1024>>::uninit();
        asm!("lxvp 34, 96({0})\nlxvp 36, 64({0})\nlxvp 32, 32({0})\nlxvp 38, 0({0})\ndmxxinstdmr512 0, 36, 34, 1\nlxv %vs40, 0({1})\nlxv %vs0, 0({2})\ndmxxinstdmr512 0, 38, 32, 0\nlxv %vs41, 16({1})\ndmxvf16gerx2np 0, 40, %vs0\ndmxxextfdmr512 34, 36, 0, 1\nstxvp 36, 96({3})\nstxvp 34, 64({3})\ndmxxextfdmr512 34, 36, 0, 0\nstxvp 36, 32({3})\nstxvp 34, 0({3})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v0") _, out("v1") _, out("v2") _, out("v3") _, out("v4") _, out("v5") _, out("v6") _, out("v7") _, out("v8") _, out("v9") _, options(nostack));
        r0.assume_init().0
    }
}

/// `llvm.ppc.mma.dmxvf16gerx2pn`, which becomes `dmxvf16gerx2pn`.
///
/// - The CPU must also have: `isa-future-instructions`, `mma`, `power9-vector`
/// - Stable from Rust: 1.95
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.mma.dmxvf16gerx2pn", "dmxvf16gerx2pn"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn mma_dmxvf16gerx2pn(a0: i1x1024, a1: i1x256, a2: i8x16) -> i1x1024 {
    #[cfg(all(target_arch = "powerpc64", target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x1024>>::uninit();
        asm!("lxvp 34, 96({0})\nlxvp 36, 64({0})\nlxvp 32, 32({0})\ndmxxinstdmr512 0, 36, 34, 1\nlxvp 38, 0({0})\nlxv %vs40, 0({1})\ndmxxinstdmr512 0, 38, 32, 0\nlxv %vs0, 0({2})\nlxv %vs41, 16({1})\ndmxvf16gerx2pn 0, 40, %vs0\ndmxxextfdmr512 34, 36, 0, 1\nstxvp 36, 96({3})\nstxvp 34, 64({3})\ndmxxextfdmr512 34, 36, 0, 0\nstxvp 36, 32({3})\nstxvp 34, 0({3})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v0") _, out("v1") _, out("v2") _, out("v3") _, out("v4") _, out("v5") _, out("v6") _, out("v7") _, out("v8") _, out("v9") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(target_arch = "powerpc64", target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x1024>>::uninit();
        asm!("lxvp 34, 0({0})\nlxvp 36, 32({0})\ndmxxinstdmr512 0, 36, 34, 1\nlxvp 34, 64({0})\nlxvp 36, 96({0})\nlxv %vs0, 0({2})\ndmxxinstdmr512 0, 36, 34, 0\nlxv %vs34, 16({1})\nlxv %vs35, 0({1})\ndmxvf16gerx2pn 0, 34, %vs0\ndmxxextfdmr512 34, 36, 0, 0\nstxvp 34, 96({3})\nstxvp 36, 64({3})\ndmxxextfdmr512 34, 36, 0, 1\nstxvp 34, 32({3})\nstxvp 36, 0({3})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, out("v3") _, out("v4") _, out("v5") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(target_arch = "powerpc")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x1024>>::uninit();
        asm!("lxvp 34, 96({0})\nlxvp 36, 64({0})\nlxvp 32, 32({0})\nlxvp 38, 0({0})\ndmxxinstdmr512 0, 36, 34, 1\nlxv %vs40, 0({1})\nlxv %vs0, 0({2})\ndmxxinstdmr512 0, 38, 32, 0\nlxv %vs41, 16({1})\ndmxvf16gerx2pn 0, 40, %vs0\ndmxxextfdmr512 34, 36, 0, 1\nstxvp 36, 96({3})\nstxvp 34, 64({3})\ndmxxextfdmr512 34, 36, 0, 0\nstxvp 36, 32({3})\nstxvp 34, 0({3})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v0") _, out("v1") _, out("v2") _, out("v3") _, out("v4") _, out("v5") _, out("v6") _, out("v7") _, out("v8") _, out("v9") _, options(nostack));
        r0.assume_init().0
    }
}

/// `llvm.ppc.mma.dmxvf16gerx2pp`, which becomes `dmxvf16gerx2pp`.
///
/// - The CPU must also have: `isa-future-instructions`, `mma`, `power9-vector`
/// - Stable from Rust: 1.95
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.mma.dmxvf16gerx2pp", "dmxvf16gerx2pp"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn mma_dmxvf16gerx2pp(a0: i1x1024, a1: i1x256, a2: i8x16) -> i1x1024 {
    #[cfg(all(target_arch = "powerpc64", target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x1024>>::uninit();
        asm!("lxvp 34, 96({0})\nlxvp 36, 64({0})\nlxvp 32, 32({0})\ndmxxinstdmr512 0, 36, 34, 1\nlxvp 38, 0({0})\nlxv %vs40, 0({1})\ndmxxinstdmr512 0, 38, 32, 0\nlxv %vs0, 0({2})\nlxv %vs41, 16({1})\ndmxvf16gerx2pp 0, 40, %vs0\ndmxxextfdmr512 34, 36, 0, 1\nstxvp 36, 96({3})\nstxvp 34, 64({3})\ndmxxextfdmr512 34, 36, 0, 0\nstxvp 36, 32({3})\nstxvp 34, 0({3})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v0") _, out("v1") _, out("v2") _, out("v3") _, out("v4") _, out("v5") _, out("v6") _, out("v7") _, out("v8") _, out("v9") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(target_arch = "powerpc64", target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x1024>>::uninit();
        asm!("lxvp 34, 0({0})\nlxvp 36, 32({0})\ndmxxinstdmr512 0, 36, 34, 1\nlxvp 34, 64({0})\nlxvp 36, 96({0})\nlxv %vs0, 0({2})\ndmxxinstdmr512 0, 36, 34, 0\nlxv %vs34, 16({1})\nlxv %vs35, 0({1})\ndmxvf16gerx2pp 0, 34, %vs0\ndmxxextfdmr512 34, 36, 0, 0\nstxvp 34, 96({3})\nstxvp 36, 64({3})\ndmxxextfdmr512 34, 36, 0, 1\nstxvp 34, 32({3})\nstxvp 36, 0({3})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, out("v3") _, out("v4") _, out("v5") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(target_arch = "powerpc")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x1024>>::uninit();
        asm!("lxvp 34, 96({0})\nlxvp 36, 64({0})\nlxvp 32, 32({0})\nlxvp 38, 0({0})\ndmxxinstdmr512 0, 36, 34, 1\nlxv %vs40, 0({1})\nlxv %vs0, 0({2})\ndmxxinstdmr512 0, 38, 32, 0\nlxv %vs41, 16({1})\ndmxvf16gerx2pp 0, 40, %vs0\ndmxxextfdmr512 34, 36, 0, 1\nstxvp 36, 96({3})\nstxvp 34, 64({3})\ndmxxextfdmr512 34, 36, 0, 0\nstxvp 36, 32({3})\nstxvp 34, 0({3})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v0") _, out("v1") _, out("v2") _, out("v3") _, out("v4") _, out("v5") _, out("v6") _, out("v7") _, out("v8") _, out("v9") _, options(nostack));
        r0.assume_init().0
    }
}

/// `llvm.ppc.mma.dmxvi8gerx4`, which becomes `dmxvi8gerx4`.
///
/// - The CPU must also have: `isa-future-instructions`, `mma`, `power9-vector`
/// - Stable from Rust: 1.95
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.mma.dmxvi8gerx4", "dmxvi8gerx4"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn mma_dmxvi8gerx4(a0: i1x256, a1: i8x16) -> i1x1024 {
    #[cfg(any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x1024>>::uninit();
        asm!("lxv %vs34, 0({0})\nlxv %vs0, 0({1})\nlxv %vs35, 16({0})\ndmxvi8gerx4 0, 34, %vs0\ndmxxextfdmr512 34, 36, 0, 1\nstxvp 36, 96({2})\nstxvp 34, 64({2})\ndmxxextfdmr512 34, 36, 0, 0\nstxvp 36, 32({2})\nstxvp 34, 0({2})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, out("v3") _, out("v4") _, out("v5") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(target_arch = "powerpc64", target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x1024>>::uninit();
        asm!("lxv %vs34, 16({0})\nlxv %vs35, 0({0})\nlxv %vs0, 0({1})\ndmxvi8gerx4 0, 34, %vs0\ndmxxextfdmr512 34, 36, 0, 0\nstxvp 34, 96({2})\nstxvp 36, 64({2})\ndmxxextfdmr512 34, 36, 0, 1\nstxvp 34, 32({2})\nstxvp 36, 0({2})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, out("v3") _, out("v4") _, out("v5") _, options(nostack));
        r0.assume_init().0
    }
}

/// `llvm.ppc.mma.dmxvi8gerx4pp`, which becomes `dmxvi8gerx4pp`.
///
/// - The CPU must also have: `isa-future-instructions`, `mma`, `power9-vector`
/// - Stable from Rust: 1.95
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.mma.dmxvi8gerx4pp", "dmxvi8gerx4pp"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn mma_dmxvi8gerx4pp(a0: i1x1024, a1: i1x256, a2: i8x16) -> i1x1024 {
    #[cfg(all(target_arch = "powerpc64", target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x1024>>::uninit();
        asm!("lxvp 34, 96({0})\nlxvp 36, 64({0})\nlxvp 32, 32({0})\ndmxxinstdmr512 0, 36, 34, 1\nlxvp 38, 0({0})\nlxv %vs40, 0({1})\ndmxxinstdmr512 0, 38, 32, 0\nlxv %vs0, 0({2})\nlxv %vs41, 16({1})\ndmxvi8gerx4pp 0, 40, %vs0\ndmxxextfdmr512 34, 36, 0, 1\nstxvp 36, 96({3})\nstxvp 34, 64({3})\ndmxxextfdmr512 34, 36, 0, 0\nstxvp 36, 32({3})\nstxvp 34, 0({3})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v0") _, out("v1") _, out("v2") _, out("v3") _, out("v4") _, out("v5") _, out("v6") _, out("v7") _, out("v8") _, out("v9") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(target_arch = "powerpc64", target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x1024>>::uninit();
        asm!("lxvp 34, 0({0})\nlxvp 36, 32({0})\ndmxxinstdmr512 0, 36, 34, 1\nlxvp 34, 64({0})\nlxvp 36, 96({0})\nlxv %vs0, 0({2})\ndmxxinstdmr512 0, 36, 34, 0\nlxv %vs34, 16({1})\nlxv %vs35, 0({1})\ndmxvi8gerx4pp 0, 34, %vs0\ndmxxextfdmr512 34, 36, 0, 0\nstxvp 34, 96({3})\nstxvp 36, 64({3})\ndmxxextfdmr512 34, 36, 0, 1\nstxvp 34, 32({3})\nstxvp 36, 0({3})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, out("v3") _, out("v4") _, out("v5") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(target_arch = "powerpc")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x1024>>::uninit();
        asm!("lxvp 34, 96({0})\nlxvp 36, 64({0})\nlxvp 32, 32({0})\nlxvp 38, 0({0})\ndmxxinstdmr512 0, 36, 34, 1\nlxv %vs40, 0({1})\nlxv %vs0, 0({2})\ndmxxinstdmr512 0, 38, 32, 0\nlxv %vs41, 16({1})\ndmxvi8gerx4pp 0, 40, %vs0\ndmxxextfdmr512 34, 36, 0, 1\nstxvp 36, 96({3})\nstxvp 34, 64({3})\ndmxxextfdmr512 34, 36, 0, 0\nstxvp 36, 32({3})\nstxvp 34, 0({3})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v0") _, out("v1") _, out("v2") _, out("v3") _, out("v4") _, out("v5") _, out("v6") _, out("v7") _, out("v8") _, out("v9") _, options(nostack));
        r0.assume_init().0
    }
}

/// `llvm.ppc.mma.dmxvi8gerx4spp`, which becomes `dmxvi8gerx4spp`.
///
/// - The CPU must also have: `isa-future-instructions`, `mma`, `power9-vector`
/// - Stable from Rust: 1.95
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.mma.dmxvi8gerx4spp", "dmxvi8gerx4spp"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn mma_dmxvi8gerx4spp(a0: i1x1024, a1: i1x256, a2: i8x16) -> i1x1024 {
    #[cfg(all(target_arch = "powerpc64", target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x1024>>::uninit();
        asm!("lxvp 34, 96({0})\nlxvp 36, 64({0})\nlxvp 32, 32({0})\ndmxxinstdmr512 0, 36, 34, 1\nlxvp 38, 0({0})\nlxv %vs40, 0({1})\ndmxxinstdmr512 0, 38, 32, 0\nlxv %vs0, 0({2})\nlxv %vs41, 16({1})\ndmxvi8gerx4spp 0, 40, %vs0\ndmxxextfdmr512 34, 36, 0, 1\nstxvp 36, 96({3})\nstxvp 34, 64({3})\ndmxxextfdmr512 34, 36, 0, 0\nstxvp 36, 32({3})\nstxvp 34, 0({3})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v0") _, out("v1") _, out("v2") _, out("v3") _, out("v4") _, out("v5") _, out("v6") _, out("v7") _, out("v8") _, out("v9") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(target_arch = "powerpc64", target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x1024>>::uninit();
        asm!("lxvp 34, 0({0})\nlxvp 36, 32({0})\ndmxxinstdmr512 0, 36, 34, 1\nlxvp 34, 64({0})\nlxvp 36, 96({0})\nlxv %vs0, 0({2})\ndmxxinstdmr512 0, 36, 34, 0\nlxv %vs34, 16({1})\nlxv %vs35, 0({1})\ndmxvi8gerx4spp 0, 34, %vs0\ndmxxextfdmr512 34, 36, 0, 0\nstxvp 34, 96({3})\nstxvp 36, 64({3})\ndmxxextfdmr512 34, 36, 0, 1\nstxvp 34, 32({3})\nstxvp 36, 0({3})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, out("v3") _, out("v4") _, out("v5") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(target_arch = "powerpc")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x1024>>::uninit();
        asm!("lxvp 34, 96({0})\nlxvp 36, 64({0})\nlxvp 32, 32({0})\nlxvp 38, 0({0})\ndmxxinstdmr512 0, 36, 34, 1\nlxv %vs40, 0({1})\nlxv %vs0, 0({2})\ndmxxinstdmr512 0, 38, 32, 0\nlxv %vs41, 16({1})\ndmxvi8gerx4spp 0, 40, %vs0\ndmxxextfdmr512 34, 36, 0, 1\nstxvp 36, 96({3})\nstxvp 34, 64({3})\ndmxxextfdmr512 34, 36, 0, 0\nstxvp 36, 32({3})\nstxvp 34, 0({3})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v0") _, out("v1") _, out("v2") _, out("v3") _, out("v4") _, out("v5") _, out("v6") _, out("v7") _, out("v8") _, out("v9") _, options(nostack));
        r0.assume_init().0
    }
}

/// `llvm.ppc.mma.dmxxextfdmr256`, which becomes `dmxxextfdmr256`.
///
/// - `IMM1`: 0 to 3
/// - The CPU must also have: `isa-future-instructions`, `mma`, `power9-vector`
/// - Stable from Rust: 1.95
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.mma.dmxxextfdmr256", "dmxxextfdmr256"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn mma_dmxxextfdmr256<const IMM1: i32>(a0: i1x1024) -> i1x256 {
    const { check(IMM1 >= 0 && IMM1 <= 3, "ppc::mma_dmxxextfdmr256: IMM1 must be 0 to 3") };
    #[cfg(all(target_arch = "powerpc64", target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x256>>::uninit();
        asm!("lxvp 34, 96({0})\nlxvp 36, 64({0})\nlxvp 32, 32({0})\ndmxxinstdmr512 0, 36, 34, 1\nlxvp 38, 0({0})\n.if {I1} == 0\ndmxxinstdmr512 0, 38, 32, 0\ndmxxextfdmr256 32, 0, 0\nstxv %vs33, 16({1})\nstxv %vs32, 0({1})\n.elseif {I1} == 1\ndmxxinstdmr512 0, 38, 32, 0\ndmxxextfdmr256 32, 0, 1\nstxv %vs33, 16({1})\nstxv %vs32, 0({1})\n.elseif {I1} == 2\ndmxxextfdmr256 34, 0, 2\nstxv %vs35, 16({1})\ndmxxinstdmr512 0, 38, 32, 0\nstxv %vs34, 0({1})\n.elseif {I1} == 3\ndmxxextfdmr256 34, 0, 3\nstxv %vs35, 16({1})\ndmxxinstdmr512 0, 38, 32, 0\nstxv %vs34, 0({1})\n.endif", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) r0.as_mut_ptr(), I1 = const IMM1, out("v0") _, out("v1") _, out("v2") _, out("v3") _, out("v4") _, out("v5") _, out("v6") _, out("v7") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(target_arch = "powerpc64", target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x256>>::uninit();
        asm!("lxvp 34, 0({0})\nlxvp 36, 32({0})\ndmxxinstdmr512 0, 36, 34, 1\nlxvp 34, 64({0})\nlxvp 36, 96({0})\ndmxxinstdmr512 0, 36, 34, 0\ndmxxextfdmr256 34, 0, {I1}\nstxv %vs34, 16({1})\nstxv %vs35, 0({1})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) r0.as_mut_ptr(), I1 = const IMM1, out("v2") _, out("v3") _, out("v4") _, out("v5") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(target_arch = "powerpc")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x256>>::uninit();
        asm!("lxvp 34, 96({0})\nlxvp 36, 64({0})\nlxvp 32, 32({0})\nlxvp 38, 0({0})\ndmxxinstdmr512 0, 36, 34, 1\n.if {I1} == 0\ndmxxinstdmr512 0, 38, 32, 0\ndmxxextfdmr256 32, 0, 0\nstxv %vs33, 16({1})\nstxv %vs32, 0({1})\n.elseif {I1} == 1\ndmxxinstdmr512 0, 38, 32, 0\ndmxxextfdmr256 32, 0, 1\nstxv %vs33, 16({1})\nstxv %vs32, 0({1})\n.elseif {I1} == 2\ndmxxextfdmr256 34, 0, 2\nstxv %vs35, 16({1})\ndmxxinstdmr512 0, 38, 32, 0\nstxv %vs34, 0({1})\n.elseif {I1} == 3\ndmxxextfdmr256 34, 0, 3\nstxv %vs35, 16({1})\ndmxxinstdmr512 0, 38, 32, 0\nstxv %vs34, 0({1})\n.endif", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) r0.as_mut_ptr(), I1 = const IMM1, out("v0") _, out("v1") _, out("v2") _, out("v3") _, out("v4") _, out("v5") _, out("v6") _, out("v7") _, options(nostack));
        r0.assume_init().0
    }
}

/// `llvm.ppc.mma.dmxxextfdmr512`, which becomes `dmxxextfdmr512`.
///
/// - `IMM1`: 0 to 1
/// - The CPU must also have: `isa-future-instructions`, `mma`, `power9-vector`
/// - Only on: ppc64le
/// - Stable from Rust: 1.95
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.mma.dmxxextfdmr512", "dmxxextfdmr512"))]
#[cfg(any(llvm_intrinsics_all_docs, all(all(target_arch = "powerpc64", target_endian = "little"), llvm_intrinsics_rust = "1.95")))]
#[inline]
pub unsafe fn mma_dmxxextfdmr512<const IMM1: i32>(a0: i1x1024) -> (i1x256, i1x256) {
    const { check(IMM1 >= 0 && IMM1 <= 1, "ppc::mma_dmxxextfdmr512: IMM1 must be 0 to 1") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x256>>::uninit();
        let mut r1 = core::mem::MaybeUninit::<support::Aligned<i1x256>>::uninit();
        asm!("lxvp 34, 0({0})\n.if {I1} == 0\nlxvp 34, 32({0})\nlxvp 34, 64({0})\nlxvp 36, 96({0})\ndmxxinstdmr512 0, 36, 34, 0\ndmxxextfdmr512 34, 36, 0, 0\n.elseif {I1} == 1\nlxvp 36, 32({0})\ndmxxinstdmr512 0, 36, 34, 1\nlxvp 34, 64({0})\nlxvp 34, 96({0})\ndmxxextfdmr512 34, 36, 0, 1\n.endif\nstxv %vs34, 16({1})\nstxv %vs35, 0({1})\nstxv %vs36, 16({2})\nstxv %vs37, 0({2})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) r0.as_mut_ptr(), in(reg_nonzero) r1.as_mut_ptr(), I1 = const IMM1, out("v2") _, out("v3") _, out("v4") _, out("v5") _, options(nostack));
        (r0.assume_init().0, r1.assume_init().0)
    }
}

/// `llvm.ppc.mma.dmxxinstdmr256`, which becomes `dmxxinstdmr256`.
///
/// - `IMM2`: 0 to 3
/// - The CPU must also have: `isa-future-instructions`, `mma`, `power9-vector`
/// - Stable from Rust: 1.95
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.mma.dmxxinstdmr256", "dmxxinstdmr256"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn mma_dmxxinstdmr256<const IMM2: i32>(a0: i1x1024, a1: i1x256) -> i1x1024 {
    const { check(IMM2 >= 0 && IMM2 <= 3, "ppc::mma_dmxxinstdmr256: IMM2 must be 0 to 3") };
    #[cfg(all(target_arch = "powerpc64", target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x1024>>::uninit();
        asm!("lxvp 34, 96({0})\nlxvp 36, 64({0})\nlxvp 32, 32({0})\ndmxxinstdmr512 0, 36, 34, 1\nlxvp 38, 0({0})\nlxv %vs40, 0({1})\ndmxxinstdmr512 0, 38, 32, 0\nlxv %vs41, 16({1})\n.if {I2} == 0\ndmxxextfdmr512 34, 36, 0, 1\ndmxxinstdmr256 0, 40, 0\n.elseif {I2} == 1\ndmxxextfdmr512 34, 36, 0, 1\ndmxxinstdmr256 0, 40, 1\n.elseif {I2} == 2\ndmxxinstdmr256 0, 40, 2\ndmxxextfdmr512 34, 36, 0, 1\n.elseif {I2} == 3\ndmxxinstdmr256 0, 40, 3\ndmxxextfdmr512 34, 36, 0, 1\n.endif\nstxvp 36, 96({2})\nstxvp 34, 64({2})\ndmxxextfdmr512 34, 36, 0, 0\nstxvp 36, 32({2})\nstxvp 34, 0({2})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), I2 = const IMM2, out("v0") _, out("v1") _, out("v2") _, out("v3") _, out("v4") _, out("v5") _, out("v6") _, out("v7") _, out("v8") _, out("v9") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(target_arch = "powerpc64", target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x1024>>::uninit();
        asm!("lxvp 34, 0({0})\nlxvp 36, 32({0})\ndmxxinstdmr512 0, 36, 34, 1\nlxvp 34, 64({0})\nlxvp 36, 96({0})\ndmxxinstdmr512 0, 36, 34, 0\nlxv %vs34, 16({1})\nlxv %vs35, 0({1})\ndmxxinstdmr256 0, 34, {I2}\ndmxxextfdmr512 34, 36, 0, 0\nstxvp 34, 96({2})\nstxvp 36, 64({2})\ndmxxextfdmr512 34, 36, 0, 1\nstxvp 34, 32({2})\nstxvp 36, 0({2})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), I2 = const IMM2, out("v2") _, out("v3") _, out("v4") _, out("v5") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(target_arch = "powerpc")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x1024>>::uninit();
        asm!("lxvp 34, 96({0})\nlxvp 36, 64({0})\nlxvp 32, 32({0})\nlxvp 38, 0({0})\ndmxxinstdmr512 0, 36, 34, 1\nlxv %vs40, 0({1})\nlxv %vs41, 16({1})\ndmxxinstdmr512 0, 38, 32, 0\n.if {I2} == 0\ndmxxextfdmr512 34, 36, 0, 1\nstxvp 36, 96({2})\ndmxxinstdmr256 0, 40, 0\n.elseif {I2} == 1\ndmxxextfdmr512 34, 36, 0, 1\nstxvp 36, 96({2})\ndmxxinstdmr256 0, 40, 1\n.elseif {I2} == 2\ndmxxinstdmr256 0, 40, 2\ndmxxextfdmr512 34, 36, 0, 1\nstxvp 36, 96({2})\n.elseif {I2} == 3\ndmxxinstdmr256 0, 40, 3\ndmxxextfdmr512 34, 36, 0, 1\nstxvp 36, 96({2})\n.endif\nstxvp 34, 64({2})\ndmxxextfdmr512 34, 36, 0, 0\nstxvp 36, 32({2})\nstxvp 34, 0({2})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), I2 = const IMM2, out("v0") _, out("v1") _, out("v2") _, out("v3") _, out("v4") _, out("v5") _, out("v6") _, out("v7") _, out("v8") _, out("v9") _, options(nostack));
        r0.assume_init().0
    }
}

/// `llvm.ppc.mma.dmxxinstdmr512`, which becomes `dmxxinstdmr512`.
///
/// - `IMM3`: 0 to 1
/// - The CPU must also have: `isa-future-instructions`, `mma`, `power9-vector`
/// - Stable from Rust: 1.95
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.mma.dmxxinstdmr512", "dmxxinstdmr512"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn mma_dmxxinstdmr512<const IMM3: i32>(a0: i1x1024, a1: i1x256, a2: i1x256) -> i1x1024 {
    const { check(IMM3 >= 0 && IMM3 <= 1, "ppc::mma_dmxxinstdmr512: IMM3 must be 0 to 1") };
    #[cfg(all(target_arch = "powerpc64", target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x1024>>::uninit();
        asm!("lxvp 34, 96({0})\nlxvp 36, 64({0})\nlxvp 32, 32({0})\n.if {I3} == 0\ndmxxinstdmr512 0, 36, 34, 1\nlxvp 38, 0({0})\nlxv %vs40, 0({1})\nlxv %vs42, 0({2})\nlxv %vs41, 16({1})\nlxv %vs43, 16({2})\ndmxxextfdmr512 34, 36, 0, 1\ndmxxinstdmr512 0, 40, 42, 0\nstxvp 36, 96({3})\nstxvp 34, 64({3})\ndmxxextfdmr512 34, 36, 0, 0\ndmxxinstdmr512 0, 38, 32, 0\nstxvp 36, 32({3})\nstxvp 34, 0({3})\n.elseif {I3} == 1\nlxvp 38, 0({0})\nlxv %vs40, 0({1})\ndmxxinstdmr512 0, 38, 32, 0\nlxv %vs42, 0({2})\nlxv %vs41, 16({1})\nlxv %vs43, 16({2})\ndmxxinstdmr512 0, 40, 42, 1\ndmxxextfdmr512 40, 42, 0, 1\ndmxxinstdmr512 0, 36, 34, 1\nstxvp 42, 96({3})\nstxvp 40, 64({3})\ndmxxextfdmr512 32, 38, 0, 0\nstxvp 38, 32({3})\nstxvp 32, 0({3})\n.endif", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), I3 = const IMM3, out("v0") _, out("v1") _, out("v2") _, out("v3") _, out("v4") _, out("v5") _, out("v6") _, out("v7") _, out("v8") _, out("v9") _, out("v10") _, out("v11") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(target_arch = "powerpc64", target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x1024>>::uninit();
        asm!("lxvp 34, 0({0})\nlxvp 36, 32({0})\ndmxxinstdmr512 0, 36, 34, 1\nlxvp 34, 64({0})\nlxvp 36, 96({0})\ndmxxinstdmr512 0, 36, 34, 0\nlxv %vs34, 16({1})\nlxv %vs35, 0({1})\nlxv %vs36, 16({2})\nlxv %vs37, 0({2})\ndmxxinstdmr512 0, 34, 36, {I3}\ndmxxextfdmr512 34, 36, 0, 0\nstxvp 34, 96({3})\nstxvp 36, 64({3})\ndmxxextfdmr512 34, 36, 0, 1\nstxvp 34, 32({3})\nstxvp 36, 0({3})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), I3 = const IMM3, out("v2") _, out("v3") _, out("v4") _, out("v5") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(target_arch = "powerpc")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x1024>>::uninit();
        asm!("lxvp 34, 96({0})\nlxvp 36, 64({0})\nlxvp 32, 32({0})\nlxvp 38, 0({0})\n.if {I3} == 0\ndmxxinstdmr512 0, 36, 34, 1\nlxv %vs40, 0({1})\nlxv %vs42, 0({2})\nlxv %vs41, 16({1})\nlxv %vs43, 16({2})\ndmxxextfdmr512 34, 36, 0, 1\nstxvp 36, 96({3})\ndmxxinstdmr512 0, 40, 42, 0\nstxvp 34, 64({3})\ndmxxextfdmr512 34, 36, 0, 0\ndmxxinstdmr512 0, 38, 32, 0\nstxvp 36, 32({3})\nstxvp 34, 0({3})\n.elseif {I3} == 1\nlxv %vs40, 0({1})\nlxv %vs42, 0({2})\ndmxxinstdmr512 0, 38, 32, 0\nlxv %vs41, 16({1})\nlxv %vs43, 16({2})\ndmxxinstdmr512 0, 40, 42, 1\ndmxxextfdmr512 40, 42, 0, 1\ndmxxinstdmr512 0, 36, 34, 1\nstxvp 42, 96({3})\nstxvp 40, 64({3})\ndmxxextfdmr512 32, 38, 0, 0\nstxvp 38, 32({3})\nstxvp 32, 0({3})\n.endif", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), I3 = const IMM3, out("v0") _, out("v1") _, out("v2") _, out("v3") _, out("v4") _, out("v5") _, out("v6") _, out("v7") _, out("v8") _, out("v9") _, out("v10") _, out("v11") _, options(nostack));
        r0.assume_init().0
    }
}

/// `llvm.ppc.mma.pmdmxvbf16gerx2`, which becomes `pmdmxvbf16gerx2`.
///
/// - `IMM2`: 0 to 255
/// - `IMM3`: 0 to 15
/// - `IMM4`: 0 to 3
/// - The CPU must also have: `isa-future-instructions`, `mma`, `power9-vector`, `prefix-instrs`
/// - Stable from Rust: 1.95
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.mma.pmdmxvbf16gerx2", "pmdmxvbf16gerx2"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn mma_pmdmxvbf16gerx2<const IMM2: i32, const IMM3: i32, const IMM4: i32>(a0: i1x256, a1: i8x16) -> i1x1024 {
    const { check(IMM2 >= 0 && IMM2 <= 255, "ppc::mma_pmdmxvbf16gerx2: IMM2 must be 0 to 255") };
    const { check(IMM3 >= 0 && IMM3 <= 15, "ppc::mma_pmdmxvbf16gerx2: IMM3 must be 0 to 15") };
    const { check(IMM4 >= 0 && IMM4 <= 3, "ppc::mma_pmdmxvbf16gerx2: IMM4 must be 0 to 3") };
    #[cfg(any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x1024>>::uninit();
        asm!("lxv %vs34, 0({0})\nlxv %vs0, 0({1})\nlxv %vs35, 16({0})\npmdmxvbf16gerx2 0, 34, %vs0, {I2}, {I3}, {I4}\ndmxxextfdmr512 34, 36, 0, 1\nstxvp 36, 96({2})\nstxvp 34, 64({2})\ndmxxextfdmr512 34, 36, 0, 0\nstxvp 36, 32({2})\nstxvp 34, 0({2})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), I2 = const IMM2, I3 = const IMM3, I4 = const IMM4, out("f0") _, out("v2") _, out("v3") _, out("v4") _, out("v5") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(target_arch = "powerpc64", target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x1024>>::uninit();
        asm!("lxv %vs34, 16({0})\nlxv %vs35, 0({0})\nlxv %vs0, 0({1})\npmdmxvbf16gerx2 0, 34, %vs0, {I2}, {I3}, {I4}\ndmxxextfdmr512 34, 36, 0, 0\nstxvp 34, 96({2})\nstxvp 36, 64({2})\ndmxxextfdmr512 34, 36, 0, 1\nstxvp 34, 32({2})\nstxvp 36, 0({2})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), I2 = const IMM2, I3 = const IMM3, I4 = const IMM4, out("f0") _, out("v2") _, out("v3") _, out("v4") _, out("v5") _, options(nostack));
        r0.assume_init().0
    }
}

/// `llvm.ppc.mma.pmdmxvbf16gerx2nn`, which becomes `pmdmxvbf16gerx2nn`.
///
/// - `IMM3`: 0 to 255
/// - `IMM4`: 0 to 15
/// - `IMM5`: 0 to 3
/// - The CPU must also have: `isa-future-instructions`, `mma`, `power9-vector`, `prefix-instrs`
/// - Stable from Rust: 1.95
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.mma.pmdmxvbf16gerx2nn", "pmdmxvbf16gerx2nn"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn mma_pmdmxvbf16gerx2nn<const IMM3: i32, const IMM4: i32, const IMM5: i32>(a0: i1x1024, a1: i1x256, a2: i8x16) -> i1x1024 {
    const { check(IMM3 >= 0 && IMM3 <= 255, "ppc::mma_pmdmxvbf16gerx2nn: IMM3 must be 0 to 255") };
    const { check(IMM4 >= 0 && IMM4 <= 15, "ppc::mma_pmdmxvbf16gerx2nn: IMM4 must be 0 to 15") };
    const { check(IMM5 >= 0 && IMM5 <= 3, "ppc::mma_pmdmxvbf16gerx2nn: IMM5 must be 0 to 3") };
    #[cfg(all(target_arch = "powerpc64", target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x1024>>::uninit();
        asm!("lxvp 34, 96({0})\nlxvp 36, 64({0})\nlxvp 32, 32({0})\ndmxxinstdmr512 0, 36, 34, 1\nlxvp 38, 0({0})\nlxv %vs40, 0({1})\ndmxxinstdmr512 0, 38, 32, 0\nlxv %vs0, 0({2})\nlxv %vs41, 16({1})\npmdmxvbf16gerx2nn 0, 40, %vs0, {I3}, {I4}, {I5}\ndmxxextfdmr512 34, 36, 0, 1\nstxvp 36, 96({3})\nstxvp 34, 64({3})\ndmxxextfdmr512 34, 36, 0, 0\nstxvp 36, 32({3})\nstxvp 34, 0({3})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), I3 = const IMM3, I4 = const IMM4, I5 = const IMM5, out("f0") _, out("v0") _, out("v1") _, out("v2") _, out("v3") _, out("v4") _, out("v5") _, out("v6") _, out("v7") _, out("v8") _, out("v9") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(target_arch = "powerpc64", target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x1024>>::uninit();
        asm!("lxvp 34, 0({0})\nlxvp 36, 32({0})\ndmxxinstdmr512 0, 36, 34, 1\nlxvp 34, 64({0})\nlxvp 36, 96({0})\nlxv %vs0, 0({2})\ndmxxinstdmr512 0, 36, 34, 0\nlxv %vs34, 16({1})\nlxv %vs35, 0({1})\npmdmxvbf16gerx2nn 0, 34, %vs0, {I3}, {I4}, {I5}\ndmxxextfdmr512 34, 36, 0, 0\nstxvp 34, 96({3})\nstxvp 36, 64({3})\ndmxxextfdmr512 34, 36, 0, 1\nstxvp 34, 32({3})\nstxvp 36, 0({3})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), I3 = const IMM3, I4 = const IMM4, I5 = const IMM5, out("f0") _, out("v2") _, out("v3") _, out("v4") _, out("v5") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(target_arch = "powerpc")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x1024>>::uninit();
        asm!("lxvp 34, 96({0})\nlxvp 36, 64({0})\nlxvp 32, 32({0})\nlxvp 38, 0({0})\ndmxxinstdmr512 0, 36, 34, 1\nlxv %vs40, 0({1})\nlxv %vs0, 0({2})\ndmxxinstdmr512 0, 38, 32, 0\nlxv %vs41, 16({1})\npmdmxvbf16gerx2nn 0, 40, %vs0, {I3}, {I4}, {I5}\ndmxxextfdmr512 34, 36, 0, 1\nstxvp 36, 96({3})\nstxvp 34, 64({3})\ndmxxextfdmr512 34, 36, 0, 0\nstxvp 36, 32({3})\nstxvp 34, 0({3})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), I3 = const IMM3, I4 = const IMM4, I5 = const IMM5, out("f0") _, out("v0") _, out("v1") _, out("v2") _, out("v3") _, out("v4") _, out("v5") _, out("v6") _, out("v7") _, out("v8") _, out("v9") _, options(nostack));
        r0.assume_init().0
    }
}

/// `llvm.ppc.mma.pmdmxvbf16gerx2np`, which becomes `pmdmxvbf16gerx2np`.
///
/// - `IMM3`: 0 to 255
/// - `IMM4`: 0 to 15
/// - `IMM5`: 0 to 3
/// - The CPU must also have: `isa-future-instructions`, `mma`, `power9-vector`, `prefix-instrs`
/// - Stable from Rust: 1.95
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.mma.pmdmxvbf16gerx2np", "pmdmxvbf16gerx2np"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn mma_pmdmxvbf16gerx2np<const IMM3: i32, const IMM4: i32, const IMM5: i32>(a0: i1x1024, a1: i1x256, a2: i8x16) -> i1x1024 {
    const { check(IMM3 >= 0 && IMM3 <= 255, "ppc::mma_pmdmxvbf16gerx2np: IMM3 must be 0 to 255") };
    const { check(IMM4 >= 0 && IMM4 <= 15, "ppc::mma_pmdmxvbf16gerx2np: IMM4 must be 0 to 15") };
    const { check(IMM5 >= 0 && IMM5 <= 3, "ppc::mma_pmdmxvbf16gerx2np: IMM5 must be 0 to 3") };
    #[cfg(all(target_arch = "powerpc64", target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x1024>>::uninit();
        asm!("lxvp 34, 96({0})\nlxvp 36, 64({0})\nlxvp 32, 32({0})\ndmxxinstdmr512 0, 36, 34, 1\nlxvp 38, 0({0})\nlxv %vs40, 0({1})\ndmxxinstdmr512 0, 38, 32, 0\nlxv %vs0, 0({2})\nlxv %vs41, 16({1})\npmdmxvbf16gerx2np 0, 40, %vs0, {I3}, {I4}, {I5}\ndmxxextfdmr512 34, 36, 0, 1\nstxvp 36, 96({3})\nstxvp 34, 64({3})\ndmxxextfdmr512 34, 36, 0, 0\nstxvp 36, 32({3})\nstxvp 34, 0({3})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), I3 = const IMM3, I4 = const IMM4, I5 = const IMM5, out("f0") _, out("v0") _, out("v1") _, out("v2") _, out("v3") _, out("v4") _, out("v5") _, out("v6") _, out("v7") _, out("v8") _, out("v9") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(target_arch = "powerpc64", target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x1024>>::uninit();
        asm!("lxvp 34, 0({0})\nlxvp 36, 32({0})\ndmxxinstdmr512 0, 36, 34, 1\nlxvp 34, 64({0})\nlxvp 36, 96({0})\nlxv %vs0, 0({2})\ndmxxinstdmr512 0, 36, 34, 0\nlxv %vs34, 16({1})\nlxv %vs35, 0({1})\npmdmxvbf16gerx2np 0, 34, %vs0, {I3}, {I4}, {I5}\ndmxxextfdmr512 34, 36, 0, 0\nstxvp 34, 96({3})\nstxvp 36, 64({3})\ndmxxextfdmr512 34, 36, 0, 1\nstxvp 34, 32({3})\nstxvp 36, 0({3})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), I3 = const IMM3, I4 = const IMM4, I5 = const IMM5, out("f0") _, out("v2") _, out("v3") _, out("v4") _, out("v5") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(target_arch = "powerpc")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x1024>>::uninit();
        asm!("lxvp 34, 96({0})\nlxvp 36, 64({0})\nlxvp 32, 32({0})\nlxvp 38, 0({0})\ndmxxinstdmr512 0, 36, 34, 1\nlxv %vs40, 0({1})\nlxv %vs0, 0({2})\ndmxxinstdmr512 0, 38, 32, 0\nlxv %vs41, 16({1})\npmdmxvbf16gerx2np 0, 40, %vs0, {I3}, {I4}, {I5}\ndmxxextfdmr512 34, 36, 0, 1\nstxvp 36, 96({3})\nstxvp 34, 64({3})\ndmxxextfdmr512 34, 36, 0, 0\nstxvp 36, 32({3})\nstxvp 34, 0({3})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), I3 = const IMM3, I4 = const IMM4, I5 = const IMM5, out("f0") _, out("v0") _, out("v1") _, out("v2") _, out("v3") _, out("v4") _, out("v5") _, out("v6") _, out("v7") _, out("v8") _, out("v9") _, options(nostack));
        r0.assume_init().0
    }
}

/// `llvm.ppc.mma.pmdmxvbf16gerx2pn`, which becomes `pmdmxvbf16gerx2pn`.
///
/// - `IMM3`: 0 to 255
/// - `IMM4`: 0 to 15
/// - `IMM5`: 0 to 3
/// - The CPU must also have: `isa-future-instructions`, `mma`, `power9-vector`, `prefix-instrs`
/// - Stable from Rust: 1.95
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.mma.pmdmxvbf16gerx2pn", "pmdmxvbf16gerx2pn"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn mma_pmdmxvbf16gerx2pn<const IMM3: i32, const IMM4: i32, const IMM5: i32>(a0: i1x1024, a1: i1x256, a2: i8x16) -> i1x1024 {
    const { check(IMM3 >= 0 && IMM3 <= 255, "ppc::mma_pmdmxvbf16gerx2pn: IMM3 must be 0 to 255") };
    const { check(IMM4 >= 0 && IMM4 <= 15, "ppc::mma_pmdmxvbf16gerx2pn: IMM4 must be 0 to 15") };
    const { check(IMM5 >= 0 && IMM5 <= 3, "ppc::mma_pmdmxvbf16gerx2pn: IMM5 must be 0 to 3") };
    #[cfg(all(target_arch = "powerpc64", target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x1024>>::uninit();
        asm!("lxvp 34, 96({0})\nlxvp 36, 64({0})\nlxvp 32, 32({0})\ndmxxinstdmr512 0, 36, 34, 1\nlxvp 38, 0({0})\nlxv %vs40, 0({1})\ndmxxinstdmr512 0, 38, 32, 0\nlxv %vs0, 0({2})\nlxv %vs41, 16({1})\npmdmxvbf16gerx2pn 0, 40, %vs0, {I3}, {I4}, {I5}\ndmxxextfdmr512 34, 36, 0, 1\nstxvp 36, 96({3})\nstxvp 34, 64({3})\ndmxxextfdmr512 34, 36, 0, 0\nstxvp 36, 32({3})\nstxvp 34, 0({3})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), I3 = const IMM3, I4 = const IMM4, I5 = const IMM5, out("f0") _, out("v0") _, out("v1") _, out("v2") _, out("v3") _, out("v4") _, out("v5") _, out("v6") _, out("v7") _, out("v8") _, out("v9") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(target_arch = "powerpc64", target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x1024>>::uninit();
        asm!("lxvp 34, 0({0})\nlxvp 36, 32({0})\ndmxxinstdmr512 0, 36, 34, 1\nlxvp 34, 64({0})\nlxvp 36, 96({0})\nlxv %vs0, 0({2})\ndmxxinstdmr512 0, 36, 34, 0\nlxv %vs34, 16({1})\nlxv %vs35, 0({1})\npmdmxvbf16gerx2pn 0, 34, %vs0, {I3}, {I4}, {I5}\ndmxxextfdmr512 34, 36, 0, 0\nstxvp 34, 96({3})\nstxvp 36, 64({3})\ndmxxextfdmr512 34, 36, 0, 1\nstxvp 34, 32({3})\nstxvp 36, 0({3})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), I3 = const IMM3, I4 = const IMM4, I5 = const IMM5, out("f0") _, out("v2") _, out("v3") _, out("v4") _, out("v5") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(target_arch = "powerpc")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x1024>>::uninit();
        asm!("lxvp 34, 96({0})\nlxvp 36, 64({0})\nlxvp 32, 32({0})\nlxvp 38, 0({0})\ndmxxinstdmr512 0, 36, 34, 1\nlxv %vs40, 0({1})\nlxv %vs0, 0({2})\ndmxxinstdmr512 0, 38, 32, 0\nlxv %vs41, 16({1})\npmdmxvbf16gerx2pn 0, 40, %vs0, {I3}, {I4}, {I5}\ndmxxextfdmr512 34, 36, 0, 1\nstxvp 36, 96({3})\nstxvp 34, 64({3})\ndmxxextfdmr512 34, 36, 0, 0\nstxvp 36, 32({3})\nstxvp 34, 0({3})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), I3 = const IMM3, I4 = const IMM4, I5 = const IMM5, out("f0") _, out("v0") _, out("v1") _, out("v2") _, out("v3") _, out("v4") _, out("v5") _, out("v6") _, out("v7") _, out("v8") _, out("v9") _, options(nostack));
        r0.assume_init().0
    }
}

/// `llvm.ppc.mma.pmdmxvbf16gerx2pp`, which becomes `pmdmxvbf16gerx2pp`.
///
/// - `IMM3`: 0 to 255
/// - `IMM4`: 0 to 15
/// - `IMM5`: 0 to 3
/// - The CPU must also have: `isa-future-instructions`, `mma`, `power9-vector`, `prefix-instrs`
/// - Stable from Rust: 1.95
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.mma.pmdmxvbf16gerx2pp", "pmdmxvbf16gerx2pp"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn mma_pmdmxvbf16gerx2pp<const IMM3: i32, const IMM4: i32, const IMM5: i32>(a0: i1x1024, a1: i1x256, a2: i8x16) -> i1x1024 {
    const { check(IMM3 >= 0 && IMM3 <= 255, "ppc::mma_pmdmxvbf16gerx2pp: IMM3 must be 0 to 255") };
    const { check(IMM4 >= 0 && IMM4 <= 15, "ppc::mma_pmdmxvbf16gerx2pp: IMM4 must be 0 to 15") };
    const { check(IMM5 >= 0 && IMM5 <= 3, "ppc::mma_pmdmxvbf16gerx2pp: IMM5 must be 0 to 3") };
    #[cfg(all(target_arch = "powerpc64", target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x1024>>::uninit();
        asm!("lxvp 34, 96({0})\nlxvp 36, 64({0})\nlxvp 32, 32({0})\ndmxxinstdmr512 0, 36, 34, 1\nlxvp 38, 0({0})\nlxv %vs40, 0({1})\ndmxxinstdmr512 0, 38, 32, 0\nlxv %vs0, 0({2})\nlxv %vs41, 16({1})\npmdmxvbf16gerx2pp 0, 40, %vs0, {I3}, {I4}, {I5}\ndmxxextfdmr512 34, 36, 0, 1\nstxvp 36, 96({3})\nstxvp 34, 64({3})\ndmxxextfdmr512 34, 36, 0, 0\nstxvp 36, 32({3})\nstxvp 34, 0({3})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), I3 = const IMM3, I4 = const IMM4, I5 = const IMM5, out("f0") _, out("v0") _, out("v1") _, out("v2") _, out("v3") _, out("v4") _, out("v5") _, out("v6") _, out("v7") _, out("v8") _, out("v9") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(target_arch = "powerpc64", target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x1024>>::uninit();
        asm!("lxvp 34, 0({0})\nlxvp 36, 32({0})\ndmxxinstdmr512 0, 36, 34, 1\nlxvp 34, 64({0})\nlxvp 36, 96({0})\nlxv %vs0, 0({2})\ndmxxinstdmr512 0, 36, 34, 0\nlxv %vs34, 16({1})\nlxv %vs35, 0({1})\npmdmxvbf16gerx2pp 0, 34, %vs0, {I3}, {I4}, {I5}\ndmxxextfdmr512 34, 36, 0, 0\nstxvp 34, 96({3})\nstxvp 36, 64({3})\ndmxxextfdmr512 34, 36, 0, 1\nstxvp 34, 32({3})\nstxvp 36, 0({3})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), I3 = const IMM3, I4 = const IMM4, I5 = const IMM5, out("f0") _, out("v2") _, out("v3") _, out("v4") _, out("v5") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(target_arch = "powerpc")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x1024>>::uninit();
        asm!("lxvp 34, 96({0})\nlxvp 36, 64({0})\nlxvp 32, 32({0})\nlxvp 38, 0({0})\ndmxxinstdmr512 0, 36, 34, 1\nlxv %vs40, 0({1})\nlxv %vs0, 0({2})\ndmxxinstdmr512 0, 38, 32, 0\nlxv %vs41, 16({1})\npmdmxvbf16gerx2pp 0, 40, %vs0, {I3}, {I4}, {I5}\ndmxxextfdmr512 34, 36, 0, 1\nstxvp 36, 96({3})\nstxvp 34, 64({3})\ndmxxextfdmr512 34, 36, 0, 0\nstxvp 36, 32({3})\nstxvp 34, 0({3})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), I3 = const IMM3, I4 = const IMM4, I5 = const IMM5, out("f0") _, out("v0") _, out("v1") _, out("v2") _, out("v3") _, out("v4") _, out("v5") _, out("v6") _, out("v7") _, out("v8") _, out("v9") _, options(nostack));
        r0.assume_init().0
    }
}

/// `llvm.ppc.mma.pmdmxvf16gerx2`, which becomes `pmdmxvf16gerx2`.
///
/// - `IMM2`: 0 to 255
/// - `IMM3`: 0 to 15
/// - `IMM4`: 0 to 3
/// - The CPU must also have: `isa-future-instructions`, `mma`, `power9-vector`, `prefix-instrs`
/// - Stable from Rust: 1.95
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.mma.pmdmxvf16gerx2", "pmdmxvf16gerx2"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn mma_pmdmxvf16gerx2<const IMM2: i32, const IMM3: i32, const IMM4: i32>(a0: i1x256, a1: i8x16) -> i1x1024 {
    const { check(IMM2 >= 0 && IMM2 <= 255, "ppc::mma_pmdmxvf16gerx2: IMM2 must be 0 to 255") };
    const { check(IMM3 >= 0 && IMM3 <= 15, "ppc::mma_pmdmxvf16gerx2: IMM3 must be 0 to 15") };
    const { check(IMM4 >= 0 && IMM4 <= 3, "ppc::mma_pmdmxvf16gerx2: IMM4 must be 0 to 3") };
    #[cfg(any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x1024>>::uninit();
        asm!("lxv %vs34, 0({0})\nlxv %vs0, 0({1})\nlxv %vs35, 16({0})\npmdmxvf16gerx2 0, 34, %vs0, {I2}, {I3}, {I4}\ndmxxextfdmr512 34, 36, 0, 1\nstxvp 36, 96({2})\nstxvp 34, 64({2})\ndmxxextfdmr512 34, 36, 0, 0\nstxvp 36, 32({2})\nstxvp 34, 0({2})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), I2 = const IMM2, I3 = const IMM3, I4 = const IMM4, out("f0") _, out("v2") _, out("v3") _, out("v4") _, out("v5") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(target_arch = "powerpc64", target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x1024>>::uninit();
        asm!("lxv %vs34, 16({0})\nlxv %vs35, 0({0})\nlxv %vs0, 0({1})\npmdmxvf16gerx2 0, 34, %vs0, {I2}, {I3}, {I4}\ndmxxextfdmr512 34, 36, 0, 0\nstxvp 34, 96({2})\nstxvp 36, 64({2})\ndmxxextfdmr512 34, 36, 0, 1\nstxvp 34, 32({2})\nstxvp 36, 0({2})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), I2 = const IMM2, I3 = const IMM3, I4 = const IMM4, out("f0") _, out("v2") _, out("v3") _, out("v4") _, out("v5") _, options(nostack));
        r0.assume_init().0
    }
}

/// `llvm.ppc.mma.pmdmxvf16gerx2nn`, which becomes `pmdmxvf16gerx2nn`.
///
/// - `IMM3`: 0 to 255
/// - `IMM4`: 0 to 15
/// - `IMM5`: 0 to 3
/// - The CPU must also have: `isa-future-instructions`, `mma`, `power9-vector`, `prefix-instrs`
/// - Stable from Rust: 1.95
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.mma.pmdmxvf16gerx2nn", "pmdmxvf16gerx2nn"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn mma_pmdmxvf16gerx2nn<const IMM3: i32, const IMM4: i32, const IMM5: i32>(a0: i1x1024, a1: i1x256, a2: i8x16) -> i1x1024 {
    const { check(IMM3 >= 0 && IMM3 <= 255, "ppc::mma_pmdmxvf16gerx2nn: IMM3 must be 0 to 255") };
    const { check(IMM4 >= 0 && IMM4 <= 15, "ppc::mma_pmdmxvf16gerx2nn: IMM4 must be 0 to 15") };
    const { check(IMM5 >= 0 && IMM5 <= 3, "ppc::mma_pmdmxvf16gerx2nn: IMM5 must be 0 to 3") };
    #[cfg(all(target_arch = "powerpc64", target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x1024>>::uninit();
        asm!("lxvp 34, 96({0})\nlxvp 36, 64({0})\nlxvp 32, 32({0})\ndmxxinstdmr512 0, 36, 34, 1\nlxvp 38, 0({0})\nlxv %vs40, 0({1})\ndmxxinstdmr512 0, 38, 32, 0\nlxv %vs0, 0({2})\nlxv %vs41, 16({1})\npmdmxvf16gerx2nn 0, 40, %vs0, {I3}, {I4}, {I5}\ndmxxextfdmr512 34, 36, 0, 1\nstxvp 36, 96({3})\nstxvp 34, 64({3})\ndmxxextfdmr512 34, 36, 0, 0\nstxvp 36, 32({3})\nstxvp 34, 0({3})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), I3 = const IMM3, I4 = const IMM4, I5 = const IMM5, out("f0") _, out("v0") _, out("v1") _, out("v2") _, out("v3") _, out("v4") _, out("v5") _, out("v6") _, out("v7") _, out("v8") _, out("v9") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(target_arch = "powerpc64", target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x1024>>::uninit();
        asm!("lxvp 34, 0({0})\nlxvp 36, 32({0})\ndmxxinstdmr512 0, 36, 34, 1\nlxvp 34, 64({0})\nlxvp 36, 96({0})\nlxv %vs0, 0({2})\ndmxxinstdmr512 0, 36, 34, 0\nlxv %vs34, 16({1})\nlxv %vs35, 0({1})\npmdmxvf16gerx2nn 0, 34, %vs0, {I3}, {I4}, {I5}\ndmxxextfdmr512 34, 36, 0, 0\nstxvp 34, 96({3})\nstxvp 36, 64({3})\ndmxxextfdmr512 34, 36, 0, 1\nstxvp 34, 32({3})\nstxvp 36, 0({3})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), I3 = const IMM3, I4 = const IMM4, I5 = const IMM5, out("f0") _, out("v2") _, out("v3") _, out("v4") _, out("v5") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(target_arch = "powerpc")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x1024>>::uninit();
        asm!("lxvp 34, 96({0})\nlxvp 36, 64({0})\nlxvp 32, 32({0})\nlxvp 38, 0({0})\ndmxxinstdmr512 0, 36, 34, 1\nlxv %vs40, 0({1})\nlxv %vs0, 0({2})\ndmxxinstdmr512 0, 38, 32, 0\nlxv %vs41, 16({1})\npmdmxvf16gerx2nn 0, 40, %vs0, {I3}, {I4}, {I5}\ndmxxextfdmr512 34, 36, 0, 1\nstxvp 36, 96({3})\nstxvp 34, 64({3})\ndmxxextfdmr512 34, 36, 0, 0\nstxvp 36, 32({3})\nstxvp 34, 0({3})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), I3 = const IMM3, I4 = const IMM4, I5 = const IMM5, out("f0") _, out("v0") _, out("v1") _, out("v2") _, out("v3") _, out("v4") _, out("v5") _, out("v6") _, out("v7") _, out("v8") _, out("v9") _, options(nostack));
        r0.assume_init().0
    }
}

/// `llvm.ppc.mma.pmdmxvf16gerx2np`, which becomes `pmdmxvf16gerx2np`.
///
/// - `IMM3`: 0 to 255
/// - `IMM4`: 0 to 15
/// - `IMM5`: 0 to 3
/// - The CPU must also have: `isa-future-instructions`, `mma`, `power9-vector`, `prefix-instrs`
/// - Stable from Rust: 1.95
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.mma.pmdmxvf16gerx2np", "pmdmxvf16gerx2np"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn mma_pmdmxvf16gerx2np<const IMM3: i32, const IMM4: i32, const IMM5: i32>(a0: i1x1024, a1: i1x256, a2: i8x16) -> i1x1024 {
    const { check(IMM3 >= 0 && IMM3 <= 255, "ppc::mma_pmdmxvf16gerx2np: IMM3 must be 0 to 255") };
    const { check(IMM4 >= 0 && IMM4 <= 15, "ppc::mma_pmdmxvf16gerx2np: IMM4 must be 0 to 15") };
    const { check(IMM5 >= 0 && IMM5 <= 3, "ppc::mma_pmdmxvf16gerx2np: IMM5 must be 0 to 3") };
    #[cfg(all(target_arch = "powerpc64", target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x1024>>::uninit();
        asm!("lxvp 34, 96({0})\nlxvp 36, 64({0})\nlxvp 32, 32({0})\ndmxxinstdmr512 0, 36, 34, 1\nlxvp 38, 0({0})\nlxv %vs40, 0({1})\ndmxxinstdmr512 0, 38, 32, 0\nlxv %vs0, 0({2})\nlxv %vs41, 16({1})\npmdmxvf16gerx2np 0, 40, %vs0, {I3}, {I4}, {I5}\ndmxxextfdmr512 34, 36, 0, 1\nstxvp 36, 96({3})\nstxvp 34, 64({3})\ndmxxextfdmr512 34, 36, 0, 0\nstxvp 36, 32({3})\nstxvp 34, 0({3})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), I3 = const IMM3, I4 = const IMM4, I5 = const IMM5, out("f0") _, out("v0") _, out("v1") _, out("v2") _, out("v3") _, out("v4") _, out("v5") _, out("v6") _, out("v7") _, out("v8") _, out("v9") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(target_arch = "powerpc64", target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x1024>>::uninit();
        asm!("lxvp 34, 0({0})\nlxvp 36, 32({0})\ndmxxinstdmr512 0, 36, 34, 1\nlxvp 34, 64({0})\nlxvp 36, 96({0})\nlxv %vs0, 0({2})\ndmxxinstdmr512 0, 36, 34, 0\nlxv %vs34, 16({1})\nlxv %vs35, 0({1})\npmdmxvf16gerx2np 0, 34, %vs0, {I3}, {I4}, {I5}\ndmxxextfdmr512 34, 36, 0, 0\nstxvp 34, 96({3})\nstxvp 36, 64({3})\ndmxxextfdmr512 34, 36, 0, 1\nstxvp 34, 32({3})\nstxvp 36, 0({3})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), I3 = const IMM3, I4 = const IMM4, I5 = const IMM5, out("f0") _, out("v2") _, out("v3") _, out("v4") _, out("v5") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(target_arch = "powerpc")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x1024>>::uninit();
        asm!("lxvp 34, 96({0})\nlxvp 36, 64({0})\nlxvp 32, 32({0})\nlxvp 38, 0({0})\ndmxxinstdmr512 0, 36, 34, 1\nlxv %vs40, 0({1})\nlxv %vs0, 0({2})\ndmxxinstdmr512 0, 38, 32, 0\nlxv %vs41, 16({1})\npmdmxvf16gerx2np 0, 40, %vs0, {I3}, {I4}, {I5}\ndmxxextfdmr512 34, 36, 0, 1\nstxvp 36, 96({3})\nstxvp 34, 64({3})\ndmxxextfdmr512 34, 36, 0, 0\nstxvp 36, 32({3})\nstxvp 34, 0({3})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), I3 = const IMM3, I4 = const IMM4, I5 = const IMM5, out("f0") _, out("v0") _, out("v1") _, out("v2") _, out("v3") _, out("v4") _, out("v5") _, out("v6") _, out("v7") _, out("v8") _, out("v9") _, options(nostack));
        r0.assume_init().0
    }
}

/// `llvm.ppc.mma.pmdmxvf16gerx2pn`, which becomes `pmdmxvf16gerx2pn`.
///
/// - `IMM3`: 0 to 255
/// - `IMM4`: 0 to 15
/// - `IMM5`: 0 to 3
/// - The CPU must also have: `isa-future-instructions`, `mma`, `power9-vector`, `prefix-instrs`
/// - Stable from Rust: 1.95
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.mma.pmdmxvf16gerx2pn", "pmdmxvf16gerx2pn"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn mma_pmdmxvf16gerx2pn<const IMM3: i32, const IMM4: i32, const IMM5: i32>(a0: i1x1024, a1: i1x256, a2: i8x16) -> i1x1024 {
    const { check(IMM3 >= 0 && IMM3 <= 255, "ppc::mma_pmdmxvf16gerx2pn: IMM3 must be 0 to 255") };
    const { check(IMM4 >= 0 && IMM4 <= 15, "ppc::mma_pmdmxvf16gerx2pn: IMM4 must be 0 to 15") };
    const { check(IMM5 >= 0 && IMM5 <= 3, "ppc::mma_pmdmxvf16gerx2pn: IMM5 must be 0 to 3") };
    #[cfg(all(target_arch = "powerpc64", target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x1024>>::uninit();
        asm!("lxvp 34, 96({0})\nlxvp 36, 64({0})\nlxvp 32, 32({0})\ndmxxinstdmr512 0, 36, 34, 1\nlxvp 38, 0({0})\nlxv %vs40, 0({1})\ndmxxinstdmr512 0, 38, 32, 0\nlxv %vs0, 0({2})\nlxv %vs41, 16({1})\npmdmxvf16gerx2pn 0, 40, %vs0, {I3}, {I4}, {I5}\ndmxxextfdmr512 34, 36, 0, 1\nstxvp 36, 96({3})\nstxvp 34, 64({3})\ndmxxextfdmr512 34, 36, 0, 0\nstxvp 36, 32({3})\nstxvp 34, 0({3})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), I3 = const IMM3, I4 = const IMM4, I5 = const IMM5, out("f0") _, out("v0") _, out("v1") _, out("v2") _, out("v3") _, out("v4") _, out("v5") _, out("v6") _, out("v7") _, out("v8") _, out("v9") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(target_arch = "powerpc64", target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x1024>>::uninit();
        asm!("lxvp 34, 0({0})\nlxvp 36, 32({0})\ndmxxinstdmr512 0, 36, 34, 1\nlxvp 34, 64({0})\nlxvp 36, 96({0})\nlxv %vs0, 0({2})\ndmxxinstdmr512 0, 36, 34, 0\nlxv %vs34, 16({1})\nlxv %vs35, 0({1})\npmdmxvf16gerx2pn 0, 34, %vs0, {I3}, {I4}, {I5}\ndmxxextfdmr512 34, 36, 0, 0\nstxvp 34, 96({3})\nstxvp 36, 64({3})\ndmxxextfdmr512 34, 36, 0, 1\nstxvp 34, 32({3})\nstxvp 36, 0({3})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), I3 = const IMM3, I4 = const IMM4, I5 = const IMM5, out("f0") _, out("v2") _, out("v3") _, out("v4") _, out("v5") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(target_arch = "powerpc")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x1024>>::uninit();
        asm!("lxvp 34, 96({0})\nlxvp 36, 64({0})\nlxvp 32, 32({0})\nlxvp 38, 0({0})\ndmxxinstdmr512 0, 36, 34, 1\nlxv %vs40, 0({1})\nlxv %vs0, 0({2})\ndmxxinstdmr512 0, 38, 32, 0\nlxv %vs41, 16({1})\npmdmxvf16gerx2pn 0, 40, %vs0, {I3}, {I4}, {I5}\ndmxxextfdmr512 34, 36, 0, 1\nstxvp 36, 96({3})\nstxvp 34, 64({3})\ndmxxextfdmr512 34, 36, 0, 0\nstxvp 36, 32({3})\nstxvp 34, 0({3})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), I3 = const IMM3, I4 = const IMM4, I5 = const IMM5, out("f0") _, out("v0") _, out("v1") _, out("v2") _, out("v3") _, out("v4") _, out("v5") _, out("v6") _, out("v7") _, out("v8") _, out("v9") _, options(nostack));
        r0.assume_init().0
    }
}

/// `llvm.ppc.mma.pmdmxvf16gerx2pp`, which becomes `pmdmxvf16gerx2pp`.
///
/// - `IMM3`: 0 to 255
/// - `IMM4`: 0 to 15
/// - `IMM5`: 0 to 3
/// - The CPU must also have: `isa-future-instructions`, `mma`, `power9-vector`, `prefix-instrs`
/// - Stable from Rust: 1.95
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.mma.pmdmxvf16gerx2pp", "pmdmxvf16gerx2pp"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn mma_pmdmxvf16gerx2pp<const IMM3: i32, const IMM4: i32, const IMM5: i32>(a0: i1x1024, a1: i1x256, a2: i8x16) -> i1x1024 {
    const { check(IMM3 >= 0 && IMM3 <= 255, "ppc::mma_pmdmxvf16gerx2pp: IMM3 must be 0 to 255") };
    const { check(IMM4 >= 0 && IMM4 <= 15, "ppc::mma_pmdmxvf16gerx2pp: IMM4 must be 0 to 15") };
    const { check(IMM5 >= 0 && IMM5 <= 3, "ppc::mma_pmdmxvf16gerx2pp: IMM5 must be 0 to 3") };
    #[cfg(all(target_arch = "powerpc64", target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x1024>>::uninit();
        asm!("lxvp 34, 96({0})\nlxvp 36, 64({0})\nlxvp 32, 32({0})\ndmxxinstdmr512 0, 36, 34, 1\nlxvp 38, 0({0})\nlxv %vs40, 0({1})\ndmxxinstdmr512 0, 38, 32, 0\nlxv %vs0, 0({2})\nlxv %vs41, 16({1})\npmdmxvf16gerx2pp 0, 40, %vs0, {I3}, {I4}, {I5}\ndmxxextfdmr512 34, 36, 0, 1\nstxvp 36, 96({3})\nstxvp 34, 64({3})\ndmxxextfdmr512 34, 36, 0, 0\nstxvp 36, 32({3})\nstxvp 34, 0({3})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), I3 = const IMM3, I4 = const IMM4, I5 = const IMM5, out("f0") _, out("v0") _, out("v1") _, out("v2") _, out("v3") _, out("v4") _, out("v5") _, out("v6") _, out("v7") _, out("v8") _, out("v9") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(target_arch = "powerpc64", target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x1024>>::uninit();
        asm!("lxvp 34, 0({0})\nlxvp 36, 32({0})\ndmxxinstdmr512 0, 36, 34, 1\nlxvp 34, 64({0})\nlxvp 36, 96({0})\nlxv %vs0, 0({2})\ndmxxinstdmr512 0, 36, 34, 0\nlxv %vs34, 16({1})\nlxv %vs35, 0({1})\npmdmxvf16gerx2pp 0, 34, %vs0, {I3}, {I4}, {I5}\ndmxxextfdmr512 34, 36, 0, 0\nstxvp 34, 96({3})\nstxvp 36, 64({3})\ndmxxextfdmr512 34, 36, 0, 1\nstxvp 34, 32({3})\nstxvp 36, 0({3})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), I3 = const IMM3, I4 = const IMM4, I5 = const IMM5, out("f0") _, out("v2") _, out("v3") _, out("v4") _, out("v5") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(target_arch = "powerpc")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x1024>>::uninit();
        asm!("lxvp 34, 96({0})\nlxvp 36, 64({0})\nlxvp 32, 32({0})\nlxvp 38, 0({0})\ndmxxinstdmr512 0, 36, 34, 1\nlxv %vs40, 0({1})\nlxv %vs0, 0({2})\ndmxxinstdmr512 0, 38, 32, 0\nlxv %vs41, 16({1})\npmdmxvf16gerx2pp 0, 40, %vs0, {I3}, {I4}, {I5}\ndmxxextfdmr512 34, 36, 0, 1\nstxvp 36, 96({3})\nstxvp 34, 64({3})\ndmxxextfdmr512 34, 36, 0, 0\nstxvp 36, 32({3})\nstxvp 34, 0({3})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), I3 = const IMM3, I4 = const IMM4, I5 = const IMM5, out("f0") _, out("v0") _, out("v1") _, out("v2") _, out("v3") _, out("v4") _, out("v5") _, out("v6") _, out("v7") _, out("v8") _, out("v9") _, options(nostack));
        r0.assume_init().0
    }
}

/// `llvm.ppc.mma.pmdmxvi8gerx4`, which becomes `pmdmxvi8gerx4`.
///
/// - `IMM2`: 0 to 255
/// - `IMM3`: 0 to 15
/// - `IMM4`: 0 to 15
/// - The CPU must also have: `isa-future-instructions`, `mma`, `power9-vector`, `prefix-instrs`
/// - Stable from Rust: 1.95
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.mma.pmdmxvi8gerx4", "pmdmxvi8gerx4"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn mma_pmdmxvi8gerx4<const IMM2: i32, const IMM3: i32, const IMM4: i32>(a0: i1x256, a1: i8x16) -> i1x1024 {
    const { check(IMM2 >= 0 && IMM2 <= 255, "ppc::mma_pmdmxvi8gerx4: IMM2 must be 0 to 255") };
    const { check(IMM3 >= 0 && IMM3 <= 15, "ppc::mma_pmdmxvi8gerx4: IMM3 must be 0 to 15") };
    const { check(IMM4 >= 0 && IMM4 <= 15, "ppc::mma_pmdmxvi8gerx4: IMM4 must be 0 to 15") };
    #[cfg(any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x1024>>::uninit();
        asm!("lxv %vs34, 0({0})\nlxv %vs0, 0({1})\nlxv %vs35, 16({0})\npmdmxvi8gerx4 0, 34, %vs0, {I2}, {I3}, {I4}\ndmxxextfdmr512 34, 36, 0, 1\nstxvp 36, 96({2})\nstxvp 34, 64({2})\ndmxxextfdmr512 34, 36, 0, 0\nstxvp 36, 32({2})\nstxvp 34, 0({2})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), I2 = const IMM2, I3 = const IMM3, I4 = const IMM4, out("f0") _, out("v2") _, out("v3") _, out("v4") _, out("v5") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(target_arch = "powerpc64", target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x1024>>::uninit();
        asm!("lxv %vs34, 16({0})\nlxv %vs35, 0({0})\nlxv %vs0, 0({1})\npmdmxvi8gerx4 0, 34, %vs0, {I2}, {I3}, {I4}\ndmxxextfdmr512 34, 36, 0, 0\nstxvp 34, 96({2})\nstxvp 36, 64({2})\ndmxxextfdmr512 34, 36, 0, 1\nstxvp 34, 32({2})\nstxvp 36, 0({2})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), I2 = const IMM2, I3 = const IMM3, I4 = const IMM4, out("f0") _, out("v2") _, out("v3") _, out("v4") _, out("v5") _, options(nostack));
        r0.assume_init().0
    }
}

/// `llvm.ppc.mma.pmdmxvi8gerx4pp`, which becomes `pmdmxvi8gerx4pp`.
///
/// - `IMM3`: 0 to 255
/// - `IMM4`: 0 to 15
/// - `IMM5`: 0 to 15
/// - The CPU must also have: `isa-future-instructions`, `mma`, `power9-vector`, `prefix-instrs`
/// - Stable from Rust: 1.95
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.mma.pmdmxvi8gerx4pp", "pmdmxvi8gerx4pp"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn mma_pmdmxvi8gerx4pp<const IMM3: i32, const IMM4: i32, const IMM5: i32>(a0: i1x1024, a1: i1x256, a2: i8x16) -> i1x1024 {
    const { check(IMM3 >= 0 && IMM3 <= 255, "ppc::mma_pmdmxvi8gerx4pp: IMM3 must be 0 to 255") };
    const { check(IMM4 >= 0 && IMM4 <= 15, "ppc::mma_pmdmxvi8gerx4pp: IMM4 must be 0 to 15") };
    const { check(IMM5 >= 0 && IMM5 <= 15, "ppc::mma_pmdmxvi8gerx4pp: IMM5 must be 0 to 15") };
    #[cfg(all(target_arch = "powerpc64", target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x1024>>::uninit();
        asm!("lxvp 34, 96({0})\nlxvp 36, 64({0})\nlxvp 32, 32({0})\ndmxxinstdmr512 0, 36, 34, 1\nlxvp 38, 0({0})\nlxv %vs40, 0({1})\ndmxxinstdmr512 0, 38, 32, 0\nlxv %vs0, 0({2})\nlxv %vs41, 16({1})\npmdmxvi8gerx4pp 0, 40, %vs0, {I3}, {I4}, {I5}\ndmxxextfdmr512 34, 36, 0, 1\nstxvp 36, 96({3})\nstxvp 34, 64({3})\ndmxxextfdmr512 34, 36, 0, 0\nstxvp 36, 32({3})\nstxvp 34, 0({3})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), I3 = const IMM3, I4 = const IMM4, I5 = const IMM5, out("f0") _, out("v0") _, out("v1") _, out("v2") _, out("v3") _, out("v4") _, out("v5") _, out("v6") _, out("v7") _, out("v8") _, out("v9") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(target_arch = "powerpc64", target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x1024>>::uninit();
        asm!("lxvp 34, 0({0})\nlxvp 36, 32({0})\ndmxxinstdmr512 0, 36, 34, 1\nlxvp 34, 64({0})\nlxvp 36, 96({0})\nlxv %vs0, 0({2})\ndmxxinstdmr512 0, 36, 34, 0\nlxv %vs34, 16({1})\nlxv %vs35, 0({1})\npmdmxvi8gerx4pp 0, 34, %vs0, {I3}, {I4}, {I5}\ndmxxextfdmr512 34, 36, 0, 0\nstxvp 34, 96({3})\nstxvp 36, 64({3})\ndmxxextfdmr512 34, 36, 0, 1\nstxvp 34, 32({3})\nstxvp 36, 0({3})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), I3 = const IMM3, I4 = const IMM4, I5 = const IMM5, out("f0") _, out("v2") _, out("v3") _, out("v4") _, out("v5") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(target_arch = "powerpc")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x1024>>::uninit();
        asm!("lxvp 34, 96({0})\nlxvp 36, 64({0})\nlxvp 32, 32({0})\nlxvp 38, 0({0})\ndmxxinstdmr512 0, 36, 34, 1\nlxv %vs40, 0({1})\nlxv %vs0, 0({2})\ndmxxinstdmr512 0, 38, 32, 0\nlxv %vs41, 16({1})\npmdmxvi8gerx4pp 0, 40, %vs0, {I3}, {I4}, {I5}\ndmxxextfdmr512 34, 36, 0, 1\nstxvp 36, 96({3})\nstxvp 34, 64({3})\ndmxxextfdmr512 34, 36, 0, 0\nstxvp 36, 32({3})\nstxvp 34, 0({3})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), I3 = const IMM3, I4 = const IMM4, I5 = const IMM5, out("f0") _, out("v0") _, out("v1") _, out("v2") _, out("v3") _, out("v4") _, out("v5") _, out("v6") _, out("v7") _, out("v8") _, out("v9") _, options(nostack));
        r0.assume_init().0
    }
}

/// `llvm.ppc.mma.pmdmxvi8gerx4spp`, which becomes `pmdmxvi8gerx4spp`.
///
/// - `IMM3`: 0 to 255
/// - `IMM4`: 0 to 15
/// - `IMM5`: 0 to 15
/// - The CPU must also have: `isa-future-instructions`, `mma`, `power9-vector`, `prefix-instrs`
/// - Stable from Rust: 1.95
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.mma.pmdmxvi8gerx4spp", "pmdmxvi8gerx4spp"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn mma_pmdmxvi8gerx4spp<const IMM3: i32, const IMM4: i32, const IMM5: i32>(a0: i1x1024, a1: i1x256, a2: i8x16) -> i1x1024 {
    const { check(IMM3 >= 0 && IMM3 <= 255, "ppc::mma_pmdmxvi8gerx4spp: IMM3 must be 0 to 255") };
    const { check(IMM4 >= 0 && IMM4 <= 15, "ppc::mma_pmdmxvi8gerx4spp: IMM4 must be 0 to 15") };
    const { check(IMM5 >= 0 && IMM5 <= 15, "ppc::mma_pmdmxvi8gerx4spp: IMM5 must be 0 to 15") };
    #[cfg(all(target_arch = "powerpc64", target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x1024>>::uninit();
        asm!("lxvp 34, 96({0})\nlxvp 36, 64({0})\nlxvp 32, 32({0})\ndmxxinstdmr512 0, 36, 34, 1\nlxvp 38, 0({0})\nlxv %vs40, 0({1})\ndmxxinstdmr512 0, 38, 32, 0\nlxv %vs0, 0({2})\nlxv %vs41, 16({1})\npmdmxvi8gerx4spp 0, 40, %vs0, {I3}, {I4}, {I5}\ndmxxextfdmr512 34, 36, 0, 1\nstxvp 36, 96({3})\nstxvp 34, 64({3})\ndmxxextfdmr512 34, 36, 0, 0\nstxvp 36, 32({3})\nstxvp 34, 0({3})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), I3 = const IMM3, I4 = const IMM4, I5 = const IMM5, out("f0") _, out("v0") _, out("v1") _, out("v2") _, out("v3") _, out("v4") _, out("v5") _, out("v6") _, out("v7") _, out("v8") _, out("v9") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(target_arch = "powerpc64", target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x1024>>::uninit();
        asm!("lxvp 34, 0({0})\nlxvp 36, 32({0})\ndmxxinstdmr512 0, 36, 34, 1\nlxvp 34, 64({0})\nlxvp 36, 96({0})\nlxv %vs0, 0({2})\ndmxxinstdmr512 0, 36, 34, 0\nlxv %vs34, 16({1})\nlxv %vs35, 0({1})\npmdmxvi8gerx4spp 0, 34, %vs0, {I3}, {I4}, {I5}\ndmxxextfdmr512 34, 36, 0, 0\nstxvp 34, 96({3})\nstxvp 36, 64({3})\ndmxxextfdmr512 34, 36, 0, 1\nstxvp 34, 32({3})\nstxvp 36, 0({3})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), I3 = const IMM3, I4 = const IMM4, I5 = const IMM5, out("f0") _, out("v2") _, out("v3") _, out("v4") _, out("v5") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(target_arch = "powerpc")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x1024>>::uninit();
        asm!("lxvp 34, 96({0})\nlxvp 36, 64({0})\nlxvp 32, 32({0})\nlxvp 38, 0({0})\ndmxxinstdmr512 0, 36, 34, 1\nlxv %vs40, 0({1})\nlxv %vs0, 0({2})\ndmxxinstdmr512 0, 38, 32, 0\nlxv %vs41, 16({1})\npmdmxvi8gerx4spp 0, 40, %vs0, {I3}, {I4}, {I5}\ndmxxextfdmr512 34, 36, 0, 1\nstxvp 36, 96({3})\nstxvp 34, 64({3})\ndmxxextfdmr512 34, 36, 0, 0\nstxvp 36, 32({3})\nstxvp 34, 0({3})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), I3 = const IMM3, I4 = const IMM4, I5 = const IMM5, out("f0") _, out("v0") _, out("v1") _, out("v2") _, out("v3") _, out("v4") _, out("v5") _, out("v6") _, out("v7") _, out("v8") _, out("v9") _, options(nostack));
        r0.assume_init().0
    }
}

/// `llvm.ppc.mma.pmxvbf16ger2`, which becomes `pmxvbf16ger2`.
///
/// - `IMM2`: 0 to 15
/// - `IMM3`: 0 to 15
/// - `IMM4`: 0 to 3
/// - The CPU must also have: `mma`, `prefix-instrs`
/// - Stable from Rust: 1.95
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.mma.pmxvbf16ger2", "pmxvbf16ger2"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn mma_pmxvbf16ger2<const IMM2: i32, const IMM3: i32, const IMM4: i32>(a0: i8x16, a1: i8x16) -> i1x512 {
    const { check(IMM2 >= 0 && IMM2 <= 15, "ppc::mma_pmxvbf16ger2: IMM2 must be 0 to 15") };
    const { check(IMM3 >= 0 && IMM3 <= 15, "ppc::mma_pmxvbf16ger2: IMM3 must be 0 to 15") };
    const { check(IMM4 >= 0 && IMM4 <= 3, "ppc::mma_pmxvbf16ger2: IMM4 must be 0 to 3") };
    #[cfg(any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("lxvw4x %vs4, 0, {0}\nli {3}, 16\nlxvw4x %vs5, 0, {1}\npmxvbf16ger2 0, %vs4, %vs5, {I2}, {I3}, {I4}\nxxmfacc 0\nstxvw4x %vs1, {2}, {3}\nli {3}, 48\nstxvw4x %vs3, {2}, {3}\nli {3}, 32\nstxvw4x %vs2, {2}, {3}\nstxvw4x %vs0, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, I2 = const IMM2, I3 = const IMM3, I4 = const IMM4, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("f5") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(target_arch = "powerpc64", target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nlxvd2x %vs1, 0, {1}\nli {3}, 48\nxxswapd %vs4, %vs0\nxxswapd %vs5, %vs1\npmxvbf16ger2 0, %vs4, %vs5, {I2}, {I3}, {I4}\nxxmfacc 0\nxxswapd %vs0, %vs0\nxxswapd %vs1, %vs1\nxxswapd %vs2, %vs2\nxxswapd %vs3, %vs3\nstxvd2x %vs0, {2}, {3}\nli {3}, 32\nstxvd2x %vs3, 0, {2}\nstxvd2x %vs1, {2}, {3}\nli {3}, 16\nstxvd2x %vs2, {2}, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, I2 = const IMM2, I3 = const IMM3, I4 = const IMM4, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("f5") _, options(nostack));
        r0.assume_init().0
    }
}

/// `llvm.ppc.mma.pmxvbf16ger2nn`, which becomes `pmxvbf16ger2nn`.
///
/// - `IMM3`: 0 to 15
/// - `IMM4`: 0 to 15
/// - `IMM5`: 0 to 3
/// - The CPU must also have: `mma`, `prefix-instrs`
/// - Stable from Rust: 1.95
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.mma.pmxvbf16ger2nn", "pmxvbf16ger2nn"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn mma_pmxvbf16ger2nn<const IMM3: i32, const IMM4: i32, const IMM5: i32>(a0: i1x512, a1: i8x16, a2: i8x16) -> i1x512 {
    const { check(IMM3 >= 0 && IMM3 <= 15, "ppc::mma_pmxvbf16ger2nn: IMM3 must be 0 to 15") };
    const { check(IMM4 >= 0 && IMM4 <= 15, "ppc::mma_pmxvbf16ger2nn: IMM4 must be 0 to 15") };
    const { check(IMM5 >= 0 && IMM5 <= 3, "ppc::mma_pmxvbf16ger2nn: IMM5 must be 0 to 3") };
    #[cfg(all(target_arch = "powerpc64", target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("li {4}, 32\nli {5}, 48\nlxvw4x %vs2, {0}, {4}\nli {6}, 16\nlxvw4x %vs3, {0}, {5}\nlxvw4x %vs1, {0}, {6}\nlxvw4x %vs0, 0, {0}\nlxvw4x %vs4, 0, {1}\nxxmtacc 0\nlxvw4x %vs5, 0, {2}\npmxvbf16ger2nn 0, %vs4, %vs5, {I3}, {I4}, {I5}\nxxmfacc 0\nstxvw4x %vs1, {3}, {6}\nstxvw4x %vs3, {3}, {5}\nstxvw4x %vs2, {3}, {4}\nstxvw4x %vs0, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out(reg_nonzero) _, out(reg_nonzero) _, I3 = const IMM3, I4 = const IMM4, I5 = const IMM5, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("f5") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(target_arch = "powerpc64", target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nli {4}, 16\nli {5}, 32\nli {6}, 48\nlxvd2x %vs1, {0}, {4}\nlxvd2x %vs4, {0}, {6}\nxxswapd %vs3, %vs0\nlxvd2x %vs0, {0}, {5}\nlxvd2x %vs5, 0, {2}\nxxswapd %vs2, %vs1\nxxswapd %vs1, %vs0\nxxswapd %vs0, %vs4\nlxvd2x %vs4, 0, {1}\nxxswapd %vs5, %vs5\nxxmtacc 0\nxxswapd %vs4, %vs4\npmxvbf16ger2nn 0, %vs4, %vs5, {I3}, {I4}, {I5}\nxxmfacc 0\nxxswapd %vs0, %vs0\nxxswapd %vs1, %vs1\nxxswapd %vs2, %vs2\nxxswapd %vs3, %vs3\nstxvd2x %vs0, {3}, {6}\nstxvd2x %vs1, {3}, {5}\nstxvd2x %vs2, {3}, {4}\nstxvd2x %vs3, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out(reg_nonzero) _, out(reg_nonzero) _, I3 = const IMM3, I4 = const IMM4, I5 = const IMM5, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("f5") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(target_arch = "powerpc")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("li {4}, 32\nli {5}, 48\nli {6}, 16\nlxvw4x %vs2, {0}, {4}\nlxvw4x %vs3, {0}, {5}\nlxvw4x %vs1, {0}, {6}\nlxvw4x %vs0, 0, {0}\nlxvw4x %vs4, 0, {1}\nlxvw4x %vs5, 0, {2}\nxxmtacc 0\npmxvbf16ger2nn 0, %vs4, %vs5, {I3}, {I4}, {I5}\nxxmfacc 0\nstxvw4x %vs1, {3}, {6}\nstxvw4x %vs3, {3}, {5}\nstxvw4x %vs2, {3}, {4}\nstxvw4x %vs0, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out(reg_nonzero) _, out(reg_nonzero) _, I3 = const IMM3, I4 = const IMM4, I5 = const IMM5, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("f5") _, options(nostack));
        r0.assume_init().0
    }
}

/// `llvm.ppc.mma.pmxvbf16ger2np`, which becomes `pmxvbf16ger2np`.
///
/// - `IMM3`: 0 to 15
/// - `IMM4`: 0 to 15
/// - `IMM5`: 0 to 3
/// - The CPU must also have: `mma`, `prefix-instrs`
/// - Stable from Rust: 1.95
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.mma.pmxvbf16ger2np", "pmxvbf16ger2np"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn mma_pmxvbf16ger2np<const IMM3: i32, const IMM4: i32, const IMM5: i32>(a0: i1x512, a1: i8x16, a2: i8x16) -> i1x512 {
    const { check(IMM3 >= 0 && IMM3 <= 15, "ppc::mma_pmxvbf16ger2np: IMM3 must be 0 to 15") };
    const { check(IMM4 >= 0 && IMM4 <= 15, "ppc::mma_pmxvbf16ger2np: IMM4 must be 0 to 15") };
    const { check(IMM5 >= 0 && IMM5 <= 3, "ppc::mma_pmxvbf16ger2np: IMM5 must be 0 to 3") };
    #[cfg(all(target_arch = "powerpc64", target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("li {4}, 32\nli {5}, 48\nlxvw4x %vs2, {0}, {4}\nli {6}, 16\nlxvw4x %vs3, {0}, {5}\nlxvw4x %vs1, {0}, {6}\nlxvw4x %vs0, 0, {0}\nlxvw4x %vs4, 0, {1}\nxxmtacc 0\nlxvw4x %vs5, 0, {2}\npmxvbf16ger2np 0, %vs4, %vs5, {I3}, {I4}, {I5}\nxxmfacc 0\nstxvw4x %vs1, {3}, {6}\nstxvw4x %vs3, {3}, {5}\nstxvw4x %vs2, {3}, {4}\nstxvw4x %vs0, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out(reg_nonzero) _, out(reg_nonzero) _, I3 = const IMM3, I4 = const IMM4, I5 = const IMM5, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("f5") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(target_arch = "powerpc64", target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nli {4}, 16\nli {5}, 32\nli {6}, 48\nlxvd2x %vs1, {0}, {4}\nlxvd2x %vs4, {0}, {6}\nxxswapd %vs3, %vs0\nlxvd2x %vs0, {0}, {5}\nlxvd2x %vs5, 0, {2}\nxxswapd %vs2, %vs1\nxxswapd %vs1, %vs0\nxxswapd %vs0, %vs4\nlxvd2x %vs4, 0, {1}\nxxswapd %vs5, %vs5\nxxmtacc 0\nxxswapd %vs4, %vs4\npmxvbf16ger2np 0, %vs4, %vs5, {I3}, {I4}, {I5}\nxxmfacc 0\nxxswapd %vs0, %vs0\nxxswapd %vs1, %vs1\nxxswapd %vs2, %vs2\nxxswapd %vs3, %vs3\nstxvd2x %vs0, {3}, {6}\nstxvd2x %vs1, {3}, {5}\nstxvd2x %vs2, {3}, {4}\nstxvd2x %vs3, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out(reg_nonzero) _, out(reg_nonzero) _, I3 = const IMM3, I4 = const IMM4, I5 = const IMM5, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("f5") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(target_arch = "powerpc")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("li {4}, 32\nli {5}, 48\nli {6}, 16\nlxvw4x %vs2, {0}, {4}\nlxvw4x %vs3, {0}, {5}\nlxvw4x %vs1, {0}, {6}\nlxvw4x %vs0, 0, {0}\nlxvw4x %vs4, 0, {1}\nlxvw4x %vs5, 0, {2}\nxxmtacc 0\npmxvbf16ger2np 0, %vs4, %vs5, {I3}, {I4}, {I5}\nxxmfacc 0\nstxvw4x %vs1, {3}, {6}\nstxvw4x %vs3, {3}, {5}\nstxvw4x %vs2, {3}, {4}\nstxvw4x %vs0, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out(reg_nonzero) _, out(reg_nonzero) _, I3 = const IMM3, I4 = const IMM4, I5 = const IMM5, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("f5") _, options(nostack));
        r0.assume_init().0
    }
}

/// `llvm.ppc.mma.pmxvbf16ger2pn`, which becomes `pmxvbf16ger2pn`.
///
/// - `IMM3`: 0 to 15
/// - `IMM4`: 0 to 15
/// - `IMM5`: 0 to 3
/// - The CPU must also have: `mma`, `prefix-instrs`
/// - Stable from Rust: 1.95
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.mma.pmxvbf16ger2pn", "pmxvbf16ger2pn"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn mma_pmxvbf16ger2pn<const IMM3: i32, const IMM4: i32, const IMM5: i32>(a0: i1x512, a1: i8x16, a2: i8x16) -> i1x512 {
    const { check(IMM3 >= 0 && IMM3 <= 15, "ppc::mma_pmxvbf16ger2pn: IMM3 must be 0 to 15") };
    const { check(IMM4 >= 0 && IMM4 <= 15, "ppc::mma_pmxvbf16ger2pn: IMM4 must be 0 to 15") };
    const { check(IMM5 >= 0 && IMM5 <= 3, "ppc::mma_pmxvbf16ger2pn: IMM5 must be 0 to 3") };
    #[cfg(all(target_arch = "powerpc64", target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("li {4}, 32\nli {5}, 48\nlxvw4x %vs2, {0}, {4}\nli {6}, 16\nlxvw4x %vs3, {0}, {5}\nlxvw4x %vs1, {0}, {6}\nlxvw4x %vs0, 0, {0}\nlxvw4x %vs4, 0, {1}\nxxmtacc 0\nlxvw4x %vs5, 0, {2}\npmxvbf16ger2pn 0, %vs4, %vs5, {I3}, {I4}, {I5}\nxxmfacc 0\nstxvw4x %vs1, {3}, {6}\nstxvw4x %vs3, {3}, {5}\nstxvw4x %vs2, {3}, {4}\nstxvw4x %vs0, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out(reg_nonzero) _, out(reg_nonzero) _, I3 = const IMM3, I4 = const IMM4, I5 = const IMM5, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("f5") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(target_arch = "powerpc64", target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nli {4}, 16\nli {5}, 32\nli {6}, 48\nlxvd2x %vs1, {0}, {4}\nlxvd2x %vs4, {0}, {6}\nxxswapd %vs3, %vs0\nlxvd2x %vs0, {0}, {5}\nlxvd2x %vs5, 0, {2}\nxxswapd %vs2, %vs1\nxxswapd %vs1, %vs0\nxxswapd %vs0, %vs4\nlxvd2x %vs4, 0, {1}\nxxswapd %vs5, %vs5\nxxmtacc 0\nxxswapd %vs4, %vs4\npmxvbf16ger2pn 0, %vs4, %vs5, {I3}, {I4}, {I5}\nxxmfacc 0\nxxswapd %vs0, %vs0\nxxswapd %vs1, %vs1\nxxswapd %vs2, %vs2\nxxswapd %vs3, %vs3\nstxvd2x %vs0, {3}, {6}\nstxvd2x %vs1, {3}, {5}\nstxvd2x %vs2, {3}, {4}\nstxvd2x %vs3, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out(reg_nonzero) _, out(reg_nonzero) _, I3 = const IMM3, I4 = const IMM4, I5 = const IMM5, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("f5") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(target_arch = "powerpc")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("li {4}, 32\nli {5}, 48\nli {6}, 16\nlxvw4x %vs2, {0}, {4}\nlxvw4x %vs3, {0}, {5}\nlxvw4x %vs1, {0}, {6}\nlxvw4x %vs0, 0, {0}\nlxvw4x %vs4, 0, {1}\nlxvw4x %vs5, 0, {2}\nxxmtacc 0\npmxvbf16ger2pn 0, %vs4, %vs5, {I3}, {I4}, {I5}\nxxmfacc 0\nstxvw4x %vs1, {3}, {6}\nstxvw4x %vs3, {3}, {5}\nstxvw4x %vs2, {3}, {4}\nstxvw4x %vs0, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out(reg_nonzero) _, out(reg_nonzero) _, I3 = const IMM3, I4 = const IMM4, I5 = const IMM5, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("f5") _, options(nostack));
        r0.assume_init().0
    }
}

/// `llvm.ppc.mma.pmxvbf16ger2pp`, which becomes `pmxvbf16ger2pp`.
///
/// - `IMM3`: 0 to 15
/// - `IMM4`: 0 to 15
/// - `IMM5`: 0 to 3
/// - The CPU must also have: `mma`, `prefix-instrs`
/// - Stable from Rust: 1.95
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.mma.pmxvbf16ger2pp", "pmxvbf16ger2pp"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn mma_pmxvbf16ger2pp<const IMM3: i32, const IMM4: i32, const IMM5: i32>(a0: i1x512, a1: i8x16, a2: i8x16) -> i1x512 {
    const { check(IMM3 >= 0 && IMM3 <= 15, "ppc::mma_pmxvbf16ger2pp: IMM3 must be 0 to 15") };
    const { check(IMM4 >= 0 && IMM4 <= 15, "ppc::mma_pmxvbf16ger2pp: IMM4 must be 0 to 15") };
    const { check(IMM5 >= 0 && IMM5 <= 3, "ppc::mma_pmxvbf16ger2pp: IMM5 must be 0 to 3") };
    #[cfg(all(target_arch = "powerpc64", target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("li {4}, 32\nli {5}, 48\nlxvw4x %vs2, {0}, {4}\nli {6}, 16\nlxvw4x %vs3, {0}, {5}\nlxvw4x %vs1, {0}, {6}\nlxvw4x %vs0, 0, {0}\nlxvw4x %vs4, 0, {1}\nxxmtacc 0\nlxvw4x %vs5, 0, {2}\npmxvbf16ger2pp 0, %vs4, %vs5, {I3}, {I4}, {I5}\nxxmfacc 0\nstxvw4x %vs1, {3}, {6}\nstxvw4x %vs3, {3}, {5}\nstxvw4x %vs2, {3}, {4}\nstxvw4x %vs0, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out(reg_nonzero) _, out(reg_nonzero) _, I3 = const IMM3, I4 = const IMM4, I5 = const IMM5, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("f5") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(target_arch = "powerpc64", target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nli {4}, 16\nli {5}, 32\nli {6}, 48\nlxvd2x %vs1, {0}, {4}\nlxvd2x %vs4, {0}, {6}\nxxswapd %vs3, %vs0\nlxvd2x %vs0, {0}, {5}\nlxvd2x %vs5, 0, {2}\nxxswapd %vs2, %vs1\nxxswapd %vs1, %vs0\nxxswapd %vs0, %vs4\nlxvd2x %vs4, 0, {1}\nxxswapd %vs5, %vs5\nxxmtacc 0\nxxswapd %vs4, %vs4\npmxvbf16ger2pp 0, %vs4, %vs5, {I3}, {I4}, {I5}\nxxmfacc 0\nxxswapd %vs0, %vs0\nxxswapd %vs1, %vs1\nxxswapd %vs2, %vs2\nxxswapd %vs3, %vs3\nstxvd2x %vs0, {3}, {6}\nstxvd2x %vs1, {3}, {5}\nstxvd2x %vs2, {3}, {4}\nstxvd2x %vs3, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out(reg_nonzero) _, out(reg_nonzero) _, I3 = const IMM3, I4 = const IMM4, I5 = const IMM5, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("f5") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(target_arch = "powerpc")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("li {4}, 32\nli {5}, 48\nli {6}, 16\nlxvw4x %vs2, {0}, {4}\nlxvw4x %vs3, {0}, {5}\nlxvw4x %vs1, {0}, {6}\nlxvw4x %vs0, 0, {0}\nlxvw4x %vs4, 0, {1}\nlxvw4x %vs5, 0, {2}\nxxmtacc 0\npmxvbf16ger2pp 0, %vs4, %vs5, {I3}, {I4}, {I5}\nxxmfacc 0\nstxvw4x %vs1, {3}, {6}\nstxvw4x %vs3, {3}, {5}\nstxvw4x %vs2, {3}, {4}\nstxvw4x %vs0, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out(reg_nonzero) _, out(reg_nonzero) _, I3 = const IMM3, I4 = const IMM4, I5 = const IMM5, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("f5") _, options(nostack));
        r0.assume_init().0
    }
}

/// `llvm.ppc.mma.pmxvf16ger2`, which becomes `pmxvf16ger2`.
///
/// - `IMM2`: 0 to 15
/// - `IMM3`: 0 to 15
/// - `IMM4`: 0 to 3
/// - The CPU must also have: `mma`, `prefix-instrs`
/// - Stable from Rust: 1.95
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.mma.pmxvf16ger2", "pmxvf16ger2"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn mma_pmxvf16ger2<const IMM2: i32, const IMM3: i32, const IMM4: i32>(a0: i8x16, a1: i8x16) -> i1x512 {
    const { check(IMM2 >= 0 && IMM2 <= 15, "ppc::mma_pmxvf16ger2: IMM2 must be 0 to 15") };
    const { check(IMM3 >= 0 && IMM3 <= 15, "ppc::mma_pmxvf16ger2: IMM3 must be 0 to 15") };
    const { check(IMM4 >= 0 && IMM4 <= 3, "ppc::mma_pmxvf16ger2: IMM4 must be 0 to 3") };
    #[cfg(any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("lxvw4x %vs4, 0, {0}\nli {3}, 16\nlxvw4x %vs5, 0, {1}\npmxvf16ger2 0, %vs4, %vs5, {I2}, {I3}, {I4}\nxxmfacc 0\nstxvw4x %vs1, {2}, {3}\nli {3}, 48\nstxvw4x %vs3, {2}, {3}\nli {3}, 32\nstxvw4x %vs2, {2}, {3}\nstxvw4x %vs0, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, I2 = const IMM2, I3 = const IMM3, I4 = const IMM4, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("f5") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(target_arch = "powerpc64", target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nlxvd2x %vs1, 0, {1}\nli {3}, 48\nxxswapd %vs4, %vs0\nxxswapd %vs5, %vs1\npmxvf16ger2 0, %vs4, %vs5, {I2}, {I3}, {I4}\nxxmfacc 0\nxxswapd %vs0, %vs0\nxxswapd %vs1, %vs1\nxxswapd %vs2, %vs2\nxxswapd %vs3, %vs3\nstxvd2x %vs0, {2}, {3}\nli {3}, 32\nstxvd2x %vs3, 0, {2}\nstxvd2x %vs1, {2}, {3}\nli {3}, 16\nstxvd2x %vs2, {2}, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, I2 = const IMM2, I3 = const IMM3, I4 = const IMM4, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("f5") _, options(nostack));
        r0.assume_init().0
    }
}

/// `llvm.ppc.mma.pmxvf16ger2nn`, which becomes `pmxvf16ger2nn`.
///
/// - `IMM3`: 0 to 15
/// - `IMM4`: 0 to 15
/// - `IMM5`: 0 to 3
/// - The CPU must also have: `mma`, `prefix-instrs`
/// - Stable from Rust: 1.95
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.mma.pmxvf16ger2nn", "pmxvf16ger2nn"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn mma_pmxvf16ger2nn<const IMM3: i32, const IMM4: i32, const IMM5: i32>(a0: i1x512, a1: i8x16, a2: i8x16) -> i1x512 {
    const { check(IMM3 >= 0 && IMM3 <= 15, "ppc::mma_pmxvf16ger2nn: IMM3 must be 0 to 15") };
    const { check(IMM4 >= 0 && IMM4 <= 15, "ppc::mma_pmxvf16ger2nn: IMM4 must be 0 to 15") };
    const { check(IMM5 >= 0 && IMM5 <= 3, "ppc::mma_pmxvf16ger2nn: IMM5 must be 0 to 3") };
    #[cfg(all(target_arch = "powerpc64", target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("li {4}, 32\nli {5}, 48\nlxvw4x %vs2, {0}, {4}\nli {6}, 16\nlxvw4x %vs3, {0}, {5}\nlxvw4x %vs1, {0}, {6}\nlxvw4x %vs0, 0, {0}\nlxvw4x %vs4, 0, {1}\nxxmtacc 0\nlxvw4x %vs5, 0, {2}\npmxvf16ger2nn 0, %vs4, %vs5, {I3}, {I4}, {I5}\nxxmfacc 0\nstxvw4x %vs1, {3}, {6}\nstxvw4x %vs3, {3}, {5}\nstxvw4x %vs2, {3}, {4}\nstxvw4x %vs0, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out(reg_nonzero) _, out(reg_nonzero) _, I3 = const IMM3, I4 = const IMM4, I5 = const IMM5, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("f5") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(target_arch = "powerpc64", target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nli {4}, 16\nli {5}, 32\nli {6}, 48\nlxvd2x %vs1, {0}, {4}\nlxvd2x %vs4, {0}, {6}\nxxswapd %vs3, %vs0\nlxvd2x %vs0, {0}, {5}\nlxvd2x %vs5, 0, {2}\nxxswapd %vs2, %vs1\nxxswapd %vs1, %vs0\nxxswapd %vs0, %vs4\nlxvd2x %vs4, 0, {1}\nxxswapd %vs5, %vs5\nxxmtacc 0\nxxswapd %vs4, %vs4\npmxvf16ger2nn 0, %vs4, %vs5, {I3}, {I4}, {I5}\nxxmfacc 0\nxxswapd %vs0, %vs0\nxxswapd %vs1, %vs1\nxxswapd %vs2, %vs2\nxxswapd %vs3, %vs3\nstxvd2x %vs0, {3}, {6}\nstxvd2x %vs1, {3}, {5}\nstxvd2x %vs2, {3}, {4}\nstxvd2x %vs3, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out(reg_nonzero) _, out(reg_nonzero) _, I3 = const IMM3, I4 = const IMM4, I5 = const IMM5, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("f5") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(target_arch = "powerpc")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("li {4}, 32\nli {5}, 48\nli {6}, 16\nlxvw4x %vs2, {0}, {4}\nlxvw4x %vs3, {0}, {5}\nlxvw4x %vs1, {0}, {6}\nlxvw4x %vs0, 0, {0}\nlxvw4x %vs4, 0, {1}\nlxvw4x %vs5, 0, {2}\nxxmtacc 0\npmxvf16ger2nn 0, %vs4, %vs5, {I3}, {I4}, {I5}\nxxmfacc 0\nstxvw4x %vs1, {3}, {6}\nstxvw4x %vs3, {3}, {5}\nstxvw4x %vs2, {3}, {4}\nstxvw4x %vs0, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out(reg_nonzero) _, out(reg_nonzero) _, I3 = const IMM3, I4 = const IMM4, I5 = const IMM5, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("f5") _, options(nostack));
        r0.assume_init().0
    }
}

/// `llvm.ppc.mma.pmxvf16ger2np`, which becomes `pmxvf16ger2np`.
///
/// - `IMM3`: 0 to 15
/// - `IMM4`: 0 to 15
/// - `IMM5`: 0 to 3
/// - The CPU must also have: `mma`, `prefix-instrs`
/// - Stable from Rust: 1.95
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.mma.pmxvf16ger2np", "pmxvf16ger2np"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn mma_pmxvf16ger2np<const IMM3: i32, const IMM4: i32, const IMM5: i32>(a0: i1x512, a1: i8x16, a2: i8x16) -> i1x512 {
    const { check(IMM3 >= 0 && IMM3 <= 15, "ppc::mma_pmxvf16ger2np: IMM3 must be 0 to 15") };
    const { check(IMM4 >= 0 && IMM4 <= 15, "ppc::mma_pmxvf16ger2np: IMM4 must be 0 to 15") };
    const { check(IMM5 >= 0 && IMM5 <= 3, "ppc::mma_pmxvf16ger2np: IMM5 must be 0 to 3") };
    #[cfg(all(target_arch = "powerpc64", target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("li {4}, 32\nli {5}, 48\nlxvw4x %vs2, {0}, {4}\nli {6}, 16\nlxvw4x %vs3, {0}, {5}\nlxvw4x %vs1, {0}, {6}\nlxvw4x %vs0, 0, {0}\nlxvw4x %vs4, 0, {1}\nxxmtacc 0\nlxvw4x %vs5, 0, {2}\npmxvf16ger2np 0, %vs4, %vs5, {I3}, {I4}, {I5}\nxxmfacc 0\nstxvw4x %vs1, {3}, {6}\nstxvw4x %vs3, {3}, {5}\nstxvw4x %vs2, {3}, {4}\nstxvw4x %vs0, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out(reg_nonzero) _, out(reg_nonzero) _, I3 = const IMM3, I4 = const IMM4, I5 = const IMM5, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("f5") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(target_arch = "powerpc64", target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nli {4}, 16\nli {5}, 32\nli {6}, 48\nlxvd2x %vs1, {0}, {4}\nlxvd2x %vs4, {0}, {6}\nxxswapd %vs3, %vs0\nlxvd2x %vs0, {0}, {5}\nlxvd2x %vs5, 0, {2}\nxxswapd %vs2, %vs1\nxxswapd %vs1, %vs0\nxxswapd %vs0, %vs4\nlxvd2x %vs4, 0, {1}\nxxswapd %vs5, %vs5\nxxmtacc 0\nxxswapd %vs4, %vs4\npmxvf16ger2np 0, %vs4, %vs5, {I3}, {I4}, {I5}\nxxmfacc 0\nxxswapd %vs0, %vs0\nxxswapd %vs1, %vs1\nxxswapd %vs2, %vs2\nxxswapd %vs3, %vs3\nstxvd2x %vs0, {3}, {6}\nstxvd2x %vs1, {3}, {5}\nstxvd2x %vs2, {3}, {4}\nstxvd2x %vs3, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out(reg_nonzero) _, out(reg_nonzero) _, I3 = const IMM3, I4 = const IMM4, I5 = const IMM5, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("f5") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(target_arch = "powerpc")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("li {4}, 32\nli {5}, 48\nli {6}, 16\nlxvw4x %vs2, {0}, {4}\nlxvw4x %vs3, {0}, {5}\nlxvw4x %vs1, {0}, {6}\nlxvw4x %vs0, 0, {0}\nlxvw4x %vs4, 0, {1}\nlxvw4x %vs5, 0, {2}\nxxmtacc 0\npmxvf16ger2np 0, %vs4, %vs5, {I3}, {I4}, {I5}\nxxmfacc 0\nstxvw4x %vs1, {3}, {6}\nstxvw4x %vs3, {3}, {5}\nstxvw4x %vs2, {3}, {4}\nstxvw4x %vs0, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out(reg_nonzero) _, out(reg_nonzero) _, I3 = const IMM3, I4 = const IMM4, I5 = const IMM5, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("f5") _, options(nostack));
        r0.assume_init().0
    }
}

/// `llvm.ppc.mma.pmxvf16ger2pn`, which becomes `pmxvf16ger2pn`.
///
/// - `IMM3`: 0 to 15
/// - `IMM4`: 0 to 15
/// - `IMM5`: 0 to 3
/// - The CPU must also have: `mma`, `prefix-instrs`
/// - Stable from Rust: 1.95
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.mma.pmxvf16ger2pn", "pmxvf16ger2pn"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn mma_pmxvf16ger2pn<const IMM3: i32, const IMM4: i32, const IMM5: i32>(a0: i1x512, a1: i8x16, a2: i8x16) -> i1x512 {
    const { check(IMM3 >= 0 && IMM3 <= 15, "ppc::mma_pmxvf16ger2pn: IMM3 must be 0 to 15") };
    const { check(IMM4 >= 0 && IMM4 <= 15, "ppc::mma_pmxvf16ger2pn: IMM4 must be 0 to 15") };
    const { check(IMM5 >= 0 && IMM5 <= 3, "ppc::mma_pmxvf16ger2pn: IMM5 must be 0 to 3") };
    #[cfg(all(target_arch = "powerpc64", target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("li {4}, 32\nli {5}, 48\nlxvw4x %vs2, {0}, {4}\nli {6}, 16\nlxvw4x %vs3, {0}, {5}\nlxvw4x %vs1, {0}, {6}\nlxvw4x %vs0, 0, {0}\nlxvw4x %vs4, 0, {1}\nxxmtacc 0\nlxvw4x %vs5, 0, {2}\npmxvf16ger2pn 0, %vs4, %vs5, {I3}, {I4}, {I5}\nxxmfacc 0\nstxvw4x %vs1, {3}, {6}\nstxvw4x %vs3, {3}, {5}\nstxvw4x %vs2, {3}, {4}\nstxvw4x %vs0, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out(reg_nonzero) _, out(reg_nonzero) _, I3 = const IMM3, I4 = const IMM4, I5 = const IMM5, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("f5") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(target_arch = "powerpc64", target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nli {4}, 16\nli {5}, 32\nli {6}, 48\nlxvd2x %vs1, {0}, {4}\nlxvd2x %vs4, {0}, {6}\nxxswapd %vs3, %vs0\nlxvd2x %vs0, {0}, {5}\nlxvd2x %vs5, 0, {2}\nxxswapd %vs2, %vs1\nxxswapd %vs1, %vs0\nxxswapd %vs0, %vs4\nlxvd2x %vs4, 0, {1}\nxxswapd %vs5, %vs5\nxxmtacc 0\nxxswapd %vs4, %vs4\npmxvf16ger2pn 0, %vs4, %vs5, {I3}, {I4}, {I5}\nxxmfacc 0\nxxswapd %vs0, %vs0\nxxswapd %vs1, %vs1\nxxswapd %vs2, %vs2\nxxswapd %vs3, %vs3\nstxvd2x %vs0, {3}, {6}\nstxvd2x %vs1, {3}, {5}\nstxvd2x %vs2, {3}, {4}\nstxvd2x %vs3, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out(reg_nonzero) _, out(reg_nonzero) _, I3 = const IMM3, I4 = const IMM4, I5 = const IMM5, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("f5") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(target_arch = "powerpc")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("li {4}, 32\nli {5}, 48\nli {6}, 16\nlxvw4x %vs2, {0}, {4}\nlxvw4x %vs3, {0}, {5}\nlxvw4x %vs1, {0}, {6}\nlxvw4x %vs0, 0, {0}\nlxvw4x %vs4, 0, {1}\nlxvw4x %vs5, 0, {2}\nxxmtacc 0\npmxvf16ger2pn 0, %vs4, %vs5, {I3}, {I4}, {I5}\nxxmfacc 0\nstxvw4x %vs1, {3}, {6}\nstxvw4x %vs3, {3}, {5}\nstxvw4x %vs2, {3}, {4}\nstxvw4x %vs0, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out(reg_nonzero) _, out(reg_nonzero) _, I3 = const IMM3, I4 = const IMM4, I5 = const IMM5, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("f5") _, options(nostack));
        r0.assume_init().0
    }
}

/// `llvm.ppc.mma.pmxvf16ger2pp`, which becomes `pmxvf16ger2pp`.
///
/// - `IMM3`: 0 to 15
/// - `IMM4`: 0 to 15
/// - `IMM5`: 0 to 3
/// - The CPU must also have: `mma`, `prefix-instrs`
/// - Stable from Rust: 1.95
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.mma.pmxvf16ger2pp", "pmxvf16ger2pp"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn mma_pmxvf16ger2pp<const IMM3: i32, const IMM4: i32, const IMM5: i32>(a0: i1x512, a1: i8x16, a2: i8x16) -> i1x512 {
    const { check(IMM3 >= 0 && IMM3 <= 15, "ppc::mma_pmxvf16ger2pp: IMM3 must be 0 to 15") };
    const { check(IMM4 >= 0 && IMM4 <= 15, "ppc::mma_pmxvf16ger2pp: IMM4 must be 0 to 15") };
    const { check(IMM5 >= 0 && IMM5 <= 3, "ppc::mma_pmxvf16ger2pp: IMM5 must be 0 to 3") };
    #[cfg(all(target_arch = "powerpc64", target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("li {4}, 32\nli {5}, 48\nlxvw4x %vs2, {0}, {4}\nli {6}, 16\nlxvw4x %vs3, {0}, {5}\nlxvw4x %vs1, {0}, {6}\nlxvw4x %vs0, 0, {0}\nlxvw4x %vs4, 0, {1}\nxxmtacc 0\nlxvw4x %vs5, 0, {2}\npmxvf16ger2pp 0, %vs4, %vs5, {I3}, {I4}, {I5}\nxxmfacc 0\nstxvw4x %vs1, {3}, {6}\nstxvw4x %vs3, {3}, {5}\nstxvw4x %vs2, {3}, {4}\nstxvw4x %vs0, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out(reg_nonzero) _, out(reg_nonzero) _, I3 = const IMM3, I4 = const IMM4, I5 = const IMM5, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("f5") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(target_arch = "powerpc64", target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nli {4}, 16\nli {5}, 32\nli {6}, 48\nlxvd2x %vs1, {0}, {4}\nlxvd2x %vs4, {0}, {6}\nxxswapd %vs3, %vs0\nlxvd2x %vs0, {0}, {5}\nlxvd2x %vs5, 0, {2}\nxxswapd %vs2, %vs1\nxxswapd %vs1, %vs0\nxxswapd %vs0, %vs4\nlxvd2x %vs4, 0, {1}\nxxswapd %vs5, %vs5\nxxmtacc 0\nxxswapd %vs4, %vs4\npmxvf16ger2pp 0, %vs4, %vs5, {I3}, {I4}, {I5}\nxxmfacc 0\nxxswapd %vs0, %vs0\nxxswapd %vs1, %vs1\nxxswapd %vs2, %vs2\nxxswapd %vs3, %vs3\nstxvd2x %vs0, {3}, {6}\nstxvd2x %vs1, {3}, {5}\nstxvd2x %vs2, {3}, {4}\nstxvd2x %vs3, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out(reg_nonzero) _, out(reg_nonzero) _, I3 = const IMM3, I4 = const IMM4, I5 = const IMM5, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("f5") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(target_arch = "powerpc")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("li {4}, 32\nli {5}, 48\nli {6}, 16\nlxvw4x %vs2, {0}, {4}\nlxvw4x %vs3, {0}, {5}\nlxvw4x %vs1, {0}, {6}\nlxvw4x %vs0, 0, {0}\nlxvw4x %vs4, 0, {1}\nlxvw4x %vs5, 0, {2}\nxxmtacc 0\npmxvf16ger2pp 0, %vs4, %vs5, {I3}, {I4}, {I5}\nxxmfacc 0\nstxvw4x %vs1, {3}, {6}\nstxvw4x %vs3, {3}, {5}\nstxvw4x %vs2, {3}, {4}\nstxvw4x %vs0, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out(reg_nonzero) _, out(reg_nonzero) _, I3 = const IMM3, I4 = const IMM4, I5 = const IMM5, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("f5") _, options(nostack));
        r0.assume_init().0
    }
}

/// `llvm.ppc.mma.pmxvf32ger`, which becomes `pmxvf32ger`.
///
/// - `IMM2`: 0 to 15
/// - `IMM3`: 0 to 15
/// - The CPU must also have: `mma`, `prefix-instrs`
/// - Stable from Rust: 1.95
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.mma.pmxvf32ger", "pmxvf32ger"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn mma_pmxvf32ger<const IMM2: i32, const IMM3: i32>(a0: i8x16, a1: i8x16) -> i1x512 {
    const { check(IMM2 >= 0 && IMM2 <= 15, "ppc::mma_pmxvf32ger: IMM2 must be 0 to 15") };
    const { check(IMM3 >= 0 && IMM3 <= 15, "ppc::mma_pmxvf32ger: IMM3 must be 0 to 15") };
    #[cfg(any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("lxvw4x %vs4, 0, {0}\nli {3}, 16\nlxvw4x %vs5, 0, {1}\npmxvf32ger 0, %vs4, %vs5, {I2}, {I3}\nxxmfacc 0\nstxvw4x %vs1, {2}, {3}\nli {3}, 48\nstxvw4x %vs3, {2}, {3}\nli {3}, 32\nstxvw4x %vs2, {2}, {3}\nstxvw4x %vs0, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, I2 = const IMM2, I3 = const IMM3, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("f5") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(target_arch = "powerpc64", target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nlxvd2x %vs1, 0, {1}\nli {3}, 48\nxxswapd %vs4, %vs0\nxxswapd %vs5, %vs1\npmxvf32ger 0, %vs4, %vs5, {I2}, {I3}\nxxmfacc 0\nxxswapd %vs0, %vs0\nxxswapd %vs1, %vs1\nxxswapd %vs2, %vs2\nxxswapd %vs3, %vs3\nstxvd2x %vs0, {2}, {3}\nli {3}, 32\nstxvd2x %vs3, 0, {2}\nstxvd2x %vs1, {2}, {3}\nli {3}, 16\nstxvd2x %vs2, {2}, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, I2 = const IMM2, I3 = const IMM3, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("f5") _, options(nostack));
        r0.assume_init().0
    }
}

/// `llvm.ppc.mma.pmxvf32gernn`, which becomes `pmxvf32gernn`.
///
/// - `IMM3`: 0 to 15
/// - `IMM4`: 0 to 15
/// - The CPU must also have: `mma`, `prefix-instrs`
/// - Stable from Rust: 1.95
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.mma.pmxvf32gernn", "pmxvf32gernn"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn mma_pmxvf32gernn<const IMM3: i32, const IMM4: i32>(a0: i1x512, a1: i8x16, a2: i8x16) -> i1x512 {
    const { check(IMM3 >= 0 && IMM3 <= 15, "ppc::mma_pmxvf32gernn: IMM3 must be 0 to 15") };
    const { check(IMM4 >= 0 && IMM4 <= 15, "ppc::mma_pmxvf32gernn: IMM4 must be 0 to 15") };
    #[cfg(all(target_arch = "powerpc64", target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("li {4}, 32\nli {5}, 48\nlxvw4x %vs2, {0}, {4}\nli {6}, 16\nlxvw4x %vs3, {0}, {5}\nlxvw4x %vs1, {0}, {6}\nlxvw4x %vs0, 0, {0}\nlxvw4x %vs4, 0, {1}\nxxmtacc 0\nlxvw4x %vs5, 0, {2}\npmxvf32gernn 0, %vs4, %vs5, {I3}, {I4}\nxxmfacc 0\nstxvw4x %vs1, {3}, {6}\nstxvw4x %vs3, {3}, {5}\nstxvw4x %vs2, {3}, {4}\nstxvw4x %vs0, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out(reg_nonzero) _, out(reg_nonzero) _, I3 = const IMM3, I4 = const IMM4, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("f5") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(target_arch = "powerpc64", target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nli {4}, 16\nli {5}, 32\nli {6}, 48\nlxvd2x %vs1, {0}, {4}\nlxvd2x %vs4, {0}, {6}\nxxswapd %vs3, %vs0\nlxvd2x %vs0, {0}, {5}\nlxvd2x %vs5, 0, {2}\nxxswapd %vs2, %vs1\nxxswapd %vs1, %vs0\nxxswapd %vs0, %vs4\nlxvd2x %vs4, 0, {1}\nxxswapd %vs5, %vs5\nxxmtacc 0\nxxswapd %vs4, %vs4\npmxvf32gernn 0, %vs4, %vs5, {I3}, {I4}\nxxmfacc 0\nxxswapd %vs0, %vs0\nxxswapd %vs1, %vs1\nxxswapd %vs2, %vs2\nxxswapd %vs3, %vs3\nstxvd2x %vs0, {3}, {6}\nstxvd2x %vs1, {3}, {5}\nstxvd2x %vs2, {3}, {4}\nstxvd2x %vs3, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out(reg_nonzero) _, out(reg_nonzero) _, I3 = const IMM3, I4 = const IMM4, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("f5") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(target_arch = "powerpc")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("li {4}, 32\nli {5}, 48\nli {6}, 16\nlxvw4x %vs2, {0}, {4}\nlxvw4x %vs3, {0}, {5}\nlxvw4x %vs1, {0}, {6}\nlxvw4x %vs0, 0, {0}\nlxvw4x %vs4, 0, {1}\nlxvw4x %vs5, 0, {2}\nxxmtacc 0\npmxvf32gernn 0, %vs4, %vs5, {I3}, {I4}\nxxmfacc 0\nstxvw4x %vs1, {3}, {6}\nstxvw4x %vs3, {3}, {5}\nstxvw4x %vs2, {3}, {4}\nstxvw4x %vs0, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out(reg_nonzero) _, out(reg_nonzero) _, I3 = const IMM3, I4 = const IMM4, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("f5") _, options(nostack));
        r0.assume_init().0
    }
}

/// `llvm.ppc.mma.pmxvf32gernp`, which becomes `pmxvf32gernp`.
///
/// - `IMM3`: 0 to 15
/// - `IMM4`: 0 to 15
/// - The CPU must also have: `mma`, `prefix-instrs`
/// - Stable from Rust: 1.95
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.mma.pmxvf32gernp", "pmxvf32gernp"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn mma_pmxvf32gernp<const IMM3: i32, const IMM4: i32>(a0: i1x512, a1: i8x16, a2: i8x16) -> i1x512 {
    const { check(IMM3 >= 0 && IMM3 <= 15, "ppc::mma_pmxvf32gernp: IMM3 must be 0 to 15") };
    const { check(IMM4 >= 0 && IMM4 <= 15, "ppc::mma_pmxvf32gernp: IMM4 must be 0 to 15") };
    #[cfg(all(target_arch = "powerpc64", target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("li {4}, 32\nli {5}, 48\nlxvw4x %vs2, {0}, {4}\nli {6}, 16\nlxvw4x %vs3, {0}, {5}\nlxvw4x %vs1, {0}, {6}\nlxvw4x %vs0, 0, {0}\nlxvw4x %vs4, 0, {1}\nxxmtacc 0\nlxvw4x %vs5, 0, {2}\npmxvf32gernp 0, %vs4, %vs5, {I3}, {I4}\nxxmfacc 0\nstxvw4x %vs1, {3}, {6}\nstxvw4x %vs3, {3}, {5}\nstxvw4x %vs2, {3}, {4}\nstxvw4x %vs0, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out(reg_nonzero) _, out(reg_nonzero) _, I3 = const IMM3, I4 = const IMM4, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("f5") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(target_arch = "powerpc64", target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nli {4}, 16\nli {5}, 32\nli {6}, 48\nlxvd2x %vs1, {0}, {4}\nlxvd2x %vs4, {0}, {6}\nxxswapd %vs3, %vs0\nlxvd2x %vs0, {0}, {5}\nlxvd2x %vs5, 0, {2}\nxxswapd %vs2, %vs1\nxxswapd %vs1, %vs0\nxxswapd %vs0, %vs4\nlxvd2x %vs4, 0, {1}\nxxswapd %vs5, %vs5\nxxmtacc 0\nxxswapd %vs4, %vs4\npmxvf32gernp 0, %vs4, %vs5, {I3}, {I4}\nxxmfacc 0\nxxswapd %vs0, %vs0\nxxswapd %vs1, %vs1\nxxswapd %vs2, %vs2\nxxswapd %vs3, %vs3\nstxvd2x %vs0, {3}, {6}\nstxvd2x %vs1, {3}, {5}\nstxvd2x %vs2, {3}, {4}\nstxvd2x %vs3, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out(reg_nonzero) _, out(reg_nonzero) _, I3 = const IMM3, I4 = const IMM4, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("f5") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(target_arch = "powerpc")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("li {4}, 32\nli {5}, 48\nli {6}, 16\nlxvw4x %vs2, {0}, {4}\nlxvw4x %vs3, {0}, {5}\nlxvw4x %vs1, {0}, {6}\nlxvw4x %vs0, 0, {0}\nlxvw4x %vs4, 0, {1}\nlxvw4x %vs5, 0, {2}\nxxmtacc 0\npmxvf32gernp 0, %vs4, %vs5, {I3}, {I4}\nxxmfacc 0\nstxvw4x %vs1, {3}, {6}\nstxvw4x %vs3, {3}, {5}\nstxvw4x %vs2, {3}, {4}\nstxvw4x %vs0, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out(reg_nonzero) _, out(reg_nonzero) _, I3 = const IMM3, I4 = const IMM4, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("f5") _, options(nostack));
        r0.assume_init().0
    }
}

/// `llvm.ppc.mma.pmxvf32gerpn`, which becomes `pmxvf32gerpn`.
///
/// - `IMM3`: 0 to 15
/// - `IMM4`: 0 to 15
/// - The CPU must also have: `mma`, `prefix-instrs`
/// - Stable from Rust: 1.95
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.mma.pmxvf32gerpn", "pmxvf32gerpn"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn mma_pmxvf32gerpn<const IMM3: i32, const IMM4: i32>(a0: i1x512, a1: i8x16, a2: i8x16) -> i1x512 {
    const { check(IMM3 >= 0 && IMM3 <= 15, "ppc::mma_pmxvf32gerpn: IMM3 must be 0 to 15") };
    const { check(IMM4 >= 0 && IMM4 <= 15, "ppc::mma_pmxvf32gerpn: IMM4 must be 0 to 15") };
    #[cfg(all(target_arch = "powerpc64", target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("li {4}, 32\nli {5}, 48\nlxvw4x %vs2, {0}, {4}\nli {6}, 16\nlxvw4x %vs3, {0}, {5}\nlxvw4x %vs1, {0}, {6}\nlxvw4x %vs0, 0, {0}\nlxvw4x %vs4, 0, {1}\nxxmtacc 0\nlxvw4x %vs5, 0, {2}\npmxvf32gerpn 0, %vs4, %vs5, {I3}, {I4}\nxxmfacc 0\nstxvw4x %vs1, {3}, {6}\nstxvw4x %vs3, {3}, {5}\nstxvw4x %vs2, {3}, {4}\nstxvw4x %vs0, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out(reg_nonzero) _, out(reg_nonzero) _, I3 = const IMM3, I4 = const IMM4, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("f5") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(target_arch = "powerpc64", target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nli {4}, 16\nli {5}, 32\nli {6}, 48\nlxvd2x %vs1, {0}, {4}\nlxvd2x %vs4, {0}, {6}\nxxswapd %vs3, %vs0\nlxvd2x %vs0, {0}, {5}\nlxvd2x %vs5, 0, {2}\nxxswapd %vs2, %vs1\nxxswapd %vs1, %vs0\nxxswapd %vs0, %vs4\nlxvd2x %vs4, 0, {1}\nxxswapd %vs5, %vs5\nxxmtacc 0\nxxswapd %vs4, %vs4\npmxvf32gerpn 0, %vs4, %vs5, {I3}, {I4}\nxxmfacc 0\nxxswapd %vs0, %vs0\nxxswapd %vs1, %vs1\nxxswapd %vs2, %vs2\nxxswapd %vs3, %vs3\nstxvd2x %vs0, {3}, {6}\nstxvd2x %vs1, {3}, {5}\nstxvd2x %vs2, {3}, {4}\nstxvd2x %vs3, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out(reg_nonzero) _, out(reg_nonzero) _, I3 = const IMM3, I4 = const IMM4, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("f5") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(target_arch = "powerpc")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("li {4}, 32\nli {5}, 48\nli {6}, 16\nlxvw4x %vs2, {0}, {4}\nlxvw4x %vs3, {0}, {5}\nlxvw4x %vs1, {0}, {6}\nlxvw4x %vs0, 0, {0}\nlxvw4x %vs4, 0, {1}\nlxvw4x %vs5, 0, {2}\nxxmtacc 0\npmxvf32gerpn 0, %vs4, %vs5, {I3}, {I4}\nxxmfacc 0\nstxvw4x %vs1, {3}, {6}\nstxvw4x %vs3, {3}, {5}\nstxvw4x %vs2, {3}, {4}\nstxvw4x %vs0, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out(reg_nonzero) _, out(reg_nonzero) _, I3 = const IMM3, I4 = const IMM4, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("f5") _, options(nostack));
        r0.assume_init().0
    }
}

/// `llvm.ppc.mma.pmxvf32gerpp`, which becomes `pmxvf32gerpp`.
///
/// - `IMM3`: 0 to 15
/// - `IMM4`: 0 to 15
/// - The CPU must also have: `mma`, `prefix-instrs`
/// - Stable from Rust: 1.95
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.mma.pmxvf32gerpp", "pmxvf32gerpp"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn mma_pmxvf32gerpp<const IMM3: i32, const IMM4: i32>(a0: i1x512, a1: i8x16, a2: i8x16) -> i1x512 {
    const { check(IMM3 >= 0 && IMM3 <= 15, "ppc::mma_pmxvf32gerpp: IMM3 must be 0 to 15") };
    const { check(IMM4 >= 0 && IMM4 <= 15, "ppc::mma_pmxvf32gerpp: IMM4 must be 0 to 15") };
    #[cfg(all(target_arch = "powerpc64", target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("li {4}, 32\nli {5}, 48\nlxvw4x %vs2, {0}, {4}\nli {6}, 16\nlxvw4x %vs3, {0}, {5}\nlxvw4x %vs1, {0}, {6}\nlxvw4x %vs0, 0, {0}\nlxvw4x %vs4, 0, {1}\nxxmtacc 0\nlxvw4x %vs5, 0, {2}\npmxvf32gerpp 0, %vs4, %vs5, {I3}, {I4}\nxxmfacc 0\nstxvw4x %vs1, {3}, {6}\nstxvw4x %vs3, {3}, {5}\nstxvw4x %vs2, {3}, {4}\nstxvw4x %vs0, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out(reg_nonzero) _, out(reg_nonzero) _, I3 = const IMM3, I4 = const IMM4, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("f5") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(target_arch = "powerpc64", target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nli {4}, 16\nli {5}, 32\nli {6}, 48\nlxvd2x %vs1, {0}, {4}\nlxvd2x %vs4, {0}, {6}\nxxswapd %vs3, %vs0\nlxvd2x %vs0, {0}, {5}\nlxvd2x %vs5, 0, {2}\nxxswapd %vs2, %vs1\nxxswapd %vs1, %vs0\nxxswapd %vs0, %vs4\nlxvd2x %vs4, 0, {1}\nxxswapd %vs5, %vs5\nxxmtacc 0\nxxswapd %vs4, %vs4\npmxvf32gerpp 0, %vs4, %vs5, {I3}, {I4}\nxxmfacc 0\nxxswapd %vs0, %vs0\nxxswapd %vs1, %vs1\nxxswapd %vs2, %vs2\nxxswapd %vs3, %vs3\nstxvd2x %vs0, {3}, {6}\nstxvd2x %vs1, {3}, {5}\nstxvd2x %vs2, {3}, {4}\nstxvd2x %vs3, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out(reg_nonzero) _, out(reg_nonzero) _, I3 = const IMM3, I4 = const IMM4, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("f5") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(target_arch = "powerpc")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("li {4}, 32\nli {5}, 48\nli {6}, 16\nlxvw4x %vs2, {0}, {4}\nlxvw4x %vs3, {0}, {5}\nlxvw4x %vs1, {0}, {6}\nlxvw4x %vs0, 0, {0}\nlxvw4x %vs4, 0, {1}\nlxvw4x %vs5, 0, {2}\nxxmtacc 0\npmxvf32gerpp 0, %vs4, %vs5, {I3}, {I4}\nxxmfacc 0\nstxvw4x %vs1, {3}, {6}\nstxvw4x %vs3, {3}, {5}\nstxvw4x %vs2, {3}, {4}\nstxvw4x %vs0, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out(reg_nonzero) _, out(reg_nonzero) _, I3 = const IMM3, I4 = const IMM4, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("f5") _, options(nostack));
        r0.assume_init().0
    }
}

/// `llvm.ppc.mma.pmxvf64ger`, which becomes `pmxvf64ger`.
///
/// - `IMM2`: 0 to 15
/// - `IMM3`: 0 to 3
/// - The CPU must also have: `mma`, `prefix-instrs`
/// - Stable from Rust: 1.95
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.mma.pmxvf64ger", "pmxvf64ger"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn mma_pmxvf64ger<const IMM2: i32, const IMM3: i32>(a0: i1x256, a1: i8x16) -> i1x512 {
    const { check(IMM2 >= 0 && IMM2 <= 15, "ppc::mma_pmxvf64ger: IMM2 must be 0 to 15") };
    const { check(IMM3 >= 0 && IMM3 <= 3, "ppc::mma_pmxvf64ger: IMM3 must be 0 to 3") };
    #[cfg(all(target_arch = "powerpc64", target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("li {3}, 16\nlxvw4x %vs4, 0, {1}\nlxvw4x %vs35, {0}, {3}\nlxvw4x %vs34, 0, {0}\npmxvf64ger 0, 34, %vs4, {I2}, {I3}\nxxmfacc 0\nstxvw4x %vs1, {2}, {3}\nli {3}, 48\nstxvw4x %vs3, {2}, {3}\nli {3}, 32\nstxvw4x %vs2, {2}, {3}\nstxvw4x %vs0, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, I2 = const IMM2, I3 = const IMM3, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(target_arch = "powerpc64", target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("li {3}, 16\nlxvd2x %vs0, 0, {0}\nlxvd2x %vs1, 0, {1}\nli {4}, 48\nlxvd2x %vs2, {0}, {3}\nxxswapd %vs4, %vs1\nxxswapd %vs35, %vs0\nxxswapd %vs34, %vs2\npmxvf64ger 0, 34, %vs4, {I2}, {I3}\nxxmfacc 0\nxxswapd %vs0, %vs0\nxxswapd %vs1, %vs1\nxxswapd %vs2, %vs2\nxxswapd %vs3, %vs3\nstxvd2x %vs0, {2}, {4}\nli {4}, 32\nstxvd2x %vs2, {2}, {3}\nstxvd2x %vs3, 0, {2}\nstxvd2x %vs1, {2}, {4}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out(reg_nonzero) _, I2 = const IMM2, I3 = const IMM3, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(target_arch = "powerpc")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("li {3}, 16\nlxvw4x %vs35, {0}, {3}\nlxvw4x %vs4, 0, {1}\nlxvw4x %vs34, 0, {0}\npmxvf64ger 0, 34, %vs4, {I2}, {I3}\nxxmfacc 0\nstxvw4x %vs1, {2}, {3}\nli {3}, 48\nstxvw4x %vs3, {2}, {3}\nli {3}, 32\nstxvw4x %vs2, {2}, {3}\nstxvw4x %vs0, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, I2 = const IMM2, I3 = const IMM3, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
}

/// `llvm.ppc.mma.pmxvf64gernn`, which becomes `pmxvf64gernn`.
///
/// - `IMM3`: 0 to 15
/// - `IMM4`: 0 to 3
/// - The CPU must also have: `mma`, `prefix-instrs`
/// - Stable from Rust: 1.95
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.mma.pmxvf64gernn", "pmxvf64gernn"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn mma_pmxvf64gernn<const IMM3: i32, const IMM4: i32>(a0: i1x512, a1: i1x256, a2: i8x16) -> i1x512 {
    const { check(IMM3 >= 0 && IMM3 <= 15, "ppc::mma_pmxvf64gernn: IMM3 must be 0 to 15") };
    const { check(IMM4 >= 0 && IMM4 <= 3, "ppc::mma_pmxvf64gernn: IMM4 must be 0 to 3") };
    #[cfg(all(target_arch = "powerpc64", target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("li {4}, 32\nli {5}, 48\nlxvw4x %vs2, {0}, {4}\nli {6}, 16\nlxvw4x %vs3, {0}, {5}\nlxvw4x %vs1, {0}, {6}\nlxvw4x %vs0, 0, {0}\nlxvw4x %vs35, {1}, {6}\nxxmtacc 0\nlxvw4x %vs4, 0, {2}\nlxvw4x %vs34, 0, {1}\npmxvf64gernn 0, 34, %vs4, {I3}, {I4}\nxxmfacc 0\nstxvw4x %vs1, {3}, {6}\nstxvw4x %vs3, {3}, {5}\nstxvw4x %vs2, {3}, {4}\nstxvw4x %vs0, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out(reg_nonzero) _, out(reg_nonzero) _, I3 = const IMM3, I4 = const IMM4, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(target_arch = "powerpc64", target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nli {4}, 16\nli {5}, 32\nli {6}, 48\nlxvd2x %vs1, {0}, {4}\nlxvd2x %vs4, {0}, {6}\nxxswapd %vs3, %vs0\nlxvd2x %vs0, {0}, {5}\nlxvd2x %vs5, 0, {1}\nxxswapd %vs2, %vs1\nxxswapd %vs1, %vs0\nxxswapd %vs0, %vs4\nlxvd2x %vs4, {1}, {4}\nxxswapd %vs35, %vs5\nxxmtacc 0\nxxswapd %vs34, %vs4\nlxvd2x %vs4, 0, {2}\nxxswapd %vs4, %vs4\npmxvf64gernn 0, 34, %vs4, {I3}, {I4}\nxxmfacc 0\nxxswapd %vs0, %vs0\nxxswapd %vs1, %vs1\nxxswapd %vs2, %vs2\nxxswapd %vs3, %vs3\nstxvd2x %vs0, {3}, {6}\nstxvd2x %vs1, {3}, {5}\nstxvd2x %vs2, {3}, {4}\nstxvd2x %vs3, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out(reg_nonzero) _, out(reg_nonzero) _, I3 = const IMM3, I4 = const IMM4, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("f5") _, out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(target_arch = "powerpc")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("li {4}, 32\nli {5}, 48\nli {6}, 16\nlxvw4x %vs2, {0}, {4}\nlxvw4x %vs3, {0}, {5}\nlxvw4x %vs1, {0}, {6}\nlxvw4x %vs0, 0, {0}\nlxvw4x %vs35, {1}, {6}\nlxvw4x %vs4, 0, {2}\nxxmtacc 0\nlxvw4x %vs34, 0, {1}\npmxvf64gernn 0, 34, %vs4, {I3}, {I4}\nxxmfacc 0\nstxvw4x %vs1, {3}, {6}\nstxvw4x %vs3, {3}, {5}\nstxvw4x %vs2, {3}, {4}\nstxvw4x %vs0, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out(reg_nonzero) _, out(reg_nonzero) _, I3 = const IMM3, I4 = const IMM4, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
}

/// `llvm.ppc.mma.pmxvf64gernp`, which becomes `pmxvf64gernp`.
///
/// - `IMM3`: 0 to 15
/// - `IMM4`: 0 to 3
/// - The CPU must also have: `mma`, `prefix-instrs`
/// - Stable from Rust: 1.95
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.mma.pmxvf64gernp", "pmxvf64gernp"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn mma_pmxvf64gernp<const IMM3: i32, const IMM4: i32>(a0: i1x512, a1: i1x256, a2: i8x16) -> i1x512 {
    const { check(IMM3 >= 0 && IMM3 <= 15, "ppc::mma_pmxvf64gernp: IMM3 must be 0 to 15") };
    const { check(IMM4 >= 0 && IMM4 <= 3, "ppc::mma_pmxvf64gernp: IMM4 must be 0 to 3") };
    #[cfg(all(target_arch = "powerpc64", target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("li {4}, 32\nli {5}, 48\nlxvw4x %vs2, {0}, {4}\nli {6}, 16\nlxvw4x %vs3, {0}, {5}\nlxvw4x %vs1, {0}, {6}\nlxvw4x %vs0, 0, {0}\nlxvw4x %vs35, {1}, {6}\nxxmtacc 0\nlxvw4x %vs4, 0, {2}\nlxvw4x %vs34, 0, {1}\npmxvf64gernp 0, 34, %vs4, {I3}, {I4}\nxxmfacc 0\nstxvw4x %vs1, {3}, {6}\nstxvw4x %vs3, {3}, {5}\nstxvw4x %vs2, {3}, {4}\nstxvw4x %vs0, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out(reg_nonzero) _, out(reg_nonzero) _, I3 = const IMM3, I4 = const IMM4, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(target_arch = "powerpc64", target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nli {4}, 16\nli {5}, 32\nli {6}, 48\nlxvd2x %vs1, {0}, {4}\nlxvd2x %vs4, {0}, {6}\nxxswapd %vs3, %vs0\nlxvd2x %vs0, {0}, {5}\nlxvd2x %vs5, 0, {1}\nxxswapd %vs2, %vs1\nxxswapd %vs1, %vs0\nxxswapd %vs0, %vs4\nlxvd2x %vs4, {1}, {4}\nxxswapd %vs35, %vs5\nxxmtacc 0\nxxswapd %vs34, %vs4\nlxvd2x %vs4, 0, {2}\nxxswapd %vs4, %vs4\npmxvf64gernp 0, 34, %vs4, {I3}, {I4}\nxxmfacc 0\nxxswapd %vs0, %vs0\nxxswapd %vs1, %vs1\nxxswapd %vs2, %vs2\nxxswapd %vs3, %vs3\nstxvd2x %vs0, {3}, {6}\nstxvd2x %vs1, {3}, {5}\nstxvd2x %vs2, {3}, {4}\nstxvd2x %vs3, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out(reg_nonzero) _, out(reg_nonzero) _, I3 = const IMM3, I4 = const IMM4, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("f5") _, out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(target_arch = "powerpc")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("li {4}, 32\nli {5}, 48\nli {6}, 16\nlxvw4x %vs2, {0}, {4}\nlxvw4x %vs3, {0}, {5}\nlxvw4x %vs1, {0}, {6}\nlxvw4x %vs0, 0, {0}\nlxvw4x %vs35, {1}, {6}\nlxvw4x %vs4, 0, {2}\nxxmtacc 0\nlxvw4x %vs34, 0, {1}\npmxvf64gernp 0, 34, %vs4, {I3}, {I4}\nxxmfacc 0\nstxvw4x %vs1, {3}, {6}\nstxvw4x %vs3, {3}, {5}\nstxvw4x %vs2, {3}, {4}\nstxvw4x %vs0, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out(reg_nonzero) _, out(reg_nonzero) _, I3 = const IMM3, I4 = const IMM4, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
}

/// `llvm.ppc.mma.pmxvf64gerpn`, which becomes `pmxvf64gerpn`.
///
/// - `IMM3`: 0 to 15
/// - `IMM4`: 0 to 3
/// - The CPU must also have: `mma`, `prefix-instrs`
/// - Stable from Rust: 1.95
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.mma.pmxvf64gerpn", "pmxvf64gerpn"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn mma_pmxvf64gerpn<const IMM3: i32, const IMM4: i32>(a0: i1x512, a1: i1x256, a2: i8x16) -> i1x512 {
    const { check(IMM3 >= 0 && IMM3 <= 15, "ppc::mma_pmxvf64gerpn: IMM3 must be 0 to 15") };
    const { check(IMM4 >= 0 && IMM4 <= 3, "ppc::mma_pmxvf64gerpn: IMM4 must be 0 to 3") };
    #[cfg(all(target_arch = "powerpc64", target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("li {4}, 32\nli {5}, 48\nlxvw4x %vs2, {0}, {4}\nli {6}, 16\nlxvw4x %vs3, {0}, {5}\nlxvw4x %vs1, {0}, {6}\nlxvw4x %vs0, 0, {0}\nlxvw4x %vs35, {1}, {6}\nxxmtacc 0\nlxvw4x %vs4, 0, {2}\nlxvw4x %vs34, 0, {1}\npmxvf64gerpn 0, 34, %vs4, {I3}, {I4}\nxxmfacc 0\nstxvw4x %vs1, {3}, {6}\nstxvw4x %vs3, {3}, {5}\nstxvw4x %vs2, {3}, {4}\nstxvw4x %vs0, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out(reg_nonzero) _, out(reg_nonzero) _, I3 = const IMM3, I4 = const IMM4, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(target_arch = "powerpc64", target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nli {4}, 16\nli {5}, 32\nli {6}, 48\nlxvd2x %vs1, {0}, {4}\nlxvd2x %vs4, {0}, {6}\nxxswapd %vs3, %vs0\nlxvd2x %vs0, {0}, {5}\nlxvd2x %vs5, 0, {1}\nxxswapd %vs2, %vs1\nxxswapd %vs1, %vs0\nxxswapd %vs0, %vs4\nlxvd2x %vs4, {1}, {4}\nxxswapd %vs35, %vs5\nxxmtacc 0\nxxswapd %vs34, %vs4\nlxvd2x %vs4, 0, {2}\nxxswapd %vs4, %vs4\npmxvf64gerpn 0, 34, %vs4, {I3}, {I4}\nxxmfacc 0\nxxswapd %vs0, %vs0\nxxswapd %vs1, %vs1\nxxswapd %vs2, %vs2\nxxswapd %vs3, %vs3\nstxvd2x %vs0, {3}, {6}\nstxvd2x %vs1, {3}, {5}\nstxvd2x %vs2, {3}, {4}\nstxvd2x %vs3, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out(reg_nonzero) _, out(reg_nonzero) _, I3 = const IMM3, I4 = const IMM4, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("f5") _, out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(target_arch = "powerpc")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("li {4}, 32\nli {5}, 48\nli {6}, 16\nlxvw4x %vs2, {0}, {4}\nlxvw4x %vs3, {0}, {5}\nlxvw4x %vs1, {0}, {6}\nlxvw4x %vs0, 0, {0}\nlxvw4x %vs35, {1}, {6}\nlxvw4x %vs4, 0, {2}\nxxmtacc 0\nlxvw4x %vs34, 0, {1}\npmxvf64gerpn 0, 34, %vs4, {I3}, {I4}\nxxmfacc 0\nstxvw4x %vs1, {3}, {6}\nstxvw4x %vs3, {3}, {5}\nstxvw4x %vs2, {3}, {4}\nstxvw4x %vs0, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out(reg_nonzero) _, out(reg_nonzero) _, I3 = const IMM3, I4 = const IMM4, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
}

/// `llvm.ppc.mma.pmxvf64gerpp`, which becomes `pmxvf64gerpp`.
///
/// - `IMM3`: 0 to 15
/// - `IMM4`: 0 to 3
/// - The CPU must also have: `mma`, `prefix-instrs`
/// - Stable from Rust: 1.95
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.mma.pmxvf64gerpp", "pmxvf64gerpp"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn mma_pmxvf64gerpp<const IMM3: i32, const IMM4: i32>(a0: i1x512, a1: i1x256, a2: i8x16) -> i1x512 {
    const { check(IMM3 >= 0 && IMM3 <= 15, "ppc::mma_pmxvf64gerpp: IMM3 must be 0 to 15") };
    const { check(IMM4 >= 0 && IMM4 <= 3, "ppc::mma_pmxvf64gerpp: IMM4 must be 0 to 3") };
    #[cfg(all(target_arch = "powerpc64", target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("li {4}, 32\nli {5}, 48\nlxvw4x %vs2, {0}, {4}\nli {6}, 16\nlxvw4x %vs3, {0}, {5}\nlxvw4x %vs1, {0}, {6}\nlxvw4x %vs0, 0, {0}\nlxvw4x %vs35, {1}, {6}\nxxmtacc 0\nlxvw4x %vs4, 0, {2}\nlxvw4x %vs34, 0, {1}\npmxvf64gerpp 0, 34, %vs4, {I3}, {I4}\nxxmfacc 0\nstxvw4x %vs1, {3}, {6}\nstxvw4x %vs3, {3}, {5}\nstxvw4x %vs2, {3}, {4}\nstxvw4x %vs0, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out(reg_nonzero) _, out(reg_nonzero) _, I3 = const IMM3, I4 = const IMM4, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(target_arch = "powerpc64", target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nli {4}, 16\nli {5}, 32\nli {6}, 48\nlxvd2x %vs1, {0}, {4}\nlxvd2x %vs4, {0}, {6}\nxxswapd %vs3, %vs0\nlxvd2x %vs0, {0}, {5}\nlxvd2x %vs5, 0, {1}\nxxswapd %vs2, %vs1\nxxswapd %vs1, %vs0\nxxswapd %vs0, %vs4\nlxvd2x %vs4, {1}, {4}\nxxswapd %vs35, %vs5\nxxmtacc 0\nxxswapd %vs34, %vs4\nlxvd2x %vs4, 0, {2}\nxxswapd %vs4, %vs4\npmxvf64gerpp 0, 34, %vs4, {I3}, {I4}\nxxmfacc 0\nxxswapd %vs0, %vs0\nxxswapd %vs1, %vs1\nxxswapd %vs2, %vs2\nxxswapd %vs3, %vs3\nstxvd2x %vs0, {3}, {6}\nstxvd2x %vs1, {3}, {5}\nstxvd2x %vs2, {3}, {4}\nstxvd2x %vs3, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out(reg_nonzero) _, out(reg_nonzero) _, I3 = const IMM3, I4 = const IMM4, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("f5") _, out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(target_arch = "powerpc")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("li {4}, 32\nli {5}, 48\nli {6}, 16\nlxvw4x %vs2, {0}, {4}\nlxvw4x %vs3, {0}, {5}\nlxvw4x %vs1, {0}, {6}\nlxvw4x %vs0, 0, {0}\nlxvw4x %vs35, {1}, {6}\nlxvw4x %vs4, 0, {2}\nxxmtacc 0\nlxvw4x %vs34, 0, {1}\npmxvf64gerpp 0, 34, %vs4, {I3}, {I4}\nxxmfacc 0\nstxvw4x %vs1, {3}, {6}\nstxvw4x %vs3, {3}, {5}\nstxvw4x %vs2, {3}, {4}\nstxvw4x %vs0, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out(reg_nonzero) _, out(reg_nonzero) _, I3 = const IMM3, I4 = const IMM4, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
}

/// `llvm.ppc.mma.pmxvi16ger2`, which becomes `pmxvi16ger2`.
///
/// - `IMM2`: 0 to 15
/// - `IMM3`: 0 to 15
/// - `IMM4`: 0 to 3
/// - The CPU must also have: `mma`, `prefix-instrs`
/// - Stable from Rust: 1.95
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.mma.pmxvi16ger2", "pmxvi16ger2"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn mma_pmxvi16ger2<const IMM2: i32, const IMM3: i32, const IMM4: i32>(a0: i8x16, a1: i8x16) -> i1x512 {
    const { check(IMM2 >= 0 && IMM2 <= 15, "ppc::mma_pmxvi16ger2: IMM2 must be 0 to 15") };
    const { check(IMM3 >= 0 && IMM3 <= 15, "ppc::mma_pmxvi16ger2: IMM3 must be 0 to 15") };
    const { check(IMM4 >= 0 && IMM4 <= 3, "ppc::mma_pmxvi16ger2: IMM4 must be 0 to 3") };
    #[cfg(any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("lxvw4x %vs4, 0, {0}\nli {3}, 16\nlxvw4x %vs5, 0, {1}\npmxvi16ger2 0, %vs4, %vs5, {I2}, {I3}, {I4}\nxxmfacc 0\nstxvw4x %vs1, {2}, {3}\nli {3}, 48\nstxvw4x %vs3, {2}, {3}\nli {3}, 32\nstxvw4x %vs2, {2}, {3}\nstxvw4x %vs0, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, I2 = const IMM2, I3 = const IMM3, I4 = const IMM4, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("f5") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(target_arch = "powerpc64", target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nlxvd2x %vs1, 0, {1}\nli {3}, 48\nxxswapd %vs4, %vs0\nxxswapd %vs5, %vs1\npmxvi16ger2 0, %vs4, %vs5, {I2}, {I3}, {I4}\nxxmfacc 0\nxxswapd %vs0, %vs0\nxxswapd %vs1, %vs1\nxxswapd %vs2, %vs2\nxxswapd %vs3, %vs3\nstxvd2x %vs0, {2}, {3}\nli {3}, 32\nstxvd2x %vs3, 0, {2}\nstxvd2x %vs1, {2}, {3}\nli {3}, 16\nstxvd2x %vs2, {2}, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, I2 = const IMM2, I3 = const IMM3, I4 = const IMM4, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("f5") _, options(nostack));
        r0.assume_init().0
    }
}

/// `llvm.ppc.mma.pmxvi16ger2pp`, which becomes `pmxvi16ger2pp`.
///
/// - `IMM3`: 0 to 15
/// - `IMM4`: 0 to 15
/// - `IMM5`: 0 to 3
/// - The CPU must also have: `mma`, `prefix-instrs`
/// - Stable from Rust: 1.95
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.mma.pmxvi16ger2pp", "pmxvi16ger2pp"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn mma_pmxvi16ger2pp<const IMM3: i32, const IMM4: i32, const IMM5: i32>(a0: i1x512, a1: i8x16, a2: i8x16) -> i1x512 {
    const { check(IMM3 >= 0 && IMM3 <= 15, "ppc::mma_pmxvi16ger2pp: IMM3 must be 0 to 15") };
    const { check(IMM4 >= 0 && IMM4 <= 15, "ppc::mma_pmxvi16ger2pp: IMM4 must be 0 to 15") };
    const { check(IMM5 >= 0 && IMM5 <= 3, "ppc::mma_pmxvi16ger2pp: IMM5 must be 0 to 3") };
    #[cfg(all(target_arch = "powerpc64", target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("li {4}, 32\nli {5}, 48\nlxvw4x %vs2, {0}, {4}\nli {6}, 16\nlxvw4x %vs3, {0}, {5}\nlxvw4x %vs1, {0}, {6}\nlxvw4x %vs0, 0, {0}\nlxvw4x %vs4, 0, {1}\nxxmtacc 0\nlxvw4x %vs5, 0, {2}\npmxvi16ger2pp 0, %vs4, %vs5, {I3}, {I4}, {I5}\nxxmfacc 0\nstxvw4x %vs1, {3}, {6}\nstxvw4x %vs3, {3}, {5}\nstxvw4x %vs2, {3}, {4}\nstxvw4x %vs0, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out(reg_nonzero) _, out(reg_nonzero) _, I3 = const IMM3, I4 = const IMM4, I5 = const IMM5, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("f5") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(target_arch = "powerpc64", target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nli {4}, 16\nli {5}, 32\nli {6}, 48\nlxvd2x %vs1, {0}, {4}\nlxvd2x %vs4, {0}, {6}\nxxswapd %vs3, %vs0\nlxvd2x %vs0, {0}, {5}\nlxvd2x %vs5, 0, {2}\nxxswapd %vs2, %vs1\nxxswapd %vs1, %vs0\nxxswapd %vs0, %vs4\nlxvd2x %vs4, 0, {1}\nxxswapd %vs5, %vs5\nxxmtacc 0\nxxswapd %vs4, %vs4\npmxvi16ger2pp 0, %vs4, %vs5, {I3}, {I4}, {I5}\nxxmfacc 0\nxxswapd %vs0, %vs0\nxxswapd %vs1, %vs1\nxxswapd %vs2, %vs2\nxxswapd %vs3, %vs3\nstxvd2x %vs0, {3}, {6}\nstxvd2x %vs1, {3}, {5}\nstxvd2x %vs2, {3}, {4}\nstxvd2x %vs3, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out(reg_nonzero) _, out(reg_nonzero) _, I3 = const IMM3, I4 = const IMM4, I5 = const IMM5, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("f5") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(target_arch = "powerpc")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("li {4}, 32\nli {5}, 48\nli {6}, 16\nlxvw4x %vs2, {0}, {4}\nlxvw4x %vs3, {0}, {5}\nlxvw4x %vs1, {0}, {6}\nlxvw4x %vs0, 0, {0}\nlxvw4x %vs4, 0, {1}\nlxvw4x %vs5, 0, {2}\nxxmtacc 0\npmxvi16ger2pp 0, %vs4, %vs5, {I3}, {I4}, {I5}\nxxmfacc 0\nstxvw4x %vs1, {3}, {6}\nstxvw4x %vs3, {3}, {5}\nstxvw4x %vs2, {3}, {4}\nstxvw4x %vs0, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out(reg_nonzero) _, out(reg_nonzero) _, I3 = const IMM3, I4 = const IMM4, I5 = const IMM5, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("f5") _, options(nostack));
        r0.assume_init().0
    }
}

/// `llvm.ppc.mma.pmxvi16ger2s`, which becomes `pmxvi16ger2s`.
///
/// - `IMM2`: 0 to 15
/// - `IMM3`: 0 to 15
/// - `IMM4`: 0 to 3
/// - The CPU must also have: `mma`, `prefix-instrs`
/// - Stable from Rust: 1.95
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.mma.pmxvi16ger2s", "pmxvi16ger2s"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn mma_pmxvi16ger2s<const IMM2: i32, const IMM3: i32, const IMM4: i32>(a0: i8x16, a1: i8x16) -> i1x512 {
    const { check(IMM2 >= 0 && IMM2 <= 15, "ppc::mma_pmxvi16ger2s: IMM2 must be 0 to 15") };
    const { check(IMM3 >= 0 && IMM3 <= 15, "ppc::mma_pmxvi16ger2s: IMM3 must be 0 to 15") };
    const { check(IMM4 >= 0 && IMM4 <= 3, "ppc::mma_pmxvi16ger2s: IMM4 must be 0 to 3") };
    #[cfg(any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("lxvw4x %vs4, 0, {0}\nli {3}, 16\nlxvw4x %vs5, 0, {1}\npmxvi16ger2s 0, %vs4, %vs5, {I2}, {I3}, {I4}\nxxmfacc 0\nstxvw4x %vs1, {2}, {3}\nli {3}, 48\nstxvw4x %vs3, {2}, {3}\nli {3}, 32\nstxvw4x %vs2, {2}, {3}\nstxvw4x %vs0, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, I2 = const IMM2, I3 = const IMM3, I4 = const IMM4, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("f5") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(target_arch = "powerpc64", target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nlxvd2x %vs1, 0, {1}\nli {3}, 48\nxxswapd %vs4, %vs0\nxxswapd %vs5, %vs1\npmxvi16ger2s 0, %vs4, %vs5, {I2}, {I3}, {I4}\nxxmfacc 0\nxxswapd %vs0, %vs0\nxxswapd %vs1, %vs1\nxxswapd %vs2, %vs2\nxxswapd %vs3, %vs3\nstxvd2x %vs0, {2}, {3}\nli {3}, 32\nstxvd2x %vs3, 0, {2}\nstxvd2x %vs1, {2}, {3}\nli {3}, 16\nstxvd2x %vs2, {2}, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, I2 = const IMM2, I3 = const IMM3, I4 = const IMM4, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("f5") _, options(nostack));
        r0.assume_init().0
    }
}

/// `llvm.ppc.mma.pmxvi16ger2spp`, which becomes `pmxvi16ger2spp`.
///
/// - `IMM3`: 0 to 15
/// - `IMM4`: 0 to 15
/// - `IMM5`: 0 to 3
/// - The CPU must also have: `mma`, `prefix-instrs`
/// - Stable from Rust: 1.95
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.mma.pmxvi16ger2spp", "pmxvi16ger2spp"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn mma_pmxvi16ger2spp<const IMM3: i32, const IMM4: i32, const IMM5: i32>(a0: i1x512, a1: i8x16, a2: i8x16) -> i1x512 {
    const { check(IMM3 >= 0 && IMM3 <= 15, "ppc::mma_pmxvi16ger2spp: IMM3 must be 0 to 15") };
    const { check(IMM4 >= 0 && IMM4 <= 15, "ppc::mma_pmxvi16ger2spp: IMM4 must be 0 to 15") };
    const { check(IMM5 >= 0 && IMM5 <= 3, "ppc::mma_pmxvi16ger2spp: IMM5 must be 0 to 3") };
    #[cfg(all(target_arch = "powerpc64", target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("li {4}, 32\nli {5}, 48\nlxvw4x %vs2, {0}, {4}\nli {6}, 16\nlxvw4x %vs3, {0}, {5}\nlxvw4x %vs1, {0}, {6}\nlxvw4x %vs0, 0, {0}\nlxvw4x %vs4, 0, {1}\nxxmtacc 0\nlxvw4x %vs5, 0, {2}\npmxvi16ger2spp 0, %vs4, %vs5, {I3}, {I4}, {I5}\nxxmfacc 0\nstxvw4x %vs1, {3}, {6}\nstxvw4x %vs3, {3}, {5}\nstxvw4x %vs2, {3}, {4}\nstxvw4x %vs0, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out(reg_nonzero) _, out(reg_nonzero) _, I3 = const IMM3, I4 = const IMM4, I5 = const IMM5, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("f5") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(target_arch = "powerpc64", target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nli {4}, 16\nli {5}, 32\nli {6}, 48\nlxvd2x %vs1, {0}, {4}\nlxvd2x %vs4, {0}, {6}\nxxswapd %vs3, %vs0\nlxvd2x %vs0, {0}, {5}\nlxvd2x %vs5, 0, {2}\nxxswapd %vs2, %vs1\nxxswapd %vs1, %vs0\nxxswapd %vs0, %vs4\nlxvd2x %vs4, 0, {1}\nxxswapd %vs5, %vs5\nxxmtacc 0\nxxswapd %vs4, %vs4\npmxvi16ger2spp 0, %vs4, %vs5, {I3}, {I4}, {I5}\nxxmfacc 0\nxxswapd %vs0, %vs0\nxxswapd %vs1, %vs1\nxxswapd %vs2, %vs2\nxxswapd %vs3, %vs3\nstxvd2x %vs0, {3}, {6}\nstxvd2x %vs1, {3}, {5}\nstxvd2x %vs2, {3}, {4}\nstxvd2x %vs3, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out(reg_nonzero) _, out(reg_nonzero) _, I3 = const IMM3, I4 = const IMM4, I5 = const IMM5, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("f5") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(target_arch = "powerpc")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("li {4}, 32\nli {5}, 48\nli {6}, 16\nlxvw4x %vs2, {0}, {4}\nlxvw4x %vs3, {0}, {5}\nlxvw4x %vs1, {0}, {6}\nlxvw4x %vs0, 0, {0}\nlxvw4x %vs4, 0, {1}\nlxvw4x %vs5, 0, {2}\nxxmtacc 0\npmxvi16ger2spp 0, %vs4, %vs5, {I3}, {I4}, {I5}\nxxmfacc 0\nstxvw4x %vs1, {3}, {6}\nstxvw4x %vs3, {3}, {5}\nstxvw4x %vs2, {3}, {4}\nstxvw4x %vs0, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out(reg_nonzero) _, out(reg_nonzero) _, I3 = const IMM3, I4 = const IMM4, I5 = const IMM5, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("f5") _, options(nostack));
        r0.assume_init().0
    }
}

/// `llvm.ppc.mma.pmxvi4ger8`, which becomes `pmxvi4ger8`.
///
/// - `IMM2`: 0 to 15
/// - `IMM3`: 0 to 15
/// - `IMM4`: 0 to 255
/// - The CPU must also have: `mma`, `prefix-instrs`
/// - Stable from Rust: 1.95
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.mma.pmxvi4ger8", "pmxvi4ger8"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn mma_pmxvi4ger8<const IMM2: i32, const IMM3: i32, const IMM4: i32>(a0: i8x16, a1: i8x16) -> i1x512 {
    const { check(IMM2 >= 0 && IMM2 <= 15, "ppc::mma_pmxvi4ger8: IMM2 must be 0 to 15") };
    const { check(IMM3 >= 0 && IMM3 <= 15, "ppc::mma_pmxvi4ger8: IMM3 must be 0 to 15") };
    const { check(IMM4 >= 0 && IMM4 <= 255, "ppc::mma_pmxvi4ger8: IMM4 must be 0 to 255") };
    #[cfg(any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("lxvw4x %vs4, 0, {0}\nli {3}, 16\nlxvw4x %vs5, 0, {1}\npmxvi4ger8 0, %vs4, %vs5, {I2}, {I3}, {I4}\nxxmfacc 0\nstxvw4x %vs1, {2}, {3}\nli {3}, 48\nstxvw4x %vs3, {2}, {3}\nli {3}, 32\nstxvw4x %vs2, {2}, {3}\nstxvw4x %vs0, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, I2 = const IMM2, I3 = const IMM3, I4 = const IMM4, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("f5") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(target_arch = "powerpc64", target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nlxvd2x %vs1, 0, {1}\nli {3}, 48\nxxswapd %vs4, %vs0\nxxswapd %vs5, %vs1\npmxvi4ger8 0, %vs4, %vs5, {I2}, {I3}, {I4}\nxxmfacc 0\nxxswapd %vs0, %vs0\nxxswapd %vs1, %vs1\nxxswapd %vs2, %vs2\nxxswapd %vs3, %vs3\nstxvd2x %vs0, {2}, {3}\nli {3}, 32\nstxvd2x %vs3, 0, {2}\nstxvd2x %vs1, {2}, {3}\nli {3}, 16\nstxvd2x %vs2, {2}, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, I2 = const IMM2, I3 = const IMM3, I4 = const IMM4, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("f5") _, options(nostack));
        r0.assume_init().0
    }
}

/// `llvm.ppc.mma.pmxvi4ger8pp`, which becomes `pmxvi4ger8pp`.
///
/// - `IMM3`: 0 to 15
/// - `IMM4`: 0 to 15
/// - `IMM5`: 0 to 255
/// - The CPU must also have: `mma`, `prefix-instrs`
/// - Stable from Rust: 1.95
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.mma.pmxvi4ger8pp", "pmxvi4ger8pp"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn mma_pmxvi4ger8pp<const IMM3: i32, const IMM4: i32, const IMM5: i32>(a0: i1x512, a1: i8x16, a2: i8x16) -> i1x512 {
    const { check(IMM3 >= 0 && IMM3 <= 15, "ppc::mma_pmxvi4ger8pp: IMM3 must be 0 to 15") };
    const { check(IMM4 >= 0 && IMM4 <= 15, "ppc::mma_pmxvi4ger8pp: IMM4 must be 0 to 15") };
    const { check(IMM5 >= 0 && IMM5 <= 255, "ppc::mma_pmxvi4ger8pp: IMM5 must be 0 to 255") };
    #[cfg(all(target_arch = "powerpc64", target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("li {4}, 32\nli {5}, 48\nlxvw4x %vs2, {0}, {4}\nli {6}, 16\nlxvw4x %vs3, {0}, {5}\nlxvw4x %vs1, {0}, {6}\nlxvw4x %vs0, 0, {0}\nlxvw4x %vs4, 0, {1}\nxxmtacc 0\nlxvw4x %vs5, 0, {2}\npmxvi4ger8pp 0, %vs4, %vs5, {I3}, {I4}, {I5}\nxxmfacc 0\nstxvw4x %vs1, {3}, {6}\nstxvw4x %vs3, {3}, {5}\nstxvw4x %vs2, {3}, {4}\nstxvw4x %vs0, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out(reg_nonzero) _, out(reg_nonzero) _, I3 = const IMM3, I4 = const IMM4, I5 = const IMM5, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("f5") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(target_arch = "powerpc64", target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nli {4}, 16\nli {5}, 32\nli {6}, 48\nlxvd2x %vs1, {0}, {4}\nlxvd2x %vs4, {0}, {6}\nxxswapd %vs3, %vs0\nlxvd2x %vs0, {0}, {5}\nlxvd2x %vs5, 0, {2}\nxxswapd %vs2, %vs1\nxxswapd %vs1, %vs0\nxxswapd %vs0, %vs4\nlxvd2x %vs4, 0, {1}\nxxswapd %vs5, %vs5\nxxmtacc 0\nxxswapd %vs4, %vs4\npmxvi4ger8pp 0, %vs4, %vs5, {I3}, {I4}, {I5}\nxxmfacc 0\nxxswapd %vs0, %vs0\nxxswapd %vs1, %vs1\nxxswapd %vs2, %vs2\nxxswapd %vs3, %vs3\nstxvd2x %vs0, {3}, {6}\nstxvd2x %vs1, {3}, {5}\nstxvd2x %vs2, {3}, {4}\nstxvd2x %vs3, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out(reg_nonzero) _, out(reg_nonzero) _, I3 = const IMM3, I4 = const IMM4, I5 = const IMM5, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("f5") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(target_arch = "powerpc")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("li {4}, 32\nli {5}, 48\nli {6}, 16\nlxvw4x %vs2, {0}, {4}\nlxvw4x %vs3, {0}, {5}\nlxvw4x %vs1, {0}, {6}\nlxvw4x %vs0, 0, {0}\nlxvw4x %vs4, 0, {1}\nlxvw4x %vs5, 0, {2}\nxxmtacc 0\npmxvi4ger8pp 0, %vs4, %vs5, {I3}, {I4}, {I5}\nxxmfacc 0\nstxvw4x %vs1, {3}, {6}\nstxvw4x %vs3, {3}, {5}\nstxvw4x %vs2, {3}, {4}\nstxvw4x %vs0, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out(reg_nonzero) _, out(reg_nonzero) _, I3 = const IMM3, I4 = const IMM4, I5 = const IMM5, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("f5") _, options(nostack));
        r0.assume_init().0
    }
}

/// `llvm.ppc.mma.pmxvi8ger4`, which becomes `pmxvi8ger4`.
///
/// - `IMM2`: 0 to 15
/// - `IMM3`: 0 to 15
/// - `IMM4`: 0 to 15
/// - The CPU must also have: `mma`, `prefix-instrs`
/// - Stable from Rust: 1.95
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.mma.pmxvi8ger4", "pmxvi8ger4"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn mma_pmxvi8ger4<const IMM2: i32, const IMM3: i32, const IMM4: i32>(a0: i8x16, a1: i8x16) -> i1x512 {
    const { check(IMM2 >= 0 && IMM2 <= 15, "ppc::mma_pmxvi8ger4: IMM2 must be 0 to 15") };
    const { check(IMM3 >= 0 && IMM3 <= 15, "ppc::mma_pmxvi8ger4: IMM3 must be 0 to 15") };
    const { check(IMM4 >= 0 && IMM4 <= 15, "ppc::mma_pmxvi8ger4: IMM4 must be 0 to 15") };
    #[cfg(any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("lxvw4x %vs4, 0, {0}\nli {3}, 16\nlxvw4x %vs5, 0, {1}\npmxvi8ger4 0, %vs4, %vs5, {I2}, {I3}, {I4}\nxxmfacc 0\nstxvw4x %vs1, {2}, {3}\nli {3}, 48\nstxvw4x %vs3, {2}, {3}\nli {3}, 32\nstxvw4x %vs2, {2}, {3}\nstxvw4x %vs0, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, I2 = const IMM2, I3 = const IMM3, I4 = const IMM4, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("f5") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(target_arch = "powerpc64", target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nlxvd2x %vs1, 0, {1}\nli {3}, 48\nxxswapd %vs4, %vs0\nxxswapd %vs5, %vs1\npmxvi8ger4 0, %vs4, %vs5, {I2}, {I3}, {I4}\nxxmfacc 0\nxxswapd %vs0, %vs0\nxxswapd %vs1, %vs1\nxxswapd %vs2, %vs2\nxxswapd %vs3, %vs3\nstxvd2x %vs0, {2}, {3}\nli {3}, 32\nstxvd2x %vs3, 0, {2}\nstxvd2x %vs1, {2}, {3}\nli {3}, 16\nstxvd2x %vs2, {2}, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, I2 = const IMM2, I3 = const IMM3, I4 = const IMM4, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("f5") _, options(nostack));
        r0.assume_init().0
    }
}

/// `llvm.ppc.mma.pmxvi8ger4pp`, which becomes `pmxvi8ger4pp`.
///
/// - `IMM3`: 0 to 15
/// - `IMM4`: 0 to 15
/// - `IMM5`: 0 to 15
/// - The CPU must also have: `mma`, `prefix-instrs`
/// - Stable from Rust: 1.95
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.mma.pmxvi8ger4pp", "pmxvi8ger4pp"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn mma_pmxvi8ger4pp<const IMM3: i32, const IMM4: i32, const IMM5: i32>(a0: i1x512, a1: i8x16, a2: i8x16) -> i1x512 {
    const { check(IMM3 >= 0 && IMM3 <= 15, "ppc::mma_pmxvi8ger4pp: IMM3 must be 0 to 15") };
    const { check(IMM4 >= 0 && IMM4 <= 15, "ppc::mma_pmxvi8ger4pp: IMM4 must be 0 to 15") };
    const { check(IMM5 >= 0 && IMM5 <= 15, "ppc::mma_pmxvi8ger4pp: IMM5 must be 0 to 15") };
    #[cfg(all(target_arch = "powerpc64", target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("li {4}, 32\nli {5}, 48\nlxvw4x %vs2, {0}, {4}\nli {6}, 16\nlxvw4x %vs3, {0}, {5}\nlxvw4x %vs1, {0}, {6}\nlxvw4x %vs0, 0, {0}\nlxvw4x %vs4, 0, {1}\nxxmtacc 0\nlxvw4x %vs5, 0, {2}\npmxvi8ger4pp 0, %vs4, %vs5, {I3}, {I4}, {I5}\nxxmfacc 0\nstxvw4x %vs1, {3}, {6}\nstxvw4x %vs3, {3}, {5}\nstxvw4x %vs2, {3}, {4}\nstxvw4x %vs0, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out(reg_nonzero) _, out(reg_nonzero) _, I3 = const IMM3, I4 = const IMM4, I5 = const IMM5, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("f5") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(target_arch = "powerpc64", target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nli {4}, 16\nli {5}, 32\nli {6}, 48\nlxvd2x %vs1, {0}, {4}\nlxvd2x %vs4, {0}, {6}\nxxswapd %vs3, %vs0\nlxvd2x %vs0, {0}, {5}\nlxvd2x %vs5, 0, {2}\nxxswapd %vs2, %vs1\nxxswapd %vs1, %vs0\nxxswapd %vs0, %vs4\nlxvd2x %vs4, 0, {1}\nxxswapd %vs5, %vs5\nxxmtacc 0\nxxswapd %vs4, %vs4\npmxvi8ger4pp 0, %vs4, %vs5, {I3}, {I4}, {I5}\nxxmfacc 0\nxxswapd %vs0, %vs0\nxxswapd %vs1, %vs1\nxxswapd %vs2, %vs2\nxxswapd %vs3, %vs3\nstxvd2x %vs0, {3}, {6}\nstxvd2x %vs1, {3}, {5}\nstxvd2x %vs2, {3}, {4}\nstxvd2x %vs3, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out(reg_nonzero) _, out(reg_nonzero) _, I3 = const IMM3, I4 = const IMM4, I5 = const IMM5, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("f5") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(target_arch = "powerpc")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("li {4}, 32\nli {5}, 48\nli {6}, 16\nlxvw4x %vs2, {0}, {4}\nlxvw4x %vs3, {0}, {5}\nlxvw4x %vs1, {0}, {6}\nlxvw4x %vs0, 0, {0}\nlxvw4x %vs4, 0, {1}\nlxvw4x %vs5, 0, {2}\nxxmtacc 0\npmxvi8ger4pp 0, %vs4, %vs5, {I3}, {I4}, {I5}\nxxmfacc 0\nstxvw4x %vs1, {3}, {6}\nstxvw4x %vs3, {3}, {5}\nstxvw4x %vs2, {3}, {4}\nstxvw4x %vs0, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out(reg_nonzero) _, out(reg_nonzero) _, I3 = const IMM3, I4 = const IMM4, I5 = const IMM5, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("f5") _, options(nostack));
        r0.assume_init().0
    }
}

/// `llvm.ppc.mma.pmxvi8ger4spp`, which becomes `pmxvi8ger4spp`.
///
/// - `IMM3`: 0 to 15
/// - `IMM4`: 0 to 15
/// - `IMM5`: 0 to 3
/// - The CPU must also have: `mma`, `prefix-instrs`
/// - Stable from Rust: 1.95
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.mma.pmxvi8ger4spp", "pmxvi8ger4spp"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn mma_pmxvi8ger4spp<const IMM3: i32, const IMM4: i32, const IMM5: i32>(a0: i1x512, a1: i8x16, a2: i8x16) -> i1x512 {
    const { check(IMM3 >= 0 && IMM3 <= 15, "ppc::mma_pmxvi8ger4spp: IMM3 must be 0 to 15") };
    const { check(IMM4 >= 0 && IMM4 <= 15, "ppc::mma_pmxvi8ger4spp: IMM4 must be 0 to 15") };
    const { check(IMM5 >= 0 && IMM5 <= 3, "ppc::mma_pmxvi8ger4spp: IMM5 must be 0 to 3") };
    #[cfg(all(target_arch = "powerpc64", target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("li {4}, 32\nli {5}, 48\nlxvw4x %vs2, {0}, {4}\nli {6}, 16\nlxvw4x %vs3, {0}, {5}\nlxvw4x %vs1, {0}, {6}\nlxvw4x %vs0, 0, {0}\nlxvw4x %vs4, 0, {1}\nxxmtacc 0\nlxvw4x %vs5, 0, {2}\npmxvi8ger4spp 0, %vs4, %vs5, {I3}, {I4}, {I5}\nxxmfacc 0\nstxvw4x %vs1, {3}, {6}\nstxvw4x %vs3, {3}, {5}\nstxvw4x %vs2, {3}, {4}\nstxvw4x %vs0, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out(reg_nonzero) _, out(reg_nonzero) _, I3 = const IMM3, I4 = const IMM4, I5 = const IMM5, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("f5") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(target_arch = "powerpc64", target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nli {4}, 16\nli {5}, 32\nli {6}, 48\nlxvd2x %vs1, {0}, {4}\nlxvd2x %vs4, {0}, {6}\nxxswapd %vs3, %vs0\nlxvd2x %vs0, {0}, {5}\nlxvd2x %vs5, 0, {2}\nxxswapd %vs2, %vs1\nxxswapd %vs1, %vs0\nxxswapd %vs0, %vs4\nlxvd2x %vs4, 0, {1}\nxxswapd %vs5, %vs5\nxxmtacc 0\nxxswapd %vs4, %vs4\npmxvi8ger4spp 0, %vs4, %vs5, {I3}, {I4}, {I5}\nxxmfacc 0\nxxswapd %vs0, %vs0\nxxswapd %vs1, %vs1\nxxswapd %vs2, %vs2\nxxswapd %vs3, %vs3\nstxvd2x %vs0, {3}, {6}\nstxvd2x %vs1, {3}, {5}\nstxvd2x %vs2, {3}, {4}\nstxvd2x %vs3, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out(reg_nonzero) _, out(reg_nonzero) _, I3 = const IMM3, I4 = const IMM4, I5 = const IMM5, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("f5") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(target_arch = "powerpc")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("li {4}, 32\nli {5}, 48\nli {6}, 16\nlxvw4x %vs2, {0}, {4}\nlxvw4x %vs3, {0}, {5}\nlxvw4x %vs1, {0}, {6}\nlxvw4x %vs0, 0, {0}\nlxvw4x %vs4, 0, {1}\nlxvw4x %vs5, 0, {2}\nxxmtacc 0\npmxvi8ger4spp 0, %vs4, %vs5, {I3}, {I4}, {I5}\nxxmfacc 0\nstxvw4x %vs1, {3}, {6}\nstxvw4x %vs3, {3}, {5}\nstxvw4x %vs2, {3}, {4}\nstxvw4x %vs0, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out(reg_nonzero) _, out(reg_nonzero) _, I3 = const IMM3, I4 = const IMM4, I5 = const IMM5, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("f5") _, options(nostack));
        r0.assume_init().0
    }
}

/// `llvm.ppc.mma.xvbf16ger2`, which becomes `xvbf16ger2`.
///
/// - The CPU must also have: `mma`
/// - Stable from Rust: 1.95
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.mma.xvbf16ger2", "xvbf16ger2"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn mma_xvbf16ger2(a0: i8x16, a1: i8x16) -> i1x512 {
    #[cfg(any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("lxvw4x %vs4, 0, {0}\nli {3}, 16\nlxvw4x %vs5, 0, {1}\nxvbf16ger2 0, %vs4, %vs5\nxxmfacc 0\nstxvw4x %vs1, {2}, {3}\nli {3}, 48\nstxvw4x %vs3, {2}, {3}\nli {3}, 32\nstxvw4x %vs2, {2}, {3}\nstxvw4x %vs0, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("f5") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(target_arch = "powerpc64", target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nlxvd2x %vs1, 0, {1}\nli {3}, 48\nxxswapd %vs4, %vs0\nxxswapd %vs5, %vs1\nxvbf16ger2 0, %vs4, %vs5\nxxmfacc 0\nxxswapd %vs0, %vs0\nxxswapd %vs1, %vs1\nxxswapd %vs2, %vs2\nxxswapd %vs3, %vs3\nstxvd2x %vs0, {2}, {3}\nli {3}, 32\nstxvd2x %vs3, 0, {2}\nstxvd2x %vs1, {2}, {3}\nli {3}, 16\nstxvd2x %vs2, {2}, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("f5") _, options(nostack));
        r0.assume_init().0
    }
}

/// `llvm.ppc.mma.xvbf16ger2nn`, which becomes `xvbf16ger2nn`.
///
/// - The CPU must also have: `mma`
/// - Stable from Rust: 1.95
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.mma.xvbf16ger2nn", "xvbf16ger2nn"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn mma_xvbf16ger2nn(a0: i1x512, a1: i8x16, a2: i8x16) -> i1x512 {
    #[cfg(all(target_arch = "powerpc64", target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("li {4}, 32\nli {5}, 48\nlxvw4x %vs2, {0}, {4}\nli {6}, 16\nlxvw4x %vs3, {0}, {5}\nlxvw4x %vs1, {0}, {6}\nlxvw4x %vs0, 0, {0}\nlxvw4x %vs4, 0, {1}\nxxmtacc 0\nlxvw4x %vs5, 0, {2}\nxvbf16ger2nn 0, %vs4, %vs5\nxxmfacc 0\nstxvw4x %vs1, {3}, {6}\nstxvw4x %vs3, {3}, {5}\nstxvw4x %vs2, {3}, {4}\nstxvw4x %vs0, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out(reg_nonzero) _, out(reg_nonzero) _, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("f5") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(target_arch = "powerpc64", target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nli {4}, 16\nli {5}, 32\nli {6}, 48\nlxvd2x %vs1, {0}, {4}\nlxvd2x %vs4, {0}, {6}\nxxswapd %vs3, %vs0\nlxvd2x %vs0, {0}, {5}\nlxvd2x %vs5, 0, {2}\nxxswapd %vs2, %vs1\nxxswapd %vs1, %vs0\nxxswapd %vs0, %vs4\nlxvd2x %vs4, 0, {1}\nxxswapd %vs5, %vs5\nxxmtacc 0\nxxswapd %vs4, %vs4\nxvbf16ger2nn 0, %vs4, %vs5\nxxmfacc 0\nxxswapd %vs0, %vs0\nxxswapd %vs1, %vs1\nxxswapd %vs2, %vs2\nxxswapd %vs3, %vs3\nstxvd2x %vs0, {3}, {6}\nstxvd2x %vs1, {3}, {5}\nstxvd2x %vs2, {3}, {4}\nstxvd2x %vs3, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out(reg_nonzero) _, out(reg_nonzero) _, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("f5") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(target_arch = "powerpc")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("li {4}, 32\nli {5}, 48\nli {6}, 16\nlxvw4x %vs2, {0}, {4}\nlxvw4x %vs3, {0}, {5}\nlxvw4x %vs1, {0}, {6}\nlxvw4x %vs0, 0, {0}\nlxvw4x %vs4, 0, {1}\nlxvw4x %vs5, 0, {2}\nxxmtacc 0\nxvbf16ger2nn 0, %vs4, %vs5\nxxmfacc 0\nstxvw4x %vs1, {3}, {6}\nstxvw4x %vs3, {3}, {5}\nstxvw4x %vs2, {3}, {4}\nstxvw4x %vs0, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out(reg_nonzero) _, out(reg_nonzero) _, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("f5") _, options(nostack));
        r0.assume_init().0
    }
}

/// `llvm.ppc.mma.xvbf16ger2np`, which becomes `xvbf16ger2np`.
///
/// - The CPU must also have: `mma`
/// - Stable from Rust: 1.95
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.mma.xvbf16ger2np", "xvbf16ger2np"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn mma_xvbf16ger2np(a0: i1x512, a1: i8x16, a2: i8x16) -> i1x512 {
    #[cfg(all(target_arch = "powerpc64", target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("li {4}, 32\nli {5}, 48\nlxvw4x %vs2, {0}, {4}\nli {6}, 16\nlxvw4x %vs3, {0}, {5}\nlxvw4x %vs1, {0}, {6}\nlxvw4x %vs0, 0, {0}\nlxvw4x %vs4, 0, {1}\nxxmtacc 0\nlxvw4x %vs5, 0, {2}\nxvbf16ger2np 0, %vs4, %vs5\nxxmfacc 0\nstxvw4x %vs1, {3}, {6}\nstxvw4x %vs3, {3}, {5}\nstxvw4x %vs2, {3}, {4}\nstxvw4x %vs0, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out(reg_nonzero) _, out(reg_nonzero) _, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("f5") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(target_arch = "powerpc64", target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nli {4}, 16\nli {5}, 32\nli {6}, 48\nlxvd2x %vs1, {0}, {4}\nlxvd2x %vs4, {0}, {6}\nxxswapd %vs3, %vs0\nlxvd2x %vs0, {0}, {5}\nlxvd2x %vs5, 0, {2}\nxxswapd %vs2, %vs1\nxxswapd %vs1, %vs0\nxxswapd %vs0, %vs4\nlxvd2x %vs4, 0, {1}\nxxswapd %vs5, %vs5\nxxmtacc 0\nxxswapd %vs4, %vs4\nxvbf16ger2np 0, %vs4, %vs5\nxxmfacc 0\nxxswapd %vs0, %vs0\nxxswapd %vs1, %vs1\nxxswapd %vs2, %vs2\nxxswapd %vs3, %vs3\nstxvd2x %vs0, {3}, {6}\nstxvd2x %vs1, {3}, {5}\nstxvd2x %vs2, {3}, {4}\nstxvd2x %vs3, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out(reg_nonzero) _, out(reg_nonzero) _, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("f5") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(target_arch = "powerpc")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("li {4}, 32\nli {5}, 48\nli {6}, 16\nlxvw4x %vs2, {0}, {4}\nlxvw4x %vs3, {0}, {5}\nlxvw4x %vs1, {0}, {6}\nlxvw4x %vs0, 0, {0}\nlxvw4x %vs4, 0, {1}\nlxvw4x %vs5, 0, {2}\nxxmtacc 0\nxvbf16ger2np 0, %vs4, %vs5\nxxmfacc 0\nstxvw4x %vs1, {3}, {6}\nstxvw4x %vs3, {3}, {5}\nstxvw4x %vs2, {3}, {4}\nstxvw4x %vs0, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out(reg_nonzero) _, out(reg_nonzero) _, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("f5") _, options(nostack));
        r0.assume_init().0
    }
}

/// `llvm.ppc.mma.xvbf16ger2pn`, which becomes `xvbf16ger2pn`.
///
/// - The CPU must also have: `mma`
/// - Stable from Rust: 1.95
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.mma.xvbf16ger2pn", "xvbf16ger2pn"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn mma_xvbf16ger2pn(a0: i1x512, a1: i8x16, a2: i8x16) -> i1x512 {
    #[cfg(all(target_arch = "powerpc64", target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("li {4}, 32\nli {5}, 48\nlxvw4x %vs2, {0}, {4}\nli {6}, 16\nlxvw4x %vs3, {0}, {5}\nlxvw4x %vs1, {0}, {6}\nlxvw4x %vs0, 0, {0}\nlxvw4x %vs4, 0, {1}\nxxmtacc 0\nlxvw4x %vs5, 0, {2}\nxvbf16ger2pn 0, %vs4, %vs5\nxxmfacc 0\nstxvw4x %vs1, {3}, {6}\nstxvw4x %vs3, {3}, {5}\nstxvw4x %vs2, {3}, {4}\nstxvw4x %vs0, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out(reg_nonzero) _, out(reg_nonzero) _, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("f5") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(target_arch = "powerpc64", target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nli {4}, 16\nli {5}, 32\nli {6}, 48\nlxvd2x %vs1, {0}, {4}\nlxvd2x %vs4, {0}, {6}\nxxswapd %vs3, %vs0\nlxvd2x %vs0, {0}, {5}\nlxvd2x %vs5, 0, {2}\nxxswapd %vs2, %vs1\nxxswapd %vs1, %vs0\nxxswapd %vs0, %vs4\nlxvd2x %vs4, 0, {1}\nxxswapd %vs5, %vs5\nxxmtacc 0\nxxswapd %vs4, %vs4\nxvbf16ger2pn 0, %vs4, %vs5\nxxmfacc 0\nxxswapd %vs0, %vs0\nxxswapd %vs1, %vs1\nxxswapd %vs2, %vs2\nxxswapd %vs3, %vs3\nstxvd2x %vs0, {3}, {6}\nstxvd2x %vs1, {3}, {5}\nstxvd2x %vs2, {3}, {4}\nstxvd2x %vs3, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out(reg_nonzero) _, out(reg_nonzero) _, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("f5") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(target_arch = "powerpc")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("li {4}, 32\nli {5}, 48\nli {6}, 16\nlxvw4x %vs2, {0}, {4}\nlxvw4x %vs3, {0}, {5}\nlxvw4x %vs1, {0}, {6}\nlxvw4x %vs0, 0, {0}\nlxvw4x %vs4, 0, {1}\nlxvw4x %vs5, 0, {2}\nxxmtacc 0\nxvbf16ger2pn 0, %vs4, %vs5\nxxmfacc 0\nstxvw4x %vs1, {3}, {6}\nstxvw4x %vs3, {3}, {5}\nstxvw4x %vs2, {3}, {4}\nstxvw4x %vs0, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out(reg_nonzero) _, out(reg_nonzero) _, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("f5") _, options(nostack));
        r0.assume_init().0
    }
}

/// `llvm.ppc.mma.xvbf16ger2pp`, which becomes `xvbf16ger2pp`.
///
/// - The CPU must also have: `mma`
/// - Stable from Rust: 1.95
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.mma.xvbf16ger2pp", "xvbf16ger2pp"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn mma_xvbf16ger2pp(a0: i1x512, a1: i8x16, a2: i8x16) -> i1x512 {
    #[cfg(all(target_arch = "powerpc64", target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("li {4}, 32\nli {5}, 48\nlxvw4x %vs2, {0}, {4}\nli {6}, 16\nlxvw4x %vs3, {0}, {5}\nlxvw4x %vs1, {0}, {6}\nlxvw4x %vs0, 0, {0}\nlxvw4x %vs4, 0, {1}\nxxmtacc 0\nlxvw4x %vs5, 0, {2}\nxvbf16ger2pp 0, %vs4, %vs5\nxxmfacc 0\nstxvw4x %vs1, {3}, {6}\nstxvw4x %vs3, {3}, {5}\nstxvw4x %vs2, {3}, {4}\nstxvw4x %vs0, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out(reg_nonzero) _, out(reg_nonzero) _, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("f5") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(target_arch = "powerpc64", target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nli {4}, 16\nli {5}, 32\nli {6}, 48\nlxvd2x %vs1, {0}, {4}\nlxvd2x %vs4, {0}, {6}\nxxswapd %vs3, %vs0\nlxvd2x %vs0, {0}, {5}\nlxvd2x %vs5, 0, {2}\nxxswapd %vs2, %vs1\nxxswapd %vs1, %vs0\nxxswapd %vs0, %vs4\nlxvd2x %vs4, 0, {1}\nxxswapd %vs5, %vs5\nxxmtacc 0\nxxswapd %vs4, %vs4\nxvbf16ger2pp 0, %vs4, %vs5\nxxmfacc 0\nxxswapd %vs0, %vs0\nxxswapd %vs1, %vs1\nxxswapd %vs2, %vs2\nxxswapd %vs3, %vs3\nstxvd2x %vs0, {3}, {6}\nstxvd2x %vs1, {3}, {5}\nstxvd2x %vs2, {3}, {4}\nstxvd2x %vs3, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out(reg_nonzero) _, out(reg_nonzero) _, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("f5") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(target_arch = "powerpc")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("li {4}, 32\nli {5}, 48\nli {6}, 16\nlxvw4x %vs2, {0}, {4}\nlxvw4x %vs3, {0}, {5}\nlxvw4x %vs1, {0}, {6}\nlxvw4x %vs0, 0, {0}\nlxvw4x %vs4, 0, {1}\nlxvw4x %vs5, 0, {2}\nxxmtacc 0\nxvbf16ger2pp 0, %vs4, %vs5\nxxmfacc 0\nstxvw4x %vs1, {3}, {6}\nstxvw4x %vs3, {3}, {5}\nstxvw4x %vs2, {3}, {4}\nstxvw4x %vs0, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out(reg_nonzero) _, out(reg_nonzero) _, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("f5") _, options(nostack));
        r0.assume_init().0
    }
}

/// `llvm.ppc.mma.xvf16ger2`, which becomes `xvf16ger2`.
///
/// - The CPU must also have: `mma`
/// - Stable from Rust: 1.95
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.mma.xvf16ger2", "xvf16ger2"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn mma_xvf16ger2(a0: i8x16, a1: i8x16) -> i1x512 {
    #[cfg(any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("lxvw4x %vs4, 0, {0}\nli {3}, 16\nlxvw4x %vs5, 0, {1}\nxvf16ger2 0, %vs4, %vs5\nxxmfacc 0\nstxvw4x %vs1, {2}, {3}\nli {3}, 48\nstxvw4x %vs3, {2}, {3}\nli {3}, 32\nstxvw4x %vs2, {2}, {3}\nstxvw4x %vs0, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("f5") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(target_arch = "powerpc64", target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nlxvd2x %vs1, 0, {1}\nli {3}, 48\nxxswapd %vs4, %vs0\nxxswapd %vs5, %vs1\nxvf16ger2 0, %vs4, %vs5\nxxmfacc 0\nxxswapd %vs0, %vs0\nxxswapd %vs1, %vs1\nxxswapd %vs2, %vs2\nxxswapd %vs3, %vs3\nstxvd2x %vs0, {2}, {3}\nli {3}, 32\nstxvd2x %vs3, 0, {2}\nstxvd2x %vs1, {2}, {3}\nli {3}, 16\nstxvd2x %vs2, {2}, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("f5") _, options(nostack));
        r0.assume_init().0
    }
}

/// `llvm.ppc.mma.xvf16ger2nn`, which becomes `xvf16ger2nn`.
///
/// - The CPU must also have: `mma`
/// - Stable from Rust: 1.95
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.mma.xvf16ger2nn", "xvf16ger2nn"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn mma_xvf16ger2nn(a0: i1x512, a1: i8x16, a2: i8x16) -> i1x512 {
    #[cfg(all(target_arch = "powerpc64", target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("li {4}, 32\nli {5}, 48\nlxvw4x %vs2, {0}, {4}\nli {6}, 16\nlxvw4x %vs3, {0}, {5}\nlxvw4x %vs1, {0}, {6}\nlxvw4x %vs0, 0, {0}\nlxvw4x %vs4, 0, {1}\nxxmtacc 0\nlxvw4x %vs5, 0, {2}\nxvf16ger2nn 0, %vs4, %vs5\nxxmfacc 0\nstxvw4x %vs1, {3}, {6}\nstxvw4x %vs3, {3}, {5}\nstxvw4x %vs2, {3}, {4}\nstxvw4x %vs0, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out(reg_nonzero) _, out(reg_nonzero) _, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("f5") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(target_arch = "powerpc64", target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nli {4}, 16\nli {5}, 32\nli {6}, 48\nlxvd2x %vs1, {0}, {4}\nlxvd2x %vs4, {0}, {6}\nxxswapd %vs3, %vs0\nlxvd2x %vs0, {0}, {5}\nlxvd2x %vs5, 0, {2}\nxxswapd %vs2, %vs1\nxxswapd %vs1, %vs0\nxxswapd %vs0, %vs4\nlxvd2x %vs4, 0, {1}\nxxswapd %vs5, %vs5\nxxmtacc 0\nxxswapd %vs4, %vs4\nxvf16ger2nn 0, %vs4, %vs5\nxxmfacc 0\nxxswapd %vs0, %vs0\nxxswapd %vs1, %vs1\nxxswapd %vs2, %vs2\nxxswapd %vs3, %vs3\nstxvd2x %vs0, {3}, {6}\nstxvd2x %vs1, {3}, {5}\nstxvd2x %vs2, {3}, {4}\nstxvd2x %vs3, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out(reg_nonzero) _, out(reg_nonzero) _, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("f5") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(target_arch = "powerpc")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("li {4}, 32\nli {5}, 48\nli {6}, 16\nlxvw4x %vs2, {0}, {4}\nlxvw4x %vs3, {0}, {5}\nlxvw4x %vs1, {0}, {6}\nlxvw4x %vs0, 0, {0}\nlxvw4x %vs4, 0, {1}\nlxvw4x %vs5, 0, {2}\nxxmtacc 0\nxvf16ger2nn 0, %vs4, %vs5\nxxmfacc 0\nstxvw4x %vs1, {3}, {6}\nstxvw4x %vs3, {3}, {5}\nstxvw4x %vs2, {3}, {4}\nstxvw4x %vs0, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out(reg_nonzero) _, out(reg_nonzero) _, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("f5") _, options(nostack));
        r0.assume_init().0
    }
}

/// `llvm.ppc.mma.xvf16ger2np`, which becomes `xvf16ger2np`.
///
/// - The CPU must also have: `mma`
/// - Stable from Rust: 1.95
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.mma.xvf16ger2np", "xvf16ger2np"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn mma_xvf16ger2np(a0: i1x512, a1: i8x16, a2: i8x16) -> i1x512 {
    #[cfg(all(target_arch = "powerpc64", target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("li {4}, 32\nli {5}, 48\nlxvw4x %vs2, {0}, {4}\nli {6}, 16\nlxvw4x %vs3, {0}, {5}\nlxvw4x %vs1, {0}, {6}\nlxvw4x %vs0, 0, {0}\nlxvw4x %vs4, 0, {1}\nxxmtacc 0\nlxvw4x %vs5, 0, {2}\nxvf16ger2np 0, %vs4, %vs5\nxxmfacc 0\nstxvw4x %vs1, {3}, {6}\nstxvw4x %vs3, {3}, {5}\nstxvw4x %vs2, {3}, {4}\nstxvw4x %vs0, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out(reg_nonzero) _, out(reg_nonzero) _, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("f5") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(target_arch = "powerpc64", target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nli {4}, 16\nli {5}, 32\nli {6}, 48\nlxvd2x %vs1, {0}, {4}\nlxvd2x %vs4, {0}, {6}\nxxswapd %vs3, %vs0\nlxvd2x %vs0, {0}, {5}\nlxvd2x %vs5, 0, {2}\nxxswapd %vs2, %vs1\nxxswapd %vs1, %vs0\nxxswapd %vs0, %vs4\nlxvd2x %vs4, 0, {1}\nxxswapd %vs5, %vs5\nxxmtacc 0\nxxswapd %vs4, %vs4\nxvf16ger2np 0, %vs4, %vs5\nxxmfacc 0\nxxswapd %vs0, %vs0\nxxswapd %vs1, %vs1\nxxswapd %vs2, %vs2\nxxswapd %vs3, %vs3\nstxvd2x %vs0, {3}, {6}\nstxvd2x %vs1, {3}, {5}\nstxvd2x %vs2, {3}, {4}\nstxvd2x %vs3, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out(reg_nonzero) _, out(reg_nonzero) _, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("f5") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(target_arch = "powerpc")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("li {4}, 32\nli {5}, 48\nli {6}, 16\nlxvw4x %vs2, {0}, {4}\nlxvw4x %vs3, {0}, {5}\nlxvw4x %vs1, {0}, {6}\nlxvw4x %vs0, 0, {0}\nlxvw4x %vs4, 0, {1}\nlxvw4x %vs5, 0, {2}\nxxmtacc 0\nxvf16ger2np 0, %vs4, %vs5\nxxmfacc 0\nstxvw4x %vs1, {3}, {6}\nstxvw4x %vs3, {3}, {5}\nstxvw4x %vs2, {3}, {4}\nstxvw4x %vs0, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out(reg_nonzero) _, out(reg_nonzero) _, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("f5") _, options(nostack));
        r0.assume_init().0
    }
}

/// `llvm.ppc.mma.xvf16ger2pn`, which becomes `xvf16ger2pn`.
///
/// - The CPU must also have: `mma`
/// - Stable from Rust: 1.95
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.mma.xvf16ger2pn", "xvf16ger2pn"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn mma_xvf16ger2pn(a0: i1x512, a1: i8x16, a2: i8x16) -> i1x512 {
    #[cfg(all(target_arch = "powerpc64", target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("li {4}, 32\nli {5}, 48\nlxvw4x %vs2, {0}, {4}\nli {6}, 16\nlxvw4x %vs3, {0}, {5}\nlxvw4x %vs1, {0}, {6}\nlxvw4x %vs0, 0, {0}\nlxvw4x %vs4, 0, {1}\nxxmtacc 0\nlxvw4x %vs5, 0, {2}\nxvf16ger2pn 0, %vs4, %vs5\nxxmfacc 0\nstxvw4x %vs1, {3}, {6}\nstxvw4x %vs3, {3}, {5}\nstxvw4x %vs2, {3}, {4}\nstxvw4x %vs0, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out(reg_nonzero) _, out(reg_nonzero) _, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("f5") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(target_arch = "powerpc64", target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nli {4}, 16\nli {5}, 32\nli {6}, 48\nlxvd2x %vs1, {0}, {4}\nlxvd2x %vs4, {0}, {6}\nxxswapd %vs3, %vs0\nlxvd2x %vs0, {0}, {5}\nlxvd2x %vs5, 0, {2}\nxxswapd %vs2, %vs1\nxxswapd %vs1, %vs0\nxxswapd %vs0, %vs4\nlxvd2x %vs4, 0, {1}\nxxswapd %vs5, %vs5\nxxmtacc 0\nxxswapd %vs4, %vs4\nxvf16ger2pn 0, %vs4, %vs5\nxxmfacc 0\nxxswapd %vs0, %vs0\nxxswapd %vs1, %vs1\nxxswapd %vs2, %vs2\nxxswapd %vs3, %vs3\nstxvd2x %vs0, {3}, {6}\nstxvd2x %vs1, {3}, {5}\nstxvd2x %vs2, {3}, {4}\nstxvd2x %vs3, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out(reg_nonzero) _, out(reg_nonzero) _, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("f5") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(target_arch = "powerpc")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("li {4}, 32\nli {5}, 48\nli {6}, 16\nlxvw4x %vs2, {0}, {4}\nlxvw4x %vs3, {0}, {5}\nlxvw4x %vs1, {0}, {6}\nlxvw4x %vs0, 0, {0}\nlxvw4x %vs4, 0, {1}\nlxvw4x %vs5, 0, {2}\nxxmtacc 0\nxvf16ger2pn 0, %vs4, %vs5\nxxmfacc 0\nstxvw4x %vs1, {3}, {6}\nstxvw4x %vs3, {3}, {5}\nstxvw4x %vs2, {3}, {4}\nstxvw4x %vs0, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out(reg_nonzero) _, out(reg_nonzero) _, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("f5") _, options(nostack));
        r0.assume_init().0
    }
}

/// `llvm.ppc.mma.xvf16ger2pp`, which becomes `xvf16ger2pp`.
///
/// - The CPU must also have: `mma`
/// - Stable from Rust: 1.95
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.mma.xvf16ger2pp", "xvf16ger2pp"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn mma_xvf16ger2pp(a0: i1x512, a1: i8x16, a2: i8x16) -> i1x512 {
    #[cfg(all(target_arch = "powerpc64", target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("li {4}, 32\nli {5}, 48\nlxvw4x %vs2, {0}, {4}\nli {6}, 16\nlxvw4x %vs3, {0}, {5}\nlxvw4x %vs1, {0}, {6}\nlxvw4x %vs0, 0, {0}\nlxvw4x %vs4, 0, {1}\nxxmtacc 0\nlxvw4x %vs5, 0, {2}\nxvf16ger2pp 0, %vs4, %vs5\nxxmfacc 0\nstxvw4x %vs1, {3}, {6}\nstxvw4x %vs3, {3}, {5}\nstxvw4x %vs2, {3}, {4}\nstxvw4x %vs0, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out(reg_nonzero) _, out(reg_nonzero) _, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("f5") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(target_arch = "powerpc64", target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nli {4}, 16\nli {5}, 32\nli {6}, 48\nlxvd2x %vs1, {0}, {4}\nlxvd2x %vs4, {0}, {6}\nxxswapd %vs3, %vs0\nlxvd2x %vs0, {0}, {5}\nlxvd2x %vs5, 0, {2}\nxxswapd %vs2, %vs1\nxxswapd %vs1, %vs0\nxxswapd %vs0, %vs4\nlxvd2x %vs4, 0, {1}\nxxswapd %vs5, %vs5\nxxmtacc 0\nxxswapd %vs4, %vs4\nxvf16ger2pp 0, %vs4, %vs5\nxxmfacc 0\nxxswapd %vs0, %vs0\nxxswapd %vs1, %vs1\nxxswapd %vs2, %vs2\nxxswapd %vs3, %vs3\nstxvd2x %vs0, {3}, {6}\nstxvd2x %vs1, {3}, {5}\nstxvd2x %vs2, {3}, {4}\nstxvd2x %vs3, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out(reg_nonzero) _, out(reg_nonzero) _, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("f5") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(target_arch = "powerpc")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("li {4}, 32\nli {5}, 48\nli {6}, 16\nlxvw4x %vs2, {0}, {4}\nlxvw4x %vs3, {0}, {5}\nlxvw4x %vs1, {0}, {6}\nlxvw4x %vs0, 0, {0}\nlxvw4x %vs4, 0, {1}\nlxvw4x %vs5, 0, {2}\nxxmtacc 0\nxvf16ger2pp 0, %vs4, %vs5\nxxmfacc 0\nstxvw4x %vs1, {3}, {6}\nstxvw4x %vs3, {3}, {5}\nstxvw4x %vs2, {3}, {4}\nstxvw4x %vs0, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out(reg_nonzero) _, out(reg_nonzero) _, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("f5") _, options(nostack));
        r0.assume_init().0
    }
}

/// `llvm.ppc.mma.xvf32ger`, which becomes `xvf32ger`.
///
/// - The CPU must also have: `mma`
/// - Stable from Rust: 1.95
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.mma.xvf32ger", "xvf32ger"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn mma_xvf32ger(a0: i8x16, a1: i8x16) -> i1x512 {
    #[cfg(any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("lxvw4x %vs4, 0, {0}\nli {3}, 16\nlxvw4x %vs5, 0, {1}\nxvf32ger 0, %vs4, %vs5\nxxmfacc 0\nstxvw4x %vs1, {2}, {3}\nli {3}, 48\nstxvw4x %vs3, {2}, {3}\nli {3}, 32\nstxvw4x %vs2, {2}, {3}\nstxvw4x %vs0, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("f5") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(target_arch = "powerpc64", target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nlxvd2x %vs1, 0, {1}\nli {3}, 48\nxxswapd %vs4, %vs0\nxxswapd %vs5, %vs1\nxvf32ger 0, %vs4, %vs5\nxxmfacc 0\nxxswapd %vs0, %vs0\nxxswapd %vs1, %vs1\nxxswapd %vs2, %vs2\nxxswapd %vs3, %vs3\nstxvd2x %vs0, {2}, {3}\nli {3}, 32\nstxvd2x %vs3, 0, {2}\nstxvd2x %vs1, {2}, {3}\nli {3}, 16\nstxvd2x %vs2, {2}, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("f5") _, options(nostack));
        r0.assume_init().0
    }
}

/// `llvm.ppc.mma.xvf32gernn`, which becomes `xvf32gernn`.
///
/// - The CPU must also have: `mma`
/// - Stable from Rust: 1.95
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.mma.xvf32gernn", "xvf32gernn"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn mma_xvf32gernn(a0: i1x512, a1: i8x16, a2: i8x16) -> i1x512 {
    #[cfg(all(target_arch = "powerpc64", target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("li {4}, 32\nli {5}, 48\nlxvw4x %vs2, {0}, {4}\nli {6}, 16\nlxvw4x %vs3, {0}, {5}\nlxvw4x %vs1, {0}, {6}\nlxvw4x %vs0, 0, {0}\nlxvw4x %vs4, 0, {1}\nxxmtacc 0\nlxvw4x %vs5, 0, {2}\nxvf32gernn 0, %vs4, %vs5\nxxmfacc 0\nstxvw4x %vs1, {3}, {6}\nstxvw4x %vs3, {3}, {5}\nstxvw4x %vs2, {3}, {4}\nstxvw4x %vs0, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out(reg_nonzero) _, out(reg_nonzero) _, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("f5") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(target_arch = "powerpc64", target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nli {4}, 16\nli {5}, 32\nli {6}, 48\nlxvd2x %vs1, {0}, {4}\nlxvd2x %vs4, {0}, {6}\nxxswapd %vs3, %vs0\nlxvd2x %vs0, {0}, {5}\nlxvd2x %vs5, 0, {2}\nxxswapd %vs2, %vs1\nxxswapd %vs1, %vs0\nxxswapd %vs0, %vs4\nlxvd2x %vs4, 0, {1}\nxxswapd %vs5, %vs5\nxxmtacc 0\nxxswapd %vs4, %vs4\nxvf32gernn 0, %vs4, %vs5\nxxmfacc 0\nxxswapd %vs0, %vs0\nxxswapd %vs1, %vs1\nxxswapd %vs2, %vs2\nxxswapd %vs3, %vs3\nstxvd2x %vs0, {3}, {6}\nstxvd2x %vs1, {3}, {5}\nstxvd2x %vs2, {3}, {4}\nstxvd2x %vs3, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out(reg_nonzero) _, out(reg_nonzero) _, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("f5") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(target_arch = "powerpc")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("li {4}, 32\nli {5}, 48\nli {6}, 16\nlxvw4x %vs2, {0}, {4}\nlxvw4x %vs3, {0}, {5}\nlxvw4x %vs1, {0}, {6}\nlxvw4x %vs0, 0, {0}\nlxvw4x %vs4, 0, {1}\nlxvw4x %vs5, 0, {2}\nxxmtacc 0\nxvf32gernn 0, %vs4, %vs5\nxxmfacc 0\nstxvw4x %vs1, {3}, {6}\nstxvw4x %vs3, {3}, {5}\nstxvw4x %vs2, {3}, {4}\nstxvw4x %vs0, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out(reg_nonzero) _, out(reg_nonzero) _, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("f5") _, options(nostack));
        r0.assume_init().0
    }
}

/// `llvm.ppc.mma.xvf32gernp`, which becomes `xvf32gernp`.
///
/// - The CPU must also have: `mma`
/// - Stable from Rust: 1.95
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.mma.xvf32gernp", "xvf32gernp"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn mma_xvf32gernp(a0: i1x512, a1: i8x16, a2: i8x16) -> i1x512 {
    #[cfg(all(target_arch = "powerpc64", target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("li {4}, 32\nli {5}, 48\nlxvw4x %vs2, {0}, {4}\nli {6}, 16\nlxvw4x %vs3, {0}, {5}\nlxvw4x %vs1, {0}, {6}\nlxvw4x %vs0, 0, {0}\nlxvw4x %vs4, 0, {1}\nxxmtacc 0\nlxvw4x %vs5, 0, {2}\nxvf32gernp 0, %vs4, %vs5\nxxmfacc 0\nstxvw4x %vs1, {3}, {6}\nstxvw4x %vs3, {3}, {5}\nstxvw4x %vs2, {3}, {4}\nstxvw4x %vs0, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out(reg_nonzero) _, out(reg_nonzero) _, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("f5") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(target_arch = "powerpc64", target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nli {4}, 16\nli {5}, 32\nli {6}, 48\nlxvd2x %vs1, {0}, {4}\nlxvd2x %vs4, {0}, {6}\nxxswapd %vs3, %vs0\nlxvd2x %vs0, {0}, {5}\nlxvd2x %vs5, 0, {2}\nxxswapd %vs2, %vs1\nxxswapd %vs1, %vs0\nxxswapd %vs0, %vs4\nlxvd2x %vs4, 0, {1}\nxxswapd %vs5, %vs5\nxxmtacc 0\nxxswapd %vs4, %vs4\nxvf32gernp 0, %vs4, %vs5\nxxmfacc 0\nxxswapd %vs0, %vs0\nxxswapd %vs1, %vs1\nxxswapd %vs2, %vs2\nxxswapd %vs3, %vs3\nstxvd2x %vs0, {3}, {6}\nstxvd2x %vs1, {3}, {5}\nstxvd2x %vs2, {3}, {4}\nstxvd2x %vs3, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out(reg_nonzero) _, out(reg_nonzero) _, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("f5") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(target_arch = "powerpc")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("li {4}, 32\nli {5}, 48\nli {6}, 16\nlxvw4x %vs2, {0}, {4}\nlxvw4x %vs3, {0}, {5}\nlxvw4x %vs1, {0}, {6}\nlxvw4x %vs0, 0, {0}\nlxvw4x %vs4, 0, {1}\nlxvw4x %vs5, 0, {2}\nxxmtacc 0\nxvf32gernp 0, %vs4, %vs5\nxxmfacc 0\nstxvw4x %vs1, {3}, {6}\nstxvw4x %vs3, {3}, {5}\nstxvw4x %vs2, {3}, {4}\nstxvw4x %vs0, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out(reg_nonzero) _, out(reg_nonzero) _, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("f5") _, options(nostack));
        r0.assume_init().0
    }
}

/// `llvm.ppc.mma.xvf32gerpn`, which becomes `xvf32gerpn`.
///
/// - The CPU must also have: `mma`
/// - Stable from Rust: 1.95
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.mma.xvf32gerpn", "xvf32gerpn"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn mma_xvf32gerpn(a0: i1x512, a1: i8x16, a2: i8x16) -> i1x512 {
    #[cfg(all(target_arch = "powerpc64", target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("li {4}, 32\nli {5}, 48\nlxvw4x %vs2, {0}, {4}\nli {6}, 16\nlxvw4x %vs3, {0}, {5}\nlxvw4x %vs1, {0}, {6}\nlxvw4x %vs0, 0, {0}\nlxvw4x %vs4, 0, {1}\nxxmtacc 0\nlxvw4x %vs5, 0, {2}\nxvf32gerpn 0, %vs4, %vs5\nxxmfacc 0\nstxvw4x %vs1, {3}, {6}\nstxvw4x %vs3, {3}, {5}\nstxvw4x %vs2, {3}, {4}\nstxvw4x %vs0, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out(reg_nonzero) _, out(reg_nonzero) _, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("f5") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(target_arch = "powerpc64", target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nli {4}, 16\nli {5}, 32\nli {6}, 48\nlxvd2x %vs1, {0}, {4}\nlxvd2x %vs4, {0}, {6}\nxxswapd %vs3, %vs0\nlxvd2x %vs0, {0}, {5}\nlxvd2x %vs5, 0, {2}\nxxswapd %vs2, %vs1\nxxswapd %vs1, %vs0\nxxswapd %vs0, %vs4\nlxvd2x %vs4, 0, {1}\nxxswapd %vs5, %vs5\nxxmtacc 0\nxxswapd %vs4, %vs4\nxvf32gerpn 0, %vs4, %vs5\nxxmfacc 0\nxxswapd %vs0, %vs0\nxxswapd %vs1, %vs1\nxxswapd %vs2, %vs2\nxxswapd %vs3, %vs3\nstxvd2x %vs0, {3}, {6}\nstxvd2x %vs1, {3}, {5}\nstxvd2x %vs2, {3}, {4}\nstxvd2x %vs3, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out(reg_nonzero) _, out(reg_nonzero) _, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("f5") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(target_arch = "powerpc")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("li {4}, 32\nli {5}, 48\nli {6}, 16\nlxvw4x %vs2, {0}, {4}\nlxvw4x %vs3, {0}, {5}\nlxvw4x %vs1, {0}, {6}\nlxvw4x %vs0, 0, {0}\nlxvw4x %vs4, 0, {1}\nlxvw4x %vs5, 0, {2}\nxxmtacc 0\nxvf32gerpn 0, %vs4, %vs5\nxxmfacc 0\nstxvw4x %vs1, {3}, {6}\nstxvw4x %vs3, {3}, {5}\nstxvw4x %vs2, {3}, {4}\nstxvw4x %vs0, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out(reg_nonzero) _, out(reg_nonzero) _, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("f5") _, options(nostack));
        r0.assume_init().0
    }
}

/// `llvm.ppc.mma.xvf32gerpp`, which becomes `xvf32gerpp`.
///
/// - The CPU must also have: `mma`
/// - Stable from Rust: 1.95
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.mma.xvf32gerpp", "xvf32gerpp"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn mma_xvf32gerpp(a0: i1x512, a1: i8x16, a2: i8x16) -> i1x512 {
    #[cfg(all(target_arch = "powerpc64", target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("li {4}, 32\nli {5}, 48\nlxvw4x %vs2, {0}, {4}\nli {6}, 16\nlxvw4x %vs3, {0}, {5}\nlxvw4x %vs1, {0}, {6}\nlxvw4x %vs0, 0, {0}\nlxvw4x %vs4, 0, {1}\nxxmtacc 0\nlxvw4x %vs5, 0, {2}\nxvf32gerpp 0, %vs4, %vs5\nxxmfacc 0\nstxvw4x %vs1, {3}, {6}\nstxvw4x %vs3, {3}, {5}\nstxvw4x %vs2, {3}, {4}\nstxvw4x %vs0, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out(reg_nonzero) _, out(reg_nonzero) _, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("f5") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(target_arch = "powerpc64", target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nli {4}, 16\nli {5}, 32\nli {6}, 48\nlxvd2x %vs1, {0}, {4}\nlxvd2x %vs4, {0}, {6}\nxxswapd %vs3, %vs0\nlxvd2x %vs0, {0}, {5}\nlxvd2x %vs5, 0, {2}\nxxswapd %vs2, %vs1\nxxswapd %vs1, %vs0\nxxswapd %vs0, %vs4\nlxvd2x %vs4, 0, {1}\nxxswapd %vs5, %vs5\nxxmtacc 0\nxxswapd %vs4, %vs4\nxvf32gerpp 0, %vs4, %vs5\nxxmfacc 0\nxxswapd %vs0, %vs0\nxxswapd %vs1, %vs1\nxxswapd %vs2, %vs2\nxxswapd %vs3, %vs3\nstxvd2x %vs0, {3}, {6}\nstxvd2x %vs1, {3}, {5}\nstxvd2x %vs2, {3}, {4}\nstxvd2x %vs3, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out(reg_nonzero) _, out(reg_nonzero) _, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("f5") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(target_arch = "powerpc")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("li {4}, 32\nli {5}, 48\nli {6}, 16\nlxvw4x %vs2, {0}, {4}\nlxvw4x %vs3, {0}, {5}\nlxvw4x %vs1, {0}, {6}\nlxvw4x %vs0, 0, {0}\nlxvw4x %vs4, 0, {1}\nlxvw4x %vs5, 0, {2}\nxxmtacc 0\nxvf32gerpp 0, %vs4, %vs5\nxxmfacc 0\nstxvw4x %vs1, {3}, {6}\nstxvw4x %vs3, {3}, {5}\nstxvw4x %vs2, {3}, {4}\nstxvw4x %vs0, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out(reg_nonzero) _, out(reg_nonzero) _, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("f5") _, options(nostack));
        r0.assume_init().0
    }
}

/// `llvm.ppc.mma.xvf64ger`, which becomes `xvf64ger`.
///
/// - The CPU must also have: `mma`
/// - Stable from Rust: 1.95
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.mma.xvf64ger", "xvf64ger"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn mma_xvf64ger(a0: i1x256, a1: i8x16) -> i1x512 {
    #[cfg(all(target_arch = "powerpc64", target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("li {3}, 16\nlxvw4x %vs4, 0, {1}\nlxvw4x %vs35, {0}, {3}\nlxvw4x %vs34, 0, {0}\nxvf64ger 0, 34, %vs4\nxxmfacc 0\nstxvw4x %vs1, {2}, {3}\nli {3}, 48\nstxvw4x %vs3, {2}, {3}\nli {3}, 32\nstxvw4x %vs2, {2}, {3}\nstxvw4x %vs0, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(target_arch = "powerpc64", target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("li {3}, 16\nlxvd2x %vs0, 0, {0}\nlxvd2x %vs1, 0, {1}\nli {4}, 48\nlxvd2x %vs2, {0}, {3}\nxxswapd %vs4, %vs1\nxxswapd %vs35, %vs0\nxxswapd %vs34, %vs2\nxvf64ger 0, 34, %vs4\nxxmfacc 0\nxxswapd %vs0, %vs0\nxxswapd %vs1, %vs1\nxxswapd %vs2, %vs2\nxxswapd %vs3, %vs3\nstxvd2x %vs0, {2}, {4}\nli {4}, 32\nstxvd2x %vs2, {2}, {3}\nstxvd2x %vs3, 0, {2}\nstxvd2x %vs1, {2}, {4}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out(reg_nonzero) _, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(target_arch = "powerpc")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("li {3}, 16\nlxvw4x %vs35, {0}, {3}\nlxvw4x %vs4, 0, {1}\nlxvw4x %vs34, 0, {0}\nxvf64ger 0, 34, %vs4\nxxmfacc 0\nstxvw4x %vs1, {2}, {3}\nli {3}, 48\nstxvw4x %vs3, {2}, {3}\nli {3}, 32\nstxvw4x %vs2, {2}, {3}\nstxvw4x %vs0, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
}

/// `llvm.ppc.mma.xvf64gernn`, which becomes `xvf64gernn`.
///
/// - The CPU must also have: `mma`
/// - Stable from Rust: 1.95
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.mma.xvf64gernn", "xvf64gernn"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn mma_xvf64gernn(a0: i1x512, a1: i1x256, a2: i8x16) -> i1x512 {
    #[cfg(all(target_arch = "powerpc64", target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("li {4}, 32\nli {5}, 48\nlxvw4x %vs2, {0}, {4}\nli {6}, 16\nlxvw4x %vs3, {0}, {5}\nlxvw4x %vs1, {0}, {6}\nlxvw4x %vs0, 0, {0}\nlxvw4x %vs35, {1}, {6}\nxxmtacc 0\nlxvw4x %vs4, 0, {2}\nlxvw4x %vs34, 0, {1}\nxvf64gernn 0, 34, %vs4\nxxmfacc 0\nstxvw4x %vs1, {3}, {6}\nstxvw4x %vs3, {3}, {5}\nstxvw4x %vs2, {3}, {4}\nstxvw4x %vs0, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out(reg_nonzero) _, out(reg_nonzero) _, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(target_arch = "powerpc64", target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nli {4}, 16\nli {5}, 32\nli {6}, 48\nlxvd2x %vs1, {0}, {4}\nlxvd2x %vs4, {0}, {6}\nxxswapd %vs3, %vs0\nlxvd2x %vs0, {0}, {5}\nlxvd2x %vs5, 0, {1}\nxxswapd %vs2, %vs1\nxxswapd %vs1, %vs0\nxxswapd %vs0, %vs4\nlxvd2x %vs4, {1}, {4}\nxxswapd %vs35, %vs5\nxxmtacc 0\nxxswapd %vs34, %vs4\nlxvd2x %vs4, 0, {2}\nxxswapd %vs4, %vs4\nxvf64gernn 0, 34, %vs4\nxxmfacc 0\nxxswapd %vs0, %vs0\nxxswapd %vs1, %vs1\nxxswapd %vs2, %vs2\nxxswapd %vs3, %vs3\nstxvd2x %vs0, {3}, {6}\nstxvd2x %vs1, {3}, {5}\nstxvd2x %vs2, {3}, {4}\nstxvd2x %vs3, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out(reg_nonzero) _, out(reg_nonzero) _, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("f5") _, out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(target_arch = "powerpc")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("li {4}, 32\nli {5}, 48\nli {6}, 16\nlxvw4x %vs2, {0}, {4}\nlxvw4x %vs3, {0}, {5}\nlxvw4x %vs1, {0}, {6}\nlxvw4x %vs0, 0, {0}\nlxvw4x %vs35, {1}, {6}\nlxvw4x %vs4, 0, {2}\nxxmtacc 0\nlxvw4x %vs34, 0, {1}\nxvf64gernn 0, 34, %vs4\nxxmfacc 0\nstxvw4x %vs1, {3}, {6}\nstxvw4x %vs3, {3}, {5}\nstxvw4x %vs2, {3}, {4}\nstxvw4x %vs0, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out(reg_nonzero) _, out(reg_nonzero) _, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
}

/// `llvm.ppc.mma.xvf64gernp`, which becomes `xvf64gernp`.
///
/// - The CPU must also have: `mma`
/// - Stable from Rust: 1.95
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.mma.xvf64gernp", "xvf64gernp"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn mma_xvf64gernp(a0: i1x512, a1: i1x256, a2: i8x16) -> i1x512 {
    #[cfg(all(target_arch = "powerpc64", target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("li {4}, 32\nli {5}, 48\nlxvw4x %vs2, {0}, {4}\nli {6}, 16\nlxvw4x %vs3, {0}, {5}\nlxvw4x %vs1, {0}, {6}\nlxvw4x %vs0, 0, {0}\nlxvw4x %vs35, {1}, {6}\nxxmtacc 0\nlxvw4x %vs4, 0, {2}\nlxvw4x %vs34, 0, {1}\nxvf64gernp 0, 34, %vs4\nxxmfacc 0\nstxvw4x %vs1, {3}, {6}\nstxvw4x %vs3, {3}, {5}\nstxvw4x %vs2, {3}, {4}\nstxvw4x %vs0, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out(reg_nonzero) _, out(reg_nonzero) _, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(target_arch = "powerpc64", target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nli {4}, 16\nli {5}, 32\nli {6}, 48\nlxvd2x %vs1, {0}, {4}\nlxvd2x %vs4, {0}, {6}\nxxswapd %vs3, %vs0\nlxvd2x %vs0, {0}, {5}\nlxvd2x %vs5, 0, {1}\nxxswapd %vs2, %vs1\nxxswapd %vs1, %vs0\nxxswapd %vs0, %vs4\nlxvd2x %vs4, {1}, {4}\nxxswapd %vs35, %vs5\nxxmtacc 0\nxxswapd %vs34, %vs4\nlxvd2x %vs4, 0, {2}\nxxswapd %vs4, %vs4\nxvf64gernp 0, 34, %vs4\nxxmfacc 0\nxxswapd %vs0, %vs0\nxxswapd %vs1, %vs1\nxxswapd %vs2, %vs2\nxxswapd %vs3, %vs3\nstxvd2x %vs0, {3}, {6}\nstxvd2x %vs1, {3}, {5}\nstxvd2x %vs2, {3}, {4}\nstxvd2x %vs3, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out(reg_nonzero) _, out(reg_nonzero) _, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("f5") _, out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(target_arch = "powerpc")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("li {4}, 32\nli {5}, 48\nli {6}, 16\nlxvw4x %vs2, {0}, {4}\nlxvw4x %vs3, {0}, {5}\nlxvw4x %vs1, {0}, {6}\nlxvw4x %vs0, 0, {0}\nlxvw4x %vs35, {1}, {6}\nlxvw4x %vs4, 0, {2}\nxxmtacc 0\nlxvw4x %vs34, 0, {1}\nxvf64gernp 0, 34, %vs4\nxxmfacc 0\nstxvw4x %vs1, {3}, {6}\nstxvw4x %vs3, {3}, {5}\nstxvw4x %vs2, {3}, {4}\nstxvw4x %vs0, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out(reg_nonzero) _, out(reg_nonzero) _, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
}

/// `llvm.ppc.mma.xvf64gerpn`, which becomes `xvf64gerpn`.
///
/// - The CPU must also have: `mma`
/// - Stable from Rust: 1.95
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.mma.xvf64gerpn", "xvf64gerpn"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn mma_xvf64gerpn(a0: i1x512, a1: i1x256, a2: i8x16) -> i1x512 {
    #[cfg(all(target_arch = "powerpc64", target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("li {4}, 32\nli {5}, 48\nlxvw4x %vs2, {0}, {4}\nli {6}, 16\nlxvw4x %vs3, {0}, {5}\nlxvw4x %vs1, {0}, {6}\nlxvw4x %vs0, 0, {0}\nlxvw4x %vs35, {1}, {6}\nxxmtacc 0\nlxvw4x %vs4, 0, {2}\nlxvw4x %vs34, 0, {1}\nxvf64gerpn 0, 34, %vs4\nxxmfacc 0\nstxvw4x %vs1, {3}, {6}\nstxvw4x %vs3, {3}, {5}\nstxvw4x %vs2, {3}, {4}\nstxvw4x %vs0, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out(reg_nonzero) _, out(reg_nonzero) _, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(target_arch = "powerpc64", target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nli {4}, 16\nli {5}, 32\nli {6}, 48\nlxvd2x %vs1, {0}, {4}\nlxvd2x %vs4, {0}, {6}\nxxswapd %vs3, %vs0\nlxvd2x %vs0, {0}, {5}\nlxvd2x %vs5, 0, {1}\nxxswapd %vs2, %vs1\nxxswapd %vs1, %vs0\nxxswapd %vs0, %vs4\nlxvd2x %vs4, {1}, {4}\nxxswapd %vs35, %vs5\nxxmtacc 0\nxxswapd %vs34, %vs4\nlxvd2x %vs4, 0, {2}\nxxswapd %vs4, %vs4\nxvf64gerpn 0, 34, %vs4\nxxmfacc 0\nxxswapd %vs0, %vs0\nxxswapd %vs1, %vs1\nxxswapd %vs2, %vs2\nxxswapd %vs3, %vs3\nstxvd2x %vs0, {3}, {6}\nstxvd2x %vs1, {3}, {5}\nstxvd2x %vs2, {3}, {4}\nstxvd2x %vs3, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out(reg_nonzero) _, out(reg_nonzero) _, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("f5") _, out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(target_arch = "powerpc")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("li {4}, 32\nli {5}, 48\nli {6}, 16\nlxvw4x %vs2, {0}, {4}\nlxvw4x %vs3, {0}, {5}\nlxvw4x %vs1, {0}, {6}\nlxvw4x %vs0, 0, {0}\nlxvw4x %vs35, {1}, {6}\nlxvw4x %vs4, 0, {2}\nxxmtacc 0\nlxvw4x %vs34, 0, {1}\nxvf64gerpn 0, 34, %vs4\nxxmfacc 0\nstxvw4x %vs1, {3}, {6}\nstxvw4x %vs3, {3}, {5}\nstxvw4x %vs2, {3}, {4}\nstxvw4x %vs0, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out(reg_nonzero) _, out(reg_nonzero) _, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
}

/// `llvm.ppc.mma.xvf64gerpp`, which becomes `xvf64gerpp`.
///
/// - The CPU must also have: `mma`
/// - Stable from Rust: 1.95
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.mma.xvf64gerpp", "xvf64gerpp"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn mma_xvf64gerpp(a0: i1x512, a1: i1x256, a2: i8x16) -> i1x512 {
    #[cfg(all(target_arch = "powerpc64", target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("li {4}, 32\nli {5}, 48\nlxvw4x %vs2, {0}, {4}\nli {6}, 16\nlxvw4x %vs3, {0}, {5}\nlxvw4x %vs1, {0}, {6}\nlxvw4x %vs0, 0, {0}\nlxvw4x %vs35, {1}, {6}\nxxmtacc 0\nlxvw4x %vs4, 0, {2}\nlxvw4x %vs34, 0, {1}\nxvf64gerpp 0, 34, %vs4\nxxmfacc 0\nstxvw4x %vs1, {3}, {6}\nstxvw4x %vs3, {3}, {5}\nstxvw4x %vs2, {3}, {4}\nstxvw4x %vs0, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out(reg_nonzero) _, out(reg_nonzero) _, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(target_arch = "powerpc64", target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nli {4}, 16\nli {5}, 32\nli {6}, 48\nlxvd2x %vs1, {0}, {4}\nlxvd2x %vs4, {0}, {6}\nxxswapd %vs3, %vs0\nlxvd2x %vs0, {0}, {5}\nlxvd2x %vs5, 0, {1}\nxxswapd %vs2, %vs1\nxxswapd %vs1, %vs0\nxxswapd %vs0, %vs4\nlxvd2x %vs4, {1}, {4}\nxxswapd %vs35, %vs5\nxxmtacc 0\nxxswapd %vs34, %vs4\nlxvd2x %vs4, 0, {2}\nxxswapd %vs4, %vs4\nxvf64gerpp 0, 34, %vs4\nxxmfacc 0\nxxswapd %vs0, %vs0\nxxswapd %vs1, %vs1\nxxswapd %vs2, %vs2\nxxswapd %vs3, %vs3\nstxvd2x %vs0, {3}, {6}\nstxvd2x %vs1, {3}, {5}\nstxvd2x %vs2, {3}, {4}\nstxvd2x %vs3, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out(reg_nonzero) _, out(reg_nonzero) _, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("f5") _, out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(target_arch = "powerpc")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("li {4}, 32\nli {5}, 48\nli {6}, 16\nlxvw4x %vs2, {0}, {4}\nlxvw4x %vs3, {0}, {5}\nlxvw4x %vs1, {0}, {6}\nlxvw4x %vs0, 0, {0}\nlxvw4x %vs35, {1}, {6}\nlxvw4x %vs4, 0, {2}\nxxmtacc 0\nlxvw4x %vs34, 0, {1}\nxvf64gerpp 0, 34, %vs4\nxxmfacc 0\nstxvw4x %vs1, {3}, {6}\nstxvw4x %vs3, {3}, {5}\nstxvw4x %vs2, {3}, {4}\nstxvw4x %vs0, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out(reg_nonzero) _, out(reg_nonzero) _, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
}

/// `llvm.ppc.mma.xvi16ger2`, which becomes `xvi16ger2`.
///
/// - The CPU must also have: `mma`
/// - Stable from Rust: 1.95
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.mma.xvi16ger2", "xvi16ger2"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn mma_xvi16ger2(a0: i8x16, a1: i8x16) -> i1x512 {
    #[cfg(any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("lxvw4x %vs4, 0, {0}\nli {3}, 16\nlxvw4x %vs5, 0, {1}\nxvi16ger2 0, %vs4, %vs5\nxxmfacc 0\nstxvw4x %vs1, {2}, {3}\nli {3}, 48\nstxvw4x %vs3, {2}, {3}\nli {3}, 32\nstxvw4x %vs2, {2}, {3}\nstxvw4x %vs0, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("f5") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(target_arch = "powerpc64", target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nlxvd2x %vs1, 0, {1}\nli {3}, 48\nxxswapd %vs4, %vs0\nxxswapd %vs5, %vs1\nxvi16ger2 0, %vs4, %vs5\nxxmfacc 0\nxxswapd %vs0, %vs0\nxxswapd %vs1, %vs1\nxxswapd %vs2, %vs2\nxxswapd %vs3, %vs3\nstxvd2x %vs0, {2}, {3}\nli {3}, 32\nstxvd2x %vs3, 0, {2}\nstxvd2x %vs1, {2}, {3}\nli {3}, 16\nstxvd2x %vs2, {2}, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("f5") _, options(nostack));
        r0.assume_init().0
    }
}

/// `llvm.ppc.mma.xvi16ger2pp`, which becomes `xvi16ger2pp`.
///
/// - The CPU must also have: `mma`
/// - Stable from Rust: 1.95
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.mma.xvi16ger2pp", "xvi16ger2pp"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn mma_xvi16ger2pp(a0: i1x512, a1: i8x16, a2: i8x16) -> i1x512 {
    #[cfg(all(target_arch = "powerpc64", target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("li {4}, 32\nli {5}, 48\nlxvw4x %vs2, {0}, {4}\nli {6}, 16\nlxvw4x %vs3, {0}, {5}\nlxvw4x %vs1, {0}, {6}\nlxvw4x %vs0, 0, {0}\nlxvw4x %vs4, 0, {1}\nxxmtacc 0\nlxvw4x %vs5, 0, {2}\nxvi16ger2pp 0, %vs4, %vs5\nxxmfacc 0\nstxvw4x %vs1, {3}, {6}\nstxvw4x %vs3, {3}, {5}\nstxvw4x %vs2, {3}, {4}\nstxvw4x %vs0, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out(reg_nonzero) _, out(reg_nonzero) _, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("f5") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(target_arch = "powerpc64", target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nli {4}, 16\nli {5}, 32\nli {6}, 48\nlxvd2x %vs1, {0}, {4}\nlxvd2x %vs4, {0}, {6}\nxxswapd %vs3, %vs0\nlxvd2x %vs0, {0}, {5}\nlxvd2x %vs5, 0, {2}\nxxswapd %vs2, %vs1\nxxswapd %vs1, %vs0\nxxswapd %vs0, %vs4\nlxvd2x %vs4, 0, {1}\nxxswapd %vs5, %vs5\nxxmtacc 0\nxxswapd %vs4, %vs4\nxvi16ger2pp 0, %vs4, %vs5\nxxmfacc 0\nxxswapd %vs0, %vs0\nxxswapd %vs1, %vs1\nxxswapd %vs2, %vs2\nxxswapd %vs3, %vs3\nstxvd2x %vs0, {3}, {6}\nstxvd2x %vs1, {3}, {5}\nstxvd2x %vs2, {3}, {4}\nstxvd2x %vs3, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out(reg_nonzero) _, out(reg_nonzero) _, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("f5") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(target_arch = "powerpc")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("li {4}, 32\nli {5}, 48\nli {6}, 16\nlxvw4x %vs2, {0}, {4}\nlxvw4x %vs3, {0}, {5}\nlxvw4x %vs1, {0}, {6}\nlxvw4x %vs0, 0, {0}\nlxvw4x %vs4, 0, {1}\nlxvw4x %vs5, 0, {2}\nxxmtacc 0\nxvi16ger2pp 0, %vs4, %vs5\nxxmfacc 0\nstxvw4x %vs1, {3}, {6}\nstxvw4x %vs3, {3}, {5}\nstxvw4x %vs2, {3}, {4}\nstxvw4x %vs0, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out(reg_nonzero) _, out(reg_nonzero) _, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("f5") _, options(nostack));
        r0.assume_init().0
    }
}

/// `llvm.ppc.mma.xvi16ger2s`, which becomes `xvi16ger2s`.
///
/// - The CPU must also have: `mma`
/// - Stable from Rust: 1.95
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.mma.xvi16ger2s", "xvi16ger2s"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn mma_xvi16ger2s(a0: i8x16, a1: i8x16) -> i1x512 {
    #[cfg(any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("lxvw4x %vs4, 0, {0}\nli {3}, 16\nlxvw4x %vs5, 0, {1}\nxvi16ger2s 0, %vs4, %vs5\nxxmfacc 0\nstxvw4x %vs1, {2}, {3}\nli {3}, 48\nstxvw4x %vs3, {2}, {3}\nli {3}, 32\nstxvw4x %vs2, {2}, {3}\nstxvw4x %vs0, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("f5") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(target_arch = "powerpc64", target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nlxvd2x %vs1, 0, {1}\nli {3}, 48\nxxswapd %vs4, %vs0\nxxswapd %vs5, %vs1\nxvi16ger2s 0, %vs4, %vs5\nxxmfacc 0\nxxswapd %vs0, %vs0\nxxswapd %vs1, %vs1\nxxswapd %vs2, %vs2\nxxswapd %vs3, %vs3\nstxvd2x %vs0, {2}, {3}\nli {3}, 32\nstxvd2x %vs3, 0, {2}\nstxvd2x %vs1, {2}, {3}\nli {3}, 16\nstxvd2x %vs2, {2}, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("f5") _, options(nostack));
        r0.assume_init().0
    }
}

/// `llvm.ppc.mma.xvi16ger2spp`, which becomes `xvi16ger2spp`.
///
/// - The CPU must also have: `mma`
/// - Stable from Rust: 1.95
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.mma.xvi16ger2spp", "xvi16ger2spp"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn mma_xvi16ger2spp(a0: i1x512, a1: i8x16, a2: i8x16) -> i1x512 {
    #[cfg(all(target_arch = "powerpc64", target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("li {4}, 32\nli {5}, 48\nlxvw4x %vs2, {0}, {4}\nli {6}, 16\nlxvw4x %vs3, {0}, {5}\nlxvw4x %vs1, {0}, {6}\nlxvw4x %vs0, 0, {0}\nlxvw4x %vs4, 0, {1}\nxxmtacc 0\nlxvw4x %vs5, 0, {2}\nxvi16ger2spp 0, %vs4, %vs5\nxxmfacc 0\nstxvw4x %vs1, {3}, {6}\nstxvw4x %vs3, {3}, {5}\nstxvw4x %vs2, {3}, {4}\nstxvw4x %vs0, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out(reg_nonzero) _, out(reg_nonzero) _, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("f5") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(target_arch = "powerpc64", target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nli {4}, 16\nli {5}, 32\nli {6}, 48\nlxvd2x %vs1, {0}, {4}\nlxvd2x %vs4, {0}, {6}\nxxswapd %vs3, %vs0\nlxvd2x %vs0, {0}, {5}\nlxvd2x %vs5, 0, {2}\nxxswapd %vs2, %vs1\nxxswapd %vs1, %vs0\nxxswapd %vs0, %vs4\nlxvd2x %vs4, 0, {1}\nxxswapd %vs5, %vs5\nxxmtacc 0\nxxswapd %vs4, %vs4\nxvi16ger2spp 0, %vs4, %vs5\nxxmfacc 0\nxxswapd %vs0, %vs0\nxxswapd %vs1, %vs1\nxxswapd %vs2, %vs2\nxxswapd %vs3, %vs3\nstxvd2x %vs0, {3}, {6}\nstxvd2x %vs1, {3}, {5}\nstxvd2x %vs2, {3}, {4}\nstxvd2x %vs3, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out(reg_nonzero) _, out(reg_nonzero) _, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("f5") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(target_arch = "powerpc")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("li {4}, 32\nli {5}, 48\nli {6}, 16\nlxvw4x %vs2, {0}, {4}\nlxvw4x %vs3, {0}, {5}\nlxvw4x %vs1, {0}, {6}\nlxvw4x %vs0, 0, {0}\nlxvw4x %vs4, 0, {1}\nlxvw4x %vs5, 0, {2}\nxxmtacc 0\nxvi16ger2spp 0, %vs4, %vs5\nxxmfacc 0\nstxvw4x %vs1, {3}, {6}\nstxvw4x %vs3, {3}, {5}\nstxvw4x %vs2, {3}, {4}\nstxvw4x %vs0, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out(reg_nonzero) _, out(reg_nonzero) _, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("f5") _, options(nostack));
        r0.assume_init().0
    }
}

/// `llvm.ppc.mma.xvi4ger8`, which becomes `xvi4ger8`.
///
/// - The CPU must also have: `mma`
/// - Stable from Rust: 1.95
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.mma.xvi4ger8", "xvi4ger8"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn mma_xvi4ger8(a0: i8x16, a1: i8x16) -> i1x512 {
    #[cfg(any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("lxvw4x %vs4, 0, {0}\nli {3}, 16\nlxvw4x %vs5, 0, {1}\nxvi4ger8 0, %vs4, %vs5\nxxmfacc 0\nstxvw4x %vs1, {2}, {3}\nli {3}, 48\nstxvw4x %vs3, {2}, {3}\nli {3}, 32\nstxvw4x %vs2, {2}, {3}\nstxvw4x %vs0, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("f5") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(target_arch = "powerpc64", target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nlxvd2x %vs1, 0, {1}\nli {3}, 48\nxxswapd %vs4, %vs0\nxxswapd %vs5, %vs1\nxvi4ger8 0, %vs4, %vs5\nxxmfacc 0\nxxswapd %vs0, %vs0\nxxswapd %vs1, %vs1\nxxswapd %vs2, %vs2\nxxswapd %vs3, %vs3\nstxvd2x %vs0, {2}, {3}\nli {3}, 32\nstxvd2x %vs3, 0, {2}\nstxvd2x %vs1, {2}, {3}\nli {3}, 16\nstxvd2x %vs2, {2}, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("f5") _, options(nostack));
        r0.assume_init().0
    }
}

/// `llvm.ppc.mma.xvi4ger8pp`, which becomes `xvi4ger8pp`.
///
/// - The CPU must also have: `mma`
/// - Stable from Rust: 1.95
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.mma.xvi4ger8pp", "xvi4ger8pp"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn mma_xvi4ger8pp(a0: i1x512, a1: i8x16, a2: i8x16) -> i1x512 {
    #[cfg(all(target_arch = "powerpc64", target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("li {4}, 32\nli {5}, 48\nlxvw4x %vs2, {0}, {4}\nli {6}, 16\nlxvw4x %vs3, {0}, {5}\nlxvw4x %vs1, {0}, {6}\nlxvw4x %vs0, 0, {0}\nlxvw4x %vs4, 0, {1}\nxxmtacc 0\nlxvw4x %vs5, 0, {2}\nxvi4ger8pp 0, %vs4, %vs5\nxxmfacc 0\nstxvw4x %vs1, {3}, {6}\nstxvw4x %vs3, {3}, {5}\nstxvw4x %vs2, {3}, {4}\nstxvw4x %vs0, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out(reg_nonzero) _, out(reg_nonzero) _, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("f5") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(target_arch = "powerpc64", target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nli {4}, 16\nli {5}, 32\nli {6}, 48\nlxvd2x %vs1, {0}, {4}\nlxvd2x %vs4, {0}, {6}\nxxswapd %vs3, %vs0\nlxvd2x %vs0, {0}, {5}\nlxvd2x %vs5, 0, {2}\nxxswapd %vs2, %vs1\nxxswapd %vs1, %vs0\nxxswapd %vs0, %vs4\nlxvd2x %vs4, 0, {1}\nxxswapd %vs5, %vs5\nxxmtacc 0\nxxswapd %vs4, %vs4\nxvi4ger8pp 0, %vs4, %vs5\nxxmfacc 0\nxxswapd %vs0, %vs0\nxxswapd %vs1, %vs1\nxxswapd %vs2, %vs2\nxxswapd %vs3, %vs3\nstxvd2x %vs0, {3}, {6}\nstxvd2x %vs1, {3}, {5}\nstxvd2x %vs2, {3}, {4}\nstxvd2x %vs3, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out(reg_nonzero) _, out(reg_nonzero) _, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("f5") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(target_arch = "powerpc")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("li {4}, 32\nli {5}, 48\nli {6}, 16\nlxvw4x %vs2, {0}, {4}\nlxvw4x %vs3, {0}, {5}\nlxvw4x %vs1, {0}, {6}\nlxvw4x %vs0, 0, {0}\nlxvw4x %vs4, 0, {1}\nlxvw4x %vs5, 0, {2}\nxxmtacc 0\nxvi4ger8pp 0, %vs4, %vs5\nxxmfacc 0\nstxvw4x %vs1, {3}, {6}\nstxvw4x %vs3, {3}, {5}\nstxvw4x %vs2, {3}, {4}\nstxvw4x %vs0, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out(reg_nonzero) _, out(reg_nonzero) _, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("f5") _, options(nostack));
        r0.assume_init().0
    }
}

/// `llvm.ppc.mma.xvi8ger4`, which becomes `xvi8ger4`.
///
/// - The CPU must also have: `mma`
/// - Stable from Rust: 1.95
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.mma.xvi8ger4", "xvi8ger4"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn mma_xvi8ger4(a0: i8x16, a1: i8x16) -> i1x512 {
    #[cfg(any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("lxvw4x %vs4, 0, {0}\nli {3}, 16\nlxvw4x %vs5, 0, {1}\nxvi8ger4 0, %vs4, %vs5\nxxmfacc 0\nstxvw4x %vs1, {2}, {3}\nli {3}, 48\nstxvw4x %vs3, {2}, {3}\nli {3}, 32\nstxvw4x %vs2, {2}, {3}\nstxvw4x %vs0, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("f5") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(target_arch = "powerpc64", target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nlxvd2x %vs1, 0, {1}\nli {3}, 48\nxxswapd %vs4, %vs0\nxxswapd %vs5, %vs1\nxvi8ger4 0, %vs4, %vs5\nxxmfacc 0\nxxswapd %vs0, %vs0\nxxswapd %vs1, %vs1\nxxswapd %vs2, %vs2\nxxswapd %vs3, %vs3\nstxvd2x %vs0, {2}, {3}\nli {3}, 32\nstxvd2x %vs3, 0, {2}\nstxvd2x %vs1, {2}, {3}\nli {3}, 16\nstxvd2x %vs2, {2}, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("f5") _, options(nostack));
        r0.assume_init().0
    }
}

/// `llvm.ppc.mma.xvi8ger4pp`, which becomes `xvi8ger4pp`.
///
/// - The CPU must also have: `mma`
/// - Stable from Rust: 1.95
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.mma.xvi8ger4pp", "xvi8ger4pp"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn mma_xvi8ger4pp(a0: i1x512, a1: i8x16, a2: i8x16) -> i1x512 {
    #[cfg(all(target_arch = "powerpc64", target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("li {4}, 32\nli {5}, 48\nlxvw4x %vs2, {0}, {4}\nli {6}, 16\nlxvw4x %vs3, {0}, {5}\nlxvw4x %vs1, {0}, {6}\nlxvw4x %vs0, 0, {0}\nlxvw4x %vs4, 0, {1}\nxxmtacc 0\nlxvw4x %vs5, 0, {2}\nxvi8ger4pp 0, %vs4, %vs5\nxxmfacc 0\nstxvw4x %vs1, {3}, {6}\nstxvw4x %vs3, {3}, {5}\nstxvw4x %vs2, {3}, {4}\nstxvw4x %vs0, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out(reg_nonzero) _, out(reg_nonzero) _, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("f5") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(target_arch = "powerpc64", target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nli {4}, 16\nli {5}, 32\nli {6}, 48\nlxvd2x %vs1, {0}, {4}\nlxvd2x %vs4, {0}, {6}\nxxswapd %vs3, %vs0\nlxvd2x %vs0, {0}, {5}\nlxvd2x %vs5, 0, {2}\nxxswapd %vs2, %vs1\nxxswapd %vs1, %vs0\nxxswapd %vs0, %vs4\nlxvd2x %vs4, 0, {1}\nxxswapd %vs5, %vs5\nxxmtacc 0\nxxswapd %vs4, %vs4\nxvi8ger4pp 0, %vs4, %vs5\nxxmfacc 0\nxxswapd %vs0, %vs0\nxxswapd %vs1, %vs1\nxxswapd %vs2, %vs2\nxxswapd %vs3, %vs3\nstxvd2x %vs0, {3}, {6}\nstxvd2x %vs1, {3}, {5}\nstxvd2x %vs2, {3}, {4}\nstxvd2x %vs3, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out(reg_nonzero) _, out(reg_nonzero) _, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("f5") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(target_arch = "powerpc")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("li {4}, 32\nli {5}, 48\nli {6}, 16\nlxvw4x %vs2, {0}, {4}\nlxvw4x %vs3, {0}, {5}\nlxvw4x %vs1, {0}, {6}\nlxvw4x %vs0, 0, {0}\nlxvw4x %vs4, 0, {1}\nlxvw4x %vs5, 0, {2}\nxxmtacc 0\nxvi8ger4pp 0, %vs4, %vs5\nxxmfacc 0\nstxvw4x %vs1, {3}, {6}\nstxvw4x %vs3, {3}, {5}\nstxvw4x %vs2, {3}, {4}\nstxvw4x %vs0, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out(reg_nonzero) _, out(reg_nonzero) _, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("f5") _, options(nostack));
        r0.assume_init().0
    }
}

/// `llvm.ppc.mma.xvi8ger4spp`, which becomes `xvi8ger4spp`.
///
/// - The CPU must also have: `mma`
/// - Stable from Rust: 1.95
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.mma.xvi8ger4spp", "xvi8ger4spp"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn mma_xvi8ger4spp(a0: i1x512, a1: i8x16, a2: i8x16) -> i1x512 {
    #[cfg(all(target_arch = "powerpc64", target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("li {4}, 32\nli {5}, 48\nlxvw4x %vs2, {0}, {4}\nli {6}, 16\nlxvw4x %vs3, {0}, {5}\nlxvw4x %vs1, {0}, {6}\nlxvw4x %vs0, 0, {0}\nlxvw4x %vs4, 0, {1}\nxxmtacc 0\nlxvw4x %vs5, 0, {2}\nxvi8ger4spp 0, %vs4, %vs5\nxxmfacc 0\nstxvw4x %vs1, {3}, {6}\nstxvw4x %vs3, {3}, {5}\nstxvw4x %vs2, {3}, {4}\nstxvw4x %vs0, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out(reg_nonzero) _, out(reg_nonzero) _, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("f5") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(target_arch = "powerpc64", target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nli {4}, 16\nli {5}, 32\nli {6}, 48\nlxvd2x %vs1, {0}, {4}\nlxvd2x %vs4, {0}, {6}\nxxswapd %vs3, %vs0\nlxvd2x %vs0, {0}, {5}\nlxvd2x %vs5, 0, {2}\nxxswapd %vs2, %vs1\nxxswapd %vs1, %vs0\nxxswapd %vs0, %vs4\nlxvd2x %vs4, 0, {1}\nxxswapd %vs5, %vs5\nxxmtacc 0\nxxswapd %vs4, %vs4\nxvi8ger4spp 0, %vs4, %vs5\nxxmfacc 0\nxxswapd %vs0, %vs0\nxxswapd %vs1, %vs1\nxxswapd %vs2, %vs2\nxxswapd %vs3, %vs3\nstxvd2x %vs0, {3}, {6}\nstxvd2x %vs1, {3}, {5}\nstxvd2x %vs2, {3}, {4}\nstxvd2x %vs3, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out(reg_nonzero) _, out(reg_nonzero) _, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("f5") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(target_arch = "powerpc")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("li {4}, 32\nli {5}, 48\nli {6}, 16\nlxvw4x %vs2, {0}, {4}\nlxvw4x %vs3, {0}, {5}\nlxvw4x %vs1, {0}, {6}\nlxvw4x %vs0, 0, {0}\nlxvw4x %vs4, 0, {1}\nlxvw4x %vs5, 0, {2}\nxxmtacc 0\nxvi8ger4spp 0, %vs4, %vs5\nxxmfacc 0\nstxvw4x %vs1, {3}, {6}\nstxvw4x %vs3, {3}, {5}\nstxvw4x %vs2, {3}, {4}\nstxvw4x %vs0, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out(reg_nonzero) _, out(reg_nonzero) _, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, out("f5") _, options(nostack));
        r0.assume_init().0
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

/// `llvm.ppc.mma.xxmtacc`, which becomes `xxmtacc`.
///
/// - The CPU must also have: `mma`
/// - Stable from Rust: 1.95
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.mma.xxmtacc", "xxmtacc"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn mma_xxmtacc(a0: i1x512) -> i1x512 {
    #[cfg(all(target_arch = "powerpc64", target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("li {2}, 32\nli {3}, 48\nlxvw4x %vs2, {0}, {2}\nli {4}, 16\nlxvw4x %vs3, {0}, {3}\nlxvw4x %vs1, {0}, {4}\nlxvw4x %vs0, 0, {0}\nxxmtacc 0\nstxvw4x %vs1, {1}, {4}\nstxvw4x %vs3, {1}, {3}\nstxvw4x %vs2, {1}, {2}\nstxvw4x %vs0, 0, {1}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out(reg_nonzero) _, out(reg_nonzero) _, out("f0") _, out("f1") _, out("f2") _, out("f3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(target_arch = "powerpc64", target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nli {2}, 16\nli {3}, 32\nli {4}, 48\nlxvd2x %vs1, {0}, {2}\nlxvd2x %vs4, {0}, {4}\nxxswapd %vs3, %vs0\nlxvd2x %vs0, {0}, {3}\nxxswapd %vs2, %vs1\nxxswapd %vs1, %vs0\nxxswapd %vs0, %vs4\nxxmtacc 0\nxxswapd %vs0, %vs0\nxxswapd %vs1, %vs1\nxxswapd %vs2, %vs2\nxxswapd %vs3, %vs3\nstxvd2x %vs0, {1}, {4}\nstxvd2x %vs1, {1}, {3}\nstxvd2x %vs2, {1}, {2}\nstxvd2x %vs3, 0, {1}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out(reg_nonzero) _, out(reg_nonzero) _, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(target_arch = "powerpc")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("li {2}, 32\nli {3}, 48\nli {4}, 16\nlxvw4x %vs2, {0}, {2}\nlxvw4x %vs3, {0}, {3}\nlxvw4x %vs1, {0}, {4}\nlxvw4x %vs0, 0, {0}\nxxmtacc 0\nstxvw4x %vs1, {1}, {4}\nstxvw4x %vs3, {1}, {3}\nstxvw4x %vs2, {1}, {2}\nstxvw4x %vs0, 0, {1}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out(reg_nonzero) _, out(reg_nonzero) _, out("f0") _, out("f1") _, out("f2") _, out("f3") _, options(nostack));
        r0.assume_init().0
    }
}

/// `llvm.ppc.mma.xxsetaccz`, which becomes `xxsetaccz`.
///
/// - The CPU must also have: `mma`
/// - Stable from Rust: 1.95
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.mma.xxsetaccz", "xxsetaccz"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn mma_xxsetaccz() -> i1x512 {
    #[cfg(any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("xxsetaccz 0\nli {1}, 16\nxxmfacc 0\nstxvw4x %vs1, {0}, {1}\nli {1}, 48\nstxvw4x %vs3, {0}, {1}\nli {1}, 32\nstxvw4x %vs2, {0}, {1}\nstxvw4x %vs0, 0, {0}", in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out("f0") _, out("f1") _, out("f2") _, out("f3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(target_arch = "powerpc64", target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("xxsetaccz 0\nli {1}, 48\nxxmfacc 0\nxxswapd %vs0, %vs0\nxxswapd %vs1, %vs1\nxxswapd %vs2, %vs2\nxxswapd %vs3, %vs3\nstxvd2x %vs0, {0}, {1}\nli {1}, 32\nstxvd2x %vs3, 0, {0}\nstxvd2x %vs1, {0}, {1}\nli {1}, 16\nstxvd2x %vs2, {0}, {1}", in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out("f0") _, out("f1") _, out("f2") _, out("f3") _, options(nostack));
        r0.assume_init().0
    }
}
