// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

use crate::support::prelude::*;

/// `llvm.nvvm.is_explicit_cluster`, which becomes `selp.b32`. Needs `nightly`.
///
/// - The build must be for: `sm_90`
#[doc(alias("llvm.nvvm.is_explicit_cluster", "selp.b32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_90")))]
#[inline]
pub fn is_explicit_cluster() -> bool {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.is_explicit_cluster", fn() -> bool);
        intrinsic()
    }
}

/// `llvm.nvvm.read.ptx.sreg.aggr_smem_size`, which becomes `mov.u32`. Needs `nightly`.
///
/// - The build must be for: `ptx81`, `sm_90`
#[doc(alias("llvm.nvvm.read.ptx.sreg.aggr_smem_size", "mov.u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx81", llvm_intrinsics_has = "sm_90")))]
#[inline]
pub fn read_ptx_sreg_aggr_smem_size() -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.read.ptx.sreg.aggr_smem_size", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.nvvm.read.ptx.sreg.clock`, which becomes `mov.u32`. Needs `nightly`.
///
/// - In C: `__nvvm_read_ptx_sreg_clock`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.nvvm.read.ptx.sreg.clock", "mov.u32", "__nvvm_read_ptx_sreg_clock", "llvm.ptx.read.clock"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn read_ptx_sreg_clock() -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.read.ptx.sreg.clock", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.nvvm.read.ptx.sreg.clock64`, which becomes `mov.u64`. Needs `nightly`.
///
/// - In C: `__nvvm_read_ptx_sreg_clock64`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.nvvm.read.ptx.sreg.clock64", "mov.u64", "__nvvm_read_ptx_sreg_clock64", "llvm.ptx.read.clock64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn read_ptx_sreg_clock64() -> i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.read.ptx.sreg.clock64", fn() -> i64);
        intrinsic()
    }
}

