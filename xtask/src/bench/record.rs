//! The record that the benchmarks' races leave: a tab-separated line for each contender.

use anyhow::{Context, Result, ensure};
use itertools::Itertools;

/// One contender's time. `role` is the name of a `Role` of the benchmarks.
#[derive(Debug)]
pub struct Entry {
    pub role: String,
    pub name: String,
    pub nanoseconds: f64,
}

/// One race. Its first entry is ours.
#[derive(Debug)]
pub struct Cell {
    pub job: String,
    pub case: String,
    pub bytes: f64,
    pub entries: Vec<Entry>,
}

impl Cell {
    pub fn ours(&self) -> &Entry {
        &self.entries[0]
    }

    pub fn gigabytes_per_second(&self) -> f64 {
        self.bytes / self.ours().nanoseconds
    }

    pub fn fastest(&self, roles: &[&str]) -> Option<&Entry> {
        let entries = self.entries.iter().filter(|entry| roles.contains(&entry.role.as_str()));
        entries.min_by(|a, b| a.nanoseconds.total_cmp(&b.nanoseconds))
    }

    /// How many times as fast we are as the fastest contender in one of `roles`.
    pub fn ratio(&self, roles: &[&str]) -> Option<f64> {
        Some(self.fastest(roles)?.nanoseconds / self.ours().nanoseconds)
    }
}

pub fn parse(text: &str) -> Result<Vec<Cell>> {
    let mut cells = Vec::new();
    for (index, line) in text.lines().enumerate() {
        add_line(&mut cells, line).with_context(|| format!("line {}", index + 1))?;
    }
    ensure!(!cells.is_empty(), "it records no race");
    Ok(cells)
}

fn add_line(cells: &mut Vec<Cell>, line: &str) -> Result<()> {
    let (job, case, bytes, role, name, time) =
        line.split('\t').collect_tuple().context("expected six fields")?;
    let number = |text: &str| {
        let number = text.parse().ok().filter(|number: &f64| number.is_normal() && *number > 0.0);
        number.with_context(|| format!("`{text}` is not a positive number"))
    };
    if role == "Ours" {
        cells.push(Cell {
            job: job.into(),
            case: case.into(),
            bytes: number(bytes)?,
            entries: Vec::new(),
        });
    }
    let cell = cells.last_mut().filter(|cell| cell.job == job && cell.case == case);
    let cell = cell.context("a race must start with our own time")?;
    cell.entries.push(Entry { role: role.into(), name: name.into(), nanoseconds: number(time)? });
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bad_line_is_named() {
        let error = |text| format!("{:#}", parse(text).unwrap_err());
        assert_eq!(error("a\tb\t1\tOurs\tc\t2\na\tb"), "line 2: expected six fields");
        assert_eq!(error("a\tb\t1\tOurs\tc\t0"), "line 1: `0` is not a positive number");
        assert_eq!(error("a\tb\t1\tPeer\tc\t2"), "line 1: a race must start with our own time");
        assert_eq!(error(""), "it records no race");
    }
}
