//! A token chosen at run time.

use core::fmt;
#[cfg(target_has_atomic = "8")]
use core::sync::atomic::{AtomicU8, Ordering::Relaxed};

use super::detect;
use super::features::{Features, Words};
use super::tokens::{Proof, Token, named};

/// One of the tokens that [`simd`](mod@crate::simd) code can run with, chosen at run time: a proof
/// of that token, and of all that it implies.
///
/// A greater level is a better one, though it need not imply every lesser one. Pass one to
/// [`dispatch!`](crate::simd::dispatch) to choose the code that runs.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level {
    /// Its place in `LEVELS`, from 1.
    number: u8,
}

struct Row {
    name: &'static str,
    set: Option<Features>,
    evidence: Option<Words>,
}

macro_rules! levels {
    ($($token:ident $backend:path;)*) => {
        /// The levels that this target can have, from the least to the best.
        const LEVELS: &[Row] = &[$(Row {
            name: named::$token::NAME,
            set: named::$token::SET,
            evidence: Features::evidence(named::$token::SET),
        }),*];
    };
}
super::table::each_level!(levels);

/// The number of the best level, or 0 before detection. Threads that race store the same value.
/// Targets without such atomics have nothing to detect.
#[cfg(target_has_atomic = "8")]
static BEST: AtomicU8 = AtomicU8::new(0);

/// A bit at the number of each level that has all of `set`, or with `within`, that `set` has all of.
const fn related(set: Option<Features>, within: bool) -> u32 {
    let (mut bits, mut index) = (0, 0);
    while index < LEVELS.len() {
        let own = LEVELS[index].set;
        let holds = if within { Features::imply(set, own) } else { Features::imply(own, set) };
        index += 1;
        bits |= (holds as u32) << index;
    }
    bits
}

impl Level {
    /// The level that every CPU has.
    pub const SCALAR: Self = Self { number: 1 };

    const TOP: Self = Self { number: LEVELS.len() as u8 };

    /// The best level of this CPU. After the first call, it costs one load.
    #[inline(always)]
    pub fn best() -> Self {
        if const { detect::is_needless(&LEVELS[LEVELS.len() - 1].evidence) } {
            return Self::TOP;
        }
        #[cfg(target_has_atomic = "8")]
        if let number @ 1.. = BEST.load(Relaxed) {
            return Self { number };
        }
        Self::detect()
    }

    #[cold]
    #[inline(never)]
    fn detect() -> Self {
        let level = Self::shown_by(detect::words()).next().unwrap_or(Self::SCALAR);
        #[cfg(target_has_atomic = "8")]
        BEST.store(level.number, Relaxed);
        level
    }

    /// The levels of a CPU that reports `words`, the best first.
    #[inline]
    fn shown_by(words: Words) -> impl Iterator<Item = Self> + Clone {
        let levels = (1..=Self::TOP.number).rev().map(|number| Self { number });
        levels.filter(move |level| detect::shows(&words, &level.row().evidence))
    }

    #[inline]
    fn row(self) -> &'static Row {
        &LEVELS[usize::from(self.number) - 1]
    }

    /// Every level of this CPU, from the best down to [`SCALAR`](Self::SCALAR).
    #[inline]
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Self::shown_by(detect::words())
    }

    /// The names of the levels that were compiled for this target, but that this CPU lacks.
    #[inline]
    pub fn missing() -> impl Iterator<Item = &'static str> + Clone {
        let words = detect::words();
        LEVELS
            .iter()
            .rev()
            .filter(move |row| !detect::shows(&words, &row.evidence))
            .map(|row| row.name)
    }

    /// The token, if this level has all its features.
    #[inline(always)]
    pub fn token<T: Token>(self) -> Option<T> {
        let levels = const { related(T::SET, false) };
        let first = levels.trailing_zeros();
        // Mostly they are all the levels from one on, and then a comparison finds them.
        let is_implied = if levels.count_ones() + first == u32::from(Self::TOP.number) + 1 {
            u32::from(self.number) >= first
        } else {
            levels >> self.number & 1 == 1
        };
        if is_implied { Some(T::UNCHECKED) } else { None }
    }

    /// The [name](Token::NAME) of the level's token, such as `"avx2"`.
    #[inline]
    pub fn name(self) -> &'static str {
        self.row().name
    }
}

/// The best level that the token implies.
impl<T: Token> From<T> for Level {
    #[inline(always)]
    fn from(_proof: T) -> Self {
        // Every token implies the scalar level, also one that this target cannot have.
        Self { number: const { (related(T::SET, true) | 0b10).ilog2() as u8 } }
    }
}

impl fmt::Display for Level {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl fmt::Debug for Level {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_missing_bit_rules_a_level_out() {
        for row in LEVELS {
            let Some(needed) = row.evidence else { continue };
            let has = |words| Level::shown_by(words).any(|level| level.name() == row.name);
            assert!(has(needed), "{}", row.name);
            for (word, bit) in
                (0..needed.len()).flat_map(|word| (0..64).map(move |bit| (word, bit)))
            {
                let mut words = [u64::MAX; _];
                words[word] ^= 1 << bit;
                assert_eq!(has(words), needed[word] >> bit & 1 == 0, "{}", row.name);
            }
        }
    }
}
