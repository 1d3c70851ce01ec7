//! The jobs, their data and their sizes.

mod in_core_arch;
mod in_fearless;
mod in_pulp;
mod plain;

#[allow(dead_code, clippy::duplicate_mod, reason = "each example has a `main`")]
#[path = "../../../../examples"]
mod examples {
    pub mod simd_blend;
    pub mod simd_filter_dot;
    pub mod simd_hex;
    pub mod simd_softmax;
}

use criterion::Criterion;
use examples::simd_filter_dot::{dot, keep_above};
use examples::{simd_blend::blend, simd_hex::hex, simd_softmax::softmax};
use llvm_intrinsics::cpu::{Avx2, Avx512};
use llvm_intrinsics::simd::{Level, Simd, dispatch};
use llvm_intrinsics_benches::{Buffer, Race, Role, criterion};

/// Bytes of input. The odd size has a tail at every level.
const SIZES: [(&str, usize); 4] =
    [("64 B", 64), ("188 B", 188), ("1 KiB", 1 << 10), ("1 MiB", 1 << 20)];

type Data<A, B> = (Buffer<A>, Buffer<B>);

/// The race of a kernel that every module has under the same name.
macro_rules! race {
    ($kernel:ident: |$data:ident: $type:ty| $args:tt) => {{
        let mut race = Race::new(concat!("simd/", stringify!($kernel)))
            .add(Role::Ours, "ours", |$data: &mut $type| dispatch!($kernel $args));
        if let (Some(_), Some(avx2)) = (Avx512::detect(), Avx2::detect()) {
            race = race.add(Role::Lower, "ours avx2", move |$data| dispatch!(in avx2, $kernel $args));
        }
        race.add(Role::Handwritten, "core::arch", |$data| in_core_arch::$kernel $args)
            .add(Role::Handwritten, "fearless_simd", |$data| in_fearless::$kernel $args)
            .add(Role::Handwritten, "pulp", |$data| in_pulp::$kernel $args)
            .add(Role::Plain, "plain", |$data| plain::$kernel $args)
            .add(Role::Lower, "ours scalar", |$data| dispatch!(Level::SCALAR, $kernel $args))
    }};
}

fn noise(index: usize) -> u32 {
    let mixed = (index as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    ((mixed ^ mixed >> 32).wrapping_mul(0xd6e8_feb8_6659_fd93) >> 32) as u32
}

/// Makes an element of a buffer.
type Fill<T> = fn(u32) -> T;

/// Runs a race on two buffers, the second `factor` times as long and half a page away.
fn at_each_size<A: Copy + Default, B: Copy + Default, R>(
    criterion: &mut Criterion,
    mut race: Race<Data<A, B>, R>,
    (first, second, factor): (Fill<A>, Fill<B>, usize),
    agree: impl Fn(&(Data<A, B>, R), &(Data<A, B>, R)) -> bool,
) {
    for (case, bytes) in SIZES {
        let len = bytes / size_of::<A>();
        let data = || {
            let second = Buffer::new(factor * len, 2048, |index| second(noise(len + index)));
            (Buffer::new(len, 0, |index| first(noise(index))), second)
        };
        race.check(data, &agree);
        race.run(criterion, case, bytes, data);
    }
}

pub fn run() {
    let criterion = &mut criterion();
    at_each_size(
        criterion,
        race!(keep_above: |data: Data<i32, i32>| (&data.0, 0, &mut data.1)),
        (|bits| bits as i32, |_| 0, 1),
        |((_, a), a_len), ((_, b), b_len)| a[..*a_len] == b[..*b_len],
    );
    at_each_size(
        criterion,
        race!(dot: |data: Data<i8, i8>| (&data.0, &data.1)),
        (|bits| bits as i8, |bits| bits as i8, 1),
        |(_, a), (_, b)| a == b,
    );
    at_each_size(
        criterion,
        race!(hex: |data: Data<u8, u8>| (&data.0, &mut data.1)),
        (|bits| bits as u8, |_| 0, 2),
        |((_, a), ()), ((_, b), ())| a[..] == b[..],
    );
    at_each_size(
        criterion,
        race!(blend: |data: Data<u32, u32>| (&data.0, &mut data.1)),
        (|bits| bits, |bits| bits, 1),
        |((_, a), ()), ((_, b), ())| a[..] == b[..],
    );
    at_each_size(
        criterion,
        race!(softmax: |data: Data<f32, f32>| (&data.0, &mut data.1)),
        (|bits| (bits % 2000) as f32 / 100.0, |_| 0.0, 1),
        |((_, a), ()), ((_, b), ())| a.iter().zip(&b[..]).all(|(a, b)| (a / b - 1.0).abs() < 1e-2),
    );
    dispatch_cost(criterion);
}

/// A kernel that only returns its argument, beside a call that makes no choice.
fn dispatch_cost(criterion: &mut Criterion) {
    #[inline(always)]
    fn nothing<S: Simd>(_: S, value: u32) -> u32 {
        std::hint::black_box(value)
    }
    Race::new("simd/dispatch")
        .add(Role::Ours, "ours", |value: &mut u32| dispatch!(nothing(*value)))
        .add(Role::Handwritten, "core::arch", |value| in_core_arch::nothing(*value))
        .add(Role::Handwritten, "fearless_simd", |value| in_fearless::nothing(*value))
        .add(Role::Handwritten, "pulp", |value| in_pulp::nothing(*value))
        .add(Role::Limit, "direct call", |value| plain::nothing(*value))
        .run(criterion, "empty kernel", 4, || 1);
}
