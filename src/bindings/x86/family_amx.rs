// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

use crate::support::prelude::*;

/// `llvm.x86.ldtilecfg`, which becomes `ldtilecfg`.
///
/// - The CPU must also have: `amx-tile`
/// - Only on: x86_64
/// - In `core::arch`: `_tile_loadconfig`
/// - In C: `__builtin_ia32_tile_loadconfig`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.ldtilecfg", "_tile_loadconfig", "__builtin_ia32_tile_loadconfig"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
pub unsafe fn ldtilecfg(a0: *mut u8) {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "amx-tile"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("ldtilecfg [{0}]", in(reg) a0, options(nostack)); }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "amx-tile")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.ldtilecfg", fn(*mut u8) -> ());
        intrinsic(a0)
    }
}

/// `llvm.x86.sttilecfg`, which becomes `sttilecfg`.
///
/// - The CPU must also have: `amx-tile`
/// - Only on: x86_64
/// - In `core::arch`: `_tile_storeconfig`
/// - In C: `__builtin_ia32_tile_storeconfig`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.sttilecfg", "_tile_storeconfig", "__builtin_ia32_tile_storeconfig"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
pub unsafe fn sttilecfg(a0: *mut u8) {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "amx-tile"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("sttilecfg [{0}]", in(reg) a0, options(nostack)); }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "amx-tile")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.sttilecfg", fn(*mut u8) -> ());
        intrinsic(a0)
    }
}

/// `llvm.x86.tcmmimfp16ps`, which becomes `tcmmimfp16ps`.
///
/// - `IMM0`: 0 to 7
/// - `IMM1`: 0 to 7
/// - `IMM2`: 0 to 7
/// - The CPU must also have: `amx-complex`
/// - Only on: x86_64
/// - In `core::arch`: `_tile_cmmimfp16ps`
/// - In C: `__builtin_ia32_tcmmimfp16ps`
/// - Note: The three tile numbers must differ.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.tcmmimfp16ps", "_tile_cmmimfp16ps", "__builtin_ia32_tcmmimfp16ps"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
pub unsafe fn tcmmimfp16ps<const IMM0: i32, const IMM1: i32, const IMM2: i32>() {
    const { check(IMM0 >= 0 && IMM0 <= 7, "x86::tcmmimfp16ps: IMM0 must be 0 to 7") };
    const { check(IMM1 >= 0 && IMM1 <= 7, "x86::tcmmimfp16ps: IMM1 must be 0 to 7") };
    const { check(IMM2 >= 0 && IMM2 <= 7, "x86::tcmmimfp16ps: IMM2 must be 0 to 7") };
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "amx-complex"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("tcmmimfp16ps tmm{I0}, tmm{I1}, tmm{I2}", I0 = const IMM0, I1 = const IMM1, I2 = const IMM2, options(nostack)); }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "amx-complex")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.tcmmimfp16ps", fn(i8, i8, i8) -> ());
        intrinsic(const { IMM0 as i8 }, const { IMM1 as i8 }, const { IMM2 as i8 })
    }
}

/// `llvm.x86.tcmmrlfp16ps`, which becomes `tcmmrlfp16ps`.
///
/// - `IMM0`: 0 to 7
/// - `IMM1`: 0 to 7
/// - `IMM2`: 0 to 7
/// - The CPU must also have: `amx-complex`
/// - Only on: x86_64
/// - In `core::arch`: `_tile_cmmrlfp16ps`
/// - In C: `__builtin_ia32_tcmmrlfp16ps`
/// - Note: The three tile numbers must differ.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.tcmmrlfp16ps", "_tile_cmmrlfp16ps", "__builtin_ia32_tcmmrlfp16ps"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
pub unsafe fn tcmmrlfp16ps<const IMM0: i32, const IMM1: i32, const IMM2: i32>() {
    const { check(IMM0 >= 0 && IMM0 <= 7, "x86::tcmmrlfp16ps: IMM0 must be 0 to 7") };
    const { check(IMM1 >= 0 && IMM1 <= 7, "x86::tcmmrlfp16ps: IMM1 must be 0 to 7") };
    const { check(IMM2 >= 0 && IMM2 <= 7, "x86::tcmmrlfp16ps: IMM2 must be 0 to 7") };
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "amx-complex"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("tcmmrlfp16ps tmm{I0}, tmm{I1}, tmm{I2}", I0 = const IMM0, I1 = const IMM1, I2 = const IMM2, options(nostack)); }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "amx-complex")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.tcmmrlfp16ps", fn(i8, i8, i8) -> ());
        intrinsic(const { IMM0 as i8 }, const { IMM1 as i8 }, const { IMM2 as i8 })
    }
}

/// `llvm.x86.tcvtrowd2ps`, which becomes `tcvtrowd2ps`.
///
/// - `IMM0`: 0 to 7
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `amx-avx512`, `avx10.2`
/// - Only on: x86_64
/// - In `core::arch`: `_tile_cvtrowd2ps`
/// - In C: `__builtin_ia32_tcvtrowd2ps`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.tcvtrowd2ps", "_tile_cvtrowd2ps", "__builtin_ia32_tcvtrowd2ps"))]
#[cfg(any(llvm_intrinsics_all_docs, all(target_arch = "x86_64", not(llvm_intrinsics_soft_float))))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn tcvtrowd2ps<const IMM0: i32>(a1: i32) -> f32x16 {
    const { check(IMM0 >= 0 && IMM0 <= 7, "x86::tcvtrowd2ps: IMM0 must be 0 to 7") };
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "amx-avx512", target_feature = "avx10.2")))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("tcvtrowd2ps {0:z}, tmm{I0}, {1:e}", lateout(zmm_reg) r0, in(reg) a1, I0 = const IMM0, options(nostack));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "amx-avx512", target_feature = "avx10.2"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.tcvtrowd2ps", fn(i8, i32) -> Simd<f32, 16>);
        transmute(intrinsic(const { IMM0 as i8 }, a1))
    }
}

