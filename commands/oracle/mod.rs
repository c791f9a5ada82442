//! `/oracle` and `/draw`.

pub mod view;

use crate::{
    commands::{
        base::{Call, CommandResult, Context, Feature, HelpPage},
        shared::choices::choices,
    },
    i18n::t,
    rules::oracle::OracleOdds,
    table::{
        self,
        deck::{self, DeckChangeKind},
    },
};

const FEATURE: Feature = Feature {
    commands: &[oracle, draw],
    help: &[HelpPage { topic: "solo", order: 136, title: || t!(help_solo_title), text: || t!(help_solo) }],
    change_name: |kind, who| kind.parse::<DeckChangeKind>().is_ok().then(|| t!(deck_change, kind, who)),
    ..Feature::NONE
};
inventory::submit!(FEATURE);

choices! {
    OddsChoice for OracleOdds {
        VeryUnlikely "very unlikely" => OracleOdds::VeryUnlikely,
        Unlikely "unlikely" => OracleOdds::Unlikely,
        Even "even" => OracleOdds::Even,
        Likely "likely" => OracleOdds::Likely,
        VeryLikely "very likely" => OracleOdds::VeryLikely,
    }
}

#[poise::command(slash_command)]
async fn oracle(
    ctx: Context<'_>,
    #[max_length = 300] question: String,
    odds: Option<OddsChoice>,
    secret: Option<bool>,
) -> CommandResult {
    let call = Call::of(ctx).await;
    let odds = odds.map(OddsChoice::value).unwrap_or_default();
    call.respond(view::asked(&call.act(|tx| Box::pin(table::oracle::ask(tx, &question, odds, secret))).await?)).await
}

#[poise::command(slash_command)]
async fn draw(
    ctx: Context<'_>,
    #[min = 1]
    #[max = 52]
    count: Option<u32>,
    shuffle: Option<bool>,
    secret: Option<bool>,
) -> CommandResult {
    let call = Call::of(ctx).await;
    let [shuffles, is_secret] = [shuffle, secret].map(|flag| flag == Some(true));
    let count = count.unwrap_or((!shuffles).into()) as usize;
    let drawn = call.act(|tx| Box::pin(deck::draw(tx, count, shuffles, is_secret))).await?;
    call.respond(view::drawn(&drawn, shuffles).privately(is_secret)).await
}
