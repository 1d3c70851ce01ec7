//! The `Simd` trait: the ways to make a pack.

use super::backend::{Backend, Engine, memory, moves};
use super::{Abilities, Lane, Mask, MaskBits, Pack, Steps};
use crate::cpu::Token;
use crate::vector::{Lanes, Vector};

/// A token that portable code can run with. Those of all the target's levels implement it.
///
/// Each method takes the token, and each [`Pack`] holds it, so no operation can run on a CPU that
/// lacks its instructions.
#[expect(private_bounds, reason = "the private supertrait is the seal")]
pub trait Simd: Token + Engine {
    /// The size of a pack: a power of two from 16 to 128.
    const BYTES: usize = <Self::Backend as Backend>::SIZE;
    /// What this level does cheaply.
    const CAN: Abilities = <Self::Backend as Backend>::ABILITIES;
    /// Whether [`Pack::mul_add`] is an instruction, and [`Pack::mul_add_relaxed`] therefore fused.
    const FAST_FMA: bool = Self::CAN.fuse;
    /// Whether [`Pack::clmul_even`] and [`Pack::clmul_odd`] use a carry-less multiplier.
    const FAST_CLMUL: bool = Self::CAN.multiply_carryless;

    /// How many lanes of `T` a pack has.
    #[inline(always)]
    fn lanes<T: Lane>(self) -> usize {
        Pack::<Self, T>::LANES
    }

    /// `value` in every lane.
    #[inline(always)]
    fn splat<T: Lane>(self, value: T) -> Pack<Self, T> {
        Pack::from_raw(self, value.to_raw())
    }

    /// Zero in every lane.
    #[inline(always)]
    fn zero<T: Lane>(self) -> Pack<Self, T> {
        Pack::new(self, memory::zeroed())
    }

    /// Each lane's index: 0, 1, 2 and so on.
    #[inline(always)]
    fn indices<T: super::Int>(self) -> Pack<Self, T> {
        Pack::new(self, moves::indices::<_, T>(self.backend()))
    }

    /// The first elements of `src`.
    ///
    /// # Panics
    /// If `src` has fewer elements than a pack has lanes.
    #[inline(always)]
    #[track_caller]
    fn load<T: Lane>(self, src: &[T]) -> Pack<Self, T> {
        let src = src[..Pack::<Self, T>::LANES].as_ptr();
        crate::support::faults::merged_hvx_loads!(src);
        // SAFETY: `src` is as long as a register, and any bits are valid in one.
        Pack::new(self, unsafe { memory::read(src.cast()) })
    }

    /// As many of the first elements of `src` as fit, then zeros. It reads nothing outside `src`.
    #[inline(always)]
    fn load_partial<T: Lane>(self, src: &[T]) -> Pack<Self, T> {
        if src.len() >= Pack::<Self, T>::LANES {
            return self.load(src);
        }
        // SAFETY: these are the bytes of `src`, and they are fewer than a register's.
        let reg =
            unsafe { self.backend().read_partial::<T>(src.as_ptr().cast(), size_of_val(src)) };
        Pack::new(self, reg)
    }

    /// Zeros, then as many of the last elements of `src` as fit. It reads nothing outside `src`.
    #[inline(always)]
    fn load_partial_end<T: Lane>(self, src: &[T]) -> Pack<Self, T> {
        if let Some(start) = src.len().checked_sub(Pack::<Self, T>::LANES) {
            return self.load(&src[start..]);
        }
        let bytes = size_of_val(src);
        // SAFETY: these are the bytes of `src`, and they are fewer than a register's.
        Pack::new(self, unsafe { self.backend().read_partial_end::<T>(src.as_ptr().cast(), bytes) })
    }

    /// As [`load_partial`](Self::load_partial), but the lanes past the end are those of `fill`.
    #[inline(always)]
    fn load_or<T: Lane>(self, src: &[T], fill: impl super::Operand<Self, T>) -> Pack<Self, T> {
        if src.len() >= Pack::<Self, T>::LANES {
            return self.load(src);
        }
        self.mask_first::<T>(src.len()).select(self.load_partial(src), fill)
    }

    /// The 16 bytes of `block`, repeated to fill a pack. Another size fails the build.
    #[inline(always)]
    fn splat_block<T: Lane, const N: usize>(self, block: &[T; N]) -> Pack<Self, T> {
        const { assert!(N * T::SIZE == 16, "a block has 16 bytes") };
        // SAFETY: `block` has 16 bytes.
        let block = unsafe { memory::read(block.as_ptr().cast()) };
        Pack::new(self, self.backend().repeat_block(block))
    }

    /// The pack with the lanes of a binding's vector.
    ///
    /// # Panics
    /// If `N` is not the pack's number of lanes. The check costs nothing.
    #[inline(always)]
    #[track_caller]
    fn load_vector<T: Lane + Lanes<N>, const N: usize>(
        self,
        vector: Vector<T, N>,
    ) -> Pack<Self, T> {
        assert!(N == Pack::<Self, T>::LANES, "the vector and the pack differ in size");
        self.load(&vector.to_array())
    }

    /// The mask of the first `count` lanes, or of all if there are fewer.
    #[inline(always)]
    fn mask_first<T: Lane>(self, count: usize) -> Mask<Self, T> {
        let count = count.min(Pack::<Self, T>::LANES);
        Mask::new(self, self.backend().first_lanes::<T>(count))
    }

    /// The mask that has lane `i` if `bits` has bit `i`. Bits past the last lane are ignored.
    #[inline(always)]
    fn mask_from_bits<T: Lane>(self, bits: MaskBits) -> Mask<Self, T> {
        Mask::new(self, self.backend().bits_to_mask::<T>(bits))
    }

    /// The steps that cover `slice`, a pack at a time. [`walk!`](super::walk) loops over them.
    #[inline(always)]
    fn steps<T: Lane>(self, slice: &[T]) -> Steps<Self, T> {
        Steps::new(self, slice.len())
    }
}
