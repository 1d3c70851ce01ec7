// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

use crate::support::prelude::*;

/// `llvm.ppc.altivec.crypto.vcipher`, which becomes `vcipher`.
///
/// - The CPU must also have: `altivec`, `crypto`, `power8-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_crypto_vcipher`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.crypto.vcipher", "vcipher", "__builtin_altivec_crypto_vcipher"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_crypto_vcipher(a0: i64x2, a1: i64x2) -> i64x2 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "crypto", target_feature = "power8-vector")))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i64x2>>::uninit();
        asm!("lxvd2x %vs34, 0, {0}\nlxvd2x %vs35, 0, {1}\nvcipher %v2, %v2, %v3\nstxvd2x %vs34, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "crypto", target_feature = "power8-vector")))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i64x2>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nlxvd2x %vs0, 0, {1}\nxxswapd %vs35, %vs0\nvcipher %v2, %v2, %v3\nxxswapd %vs0, %vs34\nstxvd2x %vs0, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "crypto", target_feature = "power8-vector"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.crypto.vcipher", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.altivec.crypto.vcipherlast`, which becomes `vcipherlast`.
///
/// - The CPU must also have: `altivec`, `crypto`, `power8-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_crypto_vcipherlast`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.crypto.vcipherlast", "vcipherlast", "__builtin_altivec_crypto_vcipherlast"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_crypto_vcipherlast(a0: i64x2, a1: i64x2) -> i64x2 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "crypto", target_feature = "power8-vector")))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i64x2>>::uninit();
        asm!("lxvd2x %vs34, 0, {0}\nlxvd2x %vs35, 0, {1}\nvcipherlast %v2, %v2, %v3\nstxvd2x %vs34, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "crypto", target_feature = "power8-vector")))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i64x2>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nlxvd2x %vs0, 0, {1}\nxxswapd %vs35, %vs0\nvcipherlast %v2, %v2, %v3\nxxswapd %vs0, %vs34\nstxvd2x %vs0, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "crypto", target_feature = "power8-vector"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.crypto.vcipherlast", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.altivec.crypto.vncipher`, which becomes `vncipher`.
///
/// - The CPU must also have: `altivec`, `crypto`, `power8-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_crypto_vncipher`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.crypto.vncipher", "vncipher", "__builtin_altivec_crypto_vncipher"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_crypto_vncipher(a0: i64x2, a1: i64x2) -> i64x2 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "crypto", target_feature = "power8-vector")))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i64x2>>::uninit();
        asm!("lxvd2x %vs34, 0, {0}\nlxvd2x %vs35, 0, {1}\nvncipher %v2, %v2, %v3\nstxvd2x %vs34, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "crypto", target_feature = "power8-vector")))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i64x2>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nlxvd2x %vs0, 0, {1}\nxxswapd %vs35, %vs0\nvncipher %v2, %v2, %v3\nxxswapd %vs0, %vs34\nstxvd2x %vs0, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "crypto", target_feature = "power8-vector"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.crypto.vncipher", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.altivec.crypto.vncipherlast`, which becomes `vncipherlast`.
///
/// - The CPU must also have: `altivec`, `crypto`, `power8-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_crypto_vncipherlast`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.crypto.vncipherlast", "vncipherlast", "__builtin_altivec_crypto_vncipherlast"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_crypto_vncipherlast(a0: i64x2, a1: i64x2) -> i64x2 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "crypto", target_feature = "power8-vector")))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i64x2>>::uninit();
        asm!("lxvd2x %vs34, 0, {0}\nlxvd2x %vs35, 0, {1}\nvncipherlast %v2, %v2, %v3\nstxvd2x %vs34, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "crypto", target_feature = "power8-vector")))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i64x2>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nlxvd2x %vs0, 0, {1}\nxxswapd %vs35, %vs0\nvncipherlast %v2, %v2, %v3\nxxswapd %vs0, %vs34\nstxvd2x %vs0, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "crypto", target_feature = "power8-vector"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.crypto.vncipherlast", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.altivec.crypto.vpermxor`, which becomes `vpermxor`.
///
/// - The CPU must also have: `altivec`, `power8-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_crypto_vpermxor`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.crypto.vpermxor", "vpermxor", "__builtin_altivec_crypto_vpermxor"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_crypto_vpermxor(a0: i8x16, a1: i8x16, a2: i8x16) -> i8x16 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power8-vector")))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i8x16>>::uninit();
        asm!("lxvw4x %vs34, 0, {0}\nlxvw4x %vs35, 0, {1}\nlxvw4x %vs36, 0, {2}\nvpermxor %v2, %v2, %v3, %v4\nstxvw4x %vs34, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, out("v4") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power8-vector")))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i8x16>>::uninit();
        asm!("lxvd2x %vs1, 0, {0}\nlxvd2x %vs0, 0, {2}\nxxswapd %vs34, %vs1\nlxvd2x %vs1, 0, {1}\nxxswapd %vs0, %vs0\nxxlnor %vs36, %vs0, %vs0\nxxswapd %vs35, %vs1\nvpermxor %v2, %v2, %v3, %v4\nxxswapd %vs0, %vs34\nstxvd2x %vs0, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("f1") _, out("v2") _, out("v3") _, out("v4") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power8-vector"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.crypto.vpermxor", fn(Simd<i8, 16>, Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.ppc.altivec.crypto.vpermxor.be`, which becomes `vpermxor`.
///
/// - The CPU must also have: `altivec`, `power8-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_crypto_vpermxor_be`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.crypto.vpermxor.be", "vpermxor", "__builtin_altivec_crypto_vpermxor_be"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_crypto_vpermxor_be(a0: i8x16, a1: i8x16, a2: i8x16) -> i8x16 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power8-vector")))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i8x16>>::uninit();
        asm!("lxvw4x %vs34, 0, {0}\nlxvw4x %vs35, 0, {1}\nlxvw4x %vs36, 0, {2}\nvpermxor %v2, %v2, %v3, %v4\nstxvw4x %vs34, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, out("v4") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power8-vector")))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i8x16>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nlxvd2x %vs0, 0, {1}\nxxswapd %vs35, %vs0\nlxvd2x %vs0, 0, {2}\nxxswapd %vs36, %vs0\nvpermxor %v2, %v2, %v3, %v4\nxxswapd %vs0, %vs34\nstxvd2x %vs0, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, out("v3") _, out("v4") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power8-vector"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.crypto.vpermxor.be", fn(Simd<i8, 16>, Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.ppc.altivec.crypto.vpmsumb`, which becomes `vpmsumb`.
///
/// - The CPU must also have: `altivec`, `power8-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_crypto_vpmsumb`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.crypto.vpmsumb", "vpmsumb", "__builtin_altivec_crypto_vpmsumb"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_crypto_vpmsumb(a0: i8x16, a1: i8x16) -> i8x16 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power8-vector")))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i8x16>>::uninit();
        asm!("lxvw4x %vs34, 0, {0}\nlxvw4x %vs35, 0, {1}\nvpmsumb %v2, %v2, %v3\nstxvw4x %vs34, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power8-vector")))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i8x16>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nlxvd2x %vs0, 0, {1}\nxxswapd %vs35, %vs0\nvpmsumb %v2, %v2, %v3\nxxswapd %vs0, %vs34\nstxvd2x %vs0, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power8-vector"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.crypto.vpmsumb", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.altivec.crypto.vpmsumd`, which becomes `vpmsumd`.
///
/// - The CPU must also have: `altivec`, `power8-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_crypto_vpmsumd`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.crypto.vpmsumd", "vpmsumd", "__builtin_altivec_crypto_vpmsumd"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_crypto_vpmsumd(a0: i64x2, a1: i64x2) -> i64x2 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power8-vector")))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i64x2>>::uninit();
        asm!("lxvd2x %vs34, 0, {0}\nlxvd2x %vs35, 0, {1}\nvpmsumd %v2, %v2, %v3\nstxvd2x %vs34, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power8-vector")))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i64x2>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nlxvd2x %vs0, 0, {1}\nxxswapd %vs35, %vs0\nvpmsumd %v2, %v2, %v3\nxxswapd %vs0, %vs34\nstxvd2x %vs0, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power8-vector"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.crypto.vpmsumd", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.altivec.crypto.vpmsumh`, which becomes `vpmsumh`.
///
/// - The CPU must also have: `altivec`, `power8-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_crypto_vpmsumh`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.crypto.vpmsumh", "vpmsumh", "__builtin_altivec_crypto_vpmsumh"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_crypto_vpmsumh(a0: i16x8, a1: i16x8) -> i16x8 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power8-vector")))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i16x8>>::uninit();
        asm!("lxvw4x %vs34, 0, {0}\nlxvw4x %vs35, 0, {1}\nvpmsumh %v2, %v2, %v3\nstxvw4x %vs34, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power8-vector")))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i16x8>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nlxvd2x %vs0, 0, {1}\nxxswapd %vs35, %vs0\nvpmsumh %v2, %v2, %v3\nxxswapd %vs0, %vs34\nstxvd2x %vs0, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power8-vector"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.crypto.vpmsumh", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.altivec.crypto.vpmsumw`, which becomes `vpmsumw`.
