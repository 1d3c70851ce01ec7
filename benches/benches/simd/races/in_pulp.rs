//! The kernels in pulp. Its portable operations cover only the softmax, so the others use its
//! AVX2 token.

use std::f32::consts::{LN_2, LOG2_E};

use pulp::x86::V3;
use pulp::{Arch, Simd, WithSimd, cast};

use super::plain::{self, DIGITS, KEPT, LEAST, ROUNDER, SERIES};

macro_rules! dispatched {
    ($(fn $name:ident($simd:ident $(, $arg:ident: $type:ty)*) $(-> $result:ty)? $body:block)*) => {$(
        #[inline]
        pub fn $name($($arg: $type),*) $(-> $result)? {
            #[inline(never)]
            fn fallback($($arg: $type),*) $(-> $result)? {
                plain::$name($($arg),*)
            }

            match V3::try_new() {
                Some($simd) => $simd.vectorize(#[inline(always)] move || $body),
                None => fallback($($arg),*),
            }
        }
    )*};
}

dispatched! {
    fn nothing(simd, value: u32) -> u32 {
        std::hint::black_box(value)
    }

    fn keep_above(simd, src: &[i32], limit: i32, dst: &mut [i32]) -> usize {
        let ((chunks, tail), mut kept) = (src.as_chunks::<8>(), 0);
        for &chunk in chunks {
            let above = simd.cmp_gt_i32x8(cast(chunk), simd.splat_i32x8(limit));
            let bits = simd.avx._mm256_movemask_ps(cast(above)) as usize;
            let packed: [i32; 8] = cast(simd.avx2._mm256_permutevar8x32_epi32(cast(chunk), cast(KEPT[bits])));
            dst[kept..][..8].copy_from_slice(&packed);
            kept += bits.count_ones() as usize;
        }
        kept + plain::keep_above(tail, limit, &mut dst[kept..])
    }

    fn dot(simd, a: &[i8], b: &[i8]) -> i32 {
        let ((a, a_tail), (b, b_tail)) = (a.as_chunks::<16>(), b.as_chunks::<16>());
        let mut sums = simd.splat_i32x8(0);
        for (&a, &b) in a.iter().zip(b) {
            let (a, b) = (simd.convert_i8x16_to_i16x16(cast(a)), simd.convert_i8x16_to_i16x16(cast(b)));
            sums = simd.wrapping_add_i32x8(sums, simd.multiply_wrapping_add_adjacent_i16x16(a, b));
        }
        cast::<_, [i32; 8]>(sums).into_iter().fold(plain::dot(a_tail, b_tail), i32::wrapping_add)
    }

    fn hex(simd, src: &[u8], dst: &mut [u8]) {
        let ((chunks, tail), avx2) = (src.as_chunks::<32>(), simd.avx2);
        let (dst, dst_tail) = dst.split_at_mut(64 * chunks.len());
        let (digits, nibble) = (cast([*DIGITS; 2]), cast(simd.splat_u8x32(15)));
        for (&chunk, out) in chunks.iter().zip(dst.as_chunks_mut::<64>().0) {
            let bytes = avx2._mm256_permute4x64_epi64::<0b11_01_10_00>(cast(chunk));
            let high = avx2._mm256_and_si256(avx2._mm256_srli_epi16::<4>(bytes), nibble);
            let high = avx2._mm256_shuffle_epi8(digits, high);
            let low = avx2._mm256_shuffle_epi8(digits, avx2._mm256_and_si256(bytes, nibble));
            *out = cast([avx2._mm256_unpacklo_epi8(high, low), avx2._mm256_unpackhi_epi8(high, low)]);
        }
        plain::hex(tail, dst_tail);
    }

    fn blend(simd, src: &[u32], dst: &mut [u32]) {
        let ((src, src_tail), (dst, dst_tail)) = (src.as_chunks::<8>(), dst.as_chunks_mut::<8>());
        for (&over, under) in src.iter().zip(dst) {
            let clear = simd.shr_const_u32x8::<24>(simd.not_u32x8(cast(over)));
            let share = cast(simd.or_u32x8(clear, simd.shl_const_u32x8::<16>(clear)));
            let even = fade(simd, simd.and_u16x16(cast(*under), simd.splat_u16x16(0xff)), share);
            let odd = fade(simd, simd.shr_const_u16x16::<8>(cast(*under)), share);
            let faded = simd.or_u16x16(even, simd.shl_const_u16x16::<8>(odd));
            *under = cast(simd.saturating_add_u8x32(cast(over), cast(faded)));
        }
        plain::blend(src_tail, dst_tail);
    }
}

#[inline(always)]
fn fade(simd: V3, channel: pulp::u16x16, share: pulp::u16x16) -> pulp::u16x16 {
    let scaled =
        simd.wrapping_add_u16x16(simd.wrapping_mul_u16x16(channel, share), simd.splat_u16x16(128));
    simd.widening_mul_u16x16(scaled, simd.splat_u16x16(257)).1
}

#[inline]
pub fn softmax(src: &[f32], dst: &mut [f32]) {
    Arch::new().dispatch(Softmax(src, dst));
}

struct Softmax<'a>(&'a [f32], &'a mut [f32]);

impl WithSimd for Softmax<'_> {
    type Output = ();

    #[inline(always)]
    fn with_simd<S: Simd>(self, simd: S) {
        let ((chunks, tail), (out, out_tail)) =
            (S::as_simd_f32s(self.0), S::as_mut_simd_f32s(self.1));
        let (mut lanes, mut sums) = (simd.splat_f32s(f32::MIN), simd.splat_f32s(0.0));
        for &chunk in chunks {
            lanes = simd.max_f32s(chunk, lanes);
        }
        let greatest = plain::greatest(simd.reduce_max_f32s(lanes), tail);
        let rounder = simd.splat_f32s(ROUNDER);
        for (&chunk, out) in chunks.iter().zip(out) {
            let x = simd
                .max_f32s(simd.splat_f32s(LEAST), simd.sub_f32s(chunk, simd.splat_f32s(greatest)));
            let rounded = simd.mul_add_e_f32s(x, simd.splat_f32s(LOG2_E), rounder);
            let rest =
                simd.mul_add_e_f32s(simd.sub_f32s(rounded, rounder), simd.splat_f32s(-LN_2), x);
            let mut series = simd.splat_f32s(SERIES[0]);
            for &coefficient in &SERIES[1..] {
                series = simd.mul_add_e_f32s(series, rest, simd.splat_f32s(coefficient));
            }
            let power =
                simd.wrapping_dyn_shl_u32s(simd.transmute_u32s_f32s(rounded), simd.splat_u32s(23));
            *out = simd.mul_f32s(series, simd.transmute_f32s_u32s(power));
            sums = simd.add_f32s(sums, *out);
        }
        let sum = simd.reduce_sum_f32s(sums) + plain::weights(tail, greatest, out_tail);
        plain::normalise(self.1, sum);
    }
}
