//! Finds a type's stored layout by watching what it asks a deserializer for.

use serde::de::value::{Error as DeError, U32Deserializer};
use serde::de::{self, DeserializeOwned, DeserializeSeed, Deserializer, Error as _, Visitor};

use crate::Error;

const MAX_DEPTH: usize = 32;

/// Every field and variant of `T`, by name and in order. If this text changes, old bytes may no
/// longer mean what they did. The names of types are left out, since bytes do not depend on them.
///
/// It refuses what a save must not hold: a type that contains itself, or that needs a
/// self-describing format (`flatten`, `tag`, `untagged`).
///
/// ```
/// #[derive(serde::Deserialize)]
/// struct Room { name: Option<String>, doors: Vec<(u8, bool)> }
///
/// let schema = puzzlewright_persistence::schema::<Room>()?;
/// assert_eq!(schema, "struct {\n  name: option<string>\n  doors: list<tuple<u8, bool>>\n}\n");
/// # Ok::<(), puzzlewright_persistence::Error>(())
/// ```
pub fn schema<T: DeserializeOwned>() -> Result<String, Error> {
    let (mut shape, mut text) = (Shape::default(), String::new());
    // A value has only one variant of each enum, so each pass looks into others.
    while !shape.is_known() {
        T::deserialize(Probe { shape: &mut shape, depth: 0 })
            .map_err(|cause| Error::Unstorable(cause.to_string()))?;
        if std::mem::replace(&mut text, shape.text(0)) == text {
            return Err(Error::Unstorable("it names a field that it never reads".into()));
        }
    }
    Ok(text + "\n")
}

#[derive(Clone, Default)]
struct Shape {
    /// Empty until a pass has come this way.
    kind: &'static str,
    parts: Vec<Shape>,
    /// One for each part, or none.
    names: &'static [&'static str],
}

impl Shape {
    fn is_known(&self) -> bool {
        !self.kind.is_empty() && self.parts.iter().all(Self::is_known)
    }

    fn text(&self, indent: usize) -> String {
        let (kind, margin) = (self.kind, "  ".repeat(indent));
        if !self.names.is_empty() {
            let line =
                |(name, part): (_, &Self)| format!("{margin}  {name}: {}\n", part.text(indent + 1));
            let lines: String = self.names.iter().zip(&self.parts).map(line).collect();
            return format!("{kind} {{\n{lines}{margin}}}");
        }
        match &self.parts.iter().map(|part| part.text(indent)).collect::<Vec<_>>()[..] {
            [] => kind.into(),
            [first, rest @ ..] if rest.len() > 1 && rest.iter().all(|part| part == first) => {
                format!("{kind}<{first}; {}>", self.parts.len())
            }
            parts => format!("{kind}<{}>", parts.join(", ")),
        }
    }
}

/// A deserializer that makes up a value, and notes what is asked of it in `shape`.
struct Probe<'a> {
    shape: &'a mut Shape,
    depth: usize,
}

struct Parts<'a> {
    rest: std::slice::IterMut<'a, Shape>,
    depth: usize,
}

impl<'a> Probe<'a> {
    fn enter(self, kind: &'static str, parts: usize) -> Result<Parts<'a>, DeError> {
        if self.depth >= MAX_DEPTH {
            return Err(DeError::custom("it contains itself, so a file could overflow the stack"));
        }
        self.shape.kind = kind;
        self.shape.parts.resize(parts, Shape::default());
        Ok(Parts { rest: self.shape.parts.iter_mut(), depth: self.depth + 1 })
    }

    fn enter_named(
        self,
        kind: &'static str,
        names: &'static [&'static str],
    ) -> Result<Parts<'a>, DeError> {
        self.shape.names = names;
        self.enter(kind, names.len())
    }
}

impl<'a> Parts<'a> {
    fn probe(&mut self, skipped: usize) -> Result<Probe<'a>, DeError> {
        let shape = self.rest.nth(skipped).ok_or_else(|| DeError::custom("it has no value"))?;
        Ok(Probe { shape, depth: self.depth })
    }
}

/// Numbers are 1, which types that check their range mostly accept.
macro_rules! leaves {
    ($($method:ident: $kind:literal => $visit:ident($($value:expr)?),)*) => {$(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, DeError> {
            self.enter($kind, 0)?;
            visitor.$visit($($value)?)
        }
    )*};
}

