//! A roll's own message: posting it, and keeping it up to date.

use poise::serenity_prelude::Permissions;

use super::{PUSH_EMOJI, RollAction, view};
use crate::{
    commands::base::{Call, CommandError, HandlerResult, LiveKind, LiveRecord, Response},
    discord::{existing::ExistingMessage, message::Reply},
    engine::{Durability, record::Record},
    table::{
        MessageId, RollId,
        combat::Scene,
        fights::Fight,
        rolls::{self, NewRoll, RollMessageContent, RollPurpose, RollRecord, VisibleRoll, visible::RollBasis},
    },
};

pub const ROLLS: LiveKind = LiveKind {
    kind: RollRecord::KIND,
    refresh: |call, id| Box::pin(refresh(call, id.into())),
    show: |call, id, _| {
        Box::pin(
            async move { Ok(announce(call, &call.later().act(|tx| Box::pin(rolls::read_new(tx, id.into()))).await?)) },
        )
    },
    mend: |call, id| Box::pin(mend(call, id.into())),
    found: |call, message| Box::pin(found(call, message)),
};

/// Shows a new roll.
pub fn announce(call: &Call<'_>, new_roll: &NewRoll) -> Response {
    let shows_hidden = match new_roll {
        NewRoll::Blind(blind) => blind.for_hidden,
        NewRoll::Seen { rolled, .. } => rolled.is_public() && rolled.involves_hidden,
    };
    Response::from(shows_hidden.then(|| Response::hiding_options(call))).and(post_new(new_roll))
}

fn post_new(new_roll: &NewRoll) -> Response {
    match new_roll {
        NewRoll::Blind(blind) => post(blind.id, view::blind(blind), |_| Response::default()),
        NewRoll::Seen { rolled, offer_reaction } => {
            let reacts = *offer_reaction && rolled.is_public() && rolled.state.is_ok();
            post(rolled.id, view::roll(rolled), move |message| {
                reacts.then(|| Response::react(message, PUSH_EMOJI)).into()
            })
        }
    }
}

/// Shows a roll in a new message, and stores that message's id.
pub(super) fn post(roll: RollId, reply: Reply, next: impl FnOnce(MessageId) -> Response + Send + 'static) -> Response {
    let is_public = !reply.private;
    Response::post(LiveRecord::of::<RollRecord>(roll), reply, move |call, message| {
        Box::pin(async move { Ok(store_message_id(call, roll, message, is_public).await?.and(next(message))) })
    })
}

/// The roll is saved and shown, so a failure here is not the player's concern.
pub(super) async fn store_message_id(
    call: &Call<'_>,
    roll: RollId,
    message: MessageId,
    is_public: bool,
) -> HandlerResult {
    // After a crash, the next start looks for the message, where the bot may read the channel.
    let can_be_found = call.may(Permissions::VIEW_CHANNEL | Permissions::READ_MESSAGE_HISTORY)
        && !call.is_in_private_thread
        && call.has_changes();
    let noting = call.app.table.act(&call.caller, |tx| {
        tx.durability = if can_be_found && is_public { Durability::Deferred } else { Durability::Synced };
        Box::pin(rolls::set_message(tx, roll, message, is_public))
    });
    _ = noting.await.map_err(CommandError::from).inspect_err(CommandError::log);
    Ok(Response::default())
}

async fn refresh(call: &Call<'_>, id: RollId) -> HandlerResult {
    let (edit, scene) = match call.act(|tx| Box::pin(rolls::message_content(tx, id))).await? {
        RollMessageContent::Seen(rolled) => {
            (rolled.message.map(|message| (message, view::roll(&rolled))), rolled.purpose.scene())
        }
        RollMessageContent::Blind { notice, is_undone, scene } => {
            (notice.filter(|_| is_undone).map(|notice| (notice, view::blind_undone())), scene)
        }
    };
    let edit = edit.map(|(message, reply)| Response::edit((call.caller.channel, message), reply));
    Ok(Response::from(edit).stale(scene.map(LiveRecord::of::<Scene>)))
}

async fn mend(call: &Call<'_>, id: RollId) -> HandlerResult {
    match call.act(|tx| Box::pin(rolls::unposted(tx, id))).await? {
        Some(new_roll) => Ok(post_new(&new_roll)),
        None => refresh(call, id).await,
    }
}

async fn found(call: &Call<'_>, message: &ExistingMessage) -> HandlerResult {
    let Some(control) = message.controls_of::<RollAction>().next() else { return Ok(Response::default()) };
    let id = RollId::from(control.record);
    let (own, reply) = match call.act(|tx| Box::pin(rolls::message_content(tx, id))).await? {
        RollMessageContent::Seen(rolled) if matches!(rolled.purpose, RollPurpose::Within(_)) => {
            return Ok(Response::default());
        }
        RollMessageContent::Seen(rolled) if rolled.is_public() => (rolled.message, Some(view::roll(&rolled))),
        RollMessageContent::Seen(_) => return Ok(Response::default()),
        RollMessageContent::Blind { notice, is_undone, .. } => (notice, is_undone.then(view::blind_undone)),
    };
    let noted = if own.is_none() { store_message_id(call, id, message.id, true).await? } else { Response::default() };
    Ok(noted.and(reply.map(|reply| Response::edit((call.caller.channel, message.id), reply))))
}

/// The scene and the fight's board, if they may show the roll's result.
pub(super) fn shown_elsewhere(rolled: &VisibleRoll) -> impl Iterator<Item = LiveRecord> + use<> {
    let has_sheet = !matches!(rolled.basis, RollBasis::Typed(_));
    rolled.purpose.scene().map(LiveRecord::of::<Scene>).into_iter().chain(has_sheet.then(LiveRecord::here::<Fight>))
}

/// `updated` is a message that shows the change already.
pub(super) fn stale_after_change(
    rolled: &VisibleRoll,
    updated: Option<MessageId>,
) -> impl Iterator<Item = LiveRecord> + use<> {
    let own =
        rolled.message.filter(|&message| Some(message) != updated).map(|_| LiveRecord::of::<RollRecord>(rolled.id));
    own.into_iter().chain(shown_elsewhere(rolled))
}
