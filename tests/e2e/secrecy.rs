//! Secret and blind dice, and hidden NPCs, show through nowhere.

use crate::harness::{KOWALSKI, TestTable};

/// The text of every view that a player can open.
fn all_views(table: &mut TestTable, player: &str) -> String {
    let seen = table.say(&format!("as {player}\n/character sheet Kowalski\n/gear list as:Kowalski\n/status"));
    seen.0.iter().map(|shown| shown.to_string().lines().skip(1).collect::<String>()).collect()
}

#[test]
fn a_blind_shot_costs_nothing_in_sight_until_it_is_revealed() {
    let mut table = TestTable::new();
    table.say(&format!("/init start\n{KOWALSKI}\njoin"));
    let before = all_views(&mut table, "Sam");
    table.say("faces 2 1 3 1\n/roll ranged combat 2a blind\nas Alex\nread\nfaces 2 5\npush").by("Sam").lacks("24/30");
    assert_eq!(all_views(&mut table, "Sam"), before);
    table.say("as Alex\n/character sheet Kowalski\n/status").has("24/30").has("a blind roll: 6 rounds");

    table.say("reveal");
    table.say("as Sam\n/character sheet").has("24/30").has("jammed");
    table.say("as Alex\n/undo\n/character sheet Kowalski").has("26/30").lacks("jammed");
}

#[test]
fn a_secret_push_is_on_the_sheet_only_for_its_roller_until_they_apply_it() {
    let mut table = TestTable::new();
    table.say(&format!("/init start\n{KOWALSKI}\njoin"));
    let before = [all_views(&mut table, "Kim"), all_views(&mut table, "Alex")];
    table.say("as Sam\nfaces 2\n/roll str secret\nfaces 1\npush").private();
    assert_eq!([all_views(&mut table, "Kim"), all_views(&mut table, "Alex")], before);
    table.say("as Sam\n/character sheet").has("Damage 1/");
    table.say("apply costs\nas Kim\n/character sheet Kowalski").has("Damage 1/");
    table.say("as Sam\nreveal\n/character sheet").has("Damage 1/");
}

#[test]
fn a_weapon_that_owes_rounds_is_not_reloaded_or_given_away() {
    let mut table = TestTable::new();
    table.say(&format!("{KOWALSKI}\nfaces 2 3 4\n/roll ranged combat 1a secret"));
    for line in ["/gear reload", "/gear give Rifle to:stash"] {
        table.say(line).private().has("Apply costs");
    }
    table.say("apply costs\n/gear reload").has("30/30").has("26");
}

#[test]
fn the_undoing_of_a_secret_roll_is_told_in_private() {
    let mut table = TestTable::new();
    table.say("as Sam\n/roll B C secret");
    table.say("/undo").private().has("undid");
}

#[test]
fn a_blind_panic_moves_no_turn_until_it_is_revealed() {
    let mut table = TestTable::new();
    table.say("/init start system:v2.2\n/init add Guard initiative:2\nas Sam\n/init join initiative:4\nas Alex\nbegin");
    table.say("as Sam\nfaces 6\n/v22 panic visibility:blind").lacks("Guard").lacks("frozen");
    table.say("/init show").has("Sam ◀").lacks("frozen");
    table.say("as Alex\nreveal").has("frozen");
}

const AMBUSH: &str = "/npc add name:Sniper stats:recon A\n/init start\n/init add Sniper hidden:true\nas Sam\njoin\nas Kim\njoin\nas Alex";

#[test]
fn the_board_passes_over_a_hidden_turn_which_waits_in_the_private_view() {
    let mut table = TestTable::new();
    table.say(AMBUSH).by("Sam").lacks("Sniper");
    table.say("faces 1 2 1\ndeal").by("Sam").has("`1` Sam").has("`3` Kim");
    table.say("as Sam\nnext").has("Round 1: Kim").lacks("referee").lacks("Sniper").lacks("@Alex");
    table.say("as Kim\nprivate view").lacks("Sniper");
    table.say("as Alex\nprivate view").private().has("Sniper has yet to act in round 1");
    table.say("/roll recon").private().has("d12");
    table.say("private view\nDone: Sniper\nprivate view");
    table.say("private view").lacks("yet to act");
}

#[test]
fn hidden_npcs_leave_no_gap_in_the_cards() {
    let mut table = TestTable::new();
    table.say("/init start\n/init add Sniper hidden:true\n/init add Spotter hidden:true");
    (1..=10).for_each(|n| drop(table.say(&format!("/init add Guard{n}"))));
    let board = table.say("deal").by("Sam");
    (1..=10).for_each(|card| _ = board.has(&format!("`{card}` Guard")));
}

#[test]
fn a_command_that_names_a_hidden_npc_is_answered_in_private() {
    let mut table = TestTable::new();
    table.say(&format!("{KOWALSKI}\nas Alex\n{AMBUSH}\n/character edit name:Sniper stats:damage 9\nfaces 1 2 1\ndeal"));
    for line in [
        "/init mark Sniper mark:prone",
        "/roll recon as:Sniper visibility:public",
        "/roll recon as:Sniper visibility:blind",
        "/attack as:Sniper target:Kowalski dice:B C damage:2",
        "/attack as:Kowalski target:Sniper",
        "/opposed recon as:Kowalski against:Sniper",
        "/request recon who:Sniper",
        "/cuf as:Sniper",
        "/blast power:C center:Sniper",
        "/damage damage:1 target:Sniper",
        "/heal target:Sniper aid:true as:Kowalski",
        "/assist target:Sniper as:Kowalski",
        "/gear item Rope as:Sniper",
        "/gear give Rope from:Sniper to:Kowalski",
        "/init remove Sniper",
    ] {
        table.requests();
        table.say(line).by("Kim").lacks("Sniper");
        let answer = table.requests().into_iter().find(|request| request.path.ends_with("/callback")).unwrap();
        assert_eq!(answer.body["data"]["flags"], 64, "{line}");
    }
}

#[test]
fn a_hidden_npc_makes_its_death_rolls_in_private() {
    let mut table = TestTable::new();
    table.say(&format!("{AMBUSH}\n/damage target:Sniper injury:Leak lethal round\nfaces 2 2 1\ndeal"));
    table.say("next\nnext").by("Sam").lacks("eath");
    table.say("private view").has("Sniper must make 1 death roll");
    table.say("faces 2\nDeath roll: Sniper").private().has("Keeping this failure is death");
    table.say("keep\n/character sheet Sniper").private().has("Dead");
}

#[test]
fn on_the_turn_of_an_npc_with_no_sheet_the_referees_own_character_does_not_roll() {
    let mut table = TestTable::new();
    table.say(&KOWALSKI.replace("as Sam", "as Alex"));
    table.say("/init start\n/init add Guard\ndeal");
    table.say("/roll ranged combat 1a").private().has("Guard, who has no sheet");
    table.say("/character sheet").has("30/30");

    table.say("in #owb\n/character new Joe stats:Str 14, class Sniper, level 2 game:white box");
    table.say("/init start system:white box\n/init add Guard\nbegin");
    table.say("/owb save").private().has("Guard, who has no sheet");
    table.say("/owb attack ac:12").lacks("Joe");
}

#[test]
fn whoever_started_a_fight_has_no_power_over_a_referees_npcs() {
    let mut table = TestTable::new();
    table.say("as Sam\n/init start\n/init add Dog\nas Alex\n/init add Guard\nas Sam");
    for line in ["/init end", "/init remove Guard", "/init mark Guard mark:dead"] {
        table.say(line).private().has("only a referee");
    }
    table.say("/init remove Dog").has("out of the fight");
}
