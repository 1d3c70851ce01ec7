//! The kernels in AVX2 intrinsics.

use std::arch::x86_64::*;
use std::f32::consts::{LN_2, LOG2_E};

use bytemuck::cast;

use super::plain::{self, DIGITS, KEPT, LEAST, ROUNDER, SERIES};

/// Each function runs its body if the CPU has the features, and the plain loop if not.
macro_rules! dispatched {
    ($(fn $name:ident($($arg:ident: $type:ty),*) $(-> $result:ty)? $body:block)*) => {$(
        #[inline]
        pub fn $name($($arg: $type),*) $(-> $result)? {
            #[target_feature(enable = "avx2,fma,popcnt")]
            fn avx2($($arg: $type),*) $(-> $result)? $body

            #[inline(never)]
            fn fallback($($arg: $type),*) $(-> $result)? {
                plain::$name($($arg),*)
            }

            if is_x86_feature_detected!("avx2")
                && is_x86_feature_detected!("fma")
                && is_x86_feature_detected!("popcnt")
            {
                // SAFETY: the features were just detected.
                unsafe { avx2($($arg),*) }
            } else {
                fallback($($arg),*)
            }
        }
    )*};
}

dispatched! {
    fn nothing(value: u32) -> u32 {
        std::hint::black_box(value)
    }

    fn keep_above(src: &[i32], limit: i32, dst: &mut [i32]) -> usize {
        assert!(dst.len() >= src.len());
        let ((chunks, tail), mut kept) = (src.as_chunks::<8>(), 0);
        for &chunk in chunks {
            let above = _mm256_cmpgt_epi32(cast(chunk), _mm256_set1_epi32(limit));
            let bits = _mm256_movemask_ps(cast(above)) as usize;
            let packed = _mm256_permutevar8x32_epi32(cast(chunk), cast(KEPT[bits]));
            // SAFETY: `kept` is at most the chunk's index in `src`, and `dst` is as long.
            unsafe { _mm256_storeu_si256(dst.as_mut_ptr().add(kept).cast(), packed) };
            kept += bits.count_ones() as usize;
        }
        kept + plain::keep_above(tail, limit, &mut dst[kept..])
    }

    fn dot(a: &[i8], b: &[i8]) -> i32 {
        let ((a, a_tail), (b, b_tail)) = (a.as_chunks::<16>(), b.as_chunks::<16>());
        let mut sums = _mm256_setzero_si256();
        for (&a, &b) in a.iter().zip(b) {
            let products = _mm256_madd_epi16(_mm256_cvtepi8_epi16(cast(a)), _mm256_cvtepi8_epi16(cast(b)));
            sums = _mm256_add_epi32(sums, products);
        }
        cast::<_, [i32; 8]>(sums).into_iter().fold(plain::dot(a_tail, b_tail), i32::wrapping_add)
    }

    fn hex(src: &[u8], dst: &mut [u8]) {
        let (chunks, tail) = src.as_chunks::<32>();
        let (dst, dst_tail) = dst.split_at_mut(64 * chunks.len());
        let (digits, nibble) = (cast([*DIGITS; 2]), _mm256_set1_epi8(15));
        for (&chunk, out) in chunks.iter().zip(dst.as_chunks_mut::<64>().0) {
            let bytes = _mm256_permute4x64_epi64::<0b11_01_10_00>(cast(chunk));
            let high = _mm256_shuffle_epi8(digits, _mm256_and_si256(_mm256_srli_epi16::<4>(bytes), nibble));
            let low = _mm256_shuffle_epi8(digits, _mm256_and_si256(bytes, nibble));
            *out = cast([_mm256_unpacklo_epi8(high, low), _mm256_unpackhi_epi8(high, low)]);
        }
        plain::hex(tail, dst_tail);
    }

    fn blend(src: &[u32], dst: &mut [u32]) {
        let ((src, src_tail), (dst, dst_tail)) = (src.as_chunks::<8>(), dst.as_chunks_mut::<8>());
        for (&over, under) in src.iter().zip(dst) {
            let clear = _mm256_srli_epi32::<24>(_mm256_xor_si256(cast(over), _mm256_set1_epi8(-1)));
            let share = _mm256_or_si256(clear, _mm256_slli_epi32::<16>(clear));
            let fade = |channel| {
                let scaled = _mm256_add_epi16(_mm256_mullo_epi16(channel, share), _mm256_set1_epi16(128));
                _mm256_mulhi_epu16(scaled, _mm256_set1_epi16(257))
            };
            let even = fade(_mm256_and_si256(cast(*under), _mm256_set1_epi16(0xff)));
            let odd = _mm256_slli_epi16::<8>(fade(_mm256_srli_epi16::<8>(cast(*under))));
            *under = cast(_mm256_adds_epu8(cast(over), _mm256_or_si256(even, odd)));
        }
        plain::blend(src_tail, dst_tail);
    }

    fn softmax(src: &[f32], dst: &mut [f32]) {
        let splat = |value| _mm256_set1_ps(value);
        let ((chunks, tail), (out, out_tail)) = (src.as_chunks::<8>(), dst.as_chunks_mut::<8>());
        let lanes = chunks.iter().fold(splat(f32::MIN), |lanes, &chunk| _mm256_max_ps(cast(chunk), lanes));
        let greatest = plain::greatest(reduce(lanes, |a, b| _mm_max_ps(a, b)), tail);
        let mut sums = splat(0.0);
        for (&chunk, out) in chunks.iter().zip(out) {
            let x = _mm256_max_ps(splat(LEAST), _mm256_sub_ps(cast(chunk), splat(greatest)));
            let rounded = _mm256_fmadd_ps(x, splat(LOG2_E), splat(ROUNDER));
            let rest = _mm256_fmadd_ps(_mm256_sub_ps(rounded, splat(ROUNDER)), splat(-LN_2), x);
            let mut series = splat(SERIES[0]);
            for &coefficient in &SERIES[1..] {
                series = _mm256_fmadd_ps(series, rest, splat(coefficient));
            }
            let weights = _mm256_mul_ps(series, cast(_mm256_slli_epi32::<23>(cast(rounded))));
            sums = _mm256_add_ps(sums, weights);
            *out = cast(weights);
        }
        let sum = reduce(sums, |a, b| _mm_add_ps(a, b)) + plain::weights(tail, greatest, out_tail);
        plain::normalise(dst, sum);
    }
}

#[inline]
#[target_feature(enable = "avx2")]
fn reduce(lanes: __m256, combine: impl Fn(__m128, __m128) -> __m128) -> f32 {
    let four = combine(_mm256_castps256_ps128(lanes), _mm256_extractf128_ps::<1>(lanes));
    let two = combine(four, _mm_movehl_ps(four, four));
    _mm_cvtss_f32(combine(two, _mm_movehdup_ps(two)))
}
