//! `#[simd]` functions in ordinary Rust, beside the same loops with everything inlined by force.
//!
//! A ratio of 1 means no cost. Each shape has two callers, as it would with a test beside it.

#[path = "../../tests/common/shapes.rs"]
mod shapes;

use llvm_intrinsics::simd::{Level, Simd, dispatch};
use llvm_intrinsics_benches::{Buffer, Race, Role, criterion};

type Slices = [Buffer<f32>; 2];

fn slices(len: usize) -> Slices {
    [0, 2048].map(|offset| Buffer::new(len, offset, |index| (index % 97) as f32 / 25.0 - 2.0))
}

fn name<S: Simd>(_: S) -> &'static str {
    S::NAME
}

fn main() {
    let criterion = &mut criterion();
    for level in Level::all().filter(|&level| dispatch!(level, name()) == level.name()) {
        macro_rules! races {
            ($($shape:ident $twin:ident,)*) => {$(
                let [x, out] = &mut slices(64);
                assert_eq!(dispatch!(level, shapes::$shape(x, out)), dispatch!(level, shapes::by_hand::$twin(x, out)));
                let mut race = Race::new(format!("{} at {level}", stringify!($shape)))
                    .add(Role::Ours, "#[simd]", |[x, out]: &mut Slices| dispatch!(level, shapes::$shape(x, out)))
                    .add(Role::Handwritten, "by hand", |[x, out]| dispatch!(level, shapes::by_hand::$twin(x, out)));
                for len in [192, 4096] {
                    race.run(criterion, &len.to_string(), 4 * len, || slices(len));
                }
            )*};
        }
        shapes::each_shape!(races);
    }
}
