// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

use crate::support::prelude::*;

/// `llvm.nvvm.sust.b.1d.array.i16.clamp`, which becomes `sust.b.a1d.b16.clamp`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_1d_array_i16_clamp`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.1d.array.i16.clamp", "sust.b.a1d.b16.clamp", "__nvvm_sust_b_1d_array_i16_clamp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_1d_array_i16_clamp(a0: i64, a1: i32, a2: i32, a3: i16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.1d.array.i16.clamp", fn(i64, i32, i32, i16) -> ());
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.nvvm.sust.b.1d.array.i16.trap`, which becomes `sust.b.a1d.b16.trap`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_1d_array_i16_trap`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.1d.array.i16.trap", "sust.b.a1d.b16.trap", "__nvvm_sust_b_1d_array_i16_trap"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_1d_array_i16_trap(a0: i64, a1: i32, a2: i32, a3: i16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.1d.array.i16.trap", fn(i64, i32, i32, i16) -> ());
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.nvvm.sust.b.1d.array.i16.zero`, which becomes `sust.b.a1d.b16.zero`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_1d_array_i16_zero`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.1d.array.i16.zero", "sust.b.a1d.b16.zero", "__nvvm_sust_b_1d_array_i16_zero"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_1d_array_i16_zero(a0: i64, a1: i32, a2: i32, a3: i16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.1d.array.i16.zero", fn(i64, i32, i32, i16) -> ());
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.nvvm.sust.b.1d.array.i32.clamp`, which becomes `sust.b.a1d.b32.clamp`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_1d_array_i32_clamp`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.1d.array.i32.clamp", "sust.b.a1d.b32.clamp", "__nvvm_sust_b_1d_array_i32_clamp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_1d_array_i32_clamp(a0: i64, a1: i32, a2: i32, a3: i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.1d.array.i32.clamp", fn(i64, i32, i32, i32) -> ());
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.nvvm.sust.b.1d.array.i32.trap`, which becomes `sust.b.a1d.b32.trap`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_1d_array_i32_trap`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.1d.array.i32.trap", "sust.b.a1d.b32.trap", "__nvvm_sust_b_1d_array_i32_trap"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_1d_array_i32_trap(a0: i64, a1: i32, a2: i32, a3: i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.1d.array.i32.trap", fn(i64, i32, i32, i32) -> ());
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.nvvm.sust.b.1d.array.i32.zero`, which becomes `sust.b.a1d.b32.zero`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_1d_array_i32_zero`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.1d.array.i32.zero", "sust.b.a1d.b32.zero", "__nvvm_sust_b_1d_array_i32_zero"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_1d_array_i32_zero(a0: i64, a1: i32, a2: i32, a3: i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.1d.array.i32.zero", fn(i64, i32, i32, i32) -> ());
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.nvvm.sust.b.1d.array.i64.clamp`, which becomes `sust.b.a1d.b64.clamp`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_1d_array_i64_clamp`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.1d.array.i64.clamp", "sust.b.a1d.b64.clamp", "__nvvm_sust_b_1d_array_i64_clamp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_1d_array_i64_clamp(a0: i64, a1: i32, a2: i32, a3: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.1d.array.i64.clamp", fn(i64, i32, i32, i64) -> ());
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.nvvm.sust.b.1d.array.i64.trap`, which becomes `sust.b.a1d.b64.trap`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_1d_array_i64_trap`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.1d.array.i64.trap", "sust.b.a1d.b64.trap", "__nvvm_sust_b_1d_array_i64_trap"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_1d_array_i64_trap(a0: i64, a1: i32, a2: i32, a3: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.1d.array.i64.trap", fn(i64, i32, i32, i64) -> ());
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.nvvm.sust.b.1d.array.i64.zero`, which becomes `sust.b.a1d.b64.zero`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_1d_array_i64_zero`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.1d.array.i64.zero", "sust.b.a1d.b64.zero", "__nvvm_sust_b_1d_array_i64_zero"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_1d_array_i64_zero(a0: i64, a1: i32, a2: i32, a3: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.1d.array.i64.zero", fn(i64, i32, i32, i64) -> ());
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.nvvm.sust.b.1d.array.i8.clamp`, which becomes `sust.b.a1d.b8.clamp`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_1d_array_i8_clamp`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.1d.array.i8.clamp", "sust.b.a1d.b8.clamp", "__nvvm_sust_b_1d_array_i8_clamp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_1d_array_i8_clamp(a0: i64, a1: i32, a2: i32, a3: i16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.1d.array.i8.clamp", fn(i64, i32, i32, i16) -> ());
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.nvvm.sust.b.1d.array.i8.trap`, which becomes `sust.b.a1d.b8.trap`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_1d_array_i8_trap`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.1d.array.i8.trap", "sust.b.a1d.b8.trap", "__nvvm_sust_b_1d_array_i8_trap"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_1d_array_i8_trap(a0: i64, a1: i32, a2: i32, a3: i16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.1d.array.i8.trap", fn(i64, i32, i32, i16) -> ());
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.nvvm.sust.b.1d.array.i8.zero`, which becomes `sust.b.a1d.b8.zero`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_1d_array_i8_zero`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.1d.array.i8.zero", "sust.b.a1d.b8.zero", "__nvvm_sust_b_1d_array_i8_zero"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_1d_array_i8_zero(a0: i64, a1: i32, a2: i32, a3: i16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.1d.array.i8.zero", fn(i64, i32, i32, i16) -> ());
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.nvvm.sust.b.1d.array.v2i16.clamp`, which becomes `sust.b.a1d.v2.b16.clamp`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_1d_array_v2i16_clamp`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.1d.array.v2i16.clamp", "sust.b.a1d.v2.b16.clamp", "__nvvm_sust_b_1d_array_v2i16_clamp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_1d_array_v2i16_clamp(a0: i64, a1: i32, a2: i32, a3: i16, a4: i16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.1d.array.v2i16.clamp", fn(i64, i32, i32, i16, i16) -> ());
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.nvvm.sust.b.1d.array.v2i16.trap`, which becomes `sust.b.a1d.v2.b16.trap`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_1d_array_v2i16_trap`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.1d.array.v2i16.trap", "sust.b.a1d.v2.b16.trap", "__nvvm_sust_b_1d_array_v2i16_trap"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_1d_array_v2i16_trap(a0: i64, a1: i32, a2: i32, a3: i16, a4: i16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.1d.array.v2i16.trap", fn(i64, i32, i32, i16, i16) -> ());
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.nvvm.sust.b.1d.array.v2i16.zero`, which becomes `sust.b.a1d.v2.b16.zero`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_1d_array_v2i16_zero`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.1d.array.v2i16.zero", "sust.b.a1d.v2.b16.zero", "__nvvm_sust_b_1d_array_v2i16_zero"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_1d_array_v2i16_zero(a0: i64, a1: i32, a2: i32, a3: i16, a4: i16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.1d.array.v2i16.zero", fn(i64, i32, i32, i16, i16) -> ());
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.nvvm.sust.b.1d.array.v2i32.clamp`, which becomes `sust.b.a1d.v2.b32.clamp`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_1d_array_v2i32_clamp`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.1d.array.v2i32.clamp", "sust.b.a1d.v2.b32.clamp", "__nvvm_sust_b_1d_array_v2i32_clamp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_1d_array_v2i32_clamp(a0: i64, a1: i32, a2: i32, a3: i32, a4: i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.1d.array.v2i32.clamp", fn(i64, i32, i32, i32, i32) -> ());
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.nvvm.sust.b.1d.array.v2i32.trap`, which becomes `sust.b.a1d.v2.b32.trap`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_1d_array_v2i32_trap`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.1d.array.v2i32.trap", "sust.b.a1d.v2.b32.trap", "__nvvm_sust_b_1d_array_v2i32_trap"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_1d_array_v2i32_trap(a0: i64, a1: i32, a2: i32, a3: i32, a4: i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.1d.array.v2i32.trap", fn(i64, i32, i32, i32, i32) -> ());
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.nvvm.sust.b.1d.array.v2i32.zero`, which becomes `sust.b.a1d.v2.b32.zero`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_1d_array_v2i32_zero`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.1d.array.v2i32.zero", "sust.b.a1d.v2.b32.zero", "__nvvm_sust_b_1d_array_v2i32_zero"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_1d_array_v2i32_zero(a0: i64, a1: i32, a2: i32, a3: i32, a4: i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.1d.array.v2i32.zero", fn(i64, i32, i32, i32, i32) -> ());
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.nvvm.sust.b.1d.array.v2i64.clamp`, which becomes `sust.b.a1d.v2.b64.clamp`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_1d_array_v2i64_clamp`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.1d.array.v2i64.clamp", "sust.b.a1d.v2.b64.clamp", "__nvvm_sust_b_1d_array_v2i64_clamp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_1d_array_v2i64_clamp(a0: i64, a1: i32, a2: i32, a3: i64, a4: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.1d.array.v2i64.clamp", fn(i64, i32, i32, i64, i64) -> ());
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.nvvm.sust.b.1d.array.v2i64.trap`, which becomes `sust.b.a1d.v2.b64.trap`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_1d_array_v2i64_trap`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.1d.array.v2i64.trap", "sust.b.a1d.v2.b64.trap", "__nvvm_sust_b_1d_array_v2i64_trap"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_1d_array_v2i64_trap(a0: i64, a1: i32, a2: i32, a3: i64, a4: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.1d.array.v2i64.trap", fn(i64, i32, i32, i64, i64) -> ());
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.nvvm.sust.b.1d.array.v2i64.zero`, which becomes `sust.b.a1d.v2.b64.zero`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_1d_array_v2i64_zero`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.1d.array.v2i64.zero", "sust.b.a1d.v2.b64.zero", "__nvvm_sust_b_1d_array_v2i64_zero"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_1d_array_v2i64_zero(a0: i64, a1: i32, a2: i32, a3: i64, a4: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.1d.array.v2i64.zero", fn(i64, i32, i32, i64, i64) -> ());
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.nvvm.sust.b.1d.array.v2i8.clamp`, which becomes `sust.b.a1d.v2.b8.clamp`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_1d_array_v2i8_clamp`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.1d.array.v2i8.clamp", "sust.b.a1d.v2.b8.clamp", "__nvvm_sust_b_1d_array_v2i8_clamp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_1d_array_v2i8_clamp(a0: i64, a1: i32, a2: i32, a3: i16, a4: i16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.1d.array.v2i8.clamp", fn(i64, i32, i32, i16, i16) -> ());
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.nvvm.sust.b.1d.array.v2i8.trap`, which becomes `sust.b.a1d.v2.b8.trap`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_1d_array_v2i8_trap`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.1d.array.v2i8.trap", "sust.b.a1d.v2.b8.trap", "__nvvm_sust_b_1d_array_v2i8_trap"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_1d_array_v2i8_trap(a0: i64, a1: i32, a2: i32, a3: i16, a4: i16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.1d.array.v2i8.trap", fn(i64, i32, i32, i16, i16) -> ());
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.nvvm.sust.b.1d.array.v2i8.zero`, which becomes `sust.b.a1d.v2.b8.zero`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_1d_array_v2i8_zero`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.1d.array.v2i8.zero", "sust.b.a1d.v2.b8.zero", "__nvvm_sust_b_1d_array_v2i8_zero"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_1d_array_v2i8_zero(a0: i64, a1: i32, a2: i32, a3: i16, a4: i16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.1d.array.v2i8.zero", fn(i64, i32, i32, i16, i16) -> ());
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.nvvm.sust.b.1d.array.v4i16.clamp`, which becomes `sust.b.a1d.v4.b16.clamp`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_1d_array_v4i16_clamp`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.1d.array.v4i16.clamp", "sust.b.a1d.v4.b16.clamp", "__nvvm_sust_b_1d_array_v4i16_clamp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_1d_array_v4i16_clamp(a0: i64, a1: i32, a2: i32, a3: i16, a4: i16, a5: i16, a6: i16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.1d.array.v4i16.clamp", fn(i64, i32, i32, i16, i16, i16, i16) -> ());
        intrinsic(a0, a1, a2, a3, a4, a5, a6)
    }
}

