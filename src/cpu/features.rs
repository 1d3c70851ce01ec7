//! The one list of each token's features, and the macros that read it.
//!
//! The tokens of an architecture form a chain: each adds features to the one before. Detection
//! and every `#[target_feature]` attribute come from here, so they cannot drift apart. A list
//! must name all that its features imply to rustc; `tests/cpu.rs` checks that.

/// `__features!(Token [] (callback) args)` expands to
/// `callback! { (cfg predicate) [attribute] ["feature" ...] args }`.
#[doc(hidden)]
#[macro_export]
macro_rules! __features {
    (Scalar [] ($($callback:tt)*) $($args:tt)*) => {
        $($callback)*! { (true) [cfg(true)] [] $($args)* }
    };

    // Targets without SSE2, such as kernels and firmware, must leave the vector registers alone.
    (Sse42 [$($more:tt)*] $($then:tt)*) => { $crate::__features! {
        @when (all(any(target_arch = "x86", target_arch = "x86_64"), target_feature = "sse2"))
        ["sse" "sse2" "sse3" "ssse3" "sse4.1" "sse4.2" "popcnt" $($more)*] $($then)*
    } };
    (Sse42Clmul [$($more:tt)*] $($then:tt)*) => { $crate::__features! {
        Sse42 ["pclmulqdq" $($more)*] $($then)*
    } };
    (Avx2 [$($more:tt)*] $($then:tt)*) => { $crate::__features! {
        Sse42Clmul ["avx" "avx2" "fma" "f16c" "bmi1" "bmi2" "lzcnt" "movbe" $($more)*] $($then)*
    } };
    (Avx2Clmul [$($more:tt)*] $($then:tt)*) => { $crate::__features! {
        Avx2 ["vpclmulqdq" $($more)*] $($then)*
    } };
    (Avx512 [] $($then:tt)*) => { $crate::__features! {
        Avx2Clmul [
            "avx512f" "avx512bw" "avx512cd" "avx512dq" "avx512vl" "avx512vbmi" "avx512vbmi2"
            "avx512vnni" "avx512bitalg" "avx512vpopcntdq" "gfni"
        ] $($then)*
    } };

    (Neon [$($more:tt)*] $($then:tt)*) => { $crate::__features! {
        @when (all(target_arch = "aarch64", target_endian = "little", target_feature = "neon"))
        ["neon" $($more)*] $($then)*
    } };
    (NeonCrc [$($more:tt)*] $($then:tt)*) => { $crate::__features! {
        Neon ["crc" $($more)*] $($then)*
    } };
    (NeonCrypto [$($more:tt)*] $($then:tt)*) => { $crate::__features! {
        NeonCrc ["aes" $($more)*] $($then)*
    } };
    (NeonDotprod [] $($then:tt)*) => { $crate::__features! {
        NeonCrypto ["dotprod"] $($then)*
    } };

    // An engine validates the whole module, so wasm has no choice at run time.
    (Simd128 [] $($then:tt)*) => { $crate::__features! {
        @when (all(target_arch = "wasm32", target_feature = "simd128")) ["simd128"] $($then)*
    } };

    (Vsx [] $($then:tt)*) => { $crate::__nightly_features! {
        (target_arch = "powerpc64") ["altivec" "vsx" "power8-altivec" "power8-vector"] $($then)*
    } };
    // MSA changes the floating-point mode, and HVX the register length, for the whole program.
    (Msa [] $($then:tt)*) => { $crate::__nightly_features! {
        // For big-endian MSA, LLVM 22 swaps the lanes of constants that repeat.
        (all(target_feature = "msa", target_endian = "little")) ["fp64" "msa"] $($then)*
    } };
    (Hvx [] $($then:tt)*) => { $crate::__nightly_features! {
        (all(target_feature = "hvxv60", target_feature = "hvx-length128b"))
        ["hvx" "hvxv60" "hvx-length128b"] $($then)*
    } };
    (Neon32 [] $($then:tt)*) => { $crate::__nightly_features! {
        (all(
            target_arch = "arm",
            target_endian = "little",
            target_feature = "v7",
            target_feature = "aclass",
            target_feature = "vfp2"
        ))
        ["vfp2" "vfp3" "d32" "neon"] $($then)*
    } };
    (S390Vector [] $($then:tt)*) => { $crate::__nightly_features! {
        (target_arch = "s390x") ["vector"] $($then)*
    } };
    (Lsx [] $($then:tt)*) => { $crate::__nightly_features! {
        (all(target_arch = "loongarch64", target_feature = "d")) ["f" "d" "lsx"] $($then)*
    } };

    (@when $gate:tt [$($feature:tt)*] ($($callback:tt)*) $($args:tt)*) => {
        $($callback)*! { $gate [target_feature($(enable = $feature),*)] [$($feature)*] $($args)* }
    };
    ($unknown:ident $($rest:tt)*) => {
        ::core::compile_error! {
            ::core::concat!("`", ::core::stringify!($unknown), "` is not a token of `llvm_intrinsics::cpu`")
        }
    };
}

