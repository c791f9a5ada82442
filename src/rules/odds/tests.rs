use num_rational::BigRational;
use rand::{SeedableRng, rngs::StdRng};
use serde_json::Value;
use strum::VariantArray;

use super::*;
use crate::rules::{
    dice::{FairDice, ScriptedDice},
    notation::Notation,
    options::{Jam, Preset, Rule, Rules},
    roll::{Check, PushCost, Roll, Shot},
};

fn check(typed: &str) -> Check {
    typed.parse::<Notation>().unwrap().check().unwrap()
}

fn vectors(kind: &str) -> Vec<(Check, Value)> {
    let file: Value = serde_json::from_str(include_str!("../../../tests/vectors/odds.json")).unwrap();
    let cases = file[kind].as_array().unwrap().iter().map(|case| {
        let dice: String = case["dice"].as_array().unwrap().iter().map(|sides| format!("d{sides} ")).collect();
        (check(&format!("{dice} ammo:{}", case["ammo"].as_u64().unwrap_or(0))), case.clone())
    });
    cases.collect()
}

#[test]
fn known_shots() {
    let cases = vectors("cases");
    assert_eq!(cases.len(), 98);
    for (check, case) in cases {
        let standard = CheckOdds::of(&check, Rules::default());
        let ammo_only = CheckOdds::of(&check, Rules { jam: Jam::AmmoDice, ..Rules::default() });
        for (field, chance) in [
            ("success", standard.never_pushing.success),
            ("success_pushed", standard.pushing_failures.success),
            ("jam", standard.pushing_failures.jam),
            ("jam_ammo_only", ammo_only.pushing_failures.jam),
            ("jam_always_push", standard.always_pushing.jam),
        ] {
            assert_eq!(chance.to_string(), case[field], "{field} of {case}");
        }
    }
}

#[test]
fn known_numbers_of_successes() {
    let cases = vectors("at_least");
    assert_eq!(cases.len(), 14);
    for (check, case) in cases {
        let forecast = CheckOdds::of(&check, Rules::default());
        let mut found: Vec<String> = forecast.never_pushing.at_least.iter().map(Chance::to_string).collect();
        found.resize(4, "0/1".into());
        assert_eq!(Value::from(found), case["successes"], "{case}");
    }
}

/// The options that affect a single roll.
const OPTIONS: [Rule; 6] = [Rule::Stepping, Rule::Push, Rule::Reroll, Rule::Mishap, Rule::Jam, Rule::AmmoSpent];

/// Every combination of the options.
fn all_rules() -> Vec<Rules> {
    OPTIONS.into_iter().fold(vec![Rules::default()], |all, rule| {
        all.iter()
            .flat_map(|rules| rule.values().into_iter().map(move |value| rules.with(rule, value).unwrap()))
            .collect()
    })
}

/// The standard rules with each value of each option in turn, and the alpha preset.
fn each_option() -> Vec<Rules> {
    let values =
        |&rule: &Rule| rule.values().into_iter().skip(1).map(move |value| Rules::default().with(rule, value).unwrap());
    OPTIONS.iter().flat_map(values).chain(Preset::VARIANTS.iter().map(|preset| preset.rules())).collect()
}

/// Every way that dice of these sizes can fall.
fn falls(sides: Vec<u8>) -> impl ExactSizeIterator<Item = ScriptedDice> {
    (0..sides.iter().map(|&sides| u32::from(sides)).product::<u32>()).map(move |mut fall| {
        ScriptedDice::new(sides.iter().map(|&sides| {
            let face = fall % u32::from(sides) + 1;
            fall /= u32::from(sides);
            face
        }))
    })
}

fn first_throws(check: &Check, rules: Rules) -> impl ExactSizeIterator<Item = Roll> {
    let sample = check.clone().roll(rules, &mut ScriptedDice::new([]));
    falls(sample.dice().map(|die| die.sides).collect()).map(move |mut dice| check.clone().roll(rules, &mut dice))
}

/// Every result of a real push.
fn pushes(roll: &Roll, chosen: Option<&[usize]>) -> Vec<Roll> {
    let push = |dice: &mut ScriptedDice| {
        let mut roll = roll.clone();
        roll.push(chosen, dice).ok().map(|()| roll)
    };
    let Some(sample) = push(&mut ScriptedDice::new([])) else { return Vec::new() };
    let rerolled = sample.dice().filter(|die| die.was.is_some()).map(|die| die.sides).collect();
    falls(rerolled).map(|mut dice| push(&mut dice).unwrap()).collect()
}

/// What an outlook reports, for one finished roll.
fn scores(roll: &Roll) -> Vec<u128> {
    let marks = [roll.successes() > 0, roll.ammo_sixes() > 0, roll.cost() != PushCost::default(), roll.jam()];
    let at_least = (1..=2 * roll.base.len() as u32).map(|count| roll.successes() >= count);
    at_least.chain(marks).map(u128::from).chain([roll.rounds_spent().into()]).collect()
}

