// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

use crate::support::prelude::*;

/// `llvm.nvvm.suld.1d.array.i16.clamp`, which becomes `suld.b.a1d.b16.clamp`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.1d.array.i16.clamp", "suld.b.a1d.b16.clamp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_1d_array_i16_clamp(a0: i64, a1: i32, a2: i32) -> i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.suld.1d.array.i16.clamp", fn(i64, i32, i32) -> i16);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.nvvm.suld.1d.array.i16.trap`, which becomes `suld.b.a1d.b16.trap`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.1d.array.i16.trap", "suld.b.a1d.b16.trap"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_1d_array_i16_trap(a0: i64, a1: i32, a2: i32) -> i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.suld.1d.array.i16.trap", fn(i64, i32, i32) -> i16);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.nvvm.suld.1d.array.i16.zero`, which becomes `suld.b.a1d.b16.zero`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.1d.array.i16.zero", "suld.b.a1d.b16.zero"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_1d_array_i16_zero(a0: i64, a1: i32, a2: i32) -> i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.suld.1d.array.i16.zero", fn(i64, i32, i32) -> i16);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.nvvm.suld.1d.array.i32.clamp`, which becomes `suld.b.a1d.b32.clamp`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.1d.array.i32.clamp", "suld.b.a1d.b32.clamp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_1d_array_i32_clamp(a0: i64, a1: i32, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.suld.1d.array.i32.clamp", fn(i64, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.nvvm.suld.1d.array.i32.trap`, which becomes `suld.b.a1d.b32.trap`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.1d.array.i32.trap", "suld.b.a1d.b32.trap"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_1d_array_i32_trap(a0: i64, a1: i32, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.suld.1d.array.i32.trap", fn(i64, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.nvvm.suld.1d.array.i32.zero`, which becomes `suld.b.a1d.b32.zero`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.1d.array.i32.zero", "suld.b.a1d.b32.zero"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_1d_array_i32_zero(a0: i64, a1: i32, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.suld.1d.array.i32.zero", fn(i64, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.nvvm.suld.1d.array.i64.clamp`, which becomes `suld.b.a1d.b64.clamp`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.1d.array.i64.clamp", "suld.b.a1d.b64.clamp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_1d_array_i64_clamp(a0: i64, a1: i32, a2: i32) -> i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.suld.1d.array.i64.clamp", fn(i64, i32, i32) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.nvvm.suld.1d.array.i64.trap`, which becomes `suld.b.a1d.b64.trap`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.1d.array.i64.trap", "suld.b.a1d.b64.trap"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_1d_array_i64_trap(a0: i64, a1: i32, a2: i32) -> i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.suld.1d.array.i64.trap", fn(i64, i32, i32) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.nvvm.suld.1d.array.i64.zero`, which becomes `suld.b.a1d.b64.zero`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.1d.array.i64.zero", "suld.b.a1d.b64.zero"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_1d_array_i64_zero(a0: i64, a1: i32, a2: i32) -> i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.suld.1d.array.i64.zero", fn(i64, i32, i32) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.nvvm.suld.1d.array.i8.clamp`, which becomes `suld.b.a1d.b8.clamp`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.1d.array.i8.clamp", "suld.b.a1d.b8.clamp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_1d_array_i8_clamp(a0: i64, a1: i32, a2: i32) -> i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.suld.1d.array.i8.clamp", fn(i64, i32, i32) -> i16);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.nvvm.suld.1d.array.i8.trap`, which becomes `suld.b.a1d.b8.trap`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.1d.array.i8.trap", "suld.b.a1d.b8.trap"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_1d_array_i8_trap(a0: i64, a1: i32, a2: i32) -> i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.suld.1d.array.i8.trap", fn(i64, i32, i32) -> i16);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.nvvm.suld.1d.array.i8.zero`, which becomes `suld.b.a1d.b8.zero`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.1d.array.i8.zero", "suld.b.a1d.b8.zero"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_1d_array_i8_zero(a0: i64, a1: i32, a2: i32) -> i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.suld.1d.array.i8.zero", fn(i64, i32, i32) -> i16);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.nvvm.suld.1d.array.v2i16.clamp`, which becomes `suld.b.a1d.v2.b16.clamp`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.1d.array.v2i16.clamp", "suld.b.a1d.v2.b16.clamp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_1d_array_v2i16_clamp(a0: i64, a1: i32, a2: i32) -> (i16, i16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i16, i16);
        link!("llvm.nvvm.suld.1d.array.v2i16.clamp", fn(i64, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2);
        (r.0, r.1)
    }
}

/// `llvm.nvvm.suld.1d.array.v2i16.trap`, which becomes `suld.b.a1d.v2.b16.trap`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.1d.array.v2i16.trap", "suld.b.a1d.v2.b16.trap"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_1d_array_v2i16_trap(a0: i64, a1: i32, a2: i32) -> (i16, i16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i16, i16);
        link!("llvm.nvvm.suld.1d.array.v2i16.trap", fn(i64, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2);
        (r.0, r.1)
    }
}

/// `llvm.nvvm.suld.1d.array.v2i16.zero`, which becomes `suld.b.a1d.v2.b16.zero`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.1d.array.v2i16.zero", "suld.b.a1d.v2.b16.zero"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_1d_array_v2i16_zero(a0: i64, a1: i32, a2: i32) -> (i16, i16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i16, i16);
        link!("llvm.nvvm.suld.1d.array.v2i16.zero", fn(i64, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2);
        (r.0, r.1)
    }
}

/// `llvm.nvvm.suld.1d.array.v2i32.clamp`, which becomes `suld.b.a1d.v2.b32.clamp`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.1d.array.v2i32.clamp", "suld.b.a1d.v2.b32.clamp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_1d_array_v2i32_clamp(a0: i64, a1: i32, a2: i32) -> (i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.nvvm.suld.1d.array.v2i32.clamp", fn(i64, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2);
        (r.0, r.1)
    }
}

/// `llvm.nvvm.suld.1d.array.v2i32.trap`, which becomes `suld.b.a1d.v2.b32.trap`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.1d.array.v2i32.trap", "suld.b.a1d.v2.b32.trap"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_1d_array_v2i32_trap(a0: i64, a1: i32, a2: i32) -> (i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.nvvm.suld.1d.array.v2i32.trap", fn(i64, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2);
        (r.0, r.1)
    }
}

/// `llvm.nvvm.suld.1d.array.v2i32.zero`, which becomes `suld.b.a1d.v2.b32.zero`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.1d.array.v2i32.zero", "suld.b.a1d.v2.b32.zero"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_1d_array_v2i32_zero(a0: i64, a1: i32, a2: i32) -> (i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.nvvm.suld.1d.array.v2i32.zero", fn(i64, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2);
        (r.0, r.1)
    }
}

/// `llvm.nvvm.suld.1d.array.v2i64.clamp`, which becomes `suld.b.a1d.v2.b64.clamp`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.1d.array.v2i64.clamp", "suld.b.a1d.v2.b64.clamp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_1d_array_v2i64_clamp(a0: i64, a1: i32, a2: i32) -> (i64, i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i64, i64);
        link!("llvm.nvvm.suld.1d.array.v2i64.clamp", fn(i64, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2);
        (r.0, r.1)
    }
}

/// `llvm.nvvm.suld.1d.array.v2i64.trap`, which becomes `suld.b.a1d.v2.b64.trap`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.1d.array.v2i64.trap", "suld.b.a1d.v2.b64.trap"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_1d_array_v2i64_trap(a0: i64, a1: i32, a2: i32) -> (i64, i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i64, i64);
        link!("llvm.nvvm.suld.1d.array.v2i64.trap", fn(i64, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2);
        (r.0, r.1)
    }
}

/// `llvm.nvvm.suld.1d.array.v2i64.zero`, which becomes `suld.b.a1d.v2.b64.zero`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.1d.array.v2i64.zero", "suld.b.a1d.v2.b64.zero"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_1d_array_v2i64_zero(a0: i64, a1: i32, a2: i32) -> (i64, i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i64, i64);
        link!("llvm.nvvm.suld.1d.array.v2i64.zero", fn(i64, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2);
        (r.0, r.1)
    }
}

/// `llvm.nvvm.suld.1d.array.v2i8.clamp`, which becomes `suld.b.a1d.v2.b8.clamp`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.1d.array.v2i8.clamp", "suld.b.a1d.v2.b8.clamp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_1d_array_v2i8_clamp(a0: i64, a1: i32, a2: i32) -> (i16, i16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i16, i16);
        link!("llvm.nvvm.suld.1d.array.v2i8.clamp", fn(i64, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2);
        (r.0, r.1)
    }
}

