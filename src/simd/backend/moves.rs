//! Moving lanes with the 16-byte shuffle.

use super::Backend;
use super::memory::{self, constant, resized};
use crate::simd::{Int, MaskBits};
use crate::vector::u64x2;

/// A register of constant lanes below 256, each a function of its index.
macro_rules! lanes {
    ($backend:ident, $type:ident, |$lane:ident| $value:expr) => {
        $crate::simd::backend::memory::constant!($backend, |byte| {
            let lowest = if cfg!(target_endian = "big") { $type::SIZE - 1 } else { 0 };
            let $lane = byte / $type::SIZE;
            if byte % $type::SIZE == lowest { $value } else { 0 }
        })
    };
}
pub(in crate::simd::backend) use lanes;

/// Each lane's index.
#[inline(always)]
pub fn indices<B: Backend, T: Int>(s: B) -> B::Reg {
    lanes!(s, T, |lane| lane)
}

/// An index for which every shuffle gives zero, also with 8 added.
const NOTHING: u8 = 0x80;

/// For each set of the lanes that fill `BYTES` bytes, the indices of their bytes, in order.
const fn kept_bytes<const SETS: usize, const BYTES: usize>() -> [[u8; BYTES]; SETS] {
    let lane_size = BYTES / SETS.ilog2() as usize;
    let mut table = [[NOTHING; BYTES]; SETS];
    let mut set = 1;
    while set < SETS {
        // It is the set without its last lane, and then that lane.
        let last = set.ilog2() as usize;
        table[set] = table[set - (1 << last)];
        let before = set.count_ones() as usize - 1;
        let mut byte = 0;
        while byte < lane_size {
            table[set][before * lane_size + byte] = (last * lane_size + byte) as u8;
            byte += 1;
        }
        set += 1;
    }
    table
}

/// For each set of eight lanes, their indices.
pub static KEPT_OF_EIGHT: [[u8; 8]; 256] = kept_bytes();
/// For each set of four 32-bit lanes, the indices of their bytes.
static KEPT_OF_FOUR: [[u8; 16]; 16] = kept_bytes();

/// `Backend::write_compressed` for a 16-byte register. A 64-bit lane has two bits in `keep`.
///
/// # Safety
/// The register has 16 bytes, and so many can be written at `dst`.
#[inline(always)]
pub unsafe fn write_compressed_block<B: Backend, T: Int>(
    s: B,
    dst: *mut u8,
    a: B::Reg,
    keep: MaskBits,
) {
    let of_eight = |set: u8| u64::from_ne_bytes(KEPT_OF_EIGHT[usize::from(set)]);
    if const { T::SIZE == 1 } {
        let (low, high) = (keep as u8, (keep >> 8) as u8);
        let indices = u64x2::from_array([of_eight(low), of_eight(high) | 0x0808_0808_0808_0808]);
        let [first, second] =
            resized::<_, u64x2>(s.shuffle_relaxed(a, resized(indices))).to_array();
        // SAFETY: the second half starts at byte 8 at most.
        unsafe {
            memory::write(dst, first);
            memory::write(dst.add(low.count_ones() as usize), second);
        }
        return;
    }
    let indices = if const { T::SIZE == 2 } {
        let lanes = s.pack::<u8>(s.broadcast::<u64>(of_eight(keep as u8)));
        (lanes + lanes).interleave(lanes + lanes + 1)[0].reg
    } else {
        memory::load(&KEPT_OF_FOUR[keep as usize & 15])
    };
    // SAFETY: the caller's promise.
    unsafe { memory::write(dst, s.shuffle_relaxed(a, indices)) }
}

/// Each block of `a` joined to the same block of `b`, from byte `bytes`, which is less than 16.
/// With a constant, LLVM makes one instruction of it.
#[inline(always)]
pub fn slide_blocks<B: Backend>(s: B, a: B::Reg, b: B::Reg, bytes: usize) -> B::Reg {
    let from = s.pack::<u8>(constant!(s, |byte| byte % 16)) + bytes as u8;
    s.or(s.shuffle(a, from.reg), s.shuffle_relaxed(b, (from - 16).reg))
}

/// Looks in each block of the table in turn. All but one give zero.
#[inline(always)]
pub fn lookup<B: Backend>(s: B, table: &[u8], indices: B::Reg) -> B::Reg {
    let mut found = memory::zeroed();
    let mut start = 0;
    while start < table.len() {
        let block = s.repeat_block(memory::load(&table[start..]));
        found =
            s.or(found, s.shuffle(block, s.sub::<u8>(indices, s.broadcast::<u8>(start as u64))));
        start += 16;
    }
    found
}

/// For indices of lanes in a table of `bytes` bytes, which they wrap around, those of their bytes.
#[inline(always)]
pub fn byte_indices<B: Backend, T: Int>(s: B, indices: B::Reg, bytes: usize) -> B::Reg {
    let lanes = s.and(indices, s.broadcast::<T>((bytes / T::SIZE - 1) as u64));
    if const { T::SIZE == 1 } {
        return lanes;
    }
    let lowest = constant!(s, |byte| {
        byte % 16 / T::SIZE * T::SIZE + if cfg!(target_endian = "big") { T::SIZE - 1 } else { 0 }
    });
    let firsts = s.shuffle_relaxed(s.shl::<T>(lanes, T::SIZE.ilog2()), lowest);
    s.or(firsts, constant!(s, |byte| byte % T::SIZE))
}

#[inline(always)]
pub fn permute2<B: Backend, T: Int>(s: B, a: B::Reg, b: B::Reg, indices: B::Reg) -> B::Reg {
    // This moves the bit that picks the register to the sign.
    let side = s.shl::<T>(indices, T::WIDTH - 1 - (B::SIZE / T::SIZE).ilog2());
    let in_second = s.less::<T::Signed>(side, memory::zeroed());
    s.select::<T>(in_second, s.permute::<T>(b, indices), s.permute::<T>(a, indices))
}

#[inline(always)]
pub fn interleave_in_blocks<B: Backend, T: Int>(s: B, a: B::Reg, b: B::Reg) -> [B::Reg; 2] {
    let first = constant!(s, |byte| byte % 16 / (2 * T::SIZE) * T::SIZE + byte % T::SIZE);
    let second = s.add::<u8>(first, s.broadcast::<u8>(8));
    let is_odd = s.equal::<T>(lanes!(s, T, |lane| lane % 2), s.broadcast::<T>(1));
    [
        s.select::<T>(is_odd, s.shuffle_relaxed(b, first), s.shuffle_relaxed(a, first)),
        s.select::<T>(is_odd, s.shuffle_relaxed(b, second), s.shuffle_relaxed(a, second)),
    ]
}

/// Each place takes the lane whose index is the number of places before it.
#[inline(always)]
pub fn expand<B: Backend, T: Int>(s: B, a: B::Reg, places: B::MaskReg) -> B::Reg {
    let minus_ones = s.mask_to_lanes::<T>(places);
    let mut sums = minus_ones;
    macro_rules! add_from {
        ($($bytes:literal)*) => {$(
            if const { T::SIZE <= $bytes && $bytes < B::SIZE } {
                sums = s.add::<T>(sums, s.slide::<T>(memory::zeroed(), sums, B::SIZE.wrapping_sub($bytes)));
            }
        )*};
    }
    add_from!(1 2 4 8 16 32 64);
    s.and(s.permute::<T>(a, s.sub::<T>(minus_ones, sums)), minus_ones)
}
