//! How long a step has waited, nudges, reminders and absence.

use std::time::Duration;

use crate::{by_post::by_post, harness::TestTable};

pub fn pass_hours(table: &TestTable, hours: u64) {
    table.standin.wait(Duration::from_hours(hours));
}

#[test]
fn the_board_and_the_status_say_how_long_and_a_nudge_comes_once_an_hour() {
    let mut table = by_post();
    pass_hours(&table, 5);
    assert!(table.messages_with("[Nudge]")[0].contains("@Sam · turn began 5 hours ago"));
    table.say("as Sam\nnudge").private().has("Nothing here is waiting for anyone else");
    table.say("as Kim\nnudge").has("pings Sam").has("@Sam to take Kowalski's turn · asked 5 hours ago");
    table.restart();
    table.say("as Lee\n/nudge").private().has("again in 1 hour");
    table.say("as Alex\n/request recon who:Nowak");
    pass_hours(&table, 2);
    table.say("/status").has("turn began 7 hours ago").has("Kim to roll · asked 2 hours ago");
    table.say("nudge").has("@Kim to roll").has("@Sam to take");
}

#[test]
fn a_live_table_s_board_has_no_times_and_no_nudge() {
    let table = crate::thumb::three_against_five("in #general");
    let board = &table.messages_with("[Join]")[0];
    assert!(!board.contains("began") && !board.contains("Nudge"), "{board}");
}

/// Any event tells the bot Discord's time. A reminder that is due comes before the bot says that it has looked.
fn reminders_after(table: &mut TestTable, hours: u64) -> usize {
    pass_hours(table, hours);
    let looks = table.log.lock().unwrap().matches("looked for reminders").count();
    table.say("/status");
    table.restart();
    table.say("/status");
    table.logged("looked for reminders", looks + 1);
    table.messages_with("⏰").len()
}

#[test]
fn one_reminder_comes_for_each_wait_and_survives_restarts() {
    let mut table = by_post();
    table.say("/campaign settings remind:24").has("after 24 hours");
    assert_eq!(reminders_after(&mut table, 23), 0);
    table.kill();
    pass_hours(&table, 2);
    table.start();
    table.send("/status");
    table.await_text("⏰").has("pings Sam").has("@Sam to take Kowalski's turn · asked 1 day ago");
    table.say("status").has("The party");

    pass_hours(&table, 48);
    table.restart();
    table.say("as Sam\nnext");
    assert_eq!(reminders_after(&mut table, 23), 1);
    pass_hours(&table, 2);
    table.send("/status");
    table.await_text("⏰").has("pings Kim");
    assert_eq!(table.messages_with("⏰").len(), 2);
}

#[test]
fn the_check_says_where_a_reminder_cannot_be_posted() {
    let mut table = TestTable::new();
    table.say("deny send messages\n/campaign check").lacks("Reminders");
    table.say("/campaign settings remind:1").has("I can't post them here");
    table.say("/campaign check").has("Reminders are on, but I can't post them here");
    table.say("allow all\n/campaign check").lacks("Reminders");
    table.say("in group\n/campaign settings remind:1\n/campaign check").has("I can't post them here");
}

#[test]
fn an_absent_player_is_skipped_until_they_act() {
    let mut table = by_post();
    table.say("as Sam\n/away player:@Kim").private();
    table.say("as Kim\n/away").has("@Kim is away");
    table.say("as Sam\n/away").has("Skipped: Nowak's player is away").has("pings Lee");
    table.say("as Kim\n/status").has("Away: ").has("@Kim");
    table.restart();
    table.say("as Alex\nfaces 7 7 3 8\n/attack as:Leader target:Nowak").lacks("pings");
    table.say("/request recon who:Nowak").lacks("pings");
    table.say("/status").has("a referee to roll");
    table.say("as Kim\n/roll B C");
    table.say("as Alex\nnext\nnext\nnext").has("Skipped: Kowalski's player is away").has("Round 2: Nowak · @Kim");
}

#[test]
fn a_referee_is_called_for_the_turns_of_an_absent_player_who_wants_that() {
    let mut table = by_post();
    table.say("/away player:@Kim turns:referee");
    table.say("as Sam\nnext").has("pings Alex\n▶ Round 1: Nowak · @Alex, for a player who is away");
    table.say("/nudge").has("pings Alex");
    table.say("as Alex\nattack").has("Pick a target");
    table.say("/away player:@Kim turns:back").has("Round 1: Nowak · @Kim");
}

#[test]
fn a_fight_in_which_everyone_is_away_stands_still() {
    let mut table = TestTable::new();
    table.say("/init start\nas Sam\njoin\nas Alex\ndeal\nas Sam\n/away");
    table.say("as Alex\nnext").has("Round 2: Sam").lacks("Skipped");
}
