//! Vehicles: their sheets, their part in a fight, and their repair.

use crate::{data::export, harness::TestTable};

/// Kowalski drives the party's HMMWV, and Nowak is its gunner.
fn table() -> TestTable {
    let mut table = TestTable::new();
    table.say(
        "as Sam
        /character new name:Kowalski stats:STR B AGL B INT B EMP C, driving B, tech B, ranged combat B, cuf B
        /gear add items:AKM
        /vehicle add name:HMMWV
        Get in
        as Kim
        /character new name:Nowak stats:STR B AGL B INT C EMP C, heavy weapons B, cuf B
        Get in
        as Alex",
    );
    table
}

/// On a blank map, Kowalski is up. The HMMWV is in F7 facing east, and the marauders' truck in N7 facing west.
fn fight() -> TestTable {
    let mut table = table();
    table.say(
        "/map new
        /init add name:party
        /init add name:Marauder count:2
        /vehicle add name:Ural enemy:true
        /vehicle board name:Ural as:Marauder
        /init deal surprise:Kowalski",
    );
    table
}

const SHOT: &str = "/attack dice:B B class:rifle target:HMMWV";

#[test]
fn the_worked_ambush_plays_as_written() {
    assert!(TestTable::new().play_doc(include_str!("../../docs/vehicles.md")) > 8);
}

#[test]
fn a_group_picks_rolls_or_types_its_vehicle() {
    let mut table = TestTable::new();
    table.say("/vehicle add\nchoose Bicycle").has("Seats taken: 0/1").lacks("⛽").lacks("[Refuel]");
    table.say("/vehicle add\nfaces 1\nRoll for one").has("Polski Fiat 126p");
    table.say("/vehicle add name:uaz469").has("UAZ-469").has("78/78 l of gasoline");
    table.say("/vehicle add name:UAZ-469").has("UAZ-469 (2)");
    table
        .say("/vehicle add name:Betsy model:M113 figures:no radio")
        .has("Betsy")
        .has("M2HB · 100/100, spare 4×100")
        .lacks("radio");
    table
        .say("/vehicle add name:Van figures:Armor: 2/1/1; SPEED 3/1 T, petrol, fuel cap 60, use 1,5, seats 1+2, rel 4 weapons:PKM")
        .has("Reliability 4/4")
        .has("front 2 · side 1 · rear 1")
        .has("enough for 40 travel hexes of road, or 20 off it")
        .has("tracks");
}

#[test]
fn bad_input_gets_a_private_answer_and_changes_nothing() {
    let mut table = table();
    table.say("as Sam");
    for (line, cause) in [
        ("/vehicle add name:Zeppelin", "Zeppelin"),
        ("/vehicle add name:Van figures:speed fast", "not written like `speed 3/2`"),
        ("/vehicle add name:Van figures:speed 3/1, wings", "I can't read `wings`"),
        ("/vehicle add name:Van figures:armor 2", "lack speed"),
        ("/vehicle add name:Van figures:speed 3/1, diesel, tank 60", "lack use"),
        ("/vehicle add name:Van figures:speed 3/1, armor 100", "too large"),
        ("/vehicle add name:Nowak model:Bus", "already here"),
        ("/vehicle add name:Bus enemy:true", "referee"),
        ("/vehicle edit weapons:Laser", "`Laser`"),
        ("/vehicle edit figures:seats 1", "More people sit"),
        ("/vehicle edit", "Say what to change"),
        ("/vehicle edit reliability:99", "5 at best"),
        ("/vehicle board seat:gunner", "no free seat at a weapon"),
        ("/vehicle leave as:Nowak", "Nowak"),
        ("/vehicle fuel liters:lots", "as liters"),
        ("/vehicle fuel liters:1", "95 of 95 liters"),
        ("/vehicle fuel liters:-96", "95 of 95 liters"),
        ("/vehicle repair", "nothing to repair"),
    ] {
        table.say(line).has(cause).has("only Sam sees this");
    }
    table.say("/vehicle show").has("95/95").has("Kowalski: driver").has("Seats taken: 2/4").has("M2HB");
    table.say("/vehicle fuel liters:empty\n/vehicle drive").has("The tank of HMMWV is empty").has("only Sam sees this");
    table.say("as Visitor\n/vehicle fuel liters:5").has("those with a character");
}

#[test]
fn gear_and_fuel_move_to_and_from_the_cargo() {
    let mut table = table();
    table.say(
        "as Sam\n/gear give item:AKM to:HMMWV\n/gear add items:8 diesel as:HMMWV\n/gear add items:20 diesel as:stash",
    );
    table.say("/vehicle fuel liters:–10\n/vehicle show").has("85/95").has("Cargo 3.25/300").has("AKM, Diesel ×8");
    table.say("Refuel").has("95/95").lacks("Diesel ×");
    table.say("/gear list as:stash").has("Diesel ×18");
    table.say("/gear give item:AKM from:HMMWV to:Nowak").has("Nowak");
    table.say("/vehicle show").has("Cargo 0/300");
}