impl<'de> Deserializer<'de> for Probe<'_> {
    type Error = DeError;

    leaves! {
        deserialize_unit: "unit" => visit_unit(),
        deserialize_bool: "bool" => visit_bool(true),
        deserialize_u8: "u8" => visit_u8(1),
        deserialize_u16: "u16" => visit_u16(1),
        deserialize_u32: "u32" => visit_u32(1),
        deserialize_u64: "u64" => visit_u64(1),
        deserialize_u128: "u128" => visit_u128(1),
        deserialize_i8: "i8" => visit_i8(1),
        deserialize_i16: "i16" => visit_i16(1),
        deserialize_i32: "i32" => visit_i32(1),
        deserialize_i64: "i64" => visit_i64(1),
        deserialize_i128: "i128" => visit_i128(1),
        deserialize_f32: "f32" => visit_f32(1.0),
        deserialize_f64: "f64" => visit_f64(1.0),
        deserialize_char: "char" => visit_char('1'),
        deserialize_str: "string" => visit_str("1"),
        deserialize_string: "string" => visit_str("1"),
        deserialize_bytes: "list<u8>" => visit_bytes(&[1]),
        deserialize_byte_buf: "list<u8>" => visit_bytes(&[1]),
    }

    serde::forward_to_deserialize_any!(identifier ignored_any);

    fn deserialize_any<V: Visitor<'de>>(self, _: V) -> Result<V::Value, DeError> {
        Err(DeError::custom(
            "it needs a self-describing format, as `flatten`, `tag` and `untagged` do",
        ))
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, DeError> {
        visitor.visit_some(self.enter("option", 1)?.probe(0)?)
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, DeError> {
        visitor.visit_seq(self.enter("list", 1)?)
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, DeError> {
        visitor.visit_map(self.enter("map", 2)?)
    }

    fn deserialize_tuple<V: Visitor<'de>>(
        self,
        length: usize,
        visitor: V,
    ) -> Result<V::Value, DeError> {
        visitor.visit_seq(self.enter("tuple", length)?)
    }

    fn deserialize_unit_struct<V: Visitor<'de>>(
        self,
        _: &str,
        visitor: V,
    ) -> Result<V::Value, DeError> {
        self.deserialize_unit(visitor)
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(
        self,
        _: &str,
        visitor: V,
    ) -> Result<V::Value, DeError> {
        visitor.visit_newtype_struct(Probe { depth: self.depth + 1, ..self })
    }

    fn deserialize_tuple_struct<V: Visitor<'de>>(
        self,
        _: &str,
        length: usize,
        visitor: V,
    ) -> Result<V::Value, DeError> {
        self.deserialize_tuple(length, visitor)
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &str,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, DeError> {
        visitor.visit_seq(self.enter_named("struct", fields)?)
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &str,
        variants: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, DeError> {
        visitor.visit_enum(self.enter_named("enum", variants)?)
    }

    fn is_human_readable(&self) -> bool {
        false
    }
}

impl<'de> de::SeqAccess<'de> for Parts<'_> {
    type Error = DeError;

    fn next_element_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, DeError> {
        self.probe(0).ok().map(|probe| seed.deserialize(probe)).transpose()
    }
}

impl<'de> de::MapAccess<'de> for Parts<'_> {
    type Error = DeError;

    fn next_key_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, DeError> {
        de::SeqAccess::next_element_seed(self, seed)
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value, DeError> {
        seed.deserialize(self.probe(0)?)
    }
}

impl<'a, 'de> de::EnumAccess<'de> for Parts<'a> {
    type Error = DeError;
    type Variant = Probe<'a>;

    fn variant_seed<S: DeserializeSeed<'de>>(
        mut self,
        seed: S,
    ) -> Result<(S::Value, Probe<'a>), DeError> {
        let index = self.rest.as_slice().iter().position(|it| !it.is_known()).unwrap_or(0);
        Ok((seed.deserialize(U32Deserializer::<DeError>::new(index as u32))?, self.probe(index)?))
    }
}

impl<'de> de::VariantAccess<'de> for Probe<'_> {
    type Error = DeError;

    fn unit_variant(self) -> Result<(), DeError> {
        de::Deserialize::deserialize(self)
    }

    fn newtype_variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<S::Value, DeError> {
        seed.deserialize(self)
    }

    fn tuple_variant<V: Visitor<'de>>(
        self,
        length: usize,
        visitor: V,
    ) -> Result<V::Value, DeError> {
        self.deserialize_tuple(length, visitor)
    }

    fn struct_variant<V: Visitor<'de>>(
        self,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, DeError> {
        self.deserialize_struct("", fields, visitor)
    }
}
