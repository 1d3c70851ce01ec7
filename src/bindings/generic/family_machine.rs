// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

use crate::support::prelude::*;

/// `llvm.adjust.trampoline`, which on x86-64 becomes `mov`. Needs `nightly`.
///
/// - Only on: other, ppc
/// - In C: `__builtin_adjust_trampoline`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.adjust.trampoline", "mov", "__builtin_adjust_trampoline"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), any(target_arch = "powerpc", target_arch = "powerpc64")))))]
#[inline]
pub unsafe fn adjust_trampoline(a0: *const u8) -> *const u8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.adjust.trampoline", fn(*const u8) -> *const u8);
        intrinsic(a0)
    }
}

/// `llvm.assume`, which on x86-64 becomes no instruction of its own. Needs `nightly`.
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.assume"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn assume(a0: bool) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.assume", fn(bool) -> ());
        intrinsic(a0)
    }
}

/// `llvm.debugtrap`, which on x86-64 becomes `int3`. Needs `nightly`.
///
/// - In C: `__builtin_debugtrap`
///
/// # Safety
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.debugtrap", "int3", "__builtin_debugtrap"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn debugtrap() {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.debugtrap", fn() -> ());
        intrinsic()
    }
}

/// `llvm.donothing`, which on x86-64 becomes no instruction of its own. Needs `nightly`.
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.donothing"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn donothing() {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.donothing", fn() -> ());
        intrinsic()
    }
}

/// `llvm.eh.dwarf.cfa`, which on x86-64 becomes `lea`. Needs `nightly`.
///
/// - `IMM0`: 0
/// - Only on: other, arm, hexagon, loongarch, mips, nvvm, ppc, riscv, s390, wasm
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.eh.dwarf.cfa", "lea"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline(always)]
pub unsafe fn eh_dwarf_cfa<const IMM0: i32>() -> *mut u8 {
    const { check(IMM0 == 0, "generic::eh_dwarf_cfa: IMM0 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.eh.dwarf.cfa", fn(i32) -> *mut u8);
        intrinsic(IMM0)
    }
}

/// `llvm.eh.unwind.init`, which on x86-64 becomes `push`. Needs `nightly`.
///
/// - In C: `__builtin_unwind_init`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.eh.unwind.init", "push", "__builtin_unwind_init"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline(always)]
pub unsafe fn eh_unwind_init() {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.eh.unwind.init", fn() -> ());
        intrinsic()
    }
}

/// `llvm.expect.i128`, which on x86-64 becomes `mov`. Needs `nightly`.
#[doc(alias("llvm.expect.i128", "llvm.expect", "mov"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn expect_i128(a0: i128, a1: i128) -> i128 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.expect.i128", fn(i128, i128) -> i128);
        intrinsic(a0, a1)
    }
}

/// `llvm.expect.i16`, which on x86-64 becomes `mov`. Needs `nightly`.
#[doc(alias("llvm.expect.i16", "llvm.expect", "mov"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn expect_i16(a0: i16, a1: i16) -> i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.expect.i16", fn(i16, i16) -> i16);
        intrinsic(a0, a1)
    }
}

/// `llvm.expect.i32`, which on x86-64 becomes `mov`. Needs `nightly`.
#[doc(alias("llvm.expect.i32", "llvm.expect", "mov"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn expect_i32(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.expect.i32", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.expect.i64`, which on x86-64 becomes `mov`. Needs `nightly`.
#[doc(alias("llvm.expect.i64", "llvm.expect", "mov"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn expect_i64(a0: i64, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.expect.i64", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.expect.i8`, which on x86-64 becomes `mov`. Needs `nightly`.
#[doc(alias("llvm.expect.i8", "llvm.expect", "mov"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn expect_i8(a0: i8, a1: i8) -> i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.expect.i8", fn(i8, i8) -> i8);
        intrinsic(a0, a1)
    }
}

/// `llvm.flt.rounds`, which on x86-64 becomes `fnstcw`. Needs `nightly`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.flt.rounds", "fnstcw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn flt_rounds() -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.flt.rounds", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.frameaddress.p0`, which on x86-64 becomes `push`. Needs `nightly`.
///
/// - `IMM0`: 0
/// - Only on: other, arm, hexagon, loongarch, mips, nvvm, ppc, riscv, s390, wasm
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.frameaddress.p0", "llvm.frameaddress", "push"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline(always)]
pub unsafe fn frameaddress<const IMM0: i32>() -> *const u8 {
    const { check(IMM0 == 0, "generic::frameaddress: IMM0 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.frameaddress.p0", fn(i32) -> *const u8);
        intrinsic(IMM0)
    }
}

