// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

use crate::support::prelude::*;

/// `llvm.nvvm.tcgen05.alloc.cg1`, which becomes `tcgen05.alloc.cta_group::1.sync.aligned.b32`. Needs `nightly`.
///
/// - The build must be for: `sm_100a|sm_100f|sm_103a|sm_103f|sm_110a|sm_110f`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.tcgen05.alloc.cg1", "tcgen05.alloc.cta_group::1.sync.aligned.b32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_100f", llvm_intrinsics_has = "sm_103a", llvm_intrinsics_has = "sm_103f", llvm_intrinsics_has = "sm_110a", llvm_intrinsics_has = "sm_110f"))))]
#[inline]
pub unsafe fn tcgen05_alloc_cg1(a0: *mut u8, a1: i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.tcgen05.alloc.cg1", fn(*mut u8, i32) -> ());
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.tcgen05.alloc.cg2`, which becomes `tcgen05.alloc.cta_group::2.sync.aligned.b32`. Needs `nightly`.
///
/// - The build must be for: `sm_100a|sm_100f|sm_103a|sm_103f|sm_110a|sm_110f`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.tcgen05.alloc.cg2", "tcgen05.alloc.cta_group::2.sync.aligned.b32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_100f", llvm_intrinsics_has = "sm_103a", llvm_intrinsics_has = "sm_103f", llvm_intrinsics_has = "sm_110a", llvm_intrinsics_has = "sm_110f"))))]
#[inline]
pub unsafe fn tcgen05_alloc_cg2(a0: *mut u8, a1: i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.tcgen05.alloc.cg2", fn(*mut u8, i32) -> ());
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.tcgen05.commit.cg1`, which becomes `tcgen05.commit.cta_group::1.mbarrier::arrive::one.shared::cluster.b64`. Needs `nightly`.
///
/// - The build must be for: `sm_100a|sm_100f|sm_103a|sm_103f|sm_110a|sm_110f`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.tcgen05.commit.cg1", "tcgen05.commit.cta_group::1.mbarrier::arrive::one.shared::cluster.b64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_100f", llvm_intrinsics_has = "sm_103a", llvm_intrinsics_has = "sm_103f", llvm_intrinsics_has = "sm_110a", llvm_intrinsics_has = "sm_110f"))))]
#[inline]
pub unsafe fn tcgen05_commit_cg1(a0: *mut u8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.tcgen05.commit.cg1", fn(*mut u8) -> ());
        intrinsic(a0)
    }
}

/// `llvm.nvvm.tcgen05.commit.cg2`, which becomes `tcgen05.commit.cta_group::2.mbarrier::arrive::one.shared::cluster.b64`. Needs `nightly`.
///
/// - The build must be for: `sm_100a|sm_100f|sm_103a|sm_103f|sm_110a|sm_110f`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.tcgen05.commit.cg2", "tcgen05.commit.cta_group::2.mbarrier::arrive::one.shared::cluster.b64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_100f", llvm_intrinsics_has = "sm_103a", llvm_intrinsics_has = "sm_103f", llvm_intrinsics_has = "sm_110a", llvm_intrinsics_has = "sm_110f"))))]
#[inline]
pub unsafe fn tcgen05_commit_cg2(a0: *mut u8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.tcgen05.commit.cg2", fn(*mut u8) -> ());
        intrinsic(a0)
    }
}

/// `llvm.nvvm.tcgen05.commit.mc.cg1`, which becomes `tcgen05.commit.cta_group::1.mbarrier::arrive::one.shared::cluster.multicast::cluster.b64`. Needs `nightly`.
///
/// - The build must be for: `sm_100a|sm_100f|sm_103a|sm_103f|sm_110a|sm_110f`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.tcgen05.commit.mc.cg1", "tcgen05.commit.cta_group::1.mbarrier::arrive::one.shared::cluster.multicast::cluster.b64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_100f", llvm_intrinsics_has = "sm_103a", llvm_intrinsics_has = "sm_103f", llvm_intrinsics_has = "sm_110a", llvm_intrinsics_has = "sm_110f"))))]
#[inline]
pub unsafe fn tcgen05_commit_mc_cg1(a0: *mut u8, a1: i16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.tcgen05.commit.mc.cg1", fn(*mut u8, i16) -> ());
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.tcgen05.commit.mc.cg2`, which becomes `tcgen05.commit.cta_group::2.mbarrier::arrive::one.shared::cluster.multicast::cluster.b64`. Needs `nightly`.
///
/// - The build must be for: `sm_100a|sm_100f|sm_103a|sm_103f|sm_110a|sm_110f`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.tcgen05.commit.mc.cg2", "tcgen05.commit.cta_group::2.mbarrier::arrive::one.shared::cluster.multicast::cluster.b64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_100f", llvm_intrinsics_has = "sm_103a", llvm_intrinsics_has = "sm_103f", llvm_intrinsics_has = "sm_110a", llvm_intrinsics_has = "sm_110f"))))]
#[inline]
pub unsafe fn tcgen05_commit_mc_cg2(a0: *mut u8, a1: i16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.tcgen05.commit.mc.cg2", fn(*mut u8, i16) -> ());
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.tcgen05.fence.after.thread.sync`, which becomes `tcgen05.fence::after_thread_sync`. Needs `nightly`.
///
/// - The build must be for: `sm_100a|sm_100f|sm_103a|sm_103f|sm_110a|sm_110f`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.nvvm.tcgen05.fence.after.thread.sync", "tcgen05.fence::after_thread_sync"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_100f", llvm_intrinsics_has = "sm_103a", llvm_intrinsics_has = "sm_103f", llvm_intrinsics_has = "sm_110a", llvm_intrinsics_has = "sm_110f"))))]
#[inline]
pub unsafe fn tcgen05_fence_after_thread_sync() {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.tcgen05.fence.after.thread.sync", fn() -> ());
        intrinsic()
    }
}

/// `llvm.nvvm.tcgen05.fence.before.thread.sync`, which becomes `tcgen05.fence::before_thread_sync`. Needs `nightly`.
///
/// - The build must be for: `sm_100a|sm_100f|sm_103a|sm_103f|sm_110a|sm_110f`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.nvvm.tcgen05.fence.before.thread.sync", "tcgen05.fence::before_thread_sync"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_100f", llvm_intrinsics_has = "sm_103a", llvm_intrinsics_has = "sm_103f", llvm_intrinsics_has = "sm_110a", llvm_intrinsics_has = "sm_110f"))))]
#[inline]
pub unsafe fn tcgen05_fence_before_thread_sync() {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.tcgen05.fence.before.thread.sync", fn() -> ());
        intrinsic()
    }
}

/// `llvm.nvvm.tcgen05.mma.shared`, which becomes `tcgen05.mma.cta_group::1.kind::tf32.collector::a::lastuse`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - `IMM6`: 1 to 2
/// - `IMM7`: 0 to 3
/// - The build must be for: `sm_100a|sm_110a`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.tcgen05.mma.shared", "tcgen05.mma.cta_group::1.kind::tf32.collector::a::lastuse"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_110a"))))]
#[inline]
pub unsafe fn tcgen05_mma_shared<const IMM5: i32, const IMM6: i32, const IMM7: i32>(a0: TensorPtr, a1: i64, a2: i64, a3: i32, a4: bool) {
    const { check(IMM5 >= 0 && IMM5 <= 3, "nvvm::tcgen05_mma_shared: IMM5 must be 0 to 3") };
    const { check(IMM6 >= 1 && IMM6 <= 2, "nvvm::tcgen05_mma_shared: IMM6 must be 1 to 2") };
    const { check(IMM7 >= 0 && IMM7 <= 3, "nvvm::tcgen05_mma_shared: IMM7 must be 0 to 3") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("{{\n.reg .b32 t0;\n.reg .pred t1;\nand.b32 t0, {4}, 1;\nsetp.ne.b32 t1, t0, 0;\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I5}, 0, chosen;\nsetp.eq.and.s32 chosen, {I7}, 0, chosen;\n@chosen tcgen05.mma.cta_group::{I6}.kind::f16.collector::a::discard [{0}], {1}, {2}, {3}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I5}, 0, chosen;\nsetp.eq.and.s32 chosen, {I7}, 1, chosen;\n@chosen tcgen05.mma.cta_group::{I6}.kind::f16.collector::a::lastuse [{0}], {1}, {2}, {3}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I5}, 0, chosen;\nsetp.eq.and.s32 chosen, {I7}, 2, chosen;\n@chosen tcgen05.mma.cta_group::{I6}.kind::f16.collector::a::fill [{0}], {1}, {2}, {3}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I5}, 0, chosen;\nsetp.eq.and.s32 chosen, {I7}, 3, chosen;\n@chosen tcgen05.mma.cta_group::{I6}.kind::f16.collector::a::use [{0}], {1}, {2}, {3}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I5}, 1, chosen;\nsetp.eq.and.s32 chosen, {I7}, 0, chosen;\n@chosen tcgen05.mma.cta_group::{I6}.kind::tf32.collector::a::discard [{0}], {1}, {2}, {3}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I5}, 1, chosen;\nsetp.eq.and.s32 chosen, {I7}, 1, chosen;\n@chosen tcgen05.mma.cta_group::{I6}.kind::tf32.collector::a::lastuse [{0}], {1}, {2}, {3}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I5}, 1, chosen;\nsetp.eq.and.s32 chosen, {I7}, 2, chosen;\n@chosen tcgen05.mma.cta_group::{I6}.kind::tf32.collector::a::fill [{0}], {1}, {2}, {3}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I5}, 1, chosen;\nsetp.eq.and.s32 chosen, {I7}, 3, chosen;\n@chosen tcgen05.mma.cta_group::{I6}.kind::tf32.collector::a::use [{0}], {1}, {2}, {3}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I5}, 2, chosen;\nsetp.eq.and.s32 chosen, {I7}, 0, chosen;\n@chosen tcgen05.mma.cta_group::{I6}.kind::f8f6f4.collector::a::discard [{0}], {1}, {2}, {3}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I5}, 2, chosen;\nsetp.eq.and.s32 chosen, {I7}, 1, chosen;\n@chosen tcgen05.mma.cta_group::{I6}.kind::f8f6f4.collector::a::lastuse [{0}], {1}, {2}, {3}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I5}, 2, chosen;\nsetp.eq.and.s32 chosen, {I7}, 2, chosen;\n@chosen tcgen05.mma.cta_group::{I6}.kind::f8f6f4.collector::a::fill [{0}], {1}, {2}, {3}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I5}, 2, chosen;\nsetp.eq.and.s32 chosen, {I7}, 3, chosen;\n@chosen tcgen05.mma.cta_group::{I6}.kind::f8f6f4.collector::a::use [{0}], {1}, {2}, {3}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I5}, 3, chosen;\nsetp.eq.and.s32 chosen, {I7}, 0, chosen;\n@chosen tcgen05.mma.cta_group::{I6}.kind::i8.collector::a::discard [{0}], {1}, {2}, {3}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I5}, 3, chosen;\nsetp.eq.and.s32 chosen, {I7}, 1, chosen;\n@chosen tcgen05.mma.cta_group::{I6}.kind::i8.collector::a::lastuse [{0}], {1}, {2}, {3}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I5}, 3, chosen;\nsetp.eq.and.s32 chosen, {I7}, 2, chosen;\n@chosen tcgen05.mma.cta_group::{I6}.kind::i8.collector::a::fill [{0}], {1}, {2}, {3}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I5}, 3, chosen;\nsetp.eq.and.s32 chosen, {I7}, 3, chosen;\n@chosen tcgen05.mma.cta_group::{I6}.kind::i8.collector::a::use [{0}], {1}, {2}, {3}, t1;\n}}\n}}", in(reg32) a0.0, in(reg64) a1, in(reg64) a2, in(reg32) a3, in(reg32) a4 as i32, I5 = const IMM5, I6 = const IMM6, I7 = const IMM7, options(nostack)); }
}

/// `llvm.nvvm.tcgen05.mma.shared.disable_output_lane.cg1`, which becomes `tcgen05.mma.cta_group::1.kind::tf32.collector::a::lastuse`. Needs `nightly`.
///
/// - `IMM6`: 0 to 3
/// - `IMM7`: 0 to 3
/// - The build must be for: `sm_100a|sm_110a`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.tcgen05.mma.shared.disable_output_lane.cg1", "tcgen05.mma.cta_group::1.kind::tf32.collector::a::lastuse"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_110a"))))]
#[inline]
pub unsafe fn tcgen05_mma_shared_disable_output_lane_cg1<const IMM6: i32, const IMM7: i32>(a0: TensorPtr, a1: i64, a2: i64, a3: i32, a4: bool, a5: i32x4) {
    const { check(IMM6 >= 0 && IMM6 <= 3, "nvvm::tcgen05_mma_shared_disable_output_lane_cg1: IMM6 must be 0 to 3") };
    const { check(IMM7 >= 0 && IMM7 <= 3, "nvvm::tcgen05_mma_shared_disable_output_lane_cg1: IMM7 must be 0 to 3") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("{{\n.reg .b32 t0;\n.reg .pred t1;\nand.b32 t0, {4}, 1;\nsetp.ne.b32 t1, t0, 0;\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 0, chosen;\nsetp.eq.and.s32 chosen, {I7}, 0, chosen;\n@chosen tcgen05.mma.cta_group::1.kind::f16.collector::a::discard [{0}], {1}, {2}, {3}, {{{5}, {6}, {7}, {8}}}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 0, chosen;\nsetp.eq.and.s32 chosen, {I7}, 1, chosen;\n@chosen tcgen05.mma.cta_group::1.kind::f16.collector::a::lastuse [{0}], {1}, {2}, {3}, {{{5}, {6}, {7}, {8}}}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 0, chosen;\nsetp.eq.and.s32 chosen, {I7}, 2, chosen;\n@chosen tcgen05.mma.cta_group::1.kind::f16.collector::a::fill [{0}], {1}, {2}, {3}, {{{5}, {6}, {7}, {8}}}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 0, chosen;\nsetp.eq.and.s32 chosen, {I7}, 3, chosen;\n@chosen tcgen05.mma.cta_group::1.kind::f16.collector::a::use [{0}], {1}, {2}, {3}, {{{5}, {6}, {7}, {8}}}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 1, chosen;\nsetp.eq.and.s32 chosen, {I7}, 0, chosen;\n@chosen tcgen05.mma.cta_group::1.kind::tf32.collector::a::discard [{0}], {1}, {2}, {3}, {{{5}, {6}, {7}, {8}}}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 1, chosen;\nsetp.eq.and.s32 chosen, {I7}, 1, chosen;\n@chosen tcgen05.mma.cta_group::1.kind::tf32.collector::a::lastuse [{0}], {1}, {2}, {3}, {{{5}, {6}, {7}, {8}}}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 1, chosen;\nsetp.eq.and.s32 chosen, {I7}, 2, chosen;\n@chosen tcgen05.mma.cta_group::1.kind::tf32.collector::a::fill [{0}], {1}, {2}, {3}, {{{5}, {6}, {7}, {8}}}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 1, chosen;\nsetp.eq.and.s32 chosen, {I7}, 3, chosen;\n@chosen tcgen05.mma.cta_group::1.kind::tf32.collector::a::use [{0}], {1}, {2}, {3}, {{{5}, {6}, {7}, {8}}}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 2, chosen;\nsetp.eq.and.s32 chosen, {I7}, 0, chosen;\n@chosen tcgen05.mma.cta_group::1.kind::f8f6f4.collector::a::discard [{0}], {1}, {2}, {3}, {{{5}, {6}, {7}, {8}}}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 2, chosen;\nsetp.eq.and.s32 chosen, {I7}, 1, chosen;\n@chosen tcgen05.mma.cta_group::1.kind::f8f6f4.collector::a::lastuse [{0}], {1}, {2}, {3}, {{{5}, {6}, {7}, {8}}}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 2, chosen;\nsetp.eq.and.s32 chosen, {I7}, 2, chosen;\n@chosen tcgen05.mma.cta_group::1.kind::f8f6f4.collector::a::fill [{0}], {1}, {2}, {3}, {{{5}, {6}, {7}, {8}}}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 2, chosen;\nsetp.eq.and.s32 chosen, {I7}, 3, chosen;\n@chosen tcgen05.mma.cta_group::1.kind::f8f6f4.collector::a::use [{0}], {1}, {2}, {3}, {{{5}, {6}, {7}, {8}}}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 3, chosen;\nsetp.eq.and.s32 chosen, {I7}, 0, chosen;\n@chosen tcgen05.mma.cta_group::1.kind::i8.collector::a::discard [{0}], {1}, {2}, {3}, {{{5}, {6}, {7}, {8}}}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 3, chosen;\nsetp.eq.and.s32 chosen, {I7}, 1, chosen;\n@chosen tcgen05.mma.cta_group::1.kind::i8.collector::a::lastuse [{0}], {1}, {2}, {3}, {{{5}, {6}, {7}, {8}}}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 3, chosen;\nsetp.eq.and.s32 chosen, {I7}, 2, chosen;\n@chosen tcgen05.mma.cta_group::1.kind::i8.collector::a::fill [{0}], {1}, {2}, {3}, {{{5}, {6}, {7}, {8}}}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 3, chosen;\nsetp.eq.and.s32 chosen, {I7}, 3, chosen;\n@chosen tcgen05.mma.cta_group::1.kind::i8.collector::a::use [{0}], {1}, {2}, {3}, {{{5}, {6}, {7}, {8}}}, t1;\n}}\n}}", in(reg32) a0.0, in(reg64) a1, in(reg64) a2, in(reg32) a3, in(reg32) a4 as i32, in(reg32) transmute::<_, [f32; 4]>(a5)[0], in(reg32) transmute::<_, [f32; 4]>(a5)[1], in(reg32) transmute::<_, [f32; 4]>(a5)[2], in(reg32) transmute::<_, [f32; 4]>(a5)[3], I6 = const IMM6, I7 = const IMM7, options(nostack)); }
}

/// `llvm.nvvm.tcgen05.mma.shared.disable_output_lane.cg2`, which becomes `tcgen05.mma.cta_group::2.kind::tf32.collector::a::lastuse`. Needs `nightly`.
///
/// - `IMM6`: 0 to 3
/// - `IMM7`: 0 to 3
/// - The build must be for: `sm_100a|sm_110a`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.tcgen05.mma.shared.disable_output_lane.cg2", "tcgen05.mma.cta_group::2.kind::tf32.collector::a::lastuse"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_110a"))))]
#[inline]
pub unsafe fn tcgen05_mma_shared_disable_output_lane_cg2<const IMM6: i32, const IMM7: i32>(a0: TensorPtr, a1: i64, a2: i64, a3: i32, a4: bool, a5: i32x8) {
    const { check(IMM6 >= 0 && IMM6 <= 3, "nvvm::tcgen05_mma_shared_disable_output_lane_cg2: IMM6 must be 0 to 3") };
    const { check(IMM7 >= 0 && IMM7 <= 3, "nvvm::tcgen05_mma_shared_disable_output_lane_cg2: IMM7 must be 0 to 3") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("{{\n.reg .b32 t0;\n.reg .pred t1;\nand.b32 t0, {4}, 1;\nsetp.ne.b32 t1, t0, 0;\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 0, chosen;\nsetp.eq.and.s32 chosen, {I7}, 0, chosen;\n@chosen tcgen05.mma.cta_group::2.kind::f16.collector::a::discard [{0}], {1}, {2}, {3}, {{{5}, {6}, {7}, {8}, {9}, {10}, {11}, {12}}}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 0, chosen;\nsetp.eq.and.s32 chosen, {I7}, 1, chosen;\n@chosen tcgen05.mma.cta_group::2.kind::f16.collector::a::lastuse [{0}], {1}, {2}, {3}, {{{5}, {6}, {7}, {8}, {9}, {10}, {11}, {12}}}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 0, chosen;\nsetp.eq.and.s32 chosen, {I7}, 2, chosen;\n@chosen tcgen05.mma.cta_group::2.kind::f16.collector::a::fill [{0}], {1}, {2}, {3}, {{{5}, {6}, {7}, {8}, {9}, {10}, {11}, {12}}}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 0, chosen;\nsetp.eq.and.s32 chosen, {I7}, 3, chosen;\n@chosen tcgen05.mma.cta_group::2.kind::f16.collector::a::use [{0}], {1}, {2}, {3}, {{{5}, {6}, {7}, {8}, {9}, {10}, {11}, {12}}}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 1, chosen;\nsetp.eq.and.s32 chosen, {I7}, 0, chosen;\n@chosen tcgen05.mma.cta_group::2.kind::tf32.collector::a::discard [{0}], {1}, {2}, {3}, {{{5}, {6}, {7}, {8}, {9}, {10}, {11}, {12}}}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 1, chosen;\nsetp.eq.and.s32 chosen, {I7}, 1, chosen;\n@chosen tcgen05.mma.cta_group::2.kind::tf32.collector::a::lastuse [{0}], {1}, {2}, {3}, {{{5}, {6}, {7}, {8}, {9}, {10}, {11}, {12}}}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 1, chosen;\nsetp.eq.and.s32 chosen, {I7}, 2, chosen;\n@chosen tcgen05.mma.cta_group::2.kind::tf32.collector::a::fill [{0}], {1}, {2}, {3}, {{{5}, {6}, {7}, {8}, {9}, {10}, {11}, {12}}}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 1, chosen;\nsetp.eq.and.s32 chosen, {I7}, 3, chosen;\n@chosen tcgen05.mma.cta_group::2.kind::tf32.collector::a::use [{0}], {1}, {2}, {3}, {{{5}, {6}, {7}, {8}, {9}, {10}, {11}, {12}}}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 2, chosen;\nsetp.eq.and.s32 chosen, {I7}, 0, chosen;\n@chosen tcgen05.mma.cta_group::2.kind::f8f6f4.collector::a::discard [{0}], {1}, {2}, {3}, {{{5}, {6}, {7}, {8}, {9}, {10}, {11}, {12}}}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 2, chosen;\nsetp.eq.and.s32 chosen, {I7}, 1, chosen;\n@chosen tcgen05.mma.cta_group::2.kind::f8f6f4.collector::a::lastuse [{0}], {1}, {2}, {3}, {{{5}, {6}, {7}, {8}, {9}, {10}, {11}, {12}}}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 2, chosen;\nsetp.eq.and.s32 chosen, {I7}, 2, chosen;\n@chosen tcgen05.mma.cta_group::2.kind::f8f6f4.collector::a::fill [{0}], {1}, {2}, {3}, {{{5}, {6}, {7}, {8}, {9}, {10}, {11}, {12}}}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 2, chosen;\nsetp.eq.and.s32 chosen, {I7}, 3, chosen;\n@chosen tcgen05.mma.cta_group::2.kind::f8f6f4.collector::a::use [{0}], {1}, {2}, {3}, {{{5}, {6}, {7}, {8}, {9}, {10}, {11}, {12}}}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 3, chosen;\nsetp.eq.and.s32 chosen, {I7}, 0, chosen;\n@chosen tcgen05.mma.cta_group::2.kind::i8.collector::a::discard [{0}], {1}, {2}, {3}, {{{5}, {6}, {7}, {8}, {9}, {10}, {11}, {12}}}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 3, chosen;\nsetp.eq.and.s32 chosen, {I7}, 1, chosen;\n@chosen tcgen05.mma.cta_group::2.kind::i8.collector::a::lastuse [{0}], {1}, {2}, {3}, {{{5}, {6}, {7}, {8}, {9}, {10}, {11}, {12}}}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 3, chosen;\nsetp.eq.and.s32 chosen, {I7}, 2, chosen;\n@chosen tcgen05.mma.cta_group::2.kind::i8.collector::a::fill [{0}], {1}, {2}, {3}, {{{5}, {6}, {7}, {8}, {9}, {10}, {11}, {12}}}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 3, chosen;\nsetp.eq.and.s32 chosen, {I7}, 3, chosen;\n@chosen tcgen05.mma.cta_group::2.kind::i8.collector::a::use [{0}], {1}, {2}, {3}, {{{5}, {6}, {7}, {8}, {9}, {10}, {11}, {12}}}, t1;\n}}\n}}", in(reg32) a0.0, in(reg64) a1, in(reg64) a2, in(reg32) a3, in(reg32) a4 as i32, in(reg32) transmute::<_, [f32; 8]>(a5)[0], in(reg32) transmute::<_, [f32; 8]>(a5)[1], in(reg32) transmute::<_, [f32; 8]>(a5)[2], in(reg32) transmute::<_, [f32; 8]>(a5)[3], in(reg32) transmute::<_, [f32; 8]>(a5)[4], in(reg32) transmute::<_, [f32; 8]>(a5)[5], in(reg32) transmute::<_, [f32; 8]>(a5)[6], in(reg32) transmute::<_, [f32; 8]>(a5)[7], I6 = const IMM6, I7 = const IMM7, options(nostack)); }
}

/// `llvm.nvvm.tcgen05.mma.shared.mxf4.block_scale`, which becomes `tcgen05.mma.cta_group::1.kind::mxf4.block_scale.collector::a::lastuse`. Needs `nightly`.
///
/// - `IMM7`: 1 to 2
/// - `IMM8`: 0 to 3
/// - The build must be for: `sm_100a|sm_100f|sm_103a|sm_103f|sm_110a|sm_110f`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.tcgen05.mma.shared.mxf4.block_scale", "tcgen05.mma.cta_group::1.kind::mxf4.block_scale.collector::a::lastuse"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_100f", llvm_intrinsics_has = "sm_103a", llvm_intrinsics_has = "sm_103f", llvm_intrinsics_has = "sm_110a", llvm_intrinsics_has = "sm_110f"))))]
#[inline]
pub unsafe fn tcgen05_mma_shared_mxf4_block_scale<const IMM7: i32, const IMM8: i32>(a0: TensorPtr, a1: i64, a2: i64, a3: i32, a4: bool, a5: TensorPtr, a6: TensorPtr) {
    const { check(IMM7 >= 1 && IMM7 <= 2, "nvvm::tcgen05_mma_shared_mxf4_block_scale: IMM7 must be 1 to 2") };
    const { check(IMM8 >= 0 && IMM8 <= 3, "nvvm::tcgen05_mma_shared_mxf4_block_scale: IMM8 must be 0 to 3") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("{{\n.reg .b32 t0;\n.reg .pred t1;\nand.b32 t0, {4}, 1;\nsetp.ne.b32 t1, t0, 0;\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I8}, 0, chosen;\n@chosen tcgen05.mma.cta_group::{I7}.kind::mxf4.block_scale.collector::a::discard [{0}], {1}, {2}, {3}, [{5}], [{6}], t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I8}, 1, chosen;\n@chosen tcgen05.mma.cta_group::{I7}.kind::mxf4.block_scale.collector::a::lastuse [{0}], {1}, {2}, {3}, [{5}], [{6}], t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I8}, 2, chosen;\n@chosen tcgen05.mma.cta_group::{I7}.kind::mxf4.block_scale.collector::a::fill [{0}], {1}, {2}, {3}, [{5}], [{6}], t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I8}, 3, chosen;\n@chosen tcgen05.mma.cta_group::{I7}.kind::mxf4.block_scale.collector::a::use [{0}], {1}, {2}, {3}, [{5}], [{6}], t1;\n}}\n}}", in(reg32) a0.0, in(reg64) a1, in(reg64) a2, in(reg32) a3, in(reg32) a4 as i32, in(reg32) a5.0, in(reg32) a6.0, I7 = const IMM7, I8 = const IMM8, options(nostack)); }
}

/// `llvm.nvvm.tcgen05.mma.shared.mxf4.block_scale.block32`, which becomes `tcgen05.mma.cta_group::1.kind::mxf4.block_scale.block32.collector::a::lastuse`. Needs `nightly`.
///
/// - `IMM7`: 1 to 2
/// - `IMM8`: 0 to 3
/// - The build must be for: `ptx88`, `sm_100a|sm_100f|sm_103a|sm_103f|sm_110a|sm_110f`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.tcgen05.mma.shared.mxf4.block_scale.block32", "tcgen05.mma.cta_group::1.kind::mxf4.block_scale.block32.collector::a::lastuse"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx88", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_100f", llvm_intrinsics_has = "sm_103a", llvm_intrinsics_has = "sm_103f", llvm_intrinsics_has = "sm_110a", llvm_intrinsics_has = "sm_110f"))))]
#[inline]
pub unsafe fn tcgen05_mma_shared_mxf4_block_scale_block32<const IMM7: i32, const IMM8: i32>(a0: TensorPtr, a1: i64, a2: i64, a3: i32, a4: bool, a5: TensorPtr, a6: TensorPtr) {
    const { check(IMM7 >= 1 && IMM7 <= 2, "nvvm::tcgen05_mma_shared_mxf4_block_scale_block32: IMM7 must be 1 to 2") };
    const { check(IMM8 >= 0 && IMM8 <= 3, "nvvm::tcgen05_mma_shared_mxf4_block_scale_block32: IMM8 must be 0 to 3") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("{{\n.reg .b32 t0;\n.reg .pred t1;\nand.b32 t0, {4}, 1;\nsetp.ne.b32 t1, t0, 0;\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I8}, 0, chosen;\n@chosen tcgen05.mma.cta_group::{I7}.kind::mxf4.block_scale.block32.collector::a::discard [{0}], {1}, {2}, {3}, [{5}], [{6}], t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I8}, 1, chosen;\n@chosen tcgen05.mma.cta_group::{I7}.kind::mxf4.block_scale.block32.collector::a::lastuse [{0}], {1}, {2}, {3}, [{5}], [{6}], t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I8}, 2, chosen;\n@chosen tcgen05.mma.cta_group::{I7}.kind::mxf4.block_scale.block32.collector::a::fill [{0}], {1}, {2}, {3}, [{5}], [{6}], t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I8}, 3, chosen;\n@chosen tcgen05.mma.cta_group::{I7}.kind::mxf4.block_scale.block32.collector::a::use [{0}], {1}, {2}, {3}, [{5}], [{6}], t1;\n}}\n}}", in(reg32) a0.0, in(reg64) a1, in(reg64) a2, in(reg32) a3, in(reg32) a4 as i32, in(reg32) a5.0, in(reg32) a6.0, I7 = const IMM7, I8 = const IMM8, options(nostack)); }
}

/// `llvm.nvvm.tcgen05.mma.shared.mxf4nvf4.block_scale.block16`, which becomes `tcgen05.mma.cta_group::1.kind::mxf4nvf4.block_scale.block16.collector::a::lastuse`. Needs `nightly`.
///
/// - `IMM7`: 1 to 2
/// - `IMM8`: 0 to 3
/// - The build must be for: `ptx88`, `sm_100a|sm_100f|sm_103a|sm_103f|sm_110a|sm_110f`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.tcgen05.mma.shared.mxf4nvf4.block_scale.block16", "tcgen05.mma.cta_group::1.kind::mxf4nvf4.block_scale.block16.collector::a::lastuse"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx88", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_100f", llvm_intrinsics_has = "sm_103a", llvm_intrinsics_has = "sm_103f", llvm_intrinsics_has = "sm_110a", llvm_intrinsics_has = "sm_110f"))))]
#[inline]
pub unsafe fn tcgen05_mma_shared_mxf4nvf4_block_scale_block16<const IMM7: i32, const IMM8: i32>(a0: TensorPtr, a1: i64, a2: i64, a3: i32, a4: bool, a5: TensorPtr, a6: TensorPtr) {
    const { check(IMM7 >= 1 && IMM7 <= 2, "nvvm::tcgen05_mma_shared_mxf4nvf4_block_scale_block16: IMM7 must be 1 to 2") };
    const { check(IMM8 >= 0 && IMM8 <= 3, "nvvm::tcgen05_mma_shared_mxf4nvf4_block_scale_block16: IMM8 must be 0 to 3") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("{{\n.reg .b32 t0;\n.reg .pred t1;\nand.b32 t0, {4}, 1;\nsetp.ne.b32 t1, t0, 0;\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I8}, 0, chosen;\n@chosen tcgen05.mma.cta_group::{I7}.kind::mxf4nvf4.block_scale.block16.collector::a::discard [{0}], {1}, {2}, {3}, [{5}], [{6}], t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I8}, 1, chosen;\n@chosen tcgen05.mma.cta_group::{I7}.kind::mxf4nvf4.block_scale.block16.collector::a::lastuse [{0}], {1}, {2}, {3}, [{5}], [{6}], t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I8}, 2, chosen;\n@chosen tcgen05.mma.cta_group::{I7}.kind::mxf4nvf4.block_scale.block16.collector::a::fill [{0}], {1}, {2}, {3}, [{5}], [{6}], t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I8}, 3, chosen;\n@chosen tcgen05.mma.cta_group::{I7}.kind::mxf4nvf4.block_scale.block16.collector::a::use [{0}], {1}, {2}, {3}, [{5}], [{6}], t1;\n}}\n}}", in(reg32) a0.0, in(reg64) a1, in(reg64) a2, in(reg32) a3, in(reg32) a4 as i32, in(reg32) a5.0, in(reg32) a6.0, I7 = const IMM7, I8 = const IMM8, options(nostack)); }
}

/// `llvm.nvvm.tcgen05.mma.shared.mxf4nvf4.block_scale.block32`, which becomes `tcgen05.mma.cta_group::1.kind::mxf4nvf4.block_scale.block32.collector::a::lastuse`. Needs `nightly`.
///
/// - `IMM7`: 1 to 2
/// - `IMM8`: 0 to 3
/// - The build must be for: `ptx88`, `sm_100a|sm_100f|sm_103a|sm_103f|sm_110a|sm_110f`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.tcgen05.mma.shared.mxf4nvf4.block_scale.block32", "tcgen05.mma.cta_group::1.kind::mxf4nvf4.block_scale.block32.collector::a::lastuse"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx88", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_100f", llvm_intrinsics_has = "sm_103a", llvm_intrinsics_has = "sm_103f", llvm_intrinsics_has = "sm_110a", llvm_intrinsics_has = "sm_110f"))))]
#[inline]
pub unsafe fn tcgen05_mma_shared_mxf4nvf4_block_scale_block32<const IMM7: i32, const IMM8: i32>(a0: TensorPtr, a1: i64, a2: i64, a3: i32, a4: bool, a5: TensorPtr, a6: TensorPtr) {
    const { check(IMM7 >= 1 && IMM7 <= 2, "nvvm::tcgen05_mma_shared_mxf4nvf4_block_scale_block32: IMM7 must be 1 to 2") };
    const { check(IMM8 >= 0 && IMM8 <= 3, "nvvm::tcgen05_mma_shared_mxf4nvf4_block_scale_block32: IMM8 must be 0 to 3") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("{{\n.reg .b32 t0;\n.reg .pred t1;\nand.b32 t0, {4}, 1;\nsetp.ne.b32 t1, t0, 0;\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I8}, 0, chosen;\n@chosen tcgen05.mma.cta_group::{I7}.kind::mxf4nvf4.block_scale.block32.collector::a::discard [{0}], {1}, {2}, {3}, [{5}], [{6}], t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I8}, 1, chosen;\n@chosen tcgen05.mma.cta_group::{I7}.kind::mxf4nvf4.block_scale.block32.collector::a::lastuse [{0}], {1}, {2}, {3}, [{5}], [{6}], t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I8}, 2, chosen;\n@chosen tcgen05.mma.cta_group::{I7}.kind::mxf4nvf4.block_scale.block32.collector::a::fill [{0}], {1}, {2}, {3}, [{5}], [{6}], t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I8}, 3, chosen;\n@chosen tcgen05.mma.cta_group::{I7}.kind::mxf4nvf4.block_scale.block32.collector::a::use [{0}], {1}, {2}, {3}, [{5}], [{6}], t1;\n}}\n}}", in(reg32) a0.0, in(reg64) a1, in(reg64) a2, in(reg32) a3, in(reg32) a4 as i32, in(reg32) a5.0, in(reg32) a6.0, I7 = const IMM7, I8 = const IMM8, options(nostack)); }
}

/// `llvm.nvvm.tcgen05.mma.shared.mxf8f6f4.block_scale`, which becomes `tcgen05.mma.cta_group::1.kind::mxf8f6f4.block_scale.collector::a::lastuse`. Needs `nightly`.
///
/// - `IMM7`: 1 to 2
/// - `IMM8`: 0 to 3
/// - The build must be for: `sm_100a|sm_100f|sm_103a|sm_103f|sm_110a|sm_110f`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.tcgen05.mma.shared.mxf8f6f4.block_scale", "tcgen05.mma.cta_group::1.kind::mxf8f6f4.block_scale.collector::a::lastuse"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_100f", llvm_intrinsics_has = "sm_103a", llvm_intrinsics_has = "sm_103f", llvm_intrinsics_has = "sm_110a", llvm_intrinsics_has = "sm_110f"))))]
#[inline]
pub unsafe fn tcgen05_mma_shared_mxf8f6f4_block_scale<const IMM7: i32, const IMM8: i32>(a0: TensorPtr, a1: i64, a2: i64, a3: i32, a4: bool, a5: TensorPtr, a6: TensorPtr) {
    const { check(IMM7 >= 1 && IMM7 <= 2, "nvvm::tcgen05_mma_shared_mxf8f6f4_block_scale: IMM7 must be 1 to 2") };
    const { check(IMM8 >= 0 && IMM8 <= 3, "nvvm::tcgen05_mma_shared_mxf8f6f4_block_scale: IMM8 must be 0 to 3") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("{{\n.reg .b32 t0;\n.reg .pred t1;\nand.b32 t0, {4}, 1;\nsetp.ne.b32 t1, t0, 0;\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I8}, 0, chosen;\n@chosen tcgen05.mma.cta_group::{I7}.kind::mxf8f6f4.block_scale.collector::a::discard [{0}], {1}, {2}, {3}, [{5}], [{6}], t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I8}, 1, chosen;\n@chosen tcgen05.mma.cta_group::{I7}.kind::mxf8f6f4.block_scale.collector::a::lastuse [{0}], {1}, {2}, {3}, [{5}], [{6}], t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I8}, 2, chosen;\n@chosen tcgen05.mma.cta_group::{I7}.kind::mxf8f6f4.block_scale.collector::a::fill [{0}], {1}, {2}, {3}, [{5}], [{6}], t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I8}, 3, chosen;\n@chosen tcgen05.mma.cta_group::{I7}.kind::mxf8f6f4.block_scale.collector::a::use [{0}], {1}, {2}, {3}, [{5}], [{6}], t1;\n}}\n}}", in(reg32) a0.0, in(reg64) a1, in(reg64) a2, in(reg32) a3, in(reg32) a4 as i32, in(reg32) a5.0, in(reg32) a6.0, I7 = const IMM7, I8 = const IMM8, options(nostack)); }
}

