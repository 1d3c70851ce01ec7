// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

use crate::support::prelude::*;

/// `llvm.nvvm.tensormap.replace.box.dim.p1`, which becomes `tensormap.replace.tile.box_dim.global.b1024.b32`. Needs `nightly`.
///
/// - `IMM1`: 0 to 4
/// - The build must be for: `ptx83`, `sm_90a|sm_100a|sm_100f|sm_103a|sm_103f|sm_110a|sm_110f|sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.tensormap.replace.box.dim.p1", "llvm.nvvm.tensormap.replace.box.dim", "tensormap.replace.tile.box_dim.global.b1024.b32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx83", any(llvm_intrinsics_has = "sm_90a", llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_100f", llvm_intrinsics_has = "sm_103a", llvm_intrinsics_has = "sm_103f", llvm_intrinsics_has = "sm_110a", llvm_intrinsics_has = "sm_110f", llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn tensormap_replace_box_dim_p1<const IMM1: i32>(a0: GlobalPtr, a2: i32) {
    const { check(IMM1 >= 0 && IMM1 <= 4, "nvvm::tensormap_replace_box_dim_p1: IMM1 must be 0 to 4") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("tensormap.replace.tile.box_dim.global.b1024.b32 [{0}], {I1}, {1};", in(reg64) a0.0, in(reg32) a2, I1 = const IMM1, options(nostack)); }
}

/// `llvm.nvvm.tensormap.replace.box.dim.p3`, which becomes `tensormap.replace.tile.box_dim.shared::cta.b1024.b32`. Needs `nightly`.
///
/// - `IMM1`: 0 to 4
/// - The build must be for: `ptx83`, `sm_90a|sm_100a|sm_100f|sm_103a|sm_103f|sm_110a|sm_110f|sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.tensormap.replace.box.dim.p3", "llvm.nvvm.tensormap.replace.box.dim", "tensormap.replace.tile.box_dim.shared::cta.b1024.b32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx83", any(llvm_intrinsics_has = "sm_90a", llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_100f", llvm_intrinsics_has = "sm_103a", llvm_intrinsics_has = "sm_103f", llvm_intrinsics_has = "sm_110a", llvm_intrinsics_has = "sm_110f", llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn tensormap_replace_box_dim_p3<const IMM1: i32>(a0: SharedPtr, a2: i32) {
    const { check(IMM1 >= 0 && IMM1 <= 4, "nvvm::tensormap_replace_box_dim_p3: IMM1 must be 0 to 4") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("tensormap.replace.tile.box_dim.shared::cta.b1024.b32 [{0}], {I1}, {1};", in(reg64) a0.0, in(reg32) a2, I1 = const IMM1, options(nostack)); }
}

/// `llvm.nvvm.tensormap.replace.element.stride.p1`, which becomes `tensormap.replace.tile.element_stride.global.b1024.b32`. Needs `nightly`.
///
/// - `IMM1`: 0 to 4
/// - The build must be for: `ptx83`, `sm_90a|sm_100a|sm_100f|sm_103a|sm_103f|sm_110a|sm_110f|sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.tensormap.replace.element.stride.p1", "llvm.nvvm.tensormap.replace.element.stride", "tensormap.replace.tile.element_stride.global.b1024.b32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx83", any(llvm_intrinsics_has = "sm_90a", llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_100f", llvm_intrinsics_has = "sm_103a", llvm_intrinsics_has = "sm_103f", llvm_intrinsics_has = "sm_110a", llvm_intrinsics_has = "sm_110f", llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn tensormap_replace_element_stride_p1<const IMM1: i32>(a0: GlobalPtr, a2: i32) {
    const { check(IMM1 >= 0 && IMM1 <= 4, "nvvm::tensormap_replace_element_stride_p1: IMM1 must be 0 to 4") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("tensormap.replace.tile.element_stride.global.b1024.b32 [{0}], {I1}, {1};", in(reg64) a0.0, in(reg32) a2, I1 = const IMM1, options(nostack)); }
}

