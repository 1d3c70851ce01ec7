//! Detection, and the lists of features that tokens prove.

use llvm_intrinsics::cpu::*;

/// Calls a generic function with each token as its type.
macro_rules! each_token {
    ($function:ident) => {
        each_token!($function: Scalar Sse42 Sse42Clmul Avx2 Avx2Clmul Avx512 Neon NeonCrc NeonCrypto
            NeonDotprod Simd128 Vsx Msa Hvx Neon32 S390Vector Lsx)
    };
    ($function:ident: $($token:ident)*) => { $($function::<$token>($token::detect());)* };
}

#[test]
fn tokens_are_zero_sized_and_agree_with_the_levels() {
    fn check<T: Token>(token: Option<T>) {
        assert_eq!(size_of::<T>(), 0);
        let level = Level::all().find(|level| level.name() == T::NAME);
        assert_eq!(token.map(Level::from), level, "{}", T::NAME);
        for other in Level::all() {
            assert_eq!(other.token::<T>().is_some(), level.is_some_and(|level| level <= other));
        }
    }
    each_token!(check);
}

#[test]
#[cfg(not(target_family = "wasm"))]
fn threads_that_race_see_one_level() {
    let start = std::sync::Barrier::new(8);
    let detect = || {
        start.wait();
        Level::best()
    };
    std::thread::scope(|scope| {
        for thread in [(); 8].map(|()| scope.spawn(detect)) {
            assert_eq!(thread.join().unwrap(), Level::best());
        }
    });
}

#[test]
#[cfg(any(target_arch = "x86", target_arch = "x86_64", target_arch = "aarch64"))]
fn detection_agrees_with_std() {
    macro_rules! found_by_std {
        ($detected:ident: $($feature:tt)*) => { [$(($feature, std::arch::$detected!($feature))),*] };
    }
    fn check<T: Token>(token: Option<T>) {
        #[cfg(not(target_arch = "aarch64"))]
        let found = found_by_std!(is_x86_feature_detected:
            "sse" "sse2" "sse3" "ssse3" "sse4.1" "sse4.2" "popcnt" "pclmulqdq" "avx" "avx2" "fma"
            "f16c" "bmi1" "bmi2" "lzcnt" "movbe" "vpclmulqdq" "avx512f" "avx512bw" "avx512cd"
            "avx512dq" "avx512vl" "avx512vbmi" "avx512vbmi2" "avx512vnni" "avx512bitalg"
            "avx512vpopcntdq" "gfni");
        #[cfg(target_arch = "aarch64")]
        let found = found_by_std!(is_aarch64_feature_detected: "neon" "crc" "aes" "dotprod");
        let has_all = T::FEATURES.iter().all(|&feature| found.contains(&(feature, true)));
        assert_eq!(token.is_some(), has_all, "{}", T::NAME);
    }
    each_token!(check);
}

#[test]
fn featured_functions_are_plain_safe_functions() {
    featured! {
        fn scaled<const FACTOR: u32, T: Into<u32>>(_cpu: Scalar, value: T) -> u32 {
            value.into() * FACTOR
        }

        fn ones(_cpu: Sse42, value: u32) -> u32 {
            #[cfg(target_arch = "x86")]
            use std::arch::x86::_popcnt32;
            #[cfg(target_arch = "x86_64")]
            use std::arch::x86_64::_popcnt32;
            _popcnt32(value as i32) as u32
        }
    }
    assert_eq!(scaled::<3, u8>(Scalar::new(), 5), 15);
    assert!(Sse42::detect().is_none_or(|cpu| ones(cpu, 0b1011) == 3));
}