/// `llvm.nvvm.sust.b.1d.array.v4i16.trap`, which becomes `sust.b.a1d.v4.b16.trap`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_1d_array_v4i16_trap`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.1d.array.v4i16.trap", "sust.b.a1d.v4.b16.trap", "__nvvm_sust_b_1d_array_v4i16_trap"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_1d_array_v4i16_trap(a0: i64, a1: i32, a2: i32, a3: i16, a4: i16, a5: i16, a6: i16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.1d.array.v4i16.trap", fn(i64, i32, i32, i16, i16, i16, i16) -> ());
        intrinsic(a0, a1, a2, a3, a4, a5, a6)
    }
}

/// `llvm.nvvm.sust.b.1d.array.v4i16.zero`, which becomes `sust.b.a1d.v4.b16.zero`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_1d_array_v4i16_zero`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.1d.array.v4i16.zero", "sust.b.a1d.v4.b16.zero", "__nvvm_sust_b_1d_array_v4i16_zero"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_1d_array_v4i16_zero(a0: i64, a1: i32, a2: i32, a3: i16, a4: i16, a5: i16, a6: i16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.1d.array.v4i16.zero", fn(i64, i32, i32, i16, i16, i16, i16) -> ());
        intrinsic(a0, a1, a2, a3, a4, a5, a6)
    }
}

/// `llvm.nvvm.sust.b.1d.array.v4i32.clamp`, which becomes `sust.b.a1d.v4.b32.clamp`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_1d_array_v4i32_clamp`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.1d.array.v4i32.clamp", "sust.b.a1d.v4.b32.clamp", "__nvvm_sust_b_1d_array_v4i32_clamp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_1d_array_v4i32_clamp(a0: i64, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.1d.array.v4i32.clamp", fn(i64, i32, i32, i32, i32, i32, i32) -> ());
        intrinsic(a0, a1, a2, a3, a4, a5, a6)
    }
}

/// `llvm.nvvm.sust.b.1d.array.v4i32.trap`, which becomes `sust.b.a1d.v4.b32.trap`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_1d_array_v4i32_trap`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.1d.array.v4i32.trap", "sust.b.a1d.v4.b32.trap", "__nvvm_sust_b_1d_array_v4i32_trap"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_1d_array_v4i32_trap(a0: i64, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.1d.array.v4i32.trap", fn(i64, i32, i32, i32, i32, i32, i32) -> ());
        intrinsic(a0, a1, a2, a3, a4, a5, a6)
    }
}

/// `llvm.nvvm.sust.b.1d.array.v4i32.zero`, which becomes `sust.b.a1d.v4.b32.zero`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_1d_array_v4i32_zero`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.1d.array.v4i32.zero", "sust.b.a1d.v4.b32.zero", "__nvvm_sust_b_1d_array_v4i32_zero"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_1d_array_v4i32_zero(a0: i64, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.1d.array.v4i32.zero", fn(i64, i32, i32, i32, i32, i32, i32) -> ());
        intrinsic(a0, a1, a2, a3, a4, a5, a6)
    }
}

/// `llvm.nvvm.sust.b.1d.array.v4i8.clamp`, which becomes `sust.b.a1d.v4.b8.clamp`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_1d_array_v4i8_clamp`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.1d.array.v4i8.clamp", "sust.b.a1d.v4.b8.clamp", "__nvvm_sust_b_1d_array_v4i8_clamp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_1d_array_v4i8_clamp(a0: i64, a1: i32, a2: i32, a3: i16, a4: i16, a5: i16, a6: i16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.1d.array.v4i8.clamp", fn(i64, i32, i32, i16, i16, i16, i16) -> ());
        intrinsic(a0, a1, a2, a3, a4, a5, a6)
    }
}

/// `llvm.nvvm.sust.b.1d.array.v4i8.trap`, which becomes `sust.b.a1d.v4.b8.trap`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_1d_array_v4i8_trap`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.1d.array.v4i8.trap", "sust.b.a1d.v4.b8.trap", "__nvvm_sust_b_1d_array_v4i8_trap"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_1d_array_v4i8_trap(a0: i64, a1: i32, a2: i32, a3: i16, a4: i16, a5: i16, a6: i16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.1d.array.v4i8.trap", fn(i64, i32, i32, i16, i16, i16, i16) -> ());
        intrinsic(a0, a1, a2, a3, a4, a5, a6)
    }
}

/// `llvm.nvvm.sust.b.1d.array.v4i8.zero`, which becomes `sust.b.a1d.v4.b8.zero`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_1d_array_v4i8_zero`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.1d.array.v4i8.zero", "sust.b.a1d.v4.b8.zero", "__nvvm_sust_b_1d_array_v4i8_zero"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_1d_array_v4i8_zero(a0: i64, a1: i32, a2: i32, a3: i16, a4: i16, a5: i16, a6: i16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.1d.array.v4i8.zero", fn(i64, i32, i32, i16, i16, i16, i16) -> ());
        intrinsic(a0, a1, a2, a3, a4, a5, a6)
    }
}

/// `llvm.nvvm.sust.b.1d.i16.clamp`, which becomes `sust.b.1d.b16.clamp`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_1d_i16_clamp`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.1d.i16.clamp", "sust.b.1d.b16.clamp", "__nvvm_sust_b_1d_i16_clamp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_1d_i16_clamp(a0: i64, a1: i32, a2: i16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.1d.i16.clamp", fn(i64, i32, i16) -> ());
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.nvvm.sust.b.1d.i16.trap`, which becomes `sust.b.1d.b16.trap`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_1d_i16_trap`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.1d.i16.trap", "sust.b.1d.b16.trap", "__nvvm_sust_b_1d_i16_trap"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_1d_i16_trap(a0: i64, a1: i32, a2: i16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.1d.i16.trap", fn(i64, i32, i16) -> ());
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.nvvm.sust.b.1d.i16.zero`, which becomes `sust.b.1d.b16.zero`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_1d_i16_zero`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.1d.i16.zero", "sust.b.1d.b16.zero", "__nvvm_sust_b_1d_i16_zero"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_1d_i16_zero(a0: i64, a1: i32, a2: i16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.1d.i16.zero", fn(i64, i32, i16) -> ());
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.nvvm.sust.b.1d.i32.clamp`, which becomes `sust.b.1d.b32.clamp`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_1d_i32_clamp`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.1d.i32.clamp", "sust.b.1d.b32.clamp", "__nvvm_sust_b_1d_i32_clamp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_1d_i32_clamp(a0: i64, a1: i32, a2: i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.1d.i32.clamp", fn(i64, i32, i32) -> ());
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.nvvm.sust.b.1d.i32.trap`, which becomes `sust.b.1d.b32.trap`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_1d_i32_trap`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.1d.i32.trap", "sust.b.1d.b32.trap", "__nvvm_sust_b_1d_i32_trap"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_1d_i32_trap(a0: i64, a1: i32, a2: i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.1d.i32.trap", fn(i64, i32, i32) -> ());
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.nvvm.sust.b.1d.i32.zero`, which becomes `sust.b.1d.b32.zero`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_1d_i32_zero`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.1d.i32.zero", "sust.b.1d.b32.zero", "__nvvm_sust_b_1d_i32_zero"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_1d_i32_zero(a0: i64, a1: i32, a2: i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.1d.i32.zero", fn(i64, i32, i32) -> ());
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.nvvm.sust.b.1d.i64.clamp`, which becomes `sust.b.1d.b64.clamp`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_1d_i64_clamp`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.1d.i64.clamp", "sust.b.1d.b64.clamp", "__nvvm_sust_b_1d_i64_clamp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_1d_i64_clamp(a0: i64, a1: i32, a2: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.1d.i64.clamp", fn(i64, i32, i64) -> ());
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.nvvm.sust.b.1d.i64.trap`, which becomes `sust.b.1d.b64.trap`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_1d_i64_trap`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.1d.i64.trap", "sust.b.1d.b64.trap", "__nvvm_sust_b_1d_i64_trap"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_1d_i64_trap(a0: i64, a1: i32, a2: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.1d.i64.trap", fn(i64, i32, i64) -> ());
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.nvvm.sust.b.1d.i64.zero`, which becomes `sust.b.1d.b64.zero`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_1d_i64_zero`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.1d.i64.zero", "sust.b.1d.b64.zero", "__nvvm_sust_b_1d_i64_zero"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_1d_i64_zero(a0: i64, a1: i32, a2: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.1d.i64.zero", fn(i64, i32, i64) -> ());
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.nvvm.sust.b.1d.i8.clamp`, which becomes `sust.b.1d.b8.clamp`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_1d_i8_clamp`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.1d.i8.clamp", "sust.b.1d.b8.clamp", "__nvvm_sust_b_1d_i8_clamp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_1d_i8_clamp(a0: i64, a1: i32, a2: i16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.1d.i8.clamp", fn(i64, i32, i16) -> ());
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.nvvm.sust.b.1d.i8.trap`, which becomes `sust.b.1d.b8.trap`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_1d_i8_trap`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.1d.i8.trap", "sust.b.1d.b8.trap", "__nvvm_sust_b_1d_i8_trap"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_1d_i8_trap(a0: i64, a1: i32, a2: i16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.1d.i8.trap", fn(i64, i32, i16) -> ());
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.nvvm.sust.b.1d.i8.zero`, which becomes `sust.b.1d.b8.zero`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_1d_i8_zero`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.1d.i8.zero", "sust.b.1d.b8.zero", "__nvvm_sust_b_1d_i8_zero"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_1d_i8_zero(a0: i64, a1: i32, a2: i16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.1d.i8.zero", fn(i64, i32, i16) -> ());
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.nvvm.sust.b.1d.v2i16.clamp`, which becomes `sust.b.1d.v2.b16.clamp`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_1d_v2i16_clamp`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.1d.v2i16.clamp", "sust.b.1d.v2.b16.clamp", "__nvvm_sust_b_1d_v2i16_clamp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_1d_v2i16_clamp(a0: i64, a1: i32, a2: i16, a3: i16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.1d.v2i16.clamp", fn(i64, i32, i16, i16) -> ());
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.nvvm.sust.b.1d.v2i16.trap`, which becomes `sust.b.1d.v2.b16.trap`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_1d_v2i16_trap`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.1d.v2i16.trap", "sust.b.1d.v2.b16.trap", "__nvvm_sust_b_1d_v2i16_trap"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_1d_v2i16_trap(a0: i64, a1: i32, a2: i16, a3: i16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.1d.v2i16.trap", fn(i64, i32, i16, i16) -> ());
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.nvvm.sust.b.1d.v2i16.zero`, which becomes `sust.b.1d.v2.b16.zero`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_1d_v2i16_zero`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.1d.v2i16.zero", "sust.b.1d.v2.b16.zero", "__nvvm_sust_b_1d_v2i16_zero"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_1d_v2i16_zero(a0: i64, a1: i32, a2: i16, a3: i16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.1d.v2i16.zero", fn(i64, i32, i16, i16) -> ());
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.nvvm.sust.b.1d.v2i32.clamp`, which becomes `sust.b.1d.v2.b32.clamp`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_1d_v2i32_clamp`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.1d.v2i32.clamp", "sust.b.1d.v2.b32.clamp", "__nvvm_sust_b_1d_v2i32_clamp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_1d_v2i32_clamp(a0: i64, a1: i32, a2: i32, a3: i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.1d.v2i32.clamp", fn(i64, i32, i32, i32) -> ());
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.nvvm.sust.b.1d.v2i32.trap`, which becomes `sust.b.1d.v2.b32.trap`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_1d_v2i32_trap`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.1d.v2i32.trap", "sust.b.1d.v2.b32.trap", "__nvvm_sust_b_1d_v2i32_trap"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_1d_v2i32_trap(a0: i64, a1: i32, a2: i32, a3: i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.1d.v2i32.trap", fn(i64, i32, i32, i32) -> ());
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.nvvm.sust.b.1d.v2i32.zero`, which becomes `sust.b.1d.v2.b32.zero`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_1d_v2i32_zero`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.1d.v2i32.zero", "sust.b.1d.v2.b32.zero", "__nvvm_sust_b_1d_v2i32_zero"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_1d_v2i32_zero(a0: i64, a1: i32, a2: i32, a3: i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.1d.v2i32.zero", fn(i64, i32, i32, i32) -> ());
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.nvvm.sust.b.1d.v2i64.clamp`, which becomes `sust.b.1d.v2.b64.clamp`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_1d_v2i64_clamp`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.1d.v2i64.clamp", "sust.b.1d.v2.b64.clamp", "__nvvm_sust_b_1d_v2i64_clamp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_1d_v2i64_clamp(a0: i64, a1: i32, a2: i64, a3: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.1d.v2i64.clamp", fn(i64, i32, i64, i64) -> ());
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.nvvm.sust.b.1d.v2i64.trap`, which becomes `sust.b.1d.v2.b64.trap`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_1d_v2i64_trap`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.1d.v2i64.trap", "sust.b.1d.v2.b64.trap", "__nvvm_sust_b_1d_v2i64_trap"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_1d_v2i64_trap(a0: i64, a1: i32, a2: i64, a3: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.1d.v2i64.trap", fn(i64, i32, i64, i64) -> ());
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.nvvm.sust.b.1d.v2i64.zero`, which becomes `sust.b.1d.v2.b64.zero`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_1d_v2i64_zero`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.1d.v2i64.zero", "sust.b.1d.v2.b64.zero", "__nvvm_sust_b_1d_v2i64_zero"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_1d_v2i64_zero(a0: i64, a1: i32, a2: i64, a3: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.1d.v2i64.zero", fn(i64, i32, i64, i64) -> ());
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.nvvm.sust.b.1d.v2i8.clamp`, which becomes `sust.b.1d.v2.b8.clamp`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_1d_v2i8_clamp`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.1d.v2i8.clamp", "sust.b.1d.v2.b8.clamp", "__nvvm_sust_b_1d_v2i8_clamp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_1d_v2i8_clamp(a0: i64, a1: i32, a2: i16, a3: i16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.1d.v2i8.clamp", fn(i64, i32, i16, i16) -> ());
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.nvvm.sust.b.1d.v2i8.trap`, which becomes `sust.b.1d.v2.b8.trap`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_1d_v2i8_trap`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.1d.v2i8.trap", "sust.b.1d.v2.b8.trap", "__nvvm_sust_b_1d_v2i8_trap"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_1d_v2i8_trap(a0: i64, a1: i32, a2: i16, a3: i16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.1d.v2i8.trap", fn(i64, i32, i16, i16) -> ());
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.nvvm.sust.b.1d.v2i8.zero`, which becomes `sust.b.1d.v2.b8.zero`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_1d_v2i8_zero`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.1d.v2i8.zero", "sust.b.1d.v2.b8.zero", "__nvvm_sust_b_1d_v2i8_zero"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_1d_v2i8_zero(a0: i64, a1: i32, a2: i16, a3: i16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.1d.v2i8.zero", fn(i64, i32, i16, i16) -> ());
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.nvvm.sust.b.1d.v4i16.clamp`, which becomes `sust.b.1d.v4.b16.clamp`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_1d_v4i16_clamp`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.1d.v4i16.clamp", "sust.b.1d.v4.b16.clamp", "__nvvm_sust_b_1d_v4i16_clamp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_1d_v4i16_clamp(a0: i64, a1: i32, a2: i16, a3: i16, a4: i16, a5: i16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.1d.v4i16.clamp", fn(i64, i32, i16, i16, i16, i16) -> ());
        intrinsic(a0, a1, a2, a3, a4, a5)
    }
}

