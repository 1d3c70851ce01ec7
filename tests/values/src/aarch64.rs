use llvm_intrinsics::aarch64::*;
use llvm_intrinsics::vector::*;

use crate::harness::*;

#[cfg(feature = "std")]
fn detected(features: &[&str]) -> bool {
    macro_rules! detect {
        ($name:expr; $($feature:tt)*) => {
            match $name {
                $($feature => std::arch::is_aarch64_feature_detected!($feature),)*
                other => panic!("`{other}` is missing from the list of features to detect"),
            }
        };
    }
    features.iter().all(|&name| {
        detect!(name; "neon" "rdm" "dotprod" "i8mm" "bf16" "fp16" "aes" "sha2" "sha3" "crc" "jsconv" "mte" "sve" "sve2")
    })
}
#[cfg(not(feature = "std"))]
use emulated as detected;

const MIN: i32 = i32::MIN;

/// The first four lanes of a scalable vector, which every SVE CPU has.
#[cfg(feature = "nightly")]
#[target_feature(enable = "sve")]
fn four(vector: nxv4i32) -> [i32; 4] {
    let mut lanes = [0; 4];
    // SAFETY: the predicate has only the four lanes that the array holds.
    unsafe { sve_st1_nxv4i32(vector, sve_ptrue_nxv4i1::<4>(), lanes.as_mut_ptr().cast()) };
    lanes
}

