//! The RISC-V vector extension, as 16-byte registers, which every CPU with it has.

use super::*;
use crate::support::link;
use crate::vector::nxv8i8;

const BYTES: usize = 16;
type R = Simd<u64, { BYTES / 8 }>;
type Lanes<T> = <T as Raw>::In16Bytes;

pub enum Rvv {}
widths!(Rvv: Rvv);

impl<L: Enter> Backend for Unit<L, Rvv> {
    const ABILITIES: Abilities = Abilities { count_ones_of_bytes: false, ..ABILITIES };

    lane_methods!();
    shuffle_methods!();

    operations! { Rvv on Rvv:
        fn shuffle(_, table: R, indices: R) -> R {
            link!("llvm.vector.insert.nxv8i8.v16i8", fn widened(nxv8i8, Lanes<i8>, i64) -> nxv8i8);
            link!("llvm.vector.extract.v16i8.nxv8i8", fn first_16(nxv8i8, i64) -> Lanes<i8>);
            let zero = nxv8i8::zeroed();
            // SAFETY: these are LLVM's signatures, and a register holds at least 16 bytes. An index past
            // them finds one of the zeros, or lies past the register, which gives zero too.
            unsafe {
                let (table, indices) = (widened(zero, cast(table), 0), widened(zero, cast(indices), 0));
                cast(first_16(crate::riscv::vrgather_vv_nxv8i8_i64(zero, table, indices, 16), 0))
            }
        }
    }
}
