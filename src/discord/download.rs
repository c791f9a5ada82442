//! Fetching a file that a user attached.

use poise::serenity_prelude::Attachment;
use reqwest::Url;

use crate::discord::delivery_error::with_causes;

const DISCORD_HOSTS: [&str; 2] = ["cdn.discordapp.com", "media.discordapp.net"];

/// serenity's own download has no size limit, timeout or check of the status.
pub struct Downloader {
    pub client: reqwest::Client,
    /// Under an override, files come from that address and no other.
    pub only_from: Option<Url>,
}

#[derive(Debug)]
pub enum DownloadError {
    TooLarge { limit: usize },
    Failed,
}

impl Downloader {
    /// `limit` is in bytes.
    pub async fn get(&self, attachment: &Attachment, limit: usize) -> Result<Vec<u8>, DownloadError> {
        let check_size = |bytes: usize| if bytes <= limit { Ok(()) } else { Err(DownloadError::TooLarge { limit }) };
        check_size(attachment.size as usize)?;
        let url = Url::parse(&attachment.url).ok().filter(|url| match &self.only_from {
            Some(only) => url.origin() == only.origin(),
            None => url.scheme() == "https" && url.host_str().is_some_and(|host| DISCORD_HOSTS.contains(&host)),
        });
        let response = self.client.get(url.ok_or(DownloadError::Failed)?).send().await;
        let mut response = Some(response.map_err(failed)?)
            .filter(|response| response.status().is_success())
            .ok_or(DownloadError::Failed)?;
        let mut bytes = Vec::new();
        while let Some(chunk) = response.chunk().await.map_err(failed)? {
            bytes.extend(chunk);
            check_size(bytes.len())?;
        }
        Ok(bytes)
    }
}

fn failed(error: reqwest::Error) -> DownloadError {
    tracing::warn!("an attached file can't be fetched: {}", with_causes(&error));
    DownloadError::Failed
}
