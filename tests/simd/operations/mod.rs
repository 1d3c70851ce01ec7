//! Every operation beside its definition, which is written on plain numbers.

use llvm_intrinsics::simd::{Float, Int, Lane, Mask, Narrow, Pack, Simd, Widen, dispatch};

use crate::checker::{ANY, NAN, each_token, operations};
use crate::inputs::{Class, Inputs, Number, Type, decode};

fn lanes(count: usize, lane: impl Fn(usize) -> i128) -> Vec<i128> {
    (0..count).map(lane).collect()
}

fn each(i: &Inputs, lane: impl Fn(i128, i128) -> i128) -> Vec<i128> {
    lanes(i.lanes, |n| lane(i.a[n], i.b[n]))
}

fn holds(i: &Inputs, ints: fn(&i128, &i128) -> bool, floats: fn(&f64, &f64) -> bool) -> Vec<i128> {
    each(i, |a, b| match i.ty.class {
        Class::Float => floats(&i.ty.float(a), &i.ty.float(b)).into(),
        _ => ints(&a, &b).into(),
    })
}

/// A float expression of the lanes `a`, `b` and `c`, worked out in the lanes' own type.
macro_rules! float {
    ($ty:expr, |$($name:ident),*| $value:expr) => {
        if $ty.width == 32 {
            $(let $name = f32::decode($name);)*
            let value: f32 = $value;
            if value.is_nan() { NAN } else { value.encode() }
        } else {
            $(let $name = f64::decode($name);)*
            let value: f64 = $value;
            if value.is_nan() { NAN } else { value.encode() }
        }
    };
}

fn is_nan(ty: Type, a: i128) -> bool {
    ty.class == Class::Float && ty.float(a).is_nan()
}

fn less(ty: Type, a: i128, b: i128) -> bool {
    if ty.class == Class::Float { ty.float(a) < ty.float(b) } else { a < b }
}

fn add(ty: Type, a: i128, b: i128) -> i128 {
    match ty.class {
        Class::Float if a == NAN || b == NAN => NAN,
        Class::Float => float!(ty, |a, b| a + b),
        _ => a + b,
    }
}

fn min(ty: Type, a: i128, b: i128) -> i128 {
    if is_nan(ty, a) || less(ty, b, a) { b } else { a }
}

fn max(ty: Type, a: i128, b: i128) -> i128 {
    if is_nan(ty, a) || less(ty, a, b) { b } else { a }
}

fn min_fast(ty: Type, a: i128, b: i128) -> i128 {
    if less(ty, b, a) { b } else { a }
}

fn max_fast(ty: Type, a: i128, b: i128) -> i128 {
    if less(ty, a, b) { b } else { a }
}

fn tree(i: &Inputs, combine: fn(Type, i128, i128) -> i128) -> Vec<i128> {
    let mut values = i.a.clone();
    while values.len() > 1 {
        let half = values.len() / 2;
        values = lanes(half, |n| combine(i.ty, values[n], values[n + half]));
    }
    values
}

fn sign_bit(i: &Inputs) -> i128 {
    1 << (i.ty.width - 1)
}

fn unsigned(i: &Inputs, value: i128) -> i128 {
    i.ty.with(Class::Unsigned).wrap(value)
}

/// The truncated value, which `as` clamps to a range far wider than any lane's.
fn truncated(i: &Inputs, a: i128) -> i128 {
    i.ty.float(a) as i128
}

// Bochs, which runs the AVX-512 level in CI, gets a few instructions wrong. The tests that meet
// them have `not_on_bochs` in their names, and hold little else.
mod conversions;
mod floats;
mod integers;
mod moves;
mod products;

fn mul(ty: Type, a: i128, b: i128) -> i128 {
    match ty.class {
        Class::Float if a == NAN || b == NAN => NAN,
        Class::Float => float!(ty, |a, b| a * b),
        _ => a.wrapping_mul(b),
    }
}

operations! {
    arithmetic<T:> for u8 i8 u16 i16 u32 i32 u64 i64 f32 f64; |simd, a, b, c, mask, i|
    simd.splat(T::decode(i.a[0])) => vec![i.a[0]; i.lanes];
    a + b => each(i, |a, b| add(i.ty, a, b));
    a - b => each(i, |a, b| if i.ty.class == Class::Float { float!(i.ty, |a, b| a - b) } else { a - b });
    a * b => each(i, |a, b| mul(i.ty, a, b));
    -a => each(i, |a, _| if i.ty.class == Class::Float { a ^ sign_bit(i) } else { -a });
    a.abs() => each(i, |a, _| if i.ty.class == Class::Float { a & !sign_bit(i) } else { a.abs() });
    a.min(b) => each(i, |a, b| min(i.ty, a, b));
    a.max(b) => each(i, |a, b| max(i.ty, a, b));
    a.min_fast(b) => each(i, |a, b| min_fast(i.ty, a, b));
    a.max_fast(b) => each(i, |a, b| max_fast(i.ty, a, b));
    a.clamp(b, c) => lanes(i.lanes, |n| min_fast(i.ty, max_fast(i.ty, i.a[n], i.b[n]), i.c[n]));
    a.eq(b) => holds(i, i128::eq, f64::eq);
    a.ne(b) => holds(i, i128::ne, f64::ne);
    a.lt(b) => holds(i, i128::lt, f64::lt);
    a.le(b) => holds(i, i128::le, f64::le);
    a.gt(b) => holds(i, i128::gt, f64::gt);
    a.ge(b) => holds(i, i128::ge, f64::ge);
    mask.select(a, b) => lanes(i.lanes, |n| if i.is_set(n) { i.a[n] } else { i.b[n] });
    a.reduce_sum() => tree(i, add);
    a.reduce_product() => tree(i, mul);
    a.reduce_min() => tree(i, min);
    a.reduce_max() => tree(i, max);
    a.reduce_min_fast() => tree(i, min_fast);
    a.reduce_max_fast() => tree(i, max_fast);
}
