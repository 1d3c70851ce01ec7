//! How `#[simd]` and `dispatch!` get into a level's features.

#![allow(missing_docs, reason = "only the macros use what has none")]

use core::marker::PhantomData;

use super::{Lane, Mask, Pack, Simd, Step, Steps};

/// Gives a function the features of its token, so that it needs no inline attribute.
///
/// Mark every function and method that works on packs. Its body runs at full speed whoever calls
/// it, and so does each closure in it, also inside an iterator.
///
/// ```
/// use llvm_intrinsics::simd;
/// use llvm_intrinsics::simd::{Pack, Simd, dispatch};
///
/// #[simd]
/// fn square<S: Simd>(x: Pack<S, f32>) -> Pack<S, f32> {
///     x * x
/// }
///
/// #[simd]
/// fn sum_of_squares<S: Simd>(simd: S, values: &[f32]) -> f32 {
///     let packs = values.chunks(simd.lanes::<f32>()).map(|chunk| simd.load_partial(chunk));
///     packs.map(square).fold(simd.zero::<f32>(), |a, b| a + b).reduce_sum()
/// }
///
/// assert_eq!(dispatch!(sum_of_squares(&[1.0, 2.0, 3.0])), 14.0);
/// ```
///
/// The token is that of a parameter which is one, or whose type has [`HasSimd`]. A function with
/// no such parameter is inlined into its callers, and has their features.
///
/// - With `#[inline(always)]`, a marked function or a closure in one is always inlined, as plain Rust is.
/// - A closure here captures the token. To make a function pointer of one, give it `#[inline]`.
/// - The macro names this crate as `::llvm_intrinsics`. If you rename the dependency, add
///   `extern crate NAME as llvm_intrinsics;` to your crate's root.
pub use llvm_intrinsics_macros::simd;

/// A value that holds a token. As a parameter, or as `self`, it gives a [`#[simd]`](macro@simd)
/// function its features.
///
/// ```
/// use llvm_intrinsics::simd;
/// use llvm_intrinsics::simd::{HasSimd, Pack, Simd};
///
/// struct Total<S: Simd>(Pack<S, u32>);
///
/// impl<S: Simd> HasSimd for Total<S> {
///     type Simd = S;
///
///     fn simd(&self) -> S {
///         self.0.simd()
///     }
/// }
///
/// impl<S: Simd> Total<S> {
///     #[simd]
///     fn add(&mut self, few: &[u32]) {
///         self.0 += self.simd().load_partial(few);
///     }
/// }
/// ```
pub trait HasSimd {
    /// The token's type.
    type Simd: Simd;

    /// The token.
    fn simd(&self) -> Self::Simd;
}

macro_rules! has_simd {
    ($(<$($name:ident: $bound:path),*> $holder:ty => $simd:ty, |$this:ident| $token:expr;)*) => {$(
        impl<$($name: $bound),*> HasSimd for $holder {
            type Simd = $simd;

            #[inline(always)]
            fn simd(&self) -> $simd {
                let $this = self;
                $token
            }
        }
    )*};
}

has_simd! {
    <S: Simd, T: Lane> Pack<S, T> => S, |pack| pack.simd;
    <S: Simd, T: Lane> Mask<S, T> => S, |mask| mask.simd;
    <S: Simd, T: Lane> Step<S, T> => S, |step| step.simd;
    <S: Simd, T: Lane> Steps<S, T> => S, |steps| steps.simd;
    <H: HasSimd> &H => H::Simd, |holder| H::simd(holder);
    <H: HasSimd> &mut H => H::Simd, |holder| H::simd(holder);
    <H: HasSimd, R: Sized> (H, R) => H::Simd, |pair| pair.0.simd();
}

/// The token of the first element. An empty array has none, and panics.
impl<H: HasSimd, const N: usize> HasSimd for [H; N] {
    type Simd = H::Simd;

