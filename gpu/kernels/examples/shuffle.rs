//! Shows which lane each kind of shuffle reads from.

#![no_std]
#![feature(abi_gpu_kernel)]

use gpu_kernels::warp::{ALL, HIGHEST_LANE, LOWEST_LANE};
use llvm_intrinsics::nvvm;

/// Each lane offers its own index, and writes what three shuffles give it to `rows[lane]`:
/// 5; lane + 1, or 31 in lane 31; and lane - 1, or 0 in lane 0.
///
/// # Safety
/// The launch must be one warp, and `rows` must have 32 rows.
#[unsafe(no_mangle)]
pub unsafe extern "gpu-kernel" fn shuffle(rows: *mut [i32; 3]) {
    let lane = nvvm::read_ptx_sreg_laneid();
    // SAFETY: all 32 lanes are here, and each writes its own row.
    unsafe {
        *rows.add(lane as usize) = [
            nvvm::shfl_sync_idx_i32(ALL, lane, 5, HIGHEST_LANE),
            nvvm::shfl_sync_down_i32(ALL, lane, 1, HIGHEST_LANE),
            // With 31 here too, no lane would be in range, and each would keep its own value.
            nvvm::shfl_sync_up_i32(ALL, lane, 1, LOWEST_LANE),
        ];
    }
}
