//! Base64 both ways, with the standard alphabet and with padding.
#![forbid(unsafe_code)]

#[path = "output/mod.rs"]
mod output;

use llvm_intrinsics::simd::{Pack, Simd, dispatch, simd};

const ALPHABET: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

/// A table with an entry for each index.
macro_rules! table {
    ($len:literal, |$index:ident| $entry:expr) => {
        &const {
            let (mut table, mut $index) = ([0; $len], 0);
            while $index < $len {
                table[$index] = $entry as u8;
                $index += 1;
            }
            table
        }
    };
}

/// Puts two 16-bit halves in the order of memory.
const fn halves(first: u16, second: u16) -> [u16; 8] {
    [first, second, first, second, first, second, first, second]
}

/// The characters for the first 12 bytes of each block.
#[simd]
fn characters<S: Simd>(simd: S, blocks: Pack<S, u8>) -> Pack<S, u8> {
    // Of three bytes, the first two and the last two each make a 16-bit number that holds two digits.
    let order = table!(16, |at| at / 4 * 3
        + at % 4 / 2
        + (at + cfg!(target_endian = "little") as usize) % 2);
    let pairs = blocks.shuffle_blocks_relaxed(simd.splat_block(order)).cast::<u16>();
    let first = (pairs & simd.splat_block(&halves(0xfc00, 0x0fc0)))
        .mul_high(simd.splat_block(&halves(1 << 6, 1 << 10)));
    let second = (pairs & simd.splat_block(&halves(0x03f0, 0x003f)))
        * simd.splat_block(&halves(1 << 4, 1 << 8));
    let digits =
        if cfg!(target_endian = "little") { first | second } else { (first | second).swap_bytes() };
    let digits = digits.cast::<u8>();
    if const { S::CAN.permute_bytes && S::BYTES == 64 } {
        return simd.load(ALPHABET).permute(digits);
    }
    // The capitals are range 0, the small letters range 1, and each other digit is a range of its own.
    let range = digits.saturating_sub(51) - digits.cast::<i8>().gt(25).to_pack().cast::<u8>();
    let offsets = table!(16, |range| {
        let digit = if range < 2 { 26 * range } else { (50 + range) % 64 };
        ALPHABET[digit].wrapping_sub(digit as u8)
    });
    digits + simd.splat_block(offsets).shuffle_blocks_relaxed(range)
}

/// Where the byte `at` of a pack comes from, if each block takes the next 12 bytes.
const SPREAD: &[u8; 128] = table!(128, |at| at - at / 16 * 4);
const GATHER: &[u8; 128] = table!(128, |at| at + at / 12 * 4);

/// Writes the text for `bytes` to the start of `text`, and gives its length.
///
/// # Panics
/// If it does not fit.
#[simd]
pub fn encode<S: Simd>(simd: S, mut bytes: &[u8], text: &mut [u8]) -> usize {
    let (len, padding, step) =
        (bytes.len().div_ceil(3) * 4, (3 - bytes.len() % 3) % 3, S::BYTES / 4 * 3);
    let mut rest = &mut text[..len];
    while bytes.len() >= 2 * step + 4 && rest.len() >= 2 * S::BYTES {
        characters(simd, simd.load_blocks(bytes, 12)).store(rest);
        characters(simd, simd.load_blocks(&bytes[step..], 12)).store(&mut rest[S::BYTES..]);
        (bytes, rest) = (&bytes[2 * step..], &mut rest[2 * S::BYTES..]);
    }
    for (bytes, rest) in bytes.chunks(step).zip(rest.chunks_mut(S::BYTES)) {
        characters(simd, simd.load_partial(bytes).permute(simd.load(SPREAD))).store_partial(rest);
    }
    for place in [1, 2] {
        if padding >= place {
            text[len - place] = b'=';
        }
    }
    len
}

/// For each low nibble, a bit for each high nibble with which it is in the alphabet.
const ALLOWED: [u8; 16] = {
    let (mut allowed, mut digit) = ([0; 16], 0);
    while digit < 64 {
        allowed[ALPHABET[digit] as usize % 16] |= 1 << (ALPHABET[digit] / 16);
        digit += 1;
    }
    allowed
};

