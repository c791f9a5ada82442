//! The `/gear` commands that add an item or change its figures.

use strum::VariantArray;

use super::{held, holders, view};
use crate::{
    commands::base::{
        Call, Context, Done, Failure,
        names::{self, Suggestions},
    },
    rules::{
        names::tidy,
        rating::Rating,
        sheet::{
            gear::{self, Weight},
            weapon::{Class, Figures},
        },
        skill::Skill,
    },
    table::{
        gear::{Amount, Fitting, groups::Change},
        packs::{self, Section},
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
async fn known(ctx: Context<'_>, typed: &str, section: Section, weapons_only: bool) -> Suggestions {
    let mut all = held(ctx, weapons_only).await;
    let offered = names::listed(&Call::of(ctx).await, |tx| Box::pin(packs::names(tx, section))).await;
    all.extend(Vec::from_iter(offered.into_iter().filter(|name| !all.contains(name))));
    names::offer(names::matching(typed, all))
}

async fn known_weapons(ctx: Context<'_>, typed: &str) -> Suggestions {
    known(ctx, typed, |pack| &pack.weapons, true).await
}

async fn known_armor(ctx: Context<'_>, typed: &str) -> Suggestions {
    known(ctx, typed, |pack| &pack.armor, false).await
}

async fn known_items(ctx: Context<'_>, typed: &str) -> Suggestions {
    known(ctx, typed, |pack| &pack.items, false).await
}

pub async fn classes(_: Context<'_>, typed: &str) -> Suggestions {
    names::offer(names::matching(typed, Class::VARIANTS.iter().map(Class::to_string)))
}

async fn skills(_: Context<'_>, typed: &str) -> Suggestions {
    names::offer(names::matching(typed, Skill::VARIANTS.iter().map(Skill::to_string)))
}

/// Reads an option, or refuses it by saying what is `wanted`.
fn read<T>(typed: Option<String>, wanted: &str, read: impl Fn(&str) -> Option<T>) -> Result<Option<T>, Failure> {
    typed.map(|typed| read(&typed).ok_or_else(|| Failure::refused(view::unreadable(&typed, wanted)))).transpose()
}

pub fn read_class(typed: Option<String>) -> Result<Option<Class>, Failure> {
    read(typed, &view::a_class(), |typed| Class::find(typed).ok())
}

pub(super) fn read_weight(typed: Option<String>) -> Result<Option<Weight>, Failure> {
    read(typed, view::A_WEIGHT, |typed| typed.parse().ok())
}

async fn apply(ctx: Context<'_>, holder: Option<String>, name: &str, fitting: Fitting) -> Done {
    super::change(ctx, holder.as_deref(), Change::Fit(name, &fitting), view::changed).await
}

/// Add a weapon, or change one
#[poise::command(slash_command)]
pub async fn weapon(
    ctx: Context<'_>,
    #[description = "Its name. A pack's weapon brings its own figures"]
    #[autocomplete = "known_weapons"]
    #[max_length = 100]
    name: String,
    #[description = "Rate of fire: the most ammo dice"]
    #[min = 0]
    #[max = 20]
    rof: Option<u32>,
    #[description = "Base damage"]
    #[min = 0]
    #[max = 999]
    damage: Option<u32>,
    #[description = "The damage that makes a hit critical; 0 for never"]
    #[min = 0]
    #[max = 999]
    crit: Option<u32>,
    #[description = "Armor modifier; below 0 pierces"]
    #[min = -99]
    #[max = 99]
    armor: Option<i32>,
    #[description = "Rounds in a magazine; 0 to stop counting"]
    #[min = 0]
    #[max = 9999]
    mag: Option<u32>,
    #[description = "Set its full spare magazines"]
    #[min = 0]
    #[max = 100]
    spares: Option<u32>,
    #[description = "Such as rifle, pistol, melee or grenade"]
    #[autocomplete = "classes"]
    #[max_length = 100]
    class: Option<String>,
    #[description = "If not the usual one for its class"]
    #[autocomplete = "skills"]
    #[max_length = 100]
    skill: Option<String>,
    #[description = "Blast power"] blast: Option<RatingChoice>,
    #[description = "A specialty's bonus to every roll with it"]
    #[min = -20]
    #[max = 20]
    bonus: Option<i32>,
    #[description = "5 at first"]
    #[min = 0]
    #[max = 999]
    reliability: Option<u32>,
    #[description = "How many, for grenades"]
    #[min = 0]
    #[max = 999]
    count: Option<u32>,
    #[description = "Of one, such as 1 or 1/4"]
    #[max_length = 20]
    weight: Option<String>,
    #[description = "Whose gear, or stash; your own if you leave it out"]
    #[rename = "as"]
    #[autocomplete = "holders"]
    #[max_length = 100]
    holder: Option<String>,
) -> Done {
    let class = read_class(class)?;
    let skill = read(skill, view::A_SKILL, |typed| Skill::find(typed).ok())?;
    let figures = Figures { class, skill, rof, damage, crit, blast: blast.map(Into::into), armor, bonus, mag, spares };
    let (count, weight) = (count.map(Amount::Exactly), read_weight(weight)?);
    apply(ctx, holder, &name, Fitting { weapon: Some(figures), count, weight, reliability, ..Fitting::default() }).await
}

/// Add armor, or change it
#[poise::command(slash_command)]
pub async fn armor(
    ctx: Context<'_>,
    #[description = "Its name. A pack's armor brings its own figures"]
    #[autocomplete = "known_armor"]
    #[max_length = 100]
    name: String,
    #[description = "Armor level"]
    #[min = 0]
    #[max = 999]
    rating: Option<u32>,
    #[description = "What it covers: head, arms, torso, legs, or all"]
    #[max_length = 100]
    locations: Option<String>,
    #[description = "false puts it in the backpack"] worn: Option<bool>,
    #[description = "Of one, such as 1 or 1/4"]
    #[max_length = 20]
    weight: Option<String>,
    #[description = "Whose gear, or stash; your own if you leave it out"]
    #[rename = "as"]
    #[autocomplete = "holders"]
    #[max_length = 100]
    holder: Option<String>,
) -> Done {
    let armor = Some((rating, read(locations, view::LOCATIONS, |typed| gear::locations(typed).ok())?));
    apply(
        ctx,
        holder,
        &name,
        Fitting { armor, weight: read_weight(weight)?, packed: worn.map(|worn| !worn), ..Fitting::default() },
    )
    .await
}

/// Add any other item, a vehicle too, or change one
#[poise::command(slash_command)]
pub async fn item(
    ctx: Context<'_>,
    #[description = "Its name"]
    #[autocomplete = "known_items"]
    #[max_length = 100]
    name: String,
    #[description = "How many there are, or a change such as +3 or -1"]
    #[max_length = 20]
    count: Option<String>,
    #[description = "Of one, such as 1 or 1/4"]
    #[max_length = 20]
    weight: Option<String>,
    #[description = "For a tool or a vehicle that can wear out"]
    #[min = 0]
    #[max = 999]
    reliability: Option<u32>,
    #[description = "It is in the backpack"] backpack: Option<bool>,
    #[description = "Whose gear, or stash; your own if you leave it out"]
    #[rename = "as"]
    #[autocomplete = "holders"]
    #[max_length = 100]
    holder: Option<String>,
) -> Done {
    let count = read(count, view::A_COUNT, |typed| match tidy(typed).replace(' ', "") {
        change if change.starts_with(['+', '-']) => change.parse().ok().map(Amount::More),
        count => count.parse().ok().map(Amount::Exactly),
    })?;
    apply(
        ctx,
        holder,
        &name,
        Fitting { count, weight: read_weight(weight)?, reliability, packed: backpack, ..Fitting::default() },
    )
    .await
}
