//! Reads requests from JSON, as other engines and people write it.

use puzzlewright_gen::did_you_mean;
use puzzlewright_persistence::MAX_FILE_BYTES;
use serde::de::value::{MapAccessDeserializer, StringDeserializer};
use serde::de::{self, DeserializeSeed, Deserializer, EnumAccess, VariantAccess, Visitor};
use serde::{Deserialize, forward_to_deserialize_any};
use serde_json::{Error, Map, Value};

use super::{Call, ErrorKind, Reply, Request, View};

/// The longest message that is read, not counting the `bytes` of a save.
pub const MAX_MESSAGE_BYTES: usize = 6 << 20;
/// The longest `load`, which has room for the largest save in Base64.
pub const MAX_LOAD_MESSAGE_BYTES: usize = MAX_MESSAGE_BYTES + MAX_FILE_BYTES.div_ceil(3) * 4;

/// A message that is no request.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{cause}")]
pub struct BadRequest {
    /// The message's `id`, if that much could be read.
    pub id: Option<Box<Value>>,
    /// The place and the cause.
    pub cause: String,
}

impl From<BadRequest> for Reply {
    fn from(BadRequest { id, cause }: BadRequest) -> Self {
        Self { id: id.map(|id| *id), ..ErrorKind::BadRequest.because(cause).into() }
    }
}

impl Call {
    /// Reads one message. Names may be in any letter case, and whole numbers may come as `4.0`.
    ///
    /// ```
    /// use puzzlewright::protocol::{Call, Request};
    ///
    /// let call = Call::from_json(r#"{"do": "Hit", "damage": 4.0}"#).unwrap();
    /// assert_eq!(call.request, Request::Hit { damage: 4 });
    ///
    /// let error = Call::from_json(r#"{"do": "hit", "damge": 4}"#).unwrap_err();
    /// assert_eq!(error.cause, r#"`hit` has no field "damge"; did you mean `damage`?"#);
    /// ```
    pub fn from_json(text: &str) -> Result<Self, BadRequest> {
        let bad = |cause| BadRequest { id: None, cause };
        if text.len() > MAX_MESSAGE_BYTES && !is_large_save(text) {
            return Err(bad("a message may be at most 6 MiB".into()));
        }
        Self::from_value(
            serde_json::from_str(text)
                .map_err(|cause| bad(format!("this is not JSON: {cause}")))?,
        )
    }

    /// [`from_json`](Self::from_json), for a message that is already parsed.
    pub fn from_value(message: Value) -> Result<Self, BadRequest> {
        let Value::Object(fields) = message else {
            return Err(BadRequest { id: None, cause: "a request is an object with `do`".into() });
        };
        let mut fields: Map<_, _> =
            fields.into_iter().map(|(key, value)| (key.to_lowercase(), value)).collect();
        let (id, view) = (fields.remove("id"), fields.remove("view").unwrap_or_default());
        let view = Option::<View>::deserialize(
            view.as_str().map(str::to_lowercase).map_or(view.clone(), Value::from),
        );
        fields.values_mut().for_each(make_whole);
        let request = match fields.remove("do") {
            Some(Value::String(verb)) => {
                let verb = verb.trim().to_lowercase();
                let has = |field| fields.get(field).is_some_and(|value| !value.is_null());
                let variant = match &*verb {
                    "save" if !has("path") => "save-bytes".into(),
                    "load" if has("bytes") => "load-bytes".into(),
                    _ => verb.clone(),
                };
                if variant != verb {
                    fields.retain(|_, value| !value.is_null());
                }
                Request::deserialize(Tagged { verb, variant, fields })
                    .map_err(|cause| cause.to_string())
            }
            _ => Err("a request needs `do`, a string such as \"start\"".into()),
        };
        match (request, view) {
            (Ok(request), Ok(view)) => Ok(Self { id, view: view.unwrap_or_default(), request }),
            (Err(cause), _) => Err(BadRequest { id: id.map(Box::new), cause }),
            (_, Err(cause)) => {
                Err(BadRequest { id: id.map(Box::new), cause: format!("`view`: {cause}") })
            }
        }
    }
}

