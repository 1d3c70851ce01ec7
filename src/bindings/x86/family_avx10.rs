// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

use crate::support::prelude::*;

/// `llvm.x86.avx10.fpclass.bf16.128`, which becomes `vfpclassbf16`.
///
/// - `IMM1`: 0 to 255
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.fpclass.bf16.128", "vfpclassbf16"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_fpclass_bf16_128<const IMM1: i32>(a0: bf16x8) -> u8 {
    const { check(IMM1 >= 0 && IMM1 <= 255, "x86::avx10_fpclass_bf16_128: IMM1 must be 0 to 255") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vfpclassbf16 {0}, {1:x}, {I1}", lateout(kreg) r0, in(xmm_reg) a0.0, I1 = const IMM1, options(pure, nomem, nostack));
        r0
    }
}

/// `llvm.x86.avx10.fpclass.bf16.256`, which becomes `vfpclassbf16`.
///
/// - `IMM1`: 0 to 255
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.fpclass.bf16.256", "vfpclassbf16"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_fpclass_bf16_256<const IMM1: i32>(a0: bf16x16) -> u16 {
    const { check(IMM1 >= 0 && IMM1 <= 255, "x86::avx10_fpclass_bf16_256: IMM1 must be 0 to 255") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vfpclassbf16 {0}, {1:y}, {I1}", lateout(kreg) r0, in(ymm_reg) a0.0, I1 = const IMM1, options(pure, nomem, nostack));
        r0
    }
}

/// `llvm.x86.avx10.fpclass.bf16.512`, which becomes `vfpclassbf16`.
///
/// - `IMM1`: 0 to 255
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.fpclass.bf16.512", "vfpclassbf16"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_fpclass_bf16_512<const IMM1: i32>(a0: bf16x32) -> u32 {
    const { check(IMM1 >= 0 && IMM1 <= 255, "x86::avx10_fpclass_bf16_512: IMM1 must be 0 to 255") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vfpclassbf16 {0}, {1:z}, {I1}", lateout(kreg) r0, in(zmm_reg) a0.0, I1 = const IMM1, options(pure, nomem, nostack));
        r0
    }
}

/// `llvm.x86.avx10.mask.getexp.bf16.128`, which becomes `vgetexpbf16`.
///
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vgetexpbf16128_mask`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.mask.getexp.bf16.128", "vgetexpbf16", "__builtin_ia32_vgetexpbf16128_mask"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_mask_getexp_bf16_128(a0: bf16x8, a1: bf16x8, a2: i8) -> bf16x8 {
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vgetexpbf16 {0:x} {{{2}}}, {1:x}", inlateout(xmm_reg) a1.0 => r0, in(xmm_reg) a0.0, in(kreg) a2, options(pure, nomem, nostack));
        Vector(r0)
    }
}

/// `llvm.x86.avx10.mask.getexp.bf16.256`, which becomes `vgetexpbf16`.
///
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vgetexpbf16256_mask`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.mask.getexp.bf16.256", "vgetexpbf16", "__builtin_ia32_vgetexpbf16256_mask"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_mask_getexp_bf16_256(a0: bf16x16, a1: bf16x16, a2: i16) -> bf16x16 {
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vgetexpbf16 {0:y} {{{2}}}, {1:y}", inlateout(ymm_reg) a1.0 => r0, in(ymm_reg) a0.0, in(kreg) a2, options(pure, nomem, nostack));
        Vector(r0)
    }
}

/// `llvm.x86.avx10.mask.getexp.bf16.512`, which becomes `vgetexpbf16`.
///
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vgetexpbf16512_mask`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.mask.getexp.bf16.512", "vgetexpbf16", "__builtin_ia32_vgetexpbf16512_mask"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_mask_getexp_bf16_512(a0: bf16x32, a1: bf16x32, a2: i32) -> bf16x32 {
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vgetexpbf16 {0:z} {{{2}}}, {1:z}", inlateout(zmm_reg) a1.0 => r0, in(zmm_reg) a0.0, in(kreg) a2, options(pure, nomem, nostack));
        Vector(r0)
    }
}

/// `llvm.x86.avx10.mask.getmant.bf16.128`, which becomes `vgetmantbf16`.
///
/// - `IMM1`: 0 to 15
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vgetmantbf16128_mask`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.mask.getmant.bf16.128", "vgetmantbf16", "__builtin_ia32_vgetmantbf16128_mask"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_mask_getmant_bf16_128<const IMM1: i32>(a0: bf16x8, a2: bf16x8, a3: i8) -> bf16x8 {
    const { check(IMM1 >= 0 && IMM1 <= 15, "x86::avx10_mask_getmant_bf16_128: IMM1 must be 0 to 15") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vgetmantbf16 {0:x} {{{2}}}, {1:x}, {I1}", inlateout(xmm_reg) a2.0 => r0, in(xmm_reg) a0.0, in(kreg) a3, I1 = const IMM1, options(pure, nomem, nostack));
        Vector(r0)
    }
}

/// `llvm.x86.avx10.mask.getmant.bf16.256`, which becomes `vgetmantbf16`.
///
/// - `IMM1`: 0 to 15
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vgetmantbf16256_mask`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.mask.getmant.bf16.256", "vgetmantbf16", "__builtin_ia32_vgetmantbf16256_mask"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_mask_getmant_bf16_256<const IMM1: i32>(a0: bf16x16, a2: bf16x16, a3: i16) -> bf16x16 {
    const { check(IMM1 >= 0 && IMM1 <= 15, "x86::avx10_mask_getmant_bf16_256: IMM1 must be 0 to 15") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vgetmantbf16 {0:y} {{{2}}}, {1:y}, {I1}", inlateout(ymm_reg) a2.0 => r0, in(ymm_reg) a0.0, in(kreg) a3, I1 = const IMM1, options(pure, nomem, nostack));
        Vector(r0)
    }
}

/// `llvm.x86.avx10.mask.getmant.bf16.512`, which becomes `vgetmantbf16`.
///
/// - `IMM1`: 0 to 15
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vgetmantbf16512_mask`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.mask.getmant.bf16.512", "vgetmantbf16", "__builtin_ia32_vgetmantbf16512_mask"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_mask_getmant_bf16_512<const IMM1: i32>(a0: bf16x32, a2: bf16x32, a3: i32) -> bf16x32 {
    const { check(IMM1 >= 0 && IMM1 <= 15, "x86::avx10_mask_getmant_bf16_512: IMM1 must be 0 to 15") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vgetmantbf16 {0:z} {{{2}}}, {1:z}, {I1}", inlateout(zmm_reg) a2.0 => r0, in(zmm_reg) a0.0, in(kreg) a3, I1 = const IMM1, options(pure, nomem, nostack));
        Vector(r0)
    }
}

/// `llvm.x86.avx10.mask.rcp.bf16.128`, which becomes `vrcpbf16`.
///
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vrcpbf16128_mask`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.mask.rcp.bf16.128", "vrcpbf16", "__builtin_ia32_vrcpbf16128_mask"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_mask_rcp_bf16_128(a0: bf16x8, a1: bf16x8, a2: i8) -> bf16x8 {
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vrcpbf16 {0:x} {{{2}}}, {1:x}", inlateout(xmm_reg) a1.0 => r0, in(xmm_reg) a0.0, in(kreg) a2, options(pure, nomem, nostack));
        Vector(r0)
    }
}

/// `llvm.x86.avx10.mask.rcp.bf16.256`, which becomes `vrcpbf16`.
///
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vrcpbf16256_mask`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.mask.rcp.bf16.256", "vrcpbf16", "__builtin_ia32_vrcpbf16256_mask"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_mask_rcp_bf16_256(a0: bf16x16, a1: bf16x16, a2: i16) -> bf16x16 {
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vrcpbf16 {0:y} {{{2}}}, {1:y}", inlateout(ymm_reg) a1.0 => r0, in(ymm_reg) a0.0, in(kreg) a2, options(pure, nomem, nostack));
        Vector(r0)
    }
}

/// `llvm.x86.avx10.mask.rcp.bf16.512`, which becomes `vrcpbf16`.
///
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vrcpbf16512_mask`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.mask.rcp.bf16.512", "vrcpbf16", "__builtin_ia32_vrcpbf16512_mask"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_mask_rcp_bf16_512(a0: bf16x32, a1: bf16x32, a2: i32) -> bf16x32 {
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vrcpbf16 {0:z} {{{2}}}, {1:z}", inlateout(zmm_reg) a1.0 => r0, in(zmm_reg) a0.0, in(kreg) a2, options(pure, nomem, nostack));
        Vector(r0)
    }
}

/// `llvm.x86.avx10.mask.reduce.bf16.128`, which becomes `vreducebf16`.
///
/// - `IMM1`: 0 to 255
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vreducebf16128_mask`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.mask.reduce.bf16.128", "vreducebf16", "__builtin_ia32_vreducebf16128_mask"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_mask_reduce_bf16_128<const IMM1: i32>(a0: bf16x8, a2: bf16x8, a3: i8) -> bf16x8 {
    const { check(IMM1 >= 0 && IMM1 <= 255, "x86::avx10_mask_reduce_bf16_128: IMM1 must be 0 to 255") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vreducebf16 {0:x} {{{2}}}, {1:x}, {I1}", inlateout(xmm_reg) a2.0 => r0, in(xmm_reg) a0.0, in(kreg) a3, I1 = const IMM1, options(pure, nomem, nostack));
        Vector(r0)
    }
}

/// `llvm.x86.avx10.mask.reduce.bf16.256`, which becomes `vreducebf16`.
///
/// - `IMM1`: 0 to 255
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vreducebf16256_mask`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.mask.reduce.bf16.256", "vreducebf16", "__builtin_ia32_vreducebf16256_mask"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_mask_reduce_bf16_256<const IMM1: i32>(a0: bf16x16, a2: bf16x16, a3: i16) -> bf16x16 {
    const { check(IMM1 >= 0 && IMM1 <= 255, "x86::avx10_mask_reduce_bf16_256: IMM1 must be 0 to 255") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vreducebf16 {0:y} {{{2}}}, {1:y}, {I1}", inlateout(ymm_reg) a2.0 => r0, in(ymm_reg) a0.0, in(kreg) a3, I1 = const IMM1, options(pure, nomem, nostack));
        Vector(r0)
    }
}

/// `llvm.x86.avx10.mask.reduce.bf16.512`, which becomes `vreducebf16`.
///
/// - `IMM1`: 0 to 255
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vreducebf16512_mask`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.mask.reduce.bf16.512", "vreducebf16", "__builtin_ia32_vreducebf16512_mask"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_mask_reduce_bf16_512<const IMM1: i32>(a0: bf16x32, a2: bf16x32, a3: i32) -> bf16x32 {
    const { check(IMM1 >= 0 && IMM1 <= 255, "x86::avx10_mask_reduce_bf16_512: IMM1 must be 0 to 255") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vreducebf16 {0:z} {{{2}}}, {1:z}, {I1}", inlateout(zmm_reg) a2.0 => r0, in(zmm_reg) a0.0, in(kreg) a3, I1 = const IMM1, options(pure, nomem, nostack));
        Vector(r0)
    }
}

/// `llvm.x86.avx10.mask.rndscale.bf16.128`, which becomes `vrndscalebf16`.
///
/// - `IMM1`: 0 to 255
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vrndscalebf16_128_mask`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.mask.rndscale.bf16.128", "vrndscalebf16", "__builtin_ia32_vrndscalebf16_128_mask"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_mask_rndscale_bf16_128<const IMM1: i32>(a0: bf16x8, a2: bf16x8, a3: i8) -> bf16x8 {
    const { check(IMM1 >= 0 && IMM1 <= 255, "x86::avx10_mask_rndscale_bf16_128: IMM1 must be 0 to 255") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vrndscalebf16 {0:x} {{{2}}}, {1:x}, {I1}", inlateout(xmm_reg) a2.0 => r0, in(xmm_reg) a0.0, in(kreg) a3, I1 = const IMM1, options(pure, nomem, nostack));
        Vector(r0)
    }
}

/// `llvm.x86.avx10.mask.rndscale.bf16.256`, which becomes `vrndscalebf16`.
///
/// - `IMM1`: 0 to 255
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vrndscalebf16_256_mask`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.mask.rndscale.bf16.256", "vrndscalebf16", "__builtin_ia32_vrndscalebf16_256_mask"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_mask_rndscale_bf16_256<const IMM1: i32>(a0: bf16x16, a2: bf16x16, a3: i16) -> bf16x16 {
    const { check(IMM1 >= 0 && IMM1 <= 255, "x86::avx10_mask_rndscale_bf16_256: IMM1 must be 0 to 255") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vrndscalebf16 {0:y} {{{2}}}, {1:y}, {I1}", inlateout(ymm_reg) a2.0 => r0, in(ymm_reg) a0.0, in(kreg) a3, I1 = const IMM1, options(pure, nomem, nostack));
        Vector(r0)
    }
}

/// `llvm.x86.avx10.mask.rndscale.bf16.512`, which becomes `vrndscalebf16`.
///
/// - `IMM1`: 0 to 255
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vrndscalebf16_mask`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.mask.rndscale.bf16.512", "vrndscalebf16", "__builtin_ia32_vrndscalebf16_mask"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_mask_rndscale_bf16_512<const IMM1: i32>(a0: bf16x32, a2: bf16x32, a3: i32) -> bf16x32 {
    const { check(IMM1 >= 0 && IMM1 <= 255, "x86::avx10_mask_rndscale_bf16_512: IMM1 must be 0 to 255") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vrndscalebf16 {0:z} {{{2}}}, {1:z}, {I1}", inlateout(zmm_reg) a2.0 => r0, in(zmm_reg) a0.0, in(kreg) a3, I1 = const IMM1, options(pure, nomem, nostack));
        Vector(r0)
    }
}

/// `llvm.x86.avx10.mask.rsqrt.bf16.128`, which becomes `vrsqrtbf16`.
///
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vrsqrtbf16128_mask`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.mask.rsqrt.bf16.128", "vrsqrtbf16", "__builtin_ia32_vrsqrtbf16128_mask"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_mask_rsqrt_bf16_128(a0: bf16x8, a1: bf16x8, a2: i8) -> bf16x8 {
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vrsqrtbf16 {0:x} {{{2}}}, {1:x}", inlateout(xmm_reg) a1.0 => r0, in(xmm_reg) a0.0, in(kreg) a2, options(pure, nomem, nostack));
        Vector(r0)
    }
}

/// `llvm.x86.avx10.mask.rsqrt.bf16.256`, which becomes `vrsqrtbf16`.
///
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vrsqrtbf16256_mask`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.mask.rsqrt.bf16.256", "vrsqrtbf16", "__builtin_ia32_vrsqrtbf16256_mask"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_mask_rsqrt_bf16_256(a0: bf16x16, a1: bf16x16, a2: i16) -> bf16x16 {
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vrsqrtbf16 {0:y} {{{2}}}, {1:y}", inlateout(ymm_reg) a1.0 => r0, in(ymm_reg) a0.0, in(kreg) a2, options(pure, nomem, nostack));
        Vector(r0)
    }
}

/// `llvm.x86.avx10.mask.rsqrt.bf16.512`, which becomes `vrsqrtbf16`.
///
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vrsqrtbf16512_mask`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.mask.rsqrt.bf16.512", "vrsqrtbf16", "__builtin_ia32_vrsqrtbf16512_mask"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_mask_rsqrt_bf16_512(a0: bf16x32, a1: bf16x32, a2: i32) -> bf16x32 {
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vrsqrtbf16 {0:z} {{{2}}}, {1:z}", inlateout(zmm_reg) a1.0 => r0, in(zmm_reg) a0.0, in(kreg) a2, options(pure, nomem, nostack));
        Vector(r0)
    }
}

/// `llvm.x86.avx10.mask.scalef.bf16.128`, which becomes `vscalefbf16`.
///
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vscalefbf16128_mask`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.mask.scalef.bf16.128", "vscalefbf16", "__builtin_ia32_vscalefbf16128_mask"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_mask_scalef_bf16_128(a0: bf16x8, a1: bf16x8, a2: bf16x8, a3: i8) -> bf16x8 {
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vscalefbf16 {0:x} {{{3}}}, {1:x}, {2:x}", inlateout(xmm_reg) a2.0 => r0, in(xmm_reg) a0.0, in(xmm_reg) a1.0, in(kreg) a3, options(pure, nomem, nostack));
        Vector(r0)
    }
}

/// `llvm.x86.avx10.mask.scalef.bf16.256`, which becomes `vscalefbf16`.
///
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vscalefbf16256_mask`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.mask.scalef.bf16.256", "vscalefbf16", "__builtin_ia32_vscalefbf16256_mask"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_mask_scalef_bf16_256(a0: bf16x16, a1: bf16x16, a2: bf16x16, a3: i16) -> bf16x16 {
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vscalefbf16 {0:y} {{{3}}}, {1:y}, {2:y}", inlateout(ymm_reg) a2.0 => r0, in(ymm_reg) a0.0, in(ymm_reg) a1.0, in(kreg) a3, options(pure, nomem, nostack));
        Vector(r0)
    }
}

/// `llvm.x86.avx10.mask.scalef.bf16.512`, which becomes `vscalefbf16`.
///
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vscalefbf16512_mask`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.mask.scalef.bf16.512", "vscalefbf16", "__builtin_ia32_vscalefbf16512_mask"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_mask_scalef_bf16_512(a0: bf16x32, a1: bf16x32, a2: bf16x32, a3: i32) -> bf16x32 {
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vscalefbf16 {0:z} {{{3}}}, {1:z}, {2:z}", inlateout(zmm_reg) a2.0 => r0, in(zmm_reg) a0.0, in(zmm_reg) a1.0, in(kreg) a3, options(pure, nomem, nostack));
        Vector(r0)
    }
}

/// `llvm.x86.avx10.mask.vcvt2ps2phx.128`, which becomes `vcvt2ps2phx`.
///
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vcvt2ps2phx128_mask`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.mask.vcvt2ps2phx.128", "vcvt2ps2phx", "__builtin_ia32_vcvt2ps2phx128_mask"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_mask_vcvt2ps2phx_128(a0: f32x4, a1: f32x4, a2: f16x8, a3: i8) -> f16x8 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vcvt2ps2phx {0:x} {{{3}}}, {1:x}, {2:x}", inlateout(xmm_reg) a2.0 => r0, in(xmm_reg) a0.0, in(xmm_reg) a1.0, in(kreg) a3, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx10.mask.vcvt2ps2phx.128", fn(Simd<f32, 4>, Simd<f32, 4>, Simd<f16, 8>, i8) -> Simd<f16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3))
    }
}

