//! Help that is offered before a roll, and used up by it.

use std::ops::Deref;

use serde::{Deserialize, Serialize};

use super::RollRecord;
use crate::{
    engine::{
        erasure::{ErasedUser, Tie},
        import::Bounds,
        record::{Export, Key, Migration, Record, Retention, register_record},
    },
    rules::{combat::MAX_HELP, notation::Notation, roll::Check, skill::Stat},
    table::{Id, Person, Result, Tx},
};

/// Reads as the name that the table saw, which is empty for a hidden NPC.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Helper {
    /// A player or their character. The player's id lets an erasure find the name.
    Player(Person),
    /// An NPC, or in the first stored format, anyone.
    Named(String),
}

impl Deref for Helper {
    type Target = str;

    fn deref(&self) -> &str {
        let (Self::Player(Person { name, .. }) | Self::Named(name)) = self;
        name
    }
}

/// Under `channel/sheet`, or for someone with no sheet, `channel/user`.
#[derive(Default, Serialize, Deserialize)]
pub(in crate::table) struct Help(pub Vec<Helper>);

impl Record for Help {
    const KIND: &'static str = "help";
    const KEY: Key = Key::ChannelAndName;
    const RETENTION: Retention = Retention::Kept;
    const UNDOABLE: bool = true;
    const EXPORT: Export = Export::Within(Bounds::USUAL);
    const MIGRATIONS: &'static [Migration] = &[];

    fn is_sound(&self) -> bool {
        self.0.len() <= MAX_HELP
    }

    fn erase_user(&mut self, id: &str, user: &ErasedUser) -> Tie {
        if id.ends_with(&format!("/{}", user.id)) {
            return Tie::Own;
        }
        Tie::cleared_if(self.0.iter_mut().map(|helper| helper.erase(user)).filter(|&erased| erased).count() > 0)
    }
}
register_record!(Help);

impl Helper {
    /// Says whether it was that user.
    pub(super) fn erase(&mut self, user: &ErasedUser) -> bool {
        let is_user = match self {
            Self::Player(person) => user.is(person),
            Self::Named(name) => user.names.contains(name),
        };
        if is_user {
            *self = Self::Player(Person::nobody());
        }
        is_user
    }
}

/// The sheet, and the seat, whose help goes to this roll. No one can help with CUF.
fn helped_ids(tx: &Tx<'_>, sheet: Option<Id>, notation: &Notation) -> Vec<u64> {
    sheet.map(|id| id.0).into_iter().chain([tx.seat.who.id.0]).filter(|_| notation.stat != Some(Stat::Cuf)).collect()
}

async fn helpers(tx: &Tx<'_>, whose: &[u64]) -> Result<Vec<Helper>> {
    let mut helpers = Vec::new();
    for id in whose {
        let Help(offered) = tx.get(format!("{}/{id}", tx.seat.channel)).await?.unwrap_or_default();
        helpers.extend(offered);
    }
    helpers.truncate(MAX_HELP);
    Ok(helpers)
}

/// Those who wait to help this roll.
pub(in crate::table) async fn waiting(tx: &Tx<'_>, sheet: Option<Id>, notation: &Notation) -> Result<Vec<Helper>> {
    helpers(tx, &helped_ids(tx, sheet, notation)).await
}

/// Uses up the help that waits for these sheets or users, and returns the helpers.
pub(in crate::table) async fn take(tx: &mut Tx<'_>, whose: Vec<u64>) -> Result<Vec<Helper>> {
    let helpers = helpers(tx, &whose).await?;
    for id in whose.iter().filter(|_| !helpers.is_empty()) {
        tx.delete::<Help>(format!("{}/{id}", tx.seat.channel));
    }
    Ok(helpers)
}

/// Rolls with the help that waits, and uses it up.
pub(in crate::table) async fn throw_helped(
    tx: &mut Tx<'_>,
    sheet: Option<Id>,
    mut check: Check,
    notation: &Notation,
) -> Result<RollRecord> {
    let helpers = take(tx, helped_ids(tx, sheet, notation)).await?;
    check.modifier += helpers.len() as i32;
    Ok(RollRecord { helpers, ..RollRecord::throw(tx, check, notation) })
}
