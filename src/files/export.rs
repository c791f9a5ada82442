//! A character as a file: our own versioned JSON, or Foundry VTT's.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{
    files::{BadFile, foundry},
    rules::{
        game::AnySheet,
        older::line::LineSlip,
        owb,
        sheet::{Sheet, migrate},
        v22,
    },
};

const FORMAT: &str = "t2kbot-character";
const VERSION: u64 = 1;

#[derive(Default, Serialize, Deserialize)]
struct Export {
    format: String,
    version: u64,
    name: String,
    npc: bool,
    /// One of these is there.
    #[serde(skip_serializing_if = "Option::is_none")]
    fourth: Option<Sheet>,
    #[serde(skip_serializing_if = "Option::is_none")]
    v22: Option<v22::Sheet>,
    #[serde(skip_serializing_if = "Option::is_none")]
    owb: Option<owb::Sheet>,
}

#[derive(Debug)]
pub struct Imported<S = Sheet> {
    pub name: String,
    pub npc: bool,
    pub sheet: S,
    pub left_out: Vec<String>,
}

pub fn write(name: &str, npc: bool, sheet: &AnySheet) -> Vec<u8> {
    let mut export = Export { format: FORMAT.into(), version: VERSION, name: name.into(), npc, ..Export::default() };
    match sheet.clone() {
        AnySheet::Fourth(sheet) => export.fourth = Some(sheet),
        AnySheet::V22(sheet) => export.v22 = Some(sheet),
        AnySheet::Owb(sheet) => export.owb = Some(sheet),
    }
    let mut json = serde_json::to_value(export).unwrap_or_default();
    json.get_mut("fourth").into_iter().for_each(migrate::sheet_to_1);
    serde_json::to_vec_pretty(&json).unwrap_or_default()
}

pub fn read(bytes: &[u8]) -> Result<Imported<AnySheet>, BadFile> {
    let text = super::text(bytes)?;
    let mut json: Value =
        serde_json::from_str(&text).map_err(|error| BadFile(format!("The file is not JSON: {error}.")))?;
    let imported = match json["version"].as_u64() {
        _ if json["format"] != FORMAT => {
            let Imported { name, npc, sheet, left_out } = foundry::read(&json)?;
            Imported { name, npc, sheet: sheet.into(), left_out }
        }
        Some(version) if version > VERSION => return Err(BadFile("The file is from a newer t2kbot.".into())),
        _ => {
            json.get_mut("fourth").into_iter().for_each(migrate::sheet_to_2);
            let export: Export =
                serde_json::from_value(json).map_err(|error| BadFile(format!("The export is damaged: {error}.")))?;
            let sheet = match (export.fourth, export.v22, export.owb) {
                (Some(sheet), None, None) => AnySheet::Fourth(sheet),
                (None, Some(sheet), None) => AnySheet::V22(sheet),
                (None, None, Some(sheet)) => AnySheet::Owb(sheet),
                _ => return Err(BadFile("The export is damaged: it must have one of fourth, v22 and owb.".into())),
            };
            Imported { name: export.name, npc: export.npc, sheet, left_out: Vec::new() }
        }
    };
    match &imported.sheet {
        AnySheet::Fourth(sheet) => sheet.check()?,
        AnySheet::V22(sheet) => sheet.check().map_err(unsound)?,
        AnySheet::Owb(sheet) => sheet.check().map_err(unsound)?,
    }
    Ok(imported)
}

fn unsound(slip: LineSlip) -> BadFile {
    BadFile(match slip {
        LineSlip::Range(what, range) => {
            format!("The export is damaged: {what} takes {} to {}.", range.start(), range.end())
        }
        LineSlip::TooMany(what, limit) => format!("The limit is {limit} {what}."),
        _ => "The export is damaged.".into(),
    })
}
