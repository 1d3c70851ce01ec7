//! What holds a vector's lanes on each target, and the conversions to `core::arch`.
//!
//! A vector that fills a register wraps the `core::arch` type, so that rustc hands it to LLVM as
//! a vector and not as bytes in memory.

/// An LLVM vector of `N` lanes of `T`.
#[cfg(feature = "nightly")]
#[repr(simd)]
#[derive(Copy)]
pub struct Simd<T, const N: usize>(pub [T; N]);

// Deriving this on a generic `repr(simd)` type crashes rustc.
#[cfg(feature = "nightly")]
impl<T: Copy, const N: usize> Clone for Simd<T, N> {
    #[inline(always)]
    fn clone(&self) -> Self {
        *self
    }
}

/// The storage of a shape that has no stable `core::arch` type.
#[cfg(feature = "nightly")]
pub type Plain<T, const N: usize> = Simd<T, N>;
/// The storage of a shape that has no stable `core::arch` type.
#[cfg(not(feature = "nightly"))]
pub type Plain<T, const N: usize> = [T; N];

/// Converts both ways between each of these `core::arch` types and the vectors that wrap it.
#[allow(unused_macros)]
macro_rules! convert {
    ($($native:ident)*) => {$(
        impl<T, const N: usize> From<arch::$native> for super::Vector<T, N>
        where
            T: super::Lanes<N, Storage = arch::$native>,
        {
            #[inline(always)]
            fn from(native: arch::$native) -> Self {
                Self(native)
            }
        }

        impl<T, const N: usize> From<super::Vector<T, N>> for arch::$native
        where
            T: super::Lanes<N, Storage = arch::$native>,
        {
            #[inline(always)]
            fn from(vector: super::Vector<T, N>) -> Self {
                vector.0
            }
        }
    )*};
}

// `storage_of!(lane, count, x86 type, NEON type, wasm type)` picks this target's; `_` is none.
cfg_if::cfg_if! {
    if #[cfg(any(target_arch = "x86", target_arch = "x86_64"))] {
        #[cfg(target_arch = "x86")]
        pub(crate) use core::arch::x86 as arch;
        #[cfg(target_arch = "x86_64")]
        pub(crate) use core::arch::x86_64 as arch;

        convert!(__m128 __m128d __m128i __m256 __m256d __m256i __m512 __m512d __m512i);

        macro_rules! storage_of {
            ($t:ty, $n:tt, $x86:ident $neon:tt $wasm:tt) => { storage::arch::$x86 };
            ($t:ty, $n:tt, $($none:tt)*) => { storage::Plain<$t, $n> };
        }
    } else if #[cfg(target_arch = "aarch64")] {
        pub(crate) use core::arch::aarch64 as arch;

        convert!(int8x8_t int16x4_t int32x2_t int64x1_t int8x16_t int16x8_t int32x4_t int64x2_t);
        convert!(uint8x8_t uint16x4_t uint32x2_t uint64x1_t uint8x16_t uint16x8_t uint32x4_t);
        convert!(uint64x2_t float32x2_t float64x1_t float32x4_t float64x2_t);

        macro_rules! storage_of {
            ($t:ty, $n:tt, $x86:tt $neon:ident $wasm:tt) => { storage::arch::$neon };
            ($t:ty, $n:tt, $($none:tt)*) => { storage::Plain<$t, $n> };
        }
    } else if #[cfg(target_arch = "wasm32")] {
        pub(crate) use core::arch::wasm32 as arch;

        convert!(v128);

        macro_rules! storage_of {
            ($t:ty, $n:tt, $x86:tt $neon:tt $wasm:ident) => { storage::arch::$wasm };
            ($t:ty, $n:tt, $($none:tt)*) => { storage::Plain<$t, $n> };
        }
    } else {
        macro_rules! storage_of {
            ($t:ty, $n:tt, $($none:tt)*) => { storage::Plain<$t, $n> };
        }
    }
}

pub(super) use storage_of;
