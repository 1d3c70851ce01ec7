//! The cfg predicates that decide where a binding and each of its bodies exist.

use itertools::Itertools;

use crate::arch::{Arch, OLDEST_RUST};
use crate::catalogue::{Binding, Ty};

/// A predicate, or `None` for one that always holds.
pub type Gate = Option<String>;

pub const NIGHTLY: &str = r#"feature = "nightly""#;

pub fn all(parts: impl IntoIterator<Item = Gate>) -> Gate {
    let parts = parts.into_iter().flatten().collect_vec();
    if parts.len() > 1 {
        Some(format!("all({})", parts.join(", ")))
    } else {
        parts.into_iter().next()
    }
}

pub fn any(parts: impl IntoIterator<Item = Gate>) -> Gate {
    let parts: Vec<String> = parts.into_iter().unique().collect::<Option<_>>()?;
    Some(if let [only] = &parts[..] { only.clone() } else { format!("any({})", parts.join(", ")) })
}

/// The gate of an item that the docs of all architectures show anyway.
pub fn item_attribute(gate: &Gate) -> String {
    gate.as_ref()
        .map_or(String::new(), |gate| format!("#[cfg(any(llvm_intrinsics_all_docs, {gate}))]\n"))
}

pub fn module(arch: &Arch) -> Gate {
    (arch.gate != "all()").then(|| arch.gate.into())
}

/// Picks the profiles in `names`. If they are all those in `among`, nothing is left to pick.
pub fn profiles(arch: &Arch, names: &[String], among: Option<&[String]>) -> Gate {
    // Some builds are none of a module's profiles, such as one for an Arm older than v7.
    let exhaustive =
        !arch.profiles.iter().any(|profile| profile.gate.starts_with("llvm_intrinsics_has"));
    if among.map_or(exhaustive && names.len() == arch.profiles.len(), |among| {
        names.len() == among.len()
    }) {
        return None;
    }
    any(names.iter().filter_map(|name| arch.profile(name)).map(|profile| Some(profile.gate.into())))
}

pub fn binding(arch: &Arch, binding: &Binding) -> Gate {
    all([on_any_abi(arch, binding), hard_floats(arch, binding)])
}

/// Keeps a binding that needs the vector registers off the targets that forbid them.
pub fn hard_floats(arch: &Arch, binding: &Binding) -> Gate {
    let table = arch.features().filter(|_| arch.has_soft_float)?;
    let names = binding.features.iter().chain(&binding.needs).map(String::as_str).collect_vec();
    let mut types = binding.params.iter().map(|param| &param.ty).chain(&binding.results);
    let has_floats = types.any(|ty| !ty.is_int_scalar() && !matches!(ty, Ty::Ptr(_)));
    (has_floats || table.needs_vectors(&names)).then(|| "not(llvm_intrinsics_soft_float)".into())
}

/// Where a binding exists, but for [`hard_floats`].
pub fn on_any_abi(arch: &Arch, binding: &Binding) -> Gate {
    let on = profiles(arch, &binding.on, None);
    let Some(since) = binding.stable else {
        let has = |name| Some(format!("llvm_intrinsics_has = \"{name}\""));
        let needs = binding.needs.iter().map(|need| any(need.split('|').map(has)));
        return all([Some(NIGHTLY.into()), on].into_iter().chain(needs));
    };
    let with_body = binding
        .on
        .iter()
        .filter(|profile| binding.body_on(profile).is_some())
        .cloned()
        .collect_vec();
    let compiler = (since > OLDEST_RUST).then(|| format!("llvm_intrinsics_rust = \"1.{since}\""));
    let has_body =
        profiles(arch, &with_body, Some(&binding.on)).map(|gate| format!("any({NIGHTLY}, {gate})"));
    all([on, compiler, has_body])
}

/// Where the link body is used, in a binding that has others too.
pub fn link(binding: &Binding) -> String {
    // With `needs`, a linked call would abort LLVM unless the whole build had those features.
    let enabled =
        all(binding.needs.iter().map(|need| Some(format!("target_feature = \"{need}\""))));
    enabled.map_or(NIGHTLY.into(), |enabled| {
        format!("all({NIGHTLY}, any(llvm_intrinsics_force_link, {enabled}))")
    })
}
