//! A store as a release wrote it must open, whole, with its buttons still working.

use std::{collections::BTreeMap, fs, io::Write};

use serde_json::{Value, json};

use crate::{
    creating::GRUNT,
    harness::{KOWALSKI, TestTable},
    running::assert_fails,
};

const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures");

/// Leaves records of nearly every kind, and returns the ids of some buttons that are still live in `#general`.
pub fn play_everything(table: &mut TestTable) -> BTreeMap<&'static str, String> {
    let mut buttons = BTreeMap::new();
    let mut play = |name: &'static str, label: &str, lines: &str| {
        table.say(lines);
        buttons.insert(name, table.button_id(label));
    };
    play(
        "next",
        "Next",
        &format!(
            "/campaign create Kalisz\n/campaign referee role:@GM\n/campaign morale C\n/campaign rules option:jam value:ammo_dice\n\
             /pack template\n/pack load pack.toml\n/pack load creation.toml\n/time stretches:2\n/init start\n\
             /init add Toll keeper count:2\n/init add Ghost hidden:true\n{KOWALSKI}\n/gear armor Quilted vest\n\
             /character edit specialty Sniper, injury Knee -1 mobility lethal shift, note Lost\n/cuf auto:true\n\
             /gear item Truck reliability:3 as:stash\n/macro save name:sneak dice:mobility +1\njoin\n\
             as Alex\n/init mark Toll keeper 2 mark:overwatch rounds:2\nfaces 2 2 1\ndeal"
        ),
    );
    play("request", "Roll", "/request recon who:Kowalski");
    play("apply", "Apply", "as Sam\nfaces 10 6 3 4 7\n/attack target:Toll keeper 1 cover_rating:0 range:medium");
    play("blind", "Reveal", "faces 4\n/roll A blind");
    play("push", "Push", "faces 5 6\n/dice 2d6+1 # Loot\nfaces 2 3 4\n/roll B C 1a # Old");
    table.say("as Kim\n/assist Kowalski\n/create random name:Nowak\n/create lifepath name:Half");
    table.say(
        "as Alex\n/pack load v22.toml\nin #v22\n/init start system:v2.2\n/init add Guards count:2 rating:veteran\nas Lee\n\
         /character new Ski stats:STR 7 AGL 8, Small Arms (STR) 4, initiative 6, military dice 3 game:v2.2\njoin\n\
         faces 12\n/v22 check small difficulty:average title:Snap\n/v22 pool give_military:2\n/owb create name:Halfway\n\
         as Alex\nbegin\nas Max\n/character new Joe stats:Str 14, class Sniper, level 2 game:white box\n\
         faces 1\n/owb gut title:Leap",
    );
    table
        .say("in #side\nas Alex\n/campaign use Kalisz\nas Sam\n/character new Other stats:str a\n/character edit xp 3");
    buttons
}

/// The first character finished in a campaign sets its morale.
pub fn finish_a_character(table: &mut TestTable) -> BTreeMap<&'static str, String> {
    table.say(&format!("/campaign settings starter:gear\nas Sam\n/create archetype name:Ola\n{GRUNT}"));
    let finish = table.button_id("Finish");
    table.say("finish");
    BTreeMap::from([("finish", finish)])
}

/// A French campaign with a map, a vehicle, a day in its journal and a shift that waits for a roll.
fn play_a_journey(table: &mut TestTable) -> BTreeMap<&'static str, String> {
    table.say(&format!(
        "{KOWALSKI}\n/gear add items:9 rations, 9 water, rope\n/vehicle add name:UAZ-469\nGet in\nas Alex\n\
         /travel settings encounters:off camp_encounters:off\n/travel start date:18 July 2000\n/time days:1\n\
         in #fight\n/init start\n/init add name:Marauder count:2\n/map new scene:ruins seed:1\n/map save name:Mill\n\
         in #general\n/travel go route:4 road"
    ));
    let roll = table.button_id("Roll and keep");
    table.say("/campaign settings language:Français");
    BTreeMap::from([("roll", roll)])
}

/// Writes the fixtures of a new release, which `T2KBOT` may name. A released one is never written again.
#[test]
#[ignore = "writes a fixture"]
fn write_fixture() {
    write_files(env!("CARGO_PKG_VERSION"), play_everything);
}

#[test]
#[ignore = "writes a fixture"]
fn write_creation_fixture() {
    write_files(concat!(env!("CARGO_PKG_VERSION"), "-created"), finish_a_character);
}

#[test]
#[ignore = "writes a fixture"]
fn write_journey_fixture() {
    write_files(concat!(env!("CARGO_PKG_VERSION"), "-journey"), play_a_journey);
}

