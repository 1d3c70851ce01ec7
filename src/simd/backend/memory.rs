//! Registers as bytes.

use core::{ptr, slice};

use crate::simd::Lane;
use crate::vector::{Lanes, Vector, u64x2};

/// The size of the largest register.
pub const MAX_BYTES: usize = 128;

/// A type that is only bytes.
///
/// # Safety
/// Any bits are valid in it, and its first `FILLED` bytes are not padding.
pub unsafe trait Plain: Copy + Send + Sync + 'static {
    const FILLED: usize = size_of::<Self>();
}

// SAFETY: any bits are valid in a vector, and it starts with its lanes.
unsafe impl<T: Lanes<N>, const N: usize> Plain for Vector<T, N> {
    const FILLED: usize = size_of::<[T; N]>();
}
// SAFETY: any bits are valid in a lane, and it starts with its lanes.
#[cfg(feature = "nightly")]
unsafe impl<T: Lane, const N: usize> Plain for crate::vector::storage::Simd<T, N> {
    const FILLED: usize = size_of::<[T; N]>();
}
// SAFETY: it is an integer.
unsafe impl Plain for u64 {}
// SAFETY: an array adds no padding, and `FILLED` is zero if its elements have any.
unsafe impl<R: Plain, const N: usize> Plain for [R; N] {
    const FILLED: usize = if R::FILLED == size_of::<R>() { size_of::<Self>() } else { 0 };
}

/// The same bytes as another type.
#[inline(always)]
pub const fn cast<A: Plain, B: Plain>(from: A) -> B {
    union Cast<A: Copy, B: Copy> {
        from: A,
        to: B,
    }
    const { assert!(A::FILLED == size_of::<B>()) };
    // SAFETY: `from` fills all bytes of a `B`, and any bits are valid in that.
    unsafe { Cast { from }.to }
}

/// The first bytes of `from`, and zeros if there are too few.
#[inline(always)]
pub fn resized<A: Plain, B: Plain>(from: A) -> B {
    #[repr(C)]
    union Both<A: Copy, B: Copy> {
        from: A,
        to: B,
    }
    const { assert!(A::FILLED == size_of::<A>()) };
    let mut both = Both { to: zeroed::<B>() };
    both.from = from;
    // SAFETY: every byte is from `from` or is zero, and any bits are valid.
    unsafe { both.to }
}

#[inline(always)]
pub fn zeroed<R: Plain>() -> R {
    // SAFETY: any bits are valid.
    unsafe { core::mem::zeroed() }
}

/// # Safety
/// An `R` can be read at `src`, which need not be aligned.
#[inline(always)]
pub unsafe fn read<R: Plain>(src: *const u8) -> R {
    // SAFETY: the caller's promise, and any bits are valid.
    unsafe { src.cast::<R>().read_unaligned() }
}

/// # Safety
/// An `R` can be written at `dst`, which need not be aligned.
#[inline(always)]
pub unsafe fn write<R: Plain>(dst: *mut u8, reg: R) {
    const { assert!(R::FILLED == size_of::<R>()) };
    // SAFETY: the caller's promise.
    unsafe { dst.cast::<R>().write_unaligned(reg) }
}

/// The first bytes of `bytes`.
#[inline(always)]
pub fn load<R: Plain>(bytes: &[u8]) -> R {
    // SAFETY: the slice is as long as an `R`.
    unsafe { read(bytes[..size_of::<R>()].as_ptr()) }
}

#[inline(always)]
pub fn lanes<R: Plain, T: Lane>(reg: &R) -> &[T] {
    const { assert!(align_of::<R>() >= align_of::<T>()) };
    // SAFETY: these bytes are filled and aligned, and any bits are a valid lane.
    unsafe { slice::from_raw_parts(ptr::from_ref(reg).cast(), R::FILLED / T::SIZE) }
}

#[inline(always)]
pub fn lanes_mut<R: Plain, T: Lane>(reg: &mut R) -> &mut [T] {
    const { assert!(align_of::<R>() >= align_of::<T>()) };
    // SAFETY: these bytes are filled and aligned, and any bits are valid in both types.
    unsafe { slice::from_raw_parts_mut(ptr::from_mut(reg).cast(), R::FILLED / T::SIZE) }
}

