// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

use crate::support::prelude::*;

/// `llvm.amdgcn.buffer.wbinvl1`, which becomes `buffer_wbinvl1`. Needs `nightly`.
///
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx90a
/// - In C: `__builtin_amdgcn_buffer_wbinvl1`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.amdgcn.buffer.wbinvl1", "__builtin_amdgcn_buffer_wbinvl1"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a"))))]
#[inline]
pub unsafe fn buffer_wbinvl1() {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.buffer.wbinvl1", fn() -> ());
        intrinsic()
    }
}

/// `llvm.amdgcn.buffer.wbinvl1.sc`, which becomes `buffer_wbinvl1_sc`. Needs `nightly`.
///
/// - Only on: gfx600
/// - In C: `__builtin_amdgcn_buffer_wbinvl1_sc`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.amdgcn.buffer.wbinvl1.sc", "__builtin_amdgcn_buffer_wbinvl1_sc"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx600")))]
#[inline]
pub unsafe fn buffer_wbinvl1_sc() {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.buffer.wbinvl1.sc", fn() -> ());
        intrinsic()
    }
}

/// `llvm.amdgcn.buffer.wbinvl1.vol`, which becomes `buffer_wbinvl1_vol`. Needs `nightly`.
///
/// - Only on: gfx700, gfx803, gfx900, gfx906, gfx908, gfx90a
/// - In C: `__builtin_amdgcn_buffer_wbinvl1_vol`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.amdgcn.buffer.wbinvl1.vol", "__builtin_amdgcn_buffer_wbinvl1_vol"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a"))))]
#[inline]
pub unsafe fn buffer_wbinvl1_vol() {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.buffer.wbinvl1.vol", fn() -> ());
        intrinsic()
    }
}

/// `llvm.amdgcn.ds.add.gs.reg.rtn.i32`, which becomes `ds_add_gs_reg_rtn`. Needs `nightly`.
///
/// - `IMM1`: 0 to 65535
/// - Only on: gfx1100
/// - In C: `__builtin_amdgcn_ds_add_gs_reg_rtn`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.amdgcn.ds.add.gs.reg.rtn.i32", "llvm.amdgcn.ds.add.gs.reg.rtn", "ds_add_gs_reg_rtn", "__builtin_amdgcn_ds_add_gs_reg_rtn"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1100")))]
#[inline]
pub unsafe fn ds_add_gs_reg_rtn_i32<const IMM1: i32>(a0: i32) -> i32 {
    const { check(IMM1 >= 0 && IMM1 <= 65535, "amdgcn::ds_add_gs_reg_rtn_i32: IMM1 must be 0 to 65535") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.ds.add.gs.reg.rtn.i32", fn(i32, i32) -> i32);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.amdgcn.ds.add.gs.reg.rtn.i64`, which becomes `ds_add_gs_reg_rtn`. Needs `nightly`.
///
/// - `IMM1`: 0 to 65535
/// - Only on: gfx1100
/// - In C: `__builtin_amdgcn_ds_add_gs_reg_rtn`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.amdgcn.ds.add.gs.reg.rtn.i64", "llvm.amdgcn.ds.add.gs.reg.rtn", "ds_add_gs_reg_rtn", "__builtin_amdgcn_ds_add_gs_reg_rtn"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1100")))]
#[inline]
pub unsafe fn ds_add_gs_reg_rtn_i64<const IMM1: i32>(a0: i32) -> i64 {
    const { check(IMM1 >= 0 && IMM1 <= 65535, "amdgcn::ds_add_gs_reg_rtn_i64: IMM1 must be 0 to 65535") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.ds.add.gs.reg.rtn.i64", fn(i32, i32) -> i64);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.amdgcn.ds.bvh.stack.push4.pop1.rtn`, which becomes `ds_bvh_stack_rtn_b32`. Needs `nightly`.
///
/// - `IMM3`: 0 to 65535
/// - Only on: gfx1100, gfx1200
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.ds.bvh.stack.push4.pop1.rtn", "ds_bvh_stack_rtn_b32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn ds_bvh_stack_push4_pop1_rtn<const IMM3: i32>(a0: i32, a1: i32, a2: i32x4) -> (i32, i32) {
    const { check(IMM3 >= 0 && IMM3 <= 65535, "amdgcn::ds_bvh_stack_push4_pop1_rtn: IMM3 must be 0 to 65535") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.amdgcn.ds.bvh.stack.push4.pop1.rtn", fn(i32, i32, Simd<i32, 4>, i32) -> Results);
        let r = intrinsic(a0, a1, transmute(a2), IMM3);
        (r.0, r.1)
    }
}

/// `llvm.amdgcn.ds.bvh.stack.push8.pop1.rtn`, which becomes `ds_bvh_stack_push8_pop1_rtn_b32`. Needs `nightly`.
///
/// - `IMM3`: 0 to 65535
/// - Only on: gfx1200
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.ds.bvh.stack.push8.pop1.rtn", "ds_bvh_stack_push8_pop1_rtn_b32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1200")))]
#[inline]
pub unsafe fn ds_bvh_stack_push8_pop1_rtn<const IMM3: i32>(a0: i32, a1: i32, a2: i32x8) -> (i32, i32) {
    const { check(IMM3 >= 0 && IMM3 <= 65535, "amdgcn::ds_bvh_stack_push8_pop1_rtn: IMM3 must be 0 to 65535") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.amdgcn.ds.bvh.stack.push8.pop1.rtn", fn(i32, i32, Simd<i32, 8>, i32) -> Results);
        let r = intrinsic(a0, a1, transmute(a2), IMM3);
        (r.0, r.1)
    }
}

/// `llvm.amdgcn.ds.bvh.stack.push8.pop2.rtn`, which becomes `ds_bvh_stack_push8_pop2_rtn_b64`. Needs `nightly`.
///
/// - `IMM3`: 0 to 65535
/// - Only on: gfx1200
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.ds.bvh.stack.push8.pop2.rtn", "ds_bvh_stack_push8_pop2_rtn_b64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1200")))]
#[inline]
pub unsafe fn ds_bvh_stack_push8_pop2_rtn<const IMM3: i32>(a0: i32, a1: i32, a2: i32x8) -> (i64, i32) {
    const { check(IMM3 >= 0 && IMM3 <= 65535, "amdgcn::ds_bvh_stack_push8_pop2_rtn: IMM3 must be 0 to 65535") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i64, i32);
        link!("llvm.amdgcn.ds.bvh.stack.push8.pop2.rtn", fn(i32, i32, Simd<i32, 8>, i32) -> Results);
        let r = intrinsic(a0, a1, transmute(a2), IMM3);
        (r.0, r.1)
    }
}

/// `llvm.amdgcn.ds.bvh.stack.rtn`, which becomes `ds_bvh_stack_rtn_b32`. Needs `nightly`.
///
/// - `IMM3`: 0 to 65535
/// - Only on: gfx1100, gfx1200
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.ds.bvh.stack.rtn", "ds_bvh_stack_rtn_b32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn ds_bvh_stack_rtn<const IMM3: i32>(a0: i32, a1: i32, a2: i32x4) -> (i32, i32) {
    const { check(IMM3 >= 0 && IMM3 <= 65535, "amdgcn::ds_bvh_stack_rtn: IMM3 must be 0 to 65535") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.amdgcn.ds.bvh.stack.rtn", fn(i32, i32, Simd<i32, 4>, i32) -> Results);
        let r = intrinsic(a0, a1, transmute(a2), IMM3);
        (r.0, r.1)
    }
}

/// `llvm.amdgcn.ds.gws.barrier`, which becomes `ds_gws_barrier`. Needs `nightly`.
///
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx90a, gfx942, gfx950, gfx1010, gfx1030, gfx1100
/// - In C: `__builtin_amdgcn_ds_gws_barrier`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.ds.gws.barrier", "__builtin_amdgcn_ds_gws_barrier"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100"))))]
#[inline]
pub unsafe fn ds_gws_barrier(a0: i32, a1: i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.ds.gws.barrier", fn(i32, i32) -> ());
        intrinsic(a0, a1)
    }
}

/// `llvm.amdgcn.ds.gws.init`, which becomes `ds_gws_init`. Needs `nightly`.
///
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx90a, gfx942, gfx950, gfx1010, gfx1030, gfx1100
/// - In C: `__builtin_amdgcn_ds_gws_init`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.ds.gws.init", "__builtin_amdgcn_ds_gws_init"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100"))))]
#[inline]
pub unsafe fn ds_gws_init(a0: i32, a1: i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.ds.gws.init", fn(i32, i32) -> ());
        intrinsic(a0, a1)
    }
}

/// `llvm.amdgcn.ds.gws.sema.br`, which becomes `ds_gws_sema_br`. Needs `nightly`.
///
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx90a, gfx942, gfx950, gfx1010, gfx1030, gfx1100
/// - In C: `__builtin_amdgcn_ds_gws_sema_br`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.ds.gws.sema.br", "__builtin_amdgcn_ds_gws_sema_br"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100"))))]
#[inline]
pub unsafe fn ds_gws_sema_br(a0: i32, a1: i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.ds.gws.sema.br", fn(i32, i32) -> ());
        intrinsic(a0, a1)
    }
}