    #[inline(always)]
    fn simd(&self) -> H::Simd {
        self.first().expect("an empty array holds no token").simd()
    }
}

/// A closure that takes this runs once, and so may return a borrow of a method's receiver.
pub struct Once;

/// Calls a kernel with its token's features.
#[inline(always)]
#[allow(clippy::too_many_arguments)]
pub fn enter<S: Simd, A, B, C, D, E, F, R>(
    simd: S,
    a: A,
    b: B,
    c: C,
    d: D,
    e: E,
    f: F,
    kernel: impl FnOnce(A, B, C, D, E, F) -> R,
) -> R {
    /// Inlined, the scalar kernel would make its caller save registers before it picks a level.
    #[inline(never)]
    fn apart<A, B, C, D, E, F, R>(
        a: A,
        b: B,
        c: C,
        d: D,
        e: E,
        f: F,
        kernel: impl FnOnce(A, B, C, D, E, F) -> R,
    ) -> R {
        kernel(a, b, c, d, e, f)
    }
    if const { S::CAN.use_vectors } {
        simd.enter(a, b, c, d, e, f, kernel)
    } else {
        apart(a, b, c, d, e, f, kernel)
    }
}

/// The way into the features of `S`. It proves what a token does, but a closure can borrow it for ever.
pub struct Entry<S>(PhantomData<fn(S) -> S>);

impl<S: Simd> Entry<S> {
    #[inline(always)]
    fn new(_proof: S) -> &'static Self {
        &Self(PhantomData)
    }

    #[inline(always)]
    pub fn or<T>(&'static self, _later: T) -> &'static Self {
        self
    }

    #[inline(always)]
    #[allow(clippy::too_many_arguments)]
    pub fn run<A, B, C, D, E, F, R>(
        &self,
        a: A,
        b: B,
        c: C,
        d: D,
        e: E,
        f: F,
        body: impl FnOnce(A, B, C, D, E, F) -> R,
    ) -> R {
        S::UNCHECKED.enter(a, b, c, d, e, f, body)
    }

    #[inline(always)]
    pub fn call<R>(&self, body: impl FnOnce() -> R) -> R {
        self.run(
            (),
            (),
            (),
            (),
            (),
            (),
            #[inline(always)]
            |(), (), (), (), (), ()| body(),
        )
    }
}

/// What stands for an `Entry` where no token is found.
pub struct NoEntry;

impl NoEntry {
    #[inline(always)]
    pub fn or<T>(&self, later: T) -> T {
        later
    }

    #[inline(always)]
    #[allow(clippy::too_many_arguments)]
    pub fn run<A, B, C, D, E, F, R>(
        &self,
        a: A,
        b: B,
        c: C,
        d: D,
        e: E,
        f: F,
        body: impl FnOnce(A, B, C, D, E, F) -> R,
    ) -> R {
        body(a, b, c, d, e, f)
    }

    #[inline(always)]
    pub fn call<R>(&self, body: impl FnOnce() -> R) -> R {
        body()
    }
}

/// A parameter of a `#[simd]` function. `(&Param(&x)).entry()` finds the first of three methods
/// that fits its type: for a token, for what holds one, and for anything.
pub struct Param<'a, T>(pub &'a T);

impl<S: Simd> Param<'_, S> {
    #[inline(always)]
    pub fn entry(&self) -> &'static Entry<S> {
        Entry::new(*self.0)
    }
}

pub trait HoldsToken<S> {
    fn entry(&self) -> &'static Entry<S>;
}

impl<H: HasSimd> HoldsToken<H::Simd> for Param<'_, H> {
    #[inline(always)]
    fn entry(&self) -> &'static Entry<H::Simd> {
        Entry::new(self.0.simd())
    }
}

pub trait HoldsNoToken {
    #[inline(always)]
    fn entry(&self) -> &'static NoEntry {
        &NoEntry
    }
}

impl<T> HoldsNoToken for &Param<'_, T> {}
