// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

use crate::support::prelude::*;

/// `llvm.clear_cache`, which on x86-64 becomes no instruction of its own. Needs `nightly`.
///
/// - Only on: other, arm, hexagon, loongarch, mips, ppc, riscv, s390
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.clear_cache"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x"))))]
#[inline]
pub unsafe fn clear_cache(a0: *mut u8, a1: *mut u8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.clear_cache", fn(*mut u8, *mut u8) -> ());
        intrinsic(a0, a1)
    }
}

/// `llvm.experimental.memset.pattern.p0.i16.i64`, which on x86-64 becomes no instruction of its own. Needs `nightly`.
///
/// - `IMM3`: false or true
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.experimental.memset.pattern.p0.i16.i64", "llvm.experimental.memset.pattern"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn experimental_memset_pattern_i16_i64<const IMM3: bool>(a0: *mut u8, a1: i16, a2: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.experimental.memset.pattern.p0.i16.i64", fn(*mut u8, i16, i64, bool) -> ());
        intrinsic(a0, a1, a2, IMM3)
    }
}

/// `llvm.experimental.memset.pattern.p0.i32.i64`, which on x86-64 becomes no instruction of its own. Needs `nightly`.
///
/// - `IMM3`: false or true
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.experimental.memset.pattern.p0.i32.i64", "llvm.experimental.memset.pattern"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn experimental_memset_pattern_i32_i64<const IMM3: bool>(a0: *mut u8, a1: i32, a2: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.experimental.memset.pattern.p0.i32.i64", fn(*mut u8, i32, i64, bool) -> ());
        intrinsic(a0, a1, a2, IMM3)
    }
}

/// `llvm.experimental.memset.pattern.p0.i64.i64`, which on x86-64 becomes no instruction of its own. Needs `nightly`.
///
/// - `IMM3`: false or true
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.experimental.memset.pattern.p0.i64.i64", "llvm.experimental.memset.pattern"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn experimental_memset_pattern_i64_i64<const IMM3: bool>(a0: *mut u8, a1: i64, a2: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.experimental.memset.pattern.p0.i64.i64", fn(*mut u8, i64, i64, bool) -> ());
        intrinsic(a0, a1, a2, IMM3)
    }
}

/// `llvm.launder.invariant.group.p0`, which on x86-64 becomes `mov`. Needs `nightly`.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.launder.invariant.group.p0", "llvm.launder.invariant.group", "mov"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn launder_invariant_group(a0: *mut u8) -> *mut u8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.launder.invariant.group.p0", fn(*mut u8) -> *mut u8);
        intrinsic(a0)
    }
}

/// `llvm.load.relative.i32`, which on x86-64 becomes `add`. Needs `nightly`.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.load.relative.i32", "llvm.load.relative", "add"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn load_relative_i32(a0: *const u8, a1: i32) -> *const u8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.load.relative.i32", fn(*const u8, i32) -> *const u8);
        intrinsic(a0, a1)
    }
}

/// `llvm.masked.load.v16f32.p0`, which on x86-64 becomes no instruction of its own. Needs `nightly`.
///
/// - Only on: other, amdgcn, arm, loongarch, mips, nvvm, ppc, riscv, s390, wasm
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.masked.load.v16f32.p0", "llvm.masked.load"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub unsafe fn masked_load_v16f32(a0: *const u8, a1: u16, a2: f32x16) -> f32x16 {
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { support::masked_load(a0, a1, a2) }
}

/// `llvm.masked.load.v16i16.p0`, which on x86-64 becomes no instruction of its own. Needs `nightly`.
///
/// - Only on: other, amdgcn, arm, loongarch, mips, nvvm, ppc, riscv, s390, wasm
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.masked.load.v16i16.p0", "llvm.masked.load"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub unsafe fn masked_load_v16i16(a0: *const u8, a1: u16, a2: i16x16) -> i16x16 {
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { support::masked_load(a0, a1, a2) }
}

