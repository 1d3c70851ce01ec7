//! Reads `policy/minimums.toml`.

use std::collections::BTreeMap;
use std::num::NonZero;
use std::sync::LazyLock;

type Table = BTreeMap<String, usize>;

static TABLES: LazyLock<BTreeMap<String, Table>> = LazyLock::new(|| {
    toml::from_str(include_str!("../policy/minimums.toml")).expect("the minimums are numbers")
});

/// The modules, targets or machines that `check` has a minimum for.
pub fn names<'a>(check: &str) -> impl Iterator<Item = &'a str> + use<'a> {
    TABLES[check].keys().map(String::as_str)
}

/// The minimum of `check` for `name`, or zero if it has none.
pub fn of(check: &str, name: &str) -> usize {
    TABLES[check].get(name).copied().unwrap_or(0)
}

/// The minimum where only every `sample`th binding is tried, with room for an unlucky sample.
pub fn of_sample(check: &str, name: &str, sample: NonZero<usize>) -> usize {
    match sample.get() {
        1 => of(check, name),
        every => of(check, name) / (2 * every),
    }
}