/// `llvm.nvvm.sust.b.1d.v4i16.trap`, which becomes `sust.b.1d.v4.b16.trap`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_1d_v4i16_trap`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.1d.v4i16.trap", "sust.b.1d.v4.b16.trap", "__nvvm_sust_b_1d_v4i16_trap"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_1d_v4i16_trap(a0: i64, a1: i32, a2: i16, a3: i16, a4: i16, a5: i16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.1d.v4i16.trap", fn(i64, i32, i16, i16, i16, i16) -> ());
        intrinsic(a0, a1, a2, a3, a4, a5)
    }
}

/// `llvm.nvvm.sust.b.1d.v4i16.zero`, which becomes `sust.b.1d.v4.b16.zero`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_1d_v4i16_zero`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.1d.v4i16.zero", "sust.b.1d.v4.b16.zero", "__nvvm_sust_b_1d_v4i16_zero"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_1d_v4i16_zero(a0: i64, a1: i32, a2: i16, a3: i16, a4: i16, a5: i16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.1d.v4i16.zero", fn(i64, i32, i16, i16, i16, i16) -> ());
        intrinsic(a0, a1, a2, a3, a4, a5)
    }
}

/// `llvm.nvvm.sust.b.1d.v4i32.clamp`, which becomes `sust.b.1d.v4.b32.clamp`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_1d_v4i32_clamp`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.1d.v4i32.clamp", "sust.b.1d.v4.b32.clamp", "__nvvm_sust_b_1d_v4i32_clamp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_1d_v4i32_clamp(a0: i64, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.1d.v4i32.clamp", fn(i64, i32, i32, i32, i32, i32) -> ());
        intrinsic(a0, a1, a2, a3, a4, a5)
    }
}

/// `llvm.nvvm.sust.b.1d.v4i32.trap`, which becomes `sust.b.1d.v4.b32.trap`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_1d_v4i32_trap`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.1d.v4i32.trap", "sust.b.1d.v4.b32.trap", "__nvvm_sust_b_1d_v4i32_trap"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_1d_v4i32_trap(a0: i64, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.1d.v4i32.trap", fn(i64, i32, i32, i32, i32, i32) -> ());
        intrinsic(a0, a1, a2, a3, a4, a5)
    }
}

/// `llvm.nvvm.sust.b.1d.v4i32.zero`, which becomes `sust.b.1d.v4.b32.zero`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_1d_v4i32_zero`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.1d.v4i32.zero", "sust.b.1d.v4.b32.zero", "__nvvm_sust_b_1d_v4i32_zero"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_1d_v4i32_zero(a0: i64, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.1d.v4i32.zero", fn(i64, i32, i32, i32, i32, i32) -> ());
        intrinsic(a0, a1, a2, a3, a4, a5)
    }
}

/// `llvm.nvvm.sust.b.1d.v4i8.clamp`, which becomes `sust.b.1d.v4.b8.clamp`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_1d_v4i8_clamp`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.1d.v4i8.clamp", "sust.b.1d.v4.b8.clamp", "__nvvm_sust_b_1d_v4i8_clamp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_1d_v4i8_clamp(a0: i64, a1: i32, a2: i16, a3: i16, a4: i16, a5: i16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.1d.v4i8.clamp", fn(i64, i32, i16, i16, i16, i16) -> ());
        intrinsic(a0, a1, a2, a3, a4, a5)
    }
}

/// `llvm.nvvm.sust.b.1d.v4i8.trap`, which becomes `sust.b.1d.v4.b8.trap`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_1d_v4i8_trap`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.1d.v4i8.trap", "sust.b.1d.v4.b8.trap", "__nvvm_sust_b_1d_v4i8_trap"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_1d_v4i8_trap(a0: i64, a1: i32, a2: i16, a3: i16, a4: i16, a5: i16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.1d.v4i8.trap", fn(i64, i32, i16, i16, i16, i16) -> ());
        intrinsic(a0, a1, a2, a3, a4, a5)
    }
}

/// `llvm.nvvm.sust.b.1d.v4i8.zero`, which becomes `sust.b.1d.v4.b8.zero`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_1d_v4i8_zero`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.1d.v4i8.zero", "sust.b.1d.v4.b8.zero", "__nvvm_sust_b_1d_v4i8_zero"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_1d_v4i8_zero(a0: i64, a1: i32, a2: i16, a3: i16, a4: i16, a5: i16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.1d.v4i8.zero", fn(i64, i32, i16, i16, i16, i16) -> ());
        intrinsic(a0, a1, a2, a3, a4, a5)
    }
}

