//! A function in which two empty `asm` statements bracket the intrinsic and print its registers.

use itertools::Itertools;

use crate::catalogue::{Part, Scalar, Slot, Ty};
use crate::import::declaration::Declaration;
use crate::import::probe::{self, Builder, Constants, Value};

/// How a value gets into registers: LLVM's constraint, the type in each, and how many.
pub type Carry<'a> = &'a dyn Fn(Ty) -> Option<(&'static str, Ty, u32)>;

pub struct Marked {
    pub ir: String,
    /// What each register of the `IN` marker holds.
    pub inputs: Vec<(Slot, Ty)>,
    /// What each register of the `OUT` marker holds.
    pub outputs: Vec<(Slot, Ty)>,
}

impl Marked {
    pub fn new(
        module: &str,
        big_endian: bool,
        carry: Carry,
        declaration: &Declaration,
        constants: &Constants,
    ) -> Option<Self> {
        let mut builder = Builder::new(module);
        let slots = |is_result: bool, index: usize, of: u32| {
            (0..of).map(move |piece| Slot {
                is_result,
                index,
                part: if of == 1 { Part::Whole } else { Part::Piece { index: piece, of } },
            })
        };
        // How far piece `index`, counted in memory order, is from the low end of its integer.
        let shift = |index: u32, of: u32, piece: Ty| {
            piece.bits().unwrap_or(0) * if big_endian { of - 1 - index } else { index }
        };
        let whole_int = |ty: Ty| Scalar::int(ty.bits()?).map(Ty::Scalar);

        let variables = (0..constants.len()).filter(|index| constants[*index].is_none());
        let variables =
            variables.map(|index| (index, builder.public(declaration.params[index]))).collect_vec();
        let (mut inputs, mut in_constraints) = (Vec::new(), Vec::new());
        for &(index, ty) in &variables {
            let (constraint, piece, count) = carry(ty)?;
            inputs.extend(slots(false, index, count).map(|slot| (slot, piece)));
            in_constraints.extend((0..count).map(|_| constraint));
        }
        let in_types = inputs.iter().map(|(_, ty)| *ty).collect_vec();
        let defines = in_constraints.iter().map(|constraint| format!("={constraint}")).join(",");
        let marker = format!(
            "call {} asm sideeffect \"{}\", \"{defines}\"()",
            probe::aggregate(&in_types),
            text(module, "IN", inputs.len())
        );
        let registers = builder.unpack(&in_types, &marker);

        let mut pieces = registers.iter().cloned();
        let mut args = Vec::new();
        for &(_, ty) in &variables {
            let (_, piece, count) = carry(ty)?;
            let mut value = pieces.next()?;
            if count > 1 {
                let int = whole_int(ty)?;
                let mut joined = Value { ty: int, name: "0".into() };
                for (index, part) in (0..count).zip(std::iter::once(value).chain(pieces.by_ref())) {
                    let wide = builder.convert(part, int);
                    let placed = builder.push(&format!(
                        "shl {}, {}",
                        wide.typed(),
                        shift(index, count, piece)
                    ));
                    joined = builder.value(int, &format!("or {}, {placed}", joined.typed()));
                }
                value = joined;
            }
            args.push(builder.convert(value, ty));
        }

        let (mut outputs, mut used) = (Vec::new(), Vec::new());
        for (index, result) in builder.call(declaration, constants, args).into_iter().enumerate() {
            let (constraint, piece, count) = carry(result.ty)?;
            for (number, slot) in (0..).zip(slots(true, index, count)) {
                let mut part = result.clone();
                if count > 1 {
                    let int = builder.convert(part, whole_int(result.ty)?);
                    part = builder.value(
                        int.ty,
                        &format!("lshr {}, {}", int.typed(), shift(number, count, piece)),
                    );
                }
                used.push((constraint, builder.convert(part, piece)));
                outputs.push((slot, piece));
            }
        }
        // The inputs stay live to the end, so that LLVM copies any that an instruction destroys.
        used.extend(in_constraints.into_iter().zip(registers));
        let constraints = used.iter().map(|(constraint, _)| constraint).join(",");
        let operands = used.iter().map(|(_, value)| value.typed()).join(", ");
        builder.unpack(
            &[],
            &format!(
                "call void asm sideeffect \"{}\", \"{constraints}\"({operands})",
                text(module, "OUT", used.len())
            ),
        );
        let ir = format!(
            "define void @probe() naked nounwind {{\n{}  unreachable\n}}\n{}",
            builder.code,
            probe::declare(declaration)
        );
        Some(Self { ir, inputs, outputs })
    }

    /// The registers that a marker printed.
    pub fn registers<'a>(assembly: &'a str, marker: &str) -> Option<Vec<&'a str>> {
        let (_, rest) = assembly.split_once(&format!("<{marker}"))?;
        Some(rest.split_once('>')?.0.split_whitespace().collect())
    }
}

/// A marker is a comment, so that the assembler passes it through.
fn text(module: &str, marker: &str, count: usize) -> String {
    let comment = crate::instruction::comment(module);
    format!("{comment} <{marker}{}>", (0..count).map(|index| format!(" ${{{index}}}")).join(""))
}
