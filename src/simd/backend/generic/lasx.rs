//! LoongArch's LASX: 32-byte registers.

use super::*;

const BYTES: usize = 32;
type R = Simd<u64, { BYTES / 8 }>;
type Lanes<T> = <T as Raw>::In32Bytes;

pub enum Lasx {}
widths!(Lasx: Lsx, Lasx);

impl<L: Enter> Backend for Unit<L, Lasx> {
    const ABILITIES: Abilities = ABILITIES;

    lane_methods!();
    shuffle_methods!();

    operations! { Lasx on Lasx:
        fn shuffle(s, table: R, indices: R) -> R {
            call!(crate::loongarch::lasx_xvshuf_b, (zeroed::<R>(), table, at_most_16(s, indices)))
        }
        fn dot_i16(_, sum: R, a: R, b: R) -> R {
            let even: R = call!(crate::loongarch::lasx_xvmaddwev_w_h, (sum, a, b));
            call!(crate::loongarch::lasx_xvmaddwod_w_h, (even, a, b))
        }
    }
}
