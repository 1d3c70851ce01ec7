// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

use crate::support::prelude::*;

/// `llvm.x86.aesdec128kl`, which becomes `aesdec128kl`.
///
/// - Features: `kl`
/// - In `core::arch`: `_mm_aesdec128kl_u8`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.aesdec128kl", "_mm_aesdec128kl_u8"))]
#[inline]
#[target_feature(enable = "kl")]
pub unsafe fn aesdec128kl(a0: i64x2, a1: *mut u8) -> (i8, i64x2) {
    #[cfg(all(not(feature = "nightly"), target_arch = "x86_64"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0: i32;
        let r1;
        asm!("aesdec128kl {1:x}, [{2}]\nsete {0:l}", out(reg) r0, inout(xmm_reg) a0.0 => r1, in(reg) a1, options(nostack));
        (r0 as i8, Vector(r1))
    }
    #[cfg(all(not(feature = "nightly"), target_arch = "x86"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0: i32;
        let r1;
        asm!("aesdec128kl {1:x}, [{2}]\nsete {0:l}", out(reg_abcd) r0, inout(xmm_reg) a0.0 => r1, in(reg) a1, options(nostack));
        (r0 as i8, Vector(r1))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i8, Simd<i64, 2>);
        link!("llvm.x86.aesdec128kl", fn(Simd<i64, 2>, *mut u8) -> Results);
        let r = intrinsic(transmute(a0), a1);
        (r.0, transmute(r.1))
    }
}

/// `llvm.x86.aesdec256kl`, which becomes `aesdec256kl`.
///
/// - Features: `kl`
/// - In `core::arch`: `_mm_aesdec256kl_u8`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.aesdec256kl", "_mm_aesdec256kl_u8"))]
#[inline]
#[target_feature(enable = "kl")]
pub unsafe fn aesdec256kl(a0: i64x2, a1: *mut u8) -> (i8, i64x2) {
    #[cfg(all(not(feature = "nightly"), target_arch = "x86_64"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0: i32;
        let r1;
        asm!("aesdec256kl {1:x}, [{2}]\nsete {0:l}", out(reg) r0, inout(xmm_reg) a0.0 => r1, in(reg) a1, options(nostack));
        (r0 as i8, Vector(r1))
    }
    #[cfg(all(not(feature = "nightly"), target_arch = "x86"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0: i32;
        let r1;
        asm!("aesdec256kl {1:x}, [{2}]\nsete {0:l}", out(reg_abcd) r0, inout(xmm_reg) a0.0 => r1, in(reg) a1, options(nostack));
        (r0 as i8, Vector(r1))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i8, Simd<i64, 2>);
        link!("llvm.x86.aesdec256kl", fn(Simd<i64, 2>, *mut u8) -> Results);
        let r = intrinsic(transmute(a0), a1);
        (r.0, transmute(r.1))
    }
}

/// `llvm.x86.aesdecwide128kl`, which becomes `aesdecwide128kl`.
///
/// - Features: `widekl`
/// - Needs `nightly` on: i686
/// - In `core::arch`: `_mm_aesdecwide128kl_u8`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.aesdecwide128kl", "_mm_aesdecwide128kl_u8"))]
#[cfg(any(llvm_intrinsics_all_docs, any(feature = "nightly", target_arch = "x86_64")))]
#[inline]
#[target_feature(enable = "widekl")]
pub unsafe fn aesdecwide128kl(a0: *mut u8, a1: i64x2, a2: i64x2, a3: i64x2, a4: i64x2, a5: i64x2, a6: i64x2, a7: i64x2, a8: i64x2) -> (i8, i64x2, i64x2, i64x2, i64x2, i64x2, i64x2, i64x2, i64x2) {
    #[cfg(all(not(feature = "nightly"), target_arch = "x86_64"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0: i32;
        let r1;
        let r2;
        let r3;
        let r4;
        let r5;
        let r6;
        let r7;
        let r8;
        asm!("aesdecwide128kl [{1}]\nsete {0:l}", out(reg) r0, in(reg) a0, inout("xmm0") a1.0 => r1, inout("xmm1") a2.0 => r2, inout("xmm2") a3.0 => r3, inout("xmm3") a4.0 => r4, inout("xmm4") a5.0 => r5, inout("xmm5") a6.0 => r6, inout("xmm6") a7.0 => r7, inout("xmm7") a8.0 => r8, options(nostack));
        (r0 as i8, Vector(r1), Vector(r2), Vector(r3), Vector(r4), Vector(r5), Vector(r6), Vector(r7), Vector(r8))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i8, Simd<i64, 2>, Simd<i64, 2>, Simd<i64, 2>, Simd<i64, 2>, Simd<i64, 2>, Simd<i64, 2>, Simd<i64, 2>, Simd<i64, 2>);
        link!("llvm.x86.aesdecwide128kl", fn(*mut u8, Simd<i64, 2>, Simd<i64, 2>, Simd<i64, 2>, Simd<i64, 2>, Simd<i64, 2>, Simd<i64, 2>, Simd<i64, 2>, Simd<i64, 2>) -> Results);
        let r = intrinsic(a0, transmute(a1), transmute(a2), transmute(a3), transmute(a4), transmute(a5), transmute(a6), transmute(a7), transmute(a8));
        (r.0, transmute(r.1), transmute(r.2), transmute(r.3), transmute(r.4), transmute(r.5), transmute(r.6), transmute(r.7), transmute(r.8))
    }
}

/// `llvm.x86.aesdecwide256kl`, which becomes `aesdecwide256kl`.
///
/// - Features: `widekl`
/// - Needs `nightly` on: i686
/// - In `core::arch`: `_mm_aesdecwide256kl_u8`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.aesdecwide256kl", "_mm_aesdecwide256kl_u8"))]
#[cfg(any(llvm_intrinsics_all_docs, any(feature = "nightly", target_arch = "x86_64")))]
#[inline]
#[target_feature(enable = "widekl")]
pub unsafe fn aesdecwide256kl(a0: *mut u8, a1: i64x2, a2: i64x2, a3: i64x2, a4: i64x2, a5: i64x2, a6: i64x2, a7: i64x2, a8: i64x2) -> (i8, i64x2, i64x2, i64x2, i64x2, i64x2, i64x2, i64x2, i64x2) {
    #[cfg(all(not(feature = "nightly"), target_arch = "x86_64"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0: i32;
        let r1;
        let r2;
        let r3;
        let r4;
        let r5;
        let r6;
        let r7;
        let r8;
        asm!("aesdecwide256kl [{1}]\nsete {0:l}", out(reg) r0, in(reg) a0, inout("xmm0") a1.0 => r1, inout("xmm1") a2.0 => r2, inout("xmm2") a3.0 => r3, inout("xmm3") a4.0 => r4, inout("xmm4") a5.0 => r5, inout("xmm5") a6.0 => r6, inout("xmm6") a7.0 => r7, inout("xmm7") a8.0 => r8, options(nostack));
        (r0 as i8, Vector(r1), Vector(r2), Vector(r3), Vector(r4), Vector(r5), Vector(r6), Vector(r7), Vector(r8))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i8, Simd<i64, 2>, Simd<i64, 2>, Simd<i64, 2>, Simd<i64, 2>, Simd<i64, 2>, Simd<i64, 2>, Simd<i64, 2>, Simd<i64, 2>);
        link!("llvm.x86.aesdecwide256kl", fn(*mut u8, Simd<i64, 2>, Simd<i64, 2>, Simd<i64, 2>, Simd<i64, 2>, Simd<i64, 2>, Simd<i64, 2>, Simd<i64, 2>, Simd<i64, 2>) -> Results);
        let r = intrinsic(a0, transmute(a1), transmute(a2), transmute(a3), transmute(a4), transmute(a5), transmute(a6), transmute(a7), transmute(a8));
        (r.0, transmute(r.1), transmute(r.2), transmute(r.3), transmute(r.4), transmute(r.5), transmute(r.6), transmute(r.7), transmute(r.8))
    }
}

