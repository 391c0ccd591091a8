//! The macros of `puzzlewright-kit`, which re-exports and documents them.

mod phrases;

use proc_macro::{Span, TokenStream};

/// The key and pattern of every `Phrase::new("key", "pattern")` in the calling module and in the
/// modules inside it.
#[proc_macro]
pub fn phrases(_: TokenStream) -> TokenStream {
    // An editor may expand the macro with no file behind it.
    let listed = Span::call_site().local_file().map(|file| phrases::in_module(&file));
    let code = match listed.transpose() {
        Ok(listed) => format!("&[{}]", listed.unwrap_or_default()),
        Err(cause) => format!("compile_error!({:?})", format!("cannot list phrases: {cause}")),
    };
    code.parse().unwrap_or_default()
}
