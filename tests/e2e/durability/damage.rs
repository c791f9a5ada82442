//! A damaged database is explained, and the command in the explanation brings the data back.

use std::{fs, path::PathBuf};

use serde_json::{Value, json};

use super::big_pack;
use crate::{
    backups::{UPKEEP_DONE, follow, next_day},
    harness::TestTable,
    running::assert_fails,
    stored::write_released_store,
};

/// A stopped bot with a daily backup, and its database in `db-2`.
fn backed_up() -> TestTable {
    let mut table = TestTable::on_sled();
    table.start();
    table.say(&format!("/roll A # Monday\nin other#general\n/pack load {}", big_pack(&table, "Armoury")));
    next_day(&mut table, &[]);
    table.logged(UPKEEP_DONE, 1);
    // sled writes a snapshot when it opens, and from then on reads only what is asked for.
    table.restart();
    table.kill();
    table
}

fn remove_database(table: &TestTable) {
    for path in fs::read_dir(table.data("")).unwrap().map(|entry| entry.unwrap().path()) {
        let name = path.file_name().unwrap().to_string_lossy();
        if name.starts_with("db") || name == "store.json" {
            fs::remove_dir_all(&path).or_else(|_| fs::remove_file(&path)).unwrap();
        }
    }
}

fn file_named(folder: PathBuf, prefix: &str) -> PathBuf {
    let mut entries = fs::read_dir(folder).unwrap().map(Result::unwrap);
    entries.find(|entry| entry.file_name().to_string_lossy().starts_with(prefix)).unwrap().path()
}

/// Changes a byte wherever the file has this text.
fn garble(file: PathBuf, text: &str) {
    let mut bytes = fs::read(&file).unwrap();
    let places = Vec::from_iter((0..bytes.len()).filter(|at| bytes[*at..].starts_with(text.as_bytes())));
    assert!(!places.is_empty());
    places.into_iter().for_each(|at| bytes[at] ^= 1);
    fs::write(file, bytes).unwrap();
}

#[track_caller]
fn assert_explained(table: &TestTable, args: &[&str]) -> String {
    let said = assert_fails(table.command().args(args), "t2kbot restore --replace data/backups/t2kbot-");
    assert!(said.contains("is damaged or gone") && !said.contains("panic"), "{said}");
    said
}

#[track_caller]
fn assert_recovers(table: &mut TestTable) {
    assert_explained(table, &["backup", "x.gz"]);
    let said = assert_explained(table, &[]);
    assert!(follow(table, &said, "t2kbot restore").contains("The damaged database is in data/damaged-"));
    table.start();
    table.say("in #general\n/history").has("Monday");
    table.kill();
}

#[test]
fn files_that_do_not_open_are_explained_and_replaced() {
    let mut table = backed_up();
    let live = |table: &TestTable| file_named(table.data(""), "db-");
    type Damage<'a> = &'a dyn Fn(&TestTable) -> std::io::Result<()>;
    let damages: [Damage; 9] = [
        &|table| fs::write(live(table).join("db"), ""),
        &|table| fs::write(live(table).join("db"), vec![0; 3 << 20]),
        &|table| fs::remove_file(live(table).join("db")),
        &|table| fs::remove_file(live(table).join("log")),
        &|table| fs::write(live(table).join("conf"), "not what sled wrote"),
        &|table| fs::write(file_named(live(table), "snap."), "not what sled wrote"),
        &|table| fs::write(table.data("store.json"), ""),
        &|table| fs::remove_file(table.data("store.json")),
        &|table| fs::remove_dir_all(live(table)),
    ];
    for damage in damages {
        damage(&table).unwrap();
        assert_recovers(&mut table);
    }
}

#[test]
fn a_released_store_that_lost_its_blobs_is_explained_and_replaced() {
    let mut table = backed_up();
    remove_database(&table);
    let value = json!("x".repeat(20_000)).to_string();
    write_released_store(&table, &Value::from_iter((0..100).map(|n| (format!("g1/0/note/{n}"), value.clone()))));
    fs::remove_dir_all(table.data("db/blobs")).unwrap();
    assert_recovers(&mut table);
}

#[test]
fn damage_that_only_a_read_finds_stops_the_bot_and_is_explained() {
    let mut table = backed_up();
    garble(table.data("db-2/db"), "Armoury no 1900");
    let backup = file_named(table.data("backups"), "t2kbot-");
    let before = fs::read(&backup).unwrap();
    fs::remove_file(table.data("upkeep")).unwrap();
    assert_explained(&table, &[]);
    assert!(fs::read(&backup).unwrap() == before);
    assert_fails(table.command().arg("restore").arg(backup), "Add --replace");
    assert_recovers(&mut table);
}
