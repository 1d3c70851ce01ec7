// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

use crate::support::prelude::*;

/// `llvm.riscv.nds.ffb.i32`, which becomes `nds.ffb`.
///
/// - The CPU must also have: `xandesperf`
/// - Only on: riscv32
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.riscv.nds.ffb.i32", "llvm.riscv.nds.ffb", "nds.ffb"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "riscv32"))]
#[inline]
pub unsafe fn nds_ffb_i32(a0: i32, a1: i32) -> i32 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xandesperf"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!(".option push\n.option arch, +xandesperf\nnds.ffb {0}, {1}, {2}\n.option pop", lateout(reg) r0, in(reg) a0, in(reg) a1, options(pure, nomem, nostack, preserves_flags));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xandesperf")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.nds.ffb.i32", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.riscv.nds.ffb.i64`, which becomes `nds.ffb`.
///
/// - The CPU must also have: `xandesperf`
/// - Only on: riscv64
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.riscv.nds.ffb.i64", "llvm.riscv.nds.ffb", "nds.ffb"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "riscv64"))]
#[inline]
pub unsafe fn nds_ffb_i64(a0: i64, a1: i64) -> i64 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xandesperf"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!(".option push\n.option arch, +xandesperf\nnds.ffb {0}, {1}, {2}\n.option pop", lateout(reg) r0, in(reg) a0, in(reg) a1, options(pure, nomem, nostack, preserves_flags));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xandesperf")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.nds.ffb.i64", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.riscv.nds.ffmism.i32`, which becomes `nds.ffmism`.
///
/// - The CPU must also have: `xandesperf`
/// - Only on: riscv32
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.riscv.nds.ffmism.i32", "llvm.riscv.nds.ffmism", "nds.ffmism"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "riscv32"))]
#[inline]
pub unsafe fn nds_ffmism_i32(a0: i32, a1: i32) -> i32 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xandesperf"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!(".option push\n.option arch, +xandesperf\nnds.ffmism {0}, {1}, {2}\n.option pop", lateout(reg) r0, in(reg) a0, in(reg) a1, options(pure, nomem, nostack, preserves_flags));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xandesperf")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.nds.ffmism.i32", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.riscv.nds.ffmism.i64`, which becomes `nds.ffmism`.
///
/// - The CPU must also have: `xandesperf`
/// - Only on: riscv64
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.riscv.nds.ffmism.i64", "llvm.riscv.nds.ffmism", "nds.ffmism"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "riscv64"))]
#[inline]
pub unsafe fn nds_ffmism_i64(a0: i64, a1: i64) -> i64 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xandesperf"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!(".option push\n.option arch, +xandesperf\nnds.ffmism {0}, {1}, {2}\n.option pop", lateout(reg) r0, in(reg) a0, in(reg) a1, options(pure, nomem, nostack, preserves_flags));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xandesperf")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.nds.ffmism.i64", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.riscv.nds.ffzmism.i32`, which becomes `nds.ffzmism`.
///
/// - The CPU must also have: `xandesperf`
/// - Only on: riscv32
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.riscv.nds.ffzmism.i32", "llvm.riscv.nds.ffzmism", "nds.ffzmism"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "riscv32"))]
#[inline]
pub unsafe fn nds_ffzmism_i32(a0: i32, a1: i32) -> i32 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xandesperf"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!(".option push\n.option arch, +xandesperf\nnds.ffzmism {0}, {1}, {2}\n.option pop", lateout(reg) r0, in(reg) a0, in(reg) a1, options(pure, nomem, nostack, preserves_flags));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xandesperf")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.nds.ffzmism.i32", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.riscv.nds.ffzmism.i64`, which becomes `nds.ffzmism`.
///
/// - The CPU must also have: `xandesperf`
/// - Only on: riscv64
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.riscv.nds.ffzmism.i64", "llvm.riscv.nds.ffzmism", "nds.ffzmism"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "riscv64"))]
#[inline]
pub unsafe fn nds_ffzmism_i64(a0: i64, a1: i64) -> i64 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xandesperf"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!(".option push\n.option arch, +xandesperf\nnds.ffzmism {0}, {1}, {2}\n.option pop", lateout(reg) r0, in(reg) a0, in(reg) a1, options(pure, nomem, nostack, preserves_flags));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xandesperf")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.nds.ffzmism.i64", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.riscv.nds.flmism.i32`, which becomes `nds.flmism`.
///
/// - The CPU must also have: `xandesperf`
/// - Only on: riscv32
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.riscv.nds.flmism.i32", "llvm.riscv.nds.flmism", "nds.flmism"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "riscv32"))]
#[inline]
pub unsafe fn nds_flmism_i32(a0: i32, a1: i32) -> i32 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xandesperf"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!(".option push\n.option arch, +xandesperf\nnds.flmism {0}, {1}, {2}\n.option pop", lateout(reg) r0, in(reg) a0, in(reg) a1, options(pure, nomem, nostack, preserves_flags));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xandesperf")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.nds.flmism.i32", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.riscv.nds.flmism.i64`, which becomes `nds.flmism`.
///
/// - The CPU must also have: `xandesperf`
/// - Only on: riscv64
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.riscv.nds.flmism.i64", "llvm.riscv.nds.flmism", "nds.flmism"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "riscv64"))]
#[inline]
pub unsafe fn nds_flmism_i64(a0: i64, a1: i64) -> i64 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xandesperf"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!(".option push\n.option arch, +xandesperf\nnds.flmism {0}, {1}, {2}\n.option pop", lateout(reg) r0, in(reg) a0, in(reg) a1, options(pure, nomem, nostack, preserves_flags));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xandesperf")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.nds.flmism.i64", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.riscv.nds.vd4dots.mask.nxv2i32.nxv8i8.nxv8i8.i64`, which becomes `nds.vd4dots.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - The build must be for: `xandesvdot`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.nds.vd4dots.mask.nxv2i32.nxv8i8.nxv8i8.i64", "llvm.riscv.nds.vd4dots.mask", "nds.vd4dots.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xandesvdot")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn nds_vd4dots_mask_nxv2i32_nxv8i8_nxv8i8_i64<const IMM5: i64>(a0: nxv2i32, a1: nxv8i8, a2: nxv8i8, a3: nxv2i1, a4: i64) -> nxv2i32 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::nds_vd4dots_mask_nxv2i32_nxv8i8_nxv8i8_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.nds.vd4dots.mask.nxv2i32.nxv8i8.nxv8i8.i64", fn(nxv2i32, nxv8i8, nxv8i8, nxv2i1, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.nds.vd4dots.nxv2i32.nxv8i8.nxv8i8.i64`, which becomes `nds.vd4dots.vv`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`
/// - The build must be for: `xandesvdot`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.nds.vd4dots.nxv2i32.nxv8i8.nxv8i8.i64", "llvm.riscv.nds.vd4dots", "nds.vd4dots.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xandesvdot")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn nds_vd4dots_nxv2i32_nxv8i8_nxv8i8_i64<const IMM4: i64>(a0: nxv2i32, a1: nxv8i8, a2: nxv8i8, a3: i64) -> nxv2i32 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::nds_vd4dots_nxv2i32_nxv8i8_nxv8i8_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.nds.vd4dots.nxv2i32.nxv8i8.nxv8i8.i64", fn(nxv2i32, nxv8i8, nxv8i8, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.nds.vd4dotsu.mask.nxv2i32.nxv8i8.nxv8i8.i64`, which becomes `nds.vd4dotsu.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - The build must be for: `xandesvdot`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.nds.vd4dotsu.mask.nxv2i32.nxv8i8.nxv8i8.i64", "llvm.riscv.nds.vd4dotsu.mask", "nds.vd4dotsu.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xandesvdot")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn nds_vd4dotsu_mask_nxv2i32_nxv8i8_nxv8i8_i64<const IMM5: i64>(a0: nxv2i32, a1: nxv8i8, a2: nxv8i8, a3: nxv2i1, a4: i64) -> nxv2i32 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::nds_vd4dotsu_mask_nxv2i32_nxv8i8_nxv8i8_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.nds.vd4dotsu.mask.nxv2i32.nxv8i8.nxv8i8.i64", fn(nxv2i32, nxv8i8, nxv8i8, nxv2i1, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.nds.vd4dotsu.nxv2i32.nxv8i8.nxv8i8.i64`, which becomes `nds.vd4dotsu.vv`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`
/// - The build must be for: `xandesvdot`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.nds.vd4dotsu.nxv2i32.nxv8i8.nxv8i8.i64", "llvm.riscv.nds.vd4dotsu", "nds.vd4dotsu.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xandesvdot")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn nds_vd4dotsu_nxv2i32_nxv8i8_nxv8i8_i64<const IMM4: i64>(a0: nxv2i32, a1: nxv8i8, a2: nxv8i8, a3: i64) -> nxv2i32 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::nds_vd4dotsu_nxv2i32_nxv8i8_nxv8i8_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.nds.vd4dotsu.nxv2i32.nxv8i8.nxv8i8.i64", fn(nxv2i32, nxv8i8, nxv8i8, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.nds.vd4dotu.mask.nxv2i32.nxv8i8.nxv8i8.i64`, which becomes `nds.vd4dotu.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - The build must be for: `xandesvdot`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.nds.vd4dotu.mask.nxv2i32.nxv8i8.nxv8i8.i64", "llvm.riscv.nds.vd4dotu.mask", "nds.vd4dotu.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xandesvdot")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn nds_vd4dotu_mask_nxv2i32_nxv8i8_nxv8i8_i64<const IMM5: i64>(a0: nxv2i32, a1: nxv8i8, a2: nxv8i8, a3: nxv2i1, a4: i64) -> nxv2i32 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::nds_vd4dotu_mask_nxv2i32_nxv8i8_nxv8i8_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.nds.vd4dotu.mask.nxv2i32.nxv8i8.nxv8i8.i64", fn(nxv2i32, nxv8i8, nxv8i8, nxv2i1, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.nds.vd4dotu.nxv2i32.nxv8i8.nxv8i8.i64`, which becomes `nds.vd4dotu.vv`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`
/// - The build must be for: `xandesvdot`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.nds.vd4dotu.nxv2i32.nxv8i8.nxv8i8.i64", "llvm.riscv.nds.vd4dotu", "nds.vd4dotu.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xandesvdot")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn nds_vd4dotu_nxv2i32_nxv8i8_nxv8i8_i64<const IMM4: i64>(a0: nxv2i32, a1: nxv8i8, a2: nxv8i8, a3: i64) -> nxv2i32 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::nds_vd4dotu_nxv2i32_nxv8i8_nxv8i8_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.nds.vd4dotu.nxv2i32.nxv8i8.nxv8i8.i64", fn(nxv2i32, nxv8i8, nxv8i8, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.nds.vfpmadb.mask.nxv4f16.f32.i64`, which becomes `nds.vfpmadb.vf`. Needs `nightly`.
///
/// - `IMM4`: 0 to 4, 7
/// - `IMM6`: 0 to 3
/// - Features: `v`
/// - The build must be for: `xandesvpackfph`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.nds.vfpmadb.mask.nxv4f16.f32.i64", "llvm.riscv.nds.vfpmadb.mask", "nds.vfpmadb.vf"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xandesvpackfph")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn nds_vfpmadb_mask_nxv4f16_f32_i64<const IMM4: i64, const IMM6: i64>(a0: nxv4f16, a1: nxv4f16, a2: f32, a3: nxv4i1, a5: i64) -> nxv4f16 {
    const { check(IMM4 >= 0 && IMM4 <= 4 || IMM4 == 7, "riscv::nds_vfpmadb_mask_nxv4f16_f32_i64: IMM4 must be 0 to 4, 7") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::nds_vfpmadb_mask_nxv4f16_f32_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.nds.vfpmadb.mask.nxv4f16.f32.i64", fn(nxv4f16, nxv4f16, f32, nxv4i1, i64, i64, i64) -> nxv4f16);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.nds.vfpmadb.nxv4f16.f32.i64`, which becomes `nds.vfpmadb.vf`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - Features: `v`
/// - The build must be for: `xandesvpackfph`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.nds.vfpmadb.nxv4f16.f32.i64", "llvm.riscv.nds.vfpmadb", "nds.vfpmadb.vf"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xandesvpackfph")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn nds_vfpmadb_nxv4f16_f32_i64<const IMM3: i64>(a0: nxv4f16, a1: nxv4f16, a2: f32, a4: i64) -> nxv4f16 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::nds_vfpmadb_nxv4f16_f32_i64: IMM3 must be 0 to 4, 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.nds.vfpmadb.nxv4f16.f32.i64", fn(nxv4f16, nxv4f16, f32, i64, i64) -> nxv4f16);
        intrinsic(a0, a1, a2, IMM3, a4)
    }
}

