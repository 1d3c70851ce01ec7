//! The forms that user code takes, and what misuse does.
#![forbid(unsafe_code)]

use llvm_intrinsics::cpu::Scalar;
use llvm_intrinsics::simd::{Level, Simd, dispatch, walk};
use llvm_intrinsics::vector::i32x4;

const SIMD: Scalar = Scalar::new();

#[test]
fn numbers_are_operands_on_either_side() {
    let mut pack = 10 - SIMD.load(&[1i32, 2, 3, 4]) * 2;
    pack += 1;
    pack <<= 1;
    pack -= SIMD.indices::<i32>();
    assert_eq!(pack.as_slice(), [18, 13, 8, 3]);
    assert_eq!((1.0 / SIMD.load(&[2.0, 4.0f64])).as_slice(), [0.5, 0.25]);
    assert_eq!(format!("{pack:?} {:?}", pack.gt(10)), "[18, 13, 8, 3] Mask(0011)");
}

#[test]
fn packs_convert_to_the_vectors_of_bindings() {
    let vector = i32x4::from_array([1, 2, 3, 4]);
    assert_eq!((SIMD.load_vector(vector) + 1).to_vector(), i32x4::from_array([2, 3, 4, 5]));
}

#[test]
fn dispatch_passes_arguments_as_a_call_does() {
    #[inline(always)]
    fn append<S: Simd, const N: usize>(
        _: S,
        dst: &mut Vec<u8>,
        a: &[u8],
        b: u8,
        c: u8,
        d: u8,
        e: u8,
    ) {
        dst.extend([a, &[b, c, d, e, N as u8]].concat());
    }
    let (dst, owned, mut evaluated) = (&mut Vec::new(), vec![1], 1);
    let mut next = || {
        evaluated += 1;
        evaluated
    };
    dispatch!(append::<_, 6>(dst, &owned, next(), next(), next(), next()));
    dispatch!(Level::SCALAR, append::<_, 0>(dst, &[], 0, 0, 0, 0));
    assert_eq!(dst, &[1, 2, 3, 4, 5, 6, 0, 0, 0, 0, 0]);
}

#[test]
fn dispatch_runs_the_best_code_within_the_level() {
    fn level_of<S: Simd>(simd: S) -> Level {
        simd.level()
    }
    for level in Level::all() {
        let ran = dispatch!(level, level_of());
        let adds = |names: &[&str]| names.iter().any(|end| level.name().ends_with(end));
        let (adds_dot, adds_checksums) =
            (adds(&["vnni", "i8mm"]), adds(&["clmul", "crc", "crypto"]));
        assert_eq!(ran == level, !adds_dot && !adds_checksums, "{level} ran {ran}");
        assert_eq!(dispatch!(with dot, level, level_of()) == level, !adds_checksums, "{level}");
        let family = |level: Level| level.name().split('+').next();
        assert!(ran <= level && family(ran) == family(level), "{level} ran {ran}");
    }
    assert_eq!(dispatch!(level_of()), dispatch!(Level::best(), level_of()));
}

#[test]
fn a_walk_breaks_and_continues_as_the_plain_loop_does() {
    for stop in [0, 4, 8, 12] {
        let (mut walked, mut looped) = (Vec::new(), Vec::new());
        walk!(for at in SIMD.steps(&[0; 10]) {
            if at.start() == stop {
                break;
            } else if at.start() == 0 {
                continue;
            }
            walked.push((at.start(), at.count()));
        });
        for at in SIMD.steps(&[0; 10]).take_while(|at| at.start() != stop).skip(1) {
            looped.push((at.start(), at.count()));
        }
        assert_eq!(walked, looped);
        assert_eq!(walked, [(4, 4), (8, 2)][..(stop / 4).saturating_sub(1)]);
    }
}

macro_rules! panics {
    ($($name:ident: $misuse:expr => $message:literal;)*) => {$(
        #[test]
        #[should_panic(expected = $message)]
        fn $name() {
            let _ = $misuse;
        }
    )*};
}

panics! {
    short_load: SIMD.load(&[1, 2, 3]) => "out of range for slice of length 3";
    short_store: SIMD.splat(1).store(&mut [0; 3]) => "out of range for slice of length 3";
    short_compress: SIMD.splat(1).store_compressed(SIMD.mask_first(3), &mut [0; 2]) => "length 2";
    short_step_load: SIMD.steps(&[0; 9]).next().unwrap().load(&[0; 8]) => "good for 8 elements, but the walk covers 9";
    short_step_store: SIMD.steps(&[0; 9]).next().unwrap().store(SIMD.splat(1), &mut [0; 8]) => "good for 8 elements";
    short_pairs: SIMD.steps(&[0; 4]).next().unwrap().load_pairs(&[0; 7]) => "good for 3 elements";
    append_ahead: SIMD.steps(&[0; 4]).next().unwrap().append(SIMD.zero(), SIMD.mask_first(4), &mut [0; 4], 1) => "more elements are kept";
    long_slide_down: SIMD.splat(1).slide_down(SIMD.zero(), 5) => "more lanes than a pack has";
    long_slide_up: SIMD.splat(1).slide_up(SIMD.zero(), usize::MAX) => "more lanes than a pack has";
    missing_lane: SIMD.splat(1).lane(4) => "out of bounds";
    vector_of_another_size: SIMD.splat(1i32).to_vector::<8>() => "differ in size";
}
