//! Decides, for one instance of an intrinsic, whether it is bound and with which facts.

use itertools::Itertools;

use super::declaration::Declaration;
use super::features::minimise;
use super::immediates::{Encoding, Search};
use super::llvm::{Answer, Machine};
use super::policy::Rule;
use super::probe::{self, Constants, Mode};
use super::records::Record;
use super::template::Deriver;
use super::{Importer, Rejection};
use crate::arch::{OLDEST_RUST, Profile};
use crate::catalogue::{
    Binding, Body, Call, Effects, ExclusionKind, Hazard, Immediate, Lowering, Param, Ty, Values,
};
use crate::{instruction, regex};

/// Values to try for an immediate whose range is not known yet.
const GUESSES: [i64; 8] = [1, 0, 2, 4, 8, 16, 90, -1];

pub struct Instance<'a> {
    pub importer: &'a Importer<'a>,
    pub record: &'a Record,
    pub rule: &'a Rule,
    pub name: &'a str,
    pub declaration: Declaration,
}

/// A way to compile the instance that works.
struct Footing {
    profile: &'static Profile,
    features: Vec<String>,
    constants: Constants,
}

/// What the policy says of an immediate.
enum Spec {
    /// It is one, with a range to find.
    Unknown,
    /// Its values are those of these that the instruction encodes.
    Among(Values),
    Exactly(Values),
}

