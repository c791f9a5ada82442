//! Messages as a terminal shows them.

use std::fmt;

use poise::serenity_prelude::Timestamp;
use serde_json::Value;

use super::state::{BOT, ClientUpdate, DiscordState, StoredMessage, items, text};

/// Something that appeared in a player's client.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct RenderedMessage {
    /// The one player who can see it.
    pub only_for: Option<String>,
    pub text: String,
}

impl fmt::Display for RenderedMessage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

/// Discord's markdown as plain text.
pub fn markdown_to_plain(markdown: &str) -> String {
    let mut text = String::new();
    let mut in_code = false;
    let mut chars = markdown.chars().peekable();
    while let Some(c) = chars.next() {
        match c {
            '\u{200b}' => {}
            '\\' if !in_code => text.extend(chars.next()),
            '*' | '~' if !in_code => {}
            '`' => {
                in_code = !in_code;
                text.push(c);
            }
            _ => text.push(c),
        }
    }
    text
}

fn relative(seconds_ago: i64) -> String {
    let seconds = seconds_ago.abs();
    let (unit, name) = match seconds {
        ..300 => return "just now".to_owned(),
        300..3000 => (60, "minute"),
        3000..82_800 => (3600, "hour"),
        _ => (86_400, "day"),
    };
    let count = (seconds + unit / 2) / unit;
    let time = format!("{count} {name}{}", if count == 1 { "" } else { "s" });
    if seconds_ago > 0 { format!("{time} ago") } else { format!("in {time}") }
}

/// What a client shows for the text between `<` and `>`, if that is a mention, an emoji or a time.
fn render_tag(state: &DiscordState, tag: &str) -> Option<String> {
    match tag.split(':').collect::<Vec<_>>()[..] {
        ["", _, id] => Some(format!("‹{}›", state.emojis.get(&id.parse().ok()?)?.replace('_', " "))),
        [command, id] if let Some(name) = command.strip_prefix('/') => {
            let registered = state.commands.iter().find(|registered| registered["id"] == id)?;
            (name.split(' ').next() == registered["name"].as_str()).then(|| format!("`{command}`"))
        }
        ["t", seconds, "R"] => Some(relative(state.seconds_now() - seconds.parse::<i64>().ok()?)),
        ["t", seconds, "d"] => {
            Some(Timestamp::from_unix_timestamp(seconds.parse().ok()?).ok()?.to_string().get(..10)?.to_owned())
        }
        ["t", seconds, _] => Some(Timestamp::from_unix_timestamp(seconds.parse().ok()?).ok()?.to_string()),
        _ => {
            let sign = tag.chars().next().filter(|sign| "@#".contains(*sign))?;
            Some(format!("{sign}{}", state.name(tag.trim_start_matches(['@', '#', '&']).parse().ok()?)))
        }
    }
}

fn readable(state: &DiscordState, markdown: &str) -> String {
    let mut pieces = markdown.split('<');
    let mut named = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let shown = piece.split_once('>').and_then(|(tag, rest)| Some(render_tag(state, tag)? + rest));
        named += &shown.unwrap_or_else(|| format!("<{piece}"));
    }
    markdown_to_plain(&named).replace("\n```\n```", "\n").replace("\n```", "\n")
}

fn body(state: &DiscordState, message: &StoredMessage) -> Vec<String> {
    let mut lines: Vec<String> = readable(state, &message.content).lines().map(str::to_owned).collect();
    for embed in &message.embeds {
        let mut parts = vec![text(&embed["author"]["name"]).to_owned()];
        let fields = items(&embed["fields"]).iter().flat_map(|field| [&field["name"], &field["value"]]);
        parts.extend(
            [&embed["title"], &embed["description"]].into_iter().chain(fields).map(|part| readable(state, text(part))),
        );
        parts.push(text(&embed["footer"]["text"]).to_owned());
        lines.extend(parts.iter().flat_map(|part| part.lines()).map(|line| format!("│ {line}").trim_end().to_owned()));
    }
    for file in &message.files {
        lines.push(format!("📎 {} ({} bytes)", file.name, file.bytes.len()));
        lines.extend(file.alt_text.lines().map(|line| format!("┆ {line}")));
    }
    let row = |row: &Value| items(&row["components"]).iter().map(control).collect::<Vec<_>>().join(" ");
    lines.extend(message.components.iter().map(row));
    lines
}

fn control(control: &Value) -> String {
    match control["type"].as_u64() {
        Some(2) => {
            let label = format!("{} {}", text(&control["emoji"]["name"]), text(&control["label"]));
            if control["disabled"] == true { format!("({})", label.trim()) } else { format!("[{}]", label.trim()) }
        }
        Some(4) => {
            let hint = [&control["value"], &control["placeholder"]].map(text).into_iter().find(|hint| !hint.is_empty());
            format!("{}: {}", text(&control["label"]), hint.unwrap_or("…"))
        }
        _ => {
            let options = items(&control["options"]).iter().map(|option| match text(&option["description"]) {
                "" => text(&option["label"]).to_owned(),
                description => format!("{} ({description})", text(&option["label"])),
            });
            format!("▾ {}: {}", text(&control["placeholder"]), options.collect::<Vec<_>>().join(" | "))
        }
    }
}

pub fn render_message(state: &DiscordState, message: &StoredMessage, note: &str) -> RenderedMessage {
    let only_for = message.only_for.map(|user| state.name(user).to_owned());
    let private = only_for.as_ref().map(|name| format!(" · only {name} sees this")).unwrap_or_default();
    let author = message.author.map(|user| format!(" · from {}", state.name(user))).unwrap_or_default();
    let lines = [format!("#{}{author}{note}{private}", message.number)].into_iter().chain(body(state, message));
    RenderedMessage { only_for, text: lines.collect::<Vec<_>>().join("\n") }
}

pub fn render_update(state: &DiscordState, update: ClientUpdate) -> RenderedMessage {
    let shown = |user: Option<u64>, text: String| RenderedMessage {
        only_for: user.map(|user| state.name(user).to_owned()),
        text,
    };
    match update {
        ClientUpdate::Posted { message, pinged } if pinged.is_empty() => render_message(state, &message, ""),
        ClientUpdate::Posted { message, pinged } => {
            render_message(state, &message, &format!(" · pings {}", pinged.join(", ")))
        }
        ClientUpdate::Edited(message) => render_message(state, &message, " · edited"),
        ClientUpdate::Deleted(message) => shown(message.only_for, format!("#{} · deleted", message.number)),
        ClientUpdate::Reacted { number, emoji } => shown(None, format!("#{number} · t2kbot reacts with {emoji}")),
        ClientUpdate::Suggested { user, choices } => {
            let names: Vec<&str> = choices.iter().map(|choice| text(&choice["name"])).collect();
            shown(
                Some(user),
                format!("Suggestions: {}", if names.is_empty() { "none".into() } else { names.join(" | ") }),
            )
        }
        ClientUpdate::Form { user, modal } => {
            let inputs = items(&modal["components"]).iter().flat_map(|row| items(&row["components"]));
            let inputs: String = inputs.map(|input| format!("│ {}\n", control(input))).collect();
            shown(Some(user), format!("Form: {}\n{inputs}Answer with: fill FIRST | SECOND …", text(&modal["title"])))
        }
        ClientUpdate::Refused { reason: why } => {
            shown(Some(BOT), format!("(Discord would refuse the bot's request. {why})"))
        }
    }
}
