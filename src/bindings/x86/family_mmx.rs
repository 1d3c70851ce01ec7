// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

use crate::support::prelude::*;

/// `llvm.x86.mmx.emms`, which becomes `emms`.
///
/// - Features: `sse2`
/// - In C: `__builtin_ia32_emms`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.x86.mmx.emms", "emms", "__builtin_ia32_emms"))]
#[inline]
#[target_feature(enable = "sse2")]
pub unsafe fn mmx_emms() {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("emms", out("mm0") _, out("st(0)") _, out("mm1") _, out("st(1)") _, out("mm2") _, out("st(2)") _, out("mm3") _, out("st(3)") _, out("mm4") _, out("st(4)") _, out("mm5") _, out("st(5)") _, out("mm6") _, out("st(6)") _, out("mm7") _, out("st(7)") _, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.mmx.emms", fn() -> ());
        intrinsic()
    }
}

/// `llvm.x86.mmx.maskmovq`, which becomes `maskmovq`.
///
/// - Features: `sse2`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.mmx.maskmovq", "maskmovq"))]
#[inline]
#[target_feature(enable = "sse2")]
pub unsafe fn mmx_maskmovq(a0: i64x1, a1: i64x1, a2: *mut u8) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("movdq2q mm0, {0:x}\nmovdq2q mm1, {1:x}\nmaskmovq mm0, mm1\nemms", in(xmm_reg) transmute::<_, f64>(a0), in(xmm_reg) transmute::<_, f64>(a1), in("rdi") a2, out("mm0") _, out("st(0)") _, out("mm1") _, out("st(1)") _, out("mm2") _, out("st(2)") _, out("mm3") _, out("st(3)") _, out("mm4") _, out("st(4)") _, out("mm5") _, out("st(5)") _, out("mm6") _, out("st(6)") _, out("mm7") _, out("st(7)") _, options(nostack)); }
    #[cfg(target_arch = "x86")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("movdq2q mm0, {0:x}\nmovdq2q mm1, {1:x}\nmaskmovq mm0, mm1\nemms", in(xmm_reg) transmute::<_, f64>(a0), in(xmm_reg) transmute::<_, f64>(a1), in("edi") a2, out("mm0") _, out("st(0)") _, out("mm1") _, out("st(1)") _, out("mm2") _, out("st(2)") _, out("mm3") _, out("st(3)") _, out("mm4") _, out("st(4)") _, out("mm5") _, out("st(5)") _, out("mm6") _, out("st(6)") _, out("mm7") _, out("st(7)") _, options(nostack)); }
}

/// `llvm.x86.mmx.movnt.dq`, which becomes `movntq`.
///
/// - Features: `sse2`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.mmx.movnt.dq", "movntq"))]
#[inline]
#[target_feature(enable = "sse2")]
pub unsafe fn mmx_movnt_dq(a0: *mut u8, a1: i64x1) {
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("movdq2q mm0, {1:x}\nmovntq qword ptr [{0}], mm0\nemms", in(reg) a0, in(xmm_reg) transmute::<_, f64>(a1), out("mm0") _, out("st(0)") _, out("mm1") _, out("st(1)") _, out("mm2") _, out("st(2)") _, out("mm3") _, out("st(3)") _, out("mm4") _, out("st(4)") _, out("mm5") _, out("st(5)") _, out("mm6") _, out("st(6)") _, out("mm7") _, out("st(7)") _, options(nostack)); }
}

/// `llvm.x86.mmx.packssdw`, which becomes `packssdw`.
///
/// - Features: `sse2`
#[doc(alias("llvm.x86.mmx.packssdw", "packssdw"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn mmx_packssdw(a0: i64x1, a1: i64x1) -> i64x1 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: f64;
        asm!("movdq2q mm0, {1:x}\nmovdq2q mm1, {2:x}\npackssdw mm0, mm1\nmovq2dq {0:x}, mm0\nemms", out(xmm_reg) r0, in(xmm_reg) transmute::<_, f64>(a0), in(xmm_reg) transmute::<_, f64>(a1), out("mm0") _, out("st(0)") _, out("mm1") _, out("st(1)") _, out("mm2") _, out("st(2)") _, out("mm3") _, out("st(3)") _, out("mm4") _, out("st(4)") _, out("mm5") _, out("st(5)") _, out("mm6") _, out("st(6)") _, out("mm7") _, out("st(7)") _, options(pure, nomem, nostack));
        transmute(r0)
    }
}

/// `llvm.x86.mmx.packsswb`, which becomes `packsswb`.
///
/// - Features: `sse2`
#[doc(alias("llvm.x86.mmx.packsswb", "packsswb"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn mmx_packsswb(a0: i64x1, a1: i64x1) -> i64x1 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: f64;
        asm!("movdq2q mm0, {1:x}\nmovdq2q mm1, {2:x}\npacksswb mm0, mm1\nmovq2dq {0:x}, mm0\nemms", out(xmm_reg) r0, in(xmm_reg) transmute::<_, f64>(a0), in(xmm_reg) transmute::<_, f64>(a1), out("mm0") _, out("st(0)") _, out("mm1") _, out("st(1)") _, out("mm2") _, out("st(2)") _, out("mm3") _, out("st(3)") _, out("mm4") _, out("st(4)") _, out("mm5") _, out("st(5)") _, out("mm6") _, out("st(6)") _, out("mm7") _, out("st(7)") _, options(pure, nomem, nostack));
        transmute(r0)
    }
}

/// `llvm.x86.mmx.packuswb`, which becomes `packuswb`.
///
/// - Features: `sse2`
#[doc(alias("llvm.x86.mmx.packuswb", "packuswb"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn mmx_packuswb(a0: i64x1, a1: i64x1) -> i64x1 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: f64;
        asm!("movdq2q mm0, {1:x}\nmovdq2q mm1, {2:x}\npackuswb mm0, mm1\nmovq2dq {0:x}, mm0\nemms", out(xmm_reg) r0, in(xmm_reg) transmute::<_, f64>(a0), in(xmm_reg) transmute::<_, f64>(a1), out("mm0") _, out("st(0)") _, out("mm1") _, out("st(1)") _, out("mm2") _, out("st(2)") _, out("mm3") _, out("st(3)") _, out("mm4") _, out("st(4)") _, out("mm5") _, out("st(5)") _, out("mm6") _, out("st(6)") _, out("mm7") _, out("st(7)") _, options(pure, nomem, nostack));
        transmute(r0)
    }
}

/// `llvm.x86.mmx.padd.b`, which becomes `paddb`.
///
/// - Features: `sse2`
#[doc(alias("llvm.x86.mmx.padd.b", "paddb"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn mmx_padd_b(a0: i64x1, a1: i64x1) -> i64x1 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: f64;
        asm!("movdq2q mm0, {1:x}\nmovdq2q mm1, {2:x}\npaddb mm1, mm0\nmovq2dq {0:x}, mm1\nemms", out(xmm_reg) r0, in(xmm_reg) transmute::<_, f64>(a0), in(xmm_reg) transmute::<_, f64>(a1), out("mm0") _, out("st(0)") _, out("mm1") _, out("st(1)") _, out("mm2") _, out("st(2)") _, out("mm3") _, out("st(3)") _, out("mm4") _, out("st(4)") _, out("mm5") _, out("st(5)") _, out("mm6") _, out("st(6)") _, out("mm7") _, out("st(7)") _, options(pure, nomem, nostack));
        transmute(r0)
    }
}

/// `llvm.x86.mmx.padd.d`, which becomes `paddd`.
///
/// - Features: `sse2`
#[doc(alias("llvm.x86.mmx.padd.d", "paddd"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn mmx_padd_d(a0: i64x1, a1: i64x1) -> i64x1 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: f64;
        asm!("movdq2q mm0, {1:x}\nmovdq2q mm1, {2:x}\npaddd mm1, mm0\nmovq2dq {0:x}, mm1\nemms", out(xmm_reg) r0, in(xmm_reg) transmute::<_, f64>(a0), in(xmm_reg) transmute::<_, f64>(a1), out("mm0") _, out("st(0)") _, out("mm1") _, out("st(1)") _, out("mm2") _, out("st(2)") _, out("mm3") _, out("st(3)") _, out("mm4") _, out("st(4)") _, out("mm5") _, out("st(5)") _, out("mm6") _, out("st(6)") _, out("mm7") _, out("st(7)") _, options(pure, nomem, nostack));
        transmute(r0)
    }
}

/// `llvm.x86.mmx.padd.q`, which becomes `paddq`.
///
/// - Features: `sse2`
#[doc(alias("llvm.x86.mmx.padd.q", "paddq"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn mmx_padd_q(a0: i64x1, a1: i64x1) -> i64x1 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: f64;
        asm!("movdq2q mm0, {1:x}\nmovdq2q mm1, {2:x}\npaddq mm1, mm0\nmovq2dq {0:x}, mm1\nemms", out(xmm_reg) r0, in(xmm_reg) transmute::<_, f64>(a0), in(xmm_reg) transmute::<_, f64>(a1), out("mm0") _, out("st(0)") _, out("mm1") _, out("st(1)") _, out("mm2") _, out("st(2)") _, out("mm3") _, out("st(3)") _, out("mm4") _, out("st(4)") _, out("mm5") _, out("st(5)") _, out("mm6") _, out("st(6)") _, out("mm7") _, out("st(7)") _, options(pure, nomem, nostack));
        transmute(r0)
    }
}

