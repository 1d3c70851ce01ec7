//! Builds the standard library for a target that the toolchain lacks, once, into the cache.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::{Link, SOURCE, Target, Toolchain, artifacts, rustflags, tools};
use crate::util::cache_dir;

const FLAGS: [&str; 3] = ["-Zalways-encode-mir", "-Zshare-generics=off", "-Awarnings"];

const MANIFEST: &str = r#"[package]
name = "sysroot-user"
edition = "2024"
[lib]
path = "lib.rs"
[workspace]
[profile.dev]
debug = false
debug-assertions = false
overflow-checks = false
incremental = false
"#;

/// The cached sysroot of `target`, built first if need be. Other processes wait for the one that builds.
///
/// It is not optimised, which halves the time to build it: what is generic or `#[inline]` is
/// compiled in the crate that uses it, at that crate's level.
pub fn build(toolchain: &Toolchain, target: &Target) -> Result<PathBuf> {
    let folder = cache_dir().join("sysroot").join(&toolchain.id);
    let sysroot = folder.join(target.name);
    fs::create_dir_all(&folder)?;
    let lock = File::create(folder.join(format!("{}.lock", target.name)))?;
    lock.lock()?;
    if sysroot.exists() {
        return Ok(sysroot);
    }

    eprintln!("building the standard library for {}, once", target.rust);
    // The finished sysroot is moved into place, so that an interrupted build leaves none.
    let work = tempfile::tempdir_in(&folder)?;
    let staged = work.path().join("sysroot");
    let lib = staged.join("lib/rustlib").join(target.triple()).join("lib");
    fs::create_dir_all(&lib)?;
    let built = match target.link {
        Link::None => check_core(toolchain, target, &staged, &lib),
        _ => build_std(toolchain, target, work.path(), &lib),
    };
    built.with_context(|| format!("cannot build the standard library for {}", target.rust))?;
    fs::rename(&staged, &sysroot)?;
    Ok(sysroot)
}

/// Has cargo build the libraries in the folder `work`, and copies them to `lib`.
fn build_std(toolchain: &Toolchain, target: &Target, work: &Path, lib: &Path) -> Result<()> {
    fs::write(work.join("Cargo.toml"), MANIFEST)?;
    fs::write(work.join("lib.rs"), "#![no_std]")?;
    let mut cargo = toolchain.cargo("build", target);
    cargo.current_dir(work).env("RUSTC_BOOTSTRAP", "1").args(["--target-dir", "target"]);
    let mut flags = FLAGS.to_vec();
    match target.link {
        Link::Bare => {
            flags.extend(["-Cpanic=abort", "-Crelocation-model=static"]);
            cargo.args(["-Zbuild-std=core", "-Zbuild-std-features=compiler-builtins-mem"])
        }
        Link::Musl => {
            // For Hexagon, lld links only the thread-local accesses of static code rightly.
            flags.push("-Crelocation-model=static");
            cargo.arg("-Zbuild-std=std,test")
        }
        Link::Wasi => cargo.arg("-Zbuild-std=std,test,panic_abort"),
        _ => cargo.arg("-Zbuild-std=std,test"),
    };
    rustflags(&mut cargo, flags.into_iter().chain(target.flags.split_whitespace()));
    let output = Path::new(target.triple()).join("debug");
    for (name, file) in artifacts(&mut cargo)? {
        if name != "sysroot_user" && file.ancestors().any(|folder| folder.ends_with(&output)) {
            fs::copy(&file, lib.join(file.file_name().context("cargo named no file")?))?;
        }
    }
    Ok(())
}

/// Writes only the metadata of `core`, and of an empty `compiler_builtins`, to `lib`.
///
/// Cargo would always make their code too, which is slow for GPUs, and crashes LLVM for R600.
fn check_core(toolchain: &Toolchain, target: &Target, sysroot: &Path, lib: &Path) -> Result<()> {
    let builtins = sysroot.join("builtins.rs");
    fs::write(&builtins, "#![feature(compiler_builtins)] #![compiler_builtins] #![no_std]")?;
    let core = toolchain.prefix.join(SOURCE).join("core/src/lib.rs");
    for (name, source) in [("core", core), ("compiler_builtins", builtins)] {
        let mut rustc = toolchain.rustc(target);
        rustc.env("RUSTC_BOOTSTRAP", "1").args(FLAGS).args(target.flags.split_whitespace());
        rustc.args(["--edition=2024", "--crate-type=lib", "--emit=metadata", "--crate-name", name]);
        rustc.arg("-Cdebug-assertions=off").arg("--sysroot").arg(sysroot);
        tools::output(rustc.arg("--out-dir").arg(lib).arg(source))?;
    }
    Ok(())
}
