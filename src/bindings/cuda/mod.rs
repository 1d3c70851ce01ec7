// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[doc(no_inline)]
pub use crate::nvvm::barrier0 as syncthreads;
