//! The CRCs on aarch64, which has instructions for both.

use super::serial::Serial;
use super::{fold, serially};
use crate::aarch64;
use crate::cpu::{Level, NeonCrc, NeonCrypto, featured};
use crate::simd::dispatch;

featured! {
    fn instruction<const CASTAGNOLI: bool, const BYTES: usize>(_cpu: NeonCrc, state: u32, word: u64) -> u32 {
        let (state, low) = (state as i32, word as i32);
        (match (CASTAGNOLI, BYTES) {
            (true, 1) => aarch64::crc32cb(state, low),
            (true, 2) => aarch64::crc32ch(state, low),
            (true, 4) => aarch64::crc32cw(state, low),
            (true, _) => aarch64::crc32cx(state, word as i64),
            (false, 1) => aarch64::crc32b(state, low),
            (false, 2) => aarch64::crc32h(state, low),
            (false, 4) => aarch64::crc32w(state, low),
            (false, _) => aarch64::crc32x(state, word as i64),
        }) as u32
    }
}

#[derive(Clone, Copy)]
struct ByInstruction<const CASTAGNOLI: bool>(NeonCrc);

impl<const CASTAGNOLI: bool> Serial for ByInstruction<CASTAGNOLI> {
    const IS_CASTAGNOLI: bool = CASTAGNOLI;

    #[inline(always)]
    fn step<const BYTES: usize>(self, state: u32, word: u64) -> u32 {
        instruction::<CASTAGNOLI, BYTES>(self.0, state, word)
    }
}

/// The state after `a`, if `level` has anything faster than tables.
#[inline(always)]
pub(super) fn update<const CASTAGNOLI: bool>(level: Level, state: u32, a: &[u8]) -> Option<u32> {
    let serial = ByInstruction::<CASTAGNOLI>(level.token()?);
    Some(match level.token::<NeonCrypto>() {
        Some(cpu) => dispatch!(in cpu, fold::update(cpu, serial, state, a)),
        None => dispatch!(in serial.0, serially(serial, state, a)),
    })
}
