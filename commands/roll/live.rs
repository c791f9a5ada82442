//! A roll's own message: posting it, and keeping it up to date.

use super::{PUSH_EMOJI, RollAction, view};
use crate::{
    commands::base::{Call, Failure, Handled, Live, LiveKind, Response},
    discord::{existing::ExistingMessage, message::Reply},
    engine::record::Record,
    table::{
        Id, MessageId,
        combat::Scene,
        fights::Fight,
        rolls::{self, InMessages, Made, Purpose, RollRecord, Rolled, shown::Basis},
    },
};

pub const ROLLS: LiveKind = LiveKind {
    kind: RollRecord::KIND,
    refresh: |call, id| Box::pin(refresh(call, id)),
    show: |call, id, _| {
        Box::pin(async move { Ok(announce(call, &call.later().act(|tx| Box::pin(rolls::as_new(tx, id))).await?)) })
    },
    mend: |call, id| Box::pin(mend(call, id)),
    found: |call, message| Box::pin(found(call, message)),
};

/// Shows a new roll.
pub fn announce(call: &Call<'_>, made: &Made) -> Response {
    let shows_hidden = match made {
        Made::Blind(blind) => blind.for_hidden,
        Made::Seen(rolled, _) => rolled.is_public() && rolled.involves_hidden,
    };
    Response::from(shows_hidden.then(|| Response::hiding_options(call))).and(post_new(made))
}

fn post_new(made: &Made) -> Response {
    match made {
        Made::Blind(blind) => post(blind.id, view::blind(blind), |_| Response::default()),
        Made::Seen(rolled, offer_reaction) => {
            let reacts = *offer_reaction && rolled.is_public() && rolled.state.is_ok();
            post(rolled.id, view::roll(rolled), move |message| {
                reacts.then(|| Response::react(message, PUSH_EMOJI)).into()
            })
        }
    }
}

/// Shows a roll in a new message, and notes which one that is.
pub(super) fn post(roll: Id, reply: Reply, next: impl FnOnce(MessageId) -> Response + Send + 'static) -> Response {
    let is_public = !reply.private;
    Response::post(Live::of::<RollRecord>(roll), reply, move |call, message| {
        Box::pin(async move { Ok(note(call, roll, message, is_public).await?.and(next(message))) })
    })
}

/// The roll is saved and shown, so a failure here is not the player's concern.
pub(super) async fn note(call: &Call<'_>, roll: Id, message: MessageId, is_public: bool) -> Handled {
    let noting = call.app.table.note(&call.seat, |tx| Box::pin(rolls::posted(tx, roll, message, is_public)));
    _ = noting.await.map_err(Failure::from).inspect_err(Failure::log);
    Ok(Response::default())
}

async fn refresh(call: &Call<'_>, id: Id) -> Handled {
    let (edit, scene) = match call.act(|tx| Box::pin(rolls::in_its_messages(tx, id))).await? {
        InMessages::Seen(rolled) => {
            (rolled.message.map(|message| (message, view::roll(&rolled))), rolled.purpose.scene())
        }
        InMessages::Blind { notice, is_undone, scene } => {
            (notice.filter(|_| is_undone).map(|notice| (notice, view::blind_undone())), scene)
        }
    };
    let edit = edit.map(|(message, reply)| Response::edit((call.seat.channel, message), reply));
    Ok(Response::from(edit).stale(scene.map(Live::of::<Scene>)))
}

async fn mend(call: &Call<'_>, id: Id) -> Handled {
    match call.act(|tx| Box::pin(rolls::unposted(tx, id))).await? {
        Some(made) => Ok(post_new(&made)),
        None => refresh(call, id).await,
    }
}

async fn found(call: &Call<'_>, message: &ExistingMessage) -> Handled {
    let Some(control) = message.controls_of::<RollAction>().next() else { return Ok(Response::default()) };
    let (own, reply) = match call.act(|tx| Box::pin(rolls::in_its_messages(tx, control.record))).await? {
        InMessages::Seen(rolled) if let Purpose::Within(scene) = rolled.purpose => {
            return Ok(Response::default().stale([Live::of::<Scene>(scene)]));
        }
        InMessages::Seen(rolled) if rolled.is_public() => (rolled.message, Some(view::roll(&rolled))),
        InMessages::Seen(_) => return Ok(Response::default()),
        InMessages::Blind { notice, is_undone, .. } => (notice, is_undone.then(view::blind_undone)),
    };
    let noted = if own.is_none() { note(call, control.record, message.id, true).await? } else { Response::default() };
    Ok(noted.and(reply.map(|reply| Response::edit((call.seat.channel, message.id), reply))))
}

/// The scene and the board, where they may show its result.
pub(super) fn shown_elsewhere(rolled: &Rolled) -> impl Iterator<Item = Live> + use<> {
    let has_sheet = !matches!(rolled.basis, Basis::Typed(_));
    rolled.purpose.scene().map(Live::of::<Scene>).into_iter().chain(has_sheet.then(Live::here::<Fight>))
}

/// `updated` is a message that shows the change already.
pub(super) fn stale_after_change(rolled: &Rolled, updated: Option<MessageId>) -> impl Iterator<Item = Live> + use<> {
    let own = rolled.message.filter(|&message| Some(message) != updated).map(|_| Live::of::<RollRecord>(rolled.id));
    own.into_iter().chain(shown_elsewhere(rolled))
}
