// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

use crate::support::prelude::*;

/// `llvm.wasm.loadf16.f32`, which becomes `f32.load_f16`. Needs `nightly`.
///
/// - The build must be for: `fp16`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.wasm.loadf16.f32", "f32.load_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "fp16")))]
#[inline]
pub unsafe fn loadf16_f32(a0: *const u8) -> f32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.wasm.loadf16.f32", fn(*const u8) -> f32);
        intrinsic(a0)
    }
}

/// `llvm.wasm.memory.atomic.notify`, which becomes `memory.atomic.notify`. Needs `nightly`.
///
/// - Features: `atomics`
/// - In `core::arch`: `memory_atomic_notify`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.wasm.memory.atomic.notify", "memory.atomic.notify"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "atomics")]
pub unsafe fn memory_atomic_notify(a0: *mut u8, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.wasm.memory.atomic.notify", fn(*mut u8, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.wasm.memory.atomic.wait32`, which becomes `memory.atomic.wait32`. Needs `nightly`.
///
/// - Features: `atomics`
/// - In `core::arch`: `memory_atomic_wait32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.wasm.memory.atomic.wait32", "memory.atomic.wait32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "atomics")]
pub unsafe fn memory_atomic_wait32(a0: *mut u8, a1: i32, a2: i64) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.wasm.memory.atomic.wait32", fn(*mut u8, i32, i64) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.wasm.memory.atomic.wait64`, which becomes `memory.atomic.wait64`. Needs `nightly`.
///
/// - Features: `atomics`
/// - In `core::arch`: `memory_atomic_wait64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.wasm.memory.atomic.wait64", "memory.atomic.wait64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "atomics")]
pub unsafe fn memory_atomic_wait64(a0: *mut u8, a1: i64, a2: i64) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.wasm.memory.atomic.wait64", fn(*mut u8, i64, i64) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.wasm.memory.grow.i32`, which becomes `memory.grow`.
///
/// - `IMM0`: 0
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.wasm.memory.grow.i32", "llvm.wasm.memory.grow", "memory.grow"))]
#[inline]
pub unsafe fn memory_grow_i32<const IMM0: i32>(a1: i32) -> i32 {
    const { check(IMM0 == 0, "wasm::memory_grow_i32: IMM0 must be 0") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { arch::memory_grow::<0>(a1 as _) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.wasm.memory.grow.i32", fn(i32, i32) -> i32);
        intrinsic(IMM0, a1)
    }
}

/// `llvm.wasm.memory.size.i32`, which becomes `memory.size`.
///
/// - `IMM0`: 0
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.wasm.memory.size.i32", "llvm.wasm.memory.size", "memory.size"))]
#[inline]
pub unsafe fn memory_size_i32<const IMM0: i32>() -> i32 {
    const { check(IMM0 == 0, "wasm::memory_size_i32: IMM0 must be 0") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { arch::memory_size::<0>() as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.wasm.memory.size.i32", fn(i32) -> i32);
        intrinsic(IMM0)
    }
}

/// `llvm.wasm.storef16.f32`, which becomes `f32.store_f16`. Needs `nightly`.
///
/// - The build must be for: `fp16`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.wasm.storef16.f32", "f32.store_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "fp16")))]
#[inline]
pub unsafe fn storef16_f32(a0: f32, a1: *mut u8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.wasm.storef16.f32", fn(f32, *mut u8) -> ());
        intrinsic(a0, a1)
    }
}

/// `llvm.wasm.throw`, which becomes `throw`. Needs `nightly`.
///
/// - `IMM0`: 0
/// - Features: `exception-handling`
/// - Note: It throws with the tag of C++ exceptions.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.wasm.throw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "exception-handling")]
pub unsafe fn throw<const IMM0: i32>(a1: *mut u8) {
    const { check(IMM0 == 0, "wasm::throw: IMM0 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.wasm.throw", fn(i32, *mut u8) -> ());
        intrinsic(IMM0, a1)
    }
}

/// `llvm.wasm.tls.align.i32`, which becomes `global.get`. Needs `nightly`.
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.wasm.tls.align.i32", "llvm.wasm.tls.align", "global.get"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn tls_align_i32() -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.wasm.tls.align.i32", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.wasm.tls.base`, which becomes `global.get`. Needs `nightly`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.wasm.tls.base", "global.get"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn tls_base() -> *const u8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.wasm.tls.base", fn() -> *const u8);
        intrinsic()
    }
}

/// `llvm.wasm.tls.size.i32`, which becomes `global.get`. Needs `nightly`.
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.wasm.tls.size.i32", "llvm.wasm.tls.size", "global.get"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn tls_size_i32() -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.wasm.tls.size.i32", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.wasm.trunc.signed.i32.f32`, which becomes `i32.trunc_f32_s`. Needs `nightly`.
///
/// # Safety
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.wasm.trunc.signed.i32.f32", "llvm.wasm.trunc.signed", "i32.trunc_f32_s"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn trunc_signed_i32_f32(a0: f32) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.wasm.trunc.signed.i32.f32", fn(f32) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.wasm.trunc.signed.i32.f64`, which becomes `i32.trunc_f64_s`. Needs `nightly`.
///
/// # Safety
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.wasm.trunc.signed.i32.f64", "llvm.wasm.trunc.signed", "i32.trunc_f64_s"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn trunc_signed_i32_f64(a0: f64) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.wasm.trunc.signed.i32.f64", fn(f64) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.wasm.trunc.signed.i64.f32`, which becomes `i64.trunc_f32_s`. Needs `nightly`.
///
/// # Safety
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.wasm.trunc.signed.i64.f32", "llvm.wasm.trunc.signed", "i64.trunc_f32_s"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn trunc_signed_i64_f32(a0: f32) -> i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.wasm.trunc.signed.i64.f32", fn(f32) -> i64);
        intrinsic(a0)
    }
}

