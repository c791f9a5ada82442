//! `/owb attack`, `melee` and `explosion`.

use super::refusals::OwbOptionsRefusal;
use crate::{
    commands::{
        base::{
            Call, CommandError, CommandResult, Context,
            names::{self, Suggestions},
        },
        character::own_names,
        dice::{self, classic::roll_options},
        roll::VisibilityChoice,
    },
    limits::{NAMES_PER_MELEE, OWB_DAMAGE_DICE, OWB_DAMAGE_TERMS},
    rules::{
        names::fold,
        plain_dice::{DiceSum, PlainDiceRequest},
    },
    table::{
        NameKind,
        classic::{
            owb_hits::{self, OwbAttackOptions, OwbExplosionOptions},
            targets,
        },
    },
};

async fn combatants(ctx: Context<'_>, typed: &str) -> Suggestions {
    names::offer_last(typed, names::listed(&Call::of(ctx).await, |tx| Box::pin(targets::names(tx))).await)
}

fn melee_names(typed: &str) -> Result<Vec<String>, CommandError> {
    let names =
        typed.split([',', ';']).filter(|name| !name.trim().is_empty()).map(|name| NameKind::Combatant.name(name));
    let names: Vec<String> = names.collect::<Result<_, _>>()?;
    let different = std::collections::BTreeSet::from_iter(names.iter().map(|name| fold(name))).len();
    let valid = different == names.len() && (2..=NAMES_PER_MELEE).contains(&different);
    if valid { Ok(names) } else { Err(OwbOptionsRefusal::BadMelee.into()) }
}

fn damage_dice(typed: Option<&str>) -> Result<DiceSum, CommandError> {
    let parsed = PlainDiceRequest::read(typed.unwrap_or("d6"), None, None).ok();
    match parsed
        .filter(|request| request.title.is_none() && request.visibility == Default::default())
        .map(|request| request.sums)
        .as_deref()
    {
        Some([sum]) if sum.dice() <= OWB_DAMAGE_DICE && sum.terms().len() <= OWB_DAMAGE_TERMS => Ok(sum.clone()),
        _ => Err(OwbOptionsRefusal::BadDamage.into()),
    }
}

#[poise::command(slash_command)]
pub async fn attack(
    ctx: Context<'_>,
    #[min = 1]
    #[max = 40]
    ac: Option<i32>,
    #[min = -20]
    #[max = 20]
    bonus: Option<i32>,
    #[max_length = 60] damage: Option<String>,
    #[autocomplete = "combatants"]
    #[max_length = 100]
    target: Option<String>,
    #[min = -20]
    #[max = 20]
    modifier: Option<i32>,
    naturals: Option<bool>,
    #[autocomplete = "combatants"]
    #[max_length = 1000]
    melee: Option<String>,
    #[rename = "as"]
    #[autocomplete = "own_names"]
    #[max_length = 100]
    character: Option<String>,
    #[max_length = 300] title: Option<String>,
    visibility: Option<VisibilityChoice>,
) -> CommandResult {
    let options = OwbAttackOptions {
        target: target.as_deref(),
        armor_class: ac,
        bonus,
        modifier: modifier.unwrap_or(0),
        damage: &damage_dice(damage.as_deref())?,
        naturals: naturals == Some(true),
        melee: &melee.as_deref().map(melee_names).transpose()?.unwrap_or_default(),
    };
    let call = Call::of(ctx).await;
    let asked = roll_options(&character, &title, visibility);
    call.respond(dice::show(&call, call.act(|tx| Box::pin(owb_hits::attack(tx, asked, &options))).await?)).await
}

#[poise::command(slash_command)]
pub async fn melee(
    ctx: Context<'_>,
    #[autocomplete = "combatants"]
    #[max_length = 1000]
    names: String,
    #[max_length = 60] damage: Option<String>,
    #[max_length = 300] title: Option<String>,
    visibility: Option<VisibilityChoice>,
) -> CommandResult {
    let names = melee_names(&names)?;
    let damage = damage.as_deref().map(|typed| damage_dice(Some(typed))).transpose()?;
    let call = Call::of(ctx).await;
    let asked = roll_options(&None, &title, visibility);
    call.respond(dice::show(&call, call.act(|tx| Box::pin(owb_hits::stray(tx, asked, &names, damage.as_ref()))).await?))
        .await
}

#[poise::command(slash_command)]
pub async fn explosion(
    ctx: Context<'_>,
    #[min = 1]
    #[max = 30]
    save: Option<i32>,
    #[autocomplete = "combatants"]
    #[max_length = 500]
    target: Option<String>,
    helmet: Option<bool>,
    #[min = -20]
    #[max = 20]
    modifier: Option<i32>,
    #[rename = "as"]
    #[autocomplete = "own_names"]
    #[max_length = 100]
    character: Option<String>,
    #[max_length = 300] title: Option<String>,
    visibility: Option<VisibilityChoice>,
) -> CommandResult {
    let options = OwbExplosionOptions {
        targets: target.as_deref(),
        save,
        modifier: modifier.unwrap_or(0),
        helmet: helmet == Some(true),
    };
    let call = Call::of(ctx).await;
    let asked = roll_options(&character, &title, visibility);
    call.respond(dice::show(&call, call.act(|tx| Box::pin(owb_hits::explosion(tx, asked, options))).await?)).await
}
