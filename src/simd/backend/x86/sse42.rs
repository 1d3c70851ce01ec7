//! SSE4.2: 16-byte registers.

use super::arch::*;
use super::{by_lane, call, operations};
use crate::cpu::{Avx2, Avx2Vnni, Avx512, Sse42Clmul, Token, featured};
use crate::simd::backend::memory::{self, cast};
use crate::simd::backend::{
    Backend, Engine, Enter, Round, Rounding, Unit, aes, composed, exponents, lanewise, moves,
    widths,
};
use crate::simd::lane::kind::*;
use crate::simd::{Abilities, Float, Int, Lane, Narrow, Simd, Widen};
use crate::x86;

type R = __m128i;

pub enum Xmm {}
widths!(Xmm: Xmm);

featured! {
    fn carryless_mul(_cpu: Sse42Clmul, a: R, b: R, odd: bool) -> R {
        if odd { call!(x86::pclmulqdq::<0x11>, (a, b)) } else { call!(x86::pclmulqdq::<0>, (a, b)) }
    }

    fn aes_round(_cpu: Avx2, a: R, key: R, round: Round) -> R {
        match round {
            Round::Encrypt => _mm_aesenc_si128(a, key),
            Round::EncryptLast => _mm_aesenclast_si128(a, key),
            Round::Decrypt => _mm_aesdec_si128(a, key),
            Round::DecryptLast => _mm_aesdeclast_si128(a, key),
            Round::Unmix => _mm_aesimc_si128(a),
        }
    }

    fn shift_each<T: Int, const LEFT: bool>(_cpu: Avx2, a: R, counts: R) -> R {
        match T::KIND {
            U32 if LEFT => call!(x86::avx2_psllv_d, (a, counts)),
            U64 if LEFT => call!(x86::avx2_psllv_q, (a, counts)),
            _ => by_lane!(T(a, counts) U32 => x86::avx2_psrlv_d, I32 => x86::avx2_psrav_d, _ => x86::avx2_psrlv_q),
        }
    }
}

impl<L: Enter> Unit<L, Xmm> {
    #[inline(always)]
    fn shifted<T: Int, const LEFT: bool>(self, a: R, counts: R) -> R {
        if const { Self::has::<Avx2>() && T::SIZE >= 4 && T::KIND != I64 } {
            shift_each::<T, LEFT>(self.proven(), a, counts)
        } else if const { LEFT } {
            wider!(Avx512 if true => self.shl_each::<T>(a, counts) else composed::shift_each::<_, T, true>(self, a, counts))
        } else {
            wider!(Avx512 if true => self.shr_each::<T>(a, counts) else composed::shift_each::<_, T, false>(self, a, counts))
        }
    }
}

impl<L: Enter> Backend for Unit<L, Xmm> {
    type Reg = R;
    type MaskReg = R;
    const ABILITIES: Abilities = Abilities {
        fuse: Self::has::<Avx2>(),
        multiply_carryless: Self::has::<Sse42Clmul>(),
        shift_each: Self::has::<Avx2>(),
        aes: Self::has::<Avx2>(),
        dot_mixed_bytes: Self::has::<Avx2Vnni>() || Self::has::<Avx512>(),
        scale: Self::has::<Avx512>(),
        ..super::ABILITIES
    };