/// `llvm.x86.tcvtrowd2psi`, which becomes `tcvtrowd2ps`.
///
/// - `IMM0`: 0 to 7
/// - `IMM1`: 0 to 255
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `amx-avx512`, `avx10.2`
/// - Only on: x86_64
/// - In C: `__builtin_ia32_tcvtrowd2psi`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.tcvtrowd2psi", "tcvtrowd2ps", "__builtin_ia32_tcvtrowd2psi"))]
#[cfg(any(llvm_intrinsics_all_docs, all(target_arch = "x86_64", not(llvm_intrinsics_soft_float))))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn tcvtrowd2psi<const IMM0: i32, const IMM1: i32>() -> f32x16 {
    const { check(IMM0 >= 0 && IMM0 <= 7, "x86::tcvtrowd2psi: IMM0 must be 0 to 7") };
    const { check(IMM1 >= 0 && IMM1 <= 255, "x86::tcvtrowd2psi: IMM1 must be 0 to 255") };
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "amx-avx512", target_feature = "avx10.2")))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("tcvtrowd2ps {0:z}, tmm{I0}, {I1}", lateout(zmm_reg) r0, I0 = const IMM0, I1 = const IMM1, options(nostack));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "amx-avx512", target_feature = "avx10.2"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.tcvtrowd2psi", fn(i8, i32) -> Simd<f32, 16>);
        transmute(intrinsic(const { IMM0 as i8 }, IMM1))
    }
}

/// `llvm.x86.tcvtrowps2bf16h`, which becomes `tcvtrowps2bf16h`.
///
/// - `IMM0`: 0 to 7
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `amx-avx512`, `avx10.2`
/// - Only on: x86_64
/// - In C: `__builtin_ia32_tcvtrowps2bf16h`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.tcvtrowps2bf16h", "__builtin_ia32_tcvtrowps2bf16h"))]
#[cfg(any(llvm_intrinsics_all_docs, all(target_arch = "x86_64", not(llvm_intrinsics_soft_float))))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn tcvtrowps2bf16h<const IMM0: i32>(a1: i32) -> bf16x32 {
    const { check(IMM0 >= 0 && IMM0 <= 7, "x86::tcvtrowps2bf16h: IMM0 must be 0 to 7") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("tcvtrowps2bf16h {0:z}, tmm{I0}, {1:e}", lateout(zmm_reg) r0, in(reg) a1, I0 = const IMM0, options(nostack));
        Vector(r0)
    }
}

/// `llvm.x86.tcvtrowps2bf16hi`, which becomes `tcvtrowps2bf16h`.
///
/// - `IMM0`: 0 to 7
/// - `IMM1`: 0 to 255
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `amx-avx512`, `avx10.2`
/// - Only on: x86_64
/// - In C: `__builtin_ia32_tcvtrowps2bf16hi`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.tcvtrowps2bf16hi", "tcvtrowps2bf16h", "__builtin_ia32_tcvtrowps2bf16hi"))]
#[cfg(any(llvm_intrinsics_all_docs, all(target_arch = "x86_64", not(llvm_intrinsics_soft_float))))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn tcvtrowps2bf16hi<const IMM0: i32, const IMM1: i32>() -> bf16x32 {
    const { check(IMM0 >= 0 && IMM0 <= 7, "x86::tcvtrowps2bf16hi: IMM0 must be 0 to 7") };
    const { check(IMM1 >= 0 && IMM1 <= 255, "x86::tcvtrowps2bf16hi: IMM1 must be 0 to 255") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("tcvtrowps2bf16h {0:z}, tmm{I0}, {I1}", lateout(zmm_reg) r0, I0 = const IMM0, I1 = const IMM1, options(nostack));
        Vector(r0)
    }
}

/// `llvm.x86.tcvtrowps2bf16l`, which becomes `tcvtrowps2bf16l`.
///
/// - `IMM0`: 0 to 7
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `amx-avx512`, `avx10.2`
/// - Only on: x86_64
/// - In C: `__builtin_ia32_tcvtrowps2bf16l`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.tcvtrowps2bf16l", "__builtin_ia32_tcvtrowps2bf16l"))]
#[cfg(any(llvm_intrinsics_all_docs, all(target_arch = "x86_64", not(llvm_intrinsics_soft_float))))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn tcvtrowps2bf16l<const IMM0: i32>(a1: i32) -> bf16x32 {
    const { check(IMM0 >= 0 && IMM0 <= 7, "x86::tcvtrowps2bf16l: IMM0 must be 0 to 7") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("tcvtrowps2bf16l {0:z}, tmm{I0}, {1:e}", lateout(zmm_reg) r0, in(reg) a1, I0 = const IMM0, options(nostack));
        Vector(r0)
    }
}

