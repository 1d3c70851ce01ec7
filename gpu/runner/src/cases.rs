//! One launch of each kernel. The inputs are small integers, so float results are exact in any order.

use std::fmt::Debug;
use std::sync::Arc;

use anyhow::{Result, bail, ensure};
use cudarc::driver::{CudaFunction, CudaStream, LaunchConfig, PushKernelArg};
use llvm_intrinsics::vector::F16;

use crate::surface::Surface;

/// Launches a kernel, and gives how many values it compared.
type Case = fn(&Arc<CudaStream>, &CudaFunction) -> Result<usize>;

pub const ALL: [(&str, Case); 5] = [
    ("block_scan", block_scan),
    ("shuffle", shuffle),
    ("surface_read", surface_read),
    ("tile_multiply", tile_multiply),
    ("warp_reduce", warp_reduce),
];

const WARP: u32 = 32;
const BLOCK: u32 = 256;
/// It leaves the last block, and one of its warps, part full.
const LEN: u32 = 10_007;

fn launch(columns: u32, rows: u32, threads: u32) -> LaunchConfig {
    LaunchConfig { grid_dim: (columns, rows, 1), block_dim: (threads, 1, 1), shared_mem_bytes: 0 }
}

/// Numbers from -8 to 8, in an order that `seed` picks.
fn numbers(len: u32, seed: u32) -> Vec<i32> {
    (seed..seed + len).map(|at| (at.wrapping_mul(0x9e37_79b9) >> 16) as i32 % 17 - 8).collect()
}

fn compare<T: PartialEq + Debug>(gpu: &[T], cpu: &[T]) -> Result<usize> {
    ensure!(gpu.len() == cpu.len(), "the GPU gave {} values, the CPU {}", gpu.len(), cpu.len());
    match gpu.iter().zip(cpu).position(|(gpu, cpu)| gpu != cpu) {
        Some(at) => bail!("value {at} is {:?} on the GPU, and {:?} on the CPU", gpu[at], cpu[at]),
        None => Ok(gpu.len()),
    }
}

fn block_scan(stream: &Arc<CudaStream>, kernel: &CudaFunction) -> Result<usize> {
    let mut values = numbers(LEN, 1);
    let mut scanned = stream.clone_htod(&values)?;
    let config = launch(LEN.div_ceil(BLOCK), 1, BLOCK);
    // SAFETY: blocks are whole warps, and the buffer holds `LEN` values.
    unsafe { stream.launch_builder(kernel).arg(&mut scanned).arg(&LEN).launch(config) }?;

    for block in values.chunks_mut(BLOCK as usize) {
        (1..block.len()).for_each(|at| block[at] += block[at - 1]);
    }
    compare(&stream.clone_dtoh(&scanned)?, &values)
}

fn shuffle(stream: &Arc<CudaStream>, kernel: &CudaFunction) -> Result<usize> {
    let expected: Vec<i32> =
        (0..32).flat_map(|lane| [5, (lane + 1).min(31), (lane - 1).max(0)]).collect();
    let mut rows = stream.clone_htod(&vec![-1; expected.len()])?;
    // SAFETY: it is one warp, and the buffer has a row for each lane.
    unsafe { stream.launch_builder(kernel).arg(&mut rows).launch(launch(1, 1, WARP)) }?;
    compare(&stream.clone_dtoh(&rows)?, &expected)
}

fn surface_read(stream: &Arc<CudaStream>, kernel: &CudaFunction) -> Result<usize> {
    let (columns, rows) = (50, 30);
    let image = numbers(columns * rows, 2);
    let surface = Surface::new(stream.context(), &image, columns as usize)?;
    // It reads past two edges, where the pixels must be zero.
    let (width, height) = (columns + 3, rows + 2);
    let mut pixels = stream.clone_htod(&vec![i32::MIN; (width * height) as usize])?;
    let mut builder = stream.launch_builder(kernel);
    builder.arg(&surface.handle).arg(&width).arg(&height).arg(&mut pixels);
    // SAFETY: the surface has 32-bit pixels and outlives the copy below; the buffer has the size given.
    unsafe { builder.launch(launch((width * height).div_ceil(BLOCK), 1, BLOCK)) }?;

    let pixel = |x, y| if x < columns && y < rows { image[(y * columns + x) as usize] } else { 0 };
    let expected: Vec<i32> = (0..width * height).map(|at| pixel(at % width, at / width)).collect();
    compare(&stream.clone_dtoh(&pixels)?, &expected)
}

fn tile_multiply(stream: &Arc<CudaStream>, kernel: &CudaFunction) -> Result<usize> {
    let (m, n, k) = (32_u32, 48_u32, 80_u32);
    let (a, b) = (numbers(m * k, 3), numbers(n * k, 50_000));
    let halves = |matrix: &[i32]| {
        let bits: Vec<u16> = matrix.iter().map(|x| F16::from_f32(*x as f32).to_bits()).collect();
        stream.clone_htod(&bits)
    };
    let (gpu_a, gpu_b) = (halves(&a)?, halves(&b)?);
    let mut c = stream.clone_htod(&vec![f32::NAN; (m * n) as usize])?;
    let mut builder = stream.launch_builder(kernel);
    builder.arg(&gpu_a).arg(&gpu_b).arg(&mut c).arg(&n).arg(&k);
    // SAFETY: the sizes are multiples of 16, a warp takes each tile, and the driver aligns buffers.
    unsafe { builder.launch(launch(n / 16, m / 16, WARP)) }?;

    let dot = |x: &[i32], y: &[i32]| x.iter().zip(y).map(|(x, y)| x * y).sum::<i32>() as f32;
    let by_row = |row| b.chunks(k as usize).map(move |column| dot(row, column));
    compare(&stream.clone_dtoh(&c)?, &a.chunks(k as usize).flat_map(by_row).collect::<Vec<_>>())
}

fn warp_reduce(stream: &Arc<CudaStream>, kernel: &CudaFunction) -> Result<usize> {
    let values: Vec<f32> = numbers(LEN, 4).into_iter().map(|x| x as f32).collect();
    let blocks = LEN.div_ceil(BLOCK);
    let warps = (blocks * BLOCK / WARP) as usize;
    let (input, mut sums) =
        (stream.clone_htod(&values)?, stream.clone_htod(&vec![f32::NAN; warps])?);
    let mut builder = stream.launch_builder(kernel);
    builder.arg(&input).arg(&LEN).arg(&mut sums);
    // SAFETY: blocks are whole warps, the input holds `LEN` values, and each warp has a sum.
    unsafe { builder.launch(launch(blocks, 1, BLOCK)) }?;

    let mut expected: Vec<f32> = values.chunks(WARP as usize).map(|it| it.iter().sum()).collect();
    expected.resize(warps, 0.0);
    compare(&stream.clone_dtoh(&sums)?, &expected)
}
