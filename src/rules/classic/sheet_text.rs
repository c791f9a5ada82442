//! The parts of a classic game's sheet that are free text.

use serde::{Deserialize, Serialize};

use super::line::{EditLineParseError, at_most};
use crate::{
    limits::{NAME_CHARS, NOTES_CHARS, STORY_LINE_CHARS, STORY_LINES},
    rules::sheet::quantity::SheetQuantity,
};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct ClassicSheetText {
    pub nationality: String,
    pub rank: String,
    pub notes: String,
    pub story: Vec<String>,
}

impl ClassicSheetText {
    /// Takes what follows `nationality`, `rank` or `note`. Nothing after the keyword clears it.
    pub fn set(&mut self, keyword: &str, text: String) {
        match keyword {
            "nationality" => self.nationality = text,
            "rank" => self.rank = text,
            _ if text.is_empty() || self.notes.is_empty() => self.notes = text,
            _ => self.notes += &format!("\n{text}"),
        }
    }

    pub fn check(&self) -> Result<(), EditLineParseError> {
        let length = |text: &String| text.chars().count();
        at_most(SheetQuantity::NationalityOrRankChars, NAME_CHARS, length(&self.nationality).max(length(&self.rank)))?;
        at_most(SheetQuantity::NotesChars, NOTES_CHARS, length(&self.notes))?;
        at_most(SheetQuantity::StoryLines, STORY_LINES, self.story.len())?;
        at_most(SheetQuantity::StoryLineChars, STORY_LINE_CHARS, self.story.iter().map(length).max().unwrap_or(0))
    }
}
