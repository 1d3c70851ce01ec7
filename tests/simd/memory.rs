//! Loads, stores and walks against unreadable pages.

use llvm_intrinsics::simd::{Simd, Steps, dispatch, simd, walk};

use crate::checker::each_token;
use crate::guard::{Guarded, Place, Plain};
use crate::inputs::Number;

const PLACES: [Place; 3] = [Place::Start(0), Place::Start(1), Place::End];

fn numbers<T: Number>(len: usize) -> Vec<T> {
    (0..len).map(|index| T::decode(0x1122_3344_5566_7701 + index as i128 % 250)).collect()
}

/// Calls `check` with each length up to `longest` at each place, and then looks for stray writes.
fn each_slice<T: Number + Plain>(longest: usize, check: &mut dyn FnMut(&mut [T])) {
    let mut memory = Guarded::new(size_of::<T>() * (longest + 1));
    for len in 0..=longest {
        for place in PLACES {
            check(memory.place(&numbers(len), place));
            assert!(memory.margins_intact(), "a write outside {len} elements at {place:?}");
        }
    }
}

#[inline(always)]
fn partial<S: Simd, T: Number>(simd: S, slice: &mut [T]) {
    let (lanes, len) = (simd.lanes::<T>(), slice.len());
    let (fit, place) = (len.min(lanes), format!("{len} of {:?} at {}", T::TYPE, S::NAME));
    let filled = |with: T| vec![with; lanes - fit];
    let (zeros, one) = (filled(T::default()), T::decode(1));

    assert_eq!(simd.load_partial(slice).as_slice(), [&slice[..fit], &zeros].concat(), "{place}");
    assert_eq!(
        simd.load_partial_end(slice).as_slice(),
        [&zeros, &slice[len - fit..]].concat(),
        "{place}"
    );
    assert_eq!(
        simd.load_or(slice, one).as_slice(),
        [&slice[..fit], &filled(one)].concat(),
        "{place}"
    );

    let pack = simd.indices::<T::Bits>().cast::<T>() ^ T::decode(0x0102_0304_0506_0780);
    let expected = [&pack.as_slice()[..fit], &slice[fit..]].concat();
    pack.store_partial(slice);
    assert_eq!(slice, expected, "{place}");

    let all_but_first = simd.mask_first(fit) & !simd.mask_first(1);
    assert_eq!(
        simd.load_masked(all_but_first, slice).as_slice(),
        all_but_first.keep(pack).as_slice(),
        "{place}"
    );
    simd.zero().store_masked(all_but_first, slice);
    assert!(
        (0..len)
            .all(|at| slice[at] == if at == 0 || at >= fit { expected[at] } else { T::default() }),
        "{place}"
    );

    // The last lanes are kept, and fill the slice exactly if it is short.
    let fit = fit.min(lanes - 1);
    assert_eq!(pack.store_compressed(!simd.mask_first(lanes - fit), slice), fit, "{place}");
    assert_eq!(slice[..fit], pack.as_slice()[lanes - fit..], "{place}");
}

#[test]
fn partial_loads_and_stores_stay_inside_the_slice() {
    fn check_type<S: Simd, T: Number + Plain>(simd: S) {
        each_slice::<T>(simd.lanes::<T>() + 1, &mut |slice| dispatch!(in simd, partial(slice)));
    }
    fn check<S: Simd>(simd: S) {
        check_type::<S, u8>(simd);
        check_type::<S, i16>(simd);
        check_type::<S, f32>(simd);
        check_type::<S, u64>(simd);
    }
    each_token!(check);
}

/// Flips the bits of `slice` in a walk over `T`, and checks what each step shows.
#[inline(always)]
fn flip<S: Simd, T: Number, U: Number>(simd: S, slice: &mut [U]) {
    let (lanes, mut covered) = (simd.lanes::<T>(), 0);
    let (before, fill) = (slice.to_vec(), U::decode(7));
    walk!(for at in Steps::<S, T>::new(simd, slice.len()) {
        assert_eq!((at.start(), at.count()), (covered, lanes.min(slice.len() - covered)));
        assert_eq!(at.mask().count(), at.count());
        covered += at.count();
        let padded = |with| {
            [&before[at.start()..covered], &vec![with; simd.lanes::<U>() - at.count()]].concat()
        };
        assert_eq!(at.load(slice).as_slice(), padded(U::default()));
        assert_eq!(at.load_or(slice, fill).as_slice(), padded(fill));
        at.store(!at.load(slice), slice);
    });
    assert_eq!(covered, slice.len());
    assert!(before.iter().zip(slice).all(|(old, new)| U::decode(!old.encode()) == *new));
}

#[test]
fn a_walk_covers_each_element_once() {
    fn check<S: Simd>(simd: S) {
        let longest = 3 * simd.lanes::<i32>();
        each_slice(longest, &mut |slice| dispatch!(in simd, flip::<S, i32, i32>(slice)));
        each_slice(longest, &mut |slice| dispatch!(in simd, flip::<S, i32, u16>(slice)));
        each_slice(longest, &mut |slice| dispatch!(in simd, flip::<S, i32, u8>(slice)));
    }
    each_token!(check);
}

