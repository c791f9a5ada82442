//! What only a fight with cards has: the deal, Combat Awareness and exchanges.

use super::FightEntry;
use std::collections::BTreeSet;

use super::{Fight, FightNews, FightRefusal, FightUpdate, OpenFight, TurnRef, marks};
use crate::{
    rules::{
        combat::mark::{CombatantState, MarkLabel},
        initiative::{ActorNumber, AnyTurnOrder, cards::CardOrder},
        names::{fold, same, split_list},
    },
    table::{FightId, Result, Tx},
};

/// The options of `/init deal`, as typed.
#[derive(Clone, Copy, Default)]
pub struct DealOptions<'a> {
    pub surprise: Option<&'a str>,
    /// Names with commas between, or `players` or `npcs`.
    pub ambush: Option<&'a str>,
    /// Deals afresh in a fight that is under way.
    pub again: bool,
}

impl Fight {
    fn cards_mut(&mut self) -> Result<&mut CardOrder> {
        if let AnyTurnOrder::Cards(cards) = &mut self.order { Ok(cards) } else { Err(FightRefusal::CardsOnly.into()) }
    }
}

impl OpenFight {
    fn actors(&mut self, tx: &Tx<'_>, list: &str) -> Result<BTreeSet<ActorNumber>> {
        let known = Vec::from_iter(self.fight.nameable_by_caller(tx).into_iter().map(|(name, _)| name));
        let is_name = known.iter().any(|name| same(name, list));
        let side = ["players", "npcs", crate::table::characters::PARTY]
            .iter()
            .position(|side| *side == fold(list))
            .filter(|_| !is_name);
        if let Some(side) = side {
            let entries = self.fight.entries.iter().filter(|entry| entry.npc == (side == 1) && entry.is_seen_by(tx));
            let entries = Vec::from_iter(entries);
            self.secret |= entries.iter().any(|entry| entry.hidden);
            return Ok(entries.iter().map(|entry| entry.actor).collect());
        }
        let names = split_list(list, &known).into_iter();
        names.map(|name| self.find_by_name(tx, name).map(|(pick, _)| self.fight.entries[pick.entry].actor)).collect()
    }
}

/// Also begins a classic game's fight, which has no cards.
pub async fn deal(tx: &mut Tx<'_>, id: Option<FightId>, options: DealOptions<'_>) -> Result<FightUpdate> {
    let mut open = OpenFight::load(tx, id).await?;
    open.fight.need_runner(tx)?;
    let now = open.turn.0;
    let is_classic = open.fight.setup().is_some();
    let first = match options {
        _ if now.round > 0 && id.is_some() => return Ok(open.unchanged(tx, FightNews::Outdated)),
        _ if is_classic && (options.again || options.surprise.or(options.ambush).is_some()) => {
            return Err(FightRefusal::CardsOnly.into());
        }
        _ if now.round > 0 && is_classic => return Err(FightRefusal::AlreadyBegun.into()),
        _ if now.round > 0 && !options.again => return Err(FightRefusal::AlreadyDealt.into()),
        _ if open.fight.nameable_by_caller(tx).is_empty() => return Err(FightRefusal::NobodyIn.into()),
        DealOptions { surprise: Some(_), ambush: Some(_), .. } => return Err(FightRefusal::SurpriseAndAmbush.into()),
        DealOptions { surprise, ambush, .. } => open.actors(tx, surprise.or(ambush).unwrap_or_default())?,
    };
    let is_again = now.round > 0;
    if is_again {
        // The round starts over, and must not bring back the marks that have run out.
        open.fight.entries.iter_mut().flat_map(|entry| &mut entry.members).for_each(|member| {
            member.drop_ended_marks(now);
            member.actions.forget_round(now.round);
        });
        open.fight.cards_mut()?.collect_cards();
    }
    let now = open.fight.turn().0;
    let ambushers =
        open.fight.entries.iter_mut().filter(|entry| options.ambush.is_some() && first.contains(&entry.actor));
    for member in ambushers.flat_map(|entry| &mut entry.members) {
        member.mark(&MarkLabel::State(CombatantState::Ambushing), now, Some(marks::rounds_from(now, 1)));
    }
    if let AnyTurnOrder::Cards(cards) = &mut open.fight.order {
        cards.deal_lowest_to(&first, &mut *tx.dice);
    }
    open.fight.sync_with_sheets(tx, false);
    if is_again {
        open.fight.cards_mut()?.deal(&mut *tx.dice);
        return open.save(tx, FightNews::DealtAgain);
    }
    open.fight.order.get_mut().advance(tx.settings.rules, &mut *tx.dice);
    open.save(tx, FightNews::Dealt)
}

/// Keeps one of the two cards that Combat Awareness drew.
pub async fn keep(tx: &mut Tx<'_>, id: FightId, actor: ActorNumber, card: u32) -> Result<FightUpdate> {
    let mut open = OpenFight::load(tx, Some(id)).await?;
    let entry = open.fight.entry(actor).filter(|entry| !entry.hidden).ok_or(FightRefusal::ChoiceIsOver)?;
    let name = entry.name.clone();
    let by = open.fight.need_control_of(tx, entry)?;
    let cards = open.fight.cards_mut()?;
    if !cards.keep(actor, card, &mut *tx.dice) {
        return Err(FightRefusal::ChoiceIsOver.into());
    }
    let card = Some(card).filter(|_| !open.fight.secret_cards);
    open.save(tx, FightNews::Kept { name, card, by })
}

