//! Loads and stores of interleaved channels, for levels that have no instruction for them.
//!
//! Without a cheap permute of a whole register, each 16-byte block works alone. So it is loaded with
//! the blocks of memory that hold its own elements.

use super::Backend;
use super::memory::{self, Plain, zeroed};
use super::moves::lanes;
use crate::simd::Int;
use crate::vector::u8x16;

/// As `array::from_fn` for up to four, with no loop that could stay out of line.
#[inline(always)]
pub fn each<R: Copy, const C: usize>(item: impl Fn(usize) -> R) -> [R; C] {
    const { assert!(matches!(C, 2..=4), "there are 2, 3 or 4 channels") };
    let mut items = [item(0); C];
    items[1] = item(1);
    if const { C > 2 } {
        items[2] = item(2);
    }
    if const { C > 3 } {
        items[3] = item(3);
    }
    items
}

const fn in_blocks<B: Backend, const C: usize>() -> bool {
    C > 2 && !B::ABILITIES.permute_bytes
}

/// How many lanes move among themselves.
const fn group<B: Backend, T: Int>() -> usize {
    (if B::ABILITIES.permute_bytes { B::SIZE } else { 16 }) / T::SIZE
}

/// # Safety
/// `C` registers can be read at `src`.
#[inline(always)]
pub unsafe fn read<B: Backend, T: Int, const C: usize>(s: B, src: *const u8) -> [B::Reg; C] {
    // SAFETY: both ways read only the `C` registers.
    let regs: [_; C] = each(
        #[inline(always)]
        |at| unsafe {
            if const { in_blocks::<B, C>() } {
                read_blocks(src.add(16 * at), 16 * C)
            } else {
                s.read(src.add(B::SIZE * at))
            }
        },
    );
    let [a, b, c, d] = each(
        #[inline(always)]
        |at| regs[at % C],
    );
    let channels = if const { C == 2 } {
        let [even, odd] = s.deinterleave::<T>(a, b);
        [even, odd, c, d]
    } else if const { C == 3 } {
        let regs = [a, b, c];
        [pick::<B, T, 0>(s, regs), pick::<B, T, 1>(s, regs), pick::<B, T, 2>(s, regs), d]
    } else if const { !in_blocks::<B, C>() } {
        let ([ac0, bd0], [ac1, bd1]) = (s.deinterleave::<T>(a, b), s.deinterleave::<T>(c, d));
        let ([a, c], [b, d]) = (s.deinterleave::<T>(ac0, ac1), s.deinterleave::<T>(bd0, bd1));
        [a, b, c, d]
    } else if const { T::SIZE == 8 } {
        let ([a, b], [c, d]) =
            (s.interleave_in_blocks::<T>(a, c), s.interleave_in_blocks::<T>(b, d));
        [a, b, c, d]
    } else {
        // Each channel goes into one 32-bit lane of each block.
        let order = memory::constant!(s, |byte| byte % 16 / 4 * T::SIZE
            + byte % 4 / T::SIZE * 4 * T::SIZE
            + byte % T::SIZE);
        let regs: [_; 4] = each(
            #[inline(always)]
            |at| s.shuffle_relaxed([a, b, c, d][at], order),
        );
        let ([ac0, ac1], [bd0, bd1]) = (
            s.interleave_in_blocks::<u32>(regs[0], regs[2]),
            s.interleave_in_blocks::<u32>(regs[1], regs[3]),
        );
        let ([a, b], [c, d]) =
            (s.interleave_in_blocks::<u32>(ac0, bd0), s.interleave_in_blocks::<u32>(ac1, bd1));
        [a, b, c, d]
    };
    each(
        #[inline(always)]
        |at| channels[at],
    )
}

/// # Safety
/// `C` registers can be written at `dst`.
#[inline(always)]
pub unsafe fn write<B: Backend, T: Int, const C: usize>(s: B, dst: *mut u8, channels: [B::Reg; C]) {
    let [a, b, c, d] = each(
        #[inline(always)]
        |at| channels[at % C],
    );
    let regs = if const { C == 3 } {
        let spread = [spread::<B, T, 0>(s, a), spread::<B, T, 1>(s, b), spread::<B, T, 2>(s, c)];
        [merge::<B, T, 0>(s, spread), merge::<B, T, 1>(s, spread), merge::<B, T, 2>(s, spread), d]
    } else if const { C == 2 } {
        let [first, second] = s.interleave::<T>(a, b);
        [first, second, c, d]
    } else {
        let ([ac0, ac1], [bd0, bd1]) = (zip::<B, T>(s, a, c), zip::<B, T>(s, b, d));
        let ([a, b], [c, d]) = (zip::<B, T>(s, ac0, bd0), zip::<B, T>(s, ac1, bd1));
        [a, b, c, d]
    };
    // SAFETY: both ways write only the `C` registers.
    let _: [(); C] = each(
        #[inline(always)]
        |at| unsafe {
            if const { in_blocks::<B, C>() } {
                write_blocks(dst.add(16 * at), 16 * C, regs[at]);
            } else {
                memory::write(dst.add(B::SIZE * at), regs[at]);
            }
        },
    );
}

