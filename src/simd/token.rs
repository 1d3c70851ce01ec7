//! The `Simd` trait: the ways to make a pack.

use super::backend::{Backend, Engine, memory, moves};
use super::{Lane, Mask, MaskBits, Pack, Steps};
use crate::cpu::Token;
use crate::vector::{Lanes, Vector};

/// A token that portable code can run with. All the tokens that a target can have implement it.
///
/// Each method takes the token, and each [`Pack`] holds it, so no operation can run on a CPU that
/// lacks its instructions.
#[expect(private_bounds, reason = "the private supertrait is the seal")]
pub trait Simd: Token + Engine {
    /// The size of a pack: a power of two from 16 to 128.
    const BYTES: usize = <Self::Backend as Backend>::SIZE;
    /// Whether [`Pack::mul_add`] is an instruction, and [`Pack::mul_add_relaxed`] therefore fused.
    const FAST_FMA: bool = <Self::Backend as Backend>::HAS_FMA;
    /// Whether [`Pack::clmul_even`] and [`Pack::clmul_odd`] use a carry-less multiplier.
    const FAST_CLMUL: bool = Self::HAS_CLMUL;

    /// How many lanes of `T` a pack has.
    #[inline(always)]
    fn lanes<T: Lane>(self) -> usize {
        Pack::<Self, T>::LANES
    }

    /// `value` in every lane.
    #[inline(always)]
    fn splat<T: Lane>(self, value: T) -> Pack<Self, T> {
        Pack::from_raw(self, value.to_raw())
    }

    /// Zero in every lane.
    #[inline(always)]
    fn zero<T: Lane>(self) -> Pack<Self, T> {
        Pack::new(self, memory::zeroed())
    }

    /// Each lane's index: 0, 1, 2 and so on.
    #[inline(always)]
    fn indices<T: super::Int>(self) -> Pack<Self, T> {
        Pack::new(self, moves::indices::<_, T>(self.backend()))
    }

    /// The first elements of `src`.
    ///
    /// # Panics
    /// If `src` has fewer elements than a pack has lanes.
    #[inline(always)]
    #[track_caller]
    fn load<T: Lane>(self, src: &[T]) -> Pack<Self, T> {
        let src = &src[..Pack::<Self, T>::LANES];
        // SAFETY: `src` is as long as a register, and any bits are valid in one.
        Pack::new(self, unsafe { memory::read(memory::apart(src.as_ptr().cast())) })
    }

    /// As many of the first elements of `src` as fit, then zeros. It reads nothing outside `src`.
    #[inline(always)]
    fn load_partial<T: Lane>(self, src: &[T]) -> Pack<Self, T> {
        if src.len() >= Pack::<Self, T>::LANES {
            return self.load(src);
        }
        // SAFETY: these are the bytes of `src`, and they are fewer than a register's.
        let reg =
            unsafe { self.backend().read_partial::<T>(src.as_ptr().cast(), size_of_val(src)) };
        Pack::new(self, reg)
    }

    /// Zeros, then as many of the last elements of `src` as fit. It reads nothing outside `src`.
    #[inline(always)]
    fn load_partial_end<T: Lane>(self, src: &[T]) -> Pack<Self, T> {
        if let Some(start) = src.len().checked_sub(Pack::<Self, T>::LANES) {
            return self.load(&src[start..]);
        }
        let bytes = size_of_val(src);
        // SAFETY: these are the bytes of `src`, and they are fewer than a register's.
        Pack::new(self, unsafe { self.backend().read_partial_end::<T>(src.as_ptr().cast(), bytes) })
    }

    /// As [`load_partial`](Self::load_partial), but the lanes past the end are those of `fill`.
    #[inline(always)]
    fn load_or<T: Lane>(self, src: &[T], fill: impl super::Operand<Self, T>) -> Pack<Self, T> {
        if src.len() >= Pack::<Self, T>::LANES {
            return self.load(src);
        }
        self.mask_first::<T>(src.len()).select(self.load_partial(src), fill)
    }

