use proptest::prelude::*;
use rand::{SeedableRng, rngs::StdRng};

use super::*;
use crate::rules::{
    dice::{Fair, Scripted},
    initiative::setup::Given,
    older::every,
    v22::initiative::{Panic, Quality},
};

fn rated(rating: i32) -> Profile {
    Profile { rating, ..Profile::default() }
}

fn npc(quality: Quality) -> Profile {
    Setup::new(System::Rating, None, None).unwrap().typed(Given { quality: Some(quality), ..Given::default() }).unwrap()
}

/// Begun, with actors numbered from 0.
fn fight(system: System, second: Option<i32>, profiles: &[Profile], dice: &mut dyn Dice) -> Countdown {
    let mut order = Countdown::new(Setup::new(system, second, None).unwrap());
    (0..).zip(profiles).for_each(|(actor, profile)| order.enlist(Actor(actor), *profile, None));
    order.advance(Rules::default(), dice);
    order
}

fn plain(profiles: &[Profile]) -> Countdown {
    fight(System::Rating, None, profiles, &mut Scripted::new([]))
}

fn freeze(order: &mut Countdown, actor: Actor, turns: u32) -> Option<RangeInclusive<u32>> {
    order.freeze(actor, order.panic(actor, turns)?)
}

/// Plays so many actions, and returns each as `turn.step:actor`.
fn run(order: &mut Countdown, actions: usize, dice: &mut dyn Dice) -> String {
    let act = |_| {
        order.settle(dice);
        let action = format!("{}.{}:{}", order.round, order.step().unwrap(), order.acting.unwrap().0);
        order.advance(Rules::default(), dice);
        action
    };
    Vec::from_iter((0..actions).map(act)).join(" ")
}

fn play(order: &mut Countdown, actions: usize) -> String {
    run(order, actions, &mut Scripted::new([]))
}

#[test]
fn a_second_action_comes_at_half_of_6_or_more() {
    let seconds = [5, 6, 7, 8, 9, 10].map(|current| steps(current, Some(6)).get(1).copied());
    assert_eq!(seconds, [None, Some(3), Some(3), Some(4), Some(4), Some(5)]);
}

#[test]
fn a_6_leads_the_elite_and_cannot_panic_until_wounded() {
    let mut order = plain(&[npc(Quality::Elite), rated(6), npc(Quality::Animal)]);
    let panics = |order: &Countdown| {
        let current = order.nerve(Actor(1), Nerve::Initiative).unwrap();
        every(&[6], |dice| Panic::roll(Nerve::Initiative, current, None, dice).turns())
    };
    assert!(order.places()[0].notes.contains(&Note::Simultaneous(vec![Actor(2)])));
    assert_eq!((&*play(&mut order, 4), panics(&order)), ("1.6:1 1.6:2 1.5:0 1.3:1", vec![0; 6]));
    order.wound(Actor(1), Wound::Slight, false);
    assert_eq!((&*play(&mut order, 4), panics(&order)), ("2.6:2 2.5:0 2.5:1 3.6:2", vec![0, 0, 0, 0, 0, 1]));
}

#[test]
fn there_is_no_action_at_0_or_less() {
    let mut order = plain(&[npc(Quality::Novice), npc(Quality::Elite), rated(2)]);
    order.wound(Actor(0), Wound::Slight, false);
    order.wound(Actor(1), Wound::Critical, false);
    assert_eq!(play(&mut order, 2), "1.2:2 2.2:2");
    order.wound(Actor(2), Wound::Serious, false);
    order.settle(&mut Scripted::new([]));
    assert_eq!((order.acting, order.round), (None, 3));
    order.wound(Actor(2), Wound::None, false);
    assert_eq!(play(&mut order, 1), "4.2:2");
}

#[test]
fn a_wound_repeats_no_action_and_healing_and_joining_wait() {
    let mut order = plain(&[rated(5), rated(4), rated(10)]);
    assert_eq!(play(&mut order, 2), "1.10:2 1.5:0");
    order.wound(Actor(0), Wound::Serious, false);
    order.wound(Actor(2), Wound::Serious, false);
    order.wound(Actor(1), Wound::Serious, false);
    assert!(!order.wound(Actor(1), Wound::None, false));
    order.enlist(Actor(3), rated(1), None);
    assert_eq!(play(&mut order, 7), "1.3:2 1.1:1 2.7:2 2.4:1 2.3:2 2.2:0 2.1:3");
}

#[test]
fn a_correction_gives_back_the_action_that_a_mistake_cost() {
    let mut order = plain(&[rated(6), rated(4)]);
    assert_eq!(play(&mut order, 2), "1.6:0 1.4:1");
    order.wound(Actor(0), Wound::Serious, false);
    order.settle(&mut Scripted::new([]));
    let mut later = order.clone();
    order.wound(Actor(0), Wound::None, true);
    assert_eq!(play(&mut order, 2), "1.3:0 2.6:0");

    // Once someone has acted in the next turn, only Back returns to it.
    assert_eq!(play(&mut later, 1), "2.4:1");
    later.wound(Actor(0), Wound::None, true);
    assert_eq!(later.round, 2);
    assert!(later.back(&mut Scripted::new([])));
    assert_eq!(play(&mut later, 2), "1.4:1 1.3:0");
}

