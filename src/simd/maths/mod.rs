//! Elementary functions. `docs/maths.md` has their bounds, and the method behind `tables`.
//!
//! Each is written once, for both lane types, and for levels with and without a fused multiply-add.

mod angles;
mod exponentials;
mod logarithms;
#[rustfmt::skip]
mod tables;

use super::{Float, Pack, Simd};

/// Constants for each lane type.
struct Table {
    single: &'static [f32],
    double: &'static [f64],
}

impl Table {
    #[inline(always)]
    fn get<T: Float>(&self, index: usize) -> T {
        T::of(if T::SIZE == 4 { self.single[index].into() } else { self.double[index] })
    }

    /// The polynomial with these coefficients, from the constant one.
    #[inline(always)]
    fn at<S: Simd, T: Float>(&self, x: Pack<S, T>) -> Pack<S, T> {
        let mut left = if T::SIZE == 4 { self.single.len() } else { self.double.len() } - 1;
        let mut sum = x.simd.splat(self.get(left));
        // A long one takes its small terms in two chains, so that no step waits for the one before.
        if left >= 8 {
            let (square, mut other) = (x * x, x.simd.splat(self.get(left - 1)));
            left -= 1;
            while left >= 4 {
                sum = sum.mul_add_relaxed(square, self.get::<T>(left - 1));
                other = other.mul_add_relaxed(square, self.get::<T>(left - 2));
                left -= 2;
            }
            sum = sum.mul_add_relaxed(x, other);
        }
        while left > 0 {
            left -= 1;
            sum = sum.mul_add_relaxed(x, self.get::<T>(left));
        }
        sum
    }
}

/// The first for `f32`, and the second for `f64`.
#[inline(always)]
fn either<T: Float>(single: f64, double: f64) -> T {
    T::of(if T::SIZE == 4 { single } else { double })
}

/// Adding this rounds a small number to an integer, and leaves that integer in the low bits.
#[inline(always)]
const fn rounder<T: Float>() -> f64 {
    (3_u64 << (T::FRACTION - 1)) as f64
}

/// The rounded sum, and what the rounding lost. `large` is zero or has the greater exponent.
#[inline(always)]
fn exact_sum<S: Simd, T: Float>(large: Pack<S, T>, small: Pack<S, T>) -> [Pack<S, T>; 2] {
    let sum = large + small;
    [sum, (large - sum) + small]
}

/// The rounded product, and what the rounding lost.
#[inline(always)]
fn exact_product<S: Simd, T: Float>(a: Pack<S, T>, b: Pack<S, T>) -> [Pack<S, T>; 2] {
    let product = a * b;
    if const { S::CAN.fuse } {
        return [product, a.mul_add(b, -product)];
    }
    // The halves of the bits multiply exactly.
    let upper = Pack::from_raw(a.simd, u64::MAX << (T::FRACTION / 2 + 1));
    let ([a0, a1], [b0, b1]) = ([a & upper, a - (a & upper)], [b & upper, b - (b & upper)]);
    [product, ((a0 * b0 - product) + a0 * b1 + a1 * b0) + a1 * b1]
}
