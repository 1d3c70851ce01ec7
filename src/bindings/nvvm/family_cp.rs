// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

use crate::support::prelude::*;

/// `llvm.nvvm.cp.async.bulk.commit.group`, which becomes `cp.async.bulk.commit_group`. Needs `nightly`.
///
/// - The build must be for: `ptx80`, `sm_90`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.nvvm.cp.async.bulk.commit.group", "cp.async.bulk.commit_group"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx80", llvm_intrinsics_has = "sm_90")))]
#[inline]
pub unsafe fn cp_async_bulk_commit_group() {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.cp.async.bulk.commit.group", fn() -> ());
        intrinsic()
    }
}

/// `llvm.nvvm.cp.async.bulk.tensor.prefetch.im2col.3d`, which becomes `cp.async.bulk.prefetch.tensor.3d.L2.global.im2col`. Needs `nightly`.
///
/// - `IMM6`: false or true
/// - The build must be for: `ptx80`, `sm_90`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.cp.async.bulk.tensor.prefetch.im2col.3d", "cp.async.bulk.prefetch.tensor.3d.L2.global.im2col"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx80", llvm_intrinsics_has = "sm_90")))]
#[inline]
pub unsafe fn cp_async_bulk_tensor_prefetch_im2col_3d<const IMM6: bool>(a0: *mut u8, a1: i32, a2: i32, a3: i32, a4: i16, a5: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.cp.async.bulk.tensor.prefetch.im2col.3d", fn(*mut u8, i32, i32, i32, i16, i64, bool) -> ());
        intrinsic(a0, a1, a2, a3, a4, a5, IMM6)
    }
}

/// `llvm.nvvm.cp.async.bulk.tensor.prefetch.im2col.4d`, which becomes `cp.async.bulk.prefetch.tensor.4d.L2.global.im2col`. Needs `nightly`.
///
/// - `IMM8`: false or true
/// - The build must be for: `ptx80`, `sm_90`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.cp.async.bulk.tensor.prefetch.im2col.4d", "cp.async.bulk.prefetch.tensor.4d.L2.global.im2col"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx80", llvm_intrinsics_has = "sm_90")))]
#[inline]
pub unsafe fn cp_async_bulk_tensor_prefetch_im2col_4d<const IMM8: bool>(a0: *mut u8, a1: i32, a2: i32, a3: i32, a4: i32, a5: i16, a6: i16, a7: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.cp.async.bulk.tensor.prefetch.im2col.4d", fn(*mut u8, i32, i32, i32, i32, i16, i16, i64, bool) -> ());
        intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, IMM8)
    }
}

/// `llvm.nvvm.cp.async.bulk.tensor.prefetch.im2col.5d`, which becomes `cp.async.bulk.prefetch.tensor.5d.L2.global.im2col`. Needs `nightly`.
///
/// - `IMM10`: false or true
/// - The build must be for: `ptx80`, `sm_90`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.cp.async.bulk.tensor.prefetch.im2col.5d", "cp.async.bulk.prefetch.tensor.5d.L2.global.im2col"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx80", llvm_intrinsics_has = "sm_90")))]
#[inline]
pub unsafe fn cp_async_bulk_tensor_prefetch_im2col_5d<const IMM10: bool>(a0: *mut u8, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i16, a7: i16, a8: i16, a9: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.cp.async.bulk.tensor.prefetch.im2col.5d", fn(*mut u8, i32, i32, i32, i32, i32, i16, i16, i16, i64, bool) -> ());
        intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, IMM10)
    }
}

