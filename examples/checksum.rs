//! The CRC-32C of a file, in two ways: by a loop over one binding, and by the tuned kernel.
//!
//! ```text
//! cargo run --release --example checksum -- intrinsics.list
//! ```

#![forbid(unsafe_code)]

mod output;

use std::hint::black_box;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use llvm_intrinsics::cpu::{Level, NeonCrc, Sse42, featured};
use llvm_intrinsics::kernels;

// Each body is compiled only for its own architecture, with the features that its token proves.
featured! {
    fn crc_on_x86(_cpu: Sse42, bytes: &[u8]) -> u32 {
        use llvm_intrinsics::x86::{sse42_crc32_32_8, sse42_crc32_32_32};

        let (words, tail) = bytes.as_chunks();
        let crc = words.iter().fold(!0, |crc, word| sse42_crc32_32_32(crc, i32::from_le_bytes(*word)));
        !tail.iter().fold(crc, |crc, byte| sse42_crc32_32_8(crc, *byte as i8)) as u32
    }

    fn crc_on_aarch64(_cpu: NeonCrc, bytes: &[u8]) -> u32 {
        use llvm_intrinsics::aarch64::{crc32cb, crc32cw};

        let (words, tail) = bytes.as_chunks();
        let crc = words.iter().fold(!0, |crc, word| crc32cw(crc, i32::from_le_bytes(*word)));
        !tail.iter().fold(crc, |crc, byte| crc32cb(crc, i32::from(*byte))) as u32
    }
}

/// Prints the checksum that `crc` gives, with the speed of its fastest run.
fn report(name: &str, bytes: &[u8], crc: impl Fn(&[u8]) -> u32) -> u32 {
    let timed = |_| {
        let start = Instant::now();
        black_box(crc(black_box(bytes)));
        start.elapsed()
    };
    let fastest = (0..10).map(timed).fold(Duration::MAX, Duration::min);
    let speed = bytes.len() as f64 / fastest.as_nanos().max(1) as f64;
    let checksum = crc(bytes);
    output::line(format_args!("{checksum:08x}  {speed:5.1} GB/s  {name}"));
    checksum
}

fn main() -> ExitCode {
    let [_, path] = &std::env::args_os().collect::<Vec<_>>()[..] else {
        eprintln!("usage: checksum FILE");
        return ExitCode::from(2);
    };
    let bytes = match std::fs::read(path) {
        Ok(bytes) => bytes,
        Err(error) => {
            eprintln!("error: {}: {error}", path.display());
            return ExitCode::FAILURE;
        }
    };

    output::line(format_args!(
        "{}: {} bytes, at level {}",
        path.display(),
        bytes.len(),
        Level::best()
    ));
    let checksum = report("kernels::crc32c", &bytes, |bytes| kernels::crc32c(0, bytes));
    if let Some(cpu) = Sse42::detect() {
        assert_eq!(report("x86::sse42_crc32_32_32", &bytes, |b| crc_on_x86(cpu, b)), checksum);
    }
    if let Some(cpu) = NeonCrc::detect() {
        assert_eq!(report("aarch64::crc32cw", &bytes, |b| crc_on_aarch64(cpu, b)), checksum);
    }
    ExitCode::SUCCESS
}
