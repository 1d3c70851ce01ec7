//! Runs the programs of `cargo xtask programs`, and compares each with its plain evaluation: one step
//! at a time, at the scalar level, unoptimised.
//!
//! It is no part of the xtask, which compiles it for each target.

use llvm_intrinsics::cpu::Level;
use llvm_intrinsics::simd::*;

pub use self::{How::*, Number::*};

// `plain`, which does one step.
include!(env!("PLAIN_EVALUATION"));

const TRIALS: u64 = 6;

/// The bytes of a pack, then zeros.
pub type Value = [u8; 128];
/// The memory that a program loads from and stores to.
pub type Bytes = [u64; 256];

#[derive(Clone, Copy)]
pub enum Number {
    Constant(u64),
    Input(usize),
}

pub enum How {
    Plain(usize),
    Alone(fn(&[Value; 6]) -> Value),
}

/// An operation, its operands and numbers, and whether its value is kept.
pub struct Step(pub How, pub [usize; 6], pub [Number; 4], pub bool);

pub struct Program<'a> {
    pub seed: u64,
    pub width: Option<usize>,
    pub steps: &'a [Step],
    /// The name of each level that it is compiled for, and its code there.
    pub levels: &'a [(&'a str, Code)],
}

pub type Code = fn(&mut Bytes, &[u64; 3], &mut [Value]);

/// The lane with the low bits of `bits`.
#[inline(always)]
pub fn lane<T: Lane>(bits: u64) -> T {
    let bytes = bits.to_ne_bytes();
    let start = if cfg!(target_endian = "big") { 8 - size_of::<T>() } else { 0 };
    // SAFETY: these bytes lie in the array, and any bits are a lane.
    unsafe { bytes.as_ptr().add(start).cast::<T>().read_unaligned() }
}

/// The memory as lanes, from the one at `start`.
#[inline(always)]
pub fn from<T: Lane>(memory: &mut Bytes, start: u64) -> &mut [T] {
    // SAFETY: no lane is more aligned than the memory, and any bits are valid in both.
    let lanes = unsafe { std::slice::from_raw_parts_mut(memory.as_mut_ptr().cast(), size_of::<Bytes>() / size_of::<T>()) };
    &mut lanes[start as usize..]
}

#[inline(always)]
pub fn without_nan<S: Simd, T: Float>(pack: Pack<S, T>) -> Pack<S, T> {
    pack.is_nan().select(T::of(0.0), pack)
}

#[inline(always)]
pub fn bytes<S: Simd, T: Lane>(pack: Pack<S, T>) -> Value {
    let mut value = [0; 128];
    pack.cast::<u8>().store(&mut value);
    value
}

fn random(state: &mut u64) -> u64 {
    *state = state.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let mixed = (*state ^ *state >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    mixed ^ mixed >> 31
}

/// Each trial has its own kind of data: any bits, ordinary floats, small numbers, or extremes.
fn word(state: &mut u64, trial: u64) -> u64 {
    let bits = random(state);
    let float = |bits: u64| (bits % 4001) as f32 / 8.0 - 250.0;
    match trial {
        0 => u64::from(float(bits).to_bits()) << 32 | u64::from(float(bits >> 32).to_bits()),
        1 => (f64::from(float(bits)) / 3.0).to_bits(),
        2 => bits & 0x0103_0007_0003_0107,
        3 => ((bits & 0x0101_0101_0101_0101) * 0xff) ^ (bits & random(state) & 0x8000_8000_8000_8080),
        _ => bits,
    }
}

fn evaluate(program: &Program, width: usize, memory: &mut Bytes, inputs: &[u64; 3]) -> Vec<Value> {
    let mut all = vec![[0; 128]; program.steps.len()];
    for (index, Step(how, operands, numbers, _)) in program.steps.iter().enumerate() {
        let values = &operands.map(|operand| all[operand]);
        let numbers = numbers.map(|number| match number {
            Constant(value) => value,
            Input(index) => inputs[index],
        });
        all[index] = match (how, width) {
            (Alone(function), _) => function(values),
            (Plain(number), 128) => plain(WideScalar::<128>::default(), *number, values, numbers, memory),
            (Plain(number), 256) => plain(WideScalar::<256>::default(), *number, values, numbers, memory),
            (Plain(number), _) => plain(WideScalar::<512>::default(), *number, values, numbers, memory),
        };
    }
    all.iter().zip(program.steps).map(|(value, step)| if step.3 { *value } else { [0; 128] }).collect()
}

fn compare(program: &Program, level: Level, code: Code, width: usize) -> Result<(), String> {
    let state = &mut { program.seed };
    for trial in 0..TRIALS {
        let mut memory: Bytes = std::array::from_fn(|_| word(state, trial));
        let inputs = [random(state), random(state) % 70, random(state) % 9];
        let (mut plain_memory, mut out) = (memory, vec![[0; 128]; program.steps.len()]);
        let expected = evaluate(program, width, &mut plain_memory, &inputs);
        code(&mut memory, &inputs, &mut out);
        if let Some(index) = (0..out.len()).find(|&index| out[index] != expected[index]) {
            let [got, wanted] = [&out, &expected].map(|values| &values[index][..width / 8]);
            return Err(format!("at {level}, with inputs {inputs:?}, v{index} is {got:02x?} and not {wanted:02x?}"));
        } else if memory != plain_memory {
            return Err(format!("at {level}, with inputs {inputs:?}, it leaves other bytes in memory"));
        }
    }
    Ok(())
}

/// It starts at the program that its argument names, so that a run can go on after a signal.
pub fn main(programs: &[Program]) {
    fn bits<S: Simd>(_: S) -> usize {
        8 * S::BYTES
    }
    let first = std::env::args().nth(1).map_or(0, |it| it.parse().unwrap());
    for (index, program) in programs.iter().enumerate().skip(first) {
        let mut runs = Vec::new();
        for level in Level::all() {
            if let Some(&(_, code)) = program.levels.iter().find(|it| it.0 == level.name()) {
                runs.push(compare(program, level, code, program.width.unwrap_or(dispatch!(level, bits()))));
            }
        }
        let count = runs.len();
        println!("program {index} {count} {}", runs.into_iter().find_map(Result::err).unwrap_or_default());
    }
}
