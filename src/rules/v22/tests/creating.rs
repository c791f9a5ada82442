//! Whole lives. These also pin the order of the questions and dice, which stored logs depend on.

use rand::{SeedableRng, rngs::StdRng};

use crate::rules::{
    classic::making::{ClassicChoice, play},
    dice::FairDice,
    steps::{ProcedureState, StepLog},
    v22::{
        V22Attribute,
        careers::{CareerField, V22Career},
        creation::{V22LifeEvent, V22Procedure},
        equipment::EquipmentDice,
        tables::V22Tables,
        war::WarMethod,
    },
};

/// STR 7, AGL 5, CON 9, INT 7, EDU 7, CHR 6.
const STRONG: [u32; 12] = [4, 5, 3, 4, 5, 6, 4, 5, 4, 5, 4, 4];
const YOUTH: &str = "Male|American|skip|skip";

fn procedure(terms: i32) -> V22Procedure {
    V22Procedure { war: WarMethod::Modern(terms, terms), ..V22Procedure::default() }
}

fn template() -> V22Tables {
    crate::files::pack::read("v22.toml", include_bytes!("../../../../data/v22.toml")).unwrap().pack.v22
}

fn offered(position: &ProcedureState<V22Procedure>, name: &str) -> bool {
    position.ask.as_ref().unwrap().options.contains(&ClassicChoice::Name(name.into()))
}

#[test]
fn a_ranger_with_a_criminal_past_gains_only_one_bonus() {
    let crime = "Civilian|Criminal|skip|skip|no";
    let answers = format!("{YOUTH}|{crime}|{crime}|Army|Ranger Enlisted|skip|skip|skip|Army|Ranger Enlisted|skip|skip");
    // Three failed promotions, the ageing check of the fourth term, initiative, and 14 dice of rads.
    let end = play(&procedure(3), &[&STRONG[..], &[1, 1, 1, 4, 6], &[2; 14]].concat(), &answers);
    let sheet = &end.draft.sheet;
    assert!(end.ask.is_none() && end.draft.specialist);
    assert_eq!((sheet.initiative, sheet.modifier, sheet.rads, sheet.age()), (7, 1, 28, 33));
    assert_eq!((sheet.score(V22Attribute::Agl), sheet.initiative_by_agility(), sheet.initiative_by_terms()), (4, 5, 3));
    assert_eq!(
        (sheet.money(), sheet.pool, end.draft.promotions),
        (20_000, EquipmentDice { military: 2, other: 0 }, [1, 0])
    );
}

#[test]
fn one_term_and_the_war_make_a_draftee_of_25() {
    let answers = "Female|Czech|Czech|Slovak|Swimming, Riding (CON), Tracking 2, Computer|Civilian|Farmer|Riding 3|Tracking\
                   |Swimming|Air Force|Airman|Small Arms (STR) 1|skip|Computer";
    // Promoted, war, a 1 rolled again for initiative, and a d6 times a d10 of rads.
    let sheet = play(&V22Procedure::default(), &[&STRONG[..], &[6, 1, 1, 6, 3, 7]].concat(), answers).draft.sheet;
    assert_eq!((sheet.age(), sheet.initiative, sheet.support, sheet.rads, sheet.weight()), (25, 2, true, 21, 73));
    let levels = ["Language (Czech)", "Language (Slovak)", "Riding", "Tracking", "Swimming", "Computer", "Small Arms"];
    assert_eq!(levels.map(|skill| sheet.level(skill)), [10, 10, 5, 3, 3, 3, 1]);
}

#[test]
fn low_attributes_are_raised_by_two_at_most() {
    // The first pair is rolled again.
    let hopeless = play(&procedure(1), &[1, 1, 1, 2, 1, 2, 1, 2, 1, 2, 2, 2, 6, 6], "Male|American|skip");
    assert_eq!(hopeless.draft.sheet.attributes, [3, 3, 3, 3, 4, 10]);
    let nearly = play(&procedure(1), &[3, 3, 3, 3, 3, 3, 3, 4, 3, 4, 3, 4], "Male|American|skip|6|4|5");
    assert_eq!(nearly.draft.sheet.attributes, [6, 4, 5, 5, 5, 5]);
}