/// `llvm.x86.mmx.padd.w`, which becomes `paddw`.
///
/// - Features: `sse2`
#[doc(alias("llvm.x86.mmx.padd.w", "paddw"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn mmx_padd_w(a0: i64x1, a1: i64x1) -> i64x1 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: f64;
        asm!("movdq2q mm0, {1:x}\nmovdq2q mm1, {2:x}\npaddw mm1, mm0\nmovq2dq {0:x}, mm1\nemms", out(xmm_reg) r0, in(xmm_reg) transmute::<_, f64>(a0), in(xmm_reg) transmute::<_, f64>(a1), out("mm0") _, out("st(0)") _, out("mm1") _, out("st(1)") _, out("mm2") _, out("st(2)") _, out("mm3") _, out("st(3)") _, out("mm4") _, out("st(4)") _, out("mm5") _, out("st(5)") _, out("mm6") _, out("st(6)") _, out("mm7") _, out("st(7)") _, options(pure, nomem, nostack));
        transmute(r0)
    }
}

/// `llvm.x86.mmx.padds.b`, which becomes `paddsb`.
///
/// - Features: `sse2`
#[doc(alias("llvm.x86.mmx.padds.b", "paddsb"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn mmx_padds_b(a0: i64x1, a1: i64x1) -> i64x1 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: f64;
        asm!("movdq2q mm0, {1:x}\nmovdq2q mm1, {2:x}\npaddsb mm1, mm0\nmovq2dq {0:x}, mm1\nemms", out(xmm_reg) r0, in(xmm_reg) transmute::<_, f64>(a0), in(xmm_reg) transmute::<_, f64>(a1), out("mm0") _, out("st(0)") _, out("mm1") _, out("st(1)") _, out("mm2") _, out("st(2)") _, out("mm3") _, out("st(3)") _, out("mm4") _, out("st(4)") _, out("mm5") _, out("st(5)") _, out("mm6") _, out("st(6)") _, out("mm7") _, out("st(7)") _, options(pure, nomem, nostack));
        transmute(r0)
    }
}

/// `llvm.x86.mmx.padds.w`, which becomes `paddsw`.
///
/// - Features: `sse2`
#[doc(alias("llvm.x86.mmx.padds.w", "paddsw"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn mmx_padds_w(a0: i64x1, a1: i64x1) -> i64x1 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: f64;
        asm!("movdq2q mm0, {1:x}\nmovdq2q mm1, {2:x}\npaddsw mm1, mm0\nmovq2dq {0:x}, mm1\nemms", out(xmm_reg) r0, in(xmm_reg) transmute::<_, f64>(a0), in(xmm_reg) transmute::<_, f64>(a1), out("mm0") _, out("st(0)") _, out("mm1") _, out("st(1)") _, out("mm2") _, out("st(2)") _, out("mm3") _, out("st(3)") _, out("mm4") _, out("st(4)") _, out("mm5") _, out("st(5)") _, out("mm6") _, out("st(6)") _, out("mm7") _, out("st(7)") _, options(pure, nomem, nostack));
        transmute(r0)
    }
}

/// `llvm.x86.mmx.paddus.b`, which becomes `paddusb`.
///
/// - Features: `sse2`
#[doc(alias("llvm.x86.mmx.paddus.b", "paddusb"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn mmx_paddus_b(a0: i64x1, a1: i64x1) -> i64x1 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: f64;
        asm!("movdq2q mm0, {1:x}\nmovdq2q mm1, {2:x}\npaddusb mm1, mm0\nmovq2dq {0:x}, mm1\nemms", out(xmm_reg) r0, in(xmm_reg) transmute::<_, f64>(a0), in(xmm_reg) transmute::<_, f64>(a1), out("mm0") _, out("st(0)") _, out("mm1") _, out("st(1)") _, out("mm2") _, out("st(2)") _, out("mm3") _, out("st(3)") _, out("mm4") _, out("st(4)") _, out("mm5") _, out("st(5)") _, out("mm6") _, out("st(6)") _, out("mm7") _, out("st(7)") _, options(pure, nomem, nostack));
        transmute(r0)
    }
}

/// `llvm.x86.mmx.paddus.w`, which becomes `paddusw`.
///
/// - Features: `sse2`
#[doc(alias("llvm.x86.mmx.paddus.w", "paddusw"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn mmx_paddus_w(a0: i64x1, a1: i64x1) -> i64x1 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: f64;
        asm!("movdq2q mm0, {1:x}\nmovdq2q mm1, {2:x}\npaddusw mm1, mm0\nmovq2dq {0:x}, mm1\nemms", out(xmm_reg) r0, in(xmm_reg) transmute::<_, f64>(a0), in(xmm_reg) transmute::<_, f64>(a1), out("mm0") _, out("st(0)") _, out("mm1") _, out("st(1)") _, out("mm2") _, out("st(2)") _, out("mm3") _, out("st(3)") _, out("mm4") _, out("st(4)") _, out("mm5") _, out("st(5)") _, out("mm6") _, out("st(6)") _, out("mm7") _, out("st(7)") _, options(pure, nomem, nostack));
        transmute(r0)
    }
}

/// `llvm.x86.mmx.palignr.b`, which becomes `palignr`.
///
/// - `IMM2`: 0 to 255
/// - Features: `sse2`, `ssse3`
#[doc(alias("llvm.x86.mmx.palignr.b", "palignr"))]
#[inline]
#[target_feature(enable = "sse2,ssse3")]
pub fn mmx_palignr_b<const IMM2: i32>(a0: i64x1, a1: i64x1) -> i64x1 {
    const { check(IMM2 >= 0 && IMM2 <= 255, "x86::mmx_palignr_b: IMM2 must be 0 to 255") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: f64;
        asm!("movdq2q mm0, {1:x}\nmovdq2q mm1, {2:x}\npalignr mm0, mm1, {I2}\nmovq2dq {0:x}, mm0\nemms", out(xmm_reg) r0, in(xmm_reg) transmute::<_, f64>(a0), in(xmm_reg) transmute::<_, f64>(a1), I2 = const IMM2, out("mm0") _, out("st(0)") _, out("mm1") _, out("st(1)") _, out("mm2") _, out("st(2)") _, out("mm3") _, out("st(3)") _, out("mm4") _, out("st(4)") _, out("mm5") _, out("st(5)") _, out("mm6") _, out("st(6)") _, out("mm7") _, out("st(7)") _, options(pure, nomem, nostack));
        transmute(r0)
    }
}

/// `llvm.x86.mmx.pand`, which becomes `pand`.
///
/// - Features: `sse2`
#[doc(alias("llvm.x86.mmx.pand", "pand"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn mmx_pand(a0: i64x1, a1: i64x1) -> i64x1 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: f64;
        asm!("movdq2q mm0, {1:x}\nmovdq2q mm1, {2:x}\npand mm1, mm0\nmovq2dq {0:x}, mm1\nemms", out(xmm_reg) r0, in(xmm_reg) transmute::<_, f64>(a0), in(xmm_reg) transmute::<_, f64>(a1), out("mm0") _, out("st(0)") _, out("mm1") _, out("st(1)") _, out("mm2") _, out("st(2)") _, out("mm3") _, out("st(3)") _, out("mm4") _, out("st(4)") _, out("mm5") _, out("st(5)") _, out("mm6") _, out("st(6)") _, out("mm7") _, out("st(7)") _, options(pure, nomem, nostack));
        transmute(r0)
    }
}

/// `llvm.x86.mmx.pandn`, which becomes `pandn`.
///
/// - Features: `sse2`
#[doc(alias("llvm.x86.mmx.pandn", "pandn"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn mmx_pandn(a0: i64x1, a1: i64x1) -> i64x1 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: f64;
        asm!("movdq2q mm0, {1:x}\nmovdq2q mm1, {2:x}\npandn mm0, mm1\nmovq2dq {0:x}, mm0\nemms", out(xmm_reg) r0, in(xmm_reg) transmute::<_, f64>(a0), in(xmm_reg) transmute::<_, f64>(a1), out("mm0") _, out("st(0)") _, out("mm1") _, out("st(1)") _, out("mm2") _, out("st(2)") _, out("mm3") _, out("st(3)") _, out("mm4") _, out("st(4)") _, out("mm5") _, out("st(5)") _, out("mm6") _, out("st(6)") _, out("mm7") _, out("st(7)") _, options(pure, nomem, nostack));
        transmute(r0)
    }
}

