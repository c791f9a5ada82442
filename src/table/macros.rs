//! Each player's saved rolls in a campaign. Nobody else sees or uses them.

use serde::{Deserialize, Serialize};

use crate::{
    engine::{
        erasure::{ErasedUser, Tie},
        import::{self, Bounds, Flaw, Import},
        record::{Export, Key, Migration, Record, Retention, register_record},
    },
    rules::{
        names::{fold, same, tidy},
        notation::{MAX_CHARS, Macro, Notation, Typed},
        pool::Pool,
        rating::Rating,
    },
    table::{Result, Thing, Tx},
};

const MAX_MACROS: usize = 50;

/// Under the player's id, in order of name.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct Macros {
    saved: Vec<Macro>,
}

impl Record for Macros {
    const KIND: &'static str = "macros";
    const KEY: Key = Key::User;
    const RETENTION: Retention = Retention::Kept;
    const UNDOABLE: bool = false;
    const EXPORT: Export = Export::Within(Bounds::USUAL);
    const MIGRATIONS: &'static [Migration] = &[];

    fn is_sound(&self) -> bool {
        let fits =
            |saved: &Macro| Thing::Macro.name(&saved.name).is_ok() && saved.dice.chars().count() <= 4 * MAX_CHARS;
        self.saved.len() <= MAX_MACROS && self.saved.iter().all(fits)
    }

    fn erase_user(&mut self, _: &str, _: &ErasedUser) -> Tie {
        Tie::Unrelated
    }

    fn import(self, id: &str, import: &mut Import) -> Result<(), Flaw> {
        import::need(self.saved.iter().all(|saved| saved.dice.parse::<Notation>().is_ok()))?;
        import.put(id, &self)
    }
}
register_record!(Macros);

#[derive(Debug)]
pub enum MacroRefusal {
    /// This name would be read as part of a roll.
    Uncallable(String),
}

pub async fn list(tx: &Tx<'_>) -> Result<Vec<Macro>> {
    Ok(tx.get::<Macros>(tx.seat.who.id).await?.unwrap_or_default().saved)
}

pub async fn names(tx: &Tx<'_>) -> Result<Vec<String>> {
    Ok(list(tx).await?.into_iter().map(|it| it.name).collect())
}

/// A typed roll, which may name one of the seat's macros.
pub async fn read(tx: &Tx<'_>, typed: Typed<'_>) -> Result<Notation> {
    match typed.read() {
        Ok(notation) => Ok(notation),
        Err(_) => Ok(typed.read_with(&list(tx).await?)?),
    }
}

/// Returns it, with the one that it replaced.
pub async fn save(tx: &mut Tx<'_>, name: &str, dice: &str) -> Result<(Macro, Option<Macro>)> {
    let new = Macro { name: Thing::Macro.name(name)?, dice: tidy(dice) };
    if !Macro::may_be_called(&new.name) {
        return Err(MacroRefusal::Uncallable(new.name).into());
    }
    let notation: Notation = new.dice.parse()?;
    // A sheet's dice are not known yet, but the rest can be judged now.
    if notation.needs_sheet() { notation.check_with(Pool::new(Rating::D, None)) } else { notation.check() }?;
    let mut saved = list(tx).await?;
    let replaced = saved.iter().position(|it| same(&it.name, &new.name)).map(|at| saved.remove(at));
    saved.push(new.clone());
    Thing::Macro.at_most(MAX_MACROS, saved.len())?;
    saved.sort_by_cached_key(|it| fold(&it.name));
    tx.put(tx.seat.who.id, &Macros { saved })?;
    Ok((new, replaced))
}

pub async fn delete(tx: &mut Tx<'_>, name: &str) -> Result<Macro> {
    let mut saved = list(tx).await?;
    let at = Thing::Macro.find(name, saved.iter().enumerate().map(|(at, it)| (&it.name, at)))?;
    let deleted = saved.remove(at);
    tx.put(tx.seat.who.id, &Macros { saved })?;
    Ok(deleted)
}
