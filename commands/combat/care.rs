//! `/damage`, `/heal`, `/time` and `/status`.

use super::{party, suggest_participant_lists, suggest_participants};
use crate::{
    commands::{
        base::{Call, CommandResult, Context, HandlerResult, LiveRecord, Response},
        classic, init, roll,
        shared::choices::BodyLocationChoice,
    },
    limits::TIME_UNITS_PER_COMMAND,
    rules::{game::Game, notation::RollInput},
    table::{
        classic::health::ClassicHarm,
        combat::{
            CombatRefusal, Scene,
            care::{self, AidKind, HealthChange},
            status as overview,
        },
        dispatch,
        fights::Fight,
        time::ElapsedTime,
    },
};

async fn change(
    call: &Call<'_>,
    target: Option<&str>,
    harm: HealthChange<'_>,
    location: Option<BodyLocationChoice>,
    heals: bool,
) -> CommandResult {
    if harm == HealthChange::default() {
        return Err(if heals { CombatRefusal::NeedsHealingOrAid } else { CombatRefusal::NeedsDamageAmount }.into());
    }
    let game = classic::game_of(call, target).await?;
    if game != Game::Fourth {
        classic::need_none_of(game, &[("stress", harm.stress > 0), ("injury", harm.injury.is_some())])?;
        let points = harm.damage.cast_signed() * if heals { -1 } else { 1 };
        let harm = ClassicHarm { points, location: location.map(BodyLocationChoice::value) };
        return call.respond(classic::health::change(call, game, target, harm).await?).await;
    }
    classic::need_none_of(game, &[("location", location.is_some())])?;
    let changed = call.act(|tx| Box::pin(care::change(tx, target, harm, heals))).await?;
    call.respond(Response::send(party::changed(&changed, harm, heals)).stale([LiveRecord::here::<Fight>()])).await
}

#[poise::command(slash_command)]
pub async fn damage(
    ctx: Context<'_>,
    #[min = 0]
    #[max = 999]
    damage: Option<u32>,
    #[autocomplete = "suggest_participant_lists"]
    #[max_length = 500]
    target: Option<String>,
    #[min = 0]
    #[max = 999]
    stress: Option<u32>,
    #[max_length = 300] injury: Option<String>,
    location: Option<BodyLocationChoice>,
) -> CommandResult {
    let harm = HealthChange { damage: damage.unwrap_or(0), stress: stress.unwrap_or(0), injury: injury.as_deref() };
    change(&Call::of(ctx).await, target.as_deref(), harm, location, false).await
}

#[poise::command(slash_command)]
pub async fn heal(
    ctx: Context<'_>,
    #[min = 0]
    #[max = 999]
    damage: Option<u32>,
    #[autocomplete = "suggest_participant_lists"]
    #[max_length = 500]
    target: Option<String>,
    #[min = 0]
    #[max = 999]
    stress: Option<u32>,
    #[max_length = 100] injury: Option<String>,
    aid: Option<bool>,
    #[max_length = 300] modifier: Option<String>,
    #[rename = "as"]
    #[autocomplete = "suggest_participants"]
    #[max_length = 100]
    character: Option<String>,
    rally: Option<bool>,
    location: Option<BodyLocationChoice>,
) -> CommandResult {
    let call = Call::of(ctx).await;
    let harm = HealthChange { damage: damage.unwrap_or(0), stress: stress.unwrap_or(0), injury: injury.as_deref() };
    let kind = match (aid == Some(true), rally == Some(true), harm == HealthChange::default()) {
        (false, false, _) if modifier.is_none() && character.is_none() => {
            return change(&call, target.as_deref(), harm, location, true).await;
        }
        (true, false, true) => AidKind::FirstAid,
        (false, true, true) => AidKind::Rally,
        _ => return Err(CombatRefusal::NeedsHealingOrAid.into()),
    };
    let game = classic::game_of(&call, target.as_deref()).await?;
    let option = if kind == AidKind::Rally { "rally" } else { "aid" };
    classic::need_none_of(game, &[(option, game != Game::Fourth), ("location", location.is_some())])?;
    let typed = match modifier.as_deref().unwrap_or_default().trim() {
        number if number.parse::<u8>().is_ok() => RollInput { modifier: Some(number), ..RollInput::default() },
        dice => RollInput { dice, ..RollInput::default() },
    };
    let typed = typed.read()?;
    let made = call.act(|tx| Box::pin(care::aid(tx, kind, character.as_deref(), target.as_deref(), &typed))).await?;
    call.respond(roll::announce(&call, &made).stale([LiveRecord::here::<Fight>()])).await
}

#[poise::command(slash_command)]
pub async fn time(
    ctx: Context<'_>,
    #[min = 0]
    #[max = 100]
    stretches: Option<u32>,
    #[min = 0]
    #[max = 100]
    shifts: Option<u32>,
    #[min = 0]
    #[max = 100]
    rounds: Option<u32>,
) -> CommandResult {
    let call = Call::of(ctx).await;
    let [rounds, stretches, shifts] =
        [rounds, stretches, shifts].map(|count| count.unwrap_or(0).min(TIME_UNITS_PER_COMMAND));
    let elapsed = ElapsedTime { rounds, stretches, shifts };
    if elapsed == ElapsedTime::default() {
        return call.respond(party::time(call.act(|tx| Box::pin(crate::table::time::now(tx))).await?, false)).await;
    }
    let (time, due) = call.act(|tx| Box::pin(dispatch::pass_time(tx, elapsed))).await?;
    let response = Response::send(party::time(time, true))
        .and(due.request.map(|request| Response::show_anew(LiveRecord::of::<Scene>(request))))
        .and(due.private.map(|seen| init::board::private(&seen, None)));
    call.respond(response).await
}

#[poise::command(slash_command)]
pub async fn status(ctx: Context<'_>, public: Option<bool>) -> CommandResult {
    let call = Call::of(ctx).await;
    call.respond(show_status(&call, public == Some(true)).await?).await
}

pub async fn show_status(call: &Call<'_>, is_public: bool) -> HandlerResult {
    let pages = party::status(&call.act(|tx| Box::pin(overview::status(tx, is_public))).await?);
    Ok(Vec::from_iter(pages.into_iter().map(|page| page.privately(!is_public))).into())
}
