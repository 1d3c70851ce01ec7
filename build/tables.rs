//! Reads `src/cpu/features.txt` and `src/cpu/levels.txt`. The xtask uses this file too.

/// The features of one architecture.
#[derive(Default)]
pub struct Architecture {
    /// Its values of `target_arch`.
    pub names: Vec<&'static str>,
    /// The feature that a soft-float target must not enable.
    pub vectors: Option<&'static str>,
    pub features: Vec<Feature>,
}

pub struct Feature {
    pub name: &'static str,
    /// A version such as `1.89`, or `nightly`, or `-`.
    pub rustc: &'static str,
    /// Each word that reports it, with the bits that must be set. Empty if no system reports it.
    pub bits: Vec<(&'static str, u64)>,
    pub implies: Vec<&'static str>,
}

pub struct Level {
    pub docs: String,
    pub token: &'static str,
    pub name: &'static str,
    /// The start of its values of `target_arch`, or `-` for every target.
    pub arch: &'static str,
    pub dispatched: &'static str,
    pub backend: &'static str,
    pub only_if: Vec<&'static str>,
    pub features: Vec<&'static str>,
}

fn rows(table: &'static str) -> impl Iterator<Item = Vec<&'static str>> {
    let lines = table.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    lines.map(|line| line.split_whitespace().collect())
}

pub fn architectures() -> Vec<Architecture> {
    let mut all = Vec::<Architecture>::new();
    for row in rows(include_str!("../src/cpu/features.txt")) {
        match (&row[..], all.last_mut()) {
            (["architecture", names @ ..], _) => {
                all.push(Architecture { names: names.into(), ..Architecture::default() });
            }
            (["vectors", name], Some(last)) => last.vectors = Some(name),
            ([name, rustc, report, implies @ ..], Some(last)) => {
                let words = report.split('+').filter_map(|word| word.split_once(':'));
                let bits = words.map(|(word, numbers)| (word, mask(numbers))).collect();
                last.features.push(Feature { name, rustc, bits, implies: implies.into() });
            }
            _ => panic!("features.txt has a bad row: {row:?}"),
        }
    }
    all
}

fn mask(numbers: &str) -> u64 {
    numbers.split(',').map(|bit| 1 << bit.parse::<u32>().expect("a bit is a number")).sum()
}

pub fn levels() -> Vec<Level> {
    let (mut all, mut docs) = (Vec::<Level>::new(), String::new());
    for row in rows(include_str!("../src/cpu/levels.txt")) {
        match &row[..] {
            ["///", ..] => docs += &(row.join(" ") + "\n"),
            [token, name, arch, dispatched, backend, only_if, features @ ..] => {
                let features = match (features, all.last()) {
                    (["+", more @ ..], Some(above)) => [&above.features, more].concat(),
                    _ => features.into(),
                };
                let only_if = only_if.split(',').filter(|&word| word != "-").collect();
                let docs = std::mem::take(&mut docs);
                all.push(Level { docs, token, name, arch, dispatched, backend, only_if, features });
            }
            _ => panic!("levels.txt has a bad row: {row:?}"),
        }
    }
    all
}

impl Architecture {
    /// These features and all that they imply, in the table's order.
    pub fn closure(&self, names: &[&str]) -> Vec<&Feature> {
        let mut found = vec![false; self.features.len()];
        let mut pending = names.to_vec();
        while let Some(name) = pending.pop() {
            let index = self.features.iter().position(|feature| feature.name == name);
            if let Some(index) = index.filter(|&index| !found[index]) {
                found[index] = true;
                pending.extend(&self.features[index].implies);
            }
        }
        self.features.iter().zip(found).filter(|it| it.1).map(|it| it.0).collect()
    }

    /// Whether one of these features needs the vector registers.
    pub fn needs_vectors(&self, names: &[&str]) -> bool {
        self.closure(names).iter().any(|feature| Some(feature.name) == self.vectors)
    }
}