/// `llvm.nvvm.tensormap.replace.element.stride.p3`, which becomes `tensormap.replace.tile.element_stride.shared::cta.b1024.b32`. Needs `nightly`.
///
/// - `IMM1`: 0 to 4
/// - The build must be for: `ptx83`, `sm_90a|sm_100a|sm_100f|sm_103a|sm_103f|sm_110a|sm_110f|sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.tensormap.replace.element.stride.p3", "llvm.nvvm.tensormap.replace.element.stride", "tensormap.replace.tile.element_stride.shared::cta.b1024.b32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx83", any(llvm_intrinsics_has = "sm_90a", llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_100f", llvm_intrinsics_has = "sm_103a", llvm_intrinsics_has = "sm_103f", llvm_intrinsics_has = "sm_110a", llvm_intrinsics_has = "sm_110f", llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn tensormap_replace_element_stride_p3<const IMM1: i32>(a0: SharedPtr, a2: i32) {
    const { check(IMM1 >= 0 && IMM1 <= 4, "nvvm::tensormap_replace_element_stride_p3: IMM1 must be 0 to 4") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("tensormap.replace.tile.element_stride.shared::cta.b1024.b32 [{0}], {I1}, {1};", in(reg64) a0.0, in(reg32) a2, I1 = const IMM1, options(nostack)); }
}

/// `llvm.nvvm.tensormap.replace.elemtype.p1`, which becomes `tensormap.replace.tile.elemtype.global.b1024.b32`. Needs `nightly`.
///
/// - `IMM1`: 0 to 12
/// - The build must be for: `ptx83`, `sm_90a|sm_100a|sm_100f|sm_103a|sm_103f|sm_110a|sm_110f|sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.tensormap.replace.elemtype.p1", "llvm.nvvm.tensormap.replace.elemtype", "tensormap.replace.tile.elemtype.global.b1024.b32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx83", any(llvm_intrinsics_has = "sm_90a", llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_100f", llvm_intrinsics_has = "sm_103a", llvm_intrinsics_has = "sm_103f", llvm_intrinsics_has = "sm_110a", llvm_intrinsics_has = "sm_110f", llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn tensormap_replace_elemtype_p1<const IMM1: i32>(a0: GlobalPtr) {
    const { check(IMM1 >= 0 && IMM1 <= 12, "nvvm::tensormap_replace_elemtype_p1: IMM1 must be 0 to 12") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("tensormap.replace.tile.elemtype.global.b1024.b32 [{0}], {I1};", in(reg64) a0.0, I1 = const IMM1, options(nostack)); }
}

/// `llvm.nvvm.tensormap.replace.elemtype.p3`, which becomes `tensormap.replace.tile.elemtype.shared::cta.b1024.b32`. Needs `nightly`.
///
/// - `IMM1`: 0 to 12
/// - The build must be for: `ptx83`, `sm_90a|sm_100a|sm_100f|sm_103a|sm_103f|sm_110a|sm_110f|sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.tensormap.replace.elemtype.p3", "llvm.nvvm.tensormap.replace.elemtype", "tensormap.replace.tile.elemtype.shared::cta.b1024.b32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx83", any(llvm_intrinsics_has = "sm_90a", llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_100f", llvm_intrinsics_has = "sm_103a", llvm_intrinsics_has = "sm_103f", llvm_intrinsics_has = "sm_110a", llvm_intrinsics_has = "sm_110f", llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn tensormap_replace_elemtype_p3<const IMM1: i32>(a0: SharedPtr) {
    const { check(IMM1 >= 0 && IMM1 <= 12, "nvvm::tensormap_replace_elemtype_p3: IMM1 must be 0 to 12") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("tensormap.replace.tile.elemtype.shared::cta.b1024.b32 [{0}], {I1};", in(reg64) a0.0, I1 = const IMM1, options(nostack)); }
}