/// `llvm.nvvm.sust.b.2d.array.i16.clamp`, which becomes `sust.b.a2d.b16.clamp`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_2d_array_i16_clamp`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.2d.array.i16.clamp", "sust.b.a2d.b16.clamp", "__nvvm_sust_b_2d_array_i16_clamp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_2d_array_i16_clamp(a0: i64, a1: i32, a2: i32, a3: i32, a4: i16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.2d.array.i16.clamp", fn(i64, i32, i32, i32, i16) -> ());
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.nvvm.sust.b.2d.array.i16.trap`, which becomes `sust.b.a2d.b16.trap`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_2d_array_i16_trap`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.2d.array.i16.trap", "sust.b.a2d.b16.trap", "__nvvm_sust_b_2d_array_i16_trap"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_2d_array_i16_trap(a0: i64, a1: i32, a2: i32, a3: i32, a4: i16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.2d.array.i16.trap", fn(i64, i32, i32, i32, i16) -> ());
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.nvvm.sust.b.2d.array.i16.zero`, which becomes `sust.b.a2d.b16.zero`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_2d_array_i16_zero`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.2d.array.i16.zero", "sust.b.a2d.b16.zero", "__nvvm_sust_b_2d_array_i16_zero"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_2d_array_i16_zero(a0: i64, a1: i32, a2: i32, a3: i32, a4: i16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.2d.array.i16.zero", fn(i64, i32, i32, i32, i16) -> ());
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.nvvm.sust.b.2d.array.i32.clamp`, which becomes `sust.b.a2d.b32.clamp`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_2d_array_i32_clamp`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.2d.array.i32.clamp", "sust.b.a2d.b32.clamp", "__nvvm_sust_b_2d_array_i32_clamp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_2d_array_i32_clamp(a0: i64, a1: i32, a2: i32, a3: i32, a4: i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.2d.array.i32.clamp", fn(i64, i32, i32, i32, i32) -> ());
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.nvvm.sust.b.2d.array.i32.trap`, which becomes `sust.b.a2d.b32.trap`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_2d_array_i32_trap`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.2d.array.i32.trap", "sust.b.a2d.b32.trap", "__nvvm_sust_b_2d_array_i32_trap"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_2d_array_i32_trap(a0: i64, a1: i32, a2: i32, a3: i32, a4: i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.2d.array.i32.trap", fn(i64, i32, i32, i32, i32) -> ());
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.nvvm.sust.b.2d.array.i32.zero`, which becomes `sust.b.a2d.b32.zero`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_2d_array_i32_zero`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.2d.array.i32.zero", "sust.b.a2d.b32.zero", "__nvvm_sust_b_2d_array_i32_zero"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_2d_array_i32_zero(a0: i64, a1: i32, a2: i32, a3: i32, a4: i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.2d.array.i32.zero", fn(i64, i32, i32, i32, i32) -> ());
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.nvvm.sust.b.2d.array.i64.clamp`, which becomes `sust.b.a2d.b64.clamp`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_2d_array_i64_clamp`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.2d.array.i64.clamp", "sust.b.a2d.b64.clamp", "__nvvm_sust_b_2d_array_i64_clamp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_2d_array_i64_clamp(a0: i64, a1: i32, a2: i32, a3: i32, a4: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.2d.array.i64.clamp", fn(i64, i32, i32, i32, i64) -> ());
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.nvvm.sust.b.2d.array.i64.trap`, which becomes `sust.b.a2d.b64.trap`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_2d_array_i64_trap`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.2d.array.i64.trap", "sust.b.a2d.b64.trap", "__nvvm_sust_b_2d_array_i64_trap"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_2d_array_i64_trap(a0: i64, a1: i32, a2: i32, a3: i32, a4: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.2d.array.i64.trap", fn(i64, i32, i32, i32, i64) -> ());
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.nvvm.sust.b.2d.array.i64.zero`, which becomes `sust.b.a2d.b64.zero`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_2d_array_i64_zero`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.2d.array.i64.zero", "sust.b.a2d.b64.zero", "__nvvm_sust_b_2d_array_i64_zero"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_2d_array_i64_zero(a0: i64, a1: i32, a2: i32, a3: i32, a4: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.2d.array.i64.zero", fn(i64, i32, i32, i32, i64) -> ());
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.nvvm.sust.b.2d.array.i8.clamp`, which becomes `sust.b.a2d.b8.clamp`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_2d_array_i8_clamp`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.2d.array.i8.clamp", "sust.b.a2d.b8.clamp", "__nvvm_sust_b_2d_array_i8_clamp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_2d_array_i8_clamp(a0: i64, a1: i32, a2: i32, a3: i32, a4: i16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.2d.array.i8.clamp", fn(i64, i32, i32, i32, i16) -> ());
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.nvvm.sust.b.2d.array.i8.trap`, which becomes `sust.b.a2d.b8.trap`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_2d_array_i8_trap`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.2d.array.i8.trap", "sust.b.a2d.b8.trap", "__nvvm_sust_b_2d_array_i8_trap"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_2d_array_i8_trap(a0: i64, a1: i32, a2: i32, a3: i32, a4: i16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.2d.array.i8.trap", fn(i64, i32, i32, i32, i16) -> ());
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.nvvm.sust.b.2d.array.i8.zero`, which becomes `sust.b.a2d.b8.zero`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_2d_array_i8_zero`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.2d.array.i8.zero", "sust.b.a2d.b8.zero", "__nvvm_sust_b_2d_array_i8_zero"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_2d_array_i8_zero(a0: i64, a1: i32, a2: i32, a3: i32, a4: i16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.2d.array.i8.zero", fn(i64, i32, i32, i32, i16) -> ());
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.nvvm.sust.b.2d.array.v2i16.clamp`, which becomes `sust.b.a2d.v2.b16.clamp`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_2d_array_v2i16_clamp`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.2d.array.v2i16.clamp", "sust.b.a2d.v2.b16.clamp", "__nvvm_sust_b_2d_array_v2i16_clamp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_2d_array_v2i16_clamp(a0: i64, a1: i32, a2: i32, a3: i32, a4: i16, a5: i16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.2d.array.v2i16.clamp", fn(i64, i32, i32, i32, i16, i16) -> ());
        intrinsic(a0, a1, a2, a3, a4, a5)
    }
}

/// `llvm.nvvm.sust.b.2d.array.v2i16.trap`, which becomes `sust.b.a2d.v2.b16.trap`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_2d_array_v2i16_trap`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.2d.array.v2i16.trap", "sust.b.a2d.v2.b16.trap", "__nvvm_sust_b_2d_array_v2i16_trap"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_2d_array_v2i16_trap(a0: i64, a1: i32, a2: i32, a3: i32, a4: i16, a5: i16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.2d.array.v2i16.trap", fn(i64, i32, i32, i32, i16, i16) -> ());
        intrinsic(a0, a1, a2, a3, a4, a5)
    }
}

/// `llvm.nvvm.sust.b.2d.array.v2i16.zero`, which becomes `sust.b.a2d.v2.b16.zero`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_2d_array_v2i16_zero`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.2d.array.v2i16.zero", "sust.b.a2d.v2.b16.zero", "__nvvm_sust_b_2d_array_v2i16_zero"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_2d_array_v2i16_zero(a0: i64, a1: i32, a2: i32, a3: i32, a4: i16, a5: i16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.2d.array.v2i16.zero", fn(i64, i32, i32, i32, i16, i16) -> ());
        intrinsic(a0, a1, a2, a3, a4, a5)
    }
}

/// `llvm.nvvm.sust.b.2d.array.v2i32.clamp`, which becomes `sust.b.a2d.v2.b32.clamp`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_2d_array_v2i32_clamp`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.2d.array.v2i32.clamp", "sust.b.a2d.v2.b32.clamp", "__nvvm_sust_b_2d_array_v2i32_clamp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_2d_array_v2i32_clamp(a0: i64, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.2d.array.v2i32.clamp", fn(i64, i32, i32, i32, i32, i32) -> ());
        intrinsic(a0, a1, a2, a3, a4, a5)
    }
}

/// `llvm.nvvm.sust.b.2d.array.v2i32.trap`, which becomes `sust.b.a2d.v2.b32.trap`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_2d_array_v2i32_trap`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.2d.array.v2i32.trap", "sust.b.a2d.v2.b32.trap", "__nvvm_sust_b_2d_array_v2i32_trap"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_2d_array_v2i32_trap(a0: i64, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.2d.array.v2i32.trap", fn(i64, i32, i32, i32, i32, i32) -> ());
        intrinsic(a0, a1, a2, a3, a4, a5)
    }
}

/// `llvm.nvvm.sust.b.2d.array.v2i32.zero`, which becomes `sust.b.a2d.v2.b32.zero`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_2d_array_v2i32_zero`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.2d.array.v2i32.zero", "sust.b.a2d.v2.b32.zero", "__nvvm_sust_b_2d_array_v2i32_zero"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_2d_array_v2i32_zero(a0: i64, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.2d.array.v2i32.zero", fn(i64, i32, i32, i32, i32, i32) -> ());
        intrinsic(a0, a1, a2, a3, a4, a5)
    }
}

/// `llvm.nvvm.sust.b.2d.array.v2i64.clamp`, which becomes `sust.b.a2d.v2.b64.clamp`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_2d_array_v2i64_clamp`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.2d.array.v2i64.clamp", "sust.b.a2d.v2.b64.clamp", "__nvvm_sust_b_2d_array_v2i64_clamp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_2d_array_v2i64_clamp(a0: i64, a1: i32, a2: i32, a3: i32, a4: i64, a5: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.2d.array.v2i64.clamp", fn(i64, i32, i32, i32, i64, i64) -> ());
        intrinsic(a0, a1, a2, a3, a4, a5)
    }
}

/// `llvm.nvvm.sust.b.2d.array.v2i64.trap`, which becomes `sust.b.a2d.v2.b64.trap`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_2d_array_v2i64_trap`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.2d.array.v2i64.trap", "sust.b.a2d.v2.b64.trap", "__nvvm_sust_b_2d_array_v2i64_trap"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_2d_array_v2i64_trap(a0: i64, a1: i32, a2: i32, a3: i32, a4: i64, a5: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.2d.array.v2i64.trap", fn(i64, i32, i32, i32, i64, i64) -> ());
        intrinsic(a0, a1, a2, a3, a4, a5)
    }
}

/// `llvm.nvvm.sust.b.2d.array.v2i64.zero`, which becomes `sust.b.a2d.v2.b64.zero`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_2d_array_v2i64_zero`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.2d.array.v2i64.zero", "sust.b.a2d.v2.b64.zero", "__nvvm_sust_b_2d_array_v2i64_zero"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_2d_array_v2i64_zero(a0: i64, a1: i32, a2: i32, a3: i32, a4: i64, a5: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.2d.array.v2i64.zero", fn(i64, i32, i32, i32, i64, i64) -> ());
        intrinsic(a0, a1, a2, a3, a4, a5)
    }
}

/// `llvm.nvvm.sust.b.2d.array.v2i8.clamp`, which becomes `sust.b.a2d.v2.b8.clamp`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_2d_array_v2i8_clamp`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.2d.array.v2i8.clamp", "sust.b.a2d.v2.b8.clamp", "__nvvm_sust_b_2d_array_v2i8_clamp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_2d_array_v2i8_clamp(a0: i64, a1: i32, a2: i32, a3: i32, a4: i16, a5: i16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.2d.array.v2i8.clamp", fn(i64, i32, i32, i32, i16, i16) -> ());
        intrinsic(a0, a1, a2, a3, a4, a5)
    }
}

/// `llvm.nvvm.sust.b.2d.array.v2i8.trap`, which becomes `sust.b.a2d.v2.b8.trap`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_2d_array_v2i8_trap`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.2d.array.v2i8.trap", "sust.b.a2d.v2.b8.trap", "__nvvm_sust_b_2d_array_v2i8_trap"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_2d_array_v2i8_trap(a0: i64, a1: i32, a2: i32, a3: i32, a4: i16, a5: i16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.2d.array.v2i8.trap", fn(i64, i32, i32, i32, i16, i16) -> ());
        intrinsic(a0, a1, a2, a3, a4, a5)
    }
}

/// `llvm.nvvm.sust.b.2d.array.v2i8.zero`, which becomes `sust.b.a2d.v2.b8.zero`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_2d_array_v2i8_zero`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.2d.array.v2i8.zero", "sust.b.a2d.v2.b8.zero", "__nvvm_sust_b_2d_array_v2i8_zero"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_2d_array_v2i8_zero(a0: i64, a1: i32, a2: i32, a3: i32, a4: i16, a5: i16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.2d.array.v2i8.zero", fn(i64, i32, i32, i32, i16, i16) -> ());
        intrinsic(a0, a1, a2, a3, a4, a5)
    }
}

/// `llvm.nvvm.sust.b.2d.array.v4i16.clamp`, which becomes `sust.b.a2d.v4.b16.clamp`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_2d_array_v4i16_clamp`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.2d.array.v4i16.clamp", "sust.b.a2d.v4.b16.clamp", "__nvvm_sust_b_2d_array_v4i16_clamp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_2d_array_v4i16_clamp(a0: i64, a1: i32, a2: i32, a3: i32, a4: i16, a5: i16, a6: i16, a7: i16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.2d.array.v4i16.clamp", fn(i64, i32, i32, i32, i16, i16, i16, i16) -> ());
        intrinsic(a0, a1, a2, a3, a4, a5, a6, a7)
    }
}

/// `llvm.nvvm.sust.b.2d.array.v4i16.trap`, which becomes `sust.b.a2d.v4.b16.trap`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_2d_array_v4i16_trap`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.2d.array.v4i16.trap", "sust.b.a2d.v4.b16.trap", "__nvvm_sust_b_2d_array_v4i16_trap"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_2d_array_v4i16_trap(a0: i64, a1: i32, a2: i32, a3: i32, a4: i16, a5: i16, a6: i16, a7: i16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.2d.array.v4i16.trap", fn(i64, i32, i32, i32, i16, i16, i16, i16) -> ());
        intrinsic(a0, a1, a2, a3, a4, a5, a6, a7)
    }
}

/// `llvm.nvvm.sust.b.2d.array.v4i16.zero`, which becomes `sust.b.a2d.v4.b16.zero`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_2d_array_v4i16_zero`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.2d.array.v4i16.zero", "sust.b.a2d.v4.b16.zero", "__nvvm_sust_b_2d_array_v4i16_zero"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_2d_array_v4i16_zero(a0: i64, a1: i32, a2: i32, a3: i32, a4: i16, a5: i16, a6: i16, a7: i16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.2d.array.v4i16.zero", fn(i64, i32, i32, i32, i16, i16, i16, i16) -> ());
        intrinsic(a0, a1, a2, a3, a4, a5, a6, a7)
    }
}