/// `llvm.masked.load.v16i32.p0`, which on x86-64 becomes no instruction of its own. Needs `nightly`.
///
/// - Only on: other, amdgcn, arm, loongarch, mips, nvvm, ppc, riscv, s390, wasm
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.masked.load.v16i32.p0", "llvm.masked.load"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub unsafe fn masked_load_v16i32(a0: *const u8, a1: u16, a2: i32x16) -> i32x16 {
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { support::masked_load(a0, a1, a2) }
}

/// `llvm.masked.load.v16i8.p0`, which on x86-64 becomes no instruction of its own. Needs `nightly`.
///
/// - Only on: other, amdgcn, arm, loongarch, mips, nvvm, ppc, riscv, s390, wasm
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.masked.load.v16i8.p0", "llvm.masked.load"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub unsafe fn masked_load_v16i8(a0: *const u8, a1: u16, a2: i8x16) -> i8x16 {
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { support::masked_load(a0, a1, a2) }
}

/// `llvm.masked.load.v2f32.p0`, which on x86-64 becomes no instruction of its own. Needs `nightly`.
///
/// - Only on: other, amdgcn, arm, loongarch, mips, nvvm, ppc, riscv, s390, wasm
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.masked.load.v2f32.p0", "llvm.masked.load"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub unsafe fn masked_load_v2f32(a0: *const u8, a1: u8, a2: f32x2) -> f32x2 {
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { support::masked_load(a0, a1, a2) }
}

/// `llvm.masked.load.v2f64.p0`, which on x86-64 becomes no instruction of its own. Needs `nightly`.
///
/// - Only on: other, amdgcn, arm, loongarch, mips, nvvm, ppc, riscv, s390, wasm
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.masked.load.v2f64.p0", "llvm.masked.load"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub unsafe fn masked_load_v2f64(a0: *const u8, a1: u8, a2: f64x2) -> f64x2 {
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { support::masked_load(a0, a1, a2) }
}

/// `llvm.masked.load.v2i32.p0`, which on x86-64 becomes no instruction of its own. Needs `nightly`.
///
/// - Only on: other, amdgcn, arm, loongarch, mips, nvvm, ppc, riscv, s390, wasm
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.masked.load.v2i32.p0", "llvm.masked.load"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub unsafe fn masked_load_v2i32(a0: *const u8, a1: u8, a2: i32x2) -> i32x2 {
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { support::masked_load(a0, a1, a2) }
}

/// `llvm.masked.load.v2i64.p0`, which on x86-64 becomes no instruction of its own. Needs `nightly`.
///
/// - Only on: other, amdgcn, arm, loongarch, mips, nvvm, ppc, riscv, s390, wasm
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.masked.load.v2i64.p0", "llvm.masked.load"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub unsafe fn masked_load_v2i64(a0: *const u8, a1: u8, a2: i64x2) -> i64x2 {
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { support::masked_load(a0, a1, a2) }
}

/// `llvm.masked.load.v32i16.p0`, which on x86-64 becomes no instruction of its own. Needs `nightly`.
///
/// - Only on: other, amdgcn, arm, loongarch, mips, nvvm, ppc, riscv, s390, wasm
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.masked.load.v32i16.p0", "llvm.masked.load"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub unsafe fn masked_load_v32i16(a0: *const u8, a1: u32, a2: i16x32) -> i16x32 {
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { support::masked_load(a0, a1, a2) }
}

/// `llvm.masked.load.v32i8.p0`, which on x86-64 becomes no instruction of its own. Needs `nightly`.
///
/// - Only on: other, amdgcn, arm, loongarch, mips, nvvm, ppc, riscv, s390, wasm
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.masked.load.v32i8.p0", "llvm.masked.load"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub unsafe fn masked_load_v32i8(a0: *const u8, a1: u32, a2: i8x32) -> i8x32 {
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { support::masked_load(a0, a1, a2) }
}

