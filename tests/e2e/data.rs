//! Exporting, importing and erasing a campaign, and a user's own data.

use std::{collections::BTreeMap, fs, path::Path};

use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};
use serde_json::{Value, json};

use crate::{
    backups::{UPKEEP_DONE, gzip, next_day},
    harness::{KOWALSKI, TestTable},
    stored::play_everything,
};

pub fn download(table: &mut TestTable, line: &str, name: &str) -> Value {
    table.say(line).private().has(name);
    serde_json::from_slice(&table.console.file(name).unwrap()).unwrap()
}

pub fn export(table: &mut TestTable) -> Value {
    download(table, "as Alex\n/campaign export", "campaign.json")
}

/// What a store holds of its campaigns, without the bookkeeping.
pub fn stored_campaigns(table: &mut TestTable) -> BTreeMap<String, Value> {
    let mut stored = table.stored();
    stored.retain(|key, _| !["revision", "clock", "receipt", "erasure"].contains(&key.split('/').nth(2).unwrap()));
    table.start();
    stored
}

#[test]
fn an_erased_campaign_comes_back_from_its_export() {
    let mut table = TestTable::new();
    let buttons = play_everything(&mut table);
    table.say("in #general");
    let file = export(&mut table);
    let before = stored_campaigns(&mut table);
    table.say("/campaign erase\n/campaign erase confirm:Kalisz").private().has("`/campaign erase confirm:Main`");
    table.say("as Sam\n/campaign erase confirm:Main\n/campaign export").private().has("Manage Server").lacks(".json");
    assert_eq!(stored_campaigns(&mut table), before);

    table.say("as Alex\n/campaign erase confirm: main").has("Erased Main");
    let left = stored_campaigns(&mut table);
    assert_eq!(
        Vec::from_iter(left.keys().filter_map(|key| key.split_once("/0/")).map(|(_, path)| path)),
        ["directory/"]
    );
    assert!(left.len() > 1, "the server's other campaign stays");
    table.press_id(&buttons["push"]).private().has("no longer");

    let path = table.file("campaign.json", file.to_string());
    table.say(&format!("/campaign import {path}")).has("Imported Main into Main: ");
    let after = stored_campaigns(&mut table);
    for (key, record) in &before {
        let left_out = key.contains("/change/");
        assert!(left_out || after.get(key) == Some(record), "{key}: {record} became {:?}", after.get(key));
    }
    table.say("as Sam\nfaces 6 6 6");
    table.press_id(&buttons["push"]).has("d10 2→6");
    table.say("as Alex");
    table.press_id(&buttons["next"]).has("still open");
    table.say("next anyway").has("Round 1: Kowalski");
}

#[test]
fn an_import_replaces_only_when_told_to_and_fits_its_new_server() {
    let mut table = TestTable::new();
    table.say(&format!(
        "/campaign referee role:@GM\n/init start\n{KOWALSKI}\n/roll B # Open\n/roll B secret # Mine\n/roll B blind # Veiled"
    ));
    let file = export(&mut table);
    assert!(!file.to_string().contains("Mine"));
    assert!(!download(&mut table, "/campaign export history:false", "campaign.json").to_string().contains("Open"));

    let text = format!("\u{feff}{}", serde_json::to_string_pretty(&file).unwrap().replace('\n', "\r\n"));
    let path = table.file("Campaign (1).JSON.GZ", gzip(&text));
    table.say("in other#general\n/character new Nowak stats:str a\n/roll A # Earlier");
    table.say(&format!("/campaign import {path}")).private().has("`confirm:Main`");
    table
        .say(&format!("/campaign import {path} confirm:Main"))
        .has("1 player character, 0 packs, 2 rolls")
        .has("1 fight in other channels")
        .has("another server's");
    table
        .say("/character list\n/history everywhere:true")
        .has("Kowalski")
        .has("Veiled")
        .lacks("Nowak")
        .lacks("Earlier");
    table.say("as Sam\nfaces 6 6 3\n/roll ranged combat 1a").has("27/30");
    table.say("in #general\n/character sheet").has("30/30");
}

#[test]
fn erasing_a_named_campaign_frees_its_name_and_its_channels() {
    let mut table = TestTable::new();
    table.say("/roll A # Old\n/campaign create Kalisz\n/campaign use Kalisz\n/roll A # New");
    table.say("/campaign erase confirm:Kalisz").has("now play the main campaign");
    table.say("/history\n/campaign create Kalisz").has("Old").lacks("New").has("Created");
    for (place, name) in [("dm", "Main"), ("guest", "Here")] {
        table.say(&format!("in {place}\n/roll A # Gone\n/campaign erase confirm:{name}")).has("starts afresh");
        table.say("/history").lacks("Gone");
    }
}

