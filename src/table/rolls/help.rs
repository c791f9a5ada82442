//! Help that is offered before a roll, and used up by it.

use std::ops::Deref;

use serde::{Deserialize, Serialize};

use super::RollRecord;
use crate::{
    engine::{
        erasure::{ErasedUser, UserRelation},
        import::ImportBounds,
        record::{ExportRule, Migration, Record, RecordKey, Retention, register_record},
    },
    rules::{combat::MAX_HELP, notation::Notation, roll::Check, skill::Stat},
    table::{CharacterId, Person, Result, Tx},
};

/// Someone who helps. Dereferences to their public name, which is empty for a hidden NPC.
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
pub(in crate::table) struct OfferedHelp(pub Vec<Helper>);

impl Record for OfferedHelp {
    const KIND: &'static str = "help";
    const KEY: RecordKey = RecordKey::ChannelAndName;
    const RETENTION: Retention = Retention::Lasting;
    const UNDOABLE: bool = true;
    const EXPORT: ExportRule = ExportRule::Within(ImportBounds::USUAL);
    const MIGRATIONS: &'static [Migration] = &[];

    fn is_valid(&self) -> bool {
        self.0.len() <= MAX_HELP
    }

    fn erase_user(&mut self, id: &str, user: &ErasedUser) -> UserRelation {
        if id.ends_with(&format!("/{}", user.id)) {
            return UserRelation::Owned;
        }
        UserRelation::anonymized_if(
            self.0.iter_mut().map(|helper| helper.erase(user)).filter(|&erased| erased).count() > 0,
        )
    }
}
register_record!(OfferedHelp);

impl Helper {
    /// Erases the helper if they are that user, and returns whether they were.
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

/// The ids of the character and the caller, under which help for this roll is stored. No one can help with CUF.
fn helped_ids(tx: &Tx<'_>, sheet: Option<CharacterId>, notation: &Notation) -> Vec<u64> {
    sheet
        .map(|id| id.0)
        .into_iter()
        .chain([tx.caller.person.id.0])
        .filter(|_| notation.stat != Some(Stat::Cuf))
        .collect()
}

async fn helpers(tx: &Tx<'_>, helped: &[u64]) -> Result<Vec<Helper>> {
    let mut helpers = Vec::new();
    for id in helped {
        let OfferedHelp(offered) = tx.get(format!("{}/{id}", tx.caller.channel)).await?.unwrap_or_default();
        helpers.extend(offered);
    }
    helpers.truncate(MAX_HELP);
    Ok(helpers)
}

/// The helpers who have offered to help this roll.
pub(in crate::table) async fn waiting(
    tx: &Tx<'_>,
    sheet: Option<CharacterId>,
    notation: &Notation,
) -> Result<Vec<Helper>> {
    helpers(tx, &helped_ids(tx, sheet, notation)).await
}

/// Uses up the help that waits for these sheets or users, and returns the helpers.
pub(in crate::table) async fn take(tx: &mut Tx<'_>, helped: Vec<u64>) -> Result<Vec<Helper>> {
    let helpers = helpers(tx, &helped).await?;
    for id in helped.iter().filter(|_| !helpers.is_empty()) {
        tx.delete::<OfferedHelp>(format!("{}/{id}", tx.caller.channel));
    }
    Ok(helpers)
}

/// Rolls with the help that waits, and uses it up.
pub(in crate::table) async fn throw_helped(
    tx: &mut Tx<'_>,
    sheet: Option<CharacterId>,
    mut check: Check,
    notation: &Notation,
) -> Result<RollRecord> {
    let helpers = take(tx, helped_ids(tx, sheet, notation)).await?;
    check.modifier += helpers.len() as i32;
    Ok(RollRecord { helpers, ..RollRecord::throw(tx, check, notation) })
}