/// The gate of a token that exists only with this crate's `nightly` feature.
#[cfg(feature = "nightly")]
#[doc(hidden)]
#[macro_export]
macro_rules! __nightly_features {
    ($($all:tt)*) => { $crate::__features! { @when $($all)* } };
}

/// The gate of a token that exists only with this crate's `nightly` feature.
#[cfg(not(feature = "nightly"))]
#[doc(hidden)]
#[macro_export]
macro_rules! __nightly_features {
    ($gate:tt $($rest:tt)*) => { $crate::__features! { @when (false) $($rest)* } };
}

/// Defines safe functions whose bodies have the features of a token.
///
/// The first parameter is the token, and its type is the bare name of one in [`cpu`](crate::cpu).
/// rustc checks each call in the body against that token's features, so a pure binding needs no
/// `unsafe`. On a target that cannot have the token, the body is not compiled.
///
/// ```
/// use llvm_intrinsics::cpu::{Avx2, featured};
/// use llvm_intrinsics::vector::{i16x16, i32x8};
///
/// featured! {
///     fn pair_sums(_cpu: Avx2, a: i16x16, b: i16x16) -> i32x8 {
///         llvm_intrinsics::x86::avx2_pmadd_wd(a, b)
///     }
/// }
///
/// if let Some(cpu) = Avx2::detect() {
///     assert_eq!(pair_sums(cpu, i16x16::splat(2), i16x16::splat(3)), i32x8::splat(12));
/// }
/// ```
///
/// Parameters are plain names. Generic parameters are types with at most one bound, and consts.
/// The function is inlined into callers that have its features, and is one call from any other.
#[doc(hidden)]
#[macro_export]
macro_rules! __featured {
    ($(
        $(#[$attr:meta])*
        $vis:vis fn $name:ident $(<$($word:ident $($constant:ident)? $(: $bound:path)?),* $(,)?>)?
        ($cpu:ident: $token:ident $(, $arg:ident: $type:ty)* $(,)?) $(-> $result:ty)?
        $body:block
    )*) => {$(
        $(#[$attr])*
        #[inline(always)]
        $vis fn $name $(<$($word $($constant)? $(: $bound)?),*>)?
        ($cpu: $crate::cpu::$token $(, $arg: $type)*) $(-> $result)? {
            $crate::__featured_body! {
                [$($($word $($constant)? $(: $bound)?),*)?]
                [$($([$($constant)? $word])*)?]
                ($cpu: $token $(, $arg: $type)*) ($($result)?) $body
            }
        }
    )*};
}

/// The body of a `featured!` function.
///
/// Anyone can call a hidden macro, so this one, which holds the `unsafe`, trusts no argument: the
/// token's type and its features both come from the one name.
#[doc(hidden)]
#[macro_export]
macro_rules! __featured_body {
    (
        [$($word:ident $($constant:ident)? $(: $bound:path)?),*]
        [$([$generic:ident $($_const:ident)?])*]
        ($cpu:ident: $token:ident $(, $arg:ident: $type:ty)*) ($($result:ty)?) $body:block
    ) => {
        $crate::__features! { $token [] ($crate::__if_present) {
            $crate::__features! {
                $token [] ($crate::__enable)
                #[inline]
                fn featured<$($word $($constant)? $(: $bound)?),*>(
                    $cpu: $crate::cpu::$token $(, $arg: $type)*
                ) $(-> $result)? $body
            }
            // Rebinding fails for a name that is a `static mut`, which `unsafe` would let through.
            #[allow(clippy::redundant_locals)]
            let ($cpu, $($arg,)*) = ($cpu, $($arg,)*);
            // SAFETY: the token proves the features, and they are all that makes the call unsafe.
            unsafe { featured::<$($generic),*>($cpu $(, $arg)*) }
        } else {
            let _ = ($cpu, $($arg),*);
            ::core::unreachable!("this target has no such token")
        } }
    };
}

/// A callback of `__features!` that enables the features for a function.
#[doc(hidden)]
#[macro_export]
macro_rules! __enable {
    ($gate:tt $attribute:tt $features:tt $($function:tt)*) => { #$attribute $($function)* };
}

/// A callback of `__features!` that compiles one block or the other.
#[doc(hidden)]
#[macro_export]
macro_rules! __if_present {
    ($gate:tt $attribute:tt $features:tt $present:tt $(else $absent:tt)?) => {
        #[cfg $gate]
        $present
        $(#[cfg(not $gate)] $absent)?
    };
}
