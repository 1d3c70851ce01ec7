// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

use crate::support::prelude::*;

/// `llvm.x86.aadd32`, which becomes `aadd`.
///
/// - The CPU must also have: `raoint`
/// - In C: `__builtin_ia32_aadd32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.aadd32", "aadd", "__builtin_ia32_aadd32"))]
#[inline]
pub unsafe fn aadd32(a0: *mut u8, a1: i32) {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "raoint"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("aadd dword ptr [{0}], {1:e}", in(reg) a0, in(reg) a1, options(nostack)); }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "raoint")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.aadd32", fn(*mut u8, i32) -> ());
        intrinsic(a0, a1)
    }
}

/// `llvm.x86.aadd64`, which becomes `aadd`.
///
/// - The CPU must also have: `raoint`
/// - Only on: x86_64
/// - In C: `__builtin_ia32_aadd64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.aadd64", "aadd", "__builtin_ia32_aadd64"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
pub unsafe fn aadd64(a0: *mut u8, a1: i64) {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "raoint"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("aadd qword ptr [{0}], {1:r}", in(reg) a0, in(reg) a1, options(nostack)); }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "raoint")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.aadd64", fn(*mut u8, i64) -> ());
        intrinsic(a0, a1)
    }
}

/// `llvm.x86.aand32`, which becomes `aand`.
///
/// - The CPU must also have: `raoint`
/// - In C: `__builtin_ia32_aand32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.aand32", "aand", "__builtin_ia32_aand32"))]
#[inline]
pub unsafe fn aand32(a0: *mut u8, a1: i32) {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "raoint"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("aand dword ptr [{0}], {1:e}", in(reg) a0, in(reg) a1, options(nostack)); }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "raoint")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.aand32", fn(*mut u8, i32) -> ());
        intrinsic(a0, a1)
    }
}

/// `llvm.x86.aand64`, which becomes `aand`.
///
/// - The CPU must also have: `raoint`
/// - Only on: x86_64
/// - In C: `__builtin_ia32_aand64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.aand64", "aand", "__builtin_ia32_aand64"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
pub unsafe fn aand64(a0: *mut u8, a1: i64) {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "raoint"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("aand qword ptr [{0}], {1:r}", in(reg) a0, in(reg) a1, options(nostack)); }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "raoint")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.aand64", fn(*mut u8, i64) -> ());
        intrinsic(a0, a1)
    }
}

/// `llvm.x86.aor32`, which becomes `aor`.
///
/// - The CPU must also have: `raoint`
/// - In C: `__builtin_ia32_aor32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.aor32", "aor", "__builtin_ia32_aor32"))]
#[inline]
pub unsafe fn aor32(a0: *mut u8, a1: i32) {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "raoint"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("aor dword ptr [{0}], {1:e}", in(reg) a0, in(reg) a1, options(nostack)); }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "raoint")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.aor32", fn(*mut u8, i32) -> ());
        intrinsic(a0, a1)
    }
}

/// `llvm.x86.aor64`, which becomes `aor`.
///
/// - The CPU must also have: `raoint`
/// - Only on: x86_64
/// - In C: `__builtin_ia32_aor64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.aor64", "aor", "__builtin_ia32_aor64"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
pub unsafe fn aor64(a0: *mut u8, a1: i64) {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "raoint"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("aor qword ptr [{0}], {1:r}", in(reg) a0, in(reg) a1, options(nostack)); }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "raoint")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.aor64", fn(*mut u8, i64) -> ());
        intrinsic(a0, a1)
    }
}

/// `llvm.x86.axor32`, which becomes `axor`.
///
/// - The CPU must also have: `raoint`
/// - In C: `__builtin_ia32_axor32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.axor32", "axor", "__builtin_ia32_axor32"))]
#[inline]
pub unsafe fn axor32(a0: *mut u8, a1: i32) {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "raoint"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("axor dword ptr [{0}], {1:e}", in(reg) a0, in(reg) a1, options(nostack)); }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "raoint")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.axor32", fn(*mut u8, i32) -> ());
        intrinsic(a0, a1)
    }
}

/// `llvm.x86.axor64`, which becomes `axor`.
///
/// - The CPU must also have: `raoint`
/// - Only on: x86_64
/// - In C: `__builtin_ia32_axor64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.axor64", "axor", "__builtin_ia32_axor64"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
pub unsafe fn axor64(a0: *mut u8, a1: i64) {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "raoint"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("axor qword ptr [{0}], {1:r}", in(reg) a0, in(reg) a1, options(nostack)); }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "raoint")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.axor64", fn(*mut u8, i64) -> ());
        intrinsic(a0, a1)
    }
}

/// `llvm.x86.cldemote`, which becomes `cldemote`.
///
/// - The CPU must also have: `cldemote`
/// - In C: `__builtin_ia32_cldemote`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.cldemote", "__builtin_ia32_cldemote"))]
#[inline]
pub unsafe fn cldemote(a0: *mut u8) {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "cldemote"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("cldemote byte ptr [{0}]", in(reg) a0, options(nostack)); }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "cldemote")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.cldemote", fn(*mut u8) -> ());
        intrinsic(a0)
    }
}

/// `llvm.x86.clflushopt`, which becomes `clflushopt`.
///
/// - The CPU must also have: `clflushopt`
/// - In C: `__builtin_ia32_clflushopt`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.clflushopt", "__builtin_ia32_clflushopt"))]
#[inline]
pub unsafe fn clflushopt(a0: *mut u8) {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "clflushopt"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("clflushopt byte ptr [{0}]", in(reg) a0, options(nostack)); }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "clflushopt")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.clflushopt", fn(*mut u8) -> ());
        intrinsic(a0)
    }
}

/// `llvm.x86.clrssbsy`, which becomes `clrssbsy`.
///
/// - The CPU must also have: `shstk`
/// - In C: `__builtin_ia32_clrssbsy`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.clrssbsy", "__builtin_ia32_clrssbsy"))]
#[inline]
pub unsafe fn clrssbsy(a0: *mut u8) {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "shstk"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("clrssbsy dword ptr [{0}]", in(reg) a0, options(nostack)); }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "shstk")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.clrssbsy", fn(*mut u8) -> ());
        intrinsic(a0)
    }
}

/// `llvm.x86.clui`, which becomes `clui`.
///
/// - The CPU must also have: `uintr`
/// - Only on: x86_64
/// - In C: `__builtin_ia32_clui`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.clui", "__builtin_ia32_clui"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
pub unsafe fn clui() {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "uintr"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("clui", options(nostack)); }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "uintr")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.clui", fn() -> ());
        intrinsic()
    }
}

/// `llvm.x86.clwb`, which becomes `clwb`.
///
/// - The CPU must also have: `clwb`
/// - In C: `__builtin_ia32_clwb`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.clwb", "__builtin_ia32_clwb"))]
#[inline]
pub unsafe fn clwb(a0: *mut u8) {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "clwb"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("clwb byte ptr [{0}]", in(reg) a0, options(nostack)); }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "clwb")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.clwb", fn(*mut u8) -> ());
        intrinsic(a0)
    }
}

/// `llvm.x86.clzero`, which becomes `clzero`.
///
/// - The CPU must also have: `clzero`
/// - In C: `__builtin_ia32_clzero`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.clzero", "__builtin_ia32_clzero"))]
#[inline]
pub unsafe fn clzero(a0: *mut u8) {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "clzero"))), target_arch = "x86_64"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("clzero", in("rax") a0, options(nostack)); }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "clzero"))), target_arch = "x86"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("clzero", in("eax") a0, options(nostack)); }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "clzero")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.clzero", fn(*mut u8) -> ());
        intrinsic(a0)
    }
}

