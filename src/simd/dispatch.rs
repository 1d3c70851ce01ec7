//! Choosing a level and entering a kernel.

/// Calls a kernel at the best level, or at a given one.
///
/// The kernel is a [`#[simd]`](macro@crate::simd) function or method whose first parameter, after
/// any `self`, is a generic [`Simd`](crate::simd::Simd) token. Write the call without that argument.
///
/// | Form | Runs at |
/// |---|---|
/// | `dispatch!(kernel(a, b))`, `dispatch!(x.kernel(a, b))` | [`Level::best`](crate::cpu::Level::best) |
/// | `dispatch!(level, kernel(a, b))` | a [`Level`](crate::cpu::Level) |
/// | `dispatch!(in token, kernel(a, b))` | exactly that token, with no choice made |
///
/// ```
/// use llvm_intrinsics::simd;
/// use llvm_intrinsics::simd::{Level, Simd, dispatch};
///
/// #[simd]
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
/// To keep programs small, a kernel is not compiled for the levels that add only one ability. They
/// run the code of the level below. A kernel that gains from one asks for it, in either of the
/// first two forms:
///
/// | Start | Also compiles it for the levels that add |
/// |---|---|
/// | `dispatch!(with dot, ..)` | a byte dot product: AVX-VNNI and i8mm |
/// | `dispatch!(with clmul, ..)` | carry-less multiplication, and AES |
/// | `dispatch!(with all, ..)` | anything, as a test of every level wants |
#[doc(hidden)]
#[macro_export]
macro_rules! __dispatch {
    (in $token:expr, $($call:tt)+) => { $crate::__dispatch_call!([in $token] [] $($call)+) };
    (with $more:ident, $level:expr, $($call:tt)+) => {
        $crate::__dispatch_call!([$more $level] [] $($call)+)
    };
    (with $more:ident, $($call:tt)+) => {
        $crate::__dispatch_call!([$more $crate::cpu::Level::best()] [] $($call)+)
    };
    ($($call:tt)+) => { $crate::__dispatch!(with always, $($call)+) };
}

/// The steps of `dispatch!`.
#[doc(hidden)]
#[macro_export]
macro_rules! __dispatch_call {
    // Give each argument a name.
    (@name $how:tt $kernel:tt [$($named:tt)*] $next:expr, $($rest:tt)*) => {
        $crate::__dispatch_call!(@name $how $kernel [$($named)* (__argument $next)] $($rest)*)
    };
    // The call that never runs gives the closure the kernel's parameter types, so that arguments
    // are coerced and reborrowed as in a plain call.
    (@name [in $token:expr] [$($kernel:tt)*] [$(($arg:ident $value:expr))*]) => {
        match ($token, $crate::__private::Once) {
            (__simd, __once) => (|$($arg),*| {
                let _once = __once;
                if false {
                    return $($kernel)*(__simd $(, $arg)*);
                }
                $crate::__dispatch_call!(@enter __simd [$($kernel)*] [$($arg)*] $($arg)* () () () () ())
            })($($value),*),
        }
    };
    (@name [$more:ident $level:expr] [$($kernel:tt)*] [$(($arg:ident $value:expr))*]) => {
        match ($level, $crate::__private::Once) {
            (__level, __once) => (|$($arg),*| {
                let _once = __once;
                let (__level, __simd): ($crate::cpu::Level, _) = (__level, $crate::cpu::Scalar::new());
                if false {
                    return $($kernel)*(__simd $(, $arg)*);
                }
                $crate::__private::dispatch_among!($more __level ([$($kernel)*] [$($arg)*] $($arg)* () () () () ()));
                $crate::__dispatch_call!(@enter __simd [$($kernel)*] [$($arg)*] $($arg)* () () () () ())
            })($($value),*),
        }
    };
    (@try [$($token:ident)*] $level:ident $call:tt) => {$(
        if let ::core::option::Option::Some(__simd) = $level.token::<$crate::cpu::$token>() {
            return $crate::__dispatch_call!(@enter __simd $call);
        }
    )*};
    (@enter $simd:ident ($($call:tt)*)) => { $crate::__dispatch_call!(@enter $simd $($call)*) };
    // Five arguments go one by one, with `()` for those that are lacking, and the rest in a tuple.
    (@enter $simd:ident [$($kernel:tt)*] [$($arg:ident)*] $a:tt $b:tt $c:tt $d:tt $e:tt $($rest:tt)*) => {
        $crate::__private::enter(
            $simd, $a, $b, $c, $d, $e, ($simd, $($rest,)*),
            #[inline(always)]
            |$a, $b, $c, $d, $e, ($simd, $($rest,)*)| $($kernel)*($simd $(, $arg)*),
        )
    };
    // Split the kernel from its arguments.
    ($how:tt $kernel:tt ($($value:expr),* $(,)?) $(,)?) => {
        $crate::__dispatch_call!(@name $how $kernel [] $($value,)*)
    };
    ($how:tt [$($kernel:tt)*] $next:tt $($rest:tt)+) => {
        $crate::__dispatch_call!($how [$($kernel)* $next] $($rest)+)
    };
}
