//! Peers in SSE4.2 intrinsics.

use std::arch::x86_64::*;

use bytemuck::{cast, pod_read_unaligned as load};

use crate::avx2::columns;
use crate::definitions::{self, examples::simd_dictionary::Dictionary};

#[inline]
#[target_feature(enable = "sse4.2")]
fn transposed<T: bytemuck::Pod>(rows: [T; 4]) -> [T; 4] {
    let [mut a, mut b, mut c, mut d] = cast(rows);
    _MM_TRANSPOSE4_PS(&mut a, &mut b, &mut c, &mut d);
    cast([a, b, c, d])
}

#[target_feature(enable = "sse4.2")]
pub fn dct(blocks: &mut [[[f32; 8]; 8]]) {
    // Transforms the columns, and gives them as rows.
    macro_rules! pass {
        ($rows:expr) => {{
            let (r, mut out): ([[__m128; 2]; 8], _) = ($rows, [[_mm_setzero_ps(); 2]; 8]);
            for half in 0..2 {
                let rows = [r[0][half], r[1][half], r[2][half], r[3][half], r[4][half], r[5][half], r[6][half], r[7][half]];
                let done = columns!(rows, _mm_set1_ps _mm_add_ps _mm_sub_ps _mm_mul_ps, |a, b, c| _mm_add_ps(_mm_mul_ps(a, b), c));
                let [top, bottom]: [[__m128; 4]; 2] = cast(done);
                let (top, bottom) = (transposed(top), transposed(bottom));
                (0..4).for_each(|row| out[4 * half + row] = [top[row], bottom[row]]);
            }
            out
        }};
    }
    for block in blocks {
        *block = cast(pass!(pass!(cast(*block))));
    }
}

#[target_feature(enable = "sse4.2")]
pub fn q4_dot(weights: &[u8], activations: &[u8]) -> f32 {
    assert!(weights.len() * 34 == activations.len() * 18);
    // Without F16C, a table of every half is the fastest way.
    static HALVES: std::sync::LazyLock<Box<[f32; 1 << 16]>> = std::sync::LazyLock::new(|| {
        Box::new(std::array::from_fn(|bits| {
            llvm_intrinsics::vector::F16::from_bits(bits as u16).to_f32()
        }))
    });
    let (halves, mut sum) = (&**HALVES, _mm_setzero_ps());
    let scale = |block: &[u8]| halves[usize::from(load::<u16>(&block[..2]))];
    let pairs = |nibbles, values| {
        _mm_sub_epi16(
            _mm_maddubs_epi16(_mm_and_si128(nibbles, _mm_set1_epi8(15)), values),
            _mm_maddubs_epi16(_mm_set1_epi8(8), values),
        )
    };
    for (x, y) in weights.as_chunks::<18>().0.iter().zip(activations.as_chunks::<34>().0) {
        let both = _mm_add_epi16(
            pairs(load(&x[2..]), load(&y[2..18])),
            pairs(_mm_srli_epi16::<4>(load(&x[2..])), load(&y[18..])),
        );
        sum = _mm_add_ps(
            sum,
            _mm_mul_ps(
                _mm_cvtepi32_ps(_mm_madd_epi16(both, _mm_set1_epi16(1))),
                _mm_set1_ps(scale(x) * scale(y)),
            ),
        );
    }
    let half = _mm_add_ps(sum, _mm_movehl_ps(sum, sum));
    _mm_cvtss_f32(_mm_add_ss(half, _mm_movehdup_ps(half)))
}

