//! The x86 levels, and the instruction sequences that they share.
//!
//! Target instructions come from our bindings. `core::arch` gives what LLVM has plain operations
//! for, and those whose binding is `asm!` on stable, which the optimiser cannot see through.

/// Calls the rounding instruction for `f32` or for `f64` with the immediate for `$rounding`.
macro_rules! rounded {
    ($lane:ident, $a:ident, $rounding:ident, $($single:ident)::+, $($double:ident)::+) => {
        match $rounding {
            Rounding::TiesEven => by_lane!($lane($a) F32 => $($single)::+::<8>, _ => $($double)::+::<8>),
            Rounding::Down => by_lane!($lane($a) F32 => $($single)::+::<9>, _ => $($double)::+::<9>),
            Rounding::Up => by_lane!($lane($a) F32 => $($single)::+::<10>, _ => $($double)::+::<10>),
            Rounding::TowardZero => by_lane!($lane($a) F32 => $($single)::+::<11>, _ => $($double)::+::<11>),
        }
    };
}

mod avx2;
mod avx512;
mod sse42;

pub use avx2::Ymm;
pub use avx512::Zmm;
pub use sse42::Xmm;

use super::define::{by_lane, call, operations, plain};
use super::{Backend, composed, lanewise, memory};
use crate::simd::lane::kind::*;
use crate::simd::{Abilities, Float, Int, Lane, Pack};
use crate::vector::storage::arch;
use arch::{__m128, __m128d, __m128i, __m256, __m256d, __m256i, __m512, __m512d, __m512i};

plain!(__m128 __m128d __m128i __m256 __m256d __m256i __m512 __m512d __m512i);

/// What every x86 level can do.
const ABILITIES: Abilities =
    Abilities { wrap_shuffle_indices: true, sum_abs_diff: true, ..Abilities::VECTORS };

/// `Backend::shuffle`. The addition sets the top bit of every index from 16 on.
#[inline(always)]
fn shuffle<B: Backend>(s: B, table: B::Reg, indices: B::Reg) -> B::Reg {
    s.shuffle_relaxed(table, s.saturating_add::<u8>(indices, s.broadcast::<u8>(0x70)))
}

/// `Backend::any` below AVX-512, where no instruction gathers a bit from each 16-bit lane.
#[inline(always)]
fn any<B: Backend, T: Lane>(s: B, mask: B::MaskReg) -> bool {
    0 != if T::SIZE == 2 { s.mask_to_bits::<u8>(mask) } else { s.mask_to_bits::<T>(mask) }
}

/// `Backend::to_int` below AVX-512.
#[inline(always)]
fn to_int<B: Backend, T: Int>(s: B, a: B::Reg) -> B::Reg {
    match T::KIND {
        I32 => to_signed(s.pack(a), -(i32::MIN as f32)),
        U32 => to_u32(s, a),
        _ => lanewise::to_int::<_, T>(a),
    }
}

/// The low and the high halves of the lanes `W` of two registers, by a packing instruction.
#[inline(always)]
fn packed_halves<B: Backend, W: Int>(
    s: B,
    [a, b]: [B::Reg; 2],
    pack: impl Fn(B::Reg, B::Reg) -> B::Reg,
) -> [B::Reg; 2] {
    let (half, low) = (W::WIDTH / 2, s.broadcast::<W>((1 << (W::WIDTH / 2)) - 1));
    [pack(s.and(a, low), s.and(b, low)), pack(s.shr::<W>(a, half), s.shr::<W>(b, half))]
}

/// `Backend::dot` by `vpdpbusd`, which takes unsigned times signed. Flipping the top bit of an
/// operand moves it by 128, and a second product takes that back.
#[inline(always)]
fn dot_by_mixed<B: Backend, X: Int, Y: Int>(
    s: B,
    [sum, a, b]: [B::Reg; 3],
    onto: impl Fn(B::Reg, B::Reg, B::Reg) -> B::Reg,
) -> B::Reg {
    let (top, zero) = (s.broadcast::<u8>(0x80), memory::zeroed());
    let (moved, excess) = match (X::KIND, Y::KIND) {
        (U8, I8) => return onto(sum, a, b),
        (I8, _) => (onto(zero, s.xor(a, top), b), onto(zero, top, b)),
        _ => (onto(zero, a, s.xor(b, top)), onto(zero, a, top)),
    };
    s.add::<u32>(sum, s.sub::<u32>(moved, excess))
}

/// The levels below AVX-512.
trait Legacy: Backend {
    /// `pmaddubsw`: unsigned times signed bytes, added in pairs with saturation.
    fn pair_products(self, unsigned: Self::Reg, signed: Self::Reg) -> Self::Reg;
    /// `pmuludq`: the full products of the low halves of the 64-bit lanes.
    fn half_products(self, a: Self::Reg, b: Self::Reg) -> Self::Reg;
}