/// `llvm.amdgcn.ds.gws.sema.p`, which becomes `ds_gws_sema_p`. Needs `nightly`.
///
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx90a, gfx942, gfx950, gfx1010, gfx1030, gfx1100
/// - In C: `__builtin_amdgcn_ds_gws_sema_p`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.ds.gws.sema.p", "__builtin_amdgcn_ds_gws_sema_p"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100"))))]
#[inline]
pub unsafe fn ds_gws_sema_p(a0: i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.ds.gws.sema.p", fn(i32) -> ());
        intrinsic(a0)
    }
}

/// `llvm.amdgcn.ds.gws.sema.release.all`, which becomes `ds_gws_sema_release_all`. Needs `nightly`.
///
/// - Only on: gfx700, gfx803, gfx900, gfx906, gfx908, gfx90a, gfx942, gfx950, gfx1010, gfx1030, gfx1100
/// - In C: `__builtin_amdgcn_ds_gws_sema_release_all`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.ds.gws.sema.release.all", "__builtin_amdgcn_ds_gws_sema_release_all"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100"))))]
#[inline]
pub unsafe fn ds_gws_sema_release_all(a0: i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.ds.gws.sema.release.all", fn(i32) -> ());
        intrinsic(a0)
    }
}

/// `llvm.amdgcn.ds.gws.sema.v`, which becomes `ds_gws_sema_v`. Needs `nightly`.
///
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx90a, gfx942, gfx950, gfx1010, gfx1030, gfx1100
/// - In C: `__builtin_amdgcn_ds_gws_sema_v`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.ds.gws.sema.v", "__builtin_amdgcn_ds_gws_sema_v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100"))))]
#[inline]
pub unsafe fn ds_gws_sema_v(a0: i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.ds.gws.sema.v", fn(i32) -> ());
        intrinsic(a0)
    }
}

/// `llvm.amdgcn.ds.sub.gs.reg.rtn.i32`, which becomes `ds_sub_gs_reg_rtn`. Needs `nightly`.
///
/// - `IMM1`: 0 to 65535
/// - Only on: gfx1100
/// - In C: `__builtin_amdgcn_ds_sub_gs_reg_rtn`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.amdgcn.ds.sub.gs.reg.rtn.i32", "llvm.amdgcn.ds.sub.gs.reg.rtn", "ds_sub_gs_reg_rtn", "__builtin_amdgcn_ds_sub_gs_reg_rtn"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1100")))]
#[inline]
pub unsafe fn ds_sub_gs_reg_rtn_i32<const IMM1: i32>(a0: i32) -> i32 {
    const { check(IMM1 >= 0 && IMM1 <= 65535, "amdgcn::ds_sub_gs_reg_rtn_i32: IMM1 must be 0 to 65535") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.ds.sub.gs.reg.rtn.i32", fn(i32, i32) -> i32);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.amdgcn.ds.sub.gs.reg.rtn.i64`, which becomes `ds_sub_gs_reg_rtn`. Needs `nightly`.
///
/// - `IMM1`: 0 to 65535
/// - Only on: gfx1100
/// - In C: `__builtin_amdgcn_ds_sub_gs_reg_rtn`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.amdgcn.ds.sub.gs.reg.rtn.i64", "llvm.amdgcn.ds.sub.gs.reg.rtn", "ds_sub_gs_reg_rtn", "__builtin_amdgcn_ds_sub_gs_reg_rtn"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1100")))]
#[inline]
pub unsafe fn ds_sub_gs_reg_rtn_i64<const IMM1: i32>(a0: i32) -> i64 {
    const { check(IMM1 >= 0 && IMM1 <= 65535, "amdgcn::ds_sub_gs_reg_rtn_i64: IMM1 must be 0 to 65535") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.ds.sub.gs.reg.rtn.i64", fn(i32, i32) -> i64);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.amdgcn.endpgm`, which becomes `s_endpgm`. Needs `nightly`.
///
/// - In `core::arch`: `endpgm`
/// - In C: `__builtin_amdgcn_endpgm`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.endpgm", "s_endpgm", "__builtin_amdgcn_endpgm"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn endpgm() {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.endpgm", fn() -> ());
        intrinsic()
    }
}

/// `llvm.amdgcn.exp.compr.v2f16`, which becomes `exp`. Needs `nightly`.
///
/// - `IMM0`: 0 to 8, 12 to 15
/// - `IMM1`: 0 to 15
/// - `IMM4`: false or true
/// - `IMM5`: false or true
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.amdgcn.exp.compr.v2f16", "llvm.amdgcn.exp.compr", "exp"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030"))))]
#[inline]
pub unsafe fn exp_compr_v2f16<const IMM0: i32, const IMM1: i32, const IMM4: bool, const IMM5: bool>(a2: f16x2, a3: f16x2) {
    const { check(IMM0 >= 0 && IMM0 <= 8 || IMM0 >= 12 && IMM0 <= 15, "amdgcn::exp_compr_v2f16: IMM0 must be 0 to 8, 12 to 15") };
    const { check(IMM1 >= 0 && IMM1 <= 15, "amdgcn::exp_compr_v2f16: IMM1 must be 0 to 15") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.exp.compr.v2f16", fn(i32, i32, Simd<f16, 2>, Simd<f16, 2>, bool, bool) -> ());
        intrinsic(IMM0, IMM1, transmute(a2), transmute(a3), IMM4, IMM5)
    }
}

/// `llvm.amdgcn.exp.f32`, which becomes `exp`. Needs `nightly`.
///
/// - `IMM0`: 0 to 8, 12 to 15
/// - `IMM1`: 0 to 15
/// - `IMM6`: false or true
/// - `IMM7`: false or true
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.amdgcn.exp.f32", "llvm.amdgcn.exp", "exp"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn exp_f32<const IMM0: i32, const IMM1: i32, const IMM6: bool, const IMM7: bool>(a2: f32, a3: f32, a4: f32, a5: f32) {
    const { check(IMM0 >= 0 && IMM0 <= 8 || IMM0 >= 12 && IMM0 <= 15, "amdgcn::exp_f32: IMM0 must be 0 to 8, 12 to 15") };
    const { check(IMM1 >= 0 && IMM1 <= 15, "amdgcn::exp_f32: IMM1 must be 0 to 15") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.exp.f32", fn(i32, i32, f32, f32, f32, f32, bool, bool) -> ());
        intrinsic(IMM0, IMM1, a2, a3, a4, a5, IMM6, IMM7)
    }
}

/// `llvm.amdgcn.exp.i32`, which becomes `exp`. Needs `nightly`.
///
/// - `IMM0`: 0 to 8, 12 to 15
/// - `IMM1`: 0 to 15
/// - `IMM6`: false or true
/// - `IMM7`: false or true
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.amdgcn.exp.i32", "llvm.amdgcn.exp", "exp"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn exp_i32<const IMM0: i32, const IMM1: i32, const IMM6: bool, const IMM7: bool>(a2: i32, a3: i32, a4: i32, a5: i32) {
    const { check(IMM0 >= 0 && IMM0 <= 8 || IMM0 >= 12 && IMM0 <= 15, "amdgcn::exp_i32: IMM0 must be 0 to 8, 12 to 15") };
    const { check(IMM1 >= 0 && IMM1 <= 15, "amdgcn::exp_i32: IMM1 must be 0 to 15") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.exp.i32", fn(i32, i32, i32, i32, i32, i32, bool, bool) -> ());
        intrinsic(IMM0, IMM1, a2, a3, a4, a5, IMM6, IMM7)
    }
}

/// `llvm.amdgcn.exp.row.f32`, which becomes `exp`. Needs `nightly`.
///
/// - `IMM0`: 0 to 8, 12 to 15
/// - `IMM1`: 0 to 15
/// - `IMM6`: false or true
/// - Only on: gfx1100, gfx1200
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.amdgcn.exp.row.f32", "llvm.amdgcn.exp.row", "exp"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn exp_row_f32<const IMM0: i32, const IMM1: i32, const IMM6: bool>(a2: f32, a3: f32, a4: f32, a5: f32, a7: i32) {
    const { check(IMM0 >= 0 && IMM0 <= 8 || IMM0 >= 12 && IMM0 <= 15, "amdgcn::exp_row_f32: IMM0 must be 0 to 8, 12 to 15") };
    const { check(IMM1 >= 0 && IMM1 <= 15, "amdgcn::exp_row_f32: IMM1 must be 0 to 15") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.exp.row.f32", fn(i32, i32, f32, f32, f32, f32, bool, i32) -> ());
        intrinsic(IMM0, IMM1, a2, a3, a4, a5, IMM6, a7)
    }
}

/// `llvm.amdgcn.exp.row.i32`, which becomes `exp`. Needs `nightly`.
///
/// - `IMM0`: 0 to 8, 12 to 15
/// - `IMM1`: 0 to 15
/// - `IMM6`: false or true
/// - Only on: gfx1100, gfx1200
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.amdgcn.exp.row.i32", "llvm.amdgcn.exp.row", "exp"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn exp_row_i32<const IMM0: i32, const IMM1: i32, const IMM6: bool>(a2: i32, a3: i32, a4: i32, a5: i32, a7: i32) {
    const { check(IMM0 >= 0 && IMM0 <= 8 || IMM0 >= 12 && IMM0 <= 15, "amdgcn::exp_row_i32: IMM0 must be 0 to 8, 12 to 15") };
    const { check(IMM1 >= 0 && IMM1 <= 15, "amdgcn::exp_row_i32: IMM1 must be 0 to 15") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.exp.row.i32", fn(i32, i32, i32, i32, i32, i32, bool, i32) -> ());
        intrinsic(IMM0, IMM1, a2, a3, a4, a5, IMM6, a7)
    }
}

