//! Decodes a column of byte codes into the values of a dictionary.
#![forbid(unsafe_code)]

#[path = "output/mod.rs"]
mod output;

use std::array::from_fn;

use llvm_intrinsics::simd::{Pack, Simd, dispatch, simd};

pub struct Dictionary {
    pub len: usize,
    /// With zeros after them, so that no code is out of range.
    pub values: [u32; 256],
    /// Each byte of the first values, as a table that fits in registers.
    pub planes: [[u8; 32]; 4],
}

impl Dictionary {
    /// A byte reaches only the first 256.
    pub fn new(all: &[u32]) -> Self {
        let values = from_fn(|code| all.get(code).copied().unwrap_or(0));
        Self {
            len: all.len(),
            values,
            planes: from_fn(|byte| from_fn(|code| values[code].to_ne_bytes()[byte])),
        }
    }

    /// Writes the value of each code, or gives the place of the first code that has none.
    ///
    /// # Panics
    /// If `out` is shorter than `codes`.
    #[simd]
    pub fn decode<S: Simd>(&self, simd: S, codes: &[u8], out: &mut [u32]) -> Result<(), usize> {
        let (out, planes) = (&mut out[..codes.len()], self.planes);
        let greatest = if codes.len() < S::BYTES {
            codes.iter().zip(out).for_each(|(&code, out)| *out = self.values[usize::from(code)]);
            simd.load_partial(codes)
        } else if self.len <= 32 {
            in_packs(simd, codes, out, |codes, out| {
                let (codes, mut bytes) = (simd.load(codes), [0; 512]);
                simd.store_interleaved::<_, 4>(
                    from_fn(|byte| codes.lookup(&planes[byte])),
                    &mut bytes,
                );
                (0..4).for_each(|at| {
                    simd.load(&bytes[at * S::BYTES..]).cast().store(&mut out[at * S::BYTES / 4..])
                });
            })
        } else if S::CAN.gather {
            in_packs(simd, codes, out, |codes, out| {
                for start in (0..S::BYTES).step_by(S::BYTES / 4) {
                    simd.gather(&self.values, simd.load_widened(&codes[start..]))
                        .store(&mut out[start..]);
                }
            })
        } else {
            in_packs(simd, codes, out, |codes, out| {
                // One load for eight codes leaves more loads for the values.
                for (codes, out) in codes.as_chunks().0.iter().zip(out.as_chunks_mut::<8>().0) {
                    *out = from_fn(|at| {
                        self.values[(u64::from_le_bytes(*codes) >> (8 * at)) as usize % 256]
                    });
                }
            })
        };
        if self.len < 256 && !codes.is_empty() && greatest.ge(self.len as u8).any() {
            return Err(codes.iter().take_while(|&&code| usize::from(code) < self.len).count());
        }
        Ok(())
    }
}

/// Calls `each` on every pack of codes, of which the last may overlap, and gives the greatest in each lane.
#[simd]
fn in_packs<S: Simd>(
    simd: S,
    codes: &[u8],
    out: &mut [u32],
    each: impl Fn(&[u8], &mut [u32]),
) -> Pack<S, u8> {
    let (last, mut greatest) = (codes.len() - S::BYTES, simd.zero());
    let mut start = 0;
    loop {
        each(&codes[start..][..S::BYTES], &mut out[start..][..S::BYTES]);
        greatest = greatest.max(simd.load(&codes[start..]));
        if start == last {
            return greatest;
        }
        start = last.min(start + S::BYTES);
    }
}

fn main() {
    let (dictionary, mut out) = (Dictionary::new(&[1970, 2000, 2038]), [0; 4]);
    let results =
        [[2, 0, 3, 1], [2, 0, 1, 1]].map(|codes| dispatch!(dictionary.decode(&codes, &mut out)));
    output::line(format_args!("{results:?} {out:?}"));
}
