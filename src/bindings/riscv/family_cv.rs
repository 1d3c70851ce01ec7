// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

use crate::support::prelude::*;

/// `llvm.riscv.cv.alu.addN`, which becomes `cv.addnr`.
///
/// - The CPU must also have: `xcvalu`
/// - Only on: riscv32
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.riscv.cv.alu.addN", "cv.addnr"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "riscv32"))]
#[inline]
pub unsafe fn cv_alu_addN(a0: i32, a1: i32, a2: i32) -> i32 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xcvalu"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!(".option push\n.option arch, +xcvalu\ncv.addnr {0}, {1}, {2}\n.option pop", inlateout(reg) a0 => r0, in(reg) a1, in(reg) a2, options(pure, nomem, nostack, preserves_flags));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xcvalu")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.cv.alu.addN", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.cv.alu.addRN`, which becomes `cv.addrnr`.
///
/// - The CPU must also have: `xcvalu`
/// - Only on: riscv32
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.riscv.cv.alu.addRN", "cv.addrnr"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "riscv32"))]
#[inline]
pub unsafe fn cv_alu_addRN(a0: i32, a1: i32, a2: i32) -> i32 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xcvalu"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!(".option push\n.option arch, +xcvalu\ncv.addrnr {0}, {1}, {2}\n.option pop", inlateout(reg) a0 => r0, in(reg) a1, in(reg) a2, options(pure, nomem, nostack, preserves_flags));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xcvalu")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.cv.alu.addRN", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.cv.alu.adduN`, which becomes `cv.addunr`.
///
/// - The CPU must also have: `xcvalu`
/// - Only on: riscv32
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.riscv.cv.alu.adduN", "cv.addunr"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "riscv32"))]
#[inline]
pub unsafe fn cv_alu_adduN(a0: i32, a1: i32, a2: i32) -> i32 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xcvalu"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!(".option push\n.option arch, +xcvalu\ncv.addunr {0}, {1}, {2}\n.option pop", inlateout(reg) a0 => r0, in(reg) a1, in(reg) a2, options(pure, nomem, nostack, preserves_flags));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xcvalu")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.cv.alu.adduN", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.cv.alu.adduRN`, which becomes `cv.addurnr`.
///
/// - The CPU must also have: `xcvalu`
/// - Only on: riscv32
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.riscv.cv.alu.adduRN", "cv.addurnr"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "riscv32"))]
#[inline]
pub unsafe fn cv_alu_adduRN(a0: i32, a1: i32, a2: i32) -> i32 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xcvalu"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!(".option push\n.option arch, +xcvalu\ncv.addurnr {0}, {1}, {2}\n.option pop", inlateout(reg) a0 => r0, in(reg) a1, in(reg) a2, options(pure, nomem, nostack, preserves_flags));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xcvalu")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.cv.alu.adduRN", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.cv.alu.clip`, which becomes `cv.clipr`.
///
/// - The CPU must also have: `xcvalu`
/// - Only on: riscv32
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.riscv.cv.alu.clip", "cv.clipr"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "riscv32"))]
#[inline]
pub unsafe fn cv_alu_clip(a0: i32, a1: i32) -> i32 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xcvalu"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!(".option push\n.option arch, +xcvalu\ncv.clipr {0}, {1}, {2}\n.option pop", lateout(reg) r0, in(reg) a0, in(reg) a1, options(pure, nomem, nostack, preserves_flags));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xcvalu")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.cv.alu.clip", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.riscv.cv.alu.clipu`, which becomes `cv.clipur`.
///
/// - The CPU must also have: `xcvalu`
/// - Only on: riscv32
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.riscv.cv.alu.clipu", "cv.clipur"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "riscv32"))]
#[inline]
pub unsafe fn cv_alu_clipu(a0: i32, a1: i32) -> i32 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xcvalu"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!(".option push\n.option arch, +xcvalu\ncv.clipur {0}, {1}, {2}\n.option pop", lateout(reg) r0, in(reg) a0, in(reg) a1, options(pure, nomem, nostack, preserves_flags));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xcvalu")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.cv.alu.clipu", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.riscv.cv.alu.subN`, which becomes `cv.subnr`.
///
/// - The CPU must also have: `xcvalu`
/// - Only on: riscv32
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.riscv.cv.alu.subN", "cv.subnr"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "riscv32"))]
#[inline]
pub unsafe fn cv_alu_subN(a0: i32, a1: i32, a2: i32) -> i32 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xcvalu"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!(".option push\n.option arch, +xcvalu\ncv.subnr {0}, {1}, {2}\n.option pop", inlateout(reg) a0 => r0, in(reg) a1, in(reg) a2, options(pure, nomem, nostack, preserves_flags));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xcvalu")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.cv.alu.subN", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.cv.alu.subRN`, which becomes `cv.subrnr`.
///
/// - The CPU must also have: `xcvalu`
/// - Only on: riscv32
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.riscv.cv.alu.subRN", "cv.subrnr"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "riscv32"))]
#[inline]
pub unsafe fn cv_alu_subRN(a0: i32, a1: i32, a2: i32) -> i32 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xcvalu"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!(".option push\n.option arch, +xcvalu\ncv.subrnr {0}, {1}, {2}\n.option pop", inlateout(reg) a0 => r0, in(reg) a1, in(reg) a2, options(pure, nomem, nostack, preserves_flags));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xcvalu")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.cv.alu.subRN", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.cv.alu.subuN`, which becomes `cv.subunr`.
///
/// - The CPU must also have: `xcvalu`
/// - Only on: riscv32
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.riscv.cv.alu.subuN", "cv.subunr"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "riscv32"))]
#[inline]
pub unsafe fn cv_alu_subuN(a0: i32, a1: i32, a2: i32) -> i32 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xcvalu"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!(".option push\n.option arch, +xcvalu\ncv.subunr {0}, {1}, {2}\n.option pop", inlateout(reg) a0 => r0, in(reg) a1, in(reg) a2, options(pure, nomem, nostack, preserves_flags));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xcvalu")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.cv.alu.subuN", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.cv.alu.subuRN`, which becomes `cv.suburnr`.
///
/// - The CPU must also have: `xcvalu`
/// - Only on: riscv32
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.riscv.cv.alu.subuRN", "cv.suburnr"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "riscv32"))]
#[inline]
pub unsafe fn cv_alu_subuRN(a0: i32, a1: i32, a2: i32) -> i32 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xcvalu"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!(".option push\n.option arch, +xcvalu\ncv.suburnr {0}, {1}, {2}\n.option pop", inlateout(reg) a0 => r0, in(reg) a1, in(reg) a2, options(pure, nomem, nostack, preserves_flags));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xcvalu")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.cv.alu.subuRN", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.cv.bitmanip.bclr`, which becomes `cv.bclrr`.
///
/// - The CPU must also have: `xcvbitmanip`
/// - Only on: riscv32
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.riscv.cv.bitmanip.bclr", "cv.bclrr"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "riscv32"))]
#[inline]
pub unsafe fn cv_bitmanip_bclr(a0: i32, a1: i32) -> i32 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xcvbitmanip"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!(".option push\n.option arch, +xcvbitmanip\ncv.bclrr {0}, {1}, {2}\n.option pop", lateout(reg) r0, in(reg) a0, in(reg) a1, options(pure, nomem, nostack, preserves_flags));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xcvbitmanip")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.cv.bitmanip.bclr", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.riscv.cv.bitmanip.bitrev`, which becomes `cv.bitrev`.
///
/// - `IMM1`: 0 to 31
/// - `IMM2`: 0 to 3
/// - The CPU must also have: `xcvbitmanip`
/// - Only on: riscv32
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.riscv.cv.bitmanip.bitrev", "cv.bitrev"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "riscv32"))]
#[inline]
pub unsafe fn cv_bitmanip_bitrev<const IMM1: i32, const IMM2: i32>(a0: i32) -> i32 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "riscv::cv_bitmanip_bitrev: IMM1 must be 0 to 31") };
    const { check(IMM2 >= 0 && IMM2 <= 3, "riscv::cv_bitmanip_bitrev: IMM2 must be 0 to 3") };
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xcvbitmanip"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!(".option push\n.option arch, +xcvbitmanip\ncv.bitrev {0}, {1}, {I2}, {I1}\n.option pop", lateout(reg) r0, in(reg) a0, I1 = const IMM1, I2 = const IMM2, options(pure, nomem, nostack, preserves_flags));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xcvbitmanip")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.cv.bitmanip.bitrev", fn(i32, i32, i32) -> i32);
        intrinsic(a0, IMM1, IMM2)
    }
}