/// `llvm.x86.cmpccxadd32`, which becomes `cmpnoxadd`.
///
/// - `IMM3`: 0 to 15
/// - The CPU must also have: `cmpccxadd`
/// - Only on: x86_64
/// - In C: `__builtin_ia32_cmpccxadd32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.cmpccxadd32", "cmpnoxadd", "__builtin_ia32_cmpccxadd32"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
pub unsafe fn cmpccxadd32<const IMM3: i32>(a0: *mut u8, a1: i32, a2: i32) -> i32 {
    const { check(IMM3 >= 0 && IMM3 <= 15, "x86::cmpccxadd32: IMM3 must be 0 to 15") };
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "cmpccxadd"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!(".if {I3} == 0\ncmpoxadd dword ptr [{1}], {0:e}, {2:e}\n.elseif {I3} == 1\ncmpnoxadd dword ptr [{1}], {0:e}, {2:e}\n.elseif {I3} == 2\ncmpbxadd dword ptr [{1}], {0:e}, {2:e}\n.elseif {I3} == 3\ncmpaexadd dword ptr [{1}], {0:e}, {2:e}\n.elseif {I3} == 4\ncmpexadd dword ptr [{1}], {0:e}, {2:e}\n.elseif {I3} == 5\ncmpnexadd dword ptr [{1}], {0:e}, {2:e}\n.elseif {I3} == 6\ncmpbexadd dword ptr [{1}], {0:e}, {2:e}\n.elseif {I3} == 7\ncmpaxadd dword ptr [{1}], {0:e}, {2:e}\n.elseif {I3} == 8\ncmpsxadd dword ptr [{1}], {0:e}, {2:e}\n.elseif {I3} == 9\ncmpnsxadd dword ptr [{1}], {0:e}, {2:e}\n.elseif {I3} == 10\ncmppxadd dword ptr [{1}], {0:e}, {2:e}\n.elseif {I3} == 11\ncmpnpxadd dword ptr [{1}], {0:e}, {2:e}\n.elseif {I3} == 12\ncmplxadd dword ptr [{1}], {0:e}, {2:e}\n.elseif {I3} == 13\ncmpgexadd dword ptr [{1}], {0:e}, {2:e}\n.elseif {I3} == 14\ncmplexadd dword ptr [{1}], {0:e}, {2:e}\n.elseif {I3} == 15\ncmpgxadd dword ptr [{1}], {0:e}, {2:e}\n.endif", inlateout(reg) a1 => r0, in(reg) a0, in(reg) a2, I3 = const IMM3, options(nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "cmpccxadd")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.cmpccxadd32", fn(*mut u8, i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2, IMM3)
    }
}

/// `llvm.x86.cmpccxadd64`, which becomes `cmpnoxadd`.
///
/// - `IMM3`: 0 to 15
/// - The CPU must also have: `cmpccxadd`
/// - Only on: x86_64
/// - In C: `__builtin_ia32_cmpccxadd64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.cmpccxadd64", "cmpnoxadd", "__builtin_ia32_cmpccxadd64"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
pub unsafe fn cmpccxadd64<const IMM3: i32>(a0: *mut u8, a1: i64, a2: i64) -> i64 {
    const { check(IMM3 >= 0 && IMM3 <= 15, "x86::cmpccxadd64: IMM3 must be 0 to 15") };
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "cmpccxadd"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!(".if {I3} == 0\ncmpoxadd qword ptr [{1}], {0:r}, {2:r}\n.elseif {I3} == 1\ncmpnoxadd qword ptr [{1}], {0:r}, {2:r}\n.elseif {I3} == 2\ncmpbxadd qword ptr [{1}], {0:r}, {2:r}\n.elseif {I3} == 3\ncmpaexadd qword ptr [{1}], {0:r}, {2:r}\n.elseif {I3} == 4\ncmpexadd qword ptr [{1}], {0:r}, {2:r}\n.elseif {I3} == 5\ncmpnexadd qword ptr [{1}], {0:r}, {2:r}\n.elseif {I3} == 6\ncmpbexadd qword ptr [{1}], {0:r}, {2:r}\n.elseif {I3} == 7\ncmpaxadd qword ptr [{1}], {0:r}, {2:r}\n.elseif {I3} == 8\ncmpsxadd qword ptr [{1}], {0:r}, {2:r}\n.elseif {I3} == 9\ncmpnsxadd qword ptr [{1}], {0:r}, {2:r}\n.elseif {I3} == 10\ncmppxadd qword ptr [{1}], {0:r}, {2:r}\n.elseif {I3} == 11\ncmpnpxadd qword ptr [{1}], {0:r}, {2:r}\n.elseif {I3} == 12\ncmplxadd qword ptr [{1}], {0:r}, {2:r}\n.elseif {I3} == 13\ncmpgexadd qword ptr [{1}], {0:r}, {2:r}\n.elseif {I3} == 14\ncmplexadd qword ptr [{1}], {0:r}, {2:r}\n.elseif {I3} == 15\ncmpgxadd qword ptr [{1}], {0:r}, {2:r}\n.endif", inlateout(reg) a1 => r0, in(reg) a0, in(reg) a2, I3 = const IMM3, options(nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "cmpccxadd")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.cmpccxadd64", fn(*mut u8, i64, i64, i32) -> i64);
        intrinsic(a0, a1, a2, IMM3)
    }
}

/// `llvm.x86.directstore32`, which becomes `movdiri`.
///
/// - The CPU must also have: `movdiri`
/// - In C: `__builtin_ia32_directstore_u32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.directstore32", "movdiri", "__builtin_ia32_directstore_u32"))]
#[inline]
pub unsafe fn directstore32(a0: *mut u8, a1: i32) {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "movdiri"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("movdiri dword ptr [{0}], {1:e}", in(reg) a0, in(reg) a1, options(nostack)); }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "movdiri")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.directstore32", fn(*mut u8, i32) -> ());
        intrinsic(a0, a1)
    }
}

/// `llvm.x86.directstore64`, which becomes `movdiri`.
///
/// - The CPU must also have: `movdiri`
/// - Only on: x86_64
/// - In C: `__builtin_ia32_directstore_u64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.directstore64", "movdiri", "__builtin_ia32_directstore_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
pub unsafe fn directstore64(a0: *mut u8, a1: i64) {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "movdiri"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("movdiri qword ptr [{0}], {1:r}", in(reg) a0, in(reg) a1, options(nostack)); }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "movdiri")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.directstore64", fn(*mut u8, i64) -> ());
        intrinsic(a0, a1)
    }
}

/// `llvm.x86.enqcmd`, which becomes `enqcmd`.
///
/// - The CPU must also have: `enqcmd`
/// - In C: `__builtin_ia32_enqcmd`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.enqcmd", "__builtin_ia32_enqcmd"))]
#[inline]
pub unsafe fn enqcmd(a0: *mut u8, a1: *mut u8) -> i8 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "enqcmd"))), target_arch = "x86_64"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0: i32;
        asm!("enqcmd {1}, zmmword ptr [{2}]\nsete {0:l}", out(reg) r0, in(reg) a0, in(reg) a1, options(nostack));
        r0 as i8
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "enqcmd"))), target_arch = "x86"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0: i32;
        asm!("enqcmd {1}, zmmword ptr [{2}]\nsete {0:l}", out(reg_abcd) r0, in(reg) a0, in(reg) a1, options(nostack));
        r0 as i8
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "enqcmd")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.enqcmd", fn(*mut u8, *mut u8) -> i8);
        intrinsic(a0, a1)
    }
}

/// `llvm.x86.enqcmds`, which becomes `enqcmds`.
///
/// - The CPU must also have: `enqcmd`
/// - In C: `__builtin_ia32_enqcmds`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.enqcmds", "__builtin_ia32_enqcmds"))]
#[inline]
pub unsafe fn enqcmds(a0: *mut u8, a1: *mut u8) -> i8 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "enqcmd"))), target_arch = "x86_64"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0: i32;
        asm!("enqcmds {1}, zmmword ptr [{2}]\nsete {0:l}", out(reg) r0, in(reg) a0, in(reg) a1, options(nostack));
        r0 as i8
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "enqcmd"))), target_arch = "x86"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0: i32;
        asm!("enqcmds {1}, zmmword ptr [{2}]\nsete {0:l}", out(reg_abcd) r0, in(reg) a0, in(reg) a1, options(nostack));
        r0 as i8
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "enqcmd")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.enqcmds", fn(*mut u8, *mut u8) -> i8);
        intrinsic(a0, a1)
    }
}

/// `llvm.x86.flags.read.u32`, which becomes `pushfd`. Needs `nightly`.
///
/// - Only on: i686
/// - In C: `__builtin_ia32_readeflags_u32`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.x86.flags.read.u32", "pushfd", "__builtin_ia32_readeflags_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "x86")))]
#[inline]
pub unsafe fn flags_read_u32() -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.flags.read.u32", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.x86.flags.read.u64`, which becomes `pushfq`. Needs `nightly`.
///
/// - Only on: x86_64
/// - In C: `__builtin_ia32_readeflags_u64`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.x86.flags.read.u64", "pushfq", "__builtin_ia32_readeflags_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "x86_64")))]
#[inline]
pub unsafe fn flags_read_u64() -> i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.flags.read.u64", fn() -> i64);
        intrinsic()
    }
}