/// `llvm.x86.mmx.pavg.b`, which becomes `pavgb`.
///
/// - Features: `sse2`
#[doc(alias("llvm.x86.mmx.pavg.b", "pavgb"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn mmx_pavg_b(a0: i64x1, a1: i64x1) -> i64x1 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: f64;
        asm!("movdq2q mm0, {1:x}\nmovdq2q mm1, {2:x}\npavgb mm1, mm0\nmovq2dq {0:x}, mm1\nemms", out(xmm_reg) r0, in(xmm_reg) transmute::<_, f64>(a0), in(xmm_reg) transmute::<_, f64>(a1), out("mm0") _, out("st(0)") _, out("mm1") _, out("st(1)") _, out("mm2") _, out("st(2)") _, out("mm3") _, out("st(3)") _, out("mm4") _, out("st(4)") _, out("mm5") _, out("st(5)") _, out("mm6") _, out("st(6)") _, out("mm7") _, out("st(7)") _, options(pure, nomem, nostack));
        transmute(r0)
    }
}

/// `llvm.x86.mmx.pavg.w`, which becomes `pavgw`.
///
/// - Features: `sse2`
#[doc(alias("llvm.x86.mmx.pavg.w", "pavgw"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn mmx_pavg_w(a0: i64x1, a1: i64x1) -> i64x1 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: f64;
        asm!("movdq2q mm0, {1:x}\nmovdq2q mm1, {2:x}\npavgw mm1, mm0\nmovq2dq {0:x}, mm1\nemms", out(xmm_reg) r0, in(xmm_reg) transmute::<_, f64>(a0), in(xmm_reg) transmute::<_, f64>(a1), out("mm0") _, out("st(0)") _, out("mm1") _, out("st(1)") _, out("mm2") _, out("st(2)") _, out("mm3") _, out("st(3)") _, out("mm4") _, out("st(4)") _, out("mm5") _, out("st(5)") _, out("mm6") _, out("st(6)") _, out("mm7") _, out("st(7)") _, options(pure, nomem, nostack));
        transmute(r0)
    }
}

/// `llvm.x86.mmx.pcmpeq.b`, which becomes `pcmpeqb`.
///
/// - Features: `sse2`
#[doc(alias("llvm.x86.mmx.pcmpeq.b", "pcmpeqb"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn mmx_pcmpeq_b(a0: i64x1, a1: i64x1) -> i64x1 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: f64;
        asm!("movdq2q mm0, {1:x}\nmovdq2q mm1, {2:x}\npcmpeqb mm0, mm1\nmovq2dq {0:x}, mm0\nemms", out(xmm_reg) r0, in(xmm_reg) transmute::<_, f64>(a0), in(xmm_reg) transmute::<_, f64>(a1), out("mm0") _, out("st(0)") _, out("mm1") _, out("st(1)") _, out("mm2") _, out("st(2)") _, out("mm3") _, out("st(3)") _, out("mm4") _, out("st(4)") _, out("mm5") _, out("st(5)") _, out("mm6") _, out("st(6)") _, out("mm7") _, out("st(7)") _, options(pure, nomem, nostack));
        transmute(r0)
    }
}

/// `llvm.x86.mmx.pcmpeq.d`, which becomes `pcmpeqd`.
///
/// - Features: `sse2`
#[doc(alias("llvm.x86.mmx.pcmpeq.d", "pcmpeqd"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn mmx_pcmpeq_d(a0: i64x1, a1: i64x1) -> i64x1 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: f64;
        asm!("movdq2q mm0, {1:x}\nmovdq2q mm1, {2:x}\npcmpeqd mm0, mm1\nmovq2dq {0:x}, mm0\nemms", out(xmm_reg) r0, in(xmm_reg) transmute::<_, f64>(a0), in(xmm_reg) transmute::<_, f64>(a1), out("mm0") _, out("st(0)") _, out("mm1") _, out("st(1)") _, out("mm2") _, out("st(2)") _, out("mm3") _, out("st(3)") _, out("mm4") _, out("st(4)") _, out("mm5") _, out("st(5)") _, out("mm6") _, out("st(6)") _, out("mm7") _, out("st(7)") _, options(pure, nomem, nostack));
        transmute(r0)
    }
}

/// `llvm.x86.mmx.pcmpeq.w`, which becomes `pcmpeqw`.
///
/// - Features: `sse2`
#[doc(alias("llvm.x86.mmx.pcmpeq.w", "pcmpeqw"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn mmx_pcmpeq_w(a0: i64x1, a1: i64x1) -> i64x1 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: f64;
        asm!("movdq2q mm0, {1:x}\nmovdq2q mm1, {2:x}\npcmpeqw mm0, mm1\nmovq2dq {0:x}, mm0\nemms", out(xmm_reg) r0, in(xmm_reg) transmute::<_, f64>(a0), in(xmm_reg) transmute::<_, f64>(a1), out("mm0") _, out("st(0)") _, out("mm1") _, out("st(1)") _, out("mm2") _, out("st(2)") _, out("mm3") _, out("st(3)") _, out("mm4") _, out("st(4)") _, out("mm5") _, out("st(5)") _, out("mm6") _, out("st(6)") _, out("mm7") _, out("st(7)") _, options(pure, nomem, nostack));
        transmute(r0)
    }
}

/// `llvm.x86.mmx.pcmpgt.b`, which becomes `pcmpgtb`.
///
/// - Features: `sse2`
#[doc(alias("llvm.x86.mmx.pcmpgt.b", "pcmpgtb"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn mmx_pcmpgt_b(a0: i64x1, a1: i64x1) -> i64x1 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: f64;
        asm!("movdq2q mm0, {1:x}\nmovdq2q mm1, {2:x}\npcmpgtb mm0, mm1\nmovq2dq {0:x}, mm0\nemms", out(xmm_reg) r0, in(xmm_reg) transmute::<_, f64>(a0), in(xmm_reg) transmute::<_, f64>(a1), out("mm0") _, out("st(0)") _, out("mm1") _, out("st(1)") _, out("mm2") _, out("st(2)") _, out("mm3") _, out("st(3)") _, out("mm4") _, out("st(4)") _, out("mm5") _, out("st(5)") _, out("mm6") _, out("st(6)") _, out("mm7") _, out("st(7)") _, options(pure, nomem, nostack));
        transmute(r0)
    }
}

/// `llvm.x86.mmx.pcmpgt.d`, which becomes `pcmpgtd`.
///
/// - Features: `sse2`
#[doc(alias("llvm.x86.mmx.pcmpgt.d", "pcmpgtd"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn mmx_pcmpgt_d(a0: i64x1, a1: i64x1) -> i64x1 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: f64;
        asm!("movdq2q mm0, {1:x}\nmovdq2q mm1, {2:x}\npcmpgtd mm0, mm1\nmovq2dq {0:x}, mm0\nemms", out(xmm_reg) r0, in(xmm_reg) transmute::<_, f64>(a0), in(xmm_reg) transmute::<_, f64>(a1), out("mm0") _, out("st(0)") _, out("mm1") _, out("st(1)") _, out("mm2") _, out("st(2)") _, out("mm3") _, out("st(3)") _, out("mm4") _, out("st(4)") _, out("mm5") _, out("st(5)") _, out("mm6") _, out("st(6)") _, out("mm7") _, out("st(7)") _, options(pure, nomem, nostack));
        transmute(r0)
    }
}

/// `llvm.x86.mmx.pcmpgt.w`, which becomes `pcmpgtw`.
///
/// - Features: `sse2`
#[doc(alias("llvm.x86.mmx.pcmpgt.w", "pcmpgtw"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn mmx_pcmpgt_w(a0: i64x1, a1: i64x1) -> i64x1 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: f64;
        asm!("movdq2q mm0, {1:x}\nmovdq2q mm1, {2:x}\npcmpgtw mm0, mm1\nmovq2dq {0:x}, mm0\nemms", out(xmm_reg) r0, in(xmm_reg) transmute::<_, f64>(a0), in(xmm_reg) transmute::<_, f64>(a1), out("mm0") _, out("st(0)") _, out("mm1") _, out("st(1)") _, out("mm2") _, out("st(2)") _, out("mm3") _, out("st(3)") _, out("mm4") _, out("st(4)") _, out("mm5") _, out("st(5)") _, out("mm6") _, out("st(6)") _, out("mm7") _, out("st(7)") _, options(pure, nomem, nostack));
        transmute(r0)
    }
}

/// `llvm.x86.mmx.pextr.w`, which becomes `pextrw`.
///
/// - `IMM1`: 0 to 3
/// - Features: `sse2`
#[doc(alias("llvm.x86.mmx.pextr.w", "pextrw"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn mmx_pextr_w<const IMM1: i32>(a0: i64x1) -> i32 {
    const { check(IMM1 >= 0 && IMM1 <= 3, "x86::mmx_pextr_w: IMM1 must be 0 to 3") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("movdq2q mm0, {1:x}\npextrw {0:e}, mm0, {I1}\nemms", out(reg) r0, in(xmm_reg) transmute::<_, f64>(a0), I1 = const IMM1, out("mm0") _, out("st(0)") _, out("mm1") _, out("st(1)") _, out("mm2") _, out("st(2)") _, out("mm3") _, out("st(3)") _, out("mm4") _, out("st(4)") _, out("mm5") _, out("st(5)") _, out("mm6") _, out("st(6)") _, out("mm7") _, out("st(7)") _, options(pure, nomem, nostack));
        r0
    }
}

