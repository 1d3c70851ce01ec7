//! `cpu::token!`: a type for a set of features, and a macro of the same name that tells them to
//! `featured!`.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::slice::from_ref;

use proc_macro::{Ident, Punct, Spacing, Span, TokenStream, TokenTree};

use crate::tokens::*;

/// A row of a table that the library passes: `name=a,b` if the target can have `name`, which then
/// enables `a` and `b`, and a bare `name` if only other targets can.
pub fn look_up<'a>(table: &'a str, name: &str) -> Option<Option<Vec<&'a str>>> {
    table.split(' ').find_map(|row| match row.split_once('=') {
        Some((own, enabled)) => {
            (own == name).then(|| Some(enabled.split_terminator(',').collect()))
        }
        None => (row == name && !row.is_empty()).then_some(None),
    })
}

pub fn expand(input: TokenStream) -> Result<TokenStream, Error> {
    let input = unwrapped(&Vec::from_iter(input));
    let [library, table, rest @ ..] = &input[..] else { return Error::at(&input, "use `token!`") };
    let (table, mut rest) = (string(table).unwrap_or_default(), rest);
    let attributes = take_attributes(&mut rest).concat();
    let (head, features) = rest.split_at(find(rest, |token| is_sign(token, ':')));
    let ([visibility @ .., name @ TokenTree::Ident(_)], [_, features @ ..]) = (head, features)
    else {
        return Error::at(rest, "expected a name and features, as in `token!(pub Aes: \"aes\")`");
    };

    let mut enabled = Some(Vec::new());
    for feature in split(features) {
        let Some(feature_name) = feature.first().and_then(string).filter(|_| feature.len() == 1)
        else {
            return Error::at(feature, "expected a feature's name, in quotes");
        };
        let Some(row) = look_up(&table, &feature_name) else {
            let advice = "Give each name in quotes of its own, spelt as in `#[target_feature]`";
            return Error::at(feature, &format!("`{feature_name}` is no CPU feature. {advice}"));
        };
        enabled = enabled.zip(row).map(|(enabled, more)| [enabled, more].concat());
    }
    let row = enabled.map_or("token".into(), |mut enabled| {
        enabled.sort_unstable();
        enabled.dedup();
        format!("token={}", enabled.join(","))
    });

    // A macro that other crates can name is also in its crate's root, where its name must be unique.
    let (mut place, span) = (DefaultHasher::new(), name.span());
    (span.file(), span.line(), span.column(), name.to_string(), &row).hash(&mut place);
    let marker = [Ident::new(&format!("__Token{:x}", place.finish()), Span::call_site()).into()];
    let is_public = matches!(visibility, [only] if is_word(only, "pub"));
    let export = code(if is_public { "#[macro_export]" } else { "" }, &[]);
    let dollar = [Punct::new('$', Spacing::Alone).into()];
    let (library, named) = (from_ref(library), [text(&name.to_string())]);
    let conditions = attributes.chunks(2).filter(|it| attribute_name(it) == "cfg");
    let conditions: Vec<_> = conditions.flatten().cloned().collect();
    let items = [
        code("#[doc(hidden)] $ enum $ {}", &[visibility, &marker]),
        code(
            "impl $::__private::Description for $ { \
                 const NAME: &'static str = $; const FEATURES: &'static [&'static str] = &[$]; }",
            &[library, &marker, &named, features],
        ),
        code(
            "$ $ type $ = $::cpu::Custom<$>;",
            &[&attributes, visibility, from_ref(name), library, &marker],
        ),
        code(
            "#[doc(hidden)] #[allow(non_local_definitions, unused_macros)] $ \
             macro_rules! $ { ($($ all:tt)*) => { $::__private::featured! { @ $ $($ all)* } } }",
            &[
                &export,
                &[macro_name(&marker[0])],
                &dollar,
                &dollar,
                library,
                &[text(&row)],
                &dollar,
                &dollar,
            ],
        ),
        code(
            "#[doc(hidden)] #[allow(unused_imports)] $ use $ as $;",
            &[visibility, &[macro_name(&marker[0])], from_ref(name)],
        ),
    ];
    Ok(items.iter().flat_map(|item| [&conditions[..], item].concat()).collect())
}

fn macro_name(marker: &TokenTree) -> TokenTree {
    Ident::new(&marker.to_string().to_lowercase(), Span::call_site()).into()
}
