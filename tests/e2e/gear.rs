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

#[test]
fn a_weapon_that_no_pack_has_needs_figures() {
    let mut t = Table::new();
    t.say("/pack template\n/pack load weapons.csv\n/character new Nowak stats:str c");
    t.say("/gear weapon M16A2").private().has("No pack here has M16A2");
    t.say("/gear weapon Wren").private().has("Did you mean Wren pistol?");
    t.say("/gear list").has("Nothing yet");
    t.say("/gear weapon Wren pistl damage:2").has("If you meant Wren pistol");
}

#[test]
fn setting_up_a_listed_weapon_readies_it() {
    let mut t = Table::new();
    t.say("/create random name:Ola\n/gear item Old gun\n/gear item Wren pistol count:2");
    t.say("set up a weapon\nfill old gun | rifle | 2 2 3 0 | 5").has("✋ Old gun · 5/5");
    t.say("/pack template\n/pack load weapons.csv\n/gear weapon Wren pistol").has("Wren pistol ×2 · 9/9");
}

#[test]
fn spare_ammunition_and_a_carry_bonus_count_toward_the_load() {
    let mut t = Table::new();
    t.say("/character new Nowak stats:str c");
    t.say("/gear weapon Rifle damage:2 mag:30 weight:1").has("Carried 1/8");
    t.say("/gear ammo mags:3 rounds:10").has("Carried 2/8");
    t.say("/gear ammo weight:1½").has("Carried 7/8");
    t.say("/gear item Anvil weight:3").has("Carried 10/8 ⚠");
    t.say("/character edit carry bonus +4").has("Carried 10/12").lacks("⚠");
}

#[test]
fn a_name_is_found_by_any_word_in_plain_letters() {
    let mut t = armed();
    t.say("as Eve\n/character new Łukasz Wójcik stats:str d\nas Sam");
    t.say("/character sheet Lukasz").has("Łukasz Wójcik · Eve");
    t.say("/character sheet Wojcik").has("Łukasz Wójcik · Eve");
    t.say("suggest /character sheet luk").has("Łukasz Wójcik");
    t.say("faces 7 2\n/attack target:Lukasz").has("Łukasz Wójcik");
    t.say("as Eve\n/character new Anna Wójcik stats:str d\n/character sheet Wojcik").has("could be any of");
}

#[test]
fn an_attack_that_depends_on_a_missing_class_asks_and_then_rolls() {
    let mut t = Table::new();
    t.say(&KOWALSKI.replace("Rifle", "Uzi"));
    t.say("faces 2 3\n/attack target:Guard").has("29/30");
    t.say("/attack target:Guard aim:none").private().has("depends on the class of Uzi");
    t.say("/character sheet").has("29/30");
    t.say("faces 2 3\nchoose smg").has("not aimed −1").has("28/30");
    t.say("faces 2 3\n/attack target:Guard situation:same hex").has("same hex −1");

    t.say("/gear weapon name:Spade damage:2\n/attack weapon:Spade target:Guard").private().has("class of Spade");
    t.say("choose melee").has("Close Combat");
    t.say("as Kim\n/attack dice:B C damage:2 aim:none").private().has("weapon's class");
    t.say("choose pistol").has("not aimed −1");
}
