//! Fetching a file that a user attached.

use poise::serenity_prelude::Attachment;
use reqwest::Url;

use super::{Call, Failure};
use crate::files::{self, BadFile};

const DISCORD_HOSTS: [&str; 2] = ["cdn.discordapp.com", "media.discordapp.net"];

/// serenity's own download has no size limit, timeout or check of the status.
pub struct Downloader {
    pub client: reqwest::Client,
    /// Under an override, files come from that address and no other.
    pub only_from: Option<Url>,
}

impl Downloader {
    async fn get(&self, attachment: &Attachment, limit: usize) -> Result<Vec<u8>, BadFile> {
        let failed = || BadFile("I couldn't fetch the file from Discord. Attach it again.".into());
        files::check_within(attachment.size.into(), limit)?;
        let url = Url::parse(&attachment.url).ok().filter(|url| match &self.only_from {
            Some(only) => url.origin() == only.origin(),
            None => url.scheme() == "https" && url.host_str().is_some_and(|host| DISCORD_HOSTS.contains(&host)),
        });
        let response = self.client.get(url.ok_or_else(failed)?).send().await.ok();
        let mut response = response.filter(|it| it.status().is_success()).ok_or_else(failed)?;
        let mut bytes = Vec::new();
        while let Some(chunk) = response.chunk().await.map_err(|_| failed())? {
            bytes.extend(chunk);
            files::check_within(bytes.len() as u64, limit)?;
        }
        Ok(bytes)
    }
}

impl Call<'_> {
    /// Fetches a file and reads it off the async threads, deferring the answer if that is slow.
    pub async fn read_file<T: Send + 'static>(
        &self,
        attachment: &Attachment,
        read: impl FnOnce(&[u8]) -> Result<T, BadFile> + Send + 'static,
    ) -> Result<T, Failure> {
        self.read_file_within(files::MAX_BYTES, attachment, read).await
    }

    pub async fn read_file_within<T: Send + 'static>(
        &self,
        limit: usize,
        attachment: &Attachment,
        read: impl FnOnce(&[u8]) -> Result<T, BadFile> + Send + 'static,
    ) -> Result<T, Failure> {
        self.patiently(async {
            let bytes = self.app.downloader.get(attachment, limit).await?;
            let reading = tokio::task::spawn_blocking(move || read(&bytes)).await;
            Ok(reading.map_err(|error| Failure::Fault(error.to_string()))??)
        })
        .await
    }
}
