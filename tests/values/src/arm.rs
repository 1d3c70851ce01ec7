use llvm_intrinsics::arm::*;

use crate::harness::*;

/// Two halves in a word, the first one low.
#[cfg(any(target_os = "linux", target_endian = "big"))]
const fn pair(low: i16, high: i16) -> i32 {
    (high as i32) << 16 | low as u16 as i32
}

#[repr(align(4))]
struct Word([u8; 4]);

families! {
    #[cfg(any(target_os = "linux", target_endian = "big"))]
    dsp(t) if emulated => {
        cases! { t:
            qadd(i32::MAX, 1) => i32::MAX;
            qsub16(pair(i16::MIN, 5), pair(1, 7)) => pair(i16::MIN, -2);
            uqadd8(0x7f01_02f0, 0x0001_0220) => 0x7f02_04ff;
            smlad(pair(2, 3), pair(4, -5), 100) => 93;
            smlald(pair(2, 3), pair(4, -5), 1 << 32) => (1 << 32) - 7;
            usad8(0x0102_0304, 0x0403_0201) => 8;
            ssat::<8>(300) => 127;
            usat::<4>(-3) => 0;
        }
    }

    system(t) if emulated => {
        dmb::<15>();
        isb::<15>();
        let mut bytes = Word([1, 2, 3, 4]);
        let start = bytes.0.as_mut_ptr();
        t.check("ldrex", ldrex(start), i32::from_ne_bytes([1, 2, 3, 4]));
        t.check("ldrexh", ldrex_h(start), u16::from_ne_bytes([1, 2]).into());
        clrex();
    }

    #[cfg(target_abi = "eabihf")]
    float_state(t) if emulated => {
        let saved = get_fpscr();
        set_fpscr(saved | 3 << 22);
        let mode = get_fpscr() >> 22 & 3;
        set_fpscr(saved);
        t.check("the rounding mode is read back", mode, 3);
    }

    #[cfg(target_os = "linux")]
    neon(t) if emulated => {
        let memory = [0, 1, 2, 3, 4, 5, 6, 7_i32];
        cases! { t:
            neon_vhadds_v4i32(v([i32::MAX, -3]), v([i32::MAX, 0])) => v([i32::MAX, -2]);
            neon_vqdmulh_v8i16(v([i16::MIN, 0x4000]), v([i16::MIN, 6])) => v([i16::MAX, 3]);
            neon_vpadd_v4i16(from(1), from(10)) => v([3, 7, 21, 25]);
            neon_vtbl1(from(10), v([0, 7, 8, 3])) => v([10, 17, 0, 13]);
            neon_vmulls_v4i32(from(1), v([-3])) => v([-3, -6, -9, -12]);
            neon_vmaxs_v4f32(v([1.0, -2.0]), v([0.5, 3.0])) => v([1.0, 3.0]);
            neon_vld2_v4i32::<4>(memory.as_ptr().cast()) => (v([0, 2, 4, 6]), v([1, 3, 5, 7]));
        }
    }

    #[cfg(target_os = "linux")]
    armv8(t) if emulated => {
        cases! { t:
            crc32cw(7, 0x6463_6261) => crc(CRC32C, 7, b"abcd");
            neon_aesmc(v([1, 0, 0, 0])) => v([2, 1, 1, 3]);
            neon_sdot_v4i32_v16i8(v([100]), from(0), v([1, -1, 2, 0])) => v([103, 111, 119, 127]);
        }
    }

    // A predicate has one bit for each byte.
    #[cfg(all(feature = "nightly", target_os = "none", target_endian = "little"))]
    mve(t) if emulated => {
        cases! { t:
            mve_vctp32(3) => 0x0fff;
            mve_vctp8(5) => 0x001f;
            mve_add_predicated_v4i32_v4i1(from(1), v([10]), 0xf00f, v([-1])) => v([11, -1, -1, 14]);
            mve_vqdmulh_v8i16(v([i16::MIN, 0x4000]), v([i16::MIN, 6])) => v([i16::MAX, 3]);
            mve_vidup_v4i32::<2>(5) => (v([5, 7, 9, 11]), 13);
            mve_maxnmv_f32_v4f32(2.5, from(0)) => 3.0;
            mve_vmldava_unsigned_v16i8::<1, 0, 0>(1, v([-1]), v([2])) => 1 + 16 * 255 * 2;
            mve_vshrn_to_unsigned_v16i8_v8i16::<2, 1, 0, 1, 0, 1>(v([7]), v([-8, 2000, 9, 0])) => v([7, 0, 7, -1, 7, 2, 7, 0]);
            mve_vldr_gather_offset_h_v4i32_v4i32::<16, 1, 0>([5_i16, -6, 7].as_ptr().cast(), v([2, 1, 0, 1])) => v([7, -6, 5, -6]);
        }
    }
}
