//! `/odds`.

mod chart;
mod help;
pub mod view;

use std::ops::RangeInclusive;

use crate::{
    commands::base::{Call, CommandError, CommandResult, Context, Feature},
    language,
    limits::MODIFIER_STEPS,
    picture,
    rules::{
        odds::CheckOdds,
        roll::{Check, Shot},
    },
    table::rolls::odds::{self as prospects, PlannedRoll},
};

const FEATURE: Feature = Feature { commands: &[odds], help: help::PAGES, ..Feature::NONE };
inventory::submit!(FEATURE);

/// A check's odds, and its odds with nearby modifiers and numbers of ammo dice.
pub struct OddsReport {
    check: Check,
    forecast: CheckOdds,
    by_modifier: Vec<(i32, CheckOdds)>,
    /// Empty unless the check is a shot.
    by_ammo: Vec<(u8, CheckOdds)>,
}

/// Seven values around this one, as far as the limits allow. Injuries can take a modifier past its limit.
fn around(value: i32, least: i32, most: i32) -> RangeInclusive<i32> {
    let least = least.min(value);
    let most = most.max(value);
    let start = (value - 3).min(most - 6).max(least);
    start..=(start + 6).min(most)
}

impl OddsReport {
    pub fn of(&PlannedRoll { ref check, rules, most_ammo, .. }: &PlannedRoll) -> Self {
        let by_modifier = around(check.modifier, -MODIFIER_STEPS, MODIFIER_STEPS)
            .map(|modifier| (modifier, CheckOdds::of(&Check { modifier, ..check.clone() }, rules)));
        let by_ammo = check.shot.into_iter().flat_map(|shot| {
            around(shot.dice.into(), 0, most_ammo.into()).flat_map(u8::try_from).map(move |dice| {
                (dice, CheckOdds::of(&Check { shot: Some(Shot { dice, ..shot }), ..check.clone() }, rules))
            })
        });
        let by_modifier = by_modifier.collect();
        let by_ammo = by_ammo.collect();
        Self { check: check.clone(), forecast: CheckOdds::of(check, rules), by_modifier, by_ammo }
    }
}

#[poise::command(slash_command)]
pub async fn odds(
    ctx: Context<'_>,
    #[autocomplete = "super::roll::suggest_with_macros"]
    #[max_length = 300]
    dice: String,
    share: Option<bool>,
    #[rename = "as"]
    #[autocomplete = "super::character::own_names"]
    #[max_length = 100]
    character: Option<String>,
    #[autocomplete = "super::gear::items"]
    #[max_length = 100]
    with: Option<String>,
) -> CommandResult {
    let call = Call::of(ctx).await;
    let prospect =
        call.act(|tx| Box::pin(prospects::plan_roll(tx, &dice, character.as_deref(), with.as_deref()))).await?;
    let is_private = view::is_private(&prospect, share == Some(true));
    let draw = move || {
        let study = OddsReport::of(&prospect);
        let chart = picture::chart::png(&chart::panels(&study)).map_err(CommandError::fault);
        chart.map(|chart| view::report(&study, &prospect, chart, share == Some(true)))
    };
    let work = language::carry(move || language::only(is_private, draw));
    call.respond(call.heavy(async { tokio::task::spawn_blocking(work).await.map_err(CommandError::fault)? }).await?)
        .await
}
