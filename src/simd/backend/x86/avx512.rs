//! AVX-512: 64-byte registers, and masks that are bits.

use super::arch::*;
use super::{by_lane, call, operations};
use crate::simd::backend::memory::{self, cast, constant};
use crate::simd::backend::{
    Backend, Enter, Round, Rounding, Unit, composed, lanewise, moves, widths,
};
use crate::simd::lane::kind::*;
use crate::simd::{Abilities, Float, Int, Lane, Narrow, Widen};
use crate::support::faults;
use crate::vector::u8x16;
use crate::x86;

type R = __m512i;
type Half = __m256i;

pub enum Zmm {}
widths!(Zmm: super::Xmm, super::Ymm, Zmm);

impl<L: Enter> Unit<L, Zmm> {
    operations! { Avx512 on Zmm:
        fn split(_, a: R) -> [Half; 2] { [_mm512_castsi512_si256(a), _mm512_extracti64x4_epi64::<1>(a)] }
        // Orders the result of an instruction that takes half of each block from each operand.
        fn unmix(_, a: R) -> R { _mm512_permutexvar_epi64(_mm512_setr_epi64(0, 2, 4, 6, 1, 3, 5, 7), a) }
        fn join(_, low: Half, high: Half) -> R { _mm512_inserti64x4::<1>(_mm512_zextsi256_si512(low), high) }
    }
}

/// The instructions of AVX-512DQ, where kernels are compiled without it: see `faults`.
#[cfg(llvm_intrinsics_fault = "erased_sign_mask")]
macro_rules! without_dq {
    ($($name:ident($($arg:ident),*) $template:literal;)*) => {$(
        #[inline]
        #[target_feature(enable = "avx512f")]
        fn $name($($arg: R),*) -> R {
            let result;
            // SAFETY: it is private to this level, whose token proves AVX-512DQ.
            unsafe {
                core::arch::asm!($template, lateout(zmm_reg) result, $(in(zmm_reg) $arg,)* options(pure, nomem, nostack));
            }
            result
        }
    )*};
}

#[cfg(llvm_intrinsics_fault = "erased_sign_mask")]
without_dq! {
    _mm512_mullo_epi64(a, b) "vpmullq {}, {}, {}";
    _mm512_cvtepi64_pd(a) "vcvtqq2pd {}, {}";
    _mm512_cvtepu64_pd(a) "vcvtuqq2pd {}, {}";
    _mm512_cvttpd_epi64(a) "vcvttpd2qq {}, {}";
    _mm512_cvttpd_epu64(a) "vcvttpd2uqq {}, {}";
}

/// As `by_lane!`, for comparisons.
macro_rules! compare {
    ($lane:ident($a:ident, $b:ident) $($kinds:pat => $function:expr),+) => {
        match $lane::KIND {
            $($kinds => u64::from($function(cast($a), cast($b))),)+
        }
    };
}

impl<L: Enter> Backend for Unit<L, Zmm> {
    type Reg = R;
    /// A bit for each lane, and zeros above them.
    type MaskReg = u64;
    const ABILITIES: Abilities = Abilities {
        fuse: true,
        multiply_carryless: true,
        mask_memory: true,
        keep_masks_as_bits: true,
        permute_bytes: true,
        count_ones_of_bytes: true,
        count_ones_of_words: true,
        dot_mixed_bytes: true,
        shift_each: true,
        gather: true,
        aes: true,
        scale: true,
        ..super::ABILITIES
    };

