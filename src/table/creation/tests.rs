//! Creations as releases have stored them. Add to the fixture, and never change what is in it.

use serde_json::Value;

use super::*;
use crate::engine::record::decode;

fn outline(progress: ProcedureState<FourthProcedure>, details: &CreationDetails) -> String {
    let draft = details.applied_to(&progress.draft);
    let sheet = draft.sheet();
    let ratings: String = sheet.attributes.values().chain([&sheet.cuf]).map(ToString::to_string).collect();
    let skills = sheet.skills.iter().map(|(skill, rating)| format!("{skill} {rating}"));
    let gear = draft.gear.iter().map(|(name, count)| format!("{name} x{count}"));
    let state = match progress.ask {
        Some(ask) => format!("{} options", ask.options.len()),
        None => format!("{} rads", sheet.permanent_rads),
    };
    let careers = draft.careers.iter().map(ToString::to_string);
    let parts = [ratings, state]
        .into_iter()
        .chain(careers)
        .chain(draft.rank)
        .chain(skills)
        .chain(sheet.specialties.into_iter().map(|specialty| specialty.name));
    parts.chain(gear).collect::<Vec<_>>().join(", ")
}

#[test]
fn stored_creations_open_where_they_were_left() {
    fn record<R: Record>(stored: &Value) -> R {
        decode(stored.to_string().as_bytes()).unwrap()
    }
    let fixture: Value = serde_json::from_str(include_str!("../../../tests/fixtures/creations.json")).unwrap();
    let cases = fixture["creations"].as_array().unwrap();
    assert!(cases.len() >= 10);
    for case in cases {
        let CreationTablesSnapshot(tables) = record(&fixture["tables"][case["tables"].as_str().unwrap()]);
        let Creation { game: CreationLog::Fourth { method, edition, log }, details, .. } = record(&case["record"])
        else {
            panic!("another game")
        };
        assert_eq!(outline(log.replay(&FourthProcedure { method, edition, tables }), &details), case["opens_as"]);
    }
}

const OLDER: &str = "tests/fixtures/older-creations.json";

/// The sheet that a finished creation in a classic game comes to.
fn older_sheet(game: &CreationLog) -> Value {
    match game {
        CreationLog::V22 { procedure, log } => serde_json::to_value(log.replay(&**procedure).draft.sheet).unwrap(),
        CreationLog::Owb { procedure, log } => serde_json::to_value(log.replay(procedure).draft.sheet).unwrap(),
        CreationLog::Fourth { .. } => panic!("another game"),
    }
}

#[test]
#[ignore = "writes a fixture"]
fn write_older_creations() {
    use rand::{SeedableRng, rngs::StdRng};

    use crate::rules::{dice::FairDice, owb::creation::OwbAbilityMethod as Abilities, v22::war::WarMethod as War};

    let mut dice = FairDice(StdRng::seed_from_u64(2000));
    let mut games = Vec::new();
    let tables = crate::files::pack::read("v22.toml", include_bytes!("../../../data/v22.toml")).unwrap().pack.v22;
    for war in [War::Classic, War::Modern(3, 5), War::RevisedD100, War::RevisedD10] {
        let procedure = v22::creation::V22Procedure { war, tables: tables.clone(), by_chance: false };
        let mut log = StepLog::default();
        log.finish_at_random(&procedure, &mut dice);
        games.push(CreationLog::V22 { procedure: Box::new(procedure), log });
    }
    for (method, level) in
        [Abilities::Twilight, Abilities::Points, Abilities::InOrder, Abilities::Arranged].into_iter().zip(1..)
    {
        let individual_initiative = level % 2 == 0;
        let procedure = owb::creation::OwbProcedure {
            counts_levels: true,
            level,
            method,
            play: Default::default(),
            individual_initiative,
            by_chance: false,
        };
        let mut log = StepLog::default();
        log.finish_at_random(&procedure, &mut dice);
        games.push(CreationLog::Owb { procedure, log });
    }
    let lines = games.iter().map(|game| serde_json::to_string(&(game, older_sheet(game))).unwrap());
    let mut file = std::fs::File::create_new(OLDER).unwrap();
    std::io::Write::write_all(&mut file, format!("[\n{}\n]\n", Vec::from_iter(lines).join(",\n")).as_bytes()).unwrap();
}

#[test]
fn stored_creations_in_the_older_games_come_to_the_same_sheets() {
    let cases: Vec<(CreationLog, Value)> = serde_json::from_slice(&std::fs::read(OLDER).unwrap()).unwrap();
    assert!(cases.len() >= 8);
    cases.iter().for_each(|(game, sheet)| assert_eq!(older_sheet(game), *sheet));
}
