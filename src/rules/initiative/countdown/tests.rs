use proptest::prelude::*;
use rand::{SeedableRng, rngs::StdRng};

use super::*;
use crate::rules::{
    classic::every_outcome,
    dice::{FairDice, ScriptedDice},
    initiative::setup::TypedInitiativeFigures,
    v22::initiative::{NpcQuality, PanicCheck},
};

fn rated(rating: i32) -> InitiativeProfile {
    InitiativeProfile { rating, ..InitiativeProfile::default() }
}

fn npc(quality: NpcQuality) -> InitiativeProfile {
    InitiativeSetup::new(InitiativeSystem::Rating, None, None)
        .unwrap()
        .profile_from_figures(TypedInitiativeFigures { quality: Some(quality), ..TypedInitiativeFigures::default() })
        .unwrap()
}

/// Begun, with actors numbered from 0.
fn fight(
    system: InitiativeSystem,
    second: Option<i32>,
    profiles: &[InitiativeProfile],
    dice: &mut dyn Dice,
) -> CountdownOrder {
    let mut order = CountdownOrder::new(InitiativeSetup::new(system, second, None).unwrap());
    (0..).zip(profiles).for_each(|(actor, profile)| order.set_fighter(ActorNumber(actor), *profile, None));
    order.advance(Rules::default(), dice);
    order
}

fn plain(profiles: &[InitiativeProfile]) -> CountdownOrder {
    fight(InitiativeSystem::Rating, None, profiles, &mut ScriptedDice::new([]))
}

fn freeze(order: &mut CountdownOrder, actor: ActorNumber, turns: u32) -> Option<RangeInclusive<u32>> {
    order.freeze(actor, order.panic(actor, turns)?)
}

/// Plays so many actions, and returns each as `turn.step:actor`.
fn run(order: &mut CountdownOrder, actions: usize, dice: &mut dyn Dice) -> String {
    let act = |_| {
        order.find_next_to_act(dice);
        let action = format!("{}.{}:{}", order.round, order.step().unwrap(), order.acting.unwrap().0);
        order.advance(Rules::default(), dice);
        action
    };
    Vec::from_iter((0..actions).map(act)).join(" ")
}

fn play(order: &mut CountdownOrder, actions: usize) -> String {
    run(order, actions, &mut ScriptedDice::new([]))
}

#[test]
fn a_second_action_comes_at_half_of_6_or_more() {
    let seconds = [5, 6, 7, 8, 9, 10].map(|current| steps(current, Some(6)).get(1).copied());
    assert_eq!(seconds, [None, Some(3), Some(3), Some(4), Some(4), Some(5)]);
}

#[test]
fn a_6_leads_the_elite_and_cannot_panic_until_wounded() {
    let mut order = plain(&[npc(NpcQuality::Elite), rated(6), npc(NpcQuality::Animal)]);
    let panics = |order: &CountdownOrder| {
        let current = order.panic_threshold(ActorNumber(1), PanicStat::Initiative).unwrap();
        every_outcome(&[6], |dice| PanicCheck::roll(PanicStat::Initiative, current, None, dice).turns())
    };
    assert!(order.places()[0].notes.contains(&TurnOrderNote::Simultaneous { with: vec![ActorNumber(2)] }));
    assert_eq!((&*play(&mut order, 4), panics(&order)), ("1.6:1 1.6:2 1.5:0 1.3:1", vec![0; 6]));
    order.wound(ActorNumber(1), WoundLevel::Slight, false);
    assert_eq!((&*play(&mut order, 4), panics(&order)), ("2.6:2 2.5:0 2.5:1 3.6:2", vec![0, 0, 0, 0, 0, 1]));
}

#[test]
fn there_is_no_action_at_0_or_less() {
    let mut order = plain(&[npc(NpcQuality::Novice), npc(NpcQuality::Elite), rated(2)]);
    order.wound(ActorNumber(0), WoundLevel::Slight, false);
    order.wound(ActorNumber(1), WoundLevel::Critical, false);
    assert_eq!(play(&mut order, 2), "1.2:2 2.2:2");
    order.wound(ActorNumber(2), WoundLevel::Serious, false);
    order.find_next_to_act(&mut ScriptedDice::new([]));
    assert_eq!((order.acting, order.round), (None, 3));
    order.wound(ActorNumber(2), WoundLevel::None, false);
    assert_eq!(play(&mut order, 1), "4.2:2");
}

#[test]
fn a_wound_repeats_no_action_and_healing_and_joining_wait() {
    let mut order = plain(&[rated(5), rated(4), rated(10)]);
    assert_eq!(play(&mut order, 2), "1.10:2 1.5:0");
    order.wound(ActorNumber(0), WoundLevel::Serious, false);
    order.wound(ActorNumber(2), WoundLevel::Serious, false);
    order.wound(ActorNumber(1), WoundLevel::Serious, false);
    assert!(!order.wound(ActorNumber(1), WoundLevel::None, false));
    order.set_fighter(ActorNumber(3), rated(1), None);
    assert_eq!(play(&mut order, 7), "1.3:2 1.1:1 2.7:2 2.4:1 2.3:2 2.2:0 2.1:3");
}

#[test]
fn a_correction_gives_back_the_action_that_a_mistake_cost() {
    let mut order = plain(&[rated(6), rated(4)]);
    assert_eq!(play(&mut order, 2), "1.6:0 1.4:1");
    order.wound(ActorNumber(0), WoundLevel::Serious, false);
    order.find_next_to_act(&mut ScriptedDice::new([]));
    let mut later = order.clone();
    order.wound(ActorNumber(0), WoundLevel::None, true);
    assert_eq!(play(&mut order, 2), "1.3:0 2.6:0");

    // Once someone has acted in the next turn, only Back returns to it.
    assert_eq!(play(&mut later, 1), "2.4:1");
    later.wound(ActorNumber(0), WoundLevel::None, true);
    assert_eq!(later.round, 2);
    assert!(later.back(&mut ScriptedDice::new([])));
    assert_eq!(play(&mut later, 2), "1.4:1 1.3:0");
}

