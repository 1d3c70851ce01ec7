//! The partial loads and stores of AVX-512.
//!
//! A masked access whose unused lanes lie on a page that is not there takes 75 to 300 ns. So an empty
//! one is skipped, and one that would cross a page starts from the slice's other end.

use super::Zmm;
use super::arch::*;
use crate::simd::backend::{Backend, Enter, Unit, memory};
use crate::support::faults;

/// `count` is less than 64.
#[inline(always)]
fn first_bits(count: usize) -> u64 {
    !(u64::MAX << count)
}

#[inline(always)]
fn last_bits(count: usize) -> u64 {
    !(u64::MAX >> count)
}

/// Whether a register at `start` lies on two pages.
#[inline(always)]
fn crosses_page(start: *const u8) -> bool {
    start.addr() % 4096 > 4096 - 64
}

impl<L: Enter> Unit<L, Zmm> {
    /// # Safety
    /// The bytes of `mask` can be read at `src`.
    #[inline(always)]
    unsafe fn read_masked(self, src: *const u8, mask: u64) -> __m512i {
        faults::late_masked_load!(mask);
        // SAFETY: the caller's promise, and `self` proves AVX-512.
        unsafe { _mm512_maskz_loadu_epi8(mask, src.cast()) }
    }

    /// # Safety
    /// As for `Backend::read_partial`.
    #[inline(always)]
    pub(super) unsafe fn read_first(self, src: *const u8, bytes: usize) -> __m512i {
        // SAFETY: either way, the mask has only the `bytes` that start at `src`.
        unsafe {
            if bytes == 0 {
                return memory::zeroed();
            }
            if crosses_page(src) {
                memory::rarely();
                let last = self.read_masked(src.wrapping_sub(64 - bytes), last_bits(bytes));
                return self.compress::<u8>(last, last_bits(bytes));
            }
            self.read_masked(src, first_bits(bytes))
        }
    }

    /// # Safety
    /// As for `Backend::read_partial_end`.
    #[inline(always)]
    pub(super) unsafe fn read_last(self, src: *const u8, bytes: usize) -> __m512i {
        let start = src.wrapping_sub(64 - bytes);
        // SAFETY: either way, the mask has only the `bytes` that start at `src`.
        unsafe {
            if bytes == 0 {
                return memory::zeroed();
            }
            if crosses_page(start) {
                memory::rarely();
                return self
                    .expand::<u8>(self.read_masked(src, first_bits(bytes)), last_bits(bytes));
            }
            self.read_masked(start, last_bits(bytes))
        }
    }

    /// # Safety
    /// As for `Backend::write_partial`.
    #[inline(always)]
    pub(super) unsafe fn write_first(self, dst: *mut u8, bytes: usize, a: __m512i) {
        // SAFETY: `self` proves AVX-512, and either mask has only the `bytes` that start at `dst`.
        unsafe {
            if bytes == 0 {
                return;
            }
            if crosses_page(dst) {
                memory::rarely();
                let (start, mask) = (dst.wrapping_sub(64 - bytes), last_bits(bytes));
                return _mm512_mask_storeu_epi8(start.cast(), mask, self.expand::<u8>(a, mask));
            }
            _mm512_mask_storeu_epi8(dst.cast(), first_bits(bytes), a);
        }
    }
}
