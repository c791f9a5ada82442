//! Known answers, with odds found by trying every face.

mod creating;

use strum::VariantArray;

use super::{
    Attribute, Sheet, creation,
    equipment::{self, Category, Pool},
    initiative::{self, Background, Nerve, Panic, Quality, Status},
    sheet::HitCapacity,
    task::{Difficulty, Task, Verdict},
    war::{self, Method},
};
use crate::rules::{
    dice::Scripted,
    older::{d, every, line::LineSlip, short_of},
};

const BONUS: Background = Background { bonus: true, penalty: false };

fn sheet(line: &str) -> Sheet {
    let mut sheet = Sheet::default();
    sheet.edit(line).unwrap();
    sheet
}

#[test]
fn a_regular_with_the_bonus_starts_at_2_to_7() {
    let ratings = every(&[6], |dice| Status::Regular.roll(BONUS, 0, dice).rating);
    assert_eq!(ratings, [2, 3, 4, 5, 6, 7]);
    let behind = Background { bonus: false, penalty: true };
    assert_eq!(every(&[6], |dice| Status::Regular.roll(behind, 0, dice).rating), [1, 1, 2, 3, 4, 5]);
}

#[test]
fn civilians_halve_the_die_and_a_draftee_rolls_a_1_again() {
    assert_eq!(every(&[6], |dice| Status::Reservist.roll(Background::default(), 0, dice).rating), [1, 1, 2, 2, 3, 3]);
    let draftee = |face, background| Status::Draftee.roll(background, 0, &mut Scripted::new([1, 1, face])).rating;
    assert_eq!([2, 3, 4, 5, 6].map(|face| draftee(face, Background::default())), [1, 1, 2, 2, 3]);
    assert_eq!(draftee(6, BONUS), 4);
}

#[test]
fn a_civilian_has_1_by_military_terms() {
    assert_eq!([(0, false), (0, true), (3, false)].map(|(terms, bonus)| initiative::by_terms(terms, bonus)), [1, 2, 3]);
}

#[test]
fn npcs_go_by_either_name() {
    assert_eq!(
        ["novice", "EXPERT", "exp", "vet", "elite"].map(|it| Quality::find(it).unwrap().rating()),
        [1, 3, 3, 4, 5]
    );
}

#[test]
fn panic_is_likelier_and_longer_at_a_low_initiative() {
    for current in -2..=6 {
        let turns = every(&[6], |dice| Panic::roll(Nerve::Initiative, current, None, dice).turns() as i32);
        let i = current.max(0);
        assert_eq!(turns.iter().filter(|&&it| it > 0).count() as i32, 6 - i);
        assert_eq!(2 * turns.iter().sum::<i32>(), (6 - i) * (7 - i));
    }
}

#[test]
fn the_classic_war_comes_after_more_than_five_terms_in_15_12_percent() {
    let comes = |term| every(&[10], |dice| war::after_term(term, dice).comes);
    assert_eq!((&comes(1)[..2], &comes(2)[..3]), (&[true, false][..], &[true, true, false][..]));
    assert_eq!((1..=5).map(|term| comes(term).iter().filter(|&&it| !it).count()).product::<usize>(), 15_120);
    assert_eq!(Method::Classic.roll(&mut Scripted::new([2, 3, 3])).term, 3);
    assert_eq!(Method::Classic.roll(&mut Scripted::new([10; 10])).term, 10);
}

#[test]
fn the_other_methods_settle_the_war_with_one_roll() {
    let spread = |method: Method, sides| {
        let terms = every(&[sides], |dice| method.roll(dice).term);
        Vec::from_iter(terms.chunk_by(|a, b| a == b).map(|run| (run[0], run.len())))
    };
    assert_eq!(spread(Method::RevisedD100, 100), Vec::from_iter((1..).zip([10, 18, 22, 20, 15, 9, 4, 2])));
    assert_eq!(spread(Method::RevisedD10, 10), Vec::from_iter((1..).zip([1, 2, 2, 2, 1, 1, 1])));
    assert_eq!(spread(Method::modern("3 – 5").unwrap(), 3), [(3, 1), (4, 1), (5, 1)]);
    assert_eq!(every(&[], |dice| Method::modern("10").unwrap().roll(dice).term), [10]);
    assert_eq!(["0", "11", "5-3", "3-", "x"].map(Method::modern), [None; 5]);
}

#[test]
fn an_asset_of_11_at_each_difficulty() {
    let task = |difficulty| Task { asset: 11, modifier: 0, difficulty, direct_fire: false };
    let row = |task: Task| {
        let verdicts = every(&[20], |dice| task.roll(dice).verdict);
        let count = |wanted: fn(Verdict) -> bool| verdicts.iter().filter(|&&it| wanted(it)).count();
        let (outstanding, catastrophic) =
            (count(|it| it == Verdict::Outstanding), count(|it| it == Verdict::Catastrophic));
        (task.target(), count(Verdict::succeeds), outstanding, catastrophic)
    };
    let rows = Vec::from_iter(Difficulty::VARIANTS.iter().map(|&it| row(task(it))));
    assert_eq!(rows, [(44, 19, 19, 0), (22, 19, 12, 0), (11, 11, 1, 0), (5, 5, 0, 6), (2, 2, 0, 9)]);
    assert_eq!(row(Task { direct_fire: true, ..task(Difficulty::Easy) }), (44, 16, 16, 0));
    assert_eq!(row(Task { modifier: -20, ..task(Difficulty::Easy) }), (0, 1, 0, 11));
}

