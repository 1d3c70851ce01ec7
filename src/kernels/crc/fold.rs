//! A CRC by carry-less multiplication.
//!
//! Only a message's remainder matters, so a pack can be *folded*: multiplied by a key, and added
//! to the pack some distance on. Several packs are folded side by side until one is left.
//!
//! A CRC instruction runs on another unit than the multiplier, so where there is one the two share
//! the work. Short *runs* of bytes between the packs go through the instruction, each from a state
//! of zero, and a run's state is added to the first bytes of the pack after it. That needs no key
//! that depends on the length.

use core::marker::PhantomData;

use super::serial::Serial;
use super::tables::Key;
use crate::simd::{Pack, Simd, simd};

/// How a stride, the bytes that one turn of the main loop takes, is made of groups, and each group
/// of a run and some packs.
struct Layout<S, C>(PhantomData<(S, C)>);

impl<S: Simd, C: Serial> Layout<S, C> {
    const RUN: usize = match (C::IS_INSTRUCTION, S::BYTES) {
        (false, _) => 0,
        (true, 64) => 64,
        (true, _) => 32,
    };
    /// With AVX-512 the multiplier is two to four times as fast as the instruction.
    const PACKS_PER_GROUP: usize = if Self::RUN == 64 { 3 } else { 1 };
    const GROUPS: usize = match (Self::RUN, S::BYTES) {
        (64, _) => 2,
        (0, 16) => 8,
        _ => 4,
    };
    const PACKS: usize = Self::GROUPS * Self::PACKS_PER_GROUP;
    const GROUP: usize = Self::RUN + Self::PACKS_PER_GROUP * S::BYTES;
    const STRIDE: usize = Self::GROUPS * Self::GROUP;

    /// Where in a stride a pack starts.
    #[inline(always)]
    fn offset(pack: usize) -> usize {
        (pack / Self::PACKS_PER_GROUP + 1) * Self::RUN + pack * S::BYTES
    }

    /// A pack of `stride`. If it starts a group, the run before it is added, fed from `state`.
    #[simd]
    fn load(simd: S, serial: C, stride: &[u8], pack: usize, state: u32) -> Pack<S, u64> {
        let (before, from) = stride.split_at(Self::offset(pack));
        if !pack.is_multiple_of(Self::PACKS_PER_GROUP) {
            return simd.load(from).cast();
        }
        with_state(simd.load(from), serial.update(state, &before[before.len() - Self::RUN..]))
    }
}

/// Adds a CRC's state to the first four bytes.
#[simd]
fn with_state<S: Simd>(bytes: Pack<S, u8>, state: u32) -> Pack<S, u64> {
    let simd = bytes.simd();
    let mut lanes = [0; 16];
    lanes[0] = state;
    bytes.cast::<u64>() ^ simd.load::<u32>(&lanes).cast::<u64>()
}

#[simd]
fn multiply<S: Simd>(pack: Pack<S, u64>, keys: Pack<S, u64>) -> Pack<S, u64> {
    pack.clmul_even(keys) ^ pack.clmul_odd(keys)
}

#[simd]
fn fold<S: Simd>(pack: Pack<S, u64>, key: &Key) -> Pack<S, u64> {
    multiply(pack, pack.simd().splat_block(key))
}

/// Folds the whole strides of `a`, of which there is at least one, and moves past them.
#[simd]
fn fold_strides<S: Simd, C: Serial>(simd: S, serial: C, state: u32, a: &mut &[u8]) -> Pack<S, u64> {
    let (stride_len, last) = (Layout::<S, C>::STRIDE, Layout::<S, C>::PACKS - 1);
    let by_blocks = &serial.tables().by_blocks;
    let mut packs = [simd.zero(); 8];
    let packs = &mut packs[..=last];

    for (index, pack) in packs.iter_mut().enumerate() {
        *pack =
            Layout::load(simd, serial, &a[..stride_len], index, if index == 0 { state } else { 0 });
    }
    *a = &a[stride_len..];
    while let Some((stride, rest)) = a.split_at_checked(stride_len) {
        for (index, pack) in packs.iter_mut().enumerate() {
            *pack = fold(*pack, &by_blocks[stride_len / 16])
                ^ Layout::load(simd, serial, stride, index, 0);
        }
        *a = rest;
    }

    let mut folded = packs[last];
    for (index, &pack) in packs[..last].iter().enumerate() {
        let distance = Layout::<S, C>::offset(last) - Layout::<S, C>::offset(index);
        folded ^= fold(pack, &by_blocks[distance / 16]);
    }
    folded
}