/// `llvm.x86.tcvtrowps2bf16li`, which becomes `tcvtrowps2bf16l`.
///
/// - `IMM0`: 0 to 7
/// - `IMM1`: 0 to 255
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `amx-avx512`, `avx10.2`
/// - Only on: x86_64
/// - In C: `__builtin_ia32_tcvtrowps2bf16li`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.tcvtrowps2bf16li", "tcvtrowps2bf16l", "__builtin_ia32_tcvtrowps2bf16li"))]
#[cfg(any(llvm_intrinsics_all_docs, all(target_arch = "x86_64", not(llvm_intrinsics_soft_float))))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn tcvtrowps2bf16li<const IMM0: i32, const IMM1: i32>() -> bf16x32 {
    const { check(IMM0 >= 0 && IMM0 <= 7, "x86::tcvtrowps2bf16li: IMM0 must be 0 to 7") };
    const { check(IMM1 >= 0 && IMM1 <= 255, "x86::tcvtrowps2bf16li: IMM1 must be 0 to 255") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("tcvtrowps2bf16l {0:z}, tmm{I0}, {I1}", lateout(zmm_reg) r0, I0 = const IMM0, I1 = const IMM1, options(nostack));
        Vector(r0)
    }
}

/// `llvm.x86.tcvtrowps2phh`, which becomes `tcvtrowps2phh`.
///
/// - `IMM0`: 0 to 7
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `amx-avx512`, `avx10.2`
/// - Only on: x86_64
/// - In `core::arch`: `_tile_cvtrowps2phh`
/// - In C: `__builtin_ia32_tcvtrowps2phh`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.tcvtrowps2phh", "_tile_cvtrowps2phh", "__builtin_ia32_tcvtrowps2phh"))]
#[cfg(any(llvm_intrinsics_all_docs, all(target_arch = "x86_64", not(llvm_intrinsics_soft_float))))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn tcvtrowps2phh<const IMM0: i32>(a1: i32) -> f16x32 {
    const { check(IMM0 >= 0 && IMM0 <= 7, "x86::tcvtrowps2phh: IMM0 must be 0 to 7") };
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "amx-avx512", target_feature = "avx10.2")))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("tcvtrowps2phh {0:z}, tmm{I0}, {1:e}", lateout(zmm_reg) r0, in(reg) a1, I0 = const IMM0, options(nostack));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "amx-avx512", target_feature = "avx10.2"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.tcvtrowps2phh", fn(i8, i32) -> Simd<f16, 32>);
        transmute(intrinsic(const { IMM0 as i8 }, a1))
    }
}

/// `llvm.x86.tcvtrowps2phhi`, which becomes `tcvtrowps2phh`.
///
/// - `IMM0`: 0 to 7
/// - `IMM1`: 0 to 255
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `amx-avx512`, `avx10.2`
/// - Only on: x86_64
/// - In C: `__builtin_ia32_tcvtrowps2phhi`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.tcvtrowps2phhi", "tcvtrowps2phh", "__builtin_ia32_tcvtrowps2phhi"))]
#[cfg(any(llvm_intrinsics_all_docs, all(target_arch = "x86_64", not(llvm_intrinsics_soft_float))))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn tcvtrowps2phhi<const IMM0: i32, const IMM1: i32>() -> f16x32 {
    const { check(IMM0 >= 0 && IMM0 <= 7, "x86::tcvtrowps2phhi: IMM0 must be 0 to 7") };
    const { check(IMM1 >= 0 && IMM1 <= 255, "x86::tcvtrowps2phhi: IMM1 must be 0 to 255") };
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "amx-avx512", target_feature = "avx10.2")))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("tcvtrowps2phh {0:z}, tmm{I0}, {I1}", lateout(zmm_reg) r0, I0 = const IMM0, I1 = const IMM1, options(nostack));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "amx-avx512", target_feature = "avx10.2"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.tcvtrowps2phhi", fn(i8, i32) -> Simd<f16, 32>);
        transmute(intrinsic(const { IMM0 as i8 }, IMM1))
    }
}

/// `llvm.x86.tcvtrowps2phl`, which becomes `tcvtrowps2phl`.
///
/// - `IMM0`: 0 to 7
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `amx-avx512`, `avx10.2`
/// - Only on: x86_64
/// - In `core::arch`: `_tile_cvtrowps2phl`
/// - In C: `__builtin_ia32_tcvtrowps2phl`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.tcvtrowps2phl", "_tile_cvtrowps2phl", "__builtin_ia32_tcvtrowps2phl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(target_arch = "x86_64", not(llvm_intrinsics_soft_float))))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn tcvtrowps2phl<const IMM0: i32>(a1: i32) -> f16x32 {
    const { check(IMM0 >= 0 && IMM0 <= 7, "x86::tcvtrowps2phl: IMM0 must be 0 to 7") };
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "amx-avx512", target_feature = "avx10.2")))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("tcvtrowps2phl {0:z}, tmm{I0}, {1:e}", lateout(zmm_reg) r0, in(reg) a1, I0 = const IMM0, options(nostack));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "amx-avx512", target_feature = "avx10.2"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.tcvtrowps2phl", fn(i8, i32) -> Simd<f16, 32>);
        transmute(intrinsic(const { IMM0 as i8 }, a1))
    }
}

