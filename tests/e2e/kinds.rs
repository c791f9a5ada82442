//! Every kind of record goes through backup, export, import, erasure and undo as it declares.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;

use crate::{
    harness::TestTable,
    source::{self, DeclaredKind},
    stored::{finish_a_character, play_everything},
};

type Stored = BTreeMap<String, Value>;

/// Play does not leave a job under way, a full campaign's note, an erasure's mark or a reminder. Each has its own tests.
const NOT_FROM_PLAY: [&str; 4] = ["unfinished", "full", "erasure", "unshown"];
const CHANNELS: [&str; 3] = ["#v22", "#general", "#side"];

fn kind_of(key: &str) -> &str {
    key.split('/').nth(2).unwrap_or_default()
}

fn names(stored: &Stored) -> BTreeSet<String> {
    stored.keys().map(|key| kind_of(key).to_owned()).filter(|kind| kind != "revision").collect()
}

fn declaring(test: impl Fn(&DeclaredKind) -> bool) -> BTreeSet<String> {
    source::kinds()
        .into_iter()
        .filter(|kind| test(kind) && !NOT_FROM_PLAY.contains(&&*kind.name))
        .map(|kind| kind.name)
        .collect()
}

fn stored(table: &mut TestTable) -> Stored {
    let stored = table.stored();
    table.start();
    stored
}

/// A feature with a kind of its own has an `example.txt` in its folder of `commands`, with lines that make one.
fn one_of_each_kind() -> (TestTable, Stored) {
    let mut table = TestTable::new();
    finish_a_character(&mut table);
    table.say("as Alex");
    play_everything(&mut table);
    for (_, lines) in source::files("commands", "example.txt") {
        table.say(&format!("in #general\nas Sam\n{lines}"));
    }
    table.say("in #general\nas Alex");
    let all = stored(&mut table);
    assert_eq!(names(&all), declaring(|_| true), "a kind needs an example.txt that makes one");
    (table, all)
}

#[test]
fn every_kind_is_backed_up_exported_imported_erased_and_undone() {
    let (mut table, all) = one_of_each_kind();
    let mut restored = TestTable::without_bot();
    restored.run(&["restore", table.folder.path().join("stored.gz").to_str().unwrap()]).unwrap();
    assert_eq!(restored.stored(), all);

    let main = |stored: &Stored, kinds: &BTreeSet<String>| {
        let mut stored = stored.clone();
        stored.retain(|key, _| key.split('/').nth(1) == Some("0") && kinds.contains(kind_of(key)));
        stored
    };
    table.say("/campaign export");
    let file = table.file("export.json", table.console.file("campaign.json").unwrap());
    table.say("/campaign erase confirm:Main");
    let lasting = declaring(|kind| kind.declares("Retention::Permanent") || kind.declares("Retention::Receipt"));
    assert_eq!(names(&main(&stored(&mut table), &declaring(|_| true))), lasting);
    table.say(&format!("/campaign import {file}"));
    let exported = declaring(|kind| !kind.declares("ExportRule::Never"));
    let imported = main(&stored(&mut table), &exported);
    assert_eq!(names(&imported), exported);
    let mut expected = main(&all, &exported);
    // A message is found again only if it is the latest that shows its roll.
    expected.retain(|key, _| kind_of(key) != "roll-by-message" || imported.contains_key(key));
    expected.iter().for_each(|(key, value)| assert_eq!(imported.get(key), Some(value), "{key}"));
    assert_eq!(imported.len(), expected.len());

    let people = ["Sam", "Kim", "Lee", "Max", "Alex"];
    let text = Value::from_iter(imported.into_values()).to_string();
    let ids = people.map(|name| {
        text.split(&format!(",\"name\":\"{name}\"}}")).next().unwrap().rsplit(':').next().unwrap().to_owned()
    });
    assert!(ids.iter().all(|id| id.parse::<u64>().is_ok()), "{ids:?}");
    people.iter().for_each(|name| drop(table.say(&format!("as {name}\n/mydata erase confirm:erase"))));
    for (key, value) in table.stored() {
        assert!(!ids.iter().any(|id| format!("{key} {value}").contains(id)), "{key} {value}");
    }

    restored.tolerated.push("Unknown Message");
    restored.start();
    let undoable = declaring(|kind| kind.declares("UNDOABLE: bool = true"));
    for channel in CHANNELS.iter().cycle().take(100 * CHANNELS.len()) {
        if restored.say(&format!("in {channel}\n/undo")).text().contains("[Undo them all]") {
            restored.say("Undo them all");
        }
    }
    let left = restored.stored();
    assert_eq!(Vec::from_iter(names(&left).intersection(&undoable)), Vec::<&String>::new(), "{}", restored.transcript);
}