    /// The 16 bytes of `block`, repeated to fill a pack. Another size fails the build.
    #[inline(always)]
    fn splat_block<T: Lane, const N: usize>(self, block: &[T; N]) -> Pack<Self, T> {
        const { assert!(N * T::SIZE == 16, "a block has 16 bytes") };
        // SAFETY: `block` has 16 bytes.
        let block = unsafe { memory::read(memory::unfolded(block).as_ptr().cast()) };
        Pack::new(self, self.backend().repeat_block(block))
    }

    /// The pack with the lanes of a binding's vector.
    ///
    /// # Panics
    /// If `N` is not the pack's number of lanes. The check costs nothing.
    #[inline(always)]
    #[track_caller]
    fn load_vector<T: Lane + Lanes<N>, const N: usize>(
        self,
        vector: Vector<T, N>,
    ) -> Pack<Self, T> {
        assert!(N == Pack::<Self, T>::LANES, "the vector and the pack differ in size");
        self.load(&vector.to_array())
    }

    /// The mask of the first `count` lanes, or of all if there are fewer.
    #[inline(always)]
    fn mask_first<T: Lane>(self, count: usize) -> Mask<Self, T> {
        let count = count.min(Pack::<Self, T>::LANES);
        Mask::new(self, self.backend().first_lanes::<T>(count))
    }

    /// The mask that has lane `i` if `bits` has bit `i`. Bits past the last lane are ignored.
    #[inline(always)]
    fn mask_from_bits<T: Lane>(self, bits: MaskBits) -> Mask<Self, T> {
        Mask::new(self, self.backend().bits_to_mask::<T>(bits))
    }

    /// The steps that cover `slice`, a pack at a time. [`walk!`](super::walk) loops over them.
    #[inline(always)]
    fn steps<T: Lane>(self, slice: &[T]) -> Steps<Self, T> {
        Steps::new(self, slice.len())
    }

    /// Calls `kernel` in a function that has this token's features. The arguments are separate so
    /// that they stay in registers.
    #[doc(hidden)]
    #[allow(clippy::too_many_arguments)]
    fn __enter<A, B, C, D, E, F, R>(
        self,
        kernel: impl FnOnce(Self, A, B, C, D, E, F) -> R,
        a: A,
        b: B,
        c: C,
        d: D,
        e: E,
        f: F,
    ) -> R;
}

/// A callback of `__features!` that implements `Simd` for a token, if the target can have it.
macro_rules! implement {
    ($gate:tt $attribute:tt $features:tt $token:ident $inline:meta) => {
        #[cfg $gate]
        impl Simd for crate::cpu::$token {
            #[inline(always)]
            fn __enter<A, B, C, D, E, F, R>(
                self,
                kernel: impl FnOnce(Self, A, B, C, D, E, F) -> R,
                a: A, b: B, c: C, d: D, e: E, f: F,
            ) -> R {
                #[$inline]
                #$attribute
                #[allow(clippy::too_many_arguments)]
                fn enter<S, A, B, C, D, E, F, R>(
                    simd: S,
                    kernel: impl FnOnce(S, A, B, C, D, E, F) -> R,
                    a: A, b: B, c: C, d: D, e: E, f: F,
                ) -> R {
                    kernel(simd, a, b, c, d, e, f)
                }
                #[allow(unused_unsafe)]
                // SAFETY: `self` proves the features.
                unsafe { enter(self, kernel, a, b, c, d, e, f) }
            }
        }
    };
}

macro_rules! implement_each {
    ($inline:meta: $($token:ident)*) => {
        $(crate::__features! { $token [] (implement) $token $inline })*
    };
}

// Inlined, the scalar kernel would make its caller save registers before it picks a level.
implement_each!(inline(never): Scalar);
implement_each!(inline: Sse42 Sse42Clmul Avx2 Avx2Clmul Avx512);
implement_each!(inline: Neon NeonCrc NeonCrypto NeonDotprod);
implement_each!(inline: Simd128 Vsx Msa Hvx Neon32 S390Vector Lsx);
