use std::time::Duration;

use serde_json::json;

use crate::{
    cli::run,
    harness::{KOWALSKI, TestTable},
};

#[test]
fn an_export_comes_back_whole() {
    let mut table = TestTable::new();
    table.say(&format!("{KOWALSKI}\n/gear armor Vest rating:1 locations:all weight:0,5\n/roll ranged ammo:2"));
    table.say("/character edit xp 3, specialty Sniper, injury Knee -1 mobility -2 lethal shift, note Zażółć\n/character export");
    let first = table.console.file("kowalski.json").unwrap();
    table.say("in dm\n/character import kowalski.json\n/character export").lacks("Left out");
    assert_eq!(table.console.file("kowalski.json").unwrap(), first);

    let text = String::from_utf8(first).unwrap();
    for (from, to, said) in [
        ("\"version\": 1", "\"version\": 2", "newer"),
        ("\"capacity\": 30", "\"capacity\": 3", "limit"),
        ("{", "", "not JSON"),
    ] {
        let file = table.file("bad.json", text.replace(from, to));
        table.say(&format!("/character import {file}")).private().has(said);
    }
    table.say("/character list").lacks("(2)");
}

#[test]
fn a_foundry_actor_is_read_in_both_layouts() {
    let mut table = TestTable::new();
    let actor = include_str!("../fixtures/foundry.json");
    for text in [actor.to_owned(), actor.replace("\"system\"", "\"data\"")] {
        let file = table.file("fvtt-Actor-marta.json", text);
        table.say(&format!("/character import {file}\n/character sheet full:true"))
            .has("STR B · AGL A · INT C · EMP D · CUF B\n│ Ranged Combat B · Medical Aid D\n│ Steady\n│ Damage 2/7 · Stress 1/4")
            .has("Sore (−1 CUF, lethal each shift)")
            .has("✋ Heron · 18/30, no spare · assault rifle · 6x40 · RoF 4 · damage 3 · crit 4 · armor −1 · range 5 · reliability 4/5")
            .has("6x40 magazine has other figures than what Heron fires now")
            .has("Wren · 0/9")
            .has("Spoon · melee · damage 1 · reliability 3/5")
            .has("Vest · armor 1 on torso · in backpack")
            .has("Odd shells ×7")
            .has("Appearance: Tall & tired")

            .has("Sore: -2 to travel.march");
        table.say("/character sheet full:true").has("⭐ Steady: +1 ");
    }
}

fn actor(recon: &str, items: serde_json::Value) -> String {
    let score = |score: &str| json!({ "score": score });
    let attributes = json!({ "str": score("C"), "agl": score("C"), "int": score("C"), "emp": score("C") });
    let system = json!({ "attributes": attributes, "skills": { "recon": score(recon) }, "cuf": score("C") });
    json!({ "name": "Zofia", "type": "character", "system": system, "items": items }).to_string()
}

#[test]
fn a_foundry_actor_keeps_what_changes_play() {
    let item = |id: &str, kind: &str, system| json!({ "_id": id, "name": id.trim_end_matches('+'), "type": kind, "system": system });
    let gun = |id, class, calibre, max, target| {
        item(
            id,
            "weapon",
            json!({ "itemType": class, "ammo": calibre, "damage": 2, "mag": { "max": max, "target": target } }),
        )
    };
    let ammo = |id, calibre, value, max, magazine| {
        item(
            id,
            "ammunition",
            json!({ "itemType": calibre, "qty": 1, "ammo": { "value": value, "max": max }, "props": { "magazine": magazine } }),
        )
    };
    let round = |id, damage| {
        item(
            id,
            "ammunition",
            json!({ "itemType": "84mm", "ammo": { "value": 1, "max": 1 }, "override": true, "damage": damage }),
        )
    };
    let supply =
        |id, qty| item(id, "gear", json!({ "qty": qty, "weight": 1, "reliability": { "value": 0, "max": 0 } }));
    let items = json!([
        gun("Pistol", "Pistol", "9x18", 8, "P"),
        gun("Rifle", "Rifle", "9x18 long", 30, "R"),
        gun("Pump", "Shotgun", "12 GA", 5, "Shells"),
        gun("Bow", "Bow", "Arrow", 1, "Arrows"),
        gun("Tube", "ATRL", "84mm", 1, "HEAT"),
        ammo("P", "9x18", 7, 8, true),
        ammo("R", "9x18 long", 30, 30, true),
        ammo("9x18 long magazine", "9x18 long", 30, 30, true),
        ammo("Shells", "12 GA", 24, 24, false),
        ammo("Arrows", "Arrow", 12, 12, false),
        round("HEAT", 7),
        round("HE", 4),
        supply("Rations", 3),
        supply("Rations+", 7),
        item(
            "Axe",
            "weapon",
            json!({ "skill": "mobility", "damage": 2, "ammo": "", "mag": { "max": 1, "target": "" } })
        ),
        item(
            "Law",
            "weapon",
            json!({ "itemType": "ATRL", "qty": 2, "damage": 6, "mag": { "max": 1 }, "props": { "disposable": true } })
        ),
        item(
            "Mule",
            "specialty",
            json!({ "rollModifiers": { "0": { "name": "constant.encumbrance", "value": "+4" } } })
        ),
        item("Sprain", "injury", json!({ "healTime": "2D6" })),
    ]);
    let mut table = TestTable::new();
    let file = table.file("zofia.json", actor("C", items));
    table.say(&format!("/character import {file}")).has("HE has other figures than what Tube fires now");
    table
        .say("/character sheet full:true")
        .has("Pistol · 7/8, no spare")
        .has("Rifle · 30/30, spare 30 ·")
        .has("Pump · 5/5, spare 3×5 + 4 ·")
        .has("Arrows ×12")
        .has("Tube · 1/1, no spare · heavy · 84mm · damage 7")
        .has("Rations ×10")
        .has("Axe · thrown")
        .has("Law · 1/1, spare 1 · heavy")
        .has("Sprain (heals in 2D6 days)")
        .has("Carried 11.25/12")
        .lacks("Rations (2)")
        .lacks("broken");
    table.say("/attack weapon:Axe target:Door\n/attack weapon:Law target:Door").has("Mobility").has("0/1");
}