/// The entries with which this one may exchange cards: it has its turn and has not acted, and theirs is still to come.
pub(in crate::table) async fn exchange_partners(tx: &Tx<'_>, actor: ActorNumber) -> Result<Vec<(ActorNumber, String)>> {
    let fight = OpenFight::load(tx, None).await?.fight;
    let round = fight.turn().0.round;
    let is_fresh = |entry: &&FightEntry| entry.members.iter().all(|member| member.actions.in_round(round).is_empty());
    let own = fight.acting().filter(|entry| entry.actor == actor).filter(is_fresh);
    let Some((own, cards)) = own.zip(fight.order.cards()) else { return Ok(Vec::new()) };
    let others = fight.entries.iter().filter(|other| {
        other.hidden == own.hidden
            && other.is_seen_by(tx)
            && cards.may_exchange(other.actor)
            && !other.is_out_of_action(fight.turn().0)
    });
    Ok(others.map(|other| (other.actor, other.name.clone())).collect())
}

/// The one acting asks for an exchange. It happens at once if the asker plays the other side.
pub async fn ask_exchange(tx: &mut Tx<'_>, with: &str) -> Result<FightUpdate> {
    let mut open = OpenFight::load(tx, None).await?;
    open.fight.cards_mut()?;
    let (pick, _) = open.find_by_name(tx, with)?;
    let waiting = open.fight.waiting_turns(tx).into_iter().find(|(entry, _)| entry.hidden);
    if let Some((waiting, _)) = waiting.filter(|_| open.fight.entries[pick.entry].hidden) {
        let waiting = waiting.actor;
        return exchange_waiting_turn(tx, open, waiting, pick.entry);
    }
    open.need_turn(tx)?;
    let other = open.fight.entries[pick.entry].clone();
    let acting = open.fight.acting().ok_or(FightRefusal::NobodyIn)?;
    let cards = open.fight.order.cards().ok_or(FightRefusal::CardsOnly)?;
    if acting.hidden != other.hidden {
        return Err(FightRefusal::ExchangeWithHidden.into());
    } else if !cards.may_exchange(other.actor) {
        return Err(FightRefusal::AlreadyActed { name: other.name }.into());
    } else if !acting.is_seen_by(tx) {
        return Err(FightRefusal::ExchangeWithHidden.into());
    }
    open.fight.need_control_of(tx, acting)?;
    let from = acting.name.clone();
    open.fight.asked = Some(other.actor);
    if other.owner.id == tx.caller.person.id || other.hidden {
        return resolve_exchange(tx, open, true);
    }
    open.save(tx, FightNews::ExchangeAsked { from, to: other.name, owner: other.owner.id, other: other.actor })
}

/// Between two hidden entries: the one at `other` takes over the turn that waits.
fn exchange_waiting_turn(
    tx: &mut Tx<'_>,
    mut open: OpenFight,
    waiting: ActorNumber,
    other: usize,
) -> Result<FightUpdate> {
    let actor = open.fight.entries[other].actor;
    let to = open.fight.entries[other].name.clone();
    if actor == waiting || !open.fight.cards_mut()?.exchange_for(waiting, actor) {
        return Err(FightRefusal::AlreadyActed { name: to }.into());
    }
    let entry = open.fight.entries.iter_mut().find(|entry| entry.actor == waiting).ok_or(FightRefusal::NobodyIn)?;
    let from = entry.name.clone();
    let round = entry.waiting_turn.take();
    open.fight.entries[other].waiting_turn = round;
    open.save(tx, FightNews::Exchanged { from, to, by: None })
}

pub async fn answer_exchange(
    tx: &mut Tx<'_>,
    pressed: TurnRef,
    other: ActorNumber,
    agree: bool,
) -> Result<FightUpdate> {
    let open = OpenFight::load(tx, Some(pressed.fight)).await?;
    if open.is_outdated(Some(pressed)) || open.fight.asked != Some(other) {
        return Err(FightRefusal::ExchangeIsOver.into());
    }
    resolve_exchange(tx, open, agree)
}

fn resolve_exchange(tx: &mut Tx<'_>, mut open: OpenFight, agree: bool) -> Result<FightUpdate> {
    let asked = open.fight.asked.take().and_then(|actor| open.fight.entry(actor));
    let (other, acting) = asked.zip(open.fight.acting()).ok_or(FightRefusal::ExchangeIsOver)?;
    let by = open.fight.need_control_of(tx, other)?;
    let actor = other.actor;
    let from = acting.name.clone();
    let to = other.name.clone();
    let cards = open.fight.cards_mut()?;
    let news = if agree && cards.exchange(actor) {
        FightNews::Exchanged { from, to, by }
    } else {
        FightNews::ExchangeDeclined { name: to }
    };
    open.save(tx, news)
}
