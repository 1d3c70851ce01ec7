//! Bodies that take more than one `core::arch` call. LLVM sees through them, unlike `asm!`: it keeps
//! a carry in the flags, and gives SSE code the encoding of the function that it lands in.

use crate::vector::storage::arch::*;
use crate::vector::{Vector, f32x4, f64x2, i16x8};

macro_rules! carries {
    ($($(#[$gate:meta])* $name:ident $int:ident $native:ident;)*) => {$(
        $(#[$gate])*
        #[inline(always)]
        pub(crate) unsafe fn $name(carry: i8, a: $int, b: $int) -> (i8, $int) {
            let mut result = 0;
            #[allow(unused_unsafe, reason = "safe only in later compilers")]
            // SAFETY: it needs no feature, and writes only `result`.
            let carry = unsafe { $native(carry as u8, a as _, b as _, &mut result) };
            (carry as i8, result as $int)
        }
    )*};
}

carries! {
    add_carry_32 i32 _addcarry_u32;
    sub_borrow_32 i32 _subborrow_u32;
    #[cfg(target_arch = "x86_64")]
    add_carry_64 i64 _addcarry_u64;
    #[cfg(target_arch = "x86_64")]
    sub_borrow_64 i64 _subborrow_u64;
}

macro_rules! comparisons {
    ($($name:ident $vector:ident $($predicate:pat => $native:ident),*;)*) => {$(
        /// # Safety
        /// The CPU has the feature of the comparison.
        #[inline(always)]
        pub(crate) unsafe fn $name<const PREDICATE: i32>(a: $vector, b: $vector) -> $vector {
            // SAFETY: by the contract above.
            Vector(unsafe { match PREDICATE { $($predicate => $native(a.0, b.0)),* } })
        }
    )*};
}

comparisons! {
    compare_ps f32x4 0 => _mm_cmpeq_ps, 1 => _mm_cmplt_ps, 2 => _mm_cmple_ps, 3 => _mm_cmpunord_ps,
        4 => _mm_cmpneq_ps, 5 => _mm_cmpnlt_ps, 6 => _mm_cmpnle_ps, _ => _mm_cmpord_ps;
    compare_ss f32x4 0 => _mm_cmpeq_ss, 1 => _mm_cmplt_ss, 2 => _mm_cmple_ss, 3 => _mm_cmpunord_ss,
        4 => _mm_cmpneq_ss, 5 => _mm_cmpnlt_ss, 6 => _mm_cmpnle_ss, _ => _mm_cmpord_ss;
    compare_pd f64x2 0 => _mm_cmpeq_pd, 1 => _mm_cmplt_pd, 2 => _mm_cmple_pd, 3 => _mm_cmpunord_pd,
        4 => _mm_cmpneq_pd, 5 => _mm_cmpnlt_pd, 6 => _mm_cmpnle_pd, _ => _mm_cmpord_pd;
    compare_sd f64x2 0 => _mm_cmpeq_sd, 1 => _mm_cmplt_sd, 2 => _mm_cmple_sd, 3 => _mm_cmpunord_sd,
        4 => _mm_cmpneq_sd, 5 => _mm_cmpnlt_sd, 6 => _mm_cmpnle_sd, _ => _mm_cmpord_sd;
}

/// `core::arch` takes only the three bits of the immediate that the CPU reads.
///
/// # Safety
/// The CPU has F16C.
#[inline(always)]
pub(crate) unsafe fn to_halves<const ROUNDING: i32>(a: f32x4) -> i16x8 {
    // SAFETY: by the contract above.
    Vector(unsafe {
        match ROUNDING & 7 {
            0 => _mm_cvtps_ph::<0>(a.0),
            1 => _mm_cvtps_ph::<1>(a.0),
            2 => _mm_cvtps_ph::<2>(a.0),
            3 => _mm_cvtps_ph::<3>(a.0),
            _ => _mm_cvtps_ph::<4>(a.0),
        }
    })
}