/// `llvm.nvvm.cp.async.bulk.tensor.prefetch.im2col.w.128.3d`, which becomes `cp.async.bulk.prefetch.tensor.3d.L2.global.im2col::w::128`. Needs `nightly`.
///
/// - `IMM7`: false or true
/// - The build must be for: `sm_100a|sm_100f|sm_103a|sm_103f|sm_110a|sm_110f`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.cp.async.bulk.tensor.prefetch.im2col.w.128.3d", "cp.async.bulk.prefetch.tensor.3d.L2.global.im2col::w::128"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_100f", llvm_intrinsics_has = "sm_103a", llvm_intrinsics_has = "sm_103f", llvm_intrinsics_has = "sm_110a", llvm_intrinsics_has = "sm_110f"))))]
#[inline]
pub unsafe fn cp_async_bulk_tensor_prefetch_im2col_w_128_3d<const IMM7: bool>(a0: *mut u8, a1: i32, a2: i32, a3: i32, a4: i16, a5: i16, a6: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.cp.async.bulk.tensor.prefetch.im2col.w.128.3d", fn(*mut u8, i32, i32, i32, i16, i16, i64, bool) -> ());
        intrinsic(a0, a1, a2, a3, a4, a5, a6, IMM7)
    }
}

/// `llvm.nvvm.cp.async.bulk.tensor.prefetch.im2col.w.128.4d`, which becomes `cp.async.bulk.prefetch.tensor.4d.L2.global.im2col::w::128`. Needs `nightly`.
///
/// - `IMM8`: false or true
/// - The build must be for: `sm_100a|sm_100f|sm_103a|sm_103f|sm_110a|sm_110f`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.cp.async.bulk.tensor.prefetch.im2col.w.128.4d", "cp.async.bulk.prefetch.tensor.4d.L2.global.im2col::w::128"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_100f", llvm_intrinsics_has = "sm_103a", llvm_intrinsics_has = "sm_103f", llvm_intrinsics_has = "sm_110a", llvm_intrinsics_has = "sm_110f"))))]
#[inline]
pub unsafe fn cp_async_bulk_tensor_prefetch_im2col_w_128_4d<const IMM8: bool>(a0: *mut u8, a1: i32, a2: i32, a3: i32, a4: i32, a5: i16, a6: i16, a7: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.cp.async.bulk.tensor.prefetch.im2col.w.128.4d", fn(*mut u8, i32, i32, i32, i32, i16, i16, i64, bool) -> ());
        intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, IMM8)
    }
}

/// `llvm.nvvm.cp.async.bulk.tensor.prefetch.im2col.w.128.5d`, which becomes `cp.async.bulk.prefetch.tensor.5d.L2.global.im2col::w::128`. Needs `nightly`.
///
/// - `IMM9`: false or true
/// - The build must be for: `sm_100a|sm_100f|sm_103a|sm_103f|sm_110a|sm_110f`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.cp.async.bulk.tensor.prefetch.im2col.w.128.5d", "cp.async.bulk.prefetch.tensor.5d.L2.global.im2col::w::128"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_100f", llvm_intrinsics_has = "sm_103a", llvm_intrinsics_has = "sm_103f", llvm_intrinsics_has = "sm_110a", llvm_intrinsics_has = "sm_110f"))))]
#[inline]
pub unsafe fn cp_async_bulk_tensor_prefetch_im2col_w_128_5d<const IMM9: bool>(a0: *mut u8, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i16, a7: i16, a8: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.cp.async.bulk.tensor.prefetch.im2col.w.128.5d", fn(*mut u8, i32, i32, i32, i32, i32, i16, i16, i64, bool) -> ());
        intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, IMM9)
    }
}

/// `llvm.nvvm.cp.async.bulk.tensor.prefetch.im2col.w.3d`, which becomes `cp.async.bulk.prefetch.tensor.3d.L2.global.im2col::w`. Needs `nightly`.
///
/// - `IMM7`: false or true
/// - The build must be for: `sm_100a|sm_100f|sm_103a|sm_103f|sm_110a|sm_110f`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.cp.async.bulk.tensor.prefetch.im2col.w.3d", "cp.async.bulk.prefetch.tensor.3d.L2.global.im2col::w"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_100f", llvm_intrinsics_has = "sm_103a", llvm_intrinsics_has = "sm_103f", llvm_intrinsics_has = "sm_110a", llvm_intrinsics_has = "sm_110f"))))]
#[inline]
pub unsafe fn cp_async_bulk_tensor_prefetch_im2col_w_3d<const IMM7: bool>(a0: *mut u8, a1: i32, a2: i32, a3: i32, a4: i16, a5: i16, a6: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.cp.async.bulk.tensor.prefetch.im2col.w.3d", fn(*mut u8, i32, i32, i32, i16, i16, i64, bool) -> ());
        intrinsic(a0, a1, a2, a3, a4, a5, a6, IMM7)
    }
}

