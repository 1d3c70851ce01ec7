//! An inclusive prefix sum over each block: within warps by shuffles, and between them through
//! shared memory.

#![no_std]
#![feature(abi_gpu_kernel)]

use gpu_kernels::warp::{ALL, LANES, LOWEST_LANE, thread_in_block, thread_in_grid};
use llvm_intrinsics::{nvvm, shared_memory};

shared_memory! {
    /// A total for each warp. A block has at most 32.
    static TOTALS: [i32; 32];
}

/// The wrapping sum of `value` over this lane and those below it.
///
/// # Safety
/// All 32 lanes must make the call.
#[inline(always)]
unsafe fn warp_scan(mut value: i32) -> i32 {
    for distance in [1, 2, 4, 8, 16] {
        // SAFETY: the caller brings every lane.
        let (below, exists) = unsafe { nvvm::shfl_sync_up_i32p(ALL, value, distance, LOWEST_LANE) };
        value = value.wrapping_add(if exists { below } else { 0 });
    }
    value
}

/// Replaces each value by the sum of those up to it in its block.
///
/// # Safety
/// Blocks must be whole warps, and `values` must hold `len` values.
#[unsafe(no_mangle)]
pub unsafe extern "gpu-kernel" fn block_scan(values: *mut i32, len: u32) {
    let index = thread_in_grid();
    let (warp, lane) = ((thread_in_block() / LANES) as usize, (thread_in_block() % LANES) as usize);
    let warps = nvvm::read_ptx_sreg_ntid_x() as usize / LANES as usize;
    let totals = TOTALS.as_ptr().cast::<i32>();

    // SAFETY: no thread returns early, so whole warps reach each scan and the whole block each
    // barrier. Each total has one writer at a time, and a barrier stands before it is read.
    unsafe {
        let mut sum = warp_scan(if index < len { *values.add(index as usize) } else { 0 });
        if lane == LANES as usize - 1 {
            *totals.add(warp) = sum;
        }
        nvvm::barrier_cta_sync_aligned_all(0);
        if warp == 0 {
            *totals.add(lane) = warp_scan(if lane < warps { *totals.add(lane) } else { 0 });
        }
        nvvm::barrier_cta_sync_aligned_all(0);
        if warp > 0 {
            sum = sum.wrapping_add(*totals.add(warp - 1));
        }
        if index < len {
            *values.add(index as usize) = sum;
        }
    }
}