/// `llvm.masked.load.v4f32.p0`, which on x86-64 becomes no instruction of its own. Needs `nightly`.
///
/// - Only on: other, amdgcn, arm, loongarch, mips, nvvm, ppc, riscv, s390, wasm
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.masked.load.v4f32.p0", "llvm.masked.load"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub unsafe fn masked_load_v4f32(a0: *const u8, a1: u8, a2: f32x4) -> f32x4 {
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { support::masked_load(a0, a1, a2) }
}

/// `llvm.masked.load.v4f64.p0`, which on x86-64 becomes no instruction of its own. Needs `nightly`.
///
/// - Only on: other, amdgcn, arm, loongarch, mips, nvvm, ppc, riscv, s390, wasm
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.masked.load.v4f64.p0", "llvm.masked.load"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub unsafe fn masked_load_v4f64(a0: *const u8, a1: u8, a2: f64x4) -> f64x4 {
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { support::masked_load(a0, a1, a2) }
}

/// `llvm.masked.load.v4i16.p0`, which on x86-64 becomes no instruction of its own. Needs `nightly`.
///
/// - Only on: other, amdgcn, arm, loongarch, mips, nvvm, ppc, riscv, s390, wasm
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.masked.load.v4i16.p0", "llvm.masked.load"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub unsafe fn masked_load_v4i16(a0: *const u8, a1: u8, a2: i16x4) -> i16x4 {
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { support::masked_load(a0, a1, a2) }
}

/// `llvm.masked.load.v4i32.p0`, which on x86-64 becomes no instruction of its own. Needs `nightly`.
///
/// - Only on: other, amdgcn, arm, loongarch, mips, nvvm, ppc, riscv, s390, wasm
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.masked.load.v4i32.p0", "llvm.masked.load"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub unsafe fn masked_load_v4i32(a0: *const u8, a1: u8, a2: i32x4) -> i32x4 {
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { support::masked_load(a0, a1, a2) }
}

/// `llvm.masked.load.v4i64.p0`, which on x86-64 becomes no instruction of its own. Needs `nightly`.
///
/// - Only on: other, amdgcn, arm, loongarch, mips, nvvm, ppc, riscv, s390, wasm
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.masked.load.v4i64.p0", "llvm.masked.load"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub unsafe fn masked_load_v4i64(a0: *const u8, a1: u8, a2: i64x4) -> i64x4 {
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { support::masked_load(a0, a1, a2) }
}

/// `llvm.masked.load.v64i8.p0`, which on x86-64 becomes no instruction of its own. Needs `nightly`.
///
/// - Only on: other, amdgcn, arm, loongarch, mips, nvvm, ppc, riscv, s390, wasm
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.masked.load.v64i8.p0", "llvm.masked.load"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub unsafe fn masked_load_v64i8(a0: *const u8, a1: u64, a2: i8x64) -> i8x64 {
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { support::masked_load(a0, a1, a2) }
}

/// `llvm.masked.load.v8f32.p0`, which on x86-64 becomes no instruction of its own. Needs `nightly`.
///
/// - Only on: other, amdgcn, arm, loongarch, mips, nvvm, ppc, riscv, s390, wasm
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.masked.load.v8f32.p0", "llvm.masked.load"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub unsafe fn masked_load_v8f32(a0: *const u8, a1: u8, a2: f32x8) -> f32x8 {
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { support::masked_load(a0, a1, a2) }
}

/// `llvm.masked.load.v8f64.p0`, which on x86-64 becomes no instruction of its own. Needs `nightly`.
///
/// - Only on: other, amdgcn, arm, loongarch, mips, nvvm, ppc, riscv, s390, wasm
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.masked.load.v8f64.p0", "llvm.masked.load"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub unsafe fn masked_load_v8f64(a0: *const u8, a1: u8, a2: f64x8) -> f64x8 {
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { support::masked_load(a0, a1, a2) }
}

