//! The longer examples against their plain definitions, at every level and at every native width.
#![forbid(unsafe_code)]

#[path = "common/definitions.rs"]
mod definitions;

use definitions::examples::*;
use definitions::*;
use llvm_intrinsics::simd::{Level, Simd, WideScalar, dispatch};

/// A test whose body runs with each token.
macro_rules! tests {
    ($(fn $test:ident($simd:ident) $body:block)*) => {$(
        #[test]
        fn $test() {
            fn check<S: Simd>($simd: S) $body

            Level::all().for_each(|level| dispatch!(level, check()));
            if const { option_env!("ONE_WIDTH").is_none() } {
                check(WideScalar::<256>::default());
                check(WideScalar::<512>::default());
            }
        }
    )*};
}

/// Every length around a few packs, and some beyond.
fn lengths() -> impl Iterator<Item = usize> {
    let step =
        if cfg!(debug_assertions) || option_env!("XTASK_EMULATED").is_some() { 7 } else { 1 };
    (0..8).chain((8..280).step_by(step)).chain([511, 512, 1100])
}

tests! {
    fn base64_goes_both_ways(simd) {
        for len in lengths() {
            let (bytes, mut back) = (bytes(len, 1), vec![0; len]);
            let (expected, mut text) = (base64(&bytes), vec![0; len.div_ceil(3) * 4]);
            assert_eq!((simd_base64::encode(simd, &bytes, &mut text), &text), (expected.len(), &expected));
            assert_eq!((simd_base64::decode(simd, &text, &mut back), back), (Ok(len), bytes));
        }
    }

    fn base64_names_the_first_fault(simd) {
        let decode = |text: &[u8]| simd_base64::decode(simd, text, &mut [0; 300]);
        for byte in 0..=255_u8 {
            let (mut text, place) = (base64(&bytes(210, 2)), usize::from(byte) * 37 % 276);
            text[place] = byte;
            let is_digit = byte.is_ascii_alphanumeric() || b"+/".contains(&byte);
            assert_eq!(decode(&text), if is_digit { Ok(210) } else { Err(place) }, "{byte}");
        }
        let faults = ["A", "AAA", "AB==", "AAB=", "A===", "====", "AA=A", "="].map(|text| decode(text.as_bytes()));
        assert_eq!(faults, [1, 3, 1, 2, 1, 0, 2, 1].map(Err));
    }

    fn utf8_agrees_with_std(simd) {
        let check = |text: &[u8]| {
            let expected = str::from_utf8(text).map(drop).map_err(|fault| fault.valid_up_to());
            assert_eq!(simd_utf8::validate(simd, text), expected, "{text:x?}");
        };
        let edges = [0, 0x7f, 0x80, 0x8f, 0x90, 0x9f, 0xa0, 0xbf, 0xc0, 0xc1, 0xc2, 0xe0, 0xe1, 0xed, 0xf0, 0xf3, 0xf4, 0xf5, 0xff];
        for (first, second) in edges.into_iter().flat_map(|first| edges.map(|second| (first, second))) {
            (2..=4).for_each(|len| check(&[first, second, 0x80, 0x80][..len]));
        }
        for (len, rarity) in lengths().flat_map(|len| [(len, 2), (len, 300)]) {
            let text = text(len, rarity, len as u64);
            check(&text);
            for (place, byte) in [(len / 2, 0x80), (len * 7 / 8, 0xe1), (len.max(1) - 1, 0xc2), (len.max(3) - 3, 0xf1), (len / 3, b'a')] {
                let mut broken = text.clone();
                broken.iter_mut().skip(place).take(1).for_each(|it| *it = byte);
                check(&broken);
            }
        }
    }

    fn numbers_are_unpacked(simd) {
        use simd_unpack::Fault;
        for (width, count) in (0..=32).flat_map(|width| [0, 1, 15, 67, 300, 1500].map(|count| (width, count))) {
            let (packed, mut numbers) = (bytes(usize::div_ceil(count * width, 8) + count % 2 * 200, 3), vec![7; count]);
            assert_eq!(simd_unpack::unpack(simd, &packed, width, &mut numbers), Ok(()));
            assert_eq!(numbers, unpack(&packed, width, count), "{count} of {width} bits");
        }
        assert_eq!(simd_unpack::unpack(simd, &[0; 99], 33, &mut [0]), Err(Fault::Width));
        assert_eq!(simd_unpack::unpack(simd, &[0; 2], 3, &mut [0; 6]), Err(Fault::TooFewBytes));
    }

    fn quantised_blocks_are_multiplied(simd) {
        for blocks in 0..27 {
            let (weights, activations) = (quantised(blocks, 18), quantised(blocks, 34));
            let got = simd_q4_dot::dot(simd, &weights, &activations).unwrap();
            assert!((f64::from(got) - q4_dot(&weights, &activations)).abs() < 1e-3, "{blocks} blocks give {got}");
        }
        assert!([(18, 68), (19, 34), (18, 33)].iter().all(|&(x, y)| simd_q4_dot::dot(simd, &vec![0; x], &vec![0; y]).is_err()));
    }

    fn blocks_are_transformed(simd) {
        let samples = bytes(64, 4);
        let block = std::array::from_fn(|row| std::array::from_fn(|column| f32::from(samples[8 * row + column])));
        let mut blocks = [block; 2];
        simd_dct::transform(simd, &mut blocks);
        for (at, &got) in blocks.as_flattened().as_flattened().iter().enumerate() {
            assert!((f64::from(got) - dct(&block, at / 8 % 8, at % 8)).abs() < 1e-3, "{at}");
        }
    }

    fn pixels_turn_grey(simd) {
        for len in lengths() {
            let (rgb, mut got) = (if len == 512 { vec![255; 3 * len] } else { bytes(3 * len, 5) }, vec![0; len]);
            simd_grey::to_grey(simd, &rgb, &mut got);
            assert_eq!(got, Vec::from_iter(rgb.chunks(3).map(grey)));
        }
    }

    fn codes_are_looked_up(simd) {
        for (size, len) in [1_usize, 32, 33, 255].into_iter().flat_map(|size| lengths().step_by(3).map(move |len| (size, len))) {
            let dictionary = simd_dictionary::Dictionary::new(&unpack(&bytes(4 * size, 6), 32, size));
            let (mut codes, mut out) = (Vec::from_iter(bytes(len, 7).iter().map(|it| it % size as u8)), vec![0; len]);
            assert_eq!(dictionary.decode(simd, &codes, &mut out), Ok(()));
            assert_eq!(out, Vec::from_iter(codes.iter().map(|&code| dictionary.values[usize::from(code)])));
            if let Some(code) = codes.get_mut(len * 3 / 4) {
                *code = size as u8;
                assert_eq!(dictionary.decode(simd, &codes, &mut out), Err(len * 3 / 4));
            }
        }
    }

    fn the_key_stream_is_added(simd) {
        let (key, nonce) = (&std::array::from_fn(|at| at as u8), &[0, 0, 0, 9, 0, 0, 0, 0x4a, 0, 0, 0, 0]);
        // The test vector of RFC 8439, 2.3.2.
        assert_eq!(chacha20_block(key, nonce, 1)[..8], [0x10, 0xf1, 0xe7, 0xe4, 0xd1, 0x3b, 0x59, 0x15]);
        let stream = Vec::from_iter((1..70).flat_map(|counter| chacha20_block(key, nonce, counter)));
        for len in lengths().step_by(4).chain([511, 1024, 1100, 1900, 4200]) {
            let mut data = bytes(len, 8);
            let expected = Vec::from_iter(data.iter().zip(&stream).map(|(a, b)| a ^ b));
            assert_eq!((simd_chacha20::apply(simd, key, nonce, 1, &mut data), data), (Ok(()), expected));
        }
        let at_the_end = |len| simd_chacha20::apply(simd, key, nonce, u32::MAX, &mut vec![0; len]).is_ok();
        assert_eq!([at_the_end(64), at_the_end(65)], [true, false]);
    }
}
