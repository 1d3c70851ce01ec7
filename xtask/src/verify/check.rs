//! The checks on a batch of bindings, and the search for the ones that make a compiler fail.

use std::collections::HashMap;

use anyhow::Result;
use itertools::Itertools;

use super::compile::{Cpu, Library, Refusal, SOURCE};
use super::listing::Function;
use super::probe::{self, Probe};
use crate::instruction;

/// A call that is not as the catalogue says.
#[derive(Debug)]
pub struct Fault<'a> {
    pub probe: Probe<'a>,
    pub cause: String,
}

/// Bindings of one module that are compiled together.
#[derive(Debug)]
pub struct Batch<'a> {
    pub cpu: Cpu,
    /// Whether this is the first profile of each, which the catalogue's instruction is that of.
    /// On the others a binding only has to compile, and be inlined.
    pub is_home: bool,
    pub samples: Vec<Probe<'a>>,
}

impl<'a> Batch<'a> {
    pub fn check(&self, library: &Library) -> Result<Vec<Fault<'a>>> {
        let mut optimised = self.samples.clone();
        if self.is_home {
            optimised.extend(self.samples.iter().flat_map(Probe::ends));
        }
        let mut faults = self.check_code(library, &optimised, 3)?;
        let is_sound =
            |probe: &&Probe| faults.iter().all(|it| !std::ptr::eq(it.probe.entry, probe.entry));
        let sound = self.samples.iter().filter(is_sound).cloned().collect_vec();
        faults.extend(self.check_code(library, &sound, 0)?);
        if self.is_home {
            let invalid = sound.iter().flat_map(Probe::invalid).collect_vec();
            faults.extend(self.check_refusals(library, invalid)?);
        }
        Ok(faults)
    }

    /// Compiles the probes. When a compiler fails, those that it names are set aside, or if it
    /// names none, as when LLVM aborts, the probes are split until each cause stands alone.
    fn check_code(
        &self,
        library: &Library,
        probes: &[Probe<'a>],
        level: u8,
    ) -> Result<Vec<Fault<'a>>> {
        if probes.is_empty() {
            return Ok(Vec::new());
        }
        let fault = |probe: &Probe<'a>, cause: &str| Fault {
            probe: probe.clone(),
            cause: format!("at opt-level {level}, {cause}"),
        };
        let features = probes.iter().flat_map(|probe| &probe.binding.features);
        let features = features.map(String::as_str).unique().collect_vec();
        let refusal = match library.compile(&probe::source(probes), &self.cpu, &features, level)? {
            Ok(compiled) => {
                let judged = probes.iter().enumerate().filter_map(|(index, probe)| {
                    let verdict = match compiled.listing.reach(&probe::symbol(index)) {
                        Some(code) => judge(probe, &code, level, self.is_home),
                        None => Err("its caller is not in the output".into()),
                    };
                    verdict.err().map(|cause| fault(probe, &cause))
                });
                return Ok(judged.collect());
            }
            Err(refusal) => refusal,
        };
        if let [only] = probes {
            return Ok(vec![fault(only, &refusal.summary())]);
        }
        let named = refusal.errors_by_probe();
        let (mut faults, mut rest) = (Vec::new(), Vec::new());
        for (index, probe) in probes.iter().enumerate() {
            match named.get(&index) {
                Some(error) => faults.push(fault(probe, error)),
                None => rest.push(probe.clone()),
            }
        }
        let parts = if faults.is_empty() { 4 } else { 1 };
        for part in rest.chunks(rest.len().div_ceil(parts).max(1)) {
            faults.extend(self.check_code(library, part, level)?);
        }
        Ok(faults)
    }

    /// Each probe has one invalid immediate, and must fail the build with the valid values.
    fn check_refusals(&self, library: &Library, probes: Vec<Probe<'a>>) -> Result<Vec<Fault<'a>>> {
        if probes.is_empty() {
            return Ok(Vec::new());
        }
        let refusal = library.diagnose(&probe::source(&probes), &self.cpu)?;
        let errors = refusal.map(|it| it.errors_by_probe()).unwrap_or_default();
        let judge = |(index, probe): (usize, Probe<'a>)| {
            let invalid = probe.immediates().find(|(it, value)| !it.values.contains(*value));
            let valid = invalid?.0.values.describe();
            let cause = match errors.get(&index) {
                Some(error) if error.contains(&valid) => return None,
                Some(error) => {
                    format!("the error does not give the valid values, {valid}: {error}")
                }
                None => format!("it is not refused, though the valid values are {valid}"),
            };
            Some(Fault { probe, cause })
        };
        Ok(probes.into_iter().enumerate().filter_map(judge).collect())
    }
}

