//! What people type.

use std::collections::BTreeSet;

use proptest::{collection::vec, option, prelude::*};
use rand::{SeedableRng, rngs::StdRng};

use super::{around, files::comes_back, like};
use crate::rules::{
    combat::situation::Circumstance,
    creation::amount::Amount,
    dice::Fair,
    names::{self, MAX_NAME, fold, same, tidy},
    notation::{MAX_AMMO_DICE, MAX_CHARS, MAX_MODIFIER, Macro, Typed},
    options::{Rule, Rules, named},
    ordinary::{MAX_DICE, MAX_SUMS, Request},
    owb,
    roll_table::TableDice,
    sheet::{
        Sheet,
        condition::Effect,
        gear::{Weight, locations},
        weapon::Class,
    },
    skill::Stat,
    v22,
};

pub fn roll_lines() -> BoxedStrategy<String> {
    let dice = "[A-D]( ?[A-DF])?|d(6|8|10|12)([+ ]d(6|8|10|12))?|2d8|10 8|recon|ranged combat|str|cuf|burst|AK-74";
    let more = "[+−-] ?[0-9]|ammo[:= ][0-9]|[0-9]a|a[0-9]|mod:-[0-9]|loc|gear|agl|secret|blind|maxpush:0|private:true";
    around(
        (dice, vec(more, 0..3), "( (#|title:) ?[a-zé ]{0,9})?")
            .prop_map(|(dice, more, title)| format!("{dice} {}{title}", more.join(" "))),
    )
}

pub fn dice_lines() -> BoxedStrategy<String> {
    let sum =
        r"([1-9]x )?([1-9]?d([2-9]|66|100|%)((kh|kl|dl)[1-3]?)?(\*[0-9]{1,3})?)( ?[+-] ?([0-9]{1,3}|[1-9]d[1-9]))*";
    around((vec(sum, 1..3), "( secret)?( # [a-z]{1,5})?").prop_map(|(sums, rest)| sums.join(", ") + &rest))
}

pub fn stats_lines() -> BoxedStrategy<String> {
    let clause = prop_oneof![
        "(STR|agl|Int|empathy|cuf|recon|ranged combat|medical-aid)[ :=]([A-D]|d10)|tech F",
        "(xp|damage|stress|rads|permanent rads|hit bonus|stress bonus) [+-]?[0-9]{1,3}|dead|alive|ammo off",
        "specialt(y|ies) [A-Z][a-z]{3,8}|remove Sniper|note [a-z ]{1,9}x",
        r"(injury|condition) [A-Z][a-z]{3,8}( [+-][1-3]( mobility| to close combat and cuf)?)?( lethal (round|shift))?",
    ];
    around(vec(clause, 1..5).prop_map(|clauses| clauses.join(", ")))
}

fn some_names() -> BoxedStrategy<String> {
    like(&["Kowalski", "Żuk!", "AK-74 (2)", "Soldier 12", "“Doc” O’Neil", "🔫", "ＳＥＲＧＥＡＮＴ"])
}

