// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

use crate::support::prelude::*;

/// `llvm.riscv.sf.mm.e4m3.e4m3.i64.nxv16f32`, which becomes `sf.mm.e4m3.e4m3`. Needs `nightly`.
///
/// - `IMM0`: 0 to 12 in steps of 4
/// - `IMM6`: 1, 2, 4
/// - Features: `v`
/// - The build must be for: `xsfmm32a8f`
/// - Only on: riscv64
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.riscv.sf.mm.e4m3.e4m3.i64.nxv16f32", "llvm.riscv.sf.mm.e4m3.e4m3", "sf.mm.e4m3.e4m3"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfmm32a8f")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_mm_e4m3_e4m3_i64_nxv16f32<const IMM0: i64, const IMM6: i64>(a1: nxv16f32, a2: nxv16f32, a3: i64, a4: i64, a5: i64) {
    const { check(IMM0 >= 0 && IMM0 <= 12 && IMM0.rem_euclid(4) == 0, "riscv::sf_mm_e4m3_e4m3_i64_nxv16f32: IMM0 must be 0 to 12 in steps of 4") };
    const { check(IMM6 == 1 || IMM6 == 2 || IMM6 == 4, "riscv::sf_mm_e4m3_e4m3_i64_nxv16f32: IMM6 must be 1, 2, 4") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.mm.e4m3.e4m3.i64.nxv16f32", fn(i64, nxv16f32, nxv16f32, i64, i64, i64, i64) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, IMM6)
    }
}

/// `llvm.riscv.sf.mm.e4m3.e4m3.i64.nxv64i8`, which becomes `sf.mm.e4m3.e4m3`. Needs `nightly`.
///
/// - `IMM0`: 0 to 12 in steps of 4
/// - `IMM6`: 1, 2, 4
/// - Features: `v`
/// - The build must be for: `xsfmm32a8f`
/// - Only on: riscv64
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.riscv.sf.mm.e4m3.e4m3.i64.nxv64i8", "llvm.riscv.sf.mm.e4m3.e4m3", "sf.mm.e4m3.e4m3"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfmm32a8f")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_mm_e4m3_e4m3_i64_nxv64i8<const IMM0: i64, const IMM6: i64>(a1: nxv64i8, a2: nxv64i8, a3: i64, a4: i64, a5: i64) {
    const { check(IMM0 >= 0 && IMM0 <= 12 && IMM0.rem_euclid(4) == 0, "riscv::sf_mm_e4m3_e4m3_i64_nxv64i8: IMM0 must be 0 to 12 in steps of 4") };
    const { check(IMM6 == 1 || IMM6 == 2 || IMM6 == 4, "riscv::sf_mm_e4m3_e4m3_i64_nxv64i8: IMM6 must be 1, 2, 4") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.mm.e4m3.e4m3.i64.nxv64i8", fn(i64, nxv64i8, nxv64i8, i64, i64, i64, i64) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, IMM6)
    }
}

/// `llvm.riscv.sf.mm.e4m3.e5m2.i64.nxv16f32`, which becomes `sf.mm.e4m3.e5m2`. Needs `nightly`.
///
/// - `IMM0`: 0 to 12 in steps of 4
/// - `IMM6`: 1, 2, 4
/// - Features: `v`
/// - The build must be for: `xsfmm32a8f`
/// - Only on: riscv64
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.riscv.sf.mm.e4m3.e5m2.i64.nxv16f32", "llvm.riscv.sf.mm.e4m3.e5m2", "sf.mm.e4m3.e5m2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfmm32a8f")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_mm_e4m3_e5m2_i64_nxv16f32<const IMM0: i64, const IMM6: i64>(a1: nxv16f32, a2: nxv16f32, a3: i64, a4: i64, a5: i64) {
    const { check(IMM0 >= 0 && IMM0 <= 12 && IMM0.rem_euclid(4) == 0, "riscv::sf_mm_e4m3_e5m2_i64_nxv16f32: IMM0 must be 0 to 12 in steps of 4") };
    const { check(IMM6 == 1 || IMM6 == 2 || IMM6 == 4, "riscv::sf_mm_e4m3_e5m2_i64_nxv16f32: IMM6 must be 1, 2, 4") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.mm.e4m3.e5m2.i64.nxv16f32", fn(i64, nxv16f32, nxv16f32, i64, i64, i64, i64) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, IMM6)
    }
}

/// `llvm.riscv.sf.mm.e4m3.e5m2.i64.nxv64i8`, which becomes `sf.mm.e4m3.e5m2`. Needs `nightly`.
///
/// - `IMM0`: 0 to 12 in steps of 4
/// - `IMM6`: 1, 2, 4
/// - Features: `v`
/// - The build must be for: `xsfmm32a8f`
/// - Only on: riscv64
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.riscv.sf.mm.e4m3.e5m2.i64.nxv64i8", "llvm.riscv.sf.mm.e4m3.e5m2", "sf.mm.e4m3.e5m2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfmm32a8f")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_mm_e4m3_e5m2_i64_nxv64i8<const IMM0: i64, const IMM6: i64>(a1: nxv64i8, a2: nxv64i8, a3: i64, a4: i64, a5: i64) {
    const { check(IMM0 >= 0 && IMM0 <= 12 && IMM0.rem_euclid(4) == 0, "riscv::sf_mm_e4m3_e5m2_i64_nxv64i8: IMM0 must be 0 to 12 in steps of 4") };
    const { check(IMM6 == 1 || IMM6 == 2 || IMM6 == 4, "riscv::sf_mm_e4m3_e5m2_i64_nxv64i8: IMM6 must be 1, 2, 4") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.mm.e4m3.e5m2.i64.nxv64i8", fn(i64, nxv64i8, nxv64i8, i64, i64, i64, i64) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, IMM6)
    }
}

/// `llvm.riscv.sf.mm.e5m2.e4m3.i64.nxv16f32`, which becomes `sf.mm.e5m2.e4m3`. Needs `nightly`.
///
/// - `IMM0`: 0 to 12 in steps of 4
/// - `IMM6`: 1, 2, 4
/// - Features: `v`
/// - The build must be for: `xsfmm32a8f`
/// - Only on: riscv64
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.riscv.sf.mm.e5m2.e4m3.i64.nxv16f32", "llvm.riscv.sf.mm.e5m2.e4m3", "sf.mm.e5m2.e4m3"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfmm32a8f")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_mm_e5m2_e4m3_i64_nxv16f32<const IMM0: i64, const IMM6: i64>(a1: nxv16f32, a2: nxv16f32, a3: i64, a4: i64, a5: i64) {
    const { check(IMM0 >= 0 && IMM0 <= 12 && IMM0.rem_euclid(4) == 0, "riscv::sf_mm_e5m2_e4m3_i64_nxv16f32: IMM0 must be 0 to 12 in steps of 4") };
    const { check(IMM6 == 1 || IMM6 == 2 || IMM6 == 4, "riscv::sf_mm_e5m2_e4m3_i64_nxv16f32: IMM6 must be 1, 2, 4") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.mm.e5m2.e4m3.i64.nxv16f32", fn(i64, nxv16f32, nxv16f32, i64, i64, i64, i64) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, IMM6)
    }
}

/// `llvm.riscv.sf.mm.e5m2.e4m3.i64.nxv64i8`, which becomes `sf.mm.e5m2.e4m3`. Needs `nightly`.
///
/// - `IMM0`: 0 to 12 in steps of 4
/// - `IMM6`: 1, 2, 4
/// - Features: `v`
/// - The build must be for: `xsfmm32a8f`
/// - Only on: riscv64
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.riscv.sf.mm.e5m2.e4m3.i64.nxv64i8", "llvm.riscv.sf.mm.e5m2.e4m3", "sf.mm.e5m2.e4m3"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfmm32a8f")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_mm_e5m2_e4m3_i64_nxv64i8<const IMM0: i64, const IMM6: i64>(a1: nxv64i8, a2: nxv64i8, a3: i64, a4: i64, a5: i64) {
    const { check(IMM0 >= 0 && IMM0 <= 12 && IMM0.rem_euclid(4) == 0, "riscv::sf_mm_e5m2_e4m3_i64_nxv64i8: IMM0 must be 0 to 12 in steps of 4") };
    const { check(IMM6 == 1 || IMM6 == 2 || IMM6 == 4, "riscv::sf_mm_e5m2_e4m3_i64_nxv64i8: IMM6 must be 1, 2, 4") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.mm.e5m2.e4m3.i64.nxv64i8", fn(i64, nxv64i8, nxv64i8, i64, i64, i64, i64) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, IMM6)
    }
}

/// `llvm.riscv.sf.mm.e5m2.e5m2.i64.nxv16f32`, which becomes `sf.mm.e5m2.e5m2`. Needs `nightly`.
///
/// - `IMM0`: 0 to 12 in steps of 4
/// - `IMM6`: 1, 2, 4
/// - Features: `v`
/// - The build must be for: `xsfmm32a8f`
/// - Only on: riscv64
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.riscv.sf.mm.e5m2.e5m2.i64.nxv16f32", "llvm.riscv.sf.mm.e5m2.e5m2", "sf.mm.e5m2.e5m2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfmm32a8f")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_mm_e5m2_e5m2_i64_nxv16f32<const IMM0: i64, const IMM6: i64>(a1: nxv16f32, a2: nxv16f32, a3: i64, a4: i64, a5: i64) {
    const { check(IMM0 >= 0 && IMM0 <= 12 && IMM0.rem_euclid(4) == 0, "riscv::sf_mm_e5m2_e5m2_i64_nxv16f32: IMM0 must be 0 to 12 in steps of 4") };
    const { check(IMM6 == 1 || IMM6 == 2 || IMM6 == 4, "riscv::sf_mm_e5m2_e5m2_i64_nxv16f32: IMM6 must be 1, 2, 4") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.mm.e5m2.e5m2.i64.nxv16f32", fn(i64, nxv16f32, nxv16f32, i64, i64, i64, i64) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, IMM6)
    }
}

/// `llvm.riscv.sf.mm.e5m2.e5m2.i64.nxv64i8`, which becomes `sf.mm.e5m2.e5m2`. Needs `nightly`.
///
/// - `IMM0`: 0 to 12 in steps of 4
/// - `IMM6`: 1, 2, 4
/// - Features: `v`
/// - The build must be for: `xsfmm32a8f`
/// - Only on: riscv64
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.riscv.sf.mm.e5m2.e5m2.i64.nxv64i8", "llvm.riscv.sf.mm.e5m2.e5m2", "sf.mm.e5m2.e5m2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfmm32a8f")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_mm_e5m2_e5m2_i64_nxv64i8<const IMM0: i64, const IMM6: i64>(a1: nxv64i8, a2: nxv64i8, a3: i64, a4: i64, a5: i64) {
    const { check(IMM0 >= 0 && IMM0 <= 12 && IMM0.rem_euclid(4) == 0, "riscv::sf_mm_e5m2_e5m2_i64_nxv64i8: IMM0 must be 0 to 12 in steps of 4") };
    const { check(IMM6 == 1 || IMM6 == 2 || IMM6 == 4, "riscv::sf_mm_e5m2_e5m2_i64_nxv64i8: IMM6 must be 1, 2, 4") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.mm.e5m2.e5m2.i64.nxv64i8", fn(i64, nxv64i8, nxv64i8, i64, i64, i64, i64) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, IMM6)
    }
}

/// `llvm.riscv.sf.mm.f.f.i64.nxv16f32`, which becomes `sf.mm.f.f`. Needs `nightly`.
///
/// - `IMM0`: 0 to 14 in steps of 2
/// - `IMM6`: 1, 2, 4
/// - Features: `v`
/// - The build must be for: `xsfmm32a16f`
/// - Only on: riscv64
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.riscv.sf.mm.f.f.i64.nxv16f32", "llvm.riscv.sf.mm.f.f", "sf.mm.f.f"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfmm32a16f")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_mm_f_f_i64_nxv16f32<const IMM0: i64, const IMM6: i64>(a1: nxv16f32, a2: nxv16f32, a3: i64, a4: i64, a5: i64) {
    const { check(IMM0 >= 0 && IMM0 <= 14 && IMM0.rem_euclid(2) == 0, "riscv::sf_mm_f_f_i64_nxv16f32: IMM0 must be 0 to 14 in steps of 2") };
    const { check(IMM6 == 1 || IMM6 == 2 || IMM6 == 4, "riscv::sf_mm_f_f_i64_nxv16f32: IMM6 must be 1, 2, 4") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.mm.f.f.i64.nxv16f32", fn(i64, nxv16f32, nxv16f32, i64, i64, i64, i64) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, IMM6)
    }
}

/// `llvm.riscv.sf.mm.f.f.i64.nxv64i8`, which becomes `sf.mm.f.f`. Needs `nightly`.
///
/// - `IMM0`: 0 to 14 in steps of 2
/// - `IMM6`: 1, 2, 4
/// - Features: `v`
/// - The build must be for: `xsfmm32a16f`
/// - Only on: riscv64
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.riscv.sf.mm.f.f.i64.nxv64i8", "llvm.riscv.sf.mm.f.f", "sf.mm.f.f"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfmm32a16f")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_mm_f_f_i64_nxv64i8<const IMM0: i64, const IMM6: i64>(a1: nxv64i8, a2: nxv64i8, a3: i64, a4: i64, a5: i64) {
    const { check(IMM0 >= 0 && IMM0 <= 14 && IMM0.rem_euclid(2) == 0, "riscv::sf_mm_f_f_i64_nxv64i8: IMM0 must be 0 to 14 in steps of 2") };
    const { check(IMM6 == 1 || IMM6 == 2 || IMM6 == 4, "riscv::sf_mm_f_f_i64_nxv64i8: IMM6 must be 1, 2, 4") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.mm.f.f.i64.nxv64i8", fn(i64, nxv64i8, nxv64i8, i64, i64, i64, i64) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, IMM6)
    }
}

/// `llvm.riscv.sf.mm.s.s.i64.nxv16f32.nxv16f32`, which becomes `sf.mm.s.s`. Needs `nightly`.
///
/// - `IMM0`: 0 to 12 in steps of 4
/// - `IMM6`: 1, 2, 4
/// - Features: `v`
/// - The build must be for: `xsfmm32a8i`
/// - Only on: riscv64
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.riscv.sf.mm.s.s.i64.nxv16f32.nxv16f32", "llvm.riscv.sf.mm.s.s", "sf.mm.s.s"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfmm32a8i")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_mm_s_s_i64_nxv16f32_nxv16f32<const IMM0: i64, const IMM6: i64>(a1: nxv16f32, a2: nxv16f32, a3: i64, a4: i64, a5: i64) {
    const { check(IMM0 >= 0 && IMM0 <= 12 && IMM0.rem_euclid(4) == 0, "riscv::sf_mm_s_s_i64_nxv16f32_nxv16f32: IMM0 must be 0 to 12 in steps of 4") };
    const { check(IMM6 == 1 || IMM6 == 2 || IMM6 == 4, "riscv::sf_mm_s_s_i64_nxv16f32_nxv16f32: IMM6 must be 1, 2, 4") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.mm.s.s.i64.nxv16f32.nxv16f32", fn(i64, nxv16f32, nxv16f32, i64, i64, i64, i64) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, IMM6)
    }
}

/// `llvm.riscv.sf.mm.s.s.i64.nxv64i8.nxv64i8`, which becomes `sf.mm.s.s`. Needs `nightly`.
///
/// - `IMM0`: 0 to 12 in steps of 4
/// - `IMM6`: 1, 2, 4
/// - Features: `v`
/// - The build must be for: `xsfmm32a8i`
/// - Only on: riscv64
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.riscv.sf.mm.s.s.i64.nxv64i8.nxv64i8", "llvm.riscv.sf.mm.s.s", "sf.mm.s.s"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfmm32a8i")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_mm_s_s_i64_nxv64i8_nxv64i8<const IMM0: i64, const IMM6: i64>(a1: nxv64i8, a2: nxv64i8, a3: i64, a4: i64, a5: i64) {
    const { check(IMM0 >= 0 && IMM0 <= 12 && IMM0.rem_euclid(4) == 0, "riscv::sf_mm_s_s_i64_nxv64i8_nxv64i8: IMM0 must be 0 to 12 in steps of 4") };
    const { check(IMM6 == 1 || IMM6 == 2 || IMM6 == 4, "riscv::sf_mm_s_s_i64_nxv64i8_nxv64i8: IMM6 must be 1, 2, 4") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.mm.s.s.i64.nxv64i8.nxv64i8", fn(i64, nxv64i8, nxv64i8, i64, i64, i64, i64) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, IMM6)
    }
}

/// `llvm.riscv.sf.mm.s.u.i64.nxv16f32.nxv16f32`, which becomes `sf.mm.s.u`. Needs `nightly`.
///
/// - `IMM0`: 0 to 12 in steps of 4
/// - `IMM6`: 1, 2, 4
/// - Features: `v`
/// - The build must be for: `xsfmm32a8i`
/// - Only on: riscv64
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.riscv.sf.mm.s.u.i64.nxv16f32.nxv16f32", "llvm.riscv.sf.mm.s.u", "sf.mm.s.u"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfmm32a8i")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_mm_s_u_i64_nxv16f32_nxv16f32<const IMM0: i64, const IMM6: i64>(a1: nxv16f32, a2: nxv16f32, a3: i64, a4: i64, a5: i64) {
    const { check(IMM0 >= 0 && IMM0 <= 12 && IMM0.rem_euclid(4) == 0, "riscv::sf_mm_s_u_i64_nxv16f32_nxv16f32: IMM0 must be 0 to 12 in steps of 4") };
    const { check(IMM6 == 1 || IMM6 == 2 || IMM6 == 4, "riscv::sf_mm_s_u_i64_nxv16f32_nxv16f32: IMM6 must be 1, 2, 4") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.mm.s.u.i64.nxv16f32.nxv16f32", fn(i64, nxv16f32, nxv16f32, i64, i64, i64, i64) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, IMM6)
    }
}

/// `llvm.riscv.sf.mm.s.u.i64.nxv64i8.nxv64i8`, which becomes `sf.mm.s.u`. Needs `nightly`.
///
/// - `IMM0`: 0 to 12 in steps of 4
/// - `IMM6`: 1, 2, 4
/// - Features: `v`
/// - The build must be for: `xsfmm32a8i`
/// - Only on: riscv64
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.riscv.sf.mm.s.u.i64.nxv64i8.nxv64i8", "llvm.riscv.sf.mm.s.u", "sf.mm.s.u"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfmm32a8i")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_mm_s_u_i64_nxv64i8_nxv64i8<const IMM0: i64, const IMM6: i64>(a1: nxv64i8, a2: nxv64i8, a3: i64, a4: i64, a5: i64) {
    const { check(IMM0 >= 0 && IMM0 <= 12 && IMM0.rem_euclid(4) == 0, "riscv::sf_mm_s_u_i64_nxv64i8_nxv64i8: IMM0 must be 0 to 12 in steps of 4") };
    const { check(IMM6 == 1 || IMM6 == 2 || IMM6 == 4, "riscv::sf_mm_s_u_i64_nxv64i8_nxv64i8: IMM6 must be 1, 2, 4") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.mm.s.u.i64.nxv64i8.nxv64i8", fn(i64, nxv64i8, nxv64i8, i64, i64, i64, i64) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, IMM6)
    }
}

/// `llvm.riscv.sf.mm.u.s.i64.nxv16f32.nxv16f32`, which becomes `sf.mm.u.s`. Needs `nightly`.
///
/// - `IMM0`: 0 to 12 in steps of 4
/// - `IMM6`: 1, 2, 4
/// - Features: `v`
/// - The build must be for: `xsfmm32a8i`
/// - Only on: riscv64
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.riscv.sf.mm.u.s.i64.nxv16f32.nxv16f32", "llvm.riscv.sf.mm.u.s", "sf.mm.u.s"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfmm32a8i")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_mm_u_s_i64_nxv16f32_nxv16f32<const IMM0: i64, const IMM6: i64>(a1: nxv16f32, a2: nxv16f32, a3: i64, a4: i64, a5: i64) {
    const { check(IMM0 >= 0 && IMM0 <= 12 && IMM0.rem_euclid(4) == 0, "riscv::sf_mm_u_s_i64_nxv16f32_nxv16f32: IMM0 must be 0 to 12 in steps of 4") };
    const { check(IMM6 == 1 || IMM6 == 2 || IMM6 == 4, "riscv::sf_mm_u_s_i64_nxv16f32_nxv16f32: IMM6 must be 1, 2, 4") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.mm.u.s.i64.nxv16f32.nxv16f32", fn(i64, nxv16f32, nxv16f32, i64, i64, i64, i64) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, IMM6)
    }
}

/// `llvm.riscv.sf.mm.u.s.i64.nxv64i8.nxv64i8`, which becomes `sf.mm.u.s`. Needs `nightly`.
///
/// - `IMM0`: 0 to 12 in steps of 4
/// - `IMM6`: 1, 2, 4
/// - Features: `v`
/// - The build must be for: `xsfmm32a8i`
/// - Only on: riscv64
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.riscv.sf.mm.u.s.i64.nxv64i8.nxv64i8", "llvm.riscv.sf.mm.u.s", "sf.mm.u.s"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfmm32a8i")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_mm_u_s_i64_nxv64i8_nxv64i8<const IMM0: i64, const IMM6: i64>(a1: nxv64i8, a2: nxv64i8, a3: i64, a4: i64, a5: i64) {
    const { check(IMM0 >= 0 && IMM0 <= 12 && IMM0.rem_euclid(4) == 0, "riscv::sf_mm_u_s_i64_nxv64i8_nxv64i8: IMM0 must be 0 to 12 in steps of 4") };
    const { check(IMM6 == 1 || IMM6 == 2 || IMM6 == 4, "riscv::sf_mm_u_s_i64_nxv64i8_nxv64i8: IMM6 must be 1, 2, 4") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.mm.u.s.i64.nxv64i8.nxv64i8", fn(i64, nxv64i8, nxv64i8, i64, i64, i64, i64) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, IMM6)
    }
}

/// `llvm.riscv.sf.mm.u.u.i64.nxv16f32.nxv16f32`, which becomes `sf.mm.u.u`. Needs `nightly`.
///
/// - `IMM0`: 0 to 12 in steps of 4
/// - `IMM6`: 1, 2, 4
/// - Features: `v`
/// - The build must be for: `xsfmm32a8i`
/// - Only on: riscv64
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.riscv.sf.mm.u.u.i64.nxv16f32.nxv16f32", "llvm.riscv.sf.mm.u.u", "sf.mm.u.u"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfmm32a8i")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_mm_u_u_i64_nxv16f32_nxv16f32<const IMM0: i64, const IMM6: i64>(a1: nxv16f32, a2: nxv16f32, a3: i64, a4: i64, a5: i64) {
    const { check(IMM0 >= 0 && IMM0 <= 12 && IMM0.rem_euclid(4) == 0, "riscv::sf_mm_u_u_i64_nxv16f32_nxv16f32: IMM0 must be 0 to 12 in steps of 4") };
    const { check(IMM6 == 1 || IMM6 == 2 || IMM6 == 4, "riscv::sf_mm_u_u_i64_nxv16f32_nxv16f32: IMM6 must be 1, 2, 4") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.mm.u.u.i64.nxv16f32.nxv16f32", fn(i64, nxv16f32, nxv16f32, i64, i64, i64, i64) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, IMM6)
    }
}

/// `llvm.riscv.sf.mm.u.u.i64.nxv64i8.nxv64i8`, which becomes `sf.mm.u.u`. Needs `nightly`.
///
/// - `IMM0`: 0 to 12 in steps of 4
/// - `IMM6`: 1, 2, 4
/// - Features: `v`
/// - The build must be for: `xsfmm32a8i`
/// - Only on: riscv64
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.riscv.sf.mm.u.u.i64.nxv64i8.nxv64i8", "llvm.riscv.sf.mm.u.u", "sf.mm.u.u"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfmm32a8i")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_mm_u_u_i64_nxv64i8_nxv64i8<const IMM0: i64, const IMM6: i64>(a1: nxv64i8, a2: nxv64i8, a3: i64, a4: i64, a5: i64) {
    const { check(IMM0 >= 0 && IMM0 <= 12 && IMM0.rem_euclid(4) == 0, "riscv::sf_mm_u_u_i64_nxv64i8_nxv64i8: IMM0 must be 0 to 12 in steps of 4") };
    const { check(IMM6 == 1 || IMM6 == 2 || IMM6 == 4, "riscv::sf_mm_u_u_i64_nxv64i8_nxv64i8: IMM6 must be 1, 2, 4") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.mm.u.u.i64.nxv64i8.nxv64i8", fn(i64, nxv64i8, nxv64i8, i64, i64, i64, i64) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, IMM6)
    }
}

/// `llvm.riscv.sf.vc.fv.se.i64.nxv1i64.f64.i64`, which becomes `sf.vc.fv`. Needs `nightly`.
///
/// - `IMM0`: 0 to 1
/// - `IMM1`: 0 to 31
/// - Features: `v`
/// - The build must be for: `xsfvcp`
/// - Only on: riscv64
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.riscv.sf.vc.fv.se.i64.nxv1i64.f64.i64", "llvm.riscv.sf.vc.fv.se", "sf.vc.fv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvcp")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vc_fv_se_i64_nxv1i64_f64_i64<const IMM0: i64, const IMM1: i64>(a2: nxv1i64, a3: f64, a4: i64) {
    const { check(IMM0 >= 0 && IMM0 <= 1, "riscv::sf_vc_fv_se_i64_nxv1i64_f64_i64: IMM0 must be 0 to 1") };
    const { check(IMM1 >= 0 && IMM1 <= 31, "riscv::sf_vc_fv_se_i64_nxv1i64_f64_i64: IMM1 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vc.fv.se.i64.nxv1i64.f64.i64", fn(i64, i64, nxv1i64, f64, i64) -> ());
        intrinsic(IMM0, IMM1, a2, a3, a4)
    }
}

/// `llvm.riscv.sf.vc.fv.se.i64.nxv2i32.f32.i64`, which becomes `sf.vc.fv`. Needs `nightly`.
///
/// - `IMM0`: 0 to 1
/// - `IMM1`: 0 to 31
/// - Features: `v`
/// - The build must be for: `xsfvcp`
/// - Only on: riscv64
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.riscv.sf.vc.fv.se.i64.nxv2i32.f32.i64", "llvm.riscv.sf.vc.fv.se", "sf.vc.fv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvcp")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vc_fv_se_i64_nxv2i32_f32_i64<const IMM0: i64, const IMM1: i64>(a2: nxv2i32, a3: f32, a4: i64) {
    const { check(IMM0 >= 0 && IMM0 <= 1, "riscv::sf_vc_fv_se_i64_nxv2i32_f32_i64: IMM0 must be 0 to 1") };
    const { check(IMM1 >= 0 && IMM1 <= 31, "riscv::sf_vc_fv_se_i64_nxv2i32_f32_i64: IMM1 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vc.fv.se.i64.nxv2i32.f32.i64", fn(i64, i64, nxv2i32, f32, i64) -> ());
        intrinsic(IMM0, IMM1, a2, a3, a4)
    }
}

/// `llvm.riscv.sf.vc.fv.se.i64.nxv4i16.f16.i64`, which becomes `sf.vc.fv`. Needs `nightly`.
///
/// - `IMM0`: 0 to 1
/// - `IMM1`: 0 to 31
/// - Features: `v`, `zvfh`
/// - The build must be for: `xsfvcp`
/// - Only on: riscv64
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.riscv.sf.vc.fv.se.i64.nxv4i16.f16.i64", "llvm.riscv.sf.vc.fv.se", "sf.vc.fv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvcp")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn sf_vc_fv_se_i64_nxv4i16_f16_i64<const IMM0: i64, const IMM1: i64>(a2: nxv4i16, a3: F16, a4: i64) {
    const { check(IMM0 >= 0 && IMM0 <= 1, "riscv::sf_vc_fv_se_i64_nxv4i16_f16_i64: IMM0 must be 0 to 1") };
    const { check(IMM1 >= 0 && IMM1 <= 31, "riscv::sf_vc_fv_se_i64_nxv4i16_f16_i64: IMM1 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vc.fv.se.i64.nxv4i16.f16.i64", fn(i64, i64, nxv4i16, f16, i64) -> ());
        intrinsic(IMM0, IMM1, a2, transmute(a3), a4)
    }
}