/// `llvm.nvvm.suld.1d.array.v2i8.trap`, which becomes `suld.b.a1d.v2.b8.trap`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.1d.array.v2i8.trap", "suld.b.a1d.v2.b8.trap"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_1d_array_v2i8_trap(a0: i64, a1: i32, a2: i32) -> (i16, i16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i16, i16);
        link!("llvm.nvvm.suld.1d.array.v2i8.trap", fn(i64, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2);
        (r.0, r.1)
    }
}

/// `llvm.nvvm.suld.1d.array.v2i8.zero`, which becomes `suld.b.a1d.v2.b8.zero`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.1d.array.v2i8.zero", "suld.b.a1d.v2.b8.zero"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_1d_array_v2i8_zero(a0: i64, a1: i32, a2: i32) -> (i16, i16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i16, i16);
        link!("llvm.nvvm.suld.1d.array.v2i8.zero", fn(i64, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2);
        (r.0, r.1)
    }
}

/// `llvm.nvvm.suld.1d.array.v4i16.clamp`, which becomes `suld.b.a1d.v4.b16.clamp`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.1d.array.v4i16.clamp", "suld.b.a1d.v4.b16.clamp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_1d_array_v4i16_clamp(a0: i64, a1: i32, a2: i32) -> (i16, i16, i16, i16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i16, i16, i16, i16);
        link!("llvm.nvvm.suld.1d.array.v4i16.clamp", fn(i64, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.suld.1d.array.v4i16.trap`, which becomes `suld.b.a1d.v4.b16.trap`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.1d.array.v4i16.trap", "suld.b.a1d.v4.b16.trap"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_1d_array_v4i16_trap(a0: i64, a1: i32, a2: i32) -> (i16, i16, i16, i16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i16, i16, i16, i16);
        link!("llvm.nvvm.suld.1d.array.v4i16.trap", fn(i64, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.suld.1d.array.v4i16.zero`, which becomes `suld.b.a1d.v4.b16.zero`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.1d.array.v4i16.zero", "suld.b.a1d.v4.b16.zero"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_1d_array_v4i16_zero(a0: i64, a1: i32, a2: i32) -> (i16, i16, i16, i16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i16, i16, i16, i16);
        link!("llvm.nvvm.suld.1d.array.v4i16.zero", fn(i64, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.suld.1d.array.v4i32.clamp`, which becomes `suld.b.a1d.v4.b32.clamp`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.1d.array.v4i32.clamp", "suld.b.a1d.v4.b32.clamp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_1d_array_v4i32_clamp(a0: i64, a1: i32, a2: i32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.suld.1d.array.v4i32.clamp", fn(i64, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.suld.1d.array.v4i32.trap`, which becomes `suld.b.a1d.v4.b32.trap`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.1d.array.v4i32.trap", "suld.b.a1d.v4.b32.trap"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_1d_array_v4i32_trap(a0: i64, a1: i32, a2: i32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.suld.1d.array.v4i32.trap", fn(i64, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.suld.1d.array.v4i32.zero`, which becomes `suld.b.a1d.v4.b32.zero`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.1d.array.v4i32.zero", "suld.b.a1d.v4.b32.zero"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_1d_array_v4i32_zero(a0: i64, a1: i32, a2: i32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.suld.1d.array.v4i32.zero", fn(i64, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.suld.1d.array.v4i8.clamp`, which becomes `suld.b.a1d.v4.b8.clamp`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.1d.array.v4i8.clamp", "suld.b.a1d.v4.b8.clamp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_1d_array_v4i8_clamp(a0: i64, a1: i32, a2: i32) -> (i16, i16, i16, i16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i16, i16, i16, i16);
        link!("llvm.nvvm.suld.1d.array.v4i8.clamp", fn(i64, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.suld.1d.array.v4i8.trap`, which becomes `suld.b.a1d.v4.b8.trap`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.1d.array.v4i8.trap", "suld.b.a1d.v4.b8.trap"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_1d_array_v4i8_trap(a0: i64, a1: i32, a2: i32) -> (i16, i16, i16, i16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i16, i16, i16, i16);
        link!("llvm.nvvm.suld.1d.array.v4i8.trap", fn(i64, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.suld.1d.array.v4i8.zero`, which becomes `suld.b.a1d.v4.b8.zero`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.1d.array.v4i8.zero", "suld.b.a1d.v4.b8.zero"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_1d_array_v4i8_zero(a0: i64, a1: i32, a2: i32) -> (i16, i16, i16, i16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i16, i16, i16, i16);
        link!("llvm.nvvm.suld.1d.array.v4i8.zero", fn(i64, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.suld.1d.i16.clamp`, which becomes `suld.b.1d.b16.clamp`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.1d.i16.clamp", "suld.b.1d.b16.clamp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_1d_i16_clamp(a0: i64, a1: i32) -> i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.suld.1d.i16.clamp", fn(i64, i32) -> i16);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.suld.1d.i16.trap`, which becomes `suld.b.1d.b16.trap`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.1d.i16.trap", "suld.b.1d.b16.trap"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_1d_i16_trap(a0: i64, a1: i32) -> i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.suld.1d.i16.trap", fn(i64, i32) -> i16);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.suld.1d.i16.zero`, which becomes `suld.b.1d.b16.zero`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.1d.i16.zero", "suld.b.1d.b16.zero"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_1d_i16_zero(a0: i64, a1: i32) -> i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.suld.1d.i16.zero", fn(i64, i32) -> i16);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.suld.1d.i32.clamp`, which becomes `suld.b.1d.b32.clamp`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.1d.i32.clamp", "suld.b.1d.b32.clamp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_1d_i32_clamp(a0: i64, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.suld.1d.i32.clamp", fn(i64, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.suld.1d.i32.trap`, which becomes `suld.b.1d.b32.trap`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.1d.i32.trap", "suld.b.1d.b32.trap"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_1d_i32_trap(a0: i64, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.suld.1d.i32.trap", fn(i64, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.suld.1d.i32.zero`, which becomes `suld.b.1d.b32.zero`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.1d.i32.zero", "suld.b.1d.b32.zero"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_1d_i32_zero(a0: i64, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.suld.1d.i32.zero", fn(i64, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.suld.1d.i64.clamp`, which becomes `suld.b.1d.b64.clamp`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.1d.i64.clamp", "suld.b.1d.b64.clamp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_1d_i64_clamp(a0: i64, a1: i32) -> i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.suld.1d.i64.clamp", fn(i64, i32) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.suld.1d.i64.trap`, which becomes `suld.b.1d.b64.trap`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.1d.i64.trap", "suld.b.1d.b64.trap"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_1d_i64_trap(a0: i64, a1: i32) -> i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.suld.1d.i64.trap", fn(i64, i32) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.suld.1d.i64.zero`, which becomes `suld.b.1d.b64.zero`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.1d.i64.zero", "suld.b.1d.b64.zero"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_1d_i64_zero(a0: i64, a1: i32) -> i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.suld.1d.i64.zero", fn(i64, i32) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.suld.1d.i8.clamp`, which becomes `suld.b.1d.b8.clamp`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.1d.i8.clamp", "suld.b.1d.b8.clamp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_1d_i8_clamp(a0: i64, a1: i32) -> i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.suld.1d.i8.clamp", fn(i64, i32) -> i16);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.suld.1d.i8.trap`, which becomes `suld.b.1d.b8.trap`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.1d.i8.trap", "suld.b.1d.b8.trap"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_1d_i8_trap(a0: i64, a1: i32) -> i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.suld.1d.i8.trap", fn(i64, i32) -> i16);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.suld.1d.i8.zero`, which becomes `suld.b.1d.b8.zero`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.1d.i8.zero", "suld.b.1d.b8.zero"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_1d_i8_zero(a0: i64, a1: i32) -> i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.suld.1d.i8.zero", fn(i64, i32) -> i16);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.suld.1d.v2i16.clamp`, which becomes `suld.b.1d.v2.b16.clamp`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.1d.v2i16.clamp", "suld.b.1d.v2.b16.clamp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_1d_v2i16_clamp(a0: i64, a1: i32) -> (i16, i16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i16, i16);
        link!("llvm.nvvm.suld.1d.v2i16.clamp", fn(i64, i32) -> Results);
        let r = intrinsic(a0, a1);
        (r.0, r.1)
    }
}

/// `llvm.nvvm.suld.1d.v2i16.trap`, which becomes `suld.b.1d.v2.b16.trap`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.1d.v2i16.trap", "suld.b.1d.v2.b16.trap"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_1d_v2i16_trap(a0: i64, a1: i32) -> (i16, i16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i16, i16);
        link!("llvm.nvvm.suld.1d.v2i16.trap", fn(i64, i32) -> Results);
        let r = intrinsic(a0, a1);
        (r.0, r.1)
    }
}

/// `llvm.nvvm.suld.1d.v2i16.zero`, which becomes `suld.b.1d.v2.b16.zero`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.1d.v2i16.zero", "suld.b.1d.v2.b16.zero"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_1d_v2i16_zero(a0: i64, a1: i32) -> (i16, i16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i16, i16);
        link!("llvm.nvvm.suld.1d.v2i16.zero", fn(i64, i32) -> Results);
        let r = intrinsic(a0, a1);
        (r.0, r.1)
    }
}

/// `llvm.nvvm.suld.1d.v2i32.clamp`, which becomes `suld.b.1d.v2.b32.clamp`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.1d.v2i32.clamp", "suld.b.1d.v2.b32.clamp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_1d_v2i32_clamp(a0: i64, a1: i32) -> (i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.nvvm.suld.1d.v2i32.clamp", fn(i64, i32) -> Results);
        let r = intrinsic(a0, a1);
        (r.0, r.1)
    }
}

/// `llvm.nvvm.suld.1d.v2i32.trap`, which becomes `suld.b.1d.v2.b32.trap`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.1d.v2i32.trap", "suld.b.1d.v2.b32.trap"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_1d_v2i32_trap(a0: i64, a1: i32) -> (i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.nvvm.suld.1d.v2i32.trap", fn(i64, i32) -> Results);
        let r = intrinsic(a0, a1);
        (r.0, r.1)
    }
}

