//! Taking a change back, along with all that came to depend on it.

use std::collections::BTreeSet;

use crate::{
    engine::{
        journal::{self, Change},
        record::Record,
    },
    table::{
        CampaignId, Id, Referee, Result, Tx, UserId,
        characters::AnyCharacter,
        combat::Scene,
        creation::finish::take_back_morale,
        fights::{Changed, changes::BeforeUndo, effects::FightEffect, links},
        rolls::{self, RollRecord, costs, effects::RollEffect},
    },
};

#[derive(Debug)]
pub enum UndoRefusal {
    Nothing,
    NeedsReferee,
    /// It would take a referee, who can't be asked without telling the table of it.
    NeedsRefereeButPrivate,
    /// It would delete a sheet that a fight is using.
    InFight,
    /// The list that was offered is no longer what would be undone.
    Outdated,
}

/// A change and its dependents, as they stood when they were listed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chain {
    pub first: u64,
    /// Tells this list from any other that begins with the same change.
    pub sum: u64,
}

pub enum Undone {
    Done {
        /// Oldest first.
        changes: Vec<Change>,
        /// Those in this channel that now read differently.
        rolls: Vec<Id>,
        scenes: Vec<Id>,
        /// What became of this channel's fight.
        fight: Vec<Changed>,
    },
    Offered {
        campaign: CampaignId,
        chain: Chain,
        changes: Vec<Change>,
        /// `None` if the seat may; otherwise the referees that we know of.
        ask: Option<Vec<UserId>>,
    },
}

fn roll_effects(change: &Change) -> impl DoubleEndedIterator<Item = RollEffect> {
    change.effects.iter().filter_map(|effect| serde_json::from_str(effect.get()).ok())
}

fn fight_effects(change: &Change) -> impl DoubleEndedIterator<Item = FightEffect> {
    change.effects.iter().filter_map(|effect| serde_json::from_str(effect.get()).ok())
}

/// Names for all that it changed.
pub(super) fn touches(change: &Change) -> Vec<String> {
    let rolls = roll_effects(change).map(|effect| format!("{}/{}", RollRecord::KIND, effect.roll()));
    change
        .before
        .keys()
        .cloned()
        .chain(rolls)
        .chain(fight_effects(change).flat_map(|effect| effect.touches()))
        .collect()
}

/// Whether it can't stand once earlier changes to these things are undone.
fn depends_on(change: &Change, touched: &BTreeSet<String>) -> bool {
    let needed = fight_effects(change).filter_map(|effect| effect.needs());
    touches(change).into_iter().chain(needed).any(|thing| touched.contains(&thing))
}

/// Whether someone chose to do it. Any other change only follows from a Reveal, and is made again after an undo.
fn is_chosen(change: &Change) -> bool {
    change.kind.parse() != Ok(rolls::ChangeKind::RevealCosts)
}

