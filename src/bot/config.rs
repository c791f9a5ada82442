//! Settings, from the environment or `.env`.

use std::{env, path::PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};
use reqwest::Url;

/// Not `Debug`, so that the token can't reach a log.
pub struct Config {
    pub token: String,
    pub data_dir: PathBuf,
    /// Replaces Discord's address.
    pub api_url: Option<Url>,
    /// A file of faces for the dice to show, for practice and tests.
    pub loaded_dice: Option<PathBuf>,
}

/// Adds `.env` in the working folder to the environment, which wins where both have a setting.
pub fn read_dotenv() -> Result<()> {
    match dotenvy::from_filename("./.env") {
        Err(error) if error.not_found() => Ok(()),
        // dotenvy's own message quotes the line, which may hold the token.
        Err(dotenvy::Error::LineParse(..)) => {
            bail!("A line in .env can't be read. Write each as NAME=value, with quotes around a value that has spaces.")
        }
        Err(error) => bail!(".env can't be read ({error}). Save it as UTF-8 text that this user may read."),
        Ok(_) => Ok(()),
    }
}

pub fn setting(name: &str) -> Option<String> {
    env::var(name).ok().map(|value| value.trim().to_owned()).filter(|value| !value.is_empty())
}

pub fn data_dir() -> Result<PathBuf> {
    let usual = || Some(directories::ProjectDirs::from("", "", "t2kbot")?.data_dir().to_owned());
    let chosen = env::var_os("DATA_DIR").filter(|folder| !folder.is_empty()).map(PathBuf::from);
    chosen.or_else(usual).context("This user has no home folder. Set DATA_DIR to a folder for the bot's data.")
}

impl Config {
    pub fn from_env() -> Result<Self> {
        let token = setting("DISCORD_TOKEN").context(
            "DISCORD_TOKEN is not set. Copy the token from the Bot page of Discord's developer portal into the \
             environment or .env, or run `t2kbot try` to play without one.",
        )?;
        let token = token.strip_prefix("Bot ").unwrap_or(&token).to_owned();
        ensure!(
            token.bytes().all(|byte| byte.is_ascii_graphic()),
            "DISCORD_TOKEN has spaces or odd characters in it. Copy it again from Discord's developer portal."
        );

        // Even an empty or garbled override must not fall back to the real Discord.
        let api_url = env::var_os("DISCORD_API_URL").map(|url| {
            let url =
                Url::parse(url.to_string_lossy().trim()).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
            url.ok_or_else(|| {
                anyhow!("DISCORD_API_URL is not an address. Write it like http://127.0.0.1:8080, or unset it.")
            })
        });
        let api_url = api_url.transpose()?;

        let loaded_dice = setting("LOADED_DICE").map(PathBuf::from);
        ensure!(
            loaded_dice.is_none() || api_url.as_ref().is_some_and(|url| url.host_str() == Some("127.0.0.1")),
            "LOADED_DICE works only against a stand-in on 127.0.0.1. Unset it to play on Discord."
        );
        Ok(Self { token, data_dir: data_dir()?, api_url, loaded_dice })
    }
}
