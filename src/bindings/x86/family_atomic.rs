// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

use crate::support::prelude::*;

/// `llvm.x86.atomic.add.cc.i16`, which becomes `add`.
///
/// - `IMM2`: 0 to 15
/// - Only on: x86_64
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.atomic.add.cc.i16", "llvm.x86.atomic.add.cc", "add"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
pub unsafe fn atomic_add_cc_i16<const IMM2: i32>(a0: *mut u8, a1: i16) -> i8 {
    const { check(IMM2 >= 0 && IMM2 <= 15, "x86::atomic_add_cc_i16: IMM2 must be 0 to 15") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0: i32;
        asm!("lock add word ptr [{1}], {2:x}\n.if {I2} == 0\nseto {0:l}\n.elseif {I2} == 1\nsetno {0:l}\n.elseif {I2} == 2\nsetb {0:l}\n.elseif {I2} == 3\nsetae {0:l}\n.elseif {I2} == 4\nsete {0:l}\n.elseif {I2} == 5\nsetne {0:l}\n.elseif {I2} == 6\nsetbe {0:l}\n.elseif {I2} == 7\nseta {0:l}\n.elseif {I2} == 8\nsets {0:l}\n.elseif {I2} == 9\nsetns {0:l}\n.elseif {I2} == 10\nsetp {0:l}\n.elseif {I2} == 11\nsetnp {0:l}\n.elseif {I2} == 12\nsetl {0:l}\n.elseif {I2} == 13\nsetge {0:l}\n.elseif {I2} == 14\nsetle {0:l}\n.elseif {I2} == 15\nsetg {0:l}\n.endif", out(reg) r0, in(reg) a0, in(reg) a1 as i32, I2 = const IMM2, options(nostack));
        r0 as i8
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.atomic.add.cc.i16", fn(*mut u8, i16, i32) -> i8);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.x86.atomic.add.cc.i32`, which becomes `add`.
///
/// - `IMM2`: 0 to 15
/// - Only on: x86_64
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.atomic.add.cc.i32", "llvm.x86.atomic.add.cc", "add"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
pub unsafe fn atomic_add_cc_i32<const IMM2: i32>(a0: *mut u8, a1: i32) -> i8 {
    const { check(IMM2 >= 0 && IMM2 <= 15, "x86::atomic_add_cc_i32: IMM2 must be 0 to 15") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0: i32;
        asm!("lock add dword ptr [{1}], {2:e}\n.if {I2} == 0\nseto {0:l}\n.elseif {I2} == 1\nsetno {0:l}\n.elseif {I2} == 2\nsetb {0:l}\n.elseif {I2} == 3\nsetae {0:l}\n.elseif {I2} == 4\nsete {0:l}\n.elseif {I2} == 5\nsetne {0:l}\n.elseif {I2} == 6\nsetbe {0:l}\n.elseif {I2} == 7\nseta {0:l}\n.elseif {I2} == 8\nsets {0:l}\n.elseif {I2} == 9\nsetns {0:l}\n.elseif {I2} == 10\nsetp {0:l}\n.elseif {I2} == 11\nsetnp {0:l}\n.elseif {I2} == 12\nsetl {0:l}\n.elseif {I2} == 13\nsetge {0:l}\n.elseif {I2} == 14\nsetle {0:l}\n.elseif {I2} == 15\nsetg {0:l}\n.endif", out(reg) r0, in(reg) a0, in(reg) a1, I2 = const IMM2, options(nostack));
        r0 as i8
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.atomic.add.cc.i32", fn(*mut u8, i32, i32) -> i8);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.x86.atomic.add.cc.i64`, which becomes `add`.
///
/// - `IMM2`: 0 to 15
/// - Only on: x86_64
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.atomic.add.cc.i64", "llvm.x86.atomic.add.cc", "add"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
pub unsafe fn atomic_add_cc_i64<const IMM2: i32>(a0: *mut u8, a1: i64) -> i8 {
    const { check(IMM2 >= 0 && IMM2 <= 15, "x86::atomic_add_cc_i64: IMM2 must be 0 to 15") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0: i32;
        asm!("lock add qword ptr [{1}], {2:r}\n.if {I2} == 0\nseto {0:l}\n.elseif {I2} == 1\nsetno {0:l}\n.elseif {I2} == 2\nsetb {0:l}\n.elseif {I2} == 3\nsetae {0:l}\n.elseif {I2} == 4\nsete {0:l}\n.elseif {I2} == 5\nsetne {0:l}\n.elseif {I2} == 6\nsetbe {0:l}\n.elseif {I2} == 7\nseta {0:l}\n.elseif {I2} == 8\nsets {0:l}\n.elseif {I2} == 9\nsetns {0:l}\n.elseif {I2} == 10\nsetp {0:l}\n.elseif {I2} == 11\nsetnp {0:l}\n.elseif {I2} == 12\nsetl {0:l}\n.elseif {I2} == 13\nsetge {0:l}\n.elseif {I2} == 14\nsetle {0:l}\n.elseif {I2} == 15\nsetg {0:l}\n.endif", out(reg) r0, in(reg) a0, in(reg) a1, I2 = const IMM2, options(nostack));
        r0 as i8
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.atomic.add.cc.i64", fn(*mut u8, i64, i32) -> i8);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.x86.atomic.add.cc.i8`, which becomes `add`.
///
/// - `IMM2`: 0 to 15
/// - Only on: x86_64
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.atomic.add.cc.i8", "llvm.x86.atomic.add.cc", "add"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
pub unsafe fn atomic_add_cc_i8<const IMM2: i32>(a0: *mut u8, a1: i8) -> i8 {
    const { check(IMM2 >= 0 && IMM2 <= 15, "x86::atomic_add_cc_i8: IMM2 must be 0 to 15") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0: i32;
        asm!("lock add byte ptr [{1}], {2:l}\n.if {I2} == 0\nseto {0:l}\n.elseif {I2} == 1\nsetno {0:l}\n.elseif {I2} == 2\nsetb {0:l}\n.elseif {I2} == 3\nsetae {0:l}\n.elseif {I2} == 4\nsete {0:l}\n.elseif {I2} == 5\nsetne {0:l}\n.elseif {I2} == 6\nsetbe {0:l}\n.elseif {I2} == 7\nseta {0:l}\n.elseif {I2} == 8\nsets {0:l}\n.elseif {I2} == 9\nsetns {0:l}\n.elseif {I2} == 10\nsetp {0:l}\n.elseif {I2} == 11\nsetnp {0:l}\n.elseif {I2} == 12\nsetl {0:l}\n.elseif {I2} == 13\nsetge {0:l}\n.elseif {I2} == 14\nsetle {0:l}\n.elseif {I2} == 15\nsetg {0:l}\n.endif", out(reg) r0, in(reg) a0, in(reg) a1 as i32, I2 = const IMM2, options(nostack));
        r0 as i8
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.atomic.add.cc.i8", fn(*mut u8, i8, i32) -> i8);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.x86.atomic.and.cc.i16`, which becomes `and`.
///
/// - `IMM2`: 0 to 15
/// - Only on: x86_64
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.atomic.and.cc.i16", "llvm.x86.atomic.and.cc", "and"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
pub unsafe fn atomic_and_cc_i16<const IMM2: i32>(a0: *mut u8, a1: i16) -> i8 {
    const { check(IMM2 >= 0 && IMM2 <= 15, "x86::atomic_and_cc_i16: IMM2 must be 0 to 15") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0: i32;
        asm!("lock and word ptr [{1}], {2:x}\n.if {I2} == 0\nseto {0:l}\n.elseif {I2} == 1\nsetno {0:l}\n.elseif {I2} == 2\nsetb {0:l}\n.elseif {I2} == 3\nsetae {0:l}\n.elseif {I2} == 4\nsete {0:l}\n.elseif {I2} == 5\nsetne {0:l}\n.elseif {I2} == 6\nsetbe {0:l}\n.elseif {I2} == 7\nseta {0:l}\n.elseif {I2} == 8\nsets {0:l}\n.elseif {I2} == 9\nsetns {0:l}\n.elseif {I2} == 10\nsetp {0:l}\n.elseif {I2} == 11\nsetnp {0:l}\n.elseif {I2} == 12\nsetl {0:l}\n.elseif {I2} == 13\nsetge {0:l}\n.elseif {I2} == 14\nsetle {0:l}\n.elseif {I2} == 15\nsetg {0:l}\n.endif", out(reg) r0, in(reg) a0, in(reg) a1 as i32, I2 = const IMM2, options(nostack));
        r0 as i8
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.atomic.and.cc.i16", fn(*mut u8, i16, i32) -> i8);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.x86.atomic.and.cc.i32`, which becomes `and`.
///
/// - `IMM2`: 0 to 15
/// - Only on: x86_64
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.atomic.and.cc.i32", "llvm.x86.atomic.and.cc", "and"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
pub unsafe fn atomic_and_cc_i32<const IMM2: i32>(a0: *mut u8, a1: i32) -> i8 {
    const { check(IMM2 >= 0 && IMM2 <= 15, "x86::atomic_and_cc_i32: IMM2 must be 0 to 15") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0: i32;
        asm!("lock and dword ptr [{1}], {2:e}\n.if {I2} == 0\nseto {0:l}\n.elseif {I2} == 1\nsetno {0:l}\n.elseif {I2} == 2\nsetb {0:l}\n.elseif {I2} == 3\nsetae {0:l}\n.elseif {I2} == 4\nsete {0:l}\n.elseif {I2} == 5\nsetne {0:l}\n.elseif {I2} == 6\nsetbe {0:l}\n.elseif {I2} == 7\nseta {0:l}\n.elseif {I2} == 8\nsets {0:l}\n.elseif {I2} == 9\nsetns {0:l}\n.elseif {I2} == 10\nsetp {0:l}\n.elseif {I2} == 11\nsetnp {0:l}\n.elseif {I2} == 12\nsetl {0:l}\n.elseif {I2} == 13\nsetge {0:l}\n.elseif {I2} == 14\nsetle {0:l}\n.elseif {I2} == 15\nsetg {0:l}\n.endif", out(reg) r0, in(reg) a0, in(reg) a1, I2 = const IMM2, options(nostack));
        r0 as i8
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.atomic.and.cc.i32", fn(*mut u8, i32, i32) -> i8);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.x86.atomic.and.cc.i64`, which becomes `and`.
///
/// - `IMM2`: 0 to 15
/// - Only on: x86_64
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.atomic.and.cc.i64", "llvm.x86.atomic.and.cc", "and"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
pub unsafe fn atomic_and_cc_i64<const IMM2: i32>(a0: *mut u8, a1: i64) -> i8 {
    const { check(IMM2 >= 0 && IMM2 <= 15, "x86::atomic_and_cc_i64: IMM2 must be 0 to 15") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0: i32;
        asm!("lock and qword ptr [{1}], {2:r}\n.if {I2} == 0\nseto {0:l}\n.elseif {I2} == 1\nsetno {0:l}\n.elseif {I2} == 2\nsetb {0:l}\n.elseif {I2} == 3\nsetae {0:l}\n.elseif {I2} == 4\nsete {0:l}\n.elseif {I2} == 5\nsetne {0:l}\n.elseif {I2} == 6\nsetbe {0:l}\n.elseif {I2} == 7\nseta {0:l}\n.elseif {I2} == 8\nsets {0:l}\n.elseif {I2} == 9\nsetns {0:l}\n.elseif {I2} == 10\nsetp {0:l}\n.elseif {I2} == 11\nsetnp {0:l}\n.elseif {I2} == 12\nsetl {0:l}\n.elseif {I2} == 13\nsetge {0:l}\n.elseif {I2} == 14\nsetle {0:l}\n.elseif {I2} == 15\nsetg {0:l}\n.endif", out(reg) r0, in(reg) a0, in(reg) a1, I2 = const IMM2, options(nostack));
        r0 as i8
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.atomic.and.cc.i64", fn(*mut u8, i64, i32) -> i8);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.x86.atomic.and.cc.i8`, which becomes `and`.
///
/// - `IMM2`: 0 to 15
/// - Only on: x86_64
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.atomic.and.cc.i8", "llvm.x86.atomic.and.cc", "and"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
pub unsafe fn atomic_and_cc_i8<const IMM2: i32>(a0: *mut u8, a1: i8) -> i8 {
    const { check(IMM2 >= 0 && IMM2 <= 15, "x86::atomic_and_cc_i8: IMM2 must be 0 to 15") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0: i32;
        asm!("lock and byte ptr [{1}], {2:l}\n.if {I2} == 0\nseto {0:l}\n.elseif {I2} == 1\nsetno {0:l}\n.elseif {I2} == 2\nsetb {0:l}\n.elseif {I2} == 3\nsetae {0:l}\n.elseif {I2} == 4\nsete {0:l}\n.elseif {I2} == 5\nsetne {0:l}\n.elseif {I2} == 6\nsetbe {0:l}\n.elseif {I2} == 7\nseta {0:l}\n.elseif {I2} == 8\nsets {0:l}\n.elseif {I2} == 9\nsetns {0:l}\n.elseif {I2} == 10\nsetp {0:l}\n.elseif {I2} == 11\nsetnp {0:l}\n.elseif {I2} == 12\nsetl {0:l}\n.elseif {I2} == 13\nsetge {0:l}\n.elseif {I2} == 14\nsetle {0:l}\n.elseif {I2} == 15\nsetg {0:l}\n.endif", out(reg) r0, in(reg) a0, in(reg) a1 as i32, I2 = const IMM2, options(nostack));
        r0 as i8
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.atomic.and.cc.i8", fn(*mut u8, i8, i32) -> i8);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.x86.atomic.btc.i16`, which becomes `btc`.
///
/// - `IMM1`: 0 to 15
/// - Only on: x86_64
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.atomic.btc.i16", "llvm.x86.atomic.btc", "btc"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
pub unsafe fn atomic_btc_i16<const IMM1: i32>(a0: *mut u8) -> i16 {
    const { check(IMM1 >= 0 && IMM1 <= 15, "x86::atomic_btc_i16: IMM1 must be 0 to 15") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0: i32;
        asm!("xor {0:e}, {0:e}\n.if {I1} == 0\nlock btc word ptr [{1}], 0\nsetb {0:l}\n.elseif {I1} == 1\nlock btc word ptr [{1}], 1\nsetb {0:l}\nadd {0:e}, {0:e}\n.elseif {I1} == 2\nlock btc word ptr [{1}], 2\nsetb {0:l}\nshl {0:e}, 2\n.elseif {I1} == 3\nlock btc word ptr [{1}], 3\nsetb {0:l}\nshl {0:e}, 3\n.elseif {I1} == 4\nlock btc word ptr [{1}], 4\nsetb {0:l}\nshl {0:e}, 4\n.elseif {I1} == 5\nlock btc word ptr [{1}], 5\nsetb {0:l}\nshl {0:e}, 5\n.elseif {I1} == 6\nlock btc word ptr [{1}], 6\nsetb {0:l}\nshl {0:e}, 6\n.elseif {I1} == 7\nlock btc word ptr [{1}], 7\nsetb {0:l}\nshl {0:e}, 7\n.elseif {I1} == 8\nlock btc word ptr [{1}], 8\nsetb {0:l}\nshl {0:e}, 8\n.elseif {I1} == 9\nlock btc word ptr [{1}], 9\nsetb {0:l}\nshl {0:e}, 9\n.elseif {I1} == 10\nlock btc word ptr [{1}], 10\nsetb {0:l}\nshl {0:e}, 10\n.elseif {I1} == 11\nlock btc word ptr [{1}], 11\nsetb {0:l}\nshl {0:e}, 11\n.elseif {I1} == 12\nlock btc word ptr [{1}], 12\nsetb {0:l}\nshl {0:e}, 12\n.elseif {I1} == 13\nlock btc word ptr [{1}], 13\nsetb {0:l}\nshl {0:e}, 13\n.elseif {I1} == 14\nlock btc word ptr [{1}], 14\nsetb {0:l}\nshl {0:e}, 14\n.elseif {I1} == 15\nlock btc word ptr [{1}], 15\nsetb {0:l}\nshl {0:e}, 15\n.endif", out(reg) r0, in(reg) a0, I1 = const IMM1, options(nostack));
        r0 as i16
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.atomic.btc.i16", fn(*mut u8, i8) -> i16);
        intrinsic(a0, const { IMM1 as i8 })
    }
}

/// `llvm.x86.atomic.btc.i32`, which becomes `btc`.
///
/// - `IMM1`: 0 to 15
/// - Only on: x86_64
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.atomic.btc.i32", "llvm.x86.atomic.btc", "btc"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
pub unsafe fn atomic_btc_i32<const IMM1: i32>(a0: *mut u8) -> i32 {
    const { check(IMM1 >= 0 && IMM1 <= 15, "x86::atomic_btc_i32: IMM1 must be 0 to 15") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("xor {0:e}, {0:e}\n.if {I1} == 0\nlock btc dword ptr [{1}], 0\nsetb {0:l}\n.elseif {I1} == 1\nlock btc dword ptr [{1}], 1\nsetb {0:l}\nadd {0:e}, {0:e}\n.elseif {I1} == 2\nlock btc dword ptr [{1}], 2\nsetb {0:l}\nshl {0:e}, 2\n.elseif {I1} == 3\nlock btc dword ptr [{1}], 3\nsetb {0:l}\nshl {0:e}, 3\n.elseif {I1} == 4\nlock btc dword ptr [{1}], 4\nsetb {0:l}\nshl {0:e}, 4\n.elseif {I1} == 5\nlock btc dword ptr [{1}], 5\nsetb {0:l}\nshl {0:e}, 5\n.elseif {I1} == 6\nlock btc dword ptr [{1}], 6\nsetb {0:l}\nshl {0:e}, 6\n.elseif {I1} == 7\nlock btc dword ptr [{1}], 7\nsetb {0:l}\nshl {0:e}, 7\n.elseif {I1} == 8\nlock btc dword ptr [{1}], 8\nsetb {0:l}\nshl {0:e}, 8\n.elseif {I1} == 9\nlock btc dword ptr [{1}], 9\nsetb {0:l}\nshl {0:e}, 9\n.elseif {I1} == 10\nlock btc dword ptr [{1}], 10\nsetb {0:l}\nshl {0:e}, 10\n.elseif {I1} == 11\nlock btc dword ptr [{1}], 11\nsetb {0:l}\nshl {0:e}, 11\n.elseif {I1} == 12\nlock btc dword ptr [{1}], 12\nsetb {0:l}\nshl {0:e}, 12\n.elseif {I1} == 13\nlock btc dword ptr [{1}], 13\nsetb {0:l}\nshl {0:e}, 13\n.elseif {I1} == 14\nlock btc dword ptr [{1}], 14\nsetb {0:l}\nshl {0:e}, 14\n.elseif {I1} == 15\nlock btc dword ptr [{1}], 15\nsetb {0:l}\nshl {0:e}, 15\n.endif", out(reg) r0, in(reg) a0, I1 = const IMM1, options(nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.atomic.btc.i32", fn(*mut u8, i8) -> i32);
        intrinsic(a0, const { IMM1 as i8 })
    }
}

/// `llvm.x86.atomic.btc.i64`, which becomes `btc`.
///
/// - `IMM1`: 0 to 15
/// - Only on: x86_64
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.atomic.btc.i64", "llvm.x86.atomic.btc", "btc"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
pub unsafe fn atomic_btc_i64<const IMM1: i32>(a0: *mut u8) -> i64 {
    const { check(IMM1 >= 0 && IMM1 <= 15, "x86::atomic_btc_i64: IMM1 must be 0 to 15") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("xor {0:e}, {0:e}\n.if {I1} == 0\nlock btc qword ptr [{1}], 0\nsetb {0:l}\n.elseif {I1} == 1\nlock btc qword ptr [{1}], 1\nsetb {0:l}\nadd {0:e}, {0:e}\n.elseif {I1} == 2\nlock btc qword ptr [{1}], 2\nsetb {0:l}\nshl {0:e}, 2\n.elseif {I1} == 3\nlock btc qword ptr [{1}], 3\nsetb {0:l}\nshl {0:e}, 3\n.elseif {I1} == 4\nlock btc qword ptr [{1}], 4\nsetb {0:l}\nshl {0:e}, 4\n.elseif {I1} == 5\nlock btc qword ptr [{1}], 5\nsetb {0:l}\nshl {0:e}, 5\n.elseif {I1} == 6\nlock btc qword ptr [{1}], 6\nsetb {0:l}\nshl {0:e}, 6\n.elseif {I1} == 7\nlock btc qword ptr [{1}], 7\nsetb {0:l}\nshl {0:e}, 7\n.elseif {I1} == 8\nlock btc qword ptr [{1}], 8\nsetb {0:l}\nshl {0:e}, 8\n.elseif {I1} == 9\nlock btc qword ptr [{1}], 9\nsetb {0:l}\nshl {0:e}, 9\n.elseif {I1} == 10\nlock btc qword ptr [{1}], 10\nsetb {0:l}\nshl {0:e}, 10\n.elseif {I1} == 11\nlock btc qword ptr [{1}], 11\nsetb {0:l}\nshl {0:e}, 11\n.elseif {I1} == 12\nlock btc qword ptr [{1}], 12\nsetb {0:l}\nshl {0:e}, 12\n.elseif {I1} == 13\nlock btc qword ptr [{1}], 13\nsetb {0:l}\nshl {0:e}, 13\n.elseif {I1} == 14\nlock btc qword ptr [{1}], 14\nsetb {0:l}\nshl {0:e}, 14\n.elseif {I1} == 15\nlock btc qword ptr [{1}], 15\nsetb {0:l}\nshl {0:e}, 15\n.endif", out(reg) r0, in(reg) a0, I1 = const IMM1, options(nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.atomic.btc.i64", fn(*mut u8, i8) -> i64);
        intrinsic(a0, const { IMM1 as i8 })
    }
}

/// `llvm.x86.atomic.btc.rm.i16`, which becomes `btc`.
///
/// - Only on: x86_64
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.atomic.btc.rm.i16", "llvm.x86.atomic.btc.rm", "btc"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
pub unsafe fn atomic_btc_rm_i16(a0: *mut u8, a1: i16) -> i8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0: i32;
        asm!("lock btc word ptr [{1}], {2:x}\nsetb {0:l}", out(reg) r0, in(reg) a0, in(reg) a1 as i32, options(nostack));
        r0 as i8
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.atomic.btc.rm.i16", fn(*mut u8, i16) -> i8);
        intrinsic(a0, a1)
    }
}

/// `llvm.x86.atomic.btc.rm.i32`, which becomes `btc`.
///
/// - Only on: x86_64
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.atomic.btc.rm.i32", "llvm.x86.atomic.btc.rm", "btc"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
pub unsafe fn atomic_btc_rm_i32(a0: *mut u8, a1: i32) -> i8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0: i32;
        asm!("lock btc dword ptr [{1}], {2:e}\nsetb {0:l}", out(reg) r0, in(reg) a0, in(reg) a1, options(nostack));
        r0 as i8
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.atomic.btc.rm.i32", fn(*mut u8, i32) -> i8);
        intrinsic(a0, a1)
    }
}

/// `llvm.x86.atomic.btc.rm.i64`, which becomes `btc`.
///
/// - Only on: x86_64
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.atomic.btc.rm.i64", "llvm.x86.atomic.btc.rm", "btc"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
pub unsafe fn atomic_btc_rm_i64(a0: *mut u8, a1: i64) -> i8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0: i32;
        asm!("lock btc qword ptr [{1}], {2:r}\nsetb {0:l}", out(reg) r0, in(reg) a0, in(reg) a1, options(nostack));
        r0 as i8
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.atomic.btc.rm.i64", fn(*mut u8, i64) -> i8);
        intrinsic(a0, a1)
    }
}

/// `llvm.x86.atomic.btr.i16`, which becomes `btr`.
///
/// - `IMM1`: 0 to 15
/// - Only on: x86_64
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.atomic.btr.i16", "llvm.x86.atomic.btr", "btr"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
pub unsafe fn atomic_btr_i16<const IMM1: i32>(a0: *mut u8) -> i16 {
    const { check(IMM1 >= 0 && IMM1 <= 15, "x86::atomic_btr_i16: IMM1 must be 0 to 15") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0: i32;
        asm!("xor {0:e}, {0:e}\n.if {I1} == 0\nlock btr word ptr [{1}], 0\nsetb {0:l}\n.elseif {I1} == 1\nlock btr word ptr [{1}], 1\nsetb {0:l}\nadd {0:e}, {0:e}\n.elseif {I1} == 2\nlock btr word ptr [{1}], 2\nsetb {0:l}\nshl {0:e}, 2\n.elseif {I1} == 3\nlock btr word ptr [{1}], 3\nsetb {0:l}\nshl {0:e}, 3\n.elseif {I1} == 4\nlock btr word ptr [{1}], 4\nsetb {0:l}\nshl {0:e}, 4\n.elseif {I1} == 5\nlock btr word ptr [{1}], 5\nsetb {0:l}\nshl {0:e}, 5\n.elseif {I1} == 6\nlock btr word ptr [{1}], 6\nsetb {0:l}\nshl {0:e}, 6\n.elseif {I1} == 7\nlock btr word ptr [{1}], 7\nsetb {0:l}\nshl {0:e}, 7\n.elseif {I1} == 8\nlock btr word ptr [{1}], 8\nsetb {0:l}\nshl {0:e}, 8\n.elseif {I1} == 9\nlock btr word ptr [{1}], 9\nsetb {0:l}\nshl {0:e}, 9\n.elseif {I1} == 10\nlock btr word ptr [{1}], 10\nsetb {0:l}\nshl {0:e}, 10\n.elseif {I1} == 11\nlock btr word ptr [{1}], 11\nsetb {0:l}\nshl {0:e}, 11\n.elseif {I1} == 12\nlock btr word ptr [{1}], 12\nsetb {0:l}\nshl {0:e}, 12\n.elseif {I1} == 13\nlock btr word ptr [{1}], 13\nsetb {0:l}\nshl {0:e}, 13\n.elseif {I1} == 14\nlock btr word ptr [{1}], 14\nsetb {0:l}\nshl {0:e}, 14\n.elseif {I1} == 15\nlock btr word ptr [{1}], 15\nsetb {0:l}\nshl {0:e}, 15\n.endif", out(reg) r0, in(reg) a0, I1 = const IMM1, options(nostack));
        r0 as i16
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.atomic.btr.i16", fn(*mut u8, i8) -> i16);
        intrinsic(a0, const { IMM1 as i8 })
    }
}

/// `llvm.x86.atomic.btr.i32`, which becomes `btr`.
///
/// - `IMM1`: 0 to 15
/// - Only on: x86_64
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.atomic.btr.i32", "llvm.x86.atomic.btr", "btr"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
pub unsafe fn atomic_btr_i32<const IMM1: i32>(a0: *mut u8) -> i32 {
    const { check(IMM1 >= 0 && IMM1 <= 15, "x86::atomic_btr_i32: IMM1 must be 0 to 15") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("xor {0:e}, {0:e}\n.if {I1} == 0\nlock btr dword ptr [{1}], 0\nsetb {0:l}\n.elseif {I1} == 1\nlock btr dword ptr [{1}], 1\nsetb {0:l}\nadd {0:e}, {0:e}\n.elseif {I1} == 2\nlock btr dword ptr [{1}], 2\nsetb {0:l}\nshl {0:e}, 2\n.elseif {I1} == 3\nlock btr dword ptr [{1}], 3\nsetb {0:l}\nshl {0:e}, 3\n.elseif {I1} == 4\nlock btr dword ptr [{1}], 4\nsetb {0:l}\nshl {0:e}, 4\n.elseif {I1} == 5\nlock btr dword ptr [{1}], 5\nsetb {0:l}\nshl {0:e}, 5\n.elseif {I1} == 6\nlock btr dword ptr [{1}], 6\nsetb {0:l}\nshl {0:e}, 6\n.elseif {I1} == 7\nlock btr dword ptr [{1}], 7\nsetb {0:l}\nshl {0:e}, 7\n.elseif {I1} == 8\nlock btr dword ptr [{1}], 8\nsetb {0:l}\nshl {0:e}, 8\n.elseif {I1} == 9\nlock btr dword ptr [{1}], 9\nsetb {0:l}\nshl {0:e}, 9\n.elseif {I1} == 10\nlock btr dword ptr [{1}], 10\nsetb {0:l}\nshl {0:e}, 10\n.elseif {I1} == 11\nlock btr dword ptr [{1}], 11\nsetb {0:l}\nshl {0:e}, 11\n.elseif {I1} == 12\nlock btr dword ptr [{1}], 12\nsetb {0:l}\nshl {0:e}, 12\n.elseif {I1} == 13\nlock btr dword ptr [{1}], 13\nsetb {0:l}\nshl {0:e}, 13\n.elseif {I1} == 14\nlock btr dword ptr [{1}], 14\nsetb {0:l}\nshl {0:e}, 14\n.elseif {I1} == 15\nlock btr dword ptr [{1}], 15\nsetb {0:l}\nshl {0:e}, 15\n.endif", out(reg) r0, in(reg) a0, I1 = const IMM1, options(nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.atomic.btr.i32", fn(*mut u8, i8) -> i32);
        intrinsic(a0, const { IMM1 as i8 })
    }
}

/// `llvm.x86.atomic.btr.i64`, which becomes `btr`.
///
/// - `IMM1`: 0 to 15
/// - Only on: x86_64
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.atomic.btr.i64", "llvm.x86.atomic.btr", "btr"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
pub unsafe fn atomic_btr_i64<const IMM1: i32>(a0: *mut u8) -> i64 {
    const { check(IMM1 >= 0 && IMM1 <= 15, "x86::atomic_btr_i64: IMM1 must be 0 to 15") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("xor {0:e}, {0:e}\n.if {I1} == 0\nlock btr qword ptr [{1}], 0\nsetb {0:l}\n.elseif {I1} == 1\nlock btr qword ptr [{1}], 1\nsetb {0:l}\nadd {0:e}, {0:e}\n.elseif {I1} == 2\nlock btr qword ptr [{1}], 2\nsetb {0:l}\nshl {0:e}, 2\n.elseif {I1} == 3\nlock btr qword ptr [{1}], 3\nsetb {0:l}\nshl {0:e}, 3\n.elseif {I1} == 4\nlock btr qword ptr [{1}], 4\nsetb {0:l}\nshl {0:e}, 4\n.elseif {I1} == 5\nlock btr qword ptr [{1}], 5\nsetb {0:l}\nshl {0:e}, 5\n.elseif {I1} == 6\nlock btr qword ptr [{1}], 6\nsetb {0:l}\nshl {0:e}, 6\n.elseif {I1} == 7\nlock btr qword ptr [{1}], 7\nsetb {0:l}\nshl {0:e}, 7\n.elseif {I1} == 8\nlock btr qword ptr [{1}], 8\nsetb {0:l}\nshl {0:e}, 8\n.elseif {I1} == 9\nlock btr qword ptr [{1}], 9\nsetb {0:l}\nshl {0:e}, 9\n.elseif {I1} == 10\nlock btr qword ptr [{1}], 10\nsetb {0:l}\nshl {0:e}, 10\n.elseif {I1} == 11\nlock btr qword ptr [{1}], 11\nsetb {0:l}\nshl {0:e}, 11\n.elseif {I1} == 12\nlock btr qword ptr [{1}], 12\nsetb {0:l}\nshl {0:e}, 12\n.elseif {I1} == 13\nlock btr qword ptr [{1}], 13\nsetb {0:l}\nshl {0:e}, 13\n.elseif {I1} == 14\nlock btr qword ptr [{1}], 14\nsetb {0:l}\nshl {0:e}, 14\n.elseif {I1} == 15\nlock btr qword ptr [{1}], 15\nsetb {0:l}\nshl {0:e}, 15\n.endif", out(reg) r0, in(reg) a0, I1 = const IMM1, options(nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.atomic.btr.i64", fn(*mut u8, i8) -> i64);
        intrinsic(a0, const { IMM1 as i8 })
    }
}

/// `llvm.x86.atomic.btr.rm.i16`, which becomes `btr`.
///
/// - Only on: x86_64
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.atomic.btr.rm.i16", "llvm.x86.atomic.btr.rm", "btr"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
pub unsafe fn atomic_btr_rm_i16(a0: *mut u8, a1: i16) -> i8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0: i32;
        asm!("lock btr word ptr [{1}], {2:x}\nsetb {0:l}", out(reg) r0, in(reg) a0, in(reg) a1 as i32, options(nostack));
        r0 as i8
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.atomic.btr.rm.i16", fn(*mut u8, i16) -> i8);
        intrinsic(a0, a1)
    }
}

/// `llvm.x86.atomic.btr.rm.i32`, which becomes `btr`.
///
/// - Only on: x86_64
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.atomic.btr.rm.i32", "llvm.x86.atomic.btr.rm", "btr"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
pub unsafe fn atomic_btr_rm_i32(a0: *mut u8, a1: i32) -> i8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0: i32;
        asm!("lock btr dword ptr [{1}], {2:e}\nsetb {0:l}", out(reg) r0, in(reg) a0, in(reg) a1, options(nostack));
        r0 as i8
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.atomic.btr.rm.i32", fn(*mut u8, i32) -> i8);
        intrinsic(a0, a1)
    }
}

/// `llvm.x86.atomic.btr.rm.i64`, which becomes `btr`.
///
/// - Only on: x86_64
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.atomic.btr.rm.i64", "llvm.x86.atomic.btr.rm", "btr"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
pub unsafe fn atomic_btr_rm_i64(a0: *mut u8, a1: i64) -> i8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0: i32;
        asm!("lock btr qword ptr [{1}], {2:r}\nsetb {0:l}", out(reg) r0, in(reg) a0, in(reg) a1, options(nostack));
        r0 as i8
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.atomic.btr.rm.i64", fn(*mut u8, i64) -> i8);
        intrinsic(a0, a1)
    }
}

/// `llvm.x86.atomic.bts.i16`, which becomes `bts`.
///
/// - `IMM1`: 0 to 15
/// - Only on: x86_64
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.atomic.bts.i16", "llvm.x86.atomic.bts", "bts"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
pub unsafe fn atomic_bts_i16<const IMM1: i32>(a0: *mut u8) -> i16 {
    const { check(IMM1 >= 0 && IMM1 <= 15, "x86::atomic_bts_i16: IMM1 must be 0 to 15") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0: i32;
        asm!("xor {0:e}, {0:e}\n.if {I1} == 0\nlock bts word ptr [{1}], 0\nsetb {0:l}\n.elseif {I1} == 1\nlock bts word ptr [{1}], 1\nsetb {0:l}\nadd {0:e}, {0:e}\n.elseif {I1} == 2\nlock bts word ptr [{1}], 2\nsetb {0:l}\nshl {0:e}, 2\n.elseif {I1} == 3\nlock bts word ptr [{1}], 3\nsetb {0:l}\nshl {0:e}, 3\n.elseif {I1} == 4\nlock bts word ptr [{1}], 4\nsetb {0:l}\nshl {0:e}, 4\n.elseif {I1} == 5\nlock bts word ptr [{1}], 5\nsetb {0:l}\nshl {0:e}, 5\n.elseif {I1} == 6\nlock bts word ptr [{1}], 6\nsetb {0:l}\nshl {0:e}, 6\n.elseif {I1} == 7\nlock bts word ptr [{1}], 7\nsetb {0:l}\nshl {0:e}, 7\n.elseif {I1} == 8\nlock bts word ptr [{1}], 8\nsetb {0:l}\nshl {0:e}, 8\n.elseif {I1} == 9\nlock bts word ptr [{1}], 9\nsetb {0:l}\nshl {0:e}, 9\n.elseif {I1} == 10\nlock bts word ptr [{1}], 10\nsetb {0:l}\nshl {0:e}, 10\n.elseif {I1} == 11\nlock bts word ptr [{1}], 11\nsetb {0:l}\nshl {0:e}, 11\n.elseif {I1} == 12\nlock bts word ptr [{1}], 12\nsetb {0:l}\nshl {0:e}, 12\n.elseif {I1} == 13\nlock bts word ptr [{1}], 13\nsetb {0:l}\nshl {0:e}, 13\n.elseif {I1} == 14\nlock bts word ptr [{1}], 14\nsetb {0:l}\nshl {0:e}, 14\n.elseif {I1} == 15\nlock bts word ptr [{1}], 15\nsetb {0:l}\nshl {0:e}, 15\n.endif", out(reg) r0, in(reg) a0, I1 = const IMM1, options(nostack));
        r0 as i16
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.atomic.bts.i16", fn(*mut u8, i8) -> i16);
        intrinsic(a0, const { IMM1 as i8 })
    }
}

/// `llvm.x86.atomic.bts.i32`, which becomes `bts`.
///
/// - `IMM1`: 0 to 15
/// - Only on: x86_64
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.atomic.bts.i32", "llvm.x86.atomic.bts", "bts"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
pub unsafe fn atomic_bts_i32<const IMM1: i32>(a0: *mut u8) -> i32 {
    const { check(IMM1 >= 0 && IMM1 <= 15, "x86::atomic_bts_i32: IMM1 must be 0 to 15") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("xor {0:e}, {0:e}\n.if {I1} == 0\nlock bts dword ptr [{1}], 0\nsetb {0:l}\n.elseif {I1} == 1\nlock bts dword ptr [{1}], 1\nsetb {0:l}\nadd {0:e}, {0:e}\n.elseif {I1} == 2\nlock bts dword ptr [{1}], 2\nsetb {0:l}\nshl {0:e}, 2\n.elseif {I1} == 3\nlock bts dword ptr [{1}], 3\nsetb {0:l}\nshl {0:e}, 3\n.elseif {I1} == 4\nlock bts dword ptr [{1}], 4\nsetb {0:l}\nshl {0:e}, 4\n.elseif {I1} == 5\nlock bts dword ptr [{1}], 5\nsetb {0:l}\nshl {0:e}, 5\n.elseif {I1} == 6\nlock bts dword ptr [{1}], 6\nsetb {0:l}\nshl {0:e}, 6\n.elseif {I1} == 7\nlock bts dword ptr [{1}], 7\nsetb {0:l}\nshl {0:e}, 7\n.elseif {I1} == 8\nlock bts dword ptr [{1}], 8\nsetb {0:l}\nshl {0:e}, 8\n.elseif {I1} == 9\nlock bts dword ptr [{1}], 9\nsetb {0:l}\nshl {0:e}, 9\n.elseif {I1} == 10\nlock bts dword ptr [{1}], 10\nsetb {0:l}\nshl {0:e}, 10\n.elseif {I1} == 11\nlock bts dword ptr [{1}], 11\nsetb {0:l}\nshl {0:e}, 11\n.elseif {I1} == 12\nlock bts dword ptr [{1}], 12\nsetb {0:l}\nshl {0:e}, 12\n.elseif {I1} == 13\nlock bts dword ptr [{1}], 13\nsetb {0:l}\nshl {0:e}, 13\n.elseif {I1} == 14\nlock bts dword ptr [{1}], 14\nsetb {0:l}\nshl {0:e}, 14\n.elseif {I1} == 15\nlock bts dword ptr [{1}], 15\nsetb {0:l}\nshl {0:e}, 15\n.endif", out(reg) r0, in(reg) a0, I1 = const IMM1, options(nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.atomic.bts.i32", fn(*mut u8, i8) -> i32);
        intrinsic(a0, const { IMM1 as i8 })
    }
}

/// `llvm.x86.atomic.bts.i64`, which becomes `bts`.
///
/// - `IMM1`: 0 to 15
/// - Only on: x86_64
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.atomic.bts.i64", "llvm.x86.atomic.bts", "bts"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
pub unsafe fn atomic_bts_i64<const IMM1: i32>(a0: *mut u8) -> i64 {
    const { check(IMM1 >= 0 && IMM1 <= 15, "x86::atomic_bts_i64: IMM1 must be 0 to 15") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("xor {0:e}, {0:e}\n.if {I1} == 0\nlock bts qword ptr [{1}], 0\nsetb {0:l}\n.elseif {I1} == 1\nlock bts qword ptr [{1}], 1\nsetb {0:l}\nadd {0:e}, {0:e}\n.elseif {I1} == 2\nlock bts qword ptr [{1}], 2\nsetb {0:l}\nshl {0:e}, 2\n.elseif {I1} == 3\nlock bts qword ptr [{1}], 3\nsetb {0:l}\nshl {0:e}, 3\n.elseif {I1} == 4\nlock bts qword ptr [{1}], 4\nsetb {0:l}\nshl {0:e}, 4\n.elseif {I1} == 5\nlock bts qword ptr [{1}], 5\nsetb {0:l}\nshl {0:e}, 5\n.elseif {I1} == 6\nlock bts qword ptr [{1}], 6\nsetb {0:l}\nshl {0:e}, 6\n.elseif {I1} == 7\nlock bts qword ptr [{1}], 7\nsetb {0:l}\nshl {0:e}, 7\n.elseif {I1} == 8\nlock bts qword ptr [{1}], 8\nsetb {0:l}\nshl {0:e}, 8\n.elseif {I1} == 9\nlock bts qword ptr [{1}], 9\nsetb {0:l}\nshl {0:e}, 9\n.elseif {I1} == 10\nlock bts qword ptr [{1}], 10\nsetb {0:l}\nshl {0:e}, 10\n.elseif {I1} == 11\nlock bts qword ptr [{1}], 11\nsetb {0:l}\nshl {0:e}, 11\n.elseif {I1} == 12\nlock bts qword ptr [{1}], 12\nsetb {0:l}\nshl {0:e}, 12\n.elseif {I1} == 13\nlock bts qword ptr [{1}], 13\nsetb {0:l}\nshl {0:e}, 13\n.elseif {I1} == 14\nlock bts qword ptr [{1}], 14\nsetb {0:l}\nshl {0:e}, 14\n.elseif {I1} == 15\nlock bts qword ptr [{1}], 15\nsetb {0:l}\nshl {0:e}, 15\n.endif", out(reg) r0, in(reg) a0, I1 = const IMM1, options(nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.atomic.bts.i64", fn(*mut u8, i8) -> i64);
        intrinsic(a0, const { IMM1 as i8 })
    }
}

/// `llvm.x86.atomic.bts.rm.i16`, which becomes `bts`.
///
/// - Only on: x86_64
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.atomic.bts.rm.i16", "llvm.x86.atomic.bts.rm", "bts"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
pub unsafe fn atomic_bts_rm_i16(a0: *mut u8, a1: i16) -> i8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0: i32;
        asm!("lock bts word ptr [{1}], {2:x}\nsetb {0:l}", out(reg) r0, in(reg) a0, in(reg) a1 as i32, options(nostack));
        r0 as i8
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.atomic.bts.rm.i16", fn(*mut u8, i16) -> i8);
        intrinsic(a0, a1)
    }
}

/// `llvm.x86.atomic.bts.rm.i32`, which becomes `bts`.
///
/// - Only on: x86_64
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.atomic.bts.rm.i32", "llvm.x86.atomic.bts.rm", "bts"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
pub unsafe fn atomic_bts_rm_i32(a0: *mut u8, a1: i32) -> i8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0: i32;
        asm!("lock bts dword ptr [{1}], {2:e}\nsetb {0:l}", out(reg) r0, in(reg) a0, in(reg) a1, options(nostack));
        r0 as i8
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.atomic.bts.rm.i32", fn(*mut u8, i32) -> i8);
        intrinsic(a0, a1)
    }
}

/// `llvm.x86.atomic.bts.rm.i64`, which becomes `bts`.
///
/// - Only on: x86_64
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.atomic.bts.rm.i64", "llvm.x86.atomic.bts.rm", "bts"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
pub unsafe fn atomic_bts_rm_i64(a0: *mut u8, a1: i64) -> i8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0: i32;
        asm!("lock bts qword ptr [{1}], {2:r}\nsetb {0:l}", out(reg) r0, in(reg) a0, in(reg) a1, options(nostack));
        r0 as i8
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.atomic.bts.rm.i64", fn(*mut u8, i64) -> i8);
        intrinsic(a0, a1)
    }
}

/// `llvm.x86.atomic.or.cc.i16`, which becomes `or`.
///
/// - `IMM2`: 0 to 15
/// - Only on: x86_64
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.atomic.or.cc.i16", "llvm.x86.atomic.or.cc", "or"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
pub unsafe fn atomic_or_cc_i16<const IMM2: i32>(a0: *mut u8, a1: i16) -> i8 {
    const { check(IMM2 >= 0 && IMM2 <= 15, "x86::atomic_or_cc_i16: IMM2 must be 0 to 15") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0: i32;
        asm!("lock or word ptr [{1}], {2:x}\n.if {I2} == 0\nseto {0:l}\n.elseif {I2} == 1\nsetno {0:l}\n.elseif {I2} == 2\nsetb {0:l}\n.elseif {I2} == 3\nsetae {0:l}\n.elseif {I2} == 4\nsete {0:l}\n.elseif {I2} == 5\nsetne {0:l}\n.elseif {I2} == 6\nsetbe {0:l}\n.elseif {I2} == 7\nseta {0:l}\n.elseif {I2} == 8\nsets {0:l}\n.elseif {I2} == 9\nsetns {0:l}\n.elseif {I2} == 10\nsetp {0:l}\n.elseif {I2} == 11\nsetnp {0:l}\n.elseif {I2} == 12\nsetl {0:l}\n.elseif {I2} == 13\nsetge {0:l}\n.elseif {I2} == 14\nsetle {0:l}\n.elseif {I2} == 15\nsetg {0:l}\n.endif", out(reg) r0, in(reg) a0, in(reg) a1 as i32, I2 = const IMM2, options(nostack));
        r0 as i8
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.atomic.or.cc.i16", fn(*mut u8, i16, i32) -> i8);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.x86.atomic.or.cc.i32`, which becomes `or`.
///
/// - `IMM2`: 0 to 15
/// - Only on: x86_64
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.atomic.or.cc.i32", "llvm.x86.atomic.or.cc", "or"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
pub unsafe fn atomic_or_cc_i32<const IMM2: i32>(a0: *mut u8, a1: i32) -> i8 {
    const { check(IMM2 >= 0 && IMM2 <= 15, "x86::atomic_or_cc_i32: IMM2 must be 0 to 15") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0: i32;
        asm!("lock or dword ptr [{1}], {2:e}\n.if {I2} == 0\nseto {0:l}\n.elseif {I2} == 1\nsetno {0:l}\n.elseif {I2} == 2\nsetb {0:l}\n.elseif {I2} == 3\nsetae {0:l}\n.elseif {I2} == 4\nsete {0:l}\n.elseif {I2} == 5\nsetne {0:l}\n.elseif {I2} == 6\nsetbe {0:l}\n.elseif {I2} == 7\nseta {0:l}\n.elseif {I2} == 8\nsets {0:l}\n.elseif {I2} == 9\nsetns {0:l}\n.elseif {I2} == 10\nsetp {0:l}\n.elseif {I2} == 11\nsetnp {0:l}\n.elseif {I2} == 12\nsetl {0:l}\n.elseif {I2} == 13\nsetge {0:l}\n.elseif {I2} == 14\nsetle {0:l}\n.elseif {I2} == 15\nsetg {0:l}\n.endif", out(reg) r0, in(reg) a0, in(reg) a1, I2 = const IMM2, options(nostack));
        r0 as i8
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.atomic.or.cc.i32", fn(*mut u8, i32, i32) -> i8);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.x86.atomic.or.cc.i64`, which becomes `or`.
///
/// - `IMM2`: 0 to 15
/// - Only on: x86_64
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.atomic.or.cc.i64", "llvm.x86.atomic.or.cc", "or"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
pub unsafe fn atomic_or_cc_i64<const IMM2: i32>(a0: *mut u8, a1: i64) -> i8 {
    const { check(IMM2 >= 0 && IMM2 <= 15, "x86::atomic_or_cc_i64: IMM2 must be 0 to 15") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0: i32;
        asm!("lock or qword ptr [{1}], {2:r}\n.if {I2} == 0\nseto {0:l}\n.elseif {I2} == 1\nsetno {0:l}\n.elseif {I2} == 2\nsetb {0:l}\n.elseif {I2} == 3\nsetae {0:l}\n.elseif {I2} == 4\nsete {0:l}\n.elseif {I2} == 5\nsetne {0:l}\n.elseif {I2} == 6\nsetbe {0:l}\n.elseif {I2} == 7\nseta {0:l}\n.elseif {I2} == 8\nsets {0:l}\n.elseif {I2} == 9\nsetns {0:l}\n.elseif {I2} == 10\nsetp {0:l}\n.elseif {I2} == 11\nsetnp {0:l}\n.elseif {I2} == 12\nsetl {0:l}\n.elseif {I2} == 13\nsetge {0:l}\n.elseif {I2} == 14\nsetle {0:l}\n.elseif {I2} == 15\nsetg {0:l}\n.endif", out(reg) r0, in(reg) a0, in(reg) a1, I2 = const IMM2, options(nostack));
        r0 as i8
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.atomic.or.cc.i64", fn(*mut u8, i64, i32) -> i8);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.x86.atomic.or.cc.i8`, which becomes `or`.
///
/// - `IMM2`: 0 to 15
/// - Only on: x86_64
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.atomic.or.cc.i8", "llvm.x86.atomic.or.cc", "or"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
pub unsafe fn atomic_or_cc_i8<const IMM2: i32>(a0: *mut u8, a1: i8) -> i8 {
    const { check(IMM2 >= 0 && IMM2 <= 15, "x86::atomic_or_cc_i8: IMM2 must be 0 to 15") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0: i32;
        asm!("lock or byte ptr [{1}], {2:l}\n.if {I2} == 0\nseto {0:l}\n.elseif {I2} == 1\nsetno {0:l}\n.elseif {I2} == 2\nsetb {0:l}\n.elseif {I2} == 3\nsetae {0:l}\n.elseif {I2} == 4\nsete {0:l}\n.elseif {I2} == 5\nsetne {0:l}\n.elseif {I2} == 6\nsetbe {0:l}\n.elseif {I2} == 7\nseta {0:l}\n.elseif {I2} == 8\nsets {0:l}\n.elseif {I2} == 9\nsetns {0:l}\n.elseif {I2} == 10\nsetp {0:l}\n.elseif {I2} == 11\nsetnp {0:l}\n.elseif {I2} == 12\nsetl {0:l}\n.elseif {I2} == 13\nsetge {0:l}\n.elseif {I2} == 14\nsetle {0:l}\n.elseif {I2} == 15\nsetg {0:l}\n.endif", out(reg) r0, in(reg) a0, in(reg) a1 as i32, I2 = const IMM2, options(nostack));
        r0 as i8
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.atomic.or.cc.i8", fn(*mut u8, i8, i32) -> i8);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.x86.atomic.sub.cc.i16`, which becomes `sub`.
///
/// - `IMM2`: 0 to 15
/// - Only on: x86_64
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.atomic.sub.cc.i16", "llvm.x86.atomic.sub.cc", "sub"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
pub unsafe fn atomic_sub_cc_i16<const IMM2: i32>(a0: *mut u8, a1: i16) -> i8 {
    const { check(IMM2 >= 0 && IMM2 <= 15, "x86::atomic_sub_cc_i16: IMM2 must be 0 to 15") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0: i32;
        asm!("lock sub word ptr [{1}], {2:x}\n.if {I2} == 0\nseto {0:l}\n.elseif {I2} == 1\nsetno {0:l}\n.elseif {I2} == 2\nsetb {0:l}\n.elseif {I2} == 3\nsetae {0:l}\n.elseif {I2} == 4\nsete {0:l}\n.elseif {I2} == 5\nsetne {0:l}\n.elseif {I2} == 6\nsetbe {0:l}\n.elseif {I2} == 7\nseta {0:l}\n.elseif {I2} == 8\nsets {0:l}\n.elseif {I2} == 9\nsetns {0:l}\n.elseif {I2} == 10\nsetp {0:l}\n.elseif {I2} == 11\nsetnp {0:l}\n.elseif {I2} == 12\nsetl {0:l}\n.elseif {I2} == 13\nsetge {0:l}\n.elseif {I2} == 14\nsetle {0:l}\n.elseif {I2} == 15\nsetg {0:l}\n.endif", out(reg) r0, in(reg) a0, in(reg) a1 as i32, I2 = const IMM2, options(nostack));
        r0 as i8
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.atomic.sub.cc.i16", fn(*mut u8, i16, i32) -> i8);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.x86.atomic.sub.cc.i32`, which becomes `sub`.
///
/// - `IMM2`: 0 to 15
/// - Only on: x86_64
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.atomic.sub.cc.i32", "llvm.x86.atomic.sub.cc", "sub"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
pub unsafe fn atomic_sub_cc_i32<const IMM2: i32>(a0: *mut u8, a1: i32) -> i8 {
    const { check(IMM2 >= 0 && IMM2 <= 15, "x86::atomic_sub_cc_i32: IMM2 must be 0 to 15") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0: i32;
        asm!("lock sub dword ptr [{1}], {2:e}\n.if {I2} == 0\nseto {0:l}\n.elseif {I2} == 1\nsetno {0:l}\n.elseif {I2} == 2\nsetb {0:l}\n.elseif {I2} == 3\nsetae {0:l}\n.elseif {I2} == 4\nsete {0:l}\n.elseif {I2} == 5\nsetne {0:l}\n.elseif {I2} == 6\nsetbe {0:l}\n.elseif {I2} == 7\nseta {0:l}\n.elseif {I2} == 8\nsets {0:l}\n.elseif {I2} == 9\nsetns {0:l}\n.elseif {I2} == 10\nsetp {0:l}\n.elseif {I2} == 11\nsetnp {0:l}\n.elseif {I2} == 12\nsetl {0:l}\n.elseif {I2} == 13\nsetge {0:l}\n.elseif {I2} == 14\nsetle {0:l}\n.elseif {I2} == 15\nsetg {0:l}\n.endif", out(reg) r0, in(reg) a0, in(reg) a1, I2 = const IMM2, options(nostack));
        r0 as i8
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.atomic.sub.cc.i32", fn(*mut u8, i32, i32) -> i8);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.x86.atomic.sub.cc.i64`, which becomes `sub`.
///
/// - `IMM2`: 0 to 15
/// - Only on: x86_64
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.atomic.sub.cc.i64", "llvm.x86.atomic.sub.cc", "sub"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
pub unsafe fn atomic_sub_cc_i64<const IMM2: i32>(a0: *mut u8, a1: i64) -> i8 {
    const { check(IMM2 >= 0 && IMM2 <= 15, "x86::atomic_sub_cc_i64: IMM2 must be 0 to 15") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0: i32;
        asm!("lock sub qword ptr [{1}], {2:r}\n.if {I2} == 0\nseto {0:l}\n.elseif {I2} == 1\nsetno {0:l}\n.elseif {I2} == 2\nsetb {0:l}\n.elseif {I2} == 3\nsetae {0:l}\n.elseif {I2} == 4\nsete {0:l}\n.elseif {I2} == 5\nsetne {0:l}\n.elseif {I2} == 6\nsetbe {0:l}\n.elseif {I2} == 7\nseta {0:l}\n.elseif {I2} == 8\nsets {0:l}\n.elseif {I2} == 9\nsetns {0:l}\n.elseif {I2} == 10\nsetp {0:l}\n.elseif {I2} == 11\nsetnp {0:l}\n.elseif {I2} == 12\nsetl {0:l}\n.elseif {I2} == 13\nsetge {0:l}\n.elseif {I2} == 14\nsetle {0:l}\n.elseif {I2} == 15\nsetg {0:l}\n.endif", out(reg) r0, in(reg) a0, in(reg) a1, I2 = const IMM2, options(nostack));
        r0 as i8
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.atomic.sub.cc.i64", fn(*mut u8, i64, i32) -> i8);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.x86.atomic.sub.cc.i8`, which becomes `sub`.
///
/// - `IMM2`: 0 to 15
/// - Only on: x86_64
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.atomic.sub.cc.i8", "llvm.x86.atomic.sub.cc", "sub"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
pub unsafe fn atomic_sub_cc_i8<const IMM2: i32>(a0: *mut u8, a1: i8) -> i8 {
    const { check(IMM2 >= 0 && IMM2 <= 15, "x86::atomic_sub_cc_i8: IMM2 must be 0 to 15") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0: i32;
        asm!("lock sub byte ptr [{1}], {2:l}\n.if {I2} == 0\nseto {0:l}\n.elseif {I2} == 1\nsetno {0:l}\n.elseif {I2} == 2\nsetb {0:l}\n.elseif {I2} == 3\nsetae {0:l}\n.elseif {I2} == 4\nsete {0:l}\n.elseif {I2} == 5\nsetne {0:l}\n.elseif {I2} == 6\nsetbe {0:l}\n.elseif {I2} == 7\nseta {0:l}\n.elseif {I2} == 8\nsets {0:l}\n.elseif {I2} == 9\nsetns {0:l}\n.elseif {I2} == 10\nsetp {0:l}\n.elseif {I2} == 11\nsetnp {0:l}\n.elseif {I2} == 12\nsetl {0:l}\n.elseif {I2} == 13\nsetge {0:l}\n.elseif {I2} == 14\nsetle {0:l}\n.elseif {I2} == 15\nsetg {0:l}\n.endif", out(reg) r0, in(reg) a0, in(reg) a1 as i32, I2 = const IMM2, options(nostack));
        r0 as i8
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.atomic.sub.cc.i8", fn(*mut u8, i8, i32) -> i8);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.x86.atomic.xor.cc.i16`, which becomes `xor`.
///
/// - `IMM2`: 0 to 15
/// - Only on: x86_64
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.atomic.xor.cc.i16", "llvm.x86.atomic.xor.cc", "xor"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
pub unsafe fn atomic_xor_cc_i16<const IMM2: i32>(a0: *mut u8, a1: i16) -> i8 {
    const { check(IMM2 >= 0 && IMM2 <= 15, "x86::atomic_xor_cc_i16: IMM2 must be 0 to 15") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0: i32;
        asm!("lock xor word ptr [{1}], {2:x}\n.if {I2} == 0\nseto {0:l}\n.elseif {I2} == 1\nsetno {0:l}\n.elseif {I2} == 2\nsetb {0:l}\n.elseif {I2} == 3\nsetae {0:l}\n.elseif {I2} == 4\nsete {0:l}\n.elseif {I2} == 5\nsetne {0:l}\n.elseif {I2} == 6\nsetbe {0:l}\n.elseif {I2} == 7\nseta {0:l}\n.elseif {I2} == 8\nsets {0:l}\n.elseif {I2} == 9\nsetns {0:l}\n.elseif {I2} == 10\nsetp {0:l}\n.elseif {I2} == 11\nsetnp {0:l}\n.elseif {I2} == 12\nsetl {0:l}\n.elseif {I2} == 13\nsetge {0:l}\n.elseif {I2} == 14\nsetle {0:l}\n.elseif {I2} == 15\nsetg {0:l}\n.endif", out(reg) r0, in(reg) a0, in(reg) a1 as i32, I2 = const IMM2, options(nostack));
        r0 as i8
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.atomic.xor.cc.i16", fn(*mut u8, i16, i32) -> i8);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.x86.atomic.xor.cc.i32`, which becomes `xor`.
///
/// - `IMM2`: 0 to 15
/// - Only on: x86_64
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.atomic.xor.cc.i32", "llvm.x86.atomic.xor.cc", "xor"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
pub unsafe fn atomic_xor_cc_i32<const IMM2: i32>(a0: *mut u8, a1: i32) -> i8 {
    const { check(IMM2 >= 0 && IMM2 <= 15, "x86::atomic_xor_cc_i32: IMM2 must be 0 to 15") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0: i32;
        asm!("lock xor dword ptr [{1}], {2:e}\n.if {I2} == 0\nseto {0:l}\n.elseif {I2} == 1\nsetno {0:l}\n.elseif {I2} == 2\nsetb {0:l}\n.elseif {I2} == 3\nsetae {0:l}\n.elseif {I2} == 4\nsete {0:l}\n.elseif {I2} == 5\nsetne {0:l}\n.elseif {I2} == 6\nsetbe {0:l}\n.elseif {I2} == 7\nseta {0:l}\n.elseif {I2} == 8\nsets {0:l}\n.elseif {I2} == 9\nsetns {0:l}\n.elseif {I2} == 10\nsetp {0:l}\n.elseif {I2} == 11\nsetnp {0:l}\n.elseif {I2} == 12\nsetl {0:l}\n.elseif {I2} == 13\nsetge {0:l}\n.elseif {I2} == 14\nsetle {0:l}\n.elseif {I2} == 15\nsetg {0:l}\n.endif", out(reg) r0, in(reg) a0, in(reg) a1, I2 = const IMM2, options(nostack));
        r0 as i8
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.atomic.xor.cc.i32", fn(*mut u8, i32, i32) -> i8);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.x86.atomic.xor.cc.i64`, which becomes `xor`.
///
/// - `IMM2`: 0 to 15
/// - Only on: x86_64
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.atomic.xor.cc.i64", "llvm.x86.atomic.xor.cc", "xor"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
pub unsafe fn atomic_xor_cc_i64<const IMM2: i32>(a0: *mut u8, a1: i64) -> i8 {
    const { check(IMM2 >= 0 && IMM2 <= 15, "x86::atomic_xor_cc_i64: IMM2 must be 0 to 15") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0: i32;
        asm!("lock xor qword ptr [{1}], {2:r}\n.if {I2} == 0\nseto {0:l}\n.elseif {I2} == 1\nsetno {0:l}\n.elseif {I2} == 2\nsetb {0:l}\n.elseif {I2} == 3\nsetae {0:l}\n.elseif {I2} == 4\nsete {0:l}\n.elseif {I2} == 5\nsetne {0:l}\n.elseif {I2} == 6\nsetbe {0:l}\n.elseif {I2} == 7\nseta {0:l}\n.elseif {I2} == 8\nsets {0:l}\n.elseif {I2} == 9\nsetns {0:l}\n.elseif {I2} == 10\nsetp {0:l}\n.elseif {I2} == 11\nsetnp {0:l}\n.elseif {I2} == 12\nsetl {0:l}\n.elseif {I2} == 13\nsetge {0:l}\n.elseif {I2} == 14\nsetle {0:l}\n.elseif {I2} == 15\nsetg {0:l}\n.endif", out(reg) r0, in(reg) a0, in(reg) a1, I2 = const IMM2, options(nostack));
        r0 as i8
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.atomic.xor.cc.i64", fn(*mut u8, i64, i32) -> i8);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.x86.atomic.xor.cc.i8`, which becomes `xor`.
///
/// - `IMM2`: 0 to 15
/// - Only on: x86_64
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.atomic.xor.cc.i8", "llvm.x86.atomic.xor.cc", "xor"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
pub unsafe fn atomic_xor_cc_i8<const IMM2: i32>(a0: *mut u8, a1: i8) -> i8 {
    const { check(IMM2 >= 0 && IMM2 <= 15, "x86::atomic_xor_cc_i8: IMM2 must be 0 to 15") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0: i32;
        asm!("lock xor byte ptr [{1}], {2:l}\n.if {I2} == 0\nseto {0:l}\n.elseif {I2} == 1\nsetno {0:l}\n.elseif {I2} == 2\nsetb {0:l}\n.elseif {I2} == 3\nsetae {0:l}\n.elseif {I2} == 4\nsete {0:l}\n.elseif {I2} == 5\nsetne {0:l}\n.elseif {I2} == 6\nsetbe {0:l}\n.elseif {I2} == 7\nseta {0:l}\n.elseif {I2} == 8\nsets {0:l}\n.elseif {I2} == 9\nsetns {0:l}\n.elseif {I2} == 10\nsetp {0:l}\n.elseif {I2} == 11\nsetnp {0:l}\n.elseif {I2} == 12\nsetl {0:l}\n.elseif {I2} == 13\nsetge {0:l}\n.elseif {I2} == 14\nsetle {0:l}\n.elseif {I2} == 15\nsetg {0:l}\n.endif", out(reg) r0, in(reg) a0, in(reg) a1 as i32, I2 = const IMM2, options(nostack));
        r0 as i8
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.atomic.xor.cc.i8", fn(*mut u8, i8, i32) -> i8);
        intrinsic(a0, a1, IMM2)
    }
}
