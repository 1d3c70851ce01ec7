//! The operators of `Pack`.

use core::ops::*;

use super::backend::Backend;
use super::{Float, Int, Lane, Pack, Simd};

/// A [`Pack`], or a number that stands for a pack with it in every lane.
pub trait Operand<S: Simd, T: Lane> {
    /// The pack itself, or the number in every lane.
    fn into_pack(self, simd: S) -> Pack<S, T>;
}

impl<S: Simd, T: Lane> Operand<S, T> for Pack<S, T> {
    #[inline(always)]
    fn into_pack(self, _: S) -> Self {
        self
    }
}

impl<S: Simd, T: Lane> Operand<S, T> for T {
    #[inline(always)]
    fn into_pack(self, simd: S) -> Pack<S, T> {
        simd.splat(self)
    }
}

macro_rules! operators {
    ($($class:ident: $op:ident $method:ident, $assign_op:ident $assign:ident => $backend:ident $(<$lane:ident>)?;)*) => {$(
        impl<S: Simd, T: $class, R: Operand<S, T>> $op<R> for Pack<S, T> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: R) -> Self {
                self.with(self.backend().$backend$(::<$lane>)?(self.reg, other.into_pack(self.simd).reg))
            }
        }

        impl<S: Simd, T: $class, R: Operand<S, T>> $assign_op<R> for Pack<S, T> {
            #[inline(always)]
            fn $assign(&mut self, other: R) {
                *self = $op::$method(*self, other);
            }
        }
    )*};
}

operators! {
    Lane: Add add, AddAssign add_assign => add<T>;
    Lane: Sub sub, SubAssign sub_assign => sub<T>;
    Lane: Mul mul, MulAssign mul_assign => mul<T>;
    Float: Div div, DivAssign div_assign => div<T>;
    Lane: BitAnd bitand, BitAndAssign bitand_assign => and;
    Lane: BitOr bitor, BitOrAssign bitor_assign => or;
    Lane: BitXor bitxor, BitXorAssign bitxor_assign => xor;
}

/// A number on the left. The orphan rule wants one implementation for each type.
macro_rules! number_first {
    ($op:ident $method:ident: $($lane:ident)*) => {$(
        impl<S: Simd> $op<Pack<S, $lane>> for $lane {
            type Output = Pack<S, $lane>;

            #[inline(always)]
            fn $method(self, pack: Pack<S, $lane>) -> Pack<S, $lane> {
                pack.simd.splat(self).$method(pack)
            }
        }
    )*};
}

number_first!(Add add: u8 i8 u16 i16 u32 i32 u64 i64 f32 f64);
number_first!(Sub sub: u8 i8 u16 i16 u32 i32 u64 i64 f32 f64);
number_first!(Mul mul: u8 i8 u16 i16 u32 i32 u64 i64 f32 f64);
number_first!(Div div: f32 f64);

impl<S: Simd, T: Lane> Not for Pack<S, T> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        self ^ Self::from_raw(self.simd, u64::MAX)
    }
}

/// Integers wrap, and a float's sign bit is flipped.
impl<S: Simd, T: Lane> Neg for Pack<S, T> {
    type Output = Self;

    #[inline(always)]
    fn neg(self) -> Self {
        if T::IS_FLOAT {
            self ^ Self::from_raw(self.simd, T::SIGN_BIT)
        } else {
            self.simd.zero() - self
        }
    }
}

/// A count of the lane's width or more gives zero.
impl<S: Simd, T: Int> Shl<u32> for Pack<S, T> {
    type Output = Self;

    #[inline(always)]
    fn shl(self, count: u32) -> Self {
        if count < T::WIDTH {
            self.with(self.backend().shl::<T>(self.reg, count))
        } else {
            self.simd.zero()
        }
    }
}

/// Signed lanes shift in their sign. A count of the lane's width or more shifts all bits out.
impl<S: Simd, T: Int> Shr<u32> for Pack<S, T> {
    type Output = Self;

    #[inline(always)]
    fn shr(self, count: u32) -> Self {
        #[cfg(llvm_intrinsics_fault = "unwrapped_average")]
        let count = if count == 1 {
            crate::support::faults::unwrapped_average!(count);
            count
        } else {
            count
        };
        if T::IS_SIGNED_INT || count < T::WIDTH {
            self.with(self.backend().shr::<T>(self.reg, count.min(T::WIDTH - 1)))
        } else {
            self.simd.zero()
        }
    }
}

impl<S: Simd, T: Int> ShlAssign<u32> for Pack<S, T> {
    #[inline(always)]
    fn shl_assign(&mut self, count: u32) {
        *self = *self << count;
    }
}

impl<S: Simd, T: Int> ShrAssign<u32> for Pack<S, T> {
    #[inline(always)]
    fn shr_assign(&mut self, count: u32) {
        *self = *self >> count;
    }
}
