//! The scalar float functions that `core` lacks.

/// A row is our name and signature, the method in `std`, and the C name.
macro_rules! functions {
    ($($name:ident($($arg:ident),*): $float:ident, $std:ident, $c:ident;)*) => {$(
        // Inlined, `fma` could be vectorised, which LLVM 22 gets wrong for MSA.
        #[cfg_attr(target_feature = "msa", inline(never))]
        #[cfg_attr(not(target_feature = "msa"), inline)]
        pub fn $name($($arg: $float),*) -> $float {
            #[cfg(feature = "std")]
            return $float::$std($($arg),*);
            #[cfg(all(not(feature = "std"), feature = "libm"))]
            return libm::$c($($arg),*);
            // Rust's `compiler_builtins` defines these on targets that have no C library.
            #[cfg(not(any(feature = "std", feature = "libm")))]
            {
                unsafe extern "C" {
                    safe fn $c($($arg: $float),*) -> $float;
                }
                $c($($arg),*)
            }
        }
    )*};
}

functions! {
    mul_add_f32(a, b, c): f32, mul_add, fmaf;
    mul_add_f64(a, b, c): f64, mul_add, fma;
    sqrt_f32(a): f32, sqrt, sqrtf;
    sqrt_f64(a): f64, sqrt, sqrt;
    floor(a): f64, floor, floor;
    ceil(a): f64, ceil, ceil;
    trunc(a): f64, trunc, trunc;
    round_ties_even(a): f64, round_ties_even, rint;
}
