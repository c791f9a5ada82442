//! Weapons, magazines and the stash.

use crate::harness::{KOWALSKI, TestTable};

/// Sam's Kowalski has an AKM, and Kim's Nowak an Uzi whose magazines hold as many rounds.
fn armed_party() -> TestTable {
    let mut table = TestTable::without_starter();
    table.say(&format!("{KOWALSKI}\n/gear weapon AKM class:assault rifle damage:2 mag:30 spares:3"));
    table.say("as Kim\n/character new Nowak stats:str c\n/gear weapon Uzi class:smg damage:1 mag:30\nas Sam");
    table
}

#[test]
fn magazines_with_no_calibre_pass_only_between_weapons_of_one_name() {
    let mut table = armed_party();
    table.say("/gear weapon Uzi class:smg damage:1 mag:30 as:stash");
    for to in ["Nowak", "stash"] {
        table.say(&format!("/gear give AKM to:{to} mags:2")).private().has("no AKM");
        table.say(&format!("/gear list as:{to}")).has("Uzi · 30/30, no spare");
    }
    table.say("/gear list").has("AKM · 30/30, spare 3×30");

    table.say("as Kim\n/gear weapon akm class:assault rifle damage:2 mag:20\nas Sam");
    table.say("/gear give AKM to:Nowak mags:1").private().has("hold 30 rounds").has("takes 20");
    table.say("as Kim\n/gear give AKM from:Kowalski copy:true\nas Sam").has("as AKM (2)");
    table.say("/gear give AKM to:Nowak mags:1").has("1 magazine for AKM (2): 30/30, spare 4×30");
}

#[test]
fn a_weapon_with_no_class_gets_a_menu() {
    let mut table = armed_party();
    table.say("/gear weapon PM-63 damage:1 mag:25").private().has("no class yet").has("What class of weapon is PM-63?");
    table.restart();
    table.say("choose smg").has("PM-63 · 25/25, no spare · smg").lacks("What class");
    table.say("/undo\n/gear list").has("no class yet");

    table.say("/gear weapon Tube damage:4 skill:heavy weapons\nchoose rifle").has("Tube · rifle · Heavy Weapons");
    table.say("/gear weapon Spade damage:2 as:stash\nas Eve\nchoose melee").by("Eve").has("with a character");
    table.say("as Kim\nchoose melee").has("Spade · melee");
    table.say("/gear weapon Revolver damage:2").has("Revolver · pistol").lacks("What class");
}

#[test]
fn the_stash_is_for_referees_and_those_with_a_character() {
    let mut table = armed_party();
    table.say("/gear item Rations count:9 as:stash\n/gear give AKM to:stash\nas Eve");
    for line in [
        "/gear remove Rations as:stash",
        "/gear item Rations count:0 as:stash",
        "/gear give Rations from:stash to:Nowak",
        "/gear give Uzi from:Nowak to:stash copy:true",
        "/gear ammo weapon:AKM mags:-1 as:stash",
        "/gear weapon AKM mag:0 as:stash",
        "/gear repair AKM as:stash",
    ] {
        table.say(line).private().has("Only referees and players with a character");
    }
    table.say("/gear list as:stash").has("Rations ×9").has("spare 3×30").lacks("Uzi");
    table.say("as Alex\n/gear remove Rations count:1 as:stash").has("8 left");
}

#[test]
fn a_weapon_that_no_pack_has_needs_figures() {
    let mut table = TestTable::without_starter();
    table.say("/pack template\n/pack load weapons.csv\n/character new Nowak stats:str c");
    table.say("/gear weapon M16A2").private().has("No pack here has M16A2");
    table.say("/gear weapon Wren").private().has("Did you mean Wren pistol?");
    table.say("/gear list").has("Nothing yet");
    table.say("/gear weapon Wren pistl damage:2").has("If you meant Wren pistol");
}

#[test]
fn setting_up_a_listed_weapon_readies_it() {
    let mut table = TestTable::without_starter();
    table.say("/create random name:Ola\n/gear item Old gun\n/gear item Wren pistol count:2");
    table.say("set up a weapon\nfill old gun | rifle | 2 2 3 0 | 5").has("✋ Old gun · 5/5");
    table.say("/pack template\n/pack load weapons.csv\n/gear weapon Wren pistol").has("Wren pistol ×2 · 9/9");
}

#[test]
fn spare_ammunition_and_a_carry_bonus_count_toward_the_load() {
    let mut table = TestTable::without_starter();
    table.say("/character new Nowak stats:str c");
    table.say("/gear weapon Rifle damage:2 mag:30 weight:1").has("Carried 1/8");
    table.say("/gear ammo mags:3 rounds:10").has("Carried 2/8");
    table.say("/gear ammo weight:1½").has("Carried 7/8");
    table.say("/gear item Anvil weight:3").has("Carried 10/8 ⚠");
    table.say("/character edit carry bonus +4").has("Carried 10/12").lacks("⚠");
}

#[test]
fn a_name_is_found_by_any_word_in_plain_letters() {
    let mut table = armed_party();
    table.say("as Eve\n/character new Łukasz Wójcik stats:str d\nas Sam");
    table.say("/character sheet Lukasz").has("Łukasz Wójcik · Eve");
    table.say("/character sheet Wojcik").has("Łukasz Wójcik · Eve");
    table.say("suggest /character sheet luk").has("Łukasz Wójcik");
    table.say("faces 7 2\n/attack target:Lukasz").has("Łukasz Wójcik");
    table.say("as Eve\n/character new Anna Wójcik stats:str d\n/character sheet Wojcik").has("could be any of");
}

#[test]
fn an_attack_that_depends_on_a_missing_class_asks_and_then_rolls() {
    let mut table = TestTable::without_starter();
    table.say(&KOWALSKI.replace("Rifle", "Uzi"));
    table.say("faces 2 3\n/attack target:Guard").has("29/30");
    table.say("/attack target:Guard aim:none").private().has("depends on the class of Uzi");
    table.say("/character sheet").has("29/30");
    table.say("faces 2 3\nchoose smg").has("not aimed −1").has("28/30");
    table.say("faces 2 3\n/attack target:Guard situation:same hex").has("same hex −1");

    table.say("/gear weapon name:Spade damage:2\n/attack weapon:Spade target:Guard").private().has("class of Spade");
    table.say("choose melee").has("Close Combat");
    table.say("as Kim\n/attack dice:B C damage:2 aim:none").private().has("weapon's class");
    table.say("choose pistol").has("not aimed −1");
}
