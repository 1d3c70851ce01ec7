//! A cursor over the one or two slices that a reduction reads.

use core::slice::from_raw_parts;

use crate::simd::{HasSimd, Lane, Pack, Simd};

/// The packs at the same place in both slices.
pub(super) type Packs<S, T> = [Pack<S, T>; 2];

/// Two slices of one length. A kernel with one slice passes it twice, and ignores the second pack.
#[derive(Clone, Copy)]
pub(super) struct Input<'a, S, T> {
    pub simd: S,
    first: &'a [T],
    /// At least as long as `first`, whose length is the one that counts.
    second: &'a [T],
}

impl<S: Simd, T> HasSimd for Input<'_, S, T> {
    type Simd = S;

    fn simd(&self) -> S {
        self.simd
    }
}

// These are always inlined, because their checks fold only in the loop that calls them.
impl<'a, S: Simd, T: Lane> Input<'a, S, T> {
    pub const LANES: usize = Pack::<S, T>::LANES;

    #[inline(always)]
    pub fn new(simd: S, first: &'a [T], second: &'a [T]) -> Self {
        let first = if first.len() <= second.len() { first } else { &first[..second.len()] };
        Self { simd, first, second }
    }

    #[inline(always)]
    pub fn len(&self) -> usize {
        self.first.len()
    }

    /// Whether `packs` packs are left.
    #[inline(always)]
    pub fn holds(&self, packs: usize) -> bool {
        self.len() >= packs * Self::LANES
    }

    /// Whether `packs` packs and at least one more element are left.
    #[inline(always)]
    pub fn exceeds(&self, packs: usize) -> bool {
        self.len() > packs * Self::LANES
    }

    /// The slices from element `start` on.
    #[inline(always)]
    pub fn slices(&self, start: usize) -> [&'a [T]; 2] {
        // Slicing would stay a call in a build for size.
        assert!(start <= self.len());
        let len = self.len() - start;
        // SAFETY: the range is valid for `first`, and `second` is at least as long.
        unsafe {
            [
                from_raw_parts(self.first.as_ptr().add(start), len),
                from_raw_parts(self.second.as_ptr().add(start), len),
            ]
        }
    }

    #[inline(always)]
    pub fn skip(&mut self, elements: usize) {
        [self.first, self.second] = self.slices(elements);
    }

    /// The packs that start at element `start`.
    #[inline(always)]
    pub fn load(&self, start: usize) -> Packs<S, T> {
        let [first, second] = self.slices(start);
        [self.simd.load(first), self.simd.load(second)]
    }

    /// The next packs, which it moves past.
    #[inline(always)]
    pub fn take(&mut self) -> Packs<S, T> {
        let packs = self.load(0);
        self.skip(Self::LANES);
        packs
    }

    /// The next `packs` packs as an input of their own, which it moves past.
    #[inline(always)]
    pub fn take_group(&mut self, packs: usize) -> Self {
        let group = Self { first: &self.first[..packs * Self::LANES], ..*self };
        self.skip(packs * Self::LANES);
        group
    }

    /// What is left, or one pack of it, and then zeros.
    #[inline(always)]
    pub fn load_partial(&self) -> Packs<S, T> {
        let [first, second] = self.slices(0);
        [self.simd.load_partial(first), self.simd.load_partial(second)]
    }
}
