//! Conversions between lane types. Lanes keep their order.

use super::backend::Backend;
use super::{Float, Int, Lane, Narrow, Pack, Simd, Widen};

impl<S: Simd, T: Widen> Pack<S, T> {
    /// The first and the second half of the lanes, in the type of twice the size. It is exact.
    #[inline(always)]
    pub fn widen(self) -> [Pack<S, T::Wide>; 2] {
        self.with_pair(self.backend().widen::<T>(self.reg))
    }
}

impl<S: Simd, T: Narrow> Pack<S, T> {
    /// The lanes of `self` and then of `next`, converted as by `as` to the type of half the size.
    #[inline(always)]
    pub fn narrow(self, next: Self) -> Pack<S, T::Narrow> {
        self.with(self.backend().narrow::<T>(self.reg, next.reg))
    }

    /// As [`narrow`](Self::narrow), but each integer is clamped to the smaller range.
    #[inline(always)]
    pub fn narrow_saturating(self, next: Self) -> Pack<S, T::Narrow>
    where
        T: Int,
    {
        self.with(self.backend().narrow_saturating::<T>(self.reg, next.reg))
    }

    /// As [`narrow_saturating`](Self::narrow_saturating), from signed integers to unsigned ones.
    #[inline(always)]
    pub fn narrow_to_unsigned(self, next: Self) -> Pack<S, <T::Narrow as Lane>::Bits>
    where
        T: Lane<Signed = T>,
    {
        self.with(self.backend().narrow_to_unsigned::<T>(self.reg, next.reg))
    }
}

impl<S: Simd, T: Int> Pack<S, T> {
    /// The nearest float of the same size, as by `as`.
    #[inline(always)]
    pub fn to_float<F: Float + Lane<Bits = T::Bits>>(self) -> Pack<S, F> {
        self.with(self.backend().to_float::<T>(self.reg))
    }
}

impl<S: Simd, T: Float> Pack<S, T> {
    /// An integer of the same size, as by `as`: rounded toward zero, clamped, and 0 for NaN.
    #[inline(always)]
    pub fn to_int<I: Int + Lane<Bits = T::Bits>>(self) -> Pack<S, I> {
        self.with(self.backend().to_int::<I>(self.reg))
    }

    /// The signed integer toward zero. A lane that is NaN or out of range gets any value.
    #[inline(always)]
    pub fn to_int_relaxed(self) -> Pack<S, T::Signed> {
        self.with(self.backend().to_int_relaxed::<T::Signed>(self.reg))
    }
}

impl<S: Simd> Pack<S, f32> {
    /// The bits of [`F16::from_f32`](crate::vector::F16::from_f32) for the lanes of `self` and
    /// then of `next`: nearest even, with subnormals kept.
    #[inline(always)]
    pub fn to_f16(self, next: Self) -> Pack<S, u16> {
        self.with(self.backend().f32_to_f16(self.reg, next.reg))
    }

    /// The bits of [`Bf16::from_f32`](crate::vector::Bf16::from_f32) for the lanes of `self` and
    /// then of `next`: nearest even, with subnormals kept.
    #[inline(always)]
    pub fn to_bf16(self, next: Self) -> Pack<S, u16> {
        self.with(self.backend().upper_halves(self.round_to_bf16().reg, next.round_to_bf16().reg))
    }

    /// The bfloat in the upper half of each lane.
    #[inline(always)]
    fn round_to_bf16(self) -> Pack<S, u32> {
        let bits = self.cast::<u32>();
        let rounded = bits + 0x7fff + (bits >> 16 & 1);
        self.eq(self).cast().select(rounded, bits | 0x40_0000)
    }
}

impl<S: Simd> Pack<S, u16> {
    /// The first and the second half of the lanes, read as IEEE halves. It is exact.
    #[inline(always)]
    pub fn f16_to_f32(self) -> [Pack<S, f32>; 2] {
        self.with_pair(self.backend().f16_to_f32(self.reg))
    }

    /// The first and the second half of the lanes, read as bfloats. It is exact.
    #[inline(always)]
    pub fn bf16_to_f32(self) -> [Pack<S, f32>; 2] {
        let [first, second] = self.widen();
        [(first << 16).cast(), (second << 16).cast()]
    }
}
