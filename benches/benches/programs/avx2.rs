//! Peers in AVX2 intrinsics.

use std::arch::x86_64::*;

use bytemuck::{cast, pod_read_unaligned as load};

use crate::definitions::{self, examples::simd_dictionary::Dictionary};

/// The transform of each column of eight rows, given a fused or a separate multiply-add.
macro_rules! columns {
    ($rows:expr, $splat:ident $add:ident $sub:ident $mul:ident, $mul_add:expr) => {{
        let [_, c1, c2, c3, c4, c5, c6, c7] = crate::definitions::examples::simd_dct::COSINES;
        let [r0, r1, r2, r3, r4, r5, r6, r7] = $rows;
        let [s0, s1, s2, s3] = [$add(r0, r7), $add(r1, r6), $add(r2, r5), $add(r3, r4)];
        let [d0, d1, d2, d3] = [$sub(r0, r7), $sub(r1, r6), $sub(r2, r5), $sub(r3, r4)];
        let two = |x, a, y, b| $mul_add(x, $splat(a), $mul(y, $splat(b)));
        let odd = |a, b, c, d| $mul_add(d0, $splat(a), $mul_add(d1, $splat(b), two(d2, c, d3, d)));
        [
            $mul($add($add(s0, s3), $add(s1, s2)), $splat(c4)),
            odd(c1, c3, c5, c7),
            two($sub(s0, s3), c2, $sub(s1, s2), c6),
            odd(c3, -c7, -c1, -c5),
            $mul($sub($add(s0, s3), $add(s1, s2)), $splat(c4)),
            odd(c5, -c1, c7, c3),
            two($sub(s0, s3), c6, $sub(s1, s2), -c2),
            odd(c7, -c5, c3, -c1),
        ]
    }};
}
pub(crate) use columns;

#[inline]
#[target_feature(enable = "avx2")]
fn transposed(rows: [__m256; 8]) -> [__m256; 8] {
    let four = |a, b, c, d| {
        let (ab0, ab1) = (_mm256_unpacklo_ps(a, b), _mm256_unpackhi_ps(a, b));
        let (cd0, cd1) = (_mm256_unpacklo_ps(c, d), _mm256_unpackhi_ps(c, d));
        [
            _mm256_shuffle_ps::<0x44>(ab0, cd0),
            _mm256_shuffle_ps::<0xee>(ab0, cd0),
            _mm256_shuffle_ps::<0x44>(ab1, cd1),
            _mm256_shuffle_ps::<0xee>(ab1, cd1),
        ]
    };
    let (top, bottom) =
        (four(rows[0], rows[1], rows[2], rows[3]), four(rows[4], rows[5], rows[6], rows[7]));
    let left = |at: usize| _mm256_permute2f128_ps::<0x20>(top[at], bottom[at]);
    let right = |at: usize| _mm256_permute2f128_ps::<0x31>(top[at], bottom[at]);
    [left(0), left(1), left(2), left(3), right(0), right(1), right(2), right(3)]
}

#[target_feature(enable = "avx2,fma")]
pub fn dct(blocks: &mut [[[f32; 8]; 8]]) {
    for block in blocks {
        let once = columns!(cast::<_, [__m256; 8]>(*block), _mm256_set1_ps _mm256_add_ps _mm256_sub_ps _mm256_mul_ps, _mm256_fmadd_ps);
        *block = cast(transposed(
            columns!(transposed(once), _mm256_set1_ps _mm256_add_ps _mm256_sub_ps _mm256_mul_ps, _mm256_fmadd_ps),
        ));
    }
}

#[target_feature(enable = "avx2,fma,f16c")]
pub fn q4_dot(weights: &[u8], activations: &[u8]) -> f32 {
    assert!(weights.len() * 34 == activations.len() * 18);
    let scale = |block: &[u8]| _mm256_cvtph_ps(_mm_set1_epi16(load(&block[..2])));
    let mut sum = _mm256_setzero_ps();
    for (x, y) in weights.as_chunks::<18>().0.iter().zip(activations.as_chunks::<34>().0) {
        let nibbles = _mm256_and_si256(
            _mm256_set_m128i(_mm_srli_epi16::<4>(load(&x[2..])), load(&x[2..])),
            _mm256_set1_epi8(15),
        );
        let pairs = _mm256_sub_epi16(
            _mm256_maddubs_epi16(nibbles, load(&y[2..])),
            _mm256_maddubs_epi16(_mm256_set1_epi8(8), load(&y[2..])),
        );
        let fours = _mm256_cvtepi32_ps(_mm256_madd_epi16(pairs, _mm256_set1_epi16(1)));
        sum = _mm256_fmadd_ps(fours, _mm256_mul_ps(scale(x), scale(y)), sum);
    }
    let half = _mm_add_ps(_mm256_castps256_ps128(sum), _mm256_extractf128_ps::<1>(sum));
    let quarter = _mm_add_ps(half, _mm_movehl_ps(half, half));
    _mm_cvtss_f32(_mm_add_ss(quarter, _mm_movehdup_ps(quarter)))
}