/// `llvm.riscv.sf.vc.fvv.se.i64.nxv1i64.nxv1i64.f64.i64`, which becomes `sf.vc.fvv`. Needs `nightly`.
///
/// - `IMM0`: 0 to 1
/// - Features: `v`
/// - The build must be for: `xsfvcp`
/// - Only on: riscv64
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.riscv.sf.vc.fvv.se.i64.nxv1i64.nxv1i64.f64.i64", "llvm.riscv.sf.vc.fvv.se", "sf.vc.fvv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvcp")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vc_fvv_se_i64_nxv1i64_nxv1i64_f64_i64<const IMM0: i64>(a1: nxv1i64, a2: nxv1i64, a3: f64, a4: i64) {
    const { check(IMM0 >= 0 && IMM0 <= 1, "riscv::sf_vc_fvv_se_i64_nxv1i64_nxv1i64_f64_i64: IMM0 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vc.fvv.se.i64.nxv1i64.nxv1i64.f64.i64", fn(i64, nxv1i64, nxv1i64, f64, i64) -> ());
        intrinsic(IMM0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.sf.vc.fvv.se.i64.nxv2i32.nxv2i32.f32.i64`, which becomes `sf.vc.fvv`. Needs `nightly`.
///
/// - `IMM0`: 0 to 1
/// - Features: `v`
/// - The build must be for: `xsfvcp`
/// - Only on: riscv64
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.riscv.sf.vc.fvv.se.i64.nxv2i32.nxv2i32.f32.i64", "llvm.riscv.sf.vc.fvv.se", "sf.vc.fvv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvcp")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vc_fvv_se_i64_nxv2i32_nxv2i32_f32_i64<const IMM0: i64>(a1: nxv2i32, a2: nxv2i32, a3: f32, a4: i64) {
    const { check(IMM0 >= 0 && IMM0 <= 1, "riscv::sf_vc_fvv_se_i64_nxv2i32_nxv2i32_f32_i64: IMM0 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vc.fvv.se.i64.nxv2i32.nxv2i32.f32.i64", fn(i64, nxv2i32, nxv2i32, f32, i64) -> ());
        intrinsic(IMM0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.sf.vc.fvv.se.i64.nxv4i16.nxv4i16.f16.i64`, which becomes `sf.vc.fvv`. Needs `nightly`.
///
/// - `IMM0`: 0 to 1
/// - Features: `v`, `zvfh`
/// - The build must be for: `xsfvcp`
/// - Only on: riscv64
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.riscv.sf.vc.fvv.se.i64.nxv4i16.nxv4i16.f16.i64", "llvm.riscv.sf.vc.fvv.se", "sf.vc.fvv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvcp")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn sf_vc_fvv_se_i64_nxv4i16_nxv4i16_f16_i64<const IMM0: i64>(a1: nxv4i16, a2: nxv4i16, a3: F16, a4: i64) {
    const { check(IMM0 >= 0 && IMM0 <= 1, "riscv::sf_vc_fvv_se_i64_nxv4i16_nxv4i16_f16_i64: IMM0 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vc.fvv.se.i64.nxv4i16.nxv4i16.f16.i64", fn(i64, nxv4i16, nxv4i16, f16, i64) -> ());
        intrinsic(IMM0, a1, a2, transmute(a3), a4)
    }
}

/// `llvm.riscv.sf.vc.fvw.se.i64.nxv2i64.nxv2i32.f32.i64`, which becomes `sf.vc.fvw`. Needs `nightly`.
///
/// - `IMM0`: 0 to 1
/// - Features: `v`
/// - The build must be for: `xsfvcp`
/// - Only on: riscv64
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.riscv.sf.vc.fvw.se.i64.nxv2i64.nxv2i32.f32.i64", "llvm.riscv.sf.vc.fvw.se", "sf.vc.fvw"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvcp")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vc_fvw_se_i64_nxv2i64_nxv2i32_f32_i64<const IMM0: i64>(a1: nxv2i64, a2: nxv2i32, a3: f32, a4: i64) {
    const { check(IMM0 >= 0 && IMM0 <= 1, "riscv::sf_vc_fvw_se_i64_nxv2i64_nxv2i32_f32_i64: IMM0 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vc.fvw.se.i64.nxv2i64.nxv2i32.f32.i64", fn(i64, nxv2i64, nxv2i32, f32, i64) -> ());
        intrinsic(IMM0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.sf.vc.fvw.se.i64.nxv4i32.nxv4i16.f16.i64`, which becomes `sf.vc.fvw`. Needs `nightly`.
///
/// - `IMM0`: 0 to 1
/// - Features: `v`, `zvfh`
/// - The build must be for: `xsfvcp`
/// - Only on: riscv64
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.riscv.sf.vc.fvw.se.i64.nxv4i32.nxv4i16.f16.i64", "llvm.riscv.sf.vc.fvw.se", "sf.vc.fvw"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvcp")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn sf_vc_fvw_se_i64_nxv4i32_nxv4i16_f16_i64<const IMM0: i64>(a1: nxv4i32, a2: nxv4i16, a3: F16, a4: i64) {
    const { check(IMM0 >= 0 && IMM0 <= 1, "riscv::sf_vc_fvw_se_i64_nxv4i32_nxv4i16_f16_i64: IMM0 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vc.fvw.se.i64.nxv4i32.nxv4i16.f16.i64", fn(i64, nxv4i32, nxv4i16, f16, i64) -> ());
        intrinsic(IMM0, a1, a2, transmute(a3), a4)
    }
}

/// `llvm.riscv.sf.vc.iv.se.i64.nxv1i64.i64.i64`, which becomes `sf.vc.iv`. Needs `nightly`.
///
/// - `IMM0`: 0 to 3
/// - `IMM1`: 0 to 31
/// - `IMM3`: -16 to 15
/// - Features: `v`
/// - The build must be for: `xsfvcp`
/// - Only on: riscv64
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.riscv.sf.vc.iv.se.i64.nxv1i64.i64.i64", "llvm.riscv.sf.vc.iv.se", "sf.vc.iv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvcp")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vc_iv_se_i64_nxv1i64_i64_i64<const IMM0: i64, const IMM1: i64, const IMM3: i64>(a2: nxv1i64, a4: i64) {
    const { check(IMM0 >= 0 && IMM0 <= 3, "riscv::sf_vc_iv_se_i64_nxv1i64_i64_i64: IMM0 must be 0 to 3") };
    const { check(IMM1 >= 0 && IMM1 <= 31, "riscv::sf_vc_iv_se_i64_nxv1i64_i64_i64: IMM1 must be 0 to 31") };
    const { check(IMM3 >= -16 && IMM3 <= 15, "riscv::sf_vc_iv_se_i64_nxv1i64_i64_i64: IMM3 must be -16 to 15") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vc.iv.se.i64.nxv1i64.i64.i64", fn(i64, i64, nxv1i64, i64, i64) -> ());
        intrinsic(IMM0, IMM1, a2, IMM3, a4)
    }
}

/// `llvm.riscv.sf.vc.iv.se.i64.nxv2i32.i64.i64`, which becomes `sf.vc.iv`. Needs `nightly`.
///
/// - `IMM0`: 0 to 3
/// - `IMM1`: 0 to 31
/// - `IMM3`: -16 to 15
/// - Features: `v`
/// - The build must be for: `xsfvcp`
/// - Only on: riscv64
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.riscv.sf.vc.iv.se.i64.nxv2i32.i64.i64", "llvm.riscv.sf.vc.iv.se", "sf.vc.iv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvcp")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vc_iv_se_i64_nxv2i32_i64_i64<const IMM0: i64, const IMM1: i64, const IMM3: i64>(a2: nxv2i32, a4: i64) {
    const { check(IMM0 >= 0 && IMM0 <= 3, "riscv::sf_vc_iv_se_i64_nxv2i32_i64_i64: IMM0 must be 0 to 3") };
    const { check(IMM1 >= 0 && IMM1 <= 31, "riscv::sf_vc_iv_se_i64_nxv2i32_i64_i64: IMM1 must be 0 to 31") };
    const { check(IMM3 >= -16 && IMM3 <= 15, "riscv::sf_vc_iv_se_i64_nxv2i32_i64_i64: IMM3 must be -16 to 15") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vc.iv.se.i64.nxv2i32.i64.i64", fn(i64, i64, nxv2i32, i64, i64) -> ());
        intrinsic(IMM0, IMM1, a2, IMM3, a4)
    }
}

/// `llvm.riscv.sf.vc.iv.se.i64.nxv4i16.i64.i64`, which becomes `sf.vc.iv`. Needs `nightly`.
///
/// - `IMM0`: 0 to 3
/// - `IMM1`: 0 to 31
/// - `IMM3`: -16 to 15
/// - Features: `v`
/// - The build must be for: `xsfvcp`
/// - Only on: riscv64
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.riscv.sf.vc.iv.se.i64.nxv4i16.i64.i64", "llvm.riscv.sf.vc.iv.se", "sf.vc.iv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvcp")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vc_iv_se_i64_nxv4i16_i64_i64<const IMM0: i64, const IMM1: i64, const IMM3: i64>(a2: nxv4i16, a4: i64) {
    const { check(IMM0 >= 0 && IMM0 <= 3, "riscv::sf_vc_iv_se_i64_nxv4i16_i64_i64: IMM0 must be 0 to 3") };
    const { check(IMM1 >= 0 && IMM1 <= 31, "riscv::sf_vc_iv_se_i64_nxv4i16_i64_i64: IMM1 must be 0 to 31") };
    const { check(IMM3 >= -16 && IMM3 <= 15, "riscv::sf_vc_iv_se_i64_nxv4i16_i64_i64: IMM3 must be -16 to 15") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vc.iv.se.i64.nxv4i16.i64.i64", fn(i64, i64, nxv4i16, i64, i64) -> ());
        intrinsic(IMM0, IMM1, a2, IMM3, a4)
    }
}

/// `llvm.riscv.sf.vc.iv.se.i64.nxv8i8.i64.i64`, which becomes `sf.vc.iv`. Needs `nightly`.
///
/// - `IMM0`: 0 to 3
/// - `IMM1`: 0 to 31
/// - `IMM3`: -16 to 15
/// - Features: `v`
/// - The build must be for: `xsfvcp`
/// - Only on: riscv64
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.riscv.sf.vc.iv.se.i64.nxv8i8.i64.i64", "llvm.riscv.sf.vc.iv.se", "sf.vc.iv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvcp")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vc_iv_se_i64_nxv8i8_i64_i64<const IMM0: i64, const IMM1: i64, const IMM3: i64>(a2: nxv8i8, a4: i64) {
    const { check(IMM0 >= 0 && IMM0 <= 3, "riscv::sf_vc_iv_se_i64_nxv8i8_i64_i64: IMM0 must be 0 to 3") };
    const { check(IMM1 >= 0 && IMM1 <= 31, "riscv::sf_vc_iv_se_i64_nxv8i8_i64_i64: IMM1 must be 0 to 31") };
    const { check(IMM3 >= -16 && IMM3 <= 15, "riscv::sf_vc_iv_se_i64_nxv8i8_i64_i64: IMM3 must be -16 to 15") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vc.iv.se.i64.nxv8i8.i64.i64", fn(i64, i64, nxv8i8, i64, i64) -> ());
        intrinsic(IMM0, IMM1, a2, IMM3, a4)
    }
}

/// `llvm.riscv.sf.vc.ivv.se.i64.nxv1i64.nxv1i64.i64.i64`, which becomes `sf.vc.ivv`. Needs `nightly`.
///
/// - `IMM0`: 0 to 3
/// - `IMM3`: -16 to 15
/// - Features: `v`
/// - The build must be for: `xsfvcp`
/// - Only on: riscv64
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.riscv.sf.vc.ivv.se.i64.nxv1i64.nxv1i64.i64.i64", "llvm.riscv.sf.vc.ivv.se", "sf.vc.ivv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvcp")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vc_ivv_se_i64_nxv1i64_nxv1i64_i64_i64<const IMM0: i64, const IMM3: i64>(a1: nxv1i64, a2: nxv1i64, a4: i64) {
    const { check(IMM0 >= 0 && IMM0 <= 3, "riscv::sf_vc_ivv_se_i64_nxv1i64_nxv1i64_i64_i64: IMM0 must be 0 to 3") };
    const { check(IMM3 >= -16 && IMM3 <= 15, "riscv::sf_vc_ivv_se_i64_nxv1i64_nxv1i64_i64_i64: IMM3 must be -16 to 15") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vc.ivv.se.i64.nxv1i64.nxv1i64.i64.i64", fn(i64, nxv1i64, nxv1i64, i64, i64) -> ());
        intrinsic(IMM0, a1, a2, IMM3, a4)
    }
}

/// `llvm.riscv.sf.vc.ivv.se.i64.nxv2i32.nxv2i32.i64.i64`, which becomes `sf.vc.ivv`. Needs `nightly`.
///
/// - `IMM0`: 0 to 3
/// - `IMM3`: -16 to 15
/// - Features: `v`
/// - The build must be for: `xsfvcp`
/// - Only on: riscv64
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.riscv.sf.vc.ivv.se.i64.nxv2i32.nxv2i32.i64.i64", "llvm.riscv.sf.vc.ivv.se", "sf.vc.ivv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvcp")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vc_ivv_se_i64_nxv2i32_nxv2i32_i64_i64<const IMM0: i64, const IMM3: i64>(a1: nxv2i32, a2: nxv2i32, a4: i64) {
    const { check(IMM0 >= 0 && IMM0 <= 3, "riscv::sf_vc_ivv_se_i64_nxv2i32_nxv2i32_i64_i64: IMM0 must be 0 to 3") };
    const { check(IMM3 >= -16 && IMM3 <= 15, "riscv::sf_vc_ivv_se_i64_nxv2i32_nxv2i32_i64_i64: IMM3 must be -16 to 15") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vc.ivv.se.i64.nxv2i32.nxv2i32.i64.i64", fn(i64, nxv2i32, nxv2i32, i64, i64) -> ());
        intrinsic(IMM0, a1, a2, IMM3, a4)
    }
}

/// `llvm.riscv.sf.vc.ivv.se.i64.nxv4i16.nxv4i16.i64.i64`, which becomes `sf.vc.ivv`. Needs `nightly`.
///
/// - `IMM0`: 0 to 3
/// - `IMM3`: -16 to 15
/// - Features: `v`
/// - The build must be for: `xsfvcp`
/// - Only on: riscv64
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.riscv.sf.vc.ivv.se.i64.nxv4i16.nxv4i16.i64.i64", "llvm.riscv.sf.vc.ivv.se", "sf.vc.ivv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvcp")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vc_ivv_se_i64_nxv4i16_nxv4i16_i64_i64<const IMM0: i64, const IMM3: i64>(a1: nxv4i16, a2: nxv4i16, a4: i64) {
    const { check(IMM0 >= 0 && IMM0 <= 3, "riscv::sf_vc_ivv_se_i64_nxv4i16_nxv4i16_i64_i64: IMM0 must be 0 to 3") };
    const { check(IMM3 >= -16 && IMM3 <= 15, "riscv::sf_vc_ivv_se_i64_nxv4i16_nxv4i16_i64_i64: IMM3 must be -16 to 15") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vc.ivv.se.i64.nxv4i16.nxv4i16.i64.i64", fn(i64, nxv4i16, nxv4i16, i64, i64) -> ());
        intrinsic(IMM0, a1, a2, IMM3, a4)
    }
}

/// `llvm.riscv.sf.vc.ivv.se.i64.nxv8i8.nxv8i8.i64.i64`, which becomes `sf.vc.ivv`. Needs `nightly`.
///
/// - `IMM0`: 0 to 3
/// - `IMM3`: -16 to 15
/// - Features: `v`
/// - The build must be for: `xsfvcp`
/// - Only on: riscv64
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.riscv.sf.vc.ivv.se.i64.nxv8i8.nxv8i8.i64.i64", "llvm.riscv.sf.vc.ivv.se", "sf.vc.ivv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvcp")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vc_ivv_se_i64_nxv8i8_nxv8i8_i64_i64<const IMM0: i64, const IMM3: i64>(a1: nxv8i8, a2: nxv8i8, a4: i64) {
    const { check(IMM0 >= 0 && IMM0 <= 3, "riscv::sf_vc_ivv_se_i64_nxv8i8_nxv8i8_i64_i64: IMM0 must be 0 to 3") };
    const { check(IMM3 >= -16 && IMM3 <= 15, "riscv::sf_vc_ivv_se_i64_nxv8i8_nxv8i8_i64_i64: IMM3 must be -16 to 15") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vc.ivv.se.i64.nxv8i8.nxv8i8.i64.i64", fn(i64, nxv8i8, nxv8i8, i64, i64) -> ());
        intrinsic(IMM0, a1, a2, IMM3, a4)
    }
}

/// `llvm.riscv.sf.vc.ivw.se.i64.nxv2i64.nxv2i32.i64.i64`, which becomes `sf.vc.ivw`. Needs `nightly`.
///
/// - `IMM0`: 0 to 3
/// - `IMM3`: -16 to 15
/// - Features: `v`
/// - The build must be for: `xsfvcp`
/// - Only on: riscv64
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.riscv.sf.vc.ivw.se.i64.nxv2i64.nxv2i32.i64.i64", "llvm.riscv.sf.vc.ivw.se", "sf.vc.ivw"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvcp")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vc_ivw_se_i64_nxv2i64_nxv2i32_i64_i64<const IMM0: i64, const IMM3: i64>(a1: nxv2i64, a2: nxv2i32, a4: i64) {
    const { check(IMM0 >= 0 && IMM0 <= 3, "riscv::sf_vc_ivw_se_i64_nxv2i64_nxv2i32_i64_i64: IMM0 must be 0 to 3") };
    const { check(IMM3 >= -16 && IMM3 <= 15, "riscv::sf_vc_ivw_se_i64_nxv2i64_nxv2i32_i64_i64: IMM3 must be -16 to 15") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vc.ivw.se.i64.nxv2i64.nxv2i32.i64.i64", fn(i64, nxv2i64, nxv2i32, i64, i64) -> ());
        intrinsic(IMM0, a1, a2, IMM3, a4)
    }
}

/// `llvm.riscv.sf.vc.ivw.se.i64.nxv4i32.nxv4i16.i64.i64`, which becomes `sf.vc.ivw`. Needs `nightly`.
///
/// - `IMM0`: 0 to 3
/// - `IMM3`: -16 to 15
/// - Features: `v`
/// - The build must be for: `xsfvcp`
/// - Only on: riscv64
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.riscv.sf.vc.ivw.se.i64.nxv4i32.nxv4i16.i64.i64", "llvm.riscv.sf.vc.ivw.se", "sf.vc.ivw"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvcp")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vc_ivw_se_i64_nxv4i32_nxv4i16_i64_i64<const IMM0: i64, const IMM3: i64>(a1: nxv4i32, a2: nxv4i16, a4: i64) {
    const { check(IMM0 >= 0 && IMM0 <= 3, "riscv::sf_vc_ivw_se_i64_nxv4i32_nxv4i16_i64_i64: IMM0 must be 0 to 3") };
    const { check(IMM3 >= -16 && IMM3 <= 15, "riscv::sf_vc_ivw_se_i64_nxv4i32_nxv4i16_i64_i64: IMM3 must be -16 to 15") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vc.ivw.se.i64.nxv4i32.nxv4i16.i64.i64", fn(i64, nxv4i32, nxv4i16, i64, i64) -> ());
        intrinsic(IMM0, a1, a2, IMM3, a4)
    }
}

/// `llvm.riscv.sf.vc.ivw.se.i64.nxv8i16.nxv8i8.i64.i64`, which becomes `sf.vc.ivw`. Needs `nightly`.
///
/// - `IMM0`: 0 to 3
/// - `IMM3`: -16 to 15
/// - Features: `v`
/// - The build must be for: `xsfvcp`
/// - Only on: riscv64
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.riscv.sf.vc.ivw.se.i64.nxv8i16.nxv8i8.i64.i64", "llvm.riscv.sf.vc.ivw.se", "sf.vc.ivw"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvcp")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vc_ivw_se_i64_nxv8i16_nxv8i8_i64_i64<const IMM0: i64, const IMM3: i64>(a1: nxv8i16, a2: nxv8i8, a4: i64) {
    const { check(IMM0 >= 0 && IMM0 <= 3, "riscv::sf_vc_ivw_se_i64_nxv8i16_nxv8i8_i64_i64: IMM0 must be 0 to 3") };
    const { check(IMM3 >= -16 && IMM3 <= 15, "riscv::sf_vc_ivw_se_i64_nxv8i16_nxv8i8_i64_i64: IMM3 must be -16 to 15") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vc.ivw.se.i64.nxv8i16.nxv8i8.i64.i64", fn(i64, nxv8i16, nxv8i8, i64, i64) -> ());
        intrinsic(IMM0, a1, a2, IMM3, a4)
    }
}

/// `llvm.riscv.sf.vc.v.fv.nxv1i64.i64.nxv1i64.f64.i64`, which becomes `sf.vc.v.fv`. Needs `nightly`.
///
/// - `IMM0`: 0 to 1
/// - Features: `v`
/// - The build must be for: `xsfvcp`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.sf.vc.v.fv.nxv1i64.i64.nxv1i64.f64.i64", "llvm.riscv.sf.vc.v.fv", "sf.vc.v.fv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvcp")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vc_v_fv_nxv1i64_i64_nxv1i64_f64_i64<const IMM0: i64>(a1: nxv1i64, a2: f64, a3: i64) -> nxv1i64 {
    const { check(IMM0 >= 0 && IMM0 <= 1, "riscv::sf_vc_v_fv_nxv1i64_i64_nxv1i64_f64_i64: IMM0 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vc.v.fv.nxv1i64.i64.nxv1i64.f64.i64", fn(i64, nxv1i64, f64, i64) -> nxv1i64);
        intrinsic(IMM0, a1, a2, a3)
    }
}

/// `llvm.riscv.sf.vc.v.fv.nxv2i32.i64.nxv2i32.f32.i64`, which becomes `sf.vc.v.fv`. Needs `nightly`.
///
/// - `IMM0`: 0 to 1
/// - Features: `v`
/// - The build must be for: `xsfvcp`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.sf.vc.v.fv.nxv2i32.i64.nxv2i32.f32.i64", "llvm.riscv.sf.vc.v.fv", "sf.vc.v.fv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvcp")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vc_v_fv_nxv2i32_i64_nxv2i32_f32_i64<const IMM0: i64>(a1: nxv2i32, a2: f32, a3: i64) -> nxv2i32 {
    const { check(IMM0 >= 0 && IMM0 <= 1, "riscv::sf_vc_v_fv_nxv2i32_i64_nxv2i32_f32_i64: IMM0 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vc.v.fv.nxv2i32.i64.nxv2i32.f32.i64", fn(i64, nxv2i32, f32, i64) -> nxv2i32);
        intrinsic(IMM0, a1, a2, a3)
    }
}

/// `llvm.riscv.sf.vc.v.fv.nxv4i16.i64.nxv4i16.f16.i64`, which becomes `sf.vc.v.fv`. Needs `nightly`.
///
/// - `IMM0`: 0 to 1
/// - Features: `v`, `zvfh`
/// - The build must be for: `xsfvcp`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.sf.vc.v.fv.nxv4i16.i64.nxv4i16.f16.i64", "llvm.riscv.sf.vc.v.fv", "sf.vc.v.fv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvcp")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn sf_vc_v_fv_nxv4i16_i64_nxv4i16_f16_i64<const IMM0: i64>(a1: nxv4i16, a2: F16, a3: i64) -> nxv4i16 {
    const { check(IMM0 >= 0 && IMM0 <= 1, "riscv::sf_vc_v_fv_nxv4i16_i64_nxv4i16_f16_i64: IMM0 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vc.v.fv.nxv4i16.i64.nxv4i16.f16.i64", fn(i64, nxv4i16, f16, i64) -> nxv4i16);
        intrinsic(IMM0, a1, transmute(a2), a3)
    }
}

/// `llvm.riscv.sf.vc.v.fv.se.nxv1i64.i64.nxv1i64.f64.i64`, which becomes `sf.vc.v.fv`. Needs `nightly`.
///
/// - `IMM0`: 0 to 1
/// - Features: `v`
/// - The build must be for: `xsfvcp`
/// - Only on: riscv64
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.riscv.sf.vc.v.fv.se.nxv1i64.i64.nxv1i64.f64.i64", "llvm.riscv.sf.vc.v.fv.se", "sf.vc.v.fv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvcp")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vc_v_fv_se_nxv1i64_i64_nxv1i64_f64_i64<const IMM0: i64>(a1: nxv1i64, a2: f64, a3: i64) -> nxv1i64 {
    const { check(IMM0 >= 0 && IMM0 <= 1, "riscv::sf_vc_v_fv_se_nxv1i64_i64_nxv1i64_f64_i64: IMM0 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vc.v.fv.se.nxv1i64.i64.nxv1i64.f64.i64", fn(i64, nxv1i64, f64, i64) -> nxv1i64);
        intrinsic(IMM0, a1, a2, a3)
    }
}

/// `llvm.riscv.sf.vc.v.fv.se.nxv2i32.i64.nxv2i32.f32.i64`, which becomes `sf.vc.v.fv`. Needs `nightly`.
///
/// - `IMM0`: 0 to 1
/// - Features: `v`
/// - The build must be for: `xsfvcp`
/// - Only on: riscv64
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.riscv.sf.vc.v.fv.se.nxv2i32.i64.nxv2i32.f32.i64", "llvm.riscv.sf.vc.v.fv.se", "sf.vc.v.fv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvcp")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vc_v_fv_se_nxv2i32_i64_nxv2i32_f32_i64<const IMM0: i64>(a1: nxv2i32, a2: f32, a3: i64) -> nxv2i32 {
    const { check(IMM0 >= 0 && IMM0 <= 1, "riscv::sf_vc_v_fv_se_nxv2i32_i64_nxv2i32_f32_i64: IMM0 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vc.v.fv.se.nxv2i32.i64.nxv2i32.f32.i64", fn(i64, nxv2i32, f32, i64) -> nxv2i32);
        intrinsic(IMM0, a1, a2, a3)
    }
}

/// `llvm.riscv.sf.vc.v.fv.se.nxv4i16.i64.nxv4i16.f16.i64`, which becomes `sf.vc.v.fv`. Needs `nightly`.
///
/// - `IMM0`: 0 to 1
/// - Features: `v`, `zvfh`
/// - The build must be for: `xsfvcp`
/// - Only on: riscv64
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.riscv.sf.vc.v.fv.se.nxv4i16.i64.nxv4i16.f16.i64", "llvm.riscv.sf.vc.v.fv.se", "sf.vc.v.fv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvcp")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn sf_vc_v_fv_se_nxv4i16_i64_nxv4i16_f16_i64<const IMM0: i64>(a1: nxv4i16, a2: F16, a3: i64) -> nxv4i16 {
    const { check(IMM0 >= 0 && IMM0 <= 1, "riscv::sf_vc_v_fv_se_nxv4i16_i64_nxv4i16_f16_i64: IMM0 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vc.v.fv.se.nxv4i16.i64.nxv4i16.f16.i64", fn(i64, nxv4i16, f16, i64) -> nxv4i16);
        intrinsic(IMM0, a1, transmute(a2), a3)
    }
}

/// `llvm.riscv.sf.vc.v.fvv.nxv1i64.i64.nxv1i64.nxv1i64.f64.i64`, which becomes `sf.vc.v.fvv`. Needs `nightly`.
///
/// - `IMM0`: 0 to 1
/// - Features: `v`
/// - The build must be for: `xsfvcp`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.sf.vc.v.fvv.nxv1i64.i64.nxv1i64.nxv1i64.f64.i64", "llvm.riscv.sf.vc.v.fvv", "sf.vc.v.fvv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvcp")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vc_v_fvv_nxv1i64_i64_nxv1i64_nxv1i64_f64_i64<const IMM0: i64>(a1: nxv1i64, a2: nxv1i64, a3: f64, a4: i64) -> nxv1i64 {
    const { check(IMM0 >= 0 && IMM0 <= 1, "riscv::sf_vc_v_fvv_nxv1i64_i64_nxv1i64_nxv1i64_f64_i64: IMM0 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vc.v.fvv.nxv1i64.i64.nxv1i64.nxv1i64.f64.i64", fn(i64, nxv1i64, nxv1i64, f64, i64) -> nxv1i64);
        intrinsic(IMM0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.sf.vc.v.fvv.nxv2i32.i64.nxv2i32.nxv2i32.f32.i64`, which becomes `sf.vc.v.fvv`. Needs `nightly`.
///
/// - `IMM0`: 0 to 1
/// - Features: `v`
/// - The build must be for: `xsfvcp`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.sf.vc.v.fvv.nxv2i32.i64.nxv2i32.nxv2i32.f32.i64", "llvm.riscv.sf.vc.v.fvv", "sf.vc.v.fvv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvcp")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vc_v_fvv_nxv2i32_i64_nxv2i32_nxv2i32_f32_i64<const IMM0: i64>(a1: nxv2i32, a2: nxv2i32, a3: f32, a4: i64) -> nxv2i32 {
    const { check(IMM0 >= 0 && IMM0 <= 1, "riscv::sf_vc_v_fvv_nxv2i32_i64_nxv2i32_nxv2i32_f32_i64: IMM0 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vc.v.fvv.nxv2i32.i64.nxv2i32.nxv2i32.f32.i64", fn(i64, nxv2i32, nxv2i32, f32, i64) -> nxv2i32);
        intrinsic(IMM0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.sf.vc.v.fvv.nxv4i16.i64.nxv4i16.nxv4i16.f16.i64`, which becomes `sf.vc.v.fvv`. Needs `nightly`.
///
/// - `IMM0`: 0 to 1
/// - Features: `v`, `zvfh`
/// - The build must be for: `xsfvcp`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.sf.vc.v.fvv.nxv4i16.i64.nxv4i16.nxv4i16.f16.i64", "llvm.riscv.sf.vc.v.fvv", "sf.vc.v.fvv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvcp")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn sf_vc_v_fvv_nxv4i16_i64_nxv4i16_nxv4i16_f16_i64<const IMM0: i64>(a1: nxv4i16, a2: nxv4i16, a3: F16, a4: i64) -> nxv4i16 {
    const { check(IMM0 >= 0 && IMM0 <= 1, "riscv::sf_vc_v_fvv_nxv4i16_i64_nxv4i16_nxv4i16_f16_i64: IMM0 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vc.v.fvv.nxv4i16.i64.nxv4i16.nxv4i16.f16.i64", fn(i64, nxv4i16, nxv4i16, f16, i64) -> nxv4i16);
        intrinsic(IMM0, a1, a2, transmute(a3), a4)
    }
}

/// `llvm.riscv.sf.vc.v.fvv.se.nxv1i64.i64.nxv1i64.nxv1i64.f64.i64`, which becomes `sf.vc.v.fvv`. Needs `nightly`.
///
/// - `IMM0`: 0 to 1
/// - Features: `v`
/// - The build must be for: `xsfvcp`
/// - Only on: riscv64
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.riscv.sf.vc.v.fvv.se.nxv1i64.i64.nxv1i64.nxv1i64.f64.i64", "llvm.riscv.sf.vc.v.fvv.se", "sf.vc.v.fvv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvcp")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vc_v_fvv_se_nxv1i64_i64_nxv1i64_nxv1i64_f64_i64<const IMM0: i64>(a1: nxv1i64, a2: nxv1i64, a3: f64, a4: i64) -> nxv1i64 {
    const { check(IMM0 >= 0 && IMM0 <= 1, "riscv::sf_vc_v_fvv_se_nxv1i64_i64_nxv1i64_nxv1i64_f64_i64: IMM0 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vc.v.fvv.se.nxv1i64.i64.nxv1i64.nxv1i64.f64.i64", fn(i64, nxv1i64, nxv1i64, f64, i64) -> nxv1i64);
        intrinsic(IMM0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.sf.vc.v.fvv.se.nxv2i32.i64.nxv2i32.nxv2i32.f32.i64`, which becomes `sf.vc.v.fvv`. Needs `nightly`.
///
/// - `IMM0`: 0 to 1
/// - Features: `v`
/// - The build must be for: `xsfvcp`
/// - Only on: riscv64
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.riscv.sf.vc.v.fvv.se.nxv2i32.i64.nxv2i32.nxv2i32.f32.i64", "llvm.riscv.sf.vc.v.fvv.se", "sf.vc.v.fvv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvcp")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vc_v_fvv_se_nxv2i32_i64_nxv2i32_nxv2i32_f32_i64<const IMM0: i64>(a1: nxv2i32, a2: nxv2i32, a3: f32, a4: i64) -> nxv2i32 {
    const { check(IMM0 >= 0 && IMM0 <= 1, "riscv::sf_vc_v_fvv_se_nxv2i32_i64_nxv2i32_nxv2i32_f32_i64: IMM0 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vc.v.fvv.se.nxv2i32.i64.nxv2i32.nxv2i32.f32.i64", fn(i64, nxv2i32, nxv2i32, f32, i64) -> nxv2i32);
        intrinsic(IMM0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.sf.vc.v.fvv.se.nxv4i16.i64.nxv4i16.nxv4i16.f16.i64`, which becomes `sf.vc.v.fvv`. Needs `nightly`.
///
/// - `IMM0`: 0 to 1
/// - Features: `v`, `zvfh`
/// - The build must be for: `xsfvcp`
/// - Only on: riscv64
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.riscv.sf.vc.v.fvv.se.nxv4i16.i64.nxv4i16.nxv4i16.f16.i64", "llvm.riscv.sf.vc.v.fvv.se", "sf.vc.v.fvv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvcp")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn sf_vc_v_fvv_se_nxv4i16_i64_nxv4i16_nxv4i16_f16_i64<const IMM0: i64>(a1: nxv4i16, a2: nxv4i16, a3: F16, a4: i64) -> nxv4i16 {
    const { check(IMM0 >= 0 && IMM0 <= 1, "riscv::sf_vc_v_fvv_se_nxv4i16_i64_nxv4i16_nxv4i16_f16_i64: IMM0 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vc.v.fvv.se.nxv4i16.i64.nxv4i16.nxv4i16.f16.i64", fn(i64, nxv4i16, nxv4i16, f16, i64) -> nxv4i16);
        intrinsic(IMM0, a1, a2, transmute(a3), a4)
    }
}

/// `llvm.riscv.sf.vc.v.fvw.nxv2i64.i64.nxv2i64.nxv2i32.f32.i64`, which becomes `sf.vc.v.fvw`. Needs `nightly`.
///
/// - `IMM0`: 0 to 1
/// - Features: `v`
/// - The build must be for: `xsfvcp`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.sf.vc.v.fvw.nxv2i64.i64.nxv2i64.nxv2i32.f32.i64", "llvm.riscv.sf.vc.v.fvw", "sf.vc.v.fvw"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvcp")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vc_v_fvw_nxv2i64_i64_nxv2i64_nxv2i32_f32_i64<const IMM0: i64>(a1: nxv2i64, a2: nxv2i32, a3: f32, a4: i64) -> nxv2i64 {
    const { check(IMM0 >= 0 && IMM0 <= 1, "riscv::sf_vc_v_fvw_nxv2i64_i64_nxv2i64_nxv2i32_f32_i64: IMM0 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vc.v.fvw.nxv2i64.i64.nxv2i64.nxv2i32.f32.i64", fn(i64, nxv2i64, nxv2i32, f32, i64) -> nxv2i64);
        intrinsic(IMM0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.sf.vc.v.fvw.nxv4i32.i64.nxv4i32.nxv4i16.f16.i64`, which becomes `sf.vc.v.fvw`. Needs `nightly`.
///
/// - `IMM0`: 0 to 1
/// - Features: `v`, `zvfh`
/// - The build must be for: `xsfvcp`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.sf.vc.v.fvw.nxv4i32.i64.nxv4i32.nxv4i16.f16.i64", "llvm.riscv.sf.vc.v.fvw", "sf.vc.v.fvw"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvcp")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn sf_vc_v_fvw_nxv4i32_i64_nxv4i32_nxv4i16_f16_i64<const IMM0: i64>(a1: nxv4i32, a2: nxv4i16, a3: F16, a4: i64) -> nxv4i32 {
    const { check(IMM0 >= 0 && IMM0 <= 1, "riscv::sf_vc_v_fvw_nxv4i32_i64_nxv4i32_nxv4i16_f16_i64: IMM0 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vc.v.fvw.nxv4i32.i64.nxv4i32.nxv4i16.f16.i64", fn(i64, nxv4i32, nxv4i16, f16, i64) -> nxv4i32);
        intrinsic(IMM0, a1, a2, transmute(a3), a4)
    }
}

/// `llvm.riscv.sf.vc.v.fvw.se.nxv2i64.i64.nxv2i64.nxv2i32.f32.i64`, which becomes `sf.vc.v.fvw`. Needs `nightly`.
///
/// - `IMM0`: 0 to 1
/// - Features: `v`
/// - The build must be for: `xsfvcp`
/// - Only on: riscv64
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.riscv.sf.vc.v.fvw.se.nxv2i64.i64.nxv2i64.nxv2i32.f32.i64", "llvm.riscv.sf.vc.v.fvw.se", "sf.vc.v.fvw"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvcp")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vc_v_fvw_se_nxv2i64_i64_nxv2i64_nxv2i32_f32_i64<const IMM0: i64>(a1: nxv2i64, a2: nxv2i32, a3: f32, a4: i64) -> nxv2i64 {
    const { check(IMM0 >= 0 && IMM0 <= 1, "riscv::sf_vc_v_fvw_se_nxv2i64_i64_nxv2i64_nxv2i32_f32_i64: IMM0 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vc.v.fvw.se.nxv2i64.i64.nxv2i64.nxv2i32.f32.i64", fn(i64, nxv2i64, nxv2i32, f32, i64) -> nxv2i64);
        intrinsic(IMM0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.sf.vc.v.fvw.se.nxv4i32.i64.nxv4i32.nxv4i16.f16.i64`, which becomes `sf.vc.v.fvw`. Needs `nightly`.
///
/// - `IMM0`: 0 to 1
/// - Features: `v`, `zvfh`
/// - The build must be for: `xsfvcp`
/// - Only on: riscv64
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.riscv.sf.vc.v.fvw.se.nxv4i32.i64.nxv4i32.nxv4i16.f16.i64", "llvm.riscv.sf.vc.v.fvw.se", "sf.vc.v.fvw"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvcp")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn sf_vc_v_fvw_se_nxv4i32_i64_nxv4i32_nxv4i16_f16_i64<const IMM0: i64>(a1: nxv4i32, a2: nxv4i16, a3: F16, a4: i64) -> nxv4i32 {
    const { check(IMM0 >= 0 && IMM0 <= 1, "riscv::sf_vc_v_fvw_se_nxv4i32_i64_nxv4i32_nxv4i16_f16_i64: IMM0 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vc.v.fvw.se.nxv4i32.i64.nxv4i32.nxv4i16.f16.i64", fn(i64, nxv4i32, nxv4i16, f16, i64) -> nxv4i32);
        intrinsic(IMM0, a1, a2, transmute(a3), a4)
    }
}

/// `llvm.riscv.sf.vc.v.i.nxv1i64.i64.i64.i64`, which becomes `sf.vc.v.i`. Needs `nightly`.
///
/// - `IMM0`: 0 to 3
/// - `IMM1`: 0 to 31
/// - `IMM2`: -16 to 15
/// - Features: `v`
/// - The build must be for: `xsfvcp`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.sf.vc.v.i.nxv1i64.i64.i64.i64", "llvm.riscv.sf.vc.v.i", "sf.vc.v.i"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvcp")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vc_v_i_nxv1i64_i64_i64_i64<const IMM0: i64, const IMM1: i64, const IMM2: i64>(a3: i64) -> nxv1i64 {
    const { check(IMM0 >= 0 && IMM0 <= 3, "riscv::sf_vc_v_i_nxv1i64_i64_i64_i64: IMM0 must be 0 to 3") };
    const { check(IMM1 >= 0 && IMM1 <= 31, "riscv::sf_vc_v_i_nxv1i64_i64_i64_i64: IMM1 must be 0 to 31") };
    const { check(IMM2 >= -16 && IMM2 <= 15, "riscv::sf_vc_v_i_nxv1i64_i64_i64_i64: IMM2 must be -16 to 15") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vc.v.i.nxv1i64.i64.i64.i64", fn(i64, i64, i64, i64) -> nxv1i64);
        intrinsic(IMM0, IMM1, IMM2, a3)
    }
}

/// `llvm.riscv.sf.vc.v.i.nxv2i32.i64.i64.i64`, which becomes `sf.vc.v.i`. Needs `nightly`.
///
/// - `IMM0`: 0 to 3
/// - `IMM1`: 0 to 31
/// - `IMM2`: -16 to 15
/// - Features: `v`
/// - The build must be for: `xsfvcp`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.sf.vc.v.i.nxv2i32.i64.i64.i64", "llvm.riscv.sf.vc.v.i", "sf.vc.v.i"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvcp")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vc_v_i_nxv2i32_i64_i64_i64<const IMM0: i64, const IMM1: i64, const IMM2: i64>(a3: i64) -> nxv2i32 {
    const { check(IMM0 >= 0 && IMM0 <= 3, "riscv::sf_vc_v_i_nxv2i32_i64_i64_i64: IMM0 must be 0 to 3") };
    const { check(IMM1 >= 0 && IMM1 <= 31, "riscv::sf_vc_v_i_nxv2i32_i64_i64_i64: IMM1 must be 0 to 31") };
    const { check(IMM2 >= -16 && IMM2 <= 15, "riscv::sf_vc_v_i_nxv2i32_i64_i64_i64: IMM2 must be -16 to 15") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vc.v.i.nxv2i32.i64.i64.i64", fn(i64, i64, i64, i64) -> nxv2i32);
        intrinsic(IMM0, IMM1, IMM2, a3)
    }
}

/// `llvm.riscv.sf.vc.v.i.nxv4i16.i64.i64.i64`, which becomes `sf.vc.v.i`. Needs `nightly`.
///
/// - `IMM0`: 0 to 3
/// - `IMM1`: 0 to 31
/// - `IMM2`: -16 to 15
/// - Features: `v`
/// - The build must be for: `xsfvcp`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.sf.vc.v.i.nxv4i16.i64.i64.i64", "llvm.riscv.sf.vc.v.i", "sf.vc.v.i"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvcp")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vc_v_i_nxv4i16_i64_i64_i64<const IMM0: i64, const IMM1: i64, const IMM2: i64>(a3: i64) -> nxv4i16 {
    const { check(IMM0 >= 0 && IMM0 <= 3, "riscv::sf_vc_v_i_nxv4i16_i64_i64_i64: IMM0 must be 0 to 3") };
    const { check(IMM1 >= 0 && IMM1 <= 31, "riscv::sf_vc_v_i_nxv4i16_i64_i64_i64: IMM1 must be 0 to 31") };
    const { check(IMM2 >= -16 && IMM2 <= 15, "riscv::sf_vc_v_i_nxv4i16_i64_i64_i64: IMM2 must be -16 to 15") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vc.v.i.nxv4i16.i64.i64.i64", fn(i64, i64, i64, i64) -> nxv4i16);
        intrinsic(IMM0, IMM1, IMM2, a3)
    }
}

/// `llvm.riscv.sf.vc.v.i.nxv8i8.i64.i64.i64`, which becomes `sf.vc.v.i`. Needs `nightly`.
///
/// - `IMM0`: 0 to 3
/// - `IMM1`: 0 to 31
/// - `IMM2`: -16 to 15
/// - Features: `v`
/// - The build must be for: `xsfvcp`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.sf.vc.v.i.nxv8i8.i64.i64.i64", "llvm.riscv.sf.vc.v.i", "sf.vc.v.i"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvcp")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vc_v_i_nxv8i8_i64_i64_i64<const IMM0: i64, const IMM1: i64, const IMM2: i64>(a3: i64) -> nxv8i8 {
    const { check(IMM0 >= 0 && IMM0 <= 3, "riscv::sf_vc_v_i_nxv8i8_i64_i64_i64: IMM0 must be 0 to 3") };
    const { check(IMM1 >= 0 && IMM1 <= 31, "riscv::sf_vc_v_i_nxv8i8_i64_i64_i64: IMM1 must be 0 to 31") };
    const { check(IMM2 >= -16 && IMM2 <= 15, "riscv::sf_vc_v_i_nxv8i8_i64_i64_i64: IMM2 must be -16 to 15") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vc.v.i.nxv8i8.i64.i64.i64", fn(i64, i64, i64, i64) -> nxv8i8);
        intrinsic(IMM0, IMM1, IMM2, a3)
    }
}

/// `llvm.riscv.sf.vc.v.i.se.nxv1i64.i64.i64.i64`, which becomes `sf.vc.v.i`. Needs `nightly`.
///
/// - `IMM0`: 0 to 3
/// - `IMM1`: 0 to 31
/// - `IMM2`: -16 to 15
/// - Features: `v`
/// - The build must be for: `xsfvcp`
/// - Only on: riscv64
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.riscv.sf.vc.v.i.se.nxv1i64.i64.i64.i64", "llvm.riscv.sf.vc.v.i.se", "sf.vc.v.i"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvcp")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vc_v_i_se_nxv1i64_i64_i64_i64<const IMM0: i64, const IMM1: i64, const IMM2: i64>(a3: i64) -> nxv1i64 {
    const { check(IMM0 >= 0 && IMM0 <= 3, "riscv::sf_vc_v_i_se_nxv1i64_i64_i64_i64: IMM0 must be 0 to 3") };
    const { check(IMM1 >= 0 && IMM1 <= 31, "riscv::sf_vc_v_i_se_nxv1i64_i64_i64_i64: IMM1 must be 0 to 31") };
    const { check(IMM2 >= -16 && IMM2 <= 15, "riscv::sf_vc_v_i_se_nxv1i64_i64_i64_i64: IMM2 must be -16 to 15") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vc.v.i.se.nxv1i64.i64.i64.i64", fn(i64, i64, i64, i64) -> nxv1i64);
        intrinsic(IMM0, IMM1, IMM2, a3)
    }
}

/// `llvm.riscv.sf.vc.v.i.se.nxv2i32.i64.i64.i64`, which becomes `sf.vc.v.i`. Needs `nightly`.
///
/// - `IMM0`: 0 to 3
/// - `IMM1`: 0 to 31
/// - `IMM2`: -16 to 15
/// - Features: `v`
/// - The build must be for: `xsfvcp`
/// - Only on: riscv64
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.riscv.sf.vc.v.i.se.nxv2i32.i64.i64.i64", "llvm.riscv.sf.vc.v.i.se", "sf.vc.v.i"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvcp")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vc_v_i_se_nxv2i32_i64_i64_i64<const IMM0: i64, const IMM1: i64, const IMM2: i64>(a3: i64) -> nxv2i32 {
    const { check(IMM0 >= 0 && IMM0 <= 3, "riscv::sf_vc_v_i_se_nxv2i32_i64_i64_i64: IMM0 must be 0 to 3") };
    const { check(IMM1 >= 0 && IMM1 <= 31, "riscv::sf_vc_v_i_se_nxv2i32_i64_i64_i64: IMM1 must be 0 to 31") };
    const { check(IMM2 >= -16 && IMM2 <= 15, "riscv::sf_vc_v_i_se_nxv2i32_i64_i64_i64: IMM2 must be -16 to 15") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vc.v.i.se.nxv2i32.i64.i64.i64", fn(i64, i64, i64, i64) -> nxv2i32);
        intrinsic(IMM0, IMM1, IMM2, a3)
    }
}

/// `llvm.riscv.sf.vc.v.i.se.nxv4i16.i64.i64.i64`, which becomes `sf.vc.v.i`. Needs `nightly`.
///
/// - `IMM0`: 0 to 3
/// - `IMM1`: 0 to 31
/// - `IMM2`: -16 to 15
/// - Features: `v`
/// - The build must be for: `xsfvcp`
/// - Only on: riscv64
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.riscv.sf.vc.v.i.se.nxv4i16.i64.i64.i64", "llvm.riscv.sf.vc.v.i.se", "sf.vc.v.i"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvcp")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vc_v_i_se_nxv4i16_i64_i64_i64<const IMM0: i64, const IMM1: i64, const IMM2: i64>(a3: i64) -> nxv4i16 {
    const { check(IMM0 >= 0 && IMM0 <= 3, "riscv::sf_vc_v_i_se_nxv4i16_i64_i64_i64: IMM0 must be 0 to 3") };
    const { check(IMM1 >= 0 && IMM1 <= 31, "riscv::sf_vc_v_i_se_nxv4i16_i64_i64_i64: IMM1 must be 0 to 31") };
    const { check(IMM2 >= -16 && IMM2 <= 15, "riscv::sf_vc_v_i_se_nxv4i16_i64_i64_i64: IMM2 must be -16 to 15") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vc.v.i.se.nxv4i16.i64.i64.i64", fn(i64, i64, i64, i64) -> nxv4i16);
        intrinsic(IMM0, IMM1, IMM2, a3)
    }
}

/// `llvm.riscv.sf.vc.v.i.se.nxv8i8.i64.i64.i64`, which becomes `sf.vc.v.i`. Needs `nightly`.
///
/// - `IMM0`: 0 to 3
/// - `IMM1`: 0 to 31
/// - `IMM2`: -16 to 15
/// - Features: `v`
/// - The build must be for: `xsfvcp`
/// - Only on: riscv64
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.riscv.sf.vc.v.i.se.nxv8i8.i64.i64.i64", "llvm.riscv.sf.vc.v.i.se", "sf.vc.v.i"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvcp")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vc_v_i_se_nxv8i8_i64_i64_i64<const IMM0: i64, const IMM1: i64, const IMM2: i64>(a3: i64) -> nxv8i8 {
    const { check(IMM0 >= 0 && IMM0 <= 3, "riscv::sf_vc_v_i_se_nxv8i8_i64_i64_i64: IMM0 must be 0 to 3") };
    const { check(IMM1 >= 0 && IMM1 <= 31, "riscv::sf_vc_v_i_se_nxv8i8_i64_i64_i64: IMM1 must be 0 to 31") };
    const { check(IMM2 >= -16 && IMM2 <= 15, "riscv::sf_vc_v_i_se_nxv8i8_i64_i64_i64: IMM2 must be -16 to 15") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vc.v.i.se.nxv8i8.i64.i64.i64", fn(i64, i64, i64, i64) -> nxv8i8);
        intrinsic(IMM0, IMM1, IMM2, a3)
    }
}

/// `llvm.riscv.sf.vc.v.iv.nxv1i64.i64.nxv1i64.i64.i64`, which becomes `sf.vc.v.iv`. Needs `nightly`.
///
/// - `IMM0`: 0 to 3
/// - `IMM2`: -16 to 15
/// - Features: `v`
/// - The build must be for: `xsfvcp`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.sf.vc.v.iv.nxv1i64.i64.nxv1i64.i64.i64", "llvm.riscv.sf.vc.v.iv", "sf.vc.v.iv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvcp")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vc_v_iv_nxv1i64_i64_nxv1i64_i64_i64<const IMM0: i64, const IMM2: i64>(a1: nxv1i64, a3: i64) -> nxv1i64 {
    const { check(IMM0 >= 0 && IMM0 <= 3, "riscv::sf_vc_v_iv_nxv1i64_i64_nxv1i64_i64_i64: IMM0 must be 0 to 3") };
    const { check(IMM2 >= -16 && IMM2 <= 15, "riscv::sf_vc_v_iv_nxv1i64_i64_nxv1i64_i64_i64: IMM2 must be -16 to 15") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vc.v.iv.nxv1i64.i64.nxv1i64.i64.i64", fn(i64, nxv1i64, i64, i64) -> nxv1i64);
        intrinsic(IMM0, a1, IMM2, a3)
    }
}

/// `llvm.riscv.sf.vc.v.iv.nxv2i32.i64.nxv2i32.i64.i64`, which becomes `sf.vc.v.iv`. Needs `nightly`.
///
/// - `IMM0`: 0 to 3
/// - `IMM2`: -16 to 15
/// - Features: `v`
/// - The build must be for: `xsfvcp`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.sf.vc.v.iv.nxv2i32.i64.nxv2i32.i64.i64", "llvm.riscv.sf.vc.v.iv", "sf.vc.v.iv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvcp")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vc_v_iv_nxv2i32_i64_nxv2i32_i64_i64<const IMM0: i64, const IMM2: i64>(a1: nxv2i32, a3: i64) -> nxv2i32 {
    const { check(IMM0 >= 0 && IMM0 <= 3, "riscv::sf_vc_v_iv_nxv2i32_i64_nxv2i32_i64_i64: IMM0 must be 0 to 3") };
    const { check(IMM2 >= -16 && IMM2 <= 15, "riscv::sf_vc_v_iv_nxv2i32_i64_nxv2i32_i64_i64: IMM2 must be -16 to 15") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vc.v.iv.nxv2i32.i64.nxv2i32.i64.i64", fn(i64, nxv2i32, i64, i64) -> nxv2i32);
        intrinsic(IMM0, a1, IMM2, a3)
    }
}

/// `llvm.riscv.sf.vc.v.iv.nxv4i16.i64.nxv4i16.i64.i64`, which becomes `sf.vc.v.iv`. Needs `nightly`.
///
/// - `IMM0`: 0 to 3
/// - `IMM2`: -16 to 15
/// - Features: `v`
/// - The build must be for: `xsfvcp`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.sf.vc.v.iv.nxv4i16.i64.nxv4i16.i64.i64", "llvm.riscv.sf.vc.v.iv", "sf.vc.v.iv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvcp")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vc_v_iv_nxv4i16_i64_nxv4i16_i64_i64<const IMM0: i64, const IMM2: i64>(a1: nxv4i16, a3: i64) -> nxv4i16 {
    const { check(IMM0 >= 0 && IMM0 <= 3, "riscv::sf_vc_v_iv_nxv4i16_i64_nxv4i16_i64_i64: IMM0 must be 0 to 3") };
    const { check(IMM2 >= -16 && IMM2 <= 15, "riscv::sf_vc_v_iv_nxv4i16_i64_nxv4i16_i64_i64: IMM2 must be -16 to 15") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vc.v.iv.nxv4i16.i64.nxv4i16.i64.i64", fn(i64, nxv4i16, i64, i64) -> nxv4i16);
        intrinsic(IMM0, a1, IMM2, a3)
    }
}

/// `llvm.riscv.sf.vc.v.iv.nxv8i8.i64.nxv8i8.i64.i64`, which becomes `sf.vc.v.iv`. Needs `nightly`.
///
/// - `IMM0`: 0 to 3
/// - `IMM2`: -16 to 15
/// - Features: `v`
/// - The build must be for: `xsfvcp`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.sf.vc.v.iv.nxv8i8.i64.nxv8i8.i64.i64", "llvm.riscv.sf.vc.v.iv", "sf.vc.v.iv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvcp")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vc_v_iv_nxv8i8_i64_nxv8i8_i64_i64<const IMM0: i64, const IMM2: i64>(a1: nxv8i8, a3: i64) -> nxv8i8 {
    const { check(IMM0 >= 0 && IMM0 <= 3, "riscv::sf_vc_v_iv_nxv8i8_i64_nxv8i8_i64_i64: IMM0 must be 0 to 3") };
    const { check(IMM2 >= -16 && IMM2 <= 15, "riscv::sf_vc_v_iv_nxv8i8_i64_nxv8i8_i64_i64: IMM2 must be -16 to 15") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vc.v.iv.nxv8i8.i64.nxv8i8.i64.i64", fn(i64, nxv8i8, i64, i64) -> nxv8i8);
        intrinsic(IMM0, a1, IMM2, a3)
    }
}

/// `llvm.riscv.sf.vc.v.iv.se.nxv1i64.i64.nxv1i64.i64.i64`, which becomes `sf.vc.v.iv`. Needs `nightly`.
///
/// - `IMM0`: 0 to 3
/// - `IMM2`: -16 to 15
/// - Features: `v`
/// - The build must be for: `xsfvcp`
/// - Only on: riscv64
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.riscv.sf.vc.v.iv.se.nxv1i64.i64.nxv1i64.i64.i64", "llvm.riscv.sf.vc.v.iv.se", "sf.vc.v.iv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvcp")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vc_v_iv_se_nxv1i64_i64_nxv1i64_i64_i64<const IMM0: i64, const IMM2: i64>(a1: nxv1i64, a3: i64) -> nxv1i64 {
    const { check(IMM0 >= 0 && IMM0 <= 3, "riscv::sf_vc_v_iv_se_nxv1i64_i64_nxv1i64_i64_i64: IMM0 must be 0 to 3") };
    const { check(IMM2 >= -16 && IMM2 <= 15, "riscv::sf_vc_v_iv_se_nxv1i64_i64_nxv1i64_i64_i64: IMM2 must be -16 to 15") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vc.v.iv.se.nxv1i64.i64.nxv1i64.i64.i64", fn(i64, nxv1i64, i64, i64) -> nxv1i64);
        intrinsic(IMM0, a1, IMM2, a3)
    }
}

/// `llvm.riscv.sf.vc.v.iv.se.nxv2i32.i64.nxv2i32.i64.i64`, which becomes `sf.vc.v.iv`. Needs `nightly`.
///
/// - `IMM0`: 0 to 3
/// - `IMM2`: -16 to 15
/// - Features: `v`
/// - The build must be for: `xsfvcp`
/// - Only on: riscv64
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.riscv.sf.vc.v.iv.se.nxv2i32.i64.nxv2i32.i64.i64", "llvm.riscv.sf.vc.v.iv.se", "sf.vc.v.iv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvcp")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vc_v_iv_se_nxv2i32_i64_nxv2i32_i64_i64<const IMM0: i64, const IMM2: i64>(a1: nxv2i32, a3: i64) -> nxv2i32 {
    const { check(IMM0 >= 0 && IMM0 <= 3, "riscv::sf_vc_v_iv_se_nxv2i32_i64_nxv2i32_i64_i64: IMM0 must be 0 to 3") };
    const { check(IMM2 >= -16 && IMM2 <= 15, "riscv::sf_vc_v_iv_se_nxv2i32_i64_nxv2i32_i64_i64: IMM2 must be -16 to 15") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vc.v.iv.se.nxv2i32.i64.nxv2i32.i64.i64", fn(i64, nxv2i32, i64, i64) -> nxv2i32);
        intrinsic(IMM0, a1, IMM2, a3)
    }
}

/// `llvm.riscv.sf.vc.v.iv.se.nxv4i16.i64.nxv4i16.i64.i64`, which becomes `sf.vc.v.iv`. Needs `nightly`.
///
/// - `IMM0`: 0 to 3
/// - `IMM2`: -16 to 15
/// - Features: `v`
/// - The build must be for: `xsfvcp`
/// - Only on: riscv64
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.riscv.sf.vc.v.iv.se.nxv4i16.i64.nxv4i16.i64.i64", "llvm.riscv.sf.vc.v.iv.se", "sf.vc.v.iv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvcp")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vc_v_iv_se_nxv4i16_i64_nxv4i16_i64_i64<const IMM0: i64, const IMM2: i64>(a1: nxv4i16, a3: i64) -> nxv4i16 {
    const { check(IMM0 >= 0 && IMM0 <= 3, "riscv::sf_vc_v_iv_se_nxv4i16_i64_nxv4i16_i64_i64: IMM0 must be 0 to 3") };
    const { check(IMM2 >= -16 && IMM2 <= 15, "riscv::sf_vc_v_iv_se_nxv4i16_i64_nxv4i16_i64_i64: IMM2 must be -16 to 15") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vc.v.iv.se.nxv4i16.i64.nxv4i16.i64.i64", fn(i64, nxv4i16, i64, i64) -> nxv4i16);
        intrinsic(IMM0, a1, IMM2, a3)
    }
}

/// `llvm.riscv.sf.vc.v.iv.se.nxv8i8.i64.nxv8i8.i64.i64`, which becomes `sf.vc.v.iv`. Needs `nightly`.
///
/// - `IMM0`: 0 to 3
/// - `IMM2`: -16 to 15
/// - Features: `v`
/// - The build must be for: `xsfvcp`
/// - Only on: riscv64
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.riscv.sf.vc.v.iv.se.nxv8i8.i64.nxv8i8.i64.i64", "llvm.riscv.sf.vc.v.iv.se", "sf.vc.v.iv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvcp")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vc_v_iv_se_nxv8i8_i64_nxv8i8_i64_i64<const IMM0: i64, const IMM2: i64>(a1: nxv8i8, a3: i64) -> nxv8i8 {
    const { check(IMM0 >= 0 && IMM0 <= 3, "riscv::sf_vc_v_iv_se_nxv8i8_i64_nxv8i8_i64_i64: IMM0 must be 0 to 3") };
    const { check(IMM2 >= -16 && IMM2 <= 15, "riscv::sf_vc_v_iv_se_nxv8i8_i64_nxv8i8_i64_i64: IMM2 must be -16 to 15") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vc.v.iv.se.nxv8i8.i64.nxv8i8.i64.i64", fn(i64, nxv8i8, i64, i64) -> nxv8i8);
        intrinsic(IMM0, a1, IMM2, a3)
    }
}

/// `llvm.riscv.sf.vc.v.ivv.nxv1i64.i64.nxv1i64.nxv1i64.i64.i64`, which becomes `sf.vc.v.ivv`. Needs `nightly`.
///
/// - `IMM0`: 0 to 3
/// - `IMM3`: -16 to 15
/// - Features: `v`
/// - The build must be for: `xsfvcp`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.sf.vc.v.ivv.nxv1i64.i64.nxv1i64.nxv1i64.i64.i64", "llvm.riscv.sf.vc.v.ivv", "sf.vc.v.ivv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvcp")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vc_v_ivv_nxv1i64_i64_nxv1i64_nxv1i64_i64_i64<const IMM0: i64, const IMM3: i64>(a1: nxv1i64, a2: nxv1i64, a4: i64) -> nxv1i64 {
    const { check(IMM0 >= 0 && IMM0 <= 3, "riscv::sf_vc_v_ivv_nxv1i64_i64_nxv1i64_nxv1i64_i64_i64: IMM0 must be 0 to 3") };
    const { check(IMM3 >= -16 && IMM3 <= 15, "riscv::sf_vc_v_ivv_nxv1i64_i64_nxv1i64_nxv1i64_i64_i64: IMM3 must be -16 to 15") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vc.v.ivv.nxv1i64.i64.nxv1i64.nxv1i64.i64.i64", fn(i64, nxv1i64, nxv1i64, i64, i64) -> nxv1i64);
        intrinsic(IMM0, a1, a2, IMM3, a4)
    }
}

/// `llvm.riscv.sf.vc.v.ivv.nxv2i32.i64.nxv2i32.nxv2i32.i64.i64`, which becomes `sf.vc.v.ivv`. Needs `nightly`.
///
/// - `IMM0`: 0 to 3
/// - `IMM3`: -16 to 15
/// - Features: `v`
/// - The build must be for: `xsfvcp`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.sf.vc.v.ivv.nxv2i32.i64.nxv2i32.nxv2i32.i64.i64", "llvm.riscv.sf.vc.v.ivv", "sf.vc.v.ivv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvcp")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vc_v_ivv_nxv2i32_i64_nxv2i32_nxv2i32_i64_i64<const IMM0: i64, const IMM3: i64>(a1: nxv2i32, a2: nxv2i32, a4: i64) -> nxv2i32 {
    const { check(IMM0 >= 0 && IMM0 <= 3, "riscv::sf_vc_v_ivv_nxv2i32_i64_nxv2i32_nxv2i32_i64_i64: IMM0 must be 0 to 3") };
    const { check(IMM3 >= -16 && IMM3 <= 15, "riscv::sf_vc_v_ivv_nxv2i32_i64_nxv2i32_nxv2i32_i64_i64: IMM3 must be -16 to 15") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vc.v.ivv.nxv2i32.i64.nxv2i32.nxv2i32.i64.i64", fn(i64, nxv2i32, nxv2i32, i64, i64) -> nxv2i32);
        intrinsic(IMM0, a1, a2, IMM3, a4)
    }
}

/// `llvm.riscv.sf.vc.v.ivv.nxv4i16.i64.nxv4i16.nxv4i16.i64.i64`, which becomes `sf.vc.v.ivv`. Needs `nightly`.
///
/// - `IMM0`: 0 to 3
/// - `IMM3`: -16 to 15
/// - Features: `v`
/// - The build must be for: `xsfvcp`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.sf.vc.v.ivv.nxv4i16.i64.nxv4i16.nxv4i16.i64.i64", "llvm.riscv.sf.vc.v.ivv", "sf.vc.v.ivv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvcp")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vc_v_ivv_nxv4i16_i64_nxv4i16_nxv4i16_i64_i64<const IMM0: i64, const IMM3: i64>(a1: nxv4i16, a2: nxv4i16, a4: i64) -> nxv4i16 {
    const { check(IMM0 >= 0 && IMM0 <= 3, "riscv::sf_vc_v_ivv_nxv4i16_i64_nxv4i16_nxv4i16_i64_i64: IMM0 must be 0 to 3") };
    const { check(IMM3 >= -16 && IMM3 <= 15, "riscv::sf_vc_v_ivv_nxv4i16_i64_nxv4i16_nxv4i16_i64_i64: IMM3 must be -16 to 15") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vc.v.ivv.nxv4i16.i64.nxv4i16.nxv4i16.i64.i64", fn(i64, nxv4i16, nxv4i16, i64, i64) -> nxv4i16);
        intrinsic(IMM0, a1, a2, IMM3, a4)
    }
}

/// `llvm.riscv.sf.vc.v.ivv.nxv8i8.i64.nxv8i8.nxv8i8.i64.i64`, which becomes `sf.vc.v.ivv`. Needs `nightly`.
///
/// - `IMM0`: 0 to 3
/// - `IMM3`: -16 to 15
/// - Features: `v`
/// - The build must be for: `xsfvcp`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.sf.vc.v.ivv.nxv8i8.i64.nxv8i8.nxv8i8.i64.i64", "llvm.riscv.sf.vc.v.ivv", "sf.vc.v.ivv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvcp")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vc_v_ivv_nxv8i8_i64_nxv8i8_nxv8i8_i64_i64<const IMM0: i64, const IMM3: i64>(a1: nxv8i8, a2: nxv8i8, a4: i64) -> nxv8i8 {
    const { check(IMM0 >= 0 && IMM0 <= 3, "riscv::sf_vc_v_ivv_nxv8i8_i64_nxv8i8_nxv8i8_i64_i64: IMM0 must be 0 to 3") };
    const { check(IMM3 >= -16 && IMM3 <= 15, "riscv::sf_vc_v_ivv_nxv8i8_i64_nxv8i8_nxv8i8_i64_i64: IMM3 must be -16 to 15") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vc.v.ivv.nxv8i8.i64.nxv8i8.nxv8i8.i64.i64", fn(i64, nxv8i8, nxv8i8, i64, i64) -> nxv8i8);
        intrinsic(IMM0, a1, a2, IMM3, a4)
    }
}

/// `llvm.riscv.sf.vc.v.ivv.se.nxv1i64.i64.nxv1i64.nxv1i64.i64.i64`, which becomes `sf.vc.v.ivv`. Needs `nightly`.
///
/// - `IMM0`: 0 to 3
/// - `IMM3`: -16 to 15
/// - Features: `v`
/// - The build must be for: `xsfvcp`
/// - Only on: riscv64
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.riscv.sf.vc.v.ivv.se.nxv1i64.i64.nxv1i64.nxv1i64.i64.i64", "llvm.riscv.sf.vc.v.ivv.se", "sf.vc.v.ivv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvcp")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vc_v_ivv_se_nxv1i64_i64_nxv1i64_nxv1i64_i64_i64<const IMM0: i64, const IMM3: i64>(a1: nxv1i64, a2: nxv1i64, a4: i64) -> nxv1i64 {
    const { check(IMM0 >= 0 && IMM0 <= 3, "riscv::sf_vc_v_ivv_se_nxv1i64_i64_nxv1i64_nxv1i64_i64_i64: IMM0 must be 0 to 3") };
    const { check(IMM3 >= -16 && IMM3 <= 15, "riscv::sf_vc_v_ivv_se_nxv1i64_i64_nxv1i64_nxv1i64_i64_i64: IMM3 must be -16 to 15") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vc.v.ivv.se.nxv1i64.i64.nxv1i64.nxv1i64.i64.i64", fn(i64, nxv1i64, nxv1i64, i64, i64) -> nxv1i64);
        intrinsic(IMM0, a1, a2, IMM3, a4)
    }
}

/// `llvm.riscv.sf.vc.v.ivv.se.nxv2i32.i64.nxv2i32.nxv2i32.i64.i64`, which becomes `sf.vc.v.ivv`. Needs `nightly`.
///
/// - `IMM0`: 0 to 3
/// - `IMM3`: -16 to 15
/// - Features: `v`
/// - The build must be for: `xsfvcp`
/// - Only on: riscv64
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.riscv.sf.vc.v.ivv.se.nxv2i32.i64.nxv2i32.nxv2i32.i64.i64", "llvm.riscv.sf.vc.v.ivv.se", "sf.vc.v.ivv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvcp")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vc_v_ivv_se_nxv2i32_i64_nxv2i32_nxv2i32_i64_i64<const IMM0: i64, const IMM3: i64>(a1: nxv2i32, a2: nxv2i32, a4: i64) -> nxv2i32 {
    const { check(IMM0 >= 0 && IMM0 <= 3, "riscv::sf_vc_v_ivv_se_nxv2i32_i64_nxv2i32_nxv2i32_i64_i64: IMM0 must be 0 to 3") };
    const { check(IMM3 >= -16 && IMM3 <= 15, "riscv::sf_vc_v_ivv_se_nxv2i32_i64_nxv2i32_nxv2i32_i64_i64: IMM3 must be -16 to 15") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vc.v.ivv.se.nxv2i32.i64.nxv2i32.nxv2i32.i64.i64", fn(i64, nxv2i32, nxv2i32, i64, i64) -> nxv2i32);
        intrinsic(IMM0, a1, a2, IMM3, a4)
    }
}

/// `llvm.riscv.sf.vc.v.ivv.se.nxv4i16.i64.nxv4i16.nxv4i16.i64.i64`, which becomes `sf.vc.v.ivv`. Needs `nightly`.
///
/// - `IMM0`: 0 to 3
/// - `IMM3`: -16 to 15
/// - Features: `v`
/// - The build must be for: `xsfvcp`
/// - Only on: riscv64
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.riscv.sf.vc.v.ivv.se.nxv4i16.i64.nxv4i16.nxv4i16.i64.i64", "llvm.riscv.sf.vc.v.ivv.se", "sf.vc.v.ivv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvcp")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vc_v_ivv_se_nxv4i16_i64_nxv4i16_nxv4i16_i64_i64<const IMM0: i64, const IMM3: i64>(a1: nxv4i16, a2: nxv4i16, a4: i64) -> nxv4i16 {
    const { check(IMM0 >= 0 && IMM0 <= 3, "riscv::sf_vc_v_ivv_se_nxv4i16_i64_nxv4i16_nxv4i16_i64_i64: IMM0 must be 0 to 3") };
    const { check(IMM3 >= -16 && IMM3 <= 15, "riscv::sf_vc_v_ivv_se_nxv4i16_i64_nxv4i16_nxv4i16_i64_i64: IMM3 must be -16 to 15") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vc.v.ivv.se.nxv4i16.i64.nxv4i16.nxv4i16.i64.i64", fn(i64, nxv4i16, nxv4i16, i64, i64) -> nxv4i16);
        intrinsic(IMM0, a1, a2, IMM3, a4)
    }
}

/// `llvm.riscv.sf.vc.v.ivv.se.nxv8i8.i64.nxv8i8.nxv8i8.i64.i64`, which becomes `sf.vc.v.ivv`. Needs `nightly`.
///
/// - `IMM0`: 0 to 3
/// - `IMM3`: -16 to 15
/// - Features: `v`
/// - The build must be for: `xsfvcp`
/// - Only on: riscv64
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.riscv.sf.vc.v.ivv.se.nxv8i8.i64.nxv8i8.nxv8i8.i64.i64", "llvm.riscv.sf.vc.v.ivv.se", "sf.vc.v.ivv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvcp")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vc_v_ivv_se_nxv8i8_i64_nxv8i8_nxv8i8_i64_i64<const IMM0: i64, const IMM3: i64>(a1: nxv8i8, a2: nxv8i8, a4: i64) -> nxv8i8 {
    const { check(IMM0 >= 0 && IMM0 <= 3, "riscv::sf_vc_v_ivv_se_nxv8i8_i64_nxv8i8_nxv8i8_i64_i64: IMM0 must be 0 to 3") };
    const { check(IMM3 >= -16 && IMM3 <= 15, "riscv::sf_vc_v_ivv_se_nxv8i8_i64_nxv8i8_nxv8i8_i64_i64: IMM3 must be -16 to 15") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vc.v.ivv.se.nxv8i8.i64.nxv8i8.nxv8i8.i64.i64", fn(i64, nxv8i8, nxv8i8, i64, i64) -> nxv8i8);
        intrinsic(IMM0, a1, a2, IMM3, a4)
    }
}

/// `llvm.riscv.sf.vc.v.ivw.nxv2i64.i64.nxv2i64.nxv2i32.i64.i64`, which becomes `sf.vc.v.ivw`. Needs `nightly`.
///
/// - `IMM0`: 0 to 3
/// - `IMM3`: -16 to 15
/// - Features: `v`
/// - The build must be for: `xsfvcp`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.sf.vc.v.ivw.nxv2i64.i64.nxv2i64.nxv2i32.i64.i64", "llvm.riscv.sf.vc.v.ivw", "sf.vc.v.ivw"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvcp")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vc_v_ivw_nxv2i64_i64_nxv2i64_nxv2i32_i64_i64<const IMM0: i64, const IMM3: i64>(a1: nxv2i64, a2: nxv2i32, a4: i64) -> nxv2i64 {
    const { check(IMM0 >= 0 && IMM0 <= 3, "riscv::sf_vc_v_ivw_nxv2i64_i64_nxv2i64_nxv2i32_i64_i64: IMM0 must be 0 to 3") };
    const { check(IMM3 >= -16 && IMM3 <= 15, "riscv::sf_vc_v_ivw_nxv2i64_i64_nxv2i64_nxv2i32_i64_i64: IMM3 must be -16 to 15") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vc.v.ivw.nxv2i64.i64.nxv2i64.nxv2i32.i64.i64", fn(i64, nxv2i64, nxv2i32, i64, i64) -> nxv2i64);
        intrinsic(IMM0, a1, a2, IMM3, a4)
    }
}

/// `llvm.riscv.sf.vc.v.ivw.nxv4i32.i64.nxv4i32.nxv4i16.i64.i64`, which becomes `sf.vc.v.ivw`. Needs `nightly`.
///
/// - `IMM0`: 0 to 3
/// - `IMM3`: -16 to 15
/// - Features: `v`
/// - The build must be for: `xsfvcp`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.sf.vc.v.ivw.nxv4i32.i64.nxv4i32.nxv4i16.i64.i64", "llvm.riscv.sf.vc.v.ivw", "sf.vc.v.ivw"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvcp")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vc_v_ivw_nxv4i32_i64_nxv4i32_nxv4i16_i64_i64<const IMM0: i64, const IMM3: i64>(a1: nxv4i32, a2: nxv4i16, a4: i64) -> nxv4i32 {
    const { check(IMM0 >= 0 && IMM0 <= 3, "riscv::sf_vc_v_ivw_nxv4i32_i64_nxv4i32_nxv4i16_i64_i64: IMM0 must be 0 to 3") };
    const { check(IMM3 >= -16 && IMM3 <= 15, "riscv::sf_vc_v_ivw_nxv4i32_i64_nxv4i32_nxv4i16_i64_i64: IMM3 must be -16 to 15") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vc.v.ivw.nxv4i32.i64.nxv4i32.nxv4i16.i64.i64", fn(i64, nxv4i32, nxv4i16, i64, i64) -> nxv4i32);
        intrinsic(IMM0, a1, a2, IMM3, a4)
    }
}

/// `llvm.riscv.sf.vc.v.ivw.nxv8i16.i64.nxv8i16.nxv8i8.i64.i64`, which becomes `sf.vc.v.ivw`. Needs `nightly`.
///
/// - `IMM0`: 0 to 3
/// - `IMM3`: -16 to 15
/// - Features: `v`
/// - The build must be for: `xsfvcp`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.sf.vc.v.ivw.nxv8i16.i64.nxv8i16.nxv8i8.i64.i64", "llvm.riscv.sf.vc.v.ivw", "sf.vc.v.ivw"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvcp")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vc_v_ivw_nxv8i16_i64_nxv8i16_nxv8i8_i64_i64<const IMM0: i64, const IMM3: i64>(a1: nxv8i16, a2: nxv8i8, a4: i64) -> nxv8i16 {
    const { check(IMM0 >= 0 && IMM0 <= 3, "riscv::sf_vc_v_ivw_nxv8i16_i64_nxv8i16_nxv8i8_i64_i64: IMM0 must be 0 to 3") };
    const { check(IMM3 >= -16 && IMM3 <= 15, "riscv::sf_vc_v_ivw_nxv8i16_i64_nxv8i16_nxv8i8_i64_i64: IMM3 must be -16 to 15") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vc.v.ivw.nxv8i16.i64.nxv8i16.nxv8i8.i64.i64", fn(i64, nxv8i16, nxv8i8, i64, i64) -> nxv8i16);
        intrinsic(IMM0, a1, a2, IMM3, a4)
    }
}

/// `llvm.riscv.sf.vc.v.ivw.se.nxv2i64.i64.nxv2i64.nxv2i32.i64.i64`, which becomes `sf.vc.v.ivw`. Needs `nightly`.
///
/// - `IMM0`: 0 to 3
/// - `IMM3`: -16 to 15
/// - Features: `v`
/// - The build must be for: `xsfvcp`
/// - Only on: riscv64
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.riscv.sf.vc.v.ivw.se.nxv2i64.i64.nxv2i64.nxv2i32.i64.i64", "llvm.riscv.sf.vc.v.ivw.se", "sf.vc.v.ivw"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvcp")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vc_v_ivw_se_nxv2i64_i64_nxv2i64_nxv2i32_i64_i64<const IMM0: i64, const IMM3: i64>(a1: nxv2i64, a2: nxv2i32, a4: i64) -> nxv2i64 {
    const { check(IMM0 >= 0 && IMM0 <= 3, "riscv::sf_vc_v_ivw_se_nxv2i64_i64_nxv2i64_nxv2i32_i64_i64: IMM0 must be 0 to 3") };
    const { check(IMM3 >= -16 && IMM3 <= 15, "riscv::sf_vc_v_ivw_se_nxv2i64_i64_nxv2i64_nxv2i32_i64_i64: IMM3 must be -16 to 15") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vc.v.ivw.se.nxv2i64.i64.nxv2i64.nxv2i32.i64.i64", fn(i64, nxv2i64, nxv2i32, i64, i64) -> nxv2i64);
        intrinsic(IMM0, a1, a2, IMM3, a4)
    }
}

/// `llvm.riscv.sf.vc.v.ivw.se.nxv4i32.i64.nxv4i32.nxv4i16.i64.i64`, which becomes `sf.vc.v.ivw`. Needs `nightly`.
///
/// - `IMM0`: 0 to 3
/// - `IMM3`: -16 to 15
/// - Features: `v`
/// - The build must be for: `xsfvcp`
/// - Only on: riscv64
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.riscv.sf.vc.v.ivw.se.nxv4i32.i64.nxv4i32.nxv4i16.i64.i64", "llvm.riscv.sf.vc.v.ivw.se", "sf.vc.v.ivw"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvcp")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vc_v_ivw_se_nxv4i32_i64_nxv4i32_nxv4i16_i64_i64<const IMM0: i64, const IMM3: i64>(a1: nxv4i32, a2: nxv4i16, a4: i64) -> nxv4i32 {
    const { check(IMM0 >= 0 && IMM0 <= 3, "riscv::sf_vc_v_ivw_se_nxv4i32_i64_nxv4i32_nxv4i16_i64_i64: IMM0 must be 0 to 3") };
    const { check(IMM3 >= -16 && IMM3 <= 15, "riscv::sf_vc_v_ivw_se_nxv4i32_i64_nxv4i32_nxv4i16_i64_i64: IMM3 must be -16 to 15") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vc.v.ivw.se.nxv4i32.i64.nxv4i32.nxv4i16.i64.i64", fn(i64, nxv4i32, nxv4i16, i64, i64) -> nxv4i32);
        intrinsic(IMM0, a1, a2, IMM3, a4)
    }
}

/// `llvm.riscv.sf.vc.v.ivw.se.nxv8i16.i64.nxv8i16.nxv8i8.i64.i64`, which becomes `sf.vc.v.ivw`. Needs `nightly`.
///
/// - `IMM0`: 0 to 3
/// - `IMM3`: -16 to 15
/// - Features: `v`
/// - The build must be for: `xsfvcp`
/// - Only on: riscv64
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.riscv.sf.vc.v.ivw.se.nxv8i16.i64.nxv8i16.nxv8i8.i64.i64", "llvm.riscv.sf.vc.v.ivw.se", "sf.vc.v.ivw"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvcp")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vc_v_ivw_se_nxv8i16_i64_nxv8i16_nxv8i8_i64_i64<const IMM0: i64, const IMM3: i64>(a1: nxv8i16, a2: nxv8i8, a4: i64) -> nxv8i16 {
    const { check(IMM0 >= 0 && IMM0 <= 3, "riscv::sf_vc_v_ivw_se_nxv8i16_i64_nxv8i16_nxv8i8_i64_i64: IMM0 must be 0 to 3") };
    const { check(IMM3 >= -16 && IMM3 <= 15, "riscv::sf_vc_v_ivw_se_nxv8i16_i64_nxv8i16_nxv8i8_i64_i64: IMM3 must be -16 to 15") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vc.v.ivw.se.nxv8i16.i64.nxv8i16.nxv8i8.i64.i64", fn(i64, nxv8i16, nxv8i8, i64, i64) -> nxv8i16);
        intrinsic(IMM0, a1, a2, IMM3, a4)
    }
}

/// `llvm.riscv.sf.vc.v.vv.nxv1i64.i64.nxv1i64.nxv1i64.i64`, which becomes `sf.vc.v.vv`. Needs `nightly`.
///
/// - `IMM0`: 0 to 3
/// - Features: `v`
/// - The build must be for: `xsfvcp`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.sf.vc.v.vv.nxv1i64.i64.nxv1i64.nxv1i64.i64", "llvm.riscv.sf.vc.v.vv", "sf.vc.v.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvcp")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vc_v_vv_nxv1i64_i64_nxv1i64_nxv1i64_i64<const IMM0: i64>(a1: nxv1i64, a2: nxv1i64, a3: i64) -> nxv1i64 {
    const { check(IMM0 >= 0 && IMM0 <= 3, "riscv::sf_vc_v_vv_nxv1i64_i64_nxv1i64_nxv1i64_i64: IMM0 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vc.v.vv.nxv1i64.i64.nxv1i64.nxv1i64.i64", fn(i64, nxv1i64, nxv1i64, i64) -> nxv1i64);
        intrinsic(IMM0, a1, a2, a3)
    }
}

/// `llvm.riscv.sf.vc.v.vv.nxv2i32.i64.nxv2i32.nxv2i32.i64`, which becomes `sf.vc.v.vv`. Needs `nightly`.
///
/// - `IMM0`: 0 to 3
/// - Features: `v`
/// - The build must be for: `xsfvcp`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.sf.vc.v.vv.nxv2i32.i64.nxv2i32.nxv2i32.i64", "llvm.riscv.sf.vc.v.vv", "sf.vc.v.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvcp")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vc_v_vv_nxv2i32_i64_nxv2i32_nxv2i32_i64<const IMM0: i64>(a1: nxv2i32, a2: nxv2i32, a3: i64) -> nxv2i32 {
    const { check(IMM0 >= 0 && IMM0 <= 3, "riscv::sf_vc_v_vv_nxv2i32_i64_nxv2i32_nxv2i32_i64: IMM0 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vc.v.vv.nxv2i32.i64.nxv2i32.nxv2i32.i64", fn(i64, nxv2i32, nxv2i32, i64) -> nxv2i32);
        intrinsic(IMM0, a1, a2, a3)
    }
}

/// `llvm.riscv.sf.vc.v.vv.nxv4i16.i64.nxv4i16.nxv4i16.i64`, which becomes `sf.vc.v.vv`. Needs `nightly`.
///
/// - `IMM0`: 0 to 3
/// - Features: `v`
/// - The build must be for: `xsfvcp`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.sf.vc.v.vv.nxv4i16.i64.nxv4i16.nxv4i16.i64", "llvm.riscv.sf.vc.v.vv", "sf.vc.v.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvcp")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vc_v_vv_nxv4i16_i64_nxv4i16_nxv4i16_i64<const IMM0: i64>(a1: nxv4i16, a2: nxv4i16, a3: i64) -> nxv4i16 {
    const { check(IMM0 >= 0 && IMM0 <= 3, "riscv::sf_vc_v_vv_nxv4i16_i64_nxv4i16_nxv4i16_i64: IMM0 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vc.v.vv.nxv4i16.i64.nxv4i16.nxv4i16.i64", fn(i64, nxv4i16, nxv4i16, i64) -> nxv4i16);
        intrinsic(IMM0, a1, a2, a3)
    }
}

/// `llvm.riscv.sf.vc.v.vv.nxv8i8.i64.nxv8i8.nxv8i8.i64`, which becomes `sf.vc.v.vv`. Needs `nightly`.
///
/// - `IMM0`: 0 to 3
/// - Features: `v`
/// - The build must be for: `xsfvcp`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.sf.vc.v.vv.nxv8i8.i64.nxv8i8.nxv8i8.i64", "llvm.riscv.sf.vc.v.vv", "sf.vc.v.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvcp")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vc_v_vv_nxv8i8_i64_nxv8i8_nxv8i8_i64<const IMM0: i64>(a1: nxv8i8, a2: nxv8i8, a3: i64) -> nxv8i8 {
    const { check(IMM0 >= 0 && IMM0 <= 3, "riscv::sf_vc_v_vv_nxv8i8_i64_nxv8i8_nxv8i8_i64: IMM0 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vc.v.vv.nxv8i8.i64.nxv8i8.nxv8i8.i64", fn(i64, nxv8i8, nxv8i8, i64) -> nxv8i8);
        intrinsic(IMM0, a1, a2, a3)
    }
}

/// `llvm.riscv.sf.vc.v.vv.se.nxv1i64.i64.nxv1i64.nxv1i64.i64`, which becomes `sf.vc.v.vv`. Needs `nightly`.
///
/// - `IMM0`: 0 to 3
/// - Features: `v`
/// - The build must be for: `xsfvcp`
/// - Only on: riscv64
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.riscv.sf.vc.v.vv.se.nxv1i64.i64.nxv1i64.nxv1i64.i64", "llvm.riscv.sf.vc.v.vv.se", "sf.vc.v.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvcp")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vc_v_vv_se_nxv1i64_i64_nxv1i64_nxv1i64_i64<const IMM0: i64>(a1: nxv1i64, a2: nxv1i64, a3: i64) -> nxv1i64 {
    const { check(IMM0 >= 0 && IMM0 <= 3, "riscv::sf_vc_v_vv_se_nxv1i64_i64_nxv1i64_nxv1i64_i64: IMM0 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vc.v.vv.se.nxv1i64.i64.nxv1i64.nxv1i64.i64", fn(i64, nxv1i64, nxv1i64, i64) -> nxv1i64);
        intrinsic(IMM0, a1, a2, a3)
    }
}

/// `llvm.riscv.sf.vc.v.vv.se.nxv2i32.i64.nxv2i32.nxv2i32.i64`, which becomes `sf.vc.v.vv`. Needs `nightly`.
///
/// - `IMM0`: 0 to 3
/// - Features: `v`
/// - The build must be for: `xsfvcp`
/// - Only on: riscv64
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.riscv.sf.vc.v.vv.se.nxv2i32.i64.nxv2i32.nxv2i32.i64", "llvm.riscv.sf.vc.v.vv.se", "sf.vc.v.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvcp")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vc_v_vv_se_nxv2i32_i64_nxv2i32_nxv2i32_i64<const IMM0: i64>(a1: nxv2i32, a2: nxv2i32, a3: i64) -> nxv2i32 {
    const { check(IMM0 >= 0 && IMM0 <= 3, "riscv::sf_vc_v_vv_se_nxv2i32_i64_nxv2i32_nxv2i32_i64: IMM0 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vc.v.vv.se.nxv2i32.i64.nxv2i32.nxv2i32.i64", fn(i64, nxv2i32, nxv2i32, i64) -> nxv2i32);
        intrinsic(IMM0, a1, a2, a3)
    }
}

/// `llvm.riscv.sf.vc.v.vv.se.nxv4i16.i64.nxv4i16.nxv4i16.i64`, which becomes `sf.vc.v.vv`. Needs `nightly`.
///
/// - `IMM0`: 0 to 3
/// - Features: `v`
/// - The build must be for: `xsfvcp`
/// - Only on: riscv64
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.riscv.sf.vc.v.vv.se.nxv4i16.i64.nxv4i16.nxv4i16.i64", "llvm.riscv.sf.vc.v.vv.se", "sf.vc.v.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvcp")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vc_v_vv_se_nxv4i16_i64_nxv4i16_nxv4i16_i64<const IMM0: i64>(a1: nxv4i16, a2: nxv4i16, a3: i64) -> nxv4i16 {
    const { check(IMM0 >= 0 && IMM0 <= 3, "riscv::sf_vc_v_vv_se_nxv4i16_i64_nxv4i16_nxv4i16_i64: IMM0 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vc.v.vv.se.nxv4i16.i64.nxv4i16.nxv4i16.i64", fn(i64, nxv4i16, nxv4i16, i64) -> nxv4i16);
        intrinsic(IMM0, a1, a2, a3)
    }
}

/// `llvm.riscv.sf.vc.v.vv.se.nxv8i8.i64.nxv8i8.nxv8i8.i64`, which becomes `sf.vc.v.vv`. Needs `nightly`.
///
/// - `IMM0`: 0 to 3
/// - Features: `v`
/// - The build must be for: `xsfvcp`
/// - Only on: riscv64
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.riscv.sf.vc.v.vv.se.nxv8i8.i64.nxv8i8.nxv8i8.i64", "llvm.riscv.sf.vc.v.vv.se", "sf.vc.v.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvcp")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vc_v_vv_se_nxv8i8_i64_nxv8i8_nxv8i8_i64<const IMM0: i64>(a1: nxv8i8, a2: nxv8i8, a3: i64) -> nxv8i8 {
    const { check(IMM0 >= 0 && IMM0 <= 3, "riscv::sf_vc_v_vv_se_nxv8i8_i64_nxv8i8_nxv8i8_i64: IMM0 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vc.v.vv.se.nxv8i8.i64.nxv8i8.nxv8i8.i64", fn(i64, nxv8i8, nxv8i8, i64) -> nxv8i8);
        intrinsic(IMM0, a1, a2, a3)
    }
}

/// `llvm.riscv.sf.vc.v.vvv.nxv1i64.i64.nxv1i64.nxv1i64.nxv1i64.i64`, which becomes `sf.vc.v.vvv`. Needs `nightly`.
///
/// - `IMM0`: 0 to 3
/// - Features: `v`
/// - The build must be for: `xsfvcp`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.sf.vc.v.vvv.nxv1i64.i64.nxv1i64.nxv1i64.nxv1i64.i64", "llvm.riscv.sf.vc.v.vvv", "sf.vc.v.vvv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvcp")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vc_v_vvv_nxv1i64_i64_nxv1i64_nxv1i64_nxv1i64_i64<const IMM0: i64>(a1: nxv1i64, a2: nxv1i64, a3: nxv1i64, a4: i64) -> nxv1i64 {
    const { check(IMM0 >= 0 && IMM0 <= 3, "riscv::sf_vc_v_vvv_nxv1i64_i64_nxv1i64_nxv1i64_nxv1i64_i64: IMM0 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vc.v.vvv.nxv1i64.i64.nxv1i64.nxv1i64.nxv1i64.i64", fn(i64, nxv1i64, nxv1i64, nxv1i64, i64) -> nxv1i64);
        intrinsic(IMM0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.sf.vc.v.vvv.nxv2i32.i64.nxv2i32.nxv2i32.nxv2i32.i64`, which becomes `sf.vc.v.vvv`. Needs `nightly`.
///
/// - `IMM0`: 0 to 3
/// - Features: `v`
/// - The build must be for: `xsfvcp`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.sf.vc.v.vvv.nxv2i32.i64.nxv2i32.nxv2i32.nxv2i32.i64", "llvm.riscv.sf.vc.v.vvv", "sf.vc.v.vvv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvcp")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vc_v_vvv_nxv2i32_i64_nxv2i32_nxv2i32_nxv2i32_i64<const IMM0: i64>(a1: nxv2i32, a2: nxv2i32, a3: nxv2i32, a4: i64) -> nxv2i32 {
    const { check(IMM0 >= 0 && IMM0 <= 3, "riscv::sf_vc_v_vvv_nxv2i32_i64_nxv2i32_nxv2i32_nxv2i32_i64: IMM0 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vc.v.vvv.nxv2i32.i64.nxv2i32.nxv2i32.nxv2i32.i64", fn(i64, nxv2i32, nxv2i32, nxv2i32, i64) -> nxv2i32);
        intrinsic(IMM0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.sf.vc.v.vvv.nxv4i16.i64.nxv4i16.nxv4i16.nxv4i16.i64`, which becomes `sf.vc.v.vvv`. Needs `nightly`.
///
/// - `IMM0`: 0 to 3
/// - Features: `v`
/// - The build must be for: `xsfvcp`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.sf.vc.v.vvv.nxv4i16.i64.nxv4i16.nxv4i16.nxv4i16.i64", "llvm.riscv.sf.vc.v.vvv", "sf.vc.v.vvv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvcp")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vc_v_vvv_nxv4i16_i64_nxv4i16_nxv4i16_nxv4i16_i64<const IMM0: i64>(a1: nxv4i16, a2: nxv4i16, a3: nxv4i16, a4: i64) -> nxv4i16 {
    const { check(IMM0 >= 0 && IMM0 <= 3, "riscv::sf_vc_v_vvv_nxv4i16_i64_nxv4i16_nxv4i16_nxv4i16_i64: IMM0 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vc.v.vvv.nxv4i16.i64.nxv4i16.nxv4i16.nxv4i16.i64", fn(i64, nxv4i16, nxv4i16, nxv4i16, i64) -> nxv4i16);
        intrinsic(IMM0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.sf.vc.v.vvv.nxv8i8.i64.nxv8i8.nxv8i8.nxv8i8.i64`, which becomes `sf.vc.v.vvv`. Needs `nightly`.
///
/// - `IMM0`: 0 to 3
/// - Features: `v`
/// - The build must be for: `xsfvcp`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.sf.vc.v.vvv.nxv8i8.i64.nxv8i8.nxv8i8.nxv8i8.i64", "llvm.riscv.sf.vc.v.vvv", "sf.vc.v.vvv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvcp")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vc_v_vvv_nxv8i8_i64_nxv8i8_nxv8i8_nxv8i8_i64<const IMM0: i64>(a1: nxv8i8, a2: nxv8i8, a3: nxv8i8, a4: i64) -> nxv8i8 {
    const { check(IMM0 >= 0 && IMM0 <= 3, "riscv::sf_vc_v_vvv_nxv8i8_i64_nxv8i8_nxv8i8_nxv8i8_i64: IMM0 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vc.v.vvv.nxv8i8.i64.nxv8i8.nxv8i8.nxv8i8.i64", fn(i64, nxv8i8, nxv8i8, nxv8i8, i64) -> nxv8i8);
        intrinsic(IMM0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.sf.vc.v.vvv.se.nxv1i64.i64.nxv1i64.nxv1i64.nxv1i64.i64`, which becomes `sf.vc.v.vvv`. Needs `nightly`.
///
/// - `IMM0`: 0 to 3
/// - Features: `v`
/// - The build must be for: `xsfvcp`
/// - Only on: riscv64
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.riscv.sf.vc.v.vvv.se.nxv1i64.i64.nxv1i64.nxv1i64.nxv1i64.i64", "llvm.riscv.sf.vc.v.vvv.se", "sf.vc.v.vvv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvcp")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vc_v_vvv_se_nxv1i64_i64_nxv1i64_nxv1i64_nxv1i64_i64<const IMM0: i64>(a1: nxv1i64, a2: nxv1i64, a3: nxv1i64, a4: i64) -> nxv1i64 {
    const { check(IMM0 >= 0 && IMM0 <= 3, "riscv::sf_vc_v_vvv_se_nxv1i64_i64_nxv1i64_nxv1i64_nxv1i64_i64: IMM0 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vc.v.vvv.se.nxv1i64.i64.nxv1i64.nxv1i64.nxv1i64.i64", fn(i64, nxv1i64, nxv1i64, nxv1i64, i64) -> nxv1i64);
        intrinsic(IMM0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.sf.vc.v.vvv.se.nxv2i32.i64.nxv2i32.nxv2i32.nxv2i32.i64`, which becomes `sf.vc.v.vvv`. Needs `nightly`.
///
/// - `IMM0`: 0 to 3
/// - Features: `v`
/// - The build must be for: `xsfvcp`
/// - Only on: riscv64
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.riscv.sf.vc.v.vvv.se.nxv2i32.i64.nxv2i32.nxv2i32.nxv2i32.i64", "llvm.riscv.sf.vc.v.vvv.se", "sf.vc.v.vvv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvcp")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vc_v_vvv_se_nxv2i32_i64_nxv2i32_nxv2i32_nxv2i32_i64<const IMM0: i64>(a1: nxv2i32, a2: nxv2i32, a3: nxv2i32, a4: i64) -> nxv2i32 {
    const { check(IMM0 >= 0 && IMM0 <= 3, "riscv::sf_vc_v_vvv_se_nxv2i32_i64_nxv2i32_nxv2i32_nxv2i32_i64: IMM0 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vc.v.vvv.se.nxv2i32.i64.nxv2i32.nxv2i32.nxv2i32.i64", fn(i64, nxv2i32, nxv2i32, nxv2i32, i64) -> nxv2i32);
        intrinsic(IMM0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.sf.vc.v.vvv.se.nxv4i16.i64.nxv4i16.nxv4i16.nxv4i16.i64`, which becomes `sf.vc.v.vvv`. Needs `nightly`.
///
/// - `IMM0`: 0 to 3
/// - Features: `v`
/// - The build must be for: `xsfvcp`
/// - Only on: riscv64
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.riscv.sf.vc.v.vvv.se.nxv4i16.i64.nxv4i16.nxv4i16.nxv4i16.i64", "llvm.riscv.sf.vc.v.vvv.se", "sf.vc.v.vvv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvcp")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vc_v_vvv_se_nxv4i16_i64_nxv4i16_nxv4i16_nxv4i16_i64<const IMM0: i64>(a1: nxv4i16, a2: nxv4i16, a3: nxv4i16, a4: i64) -> nxv4i16 {
    const { check(IMM0 >= 0 && IMM0 <= 3, "riscv::sf_vc_v_vvv_se_nxv4i16_i64_nxv4i16_nxv4i16_nxv4i16_i64: IMM0 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vc.v.vvv.se.nxv4i16.i64.nxv4i16.nxv4i16.nxv4i16.i64", fn(i64, nxv4i16, nxv4i16, nxv4i16, i64) -> nxv4i16);
        intrinsic(IMM0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.sf.vc.v.vvv.se.nxv8i8.i64.nxv8i8.nxv8i8.nxv8i8.i64`, which becomes `sf.vc.v.vvv`. Needs `nightly`.
///
/// - `IMM0`: 0 to 3
/// - Features: `v`
/// - The build must be for: `xsfvcp`
/// - Only on: riscv64
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.riscv.sf.vc.v.vvv.se.nxv8i8.i64.nxv8i8.nxv8i8.nxv8i8.i64", "llvm.riscv.sf.vc.v.vvv.se", "sf.vc.v.vvv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvcp")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vc_v_vvv_se_nxv8i8_i64_nxv8i8_nxv8i8_nxv8i8_i64<const IMM0: i64>(a1: nxv8i8, a2: nxv8i8, a3: nxv8i8, a4: i64) -> nxv8i8 {
    const { check(IMM0 >= 0 && IMM0 <= 3, "riscv::sf_vc_v_vvv_se_nxv8i8_i64_nxv8i8_nxv8i8_nxv8i8_i64: IMM0 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vc.v.vvv.se.nxv8i8.i64.nxv8i8.nxv8i8.nxv8i8.i64", fn(i64, nxv8i8, nxv8i8, nxv8i8, i64) -> nxv8i8);
        intrinsic(IMM0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.sf.vc.v.vvw.nxv2i64.i64.nxv2i64.nxv2i32.nxv2i32.i64`, which becomes `sf.vc.v.vvw`. Needs `nightly`.
///
/// - `IMM0`: 0 to 3
/// - Features: `v`
/// - The build must be for: `xsfvcp`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.sf.vc.v.vvw.nxv2i64.i64.nxv2i64.nxv2i32.nxv2i32.i64", "llvm.riscv.sf.vc.v.vvw", "sf.vc.v.vvw"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvcp")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vc_v_vvw_nxv2i64_i64_nxv2i64_nxv2i32_nxv2i32_i64<const IMM0: i64>(a1: nxv2i64, a2: nxv2i32, a3: nxv2i32, a4: i64) -> nxv2i64 {
    const { check(IMM0 >= 0 && IMM0 <= 3, "riscv::sf_vc_v_vvw_nxv2i64_i64_nxv2i64_nxv2i32_nxv2i32_i64: IMM0 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vc.v.vvw.nxv2i64.i64.nxv2i64.nxv2i32.nxv2i32.i64", fn(i64, nxv2i64, nxv2i32, nxv2i32, i64) -> nxv2i64);
        intrinsic(IMM0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.sf.vc.v.vvw.nxv4i32.i64.nxv4i32.nxv4i16.nxv4i16.i64`, which becomes `sf.vc.v.vvw`. Needs `nightly`.
///
/// - `IMM0`: 0 to 3
/// - Features: `v`
/// - The build must be for: `xsfvcp`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.sf.vc.v.vvw.nxv4i32.i64.nxv4i32.nxv4i16.nxv4i16.i64", "llvm.riscv.sf.vc.v.vvw", "sf.vc.v.vvw"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvcp")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vc_v_vvw_nxv4i32_i64_nxv4i32_nxv4i16_nxv4i16_i64<const IMM0: i64>(a1: nxv4i32, a2: nxv4i16, a3: nxv4i16, a4: i64) -> nxv4i32 {
    const { check(IMM0 >= 0 && IMM0 <= 3, "riscv::sf_vc_v_vvw_nxv4i32_i64_nxv4i32_nxv4i16_nxv4i16_i64: IMM0 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vc.v.vvw.nxv4i32.i64.nxv4i32.nxv4i16.nxv4i16.i64", fn(i64, nxv4i32, nxv4i16, nxv4i16, i64) -> nxv4i32);
        intrinsic(IMM0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.sf.vc.v.vvw.nxv8i16.i64.nxv8i16.nxv8i8.nxv8i8.i64`, which becomes `sf.vc.v.vvw`. Needs `nightly`.
///
/// - `IMM0`: 0 to 3
/// - Features: `v`
/// - The build must be for: `xsfvcp`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.sf.vc.v.vvw.nxv8i16.i64.nxv8i16.nxv8i8.nxv8i8.i64", "llvm.riscv.sf.vc.v.vvw", "sf.vc.v.vvw"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvcp")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vc_v_vvw_nxv8i16_i64_nxv8i16_nxv8i8_nxv8i8_i64<const IMM0: i64>(a1: nxv8i16, a2: nxv8i8, a3: nxv8i8, a4: i64) -> nxv8i16 {
    const { check(IMM0 >= 0 && IMM0 <= 3, "riscv::sf_vc_v_vvw_nxv8i16_i64_nxv8i16_nxv8i8_nxv8i8_i64: IMM0 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vc.v.vvw.nxv8i16.i64.nxv8i16.nxv8i8.nxv8i8.i64", fn(i64, nxv8i16, nxv8i8, nxv8i8, i64) -> nxv8i16);
        intrinsic(IMM0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.sf.vc.v.vvw.se.nxv2i64.i64.nxv2i64.nxv2i32.nxv2i32.i64`, which becomes `sf.vc.v.vvw`. Needs `nightly`.
///
/// - `IMM0`: 0 to 3
/// - Features: `v`
/// - The build must be for: `xsfvcp`
/// - Only on: riscv64
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.riscv.sf.vc.v.vvw.se.nxv2i64.i64.nxv2i64.nxv2i32.nxv2i32.i64", "llvm.riscv.sf.vc.v.vvw.se", "sf.vc.v.vvw"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvcp")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vc_v_vvw_se_nxv2i64_i64_nxv2i64_nxv2i32_nxv2i32_i64<const IMM0: i64>(a1: nxv2i64, a2: nxv2i32, a3: nxv2i32, a4: i64) -> nxv2i64 {
    const { check(IMM0 >= 0 && IMM0 <= 3, "riscv::sf_vc_v_vvw_se_nxv2i64_i64_nxv2i64_nxv2i32_nxv2i32_i64: IMM0 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vc.v.vvw.se.nxv2i64.i64.nxv2i64.nxv2i32.nxv2i32.i64", fn(i64, nxv2i64, nxv2i32, nxv2i32, i64) -> nxv2i64);
        intrinsic(IMM0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.sf.vc.v.vvw.se.nxv4i32.i64.nxv4i32.nxv4i16.nxv4i16.i64`, which becomes `sf.vc.v.vvw`. Needs `nightly`.
///
/// - `IMM0`: 0 to 3
/// - Features: `v`
/// - The build must be for: `xsfvcp`
/// - Only on: riscv64
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.riscv.sf.vc.v.vvw.se.nxv4i32.i64.nxv4i32.nxv4i16.nxv4i16.i64", "llvm.riscv.sf.vc.v.vvw.se", "sf.vc.v.vvw"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvcp")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vc_v_vvw_se_nxv4i32_i64_nxv4i32_nxv4i16_nxv4i16_i64<const IMM0: i64>(a1: nxv4i32, a2: nxv4i16, a3: nxv4i16, a4: i64) -> nxv4i32 {
    const { check(IMM0 >= 0 && IMM0 <= 3, "riscv::sf_vc_v_vvw_se_nxv4i32_i64_nxv4i32_nxv4i16_nxv4i16_i64: IMM0 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vc.v.vvw.se.nxv4i32.i64.nxv4i32.nxv4i16.nxv4i16.i64", fn(i64, nxv4i32, nxv4i16, nxv4i16, i64) -> nxv4i32);
        intrinsic(IMM0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.sf.vc.v.vvw.se.nxv8i16.i64.nxv8i16.nxv8i8.nxv8i8.i64`, which becomes `sf.vc.v.vvw`. Needs `nightly`.
///
/// - `IMM0`: 0 to 3
/// - Features: `v`
/// - The build must be for: `xsfvcp`
/// - Only on: riscv64
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.riscv.sf.vc.v.vvw.se.nxv8i16.i64.nxv8i16.nxv8i8.nxv8i8.i64", "llvm.riscv.sf.vc.v.vvw.se", "sf.vc.v.vvw"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvcp")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vc_v_vvw_se_nxv8i16_i64_nxv8i16_nxv8i8_nxv8i8_i64<const IMM0: i64>(a1: nxv8i16, a2: nxv8i8, a3: nxv8i8, a4: i64) -> nxv8i16 {
    const { check(IMM0 >= 0 && IMM0 <= 3, "riscv::sf_vc_v_vvw_se_nxv8i16_i64_nxv8i16_nxv8i8_nxv8i8_i64: IMM0 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vc.v.vvw.se.nxv8i16.i64.nxv8i16.nxv8i8.nxv8i8.i64", fn(i64, nxv8i16, nxv8i8, nxv8i8, i64) -> nxv8i16);
        intrinsic(IMM0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.sf.vc.v.x.nxv1i64.i64.i64.i64`, which becomes `sf.vc.v.x`. Needs `nightly`.
///
/// - `IMM0`: 0 to 3
/// - `IMM1`: 0 to 31
/// - Features: `v`
/// - The build must be for: `xsfvcp`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.sf.vc.v.x.nxv1i64.i64.i64.i64", "llvm.riscv.sf.vc.v.x", "sf.vc.v.x"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvcp")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vc_v_x_nxv1i64_i64_i64_i64<const IMM0: i64, const IMM1: i64>(a2: i64, a3: i64) -> nxv1i64 {
    const { check(IMM0 >= 0 && IMM0 <= 3, "riscv::sf_vc_v_x_nxv1i64_i64_i64_i64: IMM0 must be 0 to 3") };
    const { check(IMM1 >= 0 && IMM1 <= 31, "riscv::sf_vc_v_x_nxv1i64_i64_i64_i64: IMM1 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vc.v.x.nxv1i64.i64.i64.i64", fn(i64, i64, i64, i64) -> nxv1i64);
        intrinsic(IMM0, IMM1, a2, a3)
    }
}

/// `llvm.riscv.sf.vc.v.x.nxv2i32.i64.i32.i64`, which becomes `sf.vc.v.x`. Needs `nightly`.
///
/// - `IMM0`: 0 to 3
/// - `IMM1`: 0 to 31
/// - Features: `v`
/// - The build must be for: `xsfvcp`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.sf.vc.v.x.nxv2i32.i64.i32.i64", "llvm.riscv.sf.vc.v.x", "sf.vc.v.x"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvcp")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vc_v_x_nxv2i32_i64_i32_i64<const IMM0: i64, const IMM1: i64>(a2: i32, a3: i64) -> nxv2i32 {
    const { check(IMM0 >= 0 && IMM0 <= 3, "riscv::sf_vc_v_x_nxv2i32_i64_i32_i64: IMM0 must be 0 to 3") };
    const { check(IMM1 >= 0 && IMM1 <= 31, "riscv::sf_vc_v_x_nxv2i32_i64_i32_i64: IMM1 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vc.v.x.nxv2i32.i64.i32.i64", fn(i64, i64, i32, i64) -> nxv2i32);
        intrinsic(IMM0, IMM1, a2, a3)
    }
}

/// `llvm.riscv.sf.vc.v.x.nxv4i16.i64.i16.i64`, which becomes `sf.vc.v.x`. Needs `nightly`.
///
/// - `IMM0`: 0 to 3
/// - `IMM1`: 0 to 31
/// - Features: `v`
/// - The build must be for: `xsfvcp`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.sf.vc.v.x.nxv4i16.i64.i16.i64", "llvm.riscv.sf.vc.v.x", "sf.vc.v.x"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvcp")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vc_v_x_nxv4i16_i64_i16_i64<const IMM0: i64, const IMM1: i64>(a2: i16, a3: i64) -> nxv4i16 {
    const { check(IMM0 >= 0 && IMM0 <= 3, "riscv::sf_vc_v_x_nxv4i16_i64_i16_i64: IMM0 must be 0 to 3") };
    const { check(IMM1 >= 0 && IMM1 <= 31, "riscv::sf_vc_v_x_nxv4i16_i64_i16_i64: IMM1 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vc.v.x.nxv4i16.i64.i16.i64", fn(i64, i64, i16, i64) -> nxv4i16);
        intrinsic(IMM0, IMM1, a2, a3)
    }
}

/// `llvm.riscv.sf.vc.v.x.nxv8i8.i64.i8.i64`, which becomes `sf.vc.v.x`. Needs `nightly`.
///
/// - `IMM0`: 0 to 3
/// - `IMM1`: 0 to 31
/// - Features: `v`
/// - The build must be for: `xsfvcp`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.sf.vc.v.x.nxv8i8.i64.i8.i64", "llvm.riscv.sf.vc.v.x", "sf.vc.v.x"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvcp")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vc_v_x_nxv8i8_i64_i8_i64<const IMM0: i64, const IMM1: i64>(a2: i8, a3: i64) -> nxv8i8 {
    const { check(IMM0 >= 0 && IMM0 <= 3, "riscv::sf_vc_v_x_nxv8i8_i64_i8_i64: IMM0 must be 0 to 3") };
    const { check(IMM1 >= 0 && IMM1 <= 31, "riscv::sf_vc_v_x_nxv8i8_i64_i8_i64: IMM1 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vc.v.x.nxv8i8.i64.i8.i64", fn(i64, i64, i8, i64) -> nxv8i8);
        intrinsic(IMM0, IMM1, a2, a3)
    }
}

/// `llvm.riscv.sf.vc.v.x.se.nxv1i64.i64.i64.i64`, which becomes `sf.vc.v.x`. Needs `nightly`.
///
/// - `IMM0`: 0 to 3
/// - `IMM1`: 0 to 31
/// - Features: `v`
/// - The build must be for: `xsfvcp`
/// - Only on: riscv64
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.riscv.sf.vc.v.x.se.nxv1i64.i64.i64.i64", "llvm.riscv.sf.vc.v.x.se", "sf.vc.v.x"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvcp")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vc_v_x_se_nxv1i64_i64_i64_i64<const IMM0: i64, const IMM1: i64>(a2: i64, a3: i64) -> nxv1i64 {
    const { check(IMM0 >= 0 && IMM0 <= 3, "riscv::sf_vc_v_x_se_nxv1i64_i64_i64_i64: IMM0 must be 0 to 3") };
    const { check(IMM1 >= 0 && IMM1 <= 31, "riscv::sf_vc_v_x_se_nxv1i64_i64_i64_i64: IMM1 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vc.v.x.se.nxv1i64.i64.i64.i64", fn(i64, i64, i64, i64) -> nxv1i64);
        intrinsic(IMM0, IMM1, a2, a3)
    }
}

/// `llvm.riscv.sf.vc.v.x.se.nxv2i32.i64.i32.i64`, which becomes `sf.vc.v.x`. Needs `nightly`.
///
/// - `IMM0`: 0 to 3
/// - `IMM1`: 0 to 31
/// - Features: `v`
/// - The build must be for: `xsfvcp`
/// - Only on: riscv64
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.riscv.sf.vc.v.x.se.nxv2i32.i64.i32.i64", "llvm.riscv.sf.vc.v.x.se", "sf.vc.v.x"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvcp")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vc_v_x_se_nxv2i32_i64_i32_i64<const IMM0: i64, const IMM1: i64>(a2: i32, a3: i64) -> nxv2i32 {
    const { check(IMM0 >= 0 && IMM0 <= 3, "riscv::sf_vc_v_x_se_nxv2i32_i64_i32_i64: IMM0 must be 0 to 3") };
    const { check(IMM1 >= 0 && IMM1 <= 31, "riscv::sf_vc_v_x_se_nxv2i32_i64_i32_i64: IMM1 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vc.v.x.se.nxv2i32.i64.i32.i64", fn(i64, i64, i32, i64) -> nxv2i32);
        intrinsic(IMM0, IMM1, a2, a3)
    }
}

/// `llvm.riscv.sf.vc.v.x.se.nxv4i16.i64.i16.i64`, which becomes `sf.vc.v.x`. Needs `nightly`.
///
/// - `IMM0`: 0 to 3
/// - `IMM1`: 0 to 31
/// - Features: `v`
/// - The build must be for: `xsfvcp`
/// - Only on: riscv64
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.riscv.sf.vc.v.x.se.nxv4i16.i64.i16.i64", "llvm.riscv.sf.vc.v.x.se", "sf.vc.v.x"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvcp")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vc_v_x_se_nxv4i16_i64_i16_i64<const IMM0: i64, const IMM1: i64>(a2: i16, a3: i64) -> nxv4i16 {
    const { check(IMM0 >= 0 && IMM0 <= 3, "riscv::sf_vc_v_x_se_nxv4i16_i64_i16_i64: IMM0 must be 0 to 3") };
    const { check(IMM1 >= 0 && IMM1 <= 31, "riscv::sf_vc_v_x_se_nxv4i16_i64_i16_i64: IMM1 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vc.v.x.se.nxv4i16.i64.i16.i64", fn(i64, i64, i16, i64) -> nxv4i16);
        intrinsic(IMM0, IMM1, a2, a3)
    }
}

/// `llvm.riscv.sf.vc.v.x.se.nxv8i8.i64.i8.i64`, which becomes `sf.vc.v.x`. Needs `nightly`.
///
/// - `IMM0`: 0 to 3
/// - `IMM1`: 0 to 31
/// - Features: `v`
/// - The build must be for: `xsfvcp`
/// - Only on: riscv64
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.riscv.sf.vc.v.x.se.nxv8i8.i64.i8.i64", "llvm.riscv.sf.vc.v.x.se", "sf.vc.v.x"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvcp")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vc_v_x_se_nxv8i8_i64_i8_i64<const IMM0: i64, const IMM1: i64>(a2: i8, a3: i64) -> nxv8i8 {
    const { check(IMM0 >= 0 && IMM0 <= 3, "riscv::sf_vc_v_x_se_nxv8i8_i64_i8_i64: IMM0 must be 0 to 3") };
    const { check(IMM1 >= 0 && IMM1 <= 31, "riscv::sf_vc_v_x_se_nxv8i8_i64_i8_i64: IMM1 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vc.v.x.se.nxv8i8.i64.i8.i64", fn(i64, i64, i8, i64) -> nxv8i8);
        intrinsic(IMM0, IMM1, a2, a3)
    }
}

/// `llvm.riscv.sf.vc.v.xv.nxv1i64.i64.nxv1i64.i64.i64`, which becomes `sf.vc.v.xv`. Needs `nightly`.
///
/// - `IMM0`: 0 to 3
/// - Features: `v`
/// - The build must be for: `xsfvcp`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.sf.vc.v.xv.nxv1i64.i64.nxv1i64.i64.i64", "llvm.riscv.sf.vc.v.xv", "sf.vc.v.xv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvcp")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vc_v_xv_nxv1i64_i64_nxv1i64_i64_i64<const IMM0: i64>(a1: nxv1i64, a2: i64, a3: i64) -> nxv1i64 {
    const { check(IMM0 >= 0 && IMM0 <= 3, "riscv::sf_vc_v_xv_nxv1i64_i64_nxv1i64_i64_i64: IMM0 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vc.v.xv.nxv1i64.i64.nxv1i64.i64.i64", fn(i64, nxv1i64, i64, i64) -> nxv1i64);
        intrinsic(IMM0, a1, a2, a3)
    }
}

/// `llvm.riscv.sf.vc.v.xv.nxv2i32.i64.nxv2i32.i32.i64`, which becomes `sf.vc.v.xv`. Needs `nightly`.
///
/// - `IMM0`: 0 to 3
/// - Features: `v`
/// - The build must be for: `xsfvcp`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.sf.vc.v.xv.nxv2i32.i64.nxv2i32.i32.i64", "llvm.riscv.sf.vc.v.xv", "sf.vc.v.xv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvcp")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vc_v_xv_nxv2i32_i64_nxv2i32_i32_i64<const IMM0: i64>(a1: nxv2i32, a2: i32, a3: i64) -> nxv2i32 {
    const { check(IMM0 >= 0 && IMM0 <= 3, "riscv::sf_vc_v_xv_nxv2i32_i64_nxv2i32_i32_i64: IMM0 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vc.v.xv.nxv2i32.i64.nxv2i32.i32.i64", fn(i64, nxv2i32, i32, i64) -> nxv2i32);
        intrinsic(IMM0, a1, a2, a3)
    }
}

/// `llvm.riscv.sf.vc.v.xv.nxv4i16.i64.nxv4i16.i16.i64`, which becomes `sf.vc.v.xv`. Needs `nightly`.
///
/// - `IMM0`: 0 to 3
/// - Features: `v`
/// - The build must be for: `xsfvcp`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.sf.vc.v.xv.nxv4i16.i64.nxv4i16.i16.i64", "llvm.riscv.sf.vc.v.xv", "sf.vc.v.xv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvcp")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vc_v_xv_nxv4i16_i64_nxv4i16_i16_i64<const IMM0: i64>(a1: nxv4i16, a2: i16, a3: i64) -> nxv4i16 {
    const { check(IMM0 >= 0 && IMM0 <= 3, "riscv::sf_vc_v_xv_nxv4i16_i64_nxv4i16_i16_i64: IMM0 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vc.v.xv.nxv4i16.i64.nxv4i16.i16.i64", fn(i64, nxv4i16, i16, i64) -> nxv4i16);
        intrinsic(IMM0, a1, a2, a3)
    }
}

/// `llvm.riscv.sf.vc.v.xv.nxv8i8.i64.nxv8i8.i8.i64`, which becomes `sf.vc.v.xv`. Needs `nightly`.
///
/// - `IMM0`: 0 to 3
/// - Features: `v`
/// - The build must be for: `xsfvcp`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.sf.vc.v.xv.nxv8i8.i64.nxv8i8.i8.i64", "llvm.riscv.sf.vc.v.xv", "sf.vc.v.xv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvcp")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vc_v_xv_nxv8i8_i64_nxv8i8_i8_i64<const IMM0: i64>(a1: nxv8i8, a2: i8, a3: i64) -> nxv8i8 {
    const { check(IMM0 >= 0 && IMM0 <= 3, "riscv::sf_vc_v_xv_nxv8i8_i64_nxv8i8_i8_i64: IMM0 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vc.v.xv.nxv8i8.i64.nxv8i8.i8.i64", fn(i64, nxv8i8, i8, i64) -> nxv8i8);
        intrinsic(IMM0, a1, a2, a3)
    }
}

/// `llvm.riscv.sf.vc.v.xv.se.nxv1i64.i64.nxv1i64.i64.i64`, which becomes `sf.vc.v.xv`. Needs `nightly`.
///
/// - `IMM0`: 0 to 3
/// - Features: `v`
/// - The build must be for: `xsfvcp`
/// - Only on: riscv64
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.riscv.sf.vc.v.xv.se.nxv1i64.i64.nxv1i64.i64.i64", "llvm.riscv.sf.vc.v.xv.se", "sf.vc.v.xv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvcp")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vc_v_xv_se_nxv1i64_i64_nxv1i64_i64_i64<const IMM0: i64>(a1: nxv1i64, a2: i64, a3: i64) -> nxv1i64 {
    const { check(IMM0 >= 0 && IMM0 <= 3, "riscv::sf_vc_v_xv_se_nxv1i64_i64_nxv1i64_i64_i64: IMM0 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vc.v.xv.se.nxv1i64.i64.nxv1i64.i64.i64", fn(i64, nxv1i64, i64, i64) -> nxv1i64);
        intrinsic(IMM0, a1, a2, a3)
    }
}

/// `llvm.riscv.sf.vc.v.xv.se.nxv2i32.i64.nxv2i32.i32.i64`, which becomes `sf.vc.v.xv`. Needs `nightly`.
///
/// - `IMM0`: 0 to 3
/// - Features: `v`
/// - The build must be for: `xsfvcp`
/// - Only on: riscv64
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.riscv.sf.vc.v.xv.se.nxv2i32.i64.nxv2i32.i32.i64", "llvm.riscv.sf.vc.v.xv.se", "sf.vc.v.xv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvcp")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vc_v_xv_se_nxv2i32_i64_nxv2i32_i32_i64<const IMM0: i64>(a1: nxv2i32, a2: i32, a3: i64) -> nxv2i32 {
    const { check(IMM0 >= 0 && IMM0 <= 3, "riscv::sf_vc_v_xv_se_nxv2i32_i64_nxv2i32_i32_i64: IMM0 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vc.v.xv.se.nxv2i32.i64.nxv2i32.i32.i64", fn(i64, nxv2i32, i32, i64) -> nxv2i32);
        intrinsic(IMM0, a1, a2, a3)
    }
}

/// `llvm.riscv.sf.vc.v.xv.se.nxv4i16.i64.nxv4i16.i16.i64`, which becomes `sf.vc.v.xv`. Needs `nightly`.
///
/// - `IMM0`: 0 to 3
/// - Features: `v`
/// - The build must be for: `xsfvcp`
/// - Only on: riscv64
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.riscv.sf.vc.v.xv.se.nxv4i16.i64.nxv4i16.i16.i64", "llvm.riscv.sf.vc.v.xv.se", "sf.vc.v.xv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvcp")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vc_v_xv_se_nxv4i16_i64_nxv4i16_i16_i64<const IMM0: i64>(a1: nxv4i16, a2: i16, a3: i64) -> nxv4i16 {
    const { check(IMM0 >= 0 && IMM0 <= 3, "riscv::sf_vc_v_xv_se_nxv4i16_i64_nxv4i16_i16_i64: IMM0 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vc.v.xv.se.nxv4i16.i64.nxv4i16.i16.i64", fn(i64, nxv4i16, i16, i64) -> nxv4i16);
        intrinsic(IMM0, a1, a2, a3)
    }
}

/// `llvm.riscv.sf.vc.v.xv.se.nxv8i8.i64.nxv8i8.i8.i64`, which becomes `sf.vc.v.xv`. Needs `nightly`.
///
/// - `IMM0`: 0 to 3
/// - Features: `v`
/// - The build must be for: `xsfvcp`
/// - Only on: riscv64
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.riscv.sf.vc.v.xv.se.nxv8i8.i64.nxv8i8.i8.i64", "llvm.riscv.sf.vc.v.xv.se", "sf.vc.v.xv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvcp")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vc_v_xv_se_nxv8i8_i64_nxv8i8_i8_i64<const IMM0: i64>(a1: nxv8i8, a2: i8, a3: i64) -> nxv8i8 {
    const { check(IMM0 >= 0 && IMM0 <= 3, "riscv::sf_vc_v_xv_se_nxv8i8_i64_nxv8i8_i8_i64: IMM0 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vc.v.xv.se.nxv8i8.i64.nxv8i8.i8.i64", fn(i64, nxv8i8, i8, i64) -> nxv8i8);
        intrinsic(IMM0, a1, a2, a3)
    }
}

/// `llvm.riscv.sf.vc.v.xvv.nxv1i64.i64.nxv1i64.nxv1i64.i64.i64`, which becomes `sf.vc.v.xvv`. Needs `nightly`.
///
/// - `IMM0`: 0 to 3
/// - Features: `v`
/// - The build must be for: `xsfvcp`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.sf.vc.v.xvv.nxv1i64.i64.nxv1i64.nxv1i64.i64.i64", "llvm.riscv.sf.vc.v.xvv", "sf.vc.v.xvv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvcp")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vc_v_xvv_nxv1i64_i64_nxv1i64_nxv1i64_i64_i64<const IMM0: i64>(a1: nxv1i64, a2: nxv1i64, a3: i64, a4: i64) -> nxv1i64 {
    const { check(IMM0 >= 0 && IMM0 <= 3, "riscv::sf_vc_v_xvv_nxv1i64_i64_nxv1i64_nxv1i64_i64_i64: IMM0 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vc.v.xvv.nxv1i64.i64.nxv1i64.nxv1i64.i64.i64", fn(i64, nxv1i64, nxv1i64, i64, i64) -> nxv1i64);
        intrinsic(IMM0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.sf.vc.v.xvv.nxv2i32.i64.nxv2i32.nxv2i32.i32.i64`, which becomes `sf.vc.v.xvv`. Needs `nightly`.
///
/// - `IMM0`: 0 to 3
/// - Features: `v`
/// - The build must be for: `xsfvcp`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.sf.vc.v.xvv.nxv2i32.i64.nxv2i32.nxv2i32.i32.i64", "llvm.riscv.sf.vc.v.xvv", "sf.vc.v.xvv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvcp")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vc_v_xvv_nxv2i32_i64_nxv2i32_nxv2i32_i32_i64<const IMM0: i64>(a1: nxv2i32, a2: nxv2i32, a3: i32, a4: i64) -> nxv2i32 {
    const { check(IMM0 >= 0 && IMM0 <= 3, "riscv::sf_vc_v_xvv_nxv2i32_i64_nxv2i32_nxv2i32_i32_i64: IMM0 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vc.v.xvv.nxv2i32.i64.nxv2i32.nxv2i32.i32.i64", fn(i64, nxv2i32, nxv2i32, i32, i64) -> nxv2i32);
        intrinsic(IMM0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.sf.vc.v.xvv.nxv4i16.i64.nxv4i16.nxv4i16.i16.i64`, which becomes `sf.vc.v.xvv`. Needs `nightly`.
///
/// - `IMM0`: 0 to 3
/// - Features: `v`
/// - The build must be for: `xsfvcp`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.sf.vc.v.xvv.nxv4i16.i64.nxv4i16.nxv4i16.i16.i64", "llvm.riscv.sf.vc.v.xvv", "sf.vc.v.xvv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvcp")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vc_v_xvv_nxv4i16_i64_nxv4i16_nxv4i16_i16_i64<const IMM0: i64>(a1: nxv4i16, a2: nxv4i16, a3: i16, a4: i64) -> nxv4i16 {
    const { check(IMM0 >= 0 && IMM0 <= 3, "riscv::sf_vc_v_xvv_nxv4i16_i64_nxv4i16_nxv4i16_i16_i64: IMM0 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vc.v.xvv.nxv4i16.i64.nxv4i16.nxv4i16.i16.i64", fn(i64, nxv4i16, nxv4i16, i16, i64) -> nxv4i16);
        intrinsic(IMM0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.sf.vc.v.xvv.nxv8i8.i64.nxv8i8.nxv8i8.i8.i64`, which becomes `sf.vc.v.xvv`. Needs `nightly`.
///
/// - `IMM0`: 0 to 3
/// - Features: `v`
/// - The build must be for: `xsfvcp`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.sf.vc.v.xvv.nxv8i8.i64.nxv8i8.nxv8i8.i8.i64", "llvm.riscv.sf.vc.v.xvv", "sf.vc.v.xvv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvcp")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vc_v_xvv_nxv8i8_i64_nxv8i8_nxv8i8_i8_i64<const IMM0: i64>(a1: nxv8i8, a2: nxv8i8, a3: i8, a4: i64) -> nxv8i8 {
    const { check(IMM0 >= 0 && IMM0 <= 3, "riscv::sf_vc_v_xvv_nxv8i8_i64_nxv8i8_nxv8i8_i8_i64: IMM0 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vc.v.xvv.nxv8i8.i64.nxv8i8.nxv8i8.i8.i64", fn(i64, nxv8i8, nxv8i8, i8, i64) -> nxv8i8);
        intrinsic(IMM0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.sf.vc.v.xvv.se.nxv1i64.i64.nxv1i64.nxv1i64.i64.i64`, which becomes `sf.vc.v.xvv`. Needs `nightly`.
///
/// - `IMM0`: 0 to 3
/// - Features: `v`
/// - The build must be for: `xsfvcp`
/// - Only on: riscv64
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.riscv.sf.vc.v.xvv.se.nxv1i64.i64.nxv1i64.nxv1i64.i64.i64", "llvm.riscv.sf.vc.v.xvv.se", "sf.vc.v.xvv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvcp")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vc_v_xvv_se_nxv1i64_i64_nxv1i64_nxv1i64_i64_i64<const IMM0: i64>(a1: nxv1i64, a2: nxv1i64, a3: i64, a4: i64) -> nxv1i64 {
    const { check(IMM0 >= 0 && IMM0 <= 3, "riscv::sf_vc_v_xvv_se_nxv1i64_i64_nxv1i64_nxv1i64_i64_i64: IMM0 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vc.v.xvv.se.nxv1i64.i64.nxv1i64.nxv1i64.i64.i64", fn(i64, nxv1i64, nxv1i64, i64, i64) -> nxv1i64);
        intrinsic(IMM0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.sf.vc.v.xvv.se.nxv2i32.i64.nxv2i32.nxv2i32.i32.i64`, which becomes `sf.vc.v.xvv`. Needs `nightly`.
///
/// - `IMM0`: 0 to 3
/// - Features: `v`
/// - The build must be for: `xsfvcp`
/// - Only on: riscv64
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.riscv.sf.vc.v.xvv.se.nxv2i32.i64.nxv2i32.nxv2i32.i32.i64", "llvm.riscv.sf.vc.v.xvv.se", "sf.vc.v.xvv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvcp")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vc_v_xvv_se_nxv2i32_i64_nxv2i32_nxv2i32_i32_i64<const IMM0: i64>(a1: nxv2i32, a2: nxv2i32, a3: i32, a4: i64) -> nxv2i32 {
    const { check(IMM0 >= 0 && IMM0 <= 3, "riscv::sf_vc_v_xvv_se_nxv2i32_i64_nxv2i32_nxv2i32_i32_i64: IMM0 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vc.v.xvv.se.nxv2i32.i64.nxv2i32.nxv2i32.i32.i64", fn(i64, nxv2i32, nxv2i32, i32, i64) -> nxv2i32);
        intrinsic(IMM0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.sf.vc.v.xvv.se.nxv4i16.i64.nxv4i16.nxv4i16.i16.i64`, which becomes `sf.vc.v.xvv`. Needs `nightly`.
///
/// - `IMM0`: 0 to 3
/// - Features: `v`
/// - The build must be for: `xsfvcp`
/// - Only on: riscv64
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.riscv.sf.vc.v.xvv.se.nxv4i16.i64.nxv4i16.nxv4i16.i16.i64", "llvm.riscv.sf.vc.v.xvv.se", "sf.vc.v.xvv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvcp")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vc_v_xvv_se_nxv4i16_i64_nxv4i16_nxv4i16_i16_i64<const IMM0: i64>(a1: nxv4i16, a2: nxv4i16, a3: i16, a4: i64) -> nxv4i16 {
    const { check(IMM0 >= 0 && IMM0 <= 3, "riscv::sf_vc_v_xvv_se_nxv4i16_i64_nxv4i16_nxv4i16_i16_i64: IMM0 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vc.v.xvv.se.nxv4i16.i64.nxv4i16.nxv4i16.i16.i64", fn(i64, nxv4i16, nxv4i16, i16, i64) -> nxv4i16);
        intrinsic(IMM0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.sf.vc.v.xvv.se.nxv8i8.i64.nxv8i8.nxv8i8.i8.i64`, which becomes `sf.vc.v.xvv`. Needs `nightly`.
///
/// - `IMM0`: 0 to 3
/// - Features: `v`
/// - The build must be for: `xsfvcp`
/// - Only on: riscv64
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.riscv.sf.vc.v.xvv.se.nxv8i8.i64.nxv8i8.nxv8i8.i8.i64", "llvm.riscv.sf.vc.v.xvv.se", "sf.vc.v.xvv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvcp")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vc_v_xvv_se_nxv8i8_i64_nxv8i8_nxv8i8_i8_i64<const IMM0: i64>(a1: nxv8i8, a2: nxv8i8, a3: i8, a4: i64) -> nxv8i8 {
    const { check(IMM0 >= 0 && IMM0 <= 3, "riscv::sf_vc_v_xvv_se_nxv8i8_i64_nxv8i8_nxv8i8_i8_i64: IMM0 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vc.v.xvv.se.nxv8i8.i64.nxv8i8.nxv8i8.i8.i64", fn(i64, nxv8i8, nxv8i8, i8, i64) -> nxv8i8);
        intrinsic(IMM0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.sf.vc.v.xvw.nxv2i64.i64.nxv2i64.nxv2i32.i32.i64`, which becomes `sf.vc.v.xvw`. Needs `nightly`.
///
/// - `IMM0`: 0 to 3
/// - Features: `v`
/// - The build must be for: `xsfvcp`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.sf.vc.v.xvw.nxv2i64.i64.nxv2i64.nxv2i32.i32.i64", "llvm.riscv.sf.vc.v.xvw", "sf.vc.v.xvw"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvcp")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vc_v_xvw_nxv2i64_i64_nxv2i64_nxv2i32_i32_i64<const IMM0: i64>(a1: nxv2i64, a2: nxv2i32, a3: i32, a4: i64) -> nxv2i64 {
    const { check(IMM0 >= 0 && IMM0 <= 3, "riscv::sf_vc_v_xvw_nxv2i64_i64_nxv2i64_nxv2i32_i32_i64: IMM0 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vc.v.xvw.nxv2i64.i64.nxv2i64.nxv2i32.i32.i64", fn(i64, nxv2i64, nxv2i32, i32, i64) -> nxv2i64);
        intrinsic(IMM0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.sf.vc.v.xvw.nxv4i32.i64.nxv4i32.nxv4i16.i16.i64`, which becomes `sf.vc.v.xvw`. Needs `nightly`.
///
/// - `IMM0`: 0 to 3
/// - Features: `v`
/// - The build must be for: `xsfvcp`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.sf.vc.v.xvw.nxv4i32.i64.nxv4i32.nxv4i16.i16.i64", "llvm.riscv.sf.vc.v.xvw", "sf.vc.v.xvw"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvcp")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vc_v_xvw_nxv4i32_i64_nxv4i32_nxv4i16_i16_i64<const IMM0: i64>(a1: nxv4i32, a2: nxv4i16, a3: i16, a4: i64) -> nxv4i32 {
    const { check(IMM0 >= 0 && IMM0 <= 3, "riscv::sf_vc_v_xvw_nxv4i32_i64_nxv4i32_nxv4i16_i16_i64: IMM0 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vc.v.xvw.nxv4i32.i64.nxv4i32.nxv4i16.i16.i64", fn(i64, nxv4i32, nxv4i16, i16, i64) -> nxv4i32);
        intrinsic(IMM0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.sf.vc.v.xvw.nxv8i16.i64.nxv8i16.nxv8i8.i8.i64`, which becomes `sf.vc.v.xvw`. Needs `nightly`.
///
/// - `IMM0`: 0 to 3
/// - Features: `v`
/// - The build must be for: `xsfvcp`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.sf.vc.v.xvw.nxv8i16.i64.nxv8i16.nxv8i8.i8.i64", "llvm.riscv.sf.vc.v.xvw", "sf.vc.v.xvw"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvcp")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vc_v_xvw_nxv8i16_i64_nxv8i16_nxv8i8_i8_i64<const IMM0: i64>(a1: nxv8i16, a2: nxv8i8, a3: i8, a4: i64) -> nxv8i16 {
    const { check(IMM0 >= 0 && IMM0 <= 3, "riscv::sf_vc_v_xvw_nxv8i16_i64_nxv8i16_nxv8i8_i8_i64: IMM0 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vc.v.xvw.nxv8i16.i64.nxv8i16.nxv8i8.i8.i64", fn(i64, nxv8i16, nxv8i8, i8, i64) -> nxv8i16);
        intrinsic(IMM0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.sf.vc.v.xvw.se.nxv2i64.i64.nxv2i64.nxv2i32.i32.i64`, which becomes `sf.vc.v.xvw`. Needs `nightly`.
///
/// - `IMM0`: 0 to 3
/// - Features: `v`
/// - The build must be for: `xsfvcp`
/// - Only on: riscv64
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.riscv.sf.vc.v.xvw.se.nxv2i64.i64.nxv2i64.nxv2i32.i32.i64", "llvm.riscv.sf.vc.v.xvw.se", "sf.vc.v.xvw"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvcp")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vc_v_xvw_se_nxv2i64_i64_nxv2i64_nxv2i32_i32_i64<const IMM0: i64>(a1: nxv2i64, a2: nxv2i32, a3: i32, a4: i64) -> nxv2i64 {
    const { check(IMM0 >= 0 && IMM0 <= 3, "riscv::sf_vc_v_xvw_se_nxv2i64_i64_nxv2i64_nxv2i32_i32_i64: IMM0 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vc.v.xvw.se.nxv2i64.i64.nxv2i64.nxv2i32.i32.i64", fn(i64, nxv2i64, nxv2i32, i32, i64) -> nxv2i64);
        intrinsic(IMM0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.sf.vc.v.xvw.se.nxv4i32.i64.nxv4i32.nxv4i16.i16.i64`, which becomes `sf.vc.v.xvw`. Needs `nightly`.
///
/// - `IMM0`: 0 to 3
/// - Features: `v`
/// - The build must be for: `xsfvcp`
/// - Only on: riscv64
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.riscv.sf.vc.v.xvw.se.nxv4i32.i64.nxv4i32.nxv4i16.i16.i64", "llvm.riscv.sf.vc.v.xvw.se", "sf.vc.v.xvw"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvcp")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vc_v_xvw_se_nxv4i32_i64_nxv4i32_nxv4i16_i16_i64<const IMM0: i64>(a1: nxv4i32, a2: nxv4i16, a3: i16, a4: i64) -> nxv4i32 {
    const { check(IMM0 >= 0 && IMM0 <= 3, "riscv::sf_vc_v_xvw_se_nxv4i32_i64_nxv4i32_nxv4i16_i16_i64: IMM0 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vc.v.xvw.se.nxv4i32.i64.nxv4i32.nxv4i16.i16.i64", fn(i64, nxv4i32, nxv4i16, i16, i64) -> nxv4i32);
        intrinsic(IMM0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.sf.vc.v.xvw.se.nxv8i16.i64.nxv8i16.nxv8i8.i8.i64`, which becomes `sf.vc.v.xvw`. Needs `nightly`.
///
/// - `IMM0`: 0 to 3
/// - Features: `v`
/// - The build must be for: `xsfvcp`
/// - Only on: riscv64
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.riscv.sf.vc.v.xvw.se.nxv8i16.i64.nxv8i16.nxv8i8.i8.i64", "llvm.riscv.sf.vc.v.xvw.se", "sf.vc.v.xvw"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvcp")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vc_v_xvw_se_nxv8i16_i64_nxv8i16_nxv8i8_i8_i64<const IMM0: i64>(a1: nxv8i16, a2: nxv8i8, a3: i8, a4: i64) -> nxv8i16 {
    const { check(IMM0 >= 0 && IMM0 <= 3, "riscv::sf_vc_v_xvw_se_nxv8i16_i64_nxv8i16_nxv8i8_i8_i64: IMM0 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vc.v.xvw.se.nxv8i16.i64.nxv8i16.nxv8i8.i8.i64", fn(i64, nxv8i16, nxv8i8, i8, i64) -> nxv8i16);
        intrinsic(IMM0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.sf.vc.vv.se.i64.nxv1i64.nxv1i64.i64`, which becomes `sf.vc.vv`. Needs `nightly`.
///
/// - `IMM0`: 0 to 3
/// - `IMM1`: 0 to 31
/// - Features: `v`
/// - The build must be for: `xsfvcp`
/// - Only on: riscv64
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.riscv.sf.vc.vv.se.i64.nxv1i64.nxv1i64.i64", "llvm.riscv.sf.vc.vv.se", "sf.vc.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvcp")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vc_vv_se_i64_nxv1i64_nxv1i64_i64<const IMM0: i64, const IMM1: i64>(a2: nxv1i64, a3: nxv1i64, a4: i64) {
    const { check(IMM0 >= 0 && IMM0 <= 3, "riscv::sf_vc_vv_se_i64_nxv1i64_nxv1i64_i64: IMM0 must be 0 to 3") };
    const { check(IMM1 >= 0 && IMM1 <= 31, "riscv::sf_vc_vv_se_i64_nxv1i64_nxv1i64_i64: IMM1 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vc.vv.se.i64.nxv1i64.nxv1i64.i64", fn(i64, i64, nxv1i64, nxv1i64, i64) -> ());
        intrinsic(IMM0, IMM1, a2, a3, a4)
    }
}

/// `llvm.riscv.sf.vc.vv.se.i64.nxv2i32.nxv2i32.i64`, which becomes `sf.vc.vv`. Needs `nightly`.
///
/// - `IMM0`: 0 to 3
/// - `IMM1`: 0 to 31
/// - Features: `v`
/// - The build must be for: `xsfvcp`
/// - Only on: riscv64
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.riscv.sf.vc.vv.se.i64.nxv2i32.nxv2i32.i64", "llvm.riscv.sf.vc.vv.se", "sf.vc.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvcp")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vc_vv_se_i64_nxv2i32_nxv2i32_i64<const IMM0: i64, const IMM1: i64>(a2: nxv2i32, a3: nxv2i32, a4: i64) {
    const { check(IMM0 >= 0 && IMM0 <= 3, "riscv::sf_vc_vv_se_i64_nxv2i32_nxv2i32_i64: IMM0 must be 0 to 3") };
    const { check(IMM1 >= 0 && IMM1 <= 31, "riscv::sf_vc_vv_se_i64_nxv2i32_nxv2i32_i64: IMM1 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vc.vv.se.i64.nxv2i32.nxv2i32.i64", fn(i64, i64, nxv2i32, nxv2i32, i64) -> ());
        intrinsic(IMM0, IMM1, a2, a3, a4)
    }
}

/// `llvm.riscv.sf.vc.vv.se.i64.nxv4i16.nxv4i16.i64`, which becomes `sf.vc.vv`. Needs `nightly`.
///
/// - `IMM0`: 0 to 3
/// - `IMM1`: 0 to 31
/// - Features: `v`
/// - The build must be for: `xsfvcp`
/// - Only on: riscv64
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.riscv.sf.vc.vv.se.i64.nxv4i16.nxv4i16.i64", "llvm.riscv.sf.vc.vv.se", "sf.vc.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvcp")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vc_vv_se_i64_nxv4i16_nxv4i16_i64<const IMM0: i64, const IMM1: i64>(a2: nxv4i16, a3: nxv4i16, a4: i64) {
    const { check(IMM0 >= 0 && IMM0 <= 3, "riscv::sf_vc_vv_se_i64_nxv4i16_nxv4i16_i64: IMM0 must be 0 to 3") };
    const { check(IMM1 >= 0 && IMM1 <= 31, "riscv::sf_vc_vv_se_i64_nxv4i16_nxv4i16_i64: IMM1 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vc.vv.se.i64.nxv4i16.nxv4i16.i64", fn(i64, i64, nxv4i16, nxv4i16, i64) -> ());
        intrinsic(IMM0, IMM1, a2, a3, a4)
    }
}

/// `llvm.riscv.sf.vc.vv.se.i64.nxv8i8.nxv8i8.i64`, which becomes `sf.vc.vv`. Needs `nightly`.
///
/// - `IMM0`: 0 to 3
/// - `IMM1`: 0 to 31
/// - Features: `v`
/// - The build must be for: `xsfvcp`
/// - Only on: riscv64
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.riscv.sf.vc.vv.se.i64.nxv8i8.nxv8i8.i64", "llvm.riscv.sf.vc.vv.se", "sf.vc.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvcp")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vc_vv_se_i64_nxv8i8_nxv8i8_i64<const IMM0: i64, const IMM1: i64>(a2: nxv8i8, a3: nxv8i8, a4: i64) {
    const { check(IMM0 >= 0 && IMM0 <= 3, "riscv::sf_vc_vv_se_i64_nxv8i8_nxv8i8_i64: IMM0 must be 0 to 3") };
    const { check(IMM1 >= 0 && IMM1 <= 31, "riscv::sf_vc_vv_se_i64_nxv8i8_nxv8i8_i64: IMM1 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vc.vv.se.i64.nxv8i8.nxv8i8.i64", fn(i64, i64, nxv8i8, nxv8i8, i64) -> ());
        intrinsic(IMM0, IMM1, a2, a3, a4)
    }
}

/// `llvm.riscv.sf.vc.vvv.se.i64.nxv1i64.nxv1i64.nxv1i64.i64`, which becomes `sf.vc.vvv`. Needs `nightly`.
///
/// - `IMM0`: 0 to 3
/// - Features: `v`
/// - The build must be for: `xsfvcp`
/// - Only on: riscv64
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.riscv.sf.vc.vvv.se.i64.nxv1i64.nxv1i64.nxv1i64.i64", "llvm.riscv.sf.vc.vvv.se", "sf.vc.vvv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvcp")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vc_vvv_se_i64_nxv1i64_nxv1i64_nxv1i64_i64<const IMM0: i64>(a1: nxv1i64, a2: nxv1i64, a3: nxv1i64, a4: i64) {
    const { check(IMM0 >= 0 && IMM0 <= 3, "riscv::sf_vc_vvv_se_i64_nxv1i64_nxv1i64_nxv1i64_i64: IMM0 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vc.vvv.se.i64.nxv1i64.nxv1i64.nxv1i64.i64", fn(i64, nxv1i64, nxv1i64, nxv1i64, i64) -> ());
        intrinsic(IMM0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.sf.vc.vvv.se.i64.nxv2i32.nxv2i32.nxv2i32.i64`, which becomes `sf.vc.vvv`. Needs `nightly`.
///
/// - `IMM0`: 0 to 3
/// - Features: `v`
/// - The build must be for: `xsfvcp`
/// - Only on: riscv64
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.riscv.sf.vc.vvv.se.i64.nxv2i32.nxv2i32.nxv2i32.i64", "llvm.riscv.sf.vc.vvv.se", "sf.vc.vvv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvcp")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vc_vvv_se_i64_nxv2i32_nxv2i32_nxv2i32_i64<const IMM0: i64>(a1: nxv2i32, a2: nxv2i32, a3: nxv2i32, a4: i64) {
    const { check(IMM0 >= 0 && IMM0 <= 3, "riscv::sf_vc_vvv_se_i64_nxv2i32_nxv2i32_nxv2i32_i64: IMM0 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vc.vvv.se.i64.nxv2i32.nxv2i32.nxv2i32.i64", fn(i64, nxv2i32, nxv2i32, nxv2i32, i64) -> ());
        intrinsic(IMM0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.sf.vc.vvv.se.i64.nxv4i16.nxv4i16.nxv4i16.i64`, which becomes `sf.vc.vvv`. Needs `nightly`.
///
/// - `IMM0`: 0 to 3
/// - Features: `v`
/// - The build must be for: `xsfvcp`
/// - Only on: riscv64
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.riscv.sf.vc.vvv.se.i64.nxv4i16.nxv4i16.nxv4i16.i64", "llvm.riscv.sf.vc.vvv.se", "sf.vc.vvv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvcp")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vc_vvv_se_i64_nxv4i16_nxv4i16_nxv4i16_i64<const IMM0: i64>(a1: nxv4i16, a2: nxv4i16, a3: nxv4i16, a4: i64) {
    const { check(IMM0 >= 0 && IMM0 <= 3, "riscv::sf_vc_vvv_se_i64_nxv4i16_nxv4i16_nxv4i16_i64: IMM0 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vc.vvv.se.i64.nxv4i16.nxv4i16.nxv4i16.i64", fn(i64, nxv4i16, nxv4i16, nxv4i16, i64) -> ());
        intrinsic(IMM0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.sf.vc.vvv.se.i64.nxv8i8.nxv8i8.nxv8i8.i64`, which becomes `sf.vc.vvv`. Needs `nightly`.
///
/// - `IMM0`: 0 to 3
/// - Features: `v`
/// - The build must be for: `xsfvcp`
/// - Only on: riscv64
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.riscv.sf.vc.vvv.se.i64.nxv8i8.nxv8i8.nxv8i8.i64", "llvm.riscv.sf.vc.vvv.se", "sf.vc.vvv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvcp")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vc_vvv_se_i64_nxv8i8_nxv8i8_nxv8i8_i64<const IMM0: i64>(a1: nxv8i8, a2: nxv8i8, a3: nxv8i8, a4: i64) {
    const { check(IMM0 >= 0 && IMM0 <= 3, "riscv::sf_vc_vvv_se_i64_nxv8i8_nxv8i8_nxv8i8_i64: IMM0 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vc.vvv.se.i64.nxv8i8.nxv8i8.nxv8i8.i64", fn(i64, nxv8i8, nxv8i8, nxv8i8, i64) -> ());
        intrinsic(IMM0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.sf.vc.vvw.se.i64.nxv2i64.nxv2i32.nxv2i32.i64`, which becomes `sf.vc.vvw`. Needs `nightly`.
///
/// - `IMM0`: 0 to 3
/// - Features: `v`
/// - The build must be for: `xsfvcp`
/// - Only on: riscv64
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.riscv.sf.vc.vvw.se.i64.nxv2i64.nxv2i32.nxv2i32.i64", "llvm.riscv.sf.vc.vvw.se", "sf.vc.vvw"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvcp")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vc_vvw_se_i64_nxv2i64_nxv2i32_nxv2i32_i64<const IMM0: i64>(a1: nxv2i64, a2: nxv2i32, a3: nxv2i32, a4: i64) {
    const { check(IMM0 >= 0 && IMM0 <= 3, "riscv::sf_vc_vvw_se_i64_nxv2i64_nxv2i32_nxv2i32_i64: IMM0 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vc.vvw.se.i64.nxv2i64.nxv2i32.nxv2i32.i64", fn(i64, nxv2i64, nxv2i32, nxv2i32, i64) -> ());
        intrinsic(IMM0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.sf.vc.vvw.se.i64.nxv4i32.nxv4i16.nxv4i16.i64`, which becomes `sf.vc.vvw`. Needs `nightly`.
///
/// - `IMM0`: 0 to 3
/// - Features: `v`
/// - The build must be for: `xsfvcp`
/// - Only on: riscv64
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.riscv.sf.vc.vvw.se.i64.nxv4i32.nxv4i16.nxv4i16.i64", "llvm.riscv.sf.vc.vvw.se", "sf.vc.vvw"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvcp")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vc_vvw_se_i64_nxv4i32_nxv4i16_nxv4i16_i64<const IMM0: i64>(a1: nxv4i32, a2: nxv4i16, a3: nxv4i16, a4: i64) {
    const { check(IMM0 >= 0 && IMM0 <= 3, "riscv::sf_vc_vvw_se_i64_nxv4i32_nxv4i16_nxv4i16_i64: IMM0 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vc.vvw.se.i64.nxv4i32.nxv4i16.nxv4i16.i64", fn(i64, nxv4i32, nxv4i16, nxv4i16, i64) -> ());
        intrinsic(IMM0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.sf.vc.vvw.se.i64.nxv8i16.nxv8i8.nxv8i8.i64`, which becomes `sf.vc.vvw`. Needs `nightly`.
///
/// - `IMM0`: 0 to 3
/// - Features: `v`
/// - The build must be for: `xsfvcp`
/// - Only on: riscv64
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.riscv.sf.vc.vvw.se.i64.nxv8i16.nxv8i8.nxv8i8.i64", "llvm.riscv.sf.vc.vvw.se", "sf.vc.vvw"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvcp")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vc_vvw_se_i64_nxv8i16_nxv8i8_nxv8i8_i64<const IMM0: i64>(a1: nxv8i16, a2: nxv8i8, a3: nxv8i8, a4: i64) {
    const { check(IMM0 >= 0 && IMM0 <= 3, "riscv::sf_vc_vvw_se_i64_nxv8i16_nxv8i8_nxv8i8_i64: IMM0 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vc.vvw.se.i64.nxv8i16.nxv8i8.nxv8i8.i64", fn(i64, nxv8i16, nxv8i8, nxv8i8, i64) -> ());
        intrinsic(IMM0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.sf.vc.xv.se.i64.nxv1i64.i64.i64`, which becomes `sf.vc.xv`. Needs `nightly`.
///
/// - `IMM0`: 0 to 3
/// - `IMM1`: 0 to 31
/// - Features: `v`
/// - The build must be for: `xsfvcp`
/// - Only on: riscv64
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.riscv.sf.vc.xv.se.i64.nxv1i64.i64.i64", "llvm.riscv.sf.vc.xv.se", "sf.vc.xv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvcp")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vc_xv_se_i64_nxv1i64_i64_i64<const IMM0: i64, const IMM1: i64>(a2: nxv1i64, a3: i64, a4: i64) {
    const { check(IMM0 >= 0 && IMM0 <= 3, "riscv::sf_vc_xv_se_i64_nxv1i64_i64_i64: IMM0 must be 0 to 3") };
    const { check(IMM1 >= 0 && IMM1 <= 31, "riscv::sf_vc_xv_se_i64_nxv1i64_i64_i64: IMM1 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vc.xv.se.i64.nxv1i64.i64.i64", fn(i64, i64, nxv1i64, i64, i64) -> ());
        intrinsic(IMM0, IMM1, a2, a3, a4)
    }
}

/// `llvm.riscv.sf.vc.xv.se.i64.nxv2i32.i32.i64`, which becomes `sf.vc.xv`. Needs `nightly`.
///
/// - `IMM0`: 0 to 3
/// - `IMM1`: 0 to 31
/// - Features: `v`
/// - The build must be for: `xsfvcp`
/// - Only on: riscv64
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.riscv.sf.vc.xv.se.i64.nxv2i32.i32.i64", "llvm.riscv.sf.vc.xv.se", "sf.vc.xv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvcp")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vc_xv_se_i64_nxv2i32_i32_i64<const IMM0: i64, const IMM1: i64>(a2: nxv2i32, a3: i32, a4: i64) {
    const { check(IMM0 >= 0 && IMM0 <= 3, "riscv::sf_vc_xv_se_i64_nxv2i32_i32_i64: IMM0 must be 0 to 3") };
    const { check(IMM1 >= 0 && IMM1 <= 31, "riscv::sf_vc_xv_se_i64_nxv2i32_i32_i64: IMM1 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vc.xv.se.i64.nxv2i32.i32.i64", fn(i64, i64, nxv2i32, i32, i64) -> ());
        intrinsic(IMM0, IMM1, a2, a3, a4)
    }
}

/// `llvm.riscv.sf.vc.xv.se.i64.nxv4i16.i16.i64`, which becomes `sf.vc.xv`. Needs `nightly`.
///
/// - `IMM0`: 0 to 3
/// - `IMM1`: 0 to 31
/// - Features: `v`
/// - The build must be for: `xsfvcp`
/// - Only on: riscv64
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.riscv.sf.vc.xv.se.i64.nxv4i16.i16.i64", "llvm.riscv.sf.vc.xv.se", "sf.vc.xv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvcp")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vc_xv_se_i64_nxv4i16_i16_i64<const IMM0: i64, const IMM1: i64>(a2: nxv4i16, a3: i16, a4: i64) {
    const { check(IMM0 >= 0 && IMM0 <= 3, "riscv::sf_vc_xv_se_i64_nxv4i16_i16_i64: IMM0 must be 0 to 3") };
    const { check(IMM1 >= 0 && IMM1 <= 31, "riscv::sf_vc_xv_se_i64_nxv4i16_i16_i64: IMM1 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vc.xv.se.i64.nxv4i16.i16.i64", fn(i64, i64, nxv4i16, i16, i64) -> ());
        intrinsic(IMM0, IMM1, a2, a3, a4)
    }
}

/// `llvm.riscv.sf.vc.xv.se.i64.nxv8i8.i8.i64`, which becomes `sf.vc.xv`. Needs `nightly`.
///
/// - `IMM0`: 0 to 3
/// - `IMM1`: 0 to 31
/// - Features: `v`
/// - The build must be for: `xsfvcp`
/// - Only on: riscv64
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.riscv.sf.vc.xv.se.i64.nxv8i8.i8.i64", "llvm.riscv.sf.vc.xv.se", "sf.vc.xv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvcp")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vc_xv_se_i64_nxv8i8_i8_i64<const IMM0: i64, const IMM1: i64>(a2: nxv8i8, a3: i8, a4: i64) {
    const { check(IMM0 >= 0 && IMM0 <= 3, "riscv::sf_vc_xv_se_i64_nxv8i8_i8_i64: IMM0 must be 0 to 3") };
    const { check(IMM1 >= 0 && IMM1 <= 31, "riscv::sf_vc_xv_se_i64_nxv8i8_i8_i64: IMM1 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vc.xv.se.i64.nxv8i8.i8.i64", fn(i64, i64, nxv8i8, i8, i64) -> ());
        intrinsic(IMM0, IMM1, a2, a3, a4)
    }
}

/// `llvm.riscv.sf.vc.xvv.se.i64.nxv1i64.nxv1i64.i64.i64`, which becomes `sf.vc.xvv`. Needs `nightly`.
///
/// - `IMM0`: 0 to 3
/// - Features: `v`
/// - The build must be for: `xsfvcp`
/// - Only on: riscv64
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.riscv.sf.vc.xvv.se.i64.nxv1i64.nxv1i64.i64.i64", "llvm.riscv.sf.vc.xvv.se", "sf.vc.xvv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvcp")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vc_xvv_se_i64_nxv1i64_nxv1i64_i64_i64<const IMM0: i64>(a1: nxv1i64, a2: nxv1i64, a3: i64, a4: i64) {
    const { check(IMM0 >= 0 && IMM0 <= 3, "riscv::sf_vc_xvv_se_i64_nxv1i64_nxv1i64_i64_i64: IMM0 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vc.xvv.se.i64.nxv1i64.nxv1i64.i64.i64", fn(i64, nxv1i64, nxv1i64, i64, i64) -> ());
        intrinsic(IMM0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.sf.vc.xvv.se.i64.nxv2i32.nxv2i32.i32.i64`, which becomes `sf.vc.xvv`. Needs `nightly`.
///
/// - `IMM0`: 0 to 3
/// - Features: `v`
/// - The build must be for: `xsfvcp`
/// - Only on: riscv64
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.riscv.sf.vc.xvv.se.i64.nxv2i32.nxv2i32.i32.i64", "llvm.riscv.sf.vc.xvv.se", "sf.vc.xvv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvcp")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vc_xvv_se_i64_nxv2i32_nxv2i32_i32_i64<const IMM0: i64>(a1: nxv2i32, a2: nxv2i32, a3: i32, a4: i64) {
    const { check(IMM0 >= 0 && IMM0 <= 3, "riscv::sf_vc_xvv_se_i64_nxv2i32_nxv2i32_i32_i64: IMM0 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vc.xvv.se.i64.nxv2i32.nxv2i32.i32.i64", fn(i64, nxv2i32, nxv2i32, i32, i64) -> ());
        intrinsic(IMM0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.sf.vc.xvv.se.i64.nxv4i16.nxv4i16.i16.i64`, which becomes `sf.vc.xvv`. Needs `nightly`.
///
/// - `IMM0`: 0 to 3
/// - Features: `v`
/// - The build must be for: `xsfvcp`
/// - Only on: riscv64
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.riscv.sf.vc.xvv.se.i64.nxv4i16.nxv4i16.i16.i64", "llvm.riscv.sf.vc.xvv.se", "sf.vc.xvv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvcp")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vc_xvv_se_i64_nxv4i16_nxv4i16_i16_i64<const IMM0: i64>(a1: nxv4i16, a2: nxv4i16, a3: i16, a4: i64) {
    const { check(IMM0 >= 0 && IMM0 <= 3, "riscv::sf_vc_xvv_se_i64_nxv4i16_nxv4i16_i16_i64: IMM0 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vc.xvv.se.i64.nxv4i16.nxv4i16.i16.i64", fn(i64, nxv4i16, nxv4i16, i16, i64) -> ());
        intrinsic(IMM0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.sf.vc.xvv.se.i64.nxv8i8.nxv8i8.i8.i64`, which becomes `sf.vc.xvv`. Needs `nightly`.
///
/// - `IMM0`: 0 to 3
/// - Features: `v`
/// - The build must be for: `xsfvcp`
/// - Only on: riscv64
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.riscv.sf.vc.xvv.se.i64.nxv8i8.nxv8i8.i8.i64", "llvm.riscv.sf.vc.xvv.se", "sf.vc.xvv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvcp")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vc_xvv_se_i64_nxv8i8_nxv8i8_i8_i64<const IMM0: i64>(a1: nxv8i8, a2: nxv8i8, a3: i8, a4: i64) {
    const { check(IMM0 >= 0 && IMM0 <= 3, "riscv::sf_vc_xvv_se_i64_nxv8i8_nxv8i8_i8_i64: IMM0 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vc.xvv.se.i64.nxv8i8.nxv8i8.i8.i64", fn(i64, nxv8i8, nxv8i8, i8, i64) -> ());
        intrinsic(IMM0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.sf.vc.xvw.se.i64.nxv2i64.nxv2i32.i32.i64`, which becomes `sf.vc.xvw`. Needs `nightly`.
///
/// - `IMM0`: 0 to 3
/// - Features: `v`
/// - The build must be for: `xsfvcp`
/// - Only on: riscv64
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.riscv.sf.vc.xvw.se.i64.nxv2i64.nxv2i32.i32.i64", "llvm.riscv.sf.vc.xvw.se", "sf.vc.xvw"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvcp")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vc_xvw_se_i64_nxv2i64_nxv2i32_i32_i64<const IMM0: i64>(a1: nxv2i64, a2: nxv2i32, a3: i32, a4: i64) {
    const { check(IMM0 >= 0 && IMM0 <= 3, "riscv::sf_vc_xvw_se_i64_nxv2i64_nxv2i32_i32_i64: IMM0 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vc.xvw.se.i64.nxv2i64.nxv2i32.i32.i64", fn(i64, nxv2i64, nxv2i32, i32, i64) -> ());
        intrinsic(IMM0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.sf.vc.xvw.se.i64.nxv4i32.nxv4i16.i16.i64`, which becomes `sf.vc.xvw`. Needs `nightly`.
///
/// - `IMM0`: 0 to 3
/// - Features: `v`
/// - The build must be for: `xsfvcp`
/// - Only on: riscv64
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.riscv.sf.vc.xvw.se.i64.nxv4i32.nxv4i16.i16.i64", "llvm.riscv.sf.vc.xvw.se", "sf.vc.xvw"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvcp")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vc_xvw_se_i64_nxv4i32_nxv4i16_i16_i64<const IMM0: i64>(a1: nxv4i32, a2: nxv4i16, a3: i16, a4: i64) {
    const { check(IMM0 >= 0 && IMM0 <= 3, "riscv::sf_vc_xvw_se_i64_nxv4i32_nxv4i16_i16_i64: IMM0 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vc.xvw.se.i64.nxv4i32.nxv4i16.i16.i64", fn(i64, nxv4i32, nxv4i16, i16, i64) -> ());
        intrinsic(IMM0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.sf.vc.xvw.se.i64.nxv8i16.nxv8i8.i8.i64`, which becomes `sf.vc.xvw`. Needs `nightly`.
///
/// - `IMM0`: 0 to 3
/// - Features: `v`
/// - The build must be for: `xsfvcp`
/// - Only on: riscv64
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.riscv.sf.vc.xvw.se.i64.nxv8i16.nxv8i8.i8.i64", "llvm.riscv.sf.vc.xvw.se", "sf.vc.xvw"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvcp")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vc_xvw_se_i64_nxv8i16_nxv8i8_i8_i64<const IMM0: i64>(a1: nxv8i16, a2: nxv8i8, a3: i8, a4: i64) {
    const { check(IMM0 >= 0 && IMM0 <= 3, "riscv::sf_vc_xvw_se_i64_nxv8i16_nxv8i8_i8_i64: IMM0 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vc.xvw.se.i64.nxv8i16.nxv8i8.i8.i64", fn(i64, nxv8i16, nxv8i8, i8, i64) -> ());
        intrinsic(IMM0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.sf.vfexp.mask.nxv2f32.i64`, which becomes `sf.vfexp.v`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`
/// - The build must be for: `xsfvfexp32e`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.sf.vfexp.mask.nxv2f32.i64", "llvm.riscv.sf.vfexp.mask", "sf.vfexp.v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvfexp32e")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vfexp_mask_nxv2f32_i64<const IMM4: i64>(a0: nxv2f32, a1: nxv2f32, a2: nxv2i1, a3: i64) -> nxv2f32 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::sf_vfexp_mask_nxv2f32_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vfexp.mask.nxv2f32.i64", fn(nxv2f32, nxv2f32, nxv2i1, i64, i64) -> nxv2f32);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.sf.vfexp.mask.nxv4f16.i64`, which becomes `sf.vfexp.v`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`
/// - The build must be for: `xsfvfexp16e`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.sf.vfexp.mask.nxv4f16.i64", "llvm.riscv.sf.vfexp.mask", "sf.vfexp.v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvfexp16e")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vfexp_mask_nxv4f16_i64<const IMM4: i64>(a0: nxv4f16, a1: nxv4f16, a2: nxv4i1, a3: i64) -> nxv4f16 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::sf_vfexp_mask_nxv4f16_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vfexp.mask.nxv4f16.i64", fn(nxv4f16, nxv4f16, nxv4i1, i64, i64) -> nxv4f16);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.sf.vfexp.nxv2f32.i64`, which becomes `sf.vfexp.v`. Needs `nightly`.
///
/// - Features: `v`
/// - The build must be for: `xsfvfexp32e`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.sf.vfexp.nxv2f32.i64", "llvm.riscv.sf.vfexp", "sf.vfexp.v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvfexp32e")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vfexp_nxv2f32_i64(a0: nxv2f32, a1: nxv2f32, a2: i64) -> nxv2f32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vfexp.nxv2f32.i64", fn(nxv2f32, nxv2f32, i64) -> nxv2f32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.sf.vfexp.nxv4f16.i64`, which becomes `sf.vfexp.v`. Needs `nightly`.
///
/// - Features: `v`
/// - The build must be for: `xsfvfexp16e`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.sf.vfexp.nxv4f16.i64", "llvm.riscv.sf.vfexp", "sf.vfexp.v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvfexp16e")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vfexp_nxv4f16_i64(a0: nxv4f16, a1: nxv4f16, a2: i64) -> nxv4f16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vfexp.nxv4f16.i64", fn(nxv4f16, nxv4f16, i64) -> nxv4f16);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.sf.vfexpa.mask.nxv1f64.i64`, which becomes `sf.vfexpa.v`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`
/// - The build must be for: `xsfvfexpa64e`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.sf.vfexpa.mask.nxv1f64.i64", "llvm.riscv.sf.vfexpa.mask", "sf.vfexpa.v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvfexpa64e")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vfexpa_mask_nxv1f64_i64<const IMM4: i64>(a0: nxv1f64, a1: nxv1f64, a2: nxv1i1, a3: i64) -> nxv1f64 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::sf_vfexpa_mask_nxv1f64_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vfexpa.mask.nxv1f64.i64", fn(nxv1f64, nxv1f64, nxv1i1, i64, i64) -> nxv1f64);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.sf.vfexpa.mask.nxv2f32.i64`, which becomes `sf.vfexpa.v`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`
/// - The build must be for: `xsfvfexpa`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.sf.vfexpa.mask.nxv2f32.i64", "llvm.riscv.sf.vfexpa.mask", "sf.vfexpa.v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvfexpa")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vfexpa_mask_nxv2f32_i64<const IMM4: i64>(a0: nxv2f32, a1: nxv2f32, a2: nxv2i1, a3: i64) -> nxv2f32 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::sf_vfexpa_mask_nxv2f32_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vfexpa.mask.nxv2f32.i64", fn(nxv2f32, nxv2f32, nxv2i1, i64, i64) -> nxv2f32);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.sf.vfexpa.mask.nxv4f16.i64`, which becomes `sf.vfexpa.v`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`, `zvfh`
/// - The build must be for: `xsfvfexpa`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.sf.vfexpa.mask.nxv4f16.i64", "llvm.riscv.sf.vfexpa.mask", "sf.vfexpa.v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvfexpa")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn sf_vfexpa_mask_nxv4f16_i64<const IMM4: i64>(a0: nxv4f16, a1: nxv4f16, a2: nxv4i1, a3: i64) -> nxv4f16 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::sf_vfexpa_mask_nxv4f16_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vfexpa.mask.nxv4f16.i64", fn(nxv4f16, nxv4f16, nxv4i1, i64, i64) -> nxv4f16);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.sf.vfexpa.nxv1f64.i64`, which becomes `sf.vfexpa.v`. Needs `nightly`.
///
/// - Features: `v`
/// - The build must be for: `xsfvfexpa64e`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.sf.vfexpa.nxv1f64.i64", "llvm.riscv.sf.vfexpa", "sf.vfexpa.v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvfexpa64e")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vfexpa_nxv1f64_i64(a0: nxv1f64, a1: nxv1f64, a2: i64) -> nxv1f64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vfexpa.nxv1f64.i64", fn(nxv1f64, nxv1f64, i64) -> nxv1f64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.sf.vfexpa.nxv2f32.i64`, which becomes `sf.vfexpa.v`. Needs `nightly`.
///
/// - Features: `v`
/// - The build must be for: `xsfvfexpa`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.sf.vfexpa.nxv2f32.i64", "llvm.riscv.sf.vfexpa", "sf.vfexpa.v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvfexpa")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vfexpa_nxv2f32_i64(a0: nxv2f32, a1: nxv2f32, a2: i64) -> nxv2f32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vfexpa.nxv2f32.i64", fn(nxv2f32, nxv2f32, i64) -> nxv2f32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.sf.vfexpa.nxv4f16.i64`, which becomes `sf.vfexpa.v`. Needs `nightly`.
///
/// - Features: `v`, `zvfh`
/// - The build must be for: `xsfvfexpa`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.sf.vfexpa.nxv4f16.i64", "llvm.riscv.sf.vfexpa", "sf.vfexpa.v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvfexpa")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn sf_vfexpa_nxv4f16_i64(a0: nxv4f16, a1: nxv4f16, a2: i64) -> nxv4f16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vfexpa.nxv4f16.i64", fn(nxv4f16, nxv4f16, i64) -> nxv4f16);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.sf.vfnrclip.x.f.qf.mask.nxv8i8.nxv8f32.i64`, which becomes `sf.vfnrclip.x.f.qf`. Needs `nightly`.
///
/// - `IMM4`: 0 to 4, 7
/// - `IMM6`: 0 to 3
/// - Features: `v`
/// - The build must be for: `xsfvfnrclipxfqf`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.sf.vfnrclip.x.f.qf.mask.nxv8i8.nxv8f32.i64", "llvm.riscv.sf.vfnrclip.x.f.qf.mask", "sf.vfnrclip.x.f.qf"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvfnrclipxfqf")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vfnrclip_x_f_qf_mask_nxv8i8_nxv8f32_i64<const IMM4: i64, const IMM6: i64>(a0: nxv8i8, a1: nxv8f32, a2: f32, a3: nxv8i1, a5: i64) -> nxv8i8 {
    const { check(IMM4 >= 0 && IMM4 <= 4 || IMM4 == 7, "riscv::sf_vfnrclip_x_f_qf_mask_nxv8i8_nxv8f32_i64: IMM4 must be 0 to 4, 7") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::sf_vfnrclip_x_f_qf_mask_nxv8i8_nxv8f32_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vfnrclip.x.f.qf.mask.nxv8i8.nxv8f32.i64", fn(nxv8i8, nxv8f32, f32, nxv8i1, i64, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.sf.vfnrclip.x.f.qf.nxv8i8.nxv8f32.i64`, which becomes `sf.vfnrclip.x.f.qf`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - Features: `v`
/// - The build must be for: `xsfvfnrclipxfqf`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.sf.vfnrclip.x.f.qf.nxv8i8.nxv8f32.i64", "llvm.riscv.sf.vfnrclip.x.f.qf", "sf.vfnrclip.x.f.qf"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvfnrclipxfqf")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vfnrclip_x_f_qf_nxv8i8_nxv8f32_i64<const IMM3: i64>(a0: nxv8i8, a1: nxv8f32, a2: f32, a4: i64) -> nxv8i8 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::sf_vfnrclip_x_f_qf_nxv8i8_nxv8f32_i64: IMM3 must be 0 to 4, 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vfnrclip.x.f.qf.nxv8i8.nxv8f32.i64", fn(nxv8i8, nxv8f32, f32, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, IMM3, a4)
    }
}

/// `llvm.riscv.sf.vfnrclip.xu.f.qf.mask.nxv8i8.nxv8f32.i64`, which becomes `sf.vfnrclip.xu.f.qf`. Needs `nightly`.
///
/// - `IMM4`: 0 to 4, 7
/// - `IMM6`: 0 to 3
/// - Features: `v`
/// - The build must be for: `xsfvfnrclipxfqf`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.sf.vfnrclip.xu.f.qf.mask.nxv8i8.nxv8f32.i64", "llvm.riscv.sf.vfnrclip.xu.f.qf.mask", "sf.vfnrclip.xu.f.qf"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvfnrclipxfqf")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vfnrclip_xu_f_qf_mask_nxv8i8_nxv8f32_i64<const IMM4: i64, const IMM6: i64>(a0: nxv8i8, a1: nxv8f32, a2: f32, a3: nxv8i1, a5: i64) -> nxv8i8 {
    const { check(IMM4 >= 0 && IMM4 <= 4 || IMM4 == 7, "riscv::sf_vfnrclip_xu_f_qf_mask_nxv8i8_nxv8f32_i64: IMM4 must be 0 to 4, 7") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::sf_vfnrclip_xu_f_qf_mask_nxv8i8_nxv8f32_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vfnrclip.xu.f.qf.mask.nxv8i8.nxv8f32.i64", fn(nxv8i8, nxv8f32, f32, nxv8i1, i64, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.sf.vfnrclip.xu.f.qf.nxv8i8.nxv8f32.i64`, which becomes `sf.vfnrclip.xu.f.qf`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - Features: `v`
/// - The build must be for: `xsfvfnrclipxfqf`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.sf.vfnrclip.xu.f.qf.nxv8i8.nxv8f32.i64", "llvm.riscv.sf.vfnrclip.xu.f.qf", "sf.vfnrclip.xu.f.qf"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvfnrclipxfqf")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vfnrclip_xu_f_qf_nxv8i8_nxv8f32_i64<const IMM3: i64>(a0: nxv8i8, a1: nxv8f32, a2: f32, a4: i64) -> nxv8i8 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::sf_vfnrclip_xu_f_qf_nxv8i8_nxv8f32_i64: IMM3 must be 0 to 4, 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vfnrclip.xu.f.qf.nxv8i8.nxv8f32.i64", fn(nxv8i8, nxv8f32, f32, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, IMM3, a4)
    }
}

/// `llvm.riscv.sf.vlte16.i64`, which becomes `sf.vlte16`. Needs `nightly`.
///
/// - Features: `v`
/// - The build must be for: `xsfmmbase`
/// - Only on: riscv64
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.riscv.sf.vlte16.i64", "llvm.riscv.sf.vlte16", "sf.vlte16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfmmbase")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vlte16_i64(a0: i64, a1: *mut u8, a2: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vlte16.i64", fn(i64, *mut u8, i64) -> ());
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.sf.vlte32.i64`, which becomes `sf.vlte32`. Needs `nightly`.
///
/// - Features: `v`
/// - The build must be for: `xsfmmbase`
/// - Only on: riscv64
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.riscv.sf.vlte32.i64", "llvm.riscv.sf.vlte32", "sf.vlte32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfmmbase")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vlte32_i64(a0: i64, a1: *mut u8, a2: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vlte32.i64", fn(i64, *mut u8, i64) -> ());
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.sf.vlte64.i64`, which becomes `sf.vlte64`. Needs `nightly`.
///
/// - Features: `v`
/// - The build must be for: `xsfmmbase`
/// - Only on: riscv64
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.riscv.sf.vlte64.i64", "llvm.riscv.sf.vlte64", "sf.vlte64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfmmbase")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vlte64_i64(a0: i64, a1: *mut u8, a2: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vlte64.i64", fn(i64, *mut u8, i64) -> ());
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.sf.vlte8.i64`, which becomes `sf.vlte8`. Needs `nightly`.
///
/// - Features: `v`
/// - The build must be for: `xsfmmbase`
/// - Only on: riscv64
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.riscv.sf.vlte8.i64", "llvm.riscv.sf.vlte8", "sf.vlte8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfmmbase")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vlte8_i64(a0: i64, a1: *mut u8, a2: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vlte8.i64", fn(i64, *mut u8, i64) -> ());
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.sf.vqmacc.2x8x2.nxv2i32.nxv8i8.nxv8i8.i64`, which becomes `sf.vqmacc.2x8x2`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`
/// - The build must be for: `xsfvqmaccdod`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.sf.vqmacc.2x8x2.nxv2i32.nxv8i8.nxv8i8.i64", "llvm.riscv.sf.vqmacc.2x8x2", "sf.vqmacc.2x8x2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvqmaccdod")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vqmacc_2x8x2_nxv2i32_nxv8i8_nxv8i8_i64<const IMM4: i64>(a0: nxv2i32, a1: nxv8i8, a2: nxv8i8, a3: i64) -> nxv2i32 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::sf_vqmacc_2x8x2_nxv2i32_nxv8i8_nxv8i8_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vqmacc.2x8x2.nxv2i32.nxv8i8.nxv8i8.i64", fn(nxv2i32, nxv8i8, nxv8i8, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.sf.vqmacc.4x8x4.nxv4i32.nxv8i8.nxv8i8.i64`, which becomes `sf.vqmacc.4x8x4`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`
/// - The build must be for: `xsfvqmaccqoq`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.sf.vqmacc.4x8x4.nxv4i32.nxv8i8.nxv8i8.i64", "llvm.riscv.sf.vqmacc.4x8x4", "sf.vqmacc.4x8x4"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvqmaccqoq")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vqmacc_4x8x4_nxv4i32_nxv8i8_nxv8i8_i64<const IMM4: i64>(a0: nxv4i32, a1: nxv8i8, a2: nxv8i8, a3: i64) -> nxv4i32 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::sf_vqmacc_4x8x4_nxv4i32_nxv8i8_nxv8i8_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vqmacc.4x8x4.nxv4i32.nxv8i8.nxv8i8.i64", fn(nxv4i32, nxv8i8, nxv8i8, i64, i64) -> nxv4i32);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.sf.vqmaccsu.2x8x2.nxv2i32.nxv8i8.nxv8i8.i64`, which becomes `sf.vqmaccsu.2x8x2`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`
/// - The build must be for: `xsfvqmaccdod`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.sf.vqmaccsu.2x8x2.nxv2i32.nxv8i8.nxv8i8.i64", "llvm.riscv.sf.vqmaccsu.2x8x2", "sf.vqmaccsu.2x8x2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvqmaccdod")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vqmaccsu_2x8x2_nxv2i32_nxv8i8_nxv8i8_i64<const IMM4: i64>(a0: nxv2i32, a1: nxv8i8, a2: nxv8i8, a3: i64) -> nxv2i32 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::sf_vqmaccsu_2x8x2_nxv2i32_nxv8i8_nxv8i8_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vqmaccsu.2x8x2.nxv2i32.nxv8i8.nxv8i8.i64", fn(nxv2i32, nxv8i8, nxv8i8, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.sf.vqmaccsu.4x8x4.nxv4i32.nxv8i8.nxv8i8.i64`, which becomes `sf.vqmaccsu.4x8x4`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`
/// - The build must be for: `xsfvqmaccqoq`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.sf.vqmaccsu.4x8x4.nxv4i32.nxv8i8.nxv8i8.i64", "llvm.riscv.sf.vqmaccsu.4x8x4", "sf.vqmaccsu.4x8x4"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvqmaccqoq")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vqmaccsu_4x8x4_nxv4i32_nxv8i8_nxv8i8_i64<const IMM4: i64>(a0: nxv4i32, a1: nxv8i8, a2: nxv8i8, a3: i64) -> nxv4i32 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::sf_vqmaccsu_4x8x4_nxv4i32_nxv8i8_nxv8i8_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vqmaccsu.4x8x4.nxv4i32.nxv8i8.nxv8i8.i64", fn(nxv4i32, nxv8i8, nxv8i8, i64, i64) -> nxv4i32);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.sf.vqmaccu.2x8x2.nxv2i32.nxv8i8.nxv8i8.i64`, which becomes `sf.vqmaccu.2x8x2`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`
/// - The build must be for: `xsfvqmaccdod`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.sf.vqmaccu.2x8x2.nxv2i32.nxv8i8.nxv8i8.i64", "llvm.riscv.sf.vqmaccu.2x8x2", "sf.vqmaccu.2x8x2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvqmaccdod")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vqmaccu_2x8x2_nxv2i32_nxv8i8_nxv8i8_i64<const IMM4: i64>(a0: nxv2i32, a1: nxv8i8, a2: nxv8i8, a3: i64) -> nxv2i32 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::sf_vqmaccu_2x8x2_nxv2i32_nxv8i8_nxv8i8_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vqmaccu.2x8x2.nxv2i32.nxv8i8.nxv8i8.i64", fn(nxv2i32, nxv8i8, nxv8i8, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.sf.vqmaccu.4x8x4.nxv4i32.nxv8i8.nxv8i8.i64`, which becomes `sf.vqmaccu.4x8x4`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`
/// - The build must be for: `xsfvqmaccqoq`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.sf.vqmaccu.4x8x4.nxv4i32.nxv8i8.nxv8i8.i64", "llvm.riscv.sf.vqmaccu.4x8x4", "sf.vqmaccu.4x8x4"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvqmaccqoq")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vqmaccu_4x8x4_nxv4i32_nxv8i8_nxv8i8_i64<const IMM4: i64>(a0: nxv4i32, a1: nxv8i8, a2: nxv8i8, a3: i64) -> nxv4i32 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::sf_vqmaccu_4x8x4_nxv4i32_nxv8i8_nxv8i8_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vqmaccu.4x8x4.nxv4i32.nxv8i8.nxv8i8.i64", fn(nxv4i32, nxv8i8, nxv8i8, i64, i64) -> nxv4i32);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.sf.vqmaccus.2x8x2.nxv2i32.nxv8i8.nxv8i8.i64`, which becomes `sf.vqmaccus.2x8x2`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`
/// - The build must be for: `xsfvqmaccdod`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.sf.vqmaccus.2x8x2.nxv2i32.nxv8i8.nxv8i8.i64", "llvm.riscv.sf.vqmaccus.2x8x2", "sf.vqmaccus.2x8x2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvqmaccdod")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vqmaccus_2x8x2_nxv2i32_nxv8i8_nxv8i8_i64<const IMM4: i64>(a0: nxv2i32, a1: nxv8i8, a2: nxv8i8, a3: i64) -> nxv2i32 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::sf_vqmaccus_2x8x2_nxv2i32_nxv8i8_nxv8i8_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vqmaccus.2x8x2.nxv2i32.nxv8i8.nxv8i8.i64", fn(nxv2i32, nxv8i8, nxv8i8, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.sf.vqmaccus.4x8x4.nxv4i32.nxv8i8.nxv8i8.i64`, which becomes `sf.vqmaccus.4x8x4`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`
/// - The build must be for: `xsfvqmaccqoq`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.sf.vqmaccus.4x8x4.nxv4i32.nxv8i8.nxv8i8.i64", "llvm.riscv.sf.vqmaccus.4x8x4", "sf.vqmaccus.4x8x4"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfvqmaccqoq")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vqmaccus_4x8x4_nxv4i32_nxv8i8_nxv8i8_i64<const IMM4: i64>(a0: nxv4i32, a1: nxv8i8, a2: nxv8i8, a3: i64) -> nxv4i32 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::sf_vqmaccus_4x8x4_nxv4i32_nxv8i8_nxv8i8_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vqmaccus.4x8x4.nxv4i32.nxv8i8.nxv8i8.i64", fn(nxv4i32, nxv8i8, nxv8i8, i64, i64) -> nxv4i32);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.sf.vsettk.i64`, which becomes `sf.vsettk`. Needs `nightly`.
///
/// - `IMM1`: 0 to 3
/// - `IMM2`: 1 to 3
/// - Features: `v`
/// - The build must be for: `xsfmmbase`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.sf.vsettk.i64", "llvm.riscv.sf.vsettk", "sf.vsettk"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfmmbase")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vsettk_i64<const IMM1: i64, const IMM2: i64>(a0: i64) -> i64 {
    const { check(IMM1 >= 0 && IMM1 <= 3, "riscv::sf_vsettk_i64: IMM1 must be 0 to 3") };
    const { check(IMM2 >= 1 && IMM2 <= 3, "riscv::sf_vsettk_i64: IMM2 must be 1 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vsettk.i64", fn(i64, i64, i64) -> i64);
        intrinsic(a0, IMM1, IMM2)
    }
}

/// `llvm.riscv.sf.vsettm.i64`, which becomes `sf.vsettm`. Needs `nightly`.
///
/// - `IMM1`: 0 to 3
/// - `IMM2`: 1 to 3
/// - Features: `v`
/// - The build must be for: `xsfmmbase`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.sf.vsettm.i64", "llvm.riscv.sf.vsettm", "sf.vsettm"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfmmbase")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vsettm_i64<const IMM1: i64, const IMM2: i64>(a0: i64) -> i64 {
    const { check(IMM1 >= 0 && IMM1 <= 3, "riscv::sf_vsettm_i64: IMM1 must be 0 to 3") };
    const { check(IMM2 >= 1 && IMM2 <= 3, "riscv::sf_vsettm_i64: IMM2 must be 1 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vsettm.i64", fn(i64, i64, i64) -> i64);
        intrinsic(a0, IMM1, IMM2)
    }
}

/// `llvm.riscv.sf.vsettnt.i64`, which becomes `sf.vsettnt`. Needs `nightly`.
///
/// - `IMM1`: 0 to 3
/// - `IMM2`: 1 to 3
/// - Features: `v`
/// - The build must be for: `xsfmmbase`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.sf.vsettnt.i64", "llvm.riscv.sf.vsettnt", "sf.vsettnt"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfmmbase")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vsettnt_i64<const IMM1: i64, const IMM2: i64>(a0: i64) -> i64 {
    const { check(IMM1 >= 0 && IMM1 <= 3, "riscv::sf_vsettnt_i64: IMM1 must be 0 to 3") };
    const { check(IMM2 >= 1 && IMM2 <= 3, "riscv::sf_vsettnt_i64: IMM2 must be 1 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vsettnt.i64", fn(i64, i64, i64) -> i64);
        intrinsic(a0, IMM1, IMM2)
    }
}

/// `llvm.riscv.sf.vste16.i64`, which becomes `sf.vste16`. Needs `nightly`.
///
/// - Features: `v`
/// - The build must be for: `xsfmmbase`
/// - Only on: riscv64
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.riscv.sf.vste16.i64", "llvm.riscv.sf.vste16", "sf.vste16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfmmbase")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vste16_i64(a0: i64, a1: *mut u8, a2: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vste16.i64", fn(i64, *mut u8, i64) -> ());
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.sf.vste32.i64`, which becomes `sf.vste32`. Needs `nightly`.
///
/// - Features: `v`
/// - The build must be for: `xsfmmbase`
/// - Only on: riscv64
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.riscv.sf.vste32.i64", "llvm.riscv.sf.vste32", "sf.vste32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfmmbase")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vste32_i64(a0: i64, a1: *mut u8, a2: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vste32.i64", fn(i64, *mut u8, i64) -> ());
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.sf.vste64.i64`, which becomes `sf.vste64`. Needs `nightly`.
///
/// - Features: `v`
/// - The build must be for: `xsfmmbase`
/// - Only on: riscv64
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.riscv.sf.vste64.i64", "llvm.riscv.sf.vste64", "sf.vste64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfmmbase")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vste64_i64(a0: i64, a1: *mut u8, a2: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vste64.i64", fn(i64, *mut u8, i64) -> ());
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.sf.vste8.i64`, which becomes `sf.vste8`. Needs `nightly`.
///
/// - Features: `v`
/// - The build must be for: `xsfmmbase`
/// - Only on: riscv64
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.riscv.sf.vste8.i64", "llvm.riscv.sf.vste8", "sf.vste8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfmmbase")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vste8_i64(a0: i64, a1: *mut u8, a2: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vste8.i64", fn(i64, *mut u8, i64) -> ());
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.sf.vtdiscard`, which becomes `sf.vtdiscard`. Needs `nightly`.
///
/// - Features: `v`
/// - The build must be for: `xsfmmbase`
/// - Only on: riscv64
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.riscv.sf.vtdiscard", "sf.vtdiscard"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfmmbase")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vtdiscard() {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vtdiscard", fn() -> ());
        intrinsic()
    }
}

/// `llvm.riscv.sf.vtmv.t.v.nxv16i32.i64`, which becomes `sf.vtmv.t.v`. Needs `nightly`.
///
/// - Features: `v`
/// - The build must be for: `xsfmmbase`
/// - Only on: riscv64
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.riscv.sf.vtmv.t.v.nxv16i32.i64", "llvm.riscv.sf.vtmv.t.v", "sf.vtmv.t.v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfmmbase")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vtmv_t_v_nxv16i32_i64(a0: i64, a1: nxv16i32, a2: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vtmv.t.v.nxv16i32.i64", fn(i64, nxv16i32, i64) -> ());
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.sf.vtmv.t.v.nxv32i16.i64`, which becomes `sf.vtmv.t.v`. Needs `nightly`.
///
/// - Features: `v`
/// - The build must be for: `xsfmmbase`
/// - Only on: riscv64
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.riscv.sf.vtmv.t.v.nxv32i16.i64", "llvm.riscv.sf.vtmv.t.v", "sf.vtmv.t.v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfmmbase")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vtmv_t_v_nxv32i16_i64(a0: i64, a1: nxv32i16, a2: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vtmv.t.v.nxv32i16.i64", fn(i64, nxv32i16, i64) -> ());
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.sf.vtmv.t.v.nxv64i8.i64`, which becomes `sf.vtmv.t.v`. Needs `nightly`.
///
/// - Features: `v`
/// - The build must be for: `xsfmmbase`
/// - Only on: riscv64
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.riscv.sf.vtmv.t.v.nxv64i8.i64", "llvm.riscv.sf.vtmv.t.v", "sf.vtmv.t.v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfmmbase")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vtmv_t_v_nxv64i8_i64(a0: i64, a1: nxv64i8, a2: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vtmv.t.v.nxv64i8.i64", fn(i64, nxv64i8, i64) -> ());
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.sf.vtmv.t.v.nxv8i64.i64`, which becomes `sf.vtmv.t.v`. Needs `nightly`.
///
/// - Features: `v`
/// - The build must be for: `xsfmmbase`
/// - Only on: riscv64
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.riscv.sf.vtmv.t.v.nxv8i64.i64", "llvm.riscv.sf.vtmv.t.v", "sf.vtmv.t.v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfmmbase")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vtmv_t_v_nxv8i64_i64(a0: i64, a1: nxv8i64, a2: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vtmv.t.v.nxv8i64.i64", fn(i64, nxv8i64, i64) -> ());
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.sf.vtmv.v.t.nxv16i32.i64`, which becomes `sf.vtmv.v.t`. Needs `nightly`.
///
/// - Features: `v`
/// - The build must be for: `xsfmmbase`
/// - Only on: riscv64
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.riscv.sf.vtmv.v.t.nxv16i32.i64", "llvm.riscv.sf.vtmv.v.t", "sf.vtmv.v.t"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfmmbase")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vtmv_v_t_nxv16i32_i64(a0: i64, a1: i64) -> nxv16i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vtmv.v.t.nxv16i32.i64", fn(i64, i64) -> nxv16i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.riscv.sf.vtmv.v.t.nxv32i16.i64`, which becomes `sf.vtmv.v.t`. Needs `nightly`.
///
/// - Features: `v`
/// - The build must be for: `xsfmmbase`
/// - Only on: riscv64
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.riscv.sf.vtmv.v.t.nxv32i16.i64", "llvm.riscv.sf.vtmv.v.t", "sf.vtmv.v.t"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfmmbase")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vtmv_v_t_nxv32i16_i64(a0: i64, a1: i64) -> nxv32i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vtmv.v.t.nxv32i16.i64", fn(i64, i64) -> nxv32i16);
        intrinsic(a0, a1)
    }
}

/// `llvm.riscv.sf.vtmv.v.t.nxv64i8.i64`, which becomes `sf.vtmv.v.t`. Needs `nightly`.
///
/// - Features: `v`
/// - The build must be for: `xsfmmbase`
/// - Only on: riscv64
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.riscv.sf.vtmv.v.t.nxv64i8.i64", "llvm.riscv.sf.vtmv.v.t", "sf.vtmv.v.t"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfmmbase")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vtmv_v_t_nxv64i8_i64(a0: i64, a1: i64) -> nxv64i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vtmv.v.t.nxv64i8.i64", fn(i64, i64) -> nxv64i8);
        intrinsic(a0, a1)
    }
}

/// `llvm.riscv.sf.vtmv.v.t.nxv8i64.i64`, which becomes `sf.vtmv.v.t`. Needs `nightly`.
///
/// - Features: `v`
/// - The build must be for: `xsfmmbase`
/// - Only on: riscv64
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.riscv.sf.vtmv.v.t.nxv8i64.i64", "llvm.riscv.sf.vtmv.v.t", "sf.vtmv.v.t"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfmmbase")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vtmv_v_t_nxv8i64_i64(a0: i64, a1: i64) -> nxv8i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vtmv.v.t.nxv8i64.i64", fn(i64, i64) -> nxv8i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.riscv.sf.vtzero.t.i64`, which becomes `sf.vtzero.t`. Needs `nightly`.
///
/// - `IMM0`: 0 to 15
/// - `IMM3`: 3 to 6
/// - `IMM4`: 1, 2, 4
/// - Features: `v`
/// - The build must be for: `xsfmmbase`
/// - Only on: riscv64
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.riscv.sf.vtzero.t.i64", "llvm.riscv.sf.vtzero.t", "sf.vtzero.t"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xsfmmbase")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn sf_vtzero_t_i64<const IMM0: i64, const IMM3: i64, const IMM4: i64>(a1: i64, a2: i64) {
    const { check(IMM0 >= 0 && IMM0 <= 15, "riscv::sf_vtzero_t_i64: IMM0 must be 0 to 15") };
    const { check(IMM3 >= 3 && IMM3 <= 6, "riscv::sf_vtzero_t_i64: IMM3 must be 3 to 6") };
    const { check(IMM4 == 1 || IMM4 == 2 || IMM4 == 4, "riscv::sf_vtzero_t_i64: IMM4 must be 1, 2, 4") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.sf.vtzero.t.i64", fn(i64, i64, i64, i64, i64) -> ());
        intrinsic(IMM0, a1, a2, IMM3, IMM4)
    }
}
