//! `/campaign`.

mod earlier;
mod help;
mod language;
mod options;
pub mod transfer;
pub mod view;

use self::options::RuleOptionRefusal;
use crate::{
    commands::{
        base::LiveRecord,
        shared::choices::{StarterChoice, choices},
    },
    table::{Pace, fights::Fight, nudges},
};
use poise::serenity_prelude as serenity;
use strum::VariantArray;

use crate::{
    commands::base::{
        ButtonHandlers, Call, CommandError, CommandResult, Context, Feature, Response,
        names::{Suggestions, matching, offer, other_option},
    },
    discord::message::Reply,
    rules::options::{Preset, Rule, named},
    table::{
        CampaignId, CampaignSettings, Referee, RoleId, UserId,
        campaign::{self as campaigns, directory},
        fights,
    },
};

const FEATURE: Feature = Feature {
    commands: &[campaign],
    actions: ButtonHandlers::of::<earlier::EarlierAction>(),
    help: help::PAGES,
    after_command: Some(|call| Box::pin(earlier::offer_once(call))),
    ..Feature::NONE
};
inventory::submit!(FEATURE);

#[poise::command(
    slash_command,
    subcommands(
        "show",
        "rules",
        "settings",
        "morale",
        "referee",
        "create",
        "tie",
        "check",
        "transfer::export",
        "transfer::import",
        "transfer::erase"
    )
)]
pub async fn campaign(_: Context<'_>) -> CommandResult {
    Err(CommandError::outdated())
}

#[poise::command(slash_command)]
async fn show(ctx: Context<'_>) -> CommandResult {
    let call = Call::of(ctx).await;
    let (id, settings) = call.act(|tx| Box::pin(campaigns::show(tx))).await?;
    let directory = call.app.table.directory(call.caller.scope).await?;
    let reply = view::show(&call.caller, &directory, id, &settings, call.app.table.retention);
    call.respond(Response::send(reply).and(earlier::list(&call).await?)).await
}

#[derive(Clone, Copy, poise::ChoiceParameter)]
enum PresetChoice {
    #[name = "standard"]
    Standard,
    #[name = "alpha"]
    Alpha,
    #[name = "primer"]
    Primer,
}

async fn option_names(_: Context<'_>, typed: &str) -> Suggestions {
    offer(matching(typed, Rule::VARIANTS.iter().map(Rule::to_string)))
}

async fn option_values(ctx: Context<'_>, typed: &str) -> Suggestions {
    let rule = other_option(ctx, "option").and_then(named::<Rule>);
    offer(matching(typed, rule.map(Rule::values).unwrap_or_default()))
}

#[poise::command(slash_command)]
async fn rules(
    ctx: Context<'_>,
    preset: Option<PresetChoice>,
    #[autocomplete = "option_names"]
    #[max_length = 100]
    option: Option<String>,
    #[autocomplete = "option_values"]
    #[max_length = 100]
    value: Option<String>,
) -> CommandResult {
    let call = Call::of(ctx).await;
    let preset = preset.map(|preset| match preset {
        PresetChoice::Standard => Preset::Standard,
        PresetChoice::Alpha => Preset::Alpha,
        PresetChoice::Primer => Preset::Primer,
    });
    let rule = option.as_deref().and_then(named::<Rule>);
    if rule.is_none() && (option.is_some() || value.is_some()) {
        let refusal =
            option.map_or(RuleOptionRefusal::ValueWithoutOption, |typed| RuleOptionRefusal::UnknownOption { typed });
        return Err(refusal.into());
    }
    let change = rule.zip(value.as_deref());
    let reply = if preset.is_none() && change.is_none() {
        let (_, settings) = call.act(|tx| Box::pin(campaigns::show(tx))).await?;
        rule.map_or_else(|| options::all(settings.rules), |rule| options::one(settings.rules, rule)).privately(true)
    } else {
        let set = move |settings: &mut CampaignSettings| campaigns::set_rules(settings, preset, change);
        let settings = call.act(|tx| Box::pin(campaigns::configure(tx, set))).await?;
        options::changed(settings.rules, rule.filter(|_| preset.is_none()))
    };
    call.respond(reply).await
}

choices! {
    PaceChoice for Pace {
        Live "live" => Pace::Live,
        Post "post" => Pace::Post,
    }
}

