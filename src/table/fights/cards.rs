//! What only a fight with cards has: the deal, Combat Awareness and exchanges.

use std::collections::BTreeSet;

use super::{Changed, Fight, FightRefusal, News, Open, Pressed, marks};
use crate::{
    rules::{
        combat::mark::{CombatantState, Label},
        initiative::{Actor, Order, cards::Cards},
        names::{fold, same, split_list},
    },
    table::{Id, Result, Tx},
};

/// Who has the drop on the others, as typed.
#[derive(Clone, Copy, Default)]
pub struct Edge<'a> {
    pub surprise: Option<&'a str>,
    /// Names with commas between, or `players` or `npcs`.
    pub ambush: Option<&'a str>,
    /// Deals afresh in a fight that is under way.
    pub again: bool,
}

impl Fight {
    fn cards_mut(&mut self) -> Result<&mut Cards> {
        if let Order::Cards(cards) = &mut self.order { Ok(cards) } else { Err(FightRefusal::CardsOnly.into()) }
    }
}

impl Open {
    fn actors(&mut self, tx: &Tx<'_>, list: &str) -> Result<BTreeSet<Actor>> {
        let known = Vec::from_iter(self.fight.picks(tx).into_iter().map(|(name, _)| name));
        let is_name = known.iter().any(|name| same(name, list));
        let side = ["players", "npcs"].iter().position(|side| *side == fold(list)).filter(|_| !is_name);
        if let Some(side) = side {
            let entries = self.fight.entries.iter().filter(|entry| entry.npc == (side == 1) && entry.is_seen_by(tx));
            let entries = Vec::from_iter(entries);
            self.secret |= entries.iter().any(|entry| entry.hidden);
            return Ok(entries.iter().map(|entry| entry.actor).collect());
        }
        let names = split_list(list, &known).into_iter();
        names.map(|name| self.pick(tx, name).map(|(pick, _)| self.fight.entries[pick.entry].actor)).collect()
    }
}

/// Also begins an older game's fight, which has no cards.
pub async fn deal(tx: &mut Tx<'_>, id: Option<Id>, edge: Edge<'_>) -> Result<Changed> {
    let mut open = Open::load(tx, id).await?;
    open.fight.need_runner(tx)?;
    let (now, older) = (open.turn.0, open.fight.setup().is_some());
    let first = match edge {
        _ if now.round > 0 && id.is_some() => return Ok(open.unchanged(tx, News::Outdated)),
        _ if older && (edge.again || edge.surprise.or(edge.ambush).is_some()) => {
            return Err(FightRefusal::CardsOnly.into());
        }
        _ if now.round > 0 && older => return Err(FightRefusal::AlreadyBegun.into()),
        _ if now.round > 0 && !edge.again => return Err(FightRefusal::AlreadyDealt.into()),
        _ if open.fight.picks(tx).is_empty() => return Err(FightRefusal::NobodyIn.into()),
        Edge { surprise: Some(_), ambush: Some(_), .. } => return Err(FightRefusal::SurpriseAndAmbush.into()),
        Edge { surprise: Some(name), .. } => {
            let (pick, _) = open.pick(tx, name)?;
            BTreeSet::from([open.fight.entries[pick.entry].actor])
        }
        Edge { ambush, .. } => open.actors(tx, ambush.unwrap_or_default())?,
    };
    let is_again = now.round > 0;
    if is_again {
        // The round starts over, and must not bring back the marks that have run out.
        open.fight
            .entries
            .iter_mut()
            .flat_map(|entry| &mut entry.members)
            .for_each(|member| member.drop_ended_marks(now));
        open.fight.cards_mut()?.collect_cards();
    }
    let now = open.fight.turn().0;
    let ambushers = open.fight.entries.iter_mut().filter(|entry| edge.ambush.is_some() && first.contains(&entry.actor));
    for member in ambushers.flat_map(|entry| &mut entry.members) {
        member.mark(&Label::State(CombatantState::Ambushing), now, Some(marks::rounds_from(now, 1)));
    }
    if let Order::Cards(cards) = &mut open.fight.order {
        cards.give_edge(&first, &mut *tx.dice);
    }
    open.fight.follow_sheets(tx, false);
    if is_again {
        open.fight.cards_mut()?.deal(&mut *tx.dice);
        return open.save(tx, News::DealtAgain);
    }
    open.fight.order.get_mut().advance(tx.settings.rules, &mut *tx.dice);
    open.save(tx, News::Dealt)
}

