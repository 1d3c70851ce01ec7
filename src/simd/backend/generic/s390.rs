//! The vector facility of IBM Z.

use super::*;

const BYTES: usize = 16;
type R = Simd<u64, { BYTES / 8 }>;
type Lanes<T> = <T as Raw>::In16Bytes;

pub enum S390 {}
widths!(S390: S390);

impl<L: Enter> Backend for Unit<L, S390> {
    const ABILITIES: Abilities = ABILITIES;

    lane_methods!();
    shuffle_methods!();

    operations! { S390Vector on S390:
        fn shuffle(s, table: R, indices: R) -> R {
            call!(crate::s390::vperm, (table, zeroed::<R>(), at_most_16(s, indices)))
        }
    }
}
