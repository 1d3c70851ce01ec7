//! `pmin` and `pmax`. `core::arch` writes them as a comparison and a select, which LLVM 22 turns into
//! the relaxed forms, with other results for NaN, once any function near them has relaxed SIMD.

use crate::vector::storage::arch::{f32x4_lt, f64x2_lt, v128_bitselect};
use crate::vector::{Vector, f32x4, f64x2};

macro_rules! picks {
    ($($min:ident $max:ident $vector:ident $less:ident;)*) => {$(
        #[inline]
        #[target_feature(enable = "simd128")]
        pub(crate) fn $min(a: $vector, b: $vector) -> $vector {
            Vector(v128_bitselect(b.0, a.0, $less(b.0, a.0)))
        }

        #[inline]
        #[target_feature(enable = "simd128")]
        pub(crate) fn $max(a: $vector, b: $vector) -> $vector {
            Vector(v128_bitselect(b.0, a.0, $less(a.0, b.0)))
        }
    )*};
}

picks! {
    pmin_f32 pmax_f32 f32x4 f32x4_lt;
    pmin_f64 pmax_f64 f64x2 f64x2_lt;
}
