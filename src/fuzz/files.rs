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
    files::{export, pack},
    fuzz::{TRAPS, around, damaged},
    rules::{
        costs::{Charged, Costs},
        creation::{Method, Recipe},
        dice::Fair,
        game::AnySheet,
        names::{MAX_NAME, tidy},
        options::Rules,
        owb,
        sheet::{Sheet, prepare::Tool},
        steps::Log,
        v22,
    },
};

const FOUNDRY: &str = include_str!("../../tests/fixtures/foundry.json");

static CHARACTERS: LazyLock<[String; 5]> = LazyLock::new(|| {
    let AnySheet::Fourth(mut sheet) = export::read(FOUNDRY.as_bytes()).unwrap().sheet else { panic!() };
    sheet.story.push("Youth: long ago".into());
    let (mut v22, mut owb) = (v22::Sheet::default(), owb::Sheet::default());
    v22.edit("STR 7, Small Arms (STR) 4, initiative 6, wound slight, note Lost").unwrap();
    owb.edit("Str 14, class Sniper, level 2, initiative 5, languages Polish").unwrap();
    let [fourth, v22, owb] = [sheet.into(), v22.into(), owb.into()]
        .map(|sheet: AnySheet| String::from_utf8(export::write("Marta", false, &sheet)).unwrap());
    [FOUNDRY.to_owned(), FOUNDRY.replace("\"system\"", "\"data\""), fourth, v22, owb]
});

/// The JSON pointers of all that a value holds.
fn places(value: &Value, place: &str) -> Vec<String> {
    let fields = value.as_object().into_iter().flatten().map(|(key, inner)| (key.clone(), inner));
    let items = value.as_array().into_iter().flatten().enumerate().map(|(at, inner)| (at.to_string(), inner));
    let inner = fields.chain(items).flat_map(|(key, inner)| places(inner, &format!("{place}/{key}")));
    [place.to_owned()].into_iter().chain(inner).collect()
}

/// Still JSON, but with some values of another type, size or place.
fn reshaped(json: impl Strategy<Value = String>) -> impl Strategy<Value = String> {
    (json, vec((0..6u8, any::<Index>(), any::<Index>(), select(TRAPS)), 1..4)).prop_map(|(text, edits)| {
        let mut json: Value = serde_json::from_str(&text).unwrap();
        for (kind, at, other, trap) in edits {
            let places = places(&json, "");
            let (place, other) = (at.get(&places), json.pointer(other.get::<String>(&places)).unwrap().clone());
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
    let sound = || select(&CHARACTERS[..]);
    prop_oneof![reshaped(sound()), around(sound())]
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

/// With their names.
pub fn pack_files() -> impl Strategy<Value = (&'static str, String)> {
    let templates = select(&pack::TEMPLATES[..]).prop_flat_map(|(name, text)| {
        (Just(name), prop_oneof![3 => damaged(Just(text.to_owned())), 1 => around(Just(text.to_owned()))])
    });
    prop_oneof![3 => templates, 1 => (Just("a.csv"), around(spreadsheets()))]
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
        export::read(&export::write("Kim", false, &sheet)).map(|read| renumbered(read.sheet)),
        Ok(renumbered(sheet))
    );
}

/// It can be stored, exported, rolled from and charged for a push.
#[track_caller]
fn plays(sheet: &Sheet) {
    comes_back(sheet.clone());
    let (mut dice, rules) = (Fair(StdRng::seed_from_u64(2000)), Rules::default());
    for line in ["ranged combat ammo:1", "close combat", "cuf"] {
        let Ok(prepared) = sheet.prepare(&line.parse().unwrap(), Tool::Usual, None, rules) else { continue };
        let (mut roll, mut after) = (prepared.check.roll(rules, &mut dice), sheet.clone());
        let _ = roll.push(None, &mut dice);
        Costs::of(&roll, Charged::Nothing).charge(&mut after, prepared.item.map(|item| item.id));
        assert_eq!(after.check(), Ok(()));
    }
}

proptest! {
    #![proptest_config(crate::rules::seeded(200))]

    #[test]
    fn an_imported_character_plays(text in character_files()) {
        match export::read(text.as_bytes()).map(|read| read.sheet) {
            Ok(AnySheet::Fourth(sheet)) => plays(&sheet),
            Ok(older) => comes_back(older),
            Err(_) => {}
        }
    }

    #[test]
    fn a_loaded_pack_plays((name, text) in pack_files(), seed: u64) {
        let Ok(pack::Read { pack, .. }) = pack::read(name, text.as_bytes()) else { return Ok(()) };
        prop_assert_eq!(&serde_json::from_slice::<pack::Pack>(&serde_json::to_vec(&pack)?)?, &pack);
        prop_assert!(pack.tables.iter().all(|it| it.dice.results().iter().all(|&result| it.row(result).is_some())));
        prop_assert!(pack.is_within_limits(), "it would not come back from a campaign's export");
        pack.npcs.iter().for_each(|npc| plays(&npc.sheet));
        for item in pack.gear {
            let mut sheet = Sheet::default();
            sheet.gear.add(item);
            plays(&sheet);
        }
        for method in [Method::Archetype, Method::Lifepath] {
            let recipe = Recipe { method, tables: pack.creation.clone() };
            let end = Log::default().finish_at_random(&recipe, &mut Fair(StdRng::seed_from_u64(seed)));
            prop_assert!(end.ask.is_none());
            plays(&end.draft.sheet());
        }
        let recipe = v22::creation::Recipe { tables: pack.v22, by_chance: true, ..Default::default() };
        prop_assert!(Log::default().finish_at_random(&recipe, &mut Fair(StdRng::seed_from_u64(seed))).ask.is_none());
    }

    #[test]
    fn a_pack_takes_a_sound_name_from_its_file_or_is_refused(name in super::like(&["our_guns.csv", "A.B.TSV", ".csv"])) {
        let Ok(read) = pack::read(&name, b"name,damage\nPike,1") else { return Ok(()) };
        prop_assert!((1..=MAX_NAME).contains(&tidy(&read.pack.name).chars().count()));
    }

    #[test]
    fn bytes_that_are_no_text_are_refused(mut bytes: Vec<u8>, name in "a\\.(csv|toml)") {
        bytes.extend([b'a', 0xff, 0xff]);
        prop_assert!(pack::read(&name, &bytes).is_err() && export::read(&bytes).is_err());
    }
}

#[test]
fn deep_nesting_and_crowds_of_one_name_are_refused() {
    for (open, close) in [("[", "]"), ("{\"a\":", "}"), ("{a=", "}")] {
        let nested = format!("{}1{}", open.repeat(100_000), close.repeat(100_000));
        assert!(export::read(nested.as_bytes()).is_err());
        assert!(pack::read("a.toml", format!("items = {nested}").as_bytes()).is_err());
    }
    assert!(pack::read("a.toml", format!("{}a = 1", "a.".repeat(100_000)).as_bytes()).is_err());
    let mut actor: Value = serde_json::from_str(FOUNDRY).unwrap();
    actor["items"] = vec![json!({ "name": "Pike", "type": "weapon" }); 1000].into();
    assert!(export::read(actor.to_string().as_bytes()).unwrap_err().0.contains("kinds of gear"));
}
