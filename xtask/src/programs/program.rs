//! Programs: how one is drawn from a seed, and how it is made smaller.

use fastrand::Rng;
use itertools::Itertools;

use super::operations::{self, ALL, Gives, LANES, Level, Operation, bits};
use crate::regex;

#[derive(Clone, Copy, Debug)]
pub enum Number {
    Constant(u64),
    /// One of those that are only known when the program runs.
    Input(usize),
}

#[derive(Clone, Debug)]
pub struct Step {
    pub operation: Operation,
    /// The earlier steps that `$a`, `$b`, `$c`, `$u`, `$m` and `$p` stand for.
    pub operands: [Option<usize>; 6],
    /// `$x`, `$y`, the count or length, and the slice's start.
    pub numbers: [Number; 4],
    /// Whether its value is stored at the end.
    pub is_kept: bool,
}

#[derive(Clone, Debug)]
pub struct Program {
    pub seed: u64,
    /// The one level that it is for, or else it runs at each.
    pub token: Option<&'static str>,
    /// Its fixed width in bits, if it has one.
    pub width: Option<u32>,
    pub steps: Vec<Step>,
}

struct Drawer {
    rng: Rng,
    steps: Vec<Step>,
}

impl Drawer {
    fn number(&mut self, size: u32) -> Number {
        let rng = &mut self.rng;
        Number::Constant(match rng.u8(..12) {
            0..4 => return Number::Input(rng.usize(..3)),
            4 => rng.u64(..),
            5 | 10 => u64::MAX >> (64 - size / 2),
            6 => (1_u64 << rng.u32(..size)).wrapping_sub(rng.u64(..2)),
            7 => rng.u64(..=u64::from(size)),
            8 => rng.u64(..3).wrapping_neg(),
            9 => 32,
            _ => 1,
        })
    }

    /// An earlier value, most often a recent one, or else a new one.
    fn value(&mut self, lane: &'static str, wanted: Gives) -> usize {
        let fits = |step: &Step| match step.operation.gives {
            Gives::Mask => wanted == Gives::Mask && bits(step.operation.lane) == bits(lane),
            Gives::Nothing => false,
            _ => wanted != Gives::Mask,
        };
        let known = self.steps.iter().positions(fits).collect_vec();
        let found = if known.is_empty() || self.rng.u8(..5) == 0 {
            let sources: &[_] = match wanted {
                Gives::Mask => &["$A.lt", "$A.eq", "simd.mask_first"],
                _ => &[
                    "simd.load::",
                    "simd.load::",
                    "simd.load::",
                    "simd.splat($x)",
                    "simd.load_partial::",
                ],
            };
            let source = sources[self.rng.usize(..sources.len())];
            self.add(operations::find(lane, source).clone())
        } else {
            let recent = if self.rng.bool() { 2 } else { [4, usize::MAX][self.rng.usize(..2)] };
            known[known.len() - 1 - self.rng.usize(..known.len().min(recent))]
        };
        let made = &self.steps[found].operation;
        if made.gives == Gives::Float && (wanted, lane) != (Gives::Float, made.lane) {
            self.cleaned(found)
        } else {
            found
        }
    }

    /// The same value, with zeros for its NaNs.
    fn cleaned(&mut self, value: usize) -> usize {
        let operation =
            operations::find(self.steps[value].operation.lane, "without_nan($A)").clone();
        let operands = [Some(value), None, None, None, None, None];
        self.steps.push(Step {
            operation,
            operands,
            numbers: [Number::Constant(0); 4],
            is_kept: false,
        });
        self.steps.len() - 1
    }

    fn add(&mut self, operation: Operation) -> usize {
        let (lane, size) = (operation.lane, bits(operation.lane));
        let mut operands = ['a', 'b', 'c', 'u', 'm', 'p'].map(|sign| match sign {
            _ if operation.has(sign.to_ascii_uppercase()) => Some(self.value(lane, Gives::Float)),
            _ if !operation.has(sign) => None,
            'm' | 'p' => Some(self.value(lane, Gives::Mask)),
            _ => Some(self.value(lane, Gives::Pack)),
        });
        // LLVM has patterns for `f(a, a)`, and for a merge such as `select(m, f(a, b), a)`.
        if let [Some(first), Some(second), ..] = &mut operands
            && self.rng.bool()
        {
            let related = self.steps[*first].operands[..3].iter().flatten().chain([&*first]);
            let packs = related.filter(|it| self.steps[**it].operation.gives == Gives::Pack);
            *second = self.rng.choice(packs.collect_vec()).copied().unwrap_or(*second);
        }
        // Loads and stores often meet, and loads that start a program mostly differ.
        let start =
            Number::Constant(if self.rng.bool() { self.rng.u64(..3) } else { self.rng.u64(..64) });
        let mut numbers = [self.number(size), self.number(size), self.number(size), start];
        // So do equal limits, counts and lengths.
        if let Some(last) = self.steps.last().filter(|_| self.rng.u8(..3) == 0) {
            numbers[..3].copy_from_slice(&last.numbers[..3]);
        }
        self.steps.push(Step { operation, operands, numbers, is_kept: self.rng.u8(..12) == 0 });
        self.steps.len() - 1
    }
}