/// `llvm.riscv.cv.bitmanip.bset`, which becomes `cv.bsetr`.
///
/// - The CPU must also have: `xcvbitmanip`
/// - Only on: riscv32
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.riscv.cv.bitmanip.bset", "cv.bsetr"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "riscv32"))]
#[inline]
pub unsafe fn cv_bitmanip_bset(a0: i32, a1: i32) -> i32 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xcvbitmanip"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!(".option push\n.option arch, +xcvbitmanip\ncv.bsetr {0}, {1}, {2}\n.option pop", lateout(reg) r0, in(reg) a0, in(reg) a1, options(pure, nomem, nostack, preserves_flags));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xcvbitmanip")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.cv.bitmanip.bset", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.riscv.cv.bitmanip.clb`, which becomes `cv.clb`.
///
/// - The CPU must also have: `xcvbitmanip`
/// - Only on: riscv32
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.riscv.cv.bitmanip.clb", "cv.clb"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "riscv32"))]
#[inline]
pub unsafe fn cv_bitmanip_clb(a0: i32) -> i32 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xcvbitmanip"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!(".option push\n.option arch, +xcvbitmanip\ncv.clb {0}, {1}\n.option pop", lateout(reg) r0, in(reg) a0, options(pure, nomem, nostack, preserves_flags));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xcvbitmanip")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.cv.bitmanip.clb", fn(i32) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.riscv.cv.bitmanip.extract`, which becomes `cv.extractr`.
///
/// - The CPU must also have: `xcvbitmanip`
/// - Only on: riscv32
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.riscv.cv.bitmanip.extract", "cv.extractr"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "riscv32"))]
#[inline]
pub unsafe fn cv_bitmanip_extract(a0: i32, a1: i32) -> i32 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xcvbitmanip"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!(".option push\n.option arch, +xcvbitmanip\ncv.extractr {0}, {1}, {2}\n.option pop", lateout(reg) r0, in(reg) a0, in(reg) a1, options(pure, nomem, nostack, preserves_flags));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xcvbitmanip")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.cv.bitmanip.extract", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.riscv.cv.bitmanip.extractu`, which becomes `cv.extractur`.
///
/// - The CPU must also have: `xcvbitmanip`
/// - Only on: riscv32
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.riscv.cv.bitmanip.extractu", "cv.extractur"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "riscv32"))]
#[inline]
pub unsafe fn cv_bitmanip_extractu(a0: i32, a1: i32) -> i32 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xcvbitmanip"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!(".option push\n.option arch, +xcvbitmanip\ncv.extractur {0}, {1}, {2}\n.option pop", lateout(reg) r0, in(reg) a0, in(reg) a1, options(pure, nomem, nostack, preserves_flags));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xcvbitmanip")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.cv.bitmanip.extractu", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.riscv.cv.bitmanip.insert`, which becomes `cv.insertr`.
///
/// - The CPU must also have: `xcvbitmanip`
/// - Only on: riscv32
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.riscv.cv.bitmanip.insert", "cv.insertr"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "riscv32"))]
#[inline]
pub unsafe fn cv_bitmanip_insert(a0: i32, a1: i32, a2: i32) -> i32 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xcvbitmanip"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!(".option push\n.option arch, +xcvbitmanip\ncv.insertr {0}, {1}, {2}\n.option pop", inlateout(reg) a2 => r0, in(reg) a0, in(reg) a1, options(pure, nomem, nostack, preserves_flags));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xcvbitmanip")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.cv.bitmanip.insert", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.cv.elw.elw`, which becomes `cv.elw`.
///
/// - The CPU must also have: `xcvelw`
/// - Only on: riscv32
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.riscv.cv.elw.elw", "cv.elw"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "riscv32"))]
#[inline]
pub unsafe fn cv_elw_elw(a0: *const u8) -> i32 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xcvelw"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!(".option push\n.option arch, +xcvelw\ncv.elw {0}, 0({1})\n.option pop", lateout(reg) r0, in(reg) a0, options(pure, readonly, nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xcvelw")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.cv.elw.elw", fn(*const u8) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.riscv.cv.mac.mac`, which becomes `cv.mac`.
///
/// - The CPU must also have: `xcvmac`
/// - Only on: riscv32
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.riscv.cv.mac.mac", "cv.mac"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "riscv32"))]
#[inline]
pub unsafe fn cv_mac_mac(a0: i32, a1: i32, a2: i32) -> i32 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xcvmac"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!(".option push\n.option arch, +xcvmac\ncv.mac {0}, {1}, {2}\n.option pop", inlateout(reg) a2 => r0, in(reg) a0, in(reg) a1, options(pure, nomem, nostack, preserves_flags));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xcvmac")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.cv.mac.mac", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.cv.mac.machhsN`, which becomes `cv.machhsn`.
///
/// - `IMM3`: 0 to 31
/// - The CPU must also have: `xcvmac`
/// - Only on: riscv32
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.riscv.cv.mac.machhsN", "cv.machhsn"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "riscv32"))]
#[inline]
pub unsafe fn cv_mac_machhsN<const IMM3: i32>(a0: i32, a1: i32, a2: i32) -> i32 {
    const { check(IMM3 >= 0 && IMM3 <= 31, "riscv::cv_mac_machhsN: IMM3 must be 0 to 31") };
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xcvmac"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!(".option push\n.option arch, +xcvmac\ncv.machhsn {0}, {1}, {2}, {I3}\n.option pop", inlateout(reg) a2 => r0, in(reg) a0, in(reg) a1, I3 = const IMM3, options(pure, nomem, nostack, preserves_flags));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xcvmac")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.cv.mac.machhsN", fn(i32, i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2, IMM3)
    }
}

