//! Each way to reach an instruction without its proof is a compile error.

const PRELUDE: &str = "
    #![forbid(unsafe_code)]
    #![allow(unused)]
    use core::arch::x86_64::*;
    use llvm_intrinsics::{cpu::*, simd::*};
";

fn errors(name: &str, program: &str) -> Option<String> {
    let output = crate::compile(name, &[PRELUDE, program].concat());
    (!output.status.success()).then(|| String::from_utf8_lossy(&output.stderr).into())
}

macro_rules! rejected {
    ($($name:ident: $error:literal { $($program:tt)* })*) => {$(
        #[test]
        fn $name() {
            let errors = errors(stringify!($name), stringify!($($program)*)).expect("it compiled");
            assert!(errors.contains($error), "{errors}");
        }
    )*};
}

#[test]
fn a_sound_program_is_accepted() {
    let program =
        "featured! { pub fn f(_cpu: Avx2, a: __m256i) -> __m256i { _mm256_abs_epi8(a) } }";
    assert_eq!(errors("sound", program), None);
}

rejected! {
    token_by_constructor: "E0423" { pub fn f() -> Avx2 { Avx2(()) } }
    token_by_fields: "E0451" { pub fn f() -> Avx2 { Avx2 { 0: () } } }
    token_by_default: "E0277" { pub fn f() -> Avx2 { Default::default() } }
    token_by_the_seal: "E0624" { pub fn f<T: Token>() -> T { T::UNCHECKED } }
    token_from_a_weaker_one: "E0277" { pub fn f(cpu: Sse42) -> Avx2 { cpu.into() } }
    token_by_the_crates_helper: "E0603" { pub fn f() -> Avx2 { llvm_intrinsics::cpu::implied(Scalar::new()) } }
    level_by_fields: "E0451" { pub fn f() -> Level { Level { number: 200 } } }
    own_token: "E0277" {
        #[derive(Clone, Copy, Debug)]
        struct Mine;
        impl Token for Mine {
            const NAME: &str = "";
            const FEATURES: &[&str] = &[];
        }
    }
    pack_without_a_token: "E0277" { pub fn f() -> Pack<Avx2, u8> { Default::default() } }
    pack_by_a_private_constructor: "E0624" { pub fn f(cpu: Avx2) -> Pack<Avx2, u8> { Pack::from_raw(cpu, 0) } }
    back_end_through_a_bound: "E0624" { pub fn f<S: Simd>(simd: S) { simd.backend(); } }
    packs_of_two_levels: "E0277" { pub fn f(a: Pack<Sse42, u8>, b: Pack<Avx2, u8>) { a + b; } }

    feature_beyond_the_token: "E0133" {
        featured! { pub fn f(_cpu: Sse42, a: __m256i) -> __m256i { _mm256_abs_epi8(a) } }
    }
    unsafe_call_in_a_featured_body: "E0133" {
        featured! { pub fn f(_cpu: Avx2, to: *mut __m256i, a: __m256i) { _mm256_storeu_si256(to, a) } }
    }
    type_that_is_only_named_like_a_token: "E0308" {
        pub struct Avx2;
        featured! { pub fn f(_cpu: Avx2) {} }
        pub fn g() { f(Avx2) }
    }
    alias_of_a_weaker_token: "E0308" {
        use llvm_intrinsics::cpu::Scalar as Avx512;
        featured! { pub fn f(_cpu: Avx512) {} }
        pub fn g() { f(Avx512::new()) }
    }
    unknown_token: "cannot find macro `Avx9`" { featured! { pub fn f(_cpu: Avx9) {} } }
    declared_token_by_constructor: "E0423" {
        token!(pub Aes: "aes");
        pub fn f() -> Aes { Custom(Default::default()) }
    }
    feature_beyond_a_declared_token: "E0133" {
        token!(pub Aes: "aes");
        featured! { pub fn f(_cpu: Aes, a: __m256i) -> __m256i { _mm256_abs_epi8(a) } }
    }
    weak_type_beside_a_strong_macro: "the token lacks a feature" {
        mod strong { llvm_intrinsics::cpu::token!(pub Wide: "avx512f"); }
        mod mixed { pub use super::strong::*; pub type Wide = llvm_intrinsics::cpu::Scalar; }
        featured! { pub fn f(_cpu: mixed::Wide) {} }
        pub static CALLER: fn(Scalar) = f;
    }
    path_to_a_type_named_like_a_token: "the token lacks a feature" {
        mod mine { pub type Avx512 = llvm_intrinsics::cpu::Sse42; }
        featured! { pub fn f(_cpu: mine::Avx512) {} }
        pub static CALLER: fn(Sse42) = f;
    }
    unsafe_call_beside_an_avoided_feature: "E0133" {
        featured! { pub fn f(_cpu: Avx512, pointer: *const u8) -> u8 { *pointer } }
    }
    more_features_by_an_attribute: "error" {
        featured! { #[target_feature(enable = "avx2")] pub fn f(_cpu: Sse42, a: __m256i) { _mm256_abs_epi8(a); } }
    }
    more_features_inside_the_body: "an inner attribute is not permitted" {
        featured! { pub fn f(_cpu: Sse42) { #![target_feature(enable = "avx2")] } }
    }
    hidden_macro_without_a_token: "E0277" {
        llvm_intrinsics::__featured_function! {
            function { pub fn f(cpu: ()) } cpu <> () body { ["avx2"] } checked { () } {}
        }
    }
    hidden_macro_with_a_weak_token: "the token lacks a feature" {
        llvm_intrinsics::__featured_function! {
            function { pub fn f(cpu: Sse42) } cpu <> () body { ["sse2"] ["avx2"] } checked { () } {}
        }
        pub static CALLER: fn(Sse42) = f;
    }
    hidden_macro_with_an_attribute: "no rules expected" {
        llvm_intrinsics::__featured_function! {
            function { pub fn f(cpu: Sse42) } cpu <> () body { [] } checked
            #[target_feature(enable = "avx2")] { () } {}
        }
    }
    hidden_macro_with_a_body_in_the_signature: "no rules expected" {
        llvm_intrinsics::__featured_function! {
            function { pub fn f(cpu: Sse42) } cpu <> () body { [] } checked
            { () { #![target_feature(enable = "avx2")] } fn rest() } {}
        }
    }
    unsafe_call_in_a_marked_function: "E0133" {
        #[simd] pub fn f<S: Simd>(_: S, pointer: *const u8) -> u8 { [0].map(|_| *pointer)[0] }
    }
    binding_in_a_marked_function: "E0133" {
        #[simd] pub fn f<S: Simd>(_: S, a: __m256i) -> __m256i { _mm256_abs_epi8(a) }
    }
    kernel_that_needs_more_features: "E0133" {
        #[target_feature(enable = "avx512f")]
        fn kernel<S: Simd>(_: S) {}
        pub fn f() { dispatch!(kernel()) }
    }
    unsafe_argument_of_dispatch: "E0133" {
        fn kernel<S: Simd>(_: S, _: u8) {}
        pub fn f(pointer: *const u8) { dispatch!(kernel(*pointer)) }
    }
    unsafe_body_of_a_walk: "E0133" {
        pub fn f(cpu: Avx2, pointer: *const u8) { walk!(for at in cpu.steps(&[0u8]) { let byte = *pointer; }) }
    }
    step_over_larger_elements: "the slice with the largest elements" {
        #[inline(never)]
        pub fn f(at: Step<Scalar, u8>, wide: &[u32]) { at.load(wide); }
    }
    block_of_another_size: "a block has 16 bytes" {
        #[inline(never)]
        pub fn f(cpu: Scalar) { cpu.splat_block(&[0u8; 8]); }
    }
    array_of_another_width: "a size of 8, found one with a size of 4" {
        pub fn f<S: Simd>(simd: S) { simd.bits256().load_array([0u32; 4]); }
    }
    array_from_another_width: "a size of 16, found one with a size of 8" {
        pub fn f<S: Simd>(simd: S) -> [u16; 16] { simd.bits128().zero::<u16>().to_array() }
    }
    vector_of_another_width: "differ in size" {
        #[inline(never)]
        pub fn f(cpu: Scalar) { cpu.bits256().load_vector(llvm_intrinsics::vector::i32x4::splat(0)); }
    }
    vector_from_another_width: "differ in size" {
        #[inline(never)]
        pub fn f(cpu: Scalar) { cpu.bits512().zero::<u8>().to_vector::<32>(); }
    }
    table_of_another_size: "a table has 16, 32, 64, 128 or 256 bytes" {
        #[inline(never)]
        pub fn f(indices: Pack<Scalar, u8>) { indices.lookup(&[0; 20]); }
    }
}