/// `llvm.masked.load.v8i16.p0`, which on x86-64 becomes no instruction of its own. Needs `nightly`.
///
/// - Only on: other, amdgcn, arm, loongarch, mips, nvvm, ppc, riscv, s390, wasm
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.masked.load.v8i16.p0", "llvm.masked.load"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub unsafe fn masked_load_v8i16(a0: *const u8, a1: u8, a2: i16x8) -> i16x8 {
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { support::masked_load(a0, a1, a2) }
}

/// `llvm.masked.load.v8i32.p0`, which on x86-64 becomes no instruction of its own. Needs `nightly`.
///
/// - Only on: other, amdgcn, arm, loongarch, mips, nvvm, ppc, riscv, s390, wasm
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.masked.load.v8i32.p0", "llvm.masked.load"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub unsafe fn masked_load_v8i32(a0: *const u8, a1: u8, a2: i32x8) -> i32x8 {
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { support::masked_load(a0, a1, a2) }
}

/// `llvm.masked.load.v8i64.p0`, which on x86-64 becomes no instruction of its own. Needs `nightly`.
///
/// - Only on: other, amdgcn, arm, loongarch, mips, nvvm, ppc, riscv, s390, wasm
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.masked.load.v8i64.p0", "llvm.masked.load"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub unsafe fn masked_load_v8i64(a0: *const u8, a1: u8, a2: i64x8) -> i64x8 {
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { support::masked_load(a0, a1, a2) }
}

/// `llvm.masked.load.v8i8.p0`, which on x86-64 becomes no instruction of its own. Needs `nightly`.
///
/// - Only on: other, amdgcn, arm, loongarch, mips, nvvm, ppc, riscv, s390, wasm
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.masked.load.v8i8.p0", "llvm.masked.load"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub unsafe fn masked_load_v8i8(a0: *const u8, a1: u8, a2: i8x8) -> i8x8 {
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { support::masked_load(a0, a1, a2) }
}

/// `llvm.masked.store.v16f32.p0`, which on x86-64 becomes no instruction of its own. Needs `nightly`.
///
/// - Only on: other, amdgcn, arm, loongarch, mips, nvvm, ppc, riscv, s390, wasm
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.masked.store.v16f32.p0", "llvm.masked.store"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub unsafe fn masked_store_v16f32(a0: f32x16, a1: *mut u8, a2: u16) {
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { support::masked_store(a0, a1, a2) }
}

/// `llvm.masked.store.v16i16.p0`, which on x86-64 becomes no instruction of its own. Needs `nightly`.
///
/// - Only on: other, amdgcn, arm, loongarch, mips, nvvm, ppc, riscv, s390, wasm
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.masked.store.v16i16.p0", "llvm.masked.store"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub unsafe fn masked_store_v16i16(a0: i16x16, a1: *mut u8, a2: u16) {
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { support::masked_store(a0, a1, a2) }
}

/// `llvm.masked.store.v16i32.p0`, which on x86-64 becomes no instruction of its own. Needs `nightly`.
///
/// - Only on: other, amdgcn, arm, loongarch, mips, nvvm, ppc, riscv, s390, wasm
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.masked.store.v16i32.p0", "llvm.masked.store"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub unsafe fn masked_store_v16i32(a0: i32x16, a1: *mut u8, a2: u16) {
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { support::masked_store(a0, a1, a2) }
}

/// `llvm.masked.store.v16i8.p0`, which on x86-64 becomes no instruction of its own. Needs `nightly`.
///
/// - Only on: other, amdgcn, arm, loongarch, mips, nvvm, ppc, riscv, s390, wasm
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.masked.store.v16i8.p0", "llvm.masked.store"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub unsafe fn masked_store_v16i8(a0: i8x16, a1: *mut u8, a2: u16) {
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { support::masked_store(a0, a1, a2) }
}

