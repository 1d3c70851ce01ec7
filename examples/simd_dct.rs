//! The orthonormal discrete cosine transform of blocks of 8 by 8, as in JPEG.
#![forbid(unsafe_code)]

#[path = "output/mod.rs"]
mod output;

use std::array::from_fn;

use llvm_intrinsics::simd::{Pack, Simd, dispatch, simd};

pub type Block = [[f32; 8]; 8];

/// Half the cosine of `k` sixteenths of pi.
pub const COSINES: [f32; 8] = [
    0.5,
    0.490_392_65,
    0.461_939_75,
    0.415_734_8,
    0.353_553_38,
    0.277_785_12,
    0.191_341_71,
    0.097_545_16,
];

/// Transforms each column. The sums of mirrored rows give the even results, and the differences the odd.
#[simd]
fn columns<S: Simd>(rows: [Pack<S, f32>; 8]) -> [Pack<S, f32>; 8] {
    let [_, c1, c2, c3, c4, c5, c6, c7] = COSINES;
    let [s0, s1, s2, s3] = from_fn(|row| rows[row] + rows[7 - row]);
    let [d0, d1, d2, d3] = from_fn(|row| rows[row] - rows[7 - row]);
    let odd = |[a, b, c, d]: [f32; 4]| {
        d0.mul_add_relaxed(a, d1.mul_add_relaxed(b, d2.mul_add_relaxed(c, d3 * d)))
    };
    [
        ((s0 + s3) + (s1 + s2)) * c4,
        odd([c1, c3, c5, c7]),
        (s0 - s3).mul_add_relaxed(c2, (s1 - s2) * c6),
        odd([c3, -c7, -c1, -c5]),
        ((s0 + s3) - (s1 + s2)) * c4,
        odd([c5, -c1, c7, c3]),
        (s0 - s3).mul_add_relaxed(c6, (s1 - s2) * -c2),
        odd([c7, -c5, c3, -c1]),
    ]
}

/// Transforms the columns of a block, and gives them as rows. `N` is the number of lanes, 4 or 8.
#[simd]
fn pass<S: Simd, const N: usize>(simd: S, block: &Block) -> Block {
    let mut result = [[0.0; 8]; 8];
    for left in (0..8).step_by(N) {
        let done = columns(from_fn(|row| simd.load(&block[row][left..])));
        for top in (0..8).step_by(N) {
            let square = Pack::transpose::<N>(from_fn(|row| done[top + row]));
            (0..N).for_each(|row| square[row].store(&mut result[left + row][top..]));
        }
    }
    result
}

#[simd]
pub fn transform<S: Simd>(simd: S, blocks: &mut [Block]) {
    for block in blocks {
        // Whole rows would not all fit in sixteen narrow registers.
        *block = match S::BYTES {
            16 => pass::<_, 4>(simd.bits128(), &pass::<_, 4>(simd.bits128(), block)),
            _ => pass::<_, 8>(simd.bits256(), &pass::<_, 8>(simd.bits256(), block)),
        };
    }
}

fn main() {
    let mut blocks = [[[1.0; 8]; 8]];
    dispatch!(transform(&mut blocks));
    output::line(format_args!("{:.3?}", blocks[0][0]));
}
