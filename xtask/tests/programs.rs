//! Takes a cure out, and checks that the generator of programs finds its fault.

use clap::Parser;
use xtask::programs::{Args, search};

#[test]
#[ignore = "needs node, and Rust 1.95 with its source"]
fn a_miscompile_is_found_and_made_small() {
    let failures = |more: &[&str]| {
        let args = ["programs", "node", "--best", "--seed=220", "--count=4"].iter().chain(more);
        let report = search(&Args::parse_from(args)).unwrap();
        assert_eq!(report.programs, 4);
        report.failures
    };
    assert_eq!(failures(&[]), [""; 0]);
    let [failure] = &failures(&["--no-cures"])[..] else { panic!("one program should fail") };
    assert!(failure.contains(".min(") && failure.contains("wasm::narrow_unsigned"), "{failure}");
    assert!(failure.matches("let v").count() <= 3, "{failure}");
}
