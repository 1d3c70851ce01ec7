//! The macros that back ends are written with.

/// Methods of a `Unit<L, _>` whose bodies have the features of a token, so that rustc checks every
/// call in them. The first parameter names `self`.
macro_rules! operations {
    ($token:ident on $kind:ty: $(
        fn $name:ident $(<$($lane:ident: $class:path),*>)? ($this:tt $(, $arg:ident: $type:ty)*)
        -> $result:ty $body:block
    )*) => {$(
        #[inline(always)]
        fn $name $(<$($lane: $class),*>)? (self $(, $arg: $type)*) -> $result {
            crate::cpu::table::with_features! { $token,
                // Users look for this name in their programs: see docs/simd.md.
                #[inline]
                #[allow(clippy::extra_unused_type_parameters)]
                fn simd_operation<L: Enter $($(, $lane: $class)*)?>(
                    $this: Unit<L, $kind> $(, $arg: $type)*
                ) -> $result $body
            }
            let _: crate::cpu::$token = crate::cpu::implied(self);
            #[allow(unused_unsafe)]
            // SAFETY: `self` implies the token, and so proves the features.
            unsafe { simd_operation::<L $($(, $lane)*)?>(self $(, $arg)*) }
        }
    )*};
}
pub(super) use operations;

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

/// Declares `core::arch` vector types to be only bytes.
macro_rules! plain {
    ($($vector:ident)*) => {$(
        // SAFETY: it is a whole register, and any bits are valid in it.
        unsafe impl crate::simd::backend::memory::Plain for $vector {}
    )*};
}
pub(super) use plain;
