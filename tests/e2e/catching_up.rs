//! What is stored gets shown, whatever Discord does.

use std::{thread::sleep, time::Duration};

use crate::{
    harness::{KOWALSKI, Table},
    initiative::TRIO,
};

const HOUR: Duration = Duration::from_secs(3600);
const DAMAGE: &str = "/damage damage:2 target:Kowalski";
/// Only a live board has this button.
const BOARD: &str = "[Join]";

fn table(lines: &str) -> Table {
    let mut t = Table::new();
    t.tolerated.extend(["Unknown interaction", "already been acknowledged"]);
    t.say(lines);
    t
}

#[track_caller]
fn the_one(t: &Table, part: &str) -> String {
    let found = t.messages_with(part);
    assert_eq!(found.len(), 1, "{part}: {:#?}", t.messages_with(""));
    found[0].clone()
}

/// Kills the bot once it has stored what the line does, and before Discord takes a request that contains `part`.
fn kill_before(t: &mut Table, part: &str, line: &str) {
    t.standin.slow_down(part, HOUR);
    t.send(line);
    t.wait(async {
        while t.standin.most_at_once(part) == 0 {
            tokio::time::sleep(Duration::from_millis(2)).await;
        }
    });
    t.kill();
    t.standin.slow_down(part, Duration::ZERO);
    t.start();
}

#[test]
fn a_command_that_comes_after_discord_gave_up_on_it_is_not_done() {
    let mut t = table(&format!("{KOWALSKI}\nas Alex\ndeny all"));
    t.standin.hold_events();
    t.send(DAMAGE);
    t.send(DAMAGE);
    sleep(Duration::from_millis(3100));
    t.standin.release_events();
    t.settle().by("Alex").nothing();
    t.say(DAMAGE).has("2/6").lacks("Delayed");
}

#[test]
fn a_command_that_is_late_but_in_time_is_deferred_and_done() {
    let mut t = table(&format!("{KOWALSKI}\nas Alex"));
    t.standin.hold_events();
    t.send(DAMAGE);
    t.standin.wait(Duration::from_millis(1600));
    t.send("/help");
    t.standin.release_events();
    t.settle().by("Sam").has("2/6");
}

#[test]
fn a_lost_answer_is_posted_in_the_channel_or_follows_the_next_command() {
    let mut t = table(&format!("{KOWALSKI}\nas Alex"));
    t.standin.fail("/callback", 503, 2);
    t.say(DAMAGE).by("Kim").has("Delayed answer to Alex").has("2/6");
    t.say("deny send messages");
    t.standin.fail("/callback", 503, 2);
    t.say(DAMAGE).nothing();
    t.say("in #other\n/help").lacks("4/6");
    t.say("as Sam\nin #general\n/help").by("Kim").has("Delayed answer to Alex").has("4/6");
    t.say("/help").private();
}

#[test]
fn a_lost_private_answer_waits_for_its_own_user() {
    let mut t = table("faces 7 8");
    t.standin.fail("/callback", 503, 2);
    t.say("/roll B C secret # Hush").nothing();
    t.say("as Sam\n/help").lacks("Hush");
    t.say("as Alex\n/help").private().has("Hush").has("d10 7 · d8 8");
}

#[test]
fn a_lost_answer_that_changed_nothing_is_let_go() {
    let mut t = table("");
    t.standin.fail("/callback", 503, 2);
    t.say("/help").nothing();
    assert_eq!(t.say("/roll B C").0.len(), 1);
}

#[test]
fn an_answer_that_landed_unconfirmed_is_not_shown_twice() {
    let mut t = table("faces 2 3 4 5");
    t.standin.fail_afterwards("/callback", 502, 1);
    assert_eq!(t.say("/roll B C").by("Alex").0.len(), 1);
    t.say("/push").has("#1 · edited");
    t.say(TRIO);
    t.standin.fail_afterwards("POST /webhooks", 503, 1);
    assert_eq!(t.say("next #3").text().matches("pings Kim").count(), 1);
    t.say("next");
    the_one(&t, "▶ Round 1: ");
}