#[test]
fn a_pushed_driving_roll_wears_the_vehicle_that_is_driven() {
    let mut table = table();
    table.say("as Sam\nfaces 1 3\n/roll driving").has("with HMMWV");
    table.say("faces 1\npush").has("Now reliability 3/5");
    table.say("as Kim\nfaces 1\n/roll driving").lacks("HMMWV");
    table.say("as Sam\n/undo\n/vehicle show").has("Reliability 5/5");
}

#[test]
fn a_driver_moves_everyone_and_may_get_stuck() {
    let mut table = fight();
    table.say("as Kim\n/move to:north").has("is not its driver");
    table.say("as Sam\n/vehicle drive").has("On a map, a driver drives with");
    table.say("/move to:F1").has("Kowalski drives to F5").has("Nowak · F5").has("HMMWV · F5, facing north");
    table.say("faces 2 3\nRoll Driving").has("The vehicle is stuck");
    table.say("faces 10 2\npush").has("F2").lacks("stuck");
    table.say("/undo").has("F5, facing north · stuck");
    table.say("/move to:F1").has("is stuck");
    table.say("faces 7 2\n/vehicle drive").has("The vehicle is free");
    table.say("as Kim\n/vehicle leave\nas Sam\n/move to:south").has("Kowalski drives to F7");
    table.say("as Kim\n/vehicle board").has("is not in the hex of HMMWV");
}

#[test]
fn a_gunner_fires_and_reloads_the_vehicle_s_weapon_with_their_own_skill() {
    let mut table = fight();
    table.say("as Sam\n/move to:G7\nas Kim\nfaces 2 3 4 5");
    table
        .say("/attack target:Ural ammo:2")
        .has("Heavy Weapons B · with M2HB")
        .has("from vehicle −2")
        .has("at its front")
        .lacks("large");
    table.say("/vehicle show").has("M2HB · 91/100");
    table.say("/gear reload").has("100/100");
    table.say("/gear list").lacks("M2HB");
    table.say("/gear add items:Makarov\n/gear ready Makarov").has("is a gunner");
    table.say("as Sam\nfaces 2 3\n/attack target:Ural").has("with AKM").has("large +2");
    table.say("/attack target:Marauder 2").has("can be hit only through it");
}

#[test]
fn what_penetrates_goes_from_the_driver_to_the_suspension_and_one_undo_takes_it_back() {
    let mut table = table();
    table.say("/vehicle edit figures:armor 4 weapons:none\n/gear remove item:M2HB as:HMMWV");
    table.say(&format!("{SHOT} damage:7 crit:2 armor:-1")).has("Which side of HMMWV");
    table.say("faces 7 2\nSide\nfaces 3 6 3 1");
    table
        .say("Keep")
        .has("4 damage goes through the side armor")
        .has("↳ driver: Kowalski")
        .has("for 2 damage")
        .has("Critical injury")
        .has("suspension: reliability 5 → 3");
    table.say("faces 1 6\nApply").has("Must bail out on their next turn: Kowalski").has("Staying aboard: Nowak");
    table.say("/character sheet name:Kowalski").has("Damage 2/5");
    table.say("/undo\n/vehicle show").has("Reliability 5/5");
    table.say("/character sheet name:Kowalski").has("Damage 0/5");
}

#[test]
fn a_hit_that_is_stopped_strikes_an_outside_part() {
    let mut table = table();
    table.say("/vehicle edit figures:armor 4\nfaces 10 6 1");
    table
        .say(&format!("{SHOT} damage:2 situation:side"))
        .has("The side armor holds")
        .has("wheels or tracks: reliability 5 → 3");
    table.say("Apply\nfaces 6 6");
    table
        .say(&format!("{SHOT} damage:9 called:vehicle: antenna situation:rear"))
        .has("antenna −2")
        .has("antenna: disabled")
        .lacks("goes through");
    table.say("Apply\n/vehicle show").has("Reliability 3/5").has("Damaged: antenna");
    table.say(&format!("{SHOT} damage:2 called:head")).has("That is for a hit on a person");
    table.say(&format!("{SHOT} damage:2 called:vehicle: wheels or tracks situation:front")).has("only from the side");
}