families! {
    neon(t, "neon") if detected => {
        cases! { t:
            neon_sqadd_v16i8(v([127, -128, 1, 2]), v([1, -1])) => v([127, -128, 2, 1]);
            neon_uhadd_v8i16(v([-1, 3]), v([-1, 4])) => v([-1, 3]);
            neon_sqdmulh_v4i32(v([MIN, 1 << 30]), v([MIN, 6])) => v([i32::MAX, 3]);
            neon_sqshrn_v4i16::<4>(v([0x120, 0x100_0000])) => v([0x12, i16::MAX]);
            neon_saddlv_i64_v4i32(v([MIN])) => 4 * i64::from(MIN);
            // A narrow result comes with its sign extended.
            neon_smaxv_i32_v16i8(v([-8])) => -8;
            neon_saddv_i32_v4i16(v([-3])) => -12;
            neon_saddlv_i32_v8i8(v([-128])) => -1024;
            neon_smull_v4i32(from(1), v([-3])) => v([-3, -6, -9, -12]);
            // These depend on the order of the lanes.
            neon_addp_v4i32(v([1, 2, 3, 4]), v([10, 20, 30, 40])) => v([3, 7, 30, 70]);
            neon_tbl1_v16i8(from(10), v([0, 15, 16, 3])) => v([10, 25, 0, 13]);
            neon_uaddlp_v4i32_v8i16(from(1)) => v([3, 7, 11, 15]);
        }
    }

    neon_float(t, "neon") if detected => {
        cases! { t:
            neon_fmax_v2f64(v([f64::NAN, -0.0]), v([1.0, 0.0])) => v([f64::NAN, 0.0]);
            neon_fmaxnm_v2f64(v([f64::NAN, 3.0]), v([1.0, 2.0])) => v([1.0, 3.0]);
            neon_fcvtns_v4i32_v4f32(v([0.5, 1.5, -2.5, 1e10])) => v([0, 2, -2, i32::MAX]);
            neon_faddv_f32_v4f32(from(1)) => 10.0;
            neon_frecps_v4f32(v([0.5]), v([3.0])) => v([0.5]);
        }
    }

    #[cfg(feature = "nightly")]
    neon_memory(t, "neon") if detected => {
        let memory = [0, 1, 2, 3, 4, 5, 6, 7_i32];
        cases! { t: neon_ld2_v4i32(memory.as_ptr().cast()) => (v([0, 2, 4, 6]), v([1, 3, 5, 7])); }
        let mut stored = [0_i32; 8];
        neon_st2_v4i32(from(0), from(4), stored.as_mut_ptr().cast());
        t.check("st2", stored, [0, 4, 1, 5, 2, 6, 3, 7]);
    }

    rounding_doubling(t, "rdm") if detected => {
        cases! { t:
            // The product is 2^31, and is not saturated before it is added.
            neon_sqrdmlah_v4i32(v([MIN]), v([MIN]), v([MIN])) => v([0]);
            neon_sqrdmlah_i32(MIN, MIN, MIN) => 0;
            neon_sqrdmlsh_v4i32(v([10]), v([1 << 30]), v([8])) => v([6]);
        }
    }

    dot_products(t, "dotprod", "i8mm", "bf16") if detected => {
        let brain = |value| Bf16::from_f32(value);
        cases! { t:
            neon_sdot_v4i32_v16i8(v([100]), from(0), v([1, -1, 2, 0])) => v([103, 111, 119, 127]);
            neon_udot_v2i32_v8i8(v([1]), v([-1]), v([-1])) => v([4 * 255 * 255 + 1]);
            neon_usdot_v4i32_v16i8(v([0]), v([-1]), v([-1])) => v([-4 * 255]);
            // Two rows of eight, times two columns of eight.
            neon_smmla_v4i32_v16i8(v([0]), from(0), by(|i| if i < 8 { 1 } else { 2 })) => v([28, 56, 92, 184]);
            neon_bfdot_v4f32_v8bf16(v([1.0]), by(|i| brain(i as f32)), v([brain(2.0)])) => v([3.0, 11.0, 19.0, 27.0]);
        }
    }

    half_floats(t, "fp16") if detected => {
        cases! { t: neon_fabd_v8f16(halves([1.0, 5.5]), halves([3.0])) => halves([2.0, 2.5]); }
    }

    crypto(t, "aes", "sha2", "sha3") if detected => {
        cases! { t:
            // The key is added first. The S-box takes 0 to 0x63.
            crypto_aese(from(0), from(0)) => v([0x63]);
            // The first column of the mixing matrix.
            crypto_aesmc(v([1, 0, 0, 0])) => v([2, 1, 1, 3]);
            crypto_sha1h(4) => 1;
            crypto_sha256su0(first([5, 1]), v([0])) => first([5 + (1 << 25 | 1 << 14), 1]);
            crypto_rax1(v([1, 2]), v([i64::MIN, 1])) => v([0, 0]);
            neon_pmull_v8i16(v([3, -128]), v([3, 2])) => v([5, 256]);
        }
    }

    scalar(t, "crc") if detected => {
        cases! { t:
            crc32b(-1, 0x61) => crc(CRC32, -1, b"a");
            crc32cx(7, 0x6867_6665_6463_6261) => crc(CRC32C, 7, b"abcdefgh");
            cls(-1 << 20) => 11;
            sdiv_i32(7, 0) => 0;
        }
    }

    javascript(t, "jsconv") if detected => {
        cases! { t: fjcvtzs(4_294_967_301.9) => 5; }
    }

    system(t) if always => {
        t.check("the rounding mode in FPCR", get_fpcr() >> 22 & 3, 0);
        dmb::<11>();
        t.check("ldxp", ldxp([7_i128].as_mut_ptr().cast()), if cfg!(target_endian = "big") { (0, 7) } else { (7, 0) });
        t.check("ldxrb", ldxr_b([0xfe_u8, 1].as_mut_ptr()), 0xfe);
        clrex();
    }

    #[cfg(feature = "nightly")]
    memory_tags(t, "mte") if detected => {
        let tagged = |tag: usize, address: usize| (tag << 56 | address) as *const u8;
        cases! { t:
            // The difference leaves the tags out.
            subp(tagged(3, 0x1040), tagged(9, 0x1000)) => 0x40;
            gmi(tagged(5, 0x1000), 1) => 0b10_0001;
        }
    }

    #[cfg(feature = "nightly")]
    sve(t, "sve") if detected => {
        let all = sve_ptrue_nxv4i1::<31>();
        let (count, tens) = (sve_index_nxv4i32(1, 1), sve_dup_x_nxv4i32(10));
        let two = sve_whilelt_nxv4i1_i32(0, 2);
        t.check("index", four(count), [1, 2, 3, 4]);
        t.check("add keeps inactive lanes", four(sve_add_nxv4i32(two, count, tens)), [11, 12, 3, 4]);
        t.check("sqadd", four(sve_sqadd_x_nxv4i32(count, sve_dup_x_nxv4i32(i32::MAX - 2))), [i32::MAX - 1, i32::MAX, i32::MAX, i32::MAX]);
        t.check("uaddv", sve_uaddv_nxv4i32(two, count), 3);
        t.check("zip1", four(sve_zip1_nxv4i32(count, tens)), [1, 10, 2, 10]);
        t.check("cntp", sve_cntp_nxv4i1(all, sve_cmpgt_nxv4i32(all, sve_dup_x_nxv4i32(4), count)), 3);
        t.check("cntw", sve_cntw::<31>() * 4, sve_cntb::<31>());
        t.check("fadda", sve_fadda_nxv4f32(two, 0.5, sve_dup_x_nxv4f32(2.0)), 4.5);
    }

    #[cfg(feature = "nightly")]
    sve_unpacked(t, "sve") if detected => {
        let (first_four, mut bytes) = (sve_whilelt_nxv4i1_i32(0, 4), [1, -2, 3, -128, 5_i8]);
        let loaded = sve_ld1_nxv4i8(first_four, bytes.as_ptr().cast());
        t.check("ld1sb", four(loaded.sign_extend()), [1, -2, 3, -128]);
        t.check("ld1b", four(loaded.zero_extend()), [1, 254, 3, 128]);
        let gathered = sve_ld1_gather_sxtw_nxv4i8(first_four, bytes.as_ptr().cast(), sve_index_nxv4i32(4, -1));
        t.check("ld1sb, gathering", four(gathered.sign_extend()), [5, -128, 3, -2]);
        let narrow = llvm_intrinsics::vector::nxv4i8::truncate(sve_index_nxv4i32(0x17f, 1));
        sve_st1_nxv4i8(narrow, first_four, bytes.as_mut_ptr().cast());
        t.check("st1b", bytes, [127, -128, -127, -126, 5]);
        let (two, none) = (sve_whilelt_nxv16i1_i32(0, 2), sve_whilelt_nxv16i1_i32(0, 0));
        let zipped = sve_zip1_nxv16i1(two, none);
        t.check("zip1 of predicates", [sve_cntp_nxv16i1(two, zipped), sve_cntp_nxv16i1(zipped, zipped)], [1, 2]);
    }

    // Vectors and predicates are reassigned in a loop and across branches, also at opt-level 0.
    #[cfg(feature = "nightly")]
    sve_in_control_flow(t, "sve") if detected => {
        let values: [i32; 101] = core::array::from_fn(|index| index as i32);
        let all = sve_ptrue_nxv4i1::<31>();
        let (mut sum, mut index) = (sve_dup_x_nxv4i32(0), 0);
        let mut active = sve_whilelt_nxv4i1_i32(0, 101);
        while sve_ptest_any_nxv4i1(all, active) {
            let loaded = sve_ld1_nxv4i32(active, values.as_ptr().add(index as usize).cast());
            sum = sve_add_nxv4i32(active, sum, loaded);
            index += sve_cntw::<31>() as i32;
            active = sve_whilelt_nxv4i1_i32(index, 101);
        }
        t.check("a loop", sve_saddv_nxv4i32(all, sum), 5050);
        for flag in [false, true] {
            let chosen = if core::hint::black_box(flag) { active = all; sve_dup_x_nxv4i32(7) } else { sve_dup_x_nxv4i32(9) };
            let picked = sve_sel_nxv4i32(active, chosen, sve_dup_x_nxv4i32(1));
            t.check("a branch", four(picked), [if flag { 7 } else { 1 }; 4]);
        }
    }

    #[cfg(feature = "nightly")]
    sve2(t, "sve2") if detected => {
        let (all, count) = (sve_ptrue_nxv4i1::<31>(), sve_index_nxv4i32(1, 1));
        let splat = |value| sve_dup_x_nxv4i32(value);
        t.check("bsl", four(sve_bsl_nxv4i32(splat(0b1100), splat(0b0011), splat(0b0101))), [0b0110; 4]);
        t.check("addp", four(sve_addp_nxv4i32(all, count, splat(10))), [3, 20, 7, 20]);
        t.check("sqrdmlah", four(sve_sqrdmlah_nxv4i32(splat(MIN), splat(MIN), splat(MIN))), [0; 4]);
    }
}
