//! Reads instructions out of assembly text, from LLVM's printer or its disassembler.

use crate::regex;

/// What starts a comment.
pub fn comment(module: &str) -> &'static str {
    match module {
        "aarch64" | "hexagon" | "nvvm" => "//",
        "arm" => "@",
        "amdgcn" | "r600" => ";",
        _ => "#",
    }
}

/// The lines of `assembly` that are instructions, trimmed and without comments.
pub fn lines<'a>(module: &str, assembly: &'a str) -> Vec<&'a str> {
    let comment = comment(module);
    let code = assembly.lines().map(|line| line.split(comment).next().unwrap_or_default());
    // Instructions are indented, and labels are not.
    let indented = code
        .filter(|line| line.starts_with([' ', '\t']) || (module == "nvvm" && line.contains(';')));
    let lines = indented.map(|line| line.trim().trim_start_matches("{ ").trim_start());
    let is_code = |line: &&str| {
        !line.starts_with(['.', '}', ')'])
            && !line.ends_with(':')
            && line.contains(char::is_alphabetic)
    };
    lines.take_while(|line| !line.starts_with("amdhsa.")).filter(is_code).collect()
}

/// The mnemonic of one instruction. For Hexagon's and BPF's formulas it is the operator's name.
pub fn mnemonic<'a>(module: &str, line: &'a str) -> &'a str {
    if matches!(module, "hexagon" | "bpf") {
        return match regex!(r"(?:^|[^\w])([a-z][a-z0-9_]+)[(\[]")
            .captures(line)
            .and_then(|found| found.get(1))
        {
            Some(name) => name.as_str(),
            None if line.contains('=') => "transfer",
            None => line.split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap_or(line),
        };
    }
    let is_prefix =
        |word: &str| word.starts_with(['{', '@']) || ["", "lock", "rep", "notrack"].contains(&word);
    let mut words = line.split([' ', '\t', ';', '(']);
    words.find(|word| !is_prefix(word)).unwrap_or(line)
}

/// The mnemonic of each instruction in `assembly`.
pub fn mnemonics<'a>(module: &str, assembly: &'a str) -> Vec<&'a str> {
    lines(module, assembly).into_iter().map(|line| mnemonic(module, line)).collect()
}

/// The integers in `text`, decimal or hexadecimal, whether alone or at the end of a name.
pub fn numbers(text: &str) -> impl Iterator<Item = i128> {
    regex!(r"(-?)(?:0x([0-9a-fA-F]+)|([0-9]+))").captures_iter(text).filter_map(|found| {
        let size = match found.get(2) {
            Some(hex) => i128::from_str_radix(hex.as_str(), 16).ok()?,
            None => found[3].parse().ok()?,
        };
        Some(if found[1].is_empty() { size } else { -size })
    })
}
