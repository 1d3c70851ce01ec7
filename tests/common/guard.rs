//! Memory between two unreadable pages, so that an access just outside a slice kills the test.
//!
//! Where there is no `mmap`, as on wasm, it is ordinary memory.

/// Where in a [`Guarded`] a slice lies.
#[derive(Clone, Copy, Debug)]
pub enum Place {
    /// This many elements after the first unreadable page.
    Start(usize),
    /// Up against the second unreadable page.
    End,
}

/// An element type for which any bytes are a value.
pub trait Plain: Copy + 'static {}

macro_rules! plain {
    ($($element:ty),*) => {$(impl Plain for $element {})*};
}
plain!(u8, u16, u32, u64, i8, i16, i32, i64, f32, f64);

/// A multiple of the page size of every system that the tests run on.
const PAGE: usize = 64 << 10;
/// How many bytes on each side of a slice are watched for stray writes.
const MARGIN: usize = 128;
const CANARY: u8 = 0xa5;

/// Whole pages of memory, with an unreadable one on each side.
pub struct Guarded {
    start: *mut u8,
    len: usize,
    /// The bytes around the slice that was placed last.
    margins: [std::ops::Range<usize>; 2],
}

impl Guarded {
    /// Room for at least `bytes` bytes.
    pub fn new(bytes: usize) -> Self {
        let len = bytes.max(1).next_multiple_of(PAGE);
        Self { start: system::map(len), len, margins: [0..0, 0..0] }
    }

    fn bytes(&mut self) -> &mut [u8] {
        // SAFETY: `map` gave `len` zeroed bytes, which only `self` reaches.
        unsafe { std::slice::from_raw_parts_mut(self.start, self.len) }
    }

    /// A copy of `values` at `place`.
    pub fn place<T: Plain>(&mut self, values: &[T], place: Place) -> &mut [T] {
        let start = match place {
            Place::Start(elements) => elements * size_of::<T>(),
            Place::End => self.len - size_of_val(values),
        };
        let end = start + size_of_val(values);
        self.margins = [start.saturating_sub(MARGIN)..start, end..self.len.min(end + MARGIN)];
        for margin in self.margins.clone() {
            self.bytes()[margin].fill(CANARY);
        }
        let first = self.bytes()[start..end].as_mut_ptr().cast::<T>();
        // SAFETY: the bytes are in bounds, a whole number of elements from a page boundary, and
        // any bytes are a `T`.
        let placed = unsafe { std::slice::from_raw_parts_mut(first, values.len()) };
        placed.copy_from_slice(values);
        placed
    }

    /// Whether the readable bytes around the last placed slice are as they were.
    pub fn margins_intact(&mut self) -> bool {
        let margins = self.margins.clone();
        margins
            .into_iter()
            .all(|margin| self.bytes()[margin.clone()] == [CANARY; MARGIN][..margin.len()])
    }
}

impl Drop for Guarded {
    fn drop(&mut self) {
        // SAFETY: these came from `map`, and every borrow of the memory has ended.
        unsafe { system::unmap(self.start, self.len) }
    }
}

#[cfg(all(unix, not(miri)))]
mod system {
    use super::PAGE;

    pub fn map(len: usize) -> *mut u8 {
        let flags = libc::MAP_PRIVATE | libc::MAP_ANON;
        // SAFETY: the mapping is new, and the part that is made readable lies inside it.
        unsafe {
            let whole =
                libc::mmap(std::ptr::null_mut(), len + 2 * PAGE, libc::PROT_NONE, flags, -1, 0);
            assert_ne!(whole, libc::MAP_FAILED, "cannot map {len} bytes");
            let start = whole.byte_add(PAGE);
            assert_eq!(libc::mprotect(start, len, libc::PROT_READ | libc::PROT_WRITE), 0);
            start.cast()
        }
    }

    pub unsafe fn unmap(start: *mut u8, len: usize) {
        // SAFETY: the caller passes what `map` gave, so this is the whole mapping.
        unsafe { libc::munmap(start.sub(PAGE).cast(), len + 2 * PAGE) };
    }
}

#[cfg(not(all(unix, not(miri))))]
mod system {
    use std::alloc::{Layout, alloc_zeroed, dealloc};

    fn layout(len: usize) -> Layout {
        Layout::from_size_align(len, super::PAGE).expect("the size is small")
    }

    pub fn map(len: usize) -> *mut u8 {
        // SAFETY: `len` is at least a page.
        let start = unsafe { alloc_zeroed(layout(len)) };
        assert!(!start.is_null(), "cannot allocate {len} bytes");
        start
    }

    pub unsafe fn unmap(start: *mut u8, len: usize) {
        // SAFETY: the caller passes what `map` gave.
        unsafe { dealloc(start, layout(len)) }
    }
}
