//! What is stored gets shown, whatever Discord does.

use std::{thread::sleep, time::Duration};

use crate::{
    harness::{KOWALSKI, TestTable},
    initiative::TRIO,
};

const HOUR: Duration = Duration::from_secs(3600);
const DAMAGE: &str = "/damage damage:2 target:Kowalski";
/// Only a live board has this button.
const BOARD: &str = "[Join]";

fn set_up(lines: &str) -> TestTable {
    let mut table = TestTable::new();
    table.tolerated.extend(["Unknown interaction", "already been acknowledged"]);
    table.say(lines);
    table
}

#[track_caller]
fn only_message_with(table: &TestTable, part: &str) -> String {
    let found = table.messages_with(part);
    assert_eq!(found.len(), 1, "{part}: {:#?}", table.messages_with(""));
    found[0].clone()
}

/// Kills the bot once it has stored what the line does, and before Discord takes a request that contains `part`.
fn kill_before(table: &mut TestTable, part: &str, line: &str) {
    table.standin.slow_down(part, HOUR);
    table.send(line);
    table.wait(async {
        while table.standin.most_at_once(part) == 0 {
            tokio::time::sleep(Duration::from_millis(2)).await;
        }
    });
    table.kill();
    table.standin.slow_down(part, Duration::ZERO);
    table.start();
}

#[test]
fn a_command_that_comes_after_discord_gave_up_on_it_is_not_done() {
    let mut table = set_up(&format!("{KOWALSKI}\nas Alex\ndeny all"));
    table.standin.hold_events();
    table.send(DAMAGE);
    table.send(DAMAGE);
    sleep(Duration::from_millis(3100));
    table.standin.release_events();
    table.settle().by("Alex").nothing();
    table.say(DAMAGE).has("2/6").lacks("Delayed");
}

#[test]
fn a_command_that_is_late_but_in_time_is_deferred_and_done() {
    let mut table = set_up(&format!("{KOWALSKI}\nas Alex"));
    table.standin.hold_events();
    table.send(DAMAGE);
    table.standin.wait(Duration::from_millis(1600));
    table.send("/help");
    table.standin.release_events();
    table.settle().by("Sam").has("2/6");
}

#[test]
fn a_lost_answer_is_posted_in_the_channel_or_follows_the_next_command() {
    let mut table = set_up(&format!("{KOWALSKI}\nas Alex"));
    table.standin.fail("/callback", 503, 2);
    table.say(DAMAGE).by("Kim").has("Delayed answer to Alex").has("2/6");
    table.say("deny send messages");
    table.standin.fail("/callback", 503, 2);
    table.say(DAMAGE).nothing();
    table.say("in #other\n/help").lacks("4/6");
    table.say("as Sam\nin #general\n/help").by("Kim").has("Delayed answer to Alex").has("4/6");
    table.say("/help").private();
}

#[test]
fn a_lost_private_answer_waits_for_its_own_user() {
    let mut table = set_up("faces 7 8");
    table.standin.fail("/callback", 503, 2);
    table.say("/roll B C secret # Hush").nothing();
    table.say("as Sam\n/help").lacks("Hush");
    table.say("as Alex\n/help").private().has("Hush").has("d10 7 · d8 8");
}

#[test]
fn a_lost_answer_that_changed_nothing_is_let_go() {
    let mut table = set_up("");
    table.standin.fail("/callback", 503, 2);
    table.say("/help").nothing();
    assert_eq!(table.say("/roll B C").0.len(), 1);
}

#[test]
fn an_answer_that_landed_unconfirmed_is_not_shown_twice() {
    let mut table = set_up("faces 2 3 4 5");
    table.standin.fail_afterwards("/callback", 502, 1);
    assert_eq!(table.say("/roll B C").by("Alex").0.len(), 1);
    table.say("/push").has("#1 · edited");
    table.say(TRIO);
    table.standin.fail_afterwards("POST /webhooks", 503, 1);
    assert_eq!(table.say("next").text().matches("pings Kim").count(), 1);
    table.say("next");
    only_message_with(&table, "▶ Round 1: ");
}

#[test]
fn a_command_whose_answer_a_crash_lost_is_told_at_the_next_start() {
    let mut table = set_up(&format!("{KOWALSKI}\nas Alex"));
    kill_before(&mut table, "/callback", DAMAGE);
    table.caught_up.has("Delayed by a restart").has("Alex's damage (Kowalski) is saved");
    table.say(DAMAGE).has("4/6");
    table.restart();
    table.caught_up.nothing();
}

#[test]
fn a_roll_whose_answer_a_crash_lost_is_shown_at_the_next_start_unless_it_is_secret() {
    let mut table = set_up("faces 2 3");
    kill_before(&mut table, "/callback", "/roll B C # Lost");
    table.caught_up.has("Lost").has("d10 2 · d8 3");
    table.say("faces 7 8\nreact").has("2→7");
    let mut table = set_up("");
    kill_before(&mut table, "/callback", "/roll B C secret # Hush");
    table.caught_up.nothing();
    table.say("as Sam\n/help").lacks("Hush");
}

