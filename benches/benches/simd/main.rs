//! The example kernels, beside the same algorithms in `core::arch`, fearless_simd and pulp.
//!
//! Every contender detects the CPU and dispatches in each call. The `core::arch` kernels, and
//! pulp's integer kernels, are written for AVX2, so on a better CPU compare them with "ours avx2".
//! A ratio above 1 means that ours is faster.

#[cfg(target_arch = "x86_64")]
mod races;

#[cfg(target_arch = "x86_64")]
fn main() {
    races::run();
}

#[cfg(not(target_arch = "x86_64"))]
fn main() {
    eprintln!("these benchmarks compare with AVX2 code, so they need x86_64");
}