/// `llvm.nvvm.suld.1d.v2i32.zero`, which becomes `suld.b.1d.v2.b32.zero`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.1d.v2i32.zero", "suld.b.1d.v2.b32.zero"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_1d_v2i32_zero(a0: i64, a1: i32) -> (i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.nvvm.suld.1d.v2i32.zero", fn(i64, i32) -> Results);
        let r = intrinsic(a0, a1);
        (r.0, r.1)
    }
}

/// `llvm.nvvm.suld.1d.v2i64.clamp`, which becomes `suld.b.1d.v2.b64.clamp`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.1d.v2i64.clamp", "suld.b.1d.v2.b64.clamp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_1d_v2i64_clamp(a0: i64, a1: i32) -> (i64, i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i64, i64);
        link!("llvm.nvvm.suld.1d.v2i64.clamp", fn(i64, i32) -> Results);
        let r = intrinsic(a0, a1);
        (r.0, r.1)
    }
}

/// `llvm.nvvm.suld.1d.v2i64.trap`, which becomes `suld.b.1d.v2.b64.trap`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.1d.v2i64.trap", "suld.b.1d.v2.b64.trap"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_1d_v2i64_trap(a0: i64, a1: i32) -> (i64, i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i64, i64);
        link!("llvm.nvvm.suld.1d.v2i64.trap", fn(i64, i32) -> Results);
        let r = intrinsic(a0, a1);
        (r.0, r.1)
    }
}

/// `llvm.nvvm.suld.1d.v2i64.zero`, which becomes `suld.b.1d.v2.b64.zero`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.1d.v2i64.zero", "suld.b.1d.v2.b64.zero"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_1d_v2i64_zero(a0: i64, a1: i32) -> (i64, i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i64, i64);
        link!("llvm.nvvm.suld.1d.v2i64.zero", fn(i64, i32) -> Results);
        let r = intrinsic(a0, a1);
        (r.0, r.1)
    }
}

/// `llvm.nvvm.suld.1d.v2i8.clamp`, which becomes `suld.b.1d.v2.b8.clamp`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.1d.v2i8.clamp", "suld.b.1d.v2.b8.clamp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_1d_v2i8_clamp(a0: i64, a1: i32) -> (i16, i16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i16, i16);
        link!("llvm.nvvm.suld.1d.v2i8.clamp", fn(i64, i32) -> Results);
        let r = intrinsic(a0, a1);
        (r.0, r.1)
    }
}

/// `llvm.nvvm.suld.1d.v2i8.trap`, which becomes `suld.b.1d.v2.b8.trap`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.1d.v2i8.trap", "suld.b.1d.v2.b8.trap"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_1d_v2i8_trap(a0: i64, a1: i32) -> (i16, i16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i16, i16);
        link!("llvm.nvvm.suld.1d.v2i8.trap", fn(i64, i32) -> Results);
        let r = intrinsic(a0, a1);
        (r.0, r.1)
    }
}

/// `llvm.nvvm.suld.1d.v2i8.zero`, which becomes `suld.b.1d.v2.b8.zero`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.1d.v2i8.zero", "suld.b.1d.v2.b8.zero"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_1d_v2i8_zero(a0: i64, a1: i32) -> (i16, i16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i16, i16);
        link!("llvm.nvvm.suld.1d.v2i8.zero", fn(i64, i32) -> Results);
        let r = intrinsic(a0, a1);
        (r.0, r.1)
    }
}

