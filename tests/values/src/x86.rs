use core::hint::black_box;

use llvm_intrinsics::vector::*;
use llvm_intrinsics::x86::*;

use crate::harness::{CRC32C, by, crc, first, from, v};

macro_rules! detect {
    ($name:expr; $($feature:tt)*) => {
        match $name {
            $($feature => std::is_x86_feature_detected!($feature),)*
            other => panic!("`{other}` is missing from the list of features to detect"),
        }
    };
}

fn detected(features: &[&str]) -> bool {
    features.iter().all(|&name| {
        detect!(name; "sse2" "sse3" "ssse3" "sse4.1" "sse4.2" "sse4a" "avx" "avx2" "fma" "f16c" "bmi1" "bmi2"
            "aes" "pclmulqdq" "sha" "gfni" "rdrand" "xsave" "avx512f" "avx512bw" "avx512dq" "avx512vl"
            "avx512vbmi" "avx512vnni" "avx512ifma" "avx512bitalg")
    })
}

const NAN: f64 = f64::NAN;

/// An MMX value with these lanes.
fn mmx<T: Lanes<N>, const N: usize>(lanes: [T; N]) -> i64x1 {
    Vector::from_array(lanes).cast()
}

/// One plus one on the x87 stack, which MMX code shares.
fn x87_sum() -> f32 {
    let mut sum = 0.0_f32;
    // SAFETY: it writes only `sum`, and leaves the stack empty.
    unsafe {
        core::arch::asm!(
            "fld1", "fld1", "faddp st(1), st", "fstp dword ptr [{}]", in(reg) &raw mut sum,
            out("st(0)") _, out("st(1)") _, out("st(2)") _, out("st(3)") _,
            out("st(4)") _, out("st(5)") _, out("st(6)") _, out("st(7)") _,
        );
    }
    sum
}

/// On i686 the result comes back on the x87 stack.
#[inline(never)]
extern "C" fn half_of(value: f64) -> f64 {
    value / 2.0
}

