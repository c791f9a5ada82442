//! The shared commands and the board's buttons at tables that play version 2.2 or White Box.

use crate::harness::TestTable;

/// Sam's Ed and Kim's Jo. Only the first sheet names the game.
fn white_box() -> TestTable {
    let mut table = TestTable::new();
    table.say("as Sam\n/character new Ed stats:max hp 8, ac 11, save 14, attack +1, xp bonus 10 game:white box");
    table.say("as Kim\n/character new Jo stats:max hp 5, ac 12, save 10").has("White Box");
    table.say("as Alex");
    table
}

/// As [`white_box`], in a fight with two guards of 4 hit points, on Ed's turn.
fn white_box_fight() -> TestTable {
    let mut table = white_box();
    table.say("/npc add Guard stats:max hp 4, ac 13, save 16").private().has("HP 4/4");
    table.say("/init start").has("White Box");
    table.say("/init add Ed\n/init add Guard count:2\nfaces 6 1\nbegin\nas Sam");
    table
}

/// Sam's Ola, whose head holds 10 and whose chest holds 30.
fn version_2_2() -> TestTable {
    let mut table = TestTable::new();
    table.say(
        "as Sam\n/character new Ola stats:STR 5 CON 5 INT 6, initiative 4, Observation 3, military dice 2 game:v2.2",
    );
    table
}

#[test]
fn white_box_damage_and_healing_reach_the_sheet_and_the_status() {
    let mut table = white_box();
    table.say("/damage 3 target:party").has("Ed · HP 5/8").has("Jo · HP 2/5");
    table.say("as Sam\n/damage 1 target:Jo").private().has("Only the player of Jo");
    table.say("/damage stress:1").private().has("`stress` has no use");
    table.say("/damage 1 location:head").private().has("`location` has no use");
    table.say("/heal 99").has("HP 8/8");
    table.say("/undo").has("Sam's healing");
    table.say("/damage 20").has("HP 0/8 · ☠");
    table.say("/status").has("Ed · HP 0/8 · ☠").has("Jo · HP 2/5").lacks("No one has a sheet");
}

#[test]
fn a_line_of_the_fourth_edition_still_makes_its_sheet_and_most_sheets_decide_the_game() {
    let mut table = white_box();
    table.say("/character new Max stats:STR B, recon C").has("Recon C");
    table.say("/damage 1").has("Damage 1/");
    table.say("/damage 1 location:head").private().has("`location` has no use");
    table.say("/damage 1 target:Ed").has("HP 7/8");
    table.say("/init start").has("[Begin]");
    table.say("/init end\n/character new Mia stats:STR B\n/init start").has("[Deal]");
}

#[test]
fn a_named_system_is_remembered_until_another_is_named() {
    let mut table = TestTable::new();
    table.say("/init start system:v2.2 random per turn\n/init end");
    table.say("/init start").has("random").has("[Begin]");
    table.say("/init end\n/init start system:fourth edition\n/init end");
    table.say("/init start").has("[Deal]");
}

#[test]
fn an_attack_from_the_board_reads_armor_class_and_kills_one_member_with_a_tap() {
    let mut table = white_box_fight();
    table.say("as Kim\nattack").private().has("Ed");
    table.say("as Sam\nattack").private().has("Guard 1 | Guard 2");
    table.say("faces 12 4\nchoose Guard 1").has("Attack on Guard 1").has("+1 makes 13").has("4 damage").lacks("AC 13");
    let apply = table.button_id("Apply");
    table.say("apply").private().has("Only the player of Guard 1");
    table.restart();
    table.say("as Alex\napply").has("Guard 1 is at 0 hit points").has("Guard 1: dead");
    table.press_id(&apply).lacks("Applied");
    table.say("as Sam\nattack").lacks("Guard 1");
    table.say("faces 11\n/owb attack target:Guard").has("Attack on Guard 2").has("Miss").lacks("[Apply]");
    table.say("as Alex\n/undo").has("damage (Guard 1)").has("[Apply]").lacks("dead").lacks("Applied");
    table.say("apply").has("Guard 1: dead");
    table.say("/owb attack target:Guard 1").private().has("at 0 hit points");
    table.say("/undo");

    table.say("/damage 4 target:Guard").has("only Alex sees this").has("Guard 1 · HP 0/4").has("Guard 2 · HP 0/4");
    table.say("faces 1 6\n/init next").has("Skipped: Guard is dead").has("Round 2: Ed");
    table.say("/damage 4 target:Guard\n/character sheet Guard").has("HP 4/4");
    table.say("/init end\n/damage 4 target:Guard\n/init start");
    table.say("/init add Guard count:2").lacks("0 hit points");
}

