//! The SIMD layer at every level of this CPU. Run with `--nocapture` to see the counts.

mod checker;
#[path = "../common/guard.rs"]
mod guard;
mod inputs;
mod macros;
mod memory;
mod operations;
mod usage;
mod widths;

use std::io::Write;

use llvm_intrinsics::simd::Level;

/// Set `EXPECT_LEVEL` where the CPU is known, so that a level cannot go untested unnoticed.
#[test]
fn levels_that_run() {
    let ran: Vec<_> = Level::all().collect();
    let missing: Vec<_> = Level::missing().collect();
    // This passes by the capture of test output.
    writeln!(std::io::stderr(), "levels run: {ran:?}; compiled but not run: {missing:?}").unwrap();
    assert_eq!(ran.first(), Some(&Level::best()));
    assert_eq!(ran.last(), Some(&Level::SCALAR));
    if let Ok(expected) = std::env::var("EXPECT_LEVEL") {
        assert_eq!(Level::best().name(), expected);
    }
}
