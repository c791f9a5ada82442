//! Text in the campaign's language and the reader's at once.
//!
//! A view words a line before it is known whether its message is private. Where the two languages differ, the line holds
//! both versions between Unicode noncharacters, and the sender keeps one.

use std::borrow::Cow;

use itertools::Itertools;

use super::{Language, LanguagePair};

const PUBLIC: char = '\u{fdd0}';
const PRIVATE: char = '\u{fdd1}';
const END: char = '\u{fdd2}';

fn has_versions(text: &str) -> bool {
    !text.is_ascii() && text.contains([PUBLIC, PRIVATE, END])
}

/// Line by line where possible, so that the text can still be cut into lines.
fn both(public: String, private: &str) -> String {
    let pair = |(public, private): (&str, &str)| match public == private {
        true => public.to_owned(),
        false => format!("{PUBLIC}{public}{PRIVATE}{private}{END}"),
    };
    match public == private {
        true => public,
        false if public.matches('\n').count() != private.matches('\n').count() => pair((&public, private)),
        false => public.split('\n').zip(private.split('\n')).map(pair).join("\n"),
    }
}

/// The text as a private or a public message shows it.
pub fn version(text: &str, is_private: bool) -> Cow<'_, str> {
    if !has_versions(text) {
        return Cow::Borrowed(text);
    }
    let skipped = if is_private { PUBLIC } else { PRIVATE };
    let mut is_kept = true;
    let keep = |&c: &char| {
        let is_mark = [PUBLIC, PRIVATE, END].contains(&c);
        is_kept = if is_mark { c != skipped } else { is_kept };
        is_kept && !is_mark
    };
    Cow::Owned(text.chars().filter(keep).collect())
}

/// Changes each version by itself.
pub fn map_versions(text: &str, change: impl Fn(&str) -> String) -> String {
    if has_versions(text) { both(change(&version(text, false)), &change(&version(text, true))) } else { change(text) }
}

/// `word` gets a language, and whether that is for a private message. It returns text with one version.
pub fn in_both(word: impl Fn(Language, bool) -> String) -> String {
    let LanguagePair { campaign, reader } = LanguagePair::current();
    let public = word(campaign, false);
    if campaign == reader { public } else { both(public, &word(reader, true)) }
}

#[test]
fn each_version_comes_back_whole() {
    let text = format!("{} · {}", both("a\nsame".to_owned(), "bb\nsame"), both("c".to_owned(), "d\ne"));
    assert_eq!([false, true].map(|is_private| version(&text, is_private)), ["a\nsame · c", "bb\nsame · d\ne"]);
    assert_eq!(version(text.lines().next().unwrap(), true), "bb");
    let cut = map_versions(&text, |text| text.chars().take(2).collect());
    assert_eq!([false, true].map(|is_private| version(&cut, is_private)), ["a\n", "bb"]);
}