/// `llvm.get.fpenv.i32`, which on x86-64 becomes `fldenv`. Needs `nightly`.
///
/// - Only on: other, arm, hexagon, loongarch, mips, ppc, riscv, s390
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.get.fpenv.i32", "llvm.get.fpenv", "fldenv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x"))))]
#[inline]
pub unsafe fn get_fpenv_i32() -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.get.fpenv.i32", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.get.fpmode.i32`, which on x86-64 becomes a library call. Needs `nightly`.
///
/// - Only on: other, amdgcn, arm, hexagon, mips, ppc, s390
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.get.fpmode.i32", "llvm.get.fpmode"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "hexagon", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), any(target_arch = "powerpc", target_arch = "powerpc64"), target_arch = "s390x"))))]
#[inline]
pub unsafe fn get_fpmode_i32() -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.get.fpmode.i32", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.get.rounding`, which on x86-64 becomes `and`. Needs `nightly`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.get.rounding", "and"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn get_rounding() -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.get.rounding", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.is.constant.i128`, which on x86-64 becomes `xor`. Needs `nightly`.
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.is.constant.i128", "llvm.is.constant", "xor"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn is_constant_i128(a0: i128) -> bool {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.is.constant.i128", fn(i128) -> bool);
        intrinsic(a0)
    }
}

/// `llvm.is.constant.i16`, which on x86-64 becomes `xor`. Needs `nightly`.
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.is.constant.i16", "llvm.is.constant", "xor"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn is_constant_i16(a0: i16) -> bool {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.is.constant.i16", fn(i16) -> bool);
        intrinsic(a0)
    }
}

/// `llvm.is.constant.i32`, which on x86-64 becomes `xor`. Needs `nightly`.
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.is.constant.i32", "llvm.is.constant", "xor"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn is_constant_i32(a0: i32) -> bool {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.is.constant.i32", fn(i32) -> bool);
        intrinsic(a0)
    }
}

/// `llvm.is.constant.i64`, which on x86-64 becomes `xor`. Needs `nightly`.
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.is.constant.i64", "llvm.is.constant", "xor"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn is_constant_i64(a0: i64) -> bool {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.is.constant.i64", fn(i64) -> bool);
        intrinsic(a0)
    }
}

/// `llvm.is.constant.i8`, which on x86-64 becomes `xor`. Needs `nightly`.
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.is.constant.i8", "llvm.is.constant", "xor"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn is_constant_i8(a0: i8) -> bool {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.is.constant.i8", fn(i8) -> bool);
        intrinsic(a0)
    }
}

/// `llvm.readcyclecounter`, which on x86-64 becomes `rdtsc`. Needs `nightly`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.readcyclecounter", "rdtsc"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn readcyclecounter() -> i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.readcyclecounter", fn() -> i64);
        intrinsic()
    }
}

/// `llvm.readsteadycounter`, which on x86-64 becomes `xor`. Needs `nightly`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.readsteadycounter", "xor"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn readsteadycounter() -> i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.readsteadycounter", fn() -> i64);
        intrinsic()
    }
}

/// `llvm.reset.fpenv`, which on x86-64 becomes `fldenv`. Needs `nightly`.
///
/// - Only on: other, arm, hexagon, loongarch, mips, ppc, riscv, s390
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.reset.fpenv", "fldenv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x"))))]
#[inline]
pub unsafe fn reset_fpenv() {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.reset.fpenv", fn() -> ());
        intrinsic()
    }
}

/// `llvm.reset.fpmode`, which on x86-64 becomes a library call. Needs `nightly`.
///
/// - Only on: other, arm, hexagon, loongarch, mips, ppc, riscv, s390
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.reset.fpmode"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x"))))]
#[inline]
pub unsafe fn reset_fpmode() {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.reset.fpmode", fn() -> ());
        intrinsic()
    }
}

/// `llvm.returnaddress`, which on x86-64 becomes `mov`. Needs `nightly`.
///
/// - `IMM0`: 0
/// - Only on: other, amdgcn, arm, hexagon, loongarch, mips, nvvm, ppc, riscv, s390
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.returnaddress", "mov"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x"))))]
#[inline(always)]
pub unsafe fn returnaddress<const IMM0: i32>() -> *const u8 {
    const { check(IMM0 == 0, "generic::returnaddress: IMM0 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.returnaddress", fn(i32) -> *const u8);
        intrinsic(IMM0)
    }
}

/// `llvm.set.fpenv.i32`, which on x86-64 becomes `fldenv`. Needs `nightly`.
///
/// - Only on: other, arm, hexagon, loongarch, mips, ppc, riscv, s390
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.set.fpenv.i32", "llvm.set.fpenv", "fldenv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x"))))]
#[inline]
pub unsafe fn set_fpenv_i32(a0: i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.set.fpenv.i32", fn(i32) -> ());
        intrinsic(a0)
    }
}

