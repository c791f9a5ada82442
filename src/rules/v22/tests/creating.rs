//! Whole lives. These also pin the order of the questions and dice, which stored logs depend on.

use rand::{SeedableRng, rngs::StdRng};

use crate::rules::{
    dice::Fair,
    older::making::{Pick, play},
    steps::{Log, Position},
    v22::{
        Attribute,
        careers::{Career, Field},
        creation::{Event, Recipe},
        equipment::Pool,
        tables::Tables,
        war::Method,
    },
};

/// STR 7, AGL 5, CON 9, INT 7, EDU 7, CHR 6.
const STRONG: [u32; 12] = [4, 5, 3, 4, 5, 6, 4, 5, 4, 5, 4, 4];
const YOUTH: &str = "Male|American|skip|skip";

fn recipe(terms: i32) -> Recipe {
    Recipe { war: Method::Modern(terms, terms), ..Recipe::default() }
}

fn template() -> Tables {
    crate::files::pack::read("v22.toml", include_bytes!("../../../../data/v22.toml")).unwrap().pack.v22
}

fn offered(position: &Position<Recipe>, name: &str) -> bool {
    position.ask.as_ref().unwrap().options.contains(&Pick::Name(name.into()))
}

#[test]
fn a_ranger_with_a_criminal_past_gains_only_one_bonus() {
    let crime = "Civilian|Criminal|skip|skip|no";
    let answers = format!("{YOUTH}|{crime}|{crime}|Army|Ranger Enlisted|skip|skip|skip|Army|Ranger Enlisted|skip|skip");
    // Three failed promotions, the ageing check of the fourth term, initiative, and 14 dice of rads.
    let end = play(&recipe(3), &[&STRONG[..], &[1, 1, 1, 4, 6], &[2; 14]].concat(), &answers);
    let sheet = &end.draft.sheet;
    assert!(end.ask.is_none() && end.draft.specialist);
    assert_eq!((sheet.initiative, sheet.modifier, sheet.rads, sheet.age()), (7, 1, 28, 33));
    assert_eq!((sheet.score(Attribute::Agl), sheet.by_agility(), sheet.by_terms()), (4, 5, 3));
    assert_eq!((sheet.money(), sheet.pool, end.draft.promotions), (20_000, Pool { military: 2, other: 0 }, [1, 0]));
}

#[test]
fn one_term_and_the_war_make_a_draftee_of_25() {
    let answers = "Female|Czech|Czech|Slovak|Swimming, Riding (CON), Tracking 2, Computer|Civilian|Farmer|Riding 3|Tracking\
                   |Swimming|Air Force|Airman|Small Arms (STR) 1|skip|Computer";
    // Promoted, war, a 1 rolled again for initiative, and a d6 times a d10 of rads.
    let sheet = play(&Recipe::default(), &[&STRONG[..], &[6, 1, 1, 6, 3, 7]].concat(), answers).draft.sheet;
    assert_eq!((sheet.age(), sheet.initiative, sheet.support, sheet.rads, sheet.weight()), (25, 2, true, 21, 73));
    let levels = ["Language (Czech)", "Language (Slovak)", "Riding", "Tracking", "Swimming", "Computer", "Small Arms"];
    assert_eq!(levels.map(|it| sheet.level(it)), [10, 10, 5, 3, 3, 3, 1]);
}

#[test]
fn low_attributes_are_raised_by_two_at_most() {
    // The first pair is rolled again.
    let hopeless = play(&recipe(1), &[1, 1, 1, 2, 1, 2, 1, 2, 1, 2, 2, 2, 6, 6], "Male|American|skip");
    assert_eq!(hopeless.draft.sheet.attributes, [3, 3, 3, 3, 4, 10]);
    let nearly = play(&recipe(1), &[3, 3, 3, 3, 3, 3, 3, 4, 3, 4, 3, 4], "Male|American|skip|6|4|5");
    assert_eq!(nearly.draft.sheet.attributes, [6, 4, 5, 5, 5, 5]);
}