/// `llvm.nvvm.cp.async.bulk.tensor.prefetch.im2col.w.4d`, which becomes `cp.async.bulk.prefetch.tensor.4d.L2.global.im2col::w`. Needs `nightly`.
///
/// - `IMM8`: false or true
/// - The build must be for: `sm_100a|sm_100f|sm_103a|sm_103f|sm_110a|sm_110f`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.cp.async.bulk.tensor.prefetch.im2col.w.4d", "cp.async.bulk.prefetch.tensor.4d.L2.global.im2col::w"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_100f", llvm_intrinsics_has = "sm_103a", llvm_intrinsics_has = "sm_103f", llvm_intrinsics_has = "sm_110a", llvm_intrinsics_has = "sm_110f"))))]
#[inline]
pub unsafe fn cp_async_bulk_tensor_prefetch_im2col_w_4d<const IMM8: bool>(a0: *mut u8, a1: i32, a2: i32, a3: i32, a4: i32, a5: i16, a6: i16, a7: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.cp.async.bulk.tensor.prefetch.im2col.w.4d", fn(*mut u8, i32, i32, i32, i32, i16, i16, i64, bool) -> ());
        intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, IMM8)
    }
}

/// `llvm.nvvm.cp.async.bulk.tensor.prefetch.im2col.w.5d`, which becomes `cp.async.bulk.prefetch.tensor.5d.L2.global.im2col::w`. Needs `nightly`.
///
/// - `IMM9`: false or true
/// - The build must be for: `sm_100a|sm_100f|sm_103a|sm_103f|sm_110a|sm_110f`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.cp.async.bulk.tensor.prefetch.im2col.w.5d", "cp.async.bulk.prefetch.tensor.5d.L2.global.im2col::w"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_100f", llvm_intrinsics_has = "sm_103a", llvm_intrinsics_has = "sm_103f", llvm_intrinsics_has = "sm_110a", llvm_intrinsics_has = "sm_110f"))))]
#[inline]
pub unsafe fn cp_async_bulk_tensor_prefetch_im2col_w_5d<const IMM9: bool>(a0: *mut u8, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i16, a7: i16, a8: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.cp.async.bulk.tensor.prefetch.im2col.w.5d", fn(*mut u8, i32, i32, i32, i32, i32, i16, i16, i64, bool) -> ());
        intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, IMM9)
    }
}

/// `llvm.nvvm.cp.async.bulk.tensor.prefetch.tile.1d`, which becomes `cp.async.bulk.prefetch.tensor.1d.L2.global.tile`. Needs `nightly`.
///
/// - `IMM3`: false or true
/// - The build must be for: `ptx80`, `sm_90`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.cp.async.bulk.tensor.prefetch.tile.1d", "cp.async.bulk.prefetch.tensor.1d.L2.global.tile"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx80", llvm_intrinsics_has = "sm_90")))]
#[inline]
pub unsafe fn cp_async_bulk_tensor_prefetch_tile_1d<const IMM3: bool>(a0: *mut u8, a1: i32, a2: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.cp.async.bulk.tensor.prefetch.tile.1d", fn(*mut u8, i32, i64, bool) -> ());
        intrinsic(a0, a1, a2, IMM3)
    }
}