/// `llvm.x86.flags.write.u32`, which becomes `push`. Needs `nightly`.
///
/// - Only on: i686
/// - In C: `__builtin_ia32_writeeflags_u32`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.x86.flags.write.u32", "push", "__builtin_ia32_writeeflags_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "x86")))]
#[inline]
pub unsafe fn flags_write_u32(a0: i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.flags.write.u32", fn(i32) -> ());
        intrinsic(a0)
    }
}

/// `llvm.x86.flags.write.u64`, which becomes `push`. Needs `nightly`.
///
/// - Only on: x86_64
/// - In C: `__builtin_ia32_writeeflags_u64`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.x86.flags.write.u64", "push", "__builtin_ia32_writeeflags_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "x86_64")))]
#[inline]
pub unsafe fn flags_write_u64(a0: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.flags.write.u64", fn(i64) -> ());
        intrinsic(a0)
    }
}

/// `llvm.x86.fxrstor`, which becomes `fxrstor`.
///
/// - Features: `fxsr`
/// - In `core::arch`: `_fxrstor`
/// - In C: `__builtin_ia32_fxrstor`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.x86.fxrstor", "_fxrstor", "__builtin_ia32_fxrstor"))]
#[inline]
#[target_feature(enable = "fxsr")]
pub unsafe fn fxrstor(a0: *mut u8) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { arch::_fxrstor(a0 as _) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.fxrstor", fn(*mut u8) -> ());
        intrinsic(a0)
    }
}

/// `llvm.x86.fxrstor64`, which becomes `fxrstor64`.
///
/// - Features: `fxsr`
/// - Only on: x86_64
/// - In `core::arch`: `_fxrstor64`
/// - In C: `__builtin_ia32_fxrstor64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.x86.fxrstor64", "_fxrstor64", "__builtin_ia32_fxrstor64"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
#[target_feature(enable = "fxsr")]
pub unsafe fn fxrstor64(a0: *mut u8) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { arch::_fxrstor64(a0 as _) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.fxrstor64", fn(*mut u8) -> ());
        intrinsic(a0)
    }
}

/// `llvm.x86.fxsave`, which becomes `fxsave`.
///
/// - Features: `fxsr`
/// - In `core::arch`: `_fxsave`
/// - In C: `__builtin_ia32_fxsave`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.fxsave", "_fxsave", "__builtin_ia32_fxsave"))]
#[inline]
#[target_feature(enable = "fxsr")]
pub unsafe fn fxsave(a0: *mut u8) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { arch::_fxsave(a0 as _) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.fxsave", fn(*mut u8) -> ());
        intrinsic(a0)
    }
}

/// `llvm.x86.fxsave64`, which becomes `fxsave64`.
///
/// - Features: `fxsr`
/// - Only on: x86_64
/// - In `core::arch`: `_fxsave64`
/// - In C: `__builtin_ia32_fxsave64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.fxsave64", "_fxsave64", "__builtin_ia32_fxsave64"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
#[target_feature(enable = "fxsr")]
pub unsafe fn fxsave64(a0: *mut u8) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { arch::_fxsave64(a0 as _) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.fxsave64", fn(*mut u8) -> ());
        intrinsic(a0)
    }
}

/// `llvm.x86.incsspd`, which becomes `incsspd`.
///
/// - The CPU must also have: `shstk`
/// - In C: `__builtin_ia32_incsspd`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.incsspd", "__builtin_ia32_incsspd"))]
#[inline]
pub unsafe fn incsspd(a0: i32) {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "shstk"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("incsspd {0:e}", in(reg) a0, options(nostack)); }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "shstk")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.incsspd", fn(i32) -> ());
        intrinsic(a0)
    }
}

/// `llvm.x86.incsspq`, which becomes `incsspq`.
///
/// - The CPU must also have: `shstk`
/// - Only on: x86_64
/// - In C: `__builtin_ia32_incsspq`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.incsspq", "__builtin_ia32_incsspq"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
pub unsafe fn incsspq(a0: i64) {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "shstk"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("incsspq {0:r}", in(reg) a0, options(nostack)); }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "shstk")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.incsspq", fn(i64) -> ());
        intrinsic(a0)
    }
}

/// `llvm.x86.int`, which becomes `int`.
///
/// - `IMM0`: 0 to 255
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.x86.int"))]
#[inline]
pub unsafe fn int<const IMM0: i32>() {
    const { check(IMM0 >= 0 && IMM0 <= 255, "x86::int: IMM0 must be 0 to 255") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("int {I0}", I0 = const IMM0, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.int", fn(i8) -> ());
        intrinsic(const { IMM0 as i8 })
    }
}

/// `llvm.x86.invpcid`, which becomes `invpcid`.
///
/// - The CPU must also have: `invpcid`
/// - In C: `__builtin_ia32_invpcid`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.invpcid", "__builtin_ia32_invpcid"))]
#[inline]
pub unsafe fn invpcid(a0: i32, a1: *mut u8) {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "invpcid"))), target_arch = "x86_64"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("mov {2:e}, {0:e}\ninvpcid {2:r}, xmmword ptr [{1}]", in(reg) a0, in(reg) a1, out(reg) _, options(nostack)); }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "invpcid"))), target_arch = "x86"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("invpcid {0:e}, xmmword ptr [{1}]", in(reg) a0, in(reg) a1, options(nostack)); }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "invpcid")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.invpcid", fn(i32, *mut u8) -> ());
        intrinsic(a0, a1)
    }
}

/// `llvm.x86.llwpcb`, which becomes `llwpcb`.
///
/// - The CPU must also have: `lwp`
/// - In C: `__builtin_ia32_llwpcb`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.llwpcb", "__builtin_ia32_llwpcb"))]
#[inline]
pub unsafe fn llwpcb(a0: *mut u8) {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "lwp"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("llwpcb {0}", in(reg) a0, options(nostack)); }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "lwp")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.llwpcb", fn(*mut u8) -> ());
        intrinsic(a0)
    }
}

/// `llvm.x86.lwpins32`, which becomes `lwpins`.
///
/// - `IMM2`: -2147483648 to 2147483647
/// - The CPU must also have: `lwp`
/// - In C: `__builtin_ia32_lwpins32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.lwpins32", "lwpins", "__builtin_ia32_lwpins32"))]
#[inline]
pub unsafe fn lwpins32<const IMM2: i32>(a0: i32, a1: i32) -> i8 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "lwp"))), target_arch = "x86_64"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0: i32;
        asm!("lwpins {1:e}, {2:e}, {I2}\nsetb {0:l}", out(reg) r0, in(reg) a0, in(reg) a1, I2 = const IMM2, options(nostack));
        r0 as i8
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "lwp"))), target_arch = "x86"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0: i32;
        asm!("lwpins {1:e}, {2:e}, {I2}\nsetb {0:l}", out(reg_abcd) r0, in(reg) a0, in(reg) a1, I2 = const IMM2, options(nostack));
        r0 as i8
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "lwp")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.lwpins32", fn(i32, i32, i32) -> i8);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.x86.lwpins64`, which becomes `lwpins`.
///
/// - `IMM2`: -2147483648 to 2147483647
/// - The CPU must also have: `lwp`
/// - Only on: x86_64
/// - In C: `__builtin_ia32_lwpins64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.lwpins64", "lwpins", "__builtin_ia32_lwpins64"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
pub unsafe fn lwpins64<const IMM2: i32>(a0: i64, a1: i32) -> i8 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "lwp"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0: i32;
        asm!("lwpins {1:r}, {2:e}, {I2}\nsetb {0:l}", out(reg) r0, in(reg) a0, in(reg) a1, I2 = const IMM2, options(nostack));
        r0 as i8
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "lwp")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.lwpins64", fn(i64, i32, i32) -> i8);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.x86.lwpval32`, which becomes `lwpval`.
///
/// - `IMM2`: -2147483648 to 2147483647
/// - The CPU must also have: `lwp`
/// - In C: `__builtin_ia32_lwpval32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.lwpval32", "lwpval", "__builtin_ia32_lwpval32"))]
#[inline]
pub unsafe fn lwpval32<const IMM2: i32>(a0: i32, a1: i32) {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "lwp"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("lwpval {0:e}, {1:e}, {I2}", in(reg) a0, in(reg) a1, I2 = const IMM2, options(nostack)); }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "lwp")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.lwpval32", fn(i32, i32, i32) -> ());
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.x86.lwpval64`, which becomes `lwpval`.
///
/// - `IMM2`: -2147483648 to 2147483647
/// - The CPU must also have: `lwp`
/// - Only on: x86_64
/// - In C: `__builtin_ia32_lwpval64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.lwpval64", "lwpval", "__builtin_ia32_lwpval64"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
pub unsafe fn lwpval64<const IMM2: i32>(a0: i64, a1: i32) {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "lwp"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("lwpval {0:r}, {1:e}, {I2}", in(reg) a0, in(reg) a1, I2 = const IMM2, options(nostack)); }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "lwp")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.lwpval64", fn(i64, i32, i32) -> ());
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.x86.monitorx`, which becomes `monitorx`.
///
/// - The CPU must also have: `mwaitx`
/// - In C: `__builtin_ia32_monitorx`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.monitorx", "__builtin_ia32_monitorx"))]
#[inline]
pub unsafe fn monitorx(a0: *mut u8, a1: i32, a2: i32) {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "mwaitx"))), target_arch = "x86_64"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("monitorx", in("rax") a0, in("ecx") a1, in("edx") a2, options(nostack)); }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "mwaitx"))), target_arch = "x86"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("monitorx", in("eax") a0, in("ecx") a1, in("edx") a2, options(nostack)); }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "mwaitx")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.monitorx", fn(*mut u8, i32, i32) -> ());
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.x86.movdir64b`, which becomes `movdir64b`.
///
/// - The CPU must also have: `movdir64b`
/// - In C: `__builtin_ia32_movdir64b`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.movdir64b", "__builtin_ia32_movdir64b"))]
#[inline]
pub unsafe fn movdir64b(a0: *mut u8, a1: *mut u8) {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "movdir64b"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("movdir64b {0}, zmmword ptr [{1}]", in(reg) a0, in(reg) a1, options(nostack)); }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "movdir64b")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.movdir64b", fn(*mut u8, *mut u8) -> ());
        intrinsic(a0, a1)
    }
}