    operations! { Sse42 on Xmm:
        fn broadcast<T: Lane>(_, raw: u64) -> R {
            match T::SIZE {
                1 => _mm_set1_epi8(raw as i8),
                2 => _mm_set1_epi16(raw as i16),
                4 => _mm_set1_epi32(raw as i32),
                _ => _mm_set1_epi64x(raw as i64),
            }
        }
        fn and(_, a: R, b: R) -> R { _mm_and_si128(a, b) }
        fn or(_, a: R, b: R) -> R { _mm_or_si128(a, b) }
        fn xor(_, a: R, b: R) -> R { _mm_xor_si128(a, b) }
        fn add<T: Lane>(_, a: R, b: R) -> R {
            by_lane!(T(a, b)
                U8 | I8 => _mm_add_epi8, U16 | I16 => _mm_add_epi16, U32 | I32 => _mm_add_epi32,
                U64 | I64 => _mm_add_epi64, F32 => _mm_add_ps, _ => _mm_add_pd)
        }
        fn sub<T: Lane>(_, a: R, b: R) -> R {
            by_lane!(T(a, b)
                U8 | I8 => _mm_sub_epi8, U16 | I16 => _mm_sub_epi16, U32 | I32 => _mm_sub_epi32,
                U64 | I64 => _mm_sub_epi64, F32 => _mm_sub_ps, _ => _mm_sub_pd)
        }
        fn mul<T: Lane>(s, a: R, b: R) -> R {
            by_lane!(T(a, b)
                U16 | I16 => _mm_mullo_epi16, U32 | I32 => _mm_mullo_epi32,
                F32 => _mm_mul_ps, F64 => _mm_mul_pd;
                U8 | I8 => composed::mul_bytes(s, a, b), _ => wider!(Avx512 if true => s.mul::<T>(a, b) else super::mul_64(s, a, b)))
        }
        fn min_fast<T: Lane>(s, a: R, b: R) -> R {
            by_lane!(T(b, a)
                U8 => _mm_min_epu8, I8 => _mm_min_epi8, U16 => _mm_min_epu16, I16 => _mm_min_epi16,
                U32 => _mm_min_epu32, I32 => _mm_min_epi32, F32 => x86::sse_min_ps, F64 => x86::sse2_min_pd;
                _ => composed::min::<_, T>(s, a, b))
        }
        fn max_fast<T: Lane>(s, a: R, b: R) -> R {
            by_lane!(T(b, a)
                U8 => _mm_max_epu8, I8 => _mm_max_epi8, U16 => _mm_max_epu16, I16 => _mm_max_epi16,
                U32 => _mm_max_epu32, I32 => _mm_max_epi32, F32 => x86::sse_max_ps, F64 => x86::sse2_max_pd;
                _ => composed::max::<_, T>(s, a, b))
        }

        fn equal<T: Lane>(_, a: R, b: R) -> R {
            by_lane!(T(a, b)
                U8 | I8 => _mm_cmpeq_epi8, U16 | I16 => _mm_cmpeq_epi16,
                U32 | I32 => _mm_cmpeq_epi32, U64 | I64 => _mm_cmpeq_epi64,
                F32 => _mm_cmpeq_ps, _ => _mm_cmpeq_pd)
        }
        fn less<T: Lane>(s, a: R, b: R) -> R {
            by_lane!(T(b, a)
                I8 => _mm_cmpgt_epi8, I16 => _mm_cmpgt_epi16, I32 => _mm_cmpgt_epi32,
                I64 => _mm_cmpgt_epi64, F32 => _mm_cmpgt_ps, F64 => _mm_cmpgt_pd;
                _ => composed::below::<_, T::Bits>(s, a, b))
        }
        fn float_unequal<T: Lane>(_, a: R, b: R) -> R { by_lane!(T(a, b) F32 => _mm_cmpneq_ps, _ => _mm_cmpneq_pd) }
        fn float_at_most<T: Lane>(_, a: R, b: R) -> R {
            by_lane!(T(a, b) F32 => _mm_cmple_ps, _ => _mm_cmple_pd)
        }
        fn select<T: Lane>(_, mask: R, set: R, clear: R) -> R {
            by_lane!(T(clear, set, mask)
                U32 | I32 | F32 => _mm_blendv_ps, U64 | I64 | F64 => _mm_blendv_pd,
                _ => _mm_blendv_epi8)
        }
        fn any<T: Lane>(s, mask: R) -> bool { super::any::<_, T>(s, mask) }
        fn mask_to_bits<T: Lane>(_, mask: R) -> u64 {
            let bits = match T::SIZE {
                1 => _mm_movemask_epi8(mask),
                2 => _mm_movemask_epi8(_mm_packs_epi16(mask, _mm_setzero_si128())),
                4 => _mm_movemask_ps(cast(mask)),
                _ => _mm_movemask_pd(cast(mask)),
            };
            bits as u32 as u64
        }

        fn shl<T: Int>(s, a: R, count: u32) -> R {
            by_lane!(T(a, _mm_cvtsi32_si128(count as i32))
                U16 | I16 => x86::sse2_psll_w, U32 | I32 => x86::sse2_psll_d, U64 | I64 => x86::sse2_psll_q;
                _ => super::shl_bytes(s, a, count))
        }
        fn shr<T: Int>(s, a: R, count: u32) -> R {
            by_lane!(T(a, _mm_cvtsi32_si128(count as i32))
                U16 => x86::sse2_psrl_w, I16 => x86::sse2_psra_w, U32 => x86::sse2_psrl_d,
                I32 => x86::sse2_psra_d, U64 => x86::sse2_psrl_q;
                U8 => super::shr_bytes(s, a, count), _ => super::shr_signed::<_, T>(s, a, count))
        }
        fn saturating_add<T: Int>(s, a: R, b: R) -> R {
            by_lane!(T(a, b)
                U8 => _mm_adds_epu8, I8 => _mm_adds_epi8, U16 => _mm_adds_epu16, I16 => _mm_adds_epi16;
                _ => composed::saturating_add::<_, T>(s, a, b))
        }
        fn saturating_sub<T: Int>(s, a: R, b: R) -> R {
            by_lane!(T(a, b)
                U8 => _mm_subs_epu8, I8 => _mm_subs_epi8, U16 => _mm_subs_epu16, I16 => _mm_subs_epi16;
                _ => composed::saturating_sub::<_, T>(s, a, b))
        }
        fn average<T: Int>(s, a: R, b: R) -> R {
            by_lane!(T(a, b) U8 => x86::sse2_pavg_b, U16 => x86::sse2_pavg_w;
                _ => composed::average::<_, T>(s, a, b))
        }
        fn abs<T: Int>(s, a: R) -> R {
            by_lane!(T(a) I8 => _mm_abs_epi8, I16 => _mm_abs_epi16, I32 => _mm_abs_epi32;
                _ => composed::abs::<_, T>(s, a))
        }
        fn mul_high<T: Widen<Wide: Int>>(s, a: R, b: R) -> R {
            by_lane!(T(a, b) U16 => x86::sse2_pmulhu_w, I16 => x86::sse2_pmulh_w;
                _ => composed::mul_high::<_, T>(s, a, b))
        }
        fn mul_low_halves<T: Widen<Wide: Int>>(s, a: R, b: R) -> R {
            by_lane!(T(a, b) U32 => _mm_mul_epu32, I32 => _mm_mul_epi32;
                _ => s.mul::<T::Wide>(composed::halves::<_, T>(s, a)[0], composed::halves::<_, T>(s, b)[0]))
        }
        fn mul_q15(s, a: R, b: R, saturates: bool) -> R { super::saturate_q15(s, call!(x86::ssse3_pmul_hr_sw_128, (a, b)), saturates) }
        fn pair_products(_, a: R, b: R) -> R { call!(x86::ssse3_pmadd_ub_sw_128, (a, b)) }
        fn sum_abs_diff(_, a: R, b: R) -> R { call!(x86::sse2_psad_bw, (a, b)) }
        fn dot_i16(_, sum: R, a: R, b: R) -> R { _mm_add_epi32(sum, call!(x86::sse2_pmadd_wd, (a, b))) }

        fn div<T: Float>(_, a: R, b: R) -> R { by_lane!(T(a, b) F32 => _mm_div_ps, _ => _mm_div_pd) }
        fn sqrt<T: Float>(_, a: R) -> R { by_lane!(T(a) F32 => _mm_sqrt_ps, _ => _mm_sqrt_pd) }
        fn round<T: Float>(_, a: R, rounding: Rounding) -> R {
            rounded!(T, a, rounding, x86::sse41_round_ps, x86::sse41_round_pd)
        }
        fn recip_estimate<T: Float>(s, a: R) -> R {
            by_lane!(T(a) F32 => _mm_rcp_ps; _ => s.div::<T>(s.splat(1.0_f64).reg, a))
        }
        fn rsqrt_estimate<T: Float>(s, a: R) -> R {
            by_lane!(T(a) F32 => _mm_rsqrt_ps; _ => s.div::<T>(s.splat(1.0_f64).reg, s.sqrt::<T>(a)))
        }

        fn widen<T: Widen>(_, a: R) -> [R; 2] {
            let extend = |half: R| -> R {
                by_lane!(T(half)
                    U8 => _mm_cvtepu8_epi16, I8 => _mm_cvtepi8_epi16, U16 => _mm_cvtepu16_epi32,
                    I16 => _mm_cvtepi16_epi32, U32 => _mm_cvtepu32_epi64, I32 => _mm_cvtepi32_epi64,
                    _ => _mm_cvtps_pd)
            };
            [extend(a), extend(_mm_unpackhi_epi64(a, a))]
        }
        fn narrow<T: Narrow>(s, a: R, b: R) -> R {
            match T::KIND {
                F64 => cast(_mm_movelh_ps(_mm_cvtpd_ps(cast(a)), _mm_cvtpd_ps(cast(b)))),
                _ => s.deinterleave::<<T::Narrow as Lane>::Bits>(a, b)[0],
            }
        }
        fn narrow_saturating<T: Narrow>(s, a: R, b: R) -> R {
            by_lane!(T(a, b) I16 => x86::sse2_packsswb_128, I32 => x86::sse2_packssdw_128;
                _ => composed::narrow_saturating::<_, T>(s, a, b))
        }
        fn narrow_to_unsigned<T: Narrow>(s, a: R, b: R) -> R {
            match T::KIND {
                I16 => call!(x86::sse2_packuswb_128, (a, b)),
                I32 => call!(x86::sse41_packusdw, (a, b)),
                _ => composed::narrow_to_unsigned::<_, T>(s, a, b),
            }
        }
        fn to_float<T: Int>(s, a: R) -> R {
            by_lane!(T(a) I32 => _mm_cvtepi32_ps;
                U32 => wider!(Avx512 if true => s.to_float::<T>(a) else super::u32_to_float(s, a)),
                _ => wider!(Avx512 if true => s.to_float::<T>(a) else lanewise::to_float::<R, T>(a)))
        }
        fn to_int_relaxed<T: Int>(s, a: R) -> R {
            by_lane!(T(a) I32 => x86::sse2_cvttps2dq;
                _ => wider!(Avx512 if true => s.to_int_relaxed::<T>(a) else lanewise::to_int::<R, T>(a)))
        }

        fn interleave<T: Int>(_, a: R, b: R) -> [R; 2] {
            match T::SIZE {
                1 => [_mm_unpacklo_epi8(a, b), _mm_unpackhi_epi8(a, b)],
                2 => [_mm_unpacklo_epi16(a, b), _mm_unpackhi_epi16(a, b)],
                4 => [_mm_unpacklo_epi32(a, b), _mm_unpackhi_epi32(a, b)],
                _ => [_mm_unpacklo_epi64(a, b), _mm_unpackhi_epi64(a, b)],
            }
        }
        fn deinterleave<T: Int>(s, a: R, b: R) -> [R; 2] {
            match T::SIZE {
                1 => super::packed_halves::<_, u16>(s, [a, b], |a, b| call!(x86::sse2_packuswb_128, (a, b))),
                2 => super::packed_halves::<_, u32>(s, [a, b], |a, b| call!(x86::sse41_packusdw, (a, b))),
                4 => [call!(_mm_shuffle_ps::<0x88>, (a, b)), call!(_mm_shuffle_ps::<0xdd>, (a, b))],
                _ => s.interleave::<u64>(a, b),
            }
        }
        fn shuffle_relaxed(_, table: R, indices: R) -> R { call!(x86::ssse3_pshuf_b_128, (table, indices)) }
    }