/// `llvm.nvvm.tensormap.replace.fill.mode.p1`, which becomes `tensormap.replace.tile.fill_mode.global.b1024.b32`. Needs `nightly`.
///
/// - `IMM1`: 0 to 1
/// - The build must be for: `ptx83`, `sm_90a|sm_100a|sm_100f|sm_103a|sm_103f|sm_110a|sm_110f|sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.tensormap.replace.fill.mode.p1", "llvm.nvvm.tensormap.replace.fill.mode", "tensormap.replace.tile.fill_mode.global.b1024.b32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx83", any(llvm_intrinsics_has = "sm_90a", llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_100f", llvm_intrinsics_has = "sm_103a", llvm_intrinsics_has = "sm_103f", llvm_intrinsics_has = "sm_110a", llvm_intrinsics_has = "sm_110f", llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn tensormap_replace_fill_mode_p1<const IMM1: i32>(a0: GlobalPtr) {
    const { check(IMM1 >= 0 && IMM1 <= 1, "nvvm::tensormap_replace_fill_mode_p1: IMM1 must be 0 to 1") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("tensormap.replace.tile.fill_mode.global.b1024.b32 [{0}], {I1};", in(reg64) a0.0, I1 = const IMM1, options(nostack)); }
}

/// `llvm.nvvm.tensormap.replace.fill.mode.p3`, which becomes `tensormap.replace.tile.fill_mode.shared::cta.b1024.b32`. Needs `nightly`.
///
/// - `IMM1`: 0 to 1
/// - The build must be for: `ptx83`, `sm_90a|sm_100a|sm_100f|sm_103a|sm_103f|sm_110a|sm_110f|sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.tensormap.replace.fill.mode.p3", "llvm.nvvm.tensormap.replace.fill.mode", "tensormap.replace.tile.fill_mode.shared::cta.b1024.b32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx83", any(llvm_intrinsics_has = "sm_90a", llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_100f", llvm_intrinsics_has = "sm_103a", llvm_intrinsics_has = "sm_103f", llvm_intrinsics_has = "sm_110a", llvm_intrinsics_has = "sm_110f", llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn tensormap_replace_fill_mode_p3<const IMM1: i32>(a0: SharedPtr) {
    const { check(IMM1 >= 0 && IMM1 <= 1, "nvvm::tensormap_replace_fill_mode_p3: IMM1 must be 0 to 1") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("tensormap.replace.tile.fill_mode.shared::cta.b1024.b32 [{0}], {I1};", in(reg64) a0.0, I1 = const IMM1, options(nostack)); }
}

/// `llvm.nvvm.tensormap.replace.global.address.p1`, which becomes `tensormap.replace.tile.global_address.global.b1024.b64`. Needs `nightly`.
///
/// - The build must be for: `ptx83`, `sm_90a|sm_100a|sm_100f|sm_103a|sm_103f|sm_110a|sm_110f|sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.tensormap.replace.global.address.p1", "llvm.nvvm.tensormap.replace.global.address", "tensormap.replace.tile.global_address.global.b1024.b64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx83", any(llvm_intrinsics_has = "sm_90a", llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_100f", llvm_intrinsics_has = "sm_103a", llvm_intrinsics_has = "sm_103f", llvm_intrinsics_has = "sm_110a", llvm_intrinsics_has = "sm_110f", llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn tensormap_replace_global_address_p1(a0: GlobalPtr, a1: i64) {
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("tensormap.replace.tile.global_address.global.b1024.b64 [{0}], {1};", in(reg64) a0.0, in(reg64) a1, options(nostack)); }
}

