//! VSX, as POWER8 has it.

use super::*;
use crate::ppc;

const BYTES: usize = 16;
type R = Simd<u64, { BYTES / 8 }>;
type Lanes<T> = <T as Raw>::In16Bytes;

pub enum Vsx {}
widths!(Vsx: Vsx);

/// As `call!`, for a pure binding that is `unsafe` only because stable Rust cannot name its feature.
macro_rules! call_proven {
    ($binding:path, $a:expr, $b:expr, $c:expr) => {{
        let (a, b, c) = (cast($a), cast($b), cast($c));
        // SAFETY: this is only used in `operations!`, whose token proves the feature.
        cast(unsafe { $binding(a, b, c) })
    }};
}

impl<L: Enter> Backend for Unit<L, Vsx> {
    const ABILITIES: Abilities = ABILITIES;

    lane_methods!();
    shuffle_methods!();

    operations! { Vsx on Vsx:
        // The instruction numbers bytes from the big end.
        fn shuffle(s, table: R, indices: R) -> R {
            let (zero, indices) = (zeroed::<R>(), at_most_16(s, indices));
            if cfg!(target_endian = "big") {
                call_proven!(ppc::altivec_vperm, table, zero, indices)
            } else {
                call_proven!(ppc::altivec_vperm, zero, table, (!s.pack::<u8>(indices)).reg)
            }
        }
        fn dot<A: Int, B: Int>(s, sum: R, a: R, b: R) -> R {
            match (A::KIND, B::KIND) {
                (U8, U8) => call_proven!(ppc::altivec_vmsumubm, a, b, sum),
                (U8, _) => call_proven!(ppc::altivec_vmsummbm, b, a, sum),
                _ => composed::dot::<_, A, B>(s, sum, a, b),
            }
        }
        fn dot_i16(_, sum: R, a: R, b: R) -> R { call_proven!(ppc::altivec_vmsumshm, a, b, sum) }
    }
}
