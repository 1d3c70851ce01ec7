//! Packs that are wider than the level's registers: two halves, over any other back end.

use core::marker::PhantomData;

use super::memory::zeroed;
use super::{Backend, Enter, Round, Rounding, Unit};
use crate::simd::{Abilities, Float, Int, Lane, MaskBits, Narrow, Widen};

pub struct Pair<K>(PhantomData<K>);

/// Methods that work on each half alone. After a `;` come the arguments that both halves get.
macro_rules! on_each_half {
    ($(
        $name:ident $(<$($lane:ident: $class:path),*>)?
        ($($arg:ident: $type:ident),* $(; $both:ident: $shared:ty)?) -> $result:ident;
    )*) => {$(
        #[inline(always)]
        fn $name $(<$($lane: $class),*>)? (self $(, $arg: Self::$type)* $(, $both: $shared)?) -> Self::$result {
            let s = self.with::<K>();
            [
                s.$name $(::<$($lane),*>)? ($($arg[0],)* $($both)?),
                s.$name $(::<$($lane),*>)? ($($arg[1],)* $($both)?),
            ]
        }
    )*};
}

/// Methods that make one register of two.
macro_rules! narrowing {
    ($($name:ident $(<$lane:ident: $class:path>)?;)*) => {$(
        #[inline(always)]
        fn $name $(<$lane: $class>)? (self, a: Self::Reg, b: Self::Reg) -> Self::Reg {
            let s = self.with::<K>();
            [s.$name $(::<$lane>)? (a[0], a[1]), s.$name $(::<$lane>)? (b[0], b[1])]
        }
    )*};
}