/// `llvm.masked.store.v2f32.p0`, which on x86-64 becomes no instruction of its own. Needs `nightly`.
///
/// - Only on: other, amdgcn, arm, loongarch, mips, nvvm, ppc, riscv, s390, wasm
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.masked.store.v2f32.p0", "llvm.masked.store"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub unsafe fn masked_store_v2f32(a0: f32x2, a1: *mut u8, a2: u8) {
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { support::masked_store(a0, a1, a2) }
}

/// `llvm.masked.store.v2f64.p0`, which on x86-64 becomes no instruction of its own. Needs `nightly`.
///
/// - Only on: other, amdgcn, arm, loongarch, mips, nvvm, ppc, riscv, s390, wasm
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.masked.store.v2f64.p0", "llvm.masked.store"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub unsafe fn masked_store_v2f64(a0: f64x2, a1: *mut u8, a2: u8) {
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { support::masked_store(a0, a1, a2) }
}

/// `llvm.masked.store.v2i32.p0`, which on x86-64 becomes no instruction of its own. Needs `nightly`.
///
/// - Only on: other, amdgcn, arm, loongarch, mips, nvvm, ppc, riscv, s390, wasm
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.masked.store.v2i32.p0", "llvm.masked.store"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub unsafe fn masked_store_v2i32(a0: i32x2, a1: *mut u8, a2: u8) {
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { support::masked_store(a0, a1, a2) }
}

/// `llvm.masked.store.v2i64.p0`, which on x86-64 becomes no instruction of its own. Needs `nightly`.
///
/// - Only on: other, amdgcn, arm, loongarch, mips, nvvm, ppc, riscv, s390, wasm
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.masked.store.v2i64.p0", "llvm.masked.store"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub unsafe fn masked_store_v2i64(a0: i64x2, a1: *mut u8, a2: u8) {
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { support::masked_store(a0, a1, a2) }
}

/// `llvm.masked.store.v32i16.p0`, which on x86-64 becomes no instruction of its own. Needs `nightly`.
///
/// - Only on: other, amdgcn, arm, loongarch, mips, nvvm, ppc, riscv, s390, wasm
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.masked.store.v32i16.p0", "llvm.masked.store"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub unsafe fn masked_store_v32i16(a0: i16x32, a1: *mut u8, a2: u32) {
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { support::masked_store(a0, a1, a2) }
}

/// `llvm.masked.store.v32i8.p0`, which on x86-64 becomes no instruction of its own. Needs `nightly`.
///
/// - Only on: other, amdgcn, arm, loongarch, mips, nvvm, ppc, riscv, s390, wasm
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.masked.store.v32i8.p0", "llvm.masked.store"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub unsafe fn masked_store_v32i8(a0: i8x32, a1: *mut u8, a2: u32) {
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { support::masked_store(a0, a1, a2) }
}

/// `llvm.masked.store.v4f32.p0`, which on x86-64 becomes no instruction of its own. Needs `nightly`.
///
/// - Only on: other, amdgcn, arm, loongarch, mips, nvvm, ppc, riscv, s390, wasm
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.masked.store.v4f32.p0", "llvm.masked.store"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub unsafe fn masked_store_v4f32(a0: f32x4, a1: *mut u8, a2: u8) {
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { support::masked_store(a0, a1, a2) }
}

/// `llvm.masked.store.v4f64.p0`, which on x86-64 becomes no instruction of its own. Needs `nightly`.
///
/// - Only on: other, amdgcn, arm, loongarch, mips, nvvm, ppc, riscv, s390, wasm
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.masked.store.v4f64.p0", "llvm.masked.store"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub unsafe fn masked_store_v4f64(a0: f64x4, a1: *mut u8, a2: u8) {
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { support::masked_store(a0, a1, a2) }
}

