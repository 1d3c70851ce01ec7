//! Sums each 32 values in the registers of one warp.

#![no_std]
#![feature(abi_gpu_kernel)]

use gpu_kernels::warp::{ALL, HIGHEST_LANE, LANES, thread_in_block, thread_in_grid};
use llvm_intrinsics::nvvm;

/// Writes the sum of `values[32 * i..][..32]` to `sums[i]`. Values past `len` count as zero.
///
/// # Safety
/// Blocks must be whole warps. `values` must hold `len` values, and `sums` one for each warp.
#[unsafe(no_mangle)]
pub unsafe extern "gpu-kernel" fn warp_reduce(values: *const f32, len: u32, sums: *mut f32) {
    let index = thread_in_grid();
    // SAFETY: the index is below `len`.
    let mut sum = if index < len { unsafe { *values.add(index as usize) } } else { 0.0 };
    for distance in [16, 8, 4, 2, 1] {
        // SAFETY: no lane has returned, so all 32 are here.
        sum += unsafe { nvvm::shfl_sync_down_f32(ALL, sum, distance, HIGHEST_LANE) };
    }
    if thread_in_block().is_multiple_of(LANES) {
        // SAFETY: `sums` has a place for this warp, and only its first lane writes there.
        unsafe { *sums.add((index / LANES) as usize) = sum };
    }
}
