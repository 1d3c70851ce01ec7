//! Runs a table of operations on packs, and compares each with its plain definition.

use llvm_intrinsics::simd::{Mask, Pack, Simd};

use crate::inputs::{Class, Inputs, Number, Type, decode};

/// In a definition's result: any value will do.
pub const ANY: i128 = i128::MIN;
/// In a definition's result: any NaN will do.
pub const NAN: i128 = i128::MIN + 1;

const CASES: u64 = if cfg!(miri) {
    2
} else if option_env!("XTASK_EMULATED").is_some() {
    // An emulator. It is still enough for every slide distance of 64 lanes.
    70
} else if cfg!(debug_assertions) {
    200
} else {
    3000
};

/// An operation's name and its definition. The results are wrapped to the lane type.
pub type Definition = (&'static str, fn(&Inputs) -> Vec<i128>);

/// What an operation gave.
pub struct Outcome(Type, Vec<i128>);

impl<T: Number> From<&[T]> for Outcome {
    fn from(lanes: &[T]) -> Self {
        Self(T::TYPE, lanes.iter().map(|lane| lane.encode()).collect())
    }
}

impl<S: Simd, T: Number> From<Pack<S, T>> for Outcome {
    fn from(pack: Pack<S, T>) -> Self {
        pack.as_slice().into()
    }
}

impl<S: Simd, T: Number, const K: usize> From<[Pack<S, T>; K]> for Outcome {
    fn from(packs: [Pack<S, T>; K]) -> Self {
        packs.each_ref().map(Pack::as_slice).concat().into()
    }
}

impl<T: Number> From<Vec<T>> for Outcome {
    fn from(lanes: Vec<T>) -> Self {
        lanes[..].into()
    }
}

impl<S: Simd, T: Number> From<Mask<S, T>> for Outcome {
    fn from(mask: Mask<S, T>) -> Self {
        Self::of_bits(mask.to_bits().into(), Pack::<S, T>::LANES)
    }
}

impl<T: Number> From<T> for Outcome {
    fn from(number: T) -> Self {
        [number][..].into()
    }
}

impl Outcome {
    fn of_bits(bits: u128, lanes: usize) -> Self {
        assert_eq!(bits >> (lanes - 1) >> 1, 0, "a mask has bits past its last lane");
        Self(u8::TYPE, (0..lanes).map(|lane| (bits >> lane & 1) as i128).collect())
    }

    fn matches(&self, expected: &[i128]) -> bool {
        let Self(ty, lanes) = self;
        lanes.len() == expected.len()
            && lanes.iter().zip(expected).all(|(&lane, &expected)| match expected {
                ANY => true,
                NAN => ty.class == Class::Float && ty.float(lane).is_nan(),
                _ => lane == ty.wrap(expected),
            })
    }
}

#[inline(always)]
pub fn operands<S: Simd, T: Number>(simd: S, inputs: &Inputs) -> [Pack<S, T>; 3] {
    let load = |lanes| simd.load(&decode(lanes));
    [load(&inputs.a), load(&inputs.b), load(&inputs.c)]
}

/// Compares `run` with `definitions` on all cases, and counts the comparisons.
pub fn compare(
    ty: Type,
    bytes: usize,
    definitions: &[Definition],
    run: &dyn Fn(&Inputs) -> Vec<Outcome>,
) -> Result<usize, String> {
    let mut compared = 0;
    for seed in 0..CASES {
        let inputs = Inputs::new(ty, bytes, seed);
        for ((name, define), outcome) in definitions.iter().zip(run(&inputs)) {
            let expected = define(&inputs);
            if !outcome.matches(&expected) {
                let got = outcome.1;
                return Err(format!(
                    "{name}, seed {seed}\ngot {got:?}\nnot {expected:?}\nfor {inputs:?}"
                ));
            }
            compared += 1;
        }
    }
    assert!(compared >= definitions.len().max(1) * CASES as usize, "only {compared} comparisons");
    Ok(compared)
}

/// Calls `$visit(token)` at each width for each level of this CPU that `dispatch!` compiles a kernel
/// for, or with `all`, for every one. Build with `ONE_WIDTH` set to leave the fixed widths out.
macro_rules! each_token {
    ($visit:ident) => {
        each_token!(always $visit)
    };
    ($levels:ident $visit:ident) => {
        fn at_each_width<S: Simd>(simd: S, level: &str) {
            const ALL: bool = option_env!("ONE_WIDTH").is_none();
            if S::NAME != level {
                return;
            }
            $visit(simd);
            if const { ALL && S::BYTES != 16 } {
                $visit(simd.bits128());
            }
            if const { ALL && S::BYTES != 32 } {
                $visit(simd.bits256());
            }
            if const { ALL && S::BYTES != 64 } {
                $visit(simd.bits512());
            }
        }
        for level in llvm_intrinsics::simd::Level::all() {
            llvm_intrinsics::simd::dispatch!(with $levels, level, at_each_width(level.name()));
        }
    };
}
pub(crate) use each_token;

/// A test for a table whose rows are an operation on packs `=>` its definition.
macro_rules! operations {
    (
        $test:ident<T: $($bound:path),*> for $($lane:ident)* $(, at $every:ident)?;
        |$simd:ident, $a:ident, $b:ident, $c:ident, $mask:ident, $i:ident| $($operation:expr => $definition:expr;)*
    ) => {
        #[test]
        #[allow(unused_variables)]
        fn $test() {
            use $crate::checker::{Definition, Outcome, compare, operands};

            const DEFINITIONS: &[Definition] = &[$((stringify!($operation), |$i| $definition)),*];

            #[inline(always)]
            fn run<S: Simd, T: Number $(+ $bound)*>($simd: S, $i: &Inputs) -> Vec<Outcome> {
                let ([$a, $b, $c], $mask) = (operands::<S, T>($simd, $i), $simd.mask_from_bits::<T>($i.bits));
                vec![$(Outcome::from($operation)),*]
            }

            fn check<S: Simd>(simd: S) {
                let mut count = 0;
                $(
                    let on_packs = |inputs: &Inputs| dispatch!(in simd, run::<S, $lane>(inputs));
                    count += compare($lane::TYPE, S::BYTES, DEFINITIONS, &on_packs)
                        .unwrap_or_else(|fault| panic!("{}, {} bytes of {}: {fault}", S::NAME, S::BYTES, stringify!($lane)));
                )*
                println!("{} at {}, {} bytes: {count} comparisons", stringify!($test), S::NAME, S::BYTES);
            }

            each_token!($($every)? check);
        }
    };
}
pub(crate) use operations;

#[test]
fn a_planted_fault_is_found() {
    let simd = llvm_intrinsics::cpu::Scalar::new();
    let add = |inputs: &Inputs| {
        let [a, b, _] = operands::<_, u8>(simd, inputs);
        vec![(a + b).into()]
    };
    let right: Definition = ("add", |i| (0..16).map(|lane| i.a[lane] + i.b[lane]).collect());
    let wrong: Definition =
        ("add", |i| (0..16).map(|lane| (i.a[lane] + i.b[lane]).min(255)).collect());
    assert_eq!(compare(u8::TYPE, 16, &[right], &add), Ok(CASES as usize));
    assert!(compare(u8::TYPE, 16, &[wrong], &add).unwrap_err().starts_with("add, seed"));
}
