//! AVX2: 32-byte registers, in which most shuffles stay within a 16-byte block.

use super::arch::*;
use super::{Xmm, by_lane, call, operations};
use crate::cpu::{Avx2Clmul, Avx2Vnni, Avx512, Token, featured};
use crate::simd::backend::memory::{self, cast};
use crate::simd::backend::{
    Backend, Engine, Enter, Round, Rounding, Unit, composed, exponents, lanewise, moves, widths,
};
use crate::simd::lane::kind::*;
use crate::simd::{Abilities, Float, Int, Lane, Narrow, Simd, Widen};
use crate::vector::u8x16;
use crate::x86;

type R = __m256i;
type Half = __m128i;

pub enum Ymm {}
widths!(Ymm: Xmm, Ymm);

featured! {
    fn carryless_mul(_cpu: Avx2Clmul, a: R, b: R, odd: bool) -> R {
        if odd { call!(x86::pclmulqdq_256::<0x11>, (a, b)) } else { call!(x86::pclmulqdq_256::<0>, (a, b)) }
    }

    fn mixed_dot(_cpu: Avx2Vnni, sum: R, unsigned: R, signed: R) -> R {
        _mm256_dpbusd_avx_epi32(sum, unsigned, signed)
    }

    fn mixed_dot_avx512(_cpu: Avx512, sum: R, unsigned: R, signed: R) -> R {
        _mm256_dpbusd_epi32(sum, unsigned, signed)
    }

    fn permute<T: Int>(_cpu: Avx512, a: R, indices: R) -> R {
        by_lane!(T(indices, a)
            U8 => _mm256_permutexvar_epi8, U16 => _mm256_permutexvar_epi16,
            U32 => _mm256_permutexvar_epi32, _ => _mm256_permutexvar_epi64)
    }

    fn permute2<T: Int>(_cpu: Avx512, a: R, b: R, indices: R) -> R {
        by_lane!(T(a, indices, b)
            U8 => _mm256_permutex2var_epi8, U16 => _mm256_permutex2var_epi16,
            U32 => _mm256_permutex2var_epi32, _ => _mm256_permutex2var_epi64)
    }

    fn aes_round(_cpu: Avx2Clmul, a: R, key: R, round: Round) -> R {
        let zero = _mm256_setzero_si256();
        match round {
            Round::Encrypt => _mm256_aesenc_epi128(a, key),
            Round::EncryptLast => _mm256_aesenclast_epi128(a, key),
            Round::Decrypt => _mm256_aesdec_epi128(a, key),
            Round::DecryptLast => _mm256_aesdeclast_epi128(a, key),
            Round::Unmix => _mm256_aesdec_epi128(_mm256_aesenclast_epi128(a, zero), zero),
        }
    }
}

impl<L: Enter> Unit<L, Ymm> {
    operations! { Avx2 on Ymm:
        fn split(_, a: R) -> [Half; 2] { [_mm256_castsi256_si128(a), _mm256_extracti128_si256::<1>(a)] }
        fn join(_, low: Half, high: Half) -> R { _mm256_set_m128i(high, low) }
        // Orders the result of an instruction that takes half of each block from each operand.
        fn unmix(_, a: R) -> R { _mm256_permute4x64_epi64::<0b11_01_10_00>(a) }
        // The 32-bit lanes whose bits are in `keep`, in order, and then anything.
        fn gather_kept(_, a: R, keep: u8) -> R {
            let indices = i64::from_le_bytes(moves::KEPT_OF_EIGHT[usize::from(keep)]);
            call!(x86::avx2_permd, (a, _mm256_cvtepu8_epi32(_mm_set_epi64x(0, indices))))
        }
    }
}

/// The `pshufb` indices that move a block's bytes down by `bytes`, or up for a negative number,
/// and shift in zeros.
#[inline(always)]
fn moving_down(bytes: isize) -> Half {
    const WINDOW: &[[u8; 16]; 3] =
        &[[0x80; 16], [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15], [0x80; 16]];
    memory::load(&WINDOW.as_flattened()[(16 + bytes) as usize..])
}

