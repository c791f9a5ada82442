//! Lives played out with given dice and no pack.

use std::collections::BTreeSet;

use super::*;
use crate::rules::creation::careers::{AtWarColumn, CareerGroup};

fn life(script: &str) -> ScriptedCreation {
    let mut play = ScriptedCreation::new(FourthCreationMethod::Lifepath, CreationTables::default());
    play.go(script);
    play
}

/// B B B C, a stranger to the country, with Stamina D, about to choose a first career.
const YOUTH: &str = "No, [1 2], No, STR, AGL, INT, [3], Stamina, [2], skip";

#[test]
fn a_soldier_turned_farmer_is_drafted() {
    let draft = life(YOUTH)
        .go("Combat Arms, Ranged Combat, Ranged Combat [7 2 4], =Sidearms, [4 1 1]")
        .go("Farmer, Survival, Stamina, Survival [5 5 6 1], INT, [1]")
        .go("Recon + Driving, [5], skip, [2 3 4 6]")
        .done();
    assert_eq!((attributes(&draft).as_str(), draft.age, draft.cuf), ("BBCC", Some(28), Rating::C));
    assert_eq!((skill_score(&draft), capacities(&draft)), (7, (5, 4)));
    let rolled: Vec<_> =
        draft.specialties.iter().map(|specialty| (specialty.origin, specialty.face.unwrap())).collect();
    let soldier = Career::CombatArms;
    assert_eq!(
        rolled,
        [
            (SpecialtyOrigin::Childhood, 2),
            (SpecialtyOrigin::Career(soldier), 4),
            (SpecialtyOrigin::War(AtWarColumn::Military), 5)
        ]
    );
    assert_eq!((draft.drafted, draft.gear_career, draft.rads), (true, Some(soldier), Some(6)));
    assert_eq!(Vec::from_iter(draft.supplies.into_values()), [2, 3, 4]);
}

#[test]
fn a_long_life_can_end_with_eight_skills_and_eight_specialties() {
    let draft = life("Yes, [1 1], No, STR, AGL, [1], Tech, [1], skip")
        .go("Mechanic, Tech, Tech, Tech [6 6 1], skip, [1 8 8]")
        .go("Mechanic, Tech, Recon, Tech [6 6 1], skip, [1 8 8]")
        .go("Mechanic, Recon, Recon, Recon [6 6 1], skip, [1 8 8]")
        .go("Mechanic, Recon, Driving, Recon [6 6 1], skip, [1 3], STR, [8]")
        .go("Mechanic, Stamina, Mobility, Stamina [6 6 1], skip, [1 4], AGL, [8]")
        .go("Mechanic, Survival, Command, Command [6 6 1], skip, [1 5], EMP, [5]")
        .go("Driving + Persuasion, [1], skip, [1 1 1 1]")
        .done();
    assert_eq!((attributes(&draft).as_str(), draft.skills.len(), draft.specialties.len()), ("CCCD", 8, 8));
    assert_eq!(draft.skills.values().filter(|&&rating| rating == Rating::A).count(), 2);
    assert_eq!((draft.drafted, draft.cuf, draft.gear_career), (false, Rating::D, Some(Career::Mechanic)));
}

#[test]
fn an_unlucky_life_can_end_with_five_skills_and_two_specialties() {
    let draft = life("Yes, [1 1], No, STR, AGL, [1], Tech, [1], skip")
        .go("Farmer, Tech, Tech, Tech [1 1 1 1 1]")
        .go("Farmer, Recon, Recon, Recon [1 1 1 1], AGL, [2]")
        .go("Farmer, Driving, Driving, Driving [1 1 1 2], INT, [3]")
        .go("Farmer, Stamina, Survival, Stamina [1 1 1 3], EMP, [3]")
        .go("Stamina + Survival, [1], skip, [1 1 1 1]")
        .done();
    assert_eq!((attributes(&draft).as_str(), draft.skills.len(), draft.specialties.len()), ("BCDD", 5, 2));
    assert_eq!(draft.skills.values().max(), Some(&Rating::B));
}

/// Every set of attributes that the choices from here lead to.
fn arrays(play: &ScriptedCreation) -> BTreeSet<String> {
    let ProcedureState { draft, ask, .. } = play.position();
    let ask = ask.unwrap();
    if !matches!(ask.question, FourthQuestion::Trade { .. } | FourthQuestion::Raise { .. }) {
        return [attributes(&draft)].into();
    }
    let next = |pick| {
        let mut next = ScriptedCreation {
            log: play.log.clone(),
            ..ScriptedCreation::new(play.procedure.method, CreationTables::default())
        };
        arrays(next.go(&option_name(pick)))
    };
    ask.options.iter().flat_map(next).collect()
}

