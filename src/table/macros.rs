//! Each player's saved rolls in a campaign. Nobody else sees or uses them.

use serde::{Deserialize, Serialize};

use crate::{
    engine::{
        erasure::{ErasedUser, UserRelation},
        import::{self, CampaignImport, ImportBounds, ImportError},
        record::{ExportRule, Migration, Record, RecordKey, Retention, register_record},
    },
    language::EventLanguages,
    limits::{MACROS_PER_PLAYER, ROLL_TEXT_CHARS},
    rules::{
        names::{fold, normalize, same},
        notation::{Macro, Notation, RollInput},
        pool::DicePool,
        rating::Rating,
    },
    table::{NameKind, Result, Tx},
};

/// Under the player's id, in order of name.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct PlayerMacros {
    saved: Vec<Macro>,
}

impl Record for PlayerMacros {
    const KIND: &'static str = "macros";
    const KEY: RecordKey = RecordKey::User;
    const RETENTION: Retention = Retention::Lasting;
    const UNDOABLE: bool = false;
    const EXPORT: ExportRule = ExportRule::Within(ImportBounds::USUAL);
    const MIGRATIONS: &'static [Migration] = &[];

    fn is_valid(&self) -> bool {
        let fits = |saved: &Macro| {
            NameKind::Macro.name(&saved.name).is_ok() && saved.dice.chars().count() <= 4 * ROLL_TEXT_CHARS
        };
        self.saved.len() <= MACROS_PER_PLAYER && self.saved.iter().all(fits)
    }

    fn erase_user(&mut self, _: &str, _: &ErasedUser) -> UserRelation {
        UserRelation::Unrelated
    }

    fn import(self, id: &str, import: &mut CampaignImport) -> Result<(), ImportError> {
        import::require(self.saved.iter().all(|saved| saved.dice.parse::<Notation>().is_ok()))?;
        import.put(id, &self)
    }
}
register_record!(PlayerMacros);

#[derive(Debug)]
pub enum MacroRefusal {
    /// This name would be read as part of a roll.
    NameIsNotation { name: String },
}

pub async fn list(tx: &Tx<'_>) -> Result<Vec<Macro>> {
    Ok(tx.get::<PlayerMacros>(tx.caller.person.id).await?.unwrap_or_default().saved)
}

pub async fn names(tx: &Tx<'_>) -> Result<Vec<String>> {
    Ok(list(tx).await?.into_iter().map(|saved| saved.name).collect())
}

/// A typed roll, which may name one of the caller's macros.
pub async fn read(tx: &Tx<'_>, typed: RollInput<'_>) -> Result<Notation> {
    match typed.read() {
        Ok(notation) if notation.stat.is_none() && notation.attribute.is_none() => Ok(notation),
        _ => Ok(typed.read_with(&list(tx).await?)?),
    }
}

/// Returns the new macro, and the one that it replaced.
pub async fn save(tx: &mut Tx<'_>, name: &str, dice: &str) -> Result<(Macro, Option<Macro>)> {
    let new = Macro { name: NameKind::Macro.name(name)?, dice: normalize(dice) };
    if !Macro::is_valid_name(&new.name) {
        return Err(MacroRefusal::NameIsNotation { name: new.name }.into());
    }
    // It must be readable whatever the languages are when it is rolled.
    let notation: Notation = EventLanguages::default().during(|| new.dice.parse())?;
    // A sheet's dice are not known yet, but the rest can be judged now.
    if notation.needs_sheet() { notation.check_with(DicePool::new(Rating::D, None)) } else { notation.check() }?;
    let mut saved = list(tx).await?;
    let replaced = saved.iter().position(|entry| same(&entry.name, &new.name)).map(|at| saved.remove(at));
    saved.push(new.clone());
    NameKind::Macro.at_most(MACROS_PER_PLAYER, saved.len())?;
    saved.sort_by_cached_key(|entry| fold(&entry.name));
    tx.put(tx.caller.person.id, &PlayerMacros { saved })?;
    Ok((new, replaced))
}

pub async fn delete(tx: &mut Tx<'_>, name: &str) -> Result<Macro> {
    let mut saved = list(tx).await?;
    let at = NameKind::Macro.find(name, saved.iter().enumerate().map(|(at, entry)| (&entry.name, at)))?;
    let deleted = saved.remove(at);
    tx.put(tx.caller.person.id, &PlayerMacros { saved })?;
    Ok(deleted)
}