#[test]
fn attributes_average_36_sevenths_and_need_a_top_up_in_40_866_percent() {
    let scores = every(&[6, 6], |dice| creation::attribute([d(dice, 6), d(dice, 6)]));
    let scores = Vec::from_iter(scores.into_iter().flatten());
    let weights = Vec::from_iter((1..=10).map(|score| scores.iter().filter(|&&it| it == score).count()));
    assert_eq!((weights, scores.len(), scores.iter().sum()), (vec![2, 3, 4, 5, 6, 5, 4, 3, 2, 1], 35, 180));
    assert_eq!(short_of(creation::LEAST_TOTAL as usize, &scores), 40_866);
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
fn a_line_adds_skills_but_not_from_a_slip() {
    let mut it = sheet("Small Arms (Rifle) (str) 3, small arms rifle +1, Tracking INT 2, Ground Vehicle: Wheeled 1");
    let skills = Vec::from_iter(it.skills.iter().map(|it| (&*it.name, it.level, it.attribute)));
    let (str, int) = (Some(Attribute::Str), Some(Attribute::Int));
    assert_eq!(skills, [("Small Arms (Rifle)", 4, str), ("Tracking", 2, int), ("Ground Vehicle: Wheeled", 1, None)]);
    assert_eq!(it.edit("initative 4"), Err(LineSlip::Misspelt("initative".into(), "initiative".into())));
    let slips = [("smal arms rifle", "Small Arms (Rifle)"), ("track", "Tracking"), ("rad", "rads"), ("agil", "AGL")];
    for (typed, meant) in slips {
        assert_eq!(it.edit(&format!("{typed} 3")), Err(LineSlip::Misspelt(typed.into(), meant.into())));
    }
    for typed in ["hp", "level", "levl", "Dex", "stress"] {
        assert_eq!(it.edit(&format!("{typed} 3")), Err(LineSlip::OtherGame(typed.into())));
    }
    assert_eq!(it.edit("age 33"), Err(LineSlip::Derived("age".into(), "`terms`")));
    assert_eq!(it.edit("CON (STR) 3"), Err(LineSlip::NotASkill("CON".into())));
    assert_eq!(it.edit_with("Rowng 1", &["Rowing".into()]), Err(LineSlip::Misspelt("Rowng".into(), "Rowing".into())));
    for (typed, meant) in [("Smal Arms (Rifle) (STR)", "Small Arms (Rifle)"), ("Trucking (AGL)", "Tracking")] {
        assert!(matches!(it.edit(&format!("{typed} 5")), Err(LineSlip::Misspelt(_, name)) if name == meant));
    }
    it.edit(
        "new skill Trucking (AGL) 1, trucking +1, Biology 1, Geology 1, Unarmed Martial Arts 1, Armed Martial Arts 1",
    )
    .unwrap();
    assert_eq!((it.skills.len(), it.level("Trucking")), (8, 2));
    assert_eq!(it.clone().edit("STR 11"), Err(LineSlip::Range("STR".into(), 1..=10)));
    assert_eq!(it.edit("terms +99999999999"), Err(LineSlip::Range("terms".into(), 1..=20)));
}

#[test]
fn equipment_dice_come_from_terms_and_only_military_ones_buy_arms() {
    let earned = [(3, 0), (0, 0), (0, 4), (1, 1)].map(|(military, agent)| Pool::earned(military, agent));
    assert_eq!(earned.map(|it| (it.military, it.other)), [(3, 0), (0, 1), (0, 2), (1, 1)]);
    let pool = Pool { military: 2, other: 2 };
    assert_eq!(pool.without(pool.cost(Category::Fuel, 3)), Some(Pool { military: 1, other: 0 }));
    assert_eq!(pool.without(pool.cost(Category::MilitaryVehicles, 3)), None);
    let wear = |category: Category, sides: &[u32]| {
        let all = every(sides, |dice| category.roll(1, [None, None], dice).wear.unwrap());
        Vec::from_iter(std::collections::BTreeSet::from_iter(all))
    };
    assert_eq!(wear(Category::CivilianVehicles, &[6, 3]), [1, 2, 3]);
    assert_eq!(wear(Category::MilitaryVehicles, &[6, 3, 20]), [4, 5, 6]);
    assert_eq!([1, 3, 4, 7].map(|party| equipment::vehicles(party, None, &mut Scripted::new([])).len()), [1, 1, 2, 3]);
}

proptest::proptest! {
    #![proptest_config(crate::rules::seeded(2000))]

    #[test]
    fn any_line_is_refused_or_leaves_a_sound_sheet(line in r"((STR|hp|max hp|level|init|money|terms|wound|note|é|\(AGL\)|[-+:,;$ ]|[0-9]{1,11}) ?){0,9}") {
        let (mut v22, mut owb) = (Sheet::default(), crate::rules::owb::Sheet::default());
        proptest::prop_assert!(v22.edit(&line).is_err() || v22.check().is_ok());
        proptest::prop_assert!(owb.edit(&line).is_err() || owb.check().is_ok());
    }
}
