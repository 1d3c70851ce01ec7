// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

use crate::support::prelude::*;

/// `llvm.ppc.altivec.crypto.vcipher`, which becomes `vcipher`. Needs `nightly`.
///
/// - Features: `altivec`, `power8-crypto`, `power8-vector`
/// - In C: `__builtin_altivec_crypto_vcipher`
#[doc(alias("llvm.ppc.altivec.crypto.vcipher", "vcipher", "__builtin_altivec_crypto_vcipher"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "altivec,power8-crypto,power8-vector")]
pub fn altivec_crypto_vcipher(a0: i64x2, a1: i64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ppc.altivec.crypto.vcipher", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.altivec.crypto.vcipherlast`, which becomes `vcipherlast`. Needs `nightly`.
///
/// - Features: `altivec`, `power8-crypto`, `power8-vector`
/// - In C: `__builtin_altivec_crypto_vcipherlast`
#[doc(alias("llvm.ppc.altivec.crypto.vcipherlast", "vcipherlast", "__builtin_altivec_crypto_vcipherlast"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "altivec,power8-crypto,power8-vector")]
pub fn altivec_crypto_vcipherlast(a0: i64x2, a1: i64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ppc.altivec.crypto.vcipherlast", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.altivec.crypto.vncipher`, which becomes `vncipher`. Needs `nightly`.
///
/// - Features: `altivec`, `power8-crypto`, `power8-vector`
/// - In C: `__builtin_altivec_crypto_vncipher`
#[doc(alias("llvm.ppc.altivec.crypto.vncipher", "vncipher", "__builtin_altivec_crypto_vncipher"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "altivec,power8-crypto,power8-vector")]
pub fn altivec_crypto_vncipher(a0: i64x2, a1: i64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ppc.altivec.crypto.vncipher", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.altivec.crypto.vncipherlast`, which becomes `vncipherlast`. Needs `nightly`.
///
/// - Features: `altivec`, `power8-crypto`, `power8-vector`
/// - In C: `__builtin_altivec_crypto_vncipherlast`
#[doc(alias("llvm.ppc.altivec.crypto.vncipherlast", "vncipherlast", "__builtin_altivec_crypto_vncipherlast"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "altivec,power8-crypto,power8-vector")]
pub fn altivec_crypto_vncipherlast(a0: i64x2, a1: i64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ppc.altivec.crypto.vncipherlast", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.altivec.crypto.vpermxor`, which becomes `vpermxor`. Needs `nightly`.
///
/// - Features: `altivec`, `power8-vector`
/// - In C: `__builtin_altivec_crypto_vpermxor`
#[doc(alias("llvm.ppc.altivec.crypto.vpermxor", "vpermxor", "__builtin_altivec_crypto_vpermxor"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "altivec,power8-vector")]
pub fn altivec_crypto_vpermxor(a0: i8x16, a1: i8x16, a2: i8x16) -> i8x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ppc.altivec.crypto.vpermxor", fn(Simd<i8, 16>, Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.ppc.altivec.crypto.vpermxor.be`, which becomes `vpermxor`. Needs `nightly`.
///
/// - Features: `altivec`, `power8-vector`
/// - In C: `__builtin_altivec_crypto_vpermxor_be`
#[doc(alias("llvm.ppc.altivec.crypto.vpermxor.be", "vpermxor", "__builtin_altivec_crypto_vpermxor_be"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "altivec,power8-vector")]
pub fn altivec_crypto_vpermxor_be(a0: i8x16, a1: i8x16, a2: i8x16) -> i8x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ppc.altivec.crypto.vpermxor.be", fn(Simd<i8, 16>, Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.ppc.altivec.crypto.vpmsumb`, which becomes `vpmsumb`. Needs `nightly`.
///
/// - Features: `altivec`, `power8-vector`
/// - In C: `__builtin_altivec_crypto_vpmsumb`
#[doc(alias("llvm.ppc.altivec.crypto.vpmsumb", "vpmsumb", "__builtin_altivec_crypto_vpmsumb"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "altivec,power8-vector")]
pub fn altivec_crypto_vpmsumb(a0: i8x16, a1: i8x16) -> i8x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ppc.altivec.crypto.vpmsumb", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.altivec.crypto.vpmsumd`, which becomes `vpmsumd`. Needs `nightly`.
///
/// - Features: `altivec`, `power8-vector`
/// - In C: `__builtin_altivec_crypto_vpmsumd`
#[doc(alias("llvm.ppc.altivec.crypto.vpmsumd", "vpmsumd", "__builtin_altivec_crypto_vpmsumd"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "altivec,power8-vector")]
pub fn altivec_crypto_vpmsumd(a0: i64x2, a1: i64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ppc.altivec.crypto.vpmsumd", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.altivec.crypto.vpmsumh`, which becomes `vpmsumh`. Needs `nightly`.
///
/// - Features: `altivec`, `power8-vector`
/// - In C: `__builtin_altivec_crypto_vpmsumh`
#[doc(alias("llvm.ppc.altivec.crypto.vpmsumh", "vpmsumh", "__builtin_altivec_crypto_vpmsumh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "altivec,power8-vector")]
pub fn altivec_crypto_vpmsumh(a0: i16x8, a1: i16x8) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ppc.altivec.crypto.vpmsumh", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.altivec.crypto.vpmsumw`, which becomes `vpmsumw`. Needs `nightly`.
///
/// - Features: `altivec`, `power8-vector`
/// - In C: `__builtin_altivec_crypto_vpmsumw`
#[doc(alias("llvm.ppc.altivec.crypto.vpmsumw", "vpmsumw", "__builtin_altivec_crypto_vpmsumw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "altivec,power8-vector")]
pub fn altivec_crypto_vpmsumw(a0: i32x4, a1: i32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ppc.altivec.crypto.vpmsumw", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.altivec.crypto.vsbox`, which becomes `vsbox`. Needs `nightly`.
///
/// - Features: `altivec`, `power8-crypto`, `power8-vector`
/// - In C: `__builtin_altivec_crypto_vsbox`
#[doc(alias("llvm.ppc.altivec.crypto.vsbox", "vsbox", "__builtin_altivec_crypto_vsbox"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "altivec,power8-crypto,power8-vector")]
pub fn altivec_crypto_vsbox(a0: i64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ppc.altivec.crypto.vsbox", fn(Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.ppc.altivec.crypto.vshasigmad`, which becomes `vshasigmad`. Needs `nightly`.
///
/// - `IMM1`: 0 to 1
/// - `IMM2`: 0 to 15
/// - Features: `altivec`, `power8-crypto`, `power8-vector`
/// - In C: `__builtin_altivec_crypto_vshasigmad`
#[doc(alias("llvm.ppc.altivec.crypto.vshasigmad", "vshasigmad", "__builtin_altivec_crypto_vshasigmad"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "altivec,power8-crypto,power8-vector")]
pub fn altivec_crypto_vshasigmad<const IMM1: i32, const IMM2: i32>(a0: i64x2) -> i64x2 {
    const { check(IMM1 >= 0 && IMM1 <= 1, "ppc::altivec_crypto_vshasigmad: IMM1 must be 0 to 1") };
    const { check(IMM2 >= 0 && IMM2 <= 15, "ppc::altivec_crypto_vshasigmad: IMM2 must be 0 to 15") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ppc.altivec.crypto.vshasigmad", fn(Simd<i64, 2>, i32, i32) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), IMM1, IMM2))
    }
}

/// `llvm.ppc.altivec.crypto.vshasigmaw`, which becomes `vshasigmaw`. Needs `nightly`.
///
/// - `IMM1`: 0 to 1
/// - `IMM2`: 0 to 15
/// - Features: `altivec`, `power8-crypto`, `power8-vector`
/// - In C: `__builtin_altivec_crypto_vshasigmaw`
#[doc(alias("llvm.ppc.altivec.crypto.vshasigmaw", "vshasigmaw", "__builtin_altivec_crypto_vshasigmaw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "altivec,power8-crypto,power8-vector")]
pub fn altivec_crypto_vshasigmaw<const IMM1: i32, const IMM2: i32>(a0: i32x4) -> i32x4 {
    const { check(IMM1 >= 0 && IMM1 <= 1, "ppc::altivec_crypto_vshasigmaw: IMM1 must be 0 to 1") };
    const { check(IMM2 >= 0 && IMM2 <= 15, "ppc::altivec_crypto_vshasigmaw: IMM2 must be 0 to 15") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ppc.altivec.crypto.vshasigmaw", fn(Simd<i32, 4>, i32, i32) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), IMM1, IMM2))
    }
}