    operations! { Avx512 on Zmm:
        fn broadcast<T: Lane>(_, raw: u64) -> R {
            match T::SIZE {
                1 => _mm512_set1_epi8(raw as i8),
                2 => _mm512_set1_epi16(raw as i16),
                4 => _mm512_set1_epi32(raw as i32),
                _ => _mm512_set1_epi64(raw as i64),
            }
        }
        fn repeat_block(_, block: u8x16) -> R { _mm512_broadcast_i32x4(cast(block)) }
        fn and(_, a: R, b: R) -> R { _mm512_and_si512(a, b) }
        fn or(_, a: R, b: R) -> R { _mm512_or_si512(a, b) }
        fn xor(_, a: R, b: R) -> R { _mm512_xor_si512(a, b) }
        fn add<T: Lane>(_, a: R, b: R) -> R {
            by_lane!(T(a, b)
                U8 | I8 => _mm512_add_epi8, U16 | I16 => _mm512_add_epi16,
                U32 | I32 => _mm512_add_epi32, U64 | I64 => _mm512_add_epi64,
                F32 => _mm512_add_ps, _ => _mm512_add_pd)
        }
        fn sub<T: Lane>(_, a: R, b: R) -> R {
            by_lane!(T(a, b)
                U8 | I8 => _mm512_sub_epi8, U16 | I16 => _mm512_sub_epi16,
                U32 | I32 => _mm512_sub_epi32, U64 | I64 => _mm512_sub_epi64,
                F32 => _mm512_sub_ps, _ => _mm512_sub_pd)
        }
        fn mul<T: Lane>(s, a: R, b: R) -> R {
            by_lane!(T(a, b)
                U16 | I16 => _mm512_mullo_epi16, U32 | I32 => _mm512_mullo_epi32,
                U64 | I64 => _mm512_mullo_epi64, F32 => _mm512_mul_ps, F64 => _mm512_mul_pd;
                _ => composed::mul_bytes(s, a, b))
        }
        fn min_fast<T: Lane>(_, a: R, b: R) -> R {
            by_lane!(T(b, a)
                U8 => _mm512_min_epu8, I8 => _mm512_min_epi8, U16 => _mm512_min_epu16,
                I16 => _mm512_min_epi16, U32 => _mm512_min_epu32, I32 => _mm512_min_epi32,
                U64 => _mm512_min_epu64, I64 => _mm512_min_epi64,
                F32 => _mm512_min_ps, _ => _mm512_min_pd)
        }
        fn max_fast<T: Lane>(_, a: R, b: R) -> R {
            by_lane!(T(b, a)
                U8 => _mm512_max_epu8, I8 => _mm512_max_epi8, U16 => _mm512_max_epu16,
                I16 => _mm512_max_epi16, U32 => _mm512_max_epu32, I32 => _mm512_max_epi32,
                U64 => _mm512_max_epu64, I64 => _mm512_max_epi64,
                F32 => _mm512_max_ps, _ => _mm512_max_pd)
        }

        fn equal<T: Lane>(_, a: R, b: R) -> u64 {
            compare!(T(a, b)
                U8 | I8 => _mm512_cmpeq_epi8_mask, U16 | I16 => _mm512_cmpeq_epi16_mask,
                U32 | I32 => _mm512_cmpeq_epi32_mask, U64 | I64 => _mm512_cmpeq_epi64_mask,
                F32 => _mm512_cmp_ps_mask::<_CMP_EQ_OQ>, _ => _mm512_cmp_pd_mask::<_CMP_EQ_OQ>)
        }
        fn less<T: Lane>(_, a: R, b: R) -> u64 {
            compare!(T(a, b)
                U8 => _mm512_cmplt_epu8_mask, I8 => _mm512_cmplt_epi8_mask,
                U16 => _mm512_cmplt_epu16_mask, I16 => _mm512_cmplt_epi16_mask,
                U32 => _mm512_cmplt_epu32_mask, I32 => _mm512_cmplt_epi32_mask,
                U64 => _mm512_cmplt_epu64_mask, I64 => _mm512_cmplt_epi64_mask,
                F32 => _mm512_cmp_ps_mask::<_CMP_LT_OQ>, _ => _mm512_cmp_pd_mask::<_CMP_LT_OQ>)
        }
        fn float_unequal<T: Lane>(_, a: R, b: R) -> u64 {
            compare!(T(a, b)
                F32 => _mm512_cmp_ps_mask::<_CMP_NEQ_UQ>, _ => _mm512_cmp_pd_mask::<_CMP_NEQ_UQ>)
        }
        fn float_at_most<T: Lane>(_, a: R, b: R) -> u64 {
            compare!(T(a, b)
                F32 => _mm512_cmp_ps_mask::<_CMP_LE_OQ>, _ => _mm512_cmp_pd_mask::<_CMP_LE_OQ>)
        }
        fn select<T: Lane>(_, mask: u64, set: R, clear: R) -> R {
            // `vpternlog` has no form for narrower lanes.
            let clear = if const { T::SIZE >= 4 } { faults::wrong_logic_table!(clear); clear } else { clear };
            match T::KIND {
                U8 | I8 => _mm512_mask_blend_epi8(mask, clear, set),
                U16 | I16 => _mm512_mask_blend_epi16(mask as u32, clear, set),
                U32 | I32 => _mm512_mask_blend_epi32(mask as u16, clear, set),
                U64 | I64 => _mm512_mask_blend_epi64(mask as u8, clear, set),
                F32 => cast(_mm512_mask_blend_ps(mask as u16, cast(clear), cast(set))),
                _ => cast(_mm512_mask_blend_pd(mask as u8, cast(clear), cast(set))),
            }
        }
        fn mask_to_lanes<T: Lane>(_, mask: u64) -> R {
            match T::SIZE {
                1 => _mm512_movm_epi8(mask),
                2 => _mm512_movm_epi16(mask as u32),
                4 => _mm512_maskz_set1_epi32(mask as u16, -1),
                _ => _mm512_maskz_set1_epi64(mask as u8, -1),
            }
        }

        fn shl<T: Int>(s, a: R, count: u32) -> R {
            by_lane!(T(a, _mm_cvtsi32_si128(count as i32))
                U16 | I16 => x86::avx512_psll_w_512, U32 | I32 => x86::avx512_psll_d_512,
                U64 | I64 => x86::avx512_psll_q_512;
                _ => super::shl_bytes(s, a, count))
        }
        fn shr<T: Int>(s, a: R, count: u32) -> R {
            by_lane!(T(a, _mm_cvtsi32_si128(count as i32))
                U16 => x86::avx512_psrl_w_512, I16 => x86::avx512_psra_w_512, U32 => x86::avx512_psrl_d_512,
                I32 => x86::avx512_psra_d_512, U64 => x86::avx512_psrl_q_512, I64 => x86::avx512_psra_q_512;
                U8 => super::shr_bytes(s, a, count),
                _ => {
                    // Each byte of the matrix picks the bit that one bit of the result comes from.
                    let matrix = 0x0102_0408_1020_4080 << (8 * count) | 0x8080_8080_8080_8080 & !(u64::MAX << (8 * count));
                    _mm512_gf2p8affine_epi64_epi8::<0>(a, s.broadcast::<u64>(matrix))
                })
        }
        fn shl_each<T: Int>(s, a: R, counts: R) -> R {
            by_lane!(T(a, counts)
                U16 => x86::avx512_psllv_w_512, U32 => x86::avx512_psllv_d_512, U64 => x86::avx512_psllv_q_512;
                _ => composed::shift_each::<_, T, true>(s, a, counts))
        }
        fn shr_each<T: Int>(s, a: R, counts: R) -> R {
            by_lane!(T(a, counts)
                U16 => x86::avx512_psrlv_w_512, I16 => x86::avx512_psrav_w_512, U32 => x86::avx512_psrlv_d_512,
                I32 => x86::avx512_psrav_d_512, U64 => x86::avx512_psrlv_q_512, I64 => x86::avx512_psrav_q_512;
                _ => composed::shift_each::<_, T, false>(s, a, counts))
        }
        fn saturating_add<T: Int>(s, a: R, b: R) -> R {
            by_lane!(T(a, b)
                U8 => _mm512_adds_epu8, I8 => _mm512_adds_epi8,
                U16 => _mm512_adds_epu16, I16 => _mm512_adds_epi16;
                _ => composed::saturating_add::<_, T>(s, a, b))
        }
        fn saturating_sub<T: Int>(s, a: R, b: R) -> R {
            by_lane!(T(a, b)
                U8 => _mm512_subs_epu8, I8 => _mm512_subs_epi8,
                U16 => _mm512_subs_epu16, I16 => _mm512_subs_epi16;
                _ => composed::saturating_sub::<_, T>(s, a, b))
        }
        fn average<T: Int>(s, a: R, b: R) -> R {
            by_lane!(T(a, b) U8 => x86::avx512_pavg_b_512, U16 => x86::avx512_pavg_w_512;
                _ => composed::average::<_, T>(s, a, b))
        }
        fn abs<T: Int>(_, a: R) -> R {
            by_lane!(T(a)
                I8 => _mm512_abs_epi8, I16 => _mm512_abs_epi16, I32 => _mm512_abs_epi32,
                _ => _mm512_abs_epi64)
        }
        fn mul_high<T: Widen<Wide: Int>>(s, a: R, b: R) -> R {
            by_lane!(T(a, b) U16 => x86::avx512_pmulhu_w_512, I16 => x86::avx512_pmulh_w_512;
                _ => composed::mul_high::<_, T>(s, a, b))
        }
        fn count_ones<T: Int>(_, a: R) -> R {
            by_lane!(T(a)
                U8 => _mm512_popcnt_epi8, U16 => _mm512_popcnt_epi16, U32 => _mm512_popcnt_epi32,
                _ => _mm512_popcnt_epi64)
        }
        fn leading_zeros<T: Int>(s, a: R) -> R {
            by_lane!(T(a) U32 => _mm512_lzcnt_epi32, U64 => _mm512_lzcnt_epi64; _ => composed::leading_zeros::<_, T>(s, a))
        }
        fn reverse_bits_of_bytes(s, a: R) -> R { _mm512_gf2p8affine_epi64_epi8::<0>(a, s.broadcast::<u64>(0x8040_2010_0804_0201)) }
        fn rotate_each<T: Int>(s, a: R, counts: R) -> R {
            by_lane!(T(a, counts) U32 => _mm512_rolv_epi32, U64 => _mm512_rolv_epi64;
                U16 => _mm512_shldv_epi16(a, a, counts), _ => composed::rotate_each::<_, T>(s, a, counts))
        }
        fn mul_low_halves<T: Widen<Wide: Int>>(s, a: R, b: R) -> R {
            by_lane!(T(a, b) U32 => _mm512_mul_epu32, I32 => _mm512_mul_epi32;
                _ => s.mul::<T::Wide>(composed::halves::<_, T>(s, a)[0], composed::halves::<_, T>(s, b)[0]))
        }
        fn mul_q15(s, a: R, b: R, saturates: bool) -> R {
            super::saturate_q15(s, call!(x86::avx512_pmul_hr_sw_512, (a, b)), saturates)
        }
        fn pair_products(_, a: R, b: R) -> R { call!(x86::avx512_pmaddubs_w_512, (a, b)) }
        fn aes(_, a: R, key: R, round: Round) -> R {
            let zero = _mm512_setzero_si512();
            match round {
                Round::Encrypt => _mm512_aesenc_epi128(a, key),
                Round::EncryptLast => _mm512_aesenclast_epi128(a, key),
                Round::Decrypt => _mm512_aesdec_epi128(a, key),
                Round::DecryptLast => _mm512_aesdeclast_epi128(a, key),
                Round::Unmix => _mm512_aesdec_epi128(_mm512_aesenclast_epi128(a, zero), zero),
            }
        }
        fn sum_abs_diff(_, a: R, b: R) -> R { call!(x86::avx512_psad_bw_512, (a, b)) }
        fn dot<A: Int, B: Int>(s, sum: R, a: R, b: R) -> R {
            super::dot_by_mixed::<_, A, B>(s, [sum, a, b], |sum, a, b| call!(x86::avx512_vpdpbusd_512, (sum, a, b)))
        }
        fn carryless_mul(_, a: R, b: R, odd: bool) -> R {
            if odd { call!(x86::pclmulqdq_512::<0x11>, (a, b)) } else { call!(x86::pclmulqdq_512::<0>, (a, b)) }
        }
        fn dot_i16(_, sum: R, a: R, b: R) -> R {
            _mm512_add_epi32(sum, call!(x86::avx512_pmaddw_d_512, (a, b)))
        }

        fn div<T: Float>(_, a: R, b: R) -> R { by_lane!(T(a, b) F32 => _mm512_div_ps, _ => _mm512_div_pd) }
        fn sqrt<T: Float>(_, a: R) -> R { by_lane!(T(a) F32 => _mm512_sqrt_ps, _ => _mm512_sqrt_pd) }
        fn round<T: Float>(_, a: R, rounding: Rounding) -> R {
            rounded!(T, a, rounding, _mm512_roundscale_ps, _mm512_roundscale_pd)
        }
        fn mul_add<T: Float>(_, a: R, b: R, c: R) -> R {
            by_lane!(T(a, b, c) F32 => _mm512_fmadd_ps, _ => _mm512_fmadd_pd)
        }
        fn recip_estimate<T: Float>(_, a: R) -> R { by_lane!(T(a) F32 => _mm512_rcp14_ps, _ => _mm512_rcp14_pd) }
        fn rsqrt_estimate<T: Float>(_, a: R) -> R { by_lane!(T(a) F32 => _mm512_rsqrt14_ps, _ => _mm512_rsqrt14_pd) }
        fn exponent<T: Float>(_, a: R) -> R { by_lane!(T(a) F32 => _mm512_getexp_ps, _ => _mm512_getexp_pd) }
        fn mantissa<T: Float>(_, a: R) -> R {
            by_lane!(T(a) F32 => _mm512_getmant_ps::<0, 0>, _ => _mm512_getmant_pd::<0, 0>)
        }
        fn scale<T: Float>(s, a: R, powers: R) -> R {
            by_lane!(T(a, s.to_float::<T::Signed>(powers)) F32 => _mm512_scalef_ps, _ => _mm512_scalef_pd)
        }

        fn widen<T: Widen>(s, a: R) -> [R; 2] {
            let extend = |half: Half| -> R {
                by_lane!(T(half)
                    U8 => _mm512_cvtepu8_epi16, I8 => _mm512_cvtepi8_epi16,
                    U16 => _mm512_cvtepu16_epi32, I16 => _mm512_cvtepi16_epi32,
                    U32 => _mm512_cvtepu32_epi64, I32 => _mm512_cvtepi32_epi64,
                    _ => _mm512_cvtps_pd)
            };
            let [low, high] = s.split(a);
            [extend(low), extend(high)]
        }
        fn narrow<T: Narrow>(s, a: R, b: R) -> R {
            match T::KIND {
                F64 => s.join(call!(_mm512_cvtpd_ps, (a)), call!(_mm512_cvtpd_ps, (b))),
                _ => s.deinterleave::<<T::Narrow as Lane>::Bits>(a, b)[0],
            }
        }
        fn narrow_saturating<T: Narrow>(s, a: R, b: R) -> R {
            match T::KIND {
                I16 => s.unmix(call!(x86::avx512_packsswb_512, (a, b))),
                I32 => s.unmix(call!(x86::avx512_packssdw_512, (a, b))),
                _ => composed::narrow_saturating::<_, T>(s, a, b),
            }
        }
        fn narrow_to_unsigned<T: Narrow>(s, a: R, b: R) -> R {
            match T::KIND {
                I16 => s.unmix(call!(x86::avx512_packuswb_512, (a, b))),
                I32 => s.unmix(call!(x86::avx512_packusdw_512, (a, b))),
                _ => composed::narrow_to_unsigned::<_, T>(s, a, b),
            }
        }
        fn upper_halves(s, a: R, b: R) -> R { s.deinterleave::<u16>(a, b)[1] }
        fn to_float<T: Int>(_, a: R) -> R {
            by_lane!(T(a)
                I32 => _mm512_cvtepi32_ps, U32 => _mm512_cvtepu32_ps,
                I64 => _mm512_cvtepi64_pd, _ => _mm512_cvtepu64_pd)
        }
        fn to_int<T: Int>(s, a: R) -> R {
            // The unsigned conversions give the greatest integer for all that is out of range.
            let zero = _mm512_setzero_si512();
            match T::KIND {
                I32 => super::to_signed(s.pack(a), -(i32::MIN as f32)),
                I64 => super::to_signed(s.pack(a), -(i64::MIN as f64)),
                U32 => call!(_mm512_cvttps_epu32, (s.max_fast::<f32>(zero, a))),
                _ => call!(_mm512_cvttpd_epu64, (s.max_fast::<f64>(zero, a))),
            }
        }
        fn to_int_relaxed<T: Int>(_, a: R) -> R {
            by_lane!(T(a) I32 => _mm512_cvttps_epi32, _ => _mm512_cvttpd_epi64)
        }
        fn f32_to_f16(s, a: R, b: R) -> R {
            s.join(call!(_mm512_cvtps_ph::<0>, (a)), call!(_mm512_cvtps_ph::<0>, (b)))
        }
        fn f16_to_f32(s, a: R) -> [R; 2] {
            let [low, high] = s.split(a);
            [cast(_mm512_cvtph_ps(low)), cast(_mm512_cvtph_ps(high))]
        }

        fn interleave<T: Int>(s, a: R, b: R) -> [R; 2] {
            let first = constant!(s, |byte| {
                let lane = byte / T::SIZE;
                lane % 2 * 64 + lane / 2 * T::SIZE + byte % T::SIZE
            });
            [s.permute2::<u8>(a, b, first), s.permute2::<u8>(a, b, s.add::<u8>(first, s.broadcast::<u8>(32)))]
        }
        fn interleave_in_blocks<T: Int>(_, a: R, b: R) -> [R; 2] {
            match T::SIZE {
                1 => [_mm512_unpacklo_epi8(a, b), _mm512_unpackhi_epi8(a, b)],
                2 => [_mm512_unpacklo_epi16(a, b), _mm512_unpackhi_epi16(a, b)],
                4 => [_mm512_unpacklo_epi32(a, b), _mm512_unpackhi_epi32(a, b)],
                _ => [_mm512_unpacklo_epi64(a, b), _mm512_unpackhi_epi64(a, b)],
            }
        }
        fn swap_blocks(s, a: R, b: R, bytes: usize) -> [R; 2] {
            let first = match bytes {
                16 => _mm512_setr_epi64(0, 1, 8, 9, 4, 5, 12, 13),
                _ => _mm512_setr_epi64(0, 1, 2, 3, 8, 9, 10, 11),
            };
            [s.permute2::<u64>(a, b, first), s.permute2::<u64>(a, b, s.add::<u64>(first, s.broadcast::<u64>(bytes as u64 / 8)))]
        }
        fn deinterleave<T: Int>(s, a: R, b: R) -> [R; 2] {
            let even = constant!(s, |byte| 2 * byte - byte % T::SIZE);
            [s.permute2::<u8>(a, b, even), s.permute2::<u8>(a, b, s.add::<u8>(even, s.broadcast::<u8>(T::SIZE as u64)))]
        }
        fn shuffle_relaxed(_, table: R, indices: R) -> R { call!(x86::avx512_pshuf_b_512, (table, indices)) }
        // LLVM turns constant indices into the cheapest shuffle that does the same.
        fn permute<T: Int>(_, a: R, indices: R) -> R {
            if const { T::SIZE == 1 } {
                faults::endless_shuffle!(a);
                let moved = _mm512_permutexvar_epi8(indices, a);
                faults::endless_shuffle!(moved);
                return moved;
            }
            by_lane!(T(indices, a)
                U16 => _mm512_permutexvar_epi16, U32 => _mm512_permutexvar_epi32, _ => _mm512_permutexvar_epi64)
        }
        fn permute2<T: Int>(_, a: R, b: R, indices: R) -> R {
            if const { T::SIZE == 1 } {
                faults::endless_shuffle!(a, b);
                let moved = _mm512_permutex2var_epi8(a, indices, b);
                faults::endless_shuffle!(moved);
                return moved;
            }
            by_lane!(T(a, indices, b)
                U16 => _mm512_permutex2var_epi16, U32 => _mm512_permutex2var_epi32, _ => _mm512_permutex2var_epi64)
        }
        fn slide<T: Lane>(s, a: R, b: R, bytes: usize) -> R {
            if const { T::SIZE >= 4 } {
                // On Intel, moving 32-bit lanes takes a third of the work of moving bytes.
                let from = s.add::<u32>(moves::indices::<_, u32>(s), s.broadcast::<u32>(bytes as u64 / 4));
                return s.permute2::<u32>(a, b, from);
            }
            s.permute2::<u8>(a, b, s.add::<u8>(constant!(s, |byte| byte), s.broadcast::<u8>(bytes as u64)))
        }
        fn expand<T: Int>(_, a: R, places: u64) -> R {
            match T::SIZE {
                1 => _mm512_maskz_expand_epi8(places, a),
                2 => _mm512_maskz_expand_epi16(places as u32, a),
                4 => _mm512_maskz_expand_epi32(places as u16, a),
                _ => _mm512_maskz_expand_epi64(places as u8, a),
            }
        }
        fn compress<T: Int>(_, a: R, keep: u64) -> R {
            match T::SIZE {
                1 => _mm512_maskz_compress_epi8(keep, a),
                2 => _mm512_maskz_compress_epi16(keep as u32, a),
                4 => _mm512_maskz_compress_epi32(keep as u16, a),
                _ => _mm512_maskz_compress_epi64(keep as u8, a),
            }
        }
    }

