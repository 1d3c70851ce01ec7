//! `cargo xtask package`: makes the package, and uses it as a new user would.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use xshell::{Shell, cmd};

use crate::util;

/// Packages the crate, and checks the result from a new crate outside the checkout.
///
/// That crate runs a kernel, a `simd` kernel and a binding, once from the package and once from a
/// git URL, and then without `std` or an allocator. It needs git and tar, on x86 or aarch64 Linux.
#[derive(clap::Args)]
pub struct Args {}

const SIZE_LIMIT: u64 = 3 << 20;
const MUST_HAVE: [&str; 5] =
    ["CHANGELOG.md", "LICENSE-APACHE", "LICENSE-MIT", "README.md", "src/lib.rs"];
const MUST_LACK: [&str; 2] = ["benches/", "xtask/"];
/// All that a user's default build may compile.
const CRATES: [&str; 5] = ["cfg-if", "libc", "llvm-intrinsics", MACROS, "outside"];
const MACROS: &str = "llvm-intrinsics-macros";

pub fn run(_: &Args) -> Result<()> {
    let (root, folder) = (util::root(), tempfile::tempdir()?);
    let shell = Shell::new()?;
    shell.change_dir(folder.path());
    shell.set_var("CARGO_TARGET_DIR", folder.path().join("target"));

    eprintln!("packaging");
    let unpacked = package(&shell)?;
    eprintln!("building a new crate on the package");
    let from_package = format!("path = {unpacked:?}");
    run_outside(&shell, &from_package, "hosted")?;
    eprintln!("building it without std or an allocator");
    run_outside(&shell, &format!("{from_package}, default-features = false"), "bare")?;

    eprintln!("building it on a git URL");
    shell.remove_path(".cargo")?;
    // A repository of the working tree, as the checkout itself may be shallow or have changes.
    let repository = shell.create_dir("repository")?;
    cmd!(shell, "git init --quiet {repository}").quiet().run()?;
    let git = || {
        cmd!(shell, "git -c user.name=xtask -c user.email= -c commit.gpgsign=false")
            .env("GIT_DIR", repository.join(".git"))
            .env("GIT_WORK_TREE", root)
            .quiet()
    };
    git().args(["add", "--all"]).run()?;
    git().args(["commit", "--quiet", "--no-verify", "--message=Snapshot"]).run()?;
    run_outside(&shell, &format!("git = \"file://{}\"", repository.display()), "hosted")?;
    println!("3 outside programs built and gave the right results");
    Ok(())
}

/// Makes the packages, checks what is in the library's, and gives the folder that it is unpacked in.
fn package(shell: &Shell) -> Result<PathBuf> {
    let manifest = util::root().join("Cargo.toml");
    let unpack = |name: &str| -> Result<_> {
        // The outside crate is the build that `--no-verify` leaves out.
        cmd!(shell, "cargo package --quiet --manifest-path {manifest} -p {name}")
            .args(["--no-verify", "--allow-dirty", "--exclude-lockfile"])
            .quiet()
            .run()?;
        let is_archive = |path: &PathBuf| path.extension().is_some_and(|it| it == "crate");
        let made = shell.read_dir("target/package")?.into_iter().find(is_archive);
        let archive = shell.current_dir().join(format!("{name}.tar.gz"));
        std::fs::rename(made.context("cargo made no package")?, &archive)?;
        let unpacked = shell.create_dir(name)?;
        cmd!(shell, "tar -xzf {archive} -C {unpacked} --strip-components=1").quiet().run()?;
        Ok((archive, unpacked))
    };
    let ((_, macros), (archive, unpacked)) = (unpack(MACROS)?, unpack("llvm-intrinsics")?);
    // The library's package names the macros by their version, as if they were published.
    shell
        .write_file(".cargo/config.toml", format!("patch.crates-io.{MACROS}.path = {macros:?}"))?;

    let listing = cmd!(shell, "tar -tzf {archive}").read()?;
    let files = listing.lines().filter_map(|path| Some(path.split_once('/')?.1)).collect_vec();
    let size = archive.metadata()?.len();
    println!(
        "the package has {} files in {:.2} MiB",
        files.len(),
        size as f64 / f64::from(1 << 20)
    );
    check_contents(size, &files)?;
    Ok(unpacked)
}

fn check_contents(size: u64, files: &[&str]) -> Result<()> {
    ensure!(size <= SIZE_LIMIT, "the package is larger than {} MiB", SIZE_LIMIT >> 20);
    let missing = MUST_HAVE.iter().filter(|file| !files.contains(file)).join(", ");
    ensure!(missing.is_empty(), "the package lacks {missing}");
    let is_stray = |file: &&&str| MUST_LACK.iter().any(|folder| file.starts_with(folder));
    let stray = files.iter().filter(is_stray).join(", ");
    ensure!(stray.is_empty(), "the package should not have {stray}");
    Ok(())
}

/// Builds and runs `xtask/outside/PROGRAM.rs`, with the library from `source`.
fn run_outside(shell: &Shell, source: &str, program: &str) -> Result<()> {
    let sources = util::root().join("xtask/outside");
    shell.remove_path("outside")?;
    let _inside = shell.push_dir(shell.create_dir("outside")?);
    shell.create_dir("src")?;
    shell.copy_file(sources.join(format!("{program}.rs")), "src/main.rs")?;
    shell.copy_file(sources.join("layers.rs"), "src/layers.rs")?;
    let manifest = format!(
        "[package]\nname = \"outside\"\nedition = \"2024\"\n[workspace]\n[profile.dev]\npanic = \"abort\"\n\
         [dependencies]\nllvm-intrinsics = {{ {source} }}\n"
    );
    shell.write_file("Cargo.toml", manifest)?;

    let tree = cmd!(shell, "cargo tree --quiet --target all --prefix none").read()?;
    let crates = tree.lines().filter_map(|line| line.split(' ').next());
    let extra = crates.filter(|name| !CRATES.contains(name)).join(", ");
    ensure!(extra.is_empty(), "a user's build pulls in {extra}");
    cmd!(shell, "cargo run --quiet").quiet().run().context("the outside program failed")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_large_package_a_missing_file_and_a_stray_one_each_fail() {
        let fault = |size, files: &[&str]| check_contents(size, files).unwrap_err().to_string();
        check_contents(SIZE_LIMIT, &MUST_HAVE).unwrap();
        assert!(fault(SIZE_LIMIT + 1, &MUST_HAVE).contains("larger than 3 MiB"));
        assert!(fault(1, &MUST_HAVE[1..]).contains("lacks CHANGELOG.md"));
        let with_xtask = [&MUST_HAVE[..], &["xtask/src/main.rs"]].concat();
        assert!(fault(1, &with_xtask).contains("xtask/src/main.rs"));
    }
}
