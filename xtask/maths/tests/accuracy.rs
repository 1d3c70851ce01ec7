//! The functions against a higher precision, at every level of this CPU. `--nocapture` shows the errors.

use std::f64::consts::{FRAC_PI_2, LN_2};

use fastrand::Rng;
use llvm_intrinsics::simd::{Float, Level, Simd, dispatch, simd, walk};
use rayon::prelude::*;

type Big = xtask_maths::Big<128>;

const BOUND: f64 = 2.0;
/// How many arguments of each kind an `f64` function gets.
const CASES: usize = if cfg!(debug_assertions) { 150 } else { 40_000 };

#[derive(Clone, Copy, Debug, PartialEq)]
enum Function {
    Exp,
    Exp2,
    Ln,
    Log2,
    Sin,
    Cos,
    Tanh,
    Erf,
    Pow,
    Atan2,
}
use Function::*;

const ALL: [Function; 10] = [Exp, Exp2, Ln, Log2, Sin, Cos, Tanh, Erf, Pow, Atan2];

#[simd]
fn apply<S: Simd, T: Float>(simd: S, function: Function, a: &[T], b: &[T]) -> Vec<T> {
    let mut results = a.to_vec();
    walk!(for at in simd.steps(a) {
        let (a, b) = (at.load(a), at.load(b));
        let result = match function {
            Exp => a.exp(),
            Exp2 => a.exp2(),
            Ln => a.ln(),
            Log2 => a.log2(),
            Sin => a.sin(),
            Cos => a.cos(),
            Tanh => a.tanh(),
            Erf => a.erf(),
            Pow => a.pow(b),
            Atan2 => a.atan2(b),
        };
        at.store(result, &mut results);
    });
    results
}

impl Function {
    fn of_doubles(self, a: f64, b: f64) -> f64 {
        match self {
            Exp => a.exp(),
            Exp2 => a.exp2(),
            Ln => a.ln(),
            Log2 => a.log2(),
            Sin => a.sin(),
            Cos => a.cos(),
            Tanh => a.tanh(),
            Erf => libm::erf(a),
            Pow => a.powf(b),
            Atan2 => a.atan2(b),
        }
    }

    /// The nearest `f64`, and how far the exact value is from it, relative to it.
    fn exactly(self, a: f64, b: f64) -> (f64, f64) {
        let plain = self.of_doubles(a, b);
        let is_flat = matches!(self, Tanh | Erf) && a.abs() > if self == Erf { 8.0 } else { 30.0 };
        if !plain.is_normal() || a == 0.0 || b == 0.0 || !(a - b).is_finite() || is_flat {
            return (plain, 0.0);
        }
        let (x, y) = (Big::from(a), Big::from(b));
        let exact = match self {
            Exp => x.exp(),
            Exp2 => (x * Big::ln_2()).exp(),
            Ln => x.ln(),
            Log2 => x.log2(),
            Sin | Cos => {
                let x = xtask_maths::Big::<1280>::from(a);
                let exact = if self == Sin { x.sin() } else { x.cos() };
                return (plain, ((exact - plain) / plain).rounded(53));
            }
            Tanh => x.tanh(),
            Erf => x.erf(),
            Pow => (x.abs().ln() * y).exp() * plain.signum(),
            Atan2 => (x / y).atan() + Big::pi() * if b > 0.0 { 0.0 } else { a.signum() },
        };
        (plain, ((exact - plain) / plain).rounded(53))
    }

