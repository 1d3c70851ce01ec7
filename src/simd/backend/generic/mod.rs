//! The back end of the `nightly` levels, in LLVM's own vector operations.
//!
//! These need no target features: they take those of the function that they are inlined into.
//! `target` has the instructions that LLVM would not find by itself.

mod target;

use core::intrinsics::simd::*;

use super::memory::{self, cast, constant};
use super::{Backend, Rounding, composed, lanewise};
use crate::simd::lane::{NATIVE_BYTES, Raw};
use crate::simd::{Float, Int, Lane, MaskBits, Narrow, Widen};
use crate::vector::storage::Simd;
use target::{Target, Token};

type R = Simd<u64, { NATIVE_BYTES / 8 }>;

/// The vector unit of 32-bit ARM flushes subnormals, and Hexagon's has no IEEE arithmetic.
const VECTOR_FLOATS: bool = !cfg!(any(target_arch = "arm", target_arch = "hexagon"));
const LOW_HALF: usize = cfg!(target_endian = "big") as usize;

/// Calls an intrinsic on registers as vectors of `$lane`, and gives a vector of `$result`.
macro_rules! typed {
    ($lane:ty, $intrinsic:ident($($arg:expr),*)) => { typed!($lane, $intrinsic($($arg),*) -> $lane) };
    ($lane:ty, $intrinsic:ident($($arg:expr),*) -> $result:ty) => {{
        // SAFETY: each use passes the kind of lane that the intrinsic takes, and no shift count
        // reaches the lane's width.
        let result: <$result as Raw>::Native = unsafe { $intrinsic($(cast::<R, <$lane as Raw>::Native>($arg)),*) };
        cast::<_, R>(result)
    }};
}

/// Methods that are one intrinsic, or a function of `lanewise` for floats that the unit lacks.
macro_rules! intrinsics {
    ($($name:ident<$class:ident>($($arg:ident),*) = $intrinsic:ident -> $result:ty $(, or $fallback:ident)?;)*) => {
        $(intrinsics!(@one $name $class ($($arg),*) $intrinsic $result $(, $fallback)?);)*
    };
    (@one $name:ident $class:ident ($($arg:ident),*) $intrinsic:ident $result:ty) => {
        #[inline(always)]
        fn $name<T: $class>(self, $($arg: R),*) -> R {
            typed!(T, $intrinsic($($arg),*) -> $result)
        }
    };
    (@one $name:ident $class:ident ($($arg:ident),*) $intrinsic:ident $result:ty, $fallback:ident) => {
        #[inline(always)]
        fn $name<T: $class>(self, $($arg: R),*) -> R {
            if const { T::IS_FLOAT && !VECTOR_FLOATS } {
                return lanewise::$fallback::<R, T>($($arg),*);
            }
            typed!(T, $intrinsic($($arg),*) -> $result)
        }
    };
}

impl Backend for Token {
    type Reg = R;
    type MaskReg = R;
    /// For MSA, LLVM 22 compiles `fma(a, b, c)` as `a + b * c`.
    const HAS_FMA: bool = VECTOR_FLOATS && !cfg!(target_feature = "msa");

    intrinsics! {
        add<Lane>(a, b) = simd_add -> T, or add;
        sub<Lane>(a, b) = simd_sub -> T, or sub;
        mul<Lane>(a, b) = simd_mul -> T, or mul;
        div<Float>(a, b) = simd_div -> T, or div;
        sqrt<Float>(a) = simd_fsqrt -> T, or sqrt;
        equal<Lane>(a, b) = simd_eq -> T::Signed, or equal;
        less<Lane>(a, b) = simd_lt -> T::Signed, or less;
        float_at_most<Lane>(a, b) = simd_le -> T::Signed, or at_most;
        saturating_add<Int>(a, b) = simd_saturating_add -> T;
        saturating_sub<Int>(a, b) = simd_saturating_sub -> T;
        count_ones<Int>(a) = simd_ctpop -> T;
    }

    #[inline(always)]
    fn broadcast<T: Lane>(self, raw: u64) -> R {
        self.target_broadcast::<T>(raw)
    }

