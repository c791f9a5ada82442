//! Known answers, with odds found by trying every face.

mod creating;

use strum::VariantArray;

use super::{
    V22Attribute, V22Sheet, creation,
    equipment::{self, EquipmentCategory, EquipmentDice},
    initiative::{self, CareerInitiativeEffects, MilitaryStatus, NpcQuality, PanicCheck, PanicStat},
    sheet::HitCapacity,
    task::{TaskCheck, TaskDifficulty, TaskVerdict},
    war::{self, WarMethod},
};
use crate::rules::{
    classic::{
        chance_of_total_below, every_outcome,
        line::{DerivedFigure, EditLineParseError},
        roll_die,
    },
    dice::ScriptedDice,
};

const BONUS: CareerInitiativeEffects = CareerInitiativeEffects { bonus: true, penalty: false };

fn sheet(line: &str) -> V22Sheet {
    let mut sheet = V22Sheet::default();
    sheet.edit(line).unwrap();
    sheet
}

#[test]
fn a_regular_with_the_bonus_starts_at_2_to_7() {
    let ratings = every_outcome(&[6], |dice| MilitaryStatus::Regular.roll(BONUS, 0, dice).rating);
    assert_eq!(ratings, [2, 3, 4, 5, 6, 7]);
    let behind = CareerInitiativeEffects { bonus: false, penalty: true };
    assert_eq!(every_outcome(&[6], |dice| MilitaryStatus::Regular.roll(behind, 0, dice).rating), [1, 1, 2, 3, 4, 5]);
}

#[test]
fn civilians_halve_the_die_and_a_draftee_rolls_a_1_again() {
    assert_eq!(
        every_outcome(&[6], |dice| MilitaryStatus::Reservist.roll(CareerInitiativeEffects::default(), 0, dice).rating),
        [1, 1, 2, 2, 3, 3]
    );
    let draftee =
        |face, background| MilitaryStatus::Draftee.roll(background, 0, &mut ScriptedDice::new([1, 1, face])).rating;
    assert_eq!([2, 3, 4, 5, 6].map(|face| draftee(face, CareerInitiativeEffects::default())), [1, 1, 2, 2, 3]);
    assert_eq!(draftee(6, BONUS), 4);
}

#[test]
fn a_civilian_has_1_by_military_terms() {
    assert_eq!([(0, false), (0, true), (3, false)].map(|(terms, bonus)| initiative::by_terms(terms, bonus)), [1, 2, 3]);
}

#[test]
fn npcs_go_by_either_name() {
    assert_eq!(
        ["novice", "EXPERT", "exp", "vet", "elite"].map(|name| NpcQuality::find(name).unwrap().rating()),
        [1, 3, 3, 4, 5]
    );
}

#[test]
fn panic_is_likelier_and_longer_at_a_low_initiative() {
    for current in -2..=6 {
        let turns =
            every_outcome(&[6], |dice| PanicCheck::roll(PanicStat::Initiative, current, None, dice).turns() as i32);
        let i = current.max(0);
        assert_eq!(turns.iter().filter(|&&length| length > 0).count() as i32, 6 - i);
        assert_eq!(2 * turns.iter().sum::<i32>(), (6 - i) * (7 - i));
    }
}

#[test]
fn the_classic_war_comes_after_more_than_five_terms_in_15_12_percent() {
    let comes = |term| every_outcome(&[10], |dice| war::after_term(term, dice).comes);
    assert_eq!((&comes(1)[..2], &comes(2)[..3]), (&[true, false][..], &[true, true, false][..]));
    assert_eq!(
        (1..=5).map(|term| comes(term).iter().filter(|&&comes_now| !comes_now).count()).product::<usize>(),
        15_120
    );
    assert_eq!(WarMethod::Classic.roll(&mut ScriptedDice::new([2, 3, 3])).term, 3);
    assert_eq!(WarMethod::Classic.roll(&mut ScriptedDice::new([10; 10])).term, 10);
}

