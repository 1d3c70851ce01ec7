//! Operations that move lanes.

use super::backend::{Backend, Reg, memory};
use super::{Lane, Mask, Pack, Simd};

impl<S: Simd, T: Lane> Pack<S, T> {
    #[inline(always)]
    pub(super) fn with_pair<U>(self, [first, second]: [Reg<S>; 2]) -> [Pack<S, U>; 2] {
        [self.with(first), self.with(second)]
    }

    /// `self[0], other[0], self[1], other[1]` and so on, over two packs.
    #[inline(always)]
    pub fn interleave(self, other: Self) -> [Self; 2] {
        self.with_pair(self.backend().interleave::<T::Bits>(self.reg, other.reg))
    }

    /// As [`interleave`](Self::interleave), within each 16-byte block: the first halves of the blocks,
    /// and the second halves. It is one instruction each on x86.
    #[inline(always)]
    pub fn interleave_in_blocks(self, other: Self) -> [Self; 2] {
        self.with_pair(self.backend().interleave_in_blocks::<T::Bits>(self.reg, other.reg))
    }

    /// Transposes each square of `K` rows by `K` lanes. With a row for each lane, that is the whole matrix.
    ///
    /// `K` is a power of two, and `K` lanes are at least 16 bytes. Another fails the build.
    ///
    /// # Panics
    /// If there are more rows than lanes. The check costs nothing.
    #[inline(always)]
    #[track_caller]
    pub fn transpose<const K: usize>(mut rows: [Self; K]) -> [Self; K] {
        const {
            assert!(K.is_power_of_two() && K * T::SIZE >= 16, "these rows make no square");
        }
        assert!(K <= Self::LANES, "there are more rows than lanes");
        // Each round of interleaving moves one bit from a lane's index to that of its row.
        let per_block = 16 / T::SIZE;
        macro_rules! rounds {
            ($($span:literal)*) => {$(
                if const { $span < K } {
                    let (old, mut pair) = (rows, 0);
                    while pair < K / 2 {
                        if const { $span * T::SIZE < 16 } {
                            let first = pair + pair / (per_block / 2) * (per_block / 2);
                            [rows[2 * pair], rows[2 * pair + 1]] = old[first].interleave_in_blocks(old[first + per_block / 2]);
                        } else {
                            let (first, s) = (pair + pair / $span * $span, old[0].backend());
                            let swapped = s.swap_blocks(old[first].reg, old[first + $span].reg, $span * T::SIZE);
                            [rows[first], rows[first + $span]] = old[0].with_pair(swapped);
                        }
                        pair += 1;
                    }
                }
            )*};
        }
        rounds!(1 2 4 8 16 32 64);
        rows
    }

    /// The lanes, the last first.
    #[inline(always)]
    pub fn reverse(self) -> Self {
        self.with(self.backend().reverse::<T::Bits>(self.reg))
    }

    /// The even and the odd lanes of `self` followed by `next`. It undoes
    /// [`interleave`](Self::interleave).
    #[inline(always)]
    pub fn deinterleave(self, next: Self) -> [Self; 2] {
        self.with_pair(self.backend().deinterleave::<T::Bits>(self.reg, next.reg))
    }

    /// The lanes of `self` from `count` on, then the first `count` lanes of `next`. It is fastest
    /// with a constant `count`.
    ///
    /// # Panics
    /// If `count` is more than the number of lanes.
    #[inline(always)]
    #[track_caller]
    pub fn slide_down(self, next: Self, count: usize) -> Self {
        assert!(count <= Self::LANES, "cannot slide by more lanes than a pack has");
        if count == Self::LANES {
            return next;
        }
        self.with(self.backend().slide::<T>(self.reg, next.reg, count * T::SIZE))
    }

    /// The last `count` lanes of `previous`, then the first lanes of `self`. It is fastest with a
    /// constant `count`.
    ///
    /// # Panics
    /// If `count` is more than the number of lanes.
    #[inline(always)]
    #[track_caller]
    pub fn slide_up(self, previous: Self, count: usize) -> Self {
        previous.slide_down(self, Self::LANES.wrapping_sub(count))
    }

    /// Lane `i` is `self[indices[i] % LANES]`. Constant indices give the cheapest shuffle.
    #[inline(always)]
    pub fn permute(self, indices: Pack<S, T::Bits>) -> Self {
        self.with(self.backend().permute::<T::Bits>(self.reg, indices.reg))
    }

    /// As [`permute`](Self::permute), from the lanes of `self` followed by those of `next`.
    #[inline(always)]
    pub fn permute2(self, next: Self, indices: Pack<S, T::Bits>) -> Self {
        self.with(self.backend().permute2::<T::Bits>(self.reg, next.reg, indices.reg))
    }

    /// One lane, in every lane.
    ///
    /// # Panics
    /// If there is no such lane.
    #[inline(always)]
    #[track_caller]
    pub fn splat_lane(self, index: usize) -> Self {
        self.simd.splat(self.lane(index))
    }

    /// The lanes of `keep`, in order, then zeros.
    #[inline(always)]
    pub fn compress(self, keep: Mask<S, T>) -> Self {
        self.with(self.backend().compress::<T::Bits>(self.reg, keep.reg))
    }

    /// The first lanes, in order, in the lanes of `places`, and zeros in the others. It undoes
    /// [`compress`](Self::compress).
    #[inline(always)]
    pub fn expand(self, places: Mask<S, T>) -> Self {
        self.with(self.backend().expand::<T::Bits>(self.reg, places.reg))
    }

    /// Writes the lanes of `keep`, in order, to the start of `dst`, and returns how many they are.
    /// The elements after them, up to the length of a pack, may be overwritten with any value.
    ///
    /// # Panics
    /// If the kept lanes do not fit in `dst`.
    #[inline(always)]
    #[track_caller]
    pub fn store_compressed(self, keep: Mask<S, T>, dst: &mut [T]) -> usize {
        let count = keep.count();
        if dst.len() >= Self::LANES {
            // SAFETY: `dst` has room for a whole register.
            unsafe {
                self.backend().write_compressed::<T::Bits>(
                    dst.as_mut_ptr().cast(),
                    self.reg,
                    keep.reg,
                );
            }
        } else {
            memory::rarely();
            self.compress(keep).store_partial(&mut dst[..count]);
        }
        count
    }
}

impl<S: Simd> Pack<S, u8> {
    /// `table[self[i]]`, or zero for an index past its end. `N` is 16, 32, 64, 128 or 256.
    #[inline(always)]
    pub fn lookup<const N: usize>(self, table: &[u8; N]) -> Self {
        const {
            assert!(
                matches!(N, 16 | 32 | 64 | 128 | 256),
                "a table has 16, 32, 64, 128 or 256 bytes"
            );
        }
        self.with(self.backend().lookup(table, self.reg))
    }

    /// Lane `i` is byte `indices[i]` of the 16-byte block of `self` that holds lane `i`, or zero
    /// for an index of 16 or more.
    #[inline(always)]
    pub fn shuffle_blocks(self, indices: Self) -> Self {
        self.with(self.backend().shuffle(self.reg, indices.reg))
    }

    /// As [`shuffle_blocks`](Self::shuffle_blocks), but an index from 16 to 127 gives any value.
    /// That saves an instruction on x86, where such an index counts modulo 16.
    #[inline(always)]
    pub fn shuffle_blocks_relaxed(self, indices: Self) -> Self {
        self.with(self.backend().shuffle_relaxed(self.reg, indices.reg))
    }
}
