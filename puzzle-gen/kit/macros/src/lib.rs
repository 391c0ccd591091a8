//! The macros of `puzzlewright-kit`, which re-exports and documents them.

mod heap_size;
mod notation;
mod phrases;

use proc_macro::{Span, TokenStream};
use syn::{DeriveInput, parse_macro_input};

/// The key and pattern of every `Phrase::new("key", "pattern")` in the calling module and in the
/// modules inside it.
#[proc_macro]
pub fn phrases(_: TokenStream) -> TokenStream {
    // An editor may expand the macro with no file behind it.
    let listed = Span::call_site().local_file().map(|file| phrases::in_module(&file));
    let code = match listed.transpose() {
        Ok(listed) => format!("&|| &[{}][..]", listed.unwrap_or_default()),
        Err(cause) => format!("compile_error!({:?})", format!("cannot list phrases: {cause}")),
    };
    code.parse().unwrap_or_default()
}

/// Reads and prints an enum as words. It implements `Display` too.
#[proc_macro_derive(Notation, attributes(notation))]
pub fn derive_notation(input: TokenStream) -> TokenStream {
    let code = notation::derive(&parse_macro_input!(input as DeriveInput));
    code.unwrap_or_else(syn::Error::into_compile_error).into()
}

/// Adds up what a type's fields hold on the heap.
#[proc_macro_derive(HeapSize, attributes(heap_size))]
pub fn derive_heap_size(input: TokenStream) -> TokenStream {
    let code = heap_size::derive(parse_macro_input!(input as DeriveInput));
    code.unwrap_or_else(syn::Error::into_compile_error).into()
}
