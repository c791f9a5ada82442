//! Users' text stays text, pings nobody and fits Discord's limits, wherever it comes in and goes out.
//!
//! The tests go by the commands that the bot registers and the controls that it shows, so new ones are covered.

mod texts;
mod tour;
mod visit;

use std::collections::BTreeSet;

use texts::{FORMULAS, LINKS, LONGEST, MARK, MARKDOWN, MENTIONS, MIXED, has_two_languages, renamed, sized};
use visit::HostilePlayer;

const TEXTS: [&str; 5] = [MENTIONS, MARKDOWN, LINKS, FORMULAS, LONGEST];

/// Everything that can have a name is named with the hostile text, so that every option that takes a name finds one.
const SET_UP: &[&str] = &[
    "/vehicle add name:{} model:HMMWV",
    "/character new name:{} stats:STR A AGL A, ranged combat A, hit bonus 900, stress bonus 900, note {}",
    "/gear weapon name:{} rof:5 damage:2 crit:3 mag:999 spares:9",
    "/npc add name:{} stats:hit bonus 900, stress bonus 900",
    "/init start",
    "/init join",
    "/init deal",
    "/travel start",
];

impl HostilePlayer {
    /// Checks that at least `times` lines of the answer show the hostile text.
    #[track_caller]
    fn shows(&mut self, line: &str, times: usize) {
        let shown = self.say(line).seen.text();
        let lines = shown.lines().skip(1).filter(|line| line.contains(MARK));
        assert!(lines.count() >= times, "{line}:\n{shown}");
    }
}

fn through_every_option(text: &'static str) {
    tour_all(HostilePlayer::new(text));
}

fn tour_all(mut visit: HostilePlayer) {
    let text = visit.text;
    let table = format!("roll,text\n1,\"{}\"", text.replace('"', "\"\""));
    let pack = visit.table.file(&format!("{}.csv", text.replace(['/', '\\'], "／")), table);
    visit.all(&[&format!("/pack load {pack}")]);
    visit.all(SET_UP);
    let (last, first): (Vec<_>, Vec<_>) = visit.commands().into_iter().partition(tour::SlashCommand::goes_last);
    let mut counts = Vec::from_iter(first.iter().map(|command| visit.tour(command)));

    // Only a character who comes unarmed is offered the forms for a weapon and armor.
    visit.all(&["/campaign settings starter:off"]);
    visit.play("/create random");
    // The tour has looted the sheet.
    visit.all(&["/gear item name:{} as:{}"]);
    for (view, times) in [
        ("/init show", 1),
        ("/character sheet name:{} full:true", 3),
        ("/character list", 1),
        ("/npc list", 1),
        ("/gear list as:{}", 2),
        ("/pack list", 1),
        ("/status", 1),
        ("/history", 4),
        ("/history show:luck", 1),
    ] {
        visit.shows(&view.replace("{}", text), times);
    }
    visit.say("/history show:csv");
    let csv = String::from_utf8(visit.table.console.file("rolls.csv").unwrap()).unwrap();
    for column in ["player", "character", "title"] {
        let mut rows = csv::Reader::from_reader(csv.as_bytes());
        let at = rows.headers().unwrap().iter().position(|header| header == column).unwrap();
        assert!(rows.records().any(|row| row.unwrap()[at].contains(MARK)), "{column}");
    }
    assert!(!visit.say("suggest /attack target:").suggestions().is_empty());
    assert!(["name", "nickname", "moral_code"].iter().all(|&field| visit.filled.contains(field)), "{:?}", visit.filled);

    visit.all(&["as Alex", "/campaign export"]);
    assert!(!has_two_languages(&String::from_utf8(visit.table.console.file("campaign.json").unwrap()).unwrap()));
    visit.all(&["as {}"]);
    counts.extend(last.iter().map(|command| visit.tour(command)));
    // The commands above may have erased the campaign.
    visit.say("as Alex");
    visit.say(&format!("/campaign create name:{text}"));
    visit.all(&["in #other", "/campaign use name:{}"]);
    visit.shows("/campaign show", 2);
    let (options, accepted) = counts.iter().fold((0, 0), |sum, count| (sum.0 + count.0, sum.1 + count.1));
    println!("{accepted} of {options} options and {} fields took the text", visit.filled.len());
    assert!(2 * accepted >= options, "{accepted} of {options}");
}

/// The long run takes each kind of text on its own, in all its forms.
fn long_run() -> bool {
    std::env::var_os("FUZZ_TIMES").is_some()
}

#[test]
fn mentions_links_and_formulas() {
    let texts: &[_] = if long_run() { &[MENTIONS, LINKS, FORMULAS] } else { &[MIXED] };
    texts.iter().copied().for_each(through_every_option);
}

#[test]
fn markdown() {
    through_every_option(MARKDOWN);
}

#[test]
fn the_longest_text() {
    through_every_option(LONGEST);
}

