//! Hex encoding: a table lookup, and two bytes out for each byte in.
#![forbid(unsafe_code)]

#[path = "output/mod.rs"]
mod output;

use llvm_intrinsics::simd::{Simd, dispatch, simd, walk};

const DIGITS: &[u8; 16] = b"0123456789abcdef";

#[simd]
pub fn hex<S: Simd>(simd: S, src: &[u8], dst: &mut [u8]) {
    walk!(for at in simd.steps(src) {
        let bytes = at.load(src);
        at.store_pairs([(bytes >> 4).lookup(DIGITS), (bytes & 15).lookup(DIGITS)], dst);
    });
}

fn main() {
    let text = std::env::args_os().nth(1).unwrap_or("Hello, SIMD".into()).into_encoded_bytes();
    let mut encoded = vec![0; 2 * text.len()];
    dispatch!(hex(&text, &mut encoded));
    output::line(encoded.escape_ascii());
}