#[test]
fn careers_open_with_schooling_skills_or_a_commission() {
    // STR 4, AGL 5, CON 5, INT 6, EDU 6, CHR 6.
    let plain = [3, 3, 3, 4, 3, 4, 4, 4, 4, 4, 4, 4];
    let after = |answers: &str| play(&procedure(5), &plain, &format!("{YOUTH}{answers}"));
    assert!(offered(&after(""), "Army") && !offered(&after(""), "Marines") && !offered(&after(""), "Muster out"));
    assert!(!offered(&after("|Army"), "Infantry Officer") && !offered(&after("|Army"), "Artillery Enlisted"));
    assert!(offered(&after("|Army|I hold a commission"), "Infantry Officer"));
    assert!(offered(&after("|Education|National Military Academy|skip|skip|no|Navy"), "Naval Officer"));
    let studied = |skills: &str| after(&format!("|Education|Undergraduate University|{skills}|skip|no|Education"));
    assert!(offered(&studied("Biology 3, Chemistry 2"), "Medical School"));
    assert!(!offered(&studied("Biology 3, Chemistry 1"), "Medical School"));
    assert!(!offered(&after("|Civilian"), "Prison") && !offered(&after("|Civilian"), "Government Agent"));
    let marines = Vec::from_iter(CareerField::Marines.careers().iter().map(V22Career::to_string));
    assert_eq!((CareerField::Army.careers().len(), marines.len()), (25, 22));
    assert!(
        marines.iter().all(|career| !["Ranger", "Airborne", "Special"].iter().any(|elite| career.starts_with(elite)))
    );
}

#[test]
fn an_agent_may_sit_out_the_draft_and_anyone_may_muster_out() {
    let answers = format!(
        "{YOUTH}|Education|Undergraduate University|skip|skip|yes|Civilian|Government Agent|skip|skip|Muster out|no|skip|skip"
    );
    let sheet = play(&procedure(9), &[&STRONG[..], &[1, 1, 3], &[1; 4]].concat(), &answers).draft.sheet;
    assert_eq!(
        (sheet.terms, sheet.initiative, sheet.rads, sheet.pool),
        (3, 2, 4, EquipmentDice { military: 0, other: 2 })
    );
}

#[test]
fn a_pack_gives_skills_ranks_and_double_levels_in_wartime() {
    let answers = "Male|American|skip|Rowing|Haggling|Whistling|Beekeeping\
                   |Army|Armor Enlisted|skip|Slingshot|Rowing|no|Army|Infantry Enlisted|yes|Rowing\
                   |Army|Infantry Enlisted|Marching|Marching|Marching|Marching|Shouting";
    // The second promotion takes +1 for INT and +2 for the change of arm.
    let end =
        play(&V22Procedure { tables: template(), ..procedure(2) }, &[&STRONG[..], &[5, 3, 1, 1, 1]].concat(), answers);
    let sheet = &end.draft.sheet;
    assert_eq!(["Rowing", "Slingshot", "Marching", "Shouting"].map(|skill| sheet.level(skill)), [4, 4, 7, 3]);
    assert_eq!((&*sheet.words.rank, sheet.skills[0].attribute), ("Old Oak", Some(V22Attribute::Chr)));
}

#[test]
fn random_characters_keep_the_rules() {
    let mut dice = FairDice(StdRng::seed_from_u64(22));
    let methods = [WarMethod::Classic, WarMethod::Modern(8, 10), WarMethod::RevisedD100, WarMethod::RevisedD10];
    let mut seen = std::collections::BTreeSet::new();
    for (tables, war) in [V22Tables::default(), template()].iter().flat_map(|tables| methods.map(|war| (tables, war))) {
        let procedure = V22Procedure { war, tables: tables.clone(), by_chance: true };
        for _ in 0..150 {
            let mut log = StepLog::default();
            let ProcedureState { draft, ask, .. } = log.finish_at_random(&procedure, &mut dice);
            assert!(ask.is_none() && draft.sheet.check().is_ok(), "{draft:?}");
            assert!((1..=7).contains(&draft.sheet.initiative) && (2..=11).contains(&draft.sheet.terms));
            assert_eq!(log.replay(&procedure).draft.sheet, draft.sheet);
            if let [.., V22LifeEvent::Attributes(rolled), V22LifeEvent::Raised(raised)] = draft.chapters[0].1[..4] {
                let most = rolled.map(|score| (score + 2).min(10));
                assert_eq!(raised.iter().sum::<i32>(), most.iter().sum::<i32>().min(30));
                assert!((0..6).all(|at| (rolled[at]..=most[at]).contains(&raised[at])));
                seen.insert("a top-up");
            }
            seen.extend(draft.terms.iter().map(|(_, career)| career.name));
        }
    }
    assert!(seen.contains("a top-up") && seen.len() > 50, "{seen:?}");
}

#[test]
fn a_bad_pack_says_where() {
    let error_of = |toml: &str| {
        crate::files::pack::read("a.toml", format!("[v22]\n{toml}").as_bytes())
            .err()
            .map(|error| crate::commands::describe_file_error(&error))
            .unwrap()
    };
    assert!(error_of("careers = [{ name = 'Farmr' }]").contains("write it like Farmer"));
    assert!(error_of("skills = { Rowing = 'STR' }\nsecondary = ['Riding']").contains("\"Riding\", which is not among"));
    assert!(error_of("skills = { Rowing = 'EMP' }").contains("Rowing: unknown name"));
    assert!(error_of("nco = { Shouting = 11 }").contains("0 to 10"));
    assert!(error_of("ageing = { LUCK = 4 }").contains("LUCK"));
    assert!(error_of("backgrounds = []").contains("backgrounds"));
}