/// `llvm.nvvm.tensormap.replace.global.address.p3`, which becomes `tensormap.replace.tile.global_address.shared::cta.b1024.b64`. Needs `nightly`.
///
/// - The build must be for: `ptx83`, `sm_90a|sm_100a|sm_100f|sm_103a|sm_103f|sm_110a|sm_110f|sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.tensormap.replace.global.address.p3", "llvm.nvvm.tensormap.replace.global.address", "tensormap.replace.tile.global_address.shared::cta.b1024.b64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx83", any(llvm_intrinsics_has = "sm_90a", llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_100f", llvm_intrinsics_has = "sm_103a", llvm_intrinsics_has = "sm_103f", llvm_intrinsics_has = "sm_110a", llvm_intrinsics_has = "sm_110f", llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn tensormap_replace_global_address_p3(a0: SharedPtr, a1: i64) {
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("tensormap.replace.tile.global_address.shared::cta.b1024.b64 [{0}], {1};", in(reg64) a0.0, in(reg64) a1, options(nostack)); }
}

/// `llvm.nvvm.tensormap.replace.global.dim.p1`, which becomes `tensormap.replace.tile.global_dim.global.b1024.b32`. Needs `nightly`.
///
/// - `IMM1`: 0 to 4
/// - The build must be for: `ptx83`, `sm_90a|sm_100a|sm_100f|sm_103a|sm_103f|sm_110a|sm_110f|sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.tensormap.replace.global.dim.p1", "llvm.nvvm.tensormap.replace.global.dim", "tensormap.replace.tile.global_dim.global.b1024.b32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx83", any(llvm_intrinsics_has = "sm_90a", llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_100f", llvm_intrinsics_has = "sm_103a", llvm_intrinsics_has = "sm_103f", llvm_intrinsics_has = "sm_110a", llvm_intrinsics_has = "sm_110f", llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn tensormap_replace_global_dim_p1<const IMM1: i32>(a0: GlobalPtr, a2: i32) {
    const { check(IMM1 >= 0 && IMM1 <= 4, "nvvm::tensormap_replace_global_dim_p1: IMM1 must be 0 to 4") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("tensormap.replace.tile.global_dim.global.b1024.b32 [{0}], {I1}, {1};", in(reg64) a0.0, in(reg32) a2, I1 = const IMM1, options(nostack)); }
}

/// `llvm.nvvm.tensormap.replace.global.dim.p3`, which becomes `tensormap.replace.tile.global_dim.shared::cta.b1024.b32`. Needs `nightly`.
///
/// - `IMM1`: 0 to 4
/// - The build must be for: `ptx83`, `sm_90a|sm_100a|sm_100f|sm_103a|sm_103f|sm_110a|sm_110f|sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.tensormap.replace.global.dim.p3", "llvm.nvvm.tensormap.replace.global.dim", "tensormap.replace.tile.global_dim.shared::cta.b1024.b32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx83", any(llvm_intrinsics_has = "sm_90a", llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_100f", llvm_intrinsics_has = "sm_103a", llvm_intrinsics_has = "sm_103f", llvm_intrinsics_has = "sm_110a", llvm_intrinsics_has = "sm_110f", llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn tensormap_replace_global_dim_p3<const IMM1: i32>(a0: SharedPtr, a2: i32) {
    const { check(IMM1 >= 0 && IMM1 <= 4, "nvvm::tensormap_replace_global_dim_p3: IMM1 must be 0 to 4") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("tensormap.replace.tile.global_dim.shared::cta.b1024.b32 [{0}], {I1}, {1};", in(reg64) a0.0, in(reg32) a2, I1 = const IMM1, options(nostack)); }
}

/// `llvm.nvvm.tensormap.replace.global.stride.p1`, which becomes `tensormap.replace.tile.global_stride.global.b1024.b64`. Needs `nightly`.
///
/// - `IMM1`: 0 to 4
/// - The build must be for: `ptx83`, `sm_90a|sm_100a|sm_100f|sm_103a|sm_103f|sm_110a|sm_110f|sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.tensormap.replace.global.stride.p1", "llvm.nvvm.tensormap.replace.global.stride", "tensormap.replace.tile.global_stride.global.b1024.b64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx83", any(llvm_intrinsics_has = "sm_90a", llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_100f", llvm_intrinsics_has = "sm_103a", llvm_intrinsics_has = "sm_103f", llvm_intrinsics_has = "sm_110a", llvm_intrinsics_has = "sm_110f", llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn tensormap_replace_global_stride_p1<const IMM1: i32>(a0: GlobalPtr, a2: i64) {
    const { check(IMM1 >= 0 && IMM1 <= 4, "nvvm::tensormap_replace_global_stride_p1: IMM1 must be 0 to 4") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("tensormap.replace.tile.global_stride.global.b1024.b64 [{0}], {I1}, {1};", in(reg64) a0.0, in(reg64) a2, I1 = const IMM1, options(nostack)); }
}

