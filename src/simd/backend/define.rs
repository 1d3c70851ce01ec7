//! The macros that back ends are written with.

/// Trait methods whose bodies have the features of a token, so that rustc checks every call in
/// them. The first parameter names `self`.
macro_rules! leaves {
    ($token:ident: $($methods:tt)*) => {
        crate::__features! { $token [] (leaves) $token $($methods)* }
    };
    ($gate:tt $attribute:tt $features:tt $token:ident $(
        fn $name:ident $(<$($lane:ident: $class:path),*>)? ($this:tt $(, $arg:ident: $type:ty)*)
        -> $result:ty $body:block
    )*) => {$(
        #[inline(always)]
        fn $name $(<$($lane: $class),*>)? (self $(, $arg: $type)*) -> $result {
            #[inline]
            #$attribute
            #[allow(clippy::extra_unused_type_parameters)]
            fn leaf $(<$($lane: $class),*>)? ($this: crate::cpu::$token $(, $arg: $type)*) -> $result
            $body

            #[allow(unused_unsafe)]
            // SAFETY: `self` is the token, and so proves the features.
            unsafe { leaf $(::<$($lane),*>)? (self $(, $arg)*) }
        }
    )*};
}
pub(super) use leaves;

/// Calls a function on registers, whatever vector types it takes and returns.
macro_rules! call {
    ($function:expr, ($($arg:expr),*)) => { cast($function($(cast($arg)),*)) };
}
pub(super) use call;

/// Picks by lane type the function to `call!`. After a `;` come arms that are plain expressions.
macro_rules! by_lane {
    ($lane:ident $args:tt $($kinds:pat => $function:expr),+ $(; $($others:pat => $value:expr),+)? $(,)?) => {
        match $lane::KIND {
            $($kinds => call!($function, $args),)+
            $($($others => $value,)+)?
        }
    };
}
pub(super) use by_lane;

/// Implements `Engine` for a token that adds features to `$backend`, or is that token.
macro_rules! engine {
    ($token:ident on $backend:ident { $($overrides:tt)* }) => {
        impl crate::simd::backend::Engine for crate::cpu::$token {
            type Backend = crate::cpu::$backend;

            #[inline(always)]
            fn backend(self) -> Self::Backend {
                crate::cpu::implied(self)
            }

            $($overrides)*
        }
    };
}
pub(super) use engine;

/// Declares `core::arch` vector types to be only bytes.
macro_rules! plain {
    ($($vector:ident)*) => {$(
        // SAFETY: it is a whole register, and any bits are valid in it.
        unsafe impl crate::simd::backend::memory::Plain for $vector {}
    )*};
}
pub(super) use plain;