/// `llvm.riscv.cv.mac.machhsRN`, which becomes `cv.machhsrn`.
///
/// - `IMM3`: 0 to 31
/// - The CPU must also have: `xcvmac`
/// - Only on: riscv32
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.riscv.cv.mac.machhsRN", "cv.machhsrn"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "riscv32"))]
#[inline]
pub unsafe fn cv_mac_machhsRN<const IMM3: i32>(a0: i32, a1: i32, a2: i32) -> i32 {
    const { check(IMM3 >= 0 && IMM3 <= 31, "riscv::cv_mac_machhsRN: IMM3 must be 0 to 31") };
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xcvmac"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!(".option push\n.option arch, +xcvmac\ncv.machhsrn {0}, {1}, {2}, {I3}\n.option pop", inlateout(reg) a2 => r0, in(reg) a0, in(reg) a1, I3 = const IMM3, options(pure, nomem, nostack, preserves_flags));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xcvmac")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.cv.mac.machhsRN", fn(i32, i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2, IMM3)
    }
}

/// `llvm.riscv.cv.mac.machhuN`, which becomes `cv.machhun`.
///
/// - `IMM3`: 0 to 31
/// - The CPU must also have: `xcvmac`
/// - Only on: riscv32
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.riscv.cv.mac.machhuN", "cv.machhun"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "riscv32"))]
#[inline]
pub unsafe fn cv_mac_machhuN<const IMM3: i32>(a0: i32, a1: i32, a2: i32) -> i32 {
    const { check(IMM3 >= 0 && IMM3 <= 31, "riscv::cv_mac_machhuN: IMM3 must be 0 to 31") };
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xcvmac"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!(".option push\n.option arch, +xcvmac\ncv.machhun {0}, {1}, {2}, {I3}\n.option pop", inlateout(reg) a2 => r0, in(reg) a0, in(reg) a1, I3 = const IMM3, options(pure, nomem, nostack, preserves_flags));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xcvmac")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.cv.mac.machhuN", fn(i32, i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2, IMM3)
    }
}

