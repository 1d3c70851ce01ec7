//! Float sums against exact arithmetic.
//!
//! The inputs are whole numbers that use every bit of the significand. Rounding keeps a whole
//! number whole, so `i128` holds both the exact result and the kernel's.

use fastrand::Rng;
use llvm_intrinsics::kernels::At;

use crate::sweep::{Case, levels, sweep_by};

/// The documented number of roundings that a term of a sum of `len` can go through.
fn roundings(len: usize) -> usize {
    len.min(len / 8 + 16)
}

#[derive(Debug)]
struct Exact {
    total: i128,
    tolerance: f64,
}

macro_rules! float_tests {
    ($float:ident, $spread:literal) => {
        mod $float {
            use super::*;

            /// Odd lengths get only positive values, whose errors cancel less.
            fn whole_numbers(rng: &mut Rng, len: usize) -> Vec<$float> {
                let limit = 1i64 << $float::MANTISSA_DIGITS;
                let low = if len % 2 == 1 { 0 } else { -limit };
                (0..len).map(|_| (rng.i64(low..limit) << rng.u8(..$spread)) as $float).collect()
            }

            fn within_bound(
                name: &str,
                extra_roundings: usize,
                term: fn(i128, i128) -> i128,
                kernel: fn(At, &[$float], &[$float]) -> $float,
            ) {
                let make = |rng: &mut Rng, len| {
                    let (a, b) = (whole_numbers(rng, len), whole_numbers(rng, len));
                    let terms = a.iter().zip(&b).map(|(&a, &b)| term(a as i128, b as i128));
                    let magnitude = terms.clone().map(i128::abs).sum::<i128>() as f64;
                    let error = (roundings(len) + extra_roundings) as f64
                        * f64::from($float::EPSILON)
                        / 2.0;
                    let exact =
                        Exact { total: terms.sum(), tolerance: error / (1.0 - error) * magnitude };
                    Case::of_two(a, b, exact)
                };
                sweep_by(
                    name,
                    make,
                    |at, a, b, ()| kernel(at, a, b).to_bits(),
                    |&bits, exact| {
                        ($float::from_bits(bits) as i128).abs_diff(exact.total) as f64
                            <= exact.tolerance
                    },
                );
            }

            #[test]
            fn sum() {
                within_bound(
                    concat!("sum ", stringify!($float)),
                    0,
                    |a, _| a,
                    |at, a, _| at.sum(a),
                );
            }

            #[test]
            fn dot() {
                within_bound(concat!("dot ", stringify!($float)), 0, |a, b| a * b, At::dot);
            }

            #[test]
            fn l2_squared() {
                let name = concat!("l2_squared ", stringify!($float));
                within_bound(name, 2, |a, b| (a - b).pow(2), At::l2_squared);
            }

            /// Small whole numbers sum exactly, so one term dropped or taken twice shows.
            #[test]
            fn every_term_counts_once() {
                let make = |rng: &mut Rng, len| {
                    let [a, b]: [Vec<$float>; 2] =
                        [(); 2].map(|()| (0..len).map(|_| rng.u8(1..16).into()).collect());
                    let total = a.iter().zip(&b).fold(0.0, |total, (a, b)| total + a * b);
                    Case::of_two(a, b, total)
                };
                sweep_by("exact dot", make, |at, a, b, ()| at.dot(a, b), $float::eq);
            }

            /// Products that underflow leave zeros of either sign in the partial sums.
            #[test]
            fn a_zero_result_is_positive() {
                let tiny = $float::MIN_POSITIVE;
                let make = |_: &mut Rng, len| Case::of_two(vec![-tiny; len], vec![tiny; len], 0);
                sweep_by("zero dot", make, |at, a, b, ()| at.dot(a, b).to_bits(), PartialEq::eq);
            }

            #[test]
            fn special_values_carry_through() {
                for (level, at) in levels() {
                    for len in [1, 5, 47, 300, 1111] {
                        let subnormal = $float::from_bits(1);
                        let mut a = vec![subnormal; len];
                        assert_eq!(at.sum(&a), subnormal * len as $float, "{level:?}");
                        for index in [0, len / 2, len - 1] {
                            a[index] = $float::INFINITY;
                            assert_eq!(at.dot(&a, &a), $float::INFINITY, "{level:?}");
                            a[index] = $float::NAN;
                            assert!(
                                at.sum(&a).is_nan() && at.l2_squared(&a, &a).is_nan(),
                                "{level:?}"
                            );
                            a[index] = 0.0;
                        }
                    }
                }
            }
        }
    };
}
float_tests!(f32, 12);
float_tests!(f64, 2);
