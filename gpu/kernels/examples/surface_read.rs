//! Copies a two-dimensional surface of 32-bit pixels into rows in global memory.

#![no_std]
#![feature(abi_gpu_kernel)]

use gpu_kernels::warp::thread_in_grid;
use llvm_intrinsics::nvvm;

/// Writes the pixel at (x, y) to `pixels[y * width + x]`, or zero if it is outside the surface.
///
/// # Safety
/// `surface` must be a surface object of 32-bit pixels, and `pixels` must hold `width * height`.
#[unsafe(no_mangle)]
pub unsafe extern "gpu-kernel" fn surface_read(
    surface: i64,
    width: u32,
    height: u32,
    pixels: *mut i32,
) {
    let index = thread_in_grid();
    let Some(y) = index.checked_div(width).filter(|y| *y < height) else { return };
    // A surface's x is in bytes.
    let x = (index - y * width) * size_of::<i32>() as u32;
    // SAFETY: the handle is valid, the `zero` form takes any aligned place, and the index is in range.
    unsafe { *pixels.add(index as usize) = nvvm::suld_2d_i32_zero(surface, x as i32, y as i32) };
}
