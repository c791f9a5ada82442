use proptest::prelude::*;
use rand::{SeedableRng, rngs::StdRng};

use super::*;
use crate::rules::dice::{Fair, Scripted};

fn gathered(count: u32) -> Cards {
    let mut cards = Cards::default();
    (0..count).for_each(|n| cards.join(Actor(n), &mut Scripted::new([])));
    cards
}

fn numbers(cards: &Cards) -> Vec<u32> {
    cards.places().iter().filter_map(|place| place.number).collect()
}

#[test]
fn a_crowd_uses_a_deck_of_its_own_size_and_a_latecomer_the_next_number() {
    let (mut cards, dice) = (gathered(14), &mut Fair(StdRng::seed_from_u64(1)));
    cards.advance(Rules::default(), dice);
    cards.join(Actor(99), dice);
    assert_eq!(numbers(&cards), Vec::from_iter(1..=15));
    assert_eq!(cards.card(Actor(99)), Some(15));
}

#[test]
fn the_card_not_kept_goes_back_before_the_next_draw() {
    let (mut cards, dice) = (gathered(2), &mut Scripted::new([2, 6, 2]));
    cards.set_aware(Actor(1), true);
    cards.advance(Rules::default(), dice);
    assert_eq!((cards.choosing().collect(), cards.acting()), (vec![(Actor(1), [2, 7])], None));
    assert!(!cards.keep(Actor(1), 3, dice) && cards.keep(Actor(1), 7, dice));
    assert_eq!((numbers(&cards), cards.acting()), (vec![2, 7], Some(Actor(0))));
}

/// The cards of the first `in_sight`, two of whom ambush with all who are hidden, and then of a latecomer.
fn cards_in_sight(in_sight: u32, hidden: u32, seed: u64) -> Vec<u32> {
    let (mut cards, dice) = (gathered(in_sight + hidden), &mut Fair(StdRng::seed_from_u64(seed)));
    let unseen = BTreeSet::from_iter((in_sight..in_sight + hidden).map(Actor));
    cards.set_hidden(unseen.clone());
    cards.give_edge(&unseen.iter().copied().chain([Actor(0), Actor(1)]).collect(), dice);
    cards.advance(Rules::default(), dice);
    let order = Vec::from_iter(cards.places().iter().map(|place| place.actor.0));
    assert!(order[..2 + hidden as usize].iter().all(|&actor| actor < 2 || actor >= in_sight), "{order:?}");
    cards.join(Actor(99), dice);
    let mut numbers = Vec::from_iter((0..in_sight).chain([99]).filter_map(|actor| cards.card(Actor(actor))));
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
        let (rules, dice) = (Rules { initiative, ..Rules::default() }, &mut Fair(StdRng::seed_from_u64(seed)));
        let mut cards = gathered(count);
        cards.set_aware(Actor(0), true);
        cards.set_hidden((1..200).step_by(3).filter(|_| some_hidden).map(Actor).collect());
        cards.advance(rules, dice);
        let (mut round, mut owed, mut acted) = (0, BTreeSet::new(), BTreeSet::new());

        for (n, (action, index)) in (count..).zip(actions) {
            let everyone: Vec<Actor> = cards.hands.keys().copied().collect();
            if cards.now.round != round {
                prop_assert!(owed.is_empty(), "{owed:?} lost a turn");
                (round, owed, acted) = (cards.now.round, everyone.iter().copied().collect(), BTreeSet::new());
            }
            let someone = (!everyone.is_empty()).then(|| *index.get(&everyone));
            let choice = cards.choosing().next();
            match (action, someone, cards.acting()) {
                (0, ..) => {
                    cards.set_aware(Actor(n), n % 3 == 0);
                    cards.join(Actor(n), dice);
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
            let out: Vec<_> = cards.hands.values().flat_map(Hand::cards).collect();
            prop_assert_eq!(out.len(), BTreeSet::from_iter(&out).len());
            prop_assert!(cards.hands.is_empty() || cards.acting().is_some() || cards.choosing().next().is_some(), "stalled");
        }
    }
}
