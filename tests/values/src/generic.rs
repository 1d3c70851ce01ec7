use llvm_intrinsics::generic::*;

use crate::harness::*;

families! {
    bits(t) if always => {
        cases! { t:
            ctpop_i32(0x0f0f_0001) => 9;
            ctpop_i64(-1) => 64;
            ctlz_i32::<false>(0) => 32;
            ctlz_i16::<false>(0x0100) => 7;
            cttz_i64::<false>(1 << 40) => 40;
            bswap_i32(0x1122_3344) => 0x4433_2211;
            bitreverse_i8(0b0001_0110) => 0b0110_1000;
        }
    }

    arithmetic(t) if always => {
        cases! { t:
            sadd_sat_i8(100, 100) => 127;
            ssub_sat_i32(i32::MIN, 1) => i32::MIN;
            uadd_sat_i16(-2, 5) => -1;
            usub_sat_i64(3, 5) => 0;
            sadd_with_overflow_i32(i32::MAX, 1) => (i32::MIN, true);
            uadd_with_overflow_i8(-1, 2) => (1, true);
            usub_with_overflow_i32(2, 1) => (1, false);
            smul_with_overflow_i64(1 << 32, 1 << 31) => (i64::MIN, true);
            smax_i32(-1, 1) => 1;
            umax_i32(-1, 1) => -1;
            abs_i32::<false>(i32::MIN) => i32::MIN;
        }
    }

    signs(t) if always => {
        cases! { t:
            fabs_f32(-0.0) => 0.0;
            copysign_f64(2.0, -0.0) => -2.0;
        }
    }

    #[cfg(all(feature = "nightly", not(target_arch = "hexagon")))]
    funnel_shifts(t) if always => {
        cases! { t:
            fshl_i32(0x1234_5678, 0x7abc_def0, 8) => 0x3456_787a;
            // The count is taken modulo the width.
            fshr_i32(0x1234_5678, 0x7abc_def0, 40) => 0x787a_bcde;
            fshl_i8(1, 2, 8) => 1;
        }
    }

    // These may become calls of the C library.
    #[cfg(all(feature = "nightly", feature = "std"))]
    maths(t) if always => {
        cases! { t:
            sqrt_f64(2.25) => 1.5;
            floor_f32(-1.5) => -2.0;
            round_f64(2.5) => 3.0;
            rint_f64(2.5) => 2.0;
            minnum_f32(f32::NAN, 1.0) => 1.0;
            pow_f64(2.0, 10.0) => 1024.0;
        }
        #[cfg(not(any(target_arch = "mips", target_arch = "mips64")))]
        cases! { t:
            fma_f32(1.0 + f32::EPSILON, 1.0 - f32::EPSILON, -1.0) => -f32::EPSILON * f32::EPSILON;
        }
    }

    #[cfg(feature = "nightly")]
    vectors(t) if always => {
        cases! { t:
            sadd_sat_v8i16(v([32767, 1]), v([1])) => v([32767, 2]);
            vector_reduce_add_v4i32(from(1)) => 10;
            vector_reduce_umax_v16i8(from(-3)) => -1;
            vector_reduce_smin_v8i16(from(-3)) => -3;
        }
    }

    #[cfg(all(feature = "nightly", not(target_arch = "hexagon")))]
    masked_memory(t) if always => {
        let mut memory = [1_i32, 2, 3, 4];
        cases! { t: masked_load_v4i32(memory.as_ptr().cast(), 0b0011, v([9])) => v([1, 2, 9, 9]); }
        masked_store_v4i32(from(5), memory.as_mut_ptr().cast(), 0b1001);
        t.check("masked_store", memory, [5, 2, 3, 8]);
    }
}
