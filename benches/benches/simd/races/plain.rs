//! The kernels as plain loops. The other contenders use them for their tails.

use std::f32::consts::{LN_2, LOG2_E};

// The constants of the examples.
pub const LEAST: f32 = -87.0;
pub const ROUNDER: f32 = (3 << 22) as f32 + 127.0;
pub const SERIES: [f32; 7] = [1.0 / 720.0, 1.0 / 120.0, 1.0 / 24.0, 1.0 / 6.0, 0.5, 1.0, 1.0];
pub const DIGITS: &[u8; 16] = b"0123456789abcdef";

/// For each set of eight lanes, their indices.
pub static KEPT: [[u32; 8]; 256] = {
    let mut table = [[0; 8]; 256];
    let mut set = 0;
    while set < 256 {
        let (mut rest, mut place) = (set, 0);
        while rest != 0 {
            table[set][place] = rest.trailing_zeros();
            (rest, place) = (rest & (rest - 1), place + 1);
        }
        set += 1;
    }
    table
};

#[inline(never)]
pub fn nothing(value: u32) -> u32 {
    std::hint::black_box(value)
}

#[inline(always)]
pub fn keep_above(src: &[i32], limit: i32, dst: &mut [i32]) -> usize {
    let mut kept = 0;
    for &value in src {
        dst[kept] = value;
        kept += usize::from(value > limit);
    }
    kept
}

#[inline(always)]
pub fn dot(a: &[i8], b: &[i8]) -> i32 {
    a.iter().zip(b).fold(0, |sum, (&a, &b)| sum.wrapping_add(i32::from(a) * i32::from(b)))
}

#[inline(always)]
pub fn hex(src: &[u8], dst: &mut [u8]) {
    for (&byte, pair) in src.iter().zip(dst.as_chunks_mut().0) {
        *pair = [DIGITS[usize::from(byte >> 4)], DIGITS[usize::from(byte & 15)]];
    }
}

#[inline(always)]
pub fn blend(src: &[u32], dst: &mut [u32]) {
    for (over, under) in src.iter().zip(dst) {
        let (share, over, bytes) = (!over >> 24, over.to_le_bytes(), under.to_le_bytes());
        let faded =
            |channel: usize| (((u32::from(bytes[channel]) * share + 128) * 257) >> 16) as u8;
        *under = u32::from_le_bytes(std::array::from_fn(|channel| {
            over[channel].saturating_add(faded(channel))
        }));
    }
}

#[inline(always)]
pub fn greatest(start: f32, src: &[f32]) -> f32 {
    src.iter().fold(start, |greatest, &value| if value > greatest { value } else { greatest })
}

/// Writes the exponentials of `src - greatest`, and returns their sum.
#[inline(always)]
pub fn weights(src: &[f32], greatest: f32, dst: &mut [f32]) -> f32 {
    let mut sum = 0.0;
    for (value, weight) in src.iter().zip(dst) {
        let x = (value - greatest).max(LEAST);
        let rounded = x * LOG2_E + ROUNDER;
        let rest = x - (rounded - ROUNDER) * LN_2;
        let series =
            SERIES[1..].iter().fold(SERIES[0], |series, coefficient| series * rest + coefficient);
        *weight = series * f32::from_bits(rounded.to_bits() << 23);
        sum += *weight;
    }
    sum
}

/// The compiler vectorises this well, so every contender but ours uses it whole.
#[inline(always)]
pub fn normalise(dst: &mut [f32], sum: f32) {
    let scale = 1.0 / sum;
    dst.iter_mut().for_each(|weight| *weight *= scale);
}

pub fn softmax(src: &[f32], dst: &mut [f32]) {
    let sum = weights(src, greatest(f32::MIN, src), dst);
    normalise(dst, sum);
}
