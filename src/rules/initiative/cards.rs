//! The fourth edition's initiative: everyone holds a card, and the lowest acts first.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{Actor, Moment, Place, TurnOrder};
use crate::rules::{
    dice::Dice,
    options::{Initiative, Rules},
};

const DECK: u32 = 10;
/// How many turns can be taken back.
const HISTORY: usize = 120;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Hand {
    Empty,
    /// Combat Awareness draws two, lower first.
    Choosing([u32; 2]),
    Holding(u32),
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Cards {
    hands: BTreeMap<Actor, Hand>,
    /// Those with Combat Awareness.
    aware: BTreeSet<Actor>,
    /// The highest card in the deck.
    deck: u32,
    /// The beat is the card whose turn it is.
    now: Moment,
    history: Vec<Turn>,
}

/// A turn that has ended.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct Turn {
    at: Moment,
    /// The hands that a new deal replaced.
    #[serde(skip_serializing_if = "Option::is_none")]
    hands: Option<BTreeMap<Actor, Hand>>,
}

impl Hand {
    fn cards(&self) -> &[u32] {
        match self {
            Self::Empty => &[],
            Self::Choosing(cards) => cards,
            Self::Holding(card) => std::slice::from_ref(card),
        }
    }
}

fn take(cards: &mut Vec<u32>, dice: &mut dyn Dice) -> Option<u32> {
    (!cards.is_empty()).then(|| cards.remove(dice.number(cards.len() as u32) as usize - 1))
}

impl Cards {
    pub fn set_aware(&mut self, actor: Actor, aware: bool) {
        if aware {
            self.aware.insert(actor)
        } else {
            self.aware.remove(&actor)
        };
    }

    /// Before the first deal: those who surprise or ambush share out the lowest cards.
    pub fn give_edge(&mut self, actors: &BTreeSet<Actor>, dice: &mut dyn Dice) {
        let mut lowest: Vec<u32> = (1..=actors.len() as u32).collect();
        for &actor in actors {
            self.hands.insert(actor, take(&mut lowest, dice).map_or(Hand::Empty, Hand::Holding));
        }
    }

    /// Those who have drawn two cards and not yet kept one.
    pub fn choosing(&self) -> impl Iterator<Item = (Actor, [u32; 2])> {
        self.hands
            .iter()
            .filter_map(|(&actor, &hand)| if let Hand::Choosing(cards) = hand { Some((actor, cards)) } else { None })
    }

    /// False if that is not a card on offer.
    pub fn keep(&mut self, actor: Actor, card: u32, dice: &mut dyn Dice) -> bool {
        let offered = self.choosing().any(|(chooser, cards)| chooser == actor && cards.contains(&card));
        if offered {
            self.hands.insert(actor, Hand::Holding(card));
            self.deal(dice);
        }
        offered
    }

    /// Whether the one acting may exchange cards with `other`, who must be yet to act this round.
    pub fn may_exchange(&self, other: Actor) -> bool {
        self.acting().is_some() && self.card(other).is_some_and(|card| card > self.now.beat)
    }

    /// `other` acts now, and both keep their new cards.
    pub fn exchange(&mut self, other: Actor) -> bool {
        let (Some(acting), Some(card), true) = (self.acting(), self.card(other), self.may_exchange(other)) else {
            return false;
        };
        self.hands.extend([(acting, Hand::Holding(card)), (other, Hand::Holding(self.now.beat))]);
        true
    }

    fn card(&self, actor: Actor) -> Option<u32> {
        if let Some(&Hand::Holding(card)) = self.hands.get(&actor) { Some(card) } else { None }
    }

    fn next_card(&self) -> Option<u32> {
        self.hands.keys().filter_map(|&actor| self.card(actor)).filter(|&card| card > self.now.beat).min()
    }

    fn draw(&mut self, actor: Actor, dice: &mut dyn Dice) {
        let out: BTreeSet<u32> = self.hands.values().flat_map(Hand::cards).copied().collect();
        self.deck = self.deck.max(DECK).max(self.hands.len() as u32);
        let mut unused: Vec<u32> = (1..=self.deck).filter(|card| !out.contains(card)).collect();
        let first = take(&mut unused, dice).unwrap_or_else(|| {
            self.deck += 1;
            self.deck
        });
        let second = if self.aware.contains(&actor) { take(&mut unused, dice) } else { None };
        let hand = second.map_or(Hand::Holding(first), |second| Hand::Choosing([first.min(second), first.max(second)]));
        self.hands.insert(actor, hand);
    }

    /// Fills empty hands and opens the round. Before it opens, a choice holds the deal up, since the
    /// card not kept goes back before the next draw.
    fn deal(&mut self, dice: &mut dyn Dice) {
        let mut empty: Vec<Actor> =
            self.hands.iter().filter(|(_, hand)| **hand == Hand::Empty).map(|(&actor, _)| actor).collect();
        empty.sort_by_key(|actor| !self.aware.contains(actor));
        let held_up = |cards: &Self| cards.now.round == 0 || cards.now.beat == 0 && cards.choosing().next().is_some();
        for actor in empty {
            if !held_up(self) {
                self.draw(actor, dice);
            }
        }
        if self.now.beat == 0 && !held_up(self) {
            self.now.beat = self.next_card().unwrap_or(0);
        }
    }
}

impl TurnOrder for Cards {
    fn now(&self) -> Moment {
        self.now
    }

    fn acting(&self) -> Option<Actor> {
        self.hands.iter().find(|(_, hand)| **hand == Hand::Holding(self.now.beat)).map(|(&actor, _)| actor)
    }

    fn places(&self) -> Vec<Place> {
        let acting = self.acting();
        let place =
            |&actor| Place { actor, number: self.card(actor), acting: acting == Some(actor), notes: Vec::new() };
        let mut places: Vec<Place> = self.hands.keys().map(place).collect();
        places.sort_by_key(|place| place.number.unwrap_or(u32::MAX));
        places
    }

    fn join(&mut self, actor: Actor, dice: &mut dyn Dice) {
        self.hands.insert(actor, Hand::Empty);
        self.deal(dice);
    }

    fn leave(&mut self, actor: Actor, rules: Rules, dice: &mut dyn Dice) {
        let was_acting = self.acting() == Some(actor);
        self.hands.remove(&actor);
        self.aware.remove(&actor);
        if was_acting { self.advance(rules, dice) } else { self.deal(dice) }
    }

    fn advance(&mut self, rules: Rules, dice: &mut dyn Dice) {
        let mut ended = Turn { at: self.now, hands: None };
        match self.next_card() {
            _ if self.now.round == 0 => self.now.round = 1,
            _ if self.now.beat == 0 => return,
            Some(card) => self.now.beat = card,
            None => {
                self.now = Moment { round: self.now.round + 1, beat: 0 };
                if rules.initiative == Initiative::EachRound {
                    ended.hands = Some(self.hands.clone());
                    self.hands.values_mut().for_each(|hand| *hand = Hand::Empty);
                    self.deck = 0;
                }
            }
        }
        self.history.extend(Some(ended).filter(|turn| turn.at.round > 0));
        self.history.drain(..self.history.len().saturating_sub(HISTORY));
        self.deal(dice);
    }

    fn back(&mut self, dice: &mut dyn Dice) -> bool {
        let mut earlier = self.clone();
        while let Some(turn) = earlier.history.pop() {
            earlier.now = turn.at;
            if let Some(hands) = turn.hands {
                earlier
                    .hands
                    .iter_mut()
                    .for_each(|(actor, hand)| *hand = hands.get(actor).copied().unwrap_or(Hand::Empty));
            }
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
