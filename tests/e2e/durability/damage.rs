//! A damaged database is explained, and the command in the explanation brings the data back.

use std::{fs, path::PathBuf};

use serde_json::{Value, json};

use super::big_pack;
use crate::{
    backups::{UPKEPT, follow, next_day},
    harness::Table,
    running::fails,
    stored::write_released_store,
};

/// Stopped, with a daily backup, and its database in `db-2`.
fn backed_up() -> Table {
    let mut t = Table::on_sled();
    t.start();
    t.say(&format!("/roll A # Monday\nin other#general\n/pack load {}", big_pack(&t, "Armoury")));
    next_day(&mut t, &[]);
    t.logged(UPKEPT, 1);
    // sled writes a snapshot when it opens, and from then on reads only what is asked for.
    t.restart();
    t.kill();
    t
}

fn remove_database(t: &Table) {
    for path in fs::read_dir(t.data("")).unwrap().map(|entry| entry.unwrap().path()) {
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
fn is_explained(t: &Table, args: &[&str]) -> String {
    let said = fails(t.command().args(args), "t2kbot restore --replace data/backups/t2kbot-");
    assert!(said.contains("is damaged or gone") && !said.contains("panic"), "{said}");
    said
}

#[track_caller]
fn recovers(t: &mut Table) {
    is_explained(t, &["backup", "x.gz"]);
    let said = is_explained(t, &[]);
    assert!(follow(t, &said, "t2kbot restore").contains("The damaged database is in data/damaged-"));
    t.start();
    t.say("in #general\n/history").has("Monday");
    t.kill();
}

#[test]
fn files_that_do_not_open_are_explained_and_replaced() {
    let mut t = backed_up();
    let live = |t: &Table| file_named(t.data(""), "db-");
    let damages: [&dyn Fn(&Table) -> std::io::Result<()>; 9] = [
        &|t| fs::write(live(t).join("db"), ""),
        &|t| fs::write(live(t).join("db"), vec![0; 3 << 20]),
        &|t| fs::remove_file(live(t).join("db")),
        &|t| fs::remove_file(live(t).join("log")),
        &|t| fs::write(live(t).join("conf"), "not what sled wrote"),
        &|t| fs::write(file_named(live(t), "snap."), "not what sled wrote"),
        &|t| fs::write(t.data("store.json"), ""),
        &|t| fs::remove_file(t.data("store.json")),
        &|t| fs::remove_dir_all(live(t)),
    ];
    for damage in damages {
        damage(&t).unwrap();
        recovers(&mut t);
    }
}

#[test]
fn a_released_store_that_lost_its_blobs_is_explained_and_replaced() {
    let mut t = backed_up();
    remove_database(&t);
    let value = json!("x".repeat(20_000)).to_string();
    write_released_store(&t, &Value::from_iter((0..100).map(|n| (format!("g1/0/note/{n}"), value.clone()))));
    fs::remove_dir_all(t.data("db/blobs")).unwrap();
    recovers(&mut t);
}

#[test]
fn damage_that_only_a_read_finds_stops_the_bot_and_is_explained() {
    let mut t = backed_up();
    garble(t.data("db-2/db"), "Armoury no 1900");
    let backup = file_named(t.data("backups"), "t2kbot-");
    let before = fs::read(&backup).unwrap();
    fs::remove_file(t.data("upkeep")).unwrap();
    is_explained(&t, &[]);
    assert!(fs::read(&backup).unwrap() == before);
    fails(t.command().arg("restore").arg(backup), "Add --replace");
    recovers(&mut t);
}