/// `llvm.x86.tcvtrowps2phli`, which becomes `tcvtrowps2phl`.
///
/// - `IMM0`: 0 to 7
/// - `IMM1`: 0 to 255
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `amx-avx512`, `avx10.2`
/// - Only on: x86_64
/// - In C: `__builtin_ia32_tcvtrowps2phli`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.tcvtrowps2phli", "tcvtrowps2phl", "__builtin_ia32_tcvtrowps2phli"))]
#[cfg(any(llvm_intrinsics_all_docs, all(target_arch = "x86_64", not(llvm_intrinsics_soft_float))))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn tcvtrowps2phli<const IMM0: i32, const IMM1: i32>() -> f16x32 {
    const { check(IMM0 >= 0 && IMM0 <= 7, "x86::tcvtrowps2phli: IMM0 must be 0 to 7") };
    const { check(IMM1 >= 0 && IMM1 <= 255, "x86::tcvtrowps2phli: IMM1 must be 0 to 255") };
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "amx-avx512", target_feature = "avx10.2")))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("tcvtrowps2phl {0:z}, tmm{I0}, {I1}", lateout(zmm_reg) r0, I0 = const IMM0, I1 = const IMM1, options(nostack));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "amx-avx512", target_feature = "avx10.2"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.tcvtrowps2phli", fn(i8, i32) -> Simd<f16, 32>);
        transmute(intrinsic(const { IMM0 as i8 }, IMM1))
    }
}

/// `llvm.x86.tdpbf16ps`, which becomes `tdpbf16ps`.
///
/// - `IMM0`: 0 to 7
/// - `IMM1`: 0 to 7
/// - `IMM2`: 0 to 7
/// - The CPU must also have: `amx-bf16`
/// - Only on: x86_64
/// - In `core::arch`: `_tile_dpbf16ps`
/// - In C: `__builtin_ia32_tdpbf16ps`
/// - Note: The three tile numbers must differ.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.tdpbf16ps", "_tile_dpbf16ps", "__builtin_ia32_tdpbf16ps"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
pub unsafe fn tdpbf16ps<const IMM0: i32, const IMM1: i32, const IMM2: i32>() {
    const { check(IMM0 >= 0 && IMM0 <= 7, "x86::tdpbf16ps: IMM0 must be 0 to 7") };
    const { check(IMM1 >= 0 && IMM1 <= 7, "x86::tdpbf16ps: IMM1 must be 0 to 7") };
    const { check(IMM2 >= 0 && IMM2 <= 7, "x86::tdpbf16ps: IMM2 must be 0 to 7") };
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "amx-bf16"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("tdpbf16ps tmm{I0}, tmm{I1}, tmm{I2}", I0 = const IMM0, I1 = const IMM1, I2 = const IMM2, options(nostack)); }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "amx-bf16")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.tdpbf16ps", fn(i8, i8, i8) -> ());
        intrinsic(const { IMM0 as i8 }, const { IMM1 as i8 }, const { IMM2 as i8 })
    }
}

/// `llvm.x86.tdpbf8ps`, which becomes `tdpbf8ps`.
///
/// - `IMM0`: 0 to 7
/// - `IMM1`: 0 to 7
/// - `IMM2`: 0 to 7
/// - The CPU must also have: `amx-fp8`
/// - Only on: x86_64
/// - In `core::arch`: `_tile_dpbf8ps`
/// - In C: `__builtin_ia32_tdpbf8ps`
/// - Note: The three tile numbers must differ.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.tdpbf8ps", "_tile_dpbf8ps", "__builtin_ia32_tdpbf8ps"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
pub unsafe fn tdpbf8ps<const IMM0: i32, const IMM1: i32, const IMM2: i32>() {
    const { check(IMM0 >= 0 && IMM0 <= 7, "x86::tdpbf8ps: IMM0 must be 0 to 7") };
    const { check(IMM1 >= 0 && IMM1 <= 7, "x86::tdpbf8ps: IMM1 must be 0 to 7") };
    const { check(IMM2 >= 0 && IMM2 <= 7, "x86::tdpbf8ps: IMM2 must be 0 to 7") };
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "amx-fp8"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("tdpbf8ps tmm{I0}, tmm{I1}, tmm{I2}", I0 = const IMM0, I1 = const IMM1, I2 = const IMM2, options(nostack)); }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "amx-fp8")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.tdpbf8ps", fn(i8, i8, i8) -> ());
        intrinsic(const { IMM0 as i8 }, const { IMM1 as i8 }, const { IMM2 as i8 })
    }
}

/// `llvm.x86.tdpbhf8ps`, which becomes `tdpbhf8ps`.
///
/// - `IMM0`: 0 to 7
/// - `IMM1`: 0 to 7
/// - `IMM2`: 0 to 7
/// - The CPU must also have: `amx-fp8`
/// - Only on: x86_64
/// - In `core::arch`: `_tile_dpbhf8ps`
/// - In C: `__builtin_ia32_tdpbhf8ps`
/// - Note: The three tile numbers must differ.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.tdpbhf8ps", "_tile_dpbhf8ps", "__builtin_ia32_tdpbhf8ps"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
pub unsafe fn tdpbhf8ps<const IMM0: i32, const IMM1: i32, const IMM2: i32>() {
    const { check(IMM0 >= 0 && IMM0 <= 7, "x86::tdpbhf8ps: IMM0 must be 0 to 7") };
    const { check(IMM1 >= 0 && IMM1 <= 7, "x86::tdpbhf8ps: IMM1 must be 0 to 7") };
    const { check(IMM2 >= 0 && IMM2 <= 7, "x86::tdpbhf8ps: IMM2 must be 0 to 7") };
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "amx-fp8"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("tdpbhf8ps tmm{I0}, tmm{I1}, tmm{I2}", I0 = const IMM0, I1 = const IMM1, I2 = const IMM2, options(nostack)); }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "amx-fp8")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.tdpbhf8ps", fn(i8, i8, i8) -> ());
        intrinsic(const { IMM0 as i8 }, const { IMM1 as i8 }, const { IMM2 as i8 })
    }
}

