//! A JSON value as a word list needs it. `serde_json`'s own would sort an object's fields, and so shuffle the columns.

use serde::de::{Deserialize, Deserializer, Error, MapAccess, SeqAccess, Visitor};
use std::fmt;

pub(super) enum Json {
    /// A number or a truth value is its text, and `null` is empty.
    Text(String),
    List(Vec<Json>),
    Record(Vec<(String, Json)>),
}

impl Json {
    pub(super) fn has_parts(&self) -> bool {
        !matches!(self, Self::Text(_))
    }

    pub(super) fn has_rows(&self) -> bool {
        matches!(self, Self::List(items) if items.iter().any(Self::has_parts))
    }
}

impl<'de> Deserialize<'de> for Json {
    fn deserialize<Source: Deserializer<'de>>(source: Source) -> Result<Self, Source::Error> {
        source.deserialize_any(AnyValue)
    }
}

struct AnyValue;

macro_rules! as_text {
    ($($visit:ident: $kind:ty),*) => {
        $(fn $visit<Fault: Error>(self, value: $kind) -> Result<Json, Fault> {
            Ok(Json::Text(value.to_string()))
        })*
    };
}

impl<'de> Visitor<'de> for AnyValue {
    type Value = Json;

    as_text!(visit_str: &str, visit_bool: bool, visit_u64: u64, visit_i64: i64, visit_f64: f64);

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("any value")
    }

    fn visit_unit<Fault: Error>(self) -> Result<Json, Fault> {
        Ok(Json::Text(String::new()))
    }

    fn visit_seq<Items: SeqAccess<'de>>(self, mut items: Items) -> Result<Json, Items::Error> {
        std::iter::from_fn(|| items.next_element().transpose()).collect::<Result<_, _>>().map(Json::List)
    }

    fn visit_map<Fields: MapAccess<'de>>(self, mut fields: Fields) -> Result<Json, Fields::Error> {
        std::iter::from_fn(|| fields.next_entry().transpose()).collect::<Result<_, _>>().map(Json::Record)
    }
}