/// `llvm.riscv.cv.mac.machhuRN`, which becomes `cv.machhurn`.
///
/// - `IMM3`: 0 to 31
/// - The CPU must also have: `xcvmac`
/// - Only on: riscv32
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.riscv.cv.mac.machhuRN", "cv.machhurn"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "riscv32"))]
#[inline]
pub unsafe fn cv_mac_machhuRN<const IMM3: i32>(a0: i32, a1: i32, a2: i32) -> i32 {
    const { check(IMM3 >= 0 && IMM3 <= 31, "riscv::cv_mac_machhuRN: IMM3 must be 0 to 31") };
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xcvmac"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!(".option push\n.option arch, +xcvmac\ncv.machhurn {0}, {1}, {2}, {I3}\n.option pop", inlateout(reg) a2 => r0, in(reg) a0, in(reg) a1, I3 = const IMM3, options(pure, nomem, nostack, preserves_flags));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xcvmac")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.cv.mac.machhuRN", fn(i32, i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2, IMM3)
    }
}

/// `llvm.riscv.cv.mac.macsN`, which becomes `cv.macsn`.
///
/// - `IMM3`: 0 to 31
/// - The CPU must also have: `xcvmac`
/// - Only on: riscv32
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.riscv.cv.mac.macsN", "cv.macsn"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "riscv32"))]
#[inline]
pub unsafe fn cv_mac_macsN<const IMM3: i32>(a0: i32, a1: i32, a2: i32) -> i32 {
    const { check(IMM3 >= 0 && IMM3 <= 31, "riscv::cv_mac_macsN: IMM3 must be 0 to 31") };
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xcvmac"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!(".option push\n.option arch, +xcvmac\ncv.macsn {0}, {1}, {2}, {I3}\n.option pop", inlateout(reg) a2 => r0, in(reg) a0, in(reg) a1, I3 = const IMM3, options(pure, nomem, nostack, preserves_flags));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xcvmac")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.cv.mac.macsN", fn(i32, i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2, IMM3)
    }
}

