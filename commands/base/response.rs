//! What a handler returns: its replies, and the messages that went stale. They are dealt with in that order.

use std::{pin::Pin, sync::Arc};

use super::{Call, CommandError};
use crate::{
    discord::{existing::ExistingMessage, form::Form, message::Reply},
    engine::record::{IdentifiedRecord, Record},
    i18n::t,
    table::{ChannelId, MessageId, UntypedId},
};

pub type HandlerResult = Result<Response, CommandError>;
pub type HandlerFuture<'c> = Pin<Box<dyn Future<Output = HandlerResult> + Send + 'c>>;

/// A record that has a message of its own. Its feature has registered a `LiveKind` for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LiveRecord {
    pub(super) kind: &'static str,
    pub(super) id: UntypedId,
}

impl LiveRecord {
    pub fn of<R: IdentifiedRecord>(id: R::Id) -> Self {
        Self { kind: R::KIND, id: id.into() }
    }

    /// This channel's record, for a kind that each channel has one of.
    pub const fn here<R: Record>() -> Self {
        Self { kind: R::KIND, id: UntypedId(0) }
    }
}

/// Gets a new message's id.
type AfterPosting = Box<dyn for<'c> FnOnce(&'c Call<'_>, MessageId) -> HandlerFuture<'c> + Send>;

pub(super) enum ResponseStep {
    Send(Reply),
    Post(LiveRecord, Reply, AfterPosting),
    Update(Reply),
    Open(Form),
    Acknowledge,
    Delete(ChannelId, MessageId),
    Edit(Box<EditStep>),
    React(MessageId, &'static str),
    Show {
        live: LiveRecord,
        anew: bool,
    },
    Refresh(LiveRecord),
    Mend(LiveRecord),
    /// Has the features look at a message.
    Found(Arc<ExistingMessage>),
    /// The same, for a message that must be fetched first.
    Fetch(ChannelId, MessageId),
    /// The same, for those that came after this id.
    Search(MessageId),
    Then(Box<dyn for<'c> FnOnce(&'c Call<'_>) -> HandlerFuture<'c> + Send>),
}

pub(super) struct EditStep {
    pub place: (ChannelId, MessageId),
    pub reply: Reply,
    /// It is sent even if the message is known to read so.
    pub even_if_same: bool,
    pub if_done: Response,
    /// What stands in for it while Discord takes no edit of the message.
    pub if_capped: Option<Response>,
    /// That also stands in if the message is gone or out of reach.
    pub must_be_seen: bool,
}

impl EditStep {
    pub fn new(place: (ChannelId, MessageId), reply: Reply) -> Self {
        Self { place, reply, even_if_same: false, if_done: Response::default(), if_capped: None, must_be_seen: false }
    }
}

impl From<EditStep> for Response {
    fn from(edit: EditStep) -> Self {
        Self(vec![ResponseStep::Edit(Box::new(edit))])
    }
}

#[derive(Default)]
#[must_use]
pub struct Response(pub(super) Vec<ResponseStep>);

impl From<Reply> for Response {
    fn from(reply: Reply) -> Self {
        Self::send(reply)
    }
}

impl From<Vec<Reply>> for Response {
    fn from(replies: Vec<Reply>) -> Self {
        Self(replies.into_iter().map(ResponseStep::Send).collect())
    }
}

impl<R: Into<Self>> From<Option<R>> for Response {
    fn from(response: Option<R>) -> Self {
        response.map(Into::into).unwrap_or_default()
    }
}

impl Response {
    /// A new message: the answer, or else a follow-up.
    pub fn send(reply: Reply) -> Self {
        Self(vec![ResponseStep::Send(reply)])
    }

    /// Sends a record's own message. `posted` gets its id, to store it. If it is lost, the record is mended.
    pub fn post(
        live: LiveRecord,
        reply: Reply,
        posted: impl for<'c> FnOnce(&'c Call<'_>, MessageId) -> HandlerFuture<'c> + Send + 'static,
    ) -> Self {
        Self(vec![ResponseStep::Post(live, reply, Box::new(posted))])
    }

