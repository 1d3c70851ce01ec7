//! The exact sums of integers. Each says how long a block its narrow totals can hold.

use core::marker::PhantomData;

use super::input::Packs;
use super::reduce::{Exact, Reduction};
use crate::simd::{Int, Pack, Simd, simd};

/// The parts of a `Reduction` whose total is one pack of sums.
macro_rules! total_of {
    ($lane:ty) => {
        type Total<S: Simd> = Pack<S, $lane>;

        #[simd]
        fn start<S: Simd>(self, simd: S) -> Pack<S, $lane> {
            simd.zero()
        }

        #[simd]
        fn merge<S: Simd>(self, one: Pack<S, $lane>, other: Pack<S, $lane>) -> Pack<S, $lane> {
            one + other
        }
    };
}
pub(super) use total_of;

/// Two packs of sums.
type TwoSums<S> = [Pack<S, i32>; 2];

/// The parts of a `Reduction` whose total is `TwoSums`.
macro_rules! two_sums {
    () => {
        type Total<S: Simd> = TwoSums<S>;

        #[simd]
        fn start<S: Simd>(self, simd: S) -> TwoSums<S> {
            [simd.zero(); 2]
        }

        #[simd]
        fn merge<S: Simd>(self, one: TwoSums<S>, other: TwoSums<S>) -> TwoSums<S> {
            [one[0] + other[0], one[1] + other[1]]
        }
    };
}

/// The products of `i8` or `u8`, or their squared differences. The total is its first sum less
/// its second.
#[derive(Clone, Copy, Default)]
pub(super) struct ByteProducts<T, const DIFFERENCES: bool>(PhantomData<T>);

pub(super) trait Byte: Int<Bits = u8> + Into<i32> {
    const IS_SIGNED: bool;
}

impl Byte for i8 {
    const IS_SIGNED: bool = true;
}

impl Byte for u8 {
    const IS_SIGNED: bool = false;
}

impl<T: Byte, const DIFFERENCES: bool> ByteProducts<T, DIFFERENCES> {
    const SIGNED: bool = T::IS_SIGNED && !DIFFERENCES;
}

impl<T: Byte, const DIFFERENCES: bool> Reduction for ByteProducts<T, DIFFERENCES> {
    type Element = T;
    two_sums!();

    const GROUP: usize = 4;

    #[simd]
    fn add<S: Simd>(self, [sum, excess]: TwoSums<S>, [a, b]: Packs<S, T>) -> TwoSums<S> {
        let [a, b] = if DIFFERENCES { [a.abs_diff(b); 2] } else { [a.cast(), b.cast()] };
        // VNNI multiplies only unsigned by signed bytes. Flipping a top bit changes the type of
        // one side, and adds to the sum the product of the other side with that bit.
        let top = a.simd().splat(0x80u8);
        if const { !S::CAN.dot_like_bytes && S::CAN.dot_mixed_bytes && Self::SIGNED } {
            [sum.dot_u8_i8(a ^ top, b.cast()), excess.dot_u8_i8(top, b.cast())]
        } else if const { !S::CAN.dot_like_bytes && S::CAN.dot_mixed_bytes } {
            [sum.dot_u8_i8(a, (b ^ top).cast()), excess.dot_u8_i8(a, top.cast())]
        } else if const { Self::SIGNED } {
            [sum.dot_i8(a.cast(), b.cast()), excess]
        } else {
            [sum.cast::<u32>().dot_u8(a, b).cast(), excess]
        }
    }
}

impl<T: Byte, const DIFFERENCES: bool> Exact for ByteProducts<T, DIFFERENCES> {
    /// This many products fit 32 bits: 255² · 2¹⁶ < 2³², and 128² · 2¹⁶ < 2³¹.
    const BLOCK: usize = 1 << 16;
    const USES_DOT: bool = true;
    const PLAIN_IS_FASTER: bool = true;

