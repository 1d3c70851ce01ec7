//! Decodes a column of byte codes into the values of a dictionary.
#![forbid(unsafe_code)]

#[path = "output/mod.rs"]
mod output;

use llvm_intrinsics::simd::{Simd, Steps, dispatch, simd, walk};

pub struct Dictionary {
    pub values: Vec<u32>,
    /// Each byte of the first values, as a table that fits in registers.
    pub planes: [[u8; 32]; 4],
}

impl Dictionary {
    pub fn new(values: Vec<u32>) -> Self {
        let plane = |byte| {
            std::array::from_fn(|code| {
                values.get(code).map_or(0, |it: &u32| it.to_ne_bytes()[byte as usize])
            })
        };
        Self { planes: [0, 1, 2, 3].map(plane), values }
    }

    /// Writes the value of each code, or gives the place of the first code that has none.
    ///
    /// # Panics
    /// If `out` is shorter than `codes`.
    #[simd]
    pub fn decode<S: Simd>(&self, simd: S, codes: &[u8], out: &mut [u32]) -> Result<(), usize> {
        let (len, out) = (self.values.len(), &mut out[..codes.len()]);
        let (mut greatest, mut done) = (simd.zero::<u8>(), 0);
        if len <= 32 {
            let planes = self.planes;
            for (codes, out) in codes.chunks_exact(S::BYTES).zip(out.chunks_exact_mut(S::BYTES)) {
                let (codes, mut bytes) = (simd.load(codes), [0; 512]);
                simd.store_interleaved(
                    planes.each_ref().map(|plane| codes.lookup(plane)),
                    &mut bytes,
                );
                for (bytes, out) in
                    bytes.chunks_exact(S::BYTES).zip(out.chunks_exact_mut(S::BYTES / 4))
                {
                    simd.load(bytes).cast().store(out);
                }
                (greatest, done) = (greatest.max(codes), done + S::BYTES);
            }
        }
        let (rest, out) = (&codes[done..], &mut out[done..]);
        walk!(for at in simd.steps(rest) {
            greatest = greatest.max(at.load(rest));
        });
        if !codes.is_empty() && usize::from(greatest.reduce_max()) >= len {
            return Err(codes.iter().take_while(|&&code| usize::from(code) < len).count());
        }
        walk!(for at in Steps::<S, u32>::new(simd, rest.len()) {
            at.store(simd.gather(&self.values, at.load_widened(rest)), out);
        });
        Ok(())
    }
}

fn main() {
    let (dictionary, mut out) = (Dictionary::new(vec![1970, 2000, 2038]), [0; 4]);
    let results =
        [[2, 0, 3, 1], [2, 0, 1, 1]].map(|codes| dispatch!(dictionary.decode(&codes, &mut out)));
    output::line(format_args!("{results:?} {out:?}"));
}
