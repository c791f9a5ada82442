//! Suggesting names, and saying what is wrong with one.

use crate::{
    language::{entry_name, version},
    table::{characters::PARTY, fights::people::TooManyPeople},
};
use itertools::Itertools;
use poise::serenity_prelude::CreateAutocompleteResponse;

use super::{Context, call::Call, failure::CommandError};
use crate::{
    discord::text::{code, join},
    engine::Refusal,
    i18n::t,
    limits::NAME_CHARS,
    rules::names::searchable,
    table::{ActionFuture, NameKind, NameRefusal, Tx},
};

const SUGGESTIONS: usize = 25;
const SUGGESTION_CHARS: usize = 100;

pub type Suggestions = CreateAutocompleteResponse;

/// Each text is both label and value, since clients sometimes send the label in place of the value.
pub fn offer(texts: impl IntoIterator<Item = String>) -> Suggestions {
    let texts = texts.into_iter().map(|text| version(&text, true).into_owned());
    let short_enough = texts.filter(|text| (1..=SUGGESTION_CHARS).contains(&text.chars().count()));
    Suggestions::new().set_choices(short_enough.take(SUGGESTIONS).map(Into::into).collect())
}

/// The names that contain what was typed, those that start with it first.
pub fn matching(typed: &str, names: impl IntoIterator<Item = impl Into<String>>) -> Vec<String> {
    let typed = searchable(typed);
    let (mut starting, mut others) = (Vec::new(), Vec::new());
    for name in names.into_iter().map(Into::<String>::into) {
        match searchable(&name).find(&typed) {
            Some(0) => starting.push(name),
            Some(_) => others.push(name),
            None => {}
        }
    }
    starting.append(&mut others);
    starting
}

/// A name that may be the starter pack's, for a suggestion.
pub fn for_reader(name: &str) -> String {
    version(&entry_name(name), true).into_owned()
}

/// As [`matching`], for names that may be the starter pack's. They are found in English too.
pub fn matching_entries(typed: &str, names: impl IntoIterator<Item = impl Into<String>>) -> Vec<String> {
    let names = Vec::from_iter(names.into_iter().map(Into::<String>::into));
    let translated = |name: &String| for_reader(name);
    let in_english = matching(typed, &names);
    matching(typed, names.iter().map(translated))
        .into_iter()
        .chain(in_english.iter().map(translated))
        .unique()
        .collect()
}

/// The names that the table lets this player see.
pub async fn listed<'a>(
    call: &'a Call<'_>,
    names: impl for<'t> Fn(&'t mut Tx<'a>) -> ActionFuture<'t, Vec<String>> + Sync,
) -> Vec<String> {
    call.app
        .table
        .peek(&call.caller, names)
        .await
        .map_err(CommandError::from)
        .inspect_err(CommandError::log)
        .unwrap_or_default()
}

pub async fn suggest(
    ctx: Context<'_>,
    typed: &str,
    names: impl for<'t, 'a> Fn(&'t mut Tx<'a>) -> ActionFuture<'t, Vec<String>> + Sync,
) -> Suggestions {
    offer(matching(typed, listed(&Call::of(ctx).await, |tx| names(tx)).await))
}

/// As [`suggest`], for names that may be the starter pack's.
pub async fn suggest_entries(
    ctx: Context<'_>,
    typed: &str,
    names: impl for<'t, 'a> Fn(&'t mut Tx<'a>) -> ActionFuture<'t, Vec<String>> + Sync,
) -> Suggestions {
    offer(matching_entries(typed, listed(&Call::of(ctx).await, |tx| names(tx)).await))
}

/// What has been typed so far into another of the command's options.
pub fn other_option<'a>(ctx: Context<'a>, name: &str) -> Option<&'a str> {
    ctx.args.iter().find_map(|arg| match arg.value {
        poise::serenity_prelude::ResolvedValue::String(text) if arg.name == name => Some(text),
        _ => None,
    })
}

/// For a list with commas: completes its last name.
pub fn offer_last(typed: &str, names: Vec<String>) -> Suggestions {
    let (before, last) =
        typed.rsplit_once(',').map_or((String::new(), typed), |(before, last)| (format!("{before}, "), last));
    offer(matching(last, names).into_iter().map(|name| format!("{before}{name}")))
}

/// The value of `$thing` in a message.
fn key(thing: NameKind) -> &'static str {
    thing.into()
}

fn example_command(thing: NameKind) -> String {
    t!(name_example_command, thing = key(thing))
}

impl Refusal for NameRefusal {
    fn explain(&self) -> String {
        match self {
            Self::Length(thing) => t!(name_length, limit = NAME_CHARS, example = example_command(*thing)),
            Self::Taken { thing, name } => t!(name_taken, thing = key(*thing), name = code(name)),
            Self::TooMany { thing, limit } => t!(name_too_many, thing = key(*thing), limit),
            Self::Unmatched { thing, unmatched } => {
                let typed = code(&unmatched.typed);
                let is_entry = matches!(
                    thing,
                    NameKind::Item | NameKind::Weapon | NameKind::Specialty | NameKind::Table | NameKind::Entry
                );
                let option = |name: &String| if is_entry { code(&entry_name(name)) } else { code(name) };
                let options = join(unmatched.options.iter().map(option), ", ");
                if unmatched.ambiguous {
                    return t!(name_ambiguous, typed, options);
                }
                let is_person = matches!(thing, NameKind::Character | NameKind::Combatant);
                let advice = if is_person && (unmatched.typed.contains(',') || searchable(&unmatched.typed) == PARTY) {
                    t!(name_takes_one)
                } else if options.is_empty() {
                    t!(name_add_one, example = example_command(*thing))
                } else {
                    t!(name_try_others, options)
                };
                format!("{} {advice}", t!(name_not_found, thing = key(*thing), typed))
            }
        }
    }
}

impl Refusal for TooManyPeople {
    fn explain(&self) -> String {
        t!(name_too_many_people, limit = self.limit)
    }
}
