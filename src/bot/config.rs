//! Settings, from the environment or `.env`.

use std::{
    env, fs,
    io::ErrorKind,
    net::SocketAddr,
    num::NonZeroU32,
    ops::RangeInclusive,
    path::{Path, PathBuf},
    str::FromStr,
};

use anyhow::{Context, Result, anyhow, bail, ensure};
use reqwest::Url;

use super::shards::Shards;
use crate::{
    commands::USUAL_RATE,
    store::Place,
    table::quota::{Keeping, MEGABYTE},
};

const USUAL_BACKUPS: usize = 7;

/// Not `Debug`, so that the token can't reach a log.
pub struct Config {
    pub token: String,
    pub data: Data,
    /// `None` for all that Discord asks for.
    pub shards: Option<Shards>,
    /// Actions for each user in ten seconds.
    pub rate_limit: Option<NonZeroU32>,
    pub health_address: Option<SocketAddr>,
    /// Replaces Discord's address.
    pub api_url: Option<Url>,
    /// A file of faces for the dice to show, for practice and tests.
    pub loaded_dice: Option<PathBuf>,
}

/// Where the data lives, and what is kept of it.
pub struct Data {
    /// Holds the daily backups, and sled's files.
    pub folder: PathBuf,
    pub place: Place,
    pub keeping: Keeping,
    /// How many daily backups stay.
    pub backups: usize,
}

/// In `.env` a backslash escapes the next character, which would turn `C:\new` into a line break.
fn with_plain_backslashes(line: &str) -> String {
    let Some((name, value)) = line.split_once('=').filter(|(name, _)| name.trim_end().ends_with("DATA_DIR")) else {
        return line.to_owned();
    };
    let path = value.split(" #").next().unwrap_or(value).trim().trim_matches(['"', '\'']);
    let is_windows_path = path.get(1..3) == Some(":\\") || path.starts_with("\\\\") || path.starts_with(".\\");
    let is_escaped = !path.replace("\\\\", "").contains('\\');
    match is_windows_path && !is_escaped {
        true => format!("{name}=\"{}\"", path.replace('\\', "\\\\").replace('$', "\\$")),
        false => line.to_owned(),
    }
}

/// Adds `.env` in the working folder to the environment, which wins where both have a setting.
pub fn read_dotenv() -> Result<()> {
    let text = match fs::read_to_string(".env") {
        Ok(text) => Vec::from_iter(text.lines().map(with_plain_backslashes)).join("\n"),
        Err(error) if error.kind() == ErrorKind::NotFound || Path::new(".env").is_dir() => return Ok(()),
        Err(error) => bail!(".env can't be read ({error}). Save it as UTF-8 text that this user may read."),
    };
    // dotenvy's own message quotes the line, which may hold the token.
    dotenvy::from_read(text.as_bytes()).ok().context(
        "A line in .env can't be read. Write each as NAME=value, with single quotes around a value that has spaces or \
         backslashes.",
    )
}

pub fn setting(name: &str) -> Option<String> {
    env::var(name).ok().map(|value| value.trim().to_owned()).filter(|value| !value.is_empty())
}

/// A number within `range`, or `None` if the setting is the word `off`.
fn number<T: FromStr + PartialOrd + std::fmt::Display>(
    name: &str,
    usual: Option<T>,
    range: RangeInclusive<T>,
    off: &str,
) -> Result<Option<T>> {
    match setting(name) {
        None => Ok(usual),
        Some(text) if text.eq_ignore_ascii_case(off) => Ok(None),
        Some(text) => text.parse().ok().filter(|it| range.contains(it)).map(Some).with_context(|| {
            let or = if off.is_empty() { String::new() } else { format!(", or {off}") };
            let unset = usual.map(|usual| format!(" Unset, it is {usual}.")).unwrap_or_default();
            format!("{name} must be a whole number from {} to {}{or}.{unset}", range.start(), range.end())
        }),
    }
}

fn data_dir() -> Result<PathBuf> {
    let usual = || Some(directories::ProjectDirs::from("", "", "t2kbot")?.data_dir().to_owned());
    let chosen = env::var_os("DATA_DIR").filter(|folder| !folder.is_empty()).map(PathBuf::from);
    chosen.or_else(usual).context("This user has no home folder. Set DATA_DIR to a folder for the bot's data.")
}

impl Data {
    /// sled, with no backups.
    pub fn in_folder(folder: PathBuf) -> Self {
        Self { place: Place::Folder(folder.clone()), folder, keeping: Keeping::default(), backups: 0 }
    }

    pub fn from_env() -> Result<Self> {
        let mut data = Self::in_folder(data_dir()?);
        if let Some(url) = setting("DATABASE_URL") {
            ensure!(
                Url::parse(&url).is_ok_and(|url| matches!(url.scheme(), "postgres" | "postgresql")),
                "DATABASE_URL is not a PostgreSQL address. Write it like postgres://user:password@host/database, \
                 with any / # or ? in the password percent-encoded, or unset it to use the data folder."
            );
            data.place = Place::Postgres(url);
        }
        data.keeping.days = number("KEEP_DAYS", None, 30..=36_500, "forever")?;
        data.keeping.history_bytes = number("QUOTA_MB", None, 1..=1000, "")?.map(|megabytes| megabytes * MEGABYTE);
        data.keeping.quota = data.keeping.history_bytes.unwrap_or(data.keeping.quota);
        data.backups = number("KEEP_BACKUPS", Some(USUAL_BACKUPS), 0..=365, "off")?.unwrap_or(0);
        Ok(data)
    }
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

        let (data, shards) = (Data::from_env()?, setting("SHARDS").map(|it| it.parse::<Shards>()).transpose()?);
        ensure!(
            shards.is_none_or(Shards::is_all) || matches!(data.place, Place::Postgres(_)),
            "SHARDS leaves some shards to other processes, which can't share a data folder. Set DATABASE_URL too."
        );
        let rate_limit = number("RATE_LIMIT", Some(USUAL_RATE), 30..=10_000, "off")?.and_then(NonZeroU32::new);
        let health_address = setting("HEALTH_ADDRESS").map(|it| it.parse()).transpose();
        let health_address =
            health_address.ok().context("HEALTH_ADDRESS must be an IP address and a port, such as 127.0.0.1:9100.")?;
        Ok(Self { token, data, shards, rate_limit, health_address, api_url, loaded_dice })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_windows_path_is_read_as_it_is_written() {
        for (written, meant) in [
            (r"C:\new\t2k bot\", r"C:\new\t2k bot\"),
            (r#""C:\Users\Kim\data" # mine"#, r"C:\Users\Kim\data"),
            (r"'D:\bot'", r"D:\bot"),
            (r"\\nas\c$\bot", r"\\nas\c$\bot"),
            (r"C:\\data", r"C:\data"),
            (r"/srv/my\ data", "/srv/my data"),
        ] {
            let line = with_plain_backslashes(&format!("DATA_DIR={written}"));
            assert_eq!(dotenvy::from_read_iter(line.as_bytes()).next().unwrap().unwrap().1, meant);
        }
    }
}
