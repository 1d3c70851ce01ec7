//! SVE's unpacked vectors, whose integers are narrower in memory than their lanes are in a register.
//! LLVM merges these conversions into the load or the store beside them.

use super::scalable::*;
use crate::support::link;
#[cfg(target_arch = "aarch64")]
use crate::support::sve;

/// Applies one of LLVM's predicated conversions to every lane. rustc has no cast for these types.
macro_rules! convert {
    ($how:literal, $value:ident: $from:ident -> $to:ident, $lanes:tt $mask:ident $to_mask:ident) => {{
        link!(
            concat!("llvm.vp.", $how, ".", stringify!($to), ".", stringify!($from)),
            fn($from, sve::$mask, i32) -> $to
        );
        // SAFETY: it has LLVM's signature, every lane is active, and the length is the vector's.
        unsafe { intrinsic($value, sve::$to_mask(sve::ptrue(31)), $lanes * sve::vscale()) }
    }};
}

macro_rules! unpacked {
    ($($narrow:ident in $wide:ident, $lanes:tt $mask:ident $to_mask:ident;)*) => {$(
        impl $narrow {
            /// On aarch64, each lane with its sign extended. After a load, this makes it `ld1sb` or its kin.
            #[inline]
            #[cfg_attr(target_arch = "aarch64", target_feature(enable = "sve"))]
            pub fn sign_extend(self) -> $wide {
                convert!("sext", self: $narrow -> $wide, $lanes $mask $to_mask)
            }

            /// On aarch64, each lane extended with zeros.
            #[inline]
            #[cfg_attr(target_arch = "aarch64", target_feature(enable = "sve"))]
            pub fn zero_extend(self) -> $wide {
                convert!("zext", self: $narrow -> $wide, $lanes $mask $to_mask)
            }

            /// On aarch64, the low bits of each lane, for a store to write.
            #[inline]
            #[cfg_attr(target_arch = "aarch64", target_feature(enable = "sve"))]
            pub fn truncate(wide: $wide) -> Self {
                convert!("trunc", wide: $wide -> $narrow, $lanes $mask $to_mask)
            }
        }
    )*};
}

unpacked! {
    nxv8i8 in nxv8i16, 8 nxv8i1 to_nxv8i1;
    nxv4i8 in nxv4i32, 4 nxv4i1 to_nxv4i1;
    nxv4i16 in nxv4i32, 4 nxv4i1 to_nxv4i1;
    nxv2i8 in nxv2i64, 2 nxv2i1 to_nxv2i1;
    nxv2i16 in nxv2i64, 2 nxv2i1 to_nxv2i1;
    nxv2i32 in nxv2i64, 2 nxv2i1 to_nxv2i1;
}
