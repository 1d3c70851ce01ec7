//! Finds the closures in a body, and has each run its own body with the function's features.
//!
//! A closure that an iterator calls is compiled apart from the function, and without its features.
//! Wrapped, it is one call, which is small enough to be inlined with the iterator's code.

use proc_macro::{Delimiter, Spacing, TokenTree};

use crate::tokens::*;

/// Macros whose input is not code to run.
const QUOTING: [&str; 3] = ["macro_rules", "matches", "stringify"];

/// The same group, with `entry.call(|| BODY)` as the body of each closure in it.
pub fn wrap_each(token: &TokenTree, entry: Tokens) -> TokenTree {
    wrap_in(token, entry, false)
}

fn wrap_in(token: &TokenTree, entry: Tokens, is_macro_input: bool) -> TokenTree {
    let TokenTree::Group(old) = token else { return token.clone() };
    if !old.stream().to_string().contains('|') {
        return token.clone();
    }
    let tokens = inside(token);
    let mut reader = Reader { tokens: &tokens, at: 0, entry, is_macro_input };
    group(old.delimiter(), reader.read(false), old.span())
}

struct Reader<'a> {
    tokens: Tokens<'a>,
    at: usize,
    entry: Tokens<'a>,
    /// An argument of a macro that looks like a closure may be its own syntax.
    is_macro_input: bool,
}

