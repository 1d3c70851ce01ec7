use llvm_intrinsics::hexagon::*;

use crate::harness::*;

families! {
    scalar(t) if emulated => {
        cases! { t:
            A2_abs(-5) => 5;
            A2_addsat(i32::MAX, 1) => i32::MAX;
            A2_combinew(1, 2) => 0x1_0000_0002;
            A2_vaddubs(0x01f0, 0x0120) => 0x02ff;
            A4_cmpbeq(0x105, 0x205) => 0xff;
            C2_mux(1, 7, 9) => 7;
            M2_mpy_up(1 << 30, 12) => 3;
            M4_pmpyw(3, 3) => 5;
            S2_brev(1) => i32::MIN;
            S2_asl_i_r::<4>(3) => 48;
            S2_extractu::<8, 4>(0xabcd) => 0xbc;
            S5_popcountp(-1) => 64;
            F2_sfmax(1.0, 2.0) => 2.0;
            F2_conv_sf2w_chop(-2.7) => -2;
        }
    }

    memory(t) if emulated => {
        let mut word = 41_i32;
        cases! { t: L2_loadw_locked((&raw mut word).cast()) => 41; }
    }

    // qemu has only the 128-byte length.
    hvx(t, "hvxv60", "hvx-length128b") if emulated => {
        cases! { t:
            V6_vaddw_128B(from(0), v([100])) => by(|i| 100 + i as i32);
            V6_vaddhsat_128B(v([0x7fff_0001]), v([0x0001_0001])) => v([0x7fff_0002]);
            V6_lvsplatw_128B(7) => v([7]);
            V6_vror_128B(from(0), 4) => by(|i| (i as i32 + 1) % 32);
            V6_vrmpyub_128B(v([0x0102_0304]), 0x0101_0102) => v([14]);
            V6_lo_128B(from(0)) => from(0);
            V6_hi_128B(from(0)) => from(32);
        }
    }
}
