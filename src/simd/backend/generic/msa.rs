//! MSA, on little-endian MIPS.

use super::super::define::by_lane;
use super::*;
use crate::mips;

const BYTES: usize = 16;
type R = Simd<u64, { BYTES / 8 }>;
type Lanes<T> = <T as Raw>::In16Bytes;

pub enum Msa {}
widths!(Msa: Msa);

impl<L: Enter> Backend for Unit<L, Msa> {
    /// LLVM 22 compiles `fma(a, b, c)` as `a + b * c`.
    const ABILITIES: Abilities = Abilities { fuse: false, ..ABILITIES };

    lane_methods!();

    operations! { Msa on Msa:
        fn shuffle(s, table: R, indices: R) -> R {
            call!(mips::vshf_b, (at_most_16(s, indices), zeroed::<R>(), table))
        }
        fn dot_i16(_, sum: R, a: R, b: R) -> R { call!(mips::dpadd_s_w, (sum, a, b)) }

        // No shuffle is left to LLVM. Its indices would be a constant that can come out wrong, as in
        // `faults::msa_constant`, and before the last lane of a reduction it can loop for ever.
        fn broadcast<T: Lane>(_, raw: u64) -> R {
            match T::SIZE {
                1 => cast(mips::fill_b(raw as i32)),
                2 => cast(mips::fill_h(raw as i32)),
                4 => cast(mips::fill_w(raw as i32)),
                _ => {
                    crate::support::faults::msa_constant!(raw);
                    Simd([raw; 2])
                }
            }
        }
        fn interleave<T: Int>(_, a: R, b: R) -> [R; 2] {
            [
                by_lane!(T (b, a) U8 | I8 => mips::ilvr_b, U16 | I16 => mips::ilvr_h, U32 | I32 => mips::ilvr_w, _ => mips::ilvr_d),
                by_lane!(T (b, a) U8 | I8 => mips::ilvl_b, U16 | I16 => mips::ilvl_h, U32 | I32 => mips::ilvl_w, _ => mips::ilvl_d),
            ]
        }
        fn deinterleave<T: Int>(_, a: R, b: R) -> [R; 2] {
            [
                by_lane!(T (b, a) U8 | I8 => mips::pckev_b, U16 | I16 => mips::pckev_h, U32 | I32 => mips::pckev_w, _ => mips::pckev_d),
                by_lane!(T (b, a) U8 | I8 => mips::pckod_b, U16 | I16 => mips::pckod_h, U32 | I32 => mips::pckod_w, _ => mips::pckod_d),
            ]
        }
        fn slide<T: Lane>(_, a: R, b: R, bytes: usize) -> R {
            if bytes == BYTES { b } else { cast(mips::sld_b(cast(b), cast(a), bytes as i32)) }
        }
        fn upper_half(s, a: R, bytes: usize) -> R { s.slide::<u8>(a, a, bytes) }
    }
}
