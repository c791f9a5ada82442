//! A roll's own message: posting it, and keeping it up to date.

use super::{PUSH_EMOJI, view};
use crate::{
    commands::base::{Call, Failure, Handled, Live, LiveKind, Response},
    discord::message::Reply,
    engine::record::Record,
    table::{
        Id, MessageId,
        combat::Scene,
        fights::Fight,
        rolls::{self, InMessages, Made, RollRecord, Rolled, shown::Basis},
    },
};

pub const ROLLS: LiveKind = LiveKind {
    kind: RollRecord::KIND,
    refresh: |call, id| Box::pin(refresh(call, id)),
    show: |call, id, _| {
        Box::pin(async move { Ok(announce(call, &call.later().act(|tx| Box::pin(rolls::as_new(tx, id))).await?)) })
    },
};

/// Shows a new roll.
pub fn announce(call: &Call<'_>, made: &Made) -> Response {
    let (shows_hidden, posting) = match made {
        Made::Blind(blind) => (blind.for_hidden, post(blind.id, view::blind(blind), |_| Response::default())),
        Made::Seen(rolled, offer_reaction) => {
            let reacts = *offer_reaction && rolled.is_public() && rolled.state.is_ok();
            let react = move |message| reacts.then(|| Response::react(message, PUSH_EMOJI)).into();
            (rolled.is_public() && rolled.involves_hidden, post(rolled.id, view::roll(rolled), react))
        }
    };
    Response::from(shows_hidden.then(|| Response::hiding_options(call))).and(posting)
}

/// Shows a roll in a new message, and notes which one that is.
pub(super) fn post(roll: Id, reply: Reply, next: impl FnOnce(MessageId) -> Response + Send + 'static) -> Response {
    let is_public = !reply.private;
    Response::post(reply, move |call, message| {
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
