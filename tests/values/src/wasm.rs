use llvm_intrinsics::wasm::*;

use crate::harness::*;

families! {
    #[cfg(feature = "nightly")]
    scalar(t) if always => {
        let pages = memory_size_i32::<0>();
        cases! { t:
            memory_grow_i32::<0>(1) => pages;
            memory_size_i32::<0>() => pages + 1;
            trunc_signed_i32_f32(-2.7) => -2;
        }
    }

    simd(t, "simd128") if always => {
        cases! { t:
            swizzle(from(10), v([0, 15, 16, -1])) => v([10, 25, 0, 0]);
            dot(v([1, 2, i16::MIN, i16::MIN]), v([3, 4, i16::MIN, i16::MIN])) => v([11, i32::MIN]);
            avgr_unsigned_v16i8(v([-1, 3]), v([-1, 4])) => v([-1, 4]);
            bitmask_v4i32(v([-1, 0, 0, -5])) => 0b1001;
            alltrue_v8i16(from(0)) => 0;
            narrow_signed_v8i16_v4i32(from(1), v([1 << 20])) => by(|i| if i < 4 { i as i16 + 1 } else { i16::MAX });
            q15mulr_sat_signed(v([i16::MIN, 3]), v([i16::MIN, 0x4000])) => v([i16::MAX, 2]);
            extadd_pairwise_signed_v4i32(from(1)) => v([3, 7, 11, 15]);
        }
    }

    // Only operands for which every engine must give the same result.
    relaxed(t, "relaxed-simd") if emulated => {
        cases! { t:
            relaxed_madd_v4f32(from(1), v([2.0]), v([1.0])) => v([3.0, 5.0, 7.0, 9.0]);
            relaxed_swizzle(from(10), v([15, 0])) => v([25, 10]);
            relaxed_trunc_signed(v([1.9, -2.9])) => v([1, -2]);
            relaxed_dot_i8x16_i7x16_signed(v([-2, 3]), v([4, 5])) => v([7]);
        }
    }
}