#[test]
fn importing_a_character_again_replaces_the_sheet() {
    let mut table = TestTable::new();
    let first = table.file("1.json", actor("C", json!([])));
    let second = table.file("2.json", actor("B", json!([])));
    table.say(&format!("/init start\nas Sam\n/character import {first}\njoin"));
    table.say(&format!("/character import {second}")).has("over the sheet of that name").has("Recon B");
    table.say("/character list").lacks("(2)");
    table.say("/character edit damage 2\n/init show").has("Zofia · damage 2");
    table.say("/undo\n/undo\n/character sheet").has("Recon C");
    table.say(&format!("as Kim\n/character import {second}")).has("Zofia (2)");
}

#[test]
fn a_critical_hit_finds_a_titled_table_and_lands_as_its_columns_say() {
    let mut table = crate::attacks::fight();
    let file = table.file("Sheet2.csv", "Critical torso,,,\nD10,Injury,Lethal,Time Limit,Effects\n1-10,Nicked artery,Yes,Stretch,\"Cannot run, RECON −1\"");
    table.say(&format!("as Alex\n/pack load {file}\nfaces 6 6 3 4\n/attack as:Guard target:Kowalski\napply"));
    table.say("/character sheet Kowalski").has("Nicked artery (−1 Recon, lethal each stretch, Cannot run)");
    table.say("/table Sheet2").has("Critical torso");
}

#[test]
fn packs_supply_gear_and_tables_to_their_campaign() {
    let mut table = TestTable::new();
    table.say("/pack template\n/pack load weapons.csv\n/pack load encounters.csv").private().has("3 weapons");
    table.say(&format!("{KOWALSKI}\n/pack load pack.toml")).has("Only a referee");
    table
        .say("suggest /gear weapon wr\n/gear weapon wren pistol mag:12")
        .has("Suggestions: Wren pistol")
        .has("9/12")
        .has("RoF 2");
    table.say("faces 6 4\n/table back").has("2d6 → 10\n│ A postman");
    table.say("in dm\n/table back").private().has("no table");

    let bad = table.file("weapons.csv", "name;damage\nFine;1\nBad;lots");
    let huge = table.file("huge.csv", " ".repeat(2_000_001));
    table
        .say(&format!("/pack load {bad}\n/pack load {huge}\n/pack list"))
        .has("Row 3: damage \"lots\"")
        .has("2 MB")
        .has("No file is loaded yet");
    assert!(run(&format!("pack check {bad}")).unwrap_err().contains("Row 3"));
    assert!(run("pack check data/pack.toml").unwrap().contains("Table Critical torso · d10"));
}

#[test]
fn a_slow_download_is_deferred() {
    let mut table = TestTable::new();
    table.standin.slow_down("GET /attachments", Duration::from_millis(3100));
    table.say("/pack template\n/pack load pack.toml").private().has("thinking").has("Loaded Example");
}