/// `llvm.amdgcn.flat.atomic.fmax.num.f32.p0.f32`, which becomes `flat_atomic_fmax`. Needs `nightly`.
///
/// - Only on: gfx700, gfx1010, gfx1030, gfx1100, gfx1200, gfx1250
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.flat.atomic.fmax.num.f32.p0.f32", "llvm.amdgcn.flat.atomic.fmax.num", "flat_atomic_fmax"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn flat_atomic_fmax_num_f32_f32(a0: *mut u8, a1: f32) -> f32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.flat.atomic.fmax.num.f32.p0.f32", fn(*mut u8, f32) -> f32);
        intrinsic(a0, a1)
    }
}

/// `llvm.amdgcn.flat.atomic.fmin.num.f32.p0.f32`, which becomes `flat_atomic_fmin`. Needs `nightly`.
///
/// - Only on: gfx700, gfx1010, gfx1030, gfx1100, gfx1200, gfx1250
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.flat.atomic.fmin.num.f32.p0.f32", "llvm.amdgcn.flat.atomic.fmin.num", "flat_atomic_fmin"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn flat_atomic_fmin_num_f32_f32(a0: *mut u8, a1: f32) -> f32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.flat.atomic.fmin.num.f32.p0.f32", fn(*mut u8, f32) -> f32);
        intrinsic(a0, a1)
    }
}

/// `llvm.amdgcn.flat.load.monitor.b128.v4i32`, which becomes `flat_load_monitor_b128`. Needs `nightly`.
///
/// - `IMM1`: 0 to 6, 8 to 14, 16 to 22, 24 to 30, 32 to 38, 40 to 46, 48 to 54
/// - Only on: gfx1250
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.flat.load.monitor.b128.v4i32", "llvm.amdgcn.flat.load.monitor.b128", "flat_load_monitor_b128"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1250")))]
#[inline]
pub unsafe fn flat_load_monitor_b128_v4i32<const IMM1: i32>(a0: *const u8) -> i32x4 {
    const { check(IMM1 >= 0 && IMM1 <= 6 || IMM1 >= 8 && IMM1 <= 14 || IMM1 >= 16 && IMM1 <= 22 || IMM1 >= 24 && IMM1 <= 30 || IMM1 >= 32 && IMM1 <= 38 || IMM1 >= 40 && IMM1 <= 46 || IMM1 >= 48 && IMM1 <= 54, "amdgcn::flat_load_monitor_b128_v4i32: IMM1 must be 0 to 6, 8 to 14, 16 to 22, 24 to 30, 32 to 38, 40 to 46, 48 to 54") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.flat.load.monitor.b128.v4i32", fn(*const u8, i32) -> Simd<i32, 4>);
        transmute(intrinsic(a0, IMM1))
    }
}

/// `llvm.amdgcn.flat.load.monitor.b32.i32`, which becomes `flat_load_monitor_b32`. Needs `nightly`.
///
/// - `IMM1`: 0 to 6, 8 to 14, 16 to 22, 24 to 30, 32 to 38, 40 to 46, 48 to 54
/// - Only on: gfx1250
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.flat.load.monitor.b32.i32", "llvm.amdgcn.flat.load.monitor.b32", "flat_load_monitor_b32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1250")))]
#[inline]
pub unsafe fn flat_load_monitor_b32_i32<const IMM1: i32>(a0: *const u8) -> i32 {
    const { check(IMM1 >= 0 && IMM1 <= 6 || IMM1 >= 8 && IMM1 <= 14 || IMM1 >= 16 && IMM1 <= 22 || IMM1 >= 24 && IMM1 <= 30 || IMM1 >= 32 && IMM1 <= 38 || IMM1 >= 40 && IMM1 <= 46 || IMM1 >= 48 && IMM1 <= 54, "amdgcn::flat_load_monitor_b32_i32: IMM1 must be 0 to 6, 8 to 14, 16 to 22, 24 to 30, 32 to 38, 40 to 46, 48 to 54") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.flat.load.monitor.b32.i32", fn(*const u8, i32) -> i32);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.amdgcn.flat.load.monitor.b64.v2i32`, which becomes `flat_load_monitor_b64`. Needs `nightly`.
///
/// - `IMM1`: 0 to 6, 8 to 14, 16 to 22, 24 to 30, 32 to 38, 40 to 46, 48 to 54
/// - Only on: gfx1250
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.flat.load.monitor.b64.v2i32", "llvm.amdgcn.flat.load.monitor.b64", "flat_load_monitor_b64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1250")))]
#[inline]
pub unsafe fn flat_load_monitor_b64_v2i32<const IMM1: i32>(a0: *const u8) -> i32x2 {
    const { check(IMM1 >= 0 && IMM1 <= 6 || IMM1 >= 8 && IMM1 <= 14 || IMM1 >= 16 && IMM1 <= 22 || IMM1 >= 24 && IMM1 <= 30 || IMM1 >= 32 && IMM1 <= 38 || IMM1 >= 40 && IMM1 <= 46 || IMM1 >= 48 && IMM1 <= 54, "amdgcn::flat_load_monitor_b64_v2i32: IMM1 must be 0 to 6, 8 to 14, 16 to 22, 24 to 30, 32 to 38, 40 to 46, 48 to 54") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.flat.load.monitor.b64.v2i32", fn(*const u8, i32) -> Simd<i32, 2>);
        transmute(intrinsic(a0, IMM1))
    }
}

/// `llvm.amdgcn.flat.prefetch`, which becomes `flat_prefetch_b8`. Needs `nightly`.
///
/// - `IMM1`: 0 to 6, 8 to 14, 16 to 22, 24 to 30, 32 to 38, 40 to 46, 48 to 54
/// - Only on: gfx1250
/// - In C: `__builtin_amdgcn_flat_prefetch`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.flat.prefetch", "flat_prefetch_b8", "__builtin_amdgcn_flat_prefetch"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1250")))]
#[inline]
pub unsafe fn flat_prefetch<const IMM1: i32>(a0: *mut u8) {
    const { check(IMM1 >= 0 && IMM1 <= 6 || IMM1 >= 8 && IMM1 <= 14 || IMM1 >= 16 && IMM1 <= 22 || IMM1 >= 24 && IMM1 <= 30 || IMM1 >= 32 && IMM1 <= 38 || IMM1 >= 40 && IMM1 <= 46 || IMM1 >= 48 && IMM1 <= 54, "amdgcn::flat_prefetch: IMM1 must be 0 to 6, 8 to 14, 16 to 22, 24 to 30, 32 to 38, 40 to 46, 48 to 54") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.flat.prefetch", fn(*mut u8, i32) -> ());
        intrinsic(a0, IMM1)
    }
}

/// `llvm.amdgcn.global.atomic.fmax.num.f32.p0.f32`, which becomes `flat_atomic_fmax`. Needs `nightly`.
///
/// - Only on: gfx700, gfx1010, gfx1030, gfx1100, gfx1200, gfx1250
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.global.atomic.fmax.num.f32.p0.f32", "llvm.amdgcn.global.atomic.fmax.num", "flat_atomic_fmax"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn global_atomic_fmax_num_f32_f32(a0: *mut u8, a1: f32) -> f32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.global.atomic.fmax.num.f32.p0.f32", fn(*mut u8, f32) -> f32);
        intrinsic(a0, a1)
    }
}

/// `llvm.amdgcn.global.atomic.fmin.num.f32.p0.f32`, which becomes `flat_atomic_fmin`. Needs `nightly`.
///
/// - Only on: gfx700, gfx1010, gfx1030, gfx1100, gfx1200, gfx1250
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.global.atomic.fmin.num.f32.p0.f32", "llvm.amdgcn.global.atomic.fmin.num", "flat_atomic_fmin"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn global_atomic_fmin_num_f32_f32(a0: *mut u8, a1: f32) -> f32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.global.atomic.fmin.num.f32.p0.f32", fn(*mut u8, f32) -> f32);
        intrinsic(a0, a1)
    }
}

/// `llvm.amdgcn.groupstaticsize`, which becomes no instruction of its own. Needs `nightly`.
///
/// - In `core::arch`: `groupstaticsize`
/// - In C: `__builtin_amdgcn_groupstaticsize`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.amdgcn.groupstaticsize", "__builtin_amdgcn_groupstaticsize"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn groupstaticsize() -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.groupstaticsize", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.amdgcn.iglp.opt`, which becomes no instruction of its own. Needs `nightly`.
///
/// - `IMM0`: 0 to 3
/// - In C: `__builtin_amdgcn_iglp_opt`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.iglp.opt", "__builtin_amdgcn_iglp_opt"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn iglp_opt<const IMM0: i32>() {
    const { check(IMM0 >= 0 && IMM0 <= 3, "amdgcn::iglp_opt: IMM0 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.iglp.opt", fn(i32) -> ());
        intrinsic(IMM0)
    }
}

