//! MSA, on little-endian MIPS.

use super::*;

const BYTES: usize = 16;
type R = Simd<u64, { BYTES / 8 }>;
type Lanes<T> = <T as Raw>::In16Bytes;

pub enum Msa {}
widths!(Msa: Msa);

impl<L: Enter> Backend for Unit<L, Msa> {
    /// LLVM 22 compiles `fma(a, b, c)` as `a + b * c`.
    const ABILITIES: Abilities = Abilities { fuse: false, ..ABILITIES };

    lane_methods!();
    shuffle_methods!();

    operations! { Msa on Msa:
        fn shuffle(s, table: R, indices: R) -> R {
            call!(crate::mips::vshf_b, (at_most_16(s, indices), zeroed::<R>(), table))
        }
        fn dot_i16(_, sum: R, a: R, b: R) -> R { call!(crate::mips::dpadd_s_w, (sum, a, b)) }
        // With a shuffle before the one lane that a reduction keeps, LLVM 22 can loop for ever.
        fn upper_half(_, a: R, bytes: usize) -> R { cast(crate::mips::sld_b(cast(a), cast(a), bytes as i32)) }
    }
}