#[target_feature(enable = "sse4.2")]
pub fn grey(rgb: &[u8], grey: &mut [u8]) {
    let order = _mm_setr_epi8(0, 1, 3, 4, 6, 7, 9, 10, 2, 2, 5, 5, 8, 8, 11, 11);
    let eight = |rgb: &[u8]| {
        let (first, last) = (
            _mm_shuffle_epi8(load(&rgb[..16]), order),
            _mm_shuffle_epi8(load(&rgb[8..24]), _mm_add_epi8(order, _mm_set1_epi8(4))),
        );
        let red_green =
            _mm_maddubs_epi16(_mm_unpacklo_epi64(first, last), _mm_set1_epi16(75 << 8 | 38));
        let blue = _mm_maddubs_epi16(_mm_unpackhi_epi64(first, last), _mm_set1_epi16(15));
        _mm_mulhrs_epi16(_mm_add_epi16(red_green, blue), _mm_set1_epi16(256))
    };
    let pack = |rgb: &[u8; 48]| cast(_mm_packus_epi16(eight(rgb), eight(&rgb[24..])));
    let rgb = &rgb[..3 * grey.len()];
    for (rgb, grey) in rgb.as_chunks().0.iter().zip(grey.as_chunks_mut::<16>().0) {
        *grey = pack(rgb);
    }
    match (rgb.last_chunk(), grey.last_chunk_mut()) {
        (Some(rgb), Some(grey)) => *grey = pack(rgb),
        _ => rgb.chunks(3).zip(grey).for_each(|(pixel, grey)| *grey = definitions::grey(pixel)),
    }
}

#[inline]
pub fn look_up(values: &[u32], codes: &[u8], out: &mut [u32]) -> bool {
    codes
        .iter()
        .zip(out)
        .all(|(&code, out)| values.get(usize::from(code)).map(|value| *out = *value).is_some())
}

#[target_feature(enable = "sse4.2")]
pub fn dictionary(dictionary: &Dictionary, codes: &[u8], out: &mut [u32]) -> bool {
    let (values, planes) = (&dictionary.values[..dictionary.len], dictionary.planes);
    let ((packs, rest), (outs, out)) =
        (codes.as_chunks::<16>(), out[..codes.len()].as_chunks_mut::<16>());
    let last = _mm_set1_epi8((values.len() - 1) as i8);
    for (codes, out) in packs.iter().zip(outs) {
        let all: __m128i = cast(*codes);
        if _mm_movemask_epi8(_mm_cmpeq_epi8(_mm_min_epu8(all, last), all)) != 0xffff {
            return false;
        } else if values.len() > 32 {
            codes.iter().zip(out).for_each(|(&code, out)| {
                // SAFETY: the codes were just checked.
                *out = unsafe { *values.get_unchecked(usize::from(code)) }
            });
            continue;
        }
        let half = |table: &[u8]| _mm_shuffle_epi8(load(table), all);
        let plane = |at: usize| {
            _mm_blendv_epi8(
                half(&planes[at][..16]),
                half(&planes[at][16..]),
                _mm_slli_epi16::<3>(all),
            )
        };
        let [a, b, c, d] = [plane(0), plane(1), plane(2), plane(3)];
        let (ab0, ab1, cd0, cd1) = (
            _mm_unpacklo_epi8(a, b),
            _mm_unpackhi_epi8(a, b),
            _mm_unpacklo_epi8(c, d),
            _mm_unpackhi_epi8(c, d),
        );
        *out = cast([
            _mm_unpacklo_epi16(ab0, cd0),
            _mm_unpackhi_epi16(ab0, cd0),
            _mm_unpacklo_epi16(ab1, cd1),
            _mm_unpackhi_epi16(ab1, cd1),
        ]);
    }
    look_up(values, rest, out)
}

const ALPHABET: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