impl<L: Enter> Backend for Unit<L, Ymm> {
    type Reg = R;
    type MaskReg = R;
    const ABILITIES: Abilities = Abilities {
        fuse: true,
        multiply_carryless: true,
        dot_mixed_bytes: Self::has::<Avx2Vnni>() || Self::has::<Avx512>(),
        shift_each: true,
        gather: true,
        aes: true,
        permute_bytes: Self::has::<Avx512>(),
        scale: Self::has::<Avx512>(),
        ..super::ABILITIES
    };

    operations! { Avx2 on Ymm:
        fn broadcast<T: Lane>(_, raw: u64) -> R {
            match T::SIZE {
                1 => _mm256_set1_epi8(raw as i8),
                2 => _mm256_set1_epi16(raw as i16),
                4 => _mm256_set1_epi32(raw as i32),
                _ => _mm256_set1_epi64x(raw as i64),
            }
        }
        fn repeat_block(_, block: u8x16) -> R { _mm256_broadcastsi128_si256(cast(block)) }
        fn and(_, a: R, b: R) -> R { _mm256_and_si256(a, b) }
        fn or(_, a: R, b: R) -> R { _mm256_or_si256(a, b) }
        fn xor(_, a: R, b: R) -> R { _mm256_xor_si256(a, b) }
        fn add<T: Lane>(_, a: R, b: R) -> R {
            by_lane!(T(a, b)
                U8 | I8 => _mm256_add_epi8, U16 | I16 => _mm256_add_epi16,
                U32 | I32 => _mm256_add_epi32, U64 | I64 => _mm256_add_epi64,
                F32 => _mm256_add_ps, _ => _mm256_add_pd)
        }
        fn sub<T: Lane>(_, a: R, b: R) -> R {
            by_lane!(T(a, b)
                U8 | I8 => _mm256_sub_epi8, U16 | I16 => _mm256_sub_epi16,
                U32 | I32 => _mm256_sub_epi32, U64 | I64 => _mm256_sub_epi64,
                F32 => _mm256_sub_ps, _ => _mm256_sub_pd)
        }
        fn mul<T: Lane>(s, a: R, b: R) -> R {
            by_lane!(T(a, b)
                U16 | I16 => _mm256_mullo_epi16, U32 | I32 => _mm256_mullo_epi32,
                F32 => _mm256_mul_ps, F64 => _mm256_mul_pd;
                U8 | I8 => composed::mul_bytes(s, a, b), _ => wider!(Avx512 if true => s.mul::<T>(a, b) else super::mul_64(s, a, b)))
        }
        fn min_fast<T: Lane>(s, a: R, b: R) -> R {
            by_lane!(T(b, a)
                U8 => _mm256_min_epu8, I8 => _mm256_min_epi8, U16 => _mm256_min_epu16,
                I16 => _mm256_min_epi16, U32 => _mm256_min_epu32, I32 => _mm256_min_epi32,
                F32 => x86::avx_min_ps_256, F64 => x86::avx_min_pd_256;
                _ => composed::min::<_, T>(s, a, b))
        }
        fn max_fast<T: Lane>(s, a: R, b: R) -> R {
            by_lane!(T(b, a)
                U8 => _mm256_max_epu8, I8 => _mm256_max_epi8, U16 => _mm256_max_epu16,
                I16 => _mm256_max_epi16, U32 => _mm256_max_epu32, I32 => _mm256_max_epi32,
                F32 => x86::avx_max_ps_256, F64 => x86::avx_max_pd_256;
                _ => composed::max::<_, T>(s, a, b))
        }

        fn equal<T: Lane>(_, a: R, b: R) -> R {
            by_lane!(T(a, b)
                U8 | I8 => _mm256_cmpeq_epi8, U16 | I16 => _mm256_cmpeq_epi16,
                U32 | I32 => _mm256_cmpeq_epi32, U64 | I64 => _mm256_cmpeq_epi64,
                F32 => x86::avx_cmp_ps_256::<_CMP_EQ_OQ>, _ => x86::avx_cmp_pd_256::<_CMP_EQ_OQ>)
        }
        fn less<T: Lane>(s, a: R, b: R) -> R {
            by_lane!(T(b, a)
                I8 => _mm256_cmpgt_epi8, I16 => _mm256_cmpgt_epi16, I32 => _mm256_cmpgt_epi32,
                I64 => _mm256_cmpgt_epi64,
                F32 => x86::avx_cmp_ps_256::<_CMP_GT_OQ>, F64 => x86::avx_cmp_pd_256::<_CMP_GT_OQ>;
                _ => composed::below::<_, T::Bits>(s, a, b))
        }
        fn float_unequal<T: Lane>(_, a: R, b: R) -> R {
            by_lane!(T(a, b) F32 => x86::avx_cmp_ps_256::<_CMP_NEQ_UQ>, _ => x86::avx_cmp_pd_256::<_CMP_NEQ_UQ>)
        }
        fn float_at_most<T: Lane>(_, a: R, b: R) -> R {
            by_lane!(T(a, b) F32 => x86::avx_cmp_ps_256::<_CMP_LE_OQ>, _ => x86::avx_cmp_pd_256::<_CMP_LE_OQ>)
        }
        fn select<T: Lane>(_, mask: R, set: R, clear: R) -> R {
            by_lane!(T(clear, set, mask)
                U32 | I32 | F32 => _mm256_blendv_ps, U64 | I64 | F64 => _mm256_blendv_pd,
                _ => _mm256_blendv_epi8)
        }
        fn any<T: Lane>(s, mask: R) -> bool { super::any::<_, T>(s, mask) }
        fn mask_to_bits<T: Lane>(s, mask: R) -> u64 {
            let bits = match T::SIZE {
                1 => _mm256_movemask_epi8(mask),
                2 => _mm_movemask_epi8(_mm_packs_epi16(s.split(mask)[0], s.split(mask)[1])),
                4 => _mm256_movemask_ps(cast(mask)),
                _ => _mm256_movemask_pd(cast(mask)),
            };
            bits as u32 as u64
        }

        fn shl<T: Int>(s, a: R, count: u32) -> R {
            by_lane!(T(a, _mm_cvtsi32_si128(count as i32))
                U16 | I16 => x86::avx2_psll_w, U32 | I32 => x86::avx2_psll_d,
                U64 | I64 => x86::avx2_psll_q;
                _ => super::shl_bytes(s, a, count))
        }
        fn shr<T: Int>(s, a: R, count: u32) -> R {
            by_lane!(T(a, _mm_cvtsi32_si128(count as i32))
                U16 => x86::avx2_psrl_w, I16 => x86::avx2_psra_w, U32 => x86::avx2_psrl_d,
                I32 => x86::avx2_psra_d, U64 => x86::avx2_psrl_q;
                U8 => super::shr_bytes(s, a, count), _ => super::shr_signed::<_, T>(s, a, count))
        }
        fn shl_each<T: Int>(s, a: R, counts: R) -> R {
            by_lane!(T(a, counts) U32 => x86::avx2_psllv_d_256, U64 => x86::avx2_psllv_q_256;
                _ => wider!(Avx512 if true => s.shl_each::<T>(a, counts) else composed::shift_each::<_, T, true>(s, a, counts)))
        }
        fn shr_each<T: Int>(s, a: R, counts: R) -> R {
            by_lane!(T(a, counts)
                U32 => x86::avx2_psrlv_d_256, I32 => x86::avx2_psrav_d_256, U64 => x86::avx2_psrlv_q_256;
                _ => wider!(Avx512 if true => s.shr_each::<T>(a, counts) else composed::shift_each::<_, T, false>(s, a, counts)))
        }
        fn saturating_add<T: Int>(s, a: R, b: R) -> R {
            by_lane!(T(a, b)
                U8 => _mm256_adds_epu8, I8 => _mm256_adds_epi8,
                U16 => _mm256_adds_epu16, I16 => _mm256_adds_epi16;
                _ => composed::saturating_add::<_, T>(s, a, b))
        }
        fn saturating_sub<T: Int>(s, a: R, b: R) -> R {
            by_lane!(T(a, b)
                U8 => _mm256_subs_epu8, I8 => _mm256_subs_epi8,
                U16 => _mm256_subs_epu16, I16 => _mm256_subs_epi16;
                _ => composed::saturating_sub::<_, T>(s, a, b))
        }
        fn average<T: Int>(s, a: R, b: R) -> R {
            by_lane!(T(a, b) U8 => x86::avx2_pavg_b, U16 => x86::avx2_pavg_w;
                _ => composed::average::<_, T>(s, a, b))
        }
        fn abs<T: Int>(s, a: R) -> R {
            by_lane!(T(a) I8 => _mm256_abs_epi8, I16 => _mm256_abs_epi16, I32 => _mm256_abs_epi32;
                _ => composed::abs::<_, T>(s, a))
        }
        fn mul_high<T: Widen<Wide: Int>>(s, a: R, b: R) -> R {
            by_lane!(T(a, b) U16 => x86::avx2_pmulhu_w, I16 => x86::avx2_pmulh_w;
                _ => composed::mul_high::<_, T>(s, a, b))
        }
        fn mul_low_halves<T: Widen<Wide: Int>>(s, a: R, b: R) -> R {
            by_lane!(T(a, b) U32 => _mm256_mul_epu32, I32 => _mm256_mul_epi32;
                _ => s.mul::<T::Wide>(composed::halves::<_, T>(s, a)[0], composed::halves::<_, T>(s, b)[0]))
        }
        fn mul_q15(s, a: R, b: R, saturates: bool) -> R { super::saturate_q15(s, call!(x86::avx2_pmul_hr_sw, (a, b)), saturates) }
        fn pair_products(_, a: R, b: R) -> R { call!(x86::avx2_pmadd_ub_sw, (a, b)) }
        fn sum_abs_diff(_, a: R, b: R) -> R { call!(x86::avx2_psad_bw, (a, b)) }
        fn dot_i16(_, sum: R, a: R, b: R) -> R {
            _mm256_add_epi32(sum, call!(x86::avx2_pmadd_wd, (a, b)))
        }

        fn div<T: Float>(_, a: R, b: R) -> R { by_lane!(T(a, b) F32 => _mm256_div_ps, _ => _mm256_div_pd) }
        fn sqrt<T: Float>(_, a: R) -> R { by_lane!(T(a) F32 => _mm256_sqrt_ps, _ => _mm256_sqrt_pd) }
        fn round<T: Float>(_, a: R, rounding: Rounding) -> R {
            rounded!(T, a, rounding, x86::avx_round_ps_256, x86::avx_round_pd_256)
        }
        fn mul_add<T: Float>(_, a: R, b: R, c: R) -> R {
            by_lane!(T(a, b, c) F32 => _mm256_fmadd_ps, _ => _mm256_fmadd_pd)
        }
        fn recip_estimate<T: Float>(s, a: R) -> R {
            by_lane!(T(a) F32 => _mm256_rcp_ps; _ => s.div::<T>(s.splat(1.0_f64).reg, a))
        }
        fn rsqrt_estimate<T: Float>(s, a: R) -> R {
            by_lane!(T(a) F32 => _mm256_rsqrt_ps; _ => s.div::<T>(s.splat(1.0_f64).reg, s.sqrt::<T>(a)))
        }

        fn widen<T: Widen>(s, a: R) -> [R; 2] {
            let extend = |half: Half| -> R {
                by_lane!(T(half)
                    U8 => _mm256_cvtepu8_epi16, I8 => _mm256_cvtepi8_epi16,
                    U16 => _mm256_cvtepu16_epi32, I16 => _mm256_cvtepi16_epi32,
                    U32 => _mm256_cvtepu32_epi64, I32 => _mm256_cvtepi32_epi64,
                    _ => _mm256_cvtps_pd)
            };
            let [low, high] = s.split(a);
            [extend(low), extend(high)]
        }
        fn narrow<T: Narrow>(s, a: R, b: R) -> R {
            match T::KIND {
                F64 => s.join(call!(_mm256_cvtpd_ps, (a)), call!(_mm256_cvtpd_ps, (b))),
                _ => s.deinterleave::<<T::Narrow as Lane>::Bits>(a, b)[0],
            }
        }
        fn narrow_saturating<T: Narrow>(s, a: R, b: R) -> R {
            match T::KIND {
                I16 => s.unmix(call!(x86::avx2_packsswb, (a, b))),
                I32 => s.unmix(call!(x86::avx2_packssdw, (a, b))),
                _ => composed::narrow_saturating::<_, T>(s, a, b),
            }
        }
        fn narrow_to_unsigned<T: Narrow>(s, a: R, b: R) -> R {
            match T::KIND {
                I16 => s.unmix(call!(x86::avx2_packuswb, (a, b))),
                I32 => s.unmix(call!(x86::avx2_packusdw, (a, b))),
                _ => composed::narrow_to_unsigned::<_, T>(s, a, b),
            }
        }
        fn to_float<T: Int>(s, a: R) -> R {
            by_lane!(T(a) I32 => _mm256_cvtepi32_ps;
                U32 => wider!(Avx512 if true => s.to_float::<T>(a) else super::u32_to_float(s, a)),
                _ => wider!(Avx512 if true => s.to_float::<T>(a) else lanewise::to_float::<R, T>(a)))
        }
        fn to_int_relaxed<T: Int>(s, a: R) -> R {
            by_lane!(T(a) I32 => x86::avx_cvtt_ps2dq_256;
                _ => wider!(Avx512 if true => s.to_int_relaxed::<T>(a) else lanewise::to_int::<R, T>(a)))
        }
        fn f32_to_f16(s, a: R, b: R) -> R {
            s.join(call!(_mm256_cvtps_ph::<0>, (a)), call!(_mm256_cvtps_ph::<0>, (b)))
        }
        fn f16_to_f32(s, a: R) -> [R; 2] {
            let [low, high] = s.split(a);
            [cast(_mm256_cvtph_ps(low)), cast(_mm256_cvtph_ps(high))]
        }

        fn interleave_in_blocks<T: Int>(_, a: R, b: R) -> [R; 2] {
            match T::SIZE {
                1 => [_mm256_unpacklo_epi8(a, b), _mm256_unpackhi_epi8(a, b)],
                2 => [_mm256_unpacklo_epi16(a, b), _mm256_unpackhi_epi16(a, b)],
                4 => [_mm256_unpacklo_epi32(a, b), _mm256_unpackhi_epi32(a, b)],
                _ => [_mm256_unpacklo_epi64(a, b), _mm256_unpackhi_epi64(a, b)],
            }
        }
        fn swap_blocks(_, a: R, b: R, _bytes: usize) -> [R; 2] {
            [_mm256_permute2x128_si256::<0x20>(a, b), _mm256_permute2x128_si256::<0x31>(a, b)]
        }
        fn interleave<T: Int>(s, a: R, b: R) -> [R; 2] {
            let [low, high] = s.interleave_in_blocks::<T>(a, b);
            s.swap_blocks(low, high, 16)
        }
        fn deinterleave<T: Int>(s, a: R, b: R) -> [R; 2] {
            let [even, odd] = match T::SIZE {
                1 => super::packed_halves::<_, u16>(s, [a, b], |a, b| _mm256_packus_epi16(a, b)),
                2 => super::packed_halves::<_, u32>(s, [a, b], |a, b| _mm256_packus_epi32(a, b)),
                4 => [call!(_mm256_shuffle_ps::<0x88>, (a, b)), call!(_mm256_shuffle_ps::<0xdd>, (a, b))],
                _ => [_mm256_unpacklo_epi64(a, b), _mm256_unpackhi_epi64(a, b)],
            };
            [s.unmix(even), s.unmix(odd)]
        }
        fn shuffle_relaxed(_, table: R, indices: R) -> R { call!(x86::avx2_pshuf_b, (table, indices)) }
        fn permute2<T: Int>(s, a: R, b: R, indices: R) -> R {
            if const { Unit::<L, Ymm>::has::<Avx512>() } {
                return permute2::<T>(s.proven(), a, b, indices);
            }
            moves::permute2::<_, T>(s, a, b, indices)
        }
        fn permute<T: Int>(s, a: R, indices: R) -> R {
            if const { Unit::<L, Ymm>::has::<Avx512>() } {
                return permute::<T>(s.proven(), a, indices);
            }
            if const { T::SIZE == 4 } {
                return call!(x86::avx2_permd, (a, indices));
            }
            if const { T::SIZE == 8 } {
                let doubled = _mm256_shuffle_epi32::<0b10_10_00_00>(s.add::<u64>(indices, indices));
                return call!(x86::avx2_permd, (a, s.or(doubled, s.broadcast::<u64>(1 << 32))));
            }
            let bytes = moves::byte_indices::<_, T>(s, indices, 32);
            let low = s.shuffle_relaxed(_mm256_permute4x64_epi64::<0b01_00_01_00>(a), bytes);
            let high = s.shuffle_relaxed(_mm256_permute4x64_epi64::<0b11_10_11_10>(a), bytes);
            _mm256_blendv_epi8(low, high, _mm256_slli_epi16::<3>(bytes))
        }
        fn slide<T: Lane>(s, a: R, b: R, bytes: usize) -> R {
            let middle = _mm256_permute2x128_si256::<0x21>(a, b);
            let (first, second) = if bytes < 16 { (a, middle) } else { (middle, b) };
            moves::slide_blocks(s, first, second, bytes % 16)
        }
    }

