//! `#[simd]`: runs a function's body, and that of each closure in it, with its token's features.
//!
//! The body becomes a closure that the library calls from a `#[target_feature]` function. So it is
//! compiled once for each level that it is used at, and this macro need not know the levels.

use std::slice::from_ref;

use proc_macro::{TokenStream, TokenTree};

use crate::closures;
use crate::function::{Function, Param};
use crate::tokens::*;

/// How many arguments the library passes one by one. The rest go in a tuple.
const SLOTS: usize = 5;

pub fn expand(arguments: TokenStream, item: TokenStream) -> Result<TokenStream, Error> {
    let (arguments, item) = (Vec::from_iter(arguments), Vec::from_iter(item));
    if !arguments.is_empty() {
        return Error::at(&arguments, "`#[simd]` takes no arguments");
    }
    let function = Function::take(&mut &item[..])?;
    let entry = [private_name("__entry")];
    let search = entry_of(&function);
    let body = closures::wrap_each(&function.body, &entry);

    let inline = function.attributes(&["inline"], true);
    let (inline, call) = if mentions(&inline, &|word| word == "always") {
        let bind = |it: &Param| {
            code(
                "#[allow(clippy::redundant_locals)] let $ = $;",
                &[&it.pattern, from_ref(&it.name)],
            )
        };
        let lets = Vec::from_iter(function.params.iter().flat_map(bind));
        (Vec::new(), code("{ $ $ }", &[&lets, &[body]]))
    } else {
        let names = in_slots(function.params.iter().map(|it| from_ref(&it.name)));
        let patterns = in_slots(function.params.iter().map(|it| &it.pattern[..]));
        let call = code(
            "$.run($ #[inline(always)] move |$| $ $)",
            &[&entry, &names, &patterns, &without_impl(&function.result), &[body]],
        );
        let inline = code(if inline.is_empty() { "#[inline(always)]" } else { "" }, &[]);
        (inline, call)
    };
    let signature = function.signature(&function.receiver, function.named_params());
    let parts = [
        &function.attributes.concat()[..],
        &inline,
        &function.prefix,
        from_ref(&function.name),
        &signature,
        &entry,
        &search,
        &call,
    ];
    Ok(code("$ $ $ fn $ $ { let $ = $; #[allow(unused_braces)] $ }", &parts).into_iter().collect())
}

/// An expression for the way into the features of the first parameter that holds a token.
fn entry_of(function: &Function) -> Vec<TokenTree> {
    let receiver = function.receiver.iter().filter(|token| is_word(token, "self"));
    let is_token = |param: &&Param| match &unwrapped(&param.ty)[..] {
        [only] => is_bound_by_simd(&function.generics, &only.to_string()),
        _ => false,
    };
    let (before, tokens) = function.params.split_at(
        function.params.iter().position(|it| is_token(&it)).unwrap_or(function.params.len()),
    );
    // Only the types tell which of them holds one, unless one is plainly the token itself.
    let names: Vec<_> = match tokens.first() {
        Some(token) => vec![&token.name],
        None => receiver.chain(before.iter().map(|param| &param.name)).collect(),
    };
    let asked =
        names.into_iter().flat_map(|name| code(".or((&__Param(&$)).entry())", &[from_ref(name)]));
    let imports = "#[allow(unused_imports)] use ::llvm_intrinsics::__private::\
        {HoldsNoToken as _, HoldsToken as _, NoEntry as __NoEntry, Param as __Param};";
    code(&format!("{{ {imports} (&__NoEntry) $ }}"), &[&Vec::from_iter(asked)])
}

fn is_bound_by_simd(generics: Tokens, name: &str) -> bool {
    split(generics)
        .iter()
        .any(|param| is_word(&param[0], name) && param.iter().any(|token| is_word(token, "Simd")))
}

/// The arguments, or their patterns, as the library's `run` takes them.
fn in_slots<'a>(items: impl Iterator<Item = Tokens<'a>>) -> Vec<TokenTree> {
    let mut items = items.map(Vec::from);
    let mut slots = [(); SLOTS].map(|()| items.next().unwrap_or_else(|| code("()", &[]))).to_vec();
    slots.push(code("($)", &[&list(items)]));
    list(slots)
}

/// A result with `_` for each `impl Trait`, which a closure cannot name.
fn without_impl(mut tokens: Tokens) -> Vec<TokenTree> {
    let mut result = Vec::new();
    while let [token, rest @ ..] = tokens {
        tokens = rest;
        match token {
            _ if is_word(token, "impl") => {
                tokens =
                    &rest[find(rest, |it| [',', ';', '>'].iter().any(|&end| is_sign(it, end)))..];
                result.extend(code("_", &[]));
            }
            TokenTree::Group(old) if mentions(from_ref(token), &|word| word == "impl") => {
                result.push(group(old.delimiter(), without_impl(&inside(token)), old.span()));
            }
            _ => result.push(token.clone()),
        }
    }
    result
}