/// `llvm.amdgcn.interp.inreg.p10`, which becomes `v_interp_p10_f32`. Needs `nightly`.
///
/// - Only on: gfx1100, gfx1200
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.amdgcn.interp.inreg.p10", "v_interp_p10_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn interp_inreg_p10(a0: f32, a1: f32, a2: f32) -> f32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.interp.inreg.p10", fn(f32, f32, f32) -> f32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.amdgcn.interp.inreg.p10.f16`, which becomes `v_interp_p10_f16_f32`. Needs `nightly`.
///
/// - `IMM3`: false or true
/// - Only on: gfx1100, gfx1200
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.amdgcn.interp.inreg.p10.f16", "v_interp_p10_f16_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn interp_inreg_p10_f16<const IMM3: bool>(a0: f32, a1: f32, a2: f32) -> f32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.interp.inreg.p10.f16", fn(f32, f32, f32, bool) -> f32);
        intrinsic(a0, a1, a2, IMM3)
    }
}

/// `llvm.amdgcn.interp.inreg.p2`, which becomes `v_interp_p2_f32_e64`. Needs `nightly`.
///
/// - Only on: gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.amdgcn.interp.inreg.p2", "v_interp_p2_f32_e64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn interp_inreg_p2(a0: f32, a1: f32, a2: f32) -> f32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.interp.inreg.p2", fn(f32, f32, f32) -> f32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.amdgcn.interp.inreg.p2.f16`, which becomes `v_interp_p2_f16_f32`. Needs `nightly`.
///
/// - `IMM3`: false or true
/// - Only on: gfx1100, gfx1200
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.amdgcn.interp.inreg.p2.f16", "v_interp_p2_f16_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn interp_inreg_p2_f16<const IMM3: bool>(a0: f32, a1: f32, a2: f32) -> F16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.interp.inreg.p2.f16", fn(f32, f32, f32, bool) -> f16);
        transmute(intrinsic(a0, a1, a2, IMM3))
    }
}

/// `llvm.amdgcn.interp.mov`, which becomes `v_interp_mov_f32`. Needs `nightly`.
///
/// - `IMM0`: 0 to 2
/// - `IMM1`: 0 to 3
/// - `IMM2`: 0 to 32
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030
/// - In C: `__builtin_amdgcn_interp_mov`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.amdgcn.interp.mov", "v_interp_mov_f32", "__builtin_amdgcn_interp_mov"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030"))))]
#[inline]
pub unsafe fn interp_mov<const IMM0: i32, const IMM1: i32, const IMM2: i32>(a3: i32) -> f32 {
    const { check(IMM0 >= 0 && IMM0 <= 2, "amdgcn::interp_mov: IMM0 must be 0 to 2") };
    const { check(IMM1 >= 0 && IMM1 <= 3, "amdgcn::interp_mov: IMM1 must be 0 to 3") };
    const { check(IMM2 >= 0 && IMM2 <= 32, "amdgcn::interp_mov: IMM2 must be 0 to 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.interp.mov", fn(i32, i32, i32, i32) -> f32);
        intrinsic(IMM0, IMM1, IMM2, a3)
    }
}

/// `llvm.amdgcn.interp.p1`, which becomes `v_interp_p1_f32`. Needs `nightly`.
///
/// - `IMM1`: 0 to 3
/// - `IMM2`: 0 to 32
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030
/// - In C: `__builtin_amdgcn_interp_p1`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.amdgcn.interp.p1", "v_interp_p1_f32", "__builtin_amdgcn_interp_p1"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030"))))]
#[inline]
pub unsafe fn interp_p1<const IMM1: i32, const IMM2: i32>(a0: f32, a3: i32) -> f32 {
    const { check(IMM1 >= 0 && IMM1 <= 3, "amdgcn::interp_p1: IMM1 must be 0 to 3") };
    const { check(IMM2 >= 0 && IMM2 <= 32, "amdgcn::interp_p1: IMM2 must be 0 to 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.interp.p1", fn(f32, i32, i32, i32) -> f32);
        intrinsic(a0, IMM1, IMM2, a3)
    }
}

/// `llvm.amdgcn.interp.p10.rtz.f16`, which becomes `v_interp_p10_rtz_f16_f32`. Needs `nightly`.
///
/// - `IMM3`: false or true
/// - Only on: gfx1100, gfx1200
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.amdgcn.interp.p10.rtz.f16", "v_interp_p10_rtz_f16_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn interp_p10_rtz_f16<const IMM3: bool>(a0: f32, a1: f32, a2: f32) -> f32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.interp.p10.rtz.f16", fn(f32, f32, f32, bool) -> f32);
        intrinsic(a0, a1, a2, IMM3)
    }
}

/// `llvm.amdgcn.interp.p1.f16`, which becomes `v_interp_p1ll_f16`. Needs `nightly`.
///
/// - `IMM1`: 0 to 3
/// - `IMM2`: 0 to 32
/// - `IMM3`: false or true
/// - Only on: gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030
/// - In C: `__builtin_amdgcn_interp_p1_f16`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.amdgcn.interp.p1.f16", "v_interp_p1ll_f16", "__builtin_amdgcn_interp_p1_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030"))))]
#[inline]
pub unsafe fn interp_p1_f16<const IMM1: i32, const IMM2: i32, const IMM3: bool>(a0: f32, a4: i32) -> f32 {
    const { check(IMM1 >= 0 && IMM1 <= 3, "amdgcn::interp_p1_f16: IMM1 must be 0 to 3") };
    const { check(IMM2 >= 0 && IMM2 <= 32, "amdgcn::interp_p1_f16: IMM2 must be 0 to 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.interp.p1.f16", fn(f32, i32, i32, bool, i32) -> f32);
        intrinsic(a0, IMM1, IMM2, IMM3, a4)
    }
}

/// `llvm.amdgcn.interp.p2`, which becomes `v_interp_p2_f32`. Needs `nightly`.
///
/// - `IMM2`: 0 to 3
/// - `IMM3`: 0 to 32
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030
/// - In C: `__builtin_amdgcn_interp_p2`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.amdgcn.interp.p2", "v_interp_p2_f32", "__builtin_amdgcn_interp_p2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030"))))]
#[inline]
pub unsafe fn interp_p2<const IMM2: i32, const IMM3: i32>(a0: f32, a1: f32, a4: i32) -> f32 {
    const { check(IMM2 >= 0 && IMM2 <= 3, "amdgcn::interp_p2: IMM2 must be 0 to 3") };
    const { check(IMM3 >= 0 && IMM3 <= 32, "amdgcn::interp_p2: IMM3 must be 0 to 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.interp.p2", fn(f32, f32, i32, i32, i32) -> f32);
        intrinsic(a0, a1, IMM2, IMM3, a4)
    }
}

/// `llvm.amdgcn.interp.p2.f16`, which becomes `v_interp_p2_f16`. Needs `nightly`.
///
/// - `IMM2`: 0 to 3
/// - `IMM3`: 0 to 32
/// - `IMM4`: false or true
/// - Only on: gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030
/// - In C: `__builtin_amdgcn_interp_p2_f16`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.amdgcn.interp.p2.f16", "v_interp_p2_f16", "__builtin_amdgcn_interp_p2_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030"))))]
#[inline]
pub unsafe fn interp_p2_f16<const IMM2: i32, const IMM3: i32, const IMM4: bool>(a0: f32, a1: f32, a5: i32) -> F16 {
    const { check(IMM2 >= 0 && IMM2 <= 3, "amdgcn::interp_p2_f16: IMM2 must be 0 to 3") };
    const { check(IMM3 >= 0 && IMM3 <= 32, "amdgcn::interp_p2_f16: IMM3 must be 0 to 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.interp.p2.f16", fn(f32, f32, i32, i32, bool, i32) -> f16);
        transmute(intrinsic(a0, a1, IMM2, IMM3, IMM4, a5))
    }
}

/// `llvm.amdgcn.interp.p2.rtz.f16`, which becomes `v_interp_p2_rtz_f16_f32`. Needs `nightly`.
///
/// - `IMM3`: false or true
/// - Only on: gfx1100, gfx1200
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.amdgcn.interp.p2.rtz.f16", "v_interp_p2_rtz_f16_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn interp_p2_rtz_f16<const IMM3: bool>(a0: f32, a1: f32, a2: f32) -> F16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.interp.p2.rtz.f16", fn(f32, f32, f32, bool) -> f16);
        transmute(intrinsic(a0, a1, a2, IMM3))
    }
}

/// `llvm.amdgcn.is.private`, which becomes no instruction of its own. Needs `nightly`.
///
/// - In C: `__builtin_amdgcn_is_private`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.is.private", "__builtin_amdgcn_is_private"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn is_private(a0: *const u8) -> bool {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.is.private", fn(*const u8) -> bool);
        intrinsic(a0)
    }
}

/// `llvm.amdgcn.is.shared`, which becomes no instruction of its own. Needs `nightly`.
///
/// - In C: `__builtin_amdgcn_is_shared`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.is.shared", "__builtin_amdgcn_is_shared"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn is_shared(a0: *const u8) -> bool {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.is.shared", fn(*const u8) -> bool);
        intrinsic(a0)
    }
}

