// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

use crate::support::prelude::*;

/// `llvm.arm.cde.cx1`, which becomes `cx1`. Needs `nightly`.
///
/// - `IMM0`: 0
/// - `IMM1`: 0 to 8191
/// - The build must be for: `cdecp0`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.cx1", "cx1"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp0")))]
#[inline]
pub unsafe fn cde_cx1<const IMM0: i32, const IMM1: i32>() -> i32 {
    const { check(IMM0 == 0, "arm::cde_cx1: IMM0 must be 0") };
    const { check(IMM1 >= 0 && IMM1 <= 8191, "arm::cde_cx1: IMM1 must be 0 to 8191") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.cx1", fn(i32, i32) -> i32);
        intrinsic(IMM0, IMM1)
    }
}

/// `llvm.arm.cde.cx1`, which becomes `cx1`. Needs `nightly`.
///
/// - `IMM0`: 1
/// - `IMM1`: 0 to 8191
/// - The build must be for: `cdecp1`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.cx1", "cx1"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp1")))]
#[inline]
pub unsafe fn cde_cx1_p1<const IMM0: i32, const IMM1: i32>() -> i32 {
    const { check(IMM0 == 1, "arm::cde_cx1_p1: IMM0 must be 1") };
    const { check(IMM1 >= 0 && IMM1 <= 8191, "arm::cde_cx1_p1: IMM1 must be 0 to 8191") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.cx1", fn(i32, i32) -> i32);
        intrinsic(IMM0, IMM1)
    }
}

/// `llvm.arm.cde.cx1`, which becomes `cx1`. Needs `nightly`.
///
/// - `IMM0`: 2
/// - `IMM1`: 0 to 8191
/// - The build must be for: `cdecp2`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.cx1", "cx1"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp2")))]
#[inline]
pub unsafe fn cde_cx1_p2<const IMM0: i32, const IMM1: i32>() -> i32 {
    const { check(IMM0 == 2, "arm::cde_cx1_p2: IMM0 must be 2") };
    const { check(IMM1 >= 0 && IMM1 <= 8191, "arm::cde_cx1_p2: IMM1 must be 0 to 8191") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.cx1", fn(i32, i32) -> i32);
        intrinsic(IMM0, IMM1)
    }
}

/// `llvm.arm.cde.cx1`, which becomes `cx1`. Needs `nightly`.
///
/// - `IMM0`: 3
/// - `IMM1`: 0 to 8191
/// - The build must be for: `cdecp3`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.cx1", "cx1"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp3")))]
#[inline]
pub unsafe fn cde_cx1_p3<const IMM0: i32, const IMM1: i32>() -> i32 {
    const { check(IMM0 == 3, "arm::cde_cx1_p3: IMM0 must be 3") };
    const { check(IMM1 >= 0 && IMM1 <= 8191, "arm::cde_cx1_p3: IMM1 must be 0 to 8191") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.cx1", fn(i32, i32) -> i32);
        intrinsic(IMM0, IMM1)
    }
}

/// `llvm.arm.cde.cx1`, which becomes `cx1`. Needs `nightly`.
///
/// - `IMM0`: 4
/// - `IMM1`: 0 to 8191
/// - The build must be for: `cdecp4`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.cx1", "cx1"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp4")))]
#[inline]
pub unsafe fn cde_cx1_p4<const IMM0: i32, const IMM1: i32>() -> i32 {
    const { check(IMM0 == 4, "arm::cde_cx1_p4: IMM0 must be 4") };
    const { check(IMM1 >= 0 && IMM1 <= 8191, "arm::cde_cx1_p4: IMM1 must be 0 to 8191") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.cx1", fn(i32, i32) -> i32);
        intrinsic(IMM0, IMM1)
    }
}

/// `llvm.arm.cde.cx1`, which becomes `cx1`. Needs `nightly`.
///
/// - `IMM0`: 5
/// - `IMM1`: 0 to 8191
/// - The build must be for: `cdecp5`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.cx1", "cx1"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp5")))]
#[inline]
pub unsafe fn cde_cx1_p5<const IMM0: i32, const IMM1: i32>() -> i32 {
    const { check(IMM0 == 5, "arm::cde_cx1_p5: IMM0 must be 5") };
    const { check(IMM1 >= 0 && IMM1 <= 8191, "arm::cde_cx1_p5: IMM1 must be 0 to 8191") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.cx1", fn(i32, i32) -> i32);
        intrinsic(IMM0, IMM1)
    }
}

/// `llvm.arm.cde.cx1`, which becomes `cx1`. Needs `nightly`.
///
/// - `IMM0`: 6
/// - `IMM1`: 0 to 8191
/// - The build must be for: `cdecp6`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.cx1", "cx1"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp6")))]
#[inline]
pub unsafe fn cde_cx1_p6<const IMM0: i32, const IMM1: i32>() -> i32 {
    const { check(IMM0 == 6, "arm::cde_cx1_p6: IMM0 must be 6") };
    const { check(IMM1 >= 0 && IMM1 <= 8191, "arm::cde_cx1_p6: IMM1 must be 0 to 8191") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.cx1", fn(i32, i32) -> i32);
        intrinsic(IMM0, IMM1)
    }
}

/// `llvm.arm.cde.cx1`, which becomes `cx1`. Needs `nightly`.
///
/// - `IMM0`: 7
/// - `IMM1`: 0 to 8191
/// - The build must be for: `cdecp7`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.cx1", "cx1"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp7")))]
#[inline]
pub unsafe fn cde_cx1_p7<const IMM0: i32, const IMM1: i32>() -> i32 {
    const { check(IMM0 == 7, "arm::cde_cx1_p7: IMM0 must be 7") };
    const { check(IMM1 >= 0 && IMM1 <= 8191, "arm::cde_cx1_p7: IMM1 must be 0 to 8191") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.cx1", fn(i32, i32) -> i32);
        intrinsic(IMM0, IMM1)
    }
}

/// `llvm.arm.cde.cx1a`, which becomes `cx1a`. Needs `nightly`.
///
/// - `IMM0`: 0
/// - `IMM2`: 0 to 8191
/// - The build must be for: `cdecp0`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.cx1a", "cx1a"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp0")))]
#[inline]
pub unsafe fn cde_cx1a<const IMM0: i32, const IMM2: i32>(a1: i32) -> i32 {
    const { check(IMM0 == 0, "arm::cde_cx1a: IMM0 must be 0") };
    const { check(IMM2 >= 0 && IMM2 <= 8191, "arm::cde_cx1a: IMM2 must be 0 to 8191") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.cx1a", fn(i32, i32, i32) -> i32);
        intrinsic(IMM0, a1, IMM2)
    }
}

/// `llvm.arm.cde.cx1a`, which becomes `cx1a`. Needs `nightly`.
///
/// - `IMM0`: 1
/// - `IMM2`: 0 to 8191
/// - The build must be for: `cdecp1`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.cx1a", "cx1a"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp1")))]
#[inline]
pub unsafe fn cde_cx1a_p1<const IMM0: i32, const IMM2: i32>(a1: i32) -> i32 {
    const { check(IMM0 == 1, "arm::cde_cx1a_p1: IMM0 must be 1") };
    const { check(IMM2 >= 0 && IMM2 <= 8191, "arm::cde_cx1a_p1: IMM2 must be 0 to 8191") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.cx1a", fn(i32, i32, i32) -> i32);
        intrinsic(IMM0, a1, IMM2)
    }
}

/// `llvm.arm.cde.cx1a`, which becomes `cx1a`. Needs `nightly`.
///
/// - `IMM0`: 2
/// - `IMM2`: 0 to 8191
/// - The build must be for: `cdecp2`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.cx1a", "cx1a"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp2")))]
#[inline]
pub unsafe fn cde_cx1a_p2<const IMM0: i32, const IMM2: i32>(a1: i32) -> i32 {
    const { check(IMM0 == 2, "arm::cde_cx1a_p2: IMM0 must be 2") };
    const { check(IMM2 >= 0 && IMM2 <= 8191, "arm::cde_cx1a_p2: IMM2 must be 0 to 8191") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.cx1a", fn(i32, i32, i32) -> i32);
        intrinsic(IMM0, a1, IMM2)
    }
}

/// `llvm.arm.cde.cx1a`, which becomes `cx1a`. Needs `nightly`.
///
/// - `IMM0`: 3
/// - `IMM2`: 0 to 8191
/// - The build must be for: `cdecp3`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.cx1a", "cx1a"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp3")))]
#[inline]
pub unsafe fn cde_cx1a_p3<const IMM0: i32, const IMM2: i32>(a1: i32) -> i32 {
    const { check(IMM0 == 3, "arm::cde_cx1a_p3: IMM0 must be 3") };
    const { check(IMM2 >= 0 && IMM2 <= 8191, "arm::cde_cx1a_p3: IMM2 must be 0 to 8191") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.cx1a", fn(i32, i32, i32) -> i32);
        intrinsic(IMM0, a1, IMM2)
    }
}

/// `llvm.arm.cde.cx1a`, which becomes `cx1a`. Needs `nightly`.
///
/// - `IMM0`: 4
/// - `IMM2`: 0 to 8191
/// - The build must be for: `cdecp4`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.cx1a", "cx1a"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp4")))]
#[inline]
pub unsafe fn cde_cx1a_p4<const IMM0: i32, const IMM2: i32>(a1: i32) -> i32 {
    const { check(IMM0 == 4, "arm::cde_cx1a_p4: IMM0 must be 4") };
    const { check(IMM2 >= 0 && IMM2 <= 8191, "arm::cde_cx1a_p4: IMM2 must be 0 to 8191") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.cx1a", fn(i32, i32, i32) -> i32);
        intrinsic(IMM0, a1, IMM2)
    }
}

/// `llvm.arm.cde.cx1a`, which becomes `cx1a`. Needs `nightly`.
///
/// - `IMM0`: 5
/// - `IMM2`: 0 to 8191
/// - The build must be for: `cdecp5`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.cx1a", "cx1a"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp5")))]
#[inline]
pub unsafe fn cde_cx1a_p5<const IMM0: i32, const IMM2: i32>(a1: i32) -> i32 {
    const { check(IMM0 == 5, "arm::cde_cx1a_p5: IMM0 must be 5") };
    const { check(IMM2 >= 0 && IMM2 <= 8191, "arm::cde_cx1a_p5: IMM2 must be 0 to 8191") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.cx1a", fn(i32, i32, i32) -> i32);
        intrinsic(IMM0, a1, IMM2)
    }
}

/// `llvm.arm.cde.cx1a`, which becomes `cx1a`. Needs `nightly`.
///
/// - `IMM0`: 6
/// - `IMM2`: 0 to 8191
/// - The build must be for: `cdecp6`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.cx1a", "cx1a"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp6")))]
#[inline]
pub unsafe fn cde_cx1a_p6<const IMM0: i32, const IMM2: i32>(a1: i32) -> i32 {
    const { check(IMM0 == 6, "arm::cde_cx1a_p6: IMM0 must be 6") };
    const { check(IMM2 >= 0 && IMM2 <= 8191, "arm::cde_cx1a_p6: IMM2 must be 0 to 8191") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.cx1a", fn(i32, i32, i32) -> i32);
        intrinsic(IMM0, a1, IMM2)
    }
}

/// `llvm.arm.cde.cx1a`, which becomes `cx1a`. Needs `nightly`.
///
/// - `IMM0`: 7
/// - `IMM2`: 0 to 8191
/// - The build must be for: `cdecp7`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.cx1a", "cx1a"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp7")))]
#[inline]
pub unsafe fn cde_cx1a_p7<const IMM0: i32, const IMM2: i32>(a1: i32) -> i32 {
    const { check(IMM0 == 7, "arm::cde_cx1a_p7: IMM0 must be 7") };
    const { check(IMM2 >= 0 && IMM2 <= 8191, "arm::cde_cx1a_p7: IMM2 must be 0 to 8191") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.cx1a", fn(i32, i32, i32) -> i32);
        intrinsic(IMM0, a1, IMM2)
    }
}

/// `llvm.arm.cde.cx1d`, which becomes `cx1d`. Needs `nightly`.
///
/// - `IMM0`: 0
/// - `IMM1`: 0 to 8191
/// - The build must be for: `cdecp0`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.cx1d", "cx1d"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp0")))]
#[inline]
pub unsafe fn cde_cx1d<const IMM0: i32, const IMM1: i32>() -> (i32, i32) {
    const { check(IMM0 == 0, "arm::cde_cx1d: IMM0 must be 0") };
    const { check(IMM1 >= 0 && IMM1 <= 8191, "arm::cde_cx1d: IMM1 must be 0 to 8191") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.arm.cde.cx1d", fn(i32, i32) -> Results);
        let r = intrinsic(IMM0, IMM1);
        (r.0, r.1)
    }
}

/// `llvm.arm.cde.cx1d`, which becomes `cx1d`. Needs `nightly`.
///
/// - `IMM0`: 1
/// - `IMM1`: 0 to 8191
/// - The build must be for: `cdecp1`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.cx1d", "cx1d"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp1")))]
#[inline]
pub unsafe fn cde_cx1d_p1<const IMM0: i32, const IMM1: i32>() -> (i32, i32) {
    const { check(IMM0 == 1, "arm::cde_cx1d_p1: IMM0 must be 1") };
    const { check(IMM1 >= 0 && IMM1 <= 8191, "arm::cde_cx1d_p1: IMM1 must be 0 to 8191") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.arm.cde.cx1d", fn(i32, i32) -> Results);
        let r = intrinsic(IMM0, IMM1);
        (r.0, r.1)
    }
}

/// `llvm.arm.cde.cx1d`, which becomes `cx1d`. Needs `nightly`.
///
/// - `IMM0`: 2
/// - `IMM1`: 0 to 8191
/// - The build must be for: `cdecp2`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.cx1d", "cx1d"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp2")))]
#[inline]
pub unsafe fn cde_cx1d_p2<const IMM0: i32, const IMM1: i32>() -> (i32, i32) {
    const { check(IMM0 == 2, "arm::cde_cx1d_p2: IMM0 must be 2") };
    const { check(IMM1 >= 0 && IMM1 <= 8191, "arm::cde_cx1d_p2: IMM1 must be 0 to 8191") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.arm.cde.cx1d", fn(i32, i32) -> Results);
        let r = intrinsic(IMM0, IMM1);
        (r.0, r.1)
    }
}

/// `llvm.arm.cde.cx1d`, which becomes `cx1d`. Needs `nightly`.
///
/// - `IMM0`: 3
/// - `IMM1`: 0 to 8191
/// - The build must be for: `cdecp3`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.cx1d", "cx1d"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp3")))]
#[inline]
pub unsafe fn cde_cx1d_p3<const IMM0: i32, const IMM1: i32>() -> (i32, i32) {
    const { check(IMM0 == 3, "arm::cde_cx1d_p3: IMM0 must be 3") };
    const { check(IMM1 >= 0 && IMM1 <= 8191, "arm::cde_cx1d_p3: IMM1 must be 0 to 8191") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.arm.cde.cx1d", fn(i32, i32) -> Results);
        let r = intrinsic(IMM0, IMM1);
        (r.0, r.1)
    }
}

/// `llvm.arm.cde.cx1d`, which becomes `cx1d`. Needs `nightly`.
///
/// - `IMM0`: 4
/// - `IMM1`: 0 to 8191
/// - The build must be for: `cdecp4`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.cx1d", "cx1d"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp4")))]
#[inline]
pub unsafe fn cde_cx1d_p4<const IMM0: i32, const IMM1: i32>() -> (i32, i32) {
    const { check(IMM0 == 4, "arm::cde_cx1d_p4: IMM0 must be 4") };
    const { check(IMM1 >= 0 && IMM1 <= 8191, "arm::cde_cx1d_p4: IMM1 must be 0 to 8191") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.arm.cde.cx1d", fn(i32, i32) -> Results);
        let r = intrinsic(IMM0, IMM1);
        (r.0, r.1)
    }
}

/// `llvm.arm.cde.cx1d`, which becomes `cx1d`. Needs `nightly`.
///
/// - `IMM0`: 5
/// - `IMM1`: 0 to 8191
/// - The build must be for: `cdecp5`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.cx1d", "cx1d"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp5")))]
#[inline]
pub unsafe fn cde_cx1d_p5<const IMM0: i32, const IMM1: i32>() -> (i32, i32) {
    const { check(IMM0 == 5, "arm::cde_cx1d_p5: IMM0 must be 5") };
    const { check(IMM1 >= 0 && IMM1 <= 8191, "arm::cde_cx1d_p5: IMM1 must be 0 to 8191") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.arm.cde.cx1d", fn(i32, i32) -> Results);
        let r = intrinsic(IMM0, IMM1);
        (r.0, r.1)
    }
}

/// `llvm.arm.cde.cx1d`, which becomes `cx1d`. Needs `nightly`.
///
/// - `IMM0`: 6
/// - `IMM1`: 0 to 8191
/// - The build must be for: `cdecp6`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.cx1d", "cx1d"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp6")))]
#[inline]
pub unsafe fn cde_cx1d_p6<const IMM0: i32, const IMM1: i32>() -> (i32, i32) {
    const { check(IMM0 == 6, "arm::cde_cx1d_p6: IMM0 must be 6") };
    const { check(IMM1 >= 0 && IMM1 <= 8191, "arm::cde_cx1d_p6: IMM1 must be 0 to 8191") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.arm.cde.cx1d", fn(i32, i32) -> Results);
        let r = intrinsic(IMM0, IMM1);
        (r.0, r.1)
    }
}

/// `llvm.arm.cde.cx1d`, which becomes `cx1d`. Needs `nightly`.
///
/// - `IMM0`: 7
/// - `IMM1`: 0 to 8191
/// - The build must be for: `cdecp7`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.cx1d", "cx1d"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp7")))]
#[inline]
pub unsafe fn cde_cx1d_p7<const IMM0: i32, const IMM1: i32>() -> (i32, i32) {
    const { check(IMM0 == 7, "arm::cde_cx1d_p7: IMM0 must be 7") };
    const { check(IMM1 >= 0 && IMM1 <= 8191, "arm::cde_cx1d_p7: IMM1 must be 0 to 8191") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.arm.cde.cx1d", fn(i32, i32) -> Results);
        let r = intrinsic(IMM0, IMM1);
        (r.0, r.1)
    }
}

/// `llvm.arm.cde.cx1da`, which becomes `cx1da`. Needs `nightly`.
///
/// - `IMM0`: 0
/// - `IMM3`: 0 to 8191
/// - The build must be for: `cdecp0`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.cx1da", "cx1da"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp0")))]
#[inline]
pub unsafe fn cde_cx1da<const IMM0: i32, const IMM3: i32>(a1: i32, a2: i32) -> (i32, i32) {
    const { check(IMM0 == 0, "arm::cde_cx1da: IMM0 must be 0") };
    const { check(IMM3 >= 0 && IMM3 <= 8191, "arm::cde_cx1da: IMM3 must be 0 to 8191") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.arm.cde.cx1da", fn(i32, i32, i32, i32) -> Results);
        let r = intrinsic(IMM0, a1, a2, IMM3);
        (r.0, r.1)
    }
}

/// `llvm.arm.cde.cx1da`, which becomes `cx1da`. Needs `nightly`.
///
/// - `IMM0`: 1
/// - `IMM3`: 0 to 8191
/// - The build must be for: `cdecp1`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.cx1da", "cx1da"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp1")))]
#[inline]
pub unsafe fn cde_cx1da_p1<const IMM0: i32, const IMM3: i32>(a1: i32, a2: i32) -> (i32, i32) {
    const { check(IMM0 == 1, "arm::cde_cx1da_p1: IMM0 must be 1") };
    const { check(IMM3 >= 0 && IMM3 <= 8191, "arm::cde_cx1da_p1: IMM3 must be 0 to 8191") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.arm.cde.cx1da", fn(i32, i32, i32, i32) -> Results);
        let r = intrinsic(IMM0, a1, a2, IMM3);
        (r.0, r.1)
    }
}

/// `llvm.arm.cde.cx1da`, which becomes `cx1da`. Needs `nightly`.
///
/// - `IMM0`: 2
/// - `IMM3`: 0 to 8191
/// - The build must be for: `cdecp2`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.cx1da", "cx1da"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp2")))]
#[inline]
pub unsafe fn cde_cx1da_p2<const IMM0: i32, const IMM3: i32>(a1: i32, a2: i32) -> (i32, i32) {
    const { check(IMM0 == 2, "arm::cde_cx1da_p2: IMM0 must be 2") };
    const { check(IMM3 >= 0 && IMM3 <= 8191, "arm::cde_cx1da_p2: IMM3 must be 0 to 8191") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.arm.cde.cx1da", fn(i32, i32, i32, i32) -> Results);
        let r = intrinsic(IMM0, a1, a2, IMM3);
        (r.0, r.1)
    }
}

/// `llvm.arm.cde.cx1da`, which becomes `cx1da`. Needs `nightly`.
///
/// - `IMM0`: 3
/// - `IMM3`: 0 to 8191
/// - The build must be for: `cdecp3`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.cx1da", "cx1da"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp3")))]
#[inline]
pub unsafe fn cde_cx1da_p3<const IMM0: i32, const IMM3: i32>(a1: i32, a2: i32) -> (i32, i32) {
    const { check(IMM0 == 3, "arm::cde_cx1da_p3: IMM0 must be 3") };
    const { check(IMM3 >= 0 && IMM3 <= 8191, "arm::cde_cx1da_p3: IMM3 must be 0 to 8191") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.arm.cde.cx1da", fn(i32, i32, i32, i32) -> Results);
        let r = intrinsic(IMM0, a1, a2, IMM3);
        (r.0, r.1)
    }
}

/// `llvm.arm.cde.cx1da`, which becomes `cx1da`. Needs `nightly`.
///
/// - `IMM0`: 4
/// - `IMM3`: 0 to 8191
/// - The build must be for: `cdecp4`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.cx1da", "cx1da"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp4")))]
#[inline]
pub unsafe fn cde_cx1da_p4<const IMM0: i32, const IMM3: i32>(a1: i32, a2: i32) -> (i32, i32) {
    const { check(IMM0 == 4, "arm::cde_cx1da_p4: IMM0 must be 4") };
    const { check(IMM3 >= 0 && IMM3 <= 8191, "arm::cde_cx1da_p4: IMM3 must be 0 to 8191") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.arm.cde.cx1da", fn(i32, i32, i32, i32) -> Results);
        let r = intrinsic(IMM0, a1, a2, IMM3);
        (r.0, r.1)
    }
}

/// `llvm.arm.cde.cx1da`, which becomes `cx1da`. Needs `nightly`.
///
/// - `IMM0`: 5
/// - `IMM3`: 0 to 8191
/// - The build must be for: `cdecp5`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.cx1da", "cx1da"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp5")))]
#[inline]
pub unsafe fn cde_cx1da_p5<const IMM0: i32, const IMM3: i32>(a1: i32, a2: i32) -> (i32, i32) {
    const { check(IMM0 == 5, "arm::cde_cx1da_p5: IMM0 must be 5") };
    const { check(IMM3 >= 0 && IMM3 <= 8191, "arm::cde_cx1da_p5: IMM3 must be 0 to 8191") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.arm.cde.cx1da", fn(i32, i32, i32, i32) -> Results);
        let r = intrinsic(IMM0, a1, a2, IMM3);
        (r.0, r.1)
    }
}

/// `llvm.arm.cde.cx1da`, which becomes `cx1da`. Needs `nightly`.
///
/// - `IMM0`: 6
/// - `IMM3`: 0 to 8191
/// - The build must be for: `cdecp6`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.cx1da", "cx1da"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp6")))]
#[inline]
pub unsafe fn cde_cx1da_p6<const IMM0: i32, const IMM3: i32>(a1: i32, a2: i32) -> (i32, i32) {
    const { check(IMM0 == 6, "arm::cde_cx1da_p6: IMM0 must be 6") };
    const { check(IMM3 >= 0 && IMM3 <= 8191, "arm::cde_cx1da_p6: IMM3 must be 0 to 8191") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.arm.cde.cx1da", fn(i32, i32, i32, i32) -> Results);
        let r = intrinsic(IMM0, a1, a2, IMM3);
        (r.0, r.1)
    }
}

/// `llvm.arm.cde.cx1da`, which becomes `cx1da`. Needs `nightly`.
///
/// - `IMM0`: 7
/// - `IMM3`: 0 to 8191
/// - The build must be for: `cdecp7`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.cx1da", "cx1da"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp7")))]
#[inline]
pub unsafe fn cde_cx1da_p7<const IMM0: i32, const IMM3: i32>(a1: i32, a2: i32) -> (i32, i32) {
    const { check(IMM0 == 7, "arm::cde_cx1da_p7: IMM0 must be 7") };
    const { check(IMM3 >= 0 && IMM3 <= 8191, "arm::cde_cx1da_p7: IMM3 must be 0 to 8191") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.arm.cde.cx1da", fn(i32, i32, i32, i32) -> Results);
        let r = intrinsic(IMM0, a1, a2, IMM3);
        (r.0, r.1)
    }
}

/// `llvm.arm.cde.cx2`, which becomes `cx2`. Needs `nightly`.
///
/// - `IMM0`: 0
/// - `IMM2`: 0 to 511
/// - The build must be for: `cdecp0`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.cx2", "cx2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp0")))]
#[inline]
pub unsafe fn cde_cx2<const IMM0: i32, const IMM2: i32>(a1: i32) -> i32 {
    const { check(IMM0 == 0, "arm::cde_cx2: IMM0 must be 0") };
    const { check(IMM2 >= 0 && IMM2 <= 511, "arm::cde_cx2: IMM2 must be 0 to 511") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.cx2", fn(i32, i32, i32) -> i32);
        intrinsic(IMM0, a1, IMM2)
    }
}

/// `llvm.arm.cde.cx2`, which becomes `cx2`. Needs `nightly`.
///
/// - `IMM0`: 1
/// - `IMM2`: 0 to 511
/// - The build must be for: `cdecp1`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.cx2", "cx2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp1")))]
#[inline]
pub unsafe fn cde_cx2_p1<const IMM0: i32, const IMM2: i32>(a1: i32) -> i32 {
    const { check(IMM0 == 1, "arm::cde_cx2_p1: IMM0 must be 1") };
    const { check(IMM2 >= 0 && IMM2 <= 511, "arm::cde_cx2_p1: IMM2 must be 0 to 511") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.cx2", fn(i32, i32, i32) -> i32);
        intrinsic(IMM0, a1, IMM2)
    }
}

/// `llvm.arm.cde.cx2`, which becomes `cx2`. Needs `nightly`.
///
/// - `IMM0`: 2
/// - `IMM2`: 0 to 511
/// - The build must be for: `cdecp2`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.cx2", "cx2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp2")))]
#[inline]
pub unsafe fn cde_cx2_p2<const IMM0: i32, const IMM2: i32>(a1: i32) -> i32 {
    const { check(IMM0 == 2, "arm::cde_cx2_p2: IMM0 must be 2") };
    const { check(IMM2 >= 0 && IMM2 <= 511, "arm::cde_cx2_p2: IMM2 must be 0 to 511") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.cx2", fn(i32, i32, i32) -> i32);
        intrinsic(IMM0, a1, IMM2)
    }
}

/// `llvm.arm.cde.cx2`, which becomes `cx2`. Needs `nightly`.
///
/// - `IMM0`: 3
/// - `IMM2`: 0 to 511
/// - The build must be for: `cdecp3`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.cx2", "cx2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp3")))]
#[inline]
pub unsafe fn cde_cx2_p3<const IMM0: i32, const IMM2: i32>(a1: i32) -> i32 {
    const { check(IMM0 == 3, "arm::cde_cx2_p3: IMM0 must be 3") };
    const { check(IMM2 >= 0 && IMM2 <= 511, "arm::cde_cx2_p3: IMM2 must be 0 to 511") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.cx2", fn(i32, i32, i32) -> i32);
        intrinsic(IMM0, a1, IMM2)
    }
}

/// `llvm.arm.cde.cx2`, which becomes `cx2`. Needs `nightly`.
///
/// - `IMM0`: 4
/// - `IMM2`: 0 to 511
/// - The build must be for: `cdecp4`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.cx2", "cx2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp4")))]
#[inline]
pub unsafe fn cde_cx2_p4<const IMM0: i32, const IMM2: i32>(a1: i32) -> i32 {
    const { check(IMM0 == 4, "arm::cde_cx2_p4: IMM0 must be 4") };
    const { check(IMM2 >= 0 && IMM2 <= 511, "arm::cde_cx2_p4: IMM2 must be 0 to 511") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.cx2", fn(i32, i32, i32) -> i32);
        intrinsic(IMM0, a1, IMM2)
    }
}

/// `llvm.arm.cde.cx2`, which becomes `cx2`. Needs `nightly`.
///
/// - `IMM0`: 5
/// - `IMM2`: 0 to 511
/// - The build must be for: `cdecp5`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.cx2", "cx2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp5")))]
#[inline]
pub unsafe fn cde_cx2_p5<const IMM0: i32, const IMM2: i32>(a1: i32) -> i32 {
    const { check(IMM0 == 5, "arm::cde_cx2_p5: IMM0 must be 5") };
    const { check(IMM2 >= 0 && IMM2 <= 511, "arm::cde_cx2_p5: IMM2 must be 0 to 511") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.cx2", fn(i32, i32, i32) -> i32);
        intrinsic(IMM0, a1, IMM2)
    }
}

/// `llvm.arm.cde.cx2`, which becomes `cx2`. Needs `nightly`.
///
/// - `IMM0`: 6
/// - `IMM2`: 0 to 511
/// - The build must be for: `cdecp6`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.cx2", "cx2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp6")))]
#[inline]
pub unsafe fn cde_cx2_p6<const IMM0: i32, const IMM2: i32>(a1: i32) -> i32 {
    const { check(IMM0 == 6, "arm::cde_cx2_p6: IMM0 must be 6") };
    const { check(IMM2 >= 0 && IMM2 <= 511, "arm::cde_cx2_p6: IMM2 must be 0 to 511") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.cx2", fn(i32, i32, i32) -> i32);
        intrinsic(IMM0, a1, IMM2)
    }
}

/// `llvm.arm.cde.cx2`, which becomes `cx2`. Needs `nightly`.
///
/// - `IMM0`: 7
/// - `IMM2`: 0 to 511
/// - The build must be for: `cdecp7`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.cx2", "cx2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp7")))]
#[inline]
pub unsafe fn cde_cx2_p7<const IMM0: i32, const IMM2: i32>(a1: i32) -> i32 {
    const { check(IMM0 == 7, "arm::cde_cx2_p7: IMM0 must be 7") };
    const { check(IMM2 >= 0 && IMM2 <= 511, "arm::cde_cx2_p7: IMM2 must be 0 to 511") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.cx2", fn(i32, i32, i32) -> i32);
        intrinsic(IMM0, a1, IMM2)
    }
}

/// `llvm.arm.cde.cx2a`, which becomes `cx2a`. Needs `nightly`.
///
/// - `IMM0`: 0
/// - `IMM3`: 0 to 511
/// - The build must be for: `cdecp0`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.cx2a", "cx2a"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp0")))]
#[inline]
pub unsafe fn cde_cx2a<const IMM0: i32, const IMM3: i32>(a1: i32, a2: i32) -> i32 {
    const { check(IMM0 == 0, "arm::cde_cx2a: IMM0 must be 0") };
    const { check(IMM3 >= 0 && IMM3 <= 511, "arm::cde_cx2a: IMM3 must be 0 to 511") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.cx2a", fn(i32, i32, i32, i32) -> i32);
        intrinsic(IMM0, a1, a2, IMM3)
    }
}

/// `llvm.arm.cde.cx2a`, which becomes `cx2a`. Needs `nightly`.
///
/// - `IMM0`: 1
/// - `IMM3`: 0 to 511
/// - The build must be for: `cdecp1`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.cx2a", "cx2a"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp1")))]
#[inline]
pub unsafe fn cde_cx2a_p1<const IMM0: i32, const IMM3: i32>(a1: i32, a2: i32) -> i32 {
    const { check(IMM0 == 1, "arm::cde_cx2a_p1: IMM0 must be 1") };
    const { check(IMM3 >= 0 && IMM3 <= 511, "arm::cde_cx2a_p1: IMM3 must be 0 to 511") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.cx2a", fn(i32, i32, i32, i32) -> i32);
        intrinsic(IMM0, a1, a2, IMM3)
    }
}

