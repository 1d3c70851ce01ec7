// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.
#![allow(non_snake_case, unused_imports, unused_unsafe, unused_variables, improper_ctypes, unexpected_cfgs, clippy::all)]

/// 51 functions, with `nightly`.
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[path = "family_xcore.rs"]
pub mod xcore;
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[cfg_attr(doc, doc(hidden))]
pub use xcore::{
    bitrev, chkct, clre, clrpt,
    clrsr, crc32, crc8, edu,
    eeu, endin, freer, geted,
    getet, getid, getps, getr,
    getst, getts, in_, inct,
    initcp, initdp, initlr, initpc,
    initsp, inshr, int, mjoin,
    msync, out, outct, outshr,
    outt, peek, setc, setclk,
    setd, setev, setps, setpsc,
    setpt, setrdy, setsr, settw,
    setv, sext, ssync, syncr,
    testct, testwct, zext,
};
