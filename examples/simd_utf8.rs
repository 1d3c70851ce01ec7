//! UTF-8 validation, by Keiser and Lemire's method: three table lookups find every bad pair of bytes.
#![forbid(unsafe_code)]

#[path = "output/mod.rs"]
mod output;

use llvm_intrinsics::simd::{Pack, Simd, dispatch, simd};

/// The set of the nibbles from `first` to `last`.
const fn nibbles(first: u32, last: u32) -> u16 {
    (u16::MAX << first) & (u16::MAX >> (15 - last))
}

const ANY: u16 = u16::MAX;
const FOLLOWING: u16 = nibbles(8, 11);

/// The bad pairs, one for each bit: the first byte's two nibbles, and the second's high one.
const BAD_PAIRS: [[u16; 3]; 8] = [
    // A sequence that ends too early, and a following byte after ASCII.
    [nibbles(12, 15), ANY, !FOLLOWING],
    [nibbles(0, 7), ANY, FOLLOWING],
    // Forms of two and three bytes that are longer than need be, and surrogates.
    [nibbles(12, 12), nibbles(0, 1), FOLLOWING],
    [nibbles(14, 14), nibbles(0, 0), nibbles(8, 9)],
    [nibbles(14, 14), nibbles(13, 13), nibbles(10, 11)],
    // Forms of four bytes that are too long or too large.
    [nibbles(15, 15), !nibbles(1, 4), nibbles(8, 8)],
    [nibbles(15, 15), nibbles(4, 15), nibbles(9, 11)],
    // Two following bytes, which is right exactly in a sequence of three or four.
    [FOLLOWING, ANY, FOLLOWING],
];

const fn table(part: usize) -> [u8; 16] {
    let (mut table, mut at) = ([0; 16], 0);
    while at < 16 * 8 {
        table[at / 8] |= ((BAD_PAIRS[at % 8][part] >> (at / 8) & 1) << (at % 8)) as u8;
        at += 1;
    }
    table
}

/// Zeros if `bytes` may come after the bytes that lie one, two and three places before them.
#[simd]
fn faults<S: Simd>(
    simd: S,
    bytes: Pack<S, u8>,
    [one, two, three]: [Pack<S, u8>; 3],
) -> Pack<S, u8> {
    let pairs = simd.splat_block(&const { table(0) }).shuffle_blocks_relaxed(one >> 4)
        & simd.splat_block(&const { table(1) }).shuffle_blocks_relaxed(one & 15)
        & simd.splat_block(&const { table(2) }).shuffle_blocks_relaxed(bytes >> 4);
    pairs ^ ((two.saturating_sub(0xe0 - 0x80) | three.saturating_sub(0xf0 - 0x80)) & 0x80)
}

/// Nothing if `text` is UTF-8, and otherwise the length of the start that is.
#[simd]
pub fn validate<S: Simd>(simd: S, text: &[u8]) -> Result<(), usize> {
    let has_fault = |faults: Pack<S, u8>| faults.ne(0).any();
    let after = |bytes: Pack<S, u8>, before| {
        faults(
            simd,
            bytes,
            [bytes.slide_up(before, 1), bytes.slide_up(before, 2), bytes.slide_up(before, 3)],
        )
    };
    // Loads that overlap cost less than slides.
    let from = |window: &[u8]| {
        faults(
            simd,
            simd.load(&window[3..]),
            [simd.load(&window[2..]), simd.load(&window[1..]), simd.load(window)],
        )
    };
    let is_ascii = |run: &[u8]| {
        let all =
            run.chunks_exact(S::BYTES).fold(simd.zero::<u8>(), |all, pack| all | simd.load(pack));
        !all.cast::<i8>().lt(0).any()
    };
    let run = S::BYTES.max(64);
    // Short text is often all ASCII.
    let is_short = (run..8 * run).contains(&text.len());
    if is_short && text.chunks_exact(run).all(is_ascii) && is_ascii(&text[text.len() - run..]) {
        return Ok(());
    }
    if has_fault(after(simd.load_partial(text), simd.zero())) {
        return first_fault(text, 0);
    } else if text.len() < S::BYTES {
        return Ok(());
    }
    let mut rest = &text[S::BYTES - 3..];
    while let Some(window) = rest.get(..run + 3) {
        if has_fault(
            (0..run).step_by(S::BYTES).fold(simd.zero(), |all, at| all | from(&window[at..])),
        ) {
            return first_fault(text, text.len() - rest.len());
        }
        rest = &rest[run..];
        // After ASCII, more ASCII is right.
        if is_ascii(&window[3..]) {
            while rest.get(3..2 * run + 3).is_some_and(is_ascii) {
                rest = &rest[2 * run..];
            }
        }
    }
    let (start, mut all) = (text.len() - rest.len(), simd.zero());
    while rest.len() >= S::BYTES + 3 {
        (all, rest) = (all | from(rest), &rest[S::BYTES..]);
    }
    // The last pack overlaps the one before. After it, no sequence may be open.
    match text.len().checked_sub(S::BYTES + 3) {
        Some(last) => all |= from(&text[last..]),
        None => all |= after(simd.load_partial(&text[S::BYTES..]), simd.load(text)),
    }
    let is_open =
        matches!(text, [.., 0xc0..=0xff] | [.., 0xe0..=0xff, _] | [.., 0xf0..=0xff, _, _]);
    if has_fault(all) || is_open { first_fault(text, start) } else { Ok(()) }
}

/// Looks closely, from the character that holds the byte `near`.
#[cold]
fn first_fault(text: &[u8], near: usize) -> Result<(), usize> {
    let start = text[..near].iter().rposition(|byte| byte & 0xc0 != 0x80).unwrap_or(0);
    str::from_utf8(&text[start..]).map(drop).map_err(|fault| start + fault.valid_up_to())
}

fn main() {
    let [good, bad] = ["größer".as_bytes(), b"gr\xf6\xdfer"].map(|text| dispatch!(validate(text)));
    output::line(format_args!("{good:?} {bad:?}"));
}