/// `llvm.riscv.nds.vfpmadt.mask.nxv4f16.f32.i64`, which becomes `nds.vfpmadt.vf`. Needs `nightly`.
///
/// - `IMM4`: 0 to 4, 7
/// - `IMM6`: 0 to 3
/// - Features: `v`
/// - The build must be for: `xandesvpackfph`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.nds.vfpmadt.mask.nxv4f16.f32.i64", "llvm.riscv.nds.vfpmadt.mask", "nds.vfpmadt.vf"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xandesvpackfph")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn nds_vfpmadt_mask_nxv4f16_f32_i64<const IMM4: i64, const IMM6: i64>(a0: nxv4f16, a1: nxv4f16, a2: f32, a3: nxv4i1, a5: i64) -> nxv4f16 {
    const { check(IMM4 >= 0 && IMM4 <= 4 || IMM4 == 7, "riscv::nds_vfpmadt_mask_nxv4f16_f32_i64: IMM4 must be 0 to 4, 7") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::nds_vfpmadt_mask_nxv4f16_f32_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.nds.vfpmadt.mask.nxv4f16.f32.i64", fn(nxv4f16, nxv4f16, f32, nxv4i1, i64, i64, i64) -> nxv4f16);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.nds.vfpmadt.nxv4f16.f32.i64`, which becomes `nds.vfpmadt.vf`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - Features: `v`
/// - The build must be for: `xandesvpackfph`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.nds.vfpmadt.nxv4f16.f32.i64", "llvm.riscv.nds.vfpmadt", "nds.vfpmadt.vf"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xandesvpackfph")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn nds_vfpmadt_nxv4f16_f32_i64<const IMM3: i64>(a0: nxv4f16, a1: nxv4f16, a2: f32, a4: i64) -> nxv4f16 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::nds_vfpmadt_nxv4f16_f32_i64: IMM3 must be 0 to 4, 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.nds.vfpmadt.nxv4f16.f32.i64", fn(nxv4f16, nxv4f16, f32, i64, i64) -> nxv4f16);
        intrinsic(a0, a1, a2, IMM3, a4)
    }
}

