//! Counting, finding and translating bytes.

use fastrand::Rng;
use llvm_intrinsics::kernels::ByteSet;

use crate::sweep::{Case, arbitrary, levels, sweep};

/// Bytes outside `members`, and then up to two members anywhere.
fn haystack(rng: &mut Rng, len: usize, members: &[u8]) -> Vec<u8> {
    let others: Vec<u8> = (0..=255).filter(|byte| !members.contains(byte)).collect();
    let mut a: Vec<u8> = (0..len).map(|_| others[rng.usize(..others.len())]).collect();
    for _ in 0..rng.usize(..3).min(len).min(members.len()) {
        a[rng.usize(..len)] = members[rng.usize(..members.len())];
    }
    a
}

#[test]
fn count_byte() {
    let make = |rng: &mut Rng, len| {
        let (a, byte) = (arbitrary::<u8>(rng, len), [0, 255, rng.u8(..)][rng.usize(..3)]);
        let count = a.iter().filter(|&&other| other == byte).count();
        Case::of_one(a, count).with(byte)
    };
    sweep("count_byte", make, |at, a, _, &byte| at.count_byte(a, byte));
}

#[test]
fn find_byte() {
    let make = |rng: &mut Rng, len| {
        let byte = if rng.bool() { 0 } else { rng.u8(..) };
        let a = haystack(rng, len, &[byte]);
        let index = a.iter().position(|&other| other == byte);
        Case::of_one(a, index).with(byte)
    };
    sweep("find_byte", make, |at, a, _, &byte| at.find_byte(a, byte));
}

#[test]
fn find_any() {
    let make = |rng: &mut Rng, len| {
        let (size, mask) = ([0, 1, 3, 8, 100][rng.usize(..5)], [0x7f, 0xff][rng.usize(..2)]);
        let members: Vec<u8> = arbitrary::<u8>(rng, size).iter().map(|byte| byte & mask).collect();
        let a = haystack(rng, len, &members);
        let index = a.iter().position(|byte| members.contains(byte));
        Case::of_one(a, index).with(ByteSet::new(&members))
    };
    sweep("find_any", make, |at, a, _, set| at.find_any(a, set));
}

#[test]
fn a_match_is_found_at_every_index() {
    let set = ByteSet::new(b"\n\xff");
    for (level, at) in levels() {
        let mut memory = vec![b' '; 1100];
        let a = &mut memory[3..];
        for index in (0..a.len()).rev() {
            a[index] = b'\n';
            assert_eq!(at.find_byte(a, b'\n'), Some(index), "{level:?}");
            assert_eq!(at.find_any(a, &set), Some(index), "{level:?}");
        }
    }
}

#[test]
fn a_set_of_one_holds_only_that_byte() {
    let every_byte: Vec<u8> = (0..=255).collect();
    for byte in 0..=255 {
        let set = ByteSet::new(&[byte]);
        assert!(every_byte.iter().all(|&other| set.contains(other) == (other == byte)));
        let index = usize::from(byte);
        for (level, at) in levels() {
            assert_eq!(at.find_any(&every_byte, &set), Some(index), "{level:?}");
            assert_eq!(at.find_any(&every_byte[index + 1..], &set), None, "{level:?}");
        }
    }
}

#[test]
fn translate() {
    let make = |rng: &mut Rng, len| {
        let table: [u8; 256] = std::array::from_fn(|_| rng.u8(..));
        let src = arbitrary::<u8>(rng, len);
        let expected: Vec<u8> = src.iter().map(|&byte| table[usize::from(byte)]).collect();
        Case::of_two(src, arbitrary(rng, len), expected).with(table)
    };
    sweep("translate", make, |at, src, dst, table| {
        at.translate(src, table, dst);
        dst.to_vec()
    });
}
