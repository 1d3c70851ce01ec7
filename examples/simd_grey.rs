//! RGB to grey, as `(38 R + 75 G + 15 B + 64) / 128`.
#![forbid(unsafe_code)]

#[path = "output/mod.rs"]
mod output;

use llvm_intrinsics::simd::{Pack, Simd, dispatch, simd, walk};

/// # Panics
/// If `rgb` has fewer pixels than `grey`.
#[simd]
pub fn to_grey<S: Simd>(simd: S, rgb: &[u8], grey: &mut [u8]) {
    // Where a level multiplies pairs of bytes, the channels need not be taken wholly apart.
    if let (true, Some(last)) = (S::CAN.multiply_byte_pairs, grey.len().checked_sub(S::BYTES)) {
        let pack = |rgb: &[u8]| {
            half_a_pack(simd, rgb).narrow_to_unsigned(half_a_pack(simd, &rgb[3 * S::BYTES / 2..]))
        };
        pack(&rgb[3 * last..][..3 * S::BYTES]).store(&mut grey[last..]);
        let packs = rgb.chunks_exact(3 * S::BYTES).zip(grey.chunks_exact_mut(S::BYTES));
        return packs.for_each(|(rgb, grey)| pack(rgb).store(grey));
    }
    walk!(for at in simd.steps(grey) {
        let [red, green, blue] = at.load_interleaved(rgb);
        let (red, green, blue) =
            (red.mul_widening(38), green.mul_widening(75), blue.mul_widening(15));
        let [first, second] = [0, 1].map(|half| (red[half] + green[half] + blue[half] + 64) >> 7);
        at.store(first.narrow(second), grey);
    });
}

/// Each block takes eight pixels, four from either end of their 24 bytes.
#[simd]
fn half_a_pack<S: Simd>(simd: S, rgb: &[u8]) -> Pack<S, i16> {
    let order = simd.splat_block(&[0, 1, 3, 4, 6, 7, 9, 10, 2, 2, 5, 5, 8, 8, 11, 11]);
    let first = simd.load_blocks(rgb, 24).shuffle_blocks_relaxed(order).cast::<u64>();
    let last = simd.load_blocks(&rgb[8..], 24).shuffle_blocks_relaxed(order + 4).cast::<u64>();
    let [red_green, blue] = first.interleave_in_blocks(last);
    let weigh = |pairs: Pack<S, u64>, weights| {
        pairs.cast::<u8>().mul_add_pairs_i8(simd.splat(u16::from_ne_bytes(weights)).cast::<i8>())
    };
    (weigh(red_green, [38, 75]) + weigh(blue, [15, 0])).mul_q15_relaxed(1 << 8)
}

fn main() {
    let mut grey = [0; 4];
    dispatch!(to_grey(&[255, 0, 0, 0, 255, 0, 0, 0, 255, 255, 255, 255], &mut grey));
    output::line(format_args!("{grey:?}"));
}
