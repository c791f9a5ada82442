//! The gateway's close codes, events that can't be read, and failures while starting.

use serde_json::json;
use t2kbot::standin::GatewayCounts;

use crate::{harness::TestTable, running::assert_fails};

#[test]
fn it_resumes_and_catches_up() {
    let mut table = TestTable::new();
    let codes = [None, Some(1001), Some(4000), Some(4001), Some(4002), Some(4005), Some(4008)];
    for code in codes {
        table.say("/help");
        table.standin.disconnect(code);
        table.say("faces 6 6\n/roll B C").has("2 successes");
    }
    assert_eq!(table.standin.gateway_counts(), GatewayCounts { logins: 1, resumes: codes.len() as u32 });
}

fn logs_in_again_after(code: u16) {
    let mut table = TestTable::new();
    table.standin.disconnect(Some(code));
    table.logged("shard 0 is connected", 2);
    table.say("faces 6 6\n/roll B C").has("2 successes");
    assert_eq!(table.standin.gateway_counts(), GatewayCounts { logins: 2, resumes: 0 });
}

#[test]
fn it_logs_in_again_when_its_session_is_gone() {
    std::thread::scope(|scope| [4003, 4007, 4009].map(|code| drop(scope.spawn(move || logs_in_again_after(code)))));
}

#[test]
fn a_fatal_close_code_ends_it_with_advice_and_no_further_login() {
    for (code, advice) in [
        (4004, "refused the token"),
        (4010, "Check SHARDS"),
        (4011, "needs more shards"),
        (4012, "Upgrade"),
        (4013, "Upgrade"),
        (4014, "Upgrade"),
    ] {
        let mut table = TestTable::new();
        table.standin.disconnect(Some(code));
        assert_eq!(table.bot.take().unwrap().wait().unwrap().code(), Some(1));
        table.logged(advice, 1);
        assert_eq!(table.standin.gateway_counts(), GatewayCounts { logins: 1, resumes: 0 });
    }
}

#[test]
fn it_keeps_a_reserve_of_logins() {
    let mut table = TestTable::without_bot();
    table.standin.use_up_logins(900);
    assert_fails(&mut table.command(), "nearly used up today's logins");
    table.standin.use_up_logins(899);
    table.start();
    table.standin.disconnect(Some(4009));
    // Discord admits a login every five seconds.
    std::thread::sleep(std::time::Duration::from_secs(6));
    assert_eq!(table.standin.gateway_counts().logins, 900);
}

#[test]
fn an_interaction_that_serenity_cannot_read_is_answered_and_logged() {
    let mut table = TestTable::new();
    table.say("faces 2 3 7 8\n/roll B C");
    table.standin.change_next_event(|event| {
        event["message"]["interaction_metadata"] =
            json!({ "id": "1", "type": 2, "authorizing_integration_owners": {} });
    });
    table.say("push").has("2→7");
    table.logged("missing field `user`", 1);
    for line in ["/roll B C", "suggest /roll re"] {
        table.standin.change_next_event(|event| event["data"] = json!([]));
        table.say(line).private().has(if line.starts_with('/') {
            "a form that I can't read"
        } else {
            "Suggestions: none"
        });
    }
    table.logged("can't be read as it is", 3);
}

#[test]
fn registering_outlasts_an_outage_and_keeps_an_entry_point() {
    let mut table = TestTable::without_bot();
    table.tolerated.push("Entry Point");
    table.standin.add_entry_point();
    table.standin.fail("GET /gateway/bot", 502, 1);
    table.standin.fail("PUT /applications", 502, 1);
    table.start();
    table.say("/help").has("/roll");
    table.logged("registering the commands is tried again", 1);
}

#[test]
fn a_network_error_is_told_with_its_cause_and_without_its_address() {
    let table = TestTable::without_bot();
    let closed = std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
    let said = assert_fails(table.command().env("DISCORD_API_URL", format!("http://{closed}")), "onnection refused");
    assert!(!said.contains("127.0.0.1") && !said.contains("/api/"), "{said}");
}