#[test]
fn the_increases_allow_just_the_legal_attributes() {
    let by_roll = ["1 1", "1 2", "2 2", "2 3", "3 3"].map(|faces| arrays(&life(&format!("No, [{faces}]"))));
    assert_eq!(by_roll.each_ref().map(BTreeSet::len), [38, 40, 31, 20, 10]);
    let archetypes =
        arrays(ScriptedCreation::new(FourthCreationMethod::Archetype, CreationTables::default()).go("Grunt"));
    let sorted = |array: &String| array.chars().collect::<std::collections::BinaryHeap<_>>().into_sorted_vec();
    let shapes: BTreeSet<String> = archetypes.iter().map(|array| String::from_iter(sorted(array))).collect();
    assert_eq!((archetypes.len(), Vec::from_iter(shapes).join(" ")), (40, "AACD ABBD ABCC BBBC".into()));
    assert!(by_roll[0].contains("CBAD") && !archetypes.contains("CBAD"));
    assert_eq!(capacities(&life("No, [1 1], EMP, AGL, INT, INT").draft()), (5, 5));
}

#[test]
fn promotion_needs_a_six_on_either_die() {
    let cases = [
        ("No, [1 1], EMP, STR, STR, AGL, [1], Tech, [1], skip, Farmer, Tech, Command", Skill::Command, (11, 36)),
        (&format!("{YOUTH}, Farmer, Tech, Command"), Skill::Command, (23, 48)),
        (&format!("{YOUTH}, Farmer, Tech, Tech"), Skill::Tech, (55, 80)),
        (&format!("{YOUTH}, Farmer, Stamina, Stamina"), Skill::Stamina, (75, 100)),
    ];
    for (script, skill, chance) in cases {
        let play = life(script);
        assert_eq!(promotion_chance(&play.draft(), skill), chance);
        let pick =
            StepInput::Pick(Vec::from_iter(play.options().iter().position(|option| *option == skill.to_string())));
        let sides =
            [play.draft().attribute(skill.attribute()), play.draft().skills[&skill]].map(|die| die.sides().into());
        let promoted = |&faces: &[u32; 2]| {
            let after = play.log.clone().advance(&play.procedure, &pick, &mut ScriptedDice::new(faces)).ok().unwrap();
            after.draft.specialties.len() == 2
        };
        let won = (1..=sides[0]).flat_map(|one| (1..=sides[1]).map(move |other| [one, other])).filter(promoted);
        assert_eq!((won.count() as u32, sides[0] * sides[1]), chance);
    }
}

#[test]
fn careers_open_and_close_with_attributes_and_terms() {
    let mut play = life(YOUTH);
    let Some(FourthQuestion::Career(closed)) = play.position().ask.map(|ask| ask.question) else { panic!() };
    assert_eq!(closed.len() + play.options().len(), 24);
    assert!(closed.contains(&(Career::Officer, vec![CareerRequirement::TermIn(CareerGroup::Education)])));

    play.go("Sciences, Tech, Tech, Tech [1 1 1 1 1], Officer");
    assert_eq!(play.options(), ["Combat Arms", "Combat Support", "Combat Service Support"]);
    play.go("Combat Arms, Command, Command [6 1]");
    assert_eq!(play.options(), ["Officer", "Combat Arms"]);
    let options = play.go("Combat Arms [3], skip, [1 1], INT, [2]").options();
    // The term counts as Officer only, and INT is now too low to stay on.
    for (career, open) in [("Special Operations", false), ("Officer", false), ("Paramilitary", true)] {
        assert_eq!(options.contains(&career.to_owned()), open, "{career}");
    }
}

#[test]
fn crime_risks_one_term_in_prison() {
    let mut play = life(YOUTH);
    play.go("Burglar, Tech, Tech, Tech [1 1 1 8 8 2], Hustler, Recon, Recon, Recon [1 1 1 8 8 3]");
    assert_eq!(play.draft().story.last().unwrap().stage, LifeStage::Term { number: 3, career: Career::Prisoner });
    let options = play.go("Stamina, Stamina, Stamina [1 1 1 8 8]").options();
    assert!(options.contains(&"Farmer".into()) && !options.contains(&"Police Officer".into()));
}

#[test]
fn an_untrained_draftee_spends_one_step_on_ranged_combat() {
    let mut play = life(YOUTH);
    play.go("Farmer, Tech, Tech, Tech [1 1 1 1 1], Farmer, Recon, Recon, Recon [1 1 1 8 1]");
    assert_eq!(play.draft().skill(Skill::RangedCombat), Some(Rating::D));
    assert!(!play.options().contains(&"Ranged Combat".into()));
    assert_eq!(skill_score(&play.go("Tech, [1], skip, [1 1 1 1]").done()), 7);
}

#[test]
fn age_spares_a_character_who_is_all_d() {
    let mut play = life("Yes, [1 1], No, STR, STR, [1], Tech, [1], skip, Farmer, Tech, Tech, Tech [1 1 1 1 1]");
    let skills = ["Recon", "Driving", "Stamina", "Survival", "Command", "Mobility"];
    for (skill, attribute) in skills.into_iter().zip(["STR", "STR", "STR", "AGL", "INT", "EMP"]) {
        play.go(&format!("Farmer, {skill}, {skill}, {skill} [1 1 1 1], {attribute}, [8]"));
    }
    play.go("Farmer, Persuasion, Persuasion, Persuasion [1 1 1 1 7]");
    assert_eq!((attributes(&play.draft()).as_str(), capacities(&play.draft())), ("DDDD", (3, 3)));
    assert_eq!(play.position().ask.unwrap().question, FourthQuestion::WarSkills);
}
