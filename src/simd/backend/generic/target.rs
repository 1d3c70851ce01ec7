//! Each `nightly` level's token, and its own instructions.

use super::super::define::engine;
use super::super::{composed, lanewise};
use super::R;

cfg_if::cfg_if! {
    if #[cfg(target_arch = "powerpc64")] {
        pub use crate::cpu::Vsx as Token;
        engine!(Vsx on Vsx {});
    } else if #[cfg(target_arch = "s390x")] {
        pub use crate::cpu::S390Vector as Token;
        engine!(S390Vector on S390Vector {});
    } else if #[cfg(target_arch = "arm")] {
        pub use crate::cpu::Neon32 as Token;
        engine!(Neon32 on Neon32 {});
    } else if #[cfg(target_arch = "loongarch64")] {
        pub use crate::cpu::Lsx as Token;
        engine!(Lsx on Lsx {});
    } else if #[cfg(target_arch = "hexagon")] {
        pub use crate::cpu::Hvx as Token;
        engine!(Hvx on Hvx {});
    } else {
        pub use crate::cpu::Msa as Token;
        engine!(Msa on Msa {});
    }
}
pub use composed::{dot as dot_any, dot_i16};
pub fn dot<A: crate::simd::Int, B: crate::simd::Int>(s: Token, sum: R, a: R, b: R) -> R {
    dot_any::<_, A, B>(s, sum, a, b)
}
#[inline(always)]
pub fn shuffle(_: Token, table: R, indices: R) -> R {
    lanewise::shuffle(table, indices)
}
