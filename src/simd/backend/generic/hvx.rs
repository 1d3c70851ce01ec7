//! HVX. Given a plain shuffle of 128 bytes, LLVM searches for minutes, or crashes.

use super::*;
use crate::hexagon::*;
use crate::simd::Simd as _;
use crate::simd::backend::memory::constant;

target! { Hvx:
    fn target_dot<A: Int, B: Int>(_, sum: R, a: R, b: R) -> R {
        match (A::KIND, B::KIND) {
            (I8, _) => call!(V6_vrmpybv_acc_128B, (sum, a, b)),
            (_, U8) => call!(V6_vrmpyubv_acc_128B, (sum, a, b)),
            _ => call!(V6_vrmpybusv_acc_128B, (sum, a, b)),
        }
    }
    fn target_broadcast<T: Lane>(s, raw: u64) -> R {
        let word = |word: u32| -> R { cast(V6_lvsplatw_128B(word as i32)) };
        match T::SIZE {
            1 => word(u32::from(raw as u8) * 0x0101_0101),
            2 => word(u32::from(raw as u16) * 0x0001_0001),
            4 => word(raw as u32),
            _ => s.interleave::<u32>(word(raw as u32), word((raw >> 32) as u32))[0],
        }
    }
    fn target_interleave<T: Int>(_, a: R, b: R) -> [R; 2] {
        let pair = V6_vshuffvdd_128B(cast(b), cast(a), -(T::SIZE as i32));
        [cast(V6_lo_128B(pair)), cast(V6_hi_128B(pair))]
    }
    fn target_deinterleave<T: Int>(_, a: R, b: R) -> [R; 2] {
        let pair = V6_vdealvdd_128B(cast(b), cast(a), -(T::SIZE as i32));
        [cast(V6_lo_128B(pair)), cast(V6_hi_128B(pair))]
    }
    fn target_slide(_, a: R, b: R, bytes: usize) -> R {
        if bytes < NATIVE_BYTES { cast(V6_valignb_128B(cast(b), cast(a), bytes as i32)) } else { b }
    }
    fn target_upper_half(_, a: R, bytes: usize) -> R { cast(V6_vror_128B(cast(a), bytes as i32)) }
    fn target_shuffle(s, table: R, indices: R) -> R {
        let is_inside = s.less::<u8>(indices, s.broadcast::<u8>(16));
        let found = in_half(s, table, s.or(indices, constant!(s, |byte| byte / 16 * 16)), 0);
        s.and(found, is_inside)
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

#[inline(always)]
pub fn lookup<const N: usize>(s: Token, table: &[u8; N], indices: R) -> R {
    let (first, second) = table.split_at(N.min(NATIVE_BYTES));
    let found = in_half(s, s.load_partial(first).reg, indices, 0);
    if second.is_empty() { found } else { s.or(found, in_half(s, s.load(second).reg, indices, 1)) }
}
