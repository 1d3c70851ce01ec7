//! Counting, searching and CRCs beside their peers.

use std::hint::black_box;

use criterion::Criterion;
use llvm_intrinsics::kernels::ByteSet;
use llvm_intrinsics_benches::{Fill, Random, job, random};
use numkong::{Hamming, ReduceMoments, u1x8};
use simsimd::BinarySimilarity;
use stringzilla::sz;

const DELIMITERS: &[u8; 8] = b"\n\r\t<>&\"'";

fn as_bits(bytes: &[u8]) -> &[u1x8] {
    // SAFETY: `u1x8` is a transparent wrapper of `u8`.
    unsafe { std::slice::from_raw_parts(bytes.as_ptr().cast(), bytes.len()) }
}

/// A plain count, a word at a time, of the bits of `combine(a, b)`.
#[inline(always)]
fn ones_by_words(a: &[u8], b: &[u8], combine: impl Fn(u64, u64) -> u64) -> u64 {
    let ((a_words, a), (b_words, b)) = (a.as_chunks(), b.as_chunks());
    let words = a_words
        .iter()
        .zip(b_words)
        .map(|(a, b)| combine(u64::from_ne_bytes(*a), u64::from_ne_bytes(*b)));
    let bytes = a.iter().zip(b).map(|(&a, &b)| combine(a.into(), b.into()));
    words.chain(bytes).map(|bits| u64::from(bits.count_ones())).sum()
}

fn counts(c: &mut Criterion) {
    let (fills, byte) = (random::<u8, u8>(), black_box(b'\n'));
    job!("count_ones", ReadOne, fills, |a, _| count_ones(a))
        .peer("numkong", |a, _| u1x8::reduce_moments(as_bits(a), 1).0)
        .plain(
            #[inline(always)]
            |a, _| ones_by_words(a, a, |a, _| a),
        )
        .run(c);
    job!("hamming", ReadTwo, fills, |a, b| hamming(a, b))
        .peer("numkong", |a, b| Hamming::hamming(as_bits(a), as_bits(b)).unwrap().into())
        .peer("simsimd", |a, b| BinarySimilarity::hamming(a, b).unwrap() as u64)
        .plain(
            #[inline(always)]
            |a, b| ones_by_words(a, b, |a, b| a ^ b),
        )
        .run(c);
    job!("count_byte", ReadOne, fills, |a, _| count_byte(a, byte))
        .peer("bytecount", move |a, _| bytecount::count(a, byte))
        .peer("memchr", move |a, _| memchr::memchr_iter(byte, a).count())
        .plain(
            #[inline(always)]
            move |a, _| a.iter().filter(|&&other| other == byte).count(),
        )
        .run(c);
}

/// The text has no match, so every search runs to the end.
fn searches(c: &mut Criterion) {
    let text: (Fill<u8>, Fill<u8>) = (|rng, _| rng.u8(b'a'..=b'z'), u8::random);
    let early = |_: &mut _, index| if index == 3 { b'\n' } else { b'a' };
    let byte = black_box(b'\n');
    job!("find_byte", ReadOne, text, |a, _| find_byte(a, byte))
        .peer("memchr", move |a, _| memchr::memchr(byte, a))
        .peer("stringzilla", move |a, _| sz::find(a, [byte]))
        .plain(
            #[inline(always)]
            move |a, _| a.iter().position(|&other| other == byte),
        )
        .run(c)
        .awkward(c, "early match", early);

    let (set, their_set) =
        black_box((ByteSet::new(DELIMITERS), sz::Byteset::from_bytes(DELIMITERS)));
    let table: [bool; 256] = black_box(std::array::from_fn(|byte| set.contains(byte as u8)));
    job!("find_any", ReadOne, text, |a, _| find_any(a, &set))
        .peer("stringzilla", move |a, _| sz::find_byteset(a, their_set))
        .plain(
            #[inline(always)]
            move |a, _| a.iter().position(|&byte| table[usize::from(byte)]),
        )
        .run(c)
        .awkward(c, "early match", early);
}

fn crcs(c: &mut Criterion) {
    job!("crc32c", ReadOne, random::<u8, u8>(), |a, _| crc32c(0, a))
        .peer("crc-fast", |a, _| crc_fast::crc32_iscsi(a))
        .peer("crc32c", |a, _| crc32c::crc32c(a))
        .run(c);
    let hasher = crc32fast::Hasher::new();
    job!("crc32", ReadOne, random::<u8, u8>(), |a, _| crc32(0, a))
        .peer("crc-fast", |a, _| crc_fast::crc32_iso_hdlc(a))
        .peer("crc32fast", move |a, _| {
            let mut hasher = hasher.clone();
            hasher.update(a);
            hasher.finalize()
        })
        .run(c);
}

fn main() {
    let c = &mut llvm_intrinsics_benches::criterion();
    counts(c);
    searches(c);
    crcs(c);
}
