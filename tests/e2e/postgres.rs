//! Several processes on one PostgreSQL. `.ci/run` starts one, and runs these.

use std::collections::BTreeSet;

use sqlx::{Connection, Executor, PgConnection};

use crate::{harness::Table, running::fails};

fn table() -> Table {
    let t = Table::without_bot();
    assert!(t.database.is_some(), "TEST_DATABASE_URL is not set");
    t
}

/// Two processes that serve the same shard, as while one replaces the other. They get its events in turn.
fn twins() -> Table {
    let mut t = table();
    t.tolerated.push("already been acknowledged");
    t.start();
    t.start_also(t.command());
    t.standin.take_turns();
    t
}

#[test]
#[ignore = "needs PostgreSQL"]
fn two_processes_push_a_roll_once() {
    let mut t = twins();
    let mut pushed = 0;
    for n in 0..60 {
        if !t.say(&format!("/roll A A ammo:12 # No. {n}")).text().contains("[🔄 Push]") {
            continue;
        }
        let push = t.button_id("Push");
        drop([t.console.press_id(&push), t.console.press_id(&push)]);
        let seen = t.settle();
        assert_eq!(seen.has("pushed").0.len(), 2);
        assert_eq!(seen.0[0].text, seen.0[1].text);
        pushed += 1;
    }
    let pushes = t.stored().values().filter(|record| record[1]["deed"] == "push").count();
    assert!(pushed > 50 && pushes == pushed, "{pushes} of {pushed}");
}

#[test]
#[ignore = "needs PostgreSQL"]
fn two_processes_pass_a_turn_once() {
    let mut t = twins();
    t.say("/init start\n/init add Guard\n/init add Dog\n/init deal");
    for _ in 0..60 {
        let next = t.button_id("Next");
        drop([t.console.press_id(&next), t.console.press_id(&next)]);
        t.settle();
    }
    t.say("/init show").has("Round 31");
}

#[test]
#[ignore = "needs PostgreSQL"]
fn an_event_that_reaches_both_processes_acts_once() {
    let mut t = twins();
    for _ in 0..40 {
        t.send("/dice d6");
        t.redeliver();
    }
    assert_eq!(t.stored().keys().filter(|key| key.contains("/dice/")).count(), 40);
}

#[test]
#[ignore = "needs PostgreSQL"]
fn shards_split_the_servers_and_can_be_dealt_again() {
    let mut t = table();
    let serving = |t: &Table, shards: &str| {
        let mut command = t.command();
        command.env("SHARDS", shards);
        command
    };
    t.start_with(serving(&t, "0/2"));
    t.start_also(serving(&t, "1/2"));
    (0..8).for_each(|n| drop(t.say(&format!("in {n}th server#general\n/roll B C # No. {n}"))));
    let servers = t.stored().into_keys().map(|key| key[1..key.find('/').unwrap()].parse::<u64>().unwrap());
    assert_eq!(BTreeSet::from_iter(servers.map(|id| (id >> 22) % 2)).len(), 2, "both shards had servers");

    t.start_with(serving(&t, "0-2/3"));
    t.logged("shard 2 is connected", 1);
    for n in 0..8 {
        t.say(&format!("in {n}th server#general\n/history")).has(&format!("No. {n}"));
    }
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_database_that_fails_is_told_and_outlasted() {
    let mut t = table();
    t.start();
    t.say("faces 2 3\n/roll B C # Before");
    let url = t.database.clone().unwrap();
    let mut admin = t.wait(PgConnection::connect(&url)).unwrap();
    t.wait(admin.execute("ALTER TABLE t2kbot ADD CONSTRAINT unwritable CHECK (false) NOT VALID")).unwrap();
    t.say("faces 7 7\npush").private().has("couldn't read or save").lacks("d10");
    t.wait(admin.execute("ALTER TABLE t2kbot DROP CONSTRAINT unwritable")).unwrap();
    t.say("faces 9 4\npush").has("d10 2→9");

    t.kill();
    t.wait(admin.execute("UPDATE t2kbot SET value = '2' WHERE key = 'format'")).unwrap();
    fails(&mut t.command(), "newer t2kbot");
    let mut wrong = reqwest::Url::parse(&url).unwrap();
    wrong.set_path("missing");
    wrong.set_password(Some("hunter2")).unwrap();
    assert!(!fails(t.command().env("DATABASE_URL", wrong.as_str()), "Check DATABASE_URL").contains("hunter2"));
}
