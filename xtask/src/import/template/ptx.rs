//! Templates for PTX, whose registers are virtual: each is written once, and none is implied.

use itertools::Itertools;

use super::marked::{Carry, Marked};
use super::{Form, escape};
use crate::catalogue::{Direction, Operand, Place, Scalar, Ty};
use crate::{instruction, regex};

pub fn carry(ty: Ty) -> Option<Carry> {
    Some(match ty.bits().unwrap_or(64) {
        1 => Carry::Whole("r", Ty::I32),
        8 | 16 if ty.lanes() == 1 => Carry::Whole("h", Ty::Scalar(Scalar::I16)),
        _ if ty == Ty::Ptr(6) => Carry::Whole("r", Ty::I32),
        32 => Carry::Whole("r", Ty::I32),
        64 => Carry::Whole("l", Ty::I64),
        128 if ty.is_int_scalar() => Carry::Pieces("l", Ty::I64),
        128 | 256 if ty.scalar() == Some(Scalar::I32) => Carry::Pieces("r", Ty::I32),
        _ => return None,
    })
}

pub fn form(marked: &Marked, assembly: &str) -> Option<Form> {
    let lines = instruction::lines("nvvm", assembly)
        .into_iter()
        .map(|line| line.split_whitespace().join(" "));
    let lines =
        lines.filter(|line| !["trap;", "exit;", "ret;"].contains(&line.as_str())).collect_vec();
    // Scopes and declarations are not instructions, so a template that has its own would lose them.
    let (_, code) = assembly.split_once("<IN")?;
    if code.contains(".reg") || regex!(r"\$L|\bcall|%SP").is_match(code) {
        return None;
    }
    let is_used = |name: &&str| {
        lines.iter().any(|line| regex!(r"%\w+").find_iter(line).any(|word| word.as_str() == *name))
    };
    let operand = |ty: Ty, direction, input, output| Operand {
        direction,
        place: Place::Class(format!("reg{}", ty.bits().unwrap_or(64))),
        input,
        output,
    };
    let outputs = Marked::registers(assembly, "OUT")?.into_iter().zip(&marked.outputs);
    let inputs = Marked::registers(assembly, "IN")?
        .into_iter()
        .zip(&marked.inputs)
        .filter(|(name, _)| is_used(name));
    let outputs =
        outputs.map(|(name, &(slot, ty))| (name, operand(ty, Direction::Out, None, Some(slot))));
    let inputs =
        inputs.map(|(name, &(slot, ty))| (name, operand(ty, Direction::In, Some(slot), None)));
    let (names, operands): (Vec<_>, Vec<_>) = outputs.chain(inputs).unzip();
    if !names.iter().all_unique() || !names.iter().all(is_used) {
        return None;
    }

    let mut locals: Vec<String> = Vec::new();
    let mut declarations = Vec::new();
    let mut with_operands = |line: &String| {
        let register = |found: &regex::Captures| {
            if let Some(number) = names.iter().position(|name| *name == &found[0]) {
                return format!("{{{number}}}");
            }
            if !locals.iter().any(|local| local == &found[0]) {
                let types =
                    [("p", "pred"), ("rs", "b16"), ("r", "b32"), ("rd", "b64"), ("rq", "b128")];
                let ty =
                    types.iter().find(|(prefix, _)| *prefix == &found[1]).map_or("", |(_, ty)| ty);
                declarations.push(format!(".reg .{ty} t{};", locals.len()));
                locals.push(found[0].into());
            }
            format!("t{}", locals.iter().position(|local| local == &found[0]).unwrap_or_default())
        };
        regex!(r"%(p|rs|rd|rq|r)\d+").replace_all(&escape(line), register).into_owned()
    };
    let mut lines = lines.iter().map(&mut with_operands).collect_vec();
    if !declarations.is_empty() {
        lines = [vec!["{{".into()], declarations, lines, vec!["}}".into()]].concat();
    }
    Some(Form { lines, operands, positions: Vec::new(), preserves_flags: false })
}
