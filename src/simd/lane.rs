//! The lane types.
//!
//! Back ends are generic over these and `match T::KIND`. That is an integer constant, so rustc
//! instantiates only the arm that is taken.

#![expect(private_bounds, reason = "the private supertrait is the seal")]

use core::fmt::Debug;

/// The values of `Raw::KIND`.
pub(super) mod kind {
    pub const U8: u8 = 0;
    pub const I8: u8 = 1;
    pub const U16: u8 = 2;
    pub const I16: u8 = 3;
    pub const U32: u8 = 4;
    pub const I32: u8 = 5;
    pub const U64: u8 = 6;
    pub const I64: u8 = 7;
    pub const F32: u8 = 8;
    pub const F64: u8 = 9;
}
use kind::*;

/// What back ends know about a lane type.
pub(super) trait Raw: Copy {
    // The LLVM vectors that have these lanes.
    #[cfg(llvm_intrinsics_backend = "generic")]
    type In16Bytes: super::backend::memory::Plain;
    #[cfg(all(llvm_intrinsics_backend = "generic", target_arch = "loongarch64"))]
    type In32Bytes: super::backend::memory::Plain;
    #[cfg(all(llvm_intrinsics_backend = "generic", target_arch = "hexagon"))]
    type In128Bytes: super::backend::memory::Plain;

    const KIND: u8;
    const SIZE: usize = size_of::<Self>();
    const WIDTH: u32 = 8 * Self::SIZE as u32;
    const IS_FLOAT: bool = Self::KIND >= F32;
    const IS_SIGNED_INT: bool = !Self::IS_FLOAT && Self::KIND % 2 == 1;
    const SIGN_BIT: u64 = 1 << (Self::WIDTH - 1);
    /// The least and the greatest value of an integer type, as `to_raw` gives them.
    const RAW_MIN: u64 = if Self::IS_SIGNED_INT { !Self::RAW_MAX } else { 0 };
    const RAW_MAX: u64 = u64::MAX >> (64 - Self::WIDTH + Self::IS_SIGNED_INT as u32);
    /// How many bits of a float follow its point, and what is added to its exponent.
    const FRACTION: u32 = if Self::SIZE == 4 { 23 } else { 52 };
    const BIAS: u64 = if Self::SIZE == 4 { 127 } else { 1023 };

    /// The bits, sign-extended for a signed integer.
    fn to_raw(self) -> u64;
    /// The lane with the low bits of `raw`.
    fn from_raw(raw: u64) -> Self;
}

/// A type that a [`Pack`](super::Pack) can hold: an integer of 8 to 64 bits, `f32` or `f64`.
pub trait Lane: Raw + Copy + Default + PartialOrd + Debug + Send + Sync + 'static {
    /// The unsigned integer of the same size.
    type Bits: Int<Bits = Self::Bits, Signed = Self::Signed>;
    /// The signed integer of the same size.
    type Signed: Int<Bits = Self::Bits, Signed = Self::Signed>;
}

/// An integer lane type.
pub trait Int: Lane + Ord {}

/// `f32` or `f64`.
pub trait Float: Lane {
    /// Positive infinity.
    const INFINITY: Self;
    /// The greatest finite value.
    const MAX: Self;
    /// The least positive normal value.
    const MIN_POSITIVE: Self;
    /// The step from 1 to the next value.
    const EPSILON: Self;

    /// The nearest value, for a constant in generic code: `x * T::of(0.5)`.
    fn of(value: f64) -> Self;
}

macro_rules! floats {
    ($($float:ident)*) => {$(
        impl Float for $float {
            const INFINITY: Self = $float::INFINITY;
            const MAX: Self = $float::MAX;
            const MIN_POSITIVE: Self = $float::MIN_POSITIVE;
            const EPSILON: Self = $float::EPSILON;

            #[inline(always)]
            fn of(value: f64) -> Self {
                value as Self
            }
        }
    )*};
}
floats!(f32 f64);

/// A lane type that has a twin of twice the size.
pub trait Widen: Lane {
    /// The twin: `u16` for `u8`, `f64` for `f32`.
    type Wide: Narrow<Narrow = Self>;
}

/// A lane type that has a twin of half the size.
pub trait Narrow: Lane {
    /// The twin: `u8` for `u16`, `f32` for `f64`.
    type Narrow: Widen<Wide = Self>;
}

macro_rules! lanes {
    ($($lane:ident $(: $class:ident)?, $kind:ident, $bits:ident, $signed:ident $(, $to_bits:ident $from_bits:ident)?;)*) => {$(
        impl Raw for $lane {
            #[cfg(llvm_intrinsics_backend = "generic")]
            type In16Bytes = crate::vector::storage::Simd<$lane, { 16 / size_of::<$lane>() }>;
            #[cfg(all(llvm_intrinsics_backend = "generic", target_arch = "loongarch64"))]
            type In32Bytes = crate::vector::storage::Simd<$lane, { 32 / size_of::<$lane>() }>;
            #[cfg(all(llvm_intrinsics_backend = "generic", target_arch = "hexagon"))]
            type In128Bytes = crate::vector::storage::Simd<$lane, { 128 / size_of::<$lane>() }>;

            const KIND: u8 = $kind;

            #[inline(always)]
            fn to_raw(self) -> u64 {
                self$(.$to_bits())? as u64
            }

            #[inline(always)]
            #[allow(unused_parens)]
            fn from_raw(raw: u64) -> Self {
                $(Self::$from_bits)?(raw as _)
            }
        }

        impl Lane for $lane {
            type Bits = $bits;
            type Signed = $signed;
        }

        $(impl $class for $lane {})?
    )*};
}

lanes! {
    u8: Int, U8, u8, i8;
    i8: Int, I8, u8, i8;
    u16: Int, U16, u16, i16;
    i16: Int, I16, u16, i16;
    u32: Int, U32, u32, i32;
    i32: Int, I32, u32, i32;
    u64: Int, U64, u64, i64;
    i64: Int, I64, u64, i64;
    f32, F32, u32, i32, to_bits from_bits;
    f64, F64, u64, i64, to_bits from_bits;
}

macro_rules! twins {
    ($($narrow:ident $wide:ident),*) => {$(
        impl Widen for $narrow {
            type Wide = $wide;
        }

        impl Narrow for $wide {
            type Narrow = $narrow;
        }
    )*};
}

twins!(u8 u16, u16 u32, u32 u64, i8 i16, i16 i32, i32 i64, f32 f64);
