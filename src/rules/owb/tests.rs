//! Known answers, with odds found by trying every face. The creations also pin the order of questions and dice.

use rand::{SeedableRng, rngs::StdRng};
use strum::VariantArray;

use super::{
    OwbClass, OwbSheet,
    creation::{LEAST_TOTAL, OwbAbilityMethod, OwbPlayLevel, OwbProcedure, POINTS},
    play::*,
};
use crate::rules::{
    classic::{chance_of_total_below, every_outcome, making::play, roll_die},
    dice::{FairDice, ScriptedDice},
    initiative::countdown::steps,
    plain_dice::PlainDiceRequest,
    steps::{ProcedureState, StepLog},
};

const PLAIN: OwbProcedure = OwbProcedure {
    counts_levels: false,
    level: 1,
    method: OwbAbilityMethod::InOrder,
    play: OwbPlayLevel::Traditional,
    individual_initiative: false,
    by_chance: false,
};

#[test]
fn free_loads_are_11_and_45_kilograms() {
    assert_eq!(FREE_LOAD.map(kilograms), [11, 45]);
}

#[test]
fn an_attack_hits_at_the_armor_class_and_naturals_are_optional() {
    let damage = PlainDiceRequest::read("d6", None, None).unwrap().sums.remove(0);
    let hits = |armor_class, naturals| {
        let aim = OwbAttackSetup { bonus: 2, armor_class, damage: damage.clone(), naturals, melee: Vec::new() };
        (1..=20).filter(|&face| aim.roll(&mut ScriptedDice::new([face])).damage.is_some()).count()
    };
    assert_eq!([hits(12, false), hits(30, false), hits(30, true), hits(1, false), hits(1, true)], [11, 0, 1, 20, 19]);
    let names = ["a", "b", "c"].map(String::from);
    assert_eq!(every_outcome(&[3], |dice| pick_melee_victim(&names, dice).unwrap()), names);
}

#[test]
fn a_gut_check_needs_a_roll_below_the_level() {
    let chance =
        |level| every_outcome(&[6], |dice| GutCheck::roll(level, dice)).iter().filter(|check| check.succeeds()).count();
    assert_eq!([1, 2, 3, 4, 5].map(chance), [0, 1, 2, 3, 4]);
}

#[test]
fn an_explosion_averages_9_or_17_quarters_when_saved() {
    let spread = |all: Vec<i32>| {
        (all.iter().copied().min(), all.iter().copied().max(), 4 * all.iter().sum::<i32>() / all.len() as i32)
    };
    assert_eq!(
        spread(every_outcome(&[6, 6], |dice| OwbExplosionRoll::roll(None, 0, false, dice).damage())),
        (Some(4), Some(14), 36)
    );
    let saved = every_outcome(&[6, 6, 20], |dice| OwbExplosionRoll::roll(Some(1), 0, false, dice).damage());
    assert_eq!((saved.iter().sum::<i32>(), spread(saved)), (17 * 180, (Some(2), Some(7), 17)));
    let with = |helmet| OwbExplosionRoll::roll(Some(14), 0, helmet, &mut ScriptedDice::new([3, 4, 13])).damage();
    assert_eq!([with(false), with(true)], [9, 4]);
}

#[test]
fn ammunition_searches_and_ageing() {
    assert_eq!(
        every_outcome(&[6], |dice| AmmunitionCheck::roll(dice).is_out()),
        [true, false, false, false, false, false]
    );
    assert_eq!(
        every_outcome(&[6], |dice| SearchCheck::roll(2, dice).finds()),
        [true, true, false, false, false, false]
    );
    let losses = |dexterity| {
        every_outcome(&[10], |dice| AgeingCheck::roll(dexterity, dice)).iter().filter(|check| check.loses()).count()
    };
    assert_eq!([2, 10, 11, 20].map(losses), [0, 4, 5, 9]);
}

#[test]
fn experience_averages_35_and_87_5_and_175() {
    let mean = |deed| {
        f64::from(every_outcome(&[6], |dice| ExperienceAward::roll(&[deed], 0, 0, dice).total()).iter().sum::<i32>())
            / 6.0
    };
    assert_eq!(
        [ExperienceSource::ClassAbility, ExperienceSource::SideMission, ExperienceSource::Mission].map(mean),
        [35.0, 87.5, 175.0]
    );
    let award = ExperienceAward::roll(&[ExperienceSource::SideMission], 30, 100, &mut ScriptedDice::new([1]));
    assert_eq!((award.total(), award.with_bonus(10), award.with_bonus(-5)), (121, 133, 114));
}

#[test]
fn the_odds_of_abilities() {
    let scores =
        |method: OwbAbilityMethod| every_outcome(&[6; 4], |dice| method.score(&[(); 4].map(|()| roll_die(dice, 6))));
    assert_eq!(scores(OwbAbilityMethod::BestThree).iter().sum::<i32>(), 15_869);
    let twilight = Vec::from_iter(scores(OwbAbilityMethod::Twilight).into_iter().filter(|&score| score > 0));
    assert_eq!((twilight.iter().sum::<i32>(), twilight.len()), (5 * 2592, 5 * 259));
    assert_eq!(chance_of_total_below(LEAST_TOTAL as usize, &twilight), 47_439);
}

