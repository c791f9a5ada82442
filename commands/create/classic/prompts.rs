//! Building the prompt for a step of either classic game.

use std::fmt::Display;

use crate::{
    commands::create::steps::{StepPrompt, classic_labels},
    i18n::t,
    rules::classic::making::ClassicChoice,
};

/// A question, and the notes under it.
pub fn question(text: String, notes: impl IntoIterator<Item = String>) -> StepPrompt {
    let lines = [format!("▶ **{text}**")].into_iter().chain(notes).collect();
    StepPrompt { lines, skip_label: t!(create_classic_button_later), ..StepPrompt::default() }
}

/// Pairs the name that a log stores for each value with the value's label.
pub fn labels_by_name<T: Copy + Display>(values: &[T], label: fn(T) -> String) -> Vec<(String, String)> {
    values.iter().map(|&value| (value.to_string(), label(value))).collect()
}

/// A label for each option. A name that is not in `by_name` is shown as it is.
pub fn option_labels(options: &[ClassicChoice], by_name: &[(String, String)]) -> Vec<String> {
    let label =
        |shown: String| by_name.iter().find(|(name, _)| *name == shown).map_or(shown, |(_, label)| label.clone());
    classic_labels(options).into_iter().map(label).collect()
}