/// `llvm.set.fpmode.i32`, which on x86-64 becomes a library call. Needs `nightly`.
///
/// - Only on: other, arm, hexagon, mips, ppc, s390
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.set.fpmode.i32", "llvm.set.fpmode"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "arm", target_arch = "hexagon", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), any(target_arch = "powerpc", target_arch = "powerpc64"), target_arch = "s390x"))))]
#[inline]
pub unsafe fn set_fpmode_i32(a0: i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.set.fpmode.i32", fn(i32) -> ());
        intrinsic(a0)
    }
}

/// `llvm.set.rounding`, which on x86-64 becomes `and`. Needs `nightly`.
///
/// - Only on: other, amdgcn, ppc, riscv
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.set.rounding", "and"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64")))))]
#[inline]
pub unsafe fn set_rounding(a0: i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.set.rounding", fn(i32) -> ());
        intrinsic(a0)
    }
}

/// `llvm.sideeffect`, which on x86-64 becomes no instruction of its own. Needs `nightly`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.sideeffect"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sideeffect() {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.sideeffect", fn() -> ());
        intrinsic()
    }
}

/// `llvm.stackaddress.p0`, which on x86-64 becomes `mov`. Needs `nightly`.
///
/// - Only on: other, arm, hexagon, loongarch, mips, ppc, riscv, s390, wasm
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.stackaddress.p0", "llvm.stackaddress", "mov"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline(always)]
pub unsafe fn stackaddress() -> *mut u8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.stackaddress.p0", fn() -> *mut u8);
        intrinsic()
    }
}

/// `llvm.stackrestore.p0`, which on x86-64 becomes `mov`. Needs `nightly`.
///
/// - Only on: other, arm, hexagon, loongarch, mips, ppc, riscv, s390, wasm
/// - In C: `__builtin_stack_restore`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.stackrestore.p0", "llvm.stackrestore", "mov", "__builtin_stack_restore"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline(always)]
pub unsafe fn stackrestore(a0: *mut u8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.stackrestore.p0", fn(*mut u8) -> ());
        intrinsic(a0)
    }
}

/// `llvm.stacksave.p0`, which on x86-64 becomes `mov`. Needs `nightly`.
///
/// - Only on: other, arm, hexagon, loongarch, mips, ppc, riscv, s390, wasm
/// - In C: `__builtin_stack_save`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.stacksave.p0", "llvm.stacksave", "mov", "__builtin_stack_save"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline(always)]
pub unsafe fn stacksave() -> *mut u8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.stacksave.p0", fn() -> *mut u8);
        intrinsic()
    }
}

/// `llvm.thread.pointer.p0`, which on x86-64 becomes `mov`. Needs `nightly`.
///
/// - Only on: other, arm, hexagon, loongarch, mips, ppc, riscv, s390, wasm
/// - In C: `__builtin_thread_pointer`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.thread.pointer.p0", "llvm.thread.pointer", "mov", "__builtin_thread_pointer"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub unsafe fn thread_pointer() -> *const u8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.thread.pointer.p0", fn() -> *const u8);
        intrinsic()
    }
}

/// `llvm.trap`, which on x86-64 becomes `ud2`. Needs `nightly`.
///
/// - In C: `__builtin_trap`
///
/// # Safety
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.trap", "ud2", "__builtin_trap"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn trap() {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.trap", fn() -> ());
        intrinsic()
    }
}

/// `llvm.ubsantrap`, which on x86-64 becomes `ud1`. Needs `nightly`.
///
/// - `IMM0`: 0 to 255
///
/// # Safety
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.ubsantrap", "ud1"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn ubsantrap<const IMM0: i32>() {
    const { check(IMM0 >= 0 && IMM0 <= 255, "generic::ubsantrap: IMM0 must be 0 to 255") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ubsantrap", fn(i8) -> ());
        intrinsic(const { IMM0 as i8 })
    }
}

/// `llvm.va_copy.p0`, which on x86-64 becomes `movups`. Needs `nightly`.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.va_copy.p0", "llvm.va_copy", "movups"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn vacopy(a0: *mut u8, a1: *mut u8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.va_copy.p0", fn(*mut u8, *mut u8) -> ());
        intrinsic(a0, a1)
    }
}

/// `llvm.va_end.p0`, which on x86-64 becomes no instruction of its own. Needs `nightly`.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.va_end.p0", "llvm.va_end"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn vaend(a0: *mut u8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.va_end.p0", fn(*mut u8) -> ());
        intrinsic(a0)
    }
}

/// `llvm.var.annotation.p0.p0`, which on x86-64 becomes no instruction of its own. Needs `nightly`.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.var.annotation.p0.p0", "llvm.var.annotation"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn var_annotation(a0: *mut u8, a1: *mut u8, a2: *mut u8, a3: i32, a4: *mut u8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.var.annotation.p0.p0", fn(*mut u8, *mut u8, *mut u8, i32, *mut u8) -> ());
        intrinsic(a0, a1, a2, a3, a4)
    }
}