/// `llvm.nvvm.tensormap.replace.global.stride.p3`, which becomes `tensormap.replace.tile.global_stride.shared::cta.b1024.b64`. Needs `nightly`.
///
/// - `IMM1`: 0 to 4
/// - The build must be for: `ptx83`, `sm_90a|sm_100a|sm_100f|sm_103a|sm_103f|sm_110a|sm_110f|sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.tensormap.replace.global.stride.p3", "llvm.nvvm.tensormap.replace.global.stride", "tensormap.replace.tile.global_stride.shared::cta.b1024.b64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx83", any(llvm_intrinsics_has = "sm_90a", llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_100f", llvm_intrinsics_has = "sm_103a", llvm_intrinsics_has = "sm_103f", llvm_intrinsics_has = "sm_110a", llvm_intrinsics_has = "sm_110f", llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn tensormap_replace_global_stride_p3<const IMM1: i32>(a0: SharedPtr, a2: i64) {
    const { check(IMM1 >= 0 && IMM1 <= 4, "nvvm::tensormap_replace_global_stride_p3: IMM1 must be 0 to 4") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("tensormap.replace.tile.global_stride.shared::cta.b1024.b64 [{0}], {I1}, {1};", in(reg64) a0.0, in(reg64) a2, I1 = const IMM1, options(nostack)); }
}

/// `llvm.nvvm.tensormap.replace.interleave.layout.p1`, which becomes `tensormap.replace.tile.interleave_layout.global.b1024.b32`. Needs `nightly`.
///
/// - `IMM1`: 0 to 2
/// - The build must be for: `ptx83`, `sm_90a|sm_100a|sm_100f|sm_103a|sm_103f|sm_110a|sm_110f|sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.tensormap.replace.interleave.layout.p1", "llvm.nvvm.tensormap.replace.interleave.layout", "tensormap.replace.tile.interleave_layout.global.b1024.b32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx83", any(llvm_intrinsics_has = "sm_90a", llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_100f", llvm_intrinsics_has = "sm_103a", llvm_intrinsics_has = "sm_103f", llvm_intrinsics_has = "sm_110a", llvm_intrinsics_has = "sm_110f", llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn tensormap_replace_interleave_layout_p1<const IMM1: i32>(a0: GlobalPtr) {
    const { check(IMM1 >= 0 && IMM1 <= 2, "nvvm::tensormap_replace_interleave_layout_p1: IMM1 must be 0 to 2") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("tensormap.replace.tile.interleave_layout.global.b1024.b32 [{0}], {I1};", in(reg64) a0.0, I1 = const IMM1, options(nostack)); }
}

/// `llvm.nvvm.tensormap.replace.interleave.layout.p3`, which becomes `tensormap.replace.tile.interleave_layout.shared::cta.b1024.b32`. Needs `nightly`.
///
/// - `IMM1`: 0 to 2
/// - The build must be for: `ptx83`, `sm_90a|sm_100a|sm_100f|sm_103a|sm_103f|sm_110a|sm_110f|sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.tensormap.replace.interleave.layout.p3", "llvm.nvvm.tensormap.replace.interleave.layout", "tensormap.replace.tile.interleave_layout.shared::cta.b1024.b32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx83", any(llvm_intrinsics_has = "sm_90a", llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_100f", llvm_intrinsics_has = "sm_103a", llvm_intrinsics_has = "sm_103f", llvm_intrinsics_has = "sm_110a", llvm_intrinsics_has = "sm_110f", llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn tensormap_replace_interleave_layout_p3<const IMM1: i32>(a0: SharedPtr) {
    const { check(IMM1 >= 0 && IMM1 <= 2, "nvvm::tensormap_replace_interleave_layout_p3: IMM1 must be 0 to 2") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("tensormap.replace.tile.interleave_layout.shared::cta.b1024.b32 [{0}], {I1};", in(reg64) a0.0, I1 = const IMM1, options(nostack)); }
}