/// `llvm.nvvm.suld.1d.v4i16.clamp`, which becomes `suld.b.1d.v4.b16.clamp`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.1d.v4i16.clamp", "suld.b.1d.v4.b16.clamp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_1d_v4i16_clamp(a0: i64, a1: i32) -> (i16, i16, i16, i16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i16, i16, i16, i16);
        link!("llvm.nvvm.suld.1d.v4i16.clamp", fn(i64, i32) -> Results);
        let r = intrinsic(a0, a1);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.suld.1d.v4i16.trap`, which becomes `suld.b.1d.v4.b16.trap`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.1d.v4i16.trap", "suld.b.1d.v4.b16.trap"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_1d_v4i16_trap(a0: i64, a1: i32) -> (i16, i16, i16, i16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i16, i16, i16, i16);
        link!("llvm.nvvm.suld.1d.v4i16.trap", fn(i64, i32) -> Results);
        let r = intrinsic(a0, a1);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.suld.1d.v4i16.zero`, which becomes `suld.b.1d.v4.b16.zero`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.1d.v4i16.zero", "suld.b.1d.v4.b16.zero"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_1d_v4i16_zero(a0: i64, a1: i32) -> (i16, i16, i16, i16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i16, i16, i16, i16);
        link!("llvm.nvvm.suld.1d.v4i16.zero", fn(i64, i32) -> Results);
        let r = intrinsic(a0, a1);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.suld.1d.v4i32.clamp`, which becomes `suld.b.1d.v4.b32.clamp`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.1d.v4i32.clamp", "suld.b.1d.v4.b32.clamp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_1d_v4i32_clamp(a0: i64, a1: i32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.suld.1d.v4i32.clamp", fn(i64, i32) -> Results);
        let r = intrinsic(a0, a1);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.suld.1d.v4i32.trap`, which becomes `suld.b.1d.v4.b32.trap`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.1d.v4i32.trap", "suld.b.1d.v4.b32.trap"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_1d_v4i32_trap(a0: i64, a1: i32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.suld.1d.v4i32.trap", fn(i64, i32) -> Results);
        let r = intrinsic(a0, a1);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.suld.1d.v4i32.zero`, which becomes `suld.b.1d.v4.b32.zero`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.1d.v4i32.zero", "suld.b.1d.v4.b32.zero"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_1d_v4i32_zero(a0: i64, a1: i32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.suld.1d.v4i32.zero", fn(i64, i32) -> Results);
        let r = intrinsic(a0, a1);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.suld.1d.v4i8.clamp`, which becomes `suld.b.1d.v4.b8.clamp`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.1d.v4i8.clamp", "suld.b.1d.v4.b8.clamp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_1d_v4i8_clamp(a0: i64, a1: i32) -> (i16, i16, i16, i16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i16, i16, i16, i16);
        link!("llvm.nvvm.suld.1d.v4i8.clamp", fn(i64, i32) -> Results);
        let r = intrinsic(a0, a1);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.suld.1d.v4i8.trap`, which becomes `suld.b.1d.v4.b8.trap`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.1d.v4i8.trap", "suld.b.1d.v4.b8.trap"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_1d_v4i8_trap(a0: i64, a1: i32) -> (i16, i16, i16, i16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i16, i16, i16, i16);
        link!("llvm.nvvm.suld.1d.v4i8.trap", fn(i64, i32) -> Results);
        let r = intrinsic(a0, a1);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.suld.1d.v4i8.zero`, which becomes `suld.b.1d.v4.b8.zero`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.1d.v4i8.zero", "suld.b.1d.v4.b8.zero"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_1d_v4i8_zero(a0: i64, a1: i32) -> (i16, i16, i16, i16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i16, i16, i16, i16);
        link!("llvm.nvvm.suld.1d.v4i8.zero", fn(i64, i32) -> Results);
        let r = intrinsic(a0, a1);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.suld.2d.array.i16.clamp`, which becomes `suld.b.a2d.b16.clamp`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.2d.array.i16.clamp", "suld.b.a2d.b16.clamp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_2d_array_i16_clamp(a0: i64, a1: i32, a2: i32, a3: i32) -> i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.suld.2d.array.i16.clamp", fn(i64, i32, i32, i32) -> i16);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.nvvm.suld.2d.array.i16.trap`, which becomes `suld.b.a2d.b16.trap`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.2d.array.i16.trap", "suld.b.a2d.b16.trap"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_2d_array_i16_trap(a0: i64, a1: i32, a2: i32, a3: i32) -> i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.suld.2d.array.i16.trap", fn(i64, i32, i32, i32) -> i16);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.nvvm.suld.2d.array.i16.zero`, which becomes `suld.b.a2d.b16.zero`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.2d.array.i16.zero", "suld.b.a2d.b16.zero"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_2d_array_i16_zero(a0: i64, a1: i32, a2: i32, a3: i32) -> i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.suld.2d.array.i16.zero", fn(i64, i32, i32, i32) -> i16);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.nvvm.suld.2d.array.i32.clamp`, which becomes `suld.b.a2d.b32.clamp`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.2d.array.i32.clamp", "suld.b.a2d.b32.clamp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_2d_array_i32_clamp(a0: i64, a1: i32, a2: i32, a3: i32) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.suld.2d.array.i32.clamp", fn(i64, i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.nvvm.suld.2d.array.i32.trap`, which becomes `suld.b.a2d.b32.trap`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.2d.array.i32.trap", "suld.b.a2d.b32.trap"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_2d_array_i32_trap(a0: i64, a1: i32, a2: i32, a3: i32) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.suld.2d.array.i32.trap", fn(i64, i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.nvvm.suld.2d.array.i32.zero`, which becomes `suld.b.a2d.b32.zero`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.2d.array.i32.zero", "suld.b.a2d.b32.zero"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_2d_array_i32_zero(a0: i64, a1: i32, a2: i32, a3: i32) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.suld.2d.array.i32.zero", fn(i64, i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.nvvm.suld.2d.array.i64.clamp`, which becomes `suld.b.a2d.b64.clamp`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.2d.array.i64.clamp", "suld.b.a2d.b64.clamp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_2d_array_i64_clamp(a0: i64, a1: i32, a2: i32, a3: i32) -> i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.suld.2d.array.i64.clamp", fn(i64, i32, i32, i32) -> i64);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.nvvm.suld.2d.array.i64.trap`, which becomes `suld.b.a2d.b64.trap`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.2d.array.i64.trap", "suld.b.a2d.b64.trap"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_2d_array_i64_trap(a0: i64, a1: i32, a2: i32, a3: i32) -> i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.suld.2d.array.i64.trap", fn(i64, i32, i32, i32) -> i64);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.nvvm.suld.2d.array.i64.zero`, which becomes `suld.b.a2d.b64.zero`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.2d.array.i64.zero", "suld.b.a2d.b64.zero"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_2d_array_i64_zero(a0: i64, a1: i32, a2: i32, a3: i32) -> i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.suld.2d.array.i64.zero", fn(i64, i32, i32, i32) -> i64);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.nvvm.suld.2d.array.i8.clamp`, which becomes `suld.b.a2d.b8.clamp`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.2d.array.i8.clamp", "suld.b.a2d.b8.clamp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_2d_array_i8_clamp(a0: i64, a1: i32, a2: i32, a3: i32) -> i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.suld.2d.array.i8.clamp", fn(i64, i32, i32, i32) -> i16);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.nvvm.suld.2d.array.i8.trap`, which becomes `suld.b.a2d.b8.trap`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.2d.array.i8.trap", "suld.b.a2d.b8.trap"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_2d_array_i8_trap(a0: i64, a1: i32, a2: i32, a3: i32) -> i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.suld.2d.array.i8.trap", fn(i64, i32, i32, i32) -> i16);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.nvvm.suld.2d.array.i8.zero`, which becomes `suld.b.a2d.b8.zero`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.2d.array.i8.zero", "suld.b.a2d.b8.zero"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_2d_array_i8_zero(a0: i64, a1: i32, a2: i32, a3: i32) -> i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.suld.2d.array.i8.zero", fn(i64, i32, i32, i32) -> i16);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.nvvm.suld.2d.array.v2i16.clamp`, which becomes `suld.b.a2d.v2.b16.clamp`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.2d.array.v2i16.clamp", "suld.b.a2d.v2.b16.clamp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_2d_array_v2i16_clamp(a0: i64, a1: i32, a2: i32, a3: i32) -> (i16, i16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i16, i16);
        link!("llvm.nvvm.suld.2d.array.v2i16.clamp", fn(i64, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3);
        (r.0, r.1)
    }
}

/// `llvm.nvvm.suld.2d.array.v2i16.trap`, which becomes `suld.b.a2d.v2.b16.trap`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.2d.array.v2i16.trap", "suld.b.a2d.v2.b16.trap"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_2d_array_v2i16_trap(a0: i64, a1: i32, a2: i32, a3: i32) -> (i16, i16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i16, i16);
        link!("llvm.nvvm.suld.2d.array.v2i16.trap", fn(i64, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3);
        (r.0, r.1)
    }
}

/// `llvm.nvvm.suld.2d.array.v2i16.zero`, which becomes `suld.b.a2d.v2.b16.zero`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.2d.array.v2i16.zero", "suld.b.a2d.v2.b16.zero"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_2d_array_v2i16_zero(a0: i64, a1: i32, a2: i32, a3: i32) -> (i16, i16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i16, i16);
        link!("llvm.nvvm.suld.2d.array.v2i16.zero", fn(i64, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3);
        (r.0, r.1)
    }
}

/// `llvm.nvvm.suld.2d.array.v2i32.clamp`, which becomes `suld.b.a2d.v2.b32.clamp`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.2d.array.v2i32.clamp", "suld.b.a2d.v2.b32.clamp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_2d_array_v2i32_clamp(a0: i64, a1: i32, a2: i32, a3: i32) -> (i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.nvvm.suld.2d.array.v2i32.clamp", fn(i64, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3);
        (r.0, r.1)
    }
}

/// `llvm.nvvm.suld.2d.array.v2i32.trap`, which becomes `suld.b.a2d.v2.b32.trap`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.2d.array.v2i32.trap", "suld.b.a2d.v2.b32.trap"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_2d_array_v2i32_trap(a0: i64, a1: i32, a2: i32, a3: i32) -> (i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.nvvm.suld.2d.array.v2i32.trap", fn(i64, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3);
        (r.0, r.1)
    }
}

/// `llvm.nvvm.suld.2d.array.v2i32.zero`, which becomes `suld.b.a2d.v2.b32.zero`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.2d.array.v2i32.zero", "suld.b.a2d.v2.b32.zero"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_2d_array_v2i32_zero(a0: i64, a1: i32, a2: i32, a3: i32) -> (i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.nvvm.suld.2d.array.v2i32.zero", fn(i64, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3);
        (r.0, r.1)
    }
}

/// `llvm.nvvm.suld.2d.array.v2i64.clamp`, which becomes `suld.b.a2d.v2.b64.clamp`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.2d.array.v2i64.clamp", "suld.b.a2d.v2.b64.clamp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_2d_array_v2i64_clamp(a0: i64, a1: i32, a2: i32, a3: i32) -> (i64, i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i64, i64);
        link!("llvm.nvvm.suld.2d.array.v2i64.clamp", fn(i64, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3);
        (r.0, r.1)
    }
}