/// `llvm.nvvm.tcgen05.mma.shared.mxf8f6f4.block_scale.block32`, which becomes `tcgen05.mma.cta_group::1.kind::mxf8f6f4.block_scale.block32.collector::a::lastuse`. Needs `nightly`.
///
/// - `IMM7`: 1 to 2
/// - `IMM8`: 0 to 3
/// - The build must be for: `ptx88`, `sm_100a|sm_100f|sm_103a|sm_103f|sm_110a|sm_110f`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.tcgen05.mma.shared.mxf8f6f4.block_scale.block32", "tcgen05.mma.cta_group::1.kind::mxf8f6f4.block_scale.block32.collector::a::lastuse"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx88", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_100f", llvm_intrinsics_has = "sm_103a", llvm_intrinsics_has = "sm_103f", llvm_intrinsics_has = "sm_110a", llvm_intrinsics_has = "sm_110f"))))]
#[inline]
pub unsafe fn tcgen05_mma_shared_mxf8f6f4_block_scale_block32<const IMM7: i32, const IMM8: i32>(a0: TensorPtr, a1: i64, a2: i64, a3: i32, a4: bool, a5: TensorPtr, a6: TensorPtr) {
    const { check(IMM7 >= 1 && IMM7 <= 2, "nvvm::tcgen05_mma_shared_mxf8f6f4_block_scale_block32: IMM7 must be 1 to 2") };
    const { check(IMM8 >= 0 && IMM8 <= 3, "nvvm::tcgen05_mma_shared_mxf8f6f4_block_scale_block32: IMM8 must be 0 to 3") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("{{\n.reg .b32 t0;\n.reg .pred t1;\nand.b32 t0, {4}, 1;\nsetp.ne.b32 t1, t0, 0;\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I8}, 0, chosen;\n@chosen tcgen05.mma.cta_group::{I7}.kind::mxf8f6f4.block_scale.block32.collector::a::discard [{0}], {1}, {2}, {3}, [{5}], [{6}], t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I8}, 1, chosen;\n@chosen tcgen05.mma.cta_group::{I7}.kind::mxf8f6f4.block_scale.block32.collector::a::lastuse [{0}], {1}, {2}, {3}, [{5}], [{6}], t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I8}, 2, chosen;\n@chosen tcgen05.mma.cta_group::{I7}.kind::mxf8f6f4.block_scale.block32.collector::a::fill [{0}], {1}, {2}, {3}, [{5}], [{6}], t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I8}, 3, chosen;\n@chosen tcgen05.mma.cta_group::{I7}.kind::mxf8f6f4.block_scale.block32.collector::a::use [{0}], {1}, {2}, {3}, [{5}], [{6}], t1;\n}}\n}}", in(reg32) a0.0, in(reg64) a1, in(reg64) a2, in(reg32) a3, in(reg32) a4 as i32, in(reg32) a5.0, in(reg32) a6.0, I7 = const IMM7, I8 = const IMM8, options(nostack)); }
}

/// `llvm.nvvm.tcgen05.mma.shared.scale_d`, which becomes `tcgen05.mma.cta_group::1.kind::tf32.collector::a::lastuse`. Needs `nightly`.
///
/// - `IMM5`: 0 to 15
/// - `IMM6`: 0 to 1
/// - `IMM7`: 1 to 2
/// - `IMM8`: 0 to 3
/// - The build must be for: `sm_100a|sm_100f|sm_103a|sm_103f`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.tcgen05.mma.shared.scale_d", "tcgen05.mma.cta_group::1.kind::tf32.collector::a::lastuse"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_100f", llvm_intrinsics_has = "sm_103a", llvm_intrinsics_has = "sm_103f"))))]
#[inline]
pub unsafe fn tcgen05_mma_shared_scale_d<const IMM5: i64, const IMM6: i32, const IMM7: i32, const IMM8: i32>(a0: TensorPtr, a1: i64, a2: i64, a3: i32, a4: bool) {
    const { check(IMM5 >= 0 && IMM5 <= 15, "nvvm::tcgen05_mma_shared_scale_d: IMM5 must be 0 to 15") };
    const { check(IMM6 >= 0 && IMM6 <= 1, "nvvm::tcgen05_mma_shared_scale_d: IMM6 must be 0 to 1") };
    const { check(IMM7 >= 1 && IMM7 <= 2, "nvvm::tcgen05_mma_shared_scale_d: IMM7 must be 1 to 2") };
    const { check(IMM8 >= 0 && IMM8 <= 3, "nvvm::tcgen05_mma_shared_scale_d: IMM8 must be 0 to 3") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("{{\n.reg .b32 t0;\n.reg .pred t1;\nand.b32 t0, {4}, 1;\nsetp.ne.b32 t1, t0, 0;\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 0, chosen;\nsetp.eq.and.s32 chosen, {I8}, 0, chosen;\n@chosen tcgen05.mma.cta_group::{I7}.kind::f16.collector::a::discard [{0}], {1}, {2}, {3}, t1, {I5};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 0, chosen;\nsetp.eq.and.s32 chosen, {I8}, 1, chosen;\n@chosen tcgen05.mma.cta_group::{I7}.kind::f16.collector::a::lastuse [{0}], {1}, {2}, {3}, t1, {I5};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 0, chosen;\nsetp.eq.and.s32 chosen, {I8}, 2, chosen;\n@chosen tcgen05.mma.cta_group::{I7}.kind::f16.collector::a::fill [{0}], {1}, {2}, {3}, t1, {I5};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 0, chosen;\nsetp.eq.and.s32 chosen, {I8}, 3, chosen;\n@chosen tcgen05.mma.cta_group::{I7}.kind::f16.collector::a::use [{0}], {1}, {2}, {3}, t1, {I5};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 1, chosen;\nsetp.eq.and.s32 chosen, {I8}, 0, chosen;\n@chosen tcgen05.mma.cta_group::{I7}.kind::tf32.collector::a::discard [{0}], {1}, {2}, {3}, t1, {I5};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 1, chosen;\nsetp.eq.and.s32 chosen, {I8}, 1, chosen;\n@chosen tcgen05.mma.cta_group::{I7}.kind::tf32.collector::a::lastuse [{0}], {1}, {2}, {3}, t1, {I5};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 1, chosen;\nsetp.eq.and.s32 chosen, {I8}, 2, chosen;\n@chosen tcgen05.mma.cta_group::{I7}.kind::tf32.collector::a::fill [{0}], {1}, {2}, {3}, t1, {I5};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 1, chosen;\nsetp.eq.and.s32 chosen, {I8}, 3, chosen;\n@chosen tcgen05.mma.cta_group::{I7}.kind::tf32.collector::a::use [{0}], {1}, {2}, {3}, t1, {I5};\n}}\n}}", in(reg32) a0.0, in(reg64) a1, in(reg64) a2, in(reg32) a3, in(reg32) a4 as i32, I5 = const IMM5, I6 = const IMM6, I7 = const IMM7, I8 = const IMM8, options(nostack)); }
}

/// `llvm.nvvm.tcgen05.mma.shared.scale_d.disable_output_lane.cg1`, which becomes `tcgen05.mma.cta_group::1.kind::tf32.collector::a::lastuse`. Needs `nightly`.
///
/// - `IMM5`: 0 to 15
/// - `IMM7`: 0 to 1
/// - `IMM8`: 0 to 3
/// - The build must be for: `sm_100a|sm_100f|sm_103a|sm_103f`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.tcgen05.mma.shared.scale_d.disable_output_lane.cg1", "tcgen05.mma.cta_group::1.kind::tf32.collector::a::lastuse"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_100f", llvm_intrinsics_has = "sm_103a", llvm_intrinsics_has = "sm_103f"))))]
#[inline]
pub unsafe fn tcgen05_mma_shared_scale_d_disable_output_lane_cg1<const IMM5: i64, const IMM7: i32, const IMM8: i32>(a0: TensorPtr, a1: i64, a2: i64, a3: i32, a4: bool, a6: i32x4) {
    const { check(IMM5 >= 0 && IMM5 <= 15, "nvvm::tcgen05_mma_shared_scale_d_disable_output_lane_cg1: IMM5 must be 0 to 15") };
    const { check(IMM7 >= 0 && IMM7 <= 1, "nvvm::tcgen05_mma_shared_scale_d_disable_output_lane_cg1: IMM7 must be 0 to 1") };
    const { check(IMM8 >= 0 && IMM8 <= 3, "nvvm::tcgen05_mma_shared_scale_d_disable_output_lane_cg1: IMM8 must be 0 to 3") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("{{\n.reg .b32 t0;\n.reg .pred t1;\nand.b32 t0, {4}, 1;\nsetp.ne.b32 t1, t0, 0;\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 0, chosen;\nsetp.eq.and.s32 chosen, {I8}, 0, chosen;\n@chosen tcgen05.mma.cta_group::1.kind::f16.collector::a::discard [{0}], {1}, {2}, {3}, {{{5}, {6}, {7}, {8}}}, t1, {I5};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 0, chosen;\nsetp.eq.and.s32 chosen, {I8}, 1, chosen;\n@chosen tcgen05.mma.cta_group::1.kind::f16.collector::a::lastuse [{0}], {1}, {2}, {3}, {{{5}, {6}, {7}, {8}}}, t1, {I5};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 0, chosen;\nsetp.eq.and.s32 chosen, {I8}, 2, chosen;\n@chosen tcgen05.mma.cta_group::1.kind::f16.collector::a::fill [{0}], {1}, {2}, {3}, {{{5}, {6}, {7}, {8}}}, t1, {I5};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 0, chosen;\nsetp.eq.and.s32 chosen, {I8}, 3, chosen;\n@chosen tcgen05.mma.cta_group::1.kind::f16.collector::a::use [{0}], {1}, {2}, {3}, {{{5}, {6}, {7}, {8}}}, t1, {I5};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 1, chosen;\nsetp.eq.and.s32 chosen, {I8}, 0, chosen;\n@chosen tcgen05.mma.cta_group::1.kind::tf32.collector::a::discard [{0}], {1}, {2}, {3}, {{{5}, {6}, {7}, {8}}}, t1, {I5};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 1, chosen;\nsetp.eq.and.s32 chosen, {I8}, 1, chosen;\n@chosen tcgen05.mma.cta_group::1.kind::tf32.collector::a::lastuse [{0}], {1}, {2}, {3}, {{{5}, {6}, {7}, {8}}}, t1, {I5};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 1, chosen;\nsetp.eq.and.s32 chosen, {I8}, 2, chosen;\n@chosen tcgen05.mma.cta_group::1.kind::tf32.collector::a::fill [{0}], {1}, {2}, {3}, {{{5}, {6}, {7}, {8}}}, t1, {I5};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 1, chosen;\nsetp.eq.and.s32 chosen, {I8}, 3, chosen;\n@chosen tcgen05.mma.cta_group::1.kind::tf32.collector::a::use [{0}], {1}, {2}, {3}, {{{5}, {6}, {7}, {8}}}, t1, {I5};\n}}\n}}", in(reg32) a0.0, in(reg64) a1, in(reg64) a2, in(reg32) a3, in(reg32) a4 as i32, in(reg32) transmute::<_, [f32; 4]>(a6)[0], in(reg32) transmute::<_, [f32; 4]>(a6)[1], in(reg32) transmute::<_, [f32; 4]>(a6)[2], in(reg32) transmute::<_, [f32; 4]>(a6)[3], I5 = const IMM5, I7 = const IMM7, I8 = const IMM8, options(nostack)); }
}

/// `llvm.nvvm.tcgen05.mma.shared.scale_d.disable_output_lane.cg2`, which becomes `tcgen05.mma.cta_group::2.kind::tf32.collector::a::lastuse`. Needs `nightly`.
///
/// - `IMM5`: 0 to 15
/// - `IMM7`: 0 to 1
/// - `IMM8`: 0 to 3
/// - The build must be for: `sm_100a|sm_100f|sm_103a|sm_103f`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.tcgen05.mma.shared.scale_d.disable_output_lane.cg2", "tcgen05.mma.cta_group::2.kind::tf32.collector::a::lastuse"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_100f", llvm_intrinsics_has = "sm_103a", llvm_intrinsics_has = "sm_103f"))))]
#[inline]
pub unsafe fn tcgen05_mma_shared_scale_d_disable_output_lane_cg2<const IMM5: i64, const IMM7: i32, const IMM8: i32>(a0: TensorPtr, a1: i64, a2: i64, a3: i32, a4: bool, a6: i32x8) {
    const { check(IMM5 >= 0 && IMM5 <= 15, "nvvm::tcgen05_mma_shared_scale_d_disable_output_lane_cg2: IMM5 must be 0 to 15") };
    const { check(IMM7 >= 0 && IMM7 <= 1, "nvvm::tcgen05_mma_shared_scale_d_disable_output_lane_cg2: IMM7 must be 0 to 1") };
    const { check(IMM8 >= 0 && IMM8 <= 3, "nvvm::tcgen05_mma_shared_scale_d_disable_output_lane_cg2: IMM8 must be 0 to 3") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("{{\n.reg .b32 t0;\n.reg .pred t1;\nand.b32 t0, {4}, 1;\nsetp.ne.b32 t1, t0, 0;\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 0, chosen;\nsetp.eq.and.s32 chosen, {I8}, 0, chosen;\n@chosen tcgen05.mma.cta_group::2.kind::f16.collector::a::discard [{0}], {1}, {2}, {3}, {{{5}, {6}, {7}, {8}, {9}, {10}, {11}, {12}}}, t1, {I5};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 0, chosen;\nsetp.eq.and.s32 chosen, {I8}, 1, chosen;\n@chosen tcgen05.mma.cta_group::2.kind::f16.collector::a::lastuse [{0}], {1}, {2}, {3}, {{{5}, {6}, {7}, {8}, {9}, {10}, {11}, {12}}}, t1, {I5};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 0, chosen;\nsetp.eq.and.s32 chosen, {I8}, 2, chosen;\n@chosen tcgen05.mma.cta_group::2.kind::f16.collector::a::fill [{0}], {1}, {2}, {3}, {{{5}, {6}, {7}, {8}, {9}, {10}, {11}, {12}}}, t1, {I5};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 0, chosen;\nsetp.eq.and.s32 chosen, {I8}, 3, chosen;\n@chosen tcgen05.mma.cta_group::2.kind::f16.collector::a::use [{0}], {1}, {2}, {3}, {{{5}, {6}, {7}, {8}, {9}, {10}, {11}, {12}}}, t1, {I5};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 1, chosen;\nsetp.eq.and.s32 chosen, {I8}, 0, chosen;\n@chosen tcgen05.mma.cta_group::2.kind::tf32.collector::a::discard [{0}], {1}, {2}, {3}, {{{5}, {6}, {7}, {8}, {9}, {10}, {11}, {12}}}, t1, {I5};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 1, chosen;\nsetp.eq.and.s32 chosen, {I8}, 1, chosen;\n@chosen tcgen05.mma.cta_group::2.kind::tf32.collector::a::lastuse [{0}], {1}, {2}, {3}, {{{5}, {6}, {7}, {8}, {9}, {10}, {11}, {12}}}, t1, {I5};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 1, chosen;\nsetp.eq.and.s32 chosen, {I8}, 2, chosen;\n@chosen tcgen05.mma.cta_group::2.kind::tf32.collector::a::fill [{0}], {1}, {2}, {3}, {{{5}, {6}, {7}, {8}, {9}, {10}, {11}, {12}}}, t1, {I5};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 1, chosen;\nsetp.eq.and.s32 chosen, {I8}, 3, chosen;\n@chosen tcgen05.mma.cta_group::2.kind::tf32.collector::a::use [{0}], {1}, {2}, {3}, {{{5}, {6}, {7}, {8}, {9}, {10}, {11}, {12}}}, t1, {I5};\n}}\n}}", in(reg32) a0.0, in(reg64) a1, in(reg64) a2, in(reg32) a3, in(reg32) a4 as i32, in(reg32) transmute::<_, [f32; 8]>(a6)[0], in(reg32) transmute::<_, [f32; 8]>(a6)[1], in(reg32) transmute::<_, [f32; 8]>(a6)[2], in(reg32) transmute::<_, [f32; 8]>(a6)[3], in(reg32) transmute::<_, [f32; 8]>(a6)[4], in(reg32) transmute::<_, [f32; 8]>(a6)[5], in(reg32) transmute::<_, [f32; 8]>(a6)[6], in(reg32) transmute::<_, [f32; 8]>(a6)[7], I5 = const IMM5, I7 = const IMM7, I8 = const IMM8, options(nostack)); }
}

/// `llvm.nvvm.tcgen05.mma.sp.shared`, which becomes `tcgen05.mma.sp.cta_group::1.kind::tf32.collector::a::lastuse`. Needs `nightly`.
///
/// - `IMM6`: 0 to 3
/// - `IMM7`: 1 to 2
/// - `IMM8`: 0 to 3
/// - The build must be for: `sm_100a|sm_110a`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.tcgen05.mma.sp.shared", "tcgen05.mma.sp.cta_group::1.kind::tf32.collector::a::lastuse"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_110a"))))]
#[inline]
pub unsafe fn tcgen05_mma_sp_shared<const IMM6: i32, const IMM7: i32, const IMM8: i32>(a0: TensorPtr, a1: i64, a2: i64, a3: i32, a4: bool, a5: TensorPtr) {
    const { check(IMM6 >= 0 && IMM6 <= 3, "nvvm::tcgen05_mma_sp_shared: IMM6 must be 0 to 3") };
    const { check(IMM7 >= 1 && IMM7 <= 2, "nvvm::tcgen05_mma_sp_shared: IMM7 must be 1 to 2") };
    const { check(IMM8 >= 0 && IMM8 <= 3, "nvvm::tcgen05_mma_sp_shared: IMM8 must be 0 to 3") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("{{\n.reg .b32 t0;\n.reg .pred t1;\nand.b32 t0, {4}, 1;\nsetp.ne.b32 t1, t0, 0;\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 0, chosen;\nsetp.eq.and.s32 chosen, {I8}, 0, chosen;\n@chosen tcgen05.mma.sp.cta_group::{I7}.kind::f16.collector::a::discard [{0}], {1}, {2}, [{5}], {3}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 0, chosen;\nsetp.eq.and.s32 chosen, {I8}, 1, chosen;\n@chosen tcgen05.mma.sp.cta_group::{I7}.kind::f16.collector::a::lastuse [{0}], {1}, {2}, [{5}], {3}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 0, chosen;\nsetp.eq.and.s32 chosen, {I8}, 2, chosen;\n@chosen tcgen05.mma.sp.cta_group::{I7}.kind::f16.collector::a::fill [{0}], {1}, {2}, [{5}], {3}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 0, chosen;\nsetp.eq.and.s32 chosen, {I8}, 3, chosen;\n@chosen tcgen05.mma.sp.cta_group::{I7}.kind::f16.collector::a::use [{0}], {1}, {2}, [{5}], {3}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 1, chosen;\nsetp.eq.and.s32 chosen, {I8}, 0, chosen;\n@chosen tcgen05.mma.sp.cta_group::{I7}.kind::tf32.collector::a::discard [{0}], {1}, {2}, [{5}], {3}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 1, chosen;\nsetp.eq.and.s32 chosen, {I8}, 1, chosen;\n@chosen tcgen05.mma.sp.cta_group::{I7}.kind::tf32.collector::a::lastuse [{0}], {1}, {2}, [{5}], {3}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 1, chosen;\nsetp.eq.and.s32 chosen, {I8}, 2, chosen;\n@chosen tcgen05.mma.sp.cta_group::{I7}.kind::tf32.collector::a::fill [{0}], {1}, {2}, [{5}], {3}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 1, chosen;\nsetp.eq.and.s32 chosen, {I8}, 3, chosen;\n@chosen tcgen05.mma.sp.cta_group::{I7}.kind::tf32.collector::a::use [{0}], {1}, {2}, [{5}], {3}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 2, chosen;\nsetp.eq.and.s32 chosen, {I8}, 0, chosen;\n@chosen tcgen05.mma.sp.cta_group::{I7}.kind::f8f6f4.collector::a::discard [{0}], {1}, {2}, [{5}], {3}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 2, chosen;\nsetp.eq.and.s32 chosen, {I8}, 1, chosen;\n@chosen tcgen05.mma.sp.cta_group::{I7}.kind::f8f6f4.collector::a::lastuse [{0}], {1}, {2}, [{5}], {3}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 2, chosen;\nsetp.eq.and.s32 chosen, {I8}, 2, chosen;\n@chosen tcgen05.mma.sp.cta_group::{I7}.kind::f8f6f4.collector::a::fill [{0}], {1}, {2}, [{5}], {3}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 2, chosen;\nsetp.eq.and.s32 chosen, {I8}, 3, chosen;\n@chosen tcgen05.mma.sp.cta_group::{I7}.kind::f8f6f4.collector::a::use [{0}], {1}, {2}, [{5}], {3}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 3, chosen;\nsetp.eq.and.s32 chosen, {I8}, 0, chosen;\n@chosen tcgen05.mma.sp.cta_group::{I7}.kind::i8.collector::a::discard [{0}], {1}, {2}, [{5}], {3}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 3, chosen;\nsetp.eq.and.s32 chosen, {I8}, 1, chosen;\n@chosen tcgen05.mma.sp.cta_group::{I7}.kind::i8.collector::a::lastuse [{0}], {1}, {2}, [{5}], {3}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 3, chosen;\nsetp.eq.and.s32 chosen, {I8}, 2, chosen;\n@chosen tcgen05.mma.sp.cta_group::{I7}.kind::i8.collector::a::fill [{0}], {1}, {2}, [{5}], {3}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 3, chosen;\nsetp.eq.and.s32 chosen, {I8}, 3, chosen;\n@chosen tcgen05.mma.sp.cta_group::{I7}.kind::i8.collector::a::use [{0}], {1}, {2}, [{5}], {3}, t1;\n}}\n}}", in(reg32) a0.0, in(reg64) a1, in(reg64) a2, in(reg32) a3, in(reg32) a4 as i32, in(reg32) a5.0, I6 = const IMM6, I7 = const IMM7, I8 = const IMM8, options(nostack)); }
}

/// `llvm.nvvm.tcgen05.mma.sp.shared.disable_output_lane.cg1`, which becomes `tcgen05.mma.sp.cta_group::1.kind::tf32.collector::a::lastuse`. Needs `nightly`.
///
/// - `IMM7`: 0 to 3
/// - `IMM8`: 0 to 3
/// - The build must be for: `sm_100a|sm_110a`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.tcgen05.mma.sp.shared.disable_output_lane.cg1", "tcgen05.mma.sp.cta_group::1.kind::tf32.collector::a::lastuse"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_110a"))))]
#[inline]
pub unsafe fn tcgen05_mma_sp_shared_disable_output_lane_cg1<const IMM7: i32, const IMM8: i32>(a0: TensorPtr, a1: i64, a2: i64, a3: i32, a4: bool, a5: TensorPtr, a6: i32x4) {
    const { check(IMM7 >= 0 && IMM7 <= 3, "nvvm::tcgen05_mma_sp_shared_disable_output_lane_cg1: IMM7 must be 0 to 3") };
    const { check(IMM8 >= 0 && IMM8 <= 3, "nvvm::tcgen05_mma_sp_shared_disable_output_lane_cg1: IMM8 must be 0 to 3") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("{{\n.reg .b32 t0;\n.reg .pred t1;\nand.b32 t0, {4}, 1;\nsetp.ne.b32 t1, t0, 0;\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 0, chosen;\nsetp.eq.and.s32 chosen, {I8}, 0, chosen;\n@chosen tcgen05.mma.sp.cta_group::1.kind::f16.collector::a::discard [{0}], {1}, {2}, [{5}], {3}, {{{6}, {7}, {8}, {9}}}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 0, chosen;\nsetp.eq.and.s32 chosen, {I8}, 1, chosen;\n@chosen tcgen05.mma.sp.cta_group::1.kind::f16.collector::a::lastuse [{0}], {1}, {2}, [{5}], {3}, {{{6}, {7}, {8}, {9}}}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 0, chosen;\nsetp.eq.and.s32 chosen, {I8}, 2, chosen;\n@chosen tcgen05.mma.sp.cta_group::1.kind::f16.collector::a::fill [{0}], {1}, {2}, [{5}], {3}, {{{6}, {7}, {8}, {9}}}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 0, chosen;\nsetp.eq.and.s32 chosen, {I8}, 3, chosen;\n@chosen tcgen05.mma.sp.cta_group::1.kind::f16.collector::a::use [{0}], {1}, {2}, [{5}], {3}, {{{6}, {7}, {8}, {9}}}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 1, chosen;\nsetp.eq.and.s32 chosen, {I8}, 0, chosen;\n@chosen tcgen05.mma.sp.cta_group::1.kind::tf32.collector::a::discard [{0}], {1}, {2}, [{5}], {3}, {{{6}, {7}, {8}, {9}}}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 1, chosen;\nsetp.eq.and.s32 chosen, {I8}, 1, chosen;\n@chosen tcgen05.mma.sp.cta_group::1.kind::tf32.collector::a::lastuse [{0}], {1}, {2}, [{5}], {3}, {{{6}, {7}, {8}, {9}}}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 1, chosen;\nsetp.eq.and.s32 chosen, {I8}, 2, chosen;\n@chosen tcgen05.mma.sp.cta_group::1.kind::tf32.collector::a::fill [{0}], {1}, {2}, [{5}], {3}, {{{6}, {7}, {8}, {9}}}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 1, chosen;\nsetp.eq.and.s32 chosen, {I8}, 3, chosen;\n@chosen tcgen05.mma.sp.cta_group::1.kind::tf32.collector::a::use [{0}], {1}, {2}, [{5}], {3}, {{{6}, {7}, {8}, {9}}}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 2, chosen;\nsetp.eq.and.s32 chosen, {I8}, 0, chosen;\n@chosen tcgen05.mma.sp.cta_group::1.kind::f8f6f4.collector::a::discard [{0}], {1}, {2}, [{5}], {3}, {{{6}, {7}, {8}, {9}}}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 2, chosen;\nsetp.eq.and.s32 chosen, {I8}, 1, chosen;\n@chosen tcgen05.mma.sp.cta_group::1.kind::f8f6f4.collector::a::lastuse [{0}], {1}, {2}, [{5}], {3}, {{{6}, {7}, {8}, {9}}}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 2, chosen;\nsetp.eq.and.s32 chosen, {I8}, 2, chosen;\n@chosen tcgen05.mma.sp.cta_group::1.kind::f8f6f4.collector::a::fill [{0}], {1}, {2}, [{5}], {3}, {{{6}, {7}, {8}, {9}}}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 2, chosen;\nsetp.eq.and.s32 chosen, {I8}, 3, chosen;\n@chosen tcgen05.mma.sp.cta_group::1.kind::f8f6f4.collector::a::use [{0}], {1}, {2}, [{5}], {3}, {{{6}, {7}, {8}, {9}}}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 3, chosen;\nsetp.eq.and.s32 chosen, {I8}, 0, chosen;\n@chosen tcgen05.mma.sp.cta_group::1.kind::i8.collector::a::discard [{0}], {1}, {2}, [{5}], {3}, {{{6}, {7}, {8}, {9}}}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 3, chosen;\nsetp.eq.and.s32 chosen, {I8}, 1, chosen;\n@chosen tcgen05.mma.sp.cta_group::1.kind::i8.collector::a::lastuse [{0}], {1}, {2}, [{5}], {3}, {{{6}, {7}, {8}, {9}}}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 3, chosen;\nsetp.eq.and.s32 chosen, {I8}, 2, chosen;\n@chosen tcgen05.mma.sp.cta_group::1.kind::i8.collector::a::fill [{0}], {1}, {2}, [{5}], {3}, {{{6}, {7}, {8}, {9}}}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 3, chosen;\nsetp.eq.and.s32 chosen, {I8}, 3, chosen;\n@chosen tcgen05.mma.sp.cta_group::1.kind::i8.collector::a::use [{0}], {1}, {2}, [{5}], {3}, {{{6}, {7}, {8}, {9}}}, t1;\n}}\n}}", in(reg32) a0.0, in(reg64) a1, in(reg64) a2, in(reg32) a3, in(reg32) a4 as i32, in(reg32) a5.0, in(reg32) transmute::<_, [f32; 4]>(a6)[0], in(reg32) transmute::<_, [f32; 4]>(a6)[1], in(reg32) transmute::<_, [f32; 4]>(a6)[2], in(reg32) transmute::<_, [f32; 4]>(a6)[3], I7 = const IMM7, I8 = const IMM8, options(nostack)); }
}

/// `llvm.nvvm.tcgen05.mma.sp.shared.disable_output_lane.cg2`, which becomes `tcgen05.mma.sp.cta_group::2.kind::tf32.collector::a::lastuse`. Needs `nightly`.
///
/// - `IMM7`: 0 to 3
/// - `IMM8`: 0 to 3
/// - The build must be for: `sm_100a|sm_110a`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.tcgen05.mma.sp.shared.disable_output_lane.cg2", "tcgen05.mma.sp.cta_group::2.kind::tf32.collector::a::lastuse"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_110a"))))]
#[inline]
pub unsafe fn tcgen05_mma_sp_shared_disable_output_lane_cg2<const IMM7: i32, const IMM8: i32>(a0: TensorPtr, a1: i64, a2: i64, a3: i32, a4: bool, a5: TensorPtr, a6: i32x8) {
    const { check(IMM7 >= 0 && IMM7 <= 3, "nvvm::tcgen05_mma_sp_shared_disable_output_lane_cg2: IMM7 must be 0 to 3") };
    const { check(IMM8 >= 0 && IMM8 <= 3, "nvvm::tcgen05_mma_sp_shared_disable_output_lane_cg2: IMM8 must be 0 to 3") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("{{\n.reg .b32 t0;\n.reg .pred t1;\nand.b32 t0, {4}, 1;\nsetp.ne.b32 t1, t0, 0;\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 0, chosen;\nsetp.eq.and.s32 chosen, {I8}, 0, chosen;\n@chosen tcgen05.mma.sp.cta_group::2.kind::f16.collector::a::discard [{0}], {1}, {2}, [{5}], {3}, {{{6}, {7}, {8}, {9}, {10}, {11}, {12}, {13}}}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 0, chosen;\nsetp.eq.and.s32 chosen, {I8}, 1, chosen;\n@chosen tcgen05.mma.sp.cta_group::2.kind::f16.collector::a::lastuse [{0}], {1}, {2}, [{5}], {3}, {{{6}, {7}, {8}, {9}, {10}, {11}, {12}, {13}}}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 0, chosen;\nsetp.eq.and.s32 chosen, {I8}, 2, chosen;\n@chosen tcgen05.mma.sp.cta_group::2.kind::f16.collector::a::fill [{0}], {1}, {2}, [{5}], {3}, {{{6}, {7}, {8}, {9}, {10}, {11}, {12}, {13}}}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 0, chosen;\nsetp.eq.and.s32 chosen, {I8}, 3, chosen;\n@chosen tcgen05.mma.sp.cta_group::2.kind::f16.collector::a::use [{0}], {1}, {2}, [{5}], {3}, {{{6}, {7}, {8}, {9}, {10}, {11}, {12}, {13}}}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 1, chosen;\nsetp.eq.and.s32 chosen, {I8}, 0, chosen;\n@chosen tcgen05.mma.sp.cta_group::2.kind::tf32.collector::a::discard [{0}], {1}, {2}, [{5}], {3}, {{{6}, {7}, {8}, {9}, {10}, {11}, {12}, {13}}}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 1, chosen;\nsetp.eq.and.s32 chosen, {I8}, 1, chosen;\n@chosen tcgen05.mma.sp.cta_group::2.kind::tf32.collector::a::lastuse [{0}], {1}, {2}, [{5}], {3}, {{{6}, {7}, {8}, {9}, {10}, {11}, {12}, {13}}}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 1, chosen;\nsetp.eq.and.s32 chosen, {I8}, 2, chosen;\n@chosen tcgen05.mma.sp.cta_group::2.kind::tf32.collector::a::fill [{0}], {1}, {2}, [{5}], {3}, {{{6}, {7}, {8}, {9}, {10}, {11}, {12}, {13}}}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 1, chosen;\nsetp.eq.and.s32 chosen, {I8}, 3, chosen;\n@chosen tcgen05.mma.sp.cta_group::2.kind::tf32.collector::a::use [{0}], {1}, {2}, [{5}], {3}, {{{6}, {7}, {8}, {9}, {10}, {11}, {12}, {13}}}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 2, chosen;\nsetp.eq.and.s32 chosen, {I8}, 0, chosen;\n@chosen tcgen05.mma.sp.cta_group::2.kind::f8f6f4.collector::a::discard [{0}], {1}, {2}, [{5}], {3}, {{{6}, {7}, {8}, {9}, {10}, {11}, {12}, {13}}}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 2, chosen;\nsetp.eq.and.s32 chosen, {I8}, 1, chosen;\n@chosen tcgen05.mma.sp.cta_group::2.kind::f8f6f4.collector::a::lastuse [{0}], {1}, {2}, [{5}], {3}, {{{6}, {7}, {8}, {9}, {10}, {11}, {12}, {13}}}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 2, chosen;\nsetp.eq.and.s32 chosen, {I8}, 2, chosen;\n@chosen tcgen05.mma.sp.cta_group::2.kind::f8f6f4.collector::a::fill [{0}], {1}, {2}, [{5}], {3}, {{{6}, {7}, {8}, {9}, {10}, {11}, {12}, {13}}}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 2, chosen;\nsetp.eq.and.s32 chosen, {I8}, 3, chosen;\n@chosen tcgen05.mma.sp.cta_group::2.kind::f8f6f4.collector::a::use [{0}], {1}, {2}, [{5}], {3}, {{{6}, {7}, {8}, {9}, {10}, {11}, {12}, {13}}}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 3, chosen;\nsetp.eq.and.s32 chosen, {I8}, 0, chosen;\n@chosen tcgen05.mma.sp.cta_group::2.kind::i8.collector::a::discard [{0}], {1}, {2}, [{5}], {3}, {{{6}, {7}, {8}, {9}, {10}, {11}, {12}, {13}}}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 3, chosen;\nsetp.eq.and.s32 chosen, {I8}, 1, chosen;\n@chosen tcgen05.mma.sp.cta_group::2.kind::i8.collector::a::lastuse [{0}], {1}, {2}, [{5}], {3}, {{{6}, {7}, {8}, {9}, {10}, {11}, {12}, {13}}}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 3, chosen;\nsetp.eq.and.s32 chosen, {I8}, 2, chosen;\n@chosen tcgen05.mma.sp.cta_group::2.kind::i8.collector::a::fill [{0}], {1}, {2}, [{5}], {3}, {{{6}, {7}, {8}, {9}, {10}, {11}, {12}, {13}}}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 3, chosen;\nsetp.eq.and.s32 chosen, {I8}, 3, chosen;\n@chosen tcgen05.mma.sp.cta_group::2.kind::i8.collector::a::use [{0}], {1}, {2}, [{5}], {3}, {{{6}, {7}, {8}, {9}, {10}, {11}, {12}, {13}}}, t1;\n}}\n}}", in(reg32) a0.0, in(reg64) a1, in(reg64) a2, in(reg32) a3, in(reg32) a4 as i32, in(reg32) a5.0, in(reg32) transmute::<_, [f32; 8]>(a6)[0], in(reg32) transmute::<_, [f32; 8]>(a6)[1], in(reg32) transmute::<_, [f32; 8]>(a6)[2], in(reg32) transmute::<_, [f32; 8]>(a6)[3], in(reg32) transmute::<_, [f32; 8]>(a6)[4], in(reg32) transmute::<_, [f32; 8]>(a6)[5], in(reg32) transmute::<_, [f32; 8]>(a6)[6], in(reg32) transmute::<_, [f32; 8]>(a6)[7], I7 = const IMM7, I8 = const IMM8, options(nostack)); }
}

/// `llvm.nvvm.tcgen05.mma.sp.shared.mxf4.block_scale`, which becomes `tcgen05.mma.sp.cta_group::1.kind::mxf4.block_scale.collector::a::lastuse`. Needs `nightly`.
///
/// - `IMM8`: 1 to 2
/// - `IMM9`: 0 to 3
/// - The build must be for: `sm_100a|sm_103a|sm_110a`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.tcgen05.mma.sp.shared.mxf4.block_scale", "tcgen05.mma.sp.cta_group::1.kind::mxf4.block_scale.collector::a::lastuse"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_103a", llvm_intrinsics_has = "sm_110a"))))]
#[inline]
pub unsafe fn tcgen05_mma_sp_shared_mxf4_block_scale<const IMM8: i32, const IMM9: i32>(a0: TensorPtr, a1: i64, a2: i64, a3: i32, a4: bool, a5: TensorPtr, a6: TensorPtr, a7: TensorPtr) {
    const { check(IMM8 >= 1 && IMM8 <= 2, "nvvm::tcgen05_mma_sp_shared_mxf4_block_scale: IMM8 must be 1 to 2") };
    const { check(IMM9 >= 0 && IMM9 <= 3, "nvvm::tcgen05_mma_sp_shared_mxf4_block_scale: IMM9 must be 0 to 3") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("{{\n.reg .b32 t0;\n.reg .pred t1;\nand.b32 t0, {4}, 1;\nsetp.ne.b32 t1, t0, 0;\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I9}, 0, chosen;\n@chosen tcgen05.mma.sp.cta_group::{I8}.kind::mxf4.block_scale.collector::a::discard [{0}], {1}, {2}, [{5}], {3}, [{6}], [{7}], t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I9}, 1, chosen;\n@chosen tcgen05.mma.sp.cta_group::{I8}.kind::mxf4.block_scale.collector::a::lastuse [{0}], {1}, {2}, [{5}], {3}, [{6}], [{7}], t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I9}, 2, chosen;\n@chosen tcgen05.mma.sp.cta_group::{I8}.kind::mxf4.block_scale.collector::a::fill [{0}], {1}, {2}, [{5}], {3}, [{6}], [{7}], t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I9}, 3, chosen;\n@chosen tcgen05.mma.sp.cta_group::{I8}.kind::mxf4.block_scale.collector::a::use [{0}], {1}, {2}, [{5}], {3}, [{6}], [{7}], t1;\n}}\n}}", in(reg32) a0.0, in(reg64) a1, in(reg64) a2, in(reg32) a3, in(reg32) a4 as i32, in(reg32) a5.0, in(reg32) a6.0, in(reg32) a7.0, I8 = const IMM8, I9 = const IMM9, options(nostack)); }
}

