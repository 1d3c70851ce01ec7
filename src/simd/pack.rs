//! `Pack`, and the operations that all lane types have.

use core::fmt;
use core::marker::PhantomData;

use super::backend::{Backend, Fold, Reg, memory};
use super::{Lane, Mask, Operand, Simd};
use crate::vector::{Lanes, Vector};

/// As many lanes of `T` as fill a register of the level `S`. [`Simd`] has the ways to make one.
///
/// Operators work lane by lane, and integers wrap. Wherever an [`Operand`] is taken, a number
/// stands for a pack that has it in every lane.
#[derive(Clone, Copy)]
pub struct Pack<S: Simd, T> {
    pub(super) reg: Reg<S>,
    pub(super) simd: S,
    lane: PhantomData<T>,
}

/// Methods that pass `self` and one operand to the back end's method of the same name.
macro_rules! binary {
    ($($(#[$doc:meta])* $name:ident;)*) => {$(
        $(#[$doc])*
        #[inline(always)]
        pub fn $name(self, other: impl Operand<S, T>) -> Self {
            self.with(self.backend().$name::<T>(self.reg, other.into_pack(self.simd).reg))
        }
    )*};
}
pub(super) use binary;

/// Methods that combine all lanes: the upper half with the lower, until one lane is left.
macro_rules! reductions {
    ($($(#[$doc:meta])* $name:ident by $combine:path $(, or $fold:ident)?;)*) => {$(
        $(#[$doc])*
        #[inline(always)]
        pub fn $name(self) -> T {
            $(if let Some(raw) = self.backend().fold::<T>(self.reg, Fold::$fold) {
                return T::from_raw(raw);
            })?
            self.reduce(#[inline(always)] |a, b| $combine(a, b))
        }
    )*};
}
pub(super) use reductions;

impl<S: Simd, T: Lane> Pack<S, T> {
    /// How many lanes the pack has.
    pub const LANES: usize = S::BYTES / T::SIZE;

    #[inline(always)]
    pub(super) fn new(simd: S, reg: Reg<S>) -> Self {
        crate::support::faults::msa_constant!(reg);
        Self { reg, simd, lane: PhantomData }
    }

    /// The low bits of `raw` in every lane.
    #[inline(always)]
    pub(super) fn from_raw(simd: S, raw: u64) -> Self {
        Self::new(simd, simd.backend().broadcast::<T>(raw))
    }

    #[inline(always)]
    pub(super) fn with<U>(self, reg: Reg<S>) -> Pack<S, U> {
        crate::support::faults::msa_constant!(reg);
        Pack { reg, simd: self.simd, lane: PhantomData }
    }

    #[inline(always)]
    pub(super) fn backend(self) -> S::Backend {
        self.simd.backend()
    }

    /// The token that the pack was made with.
    #[inline(always)]
    pub fn simd(self) -> S {
        self.simd
    }

    /// The same bytes, in memory order, as lanes of another type.
    #[inline(always)]
    pub fn cast<U: Lane>(self) -> Pack<S, U> {
        self.with(self.reg)
    }

    /// The lanes as a vector that bindings take. [`Simd::load_vector`] is the way back.
    ///
    /// # Panics
    /// If `N` is not the number of lanes. The check costs nothing, and at a [fixed](super::Fixed)
    /// width it fails the build.
    #[inline(always)]
    #[track_caller]
    pub fn to_vector<const N: usize>(self) -> Vector<T, N>
    where
        T: Lanes<N>,
    {
        Self::check_lanes::<N>();
        // SAFETY: the vector has as many lanes as the register, a power of two, so no padding.
        unsafe { memory::read((&raw const self.reg).cast()) }
    }

    /// Code for one level's width is compiled for the others too, so it can only fail when it runs.
    #[inline(always)]
    #[track_caller]
    pub(super) fn check_lanes<const N: usize>() {
        const { assert!(!S::IS_FIXED || N == Self::LANES, "the vector and the pack differ in size") };
        assert!(N == Self::LANES, "the vector and the pack differ in size");
    }

    /// As slicing, which in a build for size stays a call.
    #[inline(always)]
    #[track_caller]
    pub(super) fn check_room(len: usize) {
        #[cold]
        #[inline(never)]
        #[track_caller]
        fn too_short(len: usize, lanes: usize) -> ! {
            panic!("a pack has {lanes} lanes, which is out of range for slice of length {len}")
        }
        if len < Self::LANES {
            too_short(len, Self::LANES);
        }
    }

    /// The lanes, in order.
    #[inline(always)]
    pub fn as_slice(&self) -> &[T] {
        memory::lanes(&self.reg)
    }

    /// One lane.
    ///
    /// # Panics
    /// If there is no such lane.
    #[inline(always)]
    #[track_caller]
    pub fn lane(self, index: usize) -> T {
        self.as_slice()[index]
    }

    /// The same pack, with `value` in lane `index`.
    ///
    /// # Panics
    /// If there is no such lane.
    #[inline(always)]
    #[track_caller]
    pub fn with_lane(self, index: usize, value: T) -> Self {
        assert!(index < Self::LANES, "the pack has no such lane");
        let place = self.simd.indices::<T::Bits>().eq(Pack::from_raw(self.simd, index as u64));
        place.cast::<T>().select(value, self)
    }

    /// Writes the lanes to the first elements of `dst`.
    ///
    /// # Panics
    /// If `dst` has fewer elements than the pack has lanes.
    #[inline(always)]
    #[track_caller]
    pub fn store(self, dst: &mut [T]) {
        Self::check_room(dst.len());
        // SAFETY: `dst` is as long as a register, and any bits are a valid lane.
        unsafe { memory::write(dst.as_mut_ptr().cast(), self.reg) }
    }

    /// Writes as many of the first lanes as fit in `dst`. It touches nothing outside `dst`.
    #[inline(always)]
    pub fn store_partial(self, dst: &mut [T]) {
        if dst.len() >= Self::LANES {
            return self.store(dst);
        }
        let bytes = size_of_val(dst);
        // SAFETY: these are the bytes of `dst`, and they are fewer than a register's.
        unsafe { self.backend().write_partial::<T>(dst.as_mut_ptr().cast(), bytes, self.reg) }
    }

    /// `self == other`. NaN equals nothing.
    #[inline(always)]
    pub fn eq(self, other: impl Operand<S, T>) -> Mask<S, T> {
        let other = other.into_pack(self.simd);
        Mask::new(self.simd, self.backend().equal::<T>(self.reg, other.reg))
    }

    /// `self != other`. NaN differs from everything.
    #[inline(always)]
    pub fn ne(self, other: impl Operand<S, T>) -> Mask<S, T> {
        let other = other.into_pack(self.simd);
        if T::IS_FLOAT {
            Mask::new(self.simd, self.backend().float_unequal::<T>(self.reg, other.reg))
        } else {
            !self.eq(other)
        }
    }

    /// `self < other`.
    #[inline(always)]
    pub fn lt(self, other: impl Operand<S, T>) -> Mask<S, T> {
        let other = other.into_pack(self.simd);
        Mask::new(self.simd, self.backend().less::<T>(self.reg, other.reg))
    }

    /// `self <= other`.
    #[inline(always)]
    pub fn le(self, other: impl Operand<S, T>) -> Mask<S, T> {
        let other = other.into_pack(self.simd);
        if T::IS_FLOAT {
            Mask::new(self.simd, self.backend().float_at_most::<T>(self.reg, other.reg))
        } else {
            !other.lt(self)
        }
    }

    /// `self > other`.
    #[inline(always)]
    pub fn gt(self, other: impl Operand<S, T>) -> Mask<S, T> {
        other.into_pack(self.simd).lt(self)
    }

    /// `self >= other`.
    #[inline(always)]
    pub fn ge(self, other: impl Operand<S, T>) -> Mask<S, T> {
        other.into_pack(self.simd).le(self)
    }

    binary! {
        /// `if other < self { other } else { self }`: a NaN in `other` is skipped, and one in
        /// `self` stays. For floats it is cheaper than [`min`](Self::min).
        min_fast;
        /// `if other > self { other } else { self }`: a NaN in `other` is skipped, and one in
        /// `self` stays. For floats it is cheaper than [`max`](Self::max).
        max_fast;
    }

    /// `other` where `self` is NaN, and `result` elsewhere.
    #[inline(always)]
    fn unless_nan(self, result: Self, other: Self) -> Self {
        if T::IS_FLOAT { self.eq(self).select(result, other) } else { result }
    }

    /// The lesser. A NaN is skipped unless both are NaN, and of two zeros `self` is kept.
    #[inline(always)]
    pub fn min(self, other: impl Operand<S, T>) -> Self {
        let other = other.into_pack(self.simd);
        self.unless_nan(self.min_fast(other), other)
    }

    /// The greater. A NaN is skipped unless both are NaN, and of two zeros `self` is kept.
    #[inline(always)]
    pub fn max(self, other: impl Operand<S, T>) -> Self {
        let other = other.into_pack(self.simd);
        self.unless_nan(self.max_fast(other), other)
    }

    /// `self.max_fast(low).min_fast(high)`, so a NaN in `self` stays.
    #[inline(always)]
    pub fn clamp(self, low: impl Operand<S, T>, high: impl Operand<S, T>) -> Self {
        self.max_fast(low).min_fast(high)
    }

    /// The magnitude. The least signed integer stays as it is, and a float loses its sign bit.
    #[inline(always)]
    pub fn abs(self) -> Self {
        if T::IS_FLOAT {
            self & Self::from_raw(self.simd, !T::SIGN_BIT)
        } else if T::IS_SIGNED_INT {
            self.with(self.backend().abs::<T::Signed>(self.reg))
        } else {
            self
        }
    }

    /// The steps are written out, so that each shuffle is a constant at any optimisation level.
    #[inline(always)]
    pub(super) fn reduce(mut self, combine: impl Fn(Self, Self) -> Self) -> T {
        macro_rules! halve_to {
            ($($bytes:literal)*) => {$(
                if const { T::SIZE <= $bytes && $bytes < S::BYTES } {
                    self = combine(self, self.with(self.backend().upper_half(self.reg, $bytes)));
                }
            )*};
        }
        halve_to!(64 32 16 8 4 2 1);
        self.lane(0)
    }

    reductions! {
        /// The sum of the lanes. Integers wrap. Floats are added as a tree: the upper half of the
        /// lanes to the lower, until one is left.
        reduce_sum by core::ops::Add::add, or Sum;
        /// The product of the lanes, in the order of [`reduce_sum`](Self::reduce_sum).
        reduce_product by core::ops::Mul::mul;
        /// The least lane, by [`min`](Self::min) in the order of [`reduce_sum`](Self::reduce_sum).
        reduce_min by Self::min, or Least;
        /// The greatest lane, by [`max`](Self::max) in the order of [`reduce_sum`](Self::reduce_sum).
        reduce_max by Self::max, or Greatest;
        /// As [`reduce_min`](Self::reduce_min), by [`min_fast`](Self::min_fast): for lanes without NaN.
        reduce_min_fast by Self::min_fast, or Least;
        /// As [`reduce_max`](Self::reduce_max), by [`max_fast`](Self::max_fast): for lanes without NaN.
        reduce_max_fast by Self::max_fast, or Greatest;
    }
}

impl<S: Simd, T: Lane> fmt::Debug for Pack<S, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.as_slice().fmt(f)
    }
}