/// `llvm.arm.cde.cx2a`, which becomes `cx2a`. Needs `nightly`.
///
/// - `IMM0`: 2
/// - `IMM3`: 0 to 511
/// - The build must be for: `cdecp2`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.cx2a", "cx2a"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp2")))]
#[inline]
pub unsafe fn cde_cx2a_p2<const IMM0: i32, const IMM3: i32>(a1: i32, a2: i32) -> i32 {
    const { check(IMM0 == 2, "arm::cde_cx2a_p2: IMM0 must be 2") };
    const { check(IMM3 >= 0 && IMM3 <= 511, "arm::cde_cx2a_p2: IMM3 must be 0 to 511") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.cx2a", fn(i32, i32, i32, i32) -> i32);
        intrinsic(IMM0, a1, a2, IMM3)
    }
}

/// `llvm.arm.cde.cx2a`, which becomes `cx2a`. Needs `nightly`.
///
/// - `IMM0`: 3
/// - `IMM3`: 0 to 511
/// - The build must be for: `cdecp3`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.cx2a", "cx2a"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp3")))]
#[inline]
pub unsafe fn cde_cx2a_p3<const IMM0: i32, const IMM3: i32>(a1: i32, a2: i32) -> i32 {
    const { check(IMM0 == 3, "arm::cde_cx2a_p3: IMM0 must be 3") };
    const { check(IMM3 >= 0 && IMM3 <= 511, "arm::cde_cx2a_p3: IMM3 must be 0 to 511") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.cx2a", fn(i32, i32, i32, i32) -> i32);
        intrinsic(IMM0, a1, a2, IMM3)
    }
}

/// `llvm.arm.cde.cx2a`, which becomes `cx2a`. Needs `nightly`.
///
/// - `IMM0`: 4
/// - `IMM3`: 0 to 511
/// - The build must be for: `cdecp4`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.cx2a", "cx2a"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp4")))]
#[inline]
pub unsafe fn cde_cx2a_p4<const IMM0: i32, const IMM3: i32>(a1: i32, a2: i32) -> i32 {
    const { check(IMM0 == 4, "arm::cde_cx2a_p4: IMM0 must be 4") };
    const { check(IMM3 >= 0 && IMM3 <= 511, "arm::cde_cx2a_p4: IMM3 must be 0 to 511") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.cx2a", fn(i32, i32, i32, i32) -> i32);
        intrinsic(IMM0, a1, a2, IMM3)
    }
}

/// `llvm.arm.cde.cx2a`, which becomes `cx2a`. Needs `nightly`.
///
/// - `IMM0`: 5
/// - `IMM3`: 0 to 511
/// - The build must be for: `cdecp5`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.cx2a", "cx2a"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp5")))]
#[inline]
pub unsafe fn cde_cx2a_p5<const IMM0: i32, const IMM3: i32>(a1: i32, a2: i32) -> i32 {
    const { check(IMM0 == 5, "arm::cde_cx2a_p5: IMM0 must be 5") };
    const { check(IMM3 >= 0 && IMM3 <= 511, "arm::cde_cx2a_p5: IMM3 must be 0 to 511") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.cx2a", fn(i32, i32, i32, i32) -> i32);
        intrinsic(IMM0, a1, a2, IMM3)
    }
}

/// `llvm.arm.cde.cx2a`, which becomes `cx2a`. Needs `nightly`.
///
/// - `IMM0`: 6
/// - `IMM3`: 0 to 511
/// - The build must be for: `cdecp6`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.cx2a", "cx2a"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp6")))]
#[inline]
pub unsafe fn cde_cx2a_p6<const IMM0: i32, const IMM3: i32>(a1: i32, a2: i32) -> i32 {
    const { check(IMM0 == 6, "arm::cde_cx2a_p6: IMM0 must be 6") };
    const { check(IMM3 >= 0 && IMM3 <= 511, "arm::cde_cx2a_p6: IMM3 must be 0 to 511") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.cx2a", fn(i32, i32, i32, i32) -> i32);
        intrinsic(IMM0, a1, a2, IMM3)
    }
}

/// `llvm.arm.cde.cx2a`, which becomes `cx2a`. Needs `nightly`.
///
/// - `IMM0`: 7
/// - `IMM3`: 0 to 511
/// - The build must be for: `cdecp7`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.cx2a", "cx2a"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp7")))]
#[inline]
pub unsafe fn cde_cx2a_p7<const IMM0: i32, const IMM3: i32>(a1: i32, a2: i32) -> i32 {
    const { check(IMM0 == 7, "arm::cde_cx2a_p7: IMM0 must be 7") };
    const { check(IMM3 >= 0 && IMM3 <= 511, "arm::cde_cx2a_p7: IMM3 must be 0 to 511") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.cx2a", fn(i32, i32, i32, i32) -> i32);
        intrinsic(IMM0, a1, a2, IMM3)
    }
}

/// `llvm.arm.cde.cx2d`, which becomes `cx2d`. Needs `nightly`.
///
/// - `IMM0`: 0
/// - `IMM2`: 0 to 511
/// - The build must be for: `cdecp0`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.cx2d", "cx2d"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp0")))]
#[inline]
pub unsafe fn cde_cx2d<const IMM0: i32, const IMM2: i32>(a1: i32) -> (i32, i32) {
    const { check(IMM0 == 0, "arm::cde_cx2d: IMM0 must be 0") };
    const { check(IMM2 >= 0 && IMM2 <= 511, "arm::cde_cx2d: IMM2 must be 0 to 511") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.arm.cde.cx2d", fn(i32, i32, i32) -> Results);
        let r = intrinsic(IMM0, a1, IMM2);
        (r.0, r.1)
    }
}

/// `llvm.arm.cde.cx2d`, which becomes `cx2d`. Needs `nightly`.
///
/// - `IMM0`: 1
/// - `IMM2`: 0 to 511
/// - The build must be for: `cdecp1`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.cx2d", "cx2d"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp1")))]
#[inline]
pub unsafe fn cde_cx2d_p1<const IMM0: i32, const IMM2: i32>(a1: i32) -> (i32, i32) {
    const { check(IMM0 == 1, "arm::cde_cx2d_p1: IMM0 must be 1") };
    const { check(IMM2 >= 0 && IMM2 <= 511, "arm::cde_cx2d_p1: IMM2 must be 0 to 511") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.arm.cde.cx2d", fn(i32, i32, i32) -> Results);
        let r = intrinsic(IMM0, a1, IMM2);
        (r.0, r.1)
    }
}

/// `llvm.arm.cde.cx2d`, which becomes `cx2d`. Needs `nightly`.
///
/// - `IMM0`: 2
/// - `IMM2`: 0 to 511
/// - The build must be for: `cdecp2`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.cx2d", "cx2d"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp2")))]
#[inline]
pub unsafe fn cde_cx2d_p2<const IMM0: i32, const IMM2: i32>(a1: i32) -> (i32, i32) {
    const { check(IMM0 == 2, "arm::cde_cx2d_p2: IMM0 must be 2") };
    const { check(IMM2 >= 0 && IMM2 <= 511, "arm::cde_cx2d_p2: IMM2 must be 0 to 511") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.arm.cde.cx2d", fn(i32, i32, i32) -> Results);
        let r = intrinsic(IMM0, a1, IMM2);
        (r.0, r.1)
    }
}

/// `llvm.arm.cde.cx2d`, which becomes `cx2d`. Needs `nightly`.
///
/// - `IMM0`: 3
/// - `IMM2`: 0 to 511
/// - The build must be for: `cdecp3`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.cx2d", "cx2d"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp3")))]
#[inline]
pub unsafe fn cde_cx2d_p3<const IMM0: i32, const IMM2: i32>(a1: i32) -> (i32, i32) {
    const { check(IMM0 == 3, "arm::cde_cx2d_p3: IMM0 must be 3") };
    const { check(IMM2 >= 0 && IMM2 <= 511, "arm::cde_cx2d_p3: IMM2 must be 0 to 511") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.arm.cde.cx2d", fn(i32, i32, i32) -> Results);
        let r = intrinsic(IMM0, a1, IMM2);
        (r.0, r.1)
    }
}

/// `llvm.arm.cde.cx2d`, which becomes `cx2d`. Needs `nightly`.
///
/// - `IMM0`: 4
/// - `IMM2`: 0 to 511
/// - The build must be for: `cdecp4`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.cx2d", "cx2d"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp4")))]
#[inline]
pub unsafe fn cde_cx2d_p4<const IMM0: i32, const IMM2: i32>(a1: i32) -> (i32, i32) {
    const { check(IMM0 == 4, "arm::cde_cx2d_p4: IMM0 must be 4") };
    const { check(IMM2 >= 0 && IMM2 <= 511, "arm::cde_cx2d_p4: IMM2 must be 0 to 511") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.arm.cde.cx2d", fn(i32, i32, i32) -> Results);
        let r = intrinsic(IMM0, a1, IMM2);
        (r.0, r.1)
    }
}

/// `llvm.arm.cde.cx2d`, which becomes `cx2d`. Needs `nightly`.
///
/// - `IMM0`: 5
/// - `IMM2`: 0 to 511
/// - The build must be for: `cdecp5`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.cx2d", "cx2d"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp5")))]
#[inline]
pub unsafe fn cde_cx2d_p5<const IMM0: i32, const IMM2: i32>(a1: i32) -> (i32, i32) {
    const { check(IMM0 == 5, "arm::cde_cx2d_p5: IMM0 must be 5") };
    const { check(IMM2 >= 0 && IMM2 <= 511, "arm::cde_cx2d_p5: IMM2 must be 0 to 511") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.arm.cde.cx2d", fn(i32, i32, i32) -> Results);
        let r = intrinsic(IMM0, a1, IMM2);
        (r.0, r.1)
    }
}

/// `llvm.arm.cde.cx2d`, which becomes `cx2d`. Needs `nightly`.
///
/// - `IMM0`: 6
/// - `IMM2`: 0 to 511
/// - The build must be for: `cdecp6`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.cx2d", "cx2d"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp6")))]
#[inline]
pub unsafe fn cde_cx2d_p6<const IMM0: i32, const IMM2: i32>(a1: i32) -> (i32, i32) {
    const { check(IMM0 == 6, "arm::cde_cx2d_p6: IMM0 must be 6") };
    const { check(IMM2 >= 0 && IMM2 <= 511, "arm::cde_cx2d_p6: IMM2 must be 0 to 511") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.arm.cde.cx2d", fn(i32, i32, i32) -> Results);
        let r = intrinsic(IMM0, a1, IMM2);
        (r.0, r.1)
    }
}

/// `llvm.arm.cde.cx2d`, which becomes `cx2d`. Needs `nightly`.
///
/// - `IMM0`: 7
/// - `IMM2`: 0 to 511
/// - The build must be for: `cdecp7`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.cx2d", "cx2d"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp7")))]
#[inline]
pub unsafe fn cde_cx2d_p7<const IMM0: i32, const IMM2: i32>(a1: i32) -> (i32, i32) {
    const { check(IMM0 == 7, "arm::cde_cx2d_p7: IMM0 must be 7") };
    const { check(IMM2 >= 0 && IMM2 <= 511, "arm::cde_cx2d_p7: IMM2 must be 0 to 511") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.arm.cde.cx2d", fn(i32, i32, i32) -> Results);
        let r = intrinsic(IMM0, a1, IMM2);
        (r.0, r.1)
    }
}

/// `llvm.arm.cde.cx2da`, which becomes `cx2da`. Needs `nightly`.
///
/// - `IMM0`: 0
/// - `IMM4`: 0 to 511
/// - The build must be for: `cdecp0`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.cx2da", "cx2da"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp0")))]
#[inline]
pub unsafe fn cde_cx2da<const IMM0: i32, const IMM4: i32>(a1: i32, a2: i32, a3: i32) -> (i32, i32) {
    const { check(IMM0 == 0, "arm::cde_cx2da: IMM0 must be 0") };
    const { check(IMM4 >= 0 && IMM4 <= 511, "arm::cde_cx2da: IMM4 must be 0 to 511") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.arm.cde.cx2da", fn(i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(IMM0, a1, a2, a3, IMM4);
        (r.0, r.1)
    }
}

/// `llvm.arm.cde.cx2da`, which becomes `cx2da`. Needs `nightly`.
///
/// - `IMM0`: 1
/// - `IMM4`: 0 to 511
/// - The build must be for: `cdecp1`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.cx2da", "cx2da"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp1")))]
#[inline]
pub unsafe fn cde_cx2da_p1<const IMM0: i32, const IMM4: i32>(a1: i32, a2: i32, a3: i32) -> (i32, i32) {
    const { check(IMM0 == 1, "arm::cde_cx2da_p1: IMM0 must be 1") };
    const { check(IMM4 >= 0 && IMM4 <= 511, "arm::cde_cx2da_p1: IMM4 must be 0 to 511") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.arm.cde.cx2da", fn(i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(IMM0, a1, a2, a3, IMM4);
        (r.0, r.1)
    }
}

/// `llvm.arm.cde.cx2da`, which becomes `cx2da`. Needs `nightly`.
///
/// - `IMM0`: 2
/// - `IMM4`: 0 to 511
/// - The build must be for: `cdecp2`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.cx2da", "cx2da"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp2")))]
#[inline]
pub unsafe fn cde_cx2da_p2<const IMM0: i32, const IMM4: i32>(a1: i32, a2: i32, a3: i32) -> (i32, i32) {
    const { check(IMM0 == 2, "arm::cde_cx2da_p2: IMM0 must be 2") };
    const { check(IMM4 >= 0 && IMM4 <= 511, "arm::cde_cx2da_p2: IMM4 must be 0 to 511") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.arm.cde.cx2da", fn(i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(IMM0, a1, a2, a3, IMM4);
        (r.0, r.1)
    }
}

/// `llvm.arm.cde.cx2da`, which becomes `cx2da`. Needs `nightly`.
///
/// - `IMM0`: 3
/// - `IMM4`: 0 to 511
/// - The build must be for: `cdecp3`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.cx2da", "cx2da"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp3")))]
#[inline]
pub unsafe fn cde_cx2da_p3<const IMM0: i32, const IMM4: i32>(a1: i32, a2: i32, a3: i32) -> (i32, i32) {
    const { check(IMM0 == 3, "arm::cde_cx2da_p3: IMM0 must be 3") };
    const { check(IMM4 >= 0 && IMM4 <= 511, "arm::cde_cx2da_p3: IMM4 must be 0 to 511") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.arm.cde.cx2da", fn(i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(IMM0, a1, a2, a3, IMM4);
        (r.0, r.1)
    }
}

/// `llvm.arm.cde.cx2da`, which becomes `cx2da`. Needs `nightly`.
///
/// - `IMM0`: 4
/// - `IMM4`: 0 to 511
/// - The build must be for: `cdecp4`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.cx2da", "cx2da"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp4")))]
#[inline]
pub unsafe fn cde_cx2da_p4<const IMM0: i32, const IMM4: i32>(a1: i32, a2: i32, a3: i32) -> (i32, i32) {
    const { check(IMM0 == 4, "arm::cde_cx2da_p4: IMM0 must be 4") };
    const { check(IMM4 >= 0 && IMM4 <= 511, "arm::cde_cx2da_p4: IMM4 must be 0 to 511") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.arm.cde.cx2da", fn(i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(IMM0, a1, a2, a3, IMM4);
        (r.0, r.1)
    }
}

/// `llvm.arm.cde.cx2da`, which becomes `cx2da`. Needs `nightly`.
///
/// - `IMM0`: 5
/// - `IMM4`: 0 to 511
/// - The build must be for: `cdecp5`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.cx2da", "cx2da"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp5")))]
#[inline]
pub unsafe fn cde_cx2da_p5<const IMM0: i32, const IMM4: i32>(a1: i32, a2: i32, a3: i32) -> (i32, i32) {
    const { check(IMM0 == 5, "arm::cde_cx2da_p5: IMM0 must be 5") };
    const { check(IMM4 >= 0 && IMM4 <= 511, "arm::cde_cx2da_p5: IMM4 must be 0 to 511") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.arm.cde.cx2da", fn(i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(IMM0, a1, a2, a3, IMM4);
        (r.0, r.1)
    }
}

/// `llvm.arm.cde.cx2da`, which becomes `cx2da`. Needs `nightly`.
///
/// - `IMM0`: 6
/// - `IMM4`: 0 to 511
/// - The build must be for: `cdecp6`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.cx2da", "cx2da"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp6")))]
#[inline]
pub unsafe fn cde_cx2da_p6<const IMM0: i32, const IMM4: i32>(a1: i32, a2: i32, a3: i32) -> (i32, i32) {
    const { check(IMM0 == 6, "arm::cde_cx2da_p6: IMM0 must be 6") };
    const { check(IMM4 >= 0 && IMM4 <= 511, "arm::cde_cx2da_p6: IMM4 must be 0 to 511") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.arm.cde.cx2da", fn(i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(IMM0, a1, a2, a3, IMM4);
        (r.0, r.1)
    }
}

/// `llvm.arm.cde.cx2da`, which becomes `cx2da`. Needs `nightly`.
///
/// - `IMM0`: 7
/// - `IMM4`: 0 to 511
/// - The build must be for: `cdecp7`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.cx2da", "cx2da"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp7")))]
#[inline]
pub unsafe fn cde_cx2da_p7<const IMM0: i32, const IMM4: i32>(a1: i32, a2: i32, a3: i32) -> (i32, i32) {
    const { check(IMM0 == 7, "arm::cde_cx2da_p7: IMM0 must be 7") };
    const { check(IMM4 >= 0 && IMM4 <= 511, "arm::cde_cx2da_p7: IMM4 must be 0 to 511") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.arm.cde.cx2da", fn(i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(IMM0, a1, a2, a3, IMM4);
        (r.0, r.1)
    }
}

/// `llvm.arm.cde.cx3`, which becomes `cx3`. Needs `nightly`.
///
/// - `IMM0`: 0
/// - `IMM3`: 0 to 63
/// - The build must be for: `cdecp0`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.cx3", "cx3"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp0")))]
#[inline]
pub unsafe fn cde_cx3<const IMM0: i32, const IMM3: i32>(a1: i32, a2: i32) -> i32 {
    const { check(IMM0 == 0, "arm::cde_cx3: IMM0 must be 0") };
    const { check(IMM3 >= 0 && IMM3 <= 63, "arm::cde_cx3: IMM3 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.cx3", fn(i32, i32, i32, i32) -> i32);
        intrinsic(IMM0, a1, a2, IMM3)
    }
}

/// `llvm.arm.cde.cx3`, which becomes `cx3`. Needs `nightly`.
///
/// - `IMM0`: 1
/// - `IMM3`: 0 to 63
/// - The build must be for: `cdecp1`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.cx3", "cx3"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp1")))]
#[inline]
pub unsafe fn cde_cx3_p1<const IMM0: i32, const IMM3: i32>(a1: i32, a2: i32) -> i32 {
    const { check(IMM0 == 1, "arm::cde_cx3_p1: IMM0 must be 1") };
    const { check(IMM3 >= 0 && IMM3 <= 63, "arm::cde_cx3_p1: IMM3 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.cx3", fn(i32, i32, i32, i32) -> i32);
        intrinsic(IMM0, a1, a2, IMM3)
    }
}

/// `llvm.arm.cde.cx3`, which becomes `cx3`. Needs `nightly`.
///
/// - `IMM0`: 2
/// - `IMM3`: 0 to 63
/// - The build must be for: `cdecp2`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.cx3", "cx3"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp2")))]
#[inline]
pub unsafe fn cde_cx3_p2<const IMM0: i32, const IMM3: i32>(a1: i32, a2: i32) -> i32 {
    const { check(IMM0 == 2, "arm::cde_cx3_p2: IMM0 must be 2") };
    const { check(IMM3 >= 0 && IMM3 <= 63, "arm::cde_cx3_p2: IMM3 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.cx3", fn(i32, i32, i32, i32) -> i32);
        intrinsic(IMM0, a1, a2, IMM3)
    }
}

/// `llvm.arm.cde.cx3`, which becomes `cx3`. Needs `nightly`.
///
/// - `IMM0`: 3
/// - `IMM3`: 0 to 63
/// - The build must be for: `cdecp3`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.cx3", "cx3"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp3")))]
#[inline]
pub unsafe fn cde_cx3_p3<const IMM0: i32, const IMM3: i32>(a1: i32, a2: i32) -> i32 {
    const { check(IMM0 == 3, "arm::cde_cx3_p3: IMM0 must be 3") };
    const { check(IMM3 >= 0 && IMM3 <= 63, "arm::cde_cx3_p3: IMM3 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.cx3", fn(i32, i32, i32, i32) -> i32);
        intrinsic(IMM0, a1, a2, IMM3)
    }
}

/// `llvm.arm.cde.cx3`, which becomes `cx3`. Needs `nightly`.
///
/// - `IMM0`: 4
/// - `IMM3`: 0 to 63
/// - The build must be for: `cdecp4`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.cx3", "cx3"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp4")))]
#[inline]
pub unsafe fn cde_cx3_p4<const IMM0: i32, const IMM3: i32>(a1: i32, a2: i32) -> i32 {
    const { check(IMM0 == 4, "arm::cde_cx3_p4: IMM0 must be 4") };
    const { check(IMM3 >= 0 && IMM3 <= 63, "arm::cde_cx3_p4: IMM3 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.cx3", fn(i32, i32, i32, i32) -> i32);
        intrinsic(IMM0, a1, a2, IMM3)
    }
}

/// `llvm.arm.cde.cx3`, which becomes `cx3`. Needs `nightly`.
///
/// - `IMM0`: 5
/// - `IMM3`: 0 to 63
/// - The build must be for: `cdecp5`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.cx3", "cx3"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp5")))]
#[inline]
pub unsafe fn cde_cx3_p5<const IMM0: i32, const IMM3: i32>(a1: i32, a2: i32) -> i32 {
    const { check(IMM0 == 5, "arm::cde_cx3_p5: IMM0 must be 5") };
    const { check(IMM3 >= 0 && IMM3 <= 63, "arm::cde_cx3_p5: IMM3 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.cx3", fn(i32, i32, i32, i32) -> i32);
        intrinsic(IMM0, a1, a2, IMM3)
    }
}

/// `llvm.arm.cde.cx3`, which becomes `cx3`. Needs `nightly`.
///
/// - `IMM0`: 6
/// - `IMM3`: 0 to 63
/// - The build must be for: `cdecp6`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.cx3", "cx3"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp6")))]
#[inline]
pub unsafe fn cde_cx3_p6<const IMM0: i32, const IMM3: i32>(a1: i32, a2: i32) -> i32 {
    const { check(IMM0 == 6, "arm::cde_cx3_p6: IMM0 must be 6") };
    const { check(IMM3 >= 0 && IMM3 <= 63, "arm::cde_cx3_p6: IMM3 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.cx3", fn(i32, i32, i32, i32) -> i32);
        intrinsic(IMM0, a1, a2, IMM3)
    }
}

/// `llvm.arm.cde.cx3`, which becomes `cx3`. Needs `nightly`.
///
/// - `IMM0`: 7
/// - `IMM3`: 0 to 63
/// - The build must be for: `cdecp7`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.cx3", "cx3"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp7")))]
#[inline]
pub unsafe fn cde_cx3_p7<const IMM0: i32, const IMM3: i32>(a1: i32, a2: i32) -> i32 {
    const { check(IMM0 == 7, "arm::cde_cx3_p7: IMM0 must be 7") };
    const { check(IMM3 >= 0 && IMM3 <= 63, "arm::cde_cx3_p7: IMM3 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.cx3", fn(i32, i32, i32, i32) -> i32);
        intrinsic(IMM0, a1, a2, IMM3)
    }
}

/// `llvm.arm.cde.cx3a`, which becomes `cx3a`. Needs `nightly`.
///
/// - `IMM0`: 0
/// - `IMM4`: 0 to 63
/// - The build must be for: `cdecp0`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.cx3a", "cx3a"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp0")))]
#[inline]
pub unsafe fn cde_cx3a<const IMM0: i32, const IMM4: i32>(a1: i32, a2: i32, a3: i32) -> i32 {
    const { check(IMM0 == 0, "arm::cde_cx3a: IMM0 must be 0") };
    const { check(IMM4 >= 0 && IMM4 <= 63, "arm::cde_cx3a: IMM4 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.cx3a", fn(i32, i32, i32, i32, i32) -> i32);
        intrinsic(IMM0, a1, a2, a3, IMM4)
    }
}

/// `llvm.arm.cde.cx3a`, which becomes `cx3a`. Needs `nightly`.
///
/// - `IMM0`: 1
/// - `IMM4`: 0 to 63
/// - The build must be for: `cdecp1`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.cx3a", "cx3a"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp1")))]
#[inline]
pub unsafe fn cde_cx3a_p1<const IMM0: i32, const IMM4: i32>(a1: i32, a2: i32, a3: i32) -> i32 {
    const { check(IMM0 == 1, "arm::cde_cx3a_p1: IMM0 must be 1") };
    const { check(IMM4 >= 0 && IMM4 <= 63, "arm::cde_cx3a_p1: IMM4 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.cx3a", fn(i32, i32, i32, i32, i32) -> i32);
        intrinsic(IMM0, a1, a2, a3, IMM4)
    }
}

/// `llvm.arm.cde.cx3a`, which becomes `cx3a`. Needs `nightly`.
///
/// - `IMM0`: 2
/// - `IMM4`: 0 to 63
/// - The build must be for: `cdecp2`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.cx3a", "cx3a"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp2")))]
#[inline]
pub unsafe fn cde_cx3a_p2<const IMM0: i32, const IMM4: i32>(a1: i32, a2: i32, a3: i32) -> i32 {
    const { check(IMM0 == 2, "arm::cde_cx3a_p2: IMM0 must be 2") };
    const { check(IMM4 >= 0 && IMM4 <= 63, "arm::cde_cx3a_p2: IMM4 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.cx3a", fn(i32, i32, i32, i32, i32) -> i32);
        intrinsic(IMM0, a1, a2, a3, IMM4)
    }
}

/// `llvm.arm.cde.cx3a`, which becomes `cx3a`. Needs `nightly`.
///
/// - `IMM0`: 3
/// - `IMM4`: 0 to 63
/// - The build must be for: `cdecp3`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.cx3a", "cx3a"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp3")))]
#[inline]
pub unsafe fn cde_cx3a_p3<const IMM0: i32, const IMM4: i32>(a1: i32, a2: i32, a3: i32) -> i32 {
    const { check(IMM0 == 3, "arm::cde_cx3a_p3: IMM0 must be 3") };
    const { check(IMM4 >= 0 && IMM4 <= 63, "arm::cde_cx3a_p3: IMM4 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.cx3a", fn(i32, i32, i32, i32, i32) -> i32);
        intrinsic(IMM0, a1, a2, a3, IMM4)
    }
}

/// `llvm.arm.cde.cx3a`, which becomes `cx3a`. Needs `nightly`.
///
/// - `IMM0`: 4
/// - `IMM4`: 0 to 63
/// - The build must be for: `cdecp4`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.cx3a", "cx3a"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp4")))]
#[inline]
pub unsafe fn cde_cx3a_p4<const IMM0: i32, const IMM4: i32>(a1: i32, a2: i32, a3: i32) -> i32 {
    const { check(IMM0 == 4, "arm::cde_cx3a_p4: IMM0 must be 4") };
    const { check(IMM4 >= 0 && IMM4 <= 63, "arm::cde_cx3a_p4: IMM4 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.cx3a", fn(i32, i32, i32, i32, i32) -> i32);
        intrinsic(IMM0, a1, a2, a3, IMM4)
    }
}

/// `llvm.arm.cde.cx3a`, which becomes `cx3a`. Needs `nightly`.
///
/// - `IMM0`: 5
/// - `IMM4`: 0 to 63
/// - The build must be for: `cdecp5`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.cx3a", "cx3a"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp5")))]
#[inline]
pub unsafe fn cde_cx3a_p5<const IMM0: i32, const IMM4: i32>(a1: i32, a2: i32, a3: i32) -> i32 {
    const { check(IMM0 == 5, "arm::cde_cx3a_p5: IMM0 must be 5") };
    const { check(IMM4 >= 0 && IMM4 <= 63, "arm::cde_cx3a_p5: IMM4 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.cx3a", fn(i32, i32, i32, i32, i32) -> i32);
        intrinsic(IMM0, a1, a2, a3, IMM4)
    }
}

/// `llvm.arm.cde.cx3a`, which becomes `cx3a`. Needs `nightly`.
///
/// - `IMM0`: 6
/// - `IMM4`: 0 to 63
/// - The build must be for: `cdecp6`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.cx3a", "cx3a"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp6")))]
#[inline]
pub unsafe fn cde_cx3a_p6<const IMM0: i32, const IMM4: i32>(a1: i32, a2: i32, a3: i32) -> i32 {
    const { check(IMM0 == 6, "arm::cde_cx3a_p6: IMM0 must be 6") };
    const { check(IMM4 >= 0 && IMM4 <= 63, "arm::cde_cx3a_p6: IMM4 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.cx3a", fn(i32, i32, i32, i32, i32) -> i32);
        intrinsic(IMM0, a1, a2, a3, IMM4)
    }
}

/// `llvm.arm.cde.cx3a`, which becomes `cx3a`. Needs `nightly`.
///
/// - `IMM0`: 7
/// - `IMM4`: 0 to 63
/// - The build must be for: `cdecp7`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.cx3a", "cx3a"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp7")))]
#[inline]
pub unsafe fn cde_cx3a_p7<const IMM0: i32, const IMM4: i32>(a1: i32, a2: i32, a3: i32) -> i32 {
    const { check(IMM0 == 7, "arm::cde_cx3a_p7: IMM0 must be 7") };
    const { check(IMM4 >= 0 && IMM4 <= 63, "arm::cde_cx3a_p7: IMM4 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.cx3a", fn(i32, i32, i32, i32, i32) -> i32);
        intrinsic(IMM0, a1, a2, a3, IMM4)
    }
}

/// `llvm.arm.cde.cx3d`, which becomes `cx3d`. Needs `nightly`.
///
/// - `IMM0`: 0
/// - `IMM3`: 0 to 63
/// - The build must be for: `cdecp0`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.cx3d", "cx3d"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp0")))]
#[inline]
pub unsafe fn cde_cx3d<const IMM0: i32, const IMM3: i32>(a1: i32, a2: i32) -> (i32, i32) {
    const { check(IMM0 == 0, "arm::cde_cx3d: IMM0 must be 0") };
    const { check(IMM3 >= 0 && IMM3 <= 63, "arm::cde_cx3d: IMM3 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.arm.cde.cx3d", fn(i32, i32, i32, i32) -> Results);
        let r = intrinsic(IMM0, a1, a2, IMM3);
        (r.0, r.1)
    }
}

/// `llvm.arm.cde.cx3d`, which becomes `cx3d`. Needs `nightly`.
///
/// - `IMM0`: 1
/// - `IMM3`: 0 to 63
/// - The build must be for: `cdecp1`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.cx3d", "cx3d"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp1")))]
#[inline]
pub unsafe fn cde_cx3d_p1<const IMM0: i32, const IMM3: i32>(a1: i32, a2: i32) -> (i32, i32) {
    const { check(IMM0 == 1, "arm::cde_cx3d_p1: IMM0 must be 1") };
    const { check(IMM3 >= 0 && IMM3 <= 63, "arm::cde_cx3d_p1: IMM3 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.arm.cde.cx3d", fn(i32, i32, i32, i32) -> Results);
        let r = intrinsic(IMM0, a1, a2, IMM3);
        (r.0, r.1)
    }
}

/// `llvm.arm.cde.cx3d`, which becomes `cx3d`. Needs `nightly`.
///
/// - `IMM0`: 2
/// - `IMM3`: 0 to 63
/// - The build must be for: `cdecp2`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.cx3d", "cx3d"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp2")))]
#[inline]
pub unsafe fn cde_cx3d_p2<const IMM0: i32, const IMM3: i32>(a1: i32, a2: i32) -> (i32, i32) {
    const { check(IMM0 == 2, "arm::cde_cx3d_p2: IMM0 must be 2") };
    const { check(IMM3 >= 0 && IMM3 <= 63, "arm::cde_cx3d_p2: IMM3 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.arm.cde.cx3d", fn(i32, i32, i32, i32) -> Results);
        let r = intrinsic(IMM0, a1, a2, IMM3);
        (r.0, r.1)
    }
}

