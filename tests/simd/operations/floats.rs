use super::*;

fn fused(i: &Inputs, n: usize) -> i128 {
    let (a, b, c) = (i.a[n], i.b[n], i.c[n]);
    float!(i.ty, |a, b, c| a.mul_add(b, c))
}

operations! {
    floats<T: Float, Lane<Bits: Number, Signed: Number>> for f32 f64; |simd, a, b, c, mask, i|
    a / b => each(i, |a, b| float!(i.ty, |a, b| a / b));
    a.sqrt() => each(i, |a, _| float!(i.ty, |a| a.sqrt()));
    a.floor() => each(i, |a, _| float!(i.ty, |a| a.floor()));
    a.ceil() => each(i, |a, _| float!(i.ty, |a| a.ceil()));
    a.trunc() => each(i, |a, _| float!(i.ty, |a| a.trunc()));
    a.round() => each(i, |a, _| float!(i.ty, |a| a.round()));
    a.round_ties_even() => each(i, |a, _| float!(i.ty, |a| a.round_ties_even()));
    a.copysign(b) => each(i, |a, b| a & !sign_bit(i) | b & sign_bit(i));
    simd.splat(T::decode(1 << 22)).max_fast(a) => each(i, |a, _| max_fast(i.ty, 1 << 22, a));
    a.is_nan() => each(i, |a, _| is_nan(i.ty, a).into());
    a.mul_add(b, c) => lanes(i.lanes, |n| fused(i, n));
    {
        let (relaxed, promised) = (a.mul_add_relaxed(b, c), if S::FAST_FMA { a.mul_add(b, c) } else { a * b + c });
        relaxed.eq(promised) | (relaxed.is_nan() & promised.is_nan())
    } => vec![1; i.lanes];
    a.to_int::<T::Signed>() => each(i, |a, _| i.ty.with(Class::Signed).saturate(truncated(i, a)));
    a.to_int_relaxed() => each(i, |a, _| {
        let fits = i.ty.with(Class::Signed).saturate(truncated(i, a)) == truncated(i, a);
        if fits && !is_nan(i.ty, a) { truncated(i, a) } else { ANY }
    });
}

/// The exponent and the mantissa of a finite `f64` that is not zero.
fn parts(mut value: f64) -> (i32, f64) {
    let mut exponent = 0;
    while value.abs() >= 2.0 {
        (exponent, value) = (exponent + 1, value / 2.0);
    }
    while value.abs() < 1.0 {
        (exponent, value) = (exponent - 1, value * 2.0);
    }
    (exponent, value)
}

/// A function of each lane as an `f64`, with `special` for zeros and infinities.
fn on_parts(i: &Inputs, special: fn(f64) -> f64, of: impl Fn(i32, f64, usize) -> f64) -> Vec<i128> {
    lanes(i.lanes, |n| match i.ty.float(i.a[n]) {
        a if a.is_nan() => NAN,
        a if a == 0.0 || a.is_infinite() => i.ty.nearest_float(special(a)),
        a => i.ty.nearest_float(of(parts(a).0, parts(a).1, n)),
    })
}

/// Powers around the ends of the range, and far beyond them.
fn powers(i: &Inputs) -> Vec<i128> {
    let (signed, span) = (i.ty.with(Class::Signed), if i.ty.width == 32 { 300 } else { 2200 });
    lanes(i.lanes, |n| if i.is_set(n) { signed.wrap(i.b[n]) % span } else { signed.wrap(i.b[n]) })
}

fn scaled(mantissa: f64, exponent: i128) -> f64 {
    let power = |exponent: i128| f64::from_bits(((exponent + 1023) as u64) << 52);
    let exponent = exponent.clamp(-2000, 2000);
    mantissa * power(exponent / 2) * power(exponent - exponent / 2)
}

/// Whether `estimate` is near enough to `exact`, wherever that is promised for `a`.
#[inline(always)]
fn is_near<S: Simd, T: Float>(
    a: Pack<S, T>,
    estimate: Pack<S, T>,
    exact: Pack<S, T>,
) -> Mask<S, T> {
    let is_promised = a.is_normal() & exact.is_normal() & a.abs().max(exact.abs()).lt(T::of(2e37));
    let is_close = (estimate - exact).abs().le(exact.abs() * T::of(1.0 / 256.0));
    (is_close | !is_promised) & (estimate.eq(exact) | a.ne(T::of(0.0)))
}

operations! {
    float_parts<T: Float, Lane<Signed: Number>> for f32 f64; |simd, a, b, c, mask, i|
    a.is_finite() => each(i, |a, _| i.ty.float(a).is_finite().into());
    a.is_infinite() => each(i, |a, _| i.ty.float(a).is_infinite().into());
    a.is_normal() => each(i, |a, _| if i.ty.width == 32 { f32::decode(a).is_normal() } else { f64::decode(a).is_normal() }.into());
    a.is_subnormal() => each(i, |a, _| if i.ty.width == 32 { f32::decode(a).is_subnormal() } else { f64::decode(a).is_subnormal() }.into());
    a.is_sign_negative() => each(i, |a, _| (a & sign_bit(i) != 0).into());
    a.is_sign_positive() => each(i, |a, _| (a & sign_bit(i) == 0).into());
    is_near(a, a.recip_relaxed(), simd.splat(T::of(1.0)) / a) => vec![1; i.lanes];
    a.exponent() => on_parts(i, |a| a.abs().log2(), |exponent, _, _| exponent.into());
    a.scale(simd.load(&decode::<T::Signed>(&powers(i))))
        => on_parts(i, |a| a, |exponent, mantissa, n| scaled(mantissa, i128::from(exponent) + powers(i)[n]));
}

// Bochs gets the root of an odd power of two wrong, and the mantissa of a subnormal.
operations! {
    roots_and_mantissas_not_on_bochs<T: Float> for f32 f64; |simd, a, b, c, mask, i|
    is_near(a, a.rsqrt_relaxed(), simd.splat(T::of(1.0)) / a.sqrt()) => vec![1; i.lanes];
    a.mantissa() => on_parts(i, f64::signum, |_, mantissa, _| mantissa);
}