    #[inline(always)]
    fn and(self, a: R, b: R) -> R {
        typed!(u32, simd_and(a, b))
    }

    #[inline(always)]
    fn or(self, a: R, b: R) -> R {
        typed!(u32, simd_or(a, b))
    }

    #[inline(always)]
    fn xor(self, a: R, b: R) -> R {
        typed!(u32, simd_xor(a, b))
    }

    #[inline(always)]
    fn min_fast<T: Lane>(self, a: R, b: R) -> R {
        composed::min::<Self, T>(self, no_constant::<T>(a), no_constant::<T>(b))
    }

    #[inline(always)]
    fn max_fast<T: Lane>(self, a: R, b: R) -> R {
        composed::max::<Self, T>(self, no_constant::<T>(a), no_constant::<T>(b))
    }

    /// Gives each lane its bit within a 64-bit word, and adds up the word's bytes.
    #[inline(always)]
    fn mask_to_bits<T: Lane>(self, mask: R) -> MaskBits {
        let weights =
            constant!(self, |byte| if byte % T::SIZE == 0 { 1 << (byte % 8 / T::SIZE) } else { 0 });
        let mut bits = 0;
        for (index, word) in memory::lanes::<R, u64>(&self.and(mask, weights)).iter().enumerate() {
            let sum = word.wrapping_mul(0x0101_0101_0101_0101) >> 56;
            bits |= MaskBits::from(sum as u8) << (index * (8 / T::SIZE));
        }
        bits
    }

    #[inline(always)]
    fn any<T: Lane>(self, mask: R) -> bool {
        self.pack::<u32>(mask).reduce_or() != 0
    }

    #[inline(always)]
    fn shl<T: Int>(self, a: R, count: u32) -> R {
        typed!(T, simd_shl(a, self.broadcast::<T>((count % T::WIDTH).into())))
    }

    #[inline(always)]
    fn shr<T: Int>(self, a: R, count: u32) -> R {
        typed!(T, simd_shr(a, self.broadcast::<T>((count % T::WIDTH).into())))
    }

    #[inline(always)]
    fn shl_each<T: Int>(self, a: R, counts: R) -> R {
        let shifted = typed!(T, simd_shl(a, valid_counts::<T>(self, counts)));
        self.and(shifted, self.less::<T>(counts, self.broadcast::<T>(T::WIDTH.into())))
    }

    #[inline(always)]
    fn shr_each<T: Int>(self, a: R, counts: R) -> R {
        let shifted = typed!(T, simd_shr(a, valid_counts::<T>(self, counts)));
        if T::IS_SIGNED_INT {
            return shifted;
        }
        self.and(shifted, self.less::<T>(counts, self.broadcast::<T>(T::WIDTH.into())))
    }

    #[inline(always)]
    fn dot<A: Int, B: Int>(self, sum: R, a: R, b: R) -> R {
        self.target_dot::<A, B>(sum, a, b)
    }

    #[inline(always)]
    fn dot_i16(self, sum: R, a: R, b: R) -> R {
        self.target_dot_i16(sum, a, b)
    }

    #[inline(always)]
    fn mul_add<T: Float>(self, a: R, b: R, c: R) -> R {
        if Self::HAS_FMA {
            typed!(T, simd_fma(a, b, c))
        } else {
            lanewise::mul_add::<R, T>(a, b, c)
        }
    }

    #[inline(always)]
    fn round<T: Float>(self, a: R, rounding: Rounding) -> R {
        match rounding {
            _ if !VECTOR_FLOATS => lanewise::round::<R, T>(a, rounding),
            Rounding::TiesEven => typed!(T, simd_round_ties_even(a)),
            Rounding::Down => typed!(T, simd_floor(a)),
            Rounding::Up => typed!(T, simd_ceil(a)),
            Rounding::TowardZero => typed!(T, simd_trunc(a)),
        }
    }

    #[inline(always)]
    fn widen<T: Widen>(self, a: R) -> [R; 2] {
        if const { T::IS_FLOAT } {
            return lanewise::resize::<_, T, T::Wide>(&a);
        }
        let upper = if T::IS_SIGNED_INT {
            self.shr::<T::Signed>(a, T::WIDTH - 1)
        } else {
            memory::zeroed()
        };
        let halves = [a, upper];
        self.interleave::<T::Bits>(halves[LOW_HALF], halves[1 - LOW_HALF])
    }

