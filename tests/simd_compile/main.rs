//! What rustc makes of user code: it rejects unsound programs, and leaves no call in a kernel.
#![cfg(all(target_arch = "x86_64", not(miri)))]

mod cliffs;
mod messages;
mod soundness;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::sync::LazyLock;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// The folder of a release build of the library.
static RELEASE: LazyLock<PathBuf> = LazyLock::new(|| {
    let target = Path::new(env!("CARGO_TARGET_TMPDIR")).join("simd_compile");
    let build = Command::new(env!("CARGO"))
        .args(["build", "--release", "--lib", "--package", "llvm-intrinsics", "--target-dir"])
        .arg(&target)
        .current_dir(ROOT)
        .output()
        .expect("cargo runs");
    assert!(build.status.success(), "{}", String::from_utf8_lossy(&build.stderr));
    target.join("release")
});

/// Runs rustc on a crate that uses this one, in a folder of its own.
fn rustc(name: &str, source: &str, flags: &[&str]) -> Output {
    let folder = RELEASE.join(name);
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join("user.rs"), source).unwrap();
    Command::new(std::env::var_os("RUSTC").unwrap_or("rustc".into()))
        .args(["user.rs", "--edition=2024", "-Copt-level=3", "-Ldependency=../deps"])
        .args(["--extern=llvm_intrinsics=../libllvm_intrinsics.rlib", "--error-format=short"])
        .args(flags)
        .current_dir(folder)
        .output()
        .expect("rustc runs")
}

/// Compiles a library, and prints its optimised assembly.
fn compile(name: &str, source: &str) -> Output {
    rustc(name, source, &["--crate-type=lib", "--emit=asm=-", "-Ccodegen-units=1"])
}

/// Builds a program, and gives its file.
#[cfg(target_os = "linux")]
fn link(name: &str, source: &str) -> PathBuf {
    let output = rustc(name, source, &[]);
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    RELEASE.join(name).join("user")
}
