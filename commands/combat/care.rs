//! `/damage`, `/heal`, `/time` and `/status`.

use super::{party, refusals, who_lists, whos};
use crate::{
    commands::{
        base::{Call, Context, Done, Failure, Live, Response},
        init, roll,
    },
    rules::notation::Typed,
    table::{
        combat::{
            Scene,
            care::{self, Harm},
            status as overview,
        },
        dispatch,
        fights::Fight,
        time::Elapsed,
    },
};

async fn change(call: &Call<'_>, target: Option<&str>, harm: Harm<'_>, heals: bool) -> Done {
    if harm == Harm::default() {
        return Err(Failure::refused(refusals::no_harm(heals)));
    }
    let changed = call.act(|tx| Box::pin(care::change(tx, target, harm, heals))).await?;
    call.respond(Response::send(party::changed(&changed, harm, heals)).stale([Live::here::<Fight>()])).await
}

/// Give damage, stress or an injury to a character or the party
#[poise::command(slash_command)]
pub async fn damage(
    ctx: Context<'_>,
    #[description = "Points of damage"]
    #[min = 0]
    #[max = 999]
    damage: Option<u32>,
    #[description = "Names with commas, or party; you if you leave it out"]
    #[autocomplete = "who_lists"]
    #[max_length = 500]
    target: Option<String>,
    #[description = "Points of stress"]
    #[min = 0]
    #[max = 999]
    stress: Option<u32>,
    #[description = "Such as Bad knee -1 mobility, or Leak lethal stretch"]
    #[max_length = 300]
    injury: Option<String>,
) -> Done {
    let harm = Harm { damage: damage.unwrap_or(0), stress: stress.unwrap_or(0), injury: injury.as_deref() };
    change(&Call::of(ctx).await, target.as_deref(), harm, false).await
}

/// Take off damage, stress or an injury, or roll Medical Aid on a patient
#[poise::command(slash_command)]
pub async fn heal(
    ctx: Context<'_>,
    #[description = "Points of damage"]
    #[min = 0]
    #[max = 999]
    damage: Option<u32>,
    #[description = "Names with commas, or party; you if you leave it out"]
    #[autocomplete = "who_lists"]
    #[max_length = 500]
    target: Option<String>,
    #[description = "Points of stress"]
    #[min = 0]
    #[max = 999]
    stress: Option<u32>,
    #[description = "The injury or condition that is over"]
    #[max_length = 100]
    injury: Option<String>,
    #[description = "Roll your Medical Aid on the target instead"] aid: Option<bool>,
    #[description = "For Medical Aid: a modifier such as +1, or ratings"]
    #[max_length = 300]
    modifier: Option<String>,
    #[description = "For Medical Aid: the medic"]
    #[rename = "as"]
    #[autocomplete = "whos"]
    #[max_length = 100]
    character: Option<String>,
) -> Done {
    let (call, harm) = (
        Call::of(ctx).await,
        Harm { damage: damage.unwrap_or(0), stress: stress.unwrap_or(0), injury: injury.as_deref() },
    );
    match (aid == Some(true), harm == Harm::default()) {
        (false, _) if modifier.is_none() && character.is_none() => {
            return change(&call, target.as_deref(), harm, true).await;
        }
        (true, true) => {}
        _ => return Err(Failure::refused(refusals::no_harm(true))),
    }
    let typed = match modifier.as_deref().unwrap_or_default().trim() {
        number if number.parse::<u8>().is_ok() => Typed { modifier: Some(number), ..Typed::default() },
        dice => Typed { dice, ..Typed::default() },
    };
    let typed = typed.read()?;
    let made = call.act(|tx| Box::pin(care::aid(tx, character.as_deref(), target.as_deref(), &typed))).await?;
    call.respond(roll::announce(&call, &made).stale([Live::here::<Fight>()])).await
}

/// Show the time, or as a referee, let some pass and call for death rolls
#[poise::command(slash_command)]
pub async fn time(
    ctx: Context<'_>,
    #[description = "Stretches that pass"]
    #[min = 0]
    #[max = 100]
    stretches: Option<u32>,
    #[description = "Shifts that pass"]
    #[min = 0]
    #[max = 100]
    shifts: Option<u32>,
    #[description = "Rounds that pass outside a fight"]
    #[min = 0]
    #[max = 100]
    rounds: Option<u32>,
) -> Done {
    let call = Call::of(ctx).await;
    let [rounds, stretches, shifts] = [rounds, stretches, shifts].map(|count| count.unwrap_or(0).min(100));
    let elapsed = Elapsed { rounds, stretches, shifts };
    if elapsed == Elapsed::default() {
        return call.respond(party::time(call.act(|tx| Box::pin(crate::table::time::now(tx))).await?, false)).await;
    }
    let (time, due) = call.act(|tx| Box::pin(dispatch::pass_time(tx, elapsed))).await?;
    let response = Response::send(party::time(time, true))
        .and(due.request.map(|request| Response::show_anew(Live::of::<Scene>(request))))
        .and(due.private.map(|seen| init::board::private(&seen, None)));
    call.respond(response).await
}

/// The party at a glance, and who is being waited for
#[poise::command(slash_command)]
pub async fn status(ctx: Context<'_>) -> Done {
    let call = Call::of(ctx).await;
    call.respond(party::status(&call.act(|tx| Box::pin(overview::status(tx))).await?)).await
}