/// `llvm.masked.store.v4i16.p0`, which on x86-64 becomes no instruction of its own. Needs `nightly`.
///
/// - Only on: other, amdgcn, arm, loongarch, mips, nvvm, ppc, riscv, s390, wasm
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.masked.store.v4i16.p0", "llvm.masked.store"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub unsafe fn masked_store_v4i16(a0: i16x4, a1: *mut u8, a2: u8) {
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { support::masked_store(a0, a1, a2) }
}

/// `llvm.masked.store.v4i32.p0`, which on x86-64 becomes no instruction of its own. Needs `nightly`.
///
/// - Only on: other, amdgcn, arm, loongarch, mips, nvvm, ppc, riscv, s390, wasm
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.masked.store.v4i32.p0", "llvm.masked.store"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub unsafe fn masked_store_v4i32(a0: i32x4, a1: *mut u8, a2: u8) {
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { support::masked_store(a0, a1, a2) }
}

/// `llvm.masked.store.v4i64.p0`, which on x86-64 becomes no instruction of its own. Needs `nightly`.
///
/// - Only on: other, amdgcn, arm, loongarch, mips, nvvm, ppc, riscv, s390, wasm
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.masked.store.v4i64.p0", "llvm.masked.store"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub unsafe fn masked_store_v4i64(a0: i64x4, a1: *mut u8, a2: u8) {
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { support::masked_store(a0, a1, a2) }
}

/// `llvm.masked.store.v64i8.p0`, which on x86-64 becomes no instruction of its own. Needs `nightly`.
///
/// - Only on: other, amdgcn, arm, loongarch, mips, nvvm, ppc, riscv, s390, wasm
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.masked.store.v64i8.p0", "llvm.masked.store"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub unsafe fn masked_store_v64i8(a0: i8x64, a1: *mut u8, a2: u64) {
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { support::masked_store(a0, a1, a2) }
}

/// `llvm.masked.store.v8f32.p0`, which on x86-64 becomes no instruction of its own. Needs `nightly`.
///
/// - Only on: other, amdgcn, arm, loongarch, mips, nvvm, ppc, riscv, s390, wasm
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.masked.store.v8f32.p0", "llvm.masked.store"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub unsafe fn masked_store_v8f32(a0: f32x8, a1: *mut u8, a2: u8) {
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { support::masked_store(a0, a1, a2) }
}

/// `llvm.masked.store.v8f64.p0`, which on x86-64 becomes no instruction of its own. Needs `nightly`.
///
/// - Only on: other, amdgcn, arm, loongarch, mips, nvvm, ppc, riscv, s390, wasm
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.masked.store.v8f64.p0", "llvm.masked.store"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub unsafe fn masked_store_v8f64(a0: f64x8, a1: *mut u8, a2: u8) {
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { support::masked_store(a0, a1, a2) }
}

/// `llvm.masked.store.v8i16.p0`, which on x86-64 becomes no instruction of its own. Needs `nightly`.
///
/// - Only on: other, amdgcn, arm, loongarch, mips, nvvm, ppc, riscv, s390, wasm
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.masked.store.v8i16.p0", "llvm.masked.store"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub unsafe fn masked_store_v8i16(a0: i16x8, a1: *mut u8, a2: u8) {
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { support::masked_store(a0, a1, a2) }
}

/// `llvm.masked.store.v8i32.p0`, which on x86-64 becomes no instruction of its own. Needs `nightly`.
///
/// - Only on: other, amdgcn, arm, loongarch, mips, nvvm, ppc, riscv, s390, wasm
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.masked.store.v8i32.p0", "llvm.masked.store"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub unsafe fn masked_store_v8i32(a0: i32x8, a1: *mut u8, a2: u8) {
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { support::masked_store(a0, a1, a2) }
}

