//! Compilers, cross targets and the tools around them.

mod sysroot;
mod targets;
pub mod tools;

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};
use itertools::Itertools;

pub use targets::{Code, Link, Machine, TARGETS, Target};
pub use tools::Tool;

/// The variable that names a toolchain for the targets that the active one cannot build.
const FALLBACK: &str = "XTASK_TOOLCHAIN";

const SOURCE: &str = "lib/rustlib/src/rust/library";
const INSTALL_SOURCE: &str =
    "rustup component add rust-src (or set XTASK_TOOLCHAIN to a toolchain that has it)";

/// An installed Rust: a folder with `bin/rustc` and `bin/cargo`.
#[derive(Clone, Debug)]
pub struct Toolchain {
    prefix: PathBuf,
    /// The release and its commit: `1.95.0-59807616e`.
    pub id: String,
    pub minor: u32,
    host: String,
}

impl Toolchain {
    /// The toolchain that is installed in `prefix`.
    pub fn at(prefix: &Path) -> Result<Self> {
        let version = tools::output(command(prefix, "rustc").arg("-vV"))
            .with_context(|| format!("{} is no Rust toolchain", prefix.display()))?;
        let field = |name: &str| {
            let value = version.lines().find_map(|line| line.strip_prefix(name));
            value.with_context(|| format!("`rustc -vV` gave no `{name}`"))
        };
        let release = field("release: ")?;
        Ok(Self {
            prefix: std::path::absolute(prefix)?,
            id: format!("{release}-{:.9}", field("commit-hash: ")?),
            minor: release.split('.').nth(1).unwrap_or_default().parse()?,
            host: field("host: ")?.into(),
        })
    }

    /// The toolchain of the `rustc` on `PATH`.
    pub fn active() -> Result<Self> {
        let prefix = tools::output(Command::new("rustc").args(["--print", "sysroot"]))?;
        Self::at(Path::new(prefix.trim()))
    }

    /// The toolchain to build `target` with: `chosen`, or else the active one, or where that has
    /// neither the target nor the library's source, the one that `XTASK_TOOLCHAIN` names.
    pub fn find(target: &Target, chosen: Option<&Path>) -> Result<Self> {
        let first = chosen.map_or_else(Self::active, Self::at)?;
        let toolchain = match std::env::var_os(FALLBACK) {
            Some(prefix) if chosen.is_none() && !first.can_build(target) => {
                Self::at(Path::new(&prefix))?
            }
            _ => first,
        };
        ensure!(
            toolchain.can_build(target),
            "{} has no standard library for {}, nor its source; to install that: \
             {INSTALL_SOURCE}",
            toolchain.prefix.display(),
            target.rust
        );
        Ok(toolchain)
    }

    pub fn is_host(&self, target: &Target) -> bool {
        self.host == target.rust
    }

    fn has_library(&self, target: &Target) -> bool {
        self.prefix.join("lib/rustlib").join(target.triple()).join("lib").exists()
    }

    fn can_build(&self, target: &Target) -> bool {
        self.has_library(target) || self.prefix.join(SOURCE).exists()
    }

    /// The folder of the standard library's source: the active toolchain's, or `XTASK_TOOLCHAIN`'s.
    pub fn source() -> Result<PathBuf> {
        let prefixes =
            [Some(Self::active()?.prefix), std::env::var_os(FALLBACK).map(PathBuf::from)];
        let mut folders = prefixes.into_iter().flatten().map(|prefix| prefix.join(SOURCE));
        folders.find(|folder| folder.exists()).with_context(|| {
            format!("the standard library's source is missing; to install it: {INSTALL_SOURCE}")
        })
    }

    /// rustc's flags for every crate that is built for `target`. The first call for a target that
    /// is not installed builds its standard library.
    pub fn flags(&self, target: &Target) -> Result<Vec<String>> {
        let mut flags = target.flags.split_whitespace().map(String::from).collect_vec();
        if !self.has_library(target) {
            flags.push(format!("--sysroot={}", sysroot::build(self, target)?.display()));
        }
        Ok(flags)
    }

    /// `rustc --target TARGET`
    pub fn rustc(&self, target: &Target) -> Command {
        let mut rustc = command(&self.prefix, "rustc");
        rustc.args(["--target", &target.argument()]);
        rustc
    }

    /// `cargo VERB --target TARGET` in the checkout. For the host the target is left out, so that
    /// the build shares its files with plain `cargo`.
    pub fn cargo(&self, verb: &str, target: &Target) -> Command {
        let mut cargo = command(&self.prefix, "cargo");
        cargo.current_dir(crate::util::root()).arg(verb);
        cargo.env("RUSTC", self.prefix.join("bin/rustc"));
        cargo.env("RUSTDOC", self.prefix.join("bin/rustdoc"));
        if !self.is_host(target) {
            cargo.args(["--target", &target.argument()]);
        }
        if target.rust.ends_with(".json") {
            cargo.arg("-Zjson-target-spec");
        }
        cargo
    }
}

/// A program of the toolchain in `prefix`.
fn command(prefix: &Path, program: &str) -> Command {
    let mut command = Command::new(prefix.join("bin").join(program));
    // `cargo run` puts the active toolchain's libraries there, and they would stand in for these.
    command.env_remove("LD_LIBRARY_PATH");
    command
}

/// Has `cargo` pass exactly these flags to rustc and rustdoc.
pub fn rustflags(cargo: &mut Command, flags: impl IntoIterator<Item = impl std::fmt::Display>) {
    let encoded = flags.into_iter().join("\x1f");
    cargo.env("CARGO_ENCODED_RUSTFLAGS", &encoded).env("CARGO_ENCODED_RUSTDOCFLAGS", &encoded);
}

/// Runs a cargo build, and gives each file that it made with the name of its crate.
pub fn artifacts(cargo: &mut Command) -> Result<Vec<(String, PathBuf)>> {
    cargo.args(["--quiet", "--message-format=json-render-diagnostics,json-diagnostic-short"]);
    let mut files = Vec::new();
    for line in tools::output(cargo)?.lines() {
        let message: serde_json::Value = serde_json::from_str(line)?;
        if message["reason"] != "compiler-artifact" {
            continue;
        }
        let (Some(name), Some(paths)) =
            (message["target"]["name"].as_str(), message["filenames"].as_array())
        else {
            bail!("cargo's message names no crate or no files: {line}");
        };
        files.extend(paths.iter().filter_map(|path| Some((name.into(), path.as_str()?.into()))));
    }
    Ok(files)
}

/// rustc's flags for finding the crates in `files`. A macro's is in the host's folder.
pub fn dependencies(files: &[(String, PathBuf)]) -> impl Iterator<Item = String> {
    let folders = files.iter().filter_map(|(_, file)| file.parent()).unique();
    folders.map(|folder| format!("-Ldependency={}", folder.display()))
}
