//! The fourth edition's initiative: everyone holds a card, and the lowest acts first.
//!
//! Visible entries draw first, from a deck sized for them alone, so their cards reveal nothing about hidden ones.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{ActorNumber, FightMoment, TurnOrder, TurnOrderPlace};
use crate::{
    limits::FIGHT_TURNS_BACK,
    rules::{
        dice::Dice,
        options::{Initiative, Rules},
    },
};

const DECK_SIZE: u32 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum InitiativeHand {
    Empty,
    /// Combat Awareness draws two, lower first.
    Choosing([u32; 2]),
    Holding(u32),
    /// No card was left for someone hidden, who acts just before this one. Of several, the lowest rank is first.
    Before {
        card: u32,
        rank: u32,
    },
}

/// A place in the round. Later ones compare greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct CardPosition {
    card: u32,
    rank: u32,
}

/// The rank of a card's holder, who acts after all that are placed before it.
const HOLDER_RANK: u32 = u32::MAX;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct CardOrder {
    hands: BTreeMap<ActorNumber, InitiativeHand>,
    /// Those with Combat Awareness.
    aware: BTreeSet<ActorNumber>,
    /// The highest card in the deck.
    deck: u32,
    /// The beat is the card whose turn it is.
    now: FightMoment,
    /// Set while the turn is of someone placed before that card.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    rank: Option<u32>,
    history: Vec<EndedTurn>,
    /// By round, the deals that Back has undone. Advancing again deals the same cards.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    ahead: BTreeMap<u32, BTreeMap<ActorNumber, InitiativeHand>>,
    /// Not stored: the fight sets this before any card is drawn.
    #[serde(skip)]
    hidden: BTreeSet<ActorNumber>,
}

/// A turn that has ended.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct EndedTurn {
    at: FightMoment,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    rank: Option<u32>,
    /// The hands that a new deal replaced.
    #[serde(skip_serializing_if = "Option::is_none")]
    hands: Option<BTreeMap<ActorNumber, InitiativeHand>>,
}

impl InitiativeHand {
    fn cards(&self) -> &[u32] {
        match self {
            Self::Empty | Self::Before { .. } => &[],
            Self::Choosing(cards) => cards,
            Self::Holding(card) => std::slice::from_ref(card),
        }
    }

    const fn position(self) -> Option<CardPosition> {
        match self {
            Self::Empty | Self::Choosing(_) => None,
            Self::Holding(card) => Some(CardPosition { card, rank: HOLDER_RANK }),
            Self::Before { card, rank } => Some(CardPosition { card, rank }),
        }
    }
}

fn take_random(cards: &mut Vec<u32>, dice: &mut dyn Dice) -> Option<u32> {
    (!cards.is_empty()).then(|| cards.remove(dice.number(cards.len() as u32) as usize - 1))
}

impl CardOrder {
    pub fn set_aware(&mut self, actor: ActorNumber, aware: bool) {
        if aware {
            self.aware.insert(actor)
        } else {
            self.aware.remove(&actor)
        };
    }

    pub fn set_hidden(&mut self, hidden: BTreeSet<ActorNumber>) {
        self.hidden = hidden;
    }

    /// Before the first deal: those who surprise or ambush share out the lowest cards, the hidden after the others.
    pub fn deal_lowest_to(&mut self, actors: &BTreeSet<ActorNumber>, dice: &mut dyn Dice) {
        let (hidden, in_sight): (Vec<ActorNumber>, Vec<ActorNumber>) =
            actors.iter().partition(|actor| self.hidden.contains(actor));
        let next = in_sight.len() as u32 + 1;
        self.share_out(&in_sight, 1, dice);
        if self.hands.len() as u32 <= DECK_SIZE {
            self.share_out(&hidden, next, dice);
        } else {
            for actor in hidden {
                self.hands.insert(actor, self.just_before(next));
            }
        }
    }

    fn share_out(&mut self, actors: &[ActorNumber], lowest: u32, dice: &mut dyn Dice) {
        let mut cards: Vec<u32> = (lowest..).take(actors.len()).collect();
        for &actor in actors {
            self.hands
                .insert(actor, take_random(&mut cards, dice).map_or(InitiativeHand::Empty, InitiativeHand::Holding));
        }
    }

    /// Takes all cards back for a new deal, with which the round starts over.
    pub fn collect_cards(&mut self) {
        self.history.push(EndedTurn { at: self.now, rank: self.rank, hands: Some(self.hands.clone()) });
        self.ahead.clear();
        self.now.beat = 0;
        self.rank = None;
        self.take_hands(&BTreeMap::new());
    }

    /// Everyone gets their hand among these, or else an empty one.
    fn take_hands(&mut self, hands: &BTreeMap<ActorNumber, InitiativeHand>) {
        for (actor, hand) in &mut self.hands {
            *hand = hands.get(actor).copied().unwrap_or(InitiativeHand::Empty);
        }
        self.deck = self.cards_out().last().copied().unwrap_or(0);
    }

