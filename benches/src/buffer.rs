//! A slice whose place in a page is chosen, so that alignment is the same in every run.

use std::ops::{Deref, DerefMut, Range};

const PAGE: usize = 4096;

/// Owned elements that start a chosen number of bytes into a page.
pub struct Buffer<T> {
    storage: Vec<T>,
    used: Range<usize>,
}

impl<T: Copy + Default> Buffer<T> {
    /// `len` elements made by `element` from their index, the first `offset` bytes into a page.
    pub fn new(len: usize, offset: usize, mut element: impl FnMut(usize) -> T) -> Self {
        let mut storage = vec![T::default(); len + (PAGE + offset) / size_of::<T>()];
        let start = storage.as_ptr().align_offset(PAGE) + offset / size_of::<T>();
        let used = start..start + len;
        for (index, slot) in storage[used.clone()].iter_mut().enumerate() {
            *slot = element(index);
        }
        Self { storage, used }
    }
}

impl<T> Deref for Buffer<T> {
    type Target = [T];

    #[inline(always)]
    fn deref(&self) -> &[T] {
        // SAFETY: `new` indexed the storage with this range, and neither changes afterwards.
        // A check here would add to the time of every contender.
        unsafe { self.storage.get_unchecked(self.used.clone()) }
    }
}

impl<T> DerefMut for Buffer<T> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [T] {
        // SAFETY: as in `deref`.
        unsafe { self.storage.get_unchecked_mut(self.used.clone()) }
    }
}
