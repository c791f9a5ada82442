//! The rest of a firefight. This file has the buttons of a scene, and keeps its one message up to date.

pub mod asks;
pub mod attack;
mod blows;
pub mod care;
pub mod party;
pub mod refusals;
pub mod view;

use super::{
    Call, Context, Control, Done, Failure, init,
    message::Reply,
    names::{self, Suggestions},
    roll,
};
use crate::{
    rules::{notation::Notation, pool::Pool},
    table::{
        self, Id, Refusal,
        combat::{self as scenes, CombatRefusal, Shown, nerve, requests, who},
        fights::turns,
        rolls::Made,
    },
};

/// After this, whoever a scene waits for has stopped watching it, and is pinged again.
const WATCHED_MICROS: u64 = 120_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum SceneAction {
    /// Its step is 1 to block, and 0 not to.
    Declare,
    Block,
    /// Its step is twice the extra hits, and 1 more if the roll was pushed.
    Spend,
    Apply,
    ApplyNext,
    /// Its step is 1 to leave out the unit's morale.
    Cuf,
    /// Its step is 1 to roll for someone else.
    Answer,
    Skip,
    Details,
    ShowAgain,
}

pub async fn whos(ctx: Context<'_>, typed: &str) -> Suggestions {
    names::suggest(ctx, typed, |tx| Box::pin(who::names(tx))).await
}

pub async fn who_lists(ctx: Context<'_>, typed: &str) -> Suggestions {
    let all = names::listed(&Call::of(ctx).await, |tx| Box::pin(who::names(tx))).await;
    names::offer_last(typed, [table::characters::PARTY.to_owned()].into_iter().chain(all).collect())
}

async fn step(
    tx: &mut table::Tx<'_>,
    action: SceneAction,
    control: &Control,
    picked: Option<&String>,
) -> table::Result<(Shown, Option<Made>)> {
    let (id, step) = (control.record, control.step);
    // A menu's value is the dice of someone with no sheet, or stands in for the step.
    let pool: Option<Pool> = picked.and_then(|dice| Some(dice.parse::<Notation>().ok()?.check().ok()?.pool));
    if picked.is_some() && pool.is_none() && action != SceneAction::Spend {
        return Err(CombatRefusal::Outdated.into());
    }
    let shown = match action {
        SceneAction::Declare => scenes::attack::declare(tx, id, step == 1).await?,
        SceneAction::Block => scenes::attack::roll_block(tx, id, pool.as_ref()).await?,
        SceneAction::Spend => {
            let step = picked.map_or(step, |step| step.parse().unwrap_or(u64::MAX));
            scenes::attack::spend(tx, id, u32::try_from(step / 2).unwrap_or(u32::MAX), step % 2 == 1).await?
        }
        SceneAction::Apply | SceneAction::ApplyNext => scenes::blows::apply(tx, id, step).await?,
        SceneAction::Cuf => nerve::answer(tx, id, step == 1, pool.as_ref()).await?,
        SceneAction::Answer => return requests::answer(tx, id, step == 1, pool.as_ref()).await,
        SceneAction::Skip => scenes::skip(tx, id).await?,
        SceneAction::Details => scenes::details(tx, id).await?,
        SceneAction::ShowAgain => scenes::show(tx, id).await?,
    };
    Ok((shown, None))
}

pub async fn pressed(call: &Call<'_>, action: SceneAction, control: &Control, picked: &[String]) -> Done {
    let stepping = call.app.table.act(&call.seat, |tx| Box::pin(step(tx, action, control, picked.first())));
    let (shown, made) = match call.patiently(stepping).await {
        Ok(stepped) => stepped,
        Err(table::Error::Refused(Refusal::Combat(CombatRefusal::NeedsDice))) => {
            return call.answer(&view::which_dice(*control)).await;
        }
        // A second press, perhaps after a lost answer, shows what is stored.
        Err(table::Error::Refused(Refusal::Combat(CombatRefusal::Outdated))) => {
            let shown = load(call, control.record).await?;
            let elsewhere = shown.message.is_some_and(|own| Some(own) != call.source());
            return call.update(&view::scene(&shown).privately(elsewhere)).await;
        }
        Err(error) => return Err(error.into()),
    };
    match action {
        SceneAction::Details => return call.answer(&view::details(&shown)).await,
        SceneAction::ShowAgain => return present(call, &shown, true).await,
        _ => present(call, &shown, false).await?,
    }
    if let Some(made) = made {
        roll::announce(call, &made).await?;
    }
    if let (SceneAction::ApplyNext, Some(turn)) = (action, shown.turn) {
        let changed = call.app.table.act(&call.later(), |tx| Box::pin(turns::next(tx, Some(turn), false))).await?;
        return init::publish(call, &changed).await;
    }
    Ok(())
}

async fn load(call: &Call<'_>, id: Id) -> Result<Shown, Failure> {
    Ok(call.app.table.act(&call.later(), |tx| Box::pin(scenes::show(tx, id))).await?)
}

pub async fn present_stored(call: &Call<'_>, id: Id) -> Done {
    present(call, &load(call, id).await?, call.source().is_none()).await
}

pub async fn post_stored(call: &Call<'_>, id: Id) -> Done {
    post(call, &load(call, id).await?).await
}

/// Shows a scene in a new message, which is its own from now on.
async fn post(call: &Call<'_>, shown: &Shown) -> Done {
    if let Some(message) = call.send(&view::scene(shown)).await? {
        call.quietly(&call.later(), |tx| Box::pin(scenes::posted(tx, shown.scene.id, message))).await;
    }
    if let Some(old) = shown.message {
        call.refresh(old, &view::moved()).await;
    }
    Ok(())
}

/// Answers with a scene: in its own message where that can be edited, and otherwise, or with `anew`, in a new one.
pub async fn present(call: &Call<'_>, shown: &Shown, anew: bool) -> Done {
    let reply: Reply = view::scene(shown);
    let in_place = call.source().is_some() && !call.source_is_private();
    let edited = match shown.message.filter(|_| !anew) {
        _ if in_place && !anew => {
            call.update(&reply).await?;
            if let Some(own) = shown.message.filter(|&own| Some(own) != call.source()) {
                call.refresh(own, &reply).await;
            }
            true
        }
        Some(own) => {
            call.update(&view::done()).await?;
            call.refresh(own, &reply).await
        }
        None if view::names_the_hidden(shown) => {
            roll::keep_options_private(call).await?;
            false
        }
        None => false,
    };
    let stale = call.seat.event.is_some_and(|event| event.micros() > shown.scene.began().0 + WATCHED_MICROS);
    if !edited {
        post(call, shown).await?;
    } else if let Some(nudge) = view::nudge(shown, call.seat.who.id).filter(|_| stale) {
        // An edit notifies no one.
        call.answer(&nudge).await?;
    }
    if shown.scene.blows.iter().any(|blow| blow.applied) || shown.rolls.values().any(|it| it.record.roll.pushed) {
        init::refresh_board(call).await;
    }
    Ok(())
}

/// Brings a scene's message up to date after something else changed it.
pub async fn refresh(call: &Call<'_>, id: Id) {
    let seat = call.later();
    let (message, reply) = match call.quietly(&seat, |tx| Box::pin(scenes::show_or_message(tx, id))).await {
        Some(Ok(shown)) => (shown.message, view::scene(&shown)),
        Some(Err((message, rolls))) => (message, view::undone(&rolls)),
        None => return,
    };
    if let Some(message) = message {
        call.refresh(message, &reply).await;
    }
}