    /// Those who have drawn two cards and not yet kept one.
    pub fn choosing(&self) -> impl Iterator<Item = (ActorNumber, [u32; 2])> {
        self.hands.iter().filter_map(|(&actor, &hand)| {
            if let InitiativeHand::Choosing(cards) = hand { Some((actor, cards)) } else { None }
        })
    }

    /// False if that is not a card on offer.
    pub fn keep(&mut self, actor: ActorNumber, card: u32, dice: &mut dyn Dice) -> bool {
        let offered = self.choosing().any(|(chooser, cards)| chooser == actor && cards.contains(&card));
        if offered {
            self.hands.insert(actor, InitiativeHand::Holding(card));
            self.deal(dice);
        }
        offered
    }

    /// Whether the one acting may exchange cards with `other`, who must be yet to act this round.
    pub fn may_exchange(&self, other: ActorNumber) -> bool {
        self.acting().is_some() && self.position(other).is_some_and(|position| position > self.current())
    }

    /// `other` acts now, and both keep their new cards.
    pub fn exchange(&mut self, other: ActorNumber) -> bool {
        self.acting().is_some_and(|acting| self.exchange_for(acting, other))
    }

    /// `other`, who must be yet to act, takes the place of `one`.
    pub fn exchange_for(&mut self, one: ActorNumber, other: ActorNumber) -> bool {
        let hands = self.hands.get(&one).copied().zip(self.hands.get(&other).copied());
        let Some((own, theirs)) = hands.filter(|_| self.may_exchange(other)) else { return false };
        self.hands.extend([(one, theirs), (other, own)]);
        true
    }

    /// Brings back someone who has left, with the hand that they had `earlier` if its cards are still free.
    pub fn readmit(&mut self, actor: ActorNumber, earlier: &Self, dice: &mut dyn Dice) {
        let out = self.cards_out();
        let hand = earlier.hands.get(&actor).filter(|hand| hand.cards().iter().all(|card| !out.contains(card)));
        self.hands.insert(actor, hand.copied().unwrap_or(InitiativeHand::Empty));
        self.set_aware(actor, earlier.aware.contains(&actor));
        self.deal(dice);
    }

    fn position(&self, actor: ActorNumber) -> Option<CardPosition> {
        self.hands.get(&actor)?.position()
    }

    fn card(&self, actor: ActorNumber) -> Option<u32> {
        Some(self.position(actor)?.card)
    }

    fn current(&self) -> CardPosition {
        CardPosition { card: self.now.beat, rank: self.rank.unwrap_or(HOLDER_RANK) }
    }

    fn next_position(&self) -> Option<CardPosition> {
        self.hands.values().filter_map(|hand| hand.position()).filter(|&position| position > self.current()).min()
    }

    fn move_to(&mut self, position: CardPosition) {
        self.now.beat = position.card;
        self.rank = Some(position.rank).filter(|&rank| rank != HOLDER_RANK);
    }

    fn cards_out(&self) -> BTreeSet<u32> {
        self.hands.values().flat_map(InitiativeHand::cards).copied().collect()
    }

    /// A place before a card's holder, and after all who are or were placed there.
    fn just_before(&self, card: u32) -> InitiativeHand {
        let taken = self.hands.values().filter_map(|hand| hand.position()).chain([self.current()]);
        let ranks = taken.filter(|position| position.card == card && position.rank != HOLDER_RANK);
        InitiativeHand::Before { card, rank: ranks.map(|position| position.rank + 1).max().unwrap_or(0) }
    }

    fn unused(&self) -> Vec<u32> {
        let out = self.cards_out();
        (1..=self.deck).filter(|card| !out.contains(card)).collect()
    }

    /// Puts a hidden holder's card back into the deck. They keep their place in the order.
    fn free_hidden_card(&mut self, dice: &mut dyn Dice) {
        let is_hidden_holder = |(actor, hand): &(&ActorNumber, &InitiativeHand)| {
            self.hidden.contains(actor) && matches!(hand, InitiativeHand::Holding(card) if *card <= self.deck)
        };
        let mut holders: Vec<u32> = self.hands.iter().filter(is_hidden_holder).map(|(actor, _)| actor.0).collect();
        let Some(actor) = take_random(&mut holders, dice).map(ActorNumber) else { return };
        let Some(card) = self.card(actor) else { return };
        let hand = self.just_before(card);
        if let Some(position) = hand.position().filter(|_| self.acting() == Some(actor)) {
            self.move_to(position);
        }
        self.hands.insert(actor, hand);
    }

    fn draw(&mut self, actor: ActorNumber, dice: &mut dyn Dice) {
        let in_sight = self.hands.keys().filter(|actor| !self.hidden.contains(actor)).count();
        self.deck = self.deck.max(DECK_SIZE).max(in_sight as u32);
        let hand = if self.hidden.contains(&actor) { self.draw_hidden(dice) } else { self.draw_visible(actor, dice) };
        self.hands.insert(actor, hand);
    }