#[target_feature(enable = "sse4.2")]
pub fn encode(mut bytes: &[u8], text: &mut [u8]) -> usize {
    let len = bytes.len().div_ceil(3) * 4;
    let mut rest = &mut text[..len];
    while bytes.len() >= 16 && rest.len() >= 16 {
        let pairs = _mm_shuffle_epi8(
            load(&bytes[..16]),
            _mm_setr_epi8(1, 0, 2, 1, 4, 3, 5, 4, 7, 6, 8, 7, 10, 9, 11, 10),
        );
        let first = _mm_mulhi_epu16(
            _mm_and_si128(pairs, _mm_set1_epi32(0x0fc0_fc00)),
            _mm_set1_epi32(0x0400_0040),
        );
        let digits = _mm_or_si128(
            first,
            _mm_mullo_epi16(
                _mm_and_si128(pairs, _mm_set1_epi32(0x003f_03f0)),
                _mm_set1_epi32(0x0100_0010),
            ),
        );
        let range = _mm_sub_epi8(
            _mm_subs_epu8(digits, _mm_set1_epi8(51)),
            _mm_cmpgt_epi8(digits, _mm_set1_epi8(25)),
        );
        let offsets = _mm_setr_epi8(65, 71, -4, -4, -4, -4, -4, -4, -4, -4, -4, -4, -19, -16, 0, 0);
        rest[..16].copy_from_slice(&cast::<_, [u8; 16]>(_mm_add_epi8(
            digits,
            _mm_shuffle_epi8(offsets, range),
        )));
        (bytes, rest) = (&bytes[12..], &mut rest[16..]);
    }
    for (bytes, text) in bytes.chunks(3).zip(rest.as_chunks_mut::<4>().0) {
        let bits = (0..3).fold(0, |bits, at| bits << 8 | usize::from(*bytes.get(at).unwrap_or(&0)));
        *text = [0, 1, 2, 3]
            .map(|at| if at <= bytes.len() { ALPHABET[bits >> (18 - 6 * at) & 63] } else { b'=' });
    }
    len
}

#[target_feature(enable = "sse4.2")]
pub fn decode(text: &[u8], bytes: &mut [u8]) -> Option<usize> {
    static VALUES: [u8; 256] = {
        let (mut values, mut digit) = ([255; 256], 0);
        while digit < 64 {
            values[ALPHABET[digit] as usize] = digit as u8;
            digit += 1;
        }
        values
    };
    let mut rest = text.strip_suffix(b"==").or(text.strip_suffix(b"=")).unwrap_or(text);
    let len = rest.len() * 3 / 4;
    let (mut out, mut faults) = (&mut bytes[..len], _mm_setzero_si128());
    let allowed = cast([
        0xa8_u8, 0xf8, 0xf8, 0xf8, 0xf8, 0xf8, 0xf8, 0xf8, 0xf8, 0xf8, 0xf0, 0x54, 0x50, 0x50,
        0x50, 0x54,
    ]);
    while rest.len() >= 16 && out.len() >= 16 {
        let text = load(&rest[..16]);
        let high = _mm_and_si128(_mm_srli_epi16::<4>(text), _mm_set1_epi8(15));
        let row = _mm_shuffle_epi8(_mm_set1_epi64x(0x8040_2010_0804_0201_u64 as i64), high);
        faults = _mm_or_si128(faults, _mm_andnot_si128(_mm_shuffle_epi8(allowed, text), row));
        let offsets = _mm_shuffle_epi8(
            _mm_setr_epi8(0, 0, 19, 4, -65, -65, -71, -71, 0, 0, 0, 0, 0, 0, 0, 0),
            high,
        );
        let twelves = _mm_maddubs_epi16(
            _mm_min_epu8(_mm_add_epi8(text, offsets), _mm_set1_epi8(63)),
            _mm_set1_epi16(0x140),
        );
        let order = _mm_setr_epi8(2, 1, 0, 6, 5, 4, 10, 9, 8, 14, 13, 12, 0, 0, 0, 0);
        out[..16].copy_from_slice(&cast::<_, [u8; 16]>(_mm_shuffle_epi8(
            _mm_madd_epi16(twelves, _mm_set1_epi32(0x1_1000)),
            order,
        )));
        (rest, out) = (&rest[16..], &mut out[12..]);
    }
    let mut all = 0;
    for (text, out) in rest.chunks(4).zip(out.chunks_mut(3)) {
        let digits = [0, 1, 2, 3].map(|at| VALUES[usize::from(*text.get(at).unwrap_or(&b'A'))]);
        let bits = digits.iter().fold(0, |bits, &digit| bits << 6 | u32::from(digit)).to_be_bytes();
        all |= digits[0] | digits[1] | digits[2] | digits[3];
        (0..3).for_each(|at| {
            if at < out.len() {
                out[at] = bits[1 + at]
            }
        });
    }
    (all < 64 && _mm_testz_si128(faults, faults) == 1 && text.len().is_multiple_of(4))
        .then_some(len)
}

