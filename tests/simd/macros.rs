//! `#[simd]` and `dispatch!` on the code that people write.

use std::fmt::Debug;

use llvm_intrinsics::cpu::Scalar;
use llvm_intrinsics::simd;
use llvm_intrinsics::simd::{HasSimd, Level, Pack, Simd, dispatch, walk};

/// Checks a call at every level.
macro_rules! gives {
    ($expected:expr, $($call:tt)*) => {
        for level in Level::all() {
            assert_eq!(dispatch!(level, $($call)*), $expected, "at {level}");
        }
    };
}

#[derive(Clone, Copy)]
struct Point {
    x: u32,
    y: u32,
}

#[test]
fn parameters_may_be_patterns() {
    #[simd]
    #[expect(clippy::too_many_arguments)]
    fn sum<S: Simd>(
        simd: S,
        mut a: u32,
        (b, _): (u32, u8),
        [c, ..]: [u32; 2],
        self::Point { x, y: d }: Point,
        &e: &u32,
        _: bool,
        ref f: ::core::primitive::u32,
    ) -> u32 {
        a += b + c + d + e + x + *f;
        simd.splat(a).lane(0)
    }
    gives!(127, sum(1, (2, 0), [4, 0], Point { x: 8, y: 16 }, &32, true, 64));
}

#[test]
fn signatures_may_be_generic_in_every_way() {
    #[simd]
    fn longer<'a, 'b: 'a, S, T, const LEAST: usize>(_: S, a: &'a [T], b: &'b [T]) -> &'a [T]
    where
        S: Simd,
        for<'c> &'c T: Debug,
    {
        if a.len() >= b.len().max(LEAST) { a } else { b }
    }
    gives!([3], longer::<_, u8, 3>(&[1, 2], &[3]));

    #[simd]
    fn collected<S: Simd, C: FromIterator<u8>>(simd: S, step: impl Fn(u8) -> u8) -> C {
        simd.indices::<u8>().as_slice()[..3].iter().map(|&index| step(index)).collect()
    }
    gives!([1, 2, 3], collected::<_, Vec<u8>>(|index| index + 1));

    #[simd]
    fn doubled(simd: impl Simd, of: &[u8]) -> Option<(impl Iterator<Item = u8>, u8)> {
        let first = simd.splat(*of.first()?).lane(0);
        Some((of.iter().map(|byte| 2 * byte), first))
    }
    let (doubles, first) = doubled(Scalar::new(), &[3, 4]).unwrap();
    assert_eq!((doubles.collect::<Vec<_>>(), first), (vec![6, 8], 3));
}

struct Scale<T>(T);

trait Filter {
    fn apply<S: Simd>(&self, simd: S, values: &mut [u32]);

    #[simd]
    fn of_one<S: Simd>(&self, simd: S, value: u32) -> u32 {
        let mut values = [value];
        self.apply(simd, &mut values);
        values[0]
    }
}

impl<T: Copy + Into<u32>> Filter for Scale<T> {
    #[simd]
    fn apply<S: Simd>(&self, simd: S, values: &mut [u32]) {
        walk!(for at in simd.steps(values) {
            at.store(at.load(values) * T::into(self.0), values);
        });
    }
}

impl Scale<String> {
    #[simd]
    fn grown<S: Simd>(&mut self, _: S, letter: char) -> &str {
        self.0.push(letter);
        &self.0
    }

    #[simd]
    fn into_text<S: Simd>(mut self, simd: S) -> String {
        self.grown(simd, '!');
        self.0
    }
}

#[test]
fn methods_are_marked_and_dispatched() {
    let scales = [Scale(2u8), Scale(3)];
    gives!(21, scales[1].of_one(7));
    let mut text = Scale(String::new());
    assert_eq!(dispatch!(text.grown('a')), "a");
    assert_eq!(dispatch!(in Scalar::new(), text.grown('b')), "ab");
    assert_eq!(dispatch!(text.into_text()), "ab!");
}

#[test]
fn a_token_is_found_in_what_holds_one_and_none_is_needed() {
    struct Total<S: Simd>(Pack<S, u32>);

    impl<S: Simd> HasSimd for Total<S> {
        type Simd = S;

        fn simd(&self) -> S {
            self.0.simd()
        }
    }

    impl<S: Simd> Total<S> {
        #[simd]
        fn add(&mut self, packs: &[Pack<S, u32>]) {
            self.0 += sum(packs).unwrap();
        }
    }

    #[simd]
    fn sum<S: Simd>(packs: &[Pack<S, u32>]) -> Option<Pack<S, u32>> {
        packs.iter().copied().reduce(|a, b| a + b)
    }

    #[simd]
    fn kernel<S: Simd>(simd: S) -> u32 {
        let mut total = Total(simd.splat(1));
        total.add(&[simd.splat(2), simd.splat(4)]);
        total.0.lane(0)
    }
    gives!(7, kernel());
}