    #[inline(always)]
    fn shuffle(self, table: R, indices: R) -> R {
        super::shuffle(self, table, indices)
    }

    /// LLVM does not fold a load of more than 32 bytes.
    #[inline(always)]
    fn constant(self, bytes: &[u8]) -> R {
        self.join(memory::load(bytes), memory::load(&bytes[32..]))
    }

    #[inline(always)]
    fn lookup<const N: usize>(self, table: &[u8; N], indices: R) -> R {
        if const { N == 16 } {
            return self.shuffle(self.repeat_block(memory::load(table)), indices);
        }
        let low = if const { N == 32 } {
            self.permute::<u8>(self.join(memory::load(table), memory::zeroed()), indices)
        } else if const { N == 64 } {
            self.permute::<u8>(memory::load(table), indices)
        } else {
            self.permute2::<u8>(memory::load(table), memory::load(&table[64..]), indices)
        };
        let high = if const { N == 256 } {
            self.permute2::<u8>(memory::load(&table[128..]), memory::load(&table[192..]), indices)
        } else {
            memory::zeroed()
        };
        let in_low = self.less::<u8>(indices, self.broadcast::<u8>(N.min(128) as u64));
        self.select::<u8>(in_low, low, high)
    }

    #[inline(always)]
    fn mask_to_bits<T: Lane>(self, mask: u64) -> u64 {
        mask
    }

