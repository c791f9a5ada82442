//! Nothing is deleted by mistake, and what was deleted stays deleted.

use std::fs;

use serde_json::Value;

use crate::{
    backups::{UPKEEP_DONE, next_day},
    data::{export, stored_campaigns},
    harness::{KOWALSKI, TestTable},
};

const YEAR_2002: u64 = 1_010_000_000_000_000;
const YEAR_2090: u64 = 3_790_000_000_000_000;
const PAGE_DONE: &str = "did a page";

/// The table's export, with so many copies of one of Sam's rolls in place of its history.
fn file_with_rolls(table: &mut TestTable, first: u64, count: u64) -> String {
    table.say("as Sam\nfaces 2 3\n/roll B C # Copied");
    let mut file = export(table);
    let records = file["records"].as_object_mut().unwrap();
    let mut roll: Value = records.iter().rfind(|(path, _)| path.starts_with("roll/")).unwrap().1.clone();
    roll[1].as_object_mut().unwrap().remove("message");
    records.retain(|path, _| !path.starts_with("roll/"));
    records.extend((first..first + count).map(|id| (format!("roll/{id}"), roll.clone())));
    table.file("rolls.json", file.to_string())
}

fn rolls(table: &mut TestTable) -> usize {
    stored_campaigns(table).keys().filter(|key| key.contains("/roll/")).count()
}

#[test]
fn by_default_no_roll_is_pruned() {
    let mut table = TestTable::new();
    let path = file_with_rolls(&mut table, YEAR_2002, 3);
    table.say(&format!("/campaign import {path} confirm:Main\n/campaign show")).has("kept: until someone erases them");
    next_day(&mut table, &[]);
    table.logged(UPKEEP_DONE, 1);
    assert_eq!(rolls(&mut table), 3);
}

#[test]
fn a_hosts_limits_are_stated_and_refuse_an_import_whole() {
    let mut table = TestTable::without_bot();
    let mut command = table.command();
    command.env("KEEP_DAYS", "36500").env("QUOTA_MB", "1");
    table.start_with(command);
    table.say("/campaign show").has("kept: for 36500 days, or until the campaign has 1 MB of newer ones");
    let path = file_with_rolls(&mut table, YEAR_2002, 3000);
    table
        .say(&format!("/character new Later stats:str a\n/campaign import {path} confirm:Main"))
        .has("don't fit in the 1 MB");
    table.say("/character list").has("Later");

    next_day(&mut table, &[("KEEP_DAYS", "30")]);
    table
        .say(&format!("/campaign import {path} confirm:Main"))
        .private()
        .has("older than the 30 days")
        .has("history:False");
    table.say(&format!("/campaign import {path} confirm:Main history:false")).has("0 rolls");
    assert_eq!(rolls(&mut table), 1);
}

#[test]
fn an_import_or_an_erasure_that_is_killed_is_finished_at_the_next_start() {
    const ROLLS: usize = 12_000;
    let mut table = TestTable::new();
    let path = file_with_rolls(&mut table, YEAR_2002, ROLLS as u64);
    let import = format!("as Alex\n/campaign import {path} confirm:Main");
    let steps = [
        (import.as_str(), 12, ROLLS),
        ("as Sam\n/mydata erase confirm:erase", 5, 0),
        (import.as_str(), 12, ROLLS),
        ("/campaign erase confirm:Main", 5, 0),
    ];
    for (killed, (lines, stretches, left)) in steps.into_iter().enumerate() {
        let before = table.log.lock().unwrap().matches(PAGE_DONE).count();
        lines.lines().for_each(|line| table.send(line));
        table.logged(PAGE_DONE, before + stretches);
        table.restart();
        table.logged("that was interrupted", killed + 1);
        let stored = stored_campaigns(&mut table);
        for kind in ["/roll/", "/roll-by-channel/"] {
            assert_eq!(stored.keys().filter(|key| key.contains(kind)).count(), left, "{kind} after {lines}");
        }
        assert!(stored.keys().all(|key| !key.contains("/unfinished/")));
    }
}