/// Whether a long message is long only for its `bytes`. Finding out builds nothing else of it.
fn is_large_save(text: &str) -> bool {
    #[derive(Deserialize)]
    struct Load {
        bytes: String,
    }
    // Some writers escape each slash of the Base64.
    let rest = |load: Load| text.len() - load.bytes.len() - text.matches("\\/").count();
    text.len() <= MAX_LOAD_MESSAGE_BYTES
        && serde_json::from_str(text).is_ok_and(|load| rest(load) <= MAX_MESSAGE_BYTES)
}

/// Turns `4.0` into `4`. Past 2⁵³ a float may not be the number that was meant, so it stays one.
fn make_whole(value: &mut Value) {
    match value {
        Value::Object(fields) => fields.values_mut().for_each(make_whole),
        Value::Array(items) => items.iter_mut().for_each(make_whole),
        Value::Number(number) if number.is_f64() => {
            if let Some(whole) = number.as_f64().filter(|it| it.fract() == 0.0 && it.abs() < 9e15) {
                *value = (whole as i64).into();
            }
        }
        _ => {}
    }
}

/// Presents `do` and the other fields as an enum. Serde's own tagging would do that too, but it
/// loses the name of the field at fault, and has no place for a suggestion.
struct Tagged {
    verb: String,
    /// The request's variant, which is the verb unless that has two.
    variant: String,
    fields: Map<String, Value>,
}

impl Tagged {
    fn refuse_unknown(&self, known: &[&str]) -> Result<(), Error> {
        let Some(field) = self.fields.keys().find(|field| !known.contains(&field.as_str())) else {
            return Ok(());
        };
        let suggestion = did_you_mean(field, known.iter().copied());
        Err(de::Error::custom(format!("`{}` has no field {field:.64?}; {suggestion}", self.verb)))
    }
}

impl<'de> Deserializer<'de> for Tagged {
    type Error = Error;

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &str,
        verbs: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        let verbs = verbs.iter().copied().filter(|verb| !verb.ends_with("-bytes"));
        if !verbs.clone().any(|verb| verb == self.verb) {
            let suggestion = did_you_mean(&self.verb, verbs);
            return Err(de::Error::custom(format!(
                "there is no request {:.64?}; {suggestion}",
                self.verb
            )));
        }
        visitor.visit_enum(self)
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &str,
        known: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        self.refuse_unknown(known)?;
        self.deserialize_any(visitor)
    }

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        let mut track = serde_path_to_error::Track::new();
        let fields =
            MapAccessDeserializer::new(de::value::MapDeserializer::new(self.fields.into_iter()));
        let result =
            serde_path_to_error::Deserializer::new(fields, &mut track).deserialize_any(visitor);
        result.map_err(|cause: Error| match track.path().to_string().as_str() {
            "." => de::Error::custom(format!("`{}`: {cause}", self.verb)),
            field => de::Error::custom(format!("`{}`, field `{field}`: {cause}", self.verb)),
        })
    }

    forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf option unit
        unit_struct newtype_struct seq tuple tuple_struct map identifier ignored_any
    }
}

impl<'de> EnumAccess<'de> for Tagged {
    type Error = Error;
    type Variant = Self;

    fn variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<(S::Value, Self), Error> {
        Ok((seed.deserialize(StringDeserializer::<Error>::new(self.variant.clone()))?, self))
    }
}

impl<'de> VariantAccess<'de> for Tagged {
    type Error = Error;

    fn unit_variant(self) -> Result<(), Error> {
        self.refuse_unknown(&[])
    }

    fn newtype_variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<S::Value, Error> {
        seed.deserialize(self)
    }

    fn tuple_variant<V: Visitor<'de>>(self, _: usize, visitor: V) -> Result<V::Value, Error> {
        self.deserialize_any(visitor)
    }

    fn struct_variant<V: Visitor<'de>>(
        self,
        known: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        self.deserialize_struct("", known, visitor)
    }
}
