use llvm_intrinsics::loongarch::*;

use crate::harness::*;

families! {
    scalar(t) if emulated => {
        dbar::<0>();
        cases! { t:
            crc_w_b_w(0x61, -1) => crc(CRC32, -1, b"a");
            crc_w_w_w(0x6463_6261, 7) => crc(CRC32, 7, b"abcd");
            crcc_w_h_w(0x6261, 7) => crc(CRC32C, 7, b"ab");
            crcc_w_d_w(0x6867_6665_6463_6261, 7) => crc(CRC32C, 7, b"abcdefgh");
        }
        t.check("cpucfg names the 64-bit architecture", cpucfg(1) & 3, 2);
    }

    #[cfg(feature = "nightly")]
    lsx(t, "lsx") if emulated => {
        let memory = [0, 1, 2, 3, 4, 5, 6, 7_i32];
        cases! { t:
            lsx_vsadd_b(v([127, -128, 1, 2]), v([1, -1])) => v([127, -128, 2, 1]);
            lsx_vaddi_wu::<31>(from(1)) => from(32);
            lsx_vilvl_w(from(10), from(0)) => v([0, 10, 1, 11]);
            lsx_vshuf4i_w::<0b00_01_10_11>(from(1)) => v([4, 3, 2, 1]);
            lsx_vmulwod_w_h(from(1), v([-3])) => v([-6, -12, -18, -24]);
            lsx_vpcnt_h(v([-1, 5])) => v([16, 2]);
            lsx_vmskltz_w(v([-1, 0, 0, -5])) => first([0b1001]);
            lsx_vfmadd_s(from(1), v([2.0]), v([1.0])) => v([3.0, 5.0, 7.0, 9.0]);
            lsx_vld::<16>(memory.as_ptr().cast()) => by(|i| if i % 4 == 0 { 4 + i as i8 / 4 } else { 0 });
        }
    }

    // Most of these work on each half by itself.
    #[cfg(feature = "nightly")]
    lasx(t, "lasx") if emulated => {
        cases! { t:
            lasx_xvadd_w(from(0), v([100])) => from(100);
            lasx_xvilvl_w(from(10), from(0)) => v([0, 10, 1, 11, 4, 14, 5, 15]);
            lasx_xvperm_w(from(10), v([7, 0, 9, 4])) => v([17, 10, 11, 14]);
            lasx_xvpermi_d::<0b00_01_10_11>(from(1)) => v([4, 3, 2, 1]);
            lasx_xvssub_hu(v([5, 1]), v([3])) => v([2, 0]);
            lasx_xvfsqrt_d(v([4.0, 2.25])) => v([2.0, 1.5]);
        }
    }
}
