//! The SIMD layer without `std`.

use core::hint::black_box;

use llvm_intrinsics::cpu::Scalar;
use llvm_intrinsics::simd::Simd;

use crate::harness::Tally;

pub fn run(tally: &mut Tally) {
    // These link to functions that `core` does not have.
    tally.family(
        "simd_scalar_floats",
        Some(|tally: &mut Tally| {
            let x = Scalar::new().splat(black_box(6.25_f32));
            let results = [
                x.sqrt(),
                x.floor(),
                x.ceil(),
                x.trunc(),
                x.round_ties_even(),
                x.mul_add(2.0, 1.0),
            ];
            tally.check("f32", results.map(|pack| pack.lane(0)), [2.5, 6.0, 7.0, 6.0, 6.0, 13.5]);
            let x = x.widen()[0];
            tally.check("f64", [x.sqrt().lane(0), x.mul_add(2.0, 1.0).lane(0)], [2.5, 13.5]);
        }),
    );
}
