//! Numbers with far more digits than an `f64`.

use std::cell::RefCell;
use std::ops::{Add, Div, Mul, Neg, Sub};

use astro_float::{BigFloat, Consts, RoundingMode};

const ROUNDING: RoundingMode = RoundingMode::ToEven;

thread_local! {
    static CONSTANTS: RefCell<Consts> = RefCell::new(Consts::new().expect("there is memory"));
}

/// A number with `BITS` bits.
#[derive(Clone, Debug, PartialEq, PartialOrd)]
pub struct Big<const BITS: usize>(BigFloat);

impl<const BITS: usize> From<f64> for Big<BITS> {
    fn from(value: f64) -> Self {
        // `from_f64` is not exact for subnormals.
        let shift = if value.is_subnormal() { 2_f64.powi(64) } else { 1.0 };
        Self(BigFloat::from_f64(value * shift, BITS).div(
            &BigFloat::from_f64(shift, BITS),
            BITS,
            ROUNDING,
        ))
    }
}

macro_rules! operators {
    ($($operator:ident $method:ident),*) => {$(
        impl<const BITS: usize, T: Into<Self>> $operator<T> for Big<BITS> {
            type Output = Self;

            fn $method(self, other: T) -> Self {
                Self(BigFloat::$method(&self.0, &other.into().0, BITS, ROUNDING))
            }
        }
    )*};
}
operators!(Add add, Sub sub, Mul mul, Div div);

impl<const BITS: usize> From<&Self> for Big<BITS> {
    fn from(value: &Self) -> Self {
        value.clone()
    }
}

impl<const BITS: usize> Neg for Big<BITS> {
    type Output = Self;

    fn neg(self) -> Self {
        Self(BigFloat::neg(&self.0))
    }
}

macro_rules! functions {
    ($($name:ident)*) => {$(
        pub fn $name(&self) -> Self {
            CONSTANTS.with_borrow_mut(|constants| Self(self.0.$name(BITS, ROUNDING, constants)))
        }
    )*};
}

impl<const BITS: usize> Big<BITS> {
    functions!(exp ln log2 sin cos tanh atan atanh);

    pub fn pi() -> Self {
        CONSTANTS.with_borrow_mut(|constants| Self(constants.pi(BITS, ROUNDING)))
    }

    pub fn ln_2() -> Self {
        Self::from(2.0).ln()
    }

    pub fn abs(&self) -> Self {
        Self(self.0.abs())
    }

    pub fn sqrt(&self) -> Self {
        Self(self.0.sqrt(BITS, ROUNDING))
    }

    /// By the series whose terms are all positive. It is for magnitudes up to about 10.
    pub fn erf(&self) -> Self {
        let square = self.clone() * self;
        let (mut term, mut sum, mut odd) = (self.clone(), self.clone(), 1.0);
        loop {
            odd += 2.0;
            term = term * &square * 2.0 / odd;
            let next = sum.clone() + &term;
            if next == sum {
                return sum * 2.0 / Self::pi().sqrt() / square.exp();
            }
            sum = next;
        }
    }

    /// The bits of the mantissa, 64 at a time, from the first.
    pub fn words(&self) -> Vec<u64> {
        self.0.mantissa_digits().unwrap_or_default().iter().rev().copied().collect()
    }

    /// The nearest number of `bits` bits, which is at most 53.
    pub fn rounded(&self, bits: u32) -> f64 {
        let (first, exponent) =
            (self.words().first().copied().unwrap_or(0), self.0.exponent().unwrap_or(0));
        let magnitude = ((first >> (63 - bits)) + 1) >> 1;
        let power = exponent.saturating_sub(bits as i32).clamp(-2000, 2000);
        let scaled = magnitude as f64 * 2_f64.powi(power / 2) * 2_f64.powi(power - power / 2);
        if self.0.is_negative() { -scaled } else { scaled }
    }
}
