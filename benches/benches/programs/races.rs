//! The jobs, their data and their sizes.

use bitpacking::{BitPacker, BitPacker4x, BitPacker8x};
use bytemuck::cast_slice_mut;
use chacha20::cipher::{KeyIvInit, StreamCipher};
use criterion::Criterion;
use llvm_intrinsics::cpu::{Avx2, Sse42};
use llvm_intrinsics::simd::{Level, Simd, dispatch};
use llvm_intrinsics_benches::{Buffer, Race, Role, criterion};

use crate::definitions::{self, bytes, examples::*};
use crate::{avx2, sse};

/// The input, and room for the output half a page away.
type Data = (Buffer<u8>, Buffer<u8>);

struct Bench {
    criterion: Criterion,
    level: Level,
}

impl Bench {
    /// Times both on inputs of some units. The peer's output must be ours, if it has the same format.
    fn race<R: PartialEq>(
        &mut self,
        (job, peer_name, same_format): (&str, &str, bool),
        (units, input, room): ([usize; 4], impl Fn(usize) -> Vec<u8>, impl Fn(usize) -> usize),
        ours: impl Fn(Level, &[u8], &mut [u8]) -> R,
        peer: impl Fn(&[u8], &mut [u8]) -> R,
    ) {
        let level = self.level;
        let mut race = Race::new(format!("{job} at {level}"))
            .add(Role::Ours, "ours", |(from, to): &mut Data| ours(level, from, to))
            .add(Role::Peer, peer_name, |(from, to)| peer(from, to));
        for count in units {
            let input = input(count);
            let data = || {
                (Buffer::new(input.len(), 0, |at| input[at]), Buffer::new(room(count), 2048, |_| 0))
            };
            race.check(data, |((_, a), first), ((_, b), second)| {
                first == second && (!same_format || a[..] == b[..])
            });
            race.run(&mut self.criterion, &count.to_string(), input.len(), data);
        }
    }
}

fn name<S: Simd>(_: S) -> &'static str {
    S::NAME
}

pub fn run() {
    let mut bench = Bench { criterion: criterion(), level: Level::SCALAR };
    for level in Level::all()
        .filter(|&it| dispatch!(it, name()) == it.name() && it.token::<Sse42>().is_some())
    {
        bench.level = level;
        // SAFETY: the level proves the features.
        unsafe {
            if level.token::<Avx2>().is_some() { from_avx2(&mut bench) } else { at_sse(&mut bench) }
        }
    }
}

const SIZES: [usize; 4] = [47, 200, 4099, 300_000];
const KEY: [u8; 32] = [7; 32];

