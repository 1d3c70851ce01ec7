//! Turns LLVM's code for a marked function into a template: physical registers become operands.

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;

use super::dialect::{Dialect, Extras, Unit, View};
use super::marked::Marked;
use super::{Form, escape};
use crate::catalogue::{Direction, Operand, Part, Place, Scalar, Slot, Ty};
use crate::{instruction, regex};

/// What the code does with one register.
#[derive(Clone, Default)]
struct Role {
    input: Option<(Slot, Ty)>,
    output: Option<(Slot, Ty)>,
    /// How many instructions write it.
    writes: u32,
    /// An instruction implies it, or needs it next to another, so it cannot be an operand of a class.
    pinned: bool,
    /// The widest use that only the machine IR shows.
    implied_bits: u32,
}

pub struct Code<'a> {
    dialect: &'a Dialect,
    lines: Vec<String>,
    roles: BTreeMap<Unit, Role>,
    machine_ir: String,
}

fn words(line: &str) -> impl Iterator<Item = regex::Match<'_>> {
    regex!(r"[%$]?\w+").find_iter(line).skip(1)
}

impl<'a> Code<'a> {
    /// `None` if the code uses the stack, a label, a symbol or a register that `asm!` cannot describe.
    pub fn read(module: &str, dialect: &'a Dialect, marked: &Marked, output: &str) -> Option<Self> {
        let (assembly, dump) = output.split_once("# *** IR Dump")?;
        let (_, machine_ir) = dump.split_once("\nbb.0")?;
        let lines = instruction::lines(module, assembly)
            .into_iter()
            .map(|line| line.split_whitespace().join(" "));
        let instructions = machine_ir.lines().filter(|line| {
            line.starts_with("  ")
                && !regex!("INLINEASM|KILL|IMPLICIT_DEF|BUNDLE|liveins").is_match(line)
        });
        let mut code = Self {
            dialect,
            lines: lines.collect(),
            roles: BTreeMap::new(),
            machine_ir: instructions.format("\n").to_string(),
        };
        if regex!(r"%(stack|const|bb|fixed-stack|jump-table)\.|[@&]\w|<regmask|csr_")
            .is_match(&code.machine_ir)
        {
            return None;
        }
        // A pseudo-instruction that prints as nothing would be lost.
        if code.machine_ir.lines().count() > code.lines.len() {
            return None;
        }
        for (marker, values) in [("IN", &marked.inputs), ("OUT", &marked.outputs)] {
            for (name, &(slot, ty)) in Marked::registers(assembly, marker)?.into_iter().zip(values)
            {
                let views = dialect.marked(name, ty)?;
                let of = views.len() as u32;
                for (index, view) in (0..).zip(views) {
                    // 32-bit Arm's `asm!` takes a Q register only as its two D registers.
                    let piece =
                        (Slot { part: Part::Piece { index, of }, ..slot }, Ty::Scalar(Scalar::F64));
                    let role = code.roles.entry(view.unit).or_default();
                    let side = if marker == "IN" { &mut role.input } else { &mut role.output };
                    if side.replace(if of > 1 { piece } else { (slot, ty) }).is_some() {
                        return None;
                    }
                }
            }
        }
        code.machine_ir.clone().lines().try_for_each(|line| code.note_instruction(line))?;
        while code.drop_a_copy() {}
        Some(code)
    }

    fn note_instruction(&mut self, line: &str) -> Option<()> {
        let defs_end = line.find(" = ").unwrap_or(0);
        let (mut explicit, mut implicit, mut written) =
            (BTreeSet::new(), Vec::new(), BTreeSet::new());
        for found in regex!(r"(implicit(?:-def)? )?(?:(?:dead|killed|undef|renamable|early-clobber|internal) )*\$(\w+)").captures_iter(line) {
            let (how, name) = (found.get(1).map_or("", |how| how.as_str()), &found[2]);
            if self.dialect.state.is_match(name) {
                continue;
            }
            let views = self.dialect.parts(name)?;
            for view in &views {
                self.roles.entry(view.unit).or_default().pinned |= views.len() > 1 || view.class.is_empty();
                if how.is_empty() { explicit.insert(view.unit); } else { implicit.push(*view); }
                if how == "implicit-def " || found.get(0)?.start() < defs_end {
                    written.insert(view.unit);
                }
            }
        }
        // An implicit operand that overlaps an explicit one only tracks the liveness of its other part.
        for view in implicit.into_iter().filter(|view| !explicit.contains(&view.unit)) {
            let role = self.roles.get_mut(&view.unit)?;
            role.pinned = true;
            role.implied_bits = role.implied_bits.max(view.bits);
        }
        written.iter().try_for_each(|unit| self.roles.get_mut(unit).map(|role| role.writes += 1))
    }

