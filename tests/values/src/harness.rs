//! Counts cases, and compares results bit for bit.

#![allow(dead_code, unused_macros, reason = "each architecture uses a part of it")]

use core::fmt::Debug;

use llvm_intrinsics::vector::{Bf16, F16, Lanes, Vector};

#[cfg(not(feature = "std"))]
macro_rules! println {
    ($($format:tt)*) => { $crate::bare::print(format_args!("{}\n", format_args!($($format)*))) };
}

/// Defines `run`, which runs each family whose condition holds, with its features enabled.
macro_rules! families {
    ($($(#[$gate:meta])* $name:ident($tally:ident $(, $feature:tt)*) if $present:expr => $body:block)*) => {
        #[allow(unused_variables, unused_unsafe, reason = "the gates may leave no family, or safe ones")]
        pub fn run(tally: &mut $crate::harness::Tally) {$(
            $(#[$gate])*
            {
                $(#[target_feature(enable = $feature)])*
                unsafe fn $name($tally: &mut $crate::harness::Tally) {
                    // SAFETY: each case passes pointers and operands that its instruction allows.
                    unsafe { $body }
                }
                let is_present: fn(&[&str]) -> bool = $present;
                // SAFETY: the family's condition shows that the CPU has its features.
                let family = |tally: &mut _| unsafe { $name(tally) };
                tally.family(stringify!($name), is_present(&[$($feature),*]).then_some(family));
            }
        )*}
    };
}

/// Each row is a call and its result. The compiler cannot see the arguments' values.
macro_rules! cases {
    ($tally:ident: $($name:ident $(::<$($immediate:literal),*>)? ($($argument:expr),*) => $expected:expr;)*) => {$(
        $tally.check(
            stringify!($name),
            $name $(::<$($immediate),*>)? ($(core::hint::black_box($argument)),*),
            $expected,
        );
    )*};
}

/// The fewest cases that any machine runs. `cargo xtask cross` has a minimum for each.
const MINIMUM: u32 = 20;

#[derive(Default)]
pub struct Tally {
    pub passed: u32,
    failed: u32,
    skipped: u32,
    quiet: bool,
}

impl Tally {
    /// An empty tally, once planted faults have shown that one can fail.
    pub fn checked() -> Self {
        let mut planted = Self { quiet: true, ..Self::default() };
        planted.check("last lane", v::<i32, 4, 4>([1, 2, 3, 4]), v([1, 2, 3, 5]));
        planted.check("sign of zero", 0.0_f32, -0.0);
        planted.check("NaN", (1, f64::NAN), (1, 1.0));
        assert_eq!(planted.failed, 3, "the harness misses planted faults");
        Self::default()
    }

    #[track_caller]
    pub fn check<T: Same>(&mut self, what: &str, found: T, expected: T) {
        if found.same(&expected) {
            self.passed += 1;
            return;
        }
        self.failed += 1;
        if !self.quiet {
            let place = core::panic::Location::caller();
            println!("FAILED {what} ({place})\n   found {found:?}\n  wanted {expected:?}");
        }
    }

    pub fn family(&mut self, name: &str, family: Option<impl FnOnce(&mut Self)>) {
        match family {
            Some(family) => family(self),
            None => {
                self.skipped += 1;
                println!("skipped {name}: this CPU is not known to have it");
            }
        }
    }

    /// Prints the totals, and says whether the run was good.
    pub fn close(self) -> bool {
        println!(
            "values: {} passed, {} failed, {} skipped",
            self.passed, self.failed, self.skipped
        );
        if self.passed < MINIMUM {
            println!("at least {MINIMUM} cases must pass");
        }
        self.failed == 0 && self.passed >= MINIMUM
    }
}

/// Equal bit for bit, except that every NaN is the same.
pub trait Same: Debug {
    fn same(&self, other: &Self) -> bool;
}

macro_rules! same {
    (|$a:ident, $b:ident| $same:expr; $($ty:ty)*) => {$(
        impl Same for $ty {
            fn same(&self, $b: &Self) -> bool {
                let $a = self;
                $same
            }
        }
    )*};
}
// Hexagon branches on bit 0 of a new predicate, and qemu 10.0 on any bit. Bytes need no predicate logic.
same!(|a, b| u8::from(*a) == core::hint::black_box(u8::from(*b)); bool);
same!(|a, b| a == b; i8 i16 i32 i64 i128 u8 u16 u32 u64);
same!(|a, b| a.to_bits() == b.to_bits() || (a.is_nan() && b.is_nan()); f32 f64);
same!(|a, b| a.to_f32().same(&b.to_f32()); F16 Bf16);

impl<A: Same, B: Same> Same for (A, B) {
    fn same(&self, other: &Self) -> bool {
        self.0.same(&other.0) && self.1.same(&other.1)
    }
}

impl<T: Same, const N: usize> Same for [T; N] {
    fn same(&self, other: &Self) -> bool {
        self.iter().zip(other).all(|(a, b)| a.same(b))
    }
}

impl<T: Same + Lanes<N>, const N: usize> Same for Vector<T, N> {
    fn same(&self, other: &Self) -> bool {
        self.to_array().same(&other.to_array())
    }
}

/// The vector whose lane `i` is `lane(i)`.
pub fn by<T: Lanes<N>, const N: usize>(lane: impl Fn(usize) -> T) -> Vector<T, N> {
    Vector::from_array(core::array::from_fn(lane))
}

/// The vector that repeats `pattern`. It is no constant, which LLVM would get wrong for big-endian MSA.
pub fn v<T: Lanes<N>, const K: usize, const N: usize>(pattern: [T; K]) -> Vector<T, N> {
    by(|index| core::hint::black_box(pattern[index % K]))
}

/// The vector that starts with `lanes`, and is zero after them.
pub fn first<T: Lanes<N> + Default, const K: usize, const N: usize>(lanes: [T; K]) -> Vector<T, N> {
    by(|index| lanes.get(index).copied().unwrap_or_default())
}

/// The vector of `start`, `start + 1` and so on.
pub fn from<T: Lanes<N> + From<i8>, const N: usize>(start: i8) -> Vector<T, N> {
    by(|index| start.wrapping_add(index as i8).into())
}

/// The vector of half floats that repeats `pattern`.
pub fn halves<const K: usize, const N: usize>(pattern: [f32; K]) -> Vector<F16, N>
where
    F16: Lanes<N>,
{
    v(pattern.map(F16::from_f32))
}

/// The condition of a family that every CPU has.
pub fn always(_: &[&str]) -> bool {
    true
}

/// The condition of a family that the target's emulated machines have, and a real one may not.
pub fn emulated(_: &[&str]) -> bool {
    option_env!("XTASK_EMULATED").is_some()
}

/// A CRC with its bits reflected, as the instructions compute it: one bit at a time, with no inversion.
pub fn crc(polynomial: u32, start: i32, bytes: &[u8]) -> i32 {
    let bit = |crc: u32, _| (crc >> 1) ^ (polynomial * (crc & 1));
    bytes.iter().fold(start as u32, |crc, &byte| (0..8).fold(crc ^ u32::from(byte), bit)) as i32
}

pub const CRC32: u32 = 0xedb8_8320;
pub const CRC32C: u32 = 0x82f6_3b78;