/// `llvm.nvvm.sust.b.2d.array.v4i32.clamp`, which becomes `sust.b.a2d.v4.b32.clamp`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_2d_array_v4i32_clamp`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.2d.array.v4i32.clamp", "sust.b.a2d.v4.b32.clamp", "__nvvm_sust_b_2d_array_v4i32_clamp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_2d_array_v4i32_clamp(a0: i64, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.2d.array.v4i32.clamp", fn(i64, i32, i32, i32, i32, i32, i32, i32) -> ());
        intrinsic(a0, a1, a2, a3, a4, a5, a6, a7)
    }
}

/// `llvm.nvvm.sust.b.2d.array.v4i32.trap`, which becomes `sust.b.a2d.v4.b32.trap`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_2d_array_v4i32_trap`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.2d.array.v4i32.trap", "sust.b.a2d.v4.b32.trap", "__nvvm_sust_b_2d_array_v4i32_trap"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_2d_array_v4i32_trap(a0: i64, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.2d.array.v4i32.trap", fn(i64, i32, i32, i32, i32, i32, i32, i32) -> ());
        intrinsic(a0, a1, a2, a3, a4, a5, a6, a7)
    }
}

/// `llvm.nvvm.sust.b.2d.array.v4i32.zero`, which becomes `sust.b.a2d.v4.b32.zero`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_2d_array_v4i32_zero`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.2d.array.v4i32.zero", "sust.b.a2d.v4.b32.zero", "__nvvm_sust_b_2d_array_v4i32_zero"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_2d_array_v4i32_zero(a0: i64, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.2d.array.v4i32.zero", fn(i64, i32, i32, i32, i32, i32, i32, i32) -> ());
        intrinsic(a0, a1, a2, a3, a4, a5, a6, a7)
    }
}

/// `llvm.nvvm.sust.b.2d.array.v4i8.clamp`, which becomes `sust.b.a2d.v4.b8.clamp`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_2d_array_v4i8_clamp`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.2d.array.v4i8.clamp", "sust.b.a2d.v4.b8.clamp", "__nvvm_sust_b_2d_array_v4i8_clamp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_2d_array_v4i8_clamp(a0: i64, a1: i32, a2: i32, a3: i32, a4: i16, a5: i16, a6: i16, a7: i16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.2d.array.v4i8.clamp", fn(i64, i32, i32, i32, i16, i16, i16, i16) -> ());
        intrinsic(a0, a1, a2, a3, a4, a5, a6, a7)
    }
}

/// `llvm.nvvm.sust.b.2d.array.v4i8.trap`, which becomes `sust.b.a2d.v4.b8.trap`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_2d_array_v4i8_trap`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.2d.array.v4i8.trap", "sust.b.a2d.v4.b8.trap", "__nvvm_sust_b_2d_array_v4i8_trap"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_2d_array_v4i8_trap(a0: i64, a1: i32, a2: i32, a3: i32, a4: i16, a5: i16, a6: i16, a7: i16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.2d.array.v4i8.trap", fn(i64, i32, i32, i32, i16, i16, i16, i16) -> ());
        intrinsic(a0, a1, a2, a3, a4, a5, a6, a7)
    }
}

/// `llvm.nvvm.sust.b.2d.array.v4i8.zero`, which becomes `sust.b.a2d.v4.b8.zero`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_2d_array_v4i8_zero`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.2d.array.v4i8.zero", "sust.b.a2d.v4.b8.zero", "__nvvm_sust_b_2d_array_v4i8_zero"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_2d_array_v4i8_zero(a0: i64, a1: i32, a2: i32, a3: i32, a4: i16, a5: i16, a6: i16, a7: i16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.2d.array.v4i8.zero", fn(i64, i32, i32, i32, i16, i16, i16, i16) -> ());
        intrinsic(a0, a1, a2, a3, a4, a5, a6, a7)
    }
}

/// `llvm.nvvm.sust.b.2d.i16.clamp`, which becomes `sust.b.2d.b16.clamp`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_2d_i16_clamp`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.2d.i16.clamp", "sust.b.2d.b16.clamp", "__nvvm_sust_b_2d_i16_clamp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_2d_i16_clamp(a0: i64, a1: i32, a2: i32, a3: i16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.2d.i16.clamp", fn(i64, i32, i32, i16) -> ());
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.nvvm.sust.b.2d.i16.trap`, which becomes `sust.b.2d.b16.trap`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_2d_i16_trap`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.2d.i16.trap", "sust.b.2d.b16.trap", "__nvvm_sust_b_2d_i16_trap"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_2d_i16_trap(a0: i64, a1: i32, a2: i32, a3: i16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.2d.i16.trap", fn(i64, i32, i32, i16) -> ());
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.nvvm.sust.b.2d.i16.zero`, which becomes `sust.b.2d.b16.zero`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_2d_i16_zero`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.2d.i16.zero", "sust.b.2d.b16.zero", "__nvvm_sust_b_2d_i16_zero"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_2d_i16_zero(a0: i64, a1: i32, a2: i32, a3: i16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.2d.i16.zero", fn(i64, i32, i32, i16) -> ());
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.nvvm.sust.b.2d.i32.clamp`, which becomes `sust.b.2d.b32.clamp`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_2d_i32_clamp`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.2d.i32.clamp", "sust.b.2d.b32.clamp", "__nvvm_sust_b_2d_i32_clamp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_2d_i32_clamp(a0: i64, a1: i32, a2: i32, a3: i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.2d.i32.clamp", fn(i64, i32, i32, i32) -> ());
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.nvvm.sust.b.2d.i32.trap`, which becomes `sust.b.2d.b32.trap`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_2d_i32_trap`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.2d.i32.trap", "sust.b.2d.b32.trap", "__nvvm_sust_b_2d_i32_trap"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_2d_i32_trap(a0: i64, a1: i32, a2: i32, a3: i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.2d.i32.trap", fn(i64, i32, i32, i32) -> ());
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.nvvm.sust.b.2d.i32.zero`, which becomes `sust.b.2d.b32.zero`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_2d_i32_zero`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.2d.i32.zero", "sust.b.2d.b32.zero", "__nvvm_sust_b_2d_i32_zero"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_2d_i32_zero(a0: i64, a1: i32, a2: i32, a3: i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.2d.i32.zero", fn(i64, i32, i32, i32) -> ());
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.nvvm.sust.b.2d.i64.clamp`, which becomes `sust.b.2d.b64.clamp`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_2d_i64_clamp`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.2d.i64.clamp", "sust.b.2d.b64.clamp", "__nvvm_sust_b_2d_i64_clamp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_2d_i64_clamp(a0: i64, a1: i32, a2: i32, a3: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.2d.i64.clamp", fn(i64, i32, i32, i64) -> ());
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.nvvm.sust.b.2d.i64.trap`, which becomes `sust.b.2d.b64.trap`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_2d_i64_trap`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.2d.i64.trap", "sust.b.2d.b64.trap", "__nvvm_sust_b_2d_i64_trap"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_2d_i64_trap(a0: i64, a1: i32, a2: i32, a3: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.2d.i64.trap", fn(i64, i32, i32, i64) -> ());
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.nvvm.sust.b.2d.i64.zero`, which becomes `sust.b.2d.b64.zero`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_2d_i64_zero`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.2d.i64.zero", "sust.b.2d.b64.zero", "__nvvm_sust_b_2d_i64_zero"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_2d_i64_zero(a0: i64, a1: i32, a2: i32, a3: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.2d.i64.zero", fn(i64, i32, i32, i64) -> ());
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.nvvm.sust.b.2d.i8.clamp`, which becomes `sust.b.2d.b8.clamp`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_2d_i8_clamp`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.2d.i8.clamp", "sust.b.2d.b8.clamp", "__nvvm_sust_b_2d_i8_clamp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_2d_i8_clamp(a0: i64, a1: i32, a2: i32, a3: i16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.2d.i8.clamp", fn(i64, i32, i32, i16) -> ());
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.nvvm.sust.b.2d.i8.trap`, which becomes `sust.b.2d.b8.trap`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_2d_i8_trap`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.2d.i8.trap", "sust.b.2d.b8.trap", "__nvvm_sust_b_2d_i8_trap"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_2d_i8_trap(a0: i64, a1: i32, a2: i32, a3: i16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.2d.i8.trap", fn(i64, i32, i32, i16) -> ());
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.nvvm.sust.b.2d.i8.zero`, which becomes `sust.b.2d.b8.zero`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_2d_i8_zero`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.2d.i8.zero", "sust.b.2d.b8.zero", "__nvvm_sust_b_2d_i8_zero"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_2d_i8_zero(a0: i64, a1: i32, a2: i32, a3: i16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.2d.i8.zero", fn(i64, i32, i32, i16) -> ());
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.nvvm.sust.b.2d.v2i16.clamp`, which becomes `sust.b.2d.v2.b16.clamp`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_2d_v2i16_clamp`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.2d.v2i16.clamp", "sust.b.2d.v2.b16.clamp", "__nvvm_sust_b_2d_v2i16_clamp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_2d_v2i16_clamp(a0: i64, a1: i32, a2: i32, a3: i16, a4: i16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.2d.v2i16.clamp", fn(i64, i32, i32, i16, i16) -> ());
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.nvvm.sust.b.2d.v2i16.trap`, which becomes `sust.b.2d.v2.b16.trap`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_2d_v2i16_trap`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.2d.v2i16.trap", "sust.b.2d.v2.b16.trap", "__nvvm_sust_b_2d_v2i16_trap"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_2d_v2i16_trap(a0: i64, a1: i32, a2: i32, a3: i16, a4: i16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.2d.v2i16.trap", fn(i64, i32, i32, i16, i16) -> ());
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.nvvm.sust.b.2d.v2i16.zero`, which becomes `sust.b.2d.v2.b16.zero`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_2d_v2i16_zero`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.2d.v2i16.zero", "sust.b.2d.v2.b16.zero", "__nvvm_sust_b_2d_v2i16_zero"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_2d_v2i16_zero(a0: i64, a1: i32, a2: i32, a3: i16, a4: i16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.2d.v2i16.zero", fn(i64, i32, i32, i16, i16) -> ());
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.nvvm.sust.b.2d.v2i32.clamp`, which becomes `sust.b.2d.v2.b32.clamp`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_2d_v2i32_clamp`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.2d.v2i32.clamp", "sust.b.2d.v2.b32.clamp", "__nvvm_sust_b_2d_v2i32_clamp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_2d_v2i32_clamp(a0: i64, a1: i32, a2: i32, a3: i32, a4: i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.2d.v2i32.clamp", fn(i64, i32, i32, i32, i32) -> ());
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.nvvm.sust.b.2d.v2i32.trap`, which becomes `sust.b.2d.v2.b32.trap`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_2d_v2i32_trap`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.2d.v2i32.trap", "sust.b.2d.v2.b32.trap", "__nvvm_sust_b_2d_v2i32_trap"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_2d_v2i32_trap(a0: i64, a1: i32, a2: i32, a3: i32, a4: i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.2d.v2i32.trap", fn(i64, i32, i32, i32, i32) -> ());
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.nvvm.sust.b.2d.v2i32.zero`, which becomes `sust.b.2d.v2.b32.zero`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_2d_v2i32_zero`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.2d.v2i32.zero", "sust.b.2d.v2.b32.zero", "__nvvm_sust_b_2d_v2i32_zero"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_2d_v2i32_zero(a0: i64, a1: i32, a2: i32, a3: i32, a4: i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.2d.v2i32.zero", fn(i64, i32, i32, i32, i32) -> ());
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.nvvm.sust.b.2d.v2i64.clamp`, which becomes `sust.b.2d.v2.b64.clamp`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_2d_v2i64_clamp`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.2d.v2i64.clamp", "sust.b.2d.v2.b64.clamp", "__nvvm_sust_b_2d_v2i64_clamp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_2d_v2i64_clamp(a0: i64, a1: i32, a2: i32, a3: i64, a4: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.2d.v2i64.clamp", fn(i64, i32, i32, i64, i64) -> ());
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.nvvm.sust.b.2d.v2i64.trap`, which becomes `sust.b.2d.v2.b64.trap`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_2d_v2i64_trap`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.2d.v2i64.trap", "sust.b.2d.v2.b64.trap", "__nvvm_sust_b_2d_v2i64_trap"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_2d_v2i64_trap(a0: i64, a1: i32, a2: i32, a3: i64, a4: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.2d.v2i64.trap", fn(i64, i32, i32, i64, i64) -> ());
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.nvvm.sust.b.2d.v2i64.zero`, which becomes `sust.b.2d.v2.b64.zero`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_2d_v2i64_zero`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.2d.v2i64.zero", "sust.b.2d.v2.b64.zero", "__nvvm_sust_b_2d_v2i64_zero"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_2d_v2i64_zero(a0: i64, a1: i32, a2: i32, a3: i64, a4: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.2d.v2i64.zero", fn(i64, i32, i32, i64, i64) -> ());
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.nvvm.sust.b.2d.v2i8.clamp`, which becomes `sust.b.2d.v2.b8.clamp`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_2d_v2i8_clamp`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.2d.v2i8.clamp", "sust.b.2d.v2.b8.clamp", "__nvvm_sust_b_2d_v2i8_clamp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_2d_v2i8_clamp(a0: i64, a1: i32, a2: i32, a3: i16, a4: i16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.2d.v2i8.clamp", fn(i64, i32, i32, i16, i16) -> ());
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.nvvm.sust.b.2d.v2i8.trap`, which becomes `sust.b.2d.v2.b8.trap`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_2d_v2i8_trap`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.2d.v2i8.trap", "sust.b.2d.v2.b8.trap", "__nvvm_sust_b_2d_v2i8_trap"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_2d_v2i8_trap(a0: i64, a1: i32, a2: i32, a3: i16, a4: i16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.2d.v2i8.trap", fn(i64, i32, i32, i16, i16) -> ());
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.nvvm.sust.b.2d.v2i8.zero`, which becomes `sust.b.2d.v2.b8.zero`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_2d_v2i8_zero`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.2d.v2i8.zero", "sust.b.2d.v2.b8.zero", "__nvvm_sust_b_2d_v2i8_zero"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_2d_v2i8_zero(a0: i64, a1: i32, a2: i32, a3: i16, a4: i16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.2d.v2i8.zero", fn(i64, i32, i32, i16, i16) -> ());
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.nvvm.sust.b.2d.v4i16.clamp`, which becomes `sust.b.2d.v4.b16.clamp`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_2d_v4i16_clamp`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.2d.v4i16.clamp", "sust.b.2d.v4.b16.clamp", "__nvvm_sust_b_2d_v4i16_clamp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_2d_v4i16_clamp(a0: i64, a1: i32, a2: i32, a3: i16, a4: i16, a5: i16, a6: i16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.2d.v4i16.clamp", fn(i64, i32, i32, i16, i16, i16, i16) -> ());
        intrinsic(a0, a1, a2, a3, a4, a5, a6)
    }
}

