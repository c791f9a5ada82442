//! The real binary, running against a stand-in of its own.

use std::{
    process::{Child, Command, Stdio},
    time::Duration,
};

use anyhow::{Context, Result};
use t2kbot::standin::{self, StandIn};
use tempfile::TempDir;
use tokio::time::{sleep, timeout};

pub struct Bot {
    process: Child,
    _data: TempDir,
}

impl Bot {
    /// Returns once it has had time to upload its emoji.
    pub async fn start() -> Result<(Self, StandIn)> {
        // On the build's disk: the system's temporary folder may be memory, where a flush is free.
        let data = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?;
        let standin = StandIn::start().await?;
        let registered = standin.registered();
        let mut command = Command::new(env!("CARGO_BIN_EXE_t2kbot"));
        command
            .env_clear()
            .current_dir(&data)
            .env("DATA_DIR", data.path())
            .env("RATE_LIMIT", "off")
            .stdout(Stdio::null());
        command.env("DISCORD_TOKEN", standin::TOKEN).env("DISCORD_API_URL", standin.url());
        let bot = Self { process: command.spawn()?, _data: data };
        timeout(Duration::from_secs(30), registered).await.context("the bot did not start")?;
        sleep(Duration::from_secs(2)).await;
        standin.requests();
        Ok((bot, standin))
    }

    pub fn id(&self) -> u32 {
        self.process.id()
    }
}

impl Drop for Bot {
    fn drop(&mut self) {
        let _ = self.process.kill().and_then(|()| self.process.wait());
    }
}
