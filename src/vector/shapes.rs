//! The table of vector shapes.

use super::storage::{self, storage_of};
use super::{Bf16, F16, Lanes, Vector, sealed};

/// A row is the name, the lane type and what stores one, the lane count, and the `core::arch` type
/// on x86, aarch64 and wasm.
macro_rules! shapes {
    ($($name:ident: $lane:ident as $bits:ident, $n:tt, $x86:tt $neon:tt $wasm:tt;)*) => {$(
        #[doc = concat!("A vector of ", $n, " `", stringify!($lane), "`.")]
        pub type $name = Vector<$lane, $n>;

        impl sealed::Sealed<$n> for $lane {}

        impl Lanes<$n> for $lane {
            type Storage = storage_of!($bits, $n, $x86 $neon $wasm);
        }
    )*};
}

shapes! {
    i8x4: i8 as i8, 4, _ _ _;
    i8x8: i8 as i8, 8, _ int8x8_t _;
    i8x16: i8 as i8, 16, __m128i int8x16_t v128;
    i8x32: i8 as i8, 32, __m256i _ _;
    i8x64: i8 as i8, 64, __m512i _ _;
    i8x128: i8 as i8, 128, _ _ _;
    u8x4: u8 as u8, 4, _ _ _;
    u8x8: u8 as u8, 8, _ uint8x8_t _;
    u8x16: u8 as u8, 16, __m128i uint8x16_t v128;
    u8x32: u8 as u8, 32, __m256i _ _;
    u8x64: u8 as u8, 64, __m512i _ _;
    u8x128: u8 as u8, 128, _ _ _;
    i16x2: i16 as i16, 2, _ _ _;
    i16x4: i16 as i16, 4, _ int16x4_t _;
    i16x8: i16 as i16, 8, __m128i int16x8_t v128;
    i16x16: i16 as i16, 16, __m256i _ _;
    i16x32: i16 as i16, 32, __m512i _ _;
    i16x64: i16 as i16, 64, _ _ _;
    u16x2: u16 as u16, 2, _ _ _;
    u16x4: u16 as u16, 4, _ uint16x4_t _;
    u16x8: u16 as u16, 8, __m128i uint16x8_t v128;
    u16x16: u16 as u16, 16, __m256i _ _;
    u16x32: u16 as u16, 32, __m512i _ _;
    u16x64: u16 as u16, 64, _ _ _;
    i32x2: i32 as i32, 2, _ int32x2_t _;
    i32x4: i32 as i32, 4, __m128i int32x4_t v128;
    i32x8: i32 as i32, 8, __m256i _ _;
    i32x16: i32 as i32, 16, __m512i _ _;
    i32x32: i32 as i32, 32, _ _ _;
    i32x64: i32 as i32, 64, _ _ _;
    u32x2: u32 as u32, 2, _ uint32x2_t _;
    u32x4: u32 as u32, 4, __m128i uint32x4_t v128;
    u32x8: u32 as u32, 8, __m256i _ _;
    u32x16: u32 as u32, 16, __m512i _ _;
    u32x32: u32 as u32, 32, _ _ _;
    u32x64: u32 as u32, 64, _ _ _;
    i64x1: i64 as i64, 1, _ int64x1_t _;
    i64x2: i64 as i64, 2, __m128i int64x2_t v128;
    i64x4: i64 as i64, 4, __m256i _ _;
    i64x8: i64 as i64, 8, __m512i _ _;
    i64x16: i64 as i64, 16, _ _ _;
    u64x1: u64 as u64, 1, _ uint64x1_t _;
    u64x2: u64 as u64, 2, __m128i uint64x2_t v128;
    u64x4: u64 as u64, 4, __m256i _ _;
    u64x8: u64 as u64, 8, __m512i _ _;
    u64x16: u64 as u64, 16, _ _ _;
    i128x1: i128 as i128, 1, __m128i int64x2_t v128;
    u128x1: u128 as u128, 1, __m128i uint64x2_t v128;
    f16x2: F16 as u16, 2, _ _ _;
    f16x4: F16 as u16, 4, _ uint16x4_t _;
    f16x8: F16 as u16, 8, __m128i uint16x8_t v128;
    f16x16: F16 as u16, 16, __m256i _ _;
    f16x32: F16 as u16, 32, __m512i _ _;
    bf16x2: Bf16 as u16, 2, _ _ _;
    bf16x4: Bf16 as u16, 4, _ uint16x4_t _;
    bf16x8: Bf16 as u16, 8, __m128i uint16x8_t v128;
    bf16x16: Bf16 as u16, 16, __m256i _ _;
    bf16x32: Bf16 as u16, 32, __m512i _ _;
    f32x2: f32 as f32, 2, _ float32x2_t _;
    f32x4: f32 as f32, 4, __m128 float32x4_t v128;
    f32x8: f32 as f32, 8, __m256 _ _;
    f32x16: f32 as f32, 16, __m512 _ _;
    f32x32: f32 as f32, 32, _ _ _;
    i32x3: i32 as i32, 3, _ _ _;
    i32x6: i32 as i32, 6, _ _ _;
    i32x10: i32 as i32, 10, _ _ _;
    i32x12: i32 as i32, 12, _ _ _;
    i32x14: i32 as i32, 14, _ _ _;
    i32x128: i32 as i32, 128, _ _ _;
    f32x3: f32 as f32, 3, _ _ _;
    f64x1: f64 as f64, 1, _ float64x1_t _;
    f64x2: f64 as f64, 2, __m128d float64x2_t v128;
    f64x4: f64 as f64, 4, __m256d _ _;
    f64x8: f64 as f64, 8, __m512d _ _;
    f64x16: f64 as f64, 16, _ _ _;
}

// SAFETY: all bits are valid in every storage type.
#[cfg(feature = "bytemuck")]
unsafe impl<T: Lanes<N>, const N: usize> bytemuck::Zeroable for Vector<T, N> {}

/// Only a power of two of lanes is sure to have no padding.
#[cfg(feature = "bytemuck")]
macro_rules! pod {
    ($($n:tt)*) => {$(
        // SAFETY: the storage is exactly the lanes, and all bits are valid in them.
        unsafe impl<T: Lanes<$n>> bytemuck::Pod for Vector<T, $n> {}
    )*};
}
#[cfg(feature = "bytemuck")]
pod!(1 2 4 8 16 32 64 128);
