//! `/damage`, `/heal` and `/status`.

use super::{party, suggest_participant_lists, suggest_participants};
use crate::{
    commands::{
        base::{Call, CommandResult, Context, HandlerResult, LiveRecord, Response},
        classic,
        hazard::{self, FireChoice},
        roll,
        shared::choices::BodyLocationChoice,
    },
    rules::{game::Game, notation::RollInput},
    table::{
        classic::health::ClassicHarm,
        combat::{
            CombatRefusal,
            care::{self, AidKind, HealthChange},
            hazards::Hazard,
            status as overview,
        },
        fights::Fight,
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
    fire: Option<FireChoice>,
    #[min = 1]
    #[max = 999]
    fall: Option<u32>,
    #[min = 0]
    #[max = 4]
    jump: Option<u32>,
    #[min = 1]
    #[max = 100]
    rads: Option<u32>,
) -> CommandResult {
    let call = Call::of(ctx).await;
    let harm = HealthChange { damage: damage.unwrap_or(0), stress: stress.unwrap_or(0), injury: injury.as_deref() };
    let falling = fall.map(|meters| Hazard::Fall { meters, successes: jump.unwrap_or(0) });
    let hazards = Vec::from_iter([fire.map(FireChoice::value), falling, rads.map(Hazard::Rads)].into_iter().flatten());
    match hazards[..] {
        _ if jump.is_some() && fall.is_none() => Err(CombatRefusal::OneHazard.into()),
        [] => change(&call, target.as_deref(), harm, location, false).await,
        [only] if harm == HealthChange::default() && location.is_none() => {
            let game = classic::game_of(&call, target.as_deref()).await?;
            let is_classic = game != Game::Fourth;
            let given = [("fire", fire.is_some()), ("fall", fall.is_some()), ("rads", rads.is_some())];
            classic::need_none_of(game, &given.map(|(option, is_given)| (option, is_given && is_classic)))?;
            call.respond(hazard::apply(&call, target.as_deref(), only).await?).await
        }
        _ => Err(CombatRefusal::OneHazard.into()),
    }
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
pub async fn status(ctx: Context<'_>, public: Option<bool>) -> CommandResult {
    let call = Call::of(ctx).await;
    call.respond(show_status(&call, public == Some(true)).await?).await
}

pub async fn show_status(call: &Call<'_>, is_public: bool) -> HandlerResult {
    let pages = party::status(&call.act(|tx| Box::pin(overview::status(tx, is_public))).await?);
    Ok(Vec::from_iter(pages.into_iter().map(|page| page.privately(!is_public))).into())
}
