//! `/gear`: using and moving what a character has. The commands that add gear are in `figures`.

mod add;
pub mod class;
mod figures;
mod help;
pub mod refusals;
pub mod view;

pub use figures::{RatingChoice, classes, read_class};

use crate::{
    commands::base::{
        ButtonAction, ButtonHandlers, Call, CommandError, CommandResult, Context, Feature, HandlerResult, LiveRecord,
        Response,
        names::{self, Suggestions, other_option},
    },
    discord::{control::Control, message::Reply},
    i18n::t,
    rules::sheet::gear::ItemId,
    table::{
        characters::{self, PARTY, STASH},
        fights::Fight,
        gear::{
            self as kit, AmmoChange, ChangedItem, GearChangeKind, Handover,
            groups::{self, GearChange},
        },
        rolls::RollRecord,
    },
};

const FEATURE: Feature = Feature {
    commands: &[gear],
    with_prose: &["gear ready", "gear reload", "gear unjam", "gear repair", "gear give"],
    actions: ButtonHandlers::of::<GearAction>(),
    help: help::PAGES,
    remedy: refusals::remedy,
    change_name: |kind, who| kind.parse::<GearChangeKind>().ok().map(|_| t!(gear_change_name, kind, who)),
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
    /// Its record is the list that waits.
    GearAnswer,
    /// For these three, the record is the character and the step is the weapon.
    ReloadWeapon,
    ReadyWeapon,
    UnjamWeapon,
}

async fn holders(ctx: Context<'_>, typed: &str) -> Suggestions {
    let call = Call::of(ctx).await;
    let mut names = names::listed(&call, |tx| Box::pin(characters::names(tx))).await;
    let groups = names::listed(&call, |tx| Box::pin(characters::npcs::names(tx))).await;
    names.extend(Vec::from_iter(groups.into_iter().filter(|group| !names.contains(group))));
    names.extend(names::listed(&call, |tx| Box::pin(crate::table::vehicles::names(tx))).await);
    names::offer_last(typed, [STASH, PARTY].map(str::to_owned).into_iter().chain(names).collect())
}

async fn held(ctx: Context<'_>, weapons_only: bool) -> Vec<String> {
    let holder = other_option(ctx, "as").or(other_option(ctx, "from"));
    names::listed(&Call::of(ctx).await, |tx| Box::pin(kit::names(tx, holder, weapons_only))).await
}

pub async fn items(ctx: Context<'_>, typed: &str) -> Suggestions {
    names::offer(names::matching_entries(typed, held(ctx, false).await))
}

pub async fn weapons(ctx: Context<'_>, typed: &str) -> Suggestions {
    names::offer(names::matching_entries(typed, held(ctx, true).await))
}

/// What can take a roll's wear: the roller's gear, and the party's.
pub async fn tools(ctx: Context<'_>, typed: &str) -> Suggestions {
    let shared = names::listed(&Call::of(ctx).await, |tx| Box::pin(kit::names(tx, Some(STASH), false))).await;
    let mut all = held(ctx, false).await;
    all.extend(Vec::from_iter(shared.into_iter().filter(|name| !all.contains(name))));
    names::offer(names::matching_entries(typed, all))
}

/// Makes a change for one holder, or for each of a group of NPCs.
async fn change(
    ctx: Context<'_>,
    holder: Option<&str>,
    change: GearChange<'_>,
    view: impl Fn(&ChangedItem) -> Reply,
) -> CommandResult {
    let call = Call::of(ctx).await;
    let changed = call.act(|tx| Box::pin(change.make(tx, holder))).await?;
    let Some((first, others)) = changed.split_first() else { return Err(CommandError::outdated()) };
    let closed = changed.iter().flat_map(stale_after).collect::<Vec<_>>();
    call.respond(Response::send(view::with_others(view(first), others)).stale(closed)).await
}

/// The rolls that the change has closed, and the board, which shows the weapon in hand.
pub fn stale_after(changed: &ChangedItem) -> Vec<LiveRecord> {
    let board = changed.item.weapon.is_some().then(LiveRecord::here::<Fight>);
    changed.closed_rolls.iter().copied().map(LiveRecord::of::<RollRecord>).chain(board).collect()
}