/// The 12 bytes of each block of characters. It leaves bits in `faults` for those outside the alphabet.
#[simd]
fn bytes_of<S: Simd>(simd: S, text: Pack<S, u8>, faults: &mut Pack<S, u8>) -> Pack<S, u8> {
    let (high, low) = (text >> 4, if S::CAN.wrap_shuffle_indices { text } else { text & 0x8f });
    let row = simd.splat_block(table!(16, |high| 1 << (high % 8))).shuffle_blocks_relaxed(high);
    *faults |= row & !simd.splat_block(&ALLOWED).shuffle_blocks_relaxed(low);
    // The offset of `+` takes `/` past the last digit.
    let offsets =
        table!(16, |high| [0_i32, 0, 62 - 43, 52 - 48, -65, -65, 26 - 97, 26 - 97][high % 8]);
    let digits = (text + simd.splat_block(offsets).shuffle_blocks_relaxed(high)).min(63);
    let twelves =
        digits.mul_add_pairs_i8(simd.splat_block(table!(16, |at| [64, 1][at % 2])).cast::<i8>());
    let triples = twelves.mul_add_pairs(simd.splat_block(&halves(1 << 12, 1)).cast::<i16>());
    let order = table!(16, |at| at % 12 / 3 * 4
        + if cfg!(target_endian = "little") { 2 - at % 3 } else { 1 + at % 3 });
    triples.cast::<u8>().shuffle_blocks_relaxed(simd.splat_block(order))
}

/// Writes the bytes for `text` to the start of `bytes`, and gives their number, or else the place of
/// the first character that is wrong or missing.
///
/// # Panics
/// If they do not fit.
#[simd]
pub fn decode<S: Simd>(simd: S, text: &[u8], bytes: &mut [u8]) -> Result<usize, usize> {
    let padding = match text {
        [.., b'=', b'='] => 2,
        [.., b'='] => 1,
        _ => 0,
    };
    let digits = &text[..text.len() - padding];
    let (len, step) = (digits.len() / 4 * 3 + digits.len() % 4 * 3 / 4, S::BYTES / 4 * 3);
    let (mut rest, mut out, mut faults) = (digits, &mut bytes[..len], simd.zero());
    while rest.len() >= 2 * S::BYTES && out.len() >= 2 * step + 4 {
        bytes_of(simd, simd.load(rest), &mut faults).store_blocks(out, 12);
        bytes_of(simd, simd.load(&rest[S::BYTES..]), &mut faults)
            .store_blocks(&mut out[step..], 12);
        (rest, out) = (&rest[2 * S::BYTES..], &mut out[2 * step..]);
    }
    let mut outs = out.chunks_mut(step);
    for rest in rest.chunks(S::BYTES) {
        let decoded = bytes_of(simd, simd.load_or(rest, b'A'), &mut faults);
        decoded.permute(simd.load(GATHER)).store_partial(outs.next().unwrap_or_default());
    }
    if faults.ne(0).any()
        || !text.len().is_multiple_of(4)
        || padding > 0 && has_stray_bits(digits, padding)
    {
        return Err(first_fault(text, digits));
    }
    Ok(len)
}

/// Whether the last digit has bits that belong to no byte.
#[inline]
fn has_stray_bits(digits: &[u8], padding: usize) -> bool {
    let values = table!(128, |character| {
        let mut digit = 0;
        while digit < 63 && ALPHABET[digit] != character as u8 {
            digit += 1;
        }
        digit
    });
    digits.last().is_some_and(|&last| values[usize::from(last) % 128] % (1 << (2 * padding)) != 0)
}

#[cold]
fn first_fault(text: &[u8], digits: &[u8]) -> usize {
    let at_the_end = if text.len().is_multiple_of(4) { digits.len() - 1 } else { text.len() };
    digits.iter().position(|it| !ALPHABET.contains(it)).unwrap_or(at_the_end)
}

fn main() {
    let (mut text, mut bytes) = ([0; 16], [0; 10]);
    dispatch!(encode(b"intrinsics", &mut text));
    let decoded = dispatch!(decode(&text, &mut bytes));
    output::line(format_args!("{} {decoded:?} {}", text.escape_ascii(), bytes.escape_ascii()));
}