/// `llvm.x86.avx10.mask.vcvt2ps2phx.256`, which becomes `vcvt2ps2phx`.
///
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vcvt2ps2phx256_mask`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.mask.vcvt2ps2phx.256", "vcvt2ps2phx", "__builtin_ia32_vcvt2ps2phx256_mask"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_mask_vcvt2ps2phx_256(a0: f32x8, a1: f32x8, a2: f16x16, a3: i16) -> f16x16 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vcvt2ps2phx {0:y} {{{3}}}, {1:y}, {2:y}", inlateout(ymm_reg) a2.0 => r0, in(ymm_reg) a0.0, in(ymm_reg) a1.0, in(kreg) a3, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx10.mask.vcvt2ps2phx.256", fn(Simd<f32, 8>, Simd<f32, 8>, Simd<f16, 16>, i16) -> Simd<f16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3))
    }
}

/// `llvm.x86.avx10.mask.vcvt2ps2phx.512`, which becomes `vcvt2ps2phx`.
///
/// - `IMM4`: 4, 8 to 11
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vcvt2ps2phx512_mask`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.mask.vcvt2ps2phx.512", "vcvt2ps2phx", "__builtin_ia32_vcvt2ps2phx512_mask"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_mask_vcvt2ps2phx_512<const IMM4: i32>(a0: f32x16, a1: f32x16, a2: f16x32, a3: i32) -> f16x32 {
    const { check(IMM4 == 4 || IMM4 >= 8 && IMM4 <= 11, "x86::avx10_mask_vcvt2ps2phx_512: IMM4 must be 4, 8 to 11") };
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!(".if {I4} == 4\nvcvt2ps2phx {0:z} {{{3}}}, {1:z}, {2:z}\n.elseif {I4} == 8\nvcvt2ps2phx {0:z} {{{3}}}, {1:z}, {2:z}, {{rn-sae}}\n.elseif {I4} == 9\nvcvt2ps2phx {0:z} {{{3}}}, {1:z}, {2:z}, {{rd-sae}}\n.elseif {I4} == 10\nvcvt2ps2phx {0:z} {{{3}}}, {1:z}, {2:z}, {{ru-sae}}\n.elseif {I4} == 11\nvcvt2ps2phx {0:z} {{{3}}}, {1:z}, {2:z}, {{rz-sae}}\n.endif", inlateout(zmm_reg) a2.0 => r0, in(zmm_reg) a0.0, in(zmm_reg) a1.0, in(kreg) a3, I4 = const IMM4, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx10.mask.vcvt2ps2phx.512", fn(Simd<f32, 16>, Simd<f32, 16>, Simd<f16, 32>, i32, i32) -> Simd<f16, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3, IMM4))
    }
}

/// `llvm.x86.avx10.mask.vcvtbiasph2bf8128`, which becomes `vcvtbiasph2bf8`.
///
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vcvtbiasph2bf8_128_mask`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.mask.vcvtbiasph2bf8128", "vcvtbiasph2bf8", "__builtin_ia32_vcvtbiasph2bf8_128_mask"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_mask_vcvtbiasph2bf8128(a0: i8x16, a1: f16x8, a2: i8x16, a3: i8) -> i8x16 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vcvtbiasph2bf8 {0:x} {{{3}}}, {1:x}, {2:x}", inlateout(xmm_reg) a2.0 => r0, in(xmm_reg) a0.0, in(xmm_reg) a1.0, in(kreg) a3, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx10.mask.vcvtbiasph2bf8128", fn(Simd<i8, 16>, Simd<f16, 8>, Simd<i8, 16>, i8) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3))
    }
}

/// `llvm.x86.avx10.mask.vcvtbiasph2bf8256`, which becomes `vcvtbiasph2bf8`.
///
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vcvtbiasph2bf8_256_mask`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.mask.vcvtbiasph2bf8256", "vcvtbiasph2bf8", "__builtin_ia32_vcvtbiasph2bf8_256_mask"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_mask_vcvtbiasph2bf8256(a0: i8x32, a1: f16x16, a2: i8x16, a3: i16) -> i8x16 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vcvtbiasph2bf8 {0:x} {{{3}}}, {1:y}, {2:y}", inlateout(xmm_reg) a2.0 => r0, in(ymm_reg) a0.0, in(ymm_reg) a1.0, in(kreg) a3, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx10.mask.vcvtbiasph2bf8256", fn(Simd<i8, 32>, Simd<f16, 16>, Simd<i8, 16>, i16) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3))
    }
}

/// `llvm.x86.avx10.mask.vcvtbiasph2bf8512`, which becomes `vcvtbiasph2bf8`.
///
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vcvtbiasph2bf8_512_mask`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.mask.vcvtbiasph2bf8512", "vcvtbiasph2bf8", "__builtin_ia32_vcvtbiasph2bf8_512_mask"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_mask_vcvtbiasph2bf8512(a0: i8x64, a1: f16x32, a2: i8x32, a3: i32) -> i8x32 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vcvtbiasph2bf8 {0:y} {{{3}}}, {1:z}, {2:z}", inlateout(ymm_reg) a2.0 => r0, in(zmm_reg) a0.0, in(zmm_reg) a1.0, in(kreg) a3, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx10.mask.vcvtbiasph2bf8512", fn(Simd<i8, 64>, Simd<f16, 32>, Simd<i8, 32>, i32) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3))
    }
}

/// `llvm.x86.avx10.mask.vcvtbiasph2bf8s128`, which becomes `vcvtbiasph2bf8s`.
///
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vcvtbiasph2bf8s_128_mask`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.mask.vcvtbiasph2bf8s128", "vcvtbiasph2bf8s", "__builtin_ia32_vcvtbiasph2bf8s_128_mask"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_mask_vcvtbiasph2bf8s128(a0: i8x16, a1: f16x8, a2: i8x16, a3: i8) -> i8x16 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vcvtbiasph2bf8s {0:x} {{{3}}}, {1:x}, {2:x}", inlateout(xmm_reg) a2.0 => r0, in(xmm_reg) a0.0, in(xmm_reg) a1.0, in(kreg) a3, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx10.mask.vcvtbiasph2bf8s128", fn(Simd<i8, 16>, Simd<f16, 8>, Simd<i8, 16>, i8) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3))
    }
}

/// `llvm.x86.avx10.mask.vcvtbiasph2bf8s256`, which becomes `vcvtbiasph2bf8s`.
///
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vcvtbiasph2bf8s_256_mask`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.mask.vcvtbiasph2bf8s256", "vcvtbiasph2bf8s", "__builtin_ia32_vcvtbiasph2bf8s_256_mask"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_mask_vcvtbiasph2bf8s256(a0: i8x32, a1: f16x16, a2: i8x16, a3: i16) -> i8x16 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vcvtbiasph2bf8s {0:x} {{{3}}}, {1:y}, {2:y}", inlateout(xmm_reg) a2.0 => r0, in(ymm_reg) a0.0, in(ymm_reg) a1.0, in(kreg) a3, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx10.mask.vcvtbiasph2bf8s256", fn(Simd<i8, 32>, Simd<f16, 16>, Simd<i8, 16>, i16) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3))
    }
}

/// `llvm.x86.avx10.mask.vcvtbiasph2bf8s512`, which becomes `vcvtbiasph2bf8s`.
///
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vcvtbiasph2bf8s_512_mask`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.mask.vcvtbiasph2bf8s512", "vcvtbiasph2bf8s", "__builtin_ia32_vcvtbiasph2bf8s_512_mask"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_mask_vcvtbiasph2bf8s512(a0: i8x64, a1: f16x32, a2: i8x32, a3: i32) -> i8x32 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vcvtbiasph2bf8s {0:y} {{{3}}}, {1:z}, {2:z}", inlateout(ymm_reg) a2.0 => r0, in(zmm_reg) a0.0, in(zmm_reg) a1.0, in(kreg) a3, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx10.mask.vcvtbiasph2bf8s512", fn(Simd<i8, 64>, Simd<f16, 32>, Simd<i8, 32>, i32) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3))
    }
}

/// `llvm.x86.avx10.mask.vcvtbiasph2hf8128`, which becomes `vcvtbiasph2hf8`.
///
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vcvtbiasph2hf8_128_mask`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.mask.vcvtbiasph2hf8128", "vcvtbiasph2hf8", "__builtin_ia32_vcvtbiasph2hf8_128_mask"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_mask_vcvtbiasph2hf8128(a0: i8x16, a1: f16x8, a2: i8x16, a3: i8) -> i8x16 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vcvtbiasph2hf8 {0:x} {{{3}}}, {1:x}, {2:x}", inlateout(xmm_reg) a2.0 => r0, in(xmm_reg) a0.0, in(xmm_reg) a1.0, in(kreg) a3, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx10.mask.vcvtbiasph2hf8128", fn(Simd<i8, 16>, Simd<f16, 8>, Simd<i8, 16>, i8) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3))
    }
}

/// `llvm.x86.avx10.mask.vcvtbiasph2hf8256`, which becomes `vcvtbiasph2hf8`.
///
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vcvtbiasph2hf8_256_mask`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.mask.vcvtbiasph2hf8256", "vcvtbiasph2hf8", "__builtin_ia32_vcvtbiasph2hf8_256_mask"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_mask_vcvtbiasph2hf8256(a0: i8x32, a1: f16x16, a2: i8x16, a3: i16) -> i8x16 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vcvtbiasph2hf8 {0:x} {{{3}}}, {1:y}, {2:y}", inlateout(xmm_reg) a2.0 => r0, in(ymm_reg) a0.0, in(ymm_reg) a1.0, in(kreg) a3, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx10.mask.vcvtbiasph2hf8256", fn(Simd<i8, 32>, Simd<f16, 16>, Simd<i8, 16>, i16) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3))
    }
}

/// `llvm.x86.avx10.mask.vcvtbiasph2hf8512`, which becomes `vcvtbiasph2hf8`.
///
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vcvtbiasph2hf8_512_mask`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.mask.vcvtbiasph2hf8512", "vcvtbiasph2hf8", "__builtin_ia32_vcvtbiasph2hf8_512_mask"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_mask_vcvtbiasph2hf8512(a0: i8x64, a1: f16x32, a2: i8x32, a3: i32) -> i8x32 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vcvtbiasph2hf8 {0:y} {{{3}}}, {1:z}, {2:z}", inlateout(ymm_reg) a2.0 => r0, in(zmm_reg) a0.0, in(zmm_reg) a1.0, in(kreg) a3, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx10.mask.vcvtbiasph2hf8512", fn(Simd<i8, 64>, Simd<f16, 32>, Simd<i8, 32>, i32) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3))
    }
}

/// `llvm.x86.avx10.mask.vcvtbiasph2hf8s128`, which becomes `vcvtbiasph2hf8s`.
///
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vcvtbiasph2hf8s_128_mask`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.mask.vcvtbiasph2hf8s128", "vcvtbiasph2hf8s", "__builtin_ia32_vcvtbiasph2hf8s_128_mask"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_mask_vcvtbiasph2hf8s128(a0: i8x16, a1: f16x8, a2: i8x16, a3: i8) -> i8x16 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vcvtbiasph2hf8s {0:x} {{{3}}}, {1:x}, {2:x}", inlateout(xmm_reg) a2.0 => r0, in(xmm_reg) a0.0, in(xmm_reg) a1.0, in(kreg) a3, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx10.mask.vcvtbiasph2hf8s128", fn(Simd<i8, 16>, Simd<f16, 8>, Simd<i8, 16>, i8) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3))
    }
}

/// `llvm.x86.avx10.mask.vcvtbiasph2hf8s256`, which becomes `vcvtbiasph2hf8s`.
///
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vcvtbiasph2hf8s_256_mask`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.mask.vcvtbiasph2hf8s256", "vcvtbiasph2hf8s", "__builtin_ia32_vcvtbiasph2hf8s_256_mask"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_mask_vcvtbiasph2hf8s256(a0: i8x32, a1: f16x16, a2: i8x16, a3: i16) -> i8x16 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vcvtbiasph2hf8s {0:x} {{{3}}}, {1:y}, {2:y}", inlateout(xmm_reg) a2.0 => r0, in(ymm_reg) a0.0, in(ymm_reg) a1.0, in(kreg) a3, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx10.mask.vcvtbiasph2hf8s256", fn(Simd<i8, 32>, Simd<f16, 16>, Simd<i8, 16>, i16) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3))
    }
}

/// `llvm.x86.avx10.mask.vcvtbiasph2hf8s512`, which becomes `vcvtbiasph2hf8s`.
///
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vcvtbiasph2hf8s_512_mask`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.mask.vcvtbiasph2hf8s512", "vcvtbiasph2hf8s", "__builtin_ia32_vcvtbiasph2hf8s_512_mask"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_mask_vcvtbiasph2hf8s512(a0: i8x64, a1: f16x32, a2: i8x32, a3: i32) -> i8x32 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vcvtbiasph2hf8s {0:y} {{{3}}}, {1:z}, {2:z}", inlateout(ymm_reg) a2.0 => r0, in(zmm_reg) a0.0, in(zmm_reg) a1.0, in(kreg) a3, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx10.mask.vcvtbiasph2hf8s512", fn(Simd<i8, 64>, Simd<f16, 32>, Simd<i8, 32>, i32) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3))
    }
}

