//! Latency, rolls a second and memory of the real binary, through the stand-in.

mod bot;

use std::{
    fs,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, anyhow, ensure};
use bot::Bot;
use t2kbot::standin::{Console, StandIn};
use tokio::task::JoinSet;

const ROLLS: usize = 10_000;
/// So many ammo dice that nearly every roll can be pushed.
const PUSHABLE: &str = "/roll B C +1 ammo:12";

impl Bot {
    /// Resident memory, where the system has `/proc`.
    fn memory(&self) -> String {
        let status = fs::read_to_string(format!("/proc/{}/status", self.id())).unwrap_or_default();
        let kib = status
            .lines()
            .find_map(|line| line.strip_prefix("VmRSS:")?.trim_end_matches("kB").trim().parse::<f64>().ok());
        kib.map_or("unknown".to_owned(), |kib| format!("{:.1} MB", kib * 1024.0 / 1e6))
    }
}

/// The time from each event to its answer.
async fn play(standin: StandIn, setup: [String; 2], rolls: usize, push: bool) -> Result<Vec<Duration>> {
    let mut console = Console::new(&standin);
    for line in setup {
        console.send(&line).map_err(|why| anyhow!(why))?;
    }
    let mut times = Vec::new();
    for _ in 0..rolls {
        let mut took = Duration::ZERO;
        for line in if push { &[PUSHABLE, "push"][..] } else { &["/roll B C +1 ammo:3"] } {
            let pending = console.send(line).map_err(|why| anyhow!(why))?.context("not an interaction")?;
            took = pending.answered().await.context("no answer")?;
        }
        times.push(took);
    }
    Ok(times)
}

fn percentiles(mut times: Vec<Duration>) -> String {
    times.sort();
    [50, 99].map(|percent| format!("{:.2}", times[times.len() * percent / 100].as_secs_f64() * 1e3)).join(" | ")
}

/// The floor that this disk sets: one small write and its flush, with no bot.
fn bare_flushes() -> Result<Vec<Duration>> {
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?;
    let db = sled::open(&folder)?;
    let flush = |n: usize| {
        let started = Instant::now();
        db.insert(n.to_be_bytes(), vec![0; 300]).and_then(|_| db.flush())?;
        Ok(started.elapsed())
    };
    (0..ROLLS).map(flush).collect()
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    println!("| Case | p50 ms | p99 ms | A second | Requests each | Idle | After |\n|---|---|---|---|---|---|---|");
    println!("| sled alone writes and flushes | {} | | | | |", percentiles(bare_flushes()?));
    for (case, players, servers, push) in [
        ("1 player rolls", 1, 1, false),
        ("1 player rolls and pushes; the push is timed", 1, 1, true),
        ("100 players roll in one server", 100, 1, false),
        ("100 players roll in 20 servers", 100, 20, false),
    ] {
        let (bot, standin) = Bot::start().await?;
        let idle = bot.memory();

        let started = Instant::now();
        let setup = |player: usize| [format!("as player{player}"), format!("in server{}#general", player % servers)];
        let playing: JoinSet<_> =
            (0..players).map(|player| play(standin.clone(), setup(player), ROLLS / players, push)).collect();
        let times = playing.join_all().await.into_iter().collect::<Result<Vec<_>>>()?.concat();
        let events = (times.len() * if push { 2 } else { 1 }) as f64;
        let rate = events / started.elapsed().as_secs_f64();

        let requests = standin.requests();
        ensure!(
            requests.iter().all(|it| it.refused.is_none() && it.body["data"]["embeds"][0].is_object()),
            "an answer was no roll"
        );
        let each = requests.len() as f64 / events;
        println!("| {case} | {} | {rate:.0} | {each:.2} | {idle} | {} |", percentiles(times), bot.memory());
    }
    Ok(())
}
