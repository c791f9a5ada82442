//! Suggesting names, and saying what is wrong with one.

use poise::serenity_prelude::CreateAutocompleteResponse;

use super::{Context, call::Call, failure::Failure};
use crate::{
    discord::text::{code, join},
    engine::Refusal,
    rules::names::searchable,
    table::{Action, MAX_NAME, NameRefusal, Thing, Tx},
};

const SUGGESTIONS: usize = 25;
const SUGGESTION_CHARS: usize = 100;

pub type Suggestions = CreateAutocompleteResponse;

/// Each is its own label, since clients sometimes send the label for the value.
pub fn offer(texts: impl IntoIterator<Item = String>) -> Suggestions {
    let fitting = texts.into_iter().filter(|text| (1..=SUGGESTION_CHARS).contains(&text.chars().count()));
    Suggestions::new().set_choices(fitting.take(SUGGESTIONS).map(Into::into).collect())
}

/// The names that contain what was typed, those that start with it first.
pub fn matching(typed: &str, names: impl IntoIterator<Item = impl Into<String>>) -> Vec<String> {
    let typed = searchable(typed);
    let mut names: Vec<String> =
        names.into_iter().map(Into::into).filter(|name| searchable(name).contains(&typed)).collect();
    names.sort_by_cached_key(|name| !searchable(name).starts_with(&typed));
    names
}

/// The names that the table lets this player see.
pub async fn listed<'a>(
    call: &'a Call<'_>,
    names: impl for<'t> Fn(&'t mut Tx<'a>) -> Action<'t, Vec<String>> + Sync,
) -> Vec<String> {
    call.app.table.act(&call.seat, names).await.map_err(Failure::from).inspect_err(Failure::log).unwrap_or_default()
}

pub async fn suggest(
    ctx: Context<'_>,
    typed: &str,
    names: impl for<'t, 'a> Fn(&'t mut Tx<'a>) -> Action<'t, Vec<String>> + Sync,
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

/// Its word, its plural, and a command that makes one.
const fn words(thing: Thing) -> (&'static str, &'static str, &'static str) {
    match thing {
        Thing::Campaign => ("campaign", "campaigns in a server", "/campaign create name:Kalisz"),
        Thing::Combatant => ("combatant", "entries in a fight", "/init add name:Sniper"),
        Thing::Character => {
            ("character", "player characters in a campaign", "/character new name:Kowalski stats:STR B AGL A")
        }
        Thing::Npc => ("NPC", "NPCs in a campaign", "/npc add name:Soldier stats:ranged combat C"),
        Thing::Item => ("item", "items", "/gear item name:Rope"),
        Thing::Weapon => ("weapon", "weapons", "/gear weapon name:Rifle rof:4 damage:2 crit:3 mag:30"),
        Thing::Pack => ("pack", "packs in a campaign", "/pack load"),
        Thing::Table => ("table", "tables", "/pack load"),
        Thing::Macro => ("macro", "macros for each player", "/macro save name:burst dice:B C ammo:3"),
        Thing::Side => ("side", "sides", "/init add name:Guards side:Militia"),
        Thing::Skill => ("skill", "skills", "/character edit stats:Tracking (INT) 2"),
        Thing::Mark => ("mark", "marks on a combatant", "/init mark name:Sniper mark:prone"),
    }
}

impl Refusal for NameRefusal {
    fn explain(&self) -> String {
        match self {
            Self::Length(thing) => format!("A name takes 1 to {MAX_NAME} characters, as in `{}`.", words(*thing).2),
            Self::Taken(thing, name) => {
                format!("The {} {} is already here. Pick another name.", words(*thing).0, code(name))
            }
            Self::TooMany(thing, limit) => format!("That would pass the limit of {limit} {}.", words(*thing).1),
            Self::Unmatched(thing, unmatched) => {
                let ((word, _, example), typed) = (words(*thing), code(&unmatched.typed));
                match join(unmatched.options.iter().map(|name| code(name)), ", ") {
                    options if unmatched.ambiguous => {
                        format!("{typed} could be any of {options}. Type more of the name.")
                    }
                    options if options.is_empty() => format!("I find no {word} {typed} here. `{example}` adds one."),
                    options => format!("I find no {word} {typed} here. Try {options}."),
                }
            }
        }
    }
}