    /// The views of `unit` in some lines.
    fn uses<'s>(&'s self, lines: &'s [String], unit: Unit) -> impl Iterator<Item = View> + 's {
        let views = lines
            .iter()
            .flat_map(|line| words(line))
            .filter_map(|word| self.dialect.view(word.as_str()));
        views.filter(move |view| view.unit == unit)
    }

    /// Removes one move from an input or to an output, which rustc can make itself if it must.
    fn drop_a_copy(&mut self) -> bool {
        for at in 0..self.lines.len() {
            let Some(copy) = self.dialect.copy.captures(&self.lines[at]) else { continue };
            let (Some(to), Some(from)) =
                (self.dialect.view(&copy["to"]), self.dialect.view(&copy["from"]))
            else {
                continue;
            };
            let mask_bits =
                copy.name("size").and_then(|size| "bwdq".find(size.as_str())).map(|log| 8 << log);
            let bits = to.bits.min(from.bits).min(mask_bits.unwrap_or(u32::MAX));
            if to.unit == from.unit || (to.unit.0 != from.unit.0 && mask_bits.is_none()) {
                continue;
            }
            let (before, after) = (&self.lines[..at], &self.lines[at + 1..]);
            let (target, source) = (self.roles[&to.unit].clone(), self.roles[&from.unit].clone());
            let moves_all = |value: Option<(Slot, Ty)>| {
                value.is_some_and(|(_, ty)| self.dialect.bits(ty) <= bits)
            };
            // An instruction may touch a pinned register without naming it.
            let only_copies =
                |lines: &[String]| lines.iter().all(|line| self.dialect.copy.is_match(line));
            let untouched = |lines: &[String], unit: Unit| {
                self.uses(lines, unit).next().is_none()
                    && (!self.roles[&unit].pinned || only_copies(lines))
            };
            // A narrow move clears the rest of its register, and later code may count on that.
            let widened = mask_bits.is_none()
                && self
                    .uses(after, to.unit)
                    .map(|view| view.bits)
                    .chain([target.implied_bits])
                    .any(|used| used > bits);

            if moves_all(source.input)
                && (source.writes == 0 || untouched(before, from.unit))
                && target.input.is_none()
                && untouched(before, to.unit)
                && !widened
            {
                self.roles.insert(
                    to.unit,
                    Role { input: source.input, writes: target.writes - 1, ..target },
                );
            } else if moves_all(target.output)
                && source.output.is_none()
                && untouched(after, to.unit)
                && untouched(after, from.unit)
            {
                self.roles.insert(from.unit, Role { output: target.output, ..source });
                self.roles
                    .insert(to.unit, Role { output: None, writes: target.writes - 1, ..target });
            } else {
                continue;
            }
            self.lines.remove(at);
            return true;
        }
        false
    }