#[test]
fn an_explosion_and_a_melee_apply_to_each_by_their_own_figures() {
    let mut table = white_box_fight();
    table
        .say("faces 2 2 14 15 9\n/owb explosion target:Ed, Guard 1, Jo")
        .has("Ed: saved with a 14, 3 damage")
        .has("Guard 1: failed with a 15, 6");
    table.say("apply").has("Applied to Ed").lacks("Applied to Jo").has("[Apply]");
    table.say("as Alex\napply").has("Jo is at 0").has("Guard 1 is at 0").lacks("[Apply]");

    table.say("faces 1 11 2\n/owb attack bonus:0 melee:Ed, Guard 2").has("against AC 11").has("it strikes Ed");
    table.say("apply\n/status").has("Ed · HP 3/8");
    table.say("faces 2 3\n/owb melee names:Ed, Guard 2 damage:d6\napply").has("Applied to Guard 2");
    table.say("/owb attack melee:Ed, Cow").private().has("armor class of Cow");
    table.say("faces 1 1 5\n/owb explosion target:Ed save:5").has("Ed: saved with a 5");
    table.say("as Sam\nfaces 1\n/owb save against:destroyed vehicle\napply").has("Ed is at 0");
    table.say("/owb attack target:Guard").private().has("Ed is at 0 hit points");
}

#[test]
fn a_hidden_npc_is_hit_in_secret_and_is_in_no_player_s_menu() {
    let mut table = white_box_fight();
    table.say("as Alex\n/npc add Lurker stats:max hp 3\n/init add Lurker hidden:true");
    table.say("/owb attack target:Lurker").private().has("armor class of Lurker");
    table.say("faces 15 3\n/owb attack target:Lurker ac:10 bonus:0").private().has("Attack on Lurker");
    table.say("apply").private().has("Lurker is at 0");
    table.say("reveal").has("someone unseen is at 0").lacks("Lurker");
    table
        .say("faces 2 1\n/owb melee names:Ed, lurker damage:d6 visibility:public")
        .has("strikes someone unseen")
        .lacks("urker");
    table.say("/character sheet Lurker").has("AC 10");
    table.say("as Sam\nattack").lacks("Lurker");
    table.say("/owb attack target:Lurker").private().lacks("armor class");
}

#[test]
fn white_box_experience_adds_each_bonus_and_a_level_rolls_its_hit_die() {
    let mut table = white_box();
    table.say("/xp award").private().has("/owb xp");
    table.say("/npc add Boss\n/xp award amount:5 who:Ed, Boss").has("Leave the NPCs out");
    table.say("/xp award amount:1000").has("Ed gains 1100").has("Jo gains 1000").has("next level 2000");
    table
        .say("/character edit stats:next level 2000 name:Ed\n/xp award amount:1000")
        .has("Ed has reached a new level")
        .has("hit die");
    table
        .say("as Sam\n/character edit hit die 10\nfaces 7\n/xp spend level")
        .has("Ed is level 2, with +7 HP from a d10");
    table.say("/owb attack ac:10").private().has("class table");
    table.say("/character edit attack +2, next level 2300\nfaces 2\n/owb attack ac:10").has("+2 makes 4");
    table.say("as Alex\nfaces 3\n/xp award amount:100 who:Ed").has("level 3");
    table.say("/status").has("Ed · HP 18/18");
}

#[test]
fn a_character_of_level_3_has_three_levels_of_hit_dice_and_no_made_up_attack() {
    let mut table = TestTable::new();
    let made = table.say("/owb random level:3").has("Attack ?").has("class table").text();
    let full = table.say("/character sheet full:true").text();
    let dice = full.lines().find(|line| line.contains("Traditional")).unwrap().matches(" + ").count() + 1;
    assert_eq!(dice, if made.contains("Grunt") || made.contains("Defector") { 4 } else { 3 }, "{full}");
}

#[test]
fn a_request_takes_a_save_or_a_skill() {
    let mut table = white_box();
    table.say("/request recon").private().has("`save`");
    table.say("/request Save –2 # gas").has("Roll: Save −2").has("pings Sam, Kim");
    table.say("as Sam\nfaces 15\nroll").has("Ed: ❌").has("Jo: ⏳");
    table.say("roll").private().has("nothing more to roll");
    table.say("roll for them").private().lacks("Jo: ");
    table.restart();
    table.say("as Alex\nfaces 12\nroll for them").has("Jo: ✅").lacks("[Roll]");

    let mut table = version_2_2();
    table.say("as Alex\n/request Observation").private().has("one difficulty");
    table.say("/request Observation average").private().has("which attribute");
    table.say("/request Observation (INT) difficult\nas Sam\nfaces 9\nroll").has("Ola: ✅");
    table.say("as Kim\n/character new Bo stats:INT 4, initiative 2\nas Alex\n/request observation difficult who:Bo");
    table.say("as Kim\nfaces 5\nroll").has("Observation (INT)").has("Bo: ❌");
    table.say("as Alex\n/request panic\nfaces 6\nroll for them").has("Bo: ❌").has("4 turns");
}