proptest! {
    #![proptest_config(crate::rules::seeded(500))]

    #[test]
    fn a_roll_with_its_options_and_macros_is_legal_or_a_slip(
        dice in roll_lines(),
        ammo in option::weighted(0.2, like(&["3", "ammo:2 +1 # go", "0"])),
        modifier in option::weighted(0.2, like(&["+1", "-2 loc", "modifier:1"])),
        title in option::weighted(0.2, like(&["Covering fire", "go private:true maxpush:0"])),
        saved in roll_lines(),
    ) {
        let macros = [("Burst", "B C +1 ammo:3"), ("AK-74", &saved)].map(|(name, dice)| Macro { name: name.into(), dice: dice.into() });
        let typed = Typed { dice: &dice, ammo: ammo.as_deref(), modifier: modifier.as_deref(), title: title.as_deref(), visibility: None };
        let Ok(notation) = typed.read_with(&macros) else { return Ok(()) };
        prop_assert!(notation.ratings.len() <= 2 && notation.ammo.unwrap_or(0) <= MAX_AMMO_DICE);
        prop_assert!(notation.title.iter().all(|title| (1..=MAX_CHARS).contains(&title.chars().count())));
        prop_assert!(notation.check().iter().all(|check| check.modifier.abs() <= MAX_MODIFIER));
    }

    #[test]
    fn ordinary_dice_stay_within_their_limits(line in dice_lines()) {
        let Ok(request) = Request::read(&line, None, None) else { return Ok(()) };
        prop_assert!((1..=MAX_SUMS).contains(&request.sums.len()));
        prop_assert!((1..=MAX_DICE).contains(&request.sums.iter().map(|sum| sum.dice()).sum()));
        let mut dice = Fair(StdRng::seed_from_u64(2000));
        prop_assert!(request.sums.into_iter().all(|sum| sum.roll(&mut dice).total().abs() < 1 << 53));
    }

    #[test]
    fn lines_of_stats_leave_a_sheet_that_exports_and_comes_back(lines in vec(stats_lines(), 1..3)) {
        let mut sheet = Sheet::default();
        for line in lines {
            let mut edited = sheet.clone();
            sheet = if edited.edit(&line).is_ok() { edited } else { sheet };
        }
        comes_back(sheet);
    }

    #[test]
    fn an_older_game_s_line_leaves_a_sheet_that_exports_and_comes_back(
        line in like(&[
            "STR 7 AGL 8, Small Arms (STR) 4, Tracking +1, remove Tracking, initiative 6, wound serious, sex female",
            "terms 4, military terms 3, military dice +2, coolness 3, support yes, rads +2, money $5,000, note a, b",
            "Str 14 Dex 9, class Sniper, level 2, max hp 9, hp -3, attack +1, save 14, xp +500, xp bonus 5%, rank Major",
        ]),
    ) {
        let (mut v22, mut owb) = (v22::Sheet::default(), owb::Sheet::default());
        if v22.edit(&line).is_ok() && v22.check().is_ok() {
            comes_back(v22);
        }
        if owb.edit(&line).is_ok() && owb.check().is_ok() {
            comes_back(owb);
        }
    }

    #[test]
    fn an_effect_is_within_the_limit(text in like(&["-1 mobility stamina -2 cuf lethal stretch", "+2 to close combat", "-3"])) {
        let Ok(effect) = Effect::read(&text) else { return Ok(()) };
        prop_assert!(effect.modifiers.iter().all(|it| it.value.abs() <= MAX_MODIFIER));
    }

    #[test]
    fn an_amount_comes_back_as_printed(text in around("[0-9]{1,3}|[1-9]?[dD][1-9]0?( ?[+–-] ?[0-9]{1,3})?")) {
        let Ok(amount) = text.parse::<Amount>() else { return Ok(()) };
        prop_assert_eq!(amount.to_string().parse(), Ok(amount));
        prop_assert!(amount.roll(Ok::<u8, ()>).is_ok_and(|(_, most)| most <= 2000));
    }

    #[test]
    fn a_weight_comes_back_as_printed(text in around("[0-9]{1,5}([.,][0-9]{1,4})?|[0-9]/[0-9]|¼")) {
        let Ok(weight) = text.parse::<Weight>() else { return Ok(()) };
        prop_assert_eq!(weight.to_string().parse(), Ok(weight));
    }

    #[test]
    fn a_table_s_dice_come_back_as_printed(text in around("[1-9]? ?[dD]([1-9][0-9]?|66|%)")) {
        let Ok(dice) = text.parse::<TableDice>() else { return Ok(()) };
        prop_assert_eq!(dice.to_string().parse(), Ok(dice));
        prop_assert!(dice.results().contains(&dice.roll(&mut Fair(StdRng::seed_from_u64(2000)))));
    }

    #[test]
    fn the_game_s_words_come_back_as_printed(
        text in like(&["torso, arms and legs", "all", "moving, dim high ground", "assault rifle", "ranged com", "ammo_spent"]),
    ) {
        fn list(items: &BTreeSet<impl ToString>) -> String {
            Vec::from_iter(items.iter().map(ToString::to_string)).join(", ")
        }
        prop_assert!(locations(&text).iter().all(|it| locations(&list(it)).as_ref() == Ok(it)));
        prop_assert!(Circumstance::list(&text).iter().all(|it| Circumstance::list(&list(it)).as_ref() == Ok(it)));
        prop_assert!(Class::find(&text).iter().all(|&it| Class::find(&it.to_string()) == Ok(it)));
        prop_assert!(Stat::find(&text).iter().all(|&it| Stat::find(&it.to_string()) == Ok(it)));
        prop_assert!(named::<Rule>(&text).iter().all(|&it| named(&it.to_string()) == Some(it)));
    }

    #[test]
    fn a_rule_s_value_comes_back_as_printed(text in like(&["ammo_dice", "Ammo Dice", "off"])) {
        let Some(rules) = Rules::default().with(Rule::Jam, &text) else { return Ok(()) };
        prop_assert!(Rules::default().with(Rule::Jam, rules.get(Rule::Jam)) == Some(rules));
    }

    #[test]
    fn a_name_is_found_as_typed_and_as_shown(typed in some_names(), other in some_names()) {
        let name = tidy(&typed);
        prop_assert_eq!(&tidy(&name), &name);
        prop_assert!(!name.contains(char::is_control) && same(&name, &typed), "{:?} {:?}", fold(&name), fold(&typed));
        if !name.is_empty() && !same(&name, &other) {
            prop_assert_eq!(names::find(&typed, [(tidy(&other), 0), (name.clone(), 1)]), Ok(1));
            let second = names::numbered(&name, |taken| same(taken, &name));
            prop_assert!(second.chars().count() <= MAX_NAME && !same(&second, &name));
        }
    }
}