/// `llvm.x86.avx10.mask.vcvthf82ph128`, which becomes `vcvthf82ph`.
///
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vcvthf8_2ph128_mask`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.mask.vcvthf82ph128", "vcvthf82ph", "__builtin_ia32_vcvthf8_2ph128_mask"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_mask_vcvthf82ph128(a0: i8x16, a1: f16x8, a2: i8) -> f16x8 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vcvthf82ph {0:x} {{{2}}}, {1:x}", inlateout(xmm_reg) a1.0 => r0, in(xmm_reg) a0.0, in(kreg) a2, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx10.mask.vcvthf82ph128", fn(Simd<i8, 16>, Simd<f16, 8>, i8) -> Simd<f16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx10.mask.vcvthf82ph256`, which becomes `vcvthf82ph`.
///
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vcvthf8_2ph256_mask`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.mask.vcvthf82ph256", "vcvthf82ph", "__builtin_ia32_vcvthf8_2ph256_mask"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_mask_vcvthf82ph256(a0: i8x16, a1: f16x16, a2: i16) -> f16x16 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vcvthf82ph {0:y} {{{2}}}, {1:x}", inlateout(ymm_reg) a1.0 => r0, in(xmm_reg) a0.0, in(kreg) a2, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx10.mask.vcvthf82ph256", fn(Simd<i8, 16>, Simd<f16, 16>, i16) -> Simd<f16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx10.mask.vcvthf82ph512`, which becomes `vcvthf82ph`.
///
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vcvthf8_2ph512_mask`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.mask.vcvthf82ph512", "vcvthf82ph", "__builtin_ia32_vcvthf8_2ph512_mask"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_mask_vcvthf82ph512(a0: i8x32, a1: f16x32, a2: i32) -> f16x32 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vcvthf82ph {0:z} {{{2}}}, {1:y}", inlateout(zmm_reg) a1.0 => r0, in(ymm_reg) a0.0, in(kreg) a2, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx10.mask.vcvthf82ph512", fn(Simd<i8, 32>, Simd<f16, 32>, i32) -> Simd<f16, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx10.mask.vcvtph2bf8128`, which becomes `vcvtph2bf8`.
///
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vcvtph2bf8_128_mask`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.mask.vcvtph2bf8128", "vcvtph2bf8", "__builtin_ia32_vcvtph2bf8_128_mask"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_mask_vcvtph2bf8128(a0: f16x8, a1: i8x16, a2: i8) -> i8x16 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vcvtph2bf8 {0:x} {{{2}}}, {1:x}", inlateout(xmm_reg) a1.0 => r0, in(xmm_reg) a0.0, in(kreg) a2, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx10.mask.vcvtph2bf8128", fn(Simd<f16, 8>, Simd<i8, 16>, i8) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx10.mask.vcvtph2bf8256`, which becomes `vcvtph2bf8`.
///
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vcvtph2bf8_256_mask`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.mask.vcvtph2bf8256", "vcvtph2bf8", "__builtin_ia32_vcvtph2bf8_256_mask"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_mask_vcvtph2bf8256(a0: f16x16, a1: i8x16, a2: i16) -> i8x16 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vcvtph2bf8 {0:x} {{{2}}}, {1:y}", inlateout(xmm_reg) a1.0 => r0, in(ymm_reg) a0.0, in(kreg) a2, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx10.mask.vcvtph2bf8256", fn(Simd<f16, 16>, Simd<i8, 16>, i16) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx10.mask.vcvtph2bf8512`, which becomes `vcvtph2bf8`.
///
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vcvtph2bf8_512_mask`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.mask.vcvtph2bf8512", "vcvtph2bf8", "__builtin_ia32_vcvtph2bf8_512_mask"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_mask_vcvtph2bf8512(a0: f16x32, a1: i8x32, a2: i32) -> i8x32 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vcvtph2bf8 {0:y} {{{2}}}, {1:z}", inlateout(ymm_reg) a1.0 => r0, in(zmm_reg) a0.0, in(kreg) a2, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx10.mask.vcvtph2bf8512", fn(Simd<f16, 32>, Simd<i8, 32>, i32) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx10.mask.vcvtph2bf8s128`, which becomes `vcvtph2bf8s`.
///
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vcvtph2bf8s_128_mask`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.mask.vcvtph2bf8s128", "vcvtph2bf8s", "__builtin_ia32_vcvtph2bf8s_128_mask"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_mask_vcvtph2bf8s128(a0: f16x8, a1: i8x16, a2: i8) -> i8x16 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vcvtph2bf8s {0:x} {{{2}}}, {1:x}", inlateout(xmm_reg) a1.0 => r0, in(xmm_reg) a0.0, in(kreg) a2, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx10.mask.vcvtph2bf8s128", fn(Simd<f16, 8>, Simd<i8, 16>, i8) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx10.mask.vcvtph2bf8s256`, which becomes `vcvtph2bf8s`.
///
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vcvtph2bf8s_256_mask`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.mask.vcvtph2bf8s256", "vcvtph2bf8s", "__builtin_ia32_vcvtph2bf8s_256_mask"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_mask_vcvtph2bf8s256(a0: f16x16, a1: i8x16, a2: i16) -> i8x16 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vcvtph2bf8s {0:x} {{{2}}}, {1:y}", inlateout(xmm_reg) a1.0 => r0, in(ymm_reg) a0.0, in(kreg) a2, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx10.mask.vcvtph2bf8s256", fn(Simd<f16, 16>, Simd<i8, 16>, i16) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx10.mask.vcvtph2bf8s512`, which becomes `vcvtph2bf8s`.
///
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vcvtph2bf8s_512_mask`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.mask.vcvtph2bf8s512", "vcvtph2bf8s", "__builtin_ia32_vcvtph2bf8s_512_mask"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_mask_vcvtph2bf8s512(a0: f16x32, a1: i8x32, a2: i32) -> i8x32 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vcvtph2bf8s {0:y} {{{2}}}, {1:z}", inlateout(ymm_reg) a1.0 => r0, in(zmm_reg) a0.0, in(kreg) a2, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx10.mask.vcvtph2bf8s512", fn(Simd<f16, 32>, Simd<i8, 32>, i32) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx10.mask.vcvtph2hf8128`, which becomes `vcvtph2hf8`.
///
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vcvtph2hf8_128_mask`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.mask.vcvtph2hf8128", "vcvtph2hf8", "__builtin_ia32_vcvtph2hf8_128_mask"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_mask_vcvtph2hf8128(a0: f16x8, a1: i8x16, a2: i8) -> i8x16 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vcvtph2hf8 {0:x} {{{2}}}, {1:x}", inlateout(xmm_reg) a1.0 => r0, in(xmm_reg) a0.0, in(kreg) a2, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx10.mask.vcvtph2hf8128", fn(Simd<f16, 8>, Simd<i8, 16>, i8) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx10.mask.vcvtph2hf8256`, which becomes `vcvtph2hf8`.
///
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vcvtph2hf8_256_mask`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.mask.vcvtph2hf8256", "vcvtph2hf8", "__builtin_ia32_vcvtph2hf8_256_mask"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_mask_vcvtph2hf8256(a0: f16x16, a1: i8x16, a2: i16) -> i8x16 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vcvtph2hf8 {0:x} {{{2}}}, {1:y}", inlateout(xmm_reg) a1.0 => r0, in(ymm_reg) a0.0, in(kreg) a2, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx10.mask.vcvtph2hf8256", fn(Simd<f16, 16>, Simd<i8, 16>, i16) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx10.mask.vcvtph2hf8512`, which becomes `vcvtph2hf8`.
///
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vcvtph2hf8_512_mask`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.mask.vcvtph2hf8512", "vcvtph2hf8", "__builtin_ia32_vcvtph2hf8_512_mask"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_mask_vcvtph2hf8512(a0: f16x32, a1: i8x32, a2: i32) -> i8x32 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vcvtph2hf8 {0:y} {{{2}}}, {1:z}", inlateout(ymm_reg) a1.0 => r0, in(zmm_reg) a0.0, in(kreg) a2, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx10.mask.vcvtph2hf8512", fn(Simd<f16, 32>, Simd<i8, 32>, i32) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx10.mask.vcvtph2hf8s128`, which becomes `vcvtph2hf8s`.
///
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vcvtph2hf8s_128_mask`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.mask.vcvtph2hf8s128", "vcvtph2hf8s", "__builtin_ia32_vcvtph2hf8s_128_mask"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_mask_vcvtph2hf8s128(a0: f16x8, a1: i8x16, a2: i8) -> i8x16 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vcvtph2hf8s {0:x} {{{2}}}, {1:x}", inlateout(xmm_reg) a1.0 => r0, in(xmm_reg) a0.0, in(kreg) a2, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx10.mask.vcvtph2hf8s128", fn(Simd<f16, 8>, Simd<i8, 16>, i8) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx10.mask.vcvtph2hf8s256`, which becomes `vcvtph2hf8s`.
///
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vcvtph2hf8s_256_mask`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.mask.vcvtph2hf8s256", "vcvtph2hf8s", "__builtin_ia32_vcvtph2hf8s_256_mask"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_mask_vcvtph2hf8s256(a0: f16x16, a1: i8x16, a2: i16) -> i8x16 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vcvtph2hf8s {0:x} {{{2}}}, {1:y}", inlateout(xmm_reg) a1.0 => r0, in(ymm_reg) a0.0, in(kreg) a2, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx10.mask.vcvtph2hf8s256", fn(Simd<f16, 16>, Simd<i8, 16>, i16) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx10.mask.vcvtph2hf8s512`, which becomes `vcvtph2hf8s`.
///
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vcvtph2hf8s_512_mask`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.mask.vcvtph2hf8s512", "vcvtph2hf8s", "__builtin_ia32_vcvtph2hf8s_512_mask"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_mask_vcvtph2hf8s512(a0: f16x32, a1: i8x32, a2: i32) -> i8x32 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vcvtph2hf8s {0:y} {{{2}}}, {1:z}", inlateout(ymm_reg) a1.0 => r0, in(zmm_reg) a0.0, in(kreg) a2, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx10.mask.vcvtph2hf8s512", fn(Simd<f16, 32>, Simd<i8, 32>, i32) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx10.mask.vcvtph2ibs128`, which becomes `vcvtph2ibs`.
///
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vcvtph2ibs128_mask`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.mask.vcvtph2ibs128", "vcvtph2ibs", "__builtin_ia32_vcvtph2ibs128_mask"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_mask_vcvtph2ibs128(a0: f16x8, a1: i16x8, a2: i8) -> i16x8 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vcvtph2ibs {0:x} {{{2}}}, {1:x}", inlateout(xmm_reg) a1.0 => r0, in(xmm_reg) a0.0, in(kreg) a2, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx10.mask.vcvtph2ibs128", fn(Simd<f16, 8>, Simd<i16, 8>, i8) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx10.mask.vcvtph2ibs256`, which becomes `vcvtph2ibs`.
///
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vcvtph2ibs256_mask`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.mask.vcvtph2ibs256", "vcvtph2ibs", "__builtin_ia32_vcvtph2ibs256_mask"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_mask_vcvtph2ibs256(a0: f16x16, a1: i16x16, a2: i16) -> i16x16 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vcvtph2ibs {0:y} {{{2}}}, {1:y}", inlateout(ymm_reg) a1.0 => r0, in(ymm_reg) a0.0, in(kreg) a2, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx10.mask.vcvtph2ibs256", fn(Simd<f16, 16>, Simd<i16, 16>, i16) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx10.mask.vcvtph2ibs512`, which becomes `vcvtph2ibs`.
///
/// - `IMM3`: 4, 8 to 11
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vcvtph2ibs512_mask`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.mask.vcvtph2ibs512", "vcvtph2ibs", "__builtin_ia32_vcvtph2ibs512_mask"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_mask_vcvtph2ibs512<const IMM3: i32>(a0: f16x32, a1: i16x32, a2: i32) -> i16x32 {
    const { check(IMM3 == 4 || IMM3 >= 8 && IMM3 <= 11, "x86::avx10_mask_vcvtph2ibs512: IMM3 must be 4, 8 to 11") };
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!(".if {I3} == 4\nvcvtph2ibs {0:z} {{{2}}}, {1:z}\n.elseif {I3} == 8\nvcvtph2ibs {0:z} {{{2}}}, {1:z}, {{rn-sae}}\n.elseif {I3} == 9\nvcvtph2ibs {0:z} {{{2}}}, {1:z}, {{rd-sae}}\n.elseif {I3} == 10\nvcvtph2ibs {0:z} {{{2}}}, {1:z}, {{ru-sae}}\n.elseif {I3} == 11\nvcvtph2ibs {0:z} {{{2}}}, {1:z}, {{rz-sae}}\n.endif", inlateout(zmm_reg) a1.0 => r0, in(zmm_reg) a0.0, in(kreg) a2, I3 = const IMM3, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx10.mask.vcvtph2ibs512", fn(Simd<f16, 32>, Simd<i16, 32>, i32, i32) -> Simd<i16, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2, IMM3))
    }
}

/// `llvm.x86.avx10.mask.vcvtph2iubs128`, which becomes `vcvtph2iubs`.
///
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vcvtph2iubs128_mask`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.mask.vcvtph2iubs128", "vcvtph2iubs", "__builtin_ia32_vcvtph2iubs128_mask"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_mask_vcvtph2iubs128(a0: f16x8, a1: i16x8, a2: i8) -> i16x8 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vcvtph2iubs {0:x} {{{2}}}, {1:x}", inlateout(xmm_reg) a1.0 => r0, in(xmm_reg) a0.0, in(kreg) a2, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx10.mask.vcvtph2iubs128", fn(Simd<f16, 8>, Simd<i16, 8>, i8) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx10.mask.vcvtph2iubs256`, which becomes `vcvtph2iubs`.
///
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vcvtph2iubs256_mask`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.mask.vcvtph2iubs256", "vcvtph2iubs", "__builtin_ia32_vcvtph2iubs256_mask"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_mask_vcvtph2iubs256(a0: f16x16, a1: i16x16, a2: i16) -> i16x16 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vcvtph2iubs {0:y} {{{2}}}, {1:y}", inlateout(ymm_reg) a1.0 => r0, in(ymm_reg) a0.0, in(kreg) a2, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx10.mask.vcvtph2iubs256", fn(Simd<f16, 16>, Simd<i16, 16>, i16) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx10.mask.vcvtph2iubs512`, which becomes `vcvtph2iubs`.
///
/// - `IMM3`: 4, 8 to 11
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vcvtph2iubs512_mask`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.mask.vcvtph2iubs512", "vcvtph2iubs", "__builtin_ia32_vcvtph2iubs512_mask"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_mask_vcvtph2iubs512<const IMM3: i32>(a0: f16x32, a1: i16x32, a2: i32) -> i16x32 {
    const { check(IMM3 == 4 || IMM3 >= 8 && IMM3 <= 11, "x86::avx10_mask_vcvtph2iubs512: IMM3 must be 4, 8 to 11") };
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!(".if {I3} == 4\nvcvtph2iubs {0:z} {{{2}}}, {1:z}\n.elseif {I3} == 8\nvcvtph2iubs {0:z} {{{2}}}, {1:z}, {{rn-sae}}\n.elseif {I3} == 9\nvcvtph2iubs {0:z} {{{2}}}, {1:z}, {{rd-sae}}\n.elseif {I3} == 10\nvcvtph2iubs {0:z} {{{2}}}, {1:z}, {{ru-sae}}\n.elseif {I3} == 11\nvcvtph2iubs {0:z} {{{2}}}, {1:z}, {{rz-sae}}\n.endif", inlateout(zmm_reg) a1.0 => r0, in(zmm_reg) a0.0, in(kreg) a2, I3 = const IMM3, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx10.mask.vcvtph2iubs512", fn(Simd<f16, 32>, Simd<i16, 32>, i32, i32) -> Simd<i16, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2, IMM3))
    }
}

/// `llvm.x86.avx10.mask.vcvtps2ibs128`, which becomes `vcvtps2ibs`.
///
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vcvtps2ibs128_mask`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.mask.vcvtps2ibs128", "vcvtps2ibs", "__builtin_ia32_vcvtps2ibs128_mask"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_mask_vcvtps2ibs128(a0: f32x4, a1: i32x4, a2: i8) -> i32x4 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vcvtps2ibs {0:x} {{{2}}}, {1:x}", inlateout(xmm_reg) a1.0 => r0, in(xmm_reg) a0.0, in(kreg) a2, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx10.mask.vcvtps2ibs128", fn(Simd<f32, 4>, Simd<i32, 4>, i8) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx10.mask.vcvtps2ibs256`, which becomes `vcvtps2ibs`.
///
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vcvtps2ibs256_mask`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.mask.vcvtps2ibs256", "vcvtps2ibs", "__builtin_ia32_vcvtps2ibs256_mask"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_mask_vcvtps2ibs256(a0: f32x8, a1: i32x8, a2: i8) -> i32x8 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vcvtps2ibs {0:y} {{{2}}}, {1:y}", inlateout(ymm_reg) a1.0 => r0, in(ymm_reg) a0.0, in(kreg) a2, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx10.mask.vcvtps2ibs256", fn(Simd<f32, 8>, Simd<i32, 8>, i8) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx10.mask.vcvtps2ibs512`, which becomes `vcvtps2ibs`.
///
/// - `IMM3`: 4, 8 to 11
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vcvtps2ibs512_mask`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.mask.vcvtps2ibs512", "vcvtps2ibs", "__builtin_ia32_vcvtps2ibs512_mask"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_mask_vcvtps2ibs512<const IMM3: i32>(a0: f32x16, a1: i32x16, a2: i16) -> i32x16 {
    const { check(IMM3 == 4 || IMM3 >= 8 && IMM3 <= 11, "x86::avx10_mask_vcvtps2ibs512: IMM3 must be 4, 8 to 11") };
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!(".if {I3} == 4\nvcvtps2ibs {0:z} {{{2}}}, {1:z}\n.elseif {I3} == 8\nvcvtps2ibs {0:z} {{{2}}}, {1:z}, {{rn-sae}}\n.elseif {I3} == 9\nvcvtps2ibs {0:z} {{{2}}}, {1:z}, {{rd-sae}}\n.elseif {I3} == 10\nvcvtps2ibs {0:z} {{{2}}}, {1:z}, {{ru-sae}}\n.elseif {I3} == 11\nvcvtps2ibs {0:z} {{{2}}}, {1:z}, {{rz-sae}}\n.endif", inlateout(zmm_reg) a1.0 => r0, in(zmm_reg) a0.0, in(kreg) a2, I3 = const IMM3, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx10.mask.vcvtps2ibs512", fn(Simd<f32, 16>, Simd<i32, 16>, i16, i32) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2, IMM3))
    }
}

/// `llvm.x86.avx10.mask.vcvtps2iubs128`, which becomes `vcvtps2iubs`.
///
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vcvtps2iubs128_mask`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.mask.vcvtps2iubs128", "vcvtps2iubs", "__builtin_ia32_vcvtps2iubs128_mask"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_mask_vcvtps2iubs128(a0: f32x4, a1: i32x4, a2: i8) -> i32x4 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vcvtps2iubs {0:x} {{{2}}}, {1:x}", inlateout(xmm_reg) a1.0 => r0, in(xmm_reg) a0.0, in(kreg) a2, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx10.mask.vcvtps2iubs128", fn(Simd<f32, 4>, Simd<i32, 4>, i8) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx10.mask.vcvtps2iubs256`, which becomes `vcvtps2iubs`.
///
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vcvtps2iubs256_mask`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.mask.vcvtps2iubs256", "vcvtps2iubs", "__builtin_ia32_vcvtps2iubs256_mask"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_mask_vcvtps2iubs256(a0: f32x8, a1: i32x8, a2: i8) -> i32x8 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vcvtps2iubs {0:y} {{{2}}}, {1:y}", inlateout(ymm_reg) a1.0 => r0, in(ymm_reg) a0.0, in(kreg) a2, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx10.mask.vcvtps2iubs256", fn(Simd<f32, 8>, Simd<i32, 8>, i8) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx10.mask.vcvtps2iubs512`, which becomes `vcvtps2iubs`.
///
/// - `IMM3`: 4, 8 to 11
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vcvtps2iubs512_mask`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.mask.vcvtps2iubs512", "vcvtps2iubs", "__builtin_ia32_vcvtps2iubs512_mask"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_mask_vcvtps2iubs512<const IMM3: i32>(a0: f32x16, a1: i32x16, a2: i16) -> i32x16 {
    const { check(IMM3 == 4 || IMM3 >= 8 && IMM3 <= 11, "x86::avx10_mask_vcvtps2iubs512: IMM3 must be 4, 8 to 11") };
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!(".if {I3} == 4\nvcvtps2iubs {0:z} {{{2}}}, {1:z}\n.elseif {I3} == 8\nvcvtps2iubs {0:z} {{{2}}}, {1:z}, {{rn-sae}}\n.elseif {I3} == 9\nvcvtps2iubs {0:z} {{{2}}}, {1:z}, {{rd-sae}}\n.elseif {I3} == 10\nvcvtps2iubs {0:z} {{{2}}}, {1:z}, {{ru-sae}}\n.elseif {I3} == 11\nvcvtps2iubs {0:z} {{{2}}}, {1:z}, {{rz-sae}}\n.endif", inlateout(zmm_reg) a1.0 => r0, in(zmm_reg) a0.0, in(kreg) a2, I3 = const IMM3, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx10.mask.vcvtps2iubs512", fn(Simd<f32, 16>, Simd<i32, 16>, i16, i32) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2, IMM3))
    }
}

/// `llvm.x86.avx10.mask.vcvttpd2dqs.128`, which becomes `vcvttpd2dqs`.
///
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vcvttpd2dqs128_mask`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.mask.vcvttpd2dqs.128", "vcvttpd2dqs", "__builtin_ia32_vcvttpd2dqs128_mask"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_mask_vcvttpd2dqs_128(a0: f64x2, a1: i32x4, a2: i8) -> i32x4 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vcvttpd2dqs {0:x} {{{2}}}, {1:x}", inlateout(xmm_reg) a1.0 => r0, in(xmm_reg) a0.0, in(kreg) a2, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx10.mask.vcvttpd2dqs.128", fn(Simd<f64, 2>, Simd<i32, 4>, i8) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx10.mask.vcvttpd2dqs.256`, which becomes `vcvttpd2dqs`.
///
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vcvttpd2dqs256_mask`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.mask.vcvttpd2dqs.256", "vcvttpd2dqs", "__builtin_ia32_vcvttpd2dqs256_mask"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_mask_vcvttpd2dqs_256(a0: f64x4, a1: i32x4, a2: i8) -> i32x4 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vcvttpd2dqs {0:x} {{{2}}}, {1:y}", inlateout(xmm_reg) a1.0 => r0, in(ymm_reg) a0.0, in(kreg) a2, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx10.mask.vcvttpd2dqs.256", fn(Simd<f64, 4>, Simd<i32, 4>, i8) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx10.mask.vcvttpd2dqs.round.512`, which becomes `vcvttpd2dqs`.
///
/// - `IMM3`: 4, 8
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vcvttpd2dqs512_round_mask`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.mask.vcvttpd2dqs.round.512", "vcvttpd2dqs", "__builtin_ia32_vcvttpd2dqs512_round_mask"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_mask_vcvttpd2dqs_round_512<const IMM3: i32>(a0: f64x8, a1: i32x8, a2: i8) -> i32x8 {
    const { check(IMM3 == 4 || IMM3 == 8, "x86::avx10_mask_vcvttpd2dqs_round_512: IMM3 must be 4, 8") };
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!(".if {I3} == 4\nvcvttpd2dqs {0:y} {{{2}}}, {1:z}\n.elseif {I3} == 8\nvcvttpd2dqs {0:y} {{{2}}}, {1:z}, {{sae}}\n.endif", inlateout(ymm_reg) a1.0 => r0, in(zmm_reg) a0.0, in(kreg) a2, I3 = const IMM3, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx10.mask.vcvttpd2dqs.round.512", fn(Simd<f64, 8>, Simd<i32, 8>, i8, i32) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2, IMM3))
    }
}

/// `llvm.x86.avx10.mask.vcvttpd2qqs.128`, which becomes `vcvttpd2qqs`.
///
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vcvttpd2qqs128_mask`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.mask.vcvttpd2qqs.128", "vcvttpd2qqs", "__builtin_ia32_vcvttpd2qqs128_mask"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_mask_vcvttpd2qqs_128(a0: f64x2, a1: i64x2, a2: i8) -> i64x2 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vcvttpd2qqs {0:x} {{{2}}}, {1:x}", inlateout(xmm_reg) a1.0 => r0, in(xmm_reg) a0.0, in(kreg) a2, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx10.mask.vcvttpd2qqs.128", fn(Simd<f64, 2>, Simd<i64, 2>, i8) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx10.mask.vcvttpd2qqs.256`, which becomes `vcvttpd2qqs`.
///
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vcvttpd2qqs256_mask`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.mask.vcvttpd2qqs.256", "vcvttpd2qqs", "__builtin_ia32_vcvttpd2qqs256_mask"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_mask_vcvttpd2qqs_256(a0: f64x4, a1: i64x4, a2: i8) -> i64x4 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vcvttpd2qqs {0:y} {{{2}}}, {1:y}", inlateout(ymm_reg) a1.0 => r0, in(ymm_reg) a0.0, in(kreg) a2, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx10.mask.vcvttpd2qqs.256", fn(Simd<f64, 4>, Simd<i64, 4>, i8) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx10.mask.vcvttpd2qqs.round.512`, which becomes `vcvttpd2qqs`.
///
/// - `IMM3`: 4, 8
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vcvttpd2qqs512_round_mask`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.mask.vcvttpd2qqs.round.512", "vcvttpd2qqs", "__builtin_ia32_vcvttpd2qqs512_round_mask"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_mask_vcvttpd2qqs_round_512<const IMM3: i32>(a0: f64x8, a1: i64x8, a2: i8) -> i64x8 {
    const { check(IMM3 == 4 || IMM3 == 8, "x86::avx10_mask_vcvttpd2qqs_round_512: IMM3 must be 4, 8") };
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!(".if {I3} == 4\nvcvttpd2qqs {0:z} {{{2}}}, {1:z}\n.elseif {I3} == 8\nvcvttpd2qqs {0:z} {{{2}}}, {1:z}, {{sae}}\n.endif", inlateout(zmm_reg) a1.0 => r0, in(zmm_reg) a0.0, in(kreg) a2, I3 = const IMM3, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx10.mask.vcvttpd2qqs.round.512", fn(Simd<f64, 8>, Simd<i64, 8>, i8, i32) -> Simd<i64, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2, IMM3))
    }
}

/// `llvm.x86.avx10.mask.vcvttpd2udqs.128`, which becomes `vcvttpd2udqs`.
///
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vcvttpd2udqs128_mask`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.mask.vcvttpd2udqs.128", "vcvttpd2udqs", "__builtin_ia32_vcvttpd2udqs128_mask"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_mask_vcvttpd2udqs_128(a0: f64x2, a1: i32x4, a2: i8) -> i32x4 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vcvttpd2udqs {0:x} {{{2}}}, {1:x}", inlateout(xmm_reg) a1.0 => r0, in(xmm_reg) a0.0, in(kreg) a2, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx10.mask.vcvttpd2udqs.128", fn(Simd<f64, 2>, Simd<i32, 4>, i8) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx10.mask.vcvttpd2udqs.256`, which becomes `vcvttpd2udqs`.
///
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vcvttpd2udqs256_mask`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.mask.vcvttpd2udqs.256", "vcvttpd2udqs", "__builtin_ia32_vcvttpd2udqs256_mask"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_mask_vcvttpd2udqs_256(a0: f64x4, a1: i32x4, a2: i8) -> i32x4 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vcvttpd2udqs {0:x} {{{2}}}, {1:y}", inlateout(xmm_reg) a1.0 => r0, in(ymm_reg) a0.0, in(kreg) a2, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx10.mask.vcvttpd2udqs.256", fn(Simd<f64, 4>, Simd<i32, 4>, i8) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx10.mask.vcvttpd2udqs.round.512`, which becomes `vcvttpd2udqs`.
///
/// - `IMM3`: 4, 8
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vcvttpd2udqs512_round_mask`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.mask.vcvttpd2udqs.round.512", "vcvttpd2udqs", "__builtin_ia32_vcvttpd2udqs512_round_mask"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_mask_vcvttpd2udqs_round_512<const IMM3: i32>(a0: f64x8, a1: i32x8, a2: i8) -> i32x8 {
    const { check(IMM3 == 4 || IMM3 == 8, "x86::avx10_mask_vcvttpd2udqs_round_512: IMM3 must be 4, 8") };
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!(".if {I3} == 4\nvcvttpd2udqs {0:y} {{{2}}}, {1:z}\n.elseif {I3} == 8\nvcvttpd2udqs {0:y} {{{2}}}, {1:z}, {{sae}}\n.endif", inlateout(ymm_reg) a1.0 => r0, in(zmm_reg) a0.0, in(kreg) a2, I3 = const IMM3, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx10.mask.vcvttpd2udqs.round.512", fn(Simd<f64, 8>, Simd<i32, 8>, i8, i32) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2, IMM3))
    }
}

/// `llvm.x86.avx10.mask.vcvttpd2uqqs.128`, which becomes `vcvttpd2uqqs`.
///
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vcvttpd2uqqs128_mask`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.mask.vcvttpd2uqqs.128", "vcvttpd2uqqs", "__builtin_ia32_vcvttpd2uqqs128_mask"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_mask_vcvttpd2uqqs_128(a0: f64x2, a1: i64x2, a2: i8) -> i64x2 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vcvttpd2uqqs {0:x} {{{2}}}, {1:x}", inlateout(xmm_reg) a1.0 => r0, in(xmm_reg) a0.0, in(kreg) a2, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx10.mask.vcvttpd2uqqs.128", fn(Simd<f64, 2>, Simd<i64, 2>, i8) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx10.mask.vcvttpd2uqqs.256`, which becomes `vcvttpd2uqqs`.
///
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vcvttpd2uqqs256_mask`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.mask.vcvttpd2uqqs.256", "vcvttpd2uqqs", "__builtin_ia32_vcvttpd2uqqs256_mask"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_mask_vcvttpd2uqqs_256(a0: f64x4, a1: i64x4, a2: i8) -> i64x4 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vcvttpd2uqqs {0:y} {{{2}}}, {1:y}", inlateout(ymm_reg) a1.0 => r0, in(ymm_reg) a0.0, in(kreg) a2, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx10.mask.vcvttpd2uqqs.256", fn(Simd<f64, 4>, Simd<i64, 4>, i8) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx10.mask.vcvttpd2uqqs.round.512`, which becomes `vcvttpd2uqqs`.
///
/// - `IMM3`: 4, 8
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vcvttpd2uqqs512_round_mask`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.mask.vcvttpd2uqqs.round.512", "vcvttpd2uqqs", "__builtin_ia32_vcvttpd2uqqs512_round_mask"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_mask_vcvttpd2uqqs_round_512<const IMM3: i32>(a0: f64x8, a1: i64x8, a2: i8) -> i64x8 {
    const { check(IMM3 == 4 || IMM3 == 8, "x86::avx10_mask_vcvttpd2uqqs_round_512: IMM3 must be 4, 8") };
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!(".if {I3} == 4\nvcvttpd2uqqs {0:z} {{{2}}}, {1:z}\n.elseif {I3} == 8\nvcvttpd2uqqs {0:z} {{{2}}}, {1:z}, {{sae}}\n.endif", inlateout(zmm_reg) a1.0 => r0, in(zmm_reg) a0.0, in(kreg) a2, I3 = const IMM3, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx10.mask.vcvttpd2uqqs.round.512", fn(Simd<f64, 8>, Simd<i64, 8>, i8, i32) -> Simd<i64, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2, IMM3))
    }
}

/// `llvm.x86.avx10.mask.vcvttph2ibs128`, which becomes `vcvttph2ibs`.
///
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vcvttph2ibs128_mask`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.mask.vcvttph2ibs128", "vcvttph2ibs", "__builtin_ia32_vcvttph2ibs128_mask"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_mask_vcvttph2ibs128(a0: f16x8, a1: i16x8, a2: i8) -> i16x8 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vcvttph2ibs {0:x} {{{2}}}, {1:x}", inlateout(xmm_reg) a1.0 => r0, in(xmm_reg) a0.0, in(kreg) a2, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx10.mask.vcvttph2ibs128", fn(Simd<f16, 8>, Simd<i16, 8>, i8) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx10.mask.vcvttph2ibs256`, which becomes `vcvttph2ibs`.
///
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vcvttph2ibs256_mask`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.mask.vcvttph2ibs256", "vcvttph2ibs", "__builtin_ia32_vcvttph2ibs256_mask"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_mask_vcvttph2ibs256(a0: f16x16, a1: i16x16, a2: i16) -> i16x16 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vcvttph2ibs {0:y} {{{2}}}, {1:y}", inlateout(ymm_reg) a1.0 => r0, in(ymm_reg) a0.0, in(kreg) a2, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx10.mask.vcvttph2ibs256", fn(Simd<f16, 16>, Simd<i16, 16>, i16) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx10.mask.vcvttph2ibs512`, which becomes `vcvttph2ibs`.
///
/// - `IMM3`: 4, 8
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vcvttph2ibs512_mask`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.mask.vcvttph2ibs512", "vcvttph2ibs", "__builtin_ia32_vcvttph2ibs512_mask"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_mask_vcvttph2ibs512<const IMM3: i32>(a0: f16x32, a1: i16x32, a2: i32) -> i16x32 {
    const { check(IMM3 == 4 || IMM3 == 8, "x86::avx10_mask_vcvttph2ibs512: IMM3 must be 4, 8") };
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!(".if {I3} == 4\nvcvttph2ibs {0:z} {{{2}}}, {1:z}\n.elseif {I3} == 8\nvcvttph2ibs {0:z} {{{2}}}, {1:z}, {{sae}}\n.endif", inlateout(zmm_reg) a1.0 => r0, in(zmm_reg) a0.0, in(kreg) a2, I3 = const IMM3, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx10.mask.vcvttph2ibs512", fn(Simd<f16, 32>, Simd<i16, 32>, i32, i32) -> Simd<i16, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2, IMM3))
    }
}

/// `llvm.x86.avx10.mask.vcvttph2iubs128`, which becomes `vcvttph2iubs`.
///
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vcvttph2iubs128_mask`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.mask.vcvttph2iubs128", "vcvttph2iubs", "__builtin_ia32_vcvttph2iubs128_mask"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_mask_vcvttph2iubs128(a0: f16x8, a1: i16x8, a2: i8) -> i16x8 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vcvttph2iubs {0:x} {{{2}}}, {1:x}", inlateout(xmm_reg) a1.0 => r0, in(xmm_reg) a0.0, in(kreg) a2, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx10.mask.vcvttph2iubs128", fn(Simd<f16, 8>, Simd<i16, 8>, i8) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx10.mask.vcvttph2iubs256`, which becomes `vcvttph2iubs`.
///
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vcvttph2iubs256_mask`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.mask.vcvttph2iubs256", "vcvttph2iubs", "__builtin_ia32_vcvttph2iubs256_mask"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_mask_vcvttph2iubs256(a0: f16x16, a1: i16x16, a2: i16) -> i16x16 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vcvttph2iubs {0:y} {{{2}}}, {1:y}", inlateout(ymm_reg) a1.0 => r0, in(ymm_reg) a0.0, in(kreg) a2, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx10.mask.vcvttph2iubs256", fn(Simd<f16, 16>, Simd<i16, 16>, i16) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx10.mask.vcvttph2iubs512`, which becomes `vcvttph2iubs`.
///
/// - `IMM3`: 4, 8
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vcvttph2iubs512_mask`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.mask.vcvttph2iubs512", "vcvttph2iubs", "__builtin_ia32_vcvttph2iubs512_mask"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_mask_vcvttph2iubs512<const IMM3: i32>(a0: f16x32, a1: i16x32, a2: i32) -> i16x32 {
    const { check(IMM3 == 4 || IMM3 == 8, "x86::avx10_mask_vcvttph2iubs512: IMM3 must be 4, 8") };
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!(".if {I3} == 4\nvcvttph2iubs {0:z} {{{2}}}, {1:z}\n.elseif {I3} == 8\nvcvttph2iubs {0:z} {{{2}}}, {1:z}, {{sae}}\n.endif", inlateout(zmm_reg) a1.0 => r0, in(zmm_reg) a0.0, in(kreg) a2, I3 = const IMM3, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx10.mask.vcvttph2iubs512", fn(Simd<f16, 32>, Simd<i16, 32>, i32, i32) -> Simd<i16, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2, IMM3))
    }
}

/// `llvm.x86.avx10.mask.vcvttps2dqs.128`, which becomes `vcvttps2dqs`.
///
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vcvttps2dqs128_mask`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.mask.vcvttps2dqs.128", "vcvttps2dqs", "__builtin_ia32_vcvttps2dqs128_mask"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_mask_vcvttps2dqs_128(a0: f32x4, a1: i32x4, a2: i8) -> i32x4 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vcvttps2dqs {0:x} {{{2}}}, {1:x}", inlateout(xmm_reg) a1.0 => r0, in(xmm_reg) a0.0, in(kreg) a2, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx10.mask.vcvttps2dqs.128", fn(Simd<f32, 4>, Simd<i32, 4>, i8) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx10.mask.vcvttps2dqs.256`, which becomes `vcvttps2dqs`.
///
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vcvttps2dqs256_mask`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.mask.vcvttps2dqs.256", "vcvttps2dqs", "__builtin_ia32_vcvttps2dqs256_mask"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_mask_vcvttps2dqs_256(a0: f32x8, a1: i32x8, a2: i8) -> i32x8 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vcvttps2dqs {0:y} {{{2}}}, {1:y}", inlateout(ymm_reg) a1.0 => r0, in(ymm_reg) a0.0, in(kreg) a2, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx10.mask.vcvttps2dqs.256", fn(Simd<f32, 8>, Simd<i32, 8>, i8) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx10.mask.vcvttps2dqs.round.512`, which becomes `vcvttps2dqs`.
///
/// - `IMM3`: 4, 8
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vcvttps2dqs512_round_mask`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.mask.vcvttps2dqs.round.512", "vcvttps2dqs", "__builtin_ia32_vcvttps2dqs512_round_mask"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_mask_vcvttps2dqs_round_512<const IMM3: i32>(a0: f32x16, a1: i32x16, a2: i16) -> i32x16 {
    const { check(IMM3 == 4 || IMM3 == 8, "x86::avx10_mask_vcvttps2dqs_round_512: IMM3 must be 4, 8") };
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!(".if {I3} == 4\nvcvttps2dqs {0:z} {{{2}}}, {1:z}\n.elseif {I3} == 8\nvcvttps2dqs {0:z} {{{2}}}, {1:z}, {{sae}}\n.endif", inlateout(zmm_reg) a1.0 => r0, in(zmm_reg) a0.0, in(kreg) a2, I3 = const IMM3, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx10.mask.vcvttps2dqs.round.512", fn(Simd<f32, 16>, Simd<i32, 16>, i16, i32) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2, IMM3))
    }
}

/// `llvm.x86.avx10.mask.vcvttps2ibs128`, which becomes `vcvttps2ibs`.
///
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vcvttps2ibs128_mask`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.mask.vcvttps2ibs128", "vcvttps2ibs", "__builtin_ia32_vcvttps2ibs128_mask"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_mask_vcvttps2ibs128(a0: f32x4, a1: i32x4, a2: i8) -> i32x4 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vcvttps2ibs {0:x} {{{2}}}, {1:x}", inlateout(xmm_reg) a1.0 => r0, in(xmm_reg) a0.0, in(kreg) a2, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx10.mask.vcvttps2ibs128", fn(Simd<f32, 4>, Simd<i32, 4>, i8) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx10.mask.vcvttps2ibs256`, which becomes `vcvttps2ibs`.
///
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vcvttps2ibs256_mask`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.mask.vcvttps2ibs256", "vcvttps2ibs", "__builtin_ia32_vcvttps2ibs256_mask"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_mask_vcvttps2ibs256(a0: f32x8, a1: i32x8, a2: i8) -> i32x8 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vcvttps2ibs {0:y} {{{2}}}, {1:y}", inlateout(ymm_reg) a1.0 => r0, in(ymm_reg) a0.0, in(kreg) a2, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx10.mask.vcvttps2ibs256", fn(Simd<f32, 8>, Simd<i32, 8>, i8) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx10.mask.vcvttps2ibs512`, which becomes `vcvttps2ibs`.
///
/// - `IMM3`: 4, 8
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vcvttps2ibs512_mask`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.mask.vcvttps2ibs512", "vcvttps2ibs", "__builtin_ia32_vcvttps2ibs512_mask"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_mask_vcvttps2ibs512<const IMM3: i32>(a0: f32x16, a1: i32x16, a2: i16) -> i32x16 {
    const { check(IMM3 == 4 || IMM3 == 8, "x86::avx10_mask_vcvttps2ibs512: IMM3 must be 4, 8") };
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!(".if {I3} == 4\nvcvttps2ibs {0:z} {{{2}}}, {1:z}\n.elseif {I3} == 8\nvcvttps2ibs {0:z} {{{2}}}, {1:z}, {{sae}}\n.endif", inlateout(zmm_reg) a1.0 => r0, in(zmm_reg) a0.0, in(kreg) a2, I3 = const IMM3, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx10.mask.vcvttps2ibs512", fn(Simd<f32, 16>, Simd<i32, 16>, i16, i32) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2, IMM3))
    }
}

/// `llvm.x86.avx10.mask.vcvttps2iubs128`, which becomes `vcvttps2iubs`.
///
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vcvttps2iubs128_mask`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.mask.vcvttps2iubs128", "vcvttps2iubs", "__builtin_ia32_vcvttps2iubs128_mask"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_mask_vcvttps2iubs128(a0: f32x4, a1: i32x4, a2: i8) -> i32x4 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vcvttps2iubs {0:x} {{{2}}}, {1:x}", inlateout(xmm_reg) a1.0 => r0, in(xmm_reg) a0.0, in(kreg) a2, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx10.mask.vcvttps2iubs128", fn(Simd<f32, 4>, Simd<i32, 4>, i8) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx10.mask.vcvttps2iubs256`, which becomes `vcvttps2iubs`.
///
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vcvttps2iubs256_mask`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.mask.vcvttps2iubs256", "vcvttps2iubs", "__builtin_ia32_vcvttps2iubs256_mask"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_mask_vcvttps2iubs256(a0: f32x8, a1: i32x8, a2: i8) -> i32x8 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vcvttps2iubs {0:y} {{{2}}}, {1:y}", inlateout(ymm_reg) a1.0 => r0, in(ymm_reg) a0.0, in(kreg) a2, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx10.mask.vcvttps2iubs256", fn(Simd<f32, 8>, Simd<i32, 8>, i8) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx10.mask.vcvttps2iubs512`, which becomes `vcvttps2iubs`.
///
/// - `IMM3`: 4, 8
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vcvttps2iubs512_mask`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.mask.vcvttps2iubs512", "vcvttps2iubs", "__builtin_ia32_vcvttps2iubs512_mask"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_mask_vcvttps2iubs512<const IMM3: i32>(a0: f32x16, a1: i32x16, a2: i16) -> i32x16 {
    const { check(IMM3 == 4 || IMM3 == 8, "x86::avx10_mask_vcvttps2iubs512: IMM3 must be 4, 8") };
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!(".if {I3} == 4\nvcvttps2iubs {0:z} {{{2}}}, {1:z}\n.elseif {I3} == 8\nvcvttps2iubs {0:z} {{{2}}}, {1:z}, {{sae}}\n.endif", inlateout(zmm_reg) a1.0 => r0, in(zmm_reg) a0.0, in(kreg) a2, I3 = const IMM3, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx10.mask.vcvttps2iubs512", fn(Simd<f32, 16>, Simd<i32, 16>, i16, i32) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2, IMM3))
    }
}

/// `llvm.x86.avx10.mask.vcvttps2qqs.128`, which becomes `vcvttps2qqs`.
///
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vcvttps2qqs128_mask`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.mask.vcvttps2qqs.128", "vcvttps2qqs", "__builtin_ia32_vcvttps2qqs128_mask"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_mask_vcvttps2qqs_128(a0: f32x4, a1: i64x2, a2: i8) -> i64x2 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vcvttps2qqs {0:x} {{{2}}}, {1:x}", inlateout(xmm_reg) a1.0 => r0, in(xmm_reg) a0.0, in(kreg) a2, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx10.mask.vcvttps2qqs.128", fn(Simd<f32, 4>, Simd<i64, 2>, i8) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx10.mask.vcvttps2qqs.256`, which becomes `vcvttps2qqs`.
///
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vcvttps2qqs256_mask`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.mask.vcvttps2qqs.256", "vcvttps2qqs", "__builtin_ia32_vcvttps2qqs256_mask"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_mask_vcvttps2qqs_256(a0: f32x4, a1: i64x4, a2: i8) -> i64x4 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vcvttps2qqs {0:y} {{{2}}}, {1:x}", inlateout(ymm_reg) a1.0 => r0, in(xmm_reg) a0.0, in(kreg) a2, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx10.mask.vcvttps2qqs.256", fn(Simd<f32, 4>, Simd<i64, 4>, i8) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx10.mask.vcvttps2qqs.round.512`, which becomes `vcvttps2qqs`.
///
/// - `IMM3`: 4, 8
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vcvttps2qqs512_round_mask`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.mask.vcvttps2qqs.round.512", "vcvttps2qqs", "__builtin_ia32_vcvttps2qqs512_round_mask"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_mask_vcvttps2qqs_round_512<const IMM3: i32>(a0: f32x8, a1: i64x8, a2: i8) -> i64x8 {
    const { check(IMM3 == 4 || IMM3 == 8, "x86::avx10_mask_vcvttps2qqs_round_512: IMM3 must be 4, 8") };
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!(".if {I3} == 4\nvcvttps2qqs {0:z} {{{2}}}, {1:y}\n.elseif {I3} == 8\nvcvttps2qqs {0:z} {{{2}}}, {1:y}, {{sae}}\n.endif", inlateout(zmm_reg) a1.0 => r0, in(ymm_reg) a0.0, in(kreg) a2, I3 = const IMM3, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx10.mask.vcvttps2qqs.round.512", fn(Simd<f32, 8>, Simd<i64, 8>, i8, i32) -> Simd<i64, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2, IMM3))
    }
}

/// `llvm.x86.avx10.mask.vcvttps2udqs.128`, which becomes `vcvttps2udqs`.
///
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vcvttps2udqs128_mask`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.mask.vcvttps2udqs.128", "vcvttps2udqs", "__builtin_ia32_vcvttps2udqs128_mask"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_mask_vcvttps2udqs_128(a0: f32x4, a1: i32x4, a2: i8) -> i32x4 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vcvttps2udqs {0:x} {{{2}}}, {1:x}", inlateout(xmm_reg) a1.0 => r0, in(xmm_reg) a0.0, in(kreg) a2, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx10.mask.vcvttps2udqs.128", fn(Simd<f32, 4>, Simd<i32, 4>, i8) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx10.mask.vcvttps2udqs.256`, which becomes `vcvttps2udqs`.
///
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vcvttps2udqs256_mask`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.mask.vcvttps2udqs.256", "vcvttps2udqs", "__builtin_ia32_vcvttps2udqs256_mask"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_mask_vcvttps2udqs_256(a0: f32x8, a1: i32x8, a2: i8) -> i32x8 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vcvttps2udqs {0:y} {{{2}}}, {1:y}", inlateout(ymm_reg) a1.0 => r0, in(ymm_reg) a0.0, in(kreg) a2, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx10.mask.vcvttps2udqs.256", fn(Simd<f32, 8>, Simd<i32, 8>, i8) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx10.mask.vcvttps2udqs.round.512`, which becomes `vcvttps2udqs`.
///
/// - `IMM3`: 4, 8
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vcvttps2udqs512_round_mask`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.mask.vcvttps2udqs.round.512", "vcvttps2udqs", "__builtin_ia32_vcvttps2udqs512_round_mask"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_mask_vcvttps2udqs_round_512<const IMM3: i32>(a0: f32x16, a1: i32x16, a2: i16) -> i32x16 {
    const { check(IMM3 == 4 || IMM3 == 8, "x86::avx10_mask_vcvttps2udqs_round_512: IMM3 must be 4, 8") };
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!(".if {I3} == 4\nvcvttps2udqs {0:z} {{{2}}}, {1:z}\n.elseif {I3} == 8\nvcvttps2udqs {0:z} {{{2}}}, {1:z}, {{sae}}\n.endif", inlateout(zmm_reg) a1.0 => r0, in(zmm_reg) a0.0, in(kreg) a2, I3 = const IMM3, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx10.mask.vcvttps2udqs.round.512", fn(Simd<f32, 16>, Simd<i32, 16>, i16, i32) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2, IMM3))
    }
}

/// `llvm.x86.avx10.mask.vcvttps2uqqs.128`, which becomes `vcvttps2uqqs`.
///
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vcvttps2uqqs128_mask`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.mask.vcvttps2uqqs.128", "vcvttps2uqqs", "__builtin_ia32_vcvttps2uqqs128_mask"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_mask_vcvttps2uqqs_128(a0: f32x4, a1: i64x2, a2: i8) -> i64x2 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vcvttps2uqqs {0:x} {{{2}}}, {1:x}", inlateout(xmm_reg) a1.0 => r0, in(xmm_reg) a0.0, in(kreg) a2, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx10.mask.vcvttps2uqqs.128", fn(Simd<f32, 4>, Simd<i64, 2>, i8) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx10.mask.vcvttps2uqqs.256`, which becomes `vcvttps2uqqs`.
///
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vcvttps2uqqs256_mask`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.mask.vcvttps2uqqs.256", "vcvttps2uqqs", "__builtin_ia32_vcvttps2uqqs256_mask"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_mask_vcvttps2uqqs_256(a0: f32x4, a1: i64x4, a2: i8) -> i64x4 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vcvttps2uqqs {0:y} {{{2}}}, {1:x}", inlateout(ymm_reg) a1.0 => r0, in(xmm_reg) a0.0, in(kreg) a2, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx10.mask.vcvttps2uqqs.256", fn(Simd<f32, 4>, Simd<i64, 4>, i8) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx10.mask.vcvttps2uqqs.round.512`, which becomes `vcvttps2uqqs`.
///
/// - `IMM3`: 4, 8
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vcvttps2uqqs512_round_mask`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.mask.vcvttps2uqqs.round.512", "vcvttps2uqqs", "__builtin_ia32_vcvttps2uqqs512_round_mask"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_mask_vcvttps2uqqs_round_512<const IMM3: i32>(a0: f32x8, a1: i64x8, a2: i8) -> i64x8 {
    const { check(IMM3 == 4 || IMM3 == 8, "x86::avx10_mask_vcvttps2uqqs_round_512: IMM3 must be 4, 8") };
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!(".if {I3} == 4\nvcvttps2uqqs {0:z} {{{2}}}, {1:y}\n.elseif {I3} == 8\nvcvttps2uqqs {0:z} {{{2}}}, {1:y}, {{sae}}\n.endif", inlateout(zmm_reg) a1.0 => r0, in(ymm_reg) a0.0, in(kreg) a2, I3 = const IMM3, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx10.mask.vcvttps2uqqs.round.512", fn(Simd<f32, 8>, Simd<i64, 8>, i8, i32) -> Simd<i64, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2, IMM3))
    }
}

/// `llvm.x86.avx10.mask.vminmaxpd128`, which becomes `vminmaxpd`.
///
/// - `IMM2`: 0 to 255
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vminmaxpd128_mask`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.mask.vminmaxpd128", "vminmaxpd", "__builtin_ia32_vminmaxpd128_mask"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_mask_vminmaxpd128<const IMM2: i32>(a0: f64x2, a1: f64x2, a3: f64x2, a4: i8) -> f64x2 {
    const { check(IMM2 >= 0 && IMM2 <= 255, "x86::avx10_mask_vminmaxpd128: IMM2 must be 0 to 255") };
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vminmaxpd {0:x} {{{3}}}, {1:x}, {2:x}, {I2}", inlateout(xmm_reg) a3.0 => r0, in(xmm_reg) a0.0, in(xmm_reg) a1.0, in(kreg) a4, I2 = const IMM2, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx10.mask.vminmaxpd128", fn(Simd<f64, 2>, Simd<f64, 2>, i32, Simd<f64, 2>, i8) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2, transmute(a3), a4))
    }
}