/// `llvm.nvvm.tcgen05.mma.sp.shared.mxf4.block_scale.block32`, which becomes `tcgen05.mma.sp.cta_group::1.kind::mxf4.block_scale.block32.collector::a::lastuse`. Needs `nightly`.
///
/// - `IMM8`: 1 to 2
/// - `IMM9`: 0 to 3
/// - The build must be for: `ptx88`, `sm_100a|sm_103a|sm_110a`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.tcgen05.mma.sp.shared.mxf4.block_scale.block32", "tcgen05.mma.sp.cta_group::1.kind::mxf4.block_scale.block32.collector::a::lastuse"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx88", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_103a", llvm_intrinsics_has = "sm_110a"))))]
#[inline]
pub unsafe fn tcgen05_mma_sp_shared_mxf4_block_scale_block32<const IMM8: i32, const IMM9: i32>(a0: TensorPtr, a1: i64, a2: i64, a3: i32, a4: bool, a5: TensorPtr, a6: TensorPtr, a7: TensorPtr) {
    const { check(IMM8 >= 1 && IMM8 <= 2, "nvvm::tcgen05_mma_sp_shared_mxf4_block_scale_block32: IMM8 must be 1 to 2") };
    const { check(IMM9 >= 0 && IMM9 <= 3, "nvvm::tcgen05_mma_sp_shared_mxf4_block_scale_block32: IMM9 must be 0 to 3") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("{{\n.reg .b32 t0;\n.reg .pred t1;\nand.b32 t0, {4}, 1;\nsetp.ne.b32 t1, t0, 0;\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I9}, 0, chosen;\n@chosen tcgen05.mma.sp.cta_group::{I8}.kind::mxf4.block_scale.block32.collector::a::discard [{0}], {1}, {2}, [{5}], {3}, [{6}], [{7}], t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I9}, 1, chosen;\n@chosen tcgen05.mma.sp.cta_group::{I8}.kind::mxf4.block_scale.block32.collector::a::lastuse [{0}], {1}, {2}, [{5}], {3}, [{6}], [{7}], t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I9}, 2, chosen;\n@chosen tcgen05.mma.sp.cta_group::{I8}.kind::mxf4.block_scale.block32.collector::a::fill [{0}], {1}, {2}, [{5}], {3}, [{6}], [{7}], t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I9}, 3, chosen;\n@chosen tcgen05.mma.sp.cta_group::{I8}.kind::mxf4.block_scale.block32.collector::a::use [{0}], {1}, {2}, [{5}], {3}, [{6}], [{7}], t1;\n}}\n}}", in(reg32) a0.0, in(reg64) a1, in(reg64) a2, in(reg32) a3, in(reg32) a4 as i32, in(reg32) a5.0, in(reg32) a6.0, in(reg32) a7.0, I8 = const IMM8, I9 = const IMM9, options(nostack)); }
}

/// `llvm.nvvm.tcgen05.mma.sp.shared.mxf4nvf4.block_scale.block16`, which becomes `tcgen05.mma.sp.cta_group::1.kind::mxf4nvf4.block_scale.block16.collector::a::lastuse`. Needs `nightly`.
///
/// - `IMM8`: 1 to 2
/// - `IMM9`: 0 to 3
/// - The build must be for: `ptx88`, `sm_100a|sm_103a|sm_110a`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.tcgen05.mma.sp.shared.mxf4nvf4.block_scale.block16", "tcgen05.mma.sp.cta_group::1.kind::mxf4nvf4.block_scale.block16.collector::a::lastuse"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx88", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_103a", llvm_intrinsics_has = "sm_110a"))))]
#[inline]
pub unsafe fn tcgen05_mma_sp_shared_mxf4nvf4_block_scale_block16<const IMM8: i32, const IMM9: i32>(a0: TensorPtr, a1: i64, a2: i64, a3: i32, a4: bool, a5: TensorPtr, a6: TensorPtr, a7: TensorPtr) {
    const { check(IMM8 >= 1 && IMM8 <= 2, "nvvm::tcgen05_mma_sp_shared_mxf4nvf4_block_scale_block16: IMM8 must be 1 to 2") };
    const { check(IMM9 >= 0 && IMM9 <= 3, "nvvm::tcgen05_mma_sp_shared_mxf4nvf4_block_scale_block16: IMM9 must be 0 to 3") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("{{\n.reg .b32 t0;\n.reg .pred t1;\nand.b32 t0, {4}, 1;\nsetp.ne.b32 t1, t0, 0;\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I9}, 0, chosen;\n@chosen tcgen05.mma.sp.cta_group::{I8}.kind::mxf4nvf4.block_scale.block16.collector::a::discard [{0}], {1}, {2}, [{5}], {3}, [{6}], [{7}], t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I9}, 1, chosen;\n@chosen tcgen05.mma.sp.cta_group::{I8}.kind::mxf4nvf4.block_scale.block16.collector::a::lastuse [{0}], {1}, {2}, [{5}], {3}, [{6}], [{7}], t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I9}, 2, chosen;\n@chosen tcgen05.mma.sp.cta_group::{I8}.kind::mxf4nvf4.block_scale.block16.collector::a::fill [{0}], {1}, {2}, [{5}], {3}, [{6}], [{7}], t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I9}, 3, chosen;\n@chosen tcgen05.mma.sp.cta_group::{I8}.kind::mxf4nvf4.block_scale.block16.collector::a::use [{0}], {1}, {2}, [{5}], {3}, [{6}], [{7}], t1;\n}}\n}}", in(reg32) a0.0, in(reg64) a1, in(reg64) a2, in(reg32) a3, in(reg32) a4 as i32, in(reg32) a5.0, in(reg32) a6.0, in(reg32) a7.0, I8 = const IMM8, I9 = const IMM9, options(nostack)); }
}

/// `llvm.nvvm.tcgen05.mma.sp.shared.mxf4nvf4.block_scale.block32`, which becomes `tcgen05.mma.sp.cta_group::1.kind::mxf4nvf4.block_scale.block32.collector::a::lastuse`. Needs `nightly`.
///
/// - `IMM8`: 1 to 2
/// - `IMM9`: 0 to 3
/// - The build must be for: `ptx88`, `sm_100a|sm_103a|sm_110a`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.tcgen05.mma.sp.shared.mxf4nvf4.block_scale.block32", "tcgen05.mma.sp.cta_group::1.kind::mxf4nvf4.block_scale.block32.collector::a::lastuse"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx88", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_103a", llvm_intrinsics_has = "sm_110a"))))]
#[inline]
pub unsafe fn tcgen05_mma_sp_shared_mxf4nvf4_block_scale_block32<const IMM8: i32, const IMM9: i32>(a0: TensorPtr, a1: i64, a2: i64, a3: i32, a4: bool, a5: TensorPtr, a6: TensorPtr, a7: TensorPtr) {
    const { check(IMM8 >= 1 && IMM8 <= 2, "nvvm::tcgen05_mma_sp_shared_mxf4nvf4_block_scale_block32: IMM8 must be 1 to 2") };
    const { check(IMM9 >= 0 && IMM9 <= 3, "nvvm::tcgen05_mma_sp_shared_mxf4nvf4_block_scale_block32: IMM9 must be 0 to 3") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("{{\n.reg .b32 t0;\n.reg .pred t1;\nand.b32 t0, {4}, 1;\nsetp.ne.b32 t1, t0, 0;\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I9}, 0, chosen;\n@chosen tcgen05.mma.sp.cta_group::{I8}.kind::mxf4nvf4.block_scale.block32.collector::a::discard [{0}], {1}, {2}, [{5}], {3}, [{6}], [{7}], t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I9}, 1, chosen;\n@chosen tcgen05.mma.sp.cta_group::{I8}.kind::mxf4nvf4.block_scale.block32.collector::a::lastuse [{0}], {1}, {2}, [{5}], {3}, [{6}], [{7}], t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I9}, 2, chosen;\n@chosen tcgen05.mma.sp.cta_group::{I8}.kind::mxf4nvf4.block_scale.block32.collector::a::fill [{0}], {1}, {2}, [{5}], {3}, [{6}], [{7}], t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I9}, 3, chosen;\n@chosen tcgen05.mma.sp.cta_group::{I8}.kind::mxf4nvf4.block_scale.block32.collector::a::use [{0}], {1}, {2}, [{5}], {3}, [{6}], [{7}], t1;\n}}\n}}", in(reg32) a0.0, in(reg64) a1, in(reg64) a2, in(reg32) a3, in(reg32) a4 as i32, in(reg32) a5.0, in(reg32) a6.0, in(reg32) a7.0, I8 = const IMM8, I9 = const IMM9, options(nostack)); }
}

/// `llvm.nvvm.tcgen05.mma.sp.shared.mxf8f6f4.block_scale`, which becomes `tcgen05.mma.sp.cta_group::1.kind::mxf8f6f4.block_scale.collector::a::lastuse`. Needs `nightly`.
///
/// - `IMM8`: 1 to 2
/// - `IMM9`: 0 to 3
/// - The build must be for: `sm_100a|sm_100f|sm_103a|sm_103f|sm_110a|sm_110f`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.tcgen05.mma.sp.shared.mxf8f6f4.block_scale", "tcgen05.mma.sp.cta_group::1.kind::mxf8f6f4.block_scale.collector::a::lastuse"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_100f", llvm_intrinsics_has = "sm_103a", llvm_intrinsics_has = "sm_103f", llvm_intrinsics_has = "sm_110a", llvm_intrinsics_has = "sm_110f"))))]
#[inline]
pub unsafe fn tcgen05_mma_sp_shared_mxf8f6f4_block_scale<const IMM8: i32, const IMM9: i32>(a0: TensorPtr, a1: i64, a2: i64, a3: i32, a4: bool, a5: TensorPtr, a6: TensorPtr, a7: TensorPtr) {
    const { check(IMM8 >= 1 && IMM8 <= 2, "nvvm::tcgen05_mma_sp_shared_mxf8f6f4_block_scale: IMM8 must be 1 to 2") };
    const { check(IMM9 >= 0 && IMM9 <= 3, "nvvm::tcgen05_mma_sp_shared_mxf8f6f4_block_scale: IMM9 must be 0 to 3") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("{{\n.reg .b32 t0;\n.reg .pred t1;\nand.b32 t0, {4}, 1;\nsetp.ne.b32 t1, t0, 0;\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I9}, 0, chosen;\n@chosen tcgen05.mma.sp.cta_group::{I8}.kind::mxf8f6f4.block_scale.collector::a::discard [{0}], {1}, {2}, [{5}], {3}, [{6}], [{7}], t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I9}, 1, chosen;\n@chosen tcgen05.mma.sp.cta_group::{I8}.kind::mxf8f6f4.block_scale.collector::a::lastuse [{0}], {1}, {2}, [{5}], {3}, [{6}], [{7}], t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I9}, 2, chosen;\n@chosen tcgen05.mma.sp.cta_group::{I8}.kind::mxf8f6f4.block_scale.collector::a::fill [{0}], {1}, {2}, [{5}], {3}, [{6}], [{7}], t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I9}, 3, chosen;\n@chosen tcgen05.mma.sp.cta_group::{I8}.kind::mxf8f6f4.block_scale.collector::a::use [{0}], {1}, {2}, [{5}], {3}, [{6}], [{7}], t1;\n}}\n}}", in(reg32) a0.0, in(reg64) a1, in(reg64) a2, in(reg32) a3, in(reg32) a4 as i32, in(reg32) a5.0, in(reg32) a6.0, in(reg32) a7.0, I8 = const IMM8, I9 = const IMM9, options(nostack)); }
}

/// `llvm.nvvm.tcgen05.mma.sp.shared.mxf8f6f4.block_scale.block32`, which becomes `tcgen05.mma.sp.cta_group::1.kind::mxf8f6f4.block_scale.block32.collector::a::lastuse`. Needs `nightly`.
///
/// - `IMM8`: 1 to 2
/// - `IMM9`: 0 to 3
/// - The build must be for: `ptx88`, `sm_100a|sm_100f|sm_103a|sm_103f|sm_110a|sm_110f`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.tcgen05.mma.sp.shared.mxf8f6f4.block_scale.block32", "tcgen05.mma.sp.cta_group::1.kind::mxf8f6f4.block_scale.block32.collector::a::lastuse"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx88", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_100f", llvm_intrinsics_has = "sm_103a", llvm_intrinsics_has = "sm_103f", llvm_intrinsics_has = "sm_110a", llvm_intrinsics_has = "sm_110f"))))]
#[inline]
pub unsafe fn tcgen05_mma_sp_shared_mxf8f6f4_block_scale_block32<const IMM8: i32, const IMM9: i32>(a0: TensorPtr, a1: i64, a2: i64, a3: i32, a4: bool, a5: TensorPtr, a6: TensorPtr, a7: TensorPtr) {
    const { check(IMM8 >= 1 && IMM8 <= 2, "nvvm::tcgen05_mma_sp_shared_mxf8f6f4_block_scale_block32: IMM8 must be 1 to 2") };
    const { check(IMM9 >= 0 && IMM9 <= 3, "nvvm::tcgen05_mma_sp_shared_mxf8f6f4_block_scale_block32: IMM9 must be 0 to 3") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("{{\n.reg .b32 t0;\n.reg .pred t1;\nand.b32 t0, {4}, 1;\nsetp.ne.b32 t1, t0, 0;\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I9}, 0, chosen;\n@chosen tcgen05.mma.sp.cta_group::{I8}.kind::mxf8f6f4.block_scale.block32.collector::a::discard [{0}], {1}, {2}, [{5}], {3}, [{6}], [{7}], t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I9}, 1, chosen;\n@chosen tcgen05.mma.sp.cta_group::{I8}.kind::mxf8f6f4.block_scale.block32.collector::a::lastuse [{0}], {1}, {2}, [{5}], {3}, [{6}], [{7}], t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I9}, 2, chosen;\n@chosen tcgen05.mma.sp.cta_group::{I8}.kind::mxf8f6f4.block_scale.block32.collector::a::fill [{0}], {1}, {2}, [{5}], {3}, [{6}], [{7}], t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I9}, 3, chosen;\n@chosen tcgen05.mma.sp.cta_group::{I8}.kind::mxf8f6f4.block_scale.block32.collector::a::use [{0}], {1}, {2}, [{5}], {3}, [{6}], [{7}], t1;\n}}\n}}", in(reg32) a0.0, in(reg64) a1, in(reg64) a2, in(reg32) a3, in(reg32) a4 as i32, in(reg32) a5.0, in(reg32) a6.0, in(reg32) a7.0, I8 = const IMM8, I9 = const IMM9, options(nostack)); }
}

/// `llvm.nvvm.tcgen05.mma.sp.shared.scale_d`, which becomes `tcgen05.mma.sp.cta_group::1.kind::tf32.collector::a::lastuse`. Needs `nightly`.
///
/// - `IMM6`: 0 to 15
/// - `IMM7`: 0 to 1
/// - `IMM8`: 1 to 2
/// - `IMM9`: 0 to 3
/// - The build must be for: `sm_100a|sm_100f|sm_103a|sm_103f`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.tcgen05.mma.sp.shared.scale_d", "tcgen05.mma.sp.cta_group::1.kind::tf32.collector::a::lastuse"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_100f", llvm_intrinsics_has = "sm_103a", llvm_intrinsics_has = "sm_103f"))))]
#[inline]
pub unsafe fn tcgen05_mma_sp_shared_scale_d<const IMM6: i64, const IMM7: i32, const IMM8: i32, const IMM9: i32>(a0: TensorPtr, a1: i64, a2: i64, a3: i32, a4: bool, a5: TensorPtr) {
    const { check(IMM6 >= 0 && IMM6 <= 15, "nvvm::tcgen05_mma_sp_shared_scale_d: IMM6 must be 0 to 15") };
    const { check(IMM7 >= 0 && IMM7 <= 1, "nvvm::tcgen05_mma_sp_shared_scale_d: IMM7 must be 0 to 1") };
    const { check(IMM8 >= 1 && IMM8 <= 2, "nvvm::tcgen05_mma_sp_shared_scale_d: IMM8 must be 1 to 2") };
    const { check(IMM9 >= 0 && IMM9 <= 3, "nvvm::tcgen05_mma_sp_shared_scale_d: IMM9 must be 0 to 3") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("{{\n.reg .b32 t0;\n.reg .pred t1;\nand.b32 t0, {4}, 1;\nsetp.ne.b32 t1, t0, 0;\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 0, chosen;\nsetp.eq.and.s32 chosen, {I9}, 0, chosen;\n@chosen tcgen05.mma.sp.cta_group::{I8}.kind::f16.collector::a::discard [{0}], {1}, {2}, [{5}], {3}, t1, {I6};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 0, chosen;\nsetp.eq.and.s32 chosen, {I9}, 1, chosen;\n@chosen tcgen05.mma.sp.cta_group::{I8}.kind::f16.collector::a::lastuse [{0}], {1}, {2}, [{5}], {3}, t1, {I6};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 0, chosen;\nsetp.eq.and.s32 chosen, {I9}, 2, chosen;\n@chosen tcgen05.mma.sp.cta_group::{I8}.kind::f16.collector::a::fill [{0}], {1}, {2}, [{5}], {3}, t1, {I6};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 0, chosen;\nsetp.eq.and.s32 chosen, {I9}, 3, chosen;\n@chosen tcgen05.mma.sp.cta_group::{I8}.kind::f16.collector::a::use [{0}], {1}, {2}, [{5}], {3}, t1, {I6};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 1, chosen;\nsetp.eq.and.s32 chosen, {I9}, 0, chosen;\n@chosen tcgen05.mma.sp.cta_group::{I8}.kind::tf32.collector::a::discard [{0}], {1}, {2}, [{5}], {3}, t1, {I6};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 1, chosen;\nsetp.eq.and.s32 chosen, {I9}, 1, chosen;\n@chosen tcgen05.mma.sp.cta_group::{I8}.kind::tf32.collector::a::lastuse [{0}], {1}, {2}, [{5}], {3}, t1, {I6};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 1, chosen;\nsetp.eq.and.s32 chosen, {I9}, 2, chosen;\n@chosen tcgen05.mma.sp.cta_group::{I8}.kind::tf32.collector::a::fill [{0}], {1}, {2}, [{5}], {3}, t1, {I6};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 1, chosen;\nsetp.eq.and.s32 chosen, {I9}, 3, chosen;\n@chosen tcgen05.mma.sp.cta_group::{I8}.kind::tf32.collector::a::use [{0}], {1}, {2}, [{5}], {3}, t1, {I6};\n}}\n}}", in(reg32) a0.0, in(reg64) a1, in(reg64) a2, in(reg32) a3, in(reg32) a4 as i32, in(reg32) a5.0, I6 = const IMM6, I7 = const IMM7, I8 = const IMM8, I9 = const IMM9, options(nostack)); }
}

/// `llvm.nvvm.tcgen05.mma.sp.shared.scale_d.disable_output_lane.cg1`, which becomes `tcgen05.mma.sp.cta_group::1.kind::tf32.collector::a::lastuse`. Needs `nightly`.
///
/// - `IMM6`: 0 to 15
/// - `IMM8`: 0 to 1
/// - `IMM9`: 0 to 3
/// - The build must be for: `sm_100a|sm_100f|sm_103a|sm_103f`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.tcgen05.mma.sp.shared.scale_d.disable_output_lane.cg1", "tcgen05.mma.sp.cta_group::1.kind::tf32.collector::a::lastuse"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_100f", llvm_intrinsics_has = "sm_103a", llvm_intrinsics_has = "sm_103f"))))]
#[inline]
pub unsafe fn tcgen05_mma_sp_shared_scale_d_disable_output_lane_cg1<const IMM6: i64, const IMM8: i32, const IMM9: i32>(a0: TensorPtr, a1: i64, a2: i64, a3: i32, a4: bool, a5: TensorPtr, a7: i32x4) {
    const { check(IMM6 >= 0 && IMM6 <= 15, "nvvm::tcgen05_mma_sp_shared_scale_d_disable_output_lane_cg1: IMM6 must be 0 to 15") };
    const { check(IMM8 >= 0 && IMM8 <= 1, "nvvm::tcgen05_mma_sp_shared_scale_d_disable_output_lane_cg1: IMM8 must be 0 to 1") };
    const { check(IMM9 >= 0 && IMM9 <= 3, "nvvm::tcgen05_mma_sp_shared_scale_d_disable_output_lane_cg1: IMM9 must be 0 to 3") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("{{\n.reg .b32 t0;\n.reg .pred t1;\nand.b32 t0, {4}, 1;\nsetp.ne.b32 t1, t0, 0;\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I8}, 0, chosen;\nsetp.eq.and.s32 chosen, {I9}, 0, chosen;\n@chosen tcgen05.mma.sp.cta_group::1.kind::f16.collector::a::discard [{0}], {1}, {2}, [{5}], {3}, {{{6}, {7}, {8}, {9}}}, t1, {I6};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I8}, 0, chosen;\nsetp.eq.and.s32 chosen, {I9}, 1, chosen;\n@chosen tcgen05.mma.sp.cta_group::1.kind::f16.collector::a::lastuse [{0}], {1}, {2}, [{5}], {3}, {{{6}, {7}, {8}, {9}}}, t1, {I6};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I8}, 0, chosen;\nsetp.eq.and.s32 chosen, {I9}, 2, chosen;\n@chosen tcgen05.mma.sp.cta_group::1.kind::f16.collector::a::fill [{0}], {1}, {2}, [{5}], {3}, {{{6}, {7}, {8}, {9}}}, t1, {I6};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I8}, 0, chosen;\nsetp.eq.and.s32 chosen, {I9}, 3, chosen;\n@chosen tcgen05.mma.sp.cta_group::1.kind::f16.collector::a::use [{0}], {1}, {2}, [{5}], {3}, {{{6}, {7}, {8}, {9}}}, t1, {I6};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I8}, 1, chosen;\nsetp.eq.and.s32 chosen, {I9}, 0, chosen;\n@chosen tcgen05.mma.sp.cta_group::1.kind::tf32.collector::a::discard [{0}], {1}, {2}, [{5}], {3}, {{{6}, {7}, {8}, {9}}}, t1, {I6};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I8}, 1, chosen;\nsetp.eq.and.s32 chosen, {I9}, 1, chosen;\n@chosen tcgen05.mma.sp.cta_group::1.kind::tf32.collector::a::lastuse [{0}], {1}, {2}, [{5}], {3}, {{{6}, {7}, {8}, {9}}}, t1, {I6};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I8}, 1, chosen;\nsetp.eq.and.s32 chosen, {I9}, 2, chosen;\n@chosen tcgen05.mma.sp.cta_group::1.kind::tf32.collector::a::fill [{0}], {1}, {2}, [{5}], {3}, {{{6}, {7}, {8}, {9}}}, t1, {I6};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I8}, 1, chosen;\nsetp.eq.and.s32 chosen, {I9}, 3, chosen;\n@chosen tcgen05.mma.sp.cta_group::1.kind::tf32.collector::a::use [{0}], {1}, {2}, [{5}], {3}, {{{6}, {7}, {8}, {9}}}, t1, {I6};\n}}\n}}", in(reg32) a0.0, in(reg64) a1, in(reg64) a2, in(reg32) a3, in(reg32) a4 as i32, in(reg32) a5.0, in(reg32) transmute::<_, [f32; 4]>(a7)[0], in(reg32) transmute::<_, [f32; 4]>(a7)[1], in(reg32) transmute::<_, [f32; 4]>(a7)[2], in(reg32) transmute::<_, [f32; 4]>(a7)[3], I6 = const IMM6, I8 = const IMM8, I9 = const IMM9, options(nostack)); }
}

/// `llvm.nvvm.tcgen05.mma.sp.shared.scale_d.disable_output_lane.cg2`, which becomes `tcgen05.mma.sp.cta_group::2.kind::tf32.collector::a::lastuse`. Needs `nightly`.
///
/// - `IMM6`: 0 to 15
/// - `IMM8`: 0 to 1
/// - `IMM9`: 0 to 3
/// - The build must be for: `sm_100a|sm_100f|sm_103a|sm_103f`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.tcgen05.mma.sp.shared.scale_d.disable_output_lane.cg2", "tcgen05.mma.sp.cta_group::2.kind::tf32.collector::a::lastuse"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_100f", llvm_intrinsics_has = "sm_103a", llvm_intrinsics_has = "sm_103f"))))]
#[inline]
pub unsafe fn tcgen05_mma_sp_shared_scale_d_disable_output_lane_cg2<const IMM6: i64, const IMM8: i32, const IMM9: i32>(a0: TensorPtr, a1: i64, a2: i64, a3: i32, a4: bool, a5: TensorPtr, a7: i32x8) {
    const { check(IMM6 >= 0 && IMM6 <= 15, "nvvm::tcgen05_mma_sp_shared_scale_d_disable_output_lane_cg2: IMM6 must be 0 to 15") };
    const { check(IMM8 >= 0 && IMM8 <= 1, "nvvm::tcgen05_mma_sp_shared_scale_d_disable_output_lane_cg2: IMM8 must be 0 to 1") };
    const { check(IMM9 >= 0 && IMM9 <= 3, "nvvm::tcgen05_mma_sp_shared_scale_d_disable_output_lane_cg2: IMM9 must be 0 to 3") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("{{\n.reg .b32 t0;\n.reg .pred t1;\nand.b32 t0, {4}, 1;\nsetp.ne.b32 t1, t0, 0;\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I8}, 0, chosen;\nsetp.eq.and.s32 chosen, {I9}, 0, chosen;\n@chosen tcgen05.mma.sp.cta_group::2.kind::f16.collector::a::discard [{0}], {1}, {2}, [{5}], {3}, {{{6}, {7}, {8}, {9}, {10}, {11}, {12}, {13}}}, t1, {I6};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I8}, 0, chosen;\nsetp.eq.and.s32 chosen, {I9}, 1, chosen;\n@chosen tcgen05.mma.sp.cta_group::2.kind::f16.collector::a::lastuse [{0}], {1}, {2}, [{5}], {3}, {{{6}, {7}, {8}, {9}, {10}, {11}, {12}, {13}}}, t1, {I6};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I8}, 0, chosen;\nsetp.eq.and.s32 chosen, {I9}, 2, chosen;\n@chosen tcgen05.mma.sp.cta_group::2.kind::f16.collector::a::fill [{0}], {1}, {2}, [{5}], {3}, {{{6}, {7}, {8}, {9}, {10}, {11}, {12}, {13}}}, t1, {I6};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I8}, 0, chosen;\nsetp.eq.and.s32 chosen, {I9}, 3, chosen;\n@chosen tcgen05.mma.sp.cta_group::2.kind::f16.collector::a::use [{0}], {1}, {2}, [{5}], {3}, {{{6}, {7}, {8}, {9}, {10}, {11}, {12}, {13}}}, t1, {I6};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I8}, 1, chosen;\nsetp.eq.and.s32 chosen, {I9}, 0, chosen;\n@chosen tcgen05.mma.sp.cta_group::2.kind::tf32.collector::a::discard [{0}], {1}, {2}, [{5}], {3}, {{{6}, {7}, {8}, {9}, {10}, {11}, {12}, {13}}}, t1, {I6};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I8}, 1, chosen;\nsetp.eq.and.s32 chosen, {I9}, 1, chosen;\n@chosen tcgen05.mma.sp.cta_group::2.kind::tf32.collector::a::lastuse [{0}], {1}, {2}, [{5}], {3}, {{{6}, {7}, {8}, {9}, {10}, {11}, {12}, {13}}}, t1, {I6};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I8}, 1, chosen;\nsetp.eq.and.s32 chosen, {I9}, 2, chosen;\n@chosen tcgen05.mma.sp.cta_group::2.kind::tf32.collector::a::fill [{0}], {1}, {2}, [{5}], {3}, {{{6}, {7}, {8}, {9}, {10}, {11}, {12}, {13}}}, t1, {I6};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I8}, 1, chosen;\nsetp.eq.and.s32 chosen, {I9}, 3, chosen;\n@chosen tcgen05.mma.sp.cta_group::2.kind::tf32.collector::a::use [{0}], {1}, {2}, [{5}], {3}, {{{6}, {7}, {8}, {9}, {10}, {11}, {12}, {13}}}, t1, {I6};\n}}\n}}", in(reg32) a0.0, in(reg64) a1, in(reg64) a2, in(reg32) a3, in(reg32) a4 as i32, in(reg32) a5.0, in(reg32) transmute::<_, [f32; 8]>(a7)[0], in(reg32) transmute::<_, [f32; 8]>(a7)[1], in(reg32) transmute::<_, [f32; 8]>(a7)[2], in(reg32) transmute::<_, [f32; 8]>(a7)[3], in(reg32) transmute::<_, [f32; 8]>(a7)[4], in(reg32) transmute::<_, [f32; 8]>(a7)[5], in(reg32) transmute::<_, [f32; 8]>(a7)[6], in(reg32) transmute::<_, [f32; 8]>(a7)[7], I6 = const IMM6, I8 = const IMM8, I9 = const IMM9, options(nostack)); }
}

/// `llvm.nvvm.tcgen05.mma.sp.tensor`, which becomes `tcgen05.mma.sp.cta_group::1.kind::tf32.collector::a::lastuse`. Needs `nightly`.
///
/// - `IMM6`: 0 to 3
/// - `IMM7`: 1 to 2
/// - `IMM8`: 0 to 3
/// - The build must be for: `sm_100a|sm_110a`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.tcgen05.mma.sp.tensor", "tcgen05.mma.sp.cta_group::1.kind::tf32.collector::a::lastuse"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_110a"))))]
#[inline]
pub unsafe fn tcgen05_mma_sp_tensor<const IMM6: i32, const IMM7: i32, const IMM8: i32>(a0: TensorPtr, a1: TensorPtr, a2: i64, a3: i32, a4: bool, a5: TensorPtr) {
    const { check(IMM6 >= 0 && IMM6 <= 3, "nvvm::tcgen05_mma_sp_tensor: IMM6 must be 0 to 3") };
    const { check(IMM7 >= 1 && IMM7 <= 2, "nvvm::tcgen05_mma_sp_tensor: IMM7 must be 1 to 2") };
    const { check(IMM8 >= 0 && IMM8 <= 3, "nvvm::tcgen05_mma_sp_tensor: IMM8 must be 0 to 3") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("{{\n.reg .b32 t0;\n.reg .pred t1;\nand.b32 t0, {4}, 1;\nsetp.ne.b32 t1, t0, 0;\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 0, chosen;\nsetp.eq.and.s32 chosen, {I8}, 0, chosen;\n@chosen tcgen05.mma.sp.cta_group::{I7}.kind::f16.collector::a::discard [{0}], [{1}], {2}, [{5}], {3}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 0, chosen;\nsetp.eq.and.s32 chosen, {I8}, 1, chosen;\n@chosen tcgen05.mma.sp.cta_group::{I7}.kind::f16.collector::a::lastuse [{0}], [{1}], {2}, [{5}], {3}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 0, chosen;\nsetp.eq.and.s32 chosen, {I8}, 2, chosen;\n@chosen tcgen05.mma.sp.cta_group::{I7}.kind::f16.collector::a::fill [{0}], [{1}], {2}, [{5}], {3}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 0, chosen;\nsetp.eq.and.s32 chosen, {I8}, 3, chosen;\n@chosen tcgen05.mma.sp.cta_group::{I7}.kind::f16.collector::a::use [{0}], [{1}], {2}, [{5}], {3}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 1, chosen;\nsetp.eq.and.s32 chosen, {I8}, 0, chosen;\n@chosen tcgen05.mma.sp.cta_group::{I7}.kind::tf32.collector::a::discard [{0}], [{1}], {2}, [{5}], {3}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 1, chosen;\nsetp.eq.and.s32 chosen, {I8}, 1, chosen;\n@chosen tcgen05.mma.sp.cta_group::{I7}.kind::tf32.collector::a::lastuse [{0}], [{1}], {2}, [{5}], {3}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 1, chosen;\nsetp.eq.and.s32 chosen, {I8}, 2, chosen;\n@chosen tcgen05.mma.sp.cta_group::{I7}.kind::tf32.collector::a::fill [{0}], [{1}], {2}, [{5}], {3}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 1, chosen;\nsetp.eq.and.s32 chosen, {I8}, 3, chosen;\n@chosen tcgen05.mma.sp.cta_group::{I7}.kind::tf32.collector::a::use [{0}], [{1}], {2}, [{5}], {3}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 2, chosen;\nsetp.eq.and.s32 chosen, {I8}, 0, chosen;\n@chosen tcgen05.mma.sp.cta_group::{I7}.kind::f8f6f4.collector::a::discard [{0}], [{1}], {2}, [{5}], {3}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 2, chosen;\nsetp.eq.and.s32 chosen, {I8}, 1, chosen;\n@chosen tcgen05.mma.sp.cta_group::{I7}.kind::f8f6f4.collector::a::lastuse [{0}], [{1}], {2}, [{5}], {3}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 2, chosen;\nsetp.eq.and.s32 chosen, {I8}, 2, chosen;\n@chosen tcgen05.mma.sp.cta_group::{I7}.kind::f8f6f4.collector::a::fill [{0}], [{1}], {2}, [{5}], {3}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 2, chosen;\nsetp.eq.and.s32 chosen, {I8}, 3, chosen;\n@chosen tcgen05.mma.sp.cta_group::{I7}.kind::f8f6f4.collector::a::use [{0}], [{1}], {2}, [{5}], {3}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 3, chosen;\nsetp.eq.and.s32 chosen, {I8}, 0, chosen;\n@chosen tcgen05.mma.sp.cta_group::{I7}.kind::i8.collector::a::discard [{0}], [{1}], {2}, [{5}], {3}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 3, chosen;\nsetp.eq.and.s32 chosen, {I8}, 1, chosen;\n@chosen tcgen05.mma.sp.cta_group::{I7}.kind::i8.collector::a::lastuse [{0}], [{1}], {2}, [{5}], {3}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 3, chosen;\nsetp.eq.and.s32 chosen, {I8}, 2, chosen;\n@chosen tcgen05.mma.sp.cta_group::{I7}.kind::i8.collector::a::fill [{0}], [{1}], {2}, [{5}], {3}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 3, chosen;\nsetp.eq.and.s32 chosen, {I8}, 3, chosen;\n@chosen tcgen05.mma.sp.cta_group::{I7}.kind::i8.collector::a::use [{0}], [{1}], {2}, [{5}], {3}, t1;\n}}\n}}", in(reg32) a0.0, in(reg32) a1.0, in(reg64) a2, in(reg32) a3, in(reg32) a4 as i32, in(reg32) a5.0, I6 = const IMM6, I7 = const IMM7, I8 = const IMM8, options(nostack)); }
}

/// `llvm.nvvm.tcgen05.mma.sp.tensor.ashift`, which becomes `tcgen05.mma.sp.cta_group::1.kind::tf32.collector::a::lastuse.ashift`. Needs `nightly`.
///
/// - `IMM6`: 0 to 3
/// - `IMM7`: 1 to 2
/// - `IMM8`: 0 to 1
/// - The build must be for: `sm_100a|sm_110a`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.tcgen05.mma.sp.tensor.ashift", "tcgen05.mma.sp.cta_group::1.kind::tf32.collector::a::lastuse.ashift"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_110a"))))]
#[inline]
pub unsafe fn tcgen05_mma_sp_tensor_ashift<const IMM6: i32, const IMM7: i32, const IMM8: i32>(a0: TensorPtr, a1: TensorPtr, a2: i64, a3: i32, a4: bool, a5: TensorPtr) {
    const { check(IMM6 >= 0 && IMM6 <= 3, "nvvm::tcgen05_mma_sp_tensor_ashift: IMM6 must be 0 to 3") };
    const { check(IMM7 >= 1 && IMM7 <= 2, "nvvm::tcgen05_mma_sp_tensor_ashift: IMM7 must be 1 to 2") };
    const { check(IMM8 >= 0 && IMM8 <= 1, "nvvm::tcgen05_mma_sp_tensor_ashift: IMM8 must be 0 to 1") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("{{\n.reg .b32 t0;\n.reg .pred t1;\nand.b32 t0, {4}, 1;\nsetp.ne.b32 t1, t0, 0;\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 0, chosen;\nsetp.eq.and.s32 chosen, {I8}, 0, chosen;\n@chosen tcgen05.mma.sp.cta_group::{I7}.kind::f16.collector::a::discard.ashift [{0}], [{1}], {2}, [{5}], {3}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 0, chosen;\nsetp.eq.and.s32 chosen, {I8}, 1, chosen;\n@chosen tcgen05.mma.sp.cta_group::{I7}.kind::f16.collector::a::lastuse.ashift [{0}], [{1}], {2}, [{5}], {3}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 1, chosen;\nsetp.eq.and.s32 chosen, {I8}, 0, chosen;\n@chosen tcgen05.mma.sp.cta_group::{I7}.kind::tf32.collector::a::discard.ashift [{0}], [{1}], {2}, [{5}], {3}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 1, chosen;\nsetp.eq.and.s32 chosen, {I8}, 1, chosen;\n@chosen tcgen05.mma.sp.cta_group::{I7}.kind::tf32.collector::a::lastuse.ashift [{0}], [{1}], {2}, [{5}], {3}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 2, chosen;\nsetp.eq.and.s32 chosen, {I8}, 0, chosen;\n@chosen tcgen05.mma.sp.cta_group::{I7}.kind::f8f6f4.collector::a::discard.ashift [{0}], [{1}], {2}, [{5}], {3}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 2, chosen;\nsetp.eq.and.s32 chosen, {I8}, 1, chosen;\n@chosen tcgen05.mma.sp.cta_group::{I7}.kind::f8f6f4.collector::a::lastuse.ashift [{0}], [{1}], {2}, [{5}], {3}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 3, chosen;\nsetp.eq.and.s32 chosen, {I8}, 0, chosen;\n@chosen tcgen05.mma.sp.cta_group::{I7}.kind::i8.collector::a::discard.ashift [{0}], [{1}], {2}, [{5}], {3}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 3, chosen;\nsetp.eq.and.s32 chosen, {I8}, 1, chosen;\n@chosen tcgen05.mma.sp.cta_group::{I7}.kind::i8.collector::a::lastuse.ashift [{0}], [{1}], {2}, [{5}], {3}, t1;\n}}\n}}", in(reg32) a0.0, in(reg32) a1.0, in(reg64) a2, in(reg32) a3, in(reg32) a4 as i32, in(reg32) a5.0, I6 = const IMM6, I7 = const IMM7, I8 = const IMM8, options(nostack)); }
}