/// `llvm.nvvm.suld.2d.array.v2i64.trap`, which becomes `suld.b.a2d.v2.b64.trap`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.2d.array.v2i64.trap", "suld.b.a2d.v2.b64.trap"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_2d_array_v2i64_trap(a0: i64, a1: i32, a2: i32, a3: i32) -> (i64, i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i64, i64);
        link!("llvm.nvvm.suld.2d.array.v2i64.trap", fn(i64, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3);
        (r.0, r.1)
    }
}

/// `llvm.nvvm.suld.2d.array.v2i64.zero`, which becomes `suld.b.a2d.v2.b64.zero`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.2d.array.v2i64.zero", "suld.b.a2d.v2.b64.zero"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_2d_array_v2i64_zero(a0: i64, a1: i32, a2: i32, a3: i32) -> (i64, i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i64, i64);
        link!("llvm.nvvm.suld.2d.array.v2i64.zero", fn(i64, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3);
        (r.0, r.1)
    }
}

/// `llvm.nvvm.suld.2d.array.v2i8.clamp`, which becomes `suld.b.a2d.v2.b8.clamp`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.2d.array.v2i8.clamp", "suld.b.a2d.v2.b8.clamp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_2d_array_v2i8_clamp(a0: i64, a1: i32, a2: i32, a3: i32) -> (i16, i16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i16, i16);
        link!("llvm.nvvm.suld.2d.array.v2i8.clamp", fn(i64, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3);
        (r.0, r.1)
    }
}

/// `llvm.nvvm.suld.2d.array.v2i8.trap`, which becomes `suld.b.a2d.v2.b8.trap`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.2d.array.v2i8.trap", "suld.b.a2d.v2.b8.trap"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_2d_array_v2i8_trap(a0: i64, a1: i32, a2: i32, a3: i32) -> (i16, i16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i16, i16);
        link!("llvm.nvvm.suld.2d.array.v2i8.trap", fn(i64, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3);
        (r.0, r.1)
    }
}

/// `llvm.nvvm.suld.2d.array.v2i8.zero`, which becomes `suld.b.a2d.v2.b8.zero`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.2d.array.v2i8.zero", "suld.b.a2d.v2.b8.zero"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_2d_array_v2i8_zero(a0: i64, a1: i32, a2: i32, a3: i32) -> (i16, i16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i16, i16);
        link!("llvm.nvvm.suld.2d.array.v2i8.zero", fn(i64, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3);
        (r.0, r.1)
    }
}

/// `llvm.nvvm.suld.2d.array.v4i16.clamp`, which becomes `suld.b.a2d.v4.b16.clamp`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.2d.array.v4i16.clamp", "suld.b.a2d.v4.b16.clamp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_2d_array_v4i16_clamp(a0: i64, a1: i32, a2: i32, a3: i32) -> (i16, i16, i16, i16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i16, i16, i16, i16);
        link!("llvm.nvvm.suld.2d.array.v4i16.clamp", fn(i64, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.suld.2d.array.v4i16.trap`, which becomes `suld.b.a2d.v4.b16.trap`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.2d.array.v4i16.trap", "suld.b.a2d.v4.b16.trap"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_2d_array_v4i16_trap(a0: i64, a1: i32, a2: i32, a3: i32) -> (i16, i16, i16, i16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i16, i16, i16, i16);
        link!("llvm.nvvm.suld.2d.array.v4i16.trap", fn(i64, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.suld.2d.array.v4i16.zero`, which becomes `suld.b.a2d.v4.b16.zero`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.2d.array.v4i16.zero", "suld.b.a2d.v4.b16.zero"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_2d_array_v4i16_zero(a0: i64, a1: i32, a2: i32, a3: i32) -> (i16, i16, i16, i16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i16, i16, i16, i16);
        link!("llvm.nvvm.suld.2d.array.v4i16.zero", fn(i64, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.suld.2d.array.v4i32.clamp`, which becomes `suld.b.a2d.v4.b32.clamp`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.2d.array.v4i32.clamp", "suld.b.a2d.v4.b32.clamp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_2d_array_v4i32_clamp(a0: i64, a1: i32, a2: i32, a3: i32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.suld.2d.array.v4i32.clamp", fn(i64, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.suld.2d.array.v4i32.trap`, which becomes `suld.b.a2d.v4.b32.trap`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.2d.array.v4i32.trap", "suld.b.a2d.v4.b32.trap"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_2d_array_v4i32_trap(a0: i64, a1: i32, a2: i32, a3: i32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.suld.2d.array.v4i32.trap", fn(i64, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.suld.2d.array.v4i32.zero`, which becomes `suld.b.a2d.v4.b32.zero`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.2d.array.v4i32.zero", "suld.b.a2d.v4.b32.zero"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_2d_array_v4i32_zero(a0: i64, a1: i32, a2: i32, a3: i32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.suld.2d.array.v4i32.zero", fn(i64, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.suld.2d.array.v4i8.clamp`, which becomes `suld.b.a2d.v4.b8.clamp`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.2d.array.v4i8.clamp", "suld.b.a2d.v4.b8.clamp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_2d_array_v4i8_clamp(a0: i64, a1: i32, a2: i32, a3: i32) -> (i16, i16, i16, i16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i16, i16, i16, i16);
        link!("llvm.nvvm.suld.2d.array.v4i8.clamp", fn(i64, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.suld.2d.array.v4i8.trap`, which becomes `suld.b.a2d.v4.b8.trap`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.2d.array.v4i8.trap", "suld.b.a2d.v4.b8.trap"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_2d_array_v4i8_trap(a0: i64, a1: i32, a2: i32, a3: i32) -> (i16, i16, i16, i16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i16, i16, i16, i16);
        link!("llvm.nvvm.suld.2d.array.v4i8.trap", fn(i64, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.suld.2d.array.v4i8.zero`, which becomes `suld.b.a2d.v4.b8.zero`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.2d.array.v4i8.zero", "suld.b.a2d.v4.b8.zero"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_2d_array_v4i8_zero(a0: i64, a1: i32, a2: i32, a3: i32) -> (i16, i16, i16, i16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i16, i16, i16, i16);
        link!("llvm.nvvm.suld.2d.array.v4i8.zero", fn(i64, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.suld.2d.i16.clamp`, which becomes `suld.b.2d.b16.clamp`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.2d.i16.clamp", "suld.b.2d.b16.clamp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_2d_i16_clamp(a0: i64, a1: i32, a2: i32) -> i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.suld.2d.i16.clamp", fn(i64, i32, i32) -> i16);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.nvvm.suld.2d.i16.trap`, which becomes `suld.b.2d.b16.trap`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.2d.i16.trap", "suld.b.2d.b16.trap"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_2d_i16_trap(a0: i64, a1: i32, a2: i32) -> i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.suld.2d.i16.trap", fn(i64, i32, i32) -> i16);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.nvvm.suld.2d.i16.zero`, which becomes `suld.b.2d.b16.zero`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.2d.i16.zero", "suld.b.2d.b16.zero"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_2d_i16_zero(a0: i64, a1: i32, a2: i32) -> i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.suld.2d.i16.zero", fn(i64, i32, i32) -> i16);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.nvvm.suld.2d.i32.clamp`, which becomes `suld.b.2d.b32.clamp`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.2d.i32.clamp", "suld.b.2d.b32.clamp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_2d_i32_clamp(a0: i64, a1: i32, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.suld.2d.i32.clamp", fn(i64, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.nvvm.suld.2d.i32.trap`, which becomes `suld.b.2d.b32.trap`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.2d.i32.trap", "suld.b.2d.b32.trap"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_2d_i32_trap(a0: i64, a1: i32, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.suld.2d.i32.trap", fn(i64, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.nvvm.suld.2d.i32.zero`, which becomes `suld.b.2d.b32.zero`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.2d.i32.zero", "suld.b.2d.b32.zero"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_2d_i32_zero(a0: i64, a1: i32, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.suld.2d.i32.zero", fn(i64, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.nvvm.suld.2d.i64.clamp`, which becomes `suld.b.2d.b64.clamp`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.2d.i64.clamp", "suld.b.2d.b64.clamp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_2d_i64_clamp(a0: i64, a1: i32, a2: i32) -> i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.suld.2d.i64.clamp", fn(i64, i32, i32) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.nvvm.suld.2d.i64.trap`, which becomes `suld.b.2d.b64.trap`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.2d.i64.trap", "suld.b.2d.b64.trap"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_2d_i64_trap(a0: i64, a1: i32, a2: i32) -> i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.suld.2d.i64.trap", fn(i64, i32, i32) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.nvvm.suld.2d.i64.zero`, which becomes `suld.b.2d.b64.zero`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.2d.i64.zero", "suld.b.2d.b64.zero"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_2d_i64_zero(a0: i64, a1: i32, a2: i32) -> i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.suld.2d.i64.zero", fn(i64, i32, i32) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.nvvm.suld.2d.i8.clamp`, which becomes `suld.b.2d.b8.clamp`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.2d.i8.clamp", "suld.b.2d.b8.clamp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_2d_i8_clamp(a0: i64, a1: i32, a2: i32) -> i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.suld.2d.i8.clamp", fn(i64, i32, i32) -> i16);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.nvvm.suld.2d.i8.trap`, which becomes `suld.b.2d.b8.trap`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.2d.i8.trap", "suld.b.2d.b8.trap"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_2d_i8_trap(a0: i64, a1: i32, a2: i32) -> i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.suld.2d.i8.trap", fn(i64, i32, i32) -> i16);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.nvvm.suld.2d.i8.zero`, which becomes `suld.b.2d.b8.zero`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.2d.i8.zero", "suld.b.2d.b8.zero"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_2d_i8_zero(a0: i64, a1: i32, a2: i32) -> i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.suld.2d.i8.zero", fn(i64, i32, i32) -> i16);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.nvvm.suld.2d.v2i16.clamp`, which becomes `suld.b.2d.v2.b16.clamp`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.2d.v2i16.clamp", "suld.b.2d.v2.b16.clamp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_2d_v2i16_clamp(a0: i64, a1: i32, a2: i32) -> (i16, i16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i16, i16);
        link!("llvm.nvvm.suld.2d.v2i16.clamp", fn(i64, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2);
        (r.0, r.1)
    }
}

/// `llvm.nvvm.suld.2d.v2i16.trap`, which becomes `suld.b.2d.v2.b16.trap`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.2d.v2i16.trap", "suld.b.2d.v2.b16.trap"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_2d_v2i16_trap(a0: i64, a1: i32, a2: i32) -> (i16, i16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i16, i16);
        link!("llvm.nvvm.suld.2d.v2i16.trap", fn(i64, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2);
        (r.0, r.1)
    }
}

/// `llvm.nvvm.suld.2d.v2i16.zero`, which becomes `suld.b.2d.v2.b16.zero`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.2d.v2i16.zero", "suld.b.2d.v2.b16.zero"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_2d_v2i16_zero(a0: i64, a1: i32, a2: i32) -> (i16, i16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i16, i16);
        link!("llvm.nvvm.suld.2d.v2i16.zero", fn(i64, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2);
        (r.0, r.1)
    }
}

/// `llvm.nvvm.suld.2d.v2i32.clamp`, which becomes `suld.b.2d.v2.b32.clamp`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.2d.v2i32.clamp", "suld.b.2d.v2.b32.clamp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_2d_v2i32_clamp(a0: i64, a1: i32, a2: i32) -> (i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.nvvm.suld.2d.v2i32.clamp", fn(i64, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2);
        (r.0, r.1)
    }
}

/// `llvm.nvvm.suld.2d.v2i32.trap`, which becomes `suld.b.2d.v2.b32.trap`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.2d.v2i32.trap", "suld.b.2d.v2.b32.trap"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_2d_v2i32_trap(a0: i64, a1: i32, a2: i32) -> (i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.nvvm.suld.2d.v2i32.trap", fn(i64, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2);
        (r.0, r.1)
    }
}

/// `llvm.nvvm.suld.2d.v2i32.zero`, which becomes `suld.b.2d.v2.b32.zero`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.2d.v2i32.zero", "suld.b.2d.v2.b32.zero"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_2d_v2i32_zero(a0: i64, a1: i32, a2: i32) -> (i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.nvvm.suld.2d.v2i32.zero", fn(i64, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2);
        (r.0, r.1)
    }
}

/// `llvm.nvvm.suld.2d.v2i64.clamp`, which becomes `suld.b.2d.v2.b64.clamp`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.2d.v2i64.clamp", "suld.b.2d.v2.b64.clamp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_2d_v2i64_clamp(a0: i64, a1: i32, a2: i32) -> (i64, i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i64, i64);
        link!("llvm.nvvm.suld.2d.v2i64.clamp", fn(i64, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2);
        (r.0, r.1)
    }
}

