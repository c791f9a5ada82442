//! Weapons, magazines and the stash.

use crate::harness::{KOWALSKI, Table};

/// Sam's Kowalski has an AKM, and Kim's Nowak an Uzi whose magazines hold as many rounds.
fn armed() -> Table {
    let mut t = Table::new();
    t.say(&format!("{KOWALSKI}\n/gear weapon AKM class:assault rifle damage:2 mag:30 spares:3"));
    t.say("as Kim\n/character new Nowak stats:str c\n/gear weapon Uzi class:smg damage:1 mag:30\nas Sam");
    t
}

#[test]
fn magazines_pass_only_between_weapons_of_one_name() {
    let mut t = armed();
    t.say("/gear weapon Uzi class:smg damage:1 mag:30 as:stash");
    for to in ["Nowak", "stash"] {
        t.say(&format!("/gear give AKM to:{to} mags:2")).private().has("no AKM");
        t.say(&format!("/gear list as:{to}")).has("Uzi · 30/30, no spare");
    }
    t.say("/gear list").has("AKM · 30/30, spare 3×30");

    t.say("as Kim\n/gear weapon akm class:assault rifle damage:2 mag:20\nas Sam");
    t.say("/gear give AKM to:Nowak mags:1").private().has("hold 30 rounds").has("takes 20");
    t.say("as Kim\n/gear give AKM from:Kowalski copy:true\nas Sam").has("as AKM (2)");
    t.say("/gear give AKM to:Nowak mags:1").has("1 magazine for AKM (2): 30/30, spare 4×30");
}

#[test]
fn a_weapon_with_no_class_gets_a_menu() {
    let mut t = armed();
    t.say("/gear weapon PM-63 damage:1 mag:25").private().has("no class yet").has("What class of weapon is PM-63?");
    t.restart();
    t.say("choose smg").has("PM-63 · 25/25, no spare · smg").lacks("What class");
    t.say("/undo\n/gear list").has("no class yet");

    t.say("/gear weapon Tube damage:4 skill:heavy weapons\nchoose rifle").has("Tube · rifle · Heavy Weapons");
    t.say("/gear weapon Spade damage:2 as:stash\nas Eve\nchoose melee").by("Eve").has("with a character");
    t.say("as Kim\nchoose melee").has("Spade · melee");
    t.say("/gear weapon Revolver damage:2").has("Revolver · pistol").lacks("What class");
}

#[test]
fn the_stash_is_for_referees_and_those_with_a_character() {
    let mut t = armed();
    t.say("/gear item Rations count:9 as:stash\n/gear give AKM to:stash\nas Eve");
    for line in [
        "/gear remove Rations as:stash",
        "/gear item Rations count:0 as:stash",
        "/gear give Rations from:stash to:Nowak",
        "/gear give Uzi from:Nowak to:stash copy:true",
        "/gear ammo weapon:AKM mags:-1 as:stash",
        "/gear weapon AKM mag:0 as:stash",
        "/gear repair AKM as:stash",
    ] {
        t.say(line).private().has("Only referees and players with a character");
    }
    t.say("/gear list as:stash").has("Rations ×9").has("spare 3×30").lacks("Uzi");
    t.say("as Alex\n/gear remove Rations count:1 as:stash").has("8 left");
}
