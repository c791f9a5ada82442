//! The campaign learns the book's figures through play.

use serde_json::json;

use crate::{harness::TestTable, starter::PARTY};

#[test]
fn typed_figures_are_offered_to_the_campaign_and_an_npc_s_only_to_referees() {
    let mut table = TestTable::new();
    table.say(PARTY);
    table
        .say("/gear weapon AKM rof:3 damage:4 crit:5 mag:30")
        .has("assault rifle · 7.62×39 · RoF 3")
        .lacks("starter")
        .lacks("range");
    table.say("as Kim\n/gear add ak47").has("damage 4");
    table
        .say("/gear weapon AKM damage:9\n/pack show AKM")
        .has("as typed for a sheet")
        .has("│ AKM · 30/30, no spare · assault rifle · 7.62×39 · RoF 3 · damage 4");
    table.say("as Alex\n/npc add Marauder").has("damage 4");
    table.say("/gear weapon Zapper class:pistol damage:7 as:Marauder\nsuggest /gear add zap").has("Zapper");
    table
        .say("as Sam\nsuggest /gear add zap\nsuggest /pack show zap\n/pack show Zapper\n/gear add Zapper")
        .lacks("| Zapper")
        .lacks("damage 7");
    table.say("in other#general\nas Alex\n/pack show AKM").has("From the starter pack");
}

#[test]
fn a_referee_puts_in_the_book_s_version_once() {
    let mut table = TestTable::new();
    table.say(PARTY);
    table.say("/gear add AKM, 2 mags\n/gear ammo loaded:12\n/pack show AKM").lacks("[Edit]");
    table.say("/pack edit AKM").private().has("referee");
    table
        .say("as Alex\n/pack show AKM\nedit\nfill | | rof 5, damage two")
        .private()
        .has("damage")
        .has("Nothing was changed");
    table.say("edit\nfill | | ROF: 5; damage 3, crit 4, mag 20").has("One sheet still has the old version");
    table.say("/gear list as:Kowalski").has("damage 2");
    table.say("update\n/gear list as:Kowalski").has("12/20, spare 2×20 + 2×10").has("damage 3").lacks("starter");
    table.say("as Kim\n/gear weapon AKM damage:1\n/pack show AKM").has("From the house pack.").has("RoF 5 · damage 3");
    table.say("as Alex\n/pack show AKM\ntake out\n/pack show AKM").has("From the starter pack");

    table.say("/pack edit Climber").has("kind");
    table.say("/pack edit Climber kind:specialty\nfill | | +2 mobility").has("Climber is in the house pack");
    table.say("as Sam\n/character edit stats:specialty climber\nfaces 2 2\n/roll mobility").has("climber +2");
    table.say("as Alex\n/pack edit Farmer\nfill Tech | A, B").has("six");
    table
        .say("/pack edit Sniper\nfill | STR A AGL A | M24, 3 magazines\n/npc add Sniper")
        .has("✋ M24 · 5/5, spare 3×5")
        .lacks("Starter NPC");
}

#[test]
fn an_injury_s_button_replaces_one_row_with_or_without_a_table() {
    for (starter, old) in [("all", "Burst eardrum"), ("off", "Critical Head 4")] {
        let mut table = TestTable::new();
        table.say(&format!("/campaign settings starter:{starter}\n{PARTY}\nas Alex"));
        let crit = "faces 12 2 6 4\n/attack dice:A D damage:2 crit:3 target:Kowalski\nkeep";
        table.say(&format!("{crit}\napply\n/character sheet Kowalski")).has(old);
        table.say("as Sam\nedit head 4").private().has("referee");
        table
            .say("as Alex\nedit head 4\nfill Split lip. It stings. | -1 persuasion | shift | 2d6")
            .private()
            .has("One sheet");
        table
            .say("update\n/character sheet Kowalski")
            .has("Split lip (−1 Persuasion, lethal each shift, heals in 2d6 days)")
            .lacks(old);
        table.say(crit).has("head 4: Split lip").lacks("[Edit head");
    }
}

