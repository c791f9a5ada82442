//! A form, which Discord calls a modal, and what comes back from one.

use std::collections::BTreeMap;

use poise::serenity_prelude::{
    ActionRowComponent, CreateActionRow, CreateInputText, CreateModal, InputTextStyle, ModalInteraction,
};

use crate::{
    discord::{control::Control, message::at_most, text},
    language::version,
};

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
    pub fields: Vec<FormField>,
}

#[derive(Default)]
pub struct FormField {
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
pub type FormAnswers<'a> = BTreeMap<&'a str, &'a str>;

/// Only one person sees a form.
fn clip(words: &str, limit: usize) -> String {
    text::clip(&version(words, true), limit)
}

impl FormField {
    pub fn new(key: impl ToString, label: impl Into<String>, hint: impl Into<String>, most: usize) -> Self {
        Self { key: key.to_string(), label: label.into(), hint: hint.into(), most, ..Self::default() }
    }

    pub fn required(self) -> Self {
        Self { required: true, ..self }
    }

    fn row(&self) -> CreateActionRow {
        let style = if self.most > ONE_LINE { InputTextStyle::Paragraph } else { InputTextStyle::Short };
        let mut input = CreateInputText::new(style, clip(&self.label, LABEL), &self.key)
            .max_length(u16::try_from(self.most).unwrap_or(u16::MAX))
            .required(self.required);
        if !self.hint.is_empty() {
            input = input.placeholder(clip(&self.hint, HINT));
        }
        if !self.value.is_empty() {
            input = input.value(clip(&self.value, self.most));
        }
        CreateActionRow::InputText(input)
    }
}

impl Form {
    pub(super) fn build(&self) -> CreateModal {
        let rows = at_most(FIELDS, "fields", self.fields.iter().map(FormField::row).collect());
        CreateModal::new(self.control.to_string(), clip(&self.title, TITLE)).components(rows)
    }
}

pub fn answers(form: &ModalInteraction) -> FormAnswers<'_> {
    let inputs = form.data.components.iter().flat_map(|row| &row.components).filter_map(|component| match component {
        ActionRowComponent::InputText(input) => Some((&*input.custom_id, input.value.as_deref().unwrap_or_default())),
        _ => None,
    });
    inputs.collect()
}