    #[inline]
    fn plain(a: &[T], b: &[T]) -> i64 {
        let term = |a: i32, b: i32| if DIFFERENCES { (a - b) * (a - b) } else { a * b };
        let total =
            a.iter().zip(b).fold(0_i32, |sum, (&a, &b)| sum.wrapping_add(term(a.into(), b.into())));
        if Self::SIGNED { total.into() } else { (total as u32).into() }
    }

    #[simd]
    fn finish<S: Simd>([sum, excess]: TwoSums<S>) -> i64 {
        let total = (sum - excess).reduce_sum();
        if Self::SIGNED { total.into() } else { (total as u32).into() }
    }
}

/// Whether a dot product is the cheapest way to add bytes up.
pub(super) const fn sums_by_dot<S: Simd>() -> bool {
    S::CAN.dot_like_bytes && !S::CAN.sum_abs_diff
}

/// Adds `|a - b|` for every byte to some lane of `total`. Only [`byte_total`] can read the result,
/// which must stay below 2³².
#[simd]
pub(super) fn add_bytes<S: Simd>(
    total: Pack<S, u64>,
    a: Pack<S, u8>,
    b: Pack<S, u8>,
) -> Pack<S, u64> {
    if const { sums_by_dot::<S>() } {
        total.cast::<u32>().dot_u8(a.abs_diff(b), a.simd().splat(1)).cast()
    } else {
        total + a.sum_abs_diff(b)
    }
}

#[simd]
pub(super) fn byte_total<S: Simd>(total: Pack<S, u64>) -> u64 {
    if const { sums_by_dot::<S>() } {
        total.cast::<u32>().reduce_sum().into()
    } else {
        total.reduce_sum()
    }
}

/// How many bytes [`add_bytes`] can take.
pub(super) const BYTES_PER_BLOCK: usize = 1 << 24;

/// The bytes of one slice, or the absolute differences of two.
#[derive(Clone, Copy, Default)]
pub(super) struct Bytes<const DIFFERENCES: bool>;

impl<const DIFFERENCES: bool> Reduction for Bytes<DIFFERENCES> {
    type Element = u8;
    total_of!(u64);

    #[simd]
    fn add<S: Simd>(self, total: Pack<S, u64>, [a, b]: Packs<S, u8>) -> Pack<S, u64> {
        add_bytes(total, a, if DIFFERENCES { b } else { a.simd().zero() })
    }
}

impl<const DIFFERENCES: bool> Exact for Bytes<DIFFERENCES> {
    const BLOCK: usize = BYTES_PER_BLOCK;

    #[inline]
    fn plain(a: &[u8], b: &[u8]) -> i64 {
        a.iter()
            .zip(b)
            .map(|(&a, &b)| u32::from(if DIFFERENCES { a.abs_diff(b) } else { a }))
            .sum::<u32>()
            .into()
    }

    #[simd]
    fn finish<S: Simd>(total: Pack<S, u64>) -> i64 {
        byte_total(total) as i64
    }
}

/// Sums `i32` without widening. The total is the wrapping sum of the words, and the exact sum of
/// their upper halves. Those two give the exact sum of the lower halves.
#[derive(Clone, Copy, Default)]
pub(super) struct Words;

impl Reduction for Words {
    type Element = i32;
    two_sums!();

    #[simd]
    fn add<S: Simd>(self, total: TwoSums<S>, [a, _]: Packs<S, i32>) -> TwoSums<S> {
        self.merge(total, [a, a >> 16])
    }
}

impl Exact for Words {
    /// This many halves of 16 bits fit 32 bits.
    const BLOCK: usize = 1 << 16;
    const PLAIN_IS_FASTER: bool = true;

    #[inline]
    fn plain(a: &[i32], _: &[i32]) -> i64 {
        a.iter().map(|&word| i64::from(word)).sum()
    }

    #[simd]
    fn finish<S: Simd>([wrapped, upper]: Self::Total<S>) -> i64 {
        let upper = i64::from(upper.reduce_sum()) << 16;
        upper + i64::from(wrapped.reduce_sum().wrapping_sub(upper as i32) as u32)
    }
}