/// `llvm.nvvm.read.ptx.sreg.cluster.ctaid.w`, which becomes no instruction of its own. Needs `nightly`.
///
/// - The build must be for: `sm_90`
#[doc(alias("llvm.nvvm.read.ptx.sreg.cluster.ctaid.w"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_90")))]
#[inline]
pub fn read_ptx_sreg_cluster_ctaid_w() -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.read.ptx.sreg.cluster.ctaid.w", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.nvvm.read.ptx.sreg.cluster.ctaid.x`, which becomes `mov.u32`. Needs `nightly`.
///
/// - The build must be for: `sm_90`
#[doc(alias("llvm.nvvm.read.ptx.sreg.cluster.ctaid.x", "mov.u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_90")))]
#[inline]
pub fn read_ptx_sreg_cluster_ctaid_x() -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.read.ptx.sreg.cluster.ctaid.x", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.nvvm.read.ptx.sreg.cluster.ctaid.y`, which becomes `mov.u32`. Needs `nightly`.
///
/// - The build must be for: `sm_90`
#[doc(alias("llvm.nvvm.read.ptx.sreg.cluster.ctaid.y", "mov.u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_90")))]
#[inline]
pub fn read_ptx_sreg_cluster_ctaid_y() -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.read.ptx.sreg.cluster.ctaid.y", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.nvvm.read.ptx.sreg.cluster.ctaid.z`, which becomes `mov.u32`. Needs `nightly`.
///
/// - The build must be for: `sm_90`
#[doc(alias("llvm.nvvm.read.ptx.sreg.cluster.ctaid.z", "mov.u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_90")))]
#[inline]
pub fn read_ptx_sreg_cluster_ctaid_z() -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.read.ptx.sreg.cluster.ctaid.z", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.nvvm.read.ptx.sreg.cluster.ctarank`, which becomes `mov.u32`. Needs `nightly`.
///
/// - The build must be for: `sm_90`
#[doc(alias("llvm.nvvm.read.ptx.sreg.cluster.ctarank", "mov.u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_90")))]
#[inline]
pub fn read_ptx_sreg_cluster_ctarank() -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.read.ptx.sreg.cluster.ctarank", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.nvvm.read.ptx.sreg.cluster.nctaid.w`, which becomes no instruction of its own. Needs `nightly`.
///
/// - The build must be for: `sm_90`
#[doc(alias("llvm.nvvm.read.ptx.sreg.cluster.nctaid.w"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_90")))]
#[inline]
pub fn read_ptx_sreg_cluster_nctaid_w() -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.read.ptx.sreg.cluster.nctaid.w", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.nvvm.read.ptx.sreg.cluster.nctaid.x`, which becomes `mov.u32`. Needs `nightly`.
///
/// - The build must be for: `sm_90`
#[doc(alias("llvm.nvvm.read.ptx.sreg.cluster.nctaid.x", "mov.u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_90")))]
#[inline]
pub fn read_ptx_sreg_cluster_nctaid_x() -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.read.ptx.sreg.cluster.nctaid.x", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.nvvm.read.ptx.sreg.cluster.nctaid.y`, which becomes `mov.u32`. Needs `nightly`.
///
/// - The build must be for: `sm_90`
#[doc(alias("llvm.nvvm.read.ptx.sreg.cluster.nctaid.y", "mov.u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_90")))]
#[inline]
pub fn read_ptx_sreg_cluster_nctaid_y() -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.read.ptx.sreg.cluster.nctaid.y", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.nvvm.read.ptx.sreg.cluster.nctaid.z`, which becomes `mov.u32`. Needs `nightly`.
///
/// - The build must be for: `sm_90`
#[doc(alias("llvm.nvvm.read.ptx.sreg.cluster.nctaid.z", "mov.u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_90")))]
#[inline]
pub fn read_ptx_sreg_cluster_nctaid_z() -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.read.ptx.sreg.cluster.nctaid.z", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.nvvm.read.ptx.sreg.cluster.nctarank`, which becomes `mov.u32`. Needs `nightly`.
///
/// - The build must be for: `sm_90`
#[doc(alias("llvm.nvvm.read.ptx.sreg.cluster.nctarank", "mov.u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_90")))]
#[inline]
pub fn read_ptx_sreg_cluster_nctarank() -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.read.ptx.sreg.cluster.nctarank", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.nvvm.read.ptx.sreg.clusterid.w`, which becomes no instruction of its own. Needs `nightly`.
///
/// - The build must be for: `sm_90`
#[doc(alias("llvm.nvvm.read.ptx.sreg.clusterid.w"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_90")))]
#[inline]
pub fn read_ptx_sreg_clusterid_w() -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.read.ptx.sreg.clusterid.w", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.nvvm.read.ptx.sreg.clusterid.x`, which becomes `mov.u32`. Needs `nightly`.
///
/// - The build must be for: `sm_90`
#[doc(alias("llvm.nvvm.read.ptx.sreg.clusterid.x", "mov.u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_90")))]
#[inline]
pub fn read_ptx_sreg_clusterid_x() -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.read.ptx.sreg.clusterid.x", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.nvvm.read.ptx.sreg.clusterid.y`, which becomes `mov.u32`. Needs `nightly`.
///
/// - The build must be for: `sm_90`
#[doc(alias("llvm.nvvm.read.ptx.sreg.clusterid.y", "mov.u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_90")))]
#[inline]
pub fn read_ptx_sreg_clusterid_y() -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.read.ptx.sreg.clusterid.y", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.nvvm.read.ptx.sreg.clusterid.z`, which becomes `mov.u32`. Needs `nightly`.
///
/// - The build must be for: `sm_90`
#[doc(alias("llvm.nvvm.read.ptx.sreg.clusterid.z", "mov.u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_90")))]
#[inline]
pub fn read_ptx_sreg_clusterid_z() -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.read.ptx.sreg.clusterid.z", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.nvvm.read.ptx.sreg.ctaid.w`, which becomes no instruction of its own. Needs `nightly`.
///
/// - In C: `__nvvm_read_ptx_sreg_ctaid_w`
#[doc(alias("llvm.nvvm.read.ptx.sreg.ctaid.w", "__nvvm_read_ptx_sreg_ctaid_w", "llvm.ptx.read.ctaid.w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn read_ptx_sreg_ctaid_w() -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.read.ptx.sreg.ctaid.w", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.nvvm.read.ptx.sreg.ctaid.x`, which becomes `mov.u32`. Needs `nightly`.
///
/// - In `core::arch`: `_block_idx_x`
/// - In C: `__nvvm_read_ptx_sreg_ctaid_x`
#[doc(alias("llvm.nvvm.read.ptx.sreg.ctaid.x", "mov.u32", "_block_idx_x", "__nvvm_read_ptx_sreg_ctaid_x", "llvm.ptx.read.ctaid.x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn read_ptx_sreg_ctaid_x() -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.read.ptx.sreg.ctaid.x", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.nvvm.read.ptx.sreg.ctaid.y`, which becomes `mov.u32`. Needs `nightly`.
///
/// - In `core::arch`: `_block_idx_y`
/// - In C: `__nvvm_read_ptx_sreg_ctaid_y`
#[doc(alias("llvm.nvvm.read.ptx.sreg.ctaid.y", "mov.u32", "_block_idx_y", "__nvvm_read_ptx_sreg_ctaid_y", "llvm.ptx.read.ctaid.y"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn read_ptx_sreg_ctaid_y() -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.read.ptx.sreg.ctaid.y", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.nvvm.read.ptx.sreg.ctaid.z`, which becomes `mov.u32`. Needs `nightly`.
///
/// - In `core::arch`: `_block_idx_z`
/// - In C: `__nvvm_read_ptx_sreg_ctaid_z`
#[doc(alias("llvm.nvvm.read.ptx.sreg.ctaid.z", "mov.u32", "_block_idx_z", "__nvvm_read_ptx_sreg_ctaid_z", "llvm.ptx.read.ctaid.z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn read_ptx_sreg_ctaid_z() -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.read.ptx.sreg.ctaid.z", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.nvvm.read.ptx.sreg.dynamic_smem_size`, which becomes `mov.u32`. Needs `nightly`.
///
/// - The build must be for: `ptx41`
#[doc(alias("llvm.nvvm.read.ptx.sreg.dynamic_smem_size", "mov.u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx41")))]
#[inline]
pub fn read_ptx_sreg_dynamic_smem_size() -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.read.ptx.sreg.dynamic_smem_size", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.nvvm.read.ptx.sreg.envreg0`, which becomes `mov.b32`. Needs `nightly`.
///
/// - In C: `__nvvm_read_ptx_sreg_envreg0`
#[doc(alias("llvm.nvvm.read.ptx.sreg.envreg0", "mov.b32", "__nvvm_read_ptx_sreg_envreg0"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn read_ptx_sreg_envreg0() -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.read.ptx.sreg.envreg0", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.nvvm.read.ptx.sreg.envreg1`, which becomes `mov.b32`. Needs `nightly`.
///
/// - In C: `__nvvm_read_ptx_sreg_envreg1`
#[doc(alias("llvm.nvvm.read.ptx.sreg.envreg1", "mov.b32", "__nvvm_read_ptx_sreg_envreg1"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn read_ptx_sreg_envreg1() -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.read.ptx.sreg.envreg1", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.nvvm.read.ptx.sreg.envreg10`, which becomes `mov.b32`. Needs `nightly`.
///
/// - In C: `__nvvm_read_ptx_sreg_envreg10`
#[doc(alias("llvm.nvvm.read.ptx.sreg.envreg10", "mov.b32", "__nvvm_read_ptx_sreg_envreg10"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn read_ptx_sreg_envreg10() -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.read.ptx.sreg.envreg10", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.nvvm.read.ptx.sreg.envreg11`, which becomes `mov.b32`. Needs `nightly`.
///
/// - In C: `__nvvm_read_ptx_sreg_envreg11`
#[doc(alias("llvm.nvvm.read.ptx.sreg.envreg11", "mov.b32", "__nvvm_read_ptx_sreg_envreg11"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn read_ptx_sreg_envreg11() -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.read.ptx.sreg.envreg11", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.nvvm.read.ptx.sreg.envreg12`, which becomes `mov.b32`. Needs `nightly`.
///
/// - In C: `__nvvm_read_ptx_sreg_envreg12`
#[doc(alias("llvm.nvvm.read.ptx.sreg.envreg12", "mov.b32", "__nvvm_read_ptx_sreg_envreg12"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn read_ptx_sreg_envreg12() -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.read.ptx.sreg.envreg12", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.nvvm.read.ptx.sreg.envreg13`, which becomes `mov.b32`. Needs `nightly`.
///
/// - In C: `__nvvm_read_ptx_sreg_envreg13`
#[doc(alias("llvm.nvvm.read.ptx.sreg.envreg13", "mov.b32", "__nvvm_read_ptx_sreg_envreg13"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn read_ptx_sreg_envreg13() -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.read.ptx.sreg.envreg13", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.nvvm.read.ptx.sreg.envreg14`, which becomes `mov.b32`. Needs `nightly`.
///
/// - In C: `__nvvm_read_ptx_sreg_envreg14`
#[doc(alias("llvm.nvvm.read.ptx.sreg.envreg14", "mov.b32", "__nvvm_read_ptx_sreg_envreg14"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn read_ptx_sreg_envreg14() -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.read.ptx.sreg.envreg14", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.nvvm.read.ptx.sreg.envreg15`, which becomes `mov.b32`. Needs `nightly`.
///
/// - In C: `__nvvm_read_ptx_sreg_envreg15`
#[doc(alias("llvm.nvvm.read.ptx.sreg.envreg15", "mov.b32", "__nvvm_read_ptx_sreg_envreg15"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn read_ptx_sreg_envreg15() -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.read.ptx.sreg.envreg15", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.nvvm.read.ptx.sreg.envreg16`, which becomes `mov.b32`. Needs `nightly`.
///
/// - In C: `__nvvm_read_ptx_sreg_envreg16`
#[doc(alias("llvm.nvvm.read.ptx.sreg.envreg16", "mov.b32", "__nvvm_read_ptx_sreg_envreg16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn read_ptx_sreg_envreg16() -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.read.ptx.sreg.envreg16", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.nvvm.read.ptx.sreg.envreg17`, which becomes `mov.b32`. Needs `nightly`.
///
/// - In C: `__nvvm_read_ptx_sreg_envreg17`
#[doc(alias("llvm.nvvm.read.ptx.sreg.envreg17", "mov.b32", "__nvvm_read_ptx_sreg_envreg17"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn read_ptx_sreg_envreg17() -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.read.ptx.sreg.envreg17", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.nvvm.read.ptx.sreg.envreg18`, which becomes `mov.b32`. Needs `nightly`.
///
/// - In C: `__nvvm_read_ptx_sreg_envreg18`
#[doc(alias("llvm.nvvm.read.ptx.sreg.envreg18", "mov.b32", "__nvvm_read_ptx_sreg_envreg18"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn read_ptx_sreg_envreg18() -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.read.ptx.sreg.envreg18", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.nvvm.read.ptx.sreg.envreg19`, which becomes `mov.b32`. Needs `nightly`.
///
/// - In C: `__nvvm_read_ptx_sreg_envreg19`
#[doc(alias("llvm.nvvm.read.ptx.sreg.envreg19", "mov.b32", "__nvvm_read_ptx_sreg_envreg19"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn read_ptx_sreg_envreg19() -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.read.ptx.sreg.envreg19", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.nvvm.read.ptx.sreg.envreg2`, which becomes `mov.b32`. Needs `nightly`.
///
/// - In C: `__nvvm_read_ptx_sreg_envreg2`
#[doc(alias("llvm.nvvm.read.ptx.sreg.envreg2", "mov.b32", "__nvvm_read_ptx_sreg_envreg2"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn read_ptx_sreg_envreg2() -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.read.ptx.sreg.envreg2", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.nvvm.read.ptx.sreg.envreg20`, which becomes `mov.b32`. Needs `nightly`.
///
/// - In C: `__nvvm_read_ptx_sreg_envreg20`
#[doc(alias("llvm.nvvm.read.ptx.sreg.envreg20", "mov.b32", "__nvvm_read_ptx_sreg_envreg20"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn read_ptx_sreg_envreg20() -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.read.ptx.sreg.envreg20", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.nvvm.read.ptx.sreg.envreg21`, which becomes `mov.b32`. Needs `nightly`.
///
/// - In C: `__nvvm_read_ptx_sreg_envreg21`
#[doc(alias("llvm.nvvm.read.ptx.sreg.envreg21", "mov.b32", "__nvvm_read_ptx_sreg_envreg21"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn read_ptx_sreg_envreg21() -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.read.ptx.sreg.envreg21", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.nvvm.read.ptx.sreg.envreg22`, which becomes `mov.b32`. Needs `nightly`.
///
/// - In C: `__nvvm_read_ptx_sreg_envreg22`
#[doc(alias("llvm.nvvm.read.ptx.sreg.envreg22", "mov.b32", "__nvvm_read_ptx_sreg_envreg22"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn read_ptx_sreg_envreg22() -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.read.ptx.sreg.envreg22", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.nvvm.read.ptx.sreg.envreg23`, which becomes `mov.b32`. Needs `nightly`.
///
/// - In C: `__nvvm_read_ptx_sreg_envreg23`
#[doc(alias("llvm.nvvm.read.ptx.sreg.envreg23", "mov.b32", "__nvvm_read_ptx_sreg_envreg23"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn read_ptx_sreg_envreg23() -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.read.ptx.sreg.envreg23", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.nvvm.read.ptx.sreg.envreg24`, which becomes `mov.b32`. Needs `nightly`.
///
/// - In C: `__nvvm_read_ptx_sreg_envreg24`
#[doc(alias("llvm.nvvm.read.ptx.sreg.envreg24", "mov.b32", "__nvvm_read_ptx_sreg_envreg24"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn read_ptx_sreg_envreg24() -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.read.ptx.sreg.envreg24", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.nvvm.read.ptx.sreg.envreg25`, which becomes `mov.b32`. Needs `nightly`.
///
/// - In C: `__nvvm_read_ptx_sreg_envreg25`
#[doc(alias("llvm.nvvm.read.ptx.sreg.envreg25", "mov.b32", "__nvvm_read_ptx_sreg_envreg25"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn read_ptx_sreg_envreg25() -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.read.ptx.sreg.envreg25", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.nvvm.read.ptx.sreg.envreg26`, which becomes `mov.b32`. Needs `nightly`.
///
/// - In C: `__nvvm_read_ptx_sreg_envreg26`
#[doc(alias("llvm.nvvm.read.ptx.sreg.envreg26", "mov.b32", "__nvvm_read_ptx_sreg_envreg26"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn read_ptx_sreg_envreg26() -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.read.ptx.sreg.envreg26", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.nvvm.read.ptx.sreg.envreg27`, which becomes `mov.b32`. Needs `nightly`.
///
/// - In C: `__nvvm_read_ptx_sreg_envreg27`
#[doc(alias("llvm.nvvm.read.ptx.sreg.envreg27", "mov.b32", "__nvvm_read_ptx_sreg_envreg27"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn read_ptx_sreg_envreg27() -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.read.ptx.sreg.envreg27", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.nvvm.read.ptx.sreg.envreg28`, which becomes `mov.b32`. Needs `nightly`.
///
/// - In C: `__nvvm_read_ptx_sreg_envreg28`
#[doc(alias("llvm.nvvm.read.ptx.sreg.envreg28", "mov.b32", "__nvvm_read_ptx_sreg_envreg28"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn read_ptx_sreg_envreg28() -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.read.ptx.sreg.envreg28", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.nvvm.read.ptx.sreg.envreg29`, which becomes `mov.b32`. Needs `nightly`.
///
/// - In C: `__nvvm_read_ptx_sreg_envreg29`
#[doc(alias("llvm.nvvm.read.ptx.sreg.envreg29", "mov.b32", "__nvvm_read_ptx_sreg_envreg29"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn read_ptx_sreg_envreg29() -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.read.ptx.sreg.envreg29", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.nvvm.read.ptx.sreg.envreg3`, which becomes `mov.b32`. Needs `nightly`.
///
/// - In C: `__nvvm_read_ptx_sreg_envreg3`
#[doc(alias("llvm.nvvm.read.ptx.sreg.envreg3", "mov.b32", "__nvvm_read_ptx_sreg_envreg3"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn read_ptx_sreg_envreg3() -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.read.ptx.sreg.envreg3", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.nvvm.read.ptx.sreg.envreg30`, which becomes `mov.b32`. Needs `nightly`.
///
/// - In C: `__nvvm_read_ptx_sreg_envreg30`
#[doc(alias("llvm.nvvm.read.ptx.sreg.envreg30", "mov.b32", "__nvvm_read_ptx_sreg_envreg30"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn read_ptx_sreg_envreg30() -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.read.ptx.sreg.envreg30", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.nvvm.read.ptx.sreg.envreg31`, which becomes `mov.b32`. Needs `nightly`.
///
/// - In C: `__nvvm_read_ptx_sreg_envreg31`
#[doc(alias("llvm.nvvm.read.ptx.sreg.envreg31", "mov.b32", "__nvvm_read_ptx_sreg_envreg31"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn read_ptx_sreg_envreg31() -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.read.ptx.sreg.envreg31", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.nvvm.read.ptx.sreg.envreg4`, which becomes `mov.b32`. Needs `nightly`.
///
/// - In C: `__nvvm_read_ptx_sreg_envreg4`
#[doc(alias("llvm.nvvm.read.ptx.sreg.envreg4", "mov.b32", "__nvvm_read_ptx_sreg_envreg4"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn read_ptx_sreg_envreg4() -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.read.ptx.sreg.envreg4", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.nvvm.read.ptx.sreg.envreg5`, which becomes `mov.b32`. Needs `nightly`.
///
/// - In C: `__nvvm_read_ptx_sreg_envreg5`
#[doc(alias("llvm.nvvm.read.ptx.sreg.envreg5", "mov.b32", "__nvvm_read_ptx_sreg_envreg5"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn read_ptx_sreg_envreg5() -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.read.ptx.sreg.envreg5", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.nvvm.read.ptx.sreg.envreg6`, which becomes `mov.b32`. Needs `nightly`.
///
/// - In C: `__nvvm_read_ptx_sreg_envreg6`
#[doc(alias("llvm.nvvm.read.ptx.sreg.envreg6", "mov.b32", "__nvvm_read_ptx_sreg_envreg6"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn read_ptx_sreg_envreg6() -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.read.ptx.sreg.envreg6", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.nvvm.read.ptx.sreg.envreg7`, which becomes `mov.b32`. Needs `nightly`.
///
/// - In C: `__nvvm_read_ptx_sreg_envreg7`
#[doc(alias("llvm.nvvm.read.ptx.sreg.envreg7", "mov.b32", "__nvvm_read_ptx_sreg_envreg7"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn read_ptx_sreg_envreg7() -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.read.ptx.sreg.envreg7", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.nvvm.read.ptx.sreg.envreg8`, which becomes `mov.b32`. Needs `nightly`.
///
/// - In C: `__nvvm_read_ptx_sreg_envreg8`
#[doc(alias("llvm.nvvm.read.ptx.sreg.envreg8", "mov.b32", "__nvvm_read_ptx_sreg_envreg8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn read_ptx_sreg_envreg8() -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.read.ptx.sreg.envreg8", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.nvvm.read.ptx.sreg.envreg9`, which becomes `mov.b32`. Needs `nightly`.
///
/// - In C: `__nvvm_read_ptx_sreg_envreg9`
#[doc(alias("llvm.nvvm.read.ptx.sreg.envreg9", "mov.b32", "__nvvm_read_ptx_sreg_envreg9"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn read_ptx_sreg_envreg9() -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.read.ptx.sreg.envreg9", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.nvvm.read.ptx.sreg.globaltimer`, which becomes `mov.u64`. Needs `nightly`.
///
/// - In C: `__nvvm_read_ptx_sreg_globaltimer`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.nvvm.read.ptx.sreg.globaltimer", "mov.u64", "__nvvm_read_ptx_sreg_globaltimer"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn read_ptx_sreg_globaltimer() -> i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.read.ptx.sreg.globaltimer", fn() -> i64);
        intrinsic()
    }
}

