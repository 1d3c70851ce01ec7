//! The vector types that bindings take and return.
//!
//! Each name such as [`i16x16`] is a [`Vector`] of that lane type and count. Integer lanes are
//! signed, as bindings spell them. Unsigned twins, arrays and the `core::arch` type of the same
//! shape convert with `From`, at no cost.
//!
//! ```
//! use llvm_intrinsics::vector::*;
//!
//! let v = i32x4::from_array([1, 2, 3, -1]);
//! assert_eq!(u32x4::from(v).to_array(), [1, 2, 3, u32::MAX]);
//! ```

#![allow(non_camel_case_types)]

mod half;
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "powerpc", target_arch = "powerpc64"))]
mod opaque;
#[cfg(all(
    feature = "nightly",
    not(llvm_intrinsics_soft_float),
    any(
        llvm_intrinsics_all_docs,
        target_arch = "aarch64",
        target_arch = "riscv32",
        target_arch = "riscv64"
    )
))]
mod scalable;
mod shapes;
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "nvptx64"))]
mod spaces;
pub(crate) mod storage;
#[cfg(all(
    feature = "nightly",
    not(llvm_intrinsics_soft_float),
    any(llvm_intrinsics_all_docs, target_arch = "aarch64")
))]
mod unpacked;

use core::fmt;

pub use half::{Bf16, F16};
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "powerpc", target_arch = "powerpc64"))]
pub use opaque::*;
#[cfg(all(
    feature = "nightly",
    not(llvm_intrinsics_soft_float),
    any(
        llvm_intrinsics_all_docs,
        target_arch = "aarch64",
        target_arch = "riscv32",
        target_arch = "riscv64"
    )
))]
pub use scalable::*;
pub use shapes::*;
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "nvptx64"))]
pub use spaces::*;

mod sealed {
    pub trait Sealed<const N: usize> {}
}

/// A lane type that has a [`Vector`] of `N` lanes. It cannot be implemented outside this crate.
pub trait Lanes<const N: usize>: sealed::Sealed<N> + Copy + 'static {
    /// What holds the lanes: `N` of them from its first byte, and any bits are a valid value.
    #[doc(hidden)]
    type Storage: Copy + Send + Sync + Unpin + 'static;
}

/// `N` lanes of `T`, kept in a vector register where the target has one.
///
/// Lane 0 is first in memory on either byte order. The alignment depends on the target and on the
/// `nightly` feature.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Vector<T: Lanes<N>, const N: usize>(pub(crate) T::Storage);

union Bits<T: Lanes<N>, const N: usize> {
    lanes: [T; N],
    storage: T::Storage,
}

impl<T: Lanes<N>, const N: usize> Vector<T, N> {
    /// The vector with `lanes[0]` in lane 0.
    #[inline(always)]
    pub const fn from_array(lanes: [T; N]) -> Self {
        // SAFETY: the storage is the `N` lanes and then only padding, and any bits are valid.
        Self(unsafe { Bits { lanes }.storage })
    }

    /// The lanes, lane 0 first.
    #[inline(always)]
    pub const fn to_array(self) -> [T; N] {
        // SAFETY: the storage starts with `N` lanes, and any bits are a valid lane.
        unsafe { Bits::<T, N> { storage: self.0 }.lanes }
    }

    /// The vector with `value` in every lane.
    #[inline(always)]
    pub const fn splat(value: T) -> Self {
        Self::from_array([value; N])
    }

    /// The same bytes as a vector of another shape. Another size fails the build.
    #[inline(always)]
    pub const fn cast<U: Lanes<M>, const M: usize>(self) -> Vector<U, M> {
        union Cast<A: Copy, B: Copy> {
            from: A,
            to: B,
        }
        const {
            assert!(
                size_of::<[T; N]>() == size_of::<[U; M]>(),
                "`cast` needs vectors of the same size"
            );
        }
        // SAFETY: the lanes of both cover the same bytes, and any bits are a valid lane.
        Vector(unsafe { Cast::<T::Storage, U::Storage> { from: self.0 }.to })
    }
}

impl<T: Lanes<N>, const N: usize> From<[T; N]> for Vector<T, N> {
    #[inline(always)]
    fn from(lanes: [T; N]) -> Self {
        Self::from_array(lanes)
    }
}

impl<T: Lanes<N>, const N: usize> From<Vector<T, N>> for [T; N] {
    #[inline(always)]
    fn from(vector: Vector<T, N>) -> Self {
        vector.to_array()
    }
}

macro_rules! twins {
    ($($from:ident => $to:ident),*) => {$(
        impl<const N: usize> From<Vector<$from, N>> for Vector<$to, N>
        where
            $from: Lanes<N>,
            $to: Lanes<N>,
        {
            #[inline(always)]
            fn from(vector: Vector<$from, N>) -> Self {
                vector.cast()
            }
        }
    )*};
}
twins!(i8 => u8, i16 => u16, i32 => u32, i64 => u64, i128 => u128);
twins!(u8 => i8, u16 => i16, u32 => i32, u64 => i64, u128 => i128);

impl<T: Lanes<N> + Default, const N: usize> Default for Vector<T, N> {
    #[inline(always)]
    fn default() -> Self {
        Self::splat(T::default())
    }
}

/// Vectors are equal when all their lanes are, so one with a NaN lane equals none.
impl<T: Lanes<N> + PartialEq, const N: usize> PartialEq for Vector<T, N> {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.to_array() == other.to_array()
    }
}

impl<T: Lanes<N> + Eq, const N: usize> Eq for Vector<T, N> {}

impl<T: Lanes<N> + fmt::Debug, const N: usize> fmt::Debug for Vector<T, N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_array().fmt(f)
    }
}