/// `llvm.nvvm.tcgen05.mma.sp.tensor.disable_output_lane.cg1`, which becomes `tcgen05.mma.sp.cta_group::1.kind::tf32.collector::a::lastuse`. Needs `nightly`.
///
/// - `IMM7`: 0 to 3
/// - `IMM8`: 0 to 3
/// - The build must be for: `sm_100a|sm_110a`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.tcgen05.mma.sp.tensor.disable_output_lane.cg1", "tcgen05.mma.sp.cta_group::1.kind::tf32.collector::a::lastuse"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_110a"))))]
#[inline]
pub unsafe fn tcgen05_mma_sp_tensor_disable_output_lane_cg1<const IMM7: i32, const IMM8: i32>(a0: TensorPtr, a1: TensorPtr, a2: i64, a3: i32, a4: bool, a5: TensorPtr, a6: i32x4) {
    const { check(IMM7 >= 0 && IMM7 <= 3, "nvvm::tcgen05_mma_sp_tensor_disable_output_lane_cg1: IMM7 must be 0 to 3") };
    const { check(IMM8 >= 0 && IMM8 <= 3, "nvvm::tcgen05_mma_sp_tensor_disable_output_lane_cg1: IMM8 must be 0 to 3") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("{{\n.reg .b32 t0;\n.reg .pred t1;\nand.b32 t0, {4}, 1;\nsetp.ne.b32 t1, t0, 0;\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 0, chosen;\nsetp.eq.and.s32 chosen, {I8}, 0, chosen;\n@chosen tcgen05.mma.sp.cta_group::1.kind::f16.collector::a::discard [{0}], [{1}], {2}, [{5}], {3}, {{{6}, {7}, {8}, {9}}}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 0, chosen;\nsetp.eq.and.s32 chosen, {I8}, 1, chosen;\n@chosen tcgen05.mma.sp.cta_group::1.kind::f16.collector::a::lastuse [{0}], [{1}], {2}, [{5}], {3}, {{{6}, {7}, {8}, {9}}}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 0, chosen;\nsetp.eq.and.s32 chosen, {I8}, 2, chosen;\n@chosen tcgen05.mma.sp.cta_group::1.kind::f16.collector::a::fill [{0}], [{1}], {2}, [{5}], {3}, {{{6}, {7}, {8}, {9}}}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 0, chosen;\nsetp.eq.and.s32 chosen, {I8}, 3, chosen;\n@chosen tcgen05.mma.sp.cta_group::1.kind::f16.collector::a::use [{0}], [{1}], {2}, [{5}], {3}, {{{6}, {7}, {8}, {9}}}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 1, chosen;\nsetp.eq.and.s32 chosen, {I8}, 0, chosen;\n@chosen tcgen05.mma.sp.cta_group::1.kind::tf32.collector::a::discard [{0}], [{1}], {2}, [{5}], {3}, {{{6}, {7}, {8}, {9}}}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 1, chosen;\nsetp.eq.and.s32 chosen, {I8}, 1, chosen;\n@chosen tcgen05.mma.sp.cta_group::1.kind::tf32.collector::a::lastuse [{0}], [{1}], {2}, [{5}], {3}, {{{6}, {7}, {8}, {9}}}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 1, chosen;\nsetp.eq.and.s32 chosen, {I8}, 2, chosen;\n@chosen tcgen05.mma.sp.cta_group::1.kind::tf32.collector::a::fill [{0}], [{1}], {2}, [{5}], {3}, {{{6}, {7}, {8}, {9}}}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 1, chosen;\nsetp.eq.and.s32 chosen, {I8}, 3, chosen;\n@chosen tcgen05.mma.sp.cta_group::1.kind::tf32.collector::a::use [{0}], [{1}], {2}, [{5}], {3}, {{{6}, {7}, {8}, {9}}}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 2, chosen;\nsetp.eq.and.s32 chosen, {I8}, 0, chosen;\n@chosen tcgen05.mma.sp.cta_group::1.kind::f8f6f4.collector::a::discard [{0}], [{1}], {2}, [{5}], {3}, {{{6}, {7}, {8}, {9}}}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 2, chosen;\nsetp.eq.and.s32 chosen, {I8}, 1, chosen;\n@chosen tcgen05.mma.sp.cta_group::1.kind::f8f6f4.collector::a::lastuse [{0}], [{1}], {2}, [{5}], {3}, {{{6}, {7}, {8}, {9}}}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 2, chosen;\nsetp.eq.and.s32 chosen, {I8}, 2, chosen;\n@chosen tcgen05.mma.sp.cta_group::1.kind::f8f6f4.collector::a::fill [{0}], [{1}], {2}, [{5}], {3}, {{{6}, {7}, {8}, {9}}}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 2, chosen;\nsetp.eq.and.s32 chosen, {I8}, 3, chosen;\n@chosen tcgen05.mma.sp.cta_group::1.kind::f8f6f4.collector::a::use [{0}], [{1}], {2}, [{5}], {3}, {{{6}, {7}, {8}, {9}}}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 3, chosen;\nsetp.eq.and.s32 chosen, {I8}, 0, chosen;\n@chosen tcgen05.mma.sp.cta_group::1.kind::i8.collector::a::discard [{0}], [{1}], {2}, [{5}], {3}, {{{6}, {7}, {8}, {9}}}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 3, chosen;\nsetp.eq.and.s32 chosen, {I8}, 1, chosen;\n@chosen tcgen05.mma.sp.cta_group::1.kind::i8.collector::a::lastuse [{0}], [{1}], {2}, [{5}], {3}, {{{6}, {7}, {8}, {9}}}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 3, chosen;\nsetp.eq.and.s32 chosen, {I8}, 2, chosen;\n@chosen tcgen05.mma.sp.cta_group::1.kind::i8.collector::a::fill [{0}], [{1}], {2}, [{5}], {3}, {{{6}, {7}, {8}, {9}}}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 3, chosen;\nsetp.eq.and.s32 chosen, {I8}, 3, chosen;\n@chosen tcgen05.mma.sp.cta_group::1.kind::i8.collector::a::use [{0}], [{1}], {2}, [{5}], {3}, {{{6}, {7}, {8}, {9}}}, t1;\n}}\n}}", in(reg32) a0.0, in(reg32) a1.0, in(reg64) a2, in(reg32) a3, in(reg32) a4 as i32, in(reg32) a5.0, in(reg32) transmute::<_, [f32; 4]>(a6)[0], in(reg32) transmute::<_, [f32; 4]>(a6)[1], in(reg32) transmute::<_, [f32; 4]>(a6)[2], in(reg32) transmute::<_, [f32; 4]>(a6)[3], I7 = const IMM7, I8 = const IMM8, options(nostack)); }
}

/// `llvm.nvvm.tcgen05.mma.sp.tensor.disable_output_lane.cg1.ashift`, which becomes `tcgen05.mma.sp.cta_group::1.kind::tf32.ashift.collector::a::lastuse`. Needs `nightly`.
///
/// - `IMM7`: 0 to 3
/// - `IMM8`: 0 to 1
/// - The build must be for: `sm_100a|sm_110a`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.tcgen05.mma.sp.tensor.disable_output_lane.cg1.ashift", "tcgen05.mma.sp.cta_group::1.kind::tf32.ashift.collector::a::lastuse"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_110a"))))]
#[inline]
pub unsafe fn tcgen05_mma_sp_tensor_disable_output_lane_cg1_ashift<const IMM7: i32, const IMM8: i32>(a0: TensorPtr, a1: TensorPtr, a2: i64, a3: i32, a4: bool, a5: TensorPtr, a6: i32x4) {
    const { check(IMM7 >= 0 && IMM7 <= 3, "nvvm::tcgen05_mma_sp_tensor_disable_output_lane_cg1_ashift: IMM7 must be 0 to 3") };
    const { check(IMM8 >= 0 && IMM8 <= 1, "nvvm::tcgen05_mma_sp_tensor_disable_output_lane_cg1_ashift: IMM8 must be 0 to 1") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("{{\n.reg .b32 t0;\n.reg .pred t1;\nand.b32 t0, {4}, 1;\nsetp.ne.b32 t1, t0, 0;\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 0, chosen;\nsetp.eq.and.s32 chosen, {I8}, 0, chosen;\n@chosen tcgen05.mma.sp.cta_group::1.kind::f16.ashift.collector::a::discard [{0}], [{1}], {2}, [{5}], {3}, {{{6}, {7}, {8}, {9}}}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 0, chosen;\nsetp.eq.and.s32 chosen, {I8}, 1, chosen;\n@chosen tcgen05.mma.sp.cta_group::1.kind::f16.ashift.collector::a::lastuse [{0}], [{1}], {2}, [{5}], {3}, {{{6}, {7}, {8}, {9}}}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 1, chosen;\nsetp.eq.and.s32 chosen, {I8}, 0, chosen;\n@chosen tcgen05.mma.sp.cta_group::1.kind::tf32.ashift.collector::a::discard [{0}], [{1}], {2}, [{5}], {3}, {{{6}, {7}, {8}, {9}}}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 1, chosen;\nsetp.eq.and.s32 chosen, {I8}, 1, chosen;\n@chosen tcgen05.mma.sp.cta_group::1.kind::tf32.ashift.collector::a::lastuse [{0}], [{1}], {2}, [{5}], {3}, {{{6}, {7}, {8}, {9}}}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 2, chosen;\nsetp.eq.and.s32 chosen, {I8}, 0, chosen;\n@chosen tcgen05.mma.sp.cta_group::1.kind::f8f6f4.ashift.collector::a::discard [{0}], [{1}], {2}, [{5}], {3}, {{{6}, {7}, {8}, {9}}}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 2, chosen;\nsetp.eq.and.s32 chosen, {I8}, 1, chosen;\n@chosen tcgen05.mma.sp.cta_group::1.kind::f8f6f4.ashift.collector::a::lastuse [{0}], [{1}], {2}, [{5}], {3}, {{{6}, {7}, {8}, {9}}}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 3, chosen;\nsetp.eq.and.s32 chosen, {I8}, 0, chosen;\n@chosen tcgen05.mma.sp.cta_group::1.kind::i8.ashift.collector::a::discard [{0}], [{1}], {2}, [{5}], {3}, {{{6}, {7}, {8}, {9}}}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 3, chosen;\nsetp.eq.and.s32 chosen, {I8}, 1, chosen;\n@chosen tcgen05.mma.sp.cta_group::1.kind::i8.ashift.collector::a::lastuse [{0}], [{1}], {2}, [{5}], {3}, {{{6}, {7}, {8}, {9}}}, t1;\n}}\n}}", in(reg32) a0.0, in(reg32) a1.0, in(reg64) a2, in(reg32) a3, in(reg32) a4 as i32, in(reg32) a5.0, in(reg32) transmute::<_, [f32; 4]>(a6)[0], in(reg32) transmute::<_, [f32; 4]>(a6)[1], in(reg32) transmute::<_, [f32; 4]>(a6)[2], in(reg32) transmute::<_, [f32; 4]>(a6)[3], I7 = const IMM7, I8 = const IMM8, options(nostack)); }
}

/// `llvm.nvvm.tcgen05.mma.sp.tensor.disable_output_lane.cg2`, which becomes `tcgen05.mma.sp.cta_group::2.kind::tf32.collector::a::lastuse`. Needs `nightly`.
///
/// - `IMM7`: 0 to 3
/// - `IMM8`: 0 to 3
/// - The build must be for: `sm_100a|sm_110a`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.tcgen05.mma.sp.tensor.disable_output_lane.cg2", "tcgen05.mma.sp.cta_group::2.kind::tf32.collector::a::lastuse"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_110a"))))]
#[inline]
pub unsafe fn tcgen05_mma_sp_tensor_disable_output_lane_cg2<const IMM7: i32, const IMM8: i32>(a0: TensorPtr, a1: TensorPtr, a2: i64, a3: i32, a4: bool, a5: TensorPtr, a6: i32x8) {
    const { check(IMM7 >= 0 && IMM7 <= 3, "nvvm::tcgen05_mma_sp_tensor_disable_output_lane_cg2: IMM7 must be 0 to 3") };
    const { check(IMM8 >= 0 && IMM8 <= 3, "nvvm::tcgen05_mma_sp_tensor_disable_output_lane_cg2: IMM8 must be 0 to 3") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("{{\n.reg .b32 t0;\n.reg .pred t1;\nand.b32 t0, {4}, 1;\nsetp.ne.b32 t1, t0, 0;\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 0, chosen;\nsetp.eq.and.s32 chosen, {I8}, 0, chosen;\n@chosen tcgen05.mma.sp.cta_group::2.kind::f16.collector::a::discard [{0}], [{1}], {2}, [{5}], {3}, {{{6}, {7}, {8}, {9}, {10}, {11}, {12}, {13}}}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 0, chosen;\nsetp.eq.and.s32 chosen, {I8}, 1, chosen;\n@chosen tcgen05.mma.sp.cta_group::2.kind::f16.collector::a::lastuse [{0}], [{1}], {2}, [{5}], {3}, {{{6}, {7}, {8}, {9}, {10}, {11}, {12}, {13}}}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 0, chosen;\nsetp.eq.and.s32 chosen, {I8}, 2, chosen;\n@chosen tcgen05.mma.sp.cta_group::2.kind::f16.collector::a::fill [{0}], [{1}], {2}, [{5}], {3}, {{{6}, {7}, {8}, {9}, {10}, {11}, {12}, {13}}}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 0, chosen;\nsetp.eq.and.s32 chosen, {I8}, 3, chosen;\n@chosen tcgen05.mma.sp.cta_group::2.kind::f16.collector::a::use [{0}], [{1}], {2}, [{5}], {3}, {{{6}, {7}, {8}, {9}, {10}, {11}, {12}, {13}}}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 1, chosen;\nsetp.eq.and.s32 chosen, {I8}, 0, chosen;\n@chosen tcgen05.mma.sp.cta_group::2.kind::tf32.collector::a::discard [{0}], [{1}], {2}, [{5}], {3}, {{{6}, {7}, {8}, {9}, {10}, {11}, {12}, {13}}}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 1, chosen;\nsetp.eq.and.s32 chosen, {I8}, 1, chosen;\n@chosen tcgen05.mma.sp.cta_group::2.kind::tf32.collector::a::lastuse [{0}], [{1}], {2}, [{5}], {3}, {{{6}, {7}, {8}, {9}, {10}, {11}, {12}, {13}}}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 1, chosen;\nsetp.eq.and.s32 chosen, {I8}, 2, chosen;\n@chosen tcgen05.mma.sp.cta_group::2.kind::tf32.collector::a::fill [{0}], [{1}], {2}, [{5}], {3}, {{{6}, {7}, {8}, {9}, {10}, {11}, {12}, {13}}}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 1, chosen;\nsetp.eq.and.s32 chosen, {I8}, 3, chosen;\n@chosen tcgen05.mma.sp.cta_group::2.kind::tf32.collector::a::use [{0}], [{1}], {2}, [{5}], {3}, {{{6}, {7}, {8}, {9}, {10}, {11}, {12}, {13}}}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 2, chosen;\nsetp.eq.and.s32 chosen, {I8}, 0, chosen;\n@chosen tcgen05.mma.sp.cta_group::2.kind::f8f6f4.collector::a::discard [{0}], [{1}], {2}, [{5}], {3}, {{{6}, {7}, {8}, {9}, {10}, {11}, {12}, {13}}}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 2, chosen;\nsetp.eq.and.s32 chosen, {I8}, 1, chosen;\n@chosen tcgen05.mma.sp.cta_group::2.kind::f8f6f4.collector::a::lastuse [{0}], [{1}], {2}, [{5}], {3}, {{{6}, {7}, {8}, {9}, {10}, {11}, {12}, {13}}}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 2, chosen;\nsetp.eq.and.s32 chosen, {I8}, 2, chosen;\n@chosen tcgen05.mma.sp.cta_group::2.kind::f8f6f4.collector::a::fill [{0}], [{1}], {2}, [{5}], {3}, {{{6}, {7}, {8}, {9}, {10}, {11}, {12}, {13}}}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 2, chosen;\nsetp.eq.and.s32 chosen, {I8}, 3, chosen;\n@chosen tcgen05.mma.sp.cta_group::2.kind::f8f6f4.collector::a::use [{0}], [{1}], {2}, [{5}], {3}, {{{6}, {7}, {8}, {9}, {10}, {11}, {12}, {13}}}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 3, chosen;\nsetp.eq.and.s32 chosen, {I8}, 0, chosen;\n@chosen tcgen05.mma.sp.cta_group::2.kind::i8.collector::a::discard [{0}], [{1}], {2}, [{5}], {3}, {{{6}, {7}, {8}, {9}, {10}, {11}, {12}, {13}}}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 3, chosen;\nsetp.eq.and.s32 chosen, {I8}, 1, chosen;\n@chosen tcgen05.mma.sp.cta_group::2.kind::i8.collector::a::lastuse [{0}], [{1}], {2}, [{5}], {3}, {{{6}, {7}, {8}, {9}, {10}, {11}, {12}, {13}}}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 3, chosen;\nsetp.eq.and.s32 chosen, {I8}, 2, chosen;\n@chosen tcgen05.mma.sp.cta_group::2.kind::i8.collector::a::fill [{0}], [{1}], {2}, [{5}], {3}, {{{6}, {7}, {8}, {9}, {10}, {11}, {12}, {13}}}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 3, chosen;\nsetp.eq.and.s32 chosen, {I8}, 3, chosen;\n@chosen tcgen05.mma.sp.cta_group::2.kind::i8.collector::a::use [{0}], [{1}], {2}, [{5}], {3}, {{{6}, {7}, {8}, {9}, {10}, {11}, {12}, {13}}}, t1;\n}}\n}}", in(reg32) a0.0, in(reg32) a1.0, in(reg64) a2, in(reg32) a3, in(reg32) a4 as i32, in(reg32) a5.0, in(reg32) transmute::<_, [f32; 8]>(a6)[0], in(reg32) transmute::<_, [f32; 8]>(a6)[1], in(reg32) transmute::<_, [f32; 8]>(a6)[2], in(reg32) transmute::<_, [f32; 8]>(a6)[3], in(reg32) transmute::<_, [f32; 8]>(a6)[4], in(reg32) transmute::<_, [f32; 8]>(a6)[5], in(reg32) transmute::<_, [f32; 8]>(a6)[6], in(reg32) transmute::<_, [f32; 8]>(a6)[7], I7 = const IMM7, I8 = const IMM8, options(nostack)); }
}

/// `llvm.nvvm.tcgen05.mma.sp.tensor.disable_output_lane.cg2.ashift`, which becomes `tcgen05.mma.sp.cta_group::2.kind::tf32.ashift.collector::a::lastuse`. Needs `nightly`.
///
/// - `IMM7`: 0 to 3
/// - `IMM8`: 0 to 1
/// - The build must be for: `sm_100a|sm_110a`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.tcgen05.mma.sp.tensor.disable_output_lane.cg2.ashift", "tcgen05.mma.sp.cta_group::2.kind::tf32.ashift.collector::a::lastuse"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_110a"))))]
#[inline]
pub unsafe fn tcgen05_mma_sp_tensor_disable_output_lane_cg2_ashift<const IMM7: i32, const IMM8: i32>(a0: TensorPtr, a1: TensorPtr, a2: i64, a3: i32, a4: bool, a5: TensorPtr, a6: i32x8) {
    const { check(IMM7 >= 0 && IMM7 <= 3, "nvvm::tcgen05_mma_sp_tensor_disable_output_lane_cg2_ashift: IMM7 must be 0 to 3") };
    const { check(IMM8 >= 0 && IMM8 <= 1, "nvvm::tcgen05_mma_sp_tensor_disable_output_lane_cg2_ashift: IMM8 must be 0 to 1") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("{{\n.reg .b32 t0;\n.reg .pred t1;\nand.b32 t0, {4}, 1;\nsetp.ne.b32 t1, t0, 0;\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 0, chosen;\nsetp.eq.and.s32 chosen, {I8}, 0, chosen;\n@chosen tcgen05.mma.sp.cta_group::2.kind::f16.ashift.collector::a::discard [{0}], [{1}], {2}, [{5}], {3}, {{{6}, {7}, {8}, {9}, {10}, {11}, {12}, {13}}}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 0, chosen;\nsetp.eq.and.s32 chosen, {I8}, 1, chosen;\n@chosen tcgen05.mma.sp.cta_group::2.kind::f16.ashift.collector::a::lastuse [{0}], [{1}], {2}, [{5}], {3}, {{{6}, {7}, {8}, {9}, {10}, {11}, {12}, {13}}}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 1, chosen;\nsetp.eq.and.s32 chosen, {I8}, 0, chosen;\n@chosen tcgen05.mma.sp.cta_group::2.kind::tf32.ashift.collector::a::discard [{0}], [{1}], {2}, [{5}], {3}, {{{6}, {7}, {8}, {9}, {10}, {11}, {12}, {13}}}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 1, chosen;\nsetp.eq.and.s32 chosen, {I8}, 1, chosen;\n@chosen tcgen05.mma.sp.cta_group::2.kind::tf32.ashift.collector::a::lastuse [{0}], [{1}], {2}, [{5}], {3}, {{{6}, {7}, {8}, {9}, {10}, {11}, {12}, {13}}}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 2, chosen;\nsetp.eq.and.s32 chosen, {I8}, 0, chosen;\n@chosen tcgen05.mma.sp.cta_group::2.kind::f8f6f4.ashift.collector::a::discard [{0}], [{1}], {2}, [{5}], {3}, {{{6}, {7}, {8}, {9}, {10}, {11}, {12}, {13}}}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 2, chosen;\nsetp.eq.and.s32 chosen, {I8}, 1, chosen;\n@chosen tcgen05.mma.sp.cta_group::2.kind::f8f6f4.ashift.collector::a::lastuse [{0}], [{1}], {2}, [{5}], {3}, {{{6}, {7}, {8}, {9}, {10}, {11}, {12}, {13}}}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 3, chosen;\nsetp.eq.and.s32 chosen, {I8}, 0, chosen;\n@chosen tcgen05.mma.sp.cta_group::2.kind::i8.ashift.collector::a::discard [{0}], [{1}], {2}, [{5}], {3}, {{{6}, {7}, {8}, {9}, {10}, {11}, {12}, {13}}}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 3, chosen;\nsetp.eq.and.s32 chosen, {I8}, 1, chosen;\n@chosen tcgen05.mma.sp.cta_group::2.kind::i8.ashift.collector::a::lastuse [{0}], [{1}], {2}, [{5}], {3}, {{{6}, {7}, {8}, {9}, {10}, {11}, {12}, {13}}}, t1;\n}}\n}}", in(reg32) a0.0, in(reg32) a1.0, in(reg64) a2, in(reg32) a3, in(reg32) a4 as i32, in(reg32) a5.0, in(reg32) transmute::<_, [f32; 8]>(a6)[0], in(reg32) transmute::<_, [f32; 8]>(a6)[1], in(reg32) transmute::<_, [f32; 8]>(a6)[2], in(reg32) transmute::<_, [f32; 8]>(a6)[3], in(reg32) transmute::<_, [f32; 8]>(a6)[4], in(reg32) transmute::<_, [f32; 8]>(a6)[5], in(reg32) transmute::<_, [f32; 8]>(a6)[6], in(reg32) transmute::<_, [f32; 8]>(a6)[7], I7 = const IMM7, I8 = const IMM8, options(nostack)); }
}

/// `llvm.nvvm.tcgen05.mma.sp.tensor.mxf4.block_scale`, which becomes `tcgen05.mma.sp.cta_group::1.kind::mxf4.block_scale.collector::a::lastuse`. Needs `nightly`.
///
/// - `IMM8`: 1 to 2
/// - `IMM9`: 0 to 3
/// - The build must be for: `sm_100a|sm_103a|sm_110a`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.tcgen05.mma.sp.tensor.mxf4.block_scale", "tcgen05.mma.sp.cta_group::1.kind::mxf4.block_scale.collector::a::lastuse"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_103a", llvm_intrinsics_has = "sm_110a"))))]
#[inline]
pub unsafe fn tcgen05_mma_sp_tensor_mxf4_block_scale<const IMM8: i32, const IMM9: i32>(a0: TensorPtr, a1: TensorPtr, a2: i64, a3: i32, a4: bool, a5: TensorPtr, a6: TensorPtr, a7: TensorPtr) {
    const { check(IMM8 >= 1 && IMM8 <= 2, "nvvm::tcgen05_mma_sp_tensor_mxf4_block_scale: IMM8 must be 1 to 2") };
    const { check(IMM9 >= 0 && IMM9 <= 3, "nvvm::tcgen05_mma_sp_tensor_mxf4_block_scale: IMM9 must be 0 to 3") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("{{\n.reg .b32 t0;\n.reg .pred t1;\nand.b32 t0, {4}, 1;\nsetp.ne.b32 t1, t0, 0;\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I9}, 0, chosen;\n@chosen tcgen05.mma.sp.cta_group::{I8}.kind::mxf4.block_scale.collector::a::discard [{0}], [{1}], {2}, [{5}], {3}, [{6}], [{7}], t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I9}, 1, chosen;\n@chosen tcgen05.mma.sp.cta_group::{I8}.kind::mxf4.block_scale.collector::a::lastuse [{0}], [{1}], {2}, [{5}], {3}, [{6}], [{7}], t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I9}, 2, chosen;\n@chosen tcgen05.mma.sp.cta_group::{I8}.kind::mxf4.block_scale.collector::a::fill [{0}], [{1}], {2}, [{5}], {3}, [{6}], [{7}], t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I9}, 3, chosen;\n@chosen tcgen05.mma.sp.cta_group::{I8}.kind::mxf4.block_scale.collector::a::use [{0}], [{1}], {2}, [{5}], {3}, [{6}], [{7}], t1;\n}}\n}}", in(reg32) a0.0, in(reg32) a1.0, in(reg64) a2, in(reg32) a3, in(reg32) a4 as i32, in(reg32) a5.0, in(reg32) a6.0, in(reg32) a7.0, I8 = const IMM8, I9 = const IMM9, options(nostack)); }
}

/// `llvm.nvvm.tcgen05.mma.sp.tensor.mxf4.block_scale.block32`, which becomes `tcgen05.mma.sp.cta_group::1.kind::mxf4.block_scale.block32.collector::a::lastuse`. Needs `nightly`.
///
/// - `IMM8`: 1 to 2
/// - `IMM9`: 0 to 3
/// - The build must be for: `ptx88`, `sm_100a|sm_103a|sm_110a`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.tcgen05.mma.sp.tensor.mxf4.block_scale.block32", "tcgen05.mma.sp.cta_group::1.kind::mxf4.block_scale.block32.collector::a::lastuse"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx88", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_103a", llvm_intrinsics_has = "sm_110a"))))]
#[inline]
pub unsafe fn tcgen05_mma_sp_tensor_mxf4_block_scale_block32<const IMM8: i32, const IMM9: i32>(a0: TensorPtr, a1: TensorPtr, a2: i64, a3: i32, a4: bool, a5: TensorPtr, a6: TensorPtr, a7: TensorPtr) {
    const { check(IMM8 >= 1 && IMM8 <= 2, "nvvm::tcgen05_mma_sp_tensor_mxf4_block_scale_block32: IMM8 must be 1 to 2") };
    const { check(IMM9 >= 0 && IMM9 <= 3, "nvvm::tcgen05_mma_sp_tensor_mxf4_block_scale_block32: IMM9 must be 0 to 3") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("{{\n.reg .b32 t0;\n.reg .pred t1;\nand.b32 t0, {4}, 1;\nsetp.ne.b32 t1, t0, 0;\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I9}, 0, chosen;\n@chosen tcgen05.mma.sp.cta_group::{I8}.kind::mxf4.block_scale.block32.collector::a::discard [{0}], [{1}], {2}, [{5}], {3}, [{6}], [{7}], t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I9}, 1, chosen;\n@chosen tcgen05.mma.sp.cta_group::{I8}.kind::mxf4.block_scale.block32.collector::a::lastuse [{0}], [{1}], {2}, [{5}], {3}, [{6}], [{7}], t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I9}, 2, chosen;\n@chosen tcgen05.mma.sp.cta_group::{I8}.kind::mxf4.block_scale.block32.collector::a::fill [{0}], [{1}], {2}, [{5}], {3}, [{6}], [{7}], t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I9}, 3, chosen;\n@chosen tcgen05.mma.sp.cta_group::{I8}.kind::mxf4.block_scale.block32.collector::a::use [{0}], [{1}], {2}, [{5}], {3}, [{6}], [{7}], t1;\n}}\n}}", in(reg32) a0.0, in(reg32) a1.0, in(reg64) a2, in(reg32) a3, in(reg32) a4 as i32, in(reg32) a5.0, in(reg32) a6.0, in(reg32) a7.0, I8 = const IMM8, I9 = const IMM9, options(nostack)); }
}

/// `llvm.nvvm.tcgen05.mma.sp.tensor.mxf4nvf4.block_scale.block16`, which becomes `tcgen05.mma.sp.cta_group::1.kind::mxf4nvf4.block_scale.block16.collector::a::lastuse`. Needs `nightly`.
///
/// - `IMM8`: 1 to 2
/// - `IMM9`: 0 to 3
/// - The build must be for: `ptx88`, `sm_100a|sm_103a|sm_110a`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.tcgen05.mma.sp.tensor.mxf4nvf4.block_scale.block16", "tcgen05.mma.sp.cta_group::1.kind::mxf4nvf4.block_scale.block16.collector::a::lastuse"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx88", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_103a", llvm_intrinsics_has = "sm_110a"))))]
#[inline]
pub unsafe fn tcgen05_mma_sp_tensor_mxf4nvf4_block_scale_block16<const IMM8: i32, const IMM9: i32>(a0: TensorPtr, a1: TensorPtr, a2: i64, a3: i32, a4: bool, a5: TensorPtr, a6: TensorPtr, a7: TensorPtr) {
    const { check(IMM8 >= 1 && IMM8 <= 2, "nvvm::tcgen05_mma_sp_tensor_mxf4nvf4_block_scale_block16: IMM8 must be 1 to 2") };
    const { check(IMM9 >= 0 && IMM9 <= 3, "nvvm::tcgen05_mma_sp_tensor_mxf4nvf4_block_scale_block16: IMM9 must be 0 to 3") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("{{\n.reg .b32 t0;\n.reg .pred t1;\nand.b32 t0, {4}, 1;\nsetp.ne.b32 t1, t0, 0;\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I9}, 0, chosen;\n@chosen tcgen05.mma.sp.cta_group::{I8}.kind::mxf4nvf4.block_scale.block16.collector::a::discard [{0}], [{1}], {2}, [{5}], {3}, [{6}], [{7}], t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I9}, 1, chosen;\n@chosen tcgen05.mma.sp.cta_group::{I8}.kind::mxf4nvf4.block_scale.block16.collector::a::lastuse [{0}], [{1}], {2}, [{5}], {3}, [{6}], [{7}], t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I9}, 2, chosen;\n@chosen tcgen05.mma.sp.cta_group::{I8}.kind::mxf4nvf4.block_scale.block16.collector::a::fill [{0}], [{1}], {2}, [{5}], {3}, [{6}], [{7}], t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I9}, 3, chosen;\n@chosen tcgen05.mma.sp.cta_group::{I8}.kind::mxf4nvf4.block_scale.block16.collector::a::use [{0}], [{1}], {2}, [{5}], {3}, [{6}], [{7}], t1;\n}}\n}}", in(reg32) a0.0, in(reg32) a1.0, in(reg64) a2, in(reg32) a3, in(reg32) a4 as i32, in(reg32) a5.0, in(reg32) a6.0, in(reg32) a7.0, I8 = const IMM8, I9 = const IMM9, options(nostack)); }
}

/// `llvm.nvvm.tcgen05.mma.sp.tensor.mxf4nvf4.block_scale.block32`, which becomes `tcgen05.mma.sp.cta_group::1.kind::mxf4nvf4.block_scale.block32.collector::a::lastuse`. Needs `nightly`.
///
/// - `IMM8`: 1 to 2
/// - `IMM9`: 0 to 3
/// - The build must be for: `ptx88`, `sm_100a|sm_103a|sm_110a`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.tcgen05.mma.sp.tensor.mxf4nvf4.block_scale.block32", "tcgen05.mma.sp.cta_group::1.kind::mxf4nvf4.block_scale.block32.collector::a::lastuse"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx88", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_103a", llvm_intrinsics_has = "sm_110a"))))]
#[inline]
pub unsafe fn tcgen05_mma_sp_tensor_mxf4nvf4_block_scale_block32<const IMM8: i32, const IMM9: i32>(a0: TensorPtr, a1: TensorPtr, a2: i64, a3: i32, a4: bool, a5: TensorPtr, a6: TensorPtr, a7: TensorPtr) {
    const { check(IMM8 >= 1 && IMM8 <= 2, "nvvm::tcgen05_mma_sp_tensor_mxf4nvf4_block_scale_block32: IMM8 must be 1 to 2") };
    const { check(IMM9 >= 0 && IMM9 <= 3, "nvvm::tcgen05_mma_sp_tensor_mxf4nvf4_block_scale_block32: IMM9 must be 0 to 3") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("{{\n.reg .b32 t0;\n.reg .pred t1;\nand.b32 t0, {4}, 1;\nsetp.ne.b32 t1, t0, 0;\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I9}, 0, chosen;\n@chosen tcgen05.mma.sp.cta_group::{I8}.kind::mxf4nvf4.block_scale.block32.collector::a::discard [{0}], [{1}], {2}, [{5}], {3}, [{6}], [{7}], t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I9}, 1, chosen;\n@chosen tcgen05.mma.sp.cta_group::{I8}.kind::mxf4nvf4.block_scale.block32.collector::a::lastuse [{0}], [{1}], {2}, [{5}], {3}, [{6}], [{7}], t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I9}, 2, chosen;\n@chosen tcgen05.mma.sp.cta_group::{I8}.kind::mxf4nvf4.block_scale.block32.collector::a::fill [{0}], [{1}], {2}, [{5}], {3}, [{6}], [{7}], t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I9}, 3, chosen;\n@chosen tcgen05.mma.sp.cta_group::{I8}.kind::mxf4nvf4.block_scale.block32.collector::a::use [{0}], [{1}], {2}, [{5}], {3}, [{6}], [{7}], t1;\n}}\n}}", in(reg32) a0.0, in(reg32) a1.0, in(reg64) a2, in(reg32) a3, in(reg32) a4 as i32, in(reg32) a5.0, in(reg32) a6.0, in(reg32) a7.0, I8 = const IMM8, I9 = const IMM9, options(nostack)); }
}

/// `llvm.nvvm.tcgen05.mma.sp.tensor.mxf8f6f4.block_scale`, which becomes `tcgen05.mma.sp.cta_group::1.kind::mxf8f6f4.block_scale.collector::a::lastuse`. Needs `nightly`.
///
/// - `IMM8`: 1 to 2
/// - `IMM9`: 0 to 3
/// - The build must be for: `sm_100a|sm_100f|sm_103a|sm_103f|sm_110a|sm_110f`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.tcgen05.mma.sp.tensor.mxf8f6f4.block_scale", "tcgen05.mma.sp.cta_group::1.kind::mxf8f6f4.block_scale.collector::a::lastuse"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_100f", llvm_intrinsics_has = "sm_103a", llvm_intrinsics_has = "sm_103f", llvm_intrinsics_has = "sm_110a", llvm_intrinsics_has = "sm_110f"))))]
#[inline]
pub unsafe fn tcgen05_mma_sp_tensor_mxf8f6f4_block_scale<const IMM8: i32, const IMM9: i32>(a0: TensorPtr, a1: TensorPtr, a2: i64, a3: i32, a4: bool, a5: TensorPtr, a6: TensorPtr, a7: TensorPtr) {
    const { check(IMM8 >= 1 && IMM8 <= 2, "nvvm::tcgen05_mma_sp_tensor_mxf8f6f4_block_scale: IMM8 must be 1 to 2") };
    const { check(IMM9 >= 0 && IMM9 <= 3, "nvvm::tcgen05_mma_sp_tensor_mxf8f6f4_block_scale: IMM9 must be 0 to 3") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("{{\n.reg .b32 t0;\n.reg .pred t1;\nand.b32 t0, {4}, 1;\nsetp.ne.b32 t1, t0, 0;\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I9}, 0, chosen;\n@chosen tcgen05.mma.sp.cta_group::{I8}.kind::mxf8f6f4.block_scale.collector::a::discard [{0}], [{1}], {2}, [{5}], {3}, [{6}], [{7}], t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I9}, 1, chosen;\n@chosen tcgen05.mma.sp.cta_group::{I8}.kind::mxf8f6f4.block_scale.collector::a::lastuse [{0}], [{1}], {2}, [{5}], {3}, [{6}], [{7}], t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I9}, 2, chosen;\n@chosen tcgen05.mma.sp.cta_group::{I8}.kind::mxf8f6f4.block_scale.collector::a::fill [{0}], [{1}], {2}, [{5}], {3}, [{6}], [{7}], t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I9}, 3, chosen;\n@chosen tcgen05.mma.sp.cta_group::{I8}.kind::mxf8f6f4.block_scale.collector::a::use [{0}], [{1}], {2}, [{5}], {3}, [{6}], [{7}], t1;\n}}\n}}", in(reg32) a0.0, in(reg32) a1.0, in(reg64) a2, in(reg32) a3, in(reg32) a4 as i32, in(reg32) a5.0, in(reg32) a6.0, in(reg32) a7.0, I8 = const IMM8, I9 = const IMM9, options(nostack)); }
}