/// `llvm.x86.aesenc128kl`, which becomes `aesenc128kl`.
///
/// - Features: `kl`
/// - In `core::arch`: `_mm_aesenc128kl_u8`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.aesenc128kl", "_mm_aesenc128kl_u8"))]
#[inline]
#[target_feature(enable = "kl")]
pub unsafe fn aesenc128kl(a0: i64x2, a1: *mut u8) -> (i8, i64x2) {
    #[cfg(all(not(feature = "nightly"), target_arch = "x86_64"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0: i32;
        let r1;
        asm!("aesenc128kl {1:x}, [{2}]\nsete {0:l}", out(reg) r0, inout(xmm_reg) a0.0 => r1, in(reg) a1, options(nostack));
        (r0 as i8, Vector(r1))
    }
    #[cfg(all(not(feature = "nightly"), target_arch = "x86"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0: i32;
        let r1;
        asm!("aesenc128kl {1:x}, [{2}]\nsete {0:l}", out(reg_abcd) r0, inout(xmm_reg) a0.0 => r1, in(reg) a1, options(nostack));
        (r0 as i8, Vector(r1))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i8, Simd<i64, 2>);
        link!("llvm.x86.aesenc128kl", fn(Simd<i64, 2>, *mut u8) -> Results);
        let r = intrinsic(transmute(a0), a1);
        (r.0, transmute(r.1))
    }
}

/// `llvm.x86.aesenc256kl`, which becomes `aesenc256kl`.
///
/// - Features: `kl`
/// - In `core::arch`: `_mm_aesenc256kl_u8`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.aesenc256kl", "_mm_aesenc256kl_u8"))]
#[inline]
#[target_feature(enable = "kl")]
pub unsafe fn aesenc256kl(a0: i64x2, a1: *mut u8) -> (i8, i64x2) {
    #[cfg(all(not(feature = "nightly"), target_arch = "x86_64"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0: i32;
        let r1;
        asm!("aesenc256kl {1:x}, [{2}]\nsete {0:l}", out(reg) r0, inout(xmm_reg) a0.0 => r1, in(reg) a1, options(nostack));
        (r0 as i8, Vector(r1))
    }
    #[cfg(all(not(feature = "nightly"), target_arch = "x86"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0: i32;
        let r1;
        asm!("aesenc256kl {1:x}, [{2}]\nsete {0:l}", out(reg_abcd) r0, inout(xmm_reg) a0.0 => r1, in(reg) a1, options(nostack));
        (r0 as i8, Vector(r1))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i8, Simd<i64, 2>);
        link!("llvm.x86.aesenc256kl", fn(Simd<i64, 2>, *mut u8) -> Results);
        let r = intrinsic(transmute(a0), a1);
        (r.0, transmute(r.1))
    }
}

/// `llvm.x86.aesencwide128kl`, which becomes `aesencwide128kl`.
///
/// - Features: `widekl`
/// - Needs `nightly` on: i686
/// - In `core::arch`: `_mm_aesencwide128kl_u8`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.aesencwide128kl", "_mm_aesencwide128kl_u8"))]
#[cfg(any(llvm_intrinsics_all_docs, any(feature = "nightly", target_arch = "x86_64")))]
#[inline]
#[target_feature(enable = "widekl")]
pub unsafe fn aesencwide128kl(a0: *mut u8, a1: i64x2, a2: i64x2, a3: i64x2, a4: i64x2, a5: i64x2, a6: i64x2, a7: i64x2, a8: i64x2) -> (i8, i64x2, i64x2, i64x2, i64x2, i64x2, i64x2, i64x2, i64x2) {
    #[cfg(all(not(feature = "nightly"), target_arch = "x86_64"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0: i32;
        let r1;
        let r2;
        let r3;
        let r4;
        let r5;
        let r6;
        let r7;
        let r8;
        asm!("aesencwide128kl [{1}]\nsete {0:l}", out(reg) r0, in(reg) a0, inout("xmm0") a1.0 => r1, inout("xmm1") a2.0 => r2, inout("xmm2") a3.0 => r3, inout("xmm3") a4.0 => r4, inout("xmm4") a5.0 => r5, inout("xmm5") a6.0 => r6, inout("xmm6") a7.0 => r7, inout("xmm7") a8.0 => r8, options(nostack));
        (r0 as i8, Vector(r1), Vector(r2), Vector(r3), Vector(r4), Vector(r5), Vector(r6), Vector(r7), Vector(r8))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i8, Simd<i64, 2>, Simd<i64, 2>, Simd<i64, 2>, Simd<i64, 2>, Simd<i64, 2>, Simd<i64, 2>, Simd<i64, 2>, Simd<i64, 2>);
        link!("llvm.x86.aesencwide128kl", fn(*mut u8, Simd<i64, 2>, Simd<i64, 2>, Simd<i64, 2>, Simd<i64, 2>, Simd<i64, 2>, Simd<i64, 2>, Simd<i64, 2>, Simd<i64, 2>) -> Results);
        let r = intrinsic(a0, transmute(a1), transmute(a2), transmute(a3), transmute(a4), transmute(a5), transmute(a6), transmute(a7), transmute(a8));
        (r.0, transmute(r.1), transmute(r.2), transmute(r.3), transmute(r.4), transmute(r.5), transmute(r.6), transmute(r.7), transmute(r.8))
    }
}

