// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

use crate::support::prelude::*;

/// `llvm.xcore.bitrev`, which becomes `bitrev`. Needs `nightly`.
///
/// - In C: `__builtin_bitrev`
#[doc(alias("llvm.xcore.bitrev", "__builtin_bitrev"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn bitrev(a0: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.xcore.bitrev", fn(i32) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.xcore.chkct.p0`, which becomes `chkct`. Needs `nightly`.
///
/// - Note: A pointer here is a resource identifier.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.xcore.chkct.p0", "llvm.xcore.chkct"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn chkct(a0: *mut u8, a1: i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.xcore.chkct.p0", fn(*mut u8, i32) -> ());
        intrinsic(a0, a1)
    }
}

/// `llvm.xcore.clre`, which becomes `clre`. Needs `nightly`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.xcore.clre"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn clre() {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.xcore.clre", fn() -> ());
        intrinsic()
    }
}

/// `llvm.xcore.clrpt.p0`, which becomes `clrpt`. Needs `nightly`.
///
/// - Note: A pointer here is a resource identifier.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.xcore.clrpt.p0", "llvm.xcore.clrpt"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn clrpt(a0: *mut u8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.xcore.clrpt.p0", fn(*mut u8) -> ());
        intrinsic(a0)
    }
}

/// `llvm.xcore.clrsr`, which becomes `clrsr`. Needs `nightly`.
///
/// - `IMM0`: 0 to 65535
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.xcore.clrsr"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn clrsr<const IMM0: i32>() {
    const { check(IMM0 >= 0 && IMM0 <= 65535, "xcore::clrsr: IMM0 must be 0 to 65535") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.xcore.clrsr", fn(i32) -> ());
        intrinsic(IMM0)
    }
}

/// `llvm.xcore.crc32`, which becomes `crc32`. Needs `nightly`.
#[doc(alias("llvm.xcore.crc32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn crc32(a0: i32, a1: i32, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.xcore.crc32", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.xcore.crc8`, which becomes `crc8`. Needs `nightly`.
#[doc(alias("llvm.xcore.crc8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn crc8(a0: i32, a1: i32, a2: i32) -> (i32, i32) {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.xcore.crc8", fn(i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2);
        (r.0, r.1)
    }
}

/// `llvm.xcore.edu.p0`, which becomes `edu`. Needs `nightly`.
///
/// - Note: A pointer here is a resource identifier.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.xcore.edu.p0", "llvm.xcore.edu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn edu(a0: *mut u8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.xcore.edu.p0", fn(*mut u8) -> ());
        intrinsic(a0)
    }
}

/// `llvm.xcore.eeu.p0`, which becomes `eeu`. Needs `nightly`.
///
/// - Note: A pointer here is a resource identifier.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.xcore.eeu.p0", "llvm.xcore.eeu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn eeu(a0: *mut u8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.xcore.eeu.p0", fn(*mut u8) -> ());
        intrinsic(a0)
    }
}

/// `llvm.xcore.endin.p0`, which becomes `endin`. Needs `nightly`.
///
/// - Note: A pointer here is a resource identifier.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.xcore.endin.p0", "llvm.xcore.endin"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn endin(a0: *mut u8) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.xcore.endin.p0", fn(*mut u8) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.xcore.freer.p0`, which becomes `freer`. Needs `nightly`.
///
/// - Note: A pointer here is a resource identifier.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.xcore.freer.p0", "llvm.xcore.freer"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn freer(a0: *mut u8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.xcore.freer.p0", fn(*mut u8) -> ());
        intrinsic(a0)
    }
}

/// `llvm.xcore.geted`, which becomes `get`. Needs `nightly`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.xcore.geted", "get"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn geted() -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.xcore.geted", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.xcore.getet`, which becomes `get`. Needs `nightly`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.xcore.getet", "get"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn getet() -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.xcore.getet", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.xcore.getid`, which becomes `get`. Needs `nightly`.
///
/// - In C: `__builtin_getid`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.xcore.getid", "get", "__builtin_getid"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn getid() -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.xcore.getid", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.xcore.getps`, which becomes `get`. Needs `nightly`.
///
/// - In C: `__builtin_getps`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.xcore.getps", "get", "__builtin_getps"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn getps(a0: i32) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.xcore.getps", fn(i32) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.xcore.getr.p0`, which becomes `getr`. Needs `nightly`.
///
/// - `IMM0`: 0 to 11
/// - Note: A pointer here is a resource identifier.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.xcore.getr.p0", "llvm.xcore.getr"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn getr<const IMM0: i32>() -> *mut u8 {
    const { check(IMM0 >= 0 && IMM0 <= 11, "xcore::getr: IMM0 must be 0 to 11") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.xcore.getr.p0", fn(i32) -> *mut u8);
        intrinsic(IMM0)
    }
}