/// The state after a message that is folded into `pack`. `narrow` has packs of 16 bytes.
#[simd]
fn finish<S: Simd, N: Simd, C: Serial>(narrow: N, serial: C, pack: Pack<S, u64>) -> u32 {
    let tables = serial.tables();
    let keys = tables.to_end[4 - S::BYTES / 16..].as_flattened();
    let blocks = multiply(pack, pack.simd().load(keys));
    let mut block = narrow.zero::<u64>();
    for lanes in blocks.as_slice().chunks_exact(2) {
        block ^= narrow.load(lanes);
    }

    // Eight bytes are left to feed, and four to add to the state.
    if C::IS_INSTRUCTION {
        return serial.step::<8>(0, block.lane(0)) ^ block.lane(1) as u32;
    }
    let quotient = block.clmul_even(tables.barrett[0]);
    (block ^ quotient.clmul_even(tables.barrett[1])).cast::<u32>().lane(2)
}

/// The state after `whole`, which has at least a pack.
#[simd]
fn fold_all<S: Simd, N: Simd, C: Serial>(
    simd: S,
    narrow: N,
    serial: C,
    state: u32,
    whole: &[u8],
) -> u32 {
    let (tables, group_len) = (serial.tables(), Layout::<S, C>::GROUP);
    let mut a = whole;
    let mut pack = if a.len() >= Layout::<S, C>::STRIDE {
        fold_strides(simd, serial, state, &mut a)
    } else {
        a = &a[S::BYTES..];
        with_state(simd.load(whole), state)
    };
    if const { C::IS_INSTRUCTION && Layout::<S, C>::PACKS_PER_GROUP == 1 } {
        while let Some((group, rest)) = a.split_at_checked(group_len) {
            pack = fold(pack, &tables.by_blocks[group_len / 16])
                ^ Layout::load(simd, serial, group, 0, 0);
            a = rest;
        }
    } else {
        while let Some((bytes, rest)) = a.split_at_checked(S::BYTES) {
            pack = fold(pack, &tables.by_bytes[S::BYTES]) ^ simd.load(bytes).cast::<u64>();
            a = rest;
        }
    }
    if C::IS_INSTRUCTION {
        return serial.update(finish(narrow, serial, pack), a);
    }
    if !a.is_empty() {
        let last = simd.load(&whole[whole.len() - S::BYTES..]);
        let tail = simd.mask_first::<u8>(S::BYTES - a.len()).select(0, last);
        pack = fold(pack, &tables.by_bytes[a.len()]) ^ tail.cast::<u64>();
    }
    finish(narrow, serial, pack)
}

/// The state after `a`, by the fastest way for its length. `narrow` is a token with packs of 16
/// bytes, which `simd` implies.
#[simd]
pub(super) fn update<S: Simd, N: Simd, C: Serial>(
    simd: S,
    narrow: N,
    serial: C,
    state: u32,
    a: &[u8],
) -> u32 {
    if a.len() < if C::IS_INSTRUCTION { 192 } else { 16 } {
        serial.update(state, a)
    } else if const { !C::IS_INSTRUCTION && S::BYTES > 16 } && a.len() < S::BYTES {
        fold_all(narrow, narrow, serial, state, a)
    } else {
        fold_all(simd, narrow, serial, state, a)
    }
}