/// `llvm.x86.movrsdi`, which becomes `movrs`.
///
/// - The CPU must also have: `movrs`
/// - Only on: x86_64
/// - In C: `__builtin_ia32_movrsdi`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.movrsdi", "movrs", "__builtin_ia32_movrsdi"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
pub unsafe fn movrsdi(a0: *const u8) -> i64 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "movrs"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("movrs {0:r}, qword ptr [{1}]", lateout(reg) r0, in(reg) a0, options(pure, readonly, nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "movrs")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.movrsdi", fn(*const u8) -> i64);
        intrinsic(a0)
    }
}

/// `llvm.x86.movrshi`, which becomes `movrs`.
///
/// - The CPU must also have: `movrs`
/// - Only on: x86_64
/// - In C: `__builtin_ia32_movrshi`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.movrshi", "movrs", "__builtin_ia32_movrshi"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
pub unsafe fn movrshi(a0: *const u8) -> i16 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "movrs"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0: i32;
        asm!("movrs {0:x}, word ptr [{1}]", lateout(reg) r0, in(reg) a0, options(pure, readonly, nostack));
        r0 as i16
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "movrs")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.movrshi", fn(*const u8) -> i16);
        intrinsic(a0)
    }
}

/// `llvm.x86.movrsqi`, which becomes `movrs`.
///
/// - The CPU must also have: `movrs`
/// - Only on: x86_64
/// - In C: `__builtin_ia32_movrsqi`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.movrsqi", "movrs", "__builtin_ia32_movrsqi"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
pub unsafe fn movrsqi(a0: *const u8) -> i8 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "movrs"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0: i32;
        asm!("movrs {0:l}, byte ptr [{1}]", lateout(reg) r0, in(reg) a0, options(pure, readonly, nostack));
        r0 as i8
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "movrs")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.movrsqi", fn(*const u8) -> i8);
        intrinsic(a0)
    }
}

/// `llvm.x86.movrssi`, which becomes `movrs`.
///
/// - The CPU must also have: `movrs`
/// - Only on: x86_64
/// - In C: `__builtin_ia32_movrssi`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.movrssi", "movrs", "__builtin_ia32_movrssi"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
pub unsafe fn movrssi(a0: *const u8) -> i32 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "movrs"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("movrs {0:e}, dword ptr [{1}]", lateout(reg) r0, in(reg) a0, options(pure, readonly, nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "movrs")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.movrssi", fn(*const u8) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.x86.mwaitx`, which becomes `mwaitx`.
///
/// - The CPU must also have: `mwaitx`
/// - Only on: i686
/// - In C: `__builtin_ia32_mwaitx`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.mwaitx", "__builtin_ia32_mwaitx"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86"))]
#[inline]
pub unsafe fn mwaitx(a0: i32, a1: i32, a2: i32) {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "mwaitx"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("mwaitx", in("ecx") a0, in("eax") a1, in("ebx") a2, options(nostack)); }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "mwaitx")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.mwaitx", fn(i32, i32, i32) -> ());
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.x86.prefetchrs`, which becomes `prefetchrst2`.
///
/// - The CPU must also have: `movrs`
/// - In C: `__builtin_ia32_prefetchrs`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.prefetchrs", "prefetchrst2", "__builtin_ia32_prefetchrs"))]
#[inline]
pub unsafe fn prefetchrs(a0: *mut u8) {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "movrs"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("prefetchrst2 byte ptr [{0}]", in(reg) a0, options(nostack)); }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "movrs")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.prefetchrs", fn(*mut u8) -> ());
        intrinsic(a0)
    }
}

/// `llvm.x86.ptwrite32`, which becomes `ptwrite`.
///
/// - The CPU must also have: `ptwrite`
/// - In C: `__builtin_ia32_ptwrite32`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.ptwrite32", "ptwrite", "__builtin_ia32_ptwrite32"))]
#[inline]
pub unsafe fn ptwrite32(a0: i32) {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "ptwrite"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("ptwrite {0:e}", in(reg) a0, options(nostack)); }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "ptwrite")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.ptwrite32", fn(i32) -> ());
        intrinsic(a0)
    }
}

/// `llvm.x86.ptwrite64`, which becomes `ptwrite`.
///
/// - The CPU must also have: `ptwrite`
/// - Only on: x86_64
/// - In C: `__builtin_ia32_ptwrite64`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.ptwrite64", "ptwrite", "__builtin_ia32_ptwrite64"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
pub unsafe fn ptwrite64(a0: i64) {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "ptwrite"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("ptwrite {0:r}", in(reg) a0, options(nostack)); }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "ptwrite")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.ptwrite64", fn(i64) -> ());
        intrinsic(a0)
    }
}

/// `llvm.x86.rdfsbase.32`, which becomes `rdfsbase`.
///
/// - The CPU must also have: `fsgsbase`
/// - Only on: x86_64
/// - In C: `__builtin_ia32_rdfsbase32`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.rdfsbase.32", "rdfsbase", "__builtin_ia32_rdfsbase32"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
pub unsafe fn rdfsbase_32() -> i32 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "fsgsbase"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("rdfsbase {0:e}", lateout(reg) r0, options(nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "fsgsbase")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.rdfsbase.32", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.x86.rdfsbase.64`, which becomes `rdfsbase`.
///
/// - The CPU must also have: `fsgsbase`
/// - Only on: x86_64
/// - In C: `__builtin_ia32_rdfsbase64`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.rdfsbase.64", "rdfsbase", "__builtin_ia32_rdfsbase64"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
pub unsafe fn rdfsbase_64() -> i64 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "fsgsbase"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("rdfsbase {0:r}", lateout(reg) r0, options(nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "fsgsbase")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.rdfsbase.64", fn() -> i64);
        intrinsic()
    }
}

/// `llvm.x86.rdgsbase.32`, which becomes `rdgsbase`.
///
/// - The CPU must also have: `fsgsbase`
/// - Only on: x86_64
/// - In C: `__builtin_ia32_rdgsbase32`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.rdgsbase.32", "rdgsbase", "__builtin_ia32_rdgsbase32"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
pub unsafe fn rdgsbase_32() -> i32 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "fsgsbase"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("rdgsbase {0:e}", lateout(reg) r0, options(nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "fsgsbase")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.rdgsbase.32", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.x86.rdgsbase.64`, which becomes `rdgsbase`.
///
/// - The CPU must also have: `fsgsbase`
/// - Only on: x86_64
/// - In C: `__builtin_ia32_rdgsbase64`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.rdgsbase.64", "rdgsbase", "__builtin_ia32_rdgsbase64"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
pub unsafe fn rdgsbase_64() -> i64 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "fsgsbase"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("rdgsbase {0:r}", lateout(reg) r0, options(nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "fsgsbase")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.rdgsbase.64", fn() -> i64);
        intrinsic()
    }
}

