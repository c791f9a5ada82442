//! Commands that name several characters at once.

use crate::harness::{KOWALSKI, Table};

#[test]
fn the_party_has_every_character_of_each_player() {
    let mut t = Table::new();
    t.say(&format!("{KOWALSKI}\n/character new Second stats:str c\nas Alex"));
    for line in ["/damage 1 target:party", "/status", "/request recon"] {
        t.say(line).has("Kowalski").has("Second");
    }
}

#[test]
fn a_name_with_a_comma_is_one_name() {
    let mut t = Table::new();
    t.say(&format!("{KOWALSKI}\n/character new Smith, John stats:str c\nas Alex"));
    t.say("/damage 1 target:Smith, John, Kowalski");
    t.say("/character sheet Smith").has("Damage 1/4");
    t.say("/character sheet Kowalski").has("Damage 1/6");
}

#[test]
fn a_group_is_armed_by_its_name() {
    let mut t = Table::new();
    t.say("/npc add Marauder stats:str c count:3");
    t.say("/gear weapon Pike class:melee damage:2 as:Marauder").has("The same for Marauder 2, Marauder 3");
    t.say("/gear list as:Marauder 3").has("✋ Pike");
    t.say("/undo\n/gear list as:Marauder 1").has("Nothing yet");
}

#[test]
fn stock_npcs_come_unhurt_and_survivors_keep_their_wounds() {
    let mut t = Table::new();
    let file = t.file("foes.csv", "name,stats\nMarauder,STR C AGL C");
    t.say(&format!(
        "/pack load {file}\n/init start\n/init add Marauder\n/damage 3 target:Marauder\n/init end\n/init start"
    ));
    t.say("/init add Marauder count:2");
    for name in ["Marauder 1", "Marauder 2"] {
        t.say(&format!("/character sheet {name}")).has("Damage 0/4");
    }
    t.say("/init end\n/init start\n/init add Marauder").has("with the wounds from before");
}

#[test]
fn reinforcements_are_numbered_on() {
    let mut t = Table::new();
    let file = t.file("foes.csv", "name,stats\nMarauder,STR C AGL C");
    t.say(&format!("/pack load {file}\n/init start"));
    for name in ["Marauder", "Dog"] {
        t.say(&format!("/init add {name} count:2"));
        t.say(&format!("/init add {name} count:2")).has(&format!("{name} 3, {name} 4")).has(&format!("{name} ×4"));
    }
    t.say("/character sheet Marauder 4").has("STR C");
}