#[target_feature(enable = "avx2")]
pub fn grey(rgb: &[u8], grey: &mut [u8]) {
    let order = _mm256_broadcastsi128_si256(_mm_setr_epi8(
        0, 1, 3, 4, 6, 7, 9, 10, 2, 2, 5, 5, 8, 8, 11, 11,
    ));
    let sixteen = |rgb: &[u8]| {
        let blocks =
            |at: usize| _mm256_set_m128i(load(&rgb[at + 24..][..16]), load(&rgb[at..][..16]));
        let first = _mm256_shuffle_epi8(blocks(0), order);
        let last = _mm256_shuffle_epi8(blocks(8), _mm256_add_epi8(order, _mm256_set1_epi8(4)));
        let red_green = _mm256_maddubs_epi16(
            _mm256_unpacklo_epi64(first, last),
            _mm256_set1_epi16(75 << 8 | 38),
        );
        let blue = _mm256_maddubs_epi16(_mm256_unpackhi_epi64(first, last), _mm256_set1_epi16(15));
        _mm256_mulhrs_epi16(_mm256_add_epi16(red_green, blue), _mm256_set1_epi16(256))
    };
    let pack = |rgb: &[u8; 96]| {
        cast(_mm256_permute4x64_epi64::<0xd8>(_mm256_packus_epi16(
            sixteen(rgb),
            sixteen(&rgb[48..]),
        )))
    };
    let rgb = &rgb[..3 * grey.len()];
    for (rgb, grey) in rgb.as_chunks().0.iter().zip(grey.as_chunks_mut::<32>().0) {
        *grey = pack(rgb);
    }
    // The last pack overlaps the one before.
    match (rgb.last_chunk(), grey.last_chunk_mut()) {
        (Some(rgb), Some(grey)) => *grey = pack(rgb),
        _ => rgb.chunks(3).zip(grey).for_each(|(pixel, grey)| *grey = definitions::grey(pixel)),
    }
}

#[target_feature(enable = "avx2")]
pub fn dictionary(dictionary: &Dictionary, codes: &[u8], out: &mut [u32]) -> bool {
    let (values, planes) = (&dictionary.values[..dictionary.len], dictionary.planes);
    let ((packs, rest), (outs, out)) =
        (codes.as_chunks::<32>(), out[..codes.len()].as_chunks_mut::<32>());
    let last = _mm256_set1_epi8((values.len() - 1) as i8);
    for (codes, out) in packs.iter().zip(outs) {
        let all: __m256i = cast(*codes);
        if _mm256_movemask_epi8(_mm256_cmpeq_epi8(_mm256_min_epu8(all, last), all)) != -1 {
            return false;
        } else if values.len() > 32 {
            for (codes, out) in codes.as_chunks::<8>().0.iter().zip(out.as_chunks_mut::<8>().0) {
                // SAFETY: the codes were just checked.
                *out = cast(unsafe {
                    _mm256_i32gather_epi32::<4>(
                        values.as_ptr().cast(),
                        _mm256_cvtepu8_epi32(_mm_cvtsi64_si128(cast(*codes))),
                    )
                });
            }
            continue;
        }
        // In this order, the unpacked values come out in theirs.
        let all = _mm256_permutevar8x32_epi32(all, _mm256_setr_epi32(0, 2, 4, 6, 1, 3, 5, 7));
        let half =
            |table: &[u8]| _mm256_shuffle_epi8(_mm256_broadcastsi128_si256(load(table)), all);
        let plane = |at: usize| {
            _mm256_blendv_epi8(
                half(&planes[at][..16]),
                half(&planes[at][16..]),
                _mm256_slli_epi16::<3>(all),
            )
        };
        let [a, b, c, d] = [plane(0), plane(1), plane(2), plane(3)];
        let (ab0, ab1, cd0, cd1) = (
            _mm256_unpacklo_epi8(a, b),
            _mm256_unpackhi_epi8(a, b),
            _mm256_unpacklo_epi8(c, d),
            _mm256_unpackhi_epi8(c, d),
        );
        *out = cast([
            _mm256_unpacklo_epi16(ab0, cd0),
            _mm256_unpackhi_epi16(ab0, cd0),
            _mm256_unpacklo_epi16(ab1, cd1),
            _mm256_unpackhi_epi16(ab1, cd1),
        ]);
    }
    crate::sse::look_up(values, rest, out)
}