/// `llvm.x86.mmx.pinsr.w`, which becomes `pinsrw`.
///
/// - `IMM2`: 0 to 3
/// - Features: `sse2`
#[doc(alias("llvm.x86.mmx.pinsr.w", "pinsrw"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn mmx_pinsr_w<const IMM2: i32>(a0: i64x1, a1: i32) -> i64x1 {
    const { check(IMM2 >= 0 && IMM2 <= 3, "x86::mmx_pinsr_w: IMM2 must be 0 to 3") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: f64;
        asm!("movdq2q mm0, {1:x}\npinsrw mm0, {2:e}, {I2}\nmovq2dq {0:x}, mm0\nemms", out(xmm_reg) r0, in(xmm_reg) transmute::<_, f64>(a0), in(reg) a1, I2 = const IMM2, out("mm0") _, out("st(0)") _, out("mm1") _, out("st(1)") _, out("mm2") _, out("st(2)") _, out("mm3") _, out("st(3)") _, out("mm4") _, out("st(4)") _, out("mm5") _, out("st(5)") _, out("mm6") _, out("st(6)") _, out("mm7") _, out("st(7)") _, options(pure, nomem, nostack));
        transmute(r0)
    }
}

/// `llvm.x86.mmx.pmadd.wd`, which becomes `pmaddwd`.
///
/// - Features: `sse2`
#[doc(alias("llvm.x86.mmx.pmadd.wd", "pmaddwd"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn mmx_pmadd_wd(a0: i64x1, a1: i64x1) -> i64x1 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: f64;
        asm!("movdq2q mm0, {1:x}\nmovdq2q mm1, {2:x}\npmaddwd mm1, mm0\nmovq2dq {0:x}, mm1\nemms", out(xmm_reg) r0, in(xmm_reg) transmute::<_, f64>(a0), in(xmm_reg) transmute::<_, f64>(a1), out("mm0") _, out("st(0)") _, out("mm1") _, out("st(1)") _, out("mm2") _, out("st(2)") _, out("mm3") _, out("st(3)") _, out("mm4") _, out("st(4)") _, out("mm5") _, out("st(5)") _, out("mm6") _, out("st(6)") _, out("mm7") _, out("st(7)") _, options(pure, nomem, nostack));
        transmute(r0)
    }
}

/// `llvm.x86.mmx.pmaxs.w`, which becomes `pmaxsw`.
///
/// - Features: `sse2`
#[doc(alias("llvm.x86.mmx.pmaxs.w", "pmaxsw"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn mmx_pmaxs_w(a0: i64x1, a1: i64x1) -> i64x1 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: f64;
        asm!("movdq2q mm0, {1:x}\nmovdq2q mm1, {2:x}\npmaxsw mm1, mm0\nmovq2dq {0:x}, mm1\nemms", out(xmm_reg) r0, in(xmm_reg) transmute::<_, f64>(a0), in(xmm_reg) transmute::<_, f64>(a1), out("mm0") _, out("st(0)") _, out("mm1") _, out("st(1)") _, out("mm2") _, out("st(2)") _, out("mm3") _, out("st(3)") _, out("mm4") _, out("st(4)") _, out("mm5") _, out("st(5)") _, out("mm6") _, out("st(6)") _, out("mm7") _, out("st(7)") _, options(pure, nomem, nostack));
        transmute(r0)
    }
}

/// `llvm.x86.mmx.pmaxu.b`, which becomes `pmaxub`.
///
/// - Features: `sse2`
#[doc(alias("llvm.x86.mmx.pmaxu.b", "pmaxub"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn mmx_pmaxu_b(a0: i64x1, a1: i64x1) -> i64x1 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: f64;
        asm!("movdq2q mm0, {1:x}\nmovdq2q mm1, {2:x}\npmaxub mm1, mm0\nmovq2dq {0:x}, mm1\nemms", out(xmm_reg) r0, in(xmm_reg) transmute::<_, f64>(a0), in(xmm_reg) transmute::<_, f64>(a1), out("mm0") _, out("st(0)") _, out("mm1") _, out("st(1)") _, out("mm2") _, out("st(2)") _, out("mm3") _, out("st(3)") _, out("mm4") _, out("st(4)") _, out("mm5") _, out("st(5)") _, out("mm6") _, out("st(6)") _, out("mm7") _, out("st(7)") _, options(pure, nomem, nostack));
        transmute(r0)
    }
}

/// `llvm.x86.mmx.pmins.w`, which becomes `pminsw`.
///
/// - Features: `sse2`
#[doc(alias("llvm.x86.mmx.pmins.w", "pminsw"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn mmx_pmins_w(a0: i64x1, a1: i64x1) -> i64x1 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: f64;
        asm!("movdq2q mm0, {1:x}\nmovdq2q mm1, {2:x}\npminsw mm1, mm0\nmovq2dq {0:x}, mm1\nemms", out(xmm_reg) r0, in(xmm_reg) transmute::<_, f64>(a0), in(xmm_reg) transmute::<_, f64>(a1), out("mm0") _, out("st(0)") _, out("mm1") _, out("st(1)") _, out("mm2") _, out("st(2)") _, out("mm3") _, out("st(3)") _, out("mm4") _, out("st(4)") _, out("mm5") _, out("st(5)") _, out("mm6") _, out("st(6)") _, out("mm7") _, out("st(7)") _, options(pure, nomem, nostack));
        transmute(r0)
    }
}

/// `llvm.x86.mmx.pminu.b`, which becomes `pminub`.
///
/// - Features: `sse2`
#[doc(alias("llvm.x86.mmx.pminu.b", "pminub"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn mmx_pminu_b(a0: i64x1, a1: i64x1) -> i64x1 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: f64;
        asm!("movdq2q mm0, {1:x}\nmovdq2q mm1, {2:x}\npminub mm1, mm0\nmovq2dq {0:x}, mm1\nemms", out(xmm_reg) r0, in(xmm_reg) transmute::<_, f64>(a0), in(xmm_reg) transmute::<_, f64>(a1), out("mm0") _, out("st(0)") _, out("mm1") _, out("st(1)") _, out("mm2") _, out("st(2)") _, out("mm3") _, out("st(3)") _, out("mm4") _, out("st(4)") _, out("mm5") _, out("st(5)") _, out("mm6") _, out("st(6)") _, out("mm7") _, out("st(7)") _, options(pure, nomem, nostack));
        transmute(r0)
    }
}

/// `llvm.x86.mmx.pmovmskb`, which becomes `pmovmskb`.
///
/// - Features: `sse2`
#[doc(alias("llvm.x86.mmx.pmovmskb", "pmovmskb"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn mmx_pmovmskb(a0: i64x1) -> i32 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("movdq2q mm0, {1:x}\npmovmskb {0:e}, mm0\nemms", out(reg) r0, in(xmm_reg) transmute::<_, f64>(a0), out("mm0") _, out("st(0)") _, out("mm1") _, out("st(1)") _, out("mm2") _, out("st(2)") _, out("mm3") _, out("st(3)") _, out("mm4") _, out("st(4)") _, out("mm5") _, out("st(5)") _, out("mm6") _, out("st(6)") _, out("mm7") _, out("st(7)") _, options(pure, nomem, nostack));
        r0
    }
}

/// `llvm.x86.mmx.pmulh.w`, which becomes `pmulhw`.
///
/// - Features: `sse2`
#[doc(alias("llvm.x86.mmx.pmulh.w", "pmulhw"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn mmx_pmulh_w(a0: i64x1, a1: i64x1) -> i64x1 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: f64;
        asm!("movdq2q mm0, {1:x}\nmovdq2q mm1, {2:x}\npmulhw mm1, mm0\nmovq2dq {0:x}, mm1\nemms", out(xmm_reg) r0, in(xmm_reg) transmute::<_, f64>(a0), in(xmm_reg) transmute::<_, f64>(a1), out("mm0") _, out("st(0)") _, out("mm1") _, out("st(1)") _, out("mm2") _, out("st(2)") _, out("mm3") _, out("st(3)") _, out("mm4") _, out("st(4)") _, out("mm5") _, out("st(5)") _, out("mm6") _, out("st(6)") _, out("mm7") _, out("st(7)") _, options(pure, nomem, nostack));
        transmute(r0)
    }
}

