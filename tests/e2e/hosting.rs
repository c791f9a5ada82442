//! The rate limit, quotas, pruning and the health port.

use std::{net::TcpListener, time::Duration};

use crate::{
    backups::{UPKEEP_DONE, gzip, next_day},
    harness::{KOWALSKI, TestTable},
    running::assert_fails,
};

fn table_with_setting(name: &str, value: &str) -> TestTable {
    let mut table = TestTable::without_bot();
    let mut command = table.command();
    command.env(name, value);
    table.start_with(command);
    table
}

#[test]
fn a_user_past_the_rate_limit_is_told_privately_and_holds_up_nobody() {
    let mut table = table_with_setting("RATE_LIMIT", "");
    table.say("faces 2 3\n/roll B C # First");
    (1..40).for_each(|_| table.send("/help"));
    table.settle().lacks("faster");
    // The allowance refills at four actions a second, so these exceed it however slow the machine is.
    (0..80).for_each(|n| table.send(&format!("/dice d6 # Flood {n}")));
    let flood = table.settle();
    flood.has("You are going faster than I allow, so I did nothing. Try again in 1 second.");
    flood.by("Sam").lacks("faster");
    table.say("as Sam\nfaces 6\n/roll A").has("d12 6");
    let shown = flood.text().matches("Flood").count();
    assert_eq!(table.stored().keys().filter(|key| key.contains("/dice/")).count(), shown);
}

#[test]
fn a_bad_setting_is_named() {
    let table = TestTable::on_sled();
    for (name, value, advice) in [
        ("RATE_LIMIT", "5", "RATE_LIMIT must be a whole number from 30 to 10000, or off"),
        ("KEEP_DAYS", "2 years", "or forever"),
        ("QUOTA_MB", "0", "QUOTA_MB must be"),
        ("KEEP_BACKUPS", "-1", "KEEP_BACKUPS must be"),
        ("HEALTH_ADDRESS", "9100", "such as 127.0.0.1:9100"),
        ("SHARDS", "8/8", "like 0-3/8"),
        ("SHARDS", "0-3/8", "Set DATABASE_URL too"),
        ("DATABASE_URL", "mysql://bot:hunter2@127.0.0.1/bot", "not a PostgreSQL address"),
    ] {
        assert!(!assert_fails(table.command().env(name, value), advice).contains("hunter2"));
    }
}

#[test]
fn a_full_campaign_still_rolls_and_can_make_room() {
    let mut table = table_with_setting("QUOTA_MB", "1");
    table.say(KOWALSKI);
    for pack in ["One", "Two"] {
        let rows: String =
            (1..=100).map(|n| format!("{{ roll = \"{n}\", text = \"{}\" }},\n", "word ".repeat(60))).collect();
        let tables: String =
            (0..18).map(|n| format!("[[tables]]\nname = \"{pack} {n}\"\ndice = \"d100\"\nrows = [{rows}]\n")).collect();
        let file = table.file("big.toml", format!("name = \"{pack}\"\n{tables}"));
        table.say(&format!("as Alex\n/pack load {file}")).has(pack);
    }
    table.logged("measured a campaign", 2);
    table.say("/npc add Guard stats:str a").private().has("filled its 1 MB");
    table.say("as Sam\nfaces 6 6 3\n/roll ranged combat 1a").has("27/30");
    table.say("in other#general\n/character new Nowak stats:str a").lacks("filled");
    table.say("as Alex\nin #general\n/campaign export");
    let export = table.file("full.json", table.console.file("campaign.json").unwrap());
    table.say("/pack remove One");
    table.logged("measured a campaign", 3);
    table.say("/npc add Guard stats:str a").lacks("filled");
    table.say(&format!("/campaign import {export} confirm:Main")).has("2 packs");
}

#[test]
fn history_goes_when_it_is_too_old_and_sheets_stay() {
    let mut table = TestTable::new();
    table.say(&format!("{KOWALSKI}\n/roll B C # Ancient\n/dice d6 # Ancient\n/attack target:Guard"));
    table.say("faces 2 3\n/roll B C # Ancient");
    let button = table.button_id("Push");
    let stored = table.stored();

    // Moves every id, and so every record's date, back by about three years.
    let clock = stored.iter().find(|(key, _)| key.ends_with("/clock/")).unwrap().1[1].as_u64().unwrap();
    let age = |text: &str| {
        let older = |now: u64| ((now / 10u64.pow(9)).to_string(), (now / 10u64.pow(9) - 100_000).to_string());
        [clock, clock - 10u64.pow(9)]
            .map(older)
            .iter()
            .fold(text.to_owned(), |text, (now, then)| text.replace(now, then))
    };
    let records: String = stored.iter().map(|record| age(&serde_json::to_string(&record).unwrap()) + "\n").collect();
    let count = stored.len();
    let backup =
        format!("{{\"format\":\"t2kbot-backup\",\"version\":1}}\n{records}{{\"campaigns\":1,\"records\":{count}}}");
    table.run(&["restore", "--replace", &table.file("old.gz", gzip(&backup))]).unwrap();

    next_day(&mut table, &[("KEEP_DAYS", "Forever")]);
    table.logged(UPKEEP_DONE, 1);
    table.say("/roll A # Fresh\n/history").has("Ancient");
    next_day(&mut table, &[("KEEP_DAYS", "730")]);
    table.logged(UPKEEP_DONE, 1);
    table.say("/history\n/character sheet").has("Fresh").has("Rifle").lacks("Ancient");
    table.press_id(&age(&button)).private().has("no longer");
    let history = ["/roll", "/dice", "/scene", "/hit-dice"];
    assert_eq!(
        table.stored().keys().filter(|key| history.iter().any(|kind| key.contains(kind))).count(),
        4,
        "one roll and its indexes"
    );
}

#[test]
fn the_health_port_tells_of_the_gateway_and_counts_events() {
    let address = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
    let mut table = table_with_setting("HEALTH_ADDRESS", &address.to_string());
    table.standin.fail("/callback", 400, 1);
    table.say("/roll B C\n/roll B C");
    let client = reqwest::Client::builder().no_proxy().build().unwrap();
    let get = async |path: &str| {
        let response = client.get(format!("http://{address}/{path}")).send().await.unwrap();
        (response.status().as_u16(), response.text().await.unwrap())
    };
    let until = async |status: u16| loop {
        match get("health").await {
            (now, text) if now == status => return text,
            _ => tokio::time::sleep(Duration::from_millis(2)).await,
        }
    };
    assert_eq!(table.wait(until(200)), "ok\n");
    let (_, metrics) = table.wait(get("metrics"));
    for line in
        ["t2kbot_event_seconds_count 2", "t2kbot_failures_total{kind=\"discord\"} 1", "t2kbot_shards_connected 1"]
    {
        assert!(metrics.lines().any(|reported| reported == line), "{metrics}");
    }

    // Shards connect five seconds apart.
    table.kill();
    let mut command = table.command();
    command.env("HEALTH_ADDRESS", address.to_string()).env("SHARDS", "0-15/16");
    table.start_with(command);
    assert!(table.wait(until(503)).ends_with(" of 16 shards are connected\n"));
}