/// `llvm.nvvm.tcgen05.mma.sp.tensor.mxf8f6f4.block_scale.block32`, which becomes `tcgen05.mma.sp.cta_group::1.kind::mxf8f6f4.block_scale.block32.collector::a::lastuse`. Needs `nightly`.
///
/// - `IMM8`: 1 to 2
/// - `IMM9`: 0 to 3
/// - The build must be for: `ptx88`, `sm_100a|sm_100f|sm_103a|sm_103f|sm_110a|sm_110f`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.tcgen05.mma.sp.tensor.mxf8f6f4.block_scale.block32", "tcgen05.mma.sp.cta_group::1.kind::mxf8f6f4.block_scale.block32.collector::a::lastuse"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx88", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_100f", llvm_intrinsics_has = "sm_103a", llvm_intrinsics_has = "sm_103f", llvm_intrinsics_has = "sm_110a", llvm_intrinsics_has = "sm_110f"))))]
#[inline]
pub unsafe fn tcgen05_mma_sp_tensor_mxf8f6f4_block_scale_block32<const IMM8: i32, const IMM9: i32>(a0: TensorPtr, a1: TensorPtr, a2: i64, a3: i32, a4: bool, a5: TensorPtr, a6: TensorPtr, a7: TensorPtr) {
    const { check(IMM8 >= 1 && IMM8 <= 2, "nvvm::tcgen05_mma_sp_tensor_mxf8f6f4_block_scale_block32: IMM8 must be 1 to 2") };
    const { check(IMM9 >= 0 && IMM9 <= 3, "nvvm::tcgen05_mma_sp_tensor_mxf8f6f4_block_scale_block32: IMM9 must be 0 to 3") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("{{\n.reg .b32 t0;\n.reg .pred t1;\nand.b32 t0, {4}, 1;\nsetp.ne.b32 t1, t0, 0;\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I9}, 0, chosen;\n@chosen tcgen05.mma.sp.cta_group::{I8}.kind::mxf8f6f4.block_scale.block32.collector::a::discard [{0}], [{1}], {2}, [{5}], {3}, [{6}], [{7}], t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I9}, 1, chosen;\n@chosen tcgen05.mma.sp.cta_group::{I8}.kind::mxf8f6f4.block_scale.block32.collector::a::lastuse [{0}], [{1}], {2}, [{5}], {3}, [{6}], [{7}], t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I9}, 2, chosen;\n@chosen tcgen05.mma.sp.cta_group::{I8}.kind::mxf8f6f4.block_scale.block32.collector::a::fill [{0}], [{1}], {2}, [{5}], {3}, [{6}], [{7}], t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I9}, 3, chosen;\n@chosen tcgen05.mma.sp.cta_group::{I8}.kind::mxf8f6f4.block_scale.block32.collector::a::use [{0}], [{1}], {2}, [{5}], {3}, [{6}], [{7}], t1;\n}}\n}}", in(reg32) a0.0, in(reg32) a1.0, in(reg64) a2, in(reg32) a3, in(reg32) a4 as i32, in(reg32) a5.0, in(reg32) a6.0, in(reg32) a7.0, I8 = const IMM8, I9 = const IMM9, options(nostack)); }
}

/// `llvm.nvvm.tcgen05.mma.sp.tensor.scale_d`, which becomes `tcgen05.mma.sp.cta_group::1.kind::tf32.collector::a::lastuse`. Needs `nightly`.
///
/// - `IMM6`: 0 to 15
/// - `IMM7`: 0 to 1
/// - `IMM8`: 1 to 2
/// - `IMM9`: 0 to 3
/// - The build must be for: `sm_100a|sm_100f|sm_103a|sm_103f`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.tcgen05.mma.sp.tensor.scale_d", "tcgen05.mma.sp.cta_group::1.kind::tf32.collector::a::lastuse"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_100f", llvm_intrinsics_has = "sm_103a", llvm_intrinsics_has = "sm_103f"))))]
#[inline]
pub unsafe fn tcgen05_mma_sp_tensor_scale_d<const IMM6: i64, const IMM7: i32, const IMM8: i32, const IMM9: i32>(a0: TensorPtr, a1: TensorPtr, a2: i64, a3: i32, a4: bool, a5: TensorPtr) {
    const { check(IMM6 >= 0 && IMM6 <= 15, "nvvm::tcgen05_mma_sp_tensor_scale_d: IMM6 must be 0 to 15") };
    const { check(IMM7 >= 0 && IMM7 <= 1, "nvvm::tcgen05_mma_sp_tensor_scale_d: IMM7 must be 0 to 1") };
    const { check(IMM8 >= 1 && IMM8 <= 2, "nvvm::tcgen05_mma_sp_tensor_scale_d: IMM8 must be 1 to 2") };
    const { check(IMM9 >= 0 && IMM9 <= 3, "nvvm::tcgen05_mma_sp_tensor_scale_d: IMM9 must be 0 to 3") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("{{\n.reg .b32 t0;\n.reg .pred t1;\nand.b32 t0, {4}, 1;\nsetp.ne.b32 t1, t0, 0;\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 0, chosen;\nsetp.eq.and.s32 chosen, {I9}, 0, chosen;\n@chosen tcgen05.mma.sp.cta_group::{I8}.kind::f16.collector::a::discard [{0}], [{1}], {2}, [{5}], {3}, t1, {I6};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 0, chosen;\nsetp.eq.and.s32 chosen, {I9}, 1, chosen;\n@chosen tcgen05.mma.sp.cta_group::{I8}.kind::f16.collector::a::lastuse [{0}], [{1}], {2}, [{5}], {3}, t1, {I6};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 0, chosen;\nsetp.eq.and.s32 chosen, {I9}, 2, chosen;\n@chosen tcgen05.mma.sp.cta_group::{I8}.kind::f16.collector::a::fill [{0}], [{1}], {2}, [{5}], {3}, t1, {I6};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 0, chosen;\nsetp.eq.and.s32 chosen, {I9}, 3, chosen;\n@chosen tcgen05.mma.sp.cta_group::{I8}.kind::f16.collector::a::use [{0}], [{1}], {2}, [{5}], {3}, t1, {I6};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 1, chosen;\nsetp.eq.and.s32 chosen, {I9}, 0, chosen;\n@chosen tcgen05.mma.sp.cta_group::{I8}.kind::tf32.collector::a::discard [{0}], [{1}], {2}, [{5}], {3}, t1, {I6};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 1, chosen;\nsetp.eq.and.s32 chosen, {I9}, 1, chosen;\n@chosen tcgen05.mma.sp.cta_group::{I8}.kind::tf32.collector::a::lastuse [{0}], [{1}], {2}, [{5}], {3}, t1, {I6};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 1, chosen;\nsetp.eq.and.s32 chosen, {I9}, 2, chosen;\n@chosen tcgen05.mma.sp.cta_group::{I8}.kind::tf32.collector::a::fill [{0}], [{1}], {2}, [{5}], {3}, t1, {I6};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 1, chosen;\nsetp.eq.and.s32 chosen, {I9}, 3, chosen;\n@chosen tcgen05.mma.sp.cta_group::{I8}.kind::tf32.collector::a::use [{0}], [{1}], {2}, [{5}], {3}, t1, {I6};\n}}\n}}", in(reg32) a0.0, in(reg32) a1.0, in(reg64) a2, in(reg32) a3, in(reg32) a4 as i32, in(reg32) a5.0, I6 = const IMM6, I7 = const IMM7, I8 = const IMM8, I9 = const IMM9, options(nostack)); }
}

/// `llvm.nvvm.tcgen05.mma.sp.tensor.scale_d.ashift`, which becomes `tcgen05.mma.sp.cta_group::1.kind::tf32.collector::a::lastuse.ashift`. Needs `nightly`.
///
/// - `IMM6`: 0 to 15
/// - `IMM7`: 0 to 1
/// - `IMM8`: 1 to 2
/// - `IMM9`: 0 to 1
/// - The build must be for: `sm_100a|sm_100f|sm_103a|sm_103f`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.tcgen05.mma.sp.tensor.scale_d.ashift", "tcgen05.mma.sp.cta_group::1.kind::tf32.collector::a::lastuse.ashift"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_100f", llvm_intrinsics_has = "sm_103a", llvm_intrinsics_has = "sm_103f"))))]
#[inline]
pub unsafe fn tcgen05_mma_sp_tensor_scale_d_ashift<const IMM6: i64, const IMM7: i32, const IMM8: i32, const IMM9: i32>(a0: TensorPtr, a1: TensorPtr, a2: i64, a3: i32, a4: bool, a5: TensorPtr) {
    const { check(IMM6 >= 0 && IMM6 <= 15, "nvvm::tcgen05_mma_sp_tensor_scale_d_ashift: IMM6 must be 0 to 15") };
    const { check(IMM7 >= 0 && IMM7 <= 1, "nvvm::tcgen05_mma_sp_tensor_scale_d_ashift: IMM7 must be 0 to 1") };
    const { check(IMM8 >= 1 && IMM8 <= 2, "nvvm::tcgen05_mma_sp_tensor_scale_d_ashift: IMM8 must be 1 to 2") };
    const { check(IMM9 >= 0 && IMM9 <= 1, "nvvm::tcgen05_mma_sp_tensor_scale_d_ashift: IMM9 must be 0 to 1") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("{{\n.reg .b32 t0;\n.reg .pred t1;\nand.b32 t0, {4}, 1;\nsetp.ne.b32 t1, t0, 0;\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 0, chosen;\nsetp.eq.and.s32 chosen, {I9}, 0, chosen;\n@chosen tcgen05.mma.sp.cta_group::{I8}.kind::f16.collector::a::discard.ashift [{0}], [{1}], {2}, [{5}], {3}, t1, {I6};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 0, chosen;\nsetp.eq.and.s32 chosen, {I9}, 1, chosen;\n@chosen tcgen05.mma.sp.cta_group::{I8}.kind::f16.collector::a::lastuse.ashift [{0}], [{1}], {2}, [{5}], {3}, t1, {I6};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 1, chosen;\nsetp.eq.and.s32 chosen, {I9}, 0, chosen;\n@chosen tcgen05.mma.sp.cta_group::{I8}.kind::tf32.collector::a::discard.ashift [{0}], [{1}], {2}, [{5}], {3}, t1, {I6};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 1, chosen;\nsetp.eq.and.s32 chosen, {I9}, 1, chosen;\n@chosen tcgen05.mma.sp.cta_group::{I8}.kind::tf32.collector::a::lastuse.ashift [{0}], [{1}], {2}, [{5}], {3}, t1, {I6};\n}}\n}}", in(reg32) a0.0, in(reg32) a1.0, in(reg64) a2, in(reg32) a3, in(reg32) a4 as i32, in(reg32) a5.0, I6 = const IMM6, I7 = const IMM7, I8 = const IMM8, I9 = const IMM9, options(nostack)); }
}

/// `llvm.nvvm.tcgen05.mma.sp.tensor.scale_d.disable_output_lane.cg1`, which becomes `tcgen05.mma.sp.cta_group::1.kind::tf32.collector::a::lastuse`. Needs `nightly`.
///
/// - `IMM6`: 0 to 15
/// - `IMM8`: 0 to 1
/// - `IMM9`: 0 to 3
/// - The build must be for: `sm_100a|sm_100f|sm_103a|sm_103f`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.tcgen05.mma.sp.tensor.scale_d.disable_output_lane.cg1", "tcgen05.mma.sp.cta_group::1.kind::tf32.collector::a::lastuse"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_100f", llvm_intrinsics_has = "sm_103a", llvm_intrinsics_has = "sm_103f"))))]
#[inline]
pub unsafe fn tcgen05_mma_sp_tensor_scale_d_disable_output_lane_cg1<const IMM6: i64, const IMM8: i32, const IMM9: i32>(a0: TensorPtr, a1: TensorPtr, a2: i64, a3: i32, a4: bool, a5: TensorPtr, a7: i32x4) {
    const { check(IMM6 >= 0 && IMM6 <= 15, "nvvm::tcgen05_mma_sp_tensor_scale_d_disable_output_lane_cg1: IMM6 must be 0 to 15") };
    const { check(IMM8 >= 0 && IMM8 <= 1, "nvvm::tcgen05_mma_sp_tensor_scale_d_disable_output_lane_cg1: IMM8 must be 0 to 1") };
    const { check(IMM9 >= 0 && IMM9 <= 3, "nvvm::tcgen05_mma_sp_tensor_scale_d_disable_output_lane_cg1: IMM9 must be 0 to 3") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("{{\n.reg .b32 t0;\n.reg .pred t1;\nand.b32 t0, {4}, 1;\nsetp.ne.b32 t1, t0, 0;\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I8}, 0, chosen;\nsetp.eq.and.s32 chosen, {I9}, 0, chosen;\n@chosen tcgen05.mma.sp.cta_group::1.kind::f16.collector::a::discard [{0}], [{1}], {2}, [{5}], {3}, {{{6}, {7}, {8}, {9}}}, t1, {I6};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I8}, 0, chosen;\nsetp.eq.and.s32 chosen, {I9}, 1, chosen;\n@chosen tcgen05.mma.sp.cta_group::1.kind::f16.collector::a::lastuse [{0}], [{1}], {2}, [{5}], {3}, {{{6}, {7}, {8}, {9}}}, t1, {I6};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I8}, 0, chosen;\nsetp.eq.and.s32 chosen, {I9}, 2, chosen;\n@chosen tcgen05.mma.sp.cta_group::1.kind::f16.collector::a::fill [{0}], [{1}], {2}, [{5}], {3}, {{{6}, {7}, {8}, {9}}}, t1, {I6};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I8}, 0, chosen;\nsetp.eq.and.s32 chosen, {I9}, 3, chosen;\n@chosen tcgen05.mma.sp.cta_group::1.kind::f16.collector::a::use [{0}], [{1}], {2}, [{5}], {3}, {{{6}, {7}, {8}, {9}}}, t1, {I6};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I8}, 1, chosen;\nsetp.eq.and.s32 chosen, {I9}, 0, chosen;\n@chosen tcgen05.mma.sp.cta_group::1.kind::tf32.collector::a::discard [{0}], [{1}], {2}, [{5}], {3}, {{{6}, {7}, {8}, {9}}}, t1, {I6};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I8}, 1, chosen;\nsetp.eq.and.s32 chosen, {I9}, 1, chosen;\n@chosen tcgen05.mma.sp.cta_group::1.kind::tf32.collector::a::lastuse [{0}], [{1}], {2}, [{5}], {3}, {{{6}, {7}, {8}, {9}}}, t1, {I6};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I8}, 1, chosen;\nsetp.eq.and.s32 chosen, {I9}, 2, chosen;\n@chosen tcgen05.mma.sp.cta_group::1.kind::tf32.collector::a::fill [{0}], [{1}], {2}, [{5}], {3}, {{{6}, {7}, {8}, {9}}}, t1, {I6};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I8}, 1, chosen;\nsetp.eq.and.s32 chosen, {I9}, 3, chosen;\n@chosen tcgen05.mma.sp.cta_group::1.kind::tf32.collector::a::use [{0}], [{1}], {2}, [{5}], {3}, {{{6}, {7}, {8}, {9}}}, t1, {I6};\n}}\n}}", in(reg32) a0.0, in(reg32) a1.0, in(reg64) a2, in(reg32) a3, in(reg32) a4 as i32, in(reg32) a5.0, in(reg32) transmute::<_, [f32; 4]>(a7)[0], in(reg32) transmute::<_, [f32; 4]>(a7)[1], in(reg32) transmute::<_, [f32; 4]>(a7)[2], in(reg32) transmute::<_, [f32; 4]>(a7)[3], I6 = const IMM6, I8 = const IMM8, I9 = const IMM9, options(nostack)); }
}

/// `llvm.nvvm.tcgen05.mma.sp.tensor.scale_d.disable_output_lane.cg1.ashift`, which becomes `tcgen05.mma.sp.cta_group::1.kind::tf32.ashift.collector::a::lastuse`. Needs `nightly`.
///
/// - `IMM6`: 0 to 15
/// - `IMM8`: 0 to 1
/// - `IMM9`: 0 to 1
/// - The build must be for: `sm_100a|sm_100f|sm_103a|sm_103f`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.tcgen05.mma.sp.tensor.scale_d.disable_output_lane.cg1.ashift", "tcgen05.mma.sp.cta_group::1.kind::tf32.ashift.collector::a::lastuse"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_100f", llvm_intrinsics_has = "sm_103a", llvm_intrinsics_has = "sm_103f"))))]
#[inline]
pub unsafe fn tcgen05_mma_sp_tensor_scale_d_disable_output_lane_cg1_ashift<const IMM6: i64, const IMM8: i32, const IMM9: i32>(a0: TensorPtr, a1: TensorPtr, a2: i64, a3: i32, a4: bool, a5: TensorPtr, a7: i32x4) {
    const { check(IMM6 >= 0 && IMM6 <= 15, "nvvm::tcgen05_mma_sp_tensor_scale_d_disable_output_lane_cg1_ashift: IMM6 must be 0 to 15") };
    const { check(IMM8 >= 0 && IMM8 <= 1, "nvvm::tcgen05_mma_sp_tensor_scale_d_disable_output_lane_cg1_ashift: IMM8 must be 0 to 1") };
    const { check(IMM9 >= 0 && IMM9 <= 1, "nvvm::tcgen05_mma_sp_tensor_scale_d_disable_output_lane_cg1_ashift: IMM9 must be 0 to 1") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("{{\n.reg .b32 t0;\n.reg .pred t1;\nand.b32 t0, {4}, 1;\nsetp.ne.b32 t1, t0, 0;\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I8}, 0, chosen;\nsetp.eq.and.s32 chosen, {I9}, 0, chosen;\n@chosen tcgen05.mma.sp.cta_group::1.kind::f16.ashift.collector::a::discard [{0}], [{1}], {2}, [{5}], {3}, {{{6}, {7}, {8}, {9}}}, t1, {I6};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I8}, 0, chosen;\nsetp.eq.and.s32 chosen, {I9}, 1, chosen;\n@chosen tcgen05.mma.sp.cta_group::1.kind::f16.ashift.collector::a::lastuse [{0}], [{1}], {2}, [{5}], {3}, {{{6}, {7}, {8}, {9}}}, t1, {I6};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I8}, 1, chosen;\nsetp.eq.and.s32 chosen, {I9}, 0, chosen;\n@chosen tcgen05.mma.sp.cta_group::1.kind::tf32.ashift.collector::a::discard [{0}], [{1}], {2}, [{5}], {3}, {{{6}, {7}, {8}, {9}}}, t1, {I6};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I8}, 1, chosen;\nsetp.eq.and.s32 chosen, {I9}, 1, chosen;\n@chosen tcgen05.mma.sp.cta_group::1.kind::tf32.ashift.collector::a::lastuse [{0}], [{1}], {2}, [{5}], {3}, {{{6}, {7}, {8}, {9}}}, t1, {I6};\n}}\n}}", in(reg32) a0.0, in(reg32) a1.0, in(reg64) a2, in(reg32) a3, in(reg32) a4 as i32, in(reg32) a5.0, in(reg32) transmute::<_, [f32; 4]>(a7)[0], in(reg32) transmute::<_, [f32; 4]>(a7)[1], in(reg32) transmute::<_, [f32; 4]>(a7)[2], in(reg32) transmute::<_, [f32; 4]>(a7)[3], I6 = const IMM6, I8 = const IMM8, I9 = const IMM9, options(nostack)); }
}

/// `llvm.nvvm.tcgen05.mma.sp.tensor.scale_d.disable_output_lane.cg2`, which becomes `tcgen05.mma.sp.cta_group::2.kind::tf32.collector::a::lastuse`. Needs `nightly`.
///
/// - `IMM6`: 0 to 15
/// - `IMM8`: 0 to 1
/// - `IMM9`: 0 to 3
/// - The build must be for: `sm_100a|sm_100f|sm_103a|sm_103f`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.tcgen05.mma.sp.tensor.scale_d.disable_output_lane.cg2", "tcgen05.mma.sp.cta_group::2.kind::tf32.collector::a::lastuse"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_100f", llvm_intrinsics_has = "sm_103a", llvm_intrinsics_has = "sm_103f"))))]
#[inline]
pub unsafe fn tcgen05_mma_sp_tensor_scale_d_disable_output_lane_cg2<const IMM6: i64, const IMM8: i32, const IMM9: i32>(a0: TensorPtr, a1: TensorPtr, a2: i64, a3: i32, a4: bool, a5: TensorPtr, a7: i32x8) {
    const { check(IMM6 >= 0 && IMM6 <= 15, "nvvm::tcgen05_mma_sp_tensor_scale_d_disable_output_lane_cg2: IMM6 must be 0 to 15") };
    const { check(IMM8 >= 0 && IMM8 <= 1, "nvvm::tcgen05_mma_sp_tensor_scale_d_disable_output_lane_cg2: IMM8 must be 0 to 1") };
    const { check(IMM9 >= 0 && IMM9 <= 3, "nvvm::tcgen05_mma_sp_tensor_scale_d_disable_output_lane_cg2: IMM9 must be 0 to 3") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("{{\n.reg .b32 t0;\n.reg .pred t1;\nand.b32 t0, {4}, 1;\nsetp.ne.b32 t1, t0, 0;\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I8}, 0, chosen;\nsetp.eq.and.s32 chosen, {I9}, 0, chosen;\n@chosen tcgen05.mma.sp.cta_group::2.kind::f16.collector::a::discard [{0}], [{1}], {2}, [{5}], {3}, {{{6}, {7}, {8}, {9}, {10}, {11}, {12}, {13}}}, t1, {I6};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I8}, 0, chosen;\nsetp.eq.and.s32 chosen, {I9}, 1, chosen;\n@chosen tcgen05.mma.sp.cta_group::2.kind::f16.collector::a::lastuse [{0}], [{1}], {2}, [{5}], {3}, {{{6}, {7}, {8}, {9}, {10}, {11}, {12}, {13}}}, t1, {I6};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I8}, 0, chosen;\nsetp.eq.and.s32 chosen, {I9}, 2, chosen;\n@chosen tcgen05.mma.sp.cta_group::2.kind::f16.collector::a::fill [{0}], [{1}], {2}, [{5}], {3}, {{{6}, {7}, {8}, {9}, {10}, {11}, {12}, {13}}}, t1, {I6};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I8}, 0, chosen;\nsetp.eq.and.s32 chosen, {I9}, 3, chosen;\n@chosen tcgen05.mma.sp.cta_group::2.kind::f16.collector::a::use [{0}], [{1}], {2}, [{5}], {3}, {{{6}, {7}, {8}, {9}, {10}, {11}, {12}, {13}}}, t1, {I6};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I8}, 1, chosen;\nsetp.eq.and.s32 chosen, {I9}, 0, chosen;\n@chosen tcgen05.mma.sp.cta_group::2.kind::tf32.collector::a::discard [{0}], [{1}], {2}, [{5}], {3}, {{{6}, {7}, {8}, {9}, {10}, {11}, {12}, {13}}}, t1, {I6};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I8}, 1, chosen;\nsetp.eq.and.s32 chosen, {I9}, 1, chosen;\n@chosen tcgen05.mma.sp.cta_group::2.kind::tf32.collector::a::lastuse [{0}], [{1}], {2}, [{5}], {3}, {{{6}, {7}, {8}, {9}, {10}, {11}, {12}, {13}}}, t1, {I6};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I8}, 1, chosen;\nsetp.eq.and.s32 chosen, {I9}, 2, chosen;\n@chosen tcgen05.mma.sp.cta_group::2.kind::tf32.collector::a::fill [{0}], [{1}], {2}, [{5}], {3}, {{{6}, {7}, {8}, {9}, {10}, {11}, {12}, {13}}}, t1, {I6};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I8}, 1, chosen;\nsetp.eq.and.s32 chosen, {I9}, 3, chosen;\n@chosen tcgen05.mma.sp.cta_group::2.kind::tf32.collector::a::use [{0}], [{1}], {2}, [{5}], {3}, {{{6}, {7}, {8}, {9}, {10}, {11}, {12}, {13}}}, t1, {I6};\n}}\n}}", in(reg32) a0.0, in(reg32) a1.0, in(reg64) a2, in(reg32) a3, in(reg32) a4 as i32, in(reg32) a5.0, in(reg32) transmute::<_, [f32; 8]>(a7)[0], in(reg32) transmute::<_, [f32; 8]>(a7)[1], in(reg32) transmute::<_, [f32; 8]>(a7)[2], in(reg32) transmute::<_, [f32; 8]>(a7)[3], in(reg32) transmute::<_, [f32; 8]>(a7)[4], in(reg32) transmute::<_, [f32; 8]>(a7)[5], in(reg32) transmute::<_, [f32; 8]>(a7)[6], in(reg32) transmute::<_, [f32; 8]>(a7)[7], I6 = const IMM6, I8 = const IMM8, I9 = const IMM9, options(nostack)); }
}

/// `llvm.nvvm.tcgen05.mma.sp.tensor.scale_d.disable_output_lane.cg2.ashift`, which becomes `tcgen05.mma.sp.cta_group::2.kind::tf32.ashift.collector::a::lastuse`. Needs `nightly`.
///
/// - `IMM6`: 0 to 15
/// - `IMM8`: 0 to 1
/// - `IMM9`: 0 to 1
/// - The build must be for: `sm_100a|sm_100f|sm_103a|sm_103f`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.tcgen05.mma.sp.tensor.scale_d.disable_output_lane.cg2.ashift", "tcgen05.mma.sp.cta_group::2.kind::tf32.ashift.collector::a::lastuse"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_100f", llvm_intrinsics_has = "sm_103a", llvm_intrinsics_has = "sm_103f"))))]
#[inline]
pub unsafe fn tcgen05_mma_sp_tensor_scale_d_disable_output_lane_cg2_ashift<const IMM6: i64, const IMM8: i32, const IMM9: i32>(a0: TensorPtr, a1: TensorPtr, a2: i64, a3: i32, a4: bool, a5: TensorPtr, a7: i32x8) {
    const { check(IMM6 >= 0 && IMM6 <= 15, "nvvm::tcgen05_mma_sp_tensor_scale_d_disable_output_lane_cg2_ashift: IMM6 must be 0 to 15") };
    const { check(IMM8 >= 0 && IMM8 <= 1, "nvvm::tcgen05_mma_sp_tensor_scale_d_disable_output_lane_cg2_ashift: IMM8 must be 0 to 1") };
    const { check(IMM9 >= 0 && IMM9 <= 1, "nvvm::tcgen05_mma_sp_tensor_scale_d_disable_output_lane_cg2_ashift: IMM9 must be 0 to 1") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("{{\n.reg .b32 t0;\n.reg .pred t1;\nand.b32 t0, {4}, 1;\nsetp.ne.b32 t1, t0, 0;\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I8}, 0, chosen;\nsetp.eq.and.s32 chosen, {I9}, 0, chosen;\n@chosen tcgen05.mma.sp.cta_group::2.kind::f16.ashift.collector::a::discard [{0}], [{1}], {2}, [{5}], {3}, {{{6}, {7}, {8}, {9}, {10}, {11}, {12}, {13}}}, t1, {I6};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I8}, 0, chosen;\nsetp.eq.and.s32 chosen, {I9}, 1, chosen;\n@chosen tcgen05.mma.sp.cta_group::2.kind::f16.ashift.collector::a::lastuse [{0}], [{1}], {2}, [{5}], {3}, {{{6}, {7}, {8}, {9}, {10}, {11}, {12}, {13}}}, t1, {I6};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I8}, 1, chosen;\nsetp.eq.and.s32 chosen, {I9}, 0, chosen;\n@chosen tcgen05.mma.sp.cta_group::2.kind::tf32.ashift.collector::a::discard [{0}], [{1}], {2}, [{5}], {3}, {{{6}, {7}, {8}, {9}, {10}, {11}, {12}, {13}}}, t1, {I6};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I8}, 1, chosen;\nsetp.eq.and.s32 chosen, {I9}, 1, chosen;\n@chosen tcgen05.mma.sp.cta_group::2.kind::tf32.ashift.collector::a::lastuse [{0}], [{1}], {2}, [{5}], {3}, {{{6}, {7}, {8}, {9}, {10}, {11}, {12}, {13}}}, t1, {I6};\n}}\n}}", in(reg32) a0.0, in(reg32) a1.0, in(reg64) a2, in(reg32) a3, in(reg32) a4 as i32, in(reg32) a5.0, in(reg32) transmute::<_, [f32; 8]>(a7)[0], in(reg32) transmute::<_, [f32; 8]>(a7)[1], in(reg32) transmute::<_, [f32; 8]>(a7)[2], in(reg32) transmute::<_, [f32; 8]>(a7)[3], in(reg32) transmute::<_, [f32; 8]>(a7)[4], in(reg32) transmute::<_, [f32; 8]>(a7)[5], in(reg32) transmute::<_, [f32; 8]>(a7)[6], in(reg32) transmute::<_, [f32; 8]>(a7)[7], I6 = const IMM6, I8 = const IMM8, I9 = const IMM9, options(nostack)); }
}

/// `llvm.nvvm.tcgen05.mma.tensor`, which becomes `tcgen05.mma.cta_group::1.kind::tf32.collector::a::lastuse`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - `IMM6`: 1 to 2
/// - `IMM7`: 0 to 3
/// - The build must be for: `sm_100a|sm_110a`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.tcgen05.mma.tensor", "tcgen05.mma.cta_group::1.kind::tf32.collector::a::lastuse"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_110a"))))]
#[inline]
pub unsafe fn tcgen05_mma_tensor<const IMM5: i32, const IMM6: i32, const IMM7: i32>(a0: TensorPtr, a1: TensorPtr, a2: i64, a3: i32, a4: bool) {
    const { check(IMM5 >= 0 && IMM5 <= 3, "nvvm::tcgen05_mma_tensor: IMM5 must be 0 to 3") };
    const { check(IMM6 >= 1 && IMM6 <= 2, "nvvm::tcgen05_mma_tensor: IMM6 must be 1 to 2") };
    const { check(IMM7 >= 0 && IMM7 <= 3, "nvvm::tcgen05_mma_tensor: IMM7 must be 0 to 3") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("{{\n.reg .b32 t0;\n.reg .pred t1;\nand.b32 t0, {4}, 1;\nsetp.ne.b32 t1, t0, 0;\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I5}, 0, chosen;\nsetp.eq.and.s32 chosen, {I7}, 0, chosen;\n@chosen tcgen05.mma.cta_group::{I6}.kind::f16.collector::a::discard [{0}], [{1}], {2}, {3}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I5}, 0, chosen;\nsetp.eq.and.s32 chosen, {I7}, 1, chosen;\n@chosen tcgen05.mma.cta_group::{I6}.kind::f16.collector::a::lastuse [{0}], [{1}], {2}, {3}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I5}, 0, chosen;\nsetp.eq.and.s32 chosen, {I7}, 2, chosen;\n@chosen tcgen05.mma.cta_group::{I6}.kind::f16.collector::a::fill [{0}], [{1}], {2}, {3}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I5}, 0, chosen;\nsetp.eq.and.s32 chosen, {I7}, 3, chosen;\n@chosen tcgen05.mma.cta_group::{I6}.kind::f16.collector::a::use [{0}], [{1}], {2}, {3}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I5}, 1, chosen;\nsetp.eq.and.s32 chosen, {I7}, 0, chosen;\n@chosen tcgen05.mma.cta_group::{I6}.kind::tf32.collector::a::discard [{0}], [{1}], {2}, {3}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I5}, 1, chosen;\nsetp.eq.and.s32 chosen, {I7}, 1, chosen;\n@chosen tcgen05.mma.cta_group::{I6}.kind::tf32.collector::a::lastuse [{0}], [{1}], {2}, {3}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I5}, 1, chosen;\nsetp.eq.and.s32 chosen, {I7}, 2, chosen;\n@chosen tcgen05.mma.cta_group::{I6}.kind::tf32.collector::a::fill [{0}], [{1}], {2}, {3}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I5}, 1, chosen;\nsetp.eq.and.s32 chosen, {I7}, 3, chosen;\n@chosen tcgen05.mma.cta_group::{I6}.kind::tf32.collector::a::use [{0}], [{1}], {2}, {3}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I5}, 2, chosen;\nsetp.eq.and.s32 chosen, {I7}, 0, chosen;\n@chosen tcgen05.mma.cta_group::{I6}.kind::f8f6f4.collector::a::discard [{0}], [{1}], {2}, {3}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I5}, 2, chosen;\nsetp.eq.and.s32 chosen, {I7}, 1, chosen;\n@chosen tcgen05.mma.cta_group::{I6}.kind::f8f6f4.collector::a::lastuse [{0}], [{1}], {2}, {3}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I5}, 2, chosen;\nsetp.eq.and.s32 chosen, {I7}, 2, chosen;\n@chosen tcgen05.mma.cta_group::{I6}.kind::f8f6f4.collector::a::fill [{0}], [{1}], {2}, {3}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I5}, 2, chosen;\nsetp.eq.and.s32 chosen, {I7}, 3, chosen;\n@chosen tcgen05.mma.cta_group::{I6}.kind::f8f6f4.collector::a::use [{0}], [{1}], {2}, {3}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I5}, 3, chosen;\nsetp.eq.and.s32 chosen, {I7}, 0, chosen;\n@chosen tcgen05.mma.cta_group::{I6}.kind::i8.collector::a::discard [{0}], [{1}], {2}, {3}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I5}, 3, chosen;\nsetp.eq.and.s32 chosen, {I7}, 1, chosen;\n@chosen tcgen05.mma.cta_group::{I6}.kind::i8.collector::a::lastuse [{0}], [{1}], {2}, {3}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I5}, 3, chosen;\nsetp.eq.and.s32 chosen, {I7}, 2, chosen;\n@chosen tcgen05.mma.cta_group::{I6}.kind::i8.collector::a::fill [{0}], [{1}], {2}, {3}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I5}, 3, chosen;\nsetp.eq.and.s32 chosen, {I7}, 3, chosen;\n@chosen tcgen05.mma.cta_group::{I6}.kind::i8.collector::a::use [{0}], [{1}], {2}, {3}, t1;\n}}\n}}", in(reg32) a0.0, in(reg32) a1.0, in(reg64) a2, in(reg32) a3, in(reg32) a4 as i32, I5 = const IMM5, I6 = const IMM6, I7 = const IMM7, options(nostack)); }
}

/// `llvm.nvvm.tcgen05.mma.tensor.ashift`, which becomes `tcgen05.mma.cta_group::1.kind::tf32.collector::a::lastuse.ashift`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - `IMM6`: 1 to 2
/// - `IMM7`: 0 to 1
/// - The build must be for: `sm_100a|sm_110a`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.tcgen05.mma.tensor.ashift", "tcgen05.mma.cta_group::1.kind::tf32.collector::a::lastuse.ashift"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_110a"))))]
#[inline]
pub unsafe fn tcgen05_mma_tensor_ashift<const IMM5: i32, const IMM6: i32, const IMM7: i32>(a0: TensorPtr, a1: TensorPtr, a2: i64, a3: i32, a4: bool) {
    const { check(IMM5 >= 0 && IMM5 <= 3, "nvvm::tcgen05_mma_tensor_ashift: IMM5 must be 0 to 3") };
    const { check(IMM6 >= 1 && IMM6 <= 2, "nvvm::tcgen05_mma_tensor_ashift: IMM6 must be 1 to 2") };
    const { check(IMM7 >= 0 && IMM7 <= 1, "nvvm::tcgen05_mma_tensor_ashift: IMM7 must be 0 to 1") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("{{\n.reg .b32 t0;\n.reg .pred t1;\nand.b32 t0, {4}, 1;\nsetp.ne.b32 t1, t0, 0;\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I5}, 0, chosen;\nsetp.eq.and.s32 chosen, {I7}, 0, chosen;\n@chosen tcgen05.mma.cta_group::{I6}.kind::f16.collector::a::discard.ashift [{0}], [{1}], {2}, {3}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I5}, 0, chosen;\nsetp.eq.and.s32 chosen, {I7}, 1, chosen;\n@chosen tcgen05.mma.cta_group::{I6}.kind::f16.collector::a::lastuse.ashift [{0}], [{1}], {2}, {3}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I5}, 1, chosen;\nsetp.eq.and.s32 chosen, {I7}, 0, chosen;\n@chosen tcgen05.mma.cta_group::{I6}.kind::tf32.collector::a::discard.ashift [{0}], [{1}], {2}, {3}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I5}, 1, chosen;\nsetp.eq.and.s32 chosen, {I7}, 1, chosen;\n@chosen tcgen05.mma.cta_group::{I6}.kind::tf32.collector::a::lastuse.ashift [{0}], [{1}], {2}, {3}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I5}, 2, chosen;\nsetp.eq.and.s32 chosen, {I7}, 0, chosen;\n@chosen tcgen05.mma.cta_group::{I6}.kind::f8f6f4.collector::a::discard.ashift [{0}], [{1}], {2}, {3}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I5}, 2, chosen;\nsetp.eq.and.s32 chosen, {I7}, 1, chosen;\n@chosen tcgen05.mma.cta_group::{I6}.kind::f8f6f4.collector::a::lastuse.ashift [{0}], [{1}], {2}, {3}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I5}, 3, chosen;\nsetp.eq.and.s32 chosen, {I7}, 0, chosen;\n@chosen tcgen05.mma.cta_group::{I6}.kind::i8.collector::a::discard.ashift [{0}], [{1}], {2}, {3}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I5}, 3, chosen;\nsetp.eq.and.s32 chosen, {I7}, 1, chosen;\n@chosen tcgen05.mma.cta_group::{I6}.kind::i8.collector::a::lastuse.ashift [{0}], [{1}], {2}, {3}, t1;\n}}\n}}", in(reg32) a0.0, in(reg32) a1.0, in(reg64) a2, in(reg32) a3, in(reg32) a4 as i32, I5 = const IMM5, I6 = const IMM6, I7 = const IMM7, options(nostack)); }
}

