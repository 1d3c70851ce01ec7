//! The two 16-bit float lane types.

use core::fmt;

macro_rules! half_type {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Default)]
        #[repr(transparent)]
        pub struct $name(u16);

        impl $name {
            /// The number with this encoding.
            #[inline(always)]
            pub const fn from_bits(bits: u16) -> Self {
                Self(bits)
            }

            /// The encoding of this number.
            #[inline(always)]
            pub const fn to_bits(self) -> u16 {
                self.0
            }
        }

        /// Compares as floats do: NaN equals nothing, and the two zeros are equal.
        impl PartialEq for $name {
            #[inline]
            fn eq(&self, other: &Self) -> bool {
                self.to_f32() == other.to_f32()
            }
        }

        impl fmt::Debug for $name {
            #[inline]
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.to_f32().fmt(f)
            }
        }

        // SAFETY: it is a `u16`, and all bits are valid.
        #[cfg(feature = "bytemuck")]
        unsafe impl bytemuck::Zeroable for $name {}
        // SAFETY: as above.
        #[cfg(feature = "bytemuck")]
        unsafe impl bytemuck::Pod for $name {}
    };
}

half_type! {
    /// LLVM's `half`: an IEEE 754 binary16 number, with 5 exponent bits and 10 fraction bits.
    F16
}

half_type! {
    /// LLVM's `bfloat`: the upper half of an `f32`, with 8 exponent bits and 7 fraction bits.
    Bf16
}

const F32_INFINITY: u32 = 0x7f80_0000;
/// The difference of the exponent biases of `f32` and `F16`, in an `f32`'s exponent field.
const REBIAS: u32 = (127 - 15) << 23;

/// `bits >> shift`, rounded to nearest, ties to even.
#[inline]
const fn round_shift(bits: u32, shift: u32) -> u32 {
    (bits + (1 << (shift - 1)) - 1 + ((bits >> shift) & 1)) >> shift
}

impl F16 {
    /// The nearest half, ties to even. Subnormals are kept, and a NaN becomes a quiet NaN.
    #[inline]
    pub const fn from_f32(value: f32) -> Self {
        let sign = (value.to_bits() >> 16) & 0x8000;
        let abs = value.to_bits() & 0x7fff_ffff;
        let exponent = abs >> 23;
        let magnitude = match exponent {
            _ if abs > F32_INFINITY => 0x7e00 | ((abs >> 13) & 0x3ff),
            143.. => 0x7c00,
            // A carry out of the fraction raises the exponent, up to infinity.
            113.. => round_shift(abs - REBIAS, 13),
            102.. => round_shift((abs & 0x7f_ffff) | 0x80_0000, 126 - exponent),
            _ => 0,
        };
        Self((sign | magnitude) as u16)
    }

    /// The same number, exactly. A NaN becomes a quiet NaN.
    #[inline]
    pub const fn to_f32(self) -> f32 {
        let sign = (self.0 as u32 & 0x8000) << 16;
        let abs = self.0 as u32 & 0x7fff;
        let magnitude = match abs {
            0x7c01.. => F32_INFINITY | 0x40_0000 | (abs << 13),
            0x7c00 => F32_INFINITY,
            0x400.. => (abs << 13) + REBIAS,
            _ => (abs as f32 / (1 << 24) as f32).to_bits(),
        };
        f32::from_bits(sign | magnitude)
    }
}

impl Bf16 {
    /// The nearest bfloat, ties to even. Subnormals are kept, and a NaN becomes a quiet NaN.
    #[inline]
    pub const fn from_f32(value: f32) -> Self {
        let bits = value.to_bits();
        if bits & 0x7fff_ffff > F32_INFINITY {
            Self((bits >> 16) as u16 | 0x40)
        } else {
            Self(round_shift(bits, 16) as u16)
        }
    }

    /// The same number, exactly.
    #[inline]
    pub const fn to_f32(self) -> f32 {
        f32::from_bits((self.0 as u32) << 16)
    }
}
