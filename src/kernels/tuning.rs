//! What the kernels need to know about a level to choose an algorithm.
//!
//! These are constants, so that rustc does not even instantiate the path that a level skips.

use crate::simd::Simd;

pub(super) const X86: bool = cfg!(any(target_arch = "x86", target_arch = "x86_64"));

pub(super) trait Tuning: Simd {
    /// Packs are only arrays, so one that is shuffled or compressed loses to a plain loop.
    const IS_SCALAR: bool = Self::FEATURES.is_empty();
    /// AVX-512: a partial load costs what a whole one does, and wide lanes have a bit count.
    const IS_AVX512: bool = X86 && Self::BYTES == 64;
    /// SSE4.2 and AVX2, where a bit count is two table lookups.
    const COUNTS_BY_LOOKUP: bool = X86 && !Self::IS_SCALAR && !Self::IS_AVX512;
    /// NEON with the dot product, which is then the cheapest way to add bytes up.
    const SUMS_BY_DOT: bool =
        matches!(Self::FEATURES, [.., last] if matches!(last.as_bytes(), b"dotprod"));
    /// A relaxed shuffle takes an index below 128 modulo 16.
    const WRAPS_INDICES: bool = X86 && !Self::IS_SCALAR;
    /// Half or more of all unaligned loads would cross a cache line, so long loops align first.
    const ALIGNS: bool = Self::BYTES >= 32;
    /// From how many bytes on that is worth its extra step.
    const ALIGN_FROM: usize = 16 * Self::BYTES;
}

impl<S: Simd> Tuning for S {}

/// How many elements of `slice` lie before the next boundary of a pack. It is less than a pack.
#[inline(always)]
pub(super) fn before_boundary<S: Simd, T>(slice: &[T]) -> usize {
    slice.as_ptr().addr().wrapping_neg() % S::BYTES / size_of::<T>()
}

/// Calls `step` with 0, 1 and so on up to `count - 1`, which is 7 at most, until it returns false.
///
/// As a loop, LLVM would count the turns first and unroll it around that count, which costs a
/// short slice more branches than it has packs.
#[inline(always)]
pub(super) fn unrolled(count: usize, mut step: impl FnMut(usize) -> bool) {
    macro_rules! steps {
        ($($index:literal)*) => { _ = $($index < count && step($index))&&* };
    }
    steps!(0 1 2 3 4 5 6 7);
}

/// `condition`, for a branch that is laid out to fall through when it is false.
#[inline(always)]
pub(super) fn unlikely(condition: bool) -> bool {
    if condition {
        rarely();
        true
    } else {
        false
    }
}

/// `under_a_pack`, which is unlikely unless packs are so long that many slices are.
#[inline(always)]
pub(super) fn is_short<S: Simd>(under_a_pack: bool) -> bool {
    if const { S::BYTES >= 64 } { under_a_pack } else { unlikely(under_a_pack) }
}

/// Marks the branch that calls it as unlikely, so that the others fall through. It must stand
/// directly in that branch: under an `if const` it is lost.
#[cold]
#[inline]
pub(super) fn rarely() {}