/// `llvm.arm.cde.cx3d`, which becomes `cx3d`. Needs `nightly`.
///
/// - `IMM0`: 3
/// - `IMM3`: 0 to 63
/// - The build must be for: `cdecp3`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.cx3d", "cx3d"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp3")))]
#[inline]
pub unsafe fn cde_cx3d_p3<const IMM0: i32, const IMM3: i32>(a1: i32, a2: i32) -> (i32, i32) {
    const { check(IMM0 == 3, "arm::cde_cx3d_p3: IMM0 must be 3") };
    const { check(IMM3 >= 0 && IMM3 <= 63, "arm::cde_cx3d_p3: IMM3 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.arm.cde.cx3d", fn(i32, i32, i32, i32) -> Results);
        let r = intrinsic(IMM0, a1, a2, IMM3);
        (r.0, r.1)
    }
}

/// `llvm.arm.cde.cx3d`, which becomes `cx3d`. Needs `nightly`.
///
/// - `IMM0`: 4
/// - `IMM3`: 0 to 63
/// - The build must be for: `cdecp4`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.cx3d", "cx3d"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp4")))]
#[inline]
pub unsafe fn cde_cx3d_p4<const IMM0: i32, const IMM3: i32>(a1: i32, a2: i32) -> (i32, i32) {
    const { check(IMM0 == 4, "arm::cde_cx3d_p4: IMM0 must be 4") };
    const { check(IMM3 >= 0 && IMM3 <= 63, "arm::cde_cx3d_p4: IMM3 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.arm.cde.cx3d", fn(i32, i32, i32, i32) -> Results);
        let r = intrinsic(IMM0, a1, a2, IMM3);
        (r.0, r.1)
    }
}

/// `llvm.arm.cde.cx3d`, which becomes `cx3d`. Needs `nightly`.
///
/// - `IMM0`: 5
/// - `IMM3`: 0 to 63
/// - The build must be for: `cdecp5`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.cx3d", "cx3d"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp5")))]
#[inline]
pub unsafe fn cde_cx3d_p5<const IMM0: i32, const IMM3: i32>(a1: i32, a2: i32) -> (i32, i32) {
    const { check(IMM0 == 5, "arm::cde_cx3d_p5: IMM0 must be 5") };
    const { check(IMM3 >= 0 && IMM3 <= 63, "arm::cde_cx3d_p5: IMM3 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.arm.cde.cx3d", fn(i32, i32, i32, i32) -> Results);
        let r = intrinsic(IMM0, a1, a2, IMM3);
        (r.0, r.1)
    }
}

/// `llvm.arm.cde.cx3d`, which becomes `cx3d`. Needs `nightly`.
///
/// - `IMM0`: 6
/// - `IMM3`: 0 to 63
/// - The build must be for: `cdecp6`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.cx3d", "cx3d"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp6")))]
#[inline]
pub unsafe fn cde_cx3d_p6<const IMM0: i32, const IMM3: i32>(a1: i32, a2: i32) -> (i32, i32) {
    const { check(IMM0 == 6, "arm::cde_cx3d_p6: IMM0 must be 6") };
    const { check(IMM3 >= 0 && IMM3 <= 63, "arm::cde_cx3d_p6: IMM3 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.arm.cde.cx3d", fn(i32, i32, i32, i32) -> Results);
        let r = intrinsic(IMM0, a1, a2, IMM3);
        (r.0, r.1)
    }
}

/// `llvm.arm.cde.cx3d`, which becomes `cx3d`. Needs `nightly`.
///
/// - `IMM0`: 7
/// - `IMM3`: 0 to 63
/// - The build must be for: `cdecp7`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.cx3d", "cx3d"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp7")))]
#[inline]
pub unsafe fn cde_cx3d_p7<const IMM0: i32, const IMM3: i32>(a1: i32, a2: i32) -> (i32, i32) {
    const { check(IMM0 == 7, "arm::cde_cx3d_p7: IMM0 must be 7") };
    const { check(IMM3 >= 0 && IMM3 <= 63, "arm::cde_cx3d_p7: IMM3 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.arm.cde.cx3d", fn(i32, i32, i32, i32) -> Results);
        let r = intrinsic(IMM0, a1, a2, IMM3);
        (r.0, r.1)
    }
}

