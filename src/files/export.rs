//! A character as a file: our own versioned JSON, or Foundry VTT's.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{BadFile, foundry};
use crate::rules::sheet::Sheet;

const FORMAT: &str = "t2kbot-character";
const VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
struct Export {
    format: String,
    version: u64,
    name: String,
    npc: bool,
    /// The fourth edition's sheet.
    fourth: Sheet,
}

#[derive(Debug)]
pub struct Imported {
    pub name: String,
    pub npc: bool,
    pub sheet: Sheet,
    pub left_out: Vec<String>,
}

pub fn write(name: &str, npc: bool, sheet: &Sheet) -> Vec<u8> {
    let export = Export { format: FORMAT.into(), version: VERSION, name: name.into(), npc, fourth: sheet.clone() };
    serde_json::to_vec_pretty(&export).unwrap_or_default()
}

pub fn read(bytes: &[u8]) -> Result<Imported, BadFile> {
    let text = super::text(bytes)?;
    let json: Value =
        serde_json::from_str(&text).map_err(|error| BadFile(format!("The file is not JSON: {error}.")))?;
    let imported = match json["version"].as_u64() {
        _ if json["format"] != FORMAT => foundry::read(&json)?,
        Some(version) if version > VERSION => return Err(BadFile("The file is from a newer t2kbot.".into())),
        _ => {
            let export: Export =
                serde_json::from_str(&text).map_err(|error| BadFile(format!("The export is damaged: {error}.")))?;
            Imported { name: export.name, npc: export.npc, sheet: export.fourth, left_out: Vec::new() }
        }
    };
    imported.sheet.check()?;
    Ok(imported)
}