/// `llvm.masked.store.v8i64.p0`, which on x86-64 becomes no instruction of its own. Needs `nightly`.
///
/// - Only on: other, amdgcn, arm, loongarch, mips, nvvm, ppc, riscv, s390, wasm
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.masked.store.v8i64.p0", "llvm.masked.store"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub unsafe fn masked_store_v8i64(a0: i64x8, a1: *mut u8, a2: u8) {
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { support::masked_store(a0, a1, a2) }
}

/// `llvm.masked.store.v8i8.p0`, which on x86-64 becomes no instruction of its own. Needs `nightly`.
///
/// - Only on: other, amdgcn, arm, loongarch, mips, nvvm, ppc, riscv, s390, wasm
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.masked.store.v8i8.p0", "llvm.masked.store"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub unsafe fn masked_store_v8i8(a0: i8x8, a1: *mut u8, a2: u8) {
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { support::masked_store(a0, a1, a2) }
}

/// `llvm.memcpy.p0.p0.i32`, which on x86-64 becomes a library call. Needs `nightly`.
///
/// - `IMM3`: false or true
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.memcpy.p0.p0.i32", "llvm.memcpy"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn memcpy_i32<const IMM3: bool>(a0: *mut u8, a1: *mut u8, a2: i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.memcpy.p0.p0.i32", fn(*mut u8, *mut u8, i32, bool) -> ());
        intrinsic(a0, a1, a2, IMM3)
    }
}

/// `llvm.memcpy.p0.p0.i64`, which on x86-64 becomes a library call. Needs `nightly`.
///
/// - `IMM3`: false or true
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.memcpy.p0.p0.i64", "llvm.memcpy"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn memcpy_i64<const IMM3: bool>(a0: *mut u8, a1: *mut u8, a2: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.memcpy.p0.p0.i64", fn(*mut u8, *mut u8, i64, bool) -> ());
        intrinsic(a0, a1, a2, IMM3)
    }
}

/// `llvm.memcpy.inline.p0.p0.i32`, which on x86-64 becomes `inc`. Needs `nightly`.
///
/// - `IMM3`: false or true
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.memcpy.inline.p0.p0.i32", "llvm.memcpy.inline", "inc"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn memcpy_inline_i32<const IMM3: bool>(a0: *mut u8, a1: *mut u8, a2: i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.memcpy.inline.p0.p0.i32", fn(*mut u8, *mut u8, i32, bool) -> ());
        intrinsic(a0, a1, a2, IMM3)
    }
}

/// `llvm.memcpy.inline.p0.p0.i64`, which on x86-64 becomes `inc`. Needs `nightly`.
///
/// - `IMM3`: false or true
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.memcpy.inline.p0.p0.i64", "llvm.memcpy.inline", "inc"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn memcpy_inline_i64<const IMM3: bool>(a0: *mut u8, a1: *mut u8, a2: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.memcpy.inline.p0.p0.i64", fn(*mut u8, *mut u8, i64, bool) -> ());
        intrinsic(a0, a1, a2, IMM3)
    }
}

/// `llvm.memmove.p0.p0.i32`, which on x86-64 becomes a library call. Needs `nightly`.
///
/// - `IMM3`: false or true
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.memmove.p0.p0.i32", "llvm.memmove"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn memmove_i32<const IMM3: bool>(a0: *mut u8, a1: *mut u8, a2: i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.memmove.p0.p0.i32", fn(*mut u8, *mut u8, i32, bool) -> ());
        intrinsic(a0, a1, a2, IMM3)
    }
}

/// `llvm.memmove.p0.p0.i64`, which on x86-64 becomes a library call. Needs `nightly`.
///
/// - `IMM3`: false or true
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.memmove.p0.p0.i64", "llvm.memmove"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn memmove_i64<const IMM3: bool>(a0: *mut u8, a1: *mut u8, a2: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.memmove.p0.p0.i64", fn(*mut u8, *mut u8, i64, bool) -> ());
        intrinsic(a0, a1, a2, IMM3)
    }
}

