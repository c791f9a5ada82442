use std::time::Duration;

use crate::harness::TestTable;

const ROLL: &str = "faces 2 3\n/roll B C\nfaces 7 8";
/// The last two faces are for a later roll, which proves that no second push used them.
const ROLL_AND_MORE: &str = "faces 2 3\n/roll B C\nfaces 7 8 10 2";
const PUSHED: &str = "d10 2→7 · d8 3→8";

#[test]
fn by_reaction_or_command_the_message_is_updated() {
    let mut table = TestTable::new();
    table.say("faces 2 3\n/roll B C\nfaces 7 8");
    table.say("react 👍").nothing();
    table.say("react").has("#1 · edited").has(PUSHED);
    table.say(ROLL);
    assert_eq!(table.say("/push").has("#3\n").has("#2 · edited").text().matches(PUSHED).count(), 2);
}

#[test]
fn a_reaction_falls_back_on_the_roll_s_own_token() {
    let mut table = TestTable::new();
    table.tolerated.push("Missing Permissions");
    table.say(&format!("{ROLL}\ndeny embed links\nreact")).has(PUSHED);
}

#[test]
fn only_the_roller_pushes_or_keeps() {
    let mut table = TestTable::new();
    table.say(&format!("{ROLL}\nas Sam"));
    table.say("push").private().has("Alex's roll");
    table.say("keep").private().has("Alex's roll");
    table.say("react").nothing();
    table.say("/push").private().has("no roll");
    table.say("as Alex\nin #other\n/push").private().has("no roll");
    table.say("in #general\npush").has(PUSHED);
}

#[test]
fn keep_closes_the_roll() {
    let mut table = TestTable::new();
    table.say(ROLL);
    let push = table.button_id("Push");
    table.say("keep").has("kept").lacks("[");
    table.press_id(&push).has("kept").lacks("→7");
    table.say("/push\nreact #1").has("Already kept").lacks("→7");
    table.say("/roll B C").has("d10 7 · d8 8");
}

#[test]
fn racing_pushes_push_once() {
    let mut table = TestTable::new();
    table.say(ROLL_AND_MORE);
    let push = table.button_id("Push");
    table.send("react");
    table.console.press_id(&push);
    table.console.press_id(&push);
    table.send("/push");
    let seen = table.settle();
    assert!(seen.0.len() >= 2 && seen.0.iter().all(|shown| shown.text.contains(PUSHED)), "{}", seen.text());
    assert_eq!(table.requests().iter().filter(|request| request.path.ends_with("/callback")).count(), 3);
    table.say("/roll B C").has("d10 10 · d8 2");
}

#[test]
fn a_roll_outlives_a_kill_and_a_hundred_days() {
    let mut table = TestTable::new();
    table.say("faces 2 3 2 3 2 3\n/roll B C\n/roll B C\n/roll B C");
    table.restart();
    table.standin.wait(Duration::from_secs(100 * 24 * 3600));
    table.say(&format!("as Sam\n{}as Alex", "/roll B\n".repeat(20)));
    table.say("faces 7 8\npush #1").has(PUSHED);
    table.say("faces 7 8\nreact #2").has(PUSHED);
    table.say("faces 7 8\n/push").has("#3 · edited").has(PUSHED);
}

#[test]
fn a_roll_is_saved_before_it_is_shown() {
    let mut table = TestTable::new();
    table.send("faces 2 3");
    let pending = table.console.send("/roll B C").unwrap().unwrap();
    table.wait(pending.answered()).unwrap();
    table.restart();
    table.say("faces 7 8\nreact").has(PUSHED);
}

#[test]
fn after_a_lost_update_the_next_press_shows_the_stored_result() {
    let mut table = TestTable::new();
    table.say("in guest\nfaces 2 3\n/roll B C");
    table.restart();
    table.say("faces 7 8 10 2");
    table.standin.fail("callback", 502, 2);
    table.say("push").nothing();
    table.say("push").has(PUSHED);
    table.standin.fail("callback", 502, 1);
    table.say("/roll B C").has("d10 10 · d8 2");
}

#[test]
fn an_event_delivered_twice_acts_once() {
    let mut table = TestTable::new();
    table.say(ROLL);
    table.redeliver().nothing();
    table.say("/push").has(PUSHED);
}

#[test]
fn a_button_works_only_where_it_was_made() {
    let mut table = TestTable::new();
    table.say(ROLL);
    let push = table.button_id("Push");
    for place in ["elsewhere#general", "#other", "dm"] {
        table.say(&format!("in {place}\n/help"));
        table.press_id(&push).private().has("no longer have");
    }
    for forged in ["", "1:push", "2:push:0:1:0", "1:fly:0:1:0", "1:push:0:-1:0"] {
        table.press_id(forged).private().has("don't know that");
    }
    table.say("in #general\npush").has(PUSHED);
}