/// `llvm.x86.rdpid`, which becomes `rdpid`.
///
/// - The CPU must also have: `rdpid`
/// - In C: `__builtin_ia32_rdpid`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.rdpid", "__builtin_ia32_rdpid"))]
#[inline]
pub unsafe fn rdpid() -> i32 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "rdpid"))), target_arch = "x86_64"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("rdpid {0:r}", lateout(reg) r0, options(nostack));
        r0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "rdpid"))), target_arch = "x86"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("rdpid {0:e}", lateout(reg) r0, options(nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "rdpid")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.rdpid", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.x86.rdpkru`, which becomes `rdpkru`.
///
/// - The CPU must also have: `pku`
/// - In C: `__builtin_ia32_rdpkru`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.rdpkru", "__builtin_ia32_rdpkru"))]
#[inline]
pub unsafe fn rdpkru() -> i32 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "pku"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("xor ecx, ecx\nrdpkru", out("eax") r0, out("edx") _, out("ecx") _, options(nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "pku")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.rdpkru", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.x86.rdpmc`, which becomes `rdpmc`.
///
/// - In C: `__builtin_ia32_rdpmc`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.x86.rdpmc", "__builtin_ia32_rdpmc"))]
#[inline]
pub unsafe fn rdpmc(a0: i32) -> i64 {
    #[cfg(all(not(feature = "nightly"), target_arch = "x86_64"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("rdpmc\nshl rdx, 32\nor rdx, rax", out("rdx") r0, in("ecx") a0, out("rax") _, options(nostack));
        r0
    }
    #[cfg(all(not(feature = "nightly"), target_arch = "x86"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0_0: i32;
        let r0_1: i32;
        asm!("rdpmc", lateout("rax") r0_0, lateout("rdx") r0_1, in("ecx") a0, options(nostack));
        transmute([r0_0, r0_1])
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.rdpmc", fn(i32) -> i64);
        intrinsic(a0)
    }
}

/// `llvm.x86.rdpru`, which becomes `rdpru`.
///
/// - The CPU must also have: `rdpru`
/// - In C: `__builtin_ia32_rdpru`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.rdpru", "__builtin_ia32_rdpru"))]
#[inline]
pub unsafe fn rdpru(a0: i32) -> i64 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "rdpru"))), target_arch = "x86_64"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("rdpru\nshl rdx, 32\nor rdx, rax", out("rdx") r0, in("ecx") a0, out("rax") _, options(nostack));
        r0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "rdpru"))), target_arch = "x86"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0_0: i32;
        let r0_1: i32;
        asm!("rdpru", lateout("eax") r0_0, lateout("edx") r0_1, in("ecx") a0, options(nostack));
        transmute([r0_0, r0_1])
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "rdpru")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.rdpru", fn(i32) -> i64);
        intrinsic(a0)
    }
}

/// `llvm.x86.rdrand.16`, which becomes `rdrand`.
///
/// - Features: `rdrand`
/// - In `core::arch`: `_rdrand16_step`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.x86.rdrand.16", "rdrand", "_rdrand16_step"))]
#[inline]
#[target_feature(enable = "rdrand")]
pub unsafe fn rdrand_16() -> (i16, i32) {
    #[cfg(all(not(feature = "nightly"), target_arch = "x86_64"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0: i32;
        let r1;
        asm!("rdrand {0:x}\nmovzx {0:e}, {0:x}\nmov {1:e}, 1\ncmovae {1:e}, {0:e}", out(reg) r0, out(reg) r1, options(nostack));
        (r0 as i16, r1)
    }
    #[cfg(all(not(feature = "nightly"), target_arch = "x86"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0: i32;
        let r1;
        asm!("rdrand {0:x}\nmov {1:e}, 1\nmovzx {0:e}, {0:x}\ncmovae {1:e}, {0:e}", out(reg) r0, out(reg) r1, options(nostack));
        (r0 as i16, r1)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i16, i32);
        link!("llvm.x86.rdrand.16", fn() -> Results);
        let r = intrinsic();
        (r.0, r.1)
    }
}

/// `llvm.x86.rdrand.32`, which becomes `rdrand`.
///
/// - Features: `rdrand`
/// - In `core::arch`: `_rdrand32_step`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.x86.rdrand.32", "rdrand", "_rdrand32_step"))]
#[inline]
#[target_feature(enable = "rdrand")]
pub unsafe fn rdrand_32() -> (i32, i32) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        asm!("rdrand {0:e}\nmov {1:e}, 1\ncmovae {1:e}, {0:e}", out(reg) r0, out(reg) r1, options(nostack));
        (r0, r1)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.x86.rdrand.32", fn() -> Results);
        let r = intrinsic();
        (r.0, r.1)
    }
}

/// `llvm.x86.rdrand.64`, which becomes `rdrand`.
///
/// - Features: `rdrand`
/// - Only on: x86_64
/// - In `core::arch`: `_rdrand64_step`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.x86.rdrand.64", "rdrand", "_rdrand64_step"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
#[target_feature(enable = "rdrand")]
pub unsafe fn rdrand_64() -> (i64, i32) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        asm!("rdrand {0:r}\nmov {1:e}, 1\ncmovae {1:e}, {0:e}", out(reg) r0, out(reg) r1, options(nostack));
        (r0, r1)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i64, i32);
        link!("llvm.x86.rdrand.64", fn() -> Results);
        let r = intrinsic();
        (r.0, r.1)
    }
}

/// `llvm.x86.rdseed.16`, which becomes `rdseed`.
///
/// - Features: `rdseed`
/// - In `core::arch`: `_rdseed16_step`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.x86.rdseed.16", "rdseed", "_rdseed16_step"))]
#[inline]
#[target_feature(enable = "rdseed")]
pub unsafe fn rdseed_16() -> (i16, i32) {
    #[cfg(all(not(feature = "nightly"), target_arch = "x86_64"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0: i32;
        let r1;
        asm!("rdseed {0:x}\nmovzx {0:e}, {0:x}\nmov {1:e}, 1\ncmovae {1:e}, {0:e}", out(reg) r0, out(reg) r1, options(nostack));
        (r0 as i16, r1)
    }
    #[cfg(all(not(feature = "nightly"), target_arch = "x86"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0: i32;
        let r1;
        asm!("rdseed {0:x}\nmov {1:e}, 1\nmovzx {0:e}, {0:x}\ncmovae {1:e}, {0:e}", out(reg) r0, out(reg) r1, options(nostack));
        (r0 as i16, r1)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i16, i32);
        link!("llvm.x86.rdseed.16", fn() -> Results);
        let r = intrinsic();
        (r.0, r.1)
    }
}

/// `llvm.x86.rdseed.32`, which becomes `rdseed`.
///
/// - Features: `rdseed`
/// - In `core::arch`: `_rdseed32_step`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.x86.rdseed.32", "rdseed", "_rdseed32_step"))]
#[inline]
#[target_feature(enable = "rdseed")]
pub unsafe fn rdseed_32() -> (i32, i32) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        asm!("rdseed {0:e}\nmov {1:e}, 1\ncmovae {1:e}, {0:e}", out(reg) r0, out(reg) r1, options(nostack));
        (r0, r1)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.x86.rdseed.32", fn() -> Results);
        let r = intrinsic();
        (r.0, r.1)
    }
}

/// `llvm.x86.rdseed.64`, which becomes `rdseed`.
///
/// - Features: `rdseed`
/// - Only on: x86_64
/// - In `core::arch`: `_rdseed64_step`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.x86.rdseed.64", "rdseed", "_rdseed64_step"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
#[target_feature(enable = "rdseed")]
pub unsafe fn rdseed_64() -> (i64, i32) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        asm!("rdseed {0:r}\nmov {1:e}, 1\ncmovae {1:e}, {0:e}", out(reg) r0, out(reg) r1, options(nostack));
        (r0, r1)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i64, i32);
        link!("llvm.x86.rdseed.64", fn() -> Results);
        let r = intrinsic();
        (r.0, r.1)
    }
}

