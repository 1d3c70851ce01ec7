// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

use crate::support::prelude::*;

/// `llvm.nvvm.istypep.sampler`, which becomes `istypep.samplerref`. Needs `nightly`.
///
/// - The build must be for: `ptx40`
/// - In C: `__nvvm_istypep_sampler`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.nvvm.istypep.sampler", "istypep.samplerref", "__nvvm_istypep_sampler"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx40")))]
#[inline]
pub unsafe fn istypep_sampler(a0: i64) -> bool {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.istypep.sampler", fn(i64) -> bool);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.istypep.surface`, which becomes `istypep.surfref`. Needs `nightly`.
///
/// - The build must be for: `ptx40`
/// - In C: `__nvvm_istypep_surface`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.nvvm.istypep.surface", "istypep.surfref", "__nvvm_istypep_surface"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx40")))]
#[inline]
pub unsafe fn istypep_surface(a0: i64) -> bool {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.istypep.surface", fn(i64) -> bool);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.istypep.texture`, which becomes `istypep.texref`. Needs `nightly`.
///
/// - The build must be for: `ptx40`
/// - In C: `__nvvm_istypep_texture`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.nvvm.istypep.texture", "istypep.texref", "__nvvm_istypep_texture"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx40")))]
#[inline]
pub unsafe fn istypep_texture(a0: i64) -> bool {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.istypep.texture", fn(i64) -> bool);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.tex.1d.array.grad.v4f32.f32`, which becomes `tex.grad.a1d.v4.f32.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx43`, `texmode_independent`
/// - Note: The first operands are the handles of a texture and of a sampler. The PTX's `.target` line must end in `, texmode_independent`, which LLVM does not write. For a CUDA texture object, use the `unified` form.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tex.1d.array.grad.v4f32.f32", "tex.grad.a1d.v4.f32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx43", llvm_intrinsics_has = "texmode_independent")))]
#[inline]
pub unsafe fn tex_1d_array_grad_v4f32_f32(a0: i64, a1: i64, a2: i32, a3: f32, a4: f32, a5: f32) -> (f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.tex.1d.array.grad.v4f32.f32", fn(i64, i64, i32, f32, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tex.1d.array.grad.v4s32.f32`, which becomes `tex.grad.a1d.v4.s32.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx43`, `texmode_independent`
/// - Note: The first operands are the handles of a texture and of a sampler. The PTX's `.target` line must end in `, texmode_independent`, which LLVM does not write. For a CUDA texture object, use the `unified` form.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tex.1d.array.grad.v4s32.f32", "tex.grad.a1d.v4.s32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx43", llvm_intrinsics_has = "texmode_independent")))]
#[inline]
pub unsafe fn tex_1d_array_grad_v4s32_f32(a0: i64, a1: i64, a2: i32, a3: f32, a4: f32, a5: f32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.tex.1d.array.grad.v4s32.f32", fn(i64, i64, i32, f32, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tex.1d.array.grad.v4u32.f32`, which becomes `tex.grad.a1d.v4.u32.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx43`, `texmode_independent`
/// - Note: The first operands are the handles of a texture and of a sampler. The PTX's `.target` line must end in `, texmode_independent`, which LLVM does not write. For a CUDA texture object, use the `unified` form.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tex.1d.array.grad.v4u32.f32", "tex.grad.a1d.v4.u32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx43", llvm_intrinsics_has = "texmode_independent")))]
#[inline]
pub unsafe fn tex_1d_array_grad_v4u32_f32(a0: i64, a1: i64, a2: i32, a3: f32, a4: f32, a5: f32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.tex.1d.array.grad.v4u32.f32", fn(i64, i64, i32, f32, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tex.1d.array.level.v4f32.f32`, which becomes `tex.level.a1d.v4.f32.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx43`, `texmode_independent`
/// - Note: The first operands are the handles of a texture and of a sampler. The PTX's `.target` line must end in `, texmode_independent`, which LLVM does not write. For a CUDA texture object, use the `unified` form.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tex.1d.array.level.v4f32.f32", "tex.level.a1d.v4.f32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx43", llvm_intrinsics_has = "texmode_independent")))]
#[inline]
pub unsafe fn tex_1d_array_level_v4f32_f32(a0: i64, a1: i64, a2: i32, a3: f32, a4: f32) -> (f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.tex.1d.array.level.v4f32.f32", fn(i64, i64, i32, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tex.1d.array.level.v4s32.f32`, which becomes `tex.level.a1d.v4.s32.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx43`, `texmode_independent`
/// - Note: The first operands are the handles of a texture and of a sampler. The PTX's `.target` line must end in `, texmode_independent`, which LLVM does not write. For a CUDA texture object, use the `unified` form.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tex.1d.array.level.v4s32.f32", "tex.level.a1d.v4.s32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx43", llvm_intrinsics_has = "texmode_independent")))]
#[inline]
pub unsafe fn tex_1d_array_level_v4s32_f32(a0: i64, a1: i64, a2: i32, a3: f32, a4: f32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.tex.1d.array.level.v4s32.f32", fn(i64, i64, i32, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tex.1d.array.level.v4u32.f32`, which becomes `tex.level.a1d.v4.u32.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx43`, `texmode_independent`
/// - Note: The first operands are the handles of a texture and of a sampler. The PTX's `.target` line must end in `, texmode_independent`, which LLVM does not write. For a CUDA texture object, use the `unified` form.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tex.1d.array.level.v4u32.f32", "tex.level.a1d.v4.u32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx43", llvm_intrinsics_has = "texmode_independent")))]
#[inline]
pub unsafe fn tex_1d_array_level_v4u32_f32(a0: i64, a1: i64, a2: i32, a3: f32, a4: f32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.tex.1d.array.level.v4u32.f32", fn(i64, i64, i32, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tex.1d.array.v4f32.f32`, which becomes `tex.a1d.v4.f32.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx43`, `texmode_independent`
/// - Note: The first operands are the handles of a texture and of a sampler. The PTX's `.target` line must end in `, texmode_independent`, which LLVM does not write. For a CUDA texture object, use the `unified` form.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tex.1d.array.v4f32.f32", "tex.a1d.v4.f32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx43", llvm_intrinsics_has = "texmode_independent")))]
#[inline]
pub unsafe fn tex_1d_array_v4f32_f32(a0: i64, a1: i64, a2: i32, a3: f32) -> (f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.tex.1d.array.v4f32.f32", fn(i64, i64, i32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tex.1d.array.v4f32.s32`, which becomes `tex.a1d.v4.f32.s32`. Needs `nightly`.
///
/// - The build must be for: `ptx43`, `texmode_independent`
/// - Note: The first operands are the handles of a texture and of a sampler. The PTX's `.target` line must end in `, texmode_independent`, which LLVM does not write. For a CUDA texture object, use the `unified` form.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tex.1d.array.v4f32.s32", "tex.a1d.v4.f32.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx43", llvm_intrinsics_has = "texmode_independent")))]
#[inline]
pub unsafe fn tex_1d_array_v4f32_s32(a0: i64, a1: i64, a2: i32, a3: i32) -> (f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.tex.1d.array.v4f32.s32", fn(i64, i64, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tex.1d.array.v4s32.f32`, which becomes `tex.a1d.v4.s32.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx43`, `texmode_independent`
/// - Note: The first operands are the handles of a texture and of a sampler. The PTX's `.target` line must end in `, texmode_independent`, which LLVM does not write. For a CUDA texture object, use the `unified` form.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tex.1d.array.v4s32.f32", "tex.a1d.v4.s32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx43", llvm_intrinsics_has = "texmode_independent")))]
#[inline]
pub unsafe fn tex_1d_array_v4s32_f32(a0: i64, a1: i64, a2: i32, a3: f32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.tex.1d.array.v4s32.f32", fn(i64, i64, i32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tex.1d.array.v4s32.s32`, which becomes `tex.a1d.v4.s32.s32`. Needs `nightly`.
///
/// - The build must be for: `ptx43`, `texmode_independent`
/// - Note: The first operands are the handles of a texture and of a sampler. The PTX's `.target` line must end in `, texmode_independent`, which LLVM does not write. For a CUDA texture object, use the `unified` form.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tex.1d.array.v4s32.s32", "tex.a1d.v4.s32.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx43", llvm_intrinsics_has = "texmode_independent")))]
#[inline]
pub unsafe fn tex_1d_array_v4s32_s32(a0: i64, a1: i64, a2: i32, a3: i32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.tex.1d.array.v4s32.s32", fn(i64, i64, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tex.1d.array.v4u32.f32`, which becomes `tex.a1d.v4.u32.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx43`, `texmode_independent`
/// - Note: The first operands are the handles of a texture and of a sampler. The PTX's `.target` line must end in `, texmode_independent`, which LLVM does not write. For a CUDA texture object, use the `unified` form.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tex.1d.array.v4u32.f32", "tex.a1d.v4.u32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx43", llvm_intrinsics_has = "texmode_independent")))]
#[inline]
pub unsafe fn tex_1d_array_v4u32_f32(a0: i64, a1: i64, a2: i32, a3: f32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.tex.1d.array.v4u32.f32", fn(i64, i64, i32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tex.1d.array.v4u32.s32`, which becomes `tex.a1d.v4.u32.s32`. Needs `nightly`.
///
/// - The build must be for: `ptx43`, `texmode_independent`
/// - Note: The first operands are the handles of a texture and of a sampler. The PTX's `.target` line must end in `, texmode_independent`, which LLVM does not write. For a CUDA texture object, use the `unified` form.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tex.1d.array.v4u32.s32", "tex.a1d.v4.u32.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx43", llvm_intrinsics_has = "texmode_independent")))]
#[inline]
pub unsafe fn tex_1d_array_v4u32_s32(a0: i64, a1: i64, a2: i32, a3: i32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.tex.1d.array.v4u32.s32", fn(i64, i64, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tex.1d.grad.v4f32.f32`, which becomes `tex.grad.1d.v4.f32.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx43`, `texmode_independent`
/// - Note: The first operands are the handles of a texture and of a sampler. The PTX's `.target` line must end in `, texmode_independent`, which LLVM does not write. For a CUDA texture object, use the `unified` form.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tex.1d.grad.v4f32.f32", "tex.grad.1d.v4.f32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx43", llvm_intrinsics_has = "texmode_independent")))]
#[inline]
pub unsafe fn tex_1d_grad_v4f32_f32(a0: i64, a1: i64, a2: f32, a3: f32, a4: f32) -> (f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.tex.1d.grad.v4f32.f32", fn(i64, i64, f32, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tex.1d.grad.v4s32.f32`, which becomes `tex.grad.1d.v4.s32.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx43`, `texmode_independent`
/// - Note: The first operands are the handles of a texture and of a sampler. The PTX's `.target` line must end in `, texmode_independent`, which LLVM does not write. For a CUDA texture object, use the `unified` form.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tex.1d.grad.v4s32.f32", "tex.grad.1d.v4.s32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx43", llvm_intrinsics_has = "texmode_independent")))]
#[inline]
pub unsafe fn tex_1d_grad_v4s32_f32(a0: i64, a1: i64, a2: f32, a3: f32, a4: f32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.tex.1d.grad.v4s32.f32", fn(i64, i64, f32, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tex.1d.grad.v4u32.f32`, which becomes `tex.grad.1d.v4.u32.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx43`, `texmode_independent`
/// - Note: The first operands are the handles of a texture and of a sampler. The PTX's `.target` line must end in `, texmode_independent`, which LLVM does not write. For a CUDA texture object, use the `unified` form.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tex.1d.grad.v4u32.f32", "tex.grad.1d.v4.u32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx43", llvm_intrinsics_has = "texmode_independent")))]
#[inline]
pub unsafe fn tex_1d_grad_v4u32_f32(a0: i64, a1: i64, a2: f32, a3: f32, a4: f32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.tex.1d.grad.v4u32.f32", fn(i64, i64, f32, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tex.1d.level.v4f32.f32`, which becomes `tex.level.1d.v4.f32.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx43`, `texmode_independent`
/// - Note: The first operands are the handles of a texture and of a sampler. The PTX's `.target` line must end in `, texmode_independent`, which LLVM does not write. For a CUDA texture object, use the `unified` form.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tex.1d.level.v4f32.f32", "tex.level.1d.v4.f32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx43", llvm_intrinsics_has = "texmode_independent")))]
#[inline]
pub unsafe fn tex_1d_level_v4f32_f32(a0: i64, a1: i64, a2: f32, a3: f32) -> (f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.tex.1d.level.v4f32.f32", fn(i64, i64, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tex.1d.level.v4s32.f32`, which becomes `tex.level.1d.v4.s32.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx43`, `texmode_independent`
/// - Note: The first operands are the handles of a texture and of a sampler. The PTX's `.target` line must end in `, texmode_independent`, which LLVM does not write. For a CUDA texture object, use the `unified` form.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tex.1d.level.v4s32.f32", "tex.level.1d.v4.s32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx43", llvm_intrinsics_has = "texmode_independent")))]
#[inline]
pub unsafe fn tex_1d_level_v4s32_f32(a0: i64, a1: i64, a2: f32, a3: f32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.tex.1d.level.v4s32.f32", fn(i64, i64, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tex.1d.level.v4u32.f32`, which becomes `tex.level.1d.v4.u32.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx43`, `texmode_independent`
/// - Note: The first operands are the handles of a texture and of a sampler. The PTX's `.target` line must end in `, texmode_independent`, which LLVM does not write. For a CUDA texture object, use the `unified` form.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tex.1d.level.v4u32.f32", "tex.level.1d.v4.u32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx43", llvm_intrinsics_has = "texmode_independent")))]
#[inline]
pub unsafe fn tex_1d_level_v4u32_f32(a0: i64, a1: i64, a2: f32, a3: f32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.tex.1d.level.v4u32.f32", fn(i64, i64, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tex.1d.v4f32.f32`, which becomes `tex.1d.v4.f32.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx43`, `texmode_independent`
/// - Note: The first operands are the handles of a texture and of a sampler. The PTX's `.target` line must end in `, texmode_independent`, which LLVM does not write. For a CUDA texture object, use the `unified` form.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tex.1d.v4f32.f32", "tex.1d.v4.f32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx43", llvm_intrinsics_has = "texmode_independent")))]
#[inline]
pub unsafe fn tex_1d_v4f32_f32(a0: i64, a1: i64, a2: f32) -> (f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.tex.1d.v4f32.f32", fn(i64, i64, f32) -> Results);
        let r = intrinsic(a0, a1, a2);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tex.1d.v4f32.s32`, which becomes `tex.1d.v4.f32.s32`. Needs `nightly`.
///
/// - The build must be for: `ptx43`, `texmode_independent`
/// - Note: The first operands are the handles of a texture and of a sampler. The PTX's `.target` line must end in `, texmode_independent`, which LLVM does not write. For a CUDA texture object, use the `unified` form.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tex.1d.v4f32.s32", "tex.1d.v4.f32.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx43", llvm_intrinsics_has = "texmode_independent")))]
#[inline]
pub unsafe fn tex_1d_v4f32_s32(a0: i64, a1: i64, a2: i32) -> (f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.tex.1d.v4f32.s32", fn(i64, i64, i32) -> Results);
        let r = intrinsic(a0, a1, a2);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tex.1d.v4s32.f32`, which becomes `tex.1d.v4.s32.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx43`, `texmode_independent`
/// - Note: The first operands are the handles of a texture and of a sampler. The PTX's `.target` line must end in `, texmode_independent`, which LLVM does not write. For a CUDA texture object, use the `unified` form.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tex.1d.v4s32.f32", "tex.1d.v4.s32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx43", llvm_intrinsics_has = "texmode_independent")))]
#[inline]
pub unsafe fn tex_1d_v4s32_f32(a0: i64, a1: i64, a2: f32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.tex.1d.v4s32.f32", fn(i64, i64, f32) -> Results);
        let r = intrinsic(a0, a1, a2);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tex.1d.v4s32.s32`, which becomes `tex.1d.v4.s32.s32`. Needs `nightly`.
///
/// - The build must be for: `ptx43`, `texmode_independent`
/// - Note: The first operands are the handles of a texture and of a sampler. The PTX's `.target` line must end in `, texmode_independent`, which LLVM does not write. For a CUDA texture object, use the `unified` form.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tex.1d.v4s32.s32", "tex.1d.v4.s32.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx43", llvm_intrinsics_has = "texmode_independent")))]
#[inline]
pub unsafe fn tex_1d_v4s32_s32(a0: i64, a1: i64, a2: i32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.tex.1d.v4s32.s32", fn(i64, i64, i32) -> Results);
        let r = intrinsic(a0, a1, a2);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tex.1d.v4u32.f32`, which becomes `tex.1d.v4.u32.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx43`, `texmode_independent`
/// - Note: The first operands are the handles of a texture and of a sampler. The PTX's `.target` line must end in `, texmode_independent`, which LLVM does not write. For a CUDA texture object, use the `unified` form.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tex.1d.v4u32.f32", "tex.1d.v4.u32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx43", llvm_intrinsics_has = "texmode_independent")))]
#[inline]
pub unsafe fn tex_1d_v4u32_f32(a0: i64, a1: i64, a2: f32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.tex.1d.v4u32.f32", fn(i64, i64, f32) -> Results);
        let r = intrinsic(a0, a1, a2);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tex.1d.v4u32.s32`, which becomes `tex.1d.v4.u32.s32`. Needs `nightly`.
///
/// - The build must be for: `ptx43`, `texmode_independent`
/// - Note: The first operands are the handles of a texture and of a sampler. The PTX's `.target` line must end in `, texmode_independent`, which LLVM does not write. For a CUDA texture object, use the `unified` form.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tex.1d.v4u32.s32", "tex.1d.v4.u32.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx43", llvm_intrinsics_has = "texmode_independent")))]
#[inline]
pub unsafe fn tex_1d_v4u32_s32(a0: i64, a1: i64, a2: i32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.tex.1d.v4u32.s32", fn(i64, i64, i32) -> Results);
        let r = intrinsic(a0, a1, a2);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tex.2d.array.grad.v4f32.f32`, which becomes `tex.grad.a2d.v4.f32.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx43`, `texmode_independent`
/// - Note: The first operands are the handles of a texture and of a sampler. The PTX's `.target` line must end in `, texmode_independent`, which LLVM does not write. For a CUDA texture object, use the `unified` form.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tex.2d.array.grad.v4f32.f32", "tex.grad.a2d.v4.f32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx43", llvm_intrinsics_has = "texmode_independent")))]
#[inline]
pub unsafe fn tex_2d_array_grad_v4f32_f32(a0: i64, a1: i64, a2: i32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: f32) -> (f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.tex.2d.array.grad.v4f32.f32", fn(i64, i64, i32, f32, f32, f32, f32, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tex.2d.array.grad.v4s32.f32`, which becomes `tex.grad.a2d.v4.s32.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx43`, `texmode_independent`
/// - Note: The first operands are the handles of a texture and of a sampler. The PTX's `.target` line must end in `, texmode_independent`, which LLVM does not write. For a CUDA texture object, use the `unified` form.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tex.2d.array.grad.v4s32.f32", "tex.grad.a2d.v4.s32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx43", llvm_intrinsics_has = "texmode_independent")))]
#[inline]
pub unsafe fn tex_2d_array_grad_v4s32_f32(a0: i64, a1: i64, a2: i32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: f32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.tex.2d.array.grad.v4s32.f32", fn(i64, i64, i32, f32, f32, f32, f32, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tex.2d.array.grad.v4u32.f32`, which becomes `tex.grad.a2d.v4.u32.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx43`, `texmode_independent`
/// - Note: The first operands are the handles of a texture and of a sampler. The PTX's `.target` line must end in `, texmode_independent`, which LLVM does not write. For a CUDA texture object, use the `unified` form.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tex.2d.array.grad.v4u32.f32", "tex.grad.a2d.v4.u32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx43", llvm_intrinsics_has = "texmode_independent")))]
#[inline]
pub unsafe fn tex_2d_array_grad_v4u32_f32(a0: i64, a1: i64, a2: i32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: f32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.tex.2d.array.grad.v4u32.f32", fn(i64, i64, i32, f32, f32, f32, f32, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tex.2d.array.level.v4f32.f32`, which becomes `tex.level.a2d.v4.f32.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx43`, `texmode_independent`
/// - Note: The first operands are the handles of a texture and of a sampler. The PTX's `.target` line must end in `, texmode_independent`, which LLVM does not write. For a CUDA texture object, use the `unified` form.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tex.2d.array.level.v4f32.f32", "tex.level.a2d.v4.f32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx43", llvm_intrinsics_has = "texmode_independent")))]
#[inline]
pub unsafe fn tex_2d_array_level_v4f32_f32(a0: i64, a1: i64, a2: i32, a3: f32, a4: f32, a5: f32) -> (f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.tex.2d.array.level.v4f32.f32", fn(i64, i64, i32, f32, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tex.2d.array.level.v4s32.f32`, which becomes `tex.level.a2d.v4.s32.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx43`, `texmode_independent`
/// - Note: The first operands are the handles of a texture and of a sampler. The PTX's `.target` line must end in `, texmode_independent`, which LLVM does not write. For a CUDA texture object, use the `unified` form.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tex.2d.array.level.v4s32.f32", "tex.level.a2d.v4.s32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx43", llvm_intrinsics_has = "texmode_independent")))]
#[inline]
pub unsafe fn tex_2d_array_level_v4s32_f32(a0: i64, a1: i64, a2: i32, a3: f32, a4: f32, a5: f32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.tex.2d.array.level.v4s32.f32", fn(i64, i64, i32, f32, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tex.2d.array.level.v4u32.f32`, which becomes `tex.level.a2d.v4.u32.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx43`, `texmode_independent`
/// - Note: The first operands are the handles of a texture and of a sampler. The PTX's `.target` line must end in `, texmode_independent`, which LLVM does not write. For a CUDA texture object, use the `unified` form.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tex.2d.array.level.v4u32.f32", "tex.level.a2d.v4.u32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx43", llvm_intrinsics_has = "texmode_independent")))]
#[inline]
pub unsafe fn tex_2d_array_level_v4u32_f32(a0: i64, a1: i64, a2: i32, a3: f32, a4: f32, a5: f32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.tex.2d.array.level.v4u32.f32", fn(i64, i64, i32, f32, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tex.2d.array.v4f32.f32`, which becomes `tex.a2d.v4.f32.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx43`, `texmode_independent`
/// - Note: The first operands are the handles of a texture and of a sampler. The PTX's `.target` line must end in `, texmode_independent`, which LLVM does not write. For a CUDA texture object, use the `unified` form.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tex.2d.array.v4f32.f32", "tex.a2d.v4.f32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx43", llvm_intrinsics_has = "texmode_independent")))]
#[inline]
pub unsafe fn tex_2d_array_v4f32_f32(a0: i64, a1: i64, a2: i32, a3: f32, a4: f32) -> (f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.tex.2d.array.v4f32.f32", fn(i64, i64, i32, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tex.2d.array.v4f32.s32`, which becomes `tex.a2d.v4.f32.s32`. Needs `nightly`.
///
/// - The build must be for: `ptx43`, `texmode_independent`
/// - Note: The first operands are the handles of a texture and of a sampler. The PTX's `.target` line must end in `, texmode_independent`, which LLVM does not write. For a CUDA texture object, use the `unified` form.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tex.2d.array.v4f32.s32", "tex.a2d.v4.f32.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx43", llvm_intrinsics_has = "texmode_independent")))]
#[inline]
pub unsafe fn tex_2d_array_v4f32_s32(a0: i64, a1: i64, a2: i32, a3: i32, a4: i32) -> (f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.tex.2d.array.v4f32.s32", fn(i64, i64, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tex.2d.array.v4s32.f32`, which becomes `tex.a2d.v4.s32.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx43`, `texmode_independent`
/// - Note: The first operands are the handles of a texture and of a sampler. The PTX's `.target` line must end in `, texmode_independent`, which LLVM does not write. For a CUDA texture object, use the `unified` form.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tex.2d.array.v4s32.f32", "tex.a2d.v4.s32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx43", llvm_intrinsics_has = "texmode_independent")))]
#[inline]
pub unsafe fn tex_2d_array_v4s32_f32(a0: i64, a1: i64, a2: i32, a3: f32, a4: f32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.tex.2d.array.v4s32.f32", fn(i64, i64, i32, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tex.2d.array.v4s32.s32`, which becomes `tex.a2d.v4.s32.s32`. Needs `nightly`.
///
/// - The build must be for: `ptx43`, `texmode_independent`
/// - Note: The first operands are the handles of a texture and of a sampler. The PTX's `.target` line must end in `, texmode_independent`, which LLVM does not write. For a CUDA texture object, use the `unified` form.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tex.2d.array.v4s32.s32", "tex.a2d.v4.s32.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx43", llvm_intrinsics_has = "texmode_independent")))]
#[inline]
pub unsafe fn tex_2d_array_v4s32_s32(a0: i64, a1: i64, a2: i32, a3: i32, a4: i32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.tex.2d.array.v4s32.s32", fn(i64, i64, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tex.2d.array.v4u32.f32`, which becomes `tex.a2d.v4.u32.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx43`, `texmode_independent`
/// - Note: The first operands are the handles of a texture and of a sampler. The PTX's `.target` line must end in `, texmode_independent`, which LLVM does not write. For a CUDA texture object, use the `unified` form.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tex.2d.array.v4u32.f32", "tex.a2d.v4.u32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx43", llvm_intrinsics_has = "texmode_independent")))]
#[inline]
pub unsafe fn tex_2d_array_v4u32_f32(a0: i64, a1: i64, a2: i32, a3: f32, a4: f32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.tex.2d.array.v4u32.f32", fn(i64, i64, i32, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tex.2d.array.v4u32.s32`, which becomes `tex.a2d.v4.u32.s32`. Needs `nightly`.
///
/// - The build must be for: `ptx43`, `texmode_independent`
/// - Note: The first operands are the handles of a texture and of a sampler. The PTX's `.target` line must end in `, texmode_independent`, which LLVM does not write. For a CUDA texture object, use the `unified` form.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tex.2d.array.v4u32.s32", "tex.a2d.v4.u32.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx43", llvm_intrinsics_has = "texmode_independent")))]
#[inline]
pub unsafe fn tex_2d_array_v4u32_s32(a0: i64, a1: i64, a2: i32, a3: i32, a4: i32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.tex.2d.array.v4u32.s32", fn(i64, i64, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tex.2d.grad.v4f32.f32`, which becomes `tex.grad.2d.v4.f32.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx43`, `texmode_independent`
/// - Note: The first operands are the handles of a texture and of a sampler. The PTX's `.target` line must end in `, texmode_independent`, which LLVM does not write. For a CUDA texture object, use the `unified` form.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tex.2d.grad.v4f32.f32", "tex.grad.2d.v4.f32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx43", llvm_intrinsics_has = "texmode_independent")))]
#[inline]
pub unsafe fn tex_2d_grad_v4f32_f32(a0: i64, a1: i64, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32) -> (f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.tex.2d.grad.v4f32.f32", fn(i64, i64, f32, f32, f32, f32, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tex.2d.grad.v4s32.f32`, which becomes `tex.grad.2d.v4.s32.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx43`, `texmode_independent`
/// - Note: The first operands are the handles of a texture and of a sampler. The PTX's `.target` line must end in `, texmode_independent`, which LLVM does not write. For a CUDA texture object, use the `unified` form.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tex.2d.grad.v4s32.f32", "tex.grad.2d.v4.s32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx43", llvm_intrinsics_has = "texmode_independent")))]
#[inline]
pub unsafe fn tex_2d_grad_v4s32_f32(a0: i64, a1: i64, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.tex.2d.grad.v4s32.f32", fn(i64, i64, f32, f32, f32, f32, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tex.2d.grad.v4u32.f32`, which becomes `tex.grad.2d.v4.u32.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx43`, `texmode_independent`
/// - Note: The first operands are the handles of a texture and of a sampler. The PTX's `.target` line must end in `, texmode_independent`, which LLVM does not write. For a CUDA texture object, use the `unified` form.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tex.2d.grad.v4u32.f32", "tex.grad.2d.v4.u32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx43", llvm_intrinsics_has = "texmode_independent")))]
#[inline]
pub unsafe fn tex_2d_grad_v4u32_f32(a0: i64, a1: i64, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.tex.2d.grad.v4u32.f32", fn(i64, i64, f32, f32, f32, f32, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tex.2d.level.v4f32.f32`, which becomes `tex.level.2d.v4.f32.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx43`, `texmode_independent`
/// - Note: The first operands are the handles of a texture and of a sampler. The PTX's `.target` line must end in `, texmode_independent`, which LLVM does not write. For a CUDA texture object, use the `unified` form.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tex.2d.level.v4f32.f32", "tex.level.2d.v4.f32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx43", llvm_intrinsics_has = "texmode_independent")))]
#[inline]
pub unsafe fn tex_2d_level_v4f32_f32(a0: i64, a1: i64, a2: f32, a3: f32, a4: f32) -> (f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.tex.2d.level.v4f32.f32", fn(i64, i64, f32, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tex.2d.level.v4s32.f32`, which becomes `tex.level.2d.v4.s32.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx43`, `texmode_independent`
/// - Note: The first operands are the handles of a texture and of a sampler. The PTX's `.target` line must end in `, texmode_independent`, which LLVM does not write. For a CUDA texture object, use the `unified` form.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tex.2d.level.v4s32.f32", "tex.level.2d.v4.s32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx43", llvm_intrinsics_has = "texmode_independent")))]
#[inline]
pub unsafe fn tex_2d_level_v4s32_f32(a0: i64, a1: i64, a2: f32, a3: f32, a4: f32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.tex.2d.level.v4s32.f32", fn(i64, i64, f32, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tex.2d.level.v4u32.f32`, which becomes `tex.level.2d.v4.u32.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx43`, `texmode_independent`
/// - Note: The first operands are the handles of a texture and of a sampler. The PTX's `.target` line must end in `, texmode_independent`, which LLVM does not write. For a CUDA texture object, use the `unified` form.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tex.2d.level.v4u32.f32", "tex.level.2d.v4.u32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx43", llvm_intrinsics_has = "texmode_independent")))]
#[inline]
pub unsafe fn tex_2d_level_v4u32_f32(a0: i64, a1: i64, a2: f32, a3: f32, a4: f32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.tex.2d.level.v4u32.f32", fn(i64, i64, f32, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tex.2d.v4f32.f32`, which becomes `tex.2d.v4.f32.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx43`, `texmode_independent`
/// - Note: The first operands are the handles of a texture and of a sampler. The PTX's `.target` line must end in `, texmode_independent`, which LLVM does not write. For a CUDA texture object, use the `unified` form.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tex.2d.v4f32.f32", "tex.2d.v4.f32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx43", llvm_intrinsics_has = "texmode_independent")))]
#[inline]
pub unsafe fn tex_2d_v4f32_f32(a0: i64, a1: i64, a2: f32, a3: f32) -> (f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.tex.2d.v4f32.f32", fn(i64, i64, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tex.2d.v4f32.s32`, which becomes `tex.2d.v4.f32.s32`. Needs `nightly`.
///
/// - The build must be for: `ptx43`, `texmode_independent`
/// - Note: The first operands are the handles of a texture and of a sampler. The PTX's `.target` line must end in `, texmode_independent`, which LLVM does not write. For a CUDA texture object, use the `unified` form.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tex.2d.v4f32.s32", "tex.2d.v4.f32.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx43", llvm_intrinsics_has = "texmode_independent")))]
#[inline]
pub unsafe fn tex_2d_v4f32_s32(a0: i64, a1: i64, a2: i32, a3: i32) -> (f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.tex.2d.v4f32.s32", fn(i64, i64, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tex.2d.v4s32.f32`, which becomes `tex.2d.v4.s32.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx43`, `texmode_independent`
/// - Note: The first operands are the handles of a texture and of a sampler. The PTX's `.target` line must end in `, texmode_independent`, which LLVM does not write. For a CUDA texture object, use the `unified` form.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tex.2d.v4s32.f32", "tex.2d.v4.s32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx43", llvm_intrinsics_has = "texmode_independent")))]
#[inline]
pub unsafe fn tex_2d_v4s32_f32(a0: i64, a1: i64, a2: f32, a3: f32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.tex.2d.v4s32.f32", fn(i64, i64, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tex.2d.v4s32.s32`, which becomes `tex.2d.v4.s32.s32`. Needs `nightly`.
///
/// - The build must be for: `ptx43`, `texmode_independent`
/// - Note: The first operands are the handles of a texture and of a sampler. The PTX's `.target` line must end in `, texmode_independent`, which LLVM does not write. For a CUDA texture object, use the `unified` form.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tex.2d.v4s32.s32", "tex.2d.v4.s32.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx43", llvm_intrinsics_has = "texmode_independent")))]
#[inline]
pub unsafe fn tex_2d_v4s32_s32(a0: i64, a1: i64, a2: i32, a3: i32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.tex.2d.v4s32.s32", fn(i64, i64, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tex.2d.v4u32.f32`, which becomes `tex.2d.v4.u32.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx43`, `texmode_independent`
/// - Note: The first operands are the handles of a texture and of a sampler. The PTX's `.target` line must end in `, texmode_independent`, which LLVM does not write. For a CUDA texture object, use the `unified` form.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tex.2d.v4u32.f32", "tex.2d.v4.u32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx43", llvm_intrinsics_has = "texmode_independent")))]
#[inline]
pub unsafe fn tex_2d_v4u32_f32(a0: i64, a1: i64, a2: f32, a3: f32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.tex.2d.v4u32.f32", fn(i64, i64, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tex.2d.v4u32.s32`, which becomes `tex.2d.v4.u32.s32`. Needs `nightly`.
///
/// - The build must be for: `ptx43`, `texmode_independent`
/// - Note: The first operands are the handles of a texture and of a sampler. The PTX's `.target` line must end in `, texmode_independent`, which LLVM does not write. For a CUDA texture object, use the `unified` form.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tex.2d.v4u32.s32", "tex.2d.v4.u32.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx43", llvm_intrinsics_has = "texmode_independent")))]
#[inline]
pub unsafe fn tex_2d_v4u32_s32(a0: i64, a1: i64, a2: i32, a3: i32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.tex.2d.v4u32.s32", fn(i64, i64, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tex.3d.grad.v4f32.f32`, which becomes `tex.grad.3d.v4.f32.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx43`, `texmode_independent`
/// - Note: The first operands are the handles of a texture and of a sampler. The PTX's `.target` line must end in `, texmode_independent`, which LLVM does not write. For a CUDA texture object, use the `unified` form.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tex.3d.grad.v4f32.f32", "tex.grad.3d.v4.f32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx43", llvm_intrinsics_has = "texmode_independent")))]
#[inline]
pub unsafe fn tex_3d_grad_v4f32_f32(a0: i64, a1: i64, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: f32, a9: f32, a10: f32) -> (f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.tex.3d.grad.v4f32.f32", fn(i64, i64, f32, f32, f32, f32, f32, f32, f32, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tex.3d.grad.v4s32.f32`, which becomes `tex.grad.3d.v4.s32.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx43`, `texmode_independent`
/// - Note: The first operands are the handles of a texture and of a sampler. The PTX's `.target` line must end in `, texmode_independent`, which LLVM does not write. For a CUDA texture object, use the `unified` form.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tex.3d.grad.v4s32.f32", "tex.grad.3d.v4.s32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx43", llvm_intrinsics_has = "texmode_independent")))]
#[inline]
pub unsafe fn tex_3d_grad_v4s32_f32(a0: i64, a1: i64, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: f32, a9: f32, a10: f32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.tex.3d.grad.v4s32.f32", fn(i64, i64, f32, f32, f32, f32, f32, f32, f32, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tex.3d.grad.v4u32.f32`, which becomes `tex.grad.3d.v4.u32.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx43`, `texmode_independent`
/// - Note: The first operands are the handles of a texture and of a sampler. The PTX's `.target` line must end in `, texmode_independent`, which LLVM does not write. For a CUDA texture object, use the `unified` form.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tex.3d.grad.v4u32.f32", "tex.grad.3d.v4.u32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx43", llvm_intrinsics_has = "texmode_independent")))]
#[inline]
pub unsafe fn tex_3d_grad_v4u32_f32(a0: i64, a1: i64, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: f32, a9: f32, a10: f32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.tex.3d.grad.v4u32.f32", fn(i64, i64, f32, f32, f32, f32, f32, f32, f32, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tex.3d.level.v4f32.f32`, which becomes `tex.level.3d.v4.f32.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx43`, `texmode_independent`
/// - Note: The first operands are the handles of a texture and of a sampler. The PTX's `.target` line must end in `, texmode_independent`, which LLVM does not write. For a CUDA texture object, use the `unified` form.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tex.3d.level.v4f32.f32", "tex.level.3d.v4.f32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx43", llvm_intrinsics_has = "texmode_independent")))]
#[inline]
pub unsafe fn tex_3d_level_v4f32_f32(a0: i64, a1: i64, a2: f32, a3: f32, a4: f32, a5: f32) -> (f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.tex.3d.level.v4f32.f32", fn(i64, i64, f32, f32, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tex.3d.level.v4s32.f32`, which becomes `tex.level.3d.v4.s32.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx43`, `texmode_independent`
/// - Note: The first operands are the handles of a texture and of a sampler. The PTX's `.target` line must end in `, texmode_independent`, which LLVM does not write. For a CUDA texture object, use the `unified` form.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tex.3d.level.v4s32.f32", "tex.level.3d.v4.s32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx43", llvm_intrinsics_has = "texmode_independent")))]
#[inline]
pub unsafe fn tex_3d_level_v4s32_f32(a0: i64, a1: i64, a2: f32, a3: f32, a4: f32, a5: f32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.tex.3d.level.v4s32.f32", fn(i64, i64, f32, f32, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tex.3d.level.v4u32.f32`, which becomes `tex.level.3d.v4.u32.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx43`, `texmode_independent`
/// - Note: The first operands are the handles of a texture and of a sampler. The PTX's `.target` line must end in `, texmode_independent`, which LLVM does not write. For a CUDA texture object, use the `unified` form.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tex.3d.level.v4u32.f32", "tex.level.3d.v4.u32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx43", llvm_intrinsics_has = "texmode_independent")))]
#[inline]
pub unsafe fn tex_3d_level_v4u32_f32(a0: i64, a1: i64, a2: f32, a3: f32, a4: f32, a5: f32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.tex.3d.level.v4u32.f32", fn(i64, i64, f32, f32, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tex.3d.v4f32.f32`, which becomes `tex.3d.v4.f32.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx43`, `texmode_independent`
/// - Note: The first operands are the handles of a texture and of a sampler. The PTX's `.target` line must end in `, texmode_independent`, which LLVM does not write. For a CUDA texture object, use the `unified` form.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tex.3d.v4f32.f32", "tex.3d.v4.f32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx43", llvm_intrinsics_has = "texmode_independent")))]
#[inline]
pub unsafe fn tex_3d_v4f32_f32(a0: i64, a1: i64, a2: f32, a3: f32, a4: f32) -> (f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.tex.3d.v4f32.f32", fn(i64, i64, f32, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tex.3d.v4f32.s32`, which becomes `tex.3d.v4.f32.s32`. Needs `nightly`.
///
/// - The build must be for: `ptx43`, `texmode_independent`
/// - Note: The first operands are the handles of a texture and of a sampler. The PTX's `.target` line must end in `, texmode_independent`, which LLVM does not write. For a CUDA texture object, use the `unified` form.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tex.3d.v4f32.s32", "tex.3d.v4.f32.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx43", llvm_intrinsics_has = "texmode_independent")))]
#[inline]
pub unsafe fn tex_3d_v4f32_s32(a0: i64, a1: i64, a2: i32, a3: i32, a4: i32) -> (f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.tex.3d.v4f32.s32", fn(i64, i64, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tex.3d.v4s32.f32`, which becomes `tex.3d.v4.s32.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx43`, `texmode_independent`
/// - Note: The first operands are the handles of a texture and of a sampler. The PTX's `.target` line must end in `, texmode_independent`, which LLVM does not write. For a CUDA texture object, use the `unified` form.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tex.3d.v4s32.f32", "tex.3d.v4.s32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx43", llvm_intrinsics_has = "texmode_independent")))]
#[inline]
pub unsafe fn tex_3d_v4s32_f32(a0: i64, a1: i64, a2: f32, a3: f32, a4: f32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.tex.3d.v4s32.f32", fn(i64, i64, f32, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tex.3d.v4s32.s32`, which becomes `tex.3d.v4.s32.s32`. Needs `nightly`.
///
/// - The build must be for: `ptx43`, `texmode_independent`
/// - Note: The first operands are the handles of a texture and of a sampler. The PTX's `.target` line must end in `, texmode_independent`, which LLVM does not write. For a CUDA texture object, use the `unified` form.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tex.3d.v4s32.s32", "tex.3d.v4.s32.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx43", llvm_intrinsics_has = "texmode_independent")))]
#[inline]
pub unsafe fn tex_3d_v4s32_s32(a0: i64, a1: i64, a2: i32, a3: i32, a4: i32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.tex.3d.v4s32.s32", fn(i64, i64, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tex.3d.v4u32.f32`, which becomes `tex.3d.v4.u32.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx43`, `texmode_independent`
/// - Note: The first operands are the handles of a texture and of a sampler. The PTX's `.target` line must end in `, texmode_independent`, which LLVM does not write. For a CUDA texture object, use the `unified` form.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tex.3d.v4u32.f32", "tex.3d.v4.u32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx43", llvm_intrinsics_has = "texmode_independent")))]
#[inline]
pub unsafe fn tex_3d_v4u32_f32(a0: i64, a1: i64, a2: f32, a3: f32, a4: f32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.tex.3d.v4u32.f32", fn(i64, i64, f32, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tex.3d.v4u32.s32`, which becomes `tex.3d.v4.u32.s32`. Needs `nightly`.
///
/// - The build must be for: `ptx43`, `texmode_independent`
/// - Note: The first operands are the handles of a texture and of a sampler. The PTX's `.target` line must end in `, texmode_independent`, which LLVM does not write. For a CUDA texture object, use the `unified` form.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tex.3d.v4u32.s32", "tex.3d.v4.u32.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx43", llvm_intrinsics_has = "texmode_independent")))]
#[inline]
pub unsafe fn tex_3d_v4u32_s32(a0: i64, a1: i64, a2: i32, a3: i32, a4: i32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.tex.3d.v4u32.s32", fn(i64, i64, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tex.cube.array.level.v4f32.f32`, which becomes `tex.level.acube.v4.f32.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx43`, `texmode_independent`
/// - Note: The first operands are the handles of a texture and of a sampler. The PTX's `.target` line must end in `, texmode_independent`, which LLVM does not write. For a CUDA texture object, use the `unified` form.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tex.cube.array.level.v4f32.f32", "tex.level.acube.v4.f32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx43", llvm_intrinsics_has = "texmode_independent")))]
#[inline]
pub unsafe fn tex_cube_array_level_v4f32_f32(a0: i64, a1: i64, a2: i32, a3: f32, a4: f32, a5: f32, a6: f32) -> (f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.tex.cube.array.level.v4f32.f32", fn(i64, i64, i32, f32, f32, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tex.cube.array.level.v4s32.f32`, which becomes `tex.level.acube.v4.s32.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx43`, `texmode_independent`
/// - Note: The first operands are the handles of a texture and of a sampler. The PTX's `.target` line must end in `, texmode_independent`, which LLVM does not write. For a CUDA texture object, use the `unified` form.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tex.cube.array.level.v4s32.f32", "tex.level.acube.v4.s32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx43", llvm_intrinsics_has = "texmode_independent")))]
#[inline]
pub unsafe fn tex_cube_array_level_v4s32_f32(a0: i64, a1: i64, a2: i32, a3: f32, a4: f32, a5: f32, a6: f32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.tex.cube.array.level.v4s32.f32", fn(i64, i64, i32, f32, f32, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tex.cube.array.level.v4u32.f32`, which becomes `tex.level.acube.v4.u32.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx43`, `texmode_independent`
/// - Note: The first operands are the handles of a texture and of a sampler. The PTX's `.target` line must end in `, texmode_independent`, which LLVM does not write. For a CUDA texture object, use the `unified` form.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tex.cube.array.level.v4u32.f32", "tex.level.acube.v4.u32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx43", llvm_intrinsics_has = "texmode_independent")))]
#[inline]
pub unsafe fn tex_cube_array_level_v4u32_f32(a0: i64, a1: i64, a2: i32, a3: f32, a4: f32, a5: f32, a6: f32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.tex.cube.array.level.v4u32.f32", fn(i64, i64, i32, f32, f32, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tex.cube.array.v4f32.f32`, which becomes `tex.acube.v4.f32.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx43`, `texmode_independent`
/// - Note: The first operands are the handles of a texture and of a sampler. The PTX's `.target` line must end in `, texmode_independent`, which LLVM does not write. For a CUDA texture object, use the `unified` form.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tex.cube.array.v4f32.f32", "tex.acube.v4.f32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx43", llvm_intrinsics_has = "texmode_independent")))]
#[inline]
pub unsafe fn tex_cube_array_v4f32_f32(a0: i64, a1: i64, a2: i32, a3: f32, a4: f32, a5: f32) -> (f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.tex.cube.array.v4f32.f32", fn(i64, i64, i32, f32, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tex.cube.array.v4s32.f32`, which becomes `tex.acube.v4.s32.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx43`, `texmode_independent`
/// - Note: The first operands are the handles of a texture and of a sampler. The PTX's `.target` line must end in `, texmode_independent`, which LLVM does not write. For a CUDA texture object, use the `unified` form.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tex.cube.array.v4s32.f32", "tex.acube.v4.s32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx43", llvm_intrinsics_has = "texmode_independent")))]
#[inline]
pub unsafe fn tex_cube_array_v4s32_f32(a0: i64, a1: i64, a2: i32, a3: f32, a4: f32, a5: f32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.tex.cube.array.v4s32.f32", fn(i64, i64, i32, f32, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tex.cube.array.v4u32.f32`, which becomes `tex.acube.v4.u32.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx43`, `texmode_independent`
/// - Note: The first operands are the handles of a texture and of a sampler. The PTX's `.target` line must end in `, texmode_independent`, which LLVM does not write. For a CUDA texture object, use the `unified` form.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tex.cube.array.v4u32.f32", "tex.acube.v4.u32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx43", llvm_intrinsics_has = "texmode_independent")))]
#[inline]
pub unsafe fn tex_cube_array_v4u32_f32(a0: i64, a1: i64, a2: i32, a3: f32, a4: f32, a5: f32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.tex.cube.array.v4u32.f32", fn(i64, i64, i32, f32, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tex.cube.level.v4f32.f32`, which becomes `tex.level.cube.v4.f32.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx43`, `texmode_independent`
/// - Note: The first operands are the handles of a texture and of a sampler. The PTX's `.target` line must end in `, texmode_independent`, which LLVM does not write. For a CUDA texture object, use the `unified` form.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tex.cube.level.v4f32.f32", "tex.level.cube.v4.f32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx43", llvm_intrinsics_has = "texmode_independent")))]
#[inline]
pub unsafe fn tex_cube_level_v4f32_f32(a0: i64, a1: i64, a2: f32, a3: f32, a4: f32, a5: f32) -> (f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.tex.cube.level.v4f32.f32", fn(i64, i64, f32, f32, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tex.cube.level.v4s32.f32`, which becomes `tex.level.cube.v4.s32.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx43`, `texmode_independent`
/// - Note: The first operands are the handles of a texture and of a sampler. The PTX's `.target` line must end in `, texmode_independent`, which LLVM does not write. For a CUDA texture object, use the `unified` form.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tex.cube.level.v4s32.f32", "tex.level.cube.v4.s32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx43", llvm_intrinsics_has = "texmode_independent")))]
#[inline]
pub unsafe fn tex_cube_level_v4s32_f32(a0: i64, a1: i64, a2: f32, a3: f32, a4: f32, a5: f32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.tex.cube.level.v4s32.f32", fn(i64, i64, f32, f32, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tex.cube.level.v4u32.f32`, which becomes `tex.level.cube.v4.u32.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx43`, `texmode_independent`
/// - Note: The first operands are the handles of a texture and of a sampler. The PTX's `.target` line must end in `, texmode_independent`, which LLVM does not write. For a CUDA texture object, use the `unified` form.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tex.cube.level.v4u32.f32", "tex.level.cube.v4.u32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx43", llvm_intrinsics_has = "texmode_independent")))]
#[inline]
pub unsafe fn tex_cube_level_v4u32_f32(a0: i64, a1: i64, a2: f32, a3: f32, a4: f32, a5: f32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.tex.cube.level.v4u32.f32", fn(i64, i64, f32, f32, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tex.cube.v4f32.f32`, which becomes `tex.cube.v4.f32.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx43`, `texmode_independent`
/// - Note: The first operands are the handles of a texture and of a sampler. The PTX's `.target` line must end in `, texmode_independent`, which LLVM does not write. For a CUDA texture object, use the `unified` form.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tex.cube.v4f32.f32", "tex.cube.v4.f32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx43", llvm_intrinsics_has = "texmode_independent")))]
#[inline]
pub unsafe fn tex_cube_v4f32_f32(a0: i64, a1: i64, a2: f32, a3: f32, a4: f32) -> (f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.tex.cube.v4f32.f32", fn(i64, i64, f32, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tex.cube.v4s32.f32`, which becomes `tex.cube.v4.s32.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx43`, `texmode_independent`
/// - Note: The first operands are the handles of a texture and of a sampler. The PTX's `.target` line must end in `, texmode_independent`, which LLVM does not write. For a CUDA texture object, use the `unified` form.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tex.cube.v4s32.f32", "tex.cube.v4.s32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx43", llvm_intrinsics_has = "texmode_independent")))]
#[inline]
pub unsafe fn tex_cube_v4s32_f32(a0: i64, a1: i64, a2: f32, a3: f32, a4: f32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.tex.cube.v4s32.f32", fn(i64, i64, f32, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tex.cube.v4u32.f32`, which becomes `tex.cube.v4.u32.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx43`, `texmode_independent`
/// - Note: The first operands are the handles of a texture and of a sampler. The PTX's `.target` line must end in `, texmode_independent`, which LLVM does not write. For a CUDA texture object, use the `unified` form.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tex.cube.v4u32.f32", "tex.cube.v4.u32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx43", llvm_intrinsics_has = "texmode_independent")))]
#[inline]
pub unsafe fn tex_cube_v4u32_f32(a0: i64, a1: i64, a2: f32, a3: f32, a4: f32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.tex.cube.v4u32.f32", fn(i64, i64, f32, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tex.unified.1d.array.grad.v4f32.f32`, which becomes `tex.grad.a1d.v4.f32.f32`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface or a texture.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tex.unified.1d.array.grad.v4f32.f32", "tex.grad.a1d.v4.f32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn tex_unified_1d_array_grad_v4f32_f32(a0: i64, a1: i32, a2: f32, a3: f32, a4: f32) -> (f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.tex.unified.1d.array.grad.v4f32.f32", fn(i64, i32, f32, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tex.unified.1d.array.grad.v4s32.f32`, which becomes `tex.grad.a1d.v4.s32.f32`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface or a texture.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tex.unified.1d.array.grad.v4s32.f32", "tex.grad.a1d.v4.s32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn tex_unified_1d_array_grad_v4s32_f32(a0: i64, a1: i32, a2: f32, a3: f32, a4: f32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.tex.unified.1d.array.grad.v4s32.f32", fn(i64, i32, f32, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tex.unified.1d.array.grad.v4u32.f32`, which becomes `tex.grad.a1d.v4.u32.f32`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface or a texture.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tex.unified.1d.array.grad.v4u32.f32", "tex.grad.a1d.v4.u32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn tex_unified_1d_array_grad_v4u32_f32(a0: i64, a1: i32, a2: f32, a3: f32, a4: f32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.tex.unified.1d.array.grad.v4u32.f32", fn(i64, i32, f32, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tex.unified.1d.array.level.v4f32.f32`, which becomes `tex.level.a1d.v4.f32.f32`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface or a texture.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tex.unified.1d.array.level.v4f32.f32", "tex.level.a1d.v4.f32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn tex_unified_1d_array_level_v4f32_f32(a0: i64, a1: i32, a2: f32, a3: f32) -> (f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.tex.unified.1d.array.level.v4f32.f32", fn(i64, i32, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tex.unified.1d.array.level.v4s32.f32`, which becomes `tex.level.a1d.v4.s32.f32`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface or a texture.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tex.unified.1d.array.level.v4s32.f32", "tex.level.a1d.v4.s32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn tex_unified_1d_array_level_v4s32_f32(a0: i64, a1: i32, a2: f32, a3: f32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.tex.unified.1d.array.level.v4s32.f32", fn(i64, i32, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tex.unified.1d.array.level.v4u32.f32`, which becomes `tex.level.a1d.v4.u32.f32`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface or a texture.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tex.unified.1d.array.level.v4u32.f32", "tex.level.a1d.v4.u32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn tex_unified_1d_array_level_v4u32_f32(a0: i64, a1: i32, a2: f32, a3: f32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.tex.unified.1d.array.level.v4u32.f32", fn(i64, i32, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tex.unified.1d.array.v4f32.f32`, which becomes `tex.a1d.v4.f32.f32`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface or a texture.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tex.unified.1d.array.v4f32.f32", "tex.a1d.v4.f32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn tex_unified_1d_array_v4f32_f32(a0: i64, a1: i32, a2: f32) -> (f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.tex.unified.1d.array.v4f32.f32", fn(i64, i32, f32) -> Results);
        let r = intrinsic(a0, a1, a2);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tex.unified.1d.array.v4f32.s32`, which becomes `tex.a1d.v4.f32.s32`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface or a texture.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tex.unified.1d.array.v4f32.s32", "tex.a1d.v4.f32.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn tex_unified_1d_array_v4f32_s32(a0: i64, a1: i32, a2: i32) -> (f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.tex.unified.1d.array.v4f32.s32", fn(i64, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tex.unified.1d.array.v4s32.f32`, which becomes `tex.a1d.v4.s32.f32`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface or a texture.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tex.unified.1d.array.v4s32.f32", "tex.a1d.v4.s32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn tex_unified_1d_array_v4s32_f32(a0: i64, a1: i32, a2: f32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.tex.unified.1d.array.v4s32.f32", fn(i64, i32, f32) -> Results);
        let r = intrinsic(a0, a1, a2);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tex.unified.1d.array.v4s32.s32`, which becomes `tex.a1d.v4.s32.s32`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface or a texture.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tex.unified.1d.array.v4s32.s32", "tex.a1d.v4.s32.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn tex_unified_1d_array_v4s32_s32(a0: i64, a1: i32, a2: i32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.tex.unified.1d.array.v4s32.s32", fn(i64, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tex.unified.1d.array.v4u32.f32`, which becomes `tex.a1d.v4.u32.f32`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface or a texture.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tex.unified.1d.array.v4u32.f32", "tex.a1d.v4.u32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn tex_unified_1d_array_v4u32_f32(a0: i64, a1: i32, a2: f32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.tex.unified.1d.array.v4u32.f32", fn(i64, i32, f32) -> Results);
        let r = intrinsic(a0, a1, a2);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tex.unified.1d.array.v4u32.s32`, which becomes `tex.a1d.v4.u32.s32`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface or a texture.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tex.unified.1d.array.v4u32.s32", "tex.a1d.v4.u32.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn tex_unified_1d_array_v4u32_s32(a0: i64, a1: i32, a2: i32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.tex.unified.1d.array.v4u32.s32", fn(i64, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tex.unified.1d.grad.v4f32.f32`, which becomes `tex.grad.1d.v4.f32.f32`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface or a texture.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tex.unified.1d.grad.v4f32.f32", "tex.grad.1d.v4.f32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn tex_unified_1d_grad_v4f32_f32(a0: i64, a1: f32, a2: f32, a3: f32) -> (f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.tex.unified.1d.grad.v4f32.f32", fn(i64, f32, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tex.unified.1d.grad.v4s32.f32`, which becomes `tex.grad.1d.v4.s32.f32`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface or a texture.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tex.unified.1d.grad.v4s32.f32", "tex.grad.1d.v4.s32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn tex_unified_1d_grad_v4s32_f32(a0: i64, a1: f32, a2: f32, a3: f32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.tex.unified.1d.grad.v4s32.f32", fn(i64, f32, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tex.unified.1d.grad.v4u32.f32`, which becomes `tex.grad.1d.v4.u32.f32`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface or a texture.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tex.unified.1d.grad.v4u32.f32", "tex.grad.1d.v4.u32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn tex_unified_1d_grad_v4u32_f32(a0: i64, a1: f32, a2: f32, a3: f32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.tex.unified.1d.grad.v4u32.f32", fn(i64, f32, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tex.unified.1d.level.v4f32.f32`, which becomes `tex.level.1d.v4.f32.f32`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface or a texture.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tex.unified.1d.level.v4f32.f32", "tex.level.1d.v4.f32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn tex_unified_1d_level_v4f32_f32(a0: i64, a1: f32, a2: f32) -> (f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.tex.unified.1d.level.v4f32.f32", fn(i64, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tex.unified.1d.level.v4s32.f32`, which becomes `tex.level.1d.v4.s32.f32`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface or a texture.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tex.unified.1d.level.v4s32.f32", "tex.level.1d.v4.s32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn tex_unified_1d_level_v4s32_f32(a0: i64, a1: f32, a2: f32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.tex.unified.1d.level.v4s32.f32", fn(i64, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tex.unified.1d.level.v4u32.f32`, which becomes `tex.level.1d.v4.u32.f32`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface or a texture.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tex.unified.1d.level.v4u32.f32", "tex.level.1d.v4.u32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn tex_unified_1d_level_v4u32_f32(a0: i64, a1: f32, a2: f32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.tex.unified.1d.level.v4u32.f32", fn(i64, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tex.unified.1d.v4f32.f32`, which becomes `tex.1d.v4.f32.f32`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface or a texture.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tex.unified.1d.v4f32.f32", "tex.1d.v4.f32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn tex_unified_1d_v4f32_f32(a0: i64, a1: f32) -> (f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.tex.unified.1d.v4f32.f32", fn(i64, f32) -> Results);
        let r = intrinsic(a0, a1);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tex.unified.1d.v4f32.s32`, which becomes `tex.1d.v4.f32.s32`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface or a texture.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tex.unified.1d.v4f32.s32", "tex.1d.v4.f32.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn tex_unified_1d_v4f32_s32(a0: i64, a1: i32) -> (f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.tex.unified.1d.v4f32.s32", fn(i64, i32) -> Results);
        let r = intrinsic(a0, a1);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tex.unified.1d.v4s32.f32`, which becomes `tex.1d.v4.s32.f32`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface or a texture.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tex.unified.1d.v4s32.f32", "tex.1d.v4.s32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn tex_unified_1d_v4s32_f32(a0: i64, a1: f32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.tex.unified.1d.v4s32.f32", fn(i64, f32) -> Results);
        let r = intrinsic(a0, a1);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tex.unified.1d.v4s32.s32`, which becomes `tex.1d.v4.s32.s32`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface or a texture.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tex.unified.1d.v4s32.s32", "tex.1d.v4.s32.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn tex_unified_1d_v4s32_s32(a0: i64, a1: i32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.tex.unified.1d.v4s32.s32", fn(i64, i32) -> Results);
        let r = intrinsic(a0, a1);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tex.unified.1d.v4u32.f32`, which becomes `tex.1d.v4.u32.f32`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface or a texture.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tex.unified.1d.v4u32.f32", "tex.1d.v4.u32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn tex_unified_1d_v4u32_f32(a0: i64, a1: f32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.tex.unified.1d.v4u32.f32", fn(i64, f32) -> Results);
        let r = intrinsic(a0, a1);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tex.unified.1d.v4u32.s32`, which becomes `tex.1d.v4.u32.s32`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface or a texture.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tex.unified.1d.v4u32.s32", "tex.1d.v4.u32.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn tex_unified_1d_v4u32_s32(a0: i64, a1: i32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.tex.unified.1d.v4u32.s32", fn(i64, i32) -> Results);
        let r = intrinsic(a0, a1);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tex.unified.2d.array.grad.v4f32.f32`, which becomes `tex.grad.a2d.v4.f32.f32`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface or a texture.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tex.unified.2d.array.grad.v4f32.f32", "tex.grad.a2d.v4.f32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn tex_unified_2d_array_grad_v4f32_f32(a0: i64, a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32) -> (f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.tex.unified.2d.array.grad.v4f32.f32", fn(i64, i32, f32, f32, f32, f32, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tex.unified.2d.array.grad.v4s32.f32`, which becomes `tex.grad.a2d.v4.s32.f32`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface or a texture.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tex.unified.2d.array.grad.v4s32.f32", "tex.grad.a2d.v4.s32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn tex_unified_2d_array_grad_v4s32_f32(a0: i64, a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.tex.unified.2d.array.grad.v4s32.f32", fn(i64, i32, f32, f32, f32, f32, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tex.unified.2d.array.grad.v4u32.f32`, which becomes `tex.grad.a2d.v4.u32.f32`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface or a texture.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tex.unified.2d.array.grad.v4u32.f32", "tex.grad.a2d.v4.u32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn tex_unified_2d_array_grad_v4u32_f32(a0: i64, a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.tex.unified.2d.array.grad.v4u32.f32", fn(i64, i32, f32, f32, f32, f32, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tex.unified.2d.array.level.v4f32.f32`, which becomes `tex.level.a2d.v4.f32.f32`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface or a texture.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tex.unified.2d.array.level.v4f32.f32", "tex.level.a2d.v4.f32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn tex_unified_2d_array_level_v4f32_f32(a0: i64, a1: i32, a2: f32, a3: f32, a4: f32) -> (f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.tex.unified.2d.array.level.v4f32.f32", fn(i64, i32, f32, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tex.unified.2d.array.level.v4s32.f32`, which becomes `tex.level.a2d.v4.s32.f32`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface or a texture.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tex.unified.2d.array.level.v4s32.f32", "tex.level.a2d.v4.s32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn tex_unified_2d_array_level_v4s32_f32(a0: i64, a1: i32, a2: f32, a3: f32, a4: f32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.tex.unified.2d.array.level.v4s32.f32", fn(i64, i32, f32, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tex.unified.2d.array.level.v4u32.f32`, which becomes `tex.level.a2d.v4.u32.f32`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface or a texture.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tex.unified.2d.array.level.v4u32.f32", "tex.level.a2d.v4.u32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn tex_unified_2d_array_level_v4u32_f32(a0: i64, a1: i32, a2: f32, a3: f32, a4: f32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.tex.unified.2d.array.level.v4u32.f32", fn(i64, i32, f32, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tex.unified.2d.array.v4f32.f32`, which becomes `tex.a2d.v4.f32.f32`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface or a texture.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tex.unified.2d.array.v4f32.f32", "tex.a2d.v4.f32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn tex_unified_2d_array_v4f32_f32(a0: i64, a1: i32, a2: f32, a3: f32) -> (f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.tex.unified.2d.array.v4f32.f32", fn(i64, i32, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tex.unified.2d.array.v4f32.s32`, which becomes `tex.a2d.v4.f32.s32`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface or a texture.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tex.unified.2d.array.v4f32.s32", "tex.a2d.v4.f32.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn tex_unified_2d_array_v4f32_s32(a0: i64, a1: i32, a2: i32, a3: i32) -> (f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.tex.unified.2d.array.v4f32.s32", fn(i64, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tex.unified.2d.array.v4s32.f32`, which becomes `tex.a2d.v4.s32.f32`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface or a texture.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tex.unified.2d.array.v4s32.f32", "tex.a2d.v4.s32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn tex_unified_2d_array_v4s32_f32(a0: i64, a1: i32, a2: f32, a3: f32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.tex.unified.2d.array.v4s32.f32", fn(i64, i32, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tex.unified.2d.array.v4s32.s32`, which becomes `tex.a2d.v4.s32.s32`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface or a texture.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tex.unified.2d.array.v4s32.s32", "tex.a2d.v4.s32.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn tex_unified_2d_array_v4s32_s32(a0: i64, a1: i32, a2: i32, a3: i32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.tex.unified.2d.array.v4s32.s32", fn(i64, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tex.unified.2d.array.v4u32.f32`, which becomes `tex.a2d.v4.u32.f32`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface or a texture.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tex.unified.2d.array.v4u32.f32", "tex.a2d.v4.u32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn tex_unified_2d_array_v4u32_f32(a0: i64, a1: i32, a2: f32, a3: f32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.tex.unified.2d.array.v4u32.f32", fn(i64, i32, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tex.unified.2d.array.v4u32.s32`, which becomes `tex.a2d.v4.u32.s32`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface or a texture.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tex.unified.2d.array.v4u32.s32", "tex.a2d.v4.u32.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn tex_unified_2d_array_v4u32_s32(a0: i64, a1: i32, a2: i32, a3: i32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.tex.unified.2d.array.v4u32.s32", fn(i64, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tex.unified.2d.grad.v4f32.f32`, which becomes `tex.grad.2d.v4.f32.f32`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface or a texture.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tex.unified.2d.grad.v4f32.f32", "tex.grad.2d.v4.f32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn tex_unified_2d_grad_v4f32_f32(a0: i64, a1: f32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32) -> (f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.tex.unified.2d.grad.v4f32.f32", fn(i64, f32, f32, f32, f32, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tex.unified.2d.grad.v4s32.f32`, which becomes `tex.grad.2d.v4.s32.f32`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface or a texture.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tex.unified.2d.grad.v4s32.f32", "tex.grad.2d.v4.s32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn tex_unified_2d_grad_v4s32_f32(a0: i64, a1: f32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.tex.unified.2d.grad.v4s32.f32", fn(i64, f32, f32, f32, f32, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tex.unified.2d.grad.v4u32.f32`, which becomes `tex.grad.2d.v4.u32.f32`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface or a texture.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tex.unified.2d.grad.v4u32.f32", "tex.grad.2d.v4.u32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn tex_unified_2d_grad_v4u32_f32(a0: i64, a1: f32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.tex.unified.2d.grad.v4u32.f32", fn(i64, f32, f32, f32, f32, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tex.unified.2d.level.v4f32.f32`, which becomes `tex.level.2d.v4.f32.f32`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface or a texture.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tex.unified.2d.level.v4f32.f32", "tex.level.2d.v4.f32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn tex_unified_2d_level_v4f32_f32(a0: i64, a1: f32, a2: f32, a3: f32) -> (f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.tex.unified.2d.level.v4f32.f32", fn(i64, f32, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tex.unified.2d.level.v4s32.f32`, which becomes `tex.level.2d.v4.s32.f32`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface or a texture.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tex.unified.2d.level.v4s32.f32", "tex.level.2d.v4.s32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn tex_unified_2d_level_v4s32_f32(a0: i64, a1: f32, a2: f32, a3: f32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.tex.unified.2d.level.v4s32.f32", fn(i64, f32, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tex.unified.2d.level.v4u32.f32`, which becomes `tex.level.2d.v4.u32.f32`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface or a texture.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tex.unified.2d.level.v4u32.f32", "tex.level.2d.v4.u32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn tex_unified_2d_level_v4u32_f32(a0: i64, a1: f32, a2: f32, a3: f32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.tex.unified.2d.level.v4u32.f32", fn(i64, f32, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tex.unified.2d.v4f32.f32`, which becomes `tex.2d.v4.f32.f32`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface or a texture.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tex.unified.2d.v4f32.f32", "tex.2d.v4.f32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn tex_unified_2d_v4f32_f32(a0: i64, a1: f32, a2: f32) -> (f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.tex.unified.2d.v4f32.f32", fn(i64, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tex.unified.2d.v4f32.s32`, which becomes `tex.2d.v4.f32.s32`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface or a texture.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tex.unified.2d.v4f32.s32", "tex.2d.v4.f32.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn tex_unified_2d_v4f32_s32(a0: i64, a1: i32, a2: i32) -> (f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.tex.unified.2d.v4f32.s32", fn(i64, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tex.unified.2d.v4s32.f32`, which becomes `tex.2d.v4.s32.f32`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface or a texture.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tex.unified.2d.v4s32.f32", "tex.2d.v4.s32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn tex_unified_2d_v4s32_f32(a0: i64, a1: f32, a2: f32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.tex.unified.2d.v4s32.f32", fn(i64, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tex.unified.2d.v4s32.s32`, which becomes `tex.2d.v4.s32.s32`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface or a texture.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tex.unified.2d.v4s32.s32", "tex.2d.v4.s32.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn tex_unified_2d_v4s32_s32(a0: i64, a1: i32, a2: i32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.tex.unified.2d.v4s32.s32", fn(i64, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tex.unified.2d.v4u32.f32`, which becomes `tex.2d.v4.u32.f32`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface or a texture.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tex.unified.2d.v4u32.f32", "tex.2d.v4.u32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn tex_unified_2d_v4u32_f32(a0: i64, a1: f32, a2: f32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.tex.unified.2d.v4u32.f32", fn(i64, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tex.unified.2d.v4u32.s32`, which becomes `tex.2d.v4.u32.s32`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface or a texture.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tex.unified.2d.v4u32.s32", "tex.2d.v4.u32.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn tex_unified_2d_v4u32_s32(a0: i64, a1: i32, a2: i32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.tex.unified.2d.v4u32.s32", fn(i64, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tex.unified.3d.grad.v4f32.f32`, which becomes `tex.grad.3d.v4.f32.f32`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface or a texture.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tex.unified.3d.grad.v4f32.f32", "tex.grad.3d.v4.f32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn tex_unified_3d_grad_v4f32_f32(a0: i64, a1: f32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: f32, a9: f32) -> (f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.tex.unified.3d.grad.v4f32.f32", fn(i64, f32, f32, f32, f32, f32, f32, f32, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tex.unified.3d.grad.v4s32.f32`, which becomes `tex.grad.3d.v4.s32.f32`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface or a texture.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tex.unified.3d.grad.v4s32.f32", "tex.grad.3d.v4.s32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn tex_unified_3d_grad_v4s32_f32(a0: i64, a1: f32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: f32, a9: f32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.tex.unified.3d.grad.v4s32.f32", fn(i64, f32, f32, f32, f32, f32, f32, f32, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tex.unified.3d.grad.v4u32.f32`, which becomes `tex.grad.3d.v4.u32.f32`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface or a texture.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tex.unified.3d.grad.v4u32.f32", "tex.grad.3d.v4.u32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn tex_unified_3d_grad_v4u32_f32(a0: i64, a1: f32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: f32, a9: f32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.tex.unified.3d.grad.v4u32.f32", fn(i64, f32, f32, f32, f32, f32, f32, f32, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tex.unified.3d.level.v4f32.f32`, which becomes `tex.level.3d.v4.f32.f32`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface or a texture.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tex.unified.3d.level.v4f32.f32", "tex.level.3d.v4.f32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn tex_unified_3d_level_v4f32_f32(a0: i64, a1: f32, a2: f32, a3: f32, a4: f32) -> (f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.tex.unified.3d.level.v4f32.f32", fn(i64, f32, f32, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tex.unified.3d.level.v4s32.f32`, which becomes `tex.level.3d.v4.s32.f32`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface or a texture.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tex.unified.3d.level.v4s32.f32", "tex.level.3d.v4.s32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn tex_unified_3d_level_v4s32_f32(a0: i64, a1: f32, a2: f32, a3: f32, a4: f32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.tex.unified.3d.level.v4s32.f32", fn(i64, f32, f32, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tex.unified.3d.level.v4u32.f32`, which becomes `tex.level.3d.v4.u32.f32`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface or a texture.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tex.unified.3d.level.v4u32.f32", "tex.level.3d.v4.u32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn tex_unified_3d_level_v4u32_f32(a0: i64, a1: f32, a2: f32, a3: f32, a4: f32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.tex.unified.3d.level.v4u32.f32", fn(i64, f32, f32, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tex.unified.3d.v4f32.f32`, which becomes `tex.3d.v4.f32.f32`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface or a texture.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tex.unified.3d.v4f32.f32", "tex.3d.v4.f32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn tex_unified_3d_v4f32_f32(a0: i64, a1: f32, a2: f32, a3: f32) -> (f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.tex.unified.3d.v4f32.f32", fn(i64, f32, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tex.unified.3d.v4f32.s32`, which becomes `tex.3d.v4.f32.s32`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface or a texture.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tex.unified.3d.v4f32.s32", "tex.3d.v4.f32.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn tex_unified_3d_v4f32_s32(a0: i64, a1: i32, a2: i32, a3: i32) -> (f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.tex.unified.3d.v4f32.s32", fn(i64, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tex.unified.3d.v4s32.f32`, which becomes `tex.3d.v4.s32.f32`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface or a texture.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tex.unified.3d.v4s32.f32", "tex.3d.v4.s32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn tex_unified_3d_v4s32_f32(a0: i64, a1: f32, a2: f32, a3: f32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.tex.unified.3d.v4s32.f32", fn(i64, f32, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tex.unified.3d.v4s32.s32`, which becomes `tex.3d.v4.s32.s32`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface or a texture.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tex.unified.3d.v4s32.s32", "tex.3d.v4.s32.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn tex_unified_3d_v4s32_s32(a0: i64, a1: i32, a2: i32, a3: i32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.tex.unified.3d.v4s32.s32", fn(i64, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tex.unified.3d.v4u32.f32`, which becomes `tex.3d.v4.u32.f32`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface or a texture.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tex.unified.3d.v4u32.f32", "tex.3d.v4.u32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn tex_unified_3d_v4u32_f32(a0: i64, a1: f32, a2: f32, a3: f32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.tex.unified.3d.v4u32.f32", fn(i64, f32, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tex.unified.3d.v4u32.s32`, which becomes `tex.3d.v4.u32.s32`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface or a texture.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tex.unified.3d.v4u32.s32", "tex.3d.v4.u32.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn tex_unified_3d_v4u32_s32(a0: i64, a1: i32, a2: i32, a3: i32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.tex.unified.3d.v4u32.s32", fn(i64, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tex.unified.cube.array.grad.v4f32.f32`, which becomes `tex.grad.acube.v4.f32.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx43`
/// - Note: The first operand is the handle of a surface or a texture.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tex.unified.cube.array.grad.v4f32.f32", "tex.grad.acube.v4.f32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx43")))]
#[inline]
pub unsafe fn tex_unified_cube_array_grad_v4f32_f32(a0: i64, a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: f32, a9: f32, a10: f32) -> (f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.tex.unified.cube.array.grad.v4f32.f32", fn(i64, i32, f32, f32, f32, f32, f32, f32, f32, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tex.unified.cube.array.grad.v4s32.f32`, which becomes `tex.grad.acube.v4.s32.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx43`
/// - Note: The first operand is the handle of a surface or a texture.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tex.unified.cube.array.grad.v4s32.f32", "tex.grad.acube.v4.s32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx43")))]
#[inline]
pub unsafe fn tex_unified_cube_array_grad_v4s32_f32(a0: i64, a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: f32, a9: f32, a10: f32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.tex.unified.cube.array.grad.v4s32.f32", fn(i64, i32, f32, f32, f32, f32, f32, f32, f32, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tex.unified.cube.array.grad.v4u32.f32`, which becomes `tex.grad.acube.v4.u32.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx43`
/// - Note: The first operand is the handle of a surface or a texture.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tex.unified.cube.array.grad.v4u32.f32", "tex.grad.acube.v4.u32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx43")))]
#[inline]
pub unsafe fn tex_unified_cube_array_grad_v4u32_f32(a0: i64, a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: f32, a9: f32, a10: f32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.tex.unified.cube.array.grad.v4u32.f32", fn(i64, i32, f32, f32, f32, f32, f32, f32, f32, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tex.unified.cube.array.level.v4f32.f32`, which becomes `tex.level.acube.v4.f32.f32`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface or a texture.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tex.unified.cube.array.level.v4f32.f32", "tex.level.acube.v4.f32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn tex_unified_cube_array_level_v4f32_f32(a0: i64, a1: i32, a2: f32, a3: f32, a4: f32, a5: f32) -> (f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.tex.unified.cube.array.level.v4f32.f32", fn(i64, i32, f32, f32, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tex.unified.cube.array.level.v4s32.f32`, which becomes `tex.level.acube.v4.s32.f32`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface or a texture.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tex.unified.cube.array.level.v4s32.f32", "tex.level.acube.v4.s32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn tex_unified_cube_array_level_v4s32_f32(a0: i64, a1: i32, a2: f32, a3: f32, a4: f32, a5: f32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.tex.unified.cube.array.level.v4s32.f32", fn(i64, i32, f32, f32, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tex.unified.cube.array.level.v4u32.f32`, which becomes `tex.level.acube.v4.u32.f32`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface or a texture.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tex.unified.cube.array.level.v4u32.f32", "tex.level.acube.v4.u32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn tex_unified_cube_array_level_v4u32_f32(a0: i64, a1: i32, a2: f32, a3: f32, a4: f32, a5: f32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.tex.unified.cube.array.level.v4u32.f32", fn(i64, i32, f32, f32, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tex.unified.cube.array.v4f32.f32`, which becomes `tex.acube.v4.f32.f32`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface or a texture.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tex.unified.cube.array.v4f32.f32", "tex.acube.v4.f32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn tex_unified_cube_array_v4f32_f32(a0: i64, a1: i32, a2: f32, a3: f32, a4: f32) -> (f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.tex.unified.cube.array.v4f32.f32", fn(i64, i32, f32, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tex.unified.cube.array.v4s32.f32`, which becomes `tex.acube.v4.s32.f32`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface or a texture.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tex.unified.cube.array.v4s32.f32", "tex.acube.v4.s32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn tex_unified_cube_array_v4s32_f32(a0: i64, a1: i32, a2: f32, a3: f32, a4: f32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.tex.unified.cube.array.v4s32.f32", fn(i64, i32, f32, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tex.unified.cube.array.v4u32.f32`, which becomes `tex.acube.v4.u32.f32`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface or a texture.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tex.unified.cube.array.v4u32.f32", "tex.acube.v4.u32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn tex_unified_cube_array_v4u32_f32(a0: i64, a1: i32, a2: f32, a3: f32, a4: f32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.tex.unified.cube.array.v4u32.f32", fn(i64, i32, f32, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tex.unified.cube.grad.v4f32.f32`, which becomes `tex.grad.cube.v4.f32.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx43`
/// - Note: The first operand is the handle of a surface or a texture.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tex.unified.cube.grad.v4f32.f32", "tex.grad.cube.v4.f32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx43")))]
#[inline]
pub unsafe fn tex_unified_cube_grad_v4f32_f32(a0: i64, a1: f32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: f32, a9: f32) -> (f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.tex.unified.cube.grad.v4f32.f32", fn(i64, f32, f32, f32, f32, f32, f32, f32, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tex.unified.cube.grad.v4s32.f32`, which becomes `tex.grad.cube.v4.s32.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx43`
/// - Note: The first operand is the handle of a surface or a texture.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tex.unified.cube.grad.v4s32.f32", "tex.grad.cube.v4.s32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx43")))]
#[inline]
pub unsafe fn tex_unified_cube_grad_v4s32_f32(a0: i64, a1: f32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: f32, a9: f32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.tex.unified.cube.grad.v4s32.f32", fn(i64, f32, f32, f32, f32, f32, f32, f32, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tex.unified.cube.grad.v4u32.f32`, which becomes `tex.grad.cube.v4.u32.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx43`
/// - Note: The first operand is the handle of a surface or a texture.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tex.unified.cube.grad.v4u32.f32", "tex.grad.cube.v4.u32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx43")))]
#[inline]
pub unsafe fn tex_unified_cube_grad_v4u32_f32(a0: i64, a1: f32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: f32, a9: f32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.tex.unified.cube.grad.v4u32.f32", fn(i64, f32, f32, f32, f32, f32, f32, f32, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tex.unified.cube.level.v4f32.f32`, which becomes `tex.level.cube.v4.f32.f32`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface or a texture.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tex.unified.cube.level.v4f32.f32", "tex.level.cube.v4.f32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn tex_unified_cube_level_v4f32_f32(a0: i64, a1: f32, a2: f32, a3: f32, a4: f32) -> (f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.tex.unified.cube.level.v4f32.f32", fn(i64, f32, f32, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tex.unified.cube.level.v4s32.f32`, which becomes `tex.level.cube.v4.s32.f32`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface or a texture.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tex.unified.cube.level.v4s32.f32", "tex.level.cube.v4.s32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn tex_unified_cube_level_v4s32_f32(a0: i64, a1: f32, a2: f32, a3: f32, a4: f32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.tex.unified.cube.level.v4s32.f32", fn(i64, f32, f32, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tex.unified.cube.level.v4u32.f32`, which becomes `tex.level.cube.v4.u32.f32`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface or a texture.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tex.unified.cube.level.v4u32.f32", "tex.level.cube.v4.u32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn tex_unified_cube_level_v4u32_f32(a0: i64, a1: f32, a2: f32, a3: f32, a4: f32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.tex.unified.cube.level.v4u32.f32", fn(i64, f32, f32, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tex.unified.cube.v4f32.f32`, which becomes `tex.cube.v4.f32.f32`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface or a texture.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tex.unified.cube.v4f32.f32", "tex.cube.v4.f32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn tex_unified_cube_v4f32_f32(a0: i64, a1: f32, a2: f32, a3: f32) -> (f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.tex.unified.cube.v4f32.f32", fn(i64, f32, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tex.unified.cube.v4s32.f32`, which becomes `tex.cube.v4.s32.f32`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface or a texture.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tex.unified.cube.v4s32.f32", "tex.cube.v4.s32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn tex_unified_cube_v4s32_f32(a0: i64, a1: f32, a2: f32, a3: f32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.tex.unified.cube.v4s32.f32", fn(i64, f32, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tex.unified.cube.v4u32.f32`, which becomes `tex.cube.v4.u32.f32`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface or a texture.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tex.unified.cube.v4u32.f32", "tex.cube.v4.u32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn tex_unified_cube_v4u32_f32(a0: i64, a1: f32, a2: f32, a3: f32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.tex.unified.cube.v4u32.f32", fn(i64, f32, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tld4.a.2d.v4f32.f32`, which becomes `tld4.a.2d.v4.f32.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx43`, `texmode_independent`
/// - Note: The first operands are the handles of a texture and of a sampler. The PTX's `.target` line must end in `, texmode_independent`, which LLVM does not write. For a CUDA texture object, use the `unified` form.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tld4.a.2d.v4f32.f32", "tld4.a.2d.v4.f32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx43", llvm_intrinsics_has = "texmode_independent")))]
#[inline]
pub unsafe fn tld4_a_2d_v4f32_f32(a0: i64, a1: i64, a2: f32, a3: f32) -> (f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.tld4.a.2d.v4f32.f32", fn(i64, i64, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tld4.a.2d.v4s32.f32`, which becomes `tld4.a.2d.v4.s32.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx43`, `texmode_independent`
/// - Note: The first operands are the handles of a texture and of a sampler. The PTX's `.target` line must end in `, texmode_independent`, which LLVM does not write. For a CUDA texture object, use the `unified` form.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tld4.a.2d.v4s32.f32", "tld4.a.2d.v4.s32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx43", llvm_intrinsics_has = "texmode_independent")))]
#[inline]
pub unsafe fn tld4_a_2d_v4s32_f32(a0: i64, a1: i64, a2: f32, a3: f32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.tld4.a.2d.v4s32.f32", fn(i64, i64, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tld4.a.2d.v4u32.f32`, which becomes `tld4.a.2d.v4.u32.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx43`, `texmode_independent`
/// - Note: The first operands are the handles of a texture and of a sampler. The PTX's `.target` line must end in `, texmode_independent`, which LLVM does not write. For a CUDA texture object, use the `unified` form.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tld4.a.2d.v4u32.f32", "tld4.a.2d.v4.u32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx43", llvm_intrinsics_has = "texmode_independent")))]
#[inline]
pub unsafe fn tld4_a_2d_v4u32_f32(a0: i64, a1: i64, a2: f32, a3: f32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.tld4.a.2d.v4u32.f32", fn(i64, i64, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tld4.b.2d.v4f32.f32`, which becomes `tld4.b.2d.v4.f32.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx43`, `texmode_independent`
/// - Note: The first operands are the handles of a texture and of a sampler. The PTX's `.target` line must end in `, texmode_independent`, which LLVM does not write. For a CUDA texture object, use the `unified` form.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tld4.b.2d.v4f32.f32", "tld4.b.2d.v4.f32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx43", llvm_intrinsics_has = "texmode_independent")))]
#[inline]
pub unsafe fn tld4_b_2d_v4f32_f32(a0: i64, a1: i64, a2: f32, a3: f32) -> (f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.tld4.b.2d.v4f32.f32", fn(i64, i64, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tld4.b.2d.v4s32.f32`, which becomes `tld4.b.2d.v4.s32.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx43`, `texmode_independent`
/// - Note: The first operands are the handles of a texture and of a sampler. The PTX's `.target` line must end in `, texmode_independent`, which LLVM does not write. For a CUDA texture object, use the `unified` form.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tld4.b.2d.v4s32.f32", "tld4.b.2d.v4.s32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx43", llvm_intrinsics_has = "texmode_independent")))]
#[inline]
pub unsafe fn tld4_b_2d_v4s32_f32(a0: i64, a1: i64, a2: f32, a3: f32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.tld4.b.2d.v4s32.f32", fn(i64, i64, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tld4.b.2d.v4u32.f32`, which becomes `tld4.b.2d.v4.u32.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx43`, `texmode_independent`
/// - Note: The first operands are the handles of a texture and of a sampler. The PTX's `.target` line must end in `, texmode_independent`, which LLVM does not write. For a CUDA texture object, use the `unified` form.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tld4.b.2d.v4u32.f32", "tld4.b.2d.v4.u32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx43", llvm_intrinsics_has = "texmode_independent")))]
#[inline]
pub unsafe fn tld4_b_2d_v4u32_f32(a0: i64, a1: i64, a2: f32, a3: f32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.tld4.b.2d.v4u32.f32", fn(i64, i64, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tld4.g.2d.v4f32.f32`, which becomes `tld4.g.2d.v4.f32.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx43`, `texmode_independent`
/// - Note: The first operands are the handles of a texture and of a sampler. The PTX's `.target` line must end in `, texmode_independent`, which LLVM does not write. For a CUDA texture object, use the `unified` form.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tld4.g.2d.v4f32.f32", "tld4.g.2d.v4.f32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx43", llvm_intrinsics_has = "texmode_independent")))]
#[inline]
pub unsafe fn tld4_g_2d_v4f32_f32(a0: i64, a1: i64, a2: f32, a3: f32) -> (f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.tld4.g.2d.v4f32.f32", fn(i64, i64, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tld4.g.2d.v4s32.f32`, which becomes `tld4.g.2d.v4.s32.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx43`, `texmode_independent`
/// - Note: The first operands are the handles of a texture and of a sampler. The PTX's `.target` line must end in `, texmode_independent`, which LLVM does not write. For a CUDA texture object, use the `unified` form.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tld4.g.2d.v4s32.f32", "tld4.g.2d.v4.s32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx43", llvm_intrinsics_has = "texmode_independent")))]
#[inline]
pub unsafe fn tld4_g_2d_v4s32_f32(a0: i64, a1: i64, a2: f32, a3: f32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.tld4.g.2d.v4s32.f32", fn(i64, i64, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tld4.g.2d.v4u32.f32`, which becomes `tld4.g.2d.v4.u32.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx43`, `texmode_independent`
/// - Note: The first operands are the handles of a texture and of a sampler. The PTX's `.target` line must end in `, texmode_independent`, which LLVM does not write. For a CUDA texture object, use the `unified` form.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tld4.g.2d.v4u32.f32", "tld4.g.2d.v4.u32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx43", llvm_intrinsics_has = "texmode_independent")))]
#[inline]
pub unsafe fn tld4_g_2d_v4u32_f32(a0: i64, a1: i64, a2: f32, a3: f32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.tld4.g.2d.v4u32.f32", fn(i64, i64, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tld4.r.2d.v4f32.f32`, which becomes `tld4.r.2d.v4.f32.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx43`, `texmode_independent`
/// - Note: The first operands are the handles of a texture and of a sampler. The PTX's `.target` line must end in `, texmode_independent`, which LLVM does not write. For a CUDA texture object, use the `unified` form.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tld4.r.2d.v4f32.f32", "tld4.r.2d.v4.f32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx43", llvm_intrinsics_has = "texmode_independent")))]
#[inline]
pub unsafe fn tld4_r_2d_v4f32_f32(a0: i64, a1: i64, a2: f32, a3: f32) -> (f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.tld4.r.2d.v4f32.f32", fn(i64, i64, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tld4.r.2d.v4s32.f32`, which becomes `tld4.r.2d.v4.s32.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx43`, `texmode_independent`
/// - Note: The first operands are the handles of a texture and of a sampler. The PTX's `.target` line must end in `, texmode_independent`, which LLVM does not write. For a CUDA texture object, use the `unified` form.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tld4.r.2d.v4s32.f32", "tld4.r.2d.v4.s32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx43", llvm_intrinsics_has = "texmode_independent")))]
#[inline]
pub unsafe fn tld4_r_2d_v4s32_f32(a0: i64, a1: i64, a2: f32, a3: f32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.tld4.r.2d.v4s32.f32", fn(i64, i64, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tld4.r.2d.v4u32.f32`, which becomes `tld4.r.2d.v4.u32.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx43`, `texmode_independent`
/// - Note: The first operands are the handles of a texture and of a sampler. The PTX's `.target` line must end in `, texmode_independent`, which LLVM does not write. For a CUDA texture object, use the `unified` form.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tld4.r.2d.v4u32.f32", "tld4.r.2d.v4.u32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx43", llvm_intrinsics_has = "texmode_independent")))]
#[inline]
pub unsafe fn tld4_r_2d_v4u32_f32(a0: i64, a1: i64, a2: f32, a3: f32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.tld4.r.2d.v4u32.f32", fn(i64, i64, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tld4.unified.a.2d.v4f32.f32`, which becomes `tld4.a.2d.v4.f32.f32`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface or a texture.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tld4.unified.a.2d.v4f32.f32", "tld4.a.2d.v4.f32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn tld4_unified_a_2d_v4f32_f32(a0: i64, a1: f32, a2: f32) -> (f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.tld4.unified.a.2d.v4f32.f32", fn(i64, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tld4.unified.a.2d.v4s32.f32`, which becomes `tld4.a.2d.v4.s32.f32`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface or a texture.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tld4.unified.a.2d.v4s32.f32", "tld4.a.2d.v4.s32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn tld4_unified_a_2d_v4s32_f32(a0: i64, a1: f32, a2: f32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.tld4.unified.a.2d.v4s32.f32", fn(i64, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tld4.unified.a.2d.v4u32.f32`, which becomes `tld4.a.2d.v4.u32.f32`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface or a texture.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tld4.unified.a.2d.v4u32.f32", "tld4.a.2d.v4.u32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn tld4_unified_a_2d_v4u32_f32(a0: i64, a1: f32, a2: f32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.tld4.unified.a.2d.v4u32.f32", fn(i64, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tld4.unified.b.2d.v4f32.f32`, which becomes `tld4.b.2d.v4.f32.f32`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface or a texture.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tld4.unified.b.2d.v4f32.f32", "tld4.b.2d.v4.f32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn tld4_unified_b_2d_v4f32_f32(a0: i64, a1: f32, a2: f32) -> (f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.tld4.unified.b.2d.v4f32.f32", fn(i64, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tld4.unified.b.2d.v4s32.f32`, which becomes `tld4.b.2d.v4.s32.f32`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface or a texture.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tld4.unified.b.2d.v4s32.f32", "tld4.b.2d.v4.s32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn tld4_unified_b_2d_v4s32_f32(a0: i64, a1: f32, a2: f32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.tld4.unified.b.2d.v4s32.f32", fn(i64, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tld4.unified.b.2d.v4u32.f32`, which becomes `tld4.b.2d.v4.u32.f32`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface or a texture.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tld4.unified.b.2d.v4u32.f32", "tld4.b.2d.v4.u32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn tld4_unified_b_2d_v4u32_f32(a0: i64, a1: f32, a2: f32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.tld4.unified.b.2d.v4u32.f32", fn(i64, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tld4.unified.g.2d.v4f32.f32`, which becomes `tld4.g.2d.v4.f32.f32`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface or a texture.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tld4.unified.g.2d.v4f32.f32", "tld4.g.2d.v4.f32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn tld4_unified_g_2d_v4f32_f32(a0: i64, a1: f32, a2: f32) -> (f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.tld4.unified.g.2d.v4f32.f32", fn(i64, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tld4.unified.g.2d.v4s32.f32`, which becomes `tld4.g.2d.v4.s32.f32`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface or a texture.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tld4.unified.g.2d.v4s32.f32", "tld4.g.2d.v4.s32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn tld4_unified_g_2d_v4s32_f32(a0: i64, a1: f32, a2: f32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.tld4.unified.g.2d.v4s32.f32", fn(i64, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tld4.unified.g.2d.v4u32.f32`, which becomes `tld4.g.2d.v4.u32.f32`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface or a texture.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tld4.unified.g.2d.v4u32.f32", "tld4.g.2d.v4.u32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn tld4_unified_g_2d_v4u32_f32(a0: i64, a1: f32, a2: f32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.tld4.unified.g.2d.v4u32.f32", fn(i64, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tld4.unified.r.2d.v4f32.f32`, which becomes `tld4.r.2d.v4.f32.f32`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface or a texture.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tld4.unified.r.2d.v4f32.f32", "tld4.r.2d.v4.f32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn tld4_unified_r_2d_v4f32_f32(a0: i64, a1: f32, a2: f32) -> (f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.tld4.unified.r.2d.v4f32.f32", fn(i64, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tld4.unified.r.2d.v4s32.f32`, which becomes `tld4.r.2d.v4.s32.f32`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface or a texture.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tld4.unified.r.2d.v4s32.f32", "tld4.r.2d.v4.s32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn tld4_unified_r_2d_v4s32_f32(a0: i64, a1: f32, a2: f32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.tld4.unified.r.2d.v4s32.f32", fn(i64, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.tld4.unified.r.2d.v4u32.f32`, which becomes `tld4.r.2d.v4.u32.f32`. Needs `nightly`.
///
/// - Note: The first operand is the handle of a surface or a texture.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.tld4.unified.r.2d.v4u32.f32", "tld4.r.2d.v4.u32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn tld4_unified_r_2d_v4u32_f32(a0: i64, a1: f32, a2: f32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.tld4.unified.r.2d.v4u32.f32", fn(i64, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.txq.array.size`, which becomes `txq.array_size.b32`. Needs `nightly`.
///
/// - The build must be for: `ptx41`
/// - In C: `__nvvm_txq_array_size`
/// - Note: The first operand is the handle of a surface or a texture.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.txq.array.size", "txq.array_size.b32", "__nvvm_txq_array_size"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx41")))]
#[inline]
pub unsafe fn txq_array_size(a0: i64) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.txq.array.size", fn(i64) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.txq.channel.data.type`, which becomes `txq.channel_data_type.b32`. Needs `nightly`.
///
/// - In C: `__nvvm_txq_channel_data_type`
/// - Note: The first operand is the handle of a surface or a texture.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.txq.channel.data.type", "txq.channel_data_type.b32", "__nvvm_txq_channel_data_type"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn txq_channel_data_type(a0: i64) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.txq.channel.data.type", fn(i64) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.txq.channel.order`, which becomes `txq.channel_order.b32`. Needs `nightly`.
///
/// - In C: `__nvvm_txq_channel_order`
/// - Note: The first operand is the handle of a surface or a texture.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.txq.channel.order", "txq.channel_order.b32", "__nvvm_txq_channel_order"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn txq_channel_order(a0: i64) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.txq.channel.order", fn(i64) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.txq.depth`, which becomes `txq.depth.b32`. Needs `nightly`.
///
/// - In C: `__nvvm_txq_depth`
/// - Note: The first operand is the handle of a surface or a texture.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.txq.depth", "txq.depth.b32", "__nvvm_txq_depth"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn txq_depth(a0: i64) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.txq.depth", fn(i64) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.txq.height`, which becomes `txq.height.b32`. Needs `nightly`.
///
/// - In C: `__nvvm_txq_height`
/// - Note: The first operand is the handle of a surface or a texture.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.txq.height", "txq.height.b32", "__nvvm_txq_height"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn txq_height(a0: i64) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.txq.height", fn(i64) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.txq.num.mipmap.levels`, which becomes `txq.num_mipmap_levels.b32`. Needs `nightly`.
///
/// - The build must be for: `ptx41`
/// - In C: `__nvvm_txq_num_mipmap_levels`
/// - Note: The first operand is the handle of a surface or a texture.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.txq.num.mipmap.levels", "txq.num_mipmap_levels.b32", "__nvvm_txq_num_mipmap_levels"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx41")))]
#[inline]
pub unsafe fn txq_num_mipmap_levels(a0: i64) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.txq.num.mipmap.levels", fn(i64) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.txq.num.samples`, which becomes `txq.num_samples.b32`. Needs `nightly`.
///
/// - The build must be for: `ptx41`
/// - In C: `__nvvm_txq_num_samples`
/// - Note: The first operand is the handle of a surface or a texture.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.txq.num.samples", "txq.num_samples.b32", "__nvvm_txq_num_samples"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx41")))]
#[inline]
pub unsafe fn txq_num_samples(a0: i64) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.txq.num.samples", fn(i64) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.txq.width`, which becomes `txq.width.b32`. Needs `nightly`.
///
/// - In C: `__nvvm_txq_width`
/// - Note: The first operand is the handle of a surface or a texture.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.nvvm.txq.width", "txq.width.b32", "__nvvm_txq_width"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn txq_width(a0: i64) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.txq.width", fn(i64) -> i32);
        intrinsic(a0)
    }
}
