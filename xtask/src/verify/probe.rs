//! The functions that call bindings: one for each binding and choice of immediates.

use itertools::Itertools;

use crate::catalogue::{Binding, Entry, Immediate, Ty};

/// One call of a binding.
#[derive(Clone, Debug, PartialEq)]
pub struct Probe<'a> {
    pub entry: &'a Entry,
    pub binding: &'a Binding,
    /// The value of each immediate, in order.
    pub values: Vec<i64>,
}

impl<'a> Probe<'a> {
    /// The call at which the binding becomes the catalogue's instruction.
    pub fn sample(entry: &'a Entry, binding: &'a Binding) -> Self {
        let values = binding.immediates().map(|(_, immediate)| immediate.sample).collect();
        Self { entry, binding, values }
    }

    pub fn is_sample(&self) -> bool {
        self.immediates().all(|(immediate, value)| immediate.sample == value)
    }

    pub fn immediates(&self) -> impl Iterator<Item = (&'a Immediate, i64)> {
        self.binding.immediates().map(|(_, immediate)| immediate).zip(self.values.iter().copied())
    }

    /// The calls with every immediate at its least, and at its greatest, where they are not this one.
    pub fn ends(&self) -> impl Iterator<Item = Self> {
        let (least, greatest) =
            self.immediates().map(|(it, _)| (it.values.min(), it.values.max())).unzip();
        let ends = [least, greatest].into_iter().dedup().filter(|values| *values != self.values);
        ends.map(|values| Self { values, ..*self })
    }

    /// The calls with one immediate just past an end, or in the first gap, of its valid values.
    pub fn invalid(&self) -> Vec<Self> {
        let mut probes = Vec::new();
        for (slot, (position, immediate)) in self.binding.immediates().enumerate() {
            let valid = &immediate.values;
            let fits = |value: &i64| match self.binding.params[position].const_type() {
                "bool" => (0..=1).contains(value),
                "i32" => i32::try_from(*value).is_ok(),
                _ => true,
            };
            let first = valid.runs()[0];
            let gap = if first.step > 1 { first.start } else { first.end }.checked_add(1);
            let outside = [valid.min().checked_sub(1), gap, valid.max().checked_add(1)];
            for value in outside.into_iter().flatten().dedup().filter(fits) {
                if !valid.contains(value) {
                    let mut probe = self.clone();
                    probe.values[slot] = value;
                    probes.push(probe);
                }
            }
        }
        probes
    }

    /// `x86::sse41_round_ps::<9>`
    pub fn callee(&self) -> String {
        let path = self.entry.path();
        if self.values.is_empty() {
            return path;
        }
        let positions = self.binding.immediates().map(|(position, _)| position);
        let literal = |(position, value): (usize, &i64)| match self.binding.params[position].ty {
            Ty::BOOL => (*value != 0).to_string(),
            _ => value.to_string(),
        };
        format!("{path}::<{}>", positions.zip(&self.values).map(literal).join(", "))
    }

    fn rust(&self, ty: Ty) -> String {
        self.binding.rust_type(&self.entry.module, ty)
    }

    /// The name and Rust type of each parameter that is no immediate.
    pub fn params(&self) -> Vec<(String, String)> {
        let params = self.binding.params.iter().enumerate();
        let variable = params.filter(|(_, param)| param.immediate.is_none());
        variable.map(|(index, param)| (format!("a{index}"), self.rust(param.ty))).collect()
    }

    /// The Rust type of the result.
    pub fn result(&self) -> String {
        match self.binding.results[..] {
            [only] => self.rust(only),
            ref several => format!("({})", several.iter().map(|ty| self.rust(*ty)).join(", ")),
        }
    }

    /// The binding's `#[target_feature]`, if it has one.
    pub fn attribute(&self) -> String {
        match &self.binding.features[..] {
            [] => String::new(),
            features => format!("#[target_feature(enable = \"{}\")] ", features.join(",")),
        }
    }

    fn call(&self) -> String {
        let arguments = self.params().into_iter().map(|(name, _)| name).join(", ");
        let call = format!("{}({arguments})", self.callee());
        if self.binding.hazards.is_empty() { call } else { format!("unsafe {{ {call} }}") }
    }

    /// `a0: i32x4, a2: i32`
    pub fn declarations(&self) -> String {
        self.params().iter().map(|(name, ty)| format!("{name}: {ty}")).join(", ")
    }

    /// A function `name`, on one line, that has only the binding's features and is safe if it is.
    pub fn function(&self, name: &str) -> String {
        format!(
            "#[unsafe(no_mangle)] {}pub fn {name}({}) -> {} {{ {} }}",
            self.attribute(),
            self.declarations(),
            self.result(),
            self.call()
        )
    }

    /// A GPU kernel `name`, on one line. Its arguments are the same in every lane.
    pub fn kernel(&self, name: &str) -> String {
        format!(
            "#[unsafe(no_mangle)] {}pub unsafe extern \"gpu-kernel\" fn {name}(out: *mut {}, {}) \
             {{ *out = {}; }}",
            self.attribute(),
            self.result(),
            self.declarations(),
            self.call()
        )
    }
}

/// The name of the function of the probe at `index`.
pub fn symbol(index: usize) -> String {
    format!("probe_{index}")
}

/// One function on each line, for the probes in order.
pub fn source(probes: &[Probe]) -> String {
    probes.iter().enumerate().map(|(index, probe)| probe.function(&symbol(index))).join("\n")
}