#[test]
fn a_bad_export_changes_nothing() {
    let mut table = TestTable::new();
    table.say(&format!("{KOWALSKI}\nfaces 2 3\n/roll B C"));
    let file = export(&mut table).to_string();
    let before = stored_campaigns(&mut table);
    let swollen = |records: &str| file.replace("\"records\":{", &format!("\"records\":{{{records}"));
    for (content, cause) in [
        ("hello".to_owned(), "not a campaign"),
        (file[..file.len() / 2].to_owned(), "cut short"),
        (file.replace("\"version\":1", "\"version\":2"), "newer t2kbot"),
        (file.replace("\"roll/", "\"drone/"), "newer t2kbot"),
        (file.replace("\"roll/", "\"directory/"), "newer t2kbot"),
        (file.replace("\"face\":2", "\"face\":11"), "damaged at its record roll/"),
        (file.replace("\"roll/1", "\"roll/9"), "damaged at its record roll/9"),
        (file.replace("\"xp\":0", "\"xp\":1000"), "damaged at its record character/"),
        (
            swollen(&format!(r#""pack/{}":[1,{{"npcs":[{}]}}],"#, 10u64.pow(15), "{},".repeat(500_000) + "{}")),
            "damaged at its record pack/",
        ),
        (swollen(&(0..=300_000).map(|n| format!("\"{n}\":0,")).collect::<String>()), "the limit is 300000 records"),
    ] {
        table.say(&format!("/campaign import {} confirm:Main", table.file("bad.json", content))).private().has(cause);
    }
    assert_eq!(stored_campaigns(&mut table), before);
}

fn json_pointers(value: &Value, at: String, found: &mut Vec<String>) {
    match value {
        Value::Array(items) => {
            items.iter().enumerate().for_each(|(n, item)| json_pointers(item, format!("{at}/{n}"), found))
        }
        Value::Object(fields) => {
            fields.iter().for_each(|(name, field)| json_pointers(field, format!("{at}/{name}"), found))
        }
        _ => {}
    }
    found.push(at);
}

/// `IMPORTS=5000` sets the number of files.
#[test]
fn no_edited_export_breaks_the_bot() {
    let mut table = TestTable::new();
    let buttons = play_everything(&mut table);
    table.say("in #general");
    table.tolerated.push("Unknown Message");
    let file = export(&mut table);
    let mut rng = StdRng::seed_from_u64(2000);
    let mut taken = 0;
    let paths = Vec::from_iter(file["records"].as_object().unwrap().keys());
    let rounds = std::env::var("IMPORTS").map_or(40, |rounds| rounds.parse().unwrap());
    for _ in 0..rounds {
        let mut edited = file.clone();
        let path = *paths.choose(&mut rng).unwrap();
        let mut found = Vec::new();
        json_pointers(&file["records"][path][1], "/1".to_owned(), &mut found);
        let place = found.choose(&mut rng).unwrap();
        let value = edited["records"][path].pointer_mut(place).unwrap();
        let numbers = [0, 1, 2, 7, 99, 255, 999, 9999, 999_999, -1, -9999, i32::MAX.into(), u32::MAX.into(), i64::MAX];
        *value = match &*value {
            Value::Number(_) => json!(numbers.choose(&mut rng)),
            Value::Bool(was) => json!(!was),
            Value::String(_) => json!(["", " ", "@everyone", &"🎲".repeat(3000)].choose(&mut rng)),
            Value::Array(items) => {
                items.iter().cycle().take(*[0, 1, 3, 30, 400].choose(&mut rng).unwrap()).cloned().collect()
            }
            Value::Object(fields) => fields.clone().into_iter().filter(|_| rng.random_ratio(2, 3)).collect(),
            Value::Null => json!(1),
        };
        println!("{path}{place} = {:.80}", value.to_string());
        let line = format!("as Alex\n/campaign import {} confirm:Main", table.file("edited.json", edited.to_string()));
        if !table.say(&line).text().contains("Imported") {
            continue;
        }
        taken += 1;
        let play = match path.split('/').next().unwrap() {
            "roll" | "dice" => {
                "/history everywhere:true\n/history show:luck everywhere:true\n/history show:csv everywhere:true"
            }
            "scene" | "scene-by-channel" | "hit-dice" | "stance" | "help" => {
                "/status\n/correct damage:1\nas Sam\n/attack target:Toll keeper 1\n/cuf"
            }
            "creation" | "creation-tables" | "creation-finished" => "as Kim\n/create resume\nas Lee\n/create resume",
            "pack" => "/pack list\n/table Weather\n/npc add Toll keeper\n/create random\nin #v22\n/v22 random",
            "fight" => {
                "/init show\n/init add Dog\n/init next\n/init next\n/init next\n/init back\n/status\n\
                        in #v22\n/init show\n/init add Dog\n/init next\n/init next\n/init next\n/init back"
            }
            _ => {
                "/campaign show\n/time shifts:1\n/npc list\n/status\n/character list\n/gear list as:stash\n/v22 pool\n\
                  as Kim\n/character sheet\nas Sam\n/character sheet\n/roll sneak\n/attack target:Toll keeper 1"
            }
        };
        table.say(&format!("{play}\nin #general")).lacks("went wrong").lacks("couldn't read");
        for (who, button) in
            [("Sam", "push"), ("Sam", "request"), ("Alex", "apply"), ("Alex", "blind"), ("Alex", "next")]
        {
            table.say(&format!("as {who}"));
            table.press_id(&buttons[button]).lacks("went wrong");
        }
        assert!(!table.log.lock().unwrap().contains("does not fit"), "after the edit of {path}{place}");
        table.requests();
        assert!(!table.log.lock().unwrap().contains("panic"));
    }
    assert!((rounds / 5..rounds).contains(&taken), "{taken} were taken");
}

#[test]
fn a_user_gets_their_own_data_and_no_blind_result() {
    let mut table = TestTable::new();
    table.say("as Sam\n/mydata export").private().has("nothing about you");
    table.say(&format!(
        "{KOWALSKI}\n/macro save name:sneak dice:recon\n/roll B secret # Mine\n/roll B blind # Veiled\n/dice d20 visibility:blind\n\
         /init start\nin other#general\n/roll B # Abroad\nin #general\nas Kim\n/roll B # Hers\n\
         as Alex\n/campaign create Kalisz\nin #side\n/campaign use Kalisz\nas Sam\n/dice d6 # Aside"
    ));
    let data = download(&mut table, "/mydata export", "mydata.json");
    let text = data.to_string();
    assert!(["Kowalski", "sneak", "Mine", "Veiled", "Aside"].iter().all(|word| text.contains(word)), "{text}");
    assert!(!text.contains("Abroad") && !text.contains("Hers"), "{text}");
    let main = &data["campaigns"][0];
    let blind =
        Vec::from_iter(main["records"].as_object().unwrap().values().filter(|record| record["visibility"] == "blind"));
    assert!(blind.len() == 2 && blind.iter().all(|roll| !roll.to_string().contains("face")), "{text}");
    assert_eq!((&main["also_named_in"]["fight"], &data["campaigns"][1]["campaign"]), (&json!(1), &json!("Kalisz")));
}

fn files_contain(path: &Path, text: &str) -> bool {
    match fs::read_dir(path) {
        Ok(mut entries) => entries.any(|entry| files_contain(&entry.unwrap().path(), text)),
        Err(_) => String::from_utf8_lossy(&fs::read(path).unwrap_or_default()).contains(text),
    }
}

#[test]
fn an_erased_user_is_in_no_record_and_the_table_plays_on() {
    let mut table = TestTable::new();
    let buttons = play_everything(&mut table);
    table.say("in #general\nas Alex\n/campaign referee user:@Sam\nfaces 2 3\n/roll B C # His\nas Sam\npush");
    table.say("in #own\n/init start\nas Kim\njoin\nin #general\nas Sam");
    let id = download(&mut table, "/mydata export", "mydata.json")["user"]["id"].to_string();
    let before = stored_campaigns(&mut table);
    table.say("/mydata erase\n/mydata erase confirm:no").private().has("`/mydata erase confirm:erase`");
    assert_eq!(stored_campaigns(&mut table), before);

    table.say("/mydata erase confirm:ERASE").private().has("is erased");
    table.say("/mydata export").has("nothing about you");
    for (key, record) in stored_campaigns(&mut table) {
        let text = format!("{key} {record}");
        assert!(![&id, "\"Sam\"", "Kowalski", "sneak", "Loot"].iter().any(|word| text.contains(word)), "{text}");
    }
    table.say("as Alex\n/history\n/character list").has("His").has("Nowak");
    for button in buttons.values() {
        table.press_id(button).lacks("went wrong");
    }
    table.say("/init next\n/init next\n/init next\n/init next\n/status\n/undo").has("Someone").lacks("went wrong");
    table.say("in #own\n/init deal").has("Round 1");

    table.say("in #general\nas Kim\n/mydata erase confirm:erase");
    assert!(stored_campaigns(&mut table).values().all(|record| !record.to_string().contains("\"Kim\"")));
}

#[test]
fn an_erasure_leaves_others_their_undo_and_no_roll_that_cannot_be_shown() {
    let mut table = TestTable::new();
    table.say(&format!("/character new Nowak stats:str a\n/character delete Nowak\n{KOWALSKI}\n/roll A"));
    table.say("as Kim\nfaces 2 3\n/attack target:Kowalski dice:B C damage:2").has("Push]");
    table.say("as Sam\n/mydata erase confirm:erase\nas Kim\n/push").private().has("no longer have it");
    assert!(stored_campaigns(&mut table).values().all(|record| record[1]["roll"]["pushed"].is_null()));
    table.say("as Alex\n/undo\n/undo\n/character list").has("Nowak");
}

#[test]
fn erased_data_leaves_the_disk_with_the_daily_upkeep() {
    let mut table = TestTable::on_sled();
    table.start();
    table.say(&format!("/roll A # Stays\n{KOWALSKI}\n/mydata erase confirm:erase"));
    let data = table.folder.path().join("data");
    assert!(files_contain(&data, "Kowalski"));
    next_day(&mut table, &[]);
    table.logged(UPKEEP_DONE, 1);
    assert!(!files_contain(&data, "Kowalski") && files_contain(&data, "Stays"));
    table.kill();
    assert_eq!(table.run(&["compact"]).unwrap(), "Rebuilt the database in data.\n");
    table.start();
    table.say("/history").has("Stays");
}
