// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.
#![allow(non_snake_case, unused_imports, unused_unsafe, unused_variables, improper_ctypes, unexpected_cfgs, clippy::all)]

/// 8 functions, with `nightly`.
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[path = "family_bpf.rs"]
pub mod bpf;
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[cfg_attr(doc, doc(hidden))]
pub use bpf::{
    compare_i32_i32, compare_i64_i64, load_byte, load_half,
    load_word, passthrough_i32_i32, passthrough_i64_i64, pseudo,
};
