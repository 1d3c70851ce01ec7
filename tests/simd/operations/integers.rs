use super::*;

fn shl(value: i128, count: i128) -> i128 {
    if count < 64 { value << count } else { 0 }
}

fn rotated(i: &Inputs, value: i128, count: i128) -> i128 {
    let count = count.rem_euclid(i.ty.width.into()) as u32;
    value << count | unsigned(i, value) >> (i.ty.width - count)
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
            a.leading_zeros() => each(i, |a, _| (unsigned(i, a).leading_zeros() + i.ty.width - 128).into());
            a.trailing_zeros() => each(i, |a, _| a.trailing_zeros().min(i.ty.width).into());
            a.swap_bytes() => each(i, |a, _| a.swap_bytes() >> (128 - i.ty.width));
            a << i.count => each(i, |a, _| shl(a, i.count.into()));
            a >> i.count => each(i, |a, _| a >> i.count.min(127));
            a.shl_each(b.cast()) => each(i, |a, b| shl(a, unsigned(i, b)));
            a.shr_each(b.cast()) => each(i, |a, b| a >> unsigned(i, b).min(127));
            a.rotate_left(i.count) => each(i, |a, _| rotated(i, a, i.count.into()));
            a.rotate_right(i.count) => each(i, |a, _| rotated(i, a, -i128::from(i.count)));
            a.rotate_left_each(b.cast()) => each(i, |a, b| rotated(i, a, b));
            a.rotate_right_each(b.cast()) => each(i, |a, b| rotated(i, a, -b));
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

operations! {
    reversed_bits_not_on_bochs<T: Int> for u8 i16 u32 i64; |simd, a, b, c, mask, i|
    a.reverse_bits() => each(i, |a, _| a.reverse_bits() >> (128 - i.ty.width));
}
