//! A reply that is ready to go, with its picture drawn, and the request that carries it.

use std::{borrow::Cow, ops::Deref};

use poise::serenity_prelude::{self as serenity, LightMethod as Method, Request, Route};
use serde::Serialize;
use serde_json::json;

use super::Sender;
use crate::discord::{
    event::DiscordEvent,
    message::Reply,
    picture::{Picture, PictureId},
};

#[derive(Clone)]
pub(super) struct Outgoing<'r> {
    reply: Cow<'r, Reply>,
    /// `None` if it has no picture, or if the message that it edits has that picture already.
    drawn: Option<Vec<u8>>,
}

impl Deref for Outgoing<'_> {
    type Target = Reply;

    fn deref(&self) -> &Reply {
        &self.reply
    }
}

impl<'r> Outgoing<'r> {
    /// For a reply with no picture.
    pub const fn plain(reply: &'r Reply) -> Self {
        Self { reply: Cow::Borrowed(reply), drawn: None }
    }

    pub fn without_picture(reply: &Reply) -> Self {
        Self { reply: Cow::Owned(reply.without_picture()), drawn: None }
    }

    pub fn picture_id(&self) -> Option<PictureId> {
        self.picture.as_ref().map(Picture::id)
    }

    /// The name, the bytes and the alt text.
    pub fn upload(&self) -> Option<(&str, &[u8], Option<&str>)> {
        let picture = self.picture.as_ref().zip(self.drawn.as_deref());
        let picture = picture.map(|(picture, bytes)| (picture.file_name, bytes, Some(&*picture.alt_text)));
        picture.or(self.file.as_ref().map(|(name, bytes)| (&**name, &**bytes, None)))
    }
}

impl Sender {
    /// `attached` is the picture that the message has already. Any other takes time to draw and to upload, so the event
    /// is acknowledged first.
    pub(super) async fn prepare<'r>(
        &self,
        event: &DiscordEvent,
        reply: &'r Reply,
        attached: Option<PictureId>,
    ) -> Outgoing<'r> {
        let Some(picture) = reply.picture.as_ref().filter(|picture| Some(picture.id()) != attached) else {
            return Outgoing::plain(reply);
        };
        if event.may_attach() {
            Box::pin(self.defer(event)).await;
            if let Some(bytes) = self.pictures.bytes(picture).await {
                return Outgoing { reply: Cow::Borrowed(reply), drawn: Some(bytes) };
            }
        }
        Outgoing::without_picture(reply)
    }
}

/// A request with a body, and with the file or the picture of its reply.
pub(super) fn request<'a>(
    method: Method,
    route: Route<'a>,
    body: &impl Serialize,
    reply: Option<&Outgoing<'_>>,
) -> Request<'a> {
    let Some(reply) = reply.filter(|reply| reply.file.is_some() || reply.picture.is_some()) else {
        return Request::new(route, method).body(serde_json::to_vec(body).ok());
    };
    let mut body = serde_json::to_value(body).unwrap_or_default();
    let pointer = if body.get("data").is_some() { "/data" } else { "" };
    let fields = body.pointer_mut(pointer).and_then(|message| message.as_object_mut());
    let Some((name, bytes, alt_text)) = reply.upload() else {
        // An edit that lists no attachments keeps those that the message has.
        fields.map(|fields| fields.remove("attachments"));
        return Request::new(route, method).body(Some(body.to_string().into_bytes()));
    };
    // serenity's builder gives the attachment's id as a number, where Discord's schema has a string.
    let mut attachment = json!({ "id": "0", "filename": name });
    alt_text.inspect(|&text| attachment["description"] = text.into());
    fields.map(|fields| fields.insert("attachments".to_owned(), json!([attachment])));
    let upload = serenity::MultipartUpload::Attachments(vec![serenity::CreateAttachment::bytes(bytes, name)]);
    let payload_json = Some(body.to_string());
    Request::new(route, method).multipart(Some(serenity::Multipart { upload, payload_json, fields: Vec::new() }))
}
