//! Reading and writing tokens.

use proc_macro::{Delimiter, Group, Ident, Literal, Span, TokenStream, TokenTree};

pub type Tokens<'a> = &'a [TokenTree];

pub struct Error(pub Span, pub String);

impl Error {
    /// An error at the first of `tokens`.
    pub fn at<T>(tokens: Tokens, message: &str) -> Result<T, Self> {
        Err(Self(tokens.first().map_or_else(Span::call_site, TokenTree::span), message.into()))
    }

    pub fn into_code(self) -> TokenStream {
        let call = code("::core::compile_error! { $ }", &[&[text(&self.1)]]);
        let placed = call.into_iter().map(|mut token| {
            token.set_span(self.0);
            token
        });
        placed.collect()
    }
}

pub fn is_word(token: &TokenTree, word: &str) -> bool {
    matches!(token, TokenTree::Ident(ident) if ident.to_string() == word)
}

pub fn is_sign(token: &TokenTree, sign: char) -> bool {
    matches!(token, TokenTree::Punct(punct) if punct.as_char() == sign)
}

pub fn is_group(token: &TokenTree, delimiter: Delimiter) -> bool {
    matches!(token, TokenTree::Group(group) if group.delimiter() == delimiter)
}

/// Whether `tokens` start with these signs.
pub fn starts_with(tokens: Tokens, signs: &str) -> bool {
    tokens.len() >= signs.len() && signs.chars().zip(tokens).all(|(sign, it)| is_sign(it, sign))
}

/// The tokens in a group, or none.
pub fn inside(token: &TokenTree) -> Vec<TokenTree> {
    match token {
        TokenTree::Group(group) => group.stream().into_iter().collect(),
        _ => Vec::new(),
    }
}

/// The same tokens without the invisible groups that `macro_rules!` puts around its fragments.
pub fn unwrapped(tokens: Tokens) -> Vec<TokenTree> {
    let open = |token: &TokenTree| match is_group(token, Delimiter::None) {
        true => unwrapped(&inside(token)),
        false => vec![token.clone()],
    };
    tokens.iter().flat_map(open).collect()
}

/// Whether a wanted word stands anywhere in `tokens`, at any depth.
pub fn mentions(tokens: Tokens, wanted: &dyn Fn(&str) -> bool) -> bool {
    tokens.iter().any(|token| match token {
        TokenTree::Ident(ident) => wanted(&ident.to_string()),
        _ => mentions(&inside(token), wanted),
    })
}

/// The place of the first token that `is_end` takes, outside angle brackets, or else the length.
/// It is for types and signatures, in which every `<` opens a bracket.
pub fn find(tokens: Tokens, is_end: impl Fn(&TokenTree) -> bool) -> usize {
    let mut depth = 0;
    for (at, token) in tokens.iter().enumerate() {
        let is_arrow = at > 0 && starts_with(&tokens[at - 1..], "->");
        if depth == 0 && !is_arrow && is_end(token) {
            return at;
        }
        depth += i32::from(is_sign(token, '<')) - i32::from(is_sign(token, '>') && !is_arrow);
    }
    tokens.len()
}

/// The items of a list of parameters.
pub fn split(mut tokens: Tokens<'_>) -> Vec<Tokens<'_>> {
    let mut items = Vec::new();
    while !tokens.is_empty() {
        let (item, rest) = tokens.split_at(find(tokens, |token| is_sign(token, ',')));
        items.push(item);
        tokens = rest.get(1..).unwrap_or_default();
    }
    items
}

/// Takes the attributes off the front of `tokens`.
pub fn take_attributes<'a>(tokens: &mut Tokens<'a>) -> Vec<Tokens<'a>> {
    let mut attributes = Vec::new();
    while let ([_, _, rest @ ..], true) = (*tokens, starts_with(tokens, "#")) {
        attributes.push(&tokens[..2]);
        *tokens = rest;
    }
    attributes
}

/// The first word of an attribute, such as `inline`.
pub fn attribute_name(attribute: Tokens) -> String {
    unwrapped(&inside(&attribute[1])).first().map(TokenTree::to_string).unwrap_or_default()
}

/// The text of a plain string literal.
pub fn string(token: &TokenTree) -> Option<String> {
    Some(token.to_string().strip_prefix('"')?.strip_suffix('"')?.into())
}

pub fn text(string: &str) -> TokenTree {
    Literal::string(string).into()
}

/// A name that the user's code cannot see.
pub fn private_name(name: &str) -> TokenTree {
    Ident::new(name, Span::mixed_site()).into()
}

pub fn group(delimiter: Delimiter, tokens: Vec<TokenTree>, span: Span) -> TokenTree {
    let mut group = Group::new(delimiter, tokens.into_iter().collect());
    group.set_span(span);
    group.into()
}

/// Each item, with a comma after it.
pub fn list<T: AsRef<[TokenTree]>>(items: impl IntoIterator<Item = T>) -> Vec<TokenTree> {
    items.into_iter().flat_map(|item| code("$,", &[item.as_ref()])).collect()
}

/// The tokens of `template`, with the next of `parts` in place of each `$`.
pub fn code(template: &str, parts: &[Tokens]) -> Vec<TokenTree> {
    fn fill(template: TokenStream, parts: &mut std::slice::Iter<Tokens>) -> Vec<TokenTree> {
        let mut filled = Vec::new();
        for token in template {
            match token {
                TokenTree::Group(old) => {
                    filled.push(group(old.delimiter(), fill(old.stream(), parts), old.span()));
                }
                _ if is_sign(&token, '$') => {
                    filled.extend_from_slice(parts.next().expect("a part"))
                }
                _ => filled.push(token),
            }
        }
        filled
    }
    fill(template.parse().expect("the template is Rust"), &mut parts.iter())
}