/// `llvm.x86.tdpbssd`, which becomes `tdpbssd`.
///
/// - `IMM0`: 0 to 7
/// - `IMM1`: 0 to 7
/// - `IMM2`: 0 to 7
/// - The CPU must also have: `amx-int8`
/// - Only on: x86_64
/// - In `core::arch`: `_tile_dpbssd`
/// - In C: `__builtin_ia32_tdpbssd`
/// - Note: The three tile numbers must differ.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.tdpbssd", "_tile_dpbssd", "__builtin_ia32_tdpbssd"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
pub unsafe fn tdpbssd<const IMM0: i32, const IMM1: i32, const IMM2: i32>() {
    const { check(IMM0 >= 0 && IMM0 <= 7, "x86::tdpbssd: IMM0 must be 0 to 7") };
    const { check(IMM1 >= 0 && IMM1 <= 7, "x86::tdpbssd: IMM1 must be 0 to 7") };
    const { check(IMM2 >= 0 && IMM2 <= 7, "x86::tdpbssd: IMM2 must be 0 to 7") };
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "amx-int8"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("tdpbssd tmm{I0}, tmm{I1}, tmm{I2}", I0 = const IMM0, I1 = const IMM1, I2 = const IMM2, options(nostack)); }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "amx-int8")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.tdpbssd", fn(i8, i8, i8) -> ());
        intrinsic(const { IMM0 as i8 }, const { IMM1 as i8 }, const { IMM2 as i8 })
    }
}

/// `llvm.x86.tdpbsud`, which becomes `tdpbsud`.
///
/// - `IMM0`: 0 to 7
/// - `IMM1`: 0 to 7
/// - `IMM2`: 0 to 7
/// - The CPU must also have: `amx-int8`
/// - Only on: x86_64
/// - In `core::arch`: `_tile_dpbsud`
/// - In C: `__builtin_ia32_tdpbsud`
/// - Note: The three tile numbers must differ.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.tdpbsud", "_tile_dpbsud", "__builtin_ia32_tdpbsud"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
pub unsafe fn tdpbsud<const IMM0: i32, const IMM1: i32, const IMM2: i32>() {
    const { check(IMM0 >= 0 && IMM0 <= 7, "x86::tdpbsud: IMM0 must be 0 to 7") };
    const { check(IMM1 >= 0 && IMM1 <= 7, "x86::tdpbsud: IMM1 must be 0 to 7") };
    const { check(IMM2 >= 0 && IMM2 <= 7, "x86::tdpbsud: IMM2 must be 0 to 7") };
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "amx-int8"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("tdpbsud tmm{I0}, tmm{I1}, tmm{I2}", I0 = const IMM0, I1 = const IMM1, I2 = const IMM2, options(nostack)); }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "amx-int8")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.tdpbsud", fn(i8, i8, i8) -> ());
        intrinsic(const { IMM0 as i8 }, const { IMM1 as i8 }, const { IMM2 as i8 })
    }
}

/// `llvm.x86.tdpbusd`, which becomes `tdpbusd`.
///
/// - `IMM0`: 0 to 7
/// - `IMM1`: 0 to 7
/// - `IMM2`: 0 to 7
/// - The CPU must also have: `amx-int8`
/// - Only on: x86_64
/// - In `core::arch`: `_tile_dpbusd`
/// - In C: `__builtin_ia32_tdpbusd`
/// - Note: The three tile numbers must differ.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.tdpbusd", "_tile_dpbusd", "__builtin_ia32_tdpbusd"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
pub unsafe fn tdpbusd<const IMM0: i32, const IMM1: i32, const IMM2: i32>() {
    const { check(IMM0 >= 0 && IMM0 <= 7, "x86::tdpbusd: IMM0 must be 0 to 7") };
    const { check(IMM1 >= 0 && IMM1 <= 7, "x86::tdpbusd: IMM1 must be 0 to 7") };
    const { check(IMM2 >= 0 && IMM2 <= 7, "x86::tdpbusd: IMM2 must be 0 to 7") };
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "amx-int8"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("tdpbusd tmm{I0}, tmm{I1}, tmm{I2}", I0 = const IMM0, I1 = const IMM1, I2 = const IMM2, options(nostack)); }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "amx-int8")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.tdpbusd", fn(i8, i8, i8) -> ());
        intrinsic(const { IMM0 as i8 }, const { IMM1 as i8 }, const { IMM2 as i8 })
    }
}

