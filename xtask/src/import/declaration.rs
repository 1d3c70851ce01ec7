//! One instance of an intrinsic, as LLVM declares it.

use itertools::Itertools;

use super::Rejection;
use super::llvm::Llvm;
use super::records::Record;
use crate::catalogue::{Binding, Effects, ExclusionKind, Hazard, Ty, Values};
use crate::regex;

#[derive(Clone, Debug)]
pub struct Declaration {
    /// With the overload's suffix.
    pub llvm: String,
    pub results: Vec<Ty>,
    pub params: Vec<Ty>,
    /// For each parameter, whether LLVM marks it as an immediate.
    pub immediate: Vec<bool>,
    /// For each parameter, the range that LLVM gives it.
    pub ranges: Vec<Option<Values>>,
    pub effects: Effects,
    pub convergent: bool,
    /// The `elementtype` of its pointer, if LLVM wants one. rustc cannot give that attribute.
    pub element: Option<Ty>,
}

impl Declaration {
    pub fn of(llvm: &Llvm, record: &Record, overloads: &[Ty]) -> Result<Self, Rejection> {
        if record.old {
            return Self::of_old(record);
        }
        let types = overloads.iter().map(|ty| ty.ir()).collect_vec();
        let text =
            llvm.declare(&record.llvm, &types).map_err(|cause| Rejection::no_lowering(&cause))?;
        let found = regex!(r#"(?m)^declare (.*) @"?(llvm\.[^("]+)"?\((.*)\)"#)
            .captures(&text)
            .expect("LLVM prints the declaration");
        let params = split_list(&found[3]);
        let result = regex!(
            r"\b(range|nofpclass|dereferenceable)\([^)]*\)|\b(noundef|nonnull|noalias|align \d+)"
        )
        .replace_all(&found[1], "");
        let results = result.trim().trim_matches(['{', '}']);
        let range = |param: &str| {
            let range = regex!(r"range\(i\d+ (-?\d+), (-?\d+)\)").captures(param)?;
            let (start, end): (i64, i64) = (range[1].parse().ok()?, range[2].parse().ok()?);
            (start < end).then(|| Values::run(start, end - 1, 1))
        };
        let effects =
            match regex!(r"memory\(([^)]*)\)").captures(&text).as_ref().map(|memory| &memory[1]) {
                Some("none") if !text.contains("noreturn") => Effects::None,
                Some("read" | "argmem: read") => Effects::Read,
                _ => Effects::Any,
            };
        Ok(Self {
            llvm: found[2].into(),
            results: split_list(results)
                .into_iter()
                .filter(|ty| *ty != "void")
                .map(leading_type)
                .try_collect()?,
            params: params.iter().copied().map(leading_type).try_collect()?,
            immediate: params.iter().map(|param| param.contains("immarg")).collect(),
            ranges: params.iter().copied().map(range).collect(),
            effects,
            convergent: text.contains("convergent"),
            element: None,
        })
    }

    /// LLVM has no declaration for a name that it rewrites, so the signature is the old one.
    fn of_old(record: &Record) -> Result<Self, Rejection> {
        let (results, params) = record.old_types().ok_or_else(Rejection::gone)?;
        let touches_memory = params.iter().any(|ty| matches!(ty, Ty::Ptr(_)));
        Ok(Self {
            llvm: record.llvm.clone(),
            immediate: vec![false; params.len()],
            ranges: vec![None; params.len()],
            effects: if touches_memory || results.is_empty() {
                Effects::Any
            } else {
                Effects::None
            },
            convergent: false,
            element: None,
            results,
            params,
        })
    }

    pub fn of_binding(llvm: &str, binding: &Binding) -> Self {
        Self {
            llvm: llvm.into(),
            results: binding.results.clone(),
            params: binding.params.iter().map(|param| param.ty).collect(),
            immediate: binding.params.iter().map(|param| param.immediate.is_some()).collect(),
            ranges: binding
                .params
                .iter()
                .map(|param| Some(param.immediate.as_ref()?.values.clone()))
                .collect(),
            effects: binding.effects,
            convergent: binding.hazards.contains(&Hazard::Convergent),
            element: None,
        }
    }

    pub fn types(&self) -> impl Iterator<Item = Ty> {
        self.params.iter().chain(&self.results).copied()
    }
}

/// Splits at the commas that are outside parentheses.
pub fn split_list(list: &str) -> Vec<&str> {
    let items = regex!(r"(?:[^,(]|\([^)]*\))+").find_iter(list);
    items.map(|item| item.as_str().trim()).collect()
}

/// The type at the start of `text`, which may go on with attributes.
pub fn leading_type(text: &str) -> Result<Ty, Rejection> {
    let ir = regex!(r"^(<[^>]*>|ptr addrspace\(\d+\)|target\([^)]*\)|\S+)")
        .find(text)
        .map_or(text, |ty| ty.as_str());
    let why = if ir == "..." {
        "it takes variable arguments".into()
    } else {
        format!("rustc cannot spell `{ir}`")
    };
    Ty::from_ir(ir).ok_or(Rejection { kind: ExclusionKind::Type, why })
}
