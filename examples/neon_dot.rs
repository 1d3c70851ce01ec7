//! The NEON dot product instruction, which stable `core::arch` lacks, on stable Rust.
//!
//! `cargo run --example neon_dot`, on a 64-bit Arm CPU that has it.

#[cfg(target_arch = "aarch64")]
mod output;

#[cfg(target_arch = "aarch64")]
#[target_feature(enable = "neon,dotprod")]
fn dot(a: &[i8], b: &[i8]) -> i32 {
    use llvm_intrinsics::aarch64::neon_sdot_v4i32_v16i8;
    use llvm_intrinsics::vector::i32x4;

    let ((a, a_tail), (b, b_tail)) = (a.as_chunks::<16>(), b.as_chunks::<16>());
    let mut sums = i32x4::splat(0);
    for (&a, &b) in a.iter().zip(b) {
        sums = neon_sdot_v4i32_v16i8(sums, a.into(), b.into());
    }
    sums.to_array().iter().sum::<i32>() + plain_dot(a_tail, b_tail)
}

#[cfg(target_arch = "aarch64")]
fn plain_dot(a: &[i8], b: &[i8]) -> i32 {
    a.iter().zip(b).map(|(&a, &b)| i32::from(a) * i32::from(b)).sum()
}

fn main() -> Result<(), &'static str> {
    #[cfg(target_arch = "aarch64")]
    if std::arch::is_aarch64_feature_detected!("dotprod") {
        let a: Vec<i8> = (0..1000).map(|i| (i * 37) as i8).collect();
        let b: Vec<i8> = (0..1000).map(|i| (i * 101 + 5) as i8).collect();
        // SAFETY: the CPU has the dot product instructions, as was just detected.
        let product = unsafe { dot(&a, &b) };
        assert_eq!(product, plain_dot(&a, &b));
        output::line(format_args!("sdot gives {product}, as plain arithmetic does"));
        return Ok(());
    }
    Err("this example needs a 64-bit Arm CPU with the dot product instructions")
}
