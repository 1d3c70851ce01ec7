//! HVX. Given a plain shuffle of 128 bytes, LLVM searches for minutes, or crashes.

use super::*;
use crate::cpu::implied;
use crate::hexagon::*;

const BYTES: usize = 128;
type R = Simd<u64, { BYTES / 8 }>;
type Lanes<T> = <T as Raw>::In128Bytes;

pub enum Hvx {}
// HVX has no narrower registers.
widths!(Hvx: crate::simd::backend::scalar::Plain);

impl<L: Enter> Backend for Unit<L, Hvx> {
    const ABILITIES: Abilities = ABILITIES;

    lane_methods!();

    operations! { Hvx on Hvx:
        fn dot<A: Int, B: Int>(_, sum: R, a: R, b: R) -> R {
            match (A::KIND, B::KIND) {
                (I8, _) => call!(V6_vrmpybv_acc_128B, (sum, a, b)),
                (_, U8) => call!(V6_vrmpyubv_acc_128B, (sum, a, b)),
                _ => call!(V6_vrmpybusv_acc_128B, (sum, a, b)),
            }
        }
        fn broadcast<T: Lane>(s, raw: u64) -> R {
            let word = |word: u32| -> R { cast(V6_lvsplatw_128B(word as i32)) };
            match T::SIZE {
                1 => word(u32::from(raw as u8) * 0x0101_0101),
                2 => word(u32::from(raw as u16) * 0x0001_0001),
                4 => word(raw as u32),
                _ => s.interleave::<u32>(word(raw as u32), word((raw >> 32) as u32))[0],
            }
        }
        // llvm-project PR 204808: LLVM takes repeated words for repeated bytes.
        fn repeat_block(s, block: crate::vector::u8x16) -> R {
            let [a, b, c, d] = block.cast::<u32, 4>().to_array();
            let even = s.interleave::<u32>(s.broadcast::<u32>(a.into()), s.broadcast::<u32>(c.into()))[0];
            let odd = s.interleave::<u32>(s.broadcast::<u32>(b.into()), s.broadcast::<u32>(d.into()))[0];
            s.interleave::<u32>(even, odd)[0]
        }
        fn interleave<T: Int>(_, a: R, b: R) -> [R; 2] {
            let pair = V6_vshuffvdd_128B(cast(b), cast(a), -(T::SIZE as i32));
            [cast(V6_lo_128B(pair)), cast(V6_hi_128B(pair))]
        }
        fn deinterleave<T: Int>(_, a: R, b: R) -> [R; 2] {
            let pair = V6_vdealvdd_128B(cast(b), cast(a), -(T::SIZE as i32));
            [cast(V6_lo_128B(pair)), cast(V6_hi_128B(pair))]
        }
        fn slide<T: Lane>(_, a: R, b: R, bytes: usize) -> R {
            if bytes < BYTES { cast(V6_valignb_128B(cast(b), cast(a), bytes as i32)) } else { b }
        }
        fn upper_half(_, a: R, bytes: usize) -> R { cast(V6_vror_128B(cast(a), bytes as i32)) }
        fn shuffle(s, table: R, indices: R) -> R {
            let is_inside = s.less::<u8>(indices, s.broadcast::<u8>(16));
            let found = in_half(implied(s), table, s.or(indices, constant!(s, |byte| byte / 16 * 16)), 0);
            s.and(found, is_inside)
        }
    }

    #[inline(always)]
    fn lookup<const N: usize>(self, table: &[u8; N], indices: R) -> R {
        let (cpu, (first, second)) = (implied(self), table.split_at(N.min(BYTES)));
        let found = in_half(cpu, self.load_partial(first).reg, indices, 0);
        if second.is_empty() {
            found
        } else {
            self.or(found, in_half(cpu, self.load(second).reg, indices, 1))
        }
    }
}

crate::cpu::featured! {
    /// Looks in 128 bytes that are half number `half` of a table, and gives zero for the other half.
    fn in_half(_cpu: Hvx, table: R, indices: R, half: i32) -> R {
        // Each instruction serves 32 indices, from a table whose two halves are interleaved.
        let (table, indices) = (V6_vshuffb_128B(cast(table)), cast(indices));
        let mut found = V6_vlutvvb_128B(indices, table, 4 * half);
        for part in 1..4 {
            found = V6_vlutvvb_oracc_128B(found, indices, table, 4 * half + part);
        }
        cast(found)
    }
}
