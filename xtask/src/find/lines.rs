//! The catalogue as lines of text. A search reads names off them, and parses only its hits.

use anyhow::{Context, Result};
use itertools::Itertools;

use crate::catalogue::{Entry, parse};
use crate::regex;

pub struct Lines<'a> {
    text: &'a str,
    origin: &'a str,
    header: String,
    pub entries: Vec<Line<'a>>,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Line<'a>(pub &'a str);

impl<'a> Lines<'a> {
    pub fn new(text: &'a str, origin: &'a str) -> Result<Self> {
        let lines = text.trim_start_matches('\u{feff}').lines().map(str::trim_ascii);
        let mut lines = lines.filter(|line| !matches!(line.as_bytes(), [] | [b'#', ..]));
        let header = lines.by_ref().take(2).join("\n");
        let lines = Self { text, origin, header, entries: lines.map(Line).collect() };
        lines.parse(&[])?;
        Ok(lines)
    }

    /// The line that an alias stands for, or that replaces an excluded one.
    pub fn onward(&self, line: Line<'a>) -> Option<Line<'a>> {
        let path = line.values(regex!(r"(?-u)\s(alias|successor)=[!-~]+")).next()?;
        let has_path = |line: &&Line| line.0.starts_with(path) && line.path() == path;
        self.entries.iter().find(has_path).copied()
    }

    /// The entry of a line, and that of [`Self::onward`].
    pub fn entry(&self, line: Line<'a>) -> Result<(Entry, Option<Entry>)> {
        // The parser wants to see what an alias stands for, and a successor may be an alias.
        let chain = std::iter::successors(Some(line), |line| self.onward(*line));
        let chain = chain.take(3).unique_by(|line| line.0).collect_vec();
        let entries = self.parse(&chain)?;
        let of = |line: Line| entries.iter().find(|entry| entry.path() == line.path()).cloned();
        let entry = of(line).with_context(|| format!("cannot read the line `{}`", line.0))?;
        Ok((entry, chain[1..].last().copied().and_then(of)))
    }

    fn parse(&self, lines: &[Line]) -> Result<Vec<Entry>> {
        let part = format!("{}\n{}", self.header, lines.iter().map(|line| line.0).format("\n"));
        // Only the whole text gives a fault its true line number.
        Ok(parse(&part, self.origin).or_else(|_| parse(self.text, self.origin))?.entries)
    }
}

impl<'a> Line<'a> {
    pub fn path(self) -> &'a str {
        self.0.split_ascii_whitespace().next().unwrap_or_default()
    }

    pub fn module(self) -> &'a str {
        self.0.split(':').next().unwrap_or_default()
    }

    /// Every name that the entry goes by, with the Rust path first and the LLVM name second.
    pub fn names(self) -> impl Iterator<Item = &'a str> {
        let head = regex!(r"(?-u)^[!-~]+\s+[!-~]+").find(self.0).map_or("", |head| head.as_str());
        let (path, llvm) = head.split_once(' ').or(head.split_once('\t')).unwrap_or_default();
        let others = self.values(regex!(r"(?-u)\s(of|clang|core|also)=[!-~]+"));
        [path, llvm.trim_ascii()].into_iter().chain(others)
    }

    pub fn mnemonic(self) -> Option<&'a str> {
        let instruction = self.values(regex!(r"(?-u)\sinstruction=[!-~]+")).next();
        instruction.filter(|name| !matches!(*name, "none" | "libcall" | "transfer"))
    }

    pub fn features(self) -> impl Iterator<Item = &'a str> {
        self.values(regex!(r"(?-u)\s(features|needs)=[!-~]+"))
    }

    pub fn is_stable(self) -> bool {
        regex!(r"(?-u)\sstable=").is_match(self.0)
    }

    /// The items of the `key=a,b` fields that `fields` matches.
    fn values(self, fields: &'static regex::Regex) -> impl Iterator<Item = &'a str> {
        let lists = fields.find_iter(self.0).filter_map(|field| field.as_str().split_once('='));
        lists.flat_map(|(_, list)| list.trim_end_matches(';').split(','))
    }
}
