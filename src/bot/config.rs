//! Settings, from the environment or `.env`.

use std::{
    ffi::OsString,
    fs,
    io::ErrorKind,
    net::SocketAddr,
    num::NonZeroU32,
    ops::RangeInclusive,
    path::{Path, PathBuf},
    str::FromStr,
    time::Duration,
};

use anyhow::{Context, Result, anyhow, bail, ensure};
use clap::builder::OsStringValueParser;
use reqwest::Url;
use tracing::level_filters::LevelFilter;

use crate::{
    bot::shards::ShardRange,
    engine::quota::{MEGABYTE, RetentionPolicy},
    limits::{
        ACTIONS_PER_WINDOW, DEFAULT_BACKUPS_KEPT, MAX_BACKUPS_KEPT, MAX_KEEP_DAYS, MAX_QUOTA_MEGABYTES,
        MAX_RATE_LIMIT_ACTIONS, MIN_KEEP_DAYS, MIN_RATE_LIMIT_ACTIONS, PRIVACY_URL_CHARS,
    },
    store::DatabaseLocation,
};

/// Not `Debug`, so that the token can't reach a log.
pub struct BotConfig {
    pub token: String,
    pub data: DataConfig,
    /// `None` for all that Discord asks for.
    pub shards: Option<ShardRange>,
    /// Actions for each user in ten seconds.
    pub rate_limit: Option<NonZeroU32>,
    pub health_address: Option<SocketAddr>,
    pub privacy_url: Option<Url>,
    /// How long after a server has removed the bot its data is erased. `None` keeps it.
    pub erase_removed_after: Option<Duration>,
    /// Replaces Discord's address.
    pub api_url: Option<Url>,
    /// A file of faces for the dice to show, for practice and tests.
    pub loaded_dice: Option<PathBuf>,
}

/// Where the data lives, and what is kept of it.
pub struct DataConfig {
    /// Holds the daily backups, and sled's files.
    pub folder: PathBuf,
    pub location: DatabaseLocation,
    pub retention: RetentionPolicy,
    /// How many daily backups stay.
    pub backups_kept: usize,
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

/// A setting that may be unset or blank. With `Option` itself, clap would take a blank one as a value.
type MaybeBlank<T> = Option<T>;

#[derive(clap::Parser)]
struct DataSettings {
    #[arg(long, env = "DATA_DIR", default_value = "", value_parser = OsStringValueParser::new())]
    folder: OsString,
    #[arg(long, env = "DATABASE_URL", default_value = "", value_parser = unless_blank(database_url))]
    database_url: MaybeBlank<String>,
    #[arg(long, env = "KEEP_DAYS", default_value = "", value_parser = number::<u32>("KEEP_DAYS", None, MIN_KEEP_DAYS..=MAX_KEEP_DAYS, "forever"))]
    keep_days: MaybeBlank<u32>,
    #[arg(long, env = "QUOTA_MB", default_value = "", value_parser = number::<usize>("QUOTA_MB", None, 1..=MAX_QUOTA_MEGABYTES, ""))]
    quota_mb: MaybeBlank<usize>,
    #[arg(long, env = "KEEP_BACKUPS", default_value = "", value_parser = number("KEEP_BACKUPS", Some(DEFAULT_BACKUPS_KEPT), 0..=MAX_BACKUPS_KEPT, "off"))]
    keep_backups: MaybeBlank<usize>,
}

#[derive(clap::Parser)]
struct BotSettings {
    #[arg(long, env = "DISCORD_TOKEN", default_value = "", value_parser = token)]
    token: String,
    /// Even an empty or garbled override must not fall back to the real Discord.
    #[arg(long, env = "DISCORD_API_URL", value_parser = api_url)]
    api_url: Option<Url>,
    #[arg(long, env = "LOADED_DICE", default_value = "", value_parser = unless_blank(|path| Ok(PathBuf::from(path))))]
    loaded_dice: MaybeBlank<PathBuf>,
    #[arg(long, env = "SHARDS", default_value = "", value_parser = unless_blank(ShardRange::from_str))]
    shards: MaybeBlank<ShardRange>,
    #[arg(long, env = "RATE_LIMIT", default_value = "", value_parser = number("RATE_LIMIT", Some(ACTIONS_PER_WINDOW), MIN_RATE_LIMIT_ACTIONS..=MAX_RATE_LIMIT_ACTIONS, "off"))]
    rate_limit: MaybeBlank<u32>,
    #[arg(long, env = "HEALTH_ADDRESS", default_value = "", value_parser = unless_blank(health_address))]
    health_address: MaybeBlank<SocketAddr>,
    #[arg(long, env = "PRIVACY_URL", default_value = "", value_parser = unless_blank(privacy_url))]
    privacy_url: MaybeBlank<Url>,
    #[arg(long, env = "ERASE_REMOVED_DAYS", default_value = "", value_parser = number::<u32>("ERASE_REMOVED_DAYS", None, 1..=MAX_KEEP_DAYS, "off"))]
    erase_removed_days: MaybeBlank<u32>,
    #[arg(long, env = "LOG_LEVEL", default_value = "", value_parser = unless_blank(log_level))]
    log_level: MaybeBlank<LevelFilter>,
}

/// Reads settings from the environment alone. clap's own message is not shown, since it may quote a secret.
fn read<S: clap::Parser>() -> Result<S> {
    S::try_parse_from(["t2kbot"]).map_err(|error| match std::error::Error::source(&error) {
        Some(cause) => anyhow!("{cause}"),
        None => anyhow!("A setting is not UTF-8 text. Write it again."),
    })
}

fn unless_blank<T>(read: fn(&str) -> Result<T>) -> impl Fn(&str) -> Result<Option<T>> + Clone {
    move |text| Some(text.trim()).filter(|text| !text.is_empty()).map(read).transpose()
}

/// A number within `range`, or `None` if the setting is the word `off`.
fn number<T: Copy + FromStr + PartialOrd + std::fmt::Display>(
    name: &'static str,
    default: Option<T>,
    range: RangeInclusive<T>,
    off: &'static str,
) -> impl Fn(&str) -> Result<Option<T>> + Clone {
    move |text| match text.trim() {
        "" => Ok(default),
        text if text.eq_ignore_ascii_case(off) => Ok(None),
        text => text.parse().ok().filter(|number| range.contains(number)).map(Some).with_context(|| {
            let or = if off.is_empty() { String::new() } else { format!(", or {off}") };
            let unset = default.map(|default| format!(" Unset, it is {default}.")).unwrap_or_default();
            format!("{name} must be a whole number from {} to {}{or}.{unset}", range.start(), range.end())
        }),
    }
}

fn database_url(url: &str) -> Result<String> {
    ensure!(
        Url::parse(url).is_ok_and(|url| matches!(url.scheme(), "postgres" | "postgresql")),
        "DATABASE_URL is not a PostgreSQL address. Write it like postgres://user:password@host/database, \
         with any / # or ? in the password percent-encoded, or unset it to use the data folder."
    );
    Ok(url.to_owned())
}

fn token(text: &str) -> Result<String> {
    let token = text.trim();
    ensure!(
        !token.is_empty(),
        "DISCORD_TOKEN is not set. Copy the token from the Bot page of Discord's developer portal into the \
         environment or .env, or run `t2kbot try` to play without one."
    );
    let token = token.strip_prefix("Bot ").unwrap_or(token);
    ensure!(
        token.bytes().all(|byte| byte.is_ascii_graphic()),
        "DISCORD_TOKEN has spaces or odd characters in it. Copy it again from Discord's developer portal."
    );
    Ok(token.to_owned())
}

fn web_url(text: &str) -> Option<Url> {
    Url::parse(text.trim()).ok().filter(|url| matches!(url.scheme(), "http" | "https"))
}

fn api_url(text: &str) -> Result<Url> {
    web_url(text).context("DISCORD_API_URL is not an address. Write it like http://127.0.0.1:8080, or unset it.")
}

fn privacy_url(text: &str) -> Result<Url> {
    web_url(text).filter(|url| url.as_str().len() <= PRIVACY_URL_CHARS).with_context(|| {
        format!("PRIVACY_URL must be like https://example.org/privacy, in at most {PRIVACY_URL_CHARS} characters.")
    })
}

fn health_address(text: &str) -> Result<SocketAddr> {
    text.parse().ok().context("HEALTH_ADDRESS must be an IP address and a port, such as 127.0.0.1:9100.")
}

fn log_level(text: &str) -> Result<LevelFilter> {
    text.parse().ok().context("LOG_LEVEL must be off, error, warn, info or debug.")
}

impl DataConfig {
    /// A sled database in this folder, with no daily backups.
    pub fn in_folder(folder: PathBuf) -> Self {
        Self {
            location: DatabaseLocation::Folder(folder.clone()),
            folder,
            retention: RetentionPolicy::default(),
            backups_kept: 0,
        }
    }