/// `llvm.arm.cde.cx3da`, which becomes `cx3da`. Needs `nightly`.
///
/// - `IMM0`: 0
/// - `IMM5`: 0 to 63
/// - The build must be for: `cdecp0`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.cx3da", "cx3da"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp0")))]
#[inline]
pub unsafe fn cde_cx3da<const IMM0: i32, const IMM5: i32>(a1: i32, a2: i32, a3: i32, a4: i32) -> (i32, i32) {
    const { check(IMM0 == 0, "arm::cde_cx3da: IMM0 must be 0") };
    const { check(IMM5 >= 0 && IMM5 <= 63, "arm::cde_cx3da: IMM5 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.arm.cde.cx3da", fn(i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(IMM0, a1, a2, a3, a4, IMM5);
        (r.0, r.1)
    }
}

/// `llvm.arm.cde.cx3da`, which becomes `cx3da`. Needs `nightly`.
///
/// - `IMM0`: 1
/// - `IMM5`: 0 to 63
/// - The build must be for: `cdecp1`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.cx3da", "cx3da"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp1")))]
#[inline]
pub unsafe fn cde_cx3da_p1<const IMM0: i32, const IMM5: i32>(a1: i32, a2: i32, a3: i32, a4: i32) -> (i32, i32) {
    const { check(IMM0 == 1, "arm::cde_cx3da_p1: IMM0 must be 1") };
    const { check(IMM5 >= 0 && IMM5 <= 63, "arm::cde_cx3da_p1: IMM5 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.arm.cde.cx3da", fn(i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(IMM0, a1, a2, a3, a4, IMM5);
        (r.0, r.1)
    }
}

/// `llvm.arm.cde.cx3da`, which becomes `cx3da`. Needs `nightly`.
///
/// - `IMM0`: 2
/// - `IMM5`: 0 to 63
/// - The build must be for: `cdecp2`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.cx3da", "cx3da"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp2")))]
#[inline]
pub unsafe fn cde_cx3da_p2<const IMM0: i32, const IMM5: i32>(a1: i32, a2: i32, a3: i32, a4: i32) -> (i32, i32) {
    const { check(IMM0 == 2, "arm::cde_cx3da_p2: IMM0 must be 2") };
    const { check(IMM5 >= 0 && IMM5 <= 63, "arm::cde_cx3da_p2: IMM5 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.arm.cde.cx3da", fn(i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(IMM0, a1, a2, a3, a4, IMM5);
        (r.0, r.1)
    }
}

/// `llvm.arm.cde.cx3da`, which becomes `cx3da`. Needs `nightly`.
///
/// - `IMM0`: 3
/// - `IMM5`: 0 to 63
/// - The build must be for: `cdecp3`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.cx3da", "cx3da"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp3")))]
#[inline]
pub unsafe fn cde_cx3da_p3<const IMM0: i32, const IMM5: i32>(a1: i32, a2: i32, a3: i32, a4: i32) -> (i32, i32) {
    const { check(IMM0 == 3, "arm::cde_cx3da_p3: IMM0 must be 3") };
    const { check(IMM5 >= 0 && IMM5 <= 63, "arm::cde_cx3da_p3: IMM5 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.arm.cde.cx3da", fn(i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(IMM0, a1, a2, a3, a4, IMM5);
        (r.0, r.1)
    }
}

/// `llvm.arm.cde.cx3da`, which becomes `cx3da`. Needs `nightly`.
///
/// - `IMM0`: 4
/// - `IMM5`: 0 to 63
/// - The build must be for: `cdecp4`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.cx3da", "cx3da"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp4")))]
#[inline]
pub unsafe fn cde_cx3da_p4<const IMM0: i32, const IMM5: i32>(a1: i32, a2: i32, a3: i32, a4: i32) -> (i32, i32) {
    const { check(IMM0 == 4, "arm::cde_cx3da_p4: IMM0 must be 4") };
    const { check(IMM5 >= 0 && IMM5 <= 63, "arm::cde_cx3da_p4: IMM5 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.arm.cde.cx3da", fn(i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(IMM0, a1, a2, a3, a4, IMM5);
        (r.0, r.1)
    }
}

/// `llvm.arm.cde.cx3da`, which becomes `cx3da`. Needs `nightly`.
///
/// - `IMM0`: 5
/// - `IMM5`: 0 to 63
/// - The build must be for: `cdecp5`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.cx3da", "cx3da"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp5")))]
#[inline]
pub unsafe fn cde_cx3da_p5<const IMM0: i32, const IMM5: i32>(a1: i32, a2: i32, a3: i32, a4: i32) -> (i32, i32) {
    const { check(IMM0 == 5, "arm::cde_cx3da_p5: IMM0 must be 5") };
    const { check(IMM5 >= 0 && IMM5 <= 63, "arm::cde_cx3da_p5: IMM5 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.arm.cde.cx3da", fn(i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(IMM0, a1, a2, a3, a4, IMM5);
        (r.0, r.1)
    }
}

/// `llvm.arm.cde.cx3da`, which becomes `cx3da`. Needs `nightly`.
///
/// - `IMM0`: 6
/// - `IMM5`: 0 to 63
/// - The build must be for: `cdecp6`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.cx3da", "cx3da"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp6")))]
#[inline]
pub unsafe fn cde_cx3da_p6<const IMM0: i32, const IMM5: i32>(a1: i32, a2: i32, a3: i32, a4: i32) -> (i32, i32) {
    const { check(IMM0 == 6, "arm::cde_cx3da_p6: IMM0 must be 6") };
    const { check(IMM5 >= 0 && IMM5 <= 63, "arm::cde_cx3da_p6: IMM5 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.arm.cde.cx3da", fn(i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(IMM0, a1, a2, a3, a4, IMM5);
        (r.0, r.1)
    }
}

/// `llvm.arm.cde.cx3da`, which becomes `cx3da`. Needs `nightly`.
///
/// - `IMM0`: 7
/// - `IMM5`: 0 to 63
/// - The build must be for: `cdecp7`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.cx3da", "cx3da"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp7")))]
#[inline]
pub unsafe fn cde_cx3da_p7<const IMM0: i32, const IMM5: i32>(a1: i32, a2: i32, a3: i32, a4: i32) -> (i32, i32) {
    const { check(IMM0 == 7, "arm::cde_cx3da_p7: IMM0 must be 7") };
    const { check(IMM5 >= 0 && IMM5 <= 63, "arm::cde_cx3da_p7: IMM5 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.arm.cde.cx3da", fn(i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(IMM0, a1, a2, a3, a4, IMM5);
        (r.0, r.1)
    }
}

/// `llvm.arm.cde.vcx1.f32`, which becomes `vcx1`. Needs `nightly`.
///
/// - `IMM0`: 0
/// - `IMM1`: 0 to 2047
/// - The build must be for: `cdecp0`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx1.f32", "llvm.arm.cde.vcx1", "vcx1"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp0")))]
#[inline]
pub unsafe fn cde_vcx1_f32<const IMM0: i32, const IMM1: i32>() -> f32 {
    const { check(IMM0 == 0, "arm::cde_vcx1_f32: IMM0 must be 0") };
    const { check(IMM1 >= 0 && IMM1 <= 2047, "arm::cde_vcx1_f32: IMM1 must be 0 to 2047") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.vcx1.f32", fn(i32, i32) -> f32);
        intrinsic(IMM0, IMM1)
    }
}

/// `llvm.arm.cde.vcx1.f64`, which becomes `vcx1`. Needs `nightly`.
///
/// - `IMM0`: 0
/// - `IMM1`: 0 to 2047
/// - The build must be for: `cdecp0`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx1.f64", "llvm.arm.cde.vcx1", "vcx1"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp0")))]
#[inline]
pub unsafe fn cde_vcx1_f64<const IMM0: i32, const IMM1: i32>() -> f64 {
    const { check(IMM0 == 0, "arm::cde_vcx1_f64: IMM0 must be 0") };
    const { check(IMM1 >= 0 && IMM1 <= 2047, "arm::cde_vcx1_f64: IMM1 must be 0 to 2047") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.vcx1.f64", fn(i32, i32) -> f64);
        intrinsic(IMM0, IMM1)
    }
}

/// `llvm.arm.cde.vcx1.f32`, which becomes `vcx1`. Needs `nightly`.
///
/// - `IMM0`: 1
/// - `IMM1`: 0 to 2047
/// - The build must be for: `cdecp1`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx1.f32", "llvm.arm.cde.vcx1", "vcx1"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp1")))]
#[inline]
pub unsafe fn cde_vcx1_p1_f32<const IMM0: i32, const IMM1: i32>() -> f32 {
    const { check(IMM0 == 1, "arm::cde_vcx1_p1_f32: IMM0 must be 1") };
    const { check(IMM1 >= 0 && IMM1 <= 2047, "arm::cde_vcx1_p1_f32: IMM1 must be 0 to 2047") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.vcx1.f32", fn(i32, i32) -> f32);
        intrinsic(IMM0, IMM1)
    }
}

/// `llvm.arm.cde.vcx1.f64`, which becomes `vcx1`. Needs `nightly`.
///
/// - `IMM0`: 1
/// - `IMM1`: 0 to 2047
/// - The build must be for: `cdecp1`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx1.f64", "llvm.arm.cde.vcx1", "vcx1"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp1")))]
#[inline]
pub unsafe fn cde_vcx1_p1_f64<const IMM0: i32, const IMM1: i32>() -> f64 {
    const { check(IMM0 == 1, "arm::cde_vcx1_p1_f64: IMM0 must be 1") };
    const { check(IMM1 >= 0 && IMM1 <= 2047, "arm::cde_vcx1_p1_f64: IMM1 must be 0 to 2047") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.vcx1.f64", fn(i32, i32) -> f64);
        intrinsic(IMM0, IMM1)
    }
}

/// `llvm.arm.cde.vcx1.f32`, which becomes `vcx1`. Needs `nightly`.
///
/// - `IMM0`: 2
/// - `IMM1`: 0 to 2047
/// - The build must be for: `cdecp2`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx1.f32", "llvm.arm.cde.vcx1", "vcx1"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp2")))]
#[inline]
pub unsafe fn cde_vcx1_p2_f32<const IMM0: i32, const IMM1: i32>() -> f32 {
    const { check(IMM0 == 2, "arm::cde_vcx1_p2_f32: IMM0 must be 2") };
    const { check(IMM1 >= 0 && IMM1 <= 2047, "arm::cde_vcx1_p2_f32: IMM1 must be 0 to 2047") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.vcx1.f32", fn(i32, i32) -> f32);
        intrinsic(IMM0, IMM1)
    }
}

/// `llvm.arm.cde.vcx1.f64`, which becomes `vcx1`. Needs `nightly`.
///
/// - `IMM0`: 2
/// - `IMM1`: 0 to 2047
/// - The build must be for: `cdecp2`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx1.f64", "llvm.arm.cde.vcx1", "vcx1"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp2")))]
#[inline]
pub unsafe fn cde_vcx1_p2_f64<const IMM0: i32, const IMM1: i32>() -> f64 {
    const { check(IMM0 == 2, "arm::cde_vcx1_p2_f64: IMM0 must be 2") };
    const { check(IMM1 >= 0 && IMM1 <= 2047, "arm::cde_vcx1_p2_f64: IMM1 must be 0 to 2047") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.vcx1.f64", fn(i32, i32) -> f64);
        intrinsic(IMM0, IMM1)
    }
}

/// `llvm.arm.cde.vcx1.f32`, which becomes `vcx1`. Needs `nightly`.
///
/// - `IMM0`: 3
/// - `IMM1`: 0 to 2047
/// - The build must be for: `cdecp3`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx1.f32", "llvm.arm.cde.vcx1", "vcx1"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp3")))]
#[inline]
pub unsafe fn cde_vcx1_p3_f32<const IMM0: i32, const IMM1: i32>() -> f32 {
    const { check(IMM0 == 3, "arm::cde_vcx1_p3_f32: IMM0 must be 3") };
    const { check(IMM1 >= 0 && IMM1 <= 2047, "arm::cde_vcx1_p3_f32: IMM1 must be 0 to 2047") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.vcx1.f32", fn(i32, i32) -> f32);
        intrinsic(IMM0, IMM1)
    }
}

/// `llvm.arm.cde.vcx1.f64`, which becomes `vcx1`. Needs `nightly`.
///
/// - `IMM0`: 3
/// - `IMM1`: 0 to 2047
/// - The build must be for: `cdecp3`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx1.f64", "llvm.arm.cde.vcx1", "vcx1"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp3")))]
#[inline]
pub unsafe fn cde_vcx1_p3_f64<const IMM0: i32, const IMM1: i32>() -> f64 {
    const { check(IMM0 == 3, "arm::cde_vcx1_p3_f64: IMM0 must be 3") };
    const { check(IMM1 >= 0 && IMM1 <= 2047, "arm::cde_vcx1_p3_f64: IMM1 must be 0 to 2047") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.vcx1.f64", fn(i32, i32) -> f64);
        intrinsic(IMM0, IMM1)
    }
}

/// `llvm.arm.cde.vcx1.f32`, which becomes `vcx1`. Needs `nightly`.
///
/// - `IMM0`: 4
/// - `IMM1`: 0 to 2047
/// - The build must be for: `cdecp4`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx1.f32", "llvm.arm.cde.vcx1", "vcx1"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp4")))]
#[inline]
pub unsafe fn cde_vcx1_p4_f32<const IMM0: i32, const IMM1: i32>() -> f32 {
    const { check(IMM0 == 4, "arm::cde_vcx1_p4_f32: IMM0 must be 4") };
    const { check(IMM1 >= 0 && IMM1 <= 2047, "arm::cde_vcx1_p4_f32: IMM1 must be 0 to 2047") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.vcx1.f32", fn(i32, i32) -> f32);
        intrinsic(IMM0, IMM1)
    }
}

/// `llvm.arm.cde.vcx1.f64`, which becomes `vcx1`. Needs `nightly`.
///
/// - `IMM0`: 4
/// - `IMM1`: 0 to 2047
/// - The build must be for: `cdecp4`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx1.f64", "llvm.arm.cde.vcx1", "vcx1"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp4")))]
#[inline]
pub unsafe fn cde_vcx1_p4_f64<const IMM0: i32, const IMM1: i32>() -> f64 {
    const { check(IMM0 == 4, "arm::cde_vcx1_p4_f64: IMM0 must be 4") };
    const { check(IMM1 >= 0 && IMM1 <= 2047, "arm::cde_vcx1_p4_f64: IMM1 must be 0 to 2047") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.vcx1.f64", fn(i32, i32) -> f64);
        intrinsic(IMM0, IMM1)
    }
}

/// `llvm.arm.cde.vcx1.f32`, which becomes `vcx1`. Needs `nightly`.
///
/// - `IMM0`: 5
/// - `IMM1`: 0 to 2047
/// - The build must be for: `cdecp5`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx1.f32", "llvm.arm.cde.vcx1", "vcx1"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp5")))]
#[inline]
pub unsafe fn cde_vcx1_p5_f32<const IMM0: i32, const IMM1: i32>() -> f32 {
    const { check(IMM0 == 5, "arm::cde_vcx1_p5_f32: IMM0 must be 5") };
    const { check(IMM1 >= 0 && IMM1 <= 2047, "arm::cde_vcx1_p5_f32: IMM1 must be 0 to 2047") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.vcx1.f32", fn(i32, i32) -> f32);
        intrinsic(IMM0, IMM1)
    }
}

/// `llvm.arm.cde.vcx1.f64`, which becomes `vcx1`. Needs `nightly`.
///
/// - `IMM0`: 5
/// - `IMM1`: 0 to 2047
/// - The build must be for: `cdecp5`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx1.f64", "llvm.arm.cde.vcx1", "vcx1"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp5")))]
#[inline]
pub unsafe fn cde_vcx1_p5_f64<const IMM0: i32, const IMM1: i32>() -> f64 {
    const { check(IMM0 == 5, "arm::cde_vcx1_p5_f64: IMM0 must be 5") };
    const { check(IMM1 >= 0 && IMM1 <= 2047, "arm::cde_vcx1_p5_f64: IMM1 must be 0 to 2047") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.vcx1.f64", fn(i32, i32) -> f64);
        intrinsic(IMM0, IMM1)
    }
}

/// `llvm.arm.cde.vcx1.f32`, which becomes `vcx1`. Needs `nightly`.
///
/// - `IMM0`: 6
/// - `IMM1`: 0 to 2047
/// - The build must be for: `cdecp6`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx1.f32", "llvm.arm.cde.vcx1", "vcx1"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp6")))]
#[inline]
pub unsafe fn cde_vcx1_p6_f32<const IMM0: i32, const IMM1: i32>() -> f32 {
    const { check(IMM0 == 6, "arm::cde_vcx1_p6_f32: IMM0 must be 6") };
    const { check(IMM1 >= 0 && IMM1 <= 2047, "arm::cde_vcx1_p6_f32: IMM1 must be 0 to 2047") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.vcx1.f32", fn(i32, i32) -> f32);
        intrinsic(IMM0, IMM1)
    }
}

/// `llvm.arm.cde.vcx1.f64`, which becomes `vcx1`. Needs `nightly`.
///
/// - `IMM0`: 6
/// - `IMM1`: 0 to 2047
/// - The build must be for: `cdecp6`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx1.f64", "llvm.arm.cde.vcx1", "vcx1"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp6")))]
#[inline]
pub unsafe fn cde_vcx1_p6_f64<const IMM0: i32, const IMM1: i32>() -> f64 {
    const { check(IMM0 == 6, "arm::cde_vcx1_p6_f64: IMM0 must be 6") };
    const { check(IMM1 >= 0 && IMM1 <= 2047, "arm::cde_vcx1_p6_f64: IMM1 must be 0 to 2047") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.vcx1.f64", fn(i32, i32) -> f64);
        intrinsic(IMM0, IMM1)
    }
}

/// `llvm.arm.cde.vcx1.f32`, which becomes `vcx1`. Needs `nightly`.
///
/// - `IMM0`: 7
/// - `IMM1`: 0 to 2047
/// - The build must be for: `cdecp7`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx1.f32", "llvm.arm.cde.vcx1", "vcx1"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp7")))]
#[inline]
pub unsafe fn cde_vcx1_p7_f32<const IMM0: i32, const IMM1: i32>() -> f32 {
    const { check(IMM0 == 7, "arm::cde_vcx1_p7_f32: IMM0 must be 7") };
    const { check(IMM1 >= 0 && IMM1 <= 2047, "arm::cde_vcx1_p7_f32: IMM1 must be 0 to 2047") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.vcx1.f32", fn(i32, i32) -> f32);
        intrinsic(IMM0, IMM1)
    }
}

/// `llvm.arm.cde.vcx1.f64`, which becomes `vcx1`. Needs `nightly`.
///
/// - `IMM0`: 7
/// - `IMM1`: 0 to 2047
/// - The build must be for: `cdecp7`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx1.f64", "llvm.arm.cde.vcx1", "vcx1"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp7")))]
#[inline]
pub unsafe fn cde_vcx1_p7_f64<const IMM0: i32, const IMM1: i32>() -> f64 {
    const { check(IMM0 == 7, "arm::cde_vcx1_p7_f64: IMM0 must be 7") };
    const { check(IMM1 >= 0 && IMM1 <= 2047, "arm::cde_vcx1_p7_f64: IMM1 must be 0 to 2047") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.vcx1.f64", fn(i32, i32) -> f64);
        intrinsic(IMM0, IMM1)
    }
}

/// `llvm.arm.cde.vcx1a.f32`, which becomes `vcx1a`. Needs `nightly`.
///
/// - `IMM0`: 0
/// - `IMM2`: 0 to 2047
/// - The build must be for: `cdecp0`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx1a.f32", "llvm.arm.cde.vcx1a", "vcx1a"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp0")))]
#[inline]
pub unsafe fn cde_vcx1a_f32<const IMM0: i32, const IMM2: i32>(a1: f32) -> f32 {
    const { check(IMM0 == 0, "arm::cde_vcx1a_f32: IMM0 must be 0") };
    const { check(IMM2 >= 0 && IMM2 <= 2047, "arm::cde_vcx1a_f32: IMM2 must be 0 to 2047") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.vcx1a.f32", fn(i32, f32, i32) -> f32);
        intrinsic(IMM0, a1, IMM2)
    }
}

/// `llvm.arm.cde.vcx1a.f64`, which becomes `vcx1a`. Needs `nightly`.
///
/// - `IMM0`: 0
/// - `IMM2`: 0 to 2047
/// - The build must be for: `cdecp0`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx1a.f64", "llvm.arm.cde.vcx1a", "vcx1a"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp0")))]
#[inline]
pub unsafe fn cde_vcx1a_f64<const IMM0: i32, const IMM2: i32>(a1: f64) -> f64 {
    const { check(IMM0 == 0, "arm::cde_vcx1a_f64: IMM0 must be 0") };
    const { check(IMM2 >= 0 && IMM2 <= 2047, "arm::cde_vcx1a_f64: IMM2 must be 0 to 2047") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.vcx1a.f64", fn(i32, f64, i32) -> f64);
        intrinsic(IMM0, a1, IMM2)
    }
}

/// `llvm.arm.cde.vcx1a.f32`, which becomes `vcx1a`. Needs `nightly`.
///
/// - `IMM0`: 1
/// - `IMM2`: 0 to 2047
/// - The build must be for: `cdecp1`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx1a.f32", "llvm.arm.cde.vcx1a", "vcx1a"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp1")))]
#[inline]
pub unsafe fn cde_vcx1a_p1_f32<const IMM0: i32, const IMM2: i32>(a1: f32) -> f32 {
    const { check(IMM0 == 1, "arm::cde_vcx1a_p1_f32: IMM0 must be 1") };
    const { check(IMM2 >= 0 && IMM2 <= 2047, "arm::cde_vcx1a_p1_f32: IMM2 must be 0 to 2047") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.vcx1a.f32", fn(i32, f32, i32) -> f32);
        intrinsic(IMM0, a1, IMM2)
    }
}

/// `llvm.arm.cde.vcx1a.f64`, which becomes `vcx1a`. Needs `nightly`.
///
/// - `IMM0`: 1
/// - `IMM2`: 0 to 2047
/// - The build must be for: `cdecp1`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx1a.f64", "llvm.arm.cde.vcx1a", "vcx1a"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp1")))]
#[inline]
pub unsafe fn cde_vcx1a_p1_f64<const IMM0: i32, const IMM2: i32>(a1: f64) -> f64 {
    const { check(IMM0 == 1, "arm::cde_vcx1a_p1_f64: IMM0 must be 1") };
    const { check(IMM2 >= 0 && IMM2 <= 2047, "arm::cde_vcx1a_p1_f64: IMM2 must be 0 to 2047") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.vcx1a.f64", fn(i32, f64, i32) -> f64);
        intrinsic(IMM0, a1, IMM2)
    }
}

/// `llvm.arm.cde.vcx1a.f32`, which becomes `vcx1a`. Needs `nightly`.
///
/// - `IMM0`: 2
/// - `IMM2`: 0 to 2047
/// - The build must be for: `cdecp2`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx1a.f32", "llvm.arm.cde.vcx1a", "vcx1a"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp2")))]
#[inline]
pub unsafe fn cde_vcx1a_p2_f32<const IMM0: i32, const IMM2: i32>(a1: f32) -> f32 {
    const { check(IMM0 == 2, "arm::cde_vcx1a_p2_f32: IMM0 must be 2") };
    const { check(IMM2 >= 0 && IMM2 <= 2047, "arm::cde_vcx1a_p2_f32: IMM2 must be 0 to 2047") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.vcx1a.f32", fn(i32, f32, i32) -> f32);
        intrinsic(IMM0, a1, IMM2)
    }
}

/// `llvm.arm.cde.vcx1a.f64`, which becomes `vcx1a`. Needs `nightly`.
///
/// - `IMM0`: 2
/// - `IMM2`: 0 to 2047
/// - The build must be for: `cdecp2`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx1a.f64", "llvm.arm.cde.vcx1a", "vcx1a"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp2")))]
#[inline]
pub unsafe fn cde_vcx1a_p2_f64<const IMM0: i32, const IMM2: i32>(a1: f64) -> f64 {
    const { check(IMM0 == 2, "arm::cde_vcx1a_p2_f64: IMM0 must be 2") };
    const { check(IMM2 >= 0 && IMM2 <= 2047, "arm::cde_vcx1a_p2_f64: IMM2 must be 0 to 2047") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.vcx1a.f64", fn(i32, f64, i32) -> f64);
        intrinsic(IMM0, a1, IMM2)
    }
}

/// `llvm.arm.cde.vcx1a.f32`, which becomes `vcx1a`. Needs `nightly`.
///
/// - `IMM0`: 3
/// - `IMM2`: 0 to 2047
/// - The build must be for: `cdecp3`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx1a.f32", "llvm.arm.cde.vcx1a", "vcx1a"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp3")))]
#[inline]
pub unsafe fn cde_vcx1a_p3_f32<const IMM0: i32, const IMM2: i32>(a1: f32) -> f32 {
    const { check(IMM0 == 3, "arm::cde_vcx1a_p3_f32: IMM0 must be 3") };
    const { check(IMM2 >= 0 && IMM2 <= 2047, "arm::cde_vcx1a_p3_f32: IMM2 must be 0 to 2047") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.vcx1a.f32", fn(i32, f32, i32) -> f32);
        intrinsic(IMM0, a1, IMM2)
    }
}

/// `llvm.arm.cde.vcx1a.f64`, which becomes `vcx1a`. Needs `nightly`.
///
/// - `IMM0`: 3
/// - `IMM2`: 0 to 2047
/// - The build must be for: `cdecp3`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx1a.f64", "llvm.arm.cde.vcx1a", "vcx1a"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp3")))]
#[inline]
pub unsafe fn cde_vcx1a_p3_f64<const IMM0: i32, const IMM2: i32>(a1: f64) -> f64 {
    const { check(IMM0 == 3, "arm::cde_vcx1a_p3_f64: IMM0 must be 3") };
    const { check(IMM2 >= 0 && IMM2 <= 2047, "arm::cde_vcx1a_p3_f64: IMM2 must be 0 to 2047") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.vcx1a.f64", fn(i32, f64, i32) -> f64);
        intrinsic(IMM0, a1, IMM2)
    }
}

/// `llvm.arm.cde.vcx1a.f32`, which becomes `vcx1a`. Needs `nightly`.
///
/// - `IMM0`: 4
/// - `IMM2`: 0 to 2047
/// - The build must be for: `cdecp4`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx1a.f32", "llvm.arm.cde.vcx1a", "vcx1a"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp4")))]
#[inline]
pub unsafe fn cde_vcx1a_p4_f32<const IMM0: i32, const IMM2: i32>(a1: f32) -> f32 {
    const { check(IMM0 == 4, "arm::cde_vcx1a_p4_f32: IMM0 must be 4") };
    const { check(IMM2 >= 0 && IMM2 <= 2047, "arm::cde_vcx1a_p4_f32: IMM2 must be 0 to 2047") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.vcx1a.f32", fn(i32, f32, i32) -> f32);
        intrinsic(IMM0, a1, IMM2)
    }
}

/// `llvm.arm.cde.vcx1a.f64`, which becomes `vcx1a`. Needs `nightly`.
///
/// - `IMM0`: 4
/// - `IMM2`: 0 to 2047
/// - The build must be for: `cdecp4`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx1a.f64", "llvm.arm.cde.vcx1a", "vcx1a"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp4")))]
#[inline]
pub unsafe fn cde_vcx1a_p4_f64<const IMM0: i32, const IMM2: i32>(a1: f64) -> f64 {
    const { check(IMM0 == 4, "arm::cde_vcx1a_p4_f64: IMM0 must be 4") };
    const { check(IMM2 >= 0 && IMM2 <= 2047, "arm::cde_vcx1a_p4_f64: IMM2 must be 0 to 2047") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.vcx1a.f64", fn(i32, f64, i32) -> f64);
        intrinsic(IMM0, a1, IMM2)
    }
}

/// `llvm.arm.cde.vcx1a.f32`, which becomes `vcx1a`. Needs `nightly`.
///
/// - `IMM0`: 5
/// - `IMM2`: 0 to 2047
/// - The build must be for: `cdecp5`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx1a.f32", "llvm.arm.cde.vcx1a", "vcx1a"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp5")))]
#[inline]
pub unsafe fn cde_vcx1a_p5_f32<const IMM0: i32, const IMM2: i32>(a1: f32) -> f32 {
    const { check(IMM0 == 5, "arm::cde_vcx1a_p5_f32: IMM0 must be 5") };
    const { check(IMM2 >= 0 && IMM2 <= 2047, "arm::cde_vcx1a_p5_f32: IMM2 must be 0 to 2047") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.vcx1a.f32", fn(i32, f32, i32) -> f32);
        intrinsic(IMM0, a1, IMM2)
    }
}

/// `llvm.arm.cde.vcx1a.f64`, which becomes `vcx1a`. Needs `nightly`.
///
/// - `IMM0`: 5
/// - `IMM2`: 0 to 2047
/// - The build must be for: `cdecp5`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx1a.f64", "llvm.arm.cde.vcx1a", "vcx1a"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp5")))]
#[inline]
pub unsafe fn cde_vcx1a_p5_f64<const IMM0: i32, const IMM2: i32>(a1: f64) -> f64 {
    const { check(IMM0 == 5, "arm::cde_vcx1a_p5_f64: IMM0 must be 5") };
    const { check(IMM2 >= 0 && IMM2 <= 2047, "arm::cde_vcx1a_p5_f64: IMM2 must be 0 to 2047") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.vcx1a.f64", fn(i32, f64, i32) -> f64);
        intrinsic(IMM0, a1, IMM2)
    }
}

/// `llvm.arm.cde.vcx1a.f32`, which becomes `vcx1a`. Needs `nightly`.
///
/// - `IMM0`: 6
/// - `IMM2`: 0 to 2047
/// - The build must be for: `cdecp6`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx1a.f32", "llvm.arm.cde.vcx1a", "vcx1a"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp6")))]
#[inline]
pub unsafe fn cde_vcx1a_p6_f32<const IMM0: i32, const IMM2: i32>(a1: f32) -> f32 {
    const { check(IMM0 == 6, "arm::cde_vcx1a_p6_f32: IMM0 must be 6") };
    const { check(IMM2 >= 0 && IMM2 <= 2047, "arm::cde_vcx1a_p6_f32: IMM2 must be 0 to 2047") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.vcx1a.f32", fn(i32, f32, i32) -> f32);
        intrinsic(IMM0, a1, IMM2)
    }
}

/// `llvm.arm.cde.vcx1a.f64`, which becomes `vcx1a`. Needs `nightly`.
///
/// - `IMM0`: 6
/// - `IMM2`: 0 to 2047
/// - The build must be for: `cdecp6`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx1a.f64", "llvm.arm.cde.vcx1a", "vcx1a"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp6")))]
#[inline]
pub unsafe fn cde_vcx1a_p6_f64<const IMM0: i32, const IMM2: i32>(a1: f64) -> f64 {
    const { check(IMM0 == 6, "arm::cde_vcx1a_p6_f64: IMM0 must be 6") };
    const { check(IMM2 >= 0 && IMM2 <= 2047, "arm::cde_vcx1a_p6_f64: IMM2 must be 0 to 2047") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.vcx1a.f64", fn(i32, f64, i32) -> f64);
        intrinsic(IMM0, a1, IMM2)
    }
}

/// `llvm.arm.cde.vcx1a.f32`, which becomes `vcx1a`. Needs `nightly`.
///
/// - `IMM0`: 7
/// - `IMM2`: 0 to 2047
/// - The build must be for: `cdecp7`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx1a.f32", "llvm.arm.cde.vcx1a", "vcx1a"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp7")))]
#[inline]
pub unsafe fn cde_vcx1a_p7_f32<const IMM0: i32, const IMM2: i32>(a1: f32) -> f32 {
    const { check(IMM0 == 7, "arm::cde_vcx1a_p7_f32: IMM0 must be 7") };
    const { check(IMM2 >= 0 && IMM2 <= 2047, "arm::cde_vcx1a_p7_f32: IMM2 must be 0 to 2047") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.vcx1a.f32", fn(i32, f32, i32) -> f32);
        intrinsic(IMM0, a1, IMM2)
    }
}

/// `llvm.arm.cde.vcx1a.f64`, which becomes `vcx1a`. Needs `nightly`.
///
/// - `IMM0`: 7
/// - `IMM2`: 0 to 2047
/// - The build must be for: `cdecp7`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx1a.f64", "llvm.arm.cde.vcx1a", "vcx1a"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp7")))]
#[inline]
pub unsafe fn cde_vcx1a_p7_f64<const IMM0: i32, const IMM2: i32>(a1: f64) -> f64 {
    const { check(IMM0 == 7, "arm::cde_vcx1a_p7_f64: IMM0 must be 7") };
    const { check(IMM2 >= 0 && IMM2 <= 2047, "arm::cde_vcx1a_p7_f64: IMM2 must be 0 to 2047") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.vcx1a.f64", fn(i32, f64, i32) -> f64);
        intrinsic(IMM0, a1, IMM2)
    }
}

/// `llvm.arm.cde.vcx1q`, which becomes `vcx1`. Needs `nightly`.
///
/// - `IMM0`: 0
/// - `IMM1`: 0 to 4095
/// - The build must be for: `cdecp0`, `lob`, `mve`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx1q", "vcx1"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp0", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn cde_vcx1q<const IMM0: i32, const IMM1: i32>() -> i8x16 {
    const { check(IMM0 == 0, "arm::cde_vcx1q: IMM0 must be 0") };
    const { check(IMM1 >= 0 && IMM1 <= 4095, "arm::cde_vcx1q: IMM1 must be 0 to 4095") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.vcx1q", fn(i32, i32) -> Simd<i8, 16>);
        transmute(intrinsic(IMM0, IMM1))
    }
}

/// `llvm.arm.cde.vcx1q`, which becomes `vcx1`. Needs `nightly`.
///
/// - `IMM0`: 1
/// - `IMM1`: 0 to 4095
/// - The build must be for: `cdecp1`, `lob`, `mve`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx1q", "vcx1"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp1", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn cde_vcx1q_p1<const IMM0: i32, const IMM1: i32>() -> i8x16 {
    const { check(IMM0 == 1, "arm::cde_vcx1q_p1: IMM0 must be 1") };
    const { check(IMM1 >= 0 && IMM1 <= 4095, "arm::cde_vcx1q_p1: IMM1 must be 0 to 4095") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.vcx1q", fn(i32, i32) -> Simd<i8, 16>);
        transmute(intrinsic(IMM0, IMM1))
    }
}

/// `llvm.arm.cde.vcx1q`, which becomes `vcx1`. Needs `nightly`.
///
/// - `IMM0`: 2
/// - `IMM1`: 0 to 4095
/// - The build must be for: `cdecp2`, `lob`, `mve`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx1q", "vcx1"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp2", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn cde_vcx1q_p2<const IMM0: i32, const IMM1: i32>() -> i8x16 {
    const { check(IMM0 == 2, "arm::cde_vcx1q_p2: IMM0 must be 2") };
    const { check(IMM1 >= 0 && IMM1 <= 4095, "arm::cde_vcx1q_p2: IMM1 must be 0 to 4095") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.vcx1q", fn(i32, i32) -> Simd<i8, 16>);
        transmute(intrinsic(IMM0, IMM1))
    }
}

/// `llvm.arm.cde.vcx1q`, which becomes `vcx1`. Needs `nightly`.
///
/// - `IMM0`: 3
/// - `IMM1`: 0 to 4095
/// - The build must be for: `cdecp3`, `lob`, `mve`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx1q", "vcx1"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp3", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn cde_vcx1q_p3<const IMM0: i32, const IMM1: i32>() -> i8x16 {
    const { check(IMM0 == 3, "arm::cde_vcx1q_p3: IMM0 must be 3") };
    const { check(IMM1 >= 0 && IMM1 <= 4095, "arm::cde_vcx1q_p3: IMM1 must be 0 to 4095") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.vcx1q", fn(i32, i32) -> Simd<i8, 16>);
        transmute(intrinsic(IMM0, IMM1))
    }
}

/// `llvm.arm.cde.vcx1q`, which becomes `vcx1`. Needs `nightly`.
///
/// - `IMM0`: 4
/// - `IMM1`: 0 to 4095
/// - The build must be for: `cdecp4`, `lob`, `mve`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx1q", "vcx1"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp4", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn cde_vcx1q_p4<const IMM0: i32, const IMM1: i32>() -> i8x16 {
    const { check(IMM0 == 4, "arm::cde_vcx1q_p4: IMM0 must be 4") };
    const { check(IMM1 >= 0 && IMM1 <= 4095, "arm::cde_vcx1q_p4: IMM1 must be 0 to 4095") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.vcx1q", fn(i32, i32) -> Simd<i8, 16>);
        transmute(intrinsic(IMM0, IMM1))
    }
}

/// `llvm.arm.cde.vcx1q`, which becomes `vcx1`. Needs `nightly`.
///
/// - `IMM0`: 5
/// - `IMM1`: 0 to 4095
/// - The build must be for: `cdecp5`, `lob`, `mve`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx1q", "vcx1"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp5", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn cde_vcx1q_p5<const IMM0: i32, const IMM1: i32>() -> i8x16 {
    const { check(IMM0 == 5, "arm::cde_vcx1q_p5: IMM0 must be 5") };
    const { check(IMM1 >= 0 && IMM1 <= 4095, "arm::cde_vcx1q_p5: IMM1 must be 0 to 4095") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.vcx1q", fn(i32, i32) -> Simd<i8, 16>);
        transmute(intrinsic(IMM0, IMM1))
    }
}

/// `llvm.arm.cde.vcx1q`, which becomes `vcx1`. Needs `nightly`.
///
/// - `IMM0`: 6
/// - `IMM1`: 0 to 4095
/// - The build must be for: `cdecp6`, `lob`, `mve`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx1q", "vcx1"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp6", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn cde_vcx1q_p6<const IMM0: i32, const IMM1: i32>() -> i8x16 {
    const { check(IMM0 == 6, "arm::cde_vcx1q_p6: IMM0 must be 6") };
    const { check(IMM1 >= 0 && IMM1 <= 4095, "arm::cde_vcx1q_p6: IMM1 must be 0 to 4095") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.vcx1q", fn(i32, i32) -> Simd<i8, 16>);
        transmute(intrinsic(IMM0, IMM1))
    }
}

/// `llvm.arm.cde.vcx1q`, which becomes `vcx1`. Needs `nightly`.
///
/// - `IMM0`: 7
/// - `IMM1`: 0 to 4095
/// - The build must be for: `cdecp7`, `lob`, `mve`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx1q", "vcx1"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp7", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn cde_vcx1q_p7<const IMM0: i32, const IMM1: i32>() -> i8x16 {
    const { check(IMM0 == 7, "arm::cde_vcx1q_p7: IMM0 must be 7") };
    const { check(IMM1 >= 0 && IMM1 <= 4095, "arm::cde_vcx1q_p7: IMM1 must be 0 to 4095") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.vcx1q", fn(i32, i32) -> Simd<i8, 16>);
        transmute(intrinsic(IMM0, IMM1))
    }
}

/// `llvm.arm.cde.vcx1q.predicated.v16i8.v16i1`, which becomes `vcx1t`. Needs `nightly`.
///
/// - `IMM0`: 1
/// - `IMM2`: 0 to 4095
/// - The build must be for: `cdecp1`, `lob`, `mve`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx1q.predicated.v16i8.v16i1", "llvm.arm.cde.vcx1q.predicated", "vcx1t"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp1", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn cde_vcx1q_predicated_p1_v16i8_v16i1<const IMM0: i32, const IMM2: i32>(a1: i8x16, a3: u16) -> i8x16 {
    const { check(IMM0 == 1, "arm::cde_vcx1q_predicated_p1_v16i8_v16i1: IMM0 must be 1") };
    const { check(IMM2 >= 0 && IMM2 <= 4095, "arm::cde_vcx1q_predicated_p1_v16i8_v16i1: IMM2 must be 0 to 4095") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q1, q0\nvpst\nvcx1t p1, q1, #{I2}\nvmsr p0, r12", in(reg) a3 as i32, I2 = const IMM2, out("d2") r0_0, out("d3") r0_1, in("d0") transmute::<_, [f64; 2]>(a1)[0], in("d1") transmute::<_, [f64; 2]>(a1)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.cde.vcx1q.predicated.v16i8.v16i1`, which becomes `vcx1t`. Needs `nightly`.
///
/// - `IMM0`: 2
/// - `IMM2`: 0 to 4095
/// - The build must be for: `cdecp2`, `lob`, `mve`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx1q.predicated.v16i8.v16i1", "llvm.arm.cde.vcx1q.predicated", "vcx1t"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp2", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn cde_vcx1q_predicated_p2_v16i8_v16i1<const IMM0: i32, const IMM2: i32>(a1: i8x16, a3: u16) -> i8x16 {
    const { check(IMM0 == 2, "arm::cde_vcx1q_predicated_p2_v16i8_v16i1: IMM0 must be 2") };
    const { check(IMM2 >= 0 && IMM2 <= 4095, "arm::cde_vcx1q_predicated_p2_v16i8_v16i1: IMM2 must be 0 to 4095") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q1, q0\nvpst\nvcx1t p2, q1, #{I2}\nvmsr p0, r12", in(reg) a3 as i32, I2 = const IMM2, out("d2") r0_0, out("d3") r0_1, in("d0") transmute::<_, [f64; 2]>(a1)[0], in("d1") transmute::<_, [f64; 2]>(a1)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.cde.vcx1q.predicated.v16i8.v16i1`, which becomes `vcx1t`. Needs `nightly`.
///
/// - `IMM0`: 3
/// - `IMM2`: 0 to 4095
/// - The build must be for: `cdecp3`, `lob`, `mve`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx1q.predicated.v16i8.v16i1", "llvm.arm.cde.vcx1q.predicated", "vcx1t"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp3", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn cde_vcx1q_predicated_p3_v16i8_v16i1<const IMM0: i32, const IMM2: i32>(a1: i8x16, a3: u16) -> i8x16 {
    const { check(IMM0 == 3, "arm::cde_vcx1q_predicated_p3_v16i8_v16i1: IMM0 must be 3") };
    const { check(IMM2 >= 0 && IMM2 <= 4095, "arm::cde_vcx1q_predicated_p3_v16i8_v16i1: IMM2 must be 0 to 4095") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q1, q0\nvpst\nvcx1t p3, q1, #{I2}\nvmsr p0, r12", in(reg) a3 as i32, I2 = const IMM2, out("d2") r0_0, out("d3") r0_1, in("d0") transmute::<_, [f64; 2]>(a1)[0], in("d1") transmute::<_, [f64; 2]>(a1)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.cde.vcx1q.predicated.v16i8.v16i1`, which becomes `vcx1t`. Needs `nightly`.
///
/// - `IMM0`: 4
/// - `IMM2`: 0 to 4095
/// - The build must be for: `cdecp4`, `lob`, `mve`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx1q.predicated.v16i8.v16i1", "llvm.arm.cde.vcx1q.predicated", "vcx1t"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp4", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn cde_vcx1q_predicated_p4_v16i8_v16i1<const IMM0: i32, const IMM2: i32>(a1: i8x16, a3: u16) -> i8x16 {
    const { check(IMM0 == 4, "arm::cde_vcx1q_predicated_p4_v16i8_v16i1: IMM0 must be 4") };
    const { check(IMM2 >= 0 && IMM2 <= 4095, "arm::cde_vcx1q_predicated_p4_v16i8_v16i1: IMM2 must be 0 to 4095") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q1, q0\nvpst\nvcx1t p4, q1, #{I2}\nvmsr p0, r12", in(reg) a3 as i32, I2 = const IMM2, out("d2") r0_0, out("d3") r0_1, in("d0") transmute::<_, [f64; 2]>(a1)[0], in("d1") transmute::<_, [f64; 2]>(a1)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.cde.vcx1q.predicated.v16i8.v16i1`, which becomes `vcx1t`. Needs `nightly`.
///
/// - `IMM0`: 5
/// - `IMM2`: 0 to 4095
/// - The build must be for: `cdecp5`, `lob`, `mve`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx1q.predicated.v16i8.v16i1", "llvm.arm.cde.vcx1q.predicated", "vcx1t"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp5", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn cde_vcx1q_predicated_p5_v16i8_v16i1<const IMM0: i32, const IMM2: i32>(a1: i8x16, a3: u16) -> i8x16 {
    const { check(IMM0 == 5, "arm::cde_vcx1q_predicated_p5_v16i8_v16i1: IMM0 must be 5") };
    const { check(IMM2 >= 0 && IMM2 <= 4095, "arm::cde_vcx1q_predicated_p5_v16i8_v16i1: IMM2 must be 0 to 4095") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q1, q0\nvpst\nvcx1t p5, q1, #{I2}\nvmsr p0, r12", in(reg) a3 as i32, I2 = const IMM2, out("d2") r0_0, out("d3") r0_1, in("d0") transmute::<_, [f64; 2]>(a1)[0], in("d1") transmute::<_, [f64; 2]>(a1)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.cde.vcx1q.predicated.v16i8.v16i1`, which becomes `vcx1t`. Needs `nightly`.
///
/// - `IMM0`: 6
/// - `IMM2`: 0 to 4095
/// - The build must be for: `cdecp6`, `lob`, `mve`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx1q.predicated.v16i8.v16i1", "llvm.arm.cde.vcx1q.predicated", "vcx1t"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp6", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn cde_vcx1q_predicated_p6_v16i8_v16i1<const IMM0: i32, const IMM2: i32>(a1: i8x16, a3: u16) -> i8x16 {
    const { check(IMM0 == 6, "arm::cde_vcx1q_predicated_p6_v16i8_v16i1: IMM0 must be 6") };
    const { check(IMM2 >= 0 && IMM2 <= 4095, "arm::cde_vcx1q_predicated_p6_v16i8_v16i1: IMM2 must be 0 to 4095") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q1, q0\nvpst\nvcx1t p6, q1, #{I2}\nvmsr p0, r12", in(reg) a3 as i32, I2 = const IMM2, out("d2") r0_0, out("d3") r0_1, in("d0") transmute::<_, [f64; 2]>(a1)[0], in("d1") transmute::<_, [f64; 2]>(a1)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.cde.vcx1q.predicated.v16i8.v16i1`, which becomes `vcx1t`. Needs `nightly`.
///
/// - `IMM0`: 7
/// - `IMM2`: 0 to 4095
/// - The build must be for: `cdecp7`, `lob`, `mve`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx1q.predicated.v16i8.v16i1", "llvm.arm.cde.vcx1q.predicated", "vcx1t"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp7", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn cde_vcx1q_predicated_p7_v16i8_v16i1<const IMM0: i32, const IMM2: i32>(a1: i8x16, a3: u16) -> i8x16 {
    const { check(IMM0 == 7, "arm::cde_vcx1q_predicated_p7_v16i8_v16i1: IMM0 must be 7") };
    const { check(IMM2 >= 0 && IMM2 <= 4095, "arm::cde_vcx1q_predicated_p7_v16i8_v16i1: IMM2 must be 0 to 4095") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q1, q0\nvpst\nvcx1t p7, q1, #{I2}\nvmsr p0, r12", in(reg) a3 as i32, I2 = const IMM2, out("d2") r0_0, out("d3") r0_1, in("d0") transmute::<_, [f64; 2]>(a1)[0], in("d1") transmute::<_, [f64; 2]>(a1)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.cde.vcx1q.predicated.v16i8.v16i1`, which becomes `vcx1t`. Needs `nightly`.
///
/// - `IMM0`: 0
/// - `IMM2`: 0 to 4095
/// - The build must be for: `cdecp0`, `lob`, `mve`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx1q.predicated.v16i8.v16i1", "llvm.arm.cde.vcx1q.predicated", "vcx1t"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp0", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn cde_vcx1q_predicated_v16i8_v16i1<const IMM0: i32, const IMM2: i32>(a1: i8x16, a3: u16) -> i8x16 {
    const { check(IMM0 == 0, "arm::cde_vcx1q_predicated_v16i8_v16i1: IMM0 must be 0") };
    const { check(IMM2 >= 0 && IMM2 <= 4095, "arm::cde_vcx1q_predicated_v16i8_v16i1: IMM2 must be 0 to 4095") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q1, q0\nvpst\nvcx1t p0, q1, #{I2}\nvmsr p0, r12", in(reg) a3 as i32, I2 = const IMM2, out("d2") r0_0, out("d3") r0_1, in("d0") transmute::<_, [f64; 2]>(a1)[0], in("d1") transmute::<_, [f64; 2]>(a1)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.cde.vcx1qa`, which becomes `vcx1a`. Needs `nightly`.
///
/// - `IMM0`: 0
/// - `IMM2`: 0 to 4095
/// - The build must be for: `cdecp0`, `lob`, `mve`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx1qa", "vcx1a"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp0", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn cde_vcx1qa<const IMM0: i32, const IMM2: i32>(a1: i8x16) -> i8x16 {
    const { check(IMM0 == 0, "arm::cde_vcx1qa: IMM0 must be 0") };
    const { check(IMM2 >= 0 && IMM2 <= 4095, "arm::cde_vcx1qa: IMM2 must be 0 to 4095") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.vcx1qa", fn(i32, Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(IMM0, transmute(a1), IMM2))
    }
}

/// `llvm.arm.cde.vcx1qa`, which becomes `vcx1a`. Needs `nightly`.
///
/// - `IMM0`: 1
/// - `IMM2`: 0 to 4095
/// - The build must be for: `cdecp1`, `lob`, `mve`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx1qa", "vcx1a"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp1", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn cde_vcx1qa_p1<const IMM0: i32, const IMM2: i32>(a1: i8x16) -> i8x16 {
    const { check(IMM0 == 1, "arm::cde_vcx1qa_p1: IMM0 must be 1") };
    const { check(IMM2 >= 0 && IMM2 <= 4095, "arm::cde_vcx1qa_p1: IMM2 must be 0 to 4095") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.vcx1qa", fn(i32, Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(IMM0, transmute(a1), IMM2))
    }
}

/// `llvm.arm.cde.vcx1qa`, which becomes `vcx1a`. Needs `nightly`.
///
/// - `IMM0`: 2
/// - `IMM2`: 0 to 4095
/// - The build must be for: `cdecp2`, `lob`, `mve`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx1qa", "vcx1a"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp2", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn cde_vcx1qa_p2<const IMM0: i32, const IMM2: i32>(a1: i8x16) -> i8x16 {
    const { check(IMM0 == 2, "arm::cde_vcx1qa_p2: IMM0 must be 2") };
    const { check(IMM2 >= 0 && IMM2 <= 4095, "arm::cde_vcx1qa_p2: IMM2 must be 0 to 4095") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.vcx1qa", fn(i32, Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(IMM0, transmute(a1), IMM2))
    }
}

/// `llvm.arm.cde.vcx1qa`, which becomes `vcx1a`. Needs `nightly`.
///
/// - `IMM0`: 3
/// - `IMM2`: 0 to 4095
/// - The build must be for: `cdecp3`, `lob`, `mve`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx1qa", "vcx1a"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp3", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn cde_vcx1qa_p3<const IMM0: i32, const IMM2: i32>(a1: i8x16) -> i8x16 {
    const { check(IMM0 == 3, "arm::cde_vcx1qa_p3: IMM0 must be 3") };
    const { check(IMM2 >= 0 && IMM2 <= 4095, "arm::cde_vcx1qa_p3: IMM2 must be 0 to 4095") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.vcx1qa", fn(i32, Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(IMM0, transmute(a1), IMM2))
    }
}

/// `llvm.arm.cde.vcx1qa`, which becomes `vcx1a`. Needs `nightly`.
///
/// - `IMM0`: 4
/// - `IMM2`: 0 to 4095
/// - The build must be for: `cdecp4`, `lob`, `mve`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx1qa", "vcx1a"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp4", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn cde_vcx1qa_p4<const IMM0: i32, const IMM2: i32>(a1: i8x16) -> i8x16 {
    const { check(IMM0 == 4, "arm::cde_vcx1qa_p4: IMM0 must be 4") };
    const { check(IMM2 >= 0 && IMM2 <= 4095, "arm::cde_vcx1qa_p4: IMM2 must be 0 to 4095") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.vcx1qa", fn(i32, Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(IMM0, transmute(a1), IMM2))
    }
}

/// `llvm.arm.cde.vcx1qa`, which becomes `vcx1a`. Needs `nightly`.
///
/// - `IMM0`: 5
/// - `IMM2`: 0 to 4095
/// - The build must be for: `cdecp5`, `lob`, `mve`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx1qa", "vcx1a"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp5", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn cde_vcx1qa_p5<const IMM0: i32, const IMM2: i32>(a1: i8x16) -> i8x16 {
    const { check(IMM0 == 5, "arm::cde_vcx1qa_p5: IMM0 must be 5") };
    const { check(IMM2 >= 0 && IMM2 <= 4095, "arm::cde_vcx1qa_p5: IMM2 must be 0 to 4095") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.vcx1qa", fn(i32, Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(IMM0, transmute(a1), IMM2))
    }
}

/// `llvm.arm.cde.vcx1qa`, which becomes `vcx1a`. Needs `nightly`.
///
/// - `IMM0`: 6
/// - `IMM2`: 0 to 4095
/// - The build must be for: `cdecp6`, `lob`, `mve`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx1qa", "vcx1a"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp6", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn cde_vcx1qa_p6<const IMM0: i32, const IMM2: i32>(a1: i8x16) -> i8x16 {
    const { check(IMM0 == 6, "arm::cde_vcx1qa_p6: IMM0 must be 6") };
    const { check(IMM2 >= 0 && IMM2 <= 4095, "arm::cde_vcx1qa_p6: IMM2 must be 0 to 4095") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.vcx1qa", fn(i32, Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(IMM0, transmute(a1), IMM2))
    }
}

/// `llvm.arm.cde.vcx1qa`, which becomes `vcx1a`. Needs `nightly`.
///
/// - `IMM0`: 7
/// - `IMM2`: 0 to 4095
/// - The build must be for: `cdecp7`, `lob`, `mve`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx1qa", "vcx1a"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp7", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn cde_vcx1qa_p7<const IMM0: i32, const IMM2: i32>(a1: i8x16) -> i8x16 {
    const { check(IMM0 == 7, "arm::cde_vcx1qa_p7: IMM0 must be 7") };
    const { check(IMM2 >= 0 && IMM2 <= 4095, "arm::cde_vcx1qa_p7: IMM2 must be 0 to 4095") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.vcx1qa", fn(i32, Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(IMM0, transmute(a1), IMM2))
    }
}

/// `llvm.arm.cde.vcx1qa.predicated.v16i8.v16i1`, which becomes `vcx1at`. Needs `nightly`.
///
/// - `IMM0`: 1
/// - `IMM2`: 0 to 4095
/// - The build must be for: `cdecp1`, `lob`, `mve`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx1qa.predicated.v16i8.v16i1", "llvm.arm.cde.vcx1qa.predicated", "vcx1at"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp1", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn cde_vcx1qa_predicated_p1_v16i8_v16i1<const IMM0: i32, const IMM2: i32>(a1: i8x16, a3: u16) -> i8x16 {
    const { check(IMM0 == 1, "arm::cde_vcx1qa_predicated_p1_v16i8_v16i1: IMM0 must be 1") };
    const { check(IMM2 >= 0 && IMM2 <= 4095, "arm::cde_vcx1qa_predicated_p1_v16i8_v16i1: IMM2 must be 0 to 4095") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q1, q0\nvpst\nvcx1at p1, q1, #{I2}\nvmsr p0, r12", in(reg) a3 as i32, I2 = const IMM2, out("d2") r0_0, out("d3") r0_1, in("d0") transmute::<_, [f64; 2]>(a1)[0], in("d1") transmute::<_, [f64; 2]>(a1)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.cde.vcx1qa.predicated.v16i8.v16i1`, which becomes `vcx1at`. Needs `nightly`.
///
/// - `IMM0`: 2
/// - `IMM2`: 0 to 4095
/// - The build must be for: `cdecp2`, `lob`, `mve`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx1qa.predicated.v16i8.v16i1", "llvm.arm.cde.vcx1qa.predicated", "vcx1at"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp2", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn cde_vcx1qa_predicated_p2_v16i8_v16i1<const IMM0: i32, const IMM2: i32>(a1: i8x16, a3: u16) -> i8x16 {
    const { check(IMM0 == 2, "arm::cde_vcx1qa_predicated_p2_v16i8_v16i1: IMM0 must be 2") };
    const { check(IMM2 >= 0 && IMM2 <= 4095, "arm::cde_vcx1qa_predicated_p2_v16i8_v16i1: IMM2 must be 0 to 4095") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q1, q0\nvpst\nvcx1at p2, q1, #{I2}\nvmsr p0, r12", in(reg) a3 as i32, I2 = const IMM2, out("d2") r0_0, out("d3") r0_1, in("d0") transmute::<_, [f64; 2]>(a1)[0], in("d1") transmute::<_, [f64; 2]>(a1)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.cde.vcx1qa.predicated.v16i8.v16i1`, which becomes `vcx1at`. Needs `nightly`.
///
/// - `IMM0`: 3
/// - `IMM2`: 0 to 4095
/// - The build must be for: `cdecp3`, `lob`, `mve`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx1qa.predicated.v16i8.v16i1", "llvm.arm.cde.vcx1qa.predicated", "vcx1at"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp3", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn cde_vcx1qa_predicated_p3_v16i8_v16i1<const IMM0: i32, const IMM2: i32>(a1: i8x16, a3: u16) -> i8x16 {
    const { check(IMM0 == 3, "arm::cde_vcx1qa_predicated_p3_v16i8_v16i1: IMM0 must be 3") };
    const { check(IMM2 >= 0 && IMM2 <= 4095, "arm::cde_vcx1qa_predicated_p3_v16i8_v16i1: IMM2 must be 0 to 4095") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q1, q0\nvpst\nvcx1at p3, q1, #{I2}\nvmsr p0, r12", in(reg) a3 as i32, I2 = const IMM2, out("d2") r0_0, out("d3") r0_1, in("d0") transmute::<_, [f64; 2]>(a1)[0], in("d1") transmute::<_, [f64; 2]>(a1)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.cde.vcx1qa.predicated.v16i8.v16i1`, which becomes `vcx1at`. Needs `nightly`.
///
/// - `IMM0`: 4
/// - `IMM2`: 0 to 4095
/// - The build must be for: `cdecp4`, `lob`, `mve`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx1qa.predicated.v16i8.v16i1", "llvm.arm.cde.vcx1qa.predicated", "vcx1at"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp4", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn cde_vcx1qa_predicated_p4_v16i8_v16i1<const IMM0: i32, const IMM2: i32>(a1: i8x16, a3: u16) -> i8x16 {
    const { check(IMM0 == 4, "arm::cde_vcx1qa_predicated_p4_v16i8_v16i1: IMM0 must be 4") };
    const { check(IMM2 >= 0 && IMM2 <= 4095, "arm::cde_vcx1qa_predicated_p4_v16i8_v16i1: IMM2 must be 0 to 4095") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q1, q0\nvpst\nvcx1at p4, q1, #{I2}\nvmsr p0, r12", in(reg) a3 as i32, I2 = const IMM2, out("d2") r0_0, out("d3") r0_1, in("d0") transmute::<_, [f64; 2]>(a1)[0], in("d1") transmute::<_, [f64; 2]>(a1)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.cde.vcx1qa.predicated.v16i8.v16i1`, which becomes `vcx1at`. Needs `nightly`.
///
/// - `IMM0`: 5
/// - `IMM2`: 0 to 4095
/// - The build must be for: `cdecp5`, `lob`, `mve`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx1qa.predicated.v16i8.v16i1", "llvm.arm.cde.vcx1qa.predicated", "vcx1at"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp5", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn cde_vcx1qa_predicated_p5_v16i8_v16i1<const IMM0: i32, const IMM2: i32>(a1: i8x16, a3: u16) -> i8x16 {
    const { check(IMM0 == 5, "arm::cde_vcx1qa_predicated_p5_v16i8_v16i1: IMM0 must be 5") };
    const { check(IMM2 >= 0 && IMM2 <= 4095, "arm::cde_vcx1qa_predicated_p5_v16i8_v16i1: IMM2 must be 0 to 4095") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q1, q0\nvpst\nvcx1at p5, q1, #{I2}\nvmsr p0, r12", in(reg) a3 as i32, I2 = const IMM2, out("d2") r0_0, out("d3") r0_1, in("d0") transmute::<_, [f64; 2]>(a1)[0], in("d1") transmute::<_, [f64; 2]>(a1)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.cde.vcx1qa.predicated.v16i8.v16i1`, which becomes `vcx1at`. Needs `nightly`.
///
/// - `IMM0`: 6
/// - `IMM2`: 0 to 4095
/// - The build must be for: `cdecp6`, `lob`, `mve`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx1qa.predicated.v16i8.v16i1", "llvm.arm.cde.vcx1qa.predicated", "vcx1at"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp6", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn cde_vcx1qa_predicated_p6_v16i8_v16i1<const IMM0: i32, const IMM2: i32>(a1: i8x16, a3: u16) -> i8x16 {
    const { check(IMM0 == 6, "arm::cde_vcx1qa_predicated_p6_v16i8_v16i1: IMM0 must be 6") };
    const { check(IMM2 >= 0 && IMM2 <= 4095, "arm::cde_vcx1qa_predicated_p6_v16i8_v16i1: IMM2 must be 0 to 4095") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q1, q0\nvpst\nvcx1at p6, q1, #{I2}\nvmsr p0, r12", in(reg) a3 as i32, I2 = const IMM2, out("d2") r0_0, out("d3") r0_1, in("d0") transmute::<_, [f64; 2]>(a1)[0], in("d1") transmute::<_, [f64; 2]>(a1)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.cde.vcx1qa.predicated.v16i8.v16i1`, which becomes `vcx1at`. Needs `nightly`.
///
/// - `IMM0`: 7
/// - `IMM2`: 0 to 4095
/// - The build must be for: `cdecp7`, `lob`, `mve`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx1qa.predicated.v16i8.v16i1", "llvm.arm.cde.vcx1qa.predicated", "vcx1at"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp7", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn cde_vcx1qa_predicated_p7_v16i8_v16i1<const IMM0: i32, const IMM2: i32>(a1: i8x16, a3: u16) -> i8x16 {
    const { check(IMM0 == 7, "arm::cde_vcx1qa_predicated_p7_v16i8_v16i1: IMM0 must be 7") };
    const { check(IMM2 >= 0 && IMM2 <= 4095, "arm::cde_vcx1qa_predicated_p7_v16i8_v16i1: IMM2 must be 0 to 4095") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q1, q0\nvpst\nvcx1at p7, q1, #{I2}\nvmsr p0, r12", in(reg) a3 as i32, I2 = const IMM2, out("d2") r0_0, out("d3") r0_1, in("d0") transmute::<_, [f64; 2]>(a1)[0], in("d1") transmute::<_, [f64; 2]>(a1)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.cde.vcx1qa.predicated.v16i8.v16i1`, which becomes `vcx1at`. Needs `nightly`.
///
/// - `IMM0`: 0
/// - `IMM2`: 0 to 4095
/// - The build must be for: `cdecp0`, `lob`, `mve`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx1qa.predicated.v16i8.v16i1", "llvm.arm.cde.vcx1qa.predicated", "vcx1at"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp0", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn cde_vcx1qa_predicated_v16i8_v16i1<const IMM0: i32, const IMM2: i32>(a1: i8x16, a3: u16) -> i8x16 {
    const { check(IMM0 == 0, "arm::cde_vcx1qa_predicated_v16i8_v16i1: IMM0 must be 0") };
    const { check(IMM2 >= 0 && IMM2 <= 4095, "arm::cde_vcx1qa_predicated_v16i8_v16i1: IMM2 must be 0 to 4095") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q1, q0\nvpst\nvcx1at p0, q1, #{I2}\nvmsr p0, r12", in(reg) a3 as i32, I2 = const IMM2, out("d2") r0_0, out("d3") r0_1, in("d0") transmute::<_, [f64; 2]>(a1)[0], in("d1") transmute::<_, [f64; 2]>(a1)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.cde.vcx2.f32`, which becomes `vcx2`. Needs `nightly`.
///
/// - `IMM0`: 0
/// - `IMM2`: 0 to 63
/// - The build must be for: `cdecp0`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx2.f32", "llvm.arm.cde.vcx2", "vcx2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp0")))]
#[inline]
pub unsafe fn cde_vcx2_f32<const IMM0: i32, const IMM2: i32>(a1: f32) -> f32 {
    const { check(IMM0 == 0, "arm::cde_vcx2_f32: IMM0 must be 0") };
    const { check(IMM2 >= 0 && IMM2 <= 63, "arm::cde_vcx2_f32: IMM2 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.vcx2.f32", fn(i32, f32, i32) -> f32);
        intrinsic(IMM0, a1, IMM2)
    }
}

/// `llvm.arm.cde.vcx2.f64`, which becomes `vcx2`. Needs `nightly`.
///
/// - `IMM0`: 0
/// - `IMM2`: 0 to 63
/// - The build must be for: `cdecp0`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx2.f64", "llvm.arm.cde.vcx2", "vcx2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp0")))]
#[inline]
pub unsafe fn cde_vcx2_f64<const IMM0: i32, const IMM2: i32>(a1: f64) -> f64 {
    const { check(IMM0 == 0, "arm::cde_vcx2_f64: IMM0 must be 0") };
    const { check(IMM2 >= 0 && IMM2 <= 63, "arm::cde_vcx2_f64: IMM2 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.vcx2.f64", fn(i32, f64, i32) -> f64);
        intrinsic(IMM0, a1, IMM2)
    }
}

/// `llvm.arm.cde.vcx2.f32`, which becomes `vcx2`. Needs `nightly`.
///
/// - `IMM0`: 1
/// - `IMM2`: 0 to 63
/// - The build must be for: `cdecp1`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx2.f32", "llvm.arm.cde.vcx2", "vcx2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp1")))]
#[inline]
pub unsafe fn cde_vcx2_p1_f32<const IMM0: i32, const IMM2: i32>(a1: f32) -> f32 {
    const { check(IMM0 == 1, "arm::cde_vcx2_p1_f32: IMM0 must be 1") };
    const { check(IMM2 >= 0 && IMM2 <= 63, "arm::cde_vcx2_p1_f32: IMM2 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.vcx2.f32", fn(i32, f32, i32) -> f32);
        intrinsic(IMM0, a1, IMM2)
    }
}

/// `llvm.arm.cde.vcx2.f64`, which becomes `vcx2`. Needs `nightly`.
///
/// - `IMM0`: 1
/// - `IMM2`: 0 to 63
/// - The build must be for: `cdecp1`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx2.f64", "llvm.arm.cde.vcx2", "vcx2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp1")))]
#[inline]
pub unsafe fn cde_vcx2_p1_f64<const IMM0: i32, const IMM2: i32>(a1: f64) -> f64 {
    const { check(IMM0 == 1, "arm::cde_vcx2_p1_f64: IMM0 must be 1") };
    const { check(IMM2 >= 0 && IMM2 <= 63, "arm::cde_vcx2_p1_f64: IMM2 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.vcx2.f64", fn(i32, f64, i32) -> f64);
        intrinsic(IMM0, a1, IMM2)
    }
}

/// `llvm.arm.cde.vcx2.f32`, which becomes `vcx2`. Needs `nightly`.
///
/// - `IMM0`: 2
/// - `IMM2`: 0 to 63
/// - The build must be for: `cdecp2`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx2.f32", "llvm.arm.cde.vcx2", "vcx2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp2")))]
#[inline]
pub unsafe fn cde_vcx2_p2_f32<const IMM0: i32, const IMM2: i32>(a1: f32) -> f32 {
    const { check(IMM0 == 2, "arm::cde_vcx2_p2_f32: IMM0 must be 2") };
    const { check(IMM2 >= 0 && IMM2 <= 63, "arm::cde_vcx2_p2_f32: IMM2 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.vcx2.f32", fn(i32, f32, i32) -> f32);
        intrinsic(IMM0, a1, IMM2)
    }
}

/// `llvm.arm.cde.vcx2.f64`, which becomes `vcx2`. Needs `nightly`.
///
/// - `IMM0`: 2
/// - `IMM2`: 0 to 63
/// - The build must be for: `cdecp2`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx2.f64", "llvm.arm.cde.vcx2", "vcx2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp2")))]
#[inline]
pub unsafe fn cde_vcx2_p2_f64<const IMM0: i32, const IMM2: i32>(a1: f64) -> f64 {
    const { check(IMM0 == 2, "arm::cde_vcx2_p2_f64: IMM0 must be 2") };
    const { check(IMM2 >= 0 && IMM2 <= 63, "arm::cde_vcx2_p2_f64: IMM2 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.vcx2.f64", fn(i32, f64, i32) -> f64);
        intrinsic(IMM0, a1, IMM2)
    }
}

/// `llvm.arm.cde.vcx2.f32`, which becomes `vcx2`. Needs `nightly`.
///
/// - `IMM0`: 3
/// - `IMM2`: 0 to 63
/// - The build must be for: `cdecp3`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx2.f32", "llvm.arm.cde.vcx2", "vcx2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp3")))]
#[inline]
pub unsafe fn cde_vcx2_p3_f32<const IMM0: i32, const IMM2: i32>(a1: f32) -> f32 {
    const { check(IMM0 == 3, "arm::cde_vcx2_p3_f32: IMM0 must be 3") };
    const { check(IMM2 >= 0 && IMM2 <= 63, "arm::cde_vcx2_p3_f32: IMM2 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.vcx2.f32", fn(i32, f32, i32) -> f32);
        intrinsic(IMM0, a1, IMM2)
    }
}

/// `llvm.arm.cde.vcx2.f64`, which becomes `vcx2`. Needs `nightly`.
///
/// - `IMM0`: 3
/// - `IMM2`: 0 to 63
/// - The build must be for: `cdecp3`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx2.f64", "llvm.arm.cde.vcx2", "vcx2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp3")))]
#[inline]
pub unsafe fn cde_vcx2_p3_f64<const IMM0: i32, const IMM2: i32>(a1: f64) -> f64 {
    const { check(IMM0 == 3, "arm::cde_vcx2_p3_f64: IMM0 must be 3") };
    const { check(IMM2 >= 0 && IMM2 <= 63, "arm::cde_vcx2_p3_f64: IMM2 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.vcx2.f64", fn(i32, f64, i32) -> f64);
        intrinsic(IMM0, a1, IMM2)
    }
}

/// `llvm.arm.cde.vcx2.f32`, which becomes `vcx2`. Needs `nightly`.
///
/// - `IMM0`: 4
/// - `IMM2`: 0 to 63
/// - The build must be for: `cdecp4`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx2.f32", "llvm.arm.cde.vcx2", "vcx2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp4")))]
#[inline]
pub unsafe fn cde_vcx2_p4_f32<const IMM0: i32, const IMM2: i32>(a1: f32) -> f32 {
    const { check(IMM0 == 4, "arm::cde_vcx2_p4_f32: IMM0 must be 4") };
    const { check(IMM2 >= 0 && IMM2 <= 63, "arm::cde_vcx2_p4_f32: IMM2 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.vcx2.f32", fn(i32, f32, i32) -> f32);
        intrinsic(IMM0, a1, IMM2)
    }
}

/// `llvm.arm.cde.vcx2.f64`, which becomes `vcx2`. Needs `nightly`.
///
/// - `IMM0`: 4
/// - `IMM2`: 0 to 63
/// - The build must be for: `cdecp4`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx2.f64", "llvm.arm.cde.vcx2", "vcx2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp4")))]
#[inline]
pub unsafe fn cde_vcx2_p4_f64<const IMM0: i32, const IMM2: i32>(a1: f64) -> f64 {
    const { check(IMM0 == 4, "arm::cde_vcx2_p4_f64: IMM0 must be 4") };
    const { check(IMM2 >= 0 && IMM2 <= 63, "arm::cde_vcx2_p4_f64: IMM2 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.vcx2.f64", fn(i32, f64, i32) -> f64);
        intrinsic(IMM0, a1, IMM2)
    }
}

/// `llvm.arm.cde.vcx2.f32`, which becomes `vcx2`. Needs `nightly`.
///
/// - `IMM0`: 5
/// - `IMM2`: 0 to 63
/// - The build must be for: `cdecp5`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx2.f32", "llvm.arm.cde.vcx2", "vcx2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp5")))]
#[inline]
pub unsafe fn cde_vcx2_p5_f32<const IMM0: i32, const IMM2: i32>(a1: f32) -> f32 {
    const { check(IMM0 == 5, "arm::cde_vcx2_p5_f32: IMM0 must be 5") };
    const { check(IMM2 >= 0 && IMM2 <= 63, "arm::cde_vcx2_p5_f32: IMM2 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.vcx2.f32", fn(i32, f32, i32) -> f32);
        intrinsic(IMM0, a1, IMM2)
    }
}

/// `llvm.arm.cde.vcx2.f64`, which becomes `vcx2`. Needs `nightly`.
///
/// - `IMM0`: 5
/// - `IMM2`: 0 to 63
/// - The build must be for: `cdecp5`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx2.f64", "llvm.arm.cde.vcx2", "vcx2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp5")))]
#[inline]
pub unsafe fn cde_vcx2_p5_f64<const IMM0: i32, const IMM2: i32>(a1: f64) -> f64 {
    const { check(IMM0 == 5, "arm::cde_vcx2_p5_f64: IMM0 must be 5") };
    const { check(IMM2 >= 0 && IMM2 <= 63, "arm::cde_vcx2_p5_f64: IMM2 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.vcx2.f64", fn(i32, f64, i32) -> f64);
        intrinsic(IMM0, a1, IMM2)
    }
}

/// `llvm.arm.cde.vcx2.f32`, which becomes `vcx2`. Needs `nightly`.
///
/// - `IMM0`: 6
/// - `IMM2`: 0 to 63
/// - The build must be for: `cdecp6`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx2.f32", "llvm.arm.cde.vcx2", "vcx2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp6")))]
#[inline]
pub unsafe fn cde_vcx2_p6_f32<const IMM0: i32, const IMM2: i32>(a1: f32) -> f32 {
    const { check(IMM0 == 6, "arm::cde_vcx2_p6_f32: IMM0 must be 6") };
    const { check(IMM2 >= 0 && IMM2 <= 63, "arm::cde_vcx2_p6_f32: IMM2 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.vcx2.f32", fn(i32, f32, i32) -> f32);
        intrinsic(IMM0, a1, IMM2)
    }
}

/// `llvm.arm.cde.vcx2.f64`, which becomes `vcx2`. Needs `nightly`.
///
/// - `IMM0`: 6
/// - `IMM2`: 0 to 63
/// - The build must be for: `cdecp6`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx2.f64", "llvm.arm.cde.vcx2", "vcx2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp6")))]
#[inline]
pub unsafe fn cde_vcx2_p6_f64<const IMM0: i32, const IMM2: i32>(a1: f64) -> f64 {
    const { check(IMM0 == 6, "arm::cde_vcx2_p6_f64: IMM0 must be 6") };
    const { check(IMM2 >= 0 && IMM2 <= 63, "arm::cde_vcx2_p6_f64: IMM2 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.vcx2.f64", fn(i32, f64, i32) -> f64);
        intrinsic(IMM0, a1, IMM2)
    }
}

/// `llvm.arm.cde.vcx2.f32`, which becomes `vcx2`. Needs `nightly`.
///
/// - `IMM0`: 7
/// - `IMM2`: 0 to 63
/// - The build must be for: `cdecp7`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx2.f32", "llvm.arm.cde.vcx2", "vcx2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp7")))]
#[inline]
pub unsafe fn cde_vcx2_p7_f32<const IMM0: i32, const IMM2: i32>(a1: f32) -> f32 {
    const { check(IMM0 == 7, "arm::cde_vcx2_p7_f32: IMM0 must be 7") };
    const { check(IMM2 >= 0 && IMM2 <= 63, "arm::cde_vcx2_p7_f32: IMM2 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.vcx2.f32", fn(i32, f32, i32) -> f32);
        intrinsic(IMM0, a1, IMM2)
    }
}

/// `llvm.arm.cde.vcx2.f64`, which becomes `vcx2`. Needs `nightly`.
///
/// - `IMM0`: 7
/// - `IMM2`: 0 to 63
/// - The build must be for: `cdecp7`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx2.f64", "llvm.arm.cde.vcx2", "vcx2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp7")))]
#[inline]
pub unsafe fn cde_vcx2_p7_f64<const IMM0: i32, const IMM2: i32>(a1: f64) -> f64 {
    const { check(IMM0 == 7, "arm::cde_vcx2_p7_f64: IMM0 must be 7") };
    const { check(IMM2 >= 0 && IMM2 <= 63, "arm::cde_vcx2_p7_f64: IMM2 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.vcx2.f64", fn(i32, f64, i32) -> f64);
        intrinsic(IMM0, a1, IMM2)
    }
}

/// `llvm.arm.cde.vcx2a.f32`, which becomes `vcx2a`. Needs `nightly`.
///
/// - `IMM0`: 0
/// - `IMM3`: 0 to 63
/// - The build must be for: `cdecp0`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx2a.f32", "llvm.arm.cde.vcx2a", "vcx2a"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp0")))]
#[inline]
pub unsafe fn cde_vcx2a_f32<const IMM0: i32, const IMM3: i32>(a1: f32, a2: f32) -> f32 {
    const { check(IMM0 == 0, "arm::cde_vcx2a_f32: IMM0 must be 0") };
    const { check(IMM3 >= 0 && IMM3 <= 63, "arm::cde_vcx2a_f32: IMM3 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.vcx2a.f32", fn(i32, f32, f32, i32) -> f32);
        intrinsic(IMM0, a1, a2, IMM3)
    }
}

/// `llvm.arm.cde.vcx2a.f64`, which becomes `vcx2a`. Needs `nightly`.
///
/// - `IMM0`: 0
/// - `IMM3`: 0 to 63
/// - The build must be for: `cdecp0`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx2a.f64", "llvm.arm.cde.vcx2a", "vcx2a"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp0")))]
#[inline]
pub unsafe fn cde_vcx2a_f64<const IMM0: i32, const IMM3: i32>(a1: f64, a2: f64) -> f64 {
    const { check(IMM0 == 0, "arm::cde_vcx2a_f64: IMM0 must be 0") };
    const { check(IMM3 >= 0 && IMM3 <= 63, "arm::cde_vcx2a_f64: IMM3 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.vcx2a.f64", fn(i32, f64, f64, i32) -> f64);
        intrinsic(IMM0, a1, a2, IMM3)
    }
}

/// `llvm.arm.cde.vcx2a.f32`, which becomes `vcx2a`. Needs `nightly`.
///
/// - `IMM0`: 1
/// - `IMM3`: 0 to 63
/// - The build must be for: `cdecp1`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx2a.f32", "llvm.arm.cde.vcx2a", "vcx2a"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp1")))]
#[inline]
pub unsafe fn cde_vcx2a_p1_f32<const IMM0: i32, const IMM3: i32>(a1: f32, a2: f32) -> f32 {
    const { check(IMM0 == 1, "arm::cde_vcx2a_p1_f32: IMM0 must be 1") };
    const { check(IMM3 >= 0 && IMM3 <= 63, "arm::cde_vcx2a_p1_f32: IMM3 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.vcx2a.f32", fn(i32, f32, f32, i32) -> f32);
        intrinsic(IMM0, a1, a2, IMM3)
    }
}

/// `llvm.arm.cde.vcx2a.f64`, which becomes `vcx2a`. Needs `nightly`.
///
/// - `IMM0`: 1
/// - `IMM3`: 0 to 63
/// - The build must be for: `cdecp1`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx2a.f64", "llvm.arm.cde.vcx2a", "vcx2a"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp1")))]
#[inline]
pub unsafe fn cde_vcx2a_p1_f64<const IMM0: i32, const IMM3: i32>(a1: f64, a2: f64) -> f64 {
    const { check(IMM0 == 1, "arm::cde_vcx2a_p1_f64: IMM0 must be 1") };
    const { check(IMM3 >= 0 && IMM3 <= 63, "arm::cde_vcx2a_p1_f64: IMM3 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.vcx2a.f64", fn(i32, f64, f64, i32) -> f64);
        intrinsic(IMM0, a1, a2, IMM3)
    }
}

/// `llvm.arm.cde.vcx2a.f32`, which becomes `vcx2a`. Needs `nightly`.
///
/// - `IMM0`: 2
/// - `IMM3`: 0 to 63
/// - The build must be for: `cdecp2`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx2a.f32", "llvm.arm.cde.vcx2a", "vcx2a"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp2")))]
#[inline]
pub unsafe fn cde_vcx2a_p2_f32<const IMM0: i32, const IMM3: i32>(a1: f32, a2: f32) -> f32 {
    const { check(IMM0 == 2, "arm::cde_vcx2a_p2_f32: IMM0 must be 2") };
    const { check(IMM3 >= 0 && IMM3 <= 63, "arm::cde_vcx2a_p2_f32: IMM3 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.vcx2a.f32", fn(i32, f32, f32, i32) -> f32);
        intrinsic(IMM0, a1, a2, IMM3)
    }
}

/// `llvm.arm.cde.vcx2a.f64`, which becomes `vcx2a`. Needs `nightly`.
///
/// - `IMM0`: 2
/// - `IMM3`: 0 to 63
/// - The build must be for: `cdecp2`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx2a.f64", "llvm.arm.cde.vcx2a", "vcx2a"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp2")))]
#[inline]
pub unsafe fn cde_vcx2a_p2_f64<const IMM0: i32, const IMM3: i32>(a1: f64, a2: f64) -> f64 {
    const { check(IMM0 == 2, "arm::cde_vcx2a_p2_f64: IMM0 must be 2") };
    const { check(IMM3 >= 0 && IMM3 <= 63, "arm::cde_vcx2a_p2_f64: IMM3 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.vcx2a.f64", fn(i32, f64, f64, i32) -> f64);
        intrinsic(IMM0, a1, a2, IMM3)
    }
}

/// `llvm.arm.cde.vcx2a.f32`, which becomes `vcx2a`. Needs `nightly`.
///
/// - `IMM0`: 3
/// - `IMM3`: 0 to 63
/// - The build must be for: `cdecp3`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx2a.f32", "llvm.arm.cde.vcx2a", "vcx2a"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp3")))]
#[inline]
pub unsafe fn cde_vcx2a_p3_f32<const IMM0: i32, const IMM3: i32>(a1: f32, a2: f32) -> f32 {
    const { check(IMM0 == 3, "arm::cde_vcx2a_p3_f32: IMM0 must be 3") };
    const { check(IMM3 >= 0 && IMM3 <= 63, "arm::cde_vcx2a_p3_f32: IMM3 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.vcx2a.f32", fn(i32, f32, f32, i32) -> f32);
        intrinsic(IMM0, a1, a2, IMM3)
    }
}

/// `llvm.arm.cde.vcx2a.f64`, which becomes `vcx2a`. Needs `nightly`.
///
/// - `IMM0`: 3
/// - `IMM3`: 0 to 63
/// - The build must be for: `cdecp3`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx2a.f64", "llvm.arm.cde.vcx2a", "vcx2a"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp3")))]
#[inline]
pub unsafe fn cde_vcx2a_p3_f64<const IMM0: i32, const IMM3: i32>(a1: f64, a2: f64) -> f64 {
    const { check(IMM0 == 3, "arm::cde_vcx2a_p3_f64: IMM0 must be 3") };
    const { check(IMM3 >= 0 && IMM3 <= 63, "arm::cde_vcx2a_p3_f64: IMM3 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.vcx2a.f64", fn(i32, f64, f64, i32) -> f64);
        intrinsic(IMM0, a1, a2, IMM3)
    }
}

/// `llvm.arm.cde.vcx2a.f32`, which becomes `vcx2a`. Needs `nightly`.
///
/// - `IMM0`: 4
/// - `IMM3`: 0 to 63
/// - The build must be for: `cdecp4`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx2a.f32", "llvm.arm.cde.vcx2a", "vcx2a"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp4")))]
#[inline]
pub unsafe fn cde_vcx2a_p4_f32<const IMM0: i32, const IMM3: i32>(a1: f32, a2: f32) -> f32 {
    const { check(IMM0 == 4, "arm::cde_vcx2a_p4_f32: IMM0 must be 4") };
    const { check(IMM3 >= 0 && IMM3 <= 63, "arm::cde_vcx2a_p4_f32: IMM3 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.vcx2a.f32", fn(i32, f32, f32, i32) -> f32);
        intrinsic(IMM0, a1, a2, IMM3)
    }
}

/// `llvm.arm.cde.vcx2a.f64`, which becomes `vcx2a`. Needs `nightly`.
///
/// - `IMM0`: 4
/// - `IMM3`: 0 to 63
/// - The build must be for: `cdecp4`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx2a.f64", "llvm.arm.cde.vcx2a", "vcx2a"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp4")))]
#[inline]
pub unsafe fn cde_vcx2a_p4_f64<const IMM0: i32, const IMM3: i32>(a1: f64, a2: f64) -> f64 {
    const { check(IMM0 == 4, "arm::cde_vcx2a_p4_f64: IMM0 must be 4") };
    const { check(IMM3 >= 0 && IMM3 <= 63, "arm::cde_vcx2a_p4_f64: IMM3 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.vcx2a.f64", fn(i32, f64, f64, i32) -> f64);
        intrinsic(IMM0, a1, a2, IMM3)
    }
}

/// `llvm.arm.cde.vcx2a.f32`, which becomes `vcx2a`. Needs `nightly`.
///
/// - `IMM0`: 5
/// - `IMM3`: 0 to 63
/// - The build must be for: `cdecp5`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx2a.f32", "llvm.arm.cde.vcx2a", "vcx2a"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp5")))]
#[inline]
pub unsafe fn cde_vcx2a_p5_f32<const IMM0: i32, const IMM3: i32>(a1: f32, a2: f32) -> f32 {
    const { check(IMM0 == 5, "arm::cde_vcx2a_p5_f32: IMM0 must be 5") };
    const { check(IMM3 >= 0 && IMM3 <= 63, "arm::cde_vcx2a_p5_f32: IMM3 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.vcx2a.f32", fn(i32, f32, f32, i32) -> f32);
        intrinsic(IMM0, a1, a2, IMM3)
    }
}

/// `llvm.arm.cde.vcx2a.f64`, which becomes `vcx2a`. Needs `nightly`.
///
/// - `IMM0`: 5
/// - `IMM3`: 0 to 63
/// - The build must be for: `cdecp5`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx2a.f64", "llvm.arm.cde.vcx2a", "vcx2a"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp5")))]
#[inline]
pub unsafe fn cde_vcx2a_p5_f64<const IMM0: i32, const IMM3: i32>(a1: f64, a2: f64) -> f64 {
    const { check(IMM0 == 5, "arm::cde_vcx2a_p5_f64: IMM0 must be 5") };
    const { check(IMM3 >= 0 && IMM3 <= 63, "arm::cde_vcx2a_p5_f64: IMM3 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.vcx2a.f64", fn(i32, f64, f64, i32) -> f64);
        intrinsic(IMM0, a1, a2, IMM3)
    }
}

/// `llvm.arm.cde.vcx2a.f32`, which becomes `vcx2a`. Needs `nightly`.
///
/// - `IMM0`: 6
/// - `IMM3`: 0 to 63
/// - The build must be for: `cdecp6`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx2a.f32", "llvm.arm.cde.vcx2a", "vcx2a"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp6")))]
#[inline]
pub unsafe fn cde_vcx2a_p6_f32<const IMM0: i32, const IMM3: i32>(a1: f32, a2: f32) -> f32 {
    const { check(IMM0 == 6, "arm::cde_vcx2a_p6_f32: IMM0 must be 6") };
    const { check(IMM3 >= 0 && IMM3 <= 63, "arm::cde_vcx2a_p6_f32: IMM3 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.vcx2a.f32", fn(i32, f32, f32, i32) -> f32);
        intrinsic(IMM0, a1, a2, IMM3)
    }
}

/// `llvm.arm.cde.vcx2a.f64`, which becomes `vcx2a`. Needs `nightly`.
///
/// - `IMM0`: 6
/// - `IMM3`: 0 to 63
/// - The build must be for: `cdecp6`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx2a.f64", "llvm.arm.cde.vcx2a", "vcx2a"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp6")))]
#[inline]
pub unsafe fn cde_vcx2a_p6_f64<const IMM0: i32, const IMM3: i32>(a1: f64, a2: f64) -> f64 {
    const { check(IMM0 == 6, "arm::cde_vcx2a_p6_f64: IMM0 must be 6") };
    const { check(IMM3 >= 0 && IMM3 <= 63, "arm::cde_vcx2a_p6_f64: IMM3 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.vcx2a.f64", fn(i32, f64, f64, i32) -> f64);
        intrinsic(IMM0, a1, a2, IMM3)
    }
}

/// `llvm.arm.cde.vcx2a.f32`, which becomes `vcx2a`. Needs `nightly`.
///
/// - `IMM0`: 7
/// - `IMM3`: 0 to 63
/// - The build must be for: `cdecp7`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx2a.f32", "llvm.arm.cde.vcx2a", "vcx2a"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp7")))]
#[inline]
pub unsafe fn cde_vcx2a_p7_f32<const IMM0: i32, const IMM3: i32>(a1: f32, a2: f32) -> f32 {
    const { check(IMM0 == 7, "arm::cde_vcx2a_p7_f32: IMM0 must be 7") };
    const { check(IMM3 >= 0 && IMM3 <= 63, "arm::cde_vcx2a_p7_f32: IMM3 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.vcx2a.f32", fn(i32, f32, f32, i32) -> f32);
        intrinsic(IMM0, a1, a2, IMM3)
    }
}

/// `llvm.arm.cde.vcx2a.f64`, which becomes `vcx2a`. Needs `nightly`.
///
/// - `IMM0`: 7
/// - `IMM3`: 0 to 63
/// - The build must be for: `cdecp7`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx2a.f64", "llvm.arm.cde.vcx2a", "vcx2a"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp7")))]
#[inline]
pub unsafe fn cde_vcx2a_p7_f64<const IMM0: i32, const IMM3: i32>(a1: f64, a2: f64) -> f64 {
    const { check(IMM0 == 7, "arm::cde_vcx2a_p7_f64: IMM0 must be 7") };
    const { check(IMM3 >= 0 && IMM3 <= 63, "arm::cde_vcx2a_p7_f64: IMM3 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.vcx2a.f64", fn(i32, f64, f64, i32) -> f64);
        intrinsic(IMM0, a1, a2, IMM3)
    }
}

/// `llvm.arm.cde.vcx2q`, which becomes `vcx2`. Needs `nightly`.
///
/// - `IMM0`: 0
/// - `IMM2`: 0 to 127
/// - The build must be for: `cdecp0`, `lob`, `mve`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx2q", "vcx2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp0", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn cde_vcx2q<const IMM0: i32, const IMM2: i32>(a1: i8x16) -> i8x16 {
    const { check(IMM0 == 0, "arm::cde_vcx2q: IMM0 must be 0") };
    const { check(IMM2 >= 0 && IMM2 <= 127, "arm::cde_vcx2q: IMM2 must be 0 to 127") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.vcx2q", fn(i32, Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(IMM0, transmute(a1), IMM2))
    }
}

/// `llvm.arm.cde.vcx2q`, which becomes `vcx2`. Needs `nightly`.
///
/// - `IMM0`: 1
/// - `IMM2`: 0 to 127
/// - The build must be for: `cdecp1`, `lob`, `mve`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx2q", "vcx2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp1", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn cde_vcx2q_p1<const IMM0: i32, const IMM2: i32>(a1: i8x16) -> i8x16 {
    const { check(IMM0 == 1, "arm::cde_vcx2q_p1: IMM0 must be 1") };
    const { check(IMM2 >= 0 && IMM2 <= 127, "arm::cde_vcx2q_p1: IMM2 must be 0 to 127") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.vcx2q", fn(i32, Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(IMM0, transmute(a1), IMM2))
    }
}

/// `llvm.arm.cde.vcx2q`, which becomes `vcx2`. Needs `nightly`.
///
/// - `IMM0`: 2
/// - `IMM2`: 0 to 127
/// - The build must be for: `cdecp2`, `lob`, `mve`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx2q", "vcx2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp2", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn cde_vcx2q_p2<const IMM0: i32, const IMM2: i32>(a1: i8x16) -> i8x16 {
    const { check(IMM0 == 2, "arm::cde_vcx2q_p2: IMM0 must be 2") };
    const { check(IMM2 >= 0 && IMM2 <= 127, "arm::cde_vcx2q_p2: IMM2 must be 0 to 127") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.vcx2q", fn(i32, Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(IMM0, transmute(a1), IMM2))
    }
}

/// `llvm.arm.cde.vcx2q`, which becomes `vcx2`. Needs `nightly`.
///
/// - `IMM0`: 3
/// - `IMM2`: 0 to 127
/// - The build must be for: `cdecp3`, `lob`, `mve`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx2q", "vcx2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp3", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn cde_vcx2q_p3<const IMM0: i32, const IMM2: i32>(a1: i8x16) -> i8x16 {
    const { check(IMM0 == 3, "arm::cde_vcx2q_p3: IMM0 must be 3") };
    const { check(IMM2 >= 0 && IMM2 <= 127, "arm::cde_vcx2q_p3: IMM2 must be 0 to 127") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.vcx2q", fn(i32, Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(IMM0, transmute(a1), IMM2))
    }
}

/// `llvm.arm.cde.vcx2q`, which becomes `vcx2`. Needs `nightly`.
///
/// - `IMM0`: 4
/// - `IMM2`: 0 to 127
/// - The build must be for: `cdecp4`, `lob`, `mve`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx2q", "vcx2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp4", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn cde_vcx2q_p4<const IMM0: i32, const IMM2: i32>(a1: i8x16) -> i8x16 {
    const { check(IMM0 == 4, "arm::cde_vcx2q_p4: IMM0 must be 4") };
    const { check(IMM2 >= 0 && IMM2 <= 127, "arm::cde_vcx2q_p4: IMM2 must be 0 to 127") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.vcx2q", fn(i32, Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(IMM0, transmute(a1), IMM2))
    }
}

/// `llvm.arm.cde.vcx2q`, which becomes `vcx2`. Needs `nightly`.
///
/// - `IMM0`: 5
/// - `IMM2`: 0 to 127
/// - The build must be for: `cdecp5`, `lob`, `mve`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx2q", "vcx2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp5", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn cde_vcx2q_p5<const IMM0: i32, const IMM2: i32>(a1: i8x16) -> i8x16 {
    const { check(IMM0 == 5, "arm::cde_vcx2q_p5: IMM0 must be 5") };
    const { check(IMM2 >= 0 && IMM2 <= 127, "arm::cde_vcx2q_p5: IMM2 must be 0 to 127") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.vcx2q", fn(i32, Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(IMM0, transmute(a1), IMM2))
    }
}

/// `llvm.arm.cde.vcx2q`, which becomes `vcx2`. Needs `nightly`.
///
/// - `IMM0`: 6
/// - `IMM2`: 0 to 127
/// - The build must be for: `cdecp6`, `lob`, `mve`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx2q", "vcx2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp6", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn cde_vcx2q_p6<const IMM0: i32, const IMM2: i32>(a1: i8x16) -> i8x16 {
    const { check(IMM0 == 6, "arm::cde_vcx2q_p6: IMM0 must be 6") };
    const { check(IMM2 >= 0 && IMM2 <= 127, "arm::cde_vcx2q_p6: IMM2 must be 0 to 127") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.vcx2q", fn(i32, Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(IMM0, transmute(a1), IMM2))
    }
}

/// `llvm.arm.cde.vcx2q`, which becomes `vcx2`. Needs `nightly`.
///
/// - `IMM0`: 7
/// - `IMM2`: 0 to 127
/// - The build must be for: `cdecp7`, `lob`, `mve`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx2q", "vcx2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp7", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn cde_vcx2q_p7<const IMM0: i32, const IMM2: i32>(a1: i8x16) -> i8x16 {
    const { check(IMM0 == 7, "arm::cde_vcx2q_p7: IMM0 must be 7") };
    const { check(IMM2 >= 0 && IMM2 <= 127, "arm::cde_vcx2q_p7: IMM2 must be 0 to 127") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.vcx2q", fn(i32, Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(IMM0, transmute(a1), IMM2))
    }
}

/// `llvm.arm.cde.vcx2q.predicated.v16i8.v16i1`, which becomes `vcx2t`. Needs `nightly`.
///
/// - `IMM0`: 1
/// - `IMM3`: 0 to 127
/// - The build must be for: `cdecp1`, `lob`, `mve`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx2q.predicated.v16i8.v16i1", "llvm.arm.cde.vcx2q.predicated", "vcx2t"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp1", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn cde_vcx2q_predicated_p1_v16i8_v16i1<const IMM0: i32, const IMM3: i32>(a1: i8x16, a2: i8x16, a4: u16) -> i8x16 {
    const { check(IMM0 == 1, "arm::cde_vcx2q_predicated_p1_v16i8_v16i1: IMM0 must be 1") };
    const { check(IMM3 >= 0 && IMM3 <= 127, "arm::cde_vcx2q_predicated_p1_v16i8_v16i1: IMM3 must be 0 to 127") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q2, q0\nvpst\nvcx2t p1, q2, q1, #{I3}\nvmsr p0, r12", in(reg) a4 as i32, I3 = const IMM3, out("d4") r0_0, out("d5") r0_1, in("d0") transmute::<_, [f64; 2]>(a1)[0], in("d1") transmute::<_, [f64; 2]>(a1)[1], in("d2") transmute::<_, [f64; 2]>(a2)[0], in("d3") transmute::<_, [f64; 2]>(a2)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.cde.vcx2q.predicated.v16i8.v16i1`, which becomes `vcx2t`. Needs `nightly`.
///
/// - `IMM0`: 2
/// - `IMM3`: 0 to 127
/// - The build must be for: `cdecp2`, `lob`, `mve`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx2q.predicated.v16i8.v16i1", "llvm.arm.cde.vcx2q.predicated", "vcx2t"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp2", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn cde_vcx2q_predicated_p2_v16i8_v16i1<const IMM0: i32, const IMM3: i32>(a1: i8x16, a2: i8x16, a4: u16) -> i8x16 {
    const { check(IMM0 == 2, "arm::cde_vcx2q_predicated_p2_v16i8_v16i1: IMM0 must be 2") };
    const { check(IMM3 >= 0 && IMM3 <= 127, "arm::cde_vcx2q_predicated_p2_v16i8_v16i1: IMM3 must be 0 to 127") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q2, q0\nvpst\nvcx2t p2, q2, q1, #{I3}\nvmsr p0, r12", in(reg) a4 as i32, I3 = const IMM3, out("d4") r0_0, out("d5") r0_1, in("d0") transmute::<_, [f64; 2]>(a1)[0], in("d1") transmute::<_, [f64; 2]>(a1)[1], in("d2") transmute::<_, [f64; 2]>(a2)[0], in("d3") transmute::<_, [f64; 2]>(a2)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.cde.vcx2q.predicated.v16i8.v16i1`, which becomes `vcx2t`. Needs `nightly`.
///
/// - `IMM0`: 3
/// - `IMM3`: 0 to 127
/// - The build must be for: `cdecp3`, `lob`, `mve`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx2q.predicated.v16i8.v16i1", "llvm.arm.cde.vcx2q.predicated", "vcx2t"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp3", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn cde_vcx2q_predicated_p3_v16i8_v16i1<const IMM0: i32, const IMM3: i32>(a1: i8x16, a2: i8x16, a4: u16) -> i8x16 {
    const { check(IMM0 == 3, "arm::cde_vcx2q_predicated_p3_v16i8_v16i1: IMM0 must be 3") };
    const { check(IMM3 >= 0 && IMM3 <= 127, "arm::cde_vcx2q_predicated_p3_v16i8_v16i1: IMM3 must be 0 to 127") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q2, q0\nvpst\nvcx2t p3, q2, q1, #{I3}\nvmsr p0, r12", in(reg) a4 as i32, I3 = const IMM3, out("d4") r0_0, out("d5") r0_1, in("d0") transmute::<_, [f64; 2]>(a1)[0], in("d1") transmute::<_, [f64; 2]>(a1)[1], in("d2") transmute::<_, [f64; 2]>(a2)[0], in("d3") transmute::<_, [f64; 2]>(a2)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.cde.vcx2q.predicated.v16i8.v16i1`, which becomes `vcx2t`. Needs `nightly`.
///
/// - `IMM0`: 4
/// - `IMM3`: 0 to 127
/// - The build must be for: `cdecp4`, `lob`, `mve`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx2q.predicated.v16i8.v16i1", "llvm.arm.cde.vcx2q.predicated", "vcx2t"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp4", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn cde_vcx2q_predicated_p4_v16i8_v16i1<const IMM0: i32, const IMM3: i32>(a1: i8x16, a2: i8x16, a4: u16) -> i8x16 {
    const { check(IMM0 == 4, "arm::cde_vcx2q_predicated_p4_v16i8_v16i1: IMM0 must be 4") };
    const { check(IMM3 >= 0 && IMM3 <= 127, "arm::cde_vcx2q_predicated_p4_v16i8_v16i1: IMM3 must be 0 to 127") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q2, q0\nvpst\nvcx2t p4, q2, q1, #{I3}\nvmsr p0, r12", in(reg) a4 as i32, I3 = const IMM3, out("d4") r0_0, out("d5") r0_1, in("d0") transmute::<_, [f64; 2]>(a1)[0], in("d1") transmute::<_, [f64; 2]>(a1)[1], in("d2") transmute::<_, [f64; 2]>(a2)[0], in("d3") transmute::<_, [f64; 2]>(a2)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.cde.vcx2q.predicated.v16i8.v16i1`, which becomes `vcx2t`. Needs `nightly`.
///
/// - `IMM0`: 5
/// - `IMM3`: 0 to 127
/// - The build must be for: `cdecp5`, `lob`, `mve`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx2q.predicated.v16i8.v16i1", "llvm.arm.cde.vcx2q.predicated", "vcx2t"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp5", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn cde_vcx2q_predicated_p5_v16i8_v16i1<const IMM0: i32, const IMM3: i32>(a1: i8x16, a2: i8x16, a4: u16) -> i8x16 {
    const { check(IMM0 == 5, "arm::cde_vcx2q_predicated_p5_v16i8_v16i1: IMM0 must be 5") };
    const { check(IMM3 >= 0 && IMM3 <= 127, "arm::cde_vcx2q_predicated_p5_v16i8_v16i1: IMM3 must be 0 to 127") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q2, q0\nvpst\nvcx2t p5, q2, q1, #{I3}\nvmsr p0, r12", in(reg) a4 as i32, I3 = const IMM3, out("d4") r0_0, out("d5") r0_1, in("d0") transmute::<_, [f64; 2]>(a1)[0], in("d1") transmute::<_, [f64; 2]>(a1)[1], in("d2") transmute::<_, [f64; 2]>(a2)[0], in("d3") transmute::<_, [f64; 2]>(a2)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.cde.vcx2q.predicated.v16i8.v16i1`, which becomes `vcx2t`. Needs `nightly`.
///
/// - `IMM0`: 6
/// - `IMM3`: 0 to 127
/// - The build must be for: `cdecp6`, `lob`, `mve`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx2q.predicated.v16i8.v16i1", "llvm.arm.cde.vcx2q.predicated", "vcx2t"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp6", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn cde_vcx2q_predicated_p6_v16i8_v16i1<const IMM0: i32, const IMM3: i32>(a1: i8x16, a2: i8x16, a4: u16) -> i8x16 {
    const { check(IMM0 == 6, "arm::cde_vcx2q_predicated_p6_v16i8_v16i1: IMM0 must be 6") };
    const { check(IMM3 >= 0 && IMM3 <= 127, "arm::cde_vcx2q_predicated_p6_v16i8_v16i1: IMM3 must be 0 to 127") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q2, q0\nvpst\nvcx2t p6, q2, q1, #{I3}\nvmsr p0, r12", in(reg) a4 as i32, I3 = const IMM3, out("d4") r0_0, out("d5") r0_1, in("d0") transmute::<_, [f64; 2]>(a1)[0], in("d1") transmute::<_, [f64; 2]>(a1)[1], in("d2") transmute::<_, [f64; 2]>(a2)[0], in("d3") transmute::<_, [f64; 2]>(a2)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.cde.vcx2q.predicated.v16i8.v16i1`, which becomes `vcx2t`. Needs `nightly`.
///
/// - `IMM0`: 7
/// - `IMM3`: 0 to 127
/// - The build must be for: `cdecp7`, `lob`, `mve`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx2q.predicated.v16i8.v16i1", "llvm.arm.cde.vcx2q.predicated", "vcx2t"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp7", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn cde_vcx2q_predicated_p7_v16i8_v16i1<const IMM0: i32, const IMM3: i32>(a1: i8x16, a2: i8x16, a4: u16) -> i8x16 {
    const { check(IMM0 == 7, "arm::cde_vcx2q_predicated_p7_v16i8_v16i1: IMM0 must be 7") };
    const { check(IMM3 >= 0 && IMM3 <= 127, "arm::cde_vcx2q_predicated_p7_v16i8_v16i1: IMM3 must be 0 to 127") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q2, q0\nvpst\nvcx2t p7, q2, q1, #{I3}\nvmsr p0, r12", in(reg) a4 as i32, I3 = const IMM3, out("d4") r0_0, out("d5") r0_1, in("d0") transmute::<_, [f64; 2]>(a1)[0], in("d1") transmute::<_, [f64; 2]>(a1)[1], in("d2") transmute::<_, [f64; 2]>(a2)[0], in("d3") transmute::<_, [f64; 2]>(a2)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.cde.vcx2q.predicated.v16i8.v16i1`, which becomes `vcx2t`. Needs `nightly`.
///
/// - `IMM0`: 0
/// - `IMM3`: 0 to 127
/// - The build must be for: `cdecp0`, `lob`, `mve`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx2q.predicated.v16i8.v16i1", "llvm.arm.cde.vcx2q.predicated", "vcx2t"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp0", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn cde_vcx2q_predicated_v16i8_v16i1<const IMM0: i32, const IMM3: i32>(a1: i8x16, a2: i8x16, a4: u16) -> i8x16 {
    const { check(IMM0 == 0, "arm::cde_vcx2q_predicated_v16i8_v16i1: IMM0 must be 0") };
    const { check(IMM3 >= 0 && IMM3 <= 127, "arm::cde_vcx2q_predicated_v16i8_v16i1: IMM3 must be 0 to 127") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q2, q0\nvpst\nvcx2t p0, q2, q1, #{I3}\nvmsr p0, r12", in(reg) a4 as i32, I3 = const IMM3, out("d4") r0_0, out("d5") r0_1, in("d0") transmute::<_, [f64; 2]>(a1)[0], in("d1") transmute::<_, [f64; 2]>(a1)[1], in("d2") transmute::<_, [f64; 2]>(a2)[0], in("d3") transmute::<_, [f64; 2]>(a2)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.cde.vcx2qa`, which becomes `vcx2a`. Needs `nightly`.
///
/// - `IMM0`: 0
/// - `IMM3`: 0 to 127
/// - The build must be for: `cdecp0`, `lob`, `mve`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx2qa", "vcx2a"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp0", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn cde_vcx2qa<const IMM0: i32, const IMM3: i32>(a1: i8x16, a2: i8x16) -> i8x16 {
    const { check(IMM0 == 0, "arm::cde_vcx2qa: IMM0 must be 0") };
    const { check(IMM3 >= 0 && IMM3 <= 127, "arm::cde_vcx2qa: IMM3 must be 0 to 127") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.vcx2qa", fn(i32, Simd<i8, 16>, Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(IMM0, transmute(a1), transmute(a2), IMM3))
    }
}

/// `llvm.arm.cde.vcx2qa`, which becomes `vcx2a`. Needs `nightly`.
///
/// - `IMM0`: 1
/// - `IMM3`: 0 to 127
/// - The build must be for: `cdecp1`, `lob`, `mve`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx2qa", "vcx2a"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp1", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn cde_vcx2qa_p1<const IMM0: i32, const IMM3: i32>(a1: i8x16, a2: i8x16) -> i8x16 {
    const { check(IMM0 == 1, "arm::cde_vcx2qa_p1: IMM0 must be 1") };
    const { check(IMM3 >= 0 && IMM3 <= 127, "arm::cde_vcx2qa_p1: IMM3 must be 0 to 127") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.vcx2qa", fn(i32, Simd<i8, 16>, Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(IMM0, transmute(a1), transmute(a2), IMM3))
    }
}

/// `llvm.arm.cde.vcx2qa`, which becomes `vcx2a`. Needs `nightly`.
///
/// - `IMM0`: 2
/// - `IMM3`: 0 to 127
/// - The build must be for: `cdecp2`, `lob`, `mve`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx2qa", "vcx2a"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp2", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn cde_vcx2qa_p2<const IMM0: i32, const IMM3: i32>(a1: i8x16, a2: i8x16) -> i8x16 {
    const { check(IMM0 == 2, "arm::cde_vcx2qa_p2: IMM0 must be 2") };
    const { check(IMM3 >= 0 && IMM3 <= 127, "arm::cde_vcx2qa_p2: IMM3 must be 0 to 127") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.vcx2qa", fn(i32, Simd<i8, 16>, Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(IMM0, transmute(a1), transmute(a2), IMM3))
    }
}

/// `llvm.arm.cde.vcx2qa`, which becomes `vcx2a`. Needs `nightly`.
///
/// - `IMM0`: 3
/// - `IMM3`: 0 to 127
/// - The build must be for: `cdecp3`, `lob`, `mve`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx2qa", "vcx2a"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp3", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn cde_vcx2qa_p3<const IMM0: i32, const IMM3: i32>(a1: i8x16, a2: i8x16) -> i8x16 {
    const { check(IMM0 == 3, "arm::cde_vcx2qa_p3: IMM0 must be 3") };
    const { check(IMM3 >= 0 && IMM3 <= 127, "arm::cde_vcx2qa_p3: IMM3 must be 0 to 127") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.vcx2qa", fn(i32, Simd<i8, 16>, Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(IMM0, transmute(a1), transmute(a2), IMM3))
    }
}

/// `llvm.arm.cde.vcx2qa`, which becomes `vcx2a`. Needs `nightly`.
///
/// - `IMM0`: 4
/// - `IMM3`: 0 to 127
/// - The build must be for: `cdecp4`, `lob`, `mve`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx2qa", "vcx2a"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp4", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn cde_vcx2qa_p4<const IMM0: i32, const IMM3: i32>(a1: i8x16, a2: i8x16) -> i8x16 {
    const { check(IMM0 == 4, "arm::cde_vcx2qa_p4: IMM0 must be 4") };
    const { check(IMM3 >= 0 && IMM3 <= 127, "arm::cde_vcx2qa_p4: IMM3 must be 0 to 127") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.vcx2qa", fn(i32, Simd<i8, 16>, Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(IMM0, transmute(a1), transmute(a2), IMM3))
    }
}

/// `llvm.arm.cde.vcx2qa`, which becomes `vcx2a`. Needs `nightly`.
///
/// - `IMM0`: 5
/// - `IMM3`: 0 to 127
/// - The build must be for: `cdecp5`, `lob`, `mve`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx2qa", "vcx2a"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp5", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn cde_vcx2qa_p5<const IMM0: i32, const IMM3: i32>(a1: i8x16, a2: i8x16) -> i8x16 {
    const { check(IMM0 == 5, "arm::cde_vcx2qa_p5: IMM0 must be 5") };
    const { check(IMM3 >= 0 && IMM3 <= 127, "arm::cde_vcx2qa_p5: IMM3 must be 0 to 127") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.vcx2qa", fn(i32, Simd<i8, 16>, Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(IMM0, transmute(a1), transmute(a2), IMM3))
    }
}

/// `llvm.arm.cde.vcx2qa`, which becomes `vcx2a`. Needs `nightly`.
///
/// - `IMM0`: 6
/// - `IMM3`: 0 to 127
/// - The build must be for: `cdecp6`, `lob`, `mve`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx2qa", "vcx2a"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp6", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn cde_vcx2qa_p6<const IMM0: i32, const IMM3: i32>(a1: i8x16, a2: i8x16) -> i8x16 {
    const { check(IMM0 == 6, "arm::cde_vcx2qa_p6: IMM0 must be 6") };
    const { check(IMM3 >= 0 && IMM3 <= 127, "arm::cde_vcx2qa_p6: IMM3 must be 0 to 127") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.vcx2qa", fn(i32, Simd<i8, 16>, Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(IMM0, transmute(a1), transmute(a2), IMM3))
    }
}

/// `llvm.arm.cde.vcx2qa`, which becomes `vcx2a`. Needs `nightly`.
///
/// - `IMM0`: 7
/// - `IMM3`: 0 to 127
/// - The build must be for: `cdecp7`, `lob`, `mve`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx2qa", "vcx2a"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp7", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn cde_vcx2qa_p7<const IMM0: i32, const IMM3: i32>(a1: i8x16, a2: i8x16) -> i8x16 {
    const { check(IMM0 == 7, "arm::cde_vcx2qa_p7: IMM0 must be 7") };
    const { check(IMM3 >= 0 && IMM3 <= 127, "arm::cde_vcx2qa_p7: IMM3 must be 0 to 127") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.vcx2qa", fn(i32, Simd<i8, 16>, Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(IMM0, transmute(a1), transmute(a2), IMM3))
    }
}

/// `llvm.arm.cde.vcx2qa.predicated.v16i8.v16i1`, which becomes `vcx2at`. Needs `nightly`.
///
/// - `IMM0`: 1
/// - `IMM3`: 0 to 127
/// - The build must be for: `cdecp1`, `lob`, `mve`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx2qa.predicated.v16i8.v16i1", "llvm.arm.cde.vcx2qa.predicated", "vcx2at"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp1", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn cde_vcx2qa_predicated_p1_v16i8_v16i1<const IMM0: i32, const IMM3: i32>(a1: i8x16, a2: i8x16, a4: u16) -> i8x16 {
    const { check(IMM0 == 1, "arm::cde_vcx2qa_predicated_p1_v16i8_v16i1: IMM0 must be 1") };
    const { check(IMM3 >= 0 && IMM3 <= 127, "arm::cde_vcx2qa_predicated_p1_v16i8_v16i1: IMM3 must be 0 to 127") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q2, q0\nvpst\nvcx2at p1, q2, q1, #{I3}\nvmsr p0, r12", in(reg) a4 as i32, I3 = const IMM3, out("d4") r0_0, out("d5") r0_1, in("d0") transmute::<_, [f64; 2]>(a1)[0], in("d1") transmute::<_, [f64; 2]>(a1)[1], in("d2") transmute::<_, [f64; 2]>(a2)[0], in("d3") transmute::<_, [f64; 2]>(a2)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.cde.vcx2qa.predicated.v16i8.v16i1`, which becomes `vcx2at`. Needs `nightly`.
///
/// - `IMM0`: 2
/// - `IMM3`: 0 to 127
/// - The build must be for: `cdecp2`, `lob`, `mve`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx2qa.predicated.v16i8.v16i1", "llvm.arm.cde.vcx2qa.predicated", "vcx2at"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp2", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn cde_vcx2qa_predicated_p2_v16i8_v16i1<const IMM0: i32, const IMM3: i32>(a1: i8x16, a2: i8x16, a4: u16) -> i8x16 {
    const { check(IMM0 == 2, "arm::cde_vcx2qa_predicated_p2_v16i8_v16i1: IMM0 must be 2") };
    const { check(IMM3 >= 0 && IMM3 <= 127, "arm::cde_vcx2qa_predicated_p2_v16i8_v16i1: IMM3 must be 0 to 127") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q2, q0\nvpst\nvcx2at p2, q2, q1, #{I3}\nvmsr p0, r12", in(reg) a4 as i32, I3 = const IMM3, out("d4") r0_0, out("d5") r0_1, in("d0") transmute::<_, [f64; 2]>(a1)[0], in("d1") transmute::<_, [f64; 2]>(a1)[1], in("d2") transmute::<_, [f64; 2]>(a2)[0], in("d3") transmute::<_, [f64; 2]>(a2)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.cde.vcx2qa.predicated.v16i8.v16i1`, which becomes `vcx2at`. Needs `nightly`.
///
/// - `IMM0`: 3
/// - `IMM3`: 0 to 127
/// - The build must be for: `cdecp3`, `lob`, `mve`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx2qa.predicated.v16i8.v16i1", "llvm.arm.cde.vcx2qa.predicated", "vcx2at"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp3", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn cde_vcx2qa_predicated_p3_v16i8_v16i1<const IMM0: i32, const IMM3: i32>(a1: i8x16, a2: i8x16, a4: u16) -> i8x16 {
    const { check(IMM0 == 3, "arm::cde_vcx2qa_predicated_p3_v16i8_v16i1: IMM0 must be 3") };
    const { check(IMM3 >= 0 && IMM3 <= 127, "arm::cde_vcx2qa_predicated_p3_v16i8_v16i1: IMM3 must be 0 to 127") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q2, q0\nvpst\nvcx2at p3, q2, q1, #{I3}\nvmsr p0, r12", in(reg) a4 as i32, I3 = const IMM3, out("d4") r0_0, out("d5") r0_1, in("d0") transmute::<_, [f64; 2]>(a1)[0], in("d1") transmute::<_, [f64; 2]>(a1)[1], in("d2") transmute::<_, [f64; 2]>(a2)[0], in("d3") transmute::<_, [f64; 2]>(a2)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.cde.vcx2qa.predicated.v16i8.v16i1`, which becomes `vcx2at`. Needs `nightly`.
///
/// - `IMM0`: 4
/// - `IMM3`: 0 to 127
/// - The build must be for: `cdecp4`, `lob`, `mve`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx2qa.predicated.v16i8.v16i1", "llvm.arm.cde.vcx2qa.predicated", "vcx2at"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp4", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn cde_vcx2qa_predicated_p4_v16i8_v16i1<const IMM0: i32, const IMM3: i32>(a1: i8x16, a2: i8x16, a4: u16) -> i8x16 {
    const { check(IMM0 == 4, "arm::cde_vcx2qa_predicated_p4_v16i8_v16i1: IMM0 must be 4") };
    const { check(IMM3 >= 0 && IMM3 <= 127, "arm::cde_vcx2qa_predicated_p4_v16i8_v16i1: IMM3 must be 0 to 127") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q2, q0\nvpst\nvcx2at p4, q2, q1, #{I3}\nvmsr p0, r12", in(reg) a4 as i32, I3 = const IMM3, out("d4") r0_0, out("d5") r0_1, in("d0") transmute::<_, [f64; 2]>(a1)[0], in("d1") transmute::<_, [f64; 2]>(a1)[1], in("d2") transmute::<_, [f64; 2]>(a2)[0], in("d3") transmute::<_, [f64; 2]>(a2)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.cde.vcx2qa.predicated.v16i8.v16i1`, which becomes `vcx2at`. Needs `nightly`.
///
/// - `IMM0`: 5
/// - `IMM3`: 0 to 127
/// - The build must be for: `cdecp5`, `lob`, `mve`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx2qa.predicated.v16i8.v16i1", "llvm.arm.cde.vcx2qa.predicated", "vcx2at"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp5", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn cde_vcx2qa_predicated_p5_v16i8_v16i1<const IMM0: i32, const IMM3: i32>(a1: i8x16, a2: i8x16, a4: u16) -> i8x16 {
    const { check(IMM0 == 5, "arm::cde_vcx2qa_predicated_p5_v16i8_v16i1: IMM0 must be 5") };
    const { check(IMM3 >= 0 && IMM3 <= 127, "arm::cde_vcx2qa_predicated_p5_v16i8_v16i1: IMM3 must be 0 to 127") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q2, q0\nvpst\nvcx2at p5, q2, q1, #{I3}\nvmsr p0, r12", in(reg) a4 as i32, I3 = const IMM3, out("d4") r0_0, out("d5") r0_1, in("d0") transmute::<_, [f64; 2]>(a1)[0], in("d1") transmute::<_, [f64; 2]>(a1)[1], in("d2") transmute::<_, [f64; 2]>(a2)[0], in("d3") transmute::<_, [f64; 2]>(a2)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.cde.vcx2qa.predicated.v16i8.v16i1`, which becomes `vcx2at`. Needs `nightly`.
///
/// - `IMM0`: 6
/// - `IMM3`: 0 to 127
/// - The build must be for: `cdecp6`, `lob`, `mve`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx2qa.predicated.v16i8.v16i1", "llvm.arm.cde.vcx2qa.predicated", "vcx2at"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp6", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn cde_vcx2qa_predicated_p6_v16i8_v16i1<const IMM0: i32, const IMM3: i32>(a1: i8x16, a2: i8x16, a4: u16) -> i8x16 {
    const { check(IMM0 == 6, "arm::cde_vcx2qa_predicated_p6_v16i8_v16i1: IMM0 must be 6") };
    const { check(IMM3 >= 0 && IMM3 <= 127, "arm::cde_vcx2qa_predicated_p6_v16i8_v16i1: IMM3 must be 0 to 127") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q2, q0\nvpst\nvcx2at p6, q2, q1, #{I3}\nvmsr p0, r12", in(reg) a4 as i32, I3 = const IMM3, out("d4") r0_0, out("d5") r0_1, in("d0") transmute::<_, [f64; 2]>(a1)[0], in("d1") transmute::<_, [f64; 2]>(a1)[1], in("d2") transmute::<_, [f64; 2]>(a2)[0], in("d3") transmute::<_, [f64; 2]>(a2)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.cde.vcx2qa.predicated.v16i8.v16i1`, which becomes `vcx2at`. Needs `nightly`.
///
/// - `IMM0`: 7
/// - `IMM3`: 0 to 127
/// - The build must be for: `cdecp7`, `lob`, `mve`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx2qa.predicated.v16i8.v16i1", "llvm.arm.cde.vcx2qa.predicated", "vcx2at"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp7", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn cde_vcx2qa_predicated_p7_v16i8_v16i1<const IMM0: i32, const IMM3: i32>(a1: i8x16, a2: i8x16, a4: u16) -> i8x16 {
    const { check(IMM0 == 7, "arm::cde_vcx2qa_predicated_p7_v16i8_v16i1: IMM0 must be 7") };
    const { check(IMM3 >= 0 && IMM3 <= 127, "arm::cde_vcx2qa_predicated_p7_v16i8_v16i1: IMM3 must be 0 to 127") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q2, q0\nvpst\nvcx2at p7, q2, q1, #{I3}\nvmsr p0, r12", in(reg) a4 as i32, I3 = const IMM3, out("d4") r0_0, out("d5") r0_1, in("d0") transmute::<_, [f64; 2]>(a1)[0], in("d1") transmute::<_, [f64; 2]>(a1)[1], in("d2") transmute::<_, [f64; 2]>(a2)[0], in("d3") transmute::<_, [f64; 2]>(a2)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.cde.vcx2qa.predicated.v16i8.v16i1`, which becomes `vcx2at`. Needs `nightly`.
///
/// - `IMM0`: 0
/// - `IMM3`: 0 to 127
/// - The build must be for: `cdecp0`, `lob`, `mve`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx2qa.predicated.v16i8.v16i1", "llvm.arm.cde.vcx2qa.predicated", "vcx2at"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp0", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn cde_vcx2qa_predicated_v16i8_v16i1<const IMM0: i32, const IMM3: i32>(a1: i8x16, a2: i8x16, a4: u16) -> i8x16 {
    const { check(IMM0 == 0, "arm::cde_vcx2qa_predicated_v16i8_v16i1: IMM0 must be 0") };
    const { check(IMM3 >= 0 && IMM3 <= 127, "arm::cde_vcx2qa_predicated_v16i8_v16i1: IMM3 must be 0 to 127") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q2, q0\nvpst\nvcx2at p0, q2, q1, #{I3}\nvmsr p0, r12", in(reg) a4 as i32, I3 = const IMM3, out("d4") r0_0, out("d5") r0_1, in("d0") transmute::<_, [f64; 2]>(a1)[0], in("d1") transmute::<_, [f64; 2]>(a1)[1], in("d2") transmute::<_, [f64; 2]>(a2)[0], in("d3") transmute::<_, [f64; 2]>(a2)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.cde.vcx3.f32`, which becomes `vcx3`. Needs `nightly`.
///
/// - `IMM0`: 0
/// - `IMM3`: 0 to 7
/// - The build must be for: `cdecp0`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx3.f32", "llvm.arm.cde.vcx3", "vcx3"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp0")))]
#[inline]
pub unsafe fn cde_vcx3_f32<const IMM0: i32, const IMM3: i32>(a1: f32, a2: f32) -> f32 {
    const { check(IMM0 == 0, "arm::cde_vcx3_f32: IMM0 must be 0") };
    const { check(IMM3 >= 0 && IMM3 <= 7, "arm::cde_vcx3_f32: IMM3 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.vcx3.f32", fn(i32, f32, f32, i32) -> f32);
        intrinsic(IMM0, a1, a2, IMM3)
    }
}

/// `llvm.arm.cde.vcx3.f64`, which becomes `vcx3`. Needs `nightly`.
///
/// - `IMM0`: 0
/// - `IMM3`: 0 to 7
/// - The build must be for: `cdecp0`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx3.f64", "llvm.arm.cde.vcx3", "vcx3"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp0")))]
#[inline]
pub unsafe fn cde_vcx3_f64<const IMM0: i32, const IMM3: i32>(a1: f64, a2: f64) -> f64 {
    const { check(IMM0 == 0, "arm::cde_vcx3_f64: IMM0 must be 0") };
    const { check(IMM3 >= 0 && IMM3 <= 7, "arm::cde_vcx3_f64: IMM3 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.vcx3.f64", fn(i32, f64, f64, i32) -> f64);
        intrinsic(IMM0, a1, a2, IMM3)
    }
}

/// `llvm.arm.cde.vcx3.f32`, which becomes `vcx3`. Needs `nightly`.
///
/// - `IMM0`: 1
/// - `IMM3`: 0 to 7
/// - The build must be for: `cdecp1`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx3.f32", "llvm.arm.cde.vcx3", "vcx3"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp1")))]
#[inline]
pub unsafe fn cde_vcx3_p1_f32<const IMM0: i32, const IMM3: i32>(a1: f32, a2: f32) -> f32 {
    const { check(IMM0 == 1, "arm::cde_vcx3_p1_f32: IMM0 must be 1") };
    const { check(IMM3 >= 0 && IMM3 <= 7, "arm::cde_vcx3_p1_f32: IMM3 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.vcx3.f32", fn(i32, f32, f32, i32) -> f32);
        intrinsic(IMM0, a1, a2, IMM3)
    }
}

/// `llvm.arm.cde.vcx3.f64`, which becomes `vcx3`. Needs `nightly`.
///
/// - `IMM0`: 1
/// - `IMM3`: 0 to 7
/// - The build must be for: `cdecp1`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx3.f64", "llvm.arm.cde.vcx3", "vcx3"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp1")))]
#[inline]
pub unsafe fn cde_vcx3_p1_f64<const IMM0: i32, const IMM3: i32>(a1: f64, a2: f64) -> f64 {
    const { check(IMM0 == 1, "arm::cde_vcx3_p1_f64: IMM0 must be 1") };
    const { check(IMM3 >= 0 && IMM3 <= 7, "arm::cde_vcx3_p1_f64: IMM3 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.vcx3.f64", fn(i32, f64, f64, i32) -> f64);
        intrinsic(IMM0, a1, a2, IMM3)
    }
}

/// `llvm.arm.cde.vcx3.f32`, which becomes `vcx3`. Needs `nightly`.
///
/// - `IMM0`: 2
/// - `IMM3`: 0 to 7
/// - The build must be for: `cdecp2`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx3.f32", "llvm.arm.cde.vcx3", "vcx3"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp2")))]
#[inline]
pub unsafe fn cde_vcx3_p2_f32<const IMM0: i32, const IMM3: i32>(a1: f32, a2: f32) -> f32 {
    const { check(IMM0 == 2, "arm::cde_vcx3_p2_f32: IMM0 must be 2") };
    const { check(IMM3 >= 0 && IMM3 <= 7, "arm::cde_vcx3_p2_f32: IMM3 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.vcx3.f32", fn(i32, f32, f32, i32) -> f32);
        intrinsic(IMM0, a1, a2, IMM3)
    }
}

/// `llvm.arm.cde.vcx3.f64`, which becomes `vcx3`. Needs `nightly`.
///
/// - `IMM0`: 2
/// - `IMM3`: 0 to 7
/// - The build must be for: `cdecp2`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx3.f64", "llvm.arm.cde.vcx3", "vcx3"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp2")))]
#[inline]
pub unsafe fn cde_vcx3_p2_f64<const IMM0: i32, const IMM3: i32>(a1: f64, a2: f64) -> f64 {
    const { check(IMM0 == 2, "arm::cde_vcx3_p2_f64: IMM0 must be 2") };
    const { check(IMM3 >= 0 && IMM3 <= 7, "arm::cde_vcx3_p2_f64: IMM3 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.vcx3.f64", fn(i32, f64, f64, i32) -> f64);
        intrinsic(IMM0, a1, a2, IMM3)
    }
}

/// `llvm.arm.cde.vcx3.f32`, which becomes `vcx3`. Needs `nightly`.
///
/// - `IMM0`: 3
/// - `IMM3`: 0 to 7
/// - The build must be for: `cdecp3`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx3.f32", "llvm.arm.cde.vcx3", "vcx3"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp3")))]
#[inline]
pub unsafe fn cde_vcx3_p3_f32<const IMM0: i32, const IMM3: i32>(a1: f32, a2: f32) -> f32 {
    const { check(IMM0 == 3, "arm::cde_vcx3_p3_f32: IMM0 must be 3") };
    const { check(IMM3 >= 0 && IMM3 <= 7, "arm::cde_vcx3_p3_f32: IMM3 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.vcx3.f32", fn(i32, f32, f32, i32) -> f32);
        intrinsic(IMM0, a1, a2, IMM3)
    }
}

/// `llvm.arm.cde.vcx3.f64`, which becomes `vcx3`. Needs `nightly`.
///
/// - `IMM0`: 3
/// - `IMM3`: 0 to 7
/// - The build must be for: `cdecp3`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx3.f64", "llvm.arm.cde.vcx3", "vcx3"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp3")))]
#[inline]
pub unsafe fn cde_vcx3_p3_f64<const IMM0: i32, const IMM3: i32>(a1: f64, a2: f64) -> f64 {
    const { check(IMM0 == 3, "arm::cde_vcx3_p3_f64: IMM0 must be 3") };
    const { check(IMM3 >= 0 && IMM3 <= 7, "arm::cde_vcx3_p3_f64: IMM3 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.vcx3.f64", fn(i32, f64, f64, i32) -> f64);
        intrinsic(IMM0, a1, a2, IMM3)
    }
}

/// `llvm.arm.cde.vcx3.f32`, which becomes `vcx3`. Needs `nightly`.
///
/// - `IMM0`: 4
/// - `IMM3`: 0 to 7
/// - The build must be for: `cdecp4`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx3.f32", "llvm.arm.cde.vcx3", "vcx3"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp4")))]
#[inline]
pub unsafe fn cde_vcx3_p4_f32<const IMM0: i32, const IMM3: i32>(a1: f32, a2: f32) -> f32 {
    const { check(IMM0 == 4, "arm::cde_vcx3_p4_f32: IMM0 must be 4") };
    const { check(IMM3 >= 0 && IMM3 <= 7, "arm::cde_vcx3_p4_f32: IMM3 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.vcx3.f32", fn(i32, f32, f32, i32) -> f32);
        intrinsic(IMM0, a1, a2, IMM3)
    }
}

/// `llvm.arm.cde.vcx3.f64`, which becomes `vcx3`. Needs `nightly`.
///
/// - `IMM0`: 4
/// - `IMM3`: 0 to 7
/// - The build must be for: `cdecp4`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx3.f64", "llvm.arm.cde.vcx3", "vcx3"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp4")))]
#[inline]
pub unsafe fn cde_vcx3_p4_f64<const IMM0: i32, const IMM3: i32>(a1: f64, a2: f64) -> f64 {
    const { check(IMM0 == 4, "arm::cde_vcx3_p4_f64: IMM0 must be 4") };
    const { check(IMM3 >= 0 && IMM3 <= 7, "arm::cde_vcx3_p4_f64: IMM3 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.vcx3.f64", fn(i32, f64, f64, i32) -> f64);
        intrinsic(IMM0, a1, a2, IMM3)
    }
}

/// `llvm.arm.cde.vcx3.f32`, which becomes `vcx3`. Needs `nightly`.
///
/// - `IMM0`: 5
/// - `IMM3`: 0 to 7
/// - The build must be for: `cdecp5`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx3.f32", "llvm.arm.cde.vcx3", "vcx3"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp5")))]
#[inline]
pub unsafe fn cde_vcx3_p5_f32<const IMM0: i32, const IMM3: i32>(a1: f32, a2: f32) -> f32 {
    const { check(IMM0 == 5, "arm::cde_vcx3_p5_f32: IMM0 must be 5") };
    const { check(IMM3 >= 0 && IMM3 <= 7, "arm::cde_vcx3_p5_f32: IMM3 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.vcx3.f32", fn(i32, f32, f32, i32) -> f32);
        intrinsic(IMM0, a1, a2, IMM3)
    }
}

/// `llvm.arm.cde.vcx3.f64`, which becomes `vcx3`. Needs `nightly`.
///
/// - `IMM0`: 5
/// - `IMM3`: 0 to 7
/// - The build must be for: `cdecp5`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx3.f64", "llvm.arm.cde.vcx3", "vcx3"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp5")))]
#[inline]
pub unsafe fn cde_vcx3_p5_f64<const IMM0: i32, const IMM3: i32>(a1: f64, a2: f64) -> f64 {
    const { check(IMM0 == 5, "arm::cde_vcx3_p5_f64: IMM0 must be 5") };
    const { check(IMM3 >= 0 && IMM3 <= 7, "arm::cde_vcx3_p5_f64: IMM3 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.vcx3.f64", fn(i32, f64, f64, i32) -> f64);
        intrinsic(IMM0, a1, a2, IMM3)
    }
}

/// `llvm.arm.cde.vcx3.f32`, which becomes `vcx3`. Needs `nightly`.
///
/// - `IMM0`: 6
/// - `IMM3`: 0 to 7
/// - The build must be for: `cdecp6`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx3.f32", "llvm.arm.cde.vcx3", "vcx3"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp6")))]
#[inline]
pub unsafe fn cde_vcx3_p6_f32<const IMM0: i32, const IMM3: i32>(a1: f32, a2: f32) -> f32 {
    const { check(IMM0 == 6, "arm::cde_vcx3_p6_f32: IMM0 must be 6") };
    const { check(IMM3 >= 0 && IMM3 <= 7, "arm::cde_vcx3_p6_f32: IMM3 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.vcx3.f32", fn(i32, f32, f32, i32) -> f32);
        intrinsic(IMM0, a1, a2, IMM3)
    }
}

/// `llvm.arm.cde.vcx3.f64`, which becomes `vcx3`. Needs `nightly`.
///
/// - `IMM0`: 6
/// - `IMM3`: 0 to 7
/// - The build must be for: `cdecp6`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx3.f64", "llvm.arm.cde.vcx3", "vcx3"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp6")))]
#[inline]
pub unsafe fn cde_vcx3_p6_f64<const IMM0: i32, const IMM3: i32>(a1: f64, a2: f64) -> f64 {
    const { check(IMM0 == 6, "arm::cde_vcx3_p6_f64: IMM0 must be 6") };
    const { check(IMM3 >= 0 && IMM3 <= 7, "arm::cde_vcx3_p6_f64: IMM3 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.vcx3.f64", fn(i32, f64, f64, i32) -> f64);
        intrinsic(IMM0, a1, a2, IMM3)
    }
}

/// `llvm.arm.cde.vcx3.f32`, which becomes `vcx3`. Needs `nightly`.
///
/// - `IMM0`: 7
/// - `IMM3`: 0 to 7
/// - The build must be for: `cdecp7`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx3.f32", "llvm.arm.cde.vcx3", "vcx3"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp7")))]
#[inline]
pub unsafe fn cde_vcx3_p7_f32<const IMM0: i32, const IMM3: i32>(a1: f32, a2: f32) -> f32 {
    const { check(IMM0 == 7, "arm::cde_vcx3_p7_f32: IMM0 must be 7") };
    const { check(IMM3 >= 0 && IMM3 <= 7, "arm::cde_vcx3_p7_f32: IMM3 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.vcx3.f32", fn(i32, f32, f32, i32) -> f32);
        intrinsic(IMM0, a1, a2, IMM3)
    }
}

/// `llvm.arm.cde.vcx3.f64`, which becomes `vcx3`. Needs `nightly`.
///
/// - `IMM0`: 7
/// - `IMM3`: 0 to 7
/// - The build must be for: `cdecp7`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx3.f64", "llvm.arm.cde.vcx3", "vcx3"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp7")))]
#[inline]
pub unsafe fn cde_vcx3_p7_f64<const IMM0: i32, const IMM3: i32>(a1: f64, a2: f64) -> f64 {
    const { check(IMM0 == 7, "arm::cde_vcx3_p7_f64: IMM0 must be 7") };
    const { check(IMM3 >= 0 && IMM3 <= 7, "arm::cde_vcx3_p7_f64: IMM3 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.vcx3.f64", fn(i32, f64, f64, i32) -> f64);
        intrinsic(IMM0, a1, a2, IMM3)
    }
}

/// `llvm.arm.cde.vcx3a.f32`, which becomes `vcx3a`. Needs `nightly`.
///
/// - `IMM0`: 0
/// - `IMM4`: 0 to 7
/// - The build must be for: `cdecp0`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx3a.f32", "llvm.arm.cde.vcx3a", "vcx3a"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp0")))]
#[inline]
pub unsafe fn cde_vcx3a_f32<const IMM0: i32, const IMM4: i32>(a1: f32, a2: f32, a3: f32) -> f32 {
    const { check(IMM0 == 0, "arm::cde_vcx3a_f32: IMM0 must be 0") };
    const { check(IMM4 >= 0 && IMM4 <= 7, "arm::cde_vcx3a_f32: IMM4 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.vcx3a.f32", fn(i32, f32, f32, f32, i32) -> f32);
        intrinsic(IMM0, a1, a2, a3, IMM4)
    }
}

/// `llvm.arm.cde.vcx3a.f64`, which becomes `vcx3a`. Needs `nightly`.
///
/// - `IMM0`: 0
/// - `IMM4`: 0 to 7
/// - The build must be for: `cdecp0`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx3a.f64", "llvm.arm.cde.vcx3a", "vcx3a"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp0")))]
#[inline]
pub unsafe fn cde_vcx3a_f64<const IMM0: i32, const IMM4: i32>(a1: f64, a2: f64, a3: f64) -> f64 {
    const { check(IMM0 == 0, "arm::cde_vcx3a_f64: IMM0 must be 0") };
    const { check(IMM4 >= 0 && IMM4 <= 7, "arm::cde_vcx3a_f64: IMM4 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.vcx3a.f64", fn(i32, f64, f64, f64, i32) -> f64);
        intrinsic(IMM0, a1, a2, a3, IMM4)
    }
}

/// `llvm.arm.cde.vcx3a.f32`, which becomes `vcx3a`. Needs `nightly`.
///
/// - `IMM0`: 1
/// - `IMM4`: 0 to 7
/// - The build must be for: `cdecp1`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx3a.f32", "llvm.arm.cde.vcx3a", "vcx3a"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp1")))]
#[inline]
pub unsafe fn cde_vcx3a_p1_f32<const IMM0: i32, const IMM4: i32>(a1: f32, a2: f32, a3: f32) -> f32 {
    const { check(IMM0 == 1, "arm::cde_vcx3a_p1_f32: IMM0 must be 1") };
    const { check(IMM4 >= 0 && IMM4 <= 7, "arm::cde_vcx3a_p1_f32: IMM4 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.vcx3a.f32", fn(i32, f32, f32, f32, i32) -> f32);
        intrinsic(IMM0, a1, a2, a3, IMM4)
    }
}

/// `llvm.arm.cde.vcx3a.f64`, which becomes `vcx3a`. Needs `nightly`.
///
/// - `IMM0`: 1
/// - `IMM4`: 0 to 7
/// - The build must be for: `cdecp1`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx3a.f64", "llvm.arm.cde.vcx3a", "vcx3a"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp1")))]
#[inline]
pub unsafe fn cde_vcx3a_p1_f64<const IMM0: i32, const IMM4: i32>(a1: f64, a2: f64, a3: f64) -> f64 {
    const { check(IMM0 == 1, "arm::cde_vcx3a_p1_f64: IMM0 must be 1") };
    const { check(IMM4 >= 0 && IMM4 <= 7, "arm::cde_vcx3a_p1_f64: IMM4 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.vcx3a.f64", fn(i32, f64, f64, f64, i32) -> f64);
        intrinsic(IMM0, a1, a2, a3, IMM4)
    }
}

/// `llvm.arm.cde.vcx3a.f32`, which becomes `vcx3a`. Needs `nightly`.
///
/// - `IMM0`: 2
/// - `IMM4`: 0 to 7
/// - The build must be for: `cdecp2`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx3a.f32", "llvm.arm.cde.vcx3a", "vcx3a"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp2")))]
#[inline]
pub unsafe fn cde_vcx3a_p2_f32<const IMM0: i32, const IMM4: i32>(a1: f32, a2: f32, a3: f32) -> f32 {
    const { check(IMM0 == 2, "arm::cde_vcx3a_p2_f32: IMM0 must be 2") };
    const { check(IMM4 >= 0 && IMM4 <= 7, "arm::cde_vcx3a_p2_f32: IMM4 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.vcx3a.f32", fn(i32, f32, f32, f32, i32) -> f32);
        intrinsic(IMM0, a1, a2, a3, IMM4)
    }
}

/// `llvm.arm.cde.vcx3a.f64`, which becomes `vcx3a`. Needs `nightly`.
///
/// - `IMM0`: 2
/// - `IMM4`: 0 to 7
/// - The build must be for: `cdecp2`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx3a.f64", "llvm.arm.cde.vcx3a", "vcx3a"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp2")))]
#[inline]
pub unsafe fn cde_vcx3a_p2_f64<const IMM0: i32, const IMM4: i32>(a1: f64, a2: f64, a3: f64) -> f64 {
    const { check(IMM0 == 2, "arm::cde_vcx3a_p2_f64: IMM0 must be 2") };
    const { check(IMM4 >= 0 && IMM4 <= 7, "arm::cde_vcx3a_p2_f64: IMM4 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.vcx3a.f64", fn(i32, f64, f64, f64, i32) -> f64);
        intrinsic(IMM0, a1, a2, a3, IMM4)
    }
}

/// `llvm.arm.cde.vcx3a.f32`, which becomes `vcx3a`. Needs `nightly`.
///
/// - `IMM0`: 3
/// - `IMM4`: 0 to 7
/// - The build must be for: `cdecp3`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx3a.f32", "llvm.arm.cde.vcx3a", "vcx3a"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp3")))]
#[inline]
pub unsafe fn cde_vcx3a_p3_f32<const IMM0: i32, const IMM4: i32>(a1: f32, a2: f32, a3: f32) -> f32 {
    const { check(IMM0 == 3, "arm::cde_vcx3a_p3_f32: IMM0 must be 3") };
    const { check(IMM4 >= 0 && IMM4 <= 7, "arm::cde_vcx3a_p3_f32: IMM4 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.vcx3a.f32", fn(i32, f32, f32, f32, i32) -> f32);
        intrinsic(IMM0, a1, a2, a3, IMM4)
    }
}

/// `llvm.arm.cde.vcx3a.f64`, which becomes `vcx3a`. Needs `nightly`.
///
/// - `IMM0`: 3
/// - `IMM4`: 0 to 7
/// - The build must be for: `cdecp3`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx3a.f64", "llvm.arm.cde.vcx3a", "vcx3a"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp3")))]
#[inline]
pub unsafe fn cde_vcx3a_p3_f64<const IMM0: i32, const IMM4: i32>(a1: f64, a2: f64, a3: f64) -> f64 {
    const { check(IMM0 == 3, "arm::cde_vcx3a_p3_f64: IMM0 must be 3") };
    const { check(IMM4 >= 0 && IMM4 <= 7, "arm::cde_vcx3a_p3_f64: IMM4 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.vcx3a.f64", fn(i32, f64, f64, f64, i32) -> f64);
        intrinsic(IMM0, a1, a2, a3, IMM4)
    }
}

/// `llvm.arm.cde.vcx3a.f32`, which becomes `vcx3a`. Needs `nightly`.
///
/// - `IMM0`: 4
/// - `IMM4`: 0 to 7
/// - The build must be for: `cdecp4`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx3a.f32", "llvm.arm.cde.vcx3a", "vcx3a"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp4")))]
#[inline]
pub unsafe fn cde_vcx3a_p4_f32<const IMM0: i32, const IMM4: i32>(a1: f32, a2: f32, a3: f32) -> f32 {
    const { check(IMM0 == 4, "arm::cde_vcx3a_p4_f32: IMM0 must be 4") };
    const { check(IMM4 >= 0 && IMM4 <= 7, "arm::cde_vcx3a_p4_f32: IMM4 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.vcx3a.f32", fn(i32, f32, f32, f32, i32) -> f32);
        intrinsic(IMM0, a1, a2, a3, IMM4)
    }
}

/// `llvm.arm.cde.vcx3a.f64`, which becomes `vcx3a`. Needs `nightly`.
///
/// - `IMM0`: 4
/// - `IMM4`: 0 to 7
/// - The build must be for: `cdecp4`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx3a.f64", "llvm.arm.cde.vcx3a", "vcx3a"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp4")))]
#[inline]
pub unsafe fn cde_vcx3a_p4_f64<const IMM0: i32, const IMM4: i32>(a1: f64, a2: f64, a3: f64) -> f64 {
    const { check(IMM0 == 4, "arm::cde_vcx3a_p4_f64: IMM0 must be 4") };
    const { check(IMM4 >= 0 && IMM4 <= 7, "arm::cde_vcx3a_p4_f64: IMM4 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.vcx3a.f64", fn(i32, f64, f64, f64, i32) -> f64);
        intrinsic(IMM0, a1, a2, a3, IMM4)
    }
}

/// `llvm.arm.cde.vcx3a.f32`, which becomes `vcx3a`. Needs `nightly`.
///
/// - `IMM0`: 5
/// - `IMM4`: 0 to 7
/// - The build must be for: `cdecp5`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx3a.f32", "llvm.arm.cde.vcx3a", "vcx3a"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp5")))]
#[inline]
pub unsafe fn cde_vcx3a_p5_f32<const IMM0: i32, const IMM4: i32>(a1: f32, a2: f32, a3: f32) -> f32 {
    const { check(IMM0 == 5, "arm::cde_vcx3a_p5_f32: IMM0 must be 5") };
    const { check(IMM4 >= 0 && IMM4 <= 7, "arm::cde_vcx3a_p5_f32: IMM4 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.vcx3a.f32", fn(i32, f32, f32, f32, i32) -> f32);
        intrinsic(IMM0, a1, a2, a3, IMM4)
    }
}

/// `llvm.arm.cde.vcx3a.f64`, which becomes `vcx3a`. Needs `nightly`.
///
/// - `IMM0`: 5
/// - `IMM4`: 0 to 7
/// - The build must be for: `cdecp5`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx3a.f64", "llvm.arm.cde.vcx3a", "vcx3a"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp5")))]
#[inline]
pub unsafe fn cde_vcx3a_p5_f64<const IMM0: i32, const IMM4: i32>(a1: f64, a2: f64, a3: f64) -> f64 {
    const { check(IMM0 == 5, "arm::cde_vcx3a_p5_f64: IMM0 must be 5") };
    const { check(IMM4 >= 0 && IMM4 <= 7, "arm::cde_vcx3a_p5_f64: IMM4 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.vcx3a.f64", fn(i32, f64, f64, f64, i32) -> f64);
        intrinsic(IMM0, a1, a2, a3, IMM4)
    }
}

/// `llvm.arm.cde.vcx3a.f32`, which becomes `vcx3a`. Needs `nightly`.
///
/// - `IMM0`: 6
/// - `IMM4`: 0 to 7
/// - The build must be for: `cdecp6`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx3a.f32", "llvm.arm.cde.vcx3a", "vcx3a"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp6")))]
#[inline]
pub unsafe fn cde_vcx3a_p6_f32<const IMM0: i32, const IMM4: i32>(a1: f32, a2: f32, a3: f32) -> f32 {
    const { check(IMM0 == 6, "arm::cde_vcx3a_p6_f32: IMM0 must be 6") };
    const { check(IMM4 >= 0 && IMM4 <= 7, "arm::cde_vcx3a_p6_f32: IMM4 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.vcx3a.f32", fn(i32, f32, f32, f32, i32) -> f32);
        intrinsic(IMM0, a1, a2, a3, IMM4)
    }
}

/// `llvm.arm.cde.vcx3a.f64`, which becomes `vcx3a`. Needs `nightly`.
///
/// - `IMM0`: 6
/// - `IMM4`: 0 to 7
/// - The build must be for: `cdecp6`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx3a.f64", "llvm.arm.cde.vcx3a", "vcx3a"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp6")))]
#[inline]
pub unsafe fn cde_vcx3a_p6_f64<const IMM0: i32, const IMM4: i32>(a1: f64, a2: f64, a3: f64) -> f64 {
    const { check(IMM0 == 6, "arm::cde_vcx3a_p6_f64: IMM0 must be 6") };
    const { check(IMM4 >= 0 && IMM4 <= 7, "arm::cde_vcx3a_p6_f64: IMM4 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.vcx3a.f64", fn(i32, f64, f64, f64, i32) -> f64);
        intrinsic(IMM0, a1, a2, a3, IMM4)
    }
}

/// `llvm.arm.cde.vcx3a.f32`, which becomes `vcx3a`. Needs `nightly`.
///
/// - `IMM0`: 7
/// - `IMM4`: 0 to 7
/// - The build must be for: `cdecp7`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx3a.f32", "llvm.arm.cde.vcx3a", "vcx3a"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp7")))]
#[inline]
pub unsafe fn cde_vcx3a_p7_f32<const IMM0: i32, const IMM4: i32>(a1: f32, a2: f32, a3: f32) -> f32 {
    const { check(IMM0 == 7, "arm::cde_vcx3a_p7_f32: IMM0 must be 7") };
    const { check(IMM4 >= 0 && IMM4 <= 7, "arm::cde_vcx3a_p7_f32: IMM4 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.vcx3a.f32", fn(i32, f32, f32, f32, i32) -> f32);
        intrinsic(IMM0, a1, a2, a3, IMM4)
    }
}

/// `llvm.arm.cde.vcx3a.f64`, which becomes `vcx3a`. Needs `nightly`.
///
/// - `IMM0`: 7
/// - `IMM4`: 0 to 7
/// - The build must be for: `cdecp7`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx3a.f64", "llvm.arm.cde.vcx3a", "vcx3a"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp7")))]
#[inline]
pub unsafe fn cde_vcx3a_p7_f64<const IMM0: i32, const IMM4: i32>(a1: f64, a2: f64, a3: f64) -> f64 {
    const { check(IMM0 == 7, "arm::cde_vcx3a_p7_f64: IMM0 must be 7") };
    const { check(IMM4 >= 0 && IMM4 <= 7, "arm::cde_vcx3a_p7_f64: IMM4 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.vcx3a.f64", fn(i32, f64, f64, f64, i32) -> f64);
        intrinsic(IMM0, a1, a2, a3, IMM4)
    }
}

/// `llvm.arm.cde.vcx3q`, which becomes `vcx3`. Needs `nightly`.
///
/// - `IMM0`: 0
/// - `IMM3`: 0 to 15
/// - The build must be for: `cdecp0`, `lob`, `mve`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx3q", "vcx3"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp0", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn cde_vcx3q<const IMM0: i32, const IMM3: i32>(a1: i8x16, a2: i8x16) -> i8x16 {
    const { check(IMM0 == 0, "arm::cde_vcx3q: IMM0 must be 0") };
    const { check(IMM3 >= 0 && IMM3 <= 15, "arm::cde_vcx3q: IMM3 must be 0 to 15") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.vcx3q", fn(i32, Simd<i8, 16>, Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(IMM0, transmute(a1), transmute(a2), IMM3))
    }
}

/// `llvm.arm.cde.vcx3q`, which becomes `vcx3`. Needs `nightly`.
///
/// - `IMM0`: 1
/// - `IMM3`: 0 to 15
/// - The build must be for: `cdecp1`, `lob`, `mve`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx3q", "vcx3"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp1", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn cde_vcx3q_p1<const IMM0: i32, const IMM3: i32>(a1: i8x16, a2: i8x16) -> i8x16 {
    const { check(IMM0 == 1, "arm::cde_vcx3q_p1: IMM0 must be 1") };
    const { check(IMM3 >= 0 && IMM3 <= 15, "arm::cde_vcx3q_p1: IMM3 must be 0 to 15") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.vcx3q", fn(i32, Simd<i8, 16>, Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(IMM0, transmute(a1), transmute(a2), IMM3))
    }
}

/// `llvm.arm.cde.vcx3q`, which becomes `vcx3`. Needs `nightly`.
///
/// - `IMM0`: 2
/// - `IMM3`: 0 to 15
/// - The build must be for: `cdecp2`, `lob`, `mve`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx3q", "vcx3"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp2", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn cde_vcx3q_p2<const IMM0: i32, const IMM3: i32>(a1: i8x16, a2: i8x16) -> i8x16 {
    const { check(IMM0 == 2, "arm::cde_vcx3q_p2: IMM0 must be 2") };
    const { check(IMM3 >= 0 && IMM3 <= 15, "arm::cde_vcx3q_p2: IMM3 must be 0 to 15") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.vcx3q", fn(i32, Simd<i8, 16>, Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(IMM0, transmute(a1), transmute(a2), IMM3))
    }
}

/// `llvm.arm.cde.vcx3q`, which becomes `vcx3`. Needs `nightly`.
///
/// - `IMM0`: 3
/// - `IMM3`: 0 to 15
/// - The build must be for: `cdecp3`, `lob`, `mve`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx3q", "vcx3"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp3", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn cde_vcx3q_p3<const IMM0: i32, const IMM3: i32>(a1: i8x16, a2: i8x16) -> i8x16 {
    const { check(IMM0 == 3, "arm::cde_vcx3q_p3: IMM0 must be 3") };
    const { check(IMM3 >= 0 && IMM3 <= 15, "arm::cde_vcx3q_p3: IMM3 must be 0 to 15") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.vcx3q", fn(i32, Simd<i8, 16>, Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(IMM0, transmute(a1), transmute(a2), IMM3))
    }
}

/// `llvm.arm.cde.vcx3q`, which becomes `vcx3`. Needs `nightly`.
///
/// - `IMM0`: 4
/// - `IMM3`: 0 to 15
/// - The build must be for: `cdecp4`, `lob`, `mve`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx3q", "vcx3"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp4", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn cde_vcx3q_p4<const IMM0: i32, const IMM3: i32>(a1: i8x16, a2: i8x16) -> i8x16 {
    const { check(IMM0 == 4, "arm::cde_vcx3q_p4: IMM0 must be 4") };
    const { check(IMM3 >= 0 && IMM3 <= 15, "arm::cde_vcx3q_p4: IMM3 must be 0 to 15") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.vcx3q", fn(i32, Simd<i8, 16>, Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(IMM0, transmute(a1), transmute(a2), IMM3))
    }
}

/// `llvm.arm.cde.vcx3q`, which becomes `vcx3`. Needs `nightly`.
///
/// - `IMM0`: 5
/// - `IMM3`: 0 to 15
/// - The build must be for: `cdecp5`, `lob`, `mve`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx3q", "vcx3"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp5", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn cde_vcx3q_p5<const IMM0: i32, const IMM3: i32>(a1: i8x16, a2: i8x16) -> i8x16 {
    const { check(IMM0 == 5, "arm::cde_vcx3q_p5: IMM0 must be 5") };
    const { check(IMM3 >= 0 && IMM3 <= 15, "arm::cde_vcx3q_p5: IMM3 must be 0 to 15") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.vcx3q", fn(i32, Simd<i8, 16>, Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(IMM0, transmute(a1), transmute(a2), IMM3))
    }
}

/// `llvm.arm.cde.vcx3q`, which becomes `vcx3`. Needs `nightly`.
///
/// - `IMM0`: 6
/// - `IMM3`: 0 to 15
/// - The build must be for: `cdecp6`, `lob`, `mve`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx3q", "vcx3"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp6", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn cde_vcx3q_p6<const IMM0: i32, const IMM3: i32>(a1: i8x16, a2: i8x16) -> i8x16 {
    const { check(IMM0 == 6, "arm::cde_vcx3q_p6: IMM0 must be 6") };
    const { check(IMM3 >= 0 && IMM3 <= 15, "arm::cde_vcx3q_p6: IMM3 must be 0 to 15") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.vcx3q", fn(i32, Simd<i8, 16>, Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(IMM0, transmute(a1), transmute(a2), IMM3))
    }
}

/// `llvm.arm.cde.vcx3q`, which becomes `vcx3`. Needs `nightly`.
///
/// - `IMM0`: 7
/// - `IMM3`: 0 to 15
/// - The build must be for: `cdecp7`, `lob`, `mve`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx3q", "vcx3"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp7", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn cde_vcx3q_p7<const IMM0: i32, const IMM3: i32>(a1: i8x16, a2: i8x16) -> i8x16 {
    const { check(IMM0 == 7, "arm::cde_vcx3q_p7: IMM0 must be 7") };
    const { check(IMM3 >= 0 && IMM3 <= 15, "arm::cde_vcx3q_p7: IMM3 must be 0 to 15") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.vcx3q", fn(i32, Simd<i8, 16>, Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(IMM0, transmute(a1), transmute(a2), IMM3))
    }
}

/// `llvm.arm.cde.vcx3q.predicated.v16i8.v16i1`, which becomes `vcx3t`. Needs `nightly`.
///
/// - `IMM0`: 1
/// - `IMM4`: 0 to 15
/// - The build must be for: `cdecp1`, `lob`, `mve`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx3q.predicated.v16i8.v16i1", "llvm.arm.cde.vcx3q.predicated", "vcx3t"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp1", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn cde_vcx3q_predicated_p1_v16i8_v16i1<const IMM0: i32, const IMM4: i32>(a1: i8x16, a2: i8x16, a3: i8x16, a5: u16) -> i8x16 {
    const { check(IMM0 == 1, "arm::cde_vcx3q_predicated_p1_v16i8_v16i1: IMM0 must be 1") };
    const { check(IMM4 >= 0 && IMM4 <= 15, "arm::cde_vcx3q_predicated_p1_v16i8_v16i1: IMM4 must be 0 to 15") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q3, q0\nvpst\nvcx3t p1, q3, q1, q2, #{I4}\nvmsr p0, r12", in(reg) a5 as i32, I4 = const IMM4, out("d6") r0_0, out("d7") r0_1, in("d0") transmute::<_, [f64; 2]>(a1)[0], in("d1") transmute::<_, [f64; 2]>(a1)[1], in("d2") transmute::<_, [f64; 2]>(a2)[0], in("d3") transmute::<_, [f64; 2]>(a2)[1], in("d4") transmute::<_, [f64; 2]>(a3)[0], in("d5") transmute::<_, [f64; 2]>(a3)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.cde.vcx3q.predicated.v16i8.v16i1`, which becomes `vcx3t`. Needs `nightly`.
///
/// - `IMM0`: 2
/// - `IMM4`: 0 to 15
/// - The build must be for: `cdecp2`, `lob`, `mve`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx3q.predicated.v16i8.v16i1", "llvm.arm.cde.vcx3q.predicated", "vcx3t"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp2", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn cde_vcx3q_predicated_p2_v16i8_v16i1<const IMM0: i32, const IMM4: i32>(a1: i8x16, a2: i8x16, a3: i8x16, a5: u16) -> i8x16 {
    const { check(IMM0 == 2, "arm::cde_vcx3q_predicated_p2_v16i8_v16i1: IMM0 must be 2") };
    const { check(IMM4 >= 0 && IMM4 <= 15, "arm::cde_vcx3q_predicated_p2_v16i8_v16i1: IMM4 must be 0 to 15") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q3, q0\nvpst\nvcx3t p2, q3, q1, q2, #{I4}\nvmsr p0, r12", in(reg) a5 as i32, I4 = const IMM4, out("d6") r0_0, out("d7") r0_1, in("d0") transmute::<_, [f64; 2]>(a1)[0], in("d1") transmute::<_, [f64; 2]>(a1)[1], in("d2") transmute::<_, [f64; 2]>(a2)[0], in("d3") transmute::<_, [f64; 2]>(a2)[1], in("d4") transmute::<_, [f64; 2]>(a3)[0], in("d5") transmute::<_, [f64; 2]>(a3)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.cde.vcx3q.predicated.v16i8.v16i1`, which becomes `vcx3t`. Needs `nightly`.
///
/// - `IMM0`: 3
/// - `IMM4`: 0 to 15
/// - The build must be for: `cdecp3`, `lob`, `mve`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx3q.predicated.v16i8.v16i1", "llvm.arm.cde.vcx3q.predicated", "vcx3t"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp3", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn cde_vcx3q_predicated_p3_v16i8_v16i1<const IMM0: i32, const IMM4: i32>(a1: i8x16, a2: i8x16, a3: i8x16, a5: u16) -> i8x16 {
    const { check(IMM0 == 3, "arm::cde_vcx3q_predicated_p3_v16i8_v16i1: IMM0 must be 3") };
    const { check(IMM4 >= 0 && IMM4 <= 15, "arm::cde_vcx3q_predicated_p3_v16i8_v16i1: IMM4 must be 0 to 15") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q3, q0\nvpst\nvcx3t p3, q3, q1, q2, #{I4}\nvmsr p0, r12", in(reg) a5 as i32, I4 = const IMM4, out("d6") r0_0, out("d7") r0_1, in("d0") transmute::<_, [f64; 2]>(a1)[0], in("d1") transmute::<_, [f64; 2]>(a1)[1], in("d2") transmute::<_, [f64; 2]>(a2)[0], in("d3") transmute::<_, [f64; 2]>(a2)[1], in("d4") transmute::<_, [f64; 2]>(a3)[0], in("d5") transmute::<_, [f64; 2]>(a3)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.cde.vcx3q.predicated.v16i8.v16i1`, which becomes `vcx3t`. Needs `nightly`.
///
/// - `IMM0`: 4
/// - `IMM4`: 0 to 15
/// - The build must be for: `cdecp4`, `lob`, `mve`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx3q.predicated.v16i8.v16i1", "llvm.arm.cde.vcx3q.predicated", "vcx3t"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp4", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn cde_vcx3q_predicated_p4_v16i8_v16i1<const IMM0: i32, const IMM4: i32>(a1: i8x16, a2: i8x16, a3: i8x16, a5: u16) -> i8x16 {
    const { check(IMM0 == 4, "arm::cde_vcx3q_predicated_p4_v16i8_v16i1: IMM0 must be 4") };
    const { check(IMM4 >= 0 && IMM4 <= 15, "arm::cde_vcx3q_predicated_p4_v16i8_v16i1: IMM4 must be 0 to 15") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q3, q0\nvpst\nvcx3t p4, q3, q1, q2, #{I4}\nvmsr p0, r12", in(reg) a5 as i32, I4 = const IMM4, out("d6") r0_0, out("d7") r0_1, in("d0") transmute::<_, [f64; 2]>(a1)[0], in("d1") transmute::<_, [f64; 2]>(a1)[1], in("d2") transmute::<_, [f64; 2]>(a2)[0], in("d3") transmute::<_, [f64; 2]>(a2)[1], in("d4") transmute::<_, [f64; 2]>(a3)[0], in("d5") transmute::<_, [f64; 2]>(a3)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.cde.vcx3q.predicated.v16i8.v16i1`, which becomes `vcx3t`. Needs `nightly`.
///
/// - `IMM0`: 5
/// - `IMM4`: 0 to 15
/// - The build must be for: `cdecp5`, `lob`, `mve`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx3q.predicated.v16i8.v16i1", "llvm.arm.cde.vcx3q.predicated", "vcx3t"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp5", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn cde_vcx3q_predicated_p5_v16i8_v16i1<const IMM0: i32, const IMM4: i32>(a1: i8x16, a2: i8x16, a3: i8x16, a5: u16) -> i8x16 {
    const { check(IMM0 == 5, "arm::cde_vcx3q_predicated_p5_v16i8_v16i1: IMM0 must be 5") };
    const { check(IMM4 >= 0 && IMM4 <= 15, "arm::cde_vcx3q_predicated_p5_v16i8_v16i1: IMM4 must be 0 to 15") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q3, q0\nvpst\nvcx3t p5, q3, q1, q2, #{I4}\nvmsr p0, r12", in(reg) a5 as i32, I4 = const IMM4, out("d6") r0_0, out("d7") r0_1, in("d0") transmute::<_, [f64; 2]>(a1)[0], in("d1") transmute::<_, [f64; 2]>(a1)[1], in("d2") transmute::<_, [f64; 2]>(a2)[0], in("d3") transmute::<_, [f64; 2]>(a2)[1], in("d4") transmute::<_, [f64; 2]>(a3)[0], in("d5") transmute::<_, [f64; 2]>(a3)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.cde.vcx3q.predicated.v16i8.v16i1`, which becomes `vcx3t`. Needs `nightly`.
///
/// - `IMM0`: 6
/// - `IMM4`: 0 to 15
/// - The build must be for: `cdecp6`, `lob`, `mve`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx3q.predicated.v16i8.v16i1", "llvm.arm.cde.vcx3q.predicated", "vcx3t"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp6", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn cde_vcx3q_predicated_p6_v16i8_v16i1<const IMM0: i32, const IMM4: i32>(a1: i8x16, a2: i8x16, a3: i8x16, a5: u16) -> i8x16 {
    const { check(IMM0 == 6, "arm::cde_vcx3q_predicated_p6_v16i8_v16i1: IMM0 must be 6") };
    const { check(IMM4 >= 0 && IMM4 <= 15, "arm::cde_vcx3q_predicated_p6_v16i8_v16i1: IMM4 must be 0 to 15") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q3, q0\nvpst\nvcx3t p6, q3, q1, q2, #{I4}\nvmsr p0, r12", in(reg) a5 as i32, I4 = const IMM4, out("d6") r0_0, out("d7") r0_1, in("d0") transmute::<_, [f64; 2]>(a1)[0], in("d1") transmute::<_, [f64; 2]>(a1)[1], in("d2") transmute::<_, [f64; 2]>(a2)[0], in("d3") transmute::<_, [f64; 2]>(a2)[1], in("d4") transmute::<_, [f64; 2]>(a3)[0], in("d5") transmute::<_, [f64; 2]>(a3)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.cde.vcx3q.predicated.v16i8.v16i1`, which becomes `vcx3t`. Needs `nightly`.
///
/// - `IMM0`: 7
/// - `IMM4`: 0 to 15
/// - The build must be for: `cdecp7`, `lob`, `mve`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx3q.predicated.v16i8.v16i1", "llvm.arm.cde.vcx3q.predicated", "vcx3t"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp7", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn cde_vcx3q_predicated_p7_v16i8_v16i1<const IMM0: i32, const IMM4: i32>(a1: i8x16, a2: i8x16, a3: i8x16, a5: u16) -> i8x16 {
    const { check(IMM0 == 7, "arm::cde_vcx3q_predicated_p7_v16i8_v16i1: IMM0 must be 7") };
    const { check(IMM4 >= 0 && IMM4 <= 15, "arm::cde_vcx3q_predicated_p7_v16i8_v16i1: IMM4 must be 0 to 15") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q3, q0\nvpst\nvcx3t p7, q3, q1, q2, #{I4}\nvmsr p0, r12", in(reg) a5 as i32, I4 = const IMM4, out("d6") r0_0, out("d7") r0_1, in("d0") transmute::<_, [f64; 2]>(a1)[0], in("d1") transmute::<_, [f64; 2]>(a1)[1], in("d2") transmute::<_, [f64; 2]>(a2)[0], in("d3") transmute::<_, [f64; 2]>(a2)[1], in("d4") transmute::<_, [f64; 2]>(a3)[0], in("d5") transmute::<_, [f64; 2]>(a3)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.cde.vcx3q.predicated.v16i8.v16i1`, which becomes `vcx3t`. Needs `nightly`.
///
/// - `IMM0`: 0
/// - `IMM4`: 0 to 15
/// - The build must be for: `cdecp0`, `lob`, `mve`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx3q.predicated.v16i8.v16i1", "llvm.arm.cde.vcx3q.predicated", "vcx3t"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp0", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn cde_vcx3q_predicated_v16i8_v16i1<const IMM0: i32, const IMM4: i32>(a1: i8x16, a2: i8x16, a3: i8x16, a5: u16) -> i8x16 {
    const { check(IMM0 == 0, "arm::cde_vcx3q_predicated_v16i8_v16i1: IMM0 must be 0") };
    const { check(IMM4 >= 0 && IMM4 <= 15, "arm::cde_vcx3q_predicated_v16i8_v16i1: IMM4 must be 0 to 15") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q3, q0\nvpst\nvcx3t p0, q3, q1, q2, #{I4}\nvmsr p0, r12", in(reg) a5 as i32, I4 = const IMM4, out("d6") r0_0, out("d7") r0_1, in("d0") transmute::<_, [f64; 2]>(a1)[0], in("d1") transmute::<_, [f64; 2]>(a1)[1], in("d2") transmute::<_, [f64; 2]>(a2)[0], in("d3") transmute::<_, [f64; 2]>(a2)[1], in("d4") transmute::<_, [f64; 2]>(a3)[0], in("d5") transmute::<_, [f64; 2]>(a3)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.cde.vcx3qa`, which becomes `vcx3a`. Needs `nightly`.
///
/// - `IMM0`: 0
/// - `IMM4`: 0 to 15
/// - The build must be for: `cdecp0`, `lob`, `mve`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx3qa", "vcx3a"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp0", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn cde_vcx3qa<const IMM0: i32, const IMM4: i32>(a1: i8x16, a2: i8x16, a3: i8x16) -> i8x16 {
    const { check(IMM0 == 0, "arm::cde_vcx3qa: IMM0 must be 0") };
    const { check(IMM4 >= 0 && IMM4 <= 15, "arm::cde_vcx3qa: IMM4 must be 0 to 15") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.vcx3qa", fn(i32, Simd<i8, 16>, Simd<i8, 16>, Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(IMM0, transmute(a1), transmute(a2), transmute(a3), IMM4))
    }
}

/// `llvm.arm.cde.vcx3qa`, which becomes `vcx3a`. Needs `nightly`.
///
/// - `IMM0`: 1
/// - `IMM4`: 0 to 15
/// - The build must be for: `cdecp1`, `lob`, `mve`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx3qa", "vcx3a"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp1", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn cde_vcx3qa_p1<const IMM0: i32, const IMM4: i32>(a1: i8x16, a2: i8x16, a3: i8x16) -> i8x16 {
    const { check(IMM0 == 1, "arm::cde_vcx3qa_p1: IMM0 must be 1") };
    const { check(IMM4 >= 0 && IMM4 <= 15, "arm::cde_vcx3qa_p1: IMM4 must be 0 to 15") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.vcx3qa", fn(i32, Simd<i8, 16>, Simd<i8, 16>, Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(IMM0, transmute(a1), transmute(a2), transmute(a3), IMM4))
    }
}

/// `llvm.arm.cde.vcx3qa`, which becomes `vcx3a`. Needs `nightly`.
///
/// - `IMM0`: 2
/// - `IMM4`: 0 to 15
/// - The build must be for: `cdecp2`, `lob`, `mve`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx3qa", "vcx3a"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp2", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn cde_vcx3qa_p2<const IMM0: i32, const IMM4: i32>(a1: i8x16, a2: i8x16, a3: i8x16) -> i8x16 {
    const { check(IMM0 == 2, "arm::cde_vcx3qa_p2: IMM0 must be 2") };
    const { check(IMM4 >= 0 && IMM4 <= 15, "arm::cde_vcx3qa_p2: IMM4 must be 0 to 15") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.vcx3qa", fn(i32, Simd<i8, 16>, Simd<i8, 16>, Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(IMM0, transmute(a1), transmute(a2), transmute(a3), IMM4))
    }
}

/// `llvm.arm.cde.vcx3qa`, which becomes `vcx3a`. Needs `nightly`.
///
/// - `IMM0`: 3
/// - `IMM4`: 0 to 15
/// - The build must be for: `cdecp3`, `lob`, `mve`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx3qa", "vcx3a"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp3", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn cde_vcx3qa_p3<const IMM0: i32, const IMM4: i32>(a1: i8x16, a2: i8x16, a3: i8x16) -> i8x16 {
    const { check(IMM0 == 3, "arm::cde_vcx3qa_p3: IMM0 must be 3") };
    const { check(IMM4 >= 0 && IMM4 <= 15, "arm::cde_vcx3qa_p3: IMM4 must be 0 to 15") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.vcx3qa", fn(i32, Simd<i8, 16>, Simd<i8, 16>, Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(IMM0, transmute(a1), transmute(a2), transmute(a3), IMM4))
    }
}

/// `llvm.arm.cde.vcx3qa`, which becomes `vcx3a`. Needs `nightly`.
///
/// - `IMM0`: 4
/// - `IMM4`: 0 to 15
/// - The build must be for: `cdecp4`, `lob`, `mve`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx3qa", "vcx3a"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp4", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn cde_vcx3qa_p4<const IMM0: i32, const IMM4: i32>(a1: i8x16, a2: i8x16, a3: i8x16) -> i8x16 {
    const { check(IMM0 == 4, "arm::cde_vcx3qa_p4: IMM0 must be 4") };
    const { check(IMM4 >= 0 && IMM4 <= 15, "arm::cde_vcx3qa_p4: IMM4 must be 0 to 15") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.vcx3qa", fn(i32, Simd<i8, 16>, Simd<i8, 16>, Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(IMM0, transmute(a1), transmute(a2), transmute(a3), IMM4))
    }
}

/// `llvm.arm.cde.vcx3qa`, which becomes `vcx3a`. Needs `nightly`.
///
/// - `IMM0`: 5
/// - `IMM4`: 0 to 15
/// - The build must be for: `cdecp5`, `lob`, `mve`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx3qa", "vcx3a"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp5", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn cde_vcx3qa_p5<const IMM0: i32, const IMM4: i32>(a1: i8x16, a2: i8x16, a3: i8x16) -> i8x16 {
    const { check(IMM0 == 5, "arm::cde_vcx3qa_p5: IMM0 must be 5") };
    const { check(IMM4 >= 0 && IMM4 <= 15, "arm::cde_vcx3qa_p5: IMM4 must be 0 to 15") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.vcx3qa", fn(i32, Simd<i8, 16>, Simd<i8, 16>, Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(IMM0, transmute(a1), transmute(a2), transmute(a3), IMM4))
    }
}

/// `llvm.arm.cde.vcx3qa`, which becomes `vcx3a`. Needs `nightly`.
///
/// - `IMM0`: 6
/// - `IMM4`: 0 to 15
/// - The build must be for: `cdecp6`, `lob`, `mve`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx3qa", "vcx3a"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp6", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn cde_vcx3qa_p6<const IMM0: i32, const IMM4: i32>(a1: i8x16, a2: i8x16, a3: i8x16) -> i8x16 {
    const { check(IMM0 == 6, "arm::cde_vcx3qa_p6: IMM0 must be 6") };
    const { check(IMM4 >= 0 && IMM4 <= 15, "arm::cde_vcx3qa_p6: IMM4 must be 0 to 15") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.vcx3qa", fn(i32, Simd<i8, 16>, Simd<i8, 16>, Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(IMM0, transmute(a1), transmute(a2), transmute(a3), IMM4))
    }
}

/// `llvm.arm.cde.vcx3qa`, which becomes `vcx3a`. Needs `nightly`.
///
/// - `IMM0`: 7
/// - `IMM4`: 0 to 15
/// - The build must be for: `cdecp7`, `lob`, `mve`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx3qa", "vcx3a"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp7", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn cde_vcx3qa_p7<const IMM0: i32, const IMM4: i32>(a1: i8x16, a2: i8x16, a3: i8x16) -> i8x16 {
    const { check(IMM0 == 7, "arm::cde_vcx3qa_p7: IMM0 must be 7") };
    const { check(IMM4 >= 0 && IMM4 <= 15, "arm::cde_vcx3qa_p7: IMM4 must be 0 to 15") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cde.vcx3qa", fn(i32, Simd<i8, 16>, Simd<i8, 16>, Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(IMM0, transmute(a1), transmute(a2), transmute(a3), IMM4))
    }
}

/// `llvm.arm.cde.vcx3qa.predicated.v16i8.v16i1`, which becomes `vcx3at`. Needs `nightly`.
///
/// - `IMM0`: 1
/// - `IMM4`: 0 to 15
/// - The build must be for: `cdecp1`, `lob`, `mve`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx3qa.predicated.v16i8.v16i1", "llvm.arm.cde.vcx3qa.predicated", "vcx3at"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp1", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn cde_vcx3qa_predicated_p1_v16i8_v16i1<const IMM0: i32, const IMM4: i32>(a1: i8x16, a2: i8x16, a3: i8x16, a5: u16) -> i8x16 {
    const { check(IMM0 == 1, "arm::cde_vcx3qa_predicated_p1_v16i8_v16i1: IMM0 must be 1") };
    const { check(IMM4 >= 0 && IMM4 <= 15, "arm::cde_vcx3qa_predicated_p1_v16i8_v16i1: IMM4 must be 0 to 15") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q3, q0\nvpst\nvcx3at p1, q3, q1, q2, #{I4}\nvmsr p0, r12", in(reg) a5 as i32, I4 = const IMM4, out("d6") r0_0, out("d7") r0_1, in("d0") transmute::<_, [f64; 2]>(a1)[0], in("d1") transmute::<_, [f64; 2]>(a1)[1], in("d2") transmute::<_, [f64; 2]>(a2)[0], in("d3") transmute::<_, [f64; 2]>(a2)[1], in("d4") transmute::<_, [f64; 2]>(a3)[0], in("d5") transmute::<_, [f64; 2]>(a3)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.cde.vcx3qa.predicated.v16i8.v16i1`, which becomes `vcx3at`. Needs `nightly`.
///
/// - `IMM0`: 2
/// - `IMM4`: 0 to 15
/// - The build must be for: `cdecp2`, `lob`, `mve`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx3qa.predicated.v16i8.v16i1", "llvm.arm.cde.vcx3qa.predicated", "vcx3at"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp2", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn cde_vcx3qa_predicated_p2_v16i8_v16i1<const IMM0: i32, const IMM4: i32>(a1: i8x16, a2: i8x16, a3: i8x16, a5: u16) -> i8x16 {
    const { check(IMM0 == 2, "arm::cde_vcx3qa_predicated_p2_v16i8_v16i1: IMM0 must be 2") };
    const { check(IMM4 >= 0 && IMM4 <= 15, "arm::cde_vcx3qa_predicated_p2_v16i8_v16i1: IMM4 must be 0 to 15") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q3, q0\nvpst\nvcx3at p2, q3, q1, q2, #{I4}\nvmsr p0, r12", in(reg) a5 as i32, I4 = const IMM4, out("d6") r0_0, out("d7") r0_1, in("d0") transmute::<_, [f64; 2]>(a1)[0], in("d1") transmute::<_, [f64; 2]>(a1)[1], in("d2") transmute::<_, [f64; 2]>(a2)[0], in("d3") transmute::<_, [f64; 2]>(a2)[1], in("d4") transmute::<_, [f64; 2]>(a3)[0], in("d5") transmute::<_, [f64; 2]>(a3)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.cde.vcx3qa.predicated.v16i8.v16i1`, which becomes `vcx3at`. Needs `nightly`.
///
/// - `IMM0`: 3
/// - `IMM4`: 0 to 15
/// - The build must be for: `cdecp3`, `lob`, `mve`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx3qa.predicated.v16i8.v16i1", "llvm.arm.cde.vcx3qa.predicated", "vcx3at"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp3", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn cde_vcx3qa_predicated_p3_v16i8_v16i1<const IMM0: i32, const IMM4: i32>(a1: i8x16, a2: i8x16, a3: i8x16, a5: u16) -> i8x16 {
    const { check(IMM0 == 3, "arm::cde_vcx3qa_predicated_p3_v16i8_v16i1: IMM0 must be 3") };
    const { check(IMM4 >= 0 && IMM4 <= 15, "arm::cde_vcx3qa_predicated_p3_v16i8_v16i1: IMM4 must be 0 to 15") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q3, q0\nvpst\nvcx3at p3, q3, q1, q2, #{I4}\nvmsr p0, r12", in(reg) a5 as i32, I4 = const IMM4, out("d6") r0_0, out("d7") r0_1, in("d0") transmute::<_, [f64; 2]>(a1)[0], in("d1") transmute::<_, [f64; 2]>(a1)[1], in("d2") transmute::<_, [f64; 2]>(a2)[0], in("d3") transmute::<_, [f64; 2]>(a2)[1], in("d4") transmute::<_, [f64; 2]>(a3)[0], in("d5") transmute::<_, [f64; 2]>(a3)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.cde.vcx3qa.predicated.v16i8.v16i1`, which becomes `vcx3at`. Needs `nightly`.
///
/// - `IMM0`: 4
/// - `IMM4`: 0 to 15
/// - The build must be for: `cdecp4`, `lob`, `mve`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx3qa.predicated.v16i8.v16i1", "llvm.arm.cde.vcx3qa.predicated", "vcx3at"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp4", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn cde_vcx3qa_predicated_p4_v16i8_v16i1<const IMM0: i32, const IMM4: i32>(a1: i8x16, a2: i8x16, a3: i8x16, a5: u16) -> i8x16 {
    const { check(IMM0 == 4, "arm::cde_vcx3qa_predicated_p4_v16i8_v16i1: IMM0 must be 4") };
    const { check(IMM4 >= 0 && IMM4 <= 15, "arm::cde_vcx3qa_predicated_p4_v16i8_v16i1: IMM4 must be 0 to 15") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q3, q0\nvpst\nvcx3at p4, q3, q1, q2, #{I4}\nvmsr p0, r12", in(reg) a5 as i32, I4 = const IMM4, out("d6") r0_0, out("d7") r0_1, in("d0") transmute::<_, [f64; 2]>(a1)[0], in("d1") transmute::<_, [f64; 2]>(a1)[1], in("d2") transmute::<_, [f64; 2]>(a2)[0], in("d3") transmute::<_, [f64; 2]>(a2)[1], in("d4") transmute::<_, [f64; 2]>(a3)[0], in("d5") transmute::<_, [f64; 2]>(a3)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.cde.vcx3qa.predicated.v16i8.v16i1`, which becomes `vcx3at`. Needs `nightly`.
///
/// - `IMM0`: 5
/// - `IMM4`: 0 to 15
/// - The build must be for: `cdecp5`, `lob`, `mve`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx3qa.predicated.v16i8.v16i1", "llvm.arm.cde.vcx3qa.predicated", "vcx3at"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp5", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn cde_vcx3qa_predicated_p5_v16i8_v16i1<const IMM0: i32, const IMM4: i32>(a1: i8x16, a2: i8x16, a3: i8x16, a5: u16) -> i8x16 {
    const { check(IMM0 == 5, "arm::cde_vcx3qa_predicated_p5_v16i8_v16i1: IMM0 must be 5") };
    const { check(IMM4 >= 0 && IMM4 <= 15, "arm::cde_vcx3qa_predicated_p5_v16i8_v16i1: IMM4 must be 0 to 15") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q3, q0\nvpst\nvcx3at p5, q3, q1, q2, #{I4}\nvmsr p0, r12", in(reg) a5 as i32, I4 = const IMM4, out("d6") r0_0, out("d7") r0_1, in("d0") transmute::<_, [f64; 2]>(a1)[0], in("d1") transmute::<_, [f64; 2]>(a1)[1], in("d2") transmute::<_, [f64; 2]>(a2)[0], in("d3") transmute::<_, [f64; 2]>(a2)[1], in("d4") transmute::<_, [f64; 2]>(a3)[0], in("d5") transmute::<_, [f64; 2]>(a3)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.cde.vcx3qa.predicated.v16i8.v16i1`, which becomes `vcx3at`. Needs `nightly`.
///
/// - `IMM0`: 6
/// - `IMM4`: 0 to 15
/// - The build must be for: `cdecp6`, `lob`, `mve`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx3qa.predicated.v16i8.v16i1", "llvm.arm.cde.vcx3qa.predicated", "vcx3at"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp6", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn cde_vcx3qa_predicated_p6_v16i8_v16i1<const IMM0: i32, const IMM4: i32>(a1: i8x16, a2: i8x16, a3: i8x16, a5: u16) -> i8x16 {
    const { check(IMM0 == 6, "arm::cde_vcx3qa_predicated_p6_v16i8_v16i1: IMM0 must be 6") };
    const { check(IMM4 >= 0 && IMM4 <= 15, "arm::cde_vcx3qa_predicated_p6_v16i8_v16i1: IMM4 must be 0 to 15") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q3, q0\nvpst\nvcx3at p6, q3, q1, q2, #{I4}\nvmsr p0, r12", in(reg) a5 as i32, I4 = const IMM4, out("d6") r0_0, out("d7") r0_1, in("d0") transmute::<_, [f64; 2]>(a1)[0], in("d1") transmute::<_, [f64; 2]>(a1)[1], in("d2") transmute::<_, [f64; 2]>(a2)[0], in("d3") transmute::<_, [f64; 2]>(a2)[1], in("d4") transmute::<_, [f64; 2]>(a3)[0], in("d5") transmute::<_, [f64; 2]>(a3)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.cde.vcx3qa.predicated.v16i8.v16i1`, which becomes `vcx3at`. Needs `nightly`.
///
/// - `IMM0`: 7
/// - `IMM4`: 0 to 15
/// - The build must be for: `cdecp7`, `lob`, `mve`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx3qa.predicated.v16i8.v16i1", "llvm.arm.cde.vcx3qa.predicated", "vcx3at"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp7", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn cde_vcx3qa_predicated_p7_v16i8_v16i1<const IMM0: i32, const IMM4: i32>(a1: i8x16, a2: i8x16, a3: i8x16, a5: u16) -> i8x16 {
    const { check(IMM0 == 7, "arm::cde_vcx3qa_predicated_p7_v16i8_v16i1: IMM0 must be 7") };
    const { check(IMM4 >= 0 && IMM4 <= 15, "arm::cde_vcx3qa_predicated_p7_v16i8_v16i1: IMM4 must be 0 to 15") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q3, q0\nvpst\nvcx3at p7, q3, q1, q2, #{I4}\nvmsr p0, r12", in(reg) a5 as i32, I4 = const IMM4, out("d6") r0_0, out("d7") r0_1, in("d0") transmute::<_, [f64; 2]>(a1)[0], in("d1") transmute::<_, [f64; 2]>(a1)[1], in("d2") transmute::<_, [f64; 2]>(a2)[0], in("d3") transmute::<_, [f64; 2]>(a2)[1], in("d4") transmute::<_, [f64; 2]>(a3)[0], in("d5") transmute::<_, [f64; 2]>(a3)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.cde.vcx3qa.predicated.v16i8.v16i1`, which becomes `vcx3at`. Needs `nightly`.
///
/// - `IMM0`: 0
/// - `IMM4`: 0 to 15
/// - The build must be for: `cdecp0`, `lob`, `mve`
/// - Only on: thumbv8m
/// - Note: Each coprocessor is a feature, and so has a binding of its own: the names for 1 to 7 have `p1` to `p7`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cde.vcx3qa.predicated.v16i8.v16i1", "llvm.arm.cde.vcx3qa.predicated", "vcx3at"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "cdecp0", llvm_intrinsics_has = "lob", llvm_intrinsics_has = "mve")))]
#[inline]
pub unsafe fn cde_vcx3qa_predicated_v16i8_v16i1<const IMM0: i32, const IMM4: i32>(a1: i8x16, a2: i8x16, a3: i8x16, a5: u16) -> i8x16 {
    const { check(IMM0 == 0, "arm::cde_vcx3qa_predicated_v16i8_v16i1: IMM0 must be 0") };
    const { check(IMM4 >= 0 && IMM4 <= 15, "arm::cde_vcx3qa_predicated_v16i8_v16i1: IMM4 must be 0 to 15") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vmrs r12, p0\nvmsr p0, {0}\nvmov q3, q0\nvpst\nvcx3at p0, q3, q1, q2, #{I4}\nvmsr p0, r12", in(reg) a5 as i32, I4 = const IMM4, out("d6") r0_0, out("d7") r0_1, in("d0") transmute::<_, [f64; 2]>(a1)[0], in("d1") transmute::<_, [f64; 2]>(a1)[1], in("d2") transmute::<_, [f64; 2]>(a2)[0], in("d3") transmute::<_, [f64; 2]>(a2)[1], in("d4") transmute::<_, [f64; 2]>(a3)[0], in("d5") transmute::<_, [f64; 2]>(a3)[1], out("r12") _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}
