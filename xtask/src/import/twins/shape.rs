//! What a straight-line IR function computes, in a form that can be compared.

use std::collections::HashMap;

use itertools::Itertools;

use crate::catalogue::{Scalar, Ty};
use crate::import::declaration::{leading_type, split_list};
use crate::regex;

#[derive(Debug)]
pub struct Shape {
    /// The instructions, without names, attributes, or casts between vectors of one size.
    pub code: String,
    /// The positions of the parameters, in the order in which the code first uses them.
    pub order: Vec<usize>,
    /// The size of each parameter, in that order, and then of the result.
    pub sizes: Vec<Option<u32>>,
    /// The type of each parameter, in the order of the signature, and then of the result. A vector
    /// has only its size.
    pub signature: Vec<Option<Ty>>,
}

/// The shape of each function in `module` that has one block and uses all its parameters.
pub fn shapes(module: &str) -> HashMap<&str, Shape> {
    fn function(text: &str) -> Option<(&str, Shape)> {
        let head = regex!(r"^[^@]*@(\w+)\((.*)\)[^{\n]*\{\n").captures(text)?;
        let (body, _) = text[head.get_match().end()..].split_once("\n}")?;
        Some((head.get(1)?.as_str(), shape(&split_list(&head[2]), body)?))
    }
    module.split("\ndefine ").skip(1).filter_map(function).collect()
}

fn shape(params: &[&str], body: &str) -> Option<Shape> {
    let param_names =
        params.iter().map(|param| param.rsplit(' ').next().unwrap_or_default()).collect_vec();
    let noise = regex!(
        r",? ![\w.]+ !\d+| #\d+|\b(range|captures|dereferenceable)\([^)]*\) |\b(tail|noundef|nonnull|immarg|readonly|writeonly|zeroext|signext) "
    );
    let mut names: HashMap<String, String> = HashMap::new();
    let (mut code, mut order, mut result) = (String::new(), Vec::new(), None);
    for line in body.lines().filter(|line| line.starts_with("  ")) {
        let line = noise.replace_all(line.trim(), "");
        let (defined, operation) = line.split_once(" = ").unwrap_or(("", &line));
        let mut rename = |found: &regex::Captures| match param_names
            .iter()
            .position(|name| *name == &found[0])
        {
            Some(position) => format!("%p{position}"),
            None => names.get(&found[0]).cloned().unwrap_or_default(),
        };
        let operation = regex!(r"%[\w.]+").replace_all(operation, &mut rename).into_owned();
        if operation.starts_with("br ") || operation.starts_with("switch ") {
            return None;
        }
        if let Some(cast) = regex!(r"^bitcast <[^>]*> (%\w+) to <").captures(&operation) {
            names.insert(defined.into(), cast[1].into());
            continue;
        }
        names.insert(defined.into(), format!("%v{}", code.lines().count()));
        let by_first_use = |found: &regex::Captures| {
            let position: usize = found[1].parse().unwrap_or_default();
            order.extend((!order.contains(&position)).then_some(position));
            format!("%u{}", order.iter().position(|used| *used == position).unwrap_or_default())
        };
        let operation = regex!(r"%p(\d+)").replace_all(&operation, by_first_use);
        result = operation.strip_prefix("ret ").and_then(|value| leading_type(value).ok());
        code += &regex!(r"^ret <[^>]*>").replace(&operation, "ret");
        code.push('\n');
    }
    let sizes = order
        .iter()
        .map(|position| leading_type(params[*position]).ok()?.bits())
        .chain([result.and_then(Ty::bits)])
        .collect();
    let as_bytes = |ty: Ty| {
        if let (Ty::Vector(..), Some(bits)) = (ty, ty.bits()) {
            Ty::Vector(bits / 8, Scalar::I8)
        } else {
            ty
        }
    };
    let signature = params
        .iter()
        .map(|param| leading_type(param).ok())
        .chain([result])
        .map(|ty| ty.map(as_bytes))
        .collect();
    (order.len() == params.len()).then_some(Shape { code, order, sizes, signature })
}

#[cfg(test)]
mod tests {
    #[test]
    fn casts_and_parameter_order_do_not_matter_but_operations_do() {
        let module = "
define <8 x i16> @a(<8 x i16> %x, <8 x i16> %y) {
  %r = call <8 x i16> @llvm.ssub.sat.v8i16(<8 x i16> %x, <8 x i16> %y)
  ret <8 x i16> %r
}
define <2 x i64> @b(<2 x i64> %0, <2 x i64> %1) #0 {
start:
  %2 = bitcast <2 x i64> %1 to <8 x i16>
  %3 = bitcast <2 x i64> %0 to <8 x i16>
  %4 = tail call <8 x i16> @llvm.ssub.sat.v8i16(<8 x i16> %2, <8 x i16> %3) #1
  %5 = bitcast <8 x i16> %4 to <2 x i64>
  ret <2 x i64> %5
}
define <8 x i16> @c(<8 x i16> %x, <8 x i16> %y) {
  %r = call <8 x i16> @llvm.usub.sat.v8i16(<8 x i16> %x, <8 x i16> %y)
  ret <8 x i16> %r
}";
        let shapes = super::shapes(module);
        assert_eq!(shapes["a"].code, shapes["b"].code);
        assert_eq!(shapes["b"].order, [1, 0]);
        assert_ne!(shapes["a"].code, shapes["c"].code);
    }
}
