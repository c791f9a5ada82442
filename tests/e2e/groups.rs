//! Commands that name several characters at once.

use crate::harness::{KOWALSKI, TestTable};

#[test]
fn the_party_has_every_character_of_each_player() {
    let mut table = TestTable::new();
    table.say(&format!("{KOWALSKI}\n/character new Second stats:str c\nas Alex"));
    for line in ["/damage 1 target:party", "/status", "/request recon"] {
        table.say(line).has("Kowalski").has("Second");
    }
}

#[test]
fn a_name_with_a_comma_is_one_name() {
    let mut table = TestTable::new();
    table.say(&format!("{KOWALSKI}\n/character new Smith, John stats:str c\nas Alex"));
    table.say("/damage 1 target:Smith, John, Kowalski");
    table.say("/character sheet Smith").has("Damage 1/4");
    table.say("/character sheet Kowalski").has("Damage 1/6");
}

#[test]
fn a_group_is_armed_by_its_name() {
    let mut table = TestTable::new();
    table.say("/npc add Marauder stats:str c count:3");
    table.say("/gear weapon Pike class:melee damage:2 as:Marauder").has("The same for Marauder 2, Marauder 3");
    table.say("/gear list as:Marauder 3").has("✋ Pike");
    table.say("/undo\n/gear list as:Marauder 1").has("Nothing yet");
}

#[test]
fn stock_npcs_come_unhurt_and_survivors_keep_their_wounds() {
    let mut table = TestTable::new();
    let file = table.file("foes.csv", "name,stats\nMarauder,STR C AGL C");
    table.say(&format!(
        "/pack load {file}\n/init start\n/init add Marauder\n/damage 3 target:Marauder\n/init end\n/init start"
    ));
    table.say("/init add Marauder count:2");
    for name in ["Marauder 1", "Marauder 2"] {
        table.say(&format!("/character sheet {name}")).has("Damage 0/4");
    }
    table.say("/init end\n/init start\n/init add Marauder").has("with the wounds from before");
}

#[test]
fn reinforcements_are_numbered_on() {
    let mut table = TestTable::new();
    let file = table.file("foes.csv", "name,stats\nMarauder,STR C AGL C");
    table.say(&format!("/pack load {file}\n/init start"));
    for name in ["Marauder", "Dog"] {
        table.say(&format!("/init add {name} count:2"));
        table.say(&format!("/init add {name} count:2")).has(&format!("{name} 3, {name} 4")).has(&format!("{name} ×4"));
    }
    table.say("/character sheet Marauder 4").has("STR C");
}

#[test]
fn two_fights_share_no_stock_npc() {
    let mut table = TestTable::new();
    table.say("/pack template\n/pack load pack.toml\n/init start\n/init add Toll keeper count:2");
    table
        .say("in #other\n/init start\n/init add Toll keeper count:2\n/damage 9 target:Toll keeper")
        .has("incapacitated");
    table.say("in #general\n/init show").has("Toll keeper ×2").lacks("incapacitated");
}

#[test]
fn reinforcements_bring_unused_gear_and_a_group_reloads_where_it_must() {
    let mut table = TestTable::new();
    table.say("/npc add Thug stats:str a count:2\n/gear weapon Uzi class:smg damage:1 mag:30 spares:1 as:Thug");
    table.say(
        "/init start\n/init add Thug count:2\n/gear ammo loaded:3 as:Thug 1\n/gear weapon Uzi reliability:2 as:Thug 1",
    );
    table.say("/init add Thug count:1\n/gear list as:Thug 3").has("30/30, spare 30").has("reliability 5/5");
    table.say("/gear reload as:Thug").has("Thug 1").has("30/30, spare 3").lacks("already full");
}

#[test]
fn those_in_sight_are_named_without_regard_to_the_hidden() {
    let mut table = TestTable::new();
    table.say("/init start\n/init add Wolf count:2 hidden:true");
    table
        .say("/init add Wolf count:2\n/init add Wolf count:2")
        .by("Sam")
        .has("Wolf ×4")
        .has("Wolf 3, Wolf 4")
        .lacks("(");
    table.say("/request dice:B who:Wolf (5)").private().has("hidden NPC");
}
