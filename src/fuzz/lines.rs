//! What people type.

use std::collections::BTreeSet;

use proptest::{collection::vec, option, prelude::*};
use rand::{SeedableRng, rngs::StdRng};

use crate::{
    fuzz::{files::comes_back, variations_of, variations_of_examples},
    limits::{AMMO_DICE_PER_ROLL, DICE_PER_COMMAND, MODIFIER_STEPS, NAME_CHARS, ROLL_TEXT_CHARS, TOTALS_PER_COMMAND},
    rules::{
        amount::DiceAmount,
        combat::situation::Circumstance,
        dice::FairDice,
        names::{self, fold, normalize, same},
        notation::{Macro, RollInput},
        options::{Rule, Rules, named},
        owb,
        plain_dice::PlainDiceRequest,
        roll_table::TableDice,
        sheet::{
            FourthEditionSheet,
            condition::ConditionEffect,
            gear::{Weight, locations},
            weapon::WeaponClass,
        },
        skill::Stat,
        v22,
    },
};

pub fn roll_lines() -> BoxedStrategy<String> {
    let dice = "[A-D]( ?[A-DF])?|d(6|8|10|12)([+ ]d(6|8|10|12))?|2d8|10 8|recon|ranged combat|str|cuf|burst|AK-74";
    let more = "[+−-] ?[0-9]|ammo[:= ][0-9]|[0-9]a|a[0-9]|mod:-[0-9]|loc|gear|agl|secret|blind|maxpush:0|private:true";
    variations_of(
        (dice, vec(more, 0..3), "( (#|title:) ?[a-zé ]{0,9})?")
            .prop_map(|(dice, more, title)| format!("{dice} {}{title}", more.join(" "))),
    )
}

pub fn dice_lines() -> BoxedStrategy<String> {
    let sum =
        r"([1-9]x )?([1-9]?d([2-9]|66|100|%)((kh|kl|dl)[1-3]?)?(\*[0-9]{1,3})?)( ?[+-] ?([0-9]{1,3}|[1-9]d[1-9]))*";
    variations_of((vec(sum, 1..3), "( secret)?( # [a-z]{1,5})?").prop_map(|(sums, rest)| sums.join(", ") + &rest))
}

pub fn stats_lines() -> BoxedStrategy<String> {
    let clause = prop_oneof![
        "(STR|agl|Int|empathy|cuf|recon|ranged combat|medical-aid)[ :=]([A-D]|d10)|tech F",
        "(xp|damage|stress|rads|permanent rads|hit bonus|stress bonus) [+-]?[0-9]{1,3}|dead|alive|ammo off",
        "specialt(y|ies) [A-Z][a-z]{3,8}|remove Sniper|note [a-z ]{1,9}x",
        r"(injury|condition) [A-Z][a-z]{3,8}( [+-][1-3]( mobility| to close combat and cuf)?)?( lethal (round|shift))?",
    ];
    variations_of(vec(clause, 1..5).prop_map(|clauses| clauses.join(", ")))
}

fn some_names() -> BoxedStrategy<String> {
    variations_of_examples(&["Kowalski", "Żuk!", "AK-74 (2)", "Soldier 12", "“Doc” O’Neil", "🔫", "ＳＥＲＧＥＡＮＴ"])
}

