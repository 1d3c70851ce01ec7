//! What the longer examples compute, in plain Rust, and data for them.

use fastrand::Rng;

#[allow(dead_code, clippy::duplicate_mod, reason = "each example has a `main`")]
#[path = "../../examples"]
pub mod examples {
    pub mod simd_base64;
    pub mod simd_chacha20;
    pub mod simd_dct;
    pub mod simd_dictionary;
    pub mod simd_grey;
    pub mod simd_q4_dot;
    pub mod simd_unpack;
    pub mod simd_utf8;
}

pub fn bytes(len: usize, seed: u64) -> Vec<u8> {
    let mut bytes = vec![0; len];
    Rng::with_seed(seed).fill(&mut bytes);
    bytes
}

/// The number of `width` bits that starts at bit `first`, counted from the lowest or the highest.
fn bits(bytes: &[u8], first: usize, width: usize, from_lowest: bool) -> u32 {
    let bit = |at: usize| {
        u32::from(
            bytes.get(at / 8).unwrap_or(&0) >> if from_lowest { at % 8 } else { 7 - at % 8 } & 1,
        )
    };
    (0..width).map(|at| bit(first + at) << if from_lowest { at } else { width - 1 - at }).sum()
}

pub fn base64(bytes: &[u8]) -> Vec<u8> {
    let alphabet =
        Vec::from_iter((b'A'..=b'Z').chain(b'a'..=b'z').chain(b'0'..=b'9').chain(*b"+/"));
    let character = |at| {
        if 6 * at < 8 * bytes.len() {
            alphabet[bits(bytes, 6 * at, 6, false) as usize]
        } else {
            b'='
        }
    };
    (0..bytes.len().div_ceil(3) * 4).map(character).collect()
}

/// Exactly `len` bytes of UTF-8, in which about one character in `rarity` is not ASCII.
pub fn text(len: usize, rarity: usize, seed: u64) -> Vec<u8> {
    let (mut rng, mut text) = (Rng::with_seed(seed), String::new());
    while text.len() < len {
        let last = if rng.usize(..rarity) == 0 {
            ['\u{7ff}', '\u{ffff}', char::MAX][rng.usize(..3)]
        } else {
            '~'
        };
        let next = rng.char(' '..=last);
        text.push(if text.len() + next.len_utf8() <= len { next } else { '.' });
    }
    text.into()
}

pub fn unpack(packed: &[u8], width: usize, count: usize) -> Vec<u32> {
    (0..count).map(|at| bits(packed, at * width, width, true)).collect()
}

/// Blocks of `size` bytes that start with a half float from 1/8 to 1/4.
pub fn quantised(blocks: usize, size: usize) -> Vec<u8> {
    let mut all = bytes(blocks * size, size as u64);
    all.chunks_mut(size).for_each(|block| block[1] = block[1] & 0x83 | 0x30);
    all
}

pub fn q4_dot(weights: &[u8], activations: &[u8]) -> f64 {
    let scale = |block: &[u8]| {
        f64::from(
            llvm_intrinsics::vector::F16::from_bits(u16::from_le_bytes([block[0], block[1]]))
                .to_f32(),
        )
    };
    let block = |(x, y): (&[u8], &[u8])| {
        let product = |at: usize| {
            (i32::from(x[2 + at % 16] >> (at / 16 * 4) & 15) - 8) * i32::from(y[2 + at] as i8)
        };
        scale(x) * scale(y) * f64::from((0..32).map(product).sum::<i32>())
    };
    weights.chunks(18).zip(activations.chunks(34)).map(block).sum()
}

pub fn dct(block: &[[f32; 8]; 8], row: usize, column: usize) -> f64 {
    let wave = |frequency: usize, at: usize| match frequency {
        0 => 0.125_f64.sqrt(),
        _ => 0.5 * (((2 * at + 1) * frequency) as f64 * std::f64::consts::PI / 16.0).cos(),
    };
    (0..64)
        .map(|at| f64::from(block[at / 8][at % 8]) * wave(row, at / 8) * wave(column, at % 8))
        .sum()
}

pub fn grey(pixel: &[u8]) -> u8 {
    ((38 * u32::from(pixel[0]) + 75 * u32::from(pixel[1]) + 15 * u32::from(pixel[2]) + 64) / 128)
        as u8
}

pub fn chacha20_block(key: &[u8; 32], nonce: &[u8; 12], counter: u32) -> Vec<u8> {
    let all = [&b"expand 32-byte k"[..], key, &counter.to_le_bytes(), nonce].concat();
    let start = Vec::from_iter(all.as_chunks().0.iter().copied().map(u32::from_le_bytes));
    let mut x = start.clone();
    for round in 0..80 {
        let [a, b, c, d] = [0, 1, 2, 3].map(|row| 4 * row + (round + row * (round / 4 % 2)) % 4);
        for (sum, addend, mixed, by) in [(a, b, d, 16), (c, d, b, 12), (a, b, d, 8), (c, d, b, 7)] {
            x[sum] = x[sum].wrapping_add(x[addend]);
            x[mixed] = (x[mixed] ^ x[sum]).rotate_left(by);
        }
    }
    x.iter().zip(start).flat_map(|(x, start)| x.wrapping_add(start).to_le_bytes()).collect()
}
