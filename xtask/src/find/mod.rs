//! `cargo xtask find`: from any name of an intrinsic to its binding.

mod hit;

use std::io::{ErrorKind, Write};
use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use clap::builder::PossibleValuesParser;
use itertools::Itertools;
use rayon::prelude::*;
use xtask_search::{Filter, Index, LONGEST, Nearness};

use crate::arch::{ARCHES, NVVM_ALIASES, UNREACHABLE};
use crate::catalogue::{Catalogue, parse, parse_excerpt};
use crate::regex;
use hit::Hit;

/// Finds a binding by any of its names. It needs only Rust.
///
/// It shows every entry that has exactly that name, by architecture. If none has, it shows the
/// nearest. With no hit it fails.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  cargo xtask find _mm256_madd_epi16
  cargo xtask find crc32 --arch aarch64 --stable
  cargo xtask find --feature dotprod --json")]
pub struct Args {
    /// A `core::arch` or vendor name, a clang builtin, a mnemonic, an LLVM name or a Rust path, or
    /// a part of one, in any letter case
    #[arg(required_unless_present = "feature")]
    query: Option<String>,
    /// Only entries of this module
    #[arg(long, value_name = "MODULE", value_parser = modules())]
    arch: Option<String>,
    /// Only bindings that list this target feature, such as `avx2`
    #[arg(long)]
    feature: Option<String>,
    /// Only bindings that work on stable Rust
    #[arg(long)]
    stable: bool,
    /// Show every entry with the query in a name, not just the best
    #[arg(long)]
    all: bool,
    /// Print the hits as a JSON array
    #[arg(long)]
    json: bool,
    /// The catalogue to read [default: the checkout's intrinsics.list]
    #[arg(long, value_name = "FILE")]
    catalogue: Option<PathBuf>,
}

fn modules() -> PossibleValuesParser {
    PossibleValuesParser::new(ARCHES.iter().map(|arch| arch.module).chain(UNREACHABLE))
}

/// How many entries are shown when none has exactly the name.
const NEAREST: usize = 10;

/// Why a real name may be missing, so that nobody takes a near one for it.
const PLAIN_IR: &str = "\
LLVM has no intrinsic for plain operations, such as add, load and shuffle: `simd` and `core::arch` have
those. Others are found by their mnemonic, or are in `generic`, such as `ctpop` and `fma`.";

pub fn run(args: &Args) -> Result<()> {
    let path = args.catalogue.clone().unwrap_or_else(Catalogue::default_path);
    let text = Catalogue::read(&path)?;
    let index = Index::new(&text);
    // Only the whole text gives a fault its true line number.
    let read = |part: &str| {
        let excerpt = parse_excerpt(part, index.entries());
        excerpt.map_or_else(|| parse(&text, &path.display().to_string()), Ok)
    };
    read(&index.header)?;

    let asked = args.query.as_deref().unwrap_or_default();
    let query = args.query.as_deref().map(bare_name).transpose()?;
    let mut modules = args.arch.as_deref().into_iter().collect_vec();
    modules.extend(NVVM_ALIASES.iter().filter(|_| args.arch.as_deref() == Some("nvvm")));
    let filter = Filter { modules, feature: args.feature.as_deref(), stable: args.stable };
    let found = index.search(query.as_deref(), &filter);
    let Some(&(best, _)) = found.first() else {
        match index.search(query.as_deref(), &Filter::default()).len() {
            _ if query.is_none() => bail!("no binding passes these filters"),
            0 => bail!(
                "no intrinsic has a name like `{asked}`. Try a shorter part of it.\n{PLAIN_IR}"
            ),
            count => {
                bail!("`{asked}` matches {count} of the entries, but none that the filters keep")
            }
        }
    };

    let shown = match best {
        _ if args.all => found.len(),
        Nearness::Exact => found.partition_point(|(nearness, _)| *nearness == Nearness::Exact),
        _ => found.len().min(NEAREST),
    };
    let (shown, rest) = found.split_at(shown);
    let hits = shown.par_iter().map(|(nearness, line)| {
        // The parser wants to see what an alias stands for.
        let chain = index.chain(line);
        let part =
            read(&format!("{}\n{}", index.header, chain.iter().map(|it| it.text).join("\n")))?;
        let entry = |path: &str| part.entries.iter().find(|entry| entry.path() == path);
        let own = entry(line.path).with_context(|| format!("cannot read `{}`", line.text))?;
        Ok(Hit::new(own, chain.last().and_then(|last| entry(last.path)), *nearness))
    });
    let hits: Vec<Hit> = hits.collect::<Result<_>>()?;

    let mut output = if args.json {
        serde_json::to_string_pretty(&hits)? + "\n"
    } else {
        hits.iter().join("\n")
    };
    if !args.json && best == Nearness::Typo {
        output.insert_str(
            0,
            &format!("No name has `{asked}` in it.\n{PLAIN_IR}\n\nThe nearest names:\n\n"),
        );
    }
    if !args.json && !rest.is_empty() {
        let some = rest.iter().take(5).map(|(_, line)| line.path).join(", ");
        output += &format!("\n`--all` shows {} more, such as {some}.\n", rest.len());
    }
    match std::io::stdout().write_all(output.as_bytes()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}

/// A name without what surrounds it in source code: a crate's path, a call's brackets, IR's `@`.
/// TableGen's `int_` stands for `llvm.`.
fn bare_name(query: &str) -> Result<String> {
    let around = regex!(r"(?-u)^(@|(core|std)::arch::\w+::|(llvm_intrinsics|llvmint)::)|\(\)$");
    let name = around.replace_all(query.trim(), "");
    let record = name.strip_prefix("int_").filter(|rest| rest.contains('_'));
    let name = record.map_or_else(|| name.to_string(), |rest| format!("llvm.{rest}"));
    ensure!(!name.is_empty(), "the query is empty");
    ensure!(name.len() <= LONGEST, "no name is longer than {LONGEST} bytes");
    Ok(name)
}
