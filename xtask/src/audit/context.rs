//! Checks that a stable body from `core::arch` stays as short as the link body among other code.
//!
//! `core::arch` writes some instructions as several plain operations, which LLVM joins again only if
//! it finds them as they were written.

use anyhow::{Result, anyhow};
use itertools::Itertools;
use rayon::prelude::*;

use super::{Audit, Findings};
use crate::catalogue::{Hazard, Lowering, Scalar, Ty};
use crate::toolchain::{Target, Toolchain};
use crate::verify::compile::{Backend, Cpu, Library};
use crate::verify::probe::{Probe, symbol};
use crate::{instruction, regex};

/// How many more instructions than the link body's a function may have, for copies of registers.
const SLACK: usize = 2;
const BATCH: usize = 600;

const PRELUDE: &str = "use core::intrinsics::simd::*; use core::mem::transmute; \
    #[repr(simd)] struct V<T, const N: usize>([T; N]);";

/// Where one operand comes from, in a loop that loads the others.
#[derive(Clone, Copy, Debug)]
enum Context {
    Splat,
    Constant,
    Invariant,
    /// A shift or a product, and the result goes into another.
    Fed,
}

struct Case<'a> {
    probe: Probe<'a>,
    /// The operand's position among the parameters.
    operand: usize,
    context: Context,
}

/// The Rust type of a lane and the number of lanes, if plain operations work on `ty`.
fn lanes(ty: Ty) -> Option<(Scalar, u32)> {
    use Scalar::*;
    match ty {
        Ty::Vector(count @ 2.., lane @ (I8 | I16 | I32 | I64 | F32 | F64)) => Some((lane, count)),
        _ => None,
    }
}

/// `value` after a plain operation.
fn operated(ty: Ty, value: &str) -> String {
    let Some((lane, count)) = lanes(ty) else { return value.into() };
    let (operation, lane) = match lane.is_int() {
        true => ("simd_shr", format!("u{}", lane.bits())),
        false => ("simd_mul", lane.to_string()),
    };
    format!("transmute({operation}(transmute({value}), V([3_{lane}; {count}])))")
}

impl Case<'_> {
    fn function(&self, name: &str) -> String {
        let Self { probe, operand, context } = self;
        let ty = probe.binding.params[*operand].ty;
        let (lane, count) = lanes(ty).expect("the operand is a vector");
        let (params, own) = (probe.params(), format!("a{operand}"));
        let (before, inside) = match context {
            Context::Splat => (
                format!("let fixed = Vector::splat(p{own}.cast::<{lane}>().read_volatile());"),
                "fixed".into(),
            ),
            Context::Constant => {
                let lanes = (0..count).map(|at| format!("{}_{lane}", at * 7 % 13 + 2));
                (String::new(), format!("Vector::from_array([{}])", lanes.format(", ")))
            }
            Context::Invariant => (format!("let fixed = p{own}.read_volatile();"), "fixed".into()),
            Context::Fed => (String::new(), operated(ty, &format!("p{own}.read_volatile()"))),
        };
        let argument = |name: &String| match *name == own {
            true => inside.clone(),
            false => format!("p{name}.read_volatile()"),
        };
        let arguments = params.iter().map(|(name, _)| argument(name)).join(", ");
        let mut call = format!("{}({arguments})", probe.callee());
        if let (Context::Fed, &[result]) = (context, &probe.binding.results[..]) {
            call = operated(result, &call);
        }
        format!(
            "#[unsafe(no_mangle)] {}pub unsafe fn {name}(go: *const bool, out: *mut {}, {}) \
             {{ {before} while go.read_volatile() {{ out.write_volatile({call}) }} }}",
            probe.attribute(),
            probe.result(),
            params.iter().map(|(name, ty)| format!("p{name}: *const {ty}")).join(", "),
        )
    }
}

/// How many instructions each case's function has.
fn lengths(library: &Library, module: &str, cases: &[Case]) -> Result<Vec<usize>> {
    let batch = |cases: &[Case]| {
        let functions = cases.iter().enumerate().map(|(at, case)| case.function(&symbol(at)));
        let source = format!("{PRELUDE}{}", functions.format("\n"));
        let compiled = library.compile(&source, &Cpu::default(), &[], 3)?;
        let listing = compiled.map_err(|it| anyhow!("{}", it.summary()))?.listing;
        let length = |at| {
            let code = listing.reach(&symbol(at)).unwrap_or_default().text;
            let mnemonics = instruction::mnemonics(module, &code);
            mnemonics.iter().filter(|it| !it.contains("nop") && **it != "data16").count()
        };
        Ok((0..cases.len()).map(length).collect_vec())
    };
    Ok(cases.par_chunks(BATCH).map(batch).collect::<Result<Vec<_>>>()?.concat())
}

pub fn check(audit: &Audit, target: &'static Target) -> Result<Findings> {
    let (stable, linking) = (audit.toolchain(target)?, Toolchain::find(target, None)?);
    let is_twin = |probe: &Probe| {
        let body = probe.binding.body_on(target.profiles).map(|body| &body.lowering);
        matches!(body, Some(Lowering::Call(_)))
            && probe.binding.link
            && probe.binding.stable.is_some_and(|since| since <= stable.minor)
            && probe.binding.needs.is_empty()
            && !probe.binding.hazards.contains(&Hazard::Memory)
    };
    let probes = audit.probes(target).filter(is_twin).collect_vec();
    let mut cases = Vec::new();
    for probe in &probes {
        let params = probe.binding.params.iter();
        let vectors = params.positions(|it| it.immediate.is_none() && lanes(it.ty).is_some());
        let contexts = [Context::Splat, Context::Constant, Context::Invariant, Context::Fed];
        for (operand, context) in vectors.cartesian_product(contexts) {
            // With a fixed operand and no other, nothing is left in the loop.
            if probe.params().len() > 1 || matches!(context, Context::Fed) {
                cases.push(Case { probe: probe.clone(), operand, context });
            }
        }
    }
    let measure = |toolchain: &Toolchain, backend| {
        let library = Library::build(audit.root, audit.catalogue, toolchain, target, backend)?;
        lengths(&library.with_gates("core_intrinsics, repr_simd"), target.module, &cases)
    };
    let (own, linked) = (measure(&stable, Backend::Stable)?, measure(&linking, Backend::Nightly)?);
    let mut findings = Findings::default();
    findings.passed.extend(cases.iter().map(|case| case.probe.entry.path()));
    for ((case, own), linked) in cases.iter().zip(own).zip(linked) {
        let (Case { operand, context, .. }, path) = (case, case.probe.entry.path());
        // A hidden constant is loaded too.
        if own <= linked + SLACK + usize::from(case.probe.binding.hide.is_some()) {
            continue;
        } else if regex!("^wasm::(narrow|pm(in|ax))_").is_match(&path) {
            findings.leave_out(path, "it is longer, and stable Rust has no `asm!` for the target");
        } else if stable.minor >= 96 && regex!("^x86::sse.*_pack(.swb|usdw)").is_match(&path) {
            findings.leave_out(
                path,
                "it is longer even alone, and `asm!` would be slow among AVX code",
            );
        } else {
            findings.fail(
                path,
                format!("with a{operand} {context:?}, {own} instructions and not {linked}"),
            );
        }
    }
    Ok(findings)
}
