//! Tokens whose packs have the same width at every level.

use super::backend::{Engine, Enter, memory};
use super::{Int, Lane, Narrow, Pack, Simd, Widen};
use crate::cpu::features::Features;
use crate::cpu::{Proof, Scalar, Token};
use crate::vector::{Lanes, Vector};

/// The token `S`, with packs of `BITS` bits at every level. [`Simd::bits128`] and its kin give one.
///
/// A width below the level's uses its narrower registers, and one above uses several.
///
/// ```
/// use llvm_intrinsics::simd::{Simd, dispatch, simd};
///
/// #[simd]
/// fn squares<S: Simd>(simd: S, bytes: [u8; 16]) -> [u16; 16] {
///     let wide = simd.bits128().load_array(bytes).widen_whole();
///     (wide * wide).to_array()
/// }
///
/// assert_eq!(dispatch!(squares([200; 16])), [40_000; 16]);
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Fixed<S, const BITS: usize>(pub(super) S);

/// The token `S`, with packs of 16 bytes.
pub type Bits128<S> = Fixed<S, 128>;
/// The token `S`, with packs of 32 bytes.
pub type Bits256<S> = Fixed<S, 256>;
/// The token `S`, with packs of 64 bytes.
pub type Bits512<S> = Fixed<S, 512>;

/// The scalar level with registers of `BITS` bits, which is 128, 256 or 512. It lets a test run a kernel
/// at the width of a CPU that is not there.
///
/// ```
/// use llvm_intrinsics::simd::{Simd, WideScalar, dispatch, simd};
///
/// #[simd]
/// fn total<S: Simd>(simd: S, few: &[u32]) -> u32 {
///     simd.load_partial(few).reduce_sum()
/// }
///
/// assert_eq!(dispatch!(in WideScalar::<128>::default(), total(&[1; 12])), 4);
/// assert_eq!(dispatch!(in WideScalar::<512>::default(), total(&[1; 12])), 12);
/// ```
pub type WideScalar<const BITS: usize> = Native<Scalar, BITS>;

/// As [`Fixed`], but code for other widths may be compiled for it, as for any level.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, Default)]
pub struct Native<S, const BITS: usize>(S);

/// A lane type of which `N` fill `BITS` bits.
#[diagnostic::on_unimplemented(message = "{N} lanes of `{Self}` do not fill {BITS} bits")]
pub trait Fills<const BITS: usize, const N: usize>: Lane {}

macro_rules! widths {
    ($($bits:literal $backend:ident),*) => {$(
        impl<S: Simd> Simd for Fixed<S, $bits> {}

        impl<S: Simd> Engine for Fixed<S, $bits> {
            type Backend = S::$backend;
            const IS_FIXED: bool = true;
        }

        impl<S: Simd> Simd for Native<S, $bits> {}

        impl<S: Simd> Engine for Native<S, $bits> {
            type Backend = S::$backend;
        }

        widths!($bits: u8 i8 u16 i16 u32 i32 u64 i64 f32 f64);
    )*};
    ($bits:literal: $($lane:ident)*) => {
        $(impl Fills<$bits, { $bits / 8 / size_of::<$lane>() }> for $lane {})*
    };
}
widths!(128 Of128, 256 Of256, 512 Of512);

macro_rules! tokens {
    ($($token:ident)*) => {$(
        impl<S: Simd, const BITS: usize> Proof for $token<S, BITS> {
            const SET: Option<Features> = S::SET;
            const UNCHECKED: Self = Self(S::UNCHECKED);
        }

        impl<S: Simd, const BITS: usize> Token for $token<S, BITS> {
            const NAME: &'static str = S::NAME;
            const FEATURES: &'static [&'static str] = S::FEATURES;
        }

        super::backend::enter_as!(<S: Simd, const BITS: usize> $token<S, BITS> => S);
    )*};
}
tokens!(Fixed Native);

impl<S: Simd, const BITS: usize> Fixed<S, BITS>
where
    Self: Simd,
{
    /// The token that this one was made from.
    #[inline(always)]
    pub fn native(self) -> S {
        self.0
    }

    /// The pack with these lanes.
    #[inline(always)]
    pub fn load_array<T: Fills<BITS, N>, const N: usize>(self, lanes: [T; N]) -> Pack<Self, T> {
        self.load(&lanes)
    }
}

impl<S: Simd, T: Lane, const BITS: usize> Pack<Fixed<S, BITS>, T>
where
    Fixed<S, BITS>: Simd,
{
    /// The lanes.
    #[inline(always)]
    pub fn to_array<const N: usize>(self) -> [T; N]
    where
        T: Fills<BITS, N>,
    {
        let mut lanes = [T::default(); N];
        self.store(&mut lanes);
        lanes
    }
}

impl<S: Simd, T, const BITS: usize, const N: usize> From<Pack<Fixed<S, BITS>, T>> for Vector<T, N>
where
    Fixed<S, BITS>: Simd,
    T: Fills<BITS, N> + Lanes<N>,
{
    #[inline(always)]
    fn from(pack: Pack<Fixed<S, BITS>, T>) -> Self {
        pack.to_vector()
    }
}

impl<S: Simd, T: Lane> Pack<S, T> {
    /// The first lanes in a pack of `to`'s width, and then zeros if that is wider.
    #[inline(always)]
    pub fn resize<W: Simd>(self, to: W) -> Pack<W, T> {
        Pack::new(to, memory::resized(self.reg))
    }
}

macro_rules! halves {
    ($($half:ident $whole:ident),*) => {$(
        impl<S: Simd, T: Lane> Pack<$half<S>, T> {
            /// The lanes of `self` and then of `next`, in a pack of twice the width.
            #[inline(always)]
            pub fn join(self, next: Self) -> Pack<$whole<S>, T> {
                Pack::new(Fixed(self.simd.0), memory::resized([self.reg, next.reg]))
            }

            /// Every lane in the type of twice the size. It is exact.
            #[inline(always)]
            pub fn widen_whole(self) -> Pack<$whole<S>, T::Wide>
            where
                T: Widen,
            {
                self.resize(Fixed(self.simd.0)).widen()[0]
            }
        }

        impl<S: Simd, T: Lane> Pack<$whole<S>, T> {
            /// The first and the second half of the lanes.
            #[inline(always)]
            pub fn split(self) -> [Pack<$half<S>, T>; 2] {
                let [first, second] = memory::resized(self.reg);
                [Pack::new(Fixed(self.simd.0), first), Pack::new(Fixed(self.simd.0), second)]
            }

            /// Every lane converted as by `as` to the type of half the size.
            #[inline(always)]
            pub fn narrow_whole(self) -> Pack<$half<S>, T::Narrow>
            where
                T: Narrow,
            {
                let [first, second] = self.split();
                first.narrow(second)
            }

            /// As [`narrow_whole`](Self::narrow_whole), but each integer is clamped to the smaller range.
            #[inline(always)]
            pub fn narrow_whole_saturating(self) -> Pack<$half<S>, T::Narrow>
            where
                T: Narrow + Int,
            {
                let [first, second] = self.split();
                first.narrow_saturating(second)
            }
        }
    )*};
}
halves!(Bits128 Bits256, Bits256 Bits512);
