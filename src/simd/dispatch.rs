//! Choosing a level and entering a kernel.

/// Calls a kernel at the best level, or at a given one.
///
/// The kernel is an `#[inline(always)]` function whose first parameter is a generic
/// [`Simd`](crate::simd::Simd) token. Write the call without that argument, and with up to six others.
///
/// | Form | Runs at |
/// |---|---|
/// | `dispatch!(kernel(a, b))` | [`Level::best`](crate::cpu::Level::best) |
/// | `dispatch!(level, kernel(a, b))` | a [`Level`](crate::cpu::Level) |
/// | `dispatch!(in token, kernel(a, b))` | exactly that token, with no choice made |
///
/// ```
/// use llvm_intrinsics::simd::{Level, Simd, dispatch};
///
/// #[inline(always)]
/// fn total<S: Simd>(simd: S, few: &[u32]) -> u32 {
///     simd.load_partial(few).reduce_sum()
/// }
///
/// assert_eq!(dispatch!(total(&[1, 2, 3])), 6);
/// for level in Level::all() {
///     assert_eq!(dispatch!(level, total(&[1, 2, 3])), 6);
/// }
/// ```
///
/// To keep programs small, the first two forms do not compile the kernel for tokens that only add
/// CRC or carry-less instructions. Those levels run the code of the token below.
#[doc(hidden)]
#[macro_export]
macro_rules! __dispatch {
    (in $token:expr, $($call:tt)+) => {
        $crate::__dispatch_call!([in $token] [] $($call)+)
    };
    ($($name:ident)::+ $(::<$($generic:tt),*>)? ($($args:tt)*) $(,)?) => {
        $crate::__dispatch_call!(
            [at $crate::cpu::Level::best()] [] $($name)::+ $(::<$($generic),*>)? ($($args)*)
        )
    };
    ($level:expr, $($call:tt)+) => {
        $crate::__dispatch_call!([at $level] [] $($call)+)
    };
}

/// The steps of `dispatch!`.
#[doc(hidden)]
#[macro_export]
macro_rules! __dispatch_call {
    // Name each argument, and keep a `()` for each of the six places that is left.
    (@name $how:tt $kernel:tt [$($named:tt)*] [$_used:tt $($spare:tt)*] $next:expr, $($rest:tt)*) => {
        $crate::__dispatch_call!(@name $how $kernel [$($named)* (arg $next)] [$($spare)*] $($rest)*)
    };
    (@name $how:tt $kernel:tt $named:tt [] $($rest:tt)+) => {
        ::core::compile_error!("a kernel takes at most six arguments after its token: group some in a tuple")
    };
    (@name [in $token:expr] $kernel:tt [$(($arg:ident $value:expr))*] $spare:tt) => {
        $crate::__dispatch_call!(@bind $kernel simd = $token, simd, [$(($arg $value))*] {
            $crate::__dispatch_call!(@enter simd $kernel [$($arg)*] $spare)
        })
    };
    (@name [at $level:expr] $kernel:tt [$(($arg:ident $value:expr))*] $spare:tt) => {
        $crate::__dispatch_call!(@bind $kernel level = $level, $crate::cpu::Scalar::new(), [$(($arg $value))*] {
            $crate::__dispatch_call!(
                @try level ($kernel [$($arg)*] $spare)
                Avx512 Avx2 Sse42 NeonDotprod Neon Simd128 Vsx Msa Hvx Neon32 S390Vector Lsx
            );
            let _: $crate::cpu::Level = level;
            let simd = $crate::cpu::Scalar::new();
            $crate::__dispatch_call!(@enter simd $kernel [$($arg)*] $spare)
        })
    };
    // The call that never runs gives the closure the kernel's parameter types, so that arguments
    // are coerced and reborrowed as in a plain call.
    (@bind [$($kernel:tt)*] $first:ident = $choice:expr, $sample:expr, [$(($arg:ident $value:expr))*] $body:tt) => {
        match $choice {
            $first => (move |$($arg),*| {
                if false {
                    return $($kernel)*($sample $(, $arg)*);
                }
                $body
            })($($value),*),
        }
    };
    (@try $level:ident $call:tt $($token:ident)*) => {$(
        $crate::__features! { $token [] ($crate::__if_present) {
            if let ::core::option::Option::Some(simd) = $level.token::<$crate::cpu::$token>() {
                return $crate::__dispatch_call!(@enter simd $call);
            }
        } }
    )*};
    (@enter $simd:ident ($($call:tt)*)) => { $crate::__dispatch_call!(@enter $simd $($call)*) };
    (@enter $simd:ident [$($kernel:tt)*] [$($arg:ident)*] [$($spare:tt)*]) => {
        $crate::simd::Simd::__enter(
            $simd,
            #[inline(always)]
            |simd $(, $arg)* $(, $spare)*| $($kernel)*(simd $(, $arg)*)
            $(, $arg)* $(, $spare)*
        )
    };
    // Split the kernel's path from its arguments.
    ($how:tt $kernel:tt ($($value:expr),* $(,)?) $(,)?) => {
        $crate::__dispatch_call!(@name $how $kernel [] [() () () () () ()] $($value,)*)
    };
    ($how:tt [$($kernel:tt)*] $next:tt $($rest:tt)+) => {
        $crate::__dispatch_call!($how [$($kernel)* $next] $($rest)+)
    };
}
