//! Each `nightly` level's token, and the instructions that LLVM would not find by itself.

use super::R;
use crate::simd::Int;
use crate::simd::backend::define::{call, engine, leaves};
use crate::simd::backend::memory::{cast, zeroed};
use crate::simd::backend::{Backend, composed, lanewise};
use crate::simd::lane::kind::*;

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

#[cfg(target_arch = "powerpc64")]
target! { Vsx:
    // The instruction numbers bytes from the big end.
    fn target_shuffle(s, table: R, indices: R) -> R {
        let (zero, indices) = (zeroed::<R>(), at_most_16(s, indices));
        if cfg!(target_endian = "big") {
            call!(crate::ppc::altivec_vperm, (table, zero, indices))
        } else {
            call!(crate::ppc::altivec_vperm, (zero, table, (!s.pack::<u8>(indices)).reg))
        }
    }
    fn target_dot<A: Int, B: Int>(s, sum: R, a: R, b: R) -> R {
        match (A::KIND, B::KIND) {
            (U8, U8) => call!(crate::ppc::altivec_vmsumubm, (a, b, sum)),
            (U8, _) => call!(crate::ppc::altivec_vmsummbm, (b, a, sum)),
            _ => composed::dot::<_, A, B>(s, sum, a, b),
        }
    }
    fn target_dot_i16(_, sum: R, a: R, b: R) -> R { call!(crate::ppc::altivec_vmsumshm, (a, b, sum)) }
}

#[cfg(target_arch = "s390x")]
target! { S390Vector:
    fn target_shuffle(s, table: R, indices: R) -> R {
        call!(crate::s390::vperm, (table, zeroed::<R>(), at_most_16(s, indices)))
    }
}

#[cfg(target_feature = "msa")]
target! { Msa:
    fn target_shuffle(s, table: R, indices: R) -> R {
        call!(crate::mips::vshf_b, (at_most_16(s, indices), zeroed::<R>(), table))
    }
    fn target_dot_i16(_, sum: R, a: R, b: R) -> R { call!(crate::mips::dpadd_s_w, (sum, a, b)) }
}

#[cfg(target_arch = "arm")]
target! { Neon32:
}

#[cfg(target_arch = "loongarch64")]
target! { Lsx:
}

#[cfg(target_arch = "hexagon")]
target! { Hvx:
}