/// `llvm.xcore.getst.p0.p0`, which becomes `getst`. Needs `nightly`.
///
/// - Note: A pointer here is a resource identifier.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.xcore.getst.p0.p0", "llvm.xcore.getst"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn getst(a0: *mut u8) -> *mut u8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.xcore.getst.p0.p0", fn(*mut u8) -> *mut u8);
        intrinsic(a0)
    }
}

/// `llvm.xcore.getts.p0`, which becomes `getts`. Needs `nightly`.
///
/// - Note: A pointer here is a resource identifier.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.xcore.getts.p0", "llvm.xcore.getts"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn getts(a0: *mut u8) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.xcore.getts.p0", fn(*mut u8) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.xcore.in.p0`, which becomes `in`. Needs `nightly`.
///
/// - Note: A pointer here is a resource identifier.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.xcore.in.p0", "llvm.xcore.in", "in"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn in_(a0: *mut u8) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.xcore.in.p0", fn(*mut u8) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.xcore.inct.p0`, which becomes `inct`. Needs `nightly`.
///
/// - Note: A pointer here is a resource identifier.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.xcore.inct.p0", "llvm.xcore.inct"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn inct(a0: *mut u8) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.xcore.inct.p0", fn(*mut u8) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.xcore.initcp.p0`, which becomes `init`. Needs `nightly`.
///
/// - Note: A pointer here is a resource identifier.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.xcore.initcp.p0", "llvm.xcore.initcp", "init"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn initcp(a0: *mut u8, a1: *mut u8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.xcore.initcp.p0", fn(*mut u8, *mut u8) -> ());
        intrinsic(a0, a1)
    }
}

/// `llvm.xcore.initdp.p0`, which becomes `init`. Needs `nightly`.
///
/// - Note: A pointer here is a resource identifier.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.xcore.initdp.p0", "llvm.xcore.initdp", "init"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn initdp(a0: *mut u8, a1: *mut u8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.xcore.initdp.p0", fn(*mut u8, *mut u8) -> ());
        intrinsic(a0, a1)
    }
}

/// `llvm.xcore.initlr.p0`, which becomes `init`. Needs `nightly`.
///
/// - Note: A pointer here is a resource identifier.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.xcore.initlr.p0", "llvm.xcore.initlr", "init"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn initlr(a0: *mut u8, a1: *mut u8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.xcore.initlr.p0", fn(*mut u8, *mut u8) -> ());
        intrinsic(a0, a1)
    }
}

/// `llvm.xcore.initpc.p0`, which becomes `init`. Needs `nightly`.
///
/// - Note: A pointer here is a resource identifier.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.xcore.initpc.p0", "llvm.xcore.initpc", "init"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn initpc(a0: *mut u8, a1: *mut u8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.xcore.initpc.p0", fn(*mut u8, *mut u8) -> ());
        intrinsic(a0, a1)
    }
}

/// `llvm.xcore.initsp.p0`, which becomes `init`. Needs `nightly`.
///
/// - Note: A pointer here is a resource identifier.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.xcore.initsp.p0", "llvm.xcore.initsp", "init"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn initsp(a0: *mut u8, a1: *mut u8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.xcore.initsp.p0", fn(*mut u8, *mut u8) -> ());
        intrinsic(a0, a1)
    }
}

