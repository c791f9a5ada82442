use proptest::prelude::*;
use rand::{SeedableRng, rngs::StdRng};

use super::*;
use crate::rules::dice::{FairDice, ScriptedDice};

fn undealt(count: u32) -> CardOrder {
    let mut cards = CardOrder::default();
    (0..count).for_each(|n| cards.join(ActorNumber(n), &mut ScriptedDice::new([])));
    cards
}

fn numbers(cards: &CardOrder) -> Vec<u32> {
    cards.places().iter().filter_map(|place| place.number).collect()
}

#[test]
fn a_crowd_uses_a_deck_of_its_own_size_and_a_latecomer_the_next_number() {
    let mut cards = undealt(14);
    let dice = &mut FairDice(StdRng::seed_from_u64(1));
    cards.advance(Rules::default(), dice);
    cards.join(ActorNumber(99), dice);
    assert_eq!(numbers(&cards), Vec::from_iter(1..=15));
    assert_eq!(cards.card(ActorNumber(99)), Some(15));
}

#[test]
fn the_card_not_kept_goes_back_before_the_next_draw() {
    let mut cards = undealt(2);
    let dice = &mut ScriptedDice::new([2, 6, 2]);
    cards.set_aware(ActorNumber(1), true);
    cards.advance(Rules::default(), dice);
    assert_eq!((cards.choosing().collect(), cards.acting()), (vec![(ActorNumber(1), [2, 7])], None));
    assert!(!cards.keep(ActorNumber(1), 3, dice) && cards.keep(ActorNumber(1), 7, dice));
    assert_eq!((numbers(&cards), cards.acting()), (vec![2, 7], Some(ActorNumber(0))));
}

/// The cards of the first `in_sight`, two of whom ambush with all who are hidden, and then of a latecomer.
fn cards_in_sight(in_sight: u32, hidden: u32, seed: u64) -> Vec<u32> {
    let mut cards = undealt(in_sight + hidden);
    let dice = &mut FairDice(StdRng::seed_from_u64(seed));
    let unseen = BTreeSet::from_iter((in_sight..in_sight + hidden).map(ActorNumber));
    cards.set_hidden(unseen.clone());
    cards.deal_lowest_to(&unseen.iter().copied().chain([ActorNumber(0), ActorNumber(1)]).collect(), dice);
    cards.advance(Rules::default(), dice);
    let order = Vec::from_iter(cards.places().iter().map(|place| place.actor.0));
    assert!(order[..2 + hidden as usize].iter().all(|&actor| actor < 2 || actor >= in_sight), "{order:?}");
    cards.join(ActorNumber(99), dice);
    let mut numbers = Vec::from_iter((0..in_sight).chain([99]).filter_map(|actor| cards.card(ActorNumber(actor))));
    numbers[..2].sort_unstable();
    numbers[2..].sort_unstable();
    numbers
}

#[test]
fn the_hidden_leave_no_gap_in_a_full_deck_or_among_ambushers() {
    for seed in 0..20 {
        for (in_sight, hidden) in [(9, 1), (9, 4), (10, 1), (13, 3)] {
            assert_eq!(cards_in_sight(in_sight, hidden, seed), Vec::from_iter(1..=in_sight + 1));
        }
        assert_eq!(cards_in_sight(4, 2, seed)[..2], [1, 2]);
    }
}

proptest! {
    #![proptest_config(crate::rules::seeded(400))]
    /// The model keeps who is still owed a turn and who has had one, and knows nothing of beats.
    #[test]
    fn cards_stay_distinct_and_everyone_acts_once_a_round(
        count in 1..14u32,
        each_round: bool,
        some_hidden: bool,
        seed: u64,
        actions in prop::collection::vec((0..12u8, any::<prop::sample::Index>()), 0..150),
    ) {
        let initiative = if each_round { Initiative::EachRound } else { Initiative::Once };
        let rules = Rules { initiative, ..Rules::default() };
let dice = &mut FairDice(StdRng::seed_from_u64(seed));
        let mut cards = undealt(count);
        cards.set_aware(ActorNumber(0), true);
        cards.set_hidden((1..200).step_by(3).filter(|_| some_hidden).map(ActorNumber).collect());
        cards.advance(rules, dice);
        let mut round = 0;
let mut owed = BTreeSet::new();
let mut acted = BTreeSet::new();

        for (n, (action, index)) in (count..).zip(actions) {
            let everyone: Vec<ActorNumber> = cards.hands.keys().copied().collect();
            if cards.now.round != round {
                prop_assert!(owed.is_empty(), "{owed:?} lost a turn");
                round = cards.now.round;
                owed = everyone.iter().copied().collect();
                acted = BTreeSet::new();
            }
            let someone = (!everyone.is_empty()).then(|| *index.get(&everyone));
            let choice = cards.choosing().next();
            match (action, someone, cards.acting()) {
                (0, ..) => {
                    cards.set_aware(ActorNumber(n), n % 3 == 0);
                    cards.join(ActorNumber(n), dice);
                }
                (1, Some(actor), _) => {
                    cards.leave(actor, rules, dice);
                    owed.remove(&actor);
                }
                (2, Some(actor), _) => prop_assert!(!cards.exchange(actor) || !acted.contains(&actor) && cards.acting() == Some(actor)),
                (3, _, Some(_)) => {
                    let before = (cards.now, cards.places());
                    cards.advance(rules, dice);
                    let after = (cards.now, cards.places());
                    prop_assert!(cards.back(dice));
                    cards.advance(rules, dice);
                    prop_assert_eq!((cards.now, cards.places()), after);
                    prop_assert!(cards.back(dice));
                    prop_assert_eq!((cards.now, cards.places()), before);
                }
                (4.., _, Some(acting)) if action > 4 || choice.is_none() => {
                    prop_assert!(acted.insert(acting), "{acting:?} gained a turn");
                    owed.remove(&acting);
                    cards.advance(rules, dice);
                }
                _ => prop_assert!(choice.is_none_or(|(actor, two)| cards.keep(actor, *index.get(&two), dice))),
            }
            if cards.now.round == round {
                owed.extend(cards.hands.keys().filter(|&&actor| cards.may_exchange(actor)));
            }
            let out: Vec<_> = cards.hands.values().flat_map(InitiativeHand::cards).collect();
            prop_assert_eq!(out.len(), BTreeSet::from_iter(&out).len());
            prop_assert!(cards.hands.is_empty() || cards.acting().is_some() || cards.choosing().next().is_some(), "stalled");
        }
    }
}
