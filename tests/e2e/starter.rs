//! A fresh server plays with nothing typed in.

use crate::harness::TestTable;

pub const PARTY: &str = "as Kim\n/character new Nowak stats:STR B AGL B, ranged combat C
as Sam\n/character new Kowalski stats:STR A AGL A, ranged combat B, recon C, medical aid C";

#[test]
fn one_command_arms_each_character_and_one_the_enemies() {
    let mut table = TestTable::new();
    for (at, method) in ["archetype", "lifepath"].iter().cycle().take(12).enumerate() {
        let made = table.say(&format!("as P{at}\n/create random method:{method}"));
        made.has("✋")
            .has(", spare ")
            .has("Starter tables: ours")
            .lacks("not named")
            .lacks("unnamed")
            .lacks("over the limit");
        assert_eq!(made.text().contains("The group's gear"), at == 0);
    }
    table.say("/gear list as:stash").has("Tent").has("Food ration ×8");
    table
        .say("as Alex\n/init start\n/init add name:Marauders count:5\n/attack as:Marauders 3 target:Tree ammo:3")
        .has("Ammo ");
    table.say("/character sheet name:Marauders 5").private().has("✋ AKM").has("Starter NPC");
    table.say("/init add Maruader").has("no sheet");
    table.say("as P1\n/pack show Marauder").has("No pack here has").lacks("AKM · ");
}

#[test]
fn guided_creation_offers_choices_and_arms_by_nationality() {
    let mut table = TestTable::new();
    table.say("as Sam\n/create archetype\nchoose Grunt\nchoose Soviet\nInfantry\nRyadovoy\nlower none\nSTR\nAGL\nAGL");
    let gear = table.say("Ranged\nchoose Recon, Command\nchoose Stamina, Driving, Tech\nLong Guns");
    gear.has("[AKM] [AK-74]").lacks("M16");
    table.say("AK-74\nfaces 1 2 1 1 1 1\nroll").has("Pick a name: Bondarenko");
    table.say("choose Orlov\nfinish").has("You now play Orlov").has("✋ AK-74 · 30/30, spare 3×30").has("Steel helmet");
    table.say("faces 2 2\n/roll ranged combat").has("Long Guns +1");
}

#[test]
fn the_setting_takes_away_the_tables_and_then_the_gear() {
    let mut table = TestTable::new();
    let crit = "faces 12 2 6 4\n/attack dice:A D damage:3 crit:3 target:X\nkeep";
    table.say(crit).has("head 4: Burst eardrum").has("starter table");
    table.say("faces 7\n/table Critical legs").has("d10 → 7").has("starter table");
    table.say(&format!("/campaign settings starter:gear\n{crit}")).has("head 4").lacks("eardrum");
    table.say("/table Critical legs").has("I find no table");
    table.say("/gear add AKM as:stash").has("damage 2");
    table.say("/campaign settings starter:off\n/gear add M16 as:stash").has("M16 · no figures");
    table.say("as Sam\n/campaign settings starter:all").private().has("referee");
}

#[test]
fn a_campaign_that_the_release_stored_keeps_its_injuries_and_a_new_one_gets_all() {
    let mut table = TestTable::without_bot();
    let backup = std::fs::canonicalize("tests/fixtures/backup-0.2.0-created.jsonl.gz").unwrap();
    table.run(&["restore", backup.to_str().unwrap()]).unwrap();
    table.start();
    table.say("/roll B C\n/campaign settings").has("gear and NPCs, no tables");
    table.say("in other#general\n/roll B C\n/campaign settings").has("Starter pack: all");
    table.restart();
    table.say("/campaign settings").has("Starter pack: all");
    let export = std::fs::read_to_string("tests/fixtures/campaign-0.2.0-created.json").unwrap();
    let file = table.file("old.json", export);
    table.say(&format!("/campaign import {file} confirm:Main\n/campaign settings")).has("gear and NPCs, no tables");
    table.say("/campaign erase confirm:Main\n/roll B C\n/campaign settings").has("Starter pack: all");
}

#[test]
fn a_list_is_added_whole_once_it_is_clear() {
    let mut table = TestTable::new();
    table.say(PARTY);
    table.say("/gear add AK-47, 4 magazines, 2 grenades, vest, 3 rations").private().has("`grenades`");
    table.say("choose Smoke\n/gear list").has("`vest`").has("Nothing yet");
    table.say("choose Just").has("spare 4×30").has("Smoke grenade ×2").has("vest · no figures").has("Food ration ×3");
    table.say("/gear add 2 rations\n/gear remove rations count:1").has("has 4 left");
    table
        .say("/gear ready ak47\n/gear weapon AKM rename:Betty\n/gear item vest rename:betty")
        .has("has in hand: Betty")
        .has("already here");
    table.say("/gear add rope, 0 matches\n/gear list").has("Nothing was added").lacks("Rope");
    table.say("/undo\n/undo\n/undo\n/undo\n/undo\n/gear list").has("Nothing yet");
}