#[test]
fn an_explosive_can_set_the_fuel_on_fire_and_a_wreck_can_be_stripped() {
    let mut table = table();
    table.say("/npc add name:Marauder\n/gear add items:RPG-7 as:Marauder\n/gear add items:flak vest as:Kowalski");
    table.say("faces 8 8 2 1 6 1 6 1 3 1 1 1 1 1 1");
    table
        .say("/attack as:Marauder weapon:RPG dice:B B target:HMMWV situation:rear")
        .has("it catches fire")
        .has("Kowalski · fire")
        .has("torso for 1 damage")
        .has("is wrecked");
    table.say("faces 6 6\nApply\nas Sam\n/vehicle drive").has("is a wreck");
    table.say("faces 10 6\n/vehicle repair\n/vehicle show").has("Spare parts ×3");
    table.say("/vehicle repair").has("nothing to repair");
}

#[test]
fn a_repair_rolls_tech_and_uses_a_part_only_where_it_must() {
    let mut table = table();
    table.say("as Sam\n/vehicle edit reliability:0\n/vehicle repair").has("takes a spare part");
    table.say("/gear add items:2 spare parts\nfaces 2 3\n/vehicle repair").has("changes nothing");
    table.say("faces 7 8\npush\n/vehicle show").has("Reliability 2/5");
    table.say("faces 6 2\n/vehicle repair\nfaces 6\npush\n/vehicle show").has("Reliability 4/5");
    table.say("/gear list").has("Spare parts ·");
    table
        .say("faces 6 6\n/vehicle repair job:convert to alcohol\n/vehicle fuel liters:32\n/vehicle show")
        .has("32/95 l of alcohol · enough for 8 travel")
        .has("Diesel ×95");
}

#[test]
fn someone_who_is_down_gives_up_their_seat() {
    let mut table = table();
    table.say("as Kim\n/vehicle board seat:driver").has("has a driver already");
    table
        .say("as Alex\n/damage target:Kowalski damage:5\nas Kim\n/vehicle board seat:driver\n/vehicle show")
        .has("Nowak: driver")
        .has("Kowalski: gunner");
}

#[test]
fn an_enemy_s_figures_are_the_referees_alone() {
    let mut table = fight();
    table.say("as Sam");
    for line in ["/vehicle show name:Ural", "/gear list as:Ural", "/vehicle board name:Ural", "/roll driving with:Ural"]
    {
        table.say(line).has("I find no").lacks("4320");
    }
    table
        .say("faces 10 10 2 2\n/attack target:Ural")
        .has("goes through the front armor")
        .has("engine")
        .lacks("damage goes");
    table.say("Details").lacks("armor 1").lacks("engine 4");
    table.say("Apply").has("only Sam sees this");
}

#[test]
fn a_vehicle_is_hidden_with_its_crew() {
    let mut table = fight();
    let public = |table: &mut TestTable| {
        table.say("as Visitor\n/init show").lacks("BTR");
        let picture = table.console.file("map.png").unwrap();
        table.say("as Alex");
        picture
    };
    let before = public(&mut table);
    table.say(
        "/vehicle add name:BTR-70 enemy:true\n/init add name:Soldier hidden:true\n/vehicle board name:BTR as:Soldier",
    );
    table.say("/map place name:BTR at:T1").has("only Alex sees this");
    assert_eq!(public(&mut table), before);
    table.say("/init remove name:Soldier");
    assert_eq!(public(&mut table), before);
    table.say("/vehicle edit name:BTR hidden:false").has("🚙 BTR-70 · T1");
}

#[test]
fn a_table_laid_out_as_a_book_s_loads() {
    let mut table = TestTable::new();
    let file = table.file(
        "motor.csv",
        "Our vehicles\nVEHICLE;TYPE;REL;COMBAT SPEED;TRAVEL SPEED;FRONT ARMOR;SIDE ARMOR;REAR ARMOR;FUEL TYPE;FUEL CAP;FUEL CONS;CARGO;CREW;MAIN WEAPON;SECONDARY WEAPON;PRICE\n\
         ;;;(hexes);(hexes);;;;;l;l;;;;;$\n\
         Badger;APC;4.0;4/3 T;7/5;6;4;3;D;1,200;12;1,000;2+8;KPVT (FCS);Spear gun;50,000\nSCOUTS\nMoth;Motorcycle;5;5/2 W;9/3;–;–;–;G;15;0,5;10;1+1;–;–;900\n\
         Gear\nName;Weight\nWinch;4\n",
    );
    table.say(&format!("/pack load {file}")).has("2 vehicles").has("1 item");
    table
        .say("/vehicle add name:Badger")
        .has("front 6 · side 4 · rear 3")
        .has("1200/1200 l of diesel")
        .has("Cargo 0/1250")
        .has("tracks · turret · fire control")
        .has("No pack has the weapon Spear gun");
    table.say("/vehicle add name:Moth").has("open · small").has("enough for 30 travel");
    let file = table.file("bad.csv", "Name,Combat speed\nMule,quick\n");
    table.say(&format!("/pack load {file}")).has("quick").has("3/2");
}

