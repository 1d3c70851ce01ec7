// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[doc(no_inline)]
pub use crate::nvvm::barrier_cta_sync_aligned_all as bar_sync;

#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[doc(no_inline)]
pub use crate::nvvm::read_ptx_sreg_clock as read_clock;

#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[doc(no_inline)]
pub use crate::nvvm::read_ptx_sreg_clock64 as read_clock64;

#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[doc(no_inline)]
pub use crate::nvvm::read_ptx_sreg_ctaid_w as read_ctaid_w;

#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[doc(no_inline)]
pub use crate::nvvm::read_ptx_sreg_ctaid_x as read_ctaid_x;

#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[doc(no_inline)]
pub use crate::nvvm::read_ptx_sreg_ctaid_y as read_ctaid_y;

#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[doc(no_inline)]
pub use crate::nvvm::read_ptx_sreg_ctaid_z as read_ctaid_z;

#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[doc(no_inline)]
pub use crate::nvvm::read_ptx_sreg_gridid as read_gridid;

#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[doc(no_inline)]
pub use crate::nvvm::read_ptx_sreg_laneid as read_laneid;

#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[doc(no_inline)]
pub use crate::nvvm::read_ptx_sreg_lanemask_eq as read_lanemask_eq;

#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[doc(no_inline)]
pub use crate::nvvm::read_ptx_sreg_lanemask_ge as read_lanemask_ge;

#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[doc(no_inline)]
pub use crate::nvvm::read_ptx_sreg_lanemask_gt as read_lanemask_gt;

#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[doc(no_inline)]
pub use crate::nvvm::read_ptx_sreg_lanemask_le as read_lanemask_le;

#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[doc(no_inline)]
pub use crate::nvvm::read_ptx_sreg_lanemask_lt as read_lanemask_lt;

#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[doc(no_inline)]
pub use crate::nvvm::read_ptx_sreg_nctaid_w as read_nctaid_w;

#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[doc(no_inline)]
pub use crate::nvvm::read_ptx_sreg_nctaid_x as read_nctaid_x;

#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[doc(no_inline)]
pub use crate::nvvm::read_ptx_sreg_nctaid_y as read_nctaid_y;

#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[doc(no_inline)]
pub use crate::nvvm::read_ptx_sreg_nctaid_z as read_nctaid_z;

#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[doc(no_inline)]
pub use crate::nvvm::read_ptx_sreg_nsmid as read_nsmid;

#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[doc(no_inline)]
pub use crate::nvvm::read_ptx_sreg_ntid_w as read_ntid_w;

#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[doc(no_inline)]
pub use crate::nvvm::read_ptx_sreg_ntid_x as read_ntid_x;

#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[doc(no_inline)]
pub use crate::nvvm::read_ptx_sreg_ntid_y as read_ntid_y;

#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[doc(no_inline)]
pub use crate::nvvm::read_ptx_sreg_ntid_z as read_ntid_z;

#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[doc(no_inline)]
pub use crate::nvvm::read_ptx_sreg_nwarpid as read_nwarpid;

#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[doc(no_inline)]
pub use crate::nvvm::read_ptx_sreg_pm0 as read_pm0;

#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[doc(no_inline)]
pub use crate::nvvm::read_ptx_sreg_pm1 as read_pm1;

#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[doc(no_inline)]
pub use crate::nvvm::read_ptx_sreg_pm2 as read_pm2;

#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[doc(no_inline)]
pub use crate::nvvm::read_ptx_sreg_pm3 as read_pm3;

#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[doc(no_inline)]
pub use crate::nvvm::read_ptx_sreg_smid as read_smid;

#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[doc(no_inline)]
pub use crate::nvvm::read_ptx_sreg_tid_w as read_tid_w;

#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[doc(no_inline)]
pub use crate::nvvm::read_ptx_sreg_tid_x as read_tid_x;

#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[doc(no_inline)]
pub use crate::nvvm::read_ptx_sreg_tid_y as read_tid_y;

#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[doc(no_inline)]
pub use crate::nvvm::read_ptx_sreg_tid_z as read_tid_z;

#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[doc(no_inline)]
pub use crate::nvvm::read_ptx_sreg_warpid as read_warpid;