#[test]
#[rustfmt::skip]
#[allow(clippy::all)]
fn every_bar_keeps_its_meaning() {
    #[simd]
    fn results<S: Simd>(_: S, a: u8, b: u8) -> Vec<u8> {
        const TWICE: fn(u8) -> u8 = |x| 2 * x;
        static NONE: fn() -> u8 = || 0;
        fn nested(x: u8) -> u8 { (|y| x | y)(8) }
        let pointers: [fn(u8) -> u8; 2] = [|x| x, |x| x + 1];
        let (mut count, curried) = (0, |x: u8| move |y: u8, z: u8| x | y | z);
        let mut next = || -> u8 { count |= 1; count };
        let typed = |(x, _): (u8, Result<u8, u8>)| Result::<u8, u8>::Ok(x).unwrap();
        let early = |x: u8| { if x > 0 || a > 0 { return 1; } 0 };
        let owned = vec![5];
        let detached = std::iter::once(1).map(|x| x << 2 | 1);
        let take = move || owned;
        vec![
            a | b, TWICE(a), NONE(), nested(a), pointers[1](a), curried(1)(2, 4), next(), typed((9, Ok(0))),
            early(0), take()[0], unborrowed(detached).sum(), const { 1 | 2 }, apply(#[inline] |x| x + 4, a),
            match a { | 0 | 1 => (|| 7)(), | _ if a < b || b < a => 8, _ => 9 },
            u8::from(matches!(a, | 1 | 2)), (a < b) as u8 | (b > a) as u8,
        ]
    }
    fn unborrowed<T: 'static>(value: T) -> T { value }
    fn apply(function: fn(u8) -> u8, to: u8) -> u8 { function(to) }
    gives!([3, 2, 0, 9, 2, 7, 1, 9, 1, 5, 5, 3, 5, 7, 1, 1], results(1, 2));
}

#[test]
fn a_macros_fragments_stay_whole() {
    macro_rules! kernel {
        ($visibility:vis $name:ident, $type:ty, $sum:expr, $body:block) => {
            #[simd]
            $visibility fn $name<S: Simd>(_: S, step: $type) -> [$type; 3] {
                [$sum * 2, [step].map(|step| step * $sum)[0], $body]
            }
        };
    }
    kernel!(pub(crate) twice, u8, 1 + 2, { 7 });
    gives!([6, 12, 7], twice(4));
}

#[test]
#[allow(non_upper_case_globals, non_camel_case_types, dead_code)]
fn a_users_names_clash_with_nothing() {
    const level: u8 = 1;
    static arg: u8 = 2;
    struct steps;
    const ran_out: u8 = 4;
    fn featured() -> u8 {
        8
    }

    llvm_intrinsics::cpu::featured! {
        fn outer(_cpu: Scalar) -> u8 { featured() + level }
    }

    #[simd]
    fn kernel<S: Simd>(token: S, mut total: u8) -> u8 {
        walk!(for at in token.steps(&[0u8]) {
            total += ran_out + at.start() as u8;
        });
        total
    }
    assert_eq!(dispatch!(kernel(arg)) + outer(Scalar::new()), 15);
}

/// The frames of `#[simd]` functions are apart, so unoptimised code needs little stack.
#[test]
#[cfg(not(any(miri, target_family = "wasm", target_arch = "hexagon")))]
fn unoptimised_rounds_fit_a_small_stack() {
    type Words<S> = [Pack<S, u64>; 16];

    #[simd]
    fn mix<S: Simd>(v: &mut Words<S>, [a, b, c, d]: [usize; 4], words: [Pack<S, u64>; 2]) {
        for (word, [first, second]) in words.into_iter().zip([[32, 40], [48, 1]]) {
            v[a] = v[a] + v[b] + word;
            v[d] = (v[d] ^ v[a]).rotate_left(first);
            v[c] += v[d];
            v[b] = (v[b] ^ v[c]).rotate_left(second);
        }
    }

    #[simd]
    fn round<S: Simd>(v: &mut Words<S>, m: &Words<S>) {
        mix(v, [0, 4, 8, 12], [m[0], m[1]]);
        mix(v, [1, 5, 9, 13], [m[2], m[3]]);
        mix(v, [2, 6, 10, 14], [m[4], m[5]]);
        mix(v, [3, 7, 11, 15], [m[6], m[7]]);
    }

    #[simd]
    #[rustfmt::skip]
    fn compress<S: Simd>(simd: S, seed: u64) -> u64 {
        let (v, m) = (&mut [simd.splat(1); 16], &[simd.splat(seed); 16]);
        round(v, m); round(v, m); round(v, m); round(v, m); round(v, m); round(v, m);
        round(v, m); round(v, m); round(v, m); round(v, m); round(v, m); round(v, m);
        v[0].lane(0)
    }

    let thread = std::thread::Builder::new().stack_size(128 << 10);
    let result = thread.spawn(|| dispatch!(compress(7))).unwrap().join().unwrap();
    assert_eq!(result, compress(Scalar::new(), 7));
}

#[test]
fn a_macro_keeps_its_own_closure_syntax_and_an_inlined_function_its_patterns() {
    macro_rules! constant {
        (|$name:ident| $value:expr) => {
            const {
                let $name = 3;
                $value
            }
        };
    }
    #[simd]
    #[inline(always)]
    fn sum<S: Simd>([mut a, b]: [Pack<S, u32>; 2]) -> u32 {
        a += b * constant!(|three| three + 1);
        a.lane(0)
    }
    assert_eq!(sum([1, 2].map(|it| llvm_intrinsics::cpu::Scalar::new().splat(it))), 9);
}
