//! Loads and stores that pick, spread or convert their elements. [`Simd`] has the loads' docs.

use super::backend::{Backend, Reg, channels, memory};
use super::lane::kind::*;
use super::{Lane, Mask, Pack, Simd};

/// Panics unless each index of `mask` is below `len`.
#[inline(always)]
#[track_caller]
fn check_indices<S: Simd, T: Lane>(indices: Pack<S, T::Bits>, mask: Mask<S, T>, len: usize) {
    #[cold]
    #[inline(never)]
    #[track_caller]
    fn out_of_range(index: u64, len: usize) -> ! {
        panic!("the index {index} is out of range for a table of {len} elements")
    }
    use super::lane::Raw;
    let mask = mask.cast::<T::Bits>();
    if len as u64 <= T::Bits::RAW_MAX
        && (indices.ge(Pack::from_raw(mask.simd, len as u64)) & mask).any()
    {
        out_of_range((indices & mask.to_pack()).reduce_max().to_raw(), len);
    }
}

#[inline(always)]
#[track_caller]
pub(super) fn gather<S: Simd, T: Lane>(
    table: &[T],
    indices: Pack<S, T::Bits>,
    mask: Mask<S, T>,
) -> Pack<S, T> {
    check_indices(indices, mask, table.len());
    // SAFETY: the indices are checked, and any bits are valid in both lane types.
    indices.with(unsafe {
        let table = core::slice::from_raw_parts(table.as_ptr().cast::<T::Bits>(), table.len());
        indices.backend().read_indexed(table, indices.reg, mask.reg)
    })
}

#[inline(always)]
#[track_caller]
pub(super) fn check_mask<S: Simd, T: Lane>(mask: Mask<S, T>, len: usize) {
    assert!(
        !(mask & !mask.simd.mask_first(len)).any(),
        "a lane of the mask is past the end of the slice"
    );
}

/// How many elements lie from the start of the first block to the end of the last.
#[inline(always)]
pub(super) fn span<S: Simd, T: Lane>(stride: usize) -> usize {
    stride.saturating_mul(S::BYTES / 16 - 1).saturating_add(16 / T::SIZE)
}

/// `src` has fewer than `K` packs, and the channels are filled up with zeros.
#[inline(always)]
pub(super) fn load_channels_partial<S: Simd, T: Lane, const K: usize>(
    simd: S,
    src: &[T],
) -> [Pack<S, T>; K] {
    let regs: [Reg<S>; K] = channels::each(
        #[inline(always)]
        |pack| simd.load_partial(&src[src.len().min(pack * Pack::<S, T>::LANES)..]).reg,
    );
    simd.load_interleaved(memory::lanes(&regs))
}

#[inline(always)]
pub(super) fn store_channels_partial<S: Simd, T: Lane, const K: usize>(
    packs: [Pack<S, T>; K],
    dst: &mut [T],
) {
    let mut regs: [Reg<S>; K] = memory::zeroed();
    packs[0].simd.store_interleaved(packs, memory::lanes_mut(&mut regs));
    for (part, reg) in dst.chunks_mut(Pack::<S, T>::LANES).zip(regs) {
        packs[0].with::<T>(reg).store_partial(part);
    }
}

/// The first lanes of `pack`, each converted exactly.
#[inline(always)]
pub(super) fn widened<S: Simd, U: Lane, T: Lane + From<U>>(pack: Pack<S, U>) -> Pack<S, T> {
    let (s, mut reg) = (pack.backend(), pack.reg);
    if const { U::IS_FLOAT } {
        return pack.with(if const { U::SIZE < T::SIZE } { s.widen::<f32>(reg)[0] } else { reg });
    }
    macro_rules! steps {
        ($($unsigned:ident $signed:ident),*) => {$(
            if const { U::SIZE <= size_of::<$signed>() && size_of::<$signed>() < T::SIZE } {
                reg = if const { U::IS_SIGNED_INT } { s.widen::<$signed>(reg)[0] } else { s.widen::<$unsigned>(reg)[0] };
            }
        )*};
    }
    steps!(u8 i8, u16 i16, u32 i32);
    pack.with(match T::KIND {
        F32 => s.to_float::<i32>(reg),
        F64 => super::backend::exponents::small_to_float::<S, f64>(pack.with(reg)).reg,
        _ => reg,
    })
}