    narrow_methods!();

    #[inline(always)]
    fn dot<A: Int, B: Int>(self, sum: R, a: R, b: R) -> R {
        if const { !Self::ABILITIES.dot_mixed_bytes } {
            return super::dot::<Self, A, B>(self, sum, a, b);
        }
        super::dot_by_mixed::<Self, A, B>(
            self,
            [sum, a, b],
            #[inline(always)]
            |sum, a, b| {
                if const { Self::has::<Avx512>() } {
                    mixed_dot_avx512(self.proven(), sum, a, b)
                } else {
                    mixed_dot(self.proven(), sum, a, b)
                }
            },
        )
    }

    #[inline(always)]
    fn aes(self, a: R, key: R, round: Round) -> R {
        if const { Self::has::<Avx2Clmul>() } {
            return aes_round(self.proven(), a, key, round);
        }
        let (s, [a0, a1], [key0, key1]) = (self.with::<Xmm>(), self.split(a), self.split(key));
        self.join(s.aes(a0, key0, round), s.aes(a1, key1, round))
    }

    #[inline(always)]
    unsafe fn read_indexed<T: Int>(self, table: &[T], indices: R, mask: R) -> R {
        let (zero, start) = (memory::zeroed(), table.as_ptr());
        // SAFETY: the caller's promise, and `self` proves AVX2. The instruction's indices are signed.
        unsafe {
            match T::SIZE {
                4 if table.len() <= i32::MAX as usize => {
                    _mm256_mask_i32gather_epi32::<4>(zero, start.cast(), indices, mask)
                }
                8 => _mm256_mask_i64gather_epi64::<8>(zero, start.cast(), indices, mask),
                _ => lanewise::gather(table, indices, mask),
            }
        }
    }

