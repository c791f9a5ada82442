//! The program's own subcommands.

mod data;
mod odds;
mod pack;
mod practice;
mod roll;
mod rule_flags;

use std::{
    io::{self, Write},
    process::ExitCode,
};

use anyhow::Result;
use clap::{Parser, Subcommand};
use tracing::level_filters::LevelFilter;
use tracing_subscriber::{filter::Targets, prelude::*};

use crate::bot::{self, BotConfig, EventTracker, config};

/// An unofficial Discord bot for the Twilight: 2000 tabletop RPG.
///
/// With no command it runs the bot, which reads DISCORD_TOKEN and DATA_DIR from the environment or .env.
#[derive(Parser)]
#[command(version)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Play at a practice table in the terminal, with no token
    Try(practice::PracticeArgs),
    /// Make one roll, such as: t2kbot roll B C +1 ammo:3
    Roll(roll::RollArgs),
    /// Work with a pack of weapons, NPCs and tables
    #[command(subcommand)]
    Pack(pack::Command),
    /// The exact odds of a roll, such as: t2kbot odds B C +1 ammo:3
    Odds(odds::OddsArgs),
    #[command(flatten)]
    Data(data::DataCommand),
}

/// Runs the program with the process's own arguments.
pub fn run() -> ExitCode {
    let outcome = match Cli::parse().command {
        None => serve(),
        Some(Command::Try(args)) => practice::run(&args),
        Some(Command::Roll(args)) => roll::run(&args),
        Some(Command::Pack(command)) => pack::run(&command),
        Some(Command::Odds(args)) => odds::run(&args),
        Some(Command::Data(command)) => {
            start_log(LevelFilter::WARN);
            data::run(&command)
        }
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error)
            if error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe) =>
        {
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("{error:#}");
            ExitCode::FAILURE
        }
    }
}

fn serve() -> Result<()> {
    config::read_dotenv()?;
    let (config, log_level) = BotConfig::from_env()?;
    start_log(log_level);
    // A second worker adds a quarter to each roll's CPU time, for passing it between cores. Syncs and heavy jobs have
    // threads of their own.
    tokio::runtime::Builder::new_multi_thread().worker_threads(1).enable_all().build()?.block_on(async {
        let online = |name: &str, invite: &str| {
            let _ = writeln!(io::stdout(), "{name} is online. Invite it to a server:\n{invite}");
        };
        let data = config::DataConfig::from_env()?;
        let served = bot::serve(config, EventTracker::default(), online, bot::stop_signal()?).await;
        served.map_err(|error| data.explain_if_damaged(error))?;
        tracing::info!("stopped");
        Ok(())
    })
}

/// Libraries stay at warnings, since below that they log whole requests, token and all.
fn start_log(level: LevelFilter) {
    let filter = Targets::new().with_default(level.min(LevelFilter::WARN)).with_target("t2kbot", level);
    let log = tracing_subscriber::fmt::layer().with_writer(io::stderr);
    let _ = tracing_subscriber::registry().with(log).with(filter).try_init();
}
