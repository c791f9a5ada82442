//! The parts of an older game's sheet that are only words.

use serde::{Deserialize, Serialize};

use super::line::{LineSlip, at_most};
use crate::rules::{
    names::MAX_NAME,
    sheet::{MAX_NOTES, MAX_STORY_LINE},
};

const MAX_STORY_LINES: usize = 20;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Words {
    pub nationality: String,
    pub rank: String,
    pub notes: String,
    pub story: Vec<String>,
}

impl Words {
    /// Takes what follows `nationality`, `rank` or `note`. Nothing after the keyword clears it.
    pub fn set(&mut self, keyword: &str, text: String) {
        match keyword {
            "nationality" => self.nationality = text,
            "rank" => self.rank = text,
            _ if text.is_empty() || self.notes.is_empty() => self.notes = text,
            _ => self.notes += &format!("\n{text}"),
        }
    }

    pub fn check(&self) -> Result<(), LineSlip> {
        let length = |text: &String| text.chars().count();
        at_most("characters in a nationality or rank", MAX_NAME, length(&self.nationality).max(length(&self.rank)))?;
        at_most("characters of notes", MAX_NOTES, length(&self.notes))?;
        at_most("lines of life story", MAX_STORY_LINES, self.story.len())?;
        at_most("characters in a line of life story", MAX_STORY_LINE, self.story.iter().map(length).max().unwrap_or(0))
    }
}