    pub fn from_env() -> Result<Self> {
        let DataSettings { folder, database_url, keep_days, quota_mb, keep_backups } = read()?;
        let default = || Some(directories::ProjectDirs::from("", "", "t2kbot")?.data_dir().to_owned());
        let folder = (!folder.is_empty()).then(|| folder.into()).or_else(default);
        let mut data = Self::in_folder(
            folder.context("This user has no home folder. Set DATA_DIR to a folder for the bot's data.")?,
        );
        data.location = database_url.map_or(data.location, DatabaseLocation::Postgres);
        data.retention.days = keep_days;
        data.retention.history_bytes = quota_mb.map(|megabytes| megabytes * MEGABYTE);
        data.retention.quota_bytes = data.retention.history_bytes.unwrap_or(data.retention.quota_bytes);
        data.backups_kept = keep_backups.unwrap_or(0);
        Ok(data)
    }
}

impl BotConfig {
    /// Also returns the log level.
    pub fn from_env() -> Result<(Self, LevelFilter)> {
        let BotSettings {
            token,
            api_url,
            loaded_dice,
            shards,
            rate_limit,
            health_address,
            privacy_url,
            erase_removed_days,
            log_level,
        } = read()?;
        ensure!(
            loaded_dice.is_none() || api_url.as_ref().is_some_and(|url| url.host_str() == Some("127.0.0.1")),
            "LOADED_DICE works only against a stand-in on 127.0.0.1. Unset it to play on Discord."
        );
        let data = DataConfig::from_env()?;
        ensure!(
            shards.is_none_or(ShardRange::is_all) || matches!(data.location, DatabaseLocation::Postgres(_)),
            "SHARDS leaves some shards to other processes, which can't share a data folder. Set DATABASE_URL too."
        );
        let rate_limit = rate_limit.and_then(NonZeroU32::new);
        let erase_removed_after = erase_removed_days.map(|days| Duration::from_hours(24 * u64::from(days)));
        let config = Self {
            token,
            data,
            shards,
            rate_limit,
            health_address,
            privacy_url,
            erase_removed_after,
            api_url,
            loaded_dice,
        };
        Ok((config, log_level.unwrap_or(LevelFilter::INFO)))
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
