//! Creations as releases have stored them. Add to the fixture, and never change what is in it.

use serde_json::Value;

use super::*;
use crate::store::decode;

fn outline(progress: Position<Recipe>, details: &Details) -> String {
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
    let parts = [ratings, state].into_iter().chain(careers).chain(draft.rank).chain(skills).chain(sheet.specialties);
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
        let KeptTables(tables) = record(&fixture["tables"][case["tables"].as_str().unwrap()]);
        let Creation { game: Game::Fourth { method, log }, details, .. } = record(&case["record"]) else {
            panic!("another game")
        };
        assert_eq!(outline(log.position(&Recipe { method, tables }), &details), case["opens_as"]);
    }
}
