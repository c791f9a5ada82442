//! Pushing by a reaction.

use poise::serenity_prelude::Reaction;

use super::{RollAction, live, view};
use crate::{
    commands::base::{Call, Failure, Handled, Response},
    discord::control::Control,
    table::{
        CampaignId, Id, MessageId, dispatch,
        rolls::{Decision, Purpose, RollRefusal, Rolled},
    },
};

pub async fn push(call: &mut Call<'_>, reaction: &Reaction) -> Handled {
    let message = MessageId::from(reaction.message_id);
    let Some((campaign, id)) = find_roll(call, message).await? else { return Ok(Response::default()) };
    call.seat.campaign = Some(campaign);
    let mut pushed = try_push(call, id).await;
    if let (Err(failure), Some(member), Some(server)) = (&pushed, &reaction.member, reaction.guild_id)
        && let Some(RollRefusal::NotYours(_)) = failure.refusal()
    {
        call.seat.standing = Some(call.standing_of(member, server).await?);
        pushed = try_push(call, id).await;
    }
    let rolled = pushed?;
    call.seat.parent = rolled.fight_channel;
    let has_own_message = rolled.is_public() && !matches!(rolled.purpose, Purpose::Within(_));
    let reply = view::roll(&rolled);
    let edit = has_own_message
        .then(|| Response::try_edit((call.seat.channel, message), reply.clone(), Response::default(), reply.into()));
    Ok(Response::from(edit).stale(live::shown_elsewhere(&rolled)))
}

async fn try_push(call: &Call<'_>, roll: Id) -> Result<Rolled, Failure> {
    Ok(call.act(|tx| Box::pin(dispatch::decide(tx, roll, Decision::Push(None)))).await?.0)
}

/// A reaction does not say which campaign it is in.
async fn find_roll(call: &Call<'_>, message: MessageId) -> Result<Option<(CampaignId, Id)>, Failure> {
    let table = &call.app.table;
    for campaign in table.directory(call.seat.scope).await?.names.into_keys() {
        let seat = call.seat.afterwards(campaign);
        if let Some(roll) = table.act(&seat, |tx| Box::pin(dispatch::roll_in_message(tx, message))).await? {
            return Ok(Some((campaign, roll)));
        }
    }
    Ok(pushed_by(call, message).await)
}

/// The roll behind a message's Push button. A reaction can come before we have stored the message's id.
async fn pushed_by(call: &Call<'_>, message: MessageId) -> Option<(CampaignId, Id)> {
    let message = call.fetch(message).await?;
    let push = message.controls_of().find(|control: &Control<RollAction>| control.action == RollAction::Push)?;
    Some((push.campaign, push.record))
}