/// `llvm.nvvm.tensormap.replace.rank.p1`, which becomes `tensormap.replace.tile.rank.global.b1024.b32`. Needs `nightly`.
///
/// - The build must be for: `ptx83`, `sm_90a|sm_100a|sm_100f|sm_103a|sm_103f|sm_110a|sm_110f|sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.tensormap.replace.rank.p1", "llvm.nvvm.tensormap.replace.rank", "tensormap.replace.tile.rank.global.b1024.b32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx83", any(llvm_intrinsics_has = "sm_90a", llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_100f", llvm_intrinsics_has = "sm_103a", llvm_intrinsics_has = "sm_103f", llvm_intrinsics_has = "sm_110a", llvm_intrinsics_has = "sm_110f", llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn tensormap_replace_rank_p1(a0: GlobalPtr, a1: i32) {
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("tensormap.replace.tile.rank.global.b1024.b32 [{0}], {1};", in(reg64) a0.0, in(reg32) a1, options(nostack)); }
}

/// `llvm.nvvm.tensormap.replace.rank.p3`, which becomes `tensormap.replace.tile.rank.shared::cta.b1024.b32`. Needs `nightly`.
///
/// - The build must be for: `ptx83`, `sm_90a|sm_100a|sm_100f|sm_103a|sm_103f|sm_110a|sm_110f|sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.tensormap.replace.rank.p3", "llvm.nvvm.tensormap.replace.rank", "tensormap.replace.tile.rank.shared::cta.b1024.b32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx83", any(llvm_intrinsics_has = "sm_90a", llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_100f", llvm_intrinsics_has = "sm_103a", llvm_intrinsics_has = "sm_103f", llvm_intrinsics_has = "sm_110a", llvm_intrinsics_has = "sm_110f", llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn tensormap_replace_rank_p3(a0: SharedPtr, a1: i32) {
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("tensormap.replace.tile.rank.shared::cta.b1024.b32 [{0}], {1};", in(reg64) a0.0, in(reg32) a1, options(nostack)); }
}

/// `llvm.nvvm.tensormap.replace.swizzle.atomicity.p1`, which becomes `tensormap.replace.tile.swizzle_atomicity.global.b1024.b32`. Needs `nightly`.
///
/// - `IMM1`: 0 to 3
/// - The build must be for: `ptx87`, `sm_100a|sm_100f|sm_103a|sm_103f|sm_110a|sm_110f|sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.tensormap.replace.swizzle.atomicity.p1", "llvm.nvvm.tensormap.replace.swizzle.atomicity", "tensormap.replace.tile.swizzle_atomicity.global.b1024.b32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx87", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_100f", llvm_intrinsics_has = "sm_103a", llvm_intrinsics_has = "sm_103f", llvm_intrinsics_has = "sm_110a", llvm_intrinsics_has = "sm_110f", llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn tensormap_replace_swizzle_atomicity_p1<const IMM1: i32>(a0: GlobalPtr) {
    const { check(IMM1 >= 0 && IMM1 <= 3, "nvvm::tensormap_replace_swizzle_atomicity_p1: IMM1 must be 0 to 3") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("tensormap.replace.tile.swizzle_atomicity.global.b1024.b32 [{0}], {I1};", in(reg64) a0.0, I1 = const IMM1, options(nostack)); }
}

