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

proptest! {
    #![proptest_config(crate::rules::seeded(400))]
    /// The model keeps who is still owed a turn and who has had one, and knows nothing of beats.
    #[test]
    fn cards_stay_distinct_and_everyone_acts_once_a_round(
        count in 1..14u32,
        each_round: bool,
        seed: u64,
        actions in prop::collection::vec((0..12u8, any::<prop::sample::Index>()), 0..150),
    ) {
        let initiative = if each_round { Initiative::EachRound } else { Initiative::Once };
        let (rules, dice) = (Rules { initiative, ..Rules::default() }, &mut Fair(StdRng::seed_from_u64(seed)));
        let mut cards = gathered(count);
        cards.set_aware(Actor(0), true);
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