impl Instance<'_> {
    fn module(&self) -> &'static str {
        self.importer.arch.module
    }

    pub fn bind(&self) -> Result<Binding, Rejection> {
        let module = self.module();
        let unlinkable = self.declaration.types().find(|ty| !ty.can_link());
        let link = unlinkable.is_none()
            && self.declaration.element.is_none()
            && self.rule.link != Some(false);
        let cannot_spell = |ty: Ty, more: &str| Rejection {
            kind: ExclusionKind::Type,
            why: format!("rustc cannot spell `{}`{more}", ty.ir()),
        };
        if let Some(ty) = self.declaration.types().find(|ty| ty.rust(module, true).is_none()) {
            return Err(cannot_spell(ty, ""));
        }
        if self.declaration.results.len() > 1
            && self.declaration.results.iter().any(|ty| matches!(ty, Ty::Scalable(..)))
        {
            return Err(Rejection {
                kind: ExclusionKind::Type,
                why: "rustc cannot return a scalable vector in a tuple".into(),
            });
        }
        let convergent =
            self.declaration.convergent || self.rule.hazards.contains(&Hazard::Convergent);
        if let Some(ty) = unlinkable.filter(|_| convergent) {
            return Err(cannot_spell(ty, ", and `asm!` is not convergent"));
        }

        if let Some(call) = self.call().filter(|_| self.record.old && !link) {
            return Ok(self.revive(call));
        }
        let footing = self.footing()?;
        let params = self.params(&footing)?;
        let samples: Constants =
            params.iter().map(|param| Some(param.immediate.as_ref()?.sample)).collect();
        let Footing { profile: home, features, .. } = footing;
        let machine = |profile| self.importer.features.machine(profile, &features);
        let works_on = |profile: &&'static Profile| {
            profile.name == home.name || self.compile(&machine(profile), &samples).is_ok()
        };
        let profiles = self
            .profiles()
            .skip_while(|profile| profile.name != home.name)
            .filter(works_on)
            .collect_vec();

        let crash = link
            .then(|| self.compile(&Machine { optimise: false, ..machine(home) }, &samples).err())
            .flatten();

        let mut binding = Binding {
            on: profiles.iter().map(|profile| profile.name.into()).collect(),
            link: link && crash.is_none(),
            ..self.blank(params, self.instruction(&machine(home), &samples)?)
        };
        self.add_bodies(&mut binding, &profiles, &features, convergent);
        if binding.bodies.is_empty() && !binding.link {
            return Err(match (unlinkable, crash) {
                (Some(ty), _) => cannot_spell(ty, ", and `asm!` cannot stand in for it"),
                (_, Some(cause)) => Rejection {
                    kind: ExclusionKind::Broken,
                    why: format!("at opt-level 0: {}", super::summary(&cause)),
                },
                _ => Rejection {
                    kind: ExclusionKind::Broken,
                    why: "rustc cannot link it soundly, and `asm!` cannot stand in".into(),
                },
            });
        }
        binding.hazards = self.hazards(&binding, convergent);
        Ok(binding)
    }

    /// A name that LLVM has dropped, for an instruction that is still there: the policy gives all its facts.
    fn revive(&self, call: Call) -> Binding {
        let param = |(index, &ty): (usize, &Ty)| match self.spec(index) {
            Some(Spec::Exactly(values)) => Param {
                ty,
                immediate: Some(Immediate {
                    sample: self.sample(index, &values, 1),
                    values,
                    literal: false,
                }),
            },
            _ => Param { ty, immediate: None },
        };
        let features = self
            .rule
            .features
            .iter()
            .flat_map(|list| list.split_whitespace().map(String::from))
            .collect_vec();
        let on = self.profiles().map(|profile| profile.name.to_owned()).collect_vec();
        let mut binding = Binding {
            features: self.importer.features.reduce(&features),
            stable: Some(OLDEST_RUST),
            bodies: vec![Body { on: on.clone(), lowering: Lowering::Call(call) }],
            on,
            ..self.blank(
                self.declaration.params.iter().enumerate().map(param).collect(),
                self.rule.instruction.clone().unwrap_or_default(),
            )
        };
        binding.hazards = self.hazards(&binding, false);
        binding
    }

    /// A binding with the facts that need no probe, and with no profile or body yet.
    fn blank(&self, params: Vec<Param>, instruction: String) -> Binding {
        let first_word = || self.record.name.split('_').next().unwrap_or_default().to_lowercase();
        Binding {
            family: self.rule.family.clone().unwrap_or_else(first_word),
            params,
            results: self.declaration.results.clone(),
            on: Vec::new(),
            features: Vec::new(),
            needs: Vec::new(),
            effects: self.rule.effects.unwrap_or(self.declaration.effects),
            hazards: Vec::new(),
            instruction,
            link: false,
            stable: None,
            bodies: Vec::new(),
            inline_always: self.rule.inline == Some(true),
            note: self.rule.note.clone(),
        }
    }

    fn profiles(&self) -> impl Iterator<Item = &'static Profile> {
        let allowed = |profile: &&Profile| {
            self.rule.on.as_ref().is_none_or(|on| on.split(' ').contains(&profile.name))
        };
        self.importer.arch.profiles.iter().filter(allowed)
    }

    fn compile(&self, machine: &Machine, constants: &Constants) -> Answer {
        let assembly = self.importer.llvm.assembly(
            machine,
            &probe::function(self.module(), &self.declaration, constants, Mode::Call),
        )?;
        // LLVM leaves a name that it does not know as a call to an outside function.
        if assembly.contains(&self.declaration.llvm) {
            Err(super::UNKNOWN_NAME.into())
        } else {
            Ok(assembly)
        }
    }

    fn spec(&self, index: usize) -> Option<Spec> {
        // In a range, `BITS` is the size of a lane of the result, and `TOP` is one less.
        let bits = self
            .declaration
            .results
            .first()
            .and_then(|ty| ty.scalar())
            .map_or(0, |of| i64::from(of.bits()));
        let parse = |text: &str| {
            text.replace("BITS", &bits.to_string())
                .replace("TOP", &(bits - 1).to_string())
                .parse()
                .unwrap_or_else(|cause| panic!("policy for {}: {cause}", self.record.name))
        };
        let builtin = self.record.clang.as_ref().and_then(|name| self.importer.clang.builtin(name));
        let count = self.declaration.params.len();
        let clang_says = builtin
            .is_some_and(|builtin| builtin.constants.len() == count && builtin.constants[index]);
        match self.rule.immediate(index, count) {
            Some("variable") => None,
            Some("?") => Some(Spec::Unknown),
            Some(text) => Some(
                text.strip_prefix('?')
                    .map_or_else(|| Spec::Exactly(parse(text)), |text| Spec::Among(parse(text))),
            ),
            None if self.declaration.immediate[index]
                && self.declaration.params[index] == Ty::BOOL =>
            {
                Some(Spec::Exactly(Values::run(0, 1, 1)))
            }
            None if self.declaration.immediate[index] => {
                Some(self.declaration.ranges[index].clone().map_or(Spec::Unknown, Spec::Exactly))
            }
            None => (clang_says && self.declaration.params[index].is_int_scalar())
                .then_some(Spec::Unknown),
        }
    }

    /// The choices of constants to try, likeliest first.
    fn first_constants(&self) -> Vec<Constants> {
        let specs = (0..self.declaration.params.len()).map(|index| self.spec(index)).collect_vec();
        let at = |guess: i64, forced: &[usize]| -> Constants {
            let constant = |(index, spec): (usize, &Option<Spec>)| match spec {
                Some(Spec::Among(values) | Spec::Exactly(values)) => {
                    Some(self.sample(index, values, guess))
                }
                Some(Spec::Unknown) => Some(guess),
                None => forced.contains(&index).then_some(guess),
            };
            specs.iter().enumerate().map(constant).collect()
        };
        let suspects = self.suspects();
        GUESSES
            .iter()
            .map(|guess| at(*guess, &[]))
            .chain(GUESSES.iter().map(|guess| at(*guess, &suspects)))
            .unique()
            .collect()
    }

    /// The parameters that might have to be constants, though nothing marks them.
    fn suspects(&self) -> Vec<usize> {
        let is_suspect = |index: &usize| {
            self.spec(*index).is_none() && self.declaration.params[*index].is_int_scalar()
        };
        (0..self.declaration.params.len())
            .filter(is_suspect)
            .filter(|_| self.importer.policy.unmarked_constants)
            .collect()
    }

    /// Whether the code uses each suspect that is a variable. Where LLVM expects a constant it may
    /// read rubbish instead, without a word.
    fn uses_variables(&self, machine: &Machine, constants: &Constants) -> bool {
        let variables =
            self.suspects().into_iter().filter(|index| constants[*index].is_none()).collect_vec();
        let trace = || {
            self.importer.llvm.assembly(
                machine,
                &probe::function(self.module(), &self.declaration, constants, Mode::Trace),
            )
        };
        // The symbols' own declarations are no use of them.
        let uses = |assembly: &str, index: usize| {
            assembly
                .lines()
                .any(|line| line.contains(&probe::symbol(index)) && !line.contains(".extern"))
        };
        variables.is_empty()
            || trace().is_ok_and(|assembly| variables.iter().all(|index| uses(&assembly, *index)))
    }

    /// The constants, less each suspect that works as a variable.
    fn relax(&self, machine: &Machine, mut constants: Constants) -> Constants {
        for index in self.suspects() {
            let was = constants[index].take();
            if was.is_some()
                && !(self.compile(machine, &constants).is_ok()
                    && self.uses_variables(machine, &constants))
            {
                constants[index] = was;
            }
        }
        constants
    }

    /// The value of `values` to use where nothing asks for a particular one.
    fn sample(&self, index: usize, values: &Values, guess: i64) -> i64 {
        let given = self.rule.samples.get(&index.to_string()).copied();
        given.unwrap_or(if values.contains(guess) && self.declaration.params[index] != Ty::BOOL {
            guess
        } else {
            values.min()
        })
    }

    /// Finds the first profile, and the least features, with which LLVM compiles the instance.
    fn footing(&self) -> Result<Footing, Rejection> {
        let features = &self.importer.features;
        let names = self
            .record
            .clang
            .iter()
            .chain(self.importer.clang.vendor_names(self.module(), &self.record.name));
        let builtin = names
            .filter_map(|name| self.importer.clang.builtin(name))
            .min_by_key(|builtin| builtin.features.concat().len());
        let from_clang = builtin
            .iter()
            .flat_map(|builtin| &builtin.features)
            .flat_map(|feature| features.for_clang(feature));
        let base = from_clang
            .chain(
                self.rule
                    .features
                    .iter()
                    .flat_map(|list| list.split_whitespace().map(String::from)),
            )
            .collect_vec();
        let tries = self.first_constants();
        let mut complaint = None;
        // The first constants nearly always do, so they get every profile and ladder before the rest.
        for (constants, profile) in tries.iter().cartesian_product(self.profiles().collect_vec()) {
            for ceiling in features.ceilings(&base) {
                let machine = features.machine(profile, &ceiling);
                let assembly = match self.compile(&machine, constants) {
                    Ok(assembly) => assembly,
                    Err(cause) if cause == super::UNKNOWN_NAME && self.record.old => {
                        return Err(Rejection::gone());
                    }
                    Err(cause) => {
                        complaint.get_or_insert(cause);
                        continue;
                    }
                };
                if !self.uses_variables(&machine, constants) {
                    continue;
                }
                let constants = &self.relax(&machine, constants.clone());
                // Instruction selection may pass over a feature that the assembler insists on.
                let assembles = |machine: &Machine, assembly: &str| {
                    !self.importer.policy.assembler
                        || self.importer.llvm.assemble(machine, assembly).is_ok()
                };
                if !assembles(&machine, &assembly) {
                    complaint = Some("the assembler refuses LLVM's own output".into());
                    continue;
                }
                let works = |trial: &[String]| {
                    let machine = features.machine(profile, trial);
                    self.compile(&machine, constants)
                        .is_ok_and(|assembly| assembles(&machine, &assembly))
                };
                let least = minimise(&base, &ceiling[base.len()..], works);
                return Ok(Footing {
                    profile,
                    features: features.reduce(&least),
                    constants: constants.clone(),
                });
            }
        }
        Err(Rejection::no_lowering(&complaint.unwrap_or_default()))
    }

    fn params(&self, footing: &Footing) -> Result<Vec<Param>, Rejection> {
        let (llvm, module) = (&self.importer.llvm, self.module());
        let machine = self.importer.features.machine(footing.profile, &footing.features);
        let mut params =
            self.declaration.params.iter().map(|&ty| Param { ty, immediate: None }).collect_vec();
        let mut found = Vec::new();
        for (index, known) in footing
            .constants
            .iter()
            .enumerate()
            .filter_map(|(index, value)| Some((index, (*value)?)))
        {
            let at = |value: i64| {
                let mut constants = footing.constants.clone();
                constants[index] = Some(value);
                self.compile(&machine, &constants)
            };
            let has_assembler = at(known).is_ok_and(|assembly| {
                !matches!(module, "nvvm" | "r600" | "xcore")
                    && llvm.assemble(&machine, &assembly).is_ok()
            });
            let mut search = Search::new(|value| {
                let assembly = at(value).ok()?;
                let instructions = instruction::lines(module, &assembly).len();
                Some(Encoding {
                    hash: if has_assembler {
                        llvm.assemble(&machine, &assembly).ok()?
                    } else {
                        assembly
                    },
                    instructions,
                })
            });
            let values = match self.spec(index) {
                Some(Spec::Exactly(values)) => Some(values),
                Some(Spec::Among(values)) => search.filter(values.iter()),
                _ => {
                    found.push(index);
                    search.range(params[index].ty, known)
                }
            };
            let values = values
                .ok_or_else(|| Rejection::no_lowering("no value of its immediate is encoded"))?;
            let ends = [values.min(), values.max()].map(at);
            let [Ok(low), Ok(high)] = ends else {
                return Err(Rejection::no_lowering(&format!(
                    "an end of the range {values} of parameter {index} does not compile"
                )));
            };
            let count = |assembly: &str, value: i64| {
                instruction::lines(module, assembly)
                    .into_iter()
                    .flat_map(instruction::numbers)
                    .filter(|n| *n == value.into())
                    .count()
            };
            let shows =
                |own: &str, other: &str, value: i64| count(own, value) > count(other, value);
            let literal = self.rule.literal != Some(false)
                && shows(&high, &low, values.max())
                && (values.min() == 0 || shows(&low, &high, values.min()));
            // A range that is no plain number may have holes.
            let values = if found.contains(&index) && !literal && values.count() <= 64 {
                search.filter(values.iter()).unwrap_or(values)
            } else {
                values
            };
            let sample = if values.contains(known) { known } else { values.min() };
            params[index].immediate = Some(Immediate { values, sample, literal });
        }
        self.check_combinations(&machine, &footing.constants, &params, &found)?;
        Ok(params)
    }

    /// Ranges are found one at a time, but a binding takes any mix of them.
    fn check_combinations(
        &self,
        machine: &Machine,
        constants: &Constants,
        params: &[Param],
        found: &[usize],
    ) -> Result<(), Rejection> {
        let ends = found.iter().filter_map(|&index| {
            let values = &params[index].immediate.as_ref()?.values;
            Some(if values.count() <= 4 {
                values.iter().collect_vec()
            } else {
                vec![values.min(), values.max()]
            })
        });
        for mix in ends.multi_cartesian_product().take(if found.len() > 1 { 128 } else { 0 }) {
            let mut constants = constants.clone();
            found.iter().zip(&mix).for_each(|(index, value)| constants[*index] = Some(*value));
            if self.compile(machine, &constants).is_err() {
                return Err(Rejection::no_lowering(&format!(
                    "its immediates limit each other: {mix:?} does not compile"
                )));
            }
        }
        Ok(())
    }

    /// Of the instructions that an empty function lacks, the one most like the intrinsic's name.
    fn instruction(&self, machine: &Machine, constants: &Constants) -> Result<String, Rejection> {
        let module = self.module();
        let assembly =
            self.compile(machine, constants).map_err(|cause| Rejection::no_lowering(&cause))?;
        let empty = self
            .importer
            .llvm
            .assembly(machine, &probe::function(module, &self.declaration, constants, Mode::Empty))
            .unwrap_or_default();
        let mut mnemonics = instruction::mnemonics(module, &assembly);
        for plain in instruction::mnemonics(module, &empty) {
            mnemonics.iter().position(|mnemonic| *mnemonic == plain).map(|at| mnemonics.remove(at));
        }
        if let Some(given) = &self.rule.instruction {
            return Ok(given.clone());
        }
        if module == "generic" && regex!(r"(?m)^\t(call|jmp)\t[^.]").is_match(&assembly) {
            return Ok("libcall".into());
        }
        let name = self.record.name.to_lowercase();
        let score = |mnemonic: &&str| {
            let plumbing = regex!(
                r"^(k?v?f?mov(ap[sd]|dq[au]\d*|[bwdq]|zx|sx|dq2q|q2dq|prfx|\.[bf]\d+)?|mv|mr|move|li|ldi|lg?r|transfer|combine|vsetvli|vsetivli|vmv\dr\.v|fsrmi?|csrwi|[sv]_mov.*|s_wait.*|s_nop|s_delay_alu|v_readfirstlane.*|v_accvgpr.*|(ld|st)\.param.*|local\..*|vmsr|vmrs|vpst|ptrue|nop|MOV|ALU|MEM_RAT_CACHELESS|LSHR)$"
            );
            let letters = mnemonic.to_lowercase().replace(['.', '_', ':'], "");
            (
                !plumbing.is_match(mnemonic),
                3 * common_letters(&letters, &name) as i32 - letters.len() as i32,
            )
        };
        Ok(mnemonics.iter().copied().rev().max_by_key(score).unwrap_or("none").into())
    }

    /// The policy's call. In one on `T` or `U`, they are the first parameter's type and its unsigned
    /// twin, and so it is only for scalars.
    fn call(&self) -> Option<Call> {
        let mut text = self
            .importer
            .policy
            .calls
            .get(self.name)
            .or(self.importer.policy.calls.get(&self.record.name))?
            .clone();
        if let Some((owner @ ("T" | "U"), rest)) = text.split_once("::") {
            let Ty::Scalar(ty) = self.declaration.params[0] else { return None };
            text = format!(
                "{}::{rest}",
                if owner == "U" { format!("u{}", ty.bits()) } else { ty.to_string() }
            );
        }
        Some(
            text.parse().unwrap_or_else(|cause| panic!("policy for {}: {cause}", self.record.name)),
        )
    }

    /// Sorts the features into those that rustc can name and the rest, and derives the `asm!` bodies.
    fn add_bodies(
        &self,
        binding: &mut Binding,
        profiles: &[&'static Profile],
        all: &[String],
        convergent: bool,
    ) {
        let (arch, features) = (self.importer.arch, &self.importer.features);
        let (stable, unstable): (Vec<_>, Vec<_>) =
            all.iter().cloned().partition(|name| arch.feature_stable_since(name).is_some());
        let implied = features
            .closure(&unstable)
            .into_iter()
            .filter(|name| arch.feature_stable_since(name) == Some(OLDEST_RUST));
        let stable = features.reduce(&stable.into_iter().chain(implied).collect_vec());
        let call = self.call();
        let on_stable =
            (call.is_some() || arch.stable_asm.is_some()) && self.rule.stable != Some(false);

        let may_use_asm = (on_stable || !binding.link) && !convergent && !binding.inline_always;
        for &profile in profiles {
            let deriver = Deriver {
                llvm: &self.importer.llvm,
                module: arch.module,
                profile,
                dialect: self.importer.dialects.get(profile.name),
                declaration: &self.declaration,
                params: &binding.params,
                machine: features.machine(profile, all),
                rustc_machine: features.machine(profile, if on_stable { &stable } else { all }),
                missing: unstable
                    .iter()
                    .filter(|_| on_stable)
                    .map(|name| features.llvm_name(name))
                    .collect(),
            };
            let has_asm = may_use_asm && (deriver.dialect.is_some() || arch.module == "nvvm");
            let Some(lowering) = call
                .clone()
                .map(Lowering::Call)
                .or_else(|| has_asm.then(|| deriver.derive())?.map(Lowering::Asm))
            else {
                continue;
            };
            match binding.bodies.iter_mut().find(|body| body.lowering == lowering) {
                Some(body) => body.on.push(profile.name.into()),
                None => binding.bodies.push(Body { on: vec![profile.name.into()], lowering }),
            }
        }

        let needs;
        if on_stable && !binding.bodies.is_empty() {
            let asm = arch.stable_asm.filter(|_| call.is_none());
            binding.stable = stable
                .iter()
                .filter_map(|name| arch.feature_stable_since(name))
                .chain(asm)
                .chain(self.rule.since)
                .chain([OLDEST_RUST])
                .max();
            (binding.features, needs) = (stable, unstable);
        } else {
            (binding.features, needs) =
                all.iter().cloned().partition(|name| features.is_nameable(name));
        }
        binding.needs = needs.iter().map(|name| features.llvm_name(name).into()).collect();
        // Where the link body cannot serve, neither can a profile without another body.
        if !binding.bodies.is_empty() && (!binding.link || !binding.needs.is_empty()) {
            binding
                .on
                .retain(|profile| binding.bodies.iter().any(|body| body.on.contains(profile)));
        }
    }

    /// Safe takes the policy's word, and that nothing LLVM says speaks against it.
    fn hazards(&self, binding: &Binding, convergent: bool) -> Vec<Hazard> {
        let takes_pointer = self.declaration.params.iter().any(|ty| matches!(ty, Ty::Ptr(_)));
        let mut hazards = self.rule.hazards.clone();
        hazards.extend(takes_pointer.then_some(Hazard::Memory));
        hazards.extend(convergent.then_some(Hazard::Convergent));
        if hazards.is_empty() && binding.effects != Effects::None {
            hazards.push(Hazard::State);
        }
        if hazards.is_empty() && self.rule.safe != Some(true) {
            hazards.push(Hazard::Undefined);
        }
        hazards.extend(
            (binding.stable.is_some() && !binding.needs.is_empty()).then_some(Hazard::Feature),
        );
        hazards.into_iter().sorted().dedup().collect()
    }
}

/// The length of the longest run of letters, not always adjacent, that both have in the same order.
fn common_letters(a: &str, b: &str) -> usize {
    let mut row = vec![0; b.len() + 1];
    for x in a.bytes() {
        let mut diagonal = 0;
        for (at, y) in b.bytes().enumerate() {
            let longest = if x == y { diagonal + 1 } else { row[at].max(row[at + 1]) };
            diagonal = std::mem::replace(&mut row[at + 1], longest);
        }
    }
    row[b.len()]
}