/// `llvm.riscv.cv.mac.macsRN`, which becomes `cv.macsrn`.
///
/// - `IMM3`: 0 to 31
/// - The CPU must also have: `xcvmac`
/// - Only on: riscv32
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.riscv.cv.mac.macsRN", "cv.macsrn"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "riscv32"))]
#[inline]
pub unsafe fn cv_mac_macsRN<const IMM3: i32>(a0: i32, a1: i32, a2: i32) -> i32 {
    const { check(IMM3 >= 0 && IMM3 <= 31, "riscv::cv_mac_macsRN: IMM3 must be 0 to 31") };
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xcvmac"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!(".option push\n.option arch, +xcvmac\ncv.macsrn {0}, {1}, {2}, {I3}\n.option pop", inlateout(reg) a2 => r0, in(reg) a0, in(reg) a1, I3 = const IMM3, options(pure, nomem, nostack, preserves_flags));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xcvmac")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.cv.mac.macsRN", fn(i32, i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2, IMM3)
    }
}

/// `llvm.riscv.cv.mac.macuN`, which becomes `cv.macun`.
///
/// - `IMM3`: 0 to 31
/// - The CPU must also have: `xcvmac`
/// - Only on: riscv32
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.riscv.cv.mac.macuN", "cv.macun"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "riscv32"))]
#[inline]
pub unsafe fn cv_mac_macuN<const IMM3: i32>(a0: i32, a1: i32, a2: i32) -> i32 {
    const { check(IMM3 >= 0 && IMM3 <= 31, "riscv::cv_mac_macuN: IMM3 must be 0 to 31") };
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xcvmac"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!(".option push\n.option arch, +xcvmac\ncv.macun {0}, {1}, {2}, {I3}\n.option pop", inlateout(reg) a2 => r0, in(reg) a0, in(reg) a1, I3 = const IMM3, options(pure, nomem, nostack, preserves_flags));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xcvmac")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.cv.mac.macuN", fn(i32, i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2, IMM3)
    }
}

/// `llvm.riscv.cv.mac.macuRN`, which becomes `cv.macurn`.
///
/// - `IMM3`: 0 to 31
/// - The CPU must also have: `xcvmac`
/// - Only on: riscv32
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.riscv.cv.mac.macuRN", "cv.macurn"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "riscv32"))]
#[inline]
pub unsafe fn cv_mac_macuRN<const IMM3: i32>(a0: i32, a1: i32, a2: i32) -> i32 {
    const { check(IMM3 >= 0 && IMM3 <= 31, "riscv::cv_mac_macuRN: IMM3 must be 0 to 31") };
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xcvmac"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!(".option push\n.option arch, +xcvmac\ncv.macurn {0}, {1}, {2}, {I3}\n.option pop", inlateout(reg) a2 => r0, in(reg) a0, in(reg) a1, I3 = const IMM3, options(pure, nomem, nostack, preserves_flags));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xcvmac")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.cv.mac.macuRN", fn(i32, i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2, IMM3)
    }
}