/// `llvm.riscv.nds.vln.mask.nxv8i8.p0.i64`, which becomes `nds.vln8.v`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`
/// - The build must be for: `xandesvsintload`
/// - Only on: riscv64
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.riscv.nds.vln.mask.nxv8i8.p0.i64", "llvm.riscv.nds.vln.mask", "nds.vln8.v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xandesvsintload")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn nds_vln_mask_nxv8i8_i64<const IMM4: i64>(a0: nxv8i8, a1: *const u8, a2: nxv8i1, a3: i64) -> nxv8i8 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::nds_vln_mask_nxv8i8_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.nds.vln.mask.nxv8i8.p0.i64", fn(nxv8i8, *const u8, nxv8i1, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.nds.vln.nxv8i8.p0.i64`, which becomes `nds.vln8.v`. Needs `nightly`.
///
/// - Features: `v`
/// - The build must be for: `xandesvsintload`
/// - Only on: riscv64
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.riscv.nds.vln.nxv8i8.p0.i64", "llvm.riscv.nds.vln", "nds.vln8.v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xandesvsintload")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn nds_vln_nxv8i8_i64(a0: nxv8i8, a1: *const u8, a2: i64) -> nxv8i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.nds.vln.nxv8i8.p0.i64", fn(nxv8i8, *const u8, i64) -> nxv8i8);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.nds.vlnu.mask.nxv8i8.p0.i64`, which becomes `nds.vlnu8.v`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`
/// - The build must be for: `xandesvsintload`
/// - Only on: riscv64
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.riscv.nds.vlnu.mask.nxv8i8.p0.i64", "llvm.riscv.nds.vlnu.mask", "nds.vlnu8.v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xandesvsintload")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn nds_vlnu_mask_nxv8i8_i64<const IMM4: i64>(a0: nxv8i8, a1: *const u8, a2: nxv8i1, a3: i64) -> nxv8i8 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::nds_vlnu_mask_nxv8i8_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.nds.vlnu.mask.nxv8i8.p0.i64", fn(nxv8i8, *const u8, nxv8i1, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.nds.vlnu.nxv8i8.p0.i64`, which becomes `nds.vlnu8.v`. Needs `nightly`.
///
/// - Features: `v`
/// - The build must be for: `xandesvsintload`
/// - Only on: riscv64
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.riscv.nds.vlnu.nxv8i8.p0.i64", "llvm.riscv.nds.vlnu", "nds.vlnu8.v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xandesvsintload")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn nds_vlnu_nxv8i8_i64(a0: nxv8i8, a1: *const u8, a2: i64) -> nxv8i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.nds.vlnu.nxv8i8.p0.i64", fn(nxv8i8, *const u8, i64) -> nxv8i8);
        intrinsic(a0, a1, a2)
    }
}
