// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

use crate::support::prelude::*;

/// `llvm.bpf.compare.i32.i32`, which becomes `transfer`. Needs `nightly`.
///
/// - `IMM0`: 32 to 41
/// - In C: `__builtin_bpf_compare`
/// - Note: The immediate is one of LLVM's `icmp` predicates.
#[doc(alias("llvm.bpf.compare.i32.i32", "llvm.bpf.compare", "__builtin_bpf_compare"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn compare_i32_i32<const IMM0: i32>(a1: i32, a2: i32) -> bool {
    const { check(IMM0 >= 32 && IMM0 <= 41, "bpf::compare_i32_i32: IMM0 must be 32 to 41") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.bpf.compare.i32.i32", fn(i32, i32, i32) -> bool);
        intrinsic(IMM0, a1, a2)
    }
}

/// `llvm.bpf.compare.i64.i64`, which becomes `transfer`. Needs `nightly`.
///
/// - `IMM0`: 32 to 41
/// - In C: `__builtin_bpf_compare`
/// - Note: The immediate is one of LLVM's `icmp` predicates.
#[doc(alias("llvm.bpf.compare.i64.i64", "llvm.bpf.compare", "__builtin_bpf_compare"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn compare_i64_i64<const IMM0: i32>(a1: i64, a2: i64) -> bool {
    const { check(IMM0 >= 32 && IMM0 <= 41, "bpf::compare_i64_i64: IMM0 must be 32 to 41") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.bpf.compare.i64.i64", fn(i32, i64, i64) -> bool);
        intrinsic(IMM0, a1, a2)
    }
}

/// `llvm.bpf.load.byte`, which becomes `skb`. Needs `nightly`.
///
/// - In C: `__builtin_bpf_load_byte`
/// - Note: It reads the packet of the socket buffer given, and ends the program if the offset is outside it.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.bpf.load.byte", "skb", "__builtin_bpf_load_byte"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn load_byte(a0: *const u8, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.bpf.load.byte", fn(*const u8, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.bpf.load.half`, which becomes `skb`. Needs `nightly`.
///
/// - In C: `__builtin_bpf_load_half`
/// - Note: It reads the packet of the socket buffer given, and ends the program if the offset is outside it.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.bpf.load.half", "skb", "__builtin_bpf_load_half"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn load_half(a0: *const u8, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.bpf.load.half", fn(*const u8, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.bpf.load.word`, which becomes `skb`. Needs `nightly`.
///
/// - In C: `__builtin_bpf_load_word`
/// - Note: It reads the packet of the socket buffer given, and ends the program if the offset is outside it.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.bpf.load.word", "skb", "__builtin_bpf_load_word"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn load_word(a0: *const u8, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.bpf.load.word", fn(*const u8, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.bpf.passthrough.i32.i32`, which becomes `transfer`. Needs `nightly`.
///
/// - In C: `__builtin_bpf_passthrough`
#[doc(alias("llvm.bpf.passthrough.i32.i32", "llvm.bpf.passthrough", "__builtin_bpf_passthrough"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn passthrough_i32_i32(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.bpf.passthrough.i32.i32", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.bpf.passthrough.i64.i64`, which becomes `transfer`. Needs `nightly`.
///
/// - In C: `__builtin_bpf_passthrough`
#[doc(alias("llvm.bpf.passthrough.i64.i64", "llvm.bpf.passthrough", "__builtin_bpf_passthrough"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn passthrough_i64_i64(a0: i32, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.bpf.passthrough.i64.i64", fn(i32, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.bpf.pseudo`, which becomes `ld_pseudo`. Needs `nightly`.
///
/// - `IMM0`: 0 to 6
/// - `IMM1`: 0 to 2147483647
/// - In C: `__builtin_bpf_pseudo`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.bpf.pseudo", "ld_pseudo", "__builtin_bpf_pseudo"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn pseudo<const IMM0: i64, const IMM1: i64>() -> i64 {
    const { check(IMM0 >= 0 && IMM0 <= 6, "bpf::pseudo: IMM0 must be 0 to 6") };
    const { check(IMM1 >= 0 && IMM1 <= 2147483647, "bpf::pseudo: IMM1 must be 0 to 2147483647") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.bpf.pseudo", fn(i64, i64) -> i64);
        intrinsic(IMM0, IMM1)
    }
}
