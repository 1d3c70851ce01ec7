//! Products that widen or add up lanes, and the operations of cryptography.

use super::backend::{Backend, Round};
use super::{Int, Operand, Pack, Simd, Widen};

impl<S: Simd, T: Int + Widen<Wide: Int>> Pack<S, T> {
    /// The upper half of the full product.
    #[inline(always)]
    pub fn mul_high(self, other: impl Operand<S, T>) -> Self {
        self.with(self.backend().mul_high::<T>(self.reg, other.into_pack(self.simd).reg))
    }

    /// The full products of the first and of the second half of the lanes.
    #[inline(always)]
    pub fn mul_widening(self, other: impl Operand<S, T>) -> [Pack<S, T::Wide>; 2] {
        let ([a0, a1], [b0, b1]) = (self.widen(), other.into_pack(self.simd).widen());
        if const { T::SIZE == 4 && S::CAN.multiply_halves } {
            let s = self.backend();
            return self.with_pair([
                s.mul_low_halves::<T>(a0.reg, b0.reg),
                s.mul_low_halves::<T>(a1.reg, b1.reg),
            ]);
        }
        [a0 * b0, a1 * b1]
    }

    #[inline(always)]
    fn mul_halves(self, other: Self, upper: bool) -> Pack<S, T::Wide> {
        let (s, down) = (self.backend(), if upper { T::WIDTH } else { 0 });
        let (a, b) = (
            self.cast::<<T::Wide as super::Lane>::Bits>(),
            other.cast::<<T::Wide as super::Lane>::Bits>(),
        );
        self.with(s.mul_low_halves::<T>((a >> down).reg, (b >> down).reg))
    }

    /// Lane `i` is the full product of the lanes `2 * i`.
    #[inline(always)]
    pub fn mul_even(self, other: impl Operand<S, T>) -> Pack<S, T::Wide> {
        self.mul_halves(other.into_pack(self.simd), cfg!(target_endian = "big"))
    }

    /// Lane `i` is the full product of the lanes `2 * i + 1`.
    #[inline(always)]
    pub fn mul_odd(self, other: impl Operand<S, T>) -> Pack<S, T::Wide> {
        self.mul_halves(other.into_pack(self.simd), cfg!(target_endian = "little"))
    }

    /// `self.mul_even(other) + self.mul_odd(other)`, wrapping.
    #[inline(always)]
    pub fn mul_add_pairs(self, other: impl Operand<S, T>) -> Pack<S, T::Wide> {
        let other = other.into_pack(self.simd);
        if const { T::SIZE == 2 && T::IS_SIGNED_INT } {
            return self.simd.zero().dot_i16(self.cast(), other.cast()).cast();
        }
        self.mul_even(other) + self.mul_odd(other)
    }

    /// Lane `i` is the exact sum of the lanes `2 * i` and `2 * i + 1`.
    #[inline(always)]
    pub fn add_pairs(self) -> Pack<S, T::Wide> {
        self.with(self.backend().add_pairs::<T>(self.reg))
    }
}

impl<S: Simd> Pack<S, i16> {
    /// The rounded product of fractions of 32768: `(self * other + 16384) >> 15`, clamped.
    #[inline(always)]
    pub fn mul_q15(self, other: impl Operand<S, i16>) -> Self {
        self.with(self.backend().mul_q15(self.reg, other.into_pack(self.simd).reg, true))
    }

    /// As [`mul_q15`](Self::mul_q15), but any value if both are -32768. That is cheaper on x86.
    #[inline(always)]
    pub fn mul_q15_relaxed(self, other: impl Operand<S, i16>) -> Self {
        self.with(self.backend().mul_q15(self.reg, other.into_pack(self.simd).reg, false))
    }
}

/// Methods that are a round of AES.
macro_rules! rounds {
    ($($(#[$doc:meta])* $name:ident $round:ident;)*) => {$(
        $(#[$doc])*
        #[inline(always)]
        pub fn $name(self, key: Self) -> Self {
            self.with(self.backend().aes(self.reg, key.reg, Round::$round))
        }
    )*};
}

impl<S: Simd> Pack<S, u8> {
    /// Lane `i` is the sum of `self[j] * signed[j]` for `j` in `2 * i..2 * i + 2`, clamped.
    #[inline(always)]
    pub fn mul_add_pairs_i8(self, signed: impl Operand<S, i8>) -> Pack<S, i16> {
        self.with(self.backend().pair_products(self.reg, signed.into_pack(self.simd).reg))
    }

    rounds! {
        /// A round of AES on each 16-byte block: ShiftRows, SubBytes, MixColumns, then `^ key`. It takes
        /// constant time at every level, and is slow unless the level [can](super::Abilities::aes) do it.
        aes_encrypt Encrypt;
        /// As [`aes_encrypt`](Self::aes_encrypt), without MixColumns.
        aes_encrypt_last EncryptLast;
        /// InvShiftRows, InvSubBytes, InvMixColumns, then `^ key`: a round of the equivalent inverse cipher.
        aes_decrypt Decrypt;
        /// As [`aes_decrypt`](Self::aes_decrypt), without InvMixColumns.
        aes_decrypt_last DecryptLast;
    }

    /// InvMixColumns on each 16-byte block, which makes a key for [`aes_decrypt`](Self::aes_decrypt).
    #[inline(always)]
    pub fn aes_inverse_mix(self) -> Self {
        self.with(self.backend().aes(self.reg, self.reg, Round::Unmix))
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

    /// As [`dot_u8_i8`](Self::dot_u8_i8), but any value where `a` has a byte of 128 or more. That is
    /// cheaper on most levels.
    #[inline(always)]
    pub fn dot_u8_i8_relaxed(self, a: Pack<S, u8>, b: Pack<S, i8>) -> Self {
        if const { S::CAN.dot_mixed_bytes } {
            self.dot_u8_i8(a, b)
        } else if const { S::CAN.multiply_byte_pairs } {
            self + a.mul_add_pairs_i8(b).add_pairs()
        } else {
            self.dot_i8(a.cast(), b)
        }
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
