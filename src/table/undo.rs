//! Taking a change back, along with all that came to depend on it.

use std::collections::BTreeSet;

use super::{
    CampaignId, Id, Result, Tx, UserId,
    campaign::Referee,
    characters::AnyCharacter,
    fights::{Changed, links, setbacks},
    journal::{self, Change, Effect},
    rolls::{self, Rolled},
};
use crate::store::Record;

#[derive(Debug)]
pub enum UndoRefusal {
    Nothing,
    NeedsReferee,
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
    /// The changes, oldest first, the rolls in this channel that now read differently, and what an older game's
    /// fight made of it.
    Done(Vec<Change>, Vec<Rolled>, Option<Box<Changed>>),
    Offered {
        campaign: CampaignId,
        chain: Chain,
        changes: Vec<Change>,

        /// `None` if the seat may; otherwise the referees that we know of.
        ask: Option<Vec<UserId>>,
    },
}

/// The latest change in this channel: the seat's own, or for a referee, anyone's or that player's.
pub async fn latest(tx: &mut Tx<'_>, of: Option<UserId>) -> Result<Undone> {
    let (changes, own) = (journal::recent(tx).await?, tx.seat.who.id);
    if of.is_some_and(|of| of != own) {
        tx.need_referee()?;
    }
    let of = if tx.is_referee() { of } else { Some(own) };
    let open_to_seat = |it: &Change| it.by.id == own || !it.secret;
    let latest = changes
        .iter()
        .rfind(|it| it.channel == tx.seat.channel && of.is_none_or(|of| it.by.id == of) && open_to_seat(it));
    let first = latest.ok_or(UndoRefusal::Nothing)?.revision;
    let referees =
        Vec::from_iter(changes.iter().rev().filter(|it| it.by_referee && it.by.id != own).map(|it| it.by.id).take(1));
    match chain(tx, changes, first) {
        (_, changes) if changes.len() == 1 => take_back(tx, changes).await,
        (chain, changes) => {
            let named = tx
                .settings
                .referees
                .iter()
                .filter_map(|it| if let Referee::User(user) = it { Some(*user) } else { None });
            let ask = (!allowed(tx, &changes))
                .then(|| BTreeSet::from_iter(named.chain(referees)).into_iter().take(5).collect());
            Ok(Undone::Offered { campaign: tx.campaign, chain, ask, changes })
        }
    }
}

pub async fn all(tx: &mut Tx<'_>, offered: Chain) -> Result<Undone> {
    match chain(tx, journal::recent(tx).await?, offered.first) {
        (chain, changes) if chain == offered && !changes.is_empty() => take_back(tx, changes).await,
        _ => Err(UndoRefusal::Outdated.into()),
    }
}

fn chain(tx: &Tx<'_>, mut changes: Vec<Change>, first: u64) -> (Chain, Vec<Change>) {
    let mut touched = BTreeSet::new();
    changes.retain_mut(|change| {
        let depends = change.revision == first || change.touches().any(|thing| touched.contains(&thing));
        if depends {
            touched.extend(change.touches());
        }
        // The other channel may be private.
        change.subject.take_if(|_| change.channel != tx.seat.channel);
        depends
    });
    (Chain { first, sum: changes.iter().map(|change| change.revision).sum() }, changes)
}

fn allowed(tx: &Tx<'_>, changes: &[Change]) -> bool {
    tx.is_referee() || changes.iter().all(|change| change.by.id == tx.seat.who.id && !change.by_referee)
}

async fn take_back(tx: &mut Tx<'_>, changes: Vec<Change>) -> Result<Undone> {
    if !allowed(tx, &changes) {
        return Err(UndoRefusal::NeedsReferee.into());
    }
    let in_play = links::sheets_in_play(tx).await?;
    let made =
        |change: &Change, id: Id| matches!(change.before.get(&format!("{}/{id}", AnyCharacter::KIND)), Some(None));
    if changes.iter().any(|change| in_play.iter().any(|(id, _)| made(change, *id))) {
        return Err(UndoRefusal::InFight.into());
    }
    let (mut changed, mut lifted) = (Vec::<Rolled>::new(), Vec::new());
    for change in changes.iter().rev() {
        for (path, value) in &change.before {
            tx.restore(path, value.as_ref().map(|value| value.get().into()));
        }
        for effect in change.effects.iter().rev() {
            let who = tx.seat.who.clone();
            let rolled = match *effect {
                Effect::Rolled(id) => rolls::amend(tx, id, |record| record.struck_by = Some(who)).await?,
                Effect::Pushed(id) => rolls::amend(tx, id, rolls::RollRecord::withdraw_push).await?,
                Effect::Kept(id) => {
                    rolls::amend(tx, id, |record| (record.kept, record.decided_by) = (false, None)).await?
                }
                Effect::Overtaken(id) => rolls::amend(tx, id, |record| record.overtaken = false).await?,
                Effect::Marked(spot, ref label, ref old) => {
                    spot.set_mark(tx, label, old.clone()).await.map(|_| None)?
                }
                Effect::Hurt(spot, old) => spot.set_damage(tx, |_| old).await.map(|_| None)?,
                Effect::SetBack(setback) => {
                    lifted.push(setback);
                    None
                }
            };
            changed.retain(|earlier| rolled.as_ref().is_none_or(|rolled| rolled.id != earlier.id));
            changed.extend(rolled);
        }
        change.forget(tx);
    }
    Ok(Undone::Done(changes, changed, setbacks::undo(tx, lifted).await?.map(Box::new)))
}
