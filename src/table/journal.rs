//! What each action replaced, kept for a while so that it can be undone.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::{
    ChannelId, Id, Person, Tx,
    fights::{changes::FightChange, links::Spot, marks::Mark, setbacks::Setback},
};
use crate::{
    rules::options::is_default,
    store::{Direction, Record, StoreError},
};

/// How many changes the journal keeps.
const REACH: u64 = 500;
/// A change's id is this and its serial number.
const NUMBERED: &str = "n";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Deed {
    Roll,
    Push,
    Create,
    #[default]
    Edit,
    /// Over the sheet of that name.
    Import,
    Delete,
    Assign,
    Choose,
    Gear,
    Reload,
    Give,
    Attack,
    Resolve,
    Correct,
    Apply,
    Suppression,
    Request,
    Assist,
    Damage,
    Heal,
    Time,
    Death,
    /// Of a new creation.
    Begin,
    /// Version 2.2's equipment dice were spent or given.
    Dice,
    /// These two are of an older game's fight.
    Wound,
    Freeze,
    LoadPack,
    RemovePack,
    HideTable,
    StartFight,
    EndFight,
    /// These five are of one entry in a fight.
    Enter,
    Remove,
    Mark,
    Reveal,
    Hide,
    /// The costs of a roll that is not revealed were put on its sheet.
    ApplyCosts,
    /// A revealed roll's costs reached its sheet. It is no step of its own for an undo, since a Reveal is for good.
    RevealCosts,
}

/// A change to something that is not simply put back as it was.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Effect {
    Rolled(Id),
    Pushed(Id),
    /// Only where keeping changed a sheet.
    Kept(Id),
    /// A weapon's open roll was closed.
    Overtaken(Id),
    /// With the mark of that label that was there.
    Marked(Spot, String, Option<Mark>),
    /// With the damage that was there.
    Hurt(Spot, u32),
    SetBack(Setback),
    Fight(FightChange),
    /// With how many were due before.
    DeathRollsDue(Spot, u32),
    /// That roll's costs no longer wait.
    CostsApplied(Id),
}

/// What an action has done so far.
#[derive(Default)]
pub(super) struct Draft {
    /// The undoable records that it wrote, as `kind/id`.
    pub paths: BTreeSet<String>,
    pub effects: Vec<Effect>,
    pub secret: bool,
    pub private: bool,
    /// What an undo put back in this same action, which is what its further writes replace.
    pub restored: BTreeMap<String, Option<Box<RawValue>>>,
    label: Option<(Deed, Option<String>)>,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Change {
    #[serde(skip)]
    serial: u64,
    pub(super) revision: u64,
    pub by: Person,
    pub(super) by_referee: bool,
    pub(super) channel: ChannelId,
    /// A secret roll or its push, which a referee's undo passes over.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) secret: bool,
    /// The table was not told of it, and so is not told that it is undone.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) private: bool,
    pub deed: Deed,
    /// Whom or what it was done to, if the table may know.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub subject: Option<String>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(super) before: BTreeMap<String, Option<Box<RawValue>>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) effects: Vec<Effect>,
}

impl Record for Change {
    const KIND: &'static str = "change";
}

/// A change of which only the id is wanted.
#[derive(Serialize, Deserialize)]
struct Unread(Box<RawValue>);

impl Record for Unread {
    const KIND: &'static str = Change::KIND;
}

impl Effect {
    pub(super) const fn roll(&self) -> Option<Id> {
        match self {
            Self::Rolled(id) | Self::Pushed(id) | Self::Kept(id) | Self::Overtaken(id) | Self::CostsApplied(id) => {
                Some(*id)
            }
            _ => None,
        }
    }

    fn touches(&self) -> Vec<String> {
        match self {
            Self::Marked(spot, ..) | Self::Hurt(spot, _) | Self::DeathRollsDue(spot, _) => vec![format!("{spot:?}")],
            Self::SetBack(setback) => setback.touches(),
            Self::Fight(change) => change.touches(),
            _ => Vec::from_iter(self.roll().map(|id| format!("roll/{id}"))),
        }
    }
}

impl Change {
    pub(super) fn touches(&self) -> impl Iterator<Item = String> {
        self.before.keys().cloned().chain(self.effects.iter().flat_map(Effect::touches))
    }