/// `llvm.nvvm.tcgen05.mma.tensor.disable_output_lane.cg1`, which becomes `tcgen05.mma.cta_group::1.kind::tf32.collector::a::lastuse`. Needs `nightly`.
///
/// - `IMM6`: 0 to 3
/// - `IMM7`: 0 to 3
/// - The build must be for: `sm_100a|sm_110a`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.tcgen05.mma.tensor.disable_output_lane.cg1", "tcgen05.mma.cta_group::1.kind::tf32.collector::a::lastuse"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_110a"))))]
#[inline]
pub unsafe fn tcgen05_mma_tensor_disable_output_lane_cg1<const IMM6: i32, const IMM7: i32>(a0: TensorPtr, a1: TensorPtr, a2: i64, a3: i32, a4: bool, a5: i32x4) {
    const { check(IMM6 >= 0 && IMM6 <= 3, "nvvm::tcgen05_mma_tensor_disable_output_lane_cg1: IMM6 must be 0 to 3") };
    const { check(IMM7 >= 0 && IMM7 <= 3, "nvvm::tcgen05_mma_tensor_disable_output_lane_cg1: IMM7 must be 0 to 3") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("{{\n.reg .b32 t0;\n.reg .pred t1;\nand.b32 t0, {4}, 1;\nsetp.ne.b32 t1, t0, 0;\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 0, chosen;\nsetp.eq.and.s32 chosen, {I7}, 0, chosen;\n@chosen tcgen05.mma.cta_group::1.kind::f16.collector::a::discard [{0}], [{1}], {2}, {3}, {{{5}, {6}, {7}, {8}}}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 0, chosen;\nsetp.eq.and.s32 chosen, {I7}, 1, chosen;\n@chosen tcgen05.mma.cta_group::1.kind::f16.collector::a::lastuse [{0}], [{1}], {2}, {3}, {{{5}, {6}, {7}, {8}}}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 0, chosen;\nsetp.eq.and.s32 chosen, {I7}, 2, chosen;\n@chosen tcgen05.mma.cta_group::1.kind::f16.collector::a::fill [{0}], [{1}], {2}, {3}, {{{5}, {6}, {7}, {8}}}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 0, chosen;\nsetp.eq.and.s32 chosen, {I7}, 3, chosen;\n@chosen tcgen05.mma.cta_group::1.kind::f16.collector::a::use [{0}], [{1}], {2}, {3}, {{{5}, {6}, {7}, {8}}}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 1, chosen;\nsetp.eq.and.s32 chosen, {I7}, 0, chosen;\n@chosen tcgen05.mma.cta_group::1.kind::tf32.collector::a::discard [{0}], [{1}], {2}, {3}, {{{5}, {6}, {7}, {8}}}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 1, chosen;\nsetp.eq.and.s32 chosen, {I7}, 1, chosen;\n@chosen tcgen05.mma.cta_group::1.kind::tf32.collector::a::lastuse [{0}], [{1}], {2}, {3}, {{{5}, {6}, {7}, {8}}}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 1, chosen;\nsetp.eq.and.s32 chosen, {I7}, 2, chosen;\n@chosen tcgen05.mma.cta_group::1.kind::tf32.collector::a::fill [{0}], [{1}], {2}, {3}, {{{5}, {6}, {7}, {8}}}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 1, chosen;\nsetp.eq.and.s32 chosen, {I7}, 3, chosen;\n@chosen tcgen05.mma.cta_group::1.kind::tf32.collector::a::use [{0}], [{1}], {2}, {3}, {{{5}, {6}, {7}, {8}}}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 2, chosen;\nsetp.eq.and.s32 chosen, {I7}, 0, chosen;\n@chosen tcgen05.mma.cta_group::1.kind::f8f6f4.collector::a::discard [{0}], [{1}], {2}, {3}, {{{5}, {6}, {7}, {8}}}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 2, chosen;\nsetp.eq.and.s32 chosen, {I7}, 1, chosen;\n@chosen tcgen05.mma.cta_group::1.kind::f8f6f4.collector::a::lastuse [{0}], [{1}], {2}, {3}, {{{5}, {6}, {7}, {8}}}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 2, chosen;\nsetp.eq.and.s32 chosen, {I7}, 2, chosen;\n@chosen tcgen05.mma.cta_group::1.kind::f8f6f4.collector::a::fill [{0}], [{1}], {2}, {3}, {{{5}, {6}, {7}, {8}}}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 2, chosen;\nsetp.eq.and.s32 chosen, {I7}, 3, chosen;\n@chosen tcgen05.mma.cta_group::1.kind::f8f6f4.collector::a::use [{0}], [{1}], {2}, {3}, {{{5}, {6}, {7}, {8}}}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 3, chosen;\nsetp.eq.and.s32 chosen, {I7}, 0, chosen;\n@chosen tcgen05.mma.cta_group::1.kind::i8.collector::a::discard [{0}], [{1}], {2}, {3}, {{{5}, {6}, {7}, {8}}}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 3, chosen;\nsetp.eq.and.s32 chosen, {I7}, 1, chosen;\n@chosen tcgen05.mma.cta_group::1.kind::i8.collector::a::lastuse [{0}], [{1}], {2}, {3}, {{{5}, {6}, {7}, {8}}}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 3, chosen;\nsetp.eq.and.s32 chosen, {I7}, 2, chosen;\n@chosen tcgen05.mma.cta_group::1.kind::i8.collector::a::fill [{0}], [{1}], {2}, {3}, {{{5}, {6}, {7}, {8}}}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 3, chosen;\nsetp.eq.and.s32 chosen, {I7}, 3, chosen;\n@chosen tcgen05.mma.cta_group::1.kind::i8.collector::a::use [{0}], [{1}], {2}, {3}, {{{5}, {6}, {7}, {8}}}, t1;\n}}\n}}", in(reg32) a0.0, in(reg32) a1.0, in(reg64) a2, in(reg32) a3, in(reg32) a4 as i32, in(reg32) transmute::<_, [f32; 4]>(a5)[0], in(reg32) transmute::<_, [f32; 4]>(a5)[1], in(reg32) transmute::<_, [f32; 4]>(a5)[2], in(reg32) transmute::<_, [f32; 4]>(a5)[3], I6 = const IMM6, I7 = const IMM7, options(nostack)); }
}

/// `llvm.nvvm.tcgen05.mma.tensor.disable_output_lane.cg1.ashift`, which becomes `tcgen05.mma.cta_group::1.kind::tf32.ashift.collector::a::lastuse`. Needs `nightly`.
///
/// - `IMM6`: 0 to 3
/// - `IMM7`: 0 to 1
/// - The build must be for: `sm_100a|sm_110a`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.tcgen05.mma.tensor.disable_output_lane.cg1.ashift", "tcgen05.mma.cta_group::1.kind::tf32.ashift.collector::a::lastuse"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_110a"))))]
#[inline]
pub unsafe fn tcgen05_mma_tensor_disable_output_lane_cg1_ashift<const IMM6: i32, const IMM7: i32>(a0: TensorPtr, a1: TensorPtr, a2: i64, a3: i32, a4: bool, a5: i32x4) {
    const { check(IMM6 >= 0 && IMM6 <= 3, "nvvm::tcgen05_mma_tensor_disable_output_lane_cg1_ashift: IMM6 must be 0 to 3") };
    const { check(IMM7 >= 0 && IMM7 <= 1, "nvvm::tcgen05_mma_tensor_disable_output_lane_cg1_ashift: IMM7 must be 0 to 1") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("{{\n.reg .b32 t0;\n.reg .pred t1;\nand.b32 t0, {4}, 1;\nsetp.ne.b32 t1, t0, 0;\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 0, chosen;\nsetp.eq.and.s32 chosen, {I7}, 0, chosen;\n@chosen tcgen05.mma.cta_group::1.kind::f16.ashift.collector::a::discard [{0}], [{1}], {2}, {3}, {{{5}, {6}, {7}, {8}}}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 0, chosen;\nsetp.eq.and.s32 chosen, {I7}, 1, chosen;\n@chosen tcgen05.mma.cta_group::1.kind::f16.ashift.collector::a::lastuse [{0}], [{1}], {2}, {3}, {{{5}, {6}, {7}, {8}}}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 1, chosen;\nsetp.eq.and.s32 chosen, {I7}, 0, chosen;\n@chosen tcgen05.mma.cta_group::1.kind::tf32.ashift.collector::a::discard [{0}], [{1}], {2}, {3}, {{{5}, {6}, {7}, {8}}}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 1, chosen;\nsetp.eq.and.s32 chosen, {I7}, 1, chosen;\n@chosen tcgen05.mma.cta_group::1.kind::tf32.ashift.collector::a::lastuse [{0}], [{1}], {2}, {3}, {{{5}, {6}, {7}, {8}}}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 2, chosen;\nsetp.eq.and.s32 chosen, {I7}, 0, chosen;\n@chosen tcgen05.mma.cta_group::1.kind::f8f6f4.ashift.collector::a::discard [{0}], [{1}], {2}, {3}, {{{5}, {6}, {7}, {8}}}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 2, chosen;\nsetp.eq.and.s32 chosen, {I7}, 1, chosen;\n@chosen tcgen05.mma.cta_group::1.kind::f8f6f4.ashift.collector::a::lastuse [{0}], [{1}], {2}, {3}, {{{5}, {6}, {7}, {8}}}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 3, chosen;\nsetp.eq.and.s32 chosen, {I7}, 0, chosen;\n@chosen tcgen05.mma.cta_group::1.kind::i8.ashift.collector::a::discard [{0}], [{1}], {2}, {3}, {{{5}, {6}, {7}, {8}}}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 3, chosen;\nsetp.eq.and.s32 chosen, {I7}, 1, chosen;\n@chosen tcgen05.mma.cta_group::1.kind::i8.ashift.collector::a::lastuse [{0}], [{1}], {2}, {3}, {{{5}, {6}, {7}, {8}}}, t1;\n}}\n}}", in(reg32) a0.0, in(reg32) a1.0, in(reg64) a2, in(reg32) a3, in(reg32) a4 as i32, in(reg32) transmute::<_, [f32; 4]>(a5)[0], in(reg32) transmute::<_, [f32; 4]>(a5)[1], in(reg32) transmute::<_, [f32; 4]>(a5)[2], in(reg32) transmute::<_, [f32; 4]>(a5)[3], I6 = const IMM6, I7 = const IMM7, options(nostack)); }
}

/// `llvm.nvvm.tcgen05.mma.tensor.disable_output_lane.cg2`, which becomes `tcgen05.mma.cta_group::2.kind::tf32.collector::a::lastuse`. Needs `nightly`.
///
/// - `IMM6`: 0 to 3
/// - `IMM7`: 0 to 3
/// - The build must be for: `sm_100a|sm_110a`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.tcgen05.mma.tensor.disable_output_lane.cg2", "tcgen05.mma.cta_group::2.kind::tf32.collector::a::lastuse"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_110a"))))]
#[inline]
pub unsafe fn tcgen05_mma_tensor_disable_output_lane_cg2<const IMM6: i32, const IMM7: i32>(a0: TensorPtr, a1: TensorPtr, a2: i64, a3: i32, a4: bool, a5: i32x8) {
    const { check(IMM6 >= 0 && IMM6 <= 3, "nvvm::tcgen05_mma_tensor_disable_output_lane_cg2: IMM6 must be 0 to 3") };
    const { check(IMM7 >= 0 && IMM7 <= 3, "nvvm::tcgen05_mma_tensor_disable_output_lane_cg2: IMM7 must be 0 to 3") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("{{\n.reg .b32 t0;\n.reg .pred t1;\nand.b32 t0, {4}, 1;\nsetp.ne.b32 t1, t0, 0;\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 0, chosen;\nsetp.eq.and.s32 chosen, {I7}, 0, chosen;\n@chosen tcgen05.mma.cta_group::2.kind::f16.collector::a::discard [{0}], [{1}], {2}, {3}, {{{5}, {6}, {7}, {8}, {9}, {10}, {11}, {12}}}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 0, chosen;\nsetp.eq.and.s32 chosen, {I7}, 1, chosen;\n@chosen tcgen05.mma.cta_group::2.kind::f16.collector::a::lastuse [{0}], [{1}], {2}, {3}, {{{5}, {6}, {7}, {8}, {9}, {10}, {11}, {12}}}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 0, chosen;\nsetp.eq.and.s32 chosen, {I7}, 2, chosen;\n@chosen tcgen05.mma.cta_group::2.kind::f16.collector::a::fill [{0}], [{1}], {2}, {3}, {{{5}, {6}, {7}, {8}, {9}, {10}, {11}, {12}}}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 0, chosen;\nsetp.eq.and.s32 chosen, {I7}, 3, chosen;\n@chosen tcgen05.mma.cta_group::2.kind::f16.collector::a::use [{0}], [{1}], {2}, {3}, {{{5}, {6}, {7}, {8}, {9}, {10}, {11}, {12}}}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 1, chosen;\nsetp.eq.and.s32 chosen, {I7}, 0, chosen;\n@chosen tcgen05.mma.cta_group::2.kind::tf32.collector::a::discard [{0}], [{1}], {2}, {3}, {{{5}, {6}, {7}, {8}, {9}, {10}, {11}, {12}}}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 1, chosen;\nsetp.eq.and.s32 chosen, {I7}, 1, chosen;\n@chosen tcgen05.mma.cta_group::2.kind::tf32.collector::a::lastuse [{0}], [{1}], {2}, {3}, {{{5}, {6}, {7}, {8}, {9}, {10}, {11}, {12}}}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 1, chosen;\nsetp.eq.and.s32 chosen, {I7}, 2, chosen;\n@chosen tcgen05.mma.cta_group::2.kind::tf32.collector::a::fill [{0}], [{1}], {2}, {3}, {{{5}, {6}, {7}, {8}, {9}, {10}, {11}, {12}}}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 1, chosen;\nsetp.eq.and.s32 chosen, {I7}, 3, chosen;\n@chosen tcgen05.mma.cta_group::2.kind::tf32.collector::a::use [{0}], [{1}], {2}, {3}, {{{5}, {6}, {7}, {8}, {9}, {10}, {11}, {12}}}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 2, chosen;\nsetp.eq.and.s32 chosen, {I7}, 0, chosen;\n@chosen tcgen05.mma.cta_group::2.kind::f8f6f4.collector::a::discard [{0}], [{1}], {2}, {3}, {{{5}, {6}, {7}, {8}, {9}, {10}, {11}, {12}}}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 2, chosen;\nsetp.eq.and.s32 chosen, {I7}, 1, chosen;\n@chosen tcgen05.mma.cta_group::2.kind::f8f6f4.collector::a::lastuse [{0}], [{1}], {2}, {3}, {{{5}, {6}, {7}, {8}, {9}, {10}, {11}, {12}}}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 2, chosen;\nsetp.eq.and.s32 chosen, {I7}, 2, chosen;\n@chosen tcgen05.mma.cta_group::2.kind::f8f6f4.collector::a::fill [{0}], [{1}], {2}, {3}, {{{5}, {6}, {7}, {8}, {9}, {10}, {11}, {12}}}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 2, chosen;\nsetp.eq.and.s32 chosen, {I7}, 3, chosen;\n@chosen tcgen05.mma.cta_group::2.kind::f8f6f4.collector::a::use [{0}], [{1}], {2}, {3}, {{{5}, {6}, {7}, {8}, {9}, {10}, {11}, {12}}}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 3, chosen;\nsetp.eq.and.s32 chosen, {I7}, 0, chosen;\n@chosen tcgen05.mma.cta_group::2.kind::i8.collector::a::discard [{0}], [{1}], {2}, {3}, {{{5}, {6}, {7}, {8}, {9}, {10}, {11}, {12}}}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 3, chosen;\nsetp.eq.and.s32 chosen, {I7}, 1, chosen;\n@chosen tcgen05.mma.cta_group::2.kind::i8.collector::a::lastuse [{0}], [{1}], {2}, {3}, {{{5}, {6}, {7}, {8}, {9}, {10}, {11}, {12}}}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 3, chosen;\nsetp.eq.and.s32 chosen, {I7}, 2, chosen;\n@chosen tcgen05.mma.cta_group::2.kind::i8.collector::a::fill [{0}], [{1}], {2}, {3}, {{{5}, {6}, {7}, {8}, {9}, {10}, {11}, {12}}}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 3, chosen;\nsetp.eq.and.s32 chosen, {I7}, 3, chosen;\n@chosen tcgen05.mma.cta_group::2.kind::i8.collector::a::use [{0}], [{1}], {2}, {3}, {{{5}, {6}, {7}, {8}, {9}, {10}, {11}, {12}}}, t1;\n}}\n}}", in(reg32) a0.0, in(reg32) a1.0, in(reg64) a2, in(reg32) a3, in(reg32) a4 as i32, in(reg32) transmute::<_, [f32; 8]>(a5)[0], in(reg32) transmute::<_, [f32; 8]>(a5)[1], in(reg32) transmute::<_, [f32; 8]>(a5)[2], in(reg32) transmute::<_, [f32; 8]>(a5)[3], in(reg32) transmute::<_, [f32; 8]>(a5)[4], in(reg32) transmute::<_, [f32; 8]>(a5)[5], in(reg32) transmute::<_, [f32; 8]>(a5)[6], in(reg32) transmute::<_, [f32; 8]>(a5)[7], I6 = const IMM6, I7 = const IMM7, options(nostack)); }
}

/// `llvm.nvvm.tcgen05.mma.tensor.disable_output_lane.cg2.ashift`, which becomes `tcgen05.mma.cta_group::2.kind::tf32.ashift.collector::a::lastuse`. Needs `nightly`.
///
/// - `IMM6`: 0 to 3
/// - `IMM7`: 0 to 1
/// - The build must be for: `sm_100a|sm_110a`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.tcgen05.mma.tensor.disable_output_lane.cg2.ashift", "tcgen05.mma.cta_group::2.kind::tf32.ashift.collector::a::lastuse"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_110a"))))]
#[inline]
pub unsafe fn tcgen05_mma_tensor_disable_output_lane_cg2_ashift<const IMM6: i32, const IMM7: i32>(a0: TensorPtr, a1: TensorPtr, a2: i64, a3: i32, a4: bool, a5: i32x8) {
    const { check(IMM6 >= 0 && IMM6 <= 3, "nvvm::tcgen05_mma_tensor_disable_output_lane_cg2_ashift: IMM6 must be 0 to 3") };
    const { check(IMM7 >= 0 && IMM7 <= 1, "nvvm::tcgen05_mma_tensor_disable_output_lane_cg2_ashift: IMM7 must be 0 to 1") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("{{\n.reg .b32 t0;\n.reg .pred t1;\nand.b32 t0, {4}, 1;\nsetp.ne.b32 t1, t0, 0;\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 0, chosen;\nsetp.eq.and.s32 chosen, {I7}, 0, chosen;\n@chosen tcgen05.mma.cta_group::2.kind::f16.ashift.collector::a::discard [{0}], [{1}], {2}, {3}, {{{5}, {6}, {7}, {8}, {9}, {10}, {11}, {12}}}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 0, chosen;\nsetp.eq.and.s32 chosen, {I7}, 1, chosen;\n@chosen tcgen05.mma.cta_group::2.kind::f16.ashift.collector::a::lastuse [{0}], [{1}], {2}, {3}, {{{5}, {6}, {7}, {8}, {9}, {10}, {11}, {12}}}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 1, chosen;\nsetp.eq.and.s32 chosen, {I7}, 0, chosen;\n@chosen tcgen05.mma.cta_group::2.kind::tf32.ashift.collector::a::discard [{0}], [{1}], {2}, {3}, {{{5}, {6}, {7}, {8}, {9}, {10}, {11}, {12}}}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 1, chosen;\nsetp.eq.and.s32 chosen, {I7}, 1, chosen;\n@chosen tcgen05.mma.cta_group::2.kind::tf32.ashift.collector::a::lastuse [{0}], [{1}], {2}, {3}, {{{5}, {6}, {7}, {8}, {9}, {10}, {11}, {12}}}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 2, chosen;\nsetp.eq.and.s32 chosen, {I7}, 0, chosen;\n@chosen tcgen05.mma.cta_group::2.kind::f8f6f4.ashift.collector::a::discard [{0}], [{1}], {2}, {3}, {{{5}, {6}, {7}, {8}, {9}, {10}, {11}, {12}}}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 2, chosen;\nsetp.eq.and.s32 chosen, {I7}, 1, chosen;\n@chosen tcgen05.mma.cta_group::2.kind::f8f6f4.ashift.collector::a::lastuse [{0}], [{1}], {2}, {3}, {{{5}, {6}, {7}, {8}, {9}, {10}, {11}, {12}}}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 3, chosen;\nsetp.eq.and.s32 chosen, {I7}, 0, chosen;\n@chosen tcgen05.mma.cta_group::2.kind::i8.ashift.collector::a::discard [{0}], [{1}], {2}, {3}, {{{5}, {6}, {7}, {8}, {9}, {10}, {11}, {12}}}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 3, chosen;\nsetp.eq.and.s32 chosen, {I7}, 1, chosen;\n@chosen tcgen05.mma.cta_group::2.kind::i8.ashift.collector::a::lastuse [{0}], [{1}], {2}, {3}, {{{5}, {6}, {7}, {8}, {9}, {10}, {11}, {12}}}, t1;\n}}\n}}", in(reg32) a0.0, in(reg32) a1.0, in(reg64) a2, in(reg32) a3, in(reg32) a4 as i32, in(reg32) transmute::<_, [f32; 8]>(a5)[0], in(reg32) transmute::<_, [f32; 8]>(a5)[1], in(reg32) transmute::<_, [f32; 8]>(a5)[2], in(reg32) transmute::<_, [f32; 8]>(a5)[3], in(reg32) transmute::<_, [f32; 8]>(a5)[4], in(reg32) transmute::<_, [f32; 8]>(a5)[5], in(reg32) transmute::<_, [f32; 8]>(a5)[6], in(reg32) transmute::<_, [f32; 8]>(a5)[7], I6 = const IMM6, I7 = const IMM7, options(nostack)); }
}

/// `llvm.nvvm.tcgen05.mma.tensor.mxf4.block_scale`, which becomes `tcgen05.mma.cta_group::1.kind::mxf4.block_scale.collector::a::lastuse`. Needs `nightly`.
///
/// - `IMM7`: 1 to 2
/// - `IMM8`: 0 to 3
/// - The build must be for: `sm_100a|sm_100f|sm_103a|sm_103f|sm_110a|sm_110f`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.tcgen05.mma.tensor.mxf4.block_scale", "tcgen05.mma.cta_group::1.kind::mxf4.block_scale.collector::a::lastuse"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_100f", llvm_intrinsics_has = "sm_103a", llvm_intrinsics_has = "sm_103f", llvm_intrinsics_has = "sm_110a", llvm_intrinsics_has = "sm_110f"))))]
#[inline]
pub unsafe fn tcgen05_mma_tensor_mxf4_block_scale<const IMM7: i32, const IMM8: i32>(a0: TensorPtr, a1: TensorPtr, a2: i64, a3: i32, a4: bool, a5: TensorPtr, a6: TensorPtr) {
    const { check(IMM7 >= 1 && IMM7 <= 2, "nvvm::tcgen05_mma_tensor_mxf4_block_scale: IMM7 must be 1 to 2") };
    const { check(IMM8 >= 0 && IMM8 <= 3, "nvvm::tcgen05_mma_tensor_mxf4_block_scale: IMM8 must be 0 to 3") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("{{\n.reg .b32 t0;\n.reg .pred t1;\nand.b32 t0, {4}, 1;\nsetp.ne.b32 t1, t0, 0;\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I8}, 0, chosen;\n@chosen tcgen05.mma.cta_group::{I7}.kind::mxf4.block_scale.collector::a::discard [{0}], [{1}], {2}, {3}, [{5}], [{6}], t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I8}, 1, chosen;\n@chosen tcgen05.mma.cta_group::{I7}.kind::mxf4.block_scale.collector::a::lastuse [{0}], [{1}], {2}, {3}, [{5}], [{6}], t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I8}, 2, chosen;\n@chosen tcgen05.mma.cta_group::{I7}.kind::mxf4.block_scale.collector::a::fill [{0}], [{1}], {2}, {3}, [{5}], [{6}], t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I8}, 3, chosen;\n@chosen tcgen05.mma.cta_group::{I7}.kind::mxf4.block_scale.collector::a::use [{0}], [{1}], {2}, {3}, [{5}], [{6}], t1;\n}}\n}}", in(reg32) a0.0, in(reg32) a1.0, in(reg64) a2, in(reg32) a3, in(reg32) a4 as i32, in(reg32) a5.0, in(reg32) a6.0, I7 = const IMM7, I8 = const IMM8, options(nostack)); }
}

/// `llvm.nvvm.tcgen05.mma.tensor.mxf4.block_scale.block32`, which becomes `tcgen05.mma.cta_group::1.kind::mxf4.block_scale.block32.collector::a::lastuse`. Needs `nightly`.
///
/// - `IMM7`: 1 to 2
/// - `IMM8`: 0 to 3
/// - The build must be for: `ptx88`, `sm_100a|sm_100f|sm_103a|sm_103f|sm_110a|sm_110f`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.tcgen05.mma.tensor.mxf4.block_scale.block32", "tcgen05.mma.cta_group::1.kind::mxf4.block_scale.block32.collector::a::lastuse"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx88", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_100f", llvm_intrinsics_has = "sm_103a", llvm_intrinsics_has = "sm_103f", llvm_intrinsics_has = "sm_110a", llvm_intrinsics_has = "sm_110f"))))]
#[inline]
pub unsafe fn tcgen05_mma_tensor_mxf4_block_scale_block32<const IMM7: i32, const IMM8: i32>(a0: TensorPtr, a1: TensorPtr, a2: i64, a3: i32, a4: bool, a5: TensorPtr, a6: TensorPtr) {
    const { check(IMM7 >= 1 && IMM7 <= 2, "nvvm::tcgen05_mma_tensor_mxf4_block_scale_block32: IMM7 must be 1 to 2") };
    const { check(IMM8 >= 0 && IMM8 <= 3, "nvvm::tcgen05_mma_tensor_mxf4_block_scale_block32: IMM8 must be 0 to 3") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("{{\n.reg .b32 t0;\n.reg .pred t1;\nand.b32 t0, {4}, 1;\nsetp.ne.b32 t1, t0, 0;\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I8}, 0, chosen;\n@chosen tcgen05.mma.cta_group::{I7}.kind::mxf4.block_scale.block32.collector::a::discard [{0}], [{1}], {2}, {3}, [{5}], [{6}], t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I8}, 1, chosen;\n@chosen tcgen05.mma.cta_group::{I7}.kind::mxf4.block_scale.block32.collector::a::lastuse [{0}], [{1}], {2}, {3}, [{5}], [{6}], t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I8}, 2, chosen;\n@chosen tcgen05.mma.cta_group::{I7}.kind::mxf4.block_scale.block32.collector::a::fill [{0}], [{1}], {2}, {3}, [{5}], [{6}], t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I8}, 3, chosen;\n@chosen tcgen05.mma.cta_group::{I7}.kind::mxf4.block_scale.block32.collector::a::use [{0}], [{1}], {2}, {3}, [{5}], [{6}], t1;\n}}\n}}", in(reg32) a0.0, in(reg32) a1.0, in(reg64) a2, in(reg32) a3, in(reg32) a4 as i32, in(reg32) a5.0, in(reg32) a6.0, I7 = const IMM7, I8 = const IMM8, options(nostack)); }
}

/// `llvm.nvvm.tcgen05.mma.tensor.mxf4nvf4.block_scale.block16`, which becomes `tcgen05.mma.cta_group::1.kind::mxf4nvf4.block_scale.block16.collector::a::lastuse`. Needs `nightly`.
///
/// - `IMM7`: 1 to 2
/// - `IMM8`: 0 to 3
/// - The build must be for: `ptx88`, `sm_100a|sm_100f|sm_103a|sm_103f|sm_110a|sm_110f`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.tcgen05.mma.tensor.mxf4nvf4.block_scale.block16", "tcgen05.mma.cta_group::1.kind::mxf4nvf4.block_scale.block16.collector::a::lastuse"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx88", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_100f", llvm_intrinsics_has = "sm_103a", llvm_intrinsics_has = "sm_103f", llvm_intrinsics_has = "sm_110a", llvm_intrinsics_has = "sm_110f"))))]
#[inline]
pub unsafe fn tcgen05_mma_tensor_mxf4nvf4_block_scale_block16<const IMM7: i32, const IMM8: i32>(a0: TensorPtr, a1: TensorPtr, a2: i64, a3: i32, a4: bool, a5: TensorPtr, a6: TensorPtr) {
    const { check(IMM7 >= 1 && IMM7 <= 2, "nvvm::tcgen05_mma_tensor_mxf4nvf4_block_scale_block16: IMM7 must be 1 to 2") };
    const { check(IMM8 >= 0 && IMM8 <= 3, "nvvm::tcgen05_mma_tensor_mxf4nvf4_block_scale_block16: IMM8 must be 0 to 3") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("{{\n.reg .b32 t0;\n.reg .pred t1;\nand.b32 t0, {4}, 1;\nsetp.ne.b32 t1, t0, 0;\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I8}, 0, chosen;\n@chosen tcgen05.mma.cta_group::{I7}.kind::mxf4nvf4.block_scale.block16.collector::a::discard [{0}], [{1}], {2}, {3}, [{5}], [{6}], t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I8}, 1, chosen;\n@chosen tcgen05.mma.cta_group::{I7}.kind::mxf4nvf4.block_scale.block16.collector::a::lastuse [{0}], [{1}], {2}, {3}, [{5}], [{6}], t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I8}, 2, chosen;\n@chosen tcgen05.mma.cta_group::{I7}.kind::mxf4nvf4.block_scale.block16.collector::a::fill [{0}], [{1}], {2}, {3}, [{5}], [{6}], t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I8}, 3, chosen;\n@chosen tcgen05.mma.cta_group::{I7}.kind::mxf4nvf4.block_scale.block16.collector::a::use [{0}], [{1}], {2}, {3}, [{5}], [{6}], t1;\n}}\n}}", in(reg32) a0.0, in(reg32) a1.0, in(reg64) a2, in(reg32) a3, in(reg32) a4 as i32, in(reg32) a5.0, in(reg32) a6.0, I7 = const IMM7, I8 = const IMM8, options(nostack)); }
}

/// `llvm.nvvm.tcgen05.mma.tensor.mxf4nvf4.block_scale.block32`, which becomes `tcgen05.mma.cta_group::1.kind::mxf4nvf4.block_scale.block32.collector::a::lastuse`. Needs `nightly`.
///
/// - `IMM7`: 1 to 2
/// - `IMM8`: 0 to 3
/// - The build must be for: `ptx88`, `sm_100a|sm_100f|sm_103a|sm_103f|sm_110a|sm_110f`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.tcgen05.mma.tensor.mxf4nvf4.block_scale.block32", "tcgen05.mma.cta_group::1.kind::mxf4nvf4.block_scale.block32.collector::a::lastuse"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx88", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_100f", llvm_intrinsics_has = "sm_103a", llvm_intrinsics_has = "sm_103f", llvm_intrinsics_has = "sm_110a", llvm_intrinsics_has = "sm_110f"))))]
#[inline]
pub unsafe fn tcgen05_mma_tensor_mxf4nvf4_block_scale_block32<const IMM7: i32, const IMM8: i32>(a0: TensorPtr, a1: TensorPtr, a2: i64, a3: i32, a4: bool, a5: TensorPtr, a6: TensorPtr) {
    const { check(IMM7 >= 1 && IMM7 <= 2, "nvvm::tcgen05_mma_tensor_mxf4nvf4_block_scale_block32: IMM7 must be 1 to 2") };
    const { check(IMM8 >= 0 && IMM8 <= 3, "nvvm::tcgen05_mma_tensor_mxf4nvf4_block_scale_block32: IMM8 must be 0 to 3") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("{{\n.reg .b32 t0;\n.reg .pred t1;\nand.b32 t0, {4}, 1;\nsetp.ne.b32 t1, t0, 0;\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I8}, 0, chosen;\n@chosen tcgen05.mma.cta_group::{I7}.kind::mxf4nvf4.block_scale.block32.collector::a::discard [{0}], [{1}], {2}, {3}, [{5}], [{6}], t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I8}, 1, chosen;\n@chosen tcgen05.mma.cta_group::{I7}.kind::mxf4nvf4.block_scale.block32.collector::a::lastuse [{0}], [{1}], {2}, {3}, [{5}], [{6}], t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I8}, 2, chosen;\n@chosen tcgen05.mma.cta_group::{I7}.kind::mxf4nvf4.block_scale.block32.collector::a::fill [{0}], [{1}], {2}, {3}, [{5}], [{6}], t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I8}, 3, chosen;\n@chosen tcgen05.mma.cta_group::{I7}.kind::mxf4nvf4.block_scale.block32.collector::a::use [{0}], [{1}], {2}, {3}, [{5}], [{6}], t1;\n}}\n}}", in(reg32) a0.0, in(reg32) a1.0, in(reg64) a2, in(reg32) a3, in(reg32) a4 as i32, in(reg32) a5.0, in(reg32) a6.0, I7 = const IMM7, I8 = const IMM8, options(nostack)); }
}

/// `llvm.nvvm.tcgen05.mma.tensor.mxf8f6f4.block_scale`, which becomes `tcgen05.mma.cta_group::1.kind::mxf8f6f4.block_scale.collector::a::lastuse`. Needs `nightly`.
///
/// - `IMM7`: 1 to 2
/// - `IMM8`: 0 to 3
/// - The build must be for: `sm_100a|sm_100f|sm_103a|sm_103f|sm_110a|sm_110f`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.tcgen05.mma.tensor.mxf8f6f4.block_scale", "tcgen05.mma.cta_group::1.kind::mxf8f6f4.block_scale.collector::a::lastuse"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_100f", llvm_intrinsics_has = "sm_103a", llvm_intrinsics_has = "sm_103f", llvm_intrinsics_has = "sm_110a", llvm_intrinsics_has = "sm_110f"))))]
#[inline]
pub unsafe fn tcgen05_mma_tensor_mxf8f6f4_block_scale<const IMM7: i32, const IMM8: i32>(a0: TensorPtr, a1: TensorPtr, a2: i64, a3: i32, a4: bool, a5: TensorPtr, a6: TensorPtr) {
    const { check(IMM7 >= 1 && IMM7 <= 2, "nvvm::tcgen05_mma_tensor_mxf8f6f4_block_scale: IMM7 must be 1 to 2") };
    const { check(IMM8 >= 0 && IMM8 <= 3, "nvvm::tcgen05_mma_tensor_mxf8f6f4_block_scale: IMM8 must be 0 to 3") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("{{\n.reg .b32 t0;\n.reg .pred t1;\nand.b32 t0, {4}, 1;\nsetp.ne.b32 t1, t0, 0;\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I8}, 0, chosen;\n@chosen tcgen05.mma.cta_group::{I7}.kind::mxf8f6f4.block_scale.collector::a::discard [{0}], [{1}], {2}, {3}, [{5}], [{6}], t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I8}, 1, chosen;\n@chosen tcgen05.mma.cta_group::{I7}.kind::mxf8f6f4.block_scale.collector::a::lastuse [{0}], [{1}], {2}, {3}, [{5}], [{6}], t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I8}, 2, chosen;\n@chosen tcgen05.mma.cta_group::{I7}.kind::mxf8f6f4.block_scale.collector::a::fill [{0}], [{1}], {2}, {3}, [{5}], [{6}], t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I8}, 3, chosen;\n@chosen tcgen05.mma.cta_group::{I7}.kind::mxf8f6f4.block_scale.collector::a::use [{0}], [{1}], {2}, {3}, [{5}], [{6}], t1;\n}}\n}}", in(reg32) a0.0, in(reg32) a1.0, in(reg64) a2, in(reg32) a3, in(reg32) a4 as i32, in(reg32) a5.0, in(reg32) a6.0, I7 = const IMM7, I8 = const IMM8, options(nostack)); }
}

