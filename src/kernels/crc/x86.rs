//! The CRCs on x86, which has an instruction for CRC-32C alone.

use super::serial::{ByTable, Serial};
use super::{fold, serially};
use crate::cpu::{Avx2Clmul, Avx512, Level, Sse42, Sse42Clmul, Token, featured};
use crate::simd::dispatch;
use crate::x86;

featured! {
    fn instruction<const BYTES: usize>(_cpu: Sse42, state: u32, word: u64) -> u32 {
        let state = state as i32;
        (match BYTES {
            1 => x86::sse42_crc32_32_8(state, word as i8),
            2 => x86::sse42_crc32_32_16(state, word as i16),
            4 => x86::sse42_crc32_32_32(state, word as i32),
            #[cfg(target_arch = "x86_64")]
            _ => x86::sse42_crc32_64_64(i64::from(state as u32), word as i64) as i32,
            #[cfg(target_arch = "x86")]
            _ => x86::sse42_crc32_32_32(x86::sse42_crc32_32_32(state, word as i32), (word >> 32) as i32),
        }) as u32
    }
}

impl Serial for Sse42 {
    const IS_CASTAGNOLI: bool = true;

    #[inline(always)]
    fn step<const BYTES: usize>(self, state: u32, word: u64) -> u32 {
        instruction::<BYTES>(self, state, word)
    }
}

#[inline(always)]
fn by_folding<C: Serial>(level: Level, narrow: Sse42Clmul, serial: C, state: u32, a: &[u8]) -> u32 {
    if let Some(cpu) = level.token::<Avx512>() {
        dispatch!(in cpu, fold::update(narrow, serial, state, a))
    } else if let Some(cpu) = level.token::<Avx2Clmul>() {
        dispatch!(in cpu, fold::update(narrow, serial, state, a))
    } else {
        dispatch!(in narrow, fold::update(narrow, serial, state, a))
    }
}

/// The state after `a`, if `level` has anything faster than tables.
#[inline(always)]
pub(super) fn update<const CASTAGNOLI: bool>(level: Level, state: u32, a: &[u8]) -> Option<u32> {
    Some(match level.token::<Sse42Clmul>() {
        Some(narrow) if CASTAGNOLI => by_folding(level, narrow, narrow.token::<Sse42>()?, state, a),
        Some(narrow) => by_folding(level, narrow, ByTable::<false>, state, a),
        None if CASTAGNOLI => {
            let cpu = level.token::<Sse42>()?;
            dispatch!(in cpu, serially(cpu, state, a))
        }
        None => return None,
    })
}
