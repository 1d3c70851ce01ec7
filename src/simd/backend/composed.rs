//! Arithmetic made of other operations, for levels that lack the instruction.

use super::Backend;
use super::memory::constant;
use crate::simd::lane::{Raw, kind::*};
use crate::simd::{Int, Lane, MaskBits, Narrow, Pack, Simd, Widen};
use crate::vector::u8x16;

#[inline(always)]
pub fn min<B: Backend, T: Lane>(s: B, a: B::Reg, b: B::Reg) -> B::Reg {
    s.select::<T>(s.less::<T>(b, a), b, a)
}

#[inline(always)]
pub fn max<B: Backend, T: Lane>(s: B, a: B::Reg, b: B::Reg) -> B::Reg {
    s.select::<T>(s.less::<T>(a, b), b, a)
}

/// `a < b` for unsigned lanes, by the signed comparison.
#[inline(always)]
pub fn below<B: Backend, T: Int>(s: B, a: B::Reg, b: B::Reg) -> B::MaskReg {
    let sign = s.broadcast::<T>(T::SIGN_BIT);
    s.less::<T::Signed>(s.xor(a, sign), s.xor(b, sign))
}

#[inline(always)]
pub fn abs<B: Backend, T: Int>(s: B, a: B::Reg) -> B::Reg {
    let a = s.pack::<T>(a);
    a.lt(s.zero()).select(-a, a).reg
}

#[inline(always)]
pub fn abs_diff<B: Backend, T: Int>(s: B, a: B::Reg, b: B::Reg) -> B::Reg {
    s.sub::<T>(s.max_fast::<T>(a, b), s.min_fast::<T>(a, b))
}

#[inline(always)]
pub fn average<B: Backend, T: Int>(s: B, a: B::Reg, b: B::Reg) -> B::Reg {
    s.sub::<T>(s.or(a, b), s.shr::<T>(s.xor(a, b), 1))
}

/// `wrapped`, but where `overflow` is negative, the end of the range on the side of `a`.
#[inline(always)]
fn saturate<S: Simd, T: Int>(
    a: Pack<S, T>,
    wrapped: Pack<S, T>,
    overflow: Pack<S, T>,
) -> Pack<S, T> {
    let limit = (a >> (T::WIDTH - 1)) ^ Pack::from_raw(a.simd, T::RAW_MAX);
    overflow.lt(a.simd.zero()).select(limit, wrapped)
}

#[inline(always)]
pub fn saturating_add<B: Backend, T: Int>(s: B, a: B::Reg, b: B::Reg) -> B::Reg {
    let (a, b) = (s.pack::<T>(a), s.pack::<T>(b));
    if T::IS_SIGNED_INT {
        let sum = a + b;
        saturate(a, sum, (sum ^ a) & (sum ^ b)).reg
    } else {
        (a.min_fast(!b) + b).reg
    }
}

#[inline(always)]
pub fn saturating_sub<B: Backend, T: Int>(s: B, a: B::Reg, b: B::Reg) -> B::Reg {
    let (a, b) = (s.pack::<T>(a), s.pack::<T>(b));
    if T::IS_SIGNED_INT {
        let difference = a - b;
        saturate(a, difference, (a ^ b) & (a ^ difference)).reg
    } else {
        (a.max_fast(b) - b).reg
    }
}

#[inline(always)]
pub fn mul_bytes<B: Backend>(s: B, a: B::Reg, b: B::Reg) -> B::Reg {
    let (a, b) = (s.pack::<u16>(a), s.pack::<u16>(b));
    (((a * b) & 0xff) | ((a >> 8) * (b & 0xff00))).reg
}

#[inline(always)]
pub fn mul_high<B: Backend, T: Widen<Wide: Int>>(s: B, a: B::Reg, b: B::Reg) -> B::Reg {
    if const { T::SIZE == 4 && B::ABILITIES.multiply_halves } {
        let low = s.mul_low_halves::<T>(a, b);
        let high = s.mul_low_halves::<T>(s.shr::<u64>(a, 32), s.shr::<u64>(b, 32));
        return s.or(s.shr::<u64>(low, 32), s.and(high, s.broadcast::<u64>(u64::MAX << 32)));
    }
    let ([a0, a1], [b0, b1]) = (s.pack::<T>(a).widen(), s.pack::<T>(b).widen());
    ((a0 * b0) >> T::WIDTH).narrow((a1 * b1) >> T::WIDTH).reg
}

/// Shifts by each bit of the counts in turn.
#[inline(always)]
pub fn shift_each<B: Backend, T: Int, const LEFT: bool>(s: B, a: B::Reg, counts: B::Reg) -> B::Reg {
    let mut a = s.pack::<T>(a);
    let counts = s.pack::<T::Bits>(counts).min_fast(Pack::from_raw(s, T::WIDTH.into())).cast::<T>();
    let mut by = 1;
    while by <= T::WIDTH {
        let bit = Pack::from_raw(s, by.into());
        a = (counts & bit).eq(bit).select(if LEFT { a << by } else { a >> by }, a);
        by *= 2;
    }
    a.reg
}

