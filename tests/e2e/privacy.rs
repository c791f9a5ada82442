//! A user's data in every server, a server's data after it has removed the bot, and the privacy policy.

use std::collections::BTreeMap;

use serde_json::{Value, json};
use t2kbot::standin::Membership;

use crate::{
    backups::gzip,
    data::{download, stored_campaigns},
    harness::{KOWALSKI, TestTable},
    running::assert_fails,
};

#[test]
fn a_user_gets_and_erases_their_data_everywhere_from_a_dm() {
    let mut table = TestTable::new();
    table.say(&format!("{KOWALSKI}\n/roll B # Home\nas Kim\n/roll B # Hers\nas Sam\nin guest\n/roll B # Visiting"));
    table.say("as Alex\nin other#general\n/character new Nowak stats:str a\n/character assign Nowak user:@Sam");
    table.say("in third#general\n/roll B # His\nas Sam\nin dm\n/mydata export").has("nothing about you here");
    table.say("/roll B # Alone");
    let data = download(&mut table, "/mydata export everywhere:true", "mydata.json");
    let text = data.to_string();
    assert!(["Kowalski", "Home", "Visiting", "Nowak", "Alone"].iter().all(|word| text.contains(word)), "{text}");
    assert!(!text.contains("Hers") && !text.contains("His"), "{text}");
    assert_eq!(
        (&data["campaigns"][0]["elsewhere"], &data["campaigns"][1]["elsewhere"][0]),
        (&Value::Null, &json!("server"))
    );

    table.kill();
    table.run(&["backup", "before.gz"]).unwrap();
    table.start();
    table.say("/mydata erase everywhere:true").has("`/mydata erase confirm:erase everywhere:true`");
    table.say("/mydata erase confirm:erase everywhere:true").private().has("in every server");
    for _ in ["erased", "restored"] {
        let stored = json!(stored_campaigns(&mut table)).to_string();
        assert!(![&data["user"]["id"].to_string(), "Kowalski", "Visiting"].iter().any(|word| stored.contains(word)));
        assert!(stored.contains("Hers") && stored.contains("His"));
        table.kill();
        table.run(&["restore", "--replace", "before.gz"]).unwrap();
    }
}

fn start_erasing(table: &mut TestTable) {
    table.kill();
    let looks = table.log.lock().unwrap().matches("looked for removals").count();
    let mut command = table.command();
    command.env("ERASE_REMOVED_DAYS", "30");
    table.start_with(command);
    table.logged("looked for removals", looks + 1);
}

/// Moves every stored time into the past. Those are the numbers of 16 digits.
fn let_days_pass(table: &mut TestTable, days: u64) {
    let text = json!(table.stored()).to_string().into_bytes();
    let earlier = |run: &[u8]| match str::from_utf8(run).ok().filter(|run| run.len() == 16).map(str::parse::<u64>) {
        Some(Ok(time)) => (time - days * 86_400_000_000).to_string().into_bytes(),
        _ => run.to_vec(),
    };
    let text = Vec::from_iter(text.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()).flat_map(earlier));
    let records: BTreeMap<String, Value> = serde_json::from_slice(&text).unwrap();
    let campaigns = records.keys().filter(|key| key.ends_with("/revision/")).count();
    let lines = [json!({ "format": "t2kbot-backup", "version": 1 })].into_iter();
    let lines = lines.chain(records.iter().map(|record| json!(record)));
    let lines = lines.chain([json!({ "campaigns": campaigns, "records": records.len() })]);
    table.file("aged.gz", gzip(&lines.map(|line| format!("{line}\n")).collect::<String>()));
    table.run(&["restore", "--replace", "aged.gz"]).unwrap();
}

#[test]
fn only_a_recorded_removal_erases_a_server_and_only_when_it_is_due() {
    let mut table = TestTable::new();
    table.tolerated.push("Unknown Guild");
    let places = ["gone", "back", "unheard", "outage", "unrecorded", "guest"];
    for place in places {
        table.say(&format!("in {place}#general\n/roll B # Roll in {place}"));
    }
    table.say(
        "in gone#side\n/campaign create Side\n/campaign use Side\n/roll B # Roll in gone\nas Sam\n/roll B\nas Alex",
    );
    let change = |table: &mut TestTable, place: &str, change: Membership| {
        table.say(&format!("in {place}#general"));
        table.console.change_membership(change);
        table.settle();
    };
    change(&mut table, "unrecorded", Membership::Removed);
    start_erasing(&mut table);
    ["gone", "back", "unheard"].into_iter().for_each(|place| change(&mut table, place, Membership::Removed));
    change(&mut table, "outage", Membership::Outage);
    change(&mut table, "back", Membership::Added);
    table.say("as Sam\nin dm\n/mydata erase confirm:erase everywhere:true\nas Alex");
    table.restart();
    change(&mut table, "unheard", Membership::Added);

    let left = |table: &mut TestTable| {
        let stored = json!(table.stored()).to_string();
        Vec::from_iter(places.into_iter().filter(|place| stored.contains(&format!("Roll in {place}"))))
    };
    let_days_pass(&mut table, 29);
    start_erasing(&mut table);
    assert_eq!(left(&mut table), places);
    let_days_pass(&mut table, 2);
    table.start();
    assert_eq!(left(&mut table), places);
    start_erasing(&mut table);
    assert_eq!(left(&mut table), places[1..]);
    assert!(!json!(table.stored()).to_string().contains("removed"));
    table.run(&["restore", "--replace", "aged.gz"]).unwrap();
    assert_eq!(left(&mut table), places[1..]);
}

#[test]
fn help_says_what_is_stored_and_links_to_the_host_s_policy() {
    let mut table = TestTable::new();
    table.say("/help privacy").has("Discord id").lacks("Privacy policy");
    table.kill();
    assert_fails(table.command().env("PRIVACY_URL", "example.org"), "PRIVACY_URL must be");
    let mut command = table.command();
    command.env("PRIVACY_URL", "https://example.org/privacy (bot)");
    table.start_with(command);
    table.requests();
    table.say("/help\n/help privacy");
    let link = "[Privacy policy](<https://example.org/privacy%20(bot)>)";
    assert_eq!(table.requests().iter().filter(|request| request.body.to_string().contains(link)).count(), 2);
}
