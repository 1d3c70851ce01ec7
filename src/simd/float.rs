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
        self.with(self.backend().round_ties_away::<T>(self.reg))
    }

    /// The magnitude of `self` with the sign bit of `sign`.
    #[inline(always)]
    pub fn copysign(self, sign: impl Operand<S, T>) -> Self {
        self.with(self.backend().copysign::<T>(self.reg, sign.into_pack(self.simd).reg))
    }

    /// The lanes that are NaN.
    #[inline(always)]
    pub fn is_nan(self) -> Mask<S, T> {
        self.ne(self)
    }

    /// The lanes that are neither infinite nor NaN.
    #[inline(always)]
    pub fn is_finite(self) -> Mask<S, T> {
        self.abs().lt(T::INFINITY)
    }

    /// The lanes that are infinite, with either sign.
    #[inline(always)]
    pub fn is_infinite(self) -> Mask<S, T> {
        self.abs().eq(T::INFINITY)
    }

    /// The lanes that are finite, and neither zero nor subnormal.
    #[inline(always)]
    pub fn is_normal(self) -> Mask<S, T> {
        self.is_finite() & self.abs().ge(T::MIN_POSITIVE)
    }

    /// The lanes that are subnormal.
    #[inline(always)]
    pub fn is_subnormal(self) -> Mask<S, T> {
        self.abs().lt(T::MIN_POSITIVE) & self.ne(T::of(0.0))
    }

    /// The lanes whose sign bit is set, also of zeros and NaN.
    #[inline(always)]
    pub fn is_sign_negative(self) -> Mask<S, T> {
        self.cast::<T::Signed>().lt(self.simd.zero()).cast()
    }

    /// The lanes whose sign bit is clear, also of zeros and NaN.
    #[inline(always)]
    pub fn is_sign_positive(self) -> Mask<S, T> {
        !self.is_sign_negative()
    }

    /// About `1 / self`, within 2^-8 of it where both are normal and below 2^125. Zeros give infinities.
    #[inline(always)]
    pub fn recip_relaxed(self) -> Self {
        self.with(self.backend().recip_estimate::<T>(self.reg))
    }

    /// About `1 / self.sqrt()`, within 2^-8 of it where `self` is normal. Zeros give infinities.
    #[inline(always)]
    pub fn rsqrt_relaxed(self) -> Self {
        self.with(self.backend().rsqrt_estimate::<T>(self.reg))
    }

    /// `floor(log2(|self|))`, exactly, also of subnormals. It is infinite for zeros and infinities.
    #[inline(always)]
    pub fn exponent(self) -> Self {
        self.with(self.backend().exponent::<T>(self.reg))
    }

    /// `self` over two to its [`exponent`](Self::exponent): a magnitude from 1 to below 2, with the sign of
    /// `self`. That of zeros and infinities is 1.
    #[inline(always)]
    pub fn mantissa(self) -> Self {
        self.with(self.backend().mantissa::<T>(self.reg))
    }

    /// `self` times two to each power, rounded once.
    #[inline(always)]
    pub fn scale(self, powers: impl Operand<S, T::Signed>) -> Self {
        self.with(self.backend().scale::<T>(self.reg, powers.into_pack(self.simd).reg))
    }
}