/// `llvm.amdgcn.lds.direct.load.f32`, which becomes `lds_direct_load`. Needs `nightly`.
///
/// - Only on: gfx1100, gfx1200
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.lds.direct.load.f32", "llvm.amdgcn.lds.direct.load", "lds_direct_load"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn lds_direct_load_f32(a0: i32) -> f32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.lds.direct.load.f32", fn(i32) -> f32);
        intrinsic(a0)
    }
}

/// `llvm.amdgcn.lds.kernel.id`, which becomes no instruction of its own. Needs `nightly`.
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.amdgcn.lds.kernel.id"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn lds_kernel_id() -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.lds.kernel.id", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.amdgcn.lds.param.load`, which becomes `lds_param_load`. Needs `nightly`.
///
/// - `IMM0`: 0 to 3
/// - `IMM1`: 0 to 32
/// - Only on: gfx1100, gfx1200
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.lds.param.load"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn lds_param_load<const IMM0: i32, const IMM1: i32>(a2: i32) -> f32 {
    const { check(IMM0 >= 0 && IMM0 <= 3, "amdgcn::lds_param_load: IMM0 must be 0 to 3") };
    const { check(IMM1 >= 0 && IMM1 <= 32, "amdgcn::lds_param_load: IMM1 must be 0 to 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.lds.param.load", fn(i32, i32, i32) -> f32);
        intrinsic(IMM0, IMM1, a2)
    }
}

/// `llvm.amdgcn.pops.exiting.wave.id`, which becomes `s_mov_b32`. Needs `nightly`.
///
/// - Only on: gfx900, gfx906, gfx908, gfx90a, gfx942, gfx950, gfx1010, gfx1030
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.amdgcn.pops.exiting.wave.id", "s_mov_b32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030"))))]
#[inline]
pub unsafe fn pops_exiting_wave_id() -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.pops.exiting.wave.id", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.amdgcn.s.barrier`, which becomes `s_barrier`. Needs `nightly`.
///
/// - In `core::arch`: `s_barrier`
/// - In C: `__builtin_amdgcn_s_barrier`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.s.barrier", "__builtin_amdgcn_s_barrier"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn s_barrier() {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.s.barrier", fn() -> ());
        intrinsic()
    }
}

/// `llvm.amdgcn.s.barrier.leave`, which becomes `s_barrier_leave`. Needs `nightly`.
///
/// - `IMM0`: 0
/// - Only on: gfx1200, gfx1250
/// - In C: `__builtin_amdgcn_s_barrier_leave`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.s.barrier.leave", "__builtin_amdgcn_s_barrier_leave"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn s_barrier_leave<const IMM0: i32>() {
    const { check(IMM0 == 0, "amdgcn::s_barrier_leave: IMM0 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.s.barrier.leave", fn(i16) -> ());
        intrinsic(const { IMM0 as i16 })
    }
}

/// `llvm.amdgcn.s.barrier.signal`, which becomes `s_barrier_signal`. Needs `nightly`.
///
/// - `IMM0`: -4 to 16
/// - Only on: gfx1200, gfx1250
/// - In `core::arch`: `s_barrier_signal`
/// - In C: `__builtin_amdgcn_s_barrier_signal`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.s.barrier.signal", "__builtin_amdgcn_s_barrier_signal"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn s_barrier_signal<const IMM0: i32>() {
    const { check(IMM0 >= -4 && IMM0 <= 16, "amdgcn::s_barrier_signal: IMM0 must be -4 to 16") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.s.barrier.signal", fn(i32) -> ());
        intrinsic(IMM0)
    }
}

/// `llvm.amdgcn.s.barrier.signal.isfirst`, which becomes `s_barrier_signal_isfirst`. Needs `nightly`.
///
/// - `IMM0`: -4 to 16
/// - Only on: gfx1200, gfx1250
/// - In `core::arch`: `s_barrier_signal_isfirst`
/// - In C: `__builtin_amdgcn_s_barrier_signal_isfirst`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.s.barrier.signal.isfirst", "__builtin_amdgcn_s_barrier_signal_isfirst"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn s_barrier_signal_isfirst<const IMM0: i32>() -> bool {
    const { check(IMM0 >= -4 && IMM0 <= 16, "amdgcn::s_barrier_signal_isfirst: IMM0 must be -4 to 16") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.s.barrier.signal.isfirst", fn(i32) -> bool);
        intrinsic(IMM0)
    }
}

/// `llvm.amdgcn.s.barrier.wait`, which becomes `s_barrier_wait`. Needs `nightly`.
///
/// - `IMM0`: 0 to 65535
/// - Only on: gfx1200, gfx1250
/// - In `core::arch`: `s_barrier_wait`
/// - In C: `__builtin_amdgcn_s_barrier_wait`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.s.barrier.wait", "__builtin_amdgcn_s_barrier_wait"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn s_barrier_wait<const IMM0: i32>() {
    const { check(IMM0 >= 0 && IMM0 <= 65535, "amdgcn::s_barrier_wait: IMM0 must be 0 to 65535") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.s.barrier.wait", fn(i16) -> ());
        intrinsic(const { IMM0 as i16 })
    }
}

/// `llvm.amdgcn.s.bitreplicate`, which becomes `s_bitreplicate_b64_b32`. Needs `nightly`.
///
/// - Only on: gfx900, gfx906, gfx908, gfx90a, gfx942, gfx950, gfx1010, gfx1030, gfx1100, gfx1200, gfx1250
/// - Note: An operand that names a lane, selects lanes or is a mask of lanes must be the same in all of them.
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.s.bitreplicate", "s_bitreplicate_b64_b32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn s_bitreplicate(a0: i32) -> i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.s.bitreplicate", fn(i32) -> i64);
        intrinsic(a0)
    }
}

/// `llvm.amdgcn.s.cluster.barrier`, which becomes `s_barrier_wait`. Needs `nightly`.
///
/// - Only on: gfx1200, gfx1250
/// - In C: `__builtin_amdgcn_s_cluster_barrier`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.s.cluster.barrier", "s_barrier_wait", "__builtin_amdgcn_s_cluster_barrier"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn s_cluster_barrier() {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.s.cluster.barrier", fn() -> ());
        intrinsic()
    }
}

/// `llvm.amdgcn.s.dcache.inv`, which becomes `s_dcache_inv`. Needs `nightly`.
///
/// - In C: `__builtin_amdgcn_s_dcache_inv`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.amdgcn.s.dcache.inv", "__builtin_amdgcn_s_dcache_inv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn s_dcache_inv() {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.s.dcache.inv", fn() -> ());
        intrinsic()
    }
}

/// `llvm.amdgcn.s.dcache.inv.vol`, which becomes `s_dcache_inv_vol`. Needs `nightly`.
///
/// - Only on: gfx700, gfx803, gfx900, gfx906, gfx908, gfx90a, gfx942, gfx950
/// - In C: `__builtin_amdgcn_s_dcache_inv_vol`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.amdgcn.s.dcache.inv.vol", "__builtin_amdgcn_s_dcache_inv_vol"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950"))))]
#[inline]
pub unsafe fn s_dcache_inv_vol() {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.s.dcache.inv.vol", fn() -> ());
        intrinsic()
    }
}

/// `llvm.amdgcn.s.dcache.wb`, which becomes `s_dcache_wb`. Needs `nightly`.
///
/// - Only on: gfx803, gfx900, gfx906, gfx908, gfx90a, gfx942, gfx950, gfx1010
/// - In C: `__builtin_amdgcn_s_dcache_wb`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.amdgcn.s.dcache.wb", "__builtin_amdgcn_s_dcache_wb"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010"))))]
#[inline]
pub unsafe fn s_dcache_wb() {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.s.dcache.wb", fn() -> ());
        intrinsic()
    }
}

/// `llvm.amdgcn.s.dcache.wb.vol`, which becomes `s_dcache_wb_vol`. Needs `nightly`.
///
/// - Only on: gfx803, gfx900, gfx906, gfx908, gfx90a, gfx942, gfx950
/// - In C: `__builtin_amdgcn_s_dcache_wb_vol`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.amdgcn.s.dcache.wb.vol", "__builtin_amdgcn_s_dcache_wb_vol"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950"))))]
#[inline]
pub unsafe fn s_dcache_wb_vol() {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.s.dcache.wb.vol", fn() -> ());
        intrinsic()
    }
}

/// `llvm.amdgcn.s.decperflevel`, which becomes `s_decperflevel`. Needs `nightly`.
///
/// - `IMM0`: 0 to 65535
/// - In C: `__builtin_amdgcn_s_decperflevel`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.amdgcn.s.decperflevel", "__builtin_amdgcn_s_decperflevel"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn s_decperflevel<const IMM0: i32>() {
    const { check(IMM0 >= 0 && IMM0 <= 65535, "amdgcn::s_decperflevel: IMM0 must be 0 to 65535") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.s.decperflevel", fn(i32) -> ());
        intrinsic(IMM0)
    }
}

