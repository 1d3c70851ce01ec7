//! The levels of targets that have no `std`, and so no `tests/simd`, must give what the scalar
//! level does.

use core::array::from_fn;
use core::hint::black_box;

use llvm_intrinsics::simd::{Int, Lane, Level, Simd, dispatch, walk};

use crate::harness::{Same, Tally};

/// More than a pack of bytes, and a tail for every lane type.
const LEN: usize = 150;

/// Defines a kernel that fills one row for each expression, in a way that no pack width changes.
macro_rules! rows {
    ($name:ident<$lane:ident $(: $bound:path)?>: |$simd:ident, $a:ident, $b:ident| $($value:expr;)*) => {
        #[inline(always)]
        fn $name<S: Simd $(, $lane: $bound)?>($simd: S, a: &[$lane], b: &[$lane], row: usize) -> Option<(&'static str, [$lane; LEN])> {
            let (name, mut out) = (*[$(stringify!($value)),*].get(row)?, [Default::default(); LEN]);
            walk!(for at in $simd.steps(a) {
                let ($a, $b) = (at.load(a), at.load(b));
                at.store([$($value),*][row], &mut out);
            });
            Some((name, out))
        }
    };
}

rows! { numbers<T: Lane>: |simd, a, b|
    a + b;
    a - b;
    a * b;
    a.min(b);
    a.max(b);
    a.abs();
    a.le(b).select(a, b);
    simd.mask_from_bits(a.lt(b).to_bits()).select(a, b);
    a.interleave(b)[0].deinterleave(a.interleave(b)[1])[1];
    a.slide_down(b, 1).slide_up(a.splat_lane(0), 1);
}

rows! { integers<T: Int>: |simd, a, b|
    a.saturating_add(b);
    a.saturating_sub(b);
    a.average(b);
    a.count_ones();
    (a << 3) ^ (b >> 5);
    a.shr_each((b.cast::<u8>() & 7).cast()) ^ a.shl_each(b.count_ones().cast());
}

rows! { bytes<u8>: |simd, a, b|
    a.lookup(&from_fn::<_, 128, _>(|index| !index as u8));
    a.shuffle_blocks(b >> 3);
    a.mul_high(b);
    a.sum_abs_diff(b).cast();
    a.cast().dot_i8(a.cast(), b.cast()).dot_u8_i8(a, b.cast()).dot_i16(a.cast(), b.cast()).cast();
    a.cast().dot_u8(a, b).cast();
    a.cast().clmul_odd(b.cast::<u64>()).cast();
    (a.widen()[0] * 3).narrow_saturating(a.widen()[1] * 3);
    (a.cast().f16_to_f32()[0].max(-9.0) / 3.0).to_f16(a.cast().f16_to_f32()[1].max(-9.0) / 3.0).cast();
    a.cast::<i32>().to_float::<f32>().abs().sqrt().floor().to_int::<u32>().cast();
}

/// The filtered values, and then the results that span lanes.
#[inline(always)]
fn across<S: Simd, T: Int>(simd: S, a: &[T], b: &[T]) -> (([T; LEN], T), [u64; 3]) {
    let (mut out, mut kept, mut count, mut first) = ([T::default(); LEN], 0, 0, None);
    let mut sums = simd.zero::<T>();
    walk!(for at in simd.steps(a) {
        let (a, b) = (at.load(a), at.load(b));
        kept = at.append(a, a.lt(b), &mut out, kept);
        count += if a.gt(b).any() { a.gt(b).count() } else { 0 };
        first = first.or(a.gt(b).first().map(|lane| at.start() + lane));
        sums += a;
    });
    out[kept..].fill(T::default());
    ((out, sums.reduce_sum()), [kept, count, first.unwrap_or(LEN)].map(|number| number as u64))
}

macro_rules! compare {
    ($tally:ident, $kernel:ident, $inputs:expr) => {{
        let [a, b] = black_box($inputs);
        let mut row = 0;
        while let Some((name, found)) = dispatch!($kernel(&a, &b, row)) {
            $tally.check(name, found, dispatch!(Level::SCALAR, $kernel(&a, &b, row)).unwrap().1);
            row += 1;
        }
    }};
}

fn inputs<T>(lane: fn(u64) -> T) -> [[T; LEN]; 2] {
    let noise = |index: usize| {
        (index as u64 + 1).wrapping_pow(3).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(24)
    };
    from_fn(|operand| from_fn(|index| lane(noise(operand * LEN + index))))
}

fn compare_integers<T: Int + Same>(tally: &mut Tally, lane: fn(u64) -> T) {
    compare!(tally, numbers, inputs(lane));
    compare!(tally, integers, inputs(lane));
    let [a, b] = black_box(inputs(lane));
    tally.check("across", dispatch!(across(&a, &b)), dispatch!(Level::SCALAR, across(&a, &b)));
}

pub fn run(tally: &mut Tally) {
    tally.family(
        "simd_best_level",
        (Level::best() > Level::SCALAR).then_some(|tally: &mut Tally| {
            println!("level: {}", Level::best());
            compare!(tally, bytes, inputs(|bits| bits as u8));
            compare!(tally, numbers, inputs(|bits| bits as i32 as f32));
            compare_integers(tally, |bits| bits as u8);
            compare_integers(tally, |bits| bits as i16);
            compare_integers(tally, |bits| bits as i32);
            compare_integers(tally, |bits| bits);
        }),
    );
}

/// There is no C library to ask, so only the features that the test is built with count.
#[cfg(all(target_arch = "loongarch64", not(feature = "std")))]
#[unsafe(no_mangle)]
extern "C" fn getauxval(_key: usize) -> usize {
    0
}