/// `llvm.x86.rdsspd`, which becomes `rdsspd`.
///
/// - The CPU must also have: `shstk`
/// - In C: `__builtin_ia32_rdsspd`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.rdsspd", "__builtin_ia32_rdsspd"))]
#[inline]
pub unsafe fn rdsspd(a0: i32) -> i32 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "shstk"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("rdsspd {0:e}", inlateout(reg) a0 => r0, options(nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "shstk")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.rdsspd", fn(i32) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.x86.rdsspq`, which becomes `rdsspq`.
///
/// - The CPU must also have: `shstk`
/// - Only on: x86_64
/// - In C: `__builtin_ia32_rdsspq`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.rdsspq", "__builtin_ia32_rdsspq"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
pub unsafe fn rdsspq(a0: i64) -> i64 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "shstk"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("rdsspq {0:r}", inlateout(reg) a0 => r0, options(nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "shstk")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.rdsspq", fn(i64) -> i64);
        intrinsic(a0)
    }
}

/// `llvm.x86.rdtsc`, which becomes `rdtsc`.
///
/// - In `core::arch`: `_rdtsc`
/// - In C: `__builtin_ia32_rdtsc`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.x86.rdtsc", "_rdtsc", "__builtin_ia32_rdtsc"))]
#[inline]
pub unsafe fn rdtsc() -> i64 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { arch::_rdtsc() as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.rdtsc", fn() -> i64);
        intrinsic()
    }
}

/// `llvm.x86.rdtscp`, which becomes `rdtscp`.
///
/// - The CPU must also have: `rdtscp`
/// - In `core::arch`: `__rdtscp`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.rdtscp", "__rdtscp"))]
#[inline]
pub unsafe fn rdtscp() -> (i64, i32) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        asm!("rdtscp\nshl rdx, 32\nor rdx, rax", out("rdx") r0, out("rcx") r1, out("rax") _, options(nostack));
        (r0, r1)
    }
    #[cfg(target_arch = "x86")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0_0: i32;
        let r0_1: i32;
        let r1;
        asm!("rdtscp", lateout("rax") r0_0, lateout("rdx") r0_1, lateout("rcx") r1, options(nostack));
        (transmute([r0_0, r0_1]), r1)
    }
}

/// `llvm.x86.rstorssp`, which becomes `rstorssp`.
///
/// - The CPU must also have: `shstk`
/// - In C: `__builtin_ia32_rstorssp`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.rstorssp", "__builtin_ia32_rstorssp"))]
#[inline]
pub unsafe fn rstorssp(a0: *mut u8) {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "shstk"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("rstorssp dword ptr [{0}]", in(reg) a0, options(nostack)); }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "shstk")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.rstorssp", fn(*mut u8) -> ());
        intrinsic(a0)
    }
}

/// `llvm.x86.saveprevssp`, which becomes `saveprevssp`.
///
/// - The CPU must also have: `shstk`
/// - In C: `__builtin_ia32_saveprevssp`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.saveprevssp", "__builtin_ia32_saveprevssp"))]
#[inline]
pub unsafe fn saveprevssp() {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "shstk"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("saveprevssp", options(nostack)); }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "shstk")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.saveprevssp", fn() -> ());
        intrinsic()
    }
}

/// `llvm.x86.senduipi`, which becomes `senduipi`.
///
/// - The CPU must also have: `uintr`
/// - Only on: x86_64
/// - In C: `__builtin_ia32_senduipi`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.senduipi", "__builtin_ia32_senduipi"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
pub unsafe fn senduipi(a0: i64) {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "uintr"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("senduipi {0:r}", in(reg) a0, options(nostack)); }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "uintr")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.senduipi", fn(i64) -> ());
        intrinsic(a0)
    }
}

/// `llvm.x86.serialize`, which becomes `serialize`.
///
/// - The CPU must also have: `serialize`
/// - In C: `__builtin_ia32_serialize`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.serialize", "__builtin_ia32_serialize"))]
#[inline]
pub unsafe fn serialize() {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "serialize"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("serialize", options(nostack)); }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "serialize")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.serialize", fn() -> ());
        intrinsic()
    }
}

/// `llvm.x86.setssbsy`, which becomes `setssbsy`.
///
/// - The CPU must also have: `shstk`
/// - In C: `__builtin_ia32_setssbsy`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.setssbsy", "__builtin_ia32_setssbsy"))]
#[inline]
pub unsafe fn setssbsy() {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "shstk"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("setssbsy", options(nostack)); }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "shstk")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.setssbsy", fn() -> ());
        intrinsic()
    }
}

/// `llvm.x86.slwpcb`, which becomes `slwpcb`.
///
/// - The CPU must also have: `lwp`
/// - In C: `__builtin_ia32_slwpcb`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.slwpcb", "__builtin_ia32_slwpcb"))]
#[inline]
pub unsafe fn slwpcb() -> *mut u8 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "lwp"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("slwpcb {0}", lateout(reg) r0, options(nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "lwp")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.slwpcb", fn() -> *mut u8);
        intrinsic()
    }
}

/// `llvm.x86.stui`, which becomes `stui`.
///
/// - The CPU must also have: `uintr`
/// - Only on: x86_64
/// - In C: `__builtin_ia32_stui`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.stui", "__builtin_ia32_stui"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
pub unsafe fn stui() {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "uintr"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("stui", options(nostack)); }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "uintr")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.stui", fn() -> ());
        intrinsic()
    }
}

/// `llvm.x86.testui`, which becomes `testui`.
///
/// - The CPU must also have: `uintr`
/// - Only on: x86_64
/// - In C: `__builtin_ia32_testui`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.testui", "__builtin_ia32_testui"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
pub unsafe fn testui() -> i8 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "uintr"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0: i32;
        asm!("testui\nsetb {0:l}", out(reg) r0, options(nostack));
        r0 as i8
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "uintr")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.testui", fn() -> i8);
        intrinsic()
    }
}

/// `llvm.x86.tpause`, which becomes `tpause`.
///
/// - The CPU must also have: `waitpkg`
/// - In C: `__builtin_ia32_tpause`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.tpause", "__builtin_ia32_tpause"))]
#[inline]
pub unsafe fn tpause(a0: i32, a1: i32, a2: i32) -> i8 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "waitpkg"))), target_arch = "x86_64"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0: i32;
        asm!("tpause {1:e}\nsetb {0:l}", out(reg) r0, in(reg) a0, in("edx") a1, in("eax") a2, options(nostack));
        r0 as i8
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "waitpkg"))), target_arch = "x86"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0: i32;
        asm!("tpause {1:e}\nsetb {0:l}", out(reg_abcd) r0, in(reg) a0, in("edx") a1, in("eax") a2, options(nostack));
        r0 as i8
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "waitpkg")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.tpause", fn(i32, i32, i32) -> i8);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.x86.umonitor`, which becomes `umonitor`.
///
/// - The CPU must also have: `waitpkg`
/// - In C: `__builtin_ia32_umonitor`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.umonitor", "__builtin_ia32_umonitor"))]
#[inline]
pub unsafe fn umonitor(a0: *mut u8) {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "waitpkg"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("umonitor {0}", in(reg) a0, options(nostack)); }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "waitpkg")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.umonitor", fn(*mut u8) -> ());
        intrinsic(a0)
    }
}

/// `llvm.x86.umwait`, which becomes `umwait`.
///
/// - The CPU must also have: `waitpkg`
/// - In C: `__builtin_ia32_umwait`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.umwait", "__builtin_ia32_umwait"))]
#[inline]
pub unsafe fn umwait(a0: i32, a1: i32, a2: i32) -> i8 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "waitpkg"))), target_arch = "x86_64"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0: i32;
        asm!("umwait {1:e}\nsetb {0:l}", out(reg) r0, in(reg) a0, in("edx") a1, in("eax") a2, options(nostack));
        r0 as i8
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "waitpkg"))), target_arch = "x86"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0: i32;
        asm!("umwait {1:e}\nsetb {0:l}", out(reg_abcd) r0, in(reg) a0, in("edx") a1, in("eax") a2, options(nostack));
        r0 as i8
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "waitpkg")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.umwait", fn(i32, i32, i32) -> i8);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.x86.urdmsr`, which becomes `urdmsr`.
///
/// - The CPU must also have: `usermsr`
/// - Only on: x86_64
/// - In C: `__builtin_ia32_urdmsr`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.urdmsr", "__builtin_ia32_urdmsr"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
pub unsafe fn urdmsr(a0: i64) -> i64 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "usermsr"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("urdmsr {0:r}, {1:r}", lateout(reg) r0, in(reg) a0, options(nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "usermsr")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.urdmsr", fn(i64) -> i64);
        intrinsic(a0)
    }
}