/// `llvm.x86.avx10.mask.vminmaxpd256`, which becomes `vminmaxpd`.
///
/// - `IMM2`: 0 to 255
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vminmaxpd256_mask`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.mask.vminmaxpd256", "vminmaxpd", "__builtin_ia32_vminmaxpd256_mask"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_mask_vminmaxpd256<const IMM2: i32>(a0: f64x4, a1: f64x4, a3: f64x4, a4: i8) -> f64x4 {
    const { check(IMM2 >= 0 && IMM2 <= 255, "x86::avx10_mask_vminmaxpd256: IMM2 must be 0 to 255") };
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vminmaxpd {0:y} {{{3}}}, {1:y}, {2:y}, {I2}", inlateout(ymm_reg) a3.0 => r0, in(ymm_reg) a0.0, in(ymm_reg) a1.0, in(kreg) a4, I2 = const IMM2, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx10.mask.vminmaxpd256", fn(Simd<f64, 4>, Simd<f64, 4>, i32, Simd<f64, 4>, i8) -> Simd<f64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2, transmute(a3), a4))
    }
}

/// `llvm.x86.avx10.mask.vminmaxpd.round`, which becomes `vminmaxpd`.
///
/// - `IMM2`: 0 to 255
/// - `IMM5`: 4, 8
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vminmaxpd512_round_mask`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.mask.vminmaxpd.round", "vminmaxpd", "__builtin_ia32_vminmaxpd512_round_mask"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_mask_vminmaxpd_round<const IMM2: i32, const IMM5: i32>(a0: f64x8, a1: f64x8, a3: f64x8, a4: i8) -> f64x8 {
    const { check(IMM2 >= 0 && IMM2 <= 255, "x86::avx10_mask_vminmaxpd_round: IMM2 must be 0 to 255") };
    const { check(IMM5 == 4 || IMM5 == 8, "x86::avx10_mask_vminmaxpd_round: IMM5 must be 4, 8") };
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!(".if {I5} == 4\nvminmaxpd {0:z} {{{3}}}, {1:z}, {2:z}, {I2}\n.elseif {I5} == 8\nvminmaxpd {0:z} {{{3}}}, {1:z}, {2:z}, {{sae}}, {I2}\n.endif", inlateout(zmm_reg) a3.0 => r0, in(zmm_reg) a0.0, in(zmm_reg) a1.0, in(kreg) a4, I2 = const IMM2, I5 = const IMM5, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx10.mask.vminmaxpd.round", fn(Simd<f64, 8>, Simd<f64, 8>, i32, Simd<f64, 8>, i8, i32) -> Simd<f64, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2, transmute(a3), a4, IMM5))
    }
}