#[inline(always)]
pub fn count_ones_of_bytes<B: Backend>(s: B, a: B::Reg) -> B::Reg {
    let in_nibble = s.pack::<u8>(constant!(s, |index| (index % 16).count_ones()));
    let a = s.pack::<u8>(a);
    (in_nibble.shuffle_blocks_relaxed(a & 15) + in_nibble.shuffle_blocks_relaxed(a >> 4)).reg
}

/// The sum of the bytes of each lane. It must fit in a byte.
#[inline(always)]
pub fn sum_bytes<B: Backend, T: Int>(s: B, a: B::Reg) -> B::Reg {
    match T::SIZE {
        1 => a,
        8 => s.sum_abs_diff(a, s.zero::<u8>().reg),
        _ => ((s.pack::<T>(a) * Pack::from_raw(s, 0x0101_0101)) >> (T::WIDTH - 8)).reg,
    }
}

#[inline(always)]
pub fn sum_eight_bytes<B: Backend>(s: B, a: B::Reg) -> B::Reg {
    let a = s.pack::<u16>(a);
    let twos = ((a & 0xff) + (a >> 8)).cast::<u64>();
    let fours = twos + (twos >> 32);
    ((fours + (fours >> 16)) & 0xffff).reg
}

/// The low and the high half of each lane of twice the size, extended as a `T` is.
#[inline(always)]
pub fn halves<B: Backend, T: Widen<Wide: Int>>(s: B, a: B::Reg) -> [B::Reg; 2] {
    let low = match T::IS_SIGNED_INT {
        true => s.shr::<T::Wide>(s.shl::<T::Wide>(a, T::WIDTH), T::WIDTH),
        false => s.and(a, s.broadcast::<T::Wide>(T::RAW_MAX)),
    };
    [low, s.shr::<T::Wide>(a, T::WIDTH)]
}

#[inline(always)]
pub fn split_bytes<B: Backend, T: Int>(s: B, a: B::Reg) -> [B::Reg; 2] {
    if const { T::IS_SIGNED_INT } { halves::<B, i8>(s, a) } else { halves::<B, u8>(s, a) }
}

#[inline(always)]
pub fn add_pairs<B: Backend, T: Widen<Wide: Int>>(s: B, a: B::Reg) -> B::Reg {
    match T::KIND {
        U8 if B::ABILITIES.multiply_byte_pairs => s.pair_products(a, s.broadcast::<u8>(1)),
        I8 if B::ABILITIES.multiply_byte_pairs => s.pair_products(s.broadcast::<u8>(1), a),
        I16 => s.dot_i16(s.zero::<i32>().reg, a, s.broadcast::<i16>(1)),
        _ => s.add::<T::Wide>(halves::<B, T>(s, a)[0], halves::<B, T>(s, a)[1]),
    }
}

#[inline(always)]
pub fn pair_products<B: Backend>(s: B, unsigned: B::Reg, signed: B::Reg) -> B::Reg {
    let ([a0, a1], [b0, b1]) = (halves::<B, u8>(s, unsigned), halves::<B, i8>(s, signed));
    s.saturating_add::<i16>(s.mul::<i16>(a0, b0), s.mul::<i16>(a1, b1))
}

#[inline(always)]
pub fn mul_q15<B: Backend>(s: B, a: B::Reg, b: B::Reg, saturates: bool) -> B::Reg {
    let [first, second] = s.pack::<i16>(a).mul_widening(s.pack::<i16>(b));
    let (first, second) = ((first + 0x4000) >> 15, (second + 0x4000) >> 15);
    if saturates { first.narrow_saturating(second).reg } else { first.narrow(second).reg }
}

/// Sets every bit below the highest one, and counts the others.
#[inline(always)]
pub fn leading_zeros<B: Backend, T: Int>(s: B, mut a: B::Reg) -> B::Reg {
    macro_rules! smear {
        ($($count:literal)*) => {$(
            if const { $count < T::WIDTH } {
                a = s.or(a, s.shr::<T>(a, $count));
            }
        )*};
    }
    smear!(1 2 4 8 16 32);
    s.count_ones::<T>((!s.pack::<T>(a)).reg)
}

#[inline(always)]
pub fn reverse_bits_of_bytes<B: Backend>(s: B, a: B::Reg) -> B::Reg {
    let from_low = s.pack::<u8>(constant!(s, |index| (index as u8 % 16).reverse_bits()));
    let a = s.pack::<u8>(a);
    (from_low.shuffle_blocks_relaxed(a & 15) | (from_low >> 4).shuffle_blocks_relaxed(a >> 4)).reg
}

#[inline(always)]
pub fn rotate_each<B: Backend, T: Int>(s: B, a: B::Reg, counts: B::Reg) -> B::Reg {
    let left = s.and(counts, s.broadcast::<T>((T::WIDTH - 1).into()));
    let right = s.sub::<T>(s.broadcast::<T>(T::WIDTH.into()), left);
    s.or(s.shl_each::<T>(a, left), s.shr_each::<T>(a, right))
}