/// `llvm.x86.mmx.pmulhu.w`, which becomes `pmulhuw`.
///
/// - Features: `sse2`
#[doc(alias("llvm.x86.mmx.pmulhu.w", "pmulhuw"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn mmx_pmulhu_w(a0: i64x1, a1: i64x1) -> i64x1 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: f64;
        asm!("movdq2q mm0, {1:x}\nmovdq2q mm1, {2:x}\npmulhuw mm1, mm0\nmovq2dq {0:x}, mm1\nemms", out(xmm_reg) r0, in(xmm_reg) transmute::<_, f64>(a0), in(xmm_reg) transmute::<_, f64>(a1), out("mm0") _, out("st(0)") _, out("mm1") _, out("st(1)") _, out("mm2") _, out("st(2)") _, out("mm3") _, out("st(3)") _, out("mm4") _, out("st(4)") _, out("mm5") _, out("st(5)") _, out("mm6") _, out("st(6)") _, out("mm7") _, out("st(7)") _, options(pure, nomem, nostack));
        transmute(r0)
    }
}

/// `llvm.x86.mmx.pmull.w`, which becomes `pmullw`.
///
/// - Features: `sse2`
#[doc(alias("llvm.x86.mmx.pmull.w", "pmullw"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn mmx_pmull_w(a0: i64x1, a1: i64x1) -> i64x1 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: f64;
        asm!("movdq2q mm0, {1:x}\nmovdq2q mm1, {2:x}\npmullw mm1, mm0\nmovq2dq {0:x}, mm1\nemms", out(xmm_reg) r0, in(xmm_reg) transmute::<_, f64>(a0), in(xmm_reg) transmute::<_, f64>(a1), out("mm0") _, out("st(0)") _, out("mm1") _, out("st(1)") _, out("mm2") _, out("st(2)") _, out("mm3") _, out("st(3)") _, out("mm4") _, out("st(4)") _, out("mm5") _, out("st(5)") _, out("mm6") _, out("st(6)") _, out("mm7") _, out("st(7)") _, options(pure, nomem, nostack));
        transmute(r0)
    }
}

/// `llvm.x86.mmx.pmulu.dq`, which becomes `pmuludq`.
///
/// - Features: `sse2`
#[doc(alias("llvm.x86.mmx.pmulu.dq", "pmuludq"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn mmx_pmulu_dq(a0: i64x1, a1: i64x1) -> i64x1 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: f64;
        asm!("movdq2q mm0, {1:x}\nmovdq2q mm1, {2:x}\npmuludq mm1, mm0\nmovq2dq {0:x}, mm1\nemms", out(xmm_reg) r0, in(xmm_reg) transmute::<_, f64>(a0), in(xmm_reg) transmute::<_, f64>(a1), out("mm0") _, out("st(0)") _, out("mm1") _, out("st(1)") _, out("mm2") _, out("st(2)") _, out("mm3") _, out("st(3)") _, out("mm4") _, out("st(4)") _, out("mm5") _, out("st(5)") _, out("mm6") _, out("st(6)") _, out("mm7") _, out("st(7)") _, options(pure, nomem, nostack));
        transmute(r0)
    }
}

/// `llvm.x86.mmx.por`, which becomes `por`.
///
/// - Features: `sse2`
#[doc(alias("llvm.x86.mmx.por", "por"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn mmx_por(a0: i64x1, a1: i64x1) -> i64x1 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: f64;
        asm!("movdq2q mm0, {1:x}\nmovdq2q mm1, {2:x}\npor mm1, mm0\nmovq2dq {0:x}, mm1\nemms", out(xmm_reg) r0, in(xmm_reg) transmute::<_, f64>(a0), in(xmm_reg) transmute::<_, f64>(a1), out("mm0") _, out("st(0)") _, out("mm1") _, out("st(1)") _, out("mm2") _, out("st(2)") _, out("mm3") _, out("st(3)") _, out("mm4") _, out("st(4)") _, out("mm5") _, out("st(5)") _, out("mm6") _, out("st(6)") _, out("mm7") _, out("st(7)") _, options(pure, nomem, nostack));
        transmute(r0)
    }
}

/// `llvm.x86.mmx.psad.bw`, which becomes `psadbw`.
///
/// - Features: `sse2`
#[doc(alias("llvm.x86.mmx.psad.bw", "psadbw"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn mmx_psad_bw(a0: i64x1, a1: i64x1) -> i64x1 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: f64;
        asm!("movdq2q mm0, {1:x}\nmovdq2q mm1, {2:x}\npsadbw mm1, mm0\nmovq2dq {0:x}, mm1\nemms", out(xmm_reg) r0, in(xmm_reg) transmute::<_, f64>(a0), in(xmm_reg) transmute::<_, f64>(a1), out("mm0") _, out("st(0)") _, out("mm1") _, out("st(1)") _, out("mm2") _, out("st(2)") _, out("mm3") _, out("st(3)") _, out("mm4") _, out("st(4)") _, out("mm5") _, out("st(5)") _, out("mm6") _, out("st(6)") _, out("mm7") _, out("st(7)") _, options(pure, nomem, nostack));
        transmute(r0)
    }
}

/// `llvm.x86.mmx.psll.d`, which becomes `pslld`.
///
/// - Features: `sse2`
#[doc(alias("llvm.x86.mmx.psll.d", "pslld"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn mmx_psll_d(a0: i64x1, a1: i64x1) -> i64x1 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: f64;
        asm!("movdq2q mm0, {1:x}\nmovdq2q mm1, {2:x}\npslld mm0, mm1\nmovq2dq {0:x}, mm0\nemms", out(xmm_reg) r0, in(xmm_reg) transmute::<_, f64>(a0), in(xmm_reg) transmute::<_, f64>(a1), out("mm0") _, out("st(0)") _, out("mm1") _, out("st(1)") _, out("mm2") _, out("st(2)") _, out("mm3") _, out("st(3)") _, out("mm4") _, out("st(4)") _, out("mm5") _, out("st(5)") _, out("mm6") _, out("st(6)") _, out("mm7") _, out("st(7)") _, options(pure, nomem, nostack));
        transmute(r0)
    }
}

/// `llvm.x86.mmx.psll.q`, which becomes `psllq`.
///
/// - Features: `sse2`
#[doc(alias("llvm.x86.mmx.psll.q", "psllq"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn mmx_psll_q(a0: i64x1, a1: i64x1) -> i64x1 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: f64;
        asm!("movdq2q mm0, {1:x}\nmovdq2q mm1, {2:x}\npsllq mm0, mm1\nmovq2dq {0:x}, mm0\nemms", out(xmm_reg) r0, in(xmm_reg) transmute::<_, f64>(a0), in(xmm_reg) transmute::<_, f64>(a1), out("mm0") _, out("st(0)") _, out("mm1") _, out("st(1)") _, out("mm2") _, out("st(2)") _, out("mm3") _, out("st(3)") _, out("mm4") _, out("st(4)") _, out("mm5") _, out("st(5)") _, out("mm6") _, out("st(6)") _, out("mm7") _, out("st(7)") _, options(pure, nomem, nostack));
        transmute(r0)
    }
}

/// `llvm.x86.mmx.psll.w`, which becomes `psllw`.
///
/// - Features: `sse2`
#[doc(alias("llvm.x86.mmx.psll.w", "psllw"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn mmx_psll_w(a0: i64x1, a1: i64x1) -> i64x1 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: f64;
        asm!("movdq2q mm0, {1:x}\nmovdq2q mm1, {2:x}\npsllw mm0, mm1\nmovq2dq {0:x}, mm0\nemms", out(xmm_reg) r0, in(xmm_reg) transmute::<_, f64>(a0), in(xmm_reg) transmute::<_, f64>(a1), out("mm0") _, out("st(0)") _, out("mm1") _, out("st(1)") _, out("mm2") _, out("st(2)") _, out("mm3") _, out("st(3)") _, out("mm4") _, out("st(4)") _, out("mm5") _, out("st(5)") _, out("mm6") _, out("st(6)") _, out("mm7") _, out("st(7)") _, options(pure, nomem, nostack));
        transmute(r0)
    }
}

/// `llvm.x86.mmx.pslli.d`, which becomes `pslld`.
///
/// - Features: `sse2`
#[doc(alias("llvm.x86.mmx.pslli.d", "pslld"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn mmx_pslli_d(a0: i64x1, a1: i32) -> i64x1 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: f64;
        asm!("movdq2q mm0, {1:x}\nmovd mm1, {2:e}\npslld mm0, mm1\nmovq2dq {0:x}, mm0\nemms", out(xmm_reg) r0, in(xmm_reg) transmute::<_, f64>(a0), in(reg) a1, out("mm0") _, out("st(0)") _, out("mm1") _, out("st(1)") _, out("mm2") _, out("st(2)") _, out("mm3") _, out("st(3)") _, out("mm4") _, out("st(4)") _, out("mm5") _, out("st(5)") _, out("mm6") _, out("st(6)") _, out("mm7") _, out("st(7)") _, options(pure, nomem, nostack));
        transmute(r0)
    }
}

