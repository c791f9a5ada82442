//! The `/gear` commands that add an item or change its figures.

use itertools::Itertools;
use strum::VariantArray;

use super::refusals::{GearOption, GearOptionRefusal};
use super::{held, holders, view};
use crate::{
    commands::base::{
        Call, CommandError, CommandResult, Context,
        names::{self, Suggestions},
    },
    rules::{
        names::normalize,
        rating::Rating,
        sheet::{
            gear::{self, Weight},
            weapon::{WeaponClass, WeaponFigures},
        },
        skill::Skill,
    },
    table::{
        gear::{CountChange, ItemSettings, groups::GearChange},
        packs::{self, ListingSection},
    },
};

#[derive(Clone, Copy, poise::ChoiceParameter)]
pub enum RatingChoice {
    A,
    B,
    C,
    D,
    #[name = "none"]
    None,
}

impl From<RatingChoice> for Option<Rating> {
    fn from(choice: RatingChoice) -> Self {
        poise::ChoiceParameter::name(&choice).parse().ok()
    }
}

/// What the holder has, then what the packs offer.
async fn suggest_known(ctx: Context<'_>, typed: &str, section: ListingSection, weapons_only: bool) -> Suggestions {
    let mut all = held(ctx, weapons_only).await;
    let offered = names::listed(&Call::of(ctx).await, |tx| Box::pin(packs::names(tx, section))).await;
    all.extend(Vec::from_iter(offered.into_iter().filter(|name| !all.contains(name))));
    let aliased = names::listed(&Call::of(ctx).await, |tx| {
        Box::pin(async { Ok(Vec::from_iter(packs::behind_alias(tx, typed).await?)) })
    })
    .await;
    names::offer(
        aliased
            .into_iter()
            .filter(|name| all.contains(name))
            .map(|name| names::for_reader(&name))
            .chain(names::matching_entries(typed, &all))
            .unique(),
    )
}

async fn known_weapons(ctx: Context<'_>, typed: &str) -> Suggestions {
    suggest_known(ctx, typed, |pack| &pack.weapons, true).await
}

async fn known_armor(ctx: Context<'_>, typed: &str) -> Suggestions {
    suggest_known(ctx, typed, |pack| &pack.armor, false).await
}

async fn known_items(ctx: Context<'_>, typed: &str) -> Suggestions {
    suggest_known(ctx, typed, |pack| &pack.items, false).await
}

pub async fn classes(_: Context<'_>, typed: &str) -> Suggestions {
    names::offer(names::matching(typed, WeaponClass::VARIANTS.iter().map(WeaponClass::to_string)))
}

async fn skills(_: Context<'_>, typed: &str) -> Suggestions {
    names::offer(names::matching(typed, Skill::VARIANTS.iter().map(Skill::to_string)))
}

/// Parses an option, if it was given.
fn read<T>(
    typed: Option<String>,
    option: GearOption,
    parse: impl Fn(&str) -> Option<T>,
) -> Result<Option<T>, CommandError> {
    Ok(typed.map(|typed| parse(&typed).ok_or(GearOptionRefusal::Unreadable { option, typed })).transpose()?)
}

pub fn read_class(typed: Option<String>) -> Result<Option<WeaponClass>, CommandError> {
    read(typed, GearOption::Class, |typed| WeaponClass::find(typed).ok())
}

pub(super) fn read_weight(typed: Option<String>) -> Result<Option<Weight>, CommandError> {
    read(typed, GearOption::Weight, |typed| typed.parse().ok())
}

async fn apply(ctx: Context<'_>, holder: Option<String>, name: &str, settings: ItemSettings) -> CommandResult {
    super::change(ctx, holder.as_deref(), GearChange::Set { item: name, settings: &settings }, view::changed).await
}

