//! PowerPC's rotations under a mask, in the form from which LLVM picks the instructions, and the
//! memory through which `asm!` bodies pass vectors.

use super::check;

/// Fails the build unless the low `bits` of `mask`, taken as a ring, have one run of ones.
#[track_caller]
const fn check_mask(mask: u64, bits: u32) {
    let all = u64::MAX >> (64 - bits);
    let mask = mask & all;
    let edges = (mask ^ (mask << 1 | mask >> (bits - 1))) & all;
    check(
        mask != 0 && edges.count_ones() <= 2,
        "the mask must be one run of ones, which may wrap around the ends",
    );
}

#[inline(always)]
pub(crate) fn rlwnm<const MASK: i32>(value: i32, count: i32) -> i32 {
    const { check_mask(MASK as u64, 32) };
    value.rotate_left(count as u32) & MASK
}

#[inline(always)]
pub(crate) fn rlwimi<const COUNT: i32, const MASK: i32>(value: i32, into: i32) -> i32 {
    rlwnm::<MASK>(value, COUNT) | into & !MASK
}

#[cfg(target_arch = "powerpc64")]
#[inline(always)]
pub(crate) fn rldimi<const COUNT: i32, const MASK: i64>(value: i64, into: i64) -> i64 {
    const { check_mask(MASK as u64, 64) };
    value.rotate_left(COUNT as u32) & MASK | into & !MASK
}

/// A value in memory that vector loads and stores can reach.
#[repr(C, align(16))]
pub(crate) struct Aligned<T>(pub(crate) T);

#[cfg(test)]
mod tests {
    use super::check_mask;

    #[test]
    fn every_run_of_ones_is_a_mask() {
        for turn in 0..32 {
            for zeros in 0..32 {
                check_mask((u32::MAX >> zeros).rotate_left(turn) as i32 as u64, 32);
                check_mask((u64::MAX >> (2 * zeros)).rotate_left(2 * turn), 64);
            }
        }
    }

    #[test]
    #[should_panic(expected = "one run of ones")]
    fn two_runs_are_no_mask() {
        check_mask(0b101, 32);
    }

    #[test]
    #[should_panic(expected = "one run of ones")]
    fn zero_is_no_mask() {
        check_mask(0, 64);
    }
}

/// Conversions in a float register, each with the bits of its result that every CPU defines.
macro_rules! conversions {
    ($($name:ident $defined:expr;)*) => {$(
        #[cfg(any(feature = "nightly", llvm_intrinsics_rust = "1.95"))]
        #[allow(dead_code, reason = "32-bit targets lack some")]
        #[inline(always)]
        pub(crate) fn $name(mut value: f64) -> f64 {
            // SAFETY: every CPU of the targets that have the binding has the instruction.
            unsafe {
                core::arch::asm!(concat!(stringify!($name), " {0}, {0}"), inout(freg) value, options(pure, nomem, nostack));
            }
            f64::from_bits(value.to_bits() & $defined)
        }
    )*};
}

conversions! {
    fcfid u64::MAX;
    fctidz u64::MAX;
    fctiw 0xffff_ffff;
    fctiwz 0xffff_ffff;
}
