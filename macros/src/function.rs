//! A function, taken apart as far as the macros need.

use proc_macro::{Delimiter, TokenTree};

use crate::tokens::*;

pub struct Function {
    pub attributes: Vec<Vec<TokenTree>>,
    /// The visibility and the words before `fn`.
    pub prefix: Vec<TokenTree>,
    pub name: TokenTree,
    /// What stands between the angle brackets.
    pub generics: Vec<TokenTree>,
    /// `&self` or its like, or nothing.
    pub receiver: Vec<TokenTree>,
    pub params: Vec<Param>,
    /// `-> Type`, or nothing.
    pub result: Vec<TokenTree>,
    /// The `where` clause, or nothing.
    pub bounds: Vec<TokenTree>,
    pub body: TokenTree,
}

pub struct Param {
    pub pattern: Vec<TokenTree>,
    /// The name that the pattern binds, or a new one if it is more than a name.
    pub name: TokenTree,
    pub ty: Vec<TokenTree>,
}

/// Whether `token` is a block, also as a fragment of `macro_rules!`.
fn is_block(token: &TokenTree) -> bool {
    matches!(&unwrapped(std::slice::from_ref(token))[..], [only] if is_group(only, Delimiter::Brace))
}

impl Function {
    /// Takes one function off the front of `tokens`.
    pub fn take(tokens: &mut Tokens) -> Result<Self, Error> {
        let attributes = take_attributes(tokens).into_iter().map(Vec::from).collect();
        let end = find(tokens, |token| is_block(token) || is_sign(token, ';'));
        let (head, rest) = tokens.split_at(end);
        let (prefix, head) = head.split_at(find(head, |token| is_word(token, "fn")));
        let ([_, name, head @ ..], [body, rest @ ..]) = (head, rest) else {
            return Error::at(tokens, "expected a function");
        };
        if !is_block(body) {
            return Error::at(&tokens[end..], "expected the function's body");
        }
        if let Some(at) = prefix.iter().position(|it| is_word(it, "const") || is_word(it, "async"))
        {
            return Error::at(
                &prefix[at..],
                "a `const` or `async` function cannot take a CPU's features",
            );
        }
        let (generics, head) = head.split_at(find(head, |it| is_group(it, Delimiter::Parenthesis)));
        let [params, head @ ..] = head else {
            return Error::at(generics, "expected the function's parameters");
        };
        let (result, bounds) = head.split_at(find(head, |token| is_word(token, "where")));

        let params = inside(params);
        let mut params = split(&params).into_iter().peekable();
        let is_receiver =
            |param: &Tokens| param[..colon(param)].iter().any(|it| is_word(it, "self"));
        let function = Self {
            attributes,
            prefix: prefix.into(),
            name: name.clone(),
            generics: generics.get(1..generics.len().max(1) - 1).unwrap_or_default().into(),
            receiver: params.next_if(is_receiver).unwrap_or_default().into(),
            params: params.enumerate().map(Param::new).collect(),
            result: result.into(),
            bounds: bounds.into(),
            body: body.clone(),
        };
        *tokens = rest;
        Ok(function)
    }

    /// The attributes with one of these names, or with none of them.
    pub fn attributes(&self, names: &[&str], wanted: bool) -> Vec<TokenTree> {
        let fits = |it: &&Vec<_>| names.contains(&&*attribute_name(it)) == wanted;
        self.attributes.iter().filter(fits).flatten().cloned().collect()
    }

    /// The names of the generic types and consts.
    pub fn generic_names(&self) -> Vec<TokenTree> {
        let name = |mut param: Tokens| {
            take_attributes(&mut param);
            let param = unwrapped(param);
            let name = param.iter().find(|token| !is_word(token, "const"))?;
            matches!(name, TokenTree::Ident(_)).then(|| name.clone())
        };
        split(&self.generics).into_iter().filter_map(name).collect()
    }

    /// The parameters with their plain names, for a function that only passes them on.
    pub fn named_params(&self) -> Vec<Vec<TokenTree>> {
        let named = |it: &Param| code("$: $", &[std::slice::from_ref(&it.name), &it.ty]);
        self.params.iter().map(named).collect()
    }

    /// All after the name and before the body.
    pub fn signature(&self, receiver: Tokens, params: Vec<Vec<TokenTree>>) -> Vec<TokenTree> {
        let receiver = (!receiver.is_empty()).then(|| receiver.to_vec());
        let params = list(receiver.into_iter().chain(params));
        code("<$>($) $ $", &[&self.generics, &params, &self.result, &self.bounds])
    }
}

/// The place of the `:` between a parameter's pattern and its type.
fn colon(param: Tokens) -> usize {
    let mut at = 0;
    while at < param.len() && (!starts_with(&param[at..], ":") || is_path_sign(&param[at..])) {
        at += if is_path_sign(&param[at..]) { 2 } else { 1 };
    }
    at
}

/// Whether `tokens` start with `::`, and not with `: ::`.
fn is_path_sign(tokens: Tokens) -> bool {
    starts_with(tokens, "::") && !starts_with(tokens, ":::")
}

impl Param {
    fn new((index, param): (usize, Tokens)) -> Self {
        let (pattern, ty) = param.split_at(colon(param));
        let name = match &unwrapped(pattern)[..] {
            [name @ TokenTree::Ident(_)] if !is_word(name, "_") => name.clone(),
            [first, name] if is_word(first, "mut") => name.clone(),
            _ => private_name(&format!("__argument{index}")),
        };
        Self { pattern: pattern.into(), name, ty: ty.get(1..).unwrap_or_default().into() }
    }
}
