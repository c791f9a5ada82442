//! Taking a change back, along with all that came to depend on it.

use std::collections::BTreeSet;

use crate::{
    engine::{
        journal::{self, JournalEntry},
        record::Record,
    },
    table::{
        CampaignId, PlainDiceId, Result, RollId, SceneId, Tx, UserId,
        characters::AnyCharacter,
        combat::Scene,
        creation::finish::take_back_morale,
        fights::{FightUpdate, changes::FightBeforeUndo, effects::FightEffect, links},
        rolls::{self, RollRecord, costs, effects::RollEffect, plain_dice::AppliedHits},
        time::TimeChangeKind,
        travel::shift::{self, TakenBack},
    },
};

const REFEREES_PINGED: usize = 5;

#[derive(Debug)]
pub enum UndoRefusal {
    Nothing,
    NeedsReferee,
    /// The undo needs a referee, and asking one would tell the table of a private change.
    NeedsRefereeButPrivate,
    /// It would delete a sheet that a fight is using.
    InFight,
    /// The list that was offered is no longer what would be undone.
    Outdated,
}

/// A change and its dependents, as they stood when they were listed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct UndoChain {
    pub first: u64,
    /// Tells this list from any other that begins with the same change.
    pub sum: u64,
}

pub enum UndoOutcome {
    Done {
        /// Oldest first.
        changes: Vec<JournalEntry>,
        /// The rolls in this channel whose messages must be updated.
        rolls: Vec<RollId>,
        scenes: Vec<SceneId>,
        /// The classic rolls whose hits are no longer applied.
        hits: Vec<PlainDiceId>,
        /// What became of this channel's fight.
        fight: Vec<FightUpdate>,
    },
    Travel(TakenBack),
    Offered {
        campaign: CampaignId,
        chain: UndoChain,
        changes: Vec<JournalEntry>,
        /// The known referees to ask. `None` if the caller may undo the changes.
        ask: Option<Vec<UserId>>,
    },
}

fn roll_effects(change: &JournalEntry) -> impl DoubleEndedIterator<Item = RollEffect> {
    change.effects.iter().filter_map(|effect| serde_json::from_str(effect.get()).ok())
}

fn fight_effects(change: &JournalEntry) -> impl DoubleEndedIterator<Item = FightEffect> {
    change.effects.iter().filter_map(|effect| serde_json::from_str(effect.get()).ok())
}

/// A key for each thing that the change touched.
pub(super) fn touches(change: &JournalEntry) -> Vec<String> {
    let rolls = roll_effects(change).map(|effect| format!("{}/{}", RollRecord::KIND, effect.roll()));
    change
        .before
        .keys()
        .cloned()
        .chain(rolls)
        .chain(fight_effects(change).flat_map(|effect| effect.touches()))
        .collect()
}

/// Whether the change must be undone along with earlier changes to the `touched` things.
fn depends_on(change: &JournalEntry, touched: &BTreeSet<String>) -> bool {
    let needed = fight_effects(change).filter_map(|effect| effect.needs());
    touches(change).into_iter().chain(needed).any(|thing| touched.contains(&thing))
}

/// Whether a user made the change. The others are costs that follow from a Reveal, and are applied again after an undo.
fn is_made_by_user(change: &JournalEntry) -> bool {
    change.kind.parse() != Ok(rolls::RollChangeKind::RevealCosts)
}

/// The journal, in which a roll that has been revealed is no longer secret.
async fn recent(tx: &mut Tx<'_>) -> Result<Vec<JournalEntry>> {
    let mut changes = journal::recent(tx).await?;
    for change in changes.iter_mut().filter(|change| !change.is_public()) {
        let roll = roll_effects(change).next().map(RollEffect::roll);
        if let Some(roll) = roll
            && tx.get::<RollRecord>(roll).await?.is_some_and(|record| record.revealed.is_some())
        {
            change.secret = false;
            change.private = false;
        }
    }
    Ok(changes)
}