#[test]
fn a_command_whose_answer_a_crash_lost_is_told_at_the_next_start() {
    let mut t = table(&format!("{KOWALSKI}\nas Alex"));
    kill_before(&mut t, "/callback", DAMAGE);
    t.caught_up.has("Delayed by a restart").has("Alex's damage (Kowalski) is saved");
    t.say(DAMAGE).has("4/6");
    t.restart();
    t.caught_up.nothing();
}

#[test]
fn a_roll_whose_answer_a_crash_lost_is_shown_at_the_next_start_unless_it_is_secret() {
    let mut t = table("faces 2 3");
    kill_before(&mut t, "/callback", "/roll B C # Lost");
    t.caught_up.has("Lost").has("d10 2 · d8 3");
    t.say("faces 7 8\nreact").has("2→7");
    let mut t = table("");
    kill_before(&mut t, "/callback", "/roll B C secret # Hush");
    t.caught_up.nothing();
    t.say("as Sam\n/help").lacks("Hush");
}

#[test]
fn a_lost_next_reaches_the_board_and_the_next_player() {
    let mut t = table(TRIO);
    t.standin.fail("/callback", 503, 2);
    t.say("next #1").has("`2` Kim ◀").has("pings Kim");
    kill_before(&mut t, "/callback", "next #1");
    t.caught_up.has("`3` Soldiers ×3 ◀").has("pings Alex");
    assert!(the_one(&t, "▶ Round 1: ").contains("Soldiers"));
    t.restart();
    t.caught_up.nothing();
}

#[test]
fn a_press_mends_an_outdated_message_where_the_bot_has_no_other_way_to() {
    let mut t = table(&format!("in guest\n{TRIO}"));
    kill_before(&mut t, "/callback", "next #1");
    t.caught_up.nothing();
    t.say("as Eve\nnext #1").has("#1 · edited").has("`2` Kim ◀").has("already moved on").has("pings Kim");
    t.say("as Alex");
    t.standin.wait(HOUR);
    t.restart();
    t.say("/init show\nprivate view #1").has("moved down");
    the_one(&t, BOARD);
    t.restart();
    t.say("/init end\njoin").has("That fight is over");
    assert_eq!(t.messages_with(BOARD), [""; 0]);
}

#[test]
fn a_failed_follow_up_still_pings_and_still_shows_a_requested_roll() {
    let mut t = table(&format!("{KOWALSKI}\nas Alex\n/request recon who:Kowalski\nas Sam\nfaces 6 6"));
    t.standin.fail("POST /webhooks", 503, 1);
    t.say("roll").has("2 successes").has("d8 6");
    let mut t = table(TRIO);
    t.standin.fail("POST /webhooks", 503, 3);
    t.say("next #1").has("`2` Kim ◀").lacks("pings");
    t.await_text("pings Kim");
}

#[test]
fn a_ping_that_is_no_longer_due_is_not_sent_late() {
    let mut t = table(TRIO);
    t.standin.fail("POST /webhooks", 503, 1000);
    t.say("next #1");
    t.standin.stop_failing();
    t.say("next #1").has("pings Alex");
    t.say("/help").lacks("pings");
    the_one(&t, "▶ Round 1: ");
}

#[test]
fn a_failed_edit_is_tried_again() {
    let mut t = table("faces 2 3 7 8\n/roll B C");
    t.standin.fail("PATCH", 503, 4);
    t.say("react").nothing();
    t.await_text("2→7").has("#1 · edited");
}

#[test]
fn a_push_by_reaction_gets_a_new_message_when_old_ones_take_no_edits() {
    let mut t = table(&format!("{KOWALSKI}\nfaces 2 3\n/attack target:Guard\nfaces 2 3\n/roll B C"));
    t.tolerated.push("older than 1 hour");
    t.standin.wait(2 * HOUR);
    t.restart();
    t.standin.cap_old_edits(true);
    t.say("faces 7 8\nreact #4").has("2→7").lacks("edited");
    t.say("faces 4 5\nreact #3").has("2→4").lacks("edited");
    t.standin.cap_old_edits(false);
    t.await_text("#3 · edited");
}

#[test]
fn boards_that_are_posted_at_once_leave_one_live() {
    let mut t = table(TRIO);
    t.standin.slow_down("/callback", Duration::from_millis(100));
    (0..4).for_each(|_| t.send("/init show"));
    t.send("/init next");
    t.settle();
    assert!(the_one(&t, BOARD).contains("`2` Kim ◀"));
}