/// `llvm.x86.tdpbuud`, which becomes `tdpbuud`.
///
/// - `IMM0`: 0 to 7
/// - `IMM1`: 0 to 7
/// - `IMM2`: 0 to 7
/// - The CPU must also have: `amx-int8`
/// - Only on: x86_64
/// - In `core::arch`: `_tile_dpbuud`
/// - In C: `__builtin_ia32_tdpbuud`
/// - Note: The three tile numbers must differ.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.tdpbuud", "_tile_dpbuud", "__builtin_ia32_tdpbuud"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
pub unsafe fn tdpbuud<const IMM0: i32, const IMM1: i32, const IMM2: i32>() {
    const { check(IMM0 >= 0 && IMM0 <= 7, "x86::tdpbuud: IMM0 must be 0 to 7") };
    const { check(IMM1 >= 0 && IMM1 <= 7, "x86::tdpbuud: IMM1 must be 0 to 7") };
    const { check(IMM2 >= 0 && IMM2 <= 7, "x86::tdpbuud: IMM2 must be 0 to 7") };
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "amx-int8"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("tdpbuud tmm{I0}, tmm{I1}, tmm{I2}", I0 = const IMM0, I1 = const IMM1, I2 = const IMM2, options(nostack)); }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "amx-int8")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.tdpbuud", fn(i8, i8, i8) -> ());
        intrinsic(const { IMM0 as i8 }, const { IMM1 as i8 }, const { IMM2 as i8 })
    }
}

/// `llvm.x86.tdpfp16ps`, which becomes `tdpfp16ps`.
///
/// - `IMM0`: 0 to 7
/// - `IMM1`: 0 to 7
/// - `IMM2`: 0 to 7
/// - The CPU must also have: `amx-fp16`
/// - Only on: x86_64
/// - In `core::arch`: `_tile_dpfp16ps`
/// - In C: `__builtin_ia32_tdpfp16ps`
/// - Note: The three tile numbers must differ.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.tdpfp16ps", "_tile_dpfp16ps", "__builtin_ia32_tdpfp16ps"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
pub unsafe fn tdpfp16ps<const IMM0: i32, const IMM1: i32, const IMM2: i32>() {
    const { check(IMM0 >= 0 && IMM0 <= 7, "x86::tdpfp16ps: IMM0 must be 0 to 7") };
    const { check(IMM1 >= 0 && IMM1 <= 7, "x86::tdpfp16ps: IMM1 must be 0 to 7") };
    const { check(IMM2 >= 0 && IMM2 <= 7, "x86::tdpfp16ps: IMM2 must be 0 to 7") };
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "amx-fp16"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("tdpfp16ps tmm{I0}, tmm{I1}, tmm{I2}", I0 = const IMM0, I1 = const IMM1, I2 = const IMM2, options(nostack)); }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "amx-fp16")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.tdpfp16ps", fn(i8, i8, i8) -> ());
        intrinsic(const { IMM0 as i8 }, const { IMM1 as i8 }, const { IMM2 as i8 })
    }
}

/// `llvm.x86.tdphbf8ps`, which becomes `tdphbf8ps`.
///
/// - `IMM0`: 0 to 7
/// - `IMM1`: 0 to 7
/// - `IMM2`: 0 to 7
/// - The CPU must also have: `amx-fp8`
/// - Only on: x86_64
/// - In `core::arch`: `_tile_dphbf8ps`
/// - In C: `__builtin_ia32_tdphbf8ps`
/// - Note: The three tile numbers must differ.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.tdphbf8ps", "_tile_dphbf8ps", "__builtin_ia32_tdphbf8ps"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
pub unsafe fn tdphbf8ps<const IMM0: i32, const IMM1: i32, const IMM2: i32>() {
    const { check(IMM0 >= 0 && IMM0 <= 7, "x86::tdphbf8ps: IMM0 must be 0 to 7") };
    const { check(IMM1 >= 0 && IMM1 <= 7, "x86::tdphbf8ps: IMM1 must be 0 to 7") };
    const { check(IMM2 >= 0 && IMM2 <= 7, "x86::tdphbf8ps: IMM2 must be 0 to 7") };
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "amx-fp8"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("tdphbf8ps tmm{I0}, tmm{I1}, tmm{I2}", I0 = const IMM0, I1 = const IMM1, I2 = const IMM2, options(nostack)); }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "amx-fp8")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.tdphbf8ps", fn(i8, i8, i8) -> ());
        intrinsic(const { IMM0 as i8 }, const { IMM1 as i8 }, const { IMM2 as i8 })
    }
}

/// `llvm.x86.tdphf8ps`, which becomes `tdphf8ps`.
///
/// - `IMM0`: 0 to 7
/// - `IMM1`: 0 to 7
/// - `IMM2`: 0 to 7
/// - The CPU must also have: `amx-fp8`
/// - Only on: x86_64
/// - In `core::arch`: `_tile_dphf8ps`
/// - In C: `__builtin_ia32_tdphf8ps`
/// - Note: The three tile numbers must differ.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.tdphf8ps", "_tile_dphf8ps", "__builtin_ia32_tdphf8ps"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
pub unsafe fn tdphf8ps<const IMM0: i32, const IMM1: i32, const IMM2: i32>() {
    const { check(IMM0 >= 0 && IMM0 <= 7, "x86::tdphf8ps: IMM0 must be 0 to 7") };
    const { check(IMM1 >= 0 && IMM1 <= 7, "x86::tdphf8ps: IMM1 must be 0 to 7") };
    const { check(IMM2 >= 0 && IMM2 <= 7, "x86::tdphf8ps: IMM2 must be 0 to 7") };
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "amx-fp8"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("tdphf8ps tmm{I0}, tmm{I1}, tmm{I2}", I0 = const IMM0, I1 = const IMM1, I2 = const IMM2, options(nostack)); }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "amx-fp8")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.tdphf8ps", fn(i8, i8, i8) -> ());
        intrinsic(const { IMM0 as i8 }, const { IMM1 as i8 }, const { IMM2 as i8 })
    }
}

