//! What a binding costs in a hot loop: beside `core::arch`, and as `asm!` beside its link body.

use anyhow::{Result, ensure};
use xshell::{Shell, cmd};

use super::{PACKAGE, table};

/// A binding has one body in a build, so the benchmark is built and run once with each.
pub fn measure(shell: &Shell) -> Result<String> {
    let bench = || cmd!(shell, "cargo bench -p {PACKAGE} --bench bindings");
    let stable = super::measure(shell, bench().arg("--"), "bindings-stable")?;
    let linking = bench()
        .args(["-F", "llvm-intrinsics/nightly", "--target-dir", "target/bench/link", "--"])
        .env("RUSTC_BOOTSTRAP", "1")
        .env("RUSTFLAGS", "--cfg llvm_intrinsics_force_link");
    let linked = super::measure(shell, linking, "bindings-link")?;
    ensure!(stable.len() == linked.len(), "the two builds ran different benchmarks");

    let rows = stable.iter().zip(&linked).map(|(stable, linked)| {
        let time = stable.ours().nanoseconds;
        vec![
            format!("`{}`", stable.job),
            stable.case.clone(),
            format!("{time:.0}"),
            format!("{:.2}", time / linked.ours().nanoseconds),
            stable.ratio(&["Peer"]).map(|ratio| format!("{:.2}", 1.0 / ratio)).unwrap_or_default(),
        ]
    });
    Ok(table(
        &["Binding", "Stable body", "ns", "Time over the link body's", "Time over `core::arch`'s"],
        rows,
    ))
}
