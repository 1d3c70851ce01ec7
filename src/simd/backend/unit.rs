//! The type that a back end is implemented for, and each level's way to its own.

use core::fmt;
use core::marker::PhantomData;

use super::Backend;
use crate::cpu::features::Features;
use crate::cpu::table::{each_level, with_features};
use crate::cpu::{self, Proof, Token};
use crate::simd::Simd;

/// The registers `K` of the level `L`. It is a token too, so a back end can compute with packs.
pub struct Unit<L, K>(L, PhantomData<fn(K) -> K>);

/// A token that has a back end.
pub(in crate::simd) trait Engine: Enter {
    type Backend: Backend;
    /// Whether the packs have the same width at every level.
    const IS_FIXED: bool = false;

    #[inline(always)]
    fn backend(self) -> Self::Backend {
        cpu::implied(self)
    }
}

/// The registers that a kind of registers brings with it, for each fixed width.
pub trait Widths {
    type Of128;
    type Of256;
    type Of512;
}

/// Implements `Widths`. Those that are not given are pairs of the last.
macro_rules! widths {
    ($kind:ty: $of128:ty) => { widths!($kind: $of128, $crate::simd::backend::Pair<$of128>); };
    ($kind:ty: $of128:ty, $of256:ty) => { widths!($kind: $of128, $of256, $crate::simd::backend::Pair<$of256>); };
    ($kind:ty: $of128:ty, $of256:ty, $of512:ty) => {
        impl $crate::simd::backend::unit::Widths for $kind {
            type Of128 = $of128;
            type Of256 = $of256;
            type Of512 = $of512;
        }
    };
}
pub(super) use widths;

/// A token whose features a function can be given.
pub(in crate::simd) trait Enter: Token {
    // The back ends of its level at the fixed widths.
    type Of128: Backend;
    type Of256: Backend;
    type Of512: Backend;

    /// Calls `body` in a function that has this token's features. The arguments are separate so
    /// that they stay in registers.
    #[allow(clippy::too_many_arguments)]
    fn enter<A, B, C, D, E, F, R>(
        self,
        a: A,
        b: B,
        c: C,
        d: D,
        e: E,
        f: F,
        body: impl FnOnce(A, B, C, D, E, F) -> R,
    ) -> R;
}

macro_rules! levels {
    ($($token:ident $module:ident::$kind:ident;)*) => {$(
        impl Simd for cpu::$token {}

        impl Engine for cpu::$token {
            type Backend = Unit<Self, super::$module::$kind>;
        }

        impl Enter for cpu::$token {
            type Of128 = Unit<Self, <super::$module::$kind as Widths>::Of128>;
            type Of256 = Unit<Self, <super::$module::$kind as Widths>::Of256>;
            type Of512 = Unit<Self, <super::$module::$kind as Widths>::Of512>;

            #[inline(always)]
            fn enter<A, B, C, D, E, F, R>(
                self, a: A, b: B, c: C, d: D, e: E, f: F, body: impl FnOnce(A, B, C, D, E, F) -> R,
            ) -> R {
                with_features! { $token,
                    #[inline]
                    fn with_features<A, B, C, D, E, F, R>(
                        a: A, b: B, c: C, d: D, e: E, f: F, body: impl FnOnce(A, B, C, D, E, F) -> R,
                    ) -> R {
                        body(a, b, c, d, e, f)
                    }
                }
                #[allow(unused_unsafe)]
                // SAFETY: `self` proves the features.
                unsafe { with_features(a, b, c, d, e, f, body) }
            }
        }
    )*};
}
each_level!(levels);

impl<L: Enter, K: 'static> Simd for Unit<L, K> where Self: Backend {}

impl<L: Enter, K: 'static> Engine for Unit<L, K>
where
    Self: Backend,
{
    type Backend = Self;
}

/// Implements `Enter` for a type whose first field is the token of its level.
macro_rules! enter_as {
    (<$first:ident: $bound:path, $($second:ident)+: $kind:tt> $type:ty => $level:ident) => {
        impl<$first: $bound, $($second)+: $kind> Enter for $type {
            type Of128 = $level::Of128;
            type Of256 = $level::Of256;
            type Of512 = $level::Of512;

            #[inline(always)]
            fn enter<A, B, C, D, E, F, R>(
                self, a: A, b: B, c: C, d: D, e: E, f: F, body: impl FnOnce(A, B, C, D, E, F) -> R,
            ) -> R {
                self.0.enter(a, b, c, d, e, f, body)
            }
        }
    };
}
pub(in crate::simd) use enter_as;

enter_as!(<L: Enter, K: 'static> Unit<L, K> => L);

impl<L: Token, K> Unit<L, K> {
    /// Other registers of the same level.
    #[inline(always)]
    pub(super) fn with<J>(self) -> Unit<L, J> {
        Unit(self.0, PhantomData)
    }

    /// A token that the level has. It is for a branch under `if const` on [`has`](Self::has).
    #[inline(always)]
    pub(super) fn proven<T: Token>(self) -> T {
        self.0.token().expect("the level has this token")
    }

    /// Whether the level has the features of `T`.
    pub(super) const fn has<T: Token>() -> bool {
        Features::imply(L::SET, T::SET)
    }
}

impl<L: Token, K> Proof for Unit<L, K> {
    const SET: Option<Features> = L::SET;
    const UNCHECKED: Self = Self(L::UNCHECKED, PhantomData);
}

impl<L: Token, K: 'static> Token for Unit<L, K> {
    const NAME: &'static str = L::NAME;
    const FEATURES: &'static [&'static str] = L::FEATURES;
}

impl<L: Copy, K> Clone for Unit<L, K> {
    #[inline(always)]
    fn clone(&self) -> Self {
        *self
    }
}

impl<L: Copy, K> Copy for Unit<L, K> {}

impl<L: Token, K> fmt::Debug for Unit<L, K> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