families! {
    mmx_registers(t, "sse2") if detected => {
        cases! { t:
            mmx_padd_b(mmx([1_i8, 2, 3, 4, 5, 6, 7, 127]), mmx([1_i8; 8])) => mmx([2_i8, 3, 4, 5, 6, 7, 8, -128]);
            mmx_padds_w(mmx([1_i16, 32767, -32768, 4]), mmx([1_i16, 1, -1, 1])) => mmx([2_i16, 32767, -32768, 5]);
            mmx_punpckldq(mmx([1_i32, 2]), mmx([3_i32, 4])) => mmx([1_i32, 3]);
            sse_pshuf_w::<0b00_01_10_11>(mmx([1_i16, 2, 3, 4])) => mmx([4_i16, 3, 2, 1]);
        }
        t.check("x87 arithmetic after MMX", x87_sum(), 2.0);
        t.check("a float result after MMX", black_box(half_of as extern "C" fn(_) -> _)(3.0), 1.5);
    }

    sse(t, "sse2") if detected => {
        cases! { t:
            sse_max_ps(v([1.0, 0.0, -0.0, 5.0]), v([2.0, -0.0, 0.0, 4.0])) => v([2.0, -0.0, 0.0, 5.0]);
            sse_min_ss(v([3.0, 9.0, 9.0, 9.0]), v([2.0, 1.0, 1.0, 1.0])) => v([2.0, 9.0, 9.0, 9.0]);
            sse_cvtss2si(v([2.5])) => 2;
            sse_cvttss2si(v([3e9])) => i32::MIN;
            sse_movmsk_ps(v([-1.0, 1.0, -0.0, 2.0])) => 0b0101;
            sse_comilt_ss(v([1.0]), v([2.0])) => 1;
            sse_comieq_ss(v([f32::NAN]), v([f32::NAN])) => 0;
        }
    }

    sse2(t, "sse2") if detected => {
        cases! { t:
            // With a NaN on either side, the second operand wins.
            sse2_min_pd(v([NAN, 1.0]), v([2.0, NAN])) => v([2.0, NAN]);
            sse2_pmadd_wd(v([1, 2, i16::MIN, i16::MIN]), v([3, 4, i16::MIN, i16::MIN])) => v([11, i32::MIN]);
            sse2_packuswb_128(v([-1, 300]), v([7, 255])) => by(|i| if i < 8 { [0, -1][i % 2] } else { [7, -1][i % 2] });
            sse2_psad_bw(from(0), v([-1])) => v([8 * 255 - 28, 8 * 255 - 92]);
            sse2_pslli_w(v([1, -1]), 15) => v([i16::MIN]);
            sse2_pslli_w(v([1, -1]), 256) => v([0]);
            sse2_psrai_d(v([-8, 8]), 99) => v([-1, 0]);
            sse2_pmaxs_w(v([-3, 5]), v([2, -9])) => v([2, 5]);
            sse2_psll_dq_bs::<1>(v([0x1100_0000_0000_0022, 0x33])) => v([0x2200, 0x3311]);
            sse2_psll_dq_bs::<15>(v([0x7f, 0x33])) => v([0, 0x7f << 56]);
            // The count does not wrap.
            sse2_psll_dq_bs::<16>(v([-1])) => v([0]);
            sse2_psll_dq_bs::<17>(v([-1])) => v([0]);
            sse2_psll_dq_bs::<255>(v([-1])) => v([0]);
        }
    }

    sse3_and_ssse3(t, "ssse3") if detected => {
        cases! { t:
            sse3_hadd_ps(from(1), from(10)) => v([3.0, 7.0, 21.0, 25.0]);
            sse3_addsub_pd(v([5.0]), v([1.0])) => v([4.0, 6.0]);
            ssse3_pshuf_b_128(from(10), v([15, -128, 0, 17])) => v([25, 0, 10, 11]);
            ssse3_pmadd_ub_sw_128(v([-1]), v([127, 127, -1, 2])) => v([i16::MAX, 255]);
            ssse3_pmul_hr_sw_128(v([0x4000, 3]), v([0x4000])) => v([0x2000, 2]);
        }
    }

    sse4(t, "sse4.2") if detected => {
        cases! { t:
            sse41_round_ps::<9>(v([1.5, -1.5, 2.0, -0.0])) => v([1.0, -2.0, 2.0, -0.0]);
            sse41_round_ps::<8>(v([0.5, 1.5, 2.5, -0.5])) => v([0.0, 2.0, 2.0, -0.0]);
            sse41_dpps::<0x71>(from(1), from(1)) => first([14.0]);
            sse41_phminposuw(v([9, 8, 3, -1, 3, 7, 6, 5])) => first([3, 2]);
            sse41_ptestz(v([1, 2]), v([2, 1])) => 1;
            sse42_crc32_32_8(-1, 0x61) => crc(CRC32C, -1, b"a");
            sse42_crc32_32_32(7, 0x6463_6261) => crc(CRC32C, 7, b"abcd");
            // The index of the first byte of the second string that is in the first.
            sse42_pcmpistri128::<0>(first([7, 5]), from(1)) => 4;
            sse42_pcmpestriz128::<0>(from(1), 16, from(1), 15) => 1;
        }
    }

    // The oldest stable compiler cannot name this feature.
    #[cfg(feature = "nightly")]
    sse4a(t, "sse4a") if detected => {
        t.check("extrqi", sse4a_extrqi::<8, 4>(black_box(v([0xabcd]))).to_array()[0], 0xbc);
    }

    avx(t, "avx") if detected => {
        cases! { t:
            avx_hadd_pd_256(from(1), from(10)) => v([3.0, 21.0, 7.0, 25.0]);
            avx_vpermilvar_ps_256(from(0), v([3, 2, 1, 0])) => v([3.0, 2.0, 1.0, 0.0, 7.0, 6.0, 5.0, 4.0]);
            avx_cvt_ps2dq_256(v([0.5, 1.5, -2.5, 1e10])) => v([0, 2, -2, i32::MIN]);
            avx_maskload_ps([1.0_f32, 2.0].as_ptr().cast(), first([-1, -1])) => first([1.0, 2.0]);
        }
    }

    avx2(t, "avx2") if detected => {
        let table = [10_i32, 11, 12, 13];
        cases! { t:
            avx2_pmadd_wd(from(1), v([1, -1])) => v([-1]);
            avx2_permd(from(10), v([7, 8])) => v([17, 10]);
            avx2_psllv_d(v([1]), v([0, 31, 32, -1])) => v([1, i32::MIN, 0, 0]);
            avx2_pmovmskb(v([-1, 0])) => 0x5555_5555;
            avx2_gather_d_d::<4>(v([-5]), table.as_ptr().cast(), v([3, 0, 1, 2]), v([-1, -1, 0, -1])) => v([13, 10, -5, 12]);
        }
    }

    fma_and_f16c(t, "fma", "f16c") if detected => {
        let next = 1.0 + f32::EPSILON;
        cases! { t:
            // The product is not rounded.
            fma_vfmaddsub_ps(v([next]), v([next]), v([1.0 + 2.0 * f32::EPSILON, -1.0 - 2.0 * f32::EPSILON])) => v([f32::EPSILON * f32::EPSILON]);
            vcvtps2ph_128::<0>(v([1.0, -2.0, 65520.0, 0.0])) => first([0x3c00, -0x4000, 0x7c00]);
        }
    }

    integer(t, "bmi1", "bmi2") if detected => {
        cases! { t:
            bmi_pdep_32(0b101, 0b1101_0000) => 0b1001_0000;
            bmi_pext_32(0x1234_5678, 0x0f0f_0f0f) => 0x2468;
            bmi_bextr_32(0x1234_5678, 0x0804) => 0x67;
            bmi_bzhi_32(-1, 5) => 31;
            addcarry_32(1, -1, 0) => (1, 0);
            subborrow_32(1, 5, 2) => (0, 2);
        }
    }

    aes_and_clmul(t, "aes", "pclmulqdq") if detected => {
        // The S-box takes 0 to 0x63, and mixing a column of equal bytes keeps it.
        cases! { t:
            aesni_aesenc(v([0]), v([1, 2])) => v([0x6363_6363_6363_6362, 0x6363_6363_6363_6361]);
            aesni_aesdeclast(v([0x6363_6363_6363_6363]), v([5, 6])) => v([5, 6]);
            pclmulqdq::<0x00>(v([0b11, 9]), v([0b11, 9])) => v([0b101, 0]);
            pclmulqdq::<0x01>(v([0, i64::MIN]), v([0b110, 0])) => v([0, 0b11]);
        }
    }

    sha(t, "sha") if detected => {
        cases! { t:
            sha1nexte(v([0, 0, 0, 4]), from(1)) => v([1, 2, 3, 5]);
            sha256msg1(first([5, 1]), v([0])) => first([5 + (1 << 25 | 1 << 14), 1]);
        }
    }

    gfni(t, "gfni") if detected => {
        cases! { t: vgf2p8mulb_128(v([0x57, 2]), v([0x13, -128])) => v([-2, 0x1b]); }
    }

    system(t, "xsave") if detected => {
        let mut control = 0_u32;
        sse_stmxcsr((&raw mut control).cast());
        t.check("stmxcsr masks every exception", control & 0xffc0, 0x1f80);
        t.check("xgetbv has the x87 and SSE state", xgetbv(0) & 3, 3);
        let start = rdtsc();
        t.check("rdtsc does not go back", rdtsc() >= start, true);
    }

    #[cfg(target_arch = "x86_64")]
    atomic(t) if detected => {
        let mut word = 0b0100_i32;
        let pointer = (&raw mut word).cast();
        cases! { t:
            atomic_bts_i32::<2>(pointer) => 0b0100;
            atomic_bts_i32::<0>(pointer) => 0;
        }
        t.check("the word after bts", word, 0b0101);
    }

    avx512(t, "avx512f", "avx512bw", "avx512dq", "avx512vl") if detected => {
        let tiny = f32::EPSILON / 4.0;
        cases! { t:
            // 9 rounds down, and 10 up.
            avx512_add_ps_512::<9>(v([1.0]), v([tiny])) => v([1.0]);
            avx512_add_ps_512::<10>(v([1.0]), v([tiny])) => v([1.0 + f32::EPSILON]);
            avx512_pternlog_d_512::<0xca>(v([0b1100]), v([0b1010]), v([0b0101])) => v([0b1001]);
            avx512_vpermi2var_d_512(from(0), v([31, 2]), from(100)) => v([115, 2]);
            avx512_pmaddw_d_512(v([2, 3]), v([4, 5])) => v([23]);
        }
    }

    avx512_masks(t, "avx512f", "avx512bw", "avx512dq", "avx512vl") if detected => {
        cases! { t:
            avx512_mask_cmp_ps_512::<1, 4>(from(0), v([3.0]), 0xfffe) => 0b0110;
            avx512_mask_compress_v4i32(from(1), v([-1]), 0b1010) => v([2, 4, -1, -1]);
            avx512_mask_expand_v4i32(from(1), v([-1]), 0b1010) => v([-1, 1, -1, 2]);
            avx512_mask_pmovs_db_128(v([300, -300, 5, 6]), v([9]), 0b0111) => first([127, -128, 5, 9]);
            avx512_fpclass_ps_128::<0x81>(v([0.0, f32::NAN, 1.0, f32::NAN])) => 0b1010;
            avx512_kadd_w(0x00ff, 1) => 0x0100;
        }
    }

    avx512_bytes(t, "avx512vl", "avx512vbmi", "avx512vnni", "avx512ifma", "avx512bitalg") if detected => {
        cases! { t:
            avx512_permvar_qi_512(from(0), v([63, 65])) => v([63, 1]);
            avx512_vpdpbusd_128(v([1]), v([-1]), v([1, 2, 3, -4])) => v([511]);
            avx512_vpmadd52l_uq_128(v([1]), v([1 << 52 | 3]), v([5])) => v([16]);
            avx512_vpshufbitqmb_128(first([0b10]), v([1, 0])) => 0x0055;
        }
    }
}