#[test]
#[ignore = "writes a fixture"]
fn write_character_fixture() {
    let mut table = TestTable::new();
    table.say(&format!(
        "{KOWALSKI}\n/character edit specialty Combat Awareness, injury Knee -1 mobility\n/character export"
    ));
    let mut file = fs::File::create_new(format!("{FIXTURES}/character-{}.json", env!("CARGO_PKG_VERSION"))).unwrap();
    file.write_all(&table.console.file("kowalski.json").unwrap()).unwrap();
}

fn write_files(version: &str, play: fn(&mut TestTable) -> BTreeMap<&'static str, String>) {
    let mut table = TestTable::new();
    let buttons = play(&mut table);
    table.say("as Alex\nin #general\n/campaign export");
    let export: Value = serde_json::from_slice(&table.console.file("campaign.json").unwrap()).unwrap();
    let records = BTreeMap::from_iter(table.stored().into_iter().map(|(key, value)| (key, value.to_string())));
    let name = |what: &str, extension: &str| format!("tests/fixtures/{what}-{version}.{extension}");
    let write = |name: String, bytes: &[u8]| fs::File::create_new(name).unwrap().write_all(bytes).unwrap();
    write(name("store", "json"), format!("{:#}\n", json!({ "buttons": buttons, "records": records })).as_bytes());
    write(name("campaign", "json"), format!("{export}\n").as_bytes());
    write(name("backup", "jsonl.gz"), &fs::read(table.folder.path().join("stored.gz")).unwrap());
}

/// A data folder as the first releases laid it out.
pub fn table_with(records: &Value) -> TestTable {
    let table = TestTable::on_sled();
    write_released_store(&table, records);
    table
}

pub fn write_released_store(table: &TestTable, records: &Value) {
    let db = sled::open(table.data("db")).unwrap();
    for (key, value) in records.as_object().unwrap() {
        db.insert(key, value.as_str().unwrap()).unwrap();
    }
    db.flush().unwrap();
}

/// The fixture of a store, and a table with it. Its backup restores to the same records.
fn open_store_and_backup(version: &str) -> (Value, TestTable) {
    let fixture: Value =
        serde_json::from_slice(&fs::read(format!("{FIXTURES}/store-{version}.json")).unwrap()).unwrap();
    let mut opened = table_with(&fixture["records"]);
    let mut restored = TestTable::without_bot();
    restored.run(&["restore", &format!("{FIXTURES}/backup-{version}.jsonl.gz")]).unwrap();
    assert_eq!(restored.stored(), opened.stored());
    (fixture, opened)
}

#[test]
fn the_store_backup_and_export_of_0_2_0_open_whole() {
    open_whole("0.2.0");
}

#[test]
fn the_store_backup_and_export_of_0_3_0_open_whole() {
    open_whole("0.3.0");
}

#[test]
fn a_journey_of_0_3_0_goes_on_from_its_panel() {
    let (fixture, mut opened) = open_store_and_backup("0.3.0-journey");
    start_keeping_all(&mut opened);
    opened.say("as Sam\n/dice d1\nfaces 9");
    opened.press_id(fixture["buttons"]["roll"].as_str().unwrap()).has("19 juillet 2000").has("UAZ-469");

    let mut imported = TestTable::without_bot();
    start_keeping_all(&mut imported);
    imported.say(&format!("/campaign import {FIXTURES}/campaign-0.3.0-journey.json"));
    for table in [&mut opened, &mut imported] {
        table.say("as Alex\n/campaign show\n/journal show").has("Language: Français").has("18 July 2000");
        table.say("/gear list as:Kowalski\n/vehicle show").has("Rope").has("Kowalski");
        table.say("in #fight\n/map show\nsuggest /map new scene:Mi").has("Marauder 2").has("Mill");
    }
}

fn open_whole(version: &str) {
    let (fixture, mut opened) = open_store_and_backup(version);
    play_fourth_edition(&mut opened, &fixture, version);
    play_older_games(&mut opened);
    opened.say("as Lee\n/create resume").has("Halfway");

    let mut imported = TestTable::without_bot();
    start_keeping_all(&mut imported);
    imported
        .say(&format!("/campaign import {FIXTURES}/campaign-{version}.json"))
        .has("4 player characters, 3 packs, 6 rolls");
    play_older_games(&mut imported);
    imported.say("in #general\nas Sam\n/character sheet\n/macro list\n/history").has("29/30").has("sneak").has("Loot");
}