/// `llvm.x86.avx10.mask.vminmaxph128`, which becomes `vminmaxph`.
///
/// - `IMM2`: 0 to 255
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vminmaxph128_mask`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.mask.vminmaxph128", "vminmaxph", "__builtin_ia32_vminmaxph128_mask"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_mask_vminmaxph128<const IMM2: i32>(a0: f16x8, a1: f16x8, a3: f16x8, a4: i8) -> f16x8 {
    const { check(IMM2 >= 0 && IMM2 <= 255, "x86::avx10_mask_vminmaxph128: IMM2 must be 0 to 255") };
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vminmaxph {0:x} {{{3}}}, {1:x}, {2:x}, {I2}", inlateout(xmm_reg) a3.0 => r0, in(xmm_reg) a0.0, in(xmm_reg) a1.0, in(kreg) a4, I2 = const IMM2, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx10.mask.vminmaxph128", fn(Simd<f16, 8>, Simd<f16, 8>, i32, Simd<f16, 8>, i8) -> Simd<f16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2, transmute(a3), a4))
    }
}

/// `llvm.x86.avx10.mask.vminmaxph256`, which becomes `vminmaxph`.
///
/// - `IMM2`: 0 to 255
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vminmaxph256_mask`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.mask.vminmaxph256", "vminmaxph", "__builtin_ia32_vminmaxph256_mask"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_mask_vminmaxph256<const IMM2: i32>(a0: f16x16, a1: f16x16, a3: f16x16, a4: i16) -> f16x16 {
    const { check(IMM2 >= 0 && IMM2 <= 255, "x86::avx10_mask_vminmaxph256: IMM2 must be 0 to 255") };
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vminmaxph {0:y} {{{3}}}, {1:y}, {2:y}, {I2}", inlateout(ymm_reg) a3.0 => r0, in(ymm_reg) a0.0, in(ymm_reg) a1.0, in(kreg) a4, I2 = const IMM2, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx10.mask.vminmaxph256", fn(Simd<f16, 16>, Simd<f16, 16>, i32, Simd<f16, 16>, i16) -> Simd<f16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2, transmute(a3), a4))
    }
}

/// `llvm.x86.avx10.mask.vminmaxph.round`, which becomes `vminmaxph`.
///
/// - `IMM2`: 0 to 255
/// - `IMM5`: 4, 8
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vminmaxph512_round_mask`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.mask.vminmaxph.round", "vminmaxph", "__builtin_ia32_vminmaxph512_round_mask"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_mask_vminmaxph_round<const IMM2: i32, const IMM5: i32>(a0: f16x32, a1: f16x32, a3: f16x32, a4: i32) -> f16x32 {
    const { check(IMM2 >= 0 && IMM2 <= 255, "x86::avx10_mask_vminmaxph_round: IMM2 must be 0 to 255") };
    const { check(IMM5 == 4 || IMM5 == 8, "x86::avx10_mask_vminmaxph_round: IMM5 must be 4, 8") };
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!(".if {I5} == 4\nvminmaxph {0:z} {{{3}}}, {1:z}, {2:z}, {I2}\n.elseif {I5} == 8\nvminmaxph {0:z} {{{3}}}, {1:z}, {2:z}, {{sae}}, {I2}\n.endif", inlateout(zmm_reg) a3.0 => r0, in(zmm_reg) a0.0, in(zmm_reg) a1.0, in(kreg) a4, I2 = const IMM2, I5 = const IMM5, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx10.mask.vminmaxph.round", fn(Simd<f16, 32>, Simd<f16, 32>, i32, Simd<f16, 32>, i32, i32) -> Simd<f16, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2, transmute(a3), a4, IMM5))
    }
}

/// `llvm.x86.avx10.mask.vminmaxps128`, which becomes `vminmaxps`.
///
/// - `IMM2`: 0 to 255
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vminmaxps128_mask`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.mask.vminmaxps128", "vminmaxps", "__builtin_ia32_vminmaxps128_mask"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_mask_vminmaxps128<const IMM2: i32>(a0: f32x4, a1: f32x4, a3: f32x4, a4: i8) -> f32x4 {
    const { check(IMM2 >= 0 && IMM2 <= 255, "x86::avx10_mask_vminmaxps128: IMM2 must be 0 to 255") };
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vminmaxps {0:x} {{{3}}}, {1:x}, {2:x}, {I2}", inlateout(xmm_reg) a3.0 => r0, in(xmm_reg) a0.0, in(xmm_reg) a1.0, in(kreg) a4, I2 = const IMM2, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx10.mask.vminmaxps128", fn(Simd<f32, 4>, Simd<f32, 4>, i32, Simd<f32, 4>, i8) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2, transmute(a3), a4))
    }
}

/// `llvm.x86.avx10.mask.vminmaxps256`, which becomes `vminmaxps`.
///
/// - `IMM2`: 0 to 255
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vminmaxps256_mask`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.mask.vminmaxps256", "vminmaxps", "__builtin_ia32_vminmaxps256_mask"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_mask_vminmaxps256<const IMM2: i32>(a0: f32x8, a1: f32x8, a3: f32x8, a4: i8) -> f32x8 {
    const { check(IMM2 >= 0 && IMM2 <= 255, "x86::avx10_mask_vminmaxps256: IMM2 must be 0 to 255") };
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vminmaxps {0:y} {{{3}}}, {1:y}, {2:y}, {I2}", inlateout(ymm_reg) a3.0 => r0, in(ymm_reg) a0.0, in(ymm_reg) a1.0, in(kreg) a4, I2 = const IMM2, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx10.mask.vminmaxps256", fn(Simd<f32, 8>, Simd<f32, 8>, i32, Simd<f32, 8>, i8) -> Simd<f32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2, transmute(a3), a4))
    }
}

/// `llvm.x86.avx10.mask.vminmaxps.round`, which becomes `vminmaxps`.
///
/// - `IMM2`: 0 to 255
/// - `IMM5`: 4, 8
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vminmaxps512_round_mask`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.mask.vminmaxps.round", "vminmaxps", "__builtin_ia32_vminmaxps512_round_mask"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_mask_vminmaxps_round<const IMM2: i32, const IMM5: i32>(a0: f32x16, a1: f32x16, a3: f32x16, a4: i16) -> f32x16 {
    const { check(IMM2 >= 0 && IMM2 <= 255, "x86::avx10_mask_vminmaxps_round: IMM2 must be 0 to 255") };
    const { check(IMM5 == 4 || IMM5 == 8, "x86::avx10_mask_vminmaxps_round: IMM5 must be 4, 8") };
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!(".if {I5} == 4\nvminmaxps {0:z} {{{3}}}, {1:z}, {2:z}, {I2}\n.elseif {I5} == 8\nvminmaxps {0:z} {{{3}}}, {1:z}, {2:z}, {{sae}}, {I2}\n.endif", inlateout(zmm_reg) a3.0 => r0, in(zmm_reg) a0.0, in(zmm_reg) a1.0, in(kreg) a4, I2 = const IMM2, I5 = const IMM5, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx10.mask.vminmaxps.round", fn(Simd<f32, 16>, Simd<f32, 16>, i32, Simd<f32, 16>, i16, i32) -> Simd<f32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2, transmute(a3), a4, IMM5))
    }
}