#[poise::command(slash_command)]
async fn settings(
    ctx: Context<'_>,
    reaction: Option<bool>,
    odds: Option<bool>,
    starter: Option<StarterChoice>,
    actions: Option<bool>,
    pace: Option<PaceChoice>,
    #[min = 0]
    #[max = 336]
    remind: Option<u32>,
    language: Option<language::LanguageChoice>,
) -> CommandResult {
    let call = Call::of(ctx).await;
    let language = language.map(|choice| choice.0);
    let changing = reaction.is_some()
        || odds.is_some()
        || starter.is_some()
        || actions.is_some()
        || pace.is_some()
        || remind.is_some()
        || language.is_some();
    let set = move |settings: &mut CampaignSettings| {
        settings.offer_reaction = reaction.unwrap_or(settings.offer_reaction);
        settings.starter = starter.map_or(settings.starter, StarterChoice::value);
        settings.ignore_actions = actions.map_or(settings.ignore_actions, |count| !count);
        settings.pace = pace.map_or(settings.pace, PaceChoice::value);
        settings.reminder_hours = remind.or(settings.reminder_hours).filter(|&hours| hours > 0);
        settings.language = language.unwrap_or(settings.language);
        settings.hide_odds = odds.map_or(settings.hide_odds, |show| !show);
        Ok(())
    };
    let settings = if changing {
        call.act(|tx| Box::pin(nudges::configure(tx, set))).await?
    } else {
        call.act(|tx| Box::pin(campaigns::show(tx))).await?.1
    };
    let board = (pace.is_some() || language.is_some()).then(LiveRecord::here::<Fight>);
    call.respond(Response::send(view::settings(&call, &settings).privately(!changing)).stale(board)).await
}

#[poise::command(slash_command)]
async fn morale(ctx: Context<'_>, rating: super::gear::RatingChoice) -> CommandResult {
    let call = Call::of(ctx).await;
    let set = move |settings: &mut CampaignSettings| {
        settings.morale = rating.into();
        Ok(())
    };
    let settings = call.act(|tx| Box::pin(campaigns::configure(tx, set))).await?;
    call.respond(Reply::public(view::morale(&settings))).await
}

#[poise::command(slash_command)]
async fn referee(
    ctx: Context<'_>,
    user: Option<serenity::User>,
    role: Option<serenity::Role>,
    remove: Option<bool>,
) -> CommandResult {
    let call = Call::of(ctx).await;
    let named =
        [user.map(|user| Referee::User(UserId(user.id.get()))), role.map(|role| Referee::Role(RoleId(role.id.get())))];
    let named: Vec<Referee> = named.into_iter().flatten().collect();
    let settings = match named[..] {
        [] => call.act(|tx| Box::pin(campaigns::show(tx))).await?.1,
        _ => call.act(|tx| Box::pin(campaigns::name_referees(tx, &named, remove == Some(true)))).await?,
    };
    call.respond(view::referees(&call.caller, &settings, !named.is_empty())).await
}

#[poise::command(slash_command)]
async fn create(ctx: Context<'_>, #[max_length = 100] name: String) -> CommandResult {
    let mut call = Call::of(ctx).await;
    call.caller.campaign = Some(CampaignId::MAIN);
    let name = call.act(|tx| Box::pin(directory::create(tx, &name))).await?;
    call.respond(view::created(&name)).await
}

async fn campaign_names(ctx: Context<'_>, typed: &str) -> Suggestions {
    let call = Call::of(ctx).await;
    let directory = call.app.table.directory(call.caller.scope).await.ok().filter(|_| call.caller.manages_server());
    offer(matching(typed, directory.into_iter().flat_map(|directory| directory.names.into_values())))
}

#[poise::command(slash_command, rename = "use")]
async fn tie(
    ctx: Context<'_>,
    #[autocomplete = "campaign_names"]
    #[max_length = 100]
    name: String,
) -> CommandResult {
    let mut call = Call::of(ctx).await;
    call.act(|tx| Box::pin(fights::need_no_fight(tx))).await?;
    call.caller.campaign = Some(CampaignId::MAIN);
    let name = call.act(|tx| Box::pin(directory::tie(tx, &name))).await?;
    call.respond(view::tied(&call.caller, &name)).await
}

#[poise::command(slash_command)]
async fn check(ctx: Context<'_>) -> CommandResult {
    let call = Call::of(ctx).await;
    let seems_open = call.caller.parent.is_some() && call.may(serenity::Permissions::VIEW_CHANNEL);
    let is_closed_thread = seems_open && !call.bot_can_open_channel().await?;
    let (_, settings) = call.act(|tx| Box::pin(campaigns::show(tx))).await?;
    call.respond(view::check(&call, &settings, is_closed_thread)).await
}
