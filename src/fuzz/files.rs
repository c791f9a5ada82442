//! What people upload.

use std::sync::LazyLock;

use proptest::{
    collection::vec,
    prelude::*,
    sample::{Index, select},
};
use rand::{SeedableRng, rngs::StdRng};
use serde_json::{Value, json};

use crate::{
    commands::describe_file_error,
    files::{character, pack},
    fuzz::{TRAPS, damaged, variations_of},
    limits::NAME_CHARS,
    rules::{
        costs::{ChargedSoFar, RollCosts},
        creation::{FourthCreationMethod, FourthProcedure},
        dice::FairDice,
        game::AnySheet,
        names::normalize,
        options::Rules,
        owb,
        sheet::{FourthEditionSheet, prepare::RollTool},
        steps::StepLog,
        v22,
    },
};

const FOUNDRY: &str = include_str!("../../tests/fixtures/foundry.json");

static CHARACTERS: LazyLock<[String; 5]> = LazyLock::new(|| {
    let AnySheet::Fourth(mut sheet) = character::read(FOUNDRY.as_bytes()).unwrap().sheet else { panic!() };
    sheet.story.push("Youth: long ago".into());
    let mut v22 = v22::V22Sheet::default();
    let mut owb = owb::OwbSheet::default();
    v22.edit("STR 7, Small Arms (STR) 4, initiative 6, wound slight, note Lost").unwrap();
    owb.edit("Str 14, class Sniper, level 2, initiative 5, languages Polish").unwrap();
    let [fourth, v22, owb] = [sheet.into(), v22.into(), owb.into()]
        .map(|sheet: AnySheet| String::from_utf8(character::write("Marta", false, &sheet)).unwrap());
    [FOUNDRY.to_owned(), FOUNDRY.replace("\"system\"", "\"data\""), fourth, v22, owb]
});

/// The JSON pointers of all that a value holds.
fn pointers(value: &Value, place: &str) -> Vec<String> {
    let fields = value.as_object().into_iter().flatten().map(|(key, inner)| (key.clone(), inner));
    let items = value.as_array().into_iter().flatten().enumerate().map(|(at, inner)| (at.to_string(), inner));
    let inner = fields.chain(items).flat_map(|(key, inner)| pointers(inner, &format!("{place}/{key}")));
    [place.to_owned()].into_iter().chain(inner).collect()
}

/// Still JSON, but with some values of another type, size or place.
fn reshaped(json: impl Strategy<Value = String>) -> impl Strategy<Value = String> {
    (json, vec((0..6u8, any::<Index>(), any::<Index>(), select(TRAPS)), 1..4)).prop_map(|(text, edits)| {
        let mut json: Value = serde_json::from_str(&text).unwrap();
        for (kind, at, other, trap) in edits {
            let pointers = pointers(&json, "");
            let place = at.get(&pointers);
            let other = json.pointer(other.get::<String>(&pointers)).unwrap().clone();
            let value = json.pointer_mut(place).unwrap();
            *value = match (kind, value.take()) {
                (0 | 1, _) => serde_json::from_str(trap).unwrap_or_else(|_| trap.into()),
                (2, _) => trap.repeat(45).into(),
                (3, _) => other,
                (4, Value::Array(items)) => [&items[..], &items].concat().into(),
                (4, value) => json!([value]),
                _ => Value::Null,
            };
        }
        json.to_string()
    })
}

pub fn character_files() -> impl Strategy<Value = String> {
    let valid = || select(&CHARACTERS[..]);
    prop_oneof![reshaped(valid()), variations_of(valid())]
}

/// Any of a pack's columns, over rows of cells that suit some column.
fn spreadsheets() -> impl Strategy<Value = String> {
    let column =
        "rof|crit|blast|armor|mag|spares|weight|count|rating|locations|stats|gear|STR|type|d6|text|effect|price";
    let cell = r#"|[0-9]|[+-]?[0-9]{1,4}(\.0)?|[A-D]|torso|npc|str B|1-6|-1 cuf|"a,b"|1/4"#;
    (vec(column, 0..4), vec(("[a-z]{1,6}", vec(cell, 4)), 1..4), "[,;\t|]").prop_map(|(columns, rows, separator)| {
        let line = |first: &str, second: &str, rest: &[String]| {
            Vec::from_iter([first, second].into_iter().chain(rest.iter().map(String::as_str))).join(&separator) + "\n"
        };
        let rows = rows.iter().map(|(name, cells)| line(name, "2", &cells[..columns.len()]));
        line("name", "damage", &columns) + &String::from_iter(rows)
    })
}

/// Each is a file's name and its text.
pub fn pack_files() -> impl Strategy<Value = (&'static str, String)> {
    let templates = select(&pack::TEMPLATES[..]).prop_flat_map(|(name, text)| {
        (Just(name), prop_oneof![3 => damaged(Just(text.to_owned())), 1 => variations_of(Just(text.to_owned()))])
    });
    prop_oneof![3 => templates, 1 => (Just("a.csv"), variations_of(spreadsheets()))]
}