/// Splitting off the top bit of `a` keeps `pmaddubsw` from saturating.
#[inline(always)]
fn dot<B: Legacy, X: Int, Y: Int>(s: B, sum: B::Reg, a: B::Reg, b: B::Reg) -> B::Reg {
    if const { !Y::IS_SIGNED_INT } {
        return composed::dot::<B, X, Y>(s, sum, a, b);
    }
    let low = s.pair_products(s.and(a, s.broadcast::<u8>(0x7f)), b);
    let top = s.pair_products(s.and(a, s.broadcast::<u8>(0x80)), b);
    if const { X::IS_SIGNED_INT } {
        // A pair's sum reaches 32768, so only its negative fits in 16 bits.
        s.dot_i16(sum, s.sub::<i16>(top, low), s.broadcast::<i16>(u64::MAX))
    } else {
        let ones = s.broadcast::<i16>(1);
        s.add::<u32>(sum, s.dot_i16(s.dot_i16(memory::zeroed(), low, ones), top, ones))
    }
}

#[inline(always)]
fn mul_64<B: Legacy>(s: B, a: B::Reg, b: B::Reg) -> B::Reg {
    let (a_high, b_high) = (s.shr::<u64>(a, 32), s.shr::<u64>(b, 32));
    let cross = s.add::<u64>(s.half_products(a_high, b), s.half_products(a, b_high));
    s.add::<u64>(s.half_products(a, b), s.shl::<u64>(cross, 32))
}

#[inline(always)]
fn shl_bytes<B: Backend>(s: B, a: B::Reg, count: u32) -> B::Reg {
    s.and(s.shl::<u16>(a, count), s.broadcast::<u8>(0xff << count))
}

#[inline(always)]
fn shr_bytes<B: Backend>(s: B, a: B::Reg, count: u32) -> B::Reg {
    s.and(s.shr::<u16>(a, count), s.broadcast::<u8>(0xff >> count))
}

/// The arithmetic shift, by the logical one.
#[inline(always)]
fn shr_signed<B: Backend, T: Int>(s: B, a: B::Reg, count: u32) -> B::Reg {
    let sign = s.broadcast::<T>(T::SIGN_BIT >> count);
    s.sub::<T>(s.xor(s.shr::<T::Bits>(a, count), sign), sign)
}

/// Both halves convert exactly, so only their sum is rounded.
#[inline(always)]
fn u32_to_float<B: Backend>(s: B, a: B::Reg) -> B::Reg {
    let a = s.pack::<u32>(a);
    let (high, low) = ((a >> 16).cast::<i32>(), (a & 0xffff).cast::<i32>());
    (high.to_float::<f32>() * 65536.0 + low.to_float::<f32>()).reg
}

/// The instruction gives the least integer for NaN and for all that is out of range.
#[inline(always)]
fn to_signed<B: Backend, F: Float>(value: Pack<B, F>, too_large: F) -> B::Reg {
    let converted = value.to_int_relaxed().cast::<F>();
    ((converted ^ value.ge(too_large).to_pack()) & value.eq(value).to_pack()).reg
}

#[inline(always)]
fn to_u32<B: Backend>(s: B, a: B::Reg) -> B::Reg {
    let value = s.zero::<f32>().max_fast(s.pack::<f32>(a));
    // From 2^31 on, the first conversion gives only the top bit, and the second gives the rest.
    let (small, large) = (value.to_int_relaxed(), (value - 2_147_483_648.0).to_int_relaxed());
    (small | (large & (small >> 31)) | value.ge(4_294_967_296.0).to_pack().cast::<i32>()).reg
}

/// Looks in a table of up to 128 bytes, and gives zero for an index of 128 or more.
///
/// `pshufb` gives zero for a negative index, so a lane sees the blocks up to its own. Each block
/// is xored with the one before, and all but the lane's own cancel.
#[inline(always)]
fn lookup_half<B: Backend>(s: B, table: &[u8], indices: B::Reg) -> B::Reg {
    let (mut found, mut before) = (memory::zeroed(), memory::zeroed());
    let (mut start, mut indices) = (0, indices);
    while start < table.len() {
        let block = s.repeat_block(memory::load(&table[start..]));
        found = s.xor(found, s.shuffle_relaxed(s.xor(block, before), indices));
        indices = s.saturating_sub::<i8>(indices, s.broadcast::<i8>(16));
        (before, start) = (block, start + 16);
    }
    found
}

#[inline(always)]
fn lookup<B: Backend, const N: usize>(s: B, table: &[u8; N], indices: B::Reg) -> B::Reg {
    if const { N == 16 } {
        s.shuffle(s.repeat_block(memory::load(table)), indices)
    } else if const { N == 256 } {
        let in_half = s.and(indices, s.broadcast::<u8>(0x7f));
        let low = lookup_half(s, &table[..128], in_half);
        let high = lookup_half(s, &table[128..], in_half);
        s.select::<i8>(s.less::<i8>(indices, memory::zeroed()), high, low)
    } else {
        // This makes the indices past the end negative.
        let spare = s.broadcast::<u8>(128 - N as u64);
        lookup_half(s, table, s.saturating_sub::<i8>(s.saturating_add::<u8>(indices, spare), spare))
    }
}
