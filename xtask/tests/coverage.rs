//! The catalogue lists all of LLVM, and binds no less than the project promises.

use std::sync::LazyLock;

use xtask::arch::{ARCHES, Arch};
use xtask::catalogue::{Catalogue, ExclusionKind, parse};
use xtask::coverage::Coverage;

static REAL: LazyLock<Catalogue> =
    LazyLock::new(|| Catalogue::load(&Catalogue::default_path()).unwrap());

/// One line for each promise that the catalogue breaks.
fn shortfalls(catalogue: &Catalogue) -> Vec<String> {
    let coverage = Coverage::of(catalogue);
    let mut lines = Vec::new();
    let mut at_least = |what: &str, count: usize, least: usize| {
        lines.extend((count < least).then(|| format!("{what}: {count}, not {least}")));
    };
    for Arch { module, .. } in &ARCHES {
        let [bound, stable] = &["bound", "stable"].map(|check| xtask::minimum::of(check, module));
        let counts = coverage.modules.get(*module);
        at_least(&format!("{module} bound"), counts.map_or(0, |c| c.bound), *bound);
        at_least(&format!("{module} stable"), counts.map_or(0, |c| c.stable), *stable);
    }
    at_least("llvmint listed", coverage.llvmint.listed, 3232);
    at_least("llvmint callable", coverage.llvmint.callable, 3100);
    at_least("llvmint callable on CPUs", coverage.llvmint_cpu.callable, 2460);
    lines
}

#[test]
fn every_intrinsic_is_bound_or_has_a_reason() {
    let Coverage { total, llvmint, llvmint_cpu, .. } = Coverage::of(&REAL);
    assert_eq!((total.intrinsics, llvmint.all, llvmint_cpu.all), (16_123, 3232, 2578));
    for (_, why) in total.excluded.keys() {
        assert!(!why.is_empty() && !why.contains("not yet"), "`{why}` is no reason");
    }
}

#[test]
fn the_minimums_hold() {
    assert_eq!(shortfalls(&REAL), [""; 0]);
}

#[test]
fn a_lost_family_is_a_shortfall() {
    let mut catalogue = REAL.clone();
    catalogue.entries.retain(|entry| !entry.path().starts_with("loongarch::lasx_"));
    assert!(shortfalls(&catalogue).iter().any(|line| line.starts_with("loongarch bound")));
}

#[test]
fn instances_count_once_and_old_names_not_at_all() {
    let facts = "family=f effects=none safety=safe instruction=i";
    let text = format!(
        "format 1\nllvm 22
        x86::a_i32 llvm.x86.a.i32 of=llvm.x86.a {facts} ;
        x86::a_i64 llvm.x86.a.i64 of=llvm.x86.a {facts} stable=1.89 asm=\"i\" ;
        x86::b llvm.x86.b {facts} ;
        x86::c llvm.x86.c excluded=type why=\"no such type\" ;
        x86::sse2_pmaxs_w llvm.x86.sse2.pmaxs.w old=yes {facts} ;
        x86::sse2_pmins_w llvm.x86.sse2.pmins.w old=yes excluded=gone why=\"unknown\" ;"
    );
    let coverage = Coverage::of(&parse(&text, "test").unwrap());
    assert_eq!((coverage.llvmint_cpu.listed, coverage.llvmint_cpu.callable), (2, 1));
    assert_eq!(coverage.total.excluded_as(ExclusionKind::Gone), 0);
    let table = coverage.to_string();
    let rows = table.lines().map(|row| row.split_whitespace().collect::<Vec<_>>().join(" "));
    let rows: Vec<String> = rows.skip(2).take(2).collect();
    assert_eq!(rows, ["module intrinsics bound stable functions type", "x86 3 2 1 4 1"]);
}
