//! `cargo xtask bench`: times the kernels beside their peers, and writes the tables and the plot.

mod bindings;
mod plot;
mod record;
mod tables;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use itertools::Itertools;
use xshell::{Cmd, Shell, cmd};

use crate::markdown::{replace_section, table};
use crate::util::root;
use record::Cell;

const PACKAGE: &str = "llvm-intrinsics-benches";
const PAGE: &str = "docs/benchmarks.md";
const PLOT: &str = "docs/benchmarks.svg";
/// Dependencies of the benchmarks that take no part in a kernel's race.
const NOT_PEERS: [&str; 5] = ["bytemuck", "criterion", "fastrand", "llvm-intrinsics", PACKAGE];

/// Times the kernels beside their peers, and writes the figures to docs/benchmarks.md.
#[derive(Debug, clap::Args)]
pub struct Args {
    /// Only print the ratios of the cells that match, such as 'dot f32/16 KiB'
    #[arg(value_name = "REGEX", conflicts_with_all = ["bindings", "from"])]
    filter: Option<String>,
    /// Time bindings instead: beside `core::arch`, and `asm!` bodies beside link bodies
    #[arg(long, conflicts_with = "from")]
    bindings: bool,
    /// Write the figures from the record of an earlier run on this host, such as target/bench/kernels.tsv
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
}

pub fn run(args: &Args) -> Result<()> {
    let shell = Shell::new()?;
    shell.change_dir(root());
    if args.bindings {
        let table = bindings::measure(&shell)?;
        println!("{table}");
        return replace_section(
            PAGE,
            "bench",
            "bindings",
            &format!("{}.\n\n{table}", host(&shell)?),
        );
    }

    let bench = cmd!(shell, "cargo bench -p {PACKAGE} -F kernel-peers --bench kernel_* --");
    if let Some(filter) = &args.filter {
        return Ok(bench.arg(filter).run()?);
    }
    let cells = match &args.from {
        Some(path) => read(path)?,
        None => measure(&shell, bench, "kernels")?,
    };
    let report = tables::Report::new(&cells)?;
    let (host, level, peers) = (host(&shell)?, report.level(), peers(&shell)?);
    let heading = format!("{host}, at the level `{level}`.\nPeers: {peers}.");
    replace_section(PAGE, "bench", "kernels", &format!("{heading}\n\n{}", report.markdown()))?;
    shell.write_file(PLOT, plot::svg(&report, &format!("{}, {level}", cpu(&shell))))?;
    println!("{}\nWrote {PAGE} and {PLOT}.", report.summary());
    Ok(())
}

/// Runs a command that ends in criterion's arguments, and reads the record that it leaves.
fn measure(shell: &Shell, bench: Cmd, name: &str) -> Result<Vec<Cell>> {
    let path = shell.create_dir("target/bench")?.join(format!("{name}.tsv"));
    shell.remove_path(&path)?;
    bench.args(["--quiet", "--discard-baseline"]).env("BENCH_RECORD", &path).run()?;
    read(&path)
}

fn read(path: &Path) -> Result<Vec<Cell>> {
    let cells =
        std::fs::read_to_string(path).map_err(Into::into).and_then(|text| record::parse(&text));
    cells.with_context(|| format!("cannot read {}", path.display()))
}

fn cpu(shell: &Shell) -> String {
    let info = shell.read_file("/proc/cpuinfo").unwrap_or_default();
    let field = |name| {
        let mut fields = info.lines().filter_map(|line| line.split_once(':'));
        fields.find(|(key, _)| key.trim() == name).map(|(_, value)| value.trim())
    };
    match (field("model name"), field("cpu family"), field("model")) {
        (Some(name), Some(family), Some(model)) => {
            format!("{name} (family {family}, model {model})")
        }
        _ => cmd!(shell, "sysctl -n machdep.cpu.brand_string")
            .ignore_stderr()
            .read()
            .unwrap_or_else(|_| format!("an unnamed {} CPU", std::env::consts::ARCH)),
    }
}

fn host(shell: &Shell) -> Result<String> {
    let rustc = cmd!(shell, "rustc --version").read()?;
    Ok(format!("Measured on {}, with {}", cpu(shell), rustc.split(' ').take(2).join(" ")))
}

fn peers(shell: &Shell) -> Result<String> {
    let tree =
        cmd!(shell, "cargo tree -p {PACKAGE} -F kernel-peers -e normal --depth 1 --prefix none")
            .read()?;
    let packages = tree.lines().filter_map(|line| line.split(' ').next_tuple());
    let peers = packages.filter(|(name, _)| !NOT_PEERS.contains(name));
    Ok(peers
        .map(|(name, version)| format!("{name} {}", version.trim_start_matches('v')))
        .join(", "))
}
