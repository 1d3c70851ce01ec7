//! The dot product of weights in GGUF's format Q4_0 and activations in Q8_0.
//!
//! A block of either has a half float as its scale, and then 32 values. Those of Q4_0 are nibbles that
//! count from -8, with the first 16 in the low halves of the bytes.
#![forbid(unsafe_code)]

#[path = "output/mod.rs"]
mod output;

use std::array::from_fn;

use llvm_intrinsics::simd::{Pack, Simd, dispatch, simd};

/// The slices are not the same number of whole blocks.
#[derive(Debug, PartialEq)]
pub struct Mismatch;

#[simd]
pub fn dot<S: Simd>(simd: S, weights: &[u8], activations: &[u8]) -> Result<f32, Mismatch> {
    let ((weights, []), (activations, [])) =
        (weights.as_chunks::<18>(), activations.as_chunks::<34>())
    else {
        return Err(Mismatch);
    };
    if weights.len() != activations.len() {
        return Err(Mismatch);
    }
    let ((eights, weights), (other_eights, activations)) =
        (weights.as_chunks::<8>(), activations.as_chunks::<8>());
    let (narrow, per_pack) = (simd.bits128(), S::BYTES / 16);
    let mut sums = [simd.zero::<f32>(); 2];
    for (x, y) in eights.iter().zip(other_eights) {
        let [x0, x1] = narrow.load_array(from_fn(|at| scale(&x[at]))).f16_to_f32();
        let [y0, y1] = narrow.load_array(from_fn(|at| scale(&y[at]))).f16_to_f32();
        let scales = (x0.join(x1) * y0.join(y1)).to_array();
        for pack in 0..8 / per_pack {
            let first = pack * per_pack;
            let scales = simd.load_partial(&scales[first..]).permute(simd.indices() >> 2);
            let products = products(simd, x[first..].as_flattened(), y[first..].as_flattened());
            sums[pack % 2] = products.mul_add_relaxed(scales, sums[pack % 2]);
        }
    }
    let mut rest = narrow.zero::<f32>();
    for (x, y) in weights.iter().zip(activations) {
        let [scales, _] = narrow.load_array([scale(x), scale(y), 0, 0, 0, 0, 0, 0]).f16_to_f32();
        rest = products(narrow, x, y).mul_add_relaxed(scales.lane(0) * scales.lane(1), rest);
    }
    Ok((sums[0] + sums[1] + rest.resize(simd)).reduce_sum())
}

#[inline]
fn scale(block: &[u8]) -> u16 {
    u16::from_le_bytes([block[0], block[1]])
}

/// Each 16 bytes of the pack get four sums, of the products of one block.
#[simd]
fn products<S: Simd>(simd: S, weights: &[u8], activations: &[u8]) -> Pack<S, f32> {
    let (nibbles, eight) = (simd.load_blocks(&weights[2..], 18), simd.splat(8_u8));
    let [first, second] =
        from_fn(|half| simd.load_blocks(&activations[2 + 16 * half..], 34).cast::<i8>());
    // The products are of the nibbles as they are, less those of their offset.
    if const { S::CAN.multiply_byte_pairs && !S::CAN.dot_mixed_bytes } {
        let sum = |low: Pack<S, u8>, high: Pack<S, u8>| {
            low.mul_add_pairs_i8(first) + high.mul_add_pairs_i8(second)
        };
        return (sum(nibbles & 15, nibbles >> 4) - sum(eight, eight)).add_pairs().to_float();
    }
    let sum = |low, high| simd.zero().dot_u8_i8_relaxed(low, first).dot_u8_i8_relaxed(high, second);
    (sum(nibbles & 15, nibbles >> 4) - sum(eight, eight)).to_float()
}

fn main() {
    // Both scales are 1, every weight is 1 or 2, and every activation is 3.
    let (weights, activations) =
        ([&[0, 0x3c][..], &[0xa9; 16]].concat(), [&[0, 0x3c][..], &[3; 32]].concat());
    output::line(format_args!("{:?}", dispatch!(dot(&weights, &activations))));
}
