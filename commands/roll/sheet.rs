//! What a roll from a sheet adds: suggestions, and the lines that tie it to the sheet.

use super::faces::{Contest, Extras};
use crate::{
    commands::{
        base::{
            Call, Context,
            names::{Suggestions, listed, offer},
        },
        character,
    },
    discord::text::{bold, count, dotted, escape, join, signed},
    rules::{combat::stabilized, costs::Costs, names::fold, sheet::prepare::Source, skill::Stat},
    table::{
        macros,
        rolls::{
            Purpose, Rolled,
            costs::Waiting,
            shown::{Basis, CharacterBasis},
        },
    },
};

pub async fn suggest(_: Context<'_>, typed: &str) -> Suggestions {
    complete(typed, Vec::new())
}

/// For the commands that take the player's macros too.
pub async fn suggest_own(ctx: Context<'_>, typed: &str) -> Suggestions {
    complete(typed, listed(&Call::of(ctx).await, |tx| Box::pin(macros::names(tx))).await)
}

/// The first is what was typed, so that sending it changes nothing. The rest complete its first words.
fn complete(typed: &str, macros: Vec<String>) -> Suggestions {
    // A shortened suggestion would be another roll, and without the first the rest would take its place.
    if typed.chars().count() > 100 {
        return offer([]);
    }
    let typed = typed.trim();
    let (start, rest) = typed.split_at(typed.find(|c: char| !c.is_alphabetic() && c != ' ').unwrap_or(typed.len()));
    let names = macros.into_iter().chain(Stat::all().map(|stat| stat.to_string().to_lowercase()));
    let completed = names.filter_map(|name| match fold(&name) {
        folded if folded.starts_with(&fold(typed)) && !typed.ends_with(['+', '-']) => Some(name),
        folded => (!start.is_empty() && folded.starts_with(&fold(start))).then(|| format!("{name} {rest}")),
    });
    offer([typed.to_owned()].into_iter().chain(completed.filter(|text| text != typed)))
}

pub fn source(source: &Source) -> String {
    match source {
        Source::Die(stat, Some(rating)) => format!("{stat} {rating}"),
        Source::Die(stat, None) => format!("{stat} untrained"),
        Source::Morale(rating) => format!("unit morale {rating}"),
        Source::Named(name, value) => format!("{} {}", escape(name), signed(*value)),
        Source::Typed(value) => format!("modifier {}", signed(*value)),
    }
}

pub fn author(rolled: &Rolled) -> String {
    let roller = &rolled.roller.name;
    rolled.basis.name().map_or_else(|| roller.clone(), |name| format!("{name} ({roller})"))
}

pub fn extras(rolled: &Rolled) -> Extras<'_> {
    // Only its own message knows what the other side rolled.
    let is_contested = matches!(rolled.purpose, Purpose::Within(_)) && rolled.result.rounds.is_none();
    let contest = is_contested.then_some(Contest::Undecided);
    let plain = Extras { contest, check: rolled.basis.check(), ..Extras::default() };
    let Basis::Character(character) = &rolled.basis else { return plain };
    let item = character.item.as_deref().map(|item| format!("with {}", escape(item)));
    let sources = Some(dotted(character.sources.iter().map(source).chain(item))).filter(|line| !line.is_empty());
    Extras { sources, magazine: character.magazine, ..plain }
}

/// What became of the character and the gear.
pub fn consequences(rolled: &Rolled) -> Vec<String> {
    let (item, after, used_gear, gear_broke, down) = match &rolled.basis {
        Basis::Typed(_) => return Vec::new(),
        Basis::Character(character) => {
            let CharacterBasis { ref item, after, .. } = **character;
            let gear_broke = after.is_some_and(|after| after.broken);
            (item.as_deref(), after, item.is_some(), gear_broke, after.and_then(|after| after.down))
        }
        &Basis::Npc { used_gear, gear_broke, down, .. } => (None, None, used_gear, gear_broke, down),
    };
    let item = item.map_or("The gear".to_owned(), escape);
    let mut lines = Vec::new();
    if rolled.purpose == Purpose::Unjam {
        lines.push(format!("{item} is {}", if rolled.result.successes > 0 { "cleared" } else { "still jammed" }));
    }
    let figures = after
        .iter()
        .flat_map(|after| [("damage", after.damage), ("stress", after.stress), ("reliability", after.reliability)]);
    let figures = dotted(figures.filter_map(|(what, figures)| figures.map(|(now, of)| format!("{what} {now}/{of}"))));
    lines.extend((!figures.is_empty()).then(|| format!("Now {figures}")));
    lines.extend(gear_broke.then(|| format!("⚠ {item} is **broken**: `/gear repair`")));
    lines.extend((rolled.result.jam && used_gear).then(|| "Clear the jam with `/gear unjam`".to_owned()));
    let who = rolled.basis.name().map_or("The NPC".to_owned(), bold);
    lines.extend(down.map(|down| format!("🚑 {who} is {}", character::view::down(down))));
    lines
}

/// What a roll's helpers and its purpose add to its lines.
pub fn purpose(rolled: &Rolled) -> Vec<String> {
    let helpers = rolled.helpers.iter().map(|name| name.as_deref().map_or("someone unseen".to_owned(), escape));
    let helped =
        (!rolled.helpers.is_empty()).then(|| format!("Assisted by {} +{}", join(helpers, ", "), rolled.helpers.len()));
    let successes = rolled.result.successes;
    let result = match &rolled.purpose {
        Purpose::Death(_) | Purpose::HiddenDeath if rolled.withdrawn.is_some() => None,
        Purpose::Death(_) | Purpose::HiddenDeath if successes > 0 => Some("Holds on, for now".to_owned()),
        Purpose::Death(_) | Purpose::HiddenDeath => {
            Some(if rolled.state.is_ok() { "⚠ Keeping this failure is death" } else { "💀 **Dead**" }.to_owned())
        }
        Purpose::Aid(aid) => {
            let what = match &aid.lethal {
                _ if successes == 0 => "no change".to_owned(),
                Some((injury, interval)) => match stabilized(*interval) {
                    Some(interval) => format!("{} now calls for a death roll each {interval}", escape(injury)),
                    None => format!("{} is no longer lethal", escape(injury)),
                },
                None if aid.revives && aid.stressed => {
                    format!("{} healed, but still incapacitated by stress", count(successes, "point", "points"))
                }
                None if aid.revives => format!("back up, with {} healed", count(successes, "point", "points")),
                None => "no lethal injury, and not incapacitated. `/heal` takes off what the referee allows".to_owned(),
            };
            Some(format!("⛑ {}: {what}", if aid.name.is_empty() { "The patient".to_owned() } else { bold(&aid.name) }))
        }
        _ => None,
    };
    helped.into_iter().chain(result).collect()
}

/// Such as `a blind roll: 12 rounds, 1 damage`.
pub fn waiting(waiting: &Waiting) -> String {
    let Costs { damage, stress, wear, rounds, jam } = waiting.costs;
    let fired = count(u32::try_from(rounds.unsigned_abs()).unwrap_or(u32::MAX), "round", "rounds");
    let parts = [
        (rounds != 0).then(|| if rounds > 0 { fired } else { format!("{fired} fewer") }),
        (damage > 0).then(|| format!("{damage} damage")),
        (stress > 0).then(|| format!("{stress} stress")),
        (wear > 0).then(|| format!("reliability −{wear}")),
        jam.then(|| "a jam".to_owned()),
    ];
    format!("a {} roll: {}", waiting.audience, join(parts.into_iter().flatten(), ", "))
}
