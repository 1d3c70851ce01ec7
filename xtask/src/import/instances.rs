//! The types at which an overloaded intrinsic is tried.

use anyhow::{Context, Result, anyhow, ensure};
use itertools::Itertools;

use super::policy::{Policy, Rule};
use super::records::Record;
use crate::catalogue::{Scalar, Ty};
use crate::regex;

/// Each list of overload types to try. There are none if the policy does not cover the record.
///
/// A rule's instance is `TYPES: SLOT, SLOT`. For each `T` of the types, each slot gives one overload
/// type: `T`, a type, or a chain of relations such as `wide.int`, with `|` between choices. A
/// slot that ends in `*` is repeated as often as the record needs.
pub fn candidates(policy: &Policy, rule: &Rule, record: &Record) -> Result<Vec<Vec<Ty>>> {
    let open = record.overloads.iter().filter(|kind| *kind != "anyptr").count();
    let Some(instances) = rule.instances.as_ref().filter(|_| !record.overloads.is_empty()) else {
        return Ok(if open == 0 {
            vec![vec![Ty::Ptr(0); record.overloads.len()]]
        } else {
            Vec::new()
        });
    };
    let mut lists = Vec::new();
    for instance in instances {
        let (types, slots) = instance.split_once(':').unwrap_or((instance, "T"));
        let slots = slots.split(',').map(str::trim).collect_vec();
        let copies = |slot: &str| {
            if slot.ends_with('*') { (open + 1).saturating_sub(slots.len()) } else { 1 }
        };
        let slots = slots
            .iter()
            .flat_map(|slot| std::iter::repeat_n(slot.trim_end_matches('*'), copies(slot)))
            .collect_vec();
        // The slots for pointers may be left out, and are then in address space 0.
        let all_given = slots.len() == record.overloads.len();
        if open == 0 && !all_given {
            return Ok(vec![vec![Ty::Ptr(0); record.overloads.len()]]);
        }
        ensure!(
            all_given || slots.len() == open,
            "`{instance}` does not fit {}: {}",
            record.name,
            record.shape
        );
        for base in expand(policy, rule.types.as_deref().unwrap_or(types))? {
            let mut slots = slots.iter();
            let choices = record.overloads.iter().map(|kind| {
                let slot = if all_given || kind != "anyptr" { slots.next() } else { None };
                let choices: Vec<_> = slot
                    .unwrap_or(&"p0")
                    .split('|')
                    .map(|chain| related(base, chain))
                    .try_collect()?;
                anyhow::Ok(choices.into_iter().flatten().filter(|ty| fits(kind, *ty)).collect_vec())
            });
            lists
                .extend(choices.collect::<Result<Vec<_>>>()?.into_iter().multi_cartesian_product());
        }
    }
    Ok(lists.into_iter().unique().collect())
}

/// The Rust name of an instance: the intrinsic's, its form's and its types'.
pub fn name(record: &Record, rule: &Rule, types: &[Ty]) -> String {
    let form = rule.form.iter().filter(|form| !form.is_empty()).cloned();
    let types = types.iter().filter(|ty| **ty != Ty::Ptr(0)).map(Ty::to_string);
    match form.chain(types).join("_") {
        suffix if suffix.is_empty() => record.name.clone(),
        suffix => format!("{}_{suffix}", record.name.trim_end_matches('_')),
    }
}

/// Whether one of an intrinsic's C names is for this instance. `svadd_s8_m` gives its lane type,
/// and `svld1sb_s32` also the narrower one in memory.
pub fn is_named(types: &[Ty], vendor: &str) -> bool {
    let found = regex!(r"_(bf|mf|[sufb])(8|16|32|64)(_[mxz]|_x\d)?(_fpm)?$").captures(vendor);
    let (Some(found), Some(first)) = (found, types.first()) else { return true };
    let fills_register = found[2].parse::<u32>().is_ok_and(|bits| first.lanes() * bits == 128);
    if let Some(memory) = regex!(r"^sv(?:ld|st)[a-z]*1[su]?([bhw])_").captures(vendor) {
        let bits = "bhw".find(&memory[1]).map(|log| 8 << log);
        return fills_register && first.scalar().map(Scalar::bits) == bits;
    }
    let is_unpacked = matches!(first, Ty::Scalable(_, of) if *of != Scalar::I1)
        && first.bits().is_some_and(|bits| bits < 128);
    let lane = match &found[1] {
        "b" => return fills_register && first.scalar() == Some(Scalar::I1),
        "mf" if found.get(4).is_some() => return true,
        "s" | "u" | "mf" => format!("i{}", &found[2]),
        float => format!("{float}{}", &found[2]),
    };
    !is_unpacked && types.iter().filter_map(|ty| ty.scalar()).any(|of| of.to_string() == lane)
}

fn expand(policy: &Policy, types: &str) -> Result<Vec<Ty>> {
    let word = |word: &str| match word.strip_prefix('@') {
        Some(set) => expand(
            policy,
            policy.sets.get(set).with_context(|| format!("there is no set `{set}`"))?,
        ),
        None => Ok(vec![word.parse().map_err(|cause: String| anyhow!(cause))?]),
    };
    types.split_whitespace().map(word).flatten_ok().collect()
}

fn fits(kind: &str, ty: Ty) -> bool {
    match kind {
        "anyint" => ty.scalar().is_some_and(Scalar::is_int),
        "anyfloat" => ty.scalar().is_some_and(|of| !of.is_int()),
        "anyvector" => matches!(ty, Ty::Vector(..) | Ty::Scalable(..)),
        "anyptr" => matches!(ty, Ty::Ptr(_)),
        _ => true,
    }
}

/// Follows a chain of relations from `base`. `None` if a step leads to no type.
fn related(base: Ty, chain: &str) -> Result<Option<Ty>> {
    let mut ty = base;
    for step in chain.split('.') {
        if let Ok(literal) = step.parse() {
            ty = literal;
            continue;
        }
        let (Some(of), lanes) = (ty.scalar(), ty.lanes()) else { continue };
        let resized = |bits: u32| if of.is_int() { Scalar::int(bits) } else { Scalar::float(bits) };
        let (lanes, of) = match step {
            "T" => (lanes, Some(of)),
            "lane" => {
                ty = Ty::Scalar(of);
                continue;
            }
            "neon" => {
                ty = Ty::Vector(128 / of.bits(), of);
                continue;
            }
            // The same number of lanes.
            "int" => (lanes, Scalar::int(of.bits())),
            "float" => (lanes, Scalar::float(of.bits())),
            "mask" => (lanes, Some(Scalar::I1)),
            "wide" => (lanes, resized(of.bits() * 2)),
            "narrow" => (lanes, resized(of.bits() / 2)),
            // The same size.
            "pairs" => (lanes / 2, resized(of.bits() * 2)),
            "halves" => (lanes * 2, resized(of.bits() / 2)),
            // The same lane type, in 64 or 128 bits.
            "d" => (64 / of.bits(), Some(of)),
            "q" => (128 / of.bits(), Some(of)),
            // So many times the lanes.
            _ if step.starts_with('x') => (lanes * step[1..].parse::<u32>()?, Some(of)),
            _ => return Err(anyhow!("unknown relation `{step}`")),
        };
        ty = match (ty, of) {
            (Ty::Scalar(_), Some(of)) if lanes == 1 => Ty::Scalar(of),
            (Ty::Vector(..), Some(of)) if lanes > 0 => Ty::Vector(lanes, of),
            (Ty::Scalable(..), Some(of)) if lanes > 0 => Ty::Scalable(lanes, of),
            _ => return Ok(None),
        };
    }
    Ok(Some(ty))
}