/// `llvm.memset.p0.i32`, which on x86-64 becomes a library call. Needs `nightly`.
///
/// - `IMM3`: false or true
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.memset.p0.i32", "llvm.memset"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn memset_i32<const IMM3: bool>(a0: *mut u8, a1: i8, a2: i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.memset.p0.i32", fn(*mut u8, i8, i32, bool) -> ());
        intrinsic(a0, a1, a2, IMM3)
    }
}

/// `llvm.memset.p0.i64`, which on x86-64 becomes a library call. Needs `nightly`.
///
/// - `IMM3`: false or true
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.memset.p0.i64", "llvm.memset"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn memset_i64<const IMM3: bool>(a0: *mut u8, a1: i8, a2: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.memset.p0.i64", fn(*mut u8, i8, i64, bool) -> ());
        intrinsic(a0, a1, a2, IMM3)
    }
}

/// `llvm.memset.inline.p0.i32`, which on x86-64 becomes `test`. Needs `nightly`.
///
/// - `IMM3`: false or true
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.memset.inline.p0.i32", "llvm.memset.inline", "test"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn memset_inline_i32<const IMM3: bool>(a0: *mut u8, a1: i8, a2: i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.memset.inline.p0.i32", fn(*mut u8, i8, i32, bool) -> ());
        intrinsic(a0, a1, a2, IMM3)
    }
}

/// `llvm.memset.inline.p0.i64`, which on x86-64 becomes `test`. Needs `nightly`.
///
/// - `IMM3`: false or true
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.memset.inline.p0.i64", "llvm.memset.inline", "test"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn memset_inline_i64<const IMM3: bool>(a0: *mut u8, a1: i8, a2: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.memset.inline.p0.i64", fn(*mut u8, i8, i64, bool) -> ());
        intrinsic(a0, a1, a2, IMM3)
    }
}

/// `llvm.objectsize.i64.p0`, which on x86-64 becomes `mov`. Needs `nightly`.
///
/// - `IMM1`: false or true
/// - `IMM2`: false or true
/// - `IMM3`: false or true
/// - In C: `__builtin_object_size`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.objectsize.i64.p0", "llvm.objectsize", "mov", "__builtin_object_size"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn objectsize_i64<const IMM1: bool, const IMM2: bool, const IMM3: bool>(a0: *const u8) -> i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.objectsize.i64.p0", fn(*const u8, bool, bool, bool) -> i64);
        intrinsic(a0, IMM1, IMM2, IMM3)
    }
}

/// `llvm.prefetch.p0`, which on x86-64 becomes `prefetcht0`. Needs `nightly`.
///
/// - `IMM1`: 0 to 1
/// - `IMM2`: 0 to 3
/// - `IMM3`: 1
/// - In C: `__builtin_prefetch`, `_mm_prefetch`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.prefetch.p0", "llvm.prefetch", "prefetcht0", "__builtin_prefetch", "_mm_prefetch"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn prefetch<const IMM1: i32, const IMM2: i32, const IMM3: i32>(a0: *mut u8) {
    const { check(IMM1 >= 0 && IMM1 <= 1, "generic::prefetch: IMM1 must be 0 to 1") };
    const { check(IMM2 >= 0 && IMM2 <= 3, "generic::prefetch: IMM2 must be 0 to 3") };
    const { check(IMM3 == 1, "generic::prefetch: IMM3 must be 1") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.prefetch.p0", fn(*mut u8, i32, i32, i32) -> ());
        intrinsic(a0, IMM1, IMM2, IMM3)
    }
}

/// `llvm.strip.invariant.group.p0`, which on x86-64 becomes `mov`. Needs `nightly`.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.strip.invariant.group.p0", "llvm.strip.invariant.group", "mov"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn strip_invariant_group(a0: *const u8) -> *const u8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.strip.invariant.group.p0", fn(*const u8) -> *const u8);
        intrinsic(a0)
    }
}