#[inline(always)]
fn zip<B: Backend, T: Int>(s: B, a: B::Reg, b: B::Reg) -> [B::Reg; 2] {
    if const { B::ABILITIES.permute_bytes } {
        s.interleave::<T>(a, b)
    } else {
        s.interleave_in_blocks::<T>(a, b)
    }
}

// A group's number of lanes is no multiple of three. So at each place, three registers in a row hold
// three different channels, and two selects bring all of one channel into one register.

/// The register that has `channel` at `lane` of a group of `lanes`.
const fn holder(channel: usize, lane: usize, lanes: usize) -> usize {
    let mut register = 0;
    while (register * lanes + lane % lanes) % 3 != channel {
        register += 1;
    }
    register
}

/// In each lane, the register whose number `choice` has there.
#[inline(always)]
fn choose<B: Backend, T: Int>(s: B, choice: B::Reg, [a, b, c]: [B::Reg; 3]) -> B::Reg {
    let ab = s.select::<T>(s.equal::<T>(choice, s.broadcast::<T>(1)), b, a);
    s.select::<T>(s.equal::<T>(choice, s.broadcast::<T>(2)), c, ab)
}

/// Moves lanes within each group.
#[inline(always)]
fn reorder<B: Backend, T: Int>(s: B, a: B::Reg, indices: B::Reg) -> B::Reg {
    if const { B::ABILITIES.permute_bytes } {
        s.permute::<T>(a, indices)
    } else {
        s.shuffle_relaxed(a, super::moves::byte_indices::<B, T>(s, indices, 16))
    }
}

#[inline(always)]
fn pick<B: Backend, T: Int, const CHANNEL: usize>(s: B, regs: [B::Reg; 3]) -> B::Reg {
    let mixed =
        choose::<B, T>(s, lanes!(s, T, |lane| holder(CHANNEL, lane, group::<B, T>())), regs);
    reorder::<B, T>(s, mixed, lanes!(s, T, |lane| (3 * lane + CHANNEL) % group::<B, T>()))
}

/// Moves each lane of a channel to its place in the register that will hold it.
#[inline(always)]
fn spread<B: Backend, T: Int, const CHANNEL: usize>(s: B, a: B::Reg) -> B::Reg {
    let indices = lanes!(s, T, |lane| {
        let lanes = group::<B, T>();
        (holder(CHANNEL, lane, lanes) * lanes + lane % lanes) / 3
    });
    reorder::<B, T>(s, a, indices)
}

#[inline(always)]
fn merge<B: Backend, T: Int, const REGISTER: usize>(s: B, spread: [B::Reg; 3]) -> B::Reg {
    choose::<B, T>(
        s,
        lanes!(s, T, |lane| (REGISTER * group::<B, T>() + lane % group::<B, T>()) % 3),
        spread,
    )
}

/// # Safety
/// A block can be read every `stride` bytes from `src`, for as many as fill an `R`.
#[inline(always)]
pub unsafe fn read_blocks<R: Plain>(src: *const u8, stride: usize) -> R {
    let (mut reg, mut block) = (zeroed::<R>(), 0);
    while block < size_of::<R>() / 16 {
        // SAFETY: the caller's promise, and the block lies in `reg`.
        unsafe {
            memory::write(
                (&raw mut reg).cast::<u8>().add(16 * block),
                memory::read::<u8x16>(src.add(stride * block)),
            )
        };
        block += 1;
    }
    reg
}

/// # Safety
/// A block can be written every `stride` bytes from `dst`, for as many as fill an `R`.
#[inline(always)]
pub unsafe fn write_blocks<R: Plain>(dst: *mut u8, stride: usize, reg: R) {
    let mut block = 0;
    while block < size_of::<R>() / 16 {
        // SAFETY: the caller's promise, and the block lies in `reg`.
        unsafe {
            memory::write(
                dst.add(stride * block),
                memory::read::<u8x16>((&raw const reg).cast::<u8>().add(16 * block)),
            )
        };
        block += 1;
    }
}
