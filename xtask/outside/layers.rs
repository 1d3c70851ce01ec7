//! One use of each layer, for the programs that `cargo xtask package` builds outside the checkout.

use core::hint::black_box;

use llvm_intrinsics::cpu::{Neon, featured};
use llvm_intrinsics::kernels;
use llvm_intrinsics::simd::{Simd, dispatch, simd, walk};
use llvm_intrinsics::vector::i16x8;

#[inline(always)]
fn double<S: Simd>(simd: S, values: &mut [f32]) {
    walk!(for at in simd.steps(values) {
        at.store(at.load(values) * 2.0, values);
    });
}

#[simd]
fn total<S: Simd>(simd: S, values: &[f32]) -> f32 {
    let packs = values.chunks(simd.lanes::<f32>()).map(|chunk| simd.load_partial(chunk));
    packs.fold(simd.zero::<f32>(), |a, b| a + b).reduce_sum()
}

llvm_intrinsics::cpu::token!(Ssse3: "ssse3");

featured! {
    fn abs_on_x86(_cpu: Ssse3, v: i16x8) -> i16x8 {
        llvm_intrinsics::x86::ssse3_psign_w_128(v, v)
    }

    fn abs_on_aarch64(_cpu: Neon, v: i16x8) -> i16x8 {
        llvm_intrinsics::aarch64::neon_sqabs_v8i16(v)
    }
}

pub fn check() {
    let mut values = black_box([1.5f32; 37]);
    assert_eq!(kernels::dot(&values, &values), 83.25);
    assert_eq!(kernels::crc32c(0, black_box(b"123456789")), 0xe306_9283);

    dispatch!(double(&mut values));
    assert_eq!(dispatch!(total(&values)), 111.0);

    let v = black_box(i16x8::splat(-7));
    let on_x86 = Ssse3::detect().map(|cpu| abs_on_x86(cpu, v));
    let on_aarch64 = Neon::detect().map(|cpu| abs_on_aarch64(cpu, v));
    assert_eq!(on_x86.or(on_aarch64), Some(i16x8::splat(7)));
}
