//! A character as a file: our own versioned JSON, or Foundry VTT's.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{
    files::{FileError, FoundryOmission, foundry},
    rules::{
        game::AnySheet,
        owb,
        sheet::{FourthEditionSheet, migrate},
        v22,
    },
};

const FORMAT: &str = "t2kbot-character";
const VERSION: u64 = 1;

#[derive(Default, Serialize, Deserialize)]
struct CharacterFile {
    format: String,
    version: u64,
    name: String,
    npc: bool,
    /// Exactly one of the three sheets is present.
    #[serde(skip_serializing_if = "Option::is_none")]
    fourth: Option<FourthEditionSheet>,
    #[serde(skip_serializing_if = "Option::is_none")]
    v22: Option<v22::V22Sheet>,
    #[serde(skip_serializing_if = "Option::is_none")]
    owb: Option<owb::OwbSheet>,
}

#[derive(Debug)]
pub struct ImportedCharacter<S = FourthEditionSheet> {
    pub name: String,
    pub npc: bool,
    pub sheet: S,
    pub left_out: Vec<FoundryOmission>,
}

pub fn write(name: &str, npc: bool, sheet: &AnySheet) -> Vec<u8> {
    let mut export =
        CharacterFile { format: FORMAT.into(), version: VERSION, name: name.into(), npc, ..CharacterFile::default() };
    match sheet.clone() {
        AnySheet::Fourth(sheet) => export.fourth = Some(sheet),
        AnySheet::V22(sheet) => export.v22 = Some(sheet),
        AnySheet::Owb(sheet) => export.owb = Some(sheet),
    }
    let mut json = serde_json::to_value(export).unwrap_or_default();
    json.get_mut("fourth").into_iter().for_each(migrate::sheet_to_1);
    serde_json::to_vec_pretty(&json).unwrap_or_default()
}

pub fn read(bytes: &[u8]) -> Result<ImportedCharacter<AnySheet>, FileError> {
    let text = super::text(bytes)?;
    let mut json: Value =
        serde_json::from_str(&text).map_err(|error| FileError::NotJson { detail: error.to_string() })?;
    let imported = match json["version"].as_u64() {
        _ if json["format"] != FORMAT => {
            let ImportedCharacter { name, npc, sheet, left_out } = foundry::read(&json)?;
            ImportedCharacter { name, npc, sheet: sheet.into(), left_out }
        }
        Some(version) if version > VERSION => return Err(FileError::NewerVersion),
        _ => {
            json.get_mut("fourth").into_iter().for_each(migrate::sheet_to_2);
            let export: CharacterFile =
                serde_json::from_value(json).map_err(|error| FileError::Damaged { detail: error.to_string() })?;
            let sheet = match (export.fourth, export.v22, export.owb) {
                (Some(sheet), None, None) => AnySheet::Fourth(sheet),
                (None, Some(sheet), None) => AnySheet::V22(sheet),
                (None, None, Some(sheet)) => AnySheet::Owb(sheet),
                _ => return Err(FileError::NotOneSheet),
            };
            ImportedCharacter { name: export.name, npc: export.npc, sheet, left_out: Vec::new() }
        }
    };
    match &imported.sheet {
        AnySheet::Fourth(sheet) => sheet.check()?,
        AnySheet::V22(sheet) => sheet.check().map_err(FileError::UnsoundClassicSheet)?,
        AnySheet::Owb(sheet) => sheet.check().map_err(FileError::UnsoundClassicSheet)?,
    }
    Ok(imported)
}