/// `llvm.amdgcn.s.get.barrier.state`, which becomes `s_get_barrier_state`. Needs `nightly`.
///
/// - Only on: gfx1200, gfx1250
/// - In `core::arch`: `s_get_barrier_state`
/// - In C: `__builtin_amdgcn_s_get_barrier_state`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.s.get.barrier.state", "__builtin_amdgcn_s_get_barrier_state"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn s_get_barrier_state(a0: i32) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.s.get.barrier.state", fn(i32) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.amdgcn.s.get.waveid.in.workgroup`, which becomes `s_get_waveid_in_workgroup`. Needs `nightly`.
///
/// - Only on: gfx1010
/// - In `core::arch`: `s_get_waveid_in_workgroup`
/// - In C: `__builtin_amdgcn_s_get_waveid_in_workgroup`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.amdgcn.s.get.waveid.in.workgroup", "__builtin_amdgcn_s_get_waveid_in_workgroup"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1010")))]
#[inline]
pub unsafe fn s_get_waveid_in_workgroup() -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.s.get.waveid.in.workgroup", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.amdgcn.s.getpc`, which becomes `s_getpc_b64`. Needs `nightly`.
///
/// - In `core::arch`: `s_getpc`
/// - In C: `__builtin_amdgcn_s_getpc`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.amdgcn.s.getpc", "s_getpc_b64", "__builtin_amdgcn_s_getpc"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn s_getpc() -> i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.s.getpc", fn() -> i64);
        intrinsic()
    }
}

/// `llvm.amdgcn.s.getreg`, which becomes `s_getreg_b32`. Needs `nightly`.
///
/// - `IMM0`: 0 to 65535
/// - In C: `__builtin_amdgcn_s_getreg`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.amdgcn.s.getreg", "s_getreg_b32", "__builtin_amdgcn_s_getreg"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn s_getreg<const IMM0: i32>() -> i32 {
    const { check(IMM0 >= 0 && IMM0 <= 65535, "amdgcn::s_getreg: IMM0 must be 0 to 65535") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.s.getreg", fn(i32) -> i32);
        intrinsic(IMM0)
    }
}

/// `llvm.amdgcn.s.incperflevel`, which becomes `s_incperflevel`. Needs `nightly`.
///
/// - `IMM0`: 0 to 65535
/// - In C: `__builtin_amdgcn_s_incperflevel`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.amdgcn.s.incperflevel", "__builtin_amdgcn_s_incperflevel"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn s_incperflevel<const IMM0: i32>() {
    const { check(IMM0 >= 0 && IMM0 <= 65535, "amdgcn::s_incperflevel: IMM0 must be 0 to 65535") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.s.incperflevel", fn(i32) -> ());
        intrinsic(IMM0)
    }
}

/// `llvm.amdgcn.s.memrealtime`, which becomes `s_memrealtime`. Needs `nightly`.
///
/// - Only on: gfx803, gfx900, gfx906, gfx908, gfx90a, gfx942, gfx950, gfx1010, gfx1030
/// - In `core::arch`: `s_memrealtime`
/// - In C: `__builtin_amdgcn_s_memrealtime`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.amdgcn.s.memrealtime", "__builtin_amdgcn_s_memrealtime"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030"))))]
#[inline]
pub unsafe fn s_memrealtime() -> i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.s.memrealtime", fn() -> i64);
        intrinsic()
    }
}

/// `llvm.amdgcn.s.memtime`, which becomes `s_memtime`. Needs `nightly`.
///
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx90a, gfx942, gfx950, gfx1010, gfx1030
/// - In C: `__builtin_amdgcn_s_memtime`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.amdgcn.s.memtime", "__builtin_amdgcn_s_memtime"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030"))))]
#[inline]
pub unsafe fn s_memtime() -> i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.s.memtime", fn() -> i64);
        intrinsic()
    }
}

/// `llvm.amdgcn.s.monitor.sleep`, which becomes `s_monitor_sleep`. Needs `nightly`.
///
/// - `IMM0`: 0 to 65535
/// - Only on: gfx1250
/// - In C: `__builtin_amdgcn_s_monitor_sleep`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.amdgcn.s.monitor.sleep", "__builtin_amdgcn_s_monitor_sleep"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1250")))]
#[inline]
pub unsafe fn s_monitor_sleep<const IMM0: i32>() {
    const { check(IMM0 >= 0 && IMM0 <= 65535, "amdgcn::s_monitor_sleep: IMM0 must be 0 to 65535") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.s.monitor.sleep", fn(i16) -> ());
        intrinsic(const { IMM0 as i16 })
    }
}

/// `llvm.amdgcn.s.nop`, which becomes `s_nop`. Needs `nightly`.
///
/// - `IMM0`: 0 to 65535
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.amdgcn.s.nop"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn s_nop<const IMM0: i32>() {
    const { check(IMM0 >= 0 && IMM0 <= 65535, "amdgcn::s_nop: IMM0 must be 0 to 65535") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.s.nop", fn(i16) -> ());
        intrinsic(const { IMM0 as i16 })
    }
}

/// `llvm.amdgcn.s.prefetch.data.p0`, which becomes `s_prefetch_data`. Needs `nightly`.
///
/// - Only on: gfx1200, gfx1250
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.s.prefetch.data.p0", "llvm.amdgcn.s.prefetch.data"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn s_prefetch_data(a0: *mut u8, a1: i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.s.prefetch.data.p0", fn(*mut u8, i32) -> ());
        intrinsic(a0, a1)
    }
}

/// `llvm.amdgcn.s.quadmask.i32.i32`, which becomes `s_quadmask_b32`. Needs `nightly`.
///
/// - Note: An operand that names a lane, selects lanes or is a mask of lanes must be the same in all of them.
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.s.quadmask.i32.i32", "llvm.amdgcn.s.quadmask", "s_quadmask_b32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn s_quadmask_i32_i32(a0: i32) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.s.quadmask.i32.i32", fn(i32) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.amdgcn.s.quadmask.i64.i64`, which becomes `s_quadmask_b64`. Needs `nightly`.
///
/// - Note: An operand that names a lane, selects lanes or is a mask of lanes must be the same in all of them.
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.s.quadmask.i64.i64", "llvm.amdgcn.s.quadmask", "s_quadmask_b64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn s_quadmask_i64_i64(a0: i64) -> i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.s.quadmask.i64.i64", fn(i64) -> i64);
        intrinsic(a0)
    }
}

/// `llvm.amdgcn.s.sendmsg`, which becomes `s_sendmsg`. Needs `nightly`.
///
/// - `IMM0`: 0 to 65535
/// - In C: `__builtin_amdgcn_s_sendmsg`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.amdgcn.s.sendmsg", "__builtin_amdgcn_s_sendmsg"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn s_sendmsg<const IMM0: i32>(a1: i32) {
    const { check(IMM0 >= 0 && IMM0 <= 65535, "amdgcn::s_sendmsg: IMM0 must be 0 to 65535") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.s.sendmsg", fn(i32, i32) -> ());
        intrinsic(IMM0, a1)
    }
}

/// `llvm.amdgcn.s.sendmsg.rtn.i32`, which becomes `s_sendmsg_rtn_b32`. Needs `nightly`.
///
/// - `IMM0`: 0 to 255
/// - Only on: gfx1100, gfx1200, gfx1250
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.amdgcn.s.sendmsg.rtn.i32", "llvm.amdgcn.s.sendmsg.rtn", "s_sendmsg_rtn_b32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn s_sendmsg_rtn_i32<const IMM0: i32>() -> i32 {
    const { check(IMM0 >= 0 && IMM0 <= 255, "amdgcn::s_sendmsg_rtn_i32: IMM0 must be 0 to 255") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.s.sendmsg.rtn.i32", fn(i32) -> i32);
        intrinsic(IMM0)
    }
}

/// `llvm.amdgcn.s.sendmsg.rtn.i64`, which becomes `s_sendmsg_rtn_b64`. Needs `nightly`.
///
/// - `IMM0`: 0 to 255
/// - Only on: gfx1100, gfx1200, gfx1250
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.amdgcn.s.sendmsg.rtn.i64", "llvm.amdgcn.s.sendmsg.rtn", "s_sendmsg_rtn_b64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn s_sendmsg_rtn_i64<const IMM0: i32>() -> i64 {
    const { check(IMM0 >= 0 && IMM0 <= 255, "amdgcn::s_sendmsg_rtn_i64: IMM0 must be 0 to 255") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.s.sendmsg.rtn.i64", fn(i32) -> i64);
        intrinsic(IMM0)
    }
}

/// `llvm.amdgcn.s.sendmsghalt`, which becomes `s_sendmsghalt`. Needs `nightly`.
///
/// - `IMM0`: 0 to 65535
/// - In C: `__builtin_amdgcn_s_sendmsghalt`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.amdgcn.s.sendmsghalt", "__builtin_amdgcn_s_sendmsghalt"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn s_sendmsghalt<const IMM0: i32>(a1: i32) {
    const { check(IMM0 >= 0 && IMM0 <= 65535, "amdgcn::s_sendmsghalt: IMM0 must be 0 to 65535") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.s.sendmsghalt", fn(i32, i32) -> ());
        intrinsic(IMM0, a1)
    }
}