#[test]
fn a_board_that_a_crash_left_unnoted_is_found() {
    let mut t = table(TRIO);
    t.standin.fail_afterwards("/callback", 502, 1);
    kill_before(&mut t, "GET /webhooks", "/init show");
    t.caught_up.has("#1 · edited").has("moved down");
    t.say("/init next");
    assert!(the_one(&t, BOARD).contains("`2` Kim ◀"));
}

#[test]
fn a_slow_change_never_redraws_a_fight_that_has_ended() {
    for line in ["next #1", "/init next", "/init show"] {
        let mut t = table(TRIO);
        t.standin.slow_down("/callback", Duration::from_millis(500));
        t.send(line);
        t.wait(async {
            while t.standin.most_at_once("/callback") == 0 {
                tokio::time::sleep(Duration::from_millis(2)).await;
            }
        });
        t.standin.slow_down("/callback", Duration::ZERO);
        t.say("/init end").has("is over");
        assert_eq!(t.messages_with("[Next]"), [""; 0], "{line}");
    }
}

#[test]
fn forty_joins_cause_at_most_one_edit_each_and_one_at_a_time() {
    for line in ["join", "/init join"] {
        let mut t = table("/init start");
        t.standin.slow_down("PATCH", Duration::from_millis(100));
        for player in 0..40 {
            t.send(&format!("as Player{player}"));
            t.send(line);
        }
        let edits = t.settle().text().matches("#1 · edited").count();
        assert!((1..=40).contains(&edits), "{edits}");
        assert!(t.standin.most_at_once("PATCH") <= 1);
        assert_eq!(the_one(&t, BOARD).matches("Player").count(), 40);
        let answers = t.requests().into_iter().filter(|request| request.path.ends_with("/callback"));
        assert_eq!(answers.count(), 41);
    }
}

#[test]
fn a_private_thread_keeps_one_board_and_the_check_says_what_is_missing() {
    let mut t = table("in #general/secret\nonly Alex, Sam, Kim\ndeny manage threads");
    t.tolerated.push("Missing Access");
    t.say(&format!("{TRIO}\n/init next\n/init next"));
    assert!(the_one(&t, BOARD).starts_with("#1\n") && the_one(&t, BOARD).contains("`3` Soldiers ×3 ◀"));
    assert_eq!(t.requests().iter().filter(|request| request.refused.is_some()).count(), 1);
    t.say("/campaign check").has("I am not in this private thread");
    t.say("only Alex, t2kbot\n/campaign check").has("✅");
}

#[test]
fn the_token_of_a_deferred_answer_edits_its_message_later() {
    let mut t = table("in guest\n/help\nfaces 2 3 7 8");
    t.standin.hold_events();
    t.send("/roll B C");
    sleep(Duration::from_millis(1600));
    t.standin.release_events();
    t.settle().has("thinking").has("#3\n");
    t.say("/push").has("#3 · edited");
}

#[test]
fn an_id_counts_only_on_the_message_that_has_it() {
    let mut t = table("as Sam\nfaces 2 3\n/roll B C");
    let push = t.button_id("Push");
    t.say("as Kim\nfaces 4 5\n/roll B C\nas Sam");
    t.console.press_id_elsewhere(&push);
    t.settle().private().has("don't know that");
    t.say("faces 7 8\npush #1").has("2→7");
}

#[test]
fn a_refused_press_changes_no_message_that_is_up_to_date() {
    let mut t = crate::attacks::fight();
    t.say("as Alex\n/request recon\nas Sam\nroll\n/opposed recon against:Guard\n/attack target:Guard\n/roll B C blind");
    t.say("/dice d6 blind\n/init swap Guard\nas Eve");
    t.restart();
    let before = t.messages_with("");
    let buttons = before.iter().flat_map(|message| {
        let number = message.split(['\n', ' ']).next().unwrap();
        let labels = message.lines().filter(|line| line.starts_with('[')).flat_map(|row| row.split('[').skip(1));
        labels.map(move |label| format!("press {} {number}", label.split(']').next().unwrap()))
    });
    let presses = Vec::from_iter(buttons.filter(|line| !line.contains("Join")));
    assert!(presses.len() > 10, "{presses:?}");
    presses.iter().for_each(|line| t.say(line).by("Sam").nothing());
}
