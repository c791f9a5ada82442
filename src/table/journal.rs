//! What each action replaced, kept for a while so that it can be undone.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::{
    ChannelId, Id, Person, Tx,
    fights::{links::Spot, marks::Mark, setbacks::Setback},
};
use crate::store::{Direction, Record, StoreError};

/// The journal is a ring with a slot for each of so many commits.
const REACH: u64 = 500;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Deed {
    Roll,
    Push,
    Create,
    #[default]
    Edit,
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
}

/// What an action has done so far.
#[derive(Default)]
pub(super) struct Draft {
    /// The undoable records that it wrote, as `kind/id`.
    pub paths: BTreeSet<String>,
    pub effects: Vec<Effect>,
    pub secret: bool,
    label: Option<(Deed, Option<String>)>,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Change {
    pub(super) revision: u64,
    pub by: Person,
    pub(super) by_referee: bool,
    pub(super) channel: ChannelId,
    /// A secret roll or its push, which a referee's undo passes over.
    #[serde(default, skip_serializing_if = "crate::rules::options::is_default")]
    pub(super) secret: bool,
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

impl Change {
    /// A later change depends on this one if they touch the same thing.
    pub(super) fn touches(&self) -> impl Iterator<Item = String> {
        let effects = self.effects.iter().flat_map(|effect| match effect {
            Effect::Rolled(id) | Effect::Pushed(id) | Effect::Kept(id) | Effect::Overtaken(id) => {
                vec![format!("roll/{id}")]
            }
            Effect::Marked(spot, ..) | Effect::Hurt(spot, _) => vec![format!("{spot:?}")],
            Effect::SetBack(setback) => setback.touches(),
        });
        self.before.keys().cloned().chain(effects)
    }

    pub(super) fn forget(&self, tx: &mut Tx<'_>) {
        tx.delete::<Self>(self.revision % REACH);
    }
}

impl Tx<'_> {
    /// Says what this action is, for an undo to tell. The first word on it stands.
    pub(super) fn call_it(&mut self, deed: Deed, subject: Option<String>) {
        self.journal.label.get_or_insert((deed, subject));
    }
}

pub(super) async fn write(tx: &mut Tx<'_>) -> Result<(), StoreError> {
    let Draft { paths, effects, secret, label } = std::mem::take(&mut tx.journal);
    if paths.is_empty() && effects.is_empty() {
        return Ok(());
    }
    let mut before = BTreeMap::new();
    for path in paths {
        let value = tx.committed(&path).await?.map(|bytes| serde_json::from_slice(&bytes)).transpose();
        before.insert(path, value.map_err(|error| StoreError::Unreadable(Change::KIND, error))?);
    }
    let ((deed, subject), revision) = (label.unwrap_or_default(), tx.revision.0);
    let (by, by_referee, channel) = (tx.seat.who.clone(), tx.is_referee(), tx.seat.channel);
    tx.put(revision % REACH, &Change { revision, by, by_referee, channel, secret, deed, subject, before, effects })
}

/// Oldest first. An older one may have outlived a change that depends on it, so it is left out.
pub(super) async fn recent(tx: &Tx<'_>) -> Result<Vec<Change>, StoreError> {
    let slots = tx.scan::<Change>("", None, Direction::Ascending, REACH as usize).await?;
    let mut changes: Vec<Change> =
        slots.into_iter().map(|(_, change)| change).filter(|it| it.revision + REACH >= tx.revision.0).collect();
    changes.sort_by_key(|change| change.revision);
    Ok(changes)
}

/// The revision of a stored change.
pub(super) fn revision(value: &[u8]) -> Option<u64> {
    #[derive(Deserialize)]
    struct Head {
        revision: u64,
    }
    serde_json::from_slice::<(u32, Head)>(value).ok().map(|(_, head)| head.revision)
}
