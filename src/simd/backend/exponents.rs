//! A float's exponent and mantissa, from its bits.

use crate::simd::{Float, Pack, Simd};

/// Two to the power of each lane, which must be the exponent of a normal number.
#[inline(always)]
pub fn power_of_two<S: Simd, T: Float>(exponents: Pack<S, T::Signed>) -> Pack<S, T> {
    ((exponents + Pack::from_raw(exponents.simd, T::BIAS)) << T::FRACTION).cast()
}

/// The exponent of each number that is finite and not zero, and its mantissa with its sign.
#[inline(always)]
fn parts<S: Simd, T: Float>(a: Pack<S, T>) -> (Pack<S, T::Signed>, Pack<S, T>) {
    let (s, is_tiny) = (a.simd, a.abs().lt(T::MIN_POSITIVE));
    let normal = is_tiny.select(a * T::of((1_u64 << T::FRACTION) as f64), a);
    let bias = is_tiny
        .cast::<T::Signed>()
        .select(Pack::from_raw(s, T::BIAS + u64::from(T::FRACTION)), Pack::from_raw(s, T::BIAS));
    let exponent = (normal.abs().cast::<T::Bits>() >> T::FRACTION).cast::<T::Signed>() - bias;
    (exponent, normal & !s.splat(T::INFINITY) | T::of(1.0))
}

/// A small integer as a float. Some levels convert 64-bit lanes one at a time.
#[inline(always)]
pub fn small_to_float<S: Simd, T: Float>(small: Pack<S, T::Signed>) -> Pack<S, T> {
    let offset = small.simd.splat(T::of((3_u64 << (T::FRACTION - 1)) as f64));
    (small + offset.cast::<T::Signed>()).cast::<T>() - offset
}

#[inline(always)]
pub fn exponent<S: Simd, T: Float>(a: Pack<S, T>) -> Pack<S, T> {
    let of_finite = a.eq(T::of(0.0)).select(T::of(f64::NEG_INFINITY), small_to_float(parts(a).0));
    a.is_finite().select(of_finite, a.abs())
}

#[inline(always)]
pub fn mantissa<S: Simd, T: Float>(a: Pack<S, T>) -> Pack<S, T> {
    a.is_nan().select(a, parts(a).1)
}

/// The first product is exact, so the result is rounded once.
#[inline(always)]
pub fn scale<S: Simd, T: Float>(a: Pack<S, T>, powers: Pack<S, T::Signed>) -> Pack<S, T> {
    let ((exponent, mantissa), s) = (parts(a), a.simd);
    let (far, enough) = (Pack::from_raw(s, 4 * T::BIAS), Pack::from_raw(s, 2 * T::BIAS - 4));
    let total = (powers.clamp(-far, far) + exponent).clamp(-enough, enough);
    let scaled = mantissa * power_of_two(total >> 1) * power_of_two(total - (total >> 1));
    (a.is_finite() & a.ne(T::of(0.0))).select(scaled, a)
}
