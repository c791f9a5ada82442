//! Taking what the fallen carried.

use crate::{harness::TestTable, starter::PARTY};

fn after_a_fight() -> TestTable {
    let mut table = TestTable::new();
    table.say(PARTY);
    table
        .say("as Alex\n/init start\n/init add Marauder count:3\n/init add Dog\n/init add Sniper hidden:true\n/loot")
        .has("No NPC with a sheet is down");
    table.say("/damage 9 target:Marauder 1, Marauder 2, Dog, Sniper\n/init end\nas Sam");
    table
}

#[test]
fn players_take_things_or_stash_all() {
    let mut table = after_a_fight();
    table
        .say("/loot")
        .has("AKM ×2, with 120 rounds")
        .lacks("Marauder 3")
        .lacks("Sniper")
        .lacks("SVD")
        .lacks("Bite")
        .lacks("damage");
    table.say("choose AKM").has("Kowalski takes AKM").has("AKM, with 60 rounds");
    table.say("/gear list").has("✋ AKM · 30/30, spare 30");
    table.say("as Eve\nchoose Knife\nstash all").private().has("no active character").has("with a character here");
    table.say("as Kim\nstash all\n/gear list as:stash").has("Nothing is left").has("Food ration ×2").has("Knife (2)");
    table.say("/undo\n/loot").has("Knife ×2");
    table.say("stash all\nas Alex\n/npc add Marauder").has("✋ AKM · 30/30");
}

#[test]
fn a_thing_is_taken_once_and_only_from_the_fallen() {
    let mut table = after_a_fight();
    table.say("/loot");
    table.send("choose AKM");
    table.send("choose AKM");
    table.settle();
    table.say("/gear list").lacks("AKM (2)");
    table.say("as Alex\n/heal 9 target:Marauder 2");
    table.say("as Sam\nchoose AKM").has("gone already").lacks("Marauder 2");
    table.say("/loot from:Marauder 3").private().has("referee");
    table.say("as Alex\n/loot from:Marauder 3\nas Sam\nchoose Knife").has("Kowalski takes Knife");
    table
        .say("as Alex\n/init start\n/init add Marauder 3\nas Sam\nchoose AKM\n/loot")
        .has("gone already")
        .has("No NPC with a sheet is down");
}
