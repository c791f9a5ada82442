//! Who is a referee in a group DM, and whose rolls Manage Server can read.

use crate::{
    data::export,
    harness::{KOWALSKI, TestTable},
};

#[test]
fn the_first_to_use_a_referees_command_in_a_group_becomes_its_referee() {
    let mut table = TestTable::new();
    table.say(&format!("in group\n{KOWALSKI}\n/character edit note Owes money\nas Kim\n/roll A blind"));
    table.say("read").private().has("referee").lacks("d12");
    table.say("suggest /npc remove name:a\n/campaign show").has("whoever first uses");
    table.say("/character sheet Kowalski").lacks("Owes money");

    let first = table.say("as Lee\n/npc add name:Spy stats:recon A");
    first.by("Lee").has("Spy");
    first.by("Kim").has("Lee is now the referee").lacks("Spy");
    table.say("read").has("d12");
    for line in ["/npc list", "/campaign erase confirm:Main", "/campaign export", "/campaign referee user:@Kim"] {
        table.say(&format!("as Kim\n{line}")).private().has("Only a referee").lacks("Spy");
    }
    table.say("as Lee\n/campaign referee user:@Kim\nas Kim\n/npc list").has("Spy");
}

#[test]
fn an_import_into_a_group_leaves_its_referee() {
    let mut table = TestTable::new();
    table.say(&format!("/campaign referee user:@Max\n{KOWALSKI}"));
    let file = export(&mut table).to_string();
    let path = table.file("campaign.json", file);
    table.say(&format!("in group\nas Lee\n/campaign import {path}")).has("Imported").has("Lee is now the referee");
    table.say("/campaign show").has("@Lee").lacks("@Max");
}

#[test]
fn in_a_dm_with_the_bot_you_are_the_referee() {
    let mut table = TestTable::new();
    table.say("as Sam\nin dm\nfaces 7\n/roll A blind\nread").has("d12 7");
    table.say("/npc add name:Spy stats:recon A\n/campaign show").has("Referees: you").lacks("is now the referee");
}

const PLACES: [(&str, &str, bool); 7] = [
    ("#open", "", true),
    ("#open/thread", "", true),
    ("#shared", "only Sam, Alex", true),
    ("#open/ours", "only Sam, Alex", true),
    ("#closed", "only Sam", false),
    ("#closed/thread", "", false),
    ("#open/theirs", "only Sam", false),
];

fn roll_in_every_place(table: &mut TestTable) {
    table.tolerated.extend(["Unknown Member", "Missing Access"]);
    for (at, (place, setup, _)) in PLACES.iter().enumerate() {
        table.say(&format!("as Sam\nin {place}\n{setup}\n/roll A # Place{at}"));
    }
    table.say("in #closed\n/dice d6 # Place4\n/attack target:Place4 dice:B C damage:2\nas Alex\nin #general");
}

#[test]
fn manage_server_gets_rolls_only_from_channels_that_it_can_open() {
    let mut table = TestTable::new();
    roll_in_every_place(&mut table);
    let page = table.say("/history everywhere:true").has("Left out: the rolls in 3 channels").text();
    table.say("/history everywhere:true show:csv");
    let csv = String::from_utf8(table.console.file("rolls.csv").unwrap()).unwrap();
    let file = export(&mut table).to_string();
    for (at, (place, _, is_open)) in PLACES.iter().enumerate() {
        for text in [&page, &csv, &file] {
            assert_eq!(text.contains(&format!("Place{at}")), *is_open, "{place} in {text}");
        }
    }
    table.say("/history everywhere:true show:luck").has("4 rolls");

    table.say("in #open\ndeny view channel\nin #general\n/history everywhere:true").lacks("Place0").has("Place2");
    table.say("in #open\n/history everywhere:true").has("Place0");
    table.say("admin\n/history everywhere:true").has("Place6").lacks("Left out");
}

#[test]
fn an_export_is_refused_while_discord_does_not_say_what_is_open() {
    let mut table = TestTable::new();
    roll_in_every_place(&mut table);
    table.standin.fail("/roles", 503, 2);
    table.say("/campaign export").private().has("Try again").lacks(".json");
}

#[test]
fn importing_over_the_same_campaign_keeps_what_the_file_could_not_have() {
    let mut table = TestTable::new();
    roll_in_every_place(&mut table);
    table.say("as Sam\n/dice d6 secret # Hers\nfaces 2\n/roll A secret # Mine");
    let file = export(&mut table).to_string();
    let path = table.file("campaign.json", file);
    table.say(&format!("/roll A # Later\n/campaign import {path} confirm:Main"));
    table.say("as Sam\n/history").has("Mine").has("Hers").lacks("Later");
    table.say("faces 7\n/push").has("d12 2→7");
    table.say("in #closed\n/history").has("Place4").has("Attack");

    table.say("as Alex\nin #general\n/roll A # Later\n/campaign export history:false");
    let path = table.file("campaign.json", table.console.file("campaign.json").unwrap());
    table.say(&format!("/campaign import {path} confirm:Main\n/history")).has("Later");
}