/// The races of one level, given its peers.
macro_rules! races {
    ($bench:ident, $own:ident, $packer:ident, $base64:literal $encode:expr, $decode:expr, $utf8:expr, $chacha:literal $cipher:expr) => {{
        let text_len = |len: usize| len.div_ceil(3) * 4;
        $bench.race(
            ("base64 encode", $base64, true),
            (SIZES, |len| bytes(len, 1), text_len),
            |level, from, to| dispatch!(level, simd_base64::encode(from, to)),
            $encode,
        );
        $bench.race(
            ("base64 decode", $base64, true),
            (SIZES, |len| definitions::base64(&bytes(len, 1)), |len| len),
            |level, from, to| dispatch!(level, simd_base64::decode(from, to)).ok(),
            $decode,
        );
        for (job, rarity) in [("utf8 mixed", 3), ("utf8 ascii", usize::MAX)] {
            $bench.race(
                (job, "simdutf8", true),
                (SIZES, |len| definitions::text(len, rarity, 1), |_| 0),
                |level, from, _| dispatch!(level, simd_utf8::validate(from)).is_ok(),
                |from, _| $utf8(from).is_ok(),
            );
        }
        // The crate lays the bits out lane by lane, in whole blocks.
        let (packer, width) = ($packer::new(), std::hint::black_box(10));
        $bench.race(
            ("unpack", "bitpacking", false),
            ([256, 1024, 4096, 131_072], |count| bytes(count * width / 8, 1), |count| 4 * count),
            |level, from, to| {
                dispatch!(level, simd_unpack::unpack(from, width, cast_slice_mut(to))).unwrap()
            },
            |mut from, to| {
                for block in cast_slice_mut(to).chunks_exact_mut($packer::BLOCK_LEN) {
                    from = &from[packer.decompress(from, block, width as u8)..];
                }
            },
        );
        let blocks =
            |count| [definitions::quantised(count, 18), definitions::quantised(count, 34)].concat();
        $bench.race(
            ("q4 dot", "core::arch", true),
            ([2, 7, 128, 4096], blocks, |_| 0),
            |level, from, _| {
                Near(
                    dispatch!(
                        level,
                        simd_q4_dot::dot(
                            &from[..from.len() / 52 * 18],
                            &from[from.len() / 52 * 18..]
                        )
                    )
                    .unwrap(),
                )
            },
            |from, _| {
                Near($own::q4_dot(&from[..from.len() / 52 * 18], &from[from.len() / 52 * 18..]))
            },
        );
        $bench.race(
            ("dct", "core::arch", true),
            ([1, 5, 64, 1024], |count| vec![0; 256 * count], |count| 256 * count),
            |level, _, to| dispatch!(level, simd_dct::transform(cast_slice_mut(to))),
            |_, to| $own::dct(cast_slice_mut(to)),
        );
        $bench.race(
            ("grey", "core::arch", true),
            (SIZES, |count| bytes(3 * count, 1), |count| count),
            |level, from, to| dispatch!(level, simd_grey::to_grey(from, to)),
            |from, to| $own::grey(from, to),
        );
        for (job, size) in [("dictionary of 32", 32), ("dictionary of 200", 200)] {
            let dictionary = &simd_dictionary::Dictionary::new(&definitions::unpack(
                &bytes(4 * size, 2),
                32,
                size,
            ));
            $bench.race(
                (job, "core::arch", true),
                (
                    SIZES,
                    |count| bytes(count, 1).iter().map(|it| it % size as u8).collect(),
                    |count| 4 * count,
                ),
                |level, from, to| {
                    dispatch!(level, dictionary.decode(from, cast_slice_mut(to))).is_ok()
                },
                |from, to| $own::dictionary(dictionary, from, cast_slice_mut(to)),
            );
        }
        $bench.race(
            ("chacha20", $chacha, true),
            (SIZES, |len| vec![0; len], |len| len),
            |level, _, to| dispatch!(level, simd_chacha20::apply(&KEY, &[1; 12], 0, to)).unwrap(),
            $cipher,
        );
    }};
}

/// A sum that may differ by its roundings.
struct Near(f32);

impl PartialEq for Near {
    fn eq(&self, other: &Self) -> bool {
        (self.0 - other.0).abs() < 0.1
    }
}

/// # Safety
/// The CPU has the level `Avx2`.
unsafe fn from_avx2(bench: &mut Bench) {
    use base64_simd::{AsOut, STANDARD};
    // SAFETY: the caller's promise.
    unsafe {
        races!(
            bench,
            avx2,
            BitPacker8x,
            "base64-simd" | from,
            to | STANDARD.encode(from, to.as_out()).len(),
            |from, to| Some(STANDARD.decode(from, to.as_out()).ok()?.len()),
            simdutf8::basic::from_utf8,
            "chacha20" | _,
            to | chacha20::ChaCha20::new(&KEY.into(), &[1; 12].into()).apply_keystream(to)
        );
    }
}

/// Of the crates, only two can be held to this level.
///
/// # Safety
/// The CPU has the level `Sse42`.
unsafe fn at_sse(bench: &mut Bench) {
    // SAFETY: the caller's promise.
    unsafe {
        races!(
            bench,
            sse,
            BitPacker4x,
            "core::arch" | from,
            to | sse::encode(from, to),
            |from, to| sse::decode(from, to),
            simdutf8::basic::imp::x86::sse42::validate_utf8,
            "core::arch" | _,
            to | sse::chacha20(&[0x0707_0707; 8], &[0x0101_0101; 3], to)
        );
    }
}