#[test]
fn careers_open_with_schooling_skills_or_a_commission() {
    // STR 4, AGL 5, CON 5, INT 6, EDU 6, CHR 6.
    let plain = [3, 3, 3, 4, 3, 4, 4, 4, 4, 4, 4, 4];
    let after = |answers: &str| play(&recipe(5), &plain, &format!("{YOUTH}{answers}"));
    assert!(offered(&after(""), "Army") && !offered(&after(""), "Marines") && !offered(&after(""), "Muster out"));
    assert!(!offered(&after("|Army"), "Infantry Officer") && !offered(&after("|Army"), "Artillery Enlisted"));
    assert!(offered(&after("|Army|I hold a commission"), "Infantry Officer"));
    assert!(offered(&after("|Education|National Military Academy|skip|skip|no|Navy"), "Naval Officer"));
    let studied = |skills: &str| after(&format!("|Education|Undergraduate University|{skills}|skip|no|Education"));
    assert!(offered(&studied("Biology 3, Chemistry 2"), "Medical School"));
    assert!(!offered(&studied("Biology 3, Chemistry 1"), "Medical School"));
    assert!(!offered(&after("|Civilian"), "Prison") && !offered(&after("|Civilian"), "Government Agent"));
    let marines = Vec::from_iter(Field::Marines.careers().iter().map(Career::to_string));
    assert_eq!((Field::Army.careers().len(), marines.len()), (25, 22));
    assert!(marines.iter().all(|it| !["Ranger", "Airborne", "Special"].iter().any(|elite| it.starts_with(elite))));
}

#[test]
fn an_agent_may_sit_out_the_draft_and_anyone_may_muster_out() {
    let answers = format!(
        "{YOUTH}|Education|Undergraduate University|skip|skip|yes|Civilian|Government Agent|skip|skip|Muster out|no|skip|skip"
    );
    let sheet = play(&recipe(9), &[&STRONG[..], &[1, 1, 3], &[1; 4]].concat(), &answers).draft.sheet;
    assert_eq!((sheet.terms, sheet.initiative, sheet.rads, sheet.pool), (3, 2, 4, Pool { military: 0, other: 2 }));
}

#[test]
fn a_pack_gives_skills_ranks_and_double_levels_in_wartime() {
    let answers = "Male|American|skip|Rowing|Haggling|Whistling|Beekeeping\
                   |Army|Armor Enlisted|skip|Slingshot|Rowing|no|Army|Infantry Enlisted|yes|Rowing\
                   |Army|Infantry Enlisted|Marching|Marching|Marching|Marching|Shouting";
    // The second promotion takes +1 for INT and +2 for the change of arm.
    let end = play(&Recipe { tables: template(), ..recipe(2) }, &[&STRONG[..], &[5, 3, 1, 1, 1]].concat(), answers);
    let sheet = &end.draft.sheet;
    assert_eq!(["Rowing", "Slingshot", "Marching", "Shouting"].map(|it| sheet.level(it)), [4, 4, 7, 3]);
    assert_eq!((&*sheet.words.rank, sheet.skills[0].attribute), ("Old Oak", Some(Attribute::Chr)));
}

#[test]
fn random_characters_keep_the_rules() {
    let mut dice = Fair(StdRng::seed_from_u64(22));
    let methods = [Method::Classic, Method::Modern(8, 10), Method::RevisedD100, Method::RevisedD10];
    let mut seen = std::collections::BTreeSet::new();
    for (tables, war) in [Tables::default(), template()].iter().flat_map(|it| methods.map(|war| (it, war))) {
        let recipe = Recipe { war, tables: tables.clone(), by_chance: true };
        for _ in 0..150 {
            let mut log = Log::default();
            let Position { draft, ask, .. } = log.finish_at_random(&recipe, &mut dice);
            assert!(ask.is_none() && draft.sheet.check().is_ok(), "{draft:?}");
            assert!((1..=7).contains(&draft.sheet.initiative) && (2..=11).contains(&draft.sheet.terms));
            assert_eq!(log.position(&recipe).draft.sheet, draft.sheet);
            if let [.., Event::Attributes(rolled), Event::Raised(raised)] = draft.chapters[0].1[..4] {
                let most = rolled.map(|it| (it + 2).min(10));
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
    let flaw = |toml: &str| crate::files::pack::read("a.toml", format!("[v22]\n{toml}").as_bytes()).err().unwrap().0;
    assert!(flaw("careers = [{ name = 'Farmr' }]").contains("write it like Farmer"));
    assert!(flaw("skills = { Rowing = 'STR' }\nsecondary = ['Riding']").contains("\"Riding\", which is not among"));
    assert!(flaw("skills = { Rowing = 'EMP' }").contains("Rowing: unknown name"));
    assert!(flaw("nco = { Shouting = 11 }").contains("0 to 10"));
    assert!(flaw("ageing = { LUCK = 4 }").contains("LUCK"));
    assert!(flaw("backgrounds = []").contains("backgrounds"));
}
