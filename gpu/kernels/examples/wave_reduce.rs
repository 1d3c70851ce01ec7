//! Sums the values of each wave of an AMD GPU, whether it has 32 lanes or 64.

#![no_std]
#![feature(abi_gpu_kernel)]

use gpu_kernels as _;
use llvm_intrinsics::amdgcn;

/// The size of a work-group.
const GROUP: u32 = 256;

/// Writes the sum of each wave's values to `sums`. Values past `len` count as zero.
///
/// # Safety
/// Work-groups must have 256 items. `values` must hold `len` values, and `sums` one for each wave.
#[unsafe(no_mangle)]
pub unsafe extern "gpu-kernel" fn wave_reduce(values: *const f32, len: u32, sums: *mut f32) {
    let index = amdgcn::workgroup_id_x() as u32 * GROUP + amdgcn::workitem_id_x() as u32;
    let lanes = amdgcn::wavefrontsize() as u32;
    let lane = index & (lanes - 1);
    // SAFETY: the index is below `len`.
    let mut sum = if index < len { unsafe { *values.add(index as usize) } } else { 0.0 };
    let mut distance = lanes / 2;
    while distance > 0 {
        // The instruction names a lane by the byte offset of its 32-bit value.
        let partner = ((lane ^ distance) * 4) as i32;
        // SAFETY: no lane has returned, so the partner is active.
        sum += f32::from_bits(unsafe { amdgcn::ds_bpermute(partner, sum.to_bits() as i32) } as u32);
        distance /= 2;
    }
    if lane == 0 {
        // SAFETY: `sums` has a place for this wave, and only its first lane writes there.
        unsafe { *sums.add((index >> lanes.trailing_zeros()) as usize) = sum };
    }
}
