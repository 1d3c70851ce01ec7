//! SVE predicates of fewer than 16 lanes. They stay inside bindings, because LLVM aborts when
//! unoptimised code keeps one in a variable.

#![allow(non_camel_case_types, dead_code)]

use super::link;
use crate::vector::nxv16i1;

link!("llvm.aarch64.sve.ptrue.nxv16i1", pub(crate) fn ptrue(i32) -> nxv16i1);
link!("llvm.aarch64.sve.and.z.nxv16i1", pub(crate) fn and(nxv16i1, nxv16i1, nxv16i1) -> nxv16i1);
link!("llvm.vscale.i32", pub(crate) fn vscale() -> i32);

macro_rules! predicates {
    ($($name:ident $lanes:tt $to:ident $from:ident;)*) => {$(
        #[rustc_scalable_vector($lanes)]
        pub(crate) struct $name(bool);

        link!(
            concat!("llvm.aarch64.sve.convert.from.svbool.", stringify!($name)),
            pub(crate) fn $to(nxv16i1) -> $name
        );
        link!(
            concat!("llvm.aarch64.sve.convert.to.svbool.", stringify!($name)),
            pub(crate) fn $from($name) -> nxv16i1
        );
    )*};
}

predicates! {
    nxv1i1 1 to_nxv1i1 from_nxv1i1;
    nxv2i1 2 to_nxv2i1 from_nxv2i1;
    nxv4i1 4 to_nxv4i1 from_nxv4i1;
    nxv8i1 8 to_nxv8i1 from_nxv8i1;
}
