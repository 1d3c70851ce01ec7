//! What only packs of a fixed width can do.

use llvm_intrinsics::simd::{Level, Simd, dispatch, simd};
use llvm_intrinsics::vector::{i16x16, u8x16};

#[simd]
fn check<S: Simd>(simd: S) {
    let bytes: [u8; 64] = std::array::from_fn(|index| (index * 37 + 100) as u8);
    let all = simd.bits512().load_array(std::hint::black_box(bytes));
    let [low, high] = all.split();
    let [first, second] = low.split();
    assert_eq!(
        (high.to_array(), second.to_array()),
        (*bytes.last_chunk().unwrap(), bytes[16..32].try_into().unwrap())
    );
    assert_eq!(first.join(second).join(high).to_array(), bytes);

    let words = first.widen_whole();
    assert_eq!(words.widen_whole().to_array(), first.to_array().map(u32::from));
    assert_eq!(
        (words + 256).widen_whole().narrow_whole().narrow_whole().to_array(),
        first.to_array()
    );
    assert_eq!(
        (words * 2).narrow_whole_saturating().to_array(),
        first.to_array().map(|it| it.saturating_mul(2))
    );

    let padded = first.resize(simd.bits512()).to_array();
    assert_eq!((&padded[..16], &padded[16..]), (&bytes[..16], &[0; 48][..]));
    assert_eq!(all.resize(simd).as_slice()[..S::BYTES.min(64)], bytes[..S::BYTES.min(64)]);

    assert_eq!(u8x16::from(second).to_array(), second.to_array());
    assert_eq!((simd.bits256().load_vector(i16x16::splat(-3)) + 1).to_array(), [-2; 16]);
}

#[test]
fn packs_split_join_resize_and_convert() {
    Level::all().for_each(|level| dispatch!(level, check()));
}