#[poise::command(slash_command)]
pub async fn weapon(
    ctx: Context<'_>,
    #[autocomplete = "known_weapons"]
    #[max_length = 100]
    name: String,
    #[min = 0]
    #[max = 20]
    rof: Option<u32>,
    #[min = 0]
    #[max = 999]
    damage: Option<u32>,
    #[min = 0]
    #[max = 999]
    crit: Option<u32>,
    #[min = -99]
    #[max = 99]
    armor: Option<i32>,
    #[min = 0]
    #[max = 9999]
    mag: Option<u32>,
    #[min = 0]
    #[max = 100]
    spares: Option<u32>,
    #[autocomplete = "classes"]
    #[max_length = 100]
    class: Option<String>,
    #[autocomplete = "skills"]
    #[max_length = 100]
    skill: Option<String>,
    blast: Option<RatingChoice>,
    #[min = -20]
    #[max = 20]
    bonus: Option<i32>,
    #[min = 0]
    #[max = 999]
    reliability: Option<u32>,
    #[min = 0]
    #[max = 999]
    count: Option<u32>,
    #[max_length = 20] weight: Option<String>,
    #[min = 1]
    #[max = 999]
    range: Option<u32>,
    #[max_length = 40] calibre: Option<String>,
    #[max_length = 100] rename: Option<String>,
    #[rename = "as"]
    #[autocomplete = "holders"]
    #[max_length = 500]
    holder: Option<String>,
) -> CommandResult {
    let class = read_class(class)?;
    let skill = read(skill, GearOption::Skill, |typed| Skill::find(typed).ok())?;
    let figures = WeaponFigures {
        class,
        skill,
        rof,
        damage,
        crit,
        blast: blast.map(Into::into),
        armor,
        bonus,
        range,
        mag,
        spares,
    };
    let count = count.map(CountChange::Exactly);
    let weight = read_weight(weight)?;
    apply(
        ctx,
        holder,
        &name,
        ItemSettings { weapon: Some(figures), count, weight, reliability, calibre, rename, ..ItemSettings::default() },
    )
    .await
}

#[poise::command(slash_command)]
pub async fn armor(
    ctx: Context<'_>,
    #[autocomplete = "known_armor"]
    #[max_length = 100]
    name: String,
    #[min = 0]
    #[max = 999]
    rating: Option<u32>,
    #[max_length = 100] locations: Option<String>,
    worn: Option<bool>,
    #[max_length = 20] weight: Option<String>,
    #[max_length = 100] rename: Option<String>,
    #[rename = "as"]
    #[autocomplete = "holders"]
    #[max_length = 500]
    holder: Option<String>,
) -> CommandResult {
    let armor = Some((rating, read(locations, GearOption::Locations, |typed| gear::locations(typed).ok())?));
    apply(
        ctx,
        holder,
        &name,
        ItemSettings {
            armor,
            weight: read_weight(weight)?,
            packed: worn.map(|worn| !worn),
            rename,
            ..ItemSettings::default()
        },
    )
    .await
}

#[poise::command(slash_command)]
pub async fn item(
    ctx: Context<'_>,
    #[autocomplete = "known_items"]
    #[max_length = 100]
    name: String,
    #[max_length = 20] count: Option<String>,
    #[max_length = 20] weight: Option<String>,
    #[min = 0]
    #[max = 999]
    reliability: Option<u32>,
    backpack: Option<bool>,
    #[max_length = 40] calibre: Option<String>,
    #[max_length = 100] rename: Option<String>,
    #[rename = "as"]
    #[autocomplete = "holders"]
    #[max_length = 500]
    holder: Option<String>,
) -> CommandResult {
    let count = read(count, GearOption::Count, |typed| match normalize(typed).replace(' ', "") {
        change if change.starts_with(['+', '-']) => change.parse().ok().map(CountChange::More),
        count => count.parse().ok().map(CountChange::Exactly),
    })?;
    apply(
        ctx,
        holder,
        &name,
        ItemSettings {
            count,
            weight: read_weight(weight)?,
            reliability,
            packed: backpack,
            calibre,
            rename,
            ..ItemSettings::default()
        },
    )
    .await
}