#[target_feature(enable = "sse4.2")]
pub fn chacha20(key: &[u32; 8], nonce: &[u32; 3], data: &mut [u8]) {
    macro_rules! mix {
        ($x:ident: $([$a:literal $b:literal $c:literal $d:literal])*) => {$(
            mix!($x, $a $b $c $d, 16 16, 12 20);
            mix!($x, $a $b $c $d, 8 24, 7 25);
        )*};
        ($x:ident, $a:literal $b:literal $c:literal $d:literal, $first:literal $first_back:literal, $second:literal $second_back:literal) => {
            $x[$a] = _mm_add_epi32($x[$a], $x[$b]);
            $x[$d] = _mm_xor_si128($x[$d], $x[$a]);
            $x[$d] = _mm_or_si128(_mm_slli_epi32::<$first>($x[$d]), _mm_srli_epi32::<$first_back>($x[$d]));
            $x[$c] = _mm_add_epi32($x[$c], $x[$d]);
            $x[$b] = _mm_xor_si128($x[$b], $x[$c]);
            $x[$b] = _mm_or_si128(_mm_slli_epi32::<$second>($x[$b]), _mm_srli_epi32::<$second_back>($x[$b]));
        };
    }
    let mut state = [
        0x6170_7865,
        0x3320_646e,
        0x7962_2d32,
        0x6b20_6574,
        0,
        0,
        0,
        0,
        0,
        0,
        0,
        0,
        0,
        nonce[0],
        nonce[1],
        nonce[2],
    ];
    state[4..12].copy_from_slice(key);
    for data in data.chunks_mut(256) {
        let mut stream = [_mm_setzero_si128(); 16];
        if data.len() <= 64 {
            let start: [__m128i; 4] = cast(state);
            let mut x = start;
            for _ in 0..10 {
                mix!(x: [0 1 2 3]);
                x = [
                    _mm_shuffle_epi32::<0x93>(x[0]),
                    x[1],
                    _mm_shuffle_epi32::<0x39>(x[2]),
                    _mm_shuffle_epi32::<0x4e>(x[3]),
                ];
                mix!(x: [0 1 2 3]);
                x = [
                    _mm_shuffle_epi32::<0x39>(x[0]),
                    x[1],
                    _mm_shuffle_epi32::<0x93>(x[2]),
                    _mm_shuffle_epi32::<0x4e>(x[3]),
                ];
            }
            (0..4).for_each(|row| stream[row] = _mm_add_epi32(x[row], start[row]));
        } else {
            let mut start: [__m128i; 16] = cast(state.map(|word| [word; 4]));
            start[12] = _mm_add_epi32(start[12], _mm_setr_epi32(0, 1, 2, 3));
            let mut x = start;
            for _ in 0..10 {
                mix!(x: [0 4 8 12] [1 5 9 13] [2 6 10 14] [3 7 11 15] [0 5 10 15] [1 6 11 12] [2 7 8 13] [3 4 9 14]);
            }
            for row in 0..4 {
                let word = |at: usize| _mm_add_epi32(x[4 * row + at], start[4 * row + at]);
                let blocks = transposed([word(0), word(1), word(2), word(3)]);
                (0..4).for_each(|block| stream[4 * block + row] = blocks[block]);
            }
        }
        data.iter_mut().zip(cast::<_, [u8; 256]>(stream)).for_each(|(byte, key)| *byte ^= key);
        state[12] += 4;
    }
}