/// `llvm.nvvm.tensormap.replace.swizzle.atomicity.p3`, which becomes `tensormap.replace.tile.swizzle_atomicity.shared::cta.b1024.b32`. Needs `nightly`.
///
/// - `IMM1`: 0 to 3
/// - The build must be for: `ptx87`, `sm_100a|sm_100f|sm_103a|sm_103f|sm_110a|sm_110f|sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.tensormap.replace.swizzle.atomicity.p3", "llvm.nvvm.tensormap.replace.swizzle.atomicity", "tensormap.replace.tile.swizzle_atomicity.shared::cta.b1024.b32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx87", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_100f", llvm_intrinsics_has = "sm_103a", llvm_intrinsics_has = "sm_103f", llvm_intrinsics_has = "sm_110a", llvm_intrinsics_has = "sm_110f", llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn tensormap_replace_swizzle_atomicity_p3<const IMM1: i32>(a0: SharedPtr) {
    const { check(IMM1 >= 0 && IMM1 <= 3, "nvvm::tensormap_replace_swizzle_atomicity_p3: IMM1 must be 0 to 3") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("tensormap.replace.tile.swizzle_atomicity.shared::cta.b1024.b32 [{0}], {I1};", in(reg64) a0.0, I1 = const IMM1, options(nostack)); }
}

/// `llvm.nvvm.tensormap.replace.swizzle.mode.p1`, which becomes `tensormap.replace.tile.swizzle_mode.global.b1024.b32`. Needs `nightly`.
///
/// - `IMM1`: 0 to 3
/// - The build must be for: `ptx83`, `sm_90a|sm_100a|sm_100f|sm_103a|sm_103f|sm_110a|sm_110f|sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.tensormap.replace.swizzle.mode.p1", "llvm.nvvm.tensormap.replace.swizzle.mode", "tensormap.replace.tile.swizzle_mode.global.b1024.b32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx83", any(llvm_intrinsics_has = "sm_90a", llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_100f", llvm_intrinsics_has = "sm_103a", llvm_intrinsics_has = "sm_103f", llvm_intrinsics_has = "sm_110a", llvm_intrinsics_has = "sm_110f", llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn tensormap_replace_swizzle_mode_p1<const IMM1: i32>(a0: GlobalPtr) {
    const { check(IMM1 >= 0 && IMM1 <= 3, "nvvm::tensormap_replace_swizzle_mode_p1: IMM1 must be 0 to 3") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("tensormap.replace.tile.swizzle_mode.global.b1024.b32 [{0}], {I1};", in(reg64) a0.0, I1 = const IMM1, options(nostack)); }
}

/// `llvm.nvvm.tensormap.replace.swizzle.mode.p3`, which becomes `tensormap.replace.tile.swizzle_mode.shared::cta.b1024.b32`. Needs `nightly`.
///
/// - `IMM1`: 0 to 3
/// - The build must be for: `ptx83`, `sm_90a|sm_100a|sm_100f|sm_103a|sm_103f|sm_110a|sm_110f|sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.tensormap.replace.swizzle.mode.p3", "llvm.nvvm.tensormap.replace.swizzle.mode", "tensormap.replace.tile.swizzle_mode.shared::cta.b1024.b32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx83", any(llvm_intrinsics_has = "sm_90a", llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_100f", llvm_intrinsics_has = "sm_103a", llvm_intrinsics_has = "sm_103f", llvm_intrinsics_has = "sm_110a", llvm_intrinsics_has = "sm_110f", llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn tensormap_replace_swizzle_mode_p3<const IMM1: i32>(a0: SharedPtr) {
    const { check(IMM1 >= 0 && IMM1 <= 3, "nvvm::tensormap_replace_swizzle_mode_p3: IMM1 must be 0 to 3") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("tensormap.replace.tile.swizzle_mode.shared::cta.b1024.b32 [{0}], {I1};", in(reg64) a0.0, I1 = const IMM1, options(nostack)); }
}
