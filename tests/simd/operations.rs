//! Every operation beside its definition, which is written on plain numbers.

use half::{bf16, f16};
use llvm_intrinsics::simd::{Float, Int, Lane, Narrow, Pack, Simd, Widen, dispatch};

use crate::checker::{ANY, NAN, each_token, operations};
use crate::inputs::{Class, Inputs, Number, Type};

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

fn set_lanes(i: &Inputs) -> impl Iterator<Item = usize> {
    (0..i.lanes).filter(|&n| i.is_set(n))
}

fn dropped(i: &Inputs) -> usize {
    i.index % i.lanes
}

fn kept(i: &Inputs) -> impl Iterator<Item = i128> {
    set_lanes(i).filter(|&n| n != dropped(i)).map(|n| i.a[n])
}

fn kept_then(i: &Inputs, rest: i128) -> Vec<i128> {
    kept(i).chain(std::iter::repeat(rest)).take(i.lanes).collect()
}

/// The count, and then a buffer as long as a pack.
#[inline(always)]
fn store_compressed<S: Simd, T: Number>(
    a: Pack<S, T>,
    keep: llvm_intrinsics::simd::Mask<S, T>,
) -> Vec<T> {
    let mut dst = vec![T::default(); 1 + Pack::<S, T>::LANES];
    dst[0] = T::decode(a.store_compressed(keep, &mut dst[1..]) as i128);
    dst
}

operations! {
    arithmetic<T:> for u8 i8 u16 i16 u32 i32 u64 i64 f32 f64; |simd, a, b, c, mask, i|
    simd.splat(T::decode(i.a[0])) => vec![i.a[0]; i.lanes];
    a + b => each(i, |a, b| add(i.ty, a, b));
    a - b => each(i, |a, b| if i.ty.class == Class::Float { float!(i.ty, |a, b| a - b) } else { a - b });
    a * b => each(i, |a, b| if i.ty.class == Class::Float { float!(i.ty, |a, b| a * b) } else { a.wrapping_mul(b) });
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
    a.reduce_min() => tree(i, min);
    a.reduce_max() => tree(i, max);
    a.reduce_min_fast() => tree(i, min_fast);
    a.reduce_max_fast() => tree(i, max_fast);
}

// These depend only on the size of a lane, so one type of each size stands for the others.
operations! {
    bits_masks_and_moves<T:> for u8 i16 f32 i64; |simd, a, b, c, mask, i|
    simd.zero::<T>() => vec![0; i.lanes];
    simd.indices::<T::Bits>().cast::<T>() => lanes(i.lanes, |n| n as i128);
    a & b => each(i, |a, b| a & b);
    a | b => each(i, |a, b| a | b);
    a ^ b => each(i, |a, b| a ^ b);
    !a => each(i, |a, _| !a);
    mask => lanes(i.lanes, |n| i.is_set(n).into());
    !mask => lanes(i.lanes, |n| (!i.is_set(n)).into());
    mask & simd.mask_first(i.index) => lanes(i.lanes, |n| (i.is_set(n) & (n < i.index)).into());
    mask | simd.mask_first(i.index) => lanes(i.lanes, |n| (i.is_set(n) | (n < i.index)).into());
    mask ^ simd.mask_first(i.index) => lanes(i.lanes, |n| (i.is_set(n) ^ (n < i.index)).into());
    simd.mask_first::<T>(i.count as usize) => lanes(i.lanes, |n| (n < i.count as usize).into());
    mask.cast::<T::Bits>().to_pack().cast::<T>() => lanes(i.lanes, |n| -i128::from(i.is_set(n)));
    u8::from(mask.any()) => vec![(set_lanes(i).count() > 0).into()];
    u8::from(mask.all()) => vec![(set_lanes(i).count() == i.lanes).into()];
    mask.count() as u64 => vec![set_lanes(i).count() as i128];
    mask.first().map_or(-1, |n| n as i64) => vec![set_lanes(i).next().map_or(-1, |n| n as i128)];
    a.lane(i.index % a.as_slice().len()) => vec![i.a[i.index % i.lanes]];
    a.splat_lane(i.index % a.as_slice().len()) => vec![i.a[i.index % i.lanes]; i.lanes];
    a.interleave(b) => lanes(2 * i.lanes, |n| [&i.a, &i.b][n % 2][n / 2]);
    a.deinterleave(b) => { let both = i.joined(); lanes(2 * i.lanes, |n| both[n % i.lanes * 2 + n / i.lanes]) };
    a.slide_down(b, i.index) => i.joined()[i.index..][..i.lanes].to_vec();
    b.slide_up(a, i.index) => i.joined()[i.lanes - i.index..][..i.lanes].to_vec();
    a.permute(c.cast()) => lanes(i.lanes, |n| i.a[i.c[n] as usize % i.lanes]);
    a.permute2(b, c.cast()) => lanes(i.lanes, |n| i.joined()[i.c[n] as usize % (2 * i.lanes)]);
    a.slide_down(b, 1) => i.joined()[1..][..i.lanes].to_vec();
}

