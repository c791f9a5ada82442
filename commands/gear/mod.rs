//! `/gear`: using and moving what a character has. `fit` adds it.

pub mod class;
mod fit;
pub mod view;

pub use fit::{RatingChoice, classes, read_class};

use super::{
    Call, Context, Control, Done, Failure,
    message::Reply,
    names::{self, Suggestions, other_option},
    roll,
};
use crate::table::{
    characters::{
        self, STASH,
        gear::{self as kit, Geared, Handover, Supply},
        group_gear::Change,
    },
    rolls,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum GearAction {
    /// Its record is the shot.
    Reload,
    /// Its record is the character.
    WeaponClass,
    StashClass,
}

async fn holders(ctx: Context<'_>, typed: &str) -> Suggestions {
    let call = Call::of(ctx).await;
    let mut names = names::listed(&call, |tx| Box::pin(characters::names(tx))).await;
    let groups = names::listed(&call, |tx| Box::pin(characters::npcs::names(tx))).await;
    names.extend(Vec::from_iter(groups.into_iter().filter(|group| !names.contains(group))));
    names::offer(names::matching(typed, [STASH.to_owned()].into_iter().chain(names)))
}

async fn held(ctx: Context<'_>, weapons_only: bool) -> Vec<String> {
    let holder = other_option(ctx, "as").or(other_option(ctx, "from"));
    names::listed(&Call::of(ctx).await, |tx| Box::pin(kit::names(tx, holder, weapons_only))).await
}

pub async fn items(ctx: Context<'_>, typed: &str) -> Suggestions {
    names::offer(names::matching(typed, held(ctx, false).await))
}

pub async fn weapons(ctx: Context<'_>, typed: &str) -> Suggestions {
    names::offer(names::matching(typed, held(ctx, true).await))
}

/// What can take a roll's wear: the roller's gear, and the party's.
pub async fn tools(ctx: Context<'_>, typed: &str) -> Suggestions {
    let shared = names::listed(&Call::of(ctx).await, |tx| Box::pin(kit::names(tx, Some(STASH), false))).await;
    let mut all = held(ctx, false).await;
    all.extend(Vec::from_iter(shared.into_iter().filter(|name| !all.contains(name))));
    names::offer(names::matching(typed, all))
}

/// Makes a change for one holder, or for each of a group of NPCs.
async fn change(ctx: Context<'_>, holder: Option<&str>, change: Change<'_>, view: impl Fn(&Geared) -> Reply) -> Done {
    let call = Call::of(ctx).await;
    let changed = call.act(|tx| Box::pin(change.make(tx, holder))).await?;
    let Some((first, others)) = changed.split_first() else { return Err(Failure::outdated()) };
    call.answer(&view::with_others(view(first), others)).await?;
    for geared in &changed {
        roll::refresh_all(&call, &geared.closed).await;
    }
    Ok(())
}

/// Answers, and updates the rolls that the change closed.
async fn tell(call: &Call<'_>, geared: &Geared, view: impl Fn(&Geared) -> Reply) -> Done {
    call.answer(&view(geared)).await?;
    roll::refresh_all(call, &geared.closed).await;
    Ok(())
}

pub async fn pressed(call: &Call<'_>, action: GearAction, control: &Control, picked: &[String]) -> Done {
    match action {
        GearAction::Reload => {
            tell(call, &call.act(|tx| Box::pin(kit::reload_after(tx, control.record))).await?, view::reloaded).await
        }
        GearAction::WeaponClass => class::picked(call, Some(control.record), picked).await,
        GearAction::StashClass => class::picked(call, None, picked).await,
    }
}

#[poise::command(
    slash_command,
    subcommands(
        "fit::weapon",
        "ready",
        "fit::armor",
        "fit::item",
        "ammo",
        "reload",
        "unjam",
        "repair",
        "give",
        "remove",
        "list"
    )
)]
pub async fn gear(_: Context<'_>) -> Done {
    Err(Failure::outdated())
}

/// Take a weapon in hand
#[poise::command(slash_command)]
async fn ready(
    ctx: Context<'_>,
    #[description = "The weapon"]
    #[autocomplete = "weapons"]
    #[max_length = 100]
    weapon: String,
    #[description = "Whose gear, or stash; your own if you leave it out"]
    #[rename = "as"]
    #[autocomplete = "holders"]
    #[max_length = 100]
    holder: Option<String>,
) -> Done {
    change(ctx, holder.as_deref(), Change::Ready(&weapon), view::readied).await
}

/// Show a weapon's rounds, or add and remove some
#[poise::command(slash_command)]
async fn ammo(
    ctx: Context<'_>,
    #[description = "Which; the readied one if you leave it out"]
    #[autocomplete = "weapons"]
    #[max_length = 100]
    weapon: Option<String>,
    #[description = "Full magazines gained; below 0, the emptiest are lost"]
    #[min = -100]
    #[max = 100]
    mags: Option<i32>,
    #[description = "Loose rounds gained, or below 0, lost"]
    #[min = -9999]
    #[max = 9999]
    rounds: Option<i32>,
    #[description = "Set the rounds that are in the weapon"]
    #[min = 0]
    #[max = 9999]
    loaded: Option<u32>,
    #[description = "Of one spare magazine; 1/4 at first"]
    #[max_length = 20]
    weight: Option<String>,
    #[description = "Whose gear, or stash; your own if you leave it out"]
    #[rename = "as"]
    #[autocomplete = "holders"]
    #[max_length = 100]
    holder: Option<String>,
) -> Done {
    let weight = fit::read_weight(weight)?;
    let supply = Supply { magazines: mags.unwrap_or(0), rounds: rounds.unwrap_or(0), loaded, weight };
    change(ctx, holder.as_deref(), Change::Supply(weapon.as_deref(), supply), view::changed).await
}

