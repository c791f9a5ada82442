//! Pushing by a reaction.

use poise::serenity_prelude::Reaction;

use super::{RollAction, live, view};
use crate::{
    commands::base::{Call, CommandError, HandlerResult, Response},
    discord::control::Control,
    table::{
        CampaignId, MessageId, RollId, dispatch,
        rolls::{PushDecision, RollPurpose, RollRefusal, VisibleRoll},
    },
};

pub async fn push(call: &mut Call<'_>, reaction: &Reaction) -> HandlerResult {
    let message = MessageId::from(reaction.message_id);
    let Some((campaign, id)) = find_roll(call, message).await? else { return Ok(Response::default()) };
    call.caller.campaign = Some(campaign);
    let mut pushed = try_push(call, id).await;
    if let (Err(failure), Some(member), Some(server)) = (&pushed, &reaction.member, reaction.guild_id)
        && let Some(RollRefusal::NotYours(_)) = failure.refusal()
    {
        call.caller.rights = Some(call.member_rights(member, server).await?);
        pushed = try_push(call, id).await;
    }
    let rolled = pushed?;
    call.caller.parent = rolled.fight_channel;
    let has_own_message = rolled.is_public() && !matches!(rolled.purpose, RollPurpose::Within(_));
    let reply = view::roll(&rolled);
    let edit = has_own_message
        .then(|| Response::try_edit((call.caller.channel, message), reply.clone(), Response::default(), reply.into()));
    Ok(Response::from(edit).stale(live::shown_elsewhere(&rolled)))
}

async fn try_push(call: &Call<'_>, roll: RollId) -> Result<VisibleRoll, CommandError> {
    Ok(call.act(|tx| Box::pin(dispatch::decide(tx, roll, PushDecision::Push(None)))).await?.0)
}

/// A reaction does not say which campaign it is in.
async fn find_roll(call: &Call<'_>, message: MessageId) -> Result<Option<(CampaignId, RollId)>, CommandError> {
    let table = &call.app.table;
    for campaign in table.directory(call.caller.scope).await?.names.into_keys() {
        let caller = call.caller.for_follow_up(campaign);
        if let Some(roll) = table.act(&caller, |tx| Box::pin(dispatch::roll_in_message(tx, message))).await? {
            return Ok(Some((campaign, roll)));
        }
    }
    Ok(pushed_by(call, message).await)
}

/// The roll behind a message's Push button. A reaction can come before we have stored the message's id.
async fn pushed_by(call: &Call<'_>, message: MessageId) -> Option<(CampaignId, RollId)> {
    let message = call.fetch(message).await?;
    let push = message.controls_of().find(|control: &Control<RollAction>| control.action == RollAction::Push)?;
    Some((push.campaign, push.record.into()))
}
