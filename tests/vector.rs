//! The vector types keep their lanes through every conversion.

use llvm_intrinsics::vector::*;

#[test]
fn lane_zero_is_first_in_memory() {
    let vector = i32x4::from_array([1, 2, 3, 4]);
    let bytes: u8x16 = vector.cast();
    assert_eq!(bytes.to_array()[..], [1, 2, 3, 4].map(i32::to_ne_bytes).concat());
}

#[test]
fn twins_and_arrays_keep_the_bits() {
    assert_eq!(u16x8::from(i16x8::splat(-2)), u16x8::splat(0xfffe));
    assert_eq!(<[i8; 4]>::from(i8x4::from(u8x4::from([0, 127, 128, 255]))), [0, 127, -128, -1]);
    assert_eq!(f32x3::from_array([1.0, 2.0, 3.0]).to_array(), [1.0, 2.0, 3.0]);
    assert_eq!(i64x8::default().to_array(), [0; 8]);
}

#[test]
fn vectors_compare_as_their_lanes_do() {
    assert_ne!(f32x4::splat(f32::NAN), f32x4::splat(f32::NAN));
    assert_eq!(f16x8::splat(F16::from_f32(0.0)), f16x8::splat(F16::from_f32(-0.0)));
    assert_eq!(format!("{:?}", bf16x2::splat(Bf16::from_f32(1.5))), "[1.5, 1.5]");
}

#[test]
#[cfg(target_arch = "x86_64")]
fn core_arch_types_keep_the_lane_order() {
    use std::arch::x86_64::{__m128i, _mm_cvtsi128_si32, _mm_setr_epi32};

    // SAFETY: every x86-64 CPU has SSE2.
    unsafe {
        assert_eq!(i32x4::from(_mm_setr_epi32(1, 2, 3, 4)).to_array(), [1, 2, 3, 4]);
        assert_eq!(_mm_cvtsi128_si32(__m128i::from(u32x4::from([7, 0, 0, 0]))), 7);
    }
}

#[test]
#[cfg(feature = "bytemuck")]
fn bytemuck_sees_the_lanes() {
    let vectors = [i16x8::splat(1), i16x8::splat(2)];
    assert_eq!(bytemuck::cast_slice::<_, i16>(&vectors), [[1; 8], [2; 8]].concat());
}
