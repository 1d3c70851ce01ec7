//! Walking slices a pack at a time, with their tails.

use core::marker::PhantomData;

use super::backend::memory;
use super::{Lane, Mask, Operand, Pack, Simd, access};

/// Runs a `for` loop over [`Simd::steps`], with one copy of its body for whole packs and one for
/// the tail.
///
/// `break`, `continue` and `return` work as in the plain loop. That gives the same results, but
/// asks in each step whether it is the tail.
///
/// ```
/// use llvm_intrinsics::simd::{Simd, dispatch, simd, walk};
///
/// #[simd]
/// fn first_zero<S: Simd>(simd: S, bytes: &[u8]) -> Option<usize> {
///     walk!(for at in simd.steps(bytes) {
///         if let Some(lane) = (at.load(bytes).eq(0) & at.mask()).first() {
///             return Some(at.start() + lane);
///         }
///     });
///     None
/// }
///
/// assert_eq!(dispatch!(first_zero(b"ab\0c")), Some(2));
/// assert_eq!(dispatch!(first_zero(b"abc")), None);
/// ```
///
/// A walk can keep several totals, so that no step waits for the one before. Whole packs take the
/// elements of an array in turn, and the steps after the last full turn take the first.
///
/// ```
/// use llvm_intrinsics::simd::{Simd, dispatch, simd, walk};
///
/// #[simd]
/// fn sum<S: Simd>(simd: S, values: &[f32]) -> f32 {
///     let mut sums = [simd.zero::<f32>(); 4];
///     walk!(for (at, sum) in simd.steps(values), &mut sums {
///         *sum += at.load(values);
///     });
///     (sums[0] + sums[1] + sums[2] + sums[3]).reduce_sum()
/// }
///
/// assert_eq!(dispatch!(sum(&[0.5; 1001])), 500.5);
/// ```
#[doc(hidden)]
#[macro_export]
macro_rules! __walk {
    (for $at:ident in $($rest:tt)+) => { $crate::__walk!(@split $at [] $($rest)+) };
    (for ($at:ident, $total:pat) in $steps:expr, $($rest:tt)+) => {
        $crate::__walk!(@split ($at, $total, $steps) [] $($rest)+)
    };
    (@split ($at:ident, $total:pat, $steps:expr) [$($totals:tt)+] { $($body:tt)* }) => {{
        let mut __steps: $crate::simd::Steps<_, _> = $steps;
        let __totals: &mut [_; _] = $($totals)+;
        let mut __goes_on = true;
        while __goes_on {
            let ::core::option::Option::Some(mut __turn) = __steps.next_turn(__totals) else { break };
            __goes_on = false;
            loop {
                let ::core::option::Option::Some(($at, $total)) = ::core::iter::Iterator::next(&mut __turn) else {
                    __goes_on = true;
                    break;
                };
                { $($body)* }
            }
        }
        if __goes_on {
            $crate::__walk!(@split $at [__steps] {
                let $total = &mut __totals[0];
                $($body)*
            })
        }
    }};
    (@split $at:ident [$($steps:tt)+] { $($body:tt)* }) => {{
        let mut __steps: $crate::simd::Steps<_, _> = $($steps)+;
        let mut __ran_out = false;
        loop {
            let ::core::option::Option::Some($at) = __steps.next_whole() else {
                __ran_out = true;
                break;
            };
            { $($body)* }
        }
        if __ran_out {
            for $at in __steps.tail().into_iter() { $($body)* }
        }
    }};
    (@split $at:tt [$($steps:tt)*] $next:tt $($rest:tt)+) => {
        $crate::__walk!(@split $at [$($steps)* $next] $($rest)+)
    };
}

/// The [`Step`]s that cover a slice of `T`: whole packs, and then the tail if there is one.
#[derive(Clone, Debug)]
pub struct Steps<S, T> {
    pub(super) simd: S,
    /// Where the next whole pack starts.
    next: usize,
    /// How long the tail is, or zero once it is taken.
    tail: usize,
    total: usize,
    lane: PhantomData<T>,
}

impl<S: Simd, T: Lane> Steps<S, T> {
    const LANES: usize = Pack::<S, T>::LANES;

    /// The steps that cover `len` elements.
    #[inline(always)]
    pub fn new(simd: S, len: usize) -> Self {
        Self { simd, next: 0, tail: len % Self::LANES, total: len, lane: PhantomData }
    }

    #[inline(always)]
    fn step(&self, start: usize, len: usize, whole: bool) -> Step<S, T> {
        Step { simd: self.simd, start, len, whole, total: self.total, lane: PhantomData }
    }

    /// Where the whole packs end.
    #[inline(always)]
    fn whole_end(&self) -> usize {
        self.total & !(Self::LANES - 1)
    }

