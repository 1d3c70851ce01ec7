//! The CPU time of clean release builds that use this crate, and of the same with fearless_simd
//! and its macros.

use std::fs;
use std::path::Path;
use std::process::Command;

const ROUNDS: usize = 3;
const BENCHES: &str = env!("CARGO_MANIFEST_DIR");

/// Calls `keep_above`, `dot` and `hex` on data that the compiler cannot see.
const THREE_CALLS: &str = r#"
    fn main() {
        use std::hint::black_box as opaque;
        let kept = call!(keep_above(opaque(&[1, 2][..]), 1, opaque(&mut [0; 2][..])));
        call!(hex(opaque(&[1][..]), opaque(&mut [0; 2][..])));
        println!("{kept} {}", call!(dot(opaque(&[1][..]), opaque(&[2][..]))));
    }"#;

const READY_KERNELS: &str = r#"
    use llvm_intrinsics::kernels::{count_ones, crc32c, dot};
    fn main() {
        let (floats, bytes) = std::hint::black_box((&[1.0f32][..], &[1u8][..]));
        println!("{} {} {}", dot(floats, floats), count_ones(bytes), crc32c(0, bytes));
    }"#;

/// The user and system time of all finished child processes.
#[cfg(unix)]
fn child_seconds() -> f64 {
    // SAFETY: `rusage` is plain numbers, and the call only fills it.
    let usage = unsafe {
        let mut usage = std::mem::zeroed();
        assert_eq!(libc::getrusage(libc::RUSAGE_CHILDREN, &mut usage), 0);
        usage
    };
    [usage.ru_utime, usage.ru_stime]
        .iter()
        .map(|time| time.tv_sec as f64 + time.tv_usec as f64 / 1e6)
        .sum()
}

#[cfg(not(unix))]
fn child_seconds() -> f64 {
    panic!("this benchmark reads CPU time with `getrusage`, so it needs Unix")
}

/// The least CPU time that a program takes to build from nothing, and that its own crate takes.
fn seconds(dependencies: &str, source: &str) -> [f64; 2] {
    let package = Path::new(env!("CARGO_TARGET_TMPDIR")).join("build_time");
    fs::create_dir_all(package.join("src")).unwrap();
    let manifest = "[workspace]\n[package]\nname = 'program'\nedition = '2024'\n[dependencies]\n";
    fs::write(package.join("Cargo.toml"), [manifest, dependencies].concat()).unwrap();
    fs::copy(Path::new(BENCHES).join("../Cargo.lock"), package.join("Cargo.lock")).unwrap();
    let build = |is_clean: bool| {
        if is_clean {
            let _ = fs::remove_dir_all(package.join("target"));
        }
        fs::write(package.join("src/main.rs"), source).unwrap();
        let before = child_seconds();
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args(["build", "--release", "--quiet", "--offline", "--target-dir=target"]);
        assert!(cargo.current_dir(&package).status().expect("cargo runs").success());
        child_seconds() - before
    };
    [true, false].map(|is_clean| (0..ROUNDS).map(|_| build(is_clean)).fold(f64::INFINITY, f64::min))
}

fn module(name: &str, path: &str) -> String {
    format!("#[allow(unused)] #[path = {:?}] mod {name};\n", Path::new(BENCHES).join(path))
}

fn main() {
    let ours = &format!("llvm-intrinsics.path = {:?}", Path::new(BENCHES).join(".."));
    let theirs = "fearless_simd = '1'\nfearless_simd_macros = '0.1'";
    let our_kernels = module("first", "../examples/simd_filter_dot.rs")
        + &module("second", "../examples/simd_hex.rs")
        + "use {first::*, second::*, llvm_intrinsics::simd::dispatch as call};";
    let their_kernels = module("plain", "benches/simd/races/plain.rs")
        + &module("kernels", "benches/simd/races/in_fearless.rs")
        + "use kernels::*; macro_rules! call { ($call:expr) => { $call } }";

    let empty = "fn main() {}";
    let row = |name: &str, ours: f64, theirs: f64| {
        println!("{name:<24}{ours:>6.2} s{theirs:>14.2} s{:>8.2}", ours / theirs);
    };
    println!("{:<24}{:>8}{:>16}{:>8}", "CPU time", "ours", "fearless_simd", "ratio");
    row("the library alone", seconds(ours, empty)[0], seconds(theirs, empty)[0]);
    let [their_program, their_crate] = seconds(theirs, &(their_kernels + THREE_CALLS));
    let [our_program, our_crate] = seconds(ours, &(our_kernels + THREE_CALLS));
    row("three kernels of its own", our_program, their_program);
    row("that crate alone", our_crate, their_crate);
    row("three ready kernels", seconds(ours, READY_KERNELS)[0], their_program);
}