    fn draw_hidden(&self, dice: &mut dyn Dice) -> InitiativeHand {
        if let Some(card) = take_random(&mut self.unused(), dice) {
            return InitiativeHand::Holding(card);
        }
        let last = self.deck + 1;
        let is_latecomer = self.now.beat > 0;
        self.just_before(if is_latecomer { last } else { dice.number(last) })
    }

    fn draw_visible(&mut self, actor: ActorNumber, dice: &mut dyn Dice) -> InitiativeHand {
        let aware = self.aware.contains(&actor);
        for _ in self.unused().len()..1 + usize::from(aware) {
            self.free_hidden_card(dice);
        }
        let mut unused = self.unused();
        let first = take_random(&mut unused, dice).unwrap_or_else(|| {
            self.deck += 1;
            self.deck
        });
        let second = if aware { take_random(&mut unused, dice) } else { None };
        second.map_or(InitiativeHand::Holding(first), |second| {
            InitiativeHand::Choosing([first.min(second), first.max(second)])
        })
    }

    /// Fills empty hands and opens the round. Before it opens, a choice holds the deal up, since the
    /// card not kept goes back before the next draw.
    pub fn deal(&mut self, dice: &mut dyn Dice) {
        let mut empty: Vec<ActorNumber> =
            self.hands.iter().filter(|(_, hand)| **hand == InitiativeHand::Empty).map(|(&actor, _)| actor).collect();
        empty.sort_by_key(|actor| (self.hidden.contains(actor), !self.aware.contains(actor)));
        let held_up = |cards: &Self| cards.now.round == 0 || cards.now.beat == 0 && cards.choosing().next().is_some();
        for actor in empty {
            if !held_up(self) {
                self.draw(actor, dice);
            }
        }
        if self.now.beat == 0
            && !held_up(self)
            && let Some(first) = self.next_position()
        {
            self.move_to(first);
        }
    }
}

impl TurnOrder for CardOrder {
    fn now(&self) -> FightMoment {
        self.now
    }

    fn acting(&self) -> Option<ActorNumber> {
        self.hands.iter().find(|(_, hand)| hand.position() == Some(self.current())).map(|(&actor, _)| actor)
    }

    fn places(&self) -> Vec<TurnOrderPlace> {
        let acting = self.acting();
        let place = |&actor| TurnOrderPlace {
            actor,
            number: self.card(actor),
            acting: acting == Some(actor),
            notes: Vec::new(),
        };
        let mut places: Vec<TurnOrderPlace> = self.hands.keys().map(place).collect();
        places.sort_by_key(|place| (place.number.is_none(), self.position(place.actor)));
        places
    }

    fn join(&mut self, actor: ActorNumber, dice: &mut dyn Dice) {
        self.hands.insert(actor, InitiativeHand::Empty);
        self.deal(dice);
    }

    fn leave(&mut self, actor: ActorNumber, rules: Rules, dice: &mut dyn Dice) {
        let was_acting = self.acting() == Some(actor);
        self.hands.remove(&actor);
        self.aware.remove(&actor);
        if was_acting { self.advance(rules, dice) } else { self.deal(dice) }
    }

    fn advance(&mut self, rules: Rules, dice: &mut dyn Dice) {
        let mut ended = EndedTurn { at: self.now, rank: self.rank, hands: None };
        match self.next_position() {
            _ if self.now.round == 0 => self.now.round = 1,
            _ if self.now.beat == 0 => return,
            Some(position) => self.move_to(position),
            None => {
                self.now = FightMoment { round: self.now.round + 1, beat: 0 };
                self.rank = None;
                if rules.initiative == Initiative::EachRound {
                    ended.hands = Some(self.hands.clone());
                    let dealt = self.ahead.remove(&self.now.round).unwrap_or_default();
                    self.take_hands(&dealt);
                }
            }
        }
        self.history.extend(Some(ended).filter(|turn| turn.at.round > 0));
        self.history.drain(..self.history.len().saturating_sub(FIGHT_TURNS_BACK));
        self.deal(dice);
    }

    fn back(&mut self, dice: &mut dyn Dice) -> bool {
        let mut earlier = self.clone();
        while let Some(turn) = earlier.history.pop() {
            if let Some(hands) = turn.hands {
                if turn.at.round < earlier.now.round {
                    earlier.ahead.insert(earlier.now.round, earlier.hands.clone());
                }
                earlier.take_hands(&hands);
            }
            earlier.now = turn.at;
            earlier.rank = turn.rank;
            if earlier.acting().is_some() {
                *self = earlier;
                self.deal(dice);
                return true;
            }
        }
        false
    }
}

#[cfg(test)]
mod tests;