    /// The next step, if it is a whole pack.
    #[inline(always)]
    pub fn next_whole(&mut self) -> Option<Step<S, T>> {
        if self.next >= self.whole_end() {
            return None;
        }
        self.next += Self::LANES;
        Some(self.step(self.next - Self::LANES, Self::LANES, true))
    }

    /// A whole pack for each of `totals`, if so many are left.
    #[doc(hidden)]
    #[inline(always)]
    pub fn next_turn<'a, A, const K: usize>(
        &mut self,
        totals: &'a mut [A; K],
    ) -> Option<Turn<'a, S, T, A>> {
        const { assert!(K > 0, "a walk needs at least one total") };
        if self.whole_end() - self.next < K * Self::LANES {
            return None;
        }
        let step = self.step(self.next, Self::LANES, true);
        self.next += K * Self::LANES;
        Some(Turn { step, totals })
    }

    /// The step after the last whole pack, if there is one and it has not been taken.
    #[inline(always)]
    pub fn tail(&mut self) -> Option<Step<S, T>> {
        match core::mem::take(&mut self.tail) {
            0 => None,
            len => Some(self.step(self.whole_end(), len, false)),
        }
    }
}

impl<S: Simd, T: Lane> Iterator for Steps<S, T> {
    type Item = Step<S, T>;

    #[inline(always)]
    fn next(&mut self) -> Option<Step<S, T>> {
        match self.next_whole() {
            None => self.tail(),
            whole => whole,
        }
    }
}

/// The steps of one turn of a walk with several totals.
#[doc(hidden)]
pub struct Turn<'a, S, T, A> {
    step: Step<S, T>,
    totals: &'a mut [A],
}

impl<'a, S: Simd, T: Lane, A> Iterator for Turn<'a, S, T, A> {
    type Item = (Step<S, T>, &'a mut A);

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        let (step, total) = (self.step, self.totals.split_off_first_mut()?);
        self.step.start += step.len;
        Some((step, total))
    }
}

/// A place in a walk: the elements from [`start`](Self::start), one for each lane of `T`, or
/// fewer in the tail.
///
/// It can load from and store to any slice that is as long as the walk, and whose elements are no
/// larger than `T`. Smaller elements take the first lanes of their pack.
#[derive(Clone, Copy, Debug)]
pub struct Step<S, T> {
    pub(super) simd: S,
    start: usize,
    /// `start + len` is at most `total`. It is the number of lanes if `whole`, and less if not.
    len: usize,
    whole: bool,
    total: usize,
    lane: PhantomData<T>,
}

impl<S: Simd, T: Lane> Step<S, T> {
    /// The index of the first element.
    #[inline(always)]
    pub fn start(self) -> usize {
        self.start
    }

    /// How many elements the step has. It is never zero.
    #[inline(always)]
    pub fn count(self) -> usize {
        self.len
    }

    /// The lanes that hold an element.
    #[inline(always)]
    pub fn mask(self) -> Mask<S, T> {
        self.simd.mask_first(self.len)
    }

    /// Compares with the length of the whole walk, so that the check moves out of the loop.
    #[inline(always)]
    #[track_caller]
    fn check<U: Lane>(self, len: usize) {
        const { assert!(U::SIZE <= T::SIZE, "walk over the slice with the largest elements") };
        if len < self.total {
            too_short(len, self.total);
        }
    }

    /// This step's elements of `src`, then zeros.
    ///
    /// # Panics
    /// If `src` is shorter than the walk.
    #[inline(always)]
    #[track_caller]
    pub fn load<U: Lane>(self, src: &[U]) -> Pack<S, U> {
        self.check::<U>(src.len());
        // SAFETY: the step lies within the walk, and `src` is at least as long.
        let src = unsafe { src.get_unchecked(self.start..self.start + self.len) };
        if !self.whole {
            self.simd.load_partial(src)
        } else if const { U::SIZE == T::SIZE } {
            self.simd.load(src)
        } else {
            Pack::new(self.simd, memory::from_prefix(src))
        }
    }

    /// As [`load`](Self::load), but the lanes past the step's elements are those of `fill`.
    #[inline(always)]
    #[track_caller]
    pub fn load_or<U: Lane>(self, src: &[U], fill: impl Operand<S, U>) -> Pack<S, U> {
        let pack = self.load(src);
        if self.whole && U::SIZE == T::SIZE {
            return pack;
        }
        self.simd.mask_first::<U>(self.len).select(pack, fill)
    }

