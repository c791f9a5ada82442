//! What a roll from a sheet adds: suggestions, and the lines that tie it to the sheet.

use super::faces::{Contest, Extras};
use crate::{
    commands::{
        Call, Context, character,
        names::{Suggestions, listed, offer},
        text::{bold, count, dotted, escape, join, signed},
    },
    rules::{costs::Costs, names::fold, sheet::prepare::Source, skill::Stat},
    table::{
        macros,
        rolls::{Purpose, RollRecord, SheetUse, costs::Waiting},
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

pub fn author(record: &RollRecord) -> String {
    match &record.sheet {
        Some(used) if !used.name.is_empty() => format!("{} ({})", used.name, record.roller.name),
        _ => record.roller.name.clone(),
    }
}

pub fn extras(record: &RollRecord) -> Extras {
    // Only its own message knows what the other side rolled.
    let is_contested = matches!(record.purpose, Purpose::Within(_)) && record.roll.check.shot.is_none();
    let contest = is_contested.then_some(Contest::Undecided);
    let Some(used) = &record.sheet else { return Extras { contest, ..Extras::default() } };
    let left = record
        .roll
        .check
        .shot
        .and_then(|shot| shot.loaded)
        .map(|loaded| loaded.saturating_sub(record.roll.rounds_spent()));
    let item = used.item.as_deref().filter(|_| !used.npc).map(|item| format!("with {}", escape(item)));
    Extras {
        sources: Some(dotted(used.sources.iter().map(source).chain(item))).filter(|line| !line.is_empty()),
        hide_ratings: used.npc,
        contest,
        magazine: left.zip(used.capacity),
    }
}

/// What became of the character and the gear.
pub fn consequences(record: &RollRecord, used: &SheetUse) -> Vec<String> {
    let item = used.item.as_deref().filter(|_| !used.npc).map_or("The gear".to_owned(), escape);
    let mut lines = Vec::new();
    if record.purpose == Purpose::Unjam {
        lines.push(format!("{item} is {}", if record.roll.successes() > 0 { "cleared" } else { "still jammed" }));
    }
    let Some(after) = used.after else { return lines };
    let figures = [("damage", after.damage), ("stress", after.stress), ("reliability", after.reliability)];
    let figures =
        dotted(figures.iter().filter_map(|(what, figures)| figures.map(|(now, of)| format!("{what} {now}/{of}"))));
    lines.extend((!figures.is_empty()).then(|| format!("Now {figures}")));
    lines.extend(after.broken.then(|| format!("⚠ {item} is **broken**: `/gear repair`")));
    lines.extend((record.roll.jam() && used.item.is_some()).then(|| "Clear the jam with `/gear unjam`".to_owned()));
    let who = if used.name.is_empty() { "The NPC".to_owned() } else { bold(&used.name) };
    lines.extend(after.down.map(|down| format!("🚑 {who} is {}", character::view::down(down))));
    lines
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