/// `llvm.amdgcn.s.sethalt`, which becomes `s_sethalt`. Needs `nightly`.
///
/// - `IMM0`: 0 to 65535
/// - In `core::arch`: `s_sethalt`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.amdgcn.s.sethalt"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn s_sethalt<const IMM0: i32>() {
    const { check(IMM0 >= 0 && IMM0 <= 65535, "amdgcn::s_sethalt: IMM0 must be 0 to 65535") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.s.sethalt", fn(i32) -> ());
        intrinsic(IMM0)
    }
}

/// `llvm.amdgcn.s.setprio`, which becomes `s_setprio`. Needs `nightly`.
///
/// - `IMM0`: 0 to 65535
/// - In C: `__builtin_amdgcn_s_setprio`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.amdgcn.s.setprio", "__builtin_amdgcn_s_setprio"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn s_setprio<const IMM0: i32>() {
    const { check(IMM0 >= 0 && IMM0 <= 65535, "amdgcn::s_setprio: IMM0 must be 0 to 65535") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.s.setprio", fn(i16) -> ());
        intrinsic(const { IMM0 as i16 })
    }
}

/// `llvm.amdgcn.s.setprio.inc.wg`, which becomes `s_setprio_inc_wg`. Needs `nightly`.
///
/// - `IMM0`: 0 to 65535
/// - Only on: gfx1250
/// - In C: `__builtin_amdgcn_s_setprio_inc_wg`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.amdgcn.s.setprio.inc.wg", "__builtin_amdgcn_s_setprio_inc_wg"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1250")))]
#[inline]
pub unsafe fn s_setprio_inc_wg<const IMM0: i32>() {
    const { check(IMM0 >= 0 && IMM0 <= 65535, "amdgcn::s_setprio_inc_wg: IMM0 must be 0 to 65535") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.s.setprio.inc.wg", fn(i16) -> ());
        intrinsic(const { IMM0 as i16 })
    }
}

/// `llvm.amdgcn.s.setreg`, which becomes `s_setreg_imm32_b32`. Needs `nightly`.
///
/// - `IMM0`: 0 to 65535
/// - `IMM1`: -2147483648 to 2147483647
/// - In C: `__builtin_amdgcn_s_setreg`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.amdgcn.s.setreg", "s_setreg_imm32_b32", "__builtin_amdgcn_s_setreg"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn s_setreg<const IMM0: i32, const IMM1: i32>() {
    const { check(IMM0 >= 0 && IMM0 <= 65535, "amdgcn::s_setreg: IMM0 must be 0 to 65535") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.s.setreg", fn(i32, i32) -> ());
        intrinsic(IMM0, IMM1)
    }
}

/// `llvm.amdgcn.s.sleep`, which becomes `s_sleep`. Needs `nightly`.
///
/// - `IMM0`: 0 to 65535
/// - In `core::arch`: `s_sleep`
/// - In C: `__builtin_amdgcn_s_sleep`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.amdgcn.s.sleep", "__builtin_amdgcn_s_sleep"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn s_sleep<const IMM0: i32>() {
    const { check(IMM0 >= 0 && IMM0 <= 65535, "amdgcn::s_sleep: IMM0 must be 0 to 65535") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.s.sleep", fn(i32) -> ());
        intrinsic(IMM0)
    }
}

/// `llvm.amdgcn.s.sleep.var`, which becomes `s_sleep_var`. Needs `nightly`.
///
/// - Only on: gfx1200, gfx1250
/// - In C: `__builtin_amdgcn_s_sleep_var`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.amdgcn.s.sleep.var", "__builtin_amdgcn_s_sleep_var"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn s_sleep_var(a0: i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.s.sleep.var", fn(i32) -> ());
        intrinsic(a0)
    }
}

/// `llvm.amdgcn.s.ttracedata`, which becomes `s_ttracedata`. Needs `nightly`.
///
/// - In C: `__builtin_amdgcn_s_ttracedata`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.amdgcn.s.ttracedata", "__builtin_amdgcn_s_ttracedata"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn s_ttracedata(a0: i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.s.ttracedata", fn(i32) -> ());
        intrinsic(a0)
    }
}

/// `llvm.amdgcn.s.ttracedata.imm`, which becomes `s_ttracedata_imm`. Needs `nightly`.
///
/// - `IMM0`: 0 to 65535
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200, gfx1250
/// - In C: `__builtin_amdgcn_s_ttracedata_imm`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.amdgcn.s.ttracedata.imm", "__builtin_amdgcn_s_ttracedata_imm"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn s_ttracedata_imm<const IMM0: i32>() {
    const { check(IMM0 >= 0 && IMM0 <= 65535, "amdgcn::s_ttracedata_imm: IMM0 must be 0 to 65535") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.s.ttracedata.imm", fn(i16) -> ());
        intrinsic(const { IMM0 as i16 })
    }
}

/// `llvm.amdgcn.s.wait.asynccnt`, which becomes `s_wait_asynccnt`. Needs `nightly`.
///
/// - `IMM0`: 0 to 65535
/// - Only on: gfx1250
/// - In C: `__builtin_amdgcn_s_wait_asynccnt`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.amdgcn.s.wait.asynccnt", "__builtin_amdgcn_s_wait_asynccnt"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1250")))]
#[inline]
pub unsafe fn s_wait_asynccnt<const IMM0: i32>() {
    const { check(IMM0 >= 0 && IMM0 <= 65535, "amdgcn::s_wait_asynccnt: IMM0 must be 0 to 65535") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.s.wait.asynccnt", fn(i16) -> ());
        intrinsic(const { IMM0 as i16 })
    }
}

/// `llvm.amdgcn.s.wait.bvhcnt`, which becomes `s_wait_bvhcnt`. Needs `nightly`.
///
/// - `IMM0`: 0 to 7
/// - Only on: gfx1200
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.amdgcn.s.wait.bvhcnt"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1200")))]
#[inline]
pub unsafe fn s_wait_bvhcnt<const IMM0: i32>() {
    const { check(IMM0 >= 0 && IMM0 <= 7, "amdgcn::s_wait_bvhcnt: IMM0 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.s.wait.bvhcnt", fn(i16) -> ());
        intrinsic(const { IMM0 as i16 })
    }
}

/// `llvm.amdgcn.s.wait.dscnt`, which becomes `s_wait_dscnt`. Needs `nightly`.
///
/// - `IMM0`: 0 to 63
/// - Only on: gfx1200, gfx1250
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.amdgcn.s.wait.dscnt"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn s_wait_dscnt<const IMM0: i32>() {
    const { check(IMM0 >= 0 && IMM0 <= 63, "amdgcn::s_wait_dscnt: IMM0 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.s.wait.dscnt", fn(i16) -> ());
        intrinsic(const { IMM0 as i16 })
    }
}

/// `llvm.amdgcn.s.wait.event.export.ready`, which becomes `s_wait_event`. Needs `nightly`.
///
/// - Only on: gfx1100, gfx1200
/// - In C: `__builtin_amdgcn_s_wait_event_export_ready`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.amdgcn.s.wait.event.export.ready", "s_wait_event", "__builtin_amdgcn_s_wait_event_export_ready"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn s_wait_event_export_ready() {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.s.wait.event.export.ready", fn() -> ());
        intrinsic()
    }
}

/// `llvm.amdgcn.s.wait.expcnt`, which becomes `s_wait_expcnt`. Needs `nightly`.
///
/// - `IMM0`: 0 to 7
/// - Only on: gfx1200
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.amdgcn.s.wait.expcnt"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1200")))]
#[inline]
pub unsafe fn s_wait_expcnt<const IMM0: i32>() {
    const { check(IMM0 >= 0 && IMM0 <= 7, "amdgcn::s_wait_expcnt: IMM0 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.s.wait.expcnt", fn(i16) -> ());
        intrinsic(const { IMM0 as i16 })
    }
}

/// `llvm.amdgcn.s.wait.kmcnt`, which becomes `s_wait_kmcnt`. Needs `nightly`.
///
/// - `IMM0`: 0 to 31
/// - Only on: gfx1200, gfx1250
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.amdgcn.s.wait.kmcnt"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn s_wait_kmcnt<const IMM0: i32>() {
    const { check(IMM0 >= 0 && IMM0 <= 31, "amdgcn::s_wait_kmcnt: IMM0 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.s.wait.kmcnt", fn(i16) -> ());
        intrinsic(const { IMM0 as i16 })
    }
}

/// `llvm.amdgcn.s.wait.loadcnt`, which becomes `s_wait_loadcnt`. Needs `nightly`.
///
/// - `IMM0`: 0 to 63
/// - Only on: gfx1200, gfx1250
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.amdgcn.s.wait.loadcnt"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn s_wait_loadcnt<const IMM0: i32>() {
    const { check(IMM0 >= 0 && IMM0 <= 63, "amdgcn::s_wait_loadcnt: IMM0 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.s.wait.loadcnt", fn(i16) -> ());
        intrinsic(const { IMM0 as i16 })
    }
}

/// `llvm.amdgcn.s.wait.samplecnt`, which becomes `s_wait_samplecnt`. Needs `nightly`.
///
/// - `IMM0`: 0 to 63
/// - Only on: gfx1200
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.amdgcn.s.wait.samplecnt"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1200")))]
#[inline]
pub unsafe fn s_wait_samplecnt<const IMM0: i32>() {
    const { check(IMM0 >= 0 && IMM0 <= 63, "amdgcn::s_wait_samplecnt: IMM0 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.s.wait.samplecnt", fn(i16) -> ());
        intrinsic(const { IMM0 as i16 })
    }
}