    /// Writes the first lanes of `pack` to this step's elements of `dst`.
    ///
    /// # Panics
    /// If `dst` is shorter than the walk.
    #[inline(always)]
    #[track_caller]
    pub fn store<U: Lane>(self, pack: Pack<S, U>, dst: &mut [U]) {
        self.check::<U>(dst.len());
        // SAFETY: the step lies within the walk, and `dst` is at least as long.
        let dst = unsafe { dst.get_unchecked_mut(self.start..self.start + self.len) };
        if !self.whole {
            pack.store_partial(dst);
        } else if const { U::SIZE == T::SIZE } {
            pack.store(dst);
        } else {
            memory::to_prefix(pack.reg, dst);
        }
    }

    /// Filters: writes this step's lanes of `keep` after the first `kept` elements of `dst`, and
    /// returns the new number. The elements after them may be overwritten with any value.
    ///
    /// # Panics
    /// If `dst` is shorter than the walk, or `kept` is more than [`start`](Self::start).
    #[inline(always)]
    #[track_caller]
    pub fn append(self, pack: Pack<S, T>, keep: Mask<S, T>, dst: &mut [T], kept: usize) -> usize {
        self.check::<T>(dst.len());
        assert!(kept <= self.start, "more elements are kept than the walk has passed");
        // SAFETY: this ends no later than the step, and `dst` is at least as long as the walk.
        let dst = unsafe { dst.get_unchecked_mut(kept..).get_unchecked_mut(..self.len) };
        if self.whole {
            return kept + pack.store_compressed(keep, dst);
        }
        let keep = keep & self.mask();
        pack.compress(keep).store_partial(dst);
        kept + keep.count()
    }

    /// This step's elements of `src`, converted exactly to the walk's type, then zeros.
    ///
    /// # Panics
    /// If `src` is shorter than the walk.
    #[inline(always)]
    #[track_caller]
    pub fn load_widened<U: Lane>(self, src: &[U]) -> Pack<S, T>
    where
        T: From<U>,
    {
        access::widened(self.load(src))
    }

    /// Writes each lane, converted as by `as`, to this step's elements of `dst`.
    ///
    /// # Panics
    /// If `dst` is shorter than the walk.
    #[inline(always)]
    #[track_caller]
    pub fn store_narrowed<U: Lane>(self, pack: Pack<S, T>, dst: &mut [U])
    where
        T: From<U>,
    {
        self.store(access::narrowed::<S, T, U, false>(pack), dst);
    }

    /// As [`store_narrowed`](Self::store_narrowed), but an integer is clamped to the range of `U`.
    #[inline(always)]
    #[track_caller]
    pub fn store_saturated<U: Lane>(self, pack: Pack<S, T>, dst: &mut [U])
    where
        T: From<U>,
    {
        self.store(access::narrowed::<S, T, U, true>(pack), dst);
    }

    /// This step's `K` channels of `src`, which has `K` elements for each one of the walk. `K` is 2, 3 or 4.
    ///
    /// # Panics
    /// If `src` is shorter than that.
    #[inline(always)]
    #[track_caller]
    pub fn load_interleaved<const K: usize>(self, src: &[T]) -> [Pack<S, T>; K] {
        self.check::<T>(src.len() / K);
        // SAFETY: the step lies within the walk, and `src` is at least `K` times as long.
        let src = unsafe { src.get_unchecked(K * self.start..).get_unchecked(..K * self.len) };
        if self.whole {
            self.simd.load_interleaved(src)
        } else {
            access::load_channels_partial(self.simd, src)
        }
    }

    /// Writes what [`load_interleaved`](Self::load_interleaved) reads.
    ///
    /// # Panics
    /// If `dst` is shorter than `K` times the walk.
    #[inline(always)]
    #[track_caller]
    pub fn store_interleaved<const K: usize>(self, packs: [Pack<S, T>; K], dst: &mut [T]) {
        self.check::<T>(dst.len() / K);
        // SAFETY: the step lies within the walk, and `dst` is at least `K` times as long.
        let dst =
            unsafe { dst.get_unchecked_mut(K * self.start..).get_unchecked_mut(..K * self.len) };
        if self.whole {
            self.simd.store_interleaved(packs, dst)
        } else {
            access::store_channels_partial(packs, dst)
        }
    }

    /// [`load_interleaved`](Self::load_interleaved) for two channels.
    #[inline(always)]
    #[track_caller]
    pub fn load_pairs(self, src: &[T]) -> [Pack<S, T>; 2] {
        self.load_interleaved(src)
    }

    /// [`store_interleaved`](Self::store_interleaved) for two channels.
    #[inline(always)]
    #[track_caller]
    pub fn store_pairs(self, packs: [Pack<S, T>; 2], dst: &mut [T]) {
        self.store_interleaved(packs, dst);
    }
}

#[cold]
#[inline(never)]
#[track_caller]
fn too_short(len: usize, total: usize) -> ! {
    panic!("the slice is good for {len} elements, but the walk covers {total}")
}