#[test]
fn the_other_methods_settle_the_war_with_one_roll() {
    let spread = |method: WarMethod, sides| {
        let terms = every_outcome(&[sides], |dice| method.roll(dice).term);
        Vec::from_iter(terms.chunk_by(|a, b| a == b).map(|run| (run[0], run.len())))
    };
    assert_eq!(spread(WarMethod::RevisedD100, 100), Vec::from_iter((1..).zip([10, 18, 22, 20, 15, 9, 4, 2])));
    assert_eq!(spread(WarMethod::RevisedD10, 10), Vec::from_iter((1..).zip([1, 2, 2, 2, 1, 1, 1])));
    assert_eq!(spread(WarMethod::modern("3 – 5").unwrap(), 3), [(3, 1), (4, 1), (5, 1)]);
    assert_eq!(every_outcome(&[], |dice| WarMethod::modern("10").unwrap().roll(dice).term), [10]);
    assert_eq!(["0", "11", "5-3", "3-", "x"].map(WarMethod::modern), [None; 5]);
}

#[test]
fn an_asset_of_11_at_each_difficulty() {
    let task = |difficulty| TaskCheck { asset: 11, modifier: 0, difficulty, direct_fire: false };
    let row = |task: TaskCheck| {
        let verdicts = every_outcome(&[20], |dice| task.roll(dice).verdict);
        let count = |wanted: fn(TaskVerdict) -> bool| verdicts.iter().filter(|&&verdict| wanted(verdict)).count();
        let outstanding = count(|verdict| verdict == TaskVerdict::Outstanding);
        let catastrophic = count(|verdict| verdict == TaskVerdict::Catastrophic);
        (task.target(), count(TaskVerdict::succeeds), outstanding, catastrophic)
    };
    let rows = Vec::from_iter(TaskDifficulty::VARIANTS.iter().map(|&difficulty| row(task(difficulty))));
    assert_eq!(rows, [(44, 19, 19, 0), (22, 19, 12, 0), (11, 11, 1, 0), (5, 5, 0, 6), (2, 2, 0, 9)]);
    assert_eq!(row(TaskCheck { direct_fire: true, ..task(TaskDifficulty::Easy) }), (44, 16, 16, 0));
    assert_eq!(row(TaskCheck { modifier: -20, ..task(TaskDifficulty::Easy) }), (0, 1, 0, 11));
}

#[test]
fn attributes_average_36_sevenths_and_need_a_top_up_in_40_866_percent() {
    let scores = every_outcome(&[6, 6], |dice| creation::attribute([roll_die(dice, 6), roll_die(dice, 6)]));
    let scores = Vec::from_iter(scores.into_iter().flatten());
    let weights = Vec::from_iter((1..=10).map(|score| scores.iter().filter(|&&rolled| rolled == score).count()));
    assert_eq!((weights, scores.len(), scores.iter().sum()), (vec![2, 3, 4, 5, 6, 5, 4, 3, 2, 1], 35, 180));
    assert_eq!(chance_of_total_below(creation::LEAST_TOTAL as usize, &scores), 40_866);
}

#[test]
fn an_officers_derived_values() {
    let mut officer = sheet("STR 7 AGL 5 CON 9, Unarmed Martial Arts 5, terms 3, officer");
    assert_eq!((officer.age(), officer.hit_capacity()), (29, HitCapacity { head: 18, chest: 48, other: 32 }));
    assert_eq!((officer.weight(), officer.loads(), officer.throw_range()), (88, [48, 96, 384], 28));
    assert_eq!((officer.unarmed_damage(), officer.money()), (3, 30_000));
    officer.edit("sex f, officer no, terms 2").unwrap();
    assert_eq!((officer.age(), officer.weight(), officer.money()), (25, 73, 10_000));
}