/// `llvm.nvvm.suld.2d.v2i64.trap`, which becomes `suld.b.2d.v2.b64.trap`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.2d.v2i64.trap", "suld.b.2d.v2.b64.trap"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_2d_v2i64_trap(a0: i64, a1: i32, a2: i32) -> (i64, i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i64, i64);
        link!("llvm.nvvm.suld.2d.v2i64.trap", fn(i64, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2);
        (r.0, r.1)
    }
}

/// `llvm.nvvm.suld.2d.v2i64.zero`, which becomes `suld.b.2d.v2.b64.zero`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.2d.v2i64.zero", "suld.b.2d.v2.b64.zero"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_2d_v2i64_zero(a0: i64, a1: i32, a2: i32) -> (i64, i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i64, i64);
        link!("llvm.nvvm.suld.2d.v2i64.zero", fn(i64, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2);
        (r.0, r.1)
    }
}

/// `llvm.nvvm.suld.2d.v2i8.clamp`, which becomes `suld.b.2d.v2.b8.clamp`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.2d.v2i8.clamp", "suld.b.2d.v2.b8.clamp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_2d_v2i8_clamp(a0: i64, a1: i32, a2: i32) -> (i16, i16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i16, i16);
        link!("llvm.nvvm.suld.2d.v2i8.clamp", fn(i64, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2);
        (r.0, r.1)
    }
}

/// `llvm.nvvm.suld.2d.v2i8.trap`, which becomes `suld.b.2d.v2.b8.trap`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.2d.v2i8.trap", "suld.b.2d.v2.b8.trap"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_2d_v2i8_trap(a0: i64, a1: i32, a2: i32) -> (i16, i16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i16, i16);
        link!("llvm.nvvm.suld.2d.v2i8.trap", fn(i64, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2);
        (r.0, r.1)
    }
}

/// `llvm.nvvm.suld.2d.v2i8.zero`, which becomes `suld.b.2d.v2.b8.zero`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.2d.v2i8.zero", "suld.b.2d.v2.b8.zero"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_2d_v2i8_zero(a0: i64, a1: i32, a2: i32) -> (i16, i16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i16, i16);
        link!("llvm.nvvm.suld.2d.v2i8.zero", fn(i64, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2);
        (r.0, r.1)
    }
}