#[test]
fn a_lost_next_reaches_the_board_and_the_next_player() {
    let mut table = set_up(TRIO);
    table.standin.fail("/callback", 503, 2);
    table.say("next").has("`2` Kim ◀").has("pings Kim");
    table.say("as Kim");
    kill_before(&mut table, "/callback", "next");
    table.caught_up.has("`3` Soldiers ×3 ◀").has("pings Alex");
    assert!(only_message_with(&table, "▶ Round 1: ").contains("Soldiers"));
    table.restart();
    table.caught_up.nothing();
}

#[test]
fn a_press_mends_an_outdated_message_where_the_bot_has_no_other_way_to() {
    let mut table = set_up(&format!("in guest\n{TRIO}"));
    kill_before(&mut table, "/callback", "next");
    table.caught_up.nothing();
    table.say("as Eve\nnext").has("#3 · deleted").has("`2` Kim ◀").has("already moved on").has("pings Kim");
    let board = only_message_with(&table, BOARD);
    let number = board.lines().next().unwrap();
    table.say("as Alex");
    table.standin.wait(HOUR);
    table.restart();
    table.say(&format!("/init show\nprivate view {number}")).has(&format!("{number} · deleted"));
    only_message_with(&table, BOARD);
    table.restart();
    table.say("/init end\njoin").has("That fight is over");
    assert_eq!(table.messages_with(BOARD), [""; 0]);
}

#[test]
fn a_failed_follow_up_still_pings_and_still_shows_a_requested_roll() {
    let mut table = set_up(&format!("{KOWALSKI}\nas Alex\n/request recon who:Kowalski\nas Sam\nfaces 6 6"));
    table.standin.fail("POST /webhooks", 503, 1);
    table.say("roll").has("2 successes").has("d8 6");
    let mut table = set_up(TRIO);
    table.standin.fail("POST /webhooks", 503, 3);
    table.say("next").has("`2` Kim ◀").lacks("pings");
    table.await_text("pings Kim");
}

#[test]
fn a_ping_that_is_no_longer_due_is_not_sent_late() {
    let mut table = set_up(TRIO);
    table.standin.fail("POST /webhooks", 503, 1000);
    table.say("next");
    table.standin.stop_failing();
    table.say("as Kim\nnext").has("pings Alex");
    table.say("/help").lacks("pings");
    only_message_with(&table, "▶ Round 1: ");
}

#[test]
fn a_failed_edit_is_tried_again() {
    let mut table = set_up("faces 2 3 7 8\n/roll B C");
    table.standin.fail("PATCH", 503, 4);
    table.say("react").nothing();
    table.await_text("2→7").has("#1 · edited");
}

#[test]
fn a_push_by_reaction_gets_a_new_message_when_old_ones_take_no_edits() {
    let mut table = set_up(&format!("{KOWALSKI}\nfaces 2 3\n/attack target:Guard\nfaces 2 3\n/roll B C"));
    table.tolerated.push("older than 1 hour");
    table.standin.wait(2 * HOUR);
    table.restart();
    table.standin.cap_old_edits(true);
    table.say("faces 7 8\nreact #4").has("2→7").lacks("edited");
    table.say("faces 4 5\nreact #3").has("2→4").lacks("edited").has("#3 · deleted");
}

#[test]
fn boards_that_are_posted_at_once_leave_one_live() {
    let mut table = set_up(TRIO);
    table.standin.slow_down("/callback", Duration::from_millis(100));
    (0..4).for_each(|_| table.send("/init show"));
    table.send("/init next");
    table.settle();
    assert!(only_message_with(&table, BOARD).contains("`2` Kim ◀"));
}

#[test]
fn a_board_that_a_crash_left_unnoted_is_found() {
    let mut table = set_up(TRIO);
    table.standin.fail_afterwards("/callback", 502, 1);
    kill_before(&mut table, "GET /webhooks", "/init show");
    table.caught_up.has("#3 · deleted");
    table.say("/init next");
    assert!(only_message_with(&table, BOARD).contains("`2` Kim ◀"));
}

#[test]
fn a_slow_change_never_redraws_a_fight_that_has_ended() {
    for line in ["next", "/init next", "/init show"] {
        let mut table = set_up(TRIO);
        table.standin.slow_down("/callback", Duration::from_millis(500));
        table.send(line);
        table.wait(async {
            while table.standin.most_at_once("/callback") == 0 {
                tokio::time::sleep(Duration::from_millis(2)).await;
            }
        });
        table.standin.slow_down("/callback", Duration::ZERO);
        table.say("/init end").has("is over");
        assert_eq!(table.messages_with("[Next]"), [""; 0], "{line}");
    }
}

