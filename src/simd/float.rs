//! The operations of float packs. As in Rust, a NaN result may have any sign and payload.

use super::backend::{Backend, Rounding};
use super::{Float, Mask, Operand, Pack, Simd};

impl<S: Simd, T: Float> Pack<S, T> {
    /// `self * factor + addend`, rounded once. It is slow unless [`Simd::FAST_FMA`].
    #[inline(always)]
    pub fn mul_add(self, factor: impl Operand<S, T>, addend: impl Operand<S, T>) -> Self {
        let (factor, addend) = (factor.into_pack(self.simd), addend.into_pack(self.simd));
        self.with(self.backend().mul_add::<T>(self.reg, factor.reg, addend.reg))
    }

    /// `self * factor + addend`, rounded once if [`Simd::FAST_FMA`], and twice if not.
    #[inline(always)]
    pub fn mul_add_relaxed(self, factor: impl Operand<S, T>, addend: impl Operand<S, T>) -> Self {
        if S::FAST_FMA { self.mul_add(factor, addend) } else { self * factor + addend }
    }

    /// The square root, correctly rounded.
    #[inline(always)]
    pub fn sqrt(self) -> Self {
        self.with(self.backend().sqrt::<T>(self.reg))
    }

    /// Rounds down to an integer.
    #[inline(always)]
    pub fn floor(self) -> Self {
        self.with(self.backend().round::<T>(self.reg, Rounding::Down))
    }

    /// Rounds up to an integer.
    #[inline(always)]
    pub fn ceil(self) -> Self {
        self.with(self.backend().round::<T>(self.reg, Rounding::Up))
    }

    /// Rounds toward zero to an integer.
    #[inline(always)]
    pub fn trunc(self) -> Self {
        self.with(self.backend().round::<T>(self.reg, Rounding::TowardZero))
    }

    /// Rounds to the nearest integer, and a tie to the even one.
    #[inline(always)]
    pub fn round_ties_even(self) -> Self {
        self.with(self.backend().round::<T>(self.reg, Rounding::TiesEven))
    }

    /// Rounds to the nearest integer, and a tie away from zero.
    #[inline(always)]
    pub fn round(self) -> Self {
        // Adding a whole half would also carry the float just below one half up to 1.
        let half = if T::SIZE == 4 { 0.5f32.to_bits().into() } else { 0.5f64.to_bits() };
        (self + Self::from_raw(self.simd, half - 1).copysign(self)).trunc()
    }

    /// The magnitude of `self` with the sign bit of `sign`.
    #[inline(always)]
    pub fn copysign(self, sign: impl Operand<S, T>) -> Self {
        self.abs() | (Self::from_raw(self.simd, T::SIGN_BIT) & sign)
    }

    /// The lanes that are NaN.
    #[inline(always)]
    pub fn is_nan(self) -> Mask<S, T> {
        self.ne(self)
    }
}