/// `llvm.nvvm.cp.async.bulk.tensor.prefetch.tile.2d`, which becomes `cp.async.bulk.prefetch.tensor.2d.L2.global.tile`. Needs `nightly`.
///
/// - `IMM4`: false or true
/// - The build must be for: `ptx80`, `sm_90`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.cp.async.bulk.tensor.prefetch.tile.2d", "cp.async.bulk.prefetch.tensor.2d.L2.global.tile"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx80", llvm_intrinsics_has = "sm_90")))]
#[inline]
pub unsafe fn cp_async_bulk_tensor_prefetch_tile_2d<const IMM4: bool>(a0: *mut u8, a1: i32, a2: i32, a3: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.cp.async.bulk.tensor.prefetch.tile.2d", fn(*mut u8, i32, i32, i64, bool) -> ());
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.nvvm.cp.async.bulk.tensor.prefetch.tile.3d`, which becomes `cp.async.bulk.prefetch.tensor.3d.L2.global.tile`. Needs `nightly`.
///
/// - `IMM5`: false or true
/// - The build must be for: `ptx80`, `sm_90`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.cp.async.bulk.tensor.prefetch.tile.3d", "cp.async.bulk.prefetch.tensor.3d.L2.global.tile"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx80", llvm_intrinsics_has = "sm_90")))]
#[inline]
pub unsafe fn cp_async_bulk_tensor_prefetch_tile_3d<const IMM5: bool>(a0: *mut u8, a1: i32, a2: i32, a3: i32, a4: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.cp.async.bulk.tensor.prefetch.tile.3d", fn(*mut u8, i32, i32, i32, i64, bool) -> ());
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.nvvm.cp.async.bulk.tensor.prefetch.tile.4d`, which becomes `cp.async.bulk.prefetch.tensor.4d.L2.global.tile`. Needs `nightly`.
///
/// - `IMM6`: false or true
/// - The build must be for: `ptx80`, `sm_90`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.cp.async.bulk.tensor.prefetch.tile.4d", "cp.async.bulk.prefetch.tensor.4d.L2.global.tile"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx80", llvm_intrinsics_has = "sm_90")))]
#[inline]
pub unsafe fn cp_async_bulk_tensor_prefetch_tile_4d<const IMM6: bool>(a0: *mut u8, a1: i32, a2: i32, a3: i32, a4: i32, a5: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.cp.async.bulk.tensor.prefetch.tile.4d", fn(*mut u8, i32, i32, i32, i32, i64, bool) -> ());
        intrinsic(a0, a1, a2, a3, a4, a5, IMM6)
    }
}

/// `llvm.nvvm.cp.async.bulk.tensor.prefetch.tile.5d`, which becomes `cp.async.bulk.prefetch.tensor.5d.L2.global.tile`. Needs `nightly`.
///
/// - `IMM7`: false or true
/// - The build must be for: `ptx80`, `sm_90`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.cp.async.bulk.tensor.prefetch.tile.5d", "cp.async.bulk.prefetch.tensor.5d.L2.global.tile"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx80", llvm_intrinsics_has = "sm_90")))]
#[inline]
pub unsafe fn cp_async_bulk_tensor_prefetch_tile_5d<const IMM7: bool>(a0: *mut u8, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.cp.async.bulk.tensor.prefetch.tile.5d", fn(*mut u8, i32, i32, i32, i32, i32, i64, bool) -> ());
        intrinsic(a0, a1, a2, a3, a4, a5, a6, IMM7)
    }
}

/// `llvm.nvvm.cp.async.bulk.tensor.prefetch.tile.gather4.2d`, which becomes `cp.async.bulk.prefetch.tensor.2d.L2.global.tile::gather4`. Needs `nightly`.
///
/// - `IMM7`: false or true
/// - The build must be for: `sm_100a|sm_100f|sm_103a|sm_103f|sm_110a|sm_110f`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.cp.async.bulk.tensor.prefetch.tile.gather4.2d", "cp.async.bulk.prefetch.tensor.2d.L2.global.tile::gather4"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_100f", llvm_intrinsics_has = "sm_103a", llvm_intrinsics_has = "sm_103f", llvm_intrinsics_has = "sm_110a", llvm_intrinsics_has = "sm_110f"))))]
#[inline]
pub unsafe fn cp_async_bulk_tensor_prefetch_tile_gather4_2d<const IMM7: bool>(a0: *mut u8, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.cp.async.bulk.tensor.prefetch.tile.gather4.2d", fn(*mut u8, i32, i32, i32, i32, i32, i64, bool) -> ());
        intrinsic(a0, a1, a2, a3, a4, a5, a6, IMM7)
    }
}

