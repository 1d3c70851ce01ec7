//! Runs real instructions through the bindings. Every expected value is worked out from the
//! instruction's definition. `cargo xtask cross` runs this on each emulated machine.

#![cfg_attr(not(feature = "std"), no_std)]
#![cfg_attr(not(feature = "std"), no_main)]
#![cfg_attr(feature = "nightly", allow(unused_features))]
#![cfg_attr(
    all(feature = "nightly", target_arch = "hexagon"),
    feature(asm_experimental_arch, hexagon_target_feature)
)]
#![cfg_attr(
    all(feature = "nightly", any(target_arch = "mips", target_arch = "mips64")),
    feature(asm_experimental_arch, mips_target_feature)
)]
#![cfg_attr(
    all(feature = "nightly", any(target_arch = "riscv32", target_arch = "riscv64")),
    feature(riscv_target_feature)
)]

#[macro_use]
mod harness;
#[cfg(not(feature = "std"))]
mod bare;

mod generic;
mod simd;

#[cfg_attr(target_arch = "aarch64", path = "aarch64.rs")]
#[cfg_attr(target_arch = "arm", path = "arm.rs")]
#[cfg_attr(target_arch = "hexagon", path = "hexagon.rs")]
#[cfg_attr(target_arch = "loongarch64", path = "loongarch.rs")]
#[cfg_attr(any(target_arch = "mips", target_arch = "mips64"), path = "mips.rs")]
#[cfg_attr(any(target_arch = "powerpc", target_arch = "powerpc64"), path = "ppc.rs")]
#[cfg_attr(any(target_arch = "riscv32", target_arch = "riscv64"), path = "riscv.rs")]
#[cfg_attr(target_arch = "s390x", path = "s390.rs")]
#[cfg_attr(target_arch = "wasm32", path = "wasm.rs")]
#[cfg_attr(any(target_arch = "x86", target_arch = "x86_64"), path = "x86.rs")]
mod native;

/// Whether every case passed.
fn run() -> bool {
    let mut tally = harness::Tally::checked();
    generic::run(&mut tally);
    simd::run(&mut tally);
    let portable = tally.passed;
    native::run(&mut tally);
    let has_native = tally.passed > portable;
    if !has_native {
        println!("no case of the target's own bindings has passed");
    }
    tally.close() && has_native
}

#[cfg(feature = "std")]
fn main() -> std::process::ExitCode {
    u8::from(!run()).into()
}
