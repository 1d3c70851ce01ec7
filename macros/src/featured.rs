//! `featured!`: splits each function into a safe shell and a body that has its token's features.

use std::slice::from_ref;

use proc_macro::{Ident, TokenStream, TokenTree};

use crate::function::Function;
use crate::token::look_up;
use crate::tokens::*;

/// The attributes that are about the body, and not about the function as its callers see it.
const FOR_THE_BODY: [&str; 5] = ["allow", "cold", "expect", "inline", "track_caller"];

pub fn expand(input: TokenStream) -> Result<TokenStream, Error> {
    let input = Vec::from_iter(input);
    let [library, tokens, avoided, rest @ ..] = &input[..] else {
        return Error::at(&input, "use `featured!`");
    };
    let [tokens, avoided] = [tokens, avoided].map(|it| string(it).unwrap_or_default());
    // The macro of a user's token calls back with its row.
    let (own_row, mut rest) = match rest {
        [sign, row, rest @ ..] if is_sign(sign, '@') => (string(row), rest),
        _ => (None, rest),
    };
    let mut output = Vec::new();
    while !rest.is_empty() {
        let source = rest;
        let mut function = Function::take(&mut rest)?;
        let source = &source[..source.len() - rest.len()];
        if let Some(at) =
            function.prefix.iter().position(|it| is_word(it, "unsafe") || is_word(it, "extern"))
        {
            return Error::at(&function.prefix[at..], "a `featured!` function is plain and safe");
        }
        let path = function.params.first().map(|param| unwrapped(&param.ty)).unwrap_or_default();
        let Some(name @ TokenTree::Ident(_)) = path.last() else {
            let place = if path.is_empty() { from_ref(&function.name) } else { &path };
            return Error::at(place, "the first parameter must be a token, such as `cpu: Avx2`");
        };
        let enabled = match &own_row {
            Some(row) => look_up(row, "token"),
            None => look_up(&tokens, &name.to_string()).inspect(|_| {
                if path.len() == 1 {
                    function.params[0].ty = code("$::cpu::$", &[from_ref(library), &path]);
                }
            }),
        };
        output.extend(function.attributes(&["cfg"], true));
        output.extend(match enabled {
            Some(Some(enabled)) => present(&function, from_ref(library), &enabled, &avoided),
            Some(None) => absent(&function),
            None => code("$! { $ }", &[&path, source]),
        });
    }
    Ok(output.into_iter().collect())
}

/// The function up to its body, with parameters that are plain names.
fn shell(function: &Function) -> Vec<TokenTree> {
    let receiver = match &function.receiver[..] {
        [first, rest @ ..] if is_word(first, "mut") => rest,
        receiver => receiver,
    };
    let attributes = function.attributes(&["cfg", "cold", "expect", "inline"], false);
    let signature = function.signature(receiver, function.named_params());
    let parts = [&attributes[..], &function.prefix, from_ref(&function.name), &signature];
    code("$ #[inline(always)] $ fn $ $", &parts)
}

fn absent(function: &Function) -> Vec<TokenTree> {
    let never =
        r#"#[allow(unused_variables)] $ { ::core::unreachable!("this target has no such token") }"#;
    code(never, &[&shell(function)])
}

fn present(
    function: &Function,
    library: Tokens,
    enabled: &[&str],
    avoided: &str,
) -> Vec<TokenTree> {
    let mut attributes = function.attributes(&FOR_THE_BODY, true);
    if function.attributes(&["inline"], true).is_empty() {
        attributes.extend(code("#[inline]", &[]));
    } else if mentions(&attributes, &|word| word == "always") {
        attributes = code("#[inline] $", &[&function.attributes(&["allow", "expect"], true)]);
    }
    let params = function.params.iter().map(|it| code("$: $", &[&it.pattern, &it.ty]));
    let signature = function.signature(&function.receiver, params.collect());
    let body = from_ref(&function.body);

    let features = Vec::from_iter(enabled.iter().map(|name| text(name)));
    let fewer = enabled.iter().filter(|name| **name != avoided).map(|name| text(name));
    let avoids = enabled.contains(&avoided) && !mentions(body, &needs_dq);
    let fewer = if avoids { code("[$]", &[&Vec::from_iter(fewer)]) } else { Vec::new() };

    // A function inside another cannot name `Self`, so a method's body goes beside it.
    let is_method = !function.receiver.is_empty()
        || mentions(&[&signature[..], body].concat(), &|word| word == "Self");
    let name = function.name.to_string().replace("r#", "");
    let [name, checked] = ["featured", "checked"].map(|kind| {
        [Ident::new(&format!("__{name}_{kind}"), proc_macro::Span::call_site()).into()]
    });
    let receiver = function.receiver.iter().filter(|token| is_word(token, "self")).cloned();
    let parts = [
        library,
        &code(if is_method { "method $" } else { "function $" }, &[&Vec::from_iter(receiver)]),
        &shell(function),
        from_ref(&function.params[0].name),
        &function.generic_names(),
        &Vec::from_iter(function.params.iter().map(|param| param.name.clone())),
        &name,
        &features,
        &fewer,
        &checked,
        &attributes,
        &signature,
        body,
    ];
    code("$::__featured_function! { $ { $ } $ <$> ($) $ { [$] $ } $ $ { $ } $ }", &parts)
}

/// Whether `word` names a binding or a function of `core::arch` that needs AVX-512DQ. One that is
/// missed still works, as a call.
fn needs_dq(word: &str) -> bool {
    const MARKS: &str = "qq fpclass range_ reduce_p reduce_s reduce_r 32x2 32x8 64x2 mullo_epi64 \
        movepi32 movepi64 movm_epi32 movm_epi64 mask8 kadd ktest i64_p u64_p pd_epi64 pd_epu64 \
        ps_epi64 ps_epu64 f32_v8i64 f64_v8i64";
    const LOGIC: [&str; 3] = ["and_p", "andnot_p", "or_p"];
    let is_intrinsic =
        ["avx512", "_mm", "_k", "_cvt", "_load", "_store"].iter().any(|it| word.starts_with(it));
    let is_wide_or_masked = word.contains("512") || word.contains("mask");
    is_intrinsic
        && (MARKS.split(' ').any(|mark| word.contains(mark))
            || is_wide_or_masked && LOGIC.iter().any(|mark| word.contains(mark)))
}

#[test]
fn every_binding_with_dq_is_known_by_its_name() {
    let catalogue = std::fs::read_to_string("../intrinsics.list").unwrap();
    // FP16 implies DQ, so a function that has it cannot do without.
    let lines =
        catalogue.lines().filter(|it| it.contains("avx512dq") && !it.contains("avx512fp16"));
    let names =
        Vec::from_iter(lines.filter_map(|line| line.strip_prefix("x86::")?.split(' ').next()));
    assert!(names.len() > 60, "{}", names.len());
    assert_eq!(names.into_iter().find(|name| !needs_dq(name)), None);
    assert!(!needs_dq("avx512_pshuf_b_512") && !needs_dq("_mm256_xor_ps"));
}