/// The journal, in which a roll that has been revealed is no longer secret.
async fn recent(tx: &mut Tx<'_>) -> Result<Vec<Change>> {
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

/// The latest change in this channel: the seat's own, or for a referee, anyone's or that player's.
pub async fn latest(tx: &mut Tx<'_>, of: Option<UserId>) -> Result<Undone> {
    let own = tx.seat.who.id;
    if of.is_some_and(|of| of != own) {
        tx.need_referee()?;
    }
    let of = if tx.is_referee() { of } else { Some(own) };
    let changes = recent(tx).await?;
    let here = changes.iter().filter(|change| is_chosen(change) && change.channel == tx.seat.channel);
    let mut open_to_seat = here.filter(|change| change.by.id == own || !change.secret);
    let latest = open_to_seat.rfind(|change| of.is_none_or(|of| change.by.id == of)).ok_or(UndoRefusal::Nothing)?;
    let first = latest.revision;
    let is_public = latest.is_public();
    let last_referee =
        changes.iter().rfind(|change| change.by_referee && change.by.id != own).map(|change| change.by.id);

    let (chain, mut changes) = chain(tx, changes, first);
    if changes.iter().filter(|change| is_chosen(change)).count() == 1 {
        return take_back(tx, changes).await;
    }
    changes.retain(is_chosen);
    let ask = (!allowed(tx, &changes)).then(|| referees_to_ask(tx, last_referee));
    if ask.is_some() && !is_public {
        return Err(UndoRefusal::NeedsRefereeButPrivate.into());
    }
    Ok(Undone::Offered { campaign: tx.campaign, chain, ask, changes })
}

fn referees_to_ask(tx: &Tx<'_>, last_referee: Option<UserId>) -> Vec<UserId> {
    let named = tx.settings.referees.iter().filter_map(|referee| match referee {
        Referee::User(user) => Some(*user),
        Referee::Role(_) => None,
    });
    BTreeSet::from_iter(named.chain(last_referee)).into_iter().take(5).collect()
}

pub async fn all(tx: &mut Tx<'_>, offered: Chain) -> Result<Undone> {
    let changes = recent(tx).await?;
    match chain(tx, changes, offered.first) {
        (chain, changes) if chain == offered && changes.first().is_some_and(is_chosen) => take_back(tx, changes).await,
        _ => Err(UndoRefusal::Outdated.into()),
    }
}

fn chain(tx: &Tx<'_>, mut changes: Vec<Change>, first: u64) -> (Chain, Vec<Change>) {
    let mut touched = BTreeSet::new();
    changes.retain_mut(|change| {
        let depends = change.revision == first || !touched.is_empty() && depends_on(change, &touched);
        if depends {
            touched.extend(touches(change));
        }
        // The other channel may be private.
        change.subject.take_if(|_| change.channel != tx.seat.channel);
        depends
    });
    (Chain { first, sum: changes.iter().map(|change| change.revision).sum() }, changes)
}

fn allowed(tx: &Tx<'_>, changes: &[Change]) -> bool {
    let is_own = |change: &Change| change.by.id == tx.seat.who.id && !change.by_referee;
    tx.is_referee() || changes.iter().filter(|change| is_chosen(change)).all(is_own)
}

async fn take_back(tx: &mut Tx<'_>, mut changes: Vec<Change>) -> Result<Undone> {
    if !allowed(tx, &changes) {
        return Err(UndoRefusal::NeedsReferee.into());
    }
    let fight = BeforeUndo::read(tx).await?;
    let mut unmade = Vec::new();
    for change in changes.iter().rev() {
        for (path, value) in &change.before {
            if let (Some((AnyCharacter::KIND, id)), None) = (path.split_once('/'), value) {
                unmade.extend(tx.get::<AnyCharacter>(id).await?);
            }
            tx.restore(path, value.as_ref().map(|value| value.get().into()));
            tx.journal.restored.insert(path.clone(), value.clone());
        }
        for effect in Vec::from_iter(roll_effects(change).rev()) {
            effect.undo(tx).await?;
        }
        for effect in Vec::from_iter(fight_effects(change).rev()) {
            effect.undo(tx).await?;
        }
        change.forget(tx);
    }

    let in_play = links::sheets_in_play(tx).await?;
    if unmade.iter().any(|character| in_play.iter().any(|(id, _)| *id == character.id)) {
        return Err(UndoRefusal::InFight.into());
    }
    take_back_morale(tx, &unmade).await?;

    let mut rolls = Vec::new();
    for id in BTreeSet::from_iter(changes.iter().flat_map(roll_effects).map(RollEffect::roll)) {
        rolls.extend(costs::follow_undo(tx, id).await?);
    }
    changes.retain(is_chosen);
    let paths = changes.iter().flat_map(|change| change.before.keys());
    let scenes =
        BTreeSet::from_iter(paths.filter_map(|path| path.strip_prefix(Scene::KIND)?.strip_prefix('/')?.parse().ok()));
    Ok(Undone::Done { changes, rolls, scenes: Vec::from_iter(scenes), fight: fight.changes(tx).await? })
}