/// Keeps one of the two cards that Combat Awareness drew.
pub async fn keep(tx: &mut Tx<'_>, id: Id, actor: Actor, card: u32) -> Result<Changed> {
    let mut open = Open::load(tx, Some(id)).await?;
    let entry = open.fight.entry(actor).filter(|entry| !entry.hidden).ok_or(FightRefusal::ChoiceIsOver)?;
    let (name, by) = (entry.name.clone(), open.fight.speak_for(tx, entry)?);
    let cards = open.fight.cards_mut()?;
    if !cards.keep(actor, card, &mut *tx.dice) {
        return Err(FightRefusal::ChoiceIsOver.into());
    }
    let card = Some(card).filter(|_| !open.fight.secret_cards);
    open.save(tx, News::Kept { name, card, by })
}

/// The one acting asks for an exchange. It happens at once if the asker plays the other side.
pub async fn ask(tx: &mut Tx<'_>, with: &str) -> Result<Changed> {
    let mut open = Open::load(tx, None).await?;
    open.fight.cards_mut()?;
    let (pick, _) = open.pick(tx, with)?;
    let waiting = open.fight.waiting_turns(tx).into_iter().find(|(entry, _)| entry.hidden);
    if let Some((waiting, _)) = waiting.filter(|_| open.fight.entries[pick.entry].hidden) {
        let waiting = waiting.actor;
        return exchange_waiting_turn(tx, open, waiting, pick.entry);
    }
    open.need_turn(tx)?;
    let (other, acting) = (open.fight.entries[pick.entry].clone(), open.fight.acting().ok_or(FightRefusal::NobodyIn)?);
    let cards = open.fight.order.cards().ok_or(FightRefusal::CardsOnly)?;
    if acting.hidden != other.hidden {
        return Err(FightRefusal::ExchangeWithHidden.into());
    } else if !cards.may_exchange(other.actor) {
        return Err(FightRefusal::AlreadyActed(other.name).into());
    } else if !acting.is_seen_by(tx) {
        return Err(FightRefusal::ExchangeWithHidden.into());
    }
    open.fight.speak_for(tx, acting)?;
    let from = acting.name.clone();
    open.fight.asked = Some(other.actor);
    if other.owner.id == tx.seat.who.id || other.hidden {
        return settle(tx, open, true);
    }
    open.save(tx, News::ExchangeAsked { from, to: other.name, owner: other.owner.id, other: other.actor })
}

/// Between two hidden entries: the one at `other` takes over the turn that waits.
fn exchange_waiting_turn(tx: &mut Tx<'_>, mut open: Open, waiting: Actor, other: usize) -> Result<Changed> {
    let (actor, to) = (open.fight.entries[other].actor, open.fight.entries[other].name.clone());
    if actor == waiting || !open.fight.cards_mut()?.exchange_for(waiting, actor) {
        return Err(FightRefusal::AlreadyActed(to).into());
    }
    let entry = open.fight.entries.iter_mut().find(|entry| entry.actor == waiting).ok_or(FightRefusal::NobodyIn)?;
    let from = entry.name.clone();
    let round = entry.waiting_turn.take();
    open.fight.entries[other].waiting_turn = round;
    open.save(tx, News::Exchanged { from, to, by: None })
}

pub async fn answer(tx: &mut Tx<'_>, pressed: Pressed, other: Actor, agree: bool) -> Result<Changed> {
    let open = Open::load(tx, Some(pressed.fight)).await?;
    if open.is_outdated(Some(pressed)) || open.fight.asked != Some(other) {
        return Err(FightRefusal::ExchangeIsOver.into());
    }
    settle(tx, open, agree)
}

fn settle(tx: &mut Tx<'_>, mut open: Open, agree: bool) -> Result<Changed> {
    let asked = open.fight.asked.take().and_then(|actor| open.fight.entry(actor));
    let (other, acting) = asked.zip(open.fight.acting()).ok_or(FightRefusal::ExchangeIsOver)?;
    let by = open.fight.speak_for(tx, other)?;
    let (actor, from, to) = (other.actor, acting.name.clone(), other.name.clone());
    let cards = open.fight.cards_mut()?;
    let news =
        if agree && cards.exchange(actor) { News::Exchanged { from, to, by } } else { News::ExchangeDeclined(to) };
    open.save(tx, news)
}
