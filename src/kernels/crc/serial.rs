//! A CRC up to eight bytes at a time, by table or by instruction.

use super::tables::{CASTAGNOLI, ETHERNET, Tables};

/// A way to feed a few bytes to one CRC.
pub(super) trait Serial: Copy {
    /// Whether it is an instruction, and so as fast as carry-less multiplication.
    #[allow(dead_code, reason = "only folding asks, and some targets have none")]
    const IS_INSTRUCTION: bool = true;
    const IS_CASTAGNOLI: bool;

    /// Feeds the low `BYTES` bytes of `word`, the lowest first. `BYTES` is 1, 2, 4 or 8.
    fn step<const BYTES: usize>(self, state: u32, word: u64) -> u32;

    #[inline(always)]
    fn tables(self) -> &'static Tables {
        if Self::IS_CASTAGNOLI { &CASTAGNOLI } else { &ETHERNET }
    }

    /// Feeds `BYTES` bytes of `a`, and moves past them, if it has so many.
    #[inline(always)]
    fn take<const BYTES: usize>(self, state: &mut u32, a: &mut &[u8]) -> bool {
        let Some((bytes, rest)) = a.split_first_chunk::<BYTES>() else { return false };
        let mut word = [0; 8];
        word[..BYTES].copy_from_slice(bytes);
        (*state, *a) = (self.step::<BYTES>(*state, u64::from_le_bytes(word)), rest);
        true
    }

    #[inline(always)]
    fn update(self, mut state: u32, mut a: &[u8]) -> u32 {
        while self.take::<8>(&mut state, &mut a) {}
        if !a.is_empty() {
            self.take::<4>(&mut state, &mut a);
            self.take::<2>(&mut state, &mut a);
            self.take::<1>(&mut state, &mut a);
        }
        state
    }
}

/// One table lookup for each byte, none of which waits for another.
#[derive(Clone, Copy)]
pub(super) struct ByTable<const CASTAGNOLI: bool>;

impl<const CASTAGNOLI: bool> Serial for ByTable<CASTAGNOLI> {
    const IS_INSTRUCTION: bool = false;
    const IS_CASTAGNOLI: bool = CASTAGNOLI;

    #[inline(always)]
    fn step<const BYTES: usize>(self, state: u32, word: u64) -> u32 {
        let bytes = (word ^ u64::from(state)).to_le_bytes();
        let mut next = state.unbounded_shr(8 * BYTES as u32);
        for zeros in 0..BYTES {
            next ^= self.tables().remainders[zeros][usize::from(bytes[BYTES - 1 - zeros])];
        }
        next
    }
}
