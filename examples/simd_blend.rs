//! Draws premultiplied pixels, whose top byte is alpha, over others.
#![forbid(unsafe_code)]

#[path = "output/mod.rs"]
mod output;

use llvm_intrinsics::simd::{Pack, Simd, dispatch, simd, walk};

/// `channel * share / 255`, rounded to nearest.
#[simd]
fn fade<S: Simd>(channel: Pack<S, u16>, share: Pack<S, u16>) -> Pack<S, u16> {
    (channel * share + 128).mul_high(257)
}

#[simd]
pub fn blend<S: Simd>(simd: S, src: &[u32], dst: &mut [u32]) {
    walk!(for at in simd.steps(src) {
        let (over, under) = (at.load(src), at.load(dst).cast::<u16>());
        let clear = !over >> 24;
        let share = (clear | clear << 16).cast();
        let faded = fade(under & 0xff, share) | fade(under >> 8, share) << 8;
        at.store(over.cast::<u8>().saturating_add(faded.cast()).cast(), dst);
    });
}

fn main() {
    let mut white = [0xffff_ffff; 3];
    dispatch!(blend(&[0x0000_0000, 0x8080_0000, 0xff00_00ff], &mut white));
    output::line(format_args!("{white:08x?}"));
}
