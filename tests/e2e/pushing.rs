use std::time::Duration;

use crate::harness::Table;

const ROLL: &str = "faces 2 3\n/roll B C\nfaces 7 8";
/// Its last two faces are for a later roll, which shows that nothing took them before.
const ROLL_AND_MORE: &str = "faces 2 3\n/roll B C\nfaces 7 8 10 2";
const PUSHED: &str = "d10 2→7 · d8 3→8";

#[test]
fn by_reaction_or_command_the_message_is_updated() {
    let mut t = Table::new();
    t.say("faces 2 3\n/roll B C\nfaces 7 8");
    t.say("react 👍").nothing();
    t.say("react").has("#1 · edited").has(PUSHED);
    t.say(ROLL);
    assert_eq!(t.say("/push").has("#3\n").has("#2 · edited").text().matches(PUSHED).count(), 2);
}

#[test]
fn a_reaction_falls_back_on_the_roll_s_own_token() {
    let mut t = Table::new();
    t.tolerated.push("Missing Permissions");
    t.say(&format!("{ROLL}\ndeny embed links\nreact")).has(PUSHED);
}

#[test]
fn only_the_roller_pushes_or_keeps() {
    let mut t = Table::new();
    t.say(&format!("{ROLL}\nas Sam"));
    t.say("push").private().has("Alex's roll");
    t.say("keep").private().has("Alex's roll");
    t.say("react").nothing();
    t.say("/push").private().has("no roll");
    t.say("as Alex\nin #other\n/push").private().has("no roll");
    t.say("in #general\npush").has(PUSHED);
}

#[test]
fn keep_closes_the_roll() {
    let mut t = Table::new();
    t.say(ROLL);
    let push = t.button_id("Push");
    t.say("keep").has("kept").lacks("[");
    t.press_id(&push).has("kept").lacks("→7");
    t.say("/push\nreact #1").has("Already kept").lacks("→7");
    t.say("/roll B C").has("d10 7 · d8 8");
}

#[test]
fn racing_pushes_push_once() {
    let mut t = Table::new();
    t.say(ROLL_AND_MORE);
    let push = t.button_id("Push");
    t.send("react");
    t.console.press_id(&push);
    t.console.press_id(&push);
    t.send("/push");
    let seen = t.settle();
    assert!(seen.0.len() >= 2 && seen.0.iter().all(|shown| shown.text.contains(PUSHED)), "{}", seen.text());
    assert_eq!(t.requests().iter().filter(|request| request.path.ends_with("/callback")).count(), 3);
    t.say("/roll B C").has("d10 10 · d8 2");
}

#[test]
fn a_roll_outlives_a_kill_and_a_hundred_days() {
    let mut t = Table::new();
    t.say("faces 2 3 2 3 2 3\n/roll B C\n/roll B C\n/roll B C");
    t.restart();
    t.standin.wait(Duration::from_secs(100 * 24 * 3600));
    t.say(&format!("as Sam\n{}as Alex", "/roll B\n".repeat(20)));
    t.say("faces 7 8\npush #1").has(PUSHED);
    t.say("faces 7 8\nreact #2").has(PUSHED);
    t.say("faces 7 8\n/push").has("#3 · edited").has(PUSHED);
}

#[test]
fn a_roll_is_saved_before_it_is_shown() {
    let mut t = Table::new();
    t.send("faces 2 3");
    let pending = t.console.send("/roll B C").unwrap().unwrap();
    t.wait(pending.answered()).unwrap();
    t.restart();
    t.say("faces 7 8\nreact").has(PUSHED);
}

#[test]
fn after_a_lost_update_the_next_press_shows_the_stored_result() {
    let mut t = Table::new();
    t.say("in guest\nfaces 2 3\n/roll B C");
    t.restart();
    t.say("faces 7 8 10 2");
    t.standin.fail("callback", 502, 2);
    t.say("push").nothing();
    t.say("push").has(PUSHED);
    t.standin.fail("callback", 502, 1);
    t.say("/roll B C").has("d10 10 · d8 2");
}

#[test]
fn an_event_delivered_twice_acts_once() {
    let mut t = Table::new();
    t.say(ROLL);
    t.redeliver().nothing();
    t.say("/push").has(PUSHED);
}

#[test]
fn a_button_works_only_where_it_was_made() {
    let mut t = Table::new();
    t.say(ROLL);
    let push = t.button_id("Push");
    for place in ["elsewhere#general", "#other", "dm"] {
        t.say(&format!("in {place}\n/help"));
        t.press_id(&push).private().has("no longer have");
    }
    for forged in ["", "1:push", "2:push:0:1:0", "1:fly:0:1:0", "1:push:0:-1:0"] {
        t.press_id(forged).private().has("don't know that");
    }
    t.say("in #general\npush").has(PUSHED);
}