/// `llvm.nvvm.cp.async.bulk.wait.group`, which becomes `cp.async.bulk.wait_group`. Needs `nightly`.
///
/// - `IMM0`: 0 to 63
/// - The build must be for: `ptx80`, `sm_90`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.nvvm.cp.async.bulk.wait.group", "cp.async.bulk.wait_group"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx80", llvm_intrinsics_has = "sm_90")))]
#[inline]
pub unsafe fn cp_async_bulk_wait_group<const IMM0: i32>() {
    const { check(IMM0 >= 0 && IMM0 <= 63, "nvvm::cp_async_bulk_wait_group: IMM0 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.cp.async.bulk.wait.group", fn(i32) -> ());
        intrinsic(IMM0)
    }
}

/// `llvm.nvvm.cp.async.bulk.wait.group.read`, which becomes `cp.async.bulk.wait_group.read`. Needs `nightly`.
///
/// - `IMM0`: 0 to 63
/// - The build must be for: `ptx80`, `sm_90`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.nvvm.cp.async.bulk.wait.group.read", "cp.async.bulk.wait_group.read"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx80", llvm_intrinsics_has = "sm_90")))]
#[inline]
pub unsafe fn cp_async_bulk_wait_group_read<const IMM0: i32>() {
    const { check(IMM0 >= 0 && IMM0 <= 63, "nvvm::cp_async_bulk_wait_group_read: IMM0 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.cp.async.bulk.wait.group.read", fn(i32) -> ());
        intrinsic(IMM0)
    }
}

/// `llvm.nvvm.cp.async.ca.shared.global.16`, which becomes `cp.async.ca.shared.global`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.cp.async.ca.shared.global.16", "cp.async.ca.shared.global"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn cp_async_ca_shared_global_16(a0: SharedPtr, a1: GlobalPtr) {
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("cp.async.ca.shared.global [{0}], [{1}], 16;", in(reg64) a0.0, in(reg64) a1.0, options(nostack)); }
}

/// `llvm.nvvm.cp.async.ca.shared.global.16.s`, which becomes `cp.async.ca.shared.global`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.cp.async.ca.shared.global.16.s", "cp.async.ca.shared.global"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn cp_async_ca_shared_global_16_s(a0: SharedPtr, a1: GlobalPtr, a2: i32) {
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("cp.async.ca.shared.global [{0}], [{1}], 16, {2};", in(reg64) a0.0, in(reg64) a1.0, in(reg32) a2, options(nostack)); }
}

/// `llvm.nvvm.cp.async.ca.shared.global.4`, which becomes `cp.async.ca.shared.global`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.cp.async.ca.shared.global.4", "cp.async.ca.shared.global"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn cp_async_ca_shared_global_4(a0: SharedPtr, a1: GlobalPtr) {
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("cp.async.ca.shared.global [{0}], [{1}], 4;", in(reg64) a0.0, in(reg64) a1.0, options(nostack)); }
}

/// `llvm.nvvm.cp.async.ca.shared.global.4.s`, which becomes `cp.async.ca.shared.global`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.cp.async.ca.shared.global.4.s", "cp.async.ca.shared.global"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn cp_async_ca_shared_global_4_s(a0: SharedPtr, a1: GlobalPtr, a2: i32) {
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("cp.async.ca.shared.global [{0}], [{1}], 4, {2};", in(reg64) a0.0, in(reg64) a1.0, in(reg32) a2, options(nostack)); }
}

/// `llvm.nvvm.cp.async.ca.shared.global.8`, which becomes `cp.async.ca.shared.global`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.cp.async.ca.shared.global.8", "cp.async.ca.shared.global"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn cp_async_ca_shared_global_8(a0: SharedPtr, a1: GlobalPtr) {
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("cp.async.ca.shared.global [{0}], [{1}], 8;", in(reg64) a0.0, in(reg64) a1.0, options(nostack)); }
}

/// `llvm.nvvm.cp.async.ca.shared.global.8.s`, which becomes `cp.async.ca.shared.global`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.cp.async.ca.shared.global.8.s", "cp.async.ca.shared.global"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn cp_async_ca_shared_global_8_s(a0: SharedPtr, a1: GlobalPtr, a2: i32) {
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("cp.async.ca.shared.global [{0}], [{1}], 8, {2};", in(reg64) a0.0, in(reg64) a1.0, in(reg32) a2, options(nostack)); }
}

