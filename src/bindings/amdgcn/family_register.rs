// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

use crate::support::prelude::*;

/// `llvm.amdgcn.cluster.id.x`, which becomes no instruction of its own. Needs `nightly`.
///
/// - In C: `__builtin_amdgcn_cluster_id_x`
#[doc(alias("llvm.amdgcn.cluster.id.x", "__builtin_amdgcn_cluster_id_x"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub fn cluster_id_x() -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.cluster.id.x", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.amdgcn.cluster.id.y`, which becomes no instruction of its own. Needs `nightly`.
///
/// - In C: `__builtin_amdgcn_cluster_id_y`
#[doc(alias("llvm.amdgcn.cluster.id.y", "__builtin_amdgcn_cluster_id_y"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub fn cluster_id_y() -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.cluster.id.y", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.amdgcn.cluster.id.z`, which becomes no instruction of its own. Needs `nightly`.
///
/// - In C: `__builtin_amdgcn_cluster_id_z`
#[doc(alias("llvm.amdgcn.cluster.id.z", "__builtin_amdgcn_cluster_id_z"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub fn cluster_id_z() -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.cluster.id.z", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.amdgcn.cluster.workgroup.flat.id`, which becomes `s_getreg_b32`. Needs `nightly`.
///
/// - Only on: gfx1250
/// - In C: `__builtin_amdgcn_cluster_workgroup_flat_id`
#[doc(alias("llvm.amdgcn.cluster.workgroup.flat.id", "s_getreg_b32", "__builtin_amdgcn_cluster_workgroup_flat_id"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1250")))]
#[inline]
pub fn cluster_workgroup_flat_id() -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.cluster.workgroup.flat.id", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.amdgcn.cluster.workgroup.id.x`, which becomes no instruction of its own. Needs `nightly`.
///
/// - In C: `__builtin_amdgcn_cluster_workgroup_id_x`
#[doc(alias("llvm.amdgcn.cluster.workgroup.id.x", "__builtin_amdgcn_cluster_workgroup_id_x"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub fn cluster_workgroup_id_x() -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.cluster.workgroup.id.x", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.amdgcn.cluster.workgroup.id.y`, which becomes no instruction of its own. Needs `nightly`.
///
/// - In C: `__builtin_amdgcn_cluster_workgroup_id_y`
#[doc(alias("llvm.amdgcn.cluster.workgroup.id.y", "__builtin_amdgcn_cluster_workgroup_id_y"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub fn cluster_workgroup_id_y() -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.cluster.workgroup.id.y", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.amdgcn.cluster.workgroup.id.z`, which becomes no instruction of its own. Needs `nightly`.
///
/// - In C: `__builtin_amdgcn_cluster_workgroup_id_z`
#[doc(alias("llvm.amdgcn.cluster.workgroup.id.z", "__builtin_amdgcn_cluster_workgroup_id_z"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub fn cluster_workgroup_id_z() -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.cluster.workgroup.id.z", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.amdgcn.cluster.workgroup.max.flat.id`, which becomes no instruction of its own. Needs `nightly`.
///
/// - In C: `__builtin_amdgcn_cluster_workgroup_max_flat_id`
#[doc(alias("llvm.amdgcn.cluster.workgroup.max.flat.id", "__builtin_amdgcn_cluster_workgroup_max_flat_id"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub fn cluster_workgroup_max_flat_id() -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.cluster.workgroup.max.flat.id", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.amdgcn.cluster.workgroup.max.id.x`, which becomes no instruction of its own. Needs `nightly`.
///
/// - In C: `__builtin_amdgcn_cluster_workgroup_max_id_x`
#[doc(alias("llvm.amdgcn.cluster.workgroup.max.id.x", "__builtin_amdgcn_cluster_workgroup_max_id_x"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub fn cluster_workgroup_max_id_x() -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.cluster.workgroup.max.id.x", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.amdgcn.cluster.workgroup.max.id.y`, which becomes no instruction of its own. Needs `nightly`.
///
/// - In C: `__builtin_amdgcn_cluster_workgroup_max_id_y`
#[doc(alias("llvm.amdgcn.cluster.workgroup.max.id.y", "__builtin_amdgcn_cluster_workgroup_max_id_y"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub fn cluster_workgroup_max_id_y() -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.cluster.workgroup.max.id.y", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.amdgcn.cluster.workgroup.max.id.z`, which becomes no instruction of its own. Needs `nightly`.
///
/// - In C: `__builtin_amdgcn_cluster_workgroup_max_id_z`
#[doc(alias("llvm.amdgcn.cluster.workgroup.max.id.z", "__builtin_amdgcn_cluster_workgroup_max_id_z"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub fn cluster_workgroup_max_id_z() -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.cluster.workgroup.max.id.z", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.amdgcn.dispatch.id`, which becomes no instruction of its own. Needs `nightly`.
///
/// - In `core::arch`: `dispatch_id`
/// - In C: `__builtin_amdgcn_dispatch_id`
#[doc(alias("llvm.amdgcn.dispatch.id", "__builtin_amdgcn_dispatch_id"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub fn dispatch_id() -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.dispatch.id", fn() -> i64);
        intrinsic()
    }
}

