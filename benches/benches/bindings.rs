//! Hot loops through x86 bindings, each beside the same loop through `core::arch`.
//!
//! `cargo xtask bench --bindings` also builds this with link bodies, and compares the two runs.

#[cfg(target_arch = "x86_64")]
mod loops {
    use std::arch::x86_64::*;

    use criterion::Criterion;
    use llvm_intrinsics::cpu::{Avx2, featured};
    use llvm_intrinsics::{vector::*, x86};
    use llvm_intrinsics_benches::{Buffer, Race, Role};

    /// The bytes of each of the three slices of a loop. Together they fit the first cache.
    const BYTES: usize = 4096;

    type Slices = [Buffer<u8>; 3];

    /// Bytes that are ordinary numbers as floats too.
    fn slices() -> Slices {
        let mut rng = fastrand::Rng::with_seed(1);
        [0, 1024, 2048].map(|offset| Buffer::new(BYTES, offset, |_| rng.u8(0x30..0x48)))
    }

    /// Which body the catalogue gives a binding on stable.
    fn stable_body(name: &str) -> &'static str {
        let start = format!("x86::{name} ");
        let line =
            include_str!("../../intrinsics.list").lines().find(|line| line.starts_with(&start));
        if line.expect("the binding is in the catalogue").contains(" asm=") {
            "asm!"
        } else {
            "core::arch"
        }
    }

    /// A function that sets each element of the third slice to `$body`, from the other two, and
    /// does `$steps` of them in a turn of its loop.
    macro_rules! hot_loop {
        ($cpu:ident, $steps:literal, $type:ty, |$a:ident, $b:ident| $body:expr) => {{
            featured! {
                fn hot_loop(_cpu: Avx2, first: &[u8], second: &[u8], third: &mut [u8]) {
                    const SIZE: usize = size_of::<$type>();
                    const TURN: usize = $steps * SIZE;
                    let inputs = first.as_chunks::<TURN>().0.iter().zip(second.as_chunks::<TURN>().0);
                    for (to, (a, b)) in third.as_chunks_mut::<TURN>().0.iter_mut().zip(inputs) {
                        for at in (0..TURN).step_by(SIZE) {
                            // SAFETY: `SIZE` bytes are left, and any are a value of the integer or vector.
                            let [$a, $b] = unsafe { [a, b].map(|bytes| bytes[at..].as_ptr().cast::<$type>().read_unaligned()) };
                            let result = $body;
                            assert!(size_of_val(&result) <= SIZE);
                            // SAFETY: the result was just seen to fit.
                            unsafe { std::ptr::write_unaligned(to[at..].as_mut_ptr().cast(), result) };
                        }
                    }
                }
            }
            move |[first, second, third]: &mut Slices| hot_loop($cpu, first, second, third)
        }};
    }

    /// LLVM unrolls no loop that holds `asm!`, so each is timed as it is, and unrolled by hand.
    macro_rules! races {
        ($c:ident, $cpu:ident, |$a:ident, $b:ident| $(
            $name:ident $(::<$imm:literal>)? ($($arg:ident),*) on $type:ty, $twin:expr, on $twin_type:ty;
        )*) => {$(
            races!(@one $c, $cpu, "plain" 1, $name, |$a, $b| x86::$name $(::<$imm>)? ($($arg),*), $type, $twin, $twin_type);
            races!(@one $c, $cpu, "unrolled" 8, $name, |$a, $b| x86::$name $(::<$imm>)? ($($arg),*), $type, $twin, $twin_type);
        )*};
        (@one $c:ident, $cpu:ident, $case:literal $steps:literal, $name:ident,
            |$a:ident, $b:ident| $call:expr, $type:ty, $twin:expr, $twin_type:ty) => {
            #[allow(unused_variables)]
            let mut race = Race::new(stringify!($name))
                .add(Role::Ours, stable_body(stringify!($name)), hot_loop!($cpu, $steps, $type, |$a, $b| $call))
                .add(Role::Peer, "core::arch", hot_loop!($cpu, $steps, $twin_type, |$a, $b| $twin));
            race.check(slices, |(one, ()), (other, ())| *one[2] == *other[2]);
            race.run($c, $case, BYTES, slices);
        };
    }

    pub fn run(c: &mut Criterion) {
        let cpu = Avx2::detect().expect("these benchmarks need AVX2");
        races! { c, cpu, |a, b|
            avx2_pmadd_wd(a, b) on i16x16, _mm256_madd_epi16(a, b), on __m256i;
            avx2_pshuf_b(a, b) on i8x32, _mm256_shuffle_epi8(a, b), on __m256i;
            sse42_crc32_64_64(a, b) on i64, _mm_crc32_u64(a, b), on u64;
            avx2_pavg_b(a, b) on i8x32, _mm256_avg_epu8(a, b), on __m256i;
            avx_ptestz_256(a, b) on i64x4, _mm256_testz_si256(a, b), on __m256i;
            fma_vfmsubadd_ps(a, b, a) on f32x4, _mm_fmsubadd_ps(a, b, a), on __m128;
            fma_vfnmadd_ps(a, b, a) on f32x4, _mm_fnmadd_ps(a, b, a), on __m128;
            vcvtps2ph_128::<0>(a) on f32x4, _mm_cvtps_ph::<0>(a), on __m128;

            fma_vfmadd_ps_256(a, b, a) on f32x8, _mm256_fmadd_ps(a, b, a), on __m256;
            fma_vfmadd_ss(a, b, a) on f32x4, _mm_fmadd_ss(a, b, a), on __m128;
            fma_vfmaddsub_pd_256(a, b, a) on f64x4, _mm256_fmaddsub_pd(a, b, a), on __m256d;
            fma_vfmaddsub_ps_256(a, b, a) on f32x8, _mm256_fmaddsub_ps(a, b, a), on __m256;
            fma_vfmsub_pd_256(a, b, a) on f64x4, _mm256_fmsub_pd(a, b, a), on __m256d;
            fma_vfmsub_ss(a, b, a) on f32x4, _mm_fmsub_ss(a, b, a), on __m128;
            fma_vfmsubadd_ps_256(a, b, a) on f32x8, _mm256_fmsubadd_ps(a, b, a), on __m256;
            fma_vfnmadd_ps_256(a, b, a) on f32x8, _mm256_fnmadd_ps(a, b, a), on __m256;
            fma_vfnmsub_sd(a, b, a) on f64x2, _mm_fnmsub_sd(a, b, a), on __m128d;
            vcvtps2ph_256::<0>(a) on f32x8, _mm256_cvtps_ph::<0>(a), on __m256;
        }
    }
}

fn main() {
    #[cfg(target_arch = "x86_64")]
    loops::run(&mut llvm_intrinsics_benches::criterion());
}