/// `llvm.nvvm.read.ptx.sreg.globaltimer.lo`, which becomes `mov.u32`. Needs `nightly`.
///
/// - In C: `__nvvm_read_ptx_sreg_globaltimer_lo`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.nvvm.read.ptx.sreg.globaltimer.lo", "mov.u32", "__nvvm_read_ptx_sreg_globaltimer_lo"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn read_ptx_sreg_globaltimer_lo() -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.read.ptx.sreg.globaltimer.lo", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.nvvm.read.ptx.sreg.gridid`, which becomes `mov.u32`. Needs `nightly`.
///
/// - In C: `__nvvm_read_ptx_sreg_gridid`
#[doc(alias("llvm.nvvm.read.ptx.sreg.gridid", "mov.u32", "__nvvm_read_ptx_sreg_gridid", "llvm.ptx.read.gridid"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn read_ptx_sreg_gridid() -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.read.ptx.sreg.gridid", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.nvvm.read.ptx.sreg.laneid`, which becomes `mov.u32`. Needs `nightly`.
///
/// - In C: `__nvvm_read_ptx_sreg_laneid`
#[doc(alias("llvm.nvvm.read.ptx.sreg.laneid", "mov.u32", "__nvvm_read_ptx_sreg_laneid", "llvm.ptx.read.laneid"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn read_ptx_sreg_laneid() -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.read.ptx.sreg.laneid", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.nvvm.read.ptx.sreg.lanemask.eq`, which becomes `mov.u32`. Needs `nightly`.
///
/// - In C: `__nvvm_read_ptx_sreg_lanemask_eq`
#[doc(alias("llvm.nvvm.read.ptx.sreg.lanemask.eq", "mov.u32", "__nvvm_read_ptx_sreg_lanemask_eq", "llvm.ptx.read.lanemask.eq"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn read_ptx_sreg_lanemask_eq() -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.read.ptx.sreg.lanemask.eq", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.nvvm.read.ptx.sreg.lanemask.ge`, which becomes `mov.u32`. Needs `nightly`.
///
/// - In C: `__nvvm_read_ptx_sreg_lanemask_ge`
#[doc(alias("llvm.nvvm.read.ptx.sreg.lanemask.ge", "mov.u32", "__nvvm_read_ptx_sreg_lanemask_ge", "llvm.ptx.read.lanemask.ge"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn read_ptx_sreg_lanemask_ge() -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.read.ptx.sreg.lanemask.ge", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.nvvm.read.ptx.sreg.lanemask.gt`, which becomes `mov.u32`. Needs `nightly`.
///
/// - In C: `__nvvm_read_ptx_sreg_lanemask_gt`
#[doc(alias("llvm.nvvm.read.ptx.sreg.lanemask.gt", "mov.u32", "__nvvm_read_ptx_sreg_lanemask_gt", "llvm.ptx.read.lanemask.gt"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn read_ptx_sreg_lanemask_gt() -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.read.ptx.sreg.lanemask.gt", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.nvvm.read.ptx.sreg.lanemask.le`, which becomes `mov.u32`. Needs `nightly`.
///
/// - In C: `__nvvm_read_ptx_sreg_lanemask_le`
#[doc(alias("llvm.nvvm.read.ptx.sreg.lanemask.le", "mov.u32", "__nvvm_read_ptx_sreg_lanemask_le", "llvm.ptx.read.lanemask.le"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn read_ptx_sreg_lanemask_le() -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.read.ptx.sreg.lanemask.le", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.nvvm.read.ptx.sreg.lanemask.lt`, which becomes `mov.u32`. Needs `nightly`.
///
/// - In C: `__nvvm_read_ptx_sreg_lanemask_lt`
#[doc(alias("llvm.nvvm.read.ptx.sreg.lanemask.lt", "mov.u32", "__nvvm_read_ptx_sreg_lanemask_lt", "llvm.ptx.read.lanemask.lt"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn read_ptx_sreg_lanemask_lt() -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.read.ptx.sreg.lanemask.lt", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.nvvm.read.ptx.sreg.nclusterid.w`, which becomes no instruction of its own. Needs `nightly`.
///
/// - The build must be for: `sm_90`
#[doc(alias("llvm.nvvm.read.ptx.sreg.nclusterid.w"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_90")))]
#[inline]
pub fn read_ptx_sreg_nclusterid_w() -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.read.ptx.sreg.nclusterid.w", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.nvvm.read.ptx.sreg.nclusterid.x`, which becomes `mov.u32`. Needs `nightly`.
///
/// - The build must be for: `sm_90`
#[doc(alias("llvm.nvvm.read.ptx.sreg.nclusterid.x", "mov.u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_90")))]
#[inline]
pub fn read_ptx_sreg_nclusterid_x() -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.read.ptx.sreg.nclusterid.x", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.nvvm.read.ptx.sreg.nclusterid.y`, which becomes `mov.u32`. Needs `nightly`.
///
/// - The build must be for: `sm_90`
#[doc(alias("llvm.nvvm.read.ptx.sreg.nclusterid.y", "mov.u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_90")))]
#[inline]
pub fn read_ptx_sreg_nclusterid_y() -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.read.ptx.sreg.nclusterid.y", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.nvvm.read.ptx.sreg.nclusterid.z`, which becomes `mov.u32`. Needs `nightly`.
///
/// - The build must be for: `sm_90`
#[doc(alias("llvm.nvvm.read.ptx.sreg.nclusterid.z", "mov.u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_90")))]
#[inline]
pub fn read_ptx_sreg_nclusterid_z() -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.read.ptx.sreg.nclusterid.z", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.nvvm.read.ptx.sreg.nctaid.w`, which becomes no instruction of its own. Needs `nightly`.
///
/// - In C: `__nvvm_read_ptx_sreg_nctaid_w`
#[doc(alias("llvm.nvvm.read.ptx.sreg.nctaid.w", "__nvvm_read_ptx_sreg_nctaid_w", "llvm.ptx.read.nctaid.w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn read_ptx_sreg_nctaid_w() -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.read.ptx.sreg.nctaid.w", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.nvvm.read.ptx.sreg.nctaid.x`, which becomes `mov.u32`. Needs `nightly`.
///
/// - In `core::arch`: `_grid_dim_x`
/// - In C: `__nvvm_read_ptx_sreg_nctaid_x`
#[doc(alias("llvm.nvvm.read.ptx.sreg.nctaid.x", "mov.u32", "_grid_dim_x", "__nvvm_read_ptx_sreg_nctaid_x", "llvm.ptx.read.nctaid.x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn read_ptx_sreg_nctaid_x() -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.read.ptx.sreg.nctaid.x", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.nvvm.read.ptx.sreg.nctaid.y`, which becomes `mov.u32`. Needs `nightly`.
///
/// - In `core::arch`: `_grid_dim_y`
/// - In C: `__nvvm_read_ptx_sreg_nctaid_y`
#[doc(alias("llvm.nvvm.read.ptx.sreg.nctaid.y", "mov.u32", "_grid_dim_y", "__nvvm_read_ptx_sreg_nctaid_y", "llvm.ptx.read.nctaid.y"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn read_ptx_sreg_nctaid_y() -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.read.ptx.sreg.nctaid.y", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.nvvm.read.ptx.sreg.nctaid.z`, which becomes `mov.u32`. Needs `nightly`.
///
/// - In `core::arch`: `_grid_dim_z`
/// - In C: `__nvvm_read_ptx_sreg_nctaid_z`
#[doc(alias("llvm.nvvm.read.ptx.sreg.nctaid.z", "mov.u32", "_grid_dim_z", "__nvvm_read_ptx_sreg_nctaid_z", "llvm.ptx.read.nctaid.z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn read_ptx_sreg_nctaid_z() -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.read.ptx.sreg.nctaid.z", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.nvvm.read.ptx.sreg.nsmid`, which becomes `mov.u32`. Needs `nightly`.
///
/// - In C: `__nvvm_read_ptx_sreg_nsmid`
#[doc(alias("llvm.nvvm.read.ptx.sreg.nsmid", "mov.u32", "__nvvm_read_ptx_sreg_nsmid", "llvm.ptx.read.nsmid"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn read_ptx_sreg_nsmid() -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.read.ptx.sreg.nsmid", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.nvvm.read.ptx.sreg.ntid.w`, which becomes no instruction of its own. Needs `nightly`.
///
/// - In C: `__nvvm_read_ptx_sreg_ntid_w`
#[doc(alias("llvm.nvvm.read.ptx.sreg.ntid.w", "__nvvm_read_ptx_sreg_ntid_w", "llvm.ptx.read.ntid.w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn read_ptx_sreg_ntid_w() -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.read.ptx.sreg.ntid.w", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.nvvm.read.ptx.sreg.ntid.x`, which becomes `mov.u32`. Needs `nightly`.
///
/// - In `core::arch`: `_block_dim_x`
/// - In C: `__nvvm_read_ptx_sreg_ntid_x`
#[doc(alias("llvm.nvvm.read.ptx.sreg.ntid.x", "mov.u32", "_block_dim_x", "__nvvm_read_ptx_sreg_ntid_x", "llvm.ptx.read.ntid.x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn read_ptx_sreg_ntid_x() -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.read.ptx.sreg.ntid.x", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.nvvm.read.ptx.sreg.ntid.y`, which becomes `mov.u32`. Needs `nightly`.
///
/// - In `core::arch`: `_block_dim_y`
/// - In C: `__nvvm_read_ptx_sreg_ntid_y`
#[doc(alias("llvm.nvvm.read.ptx.sreg.ntid.y", "mov.u32", "_block_dim_y", "__nvvm_read_ptx_sreg_ntid_y", "llvm.ptx.read.ntid.y"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn read_ptx_sreg_ntid_y() -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.read.ptx.sreg.ntid.y", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.nvvm.read.ptx.sreg.ntid.z`, which becomes `mov.u32`. Needs `nightly`.
///
/// - In `core::arch`: `_block_dim_z`
/// - In C: `__nvvm_read_ptx_sreg_ntid_z`
#[doc(alias("llvm.nvvm.read.ptx.sreg.ntid.z", "mov.u32", "_block_dim_z", "__nvvm_read_ptx_sreg_ntid_z", "llvm.ptx.read.ntid.z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn read_ptx_sreg_ntid_z() -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.read.ptx.sreg.ntid.z", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.nvvm.read.ptx.sreg.nwarpid`, which becomes `mov.u32`. Needs `nightly`.
///
/// - In C: `__nvvm_read_ptx_sreg_nwarpid`
#[doc(alias("llvm.nvvm.read.ptx.sreg.nwarpid", "mov.u32", "__nvvm_read_ptx_sreg_nwarpid", "llvm.ptx.read.nwarpid"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn read_ptx_sreg_nwarpid() -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.read.ptx.sreg.nwarpid", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.nvvm.read.ptx.sreg.pm0`, which becomes `mov.u32`. Needs `nightly`.
///
/// - In C: `__nvvm_read_ptx_sreg_pm0`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.nvvm.read.ptx.sreg.pm0", "mov.u32", "__nvvm_read_ptx_sreg_pm0", "llvm.ptx.read.pm0"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn read_ptx_sreg_pm0() -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.read.ptx.sreg.pm0", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.nvvm.read.ptx.sreg.pm1`, which becomes `mov.u32`. Needs `nightly`.
///
/// - In C: `__nvvm_read_ptx_sreg_pm1`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.nvvm.read.ptx.sreg.pm1", "mov.u32", "__nvvm_read_ptx_sreg_pm1", "llvm.ptx.read.pm1"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn read_ptx_sreg_pm1() -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.read.ptx.sreg.pm1", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.nvvm.read.ptx.sreg.pm2`, which becomes `mov.u32`. Needs `nightly`.
///
/// - In C: `__nvvm_read_ptx_sreg_pm2`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.nvvm.read.ptx.sreg.pm2", "mov.u32", "__nvvm_read_ptx_sreg_pm2", "llvm.ptx.read.pm2"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn read_ptx_sreg_pm2() -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.read.ptx.sreg.pm2", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.nvvm.read.ptx.sreg.pm3`, which becomes `mov.u32`. Needs `nightly`.
///
/// - In C: `__nvvm_read_ptx_sreg_pm3`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.nvvm.read.ptx.sreg.pm3", "mov.u32", "__nvvm_read_ptx_sreg_pm3", "llvm.ptx.read.pm3"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn read_ptx_sreg_pm3() -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.read.ptx.sreg.pm3", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.nvvm.read.ptx.sreg.smid`, which becomes `mov.u32`. Needs `nightly`.
///
/// - In C: `__nvvm_read_ptx_sreg_smid`
#[doc(alias("llvm.nvvm.read.ptx.sreg.smid", "mov.u32", "__nvvm_read_ptx_sreg_smid", "llvm.ptx.read.smid"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn read_ptx_sreg_smid() -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.read.ptx.sreg.smid", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.nvvm.read.ptx.sreg.tid.w`, which becomes no instruction of its own. Needs `nightly`.
///
/// - In C: `__nvvm_read_ptx_sreg_tid_w`
#[doc(alias("llvm.nvvm.read.ptx.sreg.tid.w", "__nvvm_read_ptx_sreg_tid_w", "llvm.ptx.read.tid.w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn read_ptx_sreg_tid_w() -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.read.ptx.sreg.tid.w", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.nvvm.read.ptx.sreg.tid.x`, which becomes `mov.u32`. Needs `nightly`.
///
/// - In `core::arch`: `_thread_idx_x`
/// - In C: `__nvvm_read_ptx_sreg_tid_x`
#[doc(alias("llvm.nvvm.read.ptx.sreg.tid.x", "mov.u32", "_thread_idx_x", "__nvvm_read_ptx_sreg_tid_x", "llvm.ptx.read.tid.x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn read_ptx_sreg_tid_x() -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.read.ptx.sreg.tid.x", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.nvvm.read.ptx.sreg.tid.y`, which becomes `mov.u32`. Needs `nightly`.
///
/// - In `core::arch`: `_thread_idx_y`
/// - In C: `__nvvm_read_ptx_sreg_tid_y`
#[doc(alias("llvm.nvvm.read.ptx.sreg.tid.y", "mov.u32", "_thread_idx_y", "__nvvm_read_ptx_sreg_tid_y", "llvm.ptx.read.tid.y"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn read_ptx_sreg_tid_y() -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.read.ptx.sreg.tid.y", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.nvvm.read.ptx.sreg.tid.z`, which becomes `mov.u32`. Needs `nightly`.
///
/// - In `core::arch`: `_thread_idx_z`
/// - In C: `__nvvm_read_ptx_sreg_tid_z`
#[doc(alias("llvm.nvvm.read.ptx.sreg.tid.z", "mov.u32", "_thread_idx_z", "__nvvm_read_ptx_sreg_tid_z", "llvm.ptx.read.tid.z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn read_ptx_sreg_tid_z() -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.read.ptx.sreg.tid.z", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.nvvm.read.ptx.sreg.total_smem_size`, which becomes `mov.u32`. Needs `nightly`.
///
/// - The build must be for: `ptx41`
#[doc(alias("llvm.nvvm.read.ptx.sreg.total_smem_size", "mov.u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx41")))]
#[inline]
pub fn read_ptx_sreg_total_smem_size() -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.read.ptx.sreg.total_smem_size", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.nvvm.read.ptx.sreg.warpid`, which becomes `mov.u32`. Needs `nightly`.
///
/// - In C: `__nvvm_read_ptx_sreg_warpid`
#[doc(alias("llvm.nvvm.read.ptx.sreg.warpid", "mov.u32", "__nvvm_read_ptx_sreg_warpid", "llvm.ptx.read.warpid"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn read_ptx_sreg_warpid() -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.read.ptx.sreg.warpid", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.nvvm.read.ptx.sreg.warpsize`, which becomes no instruction of its own. Needs `nightly`.
///
/// - In C: `__nvvm_read_ptx_sreg_warpsize`
#[doc(alias("llvm.nvvm.read.ptx.sreg.warpsize", "__nvvm_read_ptx_sreg_warpsize"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn read_ptx_sreg_warpsize() -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.read.ptx.sreg.warpsize", fn() -> i32);
        intrinsic()
    }
}
