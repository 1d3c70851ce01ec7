//! Builds the standard library for a target that the toolchain lacks, once, into the cache.

use std::fs::{self, File};
use std::path::PathBuf;

use anyhow::{Context, Result};

use super::{Link, Target, Toolchain, artifacts, rustflags};
use crate::util::cache_dir;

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
    let sysroot = folder.join(target.triple());
    fs::create_dir_all(&folder)?;
    let lock = File::create(folder.join(format!("{}.lock", target.triple())))?;
    lock.lock()?;
    if sysroot.exists() {
        return Ok(sysroot);
    }

    let (verb, crates) = match target.link {
        Link::None => ("check", "core"),
        Link::Bare => ("build", "core"),
        Link::Wasi => ("build", "std,test,panic_abort"),
        _ => ("build", "std,test"),
    };
    eprintln!("building {crates} for {}, once", target.rust);
    let work = tempfile::tempdir_in(&folder)?;
    fs::write(work.path().join("Cargo.toml"), MANIFEST)?;
    fs::write(work.path().join("lib.rs"), "#![no_std]")?;
    let mut cargo = toolchain.cargo(verb, target);
    cargo.current_dir(work.path()).env("RUSTC_BOOTSTRAP", "1");
    cargo.args(["--target-dir", "target", &format!("-Zbuild-std={crates}")]);
    let mut flags = vec!["-Zalways-encode-mir", "-Zshare-generics=off", "-Awarnings"];
    if target.link == Link::Bare {
        cargo.arg("-Zbuild-std-features=compiler-builtins-mem");
        flags.extend(["-Cpanic=abort", "-Crelocation-model=static"]);
    }
    rustflags(&mut cargo, flags.into_iter().chain(target.flags.split_whitespace()));
    let files = artifacts(&mut cargo)
        .with_context(|| format!("cannot build the standard library for {}", target.rust))?;

    // The finished sysroot is moved into place, so that an interrupted build leaves none.
    let staged = work.path().join("sysroot");
    let lib = staged.join("lib/rustlib").join(target.triple()).join("lib");
    fs::create_dir_all(&lib)?;
    for (name, file) in files {
        let for_target =
            file.ancestors().any(|it| it.ends_with(format!("{}/debug", target.triple())));
        if for_target && name != "sysroot_user" {
            fs::copy(&file, lib.join(file.file_name().context("cargo named no file")?))?;
        }
    }
    fs::rename(&staged, &sysroot)?;
    Ok(sysroot)
}
