//! Loops that only move bytes, with aligned accesses: the most that the host allows a kernel.

use llvm_intrinsics::simd::{Simd, dispatch};

const LINE: usize = 64;

/// Where the first cache line of `bytes` starts.
fn first_line(bytes: &[u8]) -> usize {
    bytes.as_ptr().align_offset(LINE).min(bytes.len())
}

/// Reads both slices side by side. `b` may be empty.
pub fn read(a: &[u8], b: &[u8]) -> u8 {
    #[inline(always)]
    fn kernel<S: Simd>(simd: S, a: &[u8], b: &[u8]) -> u8 {
        let mut seen = [simd.zero::<u8>(); 4];
        let mut others = b.chunks_exact(8 * S::BYTES);
        for group in a.chunks_exact(8 * S::BYTES) {
            for index in 0..8 {
                seen[index % 4] ^= simd.load(&group[index * S::BYTES..]);
            }
            if let Some(group) = others.next() {
                for index in 0..8 {
                    seen[index % 4] ^= simd.load(&group[index * S::BYTES..]);
                }
            }
        }
        (seen[0] ^ seen[1] ^ seen[2] ^ seen[3]).reduce_xor()
    }
    dispatch!(kernel(&a[first_line(a)..], &b[first_line(b)..]))
}

/// Reads `READ` packs of `src` for every `WRITTEN` that it writes to `dst`.
pub fn copy<const READ: usize, const WRITTEN: usize>(src: &[u8], dst: &mut [u8]) {
    #[inline(always)]
    fn kernel<S: Simd, const READ: usize, const WRITTEN: usize>(
        simd: S,
        src: &[u8],
        dst: &mut [u8],
    ) {
        for (src, dst) in
            src.chunks_exact(READ * S::BYTES).zip(dst.chunks_exact_mut(WRITTEN * S::BYTES))
        {
            let mut pack = simd.splat(1u8);
            for from in src.chunks_exact(S::BYTES) {
                pack ^= simd.load(from);
            }
            for to in dst.chunks_exact_mut(S::BYTES) {
                pack.store(to);
            }
        }
    }
    let start = first_line(dst);
    dispatch!(kernel::<_, READ, WRITTEN>(&src[first_line(src)..], &mut dst[start..]));
}

/// Reads every pack of `a` and writes it back changed.
pub fn update(a: &mut [u8]) {
    #[inline(always)]
    fn kernel<S: Simd>(simd: S, a: &mut [u8]) {
        for pack in a.chunks_exact_mut(S::BYTES) {
            (simd.load(pack) + 1).store(pack);
        }
    }
    let start = first_line(a);
    dispatch!(kernel(&mut a[start..]));
}