proptest! {
    #![proptest_config(crate::rules::seeded(500))]

    #[test]
    fn a_roll_with_its_options_and_macros_is_legal_or_refused(
        dice in roll_lines(),
        ammo in option::weighted(0.2, variations_of_examples(&["3", "ammo:2 +1 # go", "0"])),
        modifier in option::weighted(0.2, variations_of_examples(&["+1", "-2 loc", "modifier:1"])),
        title in option::weighted(0.2, variations_of_examples(&["Covering fire", "go private:true maxpush:0"])),
        saved in roll_lines(),
    ) {
        let macros = [("Burst", "B C +1 ammo:3"), ("AK-74", &saved)].map(|(name, dice)| Macro { name: name.into(), dice: dice.into() });
        let typed = RollInput { dice: &dice, ammo: ammo.as_deref(), modifier: modifier.as_deref(), title: title.as_deref(), visibility: None };
        let Ok(notation) = typed.read_with(&macros) else { return Ok(()) };
        prop_assert!(notation.ratings.len() <= 2 && notation.ammo.unwrap_or(0) <= AMMO_DICE_PER_ROLL);
        prop_assert!(notation.title.iter().all(|title| (1..=ROLL_TEXT_CHARS).contains(&title.chars().count())));
        prop_assert!(notation.check().iter().all(|check| check.modifier.abs() <= MODIFIER_STEPS));
    }

    #[test]
    fn plain_dice_stay_within_their_limits(line in dice_lines()) {
        let Ok(request) = PlainDiceRequest::read(&line, None, None) else { return Ok(()) };
        prop_assert!((1..=TOTALS_PER_COMMAND).contains(&request.sums.len()));
        prop_assert!((1..=DICE_PER_COMMAND).contains(&request.sums.iter().map(|sum| sum.dice()).sum()));
        let mut dice = FairDice(StdRng::seed_from_u64(2000));
        prop_assert!(request.sums.into_iter().all(|sum| sum.roll(&mut dice).total().abs() < 1 << 53));
    }

    #[test]
    fn lines_of_stats_leave_a_sheet_that_exports_and_comes_back(lines in vec(stats_lines(), 1..3)) {
        let mut sheet = FourthEditionSheet::default();
        for line in lines {
            let mut edited = sheet.clone();
            sheet = if edited.edit(&line).is_ok() { edited } else { sheet };
        }
        comes_back(sheet);
    }

    #[test]
    fn a_classic_game_s_line_leaves_a_sheet_that_exports_and_comes_back(
        line in variations_of_examples(&[
            "STR 7 AGL 8, Small Arms (STR) 4, Tracking +1, remove Tracking, initiative 6, wound serious, sex female",
            "terms 4, military terms 3, military dice +2, coolness 3, support yes, rads +2, money $5,000, note a, b",
            "Str 14 Dex 9, class Sniper, level 2, max hp 9, hp -3, attack +1, save 14, xp +500, xp bonus 5%, rank Major",
        ]),
    ) {
        let mut v22 = v22::V22Sheet::default();
let mut owb = owb::OwbSheet::default();
        if v22.edit(&line).is_ok() && v22.check().is_ok() {
            comes_back(v22);
        }
        if owb.edit(&line).is_ok() && owb.check().is_ok() {
            comes_back(owb);
        }
    }

    #[test]
    fn an_effect_is_within_the_limit(text in variations_of_examples(&["-1 mobility stamina -2 cuf lethal stretch", "+2 to close combat", "-3"])) {
        let Ok(effect) = ConditionEffect::read(&text) else { return Ok(()) };
        prop_assert!(effect.modifiers.iter().all(|modifier| modifier.value.abs() <= MODIFIER_STEPS));
    }

    #[test]
    fn an_amount_comes_back_as_printed(text in variations_of("[0-9]{1,3}|[1-9]?[dD][1-9]0?( ?[+–-] ?[0-9]{1,3})?")) {
        let Ok(amount) = text.parse::<DiceAmount>() else { return Ok(()) };
        prop_assert_eq!(amount.to_string().parse(), Ok(amount));
        prop_assert!(amount.roll(Ok::<u8, ()>).is_ok_and(|(_, most)| most <= 2000));
    }

    #[test]
    fn a_weight_comes_back_as_printed(text in variations_of("[0-9]{1,5}([.,][0-9]{1,4})?|[0-9]/[0-9]|¼")) {
        let Ok(weight) = text.parse::<Weight>() else { return Ok(()) };
        prop_assert_eq!(weight.to_string().parse(), Ok(weight));
    }

    #[test]
    fn a_table_s_dice_come_back_as_printed(text in variations_of("[1-9]? ?[dD]([1-9][0-9]?|66|%)")) {
        let Ok(dice) = text.parse::<TableDice>() else { return Ok(()) };
        prop_assert_eq!(dice.to_string().parse(), Ok(dice));
        prop_assert!(dice.results().contains(&dice.roll(&mut FairDice(StdRng::seed_from_u64(2000))).unwrap()));
    }

    #[test]
    fn the_game_s_words_come_back_as_printed(
        text in variations_of_examples(&["torso, arms and legs", "all", "moving, dim high ground", "assault rifle", "ranged com", "ammo_spent"]),
    ) {
        fn list(items: &BTreeSet<impl ToString>) -> String {
            Vec::from_iter(items.iter().map(ToString::to_string)).join(", ")
        }
        prop_assert!(locations(&text).iter().all(|parsed| locations(&list(parsed)).as_ref() == Ok(parsed)));
        prop_assert!(Circumstance::list(&text).iter().all(|parsed| Circumstance::list(&list(parsed)).as_ref() == Ok(parsed)));
        prop_assert!(WeaponClass::find(&text).iter().all(|&class| WeaponClass::find(&class.to_string()) == Ok(class)));
        prop_assert!(Stat::find(&text).iter().all(|&stat| Stat::find(&stat.to_string()) == Ok(stat)));
        prop_assert!(named::<Rule>(&text).iter().all(|&rule| named(&rule.to_string()) == Some(rule)));
    }

    #[test]
    fn a_rule_s_value_comes_back_as_printed(text in variations_of_examples(&["ammo_dice", "Ammo Dice", "off"])) {
        let Some(rules) = Rules::default().with(Rule::Jam, &text) else { return Ok(()) };
        prop_assert!(Rules::default().with(Rule::Jam, rules.get(Rule::Jam)) == Some(rules));
    }

    #[test]
    fn a_name_is_found_as_typed_and_as_shown(typed in some_names(), other in some_names()) {
        let name = normalize(&typed);
        prop_assert_eq!(&normalize(&name), &name);
        prop_assert!(!name.contains(char::is_control) && same(&name, &typed), "{:?} {:?}", fold(&name), fold(&typed));
        if !name.is_empty() && !same(&name, &other) {
            prop_assert_eq!(names::find(&typed, [(normalize(&other), 0), (name.clone(), 1)]), Ok(1));
            let second = names::numbered(&name, |taken| same(taken, &name));
            prop_assert!(second.chars().count() <= NAME_CHARS && !same(&second, &name));
        }
    }
}