/// `src`, then zeros. It is a plain load if the length is a constant.
#[inline(always)]
pub fn from_prefix<R: Plain, T: Lane>(src: &[T]) -> R {
    let mut reg = zeroed();
    lanes_mut(&mut reg)[..src.len()].copy_from_slice(src);
    reg
}

/// Fills `dst` with the first lanes. It is a plain store if the length is a constant.
#[inline(always)]
pub fn to_prefix<R: Plain, T: Lane>(reg: R, dst: &mut [T]) {
    dst.copy_from_slice(&lanes(&reg)[..dst.len()]);
}

/// A register of constant bytes, each a function of its index.
macro_rules! constant {
    ($backend:ident, |$index:ident| $byte:expr) => {{
        let bytes = &const {
            let mut bytes = [0; $crate::simd::backend::memory::MAX_BYTES];
            let mut $index = 0;
            while $index < bytes.len() {
                bytes[$index] = $byte as u8;
                $index += 1;
            }
            bytes
        };
        $backend.constant(bytes)
    }};
}
pub(in crate::simd::backend) use constant;

/// `bytes` bytes of ones, then zeros.
#[inline(always)]
pub fn leading_ones<R: Plain>(bytes: usize) -> R {
    const WINDOW: &[[u8; MAX_BYTES]; 2] = &[[0xff; MAX_BYTES], [0; MAX_BYTES]];
    load(&WINDOW.as_flattened()[MAX_BYTES - bytes.min(size_of::<R>())..])
}

/// Marks the branch that calls it as unlikely.
#[cold]
#[inline]
pub fn rarely() {}

/// Reads fewer than 16 bytes, as two pieces that may overlap, and fills up with zeros.
///
/// # Safety
/// `bytes` is a multiple of the size of `T` below 16, and that many can be read at `src`.
#[inline(always)]
pub unsafe fn read_short<T: Lane>(src: *const u8, bytes: usize) -> u64x2 {
    // SAFETY: every piece lies within the first `bytes` bytes.
    let [low, high] = unsafe {
        let eight = |at| u64::from_le(src.add(at).cast::<u64>().read_unaligned());
        let four = |at| u64::from(u32::from_le(src.add(at).cast::<u32>().read_unaligned()));
        let one = |at: usize| u64::from(*src.add(at)) << (8 * at);
        match bytes {
            8.. if T::SIZE == 8 => [eight(0), 0],
            8.. => [eight(0), eight(bytes - 8) >> 8 >> (8 * (15 - bytes))],
            4.. if T::SIZE == 4 => [four(0), 0],
            4.. if T::SIZE < 4 => [four(0) | four(bytes - 4) << (8 * (bytes - 4)), 0],
            1.. if T::SIZE < 4 => [one(0) | one(bytes / 2) | one(bytes - 1), 0],
            _ => [0, 0],
        }
    };
    u64x2::from_array([low.to_le(), high.to_le()])
}

/// Writes fewer than 16 bytes, as two pieces that may overlap.
///
/// # Safety
/// `bytes` is a multiple of the size of `T` below 16, and that many can be written at `dst`.
#[inline(always)]
pub unsafe fn write_short<T: Lane>(dst: *mut u8, bytes: usize, block: u64x2) {
    let [low, high] = block.to_array();
    let (low, high) = (u64::from_le(low), u64::from_le(high));
    // SAFETY: every piece lies within the first `bytes` bytes.
    unsafe {
        let eight = |at, value: u64| dst.add(at).cast::<u64>().write_unaligned(value.to_le());
        let four = |at: usize| {
            dst.add(at).cast::<u32>().write_unaligned(((low >> (8 * at)) as u32).to_le());
        };
        let one = |at: usize| *dst.add(at) = (low >> (8 * at)) as u8;
        match bytes {
            8.. => {
                eight(0, low);
                eight(bytes - 8, low >> (8 * (bytes - 8)) | high << 8 << (8 * (15 - bytes)));
            }
            4.. if T::SIZE <= 4 => {
                four(0);
                four(bytes - 4);
            }
            1.. if T::SIZE <= 2 => {
                one(0);
                one(bytes / 2);
                one(bytes - 1);
            }
            _ => {}
        }
    }
}
