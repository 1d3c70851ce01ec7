//! The longer examples at each x86 level, beside a crate or `core::arch` code for that level.
//! A ratio above 1 means that ours is faster.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../../../tests/common/definitions.rs"]
mod definitions;
#[cfg(target_arch = "x86_64")]
mod races;
#[cfg(target_arch = "x86_64")]
mod sse;

fn main() {
    #[cfg(target_arch = "x86_64")]
    races::run();
    #[cfg(not(target_arch = "x86_64"))]
    eprintln!("these benchmarks compare with x86 code, so they need x86_64");
}