// Bochs, which runs the AVX-512 level in CI, gets a few instructions wrong. The tests that meet
// them have `not_on_bochs` in their names, and hold little else.

operations! {
    compress_some<T:> for u8 i16 f32 i64; |simd, a, b, c, mask, i|
    a.compress(mask & !simd.mask_from_bits(1 << dropped(i))) => kept_then(i, 0);
    &store_compressed(a, mask & !simd.mask_from_bits(1 << dropped(i)))[..]
        => [vec![kept(i).count() as i128], kept_then(i, ANY)].concat();
}

operations! {
    compress_all_wide<T:> for f32 i64; |simd, a, b, c, mask, i|
    a.compress(mask | !mask) => i.a.clone();
    &store_compressed(a, mask | !mask)[..] => [&[i.lanes as i128], &i.a[..]].concat();
}

operations! {
    compress_all_narrow_not_on_bochs<T:> for u8 i16; |simd, a, b, c, mask, i|
    a.compress(mask | !mask) => i.a.clone();
    &store_compressed(a, mask | !mask)[..] => [&[i.lanes as i128], &i.a[..]].concat();
}

fn unsigned(i: &Inputs, value: i128) -> i128 {
    i.ty.with(Class::Unsigned).wrap(value)
}

fn shl(value: i128, count: i128) -> i128 {
    if count < 64 { value << count } else { 0 }
}

macro_rules! integers {
    ($test:ident for $($lane:ident)*) => {
        operations! {
            $test<T: Int, Lane<Bits: Number>> for $($lane)*; |simd, a, b, c, mask, i|
            a.saturating_add(b) => each(i, |a, b| i.ty.saturate(a + b));
            a.saturating_sub(b) => each(i, |a, b| i.ty.saturate(a - b));
            a.average(b) => each(i, |a, b| (a + b + 1) >> 1);
            a.abs_diff(b) => each(i, |a, b| (a - b).abs());
            a.count_ones() => each(i, |a, _| unsigned(i, a).count_ones().into());
            a << i.count => each(i, |a, _| shl(a, i.count.into()));
            a >> i.count => each(i, |a, _| a >> i.count.min(127));
            a.shl_each(b.cast()) => each(i, |a, b| shl(a, unsigned(i, b)));
            a.shr_each(b.cast()) => each(i, |a, b| a >> unsigned(i, b).min(127));
            a.rotate_left(i.count) => each(i, |a, _| {
                let count = i.count % i.ty.width;
                a << count | unsigned(i, a) >> (i.ty.width - count)
            });
            a.reduce_and() => tree(i, |_, a, b| a & b);
            a.reduce_or() => tree(i, |_, a, b| a | b);
            a.reduce_xor() => tree(i, |_, a, b| a ^ b);
        }
    };
}

integers!(integers for u8 u16 i16 u32 i32 u64);
// LLVM shifts signed bytes with `vgf2p8affineqb`, whose result Bochs inverts, and its `vpsravq`
// ignores a count of exactly 64. Unoptimised code meets neither.
integers!(i8_and_i64_not_on_bochs for i8 i64);

fn fused(i: &Inputs, n: usize) -> i128 {
    let (a, b, c) = (i.a[n], i.b[n], i.c[n]);
    float!(i.ty, |a, b, c| a.mul_add(b, c))
}

