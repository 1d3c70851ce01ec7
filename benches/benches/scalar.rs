//! The scalar level, which most other targets get on stable, beside plain loops. The best level is there
//! for scale. `CARGO_PROFILE_BENCH_OPT_LEVEL=z` shows a build for size.

#[allow(dead_code, reason = "the example has a `main`")]
#[path = "../../examples/simd_filter_dot.rs"]
mod example;

use llvm_intrinsics::kernels::{self, ByteSet};
use llvm_intrinsics::simd::{Level, dispatch};
use llvm_intrinsics::vector::{Bf16, F16};
use llvm_intrinsics_benches::{Buffer, Race, Role, criterion};

const LEN: usize = 4099;

fn noise(index: usize) -> u32 {
    fastrand::Rng::with_seed(index as u64).u32(..)
}

fn main() {
    let criterion = &mut criterion();
    /// A row is two element types, a call at a level, and the plain loop.
    macro_rules! races {
        (|$level:ident, $at:ident, $a:ident, $b:ident| $($name:literal $first:ident $second:ident: $ours:expr, $plain:expr;)*) => {$({
            type Data = (Buffer<$first>, Buffer<$second>);
            #[allow(unused_variables)]
            let ours = |$level: Level, ($a, $b): &mut Data| {
                let $at = kernels::at($level);
                $ours
            };
            Race::new(concat!("scalar/", $name))
                .add(Role::Ours, "ours", |data: &mut Data| _ = std::hint::black_box(ours(Level::SCALAR, data)))
                .add(Role::Plain, "plain", #[allow(unused_variables)] |($a, $b)| _ = std::hint::black_box($plain))
                .add(Role::Limit, "best level", |data| _ = std::hint::black_box(ours(Level::best(), data)))
                .run(criterion, stringify!($first), LEN * size_of::<$first>(), || {
                    (Buffer::new(LEN, 0, |at| (noise(at) % 101) as $first), Buffer::new(LEN, 2048, |at| (at % 89) as $second))
                });
        })*};
    }
    let (table, set) = (std::hint::black_box(&[7; 256]), &ByteSet::new(&[200, 201]));
    let members = &std::array::from_fn::<_, 256, _>(|byte| set.contains(byte as u8));
    races! { |level, at, a, b|
        "dot of the example" i8 i8: dispatch!(level, example::dot(a, b)),
            a.iter().zip(&b[..]).fold(0_i32, |sum, (&a, &b)| sum.wrapping_add(i32::from(a) * i32::from(b)));
        "dot" i8 i8: at.dot(a, b), a.iter().zip(&b[..]).map(|(&a, &b)| i32::from(a) * i32::from(b)).sum::<i32>();
        "dot" u8 u8: at.dot(a, b), a.iter().zip(&b[..]).map(|(&a, &b)| u32::from(a) * u32::from(b)).sum::<u32>();
        "dot" f32 f32: at.dot(a, b), a.iter().zip(&b[..]).map(|(a, b)| a * b).sum::<f32>();
        "dot" f64 f64: at.dot(a, b), a.iter().zip(&b[..]).map(|(a, b)| a * b).sum::<f64>();
        "l2_squared" i8 i8: at.l2_squared(a, b), a.iter().zip(&b[..]).map(|(&a, &b)| (i32::from(a) - i32::from(b)).pow(2)).sum::<i32>();
        "l2_squared" f32 f32: at.l2_squared(a, b), a.iter().zip(&b[..]).map(|(a, b)| (a - b) * (a - b)).sum::<f32>();
        "sum" u8 u8: at.sum(a), a.iter().map(|&a| u32::from(a)).sum::<u32>();
        "sum" i32 i32: at.sum(a), a.iter().map(|&a| i64::from(a)).sum::<i64>();
        "sum" f32 f32: at.sum(a), a.iter().sum::<f32>();
        "sum" f64 f64: at.sum(a), a.iter().sum::<f64>();
        "min" u8 u8: at.min(a), a.iter().copied().min();
        "max" i16 i16: at.max(a), a.iter().copied().max();
        "min" i32 i32: at.min(a), a.iter().copied().min();
        "min" f32 f32: at.min(a), a.iter().copied().reduce(f32::min);
        "argmin" u8 u8: at.argmin(a), (0..a.len()).min_by_key(|&index| a[index]);
        "argmin" i16 i16: at.argmin(a), (0..a.len()).min_by_key(|&index| a[index]);
        "argmin" f32 f32: at.argmin(a), (0..a.len()).reduce(|best, index| if a[index] < a[best] { index } else { best });
        "count_ones" u8 u8: at.count_ones(a), a.as_chunks().0.iter().map(|&word| u64::from_ne_bytes(word).count_ones()).sum::<u32>();
        "hamming" u8 u8: at.hamming(a, b), a.iter().zip(&b[..]).map(|(a, b)| (a ^ b).count_ones()).sum::<u32>();
        "sad" u8 u8: at.sad(a, b), a.iter().zip(&b[..]).map(|(&a, &b)| u32::from(a.abs_diff(b))).sum::<u32>();
        "count_byte" u8 u8: at.count_byte(a, 9), a.iter().filter(|&&a| a == 9).count();
        "find_byte" u8 u8: at.find_byte(a, 200), a.iter().position(|&a| a == 200);
        "find_any" u8 u8: at.find_any(a, set), a.iter().position(|&a| members[usize::from(a)]);
        "translate" u8 u8: at.translate(a, table, b), a.iter().zip(&mut b[..]).for_each(|(&a, b)| *b = table[usize::from(a)]);
        "f32_to_f16" f32 u16: at.f32_to_f16(a, b), a.iter().zip(&mut b[..]).for_each(|(&a, b)| *b = F16::from_f32(a).to_bits());
        "f16_to_f32" u16 f32: at.f16_to_f32(a, b), a.iter().zip(&mut b[..]).for_each(|(&a, b)| *b = F16::from_bits(a).to_f32());
        "f32_to_bf16" f32 u16: at.f32_to_bf16(a, b), a.iter().zip(&mut b[..]).for_each(|(&a, b)| *b = Bf16::from_f32(a).to_bits());
        "bf16_to_f32" u16 f32: at.bf16_to_f32(a, b), a.iter().zip(&mut b[..]).for_each(|(&a, b)| *b = Bf16::from_bits(a).to_f32());
        "filter_range" i32 i32: at.filter_range(a, 9..=60, b), a.iter().filter(|a| (9..=60).contains(*a)).zip(&mut b[..]).map(|(a, b)| *b = *a).count();
        "prefix_sum" u32 u32: at.prefix_sum(a), a.iter_mut().fold(0, |sum, a| { *a = a.wrapping_add(sum); *a });
    }
}