/// `llvm.x86.avx10.mask.vminmaxsd.round`, which becomes `vminmaxsd`.
///
/// - `IMM2`: 0 to 255
/// - `IMM5`: 4, 8
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vminmaxsd_round_mask`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.mask.vminmaxsd.round", "vminmaxsd", "__builtin_ia32_vminmaxsd_round_mask"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_mask_vminmaxsd_round<const IMM2: i32, const IMM5: i32>(a0: f64x2, a1: f64x2, a3: f64x2, a4: i8) -> f64x2 {
    const { check(IMM2 >= 0 && IMM2 <= 255, "x86::avx10_mask_vminmaxsd_round: IMM2 must be 0 to 255") };
    const { check(IMM5 == 4 || IMM5 == 8, "x86::avx10_mask_vminmaxsd_round: IMM5 must be 4, 8") };
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!(".if {I5} == 4\nvminmaxsd {0:x} {{{3}}}, {1:x}, {2:x}, {I2}\n.elseif {I5} == 8\nvminmaxsd {0:x} {{{3}}}, {1:x}, {2:x}, {{sae}}, {I2}\n.endif", inlateout(xmm_reg) a3.0 => r0, in(xmm_reg) a0.0, in(xmm_reg) a1.0, in(kreg) a4, I2 = const IMM2, I5 = const IMM5, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx10.mask.vminmaxsd.round", fn(Simd<f64, 2>, Simd<f64, 2>, i32, Simd<f64, 2>, i8, i32) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2, transmute(a3), a4, IMM5))
    }
}

/// `llvm.x86.avx10.mask.vminmaxsh.round`, which becomes `vminmaxsh`.
///
/// - `IMM2`: 0 to 255
/// - `IMM5`: 4, 8
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vminmaxsh_round_mask`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.mask.vminmaxsh.round", "vminmaxsh", "__builtin_ia32_vminmaxsh_round_mask"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_mask_vminmaxsh_round<const IMM2: i32, const IMM5: i32>(a0: f16x8, a1: f16x8, a3: f16x8, a4: i8) -> f16x8 {
    const { check(IMM2 >= 0 && IMM2 <= 255, "x86::avx10_mask_vminmaxsh_round: IMM2 must be 0 to 255") };
    const { check(IMM5 == 4 || IMM5 == 8, "x86::avx10_mask_vminmaxsh_round: IMM5 must be 4, 8") };
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!(".if {I5} == 4\nvminmaxsh {0:x} {{{3}}}, {1:x}, {2:x}, {I2}\n.elseif {I5} == 8\nvminmaxsh {0:x} {{{3}}}, {1:x}, {2:x}, {{sae}}, {I2}\n.endif", inlateout(xmm_reg) a3.0 => r0, in(xmm_reg) a0.0, in(xmm_reg) a1.0, in(kreg) a4, I2 = const IMM2, I5 = const IMM5, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx10.mask.vminmaxsh.round", fn(Simd<f16, 8>, Simd<f16, 8>, i32, Simd<f16, 8>, i8, i32) -> Simd<f16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2, transmute(a3), a4, IMM5))
    }
}

/// `llvm.x86.avx10.mask.vminmaxss.round`, which becomes `vminmaxss`.
///
/// - `IMM2`: 0 to 255
/// - `IMM5`: 4, 8
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vminmaxss_round_mask`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.mask.vminmaxss.round", "vminmaxss", "__builtin_ia32_vminmaxss_round_mask"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_mask_vminmaxss_round<const IMM2: i32, const IMM5: i32>(a0: f32x4, a1: f32x4, a3: f32x4, a4: i8) -> f32x4 {
    const { check(IMM2 >= 0 && IMM2 <= 255, "x86::avx10_mask_vminmaxss_round: IMM2 must be 0 to 255") };
    const { check(IMM5 == 4 || IMM5 == 8, "x86::avx10_mask_vminmaxss_round: IMM5 must be 4, 8") };
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!(".if {I5} == 4\nvminmaxss {0:x} {{{3}}}, {1:x}, {2:x}, {I2}\n.elseif {I5} == 8\nvminmaxss {0:x} {{{3}}}, {1:x}, {2:x}, {{sae}}, {I2}\n.endif", inlateout(xmm_reg) a3.0 => r0, in(xmm_reg) a0.0, in(xmm_reg) a1.0, in(kreg) a4, I2 = const IMM2, I5 = const IMM5, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx10.mask.vminmaxss.round", fn(Simd<f32, 4>, Simd<f32, 4>, i32, Simd<f32, 4>, i8, i32) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2, transmute(a3), a4, IMM5))
    }
}

/// `llvm.x86.avx10.vcomisbf16eq`, which becomes `vcomisbf16`.
///
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vcomisbf16eq`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.vcomisbf16eq", "vcomisbf16", "__builtin_ia32_vcomisbf16eq"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_vcomisbf16eq(a0: bf16x8, a1: bf16x8) -> i32 {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vcomisbf16 {1:x}, {2:x}\nsetnp {0:l}\nsete {3:l}\nand {3:l}, {0:l}\nmovzx {0:e}, {3:l}", out(reg) r0, in(xmm_reg) a0.0, in(xmm_reg) a1.0, out(reg) _, options(pure, nomem, nostack));
        r0
    }
    #[cfg(target_arch = "x86")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vcomisbf16 {1:x}, {2:x}\nsetnp {0:l}\nsete {3:l}\nand {3:l}, {0:l}\nmovzx {0:e}, {3:l}", out(reg_abcd) r0, in(xmm_reg) a0.0, in(xmm_reg) a1.0, out(reg_abcd) _, options(pure, nomem, nostack));
        r0
    }
}

/// `llvm.x86.avx10.vcomisbf16ge`, which becomes `vcomisbf16`.
///
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vcomisbf16ge`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.vcomisbf16ge", "vcomisbf16", "__builtin_ia32_vcomisbf16ge"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_vcomisbf16ge(a0: bf16x8, a1: bf16x8) -> i32 {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("xor {0:e}, {0:e}\nvcomisbf16 {1:x}, {2:x}\nsetae {0:l}", out(reg) r0, in(xmm_reg) a0.0, in(xmm_reg) a1.0, options(pure, nomem, nostack));
        r0
    }
    #[cfg(target_arch = "x86")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("xor {0:e}, {0:e}\nvcomisbf16 {1:x}, {2:x}\nsetae {0:l}", out(reg_abcd) r0, in(xmm_reg) a0.0, in(xmm_reg) a1.0, options(pure, nomem, nostack));
        r0
    }
}

/// `llvm.x86.avx10.vcomisbf16gt`, which becomes `vcomisbf16`.
///
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vcomisbf16gt`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.vcomisbf16gt", "vcomisbf16", "__builtin_ia32_vcomisbf16gt"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_vcomisbf16gt(a0: bf16x8, a1: bf16x8) -> i32 {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("xor {0:e}, {0:e}\nvcomisbf16 {1:x}, {2:x}\nseta {0:l}", out(reg) r0, in(xmm_reg) a0.0, in(xmm_reg) a1.0, options(pure, nomem, nostack));
        r0
    }
    #[cfg(target_arch = "x86")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("xor {0:e}, {0:e}\nvcomisbf16 {1:x}, {2:x}\nseta {0:l}", out(reg_abcd) r0, in(xmm_reg) a0.0, in(xmm_reg) a1.0, options(pure, nomem, nostack));
        r0
    }
}

/// `llvm.x86.avx10.vcomisbf16le`, which becomes `vcomisbf16`.
///
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vcomisbf16le`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.vcomisbf16le", "vcomisbf16", "__builtin_ia32_vcomisbf16le"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_vcomisbf16le(a0: bf16x8, a1: bf16x8) -> i32 {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("xor {0:e}, {0:e}\nvcomisbf16 {2:x}, {1:x}\nsetae {0:l}", out(reg) r0, in(xmm_reg) a0.0, in(xmm_reg) a1.0, options(pure, nomem, nostack));
        r0
    }
    #[cfg(target_arch = "x86")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("xor {0:e}, {0:e}\nvcomisbf16 {2:x}, {1:x}\nsetae {0:l}", out(reg_abcd) r0, in(xmm_reg) a0.0, in(xmm_reg) a1.0, options(pure, nomem, nostack));
        r0
    }
}

/// `llvm.x86.avx10.vcomisbf16lt`, which becomes `vcomisbf16`.
///
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vcomisbf16lt`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.vcomisbf16lt", "vcomisbf16", "__builtin_ia32_vcomisbf16lt"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_vcomisbf16lt(a0: bf16x8, a1: bf16x8) -> i32 {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("xor {0:e}, {0:e}\nvcomisbf16 {2:x}, {1:x}\nseta {0:l}", out(reg) r0, in(xmm_reg) a0.0, in(xmm_reg) a1.0, options(pure, nomem, nostack));
        r0
    }
    #[cfg(target_arch = "x86")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("xor {0:e}, {0:e}\nvcomisbf16 {2:x}, {1:x}\nseta {0:l}", out(reg_abcd) r0, in(xmm_reg) a0.0, in(xmm_reg) a1.0, options(pure, nomem, nostack));
        r0
    }
}

/// `llvm.x86.avx10.vcomisbf16neq`, which becomes `vcomisbf16`.
///
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vcomisbf16neq`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.vcomisbf16neq", "vcomisbf16", "__builtin_ia32_vcomisbf16neq"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_vcomisbf16neq(a0: bf16x8, a1: bf16x8) -> i32 {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vcomisbf16 {1:x}, {2:x}\nsetp {0:l}\nsetne {3:l}\nor {3:l}, {0:l}\nmovzx {0:e}, {3:l}", out(reg) r0, in(xmm_reg) a0.0, in(xmm_reg) a1.0, out(reg) _, options(pure, nomem, nostack));
        r0
    }
    #[cfg(target_arch = "x86")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vcomisbf16 {1:x}, {2:x}\nsetp {0:l}\nsetne {3:l}\nor {3:l}, {0:l}\nmovzx {0:e}, {3:l}", out(reg_abcd) r0, in(xmm_reg) a0.0, in(xmm_reg) a1.0, out(reg_abcd) _, options(pure, nomem, nostack));
        r0
    }
}

/// `llvm.x86.avx10.vcvt2ph2bf8128`, which becomes `vcvt2ph2bf8`.
///
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vcvt2ph2bf8_128`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.vcvt2ph2bf8128", "vcvt2ph2bf8", "__builtin_ia32_vcvt2ph2bf8_128"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_vcvt2ph2bf8128(a0: f16x8, a1: f16x8) -> i8x16 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vcvt2ph2bf8 {0:x}, {1:x}, {2:x}", lateout(xmm_reg) r0, in(xmm_reg) a0.0, in(xmm_reg) a1.0, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx10.vcvt2ph2bf8128", fn(Simd<f16, 8>, Simd<f16, 8>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.avx10.vcvt2ph2bf8256`, which becomes `vcvt2ph2bf8`.
///
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vcvt2ph2bf8_256`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.vcvt2ph2bf8256", "vcvt2ph2bf8", "__builtin_ia32_vcvt2ph2bf8_256"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_vcvt2ph2bf8256(a0: f16x16, a1: f16x16) -> i8x32 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vcvt2ph2bf8 {0:y}, {1:y}, {2:y}", lateout(ymm_reg) r0, in(ymm_reg) a0.0, in(ymm_reg) a1.0, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx10.vcvt2ph2bf8256", fn(Simd<f16, 16>, Simd<f16, 16>) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.avx10.vcvt2ph2bf8512`, which becomes `vcvt2ph2bf8`.
///
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vcvt2ph2bf8_512`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.vcvt2ph2bf8512", "vcvt2ph2bf8", "__builtin_ia32_vcvt2ph2bf8_512"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_vcvt2ph2bf8512(a0: f16x32, a1: f16x32) -> i8x64 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vcvt2ph2bf8 {0:z}, {1:z}, {2:z}", lateout(zmm_reg) r0, in(zmm_reg) a0.0, in(zmm_reg) a1.0, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx10.vcvt2ph2bf8512", fn(Simd<f16, 32>, Simd<f16, 32>) -> Simd<i8, 64>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.avx10.vcvt2ph2bf8s128`, which becomes `vcvt2ph2bf8s`.
///
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vcvt2ph2bf8s_128`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.vcvt2ph2bf8s128", "vcvt2ph2bf8s", "__builtin_ia32_vcvt2ph2bf8s_128"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_vcvt2ph2bf8s128(a0: f16x8, a1: f16x8) -> i8x16 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vcvt2ph2bf8s {0:x}, {1:x}, {2:x}", lateout(xmm_reg) r0, in(xmm_reg) a0.0, in(xmm_reg) a1.0, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx10.vcvt2ph2bf8s128", fn(Simd<f16, 8>, Simd<f16, 8>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.avx10.vcvt2ph2bf8s256`, which becomes `vcvt2ph2bf8s`.
///
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vcvt2ph2bf8s_256`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.vcvt2ph2bf8s256", "vcvt2ph2bf8s", "__builtin_ia32_vcvt2ph2bf8s_256"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_vcvt2ph2bf8s256(a0: f16x16, a1: f16x16) -> i8x32 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vcvt2ph2bf8s {0:y}, {1:y}, {2:y}", lateout(ymm_reg) r0, in(ymm_reg) a0.0, in(ymm_reg) a1.0, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx10.vcvt2ph2bf8s256", fn(Simd<f16, 16>, Simd<f16, 16>) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.avx10.vcvt2ph2bf8s512`, which becomes `vcvt2ph2bf8s`.
///
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vcvt2ph2bf8s_512`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.vcvt2ph2bf8s512", "vcvt2ph2bf8s", "__builtin_ia32_vcvt2ph2bf8s_512"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_vcvt2ph2bf8s512(a0: f16x32, a1: f16x32) -> i8x64 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vcvt2ph2bf8s {0:z}, {1:z}, {2:z}", lateout(zmm_reg) r0, in(zmm_reg) a0.0, in(zmm_reg) a1.0, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx10.vcvt2ph2bf8s512", fn(Simd<f16, 32>, Simd<f16, 32>) -> Simd<i8, 64>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.avx10.vcvt2ph2hf8128`, which becomes `vcvt2ph2hf8`.
///
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vcvt2ph2hf8_128`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.vcvt2ph2hf8128", "vcvt2ph2hf8", "__builtin_ia32_vcvt2ph2hf8_128"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_vcvt2ph2hf8128(a0: f16x8, a1: f16x8) -> i8x16 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vcvt2ph2hf8 {0:x}, {1:x}, {2:x}", lateout(xmm_reg) r0, in(xmm_reg) a0.0, in(xmm_reg) a1.0, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx10.vcvt2ph2hf8128", fn(Simd<f16, 8>, Simd<f16, 8>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.avx10.vcvt2ph2hf8256`, which becomes `vcvt2ph2hf8`.
///
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vcvt2ph2hf8_256`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.vcvt2ph2hf8256", "vcvt2ph2hf8", "__builtin_ia32_vcvt2ph2hf8_256"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_vcvt2ph2hf8256(a0: f16x16, a1: f16x16) -> i8x32 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vcvt2ph2hf8 {0:y}, {1:y}, {2:y}", lateout(ymm_reg) r0, in(ymm_reg) a0.0, in(ymm_reg) a1.0, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx10.vcvt2ph2hf8256", fn(Simd<f16, 16>, Simd<f16, 16>) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.avx10.vcvt2ph2hf8512`, which becomes `vcvt2ph2hf8`.
///
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vcvt2ph2hf8_512`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.vcvt2ph2hf8512", "vcvt2ph2hf8", "__builtin_ia32_vcvt2ph2hf8_512"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_vcvt2ph2hf8512(a0: f16x32, a1: f16x32) -> i8x64 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vcvt2ph2hf8 {0:z}, {1:z}, {2:z}", lateout(zmm_reg) r0, in(zmm_reg) a0.0, in(zmm_reg) a1.0, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx10.vcvt2ph2hf8512", fn(Simd<f16, 32>, Simd<f16, 32>) -> Simd<i8, 64>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.avx10.vcvt2ph2hf8s128`, which becomes `vcvt2ph2hf8s`.
///
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vcvt2ph2hf8s_128`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.vcvt2ph2hf8s128", "vcvt2ph2hf8s", "__builtin_ia32_vcvt2ph2hf8s_128"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_vcvt2ph2hf8s128(a0: f16x8, a1: f16x8) -> i8x16 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vcvt2ph2hf8s {0:x}, {1:x}, {2:x}", lateout(xmm_reg) r0, in(xmm_reg) a0.0, in(xmm_reg) a1.0, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx10.vcvt2ph2hf8s128", fn(Simd<f16, 8>, Simd<f16, 8>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.avx10.vcvt2ph2hf8s256`, which becomes `vcvt2ph2hf8s`.
///
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vcvt2ph2hf8s_256`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.vcvt2ph2hf8s256", "vcvt2ph2hf8s", "__builtin_ia32_vcvt2ph2hf8s_256"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_vcvt2ph2hf8s256(a0: f16x16, a1: f16x16) -> i8x32 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vcvt2ph2hf8s {0:y}, {1:y}, {2:y}", lateout(ymm_reg) r0, in(ymm_reg) a0.0, in(ymm_reg) a1.0, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx10.vcvt2ph2hf8s256", fn(Simd<f16, 16>, Simd<f16, 16>) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.avx10.vcvt2ph2hf8s512`, which becomes `vcvt2ph2hf8s`.
///
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vcvt2ph2hf8s_512`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.vcvt2ph2hf8s512", "vcvt2ph2hf8s", "__builtin_ia32_vcvt2ph2hf8s_512"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_vcvt2ph2hf8s512(a0: f16x32, a1: f16x32) -> i8x64 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vcvt2ph2hf8s {0:z}, {1:z}, {2:z}", lateout(zmm_reg) r0, in(zmm_reg) a0.0, in(zmm_reg) a1.0, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx10.vcvt2ph2hf8s512", fn(Simd<f16, 32>, Simd<f16, 32>) -> Simd<i8, 64>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.avx10.vcvtbf162ibs128`, which becomes `vcvtbf162ibs`.
///
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vcvtbf162ibs128`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.vcvtbf162ibs128", "vcvtbf162ibs", "__builtin_ia32_vcvtbf162ibs128"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_vcvtbf162ibs128(a0: bf16x8) -> i16x8 {
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vcvtbf162ibs {0:x}, {1:x}", lateout(xmm_reg) r0, in(xmm_reg) a0.0, options(pure, nomem, nostack));
        Vector(r0)
    }
}

/// `llvm.x86.avx10.vcvtbf162ibs256`, which becomes `vcvtbf162ibs`.
///
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vcvtbf162ibs256`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.vcvtbf162ibs256", "vcvtbf162ibs", "__builtin_ia32_vcvtbf162ibs256"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_vcvtbf162ibs256(a0: bf16x16) -> i16x16 {
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vcvtbf162ibs {0:y}, {1:y}", lateout(ymm_reg) r0, in(ymm_reg) a0.0, options(pure, nomem, nostack));
        Vector(r0)
    }
}