#[inline(always)]
pub fn narrow_to_unsigned<B: Backend, T: Narrow>(s: B, a: B::Reg, b: B::Reg) -> B::Reg {
    let high = Pack::from_raw(s, <T::Narrow as Lane>::Bits::RAW_MAX);
    s.pack::<T>(a).clamp(s.zero(), high).narrow(s.pack::<T>(b).clamp(s.zero(), high)).reg
}

#[inline(always)]
pub fn dot_i16<B: Backend>(s: B, sum: B::Reg, a: B::Reg, b: B::Reg) -> B::Reg {
    let (a, b) = (s.pack::<i32>(a), s.pack::<i32>(b));
    s.add::<i32>(sum, ((a << 16 >> 16) * (b << 16 >> 16) + (a >> 16) * (b >> 16)).reg)
}

#[inline(always)]
pub fn dot<B: Backend, X: Int, Y: Int>(s: B, sum: B::Reg, a: B::Reg, b: B::Reg) -> B::Reg {
    let ([a0, a1], [b0, b1]) = (split_bytes::<B, X>(s, a), split_bytes::<B, Y>(s, b));
    s.add::<u32>(sum, s.dot_i16(s.dot_i16(s.zero::<u32>().reg, a0, b0), a1, b1))
}

#[inline(always)]
pub fn narrow_saturating<B: Backend, T: Narrow>(s: B, a: B::Reg, b: B::Reg) -> B::Reg {
    let (low, high) =
        (Pack::from_raw(s, T::Narrow::RAW_MIN), Pack::from_raw(s, T::Narrow::RAW_MAX));
    s.pack::<T>(a).clamp(low, high).narrow(s.pack::<T>(b).clamp(low, high)).reg
}

/// Gives each byte the byte of `bits` that holds its lane's bit, and tests that bit.
#[inline(always)]
pub fn bits_to_mask<B: Backend, T: Lane>(s: B, bits: MaskBits) -> B::MaskReg {
    #[allow(clippy::useless_conversion, reason = "it is not on Hexagon")]
    let block = s.repeat_block(u8x16::from_array(u128::from(bits).to_le_bytes()));
    let spread = s.shuffle_relaxed(block, constant!(s, |byte| byte / T::SIZE / 8));
    let bit = constant!(s, |byte| 1 << (byte / T::SIZE % 8));
    s.equal::<u8>(s.and(spread, bit), bit)
}

/// The difference of the exponent biases of `f32` and of a half, in an `f32`'s exponent field.
const REBIAS: i32 = (127 - 15) << 23;
/// The bits of the least normal half, as an `f32`.
const LEAST_NORMAL: i32 = REBIAS + (1 << 23);

/// The nearest half, in the low bits of each lane.
#[inline(always)]
fn round_to_f16<S: Simd>(value: Pack<S, f32>) -> Pack<S, u32> {
    let magnitude = value.abs().cast::<i32>();
    let normal = ((magnitude + (0xfff - REBIAS) + (magnitude >> 13 & 1)) >> 13).min_fast(0x7c00);
    // The last bit of 0.5 is worth the least subnormal half, so the addition does the rounding.
    let subnormal = (value.abs() + 0.5).cast::<i32>() - 0.5f32.to_bits() as i32;
    let number = magnitude.lt(LEAST_NORMAL).select(subnormal, normal);
    let half = magnitude.gt(0x7f80_0000).select(magnitude >> 13 & 0x3ff | 0x7e00, number);
    half.cast::<u32>() | (value.cast::<u32>() >> 16 & 0x8000)
}

#[inline(always)]
pub fn f32_to_f16<B: Backend>(s: B, a: B::Reg, b: B::Reg) -> B::Reg {
    round_to_f16(s.pack(a)).narrow(round_to_f16(s.pack(b))).reg
}

/// A normal float is put together from its two halves. A subnormal half is converted as an integer.
#[inline(always)]
pub fn f16_to_f32<B: Backend>(s: B, a: B::Reg) -> [B::Reg; 2] {
    let (a, rebias) = (s.pack::<i16>(a), s.splat((REBIAS >> 16) as i16));
    let magnitude = a & 0x7fff;
    let (is_tiny, quiet) = (magnitude.lt(0x400), magnitude.gt(0x7c00).keep(s.splat(0x40)));
    let high = ((magnitude >> 3) + rebias + magnitude.gt(0x7bff).keep(rebias)) | quiet;
    let (high, low) = ((!is_tiny).keep(high) | (a ^ magnitude), (!is_tiny).keep(a << 13));
    let normal =
        if cfg!(target_endian = "big") { high.interleave(low) } else { low.interleave(high) };
    let tiny = is_tiny.keep(magnitude).cast::<u16>().widen();
    super::channels::each(
        #[inline(always)]
        |half| {
            ((tiny[half].cast::<i32>().to_float::<f32>() * (1.0 / (1 << 24) as f32))
                | normal[half].cast::<f32>())
            .reg
        },
    )
}
