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
    /// The bytes that hold each number, from the start of its block and from that of the pack.
    bytes: [u8; 64],
    places: [u8; 64],
    /// How far above the lowest bit of those it starts.
    shifts: [u32; 16],
    /// What moves it to the top.
    factors: [u32; 16],
}

/// A number of more bits can lie in five bytes.
const WIDEST: usize = 25;

static LAYOUTS: [Layout; WIDEST + 1] = {
    let mut layouts =
        [Layout { bytes: [0; 64], places: [0; 64], shifts: [0; 16], factors: [0; 16] }; WIDEST + 1];
    let mut at = 64;
    while at < 64 * layouts.len() {
        let (width, lane, byte) = (at / 64, at % 64 / 4, at % 4);
        let first = lane * width - lane / 4 * (width / 2) * 8;
        let place = if cfg!(target_endian = "big") { 3 - byte } else { byte };
        layouts[width].bytes[at % 64] = (first / 8 + place) as u8;
        layouts[width].places[at % 64] = (lane * width / 8 + place) as u8;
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
fn in_packs<S: Simd>(simd: S, packed: &[u8], width: usize, numbers: &mut [u32]) {
    let (layout, lanes) = (&LAYOUTS[width], simd.lanes::<u32>());
    let (bytes, places) = (simd.load(&layout.bytes), simd.load(&layout.places));
    let (shifts, factors) = (simd.load(&layout.shifts), simd.load(&layout.factors));
    let (low_bits, spare) = (simd.splat(u32::MAX >> (32 - width)), 32 - width as u32);
    let isolate = |words: Pack<S, u8>| match S::CAN.shift_each {
        true => words.cast::<u32>().shr_each(shifts) & low_bits,
        false => (words.cast::<u32>() * factors) >> spare,
    };
    // With a constant width, the compiler sees that the loads are in range.
    macro_rules! by_width {
        ($($width:literal)*) => {
            match width {
                $($width => most::<S, $width>(simd, packed, numbers, [bytes, places], isolate),)*
                _ => 0,
            }
        };
    }
    let (step, done) = (
        lanes / 8 * width,
        by_width!(1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25),
    );
    let mut start = done / 8 * width;
    for out in numbers[done..].chunks_mut(lanes) {
        // The load ends where the bytes do.
        let first = start.min(packed.len().saturating_sub(S::BYTES));
        isolate(simd.load_partial(&packed[first..]).permute(places + (start - first) as u8))
            .store_partial(out);
        start += step;
    }
}

/// Unpacks as long as whole loads fit, and gives how many numbers that is.
#[simd]
fn most<S: Simd, const WIDTH: usize>(
    simd: S,
    mut packed: &[u8],
    numbers: &mut [u32],
    [bytes, places]: [Pack<S, u8>; 2],
    isolate: impl Fn(Pack<S, u8>) -> Pack<S, u32>,
) -> usize {
    let (lanes, mut done) = (simd.lanes::<u32>(), 0);
    let step = lanes / 8 * WIDTH;
    let words = |packed: &[u8]| match step <= 16 {
        true => {
            simd.splat_block(packed.first_chunk::<16>().unwrap()).shuffle_blocks_relaxed(places)
        }
        false => simd.load_blocks(packed, WIDTH / 2).shuffle_blocks_relaxed(bytes),
    };
    let span = if step <= 16 { 16 } else { S::BYTES };
    for out in numbers.chunks_exact_mut(8 * lanes) {
        let Some(window) = packed.get(..7 * step + span) else { break };
        (0..8).for_each(|at| isolate(words(&window[at * step..])).store(&mut out[at * lanes..]));
        (packed, done) = (&packed[8 * step..], done + 8 * lanes);
    }
    for out in numbers[done..].chunks_exact_mut(lanes) {
        let Some(window) = packed.get(..span) else { break };
        isolate(words(window)).store(out);
        (packed, done) = (&packed[step..], done + lanes);
    }
    done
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