/// `llvm.x86.mmx.pslli.q`, which becomes `psllq`.
///
/// - Features: `sse2`
#[doc(alias("llvm.x86.mmx.pslli.q", "psllq"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn mmx_pslli_q(a0: i64x1, a1: i32) -> i64x1 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: f64;
        asm!("movdq2q mm0, {1:x}\nmovd mm1, {2:e}\npsllq mm0, mm1\nmovq2dq {0:x}, mm0\nemms", out(xmm_reg) r0, in(xmm_reg) transmute::<_, f64>(a0), in(reg) a1, out("mm0") _, out("st(0)") _, out("mm1") _, out("st(1)") _, out("mm2") _, out("st(2)") _, out("mm3") _, out("st(3)") _, out("mm4") _, out("st(4)") _, out("mm5") _, out("st(5)") _, out("mm6") _, out("st(6)") _, out("mm7") _, out("st(7)") _, options(pure, nomem, nostack));
        transmute(r0)
    }
}

/// `llvm.x86.mmx.pslli.w`, which becomes `psllw`.
///
/// - Features: `sse2`
#[doc(alias("llvm.x86.mmx.pslli.w", "psllw"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn mmx_pslli_w(a0: i64x1, a1: i32) -> i64x1 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: f64;
        asm!("movdq2q mm0, {1:x}\nmovd mm1, {2:e}\npsllw mm0, mm1\nmovq2dq {0:x}, mm0\nemms", out(xmm_reg) r0, in(xmm_reg) transmute::<_, f64>(a0), in(reg) a1, out("mm0") _, out("st(0)") _, out("mm1") _, out("st(1)") _, out("mm2") _, out("st(2)") _, out("mm3") _, out("st(3)") _, out("mm4") _, out("st(4)") _, out("mm5") _, out("st(5)") _, out("mm6") _, out("st(6)") _, out("mm7") _, out("st(7)") _, options(pure, nomem, nostack));
        transmute(r0)
    }
}

/// `llvm.x86.mmx.psra.d`, which becomes `psrad`.
///
/// - Features: `sse2`
#[doc(alias("llvm.x86.mmx.psra.d", "psrad"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn mmx_psra_d(a0: i64x1, a1: i64x1) -> i64x1 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: f64;
        asm!("movdq2q mm0, {1:x}\nmovdq2q mm1, {2:x}\npsrad mm0, mm1\nmovq2dq {0:x}, mm0\nemms", out(xmm_reg) r0, in(xmm_reg) transmute::<_, f64>(a0), in(xmm_reg) transmute::<_, f64>(a1), out("mm0") _, out("st(0)") _, out("mm1") _, out("st(1)") _, out("mm2") _, out("st(2)") _, out("mm3") _, out("st(3)") _, out("mm4") _, out("st(4)") _, out("mm5") _, out("st(5)") _, out("mm6") _, out("st(6)") _, out("mm7") _, out("st(7)") _, options(pure, nomem, nostack));
        transmute(r0)
    }
}

/// `llvm.x86.mmx.psra.w`, which becomes `psraw`.
///
/// - Features: `sse2`
#[doc(alias("llvm.x86.mmx.psra.w", "psraw"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn mmx_psra_w(a0: i64x1, a1: i64x1) -> i64x1 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: f64;
        asm!("movdq2q mm0, {1:x}\nmovdq2q mm1, {2:x}\npsraw mm0, mm1\nmovq2dq {0:x}, mm0\nemms", out(xmm_reg) r0, in(xmm_reg) transmute::<_, f64>(a0), in(xmm_reg) transmute::<_, f64>(a1), out("mm0") _, out("st(0)") _, out("mm1") _, out("st(1)") _, out("mm2") _, out("st(2)") _, out("mm3") _, out("st(3)") _, out("mm4") _, out("st(4)") _, out("mm5") _, out("st(5)") _, out("mm6") _, out("st(6)") _, out("mm7") _, out("st(7)") _, options(pure, nomem, nostack));
        transmute(r0)
    }
}

/// `llvm.x86.mmx.psrai.d`, which becomes `psrad`.
///
/// - Features: `sse2`
#[doc(alias("llvm.x86.mmx.psrai.d", "psrad"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn mmx_psrai_d(a0: i64x1, a1: i32) -> i64x1 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: f64;
        asm!("movdq2q mm0, {1:x}\nmovd mm1, {2:e}\npsrad mm0, mm1\nmovq2dq {0:x}, mm0\nemms", out(xmm_reg) r0, in(xmm_reg) transmute::<_, f64>(a0), in(reg) a1, out("mm0") _, out("st(0)") _, out("mm1") _, out("st(1)") _, out("mm2") _, out("st(2)") _, out("mm3") _, out("st(3)") _, out("mm4") _, out("st(4)") _, out("mm5") _, out("st(5)") _, out("mm6") _, out("st(6)") _, out("mm7") _, out("st(7)") _, options(pure, nomem, nostack));
        transmute(r0)
    }
}

/// `llvm.x86.mmx.psrai.w`, which becomes `psraw`.
///
/// - Features: `sse2`
#[doc(alias("llvm.x86.mmx.psrai.w", "psraw"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn mmx_psrai_w(a0: i64x1, a1: i32) -> i64x1 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: f64;
        asm!("movdq2q mm0, {1:x}\nmovd mm1, {2:e}\npsraw mm0, mm1\nmovq2dq {0:x}, mm0\nemms", out(xmm_reg) r0, in(xmm_reg) transmute::<_, f64>(a0), in(reg) a1, out("mm0") _, out("st(0)") _, out("mm1") _, out("st(1)") _, out("mm2") _, out("st(2)") _, out("mm3") _, out("st(3)") _, out("mm4") _, out("st(4)") _, out("mm5") _, out("st(5)") _, out("mm6") _, out("st(6)") _, out("mm7") _, out("st(7)") _, options(pure, nomem, nostack));
        transmute(r0)
    }
}

/// `llvm.x86.mmx.psrl.d`, which becomes `psrld`.
///
/// - Features: `sse2`
#[doc(alias("llvm.x86.mmx.psrl.d", "psrld"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn mmx_psrl_d(a0: i64x1, a1: i64x1) -> i64x1 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: f64;
        asm!("movdq2q mm0, {1:x}\nmovdq2q mm1, {2:x}\npsrld mm0, mm1\nmovq2dq {0:x}, mm0\nemms", out(xmm_reg) r0, in(xmm_reg) transmute::<_, f64>(a0), in(xmm_reg) transmute::<_, f64>(a1), out("mm0") _, out("st(0)") _, out("mm1") _, out("st(1)") _, out("mm2") _, out("st(2)") _, out("mm3") _, out("st(3)") _, out("mm4") _, out("st(4)") _, out("mm5") _, out("st(5)") _, out("mm6") _, out("st(6)") _, out("mm7") _, out("st(7)") _, options(pure, nomem, nostack));
        transmute(r0)
    }
}

/// `llvm.x86.mmx.psrl.q`, which becomes `psrlq`.
///
/// - Features: `sse2`
#[doc(alias("llvm.x86.mmx.psrl.q", "psrlq"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn mmx_psrl_q(a0: i64x1, a1: i64x1) -> i64x1 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: f64;
        asm!("movdq2q mm0, {1:x}\nmovdq2q mm1, {2:x}\npsrlq mm0, mm1\nmovq2dq {0:x}, mm0\nemms", out(xmm_reg) r0, in(xmm_reg) transmute::<_, f64>(a0), in(xmm_reg) transmute::<_, f64>(a1), out("mm0") _, out("st(0)") _, out("mm1") _, out("st(1)") _, out("mm2") _, out("st(2)") _, out("mm3") _, out("st(3)") _, out("mm4") _, out("st(4)") _, out("mm5") _, out("st(5)") _, out("mm6") _, out("st(6)") _, out("mm7") _, out("st(7)") _, options(pure, nomem, nostack));
        transmute(r0)
    }
}

/// `llvm.x86.mmx.psrl.w`, which becomes `psrlw`.
///
/// - Features: `sse2`
#[doc(alias("llvm.x86.mmx.psrl.w", "psrlw"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn mmx_psrl_w(a0: i64x1, a1: i64x1) -> i64x1 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: f64;
        asm!("movdq2q mm0, {1:x}\nmovdq2q mm1, {2:x}\npsrlw mm0, mm1\nmovq2dq {0:x}, mm0\nemms", out(xmm_reg) r0, in(xmm_reg) transmute::<_, f64>(a0), in(xmm_reg) transmute::<_, f64>(a1), out("mm0") _, out("st(0)") _, out("mm1") _, out("st(1)") _, out("mm2") _, out("st(2)") _, out("mm3") _, out("st(3)") _, out("mm4") _, out("st(4)") _, out("mm5") _, out("st(5)") _, out("mm6") _, out("st(6)") _, out("mm7") _, out("st(7)") _, options(pure, nomem, nostack));
        transmute(r0)
    }
}