    /// The template, with the operands whose positions are in `pins` left in LLVM's own registers.
    pub fn form(&self, pins: &BTreeSet<usize>) -> Option<Form> {
        let first_use = |unit: &Unit| {
            self.lines.iter().flat_map(|line| words(line)).position(|word| {
                self.dialect.view(word.as_str()).is_some_and(|view| view.unit == *unit)
            })
        };
        let slot = |value: Option<(Slot, Ty)>| value.map(|(slot, _)| slot);
        let live = self.roles.iter().filter(|(unit, role)| {
            role.pinned || role.output.is_some() || first_use(unit).is_some()
        });
        let live = live.sorted_by_key(|(unit, role)| {
            (
                role.output.is_none(),
                slot(role.output),
                role.input.is_none(),
                slot(role.input),
                first_use(unit),
            )
        });
        let is_simple = self.lines.len() == 1 && !self.machine_ir.contains("early-clobber");

        let (mut by_class, mut by_name, mut numbers, mut positions) =
            (Vec::new(), Vec::new(), BTreeMap::new(), Vec::new());
        for (position, (&unit, role)) in live.enumerate() {
            let views = self.uses(&self.lines, unit).collect_vec();
            let values = role.input.iter().chain(&role.output).map(|(_, ty)| *ty).collect_vec();
            let bits = views
                .iter()
                .map(|view| view.bits)
                .chain(values.iter().map(|ty| self.dialect.bits(*ty)));
            let (name, widest) =
                self.dialect.covering(unit, bits.chain([role.implied_bits, 32]).max()?)?;
            let class = views
                .iter()
                .map(|view| view.class)
                .find(|class| *class == "reg_abcd")
                .unwrap_or(widest.class);
            let direction =
                match (role.input.is_some(), role.writes > 0 || role.output.is_some(), is_simple) {
                    (true, false, _) => Direction::In,
                    (true, true, true) => Direction::InLateOut,
                    (true, true, false) => Direction::InOut,
                    (false, _, true) => Direction::LateOut,
                    (false, _, false) => Direction::Out,
                };
            // `asm!` wants the same type on both sides of an `inout`.
            let kind = |ty: &Ty| {
                (
                    if ty.is_int_scalar() && unit.0 == "r" {
                        self.dialect.bits(*ty).max(32)
                    } else {
                        self.dialect.bits(*ty)
                    },
                    matches!(ty, Ty::Vector(..)),
                    matches!(ty, Ty::Ptr(_)),
                )
            };
            let mismatched = !values.iter().map(kind).all_equal();
            let operand =
                |direction, place, input, output| Operand { direction, place, input, output };
            let (input, output) = (slot(role.input), slot(role.output));

            if !(role.pinned || mismatched || pins.contains(&position)) {
                let is_pointer = values.iter().any(|ty| matches!(ty, Ty::Ptr(_)));
                numbers.insert(unit, (by_class.len(), is_pointer));
                positions.push(position);
                by_class.push(operand(direction, Place::Class(class.into()), input, output));
            } else if self.dialect.reserved.contains(&unit) {
                return None;
            } else {
                let place = Place::Register(name.trim_start_matches('%').into());
                if mismatched {
                    by_name.push(operand(Direction::In, place.clone(), input, None));
                    by_name.push(operand(Direction::LateOut, place, None, output));
                } else {
                    by_name.push(operand(direction, place, input, output));
                }
            }
        }

        let with_operands = |line: &String| {
            let (mut text, mut done) = (String::new(), 0);
            for word in words(line) {
                let Some((view, &(number, is_pointer))) = self
                    .dialect
                    .view(word.as_str())
                    .and_then(|view| Some((view, numbers.get(&view.unit)?)))
                else {
                    continue;
                };
                let is_plain = view.modifier.is_empty()
                    || (is_pointer && view.bits == self.dialect.bits(Ty::Ptr(0)));
                text += &escape(&line[done..word.start()]);
                text += &if is_plain {
                    format!("{{{number}}}")
                } else {
                    format!("{{{number}:{}}}", view.modifier)
                };
                done = word.end();
            }
            text + &escape(&line[done..])
        };
        let Extras { first, last, clobbers } = self.dialect.extras(&self.machine_ir);
        by_name.extend(clobbers.into_iter().map(|name| Operand {
            direction: Direction::Out,
            place: Place::Register(name),
            input: None,
            output: None,
        }));
        Some(Form {
            lines: itertools::chain!(
                first.map(String::from),
                self.lines.iter().map(with_operands),
                last.map(String::from)
            )
            .collect(),
            operands: [by_class, by_name].concat(),
            positions,
            preserves_flags: !self.dialect.flags.is_match(&self.machine_ir),
        })
    }
}