/// `llvm.nvvm.sust.b.2d.v4i16.trap`, which becomes `sust.b.2d.v4.b16.trap`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_2d_v4i16_trap`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.2d.v4i16.trap", "sust.b.2d.v4.b16.trap", "__nvvm_sust_b_2d_v4i16_trap"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_2d_v4i16_trap(a0: i64, a1: i32, a2: i32, a3: i16, a4: i16, a5: i16, a6: i16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.2d.v4i16.trap", fn(i64, i32, i32, i16, i16, i16, i16) -> ());
        intrinsic(a0, a1, a2, a3, a4, a5, a6)
    }
}

/// `llvm.nvvm.sust.b.2d.v4i16.zero`, which becomes `sust.b.2d.v4.b16.zero`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_2d_v4i16_zero`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.2d.v4i16.zero", "sust.b.2d.v4.b16.zero", "__nvvm_sust_b_2d_v4i16_zero"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_2d_v4i16_zero(a0: i64, a1: i32, a2: i32, a3: i16, a4: i16, a5: i16, a6: i16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.2d.v4i16.zero", fn(i64, i32, i32, i16, i16, i16, i16) -> ());
        intrinsic(a0, a1, a2, a3, a4, a5, a6)
    }
}

/// `llvm.nvvm.sust.b.2d.v4i32.clamp`, which becomes `sust.b.2d.v4.b32.clamp`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_2d_v4i32_clamp`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.2d.v4i32.clamp", "sust.b.2d.v4.b32.clamp", "__nvvm_sust_b_2d_v4i32_clamp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_2d_v4i32_clamp(a0: i64, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.2d.v4i32.clamp", fn(i64, i32, i32, i32, i32, i32, i32) -> ());
        intrinsic(a0, a1, a2, a3, a4, a5, a6)
    }
}

/// `llvm.nvvm.sust.b.2d.v4i32.trap`, which becomes `sust.b.2d.v4.b32.trap`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_2d_v4i32_trap`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.2d.v4i32.trap", "sust.b.2d.v4.b32.trap", "__nvvm_sust_b_2d_v4i32_trap"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_2d_v4i32_trap(a0: i64, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.2d.v4i32.trap", fn(i64, i32, i32, i32, i32, i32, i32) -> ());
        intrinsic(a0, a1, a2, a3, a4, a5, a6)
    }
}

/// `llvm.nvvm.sust.b.2d.v4i32.zero`, which becomes `sust.b.2d.v4.b32.zero`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_2d_v4i32_zero`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.2d.v4i32.zero", "sust.b.2d.v4.b32.zero", "__nvvm_sust_b_2d_v4i32_zero"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_2d_v4i32_zero(a0: i64, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.2d.v4i32.zero", fn(i64, i32, i32, i32, i32, i32, i32) -> ());
        intrinsic(a0, a1, a2, a3, a4, a5, a6)
    }
}

/// `llvm.nvvm.sust.b.2d.v4i8.clamp`, which becomes `sust.b.2d.v4.b8.clamp`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_2d_v4i8_clamp`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.2d.v4i8.clamp", "sust.b.2d.v4.b8.clamp", "__nvvm_sust_b_2d_v4i8_clamp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_2d_v4i8_clamp(a0: i64, a1: i32, a2: i32, a3: i16, a4: i16, a5: i16, a6: i16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.2d.v4i8.clamp", fn(i64, i32, i32, i16, i16, i16, i16) -> ());
        intrinsic(a0, a1, a2, a3, a4, a5, a6)
    }
}

/// `llvm.nvvm.sust.b.2d.v4i8.trap`, which becomes `sust.b.2d.v4.b8.trap`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_2d_v4i8_trap`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.2d.v4i8.trap", "sust.b.2d.v4.b8.trap", "__nvvm_sust_b_2d_v4i8_trap"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_2d_v4i8_trap(a0: i64, a1: i32, a2: i32, a3: i16, a4: i16, a5: i16, a6: i16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.2d.v4i8.trap", fn(i64, i32, i32, i16, i16, i16, i16) -> ());
        intrinsic(a0, a1, a2, a3, a4, a5, a6)
    }
}

/// `llvm.nvvm.sust.b.2d.v4i8.zero`, which becomes `sust.b.2d.v4.b8.zero`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_2d_v4i8_zero`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.2d.v4i8.zero", "sust.b.2d.v4.b8.zero", "__nvvm_sust_b_2d_v4i8_zero"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_2d_v4i8_zero(a0: i64, a1: i32, a2: i32, a3: i16, a4: i16, a5: i16, a6: i16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.2d.v4i8.zero", fn(i64, i32, i32, i16, i16, i16, i16) -> ());
        intrinsic(a0, a1, a2, a3, a4, a5, a6)
    }
}

/// `llvm.nvvm.sust.b.3d.i16.clamp`, which becomes `sust.b.3d.b16.clamp`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_3d_i16_clamp`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.3d.i16.clamp", "sust.b.3d.b16.clamp", "__nvvm_sust_b_3d_i16_clamp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_3d_i16_clamp(a0: i64, a1: i32, a2: i32, a3: i32, a4: i16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.3d.i16.clamp", fn(i64, i32, i32, i32, i16) -> ());
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.nvvm.sust.b.3d.i16.trap`, which becomes `sust.b.3d.b16.trap`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_3d_i16_trap`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.3d.i16.trap", "sust.b.3d.b16.trap", "__nvvm_sust_b_3d_i16_trap"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_3d_i16_trap(a0: i64, a1: i32, a2: i32, a3: i32, a4: i16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.3d.i16.trap", fn(i64, i32, i32, i32, i16) -> ());
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.nvvm.sust.b.3d.i16.zero`, which becomes `sust.b.3d.b16.zero`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_3d_i16_zero`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.3d.i16.zero", "sust.b.3d.b16.zero", "__nvvm_sust_b_3d_i16_zero"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_3d_i16_zero(a0: i64, a1: i32, a2: i32, a3: i32, a4: i16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.3d.i16.zero", fn(i64, i32, i32, i32, i16) -> ());
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.nvvm.sust.b.3d.i32.clamp`, which becomes `sust.b.3d.b32.clamp`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_3d_i32_clamp`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.3d.i32.clamp", "sust.b.3d.b32.clamp", "__nvvm_sust_b_3d_i32_clamp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_3d_i32_clamp(a0: i64, a1: i32, a2: i32, a3: i32, a4: i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.3d.i32.clamp", fn(i64, i32, i32, i32, i32) -> ());
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.nvvm.sust.b.3d.i32.trap`, which becomes `sust.b.3d.b32.trap`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_3d_i32_trap`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.3d.i32.trap", "sust.b.3d.b32.trap", "__nvvm_sust_b_3d_i32_trap"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_3d_i32_trap(a0: i64, a1: i32, a2: i32, a3: i32, a4: i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.3d.i32.trap", fn(i64, i32, i32, i32, i32) -> ());
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.nvvm.sust.b.3d.i32.zero`, which becomes `sust.b.3d.b32.zero`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_3d_i32_zero`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.3d.i32.zero", "sust.b.3d.b32.zero", "__nvvm_sust_b_3d_i32_zero"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_3d_i32_zero(a0: i64, a1: i32, a2: i32, a3: i32, a4: i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.3d.i32.zero", fn(i64, i32, i32, i32, i32) -> ());
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.nvvm.sust.b.3d.i64.clamp`, which becomes `sust.b.3d.b64.clamp`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_3d_i64_clamp`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.3d.i64.clamp", "sust.b.3d.b64.clamp", "__nvvm_sust_b_3d_i64_clamp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_3d_i64_clamp(a0: i64, a1: i32, a2: i32, a3: i32, a4: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.3d.i64.clamp", fn(i64, i32, i32, i32, i64) -> ());
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.nvvm.sust.b.3d.i64.trap`, which becomes `sust.b.3d.b64.trap`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_3d_i64_trap`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.3d.i64.trap", "sust.b.3d.b64.trap", "__nvvm_sust_b_3d_i64_trap"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_3d_i64_trap(a0: i64, a1: i32, a2: i32, a3: i32, a4: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.3d.i64.trap", fn(i64, i32, i32, i32, i64) -> ());
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.nvvm.sust.b.3d.i64.zero`, which becomes `sust.b.3d.b64.zero`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_3d_i64_zero`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.3d.i64.zero", "sust.b.3d.b64.zero", "__nvvm_sust_b_3d_i64_zero"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_3d_i64_zero(a0: i64, a1: i32, a2: i32, a3: i32, a4: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.3d.i64.zero", fn(i64, i32, i32, i32, i64) -> ());
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.nvvm.sust.b.3d.i8.clamp`, which becomes `sust.b.3d.b8.clamp`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_3d_i8_clamp`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.3d.i8.clamp", "sust.b.3d.b8.clamp", "__nvvm_sust_b_3d_i8_clamp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_3d_i8_clamp(a0: i64, a1: i32, a2: i32, a3: i32, a4: i16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.3d.i8.clamp", fn(i64, i32, i32, i32, i16) -> ());
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.nvvm.sust.b.3d.i8.trap`, which becomes `sust.b.3d.b8.trap`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_3d_i8_trap`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.3d.i8.trap", "sust.b.3d.b8.trap", "__nvvm_sust_b_3d_i8_trap"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_3d_i8_trap(a0: i64, a1: i32, a2: i32, a3: i32, a4: i16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.3d.i8.trap", fn(i64, i32, i32, i32, i16) -> ());
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.nvvm.sust.b.3d.i8.zero`, which becomes `sust.b.3d.b8.zero`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_3d_i8_zero`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.3d.i8.zero", "sust.b.3d.b8.zero", "__nvvm_sust_b_3d_i8_zero"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_3d_i8_zero(a0: i64, a1: i32, a2: i32, a3: i32, a4: i16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.3d.i8.zero", fn(i64, i32, i32, i32, i16) -> ());
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.nvvm.sust.b.3d.v2i16.clamp`, which becomes `sust.b.3d.v2.b16.clamp`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_3d_v2i16_clamp`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.3d.v2i16.clamp", "sust.b.3d.v2.b16.clamp", "__nvvm_sust_b_3d_v2i16_clamp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_3d_v2i16_clamp(a0: i64, a1: i32, a2: i32, a3: i32, a4: i16, a5: i16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.3d.v2i16.clamp", fn(i64, i32, i32, i32, i16, i16) -> ());
        intrinsic(a0, a1, a2, a3, a4, a5)
    }
}