    #[inline(always)]
    fn carryless_mul(self, a: R, b: R, odd: bool) -> R {
        if let Some(cpu) = self.token() {
            return carryless_mul(cpu, a, b, odd);
        }
        let (s, [a0, a1], [b0, b1]) = (self.with::<Xmm>(), self.split(a), self.split(b));
        self.join(s.carryless_mul(a0, b0, odd), s.carryless_mul(a1, b1, odd))
    }

    // Partial loads and stores are two overlapping pieces. `vpmaskmov` has no form for small
    // lanes, and its store takes some twenty cycles on AMD.

    #[inline(always)]
    unsafe fn read_partial<T: Lane>(self, src: *const u8, bytes: usize) -> R {
        let s = self.with::<Xmm>();
        // SAFETY: each piece lies within the `bytes` that the caller vouches for.
        unsafe {
            if bytes < 16 {
                memory::rarely();
                return self.join(s.read_partial::<T>(src, bytes), memory::zeroed());
            }
            let last = memory::read(src.add(bytes - 16));
            self.join(memory::read(src), s.shuffle_relaxed(last, moving_down(32 - bytes as isize)))
        }
    }

    #[inline(always)]
    unsafe fn read_partial_end<T: Lane>(self, src: *const u8, bytes: usize) -> R {
        let s = self.with::<Xmm>();
        // SAFETY: each piece lies within the `bytes` that the caller vouches for.
        unsafe {
            if bytes < 16 {
                memory::rarely();
                let first = s.read_partial::<T>(src, bytes);
                return self.join(
                    memory::zeroed(),
                    s.shuffle_relaxed(first, moving_down(bytes as isize - 16)),
                );
            }
            let first = s.shuffle_relaxed(memory::read(src), moving_down(bytes as isize - 32));
            self.join(first, memory::read(src.add(bytes - 16)))
        }
    }

