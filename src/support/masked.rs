//! `llvm.masked.load` and `llvm.masked.store`, whose `<N x i1>` only rustc's own intrinsics can make.

use core::intrinsics::simd::{SimdAlign, simd_masked_load, simd_masked_store, simd_select_bitmask};

use crate::vector::storage::Simd;
use crate::vector::{Lanes, Vector};

/// Each lane is all ones where its bit of `mask` is set, counting from bit 0.
#[inline(always)]
fn lanes<M: Copy + Into<u64>, const N: usize>(mask: M) -> Simd<i8, N> {
    // rustc counts from the highest bit on big-endian targets.
    if cfg!(target_endian = "big") {
        return Simd(core::array::from_fn(|lane| -((mask.into() >> lane & 1) as i8)));
    }
    // SAFETY: bindings pass the smallest integer that has `N` bits, as the intrinsic wants.
    unsafe { simd_select_bitmask(mask, Simd([-1; N]), Simd([0; N])) }
}

/// # Safety
/// The lanes that `mask` selects can be read from `from`.
#[inline(always)]
pub(crate) unsafe fn masked_load<T: Lanes<N>, M: Copy + Into<u64>, const N: usize>(
    from: *const u8,
    mask: M,
    others: Vector<T, N>,
) -> Vector<T, N> {
    super::faults::late_masked_load!(mask);
    // SAFETY: by the contract above. The result is `N` lanes of `T`.
    unsafe {
        let loaded = simd_masked_load::<_, _, _, { SimdAlign::Unaligned }>(
            lanes::<M, N>(mask),
            from.cast::<T>(),
            Simd(others.to_array()),
        );
        Vector::from_array(core::mem::transmute_copy::<Simd<T, N>, [T; N]>(&loaded))
    }
}

/// # Safety
/// The lanes that `mask` selects can be written at `to`.
#[inline(always)]
pub(crate) unsafe fn masked_store<T: Lanes<N>, M: Copy + Into<u64>, const N: usize>(
    value: Vector<T, N>,
    to: *mut u8,
    mask: M,
) {
    let (mask, value) = (lanes::<M, N>(mask), Simd(value.to_array()));
    // SAFETY: by the contract above.
    unsafe { simd_masked_store::<_, _, _, { SimdAlign::Unaligned }>(mask, to.cast::<T>(), value) }
}