/// Load the fullest spare magazine, and keep the part-used one
#[poise::command(slash_command)]
async fn reload(
    ctx: Context<'_>,
    #[description = "Which; the readied one if you leave it out"]
    #[autocomplete = "weapons"]
    #[max_length = 100]
    weapon: Option<String>,
    #[description = "Whose gear, or stash; your own if you leave it out"]
    #[rename = "as"]
    #[autocomplete = "holders"]
    #[max_length = 100]
    holder: Option<String>,
) -> Done {
    change(ctx, holder.as_deref(), Change::Reload(weapon.as_deref()), view::reloaded).await
}

/// Roll the weapon's skill to clear a jam
#[poise::command(slash_command)]
async fn unjam(
    ctx: Context<'_>,
    #[description = "Which; the readied one if you leave it out"]
    #[autocomplete = "weapons"]
    #[max_length = 100]
    weapon: Option<String>,
    #[description = "false clears it with no roll"] roll: Option<bool>,
    #[description = "Whose gear, or stash; your own if you leave it out"]
    #[rename = "as"]
    #[autocomplete = "holders"]
    #[max_length = 100]
    holder: Option<String>,
) -> Done {
    let (call, holder, weapon) = (Call::of(ctx).await, holder.as_deref(), weapon.as_deref());
    if roll == Some(false) {
        return tell(&call, &call.act(|tx| Box::pin(kit::clear_jam(tx, holder, weapon))).await?, view::cleared).await;
    }
    let (made, closed) = call.act(|tx| Box::pin(rolls::unjam(tx, holder, weapon))).await?;
    super::roll::announce(&call, &made).await?;
    super::roll::refresh_all(&call, closed.as_slice()).await;
    Ok(())
}

/// Restore an item's reliability
#[poise::command(slash_command)]
async fn repair(
    ctx: Context<'_>,
    #[description = "Which; the readied weapon if you leave it out"]
    #[autocomplete = "items"]
    #[max_length = 100]
    item: Option<String>,
    #[description = "How many points; all if you leave it out"]
    #[min = 1]
    #[max = 999]
    points: Option<u32>,
    #[description = "Whose gear, or stash; your own if you leave it out"]
    #[rename = "as"]
    #[autocomplete = "holders"]
    #[max_length = 100]
    holder: Option<String>,
) -> Done {
    let call = Call::of(ctx).await;
    tell(
        &call,
        &call.act(|tx| Box::pin(kit::repair(tx, holder.as_deref(), item.as_deref(), points))).await?,
        view::repaired,
    )
    .await
}

/// Give or copy gear to another character, or to and from the party's stash
#[poise::command(slash_command)]
async fn give(
    ctx: Context<'_>,
    #[description = "What"]
    #[autocomplete = "items"]
    #[max_length = 100]
    item: String,
    #[description = "A character, or stash; you if you leave it out"]
    #[autocomplete = "holders"]
    #[max_length = 100]
    to: Option<String>,
    #[description = "A character, or stash; you if you leave it out"]
    #[autocomplete = "holders"]
    #[max_length = 100]
    from: Option<String>,
    #[description = "How many; all if you leave it out"]
    #[min = 1]
    #[max = 1000000]
    count: Option<u32>,
    #[description = "Give only so many of this weapon's spare magazines"]
    #[min = 1]
    #[max = 100]
    mags: Option<u32>,
    #[description = "Make a copy, and leave the original"] copy: Option<bool>,
) -> Done {
    let how = match (mags, count, copy == Some(true)) {
        (None, _, true) => Handover::Copy(count),
        (None, _, false) => Handover::Give(count),
        (Some(mags), None, false) => Handover::Magazines(mags),
        _ => return Err(Failure::Refused(view::MAGS_ALONE.into())),
    };
    let call = Call::of(ctx).await;
    let (gave, got) = call.act(|tx| Box::pin(kit::give(tx, from.as_deref(), to.as_deref(), &item, how))).await?;
    tell(&call, &gave, |gave| view::given(gave, &got, how)).await?;
    roll::refresh_all(&call, &got.closed).await;
    Ok(())
}

/// Drop or use up gear
#[poise::command(slash_command)]
async fn remove(
    ctx: Context<'_>,
    #[description = "What"]
    #[autocomplete = "items"]
    #[max_length = 100]
    item: String,
    #[description = "How many; all if you leave it out"]
    #[min = 1]
    #[max = 1000000]
    count: Option<u32>,
    #[description = "Whose gear, or stash; your own if you leave it out"]
    #[rename = "as"]
    #[autocomplete = "holders"]
    #[max_length = 100]
    holder: Option<String>,
) -> Done {
    change(ctx, holder.as_deref(), Change::Remove(&item, count), view::removed).await
}

/// List a character's gear, or the party's stash
#[poise::command(slash_command)]
async fn list(
    ctx: Context<'_>,
    #[description = "Whose gear, or stash; your own if you leave it out"]
    #[rename = "as"]
    #[autocomplete = "holders"]
    #[max_length = 100]
    holder: Option<String>,
) -> Done {
    let call = Call::of(ctx).await;
    call.answer_all(view::list(&call.act(|tx| Box::pin(kit::inventory(tx, holder.as_deref()))).await?)).await
}
