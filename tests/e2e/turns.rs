//! What Next passes over, the cards, and fights in threads.

use crate::{
    attacks::fight,
    harness::{KOWALSKI, TestTable},
};

#[test]
fn next_says_what_is_still_open() {
    let mut table = fight();
    table.say("faces 6 2 1\n/attack target:Guard\nkeep");
    table.say("next").private().has("The turn has not passed").has("Kowalski's attack").has("[Show 1] [Next anyway]");
    table.say("/init next").private().has("still open");
    table.say("next anyway").has("Round 1: Guard");
    table.say("as Alex\nback\n/init next anyway:true").has("Round 1: Guard");
    table.say("/status").has("Kowalski's attack");
    table.say("/init end\n/status").lacks("Kowalski's attack");
}

#[test]
fn back_and_next_deal_the_same_cards() {
    let mut table = fight();
    table.say("as Alex\n/campaign rules option:initiative value:each_round\nnext");
    table.say("faces 9 4\nnext").has("`4` Guard").has("`9` Kowalski");
    table.say("back").has("`1` Kowalski");
    table.say("next").has("`4` Guard").has("`9` Kowalski");
}

#[test]
fn cards_are_dealt_afresh_and_marks_stay() {
    let mut table = fight();
    table.say("as Alex\n/init mark Guard mark:prone\n/init deal").has("again:true");
    table.say("faces 9 4\n/init deal again:true").has("dealt afresh").has("`4` Guard ◀ · prone").has("`9` Kowalski");
}

#[test]
fn secret_cards_show_only_to_their_holders() {
    let mut table = TestTable::new();
    table.say("/init start secret:true\nas Sam\njoin\nas Kim\njoin\nas Alex");
    table.say("faces 3 7\ndeal").by("Sam").has("`3` Sam").has("`?` Kim").lacks("`8`");
    table.say("as Kim\nprivate view").private().has("`8` Kim");
}

#[test]
fn an_npc_is_hidden_in_mid_fight() {
    let mut table = fight();
    table.say("/init hide Guard").private().has("referee");
    table.say("as Alex\n/init hide Guard").by("Sam").has("Kowalski").lacks("Guard");
    table.say("/init hide Kowalski").private().has("Only an NPC");
    table.say("/init reveal Guard").by("Sam").has("Guard");
}

#[test]
fn the_incapacitated_are_not_pinged() {
    let mut table = fight();
    table.say("next\nas Alex\n/damage 6 target:Kowalski");
    table.say("next").has("Kowalski is incapacitated").lacks("pings Sam");
}

#[test]
fn a_thread_uses_its_parent_s_fight() {
    let mut table = fight();
    table.say("as Alex\n/init mark Guard mark:prone\nas Sam\nin #general/ambush");
    table.say("faces 2\n/attack target:Guard").has("prone −1");
    table.say("faces 2\n/cuf").has("`1` Kowalski ◀ · prone · suppressed");
    table.say("/init show").private().has("Guard").lacks("deleted");
    table.say("/init start\n/init show").lacks("Guard");
}

#[test]
fn cover_on_the_board_counts_and_is_listed_wherever_the_hit_is() {
    let mut table = fight();
    table.say("as Alex\n/init mark Guard mark:full cover 2\nas Sam");
    table.say("faces 2 2\n/attack target:Guard").has("full cover −3");
    table
        .say("faces 6 2 5\n/attack target:Guard cover:partial cover_rating:1\nkeep")
        .has("in an arm")
        .has("above the cover");
}

#[test]
fn a_referee_s_reaction_pushes_a_player_s_roll() {
    let mut table = TestTable::new();
    table.say(&format!("{KOWALSKI}\nfaces 2 3\n/roll recon"));
    table.say("as Kim\nreact").nothing();
    table.say("as Alex\nfaces 6 4\nreact").has("pushed").has("2→6");
}
