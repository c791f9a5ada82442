//! `/gear`: using and moving what a character has. `fit` adds it.

pub mod class;
mod fit;
mod help;
pub mod view;

pub use fit::{RatingChoice, classes, read_class};

use crate::{
    commands::base::{
        Actions, ButtonAction, Call, Context, Done, Failure, Feature, Handled, Live, Response,
        names::{self, Suggestions, other_option},
    },
    discord::{control::Control, message::Reply},
    table::{
        characters::{self, STASH},
        gear::{self as kit, ChangeKind, Geared, Handover, Supply, groups::Change},
        rolls::RollRecord,
    },
};

const FEATURE: Feature = Feature {
    commands: &[gear],
    actions: Actions::of::<GearAction>(),
    help: help::PAGES,
    change_name: |kind| {
        Some(match kind.parse().ok()? {
            ChangeKind::Gear => "change of gear",
            ChangeKind::Reload => "reload",
            ChangeKind::Give => "handing over of gear",
        })
    },
    ..Feature::NONE
};
inventory::submit!(FEATURE);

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
    let closed = changed.iter().flat_map(closed_rolls).collect::<Vec<_>>();
    call.respond(Response::send(view::with_others(view(first), others)).stale(closed)).await
}

/// The rolls that the change has closed.
pub fn closed_rolls(geared: &Geared) -> Vec<Live> {
    geared.closed.iter().copied().map(Live::of::<RollRecord>).collect()
}

fn tell(geared: &Geared, view: impl Fn(&Geared) -> Reply) -> Response {
    Response::send(view(geared)).stale(closed_rolls(geared))
}

impl ButtonAction for GearAction {
    fn last_step(self) -> u64 {
        0
    }

    async fn pressed(self, call: &Call<'_>, control: &Control, picked: &[String]) -> Handled {
        match self {
            Self::Reload => {
                Ok(tell(&call.act(|tx| Box::pin(kit::reload_after(tx, control.record))).await?, view::reloaded))
            }
            Self::WeaponClass => class::picked(call, Some(control.record), picked).await,
            Self::StashClass => class::picked(call, None, picked).await,
        }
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
        return call
            .respond(tell(&call.act(|tx| Box::pin(kit::clear_jam(tx, holder, weapon))).await?, view::cleared))
            .await;
    }
    let (made, closed) = call.act(|tx| Box::pin(kit::unjam(tx, holder, weapon))).await?;
    call.respond(Response::show(Live::of::<RollRecord>(made.id())).stale(closed.map(Live::of::<RollRecord>))).await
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
    let geared = call.act(|tx| Box::pin(kit::repair(tx, holder.as_deref(), item.as_deref(), points))).await?;
    call.respond(tell(&geared, view::repaired)).await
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
        _ => return Err(Failure::refused(view::MAGS_ALONE)),
    };
    let call = Call::of(ctx).await;
    let (gave, got) = call.act(|tx| Box::pin(kit::give(tx, from.as_deref(), to.as_deref(), &item, how))).await?;
    call.respond(tell(&gave, |gave| view::given(gave, &got, how)).stale(closed_rolls(&got))).await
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
    call.respond(view::list(&call.act(|tx| Box::pin(kit::inventory(tx, holder.as_deref()))).await?)).await
}
