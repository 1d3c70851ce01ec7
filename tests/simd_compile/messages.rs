//! A mistake inside a macro is reported once, at its own place, and sound code gives no warning.

const PRELUDE: &str = "use llvm_intrinsics::{cpu::{self, featured}, simd::*};\n";

/// `^` marks where the only error must point, and `cause` is a part of its text.
#[track_caller]
fn check(name: &str, marked: &str, cause: &str) {
    let output = crate::compile(name, &[PRELUDE, &marked.replace('^', "")].concat());
    let said = String::from_utf8(output.stderr).unwrap();
    let errors: Vec<_> = said.lines().filter(|line| line.contains(": error")).collect();
    let place = format!("user.rs:2:{}: error", marked.find('^').unwrap() + 1);
    assert!(
        matches!(errors[..], [only] if only.starts_with(&place) && only.contains(cause)),
        "{said}"
    );
}

#[test]
fn errors_point_at_the_users_code() {
    let cases = [
        ("#[simd] pub fn f<S: Simd>(s: S) -> u8 { ^s.zero::<u8>() }", "mismatched types"),
        ("#[simd] pub fn f<S: Simd>(s: S) { [0].map(|_| s.^nope()); }", "no method named `nope`"),
        ("#[simd] pub fn f<S: Simd>(_: S, x: ^Nope) {}", "cannot find type `Nope`"),
        ("#[simd] pub ^const fn f<S: Simd>(_: S) {}", "cannot take a CPU's features"),
        ("#[simd(^fast)] pub fn f<S: Simd>(_: S) {}", "takes no arguments"),
        ("#[simd] ^pub struct Wide;", "expected a function"),
        ("featured! { pub fn f(_cpu: Avx2) -> u8 { ^1.5 } }", "mismatched types"),
        ("featured! { pub fn f(_cpu: Avx512) -> u8 { ^nope } }", "cannot find value `nope`"),
        ("featured! { pub fn ^f() {} }", "the first parameter must be a token"),
        ("featured! { pub ^unsafe fn f(_cpu: Avx2) {} }", "plain and safe"),
        ("cpu::token!(pub Aes: \"aes\", ^\"sse41\");", "`sse41` is no CPU feature"),
        ("cpu::token!(pub Aes: ^\"aes,avx\");", "in quotes of its own"),
        ("cpu::token!(pub Aes: ^aes);", "in quotes"),
    ];
    for (number, (marked, cause)) in cases.into_iter().enumerate() {
        check(&format!("message{number}"), marked, cause);
    }
}

#[test]
fn sound_code_gives_no_warning() {
    let program = r#"
        cpu::token!(pub Aes: "aes");
        cpu::token!(Foreign: "neon");
        pub mod other { llvm_intrinsics::cpu::token!(pub Aes: "aes", "avx10.2", "waitpkg"); }
        featured! {
            pub fn f(_cpu: other::Aes, mut a: u8) -> u8 { a += 1; a }
            pub fn g(_cpu: Avx512, (a, b): (u8, u8)) -> u8 { a + b }
            fn h(_cpu: Foreign, a: u8) -> u8 { a }
        }
        #[simd] pub fn k<S: Simd>(_: S, mut a: u8) -> u8 { a += 1; [a].map(|a| { a })[0] }
        pub fn run() -> u8 { dispatch!(k(1)) + Foreign::detect().map_or(0, |cpu| h(cpu, 1)) }"#;
    let output = crate::compile("no_warning", &[PRELUDE, program].concat());
    assert_eq!(String::from_utf8_lossy(&output.stderr), "");
}