    /// Whether it can't stand once earlier changes to these things are undone.
    pub(super) fn depends_on(&self, touched: &BTreeSet<String>) -> bool {
        let needed = self.effects.iter().filter_map(|effect| match effect {
            Effect::Fight(change) => Some(change.needs()),
            _ => None,
        });
        self.touches().chain(needed).any(|thing| touched.contains(&thing))
    }

    /// Whether the table may be told of it.
    pub const fn is_public(&self) -> bool {
        !self.secret && !self.private
    }

    pub(super) fn forget(&self, tx: &mut Tx<'_>) {
        tx.delete::<Self>(id(self.serial));
    }
}

fn id(serial: u64) -> String {
    format!("{NUMBERED}{serial:012}")
}

fn serial(id: &str) -> Option<u64> {
    id.strip_prefix(NUMBERED)?.parse().ok()
}

impl Tx<'_> {
    /// Says what this action is, for an undo to tell. The first word on it stands.
    pub(super) fn call_it(&mut self, deed: Deed, subject: Option<String>) {
        self.journal.label.get_or_insert((deed, subject));
    }
}

pub(super) async fn write(tx: &mut Tx<'_>) -> Result<(), StoreError> {
    let Draft { paths, effects, secret, private, mut restored, label } = std::mem::take(&mut tx.journal);
    if paths.is_empty() && effects.is_empty() {
        return Ok(());
    }
    let mut before = BTreeMap::new();
    for path in paths {
        let value = match restored.remove(&path) {
            Some(value) => Ok(value),
            None => tx.committed(&path).await?.map(|bytes| serde_json::from_slice(&bytes)).transpose(),
        };
        before.insert(path, value.map_err(|error| StoreError::Unreadable(Change::KIND, error))?);
    }
    let serial = next_serial(tx).await?;
    let (deed, subject) = label.unwrap_or_default();
    let change = Change {
        serial,
        revision: tx.revision.0,
        by: tx.seat.who.clone(),
        by_referee: tx.is_referee(),
        channel: tx.seat.channel,
        secret,
        private,
        deed,
        subject,
        before,
        effects,
    };
    if let Some(oldest) = serial.checked_sub(REACH) {
        tx.delete::<Change>(id(oldest));
    }
    tx.put(id(serial), &change)
}

async fn next_serial(tx: &mut Tx<'_>) -> Result<u64, StoreError> {
    let Some((newest, Unread(_))) = tx.scan("", None, Direction::Descending, 1).await?.pop() else { return Ok(0) };
    match serial(&newest) {
        Some(newest) => Ok(newest + 1),
        None => Ok(migrate(tx).await?.len() as u64),
    }
}

/// Format 1 kept a change under its revision modulo the reach. This numbers them, and returns them oldest first.
async fn migrate(tx: &mut Tx<'_>) -> Result<Vec<Change>, StoreError> {
    let mut changes = Vec::new();
    for (slot, change) in tx.scan::<Change>("", None, Direction::Ascending, REACH as usize).await? {
        tx.delete::<Change>(slot);
        // An older one may have outlived a change that depends on it.
        changes.extend(Some(change).filter(|change| change.revision + REACH >= tx.revision.0));
    }
    changes.sort_by_key(|change| change.revision);
    for (change, serial) in changes.iter_mut().zip(0..) {
        change.serial = serial;
        // An undo in this same action may have migrated it already, and then taken it back.
        let path = format!("{}/{}", Change::KIND, id(serial));
        if tx.written().all(|(written, _)| written != path) {
            tx.put(id(serial), change)?;
        }
    }
    Ok(changes)
}

/// Oldest first.
pub(super) async fn recent(tx: &mut Tx<'_>) -> Result<Vec<Change>, StoreError> {
    let stored = tx.scan::<Change>("", None, Direction::Ascending, REACH as usize).await?;
    let numbered = |(id, change): (String, Change)| Some(Change { serial: serial(&id)?, ..change });
    match stored.into_iter().map(numbered).collect() {
        Some(changes) => Ok(changes),
        None => migrate(tx).await,
    }
}

/// The revision of a stored change.
pub(super) fn revision(value: &[u8]) -> Option<u64> {
    #[derive(Deserialize)]
    struct Head {
        revision: u64,
    }
    serde_json::from_slice::<(u32, Head)>(value).ok().map(|(_, head)| head.revision)
}
