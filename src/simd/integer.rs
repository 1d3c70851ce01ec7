//! The operations of integer packs.

use super::backend::Backend;
use super::pack::{binary, reductions};
use super::{Int, Operand, Pack, Simd, Widen};

impl<S: Simd, T: Int> Pack<S, T> {
    binary! {
        /// `self + other`, clamped to the range of `T`.
        saturating_add;
        /// `self - other`, clamped to the range of `T`.
        saturating_sub;
        /// `(self + other + 1) >> 1`, without overflow.
        average;
    }

    /// `|self - other|`, which always fits the unsigned type.
    #[inline(always)]
    pub fn abs_diff(self, other: impl Operand<S, T>) -> Pack<S, T::Bits> {
        self.with(self.backend().abs_diff::<T>(self.reg, other.into_pack(self.simd).reg))
    }

    /// The upper half of the full product.
    #[inline(always)]
    pub fn mul_high(self, other: impl Operand<S, T>) -> Self
    where
        T: Widen<Wide: Int>,
    {
        self.with(self.backend().mul_high::<T>(self.reg, other.into_pack(self.simd).reg))
    }

    /// How many bits of each lane are set.
    #[inline(always)]
    pub fn count_ones(self) -> Self {
        self.with(self.backend().count_ones::<T::Bits>(self.reg))
    }

    /// `<<` with a count for each lane.
    #[inline(always)]
    pub fn shl_each(self, counts: Pack<S, T::Bits>) -> Self {
        self.with(self.backend().shl_each::<T::Bits>(self.reg, counts.reg))
    }

    /// `>>` with a count for each lane.
    #[inline(always)]
    pub fn shr_each(self, counts: Pack<S, T::Bits>) -> Self {
        let counts = counts.reg;
        crate::support::faults::unwrapped_average!(counts);
        self.with(self.backend().shr_each::<T>(self.reg, counts))
    }

    /// Rotates the bits of each lane left, by `count` modulo its width.
    #[inline(always)]
    pub fn rotate_left(self, count: u32) -> Self {
        let (bits, count) = (self.cast::<T::Bits>(), count % T::WIDTH);
        (bits << count | bits >> (T::WIDTH - count)).cast()
    }

    reductions! {
        /// The bits that are set in every lane.
        reduce_and by core::ops::BitAnd::bitand;
        /// The bits that are set in some lane.
        reduce_or by core::ops::BitOr::bitor;
        /// The bits that are set in an odd number of lanes.
        reduce_xor by core::ops::BitXor::bitxor;
    }
}

impl<S: Simd> Pack<S, u8> {
    /// Lane `i` is the sum of `|self[j] - other[j]|` for `j` in `8 * i..8 * i + 8`.
    #[inline(always)]
    pub fn sum_abs_diff(self, other: impl Operand<S, u8>) -> Pack<S, u64> {
        self.with(self.backend().sum_abs_diff(self.reg, other.into_pack(self.simd).reg))
    }
}

impl<S: Simd> Pack<S, i32> {
    /// Adds to lane `i` the products `a[j] * b[j]` for `j` in `4 * i..4 * i + 4`, wrapping.
    #[inline(always)]
    pub fn dot_i8(self, a: Pack<S, i8>, b: Pack<S, i8>) -> Self {
        self.with(self.backend().dot::<i8, i8>(self.reg, a.reg, b.reg))
    }

    /// As [`dot_i8`](Self::dot_i8), with unsigned `a`.
    #[inline(always)]
    pub fn dot_u8_i8(self, a: Pack<S, u8>, b: Pack<S, i8>) -> Self {
        self.with(self.backend().dot::<u8, i8>(self.reg, a.reg, b.reg))
    }

    /// Adds to lane `i` the products `a[j] * b[j]` for `j` in `2 * i..2 * i + 2`, wrapping.
    #[inline(always)]
    pub fn dot_i16(self, a: Pack<S, i16>, b: Pack<S, i16>) -> Self {
        self.with(self.backend().dot_i16(self.reg, a.reg, b.reg))
    }
}

impl<S: Simd> Pack<S, u32> {
    /// Adds to lane `i` the products `a[j] * b[j]` for `j` in `4 * i..4 * i + 4`, wrapping.
    #[inline(always)]
    pub fn dot_u8(self, a: Pack<S, u8>, b: Pack<S, u8>) -> Self {
        self.with(self.backend().dot::<u8, u8>(self.reg, a.reg, b.reg))
    }
}

impl<S: Simd> Pack<S, u64> {
    /// The carry-less product of the lanes `2 * i`: its low half in lane `2 * i`, and its high
    /// half in lane `2 * i + 1`. It is slow unless [`Simd::FAST_CLMUL`].
    #[inline(always)]
    pub fn clmul_even(self, other: impl Operand<S, u64>) -> Self {
        self.with(self.backend().carryless_mul(self.reg, other.into_pack(self.simd).reg, false))
    }

    /// As [`clmul_even`](Self::clmul_even), for the product of the lanes `2 * i + 1`.
    #[inline(always)]
    pub fn clmul_odd(self, other: impl Operand<S, u64>) -> Self {
        self.with(self.backend().carryless_mul(self.reg, other.into_pack(self.simd).reg, true))
    }
}
