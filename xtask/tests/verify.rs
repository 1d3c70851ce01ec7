//! Plants faults in a small crate, and checks that `verify` names exactly the bindings that have them.

use std::fs;
use std::path::Path;

use xtask::arch::Arch;
use xtask::catalogue::parse;
use xtask::verify::compile::Backend;
use xtask::verify::{Args, Report, Subject};

const MANIFEST: &str = r#"
[package]
name = "llvm-intrinsics"
edition = "2024"
[features]
std = []
nightly = []
[workspace]
"#;

const LIBRARY: &str = r#"
#![no_std]
#![feature(abi_unadjusted, link_llvm_intrinsics)]
pub mod vector {}
pub mod x86 {
    use core::arch::asm;

    macro_rules! shift {
        ($name:ident, $check:expr, $count:expr) => {
            #[inline]
            pub fn $name<const I: i32>(mut a: i32) -> i32 {
                const { $check };
                unsafe { asm!("rol {0:e}, {1}", inout(reg) a, const $count) };
                a
            }
        };
    }
    shift!(sound, assert!(I >= 2 && I <= 31, "it takes 2 to 31"), I);
    shift!(truncated, assert!(I >= 2 && I <= 31, "it takes 2 to 31"), I & 15);
    shift!(unchecked, assert!(I >= 2, "it takes 2 to 31"), I);
    shift!(terse, assert!(I >= 2 && I <= 31), I);

    macro_rules! linked {
        ($name:ident, $link:literal, $feature:literal, $inline:meta, $arg:ty) => {
            #[$inline]
            #[target_feature(enable = $feature)]
            pub fn $name(a: i32) -> i32 {
                unsafe extern "unadjusted" {
                    #[link_name = $link]
                    safe fn link(a: i32, b: $arg) -> i32;
                }
                link(a, a as $arg)
            }
        };
    }
    linked!(crc, "llvm.x86.sse42.crc32.32.32", "sse4.2", inline, i32);
    linked!(other_instruction, "llvm.x86.sse42.crc32.32.32", "sse4.2", inline, i32);
    linked!(out_of_line, "llvm.x86.sse42.crc32.32.32", "sse4.2", inline(never), i32);
    linked!(more_features, "llvm.x86.sse42.crc32.32.32", "avx", inline, i32);
    linked!(misspelt, "llvm.x86.sse42.crc33", "sse4.2", inline, i32);
    linked!(wrong_signature, "llvm.x86.sse42.crc32.32.16", "sse4.2", inline, f64);
    linked!(aborts, "llvm.x86.bmi.pdep.32", "sse4.2", inline, i32);
}
"#;

/// Each binding, its instruction, and a part of the message about it if it has a fault.
const BINDINGS: [(&str, &str, Option<&str>); 12] = [
    ("aborts", "pdep", Some("Cannot select")),
    ("absent", "crc32", Some("cannot find function")),
    ("crc", "crc32", None),
    ("misspelt", "crc32", Some("LLVM does not know `llvm.x86.sse42.crc33`")),
    ("more_features", "crc32", Some("is unsafe")),
    ("other_instruction", "popcnt", Some("`popcnt` is not in")),
    ("out_of_line", "crc32", Some("is left")),
    ("sound", "rol", None),
    ("terse", "rol", Some("does not give the valid values, 2 to 31")),
    ("truncated", "rol", Some("the immediate 31 is not in")),
    ("unchecked", "rol", Some("x86::unchecked::<32> (x86_64, nightly): it is not refused")),
    ("wrong_signature", "crc32", Some("at opt-level 3")),
];

fn verify(root: &Path, library: &str) -> Report {
    let mut text = String::from("format 1\nllvm 22.1.0\n");
    for (name, instruction, _) in BINDINGS {
        let rest = if instruction == "rol" { ",i32[2..=31]" } else { " features=sse4.2" };
        text += &format!(
            "x86::{name} llvm.x86.{name} family=all params=i32{rest} results=i32 on=x86_64 \
             effects=none safety=safe instruction={instruction} ;\n"
        );
    }
    let catalogue = &parse(&text, "planted").unwrap();
    fs::create_dir_all(root.join("src")).unwrap();
    fs::write(root.join("Cargo.toml"), MANIFEST).unwrap();
    fs::write(root.join("src/lib.rs"), library).unwrap();
    let subject = Subject { root, catalogue, cache: &root.join("passes") };
    subject.verify(&Args::default(), Arch::of("x86").unwrap(), Backend::Nightly).unwrap()
}

#[test]
#[ignore = "needs llvm-objdump"]
fn each_planted_fault_is_found_and_named() {
    let root = tempfile::tempdir().unwrap();
    let report = verify(root.path(), LIBRARY);
    for (name, _, expected) in BINDINGS {
        let said = report.failed.get(&format!("x86::{name}")).map(|lines| lines.join("\n"));
        match (&said, expected) {
            (Some(said), Some(expected)) => assert!(said.contains(expected), "{said}"),
            _ => assert_eq!(said.as_deref(), expected, "{name}"),
        }
    }
    assert_eq!(report.passed, 2);

    // A remembered pass does not outlive the source that earned it.
    let report = verify(root.path(), &LIBRARY.replace("rol {0:e}", "ror {0:e}"));
    assert!(report.failed["x86::sound"][0].contains("`rol` is not in"));
    assert_eq!(report.passed, 1);
}