/// `llvm.nvvm.cp.async.cg.shared.global.16`, which becomes `cp.async.cg.shared.global`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.cp.async.cg.shared.global.16", "cp.async.cg.shared.global"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn cp_async_cg_shared_global_16(a0: SharedPtr, a1: GlobalPtr) {
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("cp.async.cg.shared.global [{0}], [{1}], 16;", in(reg64) a0.0, in(reg64) a1.0, options(nostack)); }
}

/// `llvm.nvvm.cp.async.cg.shared.global.16.s`, which becomes `cp.async.cg.shared.global`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.cp.async.cg.shared.global.16.s", "cp.async.cg.shared.global"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn cp_async_cg_shared_global_16_s(a0: SharedPtr, a1: GlobalPtr, a2: i32) {
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("cp.async.cg.shared.global [{0}], [{1}], 16, {2};", in(reg64) a0.0, in(reg64) a1.0, in(reg32) a2, options(nostack)); }
}

/// `llvm.nvvm.cp.async.commit.group`, which becomes `cp.async.commit_group`. Needs `nightly`.
///
/// - The build must be for: `ptx70`, `sm_80`
/// - In C: `__nvvm_cp_async_commit_group`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.nvvm.cp.async.commit.group", "cp.async.commit_group", "__nvvm_cp_async_commit_group"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx70", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn cp_async_commit_group() {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.cp.async.commit.group", fn() -> ());
        intrinsic()
    }
}

/// `llvm.nvvm.cp.async.mbarrier.arrive`, which becomes `cp.async.mbarrier.arrive.b64`. Needs `nightly`.
///
/// - The build must be for: `ptx70`, `sm_80`
/// - In C: `__nvvm_cp_async_mbarrier_arrive`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.cp.async.mbarrier.arrive", "cp.async.mbarrier.arrive.b64", "__nvvm_cp_async_mbarrier_arrive"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx70", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn cp_async_mbarrier_arrive(a0: *mut u8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.cp.async.mbarrier.arrive", fn(*mut u8) -> ());
        intrinsic(a0)
    }
}

/// `llvm.nvvm.cp.async.mbarrier.arrive.noinc`, which becomes `cp.async.mbarrier.arrive.noinc.b64`. Needs `nightly`.
///
/// - The build must be for: `ptx70`, `sm_80`
/// - In C: `__nvvm_cp_async_mbarrier_arrive_noinc`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.cp.async.mbarrier.arrive.noinc", "cp.async.mbarrier.arrive.noinc.b64", "__nvvm_cp_async_mbarrier_arrive_noinc"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx70", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn cp_async_mbarrier_arrive_noinc(a0: *mut u8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.cp.async.mbarrier.arrive.noinc", fn(*mut u8) -> ());
        intrinsic(a0)
    }
}

/// `llvm.nvvm.cp.async.wait.all`, which becomes `cp.async.wait_all`. Needs `nightly`.
///
/// - The build must be for: `ptx70`, `sm_80`
/// - In C: `__nvvm_cp_async_wait_all`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.nvvm.cp.async.wait.all", "cp.async.wait_all", "__nvvm_cp_async_wait_all"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx70", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn cp_async_wait_all() {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.cp.async.wait.all", fn() -> ());
        intrinsic()
    }
}

/// `llvm.nvvm.cp.async.wait.group`, which becomes `cp.async.wait_group`. Needs `nightly`.
///
/// - `IMM0`: 0 to 63
/// - The build must be for: `ptx70`, `sm_80`
/// - In C: `__nvvm_cp_async_wait_group`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.nvvm.cp.async.wait.group", "cp.async.wait_group", "__nvvm_cp_async_wait_group"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx70", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn cp_async_wait_group<const IMM0: i32>() {
    const { check(IMM0 >= 0 && IMM0 <= 63, "nvvm::cp_async_wait_group: IMM0 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.cp.async.wait.group", fn(i32) -> ());
        intrinsic(IMM0)
    }
}