    #[inline(always)]
    fn bits_to_mask<T: Lane>(self, bits: u64) -> u64 {
        bits & self.first_lanes::<T>(64 / T::SIZE)
    }

    #[inline(always)]
    fn first_lanes<T: Lane>(self, count: usize) -> u64 {
        if count < 64 { !(u64::MAX << count) } else { u64::MAX }
    }

    #[inline(always)]
    fn mask_and(self, a: u64, b: u64) -> u64 {
        a & b
    }

    #[inline(always)]
    fn mask_or(self, a: u64, b: u64) -> u64 {
        a | b
    }

    #[inline(always)]
    fn mask_xor(self, a: u64, b: u64) -> u64 {
        a ^ b
    }

    #[inline(always)]
    unsafe fn read_partial<T: Lane>(self, src: *const u8, bytes: usize) -> R {
        // SAFETY: the caller's promise.
        unsafe { self.read_first(src, bytes) }
    }

    #[inline(always)]
    unsafe fn read_partial_end<T: Lane>(self, src: *const u8, bytes: usize) -> R {
        // SAFETY: the caller's promise.
        unsafe { self.read_last(src, bytes) }
    }

    #[inline(always)]
    unsafe fn write_partial<T: Lane>(self, dst: *mut u8, bytes: usize, a: R) {
        // SAFETY: the caller's promise.
        unsafe { self.write_first(dst, bytes, a) }
    }