/// `llvm.amdgcn.s.wait.storecnt`, which becomes `s_wait_storecnt`. Needs `nightly`.
///
/// - `IMM0`: 0 to 63
/// - Only on: gfx1200, gfx1250
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.amdgcn.s.wait.storecnt"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn s_wait_storecnt<const IMM0: i32>() {
    const { check(IMM0 >= 0 && IMM0 <= 63, "amdgcn::s_wait_storecnt: IMM0 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.s.wait.storecnt", fn(i16) -> ());
        intrinsic(const { IMM0 as i16 })
    }
}

/// `llvm.amdgcn.s.wait.tensorcnt`, which becomes `s_wait_tensorcnt`. Needs `nightly`.
///
/// - `IMM0`: 0 to 65535
/// - Only on: gfx1250
/// - In C: `__builtin_amdgcn_s_wait_tensorcnt`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.amdgcn.s.wait.tensorcnt", "__builtin_amdgcn_s_wait_tensorcnt"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1250")))]
#[inline]
pub unsafe fn s_wait_tensorcnt<const IMM0: i32>() {
    const { check(IMM0 >= 0 && IMM0 <= 65535, "amdgcn::s_wait_tensorcnt: IMM0 must be 0 to 65535") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.s.wait.tensorcnt", fn(i16) -> ());
        intrinsic(const { IMM0 as i16 })
    }
}

/// `llvm.amdgcn.s.waitcnt`, which becomes `s_waitcnt`. Needs `nightly`.
///
/// - `IMM0`: 0 to 65535
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx90a, gfx942, gfx950, gfx1010, gfx1030, gfx1100, gfx1200
/// - In C: `__builtin_amdgcn_s_waitcnt`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.amdgcn.s.waitcnt", "__builtin_amdgcn_s_waitcnt"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn s_waitcnt<const IMM0: i32>() {
    const { check(IMM0 >= 0 && IMM0 <= 65535, "amdgcn::s_waitcnt: IMM0 must be 0 to 65535") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.s.waitcnt", fn(i32) -> ());
        intrinsic(IMM0)
    }
}

/// `llvm.amdgcn.sched.barrier`, which becomes no instruction of its own. Needs `nightly`.
///
/// - `IMM0`: 0 to 2047
/// - In `core::arch`: `sched_barrier`
/// - In C: `__builtin_amdgcn_sched_barrier`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.sched.barrier", "__builtin_amdgcn_sched_barrier"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn sched_barrier<const IMM0: i32>() {
    const { check(IMM0 >= 0 && IMM0 <= 2047, "amdgcn::sched_barrier: IMM0 must be 0 to 2047") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.sched.barrier", fn(i32) -> ());
        intrinsic(IMM0)
    }
}

/// `llvm.amdgcn.sched.group.barrier`, which becomes no instruction of its own. Needs `nightly`.
///
/// - `IMM0`: 0 to 2047
/// - `IMM1`: 0 to 65535
/// - `IMM2`: 0 to 65535
/// - In `core::arch`: `sched_group_barrier`
/// - In C: `__builtin_amdgcn_sched_group_barrier`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.sched.group.barrier", "__builtin_amdgcn_sched_group_barrier"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn sched_group_barrier<const IMM0: i32, const IMM1: i32, const IMM2: i32>() {
    const { check(IMM0 >= 0 && IMM0 <= 2047, "amdgcn::sched_group_barrier: IMM0 must be 0 to 2047") };
    const { check(IMM1 >= 0 && IMM1 <= 65535, "amdgcn::sched_group_barrier: IMM1 must be 0 to 65535") };
    const { check(IMM2 >= 0 && IMM2 <= 65535, "amdgcn::sched_group_barrier: IMM2 must be 0 to 65535") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.sched.group.barrier", fn(i32, i32, i32) -> ());
        intrinsic(IMM0, IMM1, IMM2)
    }
}

/// `llvm.amdgcn.tensor.load.to.lds`, which becomes `tensor_load_to_lds`. Needs `nightly`.
///
/// - `IMM4`: 0 to 6, 8 to 14, 16 to 22, 24 to 30, 32 to 38, 40 to 46, 48 to 54
/// - Only on: gfx1250
/// - In C: `__builtin_amdgcn_tensor_load_to_lds`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.tensor.load.to.lds", "__builtin_amdgcn_tensor_load_to_lds"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1250")))]
#[inline]
pub unsafe fn tensor_load_to_lds<const IMM4: i32>(a0: i32x4, a1: i32x8, a2: i32x4, a3: i32x4) {
    const { check(IMM4 >= 0 && IMM4 <= 6 || IMM4 >= 8 && IMM4 <= 14 || IMM4 >= 16 && IMM4 <= 22 || IMM4 >= 24 && IMM4 <= 30 || IMM4 >= 32 && IMM4 <= 38 || IMM4 >= 40 && IMM4 <= 46 || IMM4 >= 48 && IMM4 <= 54, "amdgcn::tensor_load_to_lds: IMM4 must be 0 to 6, 8 to 14, 16 to 22, 24 to 30, 32 to 38, 40 to 46, 48 to 54") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.tensor.load.to.lds", fn(Simd<i32, 4>, Simd<i32, 8>, Simd<i32, 4>, Simd<i32, 4>, i32) -> ());
        intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), IMM4)
    }
}

/// `llvm.amdgcn.tensor.load.to.lds.d2`, which becomes `tensor_load_to_lds`. Needs `nightly`.
///
/// - `IMM2`: 0 to 6, 8 to 14, 16 to 22, 24 to 30, 32 to 38, 40 to 46, 48 to 54
/// - Only on: gfx1250
/// - In C: `__builtin_amdgcn_tensor_load_to_lds_d2`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.tensor.load.to.lds.d2", "tensor_load_to_lds", "__builtin_amdgcn_tensor_load_to_lds_d2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1250")))]
#[inline]
pub unsafe fn tensor_load_to_lds_d2<const IMM2: i32>(a0: i32x4, a1: i32x8) {
    const { check(IMM2 >= 0 && IMM2 <= 6 || IMM2 >= 8 && IMM2 <= 14 || IMM2 >= 16 && IMM2 <= 22 || IMM2 >= 24 && IMM2 <= 30 || IMM2 >= 32 && IMM2 <= 38 || IMM2 >= 40 && IMM2 <= 46 || IMM2 >= 48 && IMM2 <= 54, "amdgcn::tensor_load_to_lds_d2: IMM2 must be 0 to 6, 8 to 14, 16 to 22, 24 to 30, 32 to 38, 40 to 46, 48 to 54") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.tensor.load.to.lds.d2", fn(Simd<i32, 4>, Simd<i32, 8>, i32) -> ());
        intrinsic(transmute(a0), transmute(a1), IMM2)
    }
}

/// `llvm.amdgcn.tensor.store.from.lds`, which becomes `tensor_store_from_lds`. Needs `nightly`.
///
/// - `IMM4`: 0 to 63
/// - Only on: gfx1250
/// - In C: `__builtin_amdgcn_tensor_store_from_lds`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.tensor.store.from.lds", "__builtin_amdgcn_tensor_store_from_lds"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1250")))]
#[inline]
pub unsafe fn tensor_store_from_lds<const IMM4: i32>(a0: i32x4, a1: i32x8, a2: i32x4, a3: i32x4) {
    const { check(IMM4 >= 0 && IMM4 <= 63, "amdgcn::tensor_store_from_lds: IMM4 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.tensor.store.from.lds", fn(Simd<i32, 4>, Simd<i32, 8>, Simd<i32, 4>, Simd<i32, 4>, i32) -> ());
        intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), IMM4)
    }
}

/// `llvm.amdgcn.tensor.store.from.lds.d2`, which becomes `tensor_store_from_lds`. Needs `nightly`.
///
/// - `IMM2`: 0 to 63
/// - Only on: gfx1250
/// - In C: `__builtin_amdgcn_tensor_store_from_lds_d2`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.tensor.store.from.lds.d2", "tensor_store_from_lds", "__builtin_amdgcn_tensor_store_from_lds_d2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1250")))]
#[inline]
pub unsafe fn tensor_store_from_lds_d2<const IMM2: i32>(a0: i32x4, a1: i32x8) {
    const { check(IMM2 >= 0 && IMM2 <= 63, "amdgcn::tensor_store_from_lds_d2: IMM2 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.tensor.store.from.lds.d2", fn(Simd<i32, 4>, Simd<i32, 8>, i32) -> ());
        intrinsic(transmute(a0), transmute(a1), IMM2)
    }
}

/// `llvm.amdgcn.wave.barrier`, which becomes no instruction of its own. Needs `nightly`.
///
/// - In `core::arch`: `wave_barrier`
/// - In C: `__builtin_amdgcn_wave_barrier`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.wave.barrier", "__builtin_amdgcn_wave_barrier"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn wave_barrier() {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.wave.barrier", fn() -> ());
        intrinsic()
    }
}
