//! Sums so short that plain code is done before a dispatch would be.

use core::ops::Add;

use super::tuning::unrolled;

/// The sum of `term(0)` to `term(len - 1)`, with no loop. `len` is at most `most`, a multiple of 4.
#[inline(always)]
pub(super) fn sum<T>(len: usize, most: usize, term: impl Fn(usize) -> T) -> T
where
    T: Add<Output = T> + Copy + Default,
{
    let mut sums = [T::default(); 4];
    unrolled!(most / 4, quad => {
        let more = len >= 4 * quad + 4;
        if more {
            for (lane, sum) in sums.iter_mut().enumerate() {
                *sum = *sum + term(4 * quad + lane);
            }
        }
        more
    });
    let mut total = (sums[0] + sums[2]) + (sums[1] + sums[3]);
    unrolled!(3, back => {
        let more = back < len % 4;
        if more {
            total = total + term(len - 1 - back);
        }
        more
    });
    total
}