/// `llvm.nvvm.suld.2d.v4i16.clamp`, which becomes `suld.b.2d.v4.b16.clamp`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.2d.v4i16.clamp", "suld.b.2d.v4.b16.clamp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_2d_v4i16_clamp(a0: i64, a1: i32, a2: i32) -> (i16, i16, i16, i16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i16, i16, i16, i16);
        link!("llvm.nvvm.suld.2d.v4i16.clamp", fn(i64, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.suld.2d.v4i16.trap`, which becomes `suld.b.2d.v4.b16.trap`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.2d.v4i16.trap", "suld.b.2d.v4.b16.trap"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_2d_v4i16_trap(a0: i64, a1: i32, a2: i32) -> (i16, i16, i16, i16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i16, i16, i16, i16);
        link!("llvm.nvvm.suld.2d.v4i16.trap", fn(i64, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.suld.2d.v4i16.zero`, which becomes `suld.b.2d.v4.b16.zero`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.2d.v4i16.zero", "suld.b.2d.v4.b16.zero"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_2d_v4i16_zero(a0: i64, a1: i32, a2: i32) -> (i16, i16, i16, i16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i16, i16, i16, i16);
        link!("llvm.nvvm.suld.2d.v4i16.zero", fn(i64, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.suld.2d.v4i32.clamp`, which becomes `suld.b.2d.v4.b32.clamp`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.2d.v4i32.clamp", "suld.b.2d.v4.b32.clamp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_2d_v4i32_clamp(a0: i64, a1: i32, a2: i32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.suld.2d.v4i32.clamp", fn(i64, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.suld.2d.v4i32.trap`, which becomes `suld.b.2d.v4.b32.trap`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.2d.v4i32.trap", "suld.b.2d.v4.b32.trap"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_2d_v4i32_trap(a0: i64, a1: i32, a2: i32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.suld.2d.v4i32.trap", fn(i64, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.suld.2d.v4i32.zero`, which becomes `suld.b.2d.v4.b32.zero`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.2d.v4i32.zero", "suld.b.2d.v4.b32.zero"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_2d_v4i32_zero(a0: i64, a1: i32, a2: i32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.suld.2d.v4i32.zero", fn(i64, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.suld.2d.v4i8.clamp`, which becomes `suld.b.2d.v4.b8.clamp`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.2d.v4i8.clamp", "suld.b.2d.v4.b8.clamp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_2d_v4i8_clamp(a0: i64, a1: i32, a2: i32) -> (i16, i16, i16, i16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i16, i16, i16, i16);
        link!("llvm.nvvm.suld.2d.v4i8.clamp", fn(i64, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.suld.2d.v4i8.trap`, which becomes `suld.b.2d.v4.b8.trap`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.2d.v4i8.trap", "suld.b.2d.v4.b8.trap"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_2d_v4i8_trap(a0: i64, a1: i32, a2: i32) -> (i16, i16, i16, i16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i16, i16, i16, i16);
        link!("llvm.nvvm.suld.2d.v4i8.trap", fn(i64, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.suld.2d.v4i8.zero`, which becomes `suld.b.2d.v4.b8.zero`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.2d.v4i8.zero", "suld.b.2d.v4.b8.zero"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_2d_v4i8_zero(a0: i64, a1: i32, a2: i32) -> (i16, i16, i16, i16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i16, i16, i16, i16);
        link!("llvm.nvvm.suld.2d.v4i8.zero", fn(i64, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.suld.3d.i16.clamp`, which becomes `suld.b.3d.b16.clamp`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.3d.i16.clamp", "suld.b.3d.b16.clamp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_3d_i16_clamp(a0: i64, a1: i32, a2: i32, a3: i32) -> i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.suld.3d.i16.clamp", fn(i64, i32, i32, i32) -> i16);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.nvvm.suld.3d.i16.trap`, which becomes `suld.b.3d.b16.trap`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.3d.i16.trap", "suld.b.3d.b16.trap"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_3d_i16_trap(a0: i64, a1: i32, a2: i32, a3: i32) -> i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.suld.3d.i16.trap", fn(i64, i32, i32, i32) -> i16);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.nvvm.suld.3d.i16.zero`, which becomes `suld.b.3d.b16.zero`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.3d.i16.zero", "suld.b.3d.b16.zero"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_3d_i16_zero(a0: i64, a1: i32, a2: i32, a3: i32) -> i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.suld.3d.i16.zero", fn(i64, i32, i32, i32) -> i16);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.nvvm.suld.3d.i32.clamp`, which becomes `suld.b.3d.b32.clamp`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.3d.i32.clamp", "suld.b.3d.b32.clamp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_3d_i32_clamp(a0: i64, a1: i32, a2: i32, a3: i32) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.suld.3d.i32.clamp", fn(i64, i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.nvvm.suld.3d.i32.trap`, which becomes `suld.b.3d.b32.trap`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.3d.i32.trap", "suld.b.3d.b32.trap"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_3d_i32_trap(a0: i64, a1: i32, a2: i32, a3: i32) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.suld.3d.i32.trap", fn(i64, i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.nvvm.suld.3d.i32.zero`, which becomes `suld.b.3d.b32.zero`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.3d.i32.zero", "suld.b.3d.b32.zero"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_3d_i32_zero(a0: i64, a1: i32, a2: i32, a3: i32) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.suld.3d.i32.zero", fn(i64, i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.nvvm.suld.3d.i64.clamp`, which becomes `suld.b.3d.b64.clamp`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.3d.i64.clamp", "suld.b.3d.b64.clamp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_3d_i64_clamp(a0: i64, a1: i32, a2: i32, a3: i32) -> i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.suld.3d.i64.clamp", fn(i64, i32, i32, i32) -> i64);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.nvvm.suld.3d.i64.trap`, which becomes `suld.b.3d.b64.trap`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.3d.i64.trap", "suld.b.3d.b64.trap"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_3d_i64_trap(a0: i64, a1: i32, a2: i32, a3: i32) -> i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.suld.3d.i64.trap", fn(i64, i32, i32, i32) -> i64);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.nvvm.suld.3d.i64.zero`, which becomes `suld.b.3d.b64.zero`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.3d.i64.zero", "suld.b.3d.b64.zero"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_3d_i64_zero(a0: i64, a1: i32, a2: i32, a3: i32) -> i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.suld.3d.i64.zero", fn(i64, i32, i32, i32) -> i64);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.nvvm.suld.3d.i8.clamp`, which becomes `suld.b.3d.b8.clamp`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.3d.i8.clamp", "suld.b.3d.b8.clamp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_3d_i8_clamp(a0: i64, a1: i32, a2: i32, a3: i32) -> i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.suld.3d.i8.clamp", fn(i64, i32, i32, i32) -> i16);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.nvvm.suld.3d.i8.trap`, which becomes `suld.b.3d.b8.trap`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.3d.i8.trap", "suld.b.3d.b8.trap"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_3d_i8_trap(a0: i64, a1: i32, a2: i32, a3: i32) -> i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.suld.3d.i8.trap", fn(i64, i32, i32, i32) -> i16);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.nvvm.suld.3d.i8.zero`, which becomes `suld.b.3d.b8.zero`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.3d.i8.zero", "suld.b.3d.b8.zero"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_3d_i8_zero(a0: i64, a1: i32, a2: i32, a3: i32) -> i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.suld.3d.i8.zero", fn(i64, i32, i32, i32) -> i16);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.nvvm.suld.3d.v2i16.clamp`, which becomes `suld.b.3d.v2.b16.clamp`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.3d.v2i16.clamp", "suld.b.3d.v2.b16.clamp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_3d_v2i16_clamp(a0: i64, a1: i32, a2: i32, a3: i32) -> (i16, i16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i16, i16);
        link!("llvm.nvvm.suld.3d.v2i16.clamp", fn(i64, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3);
        (r.0, r.1)
    }
}

/// `llvm.nvvm.suld.3d.v2i16.trap`, which becomes `suld.b.3d.v2.b16.trap`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.3d.v2i16.trap", "suld.b.3d.v2.b16.trap"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_3d_v2i16_trap(a0: i64, a1: i32, a2: i32, a3: i32) -> (i16, i16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i16, i16);
        link!("llvm.nvvm.suld.3d.v2i16.trap", fn(i64, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3);
        (r.0, r.1)
    }
}

/// `llvm.nvvm.suld.3d.v2i16.zero`, which becomes `suld.b.3d.v2.b16.zero`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.3d.v2i16.zero", "suld.b.3d.v2.b16.zero"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_3d_v2i16_zero(a0: i64, a1: i32, a2: i32, a3: i32) -> (i16, i16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i16, i16);
        link!("llvm.nvvm.suld.3d.v2i16.zero", fn(i64, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3);
        (r.0, r.1)
    }
}

/// `llvm.nvvm.suld.3d.v2i32.clamp`, which becomes `suld.b.3d.v2.b32.clamp`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.3d.v2i32.clamp", "suld.b.3d.v2.b32.clamp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_3d_v2i32_clamp(a0: i64, a1: i32, a2: i32, a3: i32) -> (i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.nvvm.suld.3d.v2i32.clamp", fn(i64, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3);
        (r.0, r.1)
    }
}

/// `llvm.nvvm.suld.3d.v2i32.trap`, which becomes `suld.b.3d.v2.b32.trap`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.3d.v2i32.trap", "suld.b.3d.v2.b32.trap"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_3d_v2i32_trap(a0: i64, a1: i32, a2: i32, a3: i32) -> (i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.nvvm.suld.3d.v2i32.trap", fn(i64, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3);
        (r.0, r.1)
    }
}

/// `llvm.nvvm.suld.3d.v2i32.zero`, which becomes `suld.b.3d.v2.b32.zero`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.3d.v2i32.zero", "suld.b.3d.v2.b32.zero"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_3d_v2i32_zero(a0: i64, a1: i32, a2: i32, a3: i32) -> (i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.nvvm.suld.3d.v2i32.zero", fn(i64, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3);
        (r.0, r.1)
    }
}

/// `llvm.nvvm.suld.3d.v2i64.clamp`, which becomes `suld.b.3d.v2.b64.clamp`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.3d.v2i64.clamp", "suld.b.3d.v2.b64.clamp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_3d_v2i64_clamp(a0: i64, a1: i32, a2: i32, a3: i32) -> (i64, i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i64, i64);
        link!("llvm.nvvm.suld.3d.v2i64.clamp", fn(i64, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3);
        (r.0, r.1)
    }
}

