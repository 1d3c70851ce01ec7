//! `Mask`: one truth value for each lane.

use core::fmt;
use core::marker::PhantomData;
use core::ops::*;

use super::backend::{Backend, MaskReg};
use super::{Lane, Operand, Pack, Simd};

/// An integer with a bit for each lane of any [`Mask`]: `u64`, but `u128` on Hexagon.
#[cfg(not(target_arch = "hexagon"))]
pub type MaskBits = u64;
/// An integer with a bit for each lane of any [`Mask`]: `u64`, but `u128` on Hexagon.
#[cfg(target_arch = "hexagon")]
pub type MaskBits = u128;

/// A truth value for each lane of a [`Pack<S, T>`]. Masks combine with `&`, `|`, `^` and `!`.
#[derive(Clone, Copy)]
pub struct Mask<S: Simd, T> {
    pub(super) reg: MaskReg<S>,
    pub(super) simd: S,
    lane: PhantomData<T>,
}

impl<S: Simd, T: Lane> Mask<S, T> {
    #[inline(always)]
    pub(super) fn new(simd: S, reg: MaskReg<S>) -> Self {
        crate::support::faults::msa_constant!(reg);
        Self { reg, simd, lane: PhantomData }
    }

    /// The same mask, for another lane type of the same size.
    #[inline(always)]
    pub fn cast<U: Lane<Bits = T::Bits>>(self) -> Mask<S, U> {
        Mask::new(self.simd, self.reg)
    }

    /// `if_set` in the lanes of the mask, and `if_clear` in the others.
    #[inline(always)]
    pub fn select(self, if_set: impl Operand<S, T>, if_clear: impl Operand<S, T>) -> Pack<S, T> {
        let (if_set, if_clear) = (if_set.into_pack(self.simd), if_clear.into_pack(self.simd));
        if_set.with(self.simd.backend().select::<T>(self.reg, if_set.reg, if_clear.reg))
    }

    /// `pack` in the lanes of the mask, and zero in the others.
    #[inline(always)]
    pub fn keep(self, pack: Pack<S, T>) -> Pack<S, T> {
        // LLVM makes a masked move of the `&` only for the widest lanes.
        if const { S::CAN.keep_masks_as_bits && T::SIZE < 8 } {
            self.select(pack, self.simd.zero::<T>())
        } else {
            pack & self.to_pack()
        }
    }

    /// All bits set in the lanes of the mask, and zero in the others.
    #[inline(always)]
    pub fn to_pack(self) -> Pack<S, T> {
        Pack::new(self.simd, self.simd.backend().mask_to_lanes::<T>(self.reg))
    }

    /// Bit `i` is lane `i`. The bits past the last lane are zero.
    #[inline(always)]
    pub fn to_bits(self) -> MaskBits {
        self.simd.backend().mask_to_bits::<T>(self.reg)
    }

    /// Whether some lane is set.
    #[inline(always)]
    pub fn any(self) -> bool {
        self.simd.backend().any::<T>(self.reg)
    }

    /// Whether every lane is set.
    #[inline(always)]
    pub fn all(self) -> bool {
        !(!self).any()
    }

    /// How many lanes are set.
    #[inline(always)]
    pub fn count(self) -> usize {
        self.simd.backend().count::<T>(self.reg)
    }

    /// The index of the first lane that is set.
    #[inline(always)]
    pub fn first(self) -> Option<usize> {
        self.simd.backend().first_set::<T>(self.reg)
    }

    /// The index of the last lane that is set.
    #[inline(always)]
    pub fn last(self) -> Option<usize> {
        Some(self.to_bits().checked_ilog2()? as usize)
    }
}

macro_rules! operators {
    ($($op:ident $method:ident, $assign_op:ident $assign:ident => $backend:ident;)*) => {$(
        impl<S: Simd, T: Lane> $op for Mask<S, T> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self::new(self.simd, self.simd.backend().$backend(self.reg, other.reg))
            }
        }

        impl<S: Simd, T: Lane> $assign_op for Mask<S, T> {
            #[inline(always)]
            fn $assign(&mut self, other: Self) {
                *self = $op::$method(*self, other);
            }
        }
    )*};
}

operators! {
    BitAnd bitand, BitAndAssign bitand_assign => mask_and;
    BitOr bitor, BitOrAssign bitor_assign => mask_or;
    BitXor bitxor, BitXorAssign bitxor_assign => mask_xor;
}

impl<S: Simd, T: Lane> Not for Mask<S, T> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self::new(self.simd, self.simd.backend().mask_not::<T>(self.reg))
    }
}

/// Shows the bits, lane 0 last.
impl<S: Simd, T: Lane> fmt::Debug for Mask<S, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Mask({:01$b})", self.to_bits(), Pack::<S, T>::LANES)
    }
}
