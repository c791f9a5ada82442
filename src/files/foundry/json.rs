//! Lenient reading of an export's fields, any of which may be missing, null or a string.

use serde_json::Value;

use crate::{
    limits::NAME_CHARS,
    rules::{
        names::{normalize, one_line},
        rating::Rating,
    },
};

/// Foundry 9 and older call them `data`.
pub fn fields(thing: &Value) -> &Value {
    if thing["system"].is_object() { &thing["system"] } else { &thing["data"] }
}

pub fn text_of(value: &Value) -> String {
    value.as_str().map_or_else(|| value.as_number().map(ToString::to_string).unwrap_or_default(), normalize)
}

pub fn decimal(value: &Value) -> Option<f64> {
    text_of(value).parse().ok()
}

pub fn signed(value: &Value) -> i32 {
    decimal(value).map_or(0, |number| number as i32)
}

pub fn count(value: &Value) -> Option<u32> {
    decimal(value).map(|number| number as u32)
}

pub fn flag(value: &Value) -> bool {
    *value == true || *value == "true"
}

pub fn score(value: &Value) -> Option<Rating> {
    text_of(value).parse().ok()
}

pub fn entries(value: &Value) -> impl Iterator<Item = (&String, &Value)> {
    value.as_object().into_iter().flatten()
}

pub fn name_of(thing: &Value) -> String {
    let name: String = text_of(&thing["name"]).chars().take(NAME_CHARS).collect();
    if name.is_empty() { "Unnamed".to_owned() } else { name.trim_end().to_owned() }
}

/// The words of a rich text field.
pub fn untagged(value: &Value) -> String {
    let html = value.as_str().map_or_else(|| text_of(value), str::to_owned);
    let text: Vec<&str> = html.split('<').map(|piece| piece.split_once('>').map_or(piece, |(_, text)| text)).collect();
    one_line(&html_escape::decode_html_entities(&text.join(" ")))
}