/// Each language is the campaign's in one tour, and the reader's in another.
#[test]
fn the_longest_text_in_each_language() {
    let all = crate::harness::translations();
    for ((_, campaign), (reader, _)) in all.iter().zip(all.iter().cycle().skip(1)) {
        let mut visit = HostilePlayer::new(LONGEST);
        visit.all(&[&format!("language {reader}"), &format!("/campaign settings language:{campaign}")]);
        tour_all(visit);
    }
}

/// The quoted strings of TOML or JSON, or the cells of CSV, each with whether it is a key.
fn strings(name: &str, file: &str) -> BTreeSet<(bool, String)> {
    if name.ends_with(".csv") {
        let rows = csv::ReaderBuilder::new().has_headers(false).from_reader(file.as_bytes()).into_records().flatten();
        let cells =
            rows.enumerate().flat_map(|(at, row)| Vec::from_iter(row.iter().map(|cell| (at == 0, cell.to_owned()))));
        return cells.filter(|(_, cell)| cell.len() > 3).collect();
    }
    let parts = Vec::from_iter(file.split('"'));
    parts[1..].chunks_exact(2).map(|pair| (pair[1].starts_with(':'), format!("\"{}\"", pair[0]))).collect()
}

/// Puts a text into each of the file's strings in turn, and leaves it in those that take it. Returns how many do.
fn through_every_field(visit: &mut HostilePlayer, upload: &str, name: &str, mut file: String, turn: usize) -> usize {
    let mut taken = 0;
    for (at, (is_key, string)) in strings(name, &file).into_iter().enumerate() {
        let text = renamed(TEXTS[(at + turn) % TEXTS.len()], at);
        let lengths: &[usize] = if text.contains('🎲') && !is_key { &[1500, 40] } else { &[40] };
        for text in lengths.iter().map(|&most| sized(&text, most)) {
            let quoted = match name.ends_with(".csv") {
                true => format!("\"{}\"", text.replace('"', "\"\"")),
                false => serde_json::to_string(&text).unwrap(),
            };
            let changed = file.replace(&format!("\"{string}\""), &string).replace(&string, &quoted);
            let path = visit.table.file(name, &changed);
            if visit.say(&format!("{upload}{path}")).accepted {
                // To stay within the limit on characters.
                if name.ends_with(".json") {
                    visit.say("/undo");
                }
                if !is_key {
                    file = changed;
                    taken += 1;
                }
                break;
            }
        }
    }
    let path = visit.table.file(name, &file);
    visit.all(&[&format!("{upload}{path}")]);
    taken
}

#[test]
fn through_every_file() {
    let turns = if long_run() { TEXTS.len() } else { 1 };
    for turn in 0..turns {
        let mut visit = HostilePlayer::new(MARKDOWN);
        let mut files = vec![("foundry.json".to_owned(), include_bytes!("../../fixtures/foundry.json").to_vec())];
        let foundry = visit.table.file(&files[0].0, &files[0].1);
        visit.all(&[&format!("/character import {foundry}")]);
        for line in ["/pack template", "/character export"] {
            let answer = visit.say(line);
            files.extend(answer.files().map(|name| (name.to_owned(), visit.table.console.file(name).unwrap())));
        }
        let commands = visit.commands();
        for upload in commands.iter().flat_map(tour::SlashCommand::uploads) {
            for (name, bytes) in &files {
                let path = visit.table.file(name, bytes);
                if visit.say(&format!("{upload}{path}")).accepted {
                    let file = String::from_utf8(bytes.clone()).unwrap();
                    assert!(through_every_field(&mut visit, &upload, name, file, turn) >= 3, "{name}");
                }
            }
        }

        visit.all(SET_UP);
        let mut suggested = 0;
        for command in commands.iter().filter(|command| !command.goes_last()) {
            suggested += visit.take_suggestions(command);
            visit.vary(command);
        }
        assert!(suggested > 20, "{suggested}");
        visit.all(&["/create random method:lifepath"]);
        visit.shows("/character sheet full:true", 3);
    }
}

#[test]
fn through_a_campaign_s_export() {
    let mut visit = HostilePlayer::new(MIXED);
    visit.all(SET_UP);
    visit.all(&["/roll dice:B C title:{}", "/dice expression:d6 title:{}", "as Alex"]);
    visit.all(&["/campaign export"]);
    let file = String::from_utf8(visit.table.console.file("campaign.json").unwrap()).unwrap();
    for text in TEXTS {
        let old = serde_json::json!(MIXED).to_string();
        let new = serde_json::json!(sized(text, 40)).to_string();
        let edited = file.replace(&old, &new).replace("\"Main\"", &new);
        let path = visit.table.file("campaign.json", edited);
        visit.all(&[&format!("/campaign import confirm:Main file:{path}")]);
        ["/init show", "/character list", "/npc list", "/status", "/history"]
            .iter()
            .for_each(|line| visit.shows(line, 1));
    }
}
