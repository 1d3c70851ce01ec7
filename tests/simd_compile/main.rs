//! What rustc makes of user code: it rejects unsound programs, and leaves no call in a kernel.
#![cfg(all(target_arch = "x86_64", not(miri)))]

mod cliffs;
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

/// Compiles a library that uses this crate, and prints its optimised assembly.
fn compile(name: &str, source: &str) -> Output {
    let folder = RELEASE.join(name);
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join("lib.rs"), source).unwrap();
    Command::new(std::env::var_os("RUSTC").unwrap_or("rustc".into()))
        .args(["lib.rs", "--edition=2024", "--crate-type=lib", "--emit=asm=-"])
        .args(["-Copt-level=3", "-Ccodegen-units=1", "-Ldependency=../deps"])
        .arg("--extern=llvm_intrinsics=../libllvm_intrinsics.rlib")
        .current_dir(folder)
        .output()
        .expect("rustc runs")
}
