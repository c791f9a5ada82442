//! Die faces as the application's own emoji. A roll's text is whole without them.

use std::{borrow::Cow, collections::HashMap, error::Error, sync::OnceLock, time::Duration};

use poise::serenity_prelude::{CreateAttachment, Http};
use serde_json::json;

use super::{message::Reply, text::join};
use crate::picture::face::Face;

/// Before each further try. After the last, the next start tries again.
const WAITS: [Duration; 3] = [Duration::from_secs(60), Duration::from_secs(600), Duration::from_secs(3600)];

#[derive(Default)]
pub struct Emoji(OnceLock<HashMap<Face, String>>);

impl Emoji {
    /// Adds the reply's faces to its content, once all are uploaded. Discord enlarges emoji that stand alone there.
    pub(super) fn dress<'a>(&self, reply: &'a Reply) -> Cow<'a, Reply> {
        let Some(known) = self.0.get().filter(|_| !reply.faces.is_empty()) else { return Cow::Borrowed(reply) };
        let row = join(reply.faces.iter().filter_map(|face| known.get(face)), " ");
        let content = format!("{}\n{row}", reply.content).trim_start().to_owned();
        Cow::Owned(Reply { content, ..reply.clone() })
    }

    /// Uploads the faces that the application lacks. `tried` is called after each attempt.
    pub async fn install(&self, http: &Http, tried: impl Fn()) {
        for wait in [Duration::ZERO].into_iter().chain(WAITS) {
            tokio::time::sleep(wait).await;
            match upload(http).await {
                Ok(known) => {
                    self.0.get_or_init(|| known);
                    tracing::debug!("die faces are ready");
                    return tried();
                }
                Err(error) => tracing::warn!("die faces can't be uploaded, so rolls show as text alone: {error}"),
            }
            tried();
        }
    }
}

async fn upload(http: &Http) -> Result<HashMap<Face, String>, Box<dyn Error + Send + Sync>> {
    let (present, mut known) = (http.get_application_emojis().await?, HashMap::new());
    for face in Face::all() {
        let name = face.name();
        let emoji = match present.iter().find(|emoji| emoji.name == name) {
            Some(emoji) => emoji.to_string(),
            None => {
                let png = tokio::task::spawn_blocking(move || face.png()).await??;
                let image = CreateAttachment::bytes(png, "face.png").to_base64();
                http.create_application_emoji(&json!({ "name": name, "image": image })).await?.to_string()
            }
        };
        known.insert(face, emoji);
    }
    Ok(known)
}
