use std::sync::LazyLock;

use super::*;

fn pairs(i: &Inputs, of: impl Fn(usize, usize) -> i128) -> Vec<i128> {
    lanes(i.lanes / 2, |n| of(2 * n, 2 * n + 1))
}

operations! {
    widening<T: Int, Widen<Wide: Number + Int>> for u8 i8 u16 i16 u32 i32; |simd, a, b, c, mask, i|
    a.mul_high(b) => each(i, |a, b| (a * b) >> i.ty.width);
    a.mul_widening(b) => each(i, |a, b| a * b);
    a.mul_even(b) => pairs(i, |even, _| i.a[even] * i.b[even]);
    a.mul_odd(b) => pairs(i, |_, odd| i.a[odd] * i.b[odd]);
    a.mul_add_pairs(b) => pairs(i, |even, odd| i.a[even] * i.b[even] + i.a[odd] * i.b[odd]);
    a.add_pairs() => pairs(i, |even, odd| i.a[even] + i.a[odd]);
}

operations! {
    fractions<T:> for i16; |simd, a, b, c, mask, i|
    a.cast().mul_q15(b.cast::<i16>()) => each(i, |a, b| i.ty.saturate((a * b + 0x4000) >> 15));
    a.cast().mul_q15_relaxed(b.cast::<i16>()) => each(i, |a, b| if a + b == -65536 { ANY } else { (a * b + 0x4000) >> 15 });
}

operations! {
    byte_pairs<T:> for u8; |simd, a, b, c, mask, i|
    a.cast().mul_add_pairs_i8(b.cast::<i8>()) => pairs(i, |even, odd| {
        i16::TYPE.saturate(i.a[even] * i8::TYPE.wrap(i.b[even]) + i.a[odd] * i8::TYPE.wrap(i.b[odd]))
    });
}

/// The dot product of the parts of each lane of `a` and `b`, added to `c`.
fn dot(i: &Inputs, a_type: Type, b_type: Type) -> Vec<i128> {
    lanes(i.lanes, |n| {
        let starts = (0..32).step_by(b_type.width as usize);
        i.c[n]
            + starts.map(|at| a_type.wrap(i.a[n] >> at) * b_type.wrap(i.b[n] >> at)).sum::<i128>()
    })
}

operations! {
    dot_products<T:> for i32, at all; |simd, a, b, c, mask, i|
    c.cast().dot_i8(a.cast(), b.cast()) => dot(i, i8::TYPE, i8::TYPE);
    c.cast().dot_u8(a.cast(), b.cast()) => dot(i, u8::TYPE, u8::TYPE);
    c.cast().dot_u8_i8(a.cast(), b.cast()) => dot(i, u8::TYPE, i8::TYPE);
    c.cast().dot_u8_i8_relaxed(a.cast::<u8>() & 127, b.cast()) => dot(i, Type { width: 7, ..u8::TYPE }, i8::TYPE);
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

/// The product in the field of AES, by long division.
fn times(a: i128, b: i128) -> i128 {
    let product = (0..8).fold(0, |sum, bit| sum ^ ((a << bit) * (b >> bit & 1)));
    (0..7).rev().fold(product, |rest, bit| rest ^ ((0x11b << bit) * (rest >> (bit + 8) & 1)))
}

static SUBSTITUTES: LazyLock<Vec<i128>> = LazyLock::new(|| {
    lanes(256, |byte| {
        let inverse = (0..256).find(|&other| times(byte as i128, other) == 1).unwrap_or(0) as u8;
        (0..5).fold(0x63, |sum, by| sum ^ inverse.rotate_left(by)).into()
    })
});

fn mixed(state: &[i128], row: [i128; 4]) -> Vec<i128> {
    lanes(state.len(), |n| {
        (0..4).fold(0, |sum, at| sum ^ times(row[at], state[n / 4 * 4 + (n + at) % 4]))
    })
}

/// A round on `a` with the key `b`, whose mix has this first row.
fn round(i: &Inputs, is_forward: bool, row: [i128; 4]) -> Vec<i128> {
    let state = lanes(i.lanes, |n| {
        let column = (n % 16 / 4 + if is_forward { n % 4 } else { 4 - n % 4 }) % 4;
        let byte = i.a[n / 16 * 16 + 4 * column + n % 4];
        let backward = || SUBSTITUTES.iter().position(|&it| it == byte).unwrap() as i128;
        if is_forward { SUBSTITUTES[byte as usize] } else { backward() }
    });
    mixed(&state, row).iter().zip(&i.b).map(|(state, key)| state ^ key).collect()
}

operations! {
    aes_rounds<T:> for u8, at all; |simd, a, b, c, mask, i|
    a.cast().aes_encrypt(b.cast()) => round(i, true, [2, 3, 1, 1]);
    a.cast().aes_encrypt_last(b.cast()) => round(i, true, [1, 0, 0, 0]);
    a.cast().aes_decrypt(b.cast()) => round(i, false, [14, 11, 13, 9]);
    a.cast().aes_decrypt_last(b.cast()) => round(i, false, [1, 0, 0, 0]);
    a.cast().aes_inverse_mix() => mixed(&i.a, [14, 11, 13, 9]);
}