fn assert_enumerated(check: &Check, rules: Rules) {
    let firsts = first_throws(check, rules);
    let each = firsts.len() as u128;
    let mut sums: [Vec<u128>; 3] = Default::default();
    for first in firsts {
        let kept: Vec<u128> = scores(&first).into_iter().map(|score| score * each).collect();
        let pushes = pushes(&first, None);
        let mut pushed = if pushes.is_empty() { kept.clone() } else { vec![0; kept.len()] };
        for roll in &pushes {
            pushed.iter_mut().zip(scores(roll)).for_each(|(sum, score)| *sum += score * each / pushes.len() as u128);
        }
        let worth_it = first.successes() == 0 && pushes.iter().any(|roll| roll.successes() > 0);
        for (sums, scores) in sums.iter_mut().zip([&kept, if worth_it { &pushed } else { &kept }, &pushed]) {
            sums.resize(scores.len(), 0);
            sums.iter_mut().zip(scores).for_each(|(sum, score)| *sum += score);
        }
    }
    let ratio = |ways: u128, of: u128| BigRational::new(ways.into(), of.into());
    let CheckOdds { never_pushing, pushing_failures, always_pushing, .. } = CheckOdds::of(check, rules);
    for (outlook, sums) in [never_pushing, pushing_failures, always_pushing].into_iter().zip(sums) {
        let chances =
            outlook.at_least.into_iter().chain([outlook.success, outlook.ammo_six, outlook.cost, outlook.jam]);
        let fast: Vec<_> = chances.map(|chance| ratio(chance.ways, chance.of)).chain([outlook.rounds]).collect();
        let plain: Vec<_> = sums.into_iter().map(|sum| ratio(sum, each * each)).collect();
        assert_eq!(fast, plain, "{check:?} under {rules:?}");
    }
}

#[test]
fn forecasts_match_enumeration_under_every_combination_of_options() {
    let all = all_rules();
    assert_eq!(all.len(), 216);
    for rules in all {
        assert_enumerated(&check("D ammo:1"), rules);
    }
}

#[test]
fn larger_forecasts_match_enumeration_under_each_option() {
    let nearly_empty = Check { shot: Some(Shot { dice: 2, loaded: Some(7) }), ..check("D") };
    for rules in each_option() {
        for check in [&nearly_empty, &check("B +1 int"), &check("C D ammo:0"), &check("B ammo:1 maxpush:0")] {
            assert_enumerated(check, rules);
        }
    }
    assert_enumerated(&check("D ammo:3"), Rules::default());
    assert_enumerated(&check("C D ammo:1"), Rules::default());
    assert_enumerated(&check("A A +1"), Rules::default().with(Rule::Stepping, "highest_first").unwrap());
}

#[test]
fn the_odds_of_a_push_match_enumeration() {
    let mut dice = FairDice(StdRng::seed_from_u64(2000));
    let mut checked = 0;
    let mut picked = 0;
    for rules in all_rules() {
        for typed in ["A", "B C emp", "A A", "D +1 ammo:1", "C ammo:2", "D ammo:3"] {
            let roll = check(typed).roll(rules, &mut dice);
            let Some(odds) = PushOdds::of(&roll) else {
                assert!(roll.pushable().is_err());
                continue;
            };
            let all: Vec<usize> = roll.dice().enumerate().filter(|(_, die)| !die.is_bane()).map(|(at, _)| at).collect();
            let pushes = pushes(&roll, odds.all_picked.then_some(&all));
            let plain = |happens: &dyn Fn(&Roll) -> bool| Chance {
                ways: pushes.iter().filter(|pushed| happens(pushed)).count() as u128,
                of: pushes.len() as u128,
            };
            let expected = [
                plain(&|pushed| pushed.successes() > 0),
                plain(&|pushed| pushed.successes() > roll.successes()),
                plain(&|pushed| pushed.ammo.iter().any(|die| die.was.is_some() && die.face == 6)),
                plain(&|pushed| pushed.cost() != PushCost::default()),
                plain(&Roll::jam),
            ];
            let found = [odds.success, odds.gain, odds.new_six, odds.cost, odds.jam];
            assert_eq!(found.map(|chance| chance.to_string()), expected.map(|chance| chance.to_string()), "{roll:?}");
            (checked, picked) = (checked + 1, picked + u32::from(odds.all_picked));
        }
    }
    assert!(checked > 500 && picked > 10, "{checked} {picked}");
}

#[test]
fn the_largest_roll_does_not_overflow() {
    let rules = Preset::Alpha.rules().with(Rule::AmmoSpent, "sum_plus_one").unwrap();
    let forecast = CheckOdds::of(&check("A A +20 ammo:20"), rules);
    assert_eq!(forecast.ratings.len(), 3);
    assert_eq!(forecast.never_pushing.rounds.to_string(), "71");
    assert_eq!(forecast.never_pushing.success.to_string(), "739/864");
}

#[test]
fn luck_counts_both_throws_of_a_pushed_die() {
    let mut roll = check("B C ammo:1").roll(Rules::default(), &mut ScriptedDice::new([3, 1, 6]));
    roll.push(None, &mut ScriptedDice::new([10])).unwrap();
    let mut luck = Luck::default();
    luck.add(&roll);
    assert_eq!((luck.rolls, luck.successes.seen, luck.banes.seen), (1, 3, 1));
    assert!((luck.successes.expected - (0.6 + 0.6 + 3.0 / 8.0 + 1.0 / 6.0)).abs() < 1e-9);
    assert_eq!(luck.successes.deviations(), None);
}

#[test]
fn pushing_failures_does_not_make_fair_dice_look_lucky() {
    let mut dice = FairDice(StdRng::seed_from_u64(2000));
    let deviations = [(); 200].map(|()| {
        let mut luck = Luck::default();
        for _ in 0..100 {
            let mut roll = check("B C ammo:2").roll(Rules::default(), &mut dice);
            if roll.successes() == 0 {
                let _ = roll.push(None, &mut dice);
            }
            luck.add(&roll);
        }
        luck.successes.deviations().unwrap()
    });
    let mean = |power| deviations.iter().map(|deviation| deviation.powi(power)).sum::<f64>() / 200.0;
    assert!(mean(1).abs() < 0.25 && (mean(2) - 1.0).abs() < 0.3, "{} {}", mean(1), mean(2));
}