/// Answers a button. The table sees an action in a fight on the board.
fn response(changed: &ChangedItem, view: impl Fn(&ChangedItem) -> Reply) -> Response {
    let reply = view(changed);
    Response::send(Reply { private: reply.private || changed.actions_left.is_some(), ..reply })
        .stale(stale_after(changed))
}

impl ButtonAction for GearAction {
    fn last_step(self) -> u64 {
        if matches!(self, Self::ReloadWeapon | Self::ReadyWeapon | Self::UnjamWeapon) { u64::MAX } else { 0 }
    }

    async fn pressed(self, call: &Call<'_>, control: &Control, picked: &[String]) -> HandlerResult {
        match self {
            Self::Reload => Ok(response(
                &call.act(|tx| Box::pin(kit::reload_after(tx, control.record.into()))).await?,
                view::reloaded,
            )),
            Self::WeaponClass => class::picked(call, Some(control.record.into()), picked).await,
            Self::StashClass => class::picked(call, None, picked).await,
            Self::GearAnswer => add::answered(call, control, picked).await,
            Self::ReloadWeapon | Self::ReadyWeapon | Self::UnjamWeapon => {
                let named = call.later();
                let (holder, weapon) =
                    named.act(|tx| Box::pin(kit::names_of(tx, control.record.into(), ItemId(control.step)))).await?;
                let holder = Some(holder.as_str());
                Ok(match self {
                    Self::UnjamWeapon => roll_to_unjam(call, holder, Some(&weapon)).await?,
                    Self::ReadyWeapon => {
                        response(&call.act(|tx| Box::pin(kit::ready(tx, holder, &weapon))).await?, view::readied)
                    }
                    _ => response(
                        &call.act(|tx| Box::pin(kit::reload(tx, holder, Some(&weapon)))).await?,
                        view::reloaded,
                    ),
                })
            }
        }
    }
}

#[poise::command(
    slash_command,
    subcommands(
        "add::add",
        "figures::weapon",
        "ready",
        "figures::armor",
        "figures::item",
        "ammo",
        "reload",
        "unjam",
        "repair",
        "give",
        "remove",
        "list"
    )
)]
pub async fn gear(_: Context<'_>) -> CommandResult {
    Err(CommandError::outdated())
}

#[poise::command(slash_command)]
async fn ready(
    ctx: Context<'_>,
    #[autocomplete = "weapons"]
    #[max_length = 100]
    weapon: String,
    #[rename = "as"]
    #[autocomplete = "holders"]
    #[max_length = 500]
    holder: Option<String>,
) -> CommandResult {
    change(ctx, holder.as_deref(), GearChange::Ready { weapon: &weapon }, view::readied).await
}

#[poise::command(slash_command)]
async fn ammo(
    ctx: Context<'_>,
    #[autocomplete = "weapons"]
    #[max_length = 100]
    weapon: Option<String>,
    #[min = -100]
    #[max = 100]
    mags: Option<i32>,
    #[min = -9999]
    #[max = 9999]
    rounds: Option<i32>,
    #[min = 0]
    #[max = 9999]
    loaded: Option<u32>,
    #[max_length = 20] weight: Option<String>,
    refill: Option<bool>,
    #[rename = "as"]
    #[autocomplete = "holders"]
    #[max_length = 500]
    holder: Option<String>,
) -> CommandResult {
    let weight = figures::read_weight(weight)?;
    let ammo = AmmoChange {
        magazines: mags.unwrap_or(0),
        rounds: rounds.unwrap_or(0),
        loaded,
        weight,
        refill: refill == Some(true),
    };
    change(ctx, holder.as_deref(), GearChange::Ammo { weapon: weapon.as_deref(), change: ammo }, view::changed).await
}

