use crate::harness::TestTable;

#[test]
fn a_roll_and_its_push_take_one_request_each() {
    let mut table = TestTable::new();
    table.say("faces 3 1 6 4 2\n/roll B C +1 ammo:3 # Covering fire").has(
        "│ Covering fire\n│ ❌ Miss · 1 ammo six\n│ B C +1 → d10 3 · d10 1\n│ Ammo 6 · 4 · 2 → 12 rounds, suppresses\n",
    );
    assert_eq!(table.requests().len(), 1);
    table
        .say("faces 7 1 5\npush")
        .has("#1 · edited")
        .has("│ Covering fire · pushed\n│ ✅ Hit · 1 success · 1 ammo six\n│ B C +1 → d10 3→7 · d10 1\n")
        .has("│ Ammo 6 · 4→1 · 2→5 → 12 rounds\n│ ⚠ Jam · reliability −2\n")
        .lacks("[");
    assert_eq!(table.requests().len(), 1);
}

#[test]
fn the_location_die_neither_succeeds_nor_moves() {
    let mut table = TestTable::new();
    table.say("faces 3 4 6 6\n/roll B C loc 1a").has("Miss").has("Location 6 → Head");
    table.say("faces 3 4 5\n/roll B C loc\nfaces 2 2\npush").has("4→2\n│ Location 5 → Arms").has("cost nothing");
}

#[test]
fn a_mishap_and_a_closed_roll_say_so() {
    let mut table = TestTable::new();
    table.say("faces 1 1\n/roll C C").has("Mishap").has("no die is left to reroll").lacks("[");
    table.say("faces 1 3\n/roll C C\nfaces 6\npush").has("costs 1 damage, stress or reliability");
    table.say("faces 1 3\n/roll C C emp\nfaces 6\npush").has("costs 1 stress");
}

#[test]
fn it_works_everywhere_without_permissions() {
    let mut table = TestTable::new();
    for place in ["#general", "#general/thread", "dm", "guest"] {
        let deny = if place == "dm" { "" } else { "deny all" };
        table.say(&format!("in {place}\n{deny}\nfaces 2 2\n/roll B C\nfaces 6 6\npush")).has("2 successes");
        table.say("faces 2 2\n/roll B C\nfaces 10 6");
        table.say("/push").has("3 successes").has("edited");
    }
}

#[test]
fn slips_are_private_and_roll_nothing() {
    let mut table = TestTable::new();
    table.say("/roll B C amo:3").private().has("`amo:3`").has("Did you mean `ammo:3`");
    table.say("/roll 108").private().has("`d10 d8`");
    table.say("/roll 2d6+2").private().has("`D D +2`").has("`/dice 2d6+2`");
    table.say("/roll B C 2a ammo:3").private().has("both `ammo:2` and `ammo:3`");
    table.say("/roll B C ammo:21").private().has("20 ammo dice");
    table.say("/push").private().has("no roll to push");
}

#[test]
fn a_secret_roll_stays_secret_until_revealed() {
    let mut table = TestTable::new();
    table.say("faces 2 3\n/roll B C visibility:secret").private().has("[Reveal]");
    let reveal = table.button_id("Reveal");
    table.say("as Sam\n/help");
    table.press_id(&reveal).private().lacks("d10");
    table.say("as Alex\ndelete #1");
    table.tolerated.push("Unknown Message");
    table.say("faces 7 8\n/push").private().has("2→7");
    table.say("/push").private().has("Already pushed").has("[Reveal]");
    table.say("reveal").by("Sam").has("revealed · pushed").has("2→7");
    table.say("/help");
    table.press_id(&reveal).private();
}

#[test]
fn a_revealed_roll_can_still_be_pushed() {
    let mut table = TestTable::new();
    table.say("faces 2 3\n/roll abcd:b c title:Sneak private:True").private();
    table.send("reveal");
    table.say("reveal");
    table.say("faces 7 8\nreact").by("Sam").has("#2 · edited").has("2→7");
}

#[test]
fn a_title_stays_text_at_any_length() {
    let mut table = TestTable::new();
    table
        .say("/roll B # @everyone **x** [a](https://b.c) <@1>")
        .has("@everyone **x** [a](https://b.c) <@1>")
        .lacks("pings");
    let body = table.requests().pop().unwrap().body;
    assert_eq!(body["data"]["allowed_mentions"]["parse"], serde_json::json!([]));
    assert!(!body.to_string().contains("https://"));
    table.say(&format!("faces 2 2\n/roll A A 20a loc title:{}\npush", "*🎲".repeat(150))).has("· pushed");
}

#[test]
fn every_help_page_fits_a_phone() {
    let mut table = TestTable::new();
    let topics = table.console.send("/help topic:?").err().unwrap();
    let topics = topics.split_once("one of: ").unwrap().1.trim_end_matches('.').split(", ");
    table.say_in_each_language(&String::from_iter(topics.clone().map(|topic| format!("/help {topic}\n"))));
    for topic in topics.chain([""]) {
        let page = table.say(&format!("/help {topic}")).private().text();
        assert_fits(&page);
    }
    let first = table.say("/help").text();
    let tasks = first.lines().find_map(|line| line.strip_prefix("▾ What do you want to do?: ")).unwrap();
    for task in tasks.split(" | ") {
        table.requests();
        assert_fits(&table.say(&format!("choose {task}")).private().has(&format!("│ {task}")).text());
        assert!(
            table.requests().iter().any(|request| request.body.to_string().contains("</")),
            "{task} mentions no command"
        );
    }
}

/// A menu is closed until it is tapped, so it takes a line and shows none of its options.
fn assert_fits(page: &str) {
    let text = Vec::from_iter(page.lines().filter(|line| !line.starts_with('▾')));
    assert!(text.len() <= 18 && text.concat().chars().count() <= 900, "{page}");
}
