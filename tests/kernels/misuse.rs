//! Unequal lengths panic with the kernel's name and both lengths, before anything is written.

#![cfg(panic = "unwind")]

use std::panic::{AssertUnwindSafe, catch_unwind};

use llvm_intrinsics::kernels;

/// Calls `kernel` on slices of 100 and 99 elements, both ways round.
fn refuses<A: From<u8> + Copy, B: From<u8> + Copy + PartialEq, R>(
    name: &str,
    kernel: impl Fn(&[A], &mut [B]) -> R,
) {
    for (first_len, second_len) in [(100, 99), (99, 100)] {
        let (first, mut second) = (vec![A::from(1); first_len], vec![B::from(7); second_len]);
        let panic =
            catch_unwind(AssertUnwindSafe(|| drop(kernel(&first, &mut second)))).expect_err(name);
        let expected =
            format!("{name} needs slices of equal length, but got {first_len} and {second_len}");
        assert_eq!(panic.downcast_ref::<String>(), Some(&expected));
        assert!(second.iter().all(|&x| x == B::from(7)), "{name} wrote first");
    }
}

#[test]
fn unequal_lengths_panic() {
    refuses("dot", |a: &[f32], b| kernels::dot(a, b));
    refuses("l2_squared", |a: &[u8], b| kernels::l2_squared(a, b));
    refuses("hamming", |a, b| kernels::hamming(a, b));
    refuses("sad", |a, b| kernels::sad(a, b));
    refuses("translate", |src, dst| kernels::translate(src, &[0; 256], dst));
    refuses("f32_to_f16", kernels::f32_to_f16);
    refuses("f16_to_f32", kernels::f16_to_f32);
    refuses("f32_to_bf16", kernels::f32_to_bf16);
    refuses("bf16_to_f32", kernels::bf16_to_f32);
    refuses("filter_range", |src, dst| kernels::filter_range(src, 0..=9, dst));
}