impl Program {
    /// It uses few operations and lane types, so that the same ones meet often. It has none that `is_allowed` refuses.
    pub fn draw(seed: u64, levels: &[Level], is_allowed: &dyn Fn(&Operation) -> bool) -> Self {
        let mut rng = Rng::with_seed(seed);
        let level = rng.choice(levels).filter(|_| rng.u8(..5) < 2);
        let width = rng.choice([128, 256, 512]).filter(|_| level.is_none() && rng.u8(..6) == 0);
        // The second lane type is often the first with the other sign.
        let first = rng.usize(..LANES.len());
        let second = if rng.bool() { first ^ 1 } else { rng.usize(..LANES.len()) };
        let lanes = [LANES[first], LANES[second]];
        let lanes = &lanes[..rng.usize(1..=2)];
        let fits = |it: &&Operation| {
            lanes.contains(&it.lane) && is_allowed(it) && (it.number.is_some() || level.is_some())
        };
        let all = ALL.iter().filter(fits).collect_vec();
        let those = |theme: &regex::Regex| {
            all.iter().copied().filter(|it| theme.is_match(&it.template)).collect_vec()
        };
        // The plainest operations are what LLVM has the most patterns for.
        let plain = those(regex!(r"^\W*\$. \W|select|\.min|copysign"));
        // Half of the programs keep to a theme.
        let (all, plain) = match rng.u8(..6) {
            0 => (
                those(regex!("load_(partial|masked|or)|select")),
                those(regex!(r"store(_m|_p|\()|select")),
            ),
            1 => (those(regex!("narrow|widen|clamp|min|max")), those(regex!(r"\.m(in|ax)\(\$x"))),
            2 => (those(regex!(r"splat\(\$x|splat_block|indices|>> \$n")), plain),
            _ => (all.clone(), plain),
        };
        let same_size = |it: &&Operation| {
            lanes.iter().any(|lane| bits(lane) == bits(it.lane)) && is_allowed(it)
        };
        let bindings = level.iter().flat_map(|it| &it.bindings).filter(same_size).collect_vec();
        let mut menu = Vec::new();
        for (pool, most) in [(&all, 6), (&plain, 6), (&bindings, 4)] {
            menu.extend(
                (0..rng.usize(1..=most)).filter_map(|_| rng.choice(pool).copied()).collect_vec(),
            );
        }

        let spills = rng.u8(..16) == 0;
        let count = if spills { 45 } else { rng.usize(3..14) };
        let mut drawer = Drawer { rng, steps: Vec::new() };
        for _ in 0..count {
            let operation = menu[drawer.rng.usize(..menu.len())].clone();
            drawer.add(operation);
        }
        for index in 0..drawer.steps.len() {
            let is_used = drawer.steps.iter().any(|step| step.operands.contains(&Some(index)));
            let is_kept = std::mem::take(&mut drawer.steps[index].is_kept) || spills || !is_used;
            let kept = match drawer.steps[index].operation.gives {
                Gives::Float if is_kept => drawer.cleaned(index),
                Gives::Nothing => continue,
                _ => index,
            };
            drawer.steps[kept].is_kept = is_kept;
        }
        Self { seed, token: level.map(|it| it.token), width, steps: drawer.steps }
    }

    pub fn size(&self) -> usize {
        self.steps
            .iter()
            .map(|step| 1 + usize::from(step.is_kept) + step.operands.iter().flatten().count())
            .sum()
    }

    /// The programs that do a little less, the smallest first.
    pub fn smaller(&self) -> Vec<Self> {
        let changed = |change: &dyn Fn(usize, &mut Step)| {
            let mut program = self.clone();
            program.steps.iter_mut().enumerate().for_each(|(index, step)| change(index, step));
            program.without_dead_steps()
        };
        let load = |step: &mut Step| {
            let source = if step.operation.gives == Gives::Mask {
                "simd.mask_from_bits"
            } else {
                "simd.load::"
            };
            step.operation = operations::find(step.operation.lane, source).clone();
            (step.operands, step.numbers[2]) = ([None; 6], Number::Input(0));
        };
        let mut programs = Vec::new();
        // A store goes once it is a load that nothing uses.
        let is_store = |step: &Step| step.operation.gives == Gives::Nothing;
        for (at, own) in self.steps.iter().enumerate() {
            programs.push(changed(&|index, step| {
                step.is_kept =
                    index == at && ![Gives::Float, Gives::Nothing].contains(&step.operation.gives);
                if index != at && is_store(step) {
                    load(step);
                }
            }));
            let is_plain = |step: &Step| step.operation.gives == Gives::Pack;
            for first in own
                .operands
                .iter()
                .flatten()
                .filter(|it| is_plain(own) && is_plain(&self.steps[**it]))
            {
                let bypass = |it: &mut usize| *it = if *it == at { *first } else { *it };
                programs
                    .push(changed(&|_, step| step.operands.iter_mut().flatten().for_each(bypass)));
            }
            if own.operation.gives != Gives::Float {
                programs.push(changed(&|index, step| {
                    step.is_kept = index == at && step.operation.gives != Gives::Nothing
                }));
            }
            programs.push(changed(&|index, step| step.is_kept &= index != at));
            programs.push(changed(&|index, step| {
                if index == at {
                    load(step)
                }
            }));
        }
        programs.retain(|it| it.size() < self.size());
        programs
            .into_iter()
            .unique_by(|it| format!("{:?}", it.steps))
            .sorted_by_key(Self::size)
            .collect()
    }

    fn without_dead_steps(mut self) -> Self {
        for index in (0..self.steps.len()).rev() {
            let is_used = self.steps.iter().any(|step| step.operands.contains(&Some(index)));
            let step = &self.steps[index];
            if !is_used && !step.is_kept && step.operation.gives != Gives::Nothing {
                self.steps.remove(index);
                let operands = self.steps.iter_mut().flat_map(|step| &mut step.operands).flatten();
                operands.filter(|operand| **operand > index).for_each(|operand| *operand -= 1);
            }
        }
        self
    }
}
