//! Two dispatched kernels: a filter of `i32`, and an int8 dot product.
#![forbid(unsafe_code)]

#[path = "output/mod.rs"]
mod output;

use llvm_intrinsics::simd::{Simd, dispatch, simd, walk};

#[simd]
pub fn keep_above<S: Simd>(simd: S, src: &[i32], limit: i32, dst: &mut [i32]) -> usize {
    let mut kept = 0;
    walk!(for at in simd.steps(src) {
        let values = at.load(src);
        kept = at.append(values, values.gt(limit), dst, kept);
    });
    kept
}

#[simd]
pub fn dot<S: Simd>(simd: S, a: &[i8], b: &[i8]) -> i32 {
    let mut sums = simd.zero::<i32>();
    walk!(for at in simd.steps(a) {
        sums = sums.dot_i8(at.load(a), at.load(b));
    });
    sums.reduce_sum()
}

fn main() {
    let mut kept = [0; 5];
    let count = dispatch!(keep_above(&[3, -1, 4, -1, 5], 0, &mut kept));
    output::line(format_args!("{:?} {}", &kept[..count], dispatch!(dot(&[1, -2, 3], &[4, 5, 6]))));
}
