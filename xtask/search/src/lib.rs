//! Searches the catalogue's text by name, without parsing it.
//!
//! This is a crate of its own so that it can be optimised while the rest of the xtask is not.

mod distance;

pub use distance::LONGEST;
use distance::Pattern;

pub struct Index<'a> {
    /// The catalogue's header lines.
    pub header: String,
    /// Sorted by path.
    lines: Vec<Line<'a>>,
}

/// What a search needs to know of one entry.
#[derive(Default)]
pub struct Line<'a> {
    pub text: &'a str,
    pub path: &'a str,
    /// The LLVM, clang, `core::arch` and vendor names.
    names: Vec<&'a str>,
    mnemonic: &'a str,
    features: Vec<&'a str>,
    is_stable: bool,
    /// The path that an alias stands for, or of an excluded entry's successor.
    onward: Option<&'a str>,
}

#[derive(Default)]
pub struct Filter<'a> {
    /// Empty for any module.
    pub modules: Vec<&'a str>,
    pub feature: Option<&'a str>,
    pub stable: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Nearness {
    Exact,
    Part,
    Typo,
}

/// Lower is better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    nearness: Nearness,
    edits: usize,
    name_len: usize,
}

const EXACT: Rank = Rank { nearness: Nearness::Exact, edits: 0, name_len: 0 };

impl<'a> Index<'a> {
    pub fn new(text: &'a str) -> Self {
        let lines = text.trim_start_matches('\u{feff}').lines().map(str::trim);
        let lines = lines.filter(|line| !line.is_empty() && !line.starts_with('#'));
        let (entries, header): (Vec<_>, Vec<_>) = lines.partition(|line| line.contains("::"));
        let mut lines: Vec<_> = entries.into_iter().map(Line::new).collect();
        lines.sort_by_key(|line| line.path);
        Self { header: header.join("\n"), lines }
    }

    pub fn entries(&self) -> usize {
        self.lines.len()
    }

    /// The lines that `filter` keeps and that have `query` in a name, best first. If no line at all
    /// has, those that need the fewest edits: at most one in four bytes, and three in all.
    ///
    /// A query has from one to [`LONGEST`] bytes. With none, every line is an exact match.
    pub fn search(&self, query: Option<&str>, filter: &Filter) -> Vec<(Nearness, &Line<'a>)> {
        let pattern = query.map(Pattern::new);
        let rank = |line: &Line| pattern.as_ref().map_or(EXACT, |pattern| line.rank(pattern));
        let mut ranked: Vec<_> = self.lines.iter().map(|line| (rank(line), line)).collect();
        let allowed = query.map_or(0, |query| (query.len() / 4).min(3));
        let fewest = ranked.iter().map(|(rank, _)| rank.edits).fold(allowed, usize::min);
        ranked.retain(|(rank, line)| rank.edits == fewest && self.keeps(filter, line));
        ranked.sort_by_key(|(rank, _)| *rank);
        ranked.into_iter().map(|(rank, line)| (rank.nearness, line)).collect()
    }

    /// A line, and then each that it leads on to: a successor may itself be an alias.
    pub fn chain<'s>(&'s self, line: &'s Line<'a>) -> Vec<&'s Line<'a>> {
        let onward = |line: &&Line| {
            let at = self.lines.binary_search_by_key(&line.onward?, |line| line.path).ok()?;
            Some(&self.lines[at])
        };
        std::iter::successors(Some(line), onward).take(3).collect()
    }

    fn keeps(&self, filter: &Filter, line: &Line<'a>) -> bool {
        let binding = self.chain(line).pop().unwrap_or(line);
        let has =
            |wanted: &str| binding.features.iter().any(|own| own.eq_ignore_ascii_case(wanted));
        (filter.modules.is_empty() || filter.modules.contains(&line.module_and_name().0))
            && (binding.is_stable || !filter.stable)
            && filter.feature.is_none_or(has)
    }
}

impl<'a> Line<'a> {
    fn new(text: &'a str) -> Self {
        let mut words = text.split_ascii_whitespace().map(|word| word.trim_end_matches(';'));
        let path = words.next().unwrap_or_default();
        let mut line = Self { text, path, names: Vec::from_iter(words.next()), ..Self::default() };
        for (key, value) in words.filter_map(|word| word.split_once('=')) {
            match key {
                "of" | "clang" | "core" | "also" => line.names.extend(value.split(',')),
                "features" | "needs" => line.features.extend(value.split([',', '|'])),
                "alias" | "successor" => line.onward = Some(value),
                "stable" => line.is_stable = true,
                "instruction" if !["none", "libcall", "transfer"].contains(&value) => {
                    line.mnemonic = value;
                }
                _ => {}
            }
        }
        line
    }

    fn module_and_name(&self) -> (&'a str, &'a str) {
        self.path.split_once("::").unwrap_or_default()
    }

    fn rank(&self, pattern: &Pattern) -> Rank {
        let names = self.names.iter().chain([&self.path, &self.mnemonic]);
        // The mnemonic `vqadd` covers `vqadd.s8`.
        let stems = self.mnemonic.match_indices('.').map(|(at, _)| &self.mnemonic[..at]);
        let mut wholes = names.clone().copied().chain(stems).chain([self.module_and_name().1]);
        if wholes.any(|name| pattern.equals(name)) {
            return EXACT;
        }
        let ranks = names.map(|name| {
            let edits = pattern.edits(name);
            let nearness = if edits == 0 { Nearness::Part } else { Nearness::Typo };
            Rank { nearness, edits, name_len: name.len() }
        });
        ranks.min().expect("every line has a path")
    }
}
