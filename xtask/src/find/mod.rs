//! `cargo xtask find`: from any name of an intrinsic to its binding.

mod distance;
mod hit;
mod lines;

use std::io::{ErrorKind, Write};
use std::path::PathBuf;

use anyhow::{Result, bail, ensure};
use clap::builder::PossibleValuesParser;
use itertools::Itertools;
use rayon::prelude::*;
use serde::Serialize;

use crate::arch::{ARCHES, Arch, UNREACHABLE};
use crate::catalogue::Catalogue;
use crate::regex;
use distance::Pattern;
use hit::Hit;
use lines::{Line, Lines};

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

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
enum Nearness {
    Exact,
    Part,
    Typo,
}

/// Lower is better: after the kind of match come the edits, and then the length of the name.
type Rank = (Nearness, usize, usize);

pub fn run(args: &Args) -> Result<()> {
    let path = args.catalogue.clone().unwrap_or_else(Catalogue::default_path);
    let (text, origin) = (Catalogue::read(&path)?, path.display().to_string());
    let lines = Lines::new(&text, &origin)?;
    let asked = args.query.as_deref().unwrap_or_default();
    let (found, hidden) = search(&lines, args)?;
    let Some(&(best, _)) = found.first() else {
        match (asked, hidden) {
            ("", _) => bail!("no binding passes these filters"),
            (_, 0) => bail!("no intrinsic has a name like `{asked}`; try a shorter part of it"),
            _ => bail!("`{asked}` matches {hidden} of the entries, but none that the filters keep"),
        }
    };

    let shown = match best.0 {
        _ if args.all => found.len(),
        Nearness::Exact => found.partition_point(|(rank, _)| rank.0 == Nearness::Exact),
        _ => found.len().min(NEAREST),
    };
    let (shown, rest) = found.split_at(shown);
    let hits = shown.par_iter().map(|(rank, line)| {
        let (entry, onward) = lines.entry(*line)?;
        Ok(Hit::new(&entry, onward.as_ref(), rank.0))
    });
    let hits: Vec<Hit> = hits.collect::<Result<_>>()?;

    let mut output = if args.json {
        serde_json::to_string_pretty(&hits)? + "\n"
    } else {
        hits.iter().join("\n")
    };
    if !args.json && best.0 == Nearness::Typo {
        output.insert_str(0, &format!("No name has `{asked}` in it. The nearest:\n\n"));
    }
    if !args.json && !rest.is_empty() {
        let some = rest.iter().take(5).map(|(_, line)| line.path()).join(", ");
        output += &format!("\n`--all` shows {} more, such as {some}.\n", rest.len());
    }
    match std::io::stdout().write_all(output.as_bytes()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}

/// The lines that match and pass the filters, best first, and how many more the filters hid.
fn search<'a>(lines: &Lines<'a>, args: &Args) -> Result<(Vec<(Rank, Line<'a>)>, usize)> {
    let mut ranked = match &args.query {
        Some(query) => matches(lines, &bare_name(query))?,
        None => lines.entries.iter().map(|line| ((Nearness::Exact, 0, 0), *line)).collect(),
    };
    let matched = ranked.len();
    ranked.retain(|(_, line)| args.keeps(lines, *line));
    ranked.sort_by_key(|(rank, line)| (*rank, line.0));
    let hidden = matched - ranked.len();
    Ok((ranked, hidden))
}

/// A name without what surrounds it in source code: a crate's path, a call's brackets, IR's `@`.
/// TableGen's `int_` stands for `llvm.`.
fn bare_name(query: &str) -> String {
    let around = regex!(r"(?-u)^(@|(core|std)::arch::\w+::|(llvm_intrinsics|llvmint)::)|\(\)$");
    let name = around.replace_all(query.trim(), "");
    let record = name.strip_prefix("int_").filter(|rest| rest.contains('_'));
    record.map_or_else(|| name.to_string(), |rest| format!("llvm.{rest}"))
}

/// The lines with `query` in a name, or else those that come nearest to that.
fn matches<'a>(lines: &Lines<'a>, query: &str) -> Result<Vec<(Rank, Line<'a>)>> {
    ensure!(!query.is_empty(), "the query is empty");
    ensure!(query.len() <= Pattern::LONGEST, "no name is longer than {} bytes", Pattern::LONGEST);
    let pattern = Pattern::new(query);
    let within = |allowed: usize, line: &Line<'a>| {
        Some((rank(&pattern, query.len(), *line), *line)).filter(|(rank, _)| rank.1 <= allowed)
    };
    // A name within `n` edits keeps one of `2 n + 1` pieces whole, as a swap can spoil two.
    for edits in 0..=(query.len() / 4).min(3) {
        let sieve = any_piece(query, 2 * edits + 1)?;
        let candidates = lines.entries.par_iter().filter(|line| sieve.is_match(line.0.as_bytes()));
        let found: Vec<_> = candidates.filter_map(|line| within(edits, line)).collect();
        if !found.is_empty() {
            return Ok(found);
        }
    }
    Ok(Vec::new())
}

/// Matches any one of `count` pieces of `query`, as [`Pattern`] compares them.
fn any_piece(query: &str, count: usize) -> Result<regex::bytes::Regex> {
    let byte = |byte: &u8| match byte {
        b'.' | b'_' => "[._]".into(),
        _ => format!(r"\x{byte:02x}"),
    };
    let cut = |piece: usize| piece * query.len() / count;
    let pieces = (0..count).map(|piece| &query.as_bytes()[cut(piece)..cut(piece + 1)]);
    let pieces = pieces.map(|piece| piece.iter().map(byte).join("")).join("|");
    Ok(regex::bytes::Regex::new(&format!("(?i-u){pieces}"))?)
}

fn rank(pattern: &Pattern, len: usize, line: Line) -> Rank {
    let mnemonic = line.mnemonic();
    let of_name = |name: &str| match pattern.edits(name) {
        0 => {
            // `vqadd` names `vqadd.s8` too, and `sse2_min_pd` names `x86::sse2_min_pd`.
            let stem = name.split_at_checked(len).filter(|(_, rest)| rest.starts_with('.'));
            let stem = stem.filter(|_| Some(name) == mnemonic).map(|(stem, _)| stem);
            let item = name.strip_prefix(line.module()).and_then(|rest| rest.strip_prefix("::"));
            let mut wholes = [Some(name), stem, item].into_iter().flatten();
            if wholes.any(|whole| whole.len() == len && pattern.edits(whole) == 0) {
                (Nearness::Exact, 0, 0)
            } else {
                (Nearness::Part, 0, name.len())
            }
        }
        edits => (Nearness::Typo, edits, name.len()),
    };
    line.names().chain(mnemonic).map(of_name).min().expect("every line has a path")
}

impl Args {
    fn keeps<'a>(&self, lines: &Lines<'a>, line: Line<'a>) -> bool {
        let module = || Arch::of(line.module()).map_or(line.module(), |arch| arch.module);
        if self.arch.as_ref().is_some_and(|wanted| wanted != module()) {
            return false;
        }
        if !self.stable && self.feature.is_none() {
            return true;
        }
        let binding = self.query.as_ref().and_then(|_| lines.onward(line)).unwrap_or(line);
        let has = |wanted: &String| binding.features().any(|own| own.eq_ignore_ascii_case(wanted));
        (!self.stable || binding.is_stable()) && self.feature.as_ref().is_none_or(has)
    }
}