/// Compares the code of one call with the catalogue.
fn judge(probe: &Probe, code: &Function, level: u8, is_home: bool) -> Result<(), String> {
    let symbol = |is_it: fn(&str) -> bool| code.symbols.iter().find(|name| is_it(name));
    if let Some(name) = symbol(|name| name.starts_with("llvm.") || name.starts_with("llvm_$")) {
        return Err(format!("LLVM does not know `{name}`, and calls it as a function"));
    }
    let wrapper = symbol(|name| name.contains("llvm_intrinsics") || name.contains("core_arch"));
    if let (Some(name), 1..) = (wrapper, level) {
        return Err(format!("a call to `{name}` is left"));
    }
    if !is_home {
        return Ok(());
    }

    let (module, expected) = (&*probe.entry.module, &*probe.binding.instruction);
    let lines = instruction::lines(module, &code.text);
    let shown = || lines.iter().take(12).map(|line| line.split_whitespace().join(" ")).join("; ");
    let mnemonics = lines.iter().map(|line| instruction::mnemonic(module, line)).collect_vec();
    let holds = match expected {
        "none" => true,
        "libcall" => !code.symbols.is_empty() || mnemonics.iter().any(|it| it.starts_with("call")),
        _ => mnemonics.iter().any(|found| is_form_of(module, found, expected)),
    };
    if !holds {
        // At an end of a range LLVM may pick other code, as it does for a shift by 0.
        return if probe.is_sample() {
            Err(format!("no `{expected}` in: {}", shown()))
        } else {
            Ok(())
        };
    }
    let numbers = || lines.iter().flat_map(|line| instruction::numbers(line));
    let mut literals = probe.immediates().filter(|(immediate, _)| immediate.literal && level > 0);
    match literals.find(|(_, value)| !numbers().any(|number| encodes(number, *value))) {
        Some((_, value)) => Err(format!("the immediate {value} is not in: {}", shown())),
        None => Ok(()),
    }
}

/// Whether `found` is `expected`, or differs from it only by a choice of the register allocator's.
fn is_form_of(module: &str, found: &str, expected: &str) -> bool {
    // These x86 forms differ in which operand the result overwrites.
    let plain = |name: &str| match module {
        "x86" => name.replace("132", "213").replace("231", "213").replace("vpermi2", "vpermt2"),
        _ => name.to_owned(),
    };
    found == expected || plain(found) == plain(expected)
}

/// Whether a disassembler that prints `number` shows the bits of `value`, signed or not.
fn encodes(number: i128, value: i64) -> bool {
    let (low, high) = (number.min(value.into()), number.max(value.into()));
    low == high
        || [8, 16, 32, 64]
            .iter()
            .any(|bits| high - low == 1 << bits && (-(1 << (bits - 1))..0).contains(&low))
}

impl Refusal {
    /// rustc's errors, by the index of the probe on whose line each stands or was instantiated.
    fn errors_by_probe(&self) -> HashMap<usize, String> {
        let mut errors = HashMap::new();
        let mut pending = Vec::new();
        for line in self.0.lines() {
            pending.extend(
                line.find("error").filter(|_| !line.contains("note: ")).map(|at| &line[at..]),
            );
            let number = line.strip_prefix(SOURCE).and_then(|rest| rest.split(':').nth(1));
            if let (Some(Ok(number)), false) = (number.map(str::parse::<usize>), pending.is_empty())
            {
                errors.entry(number - 1).or_insert(pending.drain(..).join("; "));
            }
        }
        errors
    }

    /// The first few lines that say something.
    pub fn summary(&self) -> String {
        let noise = ["warning", "note:", "aborting due to", "not a recognized"];
        let lines = self.0.lines().map(str::trim).filter(|line| !line.is_empty());
        let telling = lines.filter(|line| !noise.iter().any(|word| line.contains(word)));
        format!("{:.400}", telling.take(3).join(" | "))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_value_may_be_shown_with_the_other_sign_but_not_cut_short() {
        assert!(encodes(255, 255) && encodes(-1, 255) && encodes(0xffff_ffff, -1));
        assert!(!encodes(0, 256) && !encodes(15, 31) && !encodes(-256, 0));
    }
}