#[test]
fn an_export_has_open_attacks_half_made_characters_and_what_is_remembered() {
    let mut table = TestTable::new();
    table.say(&format!("/init start\n/init add Guard\n{KOWALSKI}\njoin\nas Kim\n/create lifepath name:Half\nas Sam"));
    table.say("faces 2 3\n/attack target:Guard range:medium cover_rating:2");
    let file = export(&mut table).to_string();
    let path = table.file("campaign.json", file);
    table.say(&format!("/campaign erase confirm:Main\n/campaign import {path}\n/status")).has("Kowalski's attack");
    table.say("as Sam\nfaces 7 3 3\n/push").has("in the torso").has("The cover stopped it").has("partial cover 2");
    table.say("/attack target:Guard").has("medium range");
    table.say("as Kim\n/create resume").has("Half");
}

#[test]
fn ids_from_a_fast_clock_leave_later_rolls_their_own_dates() {
    let mut table = TestTable::new();
    let path = file_with_rolls(&mut table, YEAR_2090, 1);
    table.say(&format!("/campaign import {path} confirm:Main\n/roll A # Check\n/dice d6 # Throw\n/history show:csv"));
    let csv = String::from_utf8(table.console.file("rolls.csv").unwrap()).unwrap();
    let rows = Vec::from_iter(csv.lines().skip(1).map(|row| (row.starts_with("2090"), row.contains("Copied"))));
    assert_eq!(rows, [(false, false), (false, false), (true, true)], "{csv}");

    let file = export(&mut table).to_string();
    table.say(&format!("/campaign import {} confirm:Main", table.file("again.json", file))).has("3 rolls");
    table.say("/campaign erase confirm:Main");
    assert_eq!(rolls(&mut table), 0);
}

#[test]
fn a_restore_does_not_bring_back_what_was_erased() {
    let mut table = TestTable::new();
    table.say(&format!("/roll A # Stays\n/campaign create Kalisz\n{KOWALSKI}\n/roll A # Personal"));
    table.say("as Alex\nin #side\n/campaign use Kalisz\n/roll A # Whole");
    table.kill();
    table.run(&["backup", "before.jsonl.gz"]).unwrap();
    table.start();
    table.say("/campaign erase confirm:Kalisz\nin #general\nas Sam\n/mydata erase confirm:erase\n/roll A # Since");
    table.kill();
    table.run(&["backup", "after.jsonl.gz"]).unwrap();

    let is_clean = |table: &mut TestTable| {
        let text = format!("{:?}", table.stored());
        text.contains("Stays") && !["Kowalski", "Personal", "Whole", "Kalisz"].iter().any(|gone| text.contains(gone))
    };
    let said = table.run(&["restore", "--replace", "before.jsonl.gz"]).unwrap();
    assert!(said.contains("applied again") && is_clean(&mut table), "{said}");
    let said = table.run(&["restore", "--replace", "after.jsonl.gz"]).unwrap();
    table.start();
    table.say("/history").has("Since");
    assert!(!said.contains("applied again"), "{said}");

    // On another machine, the list comes along with the backups.
    let mut other = TestTable::without_bot();
    other.tolerated.extend(["Unknown Channel", "Unknown Message"]);
    fs::copy(table.folder.path().join("before.jsonl.gz"), table.data("backups/copy.jsonl.gz")).unwrap();
    other.run(&["restore", table.data("backups/copy.jsonl.gz").to_str().unwrap()]).unwrap();
    assert!(is_clean(&mut other));
}

#[test]
fn an_erasure_finds_a_helper_under_an_earlier_nickname() {
    let mut table = TestTable::new();
    table.say("as Sam\n/roll A\n/assist player:@Kim\nas Kim\n/roll A").has("Assisted by Sam");
    let file = export(&mut table).to_string();
    let helper = &file[file.find("\"helpers\":[").unwrap()..];
    let helper = &helper[..=helper.find(']').unwrap()];
    // As it is stored now, and as the first releases stored it.
    for stored in [file.clone(), file.replace(helper, "\"helpers\":[\"Sam\"]")] {
        let path = table.file("renamed.json", stored.replace("\"Sam\"", "\"Old nick\""));
        table.say(&format!("as Alex\n/campaign import {path} confirm:Main\nas Sam\n/mydata erase confirm:erase"));
        let left = format!("{:?}", stored_campaigns(&mut table));
        assert!(left.contains("helpers") && !left.contains("Old nick"), "{left}");
    }
}