    /// Two loads and a permute, where each load holds two blocks.
    #[inline(always)]
    unsafe fn read_blocks(self, src: *const u8, stride: usize) -> R {
        // SAFETY: the caller's promise. From a stride of 6, the blocks span at least one such load.
        unsafe {
            if !(6..=16).contains(&stride) {
                return crate::simd::backend::channels::read_blocks(src, stride);
            }
            let both = self.join(memory::read(src), memory::read(src.add(3 * stride - 16)));
            let [a, b, c, d] =
                [0, stride, 48 - stride, 48].map(|start| start as i64 * 0x0101_0101_0101_0101);
            self.permute::<u8>(
                both,
                self.add::<u8>(
                    _mm512_setr_epi64(a, a, b, b, c, c, d, d),
                    constant!(self, |byte| byte % 16),
                ),
            )
        }
    }

    #[inline(always)]
    unsafe fn write_masked<T: Lane>(self, dst: *mut u8, a: R, mask: u64) {
        // SAFETY: the caller's promise, and `self` proves AVX-512.
        unsafe {
            match T::SIZE {
                1 => _mm512_mask_storeu_epi8(dst.cast(), mask, a),
                2 => _mm512_mask_storeu_epi16(dst.cast(), mask as u32, a),
                4 => _mm512_mask_storeu_epi32(dst.cast(), mask as u16, a),
                _ => _mm512_mask_storeu_epi64(dst.cast(), mask as u8, a),
            }
        }
    }