#[test]
fn a_thaw_returns_past_the_turns_that_the_freeze_emptied() {
    let mut order = plain(&[rated(2)]);
    freeze(&mut order, Actor(0), 3);
    order.settle(&mut Scripted::new([]));
    assert_eq!(order.round, 4);
    order.thaw(Actor(0), None);
    assert_eq!(play(&mut order, 2), "1.2:0 2.2:0");
}

#[test]
fn higher_agility_goes_first_and_the_unknown_keep_their_places() {
    let agile = |agility| Profile { agility, ..rated(4) };
    assert_eq!(
        play(&mut plain(&[agile(Some(3)), agile(None), agile(Some(8)), agile(Some(8))]), 4),
        "1.4:2 1.4:1 1.4:3 1.4:0"
    );
}

#[test]
fn a_panic_in_turn_4_counts_from_then_or_from_the_next() {
    let turns = Panic::roll(Nerve::Initiative, 2, None, &mut Scripted::new([5])).turns();
    let mut order = plain(&[rated(2), rated(1)]);
    play(&mut order, 6);
    let mut acted = order.clone();
    assert_eq!((freeze(&mut order, Actor(0), turns), freeze(&mut order, Actor(0), 1)), (Some(4..=6), Some(4..=6)));
    assert_eq!(play(&mut order, 4), "4.1:1 5.1:1 6.1:1 7.2:0");
    play(&mut acted, 1);
    assert_eq!(freeze(&mut acted, Actor(0), turns), Some(5..=7));
    assert_eq!(play(&mut acted, 5), "4.1:1 5.1:1 6.1:1 7.1:1 8.2:0");
}

#[test]
fn a_panic_costs_a_second_action_and_turns_with_none_are_passed_over() {
    let mut order = plain(&[rated(6)]);
    play(&mut order, 1);
    freeze(&mut order, Actor(0), 2);
    assert_eq!(play(&mut order, 2), "4.6:0 4.3:0");
}

#[test]
fn the_random_variants_roll_once_or_each_turn_and_back_rolls_nothing() {
    let dice = &mut Scripted::new([5, 7]);
    assert_eq!(run(&mut fight(System::PerFight, None, &[rated(1), rated(0)], dice), 3, dice), "1.7:1 1.6:0 2.7:1");
    let dice = &mut Scripted::new([5, 2, 1, 9]);
    let mut order = fight(System::PerTurn, Some(6), &[rated(1), rated(0)], dice);
    assert_eq!(run(&mut order, 4, dice), "1.6:0 1.3:0 1.2:1 2.9:1");
    assert!(order.back(dice) && order.back(dice));
    assert_eq!(run(&mut order, 3, dice), "1.2:1 2.9:1 2.4:1");
}

#[test]
fn each_of_two_sides_is_first_5_times_in_12() {
    let firsts = every(&[6, 6], |dice| {
        let mut order = Countdown::new(Setup::new(System::Sides, None, None).unwrap());
        (0..).zip(["Us", "Them", "US"]).for_each(|(actor, side)| order.enlist(Actor(actor), rated(0), Some(side)));
        order.advance(Rules::default(), dice);
        let places = order.places();
        assert_ne!(places[1].actor, Actor(1));
        (!places[0].notes.contains(&Note::Simultaneous(vec![Actor(1)]))).then_some(places[0].actor.0)
    });
    assert_eq!([Some(0), Some(1), None].map(|first| firsts.iter().filter(|&&it| it == first).count()), [15, 15, 6]);
}

proptest! {
    #![proptest_config(crate::rules::seeded(300))]

    #[test]
    fn steps_only_fall_and_nobody_acts_too_often(
        system in prop::sample::select(vec![System::Rating, System::PerTurn, System::Individual]),
        ratings in prop::collection::vec(1..=10, 1..6),
        events in prop::collection::vec((0..8, 0..6_u32, 0..4_usize), 0..80),
    ) {
        let dice = &mut Fair(StdRng::seed_from_u64(1));
        let mut order = fight(system, None, &Vec::from_iter(ratings.into_iter().map(rated)), dice);
        for (event, actor, size) in events {
            let (actor, before) = (Actor(actor), order.now());
            match event {
                0 => _ = order.wound(actor, <Wound as strum::VariantArray>::VARIANTS[size], false),
                1 => _ = freeze(&mut order, actor, size as u32),
                2 => order.enlist(actor, rated(3 * size as i32 + 1), None),
                3 => order.leave(actor, Rules::default(), dice),
                _ => order.advance(Rules::default(), dice),
            }
            order.settle(dice);
            prop_assert!(order.acting.is_none() || order.now() >= before);
            prop_assert_eq!(order.places().iter().filter(|it| it.acting).count(), usize::from(order.acting.is_some()));
            prop_assert!(order.fighters.values().flat_map(|it| &it.share).all(|it| it.taken.len() <= 2));
        }
    }
}
