//! The operations of integer packs.

use super::backend::Backend;
use super::pack::{binary, reductions};
use super::{Int, Operand, Pack, Simd};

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

    /// How many bits of each lane are set.
    #[inline(always)]
    pub fn count_ones(self) -> Self {
        self.with(self.backend().count_ones::<T::Bits>(self.reg))
    }

    /// How many bits of each lane lie above its highest set one.
    #[inline(always)]
    pub fn leading_zeros(self) -> Self {
        self.with(self.backend().leading_zeros::<T::Bits>(self.reg))
    }

    /// How many bits of each lane lie below its lowest set one.
    #[inline(always)]
    pub fn trailing_zeros(self) -> Self {
        (!self & (self - Self::from_raw(self.simd, 1))).count_ones()
    }

    /// Reverses the bytes of each lane.
    #[inline(always)]
    pub fn swap_bytes(self) -> Self {
        if const { T::SIZE == 1 } {
            self
        } else {
            self.with(self.backend().swap_bytes::<T::Bits>(self.reg))
        }
    }

    /// Reverses the bits of each lane.
    #[inline(always)]
    pub fn reverse_bits(self) -> Self {
        self.with::<T>(self.backend().reverse_bits_of_bytes(self.reg)).swap_bytes()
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

    /// Rotates the bits of each lane right, by `count` modulo its width.
    #[inline(always)]
    pub fn rotate_right(self, count: u32) -> Self {
        self.rotate_left(count.wrapping_neg())
    }

    /// [`rotate_left`](Self::rotate_left) with a count for each lane.
    #[inline(always)]
    pub fn rotate_left_each(self, counts: Pack<S, T::Bits>) -> Self {
        self.with(self.backend().rotate_each::<T::Bits>(self.reg, counts.reg))
    }

    /// [`rotate_right`](Self::rotate_right) with a count for each lane.
    #[inline(always)]
    pub fn rotate_right_each(self, counts: Pack<S, T::Bits>) -> Self {
        self.rotate_left_each(-counts)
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