/// `llvm.xcore.inshr.p0`, which becomes `inshr`. Needs `nightly`.
///
/// - Note: A pointer here is a resource identifier.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.xcore.inshr.p0", "llvm.xcore.inshr"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn inshr(a0: *mut u8, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.xcore.inshr.p0", fn(*mut u8, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.xcore.int.p0`, which becomes `int`. Needs `nightly`.
///
/// - Note: A pointer here is a resource identifier.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.xcore.int.p0", "llvm.xcore.int"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn int(a0: *mut u8) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.xcore.int.p0", fn(*mut u8) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.xcore.mjoin.p0`, which becomes `mjoin`. Needs `nightly`.
///
/// - Note: A pointer here is a resource identifier.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.xcore.mjoin.p0", "llvm.xcore.mjoin"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn mjoin(a0: *mut u8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.xcore.mjoin.p0", fn(*mut u8) -> ());
        intrinsic(a0)
    }
}

/// `llvm.xcore.msync.p0`, which becomes `msync`. Needs `nightly`.
///
/// - Note: A pointer here is a resource identifier.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.xcore.msync.p0", "llvm.xcore.msync"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn msync(a0: *mut u8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.xcore.msync.p0", fn(*mut u8) -> ());
        intrinsic(a0)
    }
}

/// `llvm.xcore.out.p0`, which becomes `out`. Needs `nightly`.
///
/// - Note: A pointer here is a resource identifier.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.xcore.out.p0", "llvm.xcore.out"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn out(a0: *mut u8, a1: i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.xcore.out.p0", fn(*mut u8, i32) -> ());
        intrinsic(a0, a1)
    }
}

/// `llvm.xcore.outct.p0`, which becomes `outct`. Needs `nightly`.
///
/// - Note: A pointer here is a resource identifier.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.xcore.outct.p0", "llvm.xcore.outct"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn outct(a0: *mut u8, a1: i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.xcore.outct.p0", fn(*mut u8, i32) -> ());
        intrinsic(a0, a1)
    }
}

/// `llvm.xcore.outshr.p0`, which becomes `outshr`. Needs `nightly`.
///
/// - Note: A pointer here is a resource identifier.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.xcore.outshr.p0", "llvm.xcore.outshr"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn outshr(a0: *mut u8, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.xcore.outshr.p0", fn(*mut u8, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.xcore.outt.p0`, which becomes `outt`. Needs `nightly`.
///
/// - Note: A pointer here is a resource identifier.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.xcore.outt.p0", "llvm.xcore.outt"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn outt(a0: *mut u8, a1: i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.xcore.outt.p0", fn(*mut u8, i32) -> ());
        intrinsic(a0, a1)
    }
}

/// `llvm.xcore.peek.p0`, which becomes `peek`. Needs `nightly`.
///
/// - Note: A pointer here is a resource identifier.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.xcore.peek.p0", "llvm.xcore.peek"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn peek(a0: *mut u8) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.xcore.peek.p0", fn(*mut u8) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.xcore.setc.p0`, which becomes `setc`. Needs `nightly`.
///
/// - Note: A pointer here is a resource identifier.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.xcore.setc.p0", "llvm.xcore.setc"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn setc(a0: *mut u8, a1: i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.xcore.setc.p0", fn(*mut u8, i32) -> ());
        intrinsic(a0, a1)
    }
}

/// `llvm.xcore.setclk.p0.p0`, which becomes `setclk`. Needs `nightly`.
///
/// - Note: A pointer here is a resource identifier.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.xcore.setclk.p0.p0", "llvm.xcore.setclk"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn setclk(a0: *mut u8, a1: *mut u8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.xcore.setclk.p0.p0", fn(*mut u8, *mut u8) -> ());
        intrinsic(a0, a1)
    }
}

/// `llvm.xcore.setd.p0`, which becomes `setd`. Needs `nightly`.
///
/// - Note: A pointer here is a resource identifier.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.xcore.setd.p0", "llvm.xcore.setd"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn setd(a0: *mut u8, a1: i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.xcore.setd.p0", fn(*mut u8, i32) -> ());
        intrinsic(a0, a1)
    }
}

/// `llvm.xcore.setev.p0`, which becomes `setev`. Needs `nightly`.
///
/// - Note: A pointer here is a resource identifier.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.xcore.setev.p0", "llvm.xcore.setev"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn setev(a0: *mut u8, a1: *mut u8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.xcore.setev.p0", fn(*mut u8, *mut u8) -> ());
        intrinsic(a0, a1)
    }
}