#[test]
fn vehicles_survive_a_restart_an_export_and_an_import() {
    let mut table = fight();
    table.say("/vehicle fuel liters:=40 name:HMMWV");
    let file = export(&mut table).to_string();
    let path = table.file("campaign.json", file);
    table.say("/vehicle remove name:HMMWV\n/vehicle remove name:Ural\n/vehicle show").has("no vehicle here yet");
    table.say(&format!("/campaign import {path} confirm:Main")).has("Imported");
    table.restart();
    table.say("/vehicle show name:HMMWV").has("40/95").has("Nowak: gunner, exposed");
    table.say("/init show").has("🚙 Ural-4320 · N7, facing west");
}

#[test]
fn a_campaign_takes_200_vehicles() {
    let mut table = TestTable::new();
    table.say(&"/vehicle add name:Bicycle\n".repeat(200)).has("Bicycle (200)");
    table.say("/vehicle add name:Bicycle").has("limit of 200 vehicles");
}

#[test]
fn apply_does_only_what_the_message_has_shown() {
    let mut table = table();
    table.say("/vehicle edit figures:armor 0\nfaces 8 2");
    table
        .say(&format!("{SHOT} damage:4 crit:3\nfaces 6 3 1\nKeep"))
        .has("driver: Kowalski")
        .has("ammunition: half is lost");
    table.say("/vehicle leave as:Kowalski\n/gear remove item:M2HB as:HMMWV");
    table.say("Apply").has("nothing was applied").has("driver: Kowalski").has("suspension: reliability 5 → 4");
    table.say("/character sheet name:Kowalski").has("Damage 0/5");
    table.say("/correct damage:0").has("The hit does no damage").lacks("suspension");
    table.say("/correct target:Kowalski").has("can't be moved between");
    table.say("/correct damage:4\nfaces 6\nApply").has("Staying aboard: Nowak").lacks("nothing was applied");
    table.say("/character sheet name:Kowalski").has("Damage 3/5");
}

#[test]
fn only_referees_learn_what_happens_to_those_who_are_hidden_aboard() {
    for (setup, name) in [("/init add name:Sniper hidden:true", "Sniper"), ("/npc add name:Orlov from:Sniper", "Orlov")]
    {
        let mut table = fight();
        table.say(&format!(
            "{setup}\n/vehicle board name:Ural as:{name} seat:commander\nas Sam\nfaces 8 2\n/attack target:Ural"
        ));
        table.say("faces 3 9 4\nKeep").has("goes through").lacks("commander").lacks("unseen").lacks(name);
        table.say("Details").lacks("commander").lacks("unseen").lacks(name);
        table.say("as Alex\nApply").has("Applied by Alex").lacks("unseen").lacks(name);
        table.say("Details").has(name);
    }
}

#[test]
fn one_drive_has_one_roll_and_a_breakdown_names_its_remedy() {
    let mut table = table();
    table
        .say("as Sam\n/vehicle edit reliability:1\n/vehicle drive\nfaces 1 7\nRoll Driving")
        .has("It goes as far again.");
    table.say("Roll Driving").has("has been rolled for that");
    table.say("faces 1 3\n/roll driving\nfaces 1\npush").has("HMMWV has broken down: `/vehicle repair`");
}

#[test]
fn an_empty_vehicle_comes_into_a_fight_and_leaves_it_by_a_referee() {
    let mut table = fight();
    table.say("/vehicle add name:Bus\nas Sam\n/vehicle board name:Bus").has("is not in the hex of Bus");
    table.say("as Alex\n/map place name:Bus at:C3").has("🚙 Bus · C3");
    table.say("/init remove name:HMMWV").has("for as long as someone aboard is");
    table.say("/init remove name:Bus").has("🚙 HMMWV").lacks("🚙 Bus");
    table.say("/undo").has("🚙 Bus · C3");
    table.say("/vehicle edit name:Ural enemy:false\n/init show").has("🚙 Ural-4320 · N7, facing west");
}

#[test]
fn outside_a_fight_a_player_attacks_an_enemy_s_vehicle_by_its_whole_name() {
    let mut table = table();
    table.say("/vehicle add name:Ural enemy:true\nas Sam");
    table.say("suggest /attack target:").has("HMMWV").lacks("Ural");
    table.say("/attack target:ural 4320").has("Which side of Ural-4320");
}

#[test]
fn a_weapon_with_no_class_in_the_cargo_gets_no_menu_that_would_change_the_stash() {
    let mut table = table();
    table.say("/gear weapon name:Zip damage:1 as:stash");
    table.say("/gear list as:stash").has("▾");
    table.say("/gear weapon name:Zip damage:1 as:HMMWV");
    table.say("/gear list as:HMMWV").has("Zip").lacks("▾");
}
