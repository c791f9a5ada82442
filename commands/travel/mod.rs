//! `/travel` and `/time`.

mod buttons;
mod choices;
mod encounter;
mod live;
mod panel;
mod plan;
mod referee;
mod refusals;
mod settings;
mod time;

use self::choices::{RollChoiceOption, RollModeChoice, ShiftChoice, TaskChoice};
use crate::{
    commands::{
        base::{
            ButtonHandlers, Call, CommandError, CommandResult, Context, Feature, HelpPage, Response,
            names::{self, Suggestions},
        },
        character::own_names,
    },
    discord::message::Reply,
    i18n::t,
    rules::travel::{route::Route, tasks::Activity},
    table::{
        time::TimeChangeKind,
        travel::{
            TravelChangeKind, TravelRefusal,
            setup::{self, PlanChange, TravelerPick},
            shift::{OrderRequest, RollChoice, RollersPick, ShiftInput},
            shown::{self, PanelShowing},
        },
    },
};

const FEATURE: Feature = Feature {
    commands: &[travel, time::time],
    actions: ButtonHandlers::of::<buttons::TravelAction>(),
    help: &[HelpPage { topic: "travel", order: 133, title: || t!(help_travel_title), text: || t!(help_travel) }],
    change_name: |kind, who| {
        let is_known = kind.parse::<TravelChangeKind>().is_ok() || kind.parse::<TimeChangeKind>().is_ok();
        is_known.then(|| t!(travel_change, kind, who))
    },
    live: Some(live::PANELS),
    // Nearly any command can change a sheet, a vehicle or the stash.
    after_command: Some(|call| {
        Box::pin(async { if call.has_changes() { live::refresh(call).await } else { Ok(Response::default()) } })
    }),
    ..Feature::NONE
};
inventory::submit!(FEATURE);

async fn member_lists(ctx: Context<'_>, typed: &str) -> Suggestions {
    names::offer_last(typed, names::listed(&Call::of(ctx).await, |tx| Box::pin(setup::member_names(tx))).await)
}

#[poise::command(
    slash_command,
    subcommands(
        "start",
        "go",
        "camp",
        "task",
        "roll",
        "show",
        "end",
        "referee::party",
        "referee::set",
        "referee::condition",
        "referee::encounter",
        "settings::settings"
    )
)]
async fn travel(_: Context<'_>) -> CommandResult {
    Err(CommandError::outdated())
}

#[poise::command(slash_command)]
async fn start(
    ctx: Context<'_>,
    #[max_length = 100] date: Option<String>,
    #[autocomplete = "member_lists"]
    #[max_length = 1000]
    who: Option<String>,
) -> CommandResult {
    let call = Call::of(ctx).await;
    let old_panel = call.act(|tx| Box::pin(setup::start(tx, date.as_deref(), who.as_deref()))).await?;
    call.respond(live::post_panel().and(old_panel.map(Response::delete))).await
}

#[poise::command(slash_command)]
async fn go(
    ctx: Context<'_>,
    #[max_length = 1000] route: Option<String>,
    #[min = 1]
    #[max = 4]
    shifts: Option<u32>,
    on_foot: Option<bool>,
    leave: Option<bool>,
) -> CommandResult {
    let call = Call::of(ctx).await;
    let route: Option<Route> = route.as_deref().map(str::parse).transpose()?;
    let request = OrderRequest {
        activity: Activity::Moving,
        route: route.as_ref(),
        shifts,
        on_foot: on_foot == Some(true),
        leaves_stragglers: leave == Some(true),
    };
    call.respond(live::order(&call, None, request).await?).await
}

#[poise::command(slash_command)]
async fn camp(
    ctx: Context<'_>,
    #[min = 1]
    #[max = 4]
    shifts: Option<u32>,
) -> CommandResult {
    let call = Call::of(ctx).await;
    call.respond(live::order(&call, None, OrderRequest { shifts, ..OrderRequest::of(Activity::Camp) }).await?).await
}

#[poise::command(slash_command)]
async fn task(
    ctx: Context<'_>,
    task: Option<TaskChoice>,
    shift: Option<ShiftChoice>,
    #[rename = "as"]
    #[autocomplete = "own_names"]
    #[max_length = 100]
    character: Option<String>,
    rolls: Option<RollModeChoice>,
    #[max_length = 100] repair: Option<String>,
) -> CommandResult {
    let call = Call::of(ctx).await;
    let change = PlanChange {
        task: task.map(TaskChoice::value),
        shift: shift.map(ShiftChoice::value),
        rolls: rolls.map(RollModeChoice::value),
        repairs: repair.as_deref(),
    };
    let pick = TravelerPick::Named(character.as_deref());
    let shown = call.act(|tx| Box::pin(setup::change_plan(tx, None, pick, change))).await?;
    call.respond(Response::send(plan::view(&shown)).and(shown.resumes.map(live::resume))).await
}

#[poise::command(slash_command)]
async fn roll(
    ctx: Context<'_>,
    choice: Option<RollChoiceOption>,
    #[rename = "as"]
    #[autocomplete = "own_names"]
    #[max_length = 100]
    character: Option<String>,
    everyone: Option<bool>,
    #[min = 0]
    #[max = 4]
    successes: Option<u32>,
) -> CommandResult {
    let call = Call::of(ctx).await;
    let name = character.as_deref();
    let input = match (successes, everyone == Some(true), choice.map(RollChoiceOption::value)) {
        (Some(successes), false, None) => ShiftInput::Rule { name, successes },
        (None, true, None) if name.is_none() => {
            ShiftInput::Tap { rollers: RollersPick::Everyone, choice: RollChoice::RollAndKeep, seen: None }
        }
        (None, false, choice) => ShiftInput::Tap {
            rollers: name.map_or(RollersPick::Own, RollersPick::Named),
            choice: choice.unwrap_or(RollChoice::Roll),
            seen: None,
        },
        _ => return Err(TravelRefusal::OneWayToRoll.into()),
    };
    call.respond(live::advance(&call, None, input).await?).await
}

#[poise::command(slash_command)]
async fn show(ctx: Context<'_>) -> CommandResult {
    let call = Call::of(ctx).await;
    let response = match call.act(|tx| Box::pin(shown::show(tx))).await? {
        PanelShowing::Here { old_panel } => live::post_panel_silently().and(old_panel.map(Response::delete)),
        PanelShowing::PrivateCopy(journey) => panel::private_copy(&journey).into(),
    };
    call.respond(response).await
}

#[poise::command(slash_command)]
async fn end(ctx: Context<'_>) -> CommandResult {
    let call = Call::of(ctx).await;
    let hexes = call.act(|tx| Box::pin(setup::end(tx))).await?;
    call.respond(Reply::public(t!(travel_ended, hexes))).await
}