#[test]
fn the_export_loads_in_another_campaign() {
    let mut table = TestTable::new();
    table.say("/pack export").has("is empty");
    table.say("/gear armor name:Door rating:3 locations:torso, arms as:stash\n/pack edit Dog\nfill | STR A\n/pack edit Critical arms roll:2\nfill Sore");
    table.say("/pack edit Officer\nedit\nfill Command\n/pack edit Childhood 2\nfill Circus\n/pack export");
    let file = table.file("house.toml", table.console.file("house.toml").unwrap());
    table.say(&format!("in other#general\n/campaign settings starter:off\n/pack load {file}")).has("Loaded House");
    table.say("/gear add door as:stash\n/npc add Dog").has("armor 3 on arms, torso").has("STR A").has("Bite");
    table.say("faces 2 3\n/table Critical arms\n/table Critical arms").has("Sore").has("starter table, roll 3");
    table
        .say("/pack show Childhood 2\n/pack show Officer")
        .has("Circus")
        .has("Skills: Command")
        .has("From the pack House");
}

#[test]
fn foundry_s_exports_add_to_one_pack() {
    let mut table = TestTable::new();
    let mut load = |json: String| {
        let file = table.file("fvtt-export.json", json);
        table.say(&format!("/pack load {file}"))
    };
    let gun = json!({ "name": "Stork", "type": "weapon", "system": {
        "itemType": "Assault Rifle", "skill": "rangedCombat", "ammo": "6x40", "rof": 4, "damage": 2, "range": 5, "mag": { "max": 30, "target": "" } } });
    load(gun.to_string()).has("Loaded Foundry · 1 weapon");
    load(include_str!("../fixtures/foundry.json").into()).has("1 weapon · 1 NPC");
    let results = json!([{ "range": [1, 9], "text": "<p>Bruise</p>" }, { "range": [10, 10], "description": "@UUID[Item.x]{Deep cut}" }]);
    let list = json!([
        { "name": "Critical injuries: arms", "formula": "1d10", "results": results },
        { "name": "Deep cut", "type": "injury", "system": { "lethal": true, "timeLimit": "Shift", "healTime": "2D6" } },
        { "name": "Owl", "type": "specialty", "system": { "rollModifiers": { "0": { "name": "skill.recon", "value": "+1" } } } },
        { "name": "Truck", "type": "vehicle", "system": {} },
    ]);
    load(list.to_string()).has("1 weapon · 1 NPC · 1 table").has("no place for them: Truck");
    load("{\"a\": 1}".into()).private().has("no Item, RollTable or Actor");
    table
        .say("/gear add Stork, 50 6x40 as:stash")
        .has("Stork · 30/30, no spare · assault rifle · 6x40")
        .has("6x40 round ×50");
    table.say("/npc add Marta Test").has("Damage 0/7").has("✋ Heron · 30/30");
    table.say("faces 12 2 5 10\n/attack dice:A D damage:2 crit:3 target:X\nkeep").has("Deep cut · lethal each shift");
    table.say("/pack show Owl").has("+1 recon sometimes");
}

#[test]
fn what_only_referees_know_stays_so_on_a_player_s_sheet_and_through_an_export() {
    let mut table = TestTable::new();
    let plot = table.file("Plot.csv", "d2,text\n1,Eve\n2,Max");
    table.say(&format!("{PARTY}\nas Alex\n/pack load {plot} hidden:true\n/pack edit Plot roll:1\nfill Lee"));
    table.say("/npc add Marauder\n/gear weapon AKM damage:7 as:Marauder").has("Referees are now offered");
    table.say("/gear add AKM as:Kowalski").has("damage 2");
    table.say("/gear weapon Zapper class:pistol damage:8 as:Marauder\n/pack export");
    let file = table.file("house.toml", table.console.file("house.toml").unwrap());
    table
        .say(&format!("in other#general\n/pack load {file}\n/npc add Marauder\n/pack show Zapper"))
        .has("damage 7")
        .has("damage 8");
    let seen = table.say("as Sam\n/create random\n/pack show Zapper\n/pack show AKM\n/gear add AKM, Zapper\nsuggest /gear add zap\n/table Plot");
    seen.has("I find no table").has("From the starter pack").lacks("damage 7").lacks("damage 8").lacks("| Zapper");
}

#[test]
fn figures_typed_under_another_spelling_replace_the_starter_s() {
    let mut table = TestTable::new();
    table.say(&format!("{PARTY}\n/gear weapon M16 rof:6 damage:3 mag:30")).has("The campaign is now offered");
    table.say("as Kim\n/gear add M16A2").has("RoF 6 · damage 3");
}
