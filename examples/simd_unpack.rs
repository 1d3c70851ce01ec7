//! Unpacks numbers of a few bits each, which lie end to end from the lowest bit, as in Parquet.
#![forbid(unsafe_code)]

#[path = "output/mod.rs"]
mod output;

use llvm_intrinsics::simd::{Pack, Simd, dispatch, simd};

#[derive(Debug, PartialEq)]
pub enum Fault {
    /// A number has 0 to 32 bits.
    Width,
    TooFewBytes,
}

/// How each block of 16 bytes gives four numbers. Block `n` is loaded from byte `n * (width / 2)`.
#[derive(Clone, Copy)]
struct Layout {
    /// The bytes that hold each number.
    bytes: [u8; 64],
    /// How far above the lowest bit of those it starts.
    shifts: [u32; 16],
    /// What moves it to the top.
    factors: [u32; 16],
}

/// A number of more bits can lie in five bytes.
const WIDEST: usize = 25;

static LAYOUTS: [Layout; WIDEST + 1] = {
    let mut layouts = [Layout { bytes: [0; 64], shifts: [0; 16], factors: [0; 16] }; WIDEST + 1];
    let mut at = 64;
    while at < 64 * layouts.len() {
        let (width, lane, byte) = (at / 64, at % 64 / 4, at % 4);
        let first = lane * width - lane / 4 * (width / 2) * 8;
        let place = if cfg!(target_endian = "big") { 3 - byte } else { byte };
        layouts[width].bytes[at % 64] = (first / 8 + place) as u8;
        layouts[width].shifts[lane] = first as u32 % 8;
        layouts[width].factors[lane] = 1 << (32 - width - first % 8);
        at += 1;
    }
    layouts
};

/// Fills `numbers` from `packed`.
#[simd]
pub fn unpack<S: Simd>(
    simd: S,
    packed: &[u8],
    width: usize,
    numbers: &mut [u32],
) -> Result<(), Fault> {
    if width > 32 {
        return Err(Fault::Width);
    } else if (packed.len() as u64) < (numbers.len() as u64 * width as u64).div_ceil(8) {
        return Err(Fault::TooFewBytes);
    }
    // Eight numbers end with a whole byte, so a pack has at least so many.
    match width {
        1..=WIDEST if S::BYTES == 64 => in_packs(simd.bits512(), packed, width, numbers),
        1..=WIDEST => in_packs(simd.bits256(), packed, width, numbers),
        _ => one_by_one(packed, width, numbers),
    }
    Ok(())
}

#[simd]
fn in_packs<S: Simd>(simd: S, mut packed: &[u8], width: usize, mut numbers: &mut [u32]) {
    let (layout, lanes) = (&LAYOUTS[width], simd.lanes::<u32>());
    let (bytes, shifts, factors) =
        (simd.load(&layout.bytes), simd.load(&layout.shifts), simd.load(&layout.factors));
    let numbers_of = |packed: &[u8]| -> Pack<S, u32> {
        let words = simd.load_blocks(packed, width / 2).shuffle_blocks_relaxed(bytes).cast::<u32>();
        if const { S::CAN.shift_each } {
            words.shr_each(shifts) & (u32::MAX >> (32 - width))
        } else {
            (words * factors) >> (32 - width as u32)
        }
    };
    let step = lanes / 8 * width;
    // The same bound for every width lets the compiler see that the loads are in range.
    let span = 3 * (lanes / 8 * WIDEST) + S::BYTES;
    while let (Some(window), Some(out)) = (packed.get(..span), numbers.get_mut(..4 * lanes)) {
        for (index, out) in out.chunks_exact_mut(lanes).enumerate() {
            numbers_of(&window[index * step..][..S::BYTES]).store(out);
        }
        (packed, numbers) = (&packed[4 * step..], &mut numbers[4 * lanes..]);
    }
    let (mut copy, mut packed) = ([0; 384], packed);
    if packed.len() < span {
        for (from, to) in packed.chunks(S::BYTES).zip(copy.chunks_exact_mut(S::BYTES)) {
            simd.load_partial(from).store(to);
        }
        packed = &copy;
    }
    for (index, out) in numbers.chunks_mut(lanes).enumerate() {
        numbers_of(&packed[index * step..]).store_partial(out);
    }
}

fn one_by_one(packed: &[u8], width: usize, numbers: &mut [u32]) {
    let (mut bytes, mut held, mut count) = (packed.iter(), 0_u64, 0);
    for number in numbers {
        while count < width {
            (held, count) = (held | u64::from(*bytes.next().unwrap_or(&0)) << count, count + 8);
        }
        (*number, held, count) = ((held & ((1 << width) - 1)) as u32, held >> width, count - width);
    }
}

fn main() {
    let mut numbers = [0; 8];
    let result = dispatch!(unpack(&[0x88, 0xc6, 0xfa], 3, &mut numbers));
    output::line(format_args!("{result:?} {numbers:?}"));
}
