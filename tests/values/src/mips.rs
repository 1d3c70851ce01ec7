use llvm_intrinsics::mips::*;

use crate::harness::*;

families! {
    #[cfg(target_arch = "mips")]
    dsp(t) if emulated => {
        cases! { t:
            addq_s_ph(v([i16::MAX, 1]), v([1, 2])) => v([i16::MAX, 3]);
            addu_s_qb(v([-16, 1, 2, 3]), v([32])) => v([-1, 33, 34, 35]);
            absq_s_w(i32::MIN) => i32::MAX;
            raddu_w_qb(v([-1, 1, 2, 3])) => 261;
            bitrev(1) => 0x8000;
            mulq_rs_ph(v([0x4000, i16::MIN]), v([6, i16::MIN])) => v([3, i16::MAX]);
            dpa_w_ph(100, v([2, 3]), v([4, -5])) => 93;
            append::<4>(0x12, 0xab) => 0x12b;
        }
        // The left half of the register is lane 0 on a big-endian CPU, as it is in memory.
        let left = if cfg!(target_endian = "big") { 1 } else { 2 };
        cases! { t: preceq_w_phl(v([1, 2])) => left << 16; }
    }

    #[cfg(target_arch = "mips64")]
    msa(t, "msa", "fp64") if emulated => {
        let memory = [0, 1, 2, 3, 4, 5, 6, 7_i32];
        cases! { t:
            adds_s_b(v([127, -128, 1, 2]), v([1, -1])) => v([127, -128, 2, 1]);
            addvi_w::<31>(from(1)) => from(32);
            dotp_s_w(from(1), v([1, -1])) => v([-1]);
            ilvr_w(from(10), from(0)) => v([0, 10, 1, 11]);
            shf_w::<0b00_01_10_11>(from(1)) => v([4, 3, 2, 1]);
            splati_w::<2>(from(1)) => v([3]);
            pcnt_h(v([-1, 5])) => v([16, 2]);
            fmadd_w(v([1.0]), from(1), v([2.0])) => v([3.0, 5.0, 7.0, 9.0]);
            ld_w(memory.as_ptr().cast(), 16) => from(4);
        }
    }
}
