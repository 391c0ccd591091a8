//! `#[derive(Notation)]`.

use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use syn::{Data, DeriveInput, Error, LitStr, Result, Variant};

pub fn derive(input: &DeriveInput) -> Result<TokenStream> {
    let Data::Enum(data) = &input.data else {
        return Err(Error::new_spanned(&input.ident, "only an enum can derive `Notation`"));
    };
    let (mut readers, mut writers) = (Vec::new(), Vec::new());
    for variant in &data.variants {
        let (name, word) = (&variant.ident, first_word(variant)?);
        let word: Vec<_> = word.into_iter().collect();
        let members: Vec<_> = variant.fields.members().collect();
        let values: Vec<_> = (0..members.len()).map(|at| format_ident!("field{at}")).collect();
        readers.push(quote! {
            words.attempt(|words| {
                #(words.keyword(#word)?;)*
                Some(Self::#name { #(#members: Notation::read(words)?),* })
            })
        });
        writers.push(quote! {
            Self::#name { #(#members: #values),* } => {
                #(line.word(#word)?;)*
                #(Notation::write(#values, line)?;)*
            }
        });
    }
    let (name, (parameters, arguments, bounds)) = (&input.ident, input.generics.split_for_impl());
    Ok(quote! {
        const _: () = {
            use ::puzzlewright_kit::notation::{Line, Notation, Words};
            use ::std::fmt;

            impl #parameters Notation for #name #arguments #bounds {
                fn read(words: &mut Words<'_>) -> Option<Self> {
                    None #(.or_else(|| #readers))*
                }

                fn write(&self, line: &mut Line<'_, '_>) -> fmt::Result {
                    match self { #(#writers)* }
                    Ok(())
                }
            }

            impl #parameters fmt::Display for #name #arguments #bounds {
                fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
                    self.write(&mut Line::new(formatter))
                }
            }
        };
    })
}

/// The word that a variant begins with: its name in kebab case, unless an attribute gives another
/// or none.
fn first_word(variant: &Variant) -> Result<Option<String>> {
    let word = match variant.attrs.iter().find(|attribute| attribute.path().is_ident("notation")) {
        Some(attribute) => attribute.parse_args::<LitStr>()?.value(),
        None => kebab_case(&variant.ident.to_string()),
    };
    Ok(Some(word).filter(|word| !word.is_empty()))
}

fn kebab_case(name: &str) -> String {
    let letters = name.char_indices().flat_map(|(at, letter)| {
        (at > 0 && letter.is_uppercase()).then_some('-').into_iter().chain(letter.to_lowercase())
    });
    letters.collect()
}
