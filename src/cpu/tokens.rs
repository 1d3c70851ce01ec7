//! The proof tokens.

#![allow(unexpected_cfgs, reason = "older compilers do not know every feature")]

use core::fmt::Debug;

use super::Level;

/// A zero-sized proof that the CPU has some features. It cannot be implemented outside this crate.
#[expect(private_bounds, reason = "the private supertrait is the seal")]
pub trait Token: Proof + Copy + Debug + Send + Sync + 'static {
    /// The name of the token's [`Level`].
    const NAME: &'static str;
    /// What the token proves, as `#[target_feature]` spells it.
    const FEATURES: &'static [&'static str];

    /// The level of exactly this token.
    #[inline(always)]
    fn level(self) -> Level {
        Level::from(self)
    }

    /// Another token, if this one implies it. The answer is known at compile time.
    #[inline(always)]
    fn token<T: Token>(self) -> Option<T> {
        self.level().token()
    }
}

pub(super) trait Proof {
    /// The place in this target's chain of tokens, or `ABSENT`. A token implies all of lower rank.
    const RANK: u8;
    /// The token itself, to be handed out only by a level of at least its rank.
    const UNCHECKED: Self;
}

/// The rank of a token that this target cannot have. No level reaches it.
const ABSENT: u8 = u8::MAX;

/// What detection and `Level` need to know about a token.
pub(super) struct Entry {
    pub name: &'static str,
    pub features: &'static [&'static str],
    pub rank: u8,
    /// Whether the whole program is compiled with the features.
    pub built_in: bool,
}

/// A callback of `__features!`. Each token extends the list of the one before, so the length of
/// its list orders the chain.
macro_rules! entry {
    ($gate:tt $attribute:tt [$($feature:tt)*] $name:literal) => {{
        let features: &[&str] = &[$($feature),*];
        Entry {
            name: $name,
            features,
            rank: if cfg!$gate { 1 + features.len() as u8 } else { ABSENT },
            // Miri lacks most vector instructions.
            built_in: features.is_empty() || cfg!(all(not(miri), all $gate, $(target_feature = $feature),*)),
        }
    }};
}

macro_rules! tokens {
    ($($(#[$doc:meta])* $token:ident $name:literal;)*) => {
        /// Every token. Those of one architecture are in rising order.
        pub(super) const TOKENS: &[Entry] = &[$($token::ENTRY),*];

        $(
            $(#[$doc])*
            #[derive(Clone, Copy, Debug)]
            pub struct $token(());

            impl $token {
                const ENTRY: Entry = crate::__features!($token [] (entry) $name);

                /// The token, if this CPU and its operating system support all its features.
                #[inline]
                pub fn detect() -> Option<Self> {
                    if Self::ENTRY.built_in { Some(Self(())) } else { Level::best().token() }
                }
            }

            impl Proof for $token {
                const RANK: u8 = Self::ENTRY.rank;
                const UNCHECKED: Self = Self(());
            }

            impl Token for $token {
                const NAME: &'static str = $name;
                const FEATURES: &'static [&'static str] = Self::ENTRY.features;
            }
        )*
    };
}

tokens! {
    /// No features: plain Rust, on any CPU and under Miri.
    Scalar "scalar";
    /// x86 with SSE4.2 and POPCNT: Nehalem, Bulldozer and later.
    Sse42 "sse4.2";
    /// [`Sse42`] with carry-less multiplication: Westmere and later.
    Sse42Clmul "sse4.2+clmul";
    /// [`Sse42Clmul`] with AVX2, FMA, F16C, BMI1, BMI2, LZCNT and MOVBE: Haswell, Zen and later.
    Avx2 "avx2";
    /// [`Avx2`] with 256-bit carry-less multiplication: Alder Lake, Zen 3 and later.
    Avx2Clmul "avx2+clmul";
    /// [`Avx2Clmul`] with GFNI and AVX-512 F, BW, CD, DQ, VL, VBMI, VBMI2, VNNI, BITALG and
    /// VPOPCNTDQ: Ice Lake, Zen 4 and later.
    Avx512 "avx512";
    /// Little-endian aarch64 with NEON.
    Neon "neon";
    /// [`Neon`] with the CRC-32 instructions.
    NeonCrc "neon+crc";
    /// [`NeonCrc`] with AES and 64-bit carry-less multiplication.
    NeonCrypto "neon+crypto";
    /// [`NeonCrypto`] with the int8 dot product: Cortex-A55, Neoverse N1, Apple M1 and later.
    NeonDotprod "neon+dotprod";
    /// WebAssembly built with `-Ctarget-feature=+simd128`.
    Simd128 "simd128";
    /// 64-bit PowerPC with the vector instructions of POWER8. Needs the `nightly` feature.
    Vsx "vsx";
    /// Little-endian MIPS built with `-Ctarget-feature=+msa`. Needs the `nightly` feature.
    Msa "msa";
    /// Hexagon built with 128-byte HVX. Needs the `nightly` feature.
    Hvx "hvx";
    /// Little-endian ARMv7-A with NEON. Needs the `nightly` feature.
    Neon32 "neon32";
    /// s390x with the vector facility: z13 and later. Needs the `nightly` feature.
    S390Vector "s390x-vector";
    /// LoongArch with LSX. Needs the `nightly` feature.
    Lsx "lsx";
}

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

/// The highest rank among the tokens that this target can have, or among the built-in ones.
pub(super) const fn highest_rank(built_in_only: bool) -> u8 {
    let (mut highest, mut rest) = (0, TOKENS);
    while let [entry, tail @ ..] = rest {
        if entry.rank != ABSENT && (entry.built_in || !built_in_only) {
            highest = entry.rank;
        }
        rest = tail;
    }
    highest
}

/// The tokens that this target can have, the best first.
pub(super) fn present() -> impl Iterator<Item = &'static Entry> + Clone {
    TOKENS.iter().rev().filter(|entry| entry.rank != ABSENT)
}

/// A token that `proof` implies. Any other fails the build.
#[inline(always)]
pub(crate) fn implied<T: Token, P: Token>(_proof: P) -> T {
    const { assert!(T::RANK <= P::RANK) };
    T::UNCHECKED
}