/// `llvm.x86.uwrmsr`, which becomes `uwrmsr`.
///
/// - The CPU must also have: `usermsr`
/// - Only on: x86_64
/// - In C: `__builtin_ia32_uwrmsr`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.uwrmsr", "__builtin_ia32_uwrmsr"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
pub unsafe fn uwrmsr(a0: i64, a1: i64) {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "usermsr"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("uwrmsr {0:r}, {1:r}", in(reg) a0, in(reg) a1, options(nostack)); }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "usermsr")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.uwrmsr", fn(i64, i64) -> ());
        intrinsic(a0, a1)
    }
}

/// `llvm.x86.wbinvd`, which becomes `wbinvd`.
///
/// - In C: `__builtin_ia32_wbinvd`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.x86.wbinvd", "__builtin_ia32_wbinvd"))]
#[inline]
pub unsafe fn wbinvd() {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("wbinvd", options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.wbinvd", fn() -> ());
        intrinsic()
    }
}

/// `llvm.x86.wbnoinvd`, which becomes `wbnoinvd`.
///
/// - The CPU must also have: `wbnoinvd`
/// - In C: `__builtin_ia32_wbnoinvd`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.wbnoinvd", "__builtin_ia32_wbnoinvd"))]
#[inline]
pub unsafe fn wbnoinvd() {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "wbnoinvd"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("wbnoinvd", options(nostack)); }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "wbnoinvd")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.wbnoinvd", fn() -> ());
        intrinsic()
    }
}

/// `llvm.x86.wrfsbase.32`, which becomes `wrfsbase`.
///
/// - The CPU must also have: `fsgsbase`
/// - Only on: x86_64
/// - In C: `__builtin_ia32_wrfsbase32`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.wrfsbase.32", "wrfsbase", "__builtin_ia32_wrfsbase32"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
pub unsafe fn wrfsbase_32(a0: i32) {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "fsgsbase"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("wrfsbase {0:e}", in(reg) a0, options(nostack)); }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "fsgsbase")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.wrfsbase.32", fn(i32) -> ());
        intrinsic(a0)
    }
}

/// `llvm.x86.wrfsbase.64`, which becomes `wrfsbase`.
///
/// - The CPU must also have: `fsgsbase`
/// - Only on: x86_64
/// - In C: `__builtin_ia32_wrfsbase64`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.wrfsbase.64", "wrfsbase", "__builtin_ia32_wrfsbase64"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
pub unsafe fn wrfsbase_64(a0: i64) {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "fsgsbase"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("wrfsbase {0:r}", in(reg) a0, options(nostack)); }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "fsgsbase")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.wrfsbase.64", fn(i64) -> ());
        intrinsic(a0)
    }
}

/// `llvm.x86.wrgsbase.32`, which becomes `wrgsbase`.
///
/// - The CPU must also have: `fsgsbase`
/// - Only on: x86_64
/// - In C: `__builtin_ia32_wrgsbase32`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.wrgsbase.32", "wrgsbase", "__builtin_ia32_wrgsbase32"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
pub unsafe fn wrgsbase_32(a0: i32) {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "fsgsbase"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("wrgsbase {0:e}", in(reg) a0, options(nostack)); }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "fsgsbase")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.wrgsbase.32", fn(i32) -> ());
        intrinsic(a0)
    }
}

/// `llvm.x86.wrgsbase.64`, which becomes `wrgsbase`.
///
/// - The CPU must also have: `fsgsbase`
/// - Only on: x86_64
/// - In C: `__builtin_ia32_wrgsbase64`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.wrgsbase.64", "wrgsbase", "__builtin_ia32_wrgsbase64"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
pub unsafe fn wrgsbase_64(a0: i64) {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "fsgsbase"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("wrgsbase {0:r}", in(reg) a0, options(nostack)); }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "fsgsbase")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.wrgsbase.64", fn(i64) -> ());
        intrinsic(a0)
    }
}

/// `llvm.x86.wrpkru`, which becomes `wrpkru`.
///
/// - The CPU must also have: `pku`
/// - In C: `__builtin_ia32_wrpkru`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.wrpkru", "__builtin_ia32_wrpkru"))]
#[inline]
pub unsafe fn wrpkru(a0: i32) {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "pku"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("xor edx, edx\nxor ecx, ecx\nwrpkru", in("eax") a0, out("edx") _, out("ecx") _, options(nostack)); }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "pku")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.wrpkru", fn(i32) -> ());
        intrinsic(a0)
    }
}

/// `llvm.x86.wrssd`, which becomes `wrssd`.
///
/// - The CPU must also have: `shstk`
/// - In C: `__builtin_ia32_wrssd`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.wrssd", "__builtin_ia32_wrssd"))]
#[inline]
pub unsafe fn wrssd(a0: i32, a1: *mut u8) {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "shstk"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("wrssd dword ptr [{1}], {0:e}", in(reg) a0, in(reg) a1, options(nostack)); }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "shstk")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.wrssd", fn(i32, *mut u8) -> ());
        intrinsic(a0, a1)
    }
}

/// `llvm.x86.wrssq`, which becomes `wrssq`.
///
/// - The CPU must also have: `shstk`
/// - Only on: x86_64
/// - In C: `__builtin_ia32_wrssq`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.wrssq", "__builtin_ia32_wrssq"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
pub unsafe fn wrssq(a0: i64, a1: *mut u8) {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "shstk"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("wrssq qword ptr [{1}], {0:r}", in(reg) a0, in(reg) a1, options(nostack)); }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "shstk")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.wrssq", fn(i64, *mut u8) -> ());
        intrinsic(a0, a1)
    }
}

/// `llvm.x86.wrussd`, which becomes `wrussd`.
///
/// - The CPU must also have: `shstk`
/// - In C: `__builtin_ia32_wrussd`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.wrussd", "__builtin_ia32_wrussd"))]
#[inline]
pub unsafe fn wrussd(a0: i32, a1: *mut u8) {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "shstk"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("wrussd dword ptr [{1}], {0:e}", in(reg) a0, in(reg) a1, options(nostack)); }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "shstk")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.wrussd", fn(i32, *mut u8) -> ());
        intrinsic(a0, a1)
    }
}

/// `llvm.x86.wrussq`, which becomes `wrussq`.
///
/// - The CPU must also have: `shstk`
/// - Only on: x86_64
/// - In C: `__builtin_ia32_wrussq`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.wrussq", "__builtin_ia32_wrussq"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
pub unsafe fn wrussq(a0: i64, a1: *mut u8) {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "shstk"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("wrussq qword ptr [{1}], {0:r}", in(reg) a0, in(reg) a1, options(nostack)); }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "shstk")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.wrussq", fn(i64, *mut u8) -> ());
        intrinsic(a0, a1)
    }
}

/// `llvm.x86.xabort`, which becomes `xabort`. Needs `nightly`.
///
/// - `IMM0`: 0 to 255
/// - Features: `rtm`
/// - In `core::arch`: `_xabort`
/// - In C: `__builtin_ia32_xabort`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.x86.xabort", "_xabort", "__builtin_ia32_xabort"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "rtm")]
pub unsafe fn xabort<const IMM0: i32>() {
    const { check(IMM0 >= 0 && IMM0 <= 255, "x86::xabort: IMM0 must be 0 to 255") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.xabort", fn(i8) -> ());
        intrinsic(const { IMM0 as i8 })
    }
}

/// `llvm.x86.xbegin`, which becomes `xbegin`. Needs `nightly`.
///
/// - Features: `rtm`
/// - In `core::arch`: `_xbegin`
/// - In C: `__builtin_ia32_xbegin`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.x86.xbegin", "_xbegin", "__builtin_ia32_xbegin"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "rtm")]
pub unsafe fn xbegin() -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.xbegin", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.x86.xend`, which becomes `xend`.
///
/// - The CPU must also have: `rtm`
/// - In `core::arch`: `_xend`
/// - In C: `__builtin_ia32_xend`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.xend", "_xend", "__builtin_ia32_xend"))]
#[inline]
pub unsafe fn xend() {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "rtm"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("xend", options(nostack)); }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "rtm")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.xend", fn() -> ());
        intrinsic()
    }
}

/// `llvm.x86.xgetbv`, which becomes `xgetbv`.
///
/// - Features: `xsave`
/// - In `core::arch`: `_xgetbv`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.x86.xgetbv", "_xgetbv"))]
#[inline]
#[target_feature(enable = "xsave")]
pub unsafe fn xgetbv(a0: i32) -> i64 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { arch::_xgetbv(a0 as _) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.xgetbv", fn(i32) -> i64);
        intrinsic(a0)
    }
}