/// The lanes of `pack` as the first ones of a pack of `U`: as by `as`, or else clamped.
#[inline(always)]
pub(super) fn narrowed<S: Simd, T: Lane + From<U>, U: Lane, const CLAMPS: bool>(
    pack: Pack<S, T>,
) -> Pack<S, U> {
    let (s, mut reg) = (pack.backend(), pack.reg);
    if const { U::IS_FLOAT } {
        return pack.with(if const { U::SIZE < T::SIZE } {
            s.narrow::<f64>(reg, reg)
        } else {
            reg
        });
    }
    if const { T::IS_FLOAT } {
        reg = s.to_int::<T::Signed>(reg);
    }
    macro_rules! steps {
        ($($unsigned:ident $signed:ident),*) => {$(
            if const { U::SIZE < size_of::<$signed>() && size_of::<$signed>() <= T::SIZE } {
                reg = if const { !CLAMPS && !T::IS_FLOAT } {
                    s.narrow::<$unsigned>(reg, reg)
                } else if const { !T::IS_FLOAT && !T::IS_SIGNED_INT } {
                    s.narrow_saturating::<$unsigned>(reg, reg)
                } else if const { !U::IS_SIGNED_INT && 2 * U::SIZE == size_of::<$signed>() } {
                    s.narrow_to_unsigned::<$signed>(reg, reg)
                } else {
                    s.narrow_saturating::<$signed>(reg, reg)
                };
            }
        )*};
    }
    steps!(u64 i64, u32 i32, u16 i16);
    pack.with(reg)
}

impl<S: Simd, T: Lane> Pack<S, T> {
    /// Writes the lanes of `mask` to the same places of `dst`, and leaves the other elements as they are.
    ///
    /// # Panics
    /// If a lane of `mask` is past the end of `dst`.
    #[inline(always)]
    #[track_caller]
    pub fn store_masked(self, mask: Mask<S, T>, dst: &mut [T]) {
        if dst.len() >= Self::LANES {
            // SAFETY: `dst` holds a whole register, and nobody else can see it meanwhile.
            return unsafe {
                self.backend().write_masked::<T>(dst.as_mut_ptr().cast(), self.reg, mask.reg)
            };
        }
        check_mask(mask, dst.len());
        mask.select(self, self.simd.load_partial(dst)).store_partial(dst);
    }

    /// Writes the 16-byte blocks in order, block `n` to `dst[n * stride..]`. They may overlap.
    ///
    /// # Panics
    /// If the last block does not lie in `dst`.
    #[inline(always)]
    #[track_caller]
    pub fn store_blocks(self, dst: &mut [T], stride: usize) {
        let dst = &mut dst[..span::<S, T>(stride)];
        // SAFETY: `dst` holds every block, and any bits are a valid lane.
        unsafe {
            channels::write_blocks(dst.as_mut_ptr().cast(), stride.wrapping_mul(T::SIZE), self.reg)
        }
    }

    /// Writes lane `i` to `table[indices[i]]`. Of lanes with the same index, the last stays.
    ///
    /// # Panics
    /// If an index is out of range. Then nothing is written.
    #[inline(always)]
    #[track_caller]
    pub fn scatter(self, table: &mut [T], indices: Pack<S, T::Bits>) {
        self.scatter_masked(self.simd.mask_first(Self::LANES), table, indices);
    }

    /// As [`scatter`](Self::scatter), for the lanes of `mask`. The others may have any index.
    #[inline(always)]
    #[track_caller]
    pub fn scatter_masked(self, mask: Mask<S, T>, table: &mut [T], indices: Pack<S, T::Bits>) {
        check_indices(indices, mask, table.len());
        // SAFETY: the indices are checked, and any bits are valid in both lane types.
        unsafe {
            let table =
                core::slice::from_raw_parts_mut(table.as_mut_ptr().cast::<T::Bits>(), table.len());
            self.backend().write_indexed(table, indices.reg, self.reg, mask.reg);
        }
    }

    /// Writes each lane, converted as by `as`, to the first elements of `dst`.
    ///
    /// # Panics
    /// If `dst` has fewer elements than the pack has lanes.
    #[inline(always)]
    #[track_caller]
    pub fn store_narrowed<U: Lane>(self, dst: &mut [U])
    where
        T: From<U>,
    {
        memory::to_prefix(narrowed::<S, T, U, false>(self).reg, &mut dst[..Self::LANES]);
    }

    /// As [`store_narrowed`](Self::store_narrowed), but an integer is clamped to the range of `U`.
    #[inline(always)]
    #[track_caller]
    pub fn store_saturated<U: Lane>(self, dst: &mut [U])
    where
        T: From<U>,
    {
        memory::to_prefix(narrowed::<S, T, U, true>(self).reg, &mut dst[..Self::LANES]);
    }
}