/// `llvm.amdgcn.mbcnt.hi`, which becomes `v_mbcnt_hi_u32_b32_e32`. Needs `nightly`.
///
/// - In `core::arch`: `mbcnt_hi`
/// - In C: `__builtin_amdgcn_mbcnt_hi`
#[doc(alias("llvm.amdgcn.mbcnt.hi", "v_mbcnt_hi_u32_b32_e32", "__builtin_amdgcn_mbcnt_hi"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub fn mbcnt_hi(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.mbcnt.hi", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.amdgcn.mbcnt.lo`, which becomes `v_mbcnt_lo_u32_b32_e32`. Needs `nightly`.
///
/// - In `core::arch`: `mbcnt_lo`
/// - In C: `__builtin_amdgcn_mbcnt_lo`
#[doc(alias("llvm.amdgcn.mbcnt.lo", "v_mbcnt_lo_u32_b32_e32", "__builtin_amdgcn_mbcnt_lo"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub fn mbcnt_lo(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.mbcnt.lo", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.amdgcn.wave.id`, which becomes `s_bfe_u32`. Needs `nightly`.
///
/// - Only on: gfx1200, gfx1250
/// - In `core::arch`: `wave_id`
#[doc(alias("llvm.amdgcn.wave.id", "s_bfe_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub fn wave_id() -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.wave.id", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.amdgcn.wavefrontsize`, which becomes no instruction of its own. Needs `nightly`.
///
/// - In `core::arch`: `wavefrontsize`
/// - In C: `__builtin_amdgcn_wavefrontsize`
#[doc(alias("llvm.amdgcn.wavefrontsize", "__builtin_amdgcn_wavefrontsize"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub fn wavefrontsize() -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.wavefrontsize", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.amdgcn.workgroup.id.x`, which becomes no instruction of its own. Needs `nightly`.
///
/// - In `core::arch`: `workgroup_id_x`
/// - In C: `__builtin_amdgcn_workgroup_id_x`
#[doc(alias("llvm.amdgcn.workgroup.id.x", "__builtin_amdgcn_workgroup_id_x"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub fn workgroup_id_x() -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.workgroup.id.x", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.amdgcn.workgroup.id.y`, which becomes no instruction of its own. Needs `nightly`.
///
/// - In `core::arch`: `workgroup_id_y`
/// - In C: `__builtin_amdgcn_workgroup_id_y`
#[doc(alias("llvm.amdgcn.workgroup.id.y", "__builtin_amdgcn_workgroup_id_y"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub fn workgroup_id_y() -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.workgroup.id.y", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.amdgcn.workgroup.id.z`, which becomes no instruction of its own. Needs `nightly`.
///
/// - In `core::arch`: `workgroup_id_z`
/// - In C: `__builtin_amdgcn_workgroup_id_z`
#[doc(alias("llvm.amdgcn.workgroup.id.z", "__builtin_amdgcn_workgroup_id_z"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub fn workgroup_id_z() -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.workgroup.id.z", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.amdgcn.workitem.id.x`, which becomes no instruction of its own. Needs `nightly`.
///
/// - In `core::arch`: `workitem_id_x`
/// - In C: `__builtin_amdgcn_workitem_id_x`
#[doc(alias("llvm.amdgcn.workitem.id.x", "__builtin_amdgcn_workitem_id_x"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub fn workitem_id_x() -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.workitem.id.x", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.amdgcn.workitem.id.y`, which becomes no instruction of its own. Needs `nightly`.
///
/// - In `core::arch`: `workitem_id_y`
/// - In C: `__builtin_amdgcn_workitem_id_y`
#[doc(alias("llvm.amdgcn.workitem.id.y", "__builtin_amdgcn_workitem_id_y"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub fn workitem_id_y() -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.workitem.id.y", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.amdgcn.workitem.id.z`, which becomes no instruction of its own. Needs `nightly`.
///
/// - In `core::arch`: `workitem_id_z`
/// - In C: `__builtin_amdgcn_workitem_id_z`
#[doc(alias("llvm.amdgcn.workitem.id.z", "__builtin_amdgcn_workitem_id_z"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub fn workitem_id_z() -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.workitem.id.z", fn() -> i32);
        intrinsic()
    }
}
