//! NEON on 32-bit ARM.

use super::*;

const BYTES: usize = 16;
type R = Simd<u64, { BYTES / 8 }>;
type Lanes<T> = <T as Raw>::In16Bytes;

pub enum Neon32 {}
widths!(Neon32: Neon32);

impl<L: Enter> Backend for Unit<L, Neon32> {
    const ABILITIES: Abilities = ABILITIES;

    lane_methods!();
    shuffle_methods!();

    operations! { Neon32 on Neon32:
        fn shuffle(_, table: R, indices: R) -> R {
            // Only some of the builds that can have NEON have its bindings.
            #[cfg(not(llvm_intrinsics_has = "armv7"))]
            return lanewise::shuffle(table, indices);
            #[cfg(llvm_intrinsics_has = "armv7")]
            {
                let ([low, high], [first, second]): ([u64; 2], [u64; 2]) = (cast(table), cast(indices));
                // SAFETY: the binding only computes, and the token proves NEON.
                let half = |indices: u64| -> u64 { unsafe { call!(crate::arm::neon_vtbl2, (low, high, indices)) } };
                cast([half(first), half(second)])
            }
        }
    }
}
