//! MSA's `fmadd`, which adds to its first operand. LLVM 22 treats it as if it added to the last, and
//! so folds or swaps operands that it can see into. `black_box` keeps it from seeing any.

use core::hint::black_box;

use super::link;
use crate::vector::storage::Simd;
use crate::vector::{Vector, f32x4, f64x2};

macro_rules! fmadd {
    ($($name:ident $llvm:literal $vector:ident $simd:ty;)*) => {$(
        #[inline]
        #[target_feature(enable = "msa,fp64")]
        pub(crate) unsafe fn $name(sum: $vector, a: $vector, b: $vector) -> $vector {
            link!($llvm, fn($simd, $simd, $simd) -> $simd);
            // SAFETY: it has LLVM's signature, which is defined for every argument.
            Vector(unsafe { intrinsic(black_box(sum.0), black_box(a.0), black_box(b.0)) })
        }
    )*};
}

fmadd! {
    msa_fmadd_w "llvm.mips.fmadd.w" f32x4 Simd<f32, 4>;
    msa_fmadd_d "llvm.mips.fmadd.d" f64x2 Simd<f64, 2>;
}
