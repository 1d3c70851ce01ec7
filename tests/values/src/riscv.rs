use llvm_intrinsics::riscv::*;
#[cfg(all(feature = "nightly", target_arch = "riscv64"))]
use llvm_intrinsics::vector::{nxv2f32, nxv2i32, nxv2i64};

use crate::harness::*;

/// The first four lanes of a vector, which every CPU with the V extension has.
#[cfg(all(feature = "nightly", target_arch = "riscv64"))]
#[target_feature(enable = "v")]
fn four(vector: nxv2i32) -> [i32; 4] {
    let mut lanes = [0; 4];
    // SAFETY: it stores the four lanes that the array holds.
    unsafe { vse_nxv2i32_i64(vector, lanes.as_mut_ptr().cast(), 4) };
    lanes
}

families! {
    #[cfg(target_arch = "riscv64")]
    bit_manipulation(t, "zbb", "zbc", "zbkb", "zbkc", "zbkx") if emulated => {
        cases! { t:
            orc_b_i64(0x0100_2000) => 0xff00_ff00;
            brev8_i64(0x0116) => 0x8068;
            clmul_i64(3, 3) => 5;
            clmulh_i64(i64::MIN, 6) => 3;
            clmulr_i64(i64::MIN, 6) => 6;
            xperm8_i64(0x4433_2211, 0x0808_0808_0001_0203) => 0x1122_3344;
        }
    }

    #[cfg(target_arch = "riscv32")]
    bit_manipulation(t, "zbb", "zbkb", "zbkc") if emulated => {
        cases! { t:
            orc_b_i32(0x0010_2000) => 0x00ff_ff00;
            zip_i32(0xffff) => 0x5555_5555;
            unzip_i32(0x5555_5555) => 0xffff;
            clmulh_i32(i32::MIN, 6) => 3;
        }
    }

    hashes(t, "zknh", "zksh") if emulated => {
        cases! { t:
            sha256sig0(1) => 1 << 25 | 1 << 14;
            sha256sum1(1) => 1 << 26 | 1 << 21 | 1 << 7;
            sm3p0(1) => 1 | 1 << 9 | 1 << 17;
        }
    }

    // The S-box takes 0 to 0x63.
    aes(t, "zkne") if emulated => {
        #[cfg(target_arch = "riscv64")]
        cases! { t: aes64es(0, 0) => 0x6363_6363_6363_6363; }
        #[cfg(target_arch = "riscv32")]
        cases! { t: aes32esi::<1>(1, 0) => 0x6301; }
    }

    // The first operand gives the lanes past the length, and the last is the length.
    #[cfg(all(feature = "nightly", target_arch = "riscv64"))]
    vectors(t, "v") if emulated => {
        let zero = nxv2i32::zeroed();
        let count = vle_nxv2i32_i64(zero, [1, 2, 3, 4_i32].as_ptr().cast(), 4);
        let tens = vmv_v_x_nxv2i32_i64(zero, 10, 4);
        let low = vmslt_nxv2i32_i32_i64(count, 3, 4);
        t.check("vid", four(vid_nxv2i32_i64(zero, 4)), [0, 1, 2, 3]);
        t.check("vadd keeps the tail", four(vadd_nxv2i32_i32_i64(tens, count, 100, 3)), [101, 102, 103, 10]);
        t.check("vadd keeps inactive lanes", four(vadd_mask_nxv2i32_i32_i64::<0>(tens, count, 100, low, 4)), [101, 102, 10, 10]);
        t.check("vsadd", four(vsadd_nxv2i32_i32_i64(zero, count, i32::MAX - 3, 4))[2..] == [i32::MAX; 2], true);
        t.check("vcpop", vcpop_nxv2i1_i64(low, 4), 2);
        t.check("vredsum", vmv_x_s_nxv2i32(vredsum_nxv2i32_nxv2i32_i64(zero, count, tens, 4)), 20);
        let wide = vwmul_nxv2i64_nxv2i32_i32_i64(nxv2i64::zeroed(), count, i32::MIN, 4);
        t.check("vwmul and vnsrl", four(vnsrl_nxv2i32_nxv2i64_i64_i64(zero, wide, 31, 4)), [-1, -2, -3, -4]);
        // 3 rounds up.
        let one = vfmv_v_f_nxv2f32_i64(nxv2f32::zeroed(), 1.0, 4);
        t.check("vfadd", vfmv_f_s_nxv2f32(vfadd_nxv2f32_f32_i64::<3>(one, one, 1e-20, 4)), 1.0 + f32::EPSILON);
    }

    // Vectors and masks are reassigned in a loop and across branches, also at opt-level 0.
    #[cfg(all(feature = "nightly", target_arch = "riscv64"))]
    vectors_in_control_flow(t, "v") if emulated => {
        let values: [i32; 101] = core::array::from_fn(|index| index as i32);
        let zero = nxv2i32::zeroed();
        let (mut sum, mut rest) = (zero, &values[..]);
        let mut mask = vmclr_nxv2i1_i64(4);
        while !rest.is_empty() {
            // 32-bit lanes, in one register.
            let length = vsetvli_i64::<2, 0>(rest.len() as i64);
            let loaded = vle_nxv2i32_i64(zero, rest.as_ptr().cast(), length);
            sum = vredsum_nxv2i32_nxv2i32_i64(zero, loaded, sum, length);
            if rest.len() == values.len() {
                mask = vmslt_nxv2i32_i32_i64(loaded, 3, 4);
            }
            rest = &rest[length as usize..];
        }
        t.check("a loop", vmv_x_s_nxv2i32(sum), 5050);
        t.check("a branch", vcpop_nxv2i1_i64(mask, 4), 3);
    }
}
