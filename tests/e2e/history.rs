use std::collections::HashMap;

use crate::harness::{KOWALSKI, Seen, Table};

fn sheet(t: &Table) -> Vec<HashMap<String, String>> {
    let file = t.console.file("rolls.csv").unwrap();
    csv::Reader::from_reader(&file[..]).deserialize().map(Result::unwrap).collect()
}

fn titles(seen: &Seen) -> Vec<u32> {
    seen.text().split(" · no").skip(1).map(|rest| rest.split(' ').next().unwrap().parse().unwrap()).collect()
}

#[test]
fn pages_run_both_ways_through_checks_and_ordinary_dice() {
    let mut t = Table::new();
    for n in 1..=20 {
        t.say(&format!("{} # no{n}", if n % 3 == 0 { "/dice 2d6" } else { "/roll B C" }));
    }
    let down = |from: u32, to: u32| Vec::from_iter((to..=from).rev());
    assert_eq!(titles(t.say("/history").private().lacks("Newer")), down(20, 13));
    t.restart();
    t.say("/roll B # no21");
    assert_eq!(titles(t.say("older").has("edited")), down(12, 5));
    assert_eq!(titles(t.say("older").lacks("Older")), down(4, 1));
    assert_eq!(titles(&t.say("newer")), down(12, 5));
    assert_eq!(titles(&t.say("newer")), down(20, 13));
    assert_eq!(titles(t.say("newer").lacks("Newer")), down(21, 14));
}

#[test]
fn a_player_is_found_behind_any_number_of_other_rolls() {
    let mut t = Table::new();
    t.say("as Sam\n/roll B # no1\n/dice d6 # no2\nas Alex");
    for _ in 0..60 {
        t.send("/roll B secret");
        t.say("/dice d6 secret");
    }
    assert_eq!(titles(t.say("/history player:Sam").lacks("Older")), [2, 1]);
    assert_eq!(titles(t.say("as Sam\n/history").lacks("Older")), [2, 1]);
    t.say("as Alex\n/history show:csv everywhere:true").has("122 rolls");
}

#[test]
fn hidden_rolls_show_and_count_only_for_those_who_may_see_them() {
    let mut t = Table::new();
    t.say("as Sam\nfaces 6 10 10 10 10\n/roll B # no1\n/roll B secret # no2\n/roll B B blind # no3\n/dice d10 blind # no4");
    for (who, seen, luck) in [
        ("Sam", &[2, 1][..], "2 rolls · too few to tell\n│ Successes 3, expected 1.2"),
        ("Kim", &[1], "1 roll · too few to tell\n│ Successes 1, expected 0.6"),
        ("Alex", &[4, 3, 1], "2 rolls · too few to tell\n│ Successes 5, expected 1.8"),
    ] {
        assert_eq!(titles(t.say(&format!("as {who}\n/history")).private()), seen);
        t.say("export").private();
        assert_eq!(sheet(&t).len(), seen.len());
        t.say("luck").private().has(luck);
        t.say("press show the table").by("").has("1 roll ·").has("Successes 1,");
    }
    t.say("reveal #3");
    assert_eq!(titles(&t.say("as Kim\n/history")), [3, 1]);
}

#[test]
fn only_manage_server_sees_across_channels_and_nobody_across_servers() {
    let mut t = Table::new();
    t.say("/campaign referee user:Sam\nin #hideout\n/roll B # no1\nin other#general\n/roll B # no2\nin #general\n/roll B # no3");
    assert_eq!(titles(&t.say("/history")), [3]);
    assert_eq!(titles(t.say("/history everywhere:true").private().has("#hideout")), [3, 1]);
    let export = t.button_id("Export CSV");
    t.say("luck").has("2 rolls").lacks("Show the table");
    t.say("as Sam\n/history everywhere:true").private().has("Manage Server");
    t.press_id(&export).private().has("Manage Server").lacks("rolls.csv");
}

#[test]
fn an_npcs_ratings_stay_hidden_and_undone_dice_still_count() {
    let mut t = Table::new();
    t.say("/npc add name:Sniper stats:INT A, recon B\nfaces 2 2\n/roll recon -3 as:Sniper");
    t.say(KOWALSKI);
    t.say("faces 2 2 6 6\n/roll recon\npush\n/undo\n/undo");
    t.say("/history").has("Kowalski (Sam) · Recon · push undone · undone").has("Sniper (Alex)").lacks("A B");
    t.say("export");
    let rows = Vec::from_iter(sheet(&t).iter().map(|row| ["character", "roll", "undone"].map(|it| row[it].clone())));
    assert_eq!(rows, [["Kowalski", "C C", "roll"], ["Sniper", "", ""]]);
    t.say("luck").has("Sam · 1 roll · too few to tell\n│ Successes 2, expected 1.5");
}

#[test]
fn loaded_dice_stand_out() {
    let mut t = Table::new();
    for (who, faces) in [("Kim", "12 12"), ("Sam", "1 2"), ("Alex", "10 3")] {
        t.say(&format!("as {who}\n{}", format!("faces {faces}\n/roll A A\n").repeat(5)));
    }
    t.say("/history show:luck")
        .has("Kim · 5 rolls · lucky\n│ Successes 20, expected 8.3\n│ Ones 0, expected 0.8")
        .has("Sam · 5 rolls · unlucky")
        .has("Alex · 5 rolls · as expected")
        .has("Everyone together · 15 rolls · as expected");
}

#[test]
fn the_export_holds_every_face_and_keeps_text_as_text() {
    let mut t = Table::new();
    t.say("as =cmd\nfaces 3 1 4 7 1\n/roll B C +1 1a # =HYPERLINK(\"x\",\"Żuk\")\npush\nfaces 1 2\n/dice 2d6-5 # @all");
    t.say("/history show:csv").private().has("2 rolls");
    let cells =
        |row: &HashMap<String, String>, columns: &[&str]| Vec::from_iter(columns.iter().map(|&it| row[it].clone()));
    let [dice, check] = &sheet(&t)[..] else { panic!("not two rows") };
    assert_eq!(cells(dice, &["player", "title", "faces", "totals"]), ["'=cmd", "'@all", "1 2", "-2"]);
    assert_eq!(
        cells(check, &["title", "roll", "faces_before_push", "faces", "ammo_faces", "successes", "jam"]),
        ["'=HYPERLINK(\"x\",\"Żuk\")", "B C +1 ammo:1", "3 1", "7 1", "1", "1", "true"]
    );
}

#[test]
fn the_longest_page_fits() {
    let mut t = Table::new();
    t.say(&format!("as {}", "_".repeat(32)));
    for _ in 0..8 {
        t.say(&format!("faces 1 1{}\n/roll A A -1 20a loc title:{}\npush", " 2".repeat(20), "*".repeat(300)));
    }
    assert_eq!(t.say("as Alex\n/history everywhere:true").text().matches("Mishap").count(), 8);
}