#[test]
fn a_level_2_sniper() {
    // Abilities, no commission, hit points, initiative and rads.
    let faces = [5, 5, 4, 3, 3, 3, 3, 3, 3, 4, 4, 3, 3, 3, 4, 3, 3, 3, 5, 4, 2, 3];
    let procedure = OwbProcedure { level: 2, individual_initiative: true, ..PLAIN };
    let sheet = play(&procedure, &faces, "Western|Sniper|yes|Regular").draft.sheet;
    assert_eq!((sheet.initiative(), steps(5, Some(5)), sheet.hp(), sheet.rads), (Some(5), vec![5, 2], Some(4), 30));
    assert_eq!((sheet.weight(), sheet.load(), sheet.throw_range(), sheet.money()), (88, 37.5, (28, 84), 10_000));
}

#[test]
fn the_eastern_bloc_and_a_late_start() {
    let points = OwbProcedure { level: 4, method: OwbAbilityMethod::Points, play: OwbPlayLevel::Heroic, ..PLAIN };
    let sheet = play(&points, &[9, 10, 2], "20|10|10|10|12|Russian|Defector|German").draft.sheet;
    assert_eq!((sheet.abilities, sheet.hp(), sheet.rads), ([20, 10, 10, 10, 11, 2], Some(19), 16));
    assert_eq!((&*sheet.languages, sheet.xp_percent()), ("Russian (fluent) and German (basic)", 0));
    let sheet = play(&points, &[9, 2], "20|10|10|10|12|Polish|Tactician|yes").draft.sheet;
    assert_eq!((sheet.officer, sheet.money(), sheet.xp_percent()), (true, 40_000, -5));
    let faces = [&[6; 3][..], &[1; 3], &[3; 12], &[4, 7, 3]].concat();
    let sheet = play(&OwbProcedure { method: OwbAbilityMethod::Arranged, ..PLAIN }, &faces, "9|3|18|Polish|Partisan")
        .draft
        .sheet;
    assert_eq!((sheet.abilities, sheet.rads), ([9, 3, 18, 9, 9, 9], 21));
}

#[test]
fn random_characters_keep_the_rules() {
    let mut dice = FairDice(StdRng::seed_from_u64(44));
    for (&method, level) in
        OwbAbilityMethod::VARIANTS.iter().flat_map(|method| (1..=4).map(move |level| (method, level)))
    {
        for _ in 0..100 {
            let procedure =
                OwbProcedure { level, method, individual_initiative: level % 2 == 0, by_chance: true, ..PLAIN };
            let ProcedureState { draft, ask, .. } = StepLog::default().finish_at_random(&procedure, &mut dice);
            let sheet = &draft.sheet;
            let total = draft.sheet.abilities.iter().sum::<i32>();
            assert!(
                ask.is_none() && sheet.check().is_ok() && sheet.eastern != sheet.class.is_some_and(OwbClass::is_basic)
            );
            assert!(!(sheet.eastern && sheet.officer));
            assert!(level == 4 || method != OwbAbilityMethod::Points || total == POINTS);
            assert!(level == 4 || method != OwbAbilityMethod::Twilight || total >= LEAST_TOTAL);
        }
    }
}

#[test]
fn a_line_keeps_hit_points_and_initiative_in_step() {
    let mut sheet = OwbSheet::default();
    sheet.edit("initiative 5, hp 6, level 2, max hp 9, class Überläufer, attack +2, dex 15").unwrap();
    assert_eq!((sheet.initiative(), sheet.hp(), sheet.class), (Some(5), Some(6), Some(OwbClass::Defector)));
    sheet.edit("level +1, max hp +4, attack +3").unwrap();
    assert_eq!((sheet.initiative(), sheet.hp(), sheet.attack), (Some(6), Some(10), 3));
    sheet.edit("hp -30").unwrap();
    assert_eq!(sheet.hp(), Some(0));
    assert!(["hp 14", "level 6", "luck 3"].iter().all(|line| sheet.clone().edit(line).is_err()));
}

#[test]
fn a_sign_needs_a_figure_to_change() {
    let lines =
        [("ac +1", "ac"), ("save -1", "save"), ("init +1", "initiative"), ("max hp +4", "max hp"), ("hp -3", "max hp")];
    for (line, figure) in lines {
        let result = OwbSheet::default().edit(line);
        assert!(
            matches!(result, Err(crate::rules::classic::line::EditLineParseError::Unset { figure: unset, .. }) if unset == figure),
            "{line}"
        );
    }
    let mut sheet = OwbSheet::default();
    sheet.edit("ac 11, ac +1, hp 6, hp -2").unwrap();
    assert_eq!((sheet.armor_class, sheet.hp()), (Some(12), Some(4)));
}
