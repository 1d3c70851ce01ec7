//! `cargo xtask cross`: builds for other targets, and runs their tests under emulation.

use std::path::PathBuf;
use std::process::Command;

use anyhow::{Result, ensure};
use itertools::Itertools;

use crate::toolchain::{Machine, Target, Toolchain, rustflags};

/// Builds for other targets, verifies their bindings and runs the tests under emulation.
#[derive(Debug, clap::Args)]
pub struct Args {
    /// Targets, such as `aarch64`, or single machines, such as `cortex-a53` [default: all]
    targets: Vec<String>,
    /// Build with the `nightly` feature
    #[arg(long)]
    nightly: bool,
    /// The folder of the toolchain to use [default: the active one, then $XTASK_TOOLCHAIN]
    #[arg(long, value_name = "DIR")]
    toolchain: Option<PathBuf>,
    /// More flags for rustc
    #[arg(long, value_name = "FLAGS", allow_hyphen_values = true, default_value = "")]
    rustflags: String,
    /// Run only this cargo command on each machine, such as `test --test kernels`
    #[arg(last = true, value_name = "CARGO")]
    cargo: Vec<String>,
}

/// One way to build for a target and run what was built.
#[derive(Clone, Copy, Debug)]
pub struct Build<'a> {
    pub toolchain: &'a Toolchain,
    pub target: &'static Target,
    pub machine: Option<&'static Machine>,
    pub nightly: bool,
    /// More flags for rustc.
    pub flags: &'a str,
}

impl Build<'_> {
    /// `cargo VERB`, set up to compile, link and run for this build.
    pub fn cargo(&self, verb: &str) -> Result<Command> {
        let Self { toolchain, target, machine, nightly, flags: extra } = *self;
        let mut cargo = toolchain.cargo(verb, target);
        let mut flags = target.link_flags()?;
        if let Some(machine) = machine {
            let runner = machine.runner(target)?;
            if !runner.is_empty() {
                let runner = serde_json::to_string(&runner)?;
                cargo.args(["--config", &format!("target.'{}'.runner={runner}", target.triple())]);
            }
            flags.extend(machine.flags.split_whitespace().map(String::from));
        }
        flags.splice(0..0, toolchain.flags(target)?);
        flags.extend(extra.split_whitespace().map(String::from));
        if nightly {
            cargo.env("RUSTC_BOOTSTRAP", "1").args(["--features", "nightly"]);
        }
        if !target.has_std() {
            cargo.arg("--no-default-features");
        }
        rustflags(&mut cargo, flags);
        Ok(cargo)
    }

    /// Runs `cargo ARGS`, and fails if it does.
    fn run(&self, args: &[impl AsRef<str>]) -> Result<()> {
        let args = args.iter().map(AsRef::as_ref).collect_vec();
        let label = format!(
            "{}{}: cargo {}",
            self.machine.map_or(self.target.name, |machine| machine.name),
            if self.nightly { ", nightly" } else { "" },
            args.join(" ")
        );
        eprintln!("== {label}");
        let status = self.cargo(args[0])?.args(&args[1..]).status()?;
        ensure!(status.success(), "{label} failed");
        Ok(())
    }
}

pub fn run(args: &Args) -> Result<()> {
    for name in &args.targets {
        let (target, machines) = Target::named(name)?;
        let toolchain = &Toolchain::find(target, args.toolchain.as_deref())?;
        let build = Build {
            toolchain,
            target,
            machine: None,
            nightly: args.nightly,
            flags: &args.rustflags,
        };
        if machines.is_empty() {
            build.run(&args.cargo)?;
        }
        for machine in machines {
            Build { machine: Some(machine), ..build }.run(&args.cargo)?;
        }
    }
    Ok(())
}
