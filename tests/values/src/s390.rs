use llvm_intrinsics::s390::*;

use crate::harness::*;

families! {
    scalar(t) if emulated => {
        cases! { t:
            // 0x400 is the class of negative zero.
            tdc_f64::<0x400>(-0.0) => 1;
            tdc_f64::<0x400>(0.0) => 0;
        }
        t.check("efpc rounds to nearest", efpc() & 7, 0);
    }

    #[cfg(feature = "nightly")]
    vector(t, "vector") if emulated => {
        cases! { t:
            vavgf(v([i32::MAX, -3]), v([i32::MAX, 0])) => v([i32::MAX, -1]);
            vaccb(v([-1, 1]), v([1])) => v([1, 0]);
            vmhf(v([1 << 30]), v([12, -4])) => v([3, -1]);
            vgfmb(v([3, 1]), v([3, 8])) => v([13]);
            vceqfs(from(1), v([1, 0])) => (first([-1]), 1);
            vfidb::<4, 7>(v([1.5, -1.5])) => v([1.0, -2.0]);
            // These depend on the order of the lanes: the high half is the one with lane 0.
            vuphf(v([1, 2, 3, 4])) => v([1, 2]);
            vmef(v([1, 2, 3, 4]), v([10])) => v([10, 30]);
            vperm(from(0), from(100), v([0, 31])) => v([0, 115]);
            vsldb::<1>(from(0), from(16)) => from(1);
            vll(2, [7_u8, 8, 9].as_ptr()) => first([7, 8, 9]);
        }
    }
}
