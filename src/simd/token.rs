//! The `Simd` trait: the ways to make a pack.

use super::backend::{Backend, Engine, channels, memory, moves};
use super::{
    Abilities, Bits128, Bits256, Bits512, Fixed, Lane, Mask, MaskBits, Pack, Steps, access,
};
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

    /// A token of the same level whose packs have 16 bytes.
    #[inline(always)]
    fn bits128(self) -> Bits128<Self> {
        Fixed(self)
    }

    /// A token of the same level whose packs have 32 bytes.
    #[inline(always)]
    fn bits256(self) -> Bits256<Self> {
        Fixed(self)
    }

    /// A token of the same level whose packs have 64 bytes.
    #[inline(always)]
    fn bits512(self) -> Bits512<Self> {
        Fixed(self)
    }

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
        Pack::<Self, T>::check_room(src.len());
        // SAFETY: `src` is as long as a register, and any bits are valid in one.
        Pack::new(self, unsafe { self.backend().read(src.as_ptr().cast()) })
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

    /// The elements of `src` in the lanes of `mask`, and zeros in the others.
    ///
    /// # Panics
    /// If a lane of `mask` is past the end of `src`.
    #[inline(always)]
    #[track_caller]
    fn load_masked<T: Lane>(self, mask: Mask<Self, T>, src: &[T]) -> Pack<Self, T> {
        if src.len() < Pack::<Self, T>::LANES {
            access::check_mask(mask, src.len());
        }
        mask.keep(self.load_partial(src))
    }

    /// Each 16-byte block from its own place: block `n` from `src[n * stride..]`.
    ///
    /// # Panics
    /// If the last block does not lie in `src`.
    #[inline(always)]
    #[track_caller]
    fn load_blocks<T: Lane>(self, src: &[T], stride: usize) -> Pack<Self, T> {
        let src = &src[..access::span::<Self, T>(stride)];
        // SAFETY: `src` holds every block.
        Pack::new(self, unsafe {
            self.backend().read_blocks(src.as_ptr().cast(), stride.wrapping_mul(T::SIZE))
        })
    }

    /// The first elements of `src`, one for each lane of `T`, converted exactly.
    ///
    /// # Panics
    /// If `src` has fewer elements than that.
    #[inline(always)]
    #[track_caller]
    fn load_widened<T: Lane + From<U>, U: Lane>(self, src: &[U]) -> Pack<Self, T> {
        access::widened(Pack::<Self, U>::new(
            self,
            memory::from_prefix(&src[..Pack::<Self, T>::LANES]),
        ))
    }

    /// `K` channels whose elements take turns in `src`: lane `i` of pack `k` is `src[K * i + k]`.
    /// `K` is 2, 3 or 4.
    ///
    /// # Panics
    /// If `src` is shorter than `K` packs.
    #[inline(always)]
    #[track_caller]
    fn load_interleaved<T: Lane, const K: usize>(self, src: &[T]) -> [Pack<Self, T>; K] {
        let src = &src[..K * Pack::<Self, T>::LANES];
        // SAFETY: `src` is as long as `K` registers.
        let regs = unsafe { self.backend().read_channels::<T::Bits, K>(src.as_ptr().cast()) };
        channels::each(
            #[inline(always)]
            |channel| Pack::new(self, regs[channel]),
        )
    }

    /// Writes what [`load_interleaved`](Self::load_interleaved) reads.
    ///
    /// # Panics
    /// If `dst` is shorter than `K` packs.
    #[inline(always)]
    #[track_caller]
    fn store_interleaved<T: Lane, const K: usize>(self, packs: [Pack<Self, T>; K], dst: &mut [T]) {
        let dst = &mut dst[..K * Pack::<Self, T>::LANES];
        let regs = channels::each(
            #[inline(always)]
            |channel| packs[channel].reg,
        );
        // SAFETY: `dst` is as long as `K` registers, and any bits are a valid lane.
        unsafe { self.backend().write_channels::<T::Bits, K>(dst.as_mut_ptr().cast(), regs) }
    }

    /// Lane `i` is `table[indices[i]]`. For a table that fits two packs, [`Pack::permute2`] is faster.
    ///
    /// # Panics
    /// If an index is out of range.
    #[inline(always)]
    #[track_caller]
    fn gather<T: Lane>(self, table: &[T], indices: Pack<Self, T::Bits>) -> Pack<Self, T> {
        access::gather(table, indices, self.mask_first(Pack::<Self, T>::LANES))
    }

    /// As [`gather`](Self::gather), for the lanes of `mask`. The others are zero, and may have any index.
    #[inline(always)]
    #[track_caller]
    fn gather_masked<T: Lane>(
        self,
        mask: Mask<Self, T>,
        table: &[T],
        indices: Pack<Self, T::Bits>,
    ) -> Pack<Self, T> {
        access::gather(table, indices, mask)
    }

    /// Asks for `slice[index]` to be brought into the cache. The index may be out of range.
    #[inline(always)]
    fn prefetch<T>(self, slice: &[T], index: usize) {
        self.backend().fetch(slice.as_ptr().wrapping_add(index).cast());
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
    /// If `N` is not the pack's number of lanes. The check costs nothing, and at a [fixed](Fixed) width
    /// it fails the build.
    #[inline(always)]
    #[track_caller]
    fn load_vector<T: Lane + Lanes<N>, const N: usize>(
        self,
        vector: Vector<T, N>,
    ) -> Pack<Self, T> {
        Pack::<Self, T>::check_lanes::<N>();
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