/// `llvm.x86.avx10.vcvtbf162ibs512`, which becomes `vcvtbf162ibs`.
///
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vcvtbf162ibs512`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.vcvtbf162ibs512", "vcvtbf162ibs", "__builtin_ia32_vcvtbf162ibs512"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_vcvtbf162ibs512(a0: bf16x32) -> i16x32 {
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vcvtbf162ibs {0:z}, {1:z}", lateout(zmm_reg) r0, in(zmm_reg) a0.0, options(pure, nomem, nostack));
        Vector(r0)
    }
}

/// `llvm.x86.avx10.vcvtbf162iubs128`, which becomes `vcvtbf162iubs`.
///
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vcvtbf162iubs128`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.vcvtbf162iubs128", "vcvtbf162iubs", "__builtin_ia32_vcvtbf162iubs128"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_vcvtbf162iubs128(a0: bf16x8) -> i16x8 {
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vcvtbf162iubs {0:x}, {1:x}", lateout(xmm_reg) r0, in(xmm_reg) a0.0, options(pure, nomem, nostack));
        Vector(r0)
    }
}

/// `llvm.x86.avx10.vcvtbf162iubs256`, which becomes `vcvtbf162iubs`.
///
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vcvtbf162iubs256`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.vcvtbf162iubs256", "vcvtbf162iubs", "__builtin_ia32_vcvtbf162iubs256"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_vcvtbf162iubs256(a0: bf16x16) -> i16x16 {
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vcvtbf162iubs {0:y}, {1:y}", lateout(ymm_reg) r0, in(ymm_reg) a0.0, options(pure, nomem, nostack));
        Vector(r0)
    }
}

/// `llvm.x86.avx10.vcvtbf162iubs512`, which becomes `vcvtbf162iubs`.
///
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vcvtbf162iubs512`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.vcvtbf162iubs512", "vcvtbf162iubs", "__builtin_ia32_vcvtbf162iubs512"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_vcvtbf162iubs512(a0: bf16x32) -> i16x32 {
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vcvtbf162iubs {0:z}, {1:z}", lateout(zmm_reg) r0, in(zmm_reg) a0.0, options(pure, nomem, nostack));
        Vector(r0)
    }
}

/// `llvm.x86.avx10.vcvttbf162ibs128`, which becomes `vcvttbf162ibs`.
///
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vcvttbf162ibs128`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.vcvttbf162ibs128", "vcvttbf162ibs", "__builtin_ia32_vcvttbf162ibs128"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_vcvttbf162ibs128(a0: bf16x8) -> i16x8 {
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vcvttbf162ibs {0:x}, {1:x}", lateout(xmm_reg) r0, in(xmm_reg) a0.0, options(pure, nomem, nostack));
        Vector(r0)
    }
}

/// `llvm.x86.avx10.vcvttbf162ibs256`, which becomes `vcvttbf162ibs`.
///
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vcvttbf162ibs256`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.vcvttbf162ibs256", "vcvttbf162ibs", "__builtin_ia32_vcvttbf162ibs256"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_vcvttbf162ibs256(a0: bf16x16) -> i16x16 {
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vcvttbf162ibs {0:y}, {1:y}", lateout(ymm_reg) r0, in(ymm_reg) a0.0, options(pure, nomem, nostack));
        Vector(r0)
    }
}

/// `llvm.x86.avx10.vcvttbf162ibs512`, which becomes `vcvttbf162ibs`.
///
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vcvttbf162ibs512`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.vcvttbf162ibs512", "vcvttbf162ibs", "__builtin_ia32_vcvttbf162ibs512"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_vcvttbf162ibs512(a0: bf16x32) -> i16x32 {
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vcvttbf162ibs {0:z}, {1:z}", lateout(zmm_reg) r0, in(zmm_reg) a0.0, options(pure, nomem, nostack));
        Vector(r0)
    }
}

/// `llvm.x86.avx10.vcvttbf162iubs128`, which becomes `vcvttbf162iubs`.
///
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vcvttbf162iubs128`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.vcvttbf162iubs128", "vcvttbf162iubs", "__builtin_ia32_vcvttbf162iubs128"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_vcvttbf162iubs128(a0: bf16x8) -> i16x8 {
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vcvttbf162iubs {0:x}, {1:x}", lateout(xmm_reg) r0, in(xmm_reg) a0.0, options(pure, nomem, nostack));
        Vector(r0)
    }
}

/// `llvm.x86.avx10.vcvttbf162iubs256`, which becomes `vcvttbf162iubs`.
///
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vcvttbf162iubs256`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.vcvttbf162iubs256", "vcvttbf162iubs", "__builtin_ia32_vcvttbf162iubs256"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_vcvttbf162iubs256(a0: bf16x16) -> i16x16 {
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vcvttbf162iubs {0:y}, {1:y}", lateout(ymm_reg) r0, in(ymm_reg) a0.0, options(pure, nomem, nostack));
        Vector(r0)
    }
}

/// `llvm.x86.avx10.vcvttbf162iubs512`, which becomes `vcvttbf162iubs`.
///
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vcvttbf162iubs512`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.vcvttbf162iubs512", "vcvttbf162iubs", "__builtin_ia32_vcvttbf162iubs512"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_vcvttbf162iubs512(a0: bf16x32) -> i16x32 {
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vcvttbf162iubs {0:z}, {1:z}", lateout(zmm_reg) r0, in(zmm_reg) a0.0, options(pure, nomem, nostack));
        Vector(r0)
    }
}

/// `llvm.x86.avx10.vcvttsd2sis`, which becomes `vcvttsd2sis`.
///
/// - `IMM1`: 4, 8
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vcvttsd2sis32`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.vcvttsd2sis", "vcvttsd2sis", "__builtin_ia32_vcvttsd2sis32"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_vcvttsd2sis<const IMM1: i32>(a0: f64x2) -> i32 {
    const { check(IMM1 == 4 || IMM1 == 8, "x86::avx10_vcvttsd2sis: IMM1 must be 4, 8") };
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!(".if {I1} == 4\nvcvttsd2sis {0:e}, {1:x}\n.elseif {I1} == 8\nvcvttsd2sis {0:e}, {1:x}, {{sae}}\n.endif", lateout(reg) r0, in(xmm_reg) a0.0, I1 = const IMM1, options(pure, nomem, nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx10.vcvttsd2sis", fn(Simd<f64, 2>, i32) -> i32);
        intrinsic(transmute(a0), IMM1)
    }
}

/// `llvm.x86.avx10.vcvttsd2sis64`, which becomes `vcvttsd2sis`.
///
/// - `IMM1`: 4, 8
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - Only on: x86_64
/// - In C: `__builtin_ia32_vcvttsd2sis64`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.vcvttsd2sis64", "vcvttsd2sis", "__builtin_ia32_vcvttsd2sis64"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_vcvttsd2sis64<const IMM1: i32>(a0: f64x2) -> i64 {
    const { check(IMM1 == 4 || IMM1 == 8, "x86::avx10_vcvttsd2sis64: IMM1 must be 4, 8") };
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!(".if {I1} == 4\nvcvttsd2sis {0:r}, {1:x}\n.elseif {I1} == 8\nvcvttsd2sis {0:r}, {1:x}, {{sae}}\n.endif", lateout(reg) r0, in(xmm_reg) a0.0, I1 = const IMM1, options(pure, nomem, nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx10.vcvttsd2sis64", fn(Simd<f64, 2>, i32) -> i64);
        intrinsic(transmute(a0), IMM1)
    }
}

/// `llvm.x86.avx10.vcvttsd2usis`, which becomes `vcvttsd2usis`.
///
/// - `IMM1`: 4, 8
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vcvttsd2usis32`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.vcvttsd2usis", "vcvttsd2usis", "__builtin_ia32_vcvttsd2usis32"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_vcvttsd2usis<const IMM1: i32>(a0: f64x2) -> i32 {
    const { check(IMM1 == 4 || IMM1 == 8, "x86::avx10_vcvttsd2usis: IMM1 must be 4, 8") };
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!(".if {I1} == 4\nvcvttsd2usis {0:e}, {1:x}\n.elseif {I1} == 8\nvcvttsd2usis {0:e}, {1:x}, {{sae}}\n.endif", lateout(reg) r0, in(xmm_reg) a0.0, I1 = const IMM1, options(pure, nomem, nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx10.vcvttsd2usis", fn(Simd<f64, 2>, i32) -> i32);
        intrinsic(transmute(a0), IMM1)
    }
}

/// `llvm.x86.avx10.vcvttsd2usis64`, which becomes `vcvttsd2usis`.
///
/// - `IMM1`: 4, 8
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - Only on: x86_64
/// - In C: `__builtin_ia32_vcvttsd2usis64`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.vcvttsd2usis64", "vcvttsd2usis", "__builtin_ia32_vcvttsd2usis64"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_vcvttsd2usis64<const IMM1: i32>(a0: f64x2) -> i64 {
    const { check(IMM1 == 4 || IMM1 == 8, "x86::avx10_vcvttsd2usis64: IMM1 must be 4, 8") };
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!(".if {I1} == 4\nvcvttsd2usis {0:r}, {1:x}\n.elseif {I1} == 8\nvcvttsd2usis {0:r}, {1:x}, {{sae}}\n.endif", lateout(reg) r0, in(xmm_reg) a0.0, I1 = const IMM1, options(pure, nomem, nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx10.vcvttsd2usis64", fn(Simd<f64, 2>, i32) -> i64);
        intrinsic(transmute(a0), IMM1)
    }
}

/// `llvm.x86.avx10.vcvttss2sis`, which becomes `vcvttss2sis`.
///
/// - `IMM1`: 4, 8
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vcvttss2sis32`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.vcvttss2sis", "vcvttss2sis", "__builtin_ia32_vcvttss2sis32"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_vcvttss2sis<const IMM1: i32>(a0: f32x4) -> i32 {
    const { check(IMM1 == 4 || IMM1 == 8, "x86::avx10_vcvttss2sis: IMM1 must be 4, 8") };
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!(".if {I1} == 4\nvcvttss2sis {0:e}, {1:x}\n.elseif {I1} == 8\nvcvttss2sis {0:e}, {1:x}, {{sae}}\n.endif", lateout(reg) r0, in(xmm_reg) a0.0, I1 = const IMM1, options(pure, nomem, nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx10.vcvttss2sis", fn(Simd<f32, 4>, i32) -> i32);
        intrinsic(transmute(a0), IMM1)
    }
}

/// `llvm.x86.avx10.vcvttss2sis64`, which becomes `vcvttss2sis`.
///
/// - `IMM1`: 4, 8
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - Only on: x86_64
/// - In C: `__builtin_ia32_vcvttss2sis64`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.vcvttss2sis64", "vcvttss2sis", "__builtin_ia32_vcvttss2sis64"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_vcvttss2sis64<const IMM1: i32>(a0: f32x4) -> i64 {
    const { check(IMM1 == 4 || IMM1 == 8, "x86::avx10_vcvttss2sis64: IMM1 must be 4, 8") };
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!(".if {I1} == 4\nvcvttss2sis {0:r}, {1:x}\n.elseif {I1} == 8\nvcvttss2sis {0:r}, {1:x}, {{sae}}\n.endif", lateout(reg) r0, in(xmm_reg) a0.0, I1 = const IMM1, options(pure, nomem, nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx10.vcvttss2sis64", fn(Simd<f32, 4>, i32) -> i64);
        intrinsic(transmute(a0), IMM1)
    }
}

/// `llvm.x86.avx10.vcvttss2usis`, which becomes `vcvttss2usis`.
///
/// - `IMM1`: 4, 8
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vcvttss2usis32`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.vcvttss2usis", "vcvttss2usis", "__builtin_ia32_vcvttss2usis32"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_vcvttss2usis<const IMM1: i32>(a0: f32x4) -> i32 {
    const { check(IMM1 == 4 || IMM1 == 8, "x86::avx10_vcvttss2usis: IMM1 must be 4, 8") };
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!(".if {I1} == 4\nvcvttss2usis {0:e}, {1:x}\n.elseif {I1} == 8\nvcvttss2usis {0:e}, {1:x}, {{sae}}\n.endif", lateout(reg) r0, in(xmm_reg) a0.0, I1 = const IMM1, options(pure, nomem, nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx10.vcvttss2usis", fn(Simd<f32, 4>, i32) -> i32);
        intrinsic(transmute(a0), IMM1)
    }
}

/// `llvm.x86.avx10.vcvttss2usis64`, which becomes `vcvttss2usis`.
///
/// - `IMM1`: 4, 8
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - Only on: x86_64
/// - In C: `__builtin_ia32_vcvttss2usis64`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.vcvttss2usis64", "vcvttss2usis", "__builtin_ia32_vcvttss2usis64"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_vcvttss2usis64<const IMM1: i32>(a0: f32x4) -> i64 {
    const { check(IMM1 == 4 || IMM1 == 8, "x86::avx10_vcvttss2usis64: IMM1 must be 4, 8") };
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!(".if {I1} == 4\nvcvttss2usis {0:r}, {1:x}\n.elseif {I1} == 8\nvcvttss2usis {0:r}, {1:x}, {{sae}}\n.endif", lateout(reg) r0, in(xmm_reg) a0.0, I1 = const IMM1, options(pure, nomem, nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx10.vcvttss2usis64", fn(Simd<f32, 4>, i32) -> i64);
        intrinsic(transmute(a0), IMM1)
    }
}

/// `llvm.x86.avx10.vdpphps.128`, which becomes `vdpphps`.
///
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vdpphps128`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.vdpphps.128", "vdpphps", "__builtin_ia32_vdpphps128"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_vdpphps_128(a0: f32x4, a1: f16x8, a2: f16x8) -> f32x4 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vdpphps {0:x}, {1:x}, {2:x}", inlateout(xmm_reg) a0.0 => r0, in(xmm_reg) a1.0, in(xmm_reg) a2.0, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx10.vdpphps.128", fn(Simd<f32, 4>, Simd<f16, 8>, Simd<f16, 8>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.x86.avx10.vdpphps.256`, which becomes `vdpphps`.
///
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vdpphps256`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.vdpphps.256", "vdpphps", "__builtin_ia32_vdpphps256"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_vdpphps_256(a0: f32x8, a1: f16x16, a2: f16x16) -> f32x8 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vdpphps {0:y}, {1:y}, {2:y}", inlateout(ymm_reg) a0.0 => r0, in(ymm_reg) a1.0, in(ymm_reg) a2.0, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx10.vdpphps.256", fn(Simd<f32, 8>, Simd<f16, 16>, Simd<f16, 16>) -> Simd<f32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.x86.avx10.vdpphps.512`, which becomes `vdpphps`.
///
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vdpphps512`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.vdpphps.512", "vdpphps", "__builtin_ia32_vdpphps512"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_vdpphps_512(a0: f32x16, a1: f16x32, a2: f16x32) -> f32x16 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vdpphps {0:z}, {1:z}, {2:z}", inlateout(zmm_reg) a0.0 => r0, in(zmm_reg) a1.0, in(zmm_reg) a2.0, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx10.vdpphps.512", fn(Simd<f32, 16>, Simd<f16, 32>, Simd<f16, 32>) -> Simd<f32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.x86.avx10.vmaxbf16128`, which becomes `vmaxbf16`.
///
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vmaxbf16128`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.vmaxbf16128", "vmaxbf16", "__builtin_ia32_vmaxbf16128"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_vmaxbf16128(a0: bf16x8, a1: bf16x8) -> bf16x8 {
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vmaxbf16 {0:x}, {1:x}, {2:x}", lateout(xmm_reg) r0, in(xmm_reg) a0.0, in(xmm_reg) a1.0, options(pure, nomem, nostack));
        Vector(r0)
    }
}

/// `llvm.x86.avx10.vmaxbf16256`, which becomes `vmaxbf16`.
///
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vmaxbf16256`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.vmaxbf16256", "vmaxbf16", "__builtin_ia32_vmaxbf16256"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_vmaxbf16256(a0: bf16x16, a1: bf16x16) -> bf16x16 {
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vmaxbf16 {0:y}, {1:y}, {2:y}", lateout(ymm_reg) r0, in(ymm_reg) a0.0, in(ymm_reg) a1.0, options(pure, nomem, nostack));
        Vector(r0)
    }
}

/// `llvm.x86.avx10.vmaxbf16512`, which becomes `vmaxbf16`.
///
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vmaxbf16512`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.vmaxbf16512", "vmaxbf16", "__builtin_ia32_vmaxbf16512"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_vmaxbf16512(a0: bf16x32, a1: bf16x32) -> bf16x32 {
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vmaxbf16 {0:z}, {1:z}, {2:z}", lateout(zmm_reg) r0, in(zmm_reg) a0.0, in(zmm_reg) a1.0, options(pure, nomem, nostack));
        Vector(r0)
    }
}

/// `llvm.x86.avx10.vminbf16128`, which becomes `vminbf16`.
///
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vminbf16128`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.vminbf16128", "vminbf16", "__builtin_ia32_vminbf16128"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_vminbf16128(a0: bf16x8, a1: bf16x8) -> bf16x8 {
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vminbf16 {0:x}, {1:x}, {2:x}", lateout(xmm_reg) r0, in(xmm_reg) a0.0, in(xmm_reg) a1.0, options(pure, nomem, nostack));
        Vector(r0)
    }
}

/// `llvm.x86.avx10.vminbf16256`, which becomes `vminbf16`.
///
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vminbf16256`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.vminbf16256", "vminbf16", "__builtin_ia32_vminbf16256"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_vminbf16256(a0: bf16x16, a1: bf16x16) -> bf16x16 {
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vminbf16 {0:y}, {1:y}, {2:y}", lateout(ymm_reg) r0, in(ymm_reg) a0.0, in(ymm_reg) a1.0, options(pure, nomem, nostack));
        Vector(r0)
    }
}

/// `llvm.x86.avx10.vminbf16512`, which becomes `vminbf16`.
///
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vminbf16512`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.vminbf16512", "vminbf16", "__builtin_ia32_vminbf16512"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_vminbf16512(a0: bf16x32, a1: bf16x32) -> bf16x32 {
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vminbf16 {0:z}, {1:z}, {2:z}", lateout(zmm_reg) r0, in(zmm_reg) a0.0, in(zmm_reg) a1.0, options(pure, nomem, nostack));
        Vector(r0)
    }
}

/// `llvm.x86.avx10.vminmaxbf16128`, which becomes `vminmaxbf16`.
///
/// - `IMM2`: 0 to 255
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vminmaxbf16128`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.vminmaxbf16128", "vminmaxbf16", "__builtin_ia32_vminmaxbf16128"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_vminmaxbf16128<const IMM2: i32>(a0: bf16x8, a1: bf16x8) -> bf16x8 {
    const { check(IMM2 >= 0 && IMM2 <= 255, "x86::avx10_vminmaxbf16128: IMM2 must be 0 to 255") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vminmaxbf16 {0:x}, {1:x}, {2:x}, {I2}", lateout(xmm_reg) r0, in(xmm_reg) a0.0, in(xmm_reg) a1.0, I2 = const IMM2, options(pure, nomem, nostack));
        Vector(r0)
    }
}

/// `llvm.x86.avx10.vminmaxbf16256`, which becomes `vminmaxbf16`.
///
/// - `IMM2`: 0 to 255
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vminmaxbf16256`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.vminmaxbf16256", "vminmaxbf16", "__builtin_ia32_vminmaxbf16256"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_vminmaxbf16256<const IMM2: i32>(a0: bf16x16, a1: bf16x16) -> bf16x16 {
    const { check(IMM2 >= 0 && IMM2 <= 255, "x86::avx10_vminmaxbf16256: IMM2 must be 0 to 255") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vminmaxbf16 {0:y}, {1:y}, {2:y}, {I2}", lateout(ymm_reg) r0, in(ymm_reg) a0.0, in(ymm_reg) a1.0, I2 = const IMM2, options(pure, nomem, nostack));
        Vector(r0)
    }
}

