//! Several processes on one PostgreSQL. `.ci/run` starts one, and runs these.

use std::collections::BTreeSet;

use sqlx::{Connection, Executor, PgConnection};

use crate::{harness::TestTable, running::assert_fails};

fn set_up() -> TestTable {
    let table = TestTable::without_bot();
    assert!(table.database.is_some(), "TEST_DATABASE_URL is not set");
    table
}

/// Two processes that serve the same shard, as while one replaces the other. They get its events in turn.
fn two_processes() -> TestTable {
    let mut table = set_up();
    table.tolerated.push("already been acknowledged");
    table.start();
    table.start_also(table.command());
    table.standin.take_turns();
    table
}

#[test]
#[ignore = "needs PostgreSQL"]
fn two_processes_push_a_roll_once() {
    let mut table = two_processes();
    let mut pushed = 0;
    for n in 0..60 {
        if !table.say(&format!("/roll A A ammo:12 # No. {n}")).text().contains("[🔄 Push]") {
            continue;
        }
        let push = table.button_id("Push");
        drop([table.console.press_id(&push), table.console.press_id(&push)]);
        let seen = table.settle();
        assert_eq!(seen.has("pushed").0.len(), 2);
        assert_eq!(seen.0[0].text, seen.0[1].text);
        pushed += 1;
    }
    let pushes = table.stored().values().filter(|record| record[1]["deed"] == "push").count();
    assert!(pushed > 50 && pushes == pushed, "{pushes} of {pushed}");
}

#[test]
#[ignore = "needs PostgreSQL"]
fn two_processes_pass_a_turn_once() {
    let mut table = two_processes();
    table.say("/init start\n/init add Guard\n/init add Dog\n/init deal");
    for _ in 0..60 {
        let next = table.button_id("Next");
        drop([table.console.press_id(&next), table.console.press_id(&next)]);
        table.settle();
    }
    table.say("/init show").has("Round 31");
}

#[test]
#[ignore = "needs PostgreSQL"]
fn an_event_that_reaches_both_processes_acts_once() {
    let mut table = two_processes();
    for _ in 0..40 {
        table.send("/dice d6");
        table.redeliver();
    }
    assert_eq!(table.stored().keys().filter(|key| key.contains("/dice/")).count(), 40);
}

#[test]
#[ignore = "needs PostgreSQL"]
fn shards_split_the_servers_and_can_be_dealt_again() {
    let mut table = set_up();
    let serving = |table: &TestTable, shards: &str| {
        let mut command = table.command();
        command.env("SHARDS", shards);
        command
    };
    table.start_with(serving(&table, "0/2"));
    table.start_also(serving(&table, "1/2"));
    (0..8).for_each(|n| drop(table.say(&format!("in {n}th server#general\n/roll B C # No. {n}"))));
    let servers = table.stored().into_keys().map(|key| key[1..key.find('/').unwrap()].parse::<u64>().unwrap());
    assert_eq!(BTreeSet::from_iter(servers.map(|id| (id >> 22) % 2)).len(), 2, "both shards had servers");

    let earlier = table.log.lock().unwrap().matches("is connected").count();
    table.start_with(serving(&table, "0-2/3"));
    // The shards connect five seconds apart, in any order.
    table.logged("is connected", earlier + 3);
    for n in 0..8 {
        table.say(&format!("in {n}th server#general\n/history")).has(&format!("No. {n}"));
    }
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_database_that_fails_is_told_and_outlasted() {
    let mut table = set_up();
    table.start();
    table.say("faces 2 3\n/roll B C # Before");
    let url = table.database.clone().unwrap();
    let mut admin = table.wait(PgConnection::connect(&url)).unwrap();
    table.wait(admin.execute("ALTER TABLE t2kbot ADD CONSTRAINT unwritable CHECK (false) NOT VALID")).unwrap();
    table.say("faces 7 7\npush").private().has("couldn't read or save").lacks("d10");
    table.wait(admin.execute("ALTER TABLE t2kbot DROP CONSTRAINT unwritable")).unwrap();
    table.say("faces 9 4\npush").has("d10 2→9");

    table.kill();
    table.wait(admin.execute("UPDATE t2kbot SET value = '2' WHERE key = 'format'")).unwrap();
    assert_fails(&mut table.command(), "newer t2kbot");
    let mut wrong = reqwest::Url::parse(&url).unwrap();
    wrong.set_path("missing");
    wrong.set_password(Some("hunter2")).unwrap();
    assert!(
        !assert_fails(table.command().env("DATABASE_URL", wrong.as_str()), "Check DATABASE_URL").contains("hunter2")
    );
}

#[test]
#[ignore = "needs PostgreSQL"]
fn two_processes_send_a_reminder_once() {
    let mut table = two_processes();
    table.say("/campaign settings remind:1\n/init start\n/init add Guard\n/init add Dog\n/init deal");
    for sent in 1..=10 {
        // Each process begins a wait, and so each has an alarm.
        table.say("/init next\n/init next");
        let looks = table.log.lock().unwrap().matches("looked for reminders").count();
        crate::waiting::pass_hours(&table, 2);
        table.send("/status");
        table.send("/status");
        table.logged("looked for reminders", looks + 2);
        table.settle();
        assert_eq!(table.messages_with("⏰").len(), sent);
    }
}
