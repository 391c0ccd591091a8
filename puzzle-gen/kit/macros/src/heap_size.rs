//! `#[derive(HeapSize)]`.

use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use syn::{Data, DeriveInput, Error, Field, Fields, Ident, Result, parse_quote};

pub fn derive(mut input: DeriveInput) -> Result<TokenStream> {
    let arms = match &input.data {
        Data::Struct(data) => arm(quote!(Self), &data.fields),
        Data::Enum(data) => (data.variants.iter())
            .map(|variant| {
                let name = &variant.ident;
                arm(quote!(Self::#name), &variant.fields)
            })
            .collect(),
        Data::Union(_) => Err(Error::new_spanned(&input.ident, "a union has no known size")),
    }?;
    for parameter in input.generics.type_params_mut() {
        parameter.bounds.push(parse_quote!(::puzzlewright_kit::HeapSize));
    }
    let (name, (parameters, arguments, bounds)) = (&input.ident, input.generics.split_for_impl());
    Ok(quote! {
        impl #parameters ::puzzlewright_kit::HeapSize for #name #arguments #bounds {
            fn heap_bytes(&self) -> usize {
                match self { #arms }
            }
        }
    })
}

fn arm(path: TokenStream, fields: &Fields) -> Result<TokenStream> {
    let (mut members, mut values) = (Vec::new(), Vec::new());
    for (member, field) in fields.members().zip(fields) {
        if !is_skipped(field)? {
            values.push(format_ident!("field{}", members.len()));
            members.push(member);
        }
    }
    Ok(quote! {
        #path { #(#members: #values,)* .. } => 0 #(+ ::puzzlewright_kit::HeapSize::heap_bytes(#values))*,
    })
}

fn is_skipped(field: &Field) -> Result<bool> {
    match field.attrs.iter().find(|attribute| attribute.path().is_ident("heap_size")) {
        Some(attribute) if attribute.parse_args::<Ident>()? == "skip" => Ok(true),
        Some(attribute) => Err(Error::new_spanned(attribute, "write `#[heap_size(skip)]`")),
        None => Ok(false),
    }
}