/// `llvm.xcore.setps`, which becomes `set`. Needs `nightly`.
///
/// - In C: `__builtin_setps`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.xcore.setps", "set", "__builtin_setps"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn setps(a0: i32, a1: i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.xcore.setps", fn(i32, i32) -> ());
        intrinsic(a0, a1)
    }
}

/// `llvm.xcore.setpsc.p0`, which becomes `setpsc`. Needs `nightly`.
///
/// - Note: A pointer here is a resource identifier.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.xcore.setpsc.p0", "llvm.xcore.setpsc"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn setpsc(a0: *mut u8, a1: i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.xcore.setpsc.p0", fn(*mut u8, i32) -> ());
        intrinsic(a0, a1)
    }
}

/// `llvm.xcore.setpt.p0`, which becomes `setpt`. Needs `nightly`.
///
/// - Note: A pointer here is a resource identifier.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.xcore.setpt.p0", "llvm.xcore.setpt"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn setpt(a0: *mut u8, a1: i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.xcore.setpt.p0", fn(*mut u8, i32) -> ());
        intrinsic(a0, a1)
    }
}

/// `llvm.xcore.setrdy.p0.p0`, which becomes `setrdy`. Needs `nightly`.
///
/// - Note: A pointer here is a resource identifier.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.xcore.setrdy.p0.p0", "llvm.xcore.setrdy"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn setrdy(a0: *mut u8, a1: *mut u8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.xcore.setrdy.p0.p0", fn(*mut u8, *mut u8) -> ());
        intrinsic(a0, a1)
    }
}

/// `llvm.xcore.setsr`, which becomes `setsr`. Needs `nightly`.
///
/// - `IMM0`: 0 to 65535
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.xcore.setsr"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn setsr<const IMM0: i32>() {
    const { check(IMM0 >= 0 && IMM0 <= 65535, "xcore::setsr: IMM0 must be 0 to 65535") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.xcore.setsr", fn(i32) -> ());
        intrinsic(IMM0)
    }
}

/// `llvm.xcore.settw.p0`, which becomes `settw`. Needs `nightly`.
///
/// - Note: A pointer here is a resource identifier.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.xcore.settw.p0", "llvm.xcore.settw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn settw(a0: *mut u8, a1: i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.xcore.settw.p0", fn(*mut u8, i32) -> ());
        intrinsic(a0, a1)
    }
}

/// `llvm.xcore.setv.p0`, which becomes `setv`. Needs `nightly`.
///
/// - Note: A pointer here is a resource identifier.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.xcore.setv.p0", "llvm.xcore.setv"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn setv(a0: *mut u8, a1: *mut u8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.xcore.setv.p0", fn(*mut u8, *mut u8) -> ());
        intrinsic(a0, a1)
    }
}

/// `llvm.xcore.sext`, which becomes `sext`. Needs `nightly`.
#[doc(alias("llvm.xcore.sext"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn sext(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.xcore.sext", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.xcore.ssync`, which becomes `ssync`. Needs `nightly`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.xcore.ssync"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn ssync() {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.xcore.ssync", fn() -> ());
        intrinsic()
    }
}

/// `llvm.xcore.syncr.p0`, which becomes `syncr`. Needs `nightly`.
///
/// - Note: A pointer here is a resource identifier.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.xcore.syncr.p0", "llvm.xcore.syncr"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn syncr(a0: *mut u8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.xcore.syncr.p0", fn(*mut u8) -> ());
        intrinsic(a0)
    }
}

/// `llvm.xcore.testct.p0`, which becomes `testct`. Needs `nightly`.
///
/// - Note: A pointer here is a resource identifier.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.xcore.testct.p0", "llvm.xcore.testct"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn testct(a0: *mut u8) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.xcore.testct.p0", fn(*mut u8) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.xcore.testwct.p0`, which becomes `testwct`. Needs `nightly`.
///
/// - Note: A pointer here is a resource identifier.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.xcore.testwct.p0", "llvm.xcore.testwct"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn testwct(a0: *mut u8) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.xcore.testwct.p0", fn(*mut u8) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.xcore.zext`, which becomes `zext`. Needs `nightly`.
#[doc(alias("llvm.xcore.zext"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn zext(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.xcore.zext", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}
