//! Machine code as text, split into functions.

use std::collections::HashMap;

use itertools::Itertools;

use crate::regex;

#[derive(Clone, Debug, Default)]
pub struct Function {
    /// Its lines of assembly.
    pub text: String,
    /// The symbols that it refers to. In assembly, only those of Rust and LLVM are picked out.
    pub symbols: Vec<String>,
}

/// The functions of one compiled crate, by symbol.
#[derive(Debug, Default)]
pub struct Listing(HashMap<String, Function>);

impl Listing {
    /// Reads the output of `llvm-objdump -dr --no-leading-addr`.
    pub fn from_disassembly(text: &str) -> Self {
        let mut functions: Vec<(&str, Function)> = Vec::new();
        let sections =
            text.lines().filter_map(section).filter(|name| *name != ".text").collect_vec();
        for line in text.lines() {
            // Each function has its own section. Its symbol may be elsewhere, as on 64-bit PowerPC.
            let section = section(line);
            let label =
                section.map(function_in).or_else(|| line.strip_prefix('<')?.strip_suffix(">:"));
            match (label, functions.last_mut()) {
                (Some(name), _) if !name.starts_with(['.', '$']) => {
                    functions.push((name, Function::default()));
                }
                (None, Some((_, function))) if line.trim_start().starts_with("R_") => {
                    let target = line.split_whitespace().nth(1).unwrap_or_default();
                    let name = target.split(['+', '-']).next().unwrap_or_default();
                    let name = descriptor(target)
                        .and_then(|index| sections.get(index).copied())
                        .unwrap_or(name);
                    function.symbols.push(function_in(name).into());
                }
                (None, Some((_, function))) if line.starts_with([' ', '\t']) => {
                    function.text.extend([line, "\n"]);
                }
                _ => {}
            }
        }
        Self(functions.into_iter().map(|(name, function)| (name.into(), function)).collect())
    }

    /// Reads LLVM's assembly, with its comments.
    pub fn from_assembly(text: &str) -> Self {
        let function = |part: &str| {
            let (name, rest) = part.split_once('\n')?;
            let text = rest.split("-- End function").next()?;
            let symbols = regex!(r"(?-u)\b(_ZN|_R|llvm(\.|_\$_)[a-z])[\w$.]*").find_iter(text);
            let symbols = symbols.map(|found| found.as_str().to_owned());
            let symbols = symbols.filter(|it| !it.starts_with(name.trim())).unique().collect();
            Some((name.trim().to_owned(), Function { text: text.into(), symbols }))
        };
        Self(text.split("-- Begin function ").skip(1).filter_map(function).collect())
    }

    /// The function `name` joined with every function here that it reaches.
    pub fn reach(&self, name: &str) -> Option<Function> {
        let mut all = self.0.get(name)?.clone();
        all.symbols = all.symbols.into_iter().unique().collect();
        let mut next = 0;
        while let Some(symbol) = all.symbols.get(next) {
            next += 1;
            if let Some(callee) = self.0.get(symbol).filter(|_| symbol != name) {
                all.text.push_str(&callee.text);
                all.symbols = all.symbols.iter().chain(&callee.symbols).unique().cloned().collect();
            }
        }
        Some(all)
    }
}

fn section(line: &str) -> Option<&str> {
    line.strip_prefix("Disassembly of section ")?.strip_suffix(':')
}

/// Big-endian 64-bit PowerPC calls a local function by its place in a table of descriptors, which has
/// 24 bytes for each function in order.
fn descriptor(target: &str) -> Option<usize> {
    let offset = target.strip_prefix(".opd")?.trim_start_matches("+0x");
    Some(usize::from_str_radix(offset, 16).unwrap_or(0) / 24)
}

fn function_in(section: &str) -> &str {
    section.trim_start_matches(".text.").trim_start_matches("unlikely.")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_function_reaches_its_callees_and_no_others() {
        let text = "<a>:\n\tcall\t0x5\n\t\tR_X86_64_PLT32\t.text._ZN1bE-0x4\n<.L0>:\n\tret\n\n\
                    <_ZN1bE>:\n\tpmaddwd\txmm0, xmm1\n<c>:\n\tpause\n";
        let reached = Listing::from_disassembly(text).reach("a").unwrap();
        assert_eq!(reached.symbols, ["_ZN1bE"]);
        assert_eq!(crate::instruction::mnemonics("x86", &reached.text), ["call", "ret", "pmaddwd"]);
    }
}