/// `llvm.nvvm.sust.b.3d.v2i16.trap`, which becomes `sust.b.3d.v2.b16.trap`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_3d_v2i16_trap`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.3d.v2i16.trap", "sust.b.3d.v2.b16.trap", "__nvvm_sust_b_3d_v2i16_trap"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_3d_v2i16_trap(a0: i64, a1: i32, a2: i32, a3: i32, a4: i16, a5: i16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.3d.v2i16.trap", fn(i64, i32, i32, i32, i16, i16) -> ());
        intrinsic(a0, a1, a2, a3, a4, a5)
    }
}

/// `llvm.nvvm.sust.b.3d.v2i16.zero`, which becomes `sust.b.3d.v2.b16.zero`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_3d_v2i16_zero`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.3d.v2i16.zero", "sust.b.3d.v2.b16.zero", "__nvvm_sust_b_3d_v2i16_zero"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_3d_v2i16_zero(a0: i64, a1: i32, a2: i32, a3: i32, a4: i16, a5: i16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.3d.v2i16.zero", fn(i64, i32, i32, i32, i16, i16) -> ());
        intrinsic(a0, a1, a2, a3, a4, a5)
    }
}

/// `llvm.nvvm.sust.b.3d.v2i32.clamp`, which becomes `sust.b.3d.v2.b32.clamp`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_3d_v2i32_clamp`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.3d.v2i32.clamp", "sust.b.3d.v2.b32.clamp", "__nvvm_sust_b_3d_v2i32_clamp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_3d_v2i32_clamp(a0: i64, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.3d.v2i32.clamp", fn(i64, i32, i32, i32, i32, i32) -> ());
        intrinsic(a0, a1, a2, a3, a4, a5)
    }
}

/// `llvm.nvvm.sust.b.3d.v2i32.trap`, which becomes `sust.b.3d.v2.b32.trap`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_3d_v2i32_trap`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.3d.v2i32.trap", "sust.b.3d.v2.b32.trap", "__nvvm_sust_b_3d_v2i32_trap"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_3d_v2i32_trap(a0: i64, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.3d.v2i32.trap", fn(i64, i32, i32, i32, i32, i32) -> ());
        intrinsic(a0, a1, a2, a3, a4, a5)
    }
}

/// `llvm.nvvm.sust.b.3d.v2i32.zero`, which becomes `sust.b.3d.v2.b32.zero`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_3d_v2i32_zero`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.3d.v2i32.zero", "sust.b.3d.v2.b32.zero", "__nvvm_sust_b_3d_v2i32_zero"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_3d_v2i32_zero(a0: i64, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.3d.v2i32.zero", fn(i64, i32, i32, i32, i32, i32) -> ());
        intrinsic(a0, a1, a2, a3, a4, a5)
    }
}

/// `llvm.nvvm.sust.b.3d.v2i64.clamp`, which becomes `sust.b.3d.v2.b64.clamp`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_3d_v2i64_clamp`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.3d.v2i64.clamp", "sust.b.3d.v2.b64.clamp", "__nvvm_sust_b_3d_v2i64_clamp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_3d_v2i64_clamp(a0: i64, a1: i32, a2: i32, a3: i32, a4: i64, a5: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.3d.v2i64.clamp", fn(i64, i32, i32, i32, i64, i64) -> ());
        intrinsic(a0, a1, a2, a3, a4, a5)
    }
}

/// `llvm.nvvm.sust.b.3d.v2i64.trap`, which becomes `sust.b.3d.v2.b64.trap`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_3d_v2i64_trap`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.3d.v2i64.trap", "sust.b.3d.v2.b64.trap", "__nvvm_sust_b_3d_v2i64_trap"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_3d_v2i64_trap(a0: i64, a1: i32, a2: i32, a3: i32, a4: i64, a5: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.3d.v2i64.trap", fn(i64, i32, i32, i32, i64, i64) -> ());
        intrinsic(a0, a1, a2, a3, a4, a5)
    }
}

/// `llvm.nvvm.sust.b.3d.v2i64.zero`, which becomes `sust.b.3d.v2.b64.zero`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_3d_v2i64_zero`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.3d.v2i64.zero", "sust.b.3d.v2.b64.zero", "__nvvm_sust_b_3d_v2i64_zero"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_3d_v2i64_zero(a0: i64, a1: i32, a2: i32, a3: i32, a4: i64, a5: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.3d.v2i64.zero", fn(i64, i32, i32, i32, i64, i64) -> ());
        intrinsic(a0, a1, a2, a3, a4, a5)
    }
}

/// `llvm.nvvm.sust.b.3d.v2i8.clamp`, which becomes `sust.b.3d.v2.b8.clamp`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_3d_v2i8_clamp`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.3d.v2i8.clamp", "sust.b.3d.v2.b8.clamp", "__nvvm_sust_b_3d_v2i8_clamp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_3d_v2i8_clamp(a0: i64, a1: i32, a2: i32, a3: i32, a4: i16, a5: i16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.3d.v2i8.clamp", fn(i64, i32, i32, i32, i16, i16) -> ());
        intrinsic(a0, a1, a2, a3, a4, a5)
    }
}

/// `llvm.nvvm.sust.b.3d.v2i8.trap`, which becomes `sust.b.3d.v2.b8.trap`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_3d_v2i8_trap`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.3d.v2i8.trap", "sust.b.3d.v2.b8.trap", "__nvvm_sust_b_3d_v2i8_trap"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_3d_v2i8_trap(a0: i64, a1: i32, a2: i32, a3: i32, a4: i16, a5: i16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.3d.v2i8.trap", fn(i64, i32, i32, i32, i16, i16) -> ());
        intrinsic(a0, a1, a2, a3, a4, a5)
    }
}

/// `llvm.nvvm.sust.b.3d.v2i8.zero`, which becomes `sust.b.3d.v2.b8.zero`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_3d_v2i8_zero`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.3d.v2i8.zero", "sust.b.3d.v2.b8.zero", "__nvvm_sust_b_3d_v2i8_zero"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_3d_v2i8_zero(a0: i64, a1: i32, a2: i32, a3: i32, a4: i16, a5: i16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.3d.v2i8.zero", fn(i64, i32, i32, i32, i16, i16) -> ());
        intrinsic(a0, a1, a2, a3, a4, a5)
    }
}

/// `llvm.nvvm.sust.b.3d.v4i16.clamp`, which becomes `sust.b.3d.v4.b16.clamp`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_3d_v4i16_clamp`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.3d.v4i16.clamp", "sust.b.3d.v4.b16.clamp", "__nvvm_sust_b_3d_v4i16_clamp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_3d_v4i16_clamp(a0: i64, a1: i32, a2: i32, a3: i32, a4: i16, a5: i16, a6: i16, a7: i16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.3d.v4i16.clamp", fn(i64, i32, i32, i32, i16, i16, i16, i16) -> ());
        intrinsic(a0, a1, a2, a3, a4, a5, a6, a7)
    }
}

/// `llvm.nvvm.sust.b.3d.v4i16.trap`, which becomes `sust.b.3d.v4.b16.trap`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_3d_v4i16_trap`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.3d.v4i16.trap", "sust.b.3d.v4.b16.trap", "__nvvm_sust_b_3d_v4i16_trap"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_3d_v4i16_trap(a0: i64, a1: i32, a2: i32, a3: i32, a4: i16, a5: i16, a6: i16, a7: i16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.3d.v4i16.trap", fn(i64, i32, i32, i32, i16, i16, i16, i16) -> ());
        intrinsic(a0, a1, a2, a3, a4, a5, a6, a7)
    }
}

/// `llvm.nvvm.sust.b.3d.v4i16.zero`, which becomes `sust.b.3d.v4.b16.zero`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_3d_v4i16_zero`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.3d.v4i16.zero", "sust.b.3d.v4.b16.zero", "__nvvm_sust_b_3d_v4i16_zero"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_3d_v4i16_zero(a0: i64, a1: i32, a2: i32, a3: i32, a4: i16, a5: i16, a6: i16, a7: i16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.3d.v4i16.zero", fn(i64, i32, i32, i32, i16, i16, i16, i16) -> ());
        intrinsic(a0, a1, a2, a3, a4, a5, a6, a7)
    }
}

/// `llvm.nvvm.sust.b.3d.v4i32.clamp`, which becomes `sust.b.3d.v4.b32.clamp`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_3d_v4i32_clamp`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.3d.v4i32.clamp", "sust.b.3d.v4.b32.clamp", "__nvvm_sust_b_3d_v4i32_clamp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_3d_v4i32_clamp(a0: i64, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.3d.v4i32.clamp", fn(i64, i32, i32, i32, i32, i32, i32, i32) -> ());
        intrinsic(a0, a1, a2, a3, a4, a5, a6, a7)
    }
}

/// `llvm.nvvm.sust.b.3d.v4i32.trap`, which becomes `sust.b.3d.v4.b32.trap`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_3d_v4i32_trap`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.3d.v4i32.trap", "sust.b.3d.v4.b32.trap", "__nvvm_sust_b_3d_v4i32_trap"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_3d_v4i32_trap(a0: i64, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.3d.v4i32.trap", fn(i64, i32, i32, i32, i32, i32, i32, i32) -> ());
        intrinsic(a0, a1, a2, a3, a4, a5, a6, a7)
    }
}

/// `llvm.nvvm.sust.b.3d.v4i32.zero`, which becomes `sust.b.3d.v4.b32.zero`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_3d_v4i32_zero`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.3d.v4i32.zero", "sust.b.3d.v4.b32.zero", "__nvvm_sust_b_3d_v4i32_zero"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_3d_v4i32_zero(a0: i64, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.3d.v4i32.zero", fn(i64, i32, i32, i32, i32, i32, i32, i32) -> ());
        intrinsic(a0, a1, a2, a3, a4, a5, a6, a7)
    }
}

