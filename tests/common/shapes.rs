//! Ways to write a loop in ordinary Rust. Each must be as fast as its twin in `by_hand`.
//! The tests read their code, and the `shapes` benchmark times them.

use llvm_intrinsics::simd::{HasSimd, Pack, Simd, simd, walk};

type Floats<S> = Pack<S, f32>;

macro_rules! exp {
    ($x:expr) => {{
        let x = $x.clamp(-87.0, 88.0);
        let n = (x * core::f32::consts::LOG2_E).round_ties_even();
        let rest = n.mul_add_relaxed(-core::f32::consts::LN_2, x);
        let mut series = x.simd().splat(1.0 / 5040.0);
        for term in [1.0 / 720.0, 1.0 / 120.0, 1.0 / 24.0, 1.0 / 6.0, 0.5, 1.0, 1.0] {
            series = series.mul_add_relaxed(rest, term);
        }
        (series.cast::<i32>() + (n.to_int_relaxed() << 23)).cast::<f32>()
    }};
}

#[simd]
fn exp<S: Simd>(x: Floats<S>) -> Floats<S> {
    exp!(x)
}

#[simd]
pub fn adapter<S: Simd>(simd: S, x: &[f32], _: &mut [f32]) -> f32 {
    let packs = x.chunks_exact(simd.lanes::<f32>()).map(|pack| exp(simd.load(pack)));
    packs.fold(simd.zero::<f32>(), |a, b| a + b).reduce_sum()
}

#[simd]
pub fn long_closure<S: Simd>(simd: S, x: &[f32], _: &mut [f32]) -> f32 {
    let packs = x.chunks_exact(simd.lanes::<f32>()).map(|pack| exp!(simd.load(pack)));
    packs.reduce(|a, b| a + b).map_or(0.0, |sum| sum.reduce_sum())
}

#[simd]
pub fn function_by_name<S: Simd>(simd: S, x: &[f32], _: &mut [f32]) -> f32 {
    let packs = x.chunks_exact(simd.lanes::<f32>()).map(|pack| simd.load(pack));
    packs.map(exp).fold(simd.zero::<f32>(), core::ops::Add::add).reduce_sum()
}

#[simd]
fn packs<S: Simd>(simd: S, x: &[f32]) -> impl Iterator<Item = Floats<S>> {
    x.chunks_exact(simd.lanes::<f32>()).map(move |pack| exp(simd.load(pack)))
}

#[simd]
pub fn returned_iterator<S: Simd>(simd: S, x: &[f32], _: &mut [f32]) -> f32 {
    let mut sum = simd.zero::<f32>();
    packs(simd, x).for_each(|pack| sum += pack);
    sum.reduce_sum()
}

struct Total<S: Simd>(Floats<S>);

impl<S: Simd> HasSimd for Total<S> {
    type Simd = S;

    fn simd(&self) -> S {
        self.0.simd()
    }
}

impl<S: Simd> Total<S> {
    #[simd]
    fn add(&mut self, pack: &[f32]) {
        self.0 += exp(self.simd().load(pack));
    }
}

#[simd]
pub fn method<S: Simd>(simd: S, x: &[f32], _: &mut [f32]) -> f32 {
    let mut total = Total(simd.zero());
    x.chunks_exact(simd.lanes::<f32>()).for_each(|pack| total.add(pack));
    total.0.reduce_sum()
}

#[simd]
pub fn array_map<S: Simd>(simd: S, x: &[f32], _: &mut [f32]) -> f32 {
    let (lanes, mut sum) = (simd.lanes::<f32>(), simd.zero::<f32>());
    for pair in x.chunks_exact(2 * lanes) {
        let [a, b] = [simd.load(pair), simd.load(&pair[lanes..])].map(exp);
        sum += a + b;
    }
    sum.reduce_sum()
}

#[simd]
pub fn from_fn<S: Simd>(simd: S, x: &[f32], _: &mut [f32]) -> f32 {
    let (lanes, mut sum) = (simd.lanes::<f32>(), simd.zero::<f32>());
    for pair in x.chunks_exact(2 * lanes) {
        let [a, b] = core::array::from_fn(|index| exp(simd.load(&pair[index * lanes..])));
        sum += a + b;
    }
    sum.reduce_sum()
}

#[simd]
pub fn zipped<S: Simd>(simd: S, x: &[f32], out: &mut [f32]) -> f32 {
    let lanes = simd.lanes::<f32>();
    let pairs = x.chunks_exact(lanes).zip(out.chunks_exact_mut(lanes));
    pairs.for_each(|(from, to)| exp(simd.load(from)).store(to));
    out[0]
}

#[simd]
fn each<S: Simd>(simd: S, x: &[f32], out: &mut [f32], step: impl Fn(Floats<S>) -> Floats<S>) {
    walk!(for at in simd.steps(x) {
        at.store(step(at.load(x)), out);
    });
}

#[simd]
pub fn passed_closure<S: Simd>(simd: S, x: &[f32], out: &mut [f32]) -> f32 {
    each(simd, x, out, |pack| exp(pack));
    out[0]
}

#[simd]
pub fn search<S: Simd>(simd: S, x: &[f32], _: &mut [f32]) -> f32 {
    let mut packs = x.chunks_exact(simd.lanes::<f32>()).map(|pack| exp(simd.load(pack)));
    packs.position(|pack| pack.lt(0.0).any()).map_or(-1.0, |place| place as f32)
}

/// Plain loops, with every function inlined by force.
pub mod by_hand {
    use super::{Simd, walk};

    #[inline(always)]
    pub fn sum<S: Simd>(simd: S, x: &[f32], _: &mut [f32]) -> f32 {
        let mut sum = simd.zero::<f32>();
        for pack in x.chunks_exact(simd.lanes::<f32>()) {
            sum += exp!(simd.load(pack));
        }
        sum.reduce_sum()
    }

    #[inline(always)]
    pub fn sum_of_pairs<S: Simd>(simd: S, x: &[f32], _: &mut [f32]) -> f32 {
        let (lanes, mut sum) = (simd.lanes::<f32>(), simd.zero::<f32>());
        for pair in x.chunks_exact(2 * lanes) {
            sum += exp!(simd.load(pair)) + exp!(simd.load(&pair[lanes..]));
        }
        sum.reduce_sum()
    }

    #[inline(always)]
    pub fn map<S: Simd>(simd: S, x: &[f32], out: &mut [f32]) -> f32 {
        walk!(for at in simd.steps(x) {
            at.store(exp!(at.load(x)), out);
        });
        out[0]
    }

    #[inline(always)]
    pub fn search<S: Simd>(simd: S, x: &[f32], _: &mut [f32]) -> f32 {
        for (place, pack) in x.chunks_exact(simd.lanes::<f32>()).enumerate() {
            if exp!(simd.load(pack)).lt(0.0).any() {
                return place as f32;
            }
        }
        -1.0
    }
}

/// Calls a macro with each shape and its twin.
macro_rules! each_shape {
    ($then:ident) => {
        $then! {
            adapter sum, long_closure sum, function_by_name sum, returned_iterator sum, method sum,
            array_map sum_of_pairs, from_fn sum_of_pairs, zipped map, passed_closure map, search search,
        }
    };
}
pub(crate) use each_shape;