/// `llvm.x86.tileloadd64`, which becomes `tileloadd`.
///
/// - `IMM0`: 0 to 7
/// - The CPU must also have: `amx-tile`
/// - Only on: x86_64
/// - In `core::arch`: `_tile_loadd`
/// - In C: `__builtin_ia32_tileloadd64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.tileloadd64", "tileloadd", "_tile_loadd", "__builtin_ia32_tileloadd64"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
pub unsafe fn tileloadd64<const IMM0: i32>(a1: *mut u8, a2: i64) {
    const { check(IMM0 >= 0 && IMM0 <= 7, "x86::tileloadd64: IMM0 must be 0 to 7") };
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "amx-tile"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("tileloadd tmm{I0}, [{0} + {1:r}]", in(reg) a1, in(reg) a2, I0 = const IMM0, options(nostack)); }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "amx-tile")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.tileloadd64", fn(i8, *mut u8, i64) -> ());
        intrinsic(const { IMM0 as i8 }, a1, a2)
    }
}

/// `llvm.x86.tileloaddrs64`, which becomes `tileloaddrs`.
///
/// - `IMM0`: 0 to 7
/// - The CPU must also have: `amx-movrs`
/// - Only on: x86_64
/// - In `core::arch`: `_tile_loaddrs`
/// - In C: `__builtin_ia32_tileloaddrs64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.tileloaddrs64", "tileloaddrs", "_tile_loaddrs", "__builtin_ia32_tileloaddrs64"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
pub unsafe fn tileloaddrs64<const IMM0: i32>(a1: *mut u8, a2: i64) {
    const { check(IMM0 >= 0 && IMM0 <= 7, "x86::tileloaddrs64: IMM0 must be 0 to 7") };
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "amx-movrs"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("tileloaddrs tmm{I0}, [{0} + {1:r}]", in(reg) a1, in(reg) a2, I0 = const IMM0, options(nostack)); }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "amx-movrs")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.tileloaddrs64", fn(i8, *mut u8, i64) -> ());
        intrinsic(const { IMM0 as i8 }, a1, a2)
    }
}

/// `llvm.x86.tileloaddrst164`, which becomes `tileloaddrst1`.
///
/// - `IMM0`: 0 to 7
/// - The CPU must also have: `amx-movrs`
/// - Only on: x86_64
/// - In `core::arch`: `_tile_stream_loaddrs`
/// - In C: `__builtin_ia32_tileloaddrst164`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.tileloaddrst164", "tileloaddrst1", "_tile_stream_loaddrs", "__builtin_ia32_tileloaddrst164"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
pub unsafe fn tileloaddrst164<const IMM0: i32>(a1: *mut u8, a2: i64) {
    const { check(IMM0 >= 0 && IMM0 <= 7, "x86::tileloaddrst164: IMM0 must be 0 to 7") };
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "amx-movrs"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("tileloaddrst1 tmm{I0}, [{0} + {1:r}]", in(reg) a1, in(reg) a2, I0 = const IMM0, options(nostack)); }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "amx-movrs")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.tileloaddrst164", fn(i8, *mut u8, i64) -> ());
        intrinsic(const { IMM0 as i8 }, a1, a2)
    }
}

/// `llvm.x86.tileloaddt164`, which becomes `tileloaddt1`.
///
/// - `IMM0`: 0 to 7
/// - The CPU must also have: `amx-tile`
/// - Only on: x86_64
/// - In `core::arch`: `_tile_stream_loadd`
/// - In C: `__builtin_ia32_tileloaddt164`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.tileloaddt164", "tileloaddt1", "_tile_stream_loadd", "__builtin_ia32_tileloaddt164"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
pub unsafe fn tileloaddt164<const IMM0: i32>(a1: *mut u8, a2: i64) {
    const { check(IMM0 >= 0 && IMM0 <= 7, "x86::tileloaddt164: IMM0 must be 0 to 7") };
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "amx-tile"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("tileloaddt1 tmm{I0}, [{0} + {1:r}]", in(reg) a1, in(reg) a2, I0 = const IMM0, options(nostack)); }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "amx-tile")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.tileloaddt164", fn(i8, *mut u8, i64) -> ());
        intrinsic(const { IMM0 as i8 }, a1, a2)
    }
}

/// `llvm.x86.tilemovrow`, which becomes `tilemovrow`.
///
/// - `IMM0`: 0 to 7
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `amx-avx512`, `avx10.2`
/// - Only on: x86_64
/// - In `core::arch`: `_tile_movrow`
/// - In C: `__builtin_ia32_tilemovrow`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.tilemovrow", "_tile_movrow", "__builtin_ia32_tilemovrow"))]
#[cfg(any(llvm_intrinsics_all_docs, all(target_arch = "x86_64", not(llvm_intrinsics_soft_float))))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn tilemovrow<const IMM0: i32>(a1: i32) -> i32x16 {
    const { check(IMM0 >= 0 && IMM0 <= 7, "x86::tilemovrow: IMM0 must be 0 to 7") };
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "amx-avx512", target_feature = "avx10.2")))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("tilemovrow {0:z}, tmm{I0}, {1:e}", lateout(zmm_reg) r0, in(reg) a1, I0 = const IMM0, options(nostack));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "amx-avx512", target_feature = "avx10.2"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.tilemovrow", fn(i8, i32) -> Simd<i32, 16>);
        transmute(intrinsic(const { IMM0 as i8 }, a1))
    }
}