/// Undoes the caller's latest change in this channel. For a referee, it is anyone's latest, or that of the player `of`.
pub async fn latest(tx: &mut Tx<'_>, of: Option<UserId>) -> Result<UndoOutcome> {
    let own = tx.caller.person.id;
    if of.is_some_and(|of| of != own) {
        tx.require_referee()?;
    }
    let of = if tx.is_referee() { of } else { Some(own) };
    let changes = recent(tx).await?;
    let here = changes.iter().filter(|change| is_made_by_user(change) && change.channel == tx.caller.channel);
    let mut visible = here.filter(|change| change.by.id == own || !change.secret);
    let latest = visible.rfind(|change| of.is_none_or(|of| change.by.id == of));
    if of.is_none()
        && let Some(taken) = shift::take_back(tx, latest.map(|change| change.revision)).await?
    {
        return Ok(UndoOutcome::Travel(taken));
    }
    let latest = latest.ok_or(UndoRefusal::Nothing)?;
    let first = latest.revision;
    let is_public = latest.is_public();
    let last_referee =
        changes.iter().rfind(|change| change.by_referee && change.by.id != own).map(|change| change.by.id);

    let (chain, mut changes) = chain(tx, changes, first);
    if changes.iter().filter(|change| is_made_by_user(change)).count() == 1 {
        return take_back(tx, changes).await;
    }
    changes.retain(is_made_by_user);
    let ask = (!allowed(tx, &changes)).then(|| referees_to_ask(tx, last_referee));
    if ask.is_some() && !is_public {
        return Err(UndoRefusal::NeedsRefereeButPrivate.into());
    }
    Ok(UndoOutcome::Offered { campaign: tx.campaign, chain, ask, changes })
}

fn referees_to_ask(tx: &Tx<'_>, last_referee: Option<UserId>) -> Vec<UserId> {
    BTreeSet::from_iter(tx.settings.named_referees().chain(last_referee)).into_iter().take(REFEREES_PINGED).collect()
}

pub async fn all(tx: &mut Tx<'_>, offered: UndoChain) -> Result<UndoOutcome> {
    let changes = recent(tx).await?;
    match chain(tx, changes, offered.first) {
        (chain, changes) if chain == offered && changes.first().is_some_and(is_made_by_user) => {
            take_back(tx, changes).await
        }
        _ => Err(UndoRefusal::Outdated.into()),
    }
}

fn chain(tx: &Tx<'_>, mut changes: Vec<JournalEntry>, first: u64) -> (UndoChain, Vec<JournalEntry>) {
    let mut touched = BTreeSet::new();
    changes.retain_mut(|change| {
        let depends = change.revision == first || !touched.is_empty() && depends_on(change, &touched);
        if depends {
            touched.extend(touches(change));
        }
        // The other channel may be private.
        change.subject.take_if(|_| change.channel != tx.caller.channel);
        depends
    });
    (UndoChain { first, sum: changes.iter().map(|change| change.revision).sum() }, changes)
}

fn allowed(tx: &Tx<'_>, changes: &[JournalEntry]) -> bool {
    // The end of a round calls for everyone's death rolls, whoever passed the turn.
    let is_own = |change: &JournalEntry| {
        change.by.id == tx.caller.person.id && !change.by_referee && change.kind.parse::<TimeChangeKind>().is_err()
    };
    tx.is_referee() || changes.iter().filter(|change| is_made_by_user(change)).all(is_own)
}

async fn take_back(tx: &mut Tx<'_>, mut changes: Vec<JournalEntry>) -> Result<UndoOutcome> {
    if !allowed(tx, &changes) {
        return Err(UndoRefusal::NeedsReferee.into());
    }
    let fight = FightBeforeUndo::read(tx).await?;
    let mut deleted = Vec::new();
    for change in changes.iter().rev() {
        for (path, value) in &change.before {
            if let (Some((AnyCharacter::KIND, id)), None) = (path.split_once('/'), value) {
                deleted.extend(tx.get::<AnyCharacter>(id).await?);
            }
            tx.write_raw(path, value.as_ref().map(|value| value.get().into()));
            tx.journal.restored.insert(path.clone(), value.clone());
        }
        for effect in Vec::from_iter(roll_effects(change).rev()) {
            effect.undo(tx).await?;
        }
        for effect in Vec::from_iter(fight_effects(change).rev()) {
            effect.undo(tx).await?;
        }
        change.delete(tx);
    }

    let in_play = links::sheets_in_play(tx).await?;
    if deleted.iter().any(|character| in_play.iter().any(|(id, _)| *id == character.id)) {
        return Err(UndoRefusal::InFight.into());
    }
    take_back_morale(tx, &deleted).await?;

    let mut rolls = Vec::new();
    for id in BTreeSet::from_iter(changes.iter().flat_map(roll_effects).map(RollEffect::roll)) {
        rolls.extend(costs::follow_undo(tx, id).await?);
    }
    changes.retain(is_made_by_user);
    let paths = changes.iter().flat_map(|change| change.before.keys());
    let paths = BTreeSet::from_iter(paths);
    let ids_of = |kind: &'static str| paths.iter().filter_map(move |path| path.strip_prefix(kind)?.strip_prefix('/'));
    let scenes = ids_of(Scene::KIND).filter_map(|id| id.parse().ok()).collect();
    let hits = ids_of(AppliedHits::KIND).filter_map(|id| id.parse().ok()).collect();
    Ok(UndoOutcome::Done { changes, rolls, scenes, hits, fight: fight.changes(tx).await? })
}