#[test]
fn forty_joins_cause_at_most_one_edit_each_and_one_at_a_time() {
    for line in ["join", "/init join"] {
        let mut table = set_up("/init start");
        table.standin.slow_down("PATCH", Duration::from_millis(100));
        for player in 0..40 {
            table.send(&format!("as Player{player}"));
            table.send(line);
        }
        let edits = table.settle().text().matches("#1 · edited").count();
        assert!((1..=40).contains(&edits), "{edits}");
        assert!(table.standin.most_at_once("PATCH") <= 1);
        assert_eq!(only_message_with(&table, BOARD).matches("Player").count(), 40);
        let answers = table.requests().into_iter().filter(|request| request.path.ends_with("/callback"));
        assert_eq!(answers.count(), 41);
    }
}

#[test]
fn a_private_thread_keeps_one_board_and_the_check_says_what_is_missing() {
    let mut table = set_up("in #general/secret\nonly Alex, Sam, Kim\ndeny manage threads");
    table.tolerated.push("Missing Access");
    table.say(&format!("{TRIO}\n/init next\n/init next"));
    assert!(only_message_with(&table, BOARD).contains("`3` Soldiers ×3 ◀"));
    assert_eq!(table.requests().iter().filter(|request| request.refused.is_some()).count(), 1);
    table.say("/campaign check").has("I am not in this private thread");
    table.say("only Alex, t2kbot\n/campaign check").has("✅");
}

#[test]
fn the_token_of_a_deferred_answer_edits_its_message_later() {
    let mut table = set_up("in guest\n/help\nfaces 2 3 7 8");
    table.standin.hold_events();
    table.send("/roll B C");
    sleep(Duration::from_millis(1600));
    table.standin.release_events();
    table.settle().has("thinking").has("#3\n");
    table.say("/push").has("#3 · edited");
}

#[test]
fn an_id_counts_only_on_the_message_that_has_it() {
    let mut table = set_up("as Sam\nfaces 2 3\n/roll B C");
    let push = table.button_id("Push");
    table.say("as Kim\nfaces 4 5\n/roll B C\nas Sam");
    table.console.press_id_elsewhere(&push);
    table.settle().private().has("don't know that");
    table.say("faces 7 8\npush #1").has("2→7");
}

#[test]
fn a_refused_press_changes_no_message_that_is_up_to_date() {
    let mut table = crate::attacks::fight();
    table.say(
        "as Alex\n/request recon\nas Sam\nroll\n/opposed recon against:Guard\n/attack target:Guard\n/roll B C blind",
    );
    table.say("/dice d6 blind\n/init swap Guard\nas Eve");
    table.restart();
    let before = table.messages_with("");
    let buttons = before.iter().flat_map(|message| {
        let number = message.split(['\n', ' ']).next().unwrap();
        let labels = message.lines().filter(|line| line.starts_with('[')).flat_map(|row| row.split('[').skip(1));
        labels.map(move |label| format!("press {} {number}", label.split(']').next().unwrap()))
    });
    let presses = Vec::from_iter(buttons.filter(|line| !line.contains("Join") && !line.contains("Show it")));
    assert!(presses.len() > 10, "{presses:?}");
    presses.iter().for_each(|line| table.say(line).by("Sam").nothing());
}

#[test]
fn an_attack_that_a_crash_left_unnoted_is_not_posted_again() {
    let mut table = set_up(&format!("{KOWALSKI}\nfaces 2 3"));
    table.standin.fail_afterwards("/callback", 502, 1);
    kill_before(&mut table, "GET /webhooks", "/attack target:Guard");
    table.caught_up.nothing();
    table.say("faces 4 5\nreact").has("#3 · edited").has("2→4");
}

#[test]
fn a_burst_on_a_deleted_board_posts_one_new_one() {
    let mut table = set_up("/init start\ndelete #1");
    table.tolerated.push("Unknown Message");
    table.standin.slow_down("PATCH", Duration::from_millis(50));
    for player in 0..10 {
        table.send(&format!("as Player{player}"));
        table.send("/init join");
    }
    assert!(table.settle().text().matches("deleted").count() <= 1);
    assert_eq!(only_message_with(&table, BOARD).matches("Player").count(), 10);
}

#[test]
fn an_answer_that_discord_refuses_is_replaced_by_word_of_the_change() {
    let mut table = set_up(&format!("{KOWALSKI}\nas Alex"));
    table.standin.fail("/callback", 400, 1);
    table.say(DAMAGE).private().has("done and saved");
}

#[test]
fn a_deferred_answer_never_stays_a_placeholder() {
    let mut table = set_up("");
    table.standin.fail("PATCH /webhooks", 503, 2);
    table.say("/odds B C").has("odds.png");
    table.standin.fail("PATCH /webhooks", 503, 4);
    table.say("/odds B C").lacks("odds.png");
    table.await_text("Use the command again").private();
}
