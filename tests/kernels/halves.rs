//! The half-float conversions against the `half` crate. Any NaN may stand for another.

use fastrand::Rng;
use half::{bf16, f16};
use llvm_intrinsics::kernels::At;

use crate::sweep::{Case, arbitrary, levels, sweep};

fn bits_unless_nan(value: f32) -> Option<u32> {
    (!value.is_nan()).then(|| value.to_bits())
}

macro_rules! half_tests {
    ($half:ident, $narrow:ident, $widen:ident) => {
        mod $narrow {
            use super::*;

            fn half_unless_nan(bits: u16) -> Option<u16> {
                (!$half::from_bits(bits).is_nan()).then_some(bits)
            }

            fn narrowed(src: &[f32]) -> Vec<Option<u16>> {
                src.iter()
                    .map(|&value| half_unless_nan($half::from_f32_const(value).to_bits()))
                    .collect()
            }

            fn widened(src: &[u16]) -> Vec<Option<u32>> {
                src.iter()
                    .map(|&bits| bits_unless_nan($half::from_bits(bits).to_f32_const()))
                    .collect()
            }

            /// The bits of the first element that was narrowed wrongly, and of what it became.
            fn first_wrong(
                at: At,
                src: &[f32],
                dst: &mut [u16],
                expected: &[Option<u16>],
            ) -> Option<(u32, u16)> {
                at.$narrow(src, dst);
                let wrong = (0..src.len()).find(|&i| half_unless_nan(dst[i]) != expected[i])?;
                Some((src[wrong].to_bits(), dst[wrong]))
            }

            fn widen(at: At, src: &[u16], dst: &mut [f32]) -> Vec<Option<u32>> {
                at.$widen(src, dst);
                dst.iter().copied().map(bits_unless_nan).collect()
            }

            fn assert_narrows(src: &[f32]) {
                let (expected, mut dst) = (narrowed(src), vec![0; src.len()]);
                for (level, at) in levels() {
                    dst.fill(0x5555);
                    assert_eq!(first_wrong(at, src, &mut dst, &expected), None, "{level:?}");
                }
            }

            #[test]
            fn narrows_at_every_length() {
                let make = |rng: &mut Rng, len| {
                    let mut src = arbitrary::<f32>(rng, len);
                    src.iter_mut()
                        .step_by(2)
                        .for_each(|value| *value = rng.i32(..) as f32 / 65_536.0);
                    let expected = narrowed(&src);
                    Case::of_two(src, arbitrary(rng, len), None).with(expected)
                };
                sweep(stringify!($narrow), make, |at, src, dst, expected| {
                    first_wrong(at, src, dst, expected)
                });
            }

            #[test]
            fn widens_at_every_length() {
                let make = |rng: &mut Rng, len| {
                    let src = arbitrary::<u16>(rng, len);
                    let expected = widened(&src);
                    Case::of_two(src, arbitrary(rng, len), expected)
                };
                sweep(stringify!($widen), make, |at, src, dst, ()| widen(at, src, dst));
            }

            #[test]
            fn widens_every_half() {
                let src: Vec<u16> = (0..=u16::MAX).collect();
                let expected = widened(&src);
                for (level, at) in levels() {
                    let got = widen(at, &src, &mut vec![0.0; src.len()]);
                    assert_eq!((0..src.len()).find(|&i| got[i] != expected[i]), None, "{level:?}");
                }
            }

            /// Every half, the point midway to the next, and the `f32` on each side of both.
            #[test]
            fn narrows_around_every_half() {
                let value = |bits| $half::from_bits(bits).to_f32_const();
                let points = (0..u16::MAX)
                    .flat_map(|bits| [value(bits), value(bits).midpoint(value(bits + 1))]);
                let around = |point: f32| {
                    [-1, 0, 1].map(|step| f32::from_bits(point.to_bits().wrapping_add_signed(step)))
                };
                assert_narrows(
                    &points.chain([65_520.0, f32::MAX]).flat_map(around).collect::<Vec<_>>(),
                );
            }

            #[test]
            #[ignore = "takes minutes, with --release"]
            fn narrows_every_f32() {
                for high in 0..1 << 20 {
                    let src: Vec<f32> =
                        (0..1 << 12).map(|low| f32::from_bits(high << 12 | low)).collect();
                    assert_narrows(&src);
                }
            }
        }
    };
}
half_tests!(f16, f32_to_f16, f16_to_f32);
half_tests!(bf16, f32_to_bf16, bf16_to_f32);
