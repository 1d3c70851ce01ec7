//! The ChaCha20 stream cipher of RFC 8439.
#![forbid(unsafe_code)]

#[path = "output/mod.rs"]
mod output;

use std::array::from_fn;

use llvm_intrinsics::simd::{Pack, Simd, dispatch, simd};

type Words<S> = Pack<S, u32>;

/// The data is longer than the counter can number, so the key stream would repeat.
#[derive(Debug, PartialEq)]
pub struct TooLong;

/// Encrypts or decrypts `data`, whose first block has the number `counter`.
#[simd]
pub fn apply<S: Simd>(
    simd: S,
    key: &[u8; 32],
    nonce: &[u8; 12],
    counter: u32,
    data: &mut [u8],
) -> Result<(), TooLong> {
    if data.len().div_ceil(64) as u64 > (1 << 32) - u64::from(counter) {
        return Err(TooLong);
    }
    let mut state = [counter; 16];
    for (start, bytes) in [(0, &b"expand 32-byte k"[..]), (4, key), (13, nonce)] {
        state[start..]
            .iter_mut()
            .zip(bytes.as_chunks().0)
            .for_each(|(word, bytes)| *word = u32::from_le_bytes(*bytes));
    }
    let mut batches = data.chunks_exact_mut(16 * S::BYTES);
    for batch in &mut batches {
        by_words(simd, &state, batch);
        state[12] = state[12].wrapping_add(S::BYTES as u32 / 4);
    }
    match batches.into_remainder() {
        [] => {}
        rest if rest.len() <= 4 * S::BYTES => by_rows::<S, 1>(simd, &state, rest),
        rest if rest.len() <= 8 * S::BYTES => by_rows::<S, 2>(simd, &state, rest),
        rest => by_words(simd, &state, rest),
    }
    Ok(())
}

#[simd]
fn quarter_round<S: Simd>([mut a, mut b, mut c, mut d]: [Words<S>; 4]) -> [Words<S>; 4] {
    for [first, second] in [[16, 12], [8, 7]] {
        a += b;
        d = (d ^ a).rotate_left(first);
        c += d;
        b = (b ^ c).rotate_left(second);
    }
    [a, b, c, d]
}

/// For long data: each pack has one word of as many blocks as it has lanes.
#[simd]
fn by_words<S: Simd>(simd: S, state: &[u32; 16], data: &mut [u8]) {
    // In this order, a transposition within 16 bytes leaves neighbouring blocks in one pack.
    let lanes = simd.indices::<u32>();
    let mut start: [_; 16] = from_fn(|word| simd.splat(state[word]));
    start[12] += (lanes & 3) * (S::BYTES as u32 / 16) + (lanes >> 2);
    let mut x = start;
    for _ in 0..10 {
        macro_rules! mix {
            ($([$($at:literal)*])*) => { $([$(x[$at]),*] = quarter_round([$(x[$at]),*]);)* };
        }
        mix!([0 4 8 12] [1 5 9 13] [2 6 10 14] [3 7 11 15] [0 5 10 15] [1 6 11 12] [2 7 8 13] [3 4 9 14]);
    }
    let rows: [_; 4] =
        from_fn(|row| Pack::transpose::<4>(from_fn(|at| x[4 * row + at] + start[4 * row + at])));
    let mut parts = data.chunks_mut(4 * S::BYTES);
    #[expect(clippy::needless_range_loop, reason = "it picks a column")]
    for at in 0..4 {
        add_stream(simd, from_fn(|row| rows[row][at]), parts.next().unwrap_or_default());
    }
}

/// For short data: each pack has one row of a few blocks, and there are `SETS` such sets.
#[simd]
fn by_rows<S: Simd, const SETS: usize>(simd: S, state: &[u32; 16], data: &mut [u8]) {
    let (lanes, rows) = (simd.indices::<u32>(), state.as_chunks::<4>().0);
    let start: [_; SETS] = from_fn(|set| {
        let mut rows: [_; 4] = from_fn(|row| simd.splat_block(&rows[row]));
        rows[3] += (lanes & 3).eq(0).keep((lanes >> 2) + (set * S::BYTES / 16) as u32);
        rows
    });
    let turned = |row: Words<S>, by: u8| {
        row.cast().shuffle_blocks_relaxed((simd.indices::<u8>() + 4 * by) & 15).cast()
    };
    let mut sets = start;
    for _ in 0..10 {
        for set in &mut sets {
            // The second row is the last to be ready, so the others turn around it.
            let [a, b, c, d] = quarter_round(*set);
            let [a, b, c, d] = quarter_round([turned(a, 3), b, turned(c, 1), turned(d, 2)]);
            *set = [turned(a, 1), b, turned(c, 3), turned(d, 2)];
        }
    }
    for (set, data) in (0..SETS).zip(data.chunks_mut(4 * S::BYTES)) {
        add_stream(simd, from_fn(|row| sets[set][row] + start[set][row]), data);
    }
}

/// Adds the blocks whose rows are these packs, as far as there is data.
#[simd]
fn add_stream<S: Simd>(simd: S, rows: [Words<S>; 4], data: &mut [u8]) {
    let rows: [_; 4] =
        from_fn(|row| if cfg!(target_endian = "big") { rows[row].swap_bytes() } else { rows[row] });
    let mut stream = [0; 512];
    (0..4).for_each(|row| rows[row].cast::<u8>().store_blocks(&mut stream[16 * row..], 64));
    let stream: [_; 4] = from_fn(|at| simd.load(&stream[at * S::BYTES..]));
    if data.len() == 4 * S::BYTES {
        return (0..4).for_each(|at| {
            (simd.load(&data[at * S::BYTES..]) ^ stream[at]).store(&mut data[at * S::BYTES..])
        });
    }
    let (mut packs, mut stream) = (data.chunks_exact_mut(S::BYTES), stream.iter());
    for (data, stream) in packs.by_ref().zip(&mut stream) {
        (simd.load(data) ^ *stream).store(data);
    }
    if let (rest @ [_, ..], Some(stream)) = (packs.into_remainder(), stream.next()) {
        rest.iter_mut().zip(stream.as_slice()).for_each(|(byte, stream)| *byte ^= stream);
    }
}

fn main() {
    let mut data = [0; 8];
    let result = dispatch!(apply(&[0; 32], &[0; 12], 0, &mut data));
    output::line(format_args!("{result:?} {data:02x?}"));
}
