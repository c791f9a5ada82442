//! `/campaign`.

mod earlier;
mod help;
mod options;
pub mod view;
pub mod whole;

use poise::serenity_prelude as serenity;
use strum::VariantArray;

use crate::{
    commands::base::{
        Actions, Call, Context, Done, Failure, Feature, Response,
        names::{Suggestions, matching, offer, other_option},
    },
    discord::message::Reply,
    rules::options::{Preset, Rule, named},
    table::{
        CampaignId, Referee, RoleId, Settings, UserId,
        campaign::{self as campaigns, directory},
        fights,
    },
};

const FEATURE: Feature = Feature {
    commands: &[campaign],
    actions: Actions::of::<earlier::EarlierAction>(),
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
        "whole::export",
        "whole::import",
        "whole::erase"
    )
)]
pub async fn campaign(_: Context<'_>) -> Done {
    Err(Failure::outdated())
}

/// This channel's campaign, its referees and its rules
#[poise::command(slash_command)]
async fn show(ctx: Context<'_>) -> Done {
    let call = Call::of(ctx).await;
    let (id, settings) = call.act(|tx| Box::pin(campaigns::show(tx))).await?;
    let directory = call.app.table.directory(call.seat.scope).await?;
    let reply = view::show(&call.seat, &directory, id, &settings, call.app.table.keeping);
    call.respond(Response::send(reply).and(earlier::list(&call).await?)).await
}

#[derive(Clone, Copy, poise::ChoiceParameter)]
enum PresetChoice {
    #[name = "standard"]
    Standard,
    #[name = "alpha"]
    Alpha,
}

async fn option_names(_: Context<'_>, typed: &str) -> Suggestions {
    offer(matching(typed, Rule::VARIANTS.iter().map(Rule::to_string)))
}

async fn option_values(ctx: Context<'_>, typed: &str) -> Suggestions {
    let rule = other_option(ctx, "option").and_then(named::<Rule>);
    offer(matching(typed, rule.map(Rule::values).unwrap_or_default()))
}

/// Show the rule options, or as a referee, change them
#[poise::command(slash_command)]
async fn rules(
    ctx: Context<'_>,
    #[description = "Set all nine: standard is the released game, alpha the 2020 playtest"] preset: Option<
        PresetChoice,
    >,
    #[description = "The option to read about or change"]
    #[autocomplete = "option_names"]
    #[max_length = 100]
    option: Option<String>,
    #[description = "Its new value"]
    #[autocomplete = "option_values"]
    #[max_length = 100]
    value: Option<String>,
) -> Done {
    let call = Call::of(ctx).await;
    let preset = preset.map(|preset| match preset {
        PresetChoice::Standard => Preset::Standard,
        PresetChoice::Alpha => Preset::Alpha,
    });
    let rule = option.as_deref().and_then(named::<Rule>);
    if rule.is_none() && (option.is_some() || value.is_some()) {
        return Err(Failure::refused(options::which_option(option.as_deref())));
    }
    let change = rule.zip(value.as_deref());
    let reply = if preset.is_none() && change.is_none() {
        let (_, settings) = call.act(|tx| Box::pin(campaigns::show(tx))).await?;
        rule.map_or_else(|| options::all(settings.rules), |rule| options::one(settings.rules, rule)).privately(true)
    } else {
        let set = move |settings: &mut Settings| campaigns::set_rules(settings, preset, change);
        let settings = call.act(|tx| Box::pin(campaigns::configure(tx, set))).await?;
        options::changed(settings.rules, rule.filter(|_| preset.is_none()))
    };
    call.respond(reply).await
}

