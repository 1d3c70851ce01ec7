// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

use crate::support::prelude::*;

/// `llvm.arm.mve.abd.predicated.v16i8.v16i1`, which becomes `vabdt.u8`. Needs `nightly`.
///
/// - `IMM2`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.abd.predicated.v16i8.v16i1", "llvm.arm.mve.abd.predicated", "vabdt.u8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_abd_predicated_v16i8_v16i1<const IMM2: i32>(a0: i8x16, a1: i8x16, a3: u16, a4: i8x16) -> i8x16 {
    const { check(IMM2 >= 0 && IMM2 <= 1, "arm::mve_abd_predicated_v16i8_v16i1: IMM2 must be 0 to 1") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q3, q2\nvpst\n.if {I2} == 0\nvabdt.s8 q3, q0, q1\n.elseif {I2} == 1\nvabdt.u8 q3, q0, q1\n.endif\nvmsr p0, r12", in(reg) a3 as i32, I2 = const IMM2, out("d6") r0_0, out("d7") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a1)[0], in("d3") transmute::<_, [f64; 2]>(a1)[1], in("d4") transmute::<_, [f64; 2]>(a4)[0], in("d5") transmute::<_, [f64; 2]>(a4)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.abd.predicated.v4f32.v4i1`, which becomes `vabdt.f32`. Needs `nightly`.
///
/// - `IMM2`: 0
/// - The build must be for: `lob`, `mve`, `mve.fp`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.abd.predicated.v4f32.v4i1", "llvm.arm.mve.abd.predicated", "vabdt.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve", llvm_intrinsics_has = "mve.fp")))]
#[inline]
pub fn mve_abd_predicated_v4f32_v4i1<const IMM2: i32>(a0: f32x4, a1: f32x4, a3: u16, a4: f32x4) -> f32x4 {
    const { check(IMM2 == 0, "arm::mve_abd_predicated_v4f32_v4i1: IMM2 must be 0") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q3, q2\nvpst\nvabdt.f32 q3, q0, q1\nvmsr p0, r12", in(reg) a3 as i32, out("d6") r0_0, out("d7") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a1)[0], in("d3") transmute::<_, [f64; 2]>(a1)[1], in("d4") transmute::<_, [f64; 2]>(a4)[0], in("d5") transmute::<_, [f64; 2]>(a4)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.abd.predicated.v4i32.v4i1`, which becomes `vabdt.u32`. Needs `nightly`.
///
/// - `IMM2`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.abd.predicated.v4i32.v4i1", "llvm.arm.mve.abd.predicated", "vabdt.u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_abd_predicated_v4i32_v4i1<const IMM2: i32>(a0: i32x4, a1: i32x4, a3: u16, a4: i32x4) -> i32x4 {
    const { check(IMM2 >= 0 && IMM2 <= 1, "arm::mve_abd_predicated_v4i32_v4i1: IMM2 must be 0 to 1") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q3, q2\nvpst\n.if {I2} == 0\nvabdt.s32 q3, q0, q1\n.elseif {I2} == 1\nvabdt.u32 q3, q0, q1\n.endif\nvmsr p0, r12", in(reg) a3 as i32, I2 = const IMM2, out("d6") r0_0, out("d7") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a1)[0], in("d3") transmute::<_, [f64; 2]>(a1)[1], in("d4") transmute::<_, [f64; 2]>(a4)[0], in("d5") transmute::<_, [f64; 2]>(a4)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.abd.predicated.v8f16.v8i1`, which becomes `vabdt.f16`. Needs `nightly`.
///
/// - `IMM2`: 0
/// - The build must be for: `lob`, `mve`, `mve.fp`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.abd.predicated.v8f16.v8i1", "llvm.arm.mve.abd.predicated", "vabdt.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve", llvm_intrinsics_has = "mve.fp")))]
#[inline]
pub fn mve_abd_predicated_v8f16_v8i1<const IMM2: i32>(a0: f16x8, a1: f16x8, a3: u16, a4: f16x8) -> f16x8 {
    const { check(IMM2 == 0, "arm::mve_abd_predicated_v8f16_v8i1: IMM2 must be 0") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q3, q2\nvpst\nvabdt.f16 q3, q0, q1\nvmsr p0, r12", in(reg) a3 as i32, out("d6") r0_0, out("d7") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a1)[0], in("d3") transmute::<_, [f64; 2]>(a1)[1], in("d4") transmute::<_, [f64; 2]>(a4)[0], in("d5") transmute::<_, [f64; 2]>(a4)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.abd.predicated.v8i16.v8i1`, which becomes `vabdt.u16`. Needs `nightly`.
///
/// - `IMM2`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.abd.predicated.v8i16.v8i1", "llvm.arm.mve.abd.predicated", "vabdt.u16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_abd_predicated_v8i16_v8i1<const IMM2: i32>(a0: i16x8, a1: i16x8, a3: u16, a4: i16x8) -> i16x8 {
    const { check(IMM2 >= 0 && IMM2 <= 1, "arm::mve_abd_predicated_v8i16_v8i1: IMM2 must be 0 to 1") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q3, q2\nvpst\n.if {I2} == 0\nvabdt.s16 q3, q0, q1\n.elseif {I2} == 1\nvabdt.u16 q3, q0, q1\n.endif\nvmsr p0, r12", in(reg) a3 as i32, I2 = const IMM2, out("d6") r0_0, out("d7") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a1)[0], in("d3") transmute::<_, [f64; 2]>(a1)[1], in("d4") transmute::<_, [f64; 2]>(a4)[0], in("d5") transmute::<_, [f64; 2]>(a4)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.abs.predicated.v16i8.v16i1`, which becomes `vabst.s8`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.abs.predicated.v16i8.v16i1", "llvm.arm.mve.abs.predicated", "vabst.s8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_abs_predicated_v16i8_v16i1(a0: i8x16, a1: u16, a2: i8x16) -> i8x16 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q2, q1\nvpst\nvabst.s8 q2, q0\nvmsr p0, r12", in(reg) a1 as i32, out("d4") r0_0, out("d5") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a2)[0], in("d3") transmute::<_, [f64; 2]>(a2)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.abs.predicated.v4f32.v4i1`, which becomes `vabst.f32`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`, `mve.fp`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.abs.predicated.v4f32.v4i1", "llvm.arm.mve.abs.predicated", "vabst.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve", llvm_intrinsics_has = "mve.fp")))]
#[inline]
pub fn mve_abs_predicated_v4f32_v4i1(a0: f32x4, a1: u16, a2: f32x4) -> f32x4 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q2, q1\nvpst\nvabst.f32 q2, q0\nvmsr p0, r12", in(reg) a1 as i32, out("d4") r0_0, out("d5") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a2)[0], in("d3") transmute::<_, [f64; 2]>(a2)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.abs.predicated.v4i32.v4i1`, which becomes `vabst.s32`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.abs.predicated.v4i32.v4i1", "llvm.arm.mve.abs.predicated", "vabst.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_abs_predicated_v4i32_v4i1(a0: i32x4, a1: u16, a2: i32x4) -> i32x4 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q2, q1\nvpst\nvabst.s32 q2, q0\nvmsr p0, r12", in(reg) a1 as i32, out("d4") r0_0, out("d5") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a2)[0], in("d3") transmute::<_, [f64; 2]>(a2)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.abs.predicated.v8f16.v8i1`, which becomes `vabst.f16`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`, `mve.fp`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.abs.predicated.v8f16.v8i1", "llvm.arm.mve.abs.predicated", "vabst.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve", llvm_intrinsics_has = "mve.fp")))]
#[inline]
pub fn mve_abs_predicated_v8f16_v8i1(a0: f16x8, a1: u16, a2: f16x8) -> f16x8 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q2, q1\nvpst\nvabst.f16 q2, q0\nvmsr p0, r12", in(reg) a1 as i32, out("d4") r0_0, out("d5") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a2)[0], in("d3") transmute::<_, [f64; 2]>(a2)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.abs.predicated.v8i16.v8i1`, which becomes `vabst.s16`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.abs.predicated.v8i16.v8i1", "llvm.arm.mve.abs.predicated", "vabst.s16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_abs_predicated_v8i16_v8i1(a0: i16x8, a1: u16, a2: i16x8) -> i16x8 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q2, q1\nvpst\nvabst.s16 q2, q0\nvmsr p0, r12", in(reg) a1 as i32, out("d4") r0_0, out("d5") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a2)[0], in("d3") transmute::<_, [f64; 2]>(a2)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.add.predicated.v16i8.v16i1`, which becomes `vaddt.i8`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.add.predicated.v16i8.v16i1", "llvm.arm.mve.add.predicated", "vaddt.i8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_add_predicated_v16i8_v16i1(a0: i8x16, a1: i8x16, a2: u16, a3: i8x16) -> i8x16 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q3, q2\nvpst\nvaddt.i8 q3, q0, q1\nvmsr p0, r12", in(reg) a2 as i32, out("d6") r0_0, out("d7") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a1)[0], in("d3") transmute::<_, [f64; 2]>(a1)[1], in("d4") transmute::<_, [f64; 2]>(a3)[0], in("d5") transmute::<_, [f64; 2]>(a3)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.add.predicated.v4f32.v4i1`, which becomes `vaddt.f32`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`, `mve.fp`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.add.predicated.v4f32.v4i1", "llvm.arm.mve.add.predicated", "vaddt.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve", llvm_intrinsics_has = "mve.fp")))]
#[inline]
pub fn mve_add_predicated_v4f32_v4i1(a0: f32x4, a1: f32x4, a2: u16, a3: f32x4) -> f32x4 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q3, q2\nvpst\nvaddt.f32 q3, q0, q1\nvmsr p0, r12", in(reg) a2 as i32, out("d6") r0_0, out("d7") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a1)[0], in("d3") transmute::<_, [f64; 2]>(a1)[1], in("d4") transmute::<_, [f64; 2]>(a3)[0], in("d5") transmute::<_, [f64; 2]>(a3)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.add.predicated.v4i32.v4i1`, which becomes `vaddt.i32`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.add.predicated.v4i32.v4i1", "llvm.arm.mve.add.predicated", "vaddt.i32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_add_predicated_v4i32_v4i1(a0: i32x4, a1: i32x4, a2: u16, a3: i32x4) -> i32x4 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q3, q2\nvpst\nvaddt.i32 q3, q0, q1\nvmsr p0, r12", in(reg) a2 as i32, out("d6") r0_0, out("d7") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a1)[0], in("d3") transmute::<_, [f64; 2]>(a1)[1], in("d4") transmute::<_, [f64; 2]>(a3)[0], in("d5") transmute::<_, [f64; 2]>(a3)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.add.predicated.v8f16.v8i1`, which becomes `vaddt.f16`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`, `mve.fp`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.add.predicated.v8f16.v8i1", "llvm.arm.mve.add.predicated", "vaddt.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve", llvm_intrinsics_has = "mve.fp")))]
#[inline]
pub fn mve_add_predicated_v8f16_v8i1(a0: f16x8, a1: f16x8, a2: u16, a3: f16x8) -> f16x8 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q3, q2\nvpst\nvaddt.f16 q3, q0, q1\nvmsr p0, r12", in(reg) a2 as i32, out("d6") r0_0, out("d7") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a1)[0], in("d3") transmute::<_, [f64; 2]>(a1)[1], in("d4") transmute::<_, [f64; 2]>(a3)[0], in("d5") transmute::<_, [f64; 2]>(a3)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.add.predicated.v8i16.v8i1`, which becomes `vaddt.i16`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.add.predicated.v8i16.v8i1", "llvm.arm.mve.add.predicated", "vaddt.i16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_add_predicated_v8i16_v8i1(a0: i16x8, a1: i16x8, a2: u16, a3: i16x8) -> i16x8 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q3, q2\nvpst\nvaddt.i16 q3, q0, q1\nvmsr p0, r12", in(reg) a2 as i32, out("d6") r0_0, out("d7") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a1)[0], in("d3") transmute::<_, [f64; 2]>(a1)[1], in("d4") transmute::<_, [f64; 2]>(a3)[0], in("d5") transmute::<_, [f64; 2]>(a3)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.addlv.predicated.v4i32.v4i1`, which becomes `vaddlvt.u32`. Needs `nightly`.
///
/// - `IMM1`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.addlv.predicated.v4i32.v4i1", "llvm.arm.mve.addlv.predicated", "vaddlvt.u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_addlv_predicated_v4i32_v4i1<const IMM1: i32>(a0: i32x4, a2: u16) -> i64 {
    const { check(IMM1 >= 0 && IMM1 <= 1, "arm::mve_addlv_predicated_v4i32_v4i1: IMM1 must be 0 to 1") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: i32;
        let r0_1: i32;
        asm!("vmrs r12, p0\nvmsr p0, {1}\nvpst\n.if {I1} == 0\nvaddlvt.s32 {0}, r1, q0\n.elseif {I1} == 1\nvaddlvt.u32 {0}, r1, q0\n.endif\nvmsr p0, r12", out(reg) r0_0, in(reg) a2 as i32, I1 = const IMM1, out("r1") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.addlv.v4i32`, which becomes `vaddlv.u32`. Needs `nightly`.
///
/// - `IMM1`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.addlv.v4i32", "llvm.arm.mve.addlv", "vaddlv.u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_addlv_v4i32<const IMM1: i32>(a0: i32x4) -> i64 {
    const { check(IMM1 >= 0 && IMM1 <= 1, "arm::mve_addlv_v4i32: IMM1 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.addlv.v4i32", fn(Simd<i32, 4>, i32) -> i64);
        intrinsic(transmute(a0), IMM1)
    }
}

/// `llvm.arm.mve.addv.predicated.v16i8.v16i1`, which becomes `vaddvt.u8`. Needs `nightly`.
///
/// - `IMM1`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.addv.predicated.v16i8.v16i1", "llvm.arm.mve.addv.predicated", "vaddvt.u8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_addv_predicated_v16i8_v16i1<const IMM1: i32>(a0: i8x16, a2: u16) -> i32 {
    const { check(IMM1 >= 0 && IMM1 <= 1, "arm::mve_addv_predicated_v16i8_v16i1: IMM1 must be 0 to 1") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vmrs r12, p0\nvmsr p0, {1}\nvpst\n.if {I1} == 0\nvaddvt.s8 {0}, q0\n.elseif {I1} == 1\nvaddvt.u8 {0}, q0\n.endif\nvmsr p0, r12", out(reg) r0, in(reg) a2 as i32, I1 = const IMM1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], out("r12") _, options(pure, nomem, nostack));
        r0
    }
}

/// `llvm.arm.mve.addv.predicated.v4i32.v4i1`, which becomes `vaddvt.u32`. Needs `nightly`.
///
/// - `IMM1`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.addv.predicated.v4i32.v4i1", "llvm.arm.mve.addv.predicated", "vaddvt.u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_addv_predicated_v4i32_v4i1<const IMM1: i32>(a0: i32x4, a2: u16) -> i32 {
    const { check(IMM1 >= 0 && IMM1 <= 1, "arm::mve_addv_predicated_v4i32_v4i1: IMM1 must be 0 to 1") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vmrs r12, p0\nvmsr p0, {1}\nvpst\n.if {I1} == 0\nvaddvt.s32 {0}, q0\n.elseif {I1} == 1\nvaddvt.u32 {0}, q0\n.endif\nvmsr p0, r12", out(reg) r0, in(reg) a2 as i32, I1 = const IMM1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], out("r12") _, options(pure, nomem, nostack));
        r0
    }
}

/// `llvm.arm.mve.addv.predicated.v8i16.v8i1`, which becomes `vaddvt.u16`. Needs `nightly`.
///
/// - `IMM1`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.addv.predicated.v8i16.v8i1", "llvm.arm.mve.addv.predicated", "vaddvt.u16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_addv_predicated_v8i16_v8i1<const IMM1: i32>(a0: i16x8, a2: u16) -> i32 {
    const { check(IMM1 >= 0 && IMM1 <= 1, "arm::mve_addv_predicated_v8i16_v8i1: IMM1 must be 0 to 1") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vmrs r12, p0\nvmsr p0, {1}\nvpst\n.if {I1} == 0\nvaddvt.s16 {0}, q0\n.elseif {I1} == 1\nvaddvt.u16 {0}, q0\n.endif\nvmsr p0, r12", out(reg) r0, in(reg) a2 as i32, I1 = const IMM1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], out("r12") _, options(pure, nomem, nostack));
        r0
    }
}

/// `llvm.arm.mve.addv.v16i8`, which becomes `vaddv.u8`. Needs `nightly`.
///
/// - `IMM1`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.addv.v16i8", "llvm.arm.mve.addv", "vaddv.u8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_addv_v16i8<const IMM1: i32>(a0: i8x16) -> i32 {
    const { check(IMM1 >= 0 && IMM1 <= 1, "arm::mve_addv_v16i8: IMM1 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.addv.v16i8", fn(Simd<i8, 16>, i32) -> i32);
        intrinsic(transmute(a0), IMM1)
    }
}

/// `llvm.arm.mve.addv.v4i32`, which becomes `vaddv.u32`. Needs `nightly`.
///
/// - `IMM1`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.addv.v4i32", "llvm.arm.mve.addv", "vaddv.u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_addv_v4i32<const IMM1: i32>(a0: i32x4) -> i32 {
    const { check(IMM1 >= 0 && IMM1 <= 1, "arm::mve_addv_v4i32: IMM1 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.addv.v4i32", fn(Simd<i32, 4>, i32) -> i32);
        intrinsic(transmute(a0), IMM1)
    }
}

/// `llvm.arm.mve.addv.v8i16`, which becomes `vaddv.u16`. Needs `nightly`.
///
/// - `IMM1`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.addv.v8i16", "llvm.arm.mve.addv", "vaddv.u16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_addv_v8i16<const IMM1: i32>(a0: i16x8) -> i32 {
    const { check(IMM1 >= 0 && IMM1 <= 1, "arm::mve_addv_v8i16: IMM1 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.addv.v8i16", fn(Simd<i16, 8>, i32) -> i32);
        intrinsic(transmute(a0), IMM1)
    }
}

/// `llvm.arm.mve.and.predicated.v16i8.v16i1`, which becomes `vandt`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.and.predicated.v16i8.v16i1", "llvm.arm.mve.and.predicated", "vandt"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_and_predicated_v16i8_v16i1(a0: i8x16, a1: i8x16, a2: u16, a3: i8x16) -> i8x16 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q3, q2\nvpst\nvandt q3, q0, q1\nvmsr p0, r12", in(reg) a2 as i32, out("d6") r0_0, out("d7") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a1)[0], in("d3") transmute::<_, [f64; 2]>(a1)[1], in("d4") transmute::<_, [f64; 2]>(a3)[0], in("d5") transmute::<_, [f64; 2]>(a3)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.and.predicated.v4i32.v4i1`, which becomes `vandt`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.and.predicated.v4i32.v4i1", "llvm.arm.mve.and.predicated", "vandt"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_and_predicated_v4i32_v4i1(a0: i32x4, a1: i32x4, a2: u16, a3: i32x4) -> i32x4 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q3, q2\nvpst\nvandt q3, q0, q1\nvmsr p0, r12", in(reg) a2 as i32, out("d6") r0_0, out("d7") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a1)[0], in("d3") transmute::<_, [f64; 2]>(a1)[1], in("d4") transmute::<_, [f64; 2]>(a3)[0], in("d5") transmute::<_, [f64; 2]>(a3)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.and.predicated.v8i16.v8i1`, which becomes `vandt`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.and.predicated.v8i16.v8i1", "llvm.arm.mve.and.predicated", "vandt"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_and_predicated_v8i16_v8i1(a0: i16x8, a1: i16x8, a2: u16, a3: i16x8) -> i16x8 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q3, q2\nvpst\nvandt q3, q0, q1\nvmsr p0, r12", in(reg) a2 as i32, out("d6") r0_0, out("d7") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a1)[0], in("d3") transmute::<_, [f64; 2]>(a1)[1], in("d4") transmute::<_, [f64; 2]>(a3)[0], in("d5") transmute::<_, [f64; 2]>(a3)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.asrl`, which becomes `asrl`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.asrl", "asrl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_asrl(a0: i32, a1: i32, a2: i32) -> (i32, i32) {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.arm.mve.asrl", fn(i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2);
        (r.0, r.1)
    }
}

/// `llvm.arm.mve.bic.predicated.v16i8.v16i1`, which becomes `vbict`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.bic.predicated.v16i8.v16i1", "llvm.arm.mve.bic.predicated", "vbict"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_bic_predicated_v16i8_v16i1(a0: i8x16, a1: i8x16, a2: u16, a3: i8x16) -> i8x16 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q3, q2\nvpst\nvbict q3, q0, q1\nvmsr p0, r12", in(reg) a2 as i32, out("d6") r0_0, out("d7") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a1)[0], in("d3") transmute::<_, [f64; 2]>(a1)[1], in("d4") transmute::<_, [f64; 2]>(a3)[0], in("d5") transmute::<_, [f64; 2]>(a3)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.bic.predicated.v4i32.v4i1`, which becomes `vbict`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.bic.predicated.v4i32.v4i1", "llvm.arm.mve.bic.predicated", "vbict"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_bic_predicated_v4i32_v4i1(a0: i32x4, a1: i32x4, a2: u16, a3: i32x4) -> i32x4 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q3, q2\nvpst\nvbict q3, q0, q1\nvmsr p0, r12", in(reg) a2 as i32, out("d6") r0_0, out("d7") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a1)[0], in("d3") transmute::<_, [f64; 2]>(a1)[1], in("d4") transmute::<_, [f64; 2]>(a3)[0], in("d5") transmute::<_, [f64; 2]>(a3)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.bic.predicated.v8i16.v8i1`, which becomes `vbict`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.bic.predicated.v8i16.v8i1", "llvm.arm.mve.bic.predicated", "vbict"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_bic_predicated_v8i16_v8i1(a0: i16x8, a1: i16x8, a2: u16, a3: i16x8) -> i16x8 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q3, q2\nvpst\nvbict q3, q0, q1\nvmsr p0, r12", in(reg) a2 as i32, out("d6") r0_0, out("d7") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a1)[0], in("d3") transmute::<_, [f64; 2]>(a1)[1], in("d4") transmute::<_, [f64; 2]>(a3)[0], in("d5") transmute::<_, [f64; 2]>(a3)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.cls.predicated.v16i8.v16i1`, which becomes `vclst.s8`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.cls.predicated.v16i8.v16i1", "llvm.arm.mve.cls.predicated", "vclst.s8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_cls_predicated_v16i8_v16i1(a0: i8x16, a1: u16, a2: i8x16) -> i8x16 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q2, q1\nvpst\nvclst.s8 q2, q0\nvmsr p0, r12", in(reg) a1 as i32, out("d4") r0_0, out("d5") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a2)[0], in("d3") transmute::<_, [f64; 2]>(a2)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.cls.predicated.v4i32.v4i1`, which becomes `vclst.s32`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.cls.predicated.v4i32.v4i1", "llvm.arm.mve.cls.predicated", "vclst.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_cls_predicated_v4i32_v4i1(a0: i32x4, a1: u16, a2: i32x4) -> i32x4 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q2, q1\nvpst\nvclst.s32 q2, q0\nvmsr p0, r12", in(reg) a1 as i32, out("d4") r0_0, out("d5") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a2)[0], in("d3") transmute::<_, [f64; 2]>(a2)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.cls.predicated.v8i16.v8i1`, which becomes `vclst.s16`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.cls.predicated.v8i16.v8i1", "llvm.arm.mve.cls.predicated", "vclst.s16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_cls_predicated_v8i16_v8i1(a0: i16x8, a1: u16, a2: i16x8) -> i16x8 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q2, q1\nvpst\nvclst.s16 q2, q0\nvmsr p0, r12", in(reg) a1 as i32, out("d4") r0_0, out("d5") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a2)[0], in("d3") transmute::<_, [f64; 2]>(a2)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.clz.predicated.v16i8.v16i1`, which becomes `vclzt.i8`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.clz.predicated.v16i8.v16i1", "llvm.arm.mve.clz.predicated", "vclzt.i8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_clz_predicated_v16i8_v16i1(a0: i8x16, a1: u16, a2: i8x16) -> i8x16 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q2, q1\nvpst\nvclzt.i8 q2, q0\nvmsr p0, r12", in(reg) a1 as i32, out("d4") r0_0, out("d5") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a2)[0], in("d3") transmute::<_, [f64; 2]>(a2)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.clz.predicated.v4i32.v4i1`, which becomes `vclzt.i32`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.clz.predicated.v4i32.v4i1", "llvm.arm.mve.clz.predicated", "vclzt.i32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_clz_predicated_v4i32_v4i1(a0: i32x4, a1: u16, a2: i32x4) -> i32x4 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q2, q1\nvpst\nvclzt.i32 q2, q0\nvmsr p0, r12", in(reg) a1 as i32, out("d4") r0_0, out("d5") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a2)[0], in("d3") transmute::<_, [f64; 2]>(a2)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.clz.predicated.v8i16.v8i1`, which becomes `vclzt.i16`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.clz.predicated.v8i16.v8i1", "llvm.arm.mve.clz.predicated", "vclzt.i16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_clz_predicated_v8i16_v8i1(a0: i16x8, a1: u16, a2: i16x8) -> i16x8 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q2, q1\nvpst\nvclzt.i16 q2, q0\nvmsr p0, r12", in(reg) a1 as i32, out("d4") r0_0, out("d5") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a2)[0], in("d3") transmute::<_, [f64; 2]>(a2)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.cmp.eq.v4i1.v4f32`, which becomes `vcmp.f32`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`, `mve.fp`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.cmp.eq.v4i1.v4f32", "llvm.arm.mve.cmp.eq", "vcmp.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve", llvm_intrinsics_has = "mve.fp")))]
#[inline]
pub fn mve_cmp_eq_v4i1_v4f32(a0: f32x4, a1: f32x4) -> u16 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: i32;
        asm!("vmrs r12, p0\nvcmp.f32 eq, q0, q1\nvmrs {0}, p0\nvmsr p0, r12", out(reg) r0, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a1)[0], in("d3") transmute::<_, [f64; 2]>(a1)[1], out("r12") _, options(pure, nomem, nostack));
        r0 as u16
    }
}

/// `llvm.arm.mve.cmp.eq.v8i1.v8f16`, which becomes `vcmp.f16`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`, `mve.fp`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.cmp.eq.v8i1.v8f16", "llvm.arm.mve.cmp.eq", "vcmp.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve", llvm_intrinsics_has = "mve.fp")))]
#[inline]
pub fn mve_cmp_eq_v8i1_v8f16(a0: f16x8, a1: f16x8) -> u16 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: i32;
        asm!("vmrs r12, p0\nvcmp.f16 eq, q0, q1\nvmrs {0}, p0\nvmsr p0, r12", out(reg) r0, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a1)[0], in("d3") transmute::<_, [f64; 2]>(a1)[1], out("r12") _, options(pure, nomem, nostack));
        r0 as u16
    }
}

/// `llvm.arm.mve.cmp.ge.v4i1.v4f32`, which becomes `vcmp.f32`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`, `mve.fp`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.cmp.ge.v4i1.v4f32", "llvm.arm.mve.cmp.ge", "vcmp.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve", llvm_intrinsics_has = "mve.fp")))]
#[inline]
pub fn mve_cmp_ge_v4i1_v4f32(a0: f32x4, a1: f32x4) -> u16 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: i32;
        asm!("vmrs r12, p0\nvcmp.f32 ge, q0, q1\nvmrs {0}, p0\nvmsr p0, r12", out(reg) r0, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a1)[0], in("d3") transmute::<_, [f64; 2]>(a1)[1], out("r12") _, options(pure, nomem, nostack));
        r0 as u16
    }
}

/// `llvm.arm.mve.cmp.ge.v8i1.v8f16`, which becomes `vcmp.f16`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`, `mve.fp`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.cmp.ge.v8i1.v8f16", "llvm.arm.mve.cmp.ge", "vcmp.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve", llvm_intrinsics_has = "mve.fp")))]
#[inline]
pub fn mve_cmp_ge_v8i1_v8f16(a0: f16x8, a1: f16x8) -> u16 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: i32;
        asm!("vmrs r12, p0\nvcmp.f16 ge, q0, q1\nvmrs {0}, p0\nvmsr p0, r12", out(reg) r0, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a1)[0], in("d3") transmute::<_, [f64; 2]>(a1)[1], out("r12") _, options(pure, nomem, nostack));
        r0 as u16
    }
}

/// `llvm.arm.mve.cmp.gt.v4i1.v4f32`, which becomes `vcmp.f32`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`, `mve.fp`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.cmp.gt.v4i1.v4f32", "llvm.arm.mve.cmp.gt", "vcmp.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve", llvm_intrinsics_has = "mve.fp")))]
#[inline]
pub fn mve_cmp_gt_v4i1_v4f32(a0: f32x4, a1: f32x4) -> u16 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: i32;
        asm!("vmrs r12, p0\nvcmp.f32 gt, q0, q1\nvmrs {0}, p0\nvmsr p0, r12", out(reg) r0, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a1)[0], in("d3") transmute::<_, [f64; 2]>(a1)[1], out("r12") _, options(pure, nomem, nostack));
        r0 as u16
    }
}

/// `llvm.arm.mve.cmp.gt.v8i1.v8f16`, which becomes `vcmp.f16`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`, `mve.fp`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.cmp.gt.v8i1.v8f16", "llvm.arm.mve.cmp.gt", "vcmp.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve", llvm_intrinsics_has = "mve.fp")))]
#[inline]
pub fn mve_cmp_gt_v8i1_v8f16(a0: f16x8, a1: f16x8) -> u16 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: i32;
        asm!("vmrs r12, p0\nvcmp.f16 gt, q0, q1\nvmrs {0}, p0\nvmsr p0, r12", out(reg) r0, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a1)[0], in("d3") transmute::<_, [f64; 2]>(a1)[1], out("r12") _, options(pure, nomem, nostack));
        r0 as u16
    }
}

/// `llvm.arm.mve.cmp.le.v4i1.v4f32`, which becomes `vcmp.f32`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`, `mve.fp`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.cmp.le.v4i1.v4f32", "llvm.arm.mve.cmp.le", "vcmp.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve", llvm_intrinsics_has = "mve.fp")))]
#[inline]
pub fn mve_cmp_le_v4i1_v4f32(a0: f32x4, a1: f32x4) -> u16 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: i32;
        asm!("vmrs r12, p0\nvcmp.f32 le, q0, q1\nvmrs {0}, p0\nvmsr p0, r12", out(reg) r0, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a1)[0], in("d3") transmute::<_, [f64; 2]>(a1)[1], out("r12") _, options(pure, nomem, nostack));
        r0 as u16
    }
}

/// `llvm.arm.mve.cmp.le.v8i1.v8f16`, which becomes `vcmp.f16`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`, `mve.fp`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.cmp.le.v8i1.v8f16", "llvm.arm.mve.cmp.le", "vcmp.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve", llvm_intrinsics_has = "mve.fp")))]
#[inline]
pub fn mve_cmp_le_v8i1_v8f16(a0: f16x8, a1: f16x8) -> u16 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: i32;
        asm!("vmrs r12, p0\nvcmp.f16 le, q0, q1\nvmrs {0}, p0\nvmsr p0, r12", out(reg) r0, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a1)[0], in("d3") transmute::<_, [f64; 2]>(a1)[1], out("r12") _, options(pure, nomem, nostack));
        r0 as u16
    }
}

/// `llvm.arm.mve.cmp.lt.v4i1.v4f32`, which becomes `vcmp.f32`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`, `mve.fp`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.cmp.lt.v4i1.v4f32", "llvm.arm.mve.cmp.lt", "vcmp.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve", llvm_intrinsics_has = "mve.fp")))]
#[inline]
pub fn mve_cmp_lt_v4i1_v4f32(a0: f32x4, a1: f32x4) -> u16 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: i32;
        asm!("vmrs r12, p0\nvcmp.f32 lt, q0, q1\nvmrs {0}, p0\nvmsr p0, r12", out(reg) r0, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a1)[0], in("d3") transmute::<_, [f64; 2]>(a1)[1], out("r12") _, options(pure, nomem, nostack));
        r0 as u16
    }
}

/// `llvm.arm.mve.cmp.lt.v8i1.v8f16`, which becomes `vcmp.f16`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`, `mve.fp`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.cmp.lt.v8i1.v8f16", "llvm.arm.mve.cmp.lt", "vcmp.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve", llvm_intrinsics_has = "mve.fp")))]
#[inline]
pub fn mve_cmp_lt_v8i1_v8f16(a0: f16x8, a1: f16x8) -> u16 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: i32;
        asm!("vmrs r12, p0\nvcmp.f16 lt, q0, q1\nvmrs {0}, p0\nvmsr p0, r12", out(reg) r0, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a1)[0], in("d3") transmute::<_, [f64; 2]>(a1)[1], out("r12") _, options(pure, nomem, nostack));
        r0 as u16
    }
}

/// `llvm.arm.mve.cmp.ne.v4i1.v4f32`, which becomes `vcmp.f32`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`, `mve.fp`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.cmp.ne.v4i1.v4f32", "llvm.arm.mve.cmp.ne", "vcmp.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve", llvm_intrinsics_has = "mve.fp")))]
#[inline]
pub fn mve_cmp_ne_v4i1_v4f32(a0: f32x4, a1: f32x4) -> u16 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: i32;
        asm!("vmrs r12, p0\nvcmp.f32 ne, q0, q1\nvmrs {0}, p0\nvmsr p0, r12", out(reg) r0, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a1)[0], in("d3") transmute::<_, [f64; 2]>(a1)[1], out("r12") _, options(pure, nomem, nostack));
        r0 as u16
    }
}

/// `llvm.arm.mve.cmp.ne.v8i1.v8f16`, which becomes `vcmp.f16`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`, `mve.fp`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.cmp.ne.v8i1.v8f16", "llvm.arm.mve.cmp.ne", "vcmp.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve", llvm_intrinsics_has = "mve.fp")))]
#[inline]
pub fn mve_cmp_ne_v8i1_v8f16(a0: f16x8, a1: f16x8) -> u16 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: i32;
        asm!("vmrs r12, p0\nvcmp.f16 ne, q0, q1\nvmrs {0}, p0\nvmsr p0, r12", out(reg) r0, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a1)[0], in("d3") transmute::<_, [f64; 2]>(a1)[1], out("r12") _, options(pure, nomem, nostack));
        r0 as u16
    }
}

/// `llvm.arm.mve.eor.predicated.v16i8.v16i1`, which becomes `veort`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.eor.predicated.v16i8.v16i1", "llvm.arm.mve.eor.predicated", "veort"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_eor_predicated_v16i8_v16i1(a0: i8x16, a1: i8x16, a2: u16, a3: i8x16) -> i8x16 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q3, q2\nvpst\nveort q3, q0, q1\nvmsr p0, r12", in(reg) a2 as i32, out("d6") r0_0, out("d7") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a1)[0], in("d3") transmute::<_, [f64; 2]>(a1)[1], in("d4") transmute::<_, [f64; 2]>(a3)[0], in("d5") transmute::<_, [f64; 2]>(a3)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.eor.predicated.v4i32.v4i1`, which becomes `veort`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.eor.predicated.v4i32.v4i1", "llvm.arm.mve.eor.predicated", "veort"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_eor_predicated_v4i32_v4i1(a0: i32x4, a1: i32x4, a2: u16, a3: i32x4) -> i32x4 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q3, q2\nvpst\nveort q3, q0, q1\nvmsr p0, r12", in(reg) a2 as i32, out("d6") r0_0, out("d7") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a1)[0], in("d3") transmute::<_, [f64; 2]>(a1)[1], in("d4") transmute::<_, [f64; 2]>(a3)[0], in("d5") transmute::<_, [f64; 2]>(a3)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.eor.predicated.v8i16.v8i1`, which becomes `veort`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.eor.predicated.v8i16.v8i1", "llvm.arm.mve.eor.predicated", "veort"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_eor_predicated_v8i16_v8i1(a0: i16x8, a1: i16x8, a2: u16, a3: i16x8) -> i16x8 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q3, q2\nvpst\nveort q3, q0, q1\nvmsr p0, r12", in(reg) a2 as i32, out("d6") r0_0, out("d7") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a1)[0], in("d3") transmute::<_, [f64; 2]>(a1)[1], in("d4") transmute::<_, [f64; 2]>(a3)[0], in("d5") transmute::<_, [f64; 2]>(a3)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.fma.predicated.v4f32.v4i1`, which becomes `vfmat.f32`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`, `mve.fp`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.fma.predicated.v4f32.v4i1", "llvm.arm.mve.fma.predicated", "vfmat.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve", llvm_intrinsics_has = "mve.fp")))]
#[inline]
pub fn mve_fma_predicated_v4f32_v4i1(a0: f32x4, a1: f32x4, a2: f32x4, a3: u16) -> f32x4 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q3, q2\nvpst\nvfmat.f32 q3, q0, q1\nvmsr p0, r12", in(reg) a3 as i32, out("d6") r0_0, out("d7") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a1)[0], in("d3") transmute::<_, [f64; 2]>(a1)[1], in("d4") transmute::<_, [f64; 2]>(a2)[0], in("d5") transmute::<_, [f64; 2]>(a2)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.fma.predicated.v8f16.v8i1`, which becomes `vfmat.f16`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`, `mve.fp`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.fma.predicated.v8f16.v8i1", "llvm.arm.mve.fma.predicated", "vfmat.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve", llvm_intrinsics_has = "mve.fp")))]
#[inline]
pub fn mve_fma_predicated_v8f16_v8i1(a0: f16x8, a1: f16x8, a2: f16x8, a3: u16) -> f16x8 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q3, q2\nvpst\nvfmat.f16 q3, q0, q1\nvmsr p0, r12", in(reg) a3 as i32, out("d6") r0_0, out("d7") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a1)[0], in("d3") transmute::<_, [f64; 2]>(a1)[1], in("d4") transmute::<_, [f64; 2]>(a2)[0], in("d5") transmute::<_, [f64; 2]>(a2)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.fma.v4f32`, which becomes `vfma.f32`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`, `mve.fp`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.fma.v4f32", "llvm.arm.mve.fma", "vfma.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve", llvm_intrinsics_has = "mve.fp")))]
#[inline]
pub fn mve_fma_v4f32(a0: f32x4, a1: f32x4, a2: f32x4) -> f32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.fma.v4f32", fn(Simd<f32, 4>, Simd<f32, 4>, Simd<f32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.arm.mve.fma.v8f16`, which becomes `vfma.f16`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`, `mve.fp`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.fma.v8f16", "llvm.arm.mve.fma", "vfma.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve", llvm_intrinsics_has = "mve.fp")))]
#[inline]
pub fn mve_fma_v8f16(a0: f16x8, a1: f16x8, a2: f16x8) -> f16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.fma.v8f16", fn(Simd<f16, 8>, Simd<f16, 8>, Simd<f16, 8>) -> Simd<f16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.arm.mve.hadd.predicated.v16i8.v16i1`, which becomes `vhaddt.u8`. Needs `nightly`.
///
/// - `IMM2`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.hadd.predicated.v16i8.v16i1", "llvm.arm.mve.hadd.predicated", "vhaddt.u8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_hadd_predicated_v16i8_v16i1<const IMM2: i32>(a0: i8x16, a1: i8x16, a3: u16, a4: i8x16) -> i8x16 {
    const { check(IMM2 >= 0 && IMM2 <= 1, "arm::mve_hadd_predicated_v16i8_v16i1: IMM2 must be 0 to 1") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q3, q2\nvpst\n.if {I2} == 0\nvhaddt.s8 q3, q0, q1\n.elseif {I2} == 1\nvhaddt.u8 q3, q0, q1\n.endif\nvmsr p0, r12", in(reg) a3 as i32, I2 = const IMM2, out("d6") r0_0, out("d7") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a1)[0], in("d3") transmute::<_, [f64; 2]>(a1)[1], in("d4") transmute::<_, [f64; 2]>(a4)[0], in("d5") transmute::<_, [f64; 2]>(a4)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.hadd.predicated.v4i32.v4i1`, which becomes `vhaddt.u32`. Needs `nightly`.
///
/// - `IMM2`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.hadd.predicated.v4i32.v4i1", "llvm.arm.mve.hadd.predicated", "vhaddt.u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_hadd_predicated_v4i32_v4i1<const IMM2: i32>(a0: i32x4, a1: i32x4, a3: u16, a4: i32x4) -> i32x4 {
    const { check(IMM2 >= 0 && IMM2 <= 1, "arm::mve_hadd_predicated_v4i32_v4i1: IMM2 must be 0 to 1") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q3, q2\nvpst\n.if {I2} == 0\nvhaddt.s32 q3, q0, q1\n.elseif {I2} == 1\nvhaddt.u32 q3, q0, q1\n.endif\nvmsr p0, r12", in(reg) a3 as i32, I2 = const IMM2, out("d6") r0_0, out("d7") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a1)[0], in("d3") transmute::<_, [f64; 2]>(a1)[1], in("d4") transmute::<_, [f64; 2]>(a4)[0], in("d5") transmute::<_, [f64; 2]>(a4)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.hadd.predicated.v8i16.v8i1`, which becomes `vhaddt.u16`. Needs `nightly`.
///
/// - `IMM2`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.hadd.predicated.v8i16.v8i1", "llvm.arm.mve.hadd.predicated", "vhaddt.u16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_hadd_predicated_v8i16_v8i1<const IMM2: i32>(a0: i16x8, a1: i16x8, a3: u16, a4: i16x8) -> i16x8 {
    const { check(IMM2 >= 0 && IMM2 <= 1, "arm::mve_hadd_predicated_v8i16_v8i1: IMM2 must be 0 to 1") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q3, q2\nvpst\n.if {I2} == 0\nvhaddt.s16 q3, q0, q1\n.elseif {I2} == 1\nvhaddt.u16 q3, q0, q1\n.endif\nvmsr p0, r12", in(reg) a3 as i32, I2 = const IMM2, out("d6") r0_0, out("d7") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a1)[0], in("d3") transmute::<_, [f64; 2]>(a1)[1], in("d4") transmute::<_, [f64; 2]>(a4)[0], in("d5") transmute::<_, [f64; 2]>(a4)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.hsub.predicated.v16i8.v16i1`, which becomes `vhsubt.u8`. Needs `nightly`.
///
/// - `IMM2`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.hsub.predicated.v16i8.v16i1", "llvm.arm.mve.hsub.predicated", "vhsubt.u8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_hsub_predicated_v16i8_v16i1<const IMM2: i32>(a0: i8x16, a1: i8x16, a3: u16, a4: i8x16) -> i8x16 {
    const { check(IMM2 >= 0 && IMM2 <= 1, "arm::mve_hsub_predicated_v16i8_v16i1: IMM2 must be 0 to 1") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q3, q2\nvpst\n.if {I2} == 0\nvhsubt.s8 q3, q0, q1\n.elseif {I2} == 1\nvhsubt.u8 q3, q0, q1\n.endif\nvmsr p0, r12", in(reg) a3 as i32, I2 = const IMM2, out("d6") r0_0, out("d7") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a1)[0], in("d3") transmute::<_, [f64; 2]>(a1)[1], in("d4") transmute::<_, [f64; 2]>(a4)[0], in("d5") transmute::<_, [f64; 2]>(a4)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.hsub.predicated.v4i32.v4i1`, which becomes `vhsubt.u32`. Needs `nightly`.
///
/// - `IMM2`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.hsub.predicated.v4i32.v4i1", "llvm.arm.mve.hsub.predicated", "vhsubt.u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_hsub_predicated_v4i32_v4i1<const IMM2: i32>(a0: i32x4, a1: i32x4, a3: u16, a4: i32x4) -> i32x4 {
    const { check(IMM2 >= 0 && IMM2 <= 1, "arm::mve_hsub_predicated_v4i32_v4i1: IMM2 must be 0 to 1") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q3, q2\nvpst\n.if {I2} == 0\nvhsubt.s32 q3, q0, q1\n.elseif {I2} == 1\nvhsubt.u32 q3, q0, q1\n.endif\nvmsr p0, r12", in(reg) a3 as i32, I2 = const IMM2, out("d6") r0_0, out("d7") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a1)[0], in("d3") transmute::<_, [f64; 2]>(a1)[1], in("d4") transmute::<_, [f64; 2]>(a4)[0], in("d5") transmute::<_, [f64; 2]>(a4)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.hsub.predicated.v8i16.v8i1`, which becomes `vhsubt.u16`. Needs `nightly`.
///
/// - `IMM2`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.hsub.predicated.v8i16.v8i1", "llvm.arm.mve.hsub.predicated", "vhsubt.u16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_hsub_predicated_v8i16_v8i1<const IMM2: i32>(a0: i16x8, a1: i16x8, a3: u16, a4: i16x8) -> i16x8 {
    const { check(IMM2 >= 0 && IMM2 <= 1, "arm::mve_hsub_predicated_v8i16_v8i1: IMM2 must be 0 to 1") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q3, q2\nvpst\n.if {I2} == 0\nvhsubt.s16 q3, q0, q1\n.elseif {I2} == 1\nvhsubt.u16 q3, q0, q1\n.endif\nvmsr p0, r12", in(reg) a3 as i32, I2 = const IMM2, out("d6") r0_0, out("d7") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a1)[0], in("d3") transmute::<_, [f64; 2]>(a1)[1], in("d4") transmute::<_, [f64; 2]>(a4)[0], in("d5") transmute::<_, [f64; 2]>(a4)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.lsll`, which becomes `lsll`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.lsll", "lsll"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_lsll(a0: i32, a1: i32, a2: i32) -> (i32, i32) {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.arm.mve.lsll", fn(i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2);
        (r.0, r.1)
    }
}

/// `llvm.arm.mve.max.predicated.v16i8.v16i1`, which becomes `vmaxt.u8`. Needs `nightly`.
///
/// - `IMM2`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.max.predicated.v16i8.v16i1", "llvm.arm.mve.max.predicated", "vmaxt.u8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_max_predicated_v16i8_v16i1<const IMM2: i32>(a0: i8x16, a1: i8x16, a3: u16, a4: i8x16) -> i8x16 {
    const { check(IMM2 >= 0 && IMM2 <= 1, "arm::mve_max_predicated_v16i8_v16i1: IMM2 must be 0 to 1") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q3, q2\nvpst\n.if {I2} == 0\nvmaxt.s8 q3, q0, q1\n.elseif {I2} == 1\nvmaxt.u8 q3, q0, q1\n.endif\nvmsr p0, r12", in(reg) a3 as i32, I2 = const IMM2, out("d6") r0_0, out("d7") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a1)[0], in("d3") transmute::<_, [f64; 2]>(a1)[1], in("d4") transmute::<_, [f64; 2]>(a4)[0], in("d5") transmute::<_, [f64; 2]>(a4)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.max.predicated.v4f32.v4i1`, which becomes `vmaxnmt.f32`. Needs `nightly`.
///
/// - `IMM2`: 0
/// - The build must be for: `lob`, `mve`, `mve.fp`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.max.predicated.v4f32.v4i1", "llvm.arm.mve.max.predicated", "vmaxnmt.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve", llvm_intrinsics_has = "mve.fp")))]
#[inline]
pub fn mve_max_predicated_v4f32_v4i1<const IMM2: i32>(a0: f32x4, a1: f32x4, a3: u16, a4: f32x4) -> f32x4 {
    const { check(IMM2 == 0, "arm::mve_max_predicated_v4f32_v4i1: IMM2 must be 0") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q3, q2\nvpst\nvmaxnmt.f32 q3, q0, q1\nvmsr p0, r12", in(reg) a3 as i32, out("d6") r0_0, out("d7") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a1)[0], in("d3") transmute::<_, [f64; 2]>(a1)[1], in("d4") transmute::<_, [f64; 2]>(a4)[0], in("d5") transmute::<_, [f64; 2]>(a4)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.max.predicated.v4i32.v4i1`, which becomes `vmaxt.u32`. Needs `nightly`.
///
/// - `IMM2`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.max.predicated.v4i32.v4i1", "llvm.arm.mve.max.predicated", "vmaxt.u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_max_predicated_v4i32_v4i1<const IMM2: i32>(a0: i32x4, a1: i32x4, a3: u16, a4: i32x4) -> i32x4 {
    const { check(IMM2 >= 0 && IMM2 <= 1, "arm::mve_max_predicated_v4i32_v4i1: IMM2 must be 0 to 1") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q3, q2\nvpst\n.if {I2} == 0\nvmaxt.s32 q3, q0, q1\n.elseif {I2} == 1\nvmaxt.u32 q3, q0, q1\n.endif\nvmsr p0, r12", in(reg) a3 as i32, I2 = const IMM2, out("d6") r0_0, out("d7") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a1)[0], in("d3") transmute::<_, [f64; 2]>(a1)[1], in("d4") transmute::<_, [f64; 2]>(a4)[0], in("d5") transmute::<_, [f64; 2]>(a4)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.max.predicated.v8f16.v8i1`, which becomes `vmaxnmt.f16`. Needs `nightly`.
///
/// - `IMM2`: 0
/// - The build must be for: `lob`, `mve`, `mve.fp`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.max.predicated.v8f16.v8i1", "llvm.arm.mve.max.predicated", "vmaxnmt.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve", llvm_intrinsics_has = "mve.fp")))]
#[inline]
pub fn mve_max_predicated_v8f16_v8i1<const IMM2: i32>(a0: f16x8, a1: f16x8, a3: u16, a4: f16x8) -> f16x8 {
    const { check(IMM2 == 0, "arm::mve_max_predicated_v8f16_v8i1: IMM2 must be 0") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q3, q2\nvpst\nvmaxnmt.f16 q3, q0, q1\nvmsr p0, r12", in(reg) a3 as i32, out("d6") r0_0, out("d7") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a1)[0], in("d3") transmute::<_, [f64; 2]>(a1)[1], in("d4") transmute::<_, [f64; 2]>(a4)[0], in("d5") transmute::<_, [f64; 2]>(a4)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.max.predicated.v8i16.v8i1`, which becomes `vmaxt.u16`. Needs `nightly`.
///
/// - `IMM2`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.max.predicated.v8i16.v8i1", "llvm.arm.mve.max.predicated", "vmaxt.u16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_max_predicated_v8i16_v8i1<const IMM2: i32>(a0: i16x8, a1: i16x8, a3: u16, a4: i16x8) -> i16x8 {
    const { check(IMM2 >= 0 && IMM2 <= 1, "arm::mve_max_predicated_v8i16_v8i1: IMM2 must be 0 to 1") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q3, q2\nvpst\n.if {I2} == 0\nvmaxt.s16 q3, q0, q1\n.elseif {I2} == 1\nvmaxt.u16 q3, q0, q1\n.endif\nvmsr p0, r12", in(reg) a3 as i32, I2 = const IMM2, out("d6") r0_0, out("d7") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a1)[0], in("d3") transmute::<_, [f64; 2]>(a1)[1], in("d4") transmute::<_, [f64; 2]>(a4)[0], in("d5") transmute::<_, [f64; 2]>(a4)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.maxav.predicated.v16i8.v16i1`, which becomes `vmaxavt.s8`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.maxav.predicated.v16i8.v16i1", "llvm.arm.mve.maxav.predicated", "vmaxavt.s8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_maxav_predicated_v16i8_v16i1(a0: i32, a1: i8x16, a2: u16) -> i32 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vmrs r12, p0\nvmsr p0, {1}\nvpst\nvmaxavt.s8 {0}, q0\nvmsr p0, r12", inout(reg) a0 => r0, in(reg) a2 as i32, in("d0") transmute::<_, [f64; 2]>(a1)[0], in("d1") transmute::<_, [f64; 2]>(a1)[1], out("r12") _, options(pure, nomem, nostack));
        r0
    }
}

/// `llvm.arm.mve.maxav.predicated.v4i32.v4i1`, which becomes `vmaxavt.s32`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.maxav.predicated.v4i32.v4i1", "llvm.arm.mve.maxav.predicated", "vmaxavt.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_maxav_predicated_v4i32_v4i1(a0: i32, a1: i32x4, a2: u16) -> i32 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vmrs r12, p0\nvmsr p0, {1}\nvpst\nvmaxavt.s32 {0}, q0\nvmsr p0, r12", inout(reg) a0 => r0, in(reg) a2 as i32, in("d0") transmute::<_, [f64; 2]>(a1)[0], in("d1") transmute::<_, [f64; 2]>(a1)[1], out("r12") _, options(pure, nomem, nostack));
        r0
    }
}

/// `llvm.arm.mve.maxav.predicated.v8i16.v8i1`, which becomes `vmaxavt.s16`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.maxav.predicated.v8i16.v8i1", "llvm.arm.mve.maxav.predicated", "vmaxavt.s16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_maxav_predicated_v8i16_v8i1(a0: i32, a1: i16x8, a2: u16) -> i32 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vmrs r12, p0\nvmsr p0, {1}\nvpst\nvmaxavt.s16 {0}, q0\nvmsr p0, r12", inout(reg) a0 => r0, in(reg) a2 as i32, in("d0") transmute::<_, [f64; 2]>(a1)[0], in("d1") transmute::<_, [f64; 2]>(a1)[1], out("r12") _, options(pure, nomem, nostack));
        r0
    }
}

/// `llvm.arm.mve.maxav.v16i8`, which becomes `vmaxav.s8`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.maxav.v16i8", "llvm.arm.mve.maxav", "vmaxav.s8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_maxav_v16i8(a0: i32, a1: i8x16) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.maxav.v16i8", fn(i32, Simd<i8, 16>) -> i32);
        intrinsic(a0, transmute(a1))
    }
}

/// `llvm.arm.mve.maxav.v4i32`, which becomes `vmaxav.s32`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.maxav.v4i32", "llvm.arm.mve.maxav", "vmaxav.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_maxav_v4i32(a0: i32, a1: i32x4) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.maxav.v4i32", fn(i32, Simd<i32, 4>) -> i32);
        intrinsic(a0, transmute(a1))
    }
}

/// `llvm.arm.mve.maxav.v8i16`, which becomes `vmaxav.s16`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.maxav.v8i16", "llvm.arm.mve.maxav", "vmaxav.s16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_maxav_v8i16(a0: i32, a1: i16x8) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.maxav.v8i16", fn(i32, Simd<i16, 8>) -> i32);
        intrinsic(a0, transmute(a1))
    }
}

/// `llvm.arm.mve.maxnmav.f16.v8f16`, which becomes `vmaxnmav.f16`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`, `mve.fp`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.maxnmav.f16.v8f16", "llvm.arm.mve.maxnmav", "vmaxnmav.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve", llvm_intrinsics_has = "mve.fp")))]
#[inline]
pub fn mve_maxnmav_f16_v8f16(a0: F16, a1: f16x8) -> F16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.maxnmav.f16.v8f16", fn(f16, Simd<f16, 8>) -> f16);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.mve.maxnmav.f32.v4f32`, which becomes `vmaxnmav.f32`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`, `mve.fp`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.maxnmav.f32.v4f32", "llvm.arm.mve.maxnmav", "vmaxnmav.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve", llvm_intrinsics_has = "mve.fp")))]
#[inline]
pub fn mve_maxnmav_f32_v4f32(a0: f32, a1: f32x4) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.maxnmav.f32.v4f32", fn(f32, Simd<f32, 4>) -> f32);
        intrinsic(a0, transmute(a1))
    }
}

/// `llvm.arm.mve.maxnmv.f16.v8f16`, which becomes `vmaxnmv.f16`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`, `mve.fp`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.maxnmv.f16.v8f16", "llvm.arm.mve.maxnmv", "vmaxnmv.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve", llvm_intrinsics_has = "mve.fp")))]
#[inline]
pub fn mve_maxnmv_f16_v8f16(a0: F16, a1: f16x8) -> F16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.maxnmv.f16.v8f16", fn(f16, Simd<f16, 8>) -> f16);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.mve.maxnmv.f32.v4f32`, which becomes `vmaxnmv.f32`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`, `mve.fp`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.maxnmv.f32.v4f32", "llvm.arm.mve.maxnmv", "vmaxnmv.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve", llvm_intrinsics_has = "mve.fp")))]
#[inline]
pub fn mve_maxnmv_f32_v4f32(a0: f32, a1: f32x4) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.maxnmv.f32.v4f32", fn(f32, Simd<f32, 4>) -> f32);
        intrinsic(a0, transmute(a1))
    }
}

/// `llvm.arm.mve.maxv.predicated.v16i8.v16i1`, which becomes `vmaxvt.u8`. Needs `nightly`.
///
/// - `IMM2`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.maxv.predicated.v16i8.v16i1", "llvm.arm.mve.maxv.predicated", "vmaxvt.u8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_maxv_predicated_v16i8_v16i1<const IMM2: i32>(a0: i32, a1: i8x16, a3: u16) -> i32 {
    const { check(IMM2 >= 0 && IMM2 <= 1, "arm::mve_maxv_predicated_v16i8_v16i1: IMM2 must be 0 to 1") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vmrs r12, p0\nvmsr p0, {1}\nvpst\n.if {I2} == 0\nvmaxvt.s8 {0}, q0\n.elseif {I2} == 1\nvmaxvt.u8 {0}, q0\n.endif\nvmsr p0, r12", inout(reg) a0 => r0, in(reg) a3 as i32, I2 = const IMM2, in("d0") transmute::<_, [f64; 2]>(a1)[0], in("d1") transmute::<_, [f64; 2]>(a1)[1], out("r12") _, options(pure, nomem, nostack));
        r0
    }
}

/// `llvm.arm.mve.maxv.predicated.v4i32.v4i1`, which becomes `vmaxvt.u32`. Needs `nightly`.
///
/// - `IMM2`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.maxv.predicated.v4i32.v4i1", "llvm.arm.mve.maxv.predicated", "vmaxvt.u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_maxv_predicated_v4i32_v4i1<const IMM2: i32>(a0: i32, a1: i32x4, a3: u16) -> i32 {
    const { check(IMM2 >= 0 && IMM2 <= 1, "arm::mve_maxv_predicated_v4i32_v4i1: IMM2 must be 0 to 1") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vmrs r12, p0\nvmsr p0, {1}\nvpst\n.if {I2} == 0\nvmaxvt.s32 {0}, q0\n.elseif {I2} == 1\nvmaxvt.u32 {0}, q0\n.endif\nvmsr p0, r12", inout(reg) a0 => r0, in(reg) a3 as i32, I2 = const IMM2, in("d0") transmute::<_, [f64; 2]>(a1)[0], in("d1") transmute::<_, [f64; 2]>(a1)[1], out("r12") _, options(pure, nomem, nostack));
        r0
    }
}

/// `llvm.arm.mve.maxv.predicated.v8i16.v8i1`, which becomes `vmaxvt.u16`. Needs `nightly`.
///
/// - `IMM2`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.maxv.predicated.v8i16.v8i1", "llvm.arm.mve.maxv.predicated", "vmaxvt.u16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_maxv_predicated_v8i16_v8i1<const IMM2: i32>(a0: i32, a1: i16x8, a3: u16) -> i32 {
    const { check(IMM2 >= 0 && IMM2 <= 1, "arm::mve_maxv_predicated_v8i16_v8i1: IMM2 must be 0 to 1") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vmrs r12, p0\nvmsr p0, {1}\nvpst\n.if {I2} == 0\nvmaxvt.s16 {0}, q0\n.elseif {I2} == 1\nvmaxvt.u16 {0}, q0\n.endif\nvmsr p0, r12", inout(reg) a0 => r0, in(reg) a3 as i32, I2 = const IMM2, in("d0") transmute::<_, [f64; 2]>(a1)[0], in("d1") transmute::<_, [f64; 2]>(a1)[1], out("r12") _, options(pure, nomem, nostack));
        r0
    }
}

/// `llvm.arm.mve.maxv.v16i8`, which becomes `vmaxv.u8`. Needs `nightly`.
///
/// - `IMM2`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.maxv.v16i8", "llvm.arm.mve.maxv", "vmaxv.u8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_maxv_v16i8<const IMM2: i32>(a0: i32, a1: i8x16) -> i32 {
    const { check(IMM2 >= 0 && IMM2 <= 1, "arm::mve_maxv_v16i8: IMM2 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.maxv.v16i8", fn(i32, Simd<i8, 16>, i32) -> i32);
        intrinsic(a0, transmute(a1), IMM2)
    }
}

/// `llvm.arm.mve.maxv.v4i32`, which becomes `vmaxv.u32`. Needs `nightly`.
///
/// - `IMM2`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.maxv.v4i32", "llvm.arm.mve.maxv", "vmaxv.u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_maxv_v4i32<const IMM2: i32>(a0: i32, a1: i32x4) -> i32 {
    const { check(IMM2 >= 0 && IMM2 <= 1, "arm::mve_maxv_v4i32: IMM2 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.maxv.v4i32", fn(i32, Simd<i32, 4>, i32) -> i32);
        intrinsic(a0, transmute(a1), IMM2)
    }
}

/// `llvm.arm.mve.maxv.v8i16`, which becomes `vmaxv.u16`. Needs `nightly`.
///
/// - `IMM2`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.maxv.v8i16", "llvm.arm.mve.maxv", "vmaxv.u16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_maxv_v8i16<const IMM2: i32>(a0: i32, a1: i16x8) -> i32 {
    const { check(IMM2 >= 0 && IMM2 <= 1, "arm::mve_maxv_v8i16: IMM2 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.maxv.v8i16", fn(i32, Simd<i16, 8>, i32) -> i32);
        intrinsic(a0, transmute(a1), IMM2)
    }
}

/// `llvm.arm.mve.min.predicated.v16i8.v16i1`, which becomes `vmint.u8`. Needs `nightly`.
///
/// - `IMM2`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.min.predicated.v16i8.v16i1", "llvm.arm.mve.min.predicated", "vmint.u8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_min_predicated_v16i8_v16i1<const IMM2: i32>(a0: i8x16, a1: i8x16, a3: u16, a4: i8x16) -> i8x16 {
    const { check(IMM2 >= 0 && IMM2 <= 1, "arm::mve_min_predicated_v16i8_v16i1: IMM2 must be 0 to 1") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q3, q2\nvpst\n.if {I2} == 0\nvmint.s8 q3, q0, q1\n.elseif {I2} == 1\nvmint.u8 q3, q0, q1\n.endif\nvmsr p0, r12", in(reg) a3 as i32, I2 = const IMM2, out("d6") r0_0, out("d7") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a1)[0], in("d3") transmute::<_, [f64; 2]>(a1)[1], in("d4") transmute::<_, [f64; 2]>(a4)[0], in("d5") transmute::<_, [f64; 2]>(a4)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.min.predicated.v4f32.v4i1`, which becomes `vminnmt.f32`. Needs `nightly`.
///
/// - `IMM2`: 0
/// - The build must be for: `lob`, `mve`, `mve.fp`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.min.predicated.v4f32.v4i1", "llvm.arm.mve.min.predicated", "vminnmt.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve", llvm_intrinsics_has = "mve.fp")))]
#[inline]
pub fn mve_min_predicated_v4f32_v4i1<const IMM2: i32>(a0: f32x4, a1: f32x4, a3: u16, a4: f32x4) -> f32x4 {
    const { check(IMM2 == 0, "arm::mve_min_predicated_v4f32_v4i1: IMM2 must be 0") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q3, q2\nvpst\nvminnmt.f32 q3, q0, q1\nvmsr p0, r12", in(reg) a3 as i32, out("d6") r0_0, out("d7") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a1)[0], in("d3") transmute::<_, [f64; 2]>(a1)[1], in("d4") transmute::<_, [f64; 2]>(a4)[0], in("d5") transmute::<_, [f64; 2]>(a4)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.min.predicated.v4i32.v4i1`, which becomes `vmint.u32`. Needs `nightly`.
///
/// - `IMM2`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.min.predicated.v4i32.v4i1", "llvm.arm.mve.min.predicated", "vmint.u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_min_predicated_v4i32_v4i1<const IMM2: i32>(a0: i32x4, a1: i32x4, a3: u16, a4: i32x4) -> i32x4 {
    const { check(IMM2 >= 0 && IMM2 <= 1, "arm::mve_min_predicated_v4i32_v4i1: IMM2 must be 0 to 1") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q3, q2\nvpst\n.if {I2} == 0\nvmint.s32 q3, q0, q1\n.elseif {I2} == 1\nvmint.u32 q3, q0, q1\n.endif\nvmsr p0, r12", in(reg) a3 as i32, I2 = const IMM2, out("d6") r0_0, out("d7") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a1)[0], in("d3") transmute::<_, [f64; 2]>(a1)[1], in("d4") transmute::<_, [f64; 2]>(a4)[0], in("d5") transmute::<_, [f64; 2]>(a4)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.min.predicated.v8f16.v8i1`, which becomes `vminnmt.f16`. Needs `nightly`.
///
/// - `IMM2`: 0
/// - The build must be for: `lob`, `mve`, `mve.fp`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.min.predicated.v8f16.v8i1", "llvm.arm.mve.min.predicated", "vminnmt.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve", llvm_intrinsics_has = "mve.fp")))]
#[inline]
pub fn mve_min_predicated_v8f16_v8i1<const IMM2: i32>(a0: f16x8, a1: f16x8, a3: u16, a4: f16x8) -> f16x8 {
    const { check(IMM2 == 0, "arm::mve_min_predicated_v8f16_v8i1: IMM2 must be 0") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q3, q2\nvpst\nvminnmt.f16 q3, q0, q1\nvmsr p0, r12", in(reg) a3 as i32, out("d6") r0_0, out("d7") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a1)[0], in("d3") transmute::<_, [f64; 2]>(a1)[1], in("d4") transmute::<_, [f64; 2]>(a4)[0], in("d5") transmute::<_, [f64; 2]>(a4)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.min.predicated.v8i16.v8i1`, which becomes `vmint.u16`. Needs `nightly`.
///
/// - `IMM2`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.min.predicated.v8i16.v8i1", "llvm.arm.mve.min.predicated", "vmint.u16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_min_predicated_v8i16_v8i1<const IMM2: i32>(a0: i16x8, a1: i16x8, a3: u16, a4: i16x8) -> i16x8 {
    const { check(IMM2 >= 0 && IMM2 <= 1, "arm::mve_min_predicated_v8i16_v8i1: IMM2 must be 0 to 1") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q3, q2\nvpst\n.if {I2} == 0\nvmint.s16 q3, q0, q1\n.elseif {I2} == 1\nvmint.u16 q3, q0, q1\n.endif\nvmsr p0, r12", in(reg) a3 as i32, I2 = const IMM2, out("d6") r0_0, out("d7") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a1)[0], in("d3") transmute::<_, [f64; 2]>(a1)[1], in("d4") transmute::<_, [f64; 2]>(a4)[0], in("d5") transmute::<_, [f64; 2]>(a4)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.minav.predicated.v16i8.v16i1`, which becomes `vminavt.s8`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.minav.predicated.v16i8.v16i1", "llvm.arm.mve.minav.predicated", "vminavt.s8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_minav_predicated_v16i8_v16i1(a0: i32, a1: i8x16, a2: u16) -> i32 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vmrs r12, p0\nvmsr p0, {1}\nvpst\nvminavt.s8 {0}, q0\nvmsr p0, r12", inout(reg) a0 => r0, in(reg) a2 as i32, in("d0") transmute::<_, [f64; 2]>(a1)[0], in("d1") transmute::<_, [f64; 2]>(a1)[1], out("r12") _, options(pure, nomem, nostack));
        r0
    }
}

/// `llvm.arm.mve.minav.predicated.v4i32.v4i1`, which becomes `vminavt.s32`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.minav.predicated.v4i32.v4i1", "llvm.arm.mve.minav.predicated", "vminavt.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_minav_predicated_v4i32_v4i1(a0: i32, a1: i32x4, a2: u16) -> i32 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vmrs r12, p0\nvmsr p0, {1}\nvpst\nvminavt.s32 {0}, q0\nvmsr p0, r12", inout(reg) a0 => r0, in(reg) a2 as i32, in("d0") transmute::<_, [f64; 2]>(a1)[0], in("d1") transmute::<_, [f64; 2]>(a1)[1], out("r12") _, options(pure, nomem, nostack));
        r0
    }
}

/// `llvm.arm.mve.minav.predicated.v8i16.v8i1`, which becomes `vminavt.s16`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.minav.predicated.v8i16.v8i1", "llvm.arm.mve.minav.predicated", "vminavt.s16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_minav_predicated_v8i16_v8i1(a0: i32, a1: i16x8, a2: u16) -> i32 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vmrs r12, p0\nvmsr p0, {1}\nvpst\nvminavt.s16 {0}, q0\nvmsr p0, r12", inout(reg) a0 => r0, in(reg) a2 as i32, in("d0") transmute::<_, [f64; 2]>(a1)[0], in("d1") transmute::<_, [f64; 2]>(a1)[1], out("r12") _, options(pure, nomem, nostack));
        r0
    }
}

/// `llvm.arm.mve.minav.v16i8`, which becomes `vminav.s8`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.minav.v16i8", "llvm.arm.mve.minav", "vminav.s8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_minav_v16i8(a0: i32, a1: i8x16) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.minav.v16i8", fn(i32, Simd<i8, 16>) -> i32);
        intrinsic(a0, transmute(a1))
    }
}

/// `llvm.arm.mve.minav.v4i32`, which becomes `vminav.s32`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.minav.v4i32", "llvm.arm.mve.minav", "vminav.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_minav_v4i32(a0: i32, a1: i32x4) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.minav.v4i32", fn(i32, Simd<i32, 4>) -> i32);
        intrinsic(a0, transmute(a1))
    }
}

/// `llvm.arm.mve.minav.v8i16`, which becomes `vminav.s16`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.minav.v8i16", "llvm.arm.mve.minav", "vminav.s16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_minav_v8i16(a0: i32, a1: i16x8) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.minav.v8i16", fn(i32, Simd<i16, 8>) -> i32);
        intrinsic(a0, transmute(a1))
    }
}

/// `llvm.arm.mve.minnmav.f16.v8f16`, which becomes `vminnmav.f16`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`, `mve.fp`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.minnmav.f16.v8f16", "llvm.arm.mve.minnmav", "vminnmav.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve", llvm_intrinsics_has = "mve.fp")))]
#[inline]
pub fn mve_minnmav_f16_v8f16(a0: F16, a1: f16x8) -> F16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.minnmav.f16.v8f16", fn(f16, Simd<f16, 8>) -> f16);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.mve.minnmav.f32.v4f32`, which becomes `vminnmav.f32`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`, `mve.fp`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.minnmav.f32.v4f32", "llvm.arm.mve.minnmav", "vminnmav.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve", llvm_intrinsics_has = "mve.fp")))]
#[inline]
pub fn mve_minnmav_f32_v4f32(a0: f32, a1: f32x4) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.minnmav.f32.v4f32", fn(f32, Simd<f32, 4>) -> f32);
        intrinsic(a0, transmute(a1))
    }
}

/// `llvm.arm.mve.minnmv.f16.v8f16`, which becomes `vminnmv.f16`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`, `mve.fp`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.minnmv.f16.v8f16", "llvm.arm.mve.minnmv", "vminnmv.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve", llvm_intrinsics_has = "mve.fp")))]
#[inline]
pub fn mve_minnmv_f16_v8f16(a0: F16, a1: f16x8) -> F16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.minnmv.f16.v8f16", fn(f16, Simd<f16, 8>) -> f16);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.mve.minnmv.f32.v4f32`, which becomes `vminnmv.f32`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`, `mve.fp`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.minnmv.f32.v4f32", "llvm.arm.mve.minnmv", "vminnmv.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve", llvm_intrinsics_has = "mve.fp")))]
#[inline]
pub fn mve_minnmv_f32_v4f32(a0: f32, a1: f32x4) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.minnmv.f32.v4f32", fn(f32, Simd<f32, 4>) -> f32);
        intrinsic(a0, transmute(a1))
    }
}

/// `llvm.arm.mve.minv.predicated.v16i8.v16i1`, which becomes `vminvt.u8`. Needs `nightly`.
///
/// - `IMM2`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.minv.predicated.v16i8.v16i1", "llvm.arm.mve.minv.predicated", "vminvt.u8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_minv_predicated_v16i8_v16i1<const IMM2: i32>(a0: i32, a1: i8x16, a3: u16) -> i32 {
    const { check(IMM2 >= 0 && IMM2 <= 1, "arm::mve_minv_predicated_v16i8_v16i1: IMM2 must be 0 to 1") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vmrs r12, p0\nvmsr p0, {1}\nvpst\n.if {I2} == 0\nvminvt.s8 {0}, q0\n.elseif {I2} == 1\nvminvt.u8 {0}, q0\n.endif\nvmsr p0, r12", inout(reg) a0 => r0, in(reg) a3 as i32, I2 = const IMM2, in("d0") transmute::<_, [f64; 2]>(a1)[0], in("d1") transmute::<_, [f64; 2]>(a1)[1], out("r12") _, options(pure, nomem, nostack));
        r0
    }
}

/// `llvm.arm.mve.minv.predicated.v4i32.v4i1`, which becomes `vminvt.u32`. Needs `nightly`.
///
/// - `IMM2`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.minv.predicated.v4i32.v4i1", "llvm.arm.mve.minv.predicated", "vminvt.u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_minv_predicated_v4i32_v4i1<const IMM2: i32>(a0: i32, a1: i32x4, a3: u16) -> i32 {
    const { check(IMM2 >= 0 && IMM2 <= 1, "arm::mve_minv_predicated_v4i32_v4i1: IMM2 must be 0 to 1") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vmrs r12, p0\nvmsr p0, {1}\nvpst\n.if {I2} == 0\nvminvt.s32 {0}, q0\n.elseif {I2} == 1\nvminvt.u32 {0}, q0\n.endif\nvmsr p0, r12", inout(reg) a0 => r0, in(reg) a3 as i32, I2 = const IMM2, in("d0") transmute::<_, [f64; 2]>(a1)[0], in("d1") transmute::<_, [f64; 2]>(a1)[1], out("r12") _, options(pure, nomem, nostack));
        r0
    }
}

/// `llvm.arm.mve.minv.predicated.v8i16.v8i1`, which becomes `vminvt.u16`. Needs `nightly`.
///
/// - `IMM2`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.minv.predicated.v8i16.v8i1", "llvm.arm.mve.minv.predicated", "vminvt.u16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_minv_predicated_v8i16_v8i1<const IMM2: i32>(a0: i32, a1: i16x8, a3: u16) -> i32 {
    const { check(IMM2 >= 0 && IMM2 <= 1, "arm::mve_minv_predicated_v8i16_v8i1: IMM2 must be 0 to 1") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vmrs r12, p0\nvmsr p0, {1}\nvpst\n.if {I2} == 0\nvminvt.s16 {0}, q0\n.elseif {I2} == 1\nvminvt.u16 {0}, q0\n.endif\nvmsr p0, r12", inout(reg) a0 => r0, in(reg) a3 as i32, I2 = const IMM2, in("d0") transmute::<_, [f64; 2]>(a1)[0], in("d1") transmute::<_, [f64; 2]>(a1)[1], out("r12") _, options(pure, nomem, nostack));
        r0
    }
}

/// `llvm.arm.mve.minv.v16i8`, which becomes `vminv.u8`. Needs `nightly`.
///
/// - `IMM2`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.minv.v16i8", "llvm.arm.mve.minv", "vminv.u8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_minv_v16i8<const IMM2: i32>(a0: i32, a1: i8x16) -> i32 {
    const { check(IMM2 >= 0 && IMM2 <= 1, "arm::mve_minv_v16i8: IMM2 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.minv.v16i8", fn(i32, Simd<i8, 16>, i32) -> i32);
        intrinsic(a0, transmute(a1), IMM2)
    }
}

/// `llvm.arm.mve.minv.v4i32`, which becomes `vminv.u32`. Needs `nightly`.
///
/// - `IMM2`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.minv.v4i32", "llvm.arm.mve.minv", "vminv.u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_minv_v4i32<const IMM2: i32>(a0: i32, a1: i32x4) -> i32 {
    const { check(IMM2 >= 0 && IMM2 <= 1, "arm::mve_minv_v4i32: IMM2 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.minv.v4i32", fn(i32, Simd<i32, 4>, i32) -> i32);
        intrinsic(a0, transmute(a1), IMM2)
    }
}

/// `llvm.arm.mve.minv.v8i16`, which becomes `vminv.u16`. Needs `nightly`.
///
/// - `IMM2`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.minv.v8i16", "llvm.arm.mve.minv", "vminv.u16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_minv_v8i16<const IMM2: i32>(a0: i32, a1: i16x8) -> i32 {
    const { check(IMM2 >= 0 && IMM2 <= 1, "arm::mve_minv_v8i16: IMM2 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.minv.v8i16", fn(i32, Simd<i16, 8>, i32) -> i32);
        intrinsic(a0, transmute(a1), IMM2)
    }
}

/// `llvm.arm.mve.mul.predicated.v16i8.v16i1`, which becomes `vmult.i8`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.mul.predicated.v16i8.v16i1", "llvm.arm.mve.mul.predicated", "vmult.i8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_mul_predicated_v16i8_v16i1(a0: i8x16, a1: i8x16, a2: u16, a3: i8x16) -> i8x16 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q3, q2\nvpst\nvmult.i8 q3, q0, q1\nvmsr p0, r12", in(reg) a2 as i32, out("d6") r0_0, out("d7") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a1)[0], in("d3") transmute::<_, [f64; 2]>(a1)[1], in("d4") transmute::<_, [f64; 2]>(a3)[0], in("d5") transmute::<_, [f64; 2]>(a3)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.mul.predicated.v4f32.v4i1`, which becomes `vmult.f32`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`, `mve.fp`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.mul.predicated.v4f32.v4i1", "llvm.arm.mve.mul.predicated", "vmult.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve", llvm_intrinsics_has = "mve.fp")))]
#[inline]
pub fn mve_mul_predicated_v4f32_v4i1(a0: f32x4, a1: f32x4, a2: u16, a3: f32x4) -> f32x4 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q3, q2\nvpst\nvmult.f32 q3, q0, q1\nvmsr p0, r12", in(reg) a2 as i32, out("d6") r0_0, out("d7") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a1)[0], in("d3") transmute::<_, [f64; 2]>(a1)[1], in("d4") transmute::<_, [f64; 2]>(a3)[0], in("d5") transmute::<_, [f64; 2]>(a3)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.mul.predicated.v4i32.v4i1`, which becomes `vmult.i32`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.mul.predicated.v4i32.v4i1", "llvm.arm.mve.mul.predicated", "vmult.i32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_mul_predicated_v4i32_v4i1(a0: i32x4, a1: i32x4, a2: u16, a3: i32x4) -> i32x4 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q3, q2\nvpst\nvmult.i32 q3, q0, q1\nvmsr p0, r12", in(reg) a2 as i32, out("d6") r0_0, out("d7") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a1)[0], in("d3") transmute::<_, [f64; 2]>(a1)[1], in("d4") transmute::<_, [f64; 2]>(a3)[0], in("d5") transmute::<_, [f64; 2]>(a3)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.mul.predicated.v8f16.v8i1`, which becomes `vmult.f16`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`, `mve.fp`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.mul.predicated.v8f16.v8i1", "llvm.arm.mve.mul.predicated", "vmult.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve", llvm_intrinsics_has = "mve.fp")))]
#[inline]
pub fn mve_mul_predicated_v8f16_v8i1(a0: f16x8, a1: f16x8, a2: u16, a3: f16x8) -> f16x8 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q3, q2\nvpst\nvmult.f16 q3, q0, q1\nvmsr p0, r12", in(reg) a2 as i32, out("d6") r0_0, out("d7") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a1)[0], in("d3") transmute::<_, [f64; 2]>(a1)[1], in("d4") transmute::<_, [f64; 2]>(a3)[0], in("d5") transmute::<_, [f64; 2]>(a3)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.mul.predicated.v8i16.v8i1`, which becomes `vmult.i16`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.mul.predicated.v8i16.v8i1", "llvm.arm.mve.mul.predicated", "vmult.i16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_mul_predicated_v8i16_v8i1(a0: i16x8, a1: i16x8, a2: u16, a3: i16x8) -> i16x8 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q3, q2\nvpst\nvmult.i16 q3, q0, q1\nvmsr p0, r12", in(reg) a2 as i32, out("d6") r0_0, out("d7") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a1)[0], in("d3") transmute::<_, [f64; 2]>(a1)[1], in("d4") transmute::<_, [f64; 2]>(a3)[0], in("d5") transmute::<_, [f64; 2]>(a3)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.mulh.predicated.v16i8.v16i1`, which becomes `vmulht.u8`. Needs `nightly`.
///
/// - `IMM2`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.mulh.predicated.v16i8.v16i1", "llvm.arm.mve.mulh.predicated", "vmulht.u8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_mulh_predicated_v16i8_v16i1<const IMM2: i32>(a0: i8x16, a1: i8x16, a3: u16, a4: i8x16) -> i8x16 {
    const { check(IMM2 >= 0 && IMM2 <= 1, "arm::mve_mulh_predicated_v16i8_v16i1: IMM2 must be 0 to 1") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q3, q2\nvpst\n.if {I2} == 0\nvmulht.s8 q3, q0, q1\n.elseif {I2} == 1\nvmulht.u8 q3, q0, q1\n.endif\nvmsr p0, r12", in(reg) a3 as i32, I2 = const IMM2, out("d6") r0_0, out("d7") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a1)[0], in("d3") transmute::<_, [f64; 2]>(a1)[1], in("d4") transmute::<_, [f64; 2]>(a4)[0], in("d5") transmute::<_, [f64; 2]>(a4)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.mulh.predicated.v4i32.v4i1`, which becomes `vmulht.u32`. Needs `nightly`.
///
/// - `IMM2`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.mulh.predicated.v4i32.v4i1", "llvm.arm.mve.mulh.predicated", "vmulht.u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_mulh_predicated_v4i32_v4i1<const IMM2: i32>(a0: i32x4, a1: i32x4, a3: u16, a4: i32x4) -> i32x4 {
    const { check(IMM2 >= 0 && IMM2 <= 1, "arm::mve_mulh_predicated_v4i32_v4i1: IMM2 must be 0 to 1") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q3, q2\nvpst\n.if {I2} == 0\nvmulht.s32 q3, q0, q1\n.elseif {I2} == 1\nvmulht.u32 q3, q0, q1\n.endif\nvmsr p0, r12", in(reg) a3 as i32, I2 = const IMM2, out("d6") r0_0, out("d7") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a1)[0], in("d3") transmute::<_, [f64; 2]>(a1)[1], in("d4") transmute::<_, [f64; 2]>(a4)[0], in("d5") transmute::<_, [f64; 2]>(a4)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.mulh.predicated.v8i16.v8i1`, which becomes `vmulht.u16`. Needs `nightly`.
///
/// - `IMM2`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.mulh.predicated.v8i16.v8i1", "llvm.arm.mve.mulh.predicated", "vmulht.u16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_mulh_predicated_v8i16_v8i1<const IMM2: i32>(a0: i16x8, a1: i16x8, a3: u16, a4: i16x8) -> i16x8 {
    const { check(IMM2 >= 0 && IMM2 <= 1, "arm::mve_mulh_predicated_v8i16_v8i1: IMM2 must be 0 to 1") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q3, q2\nvpst\n.if {I2} == 0\nvmulht.s16 q3, q0, q1\n.elseif {I2} == 1\nvmulht.u16 q3, q0, q1\n.endif\nvmsr p0, r12", in(reg) a3 as i32, I2 = const IMM2, out("d6") r0_0, out("d7") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a1)[0], in("d3") transmute::<_, [f64; 2]>(a1)[1], in("d4") transmute::<_, [f64; 2]>(a4)[0], in("d5") transmute::<_, [f64; 2]>(a4)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.mull.int.predicated.v2i64.v4i32.v2i1`, which becomes `vmulltt.u32`. Needs `nightly`.
///
/// - `IMM2`: 0 to 1
/// - `IMM3`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.mull.int.predicated.v2i64.v4i32.v2i1", "llvm.arm.mve.mull.int.predicated", "vmulltt.u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_mull_int_predicated_v2i64_v4i32_v2i1<const IMM2: i32, const IMM3: i32>(a0: i32x4, a1: i32x4, a4: u16, a5: i64x2) -> i64x2 {
    const { check(IMM2 >= 0 && IMM2 <= 1, "arm::mve_mull_int_predicated_v2i64_v4i32_v2i1: IMM2 must be 0 to 1") };
    const { check(IMM3 >= 0 && IMM3 <= 1, "arm::mve_mull_int_predicated_v2i64_v4i32_v2i1: IMM3 must be 0 to 1") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q3, q2\nvpst\n.if {I2} == 0 && {I3} == 0\nvmullbt.s32 q3, q0, q1\n.elseif {I2} == 0 && {I3} == 1\nvmulltt.s32 q3, q0, q1\n.elseif {I2} == 1 && {I3} == 0\nvmullbt.u32 q3, q0, q1\n.elseif {I2} == 1 && {I3} == 1\nvmulltt.u32 q3, q0, q1\n.endif\nvmsr p0, r12", in(reg) a4 as i32, I2 = const IMM2, I3 = const IMM3, out("d6") r0_0, out("d7") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a1)[0], in("d3") transmute::<_, [f64; 2]>(a1)[1], in("d4") transmute::<_, [f64; 2]>(a5)[0], in("d5") transmute::<_, [f64; 2]>(a5)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.mull.int.predicated.v4i32.v8i16.v4i1`, which becomes `vmulltt.u16`. Needs `nightly`.
///
/// - `IMM2`: 0 to 1
/// - `IMM3`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.mull.int.predicated.v4i32.v8i16.v4i1", "llvm.arm.mve.mull.int.predicated", "vmulltt.u16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_mull_int_predicated_v4i32_v8i16_v4i1<const IMM2: i32, const IMM3: i32>(a0: i16x8, a1: i16x8, a4: u16, a5: i32x4) -> i32x4 {
    const { check(IMM2 >= 0 && IMM2 <= 1, "arm::mve_mull_int_predicated_v4i32_v8i16_v4i1: IMM2 must be 0 to 1") };
    const { check(IMM3 >= 0 && IMM3 <= 1, "arm::mve_mull_int_predicated_v4i32_v8i16_v4i1: IMM3 must be 0 to 1") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q3, q2\nvpst\n.if {I2} == 0 && {I3} == 0\nvmullbt.s16 q3, q0, q1\n.elseif {I2} == 0 && {I3} == 1\nvmulltt.s16 q3, q0, q1\n.elseif {I2} == 1 && {I3} == 0\nvmullbt.u16 q3, q0, q1\n.elseif {I2} == 1 && {I3} == 1\nvmulltt.u16 q3, q0, q1\n.endif\nvmsr p0, r12", in(reg) a4 as i32, I2 = const IMM2, I3 = const IMM3, out("d6") r0_0, out("d7") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a1)[0], in("d3") transmute::<_, [f64; 2]>(a1)[1], in("d4") transmute::<_, [f64; 2]>(a5)[0], in("d5") transmute::<_, [f64; 2]>(a5)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.mull.int.predicated.v8i16.v16i8.v8i1`, which becomes `vmulltt.u8`. Needs `nightly`.
///
/// - `IMM2`: 0 to 1
/// - `IMM3`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.mull.int.predicated.v8i16.v16i8.v8i1", "llvm.arm.mve.mull.int.predicated", "vmulltt.u8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_mull_int_predicated_v8i16_v16i8_v8i1<const IMM2: i32, const IMM3: i32>(a0: i8x16, a1: i8x16, a4: u16, a5: i16x8) -> i16x8 {
    const { check(IMM2 >= 0 && IMM2 <= 1, "arm::mve_mull_int_predicated_v8i16_v16i8_v8i1: IMM2 must be 0 to 1") };
    const { check(IMM3 >= 0 && IMM3 <= 1, "arm::mve_mull_int_predicated_v8i16_v16i8_v8i1: IMM3 must be 0 to 1") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q3, q2\nvpst\n.if {I2} == 0 && {I3} == 0\nvmullbt.s8 q3, q0, q1\n.elseif {I2} == 0 && {I3} == 1\nvmulltt.s8 q3, q0, q1\n.elseif {I2} == 1 && {I3} == 0\nvmullbt.u8 q3, q0, q1\n.elseif {I2} == 1 && {I3} == 1\nvmulltt.u8 q3, q0, q1\n.endif\nvmsr p0, r12", in(reg) a4 as i32, I2 = const IMM2, I3 = const IMM3, out("d6") r0_0, out("d7") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a1)[0], in("d3") transmute::<_, [f64; 2]>(a1)[1], in("d4") transmute::<_, [f64; 2]>(a5)[0], in("d5") transmute::<_, [f64; 2]>(a5)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.mull.poly.predicated.v4i32.v8i16.v4i1`, which becomes `vmulltt.p16`. Needs `nightly`.
///
/// - `IMM2`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.mull.poly.predicated.v4i32.v8i16.v4i1", "llvm.arm.mve.mull.poly.predicated", "vmulltt.p16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_mull_poly_predicated_v4i32_v8i16_v4i1<const IMM2: i32>(a0: i16x8, a1: i16x8, a3: u16, a4: i32x4) -> i32x4 {
    const { check(IMM2 >= 0 && IMM2 <= 1, "arm::mve_mull_poly_predicated_v4i32_v8i16_v4i1: IMM2 must be 0 to 1") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q3, q2\nvpst\n.if {I2} == 0\nvmullbt.p16 q3, q0, q1\n.elseif {I2} == 1\nvmulltt.p16 q3, q0, q1\n.endif\nvmsr p0, r12", in(reg) a3 as i32, I2 = const IMM2, out("d6") r0_0, out("d7") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a1)[0], in("d3") transmute::<_, [f64; 2]>(a1)[1], in("d4") transmute::<_, [f64; 2]>(a4)[0], in("d5") transmute::<_, [f64; 2]>(a4)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.mull.poly.predicated.v8i16.v16i8.v8i1`, which becomes `vmulltt.p8`. Needs `nightly`.
///
/// - `IMM2`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.mull.poly.predicated.v8i16.v16i8.v8i1", "llvm.arm.mve.mull.poly.predicated", "vmulltt.p8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_mull_poly_predicated_v8i16_v16i8_v8i1<const IMM2: i32>(a0: i8x16, a1: i8x16, a3: u16, a4: i16x8) -> i16x8 {
    const { check(IMM2 >= 0 && IMM2 <= 1, "arm::mve_mull_poly_predicated_v8i16_v16i8_v8i1: IMM2 must be 0 to 1") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q3, q2\nvpst\n.if {I2} == 0\nvmullbt.p8 q3, q0, q1\n.elseif {I2} == 1\nvmulltt.p8 q3, q0, q1\n.endif\nvmsr p0, r12", in(reg) a3 as i32, I2 = const IMM2, out("d6") r0_0, out("d7") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a1)[0], in("d3") transmute::<_, [f64; 2]>(a1)[1], in("d4") transmute::<_, [f64; 2]>(a4)[0], in("d5") transmute::<_, [f64; 2]>(a4)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.mvn.predicated.v16i8.v16i1`, which becomes `vmvnt`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.mvn.predicated.v16i8.v16i1", "llvm.arm.mve.mvn.predicated", "vmvnt"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_mvn_predicated_v16i8_v16i1(a0: i8x16, a1: u16, a2: i8x16) -> i8x16 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q2, q1\nvpst\nvmvnt q2, q0\nvmsr p0, r12", in(reg) a1 as i32, out("d4") r0_0, out("d5") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a2)[0], in("d3") transmute::<_, [f64; 2]>(a2)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.mvn.predicated.v4i32.v4i1`, which becomes `vmvnt`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.mvn.predicated.v4i32.v4i1", "llvm.arm.mve.mvn.predicated", "vmvnt"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_mvn_predicated_v4i32_v4i1(a0: i32x4, a1: u16, a2: i32x4) -> i32x4 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q2, q1\nvpst\nvmvnt q2, q0\nvmsr p0, r12", in(reg) a1 as i32, out("d4") r0_0, out("d5") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a2)[0], in("d3") transmute::<_, [f64; 2]>(a2)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.mvn.predicated.v8i16.v8i1`, which becomes `vmvnt`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.mvn.predicated.v8i16.v8i1", "llvm.arm.mve.mvn.predicated", "vmvnt"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_mvn_predicated_v8i16_v8i1(a0: i16x8, a1: u16, a2: i16x8) -> i16x8 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q2, q1\nvpst\nvmvnt q2, q0\nvmsr p0, r12", in(reg) a1 as i32, out("d4") r0_0, out("d5") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a2)[0], in("d3") transmute::<_, [f64; 2]>(a2)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.neg.predicated.v16i8.v16i1`, which becomes `vnegt.s8`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.neg.predicated.v16i8.v16i1", "llvm.arm.mve.neg.predicated", "vnegt.s8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_neg_predicated_v16i8_v16i1(a0: i8x16, a1: u16, a2: i8x16) -> i8x16 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q2, q1\nvpst\nvnegt.s8 q2, q0\nvmsr p0, r12", in(reg) a1 as i32, out("d4") r0_0, out("d5") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a2)[0], in("d3") transmute::<_, [f64; 2]>(a2)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.neg.predicated.v4f32.v4i1`, which becomes `vnegt.f32`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`, `mve.fp`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.neg.predicated.v4f32.v4i1", "llvm.arm.mve.neg.predicated", "vnegt.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve", llvm_intrinsics_has = "mve.fp")))]
#[inline]
pub fn mve_neg_predicated_v4f32_v4i1(a0: f32x4, a1: u16, a2: f32x4) -> f32x4 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q2, q1\nvpst\nvnegt.f32 q2, q0\nvmsr p0, r12", in(reg) a1 as i32, out("d4") r0_0, out("d5") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a2)[0], in("d3") transmute::<_, [f64; 2]>(a2)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.neg.predicated.v4i32.v4i1`, which becomes `vnegt.s32`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.neg.predicated.v4i32.v4i1", "llvm.arm.mve.neg.predicated", "vnegt.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_neg_predicated_v4i32_v4i1(a0: i32x4, a1: u16, a2: i32x4) -> i32x4 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q2, q1\nvpst\nvnegt.s32 q2, q0\nvmsr p0, r12", in(reg) a1 as i32, out("d4") r0_0, out("d5") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a2)[0], in("d3") transmute::<_, [f64; 2]>(a2)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.neg.predicated.v8f16.v8i1`, which becomes `vnegt.f16`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`, `mve.fp`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.neg.predicated.v8f16.v8i1", "llvm.arm.mve.neg.predicated", "vnegt.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve", llvm_intrinsics_has = "mve.fp")))]
#[inline]
pub fn mve_neg_predicated_v8f16_v8i1(a0: f16x8, a1: u16, a2: f16x8) -> f16x8 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q2, q1\nvpst\nvnegt.f16 q2, q0\nvmsr p0, r12", in(reg) a1 as i32, out("d4") r0_0, out("d5") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a2)[0], in("d3") transmute::<_, [f64; 2]>(a2)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.neg.predicated.v8i16.v8i1`, which becomes `vnegt.s16`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.neg.predicated.v8i16.v8i1", "llvm.arm.mve.neg.predicated", "vnegt.s16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_neg_predicated_v8i16_v8i1(a0: i16x8, a1: u16, a2: i16x8) -> i16x8 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q2, q1\nvpst\nvnegt.s16 q2, q0\nvmsr p0, r12", in(reg) a1 as i32, out("d4") r0_0, out("d5") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a2)[0], in("d3") transmute::<_, [f64; 2]>(a2)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.orn.predicated.v16i8.v16i1`, which becomes `vornt`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.orn.predicated.v16i8.v16i1", "llvm.arm.mve.orn.predicated", "vornt"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_orn_predicated_v16i8_v16i1(a0: i8x16, a1: i8x16, a2: u16, a3: i8x16) -> i8x16 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q3, q2\nvpst\nvornt q3, q0, q1\nvmsr p0, r12", in(reg) a2 as i32, out("d6") r0_0, out("d7") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a1)[0], in("d3") transmute::<_, [f64; 2]>(a1)[1], in("d4") transmute::<_, [f64; 2]>(a3)[0], in("d5") transmute::<_, [f64; 2]>(a3)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.orn.predicated.v4i32.v4i1`, which becomes `vornt`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.orn.predicated.v4i32.v4i1", "llvm.arm.mve.orn.predicated", "vornt"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_orn_predicated_v4i32_v4i1(a0: i32x4, a1: i32x4, a2: u16, a3: i32x4) -> i32x4 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q3, q2\nvpst\nvornt q3, q0, q1\nvmsr p0, r12", in(reg) a2 as i32, out("d6") r0_0, out("d7") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a1)[0], in("d3") transmute::<_, [f64; 2]>(a1)[1], in("d4") transmute::<_, [f64; 2]>(a3)[0], in("d5") transmute::<_, [f64; 2]>(a3)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.orn.predicated.v8i16.v8i1`, which becomes `vornt`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.orn.predicated.v8i16.v8i1", "llvm.arm.mve.orn.predicated", "vornt"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_orn_predicated_v8i16_v8i1(a0: i16x8, a1: i16x8, a2: u16, a3: i16x8) -> i16x8 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q3, q2\nvpst\nvornt q3, q0, q1\nvmsr p0, r12", in(reg) a2 as i32, out("d6") r0_0, out("d7") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a1)[0], in("d3") transmute::<_, [f64; 2]>(a1)[1], in("d4") transmute::<_, [f64; 2]>(a3)[0], in("d5") transmute::<_, [f64; 2]>(a3)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.orr.predicated.v16i8.v16i1`, which becomes `vorrt`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.orr.predicated.v16i8.v16i1", "llvm.arm.mve.orr.predicated", "vorrt"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_orr_predicated_v16i8_v16i1(a0: i8x16, a1: i8x16, a2: u16, a3: i8x16) -> i8x16 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q3, q2\nvpst\nvorrt q3, q0, q1\nvmsr p0, r12", in(reg) a2 as i32, out("d6") r0_0, out("d7") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a1)[0], in("d3") transmute::<_, [f64; 2]>(a1)[1], in("d4") transmute::<_, [f64; 2]>(a3)[0], in("d5") transmute::<_, [f64; 2]>(a3)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.orr.predicated.v4i32.v4i1`, which becomes `vorrt`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.orr.predicated.v4i32.v4i1", "llvm.arm.mve.orr.predicated", "vorrt"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_orr_predicated_v4i32_v4i1(a0: i32x4, a1: i32x4, a2: u16, a3: i32x4) -> i32x4 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q3, q2\nvpst\nvorrt q3, q0, q1\nvmsr p0, r12", in(reg) a2 as i32, out("d6") r0_0, out("d7") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a1)[0], in("d3") transmute::<_, [f64; 2]>(a1)[1], in("d4") transmute::<_, [f64; 2]>(a3)[0], in("d5") transmute::<_, [f64; 2]>(a3)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.orr.predicated.v8i16.v8i1`, which becomes `vorrt`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.orr.predicated.v8i16.v8i1", "llvm.arm.mve.orr.predicated", "vorrt"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_orr_predicated_v8i16_v8i1(a0: i16x8, a1: i16x8, a2: u16, a3: i16x8) -> i16x8 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q3, q2\nvpst\nvorrt q3, q0, q1\nvmsr p0, r12", in(reg) a2 as i32, out("d6") r0_0, out("d7") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a1)[0], in("d3") transmute::<_, [f64; 2]>(a1)[1], in("d4") transmute::<_, [f64; 2]>(a3)[0], in("d5") transmute::<_, [f64; 2]>(a3)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.qabs.predicated.v16i8.v16i1`, which becomes `vqabst.s8`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.qabs.predicated.v16i8.v16i1", "llvm.arm.mve.qabs.predicated", "vqabst.s8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_qabs_predicated_v16i8_v16i1(a0: i8x16, a1: u16, a2: i8x16) -> i8x16 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q2, q1\nvpst\nvqabst.s8 q2, q0\nvmsr p0, r12", in(reg) a1 as i32, out("d4") r0_0, out("d5") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a2)[0], in("d3") transmute::<_, [f64; 2]>(a2)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.qabs.predicated.v4i32.v4i1`, which becomes `vqabst.s32`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.qabs.predicated.v4i32.v4i1", "llvm.arm.mve.qabs.predicated", "vqabst.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_qabs_predicated_v4i32_v4i1(a0: i32x4, a1: u16, a2: i32x4) -> i32x4 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q2, q1\nvpst\nvqabst.s32 q2, q0\nvmsr p0, r12", in(reg) a1 as i32, out("d4") r0_0, out("d5") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a2)[0], in("d3") transmute::<_, [f64; 2]>(a2)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.qabs.predicated.v8i16.v8i1`, which becomes `vqabst.s16`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.qabs.predicated.v8i16.v8i1", "llvm.arm.mve.qabs.predicated", "vqabst.s16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_qabs_predicated_v8i16_v8i1(a0: i16x8, a1: u16, a2: i16x8) -> i16x8 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q2, q1\nvpst\nvqabst.s16 q2, q0\nvmsr p0, r12", in(reg) a1 as i32, out("d4") r0_0, out("d5") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a2)[0], in("d3") transmute::<_, [f64; 2]>(a2)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.qadd.predicated.v16i8.v16i1`, which becomes `vqaddt.u8`. Needs `nightly`.
///
/// - `IMM2`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.qadd.predicated.v16i8.v16i1", "llvm.arm.mve.qadd.predicated", "vqaddt.u8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_qadd_predicated_v16i8_v16i1<const IMM2: i32>(a0: i8x16, a1: i8x16, a3: u16, a4: i8x16) -> i8x16 {
    const { check(IMM2 >= 0 && IMM2 <= 1, "arm::mve_qadd_predicated_v16i8_v16i1: IMM2 must be 0 to 1") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q3, q2\nvpst\n.if {I2} == 0\nvqaddt.s8 q3, q0, q1\n.elseif {I2} == 1\nvqaddt.u8 q3, q0, q1\n.endif\nvmsr p0, r12", in(reg) a3 as i32, I2 = const IMM2, out("d6") r0_0, out("d7") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a1)[0], in("d3") transmute::<_, [f64; 2]>(a1)[1], in("d4") transmute::<_, [f64; 2]>(a4)[0], in("d5") transmute::<_, [f64; 2]>(a4)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.qadd.predicated.v4i32.v4i1`, which becomes `vqaddt.u32`. Needs `nightly`.
///
/// - `IMM2`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.qadd.predicated.v4i32.v4i1", "llvm.arm.mve.qadd.predicated", "vqaddt.u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_qadd_predicated_v4i32_v4i1<const IMM2: i32>(a0: i32x4, a1: i32x4, a3: u16, a4: i32x4) -> i32x4 {
    const { check(IMM2 >= 0 && IMM2 <= 1, "arm::mve_qadd_predicated_v4i32_v4i1: IMM2 must be 0 to 1") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q3, q2\nvpst\n.if {I2} == 0\nvqaddt.s32 q3, q0, q1\n.elseif {I2} == 1\nvqaddt.u32 q3, q0, q1\n.endif\nvmsr p0, r12", in(reg) a3 as i32, I2 = const IMM2, out("d6") r0_0, out("d7") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a1)[0], in("d3") transmute::<_, [f64; 2]>(a1)[1], in("d4") transmute::<_, [f64; 2]>(a4)[0], in("d5") transmute::<_, [f64; 2]>(a4)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.qadd.predicated.v8i16.v8i1`, which becomes `vqaddt.u16`. Needs `nightly`.
///
/// - `IMM2`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.qadd.predicated.v8i16.v8i1", "llvm.arm.mve.qadd.predicated", "vqaddt.u16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_qadd_predicated_v8i16_v8i1<const IMM2: i32>(a0: i16x8, a1: i16x8, a3: u16, a4: i16x8) -> i16x8 {
    const { check(IMM2 >= 0 && IMM2 <= 1, "arm::mve_qadd_predicated_v8i16_v8i1: IMM2 must be 0 to 1") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q3, q2\nvpst\n.if {I2} == 0\nvqaddt.s16 q3, q0, q1\n.elseif {I2} == 1\nvqaddt.u16 q3, q0, q1\n.endif\nvmsr p0, r12", in(reg) a3 as i32, I2 = const IMM2, out("d6") r0_0, out("d7") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a1)[0], in("d3") transmute::<_, [f64; 2]>(a1)[1], in("d4") transmute::<_, [f64; 2]>(a4)[0], in("d5") transmute::<_, [f64; 2]>(a4)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.qdmulh.predicated.v16i8.v16i1`, which becomes `vqdmulht.s8`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.qdmulh.predicated.v16i8.v16i1", "llvm.arm.mve.qdmulh.predicated", "vqdmulht.s8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_qdmulh_predicated_v16i8_v16i1(a0: i8x16, a1: i8x16, a2: u16, a3: i8x16) -> i8x16 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q3, q2\nvpst\nvqdmulht.s8 q3, q0, q1\nvmsr p0, r12", in(reg) a2 as i32, out("d6") r0_0, out("d7") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a1)[0], in("d3") transmute::<_, [f64; 2]>(a1)[1], in("d4") transmute::<_, [f64; 2]>(a3)[0], in("d5") transmute::<_, [f64; 2]>(a3)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.qdmulh.predicated.v4i32.v4i1`, which becomes `vqdmulht.s32`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.qdmulh.predicated.v4i32.v4i1", "llvm.arm.mve.qdmulh.predicated", "vqdmulht.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_qdmulh_predicated_v4i32_v4i1(a0: i32x4, a1: i32x4, a2: u16, a3: i32x4) -> i32x4 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q3, q2\nvpst\nvqdmulht.s32 q3, q0, q1\nvmsr p0, r12", in(reg) a2 as i32, out("d6") r0_0, out("d7") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a1)[0], in("d3") transmute::<_, [f64; 2]>(a1)[1], in("d4") transmute::<_, [f64; 2]>(a3)[0], in("d5") transmute::<_, [f64; 2]>(a3)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.qdmulh.predicated.v8i16.v8i1`, which becomes `vqdmulht.s16`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.qdmulh.predicated.v8i16.v8i1", "llvm.arm.mve.qdmulh.predicated", "vqdmulht.s16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_qdmulh_predicated_v8i16_v8i1(a0: i16x8, a1: i16x8, a2: u16, a3: i16x8) -> i16x8 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q3, q2\nvpst\nvqdmulht.s16 q3, q0, q1\nvmsr p0, r12", in(reg) a2 as i32, out("d6") r0_0, out("d7") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a1)[0], in("d3") transmute::<_, [f64; 2]>(a1)[1], in("d4") transmute::<_, [f64; 2]>(a3)[0], in("d5") transmute::<_, [f64; 2]>(a3)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.qneg.predicated.v16i8.v16i1`, which becomes `vqnegt.s8`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.qneg.predicated.v16i8.v16i1", "llvm.arm.mve.qneg.predicated", "vqnegt.s8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_qneg_predicated_v16i8_v16i1(a0: i8x16, a1: u16, a2: i8x16) -> i8x16 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q2, q1\nvpst\nvqnegt.s8 q2, q0\nvmsr p0, r12", in(reg) a1 as i32, out("d4") r0_0, out("d5") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a2)[0], in("d3") transmute::<_, [f64; 2]>(a2)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.qneg.predicated.v4i32.v4i1`, which becomes `vqnegt.s32`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.qneg.predicated.v4i32.v4i1", "llvm.arm.mve.qneg.predicated", "vqnegt.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_qneg_predicated_v4i32_v4i1(a0: i32x4, a1: u16, a2: i32x4) -> i32x4 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q2, q1\nvpst\nvqnegt.s32 q2, q0\nvmsr p0, r12", in(reg) a1 as i32, out("d4") r0_0, out("d5") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a2)[0], in("d3") transmute::<_, [f64; 2]>(a2)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.qneg.predicated.v8i16.v8i1`, which becomes `vqnegt.s16`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.qneg.predicated.v8i16.v8i1", "llvm.arm.mve.qneg.predicated", "vqnegt.s16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_qneg_predicated_v8i16_v8i1(a0: i16x8, a1: u16, a2: i16x8) -> i16x8 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q2, q1\nvpst\nvqnegt.s16 q2, q0\nvmsr p0, r12", in(reg) a1 as i32, out("d4") r0_0, out("d5") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a2)[0], in("d3") transmute::<_, [f64; 2]>(a2)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.qrdmulh.predicated.v16i8.v16i1`, which becomes `vqrdmulht.s8`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.qrdmulh.predicated.v16i8.v16i1", "llvm.arm.mve.qrdmulh.predicated", "vqrdmulht.s8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_qrdmulh_predicated_v16i8_v16i1(a0: i8x16, a1: i8x16, a2: u16, a3: i8x16) -> i8x16 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q3, q2\nvpst\nvqrdmulht.s8 q3, q0, q1\nvmsr p0, r12", in(reg) a2 as i32, out("d6") r0_0, out("d7") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a1)[0], in("d3") transmute::<_, [f64; 2]>(a1)[1], in("d4") transmute::<_, [f64; 2]>(a3)[0], in("d5") transmute::<_, [f64; 2]>(a3)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.qrdmulh.predicated.v4i32.v4i1`, which becomes `vqrdmulht.s32`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.qrdmulh.predicated.v4i32.v4i1", "llvm.arm.mve.qrdmulh.predicated", "vqrdmulht.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_qrdmulh_predicated_v4i32_v4i1(a0: i32x4, a1: i32x4, a2: u16, a3: i32x4) -> i32x4 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q3, q2\nvpst\nvqrdmulht.s32 q3, q0, q1\nvmsr p0, r12", in(reg) a2 as i32, out("d6") r0_0, out("d7") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a1)[0], in("d3") transmute::<_, [f64; 2]>(a1)[1], in("d4") transmute::<_, [f64; 2]>(a3)[0], in("d5") transmute::<_, [f64; 2]>(a3)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.qrdmulh.predicated.v8i16.v8i1`, which becomes `vqrdmulht.s16`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.qrdmulh.predicated.v8i16.v8i1", "llvm.arm.mve.qrdmulh.predicated", "vqrdmulht.s16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_qrdmulh_predicated_v8i16_v8i1(a0: i16x8, a1: i16x8, a2: u16, a3: i16x8) -> i16x8 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q3, q2\nvpst\nvqrdmulht.s16 q3, q0, q1\nvmsr p0, r12", in(reg) a2 as i32, out("d6") r0_0, out("d7") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a1)[0], in("d3") transmute::<_, [f64; 2]>(a1)[1], in("d4") transmute::<_, [f64; 2]>(a3)[0], in("d5") transmute::<_, [f64; 2]>(a3)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.qsub.predicated.v16i8.v16i1`, which becomes `vqsubt.u8`. Needs `nightly`.
///
/// - `IMM2`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.qsub.predicated.v16i8.v16i1", "llvm.arm.mve.qsub.predicated", "vqsubt.u8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_qsub_predicated_v16i8_v16i1<const IMM2: i32>(a0: i8x16, a1: i8x16, a3: u16, a4: i8x16) -> i8x16 {
    const { check(IMM2 >= 0 && IMM2 <= 1, "arm::mve_qsub_predicated_v16i8_v16i1: IMM2 must be 0 to 1") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q3, q2\nvpst\n.if {I2} == 0\nvqsubt.s8 q3, q0, q1\n.elseif {I2} == 1\nvqsubt.u8 q3, q0, q1\n.endif\nvmsr p0, r12", in(reg) a3 as i32, I2 = const IMM2, out("d6") r0_0, out("d7") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a1)[0], in("d3") transmute::<_, [f64; 2]>(a1)[1], in("d4") transmute::<_, [f64; 2]>(a4)[0], in("d5") transmute::<_, [f64; 2]>(a4)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.qsub.predicated.v4i32.v4i1`, which becomes `vqsubt.u32`. Needs `nightly`.
///
/// - `IMM2`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.qsub.predicated.v4i32.v4i1", "llvm.arm.mve.qsub.predicated", "vqsubt.u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_qsub_predicated_v4i32_v4i1<const IMM2: i32>(a0: i32x4, a1: i32x4, a3: u16, a4: i32x4) -> i32x4 {
    const { check(IMM2 >= 0 && IMM2 <= 1, "arm::mve_qsub_predicated_v4i32_v4i1: IMM2 must be 0 to 1") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q3, q2\nvpst\n.if {I2} == 0\nvqsubt.s32 q3, q0, q1\n.elseif {I2} == 1\nvqsubt.u32 q3, q0, q1\n.endif\nvmsr p0, r12", in(reg) a3 as i32, I2 = const IMM2, out("d6") r0_0, out("d7") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a1)[0], in("d3") transmute::<_, [f64; 2]>(a1)[1], in("d4") transmute::<_, [f64; 2]>(a4)[0], in("d5") transmute::<_, [f64; 2]>(a4)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.qsub.predicated.v8i16.v8i1`, which becomes `vqsubt.u16`. Needs `nightly`.
///
/// - `IMM2`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.qsub.predicated.v8i16.v8i1", "llvm.arm.mve.qsub.predicated", "vqsubt.u16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_qsub_predicated_v8i16_v8i1<const IMM2: i32>(a0: i16x8, a1: i16x8, a3: u16, a4: i16x8) -> i16x8 {
    const { check(IMM2 >= 0 && IMM2 <= 1, "arm::mve_qsub_predicated_v8i16_v8i1: IMM2 must be 0 to 1") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q3, q2\nvpst\n.if {I2} == 0\nvqsubt.s16 q3, q0, q1\n.elseif {I2} == 1\nvqsubt.u16 q3, q0, q1\n.endif\nvmsr p0, r12", in(reg) a3 as i32, I2 = const IMM2, out("d6") r0_0, out("d7") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a1)[0], in("d3") transmute::<_, [f64; 2]>(a1)[1], in("d4") transmute::<_, [f64; 2]>(a4)[0], in("d5") transmute::<_, [f64; 2]>(a4)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.rhadd.predicated.v16i8.v16i1`, which becomes `vrhaddt.u8`. Needs `nightly`.
///
/// - `IMM2`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.rhadd.predicated.v16i8.v16i1", "llvm.arm.mve.rhadd.predicated", "vrhaddt.u8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_rhadd_predicated_v16i8_v16i1<const IMM2: i32>(a0: i8x16, a1: i8x16, a3: u16, a4: i8x16) -> i8x16 {
    const { check(IMM2 >= 0 && IMM2 <= 1, "arm::mve_rhadd_predicated_v16i8_v16i1: IMM2 must be 0 to 1") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q3, q2\nvpst\n.if {I2} == 0\nvrhaddt.s8 q3, q0, q1\n.elseif {I2} == 1\nvrhaddt.u8 q3, q0, q1\n.endif\nvmsr p0, r12", in(reg) a3 as i32, I2 = const IMM2, out("d6") r0_0, out("d7") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a1)[0], in("d3") transmute::<_, [f64; 2]>(a1)[1], in("d4") transmute::<_, [f64; 2]>(a4)[0], in("d5") transmute::<_, [f64; 2]>(a4)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.rhadd.predicated.v4i32.v4i1`, which becomes `vrhaddt.u32`. Needs `nightly`.
///
/// - `IMM2`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.rhadd.predicated.v4i32.v4i1", "llvm.arm.mve.rhadd.predicated", "vrhaddt.u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_rhadd_predicated_v4i32_v4i1<const IMM2: i32>(a0: i32x4, a1: i32x4, a3: u16, a4: i32x4) -> i32x4 {
    const { check(IMM2 >= 0 && IMM2 <= 1, "arm::mve_rhadd_predicated_v4i32_v4i1: IMM2 must be 0 to 1") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q3, q2\nvpst\n.if {I2} == 0\nvrhaddt.s32 q3, q0, q1\n.elseif {I2} == 1\nvrhaddt.u32 q3, q0, q1\n.endif\nvmsr p0, r12", in(reg) a3 as i32, I2 = const IMM2, out("d6") r0_0, out("d7") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a1)[0], in("d3") transmute::<_, [f64; 2]>(a1)[1], in("d4") transmute::<_, [f64; 2]>(a4)[0], in("d5") transmute::<_, [f64; 2]>(a4)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.rhadd.predicated.v8i16.v8i1`, which becomes `vrhaddt.u16`. Needs `nightly`.
///
/// - `IMM2`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.rhadd.predicated.v8i16.v8i1", "llvm.arm.mve.rhadd.predicated", "vrhaddt.u16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_rhadd_predicated_v8i16_v8i1<const IMM2: i32>(a0: i16x8, a1: i16x8, a3: u16, a4: i16x8) -> i16x8 {
    const { check(IMM2 >= 0 && IMM2 <= 1, "arm::mve_rhadd_predicated_v8i16_v8i1: IMM2 must be 0 to 1") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q3, q2\nvpst\n.if {I2} == 0\nvrhaddt.s16 q3, q0, q1\n.elseif {I2} == 1\nvrhaddt.u16 q3, q0, q1\n.endif\nvmsr p0, r12", in(reg) a3 as i32, I2 = const IMM2, out("d6") r0_0, out("d7") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a1)[0], in("d3") transmute::<_, [f64; 2]>(a1)[1], in("d4") transmute::<_, [f64; 2]>(a4)[0], in("d5") transmute::<_, [f64; 2]>(a4)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.rmulh.predicated.v16i8.v16i1`, which becomes `vrmulht.u8`. Needs `nightly`.
///
/// - `IMM2`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.rmulh.predicated.v16i8.v16i1", "llvm.arm.mve.rmulh.predicated", "vrmulht.u8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_rmulh_predicated_v16i8_v16i1<const IMM2: i32>(a0: i8x16, a1: i8x16, a3: u16, a4: i8x16) -> i8x16 {
    const { check(IMM2 >= 0 && IMM2 <= 1, "arm::mve_rmulh_predicated_v16i8_v16i1: IMM2 must be 0 to 1") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q3, q2\nvpst\n.if {I2} == 0\nvrmulht.s8 q3, q0, q1\n.elseif {I2} == 1\nvrmulht.u8 q3, q0, q1\n.endif\nvmsr p0, r12", in(reg) a3 as i32, I2 = const IMM2, out("d6") r0_0, out("d7") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a1)[0], in("d3") transmute::<_, [f64; 2]>(a1)[1], in("d4") transmute::<_, [f64; 2]>(a4)[0], in("d5") transmute::<_, [f64; 2]>(a4)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.rmulh.predicated.v4i32.v4i1`, which becomes `vrmulht.u32`. Needs `nightly`.
///
/// - `IMM2`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.rmulh.predicated.v4i32.v4i1", "llvm.arm.mve.rmulh.predicated", "vrmulht.u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_rmulh_predicated_v4i32_v4i1<const IMM2: i32>(a0: i32x4, a1: i32x4, a3: u16, a4: i32x4) -> i32x4 {
    const { check(IMM2 >= 0 && IMM2 <= 1, "arm::mve_rmulh_predicated_v4i32_v4i1: IMM2 must be 0 to 1") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q3, q2\nvpst\n.if {I2} == 0\nvrmulht.s32 q3, q0, q1\n.elseif {I2} == 1\nvrmulht.u32 q3, q0, q1\n.endif\nvmsr p0, r12", in(reg) a3 as i32, I2 = const IMM2, out("d6") r0_0, out("d7") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a1)[0], in("d3") transmute::<_, [f64; 2]>(a1)[1], in("d4") transmute::<_, [f64; 2]>(a4)[0], in("d5") transmute::<_, [f64; 2]>(a4)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.rmulh.predicated.v8i16.v8i1`, which becomes `vrmulht.u16`. Needs `nightly`.
///
/// - `IMM2`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.rmulh.predicated.v8i16.v8i1", "llvm.arm.mve.rmulh.predicated", "vrmulht.u16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_rmulh_predicated_v8i16_v8i1<const IMM2: i32>(a0: i16x8, a1: i16x8, a3: u16, a4: i16x8) -> i16x8 {
    const { check(IMM2 >= 0 && IMM2 <= 1, "arm::mve_rmulh_predicated_v8i16_v8i1: IMM2 must be 0 to 1") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q3, q2\nvpst\n.if {I2} == 0\nvrmulht.s16 q3, q0, q1\n.elseif {I2} == 1\nvrmulht.u16 q3, q0, q1\n.endif\nvmsr p0, r12", in(reg) a3 as i32, I2 = const IMM2, out("d6") r0_0, out("d7") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a1)[0], in("d3") transmute::<_, [f64; 2]>(a1)[1], in("d4") transmute::<_, [f64; 2]>(a4)[0], in("d5") transmute::<_, [f64; 2]>(a4)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.shl.imm.predicated.v16i8.v16i1`, which becomes `vshlt.i8`. Needs `nightly`.
///
/// - `IMM1`: 0 to 7
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.shl.imm.predicated.v16i8.v16i1", "llvm.arm.mve.shl.imm.predicated", "vshlt.i8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_shl_imm_predicated_v16i8_v16i1<const IMM1: i32>(a0: i8x16, a2: u16, a3: i8x16) -> i8x16 {
    const { check(IMM1 >= 0 && IMM1 <= 7, "arm::mve_shl_imm_predicated_v16i8_v16i1: IMM1 must be 0 to 7") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q2, q1\nvpst\nvshlt.i8 q2, q0, #{I1}\nvmsr p0, r12", in(reg) a2 as i32, I1 = const IMM1, out("d4") r0_0, out("d5") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a3)[0], in("d3") transmute::<_, [f64; 2]>(a3)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.shl.imm.predicated.v4i32.v4i1`, which becomes `vshlt.i32`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.shl.imm.predicated.v4i32.v4i1", "llvm.arm.mve.shl.imm.predicated", "vshlt.i32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_shl_imm_predicated_v4i32_v4i1<const IMM1: i32>(a0: i32x4, a2: u16, a3: i32x4) -> i32x4 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "arm::mve_shl_imm_predicated_v4i32_v4i1: IMM1 must be 0 to 31") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q2, q1\nvpst\nvshlt.i32 q2, q0, #{I1}\nvmsr p0, r12", in(reg) a2 as i32, I1 = const IMM1, out("d4") r0_0, out("d5") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a3)[0], in("d3") transmute::<_, [f64; 2]>(a3)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.shl.imm.predicated.v8i16.v8i1`, which becomes `vshlt.i16`. Needs `nightly`.
///
/// - `IMM1`: 0 to 15
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.shl.imm.predicated.v8i16.v8i1", "llvm.arm.mve.shl.imm.predicated", "vshlt.i16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_shl_imm_predicated_v8i16_v8i1<const IMM1: i32>(a0: i16x8, a2: u16, a3: i16x8) -> i16x8 {
    const { check(IMM1 >= 0 && IMM1 <= 15, "arm::mve_shl_imm_predicated_v8i16_v8i1: IMM1 must be 0 to 15") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q2, q1\nvpst\nvshlt.i16 q2, q0, #{I1}\nvmsr p0, r12", in(reg) a2 as i32, I1 = const IMM1, out("d4") r0_0, out("d5") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a3)[0], in("d3") transmute::<_, [f64; 2]>(a3)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.shr.imm.predicated.v16i8.v16i1`, which becomes `vshrt.u8`. Needs `nightly`.
///
/// - `IMM1`: 1 to 7
/// - `IMM2`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.shr.imm.predicated.v16i8.v16i1", "llvm.arm.mve.shr.imm.predicated", "vshrt.u8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_shr_imm_predicated_v16i8_v16i1<const IMM1: i32, const IMM2: i32>(a0: i8x16, a3: u16, a4: i8x16) -> i8x16 {
    const { check(IMM1 >= 1 && IMM1 <= 7, "arm::mve_shr_imm_predicated_v16i8_v16i1: IMM1 must be 1 to 7") };
    const { check(IMM2 >= 0 && IMM2 <= 1, "arm::mve_shr_imm_predicated_v16i8_v16i1: IMM2 must be 0 to 1") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q2, q1\nvpst\n.if {I2} == 0\nvshrt.s8 q2, q0, #{I1}\n.elseif {I2} == 1\nvshrt.u8 q2, q0, #{I1}\n.endif\nvmsr p0, r12", in(reg) a3 as i32, I1 = const IMM1, I2 = const IMM2, out("d4") r0_0, out("d5") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a4)[0], in("d3") transmute::<_, [f64; 2]>(a4)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.shr.imm.predicated.v4i32.v4i1`, which becomes `vshrt.u32`. Needs `nightly`.
///
/// - `IMM1`: 1 to 31
/// - `IMM2`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.shr.imm.predicated.v4i32.v4i1", "llvm.arm.mve.shr.imm.predicated", "vshrt.u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_shr_imm_predicated_v4i32_v4i1<const IMM1: i32, const IMM2: i32>(a0: i32x4, a3: u16, a4: i32x4) -> i32x4 {
    const { check(IMM1 >= 1 && IMM1 <= 31, "arm::mve_shr_imm_predicated_v4i32_v4i1: IMM1 must be 1 to 31") };
    const { check(IMM2 >= 0 && IMM2 <= 1, "arm::mve_shr_imm_predicated_v4i32_v4i1: IMM2 must be 0 to 1") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q2, q1\nvpst\n.if {I2} == 0\nvshrt.s32 q2, q0, #{I1}\n.elseif {I2} == 1\nvshrt.u32 q2, q0, #{I1}\n.endif\nvmsr p0, r12", in(reg) a3 as i32, I1 = const IMM1, I2 = const IMM2, out("d4") r0_0, out("d5") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a4)[0], in("d3") transmute::<_, [f64; 2]>(a4)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.shr.imm.predicated.v8i16.v8i1`, which becomes `vshrt.u16`. Needs `nightly`.
///
/// - `IMM1`: 1 to 15
/// - `IMM2`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.shr.imm.predicated.v8i16.v8i1", "llvm.arm.mve.shr.imm.predicated", "vshrt.u16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_shr_imm_predicated_v8i16_v8i1<const IMM1: i32, const IMM2: i32>(a0: i16x8, a3: u16, a4: i16x8) -> i16x8 {
    const { check(IMM1 >= 1 && IMM1 <= 15, "arm::mve_shr_imm_predicated_v8i16_v8i1: IMM1 must be 1 to 15") };
    const { check(IMM2 >= 0 && IMM2 <= 1, "arm::mve_shr_imm_predicated_v8i16_v8i1: IMM2 must be 0 to 1") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q2, q1\nvpst\n.if {I2} == 0\nvshrt.s16 q2, q0, #{I1}\n.elseif {I2} == 1\nvshrt.u16 q2, q0, #{I1}\n.endif\nvmsr p0, r12", in(reg) a3 as i32, I1 = const IMM1, I2 = const IMM2, out("d4") r0_0, out("d5") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a4)[0], in("d3") transmute::<_, [f64; 2]>(a4)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.sqrshr`, which becomes `sqrshr`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.sqrshr", "sqrshr"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_sqrshr(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.sqrshr", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.arm.mve.sqrshrl`, which becomes `sqrshrl`. Needs `nightly`.
///
/// - `IMM3`: 48, 64
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.sqrshrl", "sqrshrl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_sqrshrl<const IMM3: i32>(a0: i32, a1: i32, a2: i32) -> (i32, i32) {
    const { check(IMM3 == 48 || IMM3 == 64, "arm::mve_sqrshrl: IMM3 must be 48, 64") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.arm.mve.sqrshrl", fn(i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, IMM3);
        (r.0, r.1)
    }
}

/// `llvm.arm.mve.sqshl`, which becomes `sqshl`. Needs `nightly`.
///
/// - `IMM1`: 1 to 32
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.sqshl", "sqshl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_sqshl<const IMM1: i32>(a0: i32) -> i32 {
    const { check(IMM1 >= 1 && IMM1 <= 32, "arm::mve_sqshl: IMM1 must be 1 to 32") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.sqshl", fn(i32, i32) -> i32);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.arm.mve.sqshll`, which becomes `sqshll`. Needs `nightly`.
///
/// - `IMM2`: 1 to 32
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.sqshll", "sqshll"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_sqshll<const IMM2: i32>(a0: i32, a1: i32) -> (i32, i32) {
    const { check(IMM2 >= 1 && IMM2 <= 32, "arm::mve_sqshll: IMM2 must be 1 to 32") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.arm.mve.sqshll", fn(i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, IMM2);
        (r.0, r.1)
    }
}

/// `llvm.arm.mve.srshr`, which becomes `srshr`. Needs `nightly`.
///
/// - `IMM1`: 1 to 32
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.srshr", "srshr"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_srshr<const IMM1: i32>(a0: i32) -> i32 {
    const { check(IMM1 >= 1 && IMM1 <= 32, "arm::mve_srshr: IMM1 must be 1 to 32") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.srshr", fn(i32, i32) -> i32);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.arm.mve.srshrl`, which becomes `srshrl`. Needs `nightly`.
///
/// - `IMM2`: 1 to 32
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.srshrl", "srshrl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_srshrl<const IMM2: i32>(a0: i32, a1: i32) -> (i32, i32) {
    const { check(IMM2 >= 1 && IMM2 <= 32, "arm::mve_srshrl: IMM2 must be 1 to 32") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.arm.mve.srshrl", fn(i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, IMM2);
        (r.0, r.1)
    }
}

/// `llvm.arm.mve.sub.predicated.v16i8.v16i1`, which becomes `vsubt.i8`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.sub.predicated.v16i8.v16i1", "llvm.arm.mve.sub.predicated", "vsubt.i8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_sub_predicated_v16i8_v16i1(a0: i8x16, a1: i8x16, a2: u16, a3: i8x16) -> i8x16 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q3, q2\nvpst\nvsubt.i8 q3, q0, q1\nvmsr p0, r12", in(reg) a2 as i32, out("d6") r0_0, out("d7") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a1)[0], in("d3") transmute::<_, [f64; 2]>(a1)[1], in("d4") transmute::<_, [f64; 2]>(a3)[0], in("d5") transmute::<_, [f64; 2]>(a3)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.sub.predicated.v4f32.v4i1`, which becomes `vsubt.f32`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`, `mve.fp`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.sub.predicated.v4f32.v4i1", "llvm.arm.mve.sub.predicated", "vsubt.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve", llvm_intrinsics_has = "mve.fp")))]
#[inline]
pub fn mve_sub_predicated_v4f32_v4i1(a0: f32x4, a1: f32x4, a2: u16, a3: f32x4) -> f32x4 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q3, q2\nvpst\nvsubt.f32 q3, q0, q1\nvmsr p0, r12", in(reg) a2 as i32, out("d6") r0_0, out("d7") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a1)[0], in("d3") transmute::<_, [f64; 2]>(a1)[1], in("d4") transmute::<_, [f64; 2]>(a3)[0], in("d5") transmute::<_, [f64; 2]>(a3)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.sub.predicated.v4i32.v4i1`, which becomes `vsubt.i32`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.sub.predicated.v4i32.v4i1", "llvm.arm.mve.sub.predicated", "vsubt.i32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_sub_predicated_v4i32_v4i1(a0: i32x4, a1: i32x4, a2: u16, a3: i32x4) -> i32x4 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q3, q2\nvpst\nvsubt.i32 q3, q0, q1\nvmsr p0, r12", in(reg) a2 as i32, out("d6") r0_0, out("d7") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a1)[0], in("d3") transmute::<_, [f64; 2]>(a1)[1], in("d4") transmute::<_, [f64; 2]>(a3)[0], in("d5") transmute::<_, [f64; 2]>(a3)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.sub.predicated.v8f16.v8i1`, which becomes `vsubt.f16`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`, `mve.fp`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.sub.predicated.v8f16.v8i1", "llvm.arm.mve.sub.predicated", "vsubt.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve", llvm_intrinsics_has = "mve.fp")))]
#[inline]
pub fn mve_sub_predicated_v8f16_v8i1(a0: f16x8, a1: f16x8, a2: u16, a3: f16x8) -> f16x8 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q3, q2\nvpst\nvsubt.f16 q3, q0, q1\nvmsr p0, r12", in(reg) a2 as i32, out("d6") r0_0, out("d7") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a1)[0], in("d3") transmute::<_, [f64; 2]>(a1)[1], in("d4") transmute::<_, [f64; 2]>(a3)[0], in("d5") transmute::<_, [f64; 2]>(a3)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.sub.predicated.v8i16.v8i1`, which becomes `vsubt.i16`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.sub.predicated.v8i16.v8i1", "llvm.arm.mve.sub.predicated", "vsubt.i16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_sub_predicated_v8i16_v8i1(a0: i16x8, a1: i16x8, a2: u16, a3: i16x8) -> i16x8 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q3, q2\nvpst\nvsubt.i16 q3, q0, q1\nvmsr p0, r12", in(reg) a2 as i32, out("d6") r0_0, out("d7") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a1)[0], in("d3") transmute::<_, [f64; 2]>(a1)[1], in("d4") transmute::<_, [f64; 2]>(a3)[0], in("d5") transmute::<_, [f64; 2]>(a3)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.uqrshl`, which becomes `uqrshl`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.uqrshl", "uqrshl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_uqrshl(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.uqrshl", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.arm.mve.uqrshll`, which becomes `uqrshll`. Needs `nightly`.
///
/// - `IMM3`: 48, 64
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.uqrshll", "uqrshll"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_uqrshll<const IMM3: i32>(a0: i32, a1: i32, a2: i32) -> (i32, i32) {
    const { check(IMM3 == 48 || IMM3 == 64, "arm::mve_uqrshll: IMM3 must be 48, 64") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.arm.mve.uqrshll", fn(i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, IMM3);
        (r.0, r.1)
    }
}

/// `llvm.arm.mve.uqshl`, which becomes `uqshl`. Needs `nightly`.
///
/// - `IMM1`: 1 to 32
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.uqshl", "uqshl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_uqshl<const IMM1: i32>(a0: i32) -> i32 {
    const { check(IMM1 >= 1 && IMM1 <= 32, "arm::mve_uqshl: IMM1 must be 1 to 32") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.uqshl", fn(i32, i32) -> i32);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.arm.mve.uqshll`, which becomes `uqshll`. Needs `nightly`.
///
/// - `IMM2`: 1 to 32
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.uqshll", "uqshll"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_uqshll<const IMM2: i32>(a0: i32, a1: i32) -> (i32, i32) {
    const { check(IMM2 >= 1 && IMM2 <= 32, "arm::mve_uqshll: IMM2 must be 1 to 32") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.arm.mve.uqshll", fn(i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, IMM2);
        (r.0, r.1)
    }
}

/// `llvm.arm.mve.urshr`, which becomes `urshr`. Needs `nightly`.
///
/// - `IMM1`: 1 to 32
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.urshr", "urshr"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_urshr<const IMM1: i32>(a0: i32) -> i32 {
    const { check(IMM1 >= 1 && IMM1 <= 32, "arm::mve_urshr: IMM1 must be 1 to 32") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.urshr", fn(i32, i32) -> i32);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.arm.mve.urshrl`, which becomes `urshrl`. Needs `nightly`.
///
/// - `IMM2`: 1 to 32
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.urshrl", "urshrl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_urshrl<const IMM2: i32>(a0: i32, a1: i32) -> (i32, i32) {
    const { check(IMM2 >= 1 && IMM2 <= 32, "arm::mve_urshrl: IMM2 must be 1 to 32") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.arm.mve.urshrl", fn(i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, IMM2);
        (r.0, r.1)
    }
}

/// `llvm.arm.mve.vabav.predicated.v16i8.v16i1`, which becomes `vabavt.u8`. Needs `nightly`.
///
/// - `IMM0`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vabav.predicated.v16i8.v16i1", "llvm.arm.mve.vabav.predicated", "vabavt.u8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vabav_predicated_v16i8_v16i1<const IMM0: i32>(a1: i32, a2: i8x16, a3: i8x16, a4: u16) -> i32 {
    const { check(IMM0 >= 0 && IMM0 <= 1, "arm::mve_vabav_predicated_v16i8_v16i1: IMM0 must be 0 to 1") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vmrs r12, p0\nvmsr p0, {1}\nvpst\n.if {I0} == 0\nvabavt.s8 {0}, q0, q1\n.elseif {I0} == 1\nvabavt.u8 {0}, q0, q1\n.endif\nvmsr p0, r12", inout(reg) a1 => r0, in(reg) a4 as i32, I0 = const IMM0, in("d0") transmute::<_, [f64; 2]>(a2)[0], in("d1") transmute::<_, [f64; 2]>(a2)[1], in("d2") transmute::<_, [f64; 2]>(a3)[0], in("d3") transmute::<_, [f64; 2]>(a3)[1], out("r12") _, options(pure, nomem, nostack));
        r0
    }
}

/// `llvm.arm.mve.vabav.predicated.v4i32.v4i1`, which becomes `vabavt.u32`. Needs `nightly`.
///
/// - `IMM0`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vabav.predicated.v4i32.v4i1", "llvm.arm.mve.vabav.predicated", "vabavt.u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vabav_predicated_v4i32_v4i1<const IMM0: i32>(a1: i32, a2: i32x4, a3: i32x4, a4: u16) -> i32 {
    const { check(IMM0 >= 0 && IMM0 <= 1, "arm::mve_vabav_predicated_v4i32_v4i1: IMM0 must be 0 to 1") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vmrs r12, p0\nvmsr p0, {1}\nvpst\n.if {I0} == 0\nvabavt.s32 {0}, q0, q1\n.elseif {I0} == 1\nvabavt.u32 {0}, q0, q1\n.endif\nvmsr p0, r12", inout(reg) a1 => r0, in(reg) a4 as i32, I0 = const IMM0, in("d0") transmute::<_, [f64; 2]>(a2)[0], in("d1") transmute::<_, [f64; 2]>(a2)[1], in("d2") transmute::<_, [f64; 2]>(a3)[0], in("d3") transmute::<_, [f64; 2]>(a3)[1], out("r12") _, options(pure, nomem, nostack));
        r0
    }
}

/// `llvm.arm.mve.vabav.predicated.v8i16.v8i1`, which becomes `vabavt.u16`. Needs `nightly`.
///
/// - `IMM0`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vabav.predicated.v8i16.v8i1", "llvm.arm.mve.vabav.predicated", "vabavt.u16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vabav_predicated_v8i16_v8i1<const IMM0: i32>(a1: i32, a2: i16x8, a3: i16x8, a4: u16) -> i32 {
    const { check(IMM0 >= 0 && IMM0 <= 1, "arm::mve_vabav_predicated_v8i16_v8i1: IMM0 must be 0 to 1") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vmrs r12, p0\nvmsr p0, {1}\nvpst\n.if {I0} == 0\nvabavt.s16 {0}, q0, q1\n.elseif {I0} == 1\nvabavt.u16 {0}, q0, q1\n.endif\nvmsr p0, r12", inout(reg) a1 => r0, in(reg) a4 as i32, I0 = const IMM0, in("d0") transmute::<_, [f64; 2]>(a2)[0], in("d1") transmute::<_, [f64; 2]>(a2)[1], in("d2") transmute::<_, [f64; 2]>(a3)[0], in("d3") transmute::<_, [f64; 2]>(a3)[1], out("r12") _, options(pure, nomem, nostack));
        r0
    }
}

/// `llvm.arm.mve.vabav.v16i8`, which becomes `vabav.u8`. Needs `nightly`.
///
/// - `IMM0`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vabav.v16i8", "llvm.arm.mve.vabav", "vabav.u8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vabav_v16i8<const IMM0: i32>(a1: i32, a2: i8x16, a3: i8x16) -> i32 {
    const { check(IMM0 >= 0 && IMM0 <= 1, "arm::mve_vabav_v16i8: IMM0 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.vabav.v16i8", fn(i32, i32, Simd<i8, 16>, Simd<i8, 16>) -> i32);
        intrinsic(IMM0, a1, transmute(a2), transmute(a3))
    }
}

/// `llvm.arm.mve.vabav.v4i32`, which becomes `vabav.u32`. Needs `nightly`.
///
/// - `IMM0`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vabav.v4i32", "llvm.arm.mve.vabav", "vabav.u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vabav_v4i32<const IMM0: i32>(a1: i32, a2: i32x4, a3: i32x4) -> i32 {
    const { check(IMM0 >= 0 && IMM0 <= 1, "arm::mve_vabav_v4i32: IMM0 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.vabav.v4i32", fn(i32, i32, Simd<i32, 4>, Simd<i32, 4>) -> i32);
        intrinsic(IMM0, a1, transmute(a2), transmute(a3))
    }
}

/// `llvm.arm.mve.vabav.v8i16`, which becomes `vabav.u16`. Needs `nightly`.
///
/// - `IMM0`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vabav.v8i16", "llvm.arm.mve.vabav", "vabav.u16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vabav_v8i16<const IMM0: i32>(a1: i32, a2: i16x8, a3: i16x8) -> i32 {
    const { check(IMM0 >= 0 && IMM0 <= 1, "arm::mve_vabav_v8i16: IMM0 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.vabav.v8i16", fn(i32, i32, Simd<i16, 8>, Simd<i16, 8>) -> i32);
        intrinsic(IMM0, a1, transmute(a2), transmute(a3))
    }
}

/// `llvm.arm.mve.vabd.v16i8`, which becomes `vabd.u8`. Needs `nightly`.
///
/// - `IMM2`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vabd.v16i8", "llvm.arm.mve.vabd", "vabd.u8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vabd_v16i8<const IMM2: i32>(a0: i8x16, a1: i8x16) -> i8x16 {
    const { check(IMM2 >= 0 && IMM2 <= 1, "arm::mve_vabd_v16i8: IMM2 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.vabd.v16i8", fn(Simd<i8, 16>, Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.arm.mve.vabd.v4f32`, which becomes `vabd.f32`. Needs `nightly`.
///
/// - `IMM2`: 0
/// - The build must be for: `lob`, `mve`, `mve.fp`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vabd.v4f32", "llvm.arm.mve.vabd", "vabd.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve", llvm_intrinsics_has = "mve.fp")))]
#[inline]
pub fn mve_vabd_v4f32<const IMM2: i32>(a0: f32x4, a1: f32x4) -> f32x4 {
    const { check(IMM2 == 0, "arm::mve_vabd_v4f32: IMM2 must be 0") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.vabd.v4f32", fn(Simd<f32, 4>, Simd<f32, 4>, i32) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.arm.mve.vabd.v4i32`, which becomes `vabd.u32`. Needs `nightly`.
///
/// - `IMM2`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vabd.v4i32", "llvm.arm.mve.vabd", "vabd.u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vabd_v4i32<const IMM2: i32>(a0: i32x4, a1: i32x4) -> i32x4 {
    const { check(IMM2 >= 0 && IMM2 <= 1, "arm::mve_vabd_v4i32: IMM2 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.vabd.v4i32", fn(Simd<i32, 4>, Simd<i32, 4>, i32) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.arm.mve.vabd.v8f16`, which becomes `vabd.f16`. Needs `nightly`.
///
/// - `IMM2`: 0
/// - The build must be for: `lob`, `mve`, `mve.fp`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vabd.v8f16", "llvm.arm.mve.vabd", "vabd.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve", llvm_intrinsics_has = "mve.fp")))]
#[inline]
pub fn mve_vabd_v8f16<const IMM2: i32>(a0: f16x8, a1: f16x8) -> f16x8 {
    const { check(IMM2 == 0, "arm::mve_vabd_v8f16: IMM2 must be 0") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.vabd.v8f16", fn(Simd<f16, 8>, Simd<f16, 8>, i32) -> Simd<f16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.arm.mve.vabd.v8i16`, which becomes `vabd.u16`. Needs `nightly`.
///
/// - `IMM2`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vabd.v8i16", "llvm.arm.mve.vabd", "vabd.u16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vabd_v8i16<const IMM2: i32>(a0: i16x8, a1: i16x8) -> i16x8 {
    const { check(IMM2 >= 0 && IMM2 <= 1, "arm::mve_vabd_v8i16: IMM2 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.vabd.v8i16", fn(Simd<i16, 8>, Simd<i16, 8>, i32) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.arm.mve.vadc.predicated.v4i32.v4i1`, which becomes `vadct.i32`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vadc.predicated.v4i32.v4i1", "llvm.arm.mve.vadc.predicated", "vadct.i32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vadc_predicated_v4i32_v4i1(a0: i32x4, a1: i32x4, a2: i32x4, a3: i32, a4: u16) -> (i32x4, i32) {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r1;
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {2}\nvmov q3, q0\nvmsr fpscr_nzcvqc, {1}\nvpst\nvadct.i32 q3, q1, q2\nvmrs {0}, fpscr_nzcvqc\nvmsr p0, r12", out(reg) r1, in(reg) a3, in(reg) a4 as i32, out("d6") r0_0, out("d7") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a1)[0], in("d3") transmute::<_, [f64; 2]>(a1)[1], in("d4") transmute::<_, [f64; 2]>(a2)[0], in("d5") transmute::<_, [f64; 2]>(a2)[1], out("r12") _, options(pure, nomem, nostack));
        (transmute([r0_0, r0_1]), r1)
    }
}

/// `llvm.arm.mve.vadc.v4i32`, which becomes `vadc.i32`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vadc.v4i32", "llvm.arm.mve.vadc", "vadc.i32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vadc_v4i32(a0: i32x4, a1: i32x4, a2: i32) -> (i32x4, i32) {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i32, 4>, i32);
        link!("llvm.arm.mve.vadc.v4i32", fn(Simd<i32, 4>, Simd<i32, 4>, i32) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), a2);
        (transmute(r.0), r.1)
    }
}

/// `llvm.arm.mve.vadd.v4f32`, which becomes `vadd.f32`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`, `mve.fp`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vadd.v4f32", "llvm.arm.mve.vadd", "vadd.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve", llvm_intrinsics_has = "mve.fp")))]
#[inline]
pub fn mve_vadd_v4f32(a0: f32x4, a1: f32x4) -> f32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.vadd.v4f32", fn(Simd<f32, 4>, Simd<f32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.mve.vadd.v8f16`, which becomes `vadd.f16`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`, `mve.fp`
/// - Only on: thumbv8m
/// - In `core::arch`: `vaddq_f16`
#[doc(alias("llvm.arm.mve.vadd.v8f16", "llvm.arm.mve.vadd", "vadd.f16", "vaddq_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve", llvm_intrinsics_has = "mve.fp")))]
#[inline]
pub fn mve_vadd_v8f16(a0: f16x8, a1: f16x8) -> f16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.vadd.v8f16", fn(Simd<f16, 8>, Simd<f16, 8>) -> Simd<f16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.mve.vbrsr.predicated.v16i8.v16i1`, which becomes `vbrsrt.8`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vbrsr.predicated.v16i8.v16i1", "llvm.arm.mve.vbrsr.predicated", "vbrsrt.8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vbrsr_predicated_v16i8_v16i1(a0: i8x16, a1: i8x16, a2: i32, a3: u16) -> i8x16 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {1}\nvmov q2, q0\nvpst\nvbrsrt.8 q2, q1, {0}\nvmsr p0, r12", in(reg) a2, in(reg) a3 as i32, out("d4") r0_0, out("d5") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a1)[0], in("d3") transmute::<_, [f64; 2]>(a1)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.vbrsr.predicated.v4f32.v4i1`, which becomes `vbrsrt.32`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`, `mve.fp`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vbrsr.predicated.v4f32.v4i1", "llvm.arm.mve.vbrsr.predicated", "vbrsrt.32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve", llvm_intrinsics_has = "mve.fp")))]
#[inline]
pub fn mve_vbrsr_predicated_v4f32_v4i1(a0: f32x4, a1: f32x4, a2: i32, a3: u16) -> f32x4 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {1}\nvmov q2, q0\nvpst\nvbrsrt.32 q2, q1, {0}\nvmsr p0, r12", in(reg) a2, in(reg) a3 as i32, out("d4") r0_0, out("d5") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a1)[0], in("d3") transmute::<_, [f64; 2]>(a1)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.vbrsr.predicated.v4i32.v4i1`, which becomes `vbrsrt.32`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vbrsr.predicated.v4i32.v4i1", "llvm.arm.mve.vbrsr.predicated", "vbrsrt.32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vbrsr_predicated_v4i32_v4i1(a0: i32x4, a1: i32x4, a2: i32, a3: u16) -> i32x4 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {1}\nvmov q2, q0\nvpst\nvbrsrt.32 q2, q1, {0}\nvmsr p0, r12", in(reg) a2, in(reg) a3 as i32, out("d4") r0_0, out("d5") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a1)[0], in("d3") transmute::<_, [f64; 2]>(a1)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.vbrsr.predicated.v8f16.v8i1`, which becomes `vbrsrt.16`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`, `mve.fp`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vbrsr.predicated.v8f16.v8i1", "llvm.arm.mve.vbrsr.predicated", "vbrsrt.16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve", llvm_intrinsics_has = "mve.fp")))]
#[inline]
pub fn mve_vbrsr_predicated_v8f16_v8i1(a0: f16x8, a1: f16x8, a2: i32, a3: u16) -> f16x8 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {1}\nvmov q2, q0\nvpst\nvbrsrt.16 q2, q1, {0}\nvmsr p0, r12", in(reg) a2, in(reg) a3 as i32, out("d4") r0_0, out("d5") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a1)[0], in("d3") transmute::<_, [f64; 2]>(a1)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.vbrsr.predicated.v8i16.v8i1`, which becomes `vbrsrt.16`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vbrsr.predicated.v8i16.v8i1", "llvm.arm.mve.vbrsr.predicated", "vbrsrt.16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vbrsr_predicated_v8i16_v8i1(a0: i16x8, a1: i16x8, a2: i32, a3: u16) -> i16x8 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {1}\nvmov q2, q0\nvpst\nvbrsrt.16 q2, q1, {0}\nvmsr p0, r12", in(reg) a2, in(reg) a3 as i32, out("d4") r0_0, out("d5") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a1)[0], in("d3") transmute::<_, [f64; 2]>(a1)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.vbrsr.v16i8`, which becomes `vbrsr.8`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vbrsr.v16i8", "llvm.arm.mve.vbrsr", "vbrsr.8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vbrsr_v16i8(a0: i8x16, a1: i32) -> i8x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.vbrsr.v16i8", fn(Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.arm.mve.vbrsr.v4f32`, which becomes `vbrsr.32`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`, `mve.fp`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vbrsr.v4f32", "llvm.arm.mve.vbrsr", "vbrsr.32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve", llvm_intrinsics_has = "mve.fp")))]
#[inline]
pub fn mve_vbrsr_v4f32(a0: f32x4, a1: i32) -> f32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.vbrsr.v4f32", fn(Simd<f32, 4>, i32) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.arm.mve.vbrsr.v4i32`, which becomes `vbrsr.32`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vbrsr.v4i32", "llvm.arm.mve.vbrsr", "vbrsr.32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vbrsr_v4i32(a0: i32x4, a1: i32) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.vbrsr.v4i32", fn(Simd<i32, 4>, i32) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.arm.mve.vbrsr.v8f16`, which becomes `vbrsr.16`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`, `mve.fp`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vbrsr.v8f16", "llvm.arm.mve.vbrsr", "vbrsr.16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve", llvm_intrinsics_has = "mve.fp")))]
#[inline]
pub fn mve_vbrsr_v8f16(a0: f16x8, a1: i32) -> f16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.vbrsr.v8f16", fn(Simd<f16, 8>, i32) -> Simd<f16, 8>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.arm.mve.vbrsr.v8i16`, which becomes `vbrsr.16`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vbrsr.v8i16", "llvm.arm.mve.vbrsr", "vbrsr.16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vbrsr_v8i16(a0: i16x8, a1: i32) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.vbrsr.v8i16", fn(Simd<i16, 8>, i32) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.arm.mve.vcaddq.predicated.v16i8.v16i1`, which becomes `vcaddt.i8`. Needs `nightly`.
///
/// - `IMM0`: 0 to 1
/// - `IMM1`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vcaddq.predicated.v16i8.v16i1", "llvm.arm.mve.vcaddq.predicated", "vcaddt.i8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vcaddq_predicated_v16i8_v16i1<const IMM0: i32, const IMM1: i32>(a2: i8x16, a3: i8x16, a4: i8x16, a5: u16) -> i8x16 {
    const { check(IMM0 >= 0 && IMM0 <= 1, "arm::mve_vcaddq_predicated_v16i8_v16i1: IMM0 must be 0 to 1") };
    const { check(IMM1 >= 0 && IMM1 <= 1, "arm::mve_vcaddq_predicated_v16i8_v16i1: IMM1 must be 0 to 1") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q3, q0\nvpst\n.if {I0} == 0 && {I1} == 0\nvhcaddt.s8 q3, q1, q2, #90\n.elseif {I0} == 0 && {I1} == 1\nvhcaddt.s8 q3, q1, q2, #270\n.elseif {I0} == 1 && {I1} == 0\nvcaddt.i8 q3, q1, q2, #90\n.elseif {I0} == 1 && {I1} == 1\nvcaddt.i8 q3, q1, q2, #270\n.endif\nvmsr p0, r12", in(reg) a5 as i32, I0 = const IMM0, I1 = const IMM1, out("d6") r0_0, out("d7") r0_1, in("d0") transmute::<_, [f64; 2]>(a2)[0], in("d1") transmute::<_, [f64; 2]>(a2)[1], in("d2") transmute::<_, [f64; 2]>(a3)[0], in("d3") transmute::<_, [f64; 2]>(a3)[1], in("d4") transmute::<_, [f64; 2]>(a4)[0], in("d5") transmute::<_, [f64; 2]>(a4)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.vcaddq.predicated.v4f32.v4i1`, which becomes `vcaddt.f32`. Needs `nightly`.
///
/// - `IMM0`: 1
/// - `IMM1`: 0 to 1
/// - The build must be for: `lob`, `mve`, `mve.fp`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vcaddq.predicated.v4f32.v4i1", "llvm.arm.mve.vcaddq.predicated", "vcaddt.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve", llvm_intrinsics_has = "mve.fp")))]
#[inline]
pub fn mve_vcaddq_predicated_v4f32_v4i1<const IMM0: i32, const IMM1: i32>(a2: f32x4, a3: f32x4, a4: f32x4, a5: u16) -> f32x4 {
    const { check(IMM0 == 1, "arm::mve_vcaddq_predicated_v4f32_v4i1: IMM0 must be 1") };
    const { check(IMM1 >= 0 && IMM1 <= 1, "arm::mve_vcaddq_predicated_v4f32_v4i1: IMM1 must be 0 to 1") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q3, q0\nvpst\n.if {I1} == 0\nvcaddt.f32 q3, q1, q2, #90\n.elseif {I1} == 1\nvcaddt.f32 q3, q1, q2, #270\n.endif\nvmsr p0, r12", in(reg) a5 as i32, I1 = const IMM1, out("d6") r0_0, out("d7") r0_1, in("d0") transmute::<_, [f64; 2]>(a2)[0], in("d1") transmute::<_, [f64; 2]>(a2)[1], in("d2") transmute::<_, [f64; 2]>(a3)[0], in("d3") transmute::<_, [f64; 2]>(a3)[1], in("d4") transmute::<_, [f64; 2]>(a4)[0], in("d5") transmute::<_, [f64; 2]>(a4)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.vcaddq.predicated.v4i32.v4i1`, which becomes `vcaddt.i32`. Needs `nightly`.
///
/// - `IMM0`: 0 to 1
/// - `IMM1`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vcaddq.predicated.v4i32.v4i1", "llvm.arm.mve.vcaddq.predicated", "vcaddt.i32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vcaddq_predicated_v4i32_v4i1<const IMM0: i32, const IMM1: i32>(a2: i32x4, a3: i32x4, a4: i32x4, a5: u16) -> i32x4 {
    const { check(IMM0 >= 0 && IMM0 <= 1, "arm::mve_vcaddq_predicated_v4i32_v4i1: IMM0 must be 0 to 1") };
    const { check(IMM1 >= 0 && IMM1 <= 1, "arm::mve_vcaddq_predicated_v4i32_v4i1: IMM1 must be 0 to 1") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q3, q0\nvpst\n.if {I0} == 0 && {I1} == 0\nvhcaddt.s32 q3, q1, q2, #90\n.elseif {I0} == 0 && {I1} == 1\nvhcaddt.s32 q3, q1, q2, #270\n.elseif {I0} == 1 && {I1} == 0\nvcaddt.i32 q3, q1, q2, #90\n.elseif {I0} == 1 && {I1} == 1\nvcaddt.i32 q3, q1, q2, #270\n.endif\nvmsr p0, r12", in(reg) a5 as i32, I0 = const IMM0, I1 = const IMM1, out("d6") r0_0, out("d7") r0_1, in("d0") transmute::<_, [f64; 2]>(a2)[0], in("d1") transmute::<_, [f64; 2]>(a2)[1], in("d2") transmute::<_, [f64; 2]>(a3)[0], in("d3") transmute::<_, [f64; 2]>(a3)[1], in("d4") transmute::<_, [f64; 2]>(a4)[0], in("d5") transmute::<_, [f64; 2]>(a4)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.vcaddq.predicated.v8f16.v8i1`, which becomes `vcaddt.f16`. Needs `nightly`.
///
/// - `IMM0`: 1
/// - `IMM1`: 0 to 1
/// - The build must be for: `lob`, `mve`, `mve.fp`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vcaddq.predicated.v8f16.v8i1", "llvm.arm.mve.vcaddq.predicated", "vcaddt.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve", llvm_intrinsics_has = "mve.fp")))]
#[inline]
pub fn mve_vcaddq_predicated_v8f16_v8i1<const IMM0: i32, const IMM1: i32>(a2: f16x8, a3: f16x8, a4: f16x8, a5: u16) -> f16x8 {
    const { check(IMM0 == 1, "arm::mve_vcaddq_predicated_v8f16_v8i1: IMM0 must be 1") };
    const { check(IMM1 >= 0 && IMM1 <= 1, "arm::mve_vcaddq_predicated_v8f16_v8i1: IMM1 must be 0 to 1") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q3, q0\nvpst\n.if {I1} == 0\nvcaddt.f16 q3, q1, q2, #90\n.elseif {I1} == 1\nvcaddt.f16 q3, q1, q2, #270\n.endif\nvmsr p0, r12", in(reg) a5 as i32, I1 = const IMM1, out("d6") r0_0, out("d7") r0_1, in("d0") transmute::<_, [f64; 2]>(a2)[0], in("d1") transmute::<_, [f64; 2]>(a2)[1], in("d2") transmute::<_, [f64; 2]>(a3)[0], in("d3") transmute::<_, [f64; 2]>(a3)[1], in("d4") transmute::<_, [f64; 2]>(a4)[0], in("d5") transmute::<_, [f64; 2]>(a4)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.vcaddq.predicated.v8i16.v8i1`, which becomes `vcaddt.i16`. Needs `nightly`.
///
/// - `IMM0`: 0 to 1
/// - `IMM1`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vcaddq.predicated.v8i16.v8i1", "llvm.arm.mve.vcaddq.predicated", "vcaddt.i16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vcaddq_predicated_v8i16_v8i1<const IMM0: i32, const IMM1: i32>(a2: i16x8, a3: i16x8, a4: i16x8, a5: u16) -> i16x8 {
    const { check(IMM0 >= 0 && IMM0 <= 1, "arm::mve_vcaddq_predicated_v8i16_v8i1: IMM0 must be 0 to 1") };
    const { check(IMM1 >= 0 && IMM1 <= 1, "arm::mve_vcaddq_predicated_v8i16_v8i1: IMM1 must be 0 to 1") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q3, q0\nvpst\n.if {I0} == 0 && {I1} == 0\nvhcaddt.s16 q3, q1, q2, #90\n.elseif {I0} == 0 && {I1} == 1\nvhcaddt.s16 q3, q1, q2, #270\n.elseif {I0} == 1 && {I1} == 0\nvcaddt.i16 q3, q1, q2, #90\n.elseif {I0} == 1 && {I1} == 1\nvcaddt.i16 q3, q1, q2, #270\n.endif\nvmsr p0, r12", in(reg) a5 as i32, I0 = const IMM0, I1 = const IMM1, out("d6") r0_0, out("d7") r0_1, in("d0") transmute::<_, [f64; 2]>(a2)[0], in("d1") transmute::<_, [f64; 2]>(a2)[1], in("d2") transmute::<_, [f64; 2]>(a3)[0], in("d3") transmute::<_, [f64; 2]>(a3)[1], in("d4") transmute::<_, [f64; 2]>(a4)[0], in("d5") transmute::<_, [f64; 2]>(a4)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.vcaddq.v16i8`, which becomes `vcadd.i8`. Needs `nightly`.
///
/// - `IMM0`: 0 to 1
/// - `IMM1`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vcaddq.v16i8", "llvm.arm.mve.vcaddq", "vcadd.i8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vcaddq_v16i8<const IMM0: i32, const IMM1: i32>(a2: i8x16, a3: i8x16) -> i8x16 {
    const { check(IMM0 >= 0 && IMM0 <= 1, "arm::mve_vcaddq_v16i8: IMM0 must be 0 to 1") };
    const { check(IMM1 >= 0 && IMM1 <= 1, "arm::mve_vcaddq_v16i8: IMM1 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.vcaddq.v16i8", fn(i32, i32, Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(IMM0, IMM1, transmute(a2), transmute(a3)))
    }
}

/// `llvm.arm.mve.vcaddq.v4f32`, which becomes `vcadd.f32`. Needs `nightly`.
///
/// - `IMM0`: 1
/// - `IMM1`: 0 to 1
/// - The build must be for: `lob`, `mve`, `mve.fp`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vcaddq.v4f32", "llvm.arm.mve.vcaddq", "vcadd.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve", llvm_intrinsics_has = "mve.fp")))]
#[inline]
pub fn mve_vcaddq_v4f32<const IMM0: i32, const IMM1: i32>(a2: f32x4, a3: f32x4) -> f32x4 {
    const { check(IMM0 == 1, "arm::mve_vcaddq_v4f32: IMM0 must be 1") };
    const { check(IMM1 >= 0 && IMM1 <= 1, "arm::mve_vcaddq_v4f32: IMM1 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.vcaddq.v4f32", fn(i32, i32, Simd<f32, 4>, Simd<f32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, IMM1, transmute(a2), transmute(a3)))
    }
}

/// `llvm.arm.mve.vcaddq.v4i32`, which becomes `vcadd.i32`. Needs `nightly`.
///
/// - `IMM0`: 0 to 1
/// - `IMM1`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vcaddq.v4i32", "llvm.arm.mve.vcaddq", "vcadd.i32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vcaddq_v4i32<const IMM0: i32, const IMM1: i32>(a2: i32x4, a3: i32x4) -> i32x4 {
    const { check(IMM0 >= 0 && IMM0 <= 1, "arm::mve_vcaddq_v4i32: IMM0 must be 0 to 1") };
    const { check(IMM1 >= 0 && IMM1 <= 1, "arm::mve_vcaddq_v4i32: IMM1 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.vcaddq.v4i32", fn(i32, i32, Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(IMM0, IMM1, transmute(a2), transmute(a3)))
    }
}

/// `llvm.arm.mve.vcaddq.v8f16`, which becomes `vcadd.f16`. Needs `nightly`.
///
/// - `IMM0`: 1
/// - `IMM1`: 0 to 1
/// - The build must be for: `lob`, `mve`, `mve.fp`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vcaddq.v8f16", "llvm.arm.mve.vcaddq", "vcadd.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve", llvm_intrinsics_has = "mve.fp")))]
#[inline]
pub fn mve_vcaddq_v8f16<const IMM0: i32, const IMM1: i32>(a2: f16x8, a3: f16x8) -> f16x8 {
    const { check(IMM0 == 1, "arm::mve_vcaddq_v8f16: IMM0 must be 1") };
    const { check(IMM1 >= 0 && IMM1 <= 1, "arm::mve_vcaddq_v8f16: IMM1 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.vcaddq.v8f16", fn(i32, i32, Simd<f16, 8>, Simd<f16, 8>) -> Simd<f16, 8>);
        transmute(intrinsic(IMM0, IMM1, transmute(a2), transmute(a3)))
    }
}

/// `llvm.arm.mve.vcaddq.v8i16`, which becomes `vcadd.i16`. Needs `nightly`.
///
/// - `IMM0`: 0 to 1
/// - `IMM1`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vcaddq.v8i16", "llvm.arm.mve.vcaddq", "vcadd.i16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vcaddq_v8i16<const IMM0: i32, const IMM1: i32>(a2: i16x8, a3: i16x8) -> i16x8 {
    const { check(IMM0 >= 0 && IMM0 <= 1, "arm::mve_vcaddq_v8i16: IMM0 must be 0 to 1") };
    const { check(IMM1 >= 0 && IMM1 <= 1, "arm::mve_vcaddq_v8i16: IMM1 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.vcaddq.v8i16", fn(i32, i32, Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(IMM0, IMM1, transmute(a2), transmute(a3)))
    }
}

/// `llvm.arm.mve.vcls.v16i8`, which becomes `vcls.s8`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vcls.v16i8", "llvm.arm.mve.vcls", "vcls.s8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vcls_v16i8(a0: i8x16) -> i8x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.vcls.v16i8", fn(Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.arm.mve.vcls.v4i32`, which becomes `vcls.s32`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vcls.v4i32", "llvm.arm.mve.vcls", "vcls.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vcls_v4i32(a0: i32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.vcls.v4i32", fn(Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.arm.mve.vcls.v8i16`, which becomes `vcls.s16`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vcls.v8i16", "llvm.arm.mve.vcls", "vcls.s16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vcls_v8i16(a0: i16x8) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.vcls.v8i16", fn(Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.arm.mve.vcmlaq.predicated.v4f32.v4i1`, which becomes `vcmlat.f32`. Needs `nightly`.
///
/// - `IMM0`: 0 to 3
/// - The build must be for: `lob`, `mve`, `mve.fp`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vcmlaq.predicated.v4f32.v4i1", "llvm.arm.mve.vcmlaq.predicated", "vcmlat.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve", llvm_intrinsics_has = "mve.fp")))]
#[inline]
pub fn mve_vcmlaq_predicated_v4f32_v4i1<const IMM0: i32>(a1: f32x4, a2: f32x4, a3: f32x4, a4: u16) -> f32x4 {
    const { check(IMM0 >= 0 && IMM0 <= 3, "arm::mve_vcmlaq_predicated_v4f32_v4i1: IMM0 must be 0 to 3") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q3, q0\nvpst\n.if {I0} == 0\nvcmlat.f32 q3, q1, q2, #0\n.elseif {I0} == 1\nvcmlat.f32 q3, q1, q2, #90\n.elseif {I0} == 2\nvcmlat.f32 q3, q1, q2, #180\n.elseif {I0} == 3\nvcmlat.f32 q3, q1, q2, #270\n.endif\nvmsr p0, r12", in(reg) a4 as i32, I0 = const IMM0, out("d6") r0_0, out("d7") r0_1, in("d0") transmute::<_, [f64; 2]>(a1)[0], in("d1") transmute::<_, [f64; 2]>(a1)[1], in("d2") transmute::<_, [f64; 2]>(a2)[0], in("d3") transmute::<_, [f64; 2]>(a2)[1], in("d4") transmute::<_, [f64; 2]>(a3)[0], in("d5") transmute::<_, [f64; 2]>(a3)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.vcmlaq.predicated.v8f16.v8i1`, which becomes `vcmlat.f16`. Needs `nightly`.
///
/// - `IMM0`: 0 to 3
/// - The build must be for: `lob`, `mve`, `mve.fp`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vcmlaq.predicated.v8f16.v8i1", "llvm.arm.mve.vcmlaq.predicated", "vcmlat.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve", llvm_intrinsics_has = "mve.fp")))]
#[inline]
pub fn mve_vcmlaq_predicated_v8f16_v8i1<const IMM0: i32>(a1: f16x8, a2: f16x8, a3: f16x8, a4: u16) -> f16x8 {
    const { check(IMM0 >= 0 && IMM0 <= 3, "arm::mve_vcmlaq_predicated_v8f16_v8i1: IMM0 must be 0 to 3") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q3, q0\nvpst\n.if {I0} == 0\nvcmlat.f16 q3, q1, q2, #0\n.elseif {I0} == 1\nvcmlat.f16 q3, q1, q2, #90\n.elseif {I0} == 2\nvcmlat.f16 q3, q1, q2, #180\n.elseif {I0} == 3\nvcmlat.f16 q3, q1, q2, #270\n.endif\nvmsr p0, r12", in(reg) a4 as i32, I0 = const IMM0, out("d6") r0_0, out("d7") r0_1, in("d0") transmute::<_, [f64; 2]>(a1)[0], in("d1") transmute::<_, [f64; 2]>(a1)[1], in("d2") transmute::<_, [f64; 2]>(a2)[0], in("d3") transmute::<_, [f64; 2]>(a2)[1], in("d4") transmute::<_, [f64; 2]>(a3)[0], in("d5") transmute::<_, [f64; 2]>(a3)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.vcmlaq.v4f32`, which becomes `vcmla.f32`. Needs `nightly`.
///
/// - `IMM0`: 0 to 3
/// - The build must be for: `lob`, `mve`, `mve.fp`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vcmlaq.v4f32", "llvm.arm.mve.vcmlaq", "vcmla.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve", llvm_intrinsics_has = "mve.fp")))]
#[inline]
pub fn mve_vcmlaq_v4f32<const IMM0: i32>(a1: f32x4, a2: f32x4, a3: f32x4) -> f32x4 {
    const { check(IMM0 >= 0 && IMM0 <= 3, "arm::mve_vcmlaq_v4f32: IMM0 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.vcmlaq.v4f32", fn(i32, Simd<f32, 4>, Simd<f32, 4>, Simd<f32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, transmute(a1), transmute(a2), transmute(a3)))
    }
}

/// `llvm.arm.mve.vcmlaq.v8f16`, which becomes `vcmla.f16`. Needs `nightly`.
///
/// - `IMM0`: 0 to 3
/// - The build must be for: `lob`, `mve`, `mve.fp`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vcmlaq.v8f16", "llvm.arm.mve.vcmlaq", "vcmla.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve", llvm_intrinsics_has = "mve.fp")))]
#[inline]
pub fn mve_vcmlaq_v8f16<const IMM0: i32>(a1: f16x8, a2: f16x8, a3: f16x8) -> f16x8 {
    const { check(IMM0 >= 0 && IMM0 <= 3, "arm::mve_vcmlaq_v8f16: IMM0 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.vcmlaq.v8f16", fn(i32, Simd<f16, 8>, Simd<f16, 8>, Simd<f16, 8>) -> Simd<f16, 8>);
        transmute(intrinsic(IMM0, transmute(a1), transmute(a2), transmute(a3)))
    }
}

/// `llvm.arm.mve.vcmulq.predicated.v4f32.v4i1`, which becomes `vcmult.f32`. Needs `nightly`.
///
/// - `IMM0`: 0 to 3
/// - The build must be for: `lob`, `mve`, `mve.fp`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vcmulq.predicated.v4f32.v4i1", "llvm.arm.mve.vcmulq.predicated", "vcmult.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve", llvm_intrinsics_has = "mve.fp")))]
#[inline]
pub fn mve_vcmulq_predicated_v4f32_v4i1<const IMM0: i32>(a1: f32x4, a2: f32x4, a3: f32x4, a4: u16) -> f32x4 {
    const { check(IMM0 >= 0 && IMM0 <= 3, "arm::mve_vcmulq_predicated_v4f32_v4i1: IMM0 must be 0 to 3") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q3, q0\nvpst\n.if {I0} == 0\nvcmult.f32 q3, q1, q2, #0\n.elseif {I0} == 1\nvcmult.f32 q3, q1, q2, #90\n.elseif {I0} == 2\nvcmult.f32 q3, q1, q2, #180\n.elseif {I0} == 3\nvcmult.f32 q3, q1, q2, #270\n.endif\nvmsr p0, r12", in(reg) a4 as i32, I0 = const IMM0, out("d6") r0_0, out("d7") r0_1, in("d0") transmute::<_, [f64; 2]>(a1)[0], in("d1") transmute::<_, [f64; 2]>(a1)[1], in("d2") transmute::<_, [f64; 2]>(a2)[0], in("d3") transmute::<_, [f64; 2]>(a2)[1], in("d4") transmute::<_, [f64; 2]>(a3)[0], in("d5") transmute::<_, [f64; 2]>(a3)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.vcmulq.predicated.v8f16.v8i1`, which becomes `vcmult.f16`. Needs `nightly`.
///
/// - `IMM0`: 0 to 3
/// - The build must be for: `lob`, `mve`, `mve.fp`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vcmulq.predicated.v8f16.v8i1", "llvm.arm.mve.vcmulq.predicated", "vcmult.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve", llvm_intrinsics_has = "mve.fp")))]
#[inline]
pub fn mve_vcmulq_predicated_v8f16_v8i1<const IMM0: i32>(a1: f16x8, a2: f16x8, a3: f16x8, a4: u16) -> f16x8 {
    const { check(IMM0 >= 0 && IMM0 <= 3, "arm::mve_vcmulq_predicated_v8f16_v8i1: IMM0 must be 0 to 3") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q3, q0\nvpst\n.if {I0} == 0\nvcmult.f16 q3, q1, q2, #0\n.elseif {I0} == 1\nvcmult.f16 q3, q1, q2, #90\n.elseif {I0} == 2\nvcmult.f16 q3, q1, q2, #180\n.elseif {I0} == 3\nvcmult.f16 q3, q1, q2, #270\n.endif\nvmsr p0, r12", in(reg) a4 as i32, I0 = const IMM0, out("d6") r0_0, out("d7") r0_1, in("d0") transmute::<_, [f64; 2]>(a1)[0], in("d1") transmute::<_, [f64; 2]>(a1)[1], in("d2") transmute::<_, [f64; 2]>(a2)[0], in("d3") transmute::<_, [f64; 2]>(a2)[1], in("d4") transmute::<_, [f64; 2]>(a3)[0], in("d5") transmute::<_, [f64; 2]>(a3)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.vcmulq.v4f32`, which becomes `vcmul.f32`. Needs `nightly`.
///
/// - `IMM0`: 0 to 3
/// - The build must be for: `lob`, `mve`, `mve.fp`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vcmulq.v4f32", "llvm.arm.mve.vcmulq", "vcmul.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve", llvm_intrinsics_has = "mve.fp")))]
#[inline]
pub fn mve_vcmulq_v4f32<const IMM0: i32>(a1: f32x4, a2: f32x4) -> f32x4 {
    const { check(IMM0 >= 0 && IMM0 <= 3, "arm::mve_vcmulq_v4f32: IMM0 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.vcmulq.v4f32", fn(i32, Simd<f32, 4>, Simd<f32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, transmute(a1), transmute(a2)))
    }
}

/// `llvm.arm.mve.vcmulq.v8f16`, which becomes `vcmul.f16`. Needs `nightly`.
///
/// - `IMM0`: 0 to 3
/// - The build must be for: `lob`, `mve`, `mve.fp`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vcmulq.v8f16", "llvm.arm.mve.vcmulq", "vcmul.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve", llvm_intrinsics_has = "mve.fp")))]
#[inline]
pub fn mve_vcmulq_v8f16<const IMM0: i32>(a1: f16x8, a2: f16x8) -> f16x8 {
    const { check(IMM0 >= 0 && IMM0 <= 3, "arm::mve_vcmulq_v8f16: IMM0 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.vcmulq.v8f16", fn(i32, Simd<f16, 8>, Simd<f16, 8>) -> Simd<f16, 8>);
        transmute(intrinsic(IMM0, transmute(a1), transmute(a2)))
    }
}

/// `llvm.arm.mve.vctp16`, which becomes `vctp.16`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vctp16", "vctp.16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vctp16(a0: i32) -> u16 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: i32;
        asm!("vmrs r12, p0\nvctp.16 {1}\nvmrs {0}, p0\nvmsr p0, r12", out(reg) r0, in(reg) a0, out("r12") _, options(pure, nomem, nostack));
        r0 as u16
    }
}

/// `llvm.arm.mve.vctp32`, which becomes `vctp.32`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vctp32", "vctp.32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vctp32(a0: i32) -> u16 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: i32;
        asm!("vmrs r12, p0\nvctp.32 {1}\nvmrs {0}, p0\nvmsr p0, r12", out(reg) r0, in(reg) a0, out("r12") _, options(pure, nomem, nostack));
        r0 as u16
    }
}

/// `llvm.arm.mve.vctp64`, which becomes `vctp.64`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vctp64", "vctp.64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vctp64(a0: i32) -> u16 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: i32;
        asm!("vmrs r12, p0\nvctp.64 {1}\nvmrs {0}, p0\nvmsr p0, r12", out(reg) r0, in(reg) a0, out("r12") _, options(pure, nomem, nostack));
        r0 as u16
    }
}

/// `llvm.arm.mve.vctp8`, which becomes `vctp.8`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vctp8", "vctp.8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vctp8(a0: i32) -> u16 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: i32;
        asm!("vmrs r12, p0\nvctp.8 {1}\nvmrs {0}, p0\nvmsr p0, r12", out(reg) r0, in(reg) a0, out("r12") _, options(pure, nomem, nostack));
        r0 as u16
    }
}

/// `llvm.arm.mve.vcvt.fix.predicated.v4f32.v4i32.v4i1`, which becomes `vcvtt.f32.u32`. Needs `nightly`.
///
/// - `IMM0`: 0 to 1
/// - `IMM3`: 1 to 32
/// - The build must be for: `lob`, `mve`, `mve.fp`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vcvt.fix.predicated.v4f32.v4i32.v4i1", "llvm.arm.mve.vcvt.fix.predicated", "vcvtt.f32.u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve", llvm_intrinsics_has = "mve.fp")))]
#[inline]
pub fn mve_vcvt_fix_predicated_v4f32_v4i32_v4i1<const IMM0: i32, const IMM3: i32>(a1: f32x4, a2: i32x4, a4: u16) -> f32x4 {
    const { check(IMM0 >= 0 && IMM0 <= 1, "arm::mve_vcvt_fix_predicated_v4f32_v4i32_v4i1: IMM0 must be 0 to 1") };
    const { check(IMM3 >= 1 && IMM3 <= 32, "arm::mve_vcvt_fix_predicated_v4f32_v4i32_v4i1: IMM3 must be 1 to 32") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q2, q0\nvpst\n.if {I0} == 0\nvcvtt.f32.s32 q2, q1, #{I3}\n.elseif {I0} == 1\nvcvtt.f32.u32 q2, q1, #{I3}\n.endif\nvmsr p0, r12", in(reg) a4 as i32, I0 = const IMM0, I3 = const IMM3, out("d4") r0_0, out("d5") r0_1, in("d0") transmute::<_, [f64; 2]>(a1)[0], in("d1") transmute::<_, [f64; 2]>(a1)[1], in("d2") transmute::<_, [f64; 2]>(a2)[0], in("d3") transmute::<_, [f64; 2]>(a2)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.vcvt.fix.predicated.v4i32.v4f32.v4i1`, which becomes `vcvtt.u32.f32`. Needs `nightly`.
///
/// - `IMM0`: 0 to 1
/// - `IMM3`: 1 to 32
/// - The build must be for: `lob`, `mve`, `mve.fp`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vcvt.fix.predicated.v4i32.v4f32.v4i1", "llvm.arm.mve.vcvt.fix.predicated", "vcvtt.u32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve", llvm_intrinsics_has = "mve.fp")))]
#[inline]
pub fn mve_vcvt_fix_predicated_v4i32_v4f32_v4i1<const IMM0: i32, const IMM3: i32>(a1: i32x4, a2: f32x4, a4: u16) -> i32x4 {
    const { check(IMM0 >= 0 && IMM0 <= 1, "arm::mve_vcvt_fix_predicated_v4i32_v4f32_v4i1: IMM0 must be 0 to 1") };
    const { check(IMM3 >= 1 && IMM3 <= 32, "arm::mve_vcvt_fix_predicated_v4i32_v4f32_v4i1: IMM3 must be 1 to 32") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q2, q0\nvpst\n.if {I0} == 0\nvcvtt.s32.f32 q2, q1, #{I3}\n.elseif {I0} == 1\nvcvtt.u32.f32 q2, q1, #{I3}\n.endif\nvmsr p0, r12", in(reg) a4 as i32, I0 = const IMM0, I3 = const IMM3, out("d4") r0_0, out("d5") r0_1, in("d0") transmute::<_, [f64; 2]>(a1)[0], in("d1") transmute::<_, [f64; 2]>(a1)[1], in("d2") transmute::<_, [f64; 2]>(a2)[0], in("d3") transmute::<_, [f64; 2]>(a2)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.vcvt.fix.predicated.v8f16.v8i16.v8i1`, which becomes `vcvtt.f16.u16`. Needs `nightly`.
///
/// - `IMM0`: 0 to 1
/// - `IMM3`: 1 to 16
/// - The build must be for: `lob`, `mve`, `mve.fp`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vcvt.fix.predicated.v8f16.v8i16.v8i1", "llvm.arm.mve.vcvt.fix.predicated", "vcvtt.f16.u16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve", llvm_intrinsics_has = "mve.fp")))]
#[inline]
pub fn mve_vcvt_fix_predicated_v8f16_v8i16_v8i1<const IMM0: i32, const IMM3: i32>(a1: f16x8, a2: i16x8, a4: u16) -> f16x8 {
    const { check(IMM0 >= 0 && IMM0 <= 1, "arm::mve_vcvt_fix_predicated_v8f16_v8i16_v8i1: IMM0 must be 0 to 1") };
    const { check(IMM3 >= 1 && IMM3 <= 16, "arm::mve_vcvt_fix_predicated_v8f16_v8i16_v8i1: IMM3 must be 1 to 16") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q2, q0\nvpst\n.if {I0} == 0\nvcvtt.f16.s16 q2, q1, #{I3}\n.elseif {I0} == 1\nvcvtt.f16.u16 q2, q1, #{I3}\n.endif\nvmsr p0, r12", in(reg) a4 as i32, I0 = const IMM0, I3 = const IMM3, out("d4") r0_0, out("d5") r0_1, in("d0") transmute::<_, [f64; 2]>(a1)[0], in("d1") transmute::<_, [f64; 2]>(a1)[1], in("d2") transmute::<_, [f64; 2]>(a2)[0], in("d3") transmute::<_, [f64; 2]>(a2)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.vcvt.fix.predicated.v8i16.v8f16.v8i1`, which becomes `vcvtt.u16.f16`. Needs `nightly`.
///
/// - `IMM0`: 0 to 1
/// - `IMM3`: 1 to 16
/// - The build must be for: `lob`, `mve`, `mve.fp`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vcvt.fix.predicated.v8i16.v8f16.v8i1", "llvm.arm.mve.vcvt.fix.predicated", "vcvtt.u16.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve", llvm_intrinsics_has = "mve.fp")))]
#[inline]
pub fn mve_vcvt_fix_predicated_v8i16_v8f16_v8i1<const IMM0: i32, const IMM3: i32>(a1: i16x8, a2: f16x8, a4: u16) -> i16x8 {
    const { check(IMM0 >= 0 && IMM0 <= 1, "arm::mve_vcvt_fix_predicated_v8i16_v8f16_v8i1: IMM0 must be 0 to 1") };
    const { check(IMM3 >= 1 && IMM3 <= 16, "arm::mve_vcvt_fix_predicated_v8i16_v8f16_v8i1: IMM3 must be 1 to 16") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q2, q0\nvpst\n.if {I0} == 0\nvcvtt.s16.f16 q2, q1, #{I3}\n.elseif {I0} == 1\nvcvtt.u16.f16 q2, q1, #{I3}\n.endif\nvmsr p0, r12", in(reg) a4 as i32, I0 = const IMM0, I3 = const IMM3, out("d4") r0_0, out("d5") r0_1, in("d0") transmute::<_, [f64; 2]>(a1)[0], in("d1") transmute::<_, [f64; 2]>(a1)[1], in("d2") transmute::<_, [f64; 2]>(a2)[0], in("d3") transmute::<_, [f64; 2]>(a2)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.vcvt.fix.v4f32.v4i32`, which becomes `vcvt.f32.u32`. Needs `nightly`.
///
/// - `IMM0`: 0 to 1
/// - `IMM2`: 1 to 32
/// - The build must be for: `lob`, `mve`, `mve.fp`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vcvt.fix.v4f32.v4i32", "llvm.arm.mve.vcvt.fix", "vcvt.f32.u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve", llvm_intrinsics_has = "mve.fp")))]
#[inline]
pub fn mve_vcvt_fix_v4f32_v4i32<const IMM0: i32, const IMM2: i32>(a1: i32x4) -> f32x4 {
    const { check(IMM0 >= 0 && IMM0 <= 1, "arm::mve_vcvt_fix_v4f32_v4i32: IMM0 must be 0 to 1") };
    const { check(IMM2 >= 1 && IMM2 <= 32, "arm::mve_vcvt_fix_v4f32_v4i32: IMM2 must be 1 to 32") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.vcvt.fix.v4f32.v4i32", fn(i32, Simd<i32, 4>, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, transmute(a1), IMM2))
    }
}

/// `llvm.arm.mve.vcvt.fix.v4i32.v4f32`, which becomes `vcvt.u32.f32`. Needs `nightly`.
///
/// - `IMM0`: 0 to 1
/// - `IMM2`: 1 to 32
/// - The build must be for: `lob`, `mve`, `mve.fp`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vcvt.fix.v4i32.v4f32", "llvm.arm.mve.vcvt.fix", "vcvt.u32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve", llvm_intrinsics_has = "mve.fp")))]
#[inline]
pub fn mve_vcvt_fix_v4i32_v4f32<const IMM0: i32, const IMM2: i32>(a1: f32x4) -> i32x4 {
    const { check(IMM0 >= 0 && IMM0 <= 1, "arm::mve_vcvt_fix_v4i32_v4f32: IMM0 must be 0 to 1") };
    const { check(IMM2 >= 1 && IMM2 <= 32, "arm::mve_vcvt_fix_v4i32_v4f32: IMM2 must be 1 to 32") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.vcvt.fix.v4i32.v4f32", fn(i32, Simd<f32, 4>, i32) -> Simd<i32, 4>);
        transmute(intrinsic(IMM0, transmute(a1), IMM2))
    }
}

/// `llvm.arm.mve.vcvt.fix.v8f16.v8i16`, which becomes `vcvt.f16.u16`. Needs `nightly`.
///
/// - `IMM0`: 0 to 1
/// - `IMM2`: 1 to 16
/// - The build must be for: `lob`, `mve`, `mve.fp`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vcvt.fix.v8f16.v8i16", "llvm.arm.mve.vcvt.fix", "vcvt.f16.u16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve", llvm_intrinsics_has = "mve.fp")))]
#[inline]
pub fn mve_vcvt_fix_v8f16_v8i16<const IMM0: i32, const IMM2: i32>(a1: i16x8) -> f16x8 {
    const { check(IMM0 >= 0 && IMM0 <= 1, "arm::mve_vcvt_fix_v8f16_v8i16: IMM0 must be 0 to 1") };
    const { check(IMM2 >= 1 && IMM2 <= 16, "arm::mve_vcvt_fix_v8f16_v8i16: IMM2 must be 1 to 16") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.vcvt.fix.v8f16.v8i16", fn(i32, Simd<i16, 8>, i32) -> Simd<f16, 8>);
        transmute(intrinsic(IMM0, transmute(a1), IMM2))
    }
}

/// `llvm.arm.mve.vcvt.fix.v8i16.v8f16`, which becomes `vcvt.u16.f16`. Needs `nightly`.
///
/// - `IMM0`: 0 to 1
/// - `IMM2`: 1 to 16
/// - The build must be for: `lob`, `mve`, `mve.fp`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vcvt.fix.v8i16.v8f16", "llvm.arm.mve.vcvt.fix", "vcvt.u16.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve", llvm_intrinsics_has = "mve.fp")))]
#[inline]
pub fn mve_vcvt_fix_v8i16_v8f16<const IMM0: i32, const IMM2: i32>(a1: f16x8) -> i16x8 {
    const { check(IMM0 >= 0 && IMM0 <= 1, "arm::mve_vcvt_fix_v8i16_v8f16: IMM0 must be 0 to 1") };
    const { check(IMM2 >= 1 && IMM2 <= 16, "arm::mve_vcvt_fix_v8i16_v8f16: IMM2 must be 1 to 16") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.vcvt.fix.v8i16.v8f16", fn(i32, Simd<f16, 8>, i32) -> Simd<i16, 8>);
        transmute(intrinsic(IMM0, transmute(a1), IMM2))
    }
}

/// `llvm.arm.mve.vcvt.fp.int.predicated.v4f32.v4i32.v4i1`, which becomes `vcvtt.f32.u32`. Needs `nightly`.
///
/// - `IMM1`: 0 to 1
/// - The build must be for: `lob`, `mve`, `mve.fp`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vcvt.fp.int.predicated.v4f32.v4i32.v4i1", "llvm.arm.mve.vcvt.fp.int.predicated", "vcvtt.f32.u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve", llvm_intrinsics_has = "mve.fp")))]
#[inline]
pub fn mve_vcvt_fp_int_predicated_v4f32_v4i32_v4i1<const IMM1: i32>(a0: i32x4, a2: u16, a3: f32x4) -> f32x4 {
    const { check(IMM1 >= 0 && IMM1 <= 1, "arm::mve_vcvt_fp_int_predicated_v4f32_v4i32_v4i1: IMM1 must be 0 to 1") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q2, q1\nvpst\n.if {I1} == 0\nvcvtt.f32.s32 q2, q0\n.elseif {I1} == 1\nvcvtt.f32.u32 q2, q0\n.endif\nvmsr p0, r12", in(reg) a2 as i32, I1 = const IMM1, out("d4") r0_0, out("d5") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a3)[0], in("d3") transmute::<_, [f64; 2]>(a3)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.vcvt.fp.int.predicated.v4i32.v4f32.v4i1`, which becomes `vcvtt.u32.f32`. Needs `nightly`.
///
/// - `IMM1`: 0 to 1
/// - The build must be for: `lob`, `mve`, `mve.fp`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vcvt.fp.int.predicated.v4i32.v4f32.v4i1", "llvm.arm.mve.vcvt.fp.int.predicated", "vcvtt.u32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve", llvm_intrinsics_has = "mve.fp")))]
#[inline]
pub fn mve_vcvt_fp_int_predicated_v4i32_v4f32_v4i1<const IMM1: i32>(a0: f32x4, a2: u16, a3: i32x4) -> i32x4 {
    const { check(IMM1 >= 0 && IMM1 <= 1, "arm::mve_vcvt_fp_int_predicated_v4i32_v4f32_v4i1: IMM1 must be 0 to 1") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q2, q1\nvpst\n.if {I1} == 0\nvcvtt.s32.f32 q2, q0\n.elseif {I1} == 1\nvcvtt.u32.f32 q2, q0\n.endif\nvmsr p0, r12", in(reg) a2 as i32, I1 = const IMM1, out("d4") r0_0, out("d5") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a3)[0], in("d3") transmute::<_, [f64; 2]>(a3)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.vcvt.fp.int.predicated.v8f16.v8i16.v8i1`, which becomes `vcvtt.f16.u16`. Needs `nightly`.
///
/// - `IMM1`: 0 to 1
/// - The build must be for: `lob`, `mve`, `mve.fp`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vcvt.fp.int.predicated.v8f16.v8i16.v8i1", "llvm.arm.mve.vcvt.fp.int.predicated", "vcvtt.f16.u16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve", llvm_intrinsics_has = "mve.fp")))]
#[inline]
pub fn mve_vcvt_fp_int_predicated_v8f16_v8i16_v8i1<const IMM1: i32>(a0: i16x8, a2: u16, a3: f16x8) -> f16x8 {
    const { check(IMM1 >= 0 && IMM1 <= 1, "arm::mve_vcvt_fp_int_predicated_v8f16_v8i16_v8i1: IMM1 must be 0 to 1") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q2, q1\nvpst\n.if {I1} == 0\nvcvtt.f16.s16 q2, q0\n.elseif {I1} == 1\nvcvtt.f16.u16 q2, q0\n.endif\nvmsr p0, r12", in(reg) a2 as i32, I1 = const IMM1, out("d4") r0_0, out("d5") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a3)[0], in("d3") transmute::<_, [f64; 2]>(a3)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.vcvt.fp.int.predicated.v8i16.v8f16.v8i1`, which becomes `vcvtt.u16.f16`. Needs `nightly`.
///
/// - `IMM1`: 0 to 1
/// - The build must be for: `lob`, `mve`, `mve.fp`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vcvt.fp.int.predicated.v8i16.v8f16.v8i1", "llvm.arm.mve.vcvt.fp.int.predicated", "vcvtt.u16.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve", llvm_intrinsics_has = "mve.fp")))]
#[inline]
pub fn mve_vcvt_fp_int_predicated_v8i16_v8f16_v8i1<const IMM1: i32>(a0: f16x8, a2: u16, a3: i16x8) -> i16x8 {
    const { check(IMM1 >= 0 && IMM1 <= 1, "arm::mve_vcvt_fp_int_predicated_v8i16_v8f16_v8i1: IMM1 must be 0 to 1") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q2, q1\nvpst\n.if {I1} == 0\nvcvtt.s16.f16 q2, q0\n.elseif {I1} == 1\nvcvtt.u16.f16 q2, q0\n.endif\nvmsr p0, r12", in(reg) a2 as i32, I1 = const IMM1, out("d4") r0_0, out("d5") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a3)[0], in("d3") transmute::<_, [f64; 2]>(a3)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.vcvt.fp.int.v4f32.v4i32`, which becomes `vcvt.f32.u32`. Needs `nightly`.
///
/// - `IMM1`: 0 to 1
/// - The build must be for: `lob`, `mve`, `mve.fp`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vcvt.fp.int.v4f32.v4i32", "llvm.arm.mve.vcvt.fp.int", "vcvt.f32.u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve", llvm_intrinsics_has = "mve.fp")))]
#[inline]
pub fn mve_vcvt_fp_int_v4f32_v4i32<const IMM1: i32>(a0: i32x4) -> f32x4 {
    const { check(IMM1 >= 0 && IMM1 <= 1, "arm::mve_vcvt_fp_int_v4f32_v4i32: IMM1 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.vcvt.fp.int.v4f32.v4i32", fn(Simd<i32, 4>, i32) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.arm.mve.vcvt.fp.int.v8f16.v8i16`, which becomes `vcvt.f16.u16`. Needs `nightly`.
///
/// - `IMM1`: 0 to 1
/// - The build must be for: `lob`, `mve`, `mve.fp`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vcvt.fp.int.v8f16.v8i16", "llvm.arm.mve.vcvt.fp.int", "vcvt.f16.u16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve", llvm_intrinsics_has = "mve.fp")))]
#[inline]
pub fn mve_vcvt_fp_int_v8f16_v8i16<const IMM1: i32>(a0: i16x8) -> f16x8 {
    const { check(IMM1 >= 0 && IMM1 <= 1, "arm::mve_vcvt_fp_int_v8f16_v8i16: IMM1 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.vcvt.fp.int.v8f16.v8i16", fn(Simd<i16, 8>, i32) -> Simd<f16, 8>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.arm.mve.vcvt.int.fp.v4i32.v4f32`, which becomes `vcvt.u32.f32`. Needs `nightly`.
///
/// - `IMM1`: 0 to 1
/// - The build must be for: `lob`, `mve`, `mve.fp`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vcvt.int.fp.v4i32.v4f32", "llvm.arm.mve.vcvt.int.fp", "vcvt.u32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve", llvm_intrinsics_has = "mve.fp")))]
#[inline]
pub fn mve_vcvt_int_fp_v4i32_v4f32<const IMM1: i32>(a0: f32x4) -> i32x4 {
    const { check(IMM1 >= 0 && IMM1 <= 1, "arm::mve_vcvt_int_fp_v4i32_v4f32: IMM1 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.vcvt.int.fp.v4i32.v4f32", fn(Simd<f32, 4>, i32) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.arm.mve.vcvt.int.fp.v8i16.v8f16`, which becomes `vcvt.u16.f16`. Needs `nightly`.
///
/// - `IMM1`: 0 to 1
/// - The build must be for: `lob`, `mve`, `mve.fp`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vcvt.int.fp.v8i16.v8f16", "llvm.arm.mve.vcvt.int.fp", "vcvt.u16.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve", llvm_intrinsics_has = "mve.fp")))]
#[inline]
pub fn mve_vcvt_int_fp_v8i16_v8f16<const IMM1: i32>(a0: f16x8) -> i16x8 {
    const { check(IMM1 >= 0 && IMM1 <= 1, "arm::mve_vcvt_int_fp_v8i16_v8f16: IMM1 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.vcvt.int.fp.v8i16.v8f16", fn(Simd<f16, 8>, i32) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.arm.mve.vcvt.narrow`, which becomes `vldrw.u32`. Needs `nightly`.
///
/// - `IMM2`: 0 to 1
/// - The build must be for: `lob`, `mve`, `mve.fp`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vcvt.narrow", "vldrw.u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve", llvm_intrinsics_has = "mve.fp")))]
#[inline]
pub fn mve_vcvt_narrow<const IMM2: i32>(a0: f16x8, a1: f32x4) -> f16x8 {
    const { check(IMM2 >= 0 && IMM2 <= 1, "arm::mve_vcvt_narrow: IMM2 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.vcvt.narrow", fn(Simd<f16, 8>, Simd<f32, 4>, i32) -> Simd<f16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.arm.mve.vcvt.narrow.predicated`, which becomes `vcvttt.f16.f32`. Needs `nightly`.
///
/// - `IMM2`: 0 to 1
/// - The build must be for: `lob`, `mve`, `mve.fp`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vcvt.narrow.predicated", "vcvttt.f16.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve", llvm_intrinsics_has = "mve.fp")))]
#[inline]
pub fn mve_vcvt_narrow_predicated<const IMM2: i32>(a0: f16x8, a1: f32x4, a3: u16) -> f16x8 {
    const { check(IMM2 >= 0 && IMM2 <= 1, "arm::mve_vcvt_narrow_predicated: IMM2 must be 0 to 1") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q2, q0\nvpst\n.if {I2} == 0\nvcvtbt.f16.f32 q2, q1\n.elseif {I2} == 1\nvcvttt.f16.f32 q2, q1\n.endif\nvmsr p0, r12", in(reg) a3 as i32, I2 = const IMM2, out("d4") r0_0, out("d5") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a1)[0], in("d3") transmute::<_, [f64; 2]>(a1)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.vcvt.widen`, which becomes `vcvtt.f32.f16`. Needs `nightly`.
///
/// - `IMM1`: 0 to 1
/// - The build must be for: `lob`, `mve`, `mve.fp`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vcvt.widen", "vcvtt.f32.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve", llvm_intrinsics_has = "mve.fp")))]
#[inline]
pub fn mve_vcvt_widen<const IMM1: i32>(a0: f16x8) -> f32x4 {
    const { check(IMM1 >= 0 && IMM1 <= 1, "arm::mve_vcvt_widen: IMM1 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.vcvt.widen", fn(Simd<f16, 8>, i32) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.arm.mve.vcvt.widen.predicated`, which becomes `vcvttt.f32.f16`. Needs `nightly`.
///
/// - `IMM2`: 0 to 1
/// - The build must be for: `lob`, `mve`, `mve.fp`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vcvt.widen.predicated", "vcvttt.f32.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve", llvm_intrinsics_has = "mve.fp")))]
#[inline]
pub fn mve_vcvt_widen_predicated<const IMM2: i32>(a0: f32x4, a1: f16x8, a3: u16) -> f32x4 {
    const { check(IMM2 >= 0 && IMM2 <= 1, "arm::mve_vcvt_widen_predicated: IMM2 must be 0 to 1") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q2, q0\nvpst\n.if {I2} == 0\nvcvtbt.f32.f16 q2, q1\n.elseif {I2} == 1\nvcvttt.f32.f16 q2, q1\n.endif\nvmsr p0, r12", in(reg) a3 as i32, I2 = const IMM2, out("d4") r0_0, out("d5") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a1)[0], in("d3") transmute::<_, [f64; 2]>(a1)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.vcvta.predicated.v4i32.v4f32.v4i1`, which becomes `vcvtat.u32.f32`. Needs `nightly`.
///
/// - `IMM0`: 0 to 1
/// - The build must be for: `lob`, `mve`, `mve.fp`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vcvta.predicated.v4i32.v4f32.v4i1", "llvm.arm.mve.vcvta.predicated", "vcvtat.u32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve", llvm_intrinsics_has = "mve.fp")))]
#[inline]
pub fn mve_vcvta_predicated_v4i32_v4f32_v4i1<const IMM0: i32>(a1: i32x4, a2: f32x4, a3: u16) -> i32x4 {
    const { check(IMM0 >= 0 && IMM0 <= 1, "arm::mve_vcvta_predicated_v4i32_v4f32_v4i1: IMM0 must be 0 to 1") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q2, q0\nvpst\n.if {I0} == 0\nvcvtat.s32.f32 q2, q1\n.elseif {I0} == 1\nvcvtat.u32.f32 q2, q1\n.endif\nvmsr p0, r12", in(reg) a3 as i32, I0 = const IMM0, out("d4") r0_0, out("d5") r0_1, in("d0") transmute::<_, [f64; 2]>(a1)[0], in("d1") transmute::<_, [f64; 2]>(a1)[1], in("d2") transmute::<_, [f64; 2]>(a2)[0], in("d3") transmute::<_, [f64; 2]>(a2)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.vcvta.predicated.v8i16.v8f16.v8i1`, which becomes `vcvtat.u16.f16`. Needs `nightly`.
///
/// - `IMM0`: 0 to 1
/// - The build must be for: `lob`, `mve`, `mve.fp`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vcvta.predicated.v8i16.v8f16.v8i1", "llvm.arm.mve.vcvta.predicated", "vcvtat.u16.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve", llvm_intrinsics_has = "mve.fp")))]
#[inline]
pub fn mve_vcvta_predicated_v8i16_v8f16_v8i1<const IMM0: i32>(a1: i16x8, a2: f16x8, a3: u16) -> i16x8 {
    const { check(IMM0 >= 0 && IMM0 <= 1, "arm::mve_vcvta_predicated_v8i16_v8f16_v8i1: IMM0 must be 0 to 1") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q2, q0\nvpst\n.if {I0} == 0\nvcvtat.s16.f16 q2, q1\n.elseif {I0} == 1\nvcvtat.u16.f16 q2, q1\n.endif\nvmsr p0, r12", in(reg) a3 as i32, I0 = const IMM0, out("d4") r0_0, out("d5") r0_1, in("d0") transmute::<_, [f64; 2]>(a1)[0], in("d1") transmute::<_, [f64; 2]>(a1)[1], in("d2") transmute::<_, [f64; 2]>(a2)[0], in("d3") transmute::<_, [f64; 2]>(a2)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.vcvta.v4i32.v4f32`, which becomes `vcvta.u32.f32`. Needs `nightly`.
///
/// - `IMM0`: 0 to 1
/// - The build must be for: `lob`, `mve`, `mve.fp`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vcvta.v4i32.v4f32", "llvm.arm.mve.vcvta", "vcvta.u32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve", llvm_intrinsics_has = "mve.fp")))]
#[inline]
pub fn mve_vcvta_v4i32_v4f32<const IMM0: i32>(a1: f32x4) -> i32x4 {
    const { check(IMM0 >= 0 && IMM0 <= 1, "arm::mve_vcvta_v4i32_v4f32: IMM0 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.vcvta.v4i32.v4f32", fn(i32, Simd<f32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(IMM0, transmute(a1)))
    }
}

/// `llvm.arm.mve.vcvta.v8i16.v8f16`, which becomes `vcvta.u16.f16`. Needs `nightly`.
///
/// - `IMM0`: 0 to 1
/// - The build must be for: `lob`, `mve`, `mve.fp`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vcvta.v8i16.v8f16", "llvm.arm.mve.vcvta", "vcvta.u16.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve", llvm_intrinsics_has = "mve.fp")))]
#[inline]
pub fn mve_vcvta_v8i16_v8f16<const IMM0: i32>(a1: f16x8) -> i16x8 {
    const { check(IMM0 >= 0 && IMM0 <= 1, "arm::mve_vcvta_v8i16_v8f16: IMM0 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.vcvta.v8i16.v8f16", fn(i32, Simd<f16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(IMM0, transmute(a1)))
    }
}

/// `llvm.arm.mve.vcvtm.predicated.v4i32.v4f32.v4i1`, which becomes `vcvtmt.u32.f32`. Needs `nightly`.
///
/// - `IMM0`: 0 to 1
/// - The build must be for: `lob`, `mve`, `mve.fp`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vcvtm.predicated.v4i32.v4f32.v4i1", "llvm.arm.mve.vcvtm.predicated", "vcvtmt.u32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve", llvm_intrinsics_has = "mve.fp")))]
#[inline]
pub fn mve_vcvtm_predicated_v4i32_v4f32_v4i1<const IMM0: i32>(a1: i32x4, a2: f32x4, a3: u16) -> i32x4 {
    const { check(IMM0 >= 0 && IMM0 <= 1, "arm::mve_vcvtm_predicated_v4i32_v4f32_v4i1: IMM0 must be 0 to 1") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q2, q0\nvpst\n.if {I0} == 0\nvcvtmt.s32.f32 q2, q1\n.elseif {I0} == 1\nvcvtmt.u32.f32 q2, q1\n.endif\nvmsr p0, r12", in(reg) a3 as i32, I0 = const IMM0, out("d4") r0_0, out("d5") r0_1, in("d0") transmute::<_, [f64; 2]>(a1)[0], in("d1") transmute::<_, [f64; 2]>(a1)[1], in("d2") transmute::<_, [f64; 2]>(a2)[0], in("d3") transmute::<_, [f64; 2]>(a2)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.vcvtm.predicated.v8i16.v8f16.v8i1`, which becomes `vcvtmt.u16.f16`. Needs `nightly`.
///
/// - `IMM0`: 0 to 1
/// - The build must be for: `lob`, `mve`, `mve.fp`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vcvtm.predicated.v8i16.v8f16.v8i1", "llvm.arm.mve.vcvtm.predicated", "vcvtmt.u16.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve", llvm_intrinsics_has = "mve.fp")))]
#[inline]
pub fn mve_vcvtm_predicated_v8i16_v8f16_v8i1<const IMM0: i32>(a1: i16x8, a2: f16x8, a3: u16) -> i16x8 {
    const { check(IMM0 >= 0 && IMM0 <= 1, "arm::mve_vcvtm_predicated_v8i16_v8f16_v8i1: IMM0 must be 0 to 1") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q2, q0\nvpst\n.if {I0} == 0\nvcvtmt.s16.f16 q2, q1\n.elseif {I0} == 1\nvcvtmt.u16.f16 q2, q1\n.endif\nvmsr p0, r12", in(reg) a3 as i32, I0 = const IMM0, out("d4") r0_0, out("d5") r0_1, in("d0") transmute::<_, [f64; 2]>(a1)[0], in("d1") transmute::<_, [f64; 2]>(a1)[1], in("d2") transmute::<_, [f64; 2]>(a2)[0], in("d3") transmute::<_, [f64; 2]>(a2)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.vcvtm.v4i32.v4f32`, which becomes `vcvtm.u32.f32`. Needs `nightly`.
///
/// - `IMM0`: 0 to 1
/// - The build must be for: `lob`, `mve`, `mve.fp`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vcvtm.v4i32.v4f32", "llvm.arm.mve.vcvtm", "vcvtm.u32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve", llvm_intrinsics_has = "mve.fp")))]
#[inline]
pub fn mve_vcvtm_v4i32_v4f32<const IMM0: i32>(a1: f32x4) -> i32x4 {
    const { check(IMM0 >= 0 && IMM0 <= 1, "arm::mve_vcvtm_v4i32_v4f32: IMM0 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.vcvtm.v4i32.v4f32", fn(i32, Simd<f32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(IMM0, transmute(a1)))
    }
}

/// `llvm.arm.mve.vcvtm.v8i16.v8f16`, which becomes `vcvtm.u16.f16`. Needs `nightly`.
///
/// - `IMM0`: 0 to 1
/// - The build must be for: `lob`, `mve`, `mve.fp`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vcvtm.v8i16.v8f16", "llvm.arm.mve.vcvtm", "vcvtm.u16.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve", llvm_intrinsics_has = "mve.fp")))]
#[inline]
pub fn mve_vcvtm_v8i16_v8f16<const IMM0: i32>(a1: f16x8) -> i16x8 {
    const { check(IMM0 >= 0 && IMM0 <= 1, "arm::mve_vcvtm_v8i16_v8f16: IMM0 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.vcvtm.v8i16.v8f16", fn(i32, Simd<f16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(IMM0, transmute(a1)))
    }
}

/// `llvm.arm.mve.vcvtn.predicated.v4i32.v4f32.v4i1`, which becomes `vcvtnt.u32.f32`. Needs `nightly`.
///
/// - `IMM0`: 0 to 1
/// - The build must be for: `lob`, `mve`, `mve.fp`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vcvtn.predicated.v4i32.v4f32.v4i1", "llvm.arm.mve.vcvtn.predicated", "vcvtnt.u32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve", llvm_intrinsics_has = "mve.fp")))]
#[inline]
pub fn mve_vcvtn_predicated_v4i32_v4f32_v4i1<const IMM0: i32>(a1: i32x4, a2: f32x4, a3: u16) -> i32x4 {
    const { check(IMM0 >= 0 && IMM0 <= 1, "arm::mve_vcvtn_predicated_v4i32_v4f32_v4i1: IMM0 must be 0 to 1") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q2, q0\nvpst\n.if {I0} == 0\nvcvtnt.s32.f32 q2, q1\n.elseif {I0} == 1\nvcvtnt.u32.f32 q2, q1\n.endif\nvmsr p0, r12", in(reg) a3 as i32, I0 = const IMM0, out("d4") r0_0, out("d5") r0_1, in("d0") transmute::<_, [f64; 2]>(a1)[0], in("d1") transmute::<_, [f64; 2]>(a1)[1], in("d2") transmute::<_, [f64; 2]>(a2)[0], in("d3") transmute::<_, [f64; 2]>(a2)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.vcvtn.predicated.v8i16.v8f16.v8i1`, which becomes `vcvtnt.u16.f16`. Needs `nightly`.
///
/// - `IMM0`: 0 to 1
/// - The build must be for: `lob`, `mve`, `mve.fp`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vcvtn.predicated.v8i16.v8f16.v8i1", "llvm.arm.mve.vcvtn.predicated", "vcvtnt.u16.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve", llvm_intrinsics_has = "mve.fp")))]
#[inline]
pub fn mve_vcvtn_predicated_v8i16_v8f16_v8i1<const IMM0: i32>(a1: i16x8, a2: f16x8, a3: u16) -> i16x8 {
    const { check(IMM0 >= 0 && IMM0 <= 1, "arm::mve_vcvtn_predicated_v8i16_v8f16_v8i1: IMM0 must be 0 to 1") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q2, q0\nvpst\n.if {I0} == 0\nvcvtnt.s16.f16 q2, q1\n.elseif {I0} == 1\nvcvtnt.u16.f16 q2, q1\n.endif\nvmsr p0, r12", in(reg) a3 as i32, I0 = const IMM0, out("d4") r0_0, out("d5") r0_1, in("d0") transmute::<_, [f64; 2]>(a1)[0], in("d1") transmute::<_, [f64; 2]>(a1)[1], in("d2") transmute::<_, [f64; 2]>(a2)[0], in("d3") transmute::<_, [f64; 2]>(a2)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.vcvtn.v4i32.v4f32`, which becomes `vcvtn.u32.f32`. Needs `nightly`.
///
/// - `IMM0`: 0 to 1
/// - The build must be for: `lob`, `mve`, `mve.fp`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vcvtn.v4i32.v4f32", "llvm.arm.mve.vcvtn", "vcvtn.u32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve", llvm_intrinsics_has = "mve.fp")))]
#[inline]
pub fn mve_vcvtn_v4i32_v4f32<const IMM0: i32>(a1: f32x4) -> i32x4 {
    const { check(IMM0 >= 0 && IMM0 <= 1, "arm::mve_vcvtn_v4i32_v4f32: IMM0 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.vcvtn.v4i32.v4f32", fn(i32, Simd<f32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(IMM0, transmute(a1)))
    }
}

/// `llvm.arm.mve.vcvtn.v8i16.v8f16`, which becomes `vcvtn.u16.f16`. Needs `nightly`.
///
/// - `IMM0`: 0 to 1
/// - The build must be for: `lob`, `mve`, `mve.fp`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vcvtn.v8i16.v8f16", "llvm.arm.mve.vcvtn", "vcvtn.u16.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve", llvm_intrinsics_has = "mve.fp")))]
#[inline]
pub fn mve_vcvtn_v8i16_v8f16<const IMM0: i32>(a1: f16x8) -> i16x8 {
    const { check(IMM0 >= 0 && IMM0 <= 1, "arm::mve_vcvtn_v8i16_v8f16: IMM0 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.vcvtn.v8i16.v8f16", fn(i32, Simd<f16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(IMM0, transmute(a1)))
    }
}

/// `llvm.arm.mve.vcvtp.predicated.v4i32.v4f32.v4i1`, which becomes `vcvtpt.u32.f32`. Needs `nightly`.
///
/// - `IMM0`: 0 to 1
/// - The build must be for: `lob`, `mve`, `mve.fp`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vcvtp.predicated.v4i32.v4f32.v4i1", "llvm.arm.mve.vcvtp.predicated", "vcvtpt.u32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve", llvm_intrinsics_has = "mve.fp")))]
#[inline]
pub fn mve_vcvtp_predicated_v4i32_v4f32_v4i1<const IMM0: i32>(a1: i32x4, a2: f32x4, a3: u16) -> i32x4 {
    const { check(IMM0 >= 0 && IMM0 <= 1, "arm::mve_vcvtp_predicated_v4i32_v4f32_v4i1: IMM0 must be 0 to 1") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q2, q0\nvpst\n.if {I0} == 0\nvcvtpt.s32.f32 q2, q1\n.elseif {I0} == 1\nvcvtpt.u32.f32 q2, q1\n.endif\nvmsr p0, r12", in(reg) a3 as i32, I0 = const IMM0, out("d4") r0_0, out("d5") r0_1, in("d0") transmute::<_, [f64; 2]>(a1)[0], in("d1") transmute::<_, [f64; 2]>(a1)[1], in("d2") transmute::<_, [f64; 2]>(a2)[0], in("d3") transmute::<_, [f64; 2]>(a2)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.vcvtp.predicated.v8i16.v8f16.v8i1`, which becomes `vcvtpt.u16.f16`. Needs `nightly`.
///
/// - `IMM0`: 0 to 1
/// - The build must be for: `lob`, `mve`, `mve.fp`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vcvtp.predicated.v8i16.v8f16.v8i1", "llvm.arm.mve.vcvtp.predicated", "vcvtpt.u16.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve", llvm_intrinsics_has = "mve.fp")))]
#[inline]
pub fn mve_vcvtp_predicated_v8i16_v8f16_v8i1<const IMM0: i32>(a1: i16x8, a2: f16x8, a3: u16) -> i16x8 {
    const { check(IMM0 >= 0 && IMM0 <= 1, "arm::mve_vcvtp_predicated_v8i16_v8f16_v8i1: IMM0 must be 0 to 1") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q2, q0\nvpst\n.if {I0} == 0\nvcvtpt.s16.f16 q2, q1\n.elseif {I0} == 1\nvcvtpt.u16.f16 q2, q1\n.endif\nvmsr p0, r12", in(reg) a3 as i32, I0 = const IMM0, out("d4") r0_0, out("d5") r0_1, in("d0") transmute::<_, [f64; 2]>(a1)[0], in("d1") transmute::<_, [f64; 2]>(a1)[1], in("d2") transmute::<_, [f64; 2]>(a2)[0], in("d3") transmute::<_, [f64; 2]>(a2)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.vcvtp.v4i32.v4f32`, which becomes `vcvtp.u32.f32`. Needs `nightly`.
///
/// - `IMM0`: 0 to 1
/// - The build must be for: `lob`, `mve`, `mve.fp`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vcvtp.v4i32.v4f32", "llvm.arm.mve.vcvtp", "vcvtp.u32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve", llvm_intrinsics_has = "mve.fp")))]
#[inline]
pub fn mve_vcvtp_v4i32_v4f32<const IMM0: i32>(a1: f32x4) -> i32x4 {
    const { check(IMM0 >= 0 && IMM0 <= 1, "arm::mve_vcvtp_v4i32_v4f32: IMM0 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.vcvtp.v4i32.v4f32", fn(i32, Simd<f32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(IMM0, transmute(a1)))
    }
}

/// `llvm.arm.mve.vcvtp.v8i16.v8f16`, which becomes `vcvtp.u16.f16`. Needs `nightly`.
///
/// - `IMM0`: 0 to 1
/// - The build must be for: `lob`, `mve`, `mve.fp`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vcvtp.v8i16.v8f16", "llvm.arm.mve.vcvtp", "vcvtp.u16.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve", llvm_intrinsics_has = "mve.fp")))]
#[inline]
pub fn mve_vcvtp_v8i16_v8f16<const IMM0: i32>(a1: f16x8) -> i16x8 {
    const { check(IMM0 >= 0 && IMM0 <= 1, "arm::mve_vcvtp_v8i16_v8f16: IMM0 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.vcvtp.v8i16.v8f16", fn(i32, Simd<f16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(IMM0, transmute(a1)))
    }
}

/// `llvm.arm.mve.vddup.predicated.v16i8.v16i1`, which becomes `vddupt.u8`. Needs `nightly`.
///
/// - `IMM2`: 1 to 2, 4, 8
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vddup.predicated.v16i8.v16i1", "llvm.arm.mve.vddup.predicated", "vddupt.u8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vddup_predicated_v16i8_v16i1<const IMM2: i32>(a0: i8x16, a1: i32, a3: u16) -> (i8x16, i32) {
    const { check(IMM2 >= 1 && IMM2 <= 2 || IMM2 == 4 || IMM2 == 8, "arm::mve_vddup_predicated_v16i8_v16i1: IMM2 must be 1 to 2, 4, 8") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r1;
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {1}\nvmov q1, q0\nvpst\nvddupt.u8 q1, {0}, #{I2}\nvmsr p0, r12", inout(reg) a1 => r1, in(reg) a3 as i32, I2 = const IMM2, out("d2") r0_0, out("d3") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], out("r12") _, options(pure, nomem, nostack));
        (transmute([r0_0, r0_1]), r1)
    }
}

/// `llvm.arm.mve.vddup.predicated.v4i32.v4i1`, which becomes `vddupt.u32`. Needs `nightly`.
///
/// - `IMM2`: 1 to 2, 4, 8
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vddup.predicated.v4i32.v4i1", "llvm.arm.mve.vddup.predicated", "vddupt.u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vddup_predicated_v4i32_v4i1<const IMM2: i32>(a0: i32x4, a1: i32, a3: u16) -> (i32x4, i32) {
    const { check(IMM2 >= 1 && IMM2 <= 2 || IMM2 == 4 || IMM2 == 8, "arm::mve_vddup_predicated_v4i32_v4i1: IMM2 must be 1 to 2, 4, 8") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r1;
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {1}\nvmov q1, q0\nvpst\nvddupt.u32 q1, {0}, #{I2}\nvmsr p0, r12", inout(reg) a1 => r1, in(reg) a3 as i32, I2 = const IMM2, out("d2") r0_0, out("d3") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], out("r12") _, options(pure, nomem, nostack));
        (transmute([r0_0, r0_1]), r1)
    }
}

/// `llvm.arm.mve.vddup.predicated.v8i16.v8i1`, which becomes `vddupt.u16`. Needs `nightly`.
///
/// - `IMM2`: 1 to 2, 4, 8
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vddup.predicated.v8i16.v8i1", "llvm.arm.mve.vddup.predicated", "vddupt.u16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vddup_predicated_v8i16_v8i1<const IMM2: i32>(a0: i16x8, a1: i32, a3: u16) -> (i16x8, i32) {
    const { check(IMM2 >= 1 && IMM2 <= 2 || IMM2 == 4 || IMM2 == 8, "arm::mve_vddup_predicated_v8i16_v8i1: IMM2 must be 1 to 2, 4, 8") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r1;
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {1}\nvmov q1, q0\nvpst\nvddupt.u16 q1, {0}, #{I2}\nvmsr p0, r12", inout(reg) a1 => r1, in(reg) a3 as i32, I2 = const IMM2, out("d2") r0_0, out("d3") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], out("r12") _, options(pure, nomem, nostack));
        (transmute([r0_0, r0_1]), r1)
    }
}

/// `llvm.arm.mve.vddup.v16i8`, which becomes `vddup.u8`. Needs `nightly`.
///
/// - `IMM1`: 1 to 2, 4, 8
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vddup.v16i8", "llvm.arm.mve.vddup", "vddup.u8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vddup_v16i8<const IMM1: i32>(a0: i32) -> (i8x16, i32) {
    const { check(IMM1 >= 1 && IMM1 <= 2 || IMM1 == 4 || IMM1 == 8, "arm::mve_vddup_v16i8: IMM1 must be 1 to 2, 4, 8") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i8, 16>, i32);
        link!("llvm.arm.mve.vddup.v16i8", fn(i32, i32) -> Results);
        let r = intrinsic(a0, IMM1);
        (transmute(r.0), r.1)
    }
}

/// `llvm.arm.mve.vddup.v4i32`, which becomes `vddup.u32`. Needs `nightly`.
///
/// - `IMM1`: 1 to 2, 4, 8
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vddup.v4i32", "llvm.arm.mve.vddup", "vddup.u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vddup_v4i32<const IMM1: i32>(a0: i32) -> (i32x4, i32) {
    const { check(IMM1 >= 1 && IMM1 <= 2 || IMM1 == 4 || IMM1 == 8, "arm::mve_vddup_v4i32: IMM1 must be 1 to 2, 4, 8") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i32, 4>, i32);
        link!("llvm.arm.mve.vddup.v4i32", fn(i32, i32) -> Results);
        let r = intrinsic(a0, IMM1);
        (transmute(r.0), r.1)
    }
}

/// `llvm.arm.mve.vddup.v8i16`, which becomes `vddup.u16`. Needs `nightly`.
///
/// - `IMM1`: 1 to 2, 4, 8
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vddup.v8i16", "llvm.arm.mve.vddup", "vddup.u16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vddup_v8i16<const IMM1: i32>(a0: i32) -> (i16x8, i32) {
    const { check(IMM1 >= 1 && IMM1 <= 2 || IMM1 == 4 || IMM1 == 8, "arm::mve_vddup_v8i16: IMM1 must be 1 to 2, 4, 8") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i16, 8>, i32);
        link!("llvm.arm.mve.vddup.v8i16", fn(i32, i32) -> Results);
        let r = intrinsic(a0, IMM1);
        (transmute(r.0), r.1)
    }
}

/// `llvm.arm.mve.vdwdup.predicated.v16i8.v16i1`, which becomes `vdwdupt.u8`. Needs `nightly`.
///
/// - `IMM3`: 1 to 2, 4, 8
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vdwdup.predicated.v16i8.v16i1", "llvm.arm.mve.vdwdup.predicated", "vdwdupt.u8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vdwdup_predicated_v16i8_v16i1<const IMM3: i32>(a0: i8x16, a1: i32, a2: i32, a4: u16) -> (i8x16, i32) {
    const { check(IMM3 >= 1 && IMM3 <= 2 || IMM3 == 4 || IMM3 == 8, "arm::mve_vdwdup_predicated_v16i8_v16i1: IMM3 must be 1 to 2, 4, 8") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r1;
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {1}\nvmov q1, q0\nvpst\nvdwdupt.u8 q1, {0}, r1, #{I3}\nvmsr p0, r12", inout(reg) a1 => r1, in(reg) a4 as i32, I3 = const IMM3, out("d2") r0_0, out("d3") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("r1") a2, out("r12") _, options(pure, nomem, nostack));
        (transmute([r0_0, r0_1]), r1)
    }
}

/// `llvm.arm.mve.vdwdup.predicated.v4i32.v4i1`, which becomes `vdwdupt.u32`. Needs `nightly`.
///
/// - `IMM3`: 1 to 2, 4, 8
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vdwdup.predicated.v4i32.v4i1", "llvm.arm.mve.vdwdup.predicated", "vdwdupt.u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vdwdup_predicated_v4i32_v4i1<const IMM3: i32>(a0: i32x4, a1: i32, a2: i32, a4: u16) -> (i32x4, i32) {
    const { check(IMM3 >= 1 && IMM3 <= 2 || IMM3 == 4 || IMM3 == 8, "arm::mve_vdwdup_predicated_v4i32_v4i1: IMM3 must be 1 to 2, 4, 8") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r1;
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {1}\nvmov q1, q0\nvpst\nvdwdupt.u32 q1, {0}, r1, #{I3}\nvmsr p0, r12", inout(reg) a1 => r1, in(reg) a4 as i32, I3 = const IMM3, out("d2") r0_0, out("d3") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("r1") a2, out("r12") _, options(pure, nomem, nostack));
        (transmute([r0_0, r0_1]), r1)
    }
}

/// `llvm.arm.mve.vdwdup.predicated.v8i16.v8i1`, which becomes `vdwdupt.u16`. Needs `nightly`.
///
/// - `IMM3`: 1 to 2, 4, 8
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vdwdup.predicated.v8i16.v8i1", "llvm.arm.mve.vdwdup.predicated", "vdwdupt.u16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vdwdup_predicated_v8i16_v8i1<const IMM3: i32>(a0: i16x8, a1: i32, a2: i32, a4: u16) -> (i16x8, i32) {
    const { check(IMM3 >= 1 && IMM3 <= 2 || IMM3 == 4 || IMM3 == 8, "arm::mve_vdwdup_predicated_v8i16_v8i1: IMM3 must be 1 to 2, 4, 8") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r1;
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {1}\nvmov q1, q0\nvpst\nvdwdupt.u16 q1, {0}, r1, #{I3}\nvmsr p0, r12", inout(reg) a1 => r1, in(reg) a4 as i32, I3 = const IMM3, out("d2") r0_0, out("d3") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("r1") a2, out("r12") _, options(pure, nomem, nostack));
        (transmute([r0_0, r0_1]), r1)
    }
}

/// `llvm.arm.mve.vdwdup.v16i8`, which becomes `vdwdup.u8`. Needs `nightly`.
///
/// - `IMM2`: 1 to 2, 4, 8
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vdwdup.v16i8", "llvm.arm.mve.vdwdup", "vdwdup.u8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vdwdup_v16i8<const IMM2: i32>(a0: i32, a1: i32) -> (i8x16, i32) {
    const { check(IMM2 >= 1 && IMM2 <= 2 || IMM2 == 4 || IMM2 == 8, "arm::mve_vdwdup_v16i8: IMM2 must be 1 to 2, 4, 8") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i8, 16>, i32);
        link!("llvm.arm.mve.vdwdup.v16i8", fn(i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, IMM2);
        (transmute(r.0), r.1)
    }
}

/// `llvm.arm.mve.vdwdup.v4i32`, which becomes `vdwdup.u32`. Needs `nightly`.
///
/// - `IMM2`: 1 to 2, 4, 8
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vdwdup.v4i32", "llvm.arm.mve.vdwdup", "vdwdup.u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vdwdup_v4i32<const IMM2: i32>(a0: i32, a1: i32) -> (i32x4, i32) {
    const { check(IMM2 >= 1 && IMM2 <= 2 || IMM2 == 4 || IMM2 == 8, "arm::mve_vdwdup_v4i32: IMM2 must be 1 to 2, 4, 8") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i32, 4>, i32);
        link!("llvm.arm.mve.vdwdup.v4i32", fn(i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, IMM2);
        (transmute(r.0), r.1)
    }
}

/// `llvm.arm.mve.vdwdup.v8i16`, which becomes `vdwdup.u16`. Needs `nightly`.
///
/// - `IMM2`: 1 to 2, 4, 8
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vdwdup.v8i16", "llvm.arm.mve.vdwdup", "vdwdup.u16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vdwdup_v8i16<const IMM2: i32>(a0: i32, a1: i32) -> (i16x8, i32) {
    const { check(IMM2 >= 1 && IMM2 <= 2 || IMM2 == 4 || IMM2 == 8, "arm::mve_vdwdup_v8i16: IMM2 must be 1 to 2, 4, 8") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i16, 8>, i32);
        link!("llvm.arm.mve.vdwdup.v8i16", fn(i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, IMM2);
        (transmute(r.0), r.1)
    }
}

/// `llvm.arm.mve.vhadd.v16i8`, which becomes `vhadd.u8`. Needs `nightly`.
///
/// - `IMM2`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vhadd.v16i8", "llvm.arm.mve.vhadd", "vhadd.u8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vhadd_v16i8<const IMM2: i32>(a0: i8x16, a1: i8x16) -> i8x16 {
    const { check(IMM2 >= 0 && IMM2 <= 1, "arm::mve_vhadd_v16i8: IMM2 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.vhadd.v16i8", fn(Simd<i8, 16>, Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.arm.mve.vhadd.v4i32`, which becomes `vhadd.u32`. Needs `nightly`.
///
/// - `IMM2`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vhadd.v4i32", "llvm.arm.mve.vhadd", "vhadd.u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vhadd_v4i32<const IMM2: i32>(a0: i32x4, a1: i32x4) -> i32x4 {
    const { check(IMM2 >= 0 && IMM2 <= 1, "arm::mve_vhadd_v4i32: IMM2 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.vhadd.v4i32", fn(Simd<i32, 4>, Simd<i32, 4>, i32) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.arm.mve.vhadd.v8i16`, which becomes `vhadd.u16`. Needs `nightly`.
///
/// - `IMM2`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vhadd.v8i16", "llvm.arm.mve.vhadd", "vhadd.u16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vhadd_v8i16<const IMM2: i32>(a0: i16x8, a1: i16x8) -> i16x8 {
    const { check(IMM2 >= 0 && IMM2 <= 1, "arm::mve_vhadd_v8i16: IMM2 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.vhadd.v8i16", fn(Simd<i16, 8>, Simd<i16, 8>, i32) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.arm.mve.vhsub.v16i8`, which becomes `vhsub.u8`. Needs `nightly`.
///
/// - `IMM2`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vhsub.v16i8", "llvm.arm.mve.vhsub", "vhsub.u8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vhsub_v16i8<const IMM2: i32>(a0: i8x16, a1: i8x16) -> i8x16 {
    const { check(IMM2 >= 0 && IMM2 <= 1, "arm::mve_vhsub_v16i8: IMM2 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.vhsub.v16i8", fn(Simd<i8, 16>, Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.arm.mve.vhsub.v4i32`, which becomes `vhsub.u32`. Needs `nightly`.
///
/// - `IMM2`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vhsub.v4i32", "llvm.arm.mve.vhsub", "vhsub.u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vhsub_v4i32<const IMM2: i32>(a0: i32x4, a1: i32x4) -> i32x4 {
    const { check(IMM2 >= 0 && IMM2 <= 1, "arm::mve_vhsub_v4i32: IMM2 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.vhsub.v4i32", fn(Simd<i32, 4>, Simd<i32, 4>, i32) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.arm.mve.vhsub.v8i16`, which becomes `vhsub.u16`. Needs `nightly`.
///
/// - `IMM2`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vhsub.v8i16", "llvm.arm.mve.vhsub", "vhsub.u16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vhsub_v8i16<const IMM2: i32>(a0: i16x8, a1: i16x8) -> i16x8 {
    const { check(IMM2 >= 0 && IMM2 <= 1, "arm::mve_vhsub_v8i16: IMM2 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.vhsub.v8i16", fn(Simd<i16, 8>, Simd<i16, 8>, i32) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.arm.mve.vidup.predicated.v16i8.v16i1`, which becomes `vidupt.u8`. Needs `nightly`.
///
/// - `IMM2`: 1 to 2, 4, 8
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vidup.predicated.v16i8.v16i1", "llvm.arm.mve.vidup.predicated", "vidupt.u8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vidup_predicated_v16i8_v16i1<const IMM2: i32>(a0: i8x16, a1: i32, a3: u16) -> (i8x16, i32) {
    const { check(IMM2 >= 1 && IMM2 <= 2 || IMM2 == 4 || IMM2 == 8, "arm::mve_vidup_predicated_v16i8_v16i1: IMM2 must be 1 to 2, 4, 8") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r1;
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {1}\nvmov q1, q0\nvpst\nvidupt.u8 q1, {0}, #{I2}\nvmsr p0, r12", inout(reg) a1 => r1, in(reg) a3 as i32, I2 = const IMM2, out("d2") r0_0, out("d3") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], out("r12") _, options(pure, nomem, nostack));
        (transmute([r0_0, r0_1]), r1)
    }
}

/// `llvm.arm.mve.vidup.predicated.v4i32.v4i1`, which becomes `vidupt.u32`. Needs `nightly`.
///
/// - `IMM2`: 1 to 2, 4, 8
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vidup.predicated.v4i32.v4i1", "llvm.arm.mve.vidup.predicated", "vidupt.u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vidup_predicated_v4i32_v4i1<const IMM2: i32>(a0: i32x4, a1: i32, a3: u16) -> (i32x4, i32) {
    const { check(IMM2 >= 1 && IMM2 <= 2 || IMM2 == 4 || IMM2 == 8, "arm::mve_vidup_predicated_v4i32_v4i1: IMM2 must be 1 to 2, 4, 8") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r1;
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {1}\nvmov q1, q0\nvpst\nvidupt.u32 q1, {0}, #{I2}\nvmsr p0, r12", inout(reg) a1 => r1, in(reg) a3 as i32, I2 = const IMM2, out("d2") r0_0, out("d3") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], out("r12") _, options(pure, nomem, nostack));
        (transmute([r0_0, r0_1]), r1)
    }
}

/// `llvm.arm.mve.vidup.predicated.v8i16.v8i1`, which becomes `vidupt.u16`. Needs `nightly`.
///
/// - `IMM2`: 1 to 2, 4, 8
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vidup.predicated.v8i16.v8i1", "llvm.arm.mve.vidup.predicated", "vidupt.u16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vidup_predicated_v8i16_v8i1<const IMM2: i32>(a0: i16x8, a1: i32, a3: u16) -> (i16x8, i32) {
    const { check(IMM2 >= 1 && IMM2 <= 2 || IMM2 == 4 || IMM2 == 8, "arm::mve_vidup_predicated_v8i16_v8i1: IMM2 must be 1 to 2, 4, 8") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r1;
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {1}\nvmov q1, q0\nvpst\nvidupt.u16 q1, {0}, #{I2}\nvmsr p0, r12", inout(reg) a1 => r1, in(reg) a3 as i32, I2 = const IMM2, out("d2") r0_0, out("d3") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], out("r12") _, options(pure, nomem, nostack));
        (transmute([r0_0, r0_1]), r1)
    }
}

/// `llvm.arm.mve.vidup.v16i8`, which becomes `vidup.u8`. Needs `nightly`.
///
/// - `IMM1`: 1 to 2, 4, 8
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vidup.v16i8", "llvm.arm.mve.vidup", "vidup.u8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vidup_v16i8<const IMM1: i32>(a0: i32) -> (i8x16, i32) {
    const { check(IMM1 >= 1 && IMM1 <= 2 || IMM1 == 4 || IMM1 == 8, "arm::mve_vidup_v16i8: IMM1 must be 1 to 2, 4, 8") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i8, 16>, i32);
        link!("llvm.arm.mve.vidup.v16i8", fn(i32, i32) -> Results);
        let r = intrinsic(a0, IMM1);
        (transmute(r.0), r.1)
    }
}

/// `llvm.arm.mve.vidup.v4i32`, which becomes `vidup.u32`. Needs `nightly`.
///
/// - `IMM1`: 1 to 2, 4, 8
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vidup.v4i32", "llvm.arm.mve.vidup", "vidup.u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vidup_v4i32<const IMM1: i32>(a0: i32) -> (i32x4, i32) {
    const { check(IMM1 >= 1 && IMM1 <= 2 || IMM1 == 4 || IMM1 == 8, "arm::mve_vidup_v4i32: IMM1 must be 1 to 2, 4, 8") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i32, 4>, i32);
        link!("llvm.arm.mve.vidup.v4i32", fn(i32, i32) -> Results);
        let r = intrinsic(a0, IMM1);
        (transmute(r.0), r.1)
    }
}

/// `llvm.arm.mve.vidup.v8i16`, which becomes `vidup.u16`. Needs `nightly`.
///
/// - `IMM1`: 1 to 2, 4, 8
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vidup.v8i16", "llvm.arm.mve.vidup", "vidup.u16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vidup_v8i16<const IMM1: i32>(a0: i32) -> (i16x8, i32) {
    const { check(IMM1 >= 1 && IMM1 <= 2 || IMM1 == 4 || IMM1 == 8, "arm::mve_vidup_v8i16: IMM1 must be 1 to 2, 4, 8") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i16, 8>, i32);
        link!("llvm.arm.mve.vidup.v8i16", fn(i32, i32) -> Results);
        let r = intrinsic(a0, IMM1);
        (transmute(r.0), r.1)
    }
}

/// `llvm.arm.mve.viwdup.predicated.v16i8.v16i1`, which becomes `viwdupt.u8`. Needs `nightly`.
///
/// - `IMM3`: 1 to 2, 4, 8
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.viwdup.predicated.v16i8.v16i1", "llvm.arm.mve.viwdup.predicated", "viwdupt.u8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_viwdup_predicated_v16i8_v16i1<const IMM3: i32>(a0: i8x16, a1: i32, a2: i32, a4: u16) -> (i8x16, i32) {
    const { check(IMM3 >= 1 && IMM3 <= 2 || IMM3 == 4 || IMM3 == 8, "arm::mve_viwdup_predicated_v16i8_v16i1: IMM3 must be 1 to 2, 4, 8") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r1;
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {1}\nvmov q1, q0\nvpst\nviwdupt.u8 q1, {0}, r1, #{I3}\nvmsr p0, r12", inout(reg) a1 => r1, in(reg) a4 as i32, I3 = const IMM3, out("d2") r0_0, out("d3") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("r1") a2, out("r12") _, options(pure, nomem, nostack));
        (transmute([r0_0, r0_1]), r1)
    }
}

/// `llvm.arm.mve.viwdup.predicated.v4i32.v4i1`, which becomes `viwdupt.u32`. Needs `nightly`.
///
/// - `IMM3`: 1 to 2, 4, 8
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.viwdup.predicated.v4i32.v4i1", "llvm.arm.mve.viwdup.predicated", "viwdupt.u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_viwdup_predicated_v4i32_v4i1<const IMM3: i32>(a0: i32x4, a1: i32, a2: i32, a4: u16) -> (i32x4, i32) {
    const { check(IMM3 >= 1 && IMM3 <= 2 || IMM3 == 4 || IMM3 == 8, "arm::mve_viwdup_predicated_v4i32_v4i1: IMM3 must be 1 to 2, 4, 8") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r1;
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {1}\nvmov q1, q0\nvpst\nviwdupt.u32 q1, {0}, r1, #{I3}\nvmsr p0, r12", inout(reg) a1 => r1, in(reg) a4 as i32, I3 = const IMM3, out("d2") r0_0, out("d3") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("r1") a2, out("r12") _, options(pure, nomem, nostack));
        (transmute([r0_0, r0_1]), r1)
    }
}

/// `llvm.arm.mve.viwdup.predicated.v8i16.v8i1`, which becomes `viwdupt.u16`. Needs `nightly`.
///
/// - `IMM3`: 1 to 2, 4, 8
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.viwdup.predicated.v8i16.v8i1", "llvm.arm.mve.viwdup.predicated", "viwdupt.u16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_viwdup_predicated_v8i16_v8i1<const IMM3: i32>(a0: i16x8, a1: i32, a2: i32, a4: u16) -> (i16x8, i32) {
    const { check(IMM3 >= 1 && IMM3 <= 2 || IMM3 == 4 || IMM3 == 8, "arm::mve_viwdup_predicated_v8i16_v8i1: IMM3 must be 1 to 2, 4, 8") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r1;
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {1}\nvmov q1, q0\nvpst\nviwdupt.u16 q1, {0}, r1, #{I3}\nvmsr p0, r12", inout(reg) a1 => r1, in(reg) a4 as i32, I3 = const IMM3, out("d2") r0_0, out("d3") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("r1") a2, out("r12") _, options(pure, nomem, nostack));
        (transmute([r0_0, r0_1]), r1)
    }
}

/// `llvm.arm.mve.viwdup.v16i8`, which becomes `viwdup.u8`. Needs `nightly`.
///
/// - `IMM2`: 1 to 2, 4, 8
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.viwdup.v16i8", "llvm.arm.mve.viwdup", "viwdup.u8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_viwdup_v16i8<const IMM2: i32>(a0: i32, a1: i32) -> (i8x16, i32) {
    const { check(IMM2 >= 1 && IMM2 <= 2 || IMM2 == 4 || IMM2 == 8, "arm::mve_viwdup_v16i8: IMM2 must be 1 to 2, 4, 8") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i8, 16>, i32);
        link!("llvm.arm.mve.viwdup.v16i8", fn(i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, IMM2);
        (transmute(r.0), r.1)
    }
}

/// `llvm.arm.mve.viwdup.v4i32`, which becomes `viwdup.u32`. Needs `nightly`.
///
/// - `IMM2`: 1 to 2, 4, 8
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.viwdup.v4i32", "llvm.arm.mve.viwdup", "viwdup.u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_viwdup_v4i32<const IMM2: i32>(a0: i32, a1: i32) -> (i32x4, i32) {
    const { check(IMM2 >= 1 && IMM2 <= 2 || IMM2 == 4 || IMM2 == 8, "arm::mve_viwdup_v4i32: IMM2 must be 1 to 2, 4, 8") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i32, 4>, i32);
        link!("llvm.arm.mve.viwdup.v4i32", fn(i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, IMM2);
        (transmute(r.0), r.1)
    }
}

/// `llvm.arm.mve.viwdup.v8i16`, which becomes `viwdup.u16`. Needs `nightly`.
///
/// - `IMM2`: 1 to 2, 4, 8
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.viwdup.v8i16", "llvm.arm.mve.viwdup", "viwdup.u16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_viwdup_v8i16<const IMM2: i32>(a0: i32, a1: i32) -> (i16x8, i32) {
    const { check(IMM2 >= 1 && IMM2 <= 2 || IMM2 == 4 || IMM2 == 8, "arm::mve_viwdup_v8i16: IMM2 must be 1 to 2, 4, 8") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i16, 8>, i32);
        link!("llvm.arm.mve.viwdup.v8i16", fn(i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, IMM2);
        (transmute(r.0), r.1)
    }
}

/// `llvm.arm.mve.vld2q.v16i8.p0`, which becomes `vld20.8`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.mve.vld2q.v16i8.p0", "llvm.arm.mve.vld2q", "vld20.8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn mve_vld2q_v16i8(a0: *const u8) -> (i8x16, i8x16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i8, 16>, Simd<i8, 16>);
        link!("llvm.arm.mve.vld2q.v16i8.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.arm.mve.vld2q.v4f32.p0`, which becomes `vld20.32`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.mve.vld2q.v4f32.p0", "llvm.arm.mve.vld2q", "vld20.32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn mve_vld2q_v4f32(a0: *const u8) -> (f32x4, f32x4) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f32, 4>, Simd<f32, 4>);
        link!("llvm.arm.mve.vld2q.v4f32.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.arm.mve.vld2q.v4i32.p0`, which becomes `vld20.32`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.mve.vld2q.v4i32.p0", "llvm.arm.mve.vld2q", "vld20.32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn mve_vld2q_v4i32(a0: *const u8) -> (i32x4, i32x4) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i32, 4>, Simd<i32, 4>);
        link!("llvm.arm.mve.vld2q.v4i32.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.arm.mve.vld2q.v8f16.p0`, which becomes `vld20.16`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.mve.vld2q.v8f16.p0", "llvm.arm.mve.vld2q", "vld20.16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn mve_vld2q_v8f16(a0: *const u8) -> (f16x8, f16x8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 8>, Simd<f16, 8>);
        link!("llvm.arm.mve.vld2q.v8f16.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.arm.mve.vld2q.v8i16.p0`, which becomes `vld20.16`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.mve.vld2q.v8i16.p0", "llvm.arm.mve.vld2q", "vld20.16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn mve_vld2q_v8i16(a0: *const u8) -> (i16x8, i16x8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i16, 8>, Simd<i16, 8>);
        link!("llvm.arm.mve.vld2q.v8i16.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.arm.mve.vld4q.v16i8.p0`, which becomes `vld40.8`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.mve.vld4q.v16i8.p0", "llvm.arm.mve.vld4q", "vld40.8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn mve_vld4q_v16i8(a0: *const u8) -> (i8x16, i8x16, i8x16, i8x16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i8, 16>, Simd<i8, 16>, Simd<i8, 16>, Simd<i8, 16>);
        link!("llvm.arm.mve.vld4q.v16i8.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.arm.mve.vld4q.v4f32.p0`, which becomes `vld40.32`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.mve.vld4q.v4f32.p0", "llvm.arm.mve.vld4q", "vld40.32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn mve_vld4q_v4f32(a0: *const u8) -> (f32x4, f32x4, f32x4, f32x4) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f32, 4>, Simd<f32, 4>, Simd<f32, 4>, Simd<f32, 4>);
        link!("llvm.arm.mve.vld4q.v4f32.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.arm.mve.vld4q.v4i32.p0`, which becomes `vld40.32`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.mve.vld4q.v4i32.p0", "llvm.arm.mve.vld4q", "vld40.32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn mve_vld4q_v4i32(a0: *const u8) -> (i32x4, i32x4, i32x4, i32x4) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i32, 4>, Simd<i32, 4>, Simd<i32, 4>, Simd<i32, 4>);
        link!("llvm.arm.mve.vld4q.v4i32.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.arm.mve.vld4q.v8f16.p0`, which becomes `vld40.16`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.mve.vld4q.v8f16.p0", "llvm.arm.mve.vld4q", "vld40.16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn mve_vld4q_v8f16(a0: *const u8) -> (f16x8, f16x8, f16x8, f16x8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 8>, Simd<f16, 8>, Simd<f16, 8>, Simd<f16, 8>);
        link!("llvm.arm.mve.vld4q.v8f16.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.arm.mve.vld4q.v8i16.p0`, which becomes `vld40.16`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.mve.vld4q.v8i16.p0", "llvm.arm.mve.vld4q", "vld40.16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn mve_vld4q_v8i16(a0: *const u8) -> (i16x8, i16x8, i16x8, i16x8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i16, 8>, Simd<i16, 8>, Simd<i16, 8>, Simd<i16, 8>);
        link!("llvm.arm.mve.vld4q.v8i16.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.arm.mve.vldr.gather.base.predicated.v2i64.v2i64.v2i1`, which becomes `vldrdt.u64`. Needs `nightly`.
///
/// - `IMM1`: -1016 to 1016 in steps of 8
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.mve.vldr.gather.base.predicated.v2i64.v2i64.v2i1", "llvm.arm.mve.vldr.gather.base.predicated", "vldrdt.u64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn mve_vldr_gather_base_predicated_v2i64_v2i64_v2i1<const IMM1: i32>(a0: i64x2, a2: u16) -> i64x2 {
    const { check(IMM1 >= -1016 && IMM1 <= 1016 && IMM1.rem_euclid(8) == 0, "arm::mve_vldr_gather_base_predicated_v2i64_v2i64_v2i1: IMM1 must be -1016 to 1016 in steps of 8") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvpst\nvldrdt.u64 q1, [q0, #{I1}]\nvmsr p0, r12", in(reg) a2 as i32, I1 = const IMM1, out("d2") r0_0, out("d3") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], out("r12") _, options(pure, readonly, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.vldr.gather.base.predicated.v4f32.v4i32.v4i1`, which becomes `vldrwt.u32`. Needs `nightly`.
///
/// - `IMM1`: -508 to 508 in steps of 4
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.mve.vldr.gather.base.predicated.v4f32.v4i32.v4i1", "llvm.arm.mve.vldr.gather.base.predicated", "vldrwt.u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn mve_vldr_gather_base_predicated_v4f32_v4i32_v4i1<const IMM1: i32>(a0: i32x4, a2: u16) -> f32x4 {
    const { check(IMM1 >= -508 && IMM1 <= 508 && IMM1.rem_euclid(4) == 0, "arm::mve_vldr_gather_base_predicated_v4f32_v4i32_v4i1: IMM1 must be -508 to 508 in steps of 4") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvpst\nvldrwt.u32 q1, [q0, #{I1}]\nvmsr p0, r12", in(reg) a2 as i32, I1 = const IMM1, out("d2") r0_0, out("d3") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], out("r12") _, options(pure, readonly, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.vldr.gather.base.predicated.v4i32.v4i32.v4i1`, which becomes `vldrwt.u32`. Needs `nightly`.
///
/// - `IMM1`: -508 to 508 in steps of 4
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.mve.vldr.gather.base.predicated.v4i32.v4i32.v4i1", "llvm.arm.mve.vldr.gather.base.predicated", "vldrwt.u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn mve_vldr_gather_base_predicated_v4i32_v4i32_v4i1<const IMM1: i32>(a0: i32x4, a2: u16) -> i32x4 {
    const { check(IMM1 >= -508 && IMM1 <= 508 && IMM1.rem_euclid(4) == 0, "arm::mve_vldr_gather_base_predicated_v4i32_v4i32_v4i1: IMM1 must be -508 to 508 in steps of 4") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvpst\nvldrwt.u32 q1, [q0, #{I1}]\nvmsr p0, r12", in(reg) a2 as i32, I1 = const IMM1, out("d2") r0_0, out("d3") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], out("r12") _, options(pure, readonly, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.vldr.gather.base.v2i64.v2i64`, which becomes `vldrd.u64`. Needs `nightly`.
///
/// - `IMM1`: -1016 to 1016 in steps of 8
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.mve.vldr.gather.base.v2i64.v2i64", "llvm.arm.mve.vldr.gather.base", "vldrd.u64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn mve_vldr_gather_base_v2i64_v2i64<const IMM1: i32>(a0: i64x2) -> i64x2 {
    const { check(IMM1 >= -1016 && IMM1 <= 1016 && IMM1.rem_euclid(8) == 0, "arm::mve_vldr_gather_base_v2i64_v2i64: IMM1 must be -1016 to 1016 in steps of 8") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.mve.vldr.gather.base.v2i64.v2i64", fn(Simd<i64, 2>, i32) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.arm.mve.vldr.gather.base.v4f32.v4i32`, which becomes `vldrw.u32`. Needs `nightly`.
///
/// - `IMM1`: -508 to 508 in steps of 4
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.mve.vldr.gather.base.v4f32.v4i32", "llvm.arm.mve.vldr.gather.base", "vldrw.u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn mve_vldr_gather_base_v4f32_v4i32<const IMM1: i32>(a0: i32x4) -> f32x4 {
    const { check(IMM1 >= -508 && IMM1 <= 508 && IMM1.rem_euclid(4) == 0, "arm::mve_vldr_gather_base_v4f32_v4i32: IMM1 must be -508 to 508 in steps of 4") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.mve.vldr.gather.base.v4f32.v4i32", fn(Simd<i32, 4>, i32) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.arm.mve.vldr.gather.base.v4i32.v4i32`, which becomes `vldrw.u32`. Needs `nightly`.
///
/// - `IMM1`: -508 to 508 in steps of 4
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.mve.vldr.gather.base.v4i32.v4i32", "llvm.arm.mve.vldr.gather.base", "vldrw.u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn mve_vldr_gather_base_v4i32_v4i32<const IMM1: i32>(a0: i32x4) -> i32x4 {
    const { check(IMM1 >= -508 && IMM1 <= 508 && IMM1.rem_euclid(4) == 0, "arm::mve_vldr_gather_base_v4i32_v4i32: IMM1 must be -508 to 508 in steps of 4") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.mve.vldr.gather.base.v4i32.v4i32", fn(Simd<i32, 4>, i32) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.arm.mve.vldr.gather.base.wb.predicated.v2i64.v2i64.v2i1`, which becomes `vldrdt.u64`. Needs `nightly`.
///
/// - `IMM1`: -1016 to 1016 in steps of 8
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.mve.vldr.gather.base.wb.predicated.v2i64.v2i64.v2i1", "llvm.arm.mve.vldr.gather.base.wb.predicated", "vldrdt.u64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn mve_vldr_gather_base_wb_predicated_v2i64_v2i64_v2i1<const IMM1: i32>(a0: i64x2, a2: u16) -> (i64x2, i64x2) {
    const { check(IMM1 >= -1016 && IMM1 <= 1016 && IMM1.rem_euclid(8) == 0, "arm::mve_vldr_gather_base_wb_predicated_v2i64_v2i64_v2i1: IMM1 must be -1016 to 1016 in steps of 8") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        let r1_0: f64;
        let r1_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q1, q0\nvpst\nvldrdt.u64 q2, [q1, #{I1}]!\nvmsr p0, r12", in(reg) a2 as i32, I1 = const IMM1, out("d4") r0_0, out("d5") r0_1, out("d2") r1_0, out("d3") r1_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], out("r12") _, options(pure, readonly, nostack));
        (transmute([r0_0, r0_1]), transmute([r1_0, r1_1]))
    }
}

/// `llvm.arm.mve.vldr.gather.base.wb.predicated.v4f32.v4i32.v4i1`, which becomes `vldrwt.u32`. Needs `nightly`.
///
/// - `IMM1`: -508 to 508 in steps of 4
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.mve.vldr.gather.base.wb.predicated.v4f32.v4i32.v4i1", "llvm.arm.mve.vldr.gather.base.wb.predicated", "vldrwt.u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn mve_vldr_gather_base_wb_predicated_v4f32_v4i32_v4i1<const IMM1: i32>(a0: i32x4, a2: u16) -> (f32x4, i32x4) {
    const { check(IMM1 >= -508 && IMM1 <= 508 && IMM1.rem_euclid(4) == 0, "arm::mve_vldr_gather_base_wb_predicated_v4f32_v4i32_v4i1: IMM1 must be -508 to 508 in steps of 4") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        let r1_0: f64;
        let r1_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q1, q0\nvpst\nvldrwt.u32 q2, [q1, #{I1}]!\nvmsr p0, r12", in(reg) a2 as i32, I1 = const IMM1, out("d4") r0_0, out("d5") r0_1, out("d2") r1_0, out("d3") r1_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], out("r12") _, options(pure, readonly, nostack));
        (transmute([r0_0, r0_1]), transmute([r1_0, r1_1]))
    }
}

/// `llvm.arm.mve.vldr.gather.base.wb.predicated.v4i32.v4i32.v4i1`, which becomes `vldrwt.u32`. Needs `nightly`.
///
/// - `IMM1`: -508 to 508 in steps of 4
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.mve.vldr.gather.base.wb.predicated.v4i32.v4i32.v4i1", "llvm.arm.mve.vldr.gather.base.wb.predicated", "vldrwt.u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn mve_vldr_gather_base_wb_predicated_v4i32_v4i32_v4i1<const IMM1: i32>(a0: i32x4, a2: u16) -> (i32x4, i32x4) {
    const { check(IMM1 >= -508 && IMM1 <= 508 && IMM1.rem_euclid(4) == 0, "arm::mve_vldr_gather_base_wb_predicated_v4i32_v4i32_v4i1: IMM1 must be -508 to 508 in steps of 4") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        let r1_0: f64;
        let r1_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q1, q0\nvpst\nvldrwt.u32 q2, [q1, #{I1}]!\nvmsr p0, r12", in(reg) a2 as i32, I1 = const IMM1, out("d4") r0_0, out("d5") r0_1, out("d2") r1_0, out("d3") r1_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], out("r12") _, options(pure, readonly, nostack));
        (transmute([r0_0, r0_1]), transmute([r1_0, r1_1]))
    }
}

/// `llvm.arm.mve.vldr.gather.base.wb.v2i64.v2i64`, which becomes `vstrw.32`. Needs `nightly`.
///
/// - `IMM1`: -1016 to 1016 in steps of 8
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.mve.vldr.gather.base.wb.v2i64.v2i64", "llvm.arm.mve.vldr.gather.base.wb", "vstrw.32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn mve_vldr_gather_base_wb_v2i64_v2i64<const IMM1: i32>(a0: i64x2) -> (i64x2, i64x2) {
    const { check(IMM1 >= -1016 && IMM1 <= 1016 && IMM1.rem_euclid(8) == 0, "arm::mve_vldr_gather_base_wb_v2i64_v2i64: IMM1 must be -1016 to 1016 in steps of 8") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i64, 2>, Simd<i64, 2>);
        link!("llvm.arm.mve.vldr.gather.base.wb.v2i64.v2i64", fn(Simd<i64, 2>, i32) -> Results);
        let r = intrinsic(transmute(a0), IMM1);
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.arm.mve.vldr.gather.base.wb.v4f32.v4i32`, which becomes `vldrw.u32`. Needs `nightly`.
///
/// - `IMM1`: -508 to 508 in steps of 4
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.mve.vldr.gather.base.wb.v4f32.v4i32", "llvm.arm.mve.vldr.gather.base.wb", "vldrw.u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn mve_vldr_gather_base_wb_v4f32_v4i32<const IMM1: i32>(a0: i32x4) -> (f32x4, i32x4) {
    const { check(IMM1 >= -508 && IMM1 <= 508 && IMM1.rem_euclid(4) == 0, "arm::mve_vldr_gather_base_wb_v4f32_v4i32: IMM1 must be -508 to 508 in steps of 4") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f32, 4>, Simd<i32, 4>);
        link!("llvm.arm.mve.vldr.gather.base.wb.v4f32.v4i32", fn(Simd<i32, 4>, i32) -> Results);
        let r = intrinsic(transmute(a0), IMM1);
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.arm.mve.vldr.gather.base.wb.v4i32.v4i32`, which becomes `vldrw.u32`. Needs `nightly`.
///
/// - `IMM1`: -508 to 508 in steps of 4
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.mve.vldr.gather.base.wb.v4i32.v4i32", "llvm.arm.mve.vldr.gather.base.wb", "vldrw.u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn mve_vldr_gather_base_wb_v4i32_v4i32<const IMM1: i32>(a0: i32x4) -> (i32x4, i32x4) {
    const { check(IMM1 >= -508 && IMM1 <= 508 && IMM1.rem_euclid(4) == 0, "arm::mve_vldr_gather_base_wb_v4i32_v4i32: IMM1 must be -508 to 508 in steps of 4") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i32, 4>, Simd<i32, 4>);
        link!("llvm.arm.mve.vldr.gather.base.wb.v4i32.v4i32", fn(Simd<i32, 4>, i32) -> Results);
        let r = intrinsic(transmute(a0), IMM1);
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.arm.mve.vldr.gather.offset.v4i32.p0.v4i32`, which becomes `vldrb.u32`. Needs `nightly`.
///
/// - `IMM2`: 8
/// - `IMM3`: 0
/// - `IMM4`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.mve.vldr.gather.offset.v4i32.p0.v4i32", "llvm.arm.mve.vldr.gather.offset", "vldrb.u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn mve_vldr_gather_offset_b_v4i32_v4i32<const IMM2: i32, const IMM3: i32, const IMM4: i32>(a0: *const u8, a1: i32x4) -> i32x4 {
    const { check(IMM2 == 8, "arm::mve_vldr_gather_offset_b_v4i32_v4i32: IMM2 must be 8") };
    const { check(IMM3 == 0, "arm::mve_vldr_gather_offset_b_v4i32_v4i32: IMM3 must be 0") };
    const { check(IMM4 >= 0 && IMM4 <= 1, "arm::mve_vldr_gather_offset_b_v4i32_v4i32: IMM4 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.mve.vldr.gather.offset.v4i32.p0.v4i32", fn(*const u8, Simd<i32, 4>, i32, i32, i32) -> Simd<i32, 4>);
        transmute(intrinsic(a0, transmute(a1), IMM2, IMM3, IMM4))
    }
}

/// `llvm.arm.mve.vldr.gather.offset.v8i16.p0.v8i16`, which becomes `vldrb.u16`. Needs `nightly`.
///
/// - `IMM2`: 8
/// - `IMM3`: 0
/// - `IMM4`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.mve.vldr.gather.offset.v8i16.p0.v8i16", "llvm.arm.mve.vldr.gather.offset", "vldrb.u16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn mve_vldr_gather_offset_b_v8i16_v8i16<const IMM2: i32, const IMM3: i32, const IMM4: i32>(a0: *const u8, a1: i16x8) -> i16x8 {
    const { check(IMM2 == 8, "arm::mve_vldr_gather_offset_b_v8i16_v8i16: IMM2 must be 8") };
    const { check(IMM3 == 0, "arm::mve_vldr_gather_offset_b_v8i16_v8i16: IMM3 must be 0") };
    const { check(IMM4 >= 0 && IMM4 <= 1, "arm::mve_vldr_gather_offset_b_v8i16_v8i16: IMM4 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.mve.vldr.gather.offset.v8i16.p0.v8i16", fn(*const u8, Simd<i16, 8>, i32, i32, i32) -> Simd<i16, 8>);
        transmute(intrinsic(a0, transmute(a1), IMM2, IMM3, IMM4))
    }
}

/// `llvm.arm.mve.vldr.gather.offset.v4i32.p0.v4i32`, which becomes `vldrh.u32`. Needs `nightly`.
///
/// - `IMM2`: 16
/// - `IMM3`: 0 to 1
/// - `IMM4`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.mve.vldr.gather.offset.v4i32.p0.v4i32", "llvm.arm.mve.vldr.gather.offset", "vldrh.u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn mve_vldr_gather_offset_h_v4i32_v4i32<const IMM2: i32, const IMM3: i32, const IMM4: i32>(a0: *const u8, a1: i32x4) -> i32x4 {
    const { check(IMM2 == 16, "arm::mve_vldr_gather_offset_h_v4i32_v4i32: IMM2 must be 16") };
    const { check(IMM3 >= 0 && IMM3 <= 1, "arm::mve_vldr_gather_offset_h_v4i32_v4i32: IMM3 must be 0 to 1") };
    const { check(IMM4 >= 0 && IMM4 <= 1, "arm::mve_vldr_gather_offset_h_v4i32_v4i32: IMM4 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.mve.vldr.gather.offset.v4i32.p0.v4i32", fn(*const u8, Simd<i32, 4>, i32, i32, i32) -> Simd<i32, 4>);
        transmute(intrinsic(a0, transmute(a1), IMM2, IMM3, IMM4))
    }
}

/// `llvm.arm.mve.vldr.gather.offset.predicated.v4i32.p0.v4i32.v4i1`, which becomes `vldrbt.u32`. Needs `nightly`.
///
/// - `IMM2`: 8
/// - `IMM3`: 0
/// - `IMM4`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.mve.vldr.gather.offset.predicated.v4i32.p0.v4i32.v4i1", "llvm.arm.mve.vldr.gather.offset.predicated", "vldrbt.u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn mve_vldr_gather_offset_predicated_b_v4i32_v4i32_v4i1<const IMM2: i32, const IMM3: i32, const IMM4: i32>(a0: *const u8, a1: i32x4, a5: u16) -> i32x4 {
    const { check(IMM2 == 8, "arm::mve_vldr_gather_offset_predicated_b_v4i32_v4i32_v4i1: IMM2 must be 8") };
    const { check(IMM3 == 0, "arm::mve_vldr_gather_offset_predicated_b_v4i32_v4i32_v4i1: IMM3 must be 0") };
    const { check(IMM4 >= 0 && IMM4 <= 1, "arm::mve_vldr_gather_offset_predicated_b_v4i32_v4i32_v4i1: IMM4 must be 0 to 1") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {1}\nvpst\n.if {I4} == 0\nvldrbt.s32 q1, [{0}, q0]\n.elseif {I4} == 1\nvldrbt.u32 q1, [{0}, q0]\n.endif\nvmsr p0, r12", in(reg) a0, in(reg) a5 as i32, I4 = const IMM4, out("d2") r0_0, out("d3") r0_1, in("d0") transmute::<_, [f64; 2]>(a1)[0], in("d1") transmute::<_, [f64; 2]>(a1)[1], out("r12") _, options(pure, readonly, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.vldr.gather.offset.predicated.v8i16.p0.v8i16.v8i1`, which becomes `vldrbt.u16`. Needs `nightly`.
///
/// - `IMM2`: 8
/// - `IMM3`: 0
/// - `IMM4`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.mve.vldr.gather.offset.predicated.v8i16.p0.v8i16.v8i1", "llvm.arm.mve.vldr.gather.offset.predicated", "vldrbt.u16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn mve_vldr_gather_offset_predicated_b_v8i16_v8i16_v8i1<const IMM2: i32, const IMM3: i32, const IMM4: i32>(a0: *const u8, a1: i16x8, a5: u16) -> i16x8 {
    const { check(IMM2 == 8, "arm::mve_vldr_gather_offset_predicated_b_v8i16_v8i16_v8i1: IMM2 must be 8") };
    const { check(IMM3 == 0, "arm::mve_vldr_gather_offset_predicated_b_v8i16_v8i16_v8i1: IMM3 must be 0") };
    const { check(IMM4 >= 0 && IMM4 <= 1, "arm::mve_vldr_gather_offset_predicated_b_v8i16_v8i16_v8i1: IMM4 must be 0 to 1") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {1}\nvpst\n.if {I4} == 0\nvldrbt.s16 q1, [{0}, q0]\n.elseif {I4} == 1\nvldrbt.u16 q1, [{0}, q0]\n.endif\nvmsr p0, r12", in(reg) a0, in(reg) a5 as i32, I4 = const IMM4, out("d2") r0_0, out("d3") r0_1, in("d0") transmute::<_, [f64; 2]>(a1)[0], in("d1") transmute::<_, [f64; 2]>(a1)[1], out("r12") _, options(pure, readonly, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.vldr.gather.offset.predicated.v4i32.p0.v4i32.v4i1`, which becomes `vldrht.u32`. Needs `nightly`.
///
/// - `IMM2`: 16
/// - `IMM3`: 0 to 1
/// - `IMM4`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.mve.vldr.gather.offset.predicated.v4i32.p0.v4i32.v4i1", "llvm.arm.mve.vldr.gather.offset.predicated", "vldrht.u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn mve_vldr_gather_offset_predicated_h_v4i32_v4i32_v4i1<const IMM2: i32, const IMM3: i32, const IMM4: i32>(a0: *const u8, a1: i32x4, a5: u16) -> i32x4 {
    const { check(IMM2 == 16, "arm::mve_vldr_gather_offset_predicated_h_v4i32_v4i32_v4i1: IMM2 must be 16") };
    const { check(IMM3 >= 0 && IMM3 <= 1, "arm::mve_vldr_gather_offset_predicated_h_v4i32_v4i32_v4i1: IMM3 must be 0 to 1") };
    const { check(IMM4 >= 0 && IMM4 <= 1, "arm::mve_vldr_gather_offset_predicated_h_v4i32_v4i32_v4i1: IMM4 must be 0 to 1") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {1}\nvpst\n.if {I3} == 0 && {I4} == 0\nvldrht.s32 q1, [{0}, q0]\n.elseif {I3} == 0 && {I4} == 1\nvldrht.u32 q1, [{0}, q0]\n.elseif {I3} == 1 && {I4} == 0\nvldrht.s32 q1, [{0}, q0, uxtw #1]\n.elseif {I3} == 1 && {I4} == 1\nvldrht.u32 q1, [{0}, q0, uxtw #1]\n.endif\nvmsr p0, r12", in(reg) a0, in(reg) a5 as i32, I3 = const IMM3, I4 = const IMM4, out("d2") r0_0, out("d3") r0_1, in("d0") transmute::<_, [f64; 2]>(a1)[0], in("d1") transmute::<_, [f64; 2]>(a1)[1], out("r12") _, options(pure, readonly, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.vldr.gather.offset.predicated.v16i8.p0.v16i8.v16i1`, which becomes `vldrbt.u8`. Needs `nightly`.
///
/// - `IMM2`: 8
/// - `IMM3`: 0
/// - `IMM4`: 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.mve.vldr.gather.offset.predicated.v16i8.p0.v16i8.v16i1", "llvm.arm.mve.vldr.gather.offset.predicated", "vldrbt.u8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn mve_vldr_gather_offset_predicated_v16i8_v16i8_v16i1<const IMM2: i32, const IMM3: i32, const IMM4: i32>(a0: *const u8, a1: i8x16, a5: u16) -> i8x16 {
    const { check(IMM2 == 8, "arm::mve_vldr_gather_offset_predicated_v16i8_v16i8_v16i1: IMM2 must be 8") };
    const { check(IMM3 == 0, "arm::mve_vldr_gather_offset_predicated_v16i8_v16i8_v16i1: IMM3 must be 0") };
    const { check(IMM4 == 1, "arm::mve_vldr_gather_offset_predicated_v16i8_v16i8_v16i1: IMM4 must be 1") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {1}\nvpst\nvldrbt.u8 q1, [{0}, q0]\nvmsr p0, r12", in(reg) a0, in(reg) a5 as i32, out("d2") r0_0, out("d3") r0_1, in("d0") transmute::<_, [f64; 2]>(a1)[0], in("d1") transmute::<_, [f64; 2]>(a1)[1], out("r12") _, options(pure, readonly, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.vldr.gather.offset.predicated.v2i64.p0.v2i64.v2i1`, which becomes `vldrdt.u64`. Needs `nightly`.
///
/// - `IMM2`: 64
/// - `IMM3`: 0, 3
/// - `IMM4`: 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.mve.vldr.gather.offset.predicated.v2i64.p0.v2i64.v2i1", "llvm.arm.mve.vldr.gather.offset.predicated", "vldrdt.u64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn mve_vldr_gather_offset_predicated_v2i64_v2i64_v2i1<const IMM2: i32, const IMM3: i32, const IMM4: i32>(a0: *const u8, a1: i64x2, a5: u16) -> i64x2 {
    const { check(IMM2 == 64, "arm::mve_vldr_gather_offset_predicated_v2i64_v2i64_v2i1: IMM2 must be 64") };
    const { check(IMM3 == 0 || IMM3 == 3, "arm::mve_vldr_gather_offset_predicated_v2i64_v2i64_v2i1: IMM3 must be 0, 3") };
    const { check(IMM4 == 1, "arm::mve_vldr_gather_offset_predicated_v2i64_v2i64_v2i1: IMM4 must be 1") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {1}\nvpst\n.if {I3} == 0\nvldrdt.u64 q1, [{0}, q0]\n.elseif {I3} == 3\nvldrdt.u64 q1, [{0}, q0, uxtw #3]\n.endif\nvmsr p0, r12", in(reg) a0, in(reg) a5 as i32, I3 = const IMM3, out("d2") r0_0, out("d3") r0_1, in("d0") transmute::<_, [f64; 2]>(a1)[0], in("d1") transmute::<_, [f64; 2]>(a1)[1], out("r12") _, options(pure, readonly, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.vldr.gather.offset.predicated.v4f32.p0.v4i32.v4i1`, which becomes `vldrwt.u32`. Needs `nightly`.
///
/// - `IMM2`: 32
/// - `IMM3`: 0, 2
/// - `IMM4`: 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.mve.vldr.gather.offset.predicated.v4f32.p0.v4i32.v4i1", "llvm.arm.mve.vldr.gather.offset.predicated", "vldrwt.u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn mve_vldr_gather_offset_predicated_v4f32_v4i32_v4i1<const IMM2: i32, const IMM3: i32, const IMM4: i32>(a0: *const u8, a1: i32x4, a5: u16) -> f32x4 {
    const { check(IMM2 == 32, "arm::mve_vldr_gather_offset_predicated_v4f32_v4i32_v4i1: IMM2 must be 32") };
    const { check(IMM3 == 0 || IMM3 == 2, "arm::mve_vldr_gather_offset_predicated_v4f32_v4i32_v4i1: IMM3 must be 0, 2") };
    const { check(IMM4 == 1, "arm::mve_vldr_gather_offset_predicated_v4f32_v4i32_v4i1: IMM4 must be 1") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {1}\nvpst\n.if {I3} == 0\nvldrwt.u32 q1, [{0}, q0]\n.elseif {I3} == 2\nvldrwt.u32 q1, [{0}, q0, uxtw #2]\n.endif\nvmsr p0, r12", in(reg) a0, in(reg) a5 as i32, I3 = const IMM3, out("d2") r0_0, out("d3") r0_1, in("d0") transmute::<_, [f64; 2]>(a1)[0], in("d1") transmute::<_, [f64; 2]>(a1)[1], out("r12") _, options(pure, readonly, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.vldr.gather.offset.predicated.v4i32.p0.v4i32.v4i1`, which becomes `vldrwt.u32`. Needs `nightly`.
///
/// - `IMM2`: 32
/// - `IMM3`: 0, 2
/// - `IMM4`: 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.mve.vldr.gather.offset.predicated.v4i32.p0.v4i32.v4i1", "llvm.arm.mve.vldr.gather.offset.predicated", "vldrwt.u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn mve_vldr_gather_offset_predicated_v4i32_v4i32_v4i1<const IMM2: i32, const IMM3: i32, const IMM4: i32>(a0: *const u8, a1: i32x4, a5: u16) -> i32x4 {
    const { check(IMM2 == 32, "arm::mve_vldr_gather_offset_predicated_v4i32_v4i32_v4i1: IMM2 must be 32") };
    const { check(IMM3 == 0 || IMM3 == 2, "arm::mve_vldr_gather_offset_predicated_v4i32_v4i32_v4i1: IMM3 must be 0, 2") };
    const { check(IMM4 == 1, "arm::mve_vldr_gather_offset_predicated_v4i32_v4i32_v4i1: IMM4 must be 1") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {1}\nvpst\n.if {I3} == 0\nvldrwt.u32 q1, [{0}, q0]\n.elseif {I3} == 2\nvldrwt.u32 q1, [{0}, q0, uxtw #2]\n.endif\nvmsr p0, r12", in(reg) a0, in(reg) a5 as i32, I3 = const IMM3, out("d2") r0_0, out("d3") r0_1, in("d0") transmute::<_, [f64; 2]>(a1)[0], in("d1") transmute::<_, [f64; 2]>(a1)[1], out("r12") _, options(pure, readonly, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.vldr.gather.offset.predicated.v8f16.p0.v8i16.v8i1`, which becomes `vldrht.u16`. Needs `nightly`.
///
/// - `IMM2`: 16
/// - `IMM3`: 0 to 1
/// - `IMM4`: 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.mve.vldr.gather.offset.predicated.v8f16.p0.v8i16.v8i1", "llvm.arm.mve.vldr.gather.offset.predicated", "vldrht.u16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn mve_vldr_gather_offset_predicated_v8f16_v8i16_v8i1<const IMM2: i32, const IMM3: i32, const IMM4: i32>(a0: *const u8, a1: i16x8, a5: u16) -> f16x8 {
    const { check(IMM2 == 16, "arm::mve_vldr_gather_offset_predicated_v8f16_v8i16_v8i1: IMM2 must be 16") };
    const { check(IMM3 >= 0 && IMM3 <= 1, "arm::mve_vldr_gather_offset_predicated_v8f16_v8i16_v8i1: IMM3 must be 0 to 1") };
    const { check(IMM4 == 1, "arm::mve_vldr_gather_offset_predicated_v8f16_v8i16_v8i1: IMM4 must be 1") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {1}\nvpst\n.if {I3} == 0\nvldrht.u16 q1, [{0}, q0]\n.elseif {I3} == 1\nvldrht.u16 q1, [{0}, q0, uxtw #1]\n.endif\nvmsr p0, r12", in(reg) a0, in(reg) a5 as i32, I3 = const IMM3, out("d2") r0_0, out("d3") r0_1, in("d0") transmute::<_, [f64; 2]>(a1)[0], in("d1") transmute::<_, [f64; 2]>(a1)[1], out("r12") _, options(pure, readonly, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.vldr.gather.offset.predicated.v8i16.p0.v8i16.v8i1`, which becomes `vldrht.u16`. Needs `nightly`.
///
/// - `IMM2`: 16
/// - `IMM3`: 0 to 1
/// - `IMM4`: 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.mve.vldr.gather.offset.predicated.v8i16.p0.v8i16.v8i1", "llvm.arm.mve.vldr.gather.offset.predicated", "vldrht.u16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn mve_vldr_gather_offset_predicated_v8i16_v8i16_v8i1<const IMM2: i32, const IMM3: i32, const IMM4: i32>(a0: *const u8, a1: i16x8, a5: u16) -> i16x8 {
    const { check(IMM2 == 16, "arm::mve_vldr_gather_offset_predicated_v8i16_v8i16_v8i1: IMM2 must be 16") };
    const { check(IMM3 >= 0 && IMM3 <= 1, "arm::mve_vldr_gather_offset_predicated_v8i16_v8i16_v8i1: IMM3 must be 0 to 1") };
    const { check(IMM4 == 1, "arm::mve_vldr_gather_offset_predicated_v8i16_v8i16_v8i1: IMM4 must be 1") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {1}\nvpst\n.if {I3} == 0\nvldrht.u16 q1, [{0}, q0]\n.elseif {I3} == 1\nvldrht.u16 q1, [{0}, q0, uxtw #1]\n.endif\nvmsr p0, r12", in(reg) a0, in(reg) a5 as i32, I3 = const IMM3, out("d2") r0_0, out("d3") r0_1, in("d0") transmute::<_, [f64; 2]>(a1)[0], in("d1") transmute::<_, [f64; 2]>(a1)[1], out("r12") _, options(pure, readonly, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.vldr.gather.offset.v16i8.p0.v16i8`, which becomes `vldrb.u8`. Needs `nightly`.
///
/// - `IMM2`: 8
/// - `IMM3`: 0
/// - `IMM4`: 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.mve.vldr.gather.offset.v16i8.p0.v16i8", "llvm.arm.mve.vldr.gather.offset", "vldrb.u8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn mve_vldr_gather_offset_v16i8_v16i8<const IMM2: i32, const IMM3: i32, const IMM4: i32>(a0: *const u8, a1: i8x16) -> i8x16 {
    const { check(IMM2 == 8, "arm::mve_vldr_gather_offset_v16i8_v16i8: IMM2 must be 8") };
    const { check(IMM3 == 0, "arm::mve_vldr_gather_offset_v16i8_v16i8: IMM3 must be 0") };
    const { check(IMM4 == 1, "arm::mve_vldr_gather_offset_v16i8_v16i8: IMM4 must be 1") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.mve.vldr.gather.offset.v16i8.p0.v16i8", fn(*const u8, Simd<i8, 16>, i32, i32, i32) -> Simd<i8, 16>);
        transmute(intrinsic(a0, transmute(a1), IMM2, IMM3, IMM4))
    }
}

/// `llvm.arm.mve.vldr.gather.offset.v2i64.p0.v2i64`, which becomes `vldrd.u64`. Needs `nightly`.
///
/// - `IMM2`: 64
/// - `IMM3`: 0, 3
/// - `IMM4`: 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.mve.vldr.gather.offset.v2i64.p0.v2i64", "llvm.arm.mve.vldr.gather.offset", "vldrd.u64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn mve_vldr_gather_offset_v2i64_v2i64<const IMM2: i32, const IMM3: i32, const IMM4: i32>(a0: *const u8, a1: i64x2) -> i64x2 {
    const { check(IMM2 == 64, "arm::mve_vldr_gather_offset_v2i64_v2i64: IMM2 must be 64") };
    const { check(IMM3 == 0 || IMM3 == 3, "arm::mve_vldr_gather_offset_v2i64_v2i64: IMM3 must be 0, 3") };
    const { check(IMM4 == 1, "arm::mve_vldr_gather_offset_v2i64_v2i64: IMM4 must be 1") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.mve.vldr.gather.offset.v2i64.p0.v2i64", fn(*const u8, Simd<i64, 2>, i32, i32, i32) -> Simd<i64, 2>);
        transmute(intrinsic(a0, transmute(a1), IMM2, IMM3, IMM4))
    }
}

/// `llvm.arm.mve.vldr.gather.offset.v4f32.p0.v4i32`, which becomes `vldrw.u32`. Needs `nightly`.
///
/// - `IMM2`: 32
/// - `IMM3`: 0, 2
/// - `IMM4`: 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.mve.vldr.gather.offset.v4f32.p0.v4i32", "llvm.arm.mve.vldr.gather.offset", "vldrw.u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn mve_vldr_gather_offset_v4f32_v4i32<const IMM2: i32, const IMM3: i32, const IMM4: i32>(a0: *const u8, a1: i32x4) -> f32x4 {
    const { check(IMM2 == 32, "arm::mve_vldr_gather_offset_v4f32_v4i32: IMM2 must be 32") };
    const { check(IMM3 == 0 || IMM3 == 2, "arm::mve_vldr_gather_offset_v4f32_v4i32: IMM3 must be 0, 2") };
    const { check(IMM4 == 1, "arm::mve_vldr_gather_offset_v4f32_v4i32: IMM4 must be 1") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.mve.vldr.gather.offset.v4f32.p0.v4i32", fn(*const u8, Simd<i32, 4>, i32, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(a0, transmute(a1), IMM2, IMM3, IMM4))
    }
}

/// `llvm.arm.mve.vldr.gather.offset.v4i32.p0.v4i32`, which becomes `vldrw.u32`. Needs `nightly`.
///
/// - `IMM2`: 32
/// - `IMM3`: 0, 2
/// - `IMM4`: 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.mve.vldr.gather.offset.v4i32.p0.v4i32", "llvm.arm.mve.vldr.gather.offset", "vldrw.u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn mve_vldr_gather_offset_v4i32_v4i32<const IMM2: i32, const IMM3: i32, const IMM4: i32>(a0: *const u8, a1: i32x4) -> i32x4 {
    const { check(IMM2 == 32, "arm::mve_vldr_gather_offset_v4i32_v4i32: IMM2 must be 32") };
    const { check(IMM3 == 0 || IMM3 == 2, "arm::mve_vldr_gather_offset_v4i32_v4i32: IMM3 must be 0, 2") };
    const { check(IMM4 == 1, "arm::mve_vldr_gather_offset_v4i32_v4i32: IMM4 must be 1") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.mve.vldr.gather.offset.v4i32.p0.v4i32", fn(*const u8, Simd<i32, 4>, i32, i32, i32) -> Simd<i32, 4>);
        transmute(intrinsic(a0, transmute(a1), IMM2, IMM3, IMM4))
    }
}

/// `llvm.arm.mve.vldr.gather.offset.v8f16.p0.v8i16`, which becomes `vldrh.u16`. Needs `nightly`.
///
/// - `IMM2`: 16
/// - `IMM3`: 0 to 1
/// - `IMM4`: 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.mve.vldr.gather.offset.v8f16.p0.v8i16", "llvm.arm.mve.vldr.gather.offset", "vldrh.u16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn mve_vldr_gather_offset_v8f16_v8i16<const IMM2: i32, const IMM3: i32, const IMM4: i32>(a0: *const u8, a1: i16x8) -> f16x8 {
    const { check(IMM2 == 16, "arm::mve_vldr_gather_offset_v8f16_v8i16: IMM2 must be 16") };
    const { check(IMM3 >= 0 && IMM3 <= 1, "arm::mve_vldr_gather_offset_v8f16_v8i16: IMM3 must be 0 to 1") };
    const { check(IMM4 == 1, "arm::mve_vldr_gather_offset_v8f16_v8i16: IMM4 must be 1") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.mve.vldr.gather.offset.v8f16.p0.v8i16", fn(*const u8, Simd<i16, 8>, i32, i32, i32) -> Simd<f16, 8>);
        transmute(intrinsic(a0, transmute(a1), IMM2, IMM3, IMM4))
    }
}

/// `llvm.arm.mve.vldr.gather.offset.v8i16.p0.v8i16`, which becomes `vldrh.u16`. Needs `nightly`.
///
/// - `IMM2`: 16
/// - `IMM3`: 0 to 1
/// - `IMM4`: 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.mve.vldr.gather.offset.v8i16.p0.v8i16", "llvm.arm.mve.vldr.gather.offset", "vldrh.u16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn mve_vldr_gather_offset_v8i16_v8i16<const IMM2: i32, const IMM3: i32, const IMM4: i32>(a0: *const u8, a1: i16x8) -> i16x8 {
    const { check(IMM2 == 16, "arm::mve_vldr_gather_offset_v8i16_v8i16: IMM2 must be 16") };
    const { check(IMM3 >= 0 && IMM3 <= 1, "arm::mve_vldr_gather_offset_v8i16_v8i16: IMM3 must be 0 to 1") };
    const { check(IMM4 == 1, "arm::mve_vldr_gather_offset_v8i16_v8i16: IMM4 must be 1") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.mve.vldr.gather.offset.v8i16.p0.v8i16", fn(*const u8, Simd<i16, 8>, i32, i32, i32) -> Simd<i16, 8>);
        transmute(intrinsic(a0, transmute(a1), IMM2, IMM3, IMM4))
    }
}

/// `llvm.arm.mve.vmaxa.predicated.v16i8.v16i1`, which becomes `vmaxat.s8`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vmaxa.predicated.v16i8.v16i1", "llvm.arm.mve.vmaxa.predicated", "vmaxat.s8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vmaxa_predicated_v16i8_v16i1(a0: i8x16, a1: i8x16, a2: u16) -> i8x16 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q2, q0\nvpst\nvmaxat.s8 q2, q1\nvmsr p0, r12", in(reg) a2 as i32, out("d4") r0_0, out("d5") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a1)[0], in("d3") transmute::<_, [f64; 2]>(a1)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.vmaxa.predicated.v4i32.v4i1`, which becomes `vmaxat.s32`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vmaxa.predicated.v4i32.v4i1", "llvm.arm.mve.vmaxa.predicated", "vmaxat.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vmaxa_predicated_v4i32_v4i1(a0: i32x4, a1: i32x4, a2: u16) -> i32x4 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q2, q0\nvpst\nvmaxat.s32 q2, q1\nvmsr p0, r12", in(reg) a2 as i32, out("d4") r0_0, out("d5") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a1)[0], in("d3") transmute::<_, [f64; 2]>(a1)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.vmaxa.predicated.v8i16.v8i1`, which becomes `vmaxat.s16`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vmaxa.predicated.v8i16.v8i1", "llvm.arm.mve.vmaxa.predicated", "vmaxat.s16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vmaxa_predicated_v8i16_v8i1(a0: i16x8, a1: i16x8, a2: u16) -> i16x8 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q2, q0\nvpst\nvmaxat.s16 q2, q1\nvmsr p0, r12", in(reg) a2 as i32, out("d4") r0_0, out("d5") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a1)[0], in("d3") transmute::<_, [f64; 2]>(a1)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.vmaxnm.v4f32`, which becomes `vmaxnm.f32`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`, `mve.fp`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vmaxnm.v4f32", "llvm.arm.mve.vmaxnm", "vmaxnm.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve", llvm_intrinsics_has = "mve.fp")))]
#[inline]
pub fn mve_vmaxnm_v4f32(a0: f32x4, a1: f32x4) -> f32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.vmaxnm.v4f32", fn(Simd<f32, 4>, Simd<f32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.mve.vmaxnm.v8f16`, which becomes `vmaxnm.f16`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`, `mve.fp`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vmaxnm.v8f16", "llvm.arm.mve.vmaxnm", "vmaxnm.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve", llvm_intrinsics_has = "mve.fp")))]
#[inline]
pub fn mve_vmaxnm_v8f16(a0: f16x8, a1: f16x8) -> f16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.vmaxnm.v8f16", fn(Simd<f16, 8>, Simd<f16, 8>) -> Simd<f16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.mve.vmaxnma.predicated.v4f32.v4i1`, which becomes `vmaxnmat.f32`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`, `mve.fp`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vmaxnma.predicated.v4f32.v4i1", "llvm.arm.mve.vmaxnma.predicated", "vmaxnmat.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve", llvm_intrinsics_has = "mve.fp")))]
#[inline]
pub fn mve_vmaxnma_predicated_v4f32_v4i1(a0: f32x4, a1: f32x4, a2: u16) -> f32x4 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q2, q0\nvpst\nvmaxnmat.f32 q2, q1\nvmsr p0, r12", in(reg) a2 as i32, out("d4") r0_0, out("d5") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a1)[0], in("d3") transmute::<_, [f64; 2]>(a1)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.vmaxnma.predicated.v8f16.v8i1`, which becomes `vmaxnmat.f16`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`, `mve.fp`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vmaxnma.predicated.v8f16.v8i1", "llvm.arm.mve.vmaxnma.predicated", "vmaxnmat.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve", llvm_intrinsics_has = "mve.fp")))]
#[inline]
pub fn mve_vmaxnma_predicated_v8f16_v8i1(a0: f16x8, a1: f16x8, a2: u16) -> f16x8 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q2, q0\nvpst\nvmaxnmat.f16 q2, q1\nvmsr p0, r12", in(reg) a2 as i32, out("d4") r0_0, out("d5") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a1)[0], in("d3") transmute::<_, [f64; 2]>(a1)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.vmina.predicated.v16i8.v16i1`, which becomes `vminat.s8`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vmina.predicated.v16i8.v16i1", "llvm.arm.mve.vmina.predicated", "vminat.s8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vmina_predicated_v16i8_v16i1(a0: i8x16, a1: i8x16, a2: u16) -> i8x16 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q2, q0\nvpst\nvminat.s8 q2, q1\nvmsr p0, r12", in(reg) a2 as i32, out("d4") r0_0, out("d5") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a1)[0], in("d3") transmute::<_, [f64; 2]>(a1)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.vmina.predicated.v4i32.v4i1`, which becomes `vminat.s32`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vmina.predicated.v4i32.v4i1", "llvm.arm.mve.vmina.predicated", "vminat.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vmina_predicated_v4i32_v4i1(a0: i32x4, a1: i32x4, a2: u16) -> i32x4 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q2, q0\nvpst\nvminat.s32 q2, q1\nvmsr p0, r12", in(reg) a2 as i32, out("d4") r0_0, out("d5") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a1)[0], in("d3") transmute::<_, [f64; 2]>(a1)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.vmina.predicated.v8i16.v8i1`, which becomes `vminat.s16`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vmina.predicated.v8i16.v8i1", "llvm.arm.mve.vmina.predicated", "vminat.s16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vmina_predicated_v8i16_v8i1(a0: i16x8, a1: i16x8, a2: u16) -> i16x8 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q2, q0\nvpst\nvminat.s16 q2, q1\nvmsr p0, r12", in(reg) a2 as i32, out("d4") r0_0, out("d5") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a1)[0], in("d3") transmute::<_, [f64; 2]>(a1)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.vminnm.v4f32`, which becomes `vminnm.f32`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`, `mve.fp`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vminnm.v4f32", "llvm.arm.mve.vminnm", "vminnm.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve", llvm_intrinsics_has = "mve.fp")))]
#[inline]
pub fn mve_vminnm_v4f32(a0: f32x4, a1: f32x4) -> f32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.vminnm.v4f32", fn(Simd<f32, 4>, Simd<f32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.mve.vminnm.v8f16`, which becomes `vminnm.f16`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`, `mve.fp`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vminnm.v8f16", "llvm.arm.mve.vminnm", "vminnm.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve", llvm_intrinsics_has = "mve.fp")))]
#[inline]
pub fn mve_vminnm_v8f16(a0: f16x8, a1: f16x8) -> f16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.vminnm.v8f16", fn(Simd<f16, 8>, Simd<f16, 8>) -> Simd<f16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.mve.vminnma.predicated.v4f32.v4i1`, which becomes `vminnmat.f32`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`, `mve.fp`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vminnma.predicated.v4f32.v4i1", "llvm.arm.mve.vminnma.predicated", "vminnmat.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve", llvm_intrinsics_has = "mve.fp")))]
#[inline]
pub fn mve_vminnma_predicated_v4f32_v4i1(a0: f32x4, a1: f32x4, a2: u16) -> f32x4 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q2, q0\nvpst\nvminnmat.f32 q2, q1\nvmsr p0, r12", in(reg) a2 as i32, out("d4") r0_0, out("d5") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a1)[0], in("d3") transmute::<_, [f64; 2]>(a1)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.vminnma.predicated.v8f16.v8i1`, which becomes `vminnmat.f16`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`, `mve.fp`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vminnma.predicated.v8f16.v8i1", "llvm.arm.mve.vminnma.predicated", "vminnmat.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve", llvm_intrinsics_has = "mve.fp")))]
#[inline]
pub fn mve_vminnma_predicated_v8f16_v8i1(a0: f16x8, a1: f16x8, a2: u16) -> f16x8 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q2, q0\nvpst\nvminnmat.f16 q2, q1\nvmsr p0, r12", in(reg) a2 as i32, out("d4") r0_0, out("d5") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a1)[0], in("d3") transmute::<_, [f64; 2]>(a1)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.vmla.n.predicated.v16i8.v16i1`, which becomes `vmlat.i8`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vmla.n.predicated.v16i8.v16i1", "llvm.arm.mve.vmla.n.predicated", "vmlat.i8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vmla_n_predicated_v16i8_v16i1(a0: i8x16, a1: i8x16, a2: i32, a3: u16) -> i8x16 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {1}\nvmov q2, q0\nvpst\nvmlat.i8 q2, q1, {0}\nvmsr p0, r12", in(reg) a2, in(reg) a3 as i32, out("d4") r0_0, out("d5") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a1)[0], in("d3") transmute::<_, [f64; 2]>(a1)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.vmla.n.predicated.v4i32.v4i1`, which becomes `vmlat.i32`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vmla.n.predicated.v4i32.v4i1", "llvm.arm.mve.vmla.n.predicated", "vmlat.i32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vmla_n_predicated_v4i32_v4i1(a0: i32x4, a1: i32x4, a2: i32, a3: u16) -> i32x4 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {1}\nvmov q2, q0\nvpst\nvmlat.i32 q2, q1, {0}\nvmsr p0, r12", in(reg) a2, in(reg) a3 as i32, out("d4") r0_0, out("d5") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a1)[0], in("d3") transmute::<_, [f64; 2]>(a1)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.vmla.n.predicated.v8i16.v8i1`, which becomes `vmlat.i16`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vmla.n.predicated.v8i16.v8i1", "llvm.arm.mve.vmla.n.predicated", "vmlat.i16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vmla_n_predicated_v8i16_v8i1(a0: i16x8, a1: i16x8, a2: i32, a3: u16) -> i16x8 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {1}\nvmov q2, q0\nvpst\nvmlat.i16 q2, q1, {0}\nvmsr p0, r12", in(reg) a2, in(reg) a3 as i32, out("d4") r0_0, out("d5") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a1)[0], in("d3") transmute::<_, [f64; 2]>(a1)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.vmlas.n.predicated.v16i8.v16i1`, which becomes `vmlast.i8`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vmlas.n.predicated.v16i8.v16i1", "llvm.arm.mve.vmlas.n.predicated", "vmlast.i8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vmlas_n_predicated_v16i8_v16i1(a0: i8x16, a1: i8x16, a2: i32, a3: u16) -> i8x16 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {1}\nvmov q2, q0\nvpst\nvmlast.i8 q2, q1, {0}\nvmsr p0, r12", in(reg) a2, in(reg) a3 as i32, out("d4") r0_0, out("d5") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a1)[0], in("d3") transmute::<_, [f64; 2]>(a1)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.vmlas.n.predicated.v4i32.v4i1`, which becomes `vmlast.i32`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vmlas.n.predicated.v4i32.v4i1", "llvm.arm.mve.vmlas.n.predicated", "vmlast.i32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vmlas_n_predicated_v4i32_v4i1(a0: i32x4, a1: i32x4, a2: i32, a3: u16) -> i32x4 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {1}\nvmov q2, q0\nvpst\nvmlast.i32 q2, q1, {0}\nvmsr p0, r12", in(reg) a2, in(reg) a3 as i32, out("d4") r0_0, out("d5") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a1)[0], in("d3") transmute::<_, [f64; 2]>(a1)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.vmlas.n.predicated.v8i16.v8i1`, which becomes `vmlast.i16`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vmlas.n.predicated.v8i16.v8i1", "llvm.arm.mve.vmlas.n.predicated", "vmlast.i16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vmlas_n_predicated_v8i16_v8i1(a0: i16x8, a1: i16x8, a2: i32, a3: u16) -> i16x8 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {1}\nvmov q2, q0\nvpst\nvmlast.i16 q2, q1, {0}\nvmsr p0, r12", in(reg) a2, in(reg) a3 as i32, out("d4") r0_0, out("d5") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a1)[0], in("d3") transmute::<_, [f64; 2]>(a1)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.vmldava.predicated.v16i8.v16i1`, which becomes `vmlavat.u8`. Needs `nightly`.
///
/// - `IMM0`: 1
/// - `IMM1`: 0
/// - `IMM2`: 0
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
/// - Note: The unsigned form cannot subtract or exchange.
#[doc(alias("llvm.arm.mve.vmldava.predicated.v16i8.v16i1", "llvm.arm.mve.vmldava.predicated", "vmlavat.u8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vmldava_predicated_unsigned_v16i8_v16i1<const IMM0: i32, const IMM1: i32, const IMM2: i32>(a3: i32, a4: i8x16, a5: i8x16, a6: u16) -> i32 {
    const { check(IMM0 == 1, "arm::mve_vmldava_predicated_unsigned_v16i8_v16i1: IMM0 must be 1") };
    const { check(IMM1 == 0, "arm::mve_vmldava_predicated_unsigned_v16i8_v16i1: IMM1 must be 0") };
    const { check(IMM2 == 0, "arm::mve_vmldava_predicated_unsigned_v16i8_v16i1: IMM2 must be 0") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vmrs r12, p0\nvmsr p0, {1}\nvpst\nvmlavat.u8 {0}, q0, q1\nvmsr p0, r12", inout(reg) a3 => r0, in(reg) a6 as i32, in("d0") transmute::<_, [f64; 2]>(a4)[0], in("d1") transmute::<_, [f64; 2]>(a4)[1], in("d2") transmute::<_, [f64; 2]>(a5)[0], in("d3") transmute::<_, [f64; 2]>(a5)[1], out("r12") _, options(pure, nomem, nostack));
        r0
    }
}

/// `llvm.arm.mve.vmldava.predicated.v4i32.v4i1`, which becomes `vmlavat.u32`. Needs `nightly`.
///
/// - `IMM0`: 1
/// - `IMM1`: 0
/// - `IMM2`: 0
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
/// - Note: The unsigned form cannot subtract or exchange.
#[doc(alias("llvm.arm.mve.vmldava.predicated.v4i32.v4i1", "llvm.arm.mve.vmldava.predicated", "vmlavat.u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vmldava_predicated_unsigned_v4i32_v4i1<const IMM0: i32, const IMM1: i32, const IMM2: i32>(a3: i32, a4: i32x4, a5: i32x4, a6: u16) -> i32 {
    const { check(IMM0 == 1, "arm::mve_vmldava_predicated_unsigned_v4i32_v4i1: IMM0 must be 1") };
    const { check(IMM1 == 0, "arm::mve_vmldava_predicated_unsigned_v4i32_v4i1: IMM1 must be 0") };
    const { check(IMM2 == 0, "arm::mve_vmldava_predicated_unsigned_v4i32_v4i1: IMM2 must be 0") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vmrs r12, p0\nvmsr p0, {1}\nvpst\nvmlavat.u32 {0}, q0, q1\nvmsr p0, r12", inout(reg) a3 => r0, in(reg) a6 as i32, in("d0") transmute::<_, [f64; 2]>(a4)[0], in("d1") transmute::<_, [f64; 2]>(a4)[1], in("d2") transmute::<_, [f64; 2]>(a5)[0], in("d3") transmute::<_, [f64; 2]>(a5)[1], out("r12") _, options(pure, nomem, nostack));
        r0
    }
}

/// `llvm.arm.mve.vmldava.predicated.v8i16.v8i1`, which becomes `vmlavat.u16`. Needs `nightly`.
///
/// - `IMM0`: 1
/// - `IMM1`: 0
/// - `IMM2`: 0
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
/// - Note: The unsigned form cannot subtract or exchange.
#[doc(alias("llvm.arm.mve.vmldava.predicated.v8i16.v8i1", "llvm.arm.mve.vmldava.predicated", "vmlavat.u16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vmldava_predicated_unsigned_v8i16_v8i1<const IMM0: i32, const IMM1: i32, const IMM2: i32>(a3: i32, a4: i16x8, a5: i16x8, a6: u16) -> i32 {
    const { check(IMM0 == 1, "arm::mve_vmldava_predicated_unsigned_v8i16_v8i1: IMM0 must be 1") };
    const { check(IMM1 == 0, "arm::mve_vmldava_predicated_unsigned_v8i16_v8i1: IMM1 must be 0") };
    const { check(IMM2 == 0, "arm::mve_vmldava_predicated_unsigned_v8i16_v8i1: IMM2 must be 0") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vmrs r12, p0\nvmsr p0, {1}\nvpst\nvmlavat.u16 {0}, q0, q1\nvmsr p0, r12", inout(reg) a3 => r0, in(reg) a6 as i32, in("d0") transmute::<_, [f64; 2]>(a4)[0], in("d1") transmute::<_, [f64; 2]>(a4)[1], in("d2") transmute::<_, [f64; 2]>(a5)[0], in("d3") transmute::<_, [f64; 2]>(a5)[1], out("r12") _, options(pure, nomem, nostack));
        r0
    }
}

/// `llvm.arm.mve.vmldava.predicated.v16i8.v16i1`, which becomes `vmlsdavaxt.s8`. Needs `nightly`.
///
/// - `IMM0`: 0
/// - `IMM1`: 0 to 1
/// - `IMM2`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vmldava.predicated.v16i8.v16i1", "llvm.arm.mve.vmldava.predicated", "vmlsdavaxt.s8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vmldava_predicated_v16i8_v16i1<const IMM0: i32, const IMM1: i32, const IMM2: i32>(a3: i32, a4: i8x16, a5: i8x16, a6: u16) -> i32 {
    const { check(IMM0 == 0, "arm::mve_vmldava_predicated_v16i8_v16i1: IMM0 must be 0") };
    const { check(IMM1 >= 0 && IMM1 <= 1, "arm::mve_vmldava_predicated_v16i8_v16i1: IMM1 must be 0 to 1") };
    const { check(IMM2 >= 0 && IMM2 <= 1, "arm::mve_vmldava_predicated_v16i8_v16i1: IMM2 must be 0 to 1") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vmrs r12, p0\nvmsr p0, {1}\nvpst\n.if {I1} == 0 && {I2} == 0\nvmlavat.s8 {0}, q0, q1\n.elseif {I1} == 0 && {I2} == 1\nvmladavaxt.s8 {0}, q0, q1\n.elseif {I1} == 1 && {I2} == 0\nvmlsdavat.s8 {0}, q0, q1\n.elseif {I1} == 1 && {I2} == 1\nvmlsdavaxt.s8 {0}, q0, q1\n.endif\nvmsr p0, r12", inout(reg) a3 => r0, in(reg) a6 as i32, I1 = const IMM1, I2 = const IMM2, in("d0") transmute::<_, [f64; 2]>(a4)[0], in("d1") transmute::<_, [f64; 2]>(a4)[1], in("d2") transmute::<_, [f64; 2]>(a5)[0], in("d3") transmute::<_, [f64; 2]>(a5)[1], out("r12") _, options(pure, nomem, nostack));
        r0
    }
}

/// `llvm.arm.mve.vmldava.predicated.v4i32.v4i1`, which becomes `vmlsdavaxt.s32`. Needs `nightly`.
///
/// - `IMM0`: 0
/// - `IMM1`: 0 to 1
/// - `IMM2`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vmldava.predicated.v4i32.v4i1", "llvm.arm.mve.vmldava.predicated", "vmlsdavaxt.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vmldava_predicated_v4i32_v4i1<const IMM0: i32, const IMM1: i32, const IMM2: i32>(a3: i32, a4: i32x4, a5: i32x4, a6: u16) -> i32 {
    const { check(IMM0 == 0, "arm::mve_vmldava_predicated_v4i32_v4i1: IMM0 must be 0") };
    const { check(IMM1 >= 0 && IMM1 <= 1, "arm::mve_vmldava_predicated_v4i32_v4i1: IMM1 must be 0 to 1") };
    const { check(IMM2 >= 0 && IMM2 <= 1, "arm::mve_vmldava_predicated_v4i32_v4i1: IMM2 must be 0 to 1") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vmrs r12, p0\nvmsr p0, {1}\nvpst\n.if {I1} == 0 && {I2} == 0\nvmlavat.s32 {0}, q0, q1\n.elseif {I1} == 0 && {I2} == 1\nvmladavaxt.s32 {0}, q0, q1\n.elseif {I1} == 1 && {I2} == 0\nvmlsdavat.s32 {0}, q0, q1\n.elseif {I1} == 1 && {I2} == 1\nvmlsdavaxt.s32 {0}, q0, q1\n.endif\nvmsr p0, r12", inout(reg) a3 => r0, in(reg) a6 as i32, I1 = const IMM1, I2 = const IMM2, in("d0") transmute::<_, [f64; 2]>(a4)[0], in("d1") transmute::<_, [f64; 2]>(a4)[1], in("d2") transmute::<_, [f64; 2]>(a5)[0], in("d3") transmute::<_, [f64; 2]>(a5)[1], out("r12") _, options(pure, nomem, nostack));
        r0
    }
}

/// `llvm.arm.mve.vmldava.predicated.v8i16.v8i1`, which becomes `vmlsdavaxt.s16`. Needs `nightly`.
///
/// - `IMM0`: 0
/// - `IMM1`: 0 to 1
/// - `IMM2`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vmldava.predicated.v8i16.v8i1", "llvm.arm.mve.vmldava.predicated", "vmlsdavaxt.s16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vmldava_predicated_v8i16_v8i1<const IMM0: i32, const IMM1: i32, const IMM2: i32>(a3: i32, a4: i16x8, a5: i16x8, a6: u16) -> i32 {
    const { check(IMM0 == 0, "arm::mve_vmldava_predicated_v8i16_v8i1: IMM0 must be 0") };
    const { check(IMM1 >= 0 && IMM1 <= 1, "arm::mve_vmldava_predicated_v8i16_v8i1: IMM1 must be 0 to 1") };
    const { check(IMM2 >= 0 && IMM2 <= 1, "arm::mve_vmldava_predicated_v8i16_v8i1: IMM2 must be 0 to 1") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vmrs r12, p0\nvmsr p0, {1}\nvpst\n.if {I1} == 0 && {I2} == 0\nvmlavat.s16 {0}, q0, q1\n.elseif {I1} == 0 && {I2} == 1\nvmladavaxt.s16 {0}, q0, q1\n.elseif {I1} == 1 && {I2} == 0\nvmlsdavat.s16 {0}, q0, q1\n.elseif {I1} == 1 && {I2} == 1\nvmlsdavaxt.s16 {0}, q0, q1\n.endif\nvmsr p0, r12", inout(reg) a3 => r0, in(reg) a6 as i32, I1 = const IMM1, I2 = const IMM2, in("d0") transmute::<_, [f64; 2]>(a4)[0], in("d1") transmute::<_, [f64; 2]>(a4)[1], in("d2") transmute::<_, [f64; 2]>(a5)[0], in("d3") transmute::<_, [f64; 2]>(a5)[1], out("r12") _, options(pure, nomem, nostack));
        r0
    }
}

/// `llvm.arm.mve.vmldava.v16i8`, which becomes `vmlava.u8`. Needs `nightly`.
///
/// - `IMM0`: 1
/// - `IMM1`: 0
/// - `IMM2`: 0
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
/// - Note: The unsigned form cannot subtract or exchange.
#[doc(alias("llvm.arm.mve.vmldava.v16i8", "llvm.arm.mve.vmldava", "vmlava.u8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vmldava_unsigned_v16i8<const IMM0: i32, const IMM1: i32, const IMM2: i32>(a3: i32, a4: i8x16, a5: i8x16) -> i32 {
    const { check(IMM0 == 1, "arm::mve_vmldava_unsigned_v16i8: IMM0 must be 1") };
    const { check(IMM1 == 0, "arm::mve_vmldava_unsigned_v16i8: IMM1 must be 0") };
    const { check(IMM2 == 0, "arm::mve_vmldava_unsigned_v16i8: IMM2 must be 0") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.vmldava.v16i8", fn(i32, i32, i32, i32, Simd<i8, 16>, Simd<i8, 16>) -> i32);
        intrinsic(IMM0, IMM1, IMM2, a3, transmute(a4), transmute(a5))
    }
}

/// `llvm.arm.mve.vmldava.v4i32`, which becomes `vmlava.u32`. Needs `nightly`.
///
/// - `IMM0`: 1
/// - `IMM1`: 0
/// - `IMM2`: 0
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
/// - Note: The unsigned form cannot subtract or exchange.
#[doc(alias("llvm.arm.mve.vmldava.v4i32", "llvm.arm.mve.vmldava", "vmlava.u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vmldava_unsigned_v4i32<const IMM0: i32, const IMM1: i32, const IMM2: i32>(a3: i32, a4: i32x4, a5: i32x4) -> i32 {
    const { check(IMM0 == 1, "arm::mve_vmldava_unsigned_v4i32: IMM0 must be 1") };
    const { check(IMM1 == 0, "arm::mve_vmldava_unsigned_v4i32: IMM1 must be 0") };
    const { check(IMM2 == 0, "arm::mve_vmldava_unsigned_v4i32: IMM2 must be 0") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.vmldava.v4i32", fn(i32, i32, i32, i32, Simd<i32, 4>, Simd<i32, 4>) -> i32);
        intrinsic(IMM0, IMM1, IMM2, a3, transmute(a4), transmute(a5))
    }
}

/// `llvm.arm.mve.vmldava.v8i16`, which becomes `vmlava.u16`. Needs `nightly`.
///
/// - `IMM0`: 1
/// - `IMM1`: 0
/// - `IMM2`: 0
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
/// - Note: The unsigned form cannot subtract or exchange.
#[doc(alias("llvm.arm.mve.vmldava.v8i16", "llvm.arm.mve.vmldava", "vmlava.u16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vmldava_unsigned_v8i16<const IMM0: i32, const IMM1: i32, const IMM2: i32>(a3: i32, a4: i16x8, a5: i16x8) -> i32 {
    const { check(IMM0 == 1, "arm::mve_vmldava_unsigned_v8i16: IMM0 must be 1") };
    const { check(IMM1 == 0, "arm::mve_vmldava_unsigned_v8i16: IMM1 must be 0") };
    const { check(IMM2 == 0, "arm::mve_vmldava_unsigned_v8i16: IMM2 must be 0") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.vmldava.v8i16", fn(i32, i32, i32, i32, Simd<i16, 8>, Simd<i16, 8>) -> i32);
        intrinsic(IMM0, IMM1, IMM2, a3, transmute(a4), transmute(a5))
    }
}

/// `llvm.arm.mve.vmldava.v16i8`, which becomes `vmlsdavax.s8`. Needs `nightly`.
///
/// - `IMM0`: 0
/// - `IMM1`: 0 to 1
/// - `IMM2`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vmldava.v16i8", "llvm.arm.mve.vmldava", "vmlsdavax.s8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vmldava_v16i8<const IMM0: i32, const IMM1: i32, const IMM2: i32>(a3: i32, a4: i8x16, a5: i8x16) -> i32 {
    const { check(IMM0 == 0, "arm::mve_vmldava_v16i8: IMM0 must be 0") };
    const { check(IMM1 >= 0 && IMM1 <= 1, "arm::mve_vmldava_v16i8: IMM1 must be 0 to 1") };
    const { check(IMM2 >= 0 && IMM2 <= 1, "arm::mve_vmldava_v16i8: IMM2 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.vmldava.v16i8", fn(i32, i32, i32, i32, Simd<i8, 16>, Simd<i8, 16>) -> i32);
        intrinsic(IMM0, IMM1, IMM2, a3, transmute(a4), transmute(a5))
    }
}

/// `llvm.arm.mve.vmldava.v4i32`, which becomes `vmlsdavax.s32`. Needs `nightly`.
///
/// - `IMM0`: 0
/// - `IMM1`: 0 to 1
/// - `IMM2`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vmldava.v4i32", "llvm.arm.mve.vmldava", "vmlsdavax.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vmldava_v4i32<const IMM0: i32, const IMM1: i32, const IMM2: i32>(a3: i32, a4: i32x4, a5: i32x4) -> i32 {
    const { check(IMM0 == 0, "arm::mve_vmldava_v4i32: IMM0 must be 0") };
    const { check(IMM1 >= 0 && IMM1 <= 1, "arm::mve_vmldava_v4i32: IMM1 must be 0 to 1") };
    const { check(IMM2 >= 0 && IMM2 <= 1, "arm::mve_vmldava_v4i32: IMM2 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.vmldava.v4i32", fn(i32, i32, i32, i32, Simd<i32, 4>, Simd<i32, 4>) -> i32);
        intrinsic(IMM0, IMM1, IMM2, a3, transmute(a4), transmute(a5))
    }
}

/// `llvm.arm.mve.vmldava.v8i16`, which becomes `vmlsdavax.s16`. Needs `nightly`.
///
/// - `IMM0`: 0
/// - `IMM1`: 0 to 1
/// - `IMM2`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vmldava.v8i16", "llvm.arm.mve.vmldava", "vmlsdavax.s16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vmldava_v8i16<const IMM0: i32, const IMM1: i32, const IMM2: i32>(a3: i32, a4: i16x8, a5: i16x8) -> i32 {
    const { check(IMM0 == 0, "arm::mve_vmldava_v8i16: IMM0 must be 0") };
    const { check(IMM1 >= 0 && IMM1 <= 1, "arm::mve_vmldava_v8i16: IMM1 must be 0 to 1") };
    const { check(IMM2 >= 0 && IMM2 <= 1, "arm::mve_vmldava_v8i16: IMM2 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.vmldava.v8i16", fn(i32, i32, i32, i32, Simd<i16, 8>, Simd<i16, 8>) -> i32);
        intrinsic(IMM0, IMM1, IMM2, a3, transmute(a4), transmute(a5))
    }
}

/// `llvm.arm.mve.vmlldava.predicated.v4i32.v4i1`, which becomes `vmlalvat.u32`. Needs `nightly`.
///
/// - `IMM0`: 1
/// - `IMM1`: 0
/// - `IMM2`: 0
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
/// - Note: The unsigned form cannot subtract or exchange.
#[doc(alias("llvm.arm.mve.vmlldava.predicated.v4i32.v4i1", "llvm.arm.mve.vmlldava.predicated", "vmlalvat.u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vmlldava_predicated_unsigned_v4i32_v4i1<const IMM0: i32, const IMM1: i32, const IMM2: i32>(a3: i32, a4: i32, a5: i32x4, a6: i32x4, a7: u16) -> (i32, i32) {
    const { check(IMM0 == 1, "arm::mve_vmlldava_predicated_unsigned_v4i32_v4i1: IMM0 must be 1") };
    const { check(IMM1 == 0, "arm::mve_vmlldava_predicated_unsigned_v4i32_v4i1: IMM1 must be 0") };
    const { check(IMM2 == 0, "arm::mve_vmlldava_predicated_unsigned_v4i32_v4i1: IMM2 must be 0") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        let r1;
        asm!("vmrs r12, p0\nvmsr p0, {1}\nvpst\nvmlalvat.u32 {0}, r5, q0, q1\nvmsr p0, r12", inout(reg) a3 => r0, in(reg) a7 as i32, inout("r5") a4 => r1, in("d0") transmute::<_, [f64; 2]>(a5)[0], in("d1") transmute::<_, [f64; 2]>(a5)[1], in("d2") transmute::<_, [f64; 2]>(a6)[0], in("d3") transmute::<_, [f64; 2]>(a6)[1], out("r12") _, options(pure, nomem, nostack));
        (r0, r1)
    }
}

/// `llvm.arm.mve.vmlldava.predicated.v8i16.v8i1`, which becomes `vmlalvat.u16`. Needs `nightly`.
///
/// - `IMM0`: 1
/// - `IMM1`: 0
/// - `IMM2`: 0
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
/// - Note: The unsigned form cannot subtract or exchange.
#[doc(alias("llvm.arm.mve.vmlldava.predicated.v8i16.v8i1", "llvm.arm.mve.vmlldava.predicated", "vmlalvat.u16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vmlldava_predicated_unsigned_v8i16_v8i1<const IMM0: i32, const IMM1: i32, const IMM2: i32>(a3: i32, a4: i32, a5: i16x8, a6: i16x8, a7: u16) -> (i32, i32) {
    const { check(IMM0 == 1, "arm::mve_vmlldava_predicated_unsigned_v8i16_v8i1: IMM0 must be 1") };
    const { check(IMM1 == 0, "arm::mve_vmlldava_predicated_unsigned_v8i16_v8i1: IMM1 must be 0") };
    const { check(IMM2 == 0, "arm::mve_vmlldava_predicated_unsigned_v8i16_v8i1: IMM2 must be 0") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        let r1;
        asm!("vmrs r12, p0\nvmsr p0, {1}\nvpst\nvmlalvat.u16 {0}, r5, q0, q1\nvmsr p0, r12", inout(reg) a3 => r0, in(reg) a7 as i32, inout("r5") a4 => r1, in("d0") transmute::<_, [f64; 2]>(a5)[0], in("d1") transmute::<_, [f64; 2]>(a5)[1], in("d2") transmute::<_, [f64; 2]>(a6)[0], in("d3") transmute::<_, [f64; 2]>(a6)[1], out("r12") _, options(pure, nomem, nostack));
        (r0, r1)
    }
}

/// `llvm.arm.mve.vmlldava.predicated.v4i32.v4i1`, which becomes `vmlsldavaxt.s32`. Needs `nightly`.
///
/// - `IMM0`: 0
/// - `IMM1`: 0 to 1
/// - `IMM2`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vmlldava.predicated.v4i32.v4i1", "llvm.arm.mve.vmlldava.predicated", "vmlsldavaxt.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vmlldava_predicated_v4i32_v4i1<const IMM0: i32, const IMM1: i32, const IMM2: i32>(a3: i32, a4: i32, a5: i32x4, a6: i32x4, a7: u16) -> (i32, i32) {
    const { check(IMM0 == 0, "arm::mve_vmlldava_predicated_v4i32_v4i1: IMM0 must be 0") };
    const { check(IMM1 >= 0 && IMM1 <= 1, "arm::mve_vmlldava_predicated_v4i32_v4i1: IMM1 must be 0 to 1") };
    const { check(IMM2 >= 0 && IMM2 <= 1, "arm::mve_vmlldava_predicated_v4i32_v4i1: IMM2 must be 0 to 1") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        let r1;
        asm!("vmrs r12, p0\nvmsr p0, {1}\nvpst\n.if {I1} == 0 && {I2} == 0\nvmlalvat.s32 {0}, r5, q0, q1\n.elseif {I1} == 0 && {I2} == 1\nvmlaldavaxt.s32 {0}, r5, q0, q1\n.elseif {I1} == 1 && {I2} == 0\nvmlsldavat.s32 {0}, r5, q0, q1\n.elseif {I1} == 1 && {I2} == 1\nvmlsldavaxt.s32 {0}, r5, q0, q1\n.endif\nvmsr p0, r12", inout(reg) a3 => r0, in(reg) a7 as i32, I1 = const IMM1, I2 = const IMM2, inout("r5") a4 => r1, in("d0") transmute::<_, [f64; 2]>(a5)[0], in("d1") transmute::<_, [f64; 2]>(a5)[1], in("d2") transmute::<_, [f64; 2]>(a6)[0], in("d3") transmute::<_, [f64; 2]>(a6)[1], out("r12") _, options(pure, nomem, nostack));
        (r0, r1)
    }
}

/// `llvm.arm.mve.vmlldava.predicated.v8i16.v8i1`, which becomes `vmlsldavaxt.s16`. Needs `nightly`.
///
/// - `IMM0`: 0
/// - `IMM1`: 0 to 1
/// - `IMM2`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vmlldava.predicated.v8i16.v8i1", "llvm.arm.mve.vmlldava.predicated", "vmlsldavaxt.s16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vmlldava_predicated_v8i16_v8i1<const IMM0: i32, const IMM1: i32, const IMM2: i32>(a3: i32, a4: i32, a5: i16x8, a6: i16x8, a7: u16) -> (i32, i32) {
    const { check(IMM0 == 0, "arm::mve_vmlldava_predicated_v8i16_v8i1: IMM0 must be 0") };
    const { check(IMM1 >= 0 && IMM1 <= 1, "arm::mve_vmlldava_predicated_v8i16_v8i1: IMM1 must be 0 to 1") };
    const { check(IMM2 >= 0 && IMM2 <= 1, "arm::mve_vmlldava_predicated_v8i16_v8i1: IMM2 must be 0 to 1") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        let r1;
        asm!("vmrs r12, p0\nvmsr p0, {1}\nvpst\n.if {I1} == 0 && {I2} == 0\nvmlalvat.s16 {0}, r5, q0, q1\n.elseif {I1} == 0 && {I2} == 1\nvmlaldavaxt.s16 {0}, r5, q0, q1\n.elseif {I1} == 1 && {I2} == 0\nvmlsldavat.s16 {0}, r5, q0, q1\n.elseif {I1} == 1 && {I2} == 1\nvmlsldavaxt.s16 {0}, r5, q0, q1\n.endif\nvmsr p0, r12", inout(reg) a3 => r0, in(reg) a7 as i32, I1 = const IMM1, I2 = const IMM2, inout("r5") a4 => r1, in("d0") transmute::<_, [f64; 2]>(a5)[0], in("d1") transmute::<_, [f64; 2]>(a5)[1], in("d2") transmute::<_, [f64; 2]>(a6)[0], in("d3") transmute::<_, [f64; 2]>(a6)[1], out("r12") _, options(pure, nomem, nostack));
        (r0, r1)
    }
}

/// `llvm.arm.mve.vmlldava.v4i32`, which becomes `vmlalva.u32`. Needs `nightly`.
///
/// - `IMM0`: 1
/// - `IMM1`: 0
/// - `IMM2`: 0
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
/// - Note: The unsigned form cannot subtract or exchange.
#[doc(alias("llvm.arm.mve.vmlldava.v4i32", "llvm.arm.mve.vmlldava", "vmlalva.u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vmlldava_unsigned_v4i32<const IMM0: i32, const IMM1: i32, const IMM2: i32>(a3: i32, a4: i32, a5: i32x4, a6: i32x4) -> (i32, i32) {
    const { check(IMM0 == 1, "arm::mve_vmlldava_unsigned_v4i32: IMM0 must be 1") };
    const { check(IMM1 == 0, "arm::mve_vmlldava_unsigned_v4i32: IMM1 must be 0") };
    const { check(IMM2 == 0, "arm::mve_vmlldava_unsigned_v4i32: IMM2 must be 0") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.arm.mve.vmlldava.v4i32", fn(i32, i32, i32, i32, i32, Simd<i32, 4>, Simd<i32, 4>) -> Results);
        let r = intrinsic(IMM0, IMM1, IMM2, a3, a4, transmute(a5), transmute(a6));
        (r.0, r.1)
    }
}

/// `llvm.arm.mve.vmlldava.v8i16`, which becomes `vmlalva.u16`. Needs `nightly`.
///
/// - `IMM0`: 1
/// - `IMM1`: 0
/// - `IMM2`: 0
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
/// - Note: The unsigned form cannot subtract or exchange.
#[doc(alias("llvm.arm.mve.vmlldava.v8i16", "llvm.arm.mve.vmlldava", "vmlalva.u16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vmlldava_unsigned_v8i16<const IMM0: i32, const IMM1: i32, const IMM2: i32>(a3: i32, a4: i32, a5: i16x8, a6: i16x8) -> (i32, i32) {
    const { check(IMM0 == 1, "arm::mve_vmlldava_unsigned_v8i16: IMM0 must be 1") };
    const { check(IMM1 == 0, "arm::mve_vmlldava_unsigned_v8i16: IMM1 must be 0") };
    const { check(IMM2 == 0, "arm::mve_vmlldava_unsigned_v8i16: IMM2 must be 0") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.arm.mve.vmlldava.v8i16", fn(i32, i32, i32, i32, i32, Simd<i16, 8>, Simd<i16, 8>) -> Results);
        let r = intrinsic(IMM0, IMM1, IMM2, a3, a4, transmute(a5), transmute(a6));
        (r.0, r.1)
    }
}

/// `llvm.arm.mve.vmlldava.v4i32`, which becomes `vmlsldavax.s32`. Needs `nightly`.
///
/// - `IMM0`: 0
/// - `IMM1`: 0 to 1
/// - `IMM2`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vmlldava.v4i32", "llvm.arm.mve.vmlldava", "vmlsldavax.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vmlldava_v4i32<const IMM0: i32, const IMM1: i32, const IMM2: i32>(a3: i32, a4: i32, a5: i32x4, a6: i32x4) -> (i32, i32) {
    const { check(IMM0 == 0, "arm::mve_vmlldava_v4i32: IMM0 must be 0") };
    const { check(IMM1 >= 0 && IMM1 <= 1, "arm::mve_vmlldava_v4i32: IMM1 must be 0 to 1") };
    const { check(IMM2 >= 0 && IMM2 <= 1, "arm::mve_vmlldava_v4i32: IMM2 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.arm.mve.vmlldava.v4i32", fn(i32, i32, i32, i32, i32, Simd<i32, 4>, Simd<i32, 4>) -> Results);
        let r = intrinsic(IMM0, IMM1, IMM2, a3, a4, transmute(a5), transmute(a6));
        (r.0, r.1)
    }
}

/// `llvm.arm.mve.vmlldava.v8i16`, which becomes `vmlsldavax.s16`. Needs `nightly`.
///
/// - `IMM0`: 0
/// - `IMM1`: 0 to 1
/// - `IMM2`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vmlldava.v8i16", "llvm.arm.mve.vmlldava", "vmlsldavax.s16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vmlldava_v8i16<const IMM0: i32, const IMM1: i32, const IMM2: i32>(a3: i32, a4: i32, a5: i16x8, a6: i16x8) -> (i32, i32) {
    const { check(IMM0 == 0, "arm::mve_vmlldava_v8i16: IMM0 must be 0") };
    const { check(IMM1 >= 0 && IMM1 <= 1, "arm::mve_vmlldava_v8i16: IMM1 must be 0 to 1") };
    const { check(IMM2 >= 0 && IMM2 <= 1, "arm::mve_vmlldava_v8i16: IMM2 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.arm.mve.vmlldava.v8i16", fn(i32, i32, i32, i32, i32, Simd<i16, 8>, Simd<i16, 8>) -> Results);
        let r = intrinsic(IMM0, IMM1, IMM2, a3, a4, transmute(a5), transmute(a6));
        (r.0, r.1)
    }
}

/// `llvm.arm.mve.vmovl.predicated.v4i32.v8i16.v4i1`, which becomes `vmovltt.u16`. Needs `nightly`.
///
/// - `IMM1`: 0 to 1
/// - `IMM2`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vmovl.predicated.v4i32.v8i16.v4i1", "llvm.arm.mve.vmovl.predicated", "vmovltt.u16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vmovl_predicated_v4i32_v8i16_v4i1<const IMM1: i32, const IMM2: i32>(a0: i16x8, a3: u16, a4: i32x4) -> i32x4 {
    const { check(IMM1 >= 0 && IMM1 <= 1, "arm::mve_vmovl_predicated_v4i32_v8i16_v4i1: IMM1 must be 0 to 1") };
    const { check(IMM2 >= 0 && IMM2 <= 1, "arm::mve_vmovl_predicated_v4i32_v8i16_v4i1: IMM2 must be 0 to 1") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q2, q1\nvpst\n.if {I1} == 0 && {I2} == 0\nvmovlbt.s16 q2, q0\n.elseif {I1} == 0 && {I2} == 1\nvmovltt.s16 q2, q0\n.elseif {I1} == 1 && {I2} == 0\nvmovlbt.u16 q2, q0\n.elseif {I1} == 1 && {I2} == 1\nvmovltt.u16 q2, q0\n.endif\nvmsr p0, r12", in(reg) a3 as i32, I1 = const IMM1, I2 = const IMM2, out("d4") r0_0, out("d5") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a4)[0], in("d3") transmute::<_, [f64; 2]>(a4)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.vmovl.predicated.v8i16.v16i8.v8i1`, which becomes `vmovltt.u8`. Needs `nightly`.
///
/// - `IMM1`: 0 to 1
/// - `IMM2`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vmovl.predicated.v8i16.v16i8.v8i1", "llvm.arm.mve.vmovl.predicated", "vmovltt.u8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vmovl_predicated_v8i16_v16i8_v8i1<const IMM1: i32, const IMM2: i32>(a0: i8x16, a3: u16, a4: i16x8) -> i16x8 {
    const { check(IMM1 >= 0 && IMM1 <= 1, "arm::mve_vmovl_predicated_v8i16_v16i8_v8i1: IMM1 must be 0 to 1") };
    const { check(IMM2 >= 0 && IMM2 <= 1, "arm::mve_vmovl_predicated_v8i16_v16i8_v8i1: IMM2 must be 0 to 1") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q2, q1\nvpst\n.if {I1} == 0 && {I2} == 0\nvmovlbt.s8 q2, q0\n.elseif {I1} == 0 && {I2} == 1\nvmovltt.s8 q2, q0\n.elseif {I1} == 1 && {I2} == 0\nvmovlbt.u8 q2, q0\n.elseif {I1} == 1 && {I2} == 1\nvmovltt.u8 q2, q0\n.endif\nvmsr p0, r12", in(reg) a3 as i32, I1 = const IMM1, I2 = const IMM2, out("d4") r0_0, out("d5") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a4)[0], in("d3") transmute::<_, [f64; 2]>(a4)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.vmovn.predicated.v16i8.v8i16.v8i1`, which becomes `vmovntt.i16`. Needs `nightly`.
///
/// - `IMM2`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vmovn.predicated.v16i8.v8i16.v8i1", "llvm.arm.mve.vmovn.predicated", "vmovntt.i16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vmovn_predicated_v16i8_v8i16_v8i1<const IMM2: i32>(a0: i8x16, a1: i16x8, a3: u16) -> i8x16 {
    const { check(IMM2 >= 0 && IMM2 <= 1, "arm::mve_vmovn_predicated_v16i8_v8i16_v8i1: IMM2 must be 0 to 1") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q2, q0\nvpst\n.if {I2} == 0\nvmovnbt.i16 q2, q1\n.elseif {I2} == 1\nvmovntt.i16 q2, q1\n.endif\nvmsr p0, r12", in(reg) a3 as i32, I2 = const IMM2, out("d4") r0_0, out("d5") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a1)[0], in("d3") transmute::<_, [f64; 2]>(a1)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.vmovn.predicated.v8i16.v4i32.v4i1`, which becomes `vmovntt.i32`. Needs `nightly`.
///
/// - `IMM2`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vmovn.predicated.v8i16.v4i32.v4i1", "llvm.arm.mve.vmovn.predicated", "vmovntt.i32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vmovn_predicated_v8i16_v4i32_v4i1<const IMM2: i32>(a0: i16x8, a1: i32x4, a3: u16) -> i16x8 {
    const { check(IMM2 >= 0 && IMM2 <= 1, "arm::mve_vmovn_predicated_v8i16_v4i32_v4i1: IMM2 must be 0 to 1") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q2, q0\nvpst\n.if {I2} == 0\nvmovnbt.i32 q2, q1\n.elseif {I2} == 1\nvmovntt.i32 q2, q1\n.endif\nvmsr p0, r12", in(reg) a3 as i32, I2 = const IMM2, out("d4") r0_0, out("d5") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a1)[0], in("d3") transmute::<_, [f64; 2]>(a1)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.vmul.v4f32`, which becomes `vmul.f32`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`, `mve.fp`
/// - Only on: thumbv8m
/// - In `core::arch`: `vmulq_f32`
#[doc(alias("llvm.arm.mve.vmul.v4f32", "llvm.arm.mve.vmul", "vmul.f32", "vmulq_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve", llvm_intrinsics_has = "mve.fp")))]
#[inline]
pub fn mve_vmul_v4f32(a0: f32x4, a1: f32x4) -> f32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.vmul.v4f32", fn(Simd<f32, 4>, Simd<f32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.mve.vmul.v8f16`, which becomes `vmul.f16`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`, `mve.fp`
/// - Only on: thumbv8m
/// - In `core::arch`: `vmulq_f16`
#[doc(alias("llvm.arm.mve.vmul.v8f16", "llvm.arm.mve.vmul", "vmul.f16", "vmulq_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve", llvm_intrinsics_has = "mve.fp")))]
#[inline]
pub fn mve_vmul_v8f16(a0: f16x8, a1: f16x8) -> f16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.vmul.v8f16", fn(Simd<f16, 8>, Simd<f16, 8>) -> Simd<f16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.mve.vmulh.v16i8`, which becomes `vmulh.u8`. Needs `nightly`.
///
/// - `IMM2`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vmulh.v16i8", "llvm.arm.mve.vmulh", "vmulh.u8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vmulh_v16i8<const IMM2: i32>(a0: i8x16, a1: i8x16) -> i8x16 {
    const { check(IMM2 >= 0 && IMM2 <= 1, "arm::mve_vmulh_v16i8: IMM2 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.vmulh.v16i8", fn(Simd<i8, 16>, Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.arm.mve.vmulh.v4i32`, which becomes `vmulh.u32`. Needs `nightly`.
///
/// - `IMM2`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vmulh.v4i32", "llvm.arm.mve.vmulh", "vmulh.u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vmulh_v4i32<const IMM2: i32>(a0: i32x4, a1: i32x4) -> i32x4 {
    const { check(IMM2 >= 0 && IMM2 <= 1, "arm::mve_vmulh_v4i32: IMM2 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.vmulh.v4i32", fn(Simd<i32, 4>, Simd<i32, 4>, i32) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.arm.mve.vmulh.v8i16`, which becomes `vmulh.u16`. Needs `nightly`.
///
/// - `IMM2`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vmulh.v8i16", "llvm.arm.mve.vmulh", "vmulh.u16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vmulh_v8i16<const IMM2: i32>(a0: i16x8, a1: i16x8) -> i16x8 {
    const { check(IMM2 >= 0 && IMM2 <= 1, "arm::mve_vmulh_v8i16: IMM2 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.vmulh.v8i16", fn(Simd<i16, 8>, Simd<i16, 8>, i32) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.arm.mve.vmull.poly.v4i32.v8i16`, which becomes `vmullt.p16`. Needs `nightly`.
///
/// - `IMM2`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vmull.poly.v4i32.v8i16", "llvm.arm.mve.vmull.poly", "vmullt.p16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vmull_poly_v4i32_v8i16<const IMM2: i32>(a0: i16x8, a1: i16x8) -> i32x4 {
    const { check(IMM2 >= 0 && IMM2 <= 1, "arm::mve_vmull_poly_v4i32_v8i16: IMM2 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.vmull.poly.v4i32.v8i16", fn(Simd<i16, 8>, Simd<i16, 8>, i32) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.arm.mve.vmull.poly.v8i16.v16i8`, which becomes `vmullt.p8`. Needs `nightly`.
///
/// - `IMM2`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vmull.poly.v8i16.v16i8", "llvm.arm.mve.vmull.poly", "vmullt.p8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vmull_poly_v8i16_v16i8<const IMM2: i32>(a0: i8x16, a1: i8x16) -> i16x8 {
    const { check(IMM2 >= 0 && IMM2 <= 1, "arm::mve_vmull_poly_v8i16_v16i8: IMM2 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.vmull.poly.v8i16.v16i8", fn(Simd<i8, 16>, Simd<i8, 16>, i32) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.arm.mve.vmull.v2i64.v4i32`, which becomes `vmullt.u32`. Needs `nightly`.
///
/// - `IMM2`: 0 to 1
/// - `IMM3`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vmull.v2i64.v4i32", "llvm.arm.mve.vmull", "vmullt.u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vmull_v2i64_v4i32<const IMM2: i32, const IMM3: i32>(a0: i32x4, a1: i32x4) -> i64x2 {
    const { check(IMM2 >= 0 && IMM2 <= 1, "arm::mve_vmull_v2i64_v4i32: IMM2 must be 0 to 1") };
    const { check(IMM3 >= 0 && IMM3 <= 1, "arm::mve_vmull_v2i64_v4i32: IMM3 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.vmull.v2i64.v4i32", fn(Simd<i32, 4>, Simd<i32, 4>, i32, i32) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2, IMM3))
    }
}

/// `llvm.arm.mve.vmull.v4i32.v8i16`, which becomes `vmullt.u16`. Needs `nightly`.
///
/// - `IMM2`: 0 to 1
/// - `IMM3`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vmull.v4i32.v8i16", "llvm.arm.mve.vmull", "vmullt.u16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vmull_v4i32_v8i16<const IMM2: i32, const IMM3: i32>(a0: i16x8, a1: i16x8) -> i32x4 {
    const { check(IMM2 >= 0 && IMM2 <= 1, "arm::mve_vmull_v4i32_v8i16: IMM2 must be 0 to 1") };
    const { check(IMM3 >= 0 && IMM3 <= 1, "arm::mve_vmull_v4i32_v8i16: IMM3 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.vmull.v4i32.v8i16", fn(Simd<i16, 8>, Simd<i16, 8>, i32, i32) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2, IMM3))
    }
}

/// `llvm.arm.mve.vmull.v8i16.v16i8`, which becomes `vmullt.u8`. Needs `nightly`.
///
/// - `IMM2`: 0 to 1
/// - `IMM3`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vmull.v8i16.v16i8", "llvm.arm.mve.vmull", "vmullt.u8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vmull_v8i16_v16i8<const IMM2: i32, const IMM3: i32>(a0: i8x16, a1: i8x16) -> i16x8 {
    const { check(IMM2 >= 0 && IMM2 <= 1, "arm::mve_vmull_v8i16_v16i8: IMM2 must be 0 to 1") };
    const { check(IMM3 >= 0 && IMM3 <= 1, "arm::mve_vmull_v8i16_v16i8: IMM3 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.vmull.v8i16.v16i8", fn(Simd<i8, 16>, Simd<i8, 16>, i32, i32) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2, IMM3))
    }
}

/// `llvm.arm.mve.vqdmlad.predicated.v16i8.v16i1`, which becomes `vqrdmlsdhxt.s8`. Needs `nightly`.
///
/// - `IMM3`: 0 to 1
/// - `IMM4`: 0 to 1
/// - `IMM5`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vqdmlad.predicated.v16i8.v16i1", "llvm.arm.mve.vqdmlad.predicated", "vqrdmlsdhxt.s8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vqdmlad_predicated_v16i8_v16i1<const IMM3: i32, const IMM4: i32, const IMM5: i32>(a0: i8x16, a1: i8x16, a2: i8x16, a6: u16) -> i8x16 {
    const { check(IMM3 >= 0 && IMM3 <= 1, "arm::mve_vqdmlad_predicated_v16i8_v16i1: IMM3 must be 0 to 1") };
    const { check(IMM4 >= 0 && IMM4 <= 1, "arm::mve_vqdmlad_predicated_v16i8_v16i1: IMM4 must be 0 to 1") };
    const { check(IMM5 >= 0 && IMM5 <= 1, "arm::mve_vqdmlad_predicated_v16i8_v16i1: IMM5 must be 0 to 1") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q3, q0\nvpst\n.if {I3} == 0 && {I4} == 0 && {I5} == 0\nvqdmladht.s8 q3, q1, q2\n.elseif {I3} == 0 && {I4} == 0 && {I5} == 1\nvqdmlsdht.s8 q3, q1, q2\n.elseif {I3} == 0 && {I4} == 1 && {I5} == 0\nvqrdmladht.s8 q3, q1, q2\n.elseif {I3} == 0 && {I4} == 1 && {I5} == 1\nvqrdmlsdht.s8 q3, q1, q2\n.elseif {I3} == 1 && {I4} == 0 && {I5} == 0\nvqdmladhxt.s8 q3, q1, q2\n.elseif {I3} == 1 && {I4} == 0 && {I5} == 1\nvqdmlsdhxt.s8 q3, q1, q2\n.elseif {I3} == 1 && {I4} == 1 && {I5} == 0\nvqrdmladhxt.s8 q3, q1, q2\n.elseif {I3} == 1 && {I4} == 1 && {I5} == 1\nvqrdmlsdhxt.s8 q3, q1, q2\n.endif\nvmsr p0, r12", in(reg) a6 as i32, I3 = const IMM3, I4 = const IMM4, I5 = const IMM5, out("d6") r0_0, out("d7") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a1)[0], in("d3") transmute::<_, [f64; 2]>(a1)[1], in("d4") transmute::<_, [f64; 2]>(a2)[0], in("d5") transmute::<_, [f64; 2]>(a2)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.vqdmlad.predicated.v4i32.v4i1`, which becomes `vqrdmlsdhxt.s32`. Needs `nightly`.
///
/// - `IMM3`: 0 to 1
/// - `IMM4`: 0 to 1
/// - `IMM5`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vqdmlad.predicated.v4i32.v4i1", "llvm.arm.mve.vqdmlad.predicated", "vqrdmlsdhxt.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vqdmlad_predicated_v4i32_v4i1<const IMM3: i32, const IMM4: i32, const IMM5: i32>(a0: i32x4, a1: i32x4, a2: i32x4, a6: u16) -> i32x4 {
    const { check(IMM3 >= 0 && IMM3 <= 1, "arm::mve_vqdmlad_predicated_v4i32_v4i1: IMM3 must be 0 to 1") };
    const { check(IMM4 >= 0 && IMM4 <= 1, "arm::mve_vqdmlad_predicated_v4i32_v4i1: IMM4 must be 0 to 1") };
    const { check(IMM5 >= 0 && IMM5 <= 1, "arm::mve_vqdmlad_predicated_v4i32_v4i1: IMM5 must be 0 to 1") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q3, q0\nvpst\n.if {I3} == 0 && {I4} == 0 && {I5} == 0\nvqdmladht.s32 q3, q1, q2\n.elseif {I3} == 0 && {I4} == 0 && {I5} == 1\nvqdmlsdht.s32 q3, q1, q2\n.elseif {I3} == 0 && {I4} == 1 && {I5} == 0\nvqrdmladht.s32 q3, q1, q2\n.elseif {I3} == 0 && {I4} == 1 && {I5} == 1\nvqrdmlsdht.s32 q3, q1, q2\n.elseif {I3} == 1 && {I4} == 0 && {I5} == 0\nvqdmladhxt.s32 q3, q1, q2\n.elseif {I3} == 1 && {I4} == 0 && {I5} == 1\nvqdmlsdhxt.s32 q3, q1, q2\n.elseif {I3} == 1 && {I4} == 1 && {I5} == 0\nvqrdmladhxt.s32 q3, q1, q2\n.elseif {I3} == 1 && {I4} == 1 && {I5} == 1\nvqrdmlsdhxt.s32 q3, q1, q2\n.endif\nvmsr p0, r12", in(reg) a6 as i32, I3 = const IMM3, I4 = const IMM4, I5 = const IMM5, out("d6") r0_0, out("d7") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a1)[0], in("d3") transmute::<_, [f64; 2]>(a1)[1], in("d4") transmute::<_, [f64; 2]>(a2)[0], in("d5") transmute::<_, [f64; 2]>(a2)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.vqdmlad.predicated.v8i16.v8i1`, which becomes `vqrdmlsdhxt.s16`. Needs `nightly`.
///
/// - `IMM3`: 0 to 1
/// - `IMM4`: 0 to 1
/// - `IMM5`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vqdmlad.predicated.v8i16.v8i1", "llvm.arm.mve.vqdmlad.predicated", "vqrdmlsdhxt.s16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vqdmlad_predicated_v8i16_v8i1<const IMM3: i32, const IMM4: i32, const IMM5: i32>(a0: i16x8, a1: i16x8, a2: i16x8, a6: u16) -> i16x8 {
    const { check(IMM3 >= 0 && IMM3 <= 1, "arm::mve_vqdmlad_predicated_v8i16_v8i1: IMM3 must be 0 to 1") };
    const { check(IMM4 >= 0 && IMM4 <= 1, "arm::mve_vqdmlad_predicated_v8i16_v8i1: IMM4 must be 0 to 1") };
    const { check(IMM5 >= 0 && IMM5 <= 1, "arm::mve_vqdmlad_predicated_v8i16_v8i1: IMM5 must be 0 to 1") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q3, q0\nvpst\n.if {I3} == 0 && {I4} == 0 && {I5} == 0\nvqdmladht.s16 q3, q1, q2\n.elseif {I3} == 0 && {I4} == 0 && {I5} == 1\nvqdmlsdht.s16 q3, q1, q2\n.elseif {I3} == 0 && {I4} == 1 && {I5} == 0\nvqrdmladht.s16 q3, q1, q2\n.elseif {I3} == 0 && {I4} == 1 && {I5} == 1\nvqrdmlsdht.s16 q3, q1, q2\n.elseif {I3} == 1 && {I4} == 0 && {I5} == 0\nvqdmladhxt.s16 q3, q1, q2\n.elseif {I3} == 1 && {I4} == 0 && {I5} == 1\nvqdmlsdhxt.s16 q3, q1, q2\n.elseif {I3} == 1 && {I4} == 1 && {I5} == 0\nvqrdmladhxt.s16 q3, q1, q2\n.elseif {I3} == 1 && {I4} == 1 && {I5} == 1\nvqrdmlsdhxt.s16 q3, q1, q2\n.endif\nvmsr p0, r12", in(reg) a6 as i32, I3 = const IMM3, I4 = const IMM4, I5 = const IMM5, out("d6") r0_0, out("d7") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a1)[0], in("d3") transmute::<_, [f64; 2]>(a1)[1], in("d4") transmute::<_, [f64; 2]>(a2)[0], in("d5") transmute::<_, [f64; 2]>(a2)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.vqdmlad.v16i8`, which becomes `vqrdmlsdhx.s8`. Needs `nightly`.
///
/// - `IMM3`: 0 to 1
/// - `IMM4`: 0 to 1
/// - `IMM5`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vqdmlad.v16i8", "llvm.arm.mve.vqdmlad", "vqrdmlsdhx.s8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vqdmlad_v16i8<const IMM3: i32, const IMM4: i32, const IMM5: i32>(a0: i8x16, a1: i8x16, a2: i8x16) -> i8x16 {
    const { check(IMM3 >= 0 && IMM3 <= 1, "arm::mve_vqdmlad_v16i8: IMM3 must be 0 to 1") };
    const { check(IMM4 >= 0 && IMM4 <= 1, "arm::mve_vqdmlad_v16i8: IMM4 must be 0 to 1") };
    const { check(IMM5 >= 0 && IMM5 <= 1, "arm::mve_vqdmlad_v16i8: IMM5 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.vqdmlad.v16i8", fn(Simd<i8, 16>, Simd<i8, 16>, Simd<i8, 16>, i32, i32, i32) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), IMM3, IMM4, IMM5))
    }
}

/// `llvm.arm.mve.vqdmlad.v4i32`, which becomes `vqrdmlsdhx.s32`. Needs `nightly`.
///
/// - `IMM3`: 0 to 1
/// - `IMM4`: 0 to 1
/// - `IMM5`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vqdmlad.v4i32", "llvm.arm.mve.vqdmlad", "vqrdmlsdhx.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vqdmlad_v4i32<const IMM3: i32, const IMM4: i32, const IMM5: i32>(a0: i32x4, a1: i32x4, a2: i32x4) -> i32x4 {
    const { check(IMM3 >= 0 && IMM3 <= 1, "arm::mve_vqdmlad_v4i32: IMM3 must be 0 to 1") };
    const { check(IMM4 >= 0 && IMM4 <= 1, "arm::mve_vqdmlad_v4i32: IMM4 must be 0 to 1") };
    const { check(IMM5 >= 0 && IMM5 <= 1, "arm::mve_vqdmlad_v4i32: IMM5 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.vqdmlad.v4i32", fn(Simd<i32, 4>, Simd<i32, 4>, Simd<i32, 4>, i32, i32, i32) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), IMM3, IMM4, IMM5))
    }
}

/// `llvm.arm.mve.vqdmlad.v8i16`, which becomes `vqrdmlsdhx.s16`. Needs `nightly`.
///
/// - `IMM3`: 0 to 1
/// - `IMM4`: 0 to 1
/// - `IMM5`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vqdmlad.v8i16", "llvm.arm.mve.vqdmlad", "vqrdmlsdhx.s16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vqdmlad_v8i16<const IMM3: i32, const IMM4: i32, const IMM5: i32>(a0: i16x8, a1: i16x8, a2: i16x8) -> i16x8 {
    const { check(IMM3 >= 0 && IMM3 <= 1, "arm::mve_vqdmlad_v8i16: IMM3 must be 0 to 1") };
    const { check(IMM4 >= 0 && IMM4 <= 1, "arm::mve_vqdmlad_v8i16: IMM4 must be 0 to 1") };
    const { check(IMM5 >= 0 && IMM5 <= 1, "arm::mve_vqdmlad_v8i16: IMM5 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.vqdmlad.v8i16", fn(Simd<i16, 8>, Simd<i16, 8>, Simd<i16, 8>, i32, i32, i32) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), IMM3, IMM4, IMM5))
    }
}

/// `llvm.arm.mve.vqdmlah.predicated.v16i8.v16i1`, which becomes `vqdmlaht.s8`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vqdmlah.predicated.v16i8.v16i1", "llvm.arm.mve.vqdmlah.predicated", "vqdmlaht.s8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vqdmlah_predicated_v16i8_v16i1(a0: i8x16, a1: i8x16, a2: i32, a3: u16) -> i8x16 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {1}\nvmov q2, q0\nvpst\nvqdmlaht.s8 q2, q1, {0}\nvmsr p0, r12", in(reg) a2, in(reg) a3 as i32, out("d4") r0_0, out("d5") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a1)[0], in("d3") transmute::<_, [f64; 2]>(a1)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.vqdmlah.predicated.v4i32.v4i1`, which becomes `vqdmlaht.s32`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vqdmlah.predicated.v4i32.v4i1", "llvm.arm.mve.vqdmlah.predicated", "vqdmlaht.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vqdmlah_predicated_v4i32_v4i1(a0: i32x4, a1: i32x4, a2: i32, a3: u16) -> i32x4 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {1}\nvmov q2, q0\nvpst\nvqdmlaht.s32 q2, q1, {0}\nvmsr p0, r12", in(reg) a2, in(reg) a3 as i32, out("d4") r0_0, out("d5") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a1)[0], in("d3") transmute::<_, [f64; 2]>(a1)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.vqdmlah.predicated.v8i16.v8i1`, which becomes `vqdmlaht.s16`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vqdmlah.predicated.v8i16.v8i1", "llvm.arm.mve.vqdmlah.predicated", "vqdmlaht.s16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vqdmlah_predicated_v8i16_v8i1(a0: i16x8, a1: i16x8, a2: i32, a3: u16) -> i16x8 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {1}\nvmov q2, q0\nvpst\nvqdmlaht.s16 q2, q1, {0}\nvmsr p0, r12", in(reg) a2, in(reg) a3 as i32, out("d4") r0_0, out("d5") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a1)[0], in("d3") transmute::<_, [f64; 2]>(a1)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.vqdmlah.v16i8`, which becomes `vqdmlah.s8`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vqdmlah.v16i8", "llvm.arm.mve.vqdmlah", "vqdmlah.s8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vqdmlah_v16i8(a0: i8x16, a1: i8x16, a2: i32) -> i8x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.vqdmlah.v16i8", fn(Simd<i8, 16>, Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.arm.mve.vqdmlah.v4i32`, which becomes `vqdmlah.s32`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vqdmlah.v4i32", "llvm.arm.mve.vqdmlah", "vqdmlah.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vqdmlah_v4i32(a0: i32x4, a1: i32x4, a2: i32) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.vqdmlah.v4i32", fn(Simd<i32, 4>, Simd<i32, 4>, i32) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.arm.mve.vqdmlah.v8i16`, which becomes `vqdmlah.s16`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vqdmlah.v8i16", "llvm.arm.mve.vqdmlah", "vqdmlah.s16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vqdmlah_v8i16(a0: i16x8, a1: i16x8, a2: i32) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.vqdmlah.v8i16", fn(Simd<i16, 8>, Simd<i16, 8>, i32) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.arm.mve.vqdmlash.predicated.v16i8.v16i1`, which becomes `vqdmlasht.s8`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vqdmlash.predicated.v16i8.v16i1", "llvm.arm.mve.vqdmlash.predicated", "vqdmlasht.s8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vqdmlash_predicated_v16i8_v16i1(a0: i8x16, a1: i8x16, a2: i32, a3: u16) -> i8x16 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {1}\nvmov q2, q0\nvpst\nvqdmlasht.s8 q2, q1, {0}\nvmsr p0, r12", in(reg) a2, in(reg) a3 as i32, out("d4") r0_0, out("d5") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a1)[0], in("d3") transmute::<_, [f64; 2]>(a1)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.vqdmlash.predicated.v4i32.v4i1`, which becomes `vqdmlasht.s32`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vqdmlash.predicated.v4i32.v4i1", "llvm.arm.mve.vqdmlash.predicated", "vqdmlasht.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vqdmlash_predicated_v4i32_v4i1(a0: i32x4, a1: i32x4, a2: i32, a3: u16) -> i32x4 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {1}\nvmov q2, q0\nvpst\nvqdmlasht.s32 q2, q1, {0}\nvmsr p0, r12", in(reg) a2, in(reg) a3 as i32, out("d4") r0_0, out("d5") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a1)[0], in("d3") transmute::<_, [f64; 2]>(a1)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.vqdmlash.predicated.v8i16.v8i1`, which becomes `vqdmlasht.s16`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vqdmlash.predicated.v8i16.v8i1", "llvm.arm.mve.vqdmlash.predicated", "vqdmlasht.s16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vqdmlash_predicated_v8i16_v8i1(a0: i16x8, a1: i16x8, a2: i32, a3: u16) -> i16x8 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {1}\nvmov q2, q0\nvpst\nvqdmlasht.s16 q2, q1, {0}\nvmsr p0, r12", in(reg) a2, in(reg) a3 as i32, out("d4") r0_0, out("d5") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a1)[0], in("d3") transmute::<_, [f64; 2]>(a1)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.vqdmlash.v16i8`, which becomes `vqdmlash.s8`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vqdmlash.v16i8", "llvm.arm.mve.vqdmlash", "vqdmlash.s8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vqdmlash_v16i8(a0: i8x16, a1: i8x16, a2: i32) -> i8x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.vqdmlash.v16i8", fn(Simd<i8, 16>, Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.arm.mve.vqdmlash.v4i32`, which becomes `vqdmlash.s32`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vqdmlash.v4i32", "llvm.arm.mve.vqdmlash", "vqdmlash.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vqdmlash_v4i32(a0: i32x4, a1: i32x4, a2: i32) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.vqdmlash.v4i32", fn(Simd<i32, 4>, Simd<i32, 4>, i32) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.arm.mve.vqdmlash.v8i16`, which becomes `vqdmlash.s16`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vqdmlash.v8i16", "llvm.arm.mve.vqdmlash", "vqdmlash.s16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vqdmlash_v8i16(a0: i16x8, a1: i16x8, a2: i32) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.vqdmlash.v8i16", fn(Simd<i16, 8>, Simd<i16, 8>, i32) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.arm.mve.vqdmulh.v16i8`, which becomes `vqdmulh.s8`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vqdmulh.v16i8", "llvm.arm.mve.vqdmulh", "vqdmulh.s8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vqdmulh_v16i8(a0: i8x16, a1: i8x16) -> i8x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.vqdmulh.v16i8", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.mve.vqdmulh.v4i32`, which becomes `vqdmulh.s32`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vqdmulh.v4i32", "llvm.arm.mve.vqdmulh", "vqdmulh.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vqdmulh_v4i32(a0: i32x4, a1: i32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.vqdmulh.v4i32", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.mve.vqdmulh.v8i16`, which becomes `vqdmulh.s16`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vqdmulh.v8i16", "llvm.arm.mve.vqdmulh", "vqdmulh.s16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vqdmulh_v8i16(a0: i16x8, a1: i16x8) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.vqdmulh.v8i16", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.mve.vqdmull.predicated.v2i64.v4i32.v2i1`, which becomes `vqdmulltt.s32`. Needs `nightly`.
///
/// - `IMM2`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vqdmull.predicated.v2i64.v4i32.v2i1", "llvm.arm.mve.vqdmull.predicated", "vqdmulltt.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vqdmull_predicated_v2i64_v4i32_v2i1<const IMM2: i32>(a0: i32x4, a1: i32x4, a3: u16, a4: i64x2) -> i64x2 {
    const { check(IMM2 >= 0 && IMM2 <= 1, "arm::mve_vqdmull_predicated_v2i64_v4i32_v2i1: IMM2 must be 0 to 1") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q3, q2\nvpst\n.if {I2} == 0\nvqdmullbt.s32 q3, q0, q1\n.elseif {I2} == 1\nvqdmulltt.s32 q3, q0, q1\n.endif\nvmsr p0, r12", in(reg) a3 as i32, I2 = const IMM2, out("d6") r0_0, out("d7") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a1)[0], in("d3") transmute::<_, [f64; 2]>(a1)[1], in("d4") transmute::<_, [f64; 2]>(a4)[0], in("d5") transmute::<_, [f64; 2]>(a4)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.vqdmull.predicated.v4i32.v8i16.v4i1`, which becomes `vqdmulltt.s16`. Needs `nightly`.
///
/// - `IMM2`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vqdmull.predicated.v4i32.v8i16.v4i1", "llvm.arm.mve.vqdmull.predicated", "vqdmulltt.s16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vqdmull_predicated_v4i32_v8i16_v4i1<const IMM2: i32>(a0: i16x8, a1: i16x8, a3: u16, a4: i32x4) -> i32x4 {
    const { check(IMM2 >= 0 && IMM2 <= 1, "arm::mve_vqdmull_predicated_v4i32_v8i16_v4i1: IMM2 must be 0 to 1") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q3, q2\nvpst\n.if {I2} == 0\nvqdmullbt.s16 q3, q0, q1\n.elseif {I2} == 1\nvqdmulltt.s16 q3, q0, q1\n.endif\nvmsr p0, r12", in(reg) a3 as i32, I2 = const IMM2, out("d6") r0_0, out("d7") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a1)[0], in("d3") transmute::<_, [f64; 2]>(a1)[1], in("d4") transmute::<_, [f64; 2]>(a4)[0], in("d5") transmute::<_, [f64; 2]>(a4)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.vqdmull.v2i64.v4i32`, which becomes `vqdmullt.s32`. Needs `nightly`.
///
/// - `IMM2`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vqdmull.v2i64.v4i32", "llvm.arm.mve.vqdmull", "vqdmullt.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vqdmull_v2i64_v4i32<const IMM2: i32>(a0: i32x4, a1: i32x4) -> i64x2 {
    const { check(IMM2 >= 0 && IMM2 <= 1, "arm::mve_vqdmull_v2i64_v4i32: IMM2 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.vqdmull.v2i64.v4i32", fn(Simd<i32, 4>, Simd<i32, 4>, i32) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.arm.mve.vqdmull.v4i32.v8i16`, which becomes `vqdmullt.s16`. Needs `nightly`.
///
/// - `IMM2`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vqdmull.v4i32.v8i16", "llvm.arm.mve.vqdmull", "vqdmullt.s16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vqdmull_v4i32_v8i16<const IMM2: i32>(a0: i16x8, a1: i16x8) -> i32x4 {
    const { check(IMM2 >= 0 && IMM2 <= 1, "arm::mve_vqdmull_v4i32_v8i16: IMM2 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.vqdmull.v4i32.v8i16", fn(Simd<i16, 8>, Simd<i16, 8>, i32) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.arm.mve.vqmovn.predicated.v16i8.v8i16.v8i1`, which becomes `vqmovntt.u16`. Needs `nightly`.
///
/// - `IMM2`: 1
/// - `IMM3`: 0 to 1
/// - `IMM4`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vqmovn.predicated.v16i8.v8i16.v8i1", "llvm.arm.mve.vqmovn.predicated", "vqmovntt.u16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vqmovn_predicated_v16i8_v8i16_v8i1<const IMM2: i32, const IMM3: i32, const IMM4: i32>(a0: i8x16, a1: i16x8, a5: u16) -> i8x16 {
    const { check(IMM2 == 1, "arm::mve_vqmovn_predicated_v16i8_v8i16_v8i1: IMM2 must be 1") };
    const { check(IMM3 >= 0 && IMM3 <= 1, "arm::mve_vqmovn_predicated_v16i8_v8i16_v8i1: IMM3 must be 0 to 1") };
    const { check(IMM4 >= 0 && IMM4 <= 1, "arm::mve_vqmovn_predicated_v16i8_v8i16_v8i1: IMM4 must be 0 to 1") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q2, q0\nvpst\n.if {I3} == 0 && {I4} == 0\nvqmovunbt.s16 q2, q1\n.elseif {I3} == 0 && {I4} == 1\nvqmovuntt.s16 q2, q1\n.elseif {I3} == 1 && {I4} == 0\nvqmovnbt.u16 q2, q1\n.elseif {I3} == 1 && {I4} == 1\nvqmovntt.u16 q2, q1\n.endif\nvmsr p0, r12", in(reg) a5 as i32, I3 = const IMM3, I4 = const IMM4, out("d4") r0_0, out("d5") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a1)[0], in("d3") transmute::<_, [f64; 2]>(a1)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.vqmovn.predicated.v8i16.v4i32.v4i1`, which becomes `vqmovntt.u32`. Needs `nightly`.
///
/// - `IMM2`: 1
/// - `IMM3`: 0 to 1
/// - `IMM4`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vqmovn.predicated.v8i16.v4i32.v4i1", "llvm.arm.mve.vqmovn.predicated", "vqmovntt.u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vqmovn_predicated_v8i16_v4i32_v4i1<const IMM2: i32, const IMM3: i32, const IMM4: i32>(a0: i16x8, a1: i32x4, a5: u16) -> i16x8 {
    const { check(IMM2 == 1, "arm::mve_vqmovn_predicated_v8i16_v4i32_v4i1: IMM2 must be 1") };
    const { check(IMM3 >= 0 && IMM3 <= 1, "arm::mve_vqmovn_predicated_v8i16_v4i32_v4i1: IMM3 must be 0 to 1") };
    const { check(IMM4 >= 0 && IMM4 <= 1, "arm::mve_vqmovn_predicated_v8i16_v4i32_v4i1: IMM4 must be 0 to 1") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q2, q0\nvpst\n.if {I3} == 0 && {I4} == 0\nvqmovunbt.s32 q2, q1\n.elseif {I3} == 0 && {I4} == 1\nvqmovuntt.s32 q2, q1\n.elseif {I3} == 1 && {I4} == 0\nvqmovnbt.u32 q2, q1\n.elseif {I3} == 1 && {I4} == 1\nvqmovntt.u32 q2, q1\n.endif\nvmsr p0, r12", in(reg) a5 as i32, I3 = const IMM3, I4 = const IMM4, out("d4") r0_0, out("d5") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a1)[0], in("d3") transmute::<_, [f64; 2]>(a1)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.vqmovn.v16i8.v8i16`, which becomes `vqmovnt.u16`. Needs `nightly`.
///
/// - `IMM2`: 1
/// - `IMM3`: 0 to 1
/// - `IMM4`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vqmovn.v16i8.v8i16", "llvm.arm.mve.vqmovn", "vqmovnt.u16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vqmovn_v16i8_v8i16<const IMM2: i32, const IMM3: i32, const IMM4: i32>(a0: i8x16, a1: i16x8) -> i8x16 {
    const { check(IMM2 == 1, "arm::mve_vqmovn_v16i8_v8i16: IMM2 must be 1") };
    const { check(IMM3 >= 0 && IMM3 <= 1, "arm::mve_vqmovn_v16i8_v8i16: IMM3 must be 0 to 1") };
    const { check(IMM4 >= 0 && IMM4 <= 1, "arm::mve_vqmovn_v16i8_v8i16: IMM4 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.vqmovn.v16i8.v8i16", fn(Simd<i8, 16>, Simd<i16, 8>, i32, i32, i32) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2, IMM3, IMM4))
    }
}

/// `llvm.arm.mve.vqmovn.v8i16.v4i32`, which becomes `vqmovnt.u32`. Needs `nightly`.
///
/// - `IMM2`: 1
/// - `IMM3`: 0 to 1
/// - `IMM4`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vqmovn.v8i16.v4i32", "llvm.arm.mve.vqmovn", "vqmovnt.u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vqmovn_v8i16_v4i32<const IMM2: i32, const IMM3: i32, const IMM4: i32>(a0: i16x8, a1: i32x4) -> i16x8 {
    const { check(IMM2 == 1, "arm::mve_vqmovn_v8i16_v4i32: IMM2 must be 1") };
    const { check(IMM3 >= 0 && IMM3 <= 1, "arm::mve_vqmovn_v8i16_v4i32: IMM3 must be 0 to 1") };
    const { check(IMM4 >= 0 && IMM4 <= 1, "arm::mve_vqmovn_v8i16_v4i32: IMM4 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.vqmovn.v8i16.v4i32", fn(Simd<i16, 8>, Simd<i32, 4>, i32, i32, i32) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2, IMM3, IMM4))
    }
}

/// `llvm.arm.mve.vqrdmlah.predicated.v16i8.v16i1`, which becomes `vqrdmlaht.s8`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vqrdmlah.predicated.v16i8.v16i1", "llvm.arm.mve.vqrdmlah.predicated", "vqrdmlaht.s8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vqrdmlah_predicated_v16i8_v16i1(a0: i8x16, a1: i8x16, a2: i32, a3: u16) -> i8x16 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {1}\nvmov q2, q0\nvpst\nvqrdmlaht.s8 q2, q1, {0}\nvmsr p0, r12", in(reg) a2, in(reg) a3 as i32, out("d4") r0_0, out("d5") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a1)[0], in("d3") transmute::<_, [f64; 2]>(a1)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.vqrdmlah.predicated.v4i32.v4i1`, which becomes `vqrdmlaht.s32`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vqrdmlah.predicated.v4i32.v4i1", "llvm.arm.mve.vqrdmlah.predicated", "vqrdmlaht.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vqrdmlah_predicated_v4i32_v4i1(a0: i32x4, a1: i32x4, a2: i32, a3: u16) -> i32x4 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {1}\nvmov q2, q0\nvpst\nvqrdmlaht.s32 q2, q1, {0}\nvmsr p0, r12", in(reg) a2, in(reg) a3 as i32, out("d4") r0_0, out("d5") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a1)[0], in("d3") transmute::<_, [f64; 2]>(a1)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.vqrdmlah.predicated.v8i16.v8i1`, which becomes `vqrdmlaht.s16`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vqrdmlah.predicated.v8i16.v8i1", "llvm.arm.mve.vqrdmlah.predicated", "vqrdmlaht.s16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vqrdmlah_predicated_v8i16_v8i1(a0: i16x8, a1: i16x8, a2: i32, a3: u16) -> i16x8 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {1}\nvmov q2, q0\nvpst\nvqrdmlaht.s16 q2, q1, {0}\nvmsr p0, r12", in(reg) a2, in(reg) a3 as i32, out("d4") r0_0, out("d5") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a1)[0], in("d3") transmute::<_, [f64; 2]>(a1)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.vqrdmlah.v16i8`, which becomes `vqrdmlah.s8`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vqrdmlah.v16i8", "llvm.arm.mve.vqrdmlah", "vqrdmlah.s8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vqrdmlah_v16i8(a0: i8x16, a1: i8x16, a2: i32) -> i8x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.vqrdmlah.v16i8", fn(Simd<i8, 16>, Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.arm.mve.vqrdmlah.v4i32`, which becomes `vqrdmlah.s32`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vqrdmlah.v4i32", "llvm.arm.mve.vqrdmlah", "vqrdmlah.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vqrdmlah_v4i32(a0: i32x4, a1: i32x4, a2: i32) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.vqrdmlah.v4i32", fn(Simd<i32, 4>, Simd<i32, 4>, i32) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.arm.mve.vqrdmlah.v8i16`, which becomes `vqrdmlah.s16`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vqrdmlah.v8i16", "llvm.arm.mve.vqrdmlah", "vqrdmlah.s16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vqrdmlah_v8i16(a0: i16x8, a1: i16x8, a2: i32) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.vqrdmlah.v8i16", fn(Simd<i16, 8>, Simd<i16, 8>, i32) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.arm.mve.vqrdmlash.predicated.v16i8.v16i1`, which becomes `vqrdmlasht.s8`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vqrdmlash.predicated.v16i8.v16i1", "llvm.arm.mve.vqrdmlash.predicated", "vqrdmlasht.s8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vqrdmlash_predicated_v16i8_v16i1(a0: i8x16, a1: i8x16, a2: i32, a3: u16) -> i8x16 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {1}\nvmov q2, q0\nvpst\nvqrdmlasht.s8 q2, q1, {0}\nvmsr p0, r12", in(reg) a2, in(reg) a3 as i32, out("d4") r0_0, out("d5") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a1)[0], in("d3") transmute::<_, [f64; 2]>(a1)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.vqrdmlash.predicated.v4i32.v4i1`, which becomes `vqrdmlasht.s32`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vqrdmlash.predicated.v4i32.v4i1", "llvm.arm.mve.vqrdmlash.predicated", "vqrdmlasht.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vqrdmlash_predicated_v4i32_v4i1(a0: i32x4, a1: i32x4, a2: i32, a3: u16) -> i32x4 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {1}\nvmov q2, q0\nvpst\nvqrdmlasht.s32 q2, q1, {0}\nvmsr p0, r12", in(reg) a2, in(reg) a3 as i32, out("d4") r0_0, out("d5") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a1)[0], in("d3") transmute::<_, [f64; 2]>(a1)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.vqrdmlash.predicated.v8i16.v8i1`, which becomes `vqrdmlasht.s16`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vqrdmlash.predicated.v8i16.v8i1", "llvm.arm.mve.vqrdmlash.predicated", "vqrdmlasht.s16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vqrdmlash_predicated_v8i16_v8i1(a0: i16x8, a1: i16x8, a2: i32, a3: u16) -> i16x8 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {1}\nvmov q2, q0\nvpst\nvqrdmlasht.s16 q2, q1, {0}\nvmsr p0, r12", in(reg) a2, in(reg) a3 as i32, out("d4") r0_0, out("d5") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a1)[0], in("d3") transmute::<_, [f64; 2]>(a1)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.vqrdmlash.v16i8`, which becomes `vqrdmlash.s8`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vqrdmlash.v16i8", "llvm.arm.mve.vqrdmlash", "vqrdmlash.s8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vqrdmlash_v16i8(a0: i8x16, a1: i8x16, a2: i32) -> i8x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.vqrdmlash.v16i8", fn(Simd<i8, 16>, Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.arm.mve.vqrdmlash.v4i32`, which becomes `vqrdmlash.s32`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vqrdmlash.v4i32", "llvm.arm.mve.vqrdmlash", "vqrdmlash.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vqrdmlash_v4i32(a0: i32x4, a1: i32x4, a2: i32) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.vqrdmlash.v4i32", fn(Simd<i32, 4>, Simd<i32, 4>, i32) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.arm.mve.vqrdmlash.v8i16`, which becomes `vqrdmlash.s16`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vqrdmlash.v8i16", "llvm.arm.mve.vqrdmlash", "vqrdmlash.s16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vqrdmlash_v8i16(a0: i16x8, a1: i16x8, a2: i32) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.vqrdmlash.v8i16", fn(Simd<i16, 8>, Simd<i16, 8>, i32) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.arm.mve.vqrdmulh.v16i8`, which becomes `vqrdmulh.s8`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vqrdmulh.v16i8", "llvm.arm.mve.vqrdmulh", "vqrdmulh.s8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vqrdmulh_v16i8(a0: i8x16, a1: i8x16) -> i8x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.vqrdmulh.v16i8", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.mve.vqrdmulh.v4i32`, which becomes `vqrdmulh.s32`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vqrdmulh.v4i32", "llvm.arm.mve.vqrdmulh", "vqrdmulh.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vqrdmulh_v4i32(a0: i32x4, a1: i32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.vqrdmulh.v4i32", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.mve.vqrdmulh.v8i16`, which becomes `vqrdmulh.s16`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vqrdmulh.v8i16", "llvm.arm.mve.vqrdmulh", "vqrdmulh.s16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vqrdmulh_v8i16(a0: i16x8, a1: i16x8) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.vqrdmulh.v8i16", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.mve.vqshl.imm.predicated.v16i8.v16i1`, which becomes `vqshlt.u8`. Needs `nightly`.
///
/// - `IMM1`: 0 to 7
/// - `IMM2`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vqshl.imm.predicated.v16i8.v16i1", "llvm.arm.mve.vqshl.imm.predicated", "vqshlt.u8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vqshl_imm_predicated_v16i8_v16i1<const IMM1: i32, const IMM2: i32>(a0: i8x16, a3: u16, a4: i8x16) -> i8x16 {
    const { check(IMM1 >= 0 && IMM1 <= 7, "arm::mve_vqshl_imm_predicated_v16i8_v16i1: IMM1 must be 0 to 7") };
    const { check(IMM2 >= 0 && IMM2 <= 1, "arm::mve_vqshl_imm_predicated_v16i8_v16i1: IMM2 must be 0 to 1") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q2, q1\nvpst\n.if {I2} == 0\nvqshlt.s8 q2, q0, #{I1}\n.elseif {I2} == 1\nvqshlt.u8 q2, q0, #{I1}\n.endif\nvmsr p0, r12", in(reg) a3 as i32, I1 = const IMM1, I2 = const IMM2, out("d4") r0_0, out("d5") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a4)[0], in("d3") transmute::<_, [f64; 2]>(a4)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.vqshl.imm.predicated.v4i32.v4i1`, which becomes `vqshlt.u32`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - `IMM2`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vqshl.imm.predicated.v4i32.v4i1", "llvm.arm.mve.vqshl.imm.predicated", "vqshlt.u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vqshl_imm_predicated_v4i32_v4i1<const IMM1: i32, const IMM2: i32>(a0: i32x4, a3: u16, a4: i32x4) -> i32x4 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "arm::mve_vqshl_imm_predicated_v4i32_v4i1: IMM1 must be 0 to 31") };
    const { check(IMM2 >= 0 && IMM2 <= 1, "arm::mve_vqshl_imm_predicated_v4i32_v4i1: IMM2 must be 0 to 1") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q2, q1\nvpst\n.if {I2} == 0\nvqshlt.s32 q2, q0, #{I1}\n.elseif {I2} == 1\nvqshlt.u32 q2, q0, #{I1}\n.endif\nvmsr p0, r12", in(reg) a3 as i32, I1 = const IMM1, I2 = const IMM2, out("d4") r0_0, out("d5") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a4)[0], in("d3") transmute::<_, [f64; 2]>(a4)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.vqshl.imm.predicated.v8i16.v8i1`, which becomes `vqshlt.u16`. Needs `nightly`.
///
/// - `IMM1`: 0 to 15
/// - `IMM2`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vqshl.imm.predicated.v8i16.v8i1", "llvm.arm.mve.vqshl.imm.predicated", "vqshlt.u16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vqshl_imm_predicated_v8i16_v8i1<const IMM1: i32, const IMM2: i32>(a0: i16x8, a3: u16, a4: i16x8) -> i16x8 {
    const { check(IMM1 >= 0 && IMM1 <= 15, "arm::mve_vqshl_imm_predicated_v8i16_v8i1: IMM1 must be 0 to 15") };
    const { check(IMM2 >= 0 && IMM2 <= 1, "arm::mve_vqshl_imm_predicated_v8i16_v8i1: IMM2 must be 0 to 1") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q2, q1\nvpst\n.if {I2} == 0\nvqshlt.s16 q2, q0, #{I1}\n.elseif {I2} == 1\nvqshlt.u16 q2, q0, #{I1}\n.endif\nvmsr p0, r12", in(reg) a3 as i32, I1 = const IMM1, I2 = const IMM2, out("d4") r0_0, out("d5") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a4)[0], in("d3") transmute::<_, [f64; 2]>(a4)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.vqshl.imm.v16i8`, which becomes `vqshl.u8`. Needs `nightly`.
///
/// - `IMM1`: 0 to 7
/// - `IMM2`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vqshl.imm.v16i8", "llvm.arm.mve.vqshl.imm", "vqshl.u8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vqshl_imm_v16i8<const IMM1: i32, const IMM2: i32>(a0: i8x16) -> i8x16 {
    const { check(IMM1 >= 0 && IMM1 <= 7, "arm::mve_vqshl_imm_v16i8: IMM1 must be 0 to 7") };
    const { check(IMM2 >= 0 && IMM2 <= 1, "arm::mve_vqshl_imm_v16i8: IMM2 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.vqshl.imm.v16i8", fn(Simd<i8, 16>, i32, i32) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), IMM1, IMM2))
    }
}

/// `llvm.arm.mve.vqshl.imm.v4i32`, which becomes `vqshl.u32`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - `IMM2`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vqshl.imm.v4i32", "llvm.arm.mve.vqshl.imm", "vqshl.u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vqshl_imm_v4i32<const IMM1: i32, const IMM2: i32>(a0: i32x4) -> i32x4 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "arm::mve_vqshl_imm_v4i32: IMM1 must be 0 to 31") };
    const { check(IMM2 >= 0 && IMM2 <= 1, "arm::mve_vqshl_imm_v4i32: IMM2 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.vqshl.imm.v4i32", fn(Simd<i32, 4>, i32, i32) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), IMM1, IMM2))
    }
}

/// `llvm.arm.mve.vqshl.imm.v8i16`, which becomes `vqshl.u16`. Needs `nightly`.
///
/// - `IMM1`: 0 to 15
/// - `IMM2`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vqshl.imm.v8i16", "llvm.arm.mve.vqshl.imm", "vqshl.u16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vqshl_imm_v8i16<const IMM1: i32, const IMM2: i32>(a0: i16x8) -> i16x8 {
    const { check(IMM1 >= 0 && IMM1 <= 15, "arm::mve_vqshl_imm_v8i16: IMM1 must be 0 to 15") };
    const { check(IMM2 >= 0 && IMM2 <= 1, "arm::mve_vqshl_imm_v8i16: IMM2 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.vqshl.imm.v8i16", fn(Simd<i16, 8>, i32, i32) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), IMM1, IMM2))
    }
}

/// `llvm.arm.mve.vqshlu.imm.predicated.v16i8.v16i1`, which becomes `vqshlut.s8`. Needs `nightly`.
///
/// - `IMM1`: 0 to 7
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vqshlu.imm.predicated.v16i8.v16i1", "llvm.arm.mve.vqshlu.imm.predicated", "vqshlut.s8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vqshlu_imm_predicated_v16i8_v16i1<const IMM1: i32>(a0: i8x16, a2: u16, a3: i8x16) -> i8x16 {
    const { check(IMM1 >= 0 && IMM1 <= 7, "arm::mve_vqshlu_imm_predicated_v16i8_v16i1: IMM1 must be 0 to 7") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q2, q1\nvpst\nvqshlut.s8 q2, q0, #{I1}\nvmsr p0, r12", in(reg) a2 as i32, I1 = const IMM1, out("d4") r0_0, out("d5") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a3)[0], in("d3") transmute::<_, [f64; 2]>(a3)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.vqshlu.imm.predicated.v4i32.v4i1`, which becomes `vqshlut.s32`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vqshlu.imm.predicated.v4i32.v4i1", "llvm.arm.mve.vqshlu.imm.predicated", "vqshlut.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vqshlu_imm_predicated_v4i32_v4i1<const IMM1: i32>(a0: i32x4, a2: u16, a3: i32x4) -> i32x4 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "arm::mve_vqshlu_imm_predicated_v4i32_v4i1: IMM1 must be 0 to 31") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q2, q1\nvpst\nvqshlut.s32 q2, q0, #{I1}\nvmsr p0, r12", in(reg) a2 as i32, I1 = const IMM1, out("d4") r0_0, out("d5") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a3)[0], in("d3") transmute::<_, [f64; 2]>(a3)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.vqshlu.imm.predicated.v8i16.v8i1`, which becomes `vqshlut.s16`. Needs `nightly`.
///
/// - `IMM1`: 0 to 15
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vqshlu.imm.predicated.v8i16.v8i1", "llvm.arm.mve.vqshlu.imm.predicated", "vqshlut.s16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vqshlu_imm_predicated_v8i16_v8i1<const IMM1: i32>(a0: i16x8, a2: u16, a3: i16x8) -> i16x8 {
    const { check(IMM1 >= 0 && IMM1 <= 15, "arm::mve_vqshlu_imm_predicated_v8i16_v8i1: IMM1 must be 0 to 15") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q2, q1\nvpst\nvqshlut.s16 q2, q0, #{I1}\nvmsr p0, r12", in(reg) a2 as i32, I1 = const IMM1, out("d4") r0_0, out("d5") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a3)[0], in("d3") transmute::<_, [f64; 2]>(a3)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.vqshlu.imm.v16i8`, which becomes `vqshlu.s8`. Needs `nightly`.
///
/// - `IMM1`: 0 to 7
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vqshlu.imm.v16i8", "llvm.arm.mve.vqshlu.imm", "vqshlu.s8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vqshlu_imm_v16i8<const IMM1: i32>(a0: i8x16) -> i8x16 {
    const { check(IMM1 >= 0 && IMM1 <= 7, "arm::mve_vqshlu_imm_v16i8: IMM1 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.vqshlu.imm.v16i8", fn(Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.arm.mve.vqshlu.imm.v4i32`, which becomes `vqshlu.s32`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vqshlu.imm.v4i32", "llvm.arm.mve.vqshlu.imm", "vqshlu.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vqshlu_imm_v4i32<const IMM1: i32>(a0: i32x4) -> i32x4 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "arm::mve_vqshlu_imm_v4i32: IMM1 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.vqshlu.imm.v4i32", fn(Simd<i32, 4>, i32) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.arm.mve.vqshlu.imm.v8i16`, which becomes `vqshlu.s16`. Needs `nightly`.
///
/// - `IMM1`: 0 to 15
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vqshlu.imm.v8i16", "llvm.arm.mve.vqshlu.imm", "vqshlu.s16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vqshlu_imm_v8i16<const IMM1: i32>(a0: i16x8) -> i16x8 {
    const { check(IMM1 >= 0 && IMM1 <= 15, "arm::mve_vqshlu_imm_v8i16: IMM1 must be 0 to 15") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.vqshlu.imm.v8i16", fn(Simd<i16, 8>, i32) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.arm.mve.vrev.predicated.v16i8.v16i1`, which becomes `vrev64t.8`. Needs `nightly`.
///
/// - `IMM1`: 16, 32, 64
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vrev.predicated.v16i8.v16i1", "llvm.arm.mve.vrev.predicated", "vrev64t.8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vrev_predicated_v16i8_v16i1<const IMM1: i32>(a0: i8x16, a2: u16, a3: i8x16) -> i8x16 {
    const { check(IMM1 == 16 || IMM1 == 32 || IMM1 == 64, "arm::mve_vrev_predicated_v16i8_v16i1: IMM1 must be 16, 32, 64") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q2, q1\nvpst\nvrev{I1}t.8 q2, q0\nvmsr p0, r12", in(reg) a2 as i32, I1 = const IMM1, out("d4") r0_0, out("d5") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a3)[0], in("d3") transmute::<_, [f64; 2]>(a3)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.vrev.predicated.v4f32.v4i1`, which becomes `vrev64t.32`. Needs `nightly`.
///
/// - `IMM1`: 64
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vrev.predicated.v4f32.v4i1", "llvm.arm.mve.vrev.predicated", "vrev64t.32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vrev_predicated_v4f32_v4i1<const IMM1: i32>(a0: f32x4, a2: u16, a3: f32x4) -> f32x4 {
    const { check(IMM1 == 64, "arm::mve_vrev_predicated_v4f32_v4i1: IMM1 must be 64") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q2, q1\nvpst\nvrev64t.32 q2, q0\nvmsr p0, r12", in(reg) a2 as i32, out("d4") r0_0, out("d5") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a3)[0], in("d3") transmute::<_, [f64; 2]>(a3)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.vrev.predicated.v4i32.v4i1`, which becomes `vrev64t.32`. Needs `nightly`.
///
/// - `IMM1`: 64
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vrev.predicated.v4i32.v4i1", "llvm.arm.mve.vrev.predicated", "vrev64t.32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vrev_predicated_v4i32_v4i1<const IMM1: i32>(a0: i32x4, a2: u16, a3: i32x4) -> i32x4 {
    const { check(IMM1 == 64, "arm::mve_vrev_predicated_v4i32_v4i1: IMM1 must be 64") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q2, q1\nvpst\nvrev64t.32 q2, q0\nvmsr p0, r12", in(reg) a2 as i32, out("d4") r0_0, out("d5") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a3)[0], in("d3") transmute::<_, [f64; 2]>(a3)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.vrev.predicated.v8f16.v8i1`, which becomes `vrev64t.16`. Needs `nightly`.
///
/// - `IMM1`: 32, 64
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vrev.predicated.v8f16.v8i1", "llvm.arm.mve.vrev.predicated", "vrev64t.16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vrev_predicated_v8f16_v8i1<const IMM1: i32>(a0: f16x8, a2: u16, a3: f16x8) -> f16x8 {
    const { check(IMM1 == 32 || IMM1 == 64, "arm::mve_vrev_predicated_v8f16_v8i1: IMM1 must be 32, 64") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q2, q1\nvpst\nvrev{I1}t.16 q2, q0\nvmsr p0, r12", in(reg) a2 as i32, I1 = const IMM1, out("d4") r0_0, out("d5") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a3)[0], in("d3") transmute::<_, [f64; 2]>(a3)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.vrev.predicated.v8i16.v8i1`, which becomes `vrev64t.16`. Needs `nightly`.
///
/// - `IMM1`: 32, 64
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vrev.predicated.v8i16.v8i1", "llvm.arm.mve.vrev.predicated", "vrev64t.16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vrev_predicated_v8i16_v8i1<const IMM1: i32>(a0: i16x8, a2: u16, a3: i16x8) -> i16x8 {
    const { check(IMM1 == 32 || IMM1 == 64, "arm::mve_vrev_predicated_v8i16_v8i1: IMM1 must be 32, 64") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q2, q1\nvpst\nvrev{I1}t.16 q2, q0\nvmsr p0, r12", in(reg) a2 as i32, I1 = const IMM1, out("d4") r0_0, out("d5") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a3)[0], in("d3") transmute::<_, [f64; 2]>(a3)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.vrhadd.v16i8`, which becomes `vrhadd.u8`. Needs `nightly`.
///
/// - `IMM2`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vrhadd.v16i8", "llvm.arm.mve.vrhadd", "vrhadd.u8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vrhadd_v16i8<const IMM2: i32>(a0: i8x16, a1: i8x16) -> i8x16 {
    const { check(IMM2 >= 0 && IMM2 <= 1, "arm::mve_vrhadd_v16i8: IMM2 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.vrhadd.v16i8", fn(Simd<i8, 16>, Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.arm.mve.vrhadd.v4i32`, which becomes `vrhadd.u32`. Needs `nightly`.
///
/// - `IMM2`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vrhadd.v4i32", "llvm.arm.mve.vrhadd", "vrhadd.u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vrhadd_v4i32<const IMM2: i32>(a0: i32x4, a1: i32x4) -> i32x4 {
    const { check(IMM2 >= 0 && IMM2 <= 1, "arm::mve_vrhadd_v4i32: IMM2 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.vrhadd.v4i32", fn(Simd<i32, 4>, Simd<i32, 4>, i32) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.arm.mve.vrhadd.v8i16`, which becomes `vrhadd.u16`. Needs `nightly`.
///
/// - `IMM2`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vrhadd.v8i16", "llvm.arm.mve.vrhadd", "vrhadd.u16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vrhadd_v8i16<const IMM2: i32>(a0: i16x8, a1: i16x8) -> i16x8 {
    const { check(IMM2 >= 0 && IMM2 <= 1, "arm::mve_vrhadd_v8i16: IMM2 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.vrhadd.v8i16", fn(Simd<i16, 8>, Simd<i16, 8>, i32) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.arm.mve.vrinta.predicated.v4f32.v4i1`, which becomes `vrintat.f32`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`, `mve.fp`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vrinta.predicated.v4f32.v4i1", "llvm.arm.mve.vrinta.predicated", "vrintat.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve", llvm_intrinsics_has = "mve.fp")))]
#[inline]
pub fn mve_vrinta_predicated_v4f32_v4i1(a0: f32x4, a1: u16, a2: f32x4) -> f32x4 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q2, q1\nvpst\nvrintat.f32 q2, q0\nvmsr p0, r12", in(reg) a1 as i32, out("d4") r0_0, out("d5") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a2)[0], in("d3") transmute::<_, [f64; 2]>(a2)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.vrinta.predicated.v8f16.v8i1`, which becomes `vrintat.f16`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`, `mve.fp`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vrinta.predicated.v8f16.v8i1", "llvm.arm.mve.vrinta.predicated", "vrintat.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve", llvm_intrinsics_has = "mve.fp")))]
#[inline]
pub fn mve_vrinta_predicated_v8f16_v8i1(a0: f16x8, a1: u16, a2: f16x8) -> f16x8 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q2, q1\nvpst\nvrintat.f16 q2, q0\nvmsr p0, r12", in(reg) a1 as i32, out("d4") r0_0, out("d5") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a2)[0], in("d3") transmute::<_, [f64; 2]>(a2)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.vrinta.v4f32`, which becomes `vrinta.f32`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`, `mve.fp`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vrinta.v4f32", "llvm.arm.mve.vrinta", "vrinta.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve", llvm_intrinsics_has = "mve.fp")))]
#[inline]
pub fn mve_vrinta_v4f32(a0: f32x4) -> f32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.vrinta.v4f32", fn(Simd<f32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.arm.mve.vrinta.v8f16`, which becomes `vrinta.f16`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`, `mve.fp`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vrinta.v8f16", "llvm.arm.mve.vrinta", "vrinta.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve", llvm_intrinsics_has = "mve.fp")))]
#[inline]
pub fn mve_vrinta_v8f16(a0: f16x8) -> f16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.vrinta.v8f16", fn(Simd<f16, 8>) -> Simd<f16, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.arm.mve.vrintm.predicated.v4f32.v4i1`, which becomes `vrintmt.f32`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`, `mve.fp`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vrintm.predicated.v4f32.v4i1", "llvm.arm.mve.vrintm.predicated", "vrintmt.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve", llvm_intrinsics_has = "mve.fp")))]
#[inline]
pub fn mve_vrintm_predicated_v4f32_v4i1(a0: f32x4, a1: u16, a2: f32x4) -> f32x4 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q2, q1\nvpst\nvrintmt.f32 q2, q0\nvmsr p0, r12", in(reg) a1 as i32, out("d4") r0_0, out("d5") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a2)[0], in("d3") transmute::<_, [f64; 2]>(a2)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.vrintm.predicated.v8f16.v8i1`, which becomes `vrintmt.f16`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`, `mve.fp`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vrintm.predicated.v8f16.v8i1", "llvm.arm.mve.vrintm.predicated", "vrintmt.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve", llvm_intrinsics_has = "mve.fp")))]
#[inline]
pub fn mve_vrintm_predicated_v8f16_v8i1(a0: f16x8, a1: u16, a2: f16x8) -> f16x8 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q2, q1\nvpst\nvrintmt.f16 q2, q0\nvmsr p0, r12", in(reg) a1 as i32, out("d4") r0_0, out("d5") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a2)[0], in("d3") transmute::<_, [f64; 2]>(a2)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.vrintm.v4f32`, which becomes `vrintm.f32`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`, `mve.fp`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vrintm.v4f32", "llvm.arm.mve.vrintm", "vrintm.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve", llvm_intrinsics_has = "mve.fp")))]
#[inline]
pub fn mve_vrintm_v4f32(a0: f32x4) -> f32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.vrintm.v4f32", fn(Simd<f32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.arm.mve.vrintm.v8f16`, which becomes `vrintm.f16`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`, `mve.fp`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vrintm.v8f16", "llvm.arm.mve.vrintm", "vrintm.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve", llvm_intrinsics_has = "mve.fp")))]
#[inline]
pub fn mve_vrintm_v8f16(a0: f16x8) -> f16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.vrintm.v8f16", fn(Simd<f16, 8>) -> Simd<f16, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.arm.mve.vrintn.predicated.v4f32.v4i1`, which becomes `vrintnt.f32`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`, `mve.fp`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vrintn.predicated.v4f32.v4i1", "llvm.arm.mve.vrintn.predicated", "vrintnt.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve", llvm_intrinsics_has = "mve.fp")))]
#[inline]
pub fn mve_vrintn_predicated_v4f32_v4i1(a0: f32x4, a1: u16, a2: f32x4) -> f32x4 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q2, q1\nvpst\nvrintnt.f32 q2, q0\nvmsr p0, r12", in(reg) a1 as i32, out("d4") r0_0, out("d5") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a2)[0], in("d3") transmute::<_, [f64; 2]>(a2)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.vrintn.predicated.v8f16.v8i1`, which becomes `vrintnt.f16`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`, `mve.fp`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vrintn.predicated.v8f16.v8i1", "llvm.arm.mve.vrintn.predicated", "vrintnt.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve", llvm_intrinsics_has = "mve.fp")))]
#[inline]
pub fn mve_vrintn_predicated_v8f16_v8i1(a0: f16x8, a1: u16, a2: f16x8) -> f16x8 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q2, q1\nvpst\nvrintnt.f16 q2, q0\nvmsr p0, r12", in(reg) a1 as i32, out("d4") r0_0, out("d5") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a2)[0], in("d3") transmute::<_, [f64; 2]>(a2)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.vrintn.v4f32`, which becomes `vrintn.f32`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vrintn.v4f32", "llvm.arm.mve.vrintn", "vrintn.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vrintn_v4f32(a0: f32x4) -> f32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.vrintn.v4f32", fn(Simd<f32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.arm.mve.vrintn.v8f16`, which becomes `vrintn.f32`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vrintn.v8f16", "llvm.arm.mve.vrintn", "vrintn.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vrintn_v8f16(a0: f16x8) -> f16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.vrintn.v8f16", fn(Simd<f16, 8>) -> Simd<f16, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.arm.mve.vrintp.predicated.v4f32.v4i1`, which becomes `vrintpt.f32`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`, `mve.fp`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vrintp.predicated.v4f32.v4i1", "llvm.arm.mve.vrintp.predicated", "vrintpt.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve", llvm_intrinsics_has = "mve.fp")))]
#[inline]
pub fn mve_vrintp_predicated_v4f32_v4i1(a0: f32x4, a1: u16, a2: f32x4) -> f32x4 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q2, q1\nvpst\nvrintpt.f32 q2, q0\nvmsr p0, r12", in(reg) a1 as i32, out("d4") r0_0, out("d5") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a2)[0], in("d3") transmute::<_, [f64; 2]>(a2)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.vrintp.predicated.v8f16.v8i1`, which becomes `vrintpt.f16`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`, `mve.fp`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vrintp.predicated.v8f16.v8i1", "llvm.arm.mve.vrintp.predicated", "vrintpt.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve", llvm_intrinsics_has = "mve.fp")))]
#[inline]
pub fn mve_vrintp_predicated_v8f16_v8i1(a0: f16x8, a1: u16, a2: f16x8) -> f16x8 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q2, q1\nvpst\nvrintpt.f16 q2, q0\nvmsr p0, r12", in(reg) a1 as i32, out("d4") r0_0, out("d5") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a2)[0], in("d3") transmute::<_, [f64; 2]>(a2)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.vrintp.v4f32`, which becomes `vrintp.f32`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`, `mve.fp`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vrintp.v4f32", "llvm.arm.mve.vrintp", "vrintp.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve", llvm_intrinsics_has = "mve.fp")))]
#[inline]
pub fn mve_vrintp_v4f32(a0: f32x4) -> f32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.vrintp.v4f32", fn(Simd<f32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.arm.mve.vrintp.v8f16`, which becomes `vrintp.f16`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`, `mve.fp`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vrintp.v8f16", "llvm.arm.mve.vrintp", "vrintp.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve", llvm_intrinsics_has = "mve.fp")))]
#[inline]
pub fn mve_vrintp_v8f16(a0: f16x8) -> f16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.vrintp.v8f16", fn(Simd<f16, 8>) -> Simd<f16, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.arm.mve.vrintx.predicated.v4f32.v4i1`, which becomes `vrintxt.f32`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`, `mve.fp`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vrintx.predicated.v4f32.v4i1", "llvm.arm.mve.vrintx.predicated", "vrintxt.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve", llvm_intrinsics_has = "mve.fp")))]
#[inline]
pub fn mve_vrintx_predicated_v4f32_v4i1(a0: f32x4, a1: u16, a2: f32x4) -> f32x4 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q2, q1\nvpst\nvrintxt.f32 q2, q0\nvmsr p0, r12", in(reg) a1 as i32, out("d4") r0_0, out("d5") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a2)[0], in("d3") transmute::<_, [f64; 2]>(a2)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.vrintx.predicated.v8f16.v8i1`, which becomes `vrintxt.f16`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`, `mve.fp`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vrintx.predicated.v8f16.v8i1", "llvm.arm.mve.vrintx.predicated", "vrintxt.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve", llvm_intrinsics_has = "mve.fp")))]
#[inline]
pub fn mve_vrintx_predicated_v8f16_v8i1(a0: f16x8, a1: u16, a2: f16x8) -> f16x8 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q2, q1\nvpst\nvrintxt.f16 q2, q0\nvmsr p0, r12", in(reg) a1 as i32, out("d4") r0_0, out("d5") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a2)[0], in("d3") transmute::<_, [f64; 2]>(a2)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.vrintx.v4f32`, which becomes `vrintx.f32`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`, `mve.fp`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vrintx.v4f32", "llvm.arm.mve.vrintx", "vrintx.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve", llvm_intrinsics_has = "mve.fp")))]
#[inline]
pub fn mve_vrintx_v4f32(a0: f32x4) -> f32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.vrintx.v4f32", fn(Simd<f32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.arm.mve.vrintx.v8f16`, which becomes `vrintx.f16`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`, `mve.fp`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vrintx.v8f16", "llvm.arm.mve.vrintx", "vrintx.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve", llvm_intrinsics_has = "mve.fp")))]
#[inline]
pub fn mve_vrintx_v8f16(a0: f16x8) -> f16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.vrintx.v8f16", fn(Simd<f16, 8>) -> Simd<f16, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.arm.mve.vrintz.predicated.v4f32.v4i1`, which becomes `vrintzt.f32`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`, `mve.fp`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vrintz.predicated.v4f32.v4i1", "llvm.arm.mve.vrintz.predicated", "vrintzt.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve", llvm_intrinsics_has = "mve.fp")))]
#[inline]
pub fn mve_vrintz_predicated_v4f32_v4i1(a0: f32x4, a1: u16, a2: f32x4) -> f32x4 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q2, q1\nvpst\nvrintzt.f32 q2, q0\nvmsr p0, r12", in(reg) a1 as i32, out("d4") r0_0, out("d5") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a2)[0], in("d3") transmute::<_, [f64; 2]>(a2)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.vrintz.predicated.v8f16.v8i1`, which becomes `vrintzt.f16`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`, `mve.fp`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vrintz.predicated.v8f16.v8i1", "llvm.arm.mve.vrintz.predicated", "vrintzt.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve", llvm_intrinsics_has = "mve.fp")))]
#[inline]
pub fn mve_vrintz_predicated_v8f16_v8i1(a0: f16x8, a1: u16, a2: f16x8) -> f16x8 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q2, q1\nvpst\nvrintzt.f16 q2, q0\nvmsr p0, r12", in(reg) a1 as i32, out("d4") r0_0, out("d5") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a2)[0], in("d3") transmute::<_, [f64; 2]>(a2)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.vrintz.v4f32`, which becomes `vrintz.f32`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`, `mve.fp`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vrintz.v4f32", "llvm.arm.mve.vrintz", "vrintz.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve", llvm_intrinsics_has = "mve.fp")))]
#[inline]
pub fn mve_vrintz_v4f32(a0: f32x4) -> f32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.vrintz.v4f32", fn(Simd<f32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.arm.mve.vrintz.v8f16`, which becomes `vrintz.f16`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`, `mve.fp`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vrintz.v8f16", "llvm.arm.mve.vrintz", "vrintz.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve", llvm_intrinsics_has = "mve.fp")))]
#[inline]
pub fn mve_vrintz_v8f16(a0: f16x8) -> f16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.vrintz.v8f16", fn(Simd<f16, 8>) -> Simd<f16, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.arm.mve.vrmlldavha.predicated.v4i32.v4i1`, which becomes `vrmlalvhat.u32`. Needs `nightly`.
///
/// - `IMM0`: 1
/// - `IMM1`: 0
/// - `IMM2`: 0
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
/// - Note: The unsigned form cannot subtract or exchange.
#[doc(alias("llvm.arm.mve.vrmlldavha.predicated.v4i32.v4i1", "llvm.arm.mve.vrmlldavha.predicated", "vrmlalvhat.u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vrmlldavha_predicated_unsigned_v4i32_v4i1<const IMM0: i32, const IMM1: i32, const IMM2: i32>(a3: i32, a4: i32, a5: i32x4, a6: i32x4, a7: u16) -> (i32, i32) {
    const { check(IMM0 == 1, "arm::mve_vrmlldavha_predicated_unsigned_v4i32_v4i1: IMM0 must be 1") };
    const { check(IMM1 == 0, "arm::mve_vrmlldavha_predicated_unsigned_v4i32_v4i1: IMM1 must be 0") };
    const { check(IMM2 == 0, "arm::mve_vrmlldavha_predicated_unsigned_v4i32_v4i1: IMM2 must be 0") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        let r1;
        asm!("vmrs r12, p0\nvmsr p0, {1}\nvpst\nvrmlalvhat.u32 {0}, r5, q0, q1\nvmsr p0, r12", inout(reg) a3 => r0, in(reg) a7 as i32, inout("r5") a4 => r1, in("d0") transmute::<_, [f64; 2]>(a5)[0], in("d1") transmute::<_, [f64; 2]>(a5)[1], in("d2") transmute::<_, [f64; 2]>(a6)[0], in("d3") transmute::<_, [f64; 2]>(a6)[1], out("r12") _, options(pure, nomem, nostack));
        (r0, r1)
    }
}

/// `llvm.arm.mve.vrmlldavha.predicated.v8i16.v8i1`, which becomes `vrmlalvhat.u32`. Needs `nightly`.
///
/// - `IMM0`: 1
/// - `IMM1`: 0
/// - `IMM2`: 0
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
/// - Note: The unsigned form cannot subtract or exchange.
#[doc(alias("llvm.arm.mve.vrmlldavha.predicated.v8i16.v8i1", "llvm.arm.mve.vrmlldavha.predicated", "vrmlalvhat.u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vrmlldavha_predicated_unsigned_v8i16_v8i1<const IMM0: i32, const IMM1: i32, const IMM2: i32>(a3: i32, a4: i32, a5: i16x8, a6: i16x8, a7: u16) -> (i32, i32) {
    const { check(IMM0 == 1, "arm::mve_vrmlldavha_predicated_unsigned_v8i16_v8i1: IMM0 must be 1") };
    const { check(IMM1 == 0, "arm::mve_vrmlldavha_predicated_unsigned_v8i16_v8i1: IMM1 must be 0") };
    const { check(IMM2 == 0, "arm::mve_vrmlldavha_predicated_unsigned_v8i16_v8i1: IMM2 must be 0") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        let r1;
        asm!("vmrs r12, p0\nvmsr p0, {1}\nvpst\nvrmlalvhat.u32 {0}, r5, q0, q1\nvmsr p0, r12", inout(reg) a3 => r0, in(reg) a7 as i32, inout("r5") a4 => r1, in("d0") transmute::<_, [f64; 2]>(a5)[0], in("d1") transmute::<_, [f64; 2]>(a5)[1], in("d2") transmute::<_, [f64; 2]>(a6)[0], in("d3") transmute::<_, [f64; 2]>(a6)[1], out("r12") _, options(pure, nomem, nostack));
        (r0, r1)
    }
}

/// `llvm.arm.mve.vrmlldavha.predicated.v4i32.v4i1`, which becomes `vrmlsldavhaxt.s32`. Needs `nightly`.
///
/// - `IMM0`: 0
/// - `IMM1`: 0 to 1
/// - `IMM2`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vrmlldavha.predicated.v4i32.v4i1", "llvm.arm.mve.vrmlldavha.predicated", "vrmlsldavhaxt.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vrmlldavha_predicated_v4i32_v4i1<const IMM0: i32, const IMM1: i32, const IMM2: i32>(a3: i32, a4: i32, a5: i32x4, a6: i32x4, a7: u16) -> (i32, i32) {
    const { check(IMM0 == 0, "arm::mve_vrmlldavha_predicated_v4i32_v4i1: IMM0 must be 0") };
    const { check(IMM1 >= 0 && IMM1 <= 1, "arm::mve_vrmlldavha_predicated_v4i32_v4i1: IMM1 must be 0 to 1") };
    const { check(IMM2 >= 0 && IMM2 <= 1, "arm::mve_vrmlldavha_predicated_v4i32_v4i1: IMM2 must be 0 to 1") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        let r1;
        asm!("vmrs r12, p0\nvmsr p0, {1}\nvpst\n.if {I1} == 0 && {I2} == 0\nvrmlalvhat.s32 {0}, r5, q0, q1\n.elseif {I1} == 0 && {I2} == 1\nvrmlaldavhaxt.s32 {0}, r5, q0, q1\n.elseif {I1} == 1 && {I2} == 0\nvrmlsldavhat.s32 {0}, r5, q0, q1\n.elseif {I1} == 1 && {I2} == 1\nvrmlsldavhaxt.s32 {0}, r5, q0, q1\n.endif\nvmsr p0, r12", inout(reg) a3 => r0, in(reg) a7 as i32, I1 = const IMM1, I2 = const IMM2, inout("r5") a4 => r1, in("d0") transmute::<_, [f64; 2]>(a5)[0], in("d1") transmute::<_, [f64; 2]>(a5)[1], in("d2") transmute::<_, [f64; 2]>(a6)[0], in("d3") transmute::<_, [f64; 2]>(a6)[1], out("r12") _, options(pure, nomem, nostack));
        (r0, r1)
    }
}

/// `llvm.arm.mve.vrmlldavha.predicated.v8i16.v8i1`, which becomes `vrmlsldavhaxt.s32`. Needs `nightly`.
///
/// - `IMM0`: 0
/// - `IMM1`: 0 to 1
/// - `IMM2`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vrmlldavha.predicated.v8i16.v8i1", "llvm.arm.mve.vrmlldavha.predicated", "vrmlsldavhaxt.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vrmlldavha_predicated_v8i16_v8i1<const IMM0: i32, const IMM1: i32, const IMM2: i32>(a3: i32, a4: i32, a5: i16x8, a6: i16x8, a7: u16) -> (i32, i32) {
    const { check(IMM0 == 0, "arm::mve_vrmlldavha_predicated_v8i16_v8i1: IMM0 must be 0") };
    const { check(IMM1 >= 0 && IMM1 <= 1, "arm::mve_vrmlldavha_predicated_v8i16_v8i1: IMM1 must be 0 to 1") };
    const { check(IMM2 >= 0 && IMM2 <= 1, "arm::mve_vrmlldavha_predicated_v8i16_v8i1: IMM2 must be 0 to 1") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        let r1;
        asm!("vmrs r12, p0\nvmsr p0, {1}\nvpst\n.if {I1} == 0 && {I2} == 0\nvrmlalvhat.s32 {0}, r5, q0, q1\n.elseif {I1} == 0 && {I2} == 1\nvrmlaldavhaxt.s32 {0}, r5, q0, q1\n.elseif {I1} == 1 && {I2} == 0\nvrmlsldavhat.s32 {0}, r5, q0, q1\n.elseif {I1} == 1 && {I2} == 1\nvrmlsldavhaxt.s32 {0}, r5, q0, q1\n.endif\nvmsr p0, r12", inout(reg) a3 => r0, in(reg) a7 as i32, I1 = const IMM1, I2 = const IMM2, inout("r5") a4 => r1, in("d0") transmute::<_, [f64; 2]>(a5)[0], in("d1") transmute::<_, [f64; 2]>(a5)[1], in("d2") transmute::<_, [f64; 2]>(a6)[0], in("d3") transmute::<_, [f64; 2]>(a6)[1], out("r12") _, options(pure, nomem, nostack));
        (r0, r1)
    }
}

/// `llvm.arm.mve.vrmlldavha.v4i32`, which becomes `vrmlalvha.u32`. Needs `nightly`.
///
/// - `IMM0`: 1
/// - `IMM1`: 0
/// - `IMM2`: 0
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
/// - Note: The unsigned form cannot subtract or exchange.
#[doc(alias("llvm.arm.mve.vrmlldavha.v4i32", "llvm.arm.mve.vrmlldavha", "vrmlalvha.u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vrmlldavha_unsigned_v4i32<const IMM0: i32, const IMM1: i32, const IMM2: i32>(a3: i32, a4: i32, a5: i32x4, a6: i32x4) -> (i32, i32) {
    const { check(IMM0 == 1, "arm::mve_vrmlldavha_unsigned_v4i32: IMM0 must be 1") };
    const { check(IMM1 == 0, "arm::mve_vrmlldavha_unsigned_v4i32: IMM1 must be 0") };
    const { check(IMM2 == 0, "arm::mve_vrmlldavha_unsigned_v4i32: IMM2 must be 0") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.arm.mve.vrmlldavha.v4i32", fn(i32, i32, i32, i32, i32, Simd<i32, 4>, Simd<i32, 4>) -> Results);
        let r = intrinsic(IMM0, IMM1, IMM2, a3, a4, transmute(a5), transmute(a6));
        (r.0, r.1)
    }
}

/// `llvm.arm.mve.vrmlldavha.v8i16`, which becomes `vrmlalvha.u32`. Needs `nightly`.
///
/// - `IMM0`: 1
/// - `IMM1`: 0
/// - `IMM2`: 0
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
/// - Note: The unsigned form cannot subtract or exchange.
#[doc(alias("llvm.arm.mve.vrmlldavha.v8i16", "llvm.arm.mve.vrmlldavha", "vrmlalvha.u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vrmlldavha_unsigned_v8i16<const IMM0: i32, const IMM1: i32, const IMM2: i32>(a3: i32, a4: i32, a5: i16x8, a6: i16x8) -> (i32, i32) {
    const { check(IMM0 == 1, "arm::mve_vrmlldavha_unsigned_v8i16: IMM0 must be 1") };
    const { check(IMM1 == 0, "arm::mve_vrmlldavha_unsigned_v8i16: IMM1 must be 0") };
    const { check(IMM2 == 0, "arm::mve_vrmlldavha_unsigned_v8i16: IMM2 must be 0") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.arm.mve.vrmlldavha.v8i16", fn(i32, i32, i32, i32, i32, Simd<i16, 8>, Simd<i16, 8>) -> Results);
        let r = intrinsic(IMM0, IMM1, IMM2, a3, a4, transmute(a5), transmute(a6));
        (r.0, r.1)
    }
}

/// `llvm.arm.mve.vrmlldavha.v4i32`, which becomes `vrmlsldavhax.s32`. Needs `nightly`.
///
/// - `IMM0`: 0
/// - `IMM1`: 0 to 1
/// - `IMM2`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vrmlldavha.v4i32", "llvm.arm.mve.vrmlldavha", "vrmlsldavhax.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vrmlldavha_v4i32<const IMM0: i32, const IMM1: i32, const IMM2: i32>(a3: i32, a4: i32, a5: i32x4, a6: i32x4) -> (i32, i32) {
    const { check(IMM0 == 0, "arm::mve_vrmlldavha_v4i32: IMM0 must be 0") };
    const { check(IMM1 >= 0 && IMM1 <= 1, "arm::mve_vrmlldavha_v4i32: IMM1 must be 0 to 1") };
    const { check(IMM2 >= 0 && IMM2 <= 1, "arm::mve_vrmlldavha_v4i32: IMM2 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.arm.mve.vrmlldavha.v4i32", fn(i32, i32, i32, i32, i32, Simd<i32, 4>, Simd<i32, 4>) -> Results);
        let r = intrinsic(IMM0, IMM1, IMM2, a3, a4, transmute(a5), transmute(a6));
        (r.0, r.1)
    }
}

/// `llvm.arm.mve.vrmlldavha.v8i16`, which becomes `vrmlsldavhax.s32`. Needs `nightly`.
///
/// - `IMM0`: 0
/// - `IMM1`: 0 to 1
/// - `IMM2`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vrmlldavha.v8i16", "llvm.arm.mve.vrmlldavha", "vrmlsldavhax.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vrmlldavha_v8i16<const IMM0: i32, const IMM1: i32, const IMM2: i32>(a3: i32, a4: i32, a5: i16x8, a6: i16x8) -> (i32, i32) {
    const { check(IMM0 == 0, "arm::mve_vrmlldavha_v8i16: IMM0 must be 0") };
    const { check(IMM1 >= 0 && IMM1 <= 1, "arm::mve_vrmlldavha_v8i16: IMM1 must be 0 to 1") };
    const { check(IMM2 >= 0 && IMM2 <= 1, "arm::mve_vrmlldavha_v8i16: IMM2 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.arm.mve.vrmlldavha.v8i16", fn(i32, i32, i32, i32, i32, Simd<i16, 8>, Simd<i16, 8>) -> Results);
        let r = intrinsic(IMM0, IMM1, IMM2, a3, a4, transmute(a5), transmute(a6));
        (r.0, r.1)
    }
}

/// `llvm.arm.mve.vrmulh.v16i8`, which becomes `vrmulh.u8`. Needs `nightly`.
///
/// - `IMM2`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vrmulh.v16i8", "llvm.arm.mve.vrmulh", "vrmulh.u8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vrmulh_v16i8<const IMM2: i32>(a0: i8x16, a1: i8x16) -> i8x16 {
    const { check(IMM2 >= 0 && IMM2 <= 1, "arm::mve_vrmulh_v16i8: IMM2 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.vrmulh.v16i8", fn(Simd<i8, 16>, Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.arm.mve.vrmulh.v4i32`, which becomes `vrmulh.u32`. Needs `nightly`.
///
/// - `IMM2`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vrmulh.v4i32", "llvm.arm.mve.vrmulh", "vrmulh.u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vrmulh_v4i32<const IMM2: i32>(a0: i32x4, a1: i32x4) -> i32x4 {
    const { check(IMM2 >= 0 && IMM2 <= 1, "arm::mve_vrmulh_v4i32: IMM2 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.vrmulh.v4i32", fn(Simd<i32, 4>, Simd<i32, 4>, i32) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.arm.mve.vrmulh.v8i16`, which becomes `vrmulh.u16`. Needs `nightly`.
///
/// - `IMM2`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vrmulh.v8i16", "llvm.arm.mve.vrmulh", "vrmulh.u16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vrmulh_v8i16<const IMM2: i32>(a0: i16x8, a1: i16x8) -> i16x8 {
    const { check(IMM2 >= 0 && IMM2 <= 1, "arm::mve_vrmulh_v8i16: IMM2 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.vrmulh.v8i16", fn(Simd<i16, 8>, Simd<i16, 8>, i32) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.arm.mve.vrshr.imm.predicated.v16i8.v16i1`, which becomes `vrshrt.u8`. Needs `nightly`.
///
/// - `IMM1`: 1 to 8
/// - `IMM2`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vrshr.imm.predicated.v16i8.v16i1", "llvm.arm.mve.vrshr.imm.predicated", "vrshrt.u8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vrshr_imm_predicated_v16i8_v16i1<const IMM1: i32, const IMM2: i32>(a0: i8x16, a3: u16, a4: i8x16) -> i8x16 {
    const { check(IMM1 >= 1 && IMM1 <= 8, "arm::mve_vrshr_imm_predicated_v16i8_v16i1: IMM1 must be 1 to 8") };
    const { check(IMM2 >= 0 && IMM2 <= 1, "arm::mve_vrshr_imm_predicated_v16i8_v16i1: IMM2 must be 0 to 1") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q2, q1\nvpst\n.if {I2} == 0\nvrshrt.s8 q2, q0, #{I1}\n.elseif {I2} == 1\nvrshrt.u8 q2, q0, #{I1}\n.endif\nvmsr p0, r12", in(reg) a3 as i32, I1 = const IMM1, I2 = const IMM2, out("d4") r0_0, out("d5") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a4)[0], in("d3") transmute::<_, [f64; 2]>(a4)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.vrshr.imm.predicated.v4i32.v4i1`, which becomes `vrshrt.u32`. Needs `nightly`.
///
/// - `IMM1`: 1 to 32
/// - `IMM2`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vrshr.imm.predicated.v4i32.v4i1", "llvm.arm.mve.vrshr.imm.predicated", "vrshrt.u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vrshr_imm_predicated_v4i32_v4i1<const IMM1: i32, const IMM2: i32>(a0: i32x4, a3: u16, a4: i32x4) -> i32x4 {
    const { check(IMM1 >= 1 && IMM1 <= 32, "arm::mve_vrshr_imm_predicated_v4i32_v4i1: IMM1 must be 1 to 32") };
    const { check(IMM2 >= 0 && IMM2 <= 1, "arm::mve_vrshr_imm_predicated_v4i32_v4i1: IMM2 must be 0 to 1") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q2, q1\nvpst\n.if {I2} == 0\nvrshrt.s32 q2, q0, #{I1}\n.elseif {I2} == 1\nvrshrt.u32 q2, q0, #{I1}\n.endif\nvmsr p0, r12", in(reg) a3 as i32, I1 = const IMM1, I2 = const IMM2, out("d4") r0_0, out("d5") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a4)[0], in("d3") transmute::<_, [f64; 2]>(a4)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.vrshr.imm.predicated.v8i16.v8i1`, which becomes `vrshrt.u16`. Needs `nightly`.
///
/// - `IMM1`: 1 to 16
/// - `IMM2`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vrshr.imm.predicated.v8i16.v8i1", "llvm.arm.mve.vrshr.imm.predicated", "vrshrt.u16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vrshr_imm_predicated_v8i16_v8i1<const IMM1: i32, const IMM2: i32>(a0: i16x8, a3: u16, a4: i16x8) -> i16x8 {
    const { check(IMM1 >= 1 && IMM1 <= 16, "arm::mve_vrshr_imm_predicated_v8i16_v8i1: IMM1 must be 1 to 16") };
    const { check(IMM2 >= 0 && IMM2 <= 1, "arm::mve_vrshr_imm_predicated_v8i16_v8i1: IMM2 must be 0 to 1") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q2, q1\nvpst\n.if {I2} == 0\nvrshrt.s16 q2, q0, #{I1}\n.elseif {I2} == 1\nvrshrt.u16 q2, q0, #{I1}\n.endif\nvmsr p0, r12", in(reg) a3 as i32, I1 = const IMM1, I2 = const IMM2, out("d4") r0_0, out("d5") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a4)[0], in("d3") transmute::<_, [f64; 2]>(a4)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.vrshr.imm.v16i8`, which becomes `vrshr.u8`. Needs `nightly`.
///
/// - `IMM1`: 1 to 8
/// - `IMM2`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vrshr.imm.v16i8", "llvm.arm.mve.vrshr.imm", "vrshr.u8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vrshr_imm_v16i8<const IMM1: i32, const IMM2: i32>(a0: i8x16) -> i8x16 {
    const { check(IMM1 >= 1 && IMM1 <= 8, "arm::mve_vrshr_imm_v16i8: IMM1 must be 1 to 8") };
    const { check(IMM2 >= 0 && IMM2 <= 1, "arm::mve_vrshr_imm_v16i8: IMM2 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.vrshr.imm.v16i8", fn(Simd<i8, 16>, i32, i32) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), IMM1, IMM2))
    }
}

/// `llvm.arm.mve.vrshr.imm.v4i32`, which becomes `vrshr.u32`. Needs `nightly`.
///
/// - `IMM1`: 1 to 32
/// - `IMM2`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vrshr.imm.v4i32", "llvm.arm.mve.vrshr.imm", "vrshr.u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vrshr_imm_v4i32<const IMM1: i32, const IMM2: i32>(a0: i32x4) -> i32x4 {
    const { check(IMM1 >= 1 && IMM1 <= 32, "arm::mve_vrshr_imm_v4i32: IMM1 must be 1 to 32") };
    const { check(IMM2 >= 0 && IMM2 <= 1, "arm::mve_vrshr_imm_v4i32: IMM2 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.vrshr.imm.v4i32", fn(Simd<i32, 4>, i32, i32) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), IMM1, IMM2))
    }
}

/// `llvm.arm.mve.vrshr.imm.v8i16`, which becomes `vrshr.u16`. Needs `nightly`.
///
/// - `IMM1`: 1 to 16
/// - `IMM2`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vrshr.imm.v8i16", "llvm.arm.mve.vrshr.imm", "vrshr.u16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vrshr_imm_v8i16<const IMM1: i32, const IMM2: i32>(a0: i16x8) -> i16x8 {
    const { check(IMM1 >= 1 && IMM1 <= 16, "arm::mve_vrshr_imm_v8i16: IMM1 must be 1 to 16") };
    const { check(IMM2 >= 0 && IMM2 <= 1, "arm::mve_vrshr_imm_v8i16: IMM2 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.vrshr.imm.v8i16", fn(Simd<i16, 8>, i32, i32) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), IMM1, IMM2))
    }
}

/// `llvm.arm.mve.vsbc.predicated.v4i32.v4i1`, which becomes `vsbct.i32`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vsbc.predicated.v4i32.v4i1", "llvm.arm.mve.vsbc.predicated", "vsbct.i32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vsbc_predicated_v4i32_v4i1(a0: i32x4, a1: i32x4, a2: i32x4, a3: i32, a4: u16) -> (i32x4, i32) {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r1;
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {2}\nvmov q3, q0\nvmsr fpscr_nzcvqc, {1}\nvpst\nvsbct.i32 q3, q1, q2\nvmrs {0}, fpscr_nzcvqc\nvmsr p0, r12", out(reg) r1, in(reg) a3, in(reg) a4 as i32, out("d6") r0_0, out("d7") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a1)[0], in("d3") transmute::<_, [f64; 2]>(a1)[1], in("d4") transmute::<_, [f64; 2]>(a2)[0], in("d5") transmute::<_, [f64; 2]>(a2)[1], out("r12") _, options(pure, nomem, nostack));
        (transmute([r0_0, r0_1]), r1)
    }
}

/// `llvm.arm.mve.vsbc.v4i32`, which becomes `vsbc.i32`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vsbc.v4i32", "llvm.arm.mve.vsbc", "vsbc.i32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vsbc_v4i32(a0: i32x4, a1: i32x4, a2: i32) -> (i32x4, i32) {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i32, 4>, i32);
        link!("llvm.arm.mve.vsbc.v4i32", fn(Simd<i32, 4>, Simd<i32, 4>, i32) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), a2);
        (transmute(r.0), r.1)
    }
}

/// `llvm.arm.mve.vshl.scalar.predicated.v16i8.v16i1`, which becomes `vqrshlt.u8`. Needs `nightly`.
///
/// - `IMM2`: 0 to 1
/// - `IMM3`: 0 to 1
/// - `IMM4`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vshl.scalar.predicated.v16i8.v16i1", "llvm.arm.mve.vshl.scalar.predicated", "vqrshlt.u8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vshl_scalar_predicated_v16i8_v16i1<const IMM2: i32, const IMM3: i32, const IMM4: i32>(a0: i8x16, a1: i32, a5: u16) -> i8x16 {
    const { check(IMM2 >= 0 && IMM2 <= 1, "arm::mve_vshl_scalar_predicated_v16i8_v16i1: IMM2 must be 0 to 1") };
    const { check(IMM3 >= 0 && IMM3 <= 1, "arm::mve_vshl_scalar_predicated_v16i8_v16i1: IMM3 must be 0 to 1") };
    const { check(IMM4 >= 0 && IMM4 <= 1, "arm::mve_vshl_scalar_predicated_v16i8_v16i1: IMM4 must be 0 to 1") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {1}\nvmov q1, q0\nvpst\n.if {I2} == 0 && {I3} == 0 && {I4} == 0\nvshlt.s8 q1, {0}\n.elseif {I2} == 0 && {I3} == 0 && {I4} == 1\nvshlt.u8 q1, {0}\n.elseif {I2} == 0 && {I3} == 1 && {I4} == 0\nvrshlt.s8 q1, {0}\n.elseif {I2} == 0 && {I3} == 1 && {I4} == 1\nvrshlt.u8 q1, {0}\n.elseif {I2} == 1 && {I3} == 0 && {I4} == 0\nvqshlt.s8 q1, {0}\n.elseif {I2} == 1 && {I3} == 0 && {I4} == 1\nvqshlt.u8 q1, {0}\n.elseif {I2} == 1 && {I3} == 1 && {I4} == 0\nvqrshlt.s8 q1, {0}\n.elseif {I2} == 1 && {I3} == 1 && {I4} == 1\nvqrshlt.u8 q1, {0}\n.endif\nvmsr p0, r12", in(reg) a1, in(reg) a5 as i32, I2 = const IMM2, I3 = const IMM3, I4 = const IMM4, out("d2") r0_0, out("d3") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.vshl.scalar.predicated.v4i32.v4i1`, which becomes `vqrshlt.u32`. Needs `nightly`.
///
/// - `IMM2`: 0 to 1
/// - `IMM3`: 0 to 1
/// - `IMM4`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vshl.scalar.predicated.v4i32.v4i1", "llvm.arm.mve.vshl.scalar.predicated", "vqrshlt.u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vshl_scalar_predicated_v4i32_v4i1<const IMM2: i32, const IMM3: i32, const IMM4: i32>(a0: i32x4, a1: i32, a5: u16) -> i32x4 {
    const { check(IMM2 >= 0 && IMM2 <= 1, "arm::mve_vshl_scalar_predicated_v4i32_v4i1: IMM2 must be 0 to 1") };
    const { check(IMM3 >= 0 && IMM3 <= 1, "arm::mve_vshl_scalar_predicated_v4i32_v4i1: IMM3 must be 0 to 1") };
    const { check(IMM4 >= 0 && IMM4 <= 1, "arm::mve_vshl_scalar_predicated_v4i32_v4i1: IMM4 must be 0 to 1") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {1}\nvmov q1, q0\nvpst\n.if {I2} == 0 && {I3} == 0 && {I4} == 0\nvshlt.s32 q1, {0}\n.elseif {I2} == 0 && {I3} == 0 && {I4} == 1\nvshlt.u32 q1, {0}\n.elseif {I2} == 0 && {I3} == 1 && {I4} == 0\nvrshlt.s32 q1, {0}\n.elseif {I2} == 0 && {I3} == 1 && {I4} == 1\nvrshlt.u32 q1, {0}\n.elseif {I2} == 1 && {I3} == 0 && {I4} == 0\nvqshlt.s32 q1, {0}\n.elseif {I2} == 1 && {I3} == 0 && {I4} == 1\nvqshlt.u32 q1, {0}\n.elseif {I2} == 1 && {I3} == 1 && {I4} == 0\nvqrshlt.s32 q1, {0}\n.elseif {I2} == 1 && {I3} == 1 && {I4} == 1\nvqrshlt.u32 q1, {0}\n.endif\nvmsr p0, r12", in(reg) a1, in(reg) a5 as i32, I2 = const IMM2, I3 = const IMM3, I4 = const IMM4, out("d2") r0_0, out("d3") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.vshl.scalar.predicated.v8i16.v8i1`, which becomes `vqrshlt.u16`. Needs `nightly`.
///
/// - `IMM2`: 0 to 1
/// - `IMM3`: 0 to 1
/// - `IMM4`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vshl.scalar.predicated.v8i16.v8i1", "llvm.arm.mve.vshl.scalar.predicated", "vqrshlt.u16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vshl_scalar_predicated_v8i16_v8i1<const IMM2: i32, const IMM3: i32, const IMM4: i32>(a0: i16x8, a1: i32, a5: u16) -> i16x8 {
    const { check(IMM2 >= 0 && IMM2 <= 1, "arm::mve_vshl_scalar_predicated_v8i16_v8i1: IMM2 must be 0 to 1") };
    const { check(IMM3 >= 0 && IMM3 <= 1, "arm::mve_vshl_scalar_predicated_v8i16_v8i1: IMM3 must be 0 to 1") };
    const { check(IMM4 >= 0 && IMM4 <= 1, "arm::mve_vshl_scalar_predicated_v8i16_v8i1: IMM4 must be 0 to 1") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {1}\nvmov q1, q0\nvpst\n.if {I2} == 0 && {I3} == 0 && {I4} == 0\nvshlt.s16 q1, {0}\n.elseif {I2} == 0 && {I3} == 0 && {I4} == 1\nvshlt.u16 q1, {0}\n.elseif {I2} == 0 && {I3} == 1 && {I4} == 0\nvrshlt.s16 q1, {0}\n.elseif {I2} == 0 && {I3} == 1 && {I4} == 1\nvrshlt.u16 q1, {0}\n.elseif {I2} == 1 && {I3} == 0 && {I4} == 0\nvqshlt.s16 q1, {0}\n.elseif {I2} == 1 && {I3} == 0 && {I4} == 1\nvqshlt.u16 q1, {0}\n.elseif {I2} == 1 && {I3} == 1 && {I4} == 0\nvqrshlt.s16 q1, {0}\n.elseif {I2} == 1 && {I3} == 1 && {I4} == 1\nvqrshlt.u16 q1, {0}\n.endif\nvmsr p0, r12", in(reg) a1, in(reg) a5 as i32, I2 = const IMM2, I3 = const IMM3, I4 = const IMM4, out("d2") r0_0, out("d3") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.vshl.scalar.v16i8`, which becomes `vqrshl.u8`. Needs `nightly`.
///
/// - `IMM2`: 0 to 1
/// - `IMM3`: 0 to 1
/// - `IMM4`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vshl.scalar.v16i8", "llvm.arm.mve.vshl.scalar", "vqrshl.u8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vshl_scalar_v16i8<const IMM2: i32, const IMM3: i32, const IMM4: i32>(a0: i8x16, a1: i32) -> i8x16 {
    const { check(IMM2 >= 0 && IMM2 <= 1, "arm::mve_vshl_scalar_v16i8: IMM2 must be 0 to 1") };
    const { check(IMM3 >= 0 && IMM3 <= 1, "arm::mve_vshl_scalar_v16i8: IMM3 must be 0 to 1") };
    const { check(IMM4 >= 0 && IMM4 <= 1, "arm::mve_vshl_scalar_v16i8: IMM4 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.vshl.scalar.v16i8", fn(Simd<i8, 16>, i32, i32, i32, i32) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), a1, IMM2, IMM3, IMM4))
    }
}

/// `llvm.arm.mve.vshl.scalar.v4i32`, which becomes `vqrshl.u32`. Needs `nightly`.
///
/// - `IMM2`: 0 to 1
/// - `IMM3`: 0 to 1
/// - `IMM4`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vshl.scalar.v4i32", "llvm.arm.mve.vshl.scalar", "vqrshl.u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vshl_scalar_v4i32<const IMM2: i32, const IMM3: i32, const IMM4: i32>(a0: i32x4, a1: i32) -> i32x4 {
    const { check(IMM2 >= 0 && IMM2 <= 1, "arm::mve_vshl_scalar_v4i32: IMM2 must be 0 to 1") };
    const { check(IMM3 >= 0 && IMM3 <= 1, "arm::mve_vshl_scalar_v4i32: IMM3 must be 0 to 1") };
    const { check(IMM4 >= 0 && IMM4 <= 1, "arm::mve_vshl_scalar_v4i32: IMM4 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.vshl.scalar.v4i32", fn(Simd<i32, 4>, i32, i32, i32, i32) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), a1, IMM2, IMM3, IMM4))
    }
}

/// `llvm.arm.mve.vshl.scalar.v8i16`, which becomes `vqrshl.u16`. Needs `nightly`.
///
/// - `IMM2`: 0 to 1
/// - `IMM3`: 0 to 1
/// - `IMM4`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vshl.scalar.v8i16", "llvm.arm.mve.vshl.scalar", "vqrshl.u16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vshl_scalar_v8i16<const IMM2: i32, const IMM3: i32, const IMM4: i32>(a0: i16x8, a1: i32) -> i16x8 {
    const { check(IMM2 >= 0 && IMM2 <= 1, "arm::mve_vshl_scalar_v8i16: IMM2 must be 0 to 1") };
    const { check(IMM3 >= 0 && IMM3 <= 1, "arm::mve_vshl_scalar_v8i16: IMM3 must be 0 to 1") };
    const { check(IMM4 >= 0 && IMM4 <= 1, "arm::mve_vshl_scalar_v8i16: IMM4 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.vshl.scalar.v8i16", fn(Simd<i16, 8>, i32, i32, i32, i32) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), a1, IMM2, IMM3, IMM4))
    }
}

/// `llvm.arm.mve.vshl.vector.predicated.v16i8.v16i8.v16i1`, which becomes `vqrshlt.u8`. Needs `nightly`.
///
/// - `IMM2`: 0 to 1
/// - `IMM3`: 0 to 1
/// - `IMM4`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vshl.vector.predicated.v16i8.v16i8.v16i1", "llvm.arm.mve.vshl.vector.predicated", "vqrshlt.u8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vshl_vector_predicated_v16i8_v16i8_v16i1<const IMM2: i32, const IMM3: i32, const IMM4: i32>(a0: i8x16, a1: i8x16, a5: u16, a6: i8x16) -> i8x16 {
    const { check(IMM2 >= 0 && IMM2 <= 1, "arm::mve_vshl_vector_predicated_v16i8_v16i8_v16i1: IMM2 must be 0 to 1") };
    const { check(IMM3 >= 0 && IMM3 <= 1, "arm::mve_vshl_vector_predicated_v16i8_v16i8_v16i1: IMM3 must be 0 to 1") };
    const { check(IMM4 >= 0 && IMM4 <= 1, "arm::mve_vshl_vector_predicated_v16i8_v16i8_v16i1: IMM4 must be 0 to 1") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q3, q2\nvpst\n.if {I2} == 0 && {I3} == 0 && {I4} == 0\nvshlt.s8 q3, q0, q1\n.elseif {I2} == 0 && {I3} == 0 && {I4} == 1\nvshlt.u8 q3, q0, q1\n.elseif {I2} == 0 && {I3} == 1 && {I4} == 0\nvrshlt.s8 q3, q0, q1\n.elseif {I2} == 0 && {I3} == 1 && {I4} == 1\nvrshlt.u8 q3, q0, q1\n.elseif {I2} == 1 && {I3} == 0 && {I4} == 0\nvqshlt.s8 q3, q0, q1\n.elseif {I2} == 1 && {I3} == 0 && {I4} == 1\nvqshlt.u8 q3, q0, q1\n.elseif {I2} == 1 && {I3} == 1 && {I4} == 0\nvqrshlt.s8 q3, q0, q1\n.elseif {I2} == 1 && {I3} == 1 && {I4} == 1\nvqrshlt.u8 q3, q0, q1\n.endif\nvmsr p0, r12", in(reg) a5 as i32, I2 = const IMM2, I3 = const IMM3, I4 = const IMM4, out("d6") r0_0, out("d7") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a1)[0], in("d3") transmute::<_, [f64; 2]>(a1)[1], in("d4") transmute::<_, [f64; 2]>(a6)[0], in("d5") transmute::<_, [f64; 2]>(a6)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.vshl.vector.predicated.v4i32.v4i32.v4i1`, which becomes `vqrshlt.u32`. Needs `nightly`.
///
/// - `IMM2`: 0 to 1
/// - `IMM3`: 0 to 1
/// - `IMM4`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vshl.vector.predicated.v4i32.v4i32.v4i1", "llvm.arm.mve.vshl.vector.predicated", "vqrshlt.u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vshl_vector_predicated_v4i32_v4i32_v4i1<const IMM2: i32, const IMM3: i32, const IMM4: i32>(a0: i32x4, a1: i32x4, a5: u16, a6: i32x4) -> i32x4 {
    const { check(IMM2 >= 0 && IMM2 <= 1, "arm::mve_vshl_vector_predicated_v4i32_v4i32_v4i1: IMM2 must be 0 to 1") };
    const { check(IMM3 >= 0 && IMM3 <= 1, "arm::mve_vshl_vector_predicated_v4i32_v4i32_v4i1: IMM3 must be 0 to 1") };
    const { check(IMM4 >= 0 && IMM4 <= 1, "arm::mve_vshl_vector_predicated_v4i32_v4i32_v4i1: IMM4 must be 0 to 1") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q3, q2\nvpst\n.if {I2} == 0 && {I3} == 0 && {I4} == 0\nvshlt.s32 q3, q0, q1\n.elseif {I2} == 0 && {I3} == 0 && {I4} == 1\nvshlt.u32 q3, q0, q1\n.elseif {I2} == 0 && {I3} == 1 && {I4} == 0\nvrshlt.s32 q3, q0, q1\n.elseif {I2} == 0 && {I3} == 1 && {I4} == 1\nvrshlt.u32 q3, q0, q1\n.elseif {I2} == 1 && {I3} == 0 && {I4} == 0\nvqshlt.s32 q3, q0, q1\n.elseif {I2} == 1 && {I3} == 0 && {I4} == 1\nvqshlt.u32 q3, q0, q1\n.elseif {I2} == 1 && {I3} == 1 && {I4} == 0\nvqrshlt.s32 q3, q0, q1\n.elseif {I2} == 1 && {I3} == 1 && {I4} == 1\nvqrshlt.u32 q3, q0, q1\n.endif\nvmsr p0, r12", in(reg) a5 as i32, I2 = const IMM2, I3 = const IMM3, I4 = const IMM4, out("d6") r0_0, out("d7") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a1)[0], in("d3") transmute::<_, [f64; 2]>(a1)[1], in("d4") transmute::<_, [f64; 2]>(a6)[0], in("d5") transmute::<_, [f64; 2]>(a6)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.vshl.vector.predicated.v8i16.v8i16.v8i1`, which becomes `vqrshlt.u16`. Needs `nightly`.
///
/// - `IMM2`: 0 to 1
/// - `IMM3`: 0 to 1
/// - `IMM4`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vshl.vector.predicated.v8i16.v8i16.v8i1", "llvm.arm.mve.vshl.vector.predicated", "vqrshlt.u16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vshl_vector_predicated_v8i16_v8i16_v8i1<const IMM2: i32, const IMM3: i32, const IMM4: i32>(a0: i16x8, a1: i16x8, a5: u16, a6: i16x8) -> i16x8 {
    const { check(IMM2 >= 0 && IMM2 <= 1, "arm::mve_vshl_vector_predicated_v8i16_v8i16_v8i1: IMM2 must be 0 to 1") };
    const { check(IMM3 >= 0 && IMM3 <= 1, "arm::mve_vshl_vector_predicated_v8i16_v8i16_v8i1: IMM3 must be 0 to 1") };
    const { check(IMM4 >= 0 && IMM4 <= 1, "arm::mve_vshl_vector_predicated_v8i16_v8i16_v8i1: IMM4 must be 0 to 1") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q3, q2\nvpst\n.if {I2} == 0 && {I3} == 0 && {I4} == 0\nvshlt.s16 q3, q0, q1\n.elseif {I2} == 0 && {I3} == 0 && {I4} == 1\nvshlt.u16 q3, q0, q1\n.elseif {I2} == 0 && {I3} == 1 && {I4} == 0\nvrshlt.s16 q3, q0, q1\n.elseif {I2} == 0 && {I3} == 1 && {I4} == 1\nvrshlt.u16 q3, q0, q1\n.elseif {I2} == 1 && {I3} == 0 && {I4} == 0\nvqshlt.s16 q3, q0, q1\n.elseif {I2} == 1 && {I3} == 0 && {I4} == 1\nvqshlt.u16 q3, q0, q1\n.elseif {I2} == 1 && {I3} == 1 && {I4} == 0\nvqrshlt.s16 q3, q0, q1\n.elseif {I2} == 1 && {I3} == 1 && {I4} == 1\nvqrshlt.u16 q3, q0, q1\n.endif\nvmsr p0, r12", in(reg) a5 as i32, I2 = const IMM2, I3 = const IMM3, I4 = const IMM4, out("d6") r0_0, out("d7") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a1)[0], in("d3") transmute::<_, [f64; 2]>(a1)[1], in("d4") transmute::<_, [f64; 2]>(a6)[0], in("d5") transmute::<_, [f64; 2]>(a6)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.vshl.vector.v16i8.v16i8`, which becomes `vqrshl.u8`. Needs `nightly`.
///
/// - `IMM2`: 0 to 1
/// - `IMM3`: 0 to 1
/// - `IMM4`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vshl.vector.v16i8.v16i8", "llvm.arm.mve.vshl.vector", "vqrshl.u8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vshl_vector_v16i8_v16i8<const IMM2: i32, const IMM3: i32, const IMM4: i32>(a0: i8x16, a1: i8x16) -> i8x16 {
    const { check(IMM2 >= 0 && IMM2 <= 1, "arm::mve_vshl_vector_v16i8_v16i8: IMM2 must be 0 to 1") };
    const { check(IMM3 >= 0 && IMM3 <= 1, "arm::mve_vshl_vector_v16i8_v16i8: IMM3 must be 0 to 1") };
    const { check(IMM4 >= 0 && IMM4 <= 1, "arm::mve_vshl_vector_v16i8_v16i8: IMM4 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.vshl.vector.v16i8.v16i8", fn(Simd<i8, 16>, Simd<i8, 16>, i32, i32, i32) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2, IMM3, IMM4))
    }
}

/// `llvm.arm.mve.vshl.vector.v4i32.v4i32`, which becomes `vqrshl.u32`. Needs `nightly`.
///
/// - `IMM2`: 0 to 1
/// - `IMM3`: 0 to 1
/// - `IMM4`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vshl.vector.v4i32.v4i32", "llvm.arm.mve.vshl.vector", "vqrshl.u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vshl_vector_v4i32_v4i32<const IMM2: i32, const IMM3: i32, const IMM4: i32>(a0: i32x4, a1: i32x4) -> i32x4 {
    const { check(IMM2 >= 0 && IMM2 <= 1, "arm::mve_vshl_vector_v4i32_v4i32: IMM2 must be 0 to 1") };
    const { check(IMM3 >= 0 && IMM3 <= 1, "arm::mve_vshl_vector_v4i32_v4i32: IMM3 must be 0 to 1") };
    const { check(IMM4 >= 0 && IMM4 <= 1, "arm::mve_vshl_vector_v4i32_v4i32: IMM4 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.vshl.vector.v4i32.v4i32", fn(Simd<i32, 4>, Simd<i32, 4>, i32, i32, i32) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2, IMM3, IMM4))
    }
}

/// `llvm.arm.mve.vshl.vector.v8i16.v8i16`, which becomes `vqrshl.u16`. Needs `nightly`.
///
/// - `IMM2`: 0 to 1
/// - `IMM3`: 0 to 1
/// - `IMM4`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vshl.vector.v8i16.v8i16", "llvm.arm.mve.vshl.vector", "vqrshl.u16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vshl_vector_v8i16_v8i16<const IMM2: i32, const IMM3: i32, const IMM4: i32>(a0: i16x8, a1: i16x8) -> i16x8 {
    const { check(IMM2 >= 0 && IMM2 <= 1, "arm::mve_vshl_vector_v8i16_v8i16: IMM2 must be 0 to 1") };
    const { check(IMM3 >= 0 && IMM3 <= 1, "arm::mve_vshl_vector_v8i16_v8i16: IMM3 must be 0 to 1") };
    const { check(IMM4 >= 0 && IMM4 <= 1, "arm::mve_vshl_vector_v8i16_v8i16: IMM4 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.vshl.vector.v8i16.v8i16", fn(Simd<i16, 8>, Simd<i16, 8>, i32, i32, i32) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2, IMM3, IMM4))
    }
}

/// `llvm.arm.mve.vshlc.predicated.v16i8.v16i1`, which becomes `vshlct`. Needs `nightly`.
///
/// - `IMM2`: 1 to 32
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vshlc.predicated.v16i8.v16i1", "llvm.arm.mve.vshlc.predicated", "vshlct"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vshlc_predicated_v16i8_v16i1<const IMM2: i32>(a0: i8x16, a1: i32, a3: u16) -> (i32, i8x16) {
    const { check(IMM2 >= 1 && IMM2 <= 32, "arm::mve_vshlc_predicated_v16i8_v16i1: IMM2 must be 1 to 32") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        let r1_0: f64;
        let r1_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {1}\nvmov q1, q0\nvpst\nvshlct q1, {0}, #{I2}\nvmsr p0, r12", inout(reg) a1 => r0, in(reg) a3 as i32, I2 = const IMM2, out("d2") r1_0, out("d3") r1_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], out("r12") _, options(pure, nomem, nostack));
        (r0, transmute([r1_0, r1_1]))
    }
}

/// `llvm.arm.mve.vshlc.predicated.v4i32.v4i1`, which becomes `vshlct`. Needs `nightly`.
///
/// - `IMM2`: 1 to 32
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vshlc.predicated.v4i32.v4i1", "llvm.arm.mve.vshlc.predicated", "vshlct"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vshlc_predicated_v4i32_v4i1<const IMM2: i32>(a0: i32x4, a1: i32, a3: u16) -> (i32, i32x4) {
    const { check(IMM2 >= 1 && IMM2 <= 32, "arm::mve_vshlc_predicated_v4i32_v4i1: IMM2 must be 1 to 32") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        let r1_0: f64;
        let r1_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {1}\nvmov q1, q0\nvpst\nvshlct q1, {0}, #{I2}\nvmsr p0, r12", inout(reg) a1 => r0, in(reg) a3 as i32, I2 = const IMM2, out("d2") r1_0, out("d3") r1_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], out("r12") _, options(pure, nomem, nostack));
        (r0, transmute([r1_0, r1_1]))
    }
}

/// `llvm.arm.mve.vshlc.predicated.v8i16.v8i1`, which becomes `vshlct`. Needs `nightly`.
///
/// - `IMM2`: 1 to 32
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vshlc.predicated.v8i16.v8i1", "llvm.arm.mve.vshlc.predicated", "vshlct"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vshlc_predicated_v8i16_v8i1<const IMM2: i32>(a0: i16x8, a1: i32, a3: u16) -> (i32, i16x8) {
    const { check(IMM2 >= 1 && IMM2 <= 32, "arm::mve_vshlc_predicated_v8i16_v8i1: IMM2 must be 1 to 32") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        let r1_0: f64;
        let r1_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {1}\nvmov q1, q0\nvpst\nvshlct q1, {0}, #{I2}\nvmsr p0, r12", inout(reg) a1 => r0, in(reg) a3 as i32, I2 = const IMM2, out("d2") r1_0, out("d3") r1_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], out("r12") _, options(pure, nomem, nostack));
        (r0, transmute([r1_0, r1_1]))
    }
}

/// `llvm.arm.mve.vshlc.v16i8`, which becomes `vshlc`. Needs `nightly`.
///
/// - `IMM2`: 1 to 32
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vshlc.v16i8", "llvm.arm.mve.vshlc", "vshlc"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vshlc_v16i8<const IMM2: i32>(a0: i8x16, a1: i32) -> (i32, i8x16) {
    const { check(IMM2 >= 1 && IMM2 <= 32, "arm::mve_vshlc_v16i8: IMM2 must be 1 to 32") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        #[repr(C, packed)] struct Results(i32, Simd<i8, 16>);
        link!("llvm.arm.mve.vshlc.v16i8", fn(Simd<i8, 16>, i32, i32) -> Results);
        let r = intrinsic(transmute(a0), a1, IMM2);
        (r.0, transmute(r.1))
    }
}

/// `llvm.arm.mve.vshlc.v4i32`, which becomes `vshlc`. Needs `nightly`.
///
/// - `IMM2`: 1 to 32
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vshlc.v4i32", "llvm.arm.mve.vshlc", "vshlc"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vshlc_v4i32<const IMM2: i32>(a0: i32x4, a1: i32) -> (i32, i32x4) {
    const { check(IMM2 >= 1 && IMM2 <= 32, "arm::mve_vshlc_v4i32: IMM2 must be 1 to 32") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        #[repr(C, packed)] struct Results(i32, Simd<i32, 4>);
        link!("llvm.arm.mve.vshlc.v4i32", fn(Simd<i32, 4>, i32, i32) -> Results);
        let r = intrinsic(transmute(a0), a1, IMM2);
        (r.0, transmute(r.1))
    }
}

/// `llvm.arm.mve.vshlc.v8i16`, which becomes `vshlc`. Needs `nightly`.
///
/// - `IMM2`: 1 to 32
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vshlc.v8i16", "llvm.arm.mve.vshlc", "vshlc"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vshlc_v8i16<const IMM2: i32>(a0: i16x8, a1: i32) -> (i32, i16x8) {
    const { check(IMM2 >= 1 && IMM2 <= 32, "arm::mve_vshlc_v8i16: IMM2 must be 1 to 32") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        #[repr(C, packed)] struct Results(i32, Simd<i16, 8>);
        link!("llvm.arm.mve.vshlc.v8i16", fn(Simd<i16, 8>, i32, i32) -> Results);
        let r = intrinsic(transmute(a0), a1, IMM2);
        (r.0, transmute(r.1))
    }
}

/// `llvm.arm.mve.vshll.imm.predicated.v4i32.v8i16.v4i1`, which becomes `vshlltt.u16`. Needs `nightly`.
///
/// - `IMM1`: 1 to 16
/// - `IMM2`: 0 to 1
/// - `IMM3`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vshll.imm.predicated.v4i32.v8i16.v4i1", "llvm.arm.mve.vshll.imm.predicated", "vshlltt.u16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vshll_imm_predicated_v4i32_v8i16_v4i1<const IMM1: i32, const IMM2: i32, const IMM3: i32>(a0: i16x8, a4: u16, a5: i32x4) -> i32x4 {
    const { check(IMM1 >= 1 && IMM1 <= 16, "arm::mve_vshll_imm_predicated_v4i32_v8i16_v4i1: IMM1 must be 1 to 16") };
    const { check(IMM2 >= 0 && IMM2 <= 1, "arm::mve_vshll_imm_predicated_v4i32_v8i16_v4i1: IMM2 must be 0 to 1") };
    const { check(IMM3 >= 0 && IMM3 <= 1, "arm::mve_vshll_imm_predicated_v4i32_v8i16_v4i1: IMM3 must be 0 to 1") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q2, q1\nvpst\n.if {I2} == 0 && {I3} == 0\nvshllbt.s16 q2, q0, #{I1}\n.elseif {I2} == 0 && {I3} == 1\nvshlltt.s16 q2, q0, #{I1}\n.elseif {I2} == 1 && {I3} == 0\nvshllbt.u16 q2, q0, #{I1}\n.elseif {I2} == 1 && {I3} == 1\nvshlltt.u16 q2, q0, #{I1}\n.endif\nvmsr p0, r12", in(reg) a4 as i32, I1 = const IMM1, I2 = const IMM2, I3 = const IMM3, out("d4") r0_0, out("d5") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a5)[0], in("d3") transmute::<_, [f64; 2]>(a5)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.vshll.imm.predicated.v8i16.v16i8.v8i1`, which becomes `vshlltt.u8`. Needs `nightly`.
///
/// - `IMM1`: 1 to 8
/// - `IMM2`: 0 to 1
/// - `IMM3`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vshll.imm.predicated.v8i16.v16i8.v8i1", "llvm.arm.mve.vshll.imm.predicated", "vshlltt.u8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vshll_imm_predicated_v8i16_v16i8_v8i1<const IMM1: i32, const IMM2: i32, const IMM3: i32>(a0: i8x16, a4: u16, a5: i16x8) -> i16x8 {
    const { check(IMM1 >= 1 && IMM1 <= 8, "arm::mve_vshll_imm_predicated_v8i16_v16i8_v8i1: IMM1 must be 1 to 8") };
    const { check(IMM2 >= 0 && IMM2 <= 1, "arm::mve_vshll_imm_predicated_v8i16_v16i8_v8i1: IMM2 must be 0 to 1") };
    const { check(IMM3 >= 0 && IMM3 <= 1, "arm::mve_vshll_imm_predicated_v8i16_v16i8_v8i1: IMM3 must be 0 to 1") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q2, q1\nvpst\n.if {I2} == 0 && {I3} == 0\nvshllbt.s8 q2, q0, #{I1}\n.elseif {I2} == 0 && {I3} == 1\nvshlltt.s8 q2, q0, #{I1}\n.elseif {I2} == 1 && {I3} == 0\nvshllbt.u8 q2, q0, #{I1}\n.elseif {I2} == 1 && {I3} == 1\nvshlltt.u8 q2, q0, #{I1}\n.endif\nvmsr p0, r12", in(reg) a4 as i32, I1 = const IMM1, I2 = const IMM2, I3 = const IMM3, out("d4") r0_0, out("d5") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a5)[0], in("d3") transmute::<_, [f64; 2]>(a5)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.vshll.imm.v4i32.v8i16`, which becomes `vshllt.u16`. Needs `nightly`.
///
/// - `IMM1`: 1 to 16
/// - `IMM2`: 0 to 1
/// - `IMM3`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vshll.imm.v4i32.v8i16", "llvm.arm.mve.vshll.imm", "vshllt.u16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vshll_imm_v4i32_v8i16<const IMM1: i32, const IMM2: i32, const IMM3: i32>(a0: i16x8) -> i32x4 {
    const { check(IMM1 >= 1 && IMM1 <= 16, "arm::mve_vshll_imm_v4i32_v8i16: IMM1 must be 1 to 16") };
    const { check(IMM2 >= 0 && IMM2 <= 1, "arm::mve_vshll_imm_v4i32_v8i16: IMM2 must be 0 to 1") };
    const { check(IMM3 >= 0 && IMM3 <= 1, "arm::mve_vshll_imm_v4i32_v8i16: IMM3 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.vshll.imm.v4i32.v8i16", fn(Simd<i16, 8>, i32, i32, i32) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), IMM1, IMM2, IMM3))
    }
}

/// `llvm.arm.mve.vshll.imm.v8i16.v16i8`, which becomes `vshllt.u8`. Needs `nightly`.
///
/// - `IMM1`: 1 to 8
/// - `IMM2`: 0 to 1
/// - `IMM3`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vshll.imm.v8i16.v16i8", "llvm.arm.mve.vshll.imm", "vshllt.u8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vshll_imm_v8i16_v16i8<const IMM1: i32, const IMM2: i32, const IMM3: i32>(a0: i8x16) -> i16x8 {
    const { check(IMM1 >= 1 && IMM1 <= 8, "arm::mve_vshll_imm_v8i16_v16i8: IMM1 must be 1 to 8") };
    const { check(IMM2 >= 0 && IMM2 <= 1, "arm::mve_vshll_imm_v8i16_v16i8: IMM2 must be 0 to 1") };
    const { check(IMM3 >= 0 && IMM3 <= 1, "arm::mve_vshll_imm_v8i16_v16i8: IMM3 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.vshll.imm.v8i16.v16i8", fn(Simd<i8, 16>, i32, i32, i32) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), IMM1, IMM2, IMM3))
    }
}

/// `llvm.arm.mve.vshrn.predicated.v16i8.v8i16.v8i1`, which becomes `vqrshruntt.s16`. Needs `nightly`.
///
/// - `IMM2`: 1 to 8
/// - `IMM3`: 1
/// - `IMM4`: 0 to 1
/// - `IMM5`: 1
/// - `IMM6`: 0
/// - `IMM7`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
/// - Note: The immediates are the count, and whether it saturates, rounds, gives unsigned lanes, takes unsigned lanes and writes the odd lanes.
#[doc(alias("llvm.arm.mve.vshrn.predicated.v16i8.v8i16.v8i1", "llvm.arm.mve.vshrn.predicated", "vqrshruntt.s16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vshrn_predicated_to_unsigned_v16i8_v8i16_v8i1<const IMM2: i32, const IMM3: i32, const IMM4: i32, const IMM5: i32, const IMM6: i32, const IMM7: i32>(a0: i8x16, a1: i16x8, a8: u16) -> i8x16 {
    const { check(IMM2 >= 1 && IMM2 <= 8, "arm::mve_vshrn_predicated_to_unsigned_v16i8_v8i16_v8i1: IMM2 must be 1 to 8") };
    const { check(IMM3 == 1, "arm::mve_vshrn_predicated_to_unsigned_v16i8_v8i16_v8i1: IMM3 must be 1") };
    const { check(IMM4 >= 0 && IMM4 <= 1, "arm::mve_vshrn_predicated_to_unsigned_v16i8_v8i16_v8i1: IMM4 must be 0 to 1") };
    const { check(IMM5 == 1, "arm::mve_vshrn_predicated_to_unsigned_v16i8_v8i16_v8i1: IMM5 must be 1") };
    const { check(IMM6 == 0, "arm::mve_vshrn_predicated_to_unsigned_v16i8_v8i16_v8i1: IMM6 must be 0") };
    const { check(IMM7 >= 0 && IMM7 <= 1, "arm::mve_vshrn_predicated_to_unsigned_v16i8_v8i16_v8i1: IMM7 must be 0 to 1") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q2, q0\nvpst\n.if {I4} == 0 && {I7} == 0\nvqshrunbt.s16 q2, q1, #{I2}\n.elseif {I4} == 0 && {I7} == 1\nvqshruntt.s16 q2, q1, #{I2}\n.elseif {I4} == 1 && {I7} == 0\nvqrshrunbt.s16 q2, q1, #{I2}\n.elseif {I4} == 1 && {I7} == 1\nvqrshruntt.s16 q2, q1, #{I2}\n.endif\nvmsr p0, r12", in(reg) a8 as i32, I2 = const IMM2, I4 = const IMM4, I7 = const IMM7, out("d4") r0_0, out("d5") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a1)[0], in("d3") transmute::<_, [f64; 2]>(a1)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.vshrn.predicated.v8i16.v4i32.v4i1`, which becomes `vqrshruntt.s32`. Needs `nightly`.
///
/// - `IMM2`: 1 to 16
/// - `IMM3`: 1
/// - `IMM4`: 0 to 1
/// - `IMM5`: 1
/// - `IMM6`: 0
/// - `IMM7`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
/// - Note: The immediates are the count, and whether it saturates, rounds, gives unsigned lanes, takes unsigned lanes and writes the odd lanes.
#[doc(alias("llvm.arm.mve.vshrn.predicated.v8i16.v4i32.v4i1", "llvm.arm.mve.vshrn.predicated", "vqrshruntt.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vshrn_predicated_to_unsigned_v8i16_v4i32_v4i1<const IMM2: i32, const IMM3: i32, const IMM4: i32, const IMM5: i32, const IMM6: i32, const IMM7: i32>(a0: i16x8, a1: i32x4, a8: u16) -> i16x8 {
    const { check(IMM2 >= 1 && IMM2 <= 16, "arm::mve_vshrn_predicated_to_unsigned_v8i16_v4i32_v4i1: IMM2 must be 1 to 16") };
    const { check(IMM3 == 1, "arm::mve_vshrn_predicated_to_unsigned_v8i16_v4i32_v4i1: IMM3 must be 1") };
    const { check(IMM4 >= 0 && IMM4 <= 1, "arm::mve_vshrn_predicated_to_unsigned_v8i16_v4i32_v4i1: IMM4 must be 0 to 1") };
    const { check(IMM5 == 1, "arm::mve_vshrn_predicated_to_unsigned_v8i16_v4i32_v4i1: IMM5 must be 1") };
    const { check(IMM6 == 0, "arm::mve_vshrn_predicated_to_unsigned_v8i16_v4i32_v4i1: IMM6 must be 0") };
    const { check(IMM7 >= 0 && IMM7 <= 1, "arm::mve_vshrn_predicated_to_unsigned_v8i16_v4i32_v4i1: IMM7 must be 0 to 1") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q2, q0\nvpst\n.if {I4} == 0 && {I7} == 0\nvqshrunbt.s32 q2, q1, #{I2}\n.elseif {I4} == 0 && {I7} == 1\nvqshruntt.s32 q2, q1, #{I2}\n.elseif {I4} == 1 && {I7} == 0\nvqrshrunbt.s32 q2, q1, #{I2}\n.elseif {I4} == 1 && {I7} == 1\nvqrshruntt.s32 q2, q1, #{I2}\n.endif\nvmsr p0, r12", in(reg) a8 as i32, I2 = const IMM2, I4 = const IMM4, I7 = const IMM7, out("d4") r0_0, out("d5") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a1)[0], in("d3") transmute::<_, [f64; 2]>(a1)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.vshrn.predicated.v16i8.v8i16.v8i1`, which becomes `vqrshrntt.u16`. Needs `nightly`.
///
/// - `IMM2`: 1 to 8
/// - `IMM3`: 0 to 1
/// - `IMM4`: 0 to 1
/// - `IMM5`: 1
/// - `IMM6`: 1
/// - `IMM7`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
/// - Note: The immediates are the count, and whether it saturates, rounds, gives unsigned lanes, takes unsigned lanes and writes the odd lanes.
#[doc(alias("llvm.arm.mve.vshrn.predicated.v16i8.v8i16.v8i1", "llvm.arm.mve.vshrn.predicated", "vqrshrntt.u16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vshrn_predicated_unsigned_v16i8_v8i16_v8i1<const IMM2: i32, const IMM3: i32, const IMM4: i32, const IMM5: i32, const IMM6: i32, const IMM7: i32>(a0: i8x16, a1: i16x8, a8: u16) -> i8x16 {
    const { check(IMM2 >= 1 && IMM2 <= 8, "arm::mve_vshrn_predicated_unsigned_v16i8_v8i16_v8i1: IMM2 must be 1 to 8") };
    const { check(IMM3 >= 0 && IMM3 <= 1, "arm::mve_vshrn_predicated_unsigned_v16i8_v8i16_v8i1: IMM3 must be 0 to 1") };
    const { check(IMM4 >= 0 && IMM4 <= 1, "arm::mve_vshrn_predicated_unsigned_v16i8_v8i16_v8i1: IMM4 must be 0 to 1") };
    const { check(IMM5 == 1, "arm::mve_vshrn_predicated_unsigned_v16i8_v8i16_v8i1: IMM5 must be 1") };
    const { check(IMM6 == 1, "arm::mve_vshrn_predicated_unsigned_v16i8_v8i16_v8i1: IMM6 must be 1") };
    const { check(IMM7 >= 0 && IMM7 <= 1, "arm::mve_vshrn_predicated_unsigned_v16i8_v8i16_v8i1: IMM7 must be 0 to 1") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q2, q0\nvpst\n.if {I3} == 0 && {I4} == 0 && {I7} == 0\nvshrnbt.i16 q2, q1, #{I2}\n.elseif {I3} == 0 && {I4} == 0 && {I7} == 1\nvshrntt.i16 q2, q1, #{I2}\n.elseif {I3} == 0 && {I4} == 1 && {I7} == 0\nvrshrnbt.i16 q2, q1, #{I2}\n.elseif {I3} == 0 && {I4} == 1 && {I7} == 1\nvrshrntt.i16 q2, q1, #{I2}\n.elseif {I3} == 1 && {I4} == 0 && {I7} == 0\nvqshrnbt.u16 q2, q1, #{I2}\n.elseif {I3} == 1 && {I4} == 0 && {I7} == 1\nvqshrntt.u16 q2, q1, #{I2}\n.elseif {I3} == 1 && {I4} == 1 && {I7} == 0\nvqrshrnbt.u16 q2, q1, #{I2}\n.elseif {I3} == 1 && {I4} == 1 && {I7} == 1\nvqrshrntt.u16 q2, q1, #{I2}\n.endif\nvmsr p0, r12", in(reg) a8 as i32, I2 = const IMM2, I3 = const IMM3, I4 = const IMM4, I7 = const IMM7, out("d4") r0_0, out("d5") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a1)[0], in("d3") transmute::<_, [f64; 2]>(a1)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.vshrn.predicated.v8i16.v4i32.v4i1`, which becomes `vqrshrntt.u32`. Needs `nightly`.
///
/// - `IMM2`: 1 to 16
/// - `IMM3`: 0 to 1
/// - `IMM4`: 0 to 1
/// - `IMM5`: 1
/// - `IMM6`: 1
/// - `IMM7`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
/// - Note: The immediates are the count, and whether it saturates, rounds, gives unsigned lanes, takes unsigned lanes and writes the odd lanes.
#[doc(alias("llvm.arm.mve.vshrn.predicated.v8i16.v4i32.v4i1", "llvm.arm.mve.vshrn.predicated", "vqrshrntt.u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vshrn_predicated_unsigned_v8i16_v4i32_v4i1<const IMM2: i32, const IMM3: i32, const IMM4: i32, const IMM5: i32, const IMM6: i32, const IMM7: i32>(a0: i16x8, a1: i32x4, a8: u16) -> i16x8 {
    const { check(IMM2 >= 1 && IMM2 <= 16, "arm::mve_vshrn_predicated_unsigned_v8i16_v4i32_v4i1: IMM2 must be 1 to 16") };
    const { check(IMM3 >= 0 && IMM3 <= 1, "arm::mve_vshrn_predicated_unsigned_v8i16_v4i32_v4i1: IMM3 must be 0 to 1") };
    const { check(IMM4 >= 0 && IMM4 <= 1, "arm::mve_vshrn_predicated_unsigned_v8i16_v4i32_v4i1: IMM4 must be 0 to 1") };
    const { check(IMM5 == 1, "arm::mve_vshrn_predicated_unsigned_v8i16_v4i32_v4i1: IMM5 must be 1") };
    const { check(IMM6 == 1, "arm::mve_vshrn_predicated_unsigned_v8i16_v4i32_v4i1: IMM6 must be 1") };
    const { check(IMM7 >= 0 && IMM7 <= 1, "arm::mve_vshrn_predicated_unsigned_v8i16_v4i32_v4i1: IMM7 must be 0 to 1") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q2, q0\nvpst\n.if {I3} == 0 && {I4} == 0 && {I7} == 0\nvshrnbt.i32 q2, q1, #{I2}\n.elseif {I3} == 0 && {I4} == 0 && {I7} == 1\nvshrntt.i32 q2, q1, #{I2}\n.elseif {I3} == 0 && {I4} == 1 && {I7} == 0\nvrshrnbt.i32 q2, q1, #{I2}\n.elseif {I3} == 0 && {I4} == 1 && {I7} == 1\nvrshrntt.i32 q2, q1, #{I2}\n.elseif {I3} == 1 && {I4} == 0 && {I7} == 0\nvqshrnbt.u32 q2, q1, #{I2}\n.elseif {I3} == 1 && {I4} == 0 && {I7} == 1\nvqshrntt.u32 q2, q1, #{I2}\n.elseif {I3} == 1 && {I4} == 1 && {I7} == 0\nvqrshrnbt.u32 q2, q1, #{I2}\n.elseif {I3} == 1 && {I4} == 1 && {I7} == 1\nvqrshrntt.u32 q2, q1, #{I2}\n.endif\nvmsr p0, r12", in(reg) a8 as i32, I2 = const IMM2, I3 = const IMM3, I4 = const IMM4, I7 = const IMM7, out("d4") r0_0, out("d5") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a1)[0], in("d3") transmute::<_, [f64; 2]>(a1)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.vshrn.predicated.v16i8.v8i16.v8i1`, which becomes `vqrshrntt.s16`. Needs `nightly`.
///
/// - `IMM2`: 1 to 8
/// - `IMM3`: 0 to 1
/// - `IMM4`: 0 to 1
/// - `IMM5`: 0
/// - `IMM6`: 0
/// - `IMM7`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
/// - Note: The immediates are the count, and whether it saturates, rounds, gives unsigned lanes, takes unsigned lanes and writes the odd lanes.
#[doc(alias("llvm.arm.mve.vshrn.predicated.v16i8.v8i16.v8i1", "llvm.arm.mve.vshrn.predicated", "vqrshrntt.s16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vshrn_predicated_v16i8_v8i16_v8i1<const IMM2: i32, const IMM3: i32, const IMM4: i32, const IMM5: i32, const IMM6: i32, const IMM7: i32>(a0: i8x16, a1: i16x8, a8: u16) -> i8x16 {
    const { check(IMM2 >= 1 && IMM2 <= 8, "arm::mve_vshrn_predicated_v16i8_v8i16_v8i1: IMM2 must be 1 to 8") };
    const { check(IMM3 >= 0 && IMM3 <= 1, "arm::mve_vshrn_predicated_v16i8_v8i16_v8i1: IMM3 must be 0 to 1") };
    const { check(IMM4 >= 0 && IMM4 <= 1, "arm::mve_vshrn_predicated_v16i8_v8i16_v8i1: IMM4 must be 0 to 1") };
    const { check(IMM5 == 0, "arm::mve_vshrn_predicated_v16i8_v8i16_v8i1: IMM5 must be 0") };
    const { check(IMM6 == 0, "arm::mve_vshrn_predicated_v16i8_v8i16_v8i1: IMM6 must be 0") };
    const { check(IMM7 >= 0 && IMM7 <= 1, "arm::mve_vshrn_predicated_v16i8_v8i16_v8i1: IMM7 must be 0 to 1") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q2, q0\nvpst\n.if {I3} == 0 && {I4} == 0 && {I7} == 0\nvshrnbt.i16 q2, q1, #{I2}\n.elseif {I3} == 0 && {I4} == 0 && {I7} == 1\nvshrntt.i16 q2, q1, #{I2}\n.elseif {I3} == 0 && {I4} == 1 && {I7} == 0\nvrshrnbt.i16 q2, q1, #{I2}\n.elseif {I3} == 0 && {I4} == 1 && {I7} == 1\nvrshrntt.i16 q2, q1, #{I2}\n.elseif {I3} == 1 && {I4} == 0 && {I7} == 0\nvqshrnbt.s16 q2, q1, #{I2}\n.elseif {I3} == 1 && {I4} == 0 && {I7} == 1\nvqshrntt.s16 q2, q1, #{I2}\n.elseif {I3} == 1 && {I4} == 1 && {I7} == 0\nvqrshrnbt.s16 q2, q1, #{I2}\n.elseif {I3} == 1 && {I4} == 1 && {I7} == 1\nvqrshrntt.s16 q2, q1, #{I2}\n.endif\nvmsr p0, r12", in(reg) a8 as i32, I2 = const IMM2, I3 = const IMM3, I4 = const IMM4, I7 = const IMM7, out("d4") r0_0, out("d5") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a1)[0], in("d3") transmute::<_, [f64; 2]>(a1)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.vshrn.predicated.v8i16.v4i32.v4i1`, which becomes `vqrshrntt.s32`. Needs `nightly`.
///
/// - `IMM2`: 1 to 16
/// - `IMM3`: 0 to 1
/// - `IMM4`: 0 to 1
/// - `IMM5`: 0
/// - `IMM6`: 0
/// - `IMM7`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
/// - Note: The immediates are the count, and whether it saturates, rounds, gives unsigned lanes, takes unsigned lanes and writes the odd lanes.
#[doc(alias("llvm.arm.mve.vshrn.predicated.v8i16.v4i32.v4i1", "llvm.arm.mve.vshrn.predicated", "vqrshrntt.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vshrn_predicated_v8i16_v4i32_v4i1<const IMM2: i32, const IMM3: i32, const IMM4: i32, const IMM5: i32, const IMM6: i32, const IMM7: i32>(a0: i16x8, a1: i32x4, a8: u16) -> i16x8 {
    const { check(IMM2 >= 1 && IMM2 <= 16, "arm::mve_vshrn_predicated_v8i16_v4i32_v4i1: IMM2 must be 1 to 16") };
    const { check(IMM3 >= 0 && IMM3 <= 1, "arm::mve_vshrn_predicated_v8i16_v4i32_v4i1: IMM3 must be 0 to 1") };
    const { check(IMM4 >= 0 && IMM4 <= 1, "arm::mve_vshrn_predicated_v8i16_v4i32_v4i1: IMM4 must be 0 to 1") };
    const { check(IMM5 == 0, "arm::mve_vshrn_predicated_v8i16_v4i32_v4i1: IMM5 must be 0") };
    const { check(IMM6 == 0, "arm::mve_vshrn_predicated_v8i16_v4i32_v4i1: IMM6 must be 0") };
    const { check(IMM7 >= 0 && IMM7 <= 1, "arm::mve_vshrn_predicated_v8i16_v4i32_v4i1: IMM7 must be 0 to 1") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q2, q0\nvpst\n.if {I3} == 0 && {I4} == 0 && {I7} == 0\nvshrnbt.i32 q2, q1, #{I2}\n.elseif {I3} == 0 && {I4} == 0 && {I7} == 1\nvshrntt.i32 q2, q1, #{I2}\n.elseif {I3} == 0 && {I4} == 1 && {I7} == 0\nvrshrnbt.i32 q2, q1, #{I2}\n.elseif {I3} == 0 && {I4} == 1 && {I7} == 1\nvrshrntt.i32 q2, q1, #{I2}\n.elseif {I3} == 1 && {I4} == 0 && {I7} == 0\nvqshrnbt.s32 q2, q1, #{I2}\n.elseif {I3} == 1 && {I4} == 0 && {I7} == 1\nvqshrntt.s32 q2, q1, #{I2}\n.elseif {I3} == 1 && {I4} == 1 && {I7} == 0\nvqrshrnbt.s32 q2, q1, #{I2}\n.elseif {I3} == 1 && {I4} == 1 && {I7} == 1\nvqrshrntt.s32 q2, q1, #{I2}\n.endif\nvmsr p0, r12", in(reg) a8 as i32, I2 = const IMM2, I3 = const IMM3, I4 = const IMM4, I7 = const IMM7, out("d4") r0_0, out("d5") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a1)[0], in("d3") transmute::<_, [f64; 2]>(a1)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.vshrn.v16i8.v8i16`, which becomes `vqrshrunt.s16`. Needs `nightly`.
///
/// - `IMM2`: 1 to 8
/// - `IMM3`: 1
/// - `IMM4`: 0 to 1
/// - `IMM5`: 1
/// - `IMM6`: 0
/// - `IMM7`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
/// - Note: The immediates are the count, and whether it saturates, rounds, gives unsigned lanes, takes unsigned lanes and writes the odd lanes.
#[doc(alias("llvm.arm.mve.vshrn.v16i8.v8i16", "llvm.arm.mve.vshrn", "vqrshrunt.s16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vshrn_to_unsigned_v16i8_v8i16<const IMM2: i32, const IMM3: i32, const IMM4: i32, const IMM5: i32, const IMM6: i32, const IMM7: i32>(a0: i8x16, a1: i16x8) -> i8x16 {
    const { check(IMM2 >= 1 && IMM2 <= 8, "arm::mve_vshrn_to_unsigned_v16i8_v8i16: IMM2 must be 1 to 8") };
    const { check(IMM3 == 1, "arm::mve_vshrn_to_unsigned_v16i8_v8i16: IMM3 must be 1") };
    const { check(IMM4 >= 0 && IMM4 <= 1, "arm::mve_vshrn_to_unsigned_v16i8_v8i16: IMM4 must be 0 to 1") };
    const { check(IMM5 == 1, "arm::mve_vshrn_to_unsigned_v16i8_v8i16: IMM5 must be 1") };
    const { check(IMM6 == 0, "arm::mve_vshrn_to_unsigned_v16i8_v8i16: IMM6 must be 0") };
    const { check(IMM7 >= 0 && IMM7 <= 1, "arm::mve_vshrn_to_unsigned_v16i8_v8i16: IMM7 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.vshrn.v16i8.v8i16", fn(Simd<i8, 16>, Simd<i16, 8>, i32, i32, i32, i32, i32, i32) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2, IMM3, IMM4, IMM5, IMM6, IMM7))
    }
}

/// `llvm.arm.mve.vshrn.v8i16.v4i32`, which becomes `vqrshrunt.s32`. Needs `nightly`.
///
/// - `IMM2`: 1 to 16
/// - `IMM3`: 1
/// - `IMM4`: 0 to 1
/// - `IMM5`: 1
/// - `IMM6`: 0
/// - `IMM7`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
/// - Note: The immediates are the count, and whether it saturates, rounds, gives unsigned lanes, takes unsigned lanes and writes the odd lanes.
#[doc(alias("llvm.arm.mve.vshrn.v8i16.v4i32", "llvm.arm.mve.vshrn", "vqrshrunt.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vshrn_to_unsigned_v8i16_v4i32<const IMM2: i32, const IMM3: i32, const IMM4: i32, const IMM5: i32, const IMM6: i32, const IMM7: i32>(a0: i16x8, a1: i32x4) -> i16x8 {
    const { check(IMM2 >= 1 && IMM2 <= 16, "arm::mve_vshrn_to_unsigned_v8i16_v4i32: IMM2 must be 1 to 16") };
    const { check(IMM3 == 1, "arm::mve_vshrn_to_unsigned_v8i16_v4i32: IMM3 must be 1") };
    const { check(IMM4 >= 0 && IMM4 <= 1, "arm::mve_vshrn_to_unsigned_v8i16_v4i32: IMM4 must be 0 to 1") };
    const { check(IMM5 == 1, "arm::mve_vshrn_to_unsigned_v8i16_v4i32: IMM5 must be 1") };
    const { check(IMM6 == 0, "arm::mve_vshrn_to_unsigned_v8i16_v4i32: IMM6 must be 0") };
    const { check(IMM7 >= 0 && IMM7 <= 1, "arm::mve_vshrn_to_unsigned_v8i16_v4i32: IMM7 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.vshrn.v8i16.v4i32", fn(Simd<i16, 8>, Simd<i32, 4>, i32, i32, i32, i32, i32, i32) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2, IMM3, IMM4, IMM5, IMM6, IMM7))
    }
}

/// `llvm.arm.mve.vshrn.v16i8.v8i16`, which becomes `vqrshrnt.u16`. Needs `nightly`.
///
/// - `IMM2`: 1 to 8
/// - `IMM3`: 0 to 1
/// - `IMM4`: 0 to 1
/// - `IMM5`: 1
/// - `IMM6`: 1
/// - `IMM7`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
/// - Note: The immediates are the count, and whether it saturates, rounds, gives unsigned lanes, takes unsigned lanes and writes the odd lanes.
#[doc(alias("llvm.arm.mve.vshrn.v16i8.v8i16", "llvm.arm.mve.vshrn", "vqrshrnt.u16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vshrn_unsigned_v16i8_v8i16<const IMM2: i32, const IMM3: i32, const IMM4: i32, const IMM5: i32, const IMM6: i32, const IMM7: i32>(a0: i8x16, a1: i16x8) -> i8x16 {
    const { check(IMM2 >= 1 && IMM2 <= 8, "arm::mve_vshrn_unsigned_v16i8_v8i16: IMM2 must be 1 to 8") };
    const { check(IMM3 >= 0 && IMM3 <= 1, "arm::mve_vshrn_unsigned_v16i8_v8i16: IMM3 must be 0 to 1") };
    const { check(IMM4 >= 0 && IMM4 <= 1, "arm::mve_vshrn_unsigned_v16i8_v8i16: IMM4 must be 0 to 1") };
    const { check(IMM5 == 1, "arm::mve_vshrn_unsigned_v16i8_v8i16: IMM5 must be 1") };
    const { check(IMM6 == 1, "arm::mve_vshrn_unsigned_v16i8_v8i16: IMM6 must be 1") };
    const { check(IMM7 >= 0 && IMM7 <= 1, "arm::mve_vshrn_unsigned_v16i8_v8i16: IMM7 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.vshrn.v16i8.v8i16", fn(Simd<i8, 16>, Simd<i16, 8>, i32, i32, i32, i32, i32, i32) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2, IMM3, IMM4, IMM5, IMM6, IMM7))
    }
}

/// `llvm.arm.mve.vshrn.v8i16.v4i32`, which becomes `vqrshrnt.u32`. Needs `nightly`.
///
/// - `IMM2`: 1 to 16
/// - `IMM3`: 0 to 1
/// - `IMM4`: 0 to 1
/// - `IMM5`: 1
/// - `IMM6`: 1
/// - `IMM7`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
/// - Note: The immediates are the count, and whether it saturates, rounds, gives unsigned lanes, takes unsigned lanes and writes the odd lanes.
#[doc(alias("llvm.arm.mve.vshrn.v8i16.v4i32", "llvm.arm.mve.vshrn", "vqrshrnt.u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vshrn_unsigned_v8i16_v4i32<const IMM2: i32, const IMM3: i32, const IMM4: i32, const IMM5: i32, const IMM6: i32, const IMM7: i32>(a0: i16x8, a1: i32x4) -> i16x8 {
    const { check(IMM2 >= 1 && IMM2 <= 16, "arm::mve_vshrn_unsigned_v8i16_v4i32: IMM2 must be 1 to 16") };
    const { check(IMM3 >= 0 && IMM3 <= 1, "arm::mve_vshrn_unsigned_v8i16_v4i32: IMM3 must be 0 to 1") };
    const { check(IMM4 >= 0 && IMM4 <= 1, "arm::mve_vshrn_unsigned_v8i16_v4i32: IMM4 must be 0 to 1") };
    const { check(IMM5 == 1, "arm::mve_vshrn_unsigned_v8i16_v4i32: IMM5 must be 1") };
    const { check(IMM6 == 1, "arm::mve_vshrn_unsigned_v8i16_v4i32: IMM6 must be 1") };
    const { check(IMM7 >= 0 && IMM7 <= 1, "arm::mve_vshrn_unsigned_v8i16_v4i32: IMM7 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.vshrn.v8i16.v4i32", fn(Simd<i16, 8>, Simd<i32, 4>, i32, i32, i32, i32, i32, i32) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2, IMM3, IMM4, IMM5, IMM6, IMM7))
    }
}

/// `llvm.arm.mve.vshrn.v16i8.v8i16`, which becomes `vqrshrnt.s16`. Needs `nightly`.
///
/// - `IMM2`: 1 to 8
/// - `IMM3`: 0 to 1
/// - `IMM4`: 0 to 1
/// - `IMM5`: 0
/// - `IMM6`: 0
/// - `IMM7`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
/// - Note: The immediates are the count, and whether it saturates, rounds, gives unsigned lanes, takes unsigned lanes and writes the odd lanes.
#[doc(alias("llvm.arm.mve.vshrn.v16i8.v8i16", "llvm.arm.mve.vshrn", "vqrshrnt.s16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vshrn_v16i8_v8i16<const IMM2: i32, const IMM3: i32, const IMM4: i32, const IMM5: i32, const IMM6: i32, const IMM7: i32>(a0: i8x16, a1: i16x8) -> i8x16 {
    const { check(IMM2 >= 1 && IMM2 <= 8, "arm::mve_vshrn_v16i8_v8i16: IMM2 must be 1 to 8") };
    const { check(IMM3 >= 0 && IMM3 <= 1, "arm::mve_vshrn_v16i8_v8i16: IMM3 must be 0 to 1") };
    const { check(IMM4 >= 0 && IMM4 <= 1, "arm::mve_vshrn_v16i8_v8i16: IMM4 must be 0 to 1") };
    const { check(IMM5 == 0, "arm::mve_vshrn_v16i8_v8i16: IMM5 must be 0") };
    const { check(IMM6 == 0, "arm::mve_vshrn_v16i8_v8i16: IMM6 must be 0") };
    const { check(IMM7 >= 0 && IMM7 <= 1, "arm::mve_vshrn_v16i8_v8i16: IMM7 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.vshrn.v16i8.v8i16", fn(Simd<i8, 16>, Simd<i16, 8>, i32, i32, i32, i32, i32, i32) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2, IMM3, IMM4, IMM5, IMM6, IMM7))
    }
}

/// `llvm.arm.mve.vshrn.v8i16.v4i32`, which becomes `vqrshrnt.s32`. Needs `nightly`.
///
/// - `IMM2`: 1 to 16
/// - `IMM3`: 0 to 1
/// - `IMM4`: 0 to 1
/// - `IMM5`: 0
/// - `IMM6`: 0
/// - `IMM7`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
/// - Note: The immediates are the count, and whether it saturates, rounds, gives unsigned lanes, takes unsigned lanes and writes the odd lanes.
#[doc(alias("llvm.arm.mve.vshrn.v8i16.v4i32", "llvm.arm.mve.vshrn", "vqrshrnt.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vshrn_v8i16_v4i32<const IMM2: i32, const IMM3: i32, const IMM4: i32, const IMM5: i32, const IMM6: i32, const IMM7: i32>(a0: i16x8, a1: i32x4) -> i16x8 {
    const { check(IMM2 >= 1 && IMM2 <= 16, "arm::mve_vshrn_v8i16_v4i32: IMM2 must be 1 to 16") };
    const { check(IMM3 >= 0 && IMM3 <= 1, "arm::mve_vshrn_v8i16_v4i32: IMM3 must be 0 to 1") };
    const { check(IMM4 >= 0 && IMM4 <= 1, "arm::mve_vshrn_v8i16_v4i32: IMM4 must be 0 to 1") };
    const { check(IMM5 == 0, "arm::mve_vshrn_v8i16_v4i32: IMM5 must be 0") };
    const { check(IMM6 == 0, "arm::mve_vshrn_v8i16_v4i32: IMM6 must be 0") };
    const { check(IMM7 >= 0 && IMM7 <= 1, "arm::mve_vshrn_v8i16_v4i32: IMM7 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.vshrn.v8i16.v4i32", fn(Simd<i16, 8>, Simd<i32, 4>, i32, i32, i32, i32, i32, i32) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2, IMM3, IMM4, IMM5, IMM6, IMM7))
    }
}

/// `llvm.arm.mve.vsli.predicated.v16i8.v16i1`, which becomes `vslit.8`. Needs `nightly`.
///
/// - `IMM2`: 0 to 7
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vsli.predicated.v16i8.v16i1", "llvm.arm.mve.vsli.predicated", "vslit.8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vsli_predicated_v16i8_v16i1<const IMM2: i32>(a0: i8x16, a1: i8x16, a3: u16) -> i8x16 {
    const { check(IMM2 >= 0 && IMM2 <= 7, "arm::mve_vsli_predicated_v16i8_v16i1: IMM2 must be 0 to 7") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q2, q0\nvpst\nvslit.8 q2, q1, #{I2}\nvmsr p0, r12", in(reg) a3 as i32, I2 = const IMM2, out("d4") r0_0, out("d5") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a1)[0], in("d3") transmute::<_, [f64; 2]>(a1)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.vsli.predicated.v4i32.v4i1`, which becomes `vslit.32`. Needs `nightly`.
///
/// - `IMM2`: 0 to 31
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vsli.predicated.v4i32.v4i1", "llvm.arm.mve.vsli.predicated", "vslit.32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vsli_predicated_v4i32_v4i1<const IMM2: i32>(a0: i32x4, a1: i32x4, a3: u16) -> i32x4 {
    const { check(IMM2 >= 0 && IMM2 <= 31, "arm::mve_vsli_predicated_v4i32_v4i1: IMM2 must be 0 to 31") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q2, q0\nvpst\nvslit.32 q2, q1, #{I2}\nvmsr p0, r12", in(reg) a3 as i32, I2 = const IMM2, out("d4") r0_0, out("d5") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a1)[0], in("d3") transmute::<_, [f64; 2]>(a1)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.vsli.predicated.v8i16.v8i1`, which becomes `vslit.16`. Needs `nightly`.
///
/// - `IMM2`: 0 to 15
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vsli.predicated.v8i16.v8i1", "llvm.arm.mve.vsli.predicated", "vslit.16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vsli_predicated_v8i16_v8i1<const IMM2: i32>(a0: i16x8, a1: i16x8, a3: u16) -> i16x8 {
    const { check(IMM2 >= 0 && IMM2 <= 15, "arm::mve_vsli_predicated_v8i16_v8i1: IMM2 must be 0 to 15") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q2, q0\nvpst\nvslit.16 q2, q1, #{I2}\nvmsr p0, r12", in(reg) a3 as i32, I2 = const IMM2, out("d4") r0_0, out("d5") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a1)[0], in("d3") transmute::<_, [f64; 2]>(a1)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.vsli.v16i8`, which becomes `vsli.8`. Needs `nightly`.
///
/// - `IMM2`: 0 to 7
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vsli.v16i8", "llvm.arm.mve.vsli", "vsli.8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vsli_v16i8<const IMM2: i32>(a0: i8x16, a1: i8x16) -> i8x16 {
    const { check(IMM2 >= 0 && IMM2 <= 7, "arm::mve_vsli_v16i8: IMM2 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.vsli.v16i8", fn(Simd<i8, 16>, Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.arm.mve.vsli.v4i32`, which becomes `vsli.32`. Needs `nightly`.
///
/// - `IMM2`: 0 to 31
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vsli.v4i32", "llvm.arm.mve.vsli", "vsli.32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vsli_v4i32<const IMM2: i32>(a0: i32x4, a1: i32x4) -> i32x4 {
    const { check(IMM2 >= 0 && IMM2 <= 31, "arm::mve_vsli_v4i32: IMM2 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.vsli.v4i32", fn(Simd<i32, 4>, Simd<i32, 4>, i32) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.arm.mve.vsli.v8i16`, which becomes `vsli.16`. Needs `nightly`.
///
/// - `IMM2`: 0 to 15
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vsli.v8i16", "llvm.arm.mve.vsli", "vsli.16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vsli_v8i16<const IMM2: i32>(a0: i16x8, a1: i16x8) -> i16x8 {
    const { check(IMM2 >= 0 && IMM2 <= 15, "arm::mve_vsli_v8i16: IMM2 must be 0 to 15") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.vsli.v8i16", fn(Simd<i16, 8>, Simd<i16, 8>, i32) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.arm.mve.vsri.predicated.v16i8.v16i1`, which becomes `vsrit.8`. Needs `nightly`.
///
/// - `IMM2`: 1 to 8
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vsri.predicated.v16i8.v16i1", "llvm.arm.mve.vsri.predicated", "vsrit.8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vsri_predicated_v16i8_v16i1<const IMM2: i32>(a0: i8x16, a1: i8x16, a3: u16) -> i8x16 {
    const { check(IMM2 >= 1 && IMM2 <= 8, "arm::mve_vsri_predicated_v16i8_v16i1: IMM2 must be 1 to 8") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q2, q0\nvpst\nvsrit.8 q2, q1, #{I2}\nvmsr p0, r12", in(reg) a3 as i32, I2 = const IMM2, out("d4") r0_0, out("d5") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a1)[0], in("d3") transmute::<_, [f64; 2]>(a1)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.vsri.predicated.v4i32.v4i1`, which becomes `vsrit.32`. Needs `nightly`.
///
/// - `IMM2`: 1 to 32
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vsri.predicated.v4i32.v4i1", "llvm.arm.mve.vsri.predicated", "vsrit.32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vsri_predicated_v4i32_v4i1<const IMM2: i32>(a0: i32x4, a1: i32x4, a3: u16) -> i32x4 {
    const { check(IMM2 >= 1 && IMM2 <= 32, "arm::mve_vsri_predicated_v4i32_v4i1: IMM2 must be 1 to 32") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q2, q0\nvpst\nvsrit.32 q2, q1, #{I2}\nvmsr p0, r12", in(reg) a3 as i32, I2 = const IMM2, out("d4") r0_0, out("d5") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a1)[0], in("d3") transmute::<_, [f64; 2]>(a1)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.vsri.predicated.v8i16.v8i1`, which becomes `vsrit.16`. Needs `nightly`.
///
/// - `IMM2`: 1 to 16
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vsri.predicated.v8i16.v8i1", "llvm.arm.mve.vsri.predicated", "vsrit.16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vsri_predicated_v8i16_v8i1<const IMM2: i32>(a0: i16x8, a1: i16x8, a3: u16) -> i16x8 {
    const { check(IMM2 >= 1 && IMM2 <= 16, "arm::mve_vsri_predicated_v8i16_v8i1: IMM2 must be 1 to 16") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q2, q0\nvpst\nvsrit.16 q2, q1, #{I2}\nvmsr p0, r12", in(reg) a3 as i32, I2 = const IMM2, out("d4") r0_0, out("d5") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a1)[0], in("d3") transmute::<_, [f64; 2]>(a1)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.vsri.v16i8`, which becomes `vsri.8`. Needs `nightly`.
///
/// - `IMM2`: 1 to 8
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vsri.v16i8", "llvm.arm.mve.vsri", "vsri.8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vsri_v16i8<const IMM2: i32>(a0: i8x16, a1: i8x16) -> i8x16 {
    const { check(IMM2 >= 1 && IMM2 <= 8, "arm::mve_vsri_v16i8: IMM2 must be 1 to 8") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.vsri.v16i8", fn(Simd<i8, 16>, Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.arm.mve.vsri.v4i32`, which becomes `vsri.32`. Needs `nightly`.
///
/// - `IMM2`: 1 to 32
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vsri.v4i32", "llvm.arm.mve.vsri", "vsri.32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vsri_v4i32<const IMM2: i32>(a0: i32x4, a1: i32x4) -> i32x4 {
    const { check(IMM2 >= 1 && IMM2 <= 32, "arm::mve_vsri_v4i32: IMM2 must be 1 to 32") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.vsri.v4i32", fn(Simd<i32, 4>, Simd<i32, 4>, i32) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.arm.mve.vsri.v8i16`, which becomes `vsri.16`. Needs `nightly`.
///
/// - `IMM2`: 1 to 16
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
#[doc(alias("llvm.arm.mve.vsri.v8i16", "llvm.arm.mve.vsri", "vsri.16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub fn mve_vsri_v8i16<const IMM2: i32>(a0: i16x8, a1: i16x8) -> i16x8 {
    const { check(IMM2 >= 1 && IMM2 <= 16, "arm::mve_vsri_v8i16: IMM2 must be 1 to 16") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.vsri.v8i16", fn(Simd<i16, 8>, Simd<i16, 8>, i32) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.arm.mve.vst2q.p0.v16i8`, which becomes `vst21.8`. Needs `nightly`.
///
/// - `IMM3`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.mve.vst2q.p0.v16i8", "llvm.arm.mve.vst2q", "vst21.8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn mve_vst2q_v16i8<const IMM3: i32>(a0: *mut u8, a1: i8x16, a2: i8x16) {
    const { check(IMM3 >= 0 && IMM3 <= 1, "arm::mve_vst2q_v16i8: IMM3 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.mve.vst2q.p0.v16i8", fn(*mut u8, Simd<i8, 16>, Simd<i8, 16>, i32) -> ());
        intrinsic(a0, transmute(a1), transmute(a2), IMM3)
    }
}

/// `llvm.arm.mve.vst2q.p0.v4f32`, which becomes `vst21.32`. Needs `nightly`.
///
/// - `IMM3`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.mve.vst2q.p0.v4f32", "llvm.arm.mve.vst2q", "vst21.32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn mve_vst2q_v4f32<const IMM3: i32>(a0: *mut u8, a1: f32x4, a2: f32x4) {
    const { check(IMM3 >= 0 && IMM3 <= 1, "arm::mve_vst2q_v4f32: IMM3 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.mve.vst2q.p0.v4f32", fn(*mut u8, Simd<f32, 4>, Simd<f32, 4>, i32) -> ());
        intrinsic(a0, transmute(a1), transmute(a2), IMM3)
    }
}

/// `llvm.arm.mve.vst2q.p0.v4i32`, which becomes `vst21.32`. Needs `nightly`.
///
/// - `IMM3`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.mve.vst2q.p0.v4i32", "llvm.arm.mve.vst2q", "vst21.32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn mve_vst2q_v4i32<const IMM3: i32>(a0: *mut u8, a1: i32x4, a2: i32x4) {
    const { check(IMM3 >= 0 && IMM3 <= 1, "arm::mve_vst2q_v4i32: IMM3 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.mve.vst2q.p0.v4i32", fn(*mut u8, Simd<i32, 4>, Simd<i32, 4>, i32) -> ());
        intrinsic(a0, transmute(a1), transmute(a2), IMM3)
    }
}

/// `llvm.arm.mve.vst2q.p0.v8f16`, which becomes `vst21.16`. Needs `nightly`.
///
/// - `IMM3`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.mve.vst2q.p0.v8f16", "llvm.arm.mve.vst2q", "vst21.16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn mve_vst2q_v8f16<const IMM3: i32>(a0: *mut u8, a1: f16x8, a2: f16x8) {
    const { check(IMM3 >= 0 && IMM3 <= 1, "arm::mve_vst2q_v8f16: IMM3 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.mve.vst2q.p0.v8f16", fn(*mut u8, Simd<f16, 8>, Simd<f16, 8>, i32) -> ());
        intrinsic(a0, transmute(a1), transmute(a2), IMM3)
    }
}

/// `llvm.arm.mve.vst2q.p0.v8i16`, which becomes `vst21.16`. Needs `nightly`.
///
/// - `IMM3`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.mve.vst2q.p0.v8i16", "llvm.arm.mve.vst2q", "vst21.16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn mve_vst2q_v8i16<const IMM3: i32>(a0: *mut u8, a1: i16x8, a2: i16x8) {
    const { check(IMM3 >= 0 && IMM3 <= 1, "arm::mve_vst2q_v8i16: IMM3 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.mve.vst2q.p0.v8i16", fn(*mut u8, Simd<i16, 8>, Simd<i16, 8>, i32) -> ());
        intrinsic(a0, transmute(a1), transmute(a2), IMM3)
    }
}

/// `llvm.arm.mve.vst4q.p0.v16i8`, which becomes `vst41.8`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.mve.vst4q.p0.v16i8", "llvm.arm.mve.vst4q", "vst41.8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn mve_vst4q_v16i8<const IMM5: i32>(a0: *mut u8, a1: i8x16, a2: i8x16, a3: i8x16, a4: i8x16) {
    const { check(IMM5 >= 0 && IMM5 <= 3, "arm::mve_vst4q_v16i8: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.mve.vst4q.p0.v16i8", fn(*mut u8, Simd<i8, 16>, Simd<i8, 16>, Simd<i8, 16>, Simd<i8, 16>, i32) -> ());
        intrinsic(a0, transmute(a1), transmute(a2), transmute(a3), transmute(a4), IMM5)
    }
}

/// `llvm.arm.mve.vst4q.p0.v4f32`, which becomes `vst41.32`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.mve.vst4q.p0.v4f32", "llvm.arm.mve.vst4q", "vst41.32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn mve_vst4q_v4f32<const IMM5: i32>(a0: *mut u8, a1: f32x4, a2: f32x4, a3: f32x4, a4: f32x4) {
    const { check(IMM5 >= 0 && IMM5 <= 3, "arm::mve_vst4q_v4f32: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.mve.vst4q.p0.v4f32", fn(*mut u8, Simd<f32, 4>, Simd<f32, 4>, Simd<f32, 4>, Simd<f32, 4>, i32) -> ());
        intrinsic(a0, transmute(a1), transmute(a2), transmute(a3), transmute(a4), IMM5)
    }
}

/// `llvm.arm.mve.vst4q.p0.v4i32`, which becomes `vst41.32`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.mve.vst4q.p0.v4i32", "llvm.arm.mve.vst4q", "vst41.32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn mve_vst4q_v4i32<const IMM5: i32>(a0: *mut u8, a1: i32x4, a2: i32x4, a3: i32x4, a4: i32x4) {
    const { check(IMM5 >= 0 && IMM5 <= 3, "arm::mve_vst4q_v4i32: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.mve.vst4q.p0.v4i32", fn(*mut u8, Simd<i32, 4>, Simd<i32, 4>, Simd<i32, 4>, Simd<i32, 4>, i32) -> ());
        intrinsic(a0, transmute(a1), transmute(a2), transmute(a3), transmute(a4), IMM5)
    }
}

/// `llvm.arm.mve.vst4q.p0.v8f16`, which becomes `vst41.16`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.mve.vst4q.p0.v8f16", "llvm.arm.mve.vst4q", "vst41.16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn mve_vst4q_v8f16<const IMM5: i32>(a0: *mut u8, a1: f16x8, a2: f16x8, a3: f16x8, a4: f16x8) {
    const { check(IMM5 >= 0 && IMM5 <= 3, "arm::mve_vst4q_v8f16: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.mve.vst4q.p0.v8f16", fn(*mut u8, Simd<f16, 8>, Simd<f16, 8>, Simd<f16, 8>, Simd<f16, 8>, i32) -> ());
        intrinsic(a0, transmute(a1), transmute(a2), transmute(a3), transmute(a4), IMM5)
    }
}

/// `llvm.arm.mve.vst4q.p0.v8i16`, which becomes `vst41.16`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.mve.vst4q.p0.v8i16", "llvm.arm.mve.vst4q", "vst41.16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn mve_vst4q_v8i16<const IMM5: i32>(a0: *mut u8, a1: i16x8, a2: i16x8, a3: i16x8, a4: i16x8) {
    const { check(IMM5 >= 0 && IMM5 <= 3, "arm::mve_vst4q_v8i16: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.mve.vst4q.p0.v8i16", fn(*mut u8, Simd<i16, 8>, Simd<i16, 8>, Simd<i16, 8>, Simd<i16, 8>, i32) -> ());
        intrinsic(a0, transmute(a1), transmute(a2), transmute(a3), transmute(a4), IMM5)
    }
}

/// `llvm.arm.mve.vstr.scatter.base.predicated.v2i64.v2i64.v2i1`, which becomes `vstrdt.64`. Needs `nightly`.
///
/// - `IMM1`: -1016 to 1016 in steps of 8
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.mve.vstr.scatter.base.predicated.v2i64.v2i64.v2i1", "llvm.arm.mve.vstr.scatter.base.predicated", "vstrdt.64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn mve_vstr_scatter_base_predicated_v2i64_v2i64_v2i1<const IMM1: i32>(a0: i64x2, a2: i64x2, a3: u16) {
    const { check(IMM1 >= -1016 && IMM1 <= 1016 && IMM1.rem_euclid(8) == 0, "arm::mve_vstr_scatter_base_predicated_v2i64_v2i64_v2i1: IMM1 must be -1016 to 1016 in steps of 8") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("vmrs r12, p0\nvmsr p0, {0}\nvpst\nvstrdt.64 q1, [q0, #{I1}]\nvmsr p0, r12", in(reg) a3 as i32, I1 = const IMM1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a2)[0], in("d3") transmute::<_, [f64; 2]>(a2)[1], out("r12") _, options(nostack)); }
}

/// `llvm.arm.mve.vstr.scatter.base.predicated.v4i32.v4f32.v4i1`, which becomes `vstrwt.32`. Needs `nightly`.
///
/// - `IMM1`: -508 to 508 in steps of 4
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.mve.vstr.scatter.base.predicated.v4i32.v4f32.v4i1", "llvm.arm.mve.vstr.scatter.base.predicated", "vstrwt.32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn mve_vstr_scatter_base_predicated_v4i32_v4f32_v4i1<const IMM1: i32>(a0: i32x4, a2: f32x4, a3: u16) {
    const { check(IMM1 >= -508 && IMM1 <= 508 && IMM1.rem_euclid(4) == 0, "arm::mve_vstr_scatter_base_predicated_v4i32_v4f32_v4i1: IMM1 must be -508 to 508 in steps of 4") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("vmrs r12, p0\nvmsr p0, {0}\nvpst\nvstrwt.32 q1, [q0, #{I1}]\nvmsr p0, r12", in(reg) a3 as i32, I1 = const IMM1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a2)[0], in("d3") transmute::<_, [f64; 2]>(a2)[1], out("r12") _, options(nostack)); }
}

/// `llvm.arm.mve.vstr.scatter.base.predicated.v4i32.v4i32.v4i1`, which becomes `vstrwt.32`. Needs `nightly`.
///
/// - `IMM1`: -508 to 508 in steps of 4
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.mve.vstr.scatter.base.predicated.v4i32.v4i32.v4i1", "llvm.arm.mve.vstr.scatter.base.predicated", "vstrwt.32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn mve_vstr_scatter_base_predicated_v4i32_v4i32_v4i1<const IMM1: i32>(a0: i32x4, a2: i32x4, a3: u16) {
    const { check(IMM1 >= -508 && IMM1 <= 508 && IMM1.rem_euclid(4) == 0, "arm::mve_vstr_scatter_base_predicated_v4i32_v4i32_v4i1: IMM1 must be -508 to 508 in steps of 4") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("vmrs r12, p0\nvmsr p0, {0}\nvpst\nvstrwt.32 q1, [q0, #{I1}]\nvmsr p0, r12", in(reg) a3 as i32, I1 = const IMM1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a2)[0], in("d3") transmute::<_, [f64; 2]>(a2)[1], out("r12") _, options(nostack)); }
}

/// `llvm.arm.mve.vstr.scatter.base.v2i64.v2i64`, which becomes `vstrd.64`. Needs `nightly`.
///
/// - `IMM1`: -1016 to 1016 in steps of 8
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.mve.vstr.scatter.base.v2i64.v2i64", "llvm.arm.mve.vstr.scatter.base", "vstrd.64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn mve_vstr_scatter_base_v2i64_v2i64<const IMM1: i32>(a0: i64x2, a2: i64x2) {
    const { check(IMM1 >= -1016 && IMM1 <= 1016 && IMM1.rem_euclid(8) == 0, "arm::mve_vstr_scatter_base_v2i64_v2i64: IMM1 must be -1016 to 1016 in steps of 8") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.mve.vstr.scatter.base.v2i64.v2i64", fn(Simd<i64, 2>, i32, Simd<i64, 2>) -> ());
        intrinsic(transmute(a0), IMM1, transmute(a2))
    }
}

/// `llvm.arm.mve.vstr.scatter.base.v4i32.v4f32`, which becomes `vstrw.32`. Needs `nightly`.
///
/// - `IMM1`: -508 to 508 in steps of 4
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.mve.vstr.scatter.base.v4i32.v4f32", "llvm.arm.mve.vstr.scatter.base", "vstrw.32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn mve_vstr_scatter_base_v4i32_v4f32<const IMM1: i32>(a0: i32x4, a2: f32x4) {
    const { check(IMM1 >= -508 && IMM1 <= 508 && IMM1.rem_euclid(4) == 0, "arm::mve_vstr_scatter_base_v4i32_v4f32: IMM1 must be -508 to 508 in steps of 4") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.mve.vstr.scatter.base.v4i32.v4f32", fn(Simd<i32, 4>, i32, Simd<f32, 4>) -> ());
        intrinsic(transmute(a0), IMM1, transmute(a2))
    }
}

/// `llvm.arm.mve.vstr.scatter.base.v4i32.v4i32`, which becomes `vstrw.32`. Needs `nightly`.
///
/// - `IMM1`: -508 to 508 in steps of 4
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.mve.vstr.scatter.base.v4i32.v4i32", "llvm.arm.mve.vstr.scatter.base", "vstrw.32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn mve_vstr_scatter_base_v4i32_v4i32<const IMM1: i32>(a0: i32x4, a2: i32x4) {
    const { check(IMM1 >= -508 && IMM1 <= 508 && IMM1.rem_euclid(4) == 0, "arm::mve_vstr_scatter_base_v4i32_v4i32: IMM1 must be -508 to 508 in steps of 4") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.mve.vstr.scatter.base.v4i32.v4i32", fn(Simd<i32, 4>, i32, Simd<i32, 4>) -> ());
        intrinsic(transmute(a0), IMM1, transmute(a2))
    }
}

/// `llvm.arm.mve.vstr.scatter.base.wb.predicated.v2i64.v2i64.v2i1`, which becomes `vstrdt.64`. Needs `nightly`.
///
/// - `IMM1`: -1016 to 1016 in steps of 8
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.mve.vstr.scatter.base.wb.predicated.v2i64.v2i64.v2i1", "llvm.arm.mve.vstr.scatter.base.wb.predicated", "vstrdt.64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn mve_vstr_scatter_base_wb_predicated_v2i64_v2i64_v2i1<const IMM1: i32>(a0: i64x2, a2: i64x2, a3: u16) -> i64x2 {
    const { check(IMM1 >= -1016 && IMM1 <= 1016 && IMM1.rem_euclid(8) == 0, "arm::mve_vstr_scatter_base_wb_predicated_v2i64_v2i64_v2i1: IMM1 must be -1016 to 1016 in steps of 8") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q2, q0\nvpst\nvstrdt.64 q1, [q2, #{I1}]!\nvmsr p0, r12", in(reg) a3 as i32, I1 = const IMM1, out("d4") r0_0, out("d5") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a2)[0], in("d3") transmute::<_, [f64; 2]>(a2)[1], out("r12") _, options(nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.vstr.scatter.base.wb.predicated.v4i32.v4f32.v4i1`, which becomes `vstrwt.32`. Needs `nightly`.
///
/// - `IMM1`: -508 to 508 in steps of 4
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.mve.vstr.scatter.base.wb.predicated.v4i32.v4f32.v4i1", "llvm.arm.mve.vstr.scatter.base.wb.predicated", "vstrwt.32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn mve_vstr_scatter_base_wb_predicated_v4i32_v4f32_v4i1<const IMM1: i32>(a0: i32x4, a2: f32x4, a3: u16) -> i32x4 {
    const { check(IMM1 >= -508 && IMM1 <= 508 && IMM1.rem_euclid(4) == 0, "arm::mve_vstr_scatter_base_wb_predicated_v4i32_v4f32_v4i1: IMM1 must be -508 to 508 in steps of 4") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q2, q0\nvpst\nvstrwt.32 q1, [q2, #{I1}]!\nvmsr p0, r12", in(reg) a3 as i32, I1 = const IMM1, out("d4") r0_0, out("d5") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a2)[0], in("d3") transmute::<_, [f64; 2]>(a2)[1], out("r12") _, options(nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.vstr.scatter.base.wb.predicated.v4i32.v4i32.v4i1`, which becomes `vstrwt.32`. Needs `nightly`.
///
/// - `IMM1`: -508 to 508 in steps of 4
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.mve.vstr.scatter.base.wb.predicated.v4i32.v4i32.v4i1", "llvm.arm.mve.vstr.scatter.base.wb.predicated", "vstrwt.32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn mve_vstr_scatter_base_wb_predicated_v4i32_v4i32_v4i1<const IMM1: i32>(a0: i32x4, a2: i32x4, a3: u16) -> i32x4 {
    const { check(IMM1 >= -508 && IMM1 <= 508 && IMM1.rem_euclid(4) == 0, "arm::mve_vstr_scatter_base_wb_predicated_v4i32_v4i32_v4i1: IMM1 must be -508 to 508 in steps of 4") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q2, q0\nvpst\nvstrwt.32 q1, [q2, #{I1}]!\nvmsr p0, r12", in(reg) a3 as i32, I1 = const IMM1, out("d4") r0_0, out("d5") r0_1, in("d0") transmute::<_, [f64; 2]>(a0)[0], in("d1") transmute::<_, [f64; 2]>(a0)[1], in("d2") transmute::<_, [f64; 2]>(a2)[0], in("d3") transmute::<_, [f64; 2]>(a2)[1], out("r12") _, options(nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.mve.vstr.scatter.base.wb.v2i64.v2i64`, which becomes `vstrd.64`. Needs `nightly`.
///
/// - `IMM1`: -1016 to 1016 in steps of 8
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.mve.vstr.scatter.base.wb.v2i64.v2i64", "llvm.arm.mve.vstr.scatter.base.wb", "vstrd.64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn mve_vstr_scatter_base_wb_v2i64_v2i64<const IMM1: i32>(a0: i64x2, a2: i64x2) -> i64x2 {
    const { check(IMM1 >= -1016 && IMM1 <= 1016 && IMM1.rem_euclid(8) == 0, "arm::mve_vstr_scatter_base_wb_v2i64_v2i64: IMM1 must be -1016 to 1016 in steps of 8") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.mve.vstr.scatter.base.wb.v2i64.v2i64", fn(Simd<i64, 2>, i32, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), IMM1, transmute(a2)))
    }
}

/// `llvm.arm.mve.vstr.scatter.base.wb.v4i32.v4f32`, which becomes `vstrw.32`. Needs `nightly`.
///
/// - `IMM1`: -508 to 508 in steps of 4
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.mve.vstr.scatter.base.wb.v4i32.v4f32", "llvm.arm.mve.vstr.scatter.base.wb", "vstrw.32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn mve_vstr_scatter_base_wb_v4i32_v4f32<const IMM1: i32>(a0: i32x4, a2: f32x4) -> i32x4 {
    const { check(IMM1 >= -508 && IMM1 <= 508 && IMM1.rem_euclid(4) == 0, "arm::mve_vstr_scatter_base_wb_v4i32_v4f32: IMM1 must be -508 to 508 in steps of 4") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.mve.vstr.scatter.base.wb.v4i32.v4f32", fn(Simd<i32, 4>, i32, Simd<f32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), IMM1, transmute(a2)))
    }
}

/// `llvm.arm.mve.vstr.scatter.base.wb.v4i32.v4i32`, which becomes `vstrw.32`. Needs `nightly`.
///
/// - `IMM1`: -508 to 508 in steps of 4
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.mve.vstr.scatter.base.wb.v4i32.v4i32", "llvm.arm.mve.vstr.scatter.base.wb", "vstrw.32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn mve_vstr_scatter_base_wb_v4i32_v4i32<const IMM1: i32>(a0: i32x4, a2: i32x4) -> i32x4 {
    const { check(IMM1 >= -508 && IMM1 <= 508 && IMM1.rem_euclid(4) == 0, "arm::mve_vstr_scatter_base_wb_v4i32_v4i32: IMM1 must be -508 to 508 in steps of 4") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.mve.vstr.scatter.base.wb.v4i32.v4i32", fn(Simd<i32, 4>, i32, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), IMM1, transmute(a2)))
    }
}

/// `llvm.arm.mve.vstr.scatter.offset.p0.v4i32.v4i32`, which becomes `vstrb.32`. Needs `nightly`.
///
/// - `IMM3`: 8
/// - `IMM4`: 0
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.mve.vstr.scatter.offset.p0.v4i32.v4i32", "llvm.arm.mve.vstr.scatter.offset", "vstrb.32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn mve_vstr_scatter_offset_b_v4i32_v4i32<const IMM3: i32, const IMM4: i32>(a0: *mut u8, a1: i32x4, a2: i32x4) {
    const { check(IMM3 == 8, "arm::mve_vstr_scatter_offset_b_v4i32_v4i32: IMM3 must be 8") };
    const { check(IMM4 == 0, "arm::mve_vstr_scatter_offset_b_v4i32_v4i32: IMM4 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.mve.vstr.scatter.offset.p0.v4i32.v4i32", fn(*mut u8, Simd<i32, 4>, Simd<i32, 4>, i32, i32) -> ());
        intrinsic(a0, transmute(a1), transmute(a2), IMM3, IMM4)
    }
}

/// `llvm.arm.mve.vstr.scatter.offset.p0.v8i16.v8i16`, which becomes `vstrb.16`. Needs `nightly`.
///
/// - `IMM3`: 8
/// - `IMM4`: 0
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.mve.vstr.scatter.offset.p0.v8i16.v8i16", "llvm.arm.mve.vstr.scatter.offset", "vstrb.16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn mve_vstr_scatter_offset_b_v8i16_v8i16<const IMM3: i32, const IMM4: i32>(a0: *mut u8, a1: i16x8, a2: i16x8) {
    const { check(IMM3 == 8, "arm::mve_vstr_scatter_offset_b_v8i16_v8i16: IMM3 must be 8") };
    const { check(IMM4 == 0, "arm::mve_vstr_scatter_offset_b_v8i16_v8i16: IMM4 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.mve.vstr.scatter.offset.p0.v8i16.v8i16", fn(*mut u8, Simd<i16, 8>, Simd<i16, 8>, i32, i32) -> ());
        intrinsic(a0, transmute(a1), transmute(a2), IMM3, IMM4)
    }
}

/// `llvm.arm.mve.vstr.scatter.offset.p0.v4i32.v4i32`, which becomes `vstrh.32`. Needs `nightly`.
///
/// - `IMM3`: 16
/// - `IMM4`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.mve.vstr.scatter.offset.p0.v4i32.v4i32", "llvm.arm.mve.vstr.scatter.offset", "vstrh.32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn mve_vstr_scatter_offset_h_v4i32_v4i32<const IMM3: i32, const IMM4: i32>(a0: *mut u8, a1: i32x4, a2: i32x4) {
    const { check(IMM3 == 16, "arm::mve_vstr_scatter_offset_h_v4i32_v4i32: IMM3 must be 16") };
    const { check(IMM4 >= 0 && IMM4 <= 1, "arm::mve_vstr_scatter_offset_h_v4i32_v4i32: IMM4 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.mve.vstr.scatter.offset.p0.v4i32.v4i32", fn(*mut u8, Simd<i32, 4>, Simd<i32, 4>, i32, i32) -> ());
        intrinsic(a0, transmute(a1), transmute(a2), IMM3, IMM4)
    }
}

/// `llvm.arm.mve.vstr.scatter.offset.predicated.p0.v4i32.v4i32.v4i1`, which becomes `vstrbt.32`. Needs `nightly`.
///
/// - `IMM3`: 8
/// - `IMM4`: 0
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.mve.vstr.scatter.offset.predicated.p0.v4i32.v4i32.v4i1", "llvm.arm.mve.vstr.scatter.offset.predicated", "vstrbt.32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn mve_vstr_scatter_offset_predicated_b_v4i32_v4i32_v4i1<const IMM3: i32, const IMM4: i32>(a0: *mut u8, a1: i32x4, a2: i32x4, a5: u16) {
    const { check(IMM3 == 8, "arm::mve_vstr_scatter_offset_predicated_b_v4i32_v4i32_v4i1: IMM3 must be 8") };
    const { check(IMM4 == 0, "arm::mve_vstr_scatter_offset_predicated_b_v4i32_v4i32_v4i1: IMM4 must be 0") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("vmrs r12, p0\nvmsr p0, {1}\nvpst\nvstrbt.32 q1, [{0}, q0]\nvmsr p0, r12", in(reg) a0, in(reg) a5 as i32, in("d0") transmute::<_, [f64; 2]>(a1)[0], in("d1") transmute::<_, [f64; 2]>(a1)[1], in("d2") transmute::<_, [f64; 2]>(a2)[0], in("d3") transmute::<_, [f64; 2]>(a2)[1], out("r12") _, options(nostack)); }
}

/// `llvm.arm.mve.vstr.scatter.offset.predicated.p0.v8i16.v8i16.v8i1`, which becomes `vstrbt.16`. Needs `nightly`.
///
/// - `IMM3`: 8
/// - `IMM4`: 0
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.mve.vstr.scatter.offset.predicated.p0.v8i16.v8i16.v8i1", "llvm.arm.mve.vstr.scatter.offset.predicated", "vstrbt.16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn mve_vstr_scatter_offset_predicated_b_v8i16_v8i16_v8i1<const IMM3: i32, const IMM4: i32>(a0: *mut u8, a1: i16x8, a2: i16x8, a5: u16) {
    const { check(IMM3 == 8, "arm::mve_vstr_scatter_offset_predicated_b_v8i16_v8i16_v8i1: IMM3 must be 8") };
    const { check(IMM4 == 0, "arm::mve_vstr_scatter_offset_predicated_b_v8i16_v8i16_v8i1: IMM4 must be 0") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("vmrs r12, p0\nvmsr p0, {1}\nvpst\nvstrbt.16 q1, [{0}, q0]\nvmsr p0, r12", in(reg) a0, in(reg) a5 as i32, in("d0") transmute::<_, [f64; 2]>(a1)[0], in("d1") transmute::<_, [f64; 2]>(a1)[1], in("d2") transmute::<_, [f64; 2]>(a2)[0], in("d3") transmute::<_, [f64; 2]>(a2)[1], out("r12") _, options(nostack)); }
}

/// `llvm.arm.mve.vstr.scatter.offset.predicated.p0.v4i32.v4i32.v4i1`, which becomes `vstrht.32`. Needs `nightly`.
///
/// - `IMM3`: 16
/// - `IMM4`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.mve.vstr.scatter.offset.predicated.p0.v4i32.v4i32.v4i1", "llvm.arm.mve.vstr.scatter.offset.predicated", "vstrht.32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn mve_vstr_scatter_offset_predicated_h_v4i32_v4i32_v4i1<const IMM3: i32, const IMM4: i32>(a0: *mut u8, a1: i32x4, a2: i32x4, a5: u16) {
    const { check(IMM3 == 16, "arm::mve_vstr_scatter_offset_predicated_h_v4i32_v4i32_v4i1: IMM3 must be 16") };
    const { check(IMM4 >= 0 && IMM4 <= 1, "arm::mve_vstr_scatter_offset_predicated_h_v4i32_v4i32_v4i1: IMM4 must be 0 to 1") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("vmrs r12, p0\nvmsr p0, {1}\nvpst\n.if {I4} == 0\nvstrht.32 q1, [{0}, q0]\n.elseif {I4} == 1\nvstrht.32 q1, [{0}, q0, uxtw #1]\n.endif\nvmsr p0, r12", in(reg) a0, in(reg) a5 as i32, I4 = const IMM4, in("d0") transmute::<_, [f64; 2]>(a1)[0], in("d1") transmute::<_, [f64; 2]>(a1)[1], in("d2") transmute::<_, [f64; 2]>(a2)[0], in("d3") transmute::<_, [f64; 2]>(a2)[1], out("r12") _, options(nostack)); }
}

/// `llvm.arm.mve.vstr.scatter.offset.predicated.p0.v16i8.v16i8.v16i1`, which becomes `vstrbt.8`. Needs `nightly`.
///
/// - `IMM3`: 8
/// - `IMM4`: 0
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.mve.vstr.scatter.offset.predicated.p0.v16i8.v16i8.v16i1", "llvm.arm.mve.vstr.scatter.offset.predicated", "vstrbt.8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn mve_vstr_scatter_offset_predicated_v16i8_v16i8_v16i1<const IMM3: i32, const IMM4: i32>(a0: *mut u8, a1: i8x16, a2: i8x16, a5: u16) {
    const { check(IMM3 == 8, "arm::mve_vstr_scatter_offset_predicated_v16i8_v16i8_v16i1: IMM3 must be 8") };
    const { check(IMM4 == 0, "arm::mve_vstr_scatter_offset_predicated_v16i8_v16i8_v16i1: IMM4 must be 0") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("vmrs r12, p0\nvmsr p0, {1}\nvpst\nvstrbt.8 q1, [{0}, q0]\nvmsr p0, r12", in(reg) a0, in(reg) a5 as i32, in("d0") transmute::<_, [f64; 2]>(a1)[0], in("d1") transmute::<_, [f64; 2]>(a1)[1], in("d2") transmute::<_, [f64; 2]>(a2)[0], in("d3") transmute::<_, [f64; 2]>(a2)[1], out("r12") _, options(nostack)); }
}

/// `llvm.arm.mve.vstr.scatter.offset.predicated.p0.v2i64.v2i64.v2i1`, which becomes `vstrdt.64`. Needs `nightly`.
///
/// - `IMM3`: 64
/// - `IMM4`: 0, 3
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.mve.vstr.scatter.offset.predicated.p0.v2i64.v2i64.v2i1", "llvm.arm.mve.vstr.scatter.offset.predicated", "vstrdt.64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn mve_vstr_scatter_offset_predicated_v2i64_v2i64_v2i1<const IMM3: i32, const IMM4: i32>(a0: *mut u8, a1: i64x2, a2: i64x2, a5: u16) {
    const { check(IMM3 == 64, "arm::mve_vstr_scatter_offset_predicated_v2i64_v2i64_v2i1: IMM3 must be 64") };
    const { check(IMM4 == 0 || IMM4 == 3, "arm::mve_vstr_scatter_offset_predicated_v2i64_v2i64_v2i1: IMM4 must be 0, 3") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("vmrs r12, p0\nvmsr p0, {1}\nvpst\n.if {I4} == 0\nvstrdt.64 q1, [{0}, q0]\n.elseif {I4} == 3\nvstrdt.64 q1, [{0}, q0, uxtw #3]\n.endif\nvmsr p0, r12", in(reg) a0, in(reg) a5 as i32, I4 = const IMM4, in("d0") transmute::<_, [f64; 2]>(a1)[0], in("d1") transmute::<_, [f64; 2]>(a1)[1], in("d2") transmute::<_, [f64; 2]>(a2)[0], in("d3") transmute::<_, [f64; 2]>(a2)[1], out("r12") _, options(nostack)); }
}

/// `llvm.arm.mve.vstr.scatter.offset.predicated.p0.v4i32.v4f32.v4i1`, which becomes `vstrwt.32`. Needs `nightly`.
///
/// - `IMM3`: 32
/// - `IMM4`: 0, 2
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.mve.vstr.scatter.offset.predicated.p0.v4i32.v4f32.v4i1", "llvm.arm.mve.vstr.scatter.offset.predicated", "vstrwt.32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn mve_vstr_scatter_offset_predicated_v4i32_v4f32_v4i1<const IMM3: i32, const IMM4: i32>(a0: *mut u8, a1: i32x4, a2: f32x4, a5: u16) {
    const { check(IMM3 == 32, "arm::mve_vstr_scatter_offset_predicated_v4i32_v4f32_v4i1: IMM3 must be 32") };
    const { check(IMM4 == 0 || IMM4 == 2, "arm::mve_vstr_scatter_offset_predicated_v4i32_v4f32_v4i1: IMM4 must be 0, 2") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("vmrs r12, p0\nvmsr p0, {1}\nvpst\n.if {I4} == 0\nvstrwt.32 q1, [{0}, q0]\n.elseif {I4} == 2\nvstrwt.32 q1, [{0}, q0, uxtw #2]\n.endif\nvmsr p0, r12", in(reg) a0, in(reg) a5 as i32, I4 = const IMM4, in("d0") transmute::<_, [f64; 2]>(a1)[0], in("d1") transmute::<_, [f64; 2]>(a1)[1], in("d2") transmute::<_, [f64; 2]>(a2)[0], in("d3") transmute::<_, [f64; 2]>(a2)[1], out("r12") _, options(nostack)); }
}

/// `llvm.arm.mve.vstr.scatter.offset.predicated.p0.v4i32.v4i32.v4i1`, which becomes `vstrwt.32`. Needs `nightly`.
///
/// - `IMM3`: 32
/// - `IMM4`: 0, 2
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.mve.vstr.scatter.offset.predicated.p0.v4i32.v4i32.v4i1", "llvm.arm.mve.vstr.scatter.offset.predicated", "vstrwt.32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn mve_vstr_scatter_offset_predicated_v4i32_v4i32_v4i1<const IMM3: i32, const IMM4: i32>(a0: *mut u8, a1: i32x4, a2: i32x4, a5: u16) {
    const { check(IMM3 == 32, "arm::mve_vstr_scatter_offset_predicated_v4i32_v4i32_v4i1: IMM3 must be 32") };
    const { check(IMM4 == 0 || IMM4 == 2, "arm::mve_vstr_scatter_offset_predicated_v4i32_v4i32_v4i1: IMM4 must be 0, 2") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("vmrs r12, p0\nvmsr p0, {1}\nvpst\n.if {I4} == 0\nvstrwt.32 q1, [{0}, q0]\n.elseif {I4} == 2\nvstrwt.32 q1, [{0}, q0, uxtw #2]\n.endif\nvmsr p0, r12", in(reg) a0, in(reg) a5 as i32, I4 = const IMM4, in("d0") transmute::<_, [f64; 2]>(a1)[0], in("d1") transmute::<_, [f64; 2]>(a1)[1], in("d2") transmute::<_, [f64; 2]>(a2)[0], in("d3") transmute::<_, [f64; 2]>(a2)[1], out("r12") _, options(nostack)); }
}

/// `llvm.arm.mve.vstr.scatter.offset.predicated.p0.v8i16.v8f16.v8i1`, which becomes `vstrht.16`. Needs `nightly`.
///
/// - `IMM3`: 16
/// - `IMM4`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.mve.vstr.scatter.offset.predicated.p0.v8i16.v8f16.v8i1", "llvm.arm.mve.vstr.scatter.offset.predicated", "vstrht.16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn mve_vstr_scatter_offset_predicated_v8i16_v8f16_v8i1<const IMM3: i32, const IMM4: i32>(a0: *mut u8, a1: i16x8, a2: f16x8, a5: u16) {
    const { check(IMM3 == 16, "arm::mve_vstr_scatter_offset_predicated_v8i16_v8f16_v8i1: IMM3 must be 16") };
    const { check(IMM4 >= 0 && IMM4 <= 1, "arm::mve_vstr_scatter_offset_predicated_v8i16_v8f16_v8i1: IMM4 must be 0 to 1") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("vmrs r12, p0\nvmsr p0, {1}\nvpst\n.if {I4} == 0\nvstrht.16 q1, [{0}, q0]\n.elseif {I4} == 1\nvstrht.16 q1, [{0}, q0, uxtw #1]\n.endif\nvmsr p0, r12", in(reg) a0, in(reg) a5 as i32, I4 = const IMM4, in("d0") transmute::<_, [f64; 2]>(a1)[0], in("d1") transmute::<_, [f64; 2]>(a1)[1], in("d2") transmute::<_, [f64; 2]>(a2)[0], in("d3") transmute::<_, [f64; 2]>(a2)[1], out("r12") _, options(nostack)); }
}

/// `llvm.arm.mve.vstr.scatter.offset.predicated.p0.v8i16.v8i16.v8i1`, which becomes `vstrht.16`. Needs `nightly`.
///
/// - `IMM3`: 16
/// - `IMM4`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.mve.vstr.scatter.offset.predicated.p0.v8i16.v8i16.v8i1", "llvm.arm.mve.vstr.scatter.offset.predicated", "vstrht.16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn mve_vstr_scatter_offset_predicated_v8i16_v8i16_v8i1<const IMM3: i32, const IMM4: i32>(a0: *mut u8, a1: i16x8, a2: i16x8, a5: u16) {
    const { check(IMM3 == 16, "arm::mve_vstr_scatter_offset_predicated_v8i16_v8i16_v8i1: IMM3 must be 16") };
    const { check(IMM4 >= 0 && IMM4 <= 1, "arm::mve_vstr_scatter_offset_predicated_v8i16_v8i16_v8i1: IMM4 must be 0 to 1") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("vmrs r12, p0\nvmsr p0, {1}\nvpst\n.if {I4} == 0\nvstrht.16 q1, [{0}, q0]\n.elseif {I4} == 1\nvstrht.16 q1, [{0}, q0, uxtw #1]\n.endif\nvmsr p0, r12", in(reg) a0, in(reg) a5 as i32, I4 = const IMM4, in("d0") transmute::<_, [f64; 2]>(a1)[0], in("d1") transmute::<_, [f64; 2]>(a1)[1], in("d2") transmute::<_, [f64; 2]>(a2)[0], in("d3") transmute::<_, [f64; 2]>(a2)[1], out("r12") _, options(nostack)); }
}

/// `llvm.arm.mve.vstr.scatter.offset.p0.v16i8.v16i8`, which becomes `vstrb.8`. Needs `nightly`.
///
/// - `IMM3`: 8
/// - `IMM4`: 0
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.mve.vstr.scatter.offset.p0.v16i8.v16i8", "llvm.arm.mve.vstr.scatter.offset", "vstrb.8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn mve_vstr_scatter_offset_v16i8_v16i8<const IMM3: i32, const IMM4: i32>(a0: *mut u8, a1: i8x16, a2: i8x16) {
    const { check(IMM3 == 8, "arm::mve_vstr_scatter_offset_v16i8_v16i8: IMM3 must be 8") };
    const { check(IMM4 == 0, "arm::mve_vstr_scatter_offset_v16i8_v16i8: IMM4 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.mve.vstr.scatter.offset.p0.v16i8.v16i8", fn(*mut u8, Simd<i8, 16>, Simd<i8, 16>, i32, i32) -> ());
        intrinsic(a0, transmute(a1), transmute(a2), IMM3, IMM4)
    }
}

/// `llvm.arm.mve.vstr.scatter.offset.p0.v2i64.v2i64`, which becomes `vstrd.64`. Needs `nightly`.
///
/// - `IMM3`: 64
/// - `IMM4`: 0, 3
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.mve.vstr.scatter.offset.p0.v2i64.v2i64", "llvm.arm.mve.vstr.scatter.offset", "vstrd.64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn mve_vstr_scatter_offset_v2i64_v2i64<const IMM3: i32, const IMM4: i32>(a0: *mut u8, a1: i64x2, a2: i64x2) {
    const { check(IMM3 == 64, "arm::mve_vstr_scatter_offset_v2i64_v2i64: IMM3 must be 64") };
    const { check(IMM4 == 0 || IMM4 == 3, "arm::mve_vstr_scatter_offset_v2i64_v2i64: IMM4 must be 0, 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.mve.vstr.scatter.offset.p0.v2i64.v2i64", fn(*mut u8, Simd<i64, 2>, Simd<i64, 2>, i32, i32) -> ());
        intrinsic(a0, transmute(a1), transmute(a2), IMM3, IMM4)
    }
}

/// `llvm.arm.mve.vstr.scatter.offset.p0.v4i32.v4f32`, which becomes `vstrw.32`. Needs `nightly`.
///
/// - `IMM3`: 32
/// - `IMM4`: 0, 2
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.mve.vstr.scatter.offset.p0.v4i32.v4f32", "llvm.arm.mve.vstr.scatter.offset", "vstrw.32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn mve_vstr_scatter_offset_v4i32_v4f32<const IMM3: i32, const IMM4: i32>(a0: *mut u8, a1: i32x4, a2: f32x4) {
    const { check(IMM3 == 32, "arm::mve_vstr_scatter_offset_v4i32_v4f32: IMM3 must be 32") };
    const { check(IMM4 == 0 || IMM4 == 2, "arm::mve_vstr_scatter_offset_v4i32_v4f32: IMM4 must be 0, 2") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.mve.vstr.scatter.offset.p0.v4i32.v4f32", fn(*mut u8, Simd<i32, 4>, Simd<f32, 4>, i32, i32) -> ());
        intrinsic(a0, transmute(a1), transmute(a2), IMM3, IMM4)
    }
}

/// `llvm.arm.mve.vstr.scatter.offset.p0.v4i32.v4i32`, which becomes `vstrw.32`. Needs `nightly`.
///
/// - `IMM3`: 32
/// - `IMM4`: 0, 2
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.mve.vstr.scatter.offset.p0.v4i32.v4i32", "llvm.arm.mve.vstr.scatter.offset", "vstrw.32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn mve_vstr_scatter_offset_v4i32_v4i32<const IMM3: i32, const IMM4: i32>(a0: *mut u8, a1: i32x4, a2: i32x4) {
    const { check(IMM3 == 32, "arm::mve_vstr_scatter_offset_v4i32_v4i32: IMM3 must be 32") };
    const { check(IMM4 == 0 || IMM4 == 2, "arm::mve_vstr_scatter_offset_v4i32_v4i32: IMM4 must be 0, 2") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.mve.vstr.scatter.offset.p0.v4i32.v4i32", fn(*mut u8, Simd<i32, 4>, Simd<i32, 4>, i32, i32) -> ());
        intrinsic(a0, transmute(a1), transmute(a2), IMM3, IMM4)
    }
}

/// `llvm.arm.mve.vstr.scatter.offset.p0.v8i16.v8f16`, which becomes `vstrh.16`. Needs `nightly`.
///
/// - `IMM3`: 16
/// - `IMM4`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.mve.vstr.scatter.offset.p0.v8i16.v8f16", "llvm.arm.mve.vstr.scatter.offset", "vstrh.16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn mve_vstr_scatter_offset_v8i16_v8f16<const IMM3: i32, const IMM4: i32>(a0: *mut u8, a1: i16x8, a2: f16x8) {
    const { check(IMM3 == 16, "arm::mve_vstr_scatter_offset_v8i16_v8f16: IMM3 must be 16") };
    const { check(IMM4 >= 0 && IMM4 <= 1, "arm::mve_vstr_scatter_offset_v8i16_v8f16: IMM4 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.mve.vstr.scatter.offset.p0.v8i16.v8f16", fn(*mut u8, Simd<i16, 8>, Simd<f16, 8>, i32, i32) -> ());
        intrinsic(a0, transmute(a1), transmute(a2), IMM3, IMM4)
    }
}

/// `llvm.arm.mve.vstr.scatter.offset.p0.v8i16.v8i16`, which becomes `vstrh.16`. Needs `nightly`.
///
/// - `IMM3`: 16
/// - `IMM4`: 0 to 1
/// - The build must be for: `lob`, `mve`
/// - Only on: thumbv8m
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.mve.vstr.scatter.offset.p0.v8i16.v8i16", "llvm.arm.mve.vstr.scatter.offset", "vstrh.16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn mve_vstr_scatter_offset_v8i16_v8i16<const IMM3: i32, const IMM4: i32>(a0: *mut u8, a1: i16x8, a2: i16x8) {
    const { check(IMM3 == 16, "arm::mve_vstr_scatter_offset_v8i16_v8i16: IMM3 must be 16") };
    const { check(IMM4 >= 0 && IMM4 <= 1, "arm::mve_vstr_scatter_offset_v8i16_v8i16: IMM4 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.mve.vstr.scatter.offset.p0.v8i16.v8i16", fn(*mut u8, Simd<i16, 8>, Simd<i16, 8>, i32, i32) -> ());
        intrinsic(a0, transmute(a1), transmute(a2), IMM3, IMM4)
    }
}

/// `llvm.arm.mve.vsub.v4f32`, which becomes `vsub.f32`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`, `mve.fp`
/// - Only on: thumbv8m
/// - In `core::arch`: `vsubq_f32`
#[doc(alias("llvm.arm.mve.vsub.v4f32", "llvm.arm.mve.vsub", "vsub.f32", "vsubq_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve", llvm_intrinsics_has = "mve.fp")))]
#[inline]
pub fn mve_vsub_v4f32(a0: f32x4, a1: f32x4) -> f32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.vsub.v4f32", fn(Simd<f32, 4>, Simd<f32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.mve.vsub.v8f16`, which becomes `vsub.f16`. Needs `nightly`.
///
/// - The build must be for: `lob`, `mve`, `mve.fp`
/// - Only on: thumbv8m
/// - In `core::arch`: `vsubq_f16`
#[doc(alias("llvm.arm.mve.vsub.v8f16", "llvm.arm.mve.vsub", "vsub.f16", "vsubq_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve", llvm_intrinsics_has = "mve.fp")))]
#[inline]
pub fn mve_vsub_v8f16(a0: f16x8, a1: f16x8) -> f16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.mve.vsub.v8f16", fn(Simd<f16, 8>, Simd<f16, 8>) -> Simd<f16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}
