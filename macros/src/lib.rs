//! The procedural macros of `llvm-intrinsics`, which documents and tests them.
//!
//! Nothing here is trusted: these macros write no `unsafe`. They only bring code into the shape
//! that the library's own macros and functions take, and those check it.

mod closures;
mod featured;
mod function;
mod simd;
mod token;
mod tokens;

use proc_macro::TokenStream;

use tokens::Error;

#[proc_macro_attribute]
pub fn simd(arguments: TokenStream, item: TokenStream) -> TokenStream {
    // With an error, the item stays, so that its callers give no errors of their own.
    simd::expand(arguments, item.clone())
        .unwrap_or_else(|error| error.into_code().into_iter().chain(item).collect())
}

#[doc(hidden)]
#[proc_macro]
pub fn define_featured(input: TokenStream) -> TokenStream {
    featured::expand(input).unwrap_or_else(Error::into_code)
}

#[doc(hidden)]
#[proc_macro]
pub fn declare_token(input: TokenStream) -> TokenStream {
    token::expand(input).unwrap_or_else(Error::into_code)
}
