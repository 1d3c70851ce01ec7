//! The CRCs against their bit-by-bit definition and published values.

use fastrand::Rng;
use llvm_intrinsics::kernels::{self, At};

use crate::sweep::{Case, arbitrary, levels, sweep};

type Kernel = fn(At, u32, &[u8]) -> u32;

const CRCS: [(&str, u32, Kernel); 2] =
    [("crc32c", 0x82f6_3b78, At::crc32c), ("crc32", 0xedb8_8320, At::crc32)];

fn bit_by_bit(polynomial: u32, crc: u32, a: &[u8]) -> u32 {
    let mut state = !crc;
    for &byte in a {
        state ^= u32::from(byte);
        for _ in 0..8 {
            state = state >> 1 ^ if state & 1 == 1 { polynomial } else { 0 };
        }
    }
    !state
}

#[test]
fn match_the_definition() {
    for (name, polynomial, kernel) in CRCS {
        let make = |rng: &mut Rng, len| {
            let (a, crc) = (arbitrary::<u8>(rng, len), rng.u32(..));
            let expected = bit_by_bit(polynomial, crc, &a);
            Case::of_one(a, expected).with(crc)
        };
        sweep(name, make, |at, a, _, &crc| kernel(at, crc, a));
    }
}

#[test]
fn match_the_published_check_values() {
    assert_eq!(kernels::crc32(0, b"123456789"), 0xcbf4_3926);
    assert_eq!(kernels::crc32c(0, b"123456789"), 0xe306_9283);
    // RFC 3720, appendix B.4.
    let ascending: Vec<u8> = (0..32).collect();
    for (level, at) in levels() {
        assert_eq!(at.crc32c(0, &[0; 32]), 0x8a91_36aa, "{level:?}");
        assert_eq!(at.crc32c(0, &[0xff; 32]), 0x62a8_ab43, "{level:?}");
        assert_eq!(at.crc32c(0, &ascending), 0x46dd_794e, "{level:?}");
    }
}

#[test]
fn continue_at_any_split() {
    let a = arbitrary::<u8>(&mut Rng::with_seed(1), 1700);
    for (name, polynomial, kernel) in CRCS {
        let whole = bit_by_bit(polynomial, 0, &a);
        for (level, at) in levels() {
            for split in 0..=a.len() {
                let (head, tail) = a.split_at(split);
                assert_eq!(
                    kernel(at, kernel(at, 0, head), tail),
                    whole,
                    "{name} at {level:?}, split at {split}"
                );
            }
        }
    }
}
