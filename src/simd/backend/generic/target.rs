//! Each `nightly` level's token, and the instructions that LLVM would not find by itself.

use core::intrinsics::simd::simd_shuffle;

use super::R;
use crate::simd::backend::define::{call, engine, leaves};
use crate::simd::backend::memory::{self, cast, zeroed};
use crate::simd::backend::{Backend, composed, lanewise};
use crate::simd::lane::kind::*;
use crate::simd::lane::{NATIVE_BYTES, Raw};
use crate::simd::{Int, Lane};
use crate::vector::storage::Simd;

/// Bytes of `$a` and `$b` joined, by a constant function of the result's byte.
macro_rules! pick {
    ($a:expr, $b:expr, |$byte:ident| $index:expr) => {{
        type Bytes = Simd<u8, NATIVE_BYTES>;
        let (a, b) = (cast::<R, Bytes>($a), cast::<R, Bytes>($b));
        // SAFETY: the indices are constant, and below the length of two registers.
        let picked: Bytes = unsafe {
            simd_shuffle(
                a,
                b,
                const {
                    let mut indices = [0; NATIVE_BYTES];
                    let mut $byte = 0;
                    while $byte < NATIVE_BYTES {
                        indices[$byte] = (($index) % (2 * NATIVE_BYTES)) as u32;
                        $byte += 1;
                    }
                    Simd(indices)
                },
            )
        };
        cast::<Bytes, R>(picked)
    }};
}

/// These mean what the methods of `Backend` do, without the prefix.
pub(super) trait Target: Backend<Reg = R> {
    #[inline(always)]
    fn target_shuffle(self, table: R, indices: R) -> R {
        lanewise::shuffle(table, indices)
    }

    #[inline(always)]
    fn target_dot<A: Int, B: Int>(self, sum: R, a: R, b: R) -> R {
        composed::dot::<Self, A, B>(self, sum, a, b)
    }

    #[inline(always)]
    fn target_dot_i16(self, sum: R, a: R, b: R) -> R {
        composed::dot_i16(self, sum, a, b)
    }

    #[inline(always)]
    fn target_broadcast<T: Lane>(self, raw: u64) -> R {
        if const { T::SIZE == 8 } {
            return Simd([memory::unfolded(raw); NATIVE_BYTES / 8]);
        }
        let mut first: R = memory::zeroed();
        memory::lanes_mut::<R, T::Bits>(&mut first)[0] = Raw::from_raw(raw);
        pick!(first, first, |byte| byte % T::SIZE)
    }

    #[inline(always)]
    fn target_interleave<T: Int>(self, a: R, b: R) -> [R; 2] {
        const fn source(byte: usize, size: usize) -> usize {
            byte / size % 2 * NATIVE_BYTES + byte / size / 2 * size + byte % size
        }
        [
            pick!(a, b, |byte| source(byte, T::SIZE)),
            pick!(a, b, |byte| source(NATIVE_BYTES + byte, T::SIZE)),
        ]
    }

    #[inline(always)]
    fn target_deinterleave<T: Int>(self, a: R, b: R) -> [R; 2] {
        [
            pick!(a, b, |byte| 2 * byte - byte % T::SIZE),
            pick!(a, b, |byte| 2 * byte - byte % T::SIZE + T::SIZE),
        ]
    }

    /// With a constant, LLVM makes a shuffle of it.
    #[inline(always)]
    fn target_slide(self, a: R, b: R, bytes: usize) -> R {
        memory::load(&memory::lanes(&[a, b])[bytes..])
    }

    #[inline(always)]
    fn target_upper_half(self, a: R, bytes: usize) -> R {
        macro_rules! by_distance {
            ($($bytes:literal)*) => { match bytes { $($bytes => pick!(a, a, |byte| byte + $bytes),)* _ => a } };
        }
        by_distance!(1 2 4 8)
    }
}

/// For a shuffle of two registers, of which the second is zero.
#[inline(always)]
fn at_most_16(s: Token, indices: R) -> R {
    s.min_fast::<u8>(indices, s.broadcast::<u8>(16))
}