    #[inline(always)]
    fn narrow<T: Narrow>(self, a: R, b: R) -> R {
        if const { T::IS_FLOAT } {
            return lanewise::resize::<_, T, T::Narrow>(&[a, b]);
        }
        self.deinterleave::<<T::Narrow as Lane>::Bits>(a, b)[LOW_HALF]
    }

    #[inline(always)]
    fn to_float<T: Int>(self, a: R) -> R {
        match T::SIZE {
            _ if !VECTOR_FLOATS => lanewise::to_float::<R, T>(a),
            4 => typed!(T, simd_as(a) -> f32),
            _ => typed!(T, simd_as(a) -> f64),
        }
    }

    #[inline(always)]
    fn to_int<T: Int>(self, a: R) -> R {
        match T::SIZE {
            _ if !VECTOR_FLOATS => lanewise::to_int::<R, T>(a),
            4 => typed!(f32, simd_as(a) -> T),
            _ => typed!(f64, simd_as(a) -> T),
        }
    }

    #[inline(always)]
    fn interleave<T: Int>(self, a: R, b: R) -> [R; 2] {
        self.target_interleave::<T>(a, b)
    }

    #[inline(always)]
    fn deinterleave<T: Int>(self, a: R, b: R) -> [R; 2] {
        self.target_deinterleave::<T>(a, b)
    }

    #[inline(always)]
    fn shuffle(self, table: R, indices: R) -> R {
        self.target_shuffle(table, indices)
    }

    #[inline(always)]
    fn slide<T: Lane>(self, a: R, b: R, bytes: usize) -> R {
        self.target_slide(a, b, bytes)
    }

    #[inline(always)]
    fn upper_half(self, a: R, bytes: usize) -> R {
        self.target_upper_half(a, bytes)
    }

    // The defaults for these are for 16 bytes.

    #[cfg(target_arch = "hexagon")]
    #[inline(always)]
    fn repeat_block(self, block: crate::vector::u8x16) -> R {
        cast([block; NATIVE_BYTES / 16])
    }

    #[cfg(target_arch = "hexagon")]
    #[inline(always)]
    fn lookup<const N: usize>(self, table: &[u8; N], indices: R) -> R {
        target::hvx::lookup(self, table, indices)
    }

    #[cfg(target_arch = "hexagon")]
    #[inline(always)]
    unsafe fn read_partial<T: Lane>(self, src: *const u8, bytes: usize) -> R {
        // SAFETY: the caller's promise.
        memory::from_prefix(unsafe { core::slice::from_raw_parts(src, bytes) })
    }

    #[cfg(target_arch = "hexagon")]
    #[inline(always)]
    unsafe fn write_partial<T: Lane>(self, dst: *mut u8, bytes: usize, a: R) {
        // SAFETY: the caller's promise.
        memory::to_prefix(a, unsafe { core::slice::from_raw_parts_mut(dst, bytes) });
    }

    #[cfg(target_arch = "hexagon")]
    #[inline(always)]
    unsafe fn write_compressed<T: Int>(self, dst: *mut u8, a: R, keep: R) {
        // SAFETY: the caller's promise.
        unsafe { lanewise::write_compressed::<R, T>(dst, a, keep) }
    }
}

#[inline(always)]
fn valid_counts<T: Int>(s: Token, counts: R) -> R {
    s.min_fast::<T::Bits>(counts, s.broadcast::<T>((T::WIDTH - 1).into()))
}

/// Hides constant floats. LLVM would turn the choice between one and another float into an
/// instruction that gives a signalling NaN in place of the constant.
#[inline(always)]
fn no_constant<T: Lane>(a: R) -> R {
    let is_constant = core::intrinsics::is_val_statically_known(memory::lanes::<R, u32>(&a)[0]);
    if T::IS_FLOAT && VECTOR_FLOATS && is_constant { core::hint::black_box(a) } else { a }
}
