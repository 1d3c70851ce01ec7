//! The kernels in fearless_simd's portable operations.

use std::f32::consts::{LN_2, LOG2_E};

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x16};

use super::plain::{self, DIGITS, LEAST, ROUNDER, SERIES};

macro_rules! dispatched {
    ($(fn $name:ident($simd:ident $(, $arg:ident: $type:ty)*) $(-> $result:ty)? $body:block)*) => {$(
        #[inline]
        pub fn $name($($arg: $type),*) $(-> $result)? {
            #[inline(always)]
            fn kernel<S: Simd>($simd: S $(, $arg: $type)*) $(-> $result)? $body

            dispatch!(Level::new(), simd => kernel(simd $(, $arg)*))
        }
    )*};
}

dispatched! {
    fn nothing(_simd, value: u32) -> u32 {
        std::hint::black_box(value)
    }

    fn keep_above(simd, src: &[i32], limit: i32, dst: &mut [i32]) -> usize {
        let (mut chunks, mut kept) = (src.chunks_exact(S::i32s::LEN), 0);
        for chunk in &mut chunks {
            let values = S::i32s::from_slice(simd, chunk);
            let above = values.simd_gt(limit);
            values.compress(above).store_slice(&mut dst[kept..][..S::i32s::LEN]);
            kept += above.to_bitmask().count_ones() as usize;
        }
        kept + plain::keep_above(chunks.remainder(), limit, &mut dst[kept..])
    }

    fn dot(simd, a: &[i8], b: &[i8]) -> i32 {
        let (a, b) = (a.chunks_exact(S::i8s::LEN), b.chunks_exact(S::i8s::LEN));
        let tail = plain::dot(a.remainder(), b.remainder());
        let mut sums = S::i32s::splat(simd, 0);
        for (a, b) in a.zip(b) {
            let (a, b) = (S::i8s::from_slice(simd, a).widen(), S::i8s::from_slice(simd, b).widen());
            sums += a.0.pairwise_dot_product(b.0) + a.1.pairwise_dot_product(b.1);
        }
        sums.reduce_sum().wrapping_add(tail)
    }

    fn hex(simd, src: &[u8], dst: &mut [u8]) {
        let digits = S::u8s::block_splat(u8x16::from_slice(simd, DIGITS));
        let (src, tail) = src.split_at(src.len() / S::u8s::LEN * S::u8s::LEN);
        let (dst, dst_tail) = dst.split_at_mut(2 * src.len());
        for (chunk, out) in src.chunks_exact(S::u8s::LEN).zip(dst.chunks_exact_mut(2 * S::u8s::LEN)) {
            let bytes = S::u8s::from_slice(simd, chunk);
            let high = digits.swizzle_dyn_within_blocks(bytes >> 4);
            let (first, second) = high.interleave(digits.swizzle_dyn_within_blocks(bytes & 15));
            first.store_slice(&mut out[..S::u8s::LEN]);
            second.store_slice(&mut out[S::u8s::LEN..]);
        }
        plain::hex(tail, dst_tail);
    }

    fn blend(simd, src: &[u32], dst: &mut [u32]) {
        let whole = src.len() / S::u32s::LEN * S::u32s::LEN;
        let ((src, src_tail), (dst, dst_tail)) = (src.split_at(whole), dst.split_at_mut(whole));
        for (src, dst) in src.chunks_exact(S::u32s::LEN).zip(dst.chunks_exact_mut(S::u32s::LEN)) {
            let over = S::u32s::from_slice(simd, src);
            let under: S::u16s = S::u32s::from_slice(simd, dst).bitcast();
            let clear = !over >> 24;
            let share: S::u16s = (clear | (clear << 16)).bitcast();
            // There is no multiplication that keeps the upper half.
            let (even, odd) = ((under & 0xff) * share + 128, (under >> 8) * share + 128);
            let faded = ((even + (even >> 8)) >> 8) | ((odd + (odd >> 8)) & 0xff00);
            over.to_bytes().saturating_add(faded.to_bytes()).bitcast::<S::u32s>().store_slice(dst);
        }
        plain::blend(src_tail, dst_tail);
    }

    fn softmax(simd, src: &[f32], dst: &mut [f32]) {
        let (src, tail) = src.split_at(src.len() / S::f32s::LEN * S::f32s::LEN);
        let (out, out_tail) = dst.split_at_mut(src.len());
        let (mut lanes, mut sums) = (S::f32s::splat(simd, f32::MIN), S::f32s::splat(simd, 0.0));
        for chunk in src.chunks_exact(S::f32s::LEN) {
            lanes = lanes.max(S::f32s::from_slice(simd, chunk));
        }
        let greatest = plain::greatest(lanes.reduce_max(), tail);
        for (chunk, out) in src.chunks_exact(S::f32s::LEN).zip(out.chunks_exact_mut(S::f32s::LEN)) {
            let x = (S::f32s::from_slice(simd, chunk) - greatest).max(LEAST);
            let rounded = x.mul_add(LOG2_E, ROUNDER);
            let rest = (rounded - ROUNDER).mul_add(-LN_2, x);
            let mut series = S::f32s::splat(simd, SERIES[0]);
            for &coefficient in &SERIES[1..] {
                series = series.mul_add(rest, coefficient);
            }
            let weights = series * (rounded.bitcast::<S::u32s>() << 23).bitcast::<S::f32s>();
            sums += weights;
            weights.store_slice(out);
        }
        let sum = sums.reduce_sum() + plain::weights(tail, greatest, out_tail);
        plain::normalise(dst, sum);
    }
}
