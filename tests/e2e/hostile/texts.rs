//! Texts that Discord would treat as markup or mentions if shown unescaped, and a search for them in what the bot
//! sends.

use serde_json::Value;

/// Part of every hostile text, so that a test can check that a view showed the text.
pub const MARK: &str = "zq";

/// Each of these is short enough for a name.
pub const MENTIONS: &str = "zq @everyone <@6> <@&6> <#6> <t:6>";
pub const MARKDOWN: &str = "1. zq x*zq x_zq x~zq x`zq x｜zq x\\zq";
pub const LINKS: &str = "# zq [zq](http://z.q) discord.gg/zq";
pub const FORMULAS: &str = "=zq(1);=zq;\"@zq\n> zq x*zq";
pub const MIXED: &str = "=zq <@6> @everyone http://z.q x*zq";
/// Escaping doubles a star, and a die is two UTF-16 units.
pub const LONGEST: &str = "x*zq*🎲*🎲*🎲*🎲*🎲*🎲*🎲*🎲*🎲*🎲*🎲*🎲*🎲*🎲*🎲*🎲*🎲*🎲";

/// Another name of the same kind.
pub fn renamed(text: &str, tag: impl std::fmt::Display) -> String {
    text.replacen(MARK, &format!("{MARK}{tag}"), 1).chars().take(40).collect()
}

/// Cuts the text to `most` characters. [`LONGEST`] is lengthened to that many instead.
pub fn sized(text: &str, most: usize) -> String {
    let padding = "*🎲".chars().cycle().take(if text.contains("*🎲") { most } else { 0 });
    text.chars().chain(padding).take(most).collect()
}

/// Discord finds these even in code.
const LIVE_ANYWHERE: [&str; 6] = ["@everyone", "<@6>", "<@&6>", "://z.q", "discord.gg/", "x`zq"];
const LIVE_IN_PROSE: [&str; 8] = ["<#6>", "<t:6>", "x*zq", "x_zq", "x~zq", "x|zq", "x\\zq", "[zq]("];
const LIVE_OPENING_A_LINE: [&str; 3] = ["1. zq", "# zq", "> zq"];

/// The markdown without its escaped characters and its code.
fn prose(markdown: &str) -> String {
    let mut prose = String::new();
    let mut rest = markdown.chars();
    while let Some(c) = rest.next() {
        let after = match (c, rest.as_str()) {
            ('\\', after) => after.strip_prefix(|c: char| c.is_ascii_punctuation()),
            ('`', after) => after.split_once('`').map(|(_, after)| after),
            _ => None,
        };
        prose.push(if after.is_some() { '·' } else { c });
        rest = after.map_or(rest, str::chars);
    }
    prose
}

fn live(markdown: &str) -> Option<&'static str> {
    let prose = prose(markdown);
    let anywhere = LIVE_ANYWHERE.into_iter().find(|markup| markdown.contains(markup));
    let opening =
        LIVE_OPENING_A_LINE.into_iter().find(|markup| prose.lines().any(|line| line.trim_start().starts_with(markup)));
    anywhere.or(opening).or(LIVE_IN_PROSE.into_iter().find(|markup| prose.contains(markup)))
}

pub fn items(value: &Value) -> impl Iterator<Item = &Value> {
    value.as_array().into_iter().flatten()
}

/// The bot holds a text's public and private versions between these characters.
pub fn has_two_languages(text: &str) -> bool {
    text.contains(['\u{fdd0}', '\u{fdd1}', '\u{fdd2}'])
}

/// The unescaped hostile text in a message's body, if any. Authors, footers, labels and suggestions are plain text to
/// Discord.
pub fn fault_in_message(body: &Value) -> Option<String> {
    if has_two_languages(&body.to_string()) {
        return Some(format!("it is in two languages: {body}"));
    }
    let fields = |embed| items(embed).flat_map(|field| [&field["name"], &field["value"]]);
    let embeds = items(&body["embeds"])
        .flat_map(|embed| fields(&embed["fields"]).chain([&embed["title"], &embed["description"]]));
    let mut texts = embeds.chain([&body["content"]]).filter_map(Value::as_str).peekable();
    let allowed = &body["allowed_mentions"];
    let pings = allowed["parse"] != Value::Array(Vec::new()) || items(&allowed["users"]).any(|user| user == "6");
    if texts.peek().is_some() && (pings || items(&allowed["roles"]).next().is_some()) {
        return Some(format!("it allows the mentions {allowed}"));
    }
    texts.find_map(|text| Some(format!("{:?} is live in {text:?}", live(text)?)))
}

/// A cell that a spreadsheet would evaluate as a formula, whichever separator it expects.
pub fn formula_in(csv: &[u8]) -> Option<String> {
    let cells = csv::ReaderBuilder::new().has_headers(false).flexible(true).from_reader(csv).into_records().flatten();
    let cells = cells.flat_map(|row| Vec::from_iter(row.iter().flat_map(|cell| cell.split(';')).map(str::to_owned)));
    cells
        .filter(|cell| cell.contains(MARK))
        .find(|cell| cell.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@']))
}

#[test]
fn each_text_is_found_where_it_is_shown_as_it_came() {
    let message =
        |text: &str| serde_json::json!({ "embeds": [{ "title": text }], "allowed_mentions": { "parse": [] } });
    for text in [MENTIONS, MARKDOWN, LINKS, FORMULAS, MIXED, LONGEST] {
        assert!(fault_in_message(&message(text)).is_some() && text.chars().count() <= 40, "{text}");
    }
    assert_eq!(fault_in_message(&message(r"**x\*zq** `x*zq`")), None);
    assert!(fault_in_message(&message(r"`x*zq")).is_some() && fault_in_message(&message(r"\`x*zq`")).is_some());
    assert!(fault_in_message(&serde_json::json!({ "content": "a" })).is_some());
    assert!(formula_in(b"a,=zq").and(formula_in(b"a;@zq")).is_some() && formula_in(b"'=zq,-1").is_none());
}