impl<'a> Reader<'a> {
    fn rest(&self) -> Tokens<'a> {
        &self.tokens[self.at..]
    }

    /// The next `count` tokens, as they are.
    fn take(&mut self, count: usize) -> Tokens<'a> {
        let taken = &self.rest()[..count.min(self.rest().len())];
        self.at += taken.len();
        taken
    }

    /// Reads to the end of the group, or only to that of one expression.
    fn read(&mut self, one_expression: bool) -> Vec<TokenTree> {
        let mut output = Vec::new();
        while let rest @ [token, ..] = self.rest() {
            if one_expression
                && (is_sign(token, ',') || is_sign(token, ';') || starts_with(rest, "=>"))
            {
                break;
            }
            if let Some(count) = self.untouched() {
                output.extend_from_slice(self.take(count));
            } else if let Some(closure) = self.closure() {
                output.extend(closure);
            } else {
                let is_macro_input = matches!(&self.tokens[..self.at], [.., TokenTree::Ident(_), sign] if is_sign(sign, '!'));
                output.push(in_parentheses(wrap_in(token, self.entry, is_macro_input), &rest[1..]));
                self.at += 1;
            }
        }
        output
    }

    /// The length of what comes next, if it is something in which no closure may be wrapped.
    fn untouched(&self) -> Option<usize> {
        let rest = self.rest();
        let through = |is_end: &dyn Fn(&TokenTree) -> bool| {
            Some(rest.iter().position(is_end).map_or(rest.len(), |end| end + 1))
        };
        let is_block = |token: &TokenTree| is_group(token, Delimiter::Brace);
        let follows =
            |is_it: &dyn Fn(&TokenTree) -> bool| self.tokens[..self.at].last().is_some_and(is_it);
        let in_type = || follows(&|it| is_sign(it, '*') || is_sign(it, '\'') || is_word(it, "raw"));
        let word =
            if let TokenTree::Ident(word) = &rest[0] { word.to_string() } else { String::new() };
        match (word.as_str(), rest.get(1)) {
            // An item or a constant cannot capture the entry.
            ("fn", Some(TokenTree::Ident(_))) | ("impl" | "mod" | "trait", _) => {
                through(&|token| is_block(token) || is_sign(token, ';'))
            }
            ("const", Some(next)) if is_block(next) => Some(2),
            ("const", Some(next)) if is_word(next, "fn") => Some(1),
            ("const" | "static", _) if !in_type() => through(&|token| is_sign(token, ';')),
            // Nor can a closure that becomes a function pointer.
            ("let", _) => {
                let pattern =
                    &rest[..through(&|token| is_sign(token, '=') || is_sign(token, ';'))?];
                through(&|token| is_sign(token, ';'))
                    .filter(|_| mentions(pattern, &|word| word == "fn"))
            }
            (_, Some(next)) if is_sign(next, '!') && QUOTING.contains(&word.as_str()) => {
                through(&|token| matches!(token, TokenTree::Group(_)))
            }
            // Generic arguments may hold commas.
            _ if starts_with(rest, "<") && self.expects_operand() => {
                Some(2 + find(&rest[1..], |token| is_sign(token, '>')))
            }
            _ if !self.expects_operand() && ["||", "<<"].iter().any(|it| starts_with(rest, it)) => {
                Some(2)
            }
            _ => None,
        }
    }

    /// Whether an operand comes next, and not an operator.
    fn expects_operand(&self) -> bool {
        match &self.tokens[..self.at] {
            [] => true,
            [.., sign, last] if is_sign(last, '>') => is_sign(sign, '='),
            [.., sign, last] if is_group(last, Delimiter::Bracket) => is_sign(sign, '#'),
            [.., TokenTree::Punct(sign)] => !['?', '.'].contains(&sign.as_char()),
            [.., last] => ["move", "return", "break"].iter().any(|word| is_word(last, word)),
        }
    }

    /// Reads a closure, if one comes next.
    fn closure(&mut self) -> Option<Vec<TokenTree>> {
        let (start, rest) = (self.at, self.rest());
        if !starts_with(rest, "|") || !self.expects_operand() {
            return None;
        }
        let params = self.take(2 + rest[1..].iter().position(|token| is_sign(token, '|'))?);
        let has_result = starts_with(self.rest(), "->");
        let is_block = |token: &TokenTree| is_group(token, Delimiter::Brace);
        let result = self.take(if has_result { find(self.rest(), is_block) } else { 0 });
        let body = self.read(true);
        // A pattern may start with `|` too.
        if starts_with(self.rest(), "=>")
            || (0..params.len()).any(|at| starts_with(&params[at..], "=>"))
        {
            self.at = start;
            return None;
        }
        let mut before = self.tokens[..start].iter().rev().filter(|token| !is_word(token, "move"));
        let is_marked = |it: &TokenTree| {
            is_word(it, "async") || inside(it).first().is_some_and(|it| is_word(it, "inline"))
        };
        let before = before.next();
        let is_argument =
            self.is_macro_input && before.is_none_or(|it| is_sign(it, ',') || is_sign(it, ';'));
        Some(if is_argument || before.is_some_and(is_marked) {
            [params, result, &body].concat()
        } else {
            let template = "$ $ { $.call(#[inline(always)] || $ $) }";
            code(template, &[params, result, self.entry, result, &body])
        })
    }
}

/// rustc forgets the invisible group around an `$expr` of `macro_rules!` once a macro has handled it,
/// so that `$sum * 2` would change its meaning.
fn in_parentheses(token: TokenTree, after: Tokens) -> TokenTree {
    if !is_group(&token, Delimiter::None) || starts_with(after, "::") {
        return token;
    }
    let tokens = inside(&token);
    let is_operator = |(at, token): (usize, &TokenTree)| match token {
        TokenTree::Punct(sign) if sign.as_char() == '.' => sign.spacing() == Spacing::Joint,
        TokenTree::Punct(sign) if sign.as_char() == '!' => {
            at == 0 || starts_with(&tokens[at..], "!=")
        }
        TokenTree::Punct(sign) => "+-*/%^&|<>=".contains(sign.as_char()),
        _ => is_word(token, "as"),
    };
    let items = ["let", "fn", "const", "static", "impl", "type", "struct", "enum", "use"];
    let is_statement = tokens.iter().any(|it| items.iter().any(|word| is_word(it, word)));
    if is_statement || !tokens.iter().enumerate().any(is_operator) {
        return token;
    }
    group(Delimiter::Parenthesis, tokens, proc_macro::Span::call_site())
}
