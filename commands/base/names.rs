//! Suggesting names, and saying what is wrong with one.

use crate::table::{characters::PARTY, fights::people::TooManyPeople};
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
    let short_enough = texts.into_iter().filter(|text| (1..=SUGGESTION_CHARS).contains(&text.chars().count()));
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
                let options = join(unmatched.options.iter().map(|name| code(name)), ", ");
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
