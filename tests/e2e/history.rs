use std::collections::HashMap;

use crate::harness::{KOWALSKI, Observed, TestTable};

fn csv_rows(table: &TestTable) -> Vec<HashMap<String, String>> {
    let file = table.console.file("rolls.csv").unwrap();
    csv::Reader::from_reader(&file[..]).deserialize().map(Result::unwrap).collect()
}

fn titles(seen: &Observed) -> Vec<u32> {
    seen.text().split(" · no").skip(1).map(|rest| rest.split(' ').next().unwrap().parse().unwrap()).collect()
}

#[test]
fn pages_run_both_ways_through_checks_and_ordinary_dice() {
    let mut table = TestTable::new();
    for n in 1..=20 {
        table.say(&format!("{} # no{n}", if n % 3 == 0 { "/dice 2d6" } else { "/roll B C" }));
    }
    let down = |from: u32, to: u32| Vec::from_iter((to..=from).rev());
    assert_eq!(titles(table.say("/history").private().lacks("Newer")), down(20, 13));
    table.restart();
    table.say("/roll B # no21");
    assert_eq!(titles(table.say("older").has("edited")), down(12, 5));
    assert_eq!(titles(table.say("older").lacks("Older")), down(4, 1));
    assert_eq!(titles(&table.say("newer")), down(12, 5));
    assert_eq!(titles(&table.say("newer")), down(20, 13));
    assert_eq!(titles(table.say("newer").lacks("Newer")), down(21, 14));
}

#[test]
fn a_player_is_found_behind_any_number_of_other_rolls() {
    let mut table = TestTable::new();
    table.say("as Sam\n/roll B # no1\n/dice d6 # no2\nas Alex");
    for _ in 0..60 {
        table.send("/roll B secret");
        table.say("/dice d6 secret");
    }
    assert_eq!(titles(table.say("/history player:Sam").lacks("Older")), [2, 1]);
    assert_eq!(titles(table.say("as Sam\n/history").lacks("Older")), [2, 1]);
    table.say("as Alex\n/history show:csv everywhere:true").has("122 rolls");
}

#[test]
fn hidden_rolls_show_and_count_only_for_those_who_may_see_them() {
    let mut table = TestTable::new();
    table.say("as Sam\nfaces 6 10 10 10 10\n/roll B # no1\n/roll B secret # no2\n/roll B B blind # no3\n/dice d10 blind # no4");
    for (who, seen, luck) in [
        ("Sam", &[2, 1][..], "2 rolls · too few to tell\n│ Successes 3, expected 1.2"),
        ("Kim", &[1], "1 roll · too few to tell\n│ Successes 1, expected 0.6"),
        ("Alex", &[4, 3, 1], "2 rolls · too few to tell\n│ Successes 5, expected 1.8"),
    ] {
        assert_eq!(titles(table.say(&format!("as {who}\n/history")).private()), seen);
        table.say("export").private();
        assert_eq!(csv_rows(&table).len(), seen.len());
        table.say("luck").private().has(luck);
        table.say("press show the table").by("").has("1 roll ·").has("Successes 1,");
    }
    table.say("reveal #3");
    assert_eq!(titles(&table.say("as Kim\n/history")), [3, 1]);
}

#[test]
fn only_manage_server_sees_across_channels_and_nobody_across_servers() {
    let mut table = TestTable::new();
    table.say("/campaign referee user:Sam\nin #hideout\n/roll B # no1\nin other#general\n/roll B # no2\nin #general\n/roll B # no3");
    assert_eq!(titles(&table.say("/history")), [3]);
    assert_eq!(titles(table.say("/history everywhere:true").private().has("#hideout")), [3, 1]);
    let export = table.button_id("Export CSV");
    table.say("luck").has("2 rolls").lacks("Show the table");
    table.say("as Sam\n/history everywhere:true").private().has("Manage Server");
    table.press_id(&export).private().has("Manage Server").lacks("rolls.csv");
}

#[test]
fn an_npcs_ratings_stay_hidden_and_undone_dice_still_count() {
    let mut table = TestTable::new();
    table.say("/npc add name:Sniper stats:INT A, recon B\nfaces 2 2\n/roll recon -3 as:Sniper");
    table.say(KOWALSKI);
    table.say("faces 2 2 6 6\n/roll recon\npush\n/undo\n/undo");
    table.say("/history").has("Kowalski (Sam) · Recon · push undone · undone").has("Sniper (Alex)").lacks("A B");
    table.say("export");
    let rows = Vec::from_iter(
        csv_rows(&table).iter().map(|row| ["character", "roll", "undone"].map(|column| row[column].clone())),
    );
    assert_eq!(rows, [["Kowalski", "C C", "roll"], ["Sniper", "", ""]]);
    table.say("luck").has("Sam · 1 roll · too few to tell\n│ Successes 2, expected 1.5");
}

#[test]
fn loaded_dice_stand_out() {
    let mut table = TestTable::new();
    for (who, faces) in [("Kim", "12 12"), ("Sam", "1 2"), ("Alex", "10 3")] {
        table.say(&format!("as {who}\n{}", format!("faces {faces}\n/roll A A\n").repeat(5)));
    }
    table
        .say("/history show:luck")
        .has("Kim · 5 rolls · lucky\n│ Successes 20, expected 8.3\n│ Ones 0, expected 0.8")
        .has("Sam · 5 rolls · unlucky")
        .has("Alex · 5 rolls · as expected")
        .has("Everyone together · 15 rolls · as expected");
}

#[test]
fn the_export_holds_every_face_and_keeps_text_as_text() {
    let mut table = TestTable::new();
    table.say(
        "as =cmd\nfaces 3 1 4 7 1\n/roll B C +1 1a # =HYPERLINK(\"x\",\"Żuk\")\npush\nfaces 1 2\n/dice 2d6-5 # @all",
    );
    table.say("/history show:csv").private().has("2 rolls");
    let cells = |row: &HashMap<String, String>, columns: &[&str]| {
        Vec::from_iter(columns.iter().map(|&column| row[column].clone()))
    };
    let [dice, check] = &csv_rows(&table)[..] else { panic!("not two rows") };
    assert_eq!(cells(dice, &["player", "title", "faces", "totals"]), ["'=cmd", "'@all", "1 2", "-2"]);
    assert_eq!(
        cells(check, &["title", "roll", "faces_before_push", "faces", "ammo_faces", "successes", "jam"]),
        ["'=HYPERLINK(\"x\",\"Żuk\")", "B C +1 ammo:1", "3 1", "7 1", "1", "1", "true"]
    );
}

#[test]
fn the_longest_page_fits() {
    let mut table = TestTable::new();
    table.say(&format!("as {}", "_".repeat(32)));
    for _ in 0..8 {
        table.say(&format!("faces 1 1{}\n/roll A A -1 20a loc title:{}\npush", " 2".repeat(20), "*".repeat(300)));
    }
    assert_eq!(table.say("as Alex\n/history everywhere:true").text().matches("Mishap").count(), 8);
    table.say_in_each_language("/history everywhere:true\n/history show:luck");
}
