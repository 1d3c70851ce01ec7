//! The back ends of the `nightly` levels, in LLVM's own vector operations.
//!
//! These need no target features: they take those of the function that they are inlined into. Each
//! level's file takes the shared methods, and adds the instructions that LLVM would not find.

#[macro_use]
mod shared;

cfg_if::cfg_if! {
    if #[cfg(target_arch = "arm")] {
        mod neon32;
        pub use neon32::Neon32;
    } else if #[cfg(target_arch = "hexagon")] {
        mod hvx;
        pub use hvx::Hvx;
    } else if #[cfg(target_arch = "loongarch64")] {
        mod lasx;
        mod lsx;
        pub use {lasx::Lasx, lsx::Lsx};
    } else if #[cfg(target_arch = "powerpc64")] {
        mod vsx;
        pub use vsx::Vsx;
    } else if #[cfg(target_arch = "riscv64")] {
        mod rvv;
        pub use rvv::Rvv;
    } else if #[cfg(target_arch = "s390x")] {
        mod s390;
        pub use s390::S390;
    } else {
        mod msa;
        pub use msa::Msa;
    }
}

use core::intrinsics::simd::*;

use super::define::{call, operations};
use super::memory::{self, Plain, cast, constant, zeroed};
use super::{Backend, Enter, Rounding, Unit, composed, lanewise, widths};
use crate::simd::lane::Raw;
use crate::simd::lane::kind::*;
use crate::simd::{Abilities, Float, Int, Lane, MaskBits, Narrow, Simd as _, Widen};
use crate::vector::storage::Simd;

/// The vector unit of 32-bit ARM flushes subnormals, and Hexagon's has no IEEE arithmetic.
const VECTOR_FLOATS: bool = !cfg!(any(target_arch = "arm", target_arch = "hexagon"));
const LOW_HALF: usize = cfg!(target_endian = "big") as usize;

/// What most of these levels can do.
const ABILITIES: Abilities = Abilities {
    fuse: VECTOR_FLOATS,
    count_ones_of_bytes: true,
    shift_each: true,
    ..Abilities::VECTORS
};

#[inline(always)]
fn valid_counts<B: Backend, T: Int>(s: B, counts: B::Reg) -> B::Reg {
    s.min_fast::<T::Bits>(counts, s.broadcast::<T>((T::WIDTH - 1).into()))
}

/// For a shuffle of two registers, of which the second is zero.
#[inline(always)]
fn at_most_16<B: Backend>(s: B, indices: B::Reg) -> B::Reg {
    s.min_fast::<u8>(indices, s.broadcast::<u8>(16))
}

/// LLVM would turn the choice between a constant float and another into an instruction that gives
/// a signalling NaN in place of the constant.
#[inline(always)]
fn hide_constant<R: Plain, T: Lane>(a: R) -> R {
    let is_constant = core::intrinsics::is_val_statically_known(memory::lanes::<R, u32>(&a)[0]);
    if T::IS_FLOAT && VECTOR_FLOATS && is_constant { core::hint::black_box(a) } else { a }
}