/// `llvm.wasm.trunc.signed.i64.f64`, which becomes `i64.trunc_f64_s`. Needs `nightly`.
///
/// # Safety
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.wasm.trunc.signed.i64.f64", "llvm.wasm.trunc.signed", "i64.trunc_f64_s"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn trunc_signed_i64_f64(a0: f64) -> i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.wasm.trunc.signed.i64.f64", fn(f64) -> i64);
        intrinsic(a0)
    }
}

/// `llvm.wasm.trunc.unsigned.i32.f32`, which becomes `i32.trunc_f32_u`. Needs `nightly`.
///
/// # Safety
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.wasm.trunc.unsigned.i32.f32", "llvm.wasm.trunc.unsigned", "i32.trunc_f32_u"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn trunc_unsigned_i32_f32(a0: f32) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.wasm.trunc.unsigned.i32.f32", fn(f32) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.wasm.trunc.unsigned.i32.f64`, which becomes `i32.trunc_f64_u`. Needs `nightly`.
///
/// # Safety
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.wasm.trunc.unsigned.i32.f64", "llvm.wasm.trunc.unsigned", "i32.trunc_f64_u"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn trunc_unsigned_i32_f64(a0: f64) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.wasm.trunc.unsigned.i32.f64", fn(f64) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.wasm.trunc.unsigned.i64.f32`, which becomes `i64.trunc_f32_u`. Needs `nightly`.
///
/// # Safety
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.wasm.trunc.unsigned.i64.f32", "llvm.wasm.trunc.unsigned", "i64.trunc_f32_u"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn trunc_unsigned_i64_f32(a0: f32) -> i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.wasm.trunc.unsigned.i64.f32", fn(f32) -> i64);
        intrinsic(a0)
    }
}

/// `llvm.wasm.trunc.unsigned.i64.f64`, which becomes `i64.trunc_f64_u`. Needs `nightly`.
///
/// # Safety
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.wasm.trunc.unsigned.i64.f64", "llvm.wasm.trunc.unsigned", "i64.trunc_f64_u"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn trunc_unsigned_i64_f64(a0: f64) -> i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.wasm.trunc.unsigned.i64.f64", fn(f64) -> i64);
        intrinsic(a0)
    }
}
