//! Programs as Rust, and the table by which `driver.rs` evaluates them one step at a time.

use itertools::Itertools;

use super::operations::{ALL, Gives, Operation, bits};
use super::program::{Number, Program, Step};
use crate::regex;

/// An operation's Rust, given that of its operands and of its numbers.
fn expression(
    operation: &Operation,
    operand: impl Fn(usize) -> String,
    number: impl Fn(usize) -> String,
) -> String {
    let (lane, size) = (operation.lane, bits(operation.lane));
    let length = || format!("({} as usize % (simd.lanes::<{lane}>() + 2))", number(2));
    let fill = |found: &regex::Captures| match found[1].to_lowercase().as_str() {
        "t" => lane.into(),
        "a" => format!("{}.cast::<{lane}>()", operand(0)),
        "b" => format!("{}.cast::<{lane}>()", operand(1)),
        "c" => format!("{}.cast::<{lane}>()", operand(2)),
        "u" => format!("{}.cast::<u{size}>()", operand(3)),
        "m" => format!("{}.cast::<{lane}>()", operand(4)),
        "p" => format!("{}.cast::<{lane}>()", operand(5)),
        "x" => format!("lane::<{lane}>({})", number(0)),
        "y" => format!("lane::<{lane}>({})", number(1)),
        "n" => format!("({} as u32)", number(2)),
        "k" => format!("({} as usize % simd.lanes::<{lane}>())", number(2)),
        "l" => length(),
        "s" => format!("&mut from(memory, {})[..{}]", number(3), length()),
        _ => format!("from(memory, {})", number(3)),
    };
    regex!(r"\$(\w)").replace_all(&operation.template, fill).into()
}

/// The same, on the `values` and `numbers` that the driver passes, giving a pack.
fn alone(operation: &Operation) -> String {
    let size = bits(operation.lane);
    let operand = |at: usize| match at {
        ..4 => format!("simd.load(&values[{at}])"),
        _ => format!("simd.load(&values[{at}]).cast::<u{size}>().ne(0)"),
    };
    let text = expression(operation, operand, |at| format!("numbers[{at}]"));
    match operation.gives {
        Gives::Nothing => format!("{{ {text}; [0; 128] }}"),
        Gives::Mask => format!("bytes(({text}).to_pack())"),
        _ => format!("bytes({text})"),
    }
}

/// What `driver.rs` includes: a function for each operation, so that none has a large frame.
pub fn plain_evaluation() -> String {
    let numbered = ALL.iter().filter_map(|it| Some((it.number?, alone(it)))).collect_vec();
    let head =
        "<S: Simd>(simd: S, values: &[Value; 6], numbers: [u64; 4], memory: &mut Bytes) -> Value";
    let arms = numbered
        .iter()
        .map(|(number, _)| format!("{number} => plain_{number}(simd, values, numbers, memory),"));
    format!(
        "{}\nfn plain{} {{ match number {{ {} _ => unreachable!() }} }}",
        numbered
            .iter()
            .map(|(number, text)| format!("fn plain_{number}{head} {{ {text} }}"))
            .format("\n"),
        head.replace("simd: S,", "simd: S, number: usize,"),
        arms.format("\n"),
    )
}

impl Program {
    /// The program as a function `name`.
    pub fn rust(&self, name: &str) -> String {
        let params = "memory: &mut Bytes, inputs: &[u64; 3], out: &mut [Value]";
        let mut body =
            Vec::from_iter(self.width.map(|bits| format!("let simd = simd.bits{bits}();")));
        for (index, Step { operation, operands, numbers, .. }) in self.steps.iter().enumerate() {
            let number = |at: usize| match numbers[at] {
                Number::Constant(value) => format!("{value:#x}_u64"),
                Number::Input(index) => format!("inputs[{index}]"),
            };
            let text =
                expression(operation, |at| format!("v{}", operands[at].unwrap_or(0)), number);
            body.push(if operation.gives == Gives::Nothing {
                text + ";"
            } else {
                format!("let v{index} = {text};")
            });
        }
        body.push(format!("let out = &mut out[..{}];", self.steps.len()));
        for (index, step) in self.steps.iter().enumerate().filter(|(_, step)| step.is_kept) {
            let pack = if step.operation.gives == Gives::Mask { ".to_pack()" } else { "" };
            body.push(format!("v{index}{pack}.cast::<u8>().store(&mut out[{index}]);"));
        }
        let body = body.join("\n    ");
        match self.token {
            Some(token) => {
                format!("featured! {{ fn {name}(simd: {token}, {params}) {{\n    {body}\n}} }}")
            }
            None => format!("#[simd]\nfn {name}<S: Simd>(simd: S, {params}) {{\n    {body}\n}}"),
        }
    }

    /// Its `driver::Program`, and the functions which that names.
    fn row(&self, name: &str, tokens: &[&str]) -> (String, String) {
        let mut functions = self.rust(name);
        let token = self.token.unwrap_or("Scalar");
        let steps = self.steps.iter().enumerate().map(|(index, step)| {
            let how = step.operation.number.map_or_else(
                || {
                    functions += &format!(
                        "\nfeatured! {{ #[inline(never)] fn {name}_{index}(simd: {token}, values: &[Value; 6]) -> Value {{ {} }} }}",
                        alone(&step.operation)
                    );
                    format!("Alone(|values| {name}_{index}({token}::detect().unwrap(), values))")
                },
                |number| format!("Plain({number})"),
            );
            let operands = step.operands.map(|it| it.unwrap_or(0));
            format!("Step({how}, {operands:?}, {:?}, {})", step.numbers, step.is_kept)
        });
        let steps = steps.collect_vec().join(", ");
        let tokens = if self.token.is_some() { self.token.as_slice() } else { tokens };
        let levels = tokens.iter().map(|token| {
            format!("({token}::NAME, |memory, inputs, out| {name}({token}::detect().unwrap(), memory, inputs, out))")
        });
        let levels = levels.format(", ");
        let (seed, width) = (self.seed, self.width);
        (
            format!(
                "Program {{ seed: {seed}, width: {width:?}, steps: &[{steps}], levels: &[{levels}] }}"
            ),
            functions,
        )
    }
}

/// A crate that runs the programs. Those for no one level run with each of `tokens`.
pub fn main(programs: &[Program], tokens: &[&str]) -> String {
    let rows =
        programs.iter().enumerate().map(|(index, it)| it.row(&format!("program_{index}"), tokens));
    let (rows, functions): (Vec<_>, Vec<_>) = rows.unzip();
    format!(
        "use driver::*; use llvm_intrinsics::{{cpu::*, simd::*, *}};\n{}\nfn main() {{ driver::main(&[\n{}\n]) }}",
        functions.join("\n"),
        rows.join(",\n"),
    )
}