    #[inline(always)]
    unsafe fn read_indexed<T: Int>(self, table: &[T], indices: R, mask: u64) -> R {
        let (zero, start) = (memory::zeroed(), table.as_ptr());
        // SAFETY: the caller's promise, and `self` proves AVX-512. The instruction's indices are signed.
        unsafe {
            match T::SIZE {
                4 if table.len() <= i32::MAX as usize => {
                    _mm512_mask_i32gather_epi32::<4>(zero, mask as u16, indices, start.cast())
                }
                8 => _mm512_mask_i64gather_epi64::<8>(zero, mask as u8, indices, start.cast()),
                _ => lanewise::gather(table, indices, self.mask_to_lanes::<T>(mask)),
            }
        }
    }

    #[inline(always)]
    unsafe fn write_indexed<T: Int>(self, table: &mut [T], indices: R, a: R, mask: u64) {
        let start = table.as_mut_ptr();
        // SAFETY: as for `gather`.
        unsafe {
            match T::SIZE {
                4 if table.len() <= i32::MAX as usize => {
                    _mm512_mask_i32scatter_epi32::<4>(start.cast(), mask as u16, indices, a)
                }
                8 => _mm512_mask_i64scatter_epi64::<8>(start.cast(), mask as u8, indices, a),
                _ => lanewise::scatter(table, indices, a, self.mask_to_lanes::<T>(mask)),
            }
        }
    }

    #[inline(always)]
    fn fetch(self, address: *const u8) {
        super::prefetch(address);
    }

    /// The form of `vpcompress` that stores is microcoded on Zen 4.
    #[inline(always)]
    unsafe fn write_compressed<T: Int>(self, dst: *mut u8, a: R, keep: u64) {
        // SAFETY: the caller's promise.
        unsafe { memory::write(dst, self.compress::<T>(a, keep)) }
    }
}
