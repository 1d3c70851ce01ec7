//! Cases that must cost about what the ordinary one does. A ratio of 1 means that, and one below 1 a cliff.

use llvm_intrinsics::cpu::{Avx2, featured};
use llvm_intrinsics::simd::{Level, Simd, dispatch, simd, walk};
use llvm_intrinsics::{kernels, vector::*};
use llvm_intrinsics_benches::{Buffer, Race, Role, criterion};

#[path = "../../tests/common/guard.rs"]
#[allow(dead_code, reason = "the tests use the rest")]
mod guard;

use guard::{Guarded, Place};

#[simd]
fn double<S: Simd>(simd: S, values: &mut [u32]) {
    walk!(for at in simd.steps(values) {
        at.store(at.load(values) << 1, values);
    });
}

/// A kernel on a slice that has no memory, or that ends where its memory does.
fn short_slices(criterion: &mut criterion::Criterion) {
    let mut memory = [Guarded::new(4096), Guarded::new(4096)];
    let [edge, inside] = &mut memory;
    let slices = [edge.place(&[1_u32; 5], Place::End), inside.place(&[1; 5], Place::Start(0))];
    let [edge, inside] = slices.map(std::ptr::from_mut);
    let empty = std::ptr::slice_from_raw_parts_mut(std::ptr::dangling_mut::<u32>(), 0);
    for (case, slice) in [("empty", empty), ("before an untouched page", edge)] {
        // SAFETY: the slices are alive, and one call at a time uses one.
        let get = |slices: &[*mut [u32]; 2], which: usize| unsafe { &mut *slices[which] };
        Race::new("cliff/walk")
            .add(Role::Ours, "ours", |slices: &mut _| dispatch!(double(get(slices, 0))))
            .add(Role::Limit, "ordinary", |slices| dispatch!(double(get(slices, 1))))
            .run(criterion, case, 20, || [slice, inside]);
        Race::new("cliff/sum")
            .add(Role::Ours, "ours", |slices: &mut _| {
                kernels::sum(bytemuck::cast_slice::<_, i32>(get(slices, 0)))
            })
            .add(Role::Limit, "ordinary", |slices| {
                kernels::sum(bytemuck::cast_slice::<_, i32>(get(slices, 1)))
            })
            .run(criterion, case, 20, || [slice, inside]);
    }
}

type Words = [Buffer<u16>; 2];

/// An operation with the same operand in every turn, beside one that loads it.
macro_rules! splats {
    ($criterion:ident, $level:ident: $($name:ident |$a:ident, $b:ident| $operation:expr;)*) => {$({
        #[simd]
        fn $name<S: Simd, const SPLAT: bool>(simd: S, [values, others]: &mut Words) {
            let (same, lanes) = (simd.splat(others[0]), simd.lanes::<u16>());
            // A loop of one operation would only show where it lies.
            for (values, others) in values.chunks_exact_mut(4 * lanes).zip(others.chunks_exact(4 * lanes)) {
                for at in (0..4).map(|pack| pack * lanes) {
                    let ($a, $b) = (simd.load(&values[at..]), if SPLAT { same } else { simd.load(&others[at..]) });
                    $operation.cast().store(&mut values[at..]);
                }
            }
        }
        Race::new(format!("cliff/{} at {}", stringify!($name), $level))
            .add(Role::Ours, "ours", |words: &mut Words| dispatch!($level, $name::<_, true>(words)))
            .add(Role::Limit, "ordinary", |words| dispatch!($level, $name::<_, false>(words)))
            .run($criterion, "splat", 8192, words);
    })*};
}

fn words() -> Words {
    [0, 2048].map(|offset| Buffer::new(4096, offset, |index| (index * 7) as u16))
}

/// The same for bindings.
macro_rules! bindings {
    ($criterion:ident, $cpu:ident: $($name:ident)*) => {$({
        featured! {
            fn $name<const SPLAT: bool>(_cpu: Avx2, [values, others]: &mut Words) {
                let same = u16x16::splat(others[0]);
                for (values, others) in values.as_chunks_mut().0.iter_mut().zip(others.as_chunks().0) {
                    let other = if SPLAT { same } else { u16x16::from_array(*others) };
                    *values = llvm_intrinsics::x86::$name(u16x16::from_array(*values).cast(), other.cast()).cast().to_array();
                }
            }
        }
        Race::new(concat!("cliff/", stringify!($name)))
            .add(Role::Ours, "ours", |words: &mut Words| $name::<true>($cpu, words))
            .add(Role::Limit, "ordinary", |words| $name::<false>($cpu, words))
            .run($criterion, "splat", 8192, words);
    })*};
}

fn main() {
    let criterion = &mut criterion();
    short_slices(criterion);
    fn name<S: Simd>(_: S) -> &'static str {
        S::NAME
    }
    for level in
        Level::all().filter(|&it| dispatch!(it, name()) == it.name() && it != Level::SCALAR)
    {
        splats! { criterion, level:
            average |a, b| a.cast::<u8>().average(b.cast::<u8>());
            mul_high |a, b| a.mul_high(b);
            shl_each |a, b| a.cast::<u32>().shl_each(b.cast());
            narrow_saturating |a, b| a.cast::<i16>().narrow_saturating(b.cast());
        }
    }
    if let Some(cpu) = Avx2::detect() {
        bindings!(criterion, cpu: avx2_pavg_b avx2_pmulhu_w avx2_psllv_d_256 avx2_packuswb);
    }
}
