use llvm_intrinsics::ppc::*;

use crate::harness::*;

/// AltiVec numbers the lanes of a register from its most significant end. That is lane 0 on a
/// big-endian CPU, and the last lane on a little-endian one.
fn numbered<T: Copy, const N: usize>(mut lanes: [T; N]) -> [T; N] {
    if cfg!(target_endian = "little") {
        lanes.reverse();
    }
    lanes
}

families! {
    #[cfg(target_arch = "powerpc64")]
    scalar(t) if emulated => {
        cases! { t:
            mulhd(1 << 62, -8) => -2;
            mulhwu(-1, 2) => 1;
            popcntb_i64_i64(0x0103_07ff) => 0x0102_0308;
            rlwimi::<8, 0xff00>(0x1234, -1) => !0xff00 | 0x3400;
            rlwnm::< -0x0fff_fff1>(0x7654_321a, 36) => 0x6000_0007;
            rldimi::<32, 0xff_0000_0000>(0x1234, 1) => 0x34_0000_0001;
            fsel(-0.0, 1.0, 2.0) => 1.0;
            fnmsub_f64(2.0, 3.0, 10.0) => 4.0;
        }
    }

    altivec(t) if emulated => {
        #[repr(align(16))]
        struct Aligned([i32; 4]);
        let memory = Aligned([1, 2, 3, 4]);
        cases! { t:
            altivec_vaddsbs(v([127, -128, 1, 2]), v([1, -1])) => v([127, -128, 2, 1]);
            altivec_vavguh(v([-1, 3]), v([-1, 4])) => v([-1, 4]);
            altivec_vmsumshm(from(1), v([1, -1]), v([10])) => v([9]);
            altivec_vmaddfp(from(1), v([2.0]), v([1.0])) => v([3.0, 5.0, 7.0, 9.0]);
            altivec_vcmpequw_p::<2>(from(1), from(1)) => 1;
            altivec_vcfsx::<1>(from(1)) => v([0.5, 1.0, 1.5, 2.0]);
            // These depend on the order of the lanes.
            altivec_lvx(memory.0.as_ptr().cast()) => v([1, 2, 3, 4]);
            altivec_vsumsws(v([1, 2, 3, 4]), v(numbered([0, 0, 0, 100]))) => v(numbered([0, 0, 0, 110]));
            altivec_vpkswss(v(numbered([1, 2, 3, 4])), v(numbered([5, 6, 7, 1 << 20]))) => v(numbered([1, 2, 3, 4, 5, 6, 7, i16::MAX]));
            altivec_vupkhsh(v(numbered([1, 2, 3, 4, 5, 6, 7, 8]))) => v(numbered([1, 2, 3, 4]));
        }
    }

    #[cfg(target_arch = "powerpc64")]
    vsx(t) if emulated => {
        cases! { t:
            vsx_xvmaxdp(v([1.0, -0.0]), v([2.0, 0.0])) => v([2.0, 0.0]);
            vsx_xvcmpgtsp(from(1), v([2.0])) => v([0, 0, -1, -1]);
            vsx_xsmindp(3.0, -1.0) => -1.0;
            vsx_lxvd2x([1.0_f64, 2.0].as_ptr().cast()) => v([1.0, 2.0]);
        }
    }

    #[cfg(target_arch = "powerpc64")]
    quadword(t) if emulated => {
        // With their halves swapped, the carries would go the wrong way.
        cases! { t:
            altivec_vaddeuqm(v([(1 << 64) - 1]), v([1]), v([1])) => v([(1 << 64) + 1]);
            altivec_vaddcuq(v([-1 << 64]), v([1 << 64])) => v([1]);
            altivec_vsubeuqm(v([1 << 64]), v([1]), v([1])) => v([(1 << 64) - 1]);
        }
    }

    #[cfg(target_arch = "powerpc64")]
    crypto(t) if emulated => {
        cases! { t:
            // The S-box takes 0 to 0x63.
            altivec_crypto_vsbox(v([0])) => v([0x6363_6363_6363_6363]);
            altivec_crypto_vcipherlast(v([0]), v([1, 2])) => v([0x6363_6363_6363_6362, 0x6363_6363_6363_6361]);
            altivec_crypto_vpmsumw(v([3, 1, 0, 0]), v([3, 8, 0, 0])) => v(if cfg!(target_endian = "big") { [0, 13, 0, 0] } else { [13, 0, 0, 0] });
        }
    }

    #[cfg(target_arch = "powerpc64")]
    power10(t) if emulated => {
        cases! { t:
            altivec_vpdepd(v([0b101]), v([0b1101_0000])) => v([0b1001_0000]);
            altivec_vmulhsw(v([1 << 30]), v([12, -4])) => v([3, -1]);
        }
    }
}