/// `llvm.nvvm.tcgen05.mma.tensor.mxf8f6f4.block_scale.block32`, which becomes `tcgen05.mma.cta_group::1.kind::mxf8f6f4.block_scale.block32.collector::a::lastuse`. Needs `nightly`.
///
/// - `IMM7`: 1 to 2
/// - `IMM8`: 0 to 3
/// - The build must be for: `ptx88`, `sm_100a|sm_100f|sm_103a|sm_103f|sm_110a|sm_110f`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.tcgen05.mma.tensor.mxf8f6f4.block_scale.block32", "tcgen05.mma.cta_group::1.kind::mxf8f6f4.block_scale.block32.collector::a::lastuse"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx88", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_100f", llvm_intrinsics_has = "sm_103a", llvm_intrinsics_has = "sm_103f", llvm_intrinsics_has = "sm_110a", llvm_intrinsics_has = "sm_110f"))))]
#[inline]
pub unsafe fn tcgen05_mma_tensor_mxf8f6f4_block_scale_block32<const IMM7: i32, const IMM8: i32>(a0: TensorPtr, a1: TensorPtr, a2: i64, a3: i32, a4: bool, a5: TensorPtr, a6: TensorPtr) {
    const { check(IMM7 >= 1 && IMM7 <= 2, "nvvm::tcgen05_mma_tensor_mxf8f6f4_block_scale_block32: IMM7 must be 1 to 2") };
    const { check(IMM8 >= 0 && IMM8 <= 3, "nvvm::tcgen05_mma_tensor_mxf8f6f4_block_scale_block32: IMM8 must be 0 to 3") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("{{\n.reg .b32 t0;\n.reg .pred t1;\nand.b32 t0, {4}, 1;\nsetp.ne.b32 t1, t0, 0;\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I8}, 0, chosen;\n@chosen tcgen05.mma.cta_group::{I7}.kind::mxf8f6f4.block_scale.block32.collector::a::discard [{0}], [{1}], {2}, {3}, [{5}], [{6}], t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I8}, 1, chosen;\n@chosen tcgen05.mma.cta_group::{I7}.kind::mxf8f6f4.block_scale.block32.collector::a::lastuse [{0}], [{1}], {2}, {3}, [{5}], [{6}], t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I8}, 2, chosen;\n@chosen tcgen05.mma.cta_group::{I7}.kind::mxf8f6f4.block_scale.block32.collector::a::fill [{0}], [{1}], {2}, {3}, [{5}], [{6}], t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I8}, 3, chosen;\n@chosen tcgen05.mma.cta_group::{I7}.kind::mxf8f6f4.block_scale.block32.collector::a::use [{0}], [{1}], {2}, {3}, [{5}], [{6}], t1;\n}}\n}}", in(reg32) a0.0, in(reg32) a1.0, in(reg64) a2, in(reg32) a3, in(reg32) a4 as i32, in(reg32) a5.0, in(reg32) a6.0, I7 = const IMM7, I8 = const IMM8, options(nostack)); }
}

/// `llvm.nvvm.tcgen05.mma.tensor.scale_d`, which becomes `tcgen05.mma.cta_group::1.kind::tf32.collector::a::lastuse`. Needs `nightly`.
///
/// - `IMM5`: 0 to 15
/// - `IMM6`: 0 to 1
/// - `IMM7`: 1 to 2
/// - `IMM8`: 0 to 3
/// - The build must be for: `sm_100a|sm_100f|sm_103a|sm_103f`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.tcgen05.mma.tensor.scale_d", "tcgen05.mma.cta_group::1.kind::tf32.collector::a::lastuse"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_100f", llvm_intrinsics_has = "sm_103a", llvm_intrinsics_has = "sm_103f"))))]
#[inline]
pub unsafe fn tcgen05_mma_tensor_scale_d<const IMM5: i64, const IMM6: i32, const IMM7: i32, const IMM8: i32>(a0: TensorPtr, a1: TensorPtr, a2: i64, a3: i32, a4: bool) {
    const { check(IMM5 >= 0 && IMM5 <= 15, "nvvm::tcgen05_mma_tensor_scale_d: IMM5 must be 0 to 15") };
    const { check(IMM6 >= 0 && IMM6 <= 1, "nvvm::tcgen05_mma_tensor_scale_d: IMM6 must be 0 to 1") };
    const { check(IMM7 >= 1 && IMM7 <= 2, "nvvm::tcgen05_mma_tensor_scale_d: IMM7 must be 1 to 2") };
    const { check(IMM8 >= 0 && IMM8 <= 3, "nvvm::tcgen05_mma_tensor_scale_d: IMM8 must be 0 to 3") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("{{\n.reg .b32 t0;\n.reg .pred t1;\nand.b32 t0, {4}, 1;\nsetp.ne.b32 t1, t0, 0;\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 0, chosen;\nsetp.eq.and.s32 chosen, {I8}, 0, chosen;\n@chosen tcgen05.mma.cta_group::{I7}.kind::f16.collector::a::discard [{0}], [{1}], {2}, {3}, t1, {I5};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 0, chosen;\nsetp.eq.and.s32 chosen, {I8}, 1, chosen;\n@chosen tcgen05.mma.cta_group::{I7}.kind::f16.collector::a::lastuse [{0}], [{1}], {2}, {3}, t1, {I5};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 0, chosen;\nsetp.eq.and.s32 chosen, {I8}, 2, chosen;\n@chosen tcgen05.mma.cta_group::{I7}.kind::f16.collector::a::fill [{0}], [{1}], {2}, {3}, t1, {I5};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 0, chosen;\nsetp.eq.and.s32 chosen, {I8}, 3, chosen;\n@chosen tcgen05.mma.cta_group::{I7}.kind::f16.collector::a::use [{0}], [{1}], {2}, {3}, t1, {I5};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 1, chosen;\nsetp.eq.and.s32 chosen, {I8}, 0, chosen;\n@chosen tcgen05.mma.cta_group::{I7}.kind::tf32.collector::a::discard [{0}], [{1}], {2}, {3}, t1, {I5};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 1, chosen;\nsetp.eq.and.s32 chosen, {I8}, 1, chosen;\n@chosen tcgen05.mma.cta_group::{I7}.kind::tf32.collector::a::lastuse [{0}], [{1}], {2}, {3}, t1, {I5};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 1, chosen;\nsetp.eq.and.s32 chosen, {I8}, 2, chosen;\n@chosen tcgen05.mma.cta_group::{I7}.kind::tf32.collector::a::fill [{0}], [{1}], {2}, {3}, t1, {I5};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 1, chosen;\nsetp.eq.and.s32 chosen, {I8}, 3, chosen;\n@chosen tcgen05.mma.cta_group::{I7}.kind::tf32.collector::a::use [{0}], [{1}], {2}, {3}, t1, {I5};\n}}\n}}", in(reg32) a0.0, in(reg32) a1.0, in(reg64) a2, in(reg32) a3, in(reg32) a4 as i32, I5 = const IMM5, I6 = const IMM6, I7 = const IMM7, I8 = const IMM8, options(nostack)); }
}

/// `llvm.nvvm.tcgen05.mma.tensor.scale_d.ashift`, which becomes `tcgen05.mma.cta_group::1.kind::tf32.collector::a::lastuse.ashift`. Needs `nightly`.
///
/// - `IMM5`: 0 to 15
/// - `IMM6`: 0 to 1
/// - `IMM7`: 1 to 2
/// - `IMM8`: 0 to 1
/// - The build must be for: `sm_100a|sm_100f|sm_103a|sm_103f`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.tcgen05.mma.tensor.scale_d.ashift", "tcgen05.mma.cta_group::1.kind::tf32.collector::a::lastuse.ashift"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_100f", llvm_intrinsics_has = "sm_103a", llvm_intrinsics_has = "sm_103f"))))]
#[inline]
pub unsafe fn tcgen05_mma_tensor_scale_d_ashift<const IMM5: i64, const IMM6: i32, const IMM7: i32, const IMM8: i32>(a0: TensorPtr, a1: TensorPtr, a2: i64, a3: i32, a4: bool) {
    const { check(IMM5 >= 0 && IMM5 <= 15, "nvvm::tcgen05_mma_tensor_scale_d_ashift: IMM5 must be 0 to 15") };
    const { check(IMM6 >= 0 && IMM6 <= 1, "nvvm::tcgen05_mma_tensor_scale_d_ashift: IMM6 must be 0 to 1") };
    const { check(IMM7 >= 1 && IMM7 <= 2, "nvvm::tcgen05_mma_tensor_scale_d_ashift: IMM7 must be 1 to 2") };
    const { check(IMM8 >= 0 && IMM8 <= 1, "nvvm::tcgen05_mma_tensor_scale_d_ashift: IMM8 must be 0 to 1") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("{{\n.reg .b32 t0;\n.reg .pred t1;\nand.b32 t0, {4}, 1;\nsetp.ne.b32 t1, t0, 0;\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 0, chosen;\nsetp.eq.and.s32 chosen, {I8}, 0, chosen;\n@chosen tcgen05.mma.cta_group::{I7}.kind::f16.collector::a::discard.ashift [{0}], [{1}], {2}, {3}, t1, {I5};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 0, chosen;\nsetp.eq.and.s32 chosen, {I8}, 1, chosen;\n@chosen tcgen05.mma.cta_group::{I7}.kind::f16.collector::a::lastuse.ashift [{0}], [{1}], {2}, {3}, t1, {I5};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 1, chosen;\nsetp.eq.and.s32 chosen, {I8}, 0, chosen;\n@chosen tcgen05.mma.cta_group::{I7}.kind::tf32.collector::a::discard.ashift [{0}], [{1}], {2}, {3}, t1, {I5};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 1, chosen;\nsetp.eq.and.s32 chosen, {I8}, 1, chosen;\n@chosen tcgen05.mma.cta_group::{I7}.kind::tf32.collector::a::lastuse.ashift [{0}], [{1}], {2}, {3}, t1, {I5};\n}}\n}}", in(reg32) a0.0, in(reg32) a1.0, in(reg64) a2, in(reg32) a3, in(reg32) a4 as i32, I5 = const IMM5, I6 = const IMM6, I7 = const IMM7, I8 = const IMM8, options(nostack)); }
}

/// `llvm.nvvm.tcgen05.mma.tensor.scale_d.disable_output_lane.cg1`, which becomes `tcgen05.mma.cta_group::1.kind::tf32.collector::a::lastuse`. Needs `nightly`.
///
/// - `IMM5`: 0 to 15
/// - `IMM7`: 0 to 1
/// - `IMM8`: 0 to 3
/// - The build must be for: `sm_100a|sm_100f|sm_103a|sm_103f`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.tcgen05.mma.tensor.scale_d.disable_output_lane.cg1", "tcgen05.mma.cta_group::1.kind::tf32.collector::a::lastuse"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_100f", llvm_intrinsics_has = "sm_103a", llvm_intrinsics_has = "sm_103f"))))]
#[inline]
pub unsafe fn tcgen05_mma_tensor_scale_d_disable_output_lane_cg1<const IMM5: i64, const IMM7: i32, const IMM8: i32>(a0: TensorPtr, a1: TensorPtr, a2: i64, a3: i32, a4: bool, a6: i32x4) {
    const { check(IMM5 >= 0 && IMM5 <= 15, "nvvm::tcgen05_mma_tensor_scale_d_disable_output_lane_cg1: IMM5 must be 0 to 15") };
    const { check(IMM7 >= 0 && IMM7 <= 1, "nvvm::tcgen05_mma_tensor_scale_d_disable_output_lane_cg1: IMM7 must be 0 to 1") };
    const { check(IMM8 >= 0 && IMM8 <= 3, "nvvm::tcgen05_mma_tensor_scale_d_disable_output_lane_cg1: IMM8 must be 0 to 3") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("{{\n.reg .b32 t0;\n.reg .pred t1;\nand.b32 t0, {4}, 1;\nsetp.ne.b32 t1, t0, 0;\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 0, chosen;\nsetp.eq.and.s32 chosen, {I8}, 0, chosen;\n@chosen tcgen05.mma.cta_group::1.kind::f16.collector::a::discard [{0}], [{1}], {2}, {3}, {{{5}, {6}, {7}, {8}}}, t1, {I5};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 0, chosen;\nsetp.eq.and.s32 chosen, {I8}, 1, chosen;\n@chosen tcgen05.mma.cta_group::1.kind::f16.collector::a::lastuse [{0}], [{1}], {2}, {3}, {{{5}, {6}, {7}, {8}}}, t1, {I5};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 0, chosen;\nsetp.eq.and.s32 chosen, {I8}, 2, chosen;\n@chosen tcgen05.mma.cta_group::1.kind::f16.collector::a::fill [{0}], [{1}], {2}, {3}, {{{5}, {6}, {7}, {8}}}, t1, {I5};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 0, chosen;\nsetp.eq.and.s32 chosen, {I8}, 3, chosen;\n@chosen tcgen05.mma.cta_group::1.kind::f16.collector::a::use [{0}], [{1}], {2}, {3}, {{{5}, {6}, {7}, {8}}}, t1, {I5};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 1, chosen;\nsetp.eq.and.s32 chosen, {I8}, 0, chosen;\n@chosen tcgen05.mma.cta_group::1.kind::tf32.collector::a::discard [{0}], [{1}], {2}, {3}, {{{5}, {6}, {7}, {8}}}, t1, {I5};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 1, chosen;\nsetp.eq.and.s32 chosen, {I8}, 1, chosen;\n@chosen tcgen05.mma.cta_group::1.kind::tf32.collector::a::lastuse [{0}], [{1}], {2}, {3}, {{{5}, {6}, {7}, {8}}}, t1, {I5};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 1, chosen;\nsetp.eq.and.s32 chosen, {I8}, 2, chosen;\n@chosen tcgen05.mma.cta_group::1.kind::tf32.collector::a::fill [{0}], [{1}], {2}, {3}, {{{5}, {6}, {7}, {8}}}, t1, {I5};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 1, chosen;\nsetp.eq.and.s32 chosen, {I8}, 3, chosen;\n@chosen tcgen05.mma.cta_group::1.kind::tf32.collector::a::use [{0}], [{1}], {2}, {3}, {{{5}, {6}, {7}, {8}}}, t1, {I5};\n}}\n}}", in(reg32) a0.0, in(reg32) a1.0, in(reg64) a2, in(reg32) a3, in(reg32) a4 as i32, in(reg32) transmute::<_, [f32; 4]>(a6)[0], in(reg32) transmute::<_, [f32; 4]>(a6)[1], in(reg32) transmute::<_, [f32; 4]>(a6)[2], in(reg32) transmute::<_, [f32; 4]>(a6)[3], I5 = const IMM5, I7 = const IMM7, I8 = const IMM8, options(nostack)); }
}

/// `llvm.nvvm.tcgen05.mma.tensor.scale_d.disable_output_lane.cg1.ashift`, which becomes `tcgen05.mma.cta_group::1.kind::tf32.ashift.collector::a::lastuse`. Needs `nightly`.
///
/// - `IMM5`: 0 to 15
/// - `IMM7`: 0 to 1
/// - `IMM8`: 0 to 1
/// - The build must be for: `sm_100a|sm_100f|sm_103a|sm_103f`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.tcgen05.mma.tensor.scale_d.disable_output_lane.cg1.ashift", "tcgen05.mma.cta_group::1.kind::tf32.ashift.collector::a::lastuse"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_100f", llvm_intrinsics_has = "sm_103a", llvm_intrinsics_has = "sm_103f"))))]
#[inline]
pub unsafe fn tcgen05_mma_tensor_scale_d_disable_output_lane_cg1_ashift<const IMM5: i64, const IMM7: i32, const IMM8: i32>(a0: TensorPtr, a1: TensorPtr, a2: i64, a3: i32, a4: bool, a6: i32x4) {
    const { check(IMM5 >= 0 && IMM5 <= 15, "nvvm::tcgen05_mma_tensor_scale_d_disable_output_lane_cg1_ashift: IMM5 must be 0 to 15") };
    const { check(IMM7 >= 0 && IMM7 <= 1, "nvvm::tcgen05_mma_tensor_scale_d_disable_output_lane_cg1_ashift: IMM7 must be 0 to 1") };
    const { check(IMM8 >= 0 && IMM8 <= 1, "nvvm::tcgen05_mma_tensor_scale_d_disable_output_lane_cg1_ashift: IMM8 must be 0 to 1") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("{{\n.reg .b32 t0;\n.reg .pred t1;\nand.b32 t0, {4}, 1;\nsetp.ne.b32 t1, t0, 0;\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 0, chosen;\nsetp.eq.and.s32 chosen, {I8}, 0, chosen;\n@chosen tcgen05.mma.cta_group::1.kind::f16.ashift.collector::a::discard [{0}], [{1}], {2}, {3}, {{{5}, {6}, {7}, {8}}}, t1, {I5};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 0, chosen;\nsetp.eq.and.s32 chosen, {I8}, 1, chosen;\n@chosen tcgen05.mma.cta_group::1.kind::f16.ashift.collector::a::lastuse [{0}], [{1}], {2}, {3}, {{{5}, {6}, {7}, {8}}}, t1, {I5};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 1, chosen;\nsetp.eq.and.s32 chosen, {I8}, 0, chosen;\n@chosen tcgen05.mma.cta_group::1.kind::tf32.ashift.collector::a::discard [{0}], [{1}], {2}, {3}, {{{5}, {6}, {7}, {8}}}, t1, {I5};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 1, chosen;\nsetp.eq.and.s32 chosen, {I8}, 1, chosen;\n@chosen tcgen05.mma.cta_group::1.kind::tf32.ashift.collector::a::lastuse [{0}], [{1}], {2}, {3}, {{{5}, {6}, {7}, {8}}}, t1, {I5};\n}}\n}}", in(reg32) a0.0, in(reg32) a1.0, in(reg64) a2, in(reg32) a3, in(reg32) a4 as i32, in(reg32) transmute::<_, [f32; 4]>(a6)[0], in(reg32) transmute::<_, [f32; 4]>(a6)[1], in(reg32) transmute::<_, [f32; 4]>(a6)[2], in(reg32) transmute::<_, [f32; 4]>(a6)[3], I5 = const IMM5, I7 = const IMM7, I8 = const IMM8, options(nostack)); }
}

/// `llvm.nvvm.tcgen05.mma.tensor.scale_d.disable_output_lane.cg2`, which becomes `tcgen05.mma.cta_group::2.kind::tf32.collector::a::lastuse`. Needs `nightly`.
///
/// - `IMM5`: 0 to 15
/// - `IMM7`: 0 to 1
/// - `IMM8`: 0 to 3
/// - The build must be for: `sm_100a|sm_100f|sm_103a|sm_103f`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.tcgen05.mma.tensor.scale_d.disable_output_lane.cg2", "tcgen05.mma.cta_group::2.kind::tf32.collector::a::lastuse"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_100f", llvm_intrinsics_has = "sm_103a", llvm_intrinsics_has = "sm_103f"))))]
#[inline]
pub unsafe fn tcgen05_mma_tensor_scale_d_disable_output_lane_cg2<const IMM5: i64, const IMM7: i32, const IMM8: i32>(a0: TensorPtr, a1: TensorPtr, a2: i64, a3: i32, a4: bool, a6: i32x8) {
    const { check(IMM5 >= 0 && IMM5 <= 15, "nvvm::tcgen05_mma_tensor_scale_d_disable_output_lane_cg2: IMM5 must be 0 to 15") };
    const { check(IMM7 >= 0 && IMM7 <= 1, "nvvm::tcgen05_mma_tensor_scale_d_disable_output_lane_cg2: IMM7 must be 0 to 1") };
    const { check(IMM8 >= 0 && IMM8 <= 3, "nvvm::tcgen05_mma_tensor_scale_d_disable_output_lane_cg2: IMM8 must be 0 to 3") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("{{\n.reg .b32 t0;\n.reg .pred t1;\nand.b32 t0, {4}, 1;\nsetp.ne.b32 t1, t0, 0;\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 0, chosen;\nsetp.eq.and.s32 chosen, {I8}, 0, chosen;\n@chosen tcgen05.mma.cta_group::2.kind::f16.collector::a::discard [{0}], [{1}], {2}, {3}, {{{5}, {6}, {7}, {8}, {9}, {10}, {11}, {12}}}, t1, {I5};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 0, chosen;\nsetp.eq.and.s32 chosen, {I8}, 1, chosen;\n@chosen tcgen05.mma.cta_group::2.kind::f16.collector::a::lastuse [{0}], [{1}], {2}, {3}, {{{5}, {6}, {7}, {8}, {9}, {10}, {11}, {12}}}, t1, {I5};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 0, chosen;\nsetp.eq.and.s32 chosen, {I8}, 2, chosen;\n@chosen tcgen05.mma.cta_group::2.kind::f16.collector::a::fill [{0}], [{1}], {2}, {3}, {{{5}, {6}, {7}, {8}, {9}, {10}, {11}, {12}}}, t1, {I5};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 0, chosen;\nsetp.eq.and.s32 chosen, {I8}, 3, chosen;\n@chosen tcgen05.mma.cta_group::2.kind::f16.collector::a::use [{0}], [{1}], {2}, {3}, {{{5}, {6}, {7}, {8}, {9}, {10}, {11}, {12}}}, t1, {I5};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 1, chosen;\nsetp.eq.and.s32 chosen, {I8}, 0, chosen;\n@chosen tcgen05.mma.cta_group::2.kind::tf32.collector::a::discard [{0}], [{1}], {2}, {3}, {{{5}, {6}, {7}, {8}, {9}, {10}, {11}, {12}}}, t1, {I5};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 1, chosen;\nsetp.eq.and.s32 chosen, {I8}, 1, chosen;\n@chosen tcgen05.mma.cta_group::2.kind::tf32.collector::a::lastuse [{0}], [{1}], {2}, {3}, {{{5}, {6}, {7}, {8}, {9}, {10}, {11}, {12}}}, t1, {I5};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 1, chosen;\nsetp.eq.and.s32 chosen, {I8}, 2, chosen;\n@chosen tcgen05.mma.cta_group::2.kind::tf32.collector::a::fill [{0}], [{1}], {2}, {3}, {{{5}, {6}, {7}, {8}, {9}, {10}, {11}, {12}}}, t1, {I5};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 1, chosen;\nsetp.eq.and.s32 chosen, {I8}, 3, chosen;\n@chosen tcgen05.mma.cta_group::2.kind::tf32.collector::a::use [{0}], [{1}], {2}, {3}, {{{5}, {6}, {7}, {8}, {9}, {10}, {11}, {12}}}, t1, {I5};\n}}\n}}", in(reg32) a0.0, in(reg32) a1.0, in(reg64) a2, in(reg32) a3, in(reg32) a4 as i32, in(reg32) transmute::<_, [f32; 8]>(a6)[0], in(reg32) transmute::<_, [f32; 8]>(a6)[1], in(reg32) transmute::<_, [f32; 8]>(a6)[2], in(reg32) transmute::<_, [f32; 8]>(a6)[3], in(reg32) transmute::<_, [f32; 8]>(a6)[4], in(reg32) transmute::<_, [f32; 8]>(a6)[5], in(reg32) transmute::<_, [f32; 8]>(a6)[6], in(reg32) transmute::<_, [f32; 8]>(a6)[7], I5 = const IMM5, I7 = const IMM7, I8 = const IMM8, options(nostack)); }
}

/// `llvm.nvvm.tcgen05.mma.tensor.scale_d.disable_output_lane.cg2.ashift`, which becomes `tcgen05.mma.cta_group::2.kind::tf32.ashift.collector::a::lastuse`. Needs `nightly`.
///
/// - `IMM5`: 0 to 15
/// - `IMM7`: 0 to 1
/// - `IMM8`: 0 to 1
/// - The build must be for: `sm_100a|sm_100f|sm_103a|sm_103f`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.tcgen05.mma.tensor.scale_d.disable_output_lane.cg2.ashift", "tcgen05.mma.cta_group::2.kind::tf32.ashift.collector::a::lastuse"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_100f", llvm_intrinsics_has = "sm_103a", llvm_intrinsics_has = "sm_103f"))))]
#[inline]
pub unsafe fn tcgen05_mma_tensor_scale_d_disable_output_lane_cg2_ashift<const IMM5: i64, const IMM7: i32, const IMM8: i32>(a0: TensorPtr, a1: TensorPtr, a2: i64, a3: i32, a4: bool, a6: i32x8) {
    const { check(IMM5 >= 0 && IMM5 <= 15, "nvvm::tcgen05_mma_tensor_scale_d_disable_output_lane_cg2_ashift: IMM5 must be 0 to 15") };
    const { check(IMM7 >= 0 && IMM7 <= 1, "nvvm::tcgen05_mma_tensor_scale_d_disable_output_lane_cg2_ashift: IMM7 must be 0 to 1") };
    const { check(IMM8 >= 0 && IMM8 <= 1, "nvvm::tcgen05_mma_tensor_scale_d_disable_output_lane_cg2_ashift: IMM8 must be 0 to 1") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("{{\n.reg .b32 t0;\n.reg .pred t1;\nand.b32 t0, {4}, 1;\nsetp.ne.b32 t1, t0, 0;\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 0, chosen;\nsetp.eq.and.s32 chosen, {I8}, 0, chosen;\n@chosen tcgen05.mma.cta_group::2.kind::f16.ashift.collector::a::discard [{0}], [{1}], {2}, {3}, {{{5}, {6}, {7}, {8}, {9}, {10}, {11}, {12}}}, t1, {I5};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 0, chosen;\nsetp.eq.and.s32 chosen, {I8}, 1, chosen;\n@chosen tcgen05.mma.cta_group::2.kind::f16.ashift.collector::a::lastuse [{0}], [{1}], {2}, {3}, {{{5}, {6}, {7}, {8}, {9}, {10}, {11}, {12}}}, t1, {I5};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 1, chosen;\nsetp.eq.and.s32 chosen, {I8}, 0, chosen;\n@chosen tcgen05.mma.cta_group::2.kind::tf32.ashift.collector::a::discard [{0}], [{1}], {2}, {3}, {{{5}, {6}, {7}, {8}, {9}, {10}, {11}, {12}}}, t1, {I5};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 1, chosen;\nsetp.eq.and.s32 chosen, {I8}, 1, chosen;\n@chosen tcgen05.mma.cta_group::2.kind::tf32.ashift.collector::a::lastuse [{0}], [{1}], {2}, {3}, {{{5}, {6}, {7}, {8}, {9}, {10}, {11}, {12}}}, t1, {I5};\n}}\n}}", in(reg32) a0.0, in(reg32) a1.0, in(reg64) a2, in(reg32) a3, in(reg32) a4 as i32, in(reg32) transmute::<_, [f32; 8]>(a6)[0], in(reg32) transmute::<_, [f32; 8]>(a6)[1], in(reg32) transmute::<_, [f32; 8]>(a6)[2], in(reg32) transmute::<_, [f32; 8]>(a6)[3], in(reg32) transmute::<_, [f32; 8]>(a6)[4], in(reg32) transmute::<_, [f32; 8]>(a6)[5], in(reg32) transmute::<_, [f32; 8]>(a6)[6], in(reg32) transmute::<_, [f32; 8]>(a6)[7], I5 = const IMM5, I7 = const IMM7, I8 = const IMM8, options(nostack)); }
}

/// `llvm.nvvm.tcgen05.mma.ws.shared`, which becomes `tcgen05.mma.ws.cta_group::1.kind::tf32.collector::b1::lastuse`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - `IMM6`: 0 to 3
/// - `IMM7`: 0 to 3
/// - The build must be for: `sm_100a|sm_110a`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.tcgen05.mma.ws.shared", "tcgen05.mma.ws.cta_group::1.kind::tf32.collector::b1::lastuse"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_110a"))))]
#[inline]
pub unsafe fn tcgen05_mma_ws_shared<const IMM5: i32, const IMM6: i32, const IMM7: i32>(a0: TensorPtr, a1: i64, a2: i64, a3: i32, a4: bool) {
    const { check(IMM5 >= 0 && IMM5 <= 3, "nvvm::tcgen05_mma_ws_shared: IMM5 must be 0 to 3") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "nvvm::tcgen05_mma_ws_shared: IMM6 must be 0 to 3") };
    const { check(IMM7 >= 0 && IMM7 <= 3, "nvvm::tcgen05_mma_ws_shared: IMM7 must be 0 to 3") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("{{\n.reg .b32 t0;\n.reg .pred t1;\nand.b32 t0, {4}, 1;\nsetp.ne.b32 t1, t0, 0;\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I5}, 0, chosen;\nsetp.eq.and.s32 chosen, {I7}, 0, chosen;\n@chosen tcgen05.mma.ws.cta_group::1.kind::f16.collector::b{I6}::discard [{0}], {1}, {2}, {3}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I5}, 0, chosen;\nsetp.eq.and.s32 chosen, {I7}, 1, chosen;\n@chosen tcgen05.mma.ws.cta_group::1.kind::f16.collector::b{I6}::lastuse [{0}], {1}, {2}, {3}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I5}, 0, chosen;\nsetp.eq.and.s32 chosen, {I7}, 2, chosen;\n@chosen tcgen05.mma.ws.cta_group::1.kind::f16.collector::b{I6}::fill [{0}], {1}, {2}, {3}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I5}, 0, chosen;\nsetp.eq.and.s32 chosen, {I7}, 3, chosen;\n@chosen tcgen05.mma.ws.cta_group::1.kind::f16.collector::b{I6}::use [{0}], {1}, {2}, {3}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I5}, 1, chosen;\nsetp.eq.and.s32 chosen, {I7}, 0, chosen;\n@chosen tcgen05.mma.ws.cta_group::1.kind::tf32.collector::b{I6}::discard [{0}], {1}, {2}, {3}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I5}, 1, chosen;\nsetp.eq.and.s32 chosen, {I7}, 1, chosen;\n@chosen tcgen05.mma.ws.cta_group::1.kind::tf32.collector::b{I6}::lastuse [{0}], {1}, {2}, {3}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I5}, 1, chosen;\nsetp.eq.and.s32 chosen, {I7}, 2, chosen;\n@chosen tcgen05.mma.ws.cta_group::1.kind::tf32.collector::b{I6}::fill [{0}], {1}, {2}, {3}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I5}, 1, chosen;\nsetp.eq.and.s32 chosen, {I7}, 3, chosen;\n@chosen tcgen05.mma.ws.cta_group::1.kind::tf32.collector::b{I6}::use [{0}], {1}, {2}, {3}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I5}, 2, chosen;\nsetp.eq.and.s32 chosen, {I7}, 0, chosen;\n@chosen tcgen05.mma.ws.cta_group::1.kind::f8f6f4.collector::b{I6}::discard [{0}], {1}, {2}, {3}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I5}, 2, chosen;\nsetp.eq.and.s32 chosen, {I7}, 1, chosen;\n@chosen tcgen05.mma.ws.cta_group::1.kind::f8f6f4.collector::b{I6}::lastuse [{0}], {1}, {2}, {3}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I5}, 2, chosen;\nsetp.eq.and.s32 chosen, {I7}, 2, chosen;\n@chosen tcgen05.mma.ws.cta_group::1.kind::f8f6f4.collector::b{I6}::fill [{0}], {1}, {2}, {3}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I5}, 2, chosen;\nsetp.eq.and.s32 chosen, {I7}, 3, chosen;\n@chosen tcgen05.mma.ws.cta_group::1.kind::f8f6f4.collector::b{I6}::use [{0}], {1}, {2}, {3}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I5}, 3, chosen;\nsetp.eq.and.s32 chosen, {I7}, 0, chosen;\n@chosen tcgen05.mma.ws.cta_group::1.kind::i8.collector::b{I6}::discard [{0}], {1}, {2}, {3}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I5}, 3, chosen;\nsetp.eq.and.s32 chosen, {I7}, 1, chosen;\n@chosen tcgen05.mma.ws.cta_group::1.kind::i8.collector::b{I6}::lastuse [{0}], {1}, {2}, {3}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I5}, 3, chosen;\nsetp.eq.and.s32 chosen, {I7}, 2, chosen;\n@chosen tcgen05.mma.ws.cta_group::1.kind::i8.collector::b{I6}::fill [{0}], {1}, {2}, {3}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I5}, 3, chosen;\nsetp.eq.and.s32 chosen, {I7}, 3, chosen;\n@chosen tcgen05.mma.ws.cta_group::1.kind::i8.collector::b{I6}::use [{0}], {1}, {2}, {3}, t1;\n}}\n}}", in(reg32) a0.0, in(reg64) a1, in(reg64) a2, in(reg32) a3, in(reg32) a4 as i32, I5 = const IMM5, I6 = const IMM6, I7 = const IMM7, options(nostack)); }
}

/// `llvm.nvvm.tcgen05.mma.ws.shared.zero_col_mask`, which becomes `tcgen05.mma.ws.cta_group::1.kind::tf32.collector::b1::lastuse`. Needs `nightly`.
///
/// - `IMM6`: 0 to 3
/// - `IMM7`: 0 to 3
/// - `IMM8`: 0 to 3
/// - The build must be for: `sm_100a|sm_110a`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.tcgen05.mma.ws.shared.zero_col_mask", "tcgen05.mma.ws.cta_group::1.kind::tf32.collector::b1::lastuse"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_110a"))))]
#[inline]
pub unsafe fn tcgen05_mma_ws_shared_zero_col_mask<const IMM6: i32, const IMM7: i32, const IMM8: i32>(a0: TensorPtr, a1: i64, a2: i64, a3: i32, a4: bool, a5: i64) {
    const { check(IMM6 >= 0 && IMM6 <= 3, "nvvm::tcgen05_mma_ws_shared_zero_col_mask: IMM6 must be 0 to 3") };
    const { check(IMM7 >= 0 && IMM7 <= 3, "nvvm::tcgen05_mma_ws_shared_zero_col_mask: IMM7 must be 0 to 3") };
    const { check(IMM8 >= 0 && IMM8 <= 3, "nvvm::tcgen05_mma_ws_shared_zero_col_mask: IMM8 must be 0 to 3") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("{{\n.reg .b32 t0;\n.reg .pred t1;\nand.b32 t0, {4}, 1;\nsetp.ne.b32 t1, t0, 0;\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 0, chosen;\nsetp.eq.and.s32 chosen, {I8}, 0, chosen;\n@chosen tcgen05.mma.ws.cta_group::1.kind::f16.collector::b{I7}::discard [{0}], {1}, {2}, {3}, t1, {5};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 0, chosen;\nsetp.eq.and.s32 chosen, {I8}, 1, chosen;\n@chosen tcgen05.mma.ws.cta_group::1.kind::f16.collector::b{I7}::lastuse [{0}], {1}, {2}, {3}, t1, {5};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 0, chosen;\nsetp.eq.and.s32 chosen, {I8}, 2, chosen;\n@chosen tcgen05.mma.ws.cta_group::1.kind::f16.collector::b{I7}::fill [{0}], {1}, {2}, {3}, t1, {5};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 0, chosen;\nsetp.eq.and.s32 chosen, {I8}, 3, chosen;\n@chosen tcgen05.mma.ws.cta_group::1.kind::f16.collector::b{I7}::use [{0}], {1}, {2}, {3}, t1, {5};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 1, chosen;\nsetp.eq.and.s32 chosen, {I8}, 0, chosen;\n@chosen tcgen05.mma.ws.cta_group::1.kind::tf32.collector::b{I7}::discard [{0}], {1}, {2}, {3}, t1, {5};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 1, chosen;\nsetp.eq.and.s32 chosen, {I8}, 1, chosen;\n@chosen tcgen05.mma.ws.cta_group::1.kind::tf32.collector::b{I7}::lastuse [{0}], {1}, {2}, {3}, t1, {5};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 1, chosen;\nsetp.eq.and.s32 chosen, {I8}, 2, chosen;\n@chosen tcgen05.mma.ws.cta_group::1.kind::tf32.collector::b{I7}::fill [{0}], {1}, {2}, {3}, t1, {5};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 1, chosen;\nsetp.eq.and.s32 chosen, {I8}, 3, chosen;\n@chosen tcgen05.mma.ws.cta_group::1.kind::tf32.collector::b{I7}::use [{0}], {1}, {2}, {3}, t1, {5};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 2, chosen;\nsetp.eq.and.s32 chosen, {I8}, 0, chosen;\n@chosen tcgen05.mma.ws.cta_group::1.kind::f8f6f4.collector::b{I7}::discard [{0}], {1}, {2}, {3}, t1, {5};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 2, chosen;\nsetp.eq.and.s32 chosen, {I8}, 1, chosen;\n@chosen tcgen05.mma.ws.cta_group::1.kind::f8f6f4.collector::b{I7}::lastuse [{0}], {1}, {2}, {3}, t1, {5};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 2, chosen;\nsetp.eq.and.s32 chosen, {I8}, 2, chosen;\n@chosen tcgen05.mma.ws.cta_group::1.kind::f8f6f4.collector::b{I7}::fill [{0}], {1}, {2}, {3}, t1, {5};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 2, chosen;\nsetp.eq.and.s32 chosen, {I8}, 3, chosen;\n@chosen tcgen05.mma.ws.cta_group::1.kind::f8f6f4.collector::b{I7}::use [{0}], {1}, {2}, {3}, t1, {5};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 3, chosen;\nsetp.eq.and.s32 chosen, {I8}, 0, chosen;\n@chosen tcgen05.mma.ws.cta_group::1.kind::i8.collector::b{I7}::discard [{0}], {1}, {2}, {3}, t1, {5};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 3, chosen;\nsetp.eq.and.s32 chosen, {I8}, 1, chosen;\n@chosen tcgen05.mma.ws.cta_group::1.kind::i8.collector::b{I7}::lastuse [{0}], {1}, {2}, {3}, t1, {5};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 3, chosen;\nsetp.eq.and.s32 chosen, {I8}, 2, chosen;\n@chosen tcgen05.mma.ws.cta_group::1.kind::i8.collector::b{I7}::fill [{0}], {1}, {2}, {3}, t1, {5};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 3, chosen;\nsetp.eq.and.s32 chosen, {I8}, 3, chosen;\n@chosen tcgen05.mma.ws.cta_group::1.kind::i8.collector::b{I7}::use [{0}], {1}, {2}, {3}, t1, {5};\n}}\n}}", in(reg32) a0.0, in(reg64) a1, in(reg64) a2, in(reg32) a3, in(reg32) a4 as i32, in(reg64) a5, I6 = const IMM6, I7 = const IMM7, I8 = const IMM8, options(nostack)); }
}