#[test]
fn a_line_adds_skills_but_not_from_a_typo() {
    let mut character =
        sheet("Small Arms (Rifle) (str) 3, small arms rifle +1, Tracking INT 2, Ground Vehicle: Wheeled 1");
    let skills = Vec::from_iter(character.skills.iter().map(|skill| (&*skill.name, skill.level, skill.attribute)));
    let str = Some(V22Attribute::Str);
    let int = Some(V22Attribute::Int);
    assert_eq!(skills, [("Small Arms (Rifle)", 4, str), ("Tracking", 2, int), ("Ground Vehicle: Wheeled", 1, None)]);
    assert_eq!(
        character.edit("initative 4"),
        Err(EditLineParseError::Misspelt { typed: "initative".into(), meant: "initiative".into() })
    );
    let typos = [("smal arms rifle", "Small Arms (Rifle)"), ("track", "Tracking"), ("rad", "rads"), ("agil", "AGL")];
    for (typed, meant) in typos {
        assert_eq!(
            character.edit(&format!("{typed} 3")),
            Err(EditLineParseError::Misspelt { typed: typed.into(), meant: meant.into() })
        );
    }
    for typed in ["hp", "level", "levl", "Dex", "stress"] {
        assert_eq!(character.edit(&format!("{typed} 3")), Err(EditLineParseError::OtherGame { typed: typed.into() }));
    }
    assert_eq!(
        character.edit("age 33"),
        Err(EditLineParseError::Derived { typed: "age".into(), figure: DerivedFigure::Age })
    );
    assert_eq!(character.edit("CON (STR) 3"), Err(EditLineParseError::NotASkill { typed: "CON".into() }));
    assert_eq!(
        character.edit_with("Rowng 1", &["Rowing".into()]),
        Err(EditLineParseError::Misspelt { typed: "Rowng".into(), meant: "Rowing".into() })
    );
    for (typed, meant) in [("Smal Arms (Rifle) (STR)", "Small Arms (Rifle)"), ("Trucking (AGL)", "Tracking")] {
        assert!(
            matches!(character.edit(&format!("{typed} 5")), Err(EditLineParseError::Misspelt { meant: name, .. }) if name == meant)
        );
    }
    character.edit(
        "new skill Trucking (AGL) 1, trucking +1, Biology 1, Geology 1, Unarmed Martial Arts 1, Armed Martial Arts 1",
    )
    .unwrap();
    assert_eq!((character.skills.len(), character.level("Trucking")), (8, 2));
    assert_eq!(
        character.clone().edit("STR 11"),
        Err(EditLineParseError::OutOfRange { name: "STR".into(), range: 1..=10 })
    );
    assert_eq!(
        character.edit("terms +99999999999"),
        Err(EditLineParseError::OutOfRange { name: "terms".into(), range: 1..=20 })
    );
}

#[test]
fn equipment_dice_come_from_terms_and_only_military_ones_buy_arms() {
    let earned = [(3, 0), (0, 0), (0, 4), (1, 1)].map(|(military, agent)| EquipmentDice::earned(military, agent));
    assert_eq!(earned.map(|pool| (pool.military, pool.other)), [(3, 0), (0, 1), (0, 2), (1, 1)]);
    let pool = EquipmentDice { military: 2, other: 2 };
    assert_eq!(pool.without(pool.cost(EquipmentCategory::Fuel, 3)), Some(EquipmentDice { military: 1, other: 0 }));
    assert_eq!(pool.without(pool.cost(EquipmentCategory::MilitaryVehicles, 3)), None);
    let wear = |category: EquipmentCategory, sides: &[u32]| {
        let all = every_outcome(sides, |dice| category.roll(1, [None, None], dice).wear.unwrap());
        Vec::from_iter(std::collections::BTreeSet::from_iter(all))
    };
    assert_eq!(wear(EquipmentCategory::CivilianVehicles, &[6, 3]), [1, 2, 3]);
    assert_eq!(wear(EquipmentCategory::MilitaryVehicles, &[6, 3, 20]), [4, 5, 6]);
    assert_eq!(
        [1, 3, 4, 7].map(|party| equipment::vehicles(party, None, &mut ScriptedDice::new([])).len()),
        [1, 1, 2, 3]
    );
}

proptest::proptest! {
    #![proptest_config(crate::rules::seeded(2000))]

    #[test]
    fn any_line_is_refused_or_leaves_a_sound_sheet(line in r"((STR|hp|max hp|level|init|money|terms|wound|note|é|\(AGL\)|[-+:,;$ ]|[0-9]{1,11}) ?){0,9}") {
        let mut v22 = V22Sheet::default();
let mut owb = crate::rules::owb::OwbSheet::default();
        proptest::prop_assert!(v22.edit(&line).is_err() || v22.check().is_ok());
        proptest::prop_assert!(owb.edit(&line).is_err() || owb.check().is_ok());
    }
}
