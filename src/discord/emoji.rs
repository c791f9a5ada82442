//! Pictures as the application's own emoji. A message's text is whole without them.

use std::{borrow::Cow, collections::HashMap, error::Error, sync::OnceLock, time::Duration};

use backon::Retryable;
use poise::serenity_prelude::{CreateAttachment, Http};
use serde_json::json;

use crate::discord::{delivery_error::with_causes, message::Reply, text::join};

/// Before each further try. After the last, the next start tries again.
const WAITS: [Duration; 3] = [Duration::from_secs(60), Duration::from_secs(600), Duration::from_secs(3600)];

pub type UploadError = Box<dyn Error + Send + Sync>;

/// By name, as they are written in a message.
#[derive(Default)]
pub struct AppEmoji(OnceLock<HashMap<String, String>>);

/// Draws a picture as a PNG.
pub type DrawPng<P> = fn(P) -> Result<Vec<u8>, UploadError>;

impl AppEmoji {
    /// Adds the reply's emoji to its content, once all are uploaded. Discord enlarges emoji that stand alone there.
    pub(super) fn add_to<'a>(&self, reply: &'a Reply) -> Cow<'a, Reply> {
        let Some(known) = self.0.get().filter(|_| !reply.emoji.is_empty()) else { return Cow::Borrowed(reply) };
        let row = join(reply.emoji.iter().filter_map(|name| known.get(name)), " ");
        let content = format!("{}\n{row}", reply.content).trim_start().to_owned();
        Cow::Owned(Reply { content, ..reply.clone() })
    }

    /// Uploads the named pictures that the application lacks. `tried` is called after each attempt.
    pub async fn install<P: Copy + Send + 'static>(
        &self,
        http: &Http,
        pictures: &[(String, P)],
        draw: DrawPng<P>,
        tried: impl Fn(),
    ) {
        let attempt = || async {
            match upload(http, pictures, draw).await {
                Ok(known) => {
                    self.0.get_or_init(|| known);
                    tracing::debug!("die faces are ready");
                }
                Err(error) => {
                    tracing::warn!("die faces can't be uploaded, so rolls show as text alone: {}", with_causes(&*error))
                }
            }
            tried();
            self.0.get().ok_or(())
        };
        _ = attempt.retry(WAITS.into_iter()).await;
    }
}

async fn upload<P: Copy + Send + 'static>(
    http: &Http,
    pictures: &[(String, P)],
    draw: DrawPng<P>,
) -> Result<HashMap<String, String>, UploadError> {
    let present = http.get_application_emojis().await?;
    let mut known = HashMap::new();
    for &(ref name, picture) in pictures {
        let emoji = match present.iter().find(|emoji| emoji.name == *name) {
            Some(emoji) => emoji.to_string(),
            None => {
                let png = tokio::task::spawn_blocking(move || draw(picture)).await??;
                let image = CreateAttachment::bytes(png, "face.png").to_base64();
                http.create_application_emoji(&json!({ "name": name, "image": image })).await?.to_string()
            }
        };
        known.insert(name.clone(), emoji);
    }
    Ok(known)
}