/// `llvm.x86.xresldtrk`, which becomes `xresldtrk`.
///
/// - The CPU must also have: `tsxldtrk`
/// - In C: `__builtin_ia32_xresldtrk`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.xresldtrk", "__builtin_ia32_xresldtrk"))]
#[inline]
pub unsafe fn xresldtrk() {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "tsxldtrk"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("xresldtrk", options(nostack)); }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "tsxldtrk")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.xresldtrk", fn() -> ());
        intrinsic()
    }
}

/// `llvm.x86.xrstor`, which becomes `xrstor`.
///
/// - Features: `xsave`
/// - In `core::arch`: `_xrstor`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.x86.xrstor", "_xrstor"))]
#[inline]
#[target_feature(enable = "xsave")]
pub unsafe fn xrstor(a0: *mut u8, a1: i32, a2: i32) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("xrstor [{0}]", in(reg) a0, in("edx") a1, in("eax") a2, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.xrstor", fn(*mut u8, i32, i32) -> ());
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.x86.xrstor64`, which becomes `xrstor64`.
///
/// - Features: `xsave`
/// - Only on: x86_64
/// - In `core::arch`: `_xrstor64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.x86.xrstor64", "_xrstor64"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
#[target_feature(enable = "xsave")]
pub unsafe fn xrstor64(a0: *mut u8, a1: i32, a2: i32) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("xrstor64 [{0}]", in(reg) a0, in("edx") a1, in("eax") a2, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.xrstor64", fn(*mut u8, i32, i32) -> ());
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.x86.xrstors`, which becomes `xrstors`.
///
/// - Features: `xsaves`
/// - In `core::arch`: `_xrstors`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.x86.xrstors", "_xrstors"))]
#[inline]
#[target_feature(enable = "xsaves")]
pub unsafe fn xrstors(a0: *mut u8, a1: i32, a2: i32) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("xrstors [{0}]", in(reg) a0, in("edx") a1, in("eax") a2, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.xrstors", fn(*mut u8, i32, i32) -> ());
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.x86.xrstors64`, which becomes `xrstors64`.
///
/// - Features: `xsaves`
/// - Only on: x86_64
/// - In `core::arch`: `_xrstors64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.x86.xrstors64", "_xrstors64"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
#[target_feature(enable = "xsaves")]
pub unsafe fn xrstors64(a0: *mut u8, a1: i32, a2: i32) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("xrstors64 [{0}]", in(reg) a0, in("edx") a1, in("eax") a2, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.xrstors64", fn(*mut u8, i32, i32) -> ());
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.x86.xsave`, which becomes `xsave`.
///
/// - Features: `xsave`
/// - In `core::arch`: `_xsave`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.xsave", "_xsave"))]
#[inline]
#[target_feature(enable = "xsave")]
pub unsafe fn xsave(a0: *mut u8, a1: i32, a2: i32) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("xsave [{0}]", in(reg) a0, in("edx") a1, in("eax") a2, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.xsave", fn(*mut u8, i32, i32) -> ());
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.x86.xsave64`, which becomes `xsave64`.
///
/// - Features: `xsave`
/// - Only on: x86_64
/// - In `core::arch`: `_xsave64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.xsave64", "_xsave64"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
#[target_feature(enable = "xsave")]
pub unsafe fn xsave64(a0: *mut u8, a1: i32, a2: i32) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("xsave64 [{0}]", in(reg) a0, in("edx") a1, in("eax") a2, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.xsave64", fn(*mut u8, i32, i32) -> ());
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.x86.xsavec`, which becomes `xsavec`.
///
/// - Features: `xsavec`
/// - In `core::arch`: `_xsavec`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.xsavec", "_xsavec"))]
#[inline]
#[target_feature(enable = "xsavec")]
pub unsafe fn xsavec(a0: *mut u8, a1: i32, a2: i32) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("xsavec [{0}]", in(reg) a0, in("edx") a1, in("eax") a2, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.xsavec", fn(*mut u8, i32, i32) -> ());
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.x86.xsavec64`, which becomes `xsavec64`.
///
/// - Features: `xsavec`
/// - Only on: x86_64
/// - In `core::arch`: `_xsavec64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.xsavec64", "_xsavec64"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
#[target_feature(enable = "xsavec")]
pub unsafe fn xsavec64(a0: *mut u8, a1: i32, a2: i32) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("xsavec64 [{0}]", in(reg) a0, in("edx") a1, in("eax") a2, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.xsavec64", fn(*mut u8, i32, i32) -> ());
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.x86.xsaveopt`, which becomes `xsaveopt`.
///
/// - Features: `xsaveopt`
/// - In `core::arch`: `_xsaveopt`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.xsaveopt", "_xsaveopt"))]
#[inline]
#[target_feature(enable = "xsaveopt")]
pub unsafe fn xsaveopt(a0: *mut u8, a1: i32, a2: i32) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("xsaveopt [{0}]", in(reg) a0, in("edx") a1, in("eax") a2, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.xsaveopt", fn(*mut u8, i32, i32) -> ());
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.x86.xsaveopt64`, which becomes `xsaveopt64`.
///
/// - Features: `xsaveopt`
/// - Only on: x86_64
/// - In `core::arch`: `_xsaveopt64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.xsaveopt64", "_xsaveopt64"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
#[target_feature(enable = "xsaveopt")]
pub unsafe fn xsaveopt64(a0: *mut u8, a1: i32, a2: i32) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("xsaveopt64 [{0}]", in(reg) a0, in("edx") a1, in("eax") a2, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.xsaveopt64", fn(*mut u8, i32, i32) -> ());
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.x86.xsaves`, which becomes `xsaves`.
///
/// - Features: `xsaves`
/// - In `core::arch`: `_xsaves`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.x86.xsaves", "_xsaves"))]
#[inline]
#[target_feature(enable = "xsaves")]
pub unsafe fn xsaves(a0: *mut u8, a1: i32, a2: i32) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("xsaves [{0}]", in(reg) a0, in("edx") a1, in("eax") a2, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.xsaves", fn(*mut u8, i32, i32) -> ());
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.x86.xsaves64`, which becomes `xsaves64`.
///
/// - Features: `xsaves`
/// - Only on: x86_64
/// - In `core::arch`: `_xsaves64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.x86.xsaves64", "_xsaves64"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
#[target_feature(enable = "xsaves")]
pub unsafe fn xsaves64(a0: *mut u8, a1: i32, a2: i32) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("xsaves64 [{0}]", in(reg) a0, in("edx") a1, in("eax") a2, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.xsaves64", fn(*mut u8, i32, i32) -> ());
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.x86.xsetbv`, which becomes `xsetbv`.
///
/// - Features: `xsave`
/// - In `core::arch`: `_xsetbv`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.x86.xsetbv", "_xsetbv"))]
#[inline]
#[target_feature(enable = "xsave")]
pub unsafe fn xsetbv(a0: i32, a1: i32, a2: i32) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("xsetbv", in("ecx") a0, in("edx") a1, in("eax") a2, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.xsetbv", fn(i32, i32, i32) -> ());
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.x86.xsusldtrk`, which becomes `xsusldtrk`.
///
/// - The CPU must also have: `tsxldtrk`
/// - In C: `__builtin_ia32_xsusldtrk`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.xsusldtrk", "__builtin_ia32_xsusldtrk"))]
#[inline]
pub unsafe fn xsusldtrk() {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "tsxldtrk"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("xsusldtrk", options(nostack)); }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "tsxldtrk")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.xsusldtrk", fn() -> ());
        intrinsic()
    }
}

/// `llvm.x86.xtest`, which becomes `xtest`.
///
/// - The CPU must also have: `rtm`
/// - In `core::arch`: `_xtest`
/// - In C: `__builtin_ia32_xtest`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.xtest", "_xtest", "__builtin_ia32_xtest"))]
#[inline]
pub unsafe fn xtest() -> i32 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "rtm"))), target_arch = "x86_64"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("xor {0:e}, {0:e}\nxtest\nsetne {0:l}", out(reg) r0, options(nostack));
        r0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "rtm"))), target_arch = "x86"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("xor {0:e}, {0:e}\nxtest\nsetne {0:l}", out(reg_abcd) r0, options(nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "rtm")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.xtest", fn() -> i32);
        intrinsic()
    }
}