/// `llvm.x86.avx10.vminmaxbf16512`, which becomes `vminmaxbf16`.
///
/// - `IMM2`: 0 to 255
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vminmaxbf16512`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.vminmaxbf16512", "vminmaxbf16", "__builtin_ia32_vminmaxbf16512"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_vminmaxbf16512<const IMM2: i32>(a0: bf16x32, a1: bf16x32) -> bf16x32 {
    const { check(IMM2 >= 0 && IMM2 <= 255, "x86::avx10_vminmaxbf16512: IMM2 must be 0 to 255") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vminmaxbf16 {0:z}, {1:z}, {2:z}, {I2}", lateout(zmm_reg) r0, in(zmm_reg) a0.0, in(zmm_reg) a1.0, I2 = const IMM2, options(pure, nomem, nostack));
        Vector(r0)
    }
}

/// `llvm.x86.avx10.vmovrsb128`, which becomes `vmovrsb`.
///
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`, `movrs`
/// - Only on: x86_64
/// - In C: `__builtin_ia32_vmovrsb128`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.vmovrsb128", "vmovrsb", "__builtin_ia32_vmovrsb128"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_vmovrsb128(a0: *const u8) -> i8x16 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "avx10.2", target_feature = "movrs")))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vmovrsb {0:x}, xmmword ptr [{1}]", lateout(xmm_reg) r0, in(reg) a0, options(pure, readonly, nostack));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "avx10.2", target_feature = "movrs"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx10.vmovrsb128", fn(*const u8) -> Simd<i8, 16>);
        transmute(intrinsic(a0))
    }
}

/// `llvm.x86.avx10.vmovrsb256`, which becomes `vmovrsb`.
///
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`, `movrs`
/// - Only on: x86_64
/// - In C: `__builtin_ia32_vmovrsb256`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.vmovrsb256", "vmovrsb", "__builtin_ia32_vmovrsb256"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_vmovrsb256(a0: *const u8) -> i8x32 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "avx10.2", target_feature = "movrs")))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vmovrsb {0:y}, ymmword ptr [{1}]", lateout(ymm_reg) r0, in(reg) a0, options(pure, readonly, nostack));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "avx10.2", target_feature = "movrs"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx10.vmovrsb256", fn(*const u8) -> Simd<i8, 32>);
        transmute(intrinsic(a0))
    }
}

/// `llvm.x86.avx10.vmovrsb512`, which becomes `vmovrsb`.
///
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`, `movrs`
/// - Only on: x86_64
/// - In C: `__builtin_ia32_vmovrsb512`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.vmovrsb512", "vmovrsb", "__builtin_ia32_vmovrsb512"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_vmovrsb512(a0: *const u8) -> i8x64 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "avx10.2", target_feature = "movrs")))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vmovrsb {0:z}, zmmword ptr [{1}]", lateout(zmm_reg) r0, in(reg) a0, options(pure, readonly, nostack));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "avx10.2", target_feature = "movrs"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx10.vmovrsb512", fn(*const u8) -> Simd<i8, 64>);
        transmute(intrinsic(a0))
    }
}

/// `llvm.x86.avx10.vmovrsd128`, which becomes `vmovrsd`.
///
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`, `movrs`
/// - Only on: x86_64
/// - In C: `__builtin_ia32_vmovrsd128`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.vmovrsd128", "vmovrsd", "__builtin_ia32_vmovrsd128"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_vmovrsd128(a0: *const u8) -> i32x4 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "avx10.2", target_feature = "movrs")))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vmovrsd {0:x}, xmmword ptr [{1}]", lateout(xmm_reg) r0, in(reg) a0, options(pure, readonly, nostack));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "avx10.2", target_feature = "movrs"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx10.vmovrsd128", fn(*const u8) -> Simd<i32, 4>);
        transmute(intrinsic(a0))
    }
}

/// `llvm.x86.avx10.vmovrsd256`, which becomes `vmovrsd`.
///
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`, `movrs`
/// - Only on: x86_64
/// - In C: `__builtin_ia32_vmovrsd256`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.vmovrsd256", "vmovrsd", "__builtin_ia32_vmovrsd256"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_vmovrsd256(a0: *const u8) -> i32x8 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "avx10.2", target_feature = "movrs")))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vmovrsd {0:y}, ymmword ptr [{1}]", lateout(ymm_reg) r0, in(reg) a0, options(pure, readonly, nostack));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "avx10.2", target_feature = "movrs"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx10.vmovrsd256", fn(*const u8) -> Simd<i32, 8>);
        transmute(intrinsic(a0))
    }
}

/// `llvm.x86.avx10.vmovrsd512`, which becomes `vmovrsd`.
///
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`, `movrs`
/// - Only on: x86_64
/// - In C: `__builtin_ia32_vmovrsd512`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.vmovrsd512", "vmovrsd", "__builtin_ia32_vmovrsd512"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_vmovrsd512(a0: *const u8) -> i32x16 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "avx10.2", target_feature = "movrs")))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vmovrsd {0:z}, zmmword ptr [{1}]", lateout(zmm_reg) r0, in(reg) a0, options(pure, readonly, nostack));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "avx10.2", target_feature = "movrs"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx10.vmovrsd512", fn(*const u8) -> Simd<i32, 16>);
        transmute(intrinsic(a0))
    }
}

/// `llvm.x86.avx10.vmovrsq128`, which becomes `vmovrsq`.
///
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`, `movrs`
/// - Only on: x86_64
/// - In C: `__builtin_ia32_vmovrsq128`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.vmovrsq128", "vmovrsq", "__builtin_ia32_vmovrsq128"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_vmovrsq128(a0: *const u8) -> i64x2 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "avx10.2", target_feature = "movrs")))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vmovrsq {0:x}, xmmword ptr [{1}]", lateout(xmm_reg) r0, in(reg) a0, options(pure, readonly, nostack));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "avx10.2", target_feature = "movrs"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx10.vmovrsq128", fn(*const u8) -> Simd<i64, 2>);
        transmute(intrinsic(a0))
    }
}

/// `llvm.x86.avx10.vmovrsq256`, which becomes `vmovrsq`.
///
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`, `movrs`
/// - Only on: x86_64
/// - In C: `__builtin_ia32_vmovrsq256`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.vmovrsq256", "vmovrsq", "__builtin_ia32_vmovrsq256"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_vmovrsq256(a0: *const u8) -> i64x4 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "avx10.2", target_feature = "movrs")))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vmovrsq {0:y}, ymmword ptr [{1}]", lateout(ymm_reg) r0, in(reg) a0, options(pure, readonly, nostack));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "avx10.2", target_feature = "movrs"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx10.vmovrsq256", fn(*const u8) -> Simd<i64, 4>);
        transmute(intrinsic(a0))
    }
}

/// `llvm.x86.avx10.vmovrsq512`, which becomes `vmovrsq`.
///
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`, `movrs`
/// - Only on: x86_64
/// - In C: `__builtin_ia32_vmovrsq512`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.vmovrsq512", "vmovrsq", "__builtin_ia32_vmovrsq512"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_vmovrsq512(a0: *const u8) -> i64x8 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "avx10.2", target_feature = "movrs")))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vmovrsq {0:z}, zmmword ptr [{1}]", lateout(zmm_reg) r0, in(reg) a0, options(pure, readonly, nostack));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "avx10.2", target_feature = "movrs"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx10.vmovrsq512", fn(*const u8) -> Simd<i64, 8>);
        transmute(intrinsic(a0))
    }
}

/// `llvm.x86.avx10.vmovrsw128`, which becomes `vmovrsw`.
///
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`, `movrs`
/// - Only on: x86_64
/// - In C: `__builtin_ia32_vmovrsw128`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.vmovrsw128", "vmovrsw", "__builtin_ia32_vmovrsw128"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_vmovrsw128(a0: *const u8) -> i16x8 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "avx10.2", target_feature = "movrs")))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vmovrsw {0:x}, xmmword ptr [{1}]", lateout(xmm_reg) r0, in(reg) a0, options(pure, readonly, nostack));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "avx10.2", target_feature = "movrs"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx10.vmovrsw128", fn(*const u8) -> Simd<i16, 8>);
        transmute(intrinsic(a0))
    }
}

/// `llvm.x86.avx10.vmovrsw256`, which becomes `vmovrsw`.
///
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`, `movrs`
/// - Only on: x86_64
/// - In C: `__builtin_ia32_vmovrsw256`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.vmovrsw256", "vmovrsw", "__builtin_ia32_vmovrsw256"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_vmovrsw256(a0: *const u8) -> i16x16 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "avx10.2", target_feature = "movrs")))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vmovrsw {0:y}, ymmword ptr [{1}]", lateout(ymm_reg) r0, in(reg) a0, options(pure, readonly, nostack));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "avx10.2", target_feature = "movrs"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx10.vmovrsw256", fn(*const u8) -> Simd<i16, 16>);
        transmute(intrinsic(a0))
    }
}

/// `llvm.x86.avx10.vmovrsw512`, which becomes `vmovrsw`.
///
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`, `movrs`
/// - Only on: x86_64
/// - In C: `__builtin_ia32_vmovrsw512`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.vmovrsw512", "vmovrsw", "__builtin_ia32_vmovrsw512"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_vmovrsw512(a0: *const u8) -> i16x32 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "avx10.2", target_feature = "movrs")))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vmovrsw {0:z}, zmmword ptr [{1}]", lateout(zmm_reg) r0, in(reg) a0, options(pure, readonly, nostack));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "avx10.2", target_feature = "movrs"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx10.vmovrsw512", fn(*const u8) -> Simd<i16, 32>);
        transmute(intrinsic(a0))
    }
}

/// `llvm.x86.avx10.vmpsadbw.512`, which becomes `vmpsadbw`.
///
/// - `IMM2`: 0 to 255
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_mpsadbw512`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.vmpsadbw.512", "vmpsadbw", "__builtin_ia32_mpsadbw512"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_vmpsadbw_512<const IMM2: i32>(a0: i8x64, a1: i8x64) -> i16x32 {
    const { check(IMM2 >= 0 && IMM2 <= 255, "x86::avx10_vmpsadbw_512: IMM2 must be 0 to 255") };
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vmpsadbw {0:z}, {1:z}, {2:z}, {I2}", lateout(zmm_reg) r0, in(zmm_reg) a0.0, in(zmm_reg) a1.0, I2 = const IMM2, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx10.vmpsadbw.512", fn(Simd<i8, 64>, Simd<i8, 64>, i8) -> Simd<i16, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), const { IMM2 as i8 }))
    }
}

/// `llvm.x86.avx10.vpdpbssd.512`, which becomes `vpdpbssd`.
///
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vpdpbssd512`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.vpdpbssd.512", "vpdpbssd", "__builtin_ia32_vpdpbssd512"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_vpdpbssd_512(a0: i32x16, a1: i8x64, a2: i8x64) -> i32x16 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vpdpbssd {0:z}, {1:z}, {2:z}", inlateout(zmm_reg) a0.0 => r0, in(zmm_reg) a1.0, in(zmm_reg) a2.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx10.vpdpbssd.512", fn(Simd<i32, 16>, Simd<i8, 64>, Simd<i8, 64>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.x86.avx10.vpdpbssds.512`, which becomes `vpdpbssds`.
///
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vpdpbssds512`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.vpdpbssds.512", "vpdpbssds", "__builtin_ia32_vpdpbssds512"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_vpdpbssds_512(a0: i32x16, a1: i8x64, a2: i8x64) -> i32x16 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vpdpbssds {0:z}, {1:z}, {2:z}", inlateout(zmm_reg) a0.0 => r0, in(zmm_reg) a1.0, in(zmm_reg) a2.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx10.vpdpbssds.512", fn(Simd<i32, 16>, Simd<i8, 64>, Simd<i8, 64>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.x86.avx10.vpdpbsud.512`, which becomes `vpdpbsud`.
///
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vpdpbsud512`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.vpdpbsud.512", "vpdpbsud", "__builtin_ia32_vpdpbsud512"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_vpdpbsud_512(a0: i32x16, a1: i8x64, a2: i8x64) -> i32x16 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vpdpbsud {0:z}, {1:z}, {2:z}", inlateout(zmm_reg) a0.0 => r0, in(zmm_reg) a1.0, in(zmm_reg) a2.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx10.vpdpbsud.512", fn(Simd<i32, 16>, Simd<i8, 64>, Simd<i8, 64>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.x86.avx10.vpdpbsuds.512`, which becomes `vpdpbsuds`.
///
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vpdpbsuds512`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.vpdpbsuds.512", "vpdpbsuds", "__builtin_ia32_vpdpbsuds512"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_vpdpbsuds_512(a0: i32x16, a1: i8x64, a2: i8x64) -> i32x16 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vpdpbsuds {0:z}, {1:z}, {2:z}", inlateout(zmm_reg) a0.0 => r0, in(zmm_reg) a1.0, in(zmm_reg) a2.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx10.vpdpbsuds.512", fn(Simd<i32, 16>, Simd<i8, 64>, Simd<i8, 64>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.x86.avx10.vpdpbuud.512`, which becomes `vpdpbuud`.
///
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vpdpbuud512`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.vpdpbuud.512", "vpdpbuud", "__builtin_ia32_vpdpbuud512"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_vpdpbuud_512(a0: i32x16, a1: i8x64, a2: i8x64) -> i32x16 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vpdpbuud {0:z}, {1:z}, {2:z}", inlateout(zmm_reg) a0.0 => r0, in(zmm_reg) a1.0, in(zmm_reg) a2.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx10.vpdpbuud.512", fn(Simd<i32, 16>, Simd<i8, 64>, Simd<i8, 64>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.x86.avx10.vpdpbuuds.512`, which becomes `vpdpbuuds`.
///
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vpdpbuuds512`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.vpdpbuuds.512", "vpdpbuuds", "__builtin_ia32_vpdpbuuds512"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_vpdpbuuds_512(a0: i32x16, a1: i8x64, a2: i8x64) -> i32x16 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vpdpbuuds {0:z}, {1:z}, {2:z}", inlateout(zmm_reg) a0.0 => r0, in(zmm_reg) a1.0, in(zmm_reg) a2.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx10.vpdpbuuds.512", fn(Simd<i32, 16>, Simd<i8, 64>, Simd<i8, 64>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.x86.avx10.vpdpwsud.512`, which becomes `vpdpwsud`.
///
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vpdpwsud512`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.vpdpwsud.512", "vpdpwsud", "__builtin_ia32_vpdpwsud512"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_vpdpwsud_512(a0: i32x16, a1: i16x32, a2: i16x32) -> i32x16 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vpdpwsud {0:z}, {1:z}, {2:z}", inlateout(zmm_reg) a0.0 => r0, in(zmm_reg) a1.0, in(zmm_reg) a2.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx10.vpdpwsud.512", fn(Simd<i32, 16>, Simd<i16, 32>, Simd<i16, 32>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.x86.avx10.vpdpwsuds.512`, which becomes `vpdpwsuds`.
///
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vpdpwsuds512`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.vpdpwsuds.512", "vpdpwsuds", "__builtin_ia32_vpdpwsuds512"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_vpdpwsuds_512(a0: i32x16, a1: i16x32, a2: i16x32) -> i32x16 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vpdpwsuds {0:z}, {1:z}, {2:z}", inlateout(zmm_reg) a0.0 => r0, in(zmm_reg) a1.0, in(zmm_reg) a2.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx10.vpdpwsuds.512", fn(Simd<i32, 16>, Simd<i16, 32>, Simd<i16, 32>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.x86.avx10.vpdpwusd.512`, which becomes `vpdpwusd`.
///
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vpdpwusd512`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.vpdpwusd.512", "vpdpwusd", "__builtin_ia32_vpdpwusd512"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_vpdpwusd_512(a0: i32x16, a1: i16x32, a2: i16x32) -> i32x16 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vpdpwusd {0:z}, {1:z}, {2:z}", inlateout(zmm_reg) a0.0 => r0, in(zmm_reg) a1.0, in(zmm_reg) a2.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx10.vpdpwusd.512", fn(Simd<i32, 16>, Simd<i16, 32>, Simd<i16, 32>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.x86.avx10.vpdpwusds.512`, which becomes `vpdpwusds`.
///
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vpdpwusds512`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.vpdpwusds.512", "vpdpwusds", "__builtin_ia32_vpdpwusds512"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_vpdpwusds_512(a0: i32x16, a1: i16x32, a2: i16x32) -> i32x16 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vpdpwusds {0:z}, {1:z}, {2:z}", inlateout(zmm_reg) a0.0 => r0, in(zmm_reg) a1.0, in(zmm_reg) a2.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx10.vpdpwusds.512", fn(Simd<i32, 16>, Simd<i16, 32>, Simd<i16, 32>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.x86.avx10.vpdpwuud.512`, which becomes `vpdpwuud`.
///
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vpdpwuud512`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.vpdpwuud.512", "vpdpwuud", "__builtin_ia32_vpdpwuud512"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_vpdpwuud_512(a0: i32x16, a1: i16x32, a2: i16x32) -> i32x16 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vpdpwuud {0:z}, {1:z}, {2:z}", inlateout(zmm_reg) a0.0 => r0, in(zmm_reg) a1.0, in(zmm_reg) a2.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx10.vpdpwuud.512", fn(Simd<i32, 16>, Simd<i16, 32>, Simd<i16, 32>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.x86.avx10.vpdpwuuds.512`, which becomes `vpdpwuuds`.
///
/// - Features: `avx512bf16`, `avx512bitalg`, `avx512cd`, `avx512dq`, `avx512fp16`, `avx512ifma`, `avx512vbmi`, `avx512vbmi2`, `avx512vl`, `avx512vnni`, `avx512vpopcntdq`
/// - The CPU must also have: `avx10.2`
/// - In C: `__builtin_ia32_vpdpwuuds512`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.avx10.vpdpwuuds.512", "vpdpwuuds", "__builtin_ia32_vpdpwuuds512"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512bitalg,avx512cd,avx512dq,avx512fp16,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq")]
pub unsafe fn avx10_vpdpwuuds_512(a0: i32x16, a1: i16x32, a2: i16x32) -> i32x16 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vpdpwuuds {0:z}, {1:z}, {2:z}", inlateout(zmm_reg) a0.0 => r0, in(zmm_reg) a1.0, in(zmm_reg) a2.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "avx10.2")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx10.vpdpwuuds.512", fn(Simd<i32, 16>, Simd<i16, 32>, Simd<i16, 32>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}
