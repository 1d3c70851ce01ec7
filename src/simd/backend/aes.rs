//! AES rounds for levels that lack the instructions. No branch and no address depends on the data.

use super::memory::constant;
use super::{Backend, lanewise};
use crate::simd::Pack;

/// The rounds of x86's instructions, whose key comes last.
#[derive(Clone, Copy, PartialEq)]
pub enum Round {
    Encrypt,
    EncryptLast,
    Decrypt,
    DecryptLast,
    /// The inverse mix of the columns alone, with no key.
    Unmix,
}

/// A one in each byte. The functions on `u64` work on eight bytes at once.
const ONES: u64 = 0x0101_0101_0101_0101;

/// The product in the field of AES.
const fn product(mut a: u64, b: u64) -> u64 {
    let (mut sum, mut bit) = (0, 0);
    while bit < 8 {
        sum ^= a & ((b >> bit & ONES) * 0xff);
        a = ((a & (0x7f * ONES)) << 1) ^ ((a >> 7 & ONES) * 0x1b);
        bit += 1;
    }
    sum
}

/// The 254th power.
const fn inverse(a: u64) -> u64 {
    const fn squared(a: u64) -> u64 {
        product(a, a)
    }
    let second = squared(a);
    let third = product(second, a);
    let twelfth = squared(squared(third));
    let fifteenth = product(twelfth, third);
    product(product(squared(squared(squared(squared(fifteenth)))), twelfth), second)
}

const fn rotated(a: u64, by: u32) -> u64 {
    let low = (0xff >> (8 - by)) * ONES;
    (a << by & !low) | (a >> (8 - by) & low)
}

const fn substituted(a: u64, backward: bool) -> u64 {
    if backward {
        return inverse(rotated(a, 1) ^ rotated(a, 3) ^ rotated(a, 6) ^ (5 * ONES));
    }
    let a = inverse(a);
    a ^ rotated(a, 1) ^ rotated(a, 2) ^ rotated(a, 3) ^ rotated(a, 4) ^ (0x63 * ONES)
}

const fn table(backward: bool) -> [u8; 256] {
    let (mut table, mut byte) = ([0; 256], 0);
    while byte < 256 {
        let eight = substituted(0x0706_0504_0302_0100 + byte as u64 * ONES, backward).to_le_bytes();
        table.split_at_mut(byte).1.split_at_mut(8).0.copy_from_slice(&eight);
        byte += 8;
    }
    table
}

/// A vector level looks in a table with shuffles, whose time does not depend on the indices.
#[inline(always)]
fn substitute<B: Backend, const BACKWARD: bool>(s: B, a: B::Reg) -> B::Reg {
    if const { B::ABILITIES.use_vectors } {
        s.lookup(&const { table(BACKWARD) }, a)
    } else {
        lanewise::map::<_, u64>(a, a, |a, _| substituted(a, BACKWARD))
    }
}

#[inline(always)]
fn doubled<B: Backend>(a: Pack<B, u8>) -> Pack<B, u8> {
    (a + a) ^ ((a.cast::<i8>() >> 7).cast::<u8>() & 0x1b)
}

/// Each column, from its byte `BY` on.
#[inline(always)]
fn turned<B: Backend, const BY: usize>(a: Pack<B, u8>) -> Pack<B, u8> {
    let s = a.simd;
    s.pack(s.shuffle_relaxed(a.reg, constant!(s, |byte| byte % 16 / 4 * 4 + (byte + BY) % 4)))
}

#[inline(always)]
fn mixed<B: Backend>(a: Pack<B, u8>) -> Pack<B, u8> {
    let next = turned::<B, 1>(a);
    doubled(a ^ next) ^ next ^ turned::<B, 2>(a ^ next)
}

#[inline(always)]
fn unmixed<B: Backend>(a: Pack<B, u8>) -> Pack<B, u8> {
    mixed(a ^ doubled(doubled(a ^ turned::<B, 2>(a))))
}

#[inline(always)]
pub fn round<B: Backend>(s: B, a: B::Reg, key: B::Reg, round: Round) -> B::Reg {
    let state = s.pack::<u8>(match round {
        Round::Unmix => return unmixed(s.pack(a)).reg,
        Round::Encrypt | Round::EncryptLast => {
            substitute::<B, false>(s, s.shuffle_relaxed(a, constant!(s, |byte| byte * 5 % 16)))
        }
        _ => substitute::<B, true>(s, s.shuffle_relaxed(a, constant!(s, |byte| byte * 13 % 16))),
    });
    let state = match round {
        Round::Encrypt => mixed(state),
        Round::Decrypt => unmixed(state),
        _ => state,
    };
    s.xor(state.reg, key)
}