    /// Arguments from all over the range, and from where the function is hard.
    fn arguments(self, is_single: bool, count: usize) -> (Vec<f64>, Vec<f64>) {
        let rng = &mut Rng::with_seed(self as u64);
        let (bits, top) = if is_single { (24, 128.0) } else { (53, 1024.0) };
        let one = |index: usize| {
            let mut any = || {
                if is_single {
                    f32::from_bits(rng.u32(..)).into()
                } else {
                    f64::from_bits(rng.u64(..))
                }
            };
            let (any, other_any) = (any(), any());
            let [u, v] = [(); 2].map(|()| rng.f64() * 2.0 - 1.0);
            let (tiny, turns) = (u * 0.5_f64.powi(rng.i32(0..bits)), rng.u32(..) >> rng.u32(..32));
            match (self, index % 6) {
                (_, 0) => (any, other_any),
                (Pow, 1) => (any.abs(), v * 1.2 * top / any.abs().log2()),
                (Pow, 2) => (1.0 + tiny, v * top / (1.0 + tiny).log2()),
                (Pow, 3) => (
                    1.05 + 0.4 * u,
                    (0.9 + 0.1 * v.abs()) * v.signum() * top / (1.05 + 0.4 * u).log2(),
                ),
                (Pow, 4) => (u * 10.0, (v * 30.0).round()),
                (Atan2, 1) => (any, any * (1.0 + tiny)),
                (Atan2, 2) => (v * (0.5 + u / 20.0), v),
                (Atan2, 3) => (v.abs() * (0.25 + u.abs() / 200.0), v.abs()),
                (Exp, 1) => (u * 1.2 * top * LN_2, v),
                (Exp2, 1) => (u * 1.2 * top, v),
                (Ln | Log2, 1) => (1.0 + tiny, v),
                (Sin | Cos, 1) => (f64::from(turns) * FRAC_PI_2, v),
                (Sin | Cos, 2) => (u * 200_000.0, v),
                // Optimised, these are all the multiples that the fast reduction takes.
                (Sin | Cos, 4 | 5) if index < 192_000 => {
                    let turns = (index / 6 * 2 + index % 6 - 3) as f64;
                    (turns.mul_add(FRAC_PI_2, turns * FRAC_PI_2.cos()), v)
                }
                (_, 3) => (tiny, v),
                (_, 4) => (u * 1.5, v),
                _ => (u * 7.0, v * 7.0),
            }
        };
        // Of all `f64`, this is the nearest to a multiple of a quarter turn.
        let hard = [6_381_956_970_095_103.0 * 2_f64.powi(797)];
        (0..6 * count).map(one).chain(hard.map(|it| (it, 1.0))).unzip()
    }
}

/// How many steps of a float with `bits` bits and this least positive normal value `got` is off.
fn error(got: f64, (near, excess): (f64, f64), bits: i32, [least, most]: [f64; 2]) -> f64 {
    if got.to_bits() == near.to_bits() && excess == 0.0 || got.is_nan() && near.is_nan() {
        return 0.0;
    }
    if got.is_nan()
        || near.is_nan()
        || got.is_sign_negative() != near.is_sign_negative()
        || near == 0.0 && got.abs() >= least
    {
        return f64::INFINITY;
    }
    // In units of the last place of the exact value, with infinity one step after the greatest float.
    let size = near.abs().clamp(least, most);
    let size = if excess < 0.0 && size > least { size.next_down() } else { size };
    let unit = f64::from_bits(size.to_bits() >> 52 << 52);
    let scaled = |it: f64| {
        if it.abs() > most {
            2.0 * (2_f64.powi(most.log2().ceil() as i32 - 1) / unit)
        } else {
            it.abs() / unit
        }
    };
    (scaled(got) - scaled(near) - scaled(near) * excess).abs() * 2_f64.powi(bits - 1)
}

fn single_error(got: f32, exact: f64) -> f64 {
    error(got.into(), (exact, 0.0), 24, [f32::MIN_POSITIVE.into(), f32::MAX.into()])
}

/// The levels that `dispatch!` tells apart.
fn levels() -> Vec<Level> {
    fn name<S: Simd>(_: S) -> &'static str {
        S::NAME
    }
    Level::all().filter(|&level| dispatch!(level, name()) == level.name()).collect()
}

/// The greatest error at each level, with its arguments.
type Worst = Vec<(f64, f64, f64)>;