#[test]
fn version_2_2_keeps_damage_by_location_and_the_wound_follows_once_thresholds_are_given() {
    let mut table = version_2_2();
    table.say("as Alex\n/init start\n/init add Ola\nbegin\nas Sam");
    table.say("/damage 4").private().has("location:chest");
    table.say("/damage 11 location:head").has("head 11/10").has("/v22 wounds").lacks("🩸");
    table.say("use ours").private().has("referee");
    table.say("as Alex\nuse ours").has("serious above 100%").has("serious");
    table.say("use ours").private().has("already");
    table.say("/undo").has("wound thresholds").lacks("serious");
    table.say("use ours\nas Sam");
    table.say("/heal 1 location:chest").private().has("no damage there");
    table.say("/heal 1").has("head 10/10 · 🩸 slight wound: now 3").lacks("/v22 wounds");
    table.say("/damage 61 location:chest").has("critical wound: now 0");
    table.say("/heal 1").private().has("location:chest");
    table.say("/undo\n/status").has("Ola · head 10/10 · 🩸 slight");
    table.say("as Alex\n/v22 wounds slight:100 serious:100 critical:200").private().has("higher");
    table.say("/v22 wounds slight:100 serious:150 critical:200\n/status").lacks("🩸");
}

#[test]
fn a_wounded_member_of_a_version_2_2_group_gets_a_line_of_their_own() {
    let mut table = version_2_2();
    table.say("as Alex\n/v22 wounds slight:0 serious:100 critical:200\n/npc add Guard stats:initiative 5 count:2");
    table.say("/init start\n/init add Guard count:3\nbegin");
    table.say("/damage 11 target:Guard 2 location:head").has("head 11/10").has("Guard ×2").has("serious");
    table.say("/damage 10 target:Guard 2 location:head").has("head 21/10").has("critical");
    table.say("/undo\n/undo").has("Guard ×3");
    table.say("/damage 1 target:Guard 2 location:head").has("head 1/10").has("slight");
    table.say("/v22 wounds slight:50 serious:100 critical:200").lacks("slight wound");
}

#[test]
fn version_2_2_asks_for_an_attribute_once_and_rolls_from_the_board() {
    let mut table = version_2_2();
    table.say("/v22 check Observation difficulty:average").private().has("I remember");
    table.say("faces 5\n/v22 check Observation difficulty:average attribute:INT");
    table.say("faces 5\n/v22 check Observation difficulty:average attribute:STR").has("Observation (STR)");
    table.say("as Alex\n/init start\n/init add Ola\nbegin\nas Sam");
    table.say("roll").private().has("Observation | STR");
    table.say("choose Observation\nfaces 9\nchoose Difficult").has("Observation (INT)").has("Success");
    table.say("roll\nfaces 6\nchoose Panic").has("2 turns");
}

#[test]
fn version_2_2_keeps_initiative_s_experience_apart() {
    let mut table = version_2_2();
    table.say("as Alex\n/xp award amount:5\n/xp award amount:2 initiative:true\nas Sam");
    table.say("/xp spend Observation").private().has("cost:4");
    table.say("/xp spend observation cost:4").has("Observation to 4").has("1 left");
    table.say("/xp spend initiative cost:3").private().has("2 XP for Initiative");
    table.say("/xp spend initiative cost:2").has("to 5");
    for refused in ["STR", "money", "Observation 9", "military terms"] {
        table.say(&format!("/xp spend on:{refused} cost:0")).private().has("XP raises one skill");
    }
    table.say("/character sheet").has("XP 1").has("Initiative 5");
}

#[test]
fn gear_is_kept_without_fourth_edition_figures_and_takes_rolled_equipment() {
    let mut table = version_2_2();
    table.say("/gear add AKM, 3 magazines").private().has("AKM").has("×3").lacks("damage");
    table.say("faces 3 40\n/v22 equipment category:military ammunition").has("/gear list");
    table.say("/gear list").has("Military Ammunition (type 40) ×300");
    table.say("/undo\n/gear list").lacks("Ammunition");
    table.say("/v22 pool give_military:1\nfaces 4 2\n/v22 equipment category:civilian vehicles as:party");
    table.say("/gear give AKM to:stash\n/gear list as:stash").has("Civilian Vehicles 4 (wear 2)").has("AKM");
    table.say("/gear weapon Pistol mag:7\n/gear ammo mags:1\n/gear ammo loaded:0\n/gear reload").has("7/7");
    table.say("/gear item Rope").has("Rope").lacks("starter");
    table.say("/character sheet").has("Gear: ").has("Pistol");
}

#[test]
fn a_member_of_a_group_rolls_by_name_and_is_hurt_alone() {
    let mut table = white_box_fight();
    table.say("/owb save as:Guard 2").private().lacks("d20");
    table.say("as Alex\nfaces 16\n/owb save as:Guard 2").has("Guard 2 (Alex)").has("✅");
    table.say("faces 1\n/owb save as:Guard 2 against:destroyed vehicle\napply").has("Guard 2: dead");
    table.say("/owb attack target:Ed as:Guard 2").private().has("Guard 2 is at 0 hit points");
    table.say("faces 1 1 16\n/owb explosion as:Guard\napply").has("Applied to Guard 1");
    table.say("/character sheet Guard").has("HP 4/4");
    table.say("/damage 9 target:party\n/xp award amount:5").has("`/owb random`");
}