    #[inline(always)]
    unsafe fn write_partial<T: Lane>(self, dst: *mut u8, bytes: usize, a: R) {
        let (s, [low, high]) = (self.with::<Xmm>(), self.split(a));
        // SAFETY: each piece lies within the `bytes` that the caller vouches for.
        unsafe {
            if bytes < 16 {
                memory::rarely();
                return s.write_partial::<T>(dst, bytes, low);
            }
            // The second store covers the zeros that the first one shifts in.
            memory::write(
                dst.add(bytes - 16),
                s.shuffle_relaxed(high, moving_down(bytes as isize - 32)),
            );
            memory::write(dst, low);
        }
    }

    #[inline(always)]
    unsafe fn write_compressed<T: Int>(self, dst: *mut u8, a: R, keep: R) {
        if const { T::SIZE >= 4 } {
            // SAFETY: the caller's promise.
            return unsafe {
                memory::write(dst, self.gather_kept(a, self.mask_to_bits::<u32>(keep) as u8))
            };
        }
        let (s, [low, high]) = (self.with::<Xmm>(), self.split(a));
        let bits = self.mask_to_bits::<T>(keep);
        let (low_bits, high_bits) = (bits & !(u64::MAX << (16 / T::SIZE)), bits >> (16 / T::SIZE));
        // SAFETY: each block writes up to 16 bytes, and the second starts at byte 16 at most.
        unsafe {
            moves::write_compressed_block::<_, T>(s, dst, low, low_bits);
            let rest = dst.add(low_bits.count_ones() as usize * T::SIZE);
            moves::write_compressed_block::<_, T>(s, rest, high, high_bits);
        }
    }
}