/// `llvm.x86.aesencwide256kl`, which becomes `aesencwide256kl`.
///
/// - Features: `widekl`
/// - Needs `nightly` on: i686
/// - In `core::arch`: `_mm_aesencwide256kl_u8`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.aesencwide256kl", "_mm_aesencwide256kl_u8"))]
#[cfg(any(llvm_intrinsics_all_docs, any(feature = "nightly", target_arch = "x86_64")))]
#[inline]
#[target_feature(enable = "widekl")]
pub unsafe fn aesencwide256kl(a0: *mut u8, a1: i64x2, a2: i64x2, a3: i64x2, a4: i64x2, a5: i64x2, a6: i64x2, a7: i64x2, a8: i64x2) -> (i8, i64x2, i64x2, i64x2, i64x2, i64x2, i64x2, i64x2, i64x2) {
    #[cfg(all(not(feature = "nightly"), target_arch = "x86_64"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0: i32;
        let r1;
        let r2;
        let r3;
        let r4;
        let r5;
        let r6;
        let r7;
        let r8;
        asm!("aesencwide256kl [{1}]\nsete {0:l}", out(reg) r0, in(reg) a0, inout("xmm0") a1.0 => r1, inout("xmm1") a2.0 => r2, inout("xmm2") a3.0 => r3, inout("xmm3") a4.0 => r4, inout("xmm4") a5.0 => r5, inout("xmm5") a6.0 => r6, inout("xmm6") a7.0 => r7, inout("xmm7") a8.0 => r8, options(nostack));
        (r0 as i8, Vector(r1), Vector(r2), Vector(r3), Vector(r4), Vector(r5), Vector(r6), Vector(r7), Vector(r8))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i8, Simd<i64, 2>, Simd<i64, 2>, Simd<i64, 2>, Simd<i64, 2>, Simd<i64, 2>, Simd<i64, 2>, Simd<i64, 2>, Simd<i64, 2>);
        link!("llvm.x86.aesencwide256kl", fn(*mut u8, Simd<i64, 2>, Simd<i64, 2>, Simd<i64, 2>, Simd<i64, 2>, Simd<i64, 2>, Simd<i64, 2>, Simd<i64, 2>, Simd<i64, 2>) -> Results);
        let r = intrinsic(a0, transmute(a1), transmute(a2), transmute(a3), transmute(a4), transmute(a5), transmute(a6), transmute(a7), transmute(a8));
        (r.0, transmute(r.1), transmute(r.2), transmute(r.3), transmute(r.4), transmute(r.5), transmute(r.6), transmute(r.7), transmute(r.8))
    }
}

