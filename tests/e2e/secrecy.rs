//! Secret and blind dice, and hidden NPCs, show through nowhere.

use crate::harness::{KOWALSKI, Table};

/// All that a player can look at.
fn looks(t: &mut Table, player: &str) -> String {
    let seen = t.say(&format!("as {player}\n/character sheet Kowalski\n/gear list as:Kowalski\n/status"));
    seen.0.iter().map(|shown| shown.to_string().lines().skip(1).collect::<String>()).collect()
}

#[test]
fn a_blind_shot_costs_nothing_in_sight_until_it_is_revealed() {
    let mut t = Table::new();
    t.say(&format!("/init start\n{KOWALSKI}\njoin"));
    let before = looks(&mut t, "Sam");
    t.say("faces 2 1 3 1\n/roll ranged combat 2a blind\nas Alex\nread\nfaces 2 5\npush").by("Sam").lacks("24/30");
    assert_eq!(looks(&mut t, "Sam"), before);
    t.say("as Alex\n/character sheet Kowalski\n/status").has("24/30").has("a blind roll: 6 rounds");

    t.say("reveal");
    t.say("as Sam\n/character sheet").has("24/30").has("jammed");
    t.say("as Alex\n/undo\n/character sheet Kowalski").has("26/30").lacks("jammed");
}

#[test]
fn a_secret_push_is_on_the_sheet_only_for_its_roller_until_they_apply_it() {
    let mut t = Table::new();
    t.say(&format!("/init start\n{KOWALSKI}\njoin"));
    let before = [looks(&mut t, "Kim"), looks(&mut t, "Alex")];
    t.say("as Sam\nfaces 2\n/roll str secret\nfaces 1\npush").private();
    assert_eq!([looks(&mut t, "Kim"), looks(&mut t, "Alex")], before);
    t.say("as Sam\n/character sheet").has("Damage 1/");
    t.say("apply costs\nas Kim\n/character sheet Kowalski").has("Damage 1/");
    t.say("as Sam\nreveal\n/character sheet").has("Damage 1/");
}

#[test]
fn a_weapon_that_owes_rounds_is_not_reloaded_or_given_away() {
    let mut t = Table::new();
    t.say(&format!("{KOWALSKI}\nfaces 2 3 4\n/roll ranged combat 1a secret"));
    for line in ["/gear reload", "/gear give Rifle to:stash"] {
        t.say(line).private().has("Apply costs");
    }
    t.say("apply costs\n/gear reload").has("30/30").has("26");
}

#[test]
fn the_undoing_of_a_secret_roll_is_told_in_private() {
    let mut t = Table::new();
    t.say("as Sam\n/roll B C secret");
    t.say("/undo").private().has("undid");
}

#[test]
fn a_blind_panic_moves_no_turn_until_it_is_revealed() {
    let mut t = Table::new();
    t.say("/init start system:v2.2\n/init add Guard initiative:2\nas Sam\n/init join initiative:4\nas Alex\nbegin");
    t.say("as Sam\nfaces 6\n/v22 panic visibility:blind").lacks("Guard").lacks("frozen");
    t.say("/init show").has("Sam's turn").lacks("frozen");
    t.say("as Alex\nreveal").has("frozen");
}

const AMBUSH: &str = "/npc add name:Sniper stats:recon A\n/init start\n/init add Sniper hidden:true\nas Sam\njoin\nas Kim\njoin\nas Alex";

#[test]
fn the_board_passes_over_a_hidden_turn_which_waits_in_the_private_view() {
    let mut t = Table::new();
    t.say(AMBUSH).by("Sam").lacks("Sniper");
    t.say("faces 1 2 1\ndeal").by("Sam").has("`1` Sam").has("`3` Kim");
    t.say("as Sam\nnext").has("Round 1: Kim").lacks("referee").lacks("Sniper").lacks("@Alex");
    t.say("as Kim\nprivate view").lacks("Sniper");
    t.say("as Alex\nprivate view").private().has("Sniper has yet to act in round 1");
    t.say("/roll recon").private().has("d12");
    t.say("private view\nDone: Sniper\nprivate view");
    t.say("private view").lacks("yet to act");
}

#[test]
fn hidden_npcs_leave_no_gap_in_the_cards() {
    let mut t = Table::new();
    t.say("/init start\n/init add Sniper hidden:true\n/init add Spotter hidden:true");
    (1..=10).for_each(|n| drop(t.say(&format!("/init add Guard{n}"))));
    let board = t.say("deal").by("Sam");
    (1..=10).for_each(|card| _ = board.has(&format!("`{card}` Guard")));
}

#[test]
fn a_command_that_names_a_hidden_npc_is_answered_in_private() {
    let mut t = Table::new();
    t.say(&format!("{KOWALSKI}\nas Alex\n{AMBUSH}\n/character edit name:Sniper stats:damage 9\nfaces 1 2 1\ndeal"));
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
        t.requests();
        t.say(line).by("Kim").lacks("Sniper");
        let answer = t.requests().into_iter().find(|request| request.path.ends_with("/callback")).unwrap();
        assert_eq!(answer.body["data"]["flags"], 64, "{line}");
    }
}

#[test]
fn a_hidden_npc_makes_its_death_rolls_in_private() {
    let mut t = Table::new();
    t.say(&format!("{AMBUSH}\n/damage target:Sniper injury:Leak lethal round\nfaces 2 2 1\ndeal"));
    t.say("next\nnext").by("Sam").lacks("eath");
    t.say("private view").has("Sniper must make 1 death roll");
    t.say("faces 2\nDeath roll: Sniper").private().has("Keeping this failure is death");
    t.say("keep\n/character sheet Sniper").private().has("Dead");
}

#[test]
fn on_the_turn_of_an_npc_with_no_sheet_the_referees_own_character_does_not_roll() {
    let mut t = Table::new();
    t.say(&KOWALSKI.replace("as Sam", "as Alex"));
    t.say("/init start\n/init add Guard\ndeal");
    t.say("/roll ranged combat 1a").private().has("Guard, who has no sheet");
    t.say("/character sheet").has("30/30");

    t.say("in #owb\n/character new Joe stats:Str 14, class Sniper, level 2 game:white box");
    t.say("/init start system:white box\n/init add Guard\nbegin");
    t.say("/owb save").private().has("Guard, who has no sheet");
    t.say("/owb attack ac:12").lacks("Joe");
}

#[test]
fn whoever_started_a_fight_has_no_power_over_a_referees_npcs() {
    let mut t = Table::new();
    t.say("as Sam\n/init start\n/init add Dog\nas Alex\n/init add Guard\nas Sam");
    for line in ["/init end", "/init remove Guard", "/init mark Guard mark:dead"] {
        t.say(line).private().has("only a referee");
    }
    t.say("/init remove Dog").has("out of the fight");
}
