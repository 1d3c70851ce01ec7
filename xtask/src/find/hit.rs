//! What `find` says of one entry, as text or as JSON.

use std::fmt::{self, Display};

use itertools::Itertools;
use serde::Serialize;
use xtask_search::Nearness;

use crate::arch::Arch;
use crate::catalogue::{Binding, Entry, ExclusionKind, Hazard, State};
use crate::generate;

#[derive(Serialize)]
pub struct Hit {
    path: String,
    llvm: String,
    #[serde(rename = "match")]
    nearness: &'static str,
    /// The `core::arch`, clang and vendor names.
    names: Vec<String>,
    excluded: Option<Excluded>,
    /// The function to call: the entry's own, or else the one that it stands for or that replaces it.
    binding: Option<Function>,
}

#[derive(Serialize)]
struct Excluded {
    kind: ExclusionKind,
    why: String,
    successor: Option<String>,
}

#[derive(Serialize)]
struct Function {
    path: String,
    signature: String,
    instruction: String,
    features: Vec<String>,
    /// Features that `#[target_feature]` cannot name.
    needs: Vec<String>,
    /// Empty if it is on all of its module's profiles.
    only_on: Vec<String>,
    immediates: Vec<Valid>,
    safe: bool,
    hazards: Vec<Hazard>,
    /// The first stable Rust that has it.
    stable: Option<String>,
    /// The profiles on which even a stable binding needs the `nightly` feature.
    nightly_on: Vec<String>,
    note: Option<String>,
}

#[derive(Serialize)]
struct Valid {
    name: String,
    values: String,
}

impl Hit {
    pub fn new(entry: &Entry, onward: Option<&Entry>, nearness: Nearness) -> Self {
        let excluded = match entry.state.clone() {
            State::Excluded(it) => {
                Some(Excluded { kind: it.kind, why: it.why, successor: it.successor })
            }
            _ => None,
        };
        let target = onward.unwrap_or(entry);
        Self {
            path: entry.path(),
            llvm: entry.llvm.clone(),
            nearness: match nearness {
                Nearness::Exact => "exact",
                Nearness::Part => "part",
                Nearness::Typo => "typo",
            },
            names: [&entry.core[..], &entry.clang, &entry.also].concat(),
            excluded,
            binding: target.binding().map(|binding| Function::new(target, binding)),
        }
    }
}

impl Function {
    fn new(entry: &Entry, binding: &Binding) -> Self {
        let immediates = binding.immediates().map(|(index, immediate)| Valid {
            name: format!("IMM{index}"),
            values: generate::valid_values(binding.params[index].ty, &immediate.values),
        });
        let everywhere =
            Arch::of(&entry.module).is_some_and(|arch| arch.profiles.len() == binding.on.len());
        let lacks_body = |on: &&String| binding.stable.is_some() && !binding.is_stable_on(on);
        Self {
            path: entry.path(),
            signature: generate::signature(entry, binding),
            instruction: binding.instruction.clone(),
            features: binding.features.clone(),
            needs: binding.needs.clone(),
            only_on: if everywhere { Vec::new() } else { binding.on.clone() },
            immediates: immediates.collect(),
            safe: binding.hazards.is_empty(),
            hazards: binding.hazards.clone(),
            stable: binding.stable.map(|minor| format!("1.{minor}")),
            nightly_on: binding.on.iter().filter(lacks_body).cloned().collect(),
            note: binding.note.clone(),
        }
    }
}

/// One indented fact, or nothing for an empty one.
fn fact(f: &mut fmt::Formatter<'_>, label: &str, text: &str) -> fmt::Result {
    if text.is_empty() { Ok(()) } else { writeln!(f, "    {label:<12} {text}") }
}

impl Display for Hit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}  ({})", self.path, self.llvm)?;
        if let Some(Excluded { kind, why, successor }) = &self.excluded {
            fact(f, "excluded", &format!("{kind}: {why}"))?;
            fact(f, "successor", successor.as_deref().unwrap_or_default())?;
        } else if let Some(target) = self.binding.as_ref().filter(|it| it.path != self.path) {
            fact(f, "alias of", &target.path)?;
        }
        self.binding.iter().try_for_each(|function| function.fmt(f))?;
        fact(f, "other names", &self.names.join(", "))
    }
}

impl Display for Function {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "    {}", self.signature)?;
        fact(f, "instruction", &self.instruction)?;
        let features = self.features.iter().chain(&self.needs).join(", ");
        fact(f, "features", if features.is_empty() { "none" } else { &features })?;
        fact(f, "only on", &self.only_on.join(", "))?;
        self.immediates.iter().try_for_each(|valid| fact(f, &valid.name, &valid.values))?;
        let hazards = format!("no ({})", self.hazards.iter().format(", "));
        fact(f, "safe", if self.safe { "yes" } else { &hazards })?;
        let stable = match (&self.stable, self.nightly_on.join(", ").as_str()) {
            (None, _) => "no: it needs the `nightly` feature".into(),
            (Some(since), "") => format!("yes, from Rust {since}"),
            (Some(since), but) => format!("yes, from Rust {since}, but not on {but}"),
        };
        fact(f, "stable", &stable)?;
        fact(f, "note", self.note.as_deref().unwrap_or_default())
    }
}
