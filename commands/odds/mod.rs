//! `/odds`, and the line of odds under a roll.

mod chart;
mod help;
pub mod view;

use std::ops::RangeInclusive;

use crate::{
    commands::base::{Call, Context, Done, Failure, Feature},
    picture,
    rules::{
        notation::MAX_MODIFIER,
        odds::Forecast,
        roll::{Check, Shot},
    },
    table::rolls::odds::{self as prospects, Prospect},
};

const FEATURE: Feature = Feature { commands: &[odds], help: help::PAGES, ..Feature::NONE };
inventory::submit!(FEATURE);

/// A check's odds, beside those of its neighbours.
pub struct Study {
    check: Check,
    forecast: Forecast,
    by_modifier: Vec<(i32, Forecast)>,
    /// Empty unless it is a shot.
    by_ammo: Vec<(u8, Forecast)>,
}

/// Seven values around this one, as far as the limits allow. Injuries can take a modifier past its limit.
fn around(value: i32, least: i32, most: i32) -> RangeInclusive<i32> {
    let (least, most) = (least.min(value), most.max(value));
    let start = (value - 3).min(most - 6).max(least);
    start..=(start + 6).min(most)
}

impl Study {
    pub fn of(&Prospect { ref check, rules, most_ammo, .. }: &Prospect) -> Self {
        let by_modifier = around(check.modifier, -MAX_MODIFIER, MAX_MODIFIER)
            .map(|modifier| (modifier, Forecast::of(&Check { modifier, ..check.clone() }, rules)));
        let by_ammo = check.shot.into_iter().flat_map(|shot| {
            around(shot.dice.into(), 0, most_ammo.into()).flat_map(u8::try_from).map(move |dice| {
                (dice, Forecast::of(&Check { shot: Some(Shot { dice, ..shot }), ..check.clone() }, rules))
            })
        });
        let (by_modifier, by_ammo) = (by_modifier.collect(), by_ammo.collect());
        Self { check: check.clone(), forecast: Forecast::of(check, rules), by_modifier, by_ammo }
    }
}

/// The exact odds of a roll, with and without a push
#[poise::command(slash_command)]
pub async fn odds(
    ctx: Context<'_>,
    #[description = "The roll, as for /roll: B C +1 ammo:3, or recon -1"]
    #[autocomplete = "super::roll::suggest_own"]
    #[max_length = 300]
    dice: String,
    #[description = "Show the table; otherwise only you see it"] share: Option<bool>,
    #[description = "The character who would roll"]
    #[rename = "as"]
    #[autocomplete = "super::character::own_names"]
    #[max_length = 100]
    character: Option<String>,
    #[description = "The gear that they would use"]
    #[autocomplete = "super::gear::items"]
    #[max_length = 100]
    with: Option<String>,
) -> Done {
    let call = Call::of(ctx).await;
    let prospect =
        call.act(|tx| Box::pin(prospects::prospect(tx, &dice, character.as_deref(), with.as_deref()))).await?;
    let work = move || {
        let study = Study::of(&prospect);
        let chart = picture::chart::png(&chart::panels(&study)).map_err(Failure::fault);
        chart.map(|chart| view::study(&study, &prospect, chart, share == Some(true)))
    };
    call.respond(call.heavy(async { tokio::task::spawn_blocking(work).await.map_err(Failure::fault)? }).await?).await
}