fn worst<T: Float + Into<f64>>(
    function: Function,
    a: &[T],
    b: &[T],
    error: impl Fn(usize, T) -> f64,
) -> Worst {
    let at_level = |level| {
        let results = dispatch!(level, apply(function, a, b));
        let errors = results
            .into_iter()
            .enumerate()
            .map(|(at, got)| (error(at, got), a[at].into(), b[at].into()));
        errors.max_by(|a, b| a.0.total_cmp(&b.0)).unwrap()
    };
    levels().into_iter().map(at_level).collect()
}

fn worst_of_singles(function: Function, a: &[f32], b: &[f32]) -> Worst {
    let exact =
        Vec::from_iter(a.iter().zip(b).map(|(&a, &b)| function.of_doubles(a.into(), b.into())));
    worst(function, a, b, |at, got| single_error(got, exact[at]))
}

fn report(what: &str, results: impl Iterator<Item = (Function, usize, Worst)>) {
    let mut failed = Vec::new();
    for (function, count, worst) in results {
        assert!(count >= 6 * CASES, "only {count} arguments");
        let errors = Vec::from_iter(
            levels().iter().zip(&worst).map(|(level, it)| format!("{level} {:.2}", it.0)),
        );
        println!("{function:?} of {count} {what}: {}", errors.join(", "));
        failed.extend(
            worst.into_iter().filter(|it| it.0.is_nan() || it.0 > BOUND).map(|it| (function, it)),
        );
    }
    assert_eq!(failed, []);
}

#[test]
fn singles_are_within_the_bound() {
    let check = |function: Function| {
        let (a, b) = function.arguments(true, 20 * CASES);
        let [a, b] = [a, b].map(|it| Vec::from_iter(it.into_iter().map(|it| it as f32)));
        (function, a.len(), worst_of_singles(function, &a, &b))
    };
    report("f32", ALL.into_iter().map(check));
}

#[test]
fn doubles_are_within_the_bound() {
    let check = |function: Function| {
        let (a, b) = function.arguments(false, CASES);
        let exact: Vec<_> = a.par_iter().zip(&b).map(|(&a, &b)| function.exactly(a, b)).collect();
        (
            function,
            a.len(),
            worst(function, &a, &b, |at, got| {
                error(got, exact[at], 53, [f64::MIN_POSITIVE, f64::MAX])
            }),
        )
    };
    report("f64", ALL.into_iter().map(check));
}

#[test]
#[ignore = "takes a quarter of an hour, optimised"]
fn every_single_is_within_the_bound() {
    let check = |function: Function| {
        let part = |high: u32| {
            let a = Vec::from_iter((0..1 << 16).map(|low| f32::from_bits(high << 16 | low)));
            worst_of_singles(function, &a, &a)
        };
        let worse = |a: Worst, b: Worst| {
            a.into_iter().zip(b).map(|(a, b)| if b.0 > a.0 { b } else { a }).collect()
        };
        (function, 1 << 32, (0..1 << 16).into_par_iter().map(part).reduce_with(worse).unwrap())
    };
    report("f32", ALL[..8].iter().copied().map(check));
}

#[test]
fn a_planted_error_is_measured() {
    let steps = |exact: f32, count: i32| {
        single_error(f32::from_bits(exact.to_bits().wrapping_add_signed(count)), exact.into())
    };
    assert_eq!(
        [steps(1.5, 3), steps(-1e-44, 2), steps(f32::MAX, 1), steps(f32::INFINITY, -3)],
        [3.0, 2.0, 1.0, 3.0]
    );
    assert!([single_error(0.0, -0.0), single_error(1.0, f64::NAN)].iter().all(|it| *it > BOUND));
    assert_eq!(error(1.5, (1.5, f64::EPSILON), 53, [f64::MIN_POSITIVE, f64::MAX]), 1.5);
    assert!(worst(Exp, &[1.0_f32], &[1.0], |_, got| single_error(got, 2.718_283))[0].0 > BOUND);
}

#[test]
fn the_tables_are_those_that_the_method_gives() {
    assert!(
        std::fs::read_to_string(xtask_maths::FILE).unwrap().replace('\r', "")
            == xtask_maths::source()
    );
}
