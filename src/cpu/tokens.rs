//! The proof tokens.

use core::fmt::{self, Debug};
use core::marker::PhantomData;

use super::features::Features;
use super::{Level, detect};

/// A zero-sized proof that the CPU has a set of features. [`token!`](super::token) makes new ones;
/// it cannot be implemented in any other way.
#[expect(private_bounds, reason = "the private supertrait is the seal")]
pub trait Token: Proof + Copy + Debug + Send + Sync + 'static {
    /// The token's name. For a level, it is the one that [`Level::name`] gives.
    const NAME: &'static str;
    /// What the token proves, as `#[target_feature]` spells it. It also proves all that these imply.
    const FEATURES: &'static [&'static str];

    /// The best level that this token implies.
    #[inline(always)]
    fn level(self) -> Level {
        Level::from(self)
    }

    /// Another token, if this one has all its features. The answer is known at compile time.
    #[inline(always)]
    fn token<T: Token>(self) -> Option<T> {
        if const { Features::imply(Self::SET, T::SET) } { Some(T::UNCHECKED) } else { None }
    }
}

pub(crate) trait Proof {
    /// All that the token proves, or `None` if this target cannot have it.
    const SET: Option<Features>;
    /// The token itself, to be handed out only where `SET` is proved.
    const UNCHECKED: Self;
}

/// A token that `proof` implies. Any other fails the build.
#[inline(always)]
pub(crate) fn implied<T: Token, P: Token>(_proof: P) -> T {
    const { assert!(Features::imply(P::SET, T::SET)) };
    T::UNCHECKED
}

/// The tokens of the levels.
pub(super) mod named {
    use super::*;

    macro_rules! tokens {
        ($($(#[$doc:meta])* $token:ident $name:literal $features:tt $present:ident $(($set:literal))?;)*) => {$(
            $(#[$doc])*
            #[derive(Clone, Copy, Debug)]
            pub struct $token(());

            impl $token {
                /// The token, if this CPU and its operating system support all its features.
                #[inline]
                pub fn detect() -> Option<Self> {
                    detect::token()
                }
            }

            impl Proof for $token {
                const SET: Option<Features> = $present $((Features($set)))?;
                const UNCHECKED: Self = Self(());
            }

            impl Token for $token {
                const NAME: &'static str = $name;
                const FEATURES: &'static [&'static str] = &$features;
            }
        )*};
    }
    crate::cpu::table::each_token!(tokens);

    impl Scalar {
        /// The token that every CPU has.
        #[inline(always)]
        pub const fn new() -> Self {
            Self(())
        }
    }

    impl Default for Scalar {
        #[inline(always)]
        fn default() -> Self {
            Self::new()
        }
    }
}

/// Declares a token for any features.
///
/// ```
/// use llvm_intrinsics::cpu::{self, featured};
/// use llvm_intrinsics::vector::i64x2;
///
/// cpu::token!(pub Aes: "aes", "sse4.1");
///
/// featured! {
///     fn round(_cpu: Aes, block: i64x2, key: i64x2) -> i64x2 {
///         llvm_intrinsics::x86::aesni_aesenc(block, key)
///     }
/// }
///
/// # fn main() {
/// if let Some(cpu) = Aes::detect() {
///     assert_eq!(round(cpu, i64x2::splat(0), i64x2::splat(0)), i64x2::splat(0x6363_6363_6363_6363));
/// }
/// # }
/// ```
///
/// Features are spelt as in `#[target_feature]` and in the bindings' docs, and a name that no
/// architecture has is an error. On a target that lacks one of them, the token is never detected.
///
/// A token may have features that stable Rust cannot enable, such as `"amx-tile"`, `"avx10.2"` or
/// `"waitpkg"`. Their bindings are `unsafe`, and the token is the reason why such a call is sound.
#[doc(hidden)]
#[macro_export]
macro_rules! __declare_token {
    ($($declaration:tt)*) => { $crate::__private::token_table! { $($declaration)* } };
}

/// What `token!` says of a token. Anything that it says is checked by detection.
#[doc(hidden)]
pub trait Description: 'static {
    const NAME: &'static str;
    const FEATURES: &'static [&'static str];
}

/// A token that [`token!`](super::token) has declared.
// It is invariant, as a subtype of `D` could have another description.
pub struct Custom<D>(PhantomData<fn(D) -> D>);

impl<D: Description> Custom<D> {
    /// The token, if this CPU and its operating system support all its features.
    #[inline]
    pub fn detect() -> Option<Self> {
        detect::token()
    }
}

impl<D: Description> Proof for Custom<D> {
    const SET: Option<Features> = Features::of(D::FEATURES);
    const UNCHECKED: Self = Self(PhantomData);
}

impl<D: Description> Token for Custom<D> {
    const NAME: &'static str = D::NAME;
    const FEATURES: &'static [&'static str] = D::FEATURES;
}

impl<D> Clone for Custom<D> {
    #[inline(always)]
    fn clone(&self) -> Self {
        *self
    }
}

impl<D> Copy for Custom<D> {}

impl<D: Description> Debug for Custom<D> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(D::NAME)
    }
}
