//! Softmax in three passes, with an exponential made of a polynomial and bit operations.
#![forbid(unsafe_code)]

#[path = "output/mod.rs"]
mod output;

use std::f32::consts::{LN_2, LOG2_E};

use llvm_intrinsics::simd::{Pack, Simd, dispatch, simd, walk};

/// Below this, the exponential is not a normal `f32`.
const LEAST: f32 = -87.0;
/// Adding this rounds to an integer, and leaves that integer plus the exponent bias in the low bits.
const ROUNDER: f32 = (3 << 22) as f32 + 127.0;
/// The Taylor series, from the sixth power down.
const SERIES: [f32; 7] = [1.0 / 720.0, 1.0 / 120.0, 1.0 / 24.0, 1.0 / 6.0, 0.5, 1.0, 1.0];

/// `e^x` for `x <= 0`, as `2^n * e^rest`.
#[simd]
fn exp<S: Simd>(x: Pack<S, f32>) -> Pack<S, f32> {
    let x = x.max_fast(LEAST);
    let rounded = x.mul_add_relaxed(LOG2_E, ROUNDER);
    let rest = (rounded - ROUNDER).mul_add_relaxed(-LN_2, x);
    let mut series = x.simd().splat(SERIES[0]);
    for &coefficient in &SERIES[1..] {
        series = series.mul_add_relaxed(rest, coefficient);
    }
    series * (rounded.cast::<u32>() << 23).cast::<f32>()
}

#[simd]
pub fn softmax<S: Simd>(simd: S, src: &[f32], dst: &mut [f32]) {
    let (mut greatest, mut sums) = (simd.splat(f32::MIN), simd.zero::<f32>());
    walk!(for at in simd.steps(src) {
        greatest = greatest.max_fast(at.load_or(src, f32::MIN));
    });
    let greatest = greatest.reduce_max_fast();
    walk!(for at in simd.steps(src) {
        let weights = exp(at.load(src) - greatest);
        sums += at.mask().select(weights, 0.0);
        at.store(weights, dst);
    });
    let scale = 1.0 / sums.reduce_sum();
    walk!(for at in simd.steps(src) {
        at.store(at.load(dst) * scale, dst);
    });
}

fn main() {
    let mut shares = [0.0; 3];
    dispatch!(softmax(&[1.0, 2.0, 3.0], &mut shares));
    output::line(format_args!("{shares:?}"));
}