/// `llvm.nvvm.sust.b.3d.v4i8.clamp`, which becomes `sust.b.3d.v4.b8.clamp`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_3d_v4i8_clamp`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.3d.v4i8.clamp", "sust.b.3d.v4.b8.clamp", "__nvvm_sust_b_3d_v4i8_clamp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_3d_v4i8_clamp(a0: i64, a1: i32, a2: i32, a3: i32, a4: i16, a5: i16, a6: i16, a7: i16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.3d.v4i8.clamp", fn(i64, i32, i32, i32, i16, i16, i16, i16) -> ());
        intrinsic(a0, a1, a2, a3, a4, a5, a6, a7)
    }
}

/// `llvm.nvvm.sust.b.3d.v4i8.trap`, which becomes `sust.b.3d.v4.b8.trap`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_3d_v4i8_trap`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.3d.v4i8.trap", "sust.b.3d.v4.b8.trap", "__nvvm_sust_b_3d_v4i8_trap"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_3d_v4i8_trap(a0: i64, a1: i32, a2: i32, a3: i32, a4: i16, a5: i16, a6: i16, a7: i16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.3d.v4i8.trap", fn(i64, i32, i32, i32, i16, i16, i16, i16) -> ());
        intrinsic(a0, a1, a2, a3, a4, a5, a6, a7)
    }
}

/// `llvm.nvvm.sust.b.3d.v4i8.zero`, which becomes `sust.b.3d.v4.b8.zero`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_b_3d_v4i8_zero`
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.b.3d.v4i8.zero", "sust.b.3d.v4.b8.zero", "__nvvm_sust_b_3d_v4i8_zero"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_b_3d_v4i8_zero(a0: i64, a1: i32, a2: i32, a3: i32, a4: i16, a5: i16, a6: i16, a7: i16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.b.3d.v4i8.zero", fn(i64, i32, i32, i32, i16, i16, i16, i16) -> ());
        intrinsic(a0, a1, a2, a3, a4, a5, a6, a7)
    }
}

/// `llvm.nvvm.sust.p.1d.array.i32.trap`, which becomes `sust.p.a1d.b32.trap`. Needs `nightly`.
///
/// - The build must be for: `ptx41`
/// - In C: `__nvvm_sust_p_1d_array_i32_trap`
/// - Note: The first operand is the handle of a surface or a texture.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.p.1d.array.i32.trap", "sust.p.a1d.b32.trap", "__nvvm_sust_p_1d_array_i32_trap"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx41")))]
#[inline]
pub unsafe fn sust_p_1d_array_i32_trap(a0: i64, a1: i32, a2: i32, a3: i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.p.1d.array.i32.trap", fn(i64, i32, i32, i32) -> ());
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.nvvm.sust.p.1d.array.v2i32.trap`, which becomes `sust.p.a1d.v2.b32.trap`. Needs `nightly`.
///
/// - The build must be for: `ptx41`
/// - In C: `__nvvm_sust_p_1d_array_v2i32_trap`
/// - Note: The first operand is the handle of a surface or a texture.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.p.1d.array.v2i32.trap", "sust.p.a1d.v2.b32.trap", "__nvvm_sust_p_1d_array_v2i32_trap"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx41")))]
#[inline]
pub unsafe fn sust_p_1d_array_v2i32_trap(a0: i64, a1: i32, a2: i32, a3: i32, a4: i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.p.1d.array.v2i32.trap", fn(i64, i32, i32, i32, i32) -> ());
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.nvvm.sust.p.1d.array.v4i32.trap`, which becomes `sust.p.a1d.v4.b32.trap`. Needs `nightly`.
///
/// - The build must be for: `ptx41`
/// - In C: `__nvvm_sust_p_1d_array_v4i32_trap`
/// - Note: The first operand is the handle of a surface or a texture.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.p.1d.array.v4i32.trap", "sust.p.a1d.v4.b32.trap", "__nvvm_sust_p_1d_array_v4i32_trap"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx41")))]
#[inline]
pub unsafe fn sust_p_1d_array_v4i32_trap(a0: i64, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.p.1d.array.v4i32.trap", fn(i64, i32, i32, i32, i32, i32, i32) -> ());
        intrinsic(a0, a1, a2, a3, a4, a5, a6)
    }
}

/// `llvm.nvvm.sust.p.1d.i32.trap`, which becomes `sust.p.1d.b32.trap`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_p_1d_i32_trap`
/// - Note: The first operand is the handle of a surface or a texture.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.p.1d.i32.trap", "sust.p.1d.b32.trap", "__nvvm_sust_p_1d_i32_trap"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_p_1d_i32_trap(a0: i64, a1: i32, a2: i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.p.1d.i32.trap", fn(i64, i32, i32) -> ());
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.nvvm.sust.p.1d.v2i32.trap`, which becomes `sust.p.1d.v2.b32.trap`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_p_1d_v2i32_trap`
/// - Note: The first operand is the handle of a surface or a texture.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.p.1d.v2i32.trap", "sust.p.1d.v2.b32.trap", "__nvvm_sust_p_1d_v2i32_trap"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_p_1d_v2i32_trap(a0: i64, a1: i32, a2: i32, a3: i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.p.1d.v2i32.trap", fn(i64, i32, i32, i32) -> ());
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.nvvm.sust.p.1d.v4i32.trap`, which becomes `sust.p.1d.v4.b32.trap`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_p_1d_v4i32_trap`
/// - Note: The first operand is the handle of a surface or a texture.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.p.1d.v4i32.trap", "sust.p.1d.v4.b32.trap", "__nvvm_sust_p_1d_v4i32_trap"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_p_1d_v4i32_trap(a0: i64, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.p.1d.v4i32.trap", fn(i64, i32, i32, i32, i32, i32) -> ());
        intrinsic(a0, a1, a2, a3, a4, a5)
    }
}

/// `llvm.nvvm.sust.p.2d.array.i32.trap`, which becomes `sust.p.a2d.b32.trap`. Needs `nightly`.
///
/// - The build must be for: `ptx41`
/// - In C: `__nvvm_sust_p_2d_array_i32_trap`
/// - Note: The first operand is the handle of a surface or a texture.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.p.2d.array.i32.trap", "sust.p.a2d.b32.trap", "__nvvm_sust_p_2d_array_i32_trap"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx41")))]
#[inline]
pub unsafe fn sust_p_2d_array_i32_trap(a0: i64, a1: i32, a2: i32, a3: i32, a4: i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.p.2d.array.i32.trap", fn(i64, i32, i32, i32, i32) -> ());
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.nvvm.sust.p.2d.array.v2i32.trap`, which becomes `sust.p.a2d.v2.b32.trap`. Needs `nightly`.
///
/// - The build must be for: `ptx41`
/// - In C: `__nvvm_sust_p_2d_array_v2i32_trap`
/// - Note: The first operand is the handle of a surface or a texture.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.p.2d.array.v2i32.trap", "sust.p.a2d.v2.b32.trap", "__nvvm_sust_p_2d_array_v2i32_trap"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx41")))]
#[inline]
pub unsafe fn sust_p_2d_array_v2i32_trap(a0: i64, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.p.2d.array.v2i32.trap", fn(i64, i32, i32, i32, i32, i32) -> ());
        intrinsic(a0, a1, a2, a3, a4, a5)
    }
}

/// `llvm.nvvm.sust.p.2d.array.v4i32.trap`, which becomes `sust.p.a2d.v4.b32.trap`. Needs `nightly`.
///
/// - The build must be for: `ptx41`
/// - In C: `__nvvm_sust_p_2d_array_v4i32_trap`
/// - Note: The first operand is the handle of a surface or a texture.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.p.2d.array.v4i32.trap", "sust.p.a2d.v4.b32.trap", "__nvvm_sust_p_2d_array_v4i32_trap"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx41")))]
#[inline]
pub unsafe fn sust_p_2d_array_v4i32_trap(a0: i64, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.p.2d.array.v4i32.trap", fn(i64, i32, i32, i32, i32, i32, i32, i32) -> ());
        intrinsic(a0, a1, a2, a3, a4, a5, a6, a7)
    }
}

/// `llvm.nvvm.sust.p.2d.i32.trap`, which becomes `sust.p.2d.b32.trap`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_p_2d_i32_trap`
/// - Note: The first operand is the handle of a surface or a texture.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.p.2d.i32.trap", "sust.p.2d.b32.trap", "__nvvm_sust_p_2d_i32_trap"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_p_2d_i32_trap(a0: i64, a1: i32, a2: i32, a3: i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.p.2d.i32.trap", fn(i64, i32, i32, i32) -> ());
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.nvvm.sust.p.2d.v2i32.trap`, which becomes `sust.p.2d.v2.b32.trap`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_p_2d_v2i32_trap`
/// - Note: The first operand is the handle of a surface or a texture.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.p.2d.v2i32.trap", "sust.p.2d.v2.b32.trap", "__nvvm_sust_p_2d_v2i32_trap"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_p_2d_v2i32_trap(a0: i64, a1: i32, a2: i32, a3: i32, a4: i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.p.2d.v2i32.trap", fn(i64, i32, i32, i32, i32) -> ());
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.nvvm.sust.p.2d.v4i32.trap`, which becomes `sust.p.2d.v4.b32.trap`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_p_2d_v4i32_trap`
/// - Note: The first operand is the handle of a surface or a texture.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.p.2d.v4i32.trap", "sust.p.2d.v4.b32.trap", "__nvvm_sust_p_2d_v4i32_trap"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_p_2d_v4i32_trap(a0: i64, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.p.2d.v4i32.trap", fn(i64, i32, i32, i32, i32, i32, i32) -> ());
        intrinsic(a0, a1, a2, a3, a4, a5, a6)
    }
}

/// `llvm.nvvm.sust.p.3d.i32.trap`, which becomes `sust.p.3d.b32.trap`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_p_3d_i32_trap`
/// - Note: The first operand is the handle of a surface or a texture.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.p.3d.i32.trap", "sust.p.3d.b32.trap", "__nvvm_sust_p_3d_i32_trap"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_p_3d_i32_trap(a0: i64, a1: i32, a2: i32, a3: i32, a4: i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.p.3d.i32.trap", fn(i64, i32, i32, i32, i32) -> ());
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.nvvm.sust.p.3d.v2i32.trap`, which becomes `sust.p.3d.v2.b32.trap`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_p_3d_v2i32_trap`
/// - Note: The first operand is the handle of a surface or a texture.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.p.3d.v2i32.trap", "sust.p.3d.v2.b32.trap", "__nvvm_sust_p_3d_v2i32_trap"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_p_3d_v2i32_trap(a0: i64, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.p.3d.v2i32.trap", fn(i64, i32, i32, i32, i32, i32) -> ());
        intrinsic(a0, a1, a2, a3, a4, a5)
    }
}

/// `llvm.nvvm.sust.p.3d.v4i32.trap`, which becomes `sust.p.3d.v4.b32.trap`. Needs `nightly`.
///
/// - In C: `__nvvm_sust_p_3d_v4i32_trap`
/// - Note: The first operand is the handle of a surface or a texture.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.sust.p.3d.v4i32.trap", "sust.p.3d.v4.b32.trap", "__nvvm_sust_p_3d_v4i32_trap"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sust_p_3d_v4i32_trap(a0: i64, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.sust.p.3d.v4i32.trap", fn(i64, i32, i32, i32, i32, i32, i32, i32) -> ());
        intrinsic(a0, a1, a2, a3, a4, a5, a6, a7)
    }
}