/// `llvm.x86.aesni.aesdec`, which becomes `aesdec`.
///
/// - Features: `aes`
/// - In `core::arch`: `_mm_aesdec_si128`
/// - In C: `__builtin_ia32_aesdec128`
#[doc(alias("llvm.x86.aesni.aesdec", "aesdec", "_mm_aesdec_si128", "__builtin_ia32_aesdec128"))]
#[inline]
#[target_feature(enable = "aes")]
pub fn aesni_aesdec(a0: i64x2, a1: i64x2) -> i64x2 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_aesdec_si128(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.aesni.aesdec", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.aesni.aesdec.256`, which becomes `vaesdec`.
///
/// - Features: `vaes`
/// - In `core::arch`: `_mm256_aesdec_epi128`
/// - In C: `__builtin_ia32_aesdec256`
#[doc(alias("llvm.x86.aesni.aesdec.256", "vaesdec", "_mm256_aesdec_epi128", "__builtin_ia32_aesdec256"))]
#[inline]
#[target_feature(enable = "vaes")]
pub fn aesni_aesdec_256(a0: i64x4, a1: i64x4) -> i64x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_aesdec_epi128(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.aesni.aesdec.256", fn(Simd<i64, 4>, Simd<i64, 4>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.aesni.aesdec.512`, which becomes `vaesdec`.
///
/// - Features: `avx512f`, `vaes`
/// - In `core::arch`: `_mm512_aesdec_epi128`
/// - In C: `__builtin_ia32_aesdec512`
#[doc(alias("llvm.x86.aesni.aesdec.512", "vaesdec", "_mm512_aesdec_epi128", "__builtin_ia32_aesdec512"))]
#[inline]
#[target_feature(enable = "avx512f,vaes")]
pub fn aesni_aesdec_512(a0: i64x8, a1: i64x8) -> i64x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_aesdec_epi128(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.aesni.aesdec.512", fn(Simd<i64, 8>, Simd<i64, 8>) -> Simd<i64, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.aesni.aesdeclast`, which becomes `aesdeclast`.
///
/// - Features: `aes`
/// - In `core::arch`: `_mm_aesdeclast_si128`
/// - In C: `__builtin_ia32_aesdeclast128`
#[doc(alias("llvm.x86.aesni.aesdeclast", "aesdeclast", "_mm_aesdeclast_si128", "__builtin_ia32_aesdeclast128"))]
#[inline]
#[target_feature(enable = "aes")]
pub fn aesni_aesdeclast(a0: i64x2, a1: i64x2) -> i64x2 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_aesdeclast_si128(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.aesni.aesdeclast", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.aesni.aesdeclast.256`, which becomes `vaesdeclast`.
///
/// - Features: `vaes`
/// - In `core::arch`: `_mm256_aesdeclast_epi128`
/// - In C: `__builtin_ia32_aesdeclast256`
#[doc(alias("llvm.x86.aesni.aesdeclast.256", "vaesdeclast", "_mm256_aesdeclast_epi128", "__builtin_ia32_aesdeclast256"))]
#[inline]
#[target_feature(enable = "vaes")]
pub fn aesni_aesdeclast_256(a0: i64x4, a1: i64x4) -> i64x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_aesdeclast_epi128(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.aesni.aesdeclast.256", fn(Simd<i64, 4>, Simd<i64, 4>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.aesni.aesdeclast.512`, which becomes `vaesdeclast`.
///
/// - Features: `avx512f`, `vaes`
/// - In `core::arch`: `_mm512_aesdeclast_epi128`
/// - In C: `__builtin_ia32_aesdeclast512`
#[doc(alias("llvm.x86.aesni.aesdeclast.512", "vaesdeclast", "_mm512_aesdeclast_epi128", "__builtin_ia32_aesdeclast512"))]
#[inline]
#[target_feature(enable = "avx512f,vaes")]
pub fn aesni_aesdeclast_512(a0: i64x8, a1: i64x8) -> i64x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_aesdeclast_epi128(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.aesni.aesdeclast.512", fn(Simd<i64, 8>, Simd<i64, 8>) -> Simd<i64, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.aesni.aesenc`, which becomes `aesenc`.
///
/// - Features: `aes`
/// - In `core::arch`: `_mm_aesenc_si128`
/// - In C: `__builtin_ia32_aesenc128`
#[doc(alias("llvm.x86.aesni.aesenc", "aesenc", "_mm_aesenc_si128", "__builtin_ia32_aesenc128"))]
#[inline]
#[target_feature(enable = "aes")]
pub fn aesni_aesenc(a0: i64x2, a1: i64x2) -> i64x2 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_aesenc_si128(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.aesni.aesenc", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.aesni.aesenc.256`, which becomes `vaesenc`.
///
/// - Features: `vaes`
/// - In `core::arch`: `_mm256_aesenc_epi128`
/// - In C: `__builtin_ia32_aesenc256`
#[doc(alias("llvm.x86.aesni.aesenc.256", "vaesenc", "_mm256_aesenc_epi128", "__builtin_ia32_aesenc256"))]
#[inline]
#[target_feature(enable = "vaes")]
pub fn aesni_aesenc_256(a0: i64x4, a1: i64x4) -> i64x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_aesenc_epi128(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.aesni.aesenc.256", fn(Simd<i64, 4>, Simd<i64, 4>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.aesni.aesenc.512`, which becomes `vaesenc`.
///
/// - Features: `avx512f`, `vaes`
/// - In `core::arch`: `_mm512_aesenc_epi128`
/// - In C: `__builtin_ia32_aesenc512`
#[doc(alias("llvm.x86.aesni.aesenc.512", "vaesenc", "_mm512_aesenc_epi128", "__builtin_ia32_aesenc512"))]
#[inline]
#[target_feature(enable = "avx512f,vaes")]
pub fn aesni_aesenc_512(a0: i64x8, a1: i64x8) -> i64x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_aesenc_epi128(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.aesni.aesenc.512", fn(Simd<i64, 8>, Simd<i64, 8>) -> Simd<i64, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.aesni.aesenclast`, which becomes `aesenclast`.
///
/// - Features: `aes`
/// - In `core::arch`: `_mm_aesenclast_si128`
/// - In C: `__builtin_ia32_aesenclast128`
#[doc(alias("llvm.x86.aesni.aesenclast", "aesenclast", "_mm_aesenclast_si128", "__builtin_ia32_aesenclast128"))]
#[inline]
#[target_feature(enable = "aes")]
pub fn aesni_aesenclast(a0: i64x2, a1: i64x2) -> i64x2 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_aesenclast_si128(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.aesni.aesenclast", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.aesni.aesenclast.256`, which becomes `vaesenclast`.
///
/// - Features: `vaes`
/// - In `core::arch`: `_mm256_aesenclast_epi128`
/// - In C: `__builtin_ia32_aesenclast256`
#[doc(alias("llvm.x86.aesni.aesenclast.256", "vaesenclast", "_mm256_aesenclast_epi128", "__builtin_ia32_aesenclast256"))]
#[inline]
#[target_feature(enable = "vaes")]
pub fn aesni_aesenclast_256(a0: i64x4, a1: i64x4) -> i64x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_aesenclast_epi128(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.aesni.aesenclast.256", fn(Simd<i64, 4>, Simd<i64, 4>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.aesni.aesenclast.512`, which becomes `vaesenclast`.
///
/// - Features: `avx512f`, `vaes`
/// - In `core::arch`: `_mm512_aesenclast_epi128`
/// - In C: `__builtin_ia32_aesenclast512`
#[doc(alias("llvm.x86.aesni.aesenclast.512", "vaesenclast", "_mm512_aesenclast_epi128", "__builtin_ia32_aesenclast512"))]
#[inline]
#[target_feature(enable = "avx512f,vaes")]
pub fn aesni_aesenclast_512(a0: i64x8, a1: i64x8) -> i64x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_aesenclast_epi128(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.aesni.aesenclast.512", fn(Simd<i64, 8>, Simd<i64, 8>) -> Simd<i64, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.aesni.aesimc`, which becomes `aesimc`.
///
/// - Features: `aes`
/// - In `core::arch`: `_mm_aesimc_si128`
/// - In C: `__builtin_ia32_aesimc128`
#[doc(alias("llvm.x86.aesni.aesimc", "aesimc", "_mm_aesimc_si128", "__builtin_ia32_aesimc128"))]
#[inline]
#[target_feature(enable = "aes")]
pub fn aesni_aesimc(a0: i64x2) -> i64x2 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_aesimc_si128(transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.aesni.aesimc", fn(Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.x86.aesni.aeskeygenassist`, which becomes `aeskeygenassist`.
///
/// - `IMM1`: 0 to 255
/// - Features: `aes`
/// - In `core::arch`: `_mm_aeskeygenassist_si128`
/// - In C: `__builtin_ia32_aeskeygenassist128`
#[doc(alias("llvm.x86.aesni.aeskeygenassist", "aeskeygenassist", "_mm_aeskeygenassist_si128", "__builtin_ia32_aeskeygenassist128"))]
#[inline]
#[target_feature(enable = "aes")]
pub fn aesni_aeskeygenassist<const IMM1: i32>(a0: i64x2) -> i64x2 {
    const { check(IMM1 >= 0 && IMM1 <= 255, "x86::aesni_aeskeygenassist: IMM1 must be 0 to 255") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_aeskeygenassist_si128::<IMM1>(transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.aesni.aeskeygenassist", fn(Simd<i64, 2>, i8) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), const { IMM1 as i8 }))
    }
}

/// `llvm.x86.encodekey128`, which becomes `encodekey128`.
///
/// - Features: `kl`
/// - In `core::arch`: `_mm_encodekey128_u32`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.x86.encodekey128", "_mm_encodekey128_u32"))]
#[inline]
#[target_feature(enable = "kl")]
pub unsafe fn encodekey128(a0: i32, a1: i64x2) -> (i32, i64x2, i64x2, i64x2, i64x2, i64x2, i64x2) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        let r3;
        let r4;
        let r5;
        let r6;
        asm!("encodekey128 {0:e}, {1:e}", lateout(reg) r0, in(reg) a0, inlateout("xmm0") a1.0 => r1, lateout("xmm1") r2, lateout("xmm2") r3, lateout("xmm4") r4, lateout("xmm5") r5, lateout("xmm6") r6, options(nostack));
        (r0, Vector(r1), Vector(r2), Vector(r3), Vector(r4), Vector(r5), Vector(r6))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, Simd<i64, 2>, Simd<i64, 2>, Simd<i64, 2>, Simd<i64, 2>, Simd<i64, 2>, Simd<i64, 2>);
        link!("llvm.x86.encodekey128", fn(i32, Simd<i64, 2>) -> Results);
        let r = intrinsic(a0, transmute(a1));
        (r.0, transmute(r.1), transmute(r.2), transmute(r.3), transmute(r.4), transmute(r.5), transmute(r.6))
    }
}

/// `llvm.x86.encodekey256`, which becomes `encodekey256`.
///
/// - Features: `kl`
/// - Needs `nightly` on: i686
/// - In `core::arch`: `_mm_encodekey256_u32`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.x86.encodekey256", "_mm_encodekey256_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, any(feature = "nightly", target_arch = "x86_64")))]
#[inline]
#[target_feature(enable = "kl")]
pub unsafe fn encodekey256(a0: i32, a1: i64x2, a2: i64x2) -> (i32, i64x2, i64x2, i64x2, i64x2, i64x2, i64x2, i64x2) {
    #[cfg(all(not(feature = "nightly"), target_arch = "x86_64"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        let r3;
        let r4;
        let r5;
        let r6;
        let r7;
        asm!("encodekey256 {0:e}, {1:e}", lateout(reg) r0, in(reg) a0, inlateout("xmm0") a1.0 => r1, inlateout("xmm1") a2.0 => r2, lateout("xmm2") r3, lateout("xmm3") r4, lateout("xmm4") r5, lateout("xmm5") r6, lateout("xmm6") r7, options(nostack));
        (r0, Vector(r1), Vector(r2), Vector(r3), Vector(r4), Vector(r5), Vector(r6), Vector(r7))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, Simd<i64, 2>, Simd<i64, 2>, Simd<i64, 2>, Simd<i64, 2>, Simd<i64, 2>, Simd<i64, 2>, Simd<i64, 2>);
        link!("llvm.x86.encodekey256", fn(i32, Simd<i64, 2>, Simd<i64, 2>) -> Results);
        let r = intrinsic(a0, transmute(a1), transmute(a2));
        (r.0, transmute(r.1), transmute(r.2), transmute(r.3), transmute(r.4), transmute(r.5), transmute(r.6), transmute(r.7))
    }
}

/// `llvm.x86.loadiwkey`, which becomes `loadiwkey`.
///
/// - Features: `kl`
/// - In `core::arch`: `_mm_loadiwkey`
/// - In C: `__builtin_ia32_loadiwkey`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.x86.loadiwkey", "_mm_loadiwkey", "__builtin_ia32_loadiwkey"))]
#[inline]
#[target_feature(enable = "kl")]
pub unsafe fn loadiwkey(a0: i64x2, a1: i64x2, a2: i64x2, a3: i32) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { arch::_mm_loadiwkey(a3 as _, transmute(a0), transmute(a1), transmute(a2)) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.loadiwkey", fn(Simd<i64, 2>, Simd<i64, 2>, Simd<i64, 2>, i32) -> ());
        intrinsic(transmute(a0), transmute(a1), transmute(a2), a3)
    }
}

/// `llvm.x86.pclmulqdq`, which becomes `pclmulqdq`.
///
/// - `IMM2`: 0 to 1, 16 to 17
/// - Features: `pclmulqdq`
/// - In `core::arch`: `_mm_clmulepi64_si128`
/// - In C: `__builtin_ia32_pclmulqdq128`
#[doc(alias("llvm.x86.pclmulqdq", "_mm_clmulepi64_si128", "__builtin_ia32_pclmulqdq128"))]
#[inline]
#[target_feature(enable = "pclmulqdq")]
pub fn pclmulqdq<const IMM2: i32>(a0: i64x2, a1: i64x2) -> i64x2 {
    const { check(IMM2 >= 0 && IMM2 <= 1 || IMM2 >= 16 && IMM2 <= 17, "x86::pclmulqdq: IMM2 must be 0 to 1, 16 to 17") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_clmulepi64_si128::<IMM2>(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.pclmulqdq", fn(Simd<i64, 2>, Simd<i64, 2>, i8) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), const { IMM2 as i8 }))
    }
}

/// `llvm.x86.pclmulqdq.256`, which becomes `vpclmulqdq`.
///
/// - `IMM2`: 0 to 1, 16 to 17
/// - Features: `vpclmulqdq`
/// - In `core::arch`: `_mm256_clmulepi64_epi128`
/// - In C: `__builtin_ia32_pclmulqdq256`
#[doc(alias("llvm.x86.pclmulqdq.256", "vpclmulqdq", "_mm256_clmulepi64_epi128", "__builtin_ia32_pclmulqdq256"))]
#[inline]
#[target_feature(enable = "vpclmulqdq")]
pub fn pclmulqdq_256<const IMM2: i32>(a0: i64x4, a1: i64x4) -> i64x4 {
    const { check(IMM2 >= 0 && IMM2 <= 1 || IMM2 >= 16 && IMM2 <= 17, "x86::pclmulqdq_256: IMM2 must be 0 to 1, 16 to 17") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_clmulepi64_epi128::<IMM2>(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.pclmulqdq.256", fn(Simd<i64, 4>, Simd<i64, 4>, i8) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), const { IMM2 as i8 }))
    }
}

/// `llvm.x86.pclmulqdq.512`, which becomes `vpclmulqdq`.
///
/// - `IMM2`: 0 to 1, 16 to 17
/// - Features: `avx512f`, `vpclmulqdq`
/// - In `core::arch`: `_mm512_clmulepi64_epi128`
/// - In C: `__builtin_ia32_pclmulqdq512`
#[doc(alias("llvm.x86.pclmulqdq.512", "vpclmulqdq", "_mm512_clmulepi64_epi128", "__builtin_ia32_pclmulqdq512"))]
#[inline]
#[target_feature(enable = "avx512f,vpclmulqdq")]
pub fn pclmulqdq_512<const IMM2: i32>(a0: i64x8, a1: i64x8) -> i64x8 {
    const { check(IMM2 >= 0 && IMM2 <= 1 || IMM2 >= 16 && IMM2 <= 17, "x86::pclmulqdq_512: IMM2 must be 0 to 1, 16 to 17") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_clmulepi64_epi128::<IMM2>(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.pclmulqdq.512", fn(Simd<i64, 8>, Simd<i64, 8>, i8) -> Simd<i64, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), const { IMM2 as i8 }))
    }
}

/// `llvm.x86.sha1msg1`, which becomes `sha1msg1`.
///
/// - Features: `sha`
/// - In `core::arch`: `_mm_sha1msg1_epu32`
/// - In C: `__builtin_ia32_sha1msg1`
#[doc(alias("llvm.x86.sha1msg1", "_mm_sha1msg1_epu32", "__builtin_ia32_sha1msg1"))]
#[inline]
#[target_feature(enable = "sha")]
pub fn sha1msg1(a0: i32x4, a1: i32x4) -> i32x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_sha1msg1_epu32(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sha1msg1", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.sha1msg2`, which becomes `sha1msg2`.
///
/// - Features: `sha`
/// - In `core::arch`: `_mm_sha1msg2_epu32`
/// - In C: `__builtin_ia32_sha1msg2`
#[doc(alias("llvm.x86.sha1msg2", "_mm_sha1msg2_epu32", "__builtin_ia32_sha1msg2"))]
#[inline]
#[target_feature(enable = "sha")]
pub fn sha1msg2(a0: i32x4, a1: i32x4) -> i32x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_sha1msg2_epu32(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sha1msg2", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.sha1nexte`, which becomes `sha1nexte`.
///
/// - Features: `sha`
/// - In `core::arch`: `_mm_sha1nexte_epu32`
/// - In C: `__builtin_ia32_sha1nexte`
#[doc(alias("llvm.x86.sha1nexte", "_mm_sha1nexte_epu32", "__builtin_ia32_sha1nexte"))]
#[inline]
#[target_feature(enable = "sha")]
pub fn sha1nexte(a0: i32x4, a1: i32x4) -> i32x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_sha1nexte_epu32(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sha1nexte", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.sha1rnds4`, which becomes `sha1rnds4`.
///
/// - `IMM2`: 0 to 3
/// - Features: `sha`
/// - In `core::arch`: `_mm_sha1rnds4_epu32`
/// - In C: `__builtin_ia32_sha1rnds4`
#[doc(alias("llvm.x86.sha1rnds4", "_mm_sha1rnds4_epu32", "__builtin_ia32_sha1rnds4"))]
#[inline]
#[target_feature(enable = "sha")]
pub fn sha1rnds4<const IMM2: i32>(a0: i32x4, a1: i32x4) -> i32x4 {
    const { check(IMM2 >= 0 && IMM2 <= 3, "x86::sha1rnds4: IMM2 must be 0 to 3") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_sha1rnds4_epu32::<IMM2>(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sha1rnds4", fn(Simd<i32, 4>, Simd<i32, 4>, i8) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), const { IMM2 as i8 }))
    }
}

/// `llvm.x86.sha256msg1`, which becomes `sha256msg1`.
///
/// - Features: `sha`
/// - In `core::arch`: `_mm_sha256msg1_epu32`
/// - In C: `__builtin_ia32_sha256msg1`
#[doc(alias("llvm.x86.sha256msg1", "_mm_sha256msg1_epu32", "__builtin_ia32_sha256msg1"))]
#[inline]
#[target_feature(enable = "sha")]
pub fn sha256msg1(a0: i32x4, a1: i32x4) -> i32x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_sha256msg1_epu32(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sha256msg1", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.sha256msg2`, which becomes `sha256msg2`.
///
/// - Features: `sha`
/// - In `core::arch`: `_mm_sha256msg2_epu32`
/// - In C: `__builtin_ia32_sha256msg2`
#[doc(alias("llvm.x86.sha256msg2", "_mm_sha256msg2_epu32", "__builtin_ia32_sha256msg2"))]
#[inline]
#[target_feature(enable = "sha")]
pub fn sha256msg2(a0: i32x4, a1: i32x4) -> i32x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_sha256msg2_epu32(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sha256msg2", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.sha256rnds2`, which becomes `sha256rnds2`.
///
/// - Features: `sha`
/// - In `core::arch`: `_mm_sha256rnds2_epu32`
/// - In C: `__builtin_ia32_sha256rnds2`
#[doc(alias("llvm.x86.sha256rnds2", "_mm_sha256rnds2_epu32", "__builtin_ia32_sha256rnds2"))]
#[inline]
#[target_feature(enable = "sha")]
pub fn sha256rnds2(a0: i32x4, a1: i32x4, a2: i32x4) -> i32x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_sha256rnds2_epu32(transmute(a0), transmute(a1), transmute(a2))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sha256rnds2", fn(Simd<i32, 4>, Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.x86.vgf2p8affineinvqb.128`, which becomes `gf2p8affineinvqb`.
///
/// - `IMM2`: 0 to 255
/// - Features: `gfni`
/// - In `core::arch`: `_mm_gf2p8affineinv_epi64_epi8`, `_mm_mask_gf2p8affineinv_epi64_epi8`, `_mm_maskz_gf2p8affineinv_epi64_epi8`
/// - In C: `__builtin_ia32_vgf2p8affineinvqb_v16qi`
#[doc(alias("llvm.x86.vgf2p8affineinvqb.128", "gf2p8affineinvqb", "_mm_gf2p8affineinv_epi64_epi8", "_mm_mask_gf2p8affineinv_epi64_epi8", "_mm_maskz_gf2p8affineinv_epi64_epi8", "__builtin_ia32_vgf2p8affineinvqb_v16qi"))]
#[inline]
#[target_feature(enable = "gfni")]
pub fn vgf2p8affineinvqb_128<const IMM2: i32>(a0: i8x16, a1: i8x16) -> i8x16 {
    const { check(IMM2 >= 0 && IMM2 <= 255, "x86::vgf2p8affineinvqb_128: IMM2 must be 0 to 255") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_gf2p8affineinv_epi64_epi8::<IMM2>(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.vgf2p8affineinvqb.128", fn(Simd<i8, 16>, Simd<i8, 16>, i8) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), const { IMM2 as i8 }))
    }
}

/// `llvm.x86.vgf2p8affineinvqb.256`, which becomes `vgf2p8affineinvqb`.
///
/// - `IMM2`: 0 to 255
/// - Features: `avx`, `gfni`
/// - In `core::arch`: `_mm256_gf2p8affineinv_epi64_epi8`, `_mm256_mask_gf2p8affineinv_epi64_epi8`, `_mm256_maskz_gf2p8affineinv_epi64_epi8`
/// - In C: `__builtin_ia32_vgf2p8affineinvqb_v32qi`
#[doc(alias("llvm.x86.vgf2p8affineinvqb.256", "vgf2p8affineinvqb", "_mm256_gf2p8affineinv_epi64_epi8", "_mm256_mask_gf2p8affineinv_epi64_epi8", "_mm256_maskz_gf2p8affineinv_epi64_epi8", "__builtin_ia32_vgf2p8affineinvqb_v32qi"))]
#[inline]
#[target_feature(enable = "avx,gfni")]
pub fn vgf2p8affineinvqb_256<const IMM2: i32>(a0: i8x32, a1: i8x32) -> i8x32 {
    const { check(IMM2 >= 0 && IMM2 <= 255, "x86::vgf2p8affineinvqb_256: IMM2 must be 0 to 255") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_gf2p8affineinv_epi64_epi8::<IMM2>(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.vgf2p8affineinvqb.256", fn(Simd<i8, 32>, Simd<i8, 32>, i8) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), const { IMM2 as i8 }))
    }
}

/// `llvm.x86.vgf2p8affineinvqb.512`, which becomes `vgf2p8affineinvqb`.
///
/// - `IMM2`: 0 to 255
/// - Features: `avx512f`, `gfni`
/// - In `core::arch`: `_mm512_gf2p8affineinv_epi64_epi8`, `_mm512_mask_gf2p8affineinv_epi64_epi8`, `_mm512_maskz_gf2p8affineinv_epi64_epi8`
/// - In C: `__builtin_ia32_vgf2p8affineinvqb_v64qi`
#[doc(alias("llvm.x86.vgf2p8affineinvqb.512", "vgf2p8affineinvqb", "_mm512_gf2p8affineinv_epi64_epi8", "_mm512_mask_gf2p8affineinv_epi64_epi8", "_mm512_maskz_gf2p8affineinv_epi64_epi8", "__builtin_ia32_vgf2p8affineinvqb_v64qi"))]
#[inline]
#[target_feature(enable = "avx512f,gfni")]
pub fn vgf2p8affineinvqb_512<const IMM2: i32>(a0: i8x64, a1: i8x64) -> i8x64 {
    const { check(IMM2 >= 0 && IMM2 <= 255, "x86::vgf2p8affineinvqb_512: IMM2 must be 0 to 255") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_gf2p8affineinv_epi64_epi8::<IMM2>(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.vgf2p8affineinvqb.512", fn(Simd<i8, 64>, Simd<i8, 64>, i8) -> Simd<i8, 64>);
        transmute(intrinsic(transmute(a0), transmute(a1), const { IMM2 as i8 }))
    }
}

/// `llvm.x86.vgf2p8affineqb.128`, which becomes `gf2p8affineqb`.
///
/// - `IMM2`: 0 to 255
/// - Features: `gfni`
/// - In `core::arch`: `_mm_gf2p8affine_epi64_epi8`, `_mm_mask_gf2p8affine_epi64_epi8`, `_mm_maskz_gf2p8affine_epi64_epi8`
/// - In C: `__builtin_ia32_vgf2p8affineqb_v16qi`
#[doc(alias("llvm.x86.vgf2p8affineqb.128", "gf2p8affineqb", "_mm_gf2p8affine_epi64_epi8", "_mm_mask_gf2p8affine_epi64_epi8", "_mm_maskz_gf2p8affine_epi64_epi8", "__builtin_ia32_vgf2p8affineqb_v16qi"))]
#[inline]
#[target_feature(enable = "gfni")]
pub fn vgf2p8affineqb_128<const IMM2: i32>(a0: i8x16, a1: i8x16) -> i8x16 {
    const { check(IMM2 >= 0 && IMM2 <= 255, "x86::vgf2p8affineqb_128: IMM2 must be 0 to 255") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_gf2p8affine_epi64_epi8::<IMM2>(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.vgf2p8affineqb.128", fn(Simd<i8, 16>, Simd<i8, 16>, i8) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), const { IMM2 as i8 }))
    }
}

/// `llvm.x86.vgf2p8affineqb.256`, which becomes `vgf2p8affineqb`.
///
/// - `IMM2`: 0 to 255
/// - Features: `avx`, `gfni`
/// - In `core::arch`: `_mm256_gf2p8affine_epi64_epi8`, `_mm256_mask_gf2p8affine_epi64_epi8`, `_mm256_maskz_gf2p8affine_epi64_epi8`
/// - In C: `__builtin_ia32_vgf2p8affineqb_v32qi`
#[doc(alias("llvm.x86.vgf2p8affineqb.256", "vgf2p8affineqb", "_mm256_gf2p8affine_epi64_epi8", "_mm256_mask_gf2p8affine_epi64_epi8", "_mm256_maskz_gf2p8affine_epi64_epi8", "__builtin_ia32_vgf2p8affineqb_v32qi"))]
#[inline]
#[target_feature(enable = "avx,gfni")]
pub fn vgf2p8affineqb_256<const IMM2: i32>(a0: i8x32, a1: i8x32) -> i8x32 {
    const { check(IMM2 >= 0 && IMM2 <= 255, "x86::vgf2p8affineqb_256: IMM2 must be 0 to 255") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_gf2p8affine_epi64_epi8::<IMM2>(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.vgf2p8affineqb.256", fn(Simd<i8, 32>, Simd<i8, 32>, i8) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), const { IMM2 as i8 }))
    }
}

/// `llvm.x86.vgf2p8affineqb.512`, which becomes `vgf2p8affineqb`.
///
/// - `IMM2`: 0 to 255
/// - Features: `avx512f`, `gfni`
/// - In `core::arch`: `_mm512_gf2p8affine_epi64_epi8`, `_mm512_mask_gf2p8affine_epi64_epi8`, `_mm512_maskz_gf2p8affine_epi64_epi8`
/// - In C: `__builtin_ia32_vgf2p8affineqb_v64qi`
#[doc(alias("llvm.x86.vgf2p8affineqb.512", "vgf2p8affineqb", "_mm512_gf2p8affine_epi64_epi8", "_mm512_mask_gf2p8affine_epi64_epi8", "_mm512_maskz_gf2p8affine_epi64_epi8", "__builtin_ia32_vgf2p8affineqb_v64qi"))]
#[inline]
#[target_feature(enable = "avx512f,gfni")]
pub fn vgf2p8affineqb_512<const IMM2: i32>(a0: i8x64, a1: i8x64) -> i8x64 {
    const { check(IMM2 >= 0 && IMM2 <= 255, "x86::vgf2p8affineqb_512: IMM2 must be 0 to 255") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_gf2p8affine_epi64_epi8::<IMM2>(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.vgf2p8affineqb.512", fn(Simd<i8, 64>, Simd<i8, 64>, i8) -> Simd<i8, 64>);
        transmute(intrinsic(transmute(a0), transmute(a1), const { IMM2 as i8 }))
    }
}

/// `llvm.x86.vgf2p8mulb.128`, which becomes `gf2p8mulb`.
///
/// - Features: `gfni`
/// - In `core::arch`: `_mm_gf2p8mul_epi8`, `_mm_mask_gf2p8mul_epi8`, `_mm_maskz_gf2p8mul_epi8`
/// - In C: `__builtin_ia32_vgf2p8mulb_v16qi`
#[doc(alias("llvm.x86.vgf2p8mulb.128", "gf2p8mulb", "_mm_gf2p8mul_epi8", "_mm_mask_gf2p8mul_epi8", "_mm_maskz_gf2p8mul_epi8", "__builtin_ia32_vgf2p8mulb_v16qi"))]
#[inline]
#[target_feature(enable = "gfni")]
pub fn vgf2p8mulb_128(a0: i8x16, a1: i8x16) -> i8x16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_gf2p8mul_epi8(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.vgf2p8mulb.128", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.vgf2p8mulb.256`, which becomes `vgf2p8mulb`.
///
/// - Features: `avx`, `gfni`
/// - In `core::arch`: `_mm256_gf2p8mul_epi8`, `_mm256_mask_gf2p8mul_epi8`, `_mm256_maskz_gf2p8mul_epi8`
/// - In C: `__builtin_ia32_vgf2p8mulb_v32qi`
#[doc(alias("llvm.x86.vgf2p8mulb.256", "vgf2p8mulb", "_mm256_gf2p8mul_epi8", "_mm256_mask_gf2p8mul_epi8", "_mm256_maskz_gf2p8mul_epi8", "__builtin_ia32_vgf2p8mulb_v32qi"))]
#[inline]
#[target_feature(enable = "avx,gfni")]
pub fn vgf2p8mulb_256(a0: i8x32, a1: i8x32) -> i8x32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_gf2p8mul_epi8(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.vgf2p8mulb.256", fn(Simd<i8, 32>, Simd<i8, 32>) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.vgf2p8mulb.512`, which becomes `vgf2p8mulb`.
///
/// - Features: `avx512f`, `gfni`
/// - In `core::arch`: `_mm512_gf2p8mul_epi8`, `_mm512_mask_gf2p8mul_epi8`, `_mm512_maskz_gf2p8mul_epi8`
/// - In C: `__builtin_ia32_vgf2p8mulb_v64qi`
#[doc(alias("llvm.x86.vgf2p8mulb.512", "vgf2p8mulb", "_mm512_gf2p8mul_epi8", "_mm512_mask_gf2p8mul_epi8", "_mm512_maskz_gf2p8mul_epi8", "__builtin_ia32_vgf2p8mulb_v64qi"))]
#[inline]
#[target_feature(enable = "avx512f,gfni")]
pub fn vgf2p8mulb_512(a0: i8x64, a1: i8x64) -> i8x64 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_gf2p8mul_epi8(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.vgf2p8mulb.512", fn(Simd<i8, 64>, Simd<i8, 64>) -> Simd<i8, 64>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.vsha512msg1`, which becomes `vsha512msg1`.
///
/// - Features: `sha512`
/// - In `core::arch`: `_mm256_sha512msg1_epi64`
/// - In C: `__builtin_ia32_vsha512msg1`
#[doc(alias("llvm.x86.vsha512msg1", "_mm256_sha512msg1_epi64", "__builtin_ia32_vsha512msg1"))]
#[inline]
#[target_feature(enable = "sha512")]
pub fn vsha512msg1(a0: i64x4, a1: i64x2) -> i64x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_sha512msg1_epi64(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.vsha512msg1", fn(Simd<i64, 4>, Simd<i64, 2>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.vsha512msg2`, which becomes `vsha512msg2`.
///
/// - Features: `sha512`
/// - In `core::arch`: `_mm256_sha512msg2_epi64`
/// - In C: `__builtin_ia32_vsha512msg2`
#[doc(alias("llvm.x86.vsha512msg2", "_mm256_sha512msg2_epi64", "__builtin_ia32_vsha512msg2"))]
#[inline]
#[target_feature(enable = "sha512")]
pub fn vsha512msg2(a0: i64x4, a1: i64x4) -> i64x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_sha512msg2_epi64(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.vsha512msg2", fn(Simd<i64, 4>, Simd<i64, 4>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.vsha512rnds2`, which becomes `vsha512rnds2`.
///
/// - Features: `sha512`
/// - In `core::arch`: `_mm256_sha512rnds2_epi64`
/// - In C: `__builtin_ia32_vsha512rnds2`
#[doc(alias("llvm.x86.vsha512rnds2", "_mm256_sha512rnds2_epi64", "__builtin_ia32_vsha512rnds2"))]
#[inline]
#[target_feature(enable = "sha512")]
pub fn vsha512rnds2(a0: i64x4, a1: i64x4, a2: i64x2) -> i64x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_sha512rnds2_epi64(transmute(a0), transmute(a1), transmute(a2))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.vsha512rnds2", fn(Simd<i64, 4>, Simd<i64, 4>, Simd<i64, 2>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.x86.vsm3msg1`, which becomes `vsm3msg1`.
///
/// - Features: `sm3`
/// - In `core::arch`: `_mm_sm3msg1_epi32`
/// - In C: `__builtin_ia32_vsm3msg1`
#[doc(alias("llvm.x86.vsm3msg1", "_mm_sm3msg1_epi32", "__builtin_ia32_vsm3msg1"))]
#[inline]
#[target_feature(enable = "sm3")]
pub fn vsm3msg1(a0: i32x4, a1: i32x4, a2: i32x4) -> i32x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_sm3msg1_epi32(transmute(a0), transmute(a1), transmute(a2))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.vsm3msg1", fn(Simd<i32, 4>, Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.x86.vsm3msg2`, which becomes `vsm3msg2`.
///
/// - Features: `sm3`
/// - In `core::arch`: `_mm_sm3msg2_epi32`
/// - In C: `__builtin_ia32_vsm3msg2`
#[doc(alias("llvm.x86.vsm3msg2", "_mm_sm3msg2_epi32", "__builtin_ia32_vsm3msg2"))]
#[inline]
#[target_feature(enable = "sm3")]
pub fn vsm3msg2(a0: i32x4, a1: i32x4, a2: i32x4) -> i32x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_sm3msg2_epi32(transmute(a0), transmute(a1), transmute(a2))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.vsm3msg2", fn(Simd<i32, 4>, Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.x86.vsm3rnds2`, which becomes `vsm3rnds2`.
///
/// - `IMM3`: 0 to 255
/// - Features: `sm3`
/// - In `core::arch`: `_mm_sm3rnds2_epi32`
/// - In C: `__builtin_ia32_vsm3rnds2`
#[doc(alias("llvm.x86.vsm3rnds2", "_mm_sm3rnds2_epi32", "__builtin_ia32_vsm3rnds2"))]
#[inline]
#[target_feature(enable = "sm3")]
pub fn vsm3rnds2<const IMM3: i32>(a0: i32x4, a1: i32x4, a2: i32x4) -> i32x4 {
    const { check(IMM3 >= 0 && IMM3 <= 255, "x86::vsm3rnds2: IMM3 must be 0 to 255") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vsm3rnds2 {0:x}, {1:x}, {2:x}, {I3}", inlateout(xmm_reg) a0.0 => r0, in(xmm_reg) a1.0, in(xmm_reg) a2.0, I3 = const IMM3, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.vsm3rnds2", fn(Simd<i32, 4>, Simd<i32, 4>, Simd<i32, 4>, i32) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), IMM3))
    }
}

/// `llvm.x86.vsm4key4128`, which becomes `vsm4key4`.
///
/// - Features: `sm4`
/// - In `core::arch`: `_mm_sm4key4_epi32`
/// - In C: `__builtin_ia32_vsm4key4128`
#[doc(alias("llvm.x86.vsm4key4128", "vsm4key4", "_mm_sm4key4_epi32", "__builtin_ia32_vsm4key4128"))]
#[inline]
#[target_feature(enable = "sm4")]
pub fn vsm4key4128(a0: i32x4, a1: i32x4) -> i32x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_sm4key4_epi32(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.vsm4key4128", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.vsm4key4256`, which becomes `vsm4key4`.
///
/// - Features: `sm4`
/// - In `core::arch`: `_mm256_sm4key4_epi32`
/// - In C: `__builtin_ia32_vsm4key4256`
#[doc(alias("llvm.x86.vsm4key4256", "vsm4key4", "_mm256_sm4key4_epi32", "__builtin_ia32_vsm4key4256"))]
#[inline]
#[target_feature(enable = "sm4")]
pub fn vsm4key4256(a0: i32x8, a1: i32x8) -> i32x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_sm4key4_epi32(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.vsm4key4256", fn(Simd<i32, 8>, Simd<i32, 8>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.vsm4key4512`, which becomes `vsm4key4`.
///
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`, `sm4`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vsm4key4512`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.vsm4key4512", "vsm4key4", "__builtin_ia32_vsm4key4512"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq,sm4")]
pub unsafe fn vsm4key4512(a0: i32x16, a1: i32x16) -> i32x16 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vsm4key4 {0:z}, {1:z}, {2:z}", lateout(zmm_reg) r0, in(zmm_reg) a0.0, in(zmm_reg) a1.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.vsm4key4512", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.vsm4rnds4128`, which becomes `vsm4rnds4`.
///
/// - Features: `sm4`
/// - In `core::arch`: `_mm_sm4rnds4_epi32`
/// - In C: `__builtin_ia32_vsm4rnds4128`
#[doc(alias("llvm.x86.vsm4rnds4128", "vsm4rnds4", "_mm_sm4rnds4_epi32", "__builtin_ia32_vsm4rnds4128"))]
#[inline]
#[target_feature(enable = "sm4")]
pub fn vsm4rnds4128(a0: i32x4, a1: i32x4) -> i32x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_sm4rnds4_epi32(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.vsm4rnds4128", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.vsm4rnds4256`, which becomes `vsm4rnds4`.
///
/// - Features: `sm4`
/// - In `core::arch`: `_mm256_sm4rnds4_epi32`
/// - In C: `__builtin_ia32_vsm4rnds4256`
#[doc(alias("llvm.x86.vsm4rnds4256", "vsm4rnds4", "_mm256_sm4rnds4_epi32", "__builtin_ia32_vsm4rnds4256"))]
#[inline]
#[target_feature(enable = "sm4")]
pub fn vsm4rnds4256(a0: i32x8, a1: i32x8) -> i32x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_sm4rnds4_epi32(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.vsm4rnds4256", fn(Simd<i32, 8>, Simd<i32, 8>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.vsm4rnds4512`, which becomes `vsm4rnds4`.
///
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`, `sm4`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vsm4rnds4512`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.vsm4rnds4512", "vsm4rnds4", "__builtin_ia32_vsm4rnds4512"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq,sm4")]
pub unsafe fn vsm4rnds4512(a0: i32x16, a1: i32x16) -> i32x16 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vsm4rnds4 {0:z}, {1:z}, {2:z}", lateout(zmm_reg) r0, in(zmm_reg) a0.0, in(zmm_reg) a1.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.vsm4rnds4512", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}
