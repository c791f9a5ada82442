//! A form, which Discord calls a modal, and what comes back from one.

use std::collections::BTreeMap;

use poise::serenity_prelude::{ActionRowComponent, ModalInteraction};
use serde_json::{Value, json};

use super::{control::Control, text::clip};

// In characters.
const TITLE: usize = 45;
const LABEL: usize = 45;
const HINT: usize = 100;
/// A field that takes more than this gets several lines.
const ONE_LINE: usize = 100;

pub const FIELDS: usize = 5;

pub struct Form {
    /// It comes back to the router with the answers.
    pub control: Control,
    pub title: String,
    pub fields: Vec<Field>,
}

#[derive(Default)]
pub struct Field {
    /// Names its answer.
    pub key: String,
    pub label: String,
    pub hint: String,
    /// What it holds when it opens.
    pub value: String,
    /// In characters.
    pub most: usize,
    pub required: bool,
}

/// By the fields' keys.
pub type Answers<'a> = BTreeMap<&'a str, &'a str>;

impl Field {
    pub fn new(key: impl ToString, label: impl Into<String>, hint: impl Into<String>, most: usize) -> Self {
        Self { key: key.to_string(), label: label.into(), hint: hint.into(), most, ..Self::default() }
    }

    pub fn required(self) -> Self {
        Self { required: true, ..self }
    }

    fn row(&self) -> Value {
        let mut input = json!({
            "type": 4,
            "custom_id": self.key,
            "label": clip(&self.label, LABEL),
            "style": if self.most > ONE_LINE { 2 } else { 1 },
            "max_length": self.most,
            "required": self.required,
        });
        for (name, text, most) in [("placeholder", &self.hint, HINT), ("value", &self.value, self.most)] {
            if !text.is_empty() {
                input[name] = clip(text, most).into();
            }
        }
        json!({ "type": 1, "components": [input] })
    }
}

impl Form {
    pub fn json(&self) -> Value {
        json!({
            "custom_id": self.control.to_string(),
            "title": clip(&self.title, TITLE),
            "components": Value::from_iter(self.fields.iter().take(FIELDS).map(Field::row)),
        })
    }
}

pub fn answers(form: &ModalInteraction) -> Answers<'_> {
    let inputs = form.data.components.iter().flat_map(|row| &row.components).filter_map(|component| match component {
        ActionRowComponent::InputText(input) => Some((&*input.custom_id, input.value.as_deref().unwrap_or_default())),
        _ => None,
    });
    inputs.collect()
}
