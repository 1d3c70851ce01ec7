//! The valid values of an immediate: `0..=15`, `4|8..=11`, `-32..=28/4`.

use std::fmt;
use std::str::FromStr;

use itertools::Itertools;

/// `start`, `start + step`, and so on up to `end`, which is one of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Run {
    pub start: i64,
    pub end: i64,
    pub step: i64,
}

/// A set of integers that is not empty, as ascending runs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Values(Vec<Run>);

impl Values {
    pub fn run(start: i64, end: i64, step: i64) -> Self {
        Self(vec![Run { start, end, step: if start == end { 1 } else { step } }])
    }

    /// The set of exactly these values, if there are any.
    pub fn of(values: impl IntoIterator<Item = i64>) -> Option<Self> {
        let values = values.into_iter().sorted().dedup().collect_vec();
        let (&first, &last) = (values.first()?, values.last()?);
        if let (3.., Ok(step)) =
            (values.len(), values.windows(2).map(|pair| pair[1] - pair[0]).all_equal_value())
        {
            return Some(Self::run(first, last, step));
        }
        let runs = values.chunk_by(|a, b| a + 1 == *b);
        Some(Self(
            runs.map(|run| Run { start: run[0], end: run[run.len() - 1], step: 1 }).collect(),
        ))
    }

    pub fn runs(&self) -> &[Run] {
        &self.0
    }

    pub fn min(&self) -> i64 {
        self.0[0].start
    }

    pub fn max(&self) -> i64 {
        self.0[self.0.len() - 1].end
    }

    pub fn contains(&self, value: i64) -> bool {
        let holds = |run: &Run| {
            (run.start..=run.end).contains(&value)
                && value.abs_diff(run.start).is_multiple_of(run.step as u64)
        };
        self.0.iter().any(holds)
    }

    pub fn count(&self) -> u128 {
        self.0
            .iter()
            .map(|run| u128::from(run.end.abs_diff(run.start)) / run.step as u128 + 1)
            .sum()
    }

    /// Every value, ascending. Mind [`Values::count`].
    pub fn iter(&self) -> impl Iterator<Item = i64> + Clone {
        self.0.iter().flat_map(|run| (run.start..=run.end).step_by(run.step as usize))
    }

    /// The set in words: `0 to 15`, `4, 8 to 11`, `0 to 60 in steps of 4`.
    pub fn describe(&self) -> String {
        let run = |run: &Run| match *run {
            Run { start, end, .. } if start == end => start.to_string(),
            Run { start, end, step: 1 } => format!("{start} to {end}"),
            Run { start, end, step } => format!("{start} to {end} in steps of {step}"),
        };
        self.0.iter().map(run).join(", ")
    }
}

impl fmt::Display for Values {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let run = |run: &Run| match *run {
            Run { start, end, .. } if start == end => start.to_string(),
            Run { start, end, step: 1 } => format!("{start}..={end}"),
            Run { start, end, step } => format!("{start}..={end}/{step}"),
        };
        f.write_str(&self.0.iter().map(run).join("|"))
    }
}

impl FromStr for Values {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let bad = |cause: &str| format!("bad range `{text}`: {cause}");
        let number = |word: &str| {
            word.parse::<i64>().map_err(|_| bad(&format!("`{word}` is not a 64-bit integer")))
        };
        let mut runs: Vec<Run> = Vec::new();
        for part in text.split('|') {
            let (range, step) = part.split_once('/').unwrap_or((part, "1"));
            let (start, end) = range.split_once("..=").unwrap_or((range, range));
            let run = Run { start: number(start)?, end: number(end)?, step: number(step)? };
            if run.start > run.end {
                return Err(bad("it ends before it starts"));
            }
            if run.step < 1 || !run.end.abs_diff(run.start).is_multiple_of(run.step as u64) {
                return Err(bad("its steps do not lead from its start to its end"));
            }
            if runs.last().is_some_and(|last| last.end >= run.start) {
                return Err(bad("its parts do not ascend"));
            }
            runs.push(run);
        }
        Ok(Self(runs))
    }
}