macro_rules! target {
    ($token:ident: $($methods:tt)*) => {
        pub use crate::cpu::$token as Token;

        engine!($token on $token {});

        impl Target for Token {
            leaves! { $token: $($methods)* }
        }
    };
}

/// As `call!`, for a pure binding that is `unsafe` only because stable Rust cannot name its feature.
macro_rules! call_proven {
    ($binding:path, ($($arg:expr),*)) => {{
        let args = ($(cast($arg),)*);
        #[allow(unused_unsafe)]
        // SAFETY: this is only used in `leaves!`, whose token proves the feature.
        cast(unsafe { $binding(args.0, args.1, args.2) })
    }};
}

#[cfg(target_arch = "powerpc64")]
target! { Vsx:
    // The instruction numbers bytes from the big end.
    fn target_shuffle(s, table: R, indices: R) -> R {
        let (zero, indices) = (zeroed::<R>(), at_most_16(s, indices));
        if cfg!(target_endian = "big") {
            call_proven!(crate::ppc::altivec_vperm, (table, zero, indices))
        } else {
            call_proven!(crate::ppc::altivec_vperm, (zero, table, (!s.pack::<u8>(indices)).reg))
        }
    }
    fn target_dot<A: Int, B: Int>(s, sum: R, a: R, b: R) -> R {
        match (A::KIND, B::KIND) {
            (U8, U8) => call_proven!(crate::ppc::altivec_vmsumubm, (a, b, sum)),
            (U8, _) => call_proven!(crate::ppc::altivec_vmsummbm, (b, a, sum)),
            _ => composed::dot::<_, A, B>(s, sum, a, b),
        }
    }
    fn target_dot_i16(_, sum: R, a: R, b: R) -> R { call_proven!(crate::ppc::altivec_vmsumshm, (a, b, sum)) }
}

#[cfg(target_arch = "s390x")]
target! { S390Vector:
    fn target_shuffle(s, table: R, indices: R) -> R {
        call!(crate::s390::vperm, (table, zeroed::<R>(), at_most_16(s, indices)))
    }
}

#[cfg(all(target_feature = "msa", target_endian = "little"))]
target! { Msa:
    fn target_shuffle(s, table: R, indices: R) -> R {
        call!(crate::mips::vshf_b, (at_most_16(s, indices), zeroed::<R>(), table))
    }
    fn target_dot_i16(_, sum: R, a: R, b: R) -> R { call!(crate::mips::dpadd_s_w, (sum, a, b)) }
    // With a shuffle before the one lane that a reduction keeps, LLVM 22 can loop for ever.
    fn target_upper_half(_, a: R, bytes: usize) -> R {
        cast(crate::mips::sld_b(cast(a), cast(a), bytes as i32))
    }
}

// Only some of the builds that can have NEON have its bindings.
#[cfg(all(target_arch = "arm", not(llvm_intrinsics_has = "armv7")))]
target! { Neon32: }

#[cfg(all(target_arch = "arm", llvm_intrinsics_has = "armv7"))]
target! { Neon32:
    fn target_shuffle(_, table: R, indices: R) -> R {
        let ([low, high], [first, second]): ([u64; 2], [u64; 2]) = (cast(table), cast(indices));
        let half = |indices: u64| -> u64 { call_proven!(crate::arm::neon_vtbl2, (low, high, indices)) };
        cast([half(first), half(second)])
    }
}

#[cfg(target_arch = "loongarch64")]
target! { Lsx:
    fn target_shuffle(s, table: R, indices: R) -> R {
        call!(crate::loongarch::lsx_vshuf_b, (zeroed::<R>(), table, at_most_16(s, indices)))
    }
    fn target_dot_i16(_, sum: R, a: R, b: R) -> R {
        let even: R = call!(crate::loongarch::lsx_vmaddwev_w_h, (sum, a, b));
        call!(crate::loongarch::lsx_vmaddwod_w_h, (even, a, b))
    }
}

#[cfg(target_arch = "hexagon")]
#[path = "hvx.rs"]
pub(super) mod hvx;
#[cfg(target_arch = "hexagon")]
pub use hvx::Token;