#[test]
fn a_creation_that_0_2_0_finished_can_be_undone_with_its_morale() {
    let fixture: Value =
        serde_json::from_slice(&fs::read(format!("{FIXTURES}/store-0.2.0-created.json")).unwrap()).unwrap();
    let mut restored = TestTable::without_bot();
    restored.run(&["restore", &format!("{FIXTURES}/backup-0.2.0-created.jsonl.gz")]).unwrap();
    let mut opened = table_with(&fixture["records"]);
    let stored = opened.stored();
    assert_eq!(restored.stored(), stored);
    for kind in ["/creation-finished/", "/starting-morale/"] {
        assert!(stored.keys().any(|key| key.contains(kind)), "{kind}");
    }
    start_keeping_all(&mut opened);
    opened.say("/campaign show\nas Sam\n/character sheet").has("Unit morale: C").has("Ola · Sam");
    opened.say("/undo\n/create resume").has("[Finish]");

    // The morale is still the one that creation set, so a better commander raises it.
    restored.start();
    restored
        .say(&format!("/campaign import {FIXTURES}/campaign-0.2.0-created.json confirm:Main"))
        .has("1 player character");
    let officer = GRUNT
        .replace("Grunt", "Officer")
        .replace("choose Ranged Combat\nchoose Recon, Command", "choose Command\nchoose Recon, Mobility");
    restored
        .say(&format!("as Kim\n/create archetype name:Kim\n{officer}\nfinish\n/campaign show"))
        .has("Unit morale: B");
}

#[test]
fn a_released_character_file_opens_whole_and_is_written_the_same() {
    ["0.2.0", "0.3.0"].into_iter().for_each(open_character_file);
}

fn open_character_file(version: &str) {
    let mut table = TestTable::new();
    let path = format!("{FIXTURES}/character-{version}.json");
    table.say(&format!("/character import {path}")).has("Knee (−1 Mobility").has("✋ Rifle · 30/30, spare 30");
    table.say("/character export");
    let json = |bytes: &[u8]| serde_json::from_slice::<Value>(bytes).unwrap();
    assert_eq!(json(&table.console.file("kowalski.json").unwrap()), json(&fs::read(path).unwrap()));
}

fn play_older_games(table: &mut TestTable) {
    table
        .say("in #v22\nas Alex\n/init show\n/history\n/v22 pool")
        .has("`6` Ski ◀")
        .has("Snap")
        .has("Leap")
        .has("2 military");
    table.say("/character sheet Ski\n/character sheet Joe").has("Small Arms").has("Level 2 Sniper");
}

/// The fixture's rolls grow older every day.
fn start_keeping_all(table: &mut TestTable) {
    table.tolerated.push("Unknown Message");
    let mut command = table.command();
    command.env("KEEP_DAYS", "forever");
    table.start_with(command);
}

fn play_fourth_edition(table: &mut TestTable, fixture: &Value, version: &str) {
    start_keeping_all(table);
    let button = |name: &str| fixture["buttons"][name].as_str().unwrap();

    table.say("/campaign show\n/campaign rules").has("Kalisz").has("Unit morale: C").has("jam `ammo_dice`");
    table
        .say("/pack list\n/time\n/npc list\n/init show")
        .has("Example")
        .has("2 stretches")
        .has("`2` Toll keeper ×2")
        .has("\n│ ↳ Toll keeper 2: overwatch (2 rounds)")
        .has("Ghost · hidden");
    table.press_id(button("blind")).has("d12 4");
    table.say("faces 7");
    table.press_id(button("apply")).has("Slow leak").has("Applied by Alex");
    table
        .say("as Sam\n/character sheet\n/gear list as:stash")
        .has("Knee (−1 Mobility, lethal each shift)")
        .has("29/30, spare 30")
        .has("Lost")
        .has("Truck");
    table.say("/history").has("Loot").has("Old");
    table.say("faces 6 6 6");
    table.press_id(button("push")).has("d10 2→6");
    table.press_id(button("request")).has("Assisted by Kim");
    table.say("/roll sneak\nfaces 6 6 3\n/attack target:Toll keeper 1").has("Knee −1").has("medium range");
    // In 0.2.0 the board did not pass over the hidden Ghost, so its fight is one turn behind.
    let (presser, next) = if version == "0.2.0" { ("Sam", "Toll keeper") } else { ("Alex", "Kowalski") };
    table.say(&format!("as Alex\nskip\nas {presser}"));
    table.press_id(button("next")).has(&format!("Round 1: {next}"));
    table.say("as Kim\n/character sheet\n/create resume").has("Nowak").has("Half");
    table.say("in #side\nas Sam\n/undo\n/character sheet").has("Other: xp 3").lacks("XP 3");
}

#[test]
fn a_newer_store_is_refused_untouched() {
    let table = table_with(&json!({ "format": "2", "g1/0/new/": "[1,1]" }));
    assert_fails(&mut table.command(), "newer t2kbot");
    let db = sled::open(table.folder.path().join("data/db")).unwrap();
    assert_eq!(Vec::from_iter(db.iter().values().map(Result::unwrap)), ["2", "[1,1]"]);
    drop(db);

    // A later release says so beside the database too, which is then not even opened.
    table.file("data/store.json", r#"{"format":4,"engine":"other"}"#);
    let touched = || fs::metadata(table.folder.path().join("data/db/db")).unwrap().modified().unwrap();
    let before = touched();
    for args in [&[][..], &["backup", "x.gz"], &["compact"]] {
        assert_fails(table.command().args(args), "newer t2kbot");
    }
    assert_eq!(touched(), before);
}
