//! Small pieces of wording that every view needs.

use std::fmt::Display;

use itertools::Itertools;

use crate::{
    engine::{ChannelId, Person, UnixMicros, UserId},
    i18n::t,
    language::{Language, entry_name, in_both, map_versions, version},
    text::{normalize, one_line},
};

const BREAK: char = '\u{200b}';

/// A user's text as text: no markdown, mention or link survives.
pub fn escape(text: &str) -> String {
    map_versions(text, escape_version)
}

/// As [`escape`], for a name that may be the starter pack's.
pub fn escape_entry(name: &str) -> String {
    escape(&entry_name(name))
}

fn escape_version(text: &str) -> String {
    let mut escaped = String::new();
    let text = one_line(text);
    // `-` and `1.` open a list, but only at the start of a line.
    if text.trim_start_matches(|c: char| c.is_ascii_digit()).starts_with(['-', '.']) {
        escaped.push(BREAK);
    }
    for c in text.chars() {
        if "\\*_~`|<>[]#".contains(c) {
            escaped.push('\\');
        }
        escaped.push(c);
    }
    unlink(&escaped)
}

/// Breaks mentions, `https://` and invites such as `discord.gg/x`, and leaves `18/30` alone.
fn unlink(text: &str) -> String {
    let mut unlinked = String::new();
    let mut in_address = false;
    for c in text.chars() {
        in_address = c != ' ' && (in_address || [':', '.'].contains(&c));
        unlinked.extend((c == '/' && in_address).then_some(BREAK));
        unlinked.push(c);
        unlinked.extend((c == '@').then_some(BREAK));
    }
    unlinked
}

/// A user's word, quoted back at them.
pub fn code(text: &str) -> String {
    match map_versions(text, |text| unlink(&normalize(text).replace('`', "'"))) {
        text if text.is_empty() => t!(empty_text),
        text => format!("`{}`", clip(&text, 64)),
    }
}

/// At most `limit` UTF-16 units, which is never more than Discord counts.
pub fn clip(text: &str, limit: usize) -> String {
    map_versions(text, |text| clip_version(text, limit))
}

fn clip_version(text: &str, limit: usize) -> String {
    if width(text) <= limit {
        return text.to_owned();
    }
    let mut used = 1;
    let fits = |c: &char| {
        used += c.len_utf16();
        used <= limit
    };
    text.chars().take_while(fits).chain(['…']).collect()
}

/// Of the longer version.
pub fn width(text: &str) -> usize {
    let [public, private] = [false, true].map(|is_private| version(text, is_private).encode_utf16().count());
    public.max(private)
}

/// A number that is written with a point, with the language's own mark.
pub fn decimal(number: impl Display) -> String {
    let text = number.to_string();
    match text.split_once('.') {
        Some((whole, fraction)) => t!(number_decimal, whole, fraction),
        None => text,
    }
}

/// French puts a space before the colon.
pub fn labelled(label: impl Display, value: impl Display) -> String {
    format!("{label}{} {value}", t!(colon))
}

pub fn thousands(number: i64) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => t!(number_thousands, thousands = thousands(number / 1000), rest = format!("{:03}", number % 1000)),
    }
}

/// A name within a sentence, where English drops its capitals.
pub fn in_sentence(name: &str) -> String {
    in_both(|language, is_private| {
        let name = version(name, is_private);
        if language == Language::ENGLISH { name.to_lowercase() } else { name.into_owned() }
    })
}

/// `+1`, or `−1` with a real minus sign.
pub fn signed(number: impl Into<i64>) -> String {
    format!("{:+}", number.into()).replace('-', "−")
}

pub fn join(items: impl IntoIterator<Item = impl Display>, separator: &str) -> String {
    items.into_iter().join(separator)
}

pub fn bold(name: &str) -> String {
    format!("**{}**", escape(name))
}

/// As [`bold`], for a name that may be the starter pack's.
pub fn bold_entry(name: &str) -> String {
    bold(&entry_name(name))
}

/// A mention notifies the user only if the reply's `pings` lists them too.
pub fn mention(user: UserId) -> String {
    if user == Person::nobody().id { t!(erased_person) } else { format!("<@{user}>") }
}

/// Each reader's client words it, as in "3 hours ago", and keeps that up to date.
pub fn relative_time(time: UnixMicros) -> String {
    format!("<t:{}:R>", time.seconds())
}

pub fn channel_link(channel: ChannelId) -> String {
    format!("<#{channel}>")
}

/// The parts of one line.
pub fn dotted(items: impl IntoIterator<Item = impl Display>) -> String {
    join(items, " · ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn escaped_text_has_no_live_markup() {
        let shown = |text| escape(text).replace(BREAK, "·");
        assert_eq!(shown("**a** [b](https://c.d/e)"), r"\*\*a\*\* \[b\](https:·/·/c.d·/e)");
        assert_eq!(shown("<@1> @everyone\n# x discord.gg/y"), r"\<@·1\> @·everyone \# x discord.gg·/y");
        assert_eq!(shown("1. AK-74, 18/30"), "·1. AK-74, 18/30");
    }

    #[test]
    fn clipping_stops_at_the_limit() {
        assert_eq!([clip("abc", 3), clip("abcd", 3), clip("🎲🎲", 3)], ["abc", "ab…", "🎲…"]);
    }
}
