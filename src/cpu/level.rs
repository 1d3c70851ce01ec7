//! A token chosen at run time.

use core::fmt;
#[cfg(target_has_atomic = "8")]
use core::sync::atomic::{AtomicU8, Ordering::Relaxed};

use super::detect::Features;
use super::tokens::{Proof, Scalar, Token, highest_rank, present};

/// A token chosen at run time: a proof of that token, and of all that it implies.
///
/// A greater level has more features. Pass one to [`dispatch!`](crate::simd::dispatch) to choose
/// the code that runs.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level {
    rank: u8,
}

/// The rank of the best level, or 0 before detection. Threads that race store the same value.
/// Targets without such atomics have nothing to detect.
#[cfg(target_has_atomic = "8")]
static BEST: AtomicU8 = AtomicU8::new(0);

const BUILT_IN: u8 = highest_rank(true);
const NOTHING_TO_DETECT: bool = BUILT_IN == highest_rank(false);

impl Level {
    /// The level that every CPU has.
    pub const SCALAR: Self = Self { rank: Scalar::RANK };

    /// The best level of this CPU. After the first call, it costs one load.
    #[inline(always)]
    pub fn best() -> Self {
        if NOTHING_TO_DETECT {
            return Self { rank: BUILT_IN };
        }
        #[cfg(target_has_atomic = "8")]
        if let rank @ 1.. = BEST.load(Relaxed) {
            return Self { rank };
        }
        Self::detect()
    }

    #[cold]
    #[inline(never)]
    fn detect() -> Self {
        let found = Features::read();
        let level = Self::with(&|feature| found.has(feature));
        #[cfg(target_has_atomic = "8")]
        BEST.store(level.rank, Relaxed);
        level
    }

    /// The best level of a CPU that has these features, and those that the program was built with.
    fn with(has: &dyn Fn(&str) -> bool) -> Self {
        let best = present().find(|entry| entry.built_in || entry.features.iter().all(|f| has(f)));
        best.map_or(Self::SCALAR, |entry| Self { rank: entry.rank })
    }

    /// Every level of this CPU, from the best down to [`SCALAR`](Self::SCALAR).
    #[inline]
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        let best = Self::best();
        let levels = present().map(|entry| Self { rank: entry.rank });
        levels.filter(move |&level| level <= best)
    }

    /// The names of the levels that were compiled for this target, but that this CPU lacks.
    #[inline]
    pub fn missing() -> impl Iterator<Item = &'static str> + Clone {
        let best = Self::best();
        present().filter_map(move |entry| (entry.rank > best.rank).then_some(entry.name))
    }

    /// The token, if this level implies it.
    #[inline(always)]
    pub fn token<T: Token>(self) -> Option<T> {
        if const { T::RANK <= highest_rank(false) } && self.rank >= T::RANK {
            Some(T::UNCHECKED)
        } else {
            None
        }
    }

    /// The [name](Token::NAME) of the level's token, such as `"avx2"`.
    #[inline]
    pub fn name(self) -> &'static str {
        let entry = present().find(|entry| entry.rank == self.rank);
        entry.map_or(Scalar::NAME, |entry| entry.name)
    }
}

impl<T: Token> From<T> for Level {
    #[inline(always)]
    fn from(_proof: T) -> Self {
        Self { rank: T::RANK }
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
    fn one_missing_feature_rules_a_token_out() {
        for entry in present().filter(|entry| !entry.built_in) {
            let with_all = Level::with(&|feature| entry.features.contains(&feature));
            assert_eq!(with_all.name(), entry.name);
            for &missing in entry.features {
                let level = Level::with(&|feature| feature != missing);
                assert!(level.rank < entry.rank, "{level} without {missing}");
            }
        }
        assert_eq!(Level::with(&|_| false).rank, BUILT_IN);
    }

    #[test]
    fn each_token_extends_the_one_before() {
        for (higher, lower) in present().zip(present().skip(1)) {
            assert!(higher.rank > lower.rank);
            assert!(higher.features.starts_with(lower.features));
        }
    }
}
