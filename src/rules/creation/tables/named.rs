//! One of the game's own words, as a referee writes it in a pack.

use std::fmt::Display;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use strum::VariantArray;

use crate::rules::names;

/// Read whatever its case and spacing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ByName<T>(pub T);

impl<T: Display> Serialize for ByName<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

impl<'de, T: Copy + Display + VariantArray> Deserialize<'de> for ByName<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let written = String::deserialize(deserializer)?;
        let words: Vec<String> = T::VARIANTS.iter().map(T::to_string).collect();
        let found = words.iter().position(|word| names::same(word, &written));
        found.map(|at| Self(T::VARIANTS[at])).ok_or_else(|| {
            let expected = names::nearest(&written, words.iter().map(String::as_str))
                .filter(|word| word.len() > 1)
                .map_or_else(|| format!("one of {}", words.join(", ")), str::to_owned);
            de::Error::custom(format!("unknown name \"{written}\", expected {expected}"))
        })
    }
}
