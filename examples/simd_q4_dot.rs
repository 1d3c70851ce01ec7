//! The dot product of weights in GGUF's format Q4_0 and activations in Q8_0.
//!
//! A block of either has a half float as its scale, and then 32 values. Those of Q4_0 are nibbles that
//! count from -8, with the first 16 in the low halves of the bytes.
#![forbid(unsafe_code)]

#[path = "output/mod.rs"]
mod output;

use llvm_intrinsics::simd::{Bits256, Pack, Simd, dispatch, simd};

type Q4 = [u8; 18];
type Q8 = [u8; 34];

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
    let ((fours, weights), (other_fours, activations)) =
        (weights.as_chunks::<4>(), activations.as_chunks::<4>());
    let (narrow, wide) = (simd.bits128(), simd.bits256());
    let mut sums = [simd.bits512().zero::<f32>(); 2];
    for (x, y) in fours.iter().zip(other_fours) {
        let scales = [&x[0][..], &x[1], &x[2], &x[3], &y[0], &y[1], &y[2], &y[3]].map(scale);
        let [of_x, of_y] = narrow.load_array(scales).f16_to_f32();
        let scales = (of_x * of_y).to_array();
        for (sum, first) in sums.iter_mut().zip([0, 2]) {
            let nibbles = nibbles(simd, &x[first]).join(nibbles(simd, &x[first + 1]));
            let values = wide.load(&y[first][2..]).join(wide.load(&y[first + 1][2..]));
            *sum = products(nibbles, values).mul_add_relaxed(
                wide.splat(scales[first]).join(wide.splat(scales[first + 1])),
                *sum,
            );
        }
    }
    let [mut sum, other] = (sums[0] + sums[1]).split();
    for (x, y) in weights.iter().zip(activations) {
        let [scales, _] = narrow.load_array([scale(x), scale(y), 0, 0, 0, 0, 0, 0]).f16_to_f32();
        sum = products(nibbles(simd, x), wide.load(values(y)))
            .mul_add_relaxed(scales.lane(0) * scales.lane(1), sum);
    }
    Ok((sum + other).reduce_sum())
}

#[inline]
fn scale(block: &[u8]) -> u16 {
    u16::from_le_bytes([block[0], block[1]])
}

#[inline]
fn values(block: &Q8) -> &[u8] {
    &block[2..]
}

#[simd]
fn nibbles<S: Simd>(simd: S, block: &Q4) -> Pack<Bits256<S>, u8> {
    let bytes = simd.bits128().load(&block[2..]);
    bytes.join((bytes.cast::<u16>() >> 4).cast()) & 15
}

/// The products, added in fours.
#[simd]
fn products<S: Simd>(nibbles: Pack<S, u8>, values: Pack<S, u8>) -> Pack<S, f32> {
    let (simd, values) = (nibbles.simd(), values.cast::<i8>());
    if const { S::CAN.multiply_byte_pairs && !S::CAN.dot_mixed_bytes } {
        return (nibbles.mul_add_pairs_i8(values) - simd.splat(8).mul_add_pairs_i8(values))
            .add_pairs()
            .to_float();
    }
    let (zero, eights) = (simd.zero::<i32>(), simd.splat(8));
    (zero.dot_u8_i8_relaxed(nibbles, values) - zero.dot_u8_i8_relaxed(eights, values)).to_float()
}

fn main() {
    // Both scales are 1, every weight is 1 or 2, and every activation is 3.
    let (weights, activations) =
        ([&[0, 0x3c][..], &[0xa9; 16]].concat(), [&[0, 0x3c][..], &[3; 32]].concat());
    output::line(format_args!("{:?}", dispatch!(dot(&weights, &activations))));
}