#[test]
fn a_walk_splits_and_joins_channels() {
    #[simd]
    fn reverse_channels<S: Simd, const K: usize>(simd: S, slice: &mut [u16]) {
        walk!(for at in Steps::new(simd, slice.len() / K) {
            let mut channels = at.load_interleaved::<K>(slice);
            channels.reverse();
            at.store_interleaved(channels, slice);
        });
    }
    fn check_count<S: Simd, const K: usize>(simd: S) {
        each_slice((2 * K + 1) * simd.lanes::<u16>(), &mut |slice| {
            let mut expected = slice.to_vec();
            expected.chunks_exact_mut(K).for_each(<[u16]>::reverse);
            reverse_channels::<S, K>(simd, slice);
            assert_eq!(slice, expected, "{K} at {}", S::NAME);
        });
    }
    fn check<S: Simd>(simd: S) {
        check_count::<S, 2>(simd);
        check_count::<S, 3>(simd);
        check_count::<S, 4>(simd);
    }
    each_token!(check);
}

#[test]
fn a_walk_converts_between_its_slices() {
    #[simd]
    fn amplify<S: Simd>(simd: S, slice: &mut [u8]) {
        walk!(for at in Steps::<S, i32>::new(simd, slice.len()) {
            at.store_saturated(at.load_widened(slice) * 30, slice);
        });
    }
    fn check<S: Simd>(simd: S) {
        each_slice::<u8>(3 * simd.lanes::<i32>(), &mut |slice| {
            let expected: Vec<_> = slice.iter().map(|byte| byte.saturating_mul(30)).collect();
            amplify(simd, slice);
            assert_eq!(slice, expected, "at {}", S::NAME);
        });
    }
    each_token!(check);
}

#[test]
fn a_walk_gives_each_step_a_total_and_can_stop() {
    #[simd]
    fn starts<S: Simd>(simd: S, len: usize, stop: usize) -> [Vec<usize>; 3] {
        let mut totals = [const { Vec::new() }; 3];
        walk!(for (at, total) in Steps::<S, u64>::new(simd, len), &mut totals {
            match at.start() / simd.lanes::<u64>() {
                1 => continue,
                step if step == stop => break,
                step => total.push(step),
            }
        });
        totals
    }
    fn check<S: Simd>(simd: S) {
        let len = 8 * simd.lanes::<u64>() + 1;
        assert_eq!(starts(simd, len, 99), [&[0, 3, 6, 7, 8][..], &[4], &[2, 5]]);
        assert_eq!(starts(simd, len, 4), [&[0, 3][..], &[], &[2]]);
        assert_eq!(starts(simd, len, 7), [&[0, 3, 6][..], &[4], &[2, 5]]);
    }
    each_token!(check);
}

#[test]
#[cfg(panic = "unwind")]
fn a_lane_out_of_range_panics_before_anything_is_written() {
    use std::panic::{AssertUnwindSafe, catch_unwind};
    fn check<S: Simd>(simd: S) {
        let (lanes, ones) = (simd.lanes::<u32>(), simd.splat(1_u32));
        let mut table = vec![0; lanes - 1];
        let mut message = |access: &dyn Fn(&mut [u32])| {
            let cause = catch_unwind(AssertUnwindSafe(|| access(&mut table))).unwrap_err();
            cause.downcast_ref::<String>().cloned().unwrap_or_default()
        };
        let expected =
            format!("the index {0} is out of range for a table of {0} elements", lanes - 1);
        assert_eq!(message(&|table| ones.scatter(table, simd.indices())), expected);
        assert_eq!(message(&|table| _ = simd.gather(table, simd.indices())), expected);
        assert!(message(&|table| _ = simd.gather(table, -ones)).contains("4294967295"));
        message(&|table| ones.store_masked(ones.eq(1), table));
        message(&|table| _ = simd.load_masked(ones.eq(1), table));
        assert_eq!(table, vec![0; lanes - 1]);
        simd.prefetch(&table, usize::MAX);
    }
    each_token!(check);
}

#[test]
fn a_walk_filters_in_place() {
    #[inline(always)]
    fn keep_even<S: Simd>(simd: S, slice: &mut [u32]) -> usize {
        let mut kept = 0;
        walk!(for at in simd.steps(slice) {
            let values = at.load(slice);
            kept = at.append(values, (values & 1).eq(0), slice, kept);
        });
        kept
    }
    fn check<S: Simd>(simd: S) {
        each_slice::<u32>(3 * simd.lanes::<u32>(), &mut |slice| {
            let expected: Vec<_> = slice.iter().copied().filter(|value| value % 2 == 0).collect();
            let kept = dispatch!(in simd, keep_even(slice));
            assert_eq!(slice[..kept], expected, "at {}", S::NAME);
        });
    }
    each_token!(check);
}