/// Show the bot's settings here, or as a referee, change them
#[poise::command(slash_command)]
async fn settings(
    ctx: Context<'_>,
    #[description = "Offer the 🔄 reaction under each pushable roll"] reaction: Option<bool>,
    #[description = "Show the odds of a push under each pushable roll"] odds: Option<bool>,
) -> Done {
    let call = Call::of(ctx).await;
    let changing = reaction.is_some() || odds.is_some();
    let set = move |settings: &mut Settings| {
        settings.offer_reaction = reaction.unwrap_or(settings.offer_reaction);
        settings.hide_odds = odds.map_or(settings.hide_odds, |show| !show);
        Ok(())
    };
    let settings = if changing {
        call.act(|tx| Box::pin(campaigns::configure(tx, set))).await?
    } else {
        call.act(|tx| Box::pin(campaigns::show(tx))).await?.1
    };
    call.respond(view::settings(&settings).privately(!changing)).await
}

/// Set the unit's morale, which joins the players' CUF rolls
#[poise::command(slash_command)]
async fn morale(ctx: Context<'_>, #[description = "Its rating"] rating: super::gear::RatingChoice) -> Done {
    let call = Call::of(ctx).await;
    let set = move |settings: &mut Settings| {
        settings.morale = rating.into();
        Ok(())
    };
    let settings = call.act(|tx| Box::pin(campaigns::configure(tx, set))).await?;
    call.respond(Reply::public(view::morale(&settings))).await
}

/// Name a user or a role as referee of this campaign (takes Manage Server)
#[poise::command(slash_command)]
async fn referee(
    ctx: Context<'_>,
    #[description = "A person"] user: Option<serenity::User>,
    #[description = "Everyone with this role"] role: Option<serenity::Role>,
    #[description = "Take the title away instead"] remove: Option<bool>,
) -> Done {
    let call = Call::of(ctx).await;
    let named = [user.map(|it| Referee::User(UserId(it.id.get()))), role.map(|it| Referee::Role(RoleId(it.id.get())))];
    let named: Vec<Referee> = named.into_iter().flatten().collect();
    let settings = match named[..] {
        [] => call.act(|tx| Box::pin(campaigns::show(tx))).await?.1,
        _ => call.act(|tx| Box::pin(campaigns::name_referees(tx, &named, remove == Some(true)))).await?,
    };
    call.respond(view::referees(&call.seat, &settings, !named.is_empty())).await
}

/// Make another campaign in this server (takes Manage Server)
#[poise::command(slash_command)]
async fn create(
    ctx: Context<'_>,
    #[description = "Its name"]
    #[max_length = 100]
    name: String,
) -> Done {
    let mut call = Call::of(ctx).await;
    call.seat.campaign = Some(CampaignId::MAIN);
    let name = call.act(|tx| Box::pin(directory::create(tx, &name))).await?;
    call.respond(view::created(&name)).await
}

async fn campaign_names(ctx: Context<'_>, typed: &str) -> Suggestions {
    let call = Call::of(ctx).await;
    let directory = call.app.table.directory(call.seat.scope).await.ok().filter(|_| call.seat.manages_server());
    offer(matching(typed, directory.into_iter().flat_map(|it| it.names.into_values())))
}

/// Play a campaign in this channel and its threads (takes Manage Server)
#[poise::command(slash_command, rename = "use")]
async fn tie(
    ctx: Context<'_>,
    #[description = "The campaign"]
    #[autocomplete = "campaign_names"]
    #[max_length = 100]
    name: String,
) -> Done {
    let mut call = Call::of(ctx).await;
    call.act(|tx| Box::pin(fights::need_none(tx))).await?;
    call.seat.campaign = Some(CampaignId::MAIN);
    let name = call.act(|tx| Box::pin(directory::tie(tx, &name))).await?;
    call.respond(view::tied(&call.seat, &name)).await
}

/// Which permissions the bot lacks here, and what that stops
#[poise::command(slash_command)]
async fn check(ctx: Context<'_>) -> Done {
    let call = Call::of(ctx).await;
    let seems_open = call.seat.parent.is_some() && call.may(serenity::Permissions::VIEW_CHANNEL);
    let is_closed_thread = seems_open && !call.bot_can_open_channel().await?;
    call.respond(view::check(&call, is_closed_thread)).await
}