/// `llvm.nvvm.tcgen05.mma.ws.sp.shared`, which becomes `tcgen05.mma.ws.sp.cta_group::1.kind::tf32.collector::b1::lastuse`. Needs `nightly`.
///
/// - `IMM6`: 0 to 3
/// - `IMM7`: 0 to 3
/// - `IMM8`: 0 to 3
/// - The build must be for: `sm_100a|sm_110a`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.tcgen05.mma.ws.sp.shared", "tcgen05.mma.ws.sp.cta_group::1.kind::tf32.collector::b1::lastuse"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_110a"))))]
#[inline]
pub unsafe fn tcgen05_mma_ws_sp_shared<const IMM6: i32, const IMM7: i32, const IMM8: i32>(a0: TensorPtr, a1: i64, a2: i64, a3: i32, a4: bool, a5: TensorPtr) {
    const { check(IMM6 >= 0 && IMM6 <= 3, "nvvm::tcgen05_mma_ws_sp_shared: IMM6 must be 0 to 3") };
    const { check(IMM7 >= 0 && IMM7 <= 3, "nvvm::tcgen05_mma_ws_sp_shared: IMM7 must be 0 to 3") };
    const { check(IMM8 >= 0 && IMM8 <= 3, "nvvm::tcgen05_mma_ws_sp_shared: IMM8 must be 0 to 3") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("{{\n.reg .b32 t0;\n.reg .pred t1;\nand.b32 t0, {4}, 1;\nsetp.ne.b32 t1, t0, 0;\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 0, chosen;\nsetp.eq.and.s32 chosen, {I8}, 0, chosen;\n@chosen tcgen05.mma.ws.sp.cta_group::1.kind::f16.collector::b{I7}::discard [{0}], {1}, {2}, [{5}], {3}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 0, chosen;\nsetp.eq.and.s32 chosen, {I8}, 1, chosen;\n@chosen tcgen05.mma.ws.sp.cta_group::1.kind::f16.collector::b{I7}::lastuse [{0}], {1}, {2}, [{5}], {3}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 0, chosen;\nsetp.eq.and.s32 chosen, {I8}, 2, chosen;\n@chosen tcgen05.mma.ws.sp.cta_group::1.kind::f16.collector::b{I7}::fill [{0}], {1}, {2}, [{5}], {3}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 0, chosen;\nsetp.eq.and.s32 chosen, {I8}, 3, chosen;\n@chosen tcgen05.mma.ws.sp.cta_group::1.kind::f16.collector::b{I7}::use [{0}], {1}, {2}, [{5}], {3}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 1, chosen;\nsetp.eq.and.s32 chosen, {I8}, 0, chosen;\n@chosen tcgen05.mma.ws.sp.cta_group::1.kind::tf32.collector::b{I7}::discard [{0}], {1}, {2}, [{5}], {3}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 1, chosen;\nsetp.eq.and.s32 chosen, {I8}, 1, chosen;\n@chosen tcgen05.mma.ws.sp.cta_group::1.kind::tf32.collector::b{I7}::lastuse [{0}], {1}, {2}, [{5}], {3}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 1, chosen;\nsetp.eq.and.s32 chosen, {I8}, 2, chosen;\n@chosen tcgen05.mma.ws.sp.cta_group::1.kind::tf32.collector::b{I7}::fill [{0}], {1}, {2}, [{5}], {3}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 1, chosen;\nsetp.eq.and.s32 chosen, {I8}, 3, chosen;\n@chosen tcgen05.mma.ws.sp.cta_group::1.kind::tf32.collector::b{I7}::use [{0}], {1}, {2}, [{5}], {3}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 2, chosen;\nsetp.eq.and.s32 chosen, {I8}, 0, chosen;\n@chosen tcgen05.mma.ws.sp.cta_group::1.kind::f8f6f4.collector::b{I7}::discard [{0}], {1}, {2}, [{5}], {3}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 2, chosen;\nsetp.eq.and.s32 chosen, {I8}, 1, chosen;\n@chosen tcgen05.mma.ws.sp.cta_group::1.kind::f8f6f4.collector::b{I7}::lastuse [{0}], {1}, {2}, [{5}], {3}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 2, chosen;\nsetp.eq.and.s32 chosen, {I8}, 2, chosen;\n@chosen tcgen05.mma.ws.sp.cta_group::1.kind::f8f6f4.collector::b{I7}::fill [{0}], {1}, {2}, [{5}], {3}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 2, chosen;\nsetp.eq.and.s32 chosen, {I8}, 3, chosen;\n@chosen tcgen05.mma.ws.sp.cta_group::1.kind::f8f6f4.collector::b{I7}::use [{0}], {1}, {2}, [{5}], {3}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 3, chosen;\nsetp.eq.and.s32 chosen, {I8}, 0, chosen;\n@chosen tcgen05.mma.ws.sp.cta_group::1.kind::i8.collector::b{I7}::discard [{0}], {1}, {2}, [{5}], {3}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 3, chosen;\nsetp.eq.and.s32 chosen, {I8}, 1, chosen;\n@chosen tcgen05.mma.ws.sp.cta_group::1.kind::i8.collector::b{I7}::lastuse [{0}], {1}, {2}, [{5}], {3}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 3, chosen;\nsetp.eq.and.s32 chosen, {I8}, 2, chosen;\n@chosen tcgen05.mma.ws.sp.cta_group::1.kind::i8.collector::b{I7}::fill [{0}], {1}, {2}, [{5}], {3}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 3, chosen;\nsetp.eq.and.s32 chosen, {I8}, 3, chosen;\n@chosen tcgen05.mma.ws.sp.cta_group::1.kind::i8.collector::b{I7}::use [{0}], {1}, {2}, [{5}], {3}, t1;\n}}\n}}", in(reg32) a0.0, in(reg64) a1, in(reg64) a2, in(reg32) a3, in(reg32) a4 as i32, in(reg32) a5.0, I6 = const IMM6, I7 = const IMM7, I8 = const IMM8, options(nostack)); }
}

/// `llvm.nvvm.tcgen05.mma.ws.sp.shared.zero_col_mask`, which becomes `tcgen05.mma.ws.sp.cta_group::1.kind::tf32.collector::b1::lastuse`. Needs `nightly`.
///
/// - `IMM7`: 0 to 3
/// - `IMM8`: 0 to 3
/// - `IMM9`: 0 to 3
/// - The build must be for: `sm_100a|sm_110a`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.tcgen05.mma.ws.sp.shared.zero_col_mask", "tcgen05.mma.ws.sp.cta_group::1.kind::tf32.collector::b1::lastuse"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_110a"))))]
#[inline]
pub unsafe fn tcgen05_mma_ws_sp_shared_zero_col_mask<const IMM7: i32, const IMM8: i32, const IMM9: i32>(a0: TensorPtr, a1: i64, a2: i64, a3: i32, a4: bool, a5: TensorPtr, a6: i64) {
    const { check(IMM7 >= 0 && IMM7 <= 3, "nvvm::tcgen05_mma_ws_sp_shared_zero_col_mask: IMM7 must be 0 to 3") };
    const { check(IMM8 >= 0 && IMM8 <= 3, "nvvm::tcgen05_mma_ws_sp_shared_zero_col_mask: IMM8 must be 0 to 3") };
    const { check(IMM9 >= 0 && IMM9 <= 3, "nvvm::tcgen05_mma_ws_sp_shared_zero_col_mask: IMM9 must be 0 to 3") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("{{\n.reg .b32 t0;\n.reg .pred t1;\nand.b32 t0, {4}, 1;\nsetp.ne.b32 t1, t0, 0;\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 0, chosen;\nsetp.eq.and.s32 chosen, {I9}, 0, chosen;\n@chosen tcgen05.mma.ws.sp.cta_group::1.kind::f16.collector::b{I8}::discard [{0}], {1}, {2}, [{5}], {3}, t1, {6};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 0, chosen;\nsetp.eq.and.s32 chosen, {I9}, 1, chosen;\n@chosen tcgen05.mma.ws.sp.cta_group::1.kind::f16.collector::b{I8}::lastuse [{0}], {1}, {2}, [{5}], {3}, t1, {6};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 0, chosen;\nsetp.eq.and.s32 chosen, {I9}, 2, chosen;\n@chosen tcgen05.mma.ws.sp.cta_group::1.kind::f16.collector::b{I8}::fill [{0}], {1}, {2}, [{5}], {3}, t1, {6};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 0, chosen;\nsetp.eq.and.s32 chosen, {I9}, 3, chosen;\n@chosen tcgen05.mma.ws.sp.cta_group::1.kind::f16.collector::b{I8}::use [{0}], {1}, {2}, [{5}], {3}, t1, {6};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 1, chosen;\nsetp.eq.and.s32 chosen, {I9}, 0, chosen;\n@chosen tcgen05.mma.ws.sp.cta_group::1.kind::tf32.collector::b{I8}::discard [{0}], {1}, {2}, [{5}], {3}, t1, {6};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 1, chosen;\nsetp.eq.and.s32 chosen, {I9}, 1, chosen;\n@chosen tcgen05.mma.ws.sp.cta_group::1.kind::tf32.collector::b{I8}::lastuse [{0}], {1}, {2}, [{5}], {3}, t1, {6};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 1, chosen;\nsetp.eq.and.s32 chosen, {I9}, 2, chosen;\n@chosen tcgen05.mma.ws.sp.cta_group::1.kind::tf32.collector::b{I8}::fill [{0}], {1}, {2}, [{5}], {3}, t1, {6};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 1, chosen;\nsetp.eq.and.s32 chosen, {I9}, 3, chosen;\n@chosen tcgen05.mma.ws.sp.cta_group::1.kind::tf32.collector::b{I8}::use [{0}], {1}, {2}, [{5}], {3}, t1, {6};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 2, chosen;\nsetp.eq.and.s32 chosen, {I9}, 0, chosen;\n@chosen tcgen05.mma.ws.sp.cta_group::1.kind::f8f6f4.collector::b{I8}::discard [{0}], {1}, {2}, [{5}], {3}, t1, {6};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 2, chosen;\nsetp.eq.and.s32 chosen, {I9}, 1, chosen;\n@chosen tcgen05.mma.ws.sp.cta_group::1.kind::f8f6f4.collector::b{I8}::lastuse [{0}], {1}, {2}, [{5}], {3}, t1, {6};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 2, chosen;\nsetp.eq.and.s32 chosen, {I9}, 2, chosen;\n@chosen tcgen05.mma.ws.sp.cta_group::1.kind::f8f6f4.collector::b{I8}::fill [{0}], {1}, {2}, [{5}], {3}, t1, {6};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 2, chosen;\nsetp.eq.and.s32 chosen, {I9}, 3, chosen;\n@chosen tcgen05.mma.ws.sp.cta_group::1.kind::f8f6f4.collector::b{I8}::use [{0}], {1}, {2}, [{5}], {3}, t1, {6};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 3, chosen;\nsetp.eq.and.s32 chosen, {I9}, 0, chosen;\n@chosen tcgen05.mma.ws.sp.cta_group::1.kind::i8.collector::b{I8}::discard [{0}], {1}, {2}, [{5}], {3}, t1, {6};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 3, chosen;\nsetp.eq.and.s32 chosen, {I9}, 1, chosen;\n@chosen tcgen05.mma.ws.sp.cta_group::1.kind::i8.collector::b{I8}::lastuse [{0}], {1}, {2}, [{5}], {3}, t1, {6};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 3, chosen;\nsetp.eq.and.s32 chosen, {I9}, 2, chosen;\n@chosen tcgen05.mma.ws.sp.cta_group::1.kind::i8.collector::b{I8}::fill [{0}], {1}, {2}, [{5}], {3}, t1, {6};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 3, chosen;\nsetp.eq.and.s32 chosen, {I9}, 3, chosen;\n@chosen tcgen05.mma.ws.sp.cta_group::1.kind::i8.collector::b{I8}::use [{0}], {1}, {2}, [{5}], {3}, t1, {6};\n}}\n}}", in(reg32) a0.0, in(reg64) a1, in(reg64) a2, in(reg32) a3, in(reg32) a4 as i32, in(reg32) a5.0, in(reg64) a6, I7 = const IMM7, I8 = const IMM8, I9 = const IMM9, options(nostack)); }
}

/// `llvm.nvvm.tcgen05.mma.ws.sp.tensor`, which becomes `tcgen05.mma.ws.sp.cta_group::1.kind::tf32.collector::b1::lastuse`. Needs `nightly`.
///
/// - `IMM6`: 0 to 3
/// - `IMM7`: 0 to 3
/// - `IMM8`: 0 to 3
/// - The build must be for: `sm_100a|sm_110a`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.tcgen05.mma.ws.sp.tensor", "tcgen05.mma.ws.sp.cta_group::1.kind::tf32.collector::b1::lastuse"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_110a"))))]
#[inline]
pub unsafe fn tcgen05_mma_ws_sp_tensor<const IMM6: i32, const IMM7: i32, const IMM8: i32>(a0: TensorPtr, a1: TensorPtr, a2: i64, a3: i32, a4: bool, a5: TensorPtr) {
    const { check(IMM6 >= 0 && IMM6 <= 3, "nvvm::tcgen05_mma_ws_sp_tensor: IMM6 must be 0 to 3") };
    const { check(IMM7 >= 0 && IMM7 <= 3, "nvvm::tcgen05_mma_ws_sp_tensor: IMM7 must be 0 to 3") };
    const { check(IMM8 >= 0 && IMM8 <= 3, "nvvm::tcgen05_mma_ws_sp_tensor: IMM8 must be 0 to 3") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("{{\n.reg .b32 t0;\n.reg .pred t1;\nand.b32 t0, {4}, 1;\nsetp.ne.b32 t1, t0, 0;\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 0, chosen;\nsetp.eq.and.s32 chosen, {I8}, 0, chosen;\n@chosen tcgen05.mma.ws.sp.cta_group::1.kind::f16.collector::b{I7}::discard [{0}], [{1}], {2}, [{5}], {3}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 0, chosen;\nsetp.eq.and.s32 chosen, {I8}, 1, chosen;\n@chosen tcgen05.mma.ws.sp.cta_group::1.kind::f16.collector::b{I7}::lastuse [{0}], [{1}], {2}, [{5}], {3}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 0, chosen;\nsetp.eq.and.s32 chosen, {I8}, 2, chosen;\n@chosen tcgen05.mma.ws.sp.cta_group::1.kind::f16.collector::b{I7}::fill [{0}], [{1}], {2}, [{5}], {3}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 0, chosen;\nsetp.eq.and.s32 chosen, {I8}, 3, chosen;\n@chosen tcgen05.mma.ws.sp.cta_group::1.kind::f16.collector::b{I7}::use [{0}], [{1}], {2}, [{5}], {3}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 1, chosen;\nsetp.eq.and.s32 chosen, {I8}, 0, chosen;\n@chosen tcgen05.mma.ws.sp.cta_group::1.kind::tf32.collector::b{I7}::discard [{0}], [{1}], {2}, [{5}], {3}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 1, chosen;\nsetp.eq.and.s32 chosen, {I8}, 1, chosen;\n@chosen tcgen05.mma.ws.sp.cta_group::1.kind::tf32.collector::b{I7}::lastuse [{0}], [{1}], {2}, [{5}], {3}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 1, chosen;\nsetp.eq.and.s32 chosen, {I8}, 2, chosen;\n@chosen tcgen05.mma.ws.sp.cta_group::1.kind::tf32.collector::b{I7}::fill [{0}], [{1}], {2}, [{5}], {3}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 1, chosen;\nsetp.eq.and.s32 chosen, {I8}, 3, chosen;\n@chosen tcgen05.mma.ws.sp.cta_group::1.kind::tf32.collector::b{I7}::use [{0}], [{1}], {2}, [{5}], {3}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 2, chosen;\nsetp.eq.and.s32 chosen, {I8}, 0, chosen;\n@chosen tcgen05.mma.ws.sp.cta_group::1.kind::f8f6f4.collector::b{I7}::discard [{0}], [{1}], {2}, [{5}], {3}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 2, chosen;\nsetp.eq.and.s32 chosen, {I8}, 1, chosen;\n@chosen tcgen05.mma.ws.sp.cta_group::1.kind::f8f6f4.collector::b{I7}::lastuse [{0}], [{1}], {2}, [{5}], {3}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 2, chosen;\nsetp.eq.and.s32 chosen, {I8}, 2, chosen;\n@chosen tcgen05.mma.ws.sp.cta_group::1.kind::f8f6f4.collector::b{I7}::fill [{0}], [{1}], {2}, [{5}], {3}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 2, chosen;\nsetp.eq.and.s32 chosen, {I8}, 3, chosen;\n@chosen tcgen05.mma.ws.sp.cta_group::1.kind::f8f6f4.collector::b{I7}::use [{0}], [{1}], {2}, [{5}], {3}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 3, chosen;\nsetp.eq.and.s32 chosen, {I8}, 0, chosen;\n@chosen tcgen05.mma.ws.sp.cta_group::1.kind::i8.collector::b{I7}::discard [{0}], [{1}], {2}, [{5}], {3}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 3, chosen;\nsetp.eq.and.s32 chosen, {I8}, 1, chosen;\n@chosen tcgen05.mma.ws.sp.cta_group::1.kind::i8.collector::b{I7}::lastuse [{0}], [{1}], {2}, [{5}], {3}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 3, chosen;\nsetp.eq.and.s32 chosen, {I8}, 2, chosen;\n@chosen tcgen05.mma.ws.sp.cta_group::1.kind::i8.collector::b{I7}::fill [{0}], [{1}], {2}, [{5}], {3}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 3, chosen;\nsetp.eq.and.s32 chosen, {I8}, 3, chosen;\n@chosen tcgen05.mma.ws.sp.cta_group::1.kind::i8.collector::b{I7}::use [{0}], [{1}], {2}, [{5}], {3}, t1;\n}}\n}}", in(reg32) a0.0, in(reg32) a1.0, in(reg64) a2, in(reg32) a3, in(reg32) a4 as i32, in(reg32) a5.0, I6 = const IMM6, I7 = const IMM7, I8 = const IMM8, options(nostack)); }
}

/// `llvm.nvvm.tcgen05.mma.ws.sp.tensor.zero_col_mask`, which becomes `tcgen05.mma.ws.sp.cta_group::1.kind::tf32.collector::b1::lastuse`. Needs `nightly`.
///
/// - `IMM7`: 0 to 3
/// - `IMM8`: 0 to 3
/// - `IMM9`: 0 to 3
/// - The build must be for: `sm_100a|sm_110a`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.tcgen05.mma.ws.sp.tensor.zero_col_mask", "tcgen05.mma.ws.sp.cta_group::1.kind::tf32.collector::b1::lastuse"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_110a"))))]
#[inline]
pub unsafe fn tcgen05_mma_ws_sp_tensor_zero_col_mask<const IMM7: i32, const IMM8: i32, const IMM9: i32>(a0: TensorPtr, a1: TensorPtr, a2: i64, a3: i32, a4: bool, a5: TensorPtr, a6: i64) {
    const { check(IMM7 >= 0 && IMM7 <= 3, "nvvm::tcgen05_mma_ws_sp_tensor_zero_col_mask: IMM7 must be 0 to 3") };
    const { check(IMM8 >= 0 && IMM8 <= 3, "nvvm::tcgen05_mma_ws_sp_tensor_zero_col_mask: IMM8 must be 0 to 3") };
    const { check(IMM9 >= 0 && IMM9 <= 3, "nvvm::tcgen05_mma_ws_sp_tensor_zero_col_mask: IMM9 must be 0 to 3") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("{{\n.reg .b32 t0;\n.reg .pred t1;\nand.b32 t0, {4}, 1;\nsetp.ne.b32 t1, t0, 0;\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 0, chosen;\nsetp.eq.and.s32 chosen, {I9}, 0, chosen;\n@chosen tcgen05.mma.ws.sp.cta_group::1.kind::f16.collector::b{I8}::discard [{0}], [{1}], {2}, [{5}], {3}, t1, {6};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 0, chosen;\nsetp.eq.and.s32 chosen, {I9}, 1, chosen;\n@chosen tcgen05.mma.ws.sp.cta_group::1.kind::f16.collector::b{I8}::lastuse [{0}], [{1}], {2}, [{5}], {3}, t1, {6};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 0, chosen;\nsetp.eq.and.s32 chosen, {I9}, 2, chosen;\n@chosen tcgen05.mma.ws.sp.cta_group::1.kind::f16.collector::b{I8}::fill [{0}], [{1}], {2}, [{5}], {3}, t1, {6};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 0, chosen;\nsetp.eq.and.s32 chosen, {I9}, 3, chosen;\n@chosen tcgen05.mma.ws.sp.cta_group::1.kind::f16.collector::b{I8}::use [{0}], [{1}], {2}, [{5}], {3}, t1, {6};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 1, chosen;\nsetp.eq.and.s32 chosen, {I9}, 0, chosen;\n@chosen tcgen05.mma.ws.sp.cta_group::1.kind::tf32.collector::b{I8}::discard [{0}], [{1}], {2}, [{5}], {3}, t1, {6};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 1, chosen;\nsetp.eq.and.s32 chosen, {I9}, 1, chosen;\n@chosen tcgen05.mma.ws.sp.cta_group::1.kind::tf32.collector::b{I8}::lastuse [{0}], [{1}], {2}, [{5}], {3}, t1, {6};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 1, chosen;\nsetp.eq.and.s32 chosen, {I9}, 2, chosen;\n@chosen tcgen05.mma.ws.sp.cta_group::1.kind::tf32.collector::b{I8}::fill [{0}], [{1}], {2}, [{5}], {3}, t1, {6};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 1, chosen;\nsetp.eq.and.s32 chosen, {I9}, 3, chosen;\n@chosen tcgen05.mma.ws.sp.cta_group::1.kind::tf32.collector::b{I8}::use [{0}], [{1}], {2}, [{5}], {3}, t1, {6};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 2, chosen;\nsetp.eq.and.s32 chosen, {I9}, 0, chosen;\n@chosen tcgen05.mma.ws.sp.cta_group::1.kind::f8f6f4.collector::b{I8}::discard [{0}], [{1}], {2}, [{5}], {3}, t1, {6};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 2, chosen;\nsetp.eq.and.s32 chosen, {I9}, 1, chosen;\n@chosen tcgen05.mma.ws.sp.cta_group::1.kind::f8f6f4.collector::b{I8}::lastuse [{0}], [{1}], {2}, [{5}], {3}, t1, {6};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 2, chosen;\nsetp.eq.and.s32 chosen, {I9}, 2, chosen;\n@chosen tcgen05.mma.ws.sp.cta_group::1.kind::f8f6f4.collector::b{I8}::fill [{0}], [{1}], {2}, [{5}], {3}, t1, {6};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 2, chosen;\nsetp.eq.and.s32 chosen, {I9}, 3, chosen;\n@chosen tcgen05.mma.ws.sp.cta_group::1.kind::f8f6f4.collector::b{I8}::use [{0}], [{1}], {2}, [{5}], {3}, t1, {6};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 3, chosen;\nsetp.eq.and.s32 chosen, {I9}, 0, chosen;\n@chosen tcgen05.mma.ws.sp.cta_group::1.kind::i8.collector::b{I8}::discard [{0}], [{1}], {2}, [{5}], {3}, t1, {6};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 3, chosen;\nsetp.eq.and.s32 chosen, {I9}, 1, chosen;\n@chosen tcgen05.mma.ws.sp.cta_group::1.kind::i8.collector::b{I8}::lastuse [{0}], [{1}], {2}, [{5}], {3}, t1, {6};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 3, chosen;\nsetp.eq.and.s32 chosen, {I9}, 2, chosen;\n@chosen tcgen05.mma.ws.sp.cta_group::1.kind::i8.collector::b{I8}::fill [{0}], [{1}], {2}, [{5}], {3}, t1, {6};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I7}, 3, chosen;\nsetp.eq.and.s32 chosen, {I9}, 3, chosen;\n@chosen tcgen05.mma.ws.sp.cta_group::1.kind::i8.collector::b{I8}::use [{0}], [{1}], {2}, [{5}], {3}, t1, {6};\n}}\n}}", in(reg32) a0.0, in(reg32) a1.0, in(reg64) a2, in(reg32) a3, in(reg32) a4 as i32, in(reg32) a5.0, in(reg64) a6, I7 = const IMM7, I8 = const IMM8, I9 = const IMM9, options(nostack)); }
}

/// `llvm.nvvm.tcgen05.mma.ws.tensor`, which becomes `tcgen05.mma.ws.cta_group::1.kind::tf32.collector::b1::lastuse`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - `IMM6`: 0 to 3
/// - `IMM7`: 0 to 3
/// - The build must be for: `sm_100a|sm_110a`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.tcgen05.mma.ws.tensor", "tcgen05.mma.ws.cta_group::1.kind::tf32.collector::b1::lastuse"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_110a"))))]
#[inline]
pub unsafe fn tcgen05_mma_ws_tensor<const IMM5: i32, const IMM6: i32, const IMM7: i32>(a0: TensorPtr, a1: TensorPtr, a2: i64, a3: i32, a4: bool) {
    const { check(IMM5 >= 0 && IMM5 <= 3, "nvvm::tcgen05_mma_ws_tensor: IMM5 must be 0 to 3") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "nvvm::tcgen05_mma_ws_tensor: IMM6 must be 0 to 3") };
    const { check(IMM7 >= 0 && IMM7 <= 3, "nvvm::tcgen05_mma_ws_tensor: IMM7 must be 0 to 3") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("{{\n.reg .b32 t0;\n.reg .pred t1;\nand.b32 t0, {4}, 1;\nsetp.ne.b32 t1, t0, 0;\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I5}, 0, chosen;\nsetp.eq.and.s32 chosen, {I7}, 0, chosen;\n@chosen tcgen05.mma.ws.cta_group::1.kind::f16.collector::b{I6}::discard [{0}], [{1}], {2}, {3}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I5}, 0, chosen;\nsetp.eq.and.s32 chosen, {I7}, 1, chosen;\n@chosen tcgen05.mma.ws.cta_group::1.kind::f16.collector::b{I6}::lastuse [{0}], [{1}], {2}, {3}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I5}, 0, chosen;\nsetp.eq.and.s32 chosen, {I7}, 2, chosen;\n@chosen tcgen05.mma.ws.cta_group::1.kind::f16.collector::b{I6}::fill [{0}], [{1}], {2}, {3}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I5}, 0, chosen;\nsetp.eq.and.s32 chosen, {I7}, 3, chosen;\n@chosen tcgen05.mma.ws.cta_group::1.kind::f16.collector::b{I6}::use [{0}], [{1}], {2}, {3}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I5}, 1, chosen;\nsetp.eq.and.s32 chosen, {I7}, 0, chosen;\n@chosen tcgen05.mma.ws.cta_group::1.kind::tf32.collector::b{I6}::discard [{0}], [{1}], {2}, {3}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I5}, 1, chosen;\nsetp.eq.and.s32 chosen, {I7}, 1, chosen;\n@chosen tcgen05.mma.ws.cta_group::1.kind::tf32.collector::b{I6}::lastuse [{0}], [{1}], {2}, {3}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I5}, 1, chosen;\nsetp.eq.and.s32 chosen, {I7}, 2, chosen;\n@chosen tcgen05.mma.ws.cta_group::1.kind::tf32.collector::b{I6}::fill [{0}], [{1}], {2}, {3}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I5}, 1, chosen;\nsetp.eq.and.s32 chosen, {I7}, 3, chosen;\n@chosen tcgen05.mma.ws.cta_group::1.kind::tf32.collector::b{I6}::use [{0}], [{1}], {2}, {3}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I5}, 2, chosen;\nsetp.eq.and.s32 chosen, {I7}, 0, chosen;\n@chosen tcgen05.mma.ws.cta_group::1.kind::f8f6f4.collector::b{I6}::discard [{0}], [{1}], {2}, {3}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I5}, 2, chosen;\nsetp.eq.and.s32 chosen, {I7}, 1, chosen;\n@chosen tcgen05.mma.ws.cta_group::1.kind::f8f6f4.collector::b{I6}::lastuse [{0}], [{1}], {2}, {3}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I5}, 2, chosen;\nsetp.eq.and.s32 chosen, {I7}, 2, chosen;\n@chosen tcgen05.mma.ws.cta_group::1.kind::f8f6f4.collector::b{I6}::fill [{0}], [{1}], {2}, {3}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I5}, 2, chosen;\nsetp.eq.and.s32 chosen, {I7}, 3, chosen;\n@chosen tcgen05.mma.ws.cta_group::1.kind::f8f6f4.collector::b{I6}::use [{0}], [{1}], {2}, {3}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I5}, 3, chosen;\nsetp.eq.and.s32 chosen, {I7}, 0, chosen;\n@chosen tcgen05.mma.ws.cta_group::1.kind::i8.collector::b{I6}::discard [{0}], [{1}], {2}, {3}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I5}, 3, chosen;\nsetp.eq.and.s32 chosen, {I7}, 1, chosen;\n@chosen tcgen05.mma.ws.cta_group::1.kind::i8.collector::b{I6}::lastuse [{0}], [{1}], {2}, {3}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I5}, 3, chosen;\nsetp.eq.and.s32 chosen, {I7}, 2, chosen;\n@chosen tcgen05.mma.ws.cta_group::1.kind::i8.collector::b{I6}::fill [{0}], [{1}], {2}, {3}, t1;\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I5}, 3, chosen;\nsetp.eq.and.s32 chosen, {I7}, 3, chosen;\n@chosen tcgen05.mma.ws.cta_group::1.kind::i8.collector::b{I6}::use [{0}], [{1}], {2}, {3}, t1;\n}}\n}}", in(reg32) a0.0, in(reg32) a1.0, in(reg64) a2, in(reg32) a3, in(reg32) a4 as i32, I5 = const IMM5, I6 = const IMM6, I7 = const IMM7, options(nostack)); }
}

/// `llvm.nvvm.tcgen05.mma.ws.tensor.zero_col_mask`, which becomes `tcgen05.mma.ws.cta_group::1.kind::tf32.collector::b1::lastuse`. Needs `nightly`.
///
/// - `IMM6`: 0 to 3
/// - `IMM7`: 0 to 3
/// - `IMM8`: 0 to 3
/// - The build must be for: `sm_100a|sm_110a`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.tcgen05.mma.ws.tensor.zero_col_mask", "tcgen05.mma.ws.cta_group::1.kind::tf32.collector::b1::lastuse"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_110a"))))]
#[inline]
pub unsafe fn tcgen05_mma_ws_tensor_zero_col_mask<const IMM6: i32, const IMM7: i32, const IMM8: i32>(a0: TensorPtr, a1: TensorPtr, a2: i64, a3: i32, a4: bool, a5: i64) {
    const { check(IMM6 >= 0 && IMM6 <= 3, "nvvm::tcgen05_mma_ws_tensor_zero_col_mask: IMM6 must be 0 to 3") };
    const { check(IMM7 >= 0 && IMM7 <= 3, "nvvm::tcgen05_mma_ws_tensor_zero_col_mask: IMM7 must be 0 to 3") };
    const { check(IMM8 >= 0 && IMM8 <= 3, "nvvm::tcgen05_mma_ws_tensor_zero_col_mask: IMM8 must be 0 to 3") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("{{\n.reg .b32 t0;\n.reg .pred t1;\nand.b32 t0, {4}, 1;\nsetp.ne.b32 t1, t0, 0;\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 0, chosen;\nsetp.eq.and.s32 chosen, {I8}, 0, chosen;\n@chosen tcgen05.mma.ws.cta_group::1.kind::f16.collector::b{I7}::discard [{0}], [{1}], {2}, {3}, t1, {5};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 0, chosen;\nsetp.eq.and.s32 chosen, {I8}, 1, chosen;\n@chosen tcgen05.mma.ws.cta_group::1.kind::f16.collector::b{I7}::lastuse [{0}], [{1}], {2}, {3}, t1, {5};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 0, chosen;\nsetp.eq.and.s32 chosen, {I8}, 2, chosen;\n@chosen tcgen05.mma.ws.cta_group::1.kind::f16.collector::b{I7}::fill [{0}], [{1}], {2}, {3}, t1, {5};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 0, chosen;\nsetp.eq.and.s32 chosen, {I8}, 3, chosen;\n@chosen tcgen05.mma.ws.cta_group::1.kind::f16.collector::b{I7}::use [{0}], [{1}], {2}, {3}, t1, {5};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 1, chosen;\nsetp.eq.and.s32 chosen, {I8}, 0, chosen;\n@chosen tcgen05.mma.ws.cta_group::1.kind::tf32.collector::b{I7}::discard [{0}], [{1}], {2}, {3}, t1, {5};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 1, chosen;\nsetp.eq.and.s32 chosen, {I8}, 1, chosen;\n@chosen tcgen05.mma.ws.cta_group::1.kind::tf32.collector::b{I7}::lastuse [{0}], [{1}], {2}, {3}, t1, {5};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 1, chosen;\nsetp.eq.and.s32 chosen, {I8}, 2, chosen;\n@chosen tcgen05.mma.ws.cta_group::1.kind::tf32.collector::b{I7}::fill [{0}], [{1}], {2}, {3}, t1, {5};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 1, chosen;\nsetp.eq.and.s32 chosen, {I8}, 3, chosen;\n@chosen tcgen05.mma.ws.cta_group::1.kind::tf32.collector::b{I7}::use [{0}], [{1}], {2}, {3}, t1, {5};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 2, chosen;\nsetp.eq.and.s32 chosen, {I8}, 0, chosen;\n@chosen tcgen05.mma.ws.cta_group::1.kind::f8f6f4.collector::b{I7}::discard [{0}], [{1}], {2}, {3}, t1, {5};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 2, chosen;\nsetp.eq.and.s32 chosen, {I8}, 1, chosen;\n@chosen tcgen05.mma.ws.cta_group::1.kind::f8f6f4.collector::b{I7}::lastuse [{0}], [{1}], {2}, {3}, t1, {5};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 2, chosen;\nsetp.eq.and.s32 chosen, {I8}, 2, chosen;\n@chosen tcgen05.mma.ws.cta_group::1.kind::f8f6f4.collector::b{I7}::fill [{0}], [{1}], {2}, {3}, t1, {5};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 2, chosen;\nsetp.eq.and.s32 chosen, {I8}, 3, chosen;\n@chosen tcgen05.mma.ws.cta_group::1.kind::f8f6f4.collector::b{I7}::use [{0}], [{1}], {2}, {3}, t1, {5};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 3, chosen;\nsetp.eq.and.s32 chosen, {I8}, 0, chosen;\n@chosen tcgen05.mma.ws.cta_group::1.kind::i8.collector::b{I7}::discard [{0}], [{1}], {2}, {3}, t1, {5};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 3, chosen;\nsetp.eq.and.s32 chosen, {I8}, 1, chosen;\n@chosen tcgen05.mma.ws.cta_group::1.kind::i8.collector::b{I7}::lastuse [{0}], [{1}], {2}, {3}, t1, {5};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 3, chosen;\nsetp.eq.and.s32 chosen, {I8}, 2, chosen;\n@chosen tcgen05.mma.ws.cta_group::1.kind::i8.collector::b{I7}::fill [{0}], [{1}], {2}, {3}, t1, {5};\n}}\n{{ .reg .pred chosen; setp.eq.s32 chosen, 0, 0;\nsetp.eq.and.s32 chosen, {I6}, 3, chosen;\nsetp.eq.and.s32 chosen, {I8}, 3, chosen;\n@chosen tcgen05.mma.ws.cta_group::1.kind::i8.collector::b{I7}::use [{0}], [{1}], {2}, {3}, t1, {5};\n}}\n}}", in(reg32) a0.0, in(reg32) a1.0, in(reg64) a2, in(reg32) a3, in(reg32) a4 as i32, in(reg64) a5, I6 = const IMM6, I7 = const IMM7, I8 = const IMM8, options(nostack)); }
}

/// `llvm.nvvm.tcgen05.relinq.alloc.permit.cg1`, which becomes `tcgen05.relinquish_alloc_permit.cta_group::1.sync.aligned`. Needs `nightly`.
///
/// - The build must be for: `sm_100a|sm_100f|sm_103a|sm_103f|sm_110a|sm_110f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.tcgen05.relinq.alloc.permit.cg1", "tcgen05.relinquish_alloc_permit.cta_group::1.sync.aligned"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_100f", llvm_intrinsics_has = "sm_103a", llvm_intrinsics_has = "sm_103f", llvm_intrinsics_has = "sm_110a", llvm_intrinsics_has = "sm_110f"))))]
#[inline]
pub unsafe fn tcgen05_relinq_alloc_permit_cg1() {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.tcgen05.relinq.alloc.permit.cg1", fn() -> ());
        intrinsic()
    }
}

/// `llvm.nvvm.tcgen05.relinq.alloc.permit.cg2`, which becomes `tcgen05.relinquish_alloc_permit.cta_group::2.sync.aligned`. Needs `nightly`.
///
/// - The build must be for: `sm_100a|sm_100f|sm_103a|sm_103f|sm_110a|sm_110f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.tcgen05.relinq.alloc.permit.cg2", "tcgen05.relinquish_alloc_permit.cta_group::2.sync.aligned"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_100f", llvm_intrinsics_has = "sm_103a", llvm_intrinsics_has = "sm_103f", llvm_intrinsics_has = "sm_110a", llvm_intrinsics_has = "sm_110f"))))]
#[inline]
pub unsafe fn tcgen05_relinq_alloc_permit_cg2() {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.tcgen05.relinq.alloc.permit.cg2", fn() -> ());
        intrinsic()
    }
}

/// `llvm.nvvm.tcgen05.wait.ld`, which becomes `tcgen05.wait::ld.sync.aligned`. Needs `nightly`.
///
/// - The build must be for: `sm_100a|sm_100f|sm_103a|sm_103f|sm_110a|sm_110f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.tcgen05.wait.ld", "tcgen05.wait::ld.sync.aligned"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_100f", llvm_intrinsics_has = "sm_103a", llvm_intrinsics_has = "sm_103f", llvm_intrinsics_has = "sm_110a", llvm_intrinsics_has = "sm_110f"))))]
#[inline]
pub unsafe fn tcgen05_wait_ld() {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.tcgen05.wait.ld", fn() -> ());
        intrinsic()
    }
}

/// `llvm.nvvm.tcgen05.wait.st`, which becomes `tcgen05.wait::st.sync.aligned`. Needs `nightly`.
///
/// - The build must be for: `sm_100a|sm_100f|sm_103a|sm_103f|sm_110a|sm_110f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.tcgen05.wait.st", "tcgen05.wait::st.sync.aligned"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_100f", llvm_intrinsics_has = "sm_103a", llvm_intrinsics_has = "sm_103f", llvm_intrinsics_has = "sm_110a", llvm_intrinsics_has = "sm_110f"))))]
#[inline]
pub unsafe fn tcgen05_wait_st() {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.tcgen05.wait.st", fn() -> ());
        intrinsic()
    }
}