#[track_caller]
pub fn comes_back(sheet: impl Into<AnySheet>) {
    let sheet = sheet.into();
    // The file knows items by name, and has no ids.
    let renumbered = |mut sheet: AnySheet| {
        if let AnySheet::Fourth(sheet) = &mut sheet {
            sheet.gear.take_ids_from(&Default::default());
        }
        sheet
    };
    assert_eq!(
        character::read(&character::write("Kim", false, &sheet)).map(|read| renumbered(read.sheet)),
        Ok(renumbered(sheet))
    );
}

/// The sheet can be stored, exported, rolled from and charged for a push.
#[track_caller]
fn assert_playable(sheet: &FourthEditionSheet) {
    comes_back(sheet.clone());
    let mut dice = FairDice(StdRng::seed_from_u64(2000));
    let rules = Rules::default();
    for line in ["ranged combat ammo:1", "close combat", "cuf"] {
        let Ok(prepared) = sheet.prepare(&line.parse().unwrap(), RollTool::Usual, None, rules) else { continue };
        let mut roll = prepared.check.roll(rules, &mut dice);
        let mut after = sheet.clone();
        let _ = roll.push(None, &mut dice);
        RollCosts::of(&roll, ChargedSoFar::Nothing).charge(&mut after, prepared.item.map(|item| item.id));
        assert_eq!(after.check(), Ok(()));
    }
}

proptest! {
    #![proptest_config(crate::rules::seeded(200))]

    #[test]
    fn an_imported_character_plays(text in character_files()) {
        match character::read(text.as_bytes()).map(|read| read.sheet) {
            Ok(AnySheet::Fourth(sheet)) => assert_playable(&sheet),
            Ok(classic) => comes_back(classic),
            Err(_) => {}
        }
    }

    #[test]
    fn a_loaded_pack_plays((name, text) in pack_files(), seed: u64) {
        let Ok(pack::ParsedPack { pack, .. }) = pack::read(name, text.as_bytes()) else { return Ok(()) };
        prop_assert_eq!(&serde_json::from_slice::<pack::Pack>(&serde_json::to_vec(&pack)?)?, &pack);
        prop_assert!(pack.tables.iter().all(|table| table.dice.results().iter().all(|&result| table.row(result).is_some())));
        prop_assert!(pack.is_within_limits(), "it would not come back from a campaign's export");
        pack.npcs.iter().for_each(|npc| assert_playable(&npc.sheet));
        for item in pack.gear {
            let mut sheet = FourthEditionSheet::default();
            sheet.gear.add(item);
            assert_playable(&sheet);
        }
        for method in [FourthCreationMethod::Archetype, FourthCreationMethod::Lifepath] {
            let procedure = FourthProcedure { method, edition: Default::default(), tables: pack.creation.clone() };
            let end = StepLog::default().finish_at_random(&procedure, &mut FairDice(StdRng::seed_from_u64(seed)));
            prop_assert!(end.ask.is_none());
            assert_playable(&end.draft.sheet());
        }
        let procedure = v22::creation::V22Procedure { tables: pack.v22, by_chance: true, ..Default::default() };
        prop_assert!(StepLog::default().finish_at_random(&procedure, &mut FairDice(StdRng::seed_from_u64(seed))).ask.is_none());
    }

    #[test]
    fn a_pack_takes_a_sound_name_from_its_file_or_is_refused(name in super::variations_of_examples(&["our_guns.csv", "A.B.TSV", ".csv"])) {
        let Ok(read) = pack::read(&name, b"name,damage\nPike,1") else { return Ok(()) };
        prop_assert!((1..=NAME_CHARS).contains(&normalize(&read.pack.name).chars().count()));
    }

    #[test]
    fn bytes_that_are_no_text_are_refused(mut bytes: Vec<u8>, name in "a\\.(csv|toml)") {
        bytes.extend([b'a', 0xff, 0xff]);
        prop_assert!(pack::read(&name, &bytes).is_err() && character::read(&bytes).is_err());
    }
}

#[test]
fn deep_nesting_and_crowds_of_one_name_are_refused() {
    for (open, close) in [("[", "]"), ("{\"a\":", "}"), ("{a=", "}")] {
        let nested = format!("{}1{}", open.repeat(100_000), close.repeat(100_000));
        assert!(character::read(nested.as_bytes()).is_err());
        assert!(pack::read("a.toml", format!("items = {nested}").as_bytes()).is_err());
    }
    assert!(pack::read("a.toml", format!("{}a = 1", "a.".repeat(100_000)).as_bytes()).is_err());
    let mut actor: Value = serde_json::from_str(FOUNDRY).unwrap();
    actor["items"] = vec![json!({ "name": "Pike", "type": "weapon" }); 1000].into();
    assert!(describe_file_error(&character::read(actor.to_string().as_bytes()).unwrap_err()).contains("kinds of gear"));
}