/// `llvm.x86.tilemovrowi`, which becomes `tilemovrow`.
///
/// - `IMM0`: 0 to 7
/// - `IMM1`: 0 to 255
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `amx-avx512`, `avx10.2`
/// - Only on: x86_64
/// - In C: `__builtin_ia32_tilemovrowi`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.tilemovrowi", "tilemovrow", "__builtin_ia32_tilemovrowi"))]
#[cfg(any(llvm_intrinsics_all_docs, all(target_arch = "x86_64", not(llvm_intrinsics_soft_float))))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn tilemovrowi<const IMM0: i32, const IMM1: i32>() -> i32x16 {
    const { check(IMM0 >= 0 && IMM0 <= 7, "x86::tilemovrowi: IMM0 must be 0 to 7") };
    const { check(IMM1 >= 0 && IMM1 <= 255, "x86::tilemovrowi: IMM1 must be 0 to 255") };
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "amx-avx512", target_feature = "avx10.2")))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("tilemovrow {0:z}, tmm{I0}, {I1}", lateout(zmm_reg) r0, I0 = const IMM0, I1 = const IMM1, options(nostack));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "amx-avx512", target_feature = "avx10.2"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.tilemovrowi", fn(i8, i32) -> Simd<i32, 16>);
        transmute(intrinsic(const { IMM0 as i8 }, IMM1))
    }
}

/// `llvm.x86.tilerelease`, which becomes `tilerelease`.
///
/// - The CPU must also have: `amx-tile`
/// - Only on: x86_64
/// - In `core::arch`: `_tile_release`
/// - In C: `__builtin_ia32_tilerelease`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.tilerelease", "_tile_release", "__builtin_ia32_tilerelease"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
pub unsafe fn tilerelease() {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "amx-tile"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("tilerelease", options(nostack)); }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "amx-tile")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.tilerelease", fn() -> ());
        intrinsic()
    }
}

/// `llvm.x86.tilestored64`, which becomes `tilestored`.
///
/// - `IMM0`: 0 to 7
/// - The CPU must also have: `amx-tile`
/// - Only on: x86_64
/// - In `core::arch`: `_tile_stored`
/// - In C: `__builtin_ia32_tilestored64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.tilestored64", "tilestored", "_tile_stored", "__builtin_ia32_tilestored64"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
pub unsafe fn tilestored64<const IMM0: i32>(a1: *mut u8, a2: i64) {
    const { check(IMM0 >= 0 && IMM0 <= 7, "x86::tilestored64: IMM0 must be 0 to 7") };
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "amx-tile"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("tilestored [{0} + {1:r}], tmm{I0}", in(reg) a1, in(reg) a2, I0 = const IMM0, options(nostack)); }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "amx-tile")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.tilestored64", fn(i8, *mut u8, i64) -> ());
        intrinsic(const { IMM0 as i8 }, a1, a2)
    }
}

/// `llvm.x86.tilezero`, which becomes `tilezero`.
///
/// - `IMM0`: 0 to 7
/// - The CPU must also have: `amx-tile`
/// - Only on: x86_64
/// - In `core::arch`: `_tile_zero`
/// - In C: `__builtin_ia32_tilezero`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.tilezero", "_tile_zero", "__builtin_ia32_tilezero"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
pub unsafe fn tilezero<const IMM0: i32>() {
    const { check(IMM0 >= 0 && IMM0 <= 7, "x86::tilezero: IMM0 must be 0 to 7") };
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "amx-tile"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("tilezero tmm{I0}", I0 = const IMM0, options(nostack)); }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "amx-tile")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.tilezero", fn(i8) -> ());
        intrinsic(const { IMM0 as i8 })
    }
}

/// `llvm.x86.tmmultf32ps`, which becomes `tmmultf32ps`.
///
/// - `IMM0`: 0 to 7
/// - `IMM1`: 0 to 7
/// - `IMM2`: 0 to 7
/// - The CPU must also have: `amx-tf32`
/// - Only on: x86_64
/// - In `core::arch`: `_tile_mmultf32ps`
/// - In C: `__builtin_ia32_tmmultf32ps`
/// - Note: The three tile numbers must differ.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.tmmultf32ps", "_tile_mmultf32ps", "__builtin_ia32_tmmultf32ps"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
pub unsafe fn tmmultf32ps<const IMM0: i32, const IMM1: i32, const IMM2: i32>() {
    const { check(IMM0 >= 0 && IMM0 <= 7, "x86::tmmultf32ps: IMM0 must be 0 to 7") };
    const { check(IMM1 >= 0 && IMM1 <= 7, "x86::tmmultf32ps: IMM1 must be 0 to 7") };
    const { check(IMM2 >= 0 && IMM2 <= 7, "x86::tmmultf32ps: IMM2 must be 0 to 7") };
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "amx-tf32"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("tmmultf32ps tmm{I0}, tmm{I1}, tmm{I2}", I0 = const IMM0, I1 = const IMM1, I2 = const IMM2, options(nostack)); }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "amx-tf32")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.tmmultf32ps", fn(i8, i8, i8) -> ());
        intrinsic(const { IMM0 as i8 }, const { IMM1 as i8 }, const { IMM2 as i8 })
    }
}