/// `llvm.riscv.cv.mac.msu`, which becomes `cv.msu`.
///
/// - The CPU must also have: `xcvmac`
/// - Only on: riscv32
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.riscv.cv.mac.msu", "cv.msu"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "riscv32"))]
#[inline]
pub unsafe fn cv_mac_msu(a0: i32, a1: i32, a2: i32) -> i32 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xcvmac"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!(".option push\n.option arch, +xcvmac\ncv.msu {0}, {1}, {2}\n.option pop", inlateout(reg) a2 => r0, in(reg) a0, in(reg) a1, options(pure, nomem, nostack, preserves_flags));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xcvmac")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.cv.mac.msu", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.cv.mac.mulhhsN`, which becomes `cv.mulhhsn`.
///
/// - `IMM2`: 0 to 31
/// - The CPU must also have: `xcvmac`
/// - Only on: riscv32
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.riscv.cv.mac.mulhhsN", "cv.mulhhsn"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "riscv32"))]
#[inline]
pub unsafe fn cv_mac_mulhhsN<const IMM2: i32>(a0: i32, a1: i32) -> i32 {
    const { check(IMM2 >= 0 && IMM2 <= 31, "riscv::cv_mac_mulhhsN: IMM2 must be 0 to 31") };
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xcvmac"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!(".option push\n.option arch, +xcvmac\ncv.mulhhsn {0}, {1}, {2}, {I2}\n.option pop", lateout(reg) r0, in(reg) a0, in(reg) a1, I2 = const IMM2, options(pure, nomem, nostack, preserves_flags));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xcvmac")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.cv.mac.mulhhsN", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.riscv.cv.mac.mulhhsRN`, which becomes `cv.mulhhsrn`.
///
/// - `IMM2`: 0 to 31
/// - The CPU must also have: `xcvmac`
/// - Only on: riscv32
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.riscv.cv.mac.mulhhsRN", "cv.mulhhsrn"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "riscv32"))]
#[inline]
pub unsafe fn cv_mac_mulhhsRN<const IMM2: i32>(a0: i32, a1: i32) -> i32 {
    const { check(IMM2 >= 0 && IMM2 <= 31, "riscv::cv_mac_mulhhsRN: IMM2 must be 0 to 31") };
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xcvmac"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!(".option push\n.option arch, +xcvmac\ncv.mulhhsrn {0}, {1}, {2}, {I2}\n.option pop", lateout(reg) r0, in(reg) a0, in(reg) a1, I2 = const IMM2, options(pure, nomem, nostack, preserves_flags));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xcvmac")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.cv.mac.mulhhsRN", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.riscv.cv.mac.mulhhuN`, which becomes `cv.mulhhun`.
///
/// - `IMM2`: 0 to 31
/// - The CPU must also have: `xcvmac`
/// - Only on: riscv32
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.riscv.cv.mac.mulhhuN", "cv.mulhhun"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "riscv32"))]
#[inline]
pub unsafe fn cv_mac_mulhhuN<const IMM2: i32>(a0: i32, a1: i32) -> i32 {
    const { check(IMM2 >= 0 && IMM2 <= 31, "riscv::cv_mac_mulhhuN: IMM2 must be 0 to 31") };
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xcvmac"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!(".option push\n.option arch, +xcvmac\ncv.mulhhun {0}, {1}, {2}, {I2}\n.option pop", lateout(reg) r0, in(reg) a0, in(reg) a1, I2 = const IMM2, options(pure, nomem, nostack, preserves_flags));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xcvmac")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.cv.mac.mulhhuN", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.riscv.cv.mac.mulhhuRN`, which becomes `cv.mulhhurn`.
///
/// - `IMM2`: 0 to 31
/// - The CPU must also have: `xcvmac`
/// - Only on: riscv32
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.riscv.cv.mac.mulhhuRN", "cv.mulhhurn"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "riscv32"))]
#[inline]
pub unsafe fn cv_mac_mulhhuRN<const IMM2: i32>(a0: i32, a1: i32) -> i32 {
    const { check(IMM2 >= 0 && IMM2 <= 31, "riscv::cv_mac_mulhhuRN: IMM2 must be 0 to 31") };
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xcvmac"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!(".option push\n.option arch, +xcvmac\ncv.mulhhurn {0}, {1}, {2}, {I2}\n.option pop", lateout(reg) r0, in(reg) a0, in(reg) a1, I2 = const IMM2, options(pure, nomem, nostack, preserves_flags));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xcvmac")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.cv.mac.mulhhuRN", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.riscv.cv.mac.mulsN`, which becomes `cv.mulsn`.
///
/// - `IMM2`: 0 to 31
/// - The CPU must also have: `xcvmac`
/// - Only on: riscv32
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.riscv.cv.mac.mulsN", "cv.mulsn"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "riscv32"))]
#[inline]
pub unsafe fn cv_mac_mulsN<const IMM2: i32>(a0: i32, a1: i32) -> i32 {
    const { check(IMM2 >= 0 && IMM2 <= 31, "riscv::cv_mac_mulsN: IMM2 must be 0 to 31") };
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xcvmac"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!(".option push\n.option arch, +xcvmac\ncv.mulsn {0}, {1}, {2}, {I2}\n.option pop", lateout(reg) r0, in(reg) a0, in(reg) a1, I2 = const IMM2, options(pure, nomem, nostack, preserves_flags));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xcvmac")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.cv.mac.mulsN", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.riscv.cv.mac.mulsRN`, which becomes `cv.mulsrn`.
///
/// - `IMM2`: 0 to 31
/// - The CPU must also have: `xcvmac`
/// - Only on: riscv32
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.riscv.cv.mac.mulsRN", "cv.mulsrn"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "riscv32"))]
#[inline]
pub unsafe fn cv_mac_mulsRN<const IMM2: i32>(a0: i32, a1: i32) -> i32 {
    const { check(IMM2 >= 0 && IMM2 <= 31, "riscv::cv_mac_mulsRN: IMM2 must be 0 to 31") };
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xcvmac"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!(".option push\n.option arch, +xcvmac\ncv.mulsrn {0}, {1}, {2}, {I2}\n.option pop", lateout(reg) r0, in(reg) a0, in(reg) a1, I2 = const IMM2, options(pure, nomem, nostack, preserves_flags));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xcvmac")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.cv.mac.mulsRN", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.riscv.cv.mac.muluN`, which becomes `cv.mulun`.
///
/// - `IMM2`: 0 to 31
/// - The CPU must also have: `xcvmac`
/// - Only on: riscv32
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.riscv.cv.mac.muluN", "cv.mulun"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "riscv32"))]
#[inline]
pub unsafe fn cv_mac_muluN<const IMM2: i32>(a0: i32, a1: i32) -> i32 {
    const { check(IMM2 >= 0 && IMM2 <= 31, "riscv::cv_mac_muluN: IMM2 must be 0 to 31") };
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xcvmac"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!(".option push\n.option arch, +xcvmac\ncv.mulun {0}, {1}, {2}, {I2}\n.option pop", lateout(reg) r0, in(reg) a0, in(reg) a1, I2 = const IMM2, options(pure, nomem, nostack, preserves_flags));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xcvmac")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.cv.mac.muluN", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.riscv.cv.mac.muluRN`, which becomes `cv.mulurn`.
///
/// - `IMM2`: 0 to 31
/// - The CPU must also have: `xcvmac`
/// - Only on: riscv32
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.riscv.cv.mac.muluRN", "cv.mulurn"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "riscv32"))]
#[inline]
pub unsafe fn cv_mac_muluRN<const IMM2: i32>(a0: i32, a1: i32) -> i32 {
    const { check(IMM2 >= 0 && IMM2 <= 31, "riscv::cv_mac_muluRN: IMM2 must be 0 to 31") };
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xcvmac"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!(".option push\n.option arch, +xcvmac\ncv.mulurn {0}, {1}, {2}, {I2}\n.option pop", lateout(reg) r0, in(reg) a0, in(reg) a1, I2 = const IMM2, options(pure, nomem, nostack, preserves_flags));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xcvmac")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.cv.mac.muluRN", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, IMM2)
    }
}
