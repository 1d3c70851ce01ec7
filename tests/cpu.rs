//! Detection, tokens and `featured!`.
#![forbid(unsafe_code)]

use llvm_intrinsics::cpu::{self, *};
use llvm_intrinsics::simd::{Simd, dispatch};

#[test]
fn each_level_is_a_token_that_implies_itself_and_no_better_one() {
    fn check<S: Simd>(token: S, level: Level) {
        assert_eq!((size_of::<S>(), S::NAME, token.level()), (0, level.name(), level));
        assert!(level.token::<S>().is_some() && token.token::<Scalar>().is_some());
        assert!(Level::all().all(|other| other >= level || other.token::<S>().is_none()));
    }
    for level in Level::all() {
        dispatch!(with all, level, check(level));
    }
    assert_eq!(Level::all().next(), Some(Level::best()));
}

#[test]
fn implication_is_the_subset_test() {
    cpu::token!(Skylake: "avx512vl", "avx512bw", "avx512dq", "bmi1", "bmi2", "lzcnt", "movbe", "popcnt", "pclmulqdq", "aes");
    cpu::token!(Ssse3: "ssse3");
    cpu::token!(Popcnt: "popcnt", "sse4.2");
    cpu::token!(Nowhere: "avx2", "neon");

    assert!(Nowhere::detect().is_none());
    assert_eq!((Ssse3::NAME, Popcnt::FEATURES), ("Ssse3", &["popcnt", "sse4.2"][..]));
    assert_eq!(Popcnt::detect().map(Level::from), Sse42::detect().map(Level::from));
    if let Some(cpu) = Sse42::detect() {
        let weaker = cpu.token::<Ssse3>().unwrap();
        assert!(weaker.token::<Sse42>().is_none() && weaker.level() == Level::SCALAR);
    }
    if let Some(cpu) = Skylake::detect() {
        assert!(cpu.level().name() == "avx2" && cpu.token::<Avx512>().is_none());
    }
    if let Some(cpu) = Avx512::detect() {
        assert!(cpu.token::<Skylake>().is_some() && cpu.token::<Avx2Vnni>().is_none());
    }
}

#[test]
fn amx_is_detected_once_it_is_granted() {
    cpu::token!(Amx: "amx-tile");
    let before = Amx::detect().is_some();
    assert!(!before || !cfg!(target_os = "linux"));
    assert_eq!(request_amx(), Amx::detect().is_some());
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

mod tokens {
    llvm_intrinsics::cpu::token! {
        /// A token with docs.
        pub Popcnt: "popcnt"
    }
    llvm_intrinsics::cpu::token!(pub(crate) Any:);
}

#[test]
fn featured_functions_are_plain_safe_functions() {
    featured! {
        fn scaled<const FACTOR: u32, T: Into<u32>>(_cpu: Scalar, value: T) -> u32 {
            value.into() * FACTOR
        }

        #[inline(never)]
        #[allow(clippy::cast_sign_loss)]
        pub(crate) fn ones(_: tokens::Popcnt, value: u32) -> u32 {
            #[cfg(target_arch = "x86")]
            use std::arch::x86::_popcnt32;
            #[cfg(target_arch = "x86_64")]
            use std::arch::x86_64::_popcnt32;
            _popcnt32(value as i32) as u32
        }

        #[cfg(false)]
        fn left_out(_cpu: Missing) {}

        fn above<'a, T>(_: cpu::Scalar, (low, _): (T, T), mut of: &'a [T], keep: impl Fn(&T) -> bool)
            -> impl Iterator<Item = &'a T>
        where
            T: PartialOrd,
        {
            of = &of[1..];
            of.iter().filter(move |value| **value > low && keep(value))
        }
    }
    assert_eq!(scaled::<3, u8>(Scalar::new(), 5), 15);
    assert!(tokens::Popcnt::detect().is_none_or(|cpu| ones(cpu, 0b1011) == 3));
    assert!(above(Scalar::new(), (2, 0), &[9, 1, 3, 4], |value| value % 2 == 1).eq(&[3]));
}

#[test]
fn featured_functions_can_be_methods() {
    use tokens::Any;

    struct Total<T>(T);

    impl<T: std::ops::AddAssign + Default> Total<T> {
        featured! {
            fn new(_cpu: Any) -> Self {
                Self(T::default())
            }

            fn add(&mut self, _cpu: Any, value: T) -> &T {
                self.0 += value;
                &self.0
            }

            fn finish(mut self, cpu: Any, last: T) -> T {
                self.add(cpu, last);
                self.0
            }
        }
    }
    let cpu = Any::detect().unwrap();
    let mut total = Total::new(cpu);
    assert_eq!(total.add(cpu, 2), &2);
    assert_eq!(total.finish(cpu, 3), 5);
}
