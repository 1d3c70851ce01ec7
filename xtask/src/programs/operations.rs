//! What programs are made of: the rows of `operations.txt`, and the bindings that fit a level.

use std::sync::LazyLock;

use itertools::Itertools;

use crate::arch::{Arch, tables};
use crate::catalogue::{Catalogue, Scalar, Ty};
use crate::regex;
use crate::toolchain::Target;
use crate::verify::compile::Backend;
use crate::verify::probe::Probe;

pub const LANES: [&str; 10] = ["u8", "i8", "u16", "i16", "u32", "i32", "u64", "i64", "f32", "f64"];

pub fn bits(lane: &str) -> u32 {
    lane[1..].parse().expect("a lane type ends in its size")
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gives {
    Pack,
    /// Floats whose NaNs may have any bits.
    Float,
    Mask,
    Nothing,
}

/// An operation on one lane type.
#[derive(Clone, Debug)]
pub struct Operation {
    pub lane: &'static str,
    pub gives: Gives,
    pub template: String,
    /// Its place in the plain evaluation's table. Without one, it is run alone at its own level.
    pub number: Option<usize>,
}

impl Operation {
    pub fn has(&self, sign: char) -> bool {
        self.template.contains(&format!("${sign}"))
    }
}

pub static ALL: LazyLock<Vec<Operation>> = LazyLock::new(|| {
    let rows =
        regex!(r"(?m)^([a-z]\S*) +(\w+) +(.+?)\r?$").captures_iter(include_str!("operations.txt"));
    let rows = rows.map(|row| row.extract().1).chain([["float", "pack", "without_nan($A)"]]);
    let mut all = Vec::new();
    for [lanes, result, template] in rows {
        let lanes = match lanes {
            "all" => LANES.to_vec(),
            "int" => LANES[..8].to_vec(),
            "narrow" => LANES[..6].to_vec(),
            "wide" => LANES[2..8].to_vec(),
            "float" => LANES[8..].to_vec(),
            list => list.split(',').collect(),
        };
        let gives = match result {
            "float" => Gives::Float,
            "mask" => Gives::Mask,
            "none" => Gives::Nothing,
            _ => Gives::Pack,
        };
        for lane in lanes {
            let number = (result != "own").then_some(all.len());
            all.push(Operation { lane, gives, template: template.into(), number });
        }
    }
    all
});

/// The first operation on `lane` that starts with `text`.
pub fn find(lane: &str, text: &str) -> &'static Operation {
    ALL.iter()
        .find(|it| it.lane == lane && it.template.starts_with(text))
        .expect("the table has it")
}

/// A level of a target, with the safe bindings on its integer vectors.
pub struct Level {
    pub token: &'static str,
    pub bindings: Vec<Operation>,
}

pub fn levels(catalogue: &Catalogue, target: &Target, backend: Backend, minor: u32) -> Vec<Level> {
    let arch = Arch::of(target.module).expect("a target has a module");
    let (Some(table), Some(profile)) = (arch.features(), arch.profile(target.profiles)) else {
        return Vec::new();
    };
    let is_here = |it: &tables::Level| {
        it.dispatched == "always" && table.names.iter().any(|name| name.starts_with(it.arch))
    };
    let level = |row: tables::Level| {
        let proved = table.closure(&row.features).iter().map(|it| it.name).collect_vec();
        let size = [("Ymm", 256), ("Lasx", 256), ("Zmm", 512), ("Hvx", 1024)];
        let size = size.iter().find(|it| row.backend.ends_with(it.0)).map_or(128, |it| it.1);
        let fits = |ty: Ty| {
            matches!(ty, Ty::Vector(_, Scalar::I8 | Scalar::I16 | Scalar::I32 | Scalar::I64))
                && ty.bits() == Some(size)
        };
        let operation = |probe: Probe| {
            let binding = probe.binding;
            let params = binding
                .params
                .iter()
                .filter(|it| it.immediate.is_none())
                .map(|it| it.ty)
                .collect_vec();
            let is_fit = binding.hazards.is_empty()
                && binding.needs.is_empty()
                && binding.on.iter().any(|it| it == profile.name)
                && backend.has(binding, profile, minor)
                && binding.features.iter().all(|it| proved.contains(&it.as_str()))
                && (1..=3).contains(&params.len())
                && params.iter().all(|ty| fits(*ty))
                && matches!(binding.results[..], [only] if fits(only));
            let lane = |ty: Ty| Some(ty.scalar()?.to_string());
            let first = params.first().and_then(|ty| lane(*ty)).filter(|_| is_fit)?;
            let arguments = params.iter().zip(["$a", "$b", "$c"]);
            let arguments = arguments
                .map(|(ty, name)| Some(format!("{name}.cast::<{}>().to_vector()", lane(*ty)?)));
            let template =
                format!("simd.load_vector({}({}))", probe.callee(), arguments.flatten().join(", "));
            Some(Operation {
                lane: LANES.into_iter().find(|it| *it == first)?,
                gives: Gives::Pack,
                template,
                number: None,
            })
        };
        let samples =
            catalogue.bindings(target.module).map(|(entry, binding)| Probe::sample(entry, binding));
        // A logic table is a program of its own, so it gets some that use all three operands.
        let probes = samples.flat_map(|probe| match probe.entry.name.contains("pternlog") {
            true => [0xe4, 0xca, 0x78, 0x2d]
                .map(|it| Probe { values: vec![it], ..probe.clone() })
                .to_vec(),
            false => vec![probe],
        });
        Level { token: row.token, bindings: probes.filter_map(operation).collect() }
    };
    tables::levels().into_iter().filter(is_here).map(level).collect()
}