/// `llvm.x86.mmx.psrli.d`, which becomes `psrld`.
///
/// - Features: `sse2`
#[doc(alias("llvm.x86.mmx.psrli.d", "psrld"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn mmx_psrli_d(a0: i64x1, a1: i32) -> i64x1 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: f64;
        asm!("movdq2q mm0, {1:x}\nmovd mm1, {2:e}\npsrld mm0, mm1\nmovq2dq {0:x}, mm0\nemms", out(xmm_reg) r0, in(xmm_reg) transmute::<_, f64>(a0), in(reg) a1, out("mm0") _, out("st(0)") _, out("mm1") _, out("st(1)") _, out("mm2") _, out("st(2)") _, out("mm3") _, out("st(3)") _, out("mm4") _, out("st(4)") _, out("mm5") _, out("st(5)") _, out("mm6") _, out("st(6)") _, out("mm7") _, out("st(7)") _, options(pure, nomem, nostack));
        transmute(r0)
    }
}

/// `llvm.x86.mmx.psrli.q`, which becomes `psrlq`.
///
/// - Features: `sse2`
#[doc(alias("llvm.x86.mmx.psrli.q", "psrlq"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn mmx_psrli_q(a0: i64x1, a1: i32) -> i64x1 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: f64;
        asm!("movdq2q mm0, {1:x}\nmovd mm1, {2:e}\npsrlq mm0, mm1\nmovq2dq {0:x}, mm0\nemms", out(xmm_reg) r0, in(xmm_reg) transmute::<_, f64>(a0), in(reg) a1, out("mm0") _, out("st(0)") _, out("mm1") _, out("st(1)") _, out("mm2") _, out("st(2)") _, out("mm3") _, out("st(3)") _, out("mm4") _, out("st(4)") _, out("mm5") _, out("st(5)") _, out("mm6") _, out("st(6)") _, out("mm7") _, out("st(7)") _, options(pure, nomem, nostack));
        transmute(r0)
    }
}

/// `llvm.x86.mmx.psrli.w`, which becomes `psrlw`.
///
/// - Features: `sse2`
#[doc(alias("llvm.x86.mmx.psrli.w", "psrlw"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn mmx_psrli_w(a0: i64x1, a1: i32) -> i64x1 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: f64;
        asm!("movdq2q mm0, {1:x}\nmovd mm1, {2:e}\npsrlw mm0, mm1\nmovq2dq {0:x}, mm0\nemms", out(xmm_reg) r0, in(xmm_reg) transmute::<_, f64>(a0), in(reg) a1, out("mm0") _, out("st(0)") _, out("mm1") _, out("st(1)") _, out("mm2") _, out("st(2)") _, out("mm3") _, out("st(3)") _, out("mm4") _, out("st(4)") _, out("mm5") _, out("st(5)") _, out("mm6") _, out("st(6)") _, out("mm7") _, out("st(7)") _, options(pure, nomem, nostack));
        transmute(r0)
    }
}

/// `llvm.x86.mmx.psub.b`, which becomes `psubb`.
///
/// - Features: `sse2`
#[doc(alias("llvm.x86.mmx.psub.b", "psubb"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn mmx_psub_b(a0: i64x1, a1: i64x1) -> i64x1 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: f64;
        asm!("movdq2q mm0, {1:x}\nmovdq2q mm1, {2:x}\npsubb mm0, mm1\nmovq2dq {0:x}, mm0\nemms", out(xmm_reg) r0, in(xmm_reg) transmute::<_, f64>(a0), in(xmm_reg) transmute::<_, f64>(a1), out("mm0") _, out("st(0)") _, out("mm1") _, out("st(1)") _, out("mm2") _, out("st(2)") _, out("mm3") _, out("st(3)") _, out("mm4") _, out("st(4)") _, out("mm5") _, out("st(5)") _, out("mm6") _, out("st(6)") _, out("mm7") _, out("st(7)") _, options(pure, nomem, nostack));
        transmute(r0)
    }
}

/// `llvm.x86.mmx.psub.d`, which becomes `psubd`.
///
/// - Features: `sse2`
#[doc(alias("llvm.x86.mmx.psub.d", "psubd"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn mmx_psub_d(a0: i64x1, a1: i64x1) -> i64x1 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: f64;
        asm!("movdq2q mm0, {1:x}\nmovdq2q mm1, {2:x}\npsubd mm0, mm1\nmovq2dq {0:x}, mm0\nemms", out(xmm_reg) r0, in(xmm_reg) transmute::<_, f64>(a0), in(xmm_reg) transmute::<_, f64>(a1), out("mm0") _, out("st(0)") _, out("mm1") _, out("st(1)") _, out("mm2") _, out("st(2)") _, out("mm3") _, out("st(3)") _, out("mm4") _, out("st(4)") _, out("mm5") _, out("st(5)") _, out("mm6") _, out("st(6)") _, out("mm7") _, out("st(7)") _, options(pure, nomem, nostack));
        transmute(r0)
    }
}

/// `llvm.x86.mmx.psub.q`, which becomes `psubq`.
///
/// - Features: `sse2`
#[doc(alias("llvm.x86.mmx.psub.q", "psubq"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn mmx_psub_q(a0: i64x1, a1: i64x1) -> i64x1 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: f64;
        asm!("movdq2q mm0, {1:x}\nmovdq2q mm1, {2:x}\npsubq mm0, mm1\nmovq2dq {0:x}, mm0\nemms", out(xmm_reg) r0, in(xmm_reg) transmute::<_, f64>(a0), in(xmm_reg) transmute::<_, f64>(a1), out("mm0") _, out("st(0)") _, out("mm1") _, out("st(1)") _, out("mm2") _, out("st(2)") _, out("mm3") _, out("st(3)") _, out("mm4") _, out("st(4)") _, out("mm5") _, out("st(5)") _, out("mm6") _, out("st(6)") _, out("mm7") _, out("st(7)") _, options(pure, nomem, nostack));
        transmute(r0)
    }
}

/// `llvm.x86.mmx.psub.w`, which becomes `psubw`.
///
/// - Features: `sse2`
#[doc(alias("llvm.x86.mmx.psub.w", "psubw"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn mmx_psub_w(a0: i64x1, a1: i64x1) -> i64x1 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: f64;
        asm!("movdq2q mm0, {1:x}\nmovdq2q mm1, {2:x}\npsubw mm0, mm1\nmovq2dq {0:x}, mm0\nemms", out(xmm_reg) r0, in(xmm_reg) transmute::<_, f64>(a0), in(xmm_reg) transmute::<_, f64>(a1), out("mm0") _, out("st(0)") _, out("mm1") _, out("st(1)") _, out("mm2") _, out("st(2)") _, out("mm3") _, out("st(3)") _, out("mm4") _, out("st(4)") _, out("mm5") _, out("st(5)") _, out("mm6") _, out("st(6)") _, out("mm7") _, out("st(7)") _, options(pure, nomem, nostack));
        transmute(r0)
    }
}

/// `llvm.x86.mmx.psubs.b`, which becomes `psubsb`.
///
/// - Features: `sse2`
#[doc(alias("llvm.x86.mmx.psubs.b", "psubsb"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn mmx_psubs_b(a0: i64x1, a1: i64x1) -> i64x1 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: f64;
        asm!("movdq2q mm0, {1:x}\nmovdq2q mm1, {2:x}\npsubsb mm0, mm1\nmovq2dq {0:x}, mm0\nemms", out(xmm_reg) r0, in(xmm_reg) transmute::<_, f64>(a0), in(xmm_reg) transmute::<_, f64>(a1), out("mm0") _, out("st(0)") _, out("mm1") _, out("st(1)") _, out("mm2") _, out("st(2)") _, out("mm3") _, out("st(3)") _, out("mm4") _, out("st(4)") _, out("mm5") _, out("st(5)") _, out("mm6") _, out("st(6)") _, out("mm7") _, out("st(7)") _, options(pure, nomem, nostack));
        transmute(r0)
    }
}

/// `llvm.x86.mmx.psubs.w`, which becomes `psubsw`.
///
/// - Features: `sse2`
#[doc(alias("llvm.x86.mmx.psubs.w", "psubsw"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn mmx_psubs_w(a0: i64x1, a1: i64x1) -> i64x1 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: f64;
        asm!("movdq2q mm0, {1:x}\nmovdq2q mm1, {2:x}\npsubsw mm0, mm1\nmovq2dq {0:x}, mm0\nemms", out(xmm_reg) r0, in(xmm_reg) transmute::<_, f64>(a0), in(xmm_reg) transmute::<_, f64>(a1), out("mm0") _, out("st(0)") _, out("mm1") _, out("st(1)") _, out("mm2") _, out("st(2)") _, out("mm3") _, out("st(3)") _, out("mm4") _, out("st(4)") _, out("mm5") _, out("st(5)") _, out("mm6") _, out("st(6)") _, out("mm7") _, out("st(7)") _, options(pure, nomem, nostack));
        transmute(r0)
    }
}

