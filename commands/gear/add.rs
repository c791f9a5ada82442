//! `/gear add`, and its questions.

use super::{GearAction, holders, view};
use crate::{
    commands::base::{
        Call, CommandError, CommandResult, Context, HandlerResult, LiveRecord, Response,
        names::{self, Suggestions},
    },
    discord::{
        control::Control,
        message::{Card, Menu, Reply},
        text::{bold_entry, clip, code, escape, join},
    },
    engine::Refusal,
    i18n::t,
    language::entry_name,
    limits::NAME_CHARS,
    rules::sheet::{
        gear::Item,
        gear_list::{AddedGear, GearListError},
    },
    table::{
        gear::add::{self, GearAddition, GearListOutcome},
        packs,
        rolls::RollRecord,
    },
};

/// The value of the option that takes a name as it was typed.
const PLAIN: &str = "plain";
const LINE_CHARS: usize = 160;

/// The list as it is, and then with its last name completed.
async fn known_gear(ctx: Context<'_>, typed: &str) -> Suggestions {
    let last =
        typed.rsplit(',').next().unwrap_or_default().trim_start_matches(|c: char| c.is_ascii_digit() || c == ' ');
    let before = &typed[..typed.len() - last.len()];
    let known = names::listed(&Call::of(ctx).await, |tx| Box::pin(packs::gear_names(tx, last))).await;
    let completed = names::matching_entries(last, known).into_iter().map(|name| format!("{before}{name}"));
    names::offer([typed.to_owned()].into_iter().chain(completed.filter(|text| text != typed)))
}

#[poise::command(slash_command)]
pub async fn add(
    ctx: Context<'_>,
    #[autocomplete = "known_gear"]
    #[max_length = 1000]
    items: String,
    #[rename = "as"]
    #[autocomplete = "holders"]
    #[max_length = 500]
    holder: Option<String>,
) -> CommandResult {
    let call = Call::of(ctx).await;
    let outcome = call.act(|tx| Box::pin(add::list(tx, holder.as_deref(), &items))).await?;
    call.respond(present(&outcome, Response::send)).await
}

pub async fn answered(call: &Call<'_>, control: &Control, picked: &[String]) -> HandlerResult {
    let index = match picked {
        [value] if value == PLAIN => None,
        [value] => Some(value.parse().map_err(|_| CommandError::outdated())?),
        _ => return Err(CommandError::outdated()),
    };
    let outcome = call.act(|tx| Box::pin(add::answer(tx, control.record.into(), index))).await?;
    Ok(present(&outcome, |reply| match reply.private {
        true => Response::update(reply),
        false => Response::update(Reply::private(t!(answer_done))).and(reply),
    }))
}

fn present(outcome: &GearListOutcome, show: fn(Reply) -> Response) -> Response {
    match outcome {
        GearListOutcome::Added(additions) => {
            let closed = additions.iter().flat_map(|addition| &addition.closed_rolls);
            show(added(additions)).stale(closed.copied().map(LiveRecord::of::<RollRecord>))
        }
        GearListOutcome::Asks { campaign, id, typed, options } => {
            let options = options.iter().enumerate().map(|(index, name)| (entry_name(name), index.to_string()));
            let menu = Menu {
                control: Control::new(GearAction::GearAnswer, *campaign, *id, 0),
                placeholder: t!(gear_list_question_placeholder),
                options: options.chain([(t!(gear_list_as_typed, typed), PLAIN.to_owned())]).collect(),
                picks: 1..=1,
            };
            show(Reply { menus: vec![menu], ..Reply::private(t!(gear_list_question, typed = code(typed))) })
        }
    }
}

/// Shows what the first holder got. It is public if only the stash got anything.
fn added(additions: &[GearAddition]) -> Reply {
    let Some(first) = additions.first() else { return Reply::private(t!(answer_done)) };
    let kit = first.holder.kit();
    let line = |added: &AddedGear| match added {
        AddedGear::Item { item, is_known: false } => t!(gear_list_plain_item, item = view::item(item)),
        // Later lines may have given a weapon its magazines.
        AddedGear::Item { item, .. } => {
            view::item(&Item { count: item.count, ..kit.get(item.id).unwrap_or(item).clone() })
        }
        AddedGear::Magazines { weapon, count } => t!(gear_list_magazines, weapon = bold_entry(weapon), count),
        AddedGear::Rounds { weapon, count } => t!(gear_list_rounds, weapon = bold_entry(weapon), count),
    };
    let mut lines = Vec::from_iter(first.added.iter().map(|added| format!("• {}", clip(&line(added), LINE_CHARS))));
    lines.extend(
        first.holder.character().filter(|_| additions.len() == 1).and_then(|character| view::load(character.sheet())),
    );
    let has_starter = first.added.iter().any(|added| matches!(added, AddedGear::Item { item, .. } if item.starter));
    let footer = if has_starter { t!(gear_starter_footer) } else { String::new() };
    let names = clip(&join(additions.iter().map(|addition| view::name(&addition.holder)), ", "), 1500);
    Reply {
        content: t!(gear_list_added, names, count = additions.len()),
        private: additions.iter().any(|addition| addition.holder.id().is_some() || addition.holder.is_npc()),
        ..Card { footer, ..Card::new("", lines) }.into()
    }
}

impl Refusal for GearListError {
    fn explain(&self) -> String {
        let problem = match self {
            Self::Empty => t!(gear_list_none_named),
            Self::TooManyLines { limit } => t!(gear_list_too_long, limit),
            Self::NameTooLong { typed } => t!(gear_list_name_too_long, typed = code(typed), limit = NAME_CHARS),
            Self::NeedsCount { typed } => t!(gear_list_needs_count, typed = code(typed)),
            Self::BadCount { typed } => t!(gear_list_bad_count, typed = code(typed)),
            Self::NoWeaponForAmmo { typed } => t!(gear_list_no_weapon, typed = code(typed)),
            Self::Unknown { typed } => t!(gear_list_unknown, typed = code(typed)),
            Self::Ambiguous { options, .. } => {
                t!(gear_list_ambiguous, options = escape(&join(options.iter().map(|name| entry_name(name)), ", ")))
            }
        };
        t!(gear_list_refused, problem)
    }
}