///
/// - The CPU must also have: `altivec`, `power8-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_crypto_vpmsumw`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.crypto.vpmsumw", "vpmsumw", "__builtin_altivec_crypto_vpmsumw"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_crypto_vpmsumw(a0: i32x4, a1: i32x4) -> i32x4 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power8-vector")))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lxvw4x %vs34, 0, {0}\nlxvw4x %vs35, 0, {1}\nvpmsumw %v2, %v2, %v3\nstxvw4x %vs34, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power8-vector")))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nlxvd2x %vs0, 0, {1}\nxxswapd %vs35, %vs0\nvpmsumw %v2, %v2, %v3\nxxswapd %vs0, %vs34\nstxvd2x %vs0, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power8-vector"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.crypto.vpmsumw", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.altivec.crypto.vsbox`, which becomes `vsbox`.
///
/// - The CPU must also have: `altivec`, `crypto`, `power8-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_crypto_vsbox`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.crypto.vsbox", "vsbox", "__builtin_altivec_crypto_vsbox"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_crypto_vsbox(a0: i64x2) -> i64x2 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "crypto", target_feature = "power8-vector")))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i64x2>>::uninit();
        asm!("lxvd2x %vs34, 0, {0}\nvsbox %v2, %v2\nstxvd2x %vs34, 0, {1}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "crypto", target_feature = "power8-vector")))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i64x2>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nvsbox %v2, %v2\nxxswapd %vs0, %vs34\nstxvd2x %vs0, 0, {1}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "crypto", target_feature = "power8-vector"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.crypto.vsbox", fn(Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.ppc.altivec.crypto.vshasigmad`, which becomes `vshasigmad`.
///
/// - `IMM1`: 0 to 1
/// - `IMM2`: 0 to 15
/// - The CPU must also have: `altivec`, `crypto`, `power8-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_crypto_vshasigmad`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.crypto.vshasigmad", "vshasigmad", "__builtin_altivec_crypto_vshasigmad"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_crypto_vshasigmad<const IMM1: i32, const IMM2: i32>(a0: i64x2) -> i64x2 {
    const { check(IMM1 >= 0 && IMM1 <= 1, "ppc::altivec_crypto_vshasigmad: IMM1 must be 0 to 1") };
    const { check(IMM2 >= 0 && IMM2 <= 15, "ppc::altivec_crypto_vshasigmad: IMM2 must be 0 to 15") };
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "crypto", target_feature = "power8-vector")))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i64x2>>::uninit();
        asm!("lxvd2x %vs34, 0, {0}\nvshasigmad %v2, %v2, {I1}, {I2}\nstxvd2x %vs34, 0, {1}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) r0.as_mut_ptr(), I1 = const IMM1, I2 = const IMM2, out("v2") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "crypto", target_feature = "power8-vector")))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i64x2>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nvshasigmad %v2, %v2, {I1}, {I2}\nxxswapd %vs0, %vs34\nstxvd2x %vs0, 0, {1}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) r0.as_mut_ptr(), I1 = const IMM1, I2 = const IMM2, out("f0") _, out("v2") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "crypto", target_feature = "power8-vector"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.crypto.vshasigmad", fn(Simd<i64, 2>, i32, i32) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), IMM1, IMM2))
    }
}

/// `llvm.ppc.altivec.crypto.vshasigmaw`, which becomes `vshasigmaw`.
///
/// - `IMM1`: 0 to 1
/// - `IMM2`: 0 to 15
/// - The CPU must also have: `altivec`, `crypto`, `power8-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_crypto_vshasigmaw`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.crypto.vshasigmaw", "vshasigmaw", "__builtin_altivec_crypto_vshasigmaw"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_crypto_vshasigmaw<const IMM1: i32, const IMM2: i32>(a0: i32x4) -> i32x4 {
    const { check(IMM1 >= 0 && IMM1 <= 1, "ppc::altivec_crypto_vshasigmaw: IMM1 must be 0 to 1") };
    const { check(IMM2 >= 0 && IMM2 <= 15, "ppc::altivec_crypto_vshasigmaw: IMM2 must be 0 to 15") };
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "crypto", target_feature = "power8-vector")))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lxvw4x %vs34, 0, {0}\nvshasigmaw %v2, %v2, {I1}, {I2}\nstxvw4x %vs34, 0, {1}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) r0.as_mut_ptr(), I1 = const IMM1, I2 = const IMM2, out("v2") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "crypto", target_feature = "power8-vector")))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nvshasigmaw %v2, %v2, {I1}, {I2}\nxxswapd %vs0, %vs34\nstxvd2x %vs0, 0, {1}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) r0.as_mut_ptr(), I1 = const IMM1, I2 = const IMM2, out("f0") _, out("v2") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "crypto", target_feature = "power8-vector"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.crypto.vshasigmaw", fn(Simd<i32, 4>, i32, i32) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), IMM1, IMM2))
    }
}
