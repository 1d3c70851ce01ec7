//! LoongArch's LSX: 16-byte registers.

use super::*;

const BYTES: usize = 16;
type R = Simd<u64, { BYTES / 8 }>;
type Lanes<T> = <T as Raw>::In16Bytes;

pub enum Lsx {}
widths!(Lsx: Lsx);

impl<L: Enter> Backend for Unit<L, Lsx> {
    const ABILITIES: Abilities = ABILITIES;

    lane_methods!();
    shuffle_methods!();

    operations! { Lsx on Lsx:
        fn shuffle(s, table: R, indices: R) -> R {
            call!(crate::loongarch::lsx_vshuf_b, (zeroed::<R>(), table, at_most_16(s, indices)))
        }
        fn dot_i16(_, sum: R, a: R, b: R) -> R {
            let even: R = call!(crate::loongarch::lsx_vmaddwev_w_h, (sum, a, b));
            call!(crate::loongarch::lsx_vmaddwod_w_h, (even, a, b))
        }
    }
}