    narrow_methods!();

    #[inline(always)]
    fn dot<A: Int, B: Int>(self, sum: R, a: R, b: R) -> R {
        wider!(Avx512 if true => self.dot::<A, B>(sum, a, b)
            else wider!(Avx2Vnni if true => self.dot::<A, B>(sum, a, b) else super::dot::<Self, A, B>(self, sum, a, b)))
    }

    #[inline(always)]
    fn shl_each<T: Int>(self, a: R, counts: R) -> R {
        self.shifted::<T, true>(a, counts)
    }

    #[inline(always)]
    fn shr_each<T: Int>(self, a: R, counts: R) -> R {
        self.shifted::<T, false>(a, counts)
    }

    #[inline(always)]
    fn mul_add<T: Float>(self, a: R, b: R, c: R) -> R {
        wider!(Avx2 if true => self.mul_add::<T>(a, b, c) else lanewise::mul_add::<_, T>(a, b, c))
    }

    #[inline(always)]
    fn f32_to_f16(self, a: R, b: R) -> R {
        let both = [a, b];
        wider!(Avx2 if true => self.f32_to_f16(both, both) else composed::f32_to_f16(self, a, b))
    }

    #[inline(always)]
    fn f16_to_f32(self, a: R) -> [R; 2] {
        wider!(Avx2 if true => self.f16_to_f32(a) else composed::f16_to_f32(self, a))
    }

    #[inline(always)]
    fn permute2<T: Int>(self, a: R, b: R, indices: R) -> R {
        if const { Self::has::<Avx512>() || Self::has::<Avx2>() && T::SIZE >= 4 } {
            let both = [a, b];
            let indices = self.and(indices, self.broadcast::<T>((32 / T::SIZE - 1) as u64));
            return wider!(Avx512 if T::SIZE < 4 => self.permute::<T>(both, indices)
                else wider!(Avx2 if true => self.permute::<T>(both, indices) else a));
        }
        moves::permute2::<Self, T>(self, a, b, indices)
    }

    #[inline(always)]
    fn aes(self, a: R, key: R, round: Round) -> R {
        if const { Self::has::<Avx2>() } {
            aes_round(self.proven(), a, key, round)
        } else {
            aes::round(self, a, key, round)
        }
    }

    #[inline(always)]
    fn carryless_mul(self, a: R, b: R, odd: bool) -> R {
        match self.token() {
            Some(cpu) => carryless_mul(cpu, a, b, odd),
            None => lanewise::carryless_mul(a, b, odd),
        }
    }
}
