//! Reads from the machine code that each operation of `one_instruction.txt` is its one instruction.

use itertools::Itertools;
use regex::Regex;
use xtask::catalogue::Catalogue;
use xtask::toolchain::{Target, Toolchain};
use xtask::verify::compile::{Backend, Cpu, Library};
use xtask::verify::probe::symbol;
use xtask::{regex, util};

/// The table's columns: a target, a token, and the least number of cases.
const LEVELS: [(&str, &str, usize); 3] =
    [("x86_64", "Avx2Clmul", 290), ("x86_64", "Avx512", 490), ("aarch64", "NeonI8mm", 430)];
const LANES: [&str; 10] = ["u8", "i8", "u16", "i16", "u32", "i32", "u64", "i64", "f32", "f64"];

/// The accesses are volatile, so that LLVM merges no shuffle into them.
const PRELUDE: &str = "use llvm_intrinsics::{cpu::*, simd::*};
    #[inline(always)] fn get<T: Copy>(from: &T) -> T { unsafe { core::ptr::read_volatile(from) } }
    #[inline(always)] fn put<T>(to: *mut u8, value: T) { unsafe { to.cast::<T>().write_volatile(value) } }";

struct Case<'a> {
    rust: &'a str,
    lane: &'static str,
    instruction: Regex,
    /// Whether LLVM may take two instructions.
    may_split: bool,
}

fn is_of_class(lane: &str, class: &str) -> bool {
    let (kind, size) = lane.split_at(1);
    match class {
        "all" => true,
        "int" => kind != "f",
        "signed" => kind == "i",
        "unsigned" => kind == "u",
        "float" => kind == "f",
        _ => class == lane || (class == size && kind != "f"),
    }
}

fn cases(table: &str, column: usize) -> Vec<Case<'_>> {
    let mut cases = Vec::new();
    for row in table.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        let cells = row.split('|').map(str::trim).collect_vec();
        let Some((classes, pattern)) = cells[1 + column].split_once(' ') else { continue };
        let (may_split, classes) = (classes.starts_with('~'), classes.trim_start_matches('~'));
        let instruction = Regex::new(&format!("^v?({})", pattern.replace(',', "|"))).unwrap();
        let is_named = |lane: &&str| classes.split(',').any(|class| is_of_class(lane, class));
        let case =
            |lane| Case { rust: cells[0], lane, instruction: instruction.clone(), may_split };
        cases.extend(LANES.into_iter().filter(is_named).map(case));
    }
    cases
}

/// A function that loads the operands, and stores the result.
fn function(name: &str, token: &str, case: &Case) -> String {
    let Case { rust, lane, .. } = case;
    format!(
        "#[simd] #[unsafe(no_mangle)] #[inline(never)] pub unsafe fn {name}(simd: {token}, \
         packs: &[Pack<{token}, {lane}>; 3], m: &Mask<{token}, {lane}>, p: &mut [{lane}; 256], out: *mut u8) {{ \
         type T = {lane}; let (a, b, c, m, x) = (get(&packs[0]), get(&packs[1]), get(&packs[2]), get(m), get(&p[0])); \
         let u = b.cast::<<T as Lane>::Bits>(); put(out, {rust}) }}"
    )
}

/// Whether the instruction only moves an operand, a constant or the result, or calls or returns.
fn is_plumbing(line: &str) -> bool {
    let moves = regex!(
        r"^(ret|jmp|b\s|nop|int3|data16|vzeroupper|k?mov|vmov(dq|[au]p|[dq]\s|s[sd])|lea|(add|sub)\s+sp|push|pop\s|ld[rpu]|st[rpu]|adrp|fmov|[su]mov|mvni)"
    );
    let constants =
        regex!(r"^(vp?broadcast|vpmov[sz]x).*\[rip|^vp?xor\w*\s+xmm|^vpternlogd.*, (0xff|-0x1)\b");
    !regex!(r"\{k|^mov\s+v\d+\.d").is_match(line)
        && (moves.is_match(line) || constants.is_match(line))
}

/// How many cases a column has, and those that are anything but their instruction.
fn check(table: &str, column: usize) -> (usize, Vec<String>) {
    let (name, token, _) = LEVELS[column];
    let (target, cases) = (Target::named(name).unwrap().0, cases(table, column));
    let (toolchain, catalogue) =
        (Toolchain::find(target, None), Catalogue::load(&Catalogue::default_path()));
    let library = Library::build(
        util::root(),
        &catalogue.unwrap(),
        &toolchain.unwrap(),
        target,
        Backend::Stable,
    );
    let functions = cases.iter().enumerate().map(|(at, case)| function(&symbol(at), token, case));
    let source = format!("{PRELUDE}{}", functions.format("\n"));
    let compiled = library.unwrap().compile(&source, &Cpu::default(), &[], 3).unwrap();
    let listing = compiled.unwrap_or_else(|refusal| panic!("{:.3000}", refusal.0)).listing;
    let wrong = cases.iter().enumerate().filter_map(|(at, case)| {
        let code = listing.reach(&symbol(at)).unwrap_or_default().text;
        // On aarch64 a constant of sign bits is a negated zero.
        let code = regex!(r"(movi\s.*\n(?:\s*ld.*\n)*)\s*fneg.*").replace(&code, "$1");
        let lines =
            code.lines().map(str::trim).filter(|line| regex!(r"^[a-z]\w*(\s|$)").is_match(line));
        let work = lines.filter(|line| !is_plumbing(line)).collect_vec();
        let is_right = matches!(work[..], [only] if case.instruction.is_match(only))
            || (case.may_split && work.len() == 2);
        (!is_right).then(|| format!("{token}, {}: {} is {}", case.lane, case.rust, work.join("; ")))
    });
    (cases.len(), wrong.collect())
}

#[test]
#[ignore = "needs llvm-objdump and the cross targets"]
fn each_operation_is_its_one_instruction() {
    let mut failures = Vec::new();
    for (column, (_, token, least)) in LEVELS.into_iter().enumerate() {
        let (count, wrong) = check(include_str!("one_instruction.txt"), column);
        println!("{token}: {count} cases, and {} fail", wrong.len());
        assert!(count >= least, "only {count} cases at {token}");
        failures.extend(wrong);
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
#[ignore = "needs llvm-objdump"]
fn a_second_or_another_instruction_is_found() {
    let (count, wrong) = check("a + b | u8 padd\na + b + c | u8 padd\na - b | u8 padd", 0);
    assert_eq!((count, wrong.len()), (3, 2), "{wrong:?}");
    assert!(wrong[0].contains("a + b + c") && wrong[1].contains("psub"), "{wrong:?}");
}