#[poise::command(slash_command)]
async fn reload(
    ctx: Context<'_>,
    #[autocomplete = "weapons"]
    #[max_length = 100]
    weapon: Option<String>,
    #[rename = "as"]
    #[autocomplete = "holders"]
    #[max_length = 500]
    holder: Option<String>,
) -> CommandResult {
    change(ctx, holder.as_deref(), GearChange::Reload { weapon: weapon.as_deref() }, view::reloaded).await
}

#[poise::command(slash_command)]
async fn unjam(
    ctx: Context<'_>,
    #[autocomplete = "weapons"]
    #[max_length = 100]
    weapon: Option<String>,
    roll: Option<bool>,
    #[rename = "as"]
    #[autocomplete = "holders"]
    #[max_length = 500]
    holder: Option<String>,
) -> CommandResult {
    if roll == Some(false) {
        return change(ctx, holder.as_deref(), GearChange::ClearJam { weapon: weapon.as_deref() }, view::cleared).await;
    }
    let call = Call::of(ctx).await;
    call.respond(roll_to_unjam(&call, holder.as_deref(), weapon.as_deref()).await?).await
}

async fn roll_to_unjam(call: &Call<'_>, holder: Option<&str>, weapon: Option<&str>) -> HandlerResult {
    let (made, closed) = call.act(|tx| Box::pin(kit::unjam(tx, holder, weapon))).await?;
    Ok(Response::show_anew(LiveRecord::of::<RollRecord>(made.id()))
        .stale(closed.map(LiveRecord::of::<RollRecord>))
        .stale([LiveRecord::here::<Fight>()]))
}

#[poise::command(slash_command)]
async fn repair(
    ctx: Context<'_>,
    #[autocomplete = "items"]
    #[max_length = 100]
    item: Option<String>,
    #[min = 1]
    #[max = 999]
    points: Option<u32>,
    #[rename = "as"]
    #[autocomplete = "holders"]
    #[max_length = 500]
    holder: Option<String>,
) -> CommandResult {
    change(ctx, holder.as_deref(), GearChange::Repair { item: item.as_deref(), points }, view::repaired).await
}

#[poise::command(slash_command)]
async fn give(
    ctx: Context<'_>,
    #[autocomplete = "items"]
    #[max_length = 100]
    item: String,
    #[autocomplete = "holders"]
    #[max_length = 500]
    to: Option<String>,
    #[autocomplete = "holders"]
    #[max_length = 500]
    from: Option<String>,
    #[min = 1]
    #[max = 1000000]
    count: Option<u32>,
    #[min = 1]
    #[max = 100]
    mags: Option<u32>,
    copy: Option<bool>,
) -> CommandResult {
    let how = match (mags, count, copy == Some(true)) {
        (None, _, true) => Handover::Copy { count },
        (None, _, false) => Handover::Give { count },
        (Some(mags), None, false) => Handover::Magazines { count: mags },
        _ => return Err(refusals::GearOptionRefusal::MagsWithCountOrCopy.into()),
    };
    let call = Call::of(ctx).await;
    let given = call.act(|tx| Box::pin(groups::give(tx, from.as_deref(), to.as_deref(), &item, how))).await?;
    let closed = given.iter().flat_map(|(gave, got)| [gave, got]).flat_map(stale_after);
    call.respond(Response::send(view::all_given(&given, how)).stale(closed)).await
}

#[poise::command(slash_command)]
async fn remove(
    ctx: Context<'_>,
    #[autocomplete = "items"]
    #[max_length = 100]
    item: String,
    #[min = 1]
    #[max = 1000000]
    count: Option<u32>,
    #[rename = "as"]
    #[autocomplete = "holders"]
    #[max_length = 500]
    holder: Option<String>,
) -> CommandResult {
    change(ctx, holder.as_deref(), GearChange::Remove { item: &item, count }, view::removed).await
}

#[poise::command(slash_command)]
async fn list(
    ctx: Context<'_>,
    #[rename = "as"]
    #[autocomplete = "holders"]
    #[max_length = 500]
    holder: Option<String>,
) -> CommandResult {
    let call = Call::of(ctx).await;
    call.respond(view::list(&call.act(|tx| Box::pin(groups::inventories(tx, holder.as_deref()))).await?)).await
}
