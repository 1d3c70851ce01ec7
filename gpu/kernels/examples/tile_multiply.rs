//! Multiplies matrices of halves on the tensor cores. Each warp makes one 16 by 16 tile.

#![no_std]
#![feature(abi_gpu_kernel)]

use llvm_intrinsics::nvvm;
use llvm_intrinsics::vector::F16;

const TILE: usize = 16;

/// Computes `c = a * b`. `a` is m by `k` and `c` is m by `n`, by rows; `b` is `k` by `n`, by columns.
///
/// # Safety
/// Each block must be one warp, in a grid of `n / 16` by m / 16. The three sizes must be multiples
/// of 16, and the matrices must be aligned to 32 bytes.
#[unsafe(no_mangle)]
pub unsafe extern "gpu-kernel" fn tile_multiply(
    a: *const F16,
    b: *const F16,
    c: *mut f32,
    n: u32,
    k: u32,
) {
    let row = nvvm::read_ptx_sreg_ctaid_y() as usize * TILE;
    let column = nvvm::read_ptx_sreg_ctaid_x() as usize * TILE;
    // A tile is spread over the warp: each lane holds eight registers of it.
    let mut sum = (0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0);

    // SAFETY: every lane takes the same path, and each tile is aligned and inside its matrix.
    unsafe {
        let (a, b) = (a.add(row * k as usize), b.add(column * k as usize));
        let mut depth = 0;
        while depth < k as usize {
            let x = nvvm::wmma_m16n16k16_load_a_f16_row_stride(a.add(depth) as _, k as i32);
            let y = nvvm::wmma_m16n16k16_load_b_f16_col_stride(b.add(depth) as _, k as i32);
            sum = nvvm::wmma_m16n16k16_mma_row_col_f32_f32(
                x.0, x.1, x.2, x.3, x.4, x.5, x.6, x.7, y.0, y.1, y.2, y.3, y.4, y.5, y.6, y.7,
                sum.0, sum.1, sum.2, sum.3, sum.4, sum.5, sum.6, sum.7,
            );
            depth += TILE;
        }
        let tile = c.add(row * n as usize + column).cast();
        nvvm::wmma_m16n16k16_store_d_f32_row_stride(
            tile, sum.0, sum.1, sum.2, sum.3, sum.4, sum.5, sum.6, sum.7, n as i32,
        );
    }
}