    /// Changes the message whose control was used. With none, or for a private reply to a public one, it is sent.
    pub fn update(reply: Reply) -> Self {
        Self(vec![ResponseStep::Update(reply)])
    }

    /// Answers a press with nothing. New messages then follow up, and the pressed one stays in reach for 15 minutes.
    pub fn acknowledge() -> Self {
        Self(vec![ResponseStep::Acknowledge])
    }

    /// Deletes a message, where Discord allows.
    pub fn delete((channel, message): (ChannelId, MessageId)) -> Self {
        Self(vec![ResponseStep::Delete(channel, message)])
    }

    /// Deletes the message whose control was used, if it is private.
    pub fn close_panel(call: &Call<'_>) -> Self {
        let panel = call.source().filter(|_| call.source_is_private());
        panel.map(|panel| Self::delete((call.caller.channel, panel))).into()
    }

    /// Sends a response in another channel of the campaign, where the bot may.
    pub fn in_channel(channel: ChannelId, response: Self) -> Self {
        Self::default().then(move |call| {
            Box::pin(async move {
                let mut elsewhere = call.clone();
                elsewhere.event = call.in_channel(channel);
                elsewhere.respond(response).await.map(|()| Self::default())
            })
        })
    }

    /// A form must be the first answer, so nothing before it may defer.
    pub fn open(form: Form) -> Self {
        Self(vec![ResponseStep::Open(form)])
    }

    /// Changes an older message, where Discord allows.
    pub fn edit(place: (ChannelId, MessageId), reply: Reply) -> Self {
        EditStep::new(place, reply).into()
    }

    /// As [`Self::edit`], with a new message in its place if Discord has capped the edits of old ones.
    pub fn edit_unless_capped(place: (ChannelId, MessageId), reply: Reply, instead: Self) -> Self {
        EditStep { if_capped: Some(instead), ..EditStep::new(place, reply) }.into()
    }

    /// An edit that the table must see. `if_not` stands in for it if the message is gone or out of reach.
    pub fn try_edit(place: (ChannelId, MessageId), reply: Reply, if_done: Self, if_not: Self) -> Self {
        EditStep { place, reply, even_if_same: true, if_done, if_capped: Some(if_not), must_be_seen: true }.into()
    }

    pub fn react(message: MessageId, emoji: &'static str) -> Self {
        Self(vec![ResponseStep::React(message, emoji)])
    }

    /// Has another feature show one of its records.
    pub fn show(live: LiveRecord) -> Self {
        Self(vec![ResponseStep::Show { live, anew: false }])
    }

    /// As [`Self::show`], but in a new message even if the control that was used is on its own.
    pub fn show_anew(live: LiveRecord) -> Self {
        Self(vec![ResponseStep::Show { live, anew: true }])
    }

    /// Anyone can open a command's public answer to read its options. After this, public messages are follow-ups.
    pub fn hiding_options(call: &Call<'_>) -> Self {
        call.source().is_none().then(|| Reply::private(t!(answer_done))).into()
    }

    /// Puts prose on the first message, unless a record's own message follows, which shows it.
    pub(super) fn with_prose(mut self, prose: Option<&str>) -> Self {
        let has_record = self.0.iter().any(|step| matches!(step, ResponseStep::Post(..) | ResponseStep::Show { .. }));
        if let Some(ResponseStep::Send(reply)) = self.0.first_mut().filter(|_| !has_record) {
            *reply = std::mem::take(reply).with_prose(prose);
        }
        self
    }

    pub fn and(mut self, more: impl Into<Self>) -> Self {
        self.0.extend(more.into().0);
        self
    }

    /// Brings the messages of these records up to date, once each.
    pub fn stale(mut self, records: impl IntoIterator<Item = LiveRecord>) -> Self {
        self.0.extend(records.into_iter().map(ResponseStep::Refresh));
        self
    }

    /// Goes on once all before has been sent. Its failure is reported to the user.
    pub fn then(mut self, next: impl for<'c> FnOnce(&'c Call<'_>) -> HandlerFuture<'c> + Send + 'static) -> Self {
        self.0.push(ResponseStep::Then(Box::new(next)));
        self
    }
}