#[test]
fn a_thaw_returns_past_the_turns_that_the_freeze_emptied() {
    let mut order = plain(&[rated(2)]);
    freeze(&mut order, ActorNumber(0), 3);
    order.find_next_to_act(&mut ScriptedDice::new([]));
    assert_eq!(order.round, 4);
    order.undo_freeze(ActorNumber(0), None);
    assert_eq!(play(&mut order, 2), "1.2:0 2.2:0");
}

#[test]
fn higher_agility_goes_first_and_the_unknown_keep_their_places() {
    let agile = |agility| InitiativeProfile { agility, ..rated(4) };
    assert_eq!(
        play(&mut plain(&[agile(Some(3)), agile(None), agile(Some(8)), agile(Some(8))]), 4),
        "1.4:2 1.4:1 1.4:3 1.4:0"
    );
}

#[test]
fn a_panic_in_turn_4_counts_from_then_or_from_the_next() {
    let turns = PanicCheck::roll(PanicStat::Initiative, 2, None, &mut ScriptedDice::new([5])).turns();
    let mut order = plain(&[rated(2), rated(1)]);
    play(&mut order, 6);
    let mut acted = order.clone();
    assert_eq!(
        (freeze(&mut order, ActorNumber(0), turns), freeze(&mut order, ActorNumber(0), 1)),
        (Some(4..=6), Some(4..=6))
    );
    assert_eq!(play(&mut order, 4), "4.1:1 5.1:1 6.1:1 7.2:0");
    play(&mut acted, 1);
    assert_eq!(freeze(&mut acted, ActorNumber(0), turns), Some(5..=7));
    assert_eq!(play(&mut acted, 5), "4.1:1 5.1:1 6.1:1 7.1:1 8.2:0");
}

#[test]
fn a_panic_costs_a_second_action_and_turns_with_none_are_passed_over() {
    let mut order = plain(&[rated(6)]);
    play(&mut order, 1);
    freeze(&mut order, ActorNumber(0), 2);
    assert_eq!(play(&mut order, 2), "4.6:0 4.3:0");
}

#[test]
fn the_random_variants_roll_once_or_each_turn_and_back_rolls_nothing() {
    let dice = &mut ScriptedDice::new([5, 7]);
    assert_eq!(
        run(&mut fight(InitiativeSystem::PerFight, None, &[rated(1), rated(0)], dice), 3, dice),
        "1.7:1 1.6:0 2.7:1"
    );
    let dice = &mut ScriptedDice::new([5, 2, 1, 9]);
    let mut order = fight(InitiativeSystem::PerTurn, Some(6), &[rated(1), rated(0)], dice);
    assert_eq!(run(&mut order, 4, dice), "1.6:0 1.3:0 1.2:1 2.9:1");
    assert!(order.back(dice) && order.back(dice));
    assert_eq!(run(&mut order, 3, dice), "1.2:1 2.9:1 2.4:1");
}

#[test]
fn each_of_two_sides_is_first_5_times_in_12() {
    let firsts = every_outcome(&[6, 6], |dice| {
        let mut order = CountdownOrder::new(InitiativeSetup::new(InitiativeSystem::Sides, None, None).unwrap());
        (0..)
            .zip(["Us", "Them", "US"])
            .for_each(|(actor, side)| order.set_fighter(ActorNumber(actor), rated(0), Some(side)));
        order.advance(Rules::default(), dice);
        let places = order.places();
        assert_ne!(places[1].actor, ActorNumber(1));
        (!places[0].notes.contains(&TurnOrderNote::Simultaneous { with: vec![ActorNumber(1)] }))
            .then_some(places[0].actor.0)
    });
    assert_eq!(
        [Some(0), Some(1), None].map(|first| firsts.iter().filter(|&&winner| winner == first).count()),
        [15, 15, 6]
    );
}

proptest! {
    #![proptest_config(crate::rules::seeded(300))]

    #[test]
    fn steps_only_fall_and_nobody_acts_too_often(
        system in prop::sample::select(vec![InitiativeSystem::Rating, InitiativeSystem::PerTurn, InitiativeSystem::Individual]),
        ratings in prop::collection::vec(1..=10, 1..6),
        events in prop::collection::vec((0..8, 0..6_u32, 0..4_usize), 0..80),
    ) {
        let dice = &mut FairDice(StdRng::seed_from_u64(1));
        let mut order = fight(system, None, &Vec::from_iter(ratings.into_iter().map(rated)), dice);
        for (event, actor, size) in events {
            let actor = ActorNumber(actor);
let before = order.now();
            match event {
                0 => _ = order.wound(actor, <WoundLevel as strum::VariantArray>::VARIANTS[size], false),
                1 => _ = freeze(&mut order, actor, size as u32),
                2 => order.set_fighter(actor, rated(3 * size as i32 + 1), None),
                3 => order.leave(actor, Rules::default(), dice),
                _ => order.advance(Rules::default(), dice),
            }
            order.find_next_to_act(dice);
            prop_assert!(order.acting.is_none() || order.now() >= before);
            prop_assert_eq!(order.places().iter().filter(|place| place.acting).count(), usize::from(order.acting.is_some()));
            prop_assert!(order.fighters.values().flat_map(|fighter| &fighter.share).all(|share| share.taken.len() <= 2));
        }
    }
}