/// `llvm.nvvm.suld.3d.v2i64.trap`, which becomes `suld.b.3d.v2.b64.trap`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.3d.v2i64.trap", "suld.b.3d.v2.b64.trap"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_3d_v2i64_trap(a0: i64, a1: i32, a2: i32, a3: i32) -> (i64, i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i64, i64);
        link!("llvm.nvvm.suld.3d.v2i64.trap", fn(i64, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3);
        (r.0, r.1)
    }
}

/// `llvm.nvvm.suld.3d.v2i64.zero`, which becomes `suld.b.3d.v2.b64.zero`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.3d.v2i64.zero", "suld.b.3d.v2.b64.zero"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_3d_v2i64_zero(a0: i64, a1: i32, a2: i32, a3: i32) -> (i64, i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i64, i64);
        link!("llvm.nvvm.suld.3d.v2i64.zero", fn(i64, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3);
        (r.0, r.1)
    }
}

/// `llvm.nvvm.suld.3d.v2i8.clamp`, which becomes `suld.b.3d.v2.b8.clamp`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.3d.v2i8.clamp", "suld.b.3d.v2.b8.clamp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_3d_v2i8_clamp(a0: i64, a1: i32, a2: i32, a3: i32) -> (i16, i16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i16, i16);
        link!("llvm.nvvm.suld.3d.v2i8.clamp", fn(i64, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3);
        (r.0, r.1)
    }
}

/// `llvm.nvvm.suld.3d.v2i8.trap`, which becomes `suld.b.3d.v2.b8.trap`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.3d.v2i8.trap", "suld.b.3d.v2.b8.trap"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_3d_v2i8_trap(a0: i64, a1: i32, a2: i32, a3: i32) -> (i16, i16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i16, i16);
        link!("llvm.nvvm.suld.3d.v2i8.trap", fn(i64, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3);
        (r.0, r.1)
    }
}

/// `llvm.nvvm.suld.3d.v2i8.zero`, which becomes `suld.b.3d.v2.b8.zero`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.3d.v2i8.zero", "suld.b.3d.v2.b8.zero"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_3d_v2i8_zero(a0: i64, a1: i32, a2: i32, a3: i32) -> (i16, i16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i16, i16);
        link!("llvm.nvvm.suld.3d.v2i8.zero", fn(i64, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3);
        (r.0, r.1)
    }
}

/// `llvm.nvvm.suld.3d.v4i16.clamp`, which becomes `suld.b.3d.v4.b16.clamp`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.3d.v4i16.clamp", "suld.b.3d.v4.b16.clamp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_3d_v4i16_clamp(a0: i64, a1: i32, a2: i32, a3: i32) -> (i16, i16, i16, i16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i16, i16, i16, i16);
        link!("llvm.nvvm.suld.3d.v4i16.clamp", fn(i64, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.suld.3d.v4i16.trap`, which becomes `suld.b.3d.v4.b16.trap`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.3d.v4i16.trap", "suld.b.3d.v4.b16.trap"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_3d_v4i16_trap(a0: i64, a1: i32, a2: i32, a3: i32) -> (i16, i16, i16, i16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i16, i16, i16, i16);
        link!("llvm.nvvm.suld.3d.v4i16.trap", fn(i64, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.suld.3d.v4i16.zero`, which becomes `suld.b.3d.v4.b16.zero`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.3d.v4i16.zero", "suld.b.3d.v4.b16.zero"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_3d_v4i16_zero(a0: i64, a1: i32, a2: i32, a3: i32) -> (i16, i16, i16, i16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i16, i16, i16, i16);
        link!("llvm.nvvm.suld.3d.v4i16.zero", fn(i64, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.suld.3d.v4i32.clamp`, which becomes `suld.b.3d.v4.b32.clamp`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.3d.v4i32.clamp", "suld.b.3d.v4.b32.clamp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_3d_v4i32_clamp(a0: i64, a1: i32, a2: i32, a3: i32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.suld.3d.v4i32.clamp", fn(i64, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.suld.3d.v4i32.trap`, which becomes `suld.b.3d.v4.b32.trap`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.3d.v4i32.trap", "suld.b.3d.v4.b32.trap"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_3d_v4i32_trap(a0: i64, a1: i32, a2: i32, a3: i32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.suld.3d.v4i32.trap", fn(i64, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.suld.3d.v4i32.zero`, which becomes `suld.b.3d.v4.b32.zero`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.3d.v4i32.zero", "suld.b.3d.v4.b32.zero"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_3d_v4i32_zero(a0: i64, a1: i32, a2: i32, a3: i32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.suld.3d.v4i32.zero", fn(i64, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.suld.3d.v4i8.clamp`, which becomes `suld.b.3d.v4.b8.clamp`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.3d.v4i8.clamp", "suld.b.3d.v4.b8.clamp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_3d_v4i8_clamp(a0: i64, a1: i32, a2: i32, a3: i32) -> (i16, i16, i16, i16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i16, i16, i16, i16);
        link!("llvm.nvvm.suld.3d.v4i8.clamp", fn(i64, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.suld.3d.v4i8.trap`, which becomes `suld.b.3d.v4.b8.trap`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.3d.v4i8.trap", "suld.b.3d.v4.b8.trap"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_3d_v4i8_trap(a0: i64, a1: i32, a2: i32, a3: i32) -> (i16, i16, i16, i16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i16, i16, i16, i16);
        link!("llvm.nvvm.suld.3d.v4i8.trap", fn(i64, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.suld.3d.v4i8.zero`, which becomes `suld.b.3d.v4.b8.zero`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface. The x coordinate is in bytes, and must be a multiple of the size that is accessed.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suld.3d.v4i8.zero", "suld.b.3d.v4.b8.zero"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suld_3d_v4i8_zero(a0: i64, a1: i32, a2: i32, a3: i32) -> (i16, i16, i16, i16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i16, i16, i16, i16);
        link!("llvm.nvvm.suld.3d.v4i8.zero", fn(i64, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.suq.array.size`, which becomes `suq.array_size.b32`. Needs `nightly`.
///
/// - The build must be for: `ptx41`
/// - In C: `__nvvm_suq_array_size`
/// - Note: The first operand is the handle of a surface or a texture.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suq.array.size", "suq.array_size.b32", "__nvvm_suq_array_size"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx41")))]
#[inline]
pub unsafe fn suq_array_size(a0: i64) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.suq.array.size", fn(i64) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.suq.channel.data.type`, which becomes `suq.channel_data_type.b32`. Needs `nightly`.
///
/// - In C: `__nvvm_suq_channel_data_type`
/// - Note: The first operand is the handle of a surface or a texture.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suq.channel.data.type", "suq.channel_data_type.b32", "__nvvm_suq_channel_data_type"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suq_channel_data_type(a0: i64) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.suq.channel.data.type", fn(i64) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.suq.channel.order`, which becomes `suq.channel_order.b32`. Needs `nightly`.
///
/// - In C: `__nvvm_suq_channel_order`
/// - Note: The first operand is the handle of a surface or a texture.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suq.channel.order", "suq.channel_order.b32", "__nvvm_suq_channel_order"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suq_channel_order(a0: i64) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.suq.channel.order", fn(i64) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.suq.depth`, which becomes `suq.depth.b32`. Needs `nightly`.
///
/// - In C: `__nvvm_suq_depth`
/// - Note: The first operand is the handle of a surface or a texture.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suq.depth", "suq.depth.b32", "__nvvm_suq_depth"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suq_depth(a0: i64) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.suq.depth", fn(i64) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.suq.height`, which becomes `suq.height.b32`. Needs `nightly`.
///
/// - In C: `__nvvm_suq_height`
/// - Note: The first operand is the handle of a surface or a texture.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suq.height", "suq.height.b32", "__nvvm_suq_height"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suq_height(a0: i64) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.suq.height", fn(i64) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.suq.width`, which becomes `suq.width.b32`. Needs `nightly`.
///
/// - In C: `__nvvm_suq_width`
/// - Note: The first operand is the handle of a surface or a texture.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.suq.width", "suq.width.b32", "__nvvm_suq_width"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn suq_width(a0: i64) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.suq.width", fn(i64) -> i32);
        intrinsic(a0)
    }
}
