//! Finds the values that an instruction can encode, by compiling it with each.
//!
//! Many back ends cut an oversized immediate down without a word. So a value counts only if LLVM
//! compiles it, the assembler takes the result, the code is no longer than for small values, and
//! the encoding differs from that of every value nearer to zero.

use std::collections::HashMap;

use itertools::Itertools;

use crate::catalogue::{Ty, Values};

/// What LLVM makes of one value.
pub struct Encoding {
    pub hash: String,
    pub instructions: usize,
}

pub struct Search<F> {
    encode: F,
    /// The value that first gave each encoding.
    seen: HashMap<String, i64>,
    longest: usize,
}

impl<F: Fn(i64) -> Option<Encoding>> Search<F> {
    pub fn new(encode: F) -> Self {
        Self { encode, seen: HashMap::new(), longest: usize::MAX }
    }

    fn accepts(&mut self, value: i64) -> bool {
        let fits = (self.encode)(value).filter(|encoding| encoding.instructions <= self.longest);
        fits.is_some_and(|encoding| *self.seen.entry(encoding.hash).or_insert(value) == value)
    }

    /// Those of `candidates` that count.
    pub fn filter(&mut self, candidates: impl IntoIterator<Item = i64>) -> Option<Values> {
        Values::of(candidates.into_iter().filter(|value| self.accepts(*value)).collect_vec())
    }

    /// All the values of type `ty` that count, given one that compiles.
    pub fn range(&mut self, ty: Ty, known: i64) -> Option<Values> {
        let bits = ty.scalar()?.bits().min(if ty == Ty::I64 { 64 } else { 32 });
        let limit = if bits < 32 { (1 << bits) - 1 } else { i64::MAX >> (64 - bits) };
        if bits == 1 {
            return Values::of((0..=1).filter(|value| (self.encode)(*value).is_some()));
        }
        let lengths = [known, known * 3].into_iter().filter_map(&self.encode);
        self.longest = lengths.map(|encoding| encoding.instructions).max()?;

        let mut small = (0..=3).filter(|value| self.accepts(*value)).collect_vec();
        let mut step = 1;
        if !small.ends_with(&[1, 2, 3]) {
            small.extend((4..=16).filter(|value| self.accepts(*value)));
            let steps_by = |step: &i64| {
                small
                    .iter()
                    .copied()
                    .filter(|value| *value > 0)
                    .eq((1..=16 / step).map(|n| n * step))
            };
            match [2, 4, 8, 16].into_iter().find(steps_by) {
                Some(found) => step = found,
                None if small.is_empty() && known < 0 => {
                    return Some(Values::run(self.extent(-1, limit), -1, 1));
                }
                None => return self.filter(small.into_iter().chain([32, 64, 90, 128, 180, 270])),
            }
        }
        let max = self.extent(step, limit);
        let signed = small[0] == 0 && (bits >= 32 || max < limit) && self.accepts(-step);
        let min = if signed { self.extent(-step, limit) } else { small[0] };
        // The most negative value has no positive twin to search by.
        let min = if min == -limit { min - 1 } else { min };
        Some(Values::run(min, max, step))
    }

    /// The furthest multiple of `step` that counts, in its direction; `step` itself must.
    fn extent(&mut self, step: i64, limit: i64) -> i64 {
        let most = limit / step.abs();
        let powers =
            (1..63).map(|shift| 1_i64 << shift).take_while(|power| *power <= most).collect_vec();
        // Most fields are narrow, so try the likely widths before bisecting the rest.
        let (likely, rest) = powers.split_at(powers.len().min(8));
        let mut passed = likely.partition_point(|power| self.accepts(power * step));
        if passed == likely.len() {
            passed += rest.partition_point(|power| self.accepts(power * step));
        }
        let mut good = 1_i64 << passed;
        let mut last = powers.get(passed).map_or(most, |power| power - 1);
        let mut guesses = [last, good + 1].into_iter();
        while good < last {
            let guess = guesses.next().unwrap_or(last - (last - good) / 2);
            if self.accepts(guess * step) {
                good = guess;
            } else {
                last = guess - 1;
            }
        }
        good * step
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn search(ty: Ty, known: i64, field: impl Fn(i64) -> Option<i64>) -> String {
        let encode =
            |value| field(value).map(|bits| Encoding { hash: bits.to_string(), instructions: 1 });
        Search::new(encode).range(ty, known).unwrap().to_string()
    }

    #[test]
    fn finds_fields_that_truncate_and_fields_that_refuse() {
        assert_eq!(search(Ty::I32, 1, |value| Some(value & 31)), "0..=31");
        assert_eq!(
            search(Ty::I32, 1, |value| (1..=24).contains(&value).then_some(value)),
            "1..=24"
        );
        assert_eq!(
            search(Ty::I32, 1, |value| (-16..16).contains(&value).then_some(value)),
            "-16..=15"
        );
        assert_eq!(
            search(Ty::I32, -1, |value| (-8..0).contains(&value).then_some(value)),
            "-8..=-1"
        );
        assert_eq!(search(Ty::I32, 1, Some), "-2147483648..=2147483647");
        assert_eq!(
            search(Ty::I32, 4, |value| (value % 4 == 0 && (-32..32).contains(&value))
                .then_some(value)),
            "-32..=28/4"
        );
        assert_eq!(
            search(Ty::I32, 90, |value| [90, 270].contains(&value).then_some(value)),
            "90|270"
        );
    }
}
