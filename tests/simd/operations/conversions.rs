use half::{bf16, f16};

use super::*;

operations! {
    ints_and_f32<T: Int, Lane<Bits = u32>> for u32 i32; |simd, a, b, c, mask, i|
    a.to_float::<f32>() => each(i, |a, _| (a as f32).encode());
    a.cast::<f32>().to_int::<T>() => each(i, |a, _| i.ty.saturate(truncated(i, unsigned(i, a))));
}

operations! {
    i64_to_f64<T:> for i64; |simd, a, b, c, mask, i|
    a.cast::<i64>().to_float::<f64>() => each(i, |a, _| (a as f64).encode());
}

operations! {
    u64_and_f64_not_on_bochs<T:> for f64; |simd, a, b, c, mask, i|
    a.cast::<u64>().to_float::<f64>() => each(i, |a, _| (a as f64).encode());
    a.cast::<f64>().to_int::<u64>() => each(i, |a, _| u64::TYPE.saturate(truncated(i, a)));
}

operations! {
    widening<T: Int, Widen<Wide: Number + Int>> for u8 i8 u16 i16 u32 i32; |simd, a, b, c, mask, i|
    a.widen() => i.a.clone();
}

operations! {
    narrowing<T: Int, Narrow<Narrow: Number>> for u16 i16 u32 i32 u64 i64; |simd, a, b, c, mask, i|
    a.narrow(b) => i.joined();
    a.narrow_saturating(b) => i.joined().into_iter().map(|a| i.ty.half().saturate(a)).collect();
}

operations! {
    narrowing_to_unsigned<T: Int, Narrow<Narrow: Lane<Bits: Number>>, Lane<Signed = T>> for i16 i32 i64; |simd, a, b, c, mask, i|
    a.narrow_to_unsigned(b) => i.joined().into_iter().map(|a| i.ty.half().with(Class::Unsigned).saturate(a)).collect();
}

/// For each pair of types, a test of the loads and stores that convert between them.
macro_rules! converting {
    ($($test:ident: $wide:ident from $($narrow:ident)*;)*) => {$(
        operations! {
            $test<T:> for $wide; |simd, a, b, c, mask, i|
            $(
                simd.load_widened::<$wide, $narrow>(&decode(&i.a))
                    => each(i, |a, _| number_or_nan($wide::from($narrow::decode(a))));
                {
                    let mut dst = vec![0 as $narrow; i.lanes];
                    a.cast::<$wide>().store_narrowed(&mut dst);
                    dst
                } => each(i, |a, _| number_or_nan($wide::decode(quiet(i, a)) as $narrow));
                {
                    let mut dst = vec![0 as $narrow; i.lanes];
                    a.cast::<$wide>().store_saturated(&mut dst);
                    dst
                } => each(i, |a, _| match i.ty.class {
                    Class::Float => number_or_nan($wide::decode(quiet(i, a)) as $narrow),
                    _ => $narrow::TYPE.saturate(a),
                });
            )*
        }
    )*};
}

/// On PowerPC, `as` turns a signalling NaN into the greatest value of a smaller integer, and not into 0.
fn quiet(i: &Inputs, a: i128) -> i128 {
    if is_nan(i.ty, a) { a | 1 << if i.ty.width == 32 { 22 } else { 51 } } else { a }
}

fn number_or_nan<T: Number>(value: T) -> i128 {
    if is_nan(T::TYPE, value.encode()) { NAN } else { value.encode() }
}

converting! {
    converting_i16: i16 from u8 i8;
    converting_u32: u32 from u8 u16 u32;
    converting_i64: i64 from u8 i16 u32;
    converting_f32: f32 from u8 i16;
    converting_f64: f64 from i8 u32 f32;
}

fn any_nan_or(value: f64, bits: i128) -> i128 {
    if value.is_nan() { NAN } else { bits }
}

operations! {
    from_f32<T:> for f32; |simd, a, b, c, mask, i|
    a.cast::<f32>().widen() => each(i, |a, _| any_nan_or(i.ty.float(a), i.ty.float(a).encode()));
    a.cast::<f32>().to_f16(b.cast()) => i.joined().into_iter().map(|a| f16::from_f32_const(f32::decode(a)).to_bits().into()).collect();
    a.cast::<f32>().to_bf16(b.cast()) => i.joined().into_iter().map(|a| bf16::from_f32(f32::decode(a)).to_bits().into()).collect();
}

operations! {
    from_f64<T:> for f64; |simd, a, b, c, mask, i|
    a.cast::<f64>().narrow(b.cast()) => i.joined().into_iter().map(|a| any_nan_or(i.ty.float(a), (i.ty.float(a) as f32).encode())).collect();
}

operations! {
    from_halves<T:> for u16; |simd, a, b, c, mask, i|
    a.cast::<u16>().f16_to_f32() => each(i, |a, _| f16::from_bits(a as u16).to_f32_const().encode());
    a.cast::<u16>().bf16_to_f32() => each(i, |a, _| a << 16);
}

/// Every half, and the floats at and around the midpoint to the next one. Unoptimised, a sample.
#[test]
#[cfg_attr(miri, ignore = "too slow")]
fn halves_and_ties_not_on_bochs() {
    const STRIDE: usize = if cfg!(debug_assertions) { 31 } else { 1 };
    fn check<S: Simd>(simd: S) {
        let halves: Vec<u16> = (0..=u16::MAX).step_by(STRIDE).collect();
        for chunk in halves.chunks(simd.lanes::<u16>()) {
            let [first, second] = simd.load_partial(chunk).f16_to_f32();
            let floats = [first.as_slice(), second.as_slice()].concat();
            for (&half, float) in chunk.iter().zip(floats) {
                assert_eq!(
                    float.to_bits(),
                    f16::from_bits(half).to_f32_const().to_bits(),
                    "{half:#x} at {}",
                    S::NAME
                );
            }
        }
        let value = |half: u16| f16::from_bits(half).to_f32_const();
        let ties = (0..0x7bff).step_by(STRIDE).map(|half| (value(half) + value(half + 1)) / 2.0);
        let floats: Vec<f32> =
            ties.flat_map(|tie| [tie.next_down(), tie, tie.next_up(), -tie]).collect();
        for chunk in floats.chunks(simd.lanes::<f32>()) {
            let halves = simd.load_partial(chunk).to_f16(simd.zero());
            for (&float, &half) in chunk.iter().zip(halves.as_slice()) {
                assert_eq!(half, f16::from_f32_const(float).to_bits(), "{float} at {}", S::NAME);
            }
        }
    }
    each_token!(check);
}