#[test]
fn a_list_a_group_or_the_party_stands_for_several_people() {
    let mut table = TestTable::new();
    table.say(PARTY);
    table.say("/gear add M9 as:party").private().has("Nowak");
    table.say("/gear list").has("Nothing yet");
    table.say("as Alex\n/gear add M9, 2 mags as:party").has("Kowalski, Nowak each get");
    table
        .say("/gear add 5 rations as:stash\n/gear give rations from:stash to:party\n/gear list as:stash")
        .has("Food ration ×3");
    table
        .say("/character edit stats:xp +2 name:party\n/character sheet Nowak")
        .has("Changed Kowalski, Nowak")
        .has("XP 2");
    table
        .say("/init start\n/init add party\n/init add Soldier, Dog count:2")
        .has("Nowak is in")
        .has("Soldier ×2")
        .has("Dog ×2");
    table.say("/gear add binoculars as:Soldier, Nowak").private().has("Soldier 1, Soldier 2, Nowak");
    table.say("/init mark name:party, Dog 2 mark:prone").has("Kowalski: prone").has("Dog 2: prone");
    table.say("/init hide Soldier, Dog\n/init mark name:Dog, Nowak mark:wet").by("Sam").lacks("Dog: wet");
    table.say("faces 6 6\n/cuf as:party").has("Kowalski keeps").has("Nowak keeps");
    table.say("/roll recon as:party").private().has("takes one name");
    table.say("/init end\n/npc remove Soldier, Dog 1\n/npc list").has("│ Dog 2").lacks("│ Soldier");
}

#[test]
fn ammunition_belongs_to_a_calibre() {
    let mut table = TestTable::new();
    table.say(PARTY);
    table
        .say("/gear add AKM, 2 magazines\nas Kim\n/gear add RPK\n/gear add 100 7,62x39 as:stash")
        .has("7.62×39 round ×100");
    table.say("as Sam\n/gear give AKM mags:1 to:Nowak").has("as loose rounds").has("×30");
    table.say("as Kim\n/gear ammo loaded:5\n/gear reload").has("35/40");
    table.say("/gear ammo refill:true").private().has("no loose rounds");
    table.say("/gear give 7.62 from:stash count:50\n/gear ammo refill:true").has("40/40, spare 40 + 5");
    table.say("/gear list").lacks("round ×");

    table.say("/gear add 3 LAWs, 2 M4\n/gear list").has("M72 LAW · 1/1, spare 2×1").has("M4 (2) · 30/30");
    table.say("/gear add bow\n/gear ready bow\n/roll ranged combat").has("`/gear add items:12 arrow`");
    table.say("/gear add 2 arrows\nfaces 2 2 3 3\n/roll ranged combat\npush\n/gear list").has("• Arrow ·");
}

#[test]
fn a_tag_that_always_applies_is_added_and_one_that_may_is_suggested() {
    let mut table = TestTable::new();
    table.say(PARTY);
    table.say(
        "/gear add first aid kit, binoculars, M9, AKM\n/character edit stats:specialty Sidearms, specialty Lookout",
    );
    table.say("faces 2 2\n/roll medical aid").has("First aid kit +1").has("C C +1");
    table.say("faces 2 2\n/roll ranged combat").has("Sidearms +1");
    table.say("faces 2 2\n/roll ranged combat with:AKM").lacks("Sidearms");
    table.say("/gear item first aid kit backpack:true\nfaces 2 2\n/roll medical aid").lacks("kit +1");
    table.say("faces 2 2\n/roll recon").lacks("+1");
    let offered = "recon -1 +1 # Recon · Lookout when keeping watch";
    table.say("suggest /roll recon -1").has(offered).has("Binoculars");
    table.say(&format!("faces 2 2\n/roll {offered}")).has("Lookout when keeping watch").has("C C → d8 2 · d8 2");
    table.say("/character export");
    let saved = table.file("k.json", table.console.file("kowalski.json").unwrap());
    table
        .say(&format!(
            "in dm\n/campaign settings starter:off\n/character import {saved}\nfaces 2 2\n/roll ranged combat"
        ))
        .has("Sidearms +1");
}

#[test]
fn a_refusal_offers_the_button_that_puts_it_right() {
    let mut table = TestTable::new();
    table.say("as Lee\n/roll recon").has("[Make a random character]");
    let button = table.button_id("Make a random character");
    table.say("make a random").has("You now play");
    table.press_id(&button).has("You have a character by now");
    table.say("/init join\nstart a fight").has("[Join]");
    table.say(PARTY);
    table.say("/gear add knife, AKM, 1 magazine\n/roll ranged combat\ntake it in hand").has("readies AKM");
    table.say("/gear ammo loaded:0\n/roll ranged combat\nreload").has("reloads AKM: 30/30");
    table.say("faces 1 2 1 3\n/roll ranged combat ammo:1\npush\n/roll ranged combat").has("[Clear the jam]");
    table.say("faces 8 8\nclear the jam").has("Success");
}