/// The truncated value, which `as` clamps to a range far wider than any lane's.
fn truncated(i: &Inputs, a: i128) -> i128 {
    i.ty.float(a) as i128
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
    a.mul_high(b) => each(i, |a, b| (a * b) >> i.ty.width);
}

operations! {
    narrowing<T: Int, Narrow<Narrow: Number>> for u16 i16 u32 i32 u64 i64; |simd, a, b, c, mask, i|
    a.narrow(b) => i.joined();
    a.narrow_saturating(b) => i.joined().into_iter().map(|a| i.ty.half().saturate(a)).collect();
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

fn lookup(i: &Inputs, len: usize) -> Vec<i128> {
    each(i, |a, _| i.table[..len].get(a as usize).map_or(0, |&byte| byte.into()))
}

fn shuffled(i: &Inputs, from_16_to_127: i128) -> Vec<i128> {
    lanes(i.lanes, |n| match i.b[n] as usize {
        index @ ..16 => i.a[n / 16 * 16 + index],
        16..128 => from_16_to_127,
        _ => 0,
    })
}

operations! {
    bytes<T:> for u8; |simd, a, b, c, mask, i|
    simd.splat_block::<u8, 16>(i.table.first_chunk().unwrap()) => lanes(i.lanes, |n| i.table[n % 16].into());
    a.cast().lookup::<16>(i.table.first_chunk().unwrap()) => lookup(i, 16);
    a.cast().lookup::<32>(i.table.first_chunk().unwrap()) => lookup(i, 32);
    a.cast().lookup::<64>(i.table.first_chunk().unwrap()) => lookup(i, 64);
    a.cast().lookup::<128>(i.table.first_chunk().unwrap()) => lookup(i, 128);
    a.cast().lookup(&i.table) => lookup(i, 256);
    a.cast().shuffle_blocks(b.cast()) => shuffled(i, 0);
    a.cast().shuffle_blocks_relaxed(b.cast()) => shuffled(i, ANY);
    a.cast().sum_abs_diff(b.cast::<u8>()) => each(i, |a, b| (a - b).abs()).chunks(8).map(|eight| eight.iter().sum()).collect();
}

/// The dot product of the parts of each lane of `a` and `b`, added to `c`.
fn dot(i: &Inputs, a_type: Type, b_type: Type) -> Vec<i128> {
    lanes(i.lanes, |n| {
        let starts = (0..32).step_by(a_type.width as usize);
        i.c[n]
            + starts.map(|at| a_type.wrap(i.a[n] >> at) * b_type.wrap(i.b[n] >> at)).sum::<i128>()
    })
}

operations! {
    dot_products<T:> for i32, at all; |simd, a, b, c, mask, i|
    c.cast().dot_i8(a.cast(), b.cast()) => dot(i, i8::TYPE, i8::TYPE);
    c.cast().dot_u8(a.cast(), b.cast()) => dot(i, u8::TYPE, u8::TYPE);
    c.cast().dot_u8_i8(a.cast(), b.cast()) => dot(i, u8::TYPE, i8::TYPE);
    c.cast().dot_i16(a.cast(), b.cast()) => dot(i, i16::TYPE, i16::TYPE);
    simd.zero().dot_i8(simd.splat(i8::MIN), simd.splat(i8::MIN)) => vec![4 << 14; i.lanes];
    simd.zero().dot_u8_i8(simd.splat(255), simd.splat(i8::MIN)) => vec![4 * 255 * -128; i.lanes];
    simd.zero().dot_i16(simd.splat(i16::MIN), simd.splat(i16::MIN)) => vec![1 << 31; i.lanes];
}

fn carryless(i: &Inputs, odd: usize) -> Vec<i128> {
    lanes(i.lanes, |n| {
        let (a, b) = (i.a[n / 2 * 2 + odd], i.b[n / 2 * 2 + odd]);
        (0..64).filter(|bit| b >> bit & 1 == 1).fold(0, |sum, bit| sum ^ a << bit) >> (n % 2 * 64)
    })
}

operations! {
    carryless_products<T:> for u64, at all; |simd, a, b, c, mask, i|
    a.cast().clmul_even(b.cast::<u64>()) => carryless(i, 0);
    a.cast().clmul_odd(b.cast::<u64>()) => carryless(i, 1);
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
