//! Seeded inputs that favour the values at which operations go wrong.
//!
//! Outside the kernels, a lane is an `i128`: an integer's value, or a float's bits.

use fastrand::Rng;
use llvm_intrinsics::simd::{Lane, MaskBits};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Class {
    Unsigned,
    Signed,
    Float,
}

/// A lane type, as a value.
#[derive(Clone, Copy, Debug)]
pub struct Type {
    pub class: Class,
    pub width: u32,
}

impl Type {
    pub fn min(self) -> i128 {
        if self.class == Class::Signed { -(1 << (self.width - 1)) } else { 0 }
    }

    pub fn max(self) -> i128 {
        self.min() + (1 << self.width) - 1
    }

    pub fn wrap(self, value: i128) -> i128 {
        (value.wrapping_sub(self.min()) & ((1 << self.width) - 1)) + self.min()
    }

    pub fn saturate(self, value: i128) -> i128 {
        value.clamp(self.min(), self.max())
    }

    pub fn with(self, class: Class) -> Self {
        Self { class, ..self }
    }

    pub fn half(self) -> Self {
        Self { width: self.width / 2, ..self }
    }

    pub fn float(self, bits: i128) -> f64 {
        if self.width == 32 {
            f32::from_bits(bits as u32).into()
        } else {
            f64::from_bits(bits as u64)
        }
    }

    pub fn nearest_float(self, value: f64) -> i128 {
        if self.width == 32 { (value as f32).to_bits().into() } else { value.to_bits().into() }
    }

    fn random(self, rng: &mut Rng) -> i128 {
        let sign = if rng.bool() { 1 } else { -1 };
        let nudge = rng.i128(-1..=1);
        let near = |value: f64| self.nearest_float(sign as f64 * value) + nudge;
        self.wrap(match (self.class, rng.u8(..6)) {
            (_, 0) => rng.i128(..),
            (Class::Float, 1) => near([0.0, 0.5, f64::INFINITY, f64::NAN, 65520.0][rng.usize(..5)]),
            (Class::Float, 2) => near(f64::from(rng.u8(..12)) / 2.0),
            (Class::Float, 3) => near(2f64.powi([23, 24, 31, 32, 52, 53, 63, 64][rng.usize(..8)])),
            (Class::Float, 4) => near(rng.f64() * 2f64.powi(rng.i32(-30..66))),
            (Class::Float, _) => near(rng.f64() * 100.0),
            (_, 1) => rng.i128(..) >> rng.u32(64..128),
            (_, 2) => sign * (1 << rng.u32(..self.width)) + nudge,
            (_, 3) => rng.i128(0..=i128::from(self.width) + 1),
            (_, _) => [self.min(), self.max(), 0, 1 << (self.width - 1)][rng.usize(..4)],
        })
    }
}

/// A lane type, and the way to and from `i128`.
pub trait Number: Lane {
    const TYPE: Type;
    fn encode(self) -> i128;
    fn decode(value: i128) -> Self;
}

macro_rules! numbers {
    ($class:ident: $($lane:ident $bits:ident),*) => {$(
        impl Number for $lane {
            const TYPE: Type = Type { class: Class::$class, width: $bits::BITS };

            fn encode(self) -> i128 {
                $bits::from_ne_bytes(self.to_ne_bytes()).into()
            }

            fn decode(value: i128) -> Self {
                Self::from_ne_bytes((value as $bits).to_ne_bytes())
            }
        }
    )*};
}
numbers!(Unsigned: u8 u8, u16 u16, u32 u32, u64 u64);
numbers!(Signed: i8 i8, i16 i16, i32 i32, i64 i64);
numbers!(Float: f32 u32, f64 u64);

pub fn decode<T: Number>(values: &[i128]) -> Vec<T> {
    values.iter().map(|&value| T::decode(value)).collect()
}

/// The operands of one case.
#[derive(Debug)]
pub struct Inputs {
    pub ty: Type,
    pub lanes: usize,
    pub a: Vec<i128>,
    pub b: Vec<i128>,
    pub c: Vec<i128>,
    /// A mask, with stray bits past the last lane.
    pub bits: MaskBits,
    /// A shift count, often too large.
    pub count: u32,
    /// From 0 to `lanes`.
    pub index: usize,
    pub table: [u8; 256],
}

impl Inputs {
    pub fn new(ty: Type, bytes: usize, seed: u64) -> Self {
        let rng = &mut Rng::with_seed(seed);
        let lanes = bytes * 8 / ty.width as usize;
        // A run of one value reaches the extremes of sums across lanes.
        let mut operand = || match (rng.u8(..4), ty.random(rng)) {
            (0, repeated) => vec![repeated; lanes],
            _ => (0..lanes).map(|_| ty.random(rng)).collect(),
        };
        let (a, mut b, c) = (operand(), operand(), operand());
        let equal = rng.usize(..lanes);
        b[equal] = a[equal];
        let (random, single) = (rng.u128(..), 1 << rng.usize(..lanes));
        let bits = [0, u128::MAX, single, !single, random, random, random][rng.usize(..7)];
        let count = [rng.u32(..=ty.width), rng.u32(..=ty.width), 256, rng.u32(..)][rng.usize(..4)];
        let (index, table) = (seed as usize % (lanes + 1), std::array::from_fn(|_| rng.u8(..)));
        Self { ty, lanes, a, b, c, bits: bits as MaskBits, count, index, table }
    }

    pub fn is_set(&self, lane: usize) -> bool {
        self.bits >> lane & 1 == 1
    }

    /// `a` and then `b`.
    pub fn joined(&self) -> Vec<i128> {
        [&self.a[..], &self.b].concat()
    }
}
