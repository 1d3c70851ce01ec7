//! Which sum serves which element type.

use super::float_sums::{self, Elements, Products, SquaredDifferences};
use super::integer_sums::{ByteProducts, Bytes, Words};
use super::reduce::exact;
use super::tiny;
use crate::cpu::Level;
use crate::simd::Lane;

/// The element types of [`dot`](super::dot) and [`l2_squared`](super::l2_squared): `f32`, `f64`,
/// `i8` and `u8`. It cannot be implemented outside this crate.
#[expect(private_bounds, reason = "the private supertrait is the seal")]
pub trait Dot: Lane + DotAt<<Self as Dot>::Output> {
    /// The float type itself, or `i64`.
    type Output;
}

pub(super) trait DotAt<Output>: Sized {
    fn dot_at(level: Level, a: &[Self], b: &[Self]) -> Output;
    fn l2_squared_at(level: Level, a: &[Self], b: &[Self]) -> Output;
}

/// The element types of [`sum`](super::sum): `f32`, `f64`, `i32` and `u8`. It cannot be
/// implemented outside this crate.
#[expect(private_bounds, reason = "the private supertrait is the seal")]
pub trait Sum: Lane + SumAt<<Self as Sum>::Output> {
    /// The float type itself, or `i64`.
    type Output;
}

pub(super) trait SumAt<Output>: Sized {
    fn sum_at(level: Level, a: &[Self]) -> Output;
}

macro_rules! dot {
    ($($element:ty => $output:ty: $dot:expr, $l2_squared:expr;)*) => {$(
        impl Dot for $element {
            type Output = $output;
        }

        impl DotAt<$output> for $element {
            #[inline]
            fn dot_at(level: Level, a: &[Self], b: &[Self]) -> $output {
                $dot(level, a, b)
            }

            #[inline]
            fn l2_squared_at(level: Level, a: &[Self], b: &[Self]) -> $output {
                $l2_squared(level, a, b)
            }
        }
    )*};
}

dot! {
    f32 => f32: float_sums::sum::<_, Products>, float_sums::sum::<_, SquaredDifferences>;
    f64 => f64: float_sums::sum::<_, Products>, float_sums::sum::<_, SquaredDifferences>;
    i8 => i64: exact::<ByteProducts<i8, false>>, exact::<ByteProducts<i8, true>>;
    u8 => i64: exact::<ByteProducts<u8, false>>, exact::<ByteProducts<u8, true>>;
}

#[inline(always)]
fn sum_of_words(level: Level, a: &[i32], _: &[i32]) -> i64 {
    if a.len() <= 16 {
        tiny::sum(
            a.len(),
            16,
            #[inline(always)]
            |index| i64::from(a[index]),
        )
    } else {
        exact::<Words>(level, a, a)
    }
}

macro_rules! sum {
    ($($element:ty => $output:ty: $sum:expr;)*) => {$(
        impl Sum for $element {
            type Output = $output;
        }

        impl SumAt<$output> for $element {
            #[inline]
            fn sum_at(level: Level, a: &[Self]) -> $output {
                $sum(level, a, a)
            }
        }
    )*};
}

sum! {
    f32 => f32: float_sums::sum::<_, Elements>;
    f64 => f64: float_sums::sum::<_, Elements>;
    i32 => i64: sum_of_words;
    u8 => i64: exact::<Bytes<false>>;
}