impl<L: Enter, K: 'static> Backend for Unit<L, Pair<K>>
where
    Unit<L, K>: Backend,
{
    type Reg = [<Unit<L, K> as Backend>::Reg; 2];
    type MaskReg = [<Unit<L, K> as Backend>::MaskReg; 2];
    const ABILITIES: Abilities = Unit::<L, K>::ABILITIES;

    on_each_half! {
        broadcast<T: Lane>(; raw: u64) -> Reg;
        repeat_block(; block: crate::vector::u8x16) -> Reg;
        and(a: Reg, b: Reg) -> Reg;
        or(a: Reg, b: Reg) -> Reg;
        xor(a: Reg, b: Reg) -> Reg;
        add<T: Lane>(a: Reg, b: Reg) -> Reg;
        sub<T: Lane>(a: Reg, b: Reg) -> Reg;
        mul<T: Lane>(a: Reg, b: Reg) -> Reg;
        min_fast<T: Lane>(a: Reg, b: Reg) -> Reg;
        max_fast<T: Lane>(a: Reg, b: Reg) -> Reg;

        equal<T: Lane>(a: Reg, b: Reg) -> MaskReg;
        less<T: Lane>(a: Reg, b: Reg) -> MaskReg;
        float_at_most<T: Lane>(a: Reg, b: Reg) -> MaskReg;
        float_unequal<T: Lane>(a: Reg, b: Reg) -> MaskReg;
        mask_to_lanes<T: Lane>(mask: MaskReg) -> Reg;
        select<T: Lane>(mask: MaskReg, set: Reg, clear: Reg) -> Reg;
        mask_and(a: MaskReg, b: MaskReg) -> MaskReg;
        mask_or(a: MaskReg, b: MaskReg) -> MaskReg;
        mask_xor(a: MaskReg, b: MaskReg) -> MaskReg;
        mask_not<T: Lane>(mask: MaskReg) -> MaskReg;

        shl<T: Int>(a: Reg; count: u32) -> Reg;
        shr<T: Int>(a: Reg; count: u32) -> Reg;
        shl_each<T: Int>(a: Reg, counts: Reg) -> Reg;
        shr_each<T: Int>(a: Reg, counts: Reg) -> Reg;
        rotate_each<T: Int>(a: Reg, counts: Reg) -> Reg;
        saturating_add<T: Int>(a: Reg, b: Reg) -> Reg;
        saturating_sub<T: Int>(a: Reg, b: Reg) -> Reg;
        average<T: Int>(a: Reg, b: Reg) -> Reg;
        abs<T: Int>(a: Reg) -> Reg;
        abs_diff<T: Int>(a: Reg, b: Reg) -> Reg;
        count_ones<T: Int>(a: Reg) -> Reg;
        leading_zeros<T: Int>(a: Reg) -> Reg;
        swap_bytes<T: Int>(a: Reg) -> Reg;
        reverse_bits_of_bytes(a: Reg) -> Reg;
        sum_abs_diff(a: Reg, b: Reg) -> Reg;
        add_pairs<T: Widen<Wide: Int>>(a: Reg) -> Reg;
        mul_high<T: Widen<Wide: Int>>(a: Reg, b: Reg) -> Reg;
        mul_low_halves<T: Widen<Wide: Int>>(a: Reg, b: Reg) -> Reg;
        mul_q15(a: Reg, b: Reg; saturates: bool) -> Reg;
        pair_products(unsigned: Reg, signed: Reg) -> Reg;
        dot<A: Int, B: Int>(sum: Reg, a: Reg, b: Reg) -> Reg;
        dot_i16(sum: Reg, a: Reg, b: Reg) -> Reg;
        carryless_mul(a: Reg, b: Reg; odd: bool) -> Reg;
        aes(a: Reg, key: Reg; round: Round) -> Reg;

        div<T: Float>(a: Reg, b: Reg) -> Reg;
        sqrt<T: Float>(a: Reg) -> Reg;
        round<T: Float>(a: Reg; rounding: Rounding) -> Reg;
        round_ties_away<T: Float>(a: Reg) -> Reg;
        copysign<T: Float>(a: Reg, sign: Reg) -> Reg;
        mul_add<T: Float>(a: Reg, b: Reg, c: Reg) -> Reg;
        recip_estimate<T: Float>(a: Reg) -> Reg;
        rsqrt_estimate<T: Float>(a: Reg) -> Reg;
        exponent<T: Float>(a: Reg) -> Reg;
        mantissa<T: Float>(a: Reg) -> Reg;
        scale<T: Float>(a: Reg, powers: Reg) -> Reg;
        to_float<T: Int>(a: Reg) -> Reg;
        to_int<T: Int>(a: Reg) -> Reg;
        to_int_relaxed<T: Int>(a: Reg) -> Reg;

        shuffle(table: Reg, indices: Reg) -> Reg;
        shuffle_relaxed(table: Reg, indices: Reg) -> Reg;
    }

    narrowing! {
        narrow<T: Narrow>;
        narrow_saturating<T: Narrow>;
        narrow_to_unsigned<T: Narrow>;
        upper_halves;
        f32_to_f16;
    }

    #[inline(always)]
    fn widen<T: Widen>(self, a: Self::Reg) -> [Self::Reg; 2] {
        [self.with::<K>().widen::<T>(a[0]), self.with::<K>().widen::<T>(a[1])]
    }

    #[inline(always)]
    fn f16_to_f32(self, a: Self::Reg) -> [Self::Reg; 2] {
        [self.with::<K>().f16_to_f32(a[0]), self.with::<K>().f16_to_f32(a[1])]
    }

    #[inline(always)]
    fn constant(self, bytes: &[u8]) -> Self::Reg {
        [self.with::<K>().constant(bytes), self.with::<K>().constant(&bytes[Self::SIZE / 2..])]
    }

    #[inline(always)]
    fn mask_to_bits<T: Lane>(self, mask: Self::MaskReg) -> MaskBits {
        let s = self.with::<K>();
        s.mask_to_bits::<T>(mask[0]) | s.mask_to_bits::<T>(mask[1]) << (Self::SIZE / 2 / T::SIZE)
    }

    #[inline(always)]
    fn bits_to_mask<T: Lane>(self, bits: MaskBits) -> Self::MaskReg {
        let s = self.with::<K>();
        [s.bits_to_mask::<T>(bits), s.bits_to_mask::<T>(bits >> (Self::SIZE / 2 / T::SIZE))]
    }

    #[inline(always)]
    fn first_lanes<T: Lane>(self, count: usize) -> Self::MaskReg {
        let (s, half) = (self.with::<K>(), Self::SIZE / 2 / T::SIZE);
        [s.first_lanes::<T>(count.min(half)), s.first_lanes::<T>(count.saturating_sub(half))]
    }

    #[inline(always)]
    fn any<T: Lane>(self, mask: Self::MaskReg) -> bool {
        self.with::<K>().any::<T>(self.with::<K>().mask_or(mask[0], mask[1]))
    }

    #[inline(always)]
    fn count<T: Lane>(self, mask: Self::MaskReg) -> usize {
        self.with::<K>().count::<T>(mask[0]) + self.with::<K>().count::<T>(mask[1])
    }

    #[inline(always)]
    fn interleave<T: Int>(self, a: Self::Reg, b: Self::Reg) -> [Self::Reg; 2] {
        [self.with::<K>().interleave::<T>(a[0], b[0]), self.with::<K>().interleave::<T>(a[1], b[1])]
    }

    #[inline(always)]
    fn interleave_in_blocks<T: Int>(self, a: Self::Reg, b: Self::Reg) -> [Self::Reg; 2] {
        let s = self.with::<K>();
        crossed(s.interleave_in_blocks::<T>(a[0], b[0]), s.interleave_in_blocks::<T>(a[1], b[1]))
    }

    #[inline(always)]
    fn deinterleave<T: Int>(self, a: Self::Reg, b: Self::Reg) -> [Self::Reg; 2] {
        let s = self.with::<K>();
        crossed(s.deinterleave::<T>(a[0], a[1]), s.deinterleave::<T>(b[0], b[1]))
    }

    #[inline(always)]
    fn swap_blocks(self, a: Self::Reg, b: Self::Reg, bytes: usize) -> [Self::Reg; 2] {
        if bytes == Self::SIZE / 2 {
            return crossed(a, b);
        }
        let s = self.with::<K>();
        crossed(s.swap_blocks(a[0], b[0], bytes), s.swap_blocks(a[1], b[1], bytes))
    }

    #[inline(always)]
    fn reverse<T: Int>(self, a: Self::Reg) -> Self::Reg {
        [self.with::<K>().reverse::<T>(a[1]), self.with::<K>().reverse::<T>(a[0])]
    }

    #[inline(always)]
    fn lookup<const N: usize>(self, table: &[u8; N], indices: Self::Reg) -> Self::Reg {
        [self.with::<K>().lookup(table, indices[0]), self.with::<K>().lookup(table, indices[1])]
    }

    #[inline(always)]
    fn permute<T: Int>(self, [a, b]: Self::Reg, indices: Self::Reg) -> Self::Reg {
        let s = self.with::<K>();
        [s.permute2::<T>(a, b, indices[0]), s.permute2::<T>(a, b, indices[1])]
    }

    #[inline(always)]
    fn slide<T: Lane>(self, a: Self::Reg, b: Self::Reg, bytes: usize) -> Self::Reg {
        let (s, half) = (self.with::<K>(), Self::SIZE / 2);
        let [x, y, z] = if bytes < half { [a[0], a[1], b[0]] } else { [a[1], b[0], b[1]] };
        [s.slide::<T>(x, y, bytes % half), s.slide::<T>(y, z, bytes % half)]
    }

    #[inline(always)]
    fn upper_half(self, a: Self::Reg, bytes: usize) -> Self::Reg {
        [
            if bytes == Self::SIZE / 2 { a[1] } else { self.with::<K>().upper_half(a[0], bytes) },
            a[1],
        ]
    }

    #[inline(always)]
    fn fetch(self, address: *const u8) {
        self.with::<K>().fetch(address);
    }

    #[inline(always)]
    unsafe fn read_partial<T: Lane>(self, src: *const u8, bytes: usize) -> Self::Reg {
        let (s, half) = (self.with::<K>(), Self::SIZE / 2);
        // SAFETY: each half reads a part of the `bytes` that the caller vouches for.
        unsafe {
            match bytes.checked_sub(half) {
                Some(rest) => [s.read(src), s.read_partial::<T>(src.add(half), rest)],
                None => [s.read_partial::<T>(src, bytes), zeroed()],
            }
        }
    }

    #[inline(always)]
    unsafe fn read_partial_end<T: Lane>(self, src: *const u8, bytes: usize) -> Self::Reg {
        let s = self.with::<K>();
        // SAFETY: each half reads a part of the `bytes` that the caller vouches for.
        unsafe {
            match bytes.checked_sub(Self::SIZE / 2) {
                Some(rest) => [s.read_partial_end::<T>(src, rest), s.read(src.add(rest))],
                None => [zeroed(), s.read_partial_end::<T>(src, bytes)],
            }
        }
    }

    #[inline(always)]
    unsafe fn write_partial<T: Lane>(self, dst: *mut u8, bytes: usize, a: Self::Reg) {
        let (s, half) = (self.with::<K>(), Self::SIZE / 2);
        // SAFETY: each half writes a part of the `bytes` that the caller vouches for.
        unsafe {
            if bytes < half {
                return s.write_partial::<T>(dst, bytes, a[0]);
            }
            super::memory::write(dst, a[0]);
            s.write_partial::<T>(dst.add(half), bytes - half, a[1]);
        }
    }

    #[inline(always)]
    unsafe fn write_compressed<T: Int>(self, dst: *mut u8, a: Self::Reg, keep: Self::MaskReg) {
        let s = self.with::<K>();
        // SAFETY: the second half starts in the middle at most.
        unsafe {
            s.write_compressed::<T>(dst, a[0], keep[0]);
            s.write_compressed::<T>(dst.add(s.count::<T>(keep[0]) * T::SIZE), a[1], keep[1]);
        }
    }

    #[inline(always)]
    unsafe fn read_channels<T: Int, const C: usize>(self, src: *const u8) -> [Self::Reg; C] {
        let s = self.with::<K>();
        // SAFETY: each half reads half of what the caller vouches for.
        let (first, second) = unsafe {
            (s.read_channels::<T, C>(src), s.read_channels::<T, C>(src.add(C * Self::SIZE / 2)))
        };
        super::channels::each(
            #[inline(always)]
            |channel| [first[channel], second[channel]],
        )
    }

    #[inline(always)]
    unsafe fn write_channels<T: Int, const C: usize>(self, dst: *mut u8, regs: [Self::Reg; C]) {
        let s = self.with::<K>();
        // SAFETY: each half writes half of what the caller vouches for.
        unsafe {
            s.write_channels::<T, C>(
                dst,
                super::channels::each(
                    #[inline(always)]
                    |at| regs[at][0],
                ),
            );
            let rest = dst.add(C * Self::SIZE / 2);
            s.write_channels::<T, C>(
                rest,
                super::channels::each(
                    #[inline(always)]
                    |at| regs[at][1],
                ),
            );
        }
    }

    #[inline(always)]
    unsafe fn read_indexed<T: Int>(
        self,
        table: &[T],
        indices: Self::Reg,
        mask: Self::MaskReg,
    ) -> Self::Reg {
        let s = self.with::<K>();
        // SAFETY: the caller's promise.
        unsafe {
            [s.read_indexed(table, indices[0], mask[0]), s.read_indexed(table, indices[1], mask[1])]
        }
    }

    #[inline(always)]
    unsafe fn write_indexed<T: Int>(
        self,
        table: &mut [T],
        indices: Self::Reg,
        a: Self::Reg,
        mask: Self::MaskReg,
    ) {
        // SAFETY: the caller's promise.
        unsafe {
            self.with::<K>().write_indexed(table, indices[0], a[0], mask[0]);
            self.with::<K>().write_indexed(table, indices[1], a[1], mask[1]);
        }
    }
}

/// The first of each, and the second of each.
#[inline(always)]
fn crossed<R: Copy>(a: [R; 2], b: [R; 2]) -> [[R; 2]; 2] {
    [[a[0], b[0]], [a[1], b[1]]]
}