/// `llvm.x86.mmx.psubus.b`, which becomes `psubusb`.
///
/// - Features: `sse2`
#[doc(alias("llvm.x86.mmx.psubus.b", "psubusb"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn mmx_psubus_b(a0: i64x1, a1: i64x1) -> i64x1 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: f64;
        asm!("movdq2q mm0, {1:x}\nmovdq2q mm1, {2:x}\npsubusb mm0, mm1\nmovq2dq {0:x}, mm0\nemms", out(xmm_reg) r0, in(xmm_reg) transmute::<_, f64>(a0), in(xmm_reg) transmute::<_, f64>(a1), out("mm0") _, out("st(0)") _, out("mm1") _, out("st(1)") _, out("mm2") _, out("st(2)") _, out("mm3") _, out("st(3)") _, out("mm4") _, out("st(4)") _, out("mm5") _, out("st(5)") _, out("mm6") _, out("st(6)") _, out("mm7") _, out("st(7)") _, options(pure, nomem, nostack));
        transmute(r0)
    }
}

/// `llvm.x86.mmx.psubus.w`, which becomes `psubusw`.
///
/// - Features: `sse2`
#[doc(alias("llvm.x86.mmx.psubus.w", "psubusw"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn mmx_psubus_w(a0: i64x1, a1: i64x1) -> i64x1 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: f64;
        asm!("movdq2q mm0, {1:x}\nmovdq2q mm1, {2:x}\npsubusw mm0, mm1\nmovq2dq {0:x}, mm0\nemms", out(xmm_reg) r0, in(xmm_reg) transmute::<_, f64>(a0), in(xmm_reg) transmute::<_, f64>(a1), out("mm0") _, out("st(0)") _, out("mm1") _, out("st(1)") _, out("mm2") _, out("st(2)") _, out("mm3") _, out("st(3)") _, out("mm4") _, out("st(4)") _, out("mm5") _, out("st(5)") _, out("mm6") _, out("st(6)") _, out("mm7") _, out("st(7)") _, options(pure, nomem, nostack));
        transmute(r0)
    }
}

/// `llvm.x86.mmx.punpckhbw`, which becomes `punpckhbw`.
///
/// - Features: `sse2`
#[doc(alias("llvm.x86.mmx.punpckhbw", "punpckhbw"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn mmx_punpckhbw(a0: i64x1, a1: i64x1) -> i64x1 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: f64;
        asm!("movdq2q mm0, {1:x}\nmovdq2q mm1, {2:x}\npunpckhbw mm0, mm1\nmovq2dq {0:x}, mm0\nemms", out(xmm_reg) r0, in(xmm_reg) transmute::<_, f64>(a0), in(xmm_reg) transmute::<_, f64>(a1), out("mm0") _, out("st(0)") _, out("mm1") _, out("st(1)") _, out("mm2") _, out("st(2)") _, out("mm3") _, out("st(3)") _, out("mm4") _, out("st(4)") _, out("mm5") _, out("st(5)") _, out("mm6") _, out("st(6)") _, out("mm7") _, out("st(7)") _, options(pure, nomem, nostack));
        transmute(r0)
    }
}

/// `llvm.x86.mmx.punpckhdq`, which becomes `punpckhdq`.
///
/// - Features: `sse2`
#[doc(alias("llvm.x86.mmx.punpckhdq", "punpckhdq"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn mmx_punpckhdq(a0: i64x1, a1: i64x1) -> i64x1 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: f64;
        asm!("movdq2q mm0, {1:x}\nmovdq2q mm1, {2:x}\npunpckhdq mm0, mm1\nmovq2dq {0:x}, mm0\nemms", out(xmm_reg) r0, in(xmm_reg) transmute::<_, f64>(a0), in(xmm_reg) transmute::<_, f64>(a1), out("mm0") _, out("st(0)") _, out("mm1") _, out("st(1)") _, out("mm2") _, out("st(2)") _, out("mm3") _, out("st(3)") _, out("mm4") _, out("st(4)") _, out("mm5") _, out("st(5)") _, out("mm6") _, out("st(6)") _, out("mm7") _, out("st(7)") _, options(pure, nomem, nostack));
        transmute(r0)
    }
}

/// `llvm.x86.mmx.punpckhwd`, which becomes `punpckhwd`.
///
/// - Features: `sse2`
#[doc(alias("llvm.x86.mmx.punpckhwd", "punpckhwd"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn mmx_punpckhwd(a0: i64x1, a1: i64x1) -> i64x1 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: f64;
        asm!("movdq2q mm0, {1:x}\nmovdq2q mm1, {2:x}\npunpckhwd mm0, mm1\nmovq2dq {0:x}, mm0\nemms", out(xmm_reg) r0, in(xmm_reg) transmute::<_, f64>(a0), in(xmm_reg) transmute::<_, f64>(a1), out("mm0") _, out("st(0)") _, out("mm1") _, out("st(1)") _, out("mm2") _, out("st(2)") _, out("mm3") _, out("st(3)") _, out("mm4") _, out("st(4)") _, out("mm5") _, out("st(5)") _, out("mm6") _, out("st(6)") _, out("mm7") _, out("st(7)") _, options(pure, nomem, nostack));
        transmute(r0)
    }
}

/// `llvm.x86.mmx.punpcklbw`, which becomes `punpcklbw`.
///
/// - Features: `sse2`
#[doc(alias("llvm.x86.mmx.punpcklbw", "punpcklbw"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn mmx_punpcklbw(a0: i64x1, a1: i64x1) -> i64x1 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: f64;
        asm!("movdq2q mm0, {1:x}\nmovdq2q mm1, {2:x}\npunpcklbw mm0, mm1\nmovq2dq {0:x}, mm0\nemms", out(xmm_reg) r0, in(xmm_reg) transmute::<_, f64>(a0), in(xmm_reg) transmute::<_, f64>(a1), out("mm0") _, out("st(0)") _, out("mm1") _, out("st(1)") _, out("mm2") _, out("st(2)") _, out("mm3") _, out("st(3)") _, out("mm4") _, out("st(4)") _, out("mm5") _, out("st(5)") _, out("mm6") _, out("st(6)") _, out("mm7") _, out("st(7)") _, options(pure, nomem, nostack));
        transmute(r0)
    }
}

/// `llvm.x86.mmx.punpckldq`, which becomes `punpckldq`.
///
/// - Features: `sse2`
#[doc(alias("llvm.x86.mmx.punpckldq", "punpckldq"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn mmx_punpckldq(a0: i64x1, a1: i64x1) -> i64x1 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: f64;
        asm!("movdq2q mm0, {1:x}\nmovdq2q mm1, {2:x}\npunpckldq mm0, mm1\nmovq2dq {0:x}, mm0\nemms", out(xmm_reg) r0, in(xmm_reg) transmute::<_, f64>(a0), in(xmm_reg) transmute::<_, f64>(a1), out("mm0") _, out("st(0)") _, out("mm1") _, out("st(1)") _, out("mm2") _, out("st(2)") _, out("mm3") _, out("st(3)") _, out("mm4") _, out("st(4)") _, out("mm5") _, out("st(5)") _, out("mm6") _, out("st(6)") _, out("mm7") _, out("st(7)") _, options(pure, nomem, nostack));
        transmute(r0)
    }
}

/// `llvm.x86.mmx.punpcklwd`, which becomes `punpcklwd`.
///
/// - Features: `sse2`
#[doc(alias("llvm.x86.mmx.punpcklwd", "punpcklwd"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn mmx_punpcklwd(a0: i64x1, a1: i64x1) -> i64x1 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: f64;
        asm!("movdq2q mm0, {1:x}\nmovdq2q mm1, {2:x}\npunpcklwd mm0, mm1\nmovq2dq {0:x}, mm0\nemms", out(xmm_reg) r0, in(xmm_reg) transmute::<_, f64>(a0), in(xmm_reg) transmute::<_, f64>(a1), out("mm0") _, out("st(0)") _, out("mm1") _, out("st(1)") _, out("mm2") _, out("st(2)") _, out("mm3") _, out("st(3)") _, out("mm4") _, out("st(4)") _, out("mm5") _, out("st(5)") _, out("mm6") _, out("st(6)") _, out("mm7") _, out("st(7)") _, options(pure, nomem, nostack));
        transmute(r0)
    }
}

/// `llvm.x86.mmx.pxor`, which becomes `pxor`.
///
/// - Features: `sse2`
#[doc(alias("llvm.x86.mmx.pxor", "pxor"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn mmx_pxor(a0: i64x1, a1: i64x1) -> i64x1 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: f64;
        asm!("movdq2q mm0, {1:x}\nmovdq2q mm1, {2:x}\npxor mm1, mm0\nmovq2dq {0:x}, mm1\nemms", out(xmm_reg) r0, in(xmm_reg) transmute::<_, f64>(a0), in(xmm_reg) transmute::<_, f64>(a1), out("mm0") _, out("st(0)") _, out("mm1") _, out("st(1)") _, out("mm2") _, out("st(2)") _, out("mm3") _, out("st(3)") _, out("mm4") _, out("st(4)") _, out("mm5") _, out("st(5)") _, out("mm6") _, out("st(6)") _, out("mm7") _, out("st(7)") _, options(pure, nomem, nostack));
        transmute(r0)
    }
}
